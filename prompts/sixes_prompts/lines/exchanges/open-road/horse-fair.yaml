over: who has bought the horse
stands:
  - >-
    "Knocked down to you, fair and square," says {npc}. "I will take the money now, if it is all the same. My
    cousins cannot stand there for ever."
  - >-
    "A bid is a bid," says {npc}, "whatever part of the head it is made with. He is your horse, and all that I
    want is the price."
greed:
  - open: >-
      "Since he is mine, he is for sale," says {pc}, "and I could not let him go for what I gave. You said
      yourself that he was the finest animal in the fair. What do you offer?"
    answer:
      weak: >-
        "I said that as a seller," says {npc}. "It is a different sort of saying. I had not looked at him as a
        buyer."
      strong: >-
        "He was," says {npc}. "But he has had another owner since then, and it has aged him shockingly."
    press:
      weak: >-
        {pc} points out that he has four legs, or eight with the cousins, and offers to throw in the flies.
      strong: >-
        "Sound in wind, you said, and a child could hunt him," says {pc}. "Forty people heard you. If he is worth
        less than I bid, that was fraud; and if more, you are missing a bargain."
    counter:
      weak: >-
        {npc} mutters that the market is very flat just now, and might go to half, as a favour.
      strong: >-
        {npc} walks round the horse, sucking {npc.his} teeth, and finds eleven things wrong with him that only the
        breeder could have known.
    clinch: >-
      "Then I shall lead him round the fair with your name on a card," says {pc}, "and take offers. Or you may
      have him at cost, and the price goes up every time he blinks."
    yield: >-
      The horse's eyelid begins to descend. "At cost," says {npc}. "Done, at cost. It is robbery, and I wish that
      you were in the family."
    rebuff: >-
      "I should be glad to make an offer," says {npc}, "as soon as he is yours to sell. That is when you have
      paid. I go as high as two coppers for that type."
    fail: >-
      {pc} haggles the two coppers up to three, and only then notices what has been agreed to on the way.
  - open: >-
      {pc} asks what the horse earns in a year by being knocked down to strangers, and offers to sell so valuable
      a business back to its founder for no more than the amount of the bid.
    answer:
      weak: >-
        "Earns?" says {npc}. "He is a pet. It is only that he keeps finding his way back to us, on the cart."
      strong: >-
        "He is near the end of his working life," says {npc}. "I have a mare coming on who can be held up by one
        cousin."
    press:
      weak: >-
        {pc} begins reckoning up the hide and the hooves, and arrives at a sum so small that it has to be
        hurriedly disowned.
      strong: >-
        "No oats, no shoes, and sold twice a day," says {pc}. "I could set up across the ring. I should only need
        some cousins, and I notice that yours are discontented."
    counter:
      weak: >-
        {npc} says that it is a very overcrowded profession, and tells the cousins sharply to stop listening while
        the business is being valued.
      strong: >-
        "It is not the horse that earns," says {npc}. "It is the eye for an ear. That does not go with the lot."
    clinch: >-
      "Very well, I keep him," says {pc}, "and you may go home and try to make a living out of horses that people
      want. Going. Going."
    yield: >-
      {npc}'s hand flies up of its own accord, and scratches an ear. It is a very clear bid, and nobody knows that
      better.
    rebuff: >-
      "If he is such a gold mine, I have let him go too cheap," says {npc}. "But I am a person of my word. You
      shall have him at the price, and I wish you joy."
    fail: >-
      {pc} has proved the horse a bargain before the whole ring, and cannot now think of any ground for not
      wanting him.
power:
  - open: >-
      {pc} takes a cousin by the belt and starts to draw him out from under the horse, observing that nobody is
      bound to pay for an animal that is lying down when delivered.
    answer:
      weak: >-
        "Leave him be," says {npc}. "He is not doing anything. He is just fond of the horse."
      strong: >-
        "Brace, Wilf," says {npc}. The cousin, who has been under that horse since he left school, spreads his
        feet and becomes part of the landscape.
    press:
      weak: >-
        {pc} hauls, and gets the belt. The cousin stays where he is, with a new reason for wanting to go home.
      strong: >-
        {pc} digs in both heels, and the cousin comes away a foot at a time. The horse begins to lean, like a barn
        thinking of it.
    counter:
      weak: >-
        {npc} darts in, for fear of what may go next, and takes the weight on one shoulder, remarking with a
        purple face that he is a very affectionate animal.
      strong: >-
        {npc} whistles, and a third cousin, larger than the others, gets out from under a different horse and
        comes to lend a hand.
    clinch: >-
      {pc} tucks the cousin under one arm and reaches across for the other. For a moment the horse is standing on
      nothing but habit.
    yield: >-
      "Put them back!" screams {npc}. "It takes a crane to get him up. There was no bid. I see now that it was an
      itch."
    rebuff: >-
      "Let him have it, lads," says {npc}, and the cousins sidestep together, and tilt. The whole near side of the
      horse settles on the purchaser. "That is delivery."
    fail: >-
      {pc} holds up the horse for as long as flesh can bear, and the cousins will come back under on only one
      condition.
  - open: >-
      {pc} puts a shoulder to the nearer cousin and shoves, intending to push cousins, horse and all back over the
      rope into {npc}'s pen, as goods returned.
    answer:
      weak: >-
        "He does not go backwards," says {npc}, trotting alongside. "He has not been taught it. Mind his good
        leg."
      strong: >-
        {npc} sets {npc.his} back against the far cousin. "No returns," says {npc}, through the horse, and the
        whole arrangement stops dead.
    press:
      weak: >-
        {pc} pushes harder, but the horse is soft, and it only brings the cousins closer together.
      strong: >-
        {pc} finds firm ground and drives. Eight legs plough eight furrows, and the horse covers more distance
        than he has in years.
    counter:
      weak: >-
        {npc} calls on the bystanders to note how well he bears handling, and says that with such a temper the
        price ought really to be higher.
      strong: >-
        {npc} kicks a wedge under the hind hoof. It is worn to the shape, and has evidently come with the horse.
    clinch: >-
      {pc} gives one great heave, and the entire party goes over the rope and fetches up against the auctioneer's
      box, on exactly the patch of dead grass that it came from.
    yield: >-
      {npc} looks out from between two cousins. By the custom of the fair, what is in the pen is unsold, and {npc}
      has not the breath to push it out again.
    rebuff: >-
      "And swing," says {npc}. The cousins pivot, as they have often done, and the shove carries the horse right
      round and out at the buyers' gate, where the clerk ticks him off.
    fail: >-
      {pc} picks {pc.himself} out of the straw, having removed the goods from the ring in person, before
      witnesses.
wealth:
  - open: >-
      "That will do for the dogs," says {pc}, waving the horse away. "Now show me something serious. I am buying
      for a stable of forty, and cannot have trifles cluttering the account."
    answer:
      weak: >-
        "Forty?" says {npc}, and takes off {npc.his} hat without noticing. "All at once? All standing?"
      strong: >-
        "Delighted," says {npc}. "I always find that the big buyers like to settle the little things first, out of
        their loose change."
    press:
      weak: >-
        {pc} asks to see something in a larger size, with more of the, and indicates the part, which is the neck.
      strong: >-
        "Matched greys, for preference," says {pc}. "I do not ask the price, but I do judge a dealer by the first
        thing that I am sold. Was it to be this?"
    counter:
      weak: >-
        {npc} says that this one is not really typical, and moves so as to hide as much of him as possible.
      strong: >-
        "I have the very thing," says {npc}. "It is at my brother's. It is odd that a stable of forty should have
        sent you here on foot."
    clinch: >-
      {pc} sighs, and looks across the ring at a rival's string. "No matter. Send that thing round to my steward,
      and I shall take the real order to the person in the yellow waistcoat."
    yield: >-
      "That thing? Sold to you?" cries {npc}. "Never! It was the man behind. I would not have it said that I had
      let you be seen with it."
    rebuff: >-
      "A serious animal? This way," says {npc}, and names a figure, watching closely. It is a very small flinch,
      but {npc} makes a living from smaller movements than that.
    fail: >-
      {pc} says that on reflection the first horse has a great deal of character, and is warmly agreed with.
  - open: >-
      {pc} laughs, and explains that a person of means bids with an eyebrow, and never below a hundred gold. The
      ear was merely a signal to bring on the real horses.
    answer:
      weak: >-
        "It looked like a bid," says {npc}. "We do not get many eyebrows here. A hundred, did you say?"
      strong: >-
        "I have sold to a duke," says {npc}, "and he used his ear like anybody else. He had a cleaner one, I grant
        you."
    press:
      weak: >-
        {pc} demonstrates the eyebrow, and has to call out quickly across the ring that it was only a
        demonstration.
      strong: >-
        "My bankers would not know how to pay so small a sum," says {pc}. "They would have to send out for it.
        Have you nothing with a pedigree, and its own groom?"
    counter:
      weak: >-
        {npc} thinks that a real horse might be got by Thursday, and starts brushing the straw off a seat.
      strong: >-
        "I should hate to embarrass you with a small sum," says {npc}, "so we will call this one a hundred. Is
        that more the size that you are used to?"
    clinch: >-
      {pc} enquires, stifling a yawn, who owns the fair, and whether it could be had with the field. "I should
      keep on any dealer who had not annoyed me."
    yield: >-
      {npc} has a pitch near the gate, which has been in the family for three generations. "Now I think of it,"
      says {npc}, "there was a fly on that ear."
    rebuff: >-
      "To be sure," says {npc}. "The real horses are shown on a deposit of ten gold. Or there is this one, for
      those who were only scratching. Which are you?"
    fail: >-
      {pc} considers the two prices, and the ring waits. The eyebrow comes slowly down.
