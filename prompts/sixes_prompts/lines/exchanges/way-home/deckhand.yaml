over: sending Talithea home for the reward
stands:
  - >-
    "She is a dear girl, and she is worth five gold at any Mund consulate," says Captain Ione. "She goes back by
    the first boat. I shall have her wrapped."
  - >-
    "I have nothing against princesses," says Captain Ione, ruling a receipt. "But there is a reward out for that
    one, and I have never in my life failed to collect."
pride:
  - open: >-
      {pc} asks Captain Ione, loudly enough for the benches, since when a ship of Hai has sold her own deckhands to
      foreign kings.
    answer:
      weak: >-
        "It is not selling," says Captain Ione, lowering her voice. "It is returning, for money. Need we do this in
        front of the oars?"
      strong: >-
        "Since there was a market," says Captain Ione. "I took her on as a deckhand, and she has turned out to be
        cargo. It happens with cheese."
    press:
      weak: >-
        {pc} appeals to the flag, and points to it. It is a tablecloth, the real one being at the pawnbroker's.
      strong: >-
        "She has your mop in her hand, and that makes her crew," says {pc}. "Every rower here is now wondering what
        he would fetch."
    counter:
      weak: >-
        Captain Ione notices that the stroke has become rather thoughtful. "Nobody has offered anything for the
        rest of you," she calls. It does not go down well.
      strong: >-
        "Honour is a lovely thing," says Captain Ione. "I priced some once. Do you know that it costs more than
        caulking, and keeps out less?"
    clinch: >-
      "Then they will say in every port that the king of Mund whistled, and Ione fetched," says {pc}. "I had
      thought that I was sailing with a captain. I will get out here."
    yield: >-
      Captain Ione's pencil snaps. "Nobody whistles for me," she says, and is astonished to find that she means it.
      "Bring me the muster book."
    rebuff: >-
      "This ship is called the Reasonable Offer," says Captain Ione. "It is painted on both ends. I do not think
      that anybody can say that they were misled about her honour."
    fail: >-
      {pc} looks round the deck for something sacred to appeal to, and everything has a price chalked on it.
  - open: >-
      {pc} declares that Talithea is under {pc.his} protection and the ship's, and that no captain fit to dine with
      would hand her over for a tip.
    answer:
      weak: >-
        "It is not a tip," says Captain Ione, nettled. "It is a reward. It is quite different; it comes in a bag."
      strong: >-
        "I dine very well alone," says Captain Ione, "and better after a reward. What does your protection consist
        of?"
    press:
      weak: >-
        {pc} warns her that this protection extends to the strongest disapproval, and folds {pc.his} arms, just as
        the ship rolls.
      strong: >-
        "They will give you your reward at the back door," says {pc}. "A footman will count it into your hand, and
        tell you to wipe your feet. Shall you curtsey?"
    counter:
      weak: >-
        "There would be some sort of reception, surely," says Captain Ione. "With the king. Not just a man with a
        purse." She looks at the receipt less fondly.
      strong: >-
        "I have been tipped at a great many back doors," says Captain Ione. "It is where they keep the money."
    clinch: >-
      "Any carrier can return a parcel," says {pc}. "There is one captain afloat who has a king's daughter to swab
      her deck, and tells her that she has missed a bit."
    yield: >-
      Captain Ione looks down the deck for some time. "You have missed a bit," she calls, experimentally, and a
      slow, unbusinesslike joy spreads over her face.
    rebuff: >-
      "Since I am not fit to dine with," says Captain Ione, "you will be taking your meals forward, with the goat.
      I do respect you for it."
    fail: >-
      {pc} bows stiffly, having saved nobody and lost the soup.
guile:
  - open: >-
      {pc} takes Captain Ione aside, and hopes that she has not been taken in. That is the decoy princess, whom the
      palace sends out to draw off pursuit, and there is no reward for returning her.
    answer:
      weak: >-
        "They keep a decoy?" says Captain Ione. "It is what I should do." She looks at the deckhand, and her pencil
        slows.
      strong: >-
        "She has a crest in her cloak, and she thanked the bucket for coming," says Captain Ione. "It seems a great
        deal of trouble to go to."
    press:
      weak: >-
        {pc} says that the real one is quite different, being taller, or else shorter, and has a mole that this one
        has left off.
      strong: >-
        "She has been beautifully trained," says {pc}. "Look at her. Would a real princess be so like one? And the
        crest on her cloak is backwards; they are not allowed the proper way round."
    counter:
      weak: >-
        "She does rather overdo it," says Captain Ione. "I thought so when she asked who would be turning down her
        hammock."
      strong: >-
        "Then I shall send her back on approval," says Captain Ione, "and they can tell me themselves. It is only
        the carriage."
    clinch: >-
      "The last captain who brought her in was charged for wasting the king's time," says {pc}, "and for her wages
      while away. She gets more than you do."
    yield: >-
      Captain Ione tears the receipt across, with a shudder. "Then I have never seen her," she says. "She is some
      girl. What is a very common name?"
    rebuff: >-
      Captain Ione takes a Mund coin from her pocket, and holds it up beside the deckhand's nose. "That is her
      father," she says. "I never forget a face that I have counted."
    fail: >-
      {pc} suggests that it is a very common nose, in Mund. Just then it is turned up at something, and there is no
      more to be said.
  - open: >-
      {pc} congratulates Captain Ione on her courage. The reward is for Talithea; but that is her cousin Hildegund,
      whom the king has been trying to get out of the country for years.
    answer:
      weak: >-
        "There was nothing about a cousin on the handbill," says Captain Ione. She moves the inkwell farther from
        the deckhand. "Why has he?"
      strong: >-
        "I know the Mund royal family as I know my own pocket," says Captain Ione, "and for the same reason. Whose
        daughter is this cousin?"
    press:
      weak: >-
        {pc} says that the cousin is on the other side, by a previous uncle, and that it is not talked about, which
        is why there are no details.
      strong: >-
        "She is from the branch that they do not print," says {pc}. "Nothing was ever proved about the fires. But
        they gave a ball when she left, and it is still going on."
    counter:
      weak: >-
        "She was asking where we keep the lamp oil," says Captain Ione slowly. "I thought that it was keenness."
      strong: >-
        "If the king wants her gone, he will pay me to take her away again," says Captain Ione. "I might run a
        regular service."
    clinch: >-
      "Whoever lands her in Mund has to keep her," says {pc}. "It is a statute. At his own cost, in the style that
      she is used to. Ask her what she has for breakfast."
    yield: >-
      Captain Ione asks. The answer is still going on when she screws up the receipt. "She had much better stay at
      sea," she says, "under some other name."
    rebuff: >-
      "Talithea!" calls Captain Ione, not loudly. "You may approach," says the deckhand, without looking up from
      the mop. The captain raises her eyebrows.
    fail: >-
      {pc} begins to say that all the cousins answer to it, and has not the heart.
greed:
  - open: >-
      {pc} borrows Captain Ione's pencil, and sets against the reward the cost of sending a princess home: the
      boat, the escort, the cushions, and a deckhand to replace her.
    answer:
      weak: >-
        "I had not allowed for cushions," says Captain Ione. "Would she need many? I was thinking of a sort of
        crate."
      strong: >-
        "Carriage forward," says Captain Ione, taking the pencil back. "The king pays all that. I did this sum
        before she had got her second foot aboard."
    press:
      weak: >-
        {pc} adds sundries, and, when the reward is still ahead, some further sundries.
      strong: >-
        "And kings pay in three years, less tax, in medals," says {pc}. "Whereas she is working now, for nothing,
        and has not found out that there are wages."
    counter:
      weak: >-
        "It is true that she has not asked for wages," says Captain Ione. "I do not think that she knows where
        money comes from."
      strong: >-
        "She has been mopping for four hours," says Captain Ione, "and has done a piece the size of a tea tray. I
        could not call it a saving."
    clinch: >-
      "You can sell her once," says {pc}, "or you can put 'Royal' in front of the ship's name, and a silver on
      every fare, for as long as she is aboard."
    yield: >-
      Captain Ione carries the silver forward over ten seasons, and has to sit down on a hatch. "And I nearly let
      her go for cash," she says.
    rebuff: >-
      "You have left out the reward for the cloak," says Captain Ione, "which is separate, and the fare, which she
      owes. Thank you; I should not have gone over it again."
    fail: >-
      {pc} checks the column, and has improved the case for sending her home by nearly a third.
  - open: >-
      {pc} points out that the reward for a missing princess goes up every week that she is missing, and that only
      a very poor woman of business would sell at the bottom.
    answer:
      weak: >-
        "It was four, last week," says Captain Ione. She stops writing. "I had been looking on her as perishable."
      strong: >-
        "It goes up until he gets used to it," says Captain Ione. "Then he turns her room into a library. I have
        been caught like that with a duke."
    press:
      weak: >-
        {pc} draws a rising line on the deck with a wet finger. It dries from the top end while they watch.
      strong: >-
        "He has bridges waiting to be opened all over Mund," says {pc}, "and nobody can cross until she comes. By
        spring the carters alone will be offering fifty."
    counter:
      weak: >-
        "By spring she might be a new mast," says Captain Ione. "And she does not eat much, being sick."
      strong: >-
        "And meanwhile she may fall overboard," says Captain Ione, "or be recognised by somebody else, with a
        faster boat."
    clinch: >-
      "Put her in the books under another name, where nobody can find her, and let her mature," says {pc}. "You
      would not broach a cask the day that it was laid down."
    yield: >-
      "I should never be able to bring myself to sell," says Captain Ione dreamily. "She would always be worth more
      next year." She sends for the muster book.
    rebuff: >-
      "With that sail behind us," says Captain Ione, "I am not making long investments. I want something that I can
      borrow against on Monday."
    fail: >-
      {pc} looks astern, and cannot honestly recommend holding anything on this ship for the long term.
