over: how dwarven locks are opened
stands:
  - >-
    "How a dwarven lock opens is the business of dwarves," says Dorrin. "My time is another matter. Anybody may
    have that, at the usual rate."
  - >-
    Dorrin lays his supper on his knee. "I was eating. If I have stopped for nothing, there will be a charge for
    stopping."
wisdom:
  - open: >-
      "A question about your locks," says {pc}. "They last five hundred years, and no customer keeps a key for
      five. How does the locksmith get in, when he is sent for?"
    answer:
      weak: >-
        "He manages," says Dorrin. "He has ways. Not ways. I did not say ways, and I am timing this."
      strong: >-
        "By the door," says Dorrin, "after asking the customer to look at something else. You are now at the stage
        of looking at something else."
    press:
      weak: >-
        "Is it a sort of knack?" says {pc}. "With a pin, perhaps, or by breathing on it?"
      strong: >-
        "He cannot drill it," says {pc}, "for no dwarf would spoil the work. And he cannot pick it, or it would
        not be a dwarven lock."
    counter:
      weak: >-
        "Some of that is less stupid than the rest," says Dorrin. He has turned a little on his bollard, as he
        would for an apprentice.
      strong: >-
        "I spent eleven years sweeping a floor to be told the answer to that," says Dorrin. "You have not so much
        as brought a broom."
    clinch: >-
      "Then either the maker leaves himself a way in," says {pc}, "or he stands outside his own lock like anybody
      else, and sends for a man with an axe."
    yield: >-
      "An axe," says Dorrin, going white. "I will not have that said." He looks up and down the dock, and beckons
      with a crust.
    rebuff: >-
      "You ask a good class of question," says Dorrin. "So do burglars. I keep a special answer for them, and it
      is not free."
    fail: >-
      {pc} has two more questions ready, but sees the dwarf's fingers counting the first, and settles for the
      special answer.
  - open: >-
      {pc} asks, as a student of the subject, whether dwarven locks are not opened just like any others, by
      lifting the pins in order from the front.
    answer:
      weak: >-
        "Pins," says Dorrin. "We have not used a pin since my grandmother's... I am not discussing it. Who told
        you pins?"
      strong: >-
        "You are being wrong on purpose, so that I shall correct you," says Dorrin. "It is a sound method. I allow
        for it in the bill."
    press:
      weak: >-
        "Levers, then," says {pc}. "Or those little round things. I had a book about it, with a picture."
      strong: >-
        "I ask because the keyhole is so beautifully finished," says {pc}. "Nobody takes such pains over the front
        of a thing unless he wants it looked at."
    counter:
      weak: >-
        Dorrin opens his mouth, puts some bread in it to be on the safe side, and is seen to be suffering.
      strong: >-
        "You may guess all night," says Dorrin. "We finish everything alike, down to the insides of the rivets, so
        that nobody shall learn anything by looking."
    clinch: >-
      "I shall put it down as pins," says {pc}, "and give your name as my authority. Unless I have been looking at
      the wrong part of the lock altogether?"
    yield: >-
      "You have been looking at the wrong part of the door," says Dorrin, goaded. "Come here. I shall say this
      once, and not move my beard."
    rebuff: >-
      "Have it your own way," says Dorrin. "Pins, from the front. You go and try that." It costs him a visible
      effort, and he means to pass the cost on.
    fail: >-
      {pc} waits for him to take it back, and he does not. There is nothing left but to ask him outright, like a
      customer.
allure:
  - open: >-
      {pc} sits down on the next bollard and smiles at the dwarf. "I have always wondered how one of your locks is
      opened. But finish your supper. I am happy just sitting here."
    answer:
      weak: >-
        Dorrin looks behind him to see who is being smiled at. There is only the sea. "Stop that," he says. "What
        is it for?"
      strong: >-
        "The last person who did that with their face was selling something," says Dorrin. "Sitting is charged the
        same as talking."
    press:
      weak: >-
        {pc} keeps it up, and remarks that it is a lovely evening, and a lovely bollard, and that that looks like
        a lovely piece of bread.
      strong: >-
        "It must be hard," says {pc}, with a glance at the empty belt, "to know more than anybody on this dock,
        and have them all walk past."
    counter:
      weak: >-
        "I do not require company," says Dorrin. He has moved his cheese, however, so that it is no longer between
        them.
      strong: >-
        "That is friendliness," says Dorrin. "I know the pattern. It is cast in one piece, and it goes at the
        first frost."
    clinch: >-
      {pc} simply goes on being glad of him. A quarter of an hour passes, and it does not wear off at any of the
      joints.
    yield: >-
      "Very well!" says Dorrin, who has gone red as far as the beard. "I will tell you one thing, if you will
      point that somewhere else."
    rebuff: >-
      Dorrin finishes his supper, as invited, chewing each mouthful thirty times and looking straight ahead. "That
      was an hour," he says. "Did you want it itemised?"
    fail: >-
      {pc}'s smile has set, and has to be worked loose with the fingers. It seems best to put the question plainly
      and take what comes.
  - open: >-
      {pc} admires the buckle of the dwarf's belt, warmly and at length. "Whoever made that could open any lock in
      the world. I should so love to hear him say how."
    answer:
      weak: >-
        "It is an ordinary buckle," says Dorrin. "I made it in an afternoon." He moves his beard a little, so that
        it can be seen better.
      strong: >-
        "It holds up a belt," says Dorrin. "If it needed admiring as well, I should have made it wrong."
    press:
      weak: >-
        "And the holes are so evenly spaced," says {pc}, casting about. "The whole row of them. Right to the end."
      strong: >-
        "You have filed the underside of the tongue," says {pc}, "where nobody would ever look. I think that is
        the nicest thing I have seen in this town."
    counter:
      weak: >-
        Dorrin says that he has some grit in his eye, and that it is badly made grit, and that nobody has ever
        mentioned the buckle before.
      strong: >-
        "You have been pleasant for four minutes," says Dorrin, "and each time you come round nearer to locks. I
        know when I am being picked."
    clinch: >-
      "Never mind the locks, if it is not allowed," says {pc}. "I am glad to have met the maker of that buckle."
      And {pc} shakes his hand, and turns to go.
    yield: >-
      Dorrin looks at the hand. He has been given something, and cannot bear to be in debt. "Come back," he says.
      "Lower. I am not going to shout it."
    rebuff: >-
      "That buckle is a hair out of true," says Dorrin. "I think of it every day. So now we know what your opinion
      is worth, and can go on to the price of mine."
    fail: >-
      {pc} tries to transfer the compliment to his boots, but it does not survive the move. The dwarf clears his
      throat in a professional manner.
