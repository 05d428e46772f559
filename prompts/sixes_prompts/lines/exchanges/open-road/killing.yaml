over: the slaver's life
stands:
  - >-
    "I hear that some families have clubbed together," says {npc}, to the room at large. "I intend to live, you
    know. And I have only to shout."
  - >-
    "People are always meaning to do away with me," {npc} remarks over the soup, with one eye on the door. "I
    always finish my dinner, and they are always hanged."
assassination-craft:
  - open: >-
      {pc} borrows an apron and goes in with the next course, having added to the sauce, on behalf of eleven
      families, something from the shelf where the tavern deals with its rats.
    answer:
      weak: >-
        {npc} mops up a good deal of it with bread, and remarks that the cook is trying at last.
      strong: >-
        {npc} sniffs the spoon, and lays it down. "I have not seen you before. In my business one gets to know the
        waiters. Have some yourself."
    press:
      weak: >-
        {pc} recommends the sauce, and hovers, and recommends it twice more, with a thumb in it.
      strong: >-
        {pc} bows, removes the dish, and pours out a glass of wine to take away the taste. The wine was seen to
        first.
    counter:
      weak: >-
        {npc} loosens {npc.his} collar, asks if anyone else finds it close, and reaches for the bell, and misses.
      strong: >-
        {npc} takes a pinch of charcoal from a snuffbox, as after every meal, and starts edging the chair towards
        the bell rope.
    clinch: >-
      {pc} has allowed for a cautious diner, and has done the napkin too. The slaver presses it to both lips, and
      is told softly which eleven it is from.
    yield: >-
      {npc} tries to shout, and produces only a small dry click, like a padlock. The chair goes slowly over
      backwards.
    rebuff: >-
      "Ratsbane," says {npc}, like a connoisseur. "I have taken a little every morning for twenty years. One has
      to, with my customers' relations." And {npc} flings the sauce boat, and fills both lungs.
    fail: >-
      {pc} stands in a borrowed apron, dripping with the only plan, and sees the slaver's mouth open to its full
      extent.
  - open: >-
      {pc} notes that the slaver dines directly under an iron chandelier, follows its rope to a cleat in the
      passage, and sets about earning the families' money with a candle end.
    answer:
      weak: >-
        {npc} brushes a flake of rust off the cutlet, and goes on adding up the week's people.
      strong: >-
        {npc} has not lasted so long by sitting under things. At the first creak the chair is moved a yard,
        without a pause in the chewing.
    press:
      weak: >-
        {pc} burns through a strand, and it is the wrong rope. In the kitchen a quantity of washing comes down.
      strong: >-
        {pc} takes a turn of the rope round a coat peg, and walks the great ring of iron along its beam, inch by
        inch, until its shadow lies round the plate.
    counter:
      weak: >-
        {npc} grumbles that the light will not keep still, and bends closer over the account book.
      strong: >-
        A drop of hot wax falls on the page. {npc} looks at it, and then upward, and begins quietly gathering
        {npc.his} feet in.
    clinch: >-
      {pc} rolls a coin in across the floor. The slaver, who has never been able to let one go by, leans out for
      it to just the right spot, and the rope parts.
    yield: >-
      It is the largest collar that {npc} has had to do with, and the first from the inside. There is no outcry,
      only some candles rolling about.
    rebuff: >-
      The iron comes down on an empty chair. {npc} has seen the whole arrangement in the back of a spoon, and is
      standing by the wall, pointing.
    fail: >-
      {pc} is discovered in the doorway with one end of a rope, and can think of nothing else that it might be
      for.
assassination-power:
  - open: >-
      {pc} walks into the next room, shuts the door, says "This is from the eleven families," and goes for the
      slaver straight across the dinner.
    answer:
      weak: >-
        "Which eleven?" says {npc}, scrambling backwards with the napkin still on. "There may have been a mistake.
        I can look it up."
      strong: >-
        {npc} has dined for years with {npc.his} back to the wall, and has the table up like a shield before the
        sentence is out.
    press:
      weak: >-
        {pc} gets a grip on something, and wrenches, and is left holding a fur collar with nobody in it.
      strong: >-
        {pc} throws the furniture aside, catches the slaver a yard from the bell rope, and gets one hand over the
        mouth.
    counter:
      weak: >-
        {npc} offers, in what breath there is, to double the fee, and then to throw in a cook.
      strong: >-
        {npc} pulls a sample fetter from one pocket and swings it at the shins, gaining a moment and half a
        lungful of air.
    clinch: >-
      {pc} bears the slaver down among the dishes and strikes once, with the whole weight of the eleven behind it.
    yield: >-
      {npc} drops with one hand stretched towards the account book, and the shout that was coming comes out as a
      sigh.
    rebuff: >-
      {npc} flings the soup, tureen and all, and ducks under the arm. People have been lunging at this slaver for
      years, and mostly with more reason.
    fail: >-
      {pc} clears {pc.his} eyes of barley in time to see the far door open, and the contract standing in it,
      drawing a very deep breath.
  - open: >-
      {pc} waits behind the door until the waiter has gone, and then seizes the slaver, chair and all, meaning to
      close the business by way of the window. It is a long way to the yard.
    answer:
      weak: >-
        "I have not finished," says {npc}, rising into the air with the fork still going. "Is this about the
        bill?"
      strong: >-
        {npc} hooks both feet under the table, and the whole dinner comes too. It is like trying to elope with a
        sideboard.
    press:
      weak: >-
        {pc} staggers as far as the window, and finds that it opens inward, and that both hands are full.
      strong: >-
        {pc} kicks the casement open and heaves the load on to the sill. "The families sold their boats for this,"
        says {pc}. "Do look at the view."
    counter:
      weak: >-
        {npc} clutches at the curtain, which begins to leave its rings one at a time.
      strong: >-
        {npc} spreads both arms and legs against the frame, like a cat at a bath, and gets out the first half of
        "Murder."
    clinch: >-
      {pc} swings back once, for the distance, and lets go. For the first time in a long career, the slaver is
      shipped somewhere without being asked.
    yield: >-
      There is a crash from the yard, among the empty casks, and no complaint follows it. {npc}'s napkin comes
      down a little later.
    rebuff: >-
      {npc} slips out of the coat and down between the chair legs, and the chair goes through the glass alone,
      with a noise that stops every conversation in the house.
    fail: >-
      {pc} turns from the window, having assassinated a chair, and finds the slaver across the room, purple, and
      about to be heard.
