over: the promise that was made to {pc}
stands:
  - >-
    "I meant it at the time," says {npc}, "and I think that it would be nicest to remember it that way. I am
    asking you to let me off."
  - >-
    "About that promise," says {npc}. "I have been hoping to run into you, so as to be released from it. I was
    hoping so just now, when I turned round."
pride:
  - open: >-
      {pc} does not mention the promise, but asks, as one who may need to tell others, what {npc}'s word is
      generally considered to be worth.
    answer:
      weak: >-
        "It is very well thought of," says {npc}. "Locally. It does not always travel."
      strong: >-
        "About what yours is, I should think," says {npc}. "Shall we ask around? I should be interested in both
        answers."
    press:
      weak: >-
        {pc} says that {pc.his} own word is as good as a bond, and hopes that no bonds will be brought up.
      strong: >-
        "I took it without a witness or a scrap of paper," says {pc}. "I do not do that for everybody. I should
        like to know whether I was a judge of character or a fool."
    counter:
      weak: >-
        {npc} says that there must be something in between a good word and a bad one, and looks about for it.
      strong: >-
        "It was generous of you to take my word," says {npc}, "and it would be a pity to spoil it now by
        collecting."
    clinch: >-
      "Say that it is worth nothing, and you are free," says {pc}. "Only say it aloud, in those words, with your
      name in front. I shall wait."
    yield: >-
      {npc} gets as far as the name, twice. It is a family name, and will not go in front of that. "What exactly
      did I say that I would do?"
    rebuff: >-
      "I had not thought that you would need it," says {npc}. "One promises such things to people like you as a
      compliment. I never dreamed that you were depending on me."
    fail: >-
      {pc} coldly denies depending on anybody, and is then left with nothing to ask for.
  - open: >-
      {pc} stops in front of {npc}, and waits to be recognised. People who give {pc} their word, it is explained,
      do not as a rule have to be reminded.
    answer:
      weak: >-
        "I was just going to bring it up," says {npc}. "I was getting my breath, from seeing you."
      strong: >-
        "Then I shall not put you to the indignity," says {npc}, bowing, and makes as if to go by.
    press:
      weak: >-
        {pc} is forced to take a quick step sideways to stay in front, and it is not a stately one.
      strong: >-
        "I have told people that I had your word," says {pc}. "I said it in the tone in which one says that one
        has land. Am I to go back and tell them that it was bog?"
    counter:
      weak: >-
        {npc} asks who else knows of the promise, and, on hearing that they are good people, groans slightly.
      strong: >-
        "A promise is a private thing," says {npc}. "I never told a soul. I have been far more discreet about it
        than you."
    clinch: >-
      "There are two kinds of people, and I bow to one of them," says {pc}. "I am about to pass you. You have
      until then to let me know what to do with my head."
    yield: >-
      {npc} holds out until {pc} is exactly level, with a neck like a poker, and then cries, "Wait! I am the first
      kind!"
    rebuff: >-
      "It is a great thing to be owed by me and never to ask," says {npc}. "I have always admired you for it. I
      said only yesterday, there is one who would die first."
    fail: >-
      {pc} has been about to ask, and now cannot think how to do it without coming down in the world. {npc} takes
      the opportunity to explain things.
wisdom:
  - open: >-
      {pc} recites the promise, word for word, with the pauses, and asks {npc} to point out the part that says it
      need not be kept.
    answer:
      weak: >-
        "It was more in the tone," says {npc}. "You have not got the tone. I said it in a sort of perhaps voice."
      strong: >-
        "That is what I said," {npc} agrees. "It was a statement of my intentions, and it was perfectly accurate.
        They have since changed."
    press:
      weak: >-
        {pc} recites it again, more slowly, and this time gets a word wrong, and is corrected.
      strong: >-
        "An intention is what you have by yourself," says {pc}. "This was said to me, so that I should act on it,
        and I did. From that moment it was my property."
    counter:
      weak: >-
        {npc} wonders whether the promise might not be regarded as having been only lent.
      strong: >-
        "If it is yours, you have been very careless with it," says {npc}. "You have left it with me all this
        time, and never once come to see how it was."
    clinch: >-
      "There are three ways out of a promise," says {pc}. "It was forced, it is impossible, or I am dead. You
      offered, it is merely tiresome, and you may feel my pulse."
    yield: >-
      {npc} does feel it, on the chance, and lets the wrist go with a sigh. "It is very strong," says {npc}.
      "Well, what is to be done?"
    rebuff: >-
      "It does not say that it need not be kept," says {npc}. "Nor does it say where, or by when, or in what
      spirit. You have it by heart, so you will know that I am right."
    fail: >-
      {pc} runs through it silently, and it is remarkable how little there is in it. {npc} has taken {pc.his} arm,
      and begun to talk.
  - open: >-
      {pc} takes {npc} through it in order: that the words were said, that they were meant, and that nothing has
      been done. {npc} may stop {pc.him} at any point that is untrue.
    answer:
      weak: >-
        {npc} opens {npc.his} mouth at each of the three, and at the end says that it is the way that they are put
        together.
      strong: >-
        "They were meant by the person that I was then," says {npc}. "I remember that person well. A dear, rash
        creature. I am not responsible for the debts."
    press:
      weak: >-
        {pc} says that a person is the same person all through, like a cheese, and is led into a discussion of
        rind.
      strong: >-
        "You say that meaning it should count for something," says {pc}. "I agree. It is what makes it binding. If
        you had been lying, I should have no case."
    counter:
      weak: >-
        {npc} asks whether it is too late to have been lying, and is told that it is.
      strong: >-
        "I meant it, and I mean it still," says {npc}. "I shall always mean it. If I once did it I should have to
        stop, and I think that you would miss that."
    clinch: >-
      "Either you are the person who promised, or you have no right to that person's things," says {pc}. "Is that
      the same coat?"
    yield: >-
      {npc} draws the coat closer, and concedes that there is a certain continuity.
    rebuff: >-
      "All true," says {npc}. "And a wise person, knowing me, would have foreseen it. You are clearly very wise.
      So you never really expected it, and have lost nothing."
    fail: >-
      {pc} must either have been a fool or have no complaint, and takes a little too long in choosing.
greed:
  - open: >-
      {pc} says that there is no need for {npc} to look so hunted. The promise can be kept, or it can be bought
      back, and {pc} has worked out the price.
    answer:
      weak: >-
        "I did not know that it had a price," says {npc}. "I thought that it was more of a sentiment. Is it much?"
      strong: >-
        "A promise of mine?" says {npc}. "I can get you any number at a penny the dozen. Ask anybody who has one."
    press:
      weak: >-
        {pc} says that this promise is in unusually good condition, never having been used.
      strong: >-
        "I go by what it would cost you to keep," says {pc}, "and by the look on your face just now, that is a
        good deal. I am asking about half the look."
    counter:
      weak: >-
        {npc} tries to look as though it would be no trouble at all, and the effort puts the price up.
      strong: >-
        "It costs me nothing so long as I do not do it," says {npc}, "and I can keep that up for years. What is
        your other offer?"
    clinch: >-
      "Or I can sell it," says {pc}. "There are people who buy such things, and call about them every morning,
      with a dog. I thought that you would like the first refusal."
    yield: >-
      {npc} knows those people, and the dog. "I would rather that it stayed between friends," says {npc}. "What
      was the figure?"
    rebuff: >-
      "If it can be bought, it is a trade, and I had nothing in writing," says {npc}. "As a sacred obligation it
      was worrying me dreadfully. This is a great relief."
    fail: >-
      {pc} tries to put it back on a sacred footing, but has named a figure, and it will not go.
  - open: >-
      {pc} presents {npc} with an account: one promise, so much; waiting for it, so much; and a small charge for
      having been looked through just now.
    answer:
      weak: >-
        "I did not look through you," says {npc}. "I was looking at something behind you. How much is the
        waiting?"
      strong: >-
        "I gave it to you free," says {npc}. "You cannot charge me for a present. If you do not like it, you may
        give it back."
    press:
      weak: >-
        {pc} agrees to drop the charge for being looked through, as a gesture, and finds that it was most of the
        total.
      strong: >-
        "I turned down other offers on the strength of it," says {pc}. "I have been carrying it as an asset. I
        have borrowed against it, from people who will want to meet you."
    counter:
      weak: >-
        {npc} asks whether something could be done in kind, and if so whether it could be a small kind.
      strong: >-
        "You have had the use of that promise all this time," says {npc}, "and I have seen nothing for it. I think
        that I should be getting a royalty."
    clinch: >-
      "It is a gold piece today," says {pc}, "and I review it each time that you see me too late. We seem to be
      going the same way. I should think that it will be three by the week's end."
    yield: >-
      {npc} contemplates a future of turning corners, and says that it had better be today.
    rebuff: >-
      "By all means put me down for it," says {npc}. "I shall pay on Friday. I give you my word." And {npc} waits,
      with interest, to see what that is valued at.
    fail: >-
      {pc} cannot refuse the new promise without marking down the old one, and the whole account goes soft in
      {pc.his} hands.
