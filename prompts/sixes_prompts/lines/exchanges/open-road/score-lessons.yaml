over: the placard with {pc}'s picture on it
stands:
  - >-
    "The placard stays," says {npc}. "It is my whole prospectus. But since you are here, the pupils have never
    seen it done on the original."
  - >-
    "Class, this is the person in the picture," says {npc}. "It is not coming down, and if we are lucky we shall
    be given a demonstration."
greed:
  - open: >-
      {pc} counts the pupils, asks what they pay, and claims half, as the other party to the victory. Failing
      that, the placard can come down.
    answer:
      weak: >-
        "But you only lost," says {npc}. "Anybody could have done that."
      strong: >-
        "I asked a lawyer about that," says {npc}. "He says that you were raw material."
    press:
      weak: >-
        {pc} says that it was a particularly good loss, and comes down to a third.
      strong: >-
        "Without me you are a person who has never beaten anybody," says {pc}. "I am the entire stock of this
        business, and I have been hung out in all weathers without a penny."
    counter:
      weak: >-
        {npc} says that there are overheads, and that the paint alone was ninepence, because of the nose.
      strong: >-
        "Partners share the work," says {npc}. "I do mine six times a day. Yours is falling down. When can you
        start?"
    clinch: >-
      "Half the fees, back to the first lesson, for every day that my face is up," says {pc}. "I make it more than
      you have taken. It is still running. There goes another penny."
    yield: >-
      {npc} looks at the placard as one looks at a horse that has started eating in its sleep, and moves to get
      between it and the daylight.
    rebuff: >-
      "A share of the fees is a share of the refunds," says {npc}. "Several pupils have since been robbed. Class,
      here is the partner that you should see about that."
    fail: >-
      {pc} disclaims all connection with the firm, walking backwards, and is used to illustrate the retreat.
  - open: >-
      {pc} has no objection to the picture, and presents a bill for sitting for it: so much a day, and double for
      the expression.
    answer:
      weak: >-
        "You did not sit," says {npc}. "You were more sort of lying. It was done from memory."
      strong: >-
        "It is an advertisement for you as much as for me," says {npc}. "You were quite unknown. I had thought of
        charging."
    press:
      weak: >-
        {pc} offers a reduced rate for the parts that are not like, and so has to go over which parts are.
      strong: >-
        "Then I shall open next to you, at half the price," says {pc}, "teaching what I did wrong. It is the same
        lesson, and your placard will do for us both."
    counter:
      weak: >-
        {npc} says that nobody would pay the loser for anything, and sees two of the pupils counting their money.
      strong: >-
        "If you want to earn by it, come every morning," says {npc}. "I shall beat you again before the class, and
        we shall see who gets the trade."
    clinch: >-
      "Or I can sell my face to the school in the next town," says {pc}. "They would pay to have beaten me, and
      then you would be passing off their goods. Is that board worth a lawsuit?"
    yield: >-
      {npc} prices the board, and the lawsuit, and says that the school had been thinking of a plain brass plate
      in any case.
    rebuff: >-
      "If it is worth so much a day, it must be a very fine likeness," says {npc}. "Class, you hear that?
      Certified by the subject. I shall have that added."
    fail: >-
      {pc} has sworn to the picture in order to charge for it, and has not been paid. People are stopping to
      compare.
craft:
  - open: >-
      {pc} finds a bit of charcoal, and asks to be allowed to touch up the placard, which is out of drawing. When
      it is finished {npc} may not care to leave it up.
    answer:
      weak: >-
        "Just the background, then," says {npc}. "I have never been happy with the clouds."
      strong: >-
        "It is varnished," says {npc}. "Three coats. You are not the first to have come by with charcoal."
    press:
      weak: >-
        {pc} works on the loser's face for a while, and stands back. It is now a great deal more like.
      strong: >-
        {pc} rubs a little grease into the charcoal, and moves one eyebrow and the line of a shoulder. The victor
        now seems to be asking the loser for money.
    counter:
      weak: >-
        {npc} says that it is only a smudge, and rubs it with a sleeve, which gives the victor a look of drink.
      strong: >-
        {npc} calls the class round. "Observe the beaten opponent, creeping back to scribble. We shall be covering
        this next week."
    clinch: >-
      With five strokes {pc} turns the loser's ears into the victor's, and the victor's chin into {pc.his} own. It
      is now a speaking likeness of {npc}, underneath.
    yield: >-
      A pupil asks whether that is the position that they are working towards. {npc} stands in front of the
      placard with arms spread, and asks who has a light.
    rebuff: >-
      {npc} waits until it is done, and passes a wet sponge over it. The charcoal comes away, and so does a year's
      dirt, and the picture shines out like new.
    fail: >-
      {pc} is left with black fingers, beside a portrait that can now be recognised from much farther off.
  - open: >-
      {pc} offers to make the placard more instructive, and begins adding dotted lines and little arrows, to show
      exactly how {npc}'s victory was obtained.
    answer:
      weak: >-
        "That looks very scientific," says {npc}, doubtfully. "What is that arrow, going to my foot?"
      strong: >-
        "Put in what you like," says {npc}. "They cannot follow diagrams. That is why they need lessons."
    press:
      weak: >-
        {pc} draws an arrow that goes astray, and has to be made into a sort of snake.
      strong: >-
        {pc} numbers the stages, and rules them off, so clearly that a child could do it. One of the pupils is
        copying it on to his cuff.
    counter:
      weak: >-
        {npc} says that there is a great deal more to it than that, such as breathing.
      strong: >-
        "You have left out the secret part," says {npc}, "which is in the advanced course." The pupils lose
        interest in the board.
    clinch: >-
      {pc} adds a last neat panel, showing how to get out of it. The whole art of {npc} is now on the board,
      complete, to be had by anybody for nothing.
    yield: >-
      "Do not look at that!" cries {npc}. "Eyes front! It is coming down, it is only up by mistake!"
    rebuff: >-
      "That is a great improvement," says {npc}, reading it through. "So that is how I did it. I have never been
      able to explain it before."
    fail: >-
      {pc} has provided the school with a syllabus, and sees passers-by slowing down to admire it.
allure:
  - open: >-
      {pc} goes and stands under the placard, makes the face in the picture, and asks the pupils, with a grin,
      whether they think that it is kind to keep such a thing up.
    answer:
      weak: >-
        "Do not talk to the exhibit," says {npc}. But they are laughing, and not in the way that has been taught.
      strong: >-
        "Lesson four," says {npc}. "The assailant will often try to be likeable. What do we do, class?" They all
        take a step back.
    press:
      weak: >-
        {pc} asks the nearest pupil's name, and says what a nice one it is, and is put in a wrist lock, slowly,
        with counting.
      strong: >-
        "You all came here because somebody once made you look like that," says {pc}. "So did I. How would you
        like it painted?" Several of them look at their feet.
    counter:
      weak: >-
        {npc} claps for attention, and gets about a third of it.
      strong: >-
        "They have all been beaten, and they came so that it should be somebody else next time," says {npc}. "You
        are the somebody else. You give them hope."
    clinch: >-
      {pc} goes down the row, and has a word for each, and admires a small clerk's stance until he glows. By the
      end they are standing round {pc}, and the clerk is glaring at the placard.
    yield: >-
      "It has been put to me by the class," says {npc} stiffly, "that the picture is not in the spirit of the
      school."
    rebuff: >-
      "You see how charming?" says {npc}. "And I beat that. Anybody can beat a brute. Think what it takes to do it
      to somebody so nice."
    fail: >-
      {pc} smiles on, but every bit of it is now going to the credit of the method.
  - open: >-
      {pc} tells the pupils the story of the picture from underneath, so gaily and with so little malice that it
      may begin to seem a shabby thing for {npc} to trade on.
    answer:
      weak: >-
        "That is not how I tell it," says {npc}. "It is not supposed to be funny. It is supposed to be a warning."
      strong: >-
        "Very good," says {npc}. "Now, who can tell me the three mistakes that our visitor has just described?"
        Every hand goes up.
    press:
      weak: >-
        {pc} does the fall, for a laugh, and gets it, and has some trouble in rising.
      strong: >-
        "And I will say this for your teacher," says {pc}, "that I never bore a grudge until I saw the ears. I had
        thought that we were two people who had had a fair match."
    counter:
      weak: >-
        A pupil says that the ears in the picture are a bit much. {npc} says that the painter was paid by the
        inch.
      strong: >-
        "There is no malice on my side either," says {npc}. "I have always spoken of you with affection. It is in
        the prospectus, under 'The Victim'."
    clinch: >-
      {pc} holds out a hand to {npc}, before them all. "You have taught them how to win. Now show them what a
      winner does afterwards. I should like to see it myself."
    yield: >-
      The whole class turns, with shining faces. {npc} can see no way out but greatness, and takes the hand, and
      looks up at the placard for the last time.
    rebuff: >-
      {npc} takes {pc} warmly by the hand, and thanks {pc.him} for coming, and turns the wrist over. "And that,
      class, is why we never stop to chat."
    fail: >-
      {pc} goes on being a good sport from a kneeling position, and it is agreed to be the best lesson that they
      have had.
