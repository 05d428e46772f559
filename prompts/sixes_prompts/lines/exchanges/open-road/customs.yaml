over: the duty on a pair of boots, with contents
stands:
  - >-
    "One pair of boots, imported, with livestock," says {npc}, holding the ruler under the place. "It is all in
    the tariff, and it is all to be paid."
  - >-
    "Nothing passes this post free," says {npc}. "There was a time when some things did, but we have had a new
    edition."
wisdom:
  - open: >-
      {pc} submits that the goods have been entered upside down. They are not boots with contents, but a traveller
      with packing, and packing goes free.
    answer:
      weak: >-
        "It depends at which end one starts," says {npc}. "I have always started at the bottom. It is where the
        ruler was."
      strong: >-
        "Packing is what is thrown away on arrival," says {npc}. "If you will throw away the boots, I shall be
        happy to look at it again."
    press:
      weak: >-
        {pc} draws an analogy with eggs, and is told that eggs are ninepence.
      strong: >-
        "The container is whichever is the larger," says {pc}. "That is your own rule for barrels. How much of me
        would you say is in the boots?"
    counter:
      weak: >-
        {npc} measures, and finds that only about a seventh of the contents is in the boots, and says that the
        rest might be regarded as froth.
      strong: >-
        "If you press the point, the boots are overfilled," says {npc}, turning a page, "which is a separate
        offence."
    clinch: >-
      "Goods are brought in by an importer," says {pc}. "If I am the contents, there is nobody here to charge. You
      may send the bill to the boots."
    yield: >-
      {npc} addresses a few words to the boots, waits, and is forced to conclude that the consignment is
      unaccompanied and outside the schedule.
    rebuff: >-
      {npc} slides the ruler down one line. "Travellers, with packing: see Boots, with contents. It is a very
      thorough edition."
    fail: >-
      {pc} looks up Boots, with contents, and it says to see {npc}. There is no way out of the book.
  - open: >-
      {pc} asks how the tariff defines livestock, and undertakes to show that the definition does not fit, so that
      no duty can be due.
    answer:
      weak: >-
        "Well, it is stock," says {npc}, "that is alive." It had seemed fuller than that in the night.
      strong: >-
        "Any creature that enters on its own legs and would have to be fed," says {npc}, without looking. "Have
        you had lunch? Would you like some? There you are."
    press:
      weak: >-
        {pc} denies chewing the cud, and is told that neither do pigs, and does not care for the way that the
        ruler moves.
      strong: >-
        "Stock is kept by somebody, for profit," says {pc}. "Nobody keeps me, and I can bring witnesses that there
        has never been any profit."
    counter:
      weak: >-
        {npc} suggests that {pc} might be a stray, or some kind of game, and hunts about under G.
      strong: >-
        "An animal that is no use on a farm is a pet," says {npc}, "and pets are luxuries. I was trying to do you
        a kindness."
    clinch: >-
      "Whatever I am, you are too," says {pc}, "and you step over that line twenty times a day, in boots. Shall we
      work out the arrears, or is it possible that the heading does not apply?"
    yield: >-
      {npc} looks down. The ruler trembles a little. "It is clearly meant for goats," says {npc}.
    rebuff: >-
      "Whatever disputes its classification is deemed to be a mule," reads {npc}. "I had wondered when I should
      get to use that."
    fail: >-
      {pc} starts to object, sees where that leads, and stands obstinately silent, which is also in the
      description.
greed:
  - open: >-
      {pc} agrees to everything, and claims the rebate. The boots were taken abroad new and are coming back worn,
      so a quantity of leather has been exported, and there is a bounty on that.
    answer:
      weak: >-
        "There is a bounty," says {npc} unwillingly. "Nobody has ever claimed it. I do not think that we have a
        drawer for it."
      strong: >-
        "Exported where?" says {npc}. "If you have left it along the road in small amounts, that is dumping."
    press:
      weak: >-
        {pc} puts the loss at half an inch of heel, and when the ruler is applied is obliged to come down to an
        eighth.
      strong: >-
        "Then there is the allowance for wastage of livestock in transit," says {pc}. "I have lost half a stone
        since the spring. I make it that you owe me two silver."
    counter:
      weak: >-
        {npc} adds it up, and adds it down, and asks whether {pc} could not have kept to the grass.
      strong: >-
        "Rebates are paid at the capital, in person," says {npc}. "There are nine posts on the way, and you will
        be wearing boots at all of them."
    clinch: >-
      "And I shall be going out again some day, so I will have the drawback on re-export now," says {pc}. "In
      coin, please. Unless you would rather that we called it square."
    yield: >-
      {npc} looks in the till, where there is a button, and says that square is a very satisfactory shape.
    rebuff: >-
      "You shall have your rebate. It is a sum of money entering your possession," says {npc}, and moves the
      ruler. "The duty on that is rather more than the rebate."
    fail: >-
      {pc} tries claiming a rebate on that too, and loses a little more each time round, and at last asks to stop.
  - open: >-
      {pc} asks to see the rate for breeding stock and the premium for improving the national herd. If {pc} is
      livestock, {pc} means to have whatever livestock gets.
    answer:
      weak: >-
        "That is meant for bulls," says {npc}, covering a paragraph with one hand. "It does not actually say
        bulls."
      strong: >-
        "The premium is for prize animals," says {npc}. "Have you ever been placed? Even a highly commended?"
    press:
      weak: >-
        {pc} recalls having once been well spoken of at a fair, though it was in connection with something else.
      strong: >-
        "And in the meantime, stock held at a post is fed at the post's expense," says {pc}. "It is on your next
        page. I have been held ten minutes, and I take a chop about now."
    counter:
      weak: >-
        {npc} says that livestock is certainly entitled to some hay, and knows as it is said that hay will not be
        the end of it.
      strong: >-
        "Whatever livestock gets is recovered from the owner," says {npc}, "with a tenth for handling. Would you
        like to order anything else from yourself?"
    clinch: >-
      {pc} sits down. "I shall not pay, so you must impound me. That is board, bedding and a farrier, daily,
      against eight silver once. I can stay until the spring."
    yield: >-
      {npc} gets as far as the cost of the second week, and discovers that the duty has been exactly cancelled by
      a rebate for prompt removal.
    rebuff: >-
      "Premiums are paid to the owner, on proof of purchase," says {npc}. "Where did you get yourself, and what
      did you give? No receipt? Then you are smuggled."
    fail: >-
      {pc} had been counting on coming out ahead, and is glad in the end to be let off with the full rate. The
      scales are wheeled out.
pride:
  - open: >-
      "I am not livestock," says {pc}, "and I shall not pay as livestock. You will take that ruler off me, and
      look at my face when you address it."
    answer:
      weak: >-
        {npc} looks, for the first time, above the boots. "It is only a term," says {npc}. "Some of it is very
        nice. There are swans."
      strong: >-
        "They all feel that," says {npc}. "I had a ram through on Monday with just your expression."
    press:
      weak: >-
        {pc} says that {pc.his} ancestors can be traced for six generations, and sees the word "pedigree" being
        written down.
      strong: >-
        "I have been called a number of things, by people who were afterwards sorry," says {pc}. "None of them put
        it in writing. Is that your own hand?"
    counter:
      weak: >-
        {npc} says that it is only pencil, and that the wording comes from higher up.
      strong: >-
        "The Lord Chancellor came through as poultry," says {npc}, "and he was good enough to say that it was a
        fair cop. Are you above the Lord Chancellor?"
    clinch: >-
      "Then do it properly," says {pc}, very quietly. "Come round the desk, open my mouth, and look at my teeth. I
      am waiting to see you do it."
    yield: >-
      {npc} gets as far as the corner of the desk, and there finds that {pc} is a work of art, on which there is
      no duty.
    rebuff: >-
      "Very well. If you are not livestock, you are dead stock," says {npc}, "and must be salted before entry. I
      leave it entirely to you."
    fail: >-
      {pc} looks at the barrel, and states, with as much grandeur as the words will hold, a preference for being
      livestock.
  - open: >-
      {pc} declines to be the contents of anything. The boots are in attendance on {pc}, as a retinue, and a
      personage's retinue is not stopped at frontiers.
    answer:
      weak: >-
        "We do not get many retinues," says {npc}, and half rises to the left boot. "Is it just the two?"
      strong: >-
        "A personage has a passport, and is met," says {npc}. "Contents just turn up. I did not notice a band."
    press:
      weak: >-
        {pc} claims to be travelling quietly, and the right boot, which has started at the toe, lets in a little
        more of the road.
      strong: >-
        "I sent no word because I did not expect to be read out of a list, between lard and lobsters," says {pc}.
        "Who is the senior person here? Surely not."
    counter:
      weak: >-
        {npc} confesses to having had very little practice with personages, and says that it is mostly lard that
        comes this way.
      strong: >-
        "Great or small, everything is in the list," says {npc}, with quiet passion. "I am in it. It is no
        disgrace to be between two other things."
    clinch: >-
      {pc} steps out of the boots, and stands in the road in {pc.his} stockings like a monarch on a quay. "Now.
      Point to the contents, and tell me to my face what you see."
    yield: >-
      {npc} sees two empty boots, which are scrap, and somebody on whom it would be unthinkable to put a price,
      and says so in a whisper.
    rebuff: >-
      "A retinue that goes underneath is a vehicle," says {npc}, "and what is carried in a vehicle, standing up,
      is cattle. Walk on to the plate, please."
    fail: >-
      {pc} refuses to be driven, and so walks on to it voluntarily, with head high, which is noted as a good point
      in the breed.
