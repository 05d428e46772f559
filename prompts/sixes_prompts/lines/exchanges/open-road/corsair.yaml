over: the corsair's toll on every purse
stands:
  - >-
    "Heave to, and have your purses ready!" calls {npc}. "I take something from everybody. It is quicker afloat,
    but I can do it either way."
  - >-
    {npc} raises the speaking trumpet. "I want the money, not the ship. I have had the ship before, and it is a
    nuisance to steer."
guile:
  - open: >-
      {pc} rummages in the flag locker and runs up the yellow one, for plague aboard, so that the corsair may
      think again about handling the purses.
    answer:
      weak: >-
        "Is that yellow, or only dirty?" calls {npc}. The corsair's oars have lost their stroke.
      strong: >-
        "You were all quite well on Monday!" calls {npc}. "It has come on very suddenly, and just as I did."
    press:
      weak: >-
        {pc} has the crew groan. They do it all together, on a signal, like a choir.
      strong: >-
        {pc} calls back that it started with the captain, who is locked in below, and has a hammock full of
        ballast slid solemnly over the side.
    counter:
      weak: >-
        {npc} asks whether the money could perhaps be passed across in vinegar.
      strong: >-
        "Your dying keep looking over the rail!" calls {npc}. "I can see one of them eating."
    clinch: >-
      "Thank heaven you have come!" cries {pc}, holding out both arms. "Nobody else would touch us. Throw a line,
      and we shall all come over to you!"
    yield: >-
      "Keep off!" screams {npc}. "Back water! Back, you dogs!" The corsair goes away stern first, with everybody
      holding their breath.
    rebuff: >-
      "I have had it!" calls {npc} cheerfully. "We all have. That is how we got the ship." The grapnels come over,
      and a good deal of the rail comes off.
    fail: >-
      {pc} hauls down the flag, and is able to announce a general recovery just as the first boots land on the
      deck.
  - open: >-
      {pc} has the cook's red tablecloth hoisted over a blue shirt, and starts signalling to the empty horizon, as
      a decoy would to a squadron lying in wait for corsairs.
    answer:
      weak: >-
        "Who are you waving at?" calls {npc}, and the trumpet swings round to look. "There is nobody there. Is
        there?"
      strong: >-
        "I have the navy's signal book!" calls {npc}. "You have just told them that you are a lighthouse, and
        expecting a child."
    press:
      weak: >-
        {pc} adds a pair of drawers to the hoist, and calls out that it is a new code.
      strong: >-
        {pc} takes no notice, but reads an answer from the horizon, nods, and tells the crew loudly to look
        helpless for ten minutes more.
    counter:
      weak: >-
        {npc} sends a hand to the masthead, who reports a cloud, but will not swear that it has no masts.
      strong: >-
        "I have robbed that ship eleven times!" calls {npc}. "If she is a decoy, the navy is playing a very long
        game."
    clinch: >-
      "Do come closer!" calls {pc}. "We are a poor fat merchantman, and our captain is hiding! A little more to
      your left, if you would, and then keep still."
    yield: >-
      Nobody has ever asked to be robbed in a particular spot. {npc} says something short to the helm, and the
      corsair turns on her heel.
    rebuff: >-
      "There is gravy on your ensign!" calls {npc}, from behind a telescope. "Ramming speed, there. We shall be
      gone before the fleet has finished its dinner."
    fail: >-
      {pc} goes on signalling for a little, now quite sincerely, until there is a crunch and the deck takes on a
      slope.
greed:
  - open: >-
      {pc} has the hatches opened, and reads the manifest across the water, with prices, to show {npc} that the
      whole ship would not repay the cost of stopping her.
    answer:
      weak: >-
        "There must be something," calls {npc}. "What is in the barrels? Oh. And under the turnips?"
      strong: >-
        "I do not want the cargo, I want the purses!" calls {npc}. "And you have been reading with one hand on
        yours."
    press:
      weak: >-
        {pc} holds up a passenger's purse and shakes it, to show how empty it is. It clinks.
      strong: >-
        "You had the purses on Monday!" calls {pc}. "They have not bred. Now, what do you pay sixty rowers, and
        what does a grapnel cost when it sticks?"
    counter:
      weak: >-
        {npc} says that every little helps, and that the rowers are on shares. Some of the rowers can be seen
        working out of what.
      strong: >-
        "It is small, but it is regular!" calls {npc}. "I lose a little on every ship, and make it up on the
        number."
    clinch: >-
      "I make it that you would be four silver down," calls {pc}, "and by the custom of the sea you must feed
      prisoners. We surrender! What time is dinner?"
    yield: >-
      "I do not accept it!" calls {npc}. "You have not been attacked! I was asking the way!" The corsair's sail
      fills in some haste.
    rebuff: >-
      "Nobody takes such pains over nothing!" calls {npc}. "The poor just shrug. Lay us alongside, and have up the
      planks until you find it, starting with the bookkeeper."
    fail: >-
      {pc} is still disputing the valuation when the boarders arrive, and start on the bottom of the ship with
      crowbars.
  - open: >-
      {pc} hails back that the ship has been robbed once this week already, and offers {npc} a fair view of
      everybody's pockets, turned out along the rail. There is nothing to come for.
    answer:
      weak: >-
        "That was Monday," calls {npc}. "I had hoped that you might have been paid since."
      strong: >-
        "Those are the pockets!" calls {npc}. "I did the pockets on Monday. Today I am doing the boots."
    press:
      weak: >-
        {pc} offers a cheese and the captain's barometer in full settlement, and is thereby found to have a cheese
        and a barometer.
      strong: >-
        "You are overfishing!" calls {pc}. "Take us now and you get coppers. Let us reach port and sell, and we
        come back this way fat. Would you dig up a potato every three days?"
    counter:
      weak: >-
        {npc} says that the owners want to see something every week, and that nobody understands the pressure.
      strong: >-
        "Whatever I leave on the tree, somebody else will pick!" calls {npc}. "There are four of us on this
        stretch."
    clinch: >-
      "Then take the ship, and her debts with her!" calls {pc}. "She owes for her sails, her stores and three
      years' harbour dues. Whoever boards her is the owner. Here is a rope!"
    yield: >-
      The rope falls across the corsair's bow, and {npc} has it thrown off like a snake, and orders all oars the
      other way.
    rebuff: >-
      "You came aboard since Monday!" calls {npc}. "I never forget a customer. There is one fresh purse on that
      ship, and it is doing all the talking. Ram her gently."
    fail: >-
      {pc} looks along the rail for support, and finds that the crew have moved away on both sides. It is not done
      very gently.
bombardment:
  - open: >-
      {pc} is giving up nobody's purse. She brings her one gun round, and fires it as the corsair rises.
    answer:
      weak: >-
        The corsair, which has never been fired on by this ship, replies in a fluster, and hits the sea.
      strong: >-
        The corsair turns neatly end on, lets the shot go by, and sends one back through the galley, the hen coop
        and the captain's door.
    press:
      weak: >-
        {pc} fires again on the downward roll, and gives a bad fright to something a long way under the corsair.
      strong: >-
        {pc} waits, with her gun run out, until the oars are all in a line, and takes off one whole side of them
        like the teeth of a comb.
    counter:
      weak: >-
        The corsair goes round in a half circle, with {npc} shouting through the trumpet that the price is now two
        gold.
      strong: >-
        The corsair crosses the stern, where the gun cannot be pointed, and rakes the packet from end to end.
        Purses are being got out.
    clinch: >-
      {pc} puts the last of her powder behind the cook's anvil, and sends it at the corsair's waterline. It goes
      in with a sound like a door.
    yield: >-
      The corsair's fire stops. Everybody aboard her who was going to collect purses is now wanted for buckets.
    rebuff: >-
      The corsair ranges up within a biscuit's toss and fires everything at once. The packet's mast comes down,
      and the one gun goes out through the opposite side.
    fail: >-
      {pc} is a good deal nearer the water than she was, and has nothing left to fire but the match.
  - open: >-
      {pc} answers the hail with a gunful of chain, nails and cutlery, aimed at the rigging. What the corsair
      cannot catch, she cannot rob.
    answer:
      weak: >-
        The corsair comes on with a few forks in her mainsail, and her bow gun goes off while it is still being
        discussed.
      strong: >-
        The corsair drops her sail before the charge arrives, comes on under oars, and puts a ball through the
        packet's side at the level of the bunks.
    press:
      weak: >-
        {pc} fires the second round with the rammer still in, and it sails over the corsair like a javelin, and
        has to be done without.
      strong: >-
        {pc} puts her helm over to bring the gun to bear, and cuts the corsair's halyards. The great yard comes
        down across the boarding party.
    counter:
      weak: >-
        The corsair wallows, and fires in such haste that it is through her own canvas, setting light to a corner
        of it.
      strong: >-
        The corsair shoots away the packet's rudder, and {npc} hails to say that the offer to do it afloat will
        shortly lapse.
    clinch: >-
      {pc} holds her fire until the grapnels are swinging, and then gives the corsair the whole charge at the foot
      of the mast. It goes over, and takes much of the ship along.
    yield: >-
      The corsair lies in a heap on the water, with no way of getting to anybody's money. The speaking trumpet
      floats past.
    rebuff: >-
      The corsair slips in under the smoke, and her heaviest gun speaks once, low down. A number of things that
      belong in the hold come up through the hatch.
    fail: >-
      {pc} fires no more. Her gun's crew have formed a queue at the rail, with their purses in their hands.
