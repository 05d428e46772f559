over: the captain's three gold
stands:
  - >-
    "Three gold on the table, for any civilian who can beat me at anything," says Captain Harrak. "And when you
    can't, my lads drink on you. There are a good many of them."
  - >-
    "I haven't bought my own beer since the war began," says Captain Harrak, "and I don't mean to start tonight.
    There's my three gold. Come and lose."
power:
  - open: >-
      {pc} sits down across from the three gold, plants an elbow among the pots, and goes at Captain Harrak's arm
      all at once, before he has finished saying his terms.
    answer:
      weak: >-
        "I wasn't ready," says Captain Harrak, a third of the way down. "That will be going on the bill."
      strong: >-
        Captain Harrak's arm stays where it is, like a bollard. He finishes saying his terms, and drinks some beer
        with the other hand.
    press:
      weak: >-
        {pc} throws in the shoulder, the back and one knee, and succeeds in moving the bench.
      strong: >-
        {pc} turns the wrist over and bears down. An old scar on the captain's forearm goes white, and then the
        one next to it.
    counter:
      weak: >-
        Captain Harrak remarks that this arm was wounded in the service of a duke, and that it is hardly sporting
        to pick on it.
      strong: >-
        "That's a morning's work you've had out of me," says Captain Harrak. "Now here's the afternoon." The fists
        climb back to the top, and a little over.
    clinch: >-
      {pc} takes one more breath and spends it all. The captain's knuckles come down on the table so hard that the
      three gold pieces jump, and land on {pc}'s side.
    yield: >-
      Captain Harrak works his fingers, one at a time, and counts them aloud. None of his men is looking at
      anything.
    rebuff: >-
      "Time," says Captain Harrak. "I don't do overtime." He lays the arm over like a man closing a ledger, in a
      puddle of somebody's stout.
    fail: >-
      {pc} gets the hand back, somewhat flatter, and hears benches scraping all down the room as the mercenaries
      finish what they have.
  - open: >-
      {pc} locks hands with Captain Harrak for the three gold, and merely holds. A man who is paid by the day
      cannot be used to doing anything hard for long.
    answer:
      weak: >-
        Captain Harrak shoves, and shoves again, and looks at the clock. He asks whether this is going to be one
        of the long ones.
      strong: >-
        "A siege, is it?" says Captain Harrak. "I've been seven years at one." He settles his weight, and the
        table begins to creak.
    press:
      weak: >-
        {pc} holds on, but the elbow has found a patch of gravy and is setting off on its own.
      strong: >-
        {pc} gives nothing, and after ten minutes asks him pleasantly how he got each of his scars. He has breath
        for only two employers.
    counter:
      weak: >-
        Captain Harrak, who has turned the colour of brick, proposes a truce for the burial of the dead, to be
        counted as a win for him.
      strong: >-
        Captain Harrak has a pie brought, and is fed it by a sergeant. "Supply," he says, gaining an inch. "That's
        what wins them."
    clinch: >-
      {pc} waits until the tremble has got from the captain's wrist as far as his moustache, and then leans, quite
      slowly, like a wall coming down.
    yield: >-
      "I am withdrawing," says Captain Harrak, "to prepared positions." His hand arrives at them, flat on its
      back, beside the stakes.
    rebuff: >-
      Captain Harrak lets the arm go slack, bawls "Pay parade!" and, as the whole room stampedes against the
      table, puts all his weight into one heave.
    fail: >-
      {pc} goes over with the arm, and most of the way off the bench, and from there concedes the three gold.
greed:
  - open: >-
      {pc} agrees to dice for the three gold, but wants the terms settled first: who throws last, who takes the
      ties, and what the captain pays for the use of the table.
    answer:
      weak: >-
        "Ties go to the military," says Captain Harrak. Asked why, he says that they always have, and looks round
        for someone to tell him the reason.
      strong: >-
        "My dice, my cup, my ties," says Captain Harrak, "and a copper a throw for wear. I've had terms out of
        emperors. What are you offering?"
    press:
      weak: >-
        {pc} holds out stubbornly for the ties, and gets them, in exchange for the sixes.
      strong: >-
        {pc} lets him have the ties, and asks only for any die that touches a wet patch. It is some time before he
        looks at the state of the table.
    counter:
      weak: >-
        Captain Harrak throws, very carefully, on to the one dry corner, and gets a two. He says that it was a
        ranging shot.
      strong: >-
        Captain Harrak has the table scrubbed, adds the scrubbing to the stake, and throws a pair of fives.
    clinch: >-
      {pc} throws a miserable three and a one, and then takes him through the terms as agreed, clause by clause.
      With allowances, it comes to thirteen.
    yield: >-
      Captain Harrak follows the argument as far as he can, and there is his own word at the end of it. He takes
      his hand off the gold.
    rebuff: >-
      Captain Harrak agrees to everything and throws a four. "Plus field allowance, forage and hard lying," he
      says, "makes fourteen. You should have asked if it was gross or net."
    fail: >-
      {pc} shakes the cup for a good while, but there is no way of getting fifteen out of it.
  - open: >-
      {pc} picks up the captain's dice and proposes to start at a copper, doubling each throw, and to stop at the
      very moment when the three gold have changed sides.
    answer:
      weak: >-
        "Coppers," says Captain Harrak, with contempt, and loses four of them in a row without noticing what they
        have added up to.
      strong: >-
        "Nobody stops while he's ahead at my table," says Captain Harrak. "There's a notice period. Three throws,
        or pay in lieu."
    press:
      weak: >-
        {pc} wins a little, means to stop, and is somehow shaking the cup again, with bright eyes.
      strong: >-
        {pc} bets small against the captain's good throws and large against his bad ones, and rakes in every coin,
        down to one that was holding the table level.
    counter:
      weak: >-
        Captain Harrak says that he is drawing the enemy on, and borrows something from a drummer.
      strong: >-
        Captain Harrak doubles, redoubles, and counts his men aloud while the dice are rolling. The heap comes
        back across the table like a tide.
    clinch: >-
      The count touches three gold exactly, and {pc} puts the cup upside down and sits on it. He offers double,
      then treble, then a horse. {pc} does not even listen.
    yield: >-
      "I never saw anything so mean," says Captain Harrak, and there is a wistful note in it. "You ought to have
      been a soldier."
    rebuff: >-
      Captain Harrak lets the pile creep up to within a copper of three gold. "One more?" he says. "Just to round
      it off?" And he throws two sixes, yawning.
    fail: >-
      {pc} watches the whole evening's work go back over the table, and a good deal more get up to follow it.
wealth:
  - open: >-
      {pc} proposes that each shall call a round in turn, dearer than the last, and that whoever first asks the
      price forfeits the three gold. {pc} begins with the landlord's oldest brandy.
    answer:
      weak: >-
        "Brandy," says Captain Harrak. "Right. The same, then, but in bigger glasses." His lips have started to
        move.
      strong: >-
        "We clean harness with that," says Captain Harrak, and calls for the Aprinian yellow, which is kept in a
        safe, for the whole long table.
    press:
      weak: >-
        {pc} calls for something dearer still, and is heard asking whether it comes in halves.
      strong: >-
        {pc} sniffs the captain's choice, asks for it to be given to the horses, and enquires whether the house
        has anything that was laid down by a saint.
    counter:
      weak: >-
        Captain Harrak calls for another round, rather hoarsely, and tells some of his men that they are on guard.
      strong: >-
        "Two of those," says Captain Harrak, "and pearls in it. It all goes down as lamp oil, and an empire pays."
    clinch: >-
      {pc} beckons the landlord, and says that this ordering by the glass is tedious. "What is under us? The
      cellar? We will have that next. Your turn, Captain."
    yield: >-
      "The whole cellar?" says Captain Harrak. "What does that come to?" He shuts his mouth at once, but the long
      table has heard him.
    rebuff: >-
      Captain Harrak has the Company's pay chest carried in by four men, and puts his feet on it. "Same again," he
      says, "every quarter of an hour, until Thursday."
    fail: >-
      {pc} holds out for a moment, and then, very quietly, behind one hand, asks the landlord how much that would
      be.
  - open: >-
      {pc} offers to match the captain round for round with the three gold as a side bet, and apologises for the
      smallness of the sum. One so seldom handles coins.
    answer:
      weak: >-
        "It's a day's pay," says Captain Harrak, hurt. He orders a round of the best ale, and says that there's
        more where that came from.
      strong: >-
        "Then you won't mind the size of a round," says Captain Harrak, and counts his men aloud. It takes some
        time, and there are more in the yard.
    press:
      weak: >-
        {pc} says that it is a mere nothing, and asks whether those of the Company who are asleep need be woken.
      strong: >-
        "Only the Company?" says {pc}. "Do let us include the people waiting for parcels, and their heirs. I don't
        like to see a room half done."
    counter:
      weak: >-
        Captain Harrak says that the next round is his, naturally, as soon as he has had a word with his
        paymaster, who has gone under the table.
      strong: >-
        "My round," says Captain Harrak, "and a bottle each to take home. I have a war behind me. What have you
        got?"
    clinch: >-
      {pc} asks idly what the Company costs by the day, and, on being told, looks puzzled. "And by the century? I
      have a lawn that needs standing on."
    yield: >-
      Captain Harrak has never in his life outbid a possible employer, and cannot make himself begin. He turns his
      pot upside down.
    rebuff: >-
      "Cash on the nail, each round," says Captain Harrak, "as you're so rich." He lays his own down, in a row
      that goes the length of the table, and waits.
    fail: >-
      {pc} pats one pocket after another with an air of having too many, until even the dog under the table has
      understood.
