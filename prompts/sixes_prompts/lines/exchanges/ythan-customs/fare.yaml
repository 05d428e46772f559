over: the fare to Ap-Ythan
stands:
  - >-
    "Three fares," whispers Goodwife Marl, "and danger money. I don't say what the danger is. I only say that
    nobody goes near a bank until I have had it."
  - >-
    "Getting on is free," breathes Goodwife Marl. "It is getting off that I charge for. Count it into my apron,
    please, and don't let it clink."
greed:
  - open: >-
      {pc} whispers that if there is danger money aboard, it is surely owed to the passengers. Set that against
      three fares, and she may land them at Ap-Ythan and call it square.
    answer:
      weak: >-
        "It is only a very little danger," whispers Goodwife Marl, "from the passenger's end." A keg creaks, and
        she shuts her eyes until it has finished.
      strong: >-
        "The danger was here first," whispers Goodwife Marl. "You came and sat on it. The last gentleman paid
        extra for the use of it, and thanked me."
    press:
      weak: >-
        {pc} begins on a lower figure, forgets to whisper it, and loses the thread while being shushed.
      strong: >-
        "Then I will have it itemised," whispers {pc}. "Danger of what? Put it on the receipt, and I shall claim
        it back from the customs."
    counter:
      weak: >-
        Goodwife Marl whispers that she has never been one for going into particulars, and that she might knock
        something off for the big one.
      strong: >-
        "Arguing is extra," whispers Goodwife Marl. She lets go of the tiller, and the barge begins to take an
        interest in the weir. "So is steering."
    clinch: >-
      {pc} whispers a tariff of {pc.his} own: so much for not whistling, so much for not stamping, so much a mile
      for the pipe staying unlit. It comes to three fares exactly.
    yield: >-
      Goodwife Marl goes through the items with her lips moving, and there is not one that she can do without.
      "Square," she breathes.
    rebuff: >-
      "Danger money goes to them that stay aboard with it," whispers Goodwife Marl. "You may have all of mine, if
      you'll sign on. Or there's the fare. Or there's swimming."
    fail: >-
      {pc} looks at the kegs and then at the water, and whispers that perhaps she would go over the first figure
      again.
  - open: >-
      {pc} points out, in a whisper, that the barge was going to Ap-Ythan in any case. The passengers have cost
      her nothing, and nothing is what {pc} is prepared to offer.
    answer:
      weak: >-
        "There's wear on the deck," whispers Goodwife Marl, looking about for some that she can show.
      strong: >-
        "The barge is going to Ap-Ythan," agrees Goodwife Marl, very low. "It is going past it, as things stand.
        Stopping is what I sell."
    press:
      weak: >-
        {pc} offers to stand on one leg and be got off while the barge is still moving, at a reduction.
      strong: >-
        "You must tie up for the night somewhere," whispers {pc}, "and no village will have you. Three people
        sitting on the kegs make them look like snuff. What do you pay for that?"
    counter:
      weak: >-
        Goodwife Marl whispers that she could perhaps do the three for the price of two, as a job lot, if nobody
        fidgets.
      strong: >-
        "I like a passenger who tries," whispers Goodwife Marl. "The last one tried all the way to the sea. I
        charged him for the extra distance."
    clinch: >-
      "We are also keeping you three inches lower in the water," whispers {pc}, "and there is a stone bridge
      coming. I can let you have the ballast at cost, or we can all jump off."
    yield: >-
      Goodwife Marl measures the top keg against the arch, and turns the colour of tallow. "No fare," she
      whispers, "and none for the ballast. Sit heavy."
    rebuff: >-
      "Nothing is a fair price for the middle of the river," whispers Goodwife Marl, "and you may have as much of
      that as you like. The edges have gone up since we began talking."
    fail: >-
      {pc} tries a half, then three-quarters, and finds that the price is going away downstream faster than a
      whisper can follow it.
allure:
  - open: >-
      As Goodwife Marl comes for the fare, {pc} makes room on a coil of rope and asks, very softly, what she would
      carry if she could choose. Ap-Ythan is some miles off, and {pc} means to fill them.
    answer:
      weak: >-
        "Turnips," whispers Goodwife Marl, before she can stop herself. "But that's neither here nor there. I came
        about something."
      strong: >-
        "Turnips," whispers Goodwife Marl, remaining on her feet. "And I shall get to them by collecting fares
        from people who ask me friendly questions."
    press:
      weak: >-
        {pc} says warmly that the turnip is a wonderful thing, and then cannot think of a second fact about it.
      strong: >-
        "You could drop one," murmurs {pc}. "Think of that. You could drop a whole sack, on the deck, and it would
        just lie there."
    counter:
      weak: >-
        "With turnips, I could wear clogs," whispers Goodwife Marl. She has sat down, and her hand is only held
        out a little way.
      strong: >-
        Goodwife Marl's eyes mist over, but her palm stays where it is. "They cost money, do turnips," she
        whispers. "Three fares would buy a good few."
    clinch: >-
      {pc} takes her in an undertone through a whole voyage with nothing aboard but turnips: the loading, the
      bumping into locks, and at evening a stove on deck, with sparks going up, and nobody minding.
    yield: >-
      "Sparks," sighs Goodwife Marl, and wipes her eyes with the hand that she had been holding out. She asks what
      it was that she came to say, and nobody can think.
    rebuff: >-
      Goodwife Marl talks beautifully about turnips for three miles. "That has done me good," she whispers at the
      end. "And it brings us to the long-distance rate."
    fail: >-
      {pc}, who has run out of sympathy and very nearly of voice, can think of nothing more to ask her except how
      much.
  - open: >-
      {pc} heads off the subject of fares by beginning a long, delightful story about a bishop and an eel, in a
      whisper, paced so as to last until Ap-Ythan.
    answer:
      weak: >-
        Goodwife Marl whispers that she has no time for stories. After a moment she asks what the bishop was doing
        in the eel trap.
      strong: >-
        "Passengers always have a story," whispers Goodwife Marl, "and it always starts when I come up the deck.
        You can tell it while you count."
    press:
      weak: >-
        {pc} hurries on to the part with the archdeacon, which depends on a shout, and is not the same without
        one.
      strong: >-
        {pc} needs both hands for the eel, and then needs hers for the bishop. Goodwife Marl finds that she has
        put down the fare box in order to be him.
    counter:
      weak: >-
        Goodwife Marl has stuffed her shawl into her mouth, and is shaking, as gently as she can. She makes a
        feeble sign that there is still the money.
      strong: >-
        "Don't make me laugh," whispers Goodwife Marl, quite grey. "Not next to these. I have not laughed in six
        years, and there's a surcharge for trying."
    clinch: >-
      {pc} brings the eel to the very door of the cathedral, and pauses. "The rest really needs a landing stage.
      One could laugh out loud, on a landing stage."
    yield: >-
      "Oh, be quick, then," whispers Goodwife Marl, and tiptoes aft with her eyes shining and nothing whatever in
      her apron.
    rebuff: >-
      "It was in the mitre all along," whispers Goodwife Marl. "I had it from a drover in the spring, and he paid
      too."
    fail: >-
      {pc} is left with nine miles of river and no ending, and sits listening to the ropes while her hand comes
      slowly out again.
power:
  - open: >-
      {pc} takes up the twenty-foot pole and offers to work the passage for all three: Ap-Ythan by dusk, against
      any current, and no fare to pay.
    answer:
      weak: >-
        "It's heavier than it looks," whispers Goodwife Marl. "The last man who offered is still on it, somewhere
        near the frontier."
      strong: >-
        "The river does that for nothing," whispers Goodwife Marl. "I don't want shoving. I want holding off
        things, and that takes twice the back."
    press:
      weak: >-
        {pc} plants the pole and heaves. The barge turns thoughtfully sideways, and continues towards Ap-Ythan in
        that position.
      strong: >-
        A drifting tree comes down on the bow. {pc} sets the pole against it and walks it off, sinews cracking,
        with no more noise than a drawer closing.
    counter:
      weak: >-
        Goodwife Marl, from behind a fire bucket, whispers that she supposes it is one way of doing it.
      strong: >-
        "That's a minute's work," whispers Goodwife Marl. "I'll knock a minute off the fare. There are six hours
        more, and the weir."
    clinch: >-
      At the head of the weir {pc} drives the pole into the riverbed and holds the whole barge still against the
      stream. "I can go on for nothing," says {pc}, "or I can stop to look for money."
    yield: >-
      "Go on for nothing," whispers Goodwife Marl, looking over the edge. "Do go on. I never meant it about the
      fare."
    rebuff: >-
      Goodwife Marl lets the pole get well into the mud, and then steers gently away from it. "You can keep hold
      of that or of the barge," she whispers. "Only one of them is free."
    fail: >-
      {pc} is drawn out longer and longer over the water, chooses the barge, and lies on the deck with no breath
      left for bargaining.
  - open: >-
      {pc} heaves the great pole up over the kegs, and cheerfully proposes to punt the barge to Ap-Ythan instead
      of paying. It can only be a matter of pushing hard enough.
    answer:
      weak: >-
        "Oh, mind," whispers Goodwife Marl. "Oh, mind the end. It has an iron tip." She follows it about with her
        hands.
      strong: >-
        Goodwife Marl takes hold of the other end. She has handled it for years without a bump, and has arms like
        hawsers. "Crew only," she whispers. "Passengers pay."
    press:
      weak: >-
        {pc} gives a mighty tug, and the pole swings round and knocks the hat off a man fishing from the towpath.
      strong: >-
        {pc} hoists the pole clear of her, plunges it in, and sends the barge forward with such a surge that every
        keg aboard leans back.
    counter:
      weak: >-
        Goodwife Marl whispers that it need not be so hearty, and that she could see her way to half fares for
        half the effort.
      strong: >-
        Goodwife Marl puts her hip to the tiller, and undoes whatever the pole does as fast as it is done. "I can
        do this all day," she whispers, "at the usual rate."
    clinch: >-
      {pc} spits on both palms and takes a really good grip. "Paying passengers like to get there quickly," says
      {pc}. "Now, if I were a guest, I should just sit down."
    yield: >-
      "Be a guest," whispers Goodwife Marl. "All three of you. Lay it down lengthways, on the blanket, and I'll
      see to the rest."
    rebuff: >-
      Goodwife Marl ducks under the swing, gives the butt one small bargee's twist, and has the pole. She lays it
      on its blanket. "That's more danger," she whispers, "so that's more money."
    fail: >-
      {pc} stands rubbing a wrist, plainly not crew, and therefore a passenger.
