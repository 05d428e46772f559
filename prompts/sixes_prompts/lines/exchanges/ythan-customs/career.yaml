over: making a friend of Gubbin
stands:
  - >-
    "A officer has no friends," says Gubbin. "Nor has his forty cousins. If you got no business at this window you
    are wasting my time, and I believe there is a charge."
  - >-
    "People is only nice to the customs when they are up to something," says Gubbin. "I heard that said. So state
    your business, or be done for loitering."
craft:
  - open: >-
      {pc} asks to see the turnip from which Gubbin has been carving a stamp, and offers to cut him one that will
      last, out of bog oak. A troll with forty cousins is worth an hour's whittling.
    answer:
      weak: >-
        "It is nearly finished, that turnip," says Gubbin. "Only I keep eating the mistakes." He lets go of it by
        degrees.
      strong: >-
        "I had a tinker say that," says Gubbin. "It come out backwards. A officer can't go about stamping things
        DESSAP."
    press:
      weak: >-
        {pc} explains that the letters must be cut in reverse, cuts three of them, and has to go and look in a
        puddle to see which.
      strong: >-
        {pc} cuts the letters in reverse with a sharp flint, adds a border and a small crowned frog, and fits a
        handle as thick as a gatepost.
    counter:
      weak: >-
        Gubbin breathes on the work from very close. He says that he is only supervising, and asks if it could
        have a date.
      strong: >-
        "It has got to go thump," says Gubbin. "And it has got to be purple. If it isn't purple it is just hitting
        things."
    clinch: >-
      {pc} beds a pad of moss in a tin lid, soaks it in elderberries, and brings the finished stamp down on a dock
      leaf. It goes thump. The leaf says PASSED, in purple.
    yield: >-
      Gubbin looks at the leaf for a long time. He wipes both hands down his front, and holds them out, and they
      are trembling.
    rebuff: >-
      Gubbin tries the work once, gently, on his own palm, and it goes to splinters. "That was not official
      strength," he says. "What did you want to go and make it for, anyhow?"
    fail: >-
      {pc} picks bog oak out of {pc.his} hair, and has no answer ready except that it was meant kindly, which
      sounds very bad.
  - open: >-
      {pc} tells Gubbin that no real post lifts its bar by hand, and sets about rigging him a counterweight, in
      the hope of being remembered kindly by the whole family.
    answer:
      weak: >-
        "Theirs did go up by itself," says Gubbin wistfully. "I thought that was just seniority."
      strong: >-
        "It is a whole tree," says Gubbin. "There is nothing in this marsh as heavy as that but me, and I got to
        be at the window."
    press:
      weak: >-
        {pc} hangs a basket of mud on the short end. The mud runs out through the basket, at a rate that could be
        used to boil eggs.
      strong: >-
        {pc} shifts the pivot, plaits a cradle of withies, and rolls a sunken milestone into it. The far end of
        the trunk stirs, and floats an inch off the ground.
    counter:
      weak: >-
        Gubbin says that he could not accept it, being in uniform. He asks which bit he would press, if he could.
      strong: >-
        "Theirs had a bell," says Gubbin, folding his arms. "It went up, and it went ting. I don't see no ting."
    clinch: >-
      {pc} trims the balance with one pebble, and hangs an old cowbell on the tip. At the touch of a finger the
      trunk sails up and rings; and on its butt {pc} has carved a stamp, to break off and keep.
    yield: >-
      Gubbin sends it up and down a dozen times. Then he breaks off the stamp, and holds it against his chest, and
      his lower lip begins to go.
    rebuff: >-
      Gubbin gives the contraption a trial push. The weight leaves its cradle, passes through the office, and is
      heard to land a long way off. "That was my window," he says.
    fail: >-
      {pc} says that it only wants adjusting, and then, seeing the troll's face, stops gathering up the string.
allure:
  - open: >-
      {pc} steps back to take in the reed office and the striped trunk, and says that it is the handsomest customs
      post in the Republic. {pc} would be proud to know the officer who built it.
    answer:
      weak: >-
        "I done the stripes with a duck," says Gubbin, scraping one foot. "Which bit did you like?"
      strong: >-
        "They said that to the real ones," says Gubbin, "and it was always them with brandy in the hay. What is
        handsome about it, specifically?"
    press:
      weak: >-
        {pc} says that it is the whole effect, really, and particularly admires a part that turns out to be where
        he keeps his lunch.
      strong: >-
        "The window," says {pc}. "Anyone can build one that opens. Yours was made to be shut. Would you shut it in
        my face, just once, so that I can say I was there?"
    counter:
      weak: >-
        Gubbin shuts his window, to show it at its best, and opens it a crack to ask how that was.
      strong: >-
        "Flattering a officer," says Gubbin slowly. "That is a thing, that is. I heard a man get told about it."
        He begins to look hopeful in the wrong way.
    clinch: >-
      {pc} holds out a wrist. "I have been through a great many frontiers, and never wished for a keepsake. Would
      you stamp me? Anything will do: that turnip on the sill. It is the officer that counts."
    yield: >-
      Nobody has ever asked. Gubbin presses the turnip to the wrist as if it were an egg, and it leaves a mark,
      and a great light breaks over his face.
    rebuff: >-
      "No," says Gubbin, working it out. "At the real one, everybody hated it. If you likes it, then either I am
      doing it wrong or you are fibbing. And I am not doing it wrong."
    fail: >-
      {pc} hastily offers to find it a little oppressive, but the moment has gone by, and the smile is left with
      nowhere to go.
  - open: >-
      {pc} leans on the sill of the reed office and says that it must be lonely work, keeping up such a fine post
      with no thanks from the Republic. How does the family feel about it?
    answer:
      weak: >-
        "They are all very proud," says Gubbin. "Only I think it is me that does the questions." He rubs at a spot
        on the sill.
      strong: >-
        "Personal questions is asked from this side of the window," says Gubbin. "That is what the window is for."
    press:
      weak: >-
        {pc} says that the Republic is sure to notice him in the end, if only because he is in the way.
      strong: >-
        "Then ask me some," says {pc}. "I was at the frontier only lately, and they did not do it half so well.
        They had no feeling for the pause."
    counter:
      weak: >-
        "I do practise the questions," says Gubbin. He looks round the marsh, and adds in a lower voice that he
        does it on the frogs.
      strong: >-
        "A officer does not need telling he is good," says Gubbin. "He has the satisfaction of the queue." But
        there is no queue, and he frowns at the reason.
    clinch: >-
      {pc} stands back, straightens {pc.his} collar, and salutes the coal scuttle. "Somebody should have done that
      long ago, Officer. Carry on. I expect that you have things to stamp."
    yield: >-
      Gubbin returns the salute so hard that the scuttle rings. His eyes have filled, and he gropes along the sill
      for the turnip that he does it with.
    rebuff: >-
      "You asked after the family," says Gubbin slowly. "That is what they done at the real one, when they wanted
      something. First the family, and then would I look the other way."
    fail: >-
      {pc} protests that it was the merest friendliness, and hears how exactly that is what they would have said.
