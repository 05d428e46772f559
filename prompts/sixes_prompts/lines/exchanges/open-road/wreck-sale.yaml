over: the crate that the dealer is sitting on
stands:
  - >-
    "It is only sand," says {npc}, not getting up. "But if you are set on bidding, I shall keep you company for a
    while. I like to see people pay a proper price."
  - >-
    "Nobody is having this crate cheap," says {npc}. "I may not want it myself, when it comes to the point, but I
    shall want it until very nearly then."
wealth:
  - open: >-
      {pc} tells the auctioneer not to trouble with the small numbers, and to regard {pc.him} as one above anybody
      else, for the crate with the dealer on it.
    answer:
      weak: >-
        "For sand?" says {npc}. "You cannot have understood. It is not even a good sand. And five."
      strong: >-
        "And ten," says {npc}, examining a fingernail. "I always enjoy these people. One can take them up like a
        kite."
    press:
      weak: >-
        {pc} goes one above, but does it after a pause, and with a hand pressed to one pocket as if it hurt.
      strong: >-
        {pc} goes up without turning round, in the intervals of asking somebody what the harbour would cost. The
        rest of the room puts its hands under its arms.
    counter:
      weak: >-
        {npc} bids again, in a voice that has risen with the price, and is seen to be counting something inside
        {npc.his} hat.
      strong: >-
        {npc} caps it at once, and shifts a little on the lid, as if about to rise, so that it is impossible to
        tell whether the next will be the last.
    clinch: >-
      "Double it," says {pc}, "whatever it was. I have a bird with a cage to be sanded, and I can go on like this
      until the tide comes in."
    yield: >-
      {npc} opens {npc.his} mouth, and finds that there is nothing in the bank behind it. Very slowly, like a hen,
      {npc} gets off the crate.
    rebuff: >-
      {npc} runs it up in five quick bids, with every sign of agony, and on the sixth stands, stretches, and says,
      "No, you have beaten me."
    fail: >-
      {pc} hears the hammer come down a good deal sooner than expected, and sees the dealer stroll off and sit
      down, with a sigh of comfort, on quite another crate.
  - open: >-
      {pc} sends to ask the auctioneer whether it would save time to take the whole wreck, and, since it must go
      by lots, opens for the dealer's crate at a figure meant to empty the room.
    answer:
      weak: >-
        Most of the room does go. "That is not bidding," says {npc}, clutching the lid. "That is just saying a
        large number."
      strong: >-
        "Thank you," says {npc}. "That has got rid of the amateurs. And one."
    press:
      weak: >-
        {pc} raises it again, and then, from nerves, once more, and is told that it is not necessary to bid
        against oneself.
      strong: >-
        "You are in trade, I think," says {pc}, "and have to sell things for more than you gave. How that must
        cramp you. I only have to want them."
    counter:
      weak: >-
        {npc} says that there is such a thing as a margin, and can be seen watching it go under.
      strong: >-
        "I need not buy it at all," says {npc}. "I have only to be second. It is the cheapest amusement in the
        port."
    clinch: >-
      "Go on, bid once more," says {pc} pleasantly. "I may let you have it. I shall not mind either way, and you
      will have to sell your house."
    yield: >-
      {npc} searches that face for any sign of caring about money, and finds none. The hand that was going up goes
      on, and scratches the back of the neck.
    rebuff: >-
      "And fifty," says {npc}, so hungrily that nobody could help topping it, and then, the moment that it is
      topped, "Well, I must not be selfish."
    fail: >-
      {pc} looks round the room for somebody to go one higher. They are all looking back, with the hush that is
      kept for a really big fool.
greed:
  - open: >-
      {pc} gets a hand under one corner of the crate, hefts it, deducts the dealer, and bids for it as sand, at
      the price of sand, to the copper.
    answer:
      weak: >-
        "You cannot go by weight," says {npc}, pressing down. "I had a very light breakfast. It is a specially dry
        sand."
      strong: >-
        "And a copper," says {npc}. "I know what it weighs. I have been getting to know it since six."
    press:
      weak: >-
        {pc} goes up by half a copper, and asks for an allowance on the nails, and the auctioneer begins to look
        at other people.
      strong: >-
        "Sand would be four hundredweight," says {pc}, "and this is barely one. I shall go up by the ounce, to
        just what that is worth, and not a copper after. You will get no run out of me."
    counter:
      weak: >-
        {npc} tries a large, tempting jump, to get things moving, and is left out on it for a horribly long
        moment.
      strong: >-
        "It may be a very small quantity of sand, well packed," says {npc}. "Or it may be saffron. Think of its
        being saffron, and your losing it by a copper."
    clinch: >-
      {pc} bids one copper more, and calls on the auctioneer to note that the dealer has declared it to be sand,
      so that any higher bid from that quarter is evidence of a ring.
    yield: >-
      {npc} can have the crate or keep the licence, and takes some time about it. "I hope that it gets in your
      food," says {npc}, climbing down.
    rebuff: >-
      {npc} lets fall, as if by accident, one peppercorn, and puts a foot on it. After that it is only necessary
      to say "And one" from time to time.
    fail: >-
      {pc} cannot bear to think of somebody else having it, and passes the price of sand, and of pepper, and is
      all alone when the hammer falls.
  - open: >-
      {pc} goes down the row with a bit of chalk, tilting every crate and working out what it is worth by the
      pound, and stops at the dealer's with a bid that leaves no room for sentiment.
    answer:
      weak: >-
        "That is an insult to the crate," says {npc}. "Even as sand. I shall have to go a little higher, out of
        pity."
      strong: >-
        "You have left out the wet," says {npc}. "Everything here is a third sea water. You are bidding for the
        ocean, and I am happy to help."
    press:
      weak: >-
        {pc} does the sum again, and has the crate at either two silver or ninety gold, according to where the
        chalk broke.
      strong: >-
        "I have allowed for the duty, the carriage and the lid," says {pc}, "and I know to a copper where your
        profit stops. It is three bids from here. Shall we go and look at it?"
    counter:
      weak: >-
        {npc} makes the next bid as though it were a stair in the dark, and asks to see the chalk.
      strong: >-
        "But you would not let it go for the sake of one copper," says {npc}. "Not after all that arithmetic. Nor
        for the one after that."
    clinch: >-
      {pc} names the exact sum at which the crate is still just worth having, and one copper more would be a loss
      to anybody with a warehouse to keep up.
    yield: >-
      {npc} goes over it twice, and it is right. No dealer could bid again and be able to face the family. "I am
      out," says {npc}. "It has given me splinters."
    rebuff: >-
      {npc} has been taking half the weight on both heels. "Dear me, it does weigh light," says {npc}. "It must be
      something very precious. And five."
    fail: >-
      {pc} revises the figures upward, with a dry mouth, and upward again, and wins. The dealer seems to be taking
      it extremely well.
guile:
  - open: >-
      {pc} asks a porter, in a whisper that carries, whether that is the crate that was heard scratching, and
      whether anyone has told the person who is sitting on it.
    answer:
      weak: >-
        "It has not scratched," says {npc}. "I should have felt it. What sort of scratching?"
      strong: >-
        "That was me," says {npc}. "I do it to put people off. I started the one about the plague, too."
    press:
      weak: >-
        {pc} says that it is scorpions, or else a bishop's remains, and the two stories meet at the back of the
        room and kill each other.
      strong: >-
        "The things sleep while they are cold," {pc} tells the porter. "It is only if something warm is left on
        top of them, for some hours." People begin to move their stools.
    counter:
      weak: >-
        {npc} laughs, and goes on laughing, while rising about an inch and staying there on {npc.his} hands.
      strong: >-
        "Live animals!" says {npc} loudly. "They fetch a great deal, from collectors. I thank you, I had been
        afraid that there would be no competition."
    clinch: >-
      {pc} drops a dry seed pod behind the crate, and treads on it slowly, and then asks the auctioneer to be
      quick, and bids a trifle, for the purpose of having it burned.
    yield: >-
      {npc} is by then on top of a capstan, shaking out {npc.his} coat tails, and does not hear the lot called
      until it is over.
    rebuff: >-
      "You are quite right," says {npc}, and gets off, and stands well away, wringing {npc.his} hands. "I shall
      only bid a very little. And a little more. Oh, I dare not. It is yours."
    fail: >-
      {pc} is so pleased with the success of the rumour as to have gone up four times, and only now wonders why
      the dealer was so easy to frighten.
  - open: >-
      {pc} goes about the sale agreeing with everybody that it is sand, and adding that the real goods are in a
      crate at the far end, which the dealer's partner is quietly watching.
    answer:
      weak: >-
        "I have not got a partner," says {npc}. "Which crate? Who is that man? Why is he looking at it?"
      strong: >-
        "So they are," says {npc}. "Do go and bid for it. I shall just stay here and rest my legs."
    press:
      weak: >-
        {pc} passes the story to a deaf chandler, and gets it back a few minutes later as a report that the
        dealer's crate is full of rubies.
      strong: >-
        {pc} lets it be known that the labels were changed in the night, by a clerk with a grudge. By the time
        that this has been round the room, it has the clerk's name.
    counter:
      weak: >-
        {npc} tries to read the mark on the crate without getting off it, and is for some time nearly upside down.
      strong: >-
        "I changed the labels myself," says {npc}, "and then I changed them back, in case of people like you. Or
        did I? You will have to bid, and see."
    clinch: >-
      {pc} starts hurrying towards the far end, with a badly hidden look of triumph, having left a bid with a
      porter. The whole sale gets up and follows.
    yield: >-
      {npc} bears it for as long as flesh can, and then runs too. Behind them, in a quiet voice, the auctioneer
      disposes of a crate with a warm lid.
    rebuff: >-
      "Then I have been a fool," says {npc}, and goes off to the far end, bidding over one shoulder from mere
      habit, rather high, and stopping suddenly.
    fail: >-
      {pc} snaps up the abandoned crate, and has a moment of pure joy before seeing the dealer and the auctioneer
      exchange a nod.
