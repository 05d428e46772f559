over: setting Tordan on Madam Corvane
stands:
  - >-
    "Madam Corvane's papers are in perfect order," says Tordan, watching the wagons. "I do not swear in deputies
    on a rumour, and there is a penalty for frivolous reports."
  - >-
    "If you have an information to lay, lay it," says Tordan. "But I have been disappointed before, and I now make
    a charge for it."
wisdom:
  - open: >-
      {pc} lays it out for Tordan in numbered heads. Madam Corvane supplies a siege; a siege runs on gunpowder;
      she ships nothing but snuff. He should swear in a deputy, and look into it.
    answer:
      weak: >-
        "Soldiers do take snuff," says Tordan, without conviction. "It is the waiting about."
      strong: >-
        "That is an inference," says Tordan. "I cannot put a tape round an inference. The guns may be getting
        their powder from anywhere."
    press:
      weak: >-
        {pc} says that it stands to reason, and, on being asked under which subsection, that it is more of a
        feeling.
      strong: >-
        "Nobody else sends so much as a barrow down that road," says {pc}. "And divide her tonnage by the number
        of noses at Querel. I make it two pounds a nostril, daily."
    counter:
      weak: >-
        Tordan says that he has had the same thought himself, at night, over the export returns, and has always
        put it down to a slipped figure.
      strong: >-
        "The tariff does not ask what becomes of goods," says Tordan. "They may be stuffing mattresses with it. I
        need a ground of suspicion that was witnessed by an officer."
    clinch: >-
      {pc} asks him to watch the gate guards as the next wagon goes over the stone. They step behind the buttress.
      "An officer has now seen that," says {pc}. "What sort of snuff do men take cover from?"
    yield: >-
      Tordan's lips part. He gets out a pencil, and starts a multiplication that goes down the margin and on to
      his cuff.
    rebuff: >-
      "Goods are what they are declared to be until they are opened," says Tordan, "and may be opened only if
      known to be something else. I have been round and round it. Has an officer seen inside one?"
    fail: >-
      {pc} has to admit that no officer has, and that the case, though perfect, stops at the lid.
  - open: >-
      {pc} takes Tordan through his own tariff. Snuff is free because it is a comfort; whatever keeps a war going
      is a munition; so Madam Corvane has misdeclared, and he will need a deputy to tell her so.
    answer:
      weak: >-
        "It may be a very great comfort," says Tordan. But he has turned to Munitions, and the book falls open
        there by itself.
      strong: >-
        "Boots keep a war going," says Tordan, "and so does porridge. I cannot proceed against a leading citizen
        on a definition."
    press:
      weak: >-
        {pc} cites the case of the Republic against somebody, about something in barrels, which went one way or
        the other.
      strong: >-
        "Nothing harmless has to travel at a walk, with the drivers in felt slippers," says {pc}. "Goods are
        classed by the precautions taken. That is your own subsection twelve."
    counter:
      weak: >-
        Tordan says that he had never thought to meet a member of the public who had read up the subject. He has
        to clear his throat.
      strong: >-
        "That is argument, and not evidence," says Tordan. "And if I stop one wagon and it sneezes, I finish my
        career counting herring."
    clinch: >-
      "You need not stop a wagon," says {pc}. "A deputy may follow the goods to where they are used, and observe
      the use. If they go off, the duty is owed from the first keg that she ever sent."
    yield: >-
      "From the first keg," says Tordan. He looks for the flaw, as a man feels for a stair in the dark, and there
      is none. He has begun to count on his fingers.
    rebuff: >-
      "A reclassification must be applied for by the owner," says Tordan. "I have sent her the form every spring.
      She sends back a cake." He watches another wagon go.
    fail: >-
      {pc} hunts through the tariff for a way round the owner, comes out at the index, and asks whether he cannot
      just use his eyes.
wealth:
  - open: >-
      {pc} speaks, as one used to large sums, of what Madam Corvane's wagons would come to if they were not snuff.
      It would be the greatest seizure in history, and needs only an officer and a deputy.
    answer:
      weak: >-
        "I do not think about the size," says Tordan. "What size?" His tape has crept out of its own accord, about
        a foot.
      strong: >-
        "Everyone who comes through this gate knows of a fortune in somebody else's cart," says Tordan. "They have
        seldom seen enough money to describe it."
    press:
      weak: >-
        {pc} says that it would come to hundreds, or possibly millions, whichever is the bigger.
      strong: >-
        "One does not count it, at that size," says {pc}. "One has it surveyed. You would need a new wing on the
        Bond, and they generally name those after the officer."
    counter:
      weak: >-
        Tordan asks whether, after a seizure of that size, the officer's name would go over a door, or only on a
        plate inside.
      strong: >-
        "And if it is snuff, there is the compensation," says Tordan, "on the same scale, out of my salary. I
        should be clear in nine thousand years."
    clinch: >-
      {pc} waves at the wagons as if at small change. "And that is one morning's. I should not cross the road for
      it. But every morning, back to the beginning, at the rate for gunpowder? Even I should call that a sum."
    yield: >-
      Tordan has been trying not to work it out for years, and now it works itself out, all at once, behind his
      eyes. He sways.
    rebuff: >-
      "It is a beautiful figure," says Tordan. "Now multiply it by the duty on snuff, which is nothing. I do it
      every night, and it always comes to the same."
    fail: >-
      {pc} tries making the figure larger, but it goes on coming to nothing, and the officer's face is dreadful to
      see.
  - open: >-
      {pc} mentions having looked into buying Madam Corvane's business, and found it far too rich for a snuff
      shop. There is a fortune in unpaid duty there, for any officer who would swear in a well-placed friend.
    answer:
      weak: >-
        "How much too rich?" says Tordan, and adds that he asks purely as a member of the public.
      strong: >-
        "I did not gather at the frontier that you bought businesses," says Tordan. "You had very little luggage
        for it."
    press:
      weak: >-
        {pc} explains that the really wealthy travel light, and that it was too rich by quite a lot.
      strong: >-
        "I know what snuff brings in; I have some plantations," says {pc}. "It keeps one in gloves. It does not
        keep a fleet, a steward and that carpet. That is gunpowder money."
    counter:
      weak: >-
        Tordan says that he has sometimes wondered how snuff could pay for a carpet like hers. He has unbuckled
        his tape, and is running it through his fingers.
      strong: >-
        "It is no offence to be rich," says Tordan. "I have looked. And a person of your means would hardly want a
        deputy's place, which carries no pay and a hat."
    clinch: >-
      "I should do it for amusement," says {pc}. "But if it is too large for you, do say. I can have it mentioned
      to a commissioner, at dinner, and you might be allowed to hold his coat."
    yield: >-
      "It is not too large," says Tordan hoarsely. "Nothing is too large. It is my gate." And he turns to the
      wagons, and begins to price them.
    rebuff: >-
      "Then you will not mind standing surety," says Tordan, with a gleam of hope. "It is only the value of the
      cargo, in case we are wrong. A note on your bankers would do."
    fail: >-
      {pc} says that the bankers are away just now, and watches the gleam go out.
