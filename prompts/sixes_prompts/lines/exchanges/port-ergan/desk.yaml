over: the lavender letters in the desk
stands:
  - >-
    The desk is shut, with a dwarven lock in the middle of it like a closed eye. It shows one corner of a lavender
    letter, and that is all that it means to show.
  - >-
    The lock was made in Utan to keep papers from being read, and has never had any other interest. The lavender
    letters are on its side of the lid.
escape-craft:
  - open: >-
      {pc} borrows a long pin from a case of moths, bends the tip, and kneels to the dwarven lock, with the corner
      of the lavender letter tickling one ear.
    answer:
      weak: >-
        The lock has not been oiled since it left Utan, and its first lever lifts with a creak that gives away the
        position of the second.
      strong: >-
        The keyhole leads to a small chamber containing three more keyholes. The pin goes into one of them, and
        something takes hold of the other end.
    press:
      weak: >-
        {pc} waggles the pin about hopefully, and is rewarded with a click, which turns out to have been a knee.
      strong: >-
        {pc} shuts both eyes and goes in by feel, past two false wards and a thing like a tiny mousetrap. Four
        levers rise, one after another, and stay up.
    counter:
      weak: >-
        The lock drops a lever back, but half-heartedly, like a sentry who has been told that the war is over.
      strong: >-
        Somewhere far inside a wheel turns, and the lock changes all its levers round, as it was built to do when
        it is getting attention.
    clinch: >-
      {pc} notices that one lever is more worn than the rest, leans on that and no other, and turns the pin as
      gently as winding a watch.
    yield: >-
      The lock thinks it over, and can find nothing against it. Six bolts draw back in turn, each with a small,
      well-made sigh.
    rebuff: >-
      The lock lets the pin go in a long way, and turn nearly all the way round. Then it bites it off, and
      swallows.
    fail: >-
      {pc} goes in after the pin with a second pin, and leaves that there too, along with some deep scratches and
      a little skin.
  - open: >-
      {pc} means to read those lavender letters, and sets about making a key: a candle end for the impression, and
      the handle of an antique spoon for the blank.
    answer:
      weak: >-
        The lock takes the wax like a good child taking medicine, and gives back a beautiful likeness of its whole
        inside.
      strong: >-
        The wax comes out with a clear impression on it. It is in dwarvish, and appears to be a short sentence
        about people who use wax.
    press:
      weak: >-
        {pc} files the spoon on the edge of the hearth, largely from imagination, and produces something that
        would be good for eating olives.
      strong: >-
        {pc} smokes the blank in the candle, tries it, and files only where the soot is marked. By the fifth trial
        it goes in up to the shoulder.
    counter:
      weak: >-
        The lock allows a quarter of a turn, and stops there, with the air of one who could be persuaded.
      strong: >-
        The lock has a second row of wards behind the first, and they are cut the other way. The spoon begins
        slowly to twist.
    clinch: >-
      {pc} takes off one last shaving, no thicker than a breath, rubs the spoon with candle grease, and offers it
      to the lock as if it had every right.
    yield: >-
      The lock has been made to know its own key among ten thousand, and it greets the spoon like a son. The bolt
      slides over.
    rebuff: >-
      The lock accepts the spoon, turns with it sweetly, and goes on turning. It has a false barrel, for the
      entertainment of visitors, which is not connected to anything.
    fail: >-
      {pc} goes round several more times to be sure, and then has to put a foot on the desk to get most of the
      spoon back.
escape-power:
  - open: >-
      {pc} works eight fingers under the lid of the desk, on either side of the lavender paper, bends {pc.his}
      knees, and lifts.
    answer:
      weak: >-
        The lock is dwarven, but the desk is only walnut, and lets out a groan that does it no credit.
      strong: >-
        The lock holds the lid, and the lid holds the desk. The whole piece of furniture comes an inch off the
        floor, still shut.
    press:
      weak: >-
        {pc} changes grip and heaves again, and something gives, but it is in the small of the back.
      strong: >-
        {pc} puts a foot on the bottom rail to keep it down, and hauls. The lid bows, and two more inches of
        lavender come into view.
    counter:
      weak: >-
        A brass screw rises slowly out of the woodwork, looks round, and drops on the carpet.
      strong: >-
        The lock, feeling itself pulled, shoots two further bolts that it had been keeping in reserve. The gap
        begins to close, with the fingers in it.
    clinch: >-
      {pc} takes a breath, thinks about being sold at dawn, and stands up straight. There is a crack that sets
      every glass case in the room ringing.
    yield: >-
      The dwarven lock has not yielded in the least. It is still perfectly fastened, to a piece of wood that is no
      longer part of the desk.
    rebuff: >-
      The lock gives a quarter of an inch, which is how it gets a run at it. Then it snaps home, and the lid comes
      down like an oyster.
    fail: >-
      {pc} gets the fingers out, counts them, and gives the lock a kick, which dents it and is otherwise a
      mistake.
  - open: >-
      {pc} has no time for keyholes. The letters are inside, and a desk is only a box; {pc} takes it by two legs
      and sets about shaking it open.
    answer:
      weak: >-
        The desk was meant for writing notes at, and has led a sheltered life. Its joints begin to chatter at
        once.
      strong: >-
        The dwarf who supplied the lock did not trust the desk, and has lined it with iron. It is like trying to
        shake a bank.
    press:
      weak: >-
        {pc} gets one end up, and has to put it down again. Inside, the letters can be heard sliding comfortably
        to the other side.
      strong: >-
        {pc} hoists it chest high and drops it on one corner, and again on the same corner. It is no longer quite
        rectangular.
    counter:
      weak: >-
        The lock hangs on, but its bolt is now only just in the socket, like a man with one foot on a departing
        boat.
      strong: >-
        With every jolt the bolt drives deeper, having been cut on a slant by somebody who had met people like
        this.
    clinch: >-
      {pc} swings the desk right over, brings it down on its feet, and hits it just above the lock with the side
      of a fist, as one does with a jar.
    yield: >-
      There is a pause. Then the lock, which was proof against every kind of intelligence, goes "tink," and lets
      go.
    rebuff: >-
      The desk comes up readily, passes the point of balance, and keeps coming. It settles on {pc} lock downwards,
      as shut as ever.
    fail: >-
      {pc} crawls out and stands it up again, with a bruise in the shape of a keyhole. Not so much as a postscript
      has fallen out.
