over: the pool on the dice table
stands:
  - >-
    "Sit down, do," says {npc}, rattling the cup. "It is a friendly game. The bank is there to be broken, and I
    often wonder that nobody does."
  - >-
    "What is on this table stays on my side of it," says {npc}, squaring up the pool. "But there is always room
    for some of yours."
guile:
  - open: >-
      {pc} sits down wide-eyed, asks what the little spots are for, and whether all that money in the middle is
      for anybody. {npc} may be counted on to let a beginner win once.
    answer:
      weak: >-
        "They are for luck," says {npc} tenderly, already clearing a space for the stranger's purse. "Have you
        come far? Does anyone know that you are here?"
      strong: >-
        "I began by asking about the spots myself," says {npc}. "I used to let my mouth hang a little further
        open."
    press:
      weak: >-
        {pc} asks which end of the cup they come out of, and meanwhile, from sheer habit, gives it a very
        professional rattle.
      strong: >-
        {pc} tries to eat one, apologises, and lets fall that an aunt has just died and left more than anyone
        knows what to do with.
    counter:
      weak: >-
        {npc} has not had such a customer in years, and can be seen changing dice under the table, to the pair
        that is kept for encouraging people.
      strong: >-
        "We shall start you on something small," says {npc}, watching {pc}'s hands and not the face. "A button,
        say. Then we shall see how fast you learn."
    clinch: >-
      "I hardly like to play until I have had a practice," says {pc}. "Might my first go be for all of that? Then
      I should feel brave enough to send for the rest of my money."
    yield: >-
      {npc} serves up the winning throw with a fond smile, and says that now they will play properly. The smile
      lasts until it is clear that nobody is sending for anything.
    rebuff: >-
      "Beginners always win the first throw," says {npc}, and so it proves. It is for one copper. "And now that
      you have the knack, we can raise the stakes."
    fail: >-
      {pc} cannot refuse without knowing too much, and is obliged to say "Oh, how exciting," and pull the chair
      in.
  - open: >-
      {pc} innocently gets the game backwards, and begs to stake against the whole bank on the sixes, since they
      have come up so often that they must be the easy ones.
    answer:
      weak: >-
        "That is not how it is done," says {npc}. "The sixes are generally mine. It is a sort of custom of the
        house."
      strong: >-
        "They are tired, poor things," says {npc}. "Anyone will tell you that it is the turn of the ones. I could
        not let you throw your money away."
    press:
      weak: >-
        {pc} pleads that six is a favourite number, being the age of a favourite horse, and overdoes the lisp.
      strong: >-
        "But why ever not?" asks {pc}, in a clear, carrying, puzzled voice. "It is all chance, is it not? One face
        is as likely as another?"
    counter:
      weak: >-
        {npc} says that of course anyone may back anything, since it is all chance, and looks round to find that
        the whole room has turned to hear it said.
      strong: >-
        "By all means, then," says {npc}, and has a short fit of coughing, during which both cuffs pass over the
        cup.
    clinch: >-
      "Oh, is it like this?" says {pc}, and with a beginner's clumsiness jogs the cup out of the banker's hand,
      the bet being called and the old dice still in it.
    yield: >-
      The dice are loyal to the last. {npc} looks at the sixes as at two old servants who have let in the
      bailiffs.
    rebuff: >-
      "The sixes are yours," says {npc} handsomely, and throws. For the first time in living memory it is a five
      and a six. "Oh, hard luck. So near. Again?"
    fail: >-
      {pc} had not allowed for a second pair of dice, and, having claimed to be a simpleton, is in no position to
      ask about them.
craft:
  - open: >-
      {pc} picks up one of the dice, as a fellow handicraftsman might, and spins it gently on its corner,
      remarking that it would be interesting to know what the bank is built on.
    answer:
      weak: >-
        "Please do not handle them," says {npc}. "They are not used to strangers. It puts them off for days."
      strong: >-
        "Ivory," says {npc}, "and my mother's. Spin away." It spins quite beautifully, having been changed in the
        act of being picked up.
    press:
      weak: >-
        {pc} tries to balance it on the rim of a mug, loses it under the table, and has to ask people to move
        their feet.
      strong: >-
        {pc} takes up the other as well, and lays a spoon across the salt for a balance. The two are of a size,
        and the spoon goes down like a drawbridge.
    counter:
      weak: >-
        {npc} says that if one of the dice falls a little heavily, it has always been big-boned, and that it is
        unkind to draw attention to it.
      strong: >-
        "All dice have their little ways," says {npc}. "You have been alone with mine for some time now. I hope
        that you have not been doing anything to them."
    clinch: >-
      {pc} finds a seam with one thumbnail, gives a quarter turn, and lifts off the whole face like the lid of a
      snuffbox. "Lovely work. Shall I pass it round, or has the bank closed?"
    yield: >-
      "I had been thinking of closing it," says {npc}, very low, with an eye on the size of the other customers.
      "Do put that back on."
    rebuff: >-
      {npc} obligingly cracks the die with a pot, and it is honest bone right through. Its twin has come down a
      sleeve. "Now that you have vouched for them, you will hardly refuse to play."
    fail: >-
      {pc} has examined the dice before the whole room and found nothing, and there is no way out of that but to
      sit down behind a stake.
  - open: >-
      {pc} asks to warm the dice for luck before throwing against the bank, and cups them rather near the candle.
      Whatever has been put inside to make them loyal will very likely melt.
    answer:
      weak: >-
        "They do not feel the cold," says {npc}, reaching. "They have been warm all their lives. That is plenty of
        luck, now."
      strong: >-
        "Not so near the flame," says {npc}, and moves the candle. "I had a customer once who was clever with
        candles. I am wearing his boots."
    press:
      weak: >-
        {pc} makes do with breathing on them, at great length, until somebody asks if they are to be played with
        or hatched.
      strong: >-
        {pc} rests them on the lid of the hot gravy boat, ones uppermost, and chats about the weather while
        something inside them slowly changes its address.
    counter:
      weak: >-
        {npc} watches a small bead of wax appear on the four, and says that they always perspire before a big
        game.
      strong: >-
        {npc} drops them into a mug of cold beer, to rinse off the fingermarks, and leaves them there for a count
        of twenty.
    clinch: >-
      {pc} gives each die one sharp tap to set it, invites the banker to stake the pool on the usual faces, and
      rolls. They come up ones, and look as if they always will.
    yield: >-
      {npc} throws them again, and again, calling to them under {npc.his} breath. "Nine years we were together,"
      says {npc}. "That is the bank."
    rebuff: >-
      "Warm them all you like," says {npc}. "It is wax that minds it, I have heard, in the cheap sort. Your
      throw." They roll over once, and resume their old opinions.
    fail: >-
      {pc} has a scorched thumb and a stake on the table, and begins to feel that with one more try the thing
      might be done.
power:
  - open: >-
      {pc} takes hold of the table by its edge and announces that the bank is about to be broken, beginning with
      the legs.
    answer:
      weak: >-
        "Mind the gravy," says {npc}, spreading both arms over the pool like a hen. "There is no call for this.
        You have not even lost yet."
      strong: >-
        {npc} puts both elbows on the other side, and turns out to know exactly where to lean. "People generally
        try that later in the evening," says {npc}.
    press:
      weak: >-
        {pc} heaves, and raises one corner far enough for a spoon to slide a little way and stop.
      strong: >-
        {pc} straightens slowly. The table comes up too, and the pool sets off across it in a body, away from its
        owner.
    counter:
      weak: >-
        {npc} climbs on to the rising end, and from there suggests that they might cut cards for it.
      strong: >-
        {npc} hooks a foot round the trestle and brings the whole thing down again, on or about {pc}'s toes. "No
        more bets," says {npc}.
    clinch: >-
      {pc} throws the table clean over. On its underside, in neat leather loops, are eleven more pairs of dice,
      each with a label.
    yield: >-
      {npc} lies among the stools, looking up at the labels and at the people reading them. "It is not my table,"
      says {npc}. "I make no claim to anything that was on it."
    rebuff: >-
      {npc} lets the heaving go on for a while, and then lifts the cloth to show four iron bolts. "I had them put
      in after the second time. Do sit, you look quite done."
    fail: >-
      {pc} drops into the free place, purely to get some breath back, and finds that a cup has been put into one
      hand.
  - open: >-
      {pc} tips the table up on end and walks it forward, with the banker behind it, meaning to press {npc}
      against the wall until the winnings come out.
    answer:
      weak: >-
        "This is not a recognised throw," says {npc}, retreating with the stool still attached.
      strong: >-
        {npc} gets both feet against the wall and pushes back, with the thighs of one who has left a great many
        towns in a hurry.
    press:
      weak: >-
        {pc} shoves, and the table jams between two beams, where it has to be worked at like a bad drawer.
      strong: >-
        {pc} leans. There is a wheeze from behind the planks, and a die drops out of a sleeve, followed by a
        carter's whip and another die.
    counter:
      weak: >-
        A flattened voice offers to return the coat, or at any rate the sleeves, as a gesture.
      strong: >-
        {npc} slides out at the side like a letter, and comes round to ask whether any help is wanted with the
        pushing.
    clinch: >-
      {pc} sets a shoulder to the middle plank and gives it everything. From behind comes a long, steady jingling,
      as of a mill that grinds money.
    yield: >-
      "The bank," says {npc}, on a very little air, "suspends payment. No. The other thing. Whichever one makes
      you stop."
    rebuff: >-
      {npc} ducks and kicks out the bottom edge. The table swings over, lands on its legs, and pens its attacker
      neatly into the free seat.
    fail: >-
      {pc} is wedged between the table and the settle, too winded to get out, and is asked kindly to name a stake.
