over: getting in at Lord Ombrey's front door
stands:
  - >-
    "Persons on the list go in," says Ulm. "Persons not on the list go down the steps. I have been shown how to do
    both."
  - >-
    "This door is for guests," says Ulm, from a good way up. "I am to keep it from intruders. If I keep it nicely,
    I may be made butler."
pride:
  - open: >-
      {pc} comes up the steps at an even pace, looking at a point some yards inside the house, and makes no
      allowance whatever for there being a troll in the way.
    answer:
      weak: >-
        "Er," says Ulm. "Might I have the honour of..." He has been taught the rest, but not at this speed.
      strong: >-
        Ulm lowers the guest list like a portcullis. "The person is just leaving," he announces to the street.
    press:
      weak: >-
        {pc} is obliged to mark time for a moment, and tries to do it as though the step were at fault.
      strong: >-
        "Your wig is crooked," says {pc}, without slowing or looking up. "I shall not mention it upstairs, this
        once."
    counter:
      weak: >-
        Ulm puts a hand to his wig, to be sure of it, and this opens a gap of about the width of a guest.
      strong: >-
        "I was told that the real ones do not look at you," says Ulm. "But I was told that the others have heard
        that too."
    clinch: >-
      On the top step {pc} holds out one arm, sideways, with an imaginary cloak on it, and lets go, in the perfect
      certainty that somebody will be there.
    yield: >-
      Ulm catches it. He has folded it over his arm before he notices anything unusual, and by then he feels that
      it must be his eyes.
    rebuff: >-
      Ulm makes no allowance either. There is a soft sound, about the level of his lowest waistcoat button, and he
      looks down to see what has arrived.
    fail: >-
      {pc} says "Well, really," into the waistcoat. It is hard to sweep from a standing start, and two large
      gloved hands are already descending.
  - open: >-
      "You have kept me standing on this step for four seconds," says {pc}, sweeping up to the footman. "In a
      house with a butler I should be indoors by now."
    answer:
      weak: >-
        "There is not a butler yet," says Ulm humbly. "There is a vacancy. Was it really four?"
      strong: >-
        "A butler would ask for your card," says Ulm. "I have been practising. Then he would look at you like
        this." It is very well done.
    press:
      weak: >-
        "Five, now," says {pc}. "Six. I can go on, you know. Seven." It begins to sound like a game of
        hide-and-seek.
      strong: >-
        "A footman asks who people are," says {pc}. "A butler knows. I had been told that you showed promise, and
        I am sorry to see you holding a list."
    counter:
      weak: >-
        Ulm puts the list behind his back. "I nearly know who you are," he says. "It is coming to me. Is it
        something with a Von?"
      strong: >-
        "A butler is never hurried," says Ulm. "It is the first lesson. The crosser they get, the slower he goes."
        He blinks, and it takes some time.
    clinch: >-
      "I am going to walk forward now," says {pc}, "and we shall both find out whether you are the kind of servant
      who gets in the way."
    yield: >-
      Ulm sees his whole career pass before him. He draws in his stomach, fixes his eyes on the middle distance,
      and takes a breath to announce with.
    rebuff: >-
      "I beg your pardon for the wait," says Ulm, bowing. "It shall not happen again. The person will be attended
      to at once." He tucks the list under his arm.
    fail: >-
      {pc} says that that is more like it, and has got as far as "like" on noticing that {pc.his} feet are no
      longer on the step.
wealth:
  - open: >-
      {pc} stops before the door and looks the house over like a purchaser. "Is this all of it? I was told it was
      a mansion. Well, I may as well see inside."
    answer:
      weak: >-
        "There is more at the back," says Ulm anxiously. "There is a room just for boots." He has forgotten to ask
        for a card.
      strong: >-
        "The rich ones come in carriages," says Ulm. "I did not hear a carriage. I heard somebody walking up a
        hill."
    press:
      weak: >-
        "You will not have heard my carriage," says {pc}. "I have the horses put in slippers. They are round the
        corner. They are shy."
      strong: >-
        "I walked up, as I always do on my own land," says {pc}, "for I rather think I bought this hill. Do you go
        with the house, or are you extra?"
    counter:
      weak: >-
        "If you do buy the house," says Ulm, "I should like to go with it." He rubs one shoe on the back of his
        stocking.
      strong: >-
        "His lordship has people to look at the house on Tuesdays," says Ulm. "They have cards too. Everybody has
        cards, or else a face on a stick."
    clinch: >-
      "It might do for the dogs," says {pc}. "They would need a butler, of course. They have always had one. What
      did you say your name was?"
    yield: >-
      "Ulm," says Ulm. "With a U. I am very fond of dogs." It would plainly be madness to ask such a person for a
      piece of cardboard.
    rebuff: >-
      "Rich people do not look at the house," says Ulm slowly. "They have seen houses. It is burglars who look up
      at the windows like that."
    fail: >-
      {pc} brings {pc.his} eyes down from the top floor, too late, and asks something about the drains.
  - open: >-
      {pc} arrives at the door patting one pocket after another. "How tiresome. I meant to tip you on the way in,
      and I have nothing smaller than a farm."
    answer:
      weak: >-
        "That is quite all right," says Ulm. "I have not got change." He thinks about it. "What sort of farm?"
      strong: >-
        "I am not to take tips," says Ulm. "I am to take cards. A card is smaller than a farm. Have you one of
        those?"
    press:
      weak: >-
        "It is quite a small farm," says {pc}. "It has a pig, and some of those long fields. I have never actually
        been. It may be a marsh."
      strong: >-
        "I never carry anything," says {pc}. "Cards, money, keys. Past a certain point one simply arrives, and the
        bills go to an island somewhere."
    counter:
      weak: >-
        Ulm looks at {pc}'s clothes, and recalls being told that the very richest go about like that on purpose.
      strong: >-
        "The last one with no money was a duke," says Ulm. "But the six before him just had no money."
    clinch: >-
      "Remind me on the way out," says {pc}, "and I shall see if I have a mill. I should not like to be asked
      anything else. I am not used to it, and I buy things."
    yield: >-
      Ulm has had a question ready for some time. He looks at it, and it seems a shabby little question to put to
      a person with mills, and he swallows it.
    rebuff: >-
      "I have been thinking, and I will have the farm," says Ulm, and holds out his hand. He keeps it there. He is
      able to keep it there for a very long time.
    fail: >-
      {pc} goes through the pockets again, and finds some fluff and a bit of string. The hand turns over, and
      takes {pc.him} by the collar.
guile:
  - open: >-
      "You will have me down," says {pc}, and reaches up to lay a finger on the guest list at random. "There. They
      have spelled it with one F again."
    answer:
      weak: >-
        Ulm looks at the place, and turns the list round, and looks at it again. "So they have," he says
        cautiously. "It is a disgrace."
      strong: >-
        "That one has gone in," says Ulm. "I put a thumb mark when they go in. She was a tall lady, with a
        parrot."
    press:
      weak: >-
        "Or I may be the one below," says {pc}. "Unless that is a blot. I am often taken for a blot."
      strong: >-
        "I do hope that nobody has gone in under my name," says {pc}. "It happened at the duke's, and I was left
        on the step. That footman is in the salt trade now."
    counter:
      weak: >-
        Ulm runs his eye down the list, and then, to be thorough, across it. A little powder sifts out of his wig.
      strong: >-
        "If it is your name, you can say it," says Ulm. "Without looking. I will hold the list up here."
    clinch: >-
      "It is pronounced quite differently, of course," says {pc}. "Hardly anybody can do it. But a man who is
      going to be a butler will not need telling. Do announce me."
    yield: >-
      "Naturally," says Ulm, who would sooner die than ask. He studies the place for a long moment, and decides
      what it looks most like.
    rebuff: >-
      Ulm turns the list over, and brightens. "That was the back," he says. "That is what the fishmonger wrote.
      Cook told me. You are two stone of cod, and you go to the side door."
    fail: >-
      {pc} says that it is an old family and has had its ups and downs, but Ulm is already turning back his cuffs.
  - open: >-
      {pc} hurries up the steps from the side, fanning {pc.himself}. "That is better. I only came out for air. You
      ticked me off the list an hour ago, and said something very amusing."
    answer:
      weak: >-
        "Did I?" says Ulm. He has always hoped to. "I do not remember you coming out. What did I say?"
      strong: >-
        "Nobody has come out," says Ulm. "I would have had to move. I have not moved since six."
    press:
      weak: >-
        "Your remark was about the weather," says {pc}. "It was more the way you said it. And I came out by a sort
        of window."
      strong: >-
        "I had my mask on when I went in," says {pc}. "I was the heron. You said that you hoped I would not stand
        on ceremony, or on one leg. They are all repeating it inside."
    counter:
      weak: >-
        Ulm's lips move, and a slow smile starts at one side of his face. "I do say things," he admits.
      strong: >-
        "Sixty went in," says Ulm. "I can see through the hinge, and there are sixty there now. One of them would
        have to be you."
    clinch: >-
      "Keep me out if you must," says {pc}. "But then you have ticked off somebody who is not inside, and the list
      is wrong, and it has been wrong for an hour."
    yield: >-
      Ulm regards the list with horror. There is only one way to make it right again, and he begins shifting his
      weight to the other foot.
    rebuff: >-
      "I do not say amusing things," says Ulm, after thought. "I was told not to, on the first day. It must have
      been some other house. I will start you towards it."
    fail: >-
      {pc} begins to describe the people inside, as proof, but has got only as far as a man with a nose when the
      list is laid aside.
