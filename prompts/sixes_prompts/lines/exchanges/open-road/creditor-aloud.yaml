over: the debt in the account book
stands:
  - >-
    {npc} says the amount again, in the same gentle voice. "I shall go on saying it until it comes. I should like
    it now, please."
  - >-
    "Yours is the only page in this book that is still open," says {npc}. "It lets in a draught. I mean to have it
    paid today."
guile:
  - open: >-
      {pc} turns with a glad cry, and says that there is no need to apologise. {pc} had quite forgotten lending
      {npc} that money, and would not dream of asking for it.
    answer:
      weak: >-
        "That is very good of you," says {npc}, and then, "No. Wait. It was the other way about. Was it not?"
      strong: >-
        "It is in the left-hand column," says {npc}. "I have only ever had the one person in the left-hand column,
        and I visit it daily."
    press:
      weak: >-
        {pc} says that it depends on which side of the book one is standing, and is invited to come round.
      strong: >-
        "You wrote it down in a great state," says {pc}. "You had the book upside down, and I did not like to say.
        You kept telling me that I had saved your family."
    counter:
      weak: >-
        {npc} turns the book round, and back again, and cannot deny that the entry looks much less certain from
        the other side.
      strong: >-
        "Then you will remember what I wanted it for," says {npc}, "and where you got it, which I should be even
        more interested to hear."
    clinch: >-
      "You have thought of me every day, have you not?" says {pc}. "With a sinking feeling, here? That is not how
      one thinks of a debtor. That is conscience. Strike it out, and be at peace."
    yield: >-
      {npc} puts a hand to the place, and it is just where {pc} said. "And I have been following you about," says
      {npc}. "What must you have thought?"
    rebuff: >-
      "I was afraid that I might forget, so I had you initial it," says {npc}. "There. And there, where you have
      put 'Many thanks, will repay'."
    fail: >-
      {pc} studies the handwriting for as long as possible, and says that it is all coming back now.
  - open: >-
      {pc} is surprised to hear that sum mentioned, having paid it in full, on a wet evening, when {npc} had a
      cold and had left the book at home.
    answer:
      weak: >-
        "I did have a cold," says {npc}. "I have had several. Which one was this?"
      strong: >-
        "I have never left the book at home," says {npc}. "It was at my sister's wedding. It had a chair."
    press:
      weak: >-
        {pc} says that it may have been some other book, and that the evening was not so much wet as Thursday.
      strong: >-
        "You were not yourself," says {pc}. "You had been taking something hot for it. You counted the money
        twice, and cried a little, and put it in your other coat."
    counter:
      weak: >-
        {npc} has another coat, which is worn on wet evenings and has not been gone through lately, and is visibly
        trying to do so from here.
      strong: >-
        "If you had paid, I should have been happy," says {npc}. "I have looked back over the whole period, and
        there is no sign of it."
    clinch: >-
      "You said, 'I shall never remember this, you must remind me to cross it out,'" says {pc}. "And I said that
      of course you would remember. I blame myself."
    yield: >-
      "That does sound like me," says {npc} wretchedly, and starts patting pockets for the pen.
    rebuff: >-
      "You told me that last time," says {npc}, turning over. "I made a note. It was a fine morning then, and I
      had toothache."
    fail: >-
      {pc} says that it must have been paid twice, in that case, but the heart has gone out of it.
pride:
  - open: >-
      {pc} turns round slowly, and asks whether {npc} has just called out a sum of money, aloud, at {pc.his} back.
      A debt may be owed; it is not to be shouted.
    answer:
      weak: >-
        "I did not shout," says {npc}. "I only sort of mentioned it, in your direction."
      strong: >-
        "I tried your name," says {npc}, "and you walked faster. The sum is the only thing that you turn round
        for."
    press:
      weak: >-
        {pc} says that a person of breeding would have written, and is shown the dates of eleven letters.
      strong: >-
        "I had regarded it as a matter of honour, between equals," says {pc}. "I now learn that I have been
        dealing with a shop. Do you also do candles?"
    counter:
      weak: >-
        {npc} denies having meant anything commercial by it, and tries to hold the account book as though it were
        poetry.
      strong: >-
        "People of your quality pay their tradesmen, in the end," says {npc}. "I have often wished that you would
        treat me as a shop. They get something on account."
    clinch: >-
      "You may have the money, as one pays a tradesman, and never be known to me again," says {pc}. "Or you may
      have the distinction of having been owed it. You cannot have both."
    yield: >-
      {npc} has never been offered a distinction before, and the money all at once looks very small and brown. "I
      spoke out of turn."
    rebuff: >-
      "I beg your pardon. Was it too loud?" says {npc}, and says it again, more clearly, with the date. "Or was it
      that you have not got it?"
    fail: >-
      {pc} cannot let it be thought that the sum is of any consequence, and has flung out the purse before seeing
      where that leads.
  - open: >-
      {pc} had been on the very point of paying, it appears, but will not be dunned into it. After such an insult
      the debt must be considered forfeit.
    answer:
      weak: >-
        "On the very point?" says {npc}, stricken. "If I had only waited. How near were you?"
      strong: >-
        "I kept quiet for a year, in case you were on the point," says {npc}. "It seems to be a very long point."
    press:
      weak: >-
        {pc} says that it would have been any day now, and that there was to have been a ribbon round it.
      strong: >-
        "You have opened a book at me," says {pc}, "where anybody might see. My name is in there next to I do not
        know whom. Shut it, while I am speaking."
    counter:
      weak: >-
        {npc} shuts the book, though keeping a finger in the place, and says that no disrespect was meant, and
        that the neighbouring entries are very respectable.
      strong: >-
        "I have shown you every distinction. Your name is on a page by itself," says {npc}. "The others asked to
        be moved."
    clinch: >-
      "I put my dignity at rather more than your figure," says {pc}. "You have had the one, so you will not expect
      the other. Or shall I send somebody to collect the difference?"
    yield: >-
      {npc} has no column for dignity, and dreads to think what it might come to. It seems safest to regard the
      account as balanced.
    rebuff: >-
      "Then I apologise, fully, and withdraw the remark," says {npc}. "There. Now you are on the point of paying
      again. I shall not make a sound."
    fail: >-
      The silence is perfectly respectful, and goes on and on. {pc} can find nothing in it to take offence at, and
      gets out the purse.
wealth:
  - open: >-
      {pc} has to be reminded of the amount, and laughs. With what is coming to {pc.him} by the spring, it would
      be a pity for {npc} to be remembered as the one who fussed about that.
    answer:
      weak: >-
        "What is coming?" says {npc}, lowering the book. "Is it an uncle?"
      strong: >-
        "It was coming last spring," says {npc}. "I have it down. It was some ships, and before that it was a tin
        mine."
    press:
      weak: >-
        {pc} says that it is not so much one thing as a general tide, and that the papers are being drawn up by a
        man.
      strong: >-
        "What you have heard so far is merely the ground floor," says {pc}. "I shall need somebody to keep the
        books, with a staff. I had thought of you, but I wanted a person who could think in thousands."
    counter:
      weak: >-
        {npc} would not like to be thought small, and claims to have often dealt in thousands, privately, and
        moves a sleeve over the entry.
      strong: >-
        "I am so glad," says {npc}. "Then you can borrow this little bit from anybody, on the strength of it, and
        I need not be the one."
    clinch: >-
      "My stewards will pay off all the small creditors, and I shall never see them again," says {pc}. "Friends go
      on a different list. Which are you? I cannot have you on both."
    yield: >-
      {npc} has a short vision of the different list, with a carriage in it, and asks to be taken off the first at
      once.
    rebuff: >-
      "I have no head for large sums," says {npc}. "They make me giddy. You shall keep all that, every penny, and
      I will have just this small one that is here."
    fail: >-
      {pc} offers to double it in the spring, and then to treble it. {npc} waits, with the pen, for something that
      clinks.
  - open: >-
      {pc} says that it is awkward, since {pc.his} money is all in very large pieces, and asks whether {npc} could
      change an estate. Otherwise so small a debt had better just be dropped.
    answer:
      weak: >-
        "Not on me," says {npc}, humbly. "I could do part of a field."
      strong: >-
        "I could try," says {npc}, turning to a clean page. "Where is it, and who is living in it at present?"
    press:
      weak: >-
        {pc} places the estate in the south, or the south of the north, and says that it is chiefly lawn.
      strong: >-
        "My bankers will not draw so little," says {pc}. "They have no scales fine enough. It would cost you more
        in fees than you would get, and they would laugh."
    counter:
      weak: >-
        {npc} feels the smallness of the debt keenly, and asks if it could not be put in with some bigger ones,
        for company.
      strong: >-
        "No banker has ever heard of this estate," says {npc}. "I have been to them all. It is how I spend my
        holidays."
    clinch: >-
      "I tell people that I owe nothing under a thousand," says {pc}. "It is what my credit rests on. If that
      entry got about, it might bring down several houses, and they would ask who did it."
    yield: >-
      {npc} looks with horror at the little figure, which might have ruined the country, and begs to be allowed to
      get rid of it.
    rebuff: >-
      "The rich always have something at the bottom of the purse that they have forgotten," says {npc}. "Do let me
      look. You will never miss it."
    fail: >-
      {pc}, having made so light of such amounts, can hardly be seen to hang on to the strings, though one finger
      does.
