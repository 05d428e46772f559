over: clearing the Company from the field
stands:
  - >-
    "Nobody reads anything on this meadow," calls Captain Harrak. "My men are paid by the day, and I have promised
    them a great many more days. Put that paper away and go home."
  - >-
    "If those two won't go on with the war, I'll do it myself," says Captain Harrak. "It's a good steady war, and
    I am not seeing it thrown away by an amateur."
battle:
  - open: >-
      {pc} forms up with the Vendjomois on the left and the Oreteans on the right, each having been told that the
      other expects them to run, and marches on the ground where the peace has to be read.
    answer:
      weak: >-
        "They're coming on," says Captain Harrak. "That's not in the schedule." His front rank lowers its pikes,
        some of which still have the paper on.
      strong: >-
        "Close up!" roars Captain Harrak. "It's double time for fighting!" The Company locks its beautiful
        shields, and the attack breaks on them like an egg.
    press:
      weak: >-
        {pc} wheels to the centre. Its two halves meet there, and from sheer habit begin besieging each other.
      strong: >-
        Word goes through {pc} that the Oreteans are a yard ahead, and then that the Vendjomois are. Both wings go
        through the Company's line, racing.
    counter:
      weak: >-
        Captain Harrak counts his men aloud, and makes it fewer. Some of the rear rank have remembered that it is
        their half day.
      strong: >-
        Captain Harrak finds the seam between the two armies, where nobody is speaking to anybody, and drives his
        best men into it like a wedge.
    clinch: >-
      {pc} closes up, without regard to colour, and goes straight at the Company's pay wagon. The whole line turns
      round to look, and is taken in the back.
    yield: >-
      "That's the wages gone," says Captain Harrak, and at the word his men stop like a mill when the sluice is
      shut. He looks round at them, and lowers his axe.
    rebuff: >-
      Captain Harrak bawls, "Look out, they're changing sides!" Each half of the army of the peace turns to guard
      against the other, and the Company walks over both.
    fail: >-
      {pc} is called upon to stand, in the name of two empires, and each half makes way for the other to do it.
  - open: >-
      The peace cannot be read until the Company is off the meadow, and so {pc} shows it a thin line of
      Vendjomois, while the Oreteans creep round by the stream to push from behind.
    answer:
      weak: >-
        Captain Harrak sees only the thin line, and orders a leisurely advance, so as to make it last until
        tomorrow's pay.
      strong: >-
        "I've watched those two for seven years, and I know how they creep," says Captain Harrak. He faces his
        rear rank about, and charges with the front.
    press:
      weak: >-
        {pc} springs its trap, or the front half does. The Oreteans, who have not been out of doors for seven
        years, have stopped to eat the watercress.
      strong: >-
        {pc} draws back its thin line, step by step, until the Company's fine armour is over the ankles in the wet
        end of the meadow. Then the reeds stand up and yell.
    counter:
      weak: >-
        Captain Harrak shouts that there will be a bonus. A voice from the ranks asks to have that in writing, and
        others take it up.
      strong: >-
        Captain Harrak forms a square, with himself in the middle quoting rates, and it grinds forward over
        everything that is sent against it.
    clinch: >-
      It dawns on {pc} that the road home runs directly through those men. People who have been away for seven
      years go down the meadow like a dam bursting.
    yield: >-
      The Company is rolled into the stream, and sits there. "All right!" says Captain Harrak, holding up his axe
      by the wrong end. "We'll call that a day."
    rebuff: >-
      Captain Harrak throws in his reserve, which has been resting for years and is in wonderful condition. It
      goes through the thin line, and comes back through the other one.
    fail: >-
      {pc} is now nothing but backs, in two colours, getting on very well together.
pride:
  - open: >-
      {pc} walks out alone between the lines, stops a yard from Captain Harrak, and tells him that he is standing
      where the peace is to be read, and will move.
    answer:
      weak: >-
        "I've a whole Company here," says Captain Harrak. He turns round to make sure, which is a mistake, as it
        means looking away first.
      strong: >-
        "I've been told to move by kings," says Captain Harrak, "and charged them for the time it took to say it.
        Who are you to give me notice?"
    press:
      weak: >-
        {pc} claims to speak for two empires, and glances back at them. They are looking at their feet.
      strong: >-
        "I am the one whom two armies have agreed to follow," says {pc}. "They did it for nothing. Has anyone ever
        followed you for nothing, Captain? As far as the door?"
    counter:
      weak: >-
        Captain Harrak says that his men are devoted to him. There is a silence from the Company, and somebody
        coughs.
      strong: >-
        "That's what you get for no wages," says Captain Harrak, nodding at the army of the peace. "Mine have got
        matching boots. I can stand here till we all draw our pensions."
    clinch: >-
      {pc} takes one more step, and speaks so that the Company can hear. "You are hired men, and nobody is hiring.
      That makes you some people in a field. You are dismissed."
    yield: >-
      Captain Harrak looks for the answer, but he has never had to get to the end of an argument, and this is what
      is there. Behind him, men have begun taking off their helmets.
    rebuff: >-
      Captain Harrak lets {pc} finish, and then raises one finger. The Company takes one pace forward, with a
      single crash. "That's my speech," he says. "Want to hear it again?"
    fail: >-
      {pc} does not step back, or only a very little; but it is seen from behind, by two armies that were waiting
      for a hint.
  - open: >-
      {pc} has a chair carried out between the armies, sits down in it with the treaty, and informs Captain Harrak
      that he has until it is unrolled to take his Company off the field.
    answer:
      weak: >-
        "Or what?" says Captain Harrak. He has not been offered a chair, and does not know what to do with his
        axe.
      strong: >-
        Captain Harrak has a bigger chair brought, and sits down opposite. "Take your time," he says. "I'm on the
        clock."
    press:
      weak: >-
        {pc} begins unrolling it with a haughty air, and it rolls itself up again from the other end.
      strong: >-
        "I did not say that you might speak," says {pc}, not looking up. "I treat with powers, Captain. You are an
        item in their accounts."
    counter:
      weak: >-
        Captain Harrak says that he is a very large item in the accounts of two empires. It does not sound as it
        did in his head, and his sergeants have heard it.
      strong: >-
        "I've a scar here from a duke, and one here from a queen," says Captain Harrak, "and they both thought
        they could do without me. I don't shift for a parcel."
    clinch: >-
      {pc} unrolls the treaty, and looks at him over the top. "It will be remembered who was here when this was
      read. You may be the officer who withdrew his men, or the noise in the background."
    yield: >-
      Captain Harrak holds the look for as long as he can afford to. "We were going anyway," he says. "It's damp."
      And he gives an order that he has to explain twice.
    rebuff: >-
      Captain Harrak picks up the chair, with {pc} in it, turns it round to face the other way, and sets it down
      again. The Company's laugh can be heard in the castle.
    fail: >-
      {pc} goes on being majestic in the direction of {pc.his} own army, and so has a good view of it beginning to
      leave.
