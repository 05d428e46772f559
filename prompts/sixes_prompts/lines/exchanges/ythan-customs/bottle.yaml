over: the prize for naming the green bottle
stands:
  - >-
    "Four gold to anyone who can name what is in the green bottle," says Doctor Ambrix. "Nobody can. The entrance
    fees have paid for three roofs, and I have my eye on a fourth."
  - >-
    "Name it or pay the fee," says Doctor Ambrix, stirring something that stirs back. "And if you swallow any, do
    try to stay conscious and tell me what it is like."
craft:
  - open: >-
      {pc} borrows a corner of the bench, a flame and a filter, and sets out to win the four gold by taking the
      green bottle's contents apart, one ingredient at a time.
    answer:
      weak: >-
        "Use anything you like," says Doctor Ambrix. "Not the filter. Well, the filter, if you must, but it is a
        very old-fashioned method."
      strong: >-
        "Better chemists have boiled it," says Doctor Ambrix. "Hold this." It is a crucible, and hot, and {pc} has
        to do the next part one-handed.
    press:
      weak: >-
        {pc} heats a spoonful until it goes away, and is left with a clean spoon and no questions to ask it.
      strong: >-
        {pc} tries it with acid, with lime and with a silver pin, and it does nothing whatever. "No metal, no
        salt, no spirit," says {pc}. "It is hardly alchemy at all."
    counter:
      weak: >-
        Doctor Ambrix says that it is a very subtle preparation, and moves a pair of wet galoshes further under
        the bench.
      strong: >-
        "You have established several things that it isn't," says Doctor Ambrix. "I keep a list of those. It is in
        its second volume, and each one was paid for."
    clinch: >-
      {pc} puts a drop under her strongest lens, and looks for a long while. Something in the drop looks back.
      {pc} writes one short word on a label, and turns it towards her.
    yield: >-
      Doctor Ambrix reads it, and for once finds nothing to correct in the spelling. She puts her thumb over it.
    rebuff: >-
      "Wrong pipette," says Doctor Ambrix, a little after {pc} has sucked it. "That one had Tuesday in it. But do
      give your answer, while you still have consonants."
    fail: >-
      {pc}, holding on to the bench, declares that it is oil of emeralds, and that it is coming from all sides.
  - open: >-
      {pc} undertakes to name what is in the green bottle by making some more of it, and starts along Doctor
      Ambrix's shelves, sniffing and comparing, with the prize in view.
    answer:
      weak: >-
        "You won't find it there," says Doctor Ambrix, and then, "That is, you might. It might be any of those.
        Keep looking there."
      strong: >-
        "Four hundred jars," says Doctor Ambrix, "in any combination. It is pronounced verdigris, by the way. You
        were sniffing it wrongly."
    press:
      weak: >-
        {pc} mixes a blue with a yellow. It is certainly green, but it has eaten the bottom out of the beaker, and
        is starting on the street.
      strong: >-
        {pc} matches the colour in three tries, and throws the result away. "Yours settles when it stands, and is
        greener on the sunny side. Nothing on these shelves does that."
    counter:
      weak: >-
        Doctor Ambrix moves the bottle into the shade, and says that hers is a living preparation, and then that
        she did not mean living.
      strong: >-
        "Looks are nothing to go by," says Doctor Ambrix, and adds a drop to some plain water, which turns green,
        settles, rises, and goes tartan. "You see how little they prove."
    clinch: >-
      {pc} leaves the shelves, goes out at the back with a jug, and returns in two minutes with wet cuffs. Side by
      side, the jug and the bottle cannot be told apart.
    yield: >-
      Doctor Ambrix smells one and then the other. "Where did you go?" she says. "No, don't say. Come behind the
      curtain and whisper it."
    rebuff: >-
      Doctor Ambrix peers at {pc}'s latest mixture, and takes out a notebook. "That is really very close. The only
      way to be sure would be to drink yours, and then name it."
    fail: >-
      {pc} drinks it, names it as essence of lizard, and then stands quite still with {pc.his} head on one side.
wisdom:
  - open: >-
      {pc} declines to touch the green bottle, and proposes to earn the four gold by thought alone. Every
      alchemist in the street has guessed; it must therefore be something that no alchemist would think of.
    answer:
      weak: >-
        "That doesn't follow," says Doctor Ambrix. "Or it does, but not very far. Wouldn't you rather smell it,
        like the others?"
      strong: >-
        "Or something that only one alchemist would," says Doctor Ambrix. "You have left out the possibility that
        I am a genius. People do."
    press:
      weak: >-
        {pc} reasons that it is green, that grass is green, and that all flesh is grass, and stops, not liking
        where this is going.
      strong: >-
        "Each entrant takes a spoonful," says {pc}, "and the bottle is always full. You would not give away
        anything that cost a penny or took an afternoon."
    counter:
      weak: >-
        Doctor Ambrix says that it is no common substance, and takes a whole afternoon to make, counting the walk;
        and then asks to have the walk struck out.
      strong: >-
        "You assume that it behaves reasonably," says Doctor Ambrix. "I have two things that refill themselves,
        and one that refills other bottles. Your premises are those of a grocer."
    clinch: >-
      "It is free, it is plentiful, it is beneath the notice of science," says {pc}, "and there is duckweed on
      your hem." {pc} leans across the bench and says one syllable.
    yield: >-
      Doctor Ambrix opens her mouth to correct the pronunciation, and cannot. She looks quickly up and down the
      street.
    rebuff: >-
      "All of which assumes that it is the same thing every day," says Doctor Ambrix, and draws the cork under
      {pc}'s nose. "Breathe in. Now, your conclusion?"
    fail: >-
      {pc} had a conclusion a moment ago. What comes out is "Gooseberries," in a voice that seems to be arriving
      from the next stall.
  - open: >-
      {pc} asks to hear the list of wrong answers, and sits down to deduce the right one from what is left. It
      seems the cheapest way to four gold.
    answer:
      weak: >-
        Doctor Ambrix rattles off eleven hundred rare essences, proudly. It does not strike her that they have
        anything in common.
      strong: >-
        Doctor Ambrix recites all eleven hundred in one breath. "That leaves everything else in the world," she
        says. "I shall be over here."
    press:
      weak: >-
        {pc} eliminates everything that is not green, and then everything that is not wet, and is left with a
        larger field than expected.
      strong: >-
        "Every one of those is dear," says {pc}. "They look at your roof and guess upwards. In all these years,
        has nobody guessed down?"
    counter:
      weak: >-
        Doctor Ambrix says that it is no use at all thinking of anything common, and drops a stirring rod.
      strong: >-
        "A child once guessed soup," says Doctor Ambrix, "and a philosopher guessed nothing at all. It has been
        attacked from both ends, you know."
    clinch: >-
      {pc} goes down through the cheap things aloud, watching her hands: tea, ink, cabbage water, rain. At rain
      they stop moving. "Warm," says {pc}. "And if it were left to stand?"
    yield: >-
      "You needn't go on," says Doctor Ambrix, very fast. "I shall take it as said. There is really no call to say
      it."
    rebuff: >-
      "The list is only of those who could speak afterwards," says Doctor Ambrix. "So your sample is biased. You
      had better have a spoonful from this, to clear the head."
    fail: >-
      {pc} swallows it, sees the whole chain of reasoning turn into a row of little ducks, and guesses mercury.
wealth:
  - open: >-
      {pc} has no time for guessing games, and talks of buying the whole business, stall, roof and prize. A
      purchaser would of course have to be told what is in the stock, beginning with that green bottle.
    answer:
      weak: >-
        "It isn't for sale," says Doctor Ambrix. "How much? Not that it is. I do need a larger furnace."
      strong: >-
        "Buyers generally faint at the insurance," says Doctor Ambrix. "I go through a roof a quarter. Have you
        any notion what that sort of thing runs to?"
    press:
      weak: >-
        {pc} names a sum, sees her face, and explains that this was for the doormat.
      strong: >-
        "I should put on a roof with a hinge," says {pc}, "and build you a second laboratory, to be in while the
        first is coming down. Would six assistants be enough?"
    counter:
      weak: >-
        Doctor Ambrix asks whether the terms would include assistants that she could try things on. She has let
        something boil over.
      strong: >-
        "The green bottle is the goodwill," says Doctor Ambrix. "It earns more than the rest together. It would be
        disclosed on completion, and not a minute before."
    clinch: >-
      "Failing a name, I shall put the bottle down as dragon's gall, at nine thousand," says {pc}, "and you will
      swear to that for my bankers, and the Republic will tax you on it. Or is it worth less?"
    yield: >-
      "Rather less," says Doctor Ambrix, who has gone white under the seven colours. She mutters a word, and {pc}
      says it back to her, as an entry in the competition.
    rebuff: >-
      "A proprietor must know the stock," says Doctor Ambrix, and has a spoon from the nearest retort between
      {pc}'s teeth. "There. Anyone used to the best will place the green one at once."
    fail: >-
      {pc}, bound to keep up the character, rolls it round the tongue and pronounces it a very old Aprinian
      liqueur.
  - open: >-
      {pc} offers to take the green bottle into production: a factory, a fleet, Doctor Ambrix's portrait on every
      label. All that is needed is its name for the order book, and never mind the little prize.
    answer:
      weak: >-
        "My portrait," says Doctor Ambrix. "From the left, I think. The eyebrow has grown back on that side."
      strong: >-
        "I have been offered factories before," says Doctor Ambrix, "by people who wanted four gold. They had just
        that way of not minding about it."
    press:
      weak: >-
        {pc} laughs at the very idea of four gold, and in laughing glances at the drawer where it is kept.
      strong: >-
        "I shall want ten thousand gallons by the spring," says {pc}, "and I prefer to own the source. Is it
        mined, or grown? I will buy the county."
    counter:
      weak: >-
        Doctor Ambrix says that a factory would be delightful, but that she doubts whether the source would stand
        it, in a dry year.
      strong: >-
        "Then bring me the factory," says Doctor Ambrix, "and I will whisper it to the foreman. I never tell
        anything to capital until it has a chimney."
    clinch: >-
      {pc} sighs, and looks across the street. "Your neighbour has a blue one. I dare say that the public would as
      soon have blue, and he has rather a good head for a label."
    yield: >-
      "His is only ink!" cries Doctor Ambrix. "Mine is at least natural. I fetch it myself, from behind the
      tannery." Then she sees that {pc} can name it.
    rebuff: >-
      "If you are going to sell it by the shipload, you will want to have tried it," says Doctor Ambrix. "With a
      dash of this, to bring it out. Now, what shall we put on the label?"
    fail: >-
      {pc} drinks like a person who owns fleets, and, when the street has stopped ringing, suggests that it is
      probably mint.
