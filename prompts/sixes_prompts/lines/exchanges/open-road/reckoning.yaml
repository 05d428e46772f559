over: the bill for seven dinners
stands:
  - >-
    "Seven dinners," says {npc}, "and one of you left to pay for them. I do not mind which one. I am not
    particular."
  - >-
    {npc} leans against the door and folds {npc.his} arms. "It was one table and it is one bill. Nobody goes out
    until it is settled, down to the swan."
greed:
  - open: >-
      {pc} smooths out the reckoning, borrows the pencil from behind {npc}'s ear, and starts at the top, resolved
      to pay for nothing that went down anybody else's throat.
    answer:
      weak: >-
        "It is usual just to look at the bottom," says {npc}. "The rest is more in the nature of decoration."
      strong: >-
        "Take your time," says {npc}. "The pencil is a copper, and the candle that you are reading by is on the
        second sheet."
    press:
      weak: >-
        {pc} fights for ten minutes over a pickled onion, wins, and finds that it was the one thing given free.
      strong: >-
        "Nine spoons, for seven people," says {pc}. "Corkage, on the soup. And here you have added in the date,
        and further down you have added it again."
    counter:
      weak: >-
        {npc} says that it was a long dinner, and that errors will creep in, and offers to take off one spoon.
      strong: >-
        "Why, there is a slip," says {npc}, looking over {pc}'s shoulder. "I have left out the mustard. What a
        mercy you checked."
    clinch: >-
      {pc} strikes out six dinners, then charges the house for two hours of entertaining its guests, at the usual
      rate, and turns the paper round. The balance is now on the other side.
    yield: >-
      {npc} adds it upward and then downward, and turns pale. "I do not think that we need go into figures," says
      {npc}, "between friends."
    rebuff: >-
      "You passed the swan," says {npc}. "I saw you. You passed it twice, and had your thumb in the sauce. Whoever
      has had part of a dish has ordered it."
    fail: >-
      {pc} looks at the thumb, which still bears traces, and can find no line on the bill that it has not been in.
  - open: >-
      "If I am to pay for seven dinners, then I own seven dinners," says {pc}, "and I want them. Bones, dripping,
      feathers and the empty bottles. Otherwise I pay for one."
    answer:
      weak: >-
        "The bones?" says {npc}. "But those are tomorrow's soup. People have booked."
      strong: >-
        "You shall have them," says {npc}. "There is a charge for wrapping, and another for taking food off the
        premises."
    press:
      weak: >-
        {pc} begins filling a pocket with used parsley, and loses some of the sympathy of the room.
      strong: >-
        {pc} prices the quills for pens, the down for pillows and the fat by the pound, and asks why the carcase
        has a wire frame in it, and has been varnished.
    counter:
      weak: >-
        {npc} moves the remains of the swan a little further off, and says that the house has a sentimental
        attachment to that particular bird.
      strong: >-
        "You bought the eating of it," says {npc}, "and that has been done. What is left is scenery, and belongs
        to the house."
    clinch: >-
      {pc} gathers the cloth by its four corners, with the swan, the bottles and the cruet inside, and shoulders
      it. "At these prices I have clearly bought the dishes too."
    yield: >-
      "Put it down," says {npc}. "We need all that for next month. I would rather lose six dinners than have to
      find another swan."
    rebuff: >-
      "You are just too late," says {npc}, and points to the foot of the bill. "Leavings, to the pig, by order of
      the table. And there is the pig's dinner, which I had been going to overlook."
    fail: >-
      {pc} has succeeded in raising the party to eight, and thinks it cheaper to stop there.
wisdom:
  - open: >-
      "You had seven places laid before I sat down," says {pc}, leaving the bill where it lies. "These people come
      every month, I think, and never pay. Why do you go on letting them in?"
    answer:
      weak: >-
        "One lives in hope," says {npc}. "And they have such nice manners. They always push their chairs in."
      strong: >-
        "Because they always leave somebody," says {npc}. "I have never been a copper out. I wish that all my
        customers were as reliable."
    press:
      weak: >-
        {pc} observes that hospitality is a great mystery, and that there is a proverb about it, to do with fish.
      strong: >-
        "You knew how it would end when you brought the swan," says {pc}. "One who sees a hole, and lays the
        carpet over it, cannot charge for the fall."
    counter:
      weak: >-
        {npc} says that it is not an innkeeper's place to know things, and glances at the kitchen hatch, where
        somebody has just giggled.
      strong: >-
        "I knew what they would do," says {npc}. "I did not know what you would. You might have been the first to
        ask after the horses."
    clinch: >-
      "Either they are thieves, and you will want to come with me and tell the magistrate," says {pc}, "or they
      are not, and you can tell me what they are. I pay for one dinner in either case."
    yield: >-
      {npc} tries the first answer over silently, and then the second, and likes neither. "I may have brought this
      to the wrong table," says {npc}.
    rebuff: >-
      "They come because they like the cooking," says {npc}. "Now I shall ask one. When six strangers were so
      delighted with you, and ordered swan, why did you think that was?"
    fail: >-
      {pc} had thought that it was the conversation. It is not an answer that can be given aloud, and it does
      nothing to the total.
  - open: >-
      {pc} wonders aloud why six people should come every month to see about horses, at an inn that has no stable,
      and proposes to pay for one dinner until this is cleared up.
    answer:
      weak: >-
        "There is a sort of shed," says {npc}. "A horse could be got into it, if it were keen."
      strong: >-
        "That is why they take so long," says {npc}. "I should not wait. Now, as to the seven dinners."
    press:
      weak: >-
        {pc} starts to prove that a horse which is nowhere cannot be seen about, and gets into difficulties over
        whether it can be paid for.
      strong: >-
        "And they all turned left," says {pc}, "though the street is to the right. What lies to the left, that
        draws people back so regularly?"
    counter:
      weak: >-
        {npc} says that some people just like to step out and look at a wall, and shifts so as to stand in front
        of more of the passage.
      strong: >-
        "Where they went is a question for a philosopher," says {npc}. "Where the swan went, I can tell you, for
        it is written down."
    clinch: >-
      "Nobody has opened the street door since I came in," says {pc}. "It has a bell on it. So they are all still
      in the house, and we need only call them. Shall I?"
    yield: >-
      "Do not call," says {npc} quickly. "They might answer. I mean to say that there has perhaps been some
      confusion in the office."
    rebuff: >-
      "Clear it up by all means," says {npc}. "It took the last thinker three days, and he had his meals here. The
      room is extra."
    fail: >-
      {pc} works out what the truth would cost, with breakfasts, and concludes that the swan is cheaper.
guile:
  - open: >-
      "Those six have been a long time," says {pc}, rising with a worried look. "Keep that bill warm. I shall just
      go and see about the horses, and bring them all back to pay their shares."
    answer:
      weak: >-
        "Well, if you are only going to the yard," says {npc}, and has moved half a step before something about
        the words seems familiar.
      strong: >-
        "I have heard that six times since the soup," says {npc}, "and the fourth did it better. She had a
        carrot."
    press:
      weak: >-
        {pc} says that one of the horses has a cough, and supplies the cough, without quite keeping {pc.his} lips
        still.
      strong: >-
        "I shall leave my bag as a pledge," says {pc}, and sets it tenderly on the chair. It is the inn's own
        cushion, done up in a napkin.
    counter:
      weak: >-
        {npc} would like to know how long it takes to see about a horse, as a rule, and has begun asking it from
        beside the door instead of in front.
      strong: >-
        "I shall come with you," says {npc}, taking {pc}'s arm in a grip formed on barrels. "I am fond of a
        horse."
    clinch: >-
      "Or you had better go yourself," says {pc}. "I shall mind the door." And {pc} is minding it, from the street
      side, before the change of places has been thought through.
    yield: >-
      {npc} stands in the passage, holding a bill for seven, with nobody on the inside to give it to. It has never
      happened this way round.
    rebuff: >-
      "No need," says {npc}. "I have had the horses seen about. They are all quite well, and there are none. Do
      sit down."
    fail: >-
      {pc} stands a moment longer with an anxious, horse-loving expression, and then, there being no call for it,
      sits.
  - open: >-
      {pc} glances out towards the horses, and remarks that the six seem to be loading the inn's spoons on to
      them. Somebody should go and see about it, instead of dunning the one honest guest.
    answer:
      weak: >-
        "They would never," says {npc}. "Not the spoons. Which of them? Was it the tall one?"
      strong: >-
        "How sharp your eyes are," says {npc}, not turning round. "That is a cupboard."
    press:
      weak: >-
        {pc} adds that they have now got the mangle as well, and a bed, and feels the story getting too heavy for
        the horses.
      strong: >-
        "I heard them at table," says {pc}. "They said that they were tired of doing all the work while somebody
        else stood by the door and took the money."
    counter:
      weak: >-
        {npc} says that they are perfect strangers, and that in any case they had a rise at midsummer.
      strong: >-
        "Then it will be seven dinners and the spoons," says {npc}, licking the pencil. "They were your party. Did
        you happen to count them?"
    clinch: >-
      "There goes the cash box," says {pc}. "I could head them off at the corner, if I were not detained here over
      six dinners that I never ate."
    yield: >-
      "Bother the dinners!" cries {npc}, tearing the door open. "After all I have done for them! Go left, go
      left!"
    rebuff: >-
      "Now I come to think, the spoons are chained to the table," says {npc}, and lifts one to show it. "You have
      been eating with that for an hour. I wonder that you did not feel the pull."
    fail: >-
      {pc} says that they may have been somebody else's spoons. The door stays shut, and the bill is turned to
      face the light.
