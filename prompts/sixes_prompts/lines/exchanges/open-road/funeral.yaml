over: who counts as a mourner
stands:
  - >-
    "The two gold is for those who came to grieve," says {npc}. "Those who came to drip are charged for the pew. I
    think that I know which you are."
  - >-
    "I had the deceased's word that nobody would come," says {npc}, "and I have ordered curtains on the strength
    of it. I shall need a good deal of convincing."
allure:
  - open: >-
      {pc} goes up to the coffin, lays one hand on the cheap deal lid, and turns on the executor a face down which
      something is certainly running.
    answer:
      weak: >-
        "That is rain," says {npc}. "I think that that is rain. It is coming from rather high up."
      strong: >-
        {npc} collects a drop on one finger, and tastes it. "Fresh water," says {npc}. "The will requires salt."
    press:
      weak: >-
        {pc} cries out that he was so young, and, catching the executor's eye, adds, "At heart."
      strong: >-
        "Nobody came," says {pc}, very low, looking at the empty pews. "Eighty years, and he saved them all up,
        and there was nobody to spend them on." The sexton blows his nose.
    counter:
      weak: >-
        {npc} says that there is no need to take it like that, and is annoyed to hear a wobble in it.
      strong: >-
        "Beautifully done," says {npc}. "Now tell me one thing that you will miss about him. I have been trying
        since Monday."
    clinch: >-
      {pc} says nothing, but takes the single candle end, which is all that he allowed himself, and tenderly blows
      it out. "He would not have liked to see it burning."
    yield: >-
      "No," says {npc}, and a sob gets out, after forty years. "No, he would not, the old beast. Oh, you did know
      him."
    rebuff: >-
      "Take your time," says {npc}. "It does you credit. But that is the box that the hassocks are kept in. He is
      over here, in the smaller one."
    fail: >-
      {pc} moves across and begins again, but it is not the same, and in the confusion ventures to call him
      something.
  - open: >-
      {pc} sinks into the front pew, too much overcome to say how they were acquainted, and holds out a hand to
      {npc}, as to the only other person who can understand.
    answer:
      weak: >-
        {npc} takes it, not knowing what else to do, and says "There, there," and then, "without prejudice."
      strong: >-
        {npc} puts a pen into it. "When you are able," says {npc}. "Just the date and place of first meeting."
    press:
      weak: >-
        {pc} gives a great sob, which turns into a sneeze, and rather draws attention to the weather.
      strong: >-
        "But I am selfish," says {pc}, looking up through wet lashes. "You had him for forty years. Has anybody
        asked how you are bearing it?"
    counter:
      weak: >-
        {npc} says that there is no call for anybody to break down, and personally is bearing it perfectly well,
        and only keeps, on Thursdays, putting out the second-worst cup.
      strong: >-
        "I bear my own loss by thinking of the two gold," says {npc}. "I find it a great comfort, and I should not
        like to have it taken from me at such a time."
    clinch: >-
      {pc} draws the executor down on to the pew, and begins, in a small, cracked, lovely voice, the hymn that he
      was too mean to have the organ for.
    yield: >-
      {npc} holds out for a verse, and comes in on the second. It is difficult to share a hymn book with somebody
      and then call them a passer-by.
    rebuff: >-
      "I understand perfectly," says {npc}. "It would ease you to call on him aloud. Go on. By the name that his
      friends used."
    fail: >-
      {pc} looks for the plate on the coffin, but the deceased has saved the cost of the engraving. There is
      nothing for it but to guess.
greed:
  - open: >-
      {pc} sheds no tears, which cost salt, but goes round the coffin pinching out candles, and asks whether the
      handles are to be buried too. It is how he would have wished to be mourned.
    answer:
      weak: >-
        "They are hired," says {npc}, startled. "They come off at the graveside. How did you know to ask?"
      strong: >-
        "He thought of the handles," says {npc}. "They are painted on. You will have to do better than that."
    press:
      weak: >-
        {pc} pockets a candle end, reverently, and it is not quite out.
      strong: >-
        "And he is in his good suit," says {pc}, with real pain. "With years of wear in it. Who allowed this? And
        why is the bell being rung more than once?"
    counter:
      weak: >-
        {npc} says that one has to do something, at a funeral, and feels exactly as on every quarter day for forty
        years.
      strong: >-
        "If you were really of his mind," says {npc}, "you would think it a wicked waste to give two gold to a
        stranger."
    clinch: >-
      "I came because it was dry, and free, and there might be something in it," says {pc}. "Look me in the face,
      and tell me that he ever went to a funeral for any other reason."
    yield: >-
      {npc} looks, and it is as though the lid had been lifted. "It might be his own child," says {npc}, "if he
      had ever run to one."
    rebuff: >-
      "You have walked here in the wet," says {npc}, "wearing out leather, on the mere chance. He would have sent
      a note, unpaid. He would have called you a spendthrift."
    fail: >-
      {pc} protests that dear old Somebody would have understood, and has the bad luck to be asked to repeat that.
  - open: >-
      {pc} claims to be grieving more sincerely than anyone alive, at the thought of all that money with nobody to
      look after it, and asks whether the two gold has been earning interest since the death.
    answer:
      weak: >-
        "It has been in a drawer," says {npc}. "It is only since Monday. You need not look at me like that."
      strong: >-
        "That is grief for the money," says {npc}. "The will says for the deceased. I grant that he would not have
        seen the difference."
    press:
      weak: >-
        {pc} gives a groan, and works out the loss on {pc.his} fingers, and it comes to so little that the groan
        has to be partly withdrawn.
      strong: >-
        "Lying idle," says {pc}, and has to hold on to the pew. "Out of his hand for the first time, in the dark,
        and not even at three per cent." The tears are perfectly genuine.
    counter:
      weak: >-
        {npc} has never seen anybody so affected at a funeral, and finds {npc.himself} offering a handkerchief. It
        is not returned.
      strong: >-
        "It will be well looked after," says {npc}. "I mean to spend it on a dinner, with wine, and to leave some
        on the plate."
    clinch: >-
      "Give it to me, and I shall never part with it," says {pc}, with a hand on the coffin. "I shall take it out
      at night, and count it. Both of it. Can you promise him as much?"
    yield: >-
      {npc} cannot, having already been to look at curtains. From within the coffin there seems to come a faint,
      approving creak.
    rebuff: >-
      "I am glad that you raise the accounts," says {npc}. "He left a list of everyone that he knew, since they
      all owed him something. Shall I look for you, and see how much?"
    fail: >-
      {pc} sees the thickness of the book, and says that they were not so close as that. It was more a matter of
      nodding in the street to old, to poor old, to him.
wisdom:
  - open: >-
      {pc} asks to see the will, and points out that it says "those who came to grieve", and nothing whatever
      about their having been acquainted with him.
    answer:
      weak: >-
        "It is implied," says {npc}. "One cannot grieve for a person whom one never met. It would be a liberty."
      strong: >-
        "It says came to," says {npc}. "It is a question of purpose. You came to get out of the rain, and you said
        'Thank goodness' in the porch."
    press:
      weak: >-
        {pc} argues that all mankind is acquainted, in a sense, and is asked whether all mankind will be wanting a
        share.
      strong: >-
        "Nobody who knew him could be sorry," says {pc}. "You will grant that. So either he meant strangers, or he
        left money for no purpose. Was that like him?"
    counter:
      weak: >-
        {npc} says that that is one way of taking it, and reads the clause again with the look of a plumber whose
        own ceiling has begun to drip.
      strong: >-
        "He meant it to go unclaimed," says {npc}. "It was his way of leaving me something without having to feel
        generous."
    clinch: >-
      "A doubtful clause is read against the one who drew it," says {pc}, "and most of all if that person stands
      to gain by it. I wonder who drew this. The writing is very like yours."
    yield: >-
      {npc} has laid down that very rule from the bench, with some severity. "It is a beautiful clause," says
      {npc}. "It only wanted one more word."
    rebuff: >-
      "Read on," says {npc}. "Over the page. 'Such persons to prove their grief by stating, without prompting, who
      it is that is dead.' I put that in on a wet day."
    fail: >-
      {pc} submits that this is a mere formality, and is invited to comply with it. The executor's thumb is over
      the top of the will.
  - open: >-
      {pc} observes that the will asks for sincere grief, but omits to say what about, and offers to show that a
      person who is wet through and far from home has plenty.
    answer:
      weak: >-
        "About him, obviously," says {npc}. "It is his funeral. One would not go to a person's funeral and be
        sorry about something else."
      strong: >-
        "The whole document is about him," says {npc}. "He would hardly have paid for other people's troubles. He
        would not pay for his own."
    press:
      weak: >-
        {pc} begins on a list of sorrows, starting with a blister, and they do not sound like much in a church.
      strong: >-
        "Does anyone ever weep for the dead alone?" asks {pc}. "It is always partly for oneself, and the way that
        things go. If that does not count, there has never been a mourner."
    counter:
      weak: >-
        {npc} says that this may be philosophy, but that it is not probate, and turns the will over in case there
        is more on the back.
      strong: >-
        "If any sorrow will do, I am a mourner too," says {npc}, "for I have been wretched ever since you came in.
        And I shall take my share first, with costs."
    clinch: >-
      "Besides, if he were alive, I should not be arguing with you," says {pc}. "I therefore wish with all my
      heart that he were. Can you say the same?"
    yield: >-
      {npc} searches {npc.his} conscience, and then the will, and gets no help from either. "It is sincere," says
      {npc}. "Confound it, it is even about him."
    rebuff: >-
      "Clause nine," says {npc}. "'Grief shall mean grief for me, by name, and not weather.' He dictated that one
      himself. He had been in out of the rain at a good many."
    fail: >-
      {pc} has great respect for the draftsmanship, and, with nothing else left to try, clears {pc.his} throat and
      has a shot at the name.
