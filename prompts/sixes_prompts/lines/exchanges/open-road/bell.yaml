over: stopping the town clock
stands:
  - >-
    "It will stop when it has got to the right time," shouts {npc}, "and not before. Nobody is going up there to
    interrupt it."
  - >-
    "I have wound that clock for thirty years," says {npc}, between strokes, "and it has never had so much to say.
    I mean to let it finish."
wisdom:
  - open: >-
      {pc} puts it to the keeper, a few words between each stroke, that no day has four thousand hours in it, and
      that a clock which says so might be stopped without disrespect.
    answer:
      weak: >-
        "Not as a rule," says {npc}. "But it has been a very long day. Everybody has been saying so."
      strong: >-
        "Who told you how many there are?" says {npc}. "A clock. And now a better clock tells you different."
    press:
      weak: >-
        {pc} draws a sundial in the dust, and makes a point about it, of which the keeper hears "therefore" and
        "turnip".
      strong: >-
        "It takes an hour to strike some hundreds," says {pc}. "So by the time that it has told us the time, it is
        later, and it must begin again. It is falling behind."
    counter:
      weak: >-
        {npc} says that any little error will be made up in the night, when things are quieter, but has begun
        counting on {npc.his} fingers.
      strong: >-
        "You do not know that it is wrong until it has stopped," says {npc}. "It may be going to come out even.
        You would not judge a sermon by the middle."
    clinch: >-
      "If it is right, then you have been on duty for four thousand hours without a meal," says {pc}, "and it is
      long past the time when you are bound by your oath to stop it for oiling."
    yield: >-
      {npc} has never missed an oiling. The choice is between the clock's being wrong and the clock's being
      neglected, and {npc} is already feeling for the key.
    rebuff: >-
      "If it were stopped, it would be right twice a day," says {npc}. "As it is, it has been through every time
      that there is. I call that thorough. What was your other point?"
    fail: >-
      {pc} had one, but it was between two strokes a moment ago, and has been knocked flat.
  - open: >-
      {pc} agrees that the clock is perfectly right, and asks only whether, since the whole town now knows what
      time it is, there is any need to go on telling them.
    answer:
      weak: >-
        "They do not know yet," says {npc}. "They only know that it is at least four thousand. Still, it is nice
        to meet somebody who agrees."
      strong: >-
        "It is not for a clock to ask whether people want to know," says {npc}. "That way lies the sundial, which
        only mentions it when it is fine."
    press:
      weak: >-
        {pc} suggests that the remainder might be given out in writing, and is asked who would do the bongs.
      strong: >-
        "But nobody is counting," says {pc}. "They all lost their place last night. It is the greatest hour that
        any clock ever struck, and it is being wasted on people with pillows on their heads."
    counter:
      weak: >-
        {npc} starts to reply, and then, with a look of horror, asks whether that last one was the ninety or the
        ninety-one.
      strong: >-
        "It shall be given out in full, and I shall count it," says {npc}, "as I have been doing all the time that
        you have been talking. Truth does not need a large audience."
    clinch: >-
      "And when it does finish," says {pc}, "the next hour will be one more, and it will have to do all this
      again. On that rope. Would it not be kinder to let it rest on its record?"
    yield: >-
      {npc} looks up at the tower, and thinks of the rope. "It would try, too," says {npc}. "It would kill itself
      trying. It has no sense of when to stop."
    rebuff: >-
      "If it stopped short, it would have told a lie," says {npc}, "its first. You have said yourself that it is
      right. Are you asking me to make it wrong, for money?"
    fail: >-
      {pc} has conceded the only thing worth denying, and stands under the tower with {pc.his} mouth open, which
      at least relieves the ears.
allure:
  - open: >-
      {pc} gazes up at the tower with a rapt face, and shouts that it must be a wonderful movement, and that it is
      a pity that one can never see such things properly while they are going.
    answer:
      weak: >-
        "It is a double three-legged gravity," says {npc}, blushing. "Nobody ever asks. They only throw things."
      strong: >-
        "It is best while it is going," says {npc}. "You can admire it from here. You can admire it from the next
        parish."
    press:
      weak: >-
        {pc} says that the tone is like honey, and cannot help flinching as each spoonful arrives.
      strong: >-
        "Four thousand, and not one of them flat," says {pc}. "That is not the clock, that is the keeping. Who
        taught you to hang a hammer like that?"
    counter:
      weak: >-
        {npc} says that it is mostly a matter of goose grease, and that there is a little pawl up there which
        would make a person weep.
      strong: >-
        "The ratepayers sent a very pretty-spoken man this morning," says {npc}. "He loved the escapement. He had
        a crowbar down his leg."
    clinch: >-
      {pc} comes close, and says something warm and evidently heartfelt about the keeper's life's work, in an
      ordinary voice, and will not repeat it any louder.
    yield: >-
      "What?" says {npc}. "The finest what? Say it again. Oh, wait there, wait there, I cannot hear a thing with
      that going on." The key is already in the door.
    rebuff: >-
      "You really love it?" says {npc}, deeply moved. "Then you shall have the best place." And {npc} leads the
      way to a spot by the wall where all the echoes meet.
    fail: >-
      {pc} stands there, smiling, for as long as a smile can be kept on, and feels it being shaken loose a tooth
      at a time.
  - open: >-
      {pc} tells the keeper, with a hand on {pc.his} heart, that the striking is magnificent, but that a true
      lover of clocks would give anything to hear the tick.
    answer:
      weak: >-
        "It has a lovely tick," says {npc}. "It is like a rabbit thinking. I have not heard it myself since
        yesterday."
      strong: >-
        "You will hear it when it has finished," says {npc}. "A true lover of clocks would not mind waiting."
    press:
      weak: >-
        {pc} imitates the sort of tick that is meant, winningly, with the head on one side, and is told that that
        is a cheap foreign one.
      strong: >-
        "Any fool can like the bell," says {pc}. "But you and I know what it is to sit up there in the dusk, with
        the oil can, and just listen to it breathe."
    counter:
      weak: >-
        {npc}'s lip trembles. It appears that there is a stool up there, and a cushion, and that nobody else has
        ever sat on it.
      strong: >-
        "It has ticked for thirty years, and not a soul came," says {npc}. "Now that it has raised its voice, it
        has visitors. I think that it knows what it is doing."
    clinch: >-
      {pc} takes the keeper's arm. "Would you let me hear it? Only the two of us, and only for a moment. I should
      remember it all my life."
    yield: >-
      "You would have to wipe your feet," says {npc} gruffly. "There is a little lever. I have always wanted to
      show somebody the lever."
    rebuff: >-
      "If you must have the tick, you shall," says {npc}, and sets a long iron rod against the tower wall, and the
      other end to the visitor's ear. "It comes just after each bong."
    fail: >-
      {pc} receives the next stroke direct, by way of the skull, and goes on nodding for some time without meaning
      anything by it.
escape-power:
  - open: >-
      {pc} stuffs both ears with moss, and charges the tower door, with the ratepayers lined up behind holding a
      slate that says GO ON.
    answer:
      weak: >-
        The door has been shaken four thousand times since yesterday, and several of its nails have been thinking
        of leaving anyway.
      strong: >-
        The door is oak, and was put up against a siege. The blow falls at the same moment as the bell, and nobody
        can even tell that it was struck.
    press:
      weak: >-
        {pc} tries again, is caught in mid stride by a stroke from above, and arrives sideways, humming.
      strong: >-
        {pc} gets the rhythm, and hits it exactly on the bong, so that the whole tower is helping. A plank starts
        from top to bottom.
    counter:
      weak: >-
        The bar on the inside jumps in its brackets, and comes down with only one end home.
      strong: >-
        The door settles a little deeper into its arch, and a quantity of old pigeon's nest descends on the
        attacker.
    clinch: >-
      {pc} goes through on the next stroke, with the door, and carries it on up the stairs, and thrusts it bodily
      into the largest wheel.
    yield: >-
      The works chew on the oak for a moment. The hammer draws back, trembles, and stays there, like a sneeze that
      has thought better of it.
    rebuff: >-
      The door, which is quivering like a gong, is met at the wrong point in the quiver. It passes on the whole of
      the last stroke, through the shoulder, to the teeth.
    fail: >-
      {pc} walks away in a small circle, still vibrating, and has to be held by two ratepayers until it dies down.
  - open: >-
      {pc} pulls up the bench on which the old men used to sit and hear the time, levels it at the tower door, and
      sets about getting the reward by siege.
    answer:
      weak: >-
        The first blow knocks off the keeper's notice, which says that the clock is correct, and starts a long
        crack at the hinge.
      strong: >-
        The bench rebounds, and is shorter. The door has iron studs, made by the keeper, and each has left its
        portrait.
    press:
      weak: >-
        {pc} swings again, and finds that one of the old men, being deaf by now, has not got off.
      strong: >-
        {pc} takes it back across the square and comes on at a gallop. The lock bursts half out of the wood, and
        hangs there, ticking in sympathy.
    counter:
      weak: >-
        The door sags inward at the top, and through the gap can be seen a great weight, going slowly down on its
        rope.
      strong: >-
        The door proves to have the spare clock weights piled behind it. It yields an inch, and then leans back.
    clinch: >-
      {pc} drives the bench clean through, climbs in after it, and jumps for the striking weight, and hangs on
      with arms and legs.
    yield: >-
      The rope groans, and slows. High overhead the bell gets out half a stroke more, in a questioning tone, and
      the door falls off behind.
    rebuff: >-
      The bench breaks in the middle, and its bearer runs on, head first, into the ironwork, just as the hammer
      falls above.
    fail: >-
      {pc} sits down among the pieces, and cannot tell which of the noises are outside. The door is as shut as
      ever.
