over: getting the ghost out of the house
stands:
  - >-
    "I am not leaving," says {npc}, carving. "I am doomed to walk this pantry until my wages are paid. You can
    leave, and for a consideration I shall let you do it quietly."
  - >-
    "Woe," says {npc}, with {npc.his} mouth full. "Woe to whoever tries to get me out of a dry house with a ham in
    it. I have seen off two priests."
allure:
  - open: >-
      {pc} sits down on the flour bin, and asks gently whether it is not lonely, being dead, for somebody who used
      to hear people ask for more. There are kitchens, beyond, full of light.
    answer:
      weak: >-
        "I have the mice," says {npc}. "They are very appreciative, in their way." A little flour runs down beside
        the nose.
      strong: >-
        "I have been in those kitchens," says {npc}. "They are full of light at five in the morning, and somebody
        wants eggs."
    press:
      weak: >-
        {pc} urges the spirit to let go of earthly things, and lays a hand on the ham, and has it slapped.
      strong: >-
        "Who glazed this ham?" asks {pc}, tasting a shred. "With cloves, in the dark, with nobody to see? Oh, my
        dear. And you let them think that you are only a noise."
    counter:
      weak: >-
        {npc} draws the ham closer, and says that it is only honey and mustard, but that it would be better still
        with a proper oven.
      strong: >-
        "When I was alive, nobody came down here to be nice to me," says {npc}. "You would not be here now if
        there were not a fee."
    clinch: >-
      {pc} takes both floury hands. "Somewhere a family is sitting down to a grey, wet cabbage, and does not know
      that you exist. Go to them. It is time."
    yield: >-
      "Boiled, I suppose," says {npc} brokenly. "With the lid on. Oh, the poor souls." And {npc} begins looking
      about for {npc.his} outdoor shoes.
    rebuff: >-
      "You have a lovely nature," says {npc}. "Stay with me. Stay for ever." The candle goes out, and the voice
      goes on, from the ceiling, a good deal lower. "For ever and ever."
    fail: >-
      {pc} knows perfectly well that it is a cook, and goes on knowing it all the way along the passage, faster
      and faster.
  - open: >-
      {pc} begs for a specimen of the moaning, listens with shining eyes, and says that it is a crime for such a
      gift to be shut up in an empty house, when there are theatres.
    answer:
      weak: >-
        "It is only what I used to do over the accounts," says {npc}. "Did you really think so? I can go higher."
      strong: >-
        "Theatres pay on Saturday, if at all," says {npc}. "I have been not paid by experts. Here at least I know
        where the ham is."
    press:
      weak: >-
        {pc} says that it quite made the flesh creep, especially the funny part, and is told that there was no
        funny part.
      strong: >-
        "It was the catch in the middle," says {pc}. "I thought of everyone that I have ever lost. And you give
        that, nightly, to a landlord."
    counter:
      weak: >-
        {npc} supposes that one would need a better sheet, and tries a small gesture with the ham bone.
      strong: >-
        "I have a public," says {npc}. "The whole street lies awake for me. How many actors can say that?"
    clinch: >-
      {pc} stands, and applauds, slowly and then wildly, alone in the pantry. "That is how it sounds," says {pc}.
      "Now think of six hundred. The coach goes from the corner."
    yield: >-
      {npc} has bowed before there is time to think, and comes up a changed spirit. "One should leave them wanting
      more," says {npc}. "Is there a back way?"
    rebuff: >-
      "That was only the one for callers," says {npc}. "This is the one that I do for people who want me to
      leave." It begins below hearing, and the jars start walking off the shelves.
    fail: >-
      {pc} means to say "Bravo," and it comes out as a thin scream. The way to the door lies through the flour
      bin.
craft:
  - open: >-
      {pc} withdraws, does something in the passage with a bellows, a length of chain and a wet sheet on a pulley,
      and comes back to ask whether the cook has always had the house to {npc.himself}.
    answer:
      weak: >-
        "Of course I have," says {npc}. "What was that? That was not me. I do not do the stairs until eleven."
      strong: >-
        "That is the number two bellows," says {npc}, not looking up. "It has a squeak. I gave up using it in the
        spring."
    press:
      weak: >-
        {pc} tugs a thread behind {pc.his} back. The sheet sails past the door, sticks, and comes back the other
        way, with the pulley.
      strong: >-
        {pc} treads on a hidden cord. A bottle in the chimney draws a long, slow breath, and something with a cold
        hem passes over the back of the cook's neck.
    counter:
      weak: >-
        {npc} says loudly that there are no such things as ghosts, and moves round to the other side of the ham.
      strong: >-
        {npc} reaches up and pulls a string of {npc.his} own. Every door in the house opens and shuts, in order.
        "Eight months, I have had," says {npc}.
    clinch: >-
      {pc} lets go the last thread. A turnip lantern in a cook's cap rises outside the hatch, and a voice, by way
      of the drainpipe, asks who has been using its pantry.
    yield: >-
      "It is old Mrs Gammage," whispers {npc}, now white right through. "She had the place before me. I never
      scoured her pans. I cannot stop here with her."
    rebuff: >-
      "Now you have done it," says {npc}. "You have woken him." And a thing that is no part of the visitor's
      arrangements unfolds from the top of the cupboard, with a great many arms, and bursts.
    fail: >-
      {pc} will realise later that it was a clothes horse and a sack of flour. At present {pc} is trying to open
      the wall.
  - open: >-
      {pc} scrapes the shine from some old herring heads, paints a set of footprints with it, and arranges for
      them to be noticed coming up from the cellar, towards the only ghost on the lease.
    answer:
      weak: >-
        "Those are not mine," says {npc}, and tries a foot against one. "Why have they only got three toes?"
      strong: >-
        "Herring," says {npc}, sniffing. "Tuesday's. You cannot frighten a cook with anything that has been in a
        larder."
    press:
      weak: >-
        {pc} points with a trembling finger, which is glowing brightly up to the second joint.
      strong: >-
        {pc} has also put dried peas on the cellar steps, and wedged them with melting lard. They begin to drop,
        one stair at a time, like something heavy being patient.
    counter:
      weak: >-
        {npc} calls out that the house is taken, and that there is a very nice empty one across the road.
      strong: >-
        {npc} listens critically. "You want a drag after each step," says {npc}. "I use a marrow in a stocking.
        Shall I show you, or would you like it to be a surprise?"
    clinch: >-
      {pc} twitches a horsehair, and the ham, with a wet sigh, turns over on its dish and starts to crawl towards
      the footprints.
    yield: >-
      {npc} seizes it by the knuckle and backs against the shelves. "It can have the house," says {npc}. "I only
      came in for the wages. I never meant to meet anybody."
    rebuff: >-
      {npc} sighs, and pulls out the peg that holds up the meal chute. The pantry goes white, and out of the
      whiteness, very close, something shrieks like a boiled kettle.
    fail: >-
      {pc} bolts, blind, along a line of shining three-toed footprints, and has quite forgotten who put them
      there.
wealth:
  - open: >-
      {pc} mentions, looking round the pantry with pity, a certain great house where the cook has nine under-cooks
      and a room for the copper pans, and where the place is vacant.
    answer:
      weak: >-
        "Nine?" says {npc}. "What do they all do? Is there one just for the onions?"
      strong: >-
        "I was told that this was a great house," says {npc}. "It is always a great house until quarter day."
    press:
      weak: >-
        {pc} says that the wages are paid in a wheelbarrow, and that the stove is solid gold, and is asked how it
        stands the heat.
      strong: >-
        "They pay a year in advance," says {pc}, "as it saves the steward's time. The last cook left to be
        married, and they gave her a farm. Is this the only ham?"
    counter:
      weak: >-
        {npc} says that this place has its points, such as the ham, and then, seeing how small it has begun to
        look, stands in front of it.
      strong: >-
        "And you dine there often," says {npc}, "and go about evicting ghosts for pocket money. I do like to see
        the rich keep busy."
    clinch: >-
      "But I forget, you are dead," says {pc}, rising. "What a pity. They are seeing people until tomorrow, and I
      should have to tell them that the best cook in town is only an influence."
    yield: >-
      "It was more of a faint," says {npc}, slapping at the flour with both hands. "I have been getting better for
      some time. Which road is it on?"
    rebuff: >-
      "If you know such people, you can pay my back wages," says {npc}. "No? Then you are only another who talks
      big in my pantry, and I have a way with those." The sack is already swinging.
    fail: >-
      {pc} gets as far as "My steward will," and receives the rest of the sentence back with a stone of best
      white.
  - open: >-
      {pc} speaks of a castle in the family, with forty bedrooms and no ghost, and wonders that a spirit of any
      ambition should stay in a house to let.
    answer:
      weak: >-
        "It is a very select street," says {npc}. "Forty? With a gallery? I have always felt that I could do
        something with a gallery."
      strong: >-
        "Castles are all stairs," says {npc}, "and the kitchen is a quarter of a mile from the moaning. What is
        the ham allowance?"
    press:
      weak: >-
        {pc} throws in a ham a day, and a moat, and as many chains as one likes, and begins to sound like somebody
        selling a horse.
      strong: >-
        "We should find the linen, of course," says {pc}. "And one would not use flour. The last one had pearl
        dust, and a boy to carry his head."
    counter:
      weak: >-
        {npc} looks down at the tablecloth with two holes in it, which had always seemed good enough until now.
      strong: >-
        "People with forty bedrooms have their own ancestors," says {npc}. "They do not have to get them in. I
        think that you are new money, if you are any."
    clinch: >-
      "Well, I cannot press you," says {pc}. "There is a drowned nun who is very keen, and has references. I only
      thought that it would be nice to have one who could do pastry."
    yield: >-
      "A nun!" says {npc}. "She will drip on everything. No, I could not let good people be put upon like that. I
      can start at once."
    rebuff: >-
      "I shall give you a trial haunting, then," says {npc}, "so that you can tell the family." The door slams,
      the light goes, and two cold, floury hands close on a pair of ears.
    fail: >-
      {pc} had been about to say that the post was filled, and says it, at the top of {pc.his} voice, while
      looking for the latch.
