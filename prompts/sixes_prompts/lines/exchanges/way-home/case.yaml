over: what is in the letter case
stands:
  - >-
    "This? Only samples," says Lucan Fenn, leaning harder on the letter case. "You would be bored to tears. Do tell
    me about your journey, and leave nothing out."
  - >-
    Lucan Fenn drapes a napkin over the letter case. "I make it a rule never to open it after noon," he says. "Have
    you tried the pie?"
craft:
  - open: >-
      {pc} observes that the letter case has an excellent lock and two very ordinary hinges, and, while reaching
      for the mustard, starts on the first hinge pin with a toothpick.
    answer:
      weak: >-
        "Is that a mouse?" says Lucan Fenn, listening to the scratching. He looks under the table, keeping his
        elbow where it is.
      strong: >-
        "You seem to want a great deal of mustard," says Lucan Fenn, and turns the case round so that the hinges
        are against his ribs.
    press:
      weak: >-
        {pc} goes after the hinge by feel, from underneath, and succeeds in taking a pin out of the table.
      strong: >-
        {pc} drops a loop of thread over the head of the pin, leads it round the candlestick, and draws it out from
        a yard away while buttering bread.
    counter:
      weak: >-
        Lucan Fenn feels that something is looser than it was, and cannot think what. He tightens his cravat.
      strong: >-
        "How things do work loose in these old inns," says Lucan Fenn, and puts a second elbow on the lid.
    clinch: >-
      {pc} taps the table once, in just the right spot, and the hinges come quietly apart. The case is now hinged
      at the lock, and opens towards the company.
    yield: >-
      Lucan Fenn, still guarding the lock with his whole forearm, talks on for some time before he notices where
      his guest is looking.
    rebuff: >-
      "You will find that the hinges are dummies," says Lucan Fenn kindly. "Everybody tries them. But you have an
      eye for small fastenings, and I must not let it go to waste."
    fail: >-
      {pc} puts down what is left of the toothpick, and sees him draw the long breath of a man with a subject.
  - open: >-
      {pc} wedges a crust under one leg of the table, so that the ale, when it is spilt, will run straight to the
      letter case, which will then have to be opened and dried.
    answer:
      weak: >-
        "Is the floor going down at my end?" says Lucan Fenn. He watches a pea roll past him, and thinks no more
        about it.
      strong: >-
        Lucan Fenn watches a pea roll towards him, considers it, and builds a small dyke of bread in front of the
        case.
    press:
      weak: >-
        {pc} jogs the jug. The ale sets off in the right direction, meets a knot in the wood, and comes back.
      strong: >-
        {pc} rules a channel through the crumbs with a spoon handle, round every obstacle, and tips a cupful in at
        the top.
    counter:
      weak: >-
        "Dear me, how wet everything is getting," says Lucan Fenn, and dabs about with a glove, in the wrong
        places.
      strong: >-
        Lucan Fenn lifts the case an inch, lets the flood go by beneath, and sets it down again without a break in
        his smile.
    clinch: >-
      {pc} presses a knee to the table, and the rest of the jug arrives at the keyhole all together. "I hope that
      there is nothing in there that runs," says {pc}.
    yield: >-
      "The ink!" cries Lucan Fenn. He has the case unlocked and spread before the fire before he recollects that he
      has company.
    rebuff: >-
      Lucan Fenn stoops, removes the crust, and puts it under the opposite leg. "There," he says. "It was
      wobbling." The jug begins to slide.
    fail: >-
      {pc} receives the ale in the lap, and must sit by the fire until dry, with no means of choosing the
      conversation.
allure:
  - open: >-
      {pc} draws the good chair closer, and says that it must be lonely on the road, with nobody to show one's work
      to. That case, for instance: does anybody ever ask?
    answer:
      weak: >-
        "Nobody," says Lucan Fenn, and his eyes fill. "That is, there is nothing to ask about. But it is nice to be
        asked."
      strong: >-
        "How like you to think of me," says Lucan Fenn, "and how quickly you got from me to the case. Let us go
        back to me."
    press:
      weak: >-
        {pc} assures him that he has a fascinating personality, and is unluckily looking at the lock while saying
        so.
      strong: >-
        "Eleven days at that window," says {pc}, "and kind to everyone who comes in. I do not believe that your
        employers know what they have got."
    counter:
      weak: >-
        "My employers never write except to complain," says Lucan Fenn. His elbow has slid an inch. "I oughtn't to
        be saying this."
      strong: >-
        "You would not like me so well if you knew me better," says Lucan Fenn, "and I am enjoying it so much."
    clinch: >-
      {pc} lays a hand on the yellow glove. "Do not show me. Whatever is in there, I shall go on thinking you the
      best company in Mund."
    yield: >-
      "Oh, don't," says Lucan Fenn wretchedly. "I can't bear it." He fishes up a little key, turns it, and looks
      hard at the fire.
    rebuff: >-
      "You really want to know about my work?" says Lucan Fenn, glowing. "Then we need not open anything. I have it
      all by heart. We begin with horn."
    fail: >-
      Having just professed so warm an interest, {pc} can only fold {pc.his} hands and go on looking warm.
  - open: >-
      {pc} proposes that two people so far from Hai should have no secrets, and that they take turns: a confidence
      for a confidence, and the letter case to count as one.
    answer:
      weak: >-
        "What fun," says Lucan Fenn, uneasily. "I once told a customer that bone was ivory. There. Need we go as
        far as luggage?"
      strong: >-
        "With all my heart," says Lucan Fenn. "You first. Begin with your childhood, and don't hurry; we have all
        week."
    press:
      weak: >-
        {pc} confesses to not really caring for turnips. It does not bring them as close together as had been
        hoped.
      strong: >-
        {pc} tells him, simply and rather well, what it is to read of one's own death in a wood, and how good it
        was afterwards to see a friendly face.
    counter:
      weak: >-
        Lucan Fenn blows his nose. "You oughtn't to trust people so," he says. "It makes them feel dreadful."
      strong: >-
        "I shall treasure that," says Lucan Fenn, "and I have nothing half so good to give back. It would be an
        insult to try."
    clinch: >-
      {pc} raises a cup to him, before the whole room, as the one true friend met with on this road, and then
      waits, smiling, for him to take his turn.
    yield: >-
      Nobody has ever drunk to Lucan Fenn before. He goes pink, and then grey, and slides the case across the table
      with the key in it.
    rebuff: >-
      "Then here is my deepest secret," whispers Lucan Fenn, moving the case to the floor. "I have never believed
      in the four-hole button. I shall tell you why."
    fail: >-
      {pc} made the rules, and by the rules it is his turn. It proves to be a long one.
