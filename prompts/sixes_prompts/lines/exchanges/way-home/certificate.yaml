over: a certificate of being alive
stands:
  - >-
    "This hatch closes for lunch," says Gules Pursuivant faintly, "and has been about to for some time. Persons
    wishing to be alive should call again."
  - >-
    Gules Pursuivant has one hand on the shutter. "You are in the book of Deaths," he says. "It is very neatly
    entered. I should like to leave it there, and eat."
allure:
  - open: >-
      {pc} wishes Gules Pursuivant good morning, is sorry to catch him so near his lunch, and says that a
      certificate of being alive would be lovely, but only if it is no trouble.
    answer:
      weak: >-
        Gules Pursuivant, who had braced himself for shouting, nearly falls through the hatch. "I beg your pardon?"
        he says. "It is some trouble."
      strong: >-
        "It is a great deal of trouble," says Gules Pursuivant. "It is three books and a ladder. But thank you for
        giving me the choice."
    press:
      weak: >-
        {pc} says that it is a very nice hatch, and, as he seems to be waiting, that it has a nice ledge.
      strong: >-
        "Then sit down first," says {pc}. "You have been on your feet since dawn in half a hundredweight of gold
        thread, and I do not suppose that anybody has noticed."
    counter:
      weak: >-
        "Nobody has ever taken an interest," says Gules Pursuivant. The shutter, which had been sinking, stops.
      strong: >-
        "This is most agreeable," says Gules Pursuivant, "and I shall think of it during my soup, which is on the
        table now."
    clinch: >-
      "Go and eat," says {pc}. "I have been dead for five months, and can very well be dead until you have had your
      pudding. Shall I mind the hatch?"
    yield: >-
      Gules Pursuivant's chin trembles above the tabard. "No," he says. "No, the soup can wait. It would be a pity
      for a person like you not to exist."
    rebuff: >-
      "You did say, only if it is no trouble," says Gules Pursuivant, "and it will be none at all if I do not do
      it. How considerate you are. I wish that all the dead were like you."
    fail: >-
      {pc} has been too pleasant to stop now, and can only hope aloud that he enjoys his lunch.
  - open: >-
      {pc} reads the register of Deaths upside down, and says that it is almost a shame to ask to be certified
      alive, when the entry is in such a beautiful hand.
    answer:
      weak: >-
        "It is only my everyday hand," says Gules Pursuivant, turning the book a little so that the light falls on
        it.
      strong: >-
        "It is, is it not?" says Gules Pursuivant. "So you will understand my not wishing to put a line through
        it."
    press:
      weak: >-
        {pc} particularly admires one graceful flourish, which turns out to be a hair, and is blown away.
      strong: >-
        "That capital alone was worth dying for," says {pc}. "But the Deaths are all in black. I should so like to
        see what you can do with the red."
    counter:
      weak: >-
        "One does get tired of black," murmurs Gules Pursuivant. "A certificate would be in the red, which dries up
        in the pot. There is a gold, too."
      strong: >-
        "Corrections take forty minutes, done properly," says Gules Pursuivant, "and I could not do one badly for
        an admirer. Not before lunch."
    clinch: >-
      {pc} says that a certificate in that hand would be held up in open court in Hai, and asks, shyly, whether he
      would mind signing it large.
    yield: >-
      Gules Pursuivant has already selected a pen. "I do a rather special A," he says, "for Alive. Come a little
      nearer to the hatch."
    rebuff: >-
      "You have opened my eyes," says Gules Pursuivant. "That page is the best thing that I have done. It shall go
      under glass this afternoon, where nobody can ever correct it."
    fail: >-
      {pc} hastens to find some fault in the page, but he has shut the book and is reaching upwards.
wisdom:
  - open: >-
      "The dead do not apply for things," says {pc}. "I am applying for a certificate. It follows that I am alive,
      and ought to have one."
    answer:
      weak: >-
        "They might apply," says Gules Pursuivant. "We have no record of their not applying. I should have to look
        under Omissions."
      strong: >-
        "An application is not made until I receive it," says Gules Pursuivant, "and I cannot receive one from the
        dead. So far there has only been a noise."
    press:
      weak: >-
        {pc} says that somebody must be standing here, at any rate, and that it would be odd if it were anybody
        else.
      strong: >-
        "Then refuse me in writing," says {pc}. "You will need to put down who was refused, and today's date, and
        that the party took it badly."
    counter:
      weak: >-
        "If you are here, it will mean an entry," says Gules Pursuivant unhappily, "after the last entry. I do not
        like it when they come after."
      strong: >-
        "I could put you down as a draught," says Gules Pursuivant. "We get a good many at this hatch, and some of
        them are very persistent."
    clinch: >-
      "Your day book says that I called," says {pc}, "and your Deaths say that I could not have. Until you certify
      me, one of your books is wrong. It will be wrong all through lunch."
    yield: >-
      Gules Pursuivant looks from one volume to the other, and knows that he could not swallow a mouthful. He lets
      go of the shutter.
    rebuff: >-
      "There is one way for the dead to apply," says Gules Pursuivant. "It is called a will. If you care to leave
      yourself a certificate, it will be dealt with in due course."
    fail: >-
      {pc} goes back to the first principle to see what went wrong with it, and is still there when something
      begins to rattle overhead.
  - open: >-
      {pc} asks Gules Pursuivant to agree that everything belongs in its right book, and then to consider which
      book is right for a person who is standing at his hatch with a pulse.
    answer:
      weak: >-
        "There is no column for pulses," says Gules Pursuivant. "I suppose that it might go under Remarks."
      strong: >-
        "The right book is the one that a thing is in," says Gules Pursuivant. "That is how we know. Otherwise
        anybody might have an opinion."
    press:
      weak: >-
        {pc} draws a distinction between being and being written down, loses hold of one end of it, and appears to
        have proved that he does not exist.
      strong: >-
        "Suppose that I die next year," says {pc}. "Where will you put it? You have used the space. You would have
        to write in the margin."
    counter:
      weak: >-
        "Please do not talk like that," says Gules Pursuivant. "Not on an empty stomach."
      strong: >-
        "Such difficulties are for my successor," says Gules Pursuivant. "I have left him several. It is what gives
        the office continuity."
    clinch: >-
      "Everybody dies once," says {pc}, "and I have not yet. Unless I am certified alive in between, I shall be in
      your Deaths twice, and in your Births once, and the totals will never agree."
    yield: >-
      Gules Pursuivant sways inside his tabard. "The totals," he whispers, and begins feeling about under the
      counter for his instruments.
    rebuff: >-
      "If you are misfiled, that is an Error," says Gules Pursuivant, "and this is Corrections. Errors must first
      be admitted, at the next hatch, which was bricked up in my father's time."
    fail: >-
      {pc} goes and looks at the bricks. They are quite as sound as the reasoning, and there is no way round
      either.
greed:
  - open: >-
      {pc} asks the fee for being certified alive, staggers, and points out that the heralds have already been paid
      for the death, which was faulty, and ought to be credited.
    answer:
      weak: >-
        "We do not take deaths back," says Gules Pursuivant. "Not once they have been used. I do not think that it
        has been asked."
      strong: >-
        "The death was supplied in good order," says Gules Pursuivant. "If you have failed to keep it up, that is
        wear and tear, and there is a surcharge."
    press:
      weak: >-
        {pc} offers to take a smaller certificate, or one that somebody else has finished with.
      strong: >-
        "I have had no use of it at all," says {pc}. "No rest, no flowers, no lying down. By rights you owe me five
        months, and I am asking only for a piece of paper."
    counter:
      weak: >-
        "I might remit the ribbon," says Gules Pursuivant, whose stomach has just made a remark. "And the sand."
      strong: >-
        "The scale of fees is carved over the door," says Gules Pursuivant. "Any reduction would require a mason."
    clinch: >-
      {pc} settles both elbows on the ledge, where the shutter would come, and proposes to go through the fee item
      by item, beginning with the wax. A smell of gravy drifts down the corridor.
    yield: >-
      "Waived," says Gules Pursuivant weakly. "All of it. There is a fund for distressed corpses. Only let us be
      quick."
    rebuff: >-
      "If the death is void, you have been alive for five months without a licence," says Gules Pursuivant. "Shall
      I work out the arrears, or shall we say no more?"
    fail: >-
      {pc} sees the size of the sheet that he has taken out to do it on, and says no more.
  - open: >-
      {pc} inquires what a birth costs to register, learns that it is free, and asks for one of those instead,
      since it comes to the same thing as being certified alive.
    answer:
      weak: >-
        "Births are meant for younger people," says Gules Pursuivant. "It does not actually say so. It has been
        understood."
      strong: >-
        "Certainly," says Gules Pursuivant. "You would then be a minor for twenty-one years, and could not own a
        house. Corrections are dearer for a reason."
    press:
      weak: >-
        {pc} offers to meet him halfway, and be a marriage.
      strong: >-
        "Then sell me the difference," says {pc}. "A birth is being alive, with a name thrown in. I have brought my
        own name, so it should come to less than nothing."
    counter:
      weak: >-
        Gules Pursuivant runs a finger down the tariff, and back up it. "There does seem to be a gap," he says. "It
        was drawn up in a hurry, in the old king's time."
      strong: >-
        "The paper is free in every case," says Gules Pursuivant. "The fee is for my lifting the seal, which weighs
        the same whatever you are."
    clinch: >-
      "Or I can be born here every morning, for nothing," says {pc}, "just as you are closing, until you find it
      cheaper to certify me. I am in no hurry. Are you?"
    yield: >-
      Gules Pursuivant sees a long line of lunches going cold, one behind another. "No charge," he says. "Kindly
      lean forward."
    rebuff: >-
      "A birth is free on production of the mother," says Gules Pursuivant, "within three days of the event. Have
      you brought her? Is she up to it?"
    fail: >-
      {pc} has no lower offer to make than nothing, and in the pause he takes hold of the cord.
