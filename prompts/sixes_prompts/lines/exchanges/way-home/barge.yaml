over: a paid place on the barge
stands:
  - >-
    "Slate," says Dunna Keel, nodding at the barge. She hits the winch. "Doesn't talk. Doesn't want wages. Don't
    need anything else aboard."
  - >-
    "No passengers," says Dunna Keel. Some time passes. "No crew." A leaf goes over the weir. "No standing there."
craft:
  - open: >-
      {pc} crouches by the winch, squints into the works, and says that it wants a pin and not a mallet, and that a
      barge could use a paid hand who knew the difference.
    answer:
      weak: >-
        "Mallet's always worked," says Dunna Keel. She hits it. They both wait. "Up to now."
      strong: >-
        "Know it wants a pin," says Dunna Keel. She hits it. "Haven't got a pin." She hits it again. "Got a
        mallet."
    press:
      weak: >-
        {pc} tries a twig in the hole. The winch takes it in quietly and hands back some pulp.
      strong: >-
        {pc} measures the hole against a finger, the finger against a straw, and sets off round the weir with the
        straw, trying it on every piece of iron.
    counter:
      weak: >-
        Dunna Keel raises the mallet, and keeps it there. "Go on," she says, which is more than she has said to
        anybody since the thaw.
      strong: >-
        "Anybody can see a hole," says Dunna Keel. A heron passes. "Don't pay wages for seeing holes."
    clinch: >-
      {pc} draws the pin out of the notice that says "Do Not Tamper", catches the notice, and slides the pin home
      in the winch as if it had been born there.
    yield: >-
      Dunna Keel inspects it from both sides. She lays the mallet down, and, after a struggle, begins feeling for
      her purse.
    rebuff: >-
      Dunna Keel stands back and lets the expert try the handle. It goes round once the right way and a dozen times
      the other. "Handy," she says.
    fail: >-
      {pc} counts {pc.his} knuckles, and asks whether there might be an opening for somebody less technical.
  - open: >-
      {pc} steps aboard unasked, and sets about earning a place on the crew by splicing the tow rope, which is down
      to its last strand.
    answer:
      weak: >-
        "That's my rope," says Dunna Keel. She looks at the strand. "Was going to get to that."
      strong: >-
        "That strand's lasted nine years," says Dunna Keel. She hits the winch. "Know where I am with that strand."
    press:
      weak: >-
        {pc} tucks the ends under and over, and produces something like a bird's nest, with one thumb inside it.
      strong: >-
        {pc} finishes the splice so that it cannot be found, and goes on to make the stove draw and the tiller stop
        squeaking.
    counter:
      weak: >-
        Dunna Keel comes and runs the rope through her hands, looking for something to say against it. "Hm," she
        says, and has to leave it there.
      strong: >-
        "Rope's one thing," says Dunna Keel. Water goes by. "Slate's another. Forty tons. Shifts."
    clinch: >-
      {pc} sights along the deck, moves three slates from one side to the other, and the barge, which has leaned to
      the left since she was built, comes slowly upright.
    yield: >-
      Dunna Keel puts her mallet on the cabin roof, and it does not slide off. She watches it not sliding for some
      time.
    rebuff: >-
      Dunna Keel takes hold on each side of the new work, and gives one tug. "Had a rope," she says. She lets this
      sink in. "Got two."
    fail: >-
      {pc} offers to do it again, is looked at, and steps back on to the bank.
greed:
  - open: >-
      {pc} offers to work the barge down to the sea for six gold, and, when Dunna Keel does not turn round, adds
      that this is without meals.
    answer:
      weak: >-
        "Six," says Dunna Keel, and misses the winch. She had meant to say nothing, and now she has mentioned a
        figure.
      strong: >-
        "Nothing," says Dunna Keel. She hits the winch. "That's my offer." She hits it again. "Might come down."
    press:
      weak: >-
        {pc} waits for her to speak, cannot stand it, and comes down to five, and then to four and a half,
        unassisted.
      strong: >-
        "That slate is sold for a date," says {pc}, "and you are losing by the hour. With two aboard you could run
        all night. I am the cheapest thing on this river."
    counter:
      weak: >-
        Dunna Keel does a sum on a slate, of which she has plenty. She does not like it, and tries another slate.
      strong: >-
        "You want the sea," says Dunna Keel. A long pause. "I'm going anyway." A longer. "Ought to charge you."
    clinch: >-
      "Six gold with conversation," says {pc}. "Or two, and I do not say a word for thirty miles."
    yield: >-
      Something like longing crosses Dunna Keel's face. "Not about the scenery?" she says. "Not good morning?" She
      spits on her palm.
    rebuff: >-
      Dunna Keel says nothing. She says it steadily for a quarter of an hour, while the price falls by itself to
      nothing and a small deposit.
    fail: >-
      {pc} hears {pc.himself} offering to bring sandwiches, and stops, there being nowhere lower to go.
  - open: >-
      {pc} proposes to go as crew for no wage at all, but only a weight for every slate that reaches the sea
      unbroken, which sounds like very little.
    answer:
      weak: >-
        "A weight," says Dunna Keel. It does sound like very little. She looks at the cargo, and her lips begin to
        move.
      strong: >-
        "Ninety thousand slates," says Dunna Keel at once. "Counted them." She hits the winch. "Try again."
    press:
      weak: >-
        {pc} makes it a weight for every other slate, or for the big ones, or whichever she thinks.
      strong: >-
        "Then a share of what I save you," says {pc}. "You break one in twenty at the locks, with nobody to fend
        off. I can see the bits from here."
    counter:
      weak: >-
        "Some break," Dunna Keel admits. She moves her foot over a heap of them. "Not many." It is a small foot.
      strong: >-
        "Like them broken," says Dunna Keel. Time passes. "Sell the bits. For paths." More time. "Get more for the
        bits."
    clinch: >-
      {pc} works it out aloud by the slate, by the ton and by the mile, each worse than the last, and then supposes
      that a flat wage could be accepted, as a favour.
    yield: >-
      "Flat," says Dunna Keel, quickly for her, before there can be any more arithmetic. She has the feeling of
      having got off lightly, and resents it.
    rebuff: >-
      "Done," says Dunna Keel. "And a silver off you for every one that's cracked." She picks one up, and holds it
      near the mallet.
    fail: >-
      {pc} looks at forty tons of slate, and at the mallet, and withdraws the tender.
