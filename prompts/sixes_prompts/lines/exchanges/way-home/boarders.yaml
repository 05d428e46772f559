over: the passenger that Zurra Nine-Rings has come for
stands:
  - >-
    "One passenger, as per order," bawls Zurra Nine-Rings, tapping the letter in her hatband. "That one. Anybody
    else who gets in the way is a sundry."
  - >-
    Zurra Nine-Rings looks {pc} over, and then her one bare finger. "You'll just about fit," she says. "Come along,
    I've a tide to catch."
combat:
  - open: >-
      {pc} steps into the place between the captain and the gunner, meets the rush at the rail, and goes straight
      for Zurra Nine-Rings and the letter in her hat.
    answer:
      weak: >-
        Zurra Nine-Rings, who is checking the description against the goods, gets her sword up late. "It says here
        'will come quietly'," she complains.
      strong: >-
        Zurra Nine-Rings turns the attack with a bored wrist, and replies with her left hand, which has most of the
        rings on it.
    press:
      weak: >-
        {pc} snatches at the hatband, comes away with a feather, and is hauled back into line by the belt.
      strong: >-
        {pc} keeps step with the axe on one side and the sword on the other, and the three of them drive her back a
        plank at a time to the rail.
    counter:
      weak: >-
        Zurra Nine-Rings gives ground, trips over the cook's chain, and shouts that all this will be going on the
        notary's bill.
      strong: >-
        Zurra Nine-Rings kicks a bench into the line, splits it, and comes through the gap cutting left and right.
        "Mind the face," she calls. "The notary has to identify it."
    clinch: >-
      {pc} ducks under her sword as the deck rolls, and comes up with one blow that has the whole road from the
      forest behind it. Her hat goes one way and she goes the other.
    yield: >-
      Zurra Nine-Rings lies in the scuppers and works out what she is being paid for this. "Cancel the order," she
      says, in almost an ordinary voice.
    rebuff: >-
      Zurra Nine-Rings lets the hat be reached for, leans back an inch, and brings her hilt round on the side of
      {pc}'s head, like a clerk closing a file.
    fail: >-
      {pc} meets the deck, and sees from there a great many Makean feet, and the letter going by overhead, well out
      of reach.
  - open: >-
      The Makeans make for the one passenger in a body. {pc} backs against the mast, with a shipmate at each
      shoulder, and hits the first thing that arrives, which is Zurra Nine-Rings.
    answer:
      weak: >-
        "Damaged in transit," says Zurra Nine-Rings, feeling her jaw, and aims a cut that lodges in the mast.
      strong: >-
        Zurra Nine-Rings takes it without interest, reads out the price on the passenger's head, and makes a very
        fair attempt to collect it.
    press:
      weak: >-
        {pc} kicks a bucket at her. It is the wrong moment in the roll, and the bucket comes back.
      strong: >-
        {pc} calls the time, and the line goes forward together, like rowers. A clear half of the deck appears, and
        the hat with the letter in it is in front.
    counter:
      weak: >-
        "Don't all stand behind me," bawls Zurra Nine-Rings, parrying three people at once. "It's only a
        householder!"
      strong: >-
        Zurra Nine-Rings has her people hold the others in play, and works the passenger away from the mast with
        her point, as one gets a winkle out.
    clinch: >-
      {pc} lets her lunge, turns aside so that the sword goes a hand deep into the galley's soft old timber, and
      strikes with full force while she is still tugging.
    yield: >-
      Zurra Nine-Rings slides down the mast, and her hat tips over her face. "Not at this price," she says from
      under it, and waves her people back.
    rebuff: >-
      Zurra Nine-Rings cuts one rope, without looking. A block the size of a loaf swings down from the yard and
      finds the addressee.
    fail: >-
      {pc} takes two steps towards the hat, on legs that belong to somebody else, and lies down among the oars.
