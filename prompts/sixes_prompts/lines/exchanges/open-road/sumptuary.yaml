over: the fee for {pc}'s buttons
stands:
  - >-
    "That is either a viscount's buttons or a rat-catcher's," says {npc}, "and until I know which, I shall have to
    charge for both."
  - >-
    {npc} lays the rod along {pc}'s front, and counts again. "You cannot go about like that for nothing. Either
    some money comes off you, or some buttons do."
pride:
  - open: >-
      {pc} looks down at the measuring rod until it is removed, and asks since when a viscount has been stopped in
      the street and charged for it, like a cart.
    answer:
      weak: >-
        "It is only a small fee, your, er," says {npc}. "It is more of a compliment, really. Most of them like to
        be asked."
      strong: >-
        "They all say viscount," says {npc}. "I have had three today, and one of them had a tail hanging out of
        his pocket."
    press:
      weak: >-
        {pc} claims to be the Viscount of, and looks about, and is obliged to go on with "Ironmonger."
      strong: >-
        "I have never counted my buttons," says {pc}. "I have never done them up. If there is a wrong number, you
        may take it up with the person who does."
    counter:
      weak: >-
        {npc} says that there does seem to be something about the nostrils, and turns to the back of the book,
        where there are plates.
      strong: >-
        "A rat-catcher is just as haughty," says {npc}. "More, if anything. He knows that he is needed."
    clinch: >-
      {pc} simply ceases to see the beadle. It is done without heat, and so completely that a passer-by walks into
      the place where the beadle is.
    yield: >-
      {npc} has been looked through by the gentry before, but never so far. "That is the real thing," says {npc}.
      "That might even be an earl, dressed down."
    rebuff: >-
      "Rat!" shouts {npc}, pointing, and watches closely. "There. You looked. A viscount would have waited to have
      it announced."
    fail: >-
      {pc} says that it was the glance of a sportsman, and is still insisting on the title when the book is opened
      at both pages.
  - open: >-
      "This is the number of buttons that a viscount wears," says {pc}, "because it is the number that I wear. If
      rat-catchers have taken to copying it, go and fine them."
    answer:
      weak: >-
        "I do fine them," says {npc}. "I had not thought of it as copying. They have always said that it was the
        other way about."
      strong: >-
        "Then you will have your patent on you," says {npc}. "It is a big thing, with a seal. The rat one is a
        small thing, with a bite out of it."
    press:
      weak: >-
        {pc} says that a viscount needs no papers, but is simply known, and nods to a lady across the street, who
        calls out that the rats are in the cellar.
      strong: >-
        "What is your own rank?" asks {pc}. "I see five buttons, and one of those is on a thread. I am astonished
        that you are allowed to begin a conversation."
    counter:
      weak: >-
        {npc} covers a loose button of {npc.his} own with the rod, and says that it is an acting button, pending
        confirmation.
      strong: >-
        "I have only five buttons myself," says {npc}, "but they are the five that let me count other people's.
        Chin up, please, there may be one under it."
    clinch: >-
      "A fee is a thing that one pays to a superior," says {pc}. "Name mine, in this town, and I shall go and pay
      it to him. Take care whom you choose."
    yield: >-
      {npc} runs through the mayor and the aldermen, and cannot picture any of them standing up to it. "It may be
      that the fee is for the smaller viscounts," says {npc}.
    rebuff: >-
      "You are a viscount, then, and that is the one fee," says {npc}. "Now, as the rat-catchers dress after you,
      you must be the head of that profession, and that is the other."
    fail: >-
      {pc} cannot disclaim the rat-catchers without giving up the leadership of fashion, and hesitates just long
      enough for the ink to be uncorked.
wealth:
  - open: >-
      {pc} has no idea how many buttons there are. They are put on by the tailor until he is tired, and surely the
      law is meant for people who have had to think about it?
    answer:
      weak: >-
        "It does say all persons," says {npc}. "But I do not know that it means persons of, well, of that sort of
        tailor."
      strong: >-
        "There are nine," says {npc}, "and two are bone, one is wood, and one is a toffee. Your tailor tires
        easily."
    press:
      weak: >-
        {pc} says that these are only the travelling buttons, and that the real ones follow in a locked coach.
      strong: >-
        "I have viscounts," says {pc} vaguely. "I think that I have two. They owe me money, and come to dinner. I
        should not like it to get about that I was one."
    counter:
      weak: >-
        {npc} looks in the book for anything above the ranks, and finds a blank page with a thumb mark, where
        other beadles have looked.
      strong: >-
        "Then you will not notice the fees," says {npc}. "It is a pleasure to take them from somebody who will not
        go on about it."
    clinch: >-
      "Send the account to my bankers," says {pc}. "They will want to know who raised it. They hold the town's
      loan, I believe, and have been looking for a reason."
    yield: >-
      {npc}'s own wages come out of that loan. "I must have counted one of them twice," says {npc}. "They are so
      very well matched."
    rebuff: >-
      "People who are really rich do not have buttons at all," says {npc}. "They are sewn in fresh every morning.
      I am afraid that you have just enough to be liable."
    fail: >-
      {pc} waves a weary hand, and one of the buttons, which has been hanging on since the frontier, has to be
      caught and put carefully away. It is noticed.
  - open: >-
      {pc} asks, with a yawn, what it would cost to have the law altered to suit the coat, as that is generally
      less trouble than the other way round.
    answer:
      weak: >-
        "Altered?" says {npc}. "I do not think that it has ever been let out. You would have to see the council."
      strong: >-
        "Four hundred gold," says {npc} promptly. "It was done for a brewer. Will that be now, or shall we say the
        two fees?"
    press:
      weak: >-
        {pc} says that the cost is nothing, but that {pc.his} money is unluckily all in one coin, which nobody
        here could change.
      strong: >-
        "I might do away with buttons altogether, while I am about it," says {pc}. "I have a large interest in
        hooks. What would you do then? Have you a trade?"
    counter:
      weak: >-
        {npc} has never done anything but buttons, and says, in a low voice, that to tamper with them would be the
        end of all decency.
      strong: >-
        "The council sits in the spring," says {npc}, "and until then the coat is an offence daily. I only mention
        it as you seem to like large figures."
    clinch: >-
      "Or I could leave things as they are," says {pc}, "if I found that they did not affect me. It depends on
      whether anybody mentions a fee in the next minute or so."
    yield: >-
      {npc} lets the minute go by, looking straight ahead. "It is a very nice coat," says {npc} at the end of it.
      "I only stopped you to say so."
    rebuff: >-
      "That is attempting to buy a law without being a viscount," says {npc}, "unless you are one. And I smell a
      rat, which is evidence of the other."
    fail: >-
      {pc} offers to buy the rod, the book and the beadle, but has begun to say it in the voice of somebody asking
      for time to pay.
craft:
  - open: >-
      {pc} asks the beadle to hold the rod steady a moment, turns aside with a bit of thread, and sets about
      having a number of buttons for which there is no fee.
    answer:
      weak: >-
        "You are not to alter the evidence," says {npc}, trying to see round. "What was that snap? I heard a
        snap."
      strong: >-
        "One fewer is a dentist," says {npc}, "and one more is a dowager. Go on. I have the whole table here."
    press:
      weak: >-
        {pc} turns back with the top button moved to the bottom, and it is pointed out that this comes to the
        same.
      strong: >-
        {pc} folds a pleat over two of them, and sews another to its neighbour, back to back, so that it might be
        one button or a small dumb-bell.
    counter:
      weak: >-
        {npc} counts downward and gets seven, and upward and gets eight, and shakes the rod.
      strong: >-
        {npc} runs a practised thumb down the seam, and finds them all. "Concealed buttons," says {npc}. "That is
        either a spy or a dean."
    clinch: >-
      {pc} whips a stitch across every buttonhole, and presents the result. "They do not fasten anything. They are
      beads. What is the law on beads?"
    yield: >-
      {npc} goes through the book twice. "There is nothing on beads," says {npc}. "You could be anybody. You could
      be anybody at all." It is said with awe.
    rebuff: >-
      {npc} waits until the thread is bitten off, and measures again. "Now you are a viscount down the left side
      and a rat-catcher down the right. I was in some doubt before."
    fail: >-
      {pc} looks down, and it is so. It is also very firmly sewn, and there is no more thread.
  - open: >-
      {pc} remarks that the law goes by the buttons in front, and, with a wriggle and two pins, begins turning the
      whole garment into one that does up somewhere else.
    answer:
      weak: >-
        "Keep still," says {npc}, following with the rod. "I cannot measure you if you are going to revolve
        inside."
      strong: >-
        "Front is defined," says {npc}. "It is the side that the buttons are on. We had all this out with the
        acrobats."
    press:
      weak: >-
        {pc} gets one arm in and the other half way, and remains for a time in the form of a teapot.
      strong: >-
        {pc} takes a tuck at the shoulder, and the whole row slides round under one arm, where it looks like the
        fastening of a cushion.
    counter:
      weak: >-
        {npc} turns to the schedule of household goods, and is dismayed to find that they are exempt.
      strong: >-
        {npc} merely walks round, at the same pace, and is there when the buttons arrive. "Here we are again,"
        says {npc}.
    clinch: >-
      {pc} gives a last twitch, and stands forth with every button on the inside, next to the shirt, and a smooth,
      blank, blameless exterior. "You may count whatever you can see."
    yield: >-
      {npc} is not allowed to look inside without a warrant. "None," says {npc}. "That is either a baby or a
      member of the royal family."
    rebuff: >-
      {npc} inserts the rod and gives it a turn, and the pins fly out. "Going in disguise as well," says {npc}. "A
      viscount would, of course. But then so would the other, to get near the rats."
    fail: >-
      {pc} comes untwisted all at once, with every button in its old place, and somehow looking more numerous.
