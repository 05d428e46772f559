over: the contract on Madam Corvane's life
stands:
  - >-
    "I mean to die in bed, dear, a long time from now, with the guns going," says Madam Corvane. "If you have come
    about anything else, I have only to raise my voice."
  - >-
    "Somebody has been offering you money," says Madam Corvane, counting stitches. "I can always tell. I intend to
    live, dear, and the Provost does so want somebody to hang."
assassination-craft:
  - open: >-
      {pc} has taken the laundress's contract, and has scraped something white from the rat saucer behind the
      stove. {pc} offers to pour the tea, and keeps a thumb over Madam Corvane's cup.
    answer:
      weak: >-
        "How thoughtful," says Madam Corvane. She is turning a heel, and for once in her life does not look up.
      strong: >-
        "I always have mine from the visitor's cup, dear," says Madam Corvane. "It is just a fad." She turns the
        tray round with one finger.
    press:
      weak: >-
        {pc} fumbles the cups, loses track of which is which, and has to say that it is too hot to drink just yet.
      strong: >-
        {pc} has allowed for her habits, and done the sugar tongs as well, and the underside of the spoon.
    counter:
      weak: >-
        Madam Corvane takes a sip of something, and says that the milk is on the turn. She drops a stitch, and
        looks at it in surprise.
      strong: >-
        Madam Corvane takes a charcoal biscuit from her bag, and eats it slowly, watching. "I have one with every
        caller," she says.
    clinch: >-
      {pc} leaves the tea alone, and obligingly holds the wool. Madam Corvane wets the end between her lips to
      thread it, as she has done every few minutes since {pc} came in.
    yield: >-
      "Oh, that is clever," says Madam Corvane, rather thickly. "What did they give you? I would have gone
      higher." The needles go on a little, more slowly.
    rebuff: >-
      Madam Corvane sniffs her cup, and empties it into the stove, which burns green. "I sell that, dear," she
      says. "You have used far too much. It is so wasteful."
    fail: >-
      {pc} puts down the teapot, with nothing else prepared, and sees her hand go out towards the tent pole.
  - open: >-
      {pc} means to earn Mistress Sile's fee without a mark. While admiring the stove, {pc} shuts its damper, tips
      the household's whole bottle of poppy on to the coals, and takes the seat by the door.
    answer:
      weak: >-
        "It is very snug in here today," says Madam Corvane, and yawns. She has knitted the same stitch three
        times.
      strong: >-
        "I have lived with that smell for twenty years, dear," says Madam Corvane. "I find it bracing. Do come
        further in; you are in a draught."
    press:
      weak: >-
        {pc} tries to keep up a conversation without breathing in, and is obliged to go and look at the view.
      strong: >-
        {pc} stops the gap under the canvas with a cushion, and feeds the coals with the green dye from her wool
        basket, which is chiefly arsenic.
    counter:
      weak: >-
        Madam Corvane begins adding up a column aloud, to steady herself, and makes it come to less than it is.
        That has never happened before.
      strong: >-
        Madam Corvane reaches behind her with a needle, and lengthens the slit in the canvas by a yard. "That's
        better," she says. "You were saying?"
    clinch: >-
      {pc} drops the lid of the stove at the right instant, and the whole brown breath of it rolls out at the
      height of a small woman sitting down.
    yield: >-
      Madam Corvane feels for the bell cord, and takes hold of her wool instead. She pulls, and pulls, and it only
      comes off the ball.
    rebuff: >-
      Madam Corvane hooks the damper open with her foot, and the draught carries everything across to the seat by
      the door. "That chair is for people who fiddle with my stove," she says.
    fail: >-
      {pc} gets up, streaming at the eyes, and walks into the tent pole. The attempt is over, and both of them
      know it.
assassination-power:
  - open: >-
      {pc} has been offered a fee to see that Madam Corvane does not have another morning, and comes round the
      table to earn it, kicking the footstool aside.
    answer:
      weak: >-
        "Now, dear," says Madam Corvane, "think of your family." For once she cannot remember what they owe, and
        she backs her chair into the stove.
      strong: >-
        Madam Corvane does not get up. She gives her wool a twitch, and it proves to have been round both of
        {pc}'s ankles since the beginning of the visit.
    press:
      weak: >-
        {pc} plunges forward, and gets a good grip on four yards of grey knitting, with nobody in it.
      strong: >-
        {pc} bursts through wool, table and tea things together, and gets between her and the way out.
    counter:
      weak: >-
        Madam Corvane names a figure, and then a larger one. It is the first time that she has ever bid against
        herself.
      strong: >-
        Madam Corvane has a steel needle in each fist, held low, like someone who did not start in the wholesale
        end of the trade. One of them draws blood.
    clinch: >-
      {pc} takes hold of the chair, with Madam Corvane in it, and throws the whole concern down against the corner
      of the iron box.
    yield: >-
      Madam Corvane lies among the account books, looking very small. "Such a waste," she says, and her fingers go
      on for a stitch or two by themselves.
    rebuff: >-
      Madam Corvane waits until {pc} is quite close, and then opens a box of the real snuff, and blows. A needle
      follows it, exactly where it will do most good.
    fail: >-
      {pc} reels about the pavilion, blind and sneezing, and cannot find her, or any longer much wish to.
  - open: >-
      {pc} thinks of the contract, and of seven years of war, and sets a shoulder to the main pole of the
      pavilion, meaning to bring the ridge beam down on Madam Corvane's chair.
    answer:
      weak: >-
        "That is hired, dear," says Madam Corvane. She looks up at the beam, and begins, too slowly, to gather her
        wool.
      strong: >-
        "It is sunk six feet, dear," says Madam Corvane. "I live between two armies." She moves her chair a yard
        to the left, and throws the kettle.
    press:
      weak: >-
        {pc} heaves, and a small quantity of rainwater, which has been on the roof since spring, comes down
        {pc.his} neck.
      strong: >-
        {pc} heaves again, and the pegs come out all round like a row of buttons. The beam swings loose, and
        follows her across the carpet.
    counter:
      weak: >-
        Madam Corvane gets under the table with the cash box, and can be heard trying to whistle with a dry mouth.
      strong: >-
        Madam Corvane snips one guy rope with her little scissors, and a hundredweight of wet canvas drops on {pc}
        instead.
    clinch: >-
      {pc} gets both arms round the pole, and wrenches it over. The beam comes down across the grey chair, with a
      noise that is taken in the camp for the four o'clock gun.
    yield: >-
      From under the canvas Madam Corvane says, quite distinctly, that somebody will have to pay for this. There
      is a click of needles, and a long wait, and another click.
    rebuff: >-
      Madam Corvane leans over and lays the hot poker across {pc}'s knuckles, as if correcting a child's scales.
      The pole springs back, and does the rest.
    fail: >-
      {pc} sits down on the carpet, with no hands to speak of, and watches her finish the row.
