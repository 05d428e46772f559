over: which ship is to be sunk
stands:
  - >-
    "I hear your powder's wet!" bawls Zurra Nine-Rings. "Mine isn't. I have an order for one passenger, and I don't
    mind sinking the wrapping."
  - >-
    Zurra Nine-Rings raises the trumpet again. "One galley, to be sunk; one passenger, to be fished out. I'd like
    to be done by supper."
bombardment:
  - open: >-
      Sooner than hand over a passenger, {pc} runs out both guns, with the damp powder spooned into them. The
      nearer thinks for a while, and then coughs a ball at the corsair.
    answer:
      weak: >-
        The corsair's gunners are laughing too much to aim, and their broadside goes through the place where a
        taller ship would have been.
      strong: >-
        The corsair shows how it is done with dry powder. The galley's rail disappears from the mast to the stern,
        with somebody's hat on it.
    press:
      weak: >-
        {pc} tries her other gun. It hisses, smells of eggs, and lets its ball drop out of the end, like a hen.
      strong: >-
        {pc} fires a double helping of the driest crust from round the top of the cask. To general surprise the
        ball arrives, low down, and goes in.
    counter:
      weak: >-
        The damp powder has made a yellow fog, and the corsair fires into the wrong end of it. She can be heard
        coughing, and asking where the passenger has got to.
      strong: >-
        The corsair stands off to just beyond the reach of bad powder, and knocks pieces from the galley at
        leisure, working from the front.
    clinch: >-
      {pc} has a gun that was lit some minutes ago, and given up, and it goes off just as the corsair ranges
      alongside. At that distance even wet powder will do, and it takes out a yard of her bottom.
    yield: >-
      The corsair sheers off with a noise like a bath emptying. Through the trumpet comes a long complaint, to the
      effect that the powder was supposed to be wet.
    rebuff: >-
      The corsair waits politely for the galley's guns to finish fizzing, and then fires all hers at once into the
      waterline.
    fail: >-
      {pc} tries once more, with the sea coming over her deck. Something at the very back of one gun begins
      faintly to sputter.
  - open: >-
      Wet powder may carry thirty yards, and so {pc} rows straight at the corsair, to sink her from as near as
      possible.
    answer:
      weak: >-
        The corsair is not used to having the goods come to her. She backs her sail in some confusion, and shoots
        off her own anchor.
      strong: >-
        The corsair has the whole length of the approach to practise in, and by the end of it she is hitting the
        galley every time.
    press:
      weak: >-
        {pc} opens fire at thirty yards. The powder turns out to be good for twenty, and the corsair is badly
        splashed.
      strong: >-
        {pc} waits until the oars touch, and fires downwards, so that the ball has only to fall. It goes through
        the corsair's deck, and something under that.
    counter:
      weak: >-
        The corsair cannot get her guns low enough for anything so close, and blows the galley's pennant to rags.
        Some of her crew have been sent below with buckets.
      strong: >-
        The corsair arranges the galley at a convenient distance, like a plate at dinner, and carves. Daylight
        appears in the forepeak.
    clinch: >-
      {pc} runs one muzzle right up against the corsair's planks, with the last of the cask behind it and a live
      coal from the cook's stove. It is more a shove than a bang, but the planks go.
    yield: >-
      The corsair leans over to look at the hole, and cannot get up again. Her gun crews are seen leaving their
      posts, with their boots in their hands.
    rebuff: >-
      The corsair steps aside like a dancer, lets the galley labour past, and puts a broadside into her stern that
      comes out at the bow.
    fail: >-
      {pc} fires everything that will still burn. The gun crew, who are standing on the guns to keep dry, do what
      they can.
