over: what the manifest says
stands:
  - >-
    "The manifest is in order," says Sneath, settling himself more firmly on it. "It is not reading matter for
    passengers, and there is a fine for those who think it is."
  - >-
    "It says snuff," says Sneath. "I have told you what it says, so there can be no reason to look. I shall be
    sitting here until we arrive."
guile:
  - open: >-
      {pc}, who wants a look at the paper under Sneath, sniffs the air and asks him in a friendly way whether he
      knows that his coat tails are smoking.
    answer:
      weak: >-
        "They are not," says Sneath, in a high voice. "What would have lit them?" He tries to see behind himself
        without lifting anything.
      strong: >-
        "I soak them every morning," says Sneath. "I am wet through, as a precaution. What do you suppose could
        have lit them?"
    press:
      weak: >-
        {pc} suggests that it may be the sun, and then, the day being overcast, that it may have been yesterday's.
      strong: >-
        "It will be your spectacles, on the keg there," says {pc}. "They have made such a pretty little bright
        spot. It has been creeping your way since the lock."
    counter:
      weak: >-
        Sneath says that it is all perfectly in order. He has begun to pat himself, rapidly, all over.
      strong: >-
        "If anything aboard were alight," says Sneath, "we should not be discussing it. The fact that you are
        still in one place is all the assurance I need."
    clinch: >-
      {pc} says no more, but walks softly to the far rail, takes off both boots, and makes a faint, steady hissing
      through {pc.his} teeth.
    yield: >-
      Sneath goes straight up, and comes down seated in a fire bucket. The manifest lies open on the deck, quite
      warm.
    rebuff: >-
      "A person who smelt smoke on this barge would be in the river," says Sneath. "You are not in the river. You
      are leaning sideways, and trying to read my seat."
    fail: >-
      {pc} straightens up, having made out nothing but the word Page, and says that it must have been somebody's
      bonfire.
  - open: >-
      {pc} shades {pc.his} eyes and remarks that there is a boat putting out, with a relief supercargo in it. If
      Sneath stood up and waved he might be taken off, and the manifest would be left to itself.
    answer:
      weak: >-
        "A relief?" says Sneath. "They did say that there might be one. That was two years ago." He stretches his
        neck as far as it goes.
      strong: >-
        "I have been relieved four times by passengers," says Sneath, "and it has always been a cow. Describe
        him."
    press:
      weak: >-
        {pc} describes the relief as a man of clerkly appearance, brown and white, standing in the shallows and
        chewing.
      strong: >-
        "He is young and rosy, with both eyebrows," says {pc}. "He has a cushion under his arm. He is asking
        something of every barge, and now he is looking at his watch."
    counter:
      weak: >-
        Sneath raises one arm and flaps it, from where he sits. He asks piteously whether that can be seen over
        the kegs.
      strong: >-
        "Then he can come alongside," says Sneath. "The procedure is that he slides on from the left as I slide
        off to the right. The document is at no time exposed."
    clinch: >-
      "No, he has given up," says {pc}. "He thinks that there is nobody aboard. What a pity; he is turning round.
      I dare say they will send again next year."
    yield: >-
      "Here!" screams Sneath. "I am here!" He is at the rail with a handkerchief in each hand, and behind him the
      breeze turns over the first page.
    rebuff: >-
      Sneath takes out a little mirror on a stick, and examines the whole river without stirring. "It is a heron,"
      he says. "I had this made after the last time."
    fail: >-
      {pc} agrees that it is a heron now, and leaves off edging towards the manifest.
craft:
  - open: >-
      {pc} scrapes up a pinch of the snuff that has leaked from a seam, and sets about testing it under Sneath's
      nose. If he will not show the manifest, the cargo can speak for itself.
    answer:
      weak: >-
        "That is company property," says Sneath. "Please don't rub it. It bruises the flavour."
      strong: >-
        "You will find it a coarse, black, military blend," says Sneath. "I hold a diploma in it. I doubt whether
        you could tell it from pepper."
    press:
      weak: >-
        {pc} tastes a grain, and announces that it is definitely either animal, vegetable or mineral.
      strong: >-
        {pc} stirs it into a dipper of water. Some floats black, some sinks yellow, and the rest dries on the rim
        in needles. "Which of these is the tobacco?"
    counter:
      weak: >-
        Sneath says that a certain amount of grit is traditional, and that the soldiers have come to expect it.
      strong: >-
        "You have sampled the deck," says Sneath. "That is tar, sand and whatever was on your finger. No assayer
        in the Republic would put his name to it."
    clinch: >-
      {pc} heaps the pinch neatly on top of a keg, and asks for the loan of a flint. "There is one test that never
      fails. Or I could save time, and read the answer."
    yield: >-
      "Read it," says Sneath. "Read it, read it." He has rolled off the manifest, and is pushing it across the
      deck with his foot.
    rebuff: >-
      Sneath upsets a fire bucket over the experiment, without rising. "Your sample is contaminated," he says.
      "And I saw you scrape. Scraping is a very serious matter."
    fail: >-
      {pc} is left with a wet black thumb, from which nothing can be proved, and wipes it on the rail.
  - open: >-
      With a spoon, a string and a bit of lath, {pc} rigs a balance and starts weighing the snuff. Sneath may
      check the result against the manifest, aloud, or be shown to have it wrong.
    answer:
      weak: >-
        Sneath says that his weights are never wrong, and that he is not watching. He adds that the string is
        twisted.
      strong: >-
        "Your fulcrum is off by the width of a straw," says Sneath, hardly glancing. "I was weighing cargo when
        you were being weighed yourself."
    press:
      weak: >-
        {pc} adjusts the string, and arrives at a figure by which the barge sank some miles back.
      strong: >-
        {pc} trues the beam, and weighs again from the other end. "Three times as heavy as any snuff. So either it
        is something else, or some clerk cannot multiply."
    counter:
      weak: >-
        Sneath flushes where his eyebrows would be, and says that it is a very dense snuff, grown on a hill.
      strong: >-
        "You have not allowed for damp, tare or settlement," says Sneath, and allows for them, in his head, in a
        tone that makes the spoon look foolish.
    clinch: >-
      {pc} chalks the weight of the whole cargo on a keg, to the ounce, and under it writes, "The supercargo is
      out by half a ton."
    yield: >-
      "I am not!" cries Sneath. He has snatched the manifest from under him and is holding it out, with his finger
      on the line, before he remembers what else is on it.
    rebuff: >-
      "That is a spoon," says Sneath. "It has not been stamped by the Office of Measures, and it has jam on it. I
      do not open a ship's papers to contradict a spoon."
    fail: >-
      {pc} looks, and there is jam on it. The apparatus is taken down, with a small squeak of string that makes
      Sneath reach for his by-laws.
pride:
  - open: >-
      {pc} stands over Sneath with one hand out. "I do not travel with a cargo to which I have not been
      introduced. The ship's papers, if you please."
    answer:
      weak: >-
        "On whose authority?" says Sneath, who has half risen from habit, and has to pretend that he was easing
        his back.
      strong: >-
        "I am a Vendjomois, and have been looked down on by dukes," says Sneath. "On whose authority does a deck
        passenger ask?"
    press:
      weak: >-
        "On mine," says {pc}, rather loudly, and spoils it by ducking when everybody else does.
      strong: >-
        "People who have to say on whose authority," says {pc}, "have generally borrowed it. I asked once. I am
        now waiting, and I am noticing how long."
    counter:
      weak: >-
        Sneath says that he could perhaps read out some of the less private parts, such as the date.
      strong: >-
        "I answer to the owner," says Sneath, "who is a great deal more frightening than you, and does it sitting
        down."
    clinch: >-
      {pc} looks at him for some time. "Do you know," says {pc}, "I cannot recall that anyone has ever remained
      seated while I was speaking." The hand has not moved.
    yield: >-
      Sneath's knees, which were brought up in a good household, straighten by themselves. Being up, he can think
      of nothing to do with the manifest but present it.
    rebuff: >-
      "Persons of consequence go by road," says Sneath. "You came aboard over a plank, with a dealer. I do not
      rise for that, and you are standing in my draught."
    fail: >-
      {pc}'s hand stays out until it begins to look like begging, and {pc} turns on {pc.his} heel, with a scrape
      that is heard all over the barge.
  - open: >-
      {pc} announces that by the ancient right of passengers, the manifest must be read out on demand, and that
      this is the demand, and will be repeated more loudly if necessary.
    answer:
      weak: >-
        "Not more loudly," says Sneath. "I am sure that there is no such right. You are only down as Sundries."
      strong: >-
        "The ancient right of passengers is to be rescued last," says Sneath. "I know of no other. You are entered
        here under Sundries."
    press:
      weak: >-
        {pc} declares that no such insult has ever been offered, and looks for something to thump, and is not sure
        of any of it.
      strong: >-
        "Then I am in the document," says {pc}, in a voice that rings off both banks, "and you are sitting on me.
        I will not be sat on by a clerk."
    counter:
      weak: >-
        Sneath says that it was not meant personally, and shifts his weight to a different entry.
      strong: >-
        "I have had a bishop's luggage and an ambassador's harpsichord under Sundries," says Sneath. "They made
        less fuss, and they were going first class."
    clinch: >-
      {pc} raises one foot above the deck, in the manner of a great personage about to stamp it. "I am not used,"
      says {pc}, "to being kept waiting."
    yield: >-
      Sneath looks at the heel, and at the black grit underneath it. He slides off the manifest like a poached
      egg, and turns it the right way up.
    rebuff: >-
      "Demands are heard on the quarterdeck," says Sneath, "and this vessel has not got one. What you are doing is
      called prying, and it is done standing exactly there."
    fail: >-
      {pc} looks about for somewhere more commanding to stand, but it is all kegs, and the demand dwindles into a
      remark.
