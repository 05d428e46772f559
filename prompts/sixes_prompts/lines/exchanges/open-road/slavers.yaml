over: whether {pc} leaves in the cart
stands:
  - >-
    "I have a cart with one place in it, and you have no engagements," says {npc}. "I call that providence. Do
    stay."
  - >-
    "I cannot go back to the coast empty," says {npc}, shaking out a net. "It is nothing personal. You are simply
    the right size for the cart."
guile:
  - open: >-
      {pc} accepts a place at the fire, and says how kind it is, since most people will not sit near anybody who
      has been let out of the fever hulks.
    answer:
      weak: >-
        "Which fever?" says {npc}, moving the stew to the other side. "Not that it matters. Is it one that shows?"
      strong: >-
        "The hulks were burnt last spring," says {npc}. "I bid for the contents. You have a lovely clear eye, for
        a cinder."
    press:
      weak: >-
        {pc} coughs. It is a small, healthy cough, and sounds like somebody about to make a speech.
      strong: >-
        "I was sent off before the end, for upsetting the others," says {pc}, scratching. "It hardly shows until
        the ninth day. How far is your market?"
    counter:
      weak: >-
        {npc} counts the days to the coast on {npc.his} fingers, and then wipes the fingers.
      strong: >-
        "I sell as seen," says {npc}. "If you will undertake to look like that until the hammer falls, you may do
        as you please afterwards."
    clinch: >-
      {pc} yawns, and asks to lie down in the cart. "It gets into wood, they say, and never comes out. But I
      expect that you were thinking of a new one."
    yield: >-
      "Keep away from that cart," says {npc}, through a handkerchief. "There is no vacancy. There is a very nice
      road over there."
    rebuff: >-
      {npc} takes {pc} by the chin, turns down one eyelid, and looks at the tongue. "Twenty years I have been
      buying. That is the best liver I have seen this season."
    fail: >-
      {pc} begins on a second disease, but {npc} has strolled round behind, still chatting, and seems to be
      unfolding something.
  - open: >-
      {pc} says cheerfully that it will be nice to be sold again. The last three buyers all had their money back,
      and one of them got the dealer's house.
    answer:
      weak: >-
        "On what ground?" says {npc}, whose pen has stopped above the ledger. "I only ask as a colleague."
      strong: >-
        "Three times, and no mark on the wrist?" says {npc}. "They must have kept you in wool. Which dealers? I
        know them all."
    press:
      weak: >-
        {pc} names a man called Smith, of somewhere on the coast, and says that the trouble was mostly snoring.
      strong: >-
        "They do not like it talked of," says {pc}. "It is only that things catch fire. I am never near at the
        time. Is that your tarpaulin, so close to the sparks?"
    counter:
      weak: >-
        {npc} says that it is superstition to talk of unlucky stock, and reaches behind {npc.him} to touch the
        wood of the cart.
      strong: >-
        "Then I shall sell you to somebody I dislike," says {npc}. "There is quite a demand for that. It goes as a
        gift."
    clinch: >-
      "You will find me in the trade circular, under Do Not," says {pc}. "I believe that they take away the
      licence now. Shall I get in by myself?"
    yield: >-
      {npc}, who is some months behind with the circular, shuts the ledger. "I never made an offer. You came for a
      warm, and you are just going."
    rebuff: >-
      "Three buyers," says {npc}, on reflection. "So three good judges have wanted you. I shall put that on the
      label. It is called provenance."
    fail: >-
      {pc} perceives that the price has gone up, and rises to say good night. It is odd that {npc} is no longer
      across the fire.
wealth:
  - open: >-
      {pc} runs an eye over the cart, and asks whether this is the whole concern. {pc} had been hoping to find a
      dealer who could handle an order for a couple of hundred.
    answer:
      weak: >-
        "This is only the runabout," says {npc}, hastily giving up the good stool. "A couple of hundred, did you
        say?"
      strong: >-
        "Buyers of that size do not come on foot, after dark," says {npc}. "That is how the stock comes."
    press:
      weak: >-
        {pc} says that {pc.his} carriage is being regilded, and that there is another, but it is being used to
        keep money in.
      strong: >-
        "I walk because my physician is paid a fortune to say so," says {pc}. "What would I fetch? Thirty? I lose
        that every year in the sofa."
    counter:
      weak: >-
        {npc} says that one in the cart is worth two hundred in the order book, but without conviction, and has
        started calling the stew a ragout.
      strong: >-
        "I have had great folk in that cart before," says {npc}. "They all meant to place an order. It is
        wonderful how it takes them, when they see the bolts."
    clinch: >-
      "You may sell me once, or sell to me every quarter," says {pc}, rising. "My steward deals with the small
      firms. I cannot mention you to him from inside a cart."
    yield: >-
      {npc} does the sum, and leaps to hold a bramble out of the way, hoping that nothing said about teeth has
      been misunderstood.
    rebuff: >-
      "With so much money, you will be able to buy yourself at the auction," says {npc}. "I shall look forward to
      the bidding. I may run you up."
    fail: >-
      {pc} explains that the funds are not, as it happens, of a kind that can be got at. {npc} nods, and reaches
      behind the woodpile.
  - open: >-
      {pc} asks, with a yawn, what {npc} would take for the business: cart, horse, ledger and goodwill. It is less
      trouble than being abducted, and {pc} collects such things.
    answer:
      weak: >-
        "It has never been for sale," says {npc}. "It was my mother's. What sort of figure?"
      strong: >-
        "I always like to see the colour of it," says {npc}. "You jingled as you sat down, and I should have said
        mostly copper."
    press:
      weak: >-
        {pc} mentions a large round sum, and then spoils it by asking whether that would include the stew.
      strong: >-
        "I never carry it. It would need a larger cart than that," says {pc}. "You know the bank at the harbour,
        with the pillars? I am the pillars."
    counter:
      weak: >-
        {npc} has always dreamed of a little place with bees, and is careless enough to say so.
      strong: >-
        "Then write to your bank from the cart," says {npc}. "There is a slot. If they answer, I shall apologise
        handsomely."
    clinch: >-
      "Or I could buy whoever holds your notes," says {pc}. "Somebody does; one can tell from the harness. Would
      you rather that I called on him as your customer, or was delivered?"
    yield: >-
      {npc} turns the colour of tallow, and begs that {pc} will take a few days to think it over, at home, at
      liberty.
    rebuff: >-
      "You looked at the stew before you looked at the cart," says {npc}. "The rich never do. I am afraid that you
      are worth just what you weigh."
    fail: >-
      {pc} says haughtily that the offer is withdrawn, and turns to go, which presents {npc} with the back view
      that was wanted.
power:
  - open: >-
      {pc} shows {npc} all the teeth that were asked about, walks over to the cart, and takes hold of a bolt, to
      see how long it would last.
    answer:
      weak: >-
        "Please do not handle the fittings," says {npc}. "They are meant to be pulled from the other side, by
        tired people."
      strong: >-
        "Do try it," says {npc}. "It has held a blacksmith. I like people to get that over before we start."
    press:
      weak: >-
        {pc} wrenches at it, and the bolt slides smoothly open, that being what it is for.
      strong: >-
        {pc} sets a foot against the wheel and pulls. The staple comes out by degrees, squealing, with a piece of
        the cart on it.
    counter:
      weak: >-
        {npc} says that there are other bolts, and goes and stands in front of them.
      strong: >-
        "Good shoulders," says {npc}, making a note. "I had you down for housework, but the quarries pay double."
    clinch: >-
      {pc} takes the cart by one corner and shakes it until the roof shifts. "That is from outside, in a good
      temper. How many nights is it to the coast?"
    yield: >-
      {npc} sets the price of one traveller against the price of one cart, and remembers that the place is, after
      all, reserved.
    rebuff: >-
      {npc} steps up and slams the shutter on {pc}'s sleeve, and leans on it. "They all go for that bolt. That is
      why I put it by the shutter."
    fail: >-
      {pc} tugs, with one arm and then with both feet, and is too busy to see what {npc} is lifting down from the
      roof.
  - open: >-
      {pc} stands up, very slowly, on the far side of the fire, and asks how many people {npc} has brought to do
      the loading. It will take more than that.
    answer:
      weak: >-
        "They generally get in by themselves," says {npc}. "I say that there is a kitten."
      strong: >-
        "Only me," says {npc}, rolling back a sleeve from a forearm covered in old bites. "It has always been
        found sufficient."
    press:
      weak: >-
        {pc} picks a log from the woodpile to break over one knee, and, after two tries, puts it on the fire as if
        that had been the idea.
      strong: >-
        {pc} picks up the sample shackle from beside the ledger, opens it out straight, and asks if there is
        anything in a larger size.
    counter:
      weak: >-
        {npc} remarks that spirit is a selling point, from somewhat farther off than before.
      strong: >-
        "The fierce ones tire first," says {npc}, and walks round the fire, and stands close enough to be counting
        the teeth.
    clinch: >-
      {pc} gathers the front of {npc}'s coat in one hand, carries it to the cart with {npc} inside, and holds it
      up to the door. "It would fit either of us."
    yield: >-
      "I see that you are not a good traveller," says {npc}, with toes just touching the step. "I never take
      anyone who is going to be unhappy."
    rebuff: >-
      {npc} takes {pc}'s outstretched finger, as if to shake it, and does something small and professional. It
      turns out to be connected to the knees.
    fail: >-
      {pc} kneels by the fire, looking like very little trouble indeed, and hears {npc} reach for something with
      the other hand.
capture-power:
  - open: >-
      {pc} has no intention of filling the cart, and comes up off the log to meet the net, keeping the fire
      between them.
    answer:
      weak: >-
        {npc} casts too soon, and takes the stewpot, which puts up no resistance and would fetch very little.
      strong: >-
        {npc} swings the net low, through the smoke, and the weights crack round {pc}'s ankle. "Gently. Bruises
        come off the price."
    press:
      weak: >-
        {pc} stamps and flails, and keeps clear of most of the mesh, at the cost of a boot full of embers.
      strong: >-
        {pc} seizes a fistful of mesh and hauls, and {npc}, who has the cord round one wrist, comes through the
        edge of the fire at a run.
    counter:
      weak: >-
        {npc} gathers up the net for another throw, and finds that a good deal of it is being stood on by
        {npc.himself}.
      strong: >-
        {npc} circles, herding, and {pc} feels the step of the cart against the back of one leg.
    clinch: >-
      {pc} goes in under the next cast, so that it opens on nobody, and drives {npc} against the side of the cart
      with a force that rattles every bolt.
    yield: >-
      {npc} slides down the wheel, and says from the bottom that there has been a misunderstanding, and that the
      cart is full.
    rebuff: >-
      {npc} kicks the fire in {pc}'s face, steps round through the sparks, and takes both legs away with one sweep
      of the weighted hem.
    fail: >-
      {pc} gets as far as hands and knees, blind with smoke and quite spent. Overhead there is a soft, spreading
      whisper.
  - open: >-
      {pc} says that somebody is expecting {pc.him} after all, and plants both feet, and watches the hand that has
      the net in it.
    answer:
      weak: >-
        {npc} whirls the net with a professional smile, and it catches on a branch, and has to be asked for back.
      strong: >-
        {npc} shows the net with one hand and hits {pc} with the ledger, which is bound in brass for the purpose.
    press:
      weak: >-
        {pc} charges for the gap between the cart and the dark, and is brought up by the horse.
      strong: >-
        {pc} closes, too near for any net, and gives {npc} an elbow that leaves one of them with fewer teeth to
        declare.
    counter:
      weak: >-
        "You are damaging the goods," pants {npc}, holding on by a sleeve. "Both lots."
      strong: >-
        {npc} has wrestled a great many people who did not want to go, and gets an arm up behind {pc}'s back, and
        starts walking it to the cart.
    clinch: >-
      {pc} catches the net by its edge, runs once round {npc} with it, and puts all {pc.his} strength into one
      blow at the parcel.
    yield: >-
      {npc} topples beside the fire, and lies looking at the cart, and for the first time seems to find it an ugly
      object.
    rebuff: >-
      {npc} lets {pc} brace for a throw, and pulls a cord instead. There has been a second net under the leaves
      all evening, and the ground goes sideways.
    fail: >-
      {pc} lands hard against the cartwheel, with no breath left to fight on, and sees {npc} standing above with
      both arms spread.
