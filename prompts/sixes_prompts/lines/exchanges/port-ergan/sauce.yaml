over: the way up the back stairs
stands:
  - >-
    "Nobody comes through my kitchen," says Hesper. "I have sixty to feed and a sauce dying. I do not care what
    you want with the back stairs."
  - >-
    Hesper fills the doorway, with the saucepan out in front. "No strangers. I have had strangers. They stand just
    where I am going to be."
craft:
  - open: >-
      {pc} looks into the saucepan. "That has split. If I can bring it back, may I use your stairs? I shall need
      an egg, a cold bowl and some elbow room."
    answer:
      weak: >-
        "It has not split, it is resting," says Hesper. She tilts the pan, and the two halves of it go different
        ways. "Eggs are on the left."
      strong: >-
        "Three people have brought it back already," says Hesper. "That is what is the matter with it. And who is
        going to wash the bowl?"
    press:
      weak: >-
        {pc} breaks an egg with one hand, and spends some time getting the shell out with the other.
      strong: >-
        {pc} has a yolk in the bowl before she has finished, and lets the wreckage into it drop by drop, whisking
        from the wrist. A gloss begins to come.
    counter:
      weak: >-
        "You are doing it the wrong way round," says Hesper, but she has come to look over {pc}'s shoulder, and is
        holding the bowl steady.
      strong: >-
        "Anybody can do a spoonful," says Hesper. "There are three pints, and the fish goes up in four minutes."
    clinch: >-
      {pc} beats in the last of it, adds a squeeze of lemon, and draws a finger down the back of the spoon. The
      line stays there as if it had been ruled.
    yield: >-
      Hesper tastes it, and shuts her eyes, and some of the red goes out of her neck. "Do not speak to me," she
      says. "Wipe your feet."
    rebuff: >-
      Hesper gives {pc} all the elbow room in the world. The pan is a good deal hotter than it looks, and when egg
      and sauce are brought together in it, they set. "Now it is breakfast," she says.
    fail: >-
      {pc} suggests that it could be strained, or called something foreign, and has the spoon taken away.
  - open: >-
      "That has caught on the bottom," says {pc}, sniffing. "Whatever you do, do not stir it. Let me get the good
      part off, and all I ask is the back stairs."
    answer:
      weak: >-
        "I was not going to stir it," says Hesper, taking the spoon out. "I have only stirred it a bit."
      strong: >-
        "There is no good part," says Hesper, "and no clean pan to put it in. Every pan in this house is the only
        one of its kind, and upstairs in a case."
    press:
      weak: >-
        {pc} casts about for something to pour it into, and comes back with a flowerpot, and a thumb over the
        hole.
      strong: >-
        {pc} upends a glass cloche from the cucumbers, stretches a pudding cloth over it, and decants the sauce
        without waking the bottom inch.
    counter:
      weak: >-
        Hesper smells it, and says that it is still like a house fire, but more like one in the next street.
      strong: >-
        "It will taste of smoke whatever you put it in," says Hesper. "He can tell if a candle has been near it.
        He sends notes."
    clinch: >-
      {pc} steeps a raw potato in what has been saved, fishes it out with the burnt taste inside it, and finishes
      with a fistful of tarragon from the border.
    yield: >-
      Hesper tries a little on her knuckle, and then a little more. "That is better than it was before it went
      wrong," she says bitterly, and moves out of the doorway.
    rebuff: >-
      Hesper lets {pc} get on with it. At the last tilt of the pan the burnt part comes away whole, like a hat,
      and drops into the rest with a splash.
    fail: >-
      {pc} observes that it is at least all one colour now. Hesper takes the pan back, and looks for a moment as
      though she had another use for it.
greed:
  - open: >-
      "What does he pay you for all this?" says {pc}. "Nothing since when? Then you are a creditor, and I am going
      your way. Let us talk about what those stairs are worth to you."
    answer:
      weak: >-
        "He says it is mounting up," says Hesper. "He says it is nicer to get it all in a lump." She does not
        sound as if she had been thinking of anything else.
      strong: >-
        "Last winter," says Hesper. "And if he is robbed he will say that he cannot afford it. You are after his
        things, and they are my wages."
    press:
      weak: >-
        {pc} starts working out a year's pay with interest, and lets slip a question about what the spoons would
        fetch.
      strong: >-
        "A year, at cook's rates, with Sundays," says {pc}. "Then interest. Then lobster, which is skilled. I make
        it that you own this house as far as the first floor."
    counter:
      weak: >-
        "It would come to a fair piece of the house, at that," says Hesper. She turns round and has a look at it.
        "I would have those curtains down."
      strong: >-
        "I can add up," says Hesper. "I do it all night. It does not put anything in my hand, and no more have
        you."
    clinch: >-
      "You are guarding his back door for him, free, on top of the cooking," says {pc}. "That is a porter's job.
      How much more do you mean to give that man?"
    yield: >-
      Hesper's mouth opens. "Free," she says. "I have been doing it free." She steps off the threshold as if it
      were hot. "Not another minute."
    rebuff: >-
      "Those stairs are worth a year's wages," says Hesper. "Now, in my apron. No? Then you are one more who wants
      something from me on credit, and I have a house full."
    fail: >-
      {pc} mentions a percentage of future prospects. It is, word for word, what Lord Ombrey said at midsummer.
  - open: >-
      {pc} asks the cook why she has never had her wages, and offers to show her how to get them, for the use of
      the back stairs. "You have been asking at the wrong time."
    answer:
      weak: >-
        "I ask on Fridays," says Hesper. "I leave a note under the toast." It strikes her, as she says it, that he
        does not eat toast.
      strong: >-
        "I have asked at all the times there are," says Hesper. "I have asked through the bathroom door. If that
        is your goods, I have had them."
    press:
      weak: >-
        "You should be firmer," says {pc}, "and ask for more. Then when you do not get it, you will be owed more."
      strong: >-
        "You ask when he has been fed," says {pc}. "Never sell to a full man. What have you got tonight that he
        cannot do without? The stairs first, and I will go on."
    counter:
      weak: >-
        Hesper looks back into the kitchen, where sixty plates are laid out in rows. "Go on, then," she says. "A
        bit."
      strong: >-
        "Advice first, stairs after," says Hesper. "I have bought fish from cleverer people than you, and I always
        see the gills."
    clinch: >-
      "Sixty guests, forks in hand, and the next course is yours until it goes up," says {pc}. "It will never be
      worth more. Send the bill up instead, under the cover."
    yield: >-
      A slow and terrible smile comes over Hesper. "Under the big cover," she says. "With parsley round it. Yes,
      that is worth a staircase."
    rebuff: >-
      "The right time is when he has just been burgled and I have caught the burglar," says Hesper. "I have
      thought of that one myself. Do come in, if you like."
    fail: >-
      {pc} considers the size of her forearms, and says that the scheme needs further work.
allure:
  - open: >-
      "Are you the cook?" says {pc}. "I was going to ask for the back stairs, but that can wait. I smelled that
      supper from the road, and I wanted to say thank you."
    answer:
      weak: >-
        "What for?" says Hesper. "What is wrong with it?" She waits for the rest of the sentence, and there does
        not seem to be any.
      strong: >-
        "You have not had any," says Hesper. "It is easy to be grateful for a smell. It does not come back with a
        cigar in it."
    press:
      weak: >-
        "It smelled very hot," says {pc}, "and as if there were a lot of it. I am sure it is all perfectly
        edible."
      strong: >-
        "Sixty lobsters, and every one cracked by hand," says {pc}. "Let me see. Oh, your poor thumbs. And they
        think it comes like that."
    counter:
      weak: >-
        "It is the onions," says Hesper, wiping her eyes with her wrist. There have been no onions since four
        o'clock.
      strong: >-
        "The fishmonger talks like that," says Hesper, "when it is off. What have you got under the top layer?"
    clinch: >-
      {pc} takes the saucepan out of her hand, turns a bucket over, and dusts it. "Sit down for one minute. It is
      a wonderful supper, and somebody ought to have come and said so."
    yield: >-
      Hesper sits. She had come out to scream, and finds that it has gone off. "Eleven years," she says, "and it
      takes a burglar. What was it you wanted?"
    rebuff: >-
      "If you want to thank me, there are ninety pans," says Hesper. She watches {pc}'s face for an instant. "No.
      I thought it was the other kind of thanks."
    fail: >-
      {pc} says that it would be a pleasure, some other evening, and hears how it sounds.
  - open: >-
      {pc} begs a taste from the saucepan before asking anything about stairs, and stands a moment with closed
      eyes. "Thank you. Has nobody been down to tell you what a cook you are?"
    answer:
      weak: >-
        "They send down to say there is a fork missing," says Hesper. "That is ruined, that is. You should have
        had it at seven." She offers the spoon again.
      strong: >-
        "That is the one that has gone wrong," says Hesper. "I was bringing it out to bury. So now I know that you
        will say anything."
    press:
      weak: >-
        "It is unusual," says {pc}, whose eyes have started to run. "I like the lumps. One keeps coming on them."
      strong: >-
        "I know it has turned," says {pc}. "But you have sixty people up there who would never notice, and you
        came outside to grieve. That is what I am thanking you for."
    counter:
      weak: >-
        "Well, somebody has to care," says Hesper gruffly, and does something to her hair with the hand that is
        not holding the pan.
      strong: >-
        "Very nice," says Hesper. "And all the time you are saying it, you are getting further into my doorway."
    clinch: >-
      {pc} steps back among the cabbages and applauds her, alone, in the moonlight, and keeps it up until she has
      to do something about it.
    yield: >-
      Hesper tells {pc} to stop it, twice, and then bobs a furious little curtsey. "Get inside," she says, "before
      somebody hears you."
    rebuff: >-
      "Nobody comes down," says Hesper, "and that is how I like it. The last one who told me I was a treasure got
      a year's cooking out of it."
    fail: >-
      {pc} tries to think of a compliment that Lord Ombrey would not have used, and it appears that he has
      collected them all.
