over: the last berth on the Punctual
stands:
  - >-
    "There is one line left on my list, and I am content to leave it blank," says Captain Ilvane. "What I want is
    my dinner, for which I have allowed nineteen minutes."
  - >-
    Captain Ilvane moves her watch an inch, so that it covers the empty line. "Berths are not discussed at table.
    I should like to finish this fish undisturbed."
allure:
  - open: >-
      "I came to ask for your last berth," says {pc}, "but I should have crossed the room in any case. I have
      never seen anybody bone a herring so beautifully."
    answer:
      weak: >-
        Captain Ilvane consults her watch, and then her fork. "It is merely the correct method," she says. "Nobody
        has ever... It is in the manual."
      strong: >-
        "That took nine seconds, of which three were about the berth," says Captain Ilvane. "The answer to those
        three is no."
    press:
      weak: >-
        "And the way you do the potato," says {pc}. "That is also very fine. So few people think to cut it."
      strong: >-
        "The whole spine, in one movement, and laid due north," says {pc}. "I thought, there is somebody I would
        trust with my life in a narrow channel."
    counter:
      weak: >-
        "There is no procedure for this," says Captain Ilvane. She has salted her wine, and rather than admit it
        she drinks some.
      strong: >-
        "Paragraph twelve," says Captain Ilvane. "Passengers shall not distract the master. You are in breach of
        it, and you are not even a passenger."
    clinch: >-
      "It seems a great waste," says {pc}, "that you should dine so perfectly every night, all the way across,
      with nobody opposite who appreciates it."
    yield: >-
      A faint pink rises in Captain Ilvane, like dawn over a breakwater. She says that the chair opposite is, as
      it happens, unallocated, and feels about for her pen.
    rebuff: >-
      "You called this a herring, and it is a whiting," says Captain Ilvane. "I do not carry people who cannot be
      accurate even when they are being agreeable."
    fail: >-
      {pc} looks at the fish, and it is a whiting. There seems to be no way of beginning again that does not go
      past it.
  - open: >-
      {pc} asks for the last berth, and adds that it is not so much the voyage as the name. "One hears of the
      Punctual everywhere. Does anybody ever thank you for it?"
    answer:
      weak: >-
        "Thank me?" says Captain Ilvane. "It is a timetable. One does not thank... No. They do not." Her fork has
        stopped halfway.
      strong: >-
        "They get off," says Captain Ilvane, "at the time stated. I have always taken that as sufficient. You are
        standing in my light."
    press:
      weak: >-
        "Well, I thank you," says {pc}. "Very much. I am often late myself, so I know what goes into it."
      strong: >-
        "All down that coast there are people who go to the quay to meet somebody," says {pc}, "and have never
        once had to stand there being afraid. You did that."
    counter:
      weak: >-
        Captain Ilvane says that the credit belongs to the prevailing winds. She says it twice, and has to look
        under her plate for her napkin.
      strong: >-
        "Letters of appreciation go to the company's office," says Captain Ilvane. "They are not exchangeable for
        accommodation."
    clinch: >-
      {pc} rises, borrows a glass from the next table, and gives the room Captain Ilvane, who has never kept
      anyone waiting. Several sailors get to their feet.
    yield: >-
      She has brought a ship through two hurricanes with less confusion. "Sit down," she says. "Please sit down.
      How do you spell yourself?"
    rebuff: >-
      "If I wished to be thanked I should be late, and then arrive," says Captain Ilvane. "You want the last
      berth, and you have let my dinner get cold in order to say so."
    fail: >-
      {pc} starts on a graceful apology, sees that it is being timed, and cuts it down to a nod.
guile:
  - open: >-
      "Captain Ilvane? Forgive me, I am four minutes late," says {pc}. "You will have had the company's letter.
      That blank line on your list is me."
    answer:
      weak: >-
        "I have had no letter," says Captain Ilvane, and lifts her plate in case it is there. The four minutes
        have upset her more than the rest.
      strong: >-
        "The company's letters come in my ship," says Captain Ilvane. "I should be interested to hear how one was
        expected to get here before me."
    press:
      weak: >-
        "The letter may have gone by pigeon," says {pc}. "I believe they were trying a pigeon. It was not thought
        to be a very good one."
      strong: >-
        "Then the letter has been misfiled aboard," says {pc} gravely. "I had hoped not to have to say that. Why
        else would you have kept exactly one line free?"
    counter:
      weak: >-
        "Nothing addressed to me goes astray," says Captain Ilvane. But she did leave one line, and she cannot now
        remember deciding to.
      strong: >-
        "If you are expected, you have a booking number," says Captain Ilvane. "It has a letter in it. You may
        take ten seconds."
    clinch: >-
      "No matter," says {pc}, turning away. "I shall tell them that the Punctual sailed a passenger short, through
      a clerical error. I dare say it happens all the time."
    yield: >-
      "It has never happened," says Captain Ilvane. "It is not going to. You were expected, and I have simply not
      yet had occasion to write it down."
    rebuff: >-
      "Nobody whom I expected would be four minutes late," says Captain Ilvane. "And the line is blank because the
      cabin leaks. The company does not know that it exists."
    fail: >-
      {pc} suggests that it may have been some other Punctual. It is received in silence, apart from the knife and
      fork.
  - open: >-
      {pc} draws out a chair and speaks low. "The company sends an inspector once a year, unannounced, in the last
      berth. I am not saying who. You were told to expect nobody, I think?"
    answer:
      weak: >-
        "I was not told to expect anybody," says Captain Ilvane, and hears how well this agrees. She straightens
        her knife.
      strong: >-
        "Inspectors are governed by paragraph thirty," says Captain Ilvane, brightening at the prospect of a
        dispute. "Perhaps you would care to recite it."
    press:
      weak: >-
        "It is all in the regulations," says {pc}, "or it will be. They are being revised. It is mostly a matter
        of commas."
      strong: >-
        "You will get no hints from me, and no paragraphs," says {pc}. "We are trained for two years to seem
        entirely ignorant of ships."
    counter:
      weak: >-
        "You do not seem in the least like an inspector," says Captain Ilvane, and that is what worries her. She
        is trying to remember whether the brass was done on Thursday.
      strong: >-
        "Then you will wish to be treated like any other applicant," says Captain Ilvane, "and I am at present
        turning those away."
    clinch: >-
      "There has never been a perfect report," says {pc}. "It is thought that this might be the year. But one
      cannot mark a ship from the quay."
    yield: >-
      Captain Ilvane is silent for what she would be able to state exactly. "I do not know who you are," she says,
      with meaning, and uncaps the ink.
    rebuff: >-
      Captain Ilvane counts back. "This year's inspector came in the spring," she says. "He was unannounced by
      letter, a month beforehand. He is my brother."
    fail: >-
      {pc} says that it is always a pleasure to meet a colleague's family, and puts the chair back exactly where
      it was.
wealth:
  - open: >-
      {pc} has a chair wiped, sits, and taps the blank line on the list. "I will take that, if it is on the shady
      side. Where does one put the second piano?"
    answer:
      weak: >-
        "There is no provision for a first piano," says Captain Ilvane. "I should have to move some herring." She
        is annoyed to find herself working out how many.
      strong: >-
        "All my berths are six feet by two," says Captain Ilvane. "The first-class passengers are those who mind.
        Have you any luggage that I could see?"
    press:
      weak: >-
        "My things are being sent on," says {pc}. "It is quite a small piano. It could go in with me, if I lay on
        my side."
      strong: >-
        "I never travel with my luggage," says {pc}. "It has its own ship. I merely like a piano to be there, in
        case I should meet somebody who plays."
    counter:
      weak: >-
        Captain Ilvane says that the company does like to have one person of that kind aboard, for the others to
        look at. She does not say that she agrees.
      strong: >-
        "The rich are late," says Captain Ilvane. "They come down the quay at five past, waving. What is there in
        you to make me risk it?"
    clinch: >-
      "And what is the fare?" says {pc}. "No, do not tell me, I should only forget. I find it simpler, as a rule,
      to buy the line and keep the captain on."
    yield: >-
      Captain Ilvane has a brief vision of new owners, with ideas about the timetable. She says that there will be
      no need for that, as a berth has just fallen vacant.
    rebuff: >-
      "First-class passengers know that the shady side changes when the ship turns round," says Captain Ilvane.
      "They write to me about it. You have never been further aft than the pump."
    fail: >-
      {pc} rises with a remark about chartering something, and is stopped by the potboy, who wants to know who is
      paying for having the chair wiped.
  - open: >-
      {pc} sniffs the captain's wine, sends it away, and asks the landlord what he has under lock. "We shall want
      better on the voyage. I am taking your last berth, by the way."
    answer:
      weak: >-
        "I had not finished that," says Captain Ilvane. "I was to have finished it at ten past." She looks,
        however, to see what the landlord is fetching.
      strong: >-
        "That was my wine," says Captain Ilvane, "and it is my berth. You are very free with things, so far, that
        belong to me."
    press:
      weak: >-
        {pc} examines the landlord's best bottle, pronounces it amusing, and is told in a whisper that it is the
        vinegar.
      strong: >-
        {pc} waves away three bottles in turn without asking the price of any. The landlord, who has never been so
        well treated, takes off his apron and puts on a coat.
    counter:
      weak: >-
        Captain Ilvane observes that the saloon did make a loss last quarter, and that it was remarked on. She had
        not meant to say so.
      strong: >-
        "I notice that a great deal has been brought to this table," says Captain Ilvane, "and that nothing has
        been bought. I have a purser who does that."
    clinch: >-
      {pc} sighs that the cellar will not do, and asks what the Punctual's wine list comes to. "No, not by the
      bottle. From top to bottom, daily."
    yield: >-
      Captain Ilvane does the sum, and checks it. It would pay for a new mainsail. She moves her watch off the
      passenger list.
    rebuff: >-
      "Paragraph four," says Captain Ilvane. "The Punctual is a dry ship. That was my one glass until Thieron, and
      you have had it poured down a sink."
    fail: >-
      {pc} looks round for the landlord, to have it brought back, but it is too late. The captain has folded her
      hands, and is looking at the ring where it stood.
