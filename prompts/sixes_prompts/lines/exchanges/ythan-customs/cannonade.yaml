over: making a door in Castle Querel
stands:
  - >-
    Castle Querel has bricked up its gate and wants no other. Along the wall the covers are coming off the guns,
    and every one of them is being turned on the battery.
  - >-
    A board is hung out from the battlements, to say that the Count is not at home to artillery, and that any gun
    found calling will be dismounted.
bombardment:
  - open: >-
      {pc} lays every cannon on one patch of ivy in the east wall, where a door for the treaty is wanted, and
      opens fire under the unheard-of order to hit it.
    answer:
      weak: >-
        The castle, which was not expecting anything until four, replies with one gun. The ball goes where it
        always goes, into a pit that has been dug for it.
      strong: >-
        The castle has had seven years to learn the range. Its first answer takes the wheel off a cannon, and its
        second the Marshal's luncheon table.
    press:
      weak: >-
        {pc} fires another round, but the habit of years is strong, and most of it goes respectfully over the top.
      strong: >-
        {pc} loads the weak powder double, and goes off all together on the drop of a hat. The ivy comes off the
        wall like a rug, and there is a crack behind it.
    counter:
      weak: >-
        Some mattresses are let down over the east wall on strings. A gun on the tower goes off backwards, and is
        not heard from again.
      strong: >-
        The garrison drags two more guns round to the east side, and rakes the battery from end to end. The
        volunteers lie down and think about why they volunteered.
    clinch: >-
      {pc} brings the muzzles down to the very foot of the wall, where the damp has been working for the Marshal
      all these years, and lets go with everything at once.
    yield: >-
      The east wall bulges, thinks it over, and comes down in a cloud. One after another the castle's guns leave
      off, like people who find that they are the only ones talking.
    rebuff: >-
      The castle takes its time, and drops a red-hot ball among the kegs marked SNUFF. For once the powder does
      all that could be asked of it.
    fail: >-
      {pc} comes down over a wide area. There is a call for the next gun to fire, but there is not one.
  - open: >-
      The Count's gate is only bricked up, and brick is softer than castle. {pc} is run forward to knock, and to
      keep knocking until the peace is let in.
    answer:
      weak: >-
        The castle fires a warning shot, of the kind that it keeps for postmen. A hand comes out of a loophole,
        and waves the battery away.
      strong: >-
        The gate is the one place where the castle has always expected callers. Six guns speak from the gatehouse
        together, and the battery is suddenly full of earth.
    press:
      weak: >-
        {pc} lets off a salvo, which removes the knocker, the bell pull and a stone pineapple.
      strong: >-
        {pc} fires down the line, each gun as the last one's dust clears, into the same hole. Bricks begin to come
        out at the back.
    counter:
      weak: >-
        Behind the gate somebody can be heard adding another thickness, but he is running short, and has started
        using books.
      strong: >-
        The castle loads with chain, railings and the kitchen range, and sweeps the ground before the gate. Two
        crews leave their guns and take up other interests.
    clinch: >-
      {pc} shifts its aim a yard to the left, on to the pier that holds up the arch, the gatehouse and a good deal
      on either side, and cuts it through.
    yield: >-
      The gatehouse kneels down, and takes the neighbouring wall with it. Somewhere in the murk a tablecloth is
      being waved, by someone who is also running.
    rebuff: >-
      The castle waits until the guns have been run well forward, out from behind their earthworks, and then fires
      everything that it has, downhill, at a hundred yards.
    fail: >-
      {pc} has not a cannon left that is pointing at anything. The order to cease fire arrives, and has been
      anticipated.
