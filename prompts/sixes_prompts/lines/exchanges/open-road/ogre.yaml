over: the tinker in the ogre's pot
stands:
  - >-
    "It says one tinker, and I have got one tinker," says {npc}. "Nobody is taking it out now. If you spoil my
    stock you will pay for it."
  - >-
    {npc} points with a carrot. "That is my dinner, and it has been on since eleven. You can stop and have some,
    but you cannot talk to it."
craft:
  - open: >-
      {pc} tastes the broth, frowns, and goes along the rows pulling herbs, meaning to show {npc} that it would be
      a far better soup with the tinker left out.
    answer:
      weak: >-
        "It always tastes like that," says {npc}, hurt. "I thought that was what dinner tasted of."
      strong: >-
        "I have tried it with leaves," says {npc}. "You are hungry again by Tuesday. What it wants is something
        with a bit of chew."
    press:
      weak: >-
        {pc} puts in a fistful of sage, and most of it settles on the tinker, who looks more appetising than
        before.
      strong: >-
        {pc} browns onions in a ladle, with thyme and a roasted marrow, and holds it under {npc}'s nose. "That is
        without. Now smell the pot. That is solder."
    counter:
      weak: >-
        {npc} says that Mother never put in anything but the tinker, yet follows the smell some way with {npc.his}
        face.
      strong: >-
        {npc} takes a long sniff, and thinks. "That is lovely. That will go very nicely with tinker."
    clinch: >-
      "A tinker is like a bay leaf," says {pc}, whisking in barley and a burnt onion. "It goes in for ten minutes,
      and then it comes out. Nobody eats it. Taste that."
    yield: >-
      {npc} tastes, and a tear runs down into the pot. "All these years I have been eating the tinker," says
      {npc}. "What must people have thought?"
    rebuff: >-
      {npc} tries a spoonful, and then holds it out in silence for {pc} to try. "That was not parsley," says
      {npc}. "That is what I keep for the slugs."
    fail: >-
      {pc} maintains, with a numb tongue, that it needs only salt. Neither of them is attending to a faint tapping
      from the pot.
  - open: >-
      {pc} sets about making {npc} a mock tinker, out of turnips, mushrooms and dough, with all the flavour and
      none of the buttons. The real one could then be let go.
    answer:
      weak: >-
        "I do not like the buttons," {npc} admits. "Would it have a little hat?"
      strong: >-
        "I had mock bishop once," says {npc}. "It was swede. You can always tell, because it does not say
        anything."
    press:
      weak: >-
        {pc} models a figure about a yard long, whose head comes off twice, and which looks like nobody in any
        trade.
      strong: >-
        {pc} smokes the mushrooms over the fire for the roadside taste, rolls the whole in pepper, and gives it
        leeks for legs. It is more like a tinker than the tinker.
    counter:
      weak: >-
        {npc} looks from one to the other, and asks to be reminded which was caught this morning.
      strong: >-
        {npc} prods it. "There is no gristle. I like something to get out of my teeth in the evening."
    clinch: >-
      {pc} bakes a dumpling from the same mixture on the pot lid, splits it, and lets the steam go up. "And it
      needs no catching, and there is never a family."
    yield: >-
      {npc} chews for a long while with closed eyes. "It is the families that put me off," says {npc}. "Tell that
      one it can get down."
    rebuff: >-
      {npc} picks up the mock tinker and drops it in beside the other. It dissolves at once into paste. "Now look.
      Six hours, that stock took."
    fail: >-
      {pc} starts explaining that it should have been steamed, and is still at it when the level of the soup
      begins mysteriously to fall.
guile:
  - open: >-
      {pc} peers into the pot, and asks who told {npc} that this was a tinker. It is obviously a tailor, and they
      are poisonous at this time of year.
    answer:
      weak: >-
        "It had pans on it," says {npc}, and the knife slows down. "It was under a hedge, where you get them."
      strong: >-
        "It has mended the pot twice since it went in," says {npc}. "I know a tinker. I have been picking them
        since I was so high."
    press:
      weak: >-
        {pc} says that tailors are very imitative, and that one can tell by the gills, and is asked to point to
        these.
      strong: >-
        "That is how they get eaten," says {pc}. "The false tinker is exactly like the true, until about an hour
        afterwards. Is it sitting with its legs crossed?"
    counter:
      weak: >-
        {npc} looks under the carrots, and admits that it is sitting cross-legged, but that might be only because
        the pot is small.
      strong: >-
        "Then you have a cup first," says {npc}, dipping one, "and I will watch you for an hour."
    clinch: >-
      "I expect that it will be all right," says {pc}. "I knew an ogre who had one, and he lived for days. It is
      like being taken in at the waist, from inside. Who gets the garden?"
    yield: >-
      {npc} puts down the spoon, and pushes it some way off. "Get it out," says {npc}. "Do not let it touch the
      carrots."
    rebuff: >-
      {npc} drops a bent spoon in the pot. It is handed back straight. "Tinker," says {npc}. "And you have been
      breathing on my stock."
    fail: >-
      {pc} argues that a tailor might have done as much, and is led off into a hopeless dispute about spoons, with
      both their backs to the fire.
  - open: >-
      {pc} sniffs, and asks how long that tinker has been on the road. They do not keep, and {pc} saw this very
      one lying in the sun outside an alehouse a week last Friday.
    answer:
      weak: >-
        "It seemed fresh," says {npc}. "It ran ever so fast." But {npc} bends and sniffs too.
      strong: >-
        "I like them hung," says {npc}. "A week outside an alehouse is what you pay extra for."
    press:
      weak: >-
        {pc} points to a green patch, which turns out to be a leek.
      strong: >-
        "Look at the fingers," says {pc}. "All wrinkled, and they were not like that when it went in, were they?
        And it is sweating. That is the turn."
    counter:
      weak: >-
        {npc} examines a finger, and wonders unhappily whether one could cut off the bad parts and use the rest.
      strong: >-
        "Everything looks funny in the pot," says {npc}. "I do in the bath. You are very keen for me not to have
        my dinner."
    clinch: >-
      "It would be a pity about the carrots, that is all," says {pc}. "A whole summer's hoeing, and another five
      minutes in there with that, and you will have to bury the lot."
    yield: >-
      "Not my carrots!" cries {npc}, and starts fishing them out with both hands. "Shoo. Go on. Nasty thing."
    rebuff: >-
      "A week last Friday it was in my shed," says {npc}, "on clean straw, being fed apples. I do not buy in. You
      have called my produce off, in my own garden."
    fail: >-
      {pc} says that it must have been some other tinker, and has to hear a great deal about the straw. Something
      under the pot has started to hiss.
wealth:
  - open: >-
      {pc} takes a fancy to the dinner, just as it stands, and asks {npc} to name a figure. {pc} is accustomed to
      buying things off other people's stoves, and will have it uncooked.
    answer:
      weak: >-
        "Nobody has ever wanted to buy my cooking," says {npc}, wiping both hands. "Is a hundred a number?"
      strong: >-
        "I cannot eat a figure," says {npc}. "I tried, when I had that banker. It all went to the bottom."
    press:
      weak: >-
        {pc} speaks of a sum that would buy any number of dinners, and, asked what number, says three.
      strong: >-
        "I am speaking of oxen," says {pc}. "On my table a thing of that size would be the garnish. I have people
        who do nothing but send back geese."
    counter:
      weak: >-
        {npc} looks into the pot, and for the first time notices how much of the tinker is elbow.
      strong: >-
        "Then go home and have your own dinner," says {npc}. "If you have got all that, what do you want with
        mine? It must be better than I thought."
    clinch: >-
      "Of course, if it is all that you can run to, I would not deprive you," says {pc}. "I had not understood
      that things were so bad. We give ours to the poor."
    yield: >-
      "I can run to plenty," says {npc}, crimson. "Take it. I do not want paying. I was only doing it for the
      dog."
    rebuff: >-
      "Cash, then," says {npc}, and holds out a palm like a barn door. "Fill that. I will wait, but the fire will
      not."
    fail: >-
      {pc} talks of bills at three months, and goes on talking of them, to a hand. From the pot comes a small,
      steady sound of filing.
  - open: >-
      {pc} announces that {pc.his} household has been looking everywhere for a tinker of that vintage, and will
      outbid any stomach in the county, provided that it is not boiled.
    answer:
      weak: >-
        "Is it a good one, then?" says {npc}. "I only got it because it was nearest."
      strong: >-
        "Households come in coaches," says {npc}. "You came through the beans. What is your bid, and where is it?"
    press:
      weak: >-
        {pc} opens at fifty gold, and, as nobody else speaks, goes nervously to sixty.
      strong: >-
        "I do not bring money to a kitchen," says {pc}. "I bought my last at a sale of the late king's effects.
        Raw, it would be worth this farm. Boiled, it is soup."
    counter:
      weak: >-
        {npc} rakes a few sticks out from under the pot, only, as {npc} explains, because they were crooked.
      strong: >-
        "So it is worth as much as a farm," says {npc}. "I have never eaten a farm. I should like to, once."
    clinch: >-
      {pc} sighs, and turns away. "No, it is losing a hundred a minute in that water. Have it out and dried, and I
      may send my man to look. I cannot bid on it wet."
    yield: >-
      "Wait!" says {npc}, and swings the pot off the fire, and goes to find the good towel.
    rebuff: >-
      "I bid one more than you," says {npc}, "whatever you said. And I owe it to me, and I have let me off. Going,
      going, gone."
    fail: >-
      {pc} disputes the conduct of the sale, warmly and at length, and gets nowhere. The lot, meanwhile, has taken
      a deep breath and gone under.
