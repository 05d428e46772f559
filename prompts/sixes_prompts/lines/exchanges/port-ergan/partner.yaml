over: a partnership in Mother Anstice's trade
stands:
  - >-
    "It has always been just me, dear," says Mother Anstice, "and I do not see why it should not go on being. It
    is a small business, and it does not divide."
  - >-
    "A partner is somebody who knows where the strongbox is," says Mother Anstice. "I have managed nineteen years
    without, dear, and slept beautifully."
greed:
  - open: >-
      {pc} looks along the rows of bills, and adds them up. "I want half. Half of these forty, and half of
      everybody who gets off a boat hereafter."
    answer:
      weak: >-
        "Half, dear?" says Mother Anstice. "I had been thinking of pocket money, and your washing done." She has
        not said that there is no vacancy.
      strong: >-
        "Half of nineteen years on my feet," says Mother Anstice. "And what would you be putting in, dear, apart
        from your hand?"
    press:
      weak: >-
        "I would be putting in a great deal of enthusiasm," says {pc}, who has not been able to stop looking at
        the strongbox.
      strong: >-
        "You sell to one pirate, at his price," says {pc}. "You let the luggage go to a goblin for nothing. And
        you give the soup away. I would charge for the soup."
    counter:
      weak: >-
        "You do have an appetite, dear," says Mother Anstice, and lays down her knitting. "One so seldom sees it
        now. I could go to a fifth."
      strong: >-
        "It has been so stimulating, dear, and now I have had the good of it," says Mother Anstice. "Was there
        anything that I should need you for?"
    clinch: >-
      "Half," says {pc}, "or I open across the street, nearer the boats, with a thicker soup. And I want half of
      that biscuit."
    yield: >-
      Mother Anstice breaks the biscuit, and watches {pc} take the larger piece. Her eyes are moist. "It is like
      hearing myself as a girl," she says.
    rebuff: >-
      "Then you shall choose your twenty, dear," says Mother Anstice, and turns the bills round. "That one was on
      her way to be married. Shall she go in your half or mine?"
    fail: >-
      {pc} had been thinking of them as a total. It is only for an instant, but it shows, somewhere about the
      eyes.
  - open: >-
      "You are not getting younger, and you have nobody to leave it to," says {pc}. "I will take half the business
      now, to save you the worry, and the rest in due course."
    answer:
      weak: >-
        "I am wonderful for my age, dear," says Mother Anstice. But she has been carrying sleeping people
        downstairs all week, and her hand goes to her back.
      strong: >-
        "I mean to leave it to the cats' home, dear," says Mother Anstice. "They have never once said 'in due
        course' to me."
    press:
      weak: >-
        "Forty-five parts in the hundred, then," says {pc}. "Or forty, and the teapot." It is a bad sign to have
        moved so soon.
      strong: >-
        "One bad winter, and who meets the boats?" says {pc}. "A whole season's travellers, walking about loose,
        getting home. Think of the waste."
    counter:
      weak: >-
        Mother Anstice thinks of the winters ahead, and has to take a little tea. "I did miss a boatload once,"
        she says, "with my chest. I still see them."
      strong: >-
        "If I gave you half, dear, you would only lie awake wanting the other," says Mother Anstice. "And then I
        should have to lie awake too."
    clinch: >-
      "I have reconsidered," says {pc}. "Half, and a salary, and a finder's fee on lot forty-one, whom I brought
      in myself."
    yield: >-
      "A commission on yourself," says Mother Anstice softly. "Oh, my dear. I never thought that I should live to
      meet you." She reaches for a clean sheet of paper.
    rebuff: >-
      "There is a buying-in, of course," says Mother Anstice. "Every partner brings one friend. Somebody who
      trusts you, dear. Just tell me the name, and where they sleep."
    fail: >-
      {pc} thinks of a name, and is about to say it, and there is a very short delay.
guile:
  - open: >-
      "You should take me into the firm," says {pc}, "since I have been robbing it all night. I sold your forty to
      another ship an hour ago. Cash, on the strength of your good name."
    answer:
      weak: >-
        "You cannot have, dear," says Mother Anstice. "Which ship?" She has put her hand flat on the bills, as if
        they might be going already.
      strong: >-
        "Only once, dear?" says Mother Anstice. "I sold the last lot three times, and was given a testimonial by
        the losers."
    press:
      weak: >-
        "And I took a spoon," says {pc}. "When I first came in. I did not even want it."
      strong: >-
        "I also insured the forty," says {pc}, "and informed on the buyer, for the reward. And I have been
        collecting in the market for your funeral. People were very generous."
    counter:
      weak: >-
        "Did you really?" says Mother Anstice, and then, "That is really not at all nice, dear." She says it as
        one might of a rival's sponge cake.
      strong: >-
        "It is all very lively, dear," says Mother Anstice, "but anybody can cheat strangers. I have been
        godmother to some of mine."
    clinch: >-
      "None of that is true," says {pc}. "I only said it to make you look at the bills, while I changed the cups.
      Which did you put it in?"
    yield: >-
      Mother Anstice looks into her cup, which is half empty, and then at {pc}, with something like love.
      "Neither, dear, tonight," she says. "But I had to think."
    rebuff: >-
      "Then we had better go and break it to the forty, dear," says Mother Anstice. "They will be waking about
      now. You can do it. You hold their hands, and say that it is for the best."
    fail: >-
      {pc} says "Certainly," and it is nearly perfect. There is just a flicker at the word hands.
  - open: >-
      {pc} bursts into tears, begs pardon for everything, and asks only to stay and help with the poor. Then {pc}
      stops, like a tap. "That is how I should meet the boats. You need a partner."
    answer:
      weak: >-
        Mother Anstice finds that she has got out her own handkerchief, and was about to lend it. "That was quite
        pretty, dear," she says crossly.
      strong: >-
        "You sniffed too soon, dear," says Mother Anstice. "And one never cries oneself. One is brave, and lets
        them do it."
    press:
      weak: >-
        {pc} tries it again, bravely, with a trembling lip, and looks like somebody with a seed under a tooth.
      strong: >-
        "You wait for them to be stranded," says {pc}. "I should write to their families, in their own hands,
        saying how happy they are, and asking for the fare of a sister."
    counter:
      weak: >-
        "I have been doing the same face for nineteen years," says Mother Anstice. "I suppose that there are newer
        methods." For a moment she looks her age.
      strong: >-
        "It is one thing to play at it, dear, over tea," says Mother Anstice. "I have known a great many people
        who were wicked until about the second day."
    clinch: >-
      "And you believe that you are kind, a little, on Sundays," says {pc}, taking her hand tenderly. "I do not
      even have that. Here is your ring back."
    yield: >-
      Mother Anstice looks at her finger, from which it has not been off since she was married. A small chill goes
      down her, the first in years, and she finds it bracing.
    rebuff: >-
      Mother Anstice's face crumples. She says, in a tiny voice, that she is so tired, and has been so wicked, and
      has nobody. Then she too stops like a tap, and looks at {pc}'s hand.
    fail: >-
      It is halfway across the table, on its way to pat her. {pc} tries to make it look as if it had been going
      for the sugar.
