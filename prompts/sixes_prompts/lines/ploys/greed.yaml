ploys:
  - id: greed-rising-terms
    claim: >-
      "My terms go up each time I am contradicted," says {me}. "At present I want only my own way. I mention
      it while it is cheap."
    doubt:
      weak: >-
        "They do not," says {me}, and at once has the look of someone who has stepped on a rake.
      strong: >-
        "Terms are set by what can be got," says {me}. "Raise yours to the rafters of heaven. I shall still be
        down here, disagreeing."
    press:
      weak: >-
        "That will be a button as well," says {me}. "Or two. I had not really drawn up the scale."
      strong: >-
        "And now I want the boots," says {me} warmly. "Do go on. Another remark like that and we reach the
        furniture."
    waver:
      weak: >-
        "Which is perfectly..." {me} stops, and tries to think of a way to finish that could pass for
        agreement.
      strong: >-
        "Then I shall say nothing whatever," says {me}, folding both arms, "and you may see how you grow fat
        on that."
    proof: >-
      "Silence I count by the breath, and I have been counting since we began," says {me}. "Would you like the
      total, or shall I just have my way?"
    surrender: >-
      "Just your way," says {me}, very fast, and comes away with the odd sensation of having found a bargain.

  - id: greed-walking-inventory
    claim: >-
      {me} walks slowly round {you}, murmuring. "Coat, fair. Boots, resoled. Pay me no attention. I value
      everything that stands in front of me long enough."
    doubt:
      weak: >-
        "They have been resoled only once," says {me}, drawing one foot behind the other.
      strong: >-
        "Value away," says {me}. "I have been priced by experts, and you will observe that I still have
        everything on."
    press:
      weak: >-
        "Buttons, several," says {me}, who has lost count and must go round again.
      strong: >-
        "Hair, enough for a small cushion," {me} continues. "Kindly speak again. I caught sight of some very
        saleable teeth."
    waver:
      weak: >-
        "None of it is for sale," says {me}, indistinctly, through closed lips.
      strong: >-
        "You cannot sell what you have not got," says {me}, turning to keep {you} in view. "And you have not
        got so much as a thread."
    proof: >-
      {me} completes the circuit. "Do you know, you come to a very pretty total in pieces? I wonder if I am
      wasting you on an argument."
    surrender: >-
      "The argument was an excellent use of me," says {me}, buttoning up to the chin. "Have it your way, and
      stop looking at my ears."

  - id: greed-split-the-difference
    claim: >-
      "I want my own way, and that, and everything in sight," says {me}, with a sweep of the arm that begins
      at {prop}. "But I am prepared to haggle."
    doubt:
      weak: >-
        "Everything in sight is rather a lot," says {me}, looking about to see how much it is.
      strong: >-
        "You open with a heap of things that are not yours," says {me}, "and expect to be thanked for each one
        that you drop."
    press:
      weak: >-
        "I might let go of the left-hand side," says {me}, and then, after a glance at it, "Some of the
        left-hand side."
      strong: >-
        "Very well, I give up the horizon," says {me}, in real pain. "There goes the middle distance, too.
        What have you given up so far?"
    waver:
      weak: >-
        "I had not realised that it was my turn," says {me}, searching both pockets for a concession.
      strong: >-
        "Those are very handsome sacrifices," says {me}, "and I notice that the view is just where it was."
    proof: >-
      "Oh, strike it all out! Ruin me!" cries {me}. "I keep one item from the entire list, the very first. Was
      anybody ever so beaten down?"
    surrender: >-
      "Done! Your own way, and not a thing more," says {me}, before {you} can think better of it. The triumph
      lasts nearly a minute.

  - id: greed-the-long-copper
    claim: >-
      "A man once owed me a copper," says {me}. "I followed him for eleven years, through four countries. I
      tell you this to show how I am about small things."
    doubt:
      weak: >-
        "I expect you were going that way in any case," says {me}, without much hope.
      strong: >-
        "Then you spent a fortune in shoe leather to gain a copper," says {me}. "I am to be frightened of a
        person who cannot subtract?"
    press:
      weak: >-
        "I saw a good deal of the world," says {me}. "Chiefly the back of his neck."
      strong: >-
        "He became a hermit," says {me}. "He climbed to the top of a pillar, and when he got there I moved
        over to make room."
    waver:
      weak: >-
        "I should be no fun at all to follow," says {me}. "I dawdle."
      strong: >-
        "People tire," says {me}. "You were fresher then, and I am a very brisk walker."
    proof: >-
      "And that was a copper. This I really care about." {me} stoops and sees to both boots, thoroughly, as
      one does before a long journey.
    surrender: >-
      {me} looks ahead down the years, finds {you} standing in every one of them, and gives up the point.

  - id: greed-the-glint
    claim: >-
      {me} keeps glancing at the foot of {prop}. "Something glinted under there. Never mind. Whichever of us
      is finished here first can go and look."
    doubt:
      weak: >-
        "It will be a nail," says {me}. "What colour of glint?"
      strong: >-
        "You would never have told me if it were worth having," says {me}. "You would be standing on it."
    press:
      weak: >-
        "It was a yellowish sort of glint," says {me}. "Or grey. It was certainly a glint."
      strong: >-
        "I spoke before I thought, and I regret it bitterly," says {me}, edging that way. "Please forget it.
        Especially the milled edge."
    waver:
      weak: >-
        "As I was saying," says {me}, whose face is towards {you} and whose feet are not.
      strong: >-
        "If it has lain there this long, it can lie until I have won," says {me}, and stares rigidly ahead.
    proof: >-
      "I can argue for hours yet," says {me}, as {bystander} drifts towards the spot. "Oh dear. I do believe
      somebody else has seen it."
    surrender: >-
      "Yes, yes, you win," says {me}, already on all fours. It is a nail.

  - id: greed-paying-audience
    claim: >-
      {me} notices that {bystander} has stopped to listen. "We are drawing a crowd. Keep it up, and I can
      begin charging for places."
    doubt:
      weak: >-
        "Nobody would pay to look at me," says {me}, straightening {me.his} coat.
      strong: >-
        "One idler is hardly a crowd," says {me}, "and I have no intention of being entertaining."
    press:
      weak: >-
        "Could you wave your arms a little?" asks {me}. "We are losing the back row."
      strong: >-
        "Oh, that is good, the pompous voice," says {me}. "Save it for the evening performance, when the
        prices are higher."
    waver:
      weak: >-
        "I am not performing," says {me}, with a gesture that earns a small round of applause.
      strong: >-
        "If there are takings, half are mine," says {me}. "I am doing the more difficult part."
    proof: >-
      "The takings would all go to the management, naturally," says {me}. "So whatever you do, do not give in.
      Another week of you and I can retire."
    surrender: >-
      "I give in," says {me} viciously, "this instant, and I hope it ruins you." The audience wanders off.

  - id: greed-who-wants-it-more
    claim: >-
      "Let the winner be whoever is greedier to win," says {me}. "I have a pain just here, under the ribs,
      from wanting it. What have you got?"
    doubt:
      weak: >-
        "I should quite like to win," says {me}, and feels about under {me.his} own ribs without result.
      strong: >-
        "I have the right of the matter," says {me}. "What you have sounds like something you ate."
    press:
      weak: >-
        "It has spread to the elbow," says {me}, holding it out. The elbow looks much as usual.
      strong: >-
        "My mouth is watering," says {me}. "I have forgotten my mother's face to make room for it. Go on, tell
        me what you have forgotten."
    waver:
      weak: >-
        "I am sure I felt a twinge just then," says {me}. "It may have been my boots."
      strong: >-
        "I want it steadily, like a grown person," says {me}. "That sort lasts longer and frightens fewer
        horses."
    proof: >-
      "Tell me honestly," says {me}, leaning in. "Since we began, have you thought even once about supper?
      Because I have not."
    surrender: >-
      {me} starts to deny it, but there was a pie, quite distinctly, with gravy. "Oh, you win."

  - id: greed-hourly-loss
    claim: >-
      "What can you make in a good hour?" asks {me}. "Someone of your gifts? I ask because you are spending
      one on me for nothing."
    doubt:
      weak: >-
        "Oh, it varies," says {me}, flattered, and privately doubles the true figure.
      strong: >-
        "Your hour is running out at the same rate," says {me}. "We are two leaking buckets, and I fancy mine
        is the fuller."
    press:
      weak: >-
        "There goes some more," says {me}, pointing vaguely at the air. "And that bit."
      strong: >-
        "I do this for love," says {me}. "But you have just talked away a roast fowl, and the pause after it
        was the sauce."
    waver:
      weak: >-
        "I shall simply argue faster," says {me}, and does, and has to repeat it.
      strong: >-
        "I count it an investment," says {me}. "Beat you once, and I am spared you for life."
    proof: >-
      {me} begins tapping on {prop}, one tap to the coin, at about the pace of a dripping roof. "That is you,"
      {me} explains. "All that is you."
    surrender: >-
      {me} bears it for a dozen taps. "Stop! Have it as you like. I cannot afford to be right at these
      prices."

  - id: greed-winners-cousins
    claim: >-
      "Suppose you win," says {me}. "Word gets round that you are doing well. Have you thought how many people
      will want to be remembered?"
    doubt:
      weak: >-
        "I have hardly any relations," says {me}. "Only the ones at home. And the ones by the sea."
      strong: >-
        "Not one," says {me}. "I have spent years becoming the sort of person whom nobody asks."
    press:
      weak: >-
        "There is always an uncle," says {me}. "Or somebody of that kind. A neighbour, with a bowl."
      strong: >-
        "They come out of the ground for a winner," says {me}. "Old nurses. Friends from school. Each with a
        cough and a little scheme."
    waver:
      weak: >-
        "I could keep it quiet," says {me}, in a whisper, looking behind {me.him}.
      strong: >-
        "And why will they not descend upon you?" asks {me}. "You seem very willing to run the risk."
    proof: >-
      "Mine know better. I borrow from them," says {me}, and calls to {bystander}: "Stand ready! My friend
      here is about to be in a generous mood!"
    surrender: >-
      "I have lost!" {me} announces, to all within earshot. "I have lost completely, and am not worth
      knowing."

  - id: greed-creeping-claim
    claim: >-
      {me} lays a hand on {prop}. "Is anybody using this? Then I claim it. I like to pick up a few things
      while I talk."
    doubt:
      weak: >-
        "I was thinking of leaning on that," says {me}, who was not until now.
      strong: >-
        "Saying so does not make it yours," says {me}, "or every parrot would be a landowner."
    press:
      weak: >-
        "I claim its shadow too," says {me}, and has some difficulty in keeping a foot on it.
      strong: >-
        "Nobody has objected but you, and you were late." {me} takes a long step forward. "This bit is also
        nice. Mind your toes."
    waver:
      weak: >-
        "You might leave me somewhere to stand," says {me}, shuffling back with both elbows in.
      strong: >-
        "Here I stop," says {me}, planting both heels. "You will find that this piece is occupied."
    proof: >-
      {me} draws a toe across {ground}, all the way round {you}. "Everything outside that line is spoken for.
      Do I have my way, or shall I start on the inside?"
    surrender: >-
      {me} gives way, standing very straight, and afterwards catches {me.himself} asking permission to step
      out.

  - id: greed-beating-down-never
    claim: >-
      "When might you come round to my view?" asks {me}. "I expect you will say never. Everybody opens high."
    doubt:
      weak: >-
        "Never," says {me}. "Or at any rate, not for a very long time."
      strong: >-
        "Never," says {me}. "It is a fixed price. You will get the same at any hour, and there is no reduction
        for quantity."
    press:
      weak: >-
        "Would you take hardly ever?" asks {me}. "I could go as far as seldom."
      strong: >-
        "Never is more than you have in stock," says {me}. "You have sixty years at the outside, and a third
        of that is sleep. Come down."
    waver:
      weak: >-
        "Next spring, then," says {me}, "and I am robbing myself."
      strong: >-
        "On my deathbed," says {me}, "and late in the afternoon. That is my last word."
    proof: >-
      "Then we differ only about the date," says {me}. "Take off the nights, the holidays and something for
      prompt settlement, and I make it now."
    surrender: >-
      {me} goes through the deductions twice, looking for the place where it happened. "Now it is," {me} says
      bleakly. "Have it your way."

  - id: greed-one-dumpling
    claim: >-
      "There were fourteen of us at home," says {me}, "and on feast days there was a dumpling. I want you to
      know who got it."
    doubt:
      weak: >-
        "Could it not have been cut up?" asks {me}, and receives a look of blank incomprehension.
      strong: >-
        "So you robbed your own family at table," says {me}. "They were children. I am full grown, and have
        had my breakfast."
    press:
      weak: >-
        "It was quite a large dumpling," says {me}, drifting. "It had a sort of skin."
      strong: >-
        "They tried prayers, so that I should shut my eyes," says {me}. "They tried serving it at night, in
        another house."
    waver:
      weak: >-
        "I was brought up to take turns," says {me}, and hears how it sounds.
      strong: >-
        "They must have let you have it," says {me}. "Families will do anything for a quiet meal."
    proof: >-
      "Every year, and nobody ever saw me move," says {me}, with a terrible tenderness. "This argument reminds
      me so much of that dumpling."
    surrender: >-
      {me} finds that both hands have gone behind {me.his} back of their own accord, and gives up the point
      with all ten fingers.

  - id: greed-horse-dealer
    claim: >-
      {me} leans on {prop} and sucks {me.his} teeth. "Is that your whole case? Trot it up and down for me. I
      thought so. Lame in the second reason."
    doubt:
      weak: >-
        "It has always gone well enough for me," says {me}, a little hurt.
      strong: >-
        "You run it down like somebody who is afraid of it," says {me}. "If it were lame you would not be
        standing so far from its heels."
    press:
      weak: >-
        "And I do not care for the colour," says {me}, unable to find anything else.
      strong: >-
        "It has had several owners, too," says {me}. "I heard a tinker using it last winter, and it was
        wheezing then."
    waver:
      weak: >-
        "It only wants a little rest," says {me}. "It is much better in the mornings."
      strong: >-
        "Old, I grant you," says {me}, "and it has carried me past better judges than you."
    proof: >-
      "Give it up now, while it can still stand, and I say that as a kindness," says {me}. "Tomorrow you would
      have to pay somebody to drag it away."
    surrender: >-
      {me} gives up the case and the quarrel together, and is left with the feeling of having been let off
      lightly.

  - id: greed-the-grip
    claim: >-
      {me} takes hold of {you}'s sleeve. "I should warn you that this hand has never let go of anything until
      I had my way. I have no say in it."
    doubt:
      weak: >-
        "That is my good sleeve," says {me}, and gives it a small, polite tug.
      strong: >-
        "Then you have one hand left for the rest of your affairs," says {me}, "and I have two. I can wait."
    press:
      weak: >-
        "It does sometimes get pins and needles," {me} admits, and changes the subject.
      strong: >-
        "I wore a door handle for most of one summer," says {me}. "The surgeon who came about it stayed until
        the autumn."
    waver:
      weak: >-
        "Perhaps with a little butter?" suggests {me}, picking at the smallest finger.
      strong: >-
        "I can always get out of the coat," says {me}, "and leave the pair of you to be happy together."
    proof: >-
      "Oh dear," says {me}. "Now the other one has noticed you." It is already creeping, finger by finger,
      towards {you}'s other sleeve.
    surrender: >-
      "Tell them that you have won," says {me}. "Tell them both." The fingers open slowly, like a shellfish in
      hot water.

  - id: greed-phantom-bidder
    claim: >-
      "I have room today for just one more person to give way to me," says {me}, "and there are others
      interested. It had better go to auction."
    doubt:
      weak: >-
        "What others?" asks {me}, turning round sharply. "I was here first."
      strong: >-
        "You are offering me the privilege of losing," says {me}. "I have seen livelier trade in dead cats."
    press:
      weak: >-
        "It is a very select opportunity," says {me}. "I hardly ever offer it more than twice a day."
      strong: >-
        "Quite right, it is above your means," says {me}. "I should not have shown it to you. Would you stand
        aside for the serious people?"
    waver:
      weak: >-
        "I never said that I did not want it," says {me}. "I should merely like to know what it is."
      strong: >-
        "Let somebody else have it, then," says {me}, though it goes against the grain to say so of anything.
    proof: >-
      At a little distance {bystander} scratches one ear. "Thank you, I have a bid!" cries {me}. "Going to the
      ear, then. Going, going..."
    surrender: >-
      "Mine!" shouts {me}. "I give way!" And {me} turns on the rival a look of victory that fades by slow
      degrees.

  - id: greed-the-string
    claim: >-
      "Let us say that it is all settled in my favour," says {me}, "and pass on to the real question. Who gets
      the string?"
    doubt:
      weak: >-
        "What string?" asks {me}, looking down at {me.himself}. "Is there string?"
      strong: >-
        "Nothing is settled," says {me}, "and I will not be drawn into a squabble about string that does not
        exist."
    press:
      weak: >-
        "There is generally string," says {me}. "In any affair of any size. It turns up."
      strong: >-
        "So you want it for yourself," says {me}, narrowing both eyes. "I thought as much. You have had the
        look of it from the start."
    waver:
      weak: >-
        "If there is any, I do not see why you should have all of it," says {me}.
      strong: >-
        "You want me to fight for the scraps and forget the joint," says {me}. "Not that you have any right to
        the scraps."
    proof: >-
      "I will have that string," says {me}, trembling. "I would sooner lose everything else. You shall never,
      never get the better of me over the string."
    surrender: >-
      "The main point is yours, then, but I keep the string," says {me}, "and that is final." {you} bears it
      bravely. There is no string.

  - id: greed-aeg-second-trip
    people: aeg
    claim: >-
      "When we raided the Mund coast, my cousins took the silver," says {me}. "I took the doors. Then I rowed
      back, alone, for the hinges."
    doubt:
      weak: >-
        "I suppose a door is little use without them," says {me} faintly.
      strong: >-
        "A long pull for some ironmongery," says {me}. "It sounds to me as though your cousins got there
        first."
    press:
      weak: >-
        "They were good hinges," says {me}, and makes the noise of one, to show.
      strong: >-
        "On the third trip I took the well," says {me}. "It came up in one piece. The skalds leave that out,
        for fear of being doubted."
    waver:
      weak: >-
        "I have nothing with hinges," says {me}, and hastily shuts {me.his} mouth.
      strong: >-
        "I am not a coast," says {me}, "and I do not propose to lie still and be landed on."
    proof: >-
      "So let me have my way while that is all I want," says {me}. "In Aegmund I am called
      Comes-Back-For-The-Rest."
    surrender: >-
      {me} gives way at once, and is careful not to glance at anything that might be the rest.

  - id: greed-mund-motto
    people: mund
    claim: >-
      "My house bears a net on a field of gold," says {me}, "with the motto 'And That Also'. In Mund one is
      expected to live up to these things."
    doubt:
      weak: >-
        "It is very short, for a motto," says {me}. "Is there no more of it?"
      strong: >-
        "Other families call that thieving," says {me}, "and have the decency not to embroider it."
    press:
      weak: >-
        "It sounds better in the old tongue," says {me}, who cannot for the moment recall the old tongue.
      strong: >-
        "My grandmother was invited to a wedding breakfast and came home with the valley," says {me}. "All
        perfectly honourable. There is a tapestry."
    waver:
      weak: >-
        "Might the family not overlook it, just once?" asks {me}. "I should not tell them."
      strong: >-
        "I understood that the Mund took only what was won in fair fight," says {me}. "Where is the honour in
        grabbing?"
    proof: >-
      "Honour forbids me to stop at merely winning once I am formally defied," says {me}, and looks {you} over
      from the boots up. "Am I formally defied?"
    surrender: >-
      "Informally," says {me}. "Hardly at all, in fact." And the point is conceded before the motto can be
      applied.

  - id: greed-hai-mooring-fees
    people: hai
    claim: >-
      "The Aeg raid us in spring and the Mund in autumn," says {me}. "In Hai one makes the best of things. I
      charge them for mooring."
    doubt:
      weak: >-
        "And do they pay?" asks {me}, who had meant to say something scornful.
      strong: >-
        "So you are robbed twice a year and get a little of it back," says {me}. "I have heard of better
        businesses."
    press:
      weak: >-
        "Some of them pay," says {me}. "One of them said that he would."
      strong: >-
        "I also sell them the sacks," says {me}, smiling delightfully, "and the torches, and something for the
        headache afterwards."
    waver:
      weak: >-
        "I do not need mooring," says {me}, and feels that this may not be enough.
      strong: >-
        "You must catch them drunk," says {me}. "When I get the better of somebody, I count my change."
    proof: >-
      "The last chief who defeated me had to walk home. He had sold me the ship," says {me}. "So do win, my
      dear. I make far more that way."
    surrender: >-
      {me} considers what victory is likely to come to, with extras, and gives way as an economy.

  - id: greed-ythan-residue
    people: ythan
    claim: >-
      "In Ap-Ythan we waste nothing," says {me}. "I boil a bone for soup, again for glue, and a third time for
      the smell, which I bottle. Do keep arguing."
    doubt:
      weak: >-
        "I do not see what bones have to do with me," says {me}, rubbing a wrist.
      strong: >-
        "Boil as you please," says {me}. "You will get nothing out of me but hot air."
    press:
      weak: >-
        "There is a market for nearly everything," says {me}. "I have not found it for nearly everything, but
        there is."
      strong: >-
        "Beautiful," says {me}, wafting the remark towards {me.his} nose. "Warm, slightly sour. That would
        ripen pears."
    waver:
      weak: >-
        {me} tries to go on disagreeing while breathing only inwards, and turns a poor colour.
      strong: >-
        "Your Republic would put a duty on it," says {me}, "and there goes your profit down the river."
    proof: >-
      "And the tedium!" {me} breathes. "Distilled, you would be the finest soporific on the river. Your face
      would go on the label. You would get nothing, of course."
    surrender: >-
      "You shall not have another drop," says {me}, and yields the point in the fewest words that will do it.

  - id: greed-makean-shares
    people: makean
    claim: >-
      "We shall share out the last word as we do in Makea," says {me}. "One share to the captain, one to the
      ship, and one to whoever does the dividing."
    doubt:
      weak: >-
        "That sounds fair," says {me}. "Which of those am I?"
      strong: >-
        "And you are captain, ship and divider, I suppose," says {me}. "I have heard about Makean arithmetic
        from the survivors."
    press:
      weak: >-
        "There is also a share for the parrot," says {me}. "I am holding it for him."
      strong: >-
        "You are the weather," says {me}. "The weather gets nothing, but it is spoken of with respect, and
        nobody ties it to anything."
    waver:
      weak: >-
        "Could I not be the ship?" asks {me}. "Only for part of the time?"
      strong: >-
        "Every crew has a right to call for a recount," says {me}. "Even yours."
    proof: >-
      "Whoever is unhappy may have it counted again," says {me}, "only then we put everything in the heap.
      Boots, purses, all of it. I love a recount."
    surrender: >-
      "The count was perfect, and you win," says {me}, standing with one boot firmly on the other.

  - id: greed-oretean-costs
    people: oretean
    claim: >-
      "In Oretes nobody quarrels merely to be right," says {me}. "One quarrels for the costs. I have been
      keeping a note of mine since you first opened your mouth."
    doubt:
      weak: >-
        "You cannot have had any costs," says {me}. "You have only been standing there."
      strong: >-
        "Costs follow a judgement," says {me}, "and you have not had one. You are making gravy for a bird that
        is still in the air."
    press:
      weak: >-
        "To wear on the boots," says {me}, consulting a sleeve. "To, let me see, further wear on the boots."
      strong: >-
        "To hearing that objection," recites {me}. "To considering it. To distress on finding that there was
        nothing in it."
    waver:
      weak: >-
        "Might I see the items?" asks {me}, and learns that there is a charge for that.
      strong: >-
        "Then I shall bring in a bill of my own," says {me}, "and I have been bored far longer than you."
    proof: >-
      "My aunt lost a suit about a goose," says {me}, "lost it utterly, and by the last appeal she owned the
      winner's street. I was her favourite pupil."
    surrender: >-
      {me} gives way on the whole question, and does not say good day, in case it should be itemised.

  - id: greed-vendjomois-nine-teas
    people: vendjomois
    claim: >-
      "In Vendjome a disagreement has nine stages," says {me}, settling comfortably. "This is the first, the
      Expression of Horror. What! Do you wish to see me in my grave, and my cat in the gutter?"
    doubt:
      weak: >-
        "I never mentioned the cat," says {me}. "I am sure it is a very nice one."
      strong: >-
        "I have seen this done," says {me}. "You howl, I howl, and somewhere in the middle we talk sense. Let
        us go straight there."
    press:
      weak: >-
        "The second is the Rending of the Sleeve," says {me}, tugging. It is unfortunately very well made.
      strong: >-
        "The middle is for provincials," says {me}. "Next comes the Calling of Ancestors to Witness. I have
        four hundred, and each was cheated differently."
    waver:
      weak: >-
        "Is there a stage at which one sits down?" asks {me}, shifting from foot to foot.
      strong: >-
        "Go through all nine," says {me}. "I shall be of the same mind at the end, and you will be hoarse."
    proof: >-
      "At the ninth stage we embrace, weeping, and agree," says {me}. "Then I remember one more little thing,
      and we begin again at the first."
    surrender: >-
      "Do not remember it," says {me}, and gives way, eight stages early. {you} looks rather cheated.

  - id: greed-aprinian-cake
    people: aprinian
    claim: >-
      "My thesis at Aprina was on the fair division of a cake," says {me}. "It proves, in twelve chapters,
      that I should have the cake. The same goes for arguments."
    doubt:
      weak: >-
        "All of it?" asks {me}. "What do the other people have?"
      strong: >-
        "One cuts and the other chooses," says {me}. "Any nursery knows that, and it does not take twelve
        chapters."
    press:
      weak: >-
        "That is dealt with in a footnote," says {me}. "It was a long footnote, and I may have eaten over it."
      strong: >-
        "Every cut makes crumbs," says {me}, "and crumbs are waste, and waste is immoral. The ethical number
        of portions is therefore one."
    waver:
      weak: >-
        "But this is not a cake," says {me}, and then, less certainly, "Is it?"
      strong: >-
        "That proves that somebody should have it all," says {me}. "I missed the chapter where it has to be
        you."
    proof: >-
      "The whole goes to whoever would suffer most without it," says {me}. "Three examiners tested me by
      withholding a bun. They passed me that night, and one has left the profession."
    surrender: >-
      {me} declines to repeat the experiment, accepts the findings, and gives up the point.

  - id: greed-stranger-sales
    people: stranger
    claim: >-
      "Where I come from there is a festival called the Sales," says {me}. "I once slept three nights on a
      pavement for a kettle. I already had a kettle."
    doubt:
      weak: >-
        "Was it a holy kettle?" asks {me}, anxious not to give offence.
      strong: >-
        "So your people lie in the street for pots," says {me}. "I had wondered why you left."
    press:
      weak: >-
        "It had a little light on it," says {me}. "It came on when, well, when it was on."
      strong: >-
        "At dawn they open the doors," says {me} softly. "I went over a retired colonel like a stile. I can
        still hear the hangers."
    waver:
      weak: >-
        "We have nothing like that here," says {me}. "We have only wars."
      strong: >-
        "But you had some great prize in view," says {me}. "Nothing here has been reduced."
    proof: >-
      {me} crouches a little and puts out both elbows. "It is the last one in the shop," {me} whispers, eyes
      emptying, "and somebody else is touching it."
    surrender: >-
      {me} does not know what a shop has done to deserve this, but steps well back and abandons the point.

  - id: greed-dwarf-seam
    people: dwarf
    claim: >-
      "Found a thread of silver once," says {me}. "Thin as a hair. Followed it. You will not have heard of
      Mount Orrum."
    doubt:
      weak: >-
        "I cannot say that I have," says {me}. "Is it near anywhere?"
      strong: >-
        "I know my maps," says {me}, "and there is no such mountain. You will have to frighten me with a real
        one."
    press:
      weak: >-
        "Had snow on it," says {me}, after long thought. "Goats."
      strong: >-
        "Was on the old maps," says {me}. "Good view from the top. Took me thirty years, with the small pick."
    waver:
      weak: >-
        "And was there a great deal of silver?" asks {me}, in a lowered voice.
      strong: >-
        "Rock has to stand there and put up with it," says {me}. "I can answer back."
    proof: >-
      "Lake Orrum, now. Got a spoon out of it." {me} spits on both palms and studies {you} for the grain.
      "Want my way more than I wanted the spoon."
    surrender: >-
      {me} has never before felt so much like scenery, and gives way while there is still some left.

  - id: greed-gold-by-name
    theme: gold
    role: holder
    claim: >-
      "To you it is merely a sum," says {me}. "I have named the coins. There is Dorcas, and Little Hob, and
      the twins."
    doubt:
      weak: >-
        "You cannot name money," says {me}. "Which is Little Hob?"
      strong: >-
        "They would be spent by the end of the week," says {me}. "I wonder if you have told them that."
    press:
      weak: >-
        "And there is, ah, Other Dorcas," says {me}, whose invention is giving out.
      strong: >-
        "Spent?" says {me}, in horror. "Nothing of mine is ever spent. They will have a warm stocking, and be
        counted every night."
    waver:
      weak: >-
        "I should be kind to them too," says {me}. "I should take them to nice places."
      strong: >-
        "Money likes to get about," says {me}. "It sounds a stuffy life that you have in mind for it."
    proof: >-
      "You would break one for change," says {me}, voice cracking. "Sooner or later you would part the twins,
      and never even ask where they had gone. Look at me and deny it."
    surrender: >-
      {me} cannot honestly deny it, and gives up the point, feeling like a wicked uncle in a play.

  - id: greed-item-by-parts
    theme: item
    role: asker
    claim: >-
      "You merely have the thing, but I want every part of it," says {me}. "The front. The back. The side that
      nobody looks at. Have you even considered the underneath?"
    doubt:
      weak: >-
        "I had assumed that it came with the rest," says {me}.
      strong: >-
        "I want it for what it is good for," says {me}, "which I gather has not crossed your mind."
    press:
      weak: >-
        "And the edges," says {me}. "I believe I have mentioned the back."
      strong: >-
        "I want the dust on it," says {me}. "I want the shadow it throws, and the place where it was last
        Tuesday."
    waver:
      weak: >-
        "You could have the dust," says {me}. "I am not unreasonable about the dust."
      strong: >-
        "Then love it from a distance," says {me}. "I am told that kind lasts longest."
    proof: >-
      "Keep it from me and you will never again enjoy it alone," says {me}. "Each time you turn to admire it,
      there I shall be at the window, breathing."
    surrender: >-
      {me} pictures the little patch of mist on the glass, night after night, finds that the thing has lost
      its charm, and gives way.

  - id: greed-passage-by-inches
    theme: passage
    role: asker
    claim: >-
      "Never mind the whole way," says {me}. "Let us dispute one inch of it. Surely you will not make a scene
      over who has the say of an inch?"
    doubt:
      weak: >-
        "Which inch had you in mind?" asks {me}, peering down at {ground}.
      strong: >-
        "I know that inch," says {me}. "It has a large family, and they all come to stay."
    press:
      weak: >-
        "Half an inch, then," says {me}. "A poor one. One of the ones at the edge."
      strong: >-
        "I once bargained for a towpath in this fashion," says {me}. "The other party was a young man when we
        started. He sends his grandchildren now."
    waver:
      weak: >-
        "Well, an inch," says {me}, "provided that it does not lead to anything."
      strong: >-
        "Then I dispute it," says {me}, "and I shall dispute the next one just as hard."
    proof: >-
      "Each on its merits, naturally, with a fresh opening offer," says {me}, rubbing both hands. "There are
      some sixty thousand to the mile, and I do not mean to waste one."
    surrender: >-
      "Wholesale," says {me} hoarsely. "Settle it wholesale. Who goes and who stays is just as you say."

  - id: greed-secret-spoils
    theme: secret
    role: holder
    claim: >-
      "A secret is worth most when just one person has the say of it," says {me}. "I mean to remain that
      person. You are lowering the value merely by discussing it."
    doubt:
      weak: >-
        "I have been discussing it very quietly," says {me}, more quietly.
      strong: >-
        "It is knowledge, and does not go off like milk," says {me}. "It will be worth the same tomorrow."
    press:
      weak: >-
        "There, it has dropped again," says {me}. "I felt it go. A sort of lurch."
      strong: >-
        "Already it is known that there is something to know," says {me}. "By tonight there will be three
        cheap imitations, all more interesting."
    waver:
      weak: >-
        "Could we not argue by signs?" asks {me}, and attempts one.
      strong: >-
        "Then you are losing by it as fast as I am," says {me}, "and you mind a great deal more."
    proof: >-
      {me} nods towards {bystander}, who has drifted closer. "One more round of this, and that person gets the
      gist. For nothing. Without even asking. Can you bear it?"
    surrender: >-
      {me} cannot bear to see anybody get something for nothing, and concedes to {you} in a whisper.

  - id: greed-promise-with-extras
    theme: promise
    role: asker
    claim: >-
      "If anybody is to give their word, let us see what comes with it," says {me}. "I never deal in a bare
      promise. I want the heirs, the holidays and the small print."
    doubt:
      weak: >-
        "I had thought that we might just shake hands," says {me}.
      strong: >-
        "A promise is one sentence long," says {me}. "Anything after that is somebody trying to get out of
        it."
    press:
      weak: >-
        "There ought to be a clause about weather," says {me}. "I have not decided what weather."
      strong: >-
        "Clause one, I have my way," says {me}. "Clause two, you are pleased about it. Clause three concerns
        your orchard, should you ever acquire one."
    waver:
      weak: >-
        "How pleased should I have to be?" asks {me}. "Would it be all day?"
      strong: >-
        "Draft what you like," says {me}. "Paper is patient, and I have signed none of it."
    proof: >-
      "I think of a new clause about once a minute, and I have never struck one out," says {me}. "Ah. Here
      comes one about your spoons."
    surrender: >-
      "The bare question, settled your way, with no spoons in it," says {me}, and will not breathe until {you}
      nods.

  - id: greed-freedom-board-and-lodging
    theme: freedom
    role: asker
    claim: >-
      "Let us talk about what captivity costs," says {me}. "Bread, straw, candle, wear on the lock. Whichever
      side of the door I am on, I shall see that the bill is yours."
    doubt:
      weak: >-
        "I had not thought of there being a bill," says {me}. "Is straw dear?"
      strong: >-
        "We are speaking of liberty," says {me}, "and you bring me a grocer's list. Some things are above
        price."
    press:
      weak: >-
        "Straw has gone up," says {me}. "Or so I hear. It depends on the straw."
      strong: >-
        "As a prisoner I eat for six and steal the blankets," says {me}. "As a keeper I charge for the dark. I
        have references for both."
    waver:
      weak: >-
        "One could do without the candle," says {me}, already economising.
      strong: >-
        "A bill has to be collected," says {me}, "and you would find me a very slow payer."
    proof: >-
      "I was once concerned in a detention of nine days," says {me}. "I came out of it with the building. Now,
      shall we do this my way, or by the week?"
    surrender: >-
      {me} works out a week, then a fortnight, and agrees that the question of liberty is best left to {you}.

  - id: greed-dock-gulls
    setting: dock
    claim: >-
      "You see that gull?" says {me}. "The big one, with the eye, that robs the herring boats? Ask yourself
      why it will not come to this end of the quay."
    doubt:
      weak: >-
        "Perhaps it does not care for the view," says {me}.
      strong: >-
        "Because there is nothing here worth stealing," says {me}. "I had reached the same conclusion."
    press:
      weak: >-
        "We had words," says {me}. "Well, I had words. It is a long story, and partly about a bun."
      strong: >-
        "It took a crust of mine once, in another port," says {me}. "I went up the mast after it, and out
        along the yard, and for a short way beyond."
    waver:
      weak: >-
        "It is only a bird," says {me}, noticing that it has got behind a bollard.
      strong: >-
        "Anybody can bully a gull," says {me}. "You will find that I am not to be flapped at."
    proof: >-
      {me} turns and looks at the gull. It puts down its herring, nudges it a little way forward, and walks
      backwards off the edge of the quay.
    surrender: >-
      {me} respects the opinion of a professional, and lets go of the point in much the same manner.

  - id: greed-market-shutters
    setting: market
    claim: >-
      "Before we go on, I shall just ask the price of something," says {me}, turning towards the stalls.
      "Watch them. They can always tell."
    doubt:
      weak: >-
        "They seem quite calm," says {me}. Somewhere behind, a shutter comes down.
      strong: >-
        "Frighten the whole market, by all means," says {me}. "When you have finished, you will still have to
        begin on me."
    press:
      weak: >-
        "That one flinched," says {me}. "The one with the leeks. You were not looking."
      strong: >-
        "I knew a cheesemonger who talked like you," says {me}. "I tasted samples for four years. He sweeps up
        now for the new cheesemonger."
    waver:
      weak: >-
        "It may be early closing," says {me}, as an awning is rolled up with someone inside it.
      strong: >-
        "So they dislike you," says {me}. "I have managed that myself, without asking the price of anything."
    proof: >-
      {me} picks up an onion and says, quite gently, "How much?" The onion seller, who has faced bailiffs and
      cavalry, sits down and begins to cry.
    surrender: >-
      "Put it back," says {me}. "You win. There is no need to bring innocent people into this."

  - id: greed-forest-as-planks
    setting: forest
    claim: >-
      "Nine thousand trees, at a guess," says {me}, gazing round the wood with moist eyes. "All that lovely
      timber, standing about. Have you never thought of it as planks?"
    doubt:
      weak: >-
        "I had thought of it as rather pretty," says {me}. "How many planks?"
      strong: >-
        "It belongs to somebody, or else to something," says {me}, "and either way it has nothing to do with
        our quarrel."
    press:
      weak: >-
        "And there are the acorns," says {me}. "One could do something with acorns. Small cups."
      strong: >-
        "Masts," whispers {me}. "Charcoal. Truffles under it and honey over it, and not a boundary stone
        anywhere. It wants only somebody to pace it out."
    waver:
      weak: >-
        "That oak alone would make a barn," says {me}, and is ashamed, and looks at the next oak.
      strong: >-
        "If it were so easy you would be pacing it now," says {me}, "instead of standing here with me."
    proof: >-
      "Forest custom gives it all to the first who walks round it," says {me}. "But of course neither of us
      can start until this is settled. Take your time."
    surrender: >-
      "I concede," calls {me}, from some way off, striding through the bracken and counting aloud.

  - id: greed-cell-best-corner
    setting: cell
    claim: >-
      "I have hardly been trying, and I already control this lock-up's dry corner, the spoon and the patch of
      sun," says {me}. "I am looking to expand."
    doubt:
      weak: >-
        "I did not know that there was a spoon," says {me} wistfully.
      strong: >-
        "An empire of wet straw," says {me}. "There is nothing in this place that a sane person would want."
    press:
      weak: >-
        "I have also an interest in the bucket," says {me}, and wishes it had been put differently.
      strong: >-
        "The rats thought that they had nothing to lose," says {me}. "They work for me now. They bring their
        own lunch."
    waver:
      weak: >-
        "The sun will move," says {me}, and sees that {you} is already moving with it.
      strong: >-
        "Have the lot," says {me}. "I can disagree with you perfectly well in the damp, without a spoon."
    proof: >-
      "Prisoners come and go, and so do turnkeys, but everyone needs to breathe," says {me}, strolling over to
      stand squarely against the one small grating. "There. Now I have the air."
    surrender: >-
      {me} holds out for as long as the smell allows, and then gives up the point, through a sleeve.

  - id: greed-company-the-reasonable-one
    company: true
    claim: >-
      "You are lucky to be dealing with me," says {me}. "We all want our own way, but I am the moderate one.
      The others want it with trimmings."
    doubt:
      weak: >-
        "They look quite pleasant," says {me}, and is smiled at with a great many teeth.
      strong: >-
        "The kind one and the greedy one," says {me}. "I have seen it done better by two men selling a goat."
    press:
      weak: >-
        "No, I am the moderate one," says {me}. "We agreed. I was moderate last time, too."
      strong: >-
        "Moderate is the word," says {me} with disgust. "We have quarrelled about it. I was for asking the
        boots as well, with an option on the socks."
    waver:
      weak: >-
        "Could I go back to the first of you?" asks {me}. "We were getting on so well."
      strong: >-
        "Go away and agree among yourselves," says {me}, "and come back when you have a single opinion."
    proof: >-
      "We could confer," says {me}, "but we settle our differences by adding them together. Last time we went
      in wanting a hen and came out wanting the parish."
    surrender: >-
      "Do not confer," says {me}, stepping hastily into the huddle. "Have your own way, plain, with no
      trimmings."

  - id: greed-company-dividing-the-spoils
    company: true
    claim: >-
      "Excuse us a moment," says {me}. "We like to divide the honours beforehand, to save unpleasantness. I am
      having the credit and the first gloat."
    doubt:
      weak: >-
        "But you have not won," says {me}. Nobody turns round.
      strong: >-
        "Share it out by all means," says {me}. "Nothing goes a long way, and I hope you each get plenty."
    press:
      weak: >-
        "I thought that I was having the first gloat," says {me}. "I never get the first gloat."
      strong: >-
        "We had better do the next quarrel too, while we are at it," says {me}. "And the one after. This one
        looks good for several."
    waver:
      weak: >-
        "Is there anything left over?" asks {me}, trying to see between the shoulders.
      strong: >-
        "I give you five minutes before you fall out," says {me}, "and then I shall deal with the survivor."
    proof: >-
      "It does not come out even," says {me}. "We are one share short. If this goes on much longer, we shall
      have to make it up out of the coat."
    surrender: >-
      "It comes out perfectly even," says {me}, clutching both lapels. "Let me show you." And {me} concedes,
      and helps with the division.

  - id: greed-company-locusts
    company: true
    claim: >-
      "We were asked to a wedding once," says {me}. "All of us together. You may have heard it spoken of as
      the famine."
    doubt:
      weak: >-
        "I expect that they under-ordered," says {me}. "It is easily done."
      strong: >-
        "So you have no table manners," says {me}. "Happily, I am not a wedding."
    press:
      weak: >-
        "It was not all us," says {me}. "There was a magistrate who had two helpings."
      strong: >-
        "We never need inviting," says {me}. "We ate the cake, the flowers and the wax fruit, and one of us
        was found starting on the harp."
    waver:
      weak: >-
        "I keep a very plain table," says {me}. "Mostly crusts. You would not care for it."
      strong: >-
        "Those people were taken by surprise," says {me}. "I shall have time to bury the cheese."
    proof: >-
      "We never leave a dispute unfinished," says {me}. "If it is not settled by supper, we simply join you
      for it and carry on. What are we having?"
    surrender: >-
      {me} looks along the row of hopeful faces, thinks of a certain ham, and gives way well before supper.

  - id: greed-company-commission
    company: true
    claim: >-
      "We work on commission," says {me}. "Whichever of us finally breaks you takes the largest share of the
      credit. You will forgive a certain amount of jostling."
    doubt:
      weak: >-
        "There is no need to push," says {me}. "I am sure there is enough of me for everybody."
      strong: >-
        "Then each of you needs the others to fail," says {me}. "I have only to stand here and let you trip
        each other up."
    press:
      weak: >-
        "It is my turn," says {me}, elbowing to the front, and on arriving has nothing ready.
      strong: >-
        "Do not weaken yet," {me} begs. "Not for that lot. Hold on until I have had my go, and weaken then."
    waver:
      weak: >-
        "One at a time, please," says {me}, backing into {prop}.
      strong: >-
        "And if I never break," says {me}, "you will all have worked the day for nothing."
    proof: >-
      "None of us dares leave off first," says {me}. "The last man held out until midnight, with us sitting
      along the end of his bed, in the dark, all making suggestions."
    surrender: >-
      {me} gives in to the whole party at once, taking care to look at nobody in particular. It is the only
      revenge available.

sallies:
  weak:
    - >-
      "I want my way," says {me}, and, feeling that the argument needs developing, "a lot."
    - >-
      {me} announces that {me.his} good opinion does not come cheap, is met with silence, and marks it down
      twice unassisted.
    - >-
      "That is my last word," says {me}. "I have another, if you do not like it."
    - >-
      {me} walks away, to be called back. After some time {me} returns, as if for something dropped.
    - >-
      "Think of the profit," urges {me}, and, on being asked whose, answers truthfully.
    - >-
      {me} rubs finger and thumb together meaningly. {you} asks whether it is a rash.
    - >-
      "I drive a hard bargain," says {me}, "if that is convenient for everybody."
    - >-
      {me} eyes {prop} with naked covetousness, and loses the thread of the quarrel altogether.
    - >-
      "Let us say that I am half right, and you are half right, and I am the other half," says {me}, and is
      undone by the fractions.
    - >-
      {me} spits on a palm to clinch the matter, too early, and is left holding it.
  strong:
    - >-
      "I will meet you halfway," says {me}, "and then I will meet you halfway again. I can keep meeting you
      all day."
    - >-
      {me} looks at {you} as a pig looks at an orchard, and {you} counts {you.his} buttons.
    - >-
      "You keep saying enough," says {me}. "I have heard the word before, but I have never seen the thing."
    - >-
      "Everybody has a price," says {me}, "and yours is showing. I should tuck it in, before somebody offers
      less."
    - >-
      {me} hears the argument out, and laughs so long and so sadly that {you} begins to wonder what it would
      fetch as scrap.
    - >-
      "I have skinned a flint," says {me}. "People think it is a figure of speech. I have the skin at home."
    - >-
      "You would be sorry to lose," says {me}. "I should be unable to digest. Consider which of us will stop
      first."
    - >-
      {me} mentions what {you} might be making elsewhere at this moment, and lets it work like a stone in a
      boot.
    - >-
      "So far I have wanted only to win, out of politeness," says {me}. "I can feel the politeness wearing
      off."
    - >-
      {me} glances at {bystander}, who has no part in the matter, and who nevertheless puts a hand over every
      pocket in turn.

swift:
  - proof: >-
      "At present I want only my own way," says {me}. "That is the small size. Would you care to hear the
      large?"
    surrender: >-
      {me} sees what a breath {you} is taking, and gives way while it is still the small.
  - proof: >-
      {me} says nothing, and merely looks at {you}'s boots, then at {me.his} own feet, comparing sizes.
    surrender: >-
      "Let us keep to the original subject," says {me}, "on which I find that you win."
  - proof: >-
      "Done!" cries {me}, pouncing on a cough. "That was a yielding noise. No going back, and no returns."
    surrender: >-
      {me} had only been clearing {me.his} throat, but knows when the hammer has fallen, and gives way.
  - proof: >-
      "Quick, how much of your argument do you really mean?" asks {me}. "Good. Now take away the part you put
      on for show."
    surrender: >-
      {me} takes it away, looks for the remainder, and has the honesty to give up.
  - proof: >-
      "Giving way is free today," says {me}. "From tomorrow I shall be charging for it."
    surrender: >-
      {me} has never in {me.his} life been able to pass a thing that was free, and gives way at once.
