over: the cellar door and the finder's share
stands:
  - >-
    "A finder's share to whoever opens it," says {npc}. "Opens, mind. I have paid nothing so far for rattling, and
    I do not mean to begin."
  - >-
    "Everything that I have is behind that door," says {npc}, "and until it is open the share stays there with the
    rest. Do not be long. This is a new candle."
escape-craft:
  - open: >-
      {pc} kneels at the dwarven lock with a nutpick from the dinner table, asks for the candle a little lower,
      and goes in after the finder's share.
    answer:
      weak: >-
        The first ward turns over at a touch. The locksmiths have worn it quite smooth, and it has lost the will
        to go on.
      strong: >-
        The lock takes the nutpick, draws it in to the handle, and returns it from a different hole, tied in a
        bow.
    press:
      weak: >-
        {pc} feels about inside, gets hold of something, and draws out with infinite care a piece of the bishop's
        spectacles.
      strong: >-
        {pc} goes in again with a bit of wire off a wine cork, and lifts three tumblers in turn, holding each with
        a different finger.
    counter:
      weak: >-
        Deep in the door something slips, and catches itself, like a butler on a stair.
      strong: >-
        A small brass shutter comes down, and the whole keyhole moves four inches to the left. There is a fresh
        one behind it.
    clinch: >-
      {pc} stops pushing, reflects that a dwarf gives nothing for nothing, and, instead of lifting the last
      tumbler, pays it a little slack. It comes to meet the pick.
    yield: >-
      One after another, all round the frame, nine bolts draw back with a sound of well-oiled resentment. The
      candle has begun to shake.
    rebuff: >-
      The lock allows every tumbler to be lifted but the last, waits until there are no fingers left, and drops
      them all again in order, like a scale.
    fail: >-
      {pc} sits back on {pc.his} heels, with cramp in both hands and a neck full of candle wax, and no nearer to
      any share of anything.
  - open: >-
      {pc} leaves the keyhole alone, since that is where the locksmiths went, and starts undoing the plate of the
      dwarven lock with a fruit knife, to get at the fortune from behind.
    answer:
      weak: >-
        The first screw comes out sweetly. It has evidently never occurred to anyone in Utan that a person could
        be so ill-bred.
      strong: >-
        The screws turn and turn. It is some time before it appears that each, in coming out, is driving another
        one in.
    press:
      weak: >-
        {pc} gets off one corner of the plate, and a spring goes by, and is heard for a while among the bottles.
      strong: >-
        {pc} finds the one screw that is cut the wrong way, and the plate swings aside on a glitter of little
        wheels, all looking caught.
    counter:
      weak: >-
        The works tick hurriedly, and put up a tiny notice in dwarvish, to the effect that the guarantee is now
        void.
      strong: >-
        Behind the plate is a second plate, engraved with a picture of somebody taking off the first. It is not a
        flattering likeness.
    clinch: >-
      {pc} traces the bolt back to a single pin, no bigger than a grain of rice, on which the whole masterpiece
      depends, and pokes it out.
    yield: >-
      The dwarven lock runs down with a long sigh, and lets its bolt fall out on the floor. The door, after so
      many years, stirs in the draught.
    rebuff: >-
      The plate comes away, and with it, in a soft continuous stream, about two hundred small parts. They prove to
      be ornamental. The bolt has not moved.
    fail: >-
      {pc} puts back as many as will go, and is left with a saucerful, and a door exactly as shut as before.
escape-power:
  - open: >-
      {pc} hands {pc.his} napkin to the host, paces back as far as the wine racks allow, and runs at the cellar
      door for a finder's share.
    answer:
      weak: >-
        The door jumps in its frame, and coughs out a line of dust. It was expecting another bishop.
      strong: >-
        The door receives the shoulder without remark. Upstairs, faintly, a chandelier tinkles, and somebody asks
        if that was the gong.
    press:
      weak: >-
        {pc} tries again with the other shoulder, on a full dinner, and has to stand quietly for a moment with one
        hand on the wall.
      strong: >-
        {pc} goes in lower and harder. The lock is dwarven, but the doorpost is local work, and it cracks from top
        to bottom.
    counter:
      weak: >-
        A hinge gives up one nail, and then another. On the far side something slides, and goes on chinking for a
        delightfully long time.
      strong: >-
        The lock, feeling itself leaned on, shoots two more bolts, which it has been keeping for company.
    clinch: >-
      {pc} comes the whole length of the cellar, head down, and arrives with a noise that draws the corks of the
      nearer bottles.
    yield: >-
      The dwarven lock holds, as guaranteed. It goes on holding, firmly, a piece of the frame, while the rest of
      the door parts company with it.
    rebuff: >-
      The dwarves have thought of shoulders. A panel of the door gives an inch, on a spring, and sends the visitor
      back along the cellar at the same speed.
    fail: >-
      {pc} comes to rest in the bin for the older ports, and can raise neither arm to be helped out.
  - open: >-
      {pc} sets {pc.his} shoulders against the cellar door and both feet against the opposite wall, and begins to
      straighten, with the family fortune a few inches behind.
    answer:
      weak: >-
        The oak creaks. It has stood in the damp for a long time, holding a very good lock, and nobody has ever
        asked how it felt.
      strong: >-
        There is a grinding sound, and something moves. It is the opposite wall.
    press:
      weak: >-
        {pc}'s heel slips on a spot of candle grease, and the effort is completed on the floor.
      strong: >-
        {pc} gains an inch, and takes a breath, and gains another. A thread of air comes round the edge of the
        door, smelling of money and old cushions.
    counter:
      weak: >-
        The bolt begins to bend, with a thin, incredulous whine.
      strong: >-
        The bolt takes up the strain, and a ratchet inside the lock, click by click, winds back everything that
        has been gained.
    clinch: >-
      {pc} locks both knees with a roar that puts out the candle. In the dark there is a bang, and a piece of
      dwarven steel goes humming off among the casks.
    yield: >-
      By the time that a light is struck, the lock is hanging by one screw, and the door has nothing left to say.
    rebuff: >-
      The door stays exactly where the dwarves left it. Something has to give, and after a long, trembling minute
      it is the back of a coat.
    fail: >-
      {pc} folds up by degrees and slides to the flagstones, leaving on the oak a damp outline, a little below the
      bishop's.
