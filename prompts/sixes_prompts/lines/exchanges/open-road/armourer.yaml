over: whether the breastplate has a fault
stands:
  - >-
    "There is no fault in it," says {npc}. "I have looked, and I know where I would have put one. Three silver,
    when you have finished being wrong."
  - >-
    {npc} gives the jar a shake. "A gold piece for a fault. I have had that same gold piece eleven years, and I
    mean to be buried with it."
craft:
  - open: >-
      {pc} takes the breastplate down and goes over it rivet by rivet, tapping each with a fingernail and
      listening for the one that is worth a gold piece.
    answer:
      weak: >-
        "You need not bother with the ones under the arm," says {npc}. "They are just the same as the others. More
        so."
      strong: >-
        "They are tuned," says {npc}. "Go from left to right, and you will get a song about a fool and his
        silver."
    press:
      weak: >-
        {pc} pounces on a hairline crack, which comes away on one finger and proves to be a hair.
      strong: >-
        {pc} goes back to the left side, and taps three rivets in turn, twice over, with closed eyes. The row has
        fallen quiet.
    counter:
      weak: >-
        {npc} begins hammering a bucket, which does not need it, and says that it is a pity about the noise.
      strong: >-
        "You have a good ear," says {npc}. "The last who had one as good is that layer near the bottom of the
        jar."
    clinch: >-
      {pc} stops at the last rivet but one, and turns it with a thumb. It goes round. It goes round only a very
      little, but it will do it as often as anyone likes.
    yield: >-
      "That was the day the cat had kittens," says {npc} hoarsely. "I looked up. I only looked up once."
    rebuff: >-
      "There," says {npc}, as the fingernail stops. "You think that one is loose. It is a vent. Forty people have
      found it, and I put it in for them."
    fail: >-
      {pc} works the little vent open and shut. It is beautifully made, and there are no more rivets.
  - open: >-
      {pc} borrows a thread and a bit of chalk, and sets about measuring the breastplate from the ridge outward,
      on the principle that no smith ever made two halves alike.
    answer:
      weak: >-
        "It is not meant to be measured," says {npc}. "It is meant to be worn. And that is a very coarse thread."
      strong: >-
        "Use mine," says {npc}, and hands over a pair of callipers in a velvet case. "Yours stretches, and I
        should like you to be wrong exactly."
    press:
      weak: >-
        {pc} gets a difference of nearly a foot, and on checking finds that the thread has gone round one of
        {pc.his} own buttons.
      strong: >-
        {pc} chalks the steel into squares and sights along each against the forge. In one of them the reflection
        of the tongs has a slight limp.
    counter:
      weak: >-
        {npc} says that chalk is known to be unreliable, and, while saying it, shuts one eye and takes a private
        sight down the ridge.
      strong: >-
        "Steel swells on the side towards the fire," says {npc}, and turns it about. "Now do it all again, and you
        will find the other half bigger."
    clinch: >-
      {pc} doubles the thread, lays the left measure against the right, and holds them up. One end stands out
      beyond the other by the thickness of an onion skin.
    yield: >-
      {npc} tries it with three pairs of callipers, each smaller than the last. "Lopsided," says {npc}. "I have
      been showing that to people. Children have seen it."
    rebuff: >-
      "The left is fuller by a hair," says {npc}, before the chalk is down. "That is where the heart goes. I allow
      for its beating faster when the customer sees the bill."
    fail: >-
      {pc} would like to call that a fault, but it is plainly the best idea that anyone has had about
      breastplates, and the chalk is handed back.
power:
  - open: >-
      {pc} remarks that a breastplate is for being hit, that a dent would be a fault, and, having turned back one
      sleeve, hits it.
    answer:
      weak: >-
        "Nobody said anything about touching," says {npc}, wincing as it swings. "It has just been polished."
      strong: >-
        The breastplate gives out a sweet, level note. "Go on," says {npc}. "I generally have to pay a boy to
        knock the dust off."
    press:
      weak: >-
        {pc} tries again with the other hand, so as to have a pair that match, and walks about for a little with
        both under {pc.his} arms.
      strong: >-
        {pc} sets it against the wall and drives the heel of one hand into the middle. Soot comes down in three
        shops, and the breastplate rings with a distinct quaver.
    counter:
      weak: >-
        {npc} hurries up with a rag, and declares that any mark is only a bit of the customer.
      strong: >-
        {npc} breathes on the place, rubs it with a cuff, and shows the spectators their faces in it, all the
        right shape.
    clinch: >-
      {pc} takes three steps back and comes in with everything, from the heels up. There is a noise like a dropped
      bucket, and the breastplate has acquired a navel.
    yield: >-
      {npc} puts a finger into the dent, and it goes in to the first joint. "It has never done that," says {npc}.
      "It was brought up not to."
    rebuff: >-
      "I should have mentioned that it is sprung," says {npc}. The steel takes the blow, thinks it over, and gives
      it back with a little added.
    fail: >-
      {pc} is helped out of a stack of helmets across the way, and from there gives it as {pc.his} opinion that
      the thing is too hard.
  - open: >-
      {pc} takes the breastplate by its two edges, plants a knee in the hollow, and proposes to find a fault by
      pulling until there is one.
    answer:
      weak: >-
        "It is not for that," says {npc}. "Nobody is attacked in that way. Who would do it?"
      strong: >-
        "It was proved between two oxen," says {npc}, filling a pipe. "But I dare say that they were not really
        trying."
    press:
      weak: >-
        {pc} pulls until something gives with a loud report. It is a seam, and the breastplate has no seams.
      strong: >-
        {pc} bends to it, with the veins standing, and the steel utters a long low creak that makes every armourer
        in the row look up.
    counter:
      weak: >-
        {npc} says that all good steel makes noises when it is settling, and has begun to chew the corner of
        {npc.his} apron.
      strong: >-
        "That is the play that I leave for a large dinner," says {npc}. "You have now got as far as the pudding.
        It stops there."
    clinch: >-
      {pc} draws one more breath and opens the thing out like a book, until it would fit nobody but a flounder.
      "It does not keep its shape."
    yield: >-
      "No," says {npc}, after walking all round it. "No, I cannot honestly say that it does."
    rebuff: >-
      {npc} counts three, and the breastplate, which has given about an inch, takes it back. It closes on the knee
      like an oyster.
    fail: >-
      {pc} has to be got out with goose grease, and is asked meanwhile whether the fit is not excellent.
pride:
  - open: >-
      {pc} gives the breastplate one glance in passing, says "Oh dear," and looks tactfully at something else,
      leaving its maker to find the fault unaided.
    answer:
      weak: >-
        "What do you mean, oh dear?" says {npc}. "Oh dear where? You hardly looked at it."
      strong: >-
        "I get two or three of those a week," says {npc}, and goes on filing. "It is the same price as a proper
        opinion."
    press:
      weak: >-
        {pc} sighs, and, as nothing comes of it, sighs again more loudly, and is offered a lozenge.
      strong: >-
        "Please, it is nothing," says {pc}. "I am sure that most of your customers would never notice. It is very
        nice, for the provinces."
    counter:
      weak: >-
        {npc} laughs scornfully, and while laughing sidles over and has a quick look at the neck.
      strong: >-
        "Put your finger on it, then," says {npc}. "The notice says find. It does not say be too grand to
        mention."
    clinch: >-
      "I would not dream of pointing it out," says {pc}, turning to go. "You know perfectly well what it is. You
      have known since the day you made it."
    yield: >-
      "It is the fluting," {npc} bursts out. "I knew that it showed! I have lain awake over that fluting for
      years, and not one of them had the eye."
    rebuff: >-
      "Beneath you, is it?" says {npc}, and tilts the steel to the light. "That will be your own face that you
      caught sight of. It takes many people that way."
    fail: >-
      {pc} is confronted with a flawless likeness of somebody looking down a nose, and can find only the one thing
      wrong with it.
  - open: >-
      {pc} asks to be shown the breastplate that the wager is about, and, on being told that this is it,
      apologises for having taken it for the dish that the jar stands in.
    answer:
      weak: >-
        "Dish?" says {npc}. "It is fluted. It has a stop-rib. What sort of dishes have you been used to?"
      strong: >-
        "It has been used as one," says {npc}. "A general had his dinner off it, after a battle that he was the
        only one to come back from."
    press:
      weak: >-
        {pc} says that at home the servants have better, and, asked where home is, waves a hand in two directions.
      strong: >-
        "I dare say that it keeps things out," says {pc}. "So does a shed. But one would have to be seen in it,
        and I think that I should prefer the arrow."
    counter:
      weak: >-
        {npc} says that plainness is a style, and that there had been some thought of putting on a lion.
      strong: >-
        "People who are too fine for my work go to the wars without it," says {npc}. "I sell to their heirs. Have
        you a fault, or only a manner?"
    clinch: >-
      "The fault is that I do not want it," says {pc}. "A perfect thing would be wanted. Offer it to me for
      nothing, before all these people, and see."
    yield: >-
      {npc} opens {npc.his} mouth to offer, meets that eye, and dares not. A murmur goes along the row, and the
      breastplate seems to hang a little smaller.
    rebuff: >-
      "On reflection, I shall treasure that about the dish," says {npc}, with deep content. "I have had a coal
      scuttle and a hip bath, and I only needed the one more for the set."
    fail: >-
      {pc} had meant to wither the smith, and stands by, still wearing the expression, while the remark is
      repeated from forge to forge.
