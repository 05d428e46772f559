ploys:
  - id: wealth-build-here
    setting: road
    claim: >-
      {me} paces out a length of {ground}. "This may take some time, so I think I shall build. The morning
      room here, and you in the middle, as a feature."
    doubt:
      weak: >-
        "You cannot build here," says {me}. "There is a draught."
      strong: >-
        "Nobody puts up a house to win an argument," says {me}. "You would be tired of it before the drains
        were in."
    press:
      weak: >-
        "It might be only a small house," says {me}. "Or an awning. I should have to ask someone."
      strong: >-
        "I have three already that began as differences of opinion," says {me}. "The one with the lake was
        about a hat."
    waver:
      weak: >-
        "Should I be in the way of the stairs?" asks {me}, moving a little to the left.
      strong: >-
        "Masons take years," says {me}, "and I shall enjoy watching you deal with them."
    proof: >-
      "I shall be here in any case, with a fire and a cook," says {me}. "Who is bringing your meals? And have
      you anything warmer, for the winters?"
    surrender: >-
      {me} goes through {me.his} pockets, finds provisions for about a quarter of an hour, and gives in.

  - id: wealth-not-worth-stooping
    claim: >-
      Something drops from {me}'s purse and rolls ringing across {ground}. {me} does not look down. "You were
      saying?"
    doubt:
      weak: >-
        "You have dropped something," says {me}. "It has gone just there. It is still going round."
      strong: >-
        "An old trick," says {me}. "You will be after it on your knees the moment my back is turned."
    press:
      weak: >-
        "Have I? No matter," says {me}, whose neck is rigid with the effort. "Did you happen to see where?"
      strong: >-
        "My steward has worked out what it costs me to bend," says {me}. "It would have to be a good deal
        larger, and on a table."
    waver:
      weak: >-
        "Somebody ought to pick it up," says {me}, in distress. "It is just lying there."
      strong: >-
        "One coin is cheap advertisement," says {me}, looking carefully at nothing. "I have seen a bankrupt do
        it with two."
    proof: >-
      "I lose about that much whenever I sit down," says {me}. "Now, you had a position. I should like to hear
      you state it without looking at the coin."
    surrender: >-
      {me} gets as far as the verb. The coin stays where it is, and {you} has {you.his} way.

  - id: wealth-never-carries-any
    claim: >-
      "I never look at money myself, naturally," says {me}. "I have not seen any for years. Is it still
      round?"
    doubt:
      weak: >-
        "Mostly," says {me}. "Some of it has a hole in."
      strong: >-
        "I know a great many people who never see any," says {me}, "and none of them thought to boast of it."
    press:
      weak: >-
        "I have seen pictures," says {me}. "There is a head on one side, I think, and on the other a sort of
        bird."
      strong: >-
        "I point at things," {me} explains, "and later they are at the house. I once waved to a friend, and we
        had to find room for a windmill."
    waver:
      weak: >-
        "But how do you toss for things?" asks {me}, fascinated against {me.his} will.
      strong: >-
        "Anybody can point," says {me}. "I have often done it myself, and nothing came."
    proof: >-
      {me} aims a finger at {prop}, merely to illustrate. At once {bystander} comes forward and asks where it
      should be sent. "Nowhere, thank you," says {me}. The finger drifts on towards {you}.
    surrender: >-
      "Please do not point," says {me}, stepping smartly out of line. "I give in. I have nothing to be wrapped
      in."

  - id: wealth-letter-of-credit
    claim: >-
      {me} draws a folded paper from one sleeve. "My letter of credit. Would you hold this corner, and walk
      backwards?"
    doubt:
      weak: >-
        "It is very nice paper," says {me}, who is already walking backwards.
      strong: >-
        "Length is nothing," says {me}, taking the corner. "I have seen a laundry list that would go round a
        barn."
    press:
      weak: >-
        "Mind the fold, it has had soup on it," says {me}. "That part was rather impressive."
      strong: >-
        "Those are only the banks that beg to be remembered to me," says {me}. "Keep going. The amount starts
        after the second seal."
    waver:
      weak: >-
        "Is it much further?" calls {me}, who has backed into {prop}.
      strong: >-
        "A banker will put his name to anything," calls {me}. "I shall believe it when I come to a figure."
    proof: >-
      "There, by your thumb, that is the first figure of the sum," says {me}, raising {me.his} voice to cover
      the distance. "The rest of it is between us."
    surrender: >-
      {me} looks along the noughts, dwindling away like geese, and gives up the point. The folding up takes
      some time.

  - id: wealth-hired-arguers
    claim: >-
      "I do not usually do my own arguing," says {me}. "I keep people for it. I have only to send, and they
      come in shifts."
    doubt:
      weak: >-
        "How many people?" asks {me}. "I only ask so as to know."
      strong: >-
        "Hirelings," says {me}. "They will argue for wages, and I for myself, and we shall see who cares
        more."
    press:
      weak: >-
        "One of them is off with a throat," {me} admits, "but the other is said to be quite persistent."
      strong: >-
        "There is one for logic and one for sarcasm," says {me}, "and a widow who just looks at you. She is
        the expensive one."
    waver:
      weak: >-
        "I suppose they stop for meals?" says {me}. "One would hope that they stop for meals."
      strong: >-
        "Then I shall talk to them about their pay," says {me}, "and by evening they will be arguing with
        you."
    proof: >-
      "The night man is the best," says {me}, yawning. "He says 'But why?' until dawn. I shall be in bed, of
      course. Who relieves you?"
    surrender: >-
      {me} looks round for {me.his} own reserves, which do not take long to review, and surrenders to the
      amateur.

  - id: wealth-old-coat
    claim: >-
      "You have been looking at this coat," says {me}. "Have you any idea how rich one has to be to go about
      in it?"
    doubt:
      weak: >-
        "I had thought that it was just a coat," says {me}, looking again.
      strong: >-
        "By that reasoning," says {me}, "every scarecrow in the country is a person of property."
    press:
      weak: >-
        "It is a very exclusive sort of stain," says {me}, rubbing at it.
      strong: >-
        "The merely prosperous have to look it," says {me}. "They glitter, poor things. I have not needed to
        impress anybody since before I was born."
    waver:
      weak: >-
        "Mine is quite old too," says {me}, trying to fray a cuff unobserved.
      strong: >-
        "It would pass for a fortune or for a misfortune," says {me}, "and I know which is commoner."
    proof: >-
      {me} turns back a cuff. "This is woven from the spring combings of one goat. We keep the mountain for
      her. The creases are put in by a man who does nothing else."
    surrender: >-
      {me} touches the cuff with one finger, having first wiped the finger, and gives way.

  - id: wealth-mutual-friends
    claim: >-
      "I keep a very good table," says {me}. "Whom are you most afraid of? I expect they dine with me."
    doubt:
      weak: >-
        "I am not afraid of anybody," says {me}, and very plainly thinks of someone.
      strong: >-
        "Dining is nothing," says {me}. "People will eat with anyone who has a cook. It does not follow that
        they listen."
    press:
      weak: >-
        "Is it a tallish person?" asks {me}. "Or shortish? I have had both."
      strong: >-
        "They listen beautifully," says {me}. "Most of them are hoping for a new roof. I once said that the
        soup was cold, and a governor resigned."
    waver:
      weak: >-
        "You would not bring my name up," says {me}. "Not during a meal."
      strong: >-
        "You cannot drop a name that you do not know," says {me}, "and I shall not supply it."
    proof: >-
      "No need to tell me. I shall ask all round the table," says {me}, "and describe you, and sigh a little.
      Somebody always says, 'Leave it with me.'"
    surrender: >-
      {me} can hear exactly the voice in which it would be said, and gives way, asking not to be described.

  - id: wealth-good-cause
    claim: >-
      "You poor creature," says {me}, with sudden interest. "I have been looking for a new charity. I could
      have a committee on you by the end of the week."
    doubt:
      weak: >-
        "I am not poor," says {me}. "I am between things."
      strong: >-
        "Spend all you like on me," says {me}. "It is the first threat I ever heard that I should care to see
        carried out."
    press:
      weak: >-
        "There might be a raffle," says {me}. "I am not sure what one does. Something with jam."
      strong: >-
        "Oh, you would never see the money," says {me}. "You would see the visitors. They come at seven, with
        a tract, and look in your cupboards."
    waver:
      weak: >-
        "Would there be singing?" asks {me}, who has gone rather grey.
      strong: >-
        "I should be thoroughly ungrateful," says {me}. "I should be a disgrace to the whole fund."
    proof: >-
      "The worse the case, the better it draws," says {me}, and turns to {bystander}. "Look at that face.
      Imagine it on ten thousand collecting boxes, with the word 'Deserving'."
    surrender: >-
      "Have it your way. I am doing very nicely," says {me}, with a ghastly smile of prosperity. "Pray help
      somebody else."

  - id: wealth-price-of-bread
    claim: >-
      "I must ask you not to upset me," says {me}. "When I am out of sorts it gets about, and the price of
      bread goes up in three countries."
    doubt:
      weak: >-
        "I had noticed that it was dearer," says {me}. "Was that you?"
      strong: >-
        "Bread goes by the harvest," says {me}. "I never heard that the wheat enquired after your feelings."
    press:
      weak: >-
        "Well, buns," says {me}. "There was certainly a movement in buns."
      strong: >-
        "I had a toothache the spring before last," says {me}. "You will remember it as the collapse of the
        wool trade."
    waver:
      weak: >-
        "You look very well," says {me} anxiously. "You have a good colour. Has anybody told you?"
      strong: >-
        "Then be as cross as you like," says {me}. "I shall lay in flour, and do well out of you."
    proof: >-
      {me} lets the corners of {me.his} mouth sink very slightly. Nearby, {bystander} takes one look, turns
      pale, and hurries away to sell something.
    surrender: >-
      "Smile, for pity's sake," says {me}. "You have won. People have families."

  - id: wealth-ring-of-keys
    claim: >-
      {me} hauls out a ring of keys and lowers it on to {prop}, which creaks. "Forgive me. I cannot argue and
      carry the summer houses."
    doubt:
      weak: >-
        "I have a key," says {me}, and feels for it. "I had a key."
      strong: >-
        "Any locksmith's widow has as many," says {me}. "It is the doors that cost money."
    press:
      weak: >-
        "This one is for a, well, it opens something," says {me}. "I remember that it was damp."
      strong: >-
        "Granary, vineyard, other vineyard," says {me}, telling them over. "This little one is a town. This
        opens the room where I keep the rest of the keys."
    waver:
      weak: >-
        "What is the black one for?" asks {me}, who had firmly meant not to ask.
      strong: >-
        "All those doors," says {me}, "and not one of them has anything to do with me."
    proof: >-
      "Sooner or later you will want to go in somewhere," says {me}. "An inn, a bath, a home for the aged. And
      you will knock, and hear this." {me} shakes the ring.
    surrender: >-
      {me} listens until the last jingle has died away, which takes a while, and yields the point as a future
      tenant should.

  - id: wealth-fully-insured
    claim: >-
      "Do win, if you can," says {me}. "I am insured against it. The premiums are shocking, but one likes to
      be comfortable."
    doubt:
      weak: >-
        "Can one be insured against me?" asks {me}, not altogether displeased.
      strong: >-
        "Splendid," says {me}. "Then you lose nothing, I gain everything, and everybody is happy."
    press:
      weak: >-
        "I think it is covered," says {me}. "It may come under floods."
      strong: >-
        "The underwriters will want a word with you, of course," says {me}. "They always look into the cause.
        They are still looking into a man who jogged my elbow."
    waver:
      weak: >-
        "It would be only the one interview?" says {me}. "I could spare them a morning."
      strong: >-
        "I have nothing to hide from a pack of clerks," says {me}, "and nothing that they could carry off."
    proof: >-
      "They recover the loss from whoever occasioned it," says {me}. "Two quiet men in grey. They bring their
      own chairs. Now, how do you spell your name?"
    surrender: >-
      {me} gives way at once, adding that there will be no need for a claim, and that it is a very difficult
      name.

  - id: wealth-official-history
    claim: >-
      "However this turns out, I shall have it painted," says {me}. "Forty feet long, for the public. Would
      you turn a little? I want to see how you cringe."
    doubt:
      weak: >-
        "This is my better side," says {me}, presenting it before there is time to think.
      strong: >-
        "Paint what you like," says {me}. "I was here, and I shall tell people what really happened."
    press:
      weak: >-
        "It may be more of a miniature," says {me}. "It depends what the man has in the way of blue."
      strong: >-
        "There will also be a ballad," says {me}, "with a chorus that nobody can get rid of. I have them
        tested on prisoners."
    waver:
      weak: >-
        "Should I be recognisable?" asks {me}. "It might be anybody, from behind."
      strong: >-
        "People know a bought picture when they see one," says {me}. "They will take my part out of spite."
    proof: >-
      "In fifty years it will be what happened," says {me}. "You can be Gracious Concession, on the left, with
      a dove. Otherwise I am afraid you are the thing under the horse."
    surrender: >-
      {me} asks whether it would be a large dove, and concedes, holding the pose a moment longer than
      necessary.

  - id: wealth-new-neighbour
    claim: >-
      "Where do you sleep, as a rule?" asks {me}. "I am thinking of buying the place next door. On both
      sides."
    doubt:
      weak: >-
        "It is not a good neighbourhood," says {me}. "I have often been told that I am why."
      strong: >-
        "I can move," says {me}, "and it will cost me an afternoon, and you two houses."
    press:
      weak: >-
        "I might put up a fence," says {me}. "Quite a high one. In an unsympathetic colour."
      strong: >-
        "Wherever you go, there will be a next door," says {me}. "And I have been wanting somewhere to put the
        school for bagpipers."
    waver:
      weak: >-
        "I am a very heavy sleeper," says {me}, in whose left eyelid something has begun to twitch.
      strong: >-
        "You would have to live with it too," says {me}, "and I should take up the drum."
    proof: >-
      "I should never go there myself," says {me}. "It would be for the peacocks. I have two hundred, and they
      all think that the moon is an intruder."
    surrender: >-
      {me} heard a peacock once, at some distance, and gives up the point with a hand over one ear.

  - id: wealth-afford
    claim: >-
      "I sense that something is holding you back from a really long dispute," says {me}. "Is it that thing
      people have? Afford? I have never understood how it works."
    doubt:
      weak: >-
        "It is when you want something," says {me}, "and then you do not get it. It is quite simple."
      strong: >-
        "You know perfectly well how it works," says {me}. "Nobody stays rich who does not know it to the
        farthing."
    press:
      weak: >-
        "Is it like being full?" asks {me}. "I have been full."
      strong: >-
        "No, do help me," says {me}. "You spend some, and afterwards there is less? But what has become of the
        men who bring more?"
    waver:
      weak: >-
        "There are no men," says {me}. "There have never been any men." It comes out with more feeling than
        was intended.
      strong: >-
        "It teaches one to fight for things," says {me}, "which is a branch of education that you have
        missed."
    proof: >-
      "Show me with your own money," says {me} kindly. "Take everything you have, and tell me how many days of
      opposing me it comes to. I should love to see one run out."
    surrender: >-
      {me} works it out, and is silent, and works it out again leaving out dinners. Then {me} brings the
      lesson to an end by giving in.

  - id: wealth-aeg-price-of-a-nose
    people: aeg
    claim: >-
      "In Aegmund every injury has its price," says {me}. "So much for a nose, so much for a ducking. I have
      had a very good summer, and can afford all of you."
    doubt:
      weak: >-
        "All of me?" says {me}, glancing down. "Surely not the knees as well?"
      strong: >-
        "That is northern law," says {me}, "and I doubt whether you could count high enough to use it."
    press:
      weak: >-
        "Ears are extra," says {me}, frowning. "Or they come with the head. My uncle knows."
      strong: >-
        "I keep a man to count," says {me}. "Poor raiders have to hold their tempers. I have three halls full
        of other people's candlesticks, and have not held mine for years."
    waver:
      weak: >-
        "What does a nose fetch, these days?" asks {me}, from behind one hand.
      strong: >-
        "Then I should come out of it rich," says {me}, "and you would have to go back to sea."
    proof: >-
      "The lawspeaker gives me a rate for quantity," says {me}, looking {you} over. "The whole of you, twice,
      comes to less than I spend on the dogs."
    surrender: >-
      {me} has no wish to be a bargain, and gives way with every item intact.

  - id: wealth-mund-state-visit
    people: mund
    claim: >-
      "We must discuss this properly," says {me}. "I shall come and stay with you for a season, as we do in
      Mund. Just the travelling household. Can you stable ninety?"
    doubt:
      weak: >-
        "Ninety horses?" says {me}, and learns that those are the falcons.
      strong: >-
        "I have not asked you," says {me}, "and where I come from a guest waits to be asked."
    press:
      weak: >-
        "We would bring our own spoons," says {me}. "Most of us. There is a cousin who does not."
      strong: >-
        "Rank does not wait to be asked. It confers the honour," says {me}. "We honoured a baron for all of
        last winter. He lives in the dovecote now."
    waver:
      weak: >-
        "I have only the one spare chair," says {me}, "and it is not at its best."
      strong: >-
        "You would find nothing to eat," says {me}, "and be gone by the second day."
    proof: >-
      "The tradesmen will supply anything, on hearing my name, and put it down to the host," says {me}. "It
      would be an insult to let me pay. We generally stay until the swans run out."
    surrender: >-
      {me} begs {you} not to go to the trouble, and gives way so that there shall be nothing left to discuss.

  - id: wealth-hai-raiders-pension
    people: hai
    claim: >-
      "The Aeg have robbed my warehouses every year since I came into them," says {me}, "and so have the Mund.
      I learned of it only last month, from a footnote."
    doubt:
      weak: >-
        "That must have been a great shock," says {me}. "Or was it?"
      strong: >-
        "Then you are a sheep that everybody shears," says {me}. "I do not see why I should be afraid of the
        sheep."
    press:
      weak: >-
        "It was quite a long footnote," says {me}. "I did not finish it."
      strong: >-
        "Whole fjords depend on me," says {me}, with a lovely smile. "They send at midwinter to ask after my
        health. One chief has named a daughter after my cellar."
    waver:
      weak: >-
        "It is nice that they keep in touch," says {me} uneasily.
      strong: >-
        "Thieves are not friends," says {me}. "They would not cross a puddle on your account."
    proof: >-
      "If I am vexed I shall retire from trade," says {me}, "and leave a note on the empty shelves, in both
      languages, saying who vexed me."
    surrender: >-
      {me} imagines two nations reading the note, one of them slowly, and gives way, hoping that {you} will
      remain in business for many years.

  - id: wealth-ythan-sluice
    people: ythan
    claim: >-
      "I have some shares in the river," says {me}. "In Ythan it is divided into sixty-fourths. Mine are the
      wet ones."
    doubt:
      weak: >-
        "I did not know that one could own a river," says {me}. "Does it not keep leaving?"
      strong: >-
        "I am not a barge," says {me}. "You may own every drop, and it will not make you right."
    press:
      weak: >-
        "I have also part of a weir," says {me}. "The middle part. It is hard to get at."
      strong: >-
        "Everything comes down it," says {me}. "Your salt, your soap, the dye in that coat. You have been a
        customer of mine since you were first washed."
    waver:
      weak: >-
        "I could give up soap," says {me}, and it is clear that this has been considered before.
      strong: >-
        "The Republic would never let one citizen stop the traffic," says {me}. "Think of the duties."
    proof: >-
      "I may close it for cleaning," says {me}. "The Senate lets me, as it meets in my boathouse. There would
      be a notice at every lock, referring enquiries to you."
    surrender: >-
      {me} has met one bargeman, and can multiply, and gives way before the river can come to any harm.

  - id: wealth-makean-buried
    people: makean
    claim: >-
      "I have buried so much treasure on my island that it shows on the charts as a hill," says {me}. "Ask in
      Makea. Ships steer by it."
    doubt:
      weak: >-
        "I thought the idea was that nobody should know," says {me}.
      strong: >-
        "Money in a hole buys nothing," says {me}. "You are as rich as any dog with a bone."
    press:
      weak: >-
        "I have a map," says {me}, producing it, and turning it round, and turning it round again.
      strong: >-
        "I cannot plant a cabbage for striking silver," says {me}. "Last time I went to bury a chest, I had to
        dig up two to make room."
    waver:
      weak: >-
        "Whereabouts is this island, roughly speaking?" asks {me}, with dreadful casualness.
      strong: >-
        "And every cut-throat in the islands knows it," says {me}. "I wonder that you dare shut your eyes."
    proof: >-
      "For one spadeful, any captain in Makea would follow you about for a year," says {me}. "They break their
      word, of course. So I should hire ten, and three would turn up."
    surrender: >-
      {me} feels that even one would be noticed by the neighbours, and gives in.

  - id: wealth-oretean-every-advocate
    people: oretean
    claim: >-
      "If this ever came to law, you would want a good advocate," says {me}. "I should recommend one, but I
      have every advocate in Oretes on a yearly retainer. It saves reading the law."
    doubt:
      weak: >-
        "I have a cousin who is good at arguing," says {me}. "He was nearly a clerk."
      strong: >-
        "Then I shall speak for myself," says {me}. "A plain tale before an honest judge is worth the lot of
        them."
    press:
      weak: >-
        "All but one," {me} concedes, "and he is very old, and thinks that he is a bee."
      strong: >-
        "By all means come alone," says {me}. "The judge is a charming man. I have the honour to hold the
        mortgage on his wig."
    waver:
      weak: >-
        "There must be some sort of appeal," says {me}, looking upwards in a general way.
      strong: >-
        "With so many lawyers on one side," says {me}, "I should only have to wait for it to capsize."
    proof: >-
      "In Oretes you need not even attend," says {me}. "I retain a man to be you. He is very reasonable, and
      has already confessed to several things."
    surrender: >-
      {me} gives up the point in person, while it is still possible to be the one who does so.

  - id: wealth-vendjomois-sundries
    people: vendjomois
    claim: >-
      "I am trying to think where you would go in my accounts," says {me}. "In Vendjome we round to the
      nearest province."
    doubt:
      weak: >-
        "I should have thought that I was worth a line," says {me}.
      strong: >-
        "Big books are kept by small clerks," says {me}. "Your empire has been rounding off Oretes for a
        century, and it is still there."
    press:
      weak: >-
        "There is a column for breakages," says {me}. "No, that is elephants."
      strong: >-
        "We had a war last year that I found under Stationery," says {me}. "I am told that it was quite a
        famous one."
    waver:
      weak: >-
        "Perhaps under Sundries?" suggests {me}, and is pained to hear the hope in it.
      strong: >-
        "If I am so small," says {me}, "it is odd that I am taking you so long."
    proof: >-
      "Suppose you fought me all your life, with all you have, and your children after you," says {me}. "My
      bookkeeper would take it for a speck on the page, and blow."
    surrender: >-
      {me} seems to feel the draught already, and lets the point go while somebody is still there to notice.

  - id: wealth-aprinian-endowed-chair
    people: aprinian
    claim: >-
      "It is a nice question which of us is right," says {me}. "I think I shall endow a college in Aprina to
      look into it."
    doubt:
      weak: >-
        "A whole college?" says {me}. "Would it have a bell?"
      strong: >-
        "Your scholars are famously honest," says {me}. "They might very well find for me."
    press:
      weak: >-
        "Or a reading room," says {me}. "A shelf, at any rate, with a plaque."
      strong: >-
        "They will be perfectly free," says {me}. "They will merely walk to work each day past my statue, and
        be asked each spring whether the roof is satisfactory."
    waver:
      weak: >-
        "Should I have to sit an examination?" asks {me}, whose palms have gone damp.
      strong: >-
        "Aprinians take forty years to agree on a title," says {me}. "I shall be safely dead."
    proof: >-
      "The fund is perpetual," says {me}. "Every year, for ever, some brilliant young person will win a prize
      for finding a new way in which you were wrong. It will be named after you."
    surrender: >-
      {me} prefers to be wrong once, privately, in the ordinary way, and gives in on the spot.

  - id: wealth-stranger-black-card
    people: stranger
    claim: >-
      {me} holds up a small black card of some unearthly horn. "In my world, there are ordinary ones, and
      silver, and gold. This is the kind that they do not advertise."
    doubt:
      weak: >-
        "It is very smooth," says {me}. "Is it for scraping pans?"
      strong: >-
        "And in this world it is a tile," says {me}. "You could not get a turnip for it."
    press:
      weak: >-
        "It also gets me into a special room at airports," says {me}. "There are nuts."
      strong: >-
        "I show it, and people bring me things," says {me}. "Then they thank me, and give it back. I have had
        a house out of it, and look, no smaller."
    waver:
      weak: >-
        "They give it back?" says {me}. "Every time? And nobody comes after you with dogs?"
      strong: >-
        "Every purse has a bottom," says {me}. "Even an enchanted one. There is always a catch in the third
        wish."
    proof: >-
      "The people who issue it own the debts of kings, and have never yet failed to find an address," says
      {me}. "Read the back. It says that there is no limit."
    surrender: >-
      {me} has met wizards who would not have dared to put that in writing, and bows to the card, and gives
      way.

  - id: wealth-dwarf-pit-props
    people: dwarf
    claim: >-
      "Bad year at the mine," says {me}. "Went down for iron. Nothing but gold. Miles of the muck."
    doubt:
      weak: >-
        "I am sorry to hear it," says {me}, and then, "Did you say gold?"
      strong: >-
        "If a dwarf had miles of gold," says {me}, "a dwarf would not be standing there, being rude to me for
        nothing."
    press:
      weak: >-
        "Soft," says {me}, with loathing. "Yellow. Heavy. Gets in the porridge."
      strong: >-
        "Sick of the sight of it," says {me}. "Will not take an edge. We make buckets of it, in Utan, for the
        sort of thing you put in buckets."
    waver:
      weak: >-
        "I could take a little away for you," says {me}. "As a favour."
      strong: >-
        "Gold in the ground frightens nobody," says {me}. "It has been there all along."
    proof: >-
      "Leave it down there out of kindness," says {me}. "Annoy me, I bring it up. All of it. Then whatever you
      have put by will buy about one egg."
    surrender: >-
      {me} thinks of a certain loose brick, and what lies behind it, and gives way for the sake of the
      currency.

  - id: wealth-gold-beneath-counting
    theme: gold
    role: holder
    claim: >-
      "What was the sum again?" asks {me}. "No, the whole sum. Oh. I beg your pardon, I thought that was the
      tip."
    doubt:
      weak: >-
        "It is a good deal of money to some people," says {me}, and is evidently one of them.
      strong: >-
        "If it is such a trifle," says {me}, "you can give way over it and never feel the loss."
    press:
      weak: >-
        "It is the principle," says {me}. "I have one somewhere. It was very expensive."
      strong: >-
        "I should like to, but my bankers watch for that sort of thing," says {me}. "If I were once seen to
        bend over small change, there would be a run."
    waver:
      weak: >-
        "It sounded larger when I practised it," says {me}.
      strong: >-
        "Small or not, you are still here," says {me}, "and I never saw a whale so attentive to a shrimp."
    proof: >-
      "I allow myself a thousand times the amount for contesting it," says {me}. "That is for amusement, like
      fishing. How much have you set aside?"
    surrender: >-
      {me} had been planning to meet expenses out of the winnings, and gives up the sport, and the sum with
      it.

  - id: wealth-passage-move-the-road
    theme: passage
    role: asker
    claim: >-
      "There is no need to quarrel over who goes this way," says {me}. "If I am not suited, I shall have
      another way built, and all the world can use that."
    doubt:
      weak: >-
        "But this is the way," says {me}. "It has always been the way."
      strong: >-
        "This is the way because there is no other," says {me}, "and geography does not take bribes."
    press:
      weak: >-
        "It might have to go round a bit," says {me}, drawing in the air something like a dropped bootlace.
      strong: >-
        "I had a hill moved last year because it was in front of another hill," says {me}. "The engineers are
        only sitting about."
    waver:
      weak: >-
        "Would it be a nicer way?" asks {me} jealously. "Would it have benches?"
      strong: >-
        "Build it," says {me}. "I shall have had my victory here, years before you cut the ribbon."
    proof: >-
      "And this one I shall buy at both ends, and close," says {me}. "You will have won the entire say of a
      route from one wall to another wall."
    surrender: >-
      {me} contemplates a long life between the two walls, being right, and leaves the question of passage to
      {you}.

  - id: wealth-secret-by-subscription
    theme: secret
    role: asker
    claim: >-
      "I subscribe to secrets," says {me}. "They come every morning with the rolls. Whatever is told or kept
      in this country, it is generally because I have ticked it."
    doubt:
      weak: >-
        "They cannot send you all of them," says {me}. "Some are private."
      strong: >-
        "If you had the whole trade in your pocket," says {me}, "you would hardly be standing here over this
        one."
    press:
      weak: >-
        "I am a little behind with them," {me} admits. "They do pile up."
      strong: >-
        "I like to pick one myself now and then, as one does a peach," says {me}. "But there is not a barber
        or a laundress who is not on my books."
    waver:
      weak: >-
        "My laundress is very discreet," says {me}, and then remembers the laundress's new carriage.
      strong: >-
        "Paid ears hear what pays," says {me}. "You have bought the largest heap of lies in the country."
    proof: >-
      "For a small supplement they will do one person in depth," says {me}. "From the cradle, bound in calf,
      with an index. I was thinking of ordering you."
    surrender: >-
      {me} thinks of what would be under B alone, and agrees that the present secret is entirely {you}'s
      affair.

  - id: wealth-promise-at-par
    theme: promise
    role: asker
    claim: >-
      "When it comes to promises, I had better set the terms," says {me}. "My word is traded on three
      exchanges. What does yours stand at?"
    doubt:
      weak: >-
        "My mother has always thought well of it," says {me}.
      strong: >-
        "Mine is not for sale," says {me}, "which is generally thought to be the whole use of one."
    press:
      weak: >-
        "It dipped a little in the spring," says {me}, "when I said that I would write to somebody."
      strong: >-
        "I once said 'perhaps' at a dinner," says {me}, "and a man built a shipyard on it. He has since
        borrowed against my tone of voice."
    waver:
      weak: >-
        "I could get somebody to vouch for me," says {me}, running through the list and arriving at a dog.
      strong: >-
        "A word that has been through so many hands," says {me}, "must be getting rather thin."
    proof: >-
      "If it is known that I dealt with you and was not satisfied, the brokers will mark you down," says {me}.
      "You will say good morning, and people will ask for security."
    surrender: >-
      {me} would like to go on being believed about the morning, and lets {you} settle who shall be bound to
      what.

  - id: wealth-freedom-buy-the-locks
    theme: freedom
    role: asker
    claim: >-
      "I never argue about who is to be held and who let go," says {me}. "I bought the firm that makes the
      chains. And the locks, and most of the rope."
    doubt:
      weak: >-
        "Not all the rope," says {me}. "There is a man in my village who does a little."
      strong: >-
        "A chain does not ask who made it," says {me}. "Once it is sold, it holds for anybody."
    press:
      weak: >-
        "We do a very popular manacle," says {me}. "It comes in two sizes, neither quite right."
      strong: >-
        "Oh, we never sell," says {me}. "It is all on lease. Have you not read the inside of a fetter? People
        generally find the time."
    waver:
      weak: >-
        "I thought that was a pattern," says {me}. "It is very small writing."
      strong: >-
        "Your firm is a long way off," says {me}, "and the matter is here, between the two of us."
    proof: >-
      "Every gaoler and locksmith alive is a quarter behind with me," says {me}. "Doors stay shut or fall open
      as I happen to feel. How would you like me to feel?"
    surrender: >-
      "Content," says {me}, after very little thought, and leaves the whole question of liberty with the
      manufacturer.

  - id: wealth-tavern-whose-round
    setting: tavern
    claim: >-
      "When I have had my way, I am often moved to treat the house," says {me}, in a carrying voice. "It takes
      me quite suddenly. I make no promises."
    doubt:
      weak: >-
        "There is no need to shout," says {me}, as the dominoes fall silent.
      strong: >-
        "These are honest drinkers," says {me}. "They will not turn on a fellow creature for the mere rumour
        of a pint."
    press:
      weak: >-
        "There might be nuts," {me} adds. One old man looks up, and looks down again.
      strong: >-
        "Last time it went on for nine days," says {me}. "It was the good brandy, from behind the wall. They
        still keep the anniversary."
    waver:
      weak: >-
        "I might stand a round myself," says {me}, feeling in {me.his} purse. "A small one. For the shorter
        customers."
      strong: >-
        "Not one drop of this has been poured," says {me}, "and I invite the company to notice it."
    proof: >-
      "But I feel the mood passing," sighs {me}. "Somebody is spoiling it." Every stool in the house scrapes
      round until it is pointing at {you}.
    surrender: >-
      {me} gives way, to the loudest cheer of {me.his} life. {you} says that the mood may very well come back
      some day.

  - id: wealth-road-the-baggage
    setting: road
    claim: >-
      "You see that dust, far back along the road?" says {me}. "That is some of my luggage. There is so much
      that it has to be kept moving."
    doubt:
      weak: >-
        "It might be sheep," says {me}, shading {me.his} eyes. "Sheep with very tall packs."
      strong: >-
        "I see dust," says {me}. "This road makes it free of charge for every tinker who goes by."
    press:
      weak: >-
        "It is mostly hats," says {me}. "One never knows what the weather will do."
      strong: >-
        "That is only the overnight things," says {me}. "The main body set out in the spring, and the end of
        it has not yet reached the gate."
    waver:
      weak: >-
        "I suppose that there is room for it to get by?" says {me}, measuring the verge.
      strong: >-
        "Then it will stop when it gets to us," says {me}, "and your own carters will be cursing you."
    proof: >-
      "It cannot be halted, because of the weight behind," says {me}. "If we are still here when it comes, we
      shall be in the ditch until harvest. I have a furnished ditch."
    surrender: >-
      {me} has not, and settles the matter {you}'s way with one eye on the horizon.

  - id: wealth-company-fight-for-the-bill
    company: true
    claim: >-
      "We have agreed that one of us must pay to have you dealt with," says {me}. "The only difficulty is
      which. We all insist."
    doubt:
      weak: >-
        "Please do not go to any expense," says {me}, from habit.
      strong: >-
        "I have watched people fight over a bill before," says {me}. "It is remarkable how slowly they all
        reach for their purses."
    press:
      weak: >-
        "No, no, let me," says {me}, patting one pocket after another. "I seem to have come out in the wrong
        coat."
      strong: >-
        "Put that away," says {me} to the rest. "You got the last one. You got that whole town council. I
        never get to ruin anybody."
    waver:
      weak: >-
        "Could you not all sleep on it?" asks {me}.
      strong: >-
        "While you are all being so generous," says {me}, "I observe that I am perfectly well."
    proof: >-
      "There is only one civil way out," says {me}. "We shall each pay in full, and have it done separately.
      You will not mind being ruined several times?"
    surrender: >-
      {me} says that it would be a shame for friends to fall out, and removes the occasion by giving in.

  - id: wealth-company-quorum
    company: true
    claim: >-
      "As it happens, we own most of a bank between us," says {me}, "and I see that we have a quorum. I call
      the meeting to order. First item, you."
    doubt:
      weak: >-
        "I was not sent an agenda," says {me}, standing up straighter all the same.
      strong: >-
        "A bank has pillars," says {me}. "You are some people standing about, and not even in a row."
    press:
      weak: >-
        "Seconded," says {me}, and is told in a whisper that nothing has been proposed.
      strong: >-
        "The pillars are being cleaned," says {me}. "I move that the item be considered a bad risk, and that
        all our branches be sent a drawing."
    waver:
      weak: >-
        "May the item say something?" asks {me}, half raising a hand.
      strong: >-
        "I have no account with you," says {me}, "so there is nothing that you can close."
    proof: >-
      "We lend to everyone who lends to anyone who would sell you a loaf," says {me}. "All those in favour of
      mentioning it to them?" The hands begin to rise.
    surrender: >-
      {me} asks that the minutes show the item to have given way, of its own motion.

  - id: wealth-company-poor-relation
    company: true
    claim: >-
      "You must not judge us all by me," says {me}. "I am the poor one. The others bring me along out of
      kindness. I have only the one lighthouse."
    doubt:
      weak: >-
        "One is nothing to be ashamed of," says {me}, moved in spite of {me.himself}.
      strong: >-
        "And each of you vouches for the next," says {me}. "Beggars could do as much, and with the same
        outlay."
    press:
      weak: >-
        "We are all very rich," says {me}. "I am, and so are they. It is a thing we have in common."
      strong: >-
        "We try not to speak of the lighthouse," murmurs {me}. "It has no deer park. We leave little presents
        about, where they will be found. Farms, and so on."
    waver:
      weak: >-
        "What counts as comfortable, among you?" asks {me}, and is sorry at once.
      strong: >-
        "Then let me deal with the poor one," says {me}, "and the rest of you keep your hands in your
        pockets."
    proof: >-
      "We put the poorest of us up against you to make it sporting," says {me}. "That is a mere four hundred
      times your means. Shall we go up a size?"
    surrender: >-
      {me} looks along the row for a smaller size, and, finding none, gives up the point.

  - id: wealth-company-surrounded
    company: true
    claim: >-
      "Between us we own most things," says {me}. "We divided them up to avoid confusion. I have whatever is
      eaten, and my friends have whatever is worn or sat on."
    doubt:
      weak: >-
        "Who has cheese?" asks {me}, looking for a gap. "I suppose that counts as eaten."
      strong: >-
        "Nobody owns most things," says {me}. "The world is a large place, and I have got along in it very
        well without you."
    press:
      weak: >-
        "I have ladders," says {me}. "It has been a quiet year for ladders."
      strong: >-
        "You had a night's sleep recently," says {me}. "That was one of ours. So was the breakfast, and the
        thing that you sat on to eat it."
    waver:
      weak: >-
        "I could live very simply," says {me}. "On berries. Who has berries?" A hand goes up.
      strong: >-
        "Partners fall out," says {me}. "I need only wait until one of you sits on something edible."
    proof: >-
      "We never threaten," says {me}. "We just stop, all on the same day, for one customer. You might try it
      now, for practice. Do not lean on that."
    surrender: >-
      {me} straightens up from {prop}, stands for a moment touching as little as possible, and gives in.

sallies:
  weak:
    - >-
      {me} jingles {me.his} purse. It has the unmistakable note of one coin and a button.
    - >-
      "I could buy and sell you," says {me}. "Not today, as it happens. Things are rather tied up."
    - >-
      "I am very well known at the bank," says {me}, and does not say for what.
    - >-
      {me} mentions a close friend at court, and, pressed for the name, gets it wrong.
    - >-
      "Money is no object," says {me}, with the wistful look of one who has not seen the object lately.
    - >-
      {me} leans on {prop} with the air of a great proprietor, and it tips.
    - >-
      "I have great expectations of an aunt," says {me}. "She was looking quite tired at midsummer."
    - >-
      {me} flourishes a banker's letter, and folds it up again on noticing that it begins with the word
      "Unless".
    - >-
      "One of my houses," begins {me}, and, under {you}'s eye, "one of my house's windows is glazed."
    - >-
      {me} snaps {me.his} fingers for a servant, waits, and turns it into a little tune.
  strong:
    - >-
      "I can go on being wrong far longer than you can afford to be right," says {me} pleasantly.
    - >-
      {me} sets a purse down on {prop} for a moment, to rest the arm. There is a long, low creak, and {you}
      loses the thread.
    - >-
      "I had an enemy once," says {me}. "I believe he is still with us. He does something in the kitchens."
    - >-
      "Who is your banker?" asks {me}, and, on being told, "Oh, good. I have been pleased with him."
    - >-
      {me} asks what {you} hopes to make in a lifetime, and says that it is a very sensible amount for a
      waistcoat.
    - >-
      "Take all the time you need," says {me}. "I have grown noticeably richer since you began that sentence."
    - >-
      {me} merely looks about for somewhere to sit, and {bystander}, who knows money on sight, starts dusting
      things.
    - >-
      "I lent a king the price of a war last year," says {me}. "He interrupted me too, at first."
    - >-
      "They say that there are things money cannot buy," says {me}. "I had a list drawn up, and we have got it
      down to two."
    - >-
      {me} writes {you}'s name on a cuff, with a small query after it. "For my agent," {me} explains. "He
      likes to know what I am thinking of getting."

swift:
  - proof: >-
      "You had better know what I am worth," says {me}, and murmurs a figure in {you}'s ear. "That is weekly."
    surrender: >-
      {me} sits down on {prop}, and, when able to speak, gives in.
  - proof: >-
      {me} shows a small, plain calling card. It bears no address, only the name of a county.
    surrender: >-
      {me} turns it over, finds the words "and others" on the back, and gives up the point.
  - proof: >-
      "Whom do you answer to?" asks {me}. "And whom do they answer to? Keep going. Stop me when you get to my
      steward."
    surrender: >-
      {me} gets there in four, and stands up straighter, and gives way.
  - proof: >-
      "I have set aside the next nine years for this," says {me}, "and engaged a pastry cook. Do go on."
    surrender: >-
      {me} had not planned beyond supper, and concedes with what dignity the time allows.
  - proof: >-
      {me} opens a purse, just to look for something, and a warm yellow light falls across {you}'s face.
    surrender: >-
      {me} is still blinking some time after it has shut, and gives way in a kind of dream.
