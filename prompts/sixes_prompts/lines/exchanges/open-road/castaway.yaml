over: stopping the ship for the castaway
stands:
  - >-
    "This ship does not stop for furniture," says {npc}, "and there is a fine for speaking to the helm. You are
    speaking to it now."
  - >-
    "I have a fair wind, and I mean to keep it," says {npc}. "That person is perfectly dry from the waist up. Any
    passenger who says otherwise will be fined."
allure:
  - open: >-
      {pc} comes and stands by the helm, and says that anybody can see that {npc} is longing to put about for that
      poor creature on the table, and is only too modest to be seen doing good.
    answer:
      weak: >-
        "I am not," says {npc}. "Am I? I thought that it was the pork."
      strong: >-
        "I have been thirty years at sea, and have never longed for anything but to get there," says {npc}. "You
        are in front of the compass."
    press:
      weak: >-
        {pc} begs {npc} to look at that piteous figure. The figure is at the moment buttering something.
      strong: >-
        "You have looked astern three times," says {pc} softly. "It is a good face, when it does that. I thought
        so when I came aboard: there is somebody who would come back for one."
    counter:
      weak: >-
        {npc} growls that a captain has no time to look at castaways, and then has a long look astern, to see to
        the wake.
      strong: >-
        "I have a heart, and it has never been late into port," says {npc}. "People have tried melting it before,
        with orphans."
    clinch: >-
      "It will be told at every great table in the country," says {pc}, "how a captain turned a whole ship on a
      wave, like a dancer. I should so love to have seen it. Can it really be done?"
    yield: >-
      "Can it be done!" says {npc}. "Hold on to something, and watch the jib. Ready about!"
    rebuff: >-
      "You plead beautifully," says {npc}. "I could listen all day, and so could the helm, which has gone two
      points off. That is what the fine is for."
    fail: >-
      {pc} turns to make one last gesture towards the castaway, and has some trouble in finding where to point it.
  - open: >-
      {pc} gathers the passengers and the watch below, and speaks so movingly of a lonely soul adrift with only a
      cruet that every eye turns to {npc} and the tiller.
    answer:
      weak: >-
        "There is no call for anybody to cry," says {npc} uneasily. "Mister Mate, stop that."
      strong: >-
        "Very affecting," says {npc}. "Whoever would like to give up their berth and their dinner to the party,
        step forward." There is a stillness.
    press:
      weak: >-
        {pc} goes on to the castaway's little children, and is corrected from the table, across the water, with
        some sharpness.
      strong: >-
        "I ask nothing of anyone," says {pc}. "I only think that each of us has been on that table, at some time,
        and watched a sail go by. Even a captain."
    counter:
      weak: >-
        {npc} was once left on a buoy, as an apprentice, and had not meant to think of it today.
      strong: >-
        "I was adrift myself once," says {npc}, "and a ship went by, and I was along to something shortly. It made
        me what I am."
    clinch: >-
      "I have told them all that you will do it," says {pc}, with a shining look. "I said that they did not know
      you as I do. Three cheers for the captain!"
    yield: >-
      They are given, with a will. {npc} has never been cheered before, and by the third has somehow put the helm
      down.
    rebuff: >-
      "All those who are sorry for the castaway may wave," says {npc}. Everybody does, and feels a great deal
      better, and goes in to lunch.
    fail: >-
      {pc} is left with nobody to move but {npc}, who has got out the book of fines and is asking whether that
      counted as one speech or two.
greed:
  - open: >-
      {pc} says nothing about the castaway, whose two gold {pc} means to have, but asks whether {npc} has noticed
      that the raft is solid mahogany, and seats twelve.
    answer:
      weak: >-
        "It will be veneer," says {npc}, but has got out the telescope. "Are those the original legs?"
      strong: >-
        "It has been three days in salt water," says {npc}. "The polish is gone, and putting about costs me a gold
        piece in rope and language."
    press:
      weak: >-
        {pc} says that there may be a drawer, and that there could be anything in it, such as string.
      strong: >-
        "It has floated three days with a noble on it and not opened a joint," says {pc}. "That is forty gold in
        any saleroom. And salvage goes to the master."
    counter:
      weak: >-
        {npc} mutters that it would never go down the cabin stairs, and is seen measuring them with one eye.
      strong: >-
        "Then I shall get it on the way back," says {npc}, "when it will be vacant, and I need not feed anybody."
    clinch: >-
      "You need only stop for the table," says {pc}. "I will take whatever is on it off your hands, at no charge.
      But be quick, for that speck is a fishing boat, and it has seen the legs."
    yield: >-
      "Thieves!" says {npc}. "That is my table. Hands to the braces, and put out some fenders, I will not have it
      scratched."
    rebuff: >-
      "Salvage is shared among all hands and the owners," says {npc}. "I should get a leg. You would get two gold,
      which I notice that you have not brought up."
    fail: >-
      {pc} offers to go halves, and then to go thirds, but the goods are getting smaller all the time, and {npc}
      has begun writing out the fine.
  - open: >-
      {pc} works it out aloud for {npc}. A castaway is a passenger who cannot go to another line, and could be
      charged anything. {pc} would want only the two gold, for the introduction.
    answer:
      weak: >-
        "Anything?" says {npc}. "I had always looked on them as a sort of weed."
      strong: >-
        "They never have it on them," says {npc}. "It is always at the bottom, in their other ship. I had one last
        year who paid me in gratitude."
    press:
      weak: >-
        {pc} says that the buttons alone must be worth something, if they are what they look like from here, which
        is buttons.
      strong: >-
        "This one has come away with the candlesticks," says {pc}, "and is sitting on the fish slice. That is
        first class to the next port, and wreck dues on the plate."
    counter:
      weak: >-
        {npc} says that whatever glitters over there is probably only plated, and asks how much of it there seems
        to be.
      strong: >-
        "The longer I leave that party, the more I shall be offered," says {npc}. "It was one gold when we sighted
        the table. I might come by on Thursday."
    clinch: >-
      "There goes a spoon," says {pc}, shading {pc.his} eyes. "Every wave takes something off that cloth, and it
      is all coming out of your salvage. Oh, the sauce boat."
    yield: >-
      {npc} bears the spoon, but at the sauce boat gives a low cry, and throws {npc.his} weight on the tiller.
    rebuff: >-
      "An hour lost is the tide missed, and that is a day's wages for twenty, and the market gone for the onions,"
      says {npc}. "Eleven gold. Will your introduction cover it?"
    fail: >-
      {pc} checks the figures, and they are if anything low. {npc} adds three silver to them, for the consultation
      with the helm.
power:
  - open: >-
      {pc} lays both hands on the tiller, next to {npc}'s, and begins pushing it towards the castaway and the two
      gold.
    answer:
      weak: >-
        "That is not allowed," says {npc}, going along with it in small steps. "That is worse than speaking."
      strong: >-
        {npc} tucks the tiller under one arm, as in many a gale, and goes on filling a pipe. It might be set in
        rock.
    press:
      weak: >-
        {pc} shoves with a will, and learns that a tiller works the other way. The table recedes.
      strong: >-
        {pc} gets a foot against the bulwark and straightens out. The sails shiver, and the wake begins to bend.
    counter:
      weak: >-
        {npc} calls for the mate, who is looking at the horizon with great attention until it is clear who is
        winning.
      strong: >-
        {npc} waits for a sea to come under the rudder, and lends it a hip. The tiller comes back with the whole
        ocean behind it.
    clinch: >-
      {pc} puts the tiller hard over, with {npc} on it, and holds it there against the rail until the table is
      dead ahead.
    yield: >-
      "Since we seem to be going this way," says {npc}, from between the tiller and the side, "somebody had better
      get a ladder."
    rebuff: >-
      {npc} simply lets go. The tiller, which has been wanting to do it all day, sweeps across the deck and takes
      {pc} under the ribs.
    fail: >-
      {pc} fetches up in the scuppers, without the breath to say anything further to the helm. What has been said
      already is added up.
  - open: >-
      {pc} says that the ship is going back for that table, takes {npc} round the middle, and sets about removing
      the one from the tiller in order to get at the other.
    answer:
      weak: >-
        "This is mutiny," says {npc}, with both feet off the deck. "Or it would be, if you were staff."
      strong: >-
        {npc} has been wrapped round that tiller by hurricanes, and hooks one leg through the rail. "Others have
        tried. One was a wave."
    press:
      weak: >-
        {pc} pulls, and comes away with an oilskin coat, beneath which there is another.
      strong: >-
        {pc} unpicks the fingers one at a time, and gets a knee over the tiller. The ship's head starts to swing.
    counter:
      weak: >-
        {npc} goes on steering with one hand and part of the chin, and the course becomes a matter of opinion.
      strong: >-
        {npc} luffs, quite slightly. A green sea comes over the quarter, at just the place where {pc} is standing.
    clinch: >-
      {pc} plucks {npc} off like a burr, stands {npc.him} in the coil of the main sheet, and leans on the tiller
      until the boom goes over.
    yield: >-
      {npc} looks at the sky, the sails and {pc}'s arms, and calls out, so that the crew shall hear, "And that is
      an order!"
    rebuff: >-
      "Mind your head," says {npc}, and moves the tiller an inch. It is a fair warning, and the boom arrives with
      it.
    fail: >-
      {pc} lies on the deck, looking up at a sail that is drawing beautifully, in the same direction as before.
