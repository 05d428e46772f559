over: the box that Old Sabra is sitting on
stands:
  - >-
    "The sea sent me this," says Old Sabra cheerfully, drumming her heels on the box, "and it'd be rude to pass it
    on. It sent me you as well, but you're not ready."
  - >-
    "Below the weed is mine," says Old Sabra, "and this was below the weed, and now it's below me. That's two
    reasons."
power:
  - open: >-
      {pc} wrings out both sleeves, says that the letter in that box is needed in town, and takes Old Sabra under
      the arms to lift her off it.
    answer:
      weak: >-
        "Ooh," says Old Sabra, coming up like a dry leaf, and only just catching a handle with her foot. "I've not
        been off the ground since the great gale."
      strong: >-
        Old Sabra hooks her fingers through one handle and her toes through the other. She weighs nothing, but she
        and the box now weigh the same.
    press:
      weak: >-
        {pc} heaves, with arms that have had a long swim, and sinks to the shins in wet sand.
      strong: >-
        {pc} unpicks her a finger at a time, tucking each under an elbow as it comes free, until she is attached at
        only one corner.
    counter:
      weak: >-
        "You're very lively, for drowned," says Old Sabra, slipping. "Mind my shawl, I waited three tides for
        that."
      strong: >-
        Old Sabra lets go with one hand and takes hold with her gums. She has been getting limpets off rocks for
        sixty years, and has learned from them.
    clinch: >-
      {pc} swings her up, light as a kite, carries her ten paces, and sets her on top of a mooring post, with her
      feet well clear of the ground.
    yield: >-
      "Well, that's fair," says Old Sabra, swinging her legs. "Lifted's lifted. You can see a nice lot of beach
      from here."
    rebuff: >-
      Old Sabra goes quite slack, waits for the big heave, and runs a cold, sandy finger down {pc}'s ribs.
      Everything gives way at once.
    fail: >-
      {pc} lies on {pc.his} back in the shallows, too tired to get up, and feels a boot being tried for size.
  - open: >-
      {pc} does not argue with Old Sabra, but gets a grip under one end of the corsair's box and begins to tip it,
      as one empties a barrow.
    answer:
      weak: >-
        "Here, I'm on this," says Old Sabra, sliding gently down the lid. "You might say 'by your leave'."
      strong: >-
        Old Sabra walks up the lid as it rises, and sits down again on the high end. "I've ridden a whale that was
        going off," she says.
    press:
      weak: >-
        {pc} gets it as high as the knee, where a quantity of sea comes out of {pc.his} nose and spoils the effort.
      strong: >-
        {pc} stands the box on end, and then on its other end, and walks it up the beach by the corners with the
        old woman swinging from it.
    counter:
      weak: >-
        "You put my box down!" cries Old Sabra, dragging a heel. "Oh, you are rough. I liked you better face down."
      strong: >-
        Old Sabra throws her whole small weight the other way at just the right moment, and the box comes down
        flat, very near some toes.
    clinch: >-
      {pc} hoists the box overhead, turns it upside down, and gives it one shake. Old Sabra drops off into a heap
      of bladderwrack, which pops.
    yield: >-
      "That's me off," says Old Sabra, without rancour, from the heap. "I'd not have chalked you if I'd known there
      was so much left in you."
    rebuff: >-
      Old Sabra bounces, once. The box goes down into the wet sand with a kiss, and takes eight fingers with it.
    fail: >-
      {pc} gets them back by degrees, and has no wish to put them under anything again.
greed:
  - open: >-
      {pc} looks the box over, and says that it is a pity about the salt water. It is only some wet paper, but {pc}
      might take it off her hands, to save her carrying it.
    answer:
      weak: >-
        "It's good brass," says Old Sabra. She peers between her knees. "Is it as wet as that? I can't read, so I'd
        not know if it had run."
      strong: >-
        "You crawled past two casks and a ham to get to this wet paper," says Old Sabra. "I watched your eyes. What
        am I bid?"
    press:
      weak: >-
        {pc} bids a handful of what is in {pc.his} pockets, which turns out to be shrimps, and hers already.
      strong: >-
        "It is a pirate's box, with a notary's seal," says {pc}. "One or the other will come for it. I should be
        charging you for taking it away."
    counter:
      weak: >-
        "It has got that seal hanging out," says Old Sabra, shifting. "I don't want notaries. You can't get them
        out, once they're in a beach."
      strong: >-
        "If you want it, there's others will," says Old Sabra, "and I'll hold an auction. You'll need to be alive
        to bid."
    clinch: >-
      "While you sit on that, the tide is bringing in half a sea fight," says {pc}, "and there is a boy with a sack
      at the far end. I can wait all day. What is it costing you?"
    yield: >-
      Old Sabra looks along the shore, and sees a boot come in, and go out again. With a cry of pain she is off the
      box and running.
    rebuff: >-
      "My price is that house you're going to save with it," says Old Sabra. "No? Then you can't want it much. I've
      nowhere to be before the Feast; have you?"
    fail: >-
      Beyond the dunes the ringers start again. {pc} glances that way, and knows that the glance has doubled the
      price.
  - open: >-
      {pc} notices the chalk mark on {pc.his} own back, and opens negotiations. If Old Sabra has salvaged a whole
      person, she can well spare the box, and ought to give something off for quantity.
    answer:
      weak: >-
        "I've not got you yet," says Old Sabra. "You're more of a deposit. But I do like those boots."
      strong: >-
        "You got up," says Old Sabra. "That's goods spoiled, that is. If anything you owe me a box."
    press:
      weak: >-
        {pc} speaks highly of {pc.his} boots, as part of the lot, and raises one to show her. The sole stays on the
        beach.
      strong: >-
        "Think of me as an investment," says {pc}. "With that letter I get my house, and eat well, and go boating.
        Without it I go inland, and some other woman gets me."
    counter:
      weak: >-
        "I'd not like to lose you," says Old Sabra, wavering. "You might go inland, and they just bury them there,
        with everything on."
      strong: >-
        "A box in the hand," says Old Sabra, "is worth any number of people that might drown later. I've been let
        down by so many."
    clinch: >-
      "Keep the box, then, brass and all, which is the part that sells," says {pc}. "I will clear out the rubbish
      inside, and I shall not even charge for the labour."
    yield: >-
      Old Sabra bites a corner of the brass, and is satisfied that she has robbed a castaway. She hops down.
    rebuff: >-
      "Here's my offer," says Old Sabra. "I keep the box, and you keep your boots, for now. That's me giving you a
      pair of boots. I can't go further."
    fail: >-
      {pc} has somehow been bargained into gratitude, and cannot find the way back to the box.
wisdom:
  - open: >-
      {pc} cites the law of wreck, by which nothing is wreck if any living creature comes ashore with it, be it
      only a cat. {pc} has come ashore, and claims the box.
    answer:
      weak: >-
        "I never heard that about the cat," says Old Sabra uneasily. "I've had several cats."
      strong: >-
        "Living, it says," agrees Old Sabra. "I know that one. And aren't you the one that's been dead since the
        spring?"
    press:
      weak: >-
        {pc} coughs up some water, as evidence of life. It is not very strong evidence.
      strong: >-
        "The statute says 'that breathes and can be heard to complain'," says {pc}. "It says nothing of
        certificates. And I am complaining now."
    counter:
      weak: >-
        "You do go on like a live one," Old Sabra admits. "I was hoping it was just the air coming out."
      strong: >-
        "If it's not wreck, it's a year and a day for the owner to claim," says Old Sabra, "and I'm to mind it. I'm
        minding it now."
    clinch: >-
      "Either I am alive, and it is not wreck," says {pc}, "or I am dead, and it is grave goods, and you are
      sitting on a tomb. There is a fine for the one and a curse for the other."
    yield: >-
      Old Sabra rises as if the lid were hot. "I've always kept the right side of the law," she says, "where it's
      been explained."
    rebuff: >-
      "That law's so the owner can have it back," says Old Sabra. "Are you the owner? Are you a Makean pirate,
      dear? Because there's a bounty."
    fail: >-
      {pc} considers the two things that it is possible to be, and withdraws the claim.
  - open: >-
      {pc} grants that all below the weed is Old Sabra's, and asks her to consider where the weed is, in law, and
      whether the box is not on the wrong side of it.
    answer:
      weak: >-
        "It's where it always is," says Old Sabra, and looks. There are several lines of it. "It's one of those."
      strong: >-
        "It's up there by the dunes," says Old Sabra. "I put it there myself, every morning, with a rake."
    press:
      weak: >-
        {pc} begins on the difference between flotsam and jetsam, and has them the wrong way round, and then both
        the same way.
      strong: >-
        "The law means weed as the sea left it," says {pc}, "on the last tide, untouched. Shall we have the harbour
        master down, to look for rake marks?"
    counter:
      weak: >-
        "There's no need to go getting official," says Old Sabra. "The law's never understood about the customs of
        the beach."
      strong: >-
        "Sea leaves weed all over," says Old Sabra, "and sixty years I've had the say of which bit counts. That's
        law too. That's precedent."
    clinch: >-
      {pc} stoops, and shows her one strand of weed, still wet, lying under the box. "It is above the weed," says
      {pc}. "It could hardly be more above it."
    yield: >-
      Old Sabra hangs over the edge and studies the strand for some time. "That's good," she says. "I'll use that."
      She climbs off.
    rebuff: >-
      Old Sabra reaches up, takes a length of wrack from the advocate's collar, and lays it on her own head. "Below
      the weed," she says.
    fail: >-
      {pc} goes through the whole law of wreck for anything against it, and the legislators have not foreseen her.
