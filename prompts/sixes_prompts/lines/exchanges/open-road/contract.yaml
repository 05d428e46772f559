over: the eleven people in the slaver's books
stands:
  - >-
    "Eleven head, bought and entered," says {npc}, cutting up a pear. "I do not sign away stock. And whoever has
    let my dinner get cold will be paying for it."
  - >-
    "If it is about somebody's relation, it always is," says {npc}. "They are mine, on good paper, and they sail
    when I have finished eating."
wealth:
  - open: >-
      {pc} takes the chair opposite, and mentions having been offered a bundle of the firm's notes of hand. They
      might all be presented on one morning, unless eleven people are signed free.
    answer:
      weak: >-
        "My paper is perfectly good," says {npc}, and puts down the fork. "Who has been offering it? How cheaply?"
      strong: >-
        "Present them," says {npc}, chewing. "I shall sell the eleven to meet them, a little sooner and a good
        deal further off."
    press:
      weak: >-
        {pc} speaks of powerful friends in banking, and, pressed for a name, reads one off the mustard pot.
      strong: >-
        "You buy on ninety days, and feed on tick," says {pc}. "I need not even present the notes. I need only be
        seen in the arcade, shaking my head."
    counter:
      weak: >-
        {npc} says that every house is a little extended at this season, and sends back the second bottle
        unopened.
      strong: >-
        "Bankers have shaken their heads at me for twenty years," says {npc}, "and then come round to the side
        door. I pay twelve per cent."
    clinch: >-
      "I can afford to lose the whole sum, for the pleasure of it," says {pc}. "Can you? I believe that in this
      town a bankrupt is sold with the other effects."
    yield: >-
      {npc} knows to a copper what a stout person of that age would fetch, and who would be bidding. "Is there ink
      in this house?" says {npc}.
    rebuff: >-
      "I have let you run on, but there are no such notes," says {npc}. "Nobody will take mine. It is the one
      advantage of being loathed, that one is obliged to deal in cash."
    fail: >-
      {pc} casts about for something else that such a person could be deprived of, and there is not a friend or a
      good name on the list.
  - open: >-
      {pc} looks in with the air of a large proprietor, and regrets that the ship, the warehouse and the insurers
      are all about to change hands. The new owner objects to eleven items of the cargo.
    answer:
      weak: >-
        "Nobody has said anything to me," says {npc}. "I had a drink with the insurers only on Tuesday. They did
        seem quiet."
      strong: >-
        "New owners always object," says {npc}, "until the first dividend. I have converted three
        philanthropists."
    press:
      weak: >-
        {pc} offers to buy the tavern too, there and then, and the waiter, overhearing, brings the landlord, who
        is eager to sell.
      strong: >-
        "I am not doing it for the return," says {pc}. "I have so much that I have begun spending it on dislikes.
        You will not get a plank to float on, or a truss of straw on trust."
    counter:
      weak: >-
        {npc} suggests that five might be spared, the older ones, and is not answered, and says six.
      strong: >-
        "It takes a very long purse to buy every boat on the coast," says {npc}, "and yours, if I may say so,
        hangs rather light."
    clinch: >-
      "Or I can simply wait," says {pc}, "while you feed eleven people, daily, for ever, with nowhere to ship
      them. I shall not feel it. When do you begin to?"
    yield: >-
      {npc} does the sum on the tablecloth, and comes out at about Thursday. No appeal to the heart has ever
      produced such a look of suffering.
    rebuff: >-
      "I value people for a living," says {npc}, and runs an eye from the hair to the heels. "Teeth, fair.
      Clothes, slept in. You could not buy the rope that my ship is tied up with."
    fail: >-
      {pc} starts to say that appearances are deceptive, but has just been priced, and has an uneasy feeling that
      the figure was right.
power:
  - open: >-
      {pc} plants a fist on each side of {npc}'s plate and leans across until the candle is in danger. "Eleven
      releases," says {pc}. "You can write with either hand, I hope."
    answer:
      weak: >-
        "You are in my sauce," says {npc}, pressing back into the chair. "I must ask you to get out of my sauce."
      strong: >-
        "I am threatened by somebody's brother at most meals," says {npc}, and reaches round one arm for the salt.
    press:
      weak: >-
        {pc} leans further, and the table, which has a flap at that side, lets it down.
      strong: >-
        {pc} gathers up the napkin, with the neck that it is tied to, and gives it one turn. "This is about the
        size of your collars, I think. How do you find it?"
    counter:
      weak: >-
        {npc} is understood to say that the eleven are really very well treated, and that there is no need for
        anybody to come so close.
      strong: >-
        {npc} takes hold of one finger and bends it, without heat, in a way learned in the trade. "I handle strong
        people every day. They fetch more."
    clinch: >-
      {pc} lifts the slaver out of the chair, across the dishes, and into the air, and begins reciting the eleven
      names, with a shake for each.
    yield: >-
      At the fourth name a pen falls out of {npc}'s pocket. "There," gasps {npc}. "Look. A pen. Put me down near
      it."
    rebuff: >-
      {npc} kicks the table forward, so that its edge arrives just under the ribs, and holds it there with one
      foot. "Good shoulders," says {npc}. "No wind. I should not bid."
    fail: >-
      {pc} hangs over the dinner, unable to draw breath, and finishes the demand in a whisper, to the potatoes.
  - open: >-
      {pc} reaches across the table, takes the hand that signs things, and closes {pc.his} own on it, remarking
      that it can be had back when it has eleven people to set free.
    answer:
      weak: >-
        "I do not shake hands until the deal is made," says {npc}, tugging. "Those rings are going in."
      strong: >-
        {npc} has spent years closing fetters, and squeezes back. "Do go on," says {npc}, eating with the other.
        "Which eleven?"
    press:
      weak: >-
        {pc} bears down, and is let down by an elbow, which has been put in the butter.
      strong: >-
        {pc} forces the hand slowly over, past the bread, past the cruet, until its knuckles are just above the
        dish warmer.
    counter:
      weak: >-
        {npc} cries that it is an outrage to hold a person against their will, and, in the pause that follows,
        does not meet anybody's eye.
      strong: >-
        "Break it, and I cannot sign," says {npc}, sweating but quite clear. "Had you thought of that? They seldom
        have."
    clinch: >-
      {pc} hauls, and the slaver comes through the dinner on {npc.his} stomach, and is held nose to nose. "I am
      not tired," says {pc}. "I can keep you for years. You know how it is done."
    yield: >-
      {npc} does know, and it is the knowing that does it. "All eleven," says {npc}. "Yes. And the little one's
      doll."
    rebuff: >-
      {npc} turns the wrist, quite gently, and the grip is somehow the other way about, with a thumb on a nerve.
      "That is how we do it on the quay."
    fail: >-
      {pc} goes down on one knee beside the table, and from there puts the families' case, without being asked to
      get up.
guile:
  - open: >-
      {pc} bursts in, out of breath, with word that the magistrate's men are on their way, and will hang anybody
      found owning those particular eleven. There may just be time to not own them.
    answer:
      weak: >-
        "Which magistrate?" says {npc}, half rising. "Not the new one? I have not had time to send him anything."
      strong: >-
        "The magistrate is a shareholder," says {npc}. "He generally lets me know when he is going to raid me, and
        asks if it suits."
    press:
      weak: >-
        {pc} says that there are fifty of them, with dogs, and, as the street remains quiet, that the dogs are in
        slippers.
      strong: >-
        "These men are from the capital," says {pc}. "One of your eleven is somebody's godchild. They would not
        tell me which, but they have brought their own carpenter."
    counter:
      weak: >-
        {npc} runs through the eleven in {npc.his} head, for one who could be worth such a fuss, and recalls that
        the tall one did have rather a good accent.
      strong: >-
        "And you ran all this way to warn a slaver," says {npc}. "It is the first kindness that I have had in
        years. I wonder what it is for."
    clinch: >-
      {pc} goes to the shutter, peers through, and flinches. "They are measuring the signpost. If the releases
      were dated yesterday, you would be merely a person having dinner."
    yield: >-
      Somewhere outside, a cooper begins hammering. "Yesterday," says {npc}, sweeping the plates aside. "What was
      yesterday? Quickly, what was the date?"
    rebuff: >-
      "Then we had better wait for them," says {npc}, and sends the waiter to hold the street door open. He comes
      back at the end of the fish, to say that it has turned out mild.
    fail: >-
      {pc} suggests that they may have gone to the wrong tavern, and explains the whole raid again, more slowly,
      to a pair of steadily moving jaws.
  - open: >-
      {pc} slides into the next seat and murmurs, as one in the trade, that Aeg longships are in the offing. They
      burn anyone who holds slaves, and they have a list with eleven names on it.
    answer:
      weak: >-
        "The Aeg?" says {npc}. "At this time of year? I thought that they were getting the hay in."
      strong: >-
        "The Aeg cannot read," says {npc}, "or not without taking their helmets off. Who is holding the list for
        them?"
    press:
      weak: >-
        {pc} does an Aeg war cry, under {pc.his} breath, to give the idea. The waiter comes over and asks if it
        was a bone.
      strong: >-
        "I signed my own lot free an hour ago," says {pc}. "So has everyone. I only came in because we were all
        wondering who was going to be the example."
    counter:
      weak: >-
        {npc} observes that the room does seem emptier than usual, and moves {npc.his} chair away from the window.
      strong: >-
        "If you are in the trade," says {npc}, "you will know what we call a lame one, and what we charge for it.
        No? It is a small trade."
    clinch: >-
      "They will let you off if you can show the releases," says {pc}, getting up. "Otherwise it is the thing with
      the barrel. Might I have your coat, afterwards?"
    yield: >-
      "What thing with the barrel?" says {npc}, and then, "No, do not tell me. Waiter! Paper. Eleven sheets, and
      never mind if it is clean."
    rebuff: >-
      "I pay a boy to sit on the roof and look out for the Aeg," says {npc}, and thumps the ceiling with a stick.
      A sleepy voice reports a cow.
    fail: >-
      {pc} asks whether the boy is sure that it is a cow, and knows, in asking, that the raid is over.
