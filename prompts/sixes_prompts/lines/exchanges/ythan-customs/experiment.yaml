over: breaching Castle Querel with the Professor's gun
stands:
  - >-
    The castle has noticed that there is something new in the battery, and very long. Every gun on the wall is
    being levered round to put a stop to it.
  - >-
    Castle Querel has kept out the news for six years, and does not intend to have it sent in by science. Smoke
    rises from the ovens where the shot is heated.
bombardment:
  - open: >-
      {pc} is wound up to the figure that the tables give for Querel, and fires the first shot of the experiment
      at the east wall, where the treaty is to go in.
    answer:
      weak: >-
        The castle answers at the range that it has always used. The long gun is standing a good way further back,
        and the shot rolls up to it and stops.
      strong: >-
        The castle's gunners have no tables, but they have eyes. Their reply rings on the long barrel like a bell,
        and carries away the page for windy days.
    press:
      weak: >-
        {pc} is corrected for the wind, by somebody who adds where the Professor subtracts, and makes a very neat
        hole in a cloud.
      strong: >-
        {pc} comes down a quarter turn of the screw. The shot goes in with a noise like tearing silk, and for a
        moment the Count's pantry can be seen from the battery.
    counter:
      weak: >-
        The garrison has never been shot at with anything that spun, and several of its gunners leave their posts
        to see where it went.
      strong: >-
        The castle gives up the gun and fires at the crew. The volunteer who was holding the ink is no longer
        willing, and the rest work lying down.
    clinch: >-
      {pc} plants three shots along the foot of the wall, at the points marked A, B and C in the Professor's
      diagram, and then a fourth where it says "Hence".
    yield: >-
      Nothing happens for as long as it takes to check a sum. Then the castle's guns fall silent, and the men on
      the east wall are seen walking briskly off both ends of it.
    rebuff: >-
      An old cannon on the keep, laid by guesswork and loaded with a doorstop, puts its shot squarely down the
      mouth of the only rifled gun north of Aprina.
    fail: >-
      {pc} has opened like a lily. The tables are searched for what to do in that case, and then closed.
  - open: >-
      The Marshal's old cannon bang away as usual, to keep the castle's mind occupied, while {pc} quietly starts
      cutting a doorway for the peace, one stone at a time.
    answer:
      weak: >-
        The castle shoots back at the old cannon, in the old way. Someone on the wall leans over to see what keeps
        tapping.
      strong: >-
        The castle is not deceived for long. It lets the old cannon talk, and sends everything that it has at the
        one that is making sense.
    press:
      weak: >-
        {pc} gets up one side of the doorway, but the powder is Madam Corvane's, and the lintel comes out as a row
        of smudges.
      strong: >-
        {pc} is fed on sifted powder, by weight, and stitches a line of holes up the wall, across, and down again,
        as if for tearing off.
    counter:
      weak: >-
        The garrison props the place with a wardrobe. Its fire has become ragged, and some of it is apples.
      strong: >-
        The castle drops a ball just under the long gun's trail, and it sits back in the crater, aiming at noon.
        It takes the whole crew to bring it down again.
    clinch: >-
      {pc} is given the heaviest shot in the Professor's box, the one with a note tied to it saying "Not indoors",
      and puts it in the exact middle of the work.
    yield: >-
      A crack runs out each way from the spot, in a smooth and rather beautiful line. The garrison takes one look
      at it, and stops firing in order to stand somewhere else.
    rebuff: >-
      The castle fires all its guns at once, by mistake or inspiration, and the bank on which the long gun stands
      slides gently away. The gun ends upside down, in a ditch.
    fail: >-
      {pc} has returned to its natural state, and the crew leave it there and take cover.
