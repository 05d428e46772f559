over: the changer's commission
stands:
  - >-
    "It is on the scales now," says {npc}, "and once it has been on the scales there is a commission. I could not
    waive it if I wished, and I have never wished."
  - >-
    "You may have it changed, less my charge," says {npc}, "or unchanged, less my other charge. The one thing that
    you cannot have is all of it."
greed:
  - open: >-
      {pc} puts {pc.his} nose level with the pan and announces that every grain that went on to those scales is
      coming off again, if it takes until the arcade closes.
    answer:
      weak: >-
        "It is only a very small commission," says {npc}. "Most people are too proud to notice it."
      strong: >-
        "How nice," says {npc}, pulling up a stool. "I so seldom meet anyone who cares. We begin with the charge
        for wear on the pan."
    press:
      weak: >-
        {pc} fights like a tiger over a bent copper, and wins it, while two silver pieces go quietly off the other
        side.
      strong: >-
        {pc} disputes the rate, the rounding and the fee for disputing, and then asks for the sweepings of the
        counter, on which {pc.his} money has been rubbing.
    counter:
      weak: >-
        {npc} gives up a quarter of one per cent, with a cry, and has to be fanned by the changer next door.
      strong: >-
        "The dirt on your coins was weighed as silver," says {npc}. "I had been going to let that pass. Shall we
        wash them, and start again?"
    clinch: >-
      "And you have had the use of my money for eleven minutes," says {pc}. "At the rate on your own board,
      compounded, that just cancels the commission. In another minute you will owe me."
    yield: >-
      {npc} looks at the board, and at the sandglass, and begins shovelling with both hands. "Take it off my
      counter," says {npc}. "Quickly. It is running."
    rebuff: >-
      "Stay as long as you like," says {npc}. "The rate goes down every quarter of an hour. There, it has just
      gone. You were doing so well, too."
    fail: >-
      {pc} works out that winning every remaining point would now cost more than giving in, and it is like
      swallowing a stone.
  - open: >-
      {pc} insists on changing the coins one at a time, since the commission on a single copper is too small to be
      paid in anything, and must be rounded down.
    answer:
      weak: >-
        "One at a time?" says {npc}. "But there is a queue. But there are dozens of them."
      strong: >-
        "In this arcade we round up," says {npc}. "The commission on a copper is a copper. Do go on."
    press:
      weak: >-
        {pc} offers to cut one in half, to settle a point, and spends some time on the floor looking for the other
        half.
      strong: >-
        "Then I shall take the fractions in kind," says {pc}. "A pinch of your sand for each, an inch of your
        string, and a turn on the stool. I am keeping count."
    counter:
      weak: >-
        {npc} sees a wool merchant with a heavy bag give up and go to the next booth, and makes a low noise.
      strong: >-
        "Each coin is a separate transaction," says {npc}, "and needs a separate slip. The slips are not free. I
        have any amount of them."
    clinch: >-
      "That is the first," says {pc}, biting it, weighing it and putting it away. "Now, before we do the second, I
      should like to change that one back, and see if I feel the same."
    yield: >-
      "Have it all," says {npc}. "At par. I have been thirty years in this trade, and I never thought that I
      should be sickened by the love of money."
    rebuff: >-
      {npc} taps a notice, the size of a thumbnail, on the ceiling. It says that there is a minimum charge. "Per
      coin," says {npc}. "It was your own idea."
    fail: >-
      {pc} begs to have them all treated as one lump again, and is told that there is a fee for consolidation.
wealth:
  - open: >-
      {pc} glances at the heap on the scales, says that it is only a sample, and asks whether the house is large
      enough to handle the rest. Between bankers, naturally, there is no commission.
    answer:
      weak: >-
        "The rest?" says {npc}, and the hand that was closing on the coins opens a little. "Of what order would
        the rest be?"
      strong: >-
        "Naturally," says {npc}. "And between bankers there is a letter of credit, with a seal like a muffin. I
        shall just wait while you find it."
    press:
      weak: >-
        {pc} says that it is coming by barge, and, on being reminded of the geography, that the barge is on a
        cart.
      strong: >-
        "I try a small sum on each house in the arcade," says {pc}, "and see what sticks to it. The one where
        nothing sticks gets the army contract."
    counter:
      weak: >-
        {npc} says that the charges are really meant for the public, and glances along the arcade to see who else
        has heard.
      strong: >-
        "I knew a great banker once," says {npc}. "He never looked at his money while it was being weighed. You
        have not blinked."
    clinch: >-
      "Keep the commission, by all means, if you need it," says {pc} gently. "I had not realised that things were
      like that. I shall say nothing on the exchange, unless I am asked."
    yield: >-
      "Need it!" says {npc}, in a voice for the neighbours. "It was a joke, between colleagues. This house has
      never been sounder. I would not touch it with tongs."
    rebuff: >-
      "As a colleague, you shall have the professional rate," says {npc}. "It is rather higher, since we both know
      what it is for, and neither of us would miss it."
    fail: >-
      {pc} is obliged to wave a hand as though it were nothing, and watches it go with the eyes of a dog at a
      butcher's.
  - open: >-
      {pc} asks affably what {npc} is making on the booth, and mentions an idea of opening the one opposite, as a
      hobby, and changing money for nothing.
    answer:
      weak: >-
        "For nothing?" says {npc}. "But that is not banking. That is just giving people their money."
      strong: >-
        "Somebody tried that," says {npc}. "Nobody would go near him. They thought that there must be something
        wrong with it."
    press:
      weak: >-
        {pc} speaks largely of reserves, and of being liquid, and has to be told what that means.
      strong: >-
        "I could run it at a loss for forty years," says {pc}, pacing out the frontage. "There would be chairs, I
        think, and a glass of something for those who had come from you."
    counter:
      weak: >-
        {npc} says that the booth opposite is very damp, and that a person of such means would be happier in
        shipping.
      strong: >-
        "The lease is six hundred, in advance," says {npc}. "I happen to own it. Shall I take it out of what is on
        the scales?"
    clinch: >-
      "It is only that I get these whims when I have been charged for something," says {pc}. "The last time it was
      a ferry. There is a bridge there now."
    yield: >-
      {npc} has heard of people like that, and has always prayed to be spared one. "There is no charge today,"
      says {npc}. "It is the feast of somebody."
    rebuff: >-
      {npc} stirs the heap with one finger. "This has been in a sock," says {npc}. "It has been counted every
      night, and some of it has been cried on. I do not fear the competition."
    fail: >-
      {pc} says that it is a very expensive sock, but the finger has already begun sorting the coins into two
      unequal parts.
craft:
  - open: >-
      {pc} lifts the money off the scales, and suggests that before anything is charged for weighing it, they
      should both see what the pans have to say with nothing in them.
    answer:
      weak: >-
        "They do not like being empty," says {npc}, steadying the beam with a finger. "It makes them nervous."
      strong: >-
        "By all means," says {npc}, and passes a duster under them. They hang as level as a pond.
    press:
      weak: >-
        {pc} blows on one pan and then on the other, and learns only that both go down when blown on.
      strong: >-
        {pc} puts a coin in each pan, notes the tilt, and changes them over. The same side goes down, as if it had
        been called.
    counter:
      weak: >-
        {npc} says that if anything seems to dip, the arcade is built on a slope, and it is the same for
        everybody.
      strong: >-
        "They were passed by the inspector in the spring," says {npc}, "and you have now breathed on them. There
        is a charge for resetting."
    clinch: >-
      {pc} unhooks the pans, hangs each on the other's chain, and puts the money back. "There. I am quite content
      with your scales now. Pray weigh it, and pay me what they say."
    yield: >-
      {npc} sees what they are going to say. "Why do we not simply count it," says {npc}, "coin for coin, like
      friends?"
    rebuff: >-
      {npc} whisks the scales under the counter and sets out another pair, perfectly true. "Test those as long as
      you like. The weighing has been done; it is the arithmetic that I live by."
    fail: >-
      {pc} tries the beam, the chains and the pivot, and has the satisfaction of being robbed on an accurate
      instrument.
  - open: >-
      {pc} makes a balance out of a ruler, a thread and two oyster shells, and proposes to check {npc}'s brass
      weights against each other before any commission is taken.
    answer:
      weak: >-
        "Those weights were my grandfather's," says {npc}. "They are not used to being questioned. That one is not
        at all well."
      strong: >-
        "An oyster shell is not a legal measure," says {npc}. "But go on. I shall be interested to hear what the
        fishmonger thinks."
    press:
      weak: >-
        {pc} finds a shocking discrepancy, and then finds that there is still some oyster in one of the shells.
      strong: >-
        {pc} gets the thread dead centre, and shows that the two half-ounces together are lighter than the ounce,
        and that either alone is heavier than the other.
    counter:
      weak: >-
        {npc} explains that there is a buying ounce and a selling ounce, and that it would be a strange
        coincidence if they were the same.
      strong: >-
        "All that you have shown is that my weights differ from your rubbish," says {npc}. "I should be worried if
        they did not."
    clinch: >-
      {pc} turns the big weight over, and with a pin lifts out a neat plug of brass. The lead beneath shines like
      a new tooth. "Shall I do the others here, or at the inspector's?"
    yield: >-
      {npc} covers it with a hat. "I find that the great forces have just moved in your favour," says {npc}. "By
      exactly the amount of the commission."
    rebuff: >-
      {npc} sneezes, with precision. The ruler spins, the shells fly off, and one of them goes down the arcade
      with a silver piece in it. "That is why we use brass," says {npc}.
    fail: >-
      {pc} gathers up the thread. The real scales have meanwhile finished their work, and the drawer is closing.
