over: which ship is to be sunk
stands:
  - >-
    "I only want the one passenger!" bawls Zurra Nine-Rings through her trumpet. "I can take delivery off your deck
    or out of the water. It's all the same money."
  - >-
    "Galley ahoy!" calls Zurra Nine-Rings. "I am going to sink you and pick out what I came for. Will the rest
    kindly float to one side."
bombardment:
  - open: >-
      {pc} declines to give up her passenger. Both of Borri Keel's guns go off together, with a fine crack, at the
      corsair's waterline.
    answer:
      weak: >-
        The corsair, who had been told that there would be no shooting, replies in a hurry, and kills a patch of
        sea some way astern.
      strong: >-
        The corsair comes round without fuss and fires down the length of the galley. Six oars go to matchwood, and
        the passenger's name is spelt out again.
    press:
      weak: >-
        {pc} fires next on the top of the roll, and makes a neat hole in the striped sail, where it does not leak.
      strong: >-
        {pc} waits for the corsair to lift and show her weed, and fires. Two balls go in side by side, and the sea
        follows them.
    counter:
      weak: >-
        The corsair's next ball skips twice, comes aboard quite slowly, and rolls into the scuppers. Her gunner can
        be heard getting the trumpet at close range.
      strong: >-
        The corsair aims low, so as not to damage the goods, and a plank of the Reasonable Offer comes away with
        all its coats of paint.
    clinch: >-
      {pc} holds her fire until the rings can be counted on the hand that holds the trumpet, and then sends both
      shots through the foot of the corsair's mast and out at the bottom.
    yield: >-
      The corsair stops as though she had remembered something. Her guns tilt up at the sky, and the trumpet is
      heard asking who said that the galley was unarmed.
    rebuff: >-
      The corsair slips across the bows, where neither gun can bear, and puts a whole broadside into the galley's
      stem at the range of a thrown bun.
    fail: >-
      {pc} has another round in her, but the guns have begun to roll forward by themselves, and the deck is going
      with them.
  - open: >-
      {pc} turns as if to run for Hai, lets the corsair come up greedily under the stern, and then swings
      broadside on with both guns loaded.
    answer:
      weak: >-
        The corsair has all her people in the bows with a sack, ready for the passenger. One of them gets back to a
        gun, and fires it with the cover on.
      strong: >-
        The corsair has seen that done before. She turns at the same moment, and her shot takes the galley's stern
        lantern, and the part that it was fixed to.
    press:
      weak: >-
        {pc} fires a moment early. Borri Keel's first ball removes the nose of the figurehead, and he says what he
        thinks about the second.
      strong: >-
        {pc} fires her guns turn about, as fast as Borri Keel can run between them, and always at the same plank.
        On the fourth knock it opens.
    counter:
      weak: >-
        The corsair puts her helm over so hard that one side's guns are aimed at the fish and the other's at the
        gulls. She fires both.
      strong: >-
        The corsair sends over two balls chained together, which bring the galley's yard down across the benches.
        The trumpet asks whether that will be all.
    clinch: >-
      {pc} brings her starboard gun to bear on a small red door low in the corsair's side, marked with a warning
      in Makean, and Borri Keel knocks.
    yield: >-
      There is a thud from deep inside the corsair, and all her hatches rise a little and settle again. She does
      not fire any more.
    rebuff: >-
      The corsair lets the galley get halfway round, with her whole thin side showing, and fires into it like
      somebody stamping a document.
    fail: >-
      {pc} has a fish in her hold, and it is swimming. There is no use in loading again.
