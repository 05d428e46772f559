over: the page from Madam Corvane's accounts
stands:
  - >-
    "A page, dear colleague? I may have come across a page," says Bormontal, standing rather stiffly on one foot.
    "But I am in a small way of business now, and I cannot let you go without buying something."
  - >-
    "It is all I have left of her," says Bormontal, leaning on the shovel, "and I could not part with it. Now, if
    it were anything else in the shop, I could do you a very good price."
greed:
  - open: >-
      {pc} makes Bormontal an offer for the page that he tore from Madam Corvane's accounts. The offer is to stop
      standing upwind and looking at him.
    answer:
      weak: >-
        "I had been thinking of fifty gold, dear colleague," says Bormontal. "Or a bath." He did not mean to say
        the second part.
      strong: >-
        "It is the only copy, dear colleague, and it would ruin her," says Bormontal. "I have had a great deal of
        interest. I could not look at less than fifty."
    press:
      weak: >-
        {pc} goes up to a kind word, and then, as he sighs, to two, and feels the market running away.
      strong: >-
        "It is worth fifty to someone who dares to show it to her," says {pc}. "You daren't. To you it is worth
        one sock, and it is wearing through as we speak."
    counter:
      weak: >-
        Bormontal shifts his weight off one boot. He says that he might take twenty, and throw in the shovel.
      strong: >-
        "I could always sell it back to Madam Corvane," says Bormontal. "Or I could make up a lot for you, dear
        colleague, with some other goods. It is always cheaper in a lot."
    clinch: >-
      "I have changed my mind," says {pc}. "I shall just mention to her that you have it. Or I could take it away
      for you, and I would not even charge. That offer closes when I reach the next elephant."
    yield: >-
      "No charge at all?" says Bormontal, hopping after. "You are sure? Dear colleague, I accept." He is already
      tugging at a lace.
    rebuff: >-
      "I will tell you what," says Bormontal. "For you, one price, for the sack and whatever may be in it. I don't
      say that the page is. I only wink." And he winks.
    fail: >-
      {pc} beats him down by a third, with great skill, and shakes hands on it before looking in the sack.
  - open: >-
      {pc} offers to take some waste paper off Bormontal's hands, by weight, at the usual rate for rags. Any old
      page of accounts would do; that one of Madam Corvane's, for instance.
    answer:
      weak: >-
        "By weight it would be nothing at all," says Bormontal. "Though it has taken up a good deal of moisture."
      strong: >-
        "How nice to see you in the trade, dear colleague," says Bormontal. "But that one is a manuscript. They go
        by the scandal, not by the pound."
    press:
      weak: >-
        {pc} says that it is probably not even a very good scandal, and asks, too eagerly, what is in it.
      strong: >-
        "Condition is everything, with manuscripts," says {pc}. "Where has it been kept? I see. And you work
        where? I should have to charge for gloves."
    counter:
      weak: >-
        Bormontal says that it is only slightly foxed, or elephanted, and that he would be open to a near offer.
      strong: >-
        "Any staining is provenance," says Bormontal. "It adds. But if it is weight that you want, dear colleague,
        I have a line here that I can do by the hundredweight."
    clinch: >-
      {pc} reminds him of the half share in the docket, the fare, the duty and one betrayal, all still owing. "I
      will take the page in full settlement. You will never be offered so much for it again."
    yield: >-
      Bormontal works it out, and it appears that for once he is on the right side of a bargain. It is only a pity
      that no money comes into it. He sits down on a bucket.
    rebuff: >-
      "By weight, then, and done!" cries Bormontal, seizing {pc}'s hand. "Mixed waste, as it comes, seller to
      choose. You drive a terrible bargain." He starts shovelling.
    fail: >-
      {pc} tries to recall having specified paper in the final terms, and holds the sack open.
power:
  - open: >-
      {pc} takes Bormontal by the collar and the seat of the breeches, swings him out over the heap, and asks for
      the page that he tore from Madam Corvane's accounts.
    answer:
      weak: >-
        "What page?" says Bormontal. "Oh, the page. Dear colleague, I was just going to mention it. It is very
        warm up here."
      strong: >-
        Bormontal is rounder than he looks, and has nothing to hold him by that does not come off. "I work in it
        all day, dear colleague," he says. "It has lost its terrors."
    press:
      weak: >-
        {pc}'s arms begin to tremble, and it becomes a question which of them is being held over the heap.
      strong: >-
        {pc} changes grip to the ankles, and lowers him until his hair is touching. "You have not worked in it
        from this end," says {pc}.
    counter:
      weak: >-
        Bormontal, with things pattering out of his pockets, says that it is coming back to him, and begs to be
        reminded of the good old days.
      strong: >-
        Bormontal gets both arms round {pc}'s leg. "Where I go, you go, dear colleague," he says. "It has always
        been that way with us."
    clinch: >-
      {pc} carries him along to the fresh end, where the steam is, and lets go with one hand. Then {pc} begins on
      the fingers of the other, counting.
    yield: >-
      "Left foot!" cries Bormontal. "Only put me down, dear colleague, somewhere else, and it will be a pleasure."
    rebuff: >-
      There is a long tearing sound, and Bormontal drops out of the bottom of his coat, on to dry ground. {pc},
      suddenly lighter, goes the other way. "You have damaged the stock," he says.
    fail: >-
      {pc} climbs out of the heap without the page, and is in no state to dispute that whatever has been sat in
      must be paid for.
  - open: >-
      {pc} tips Bormontal into his own barrow, runs it up the plank to the top of the heap, and raises the handles
      a little. The page from the accounts, says {pc}, or the rest of the way.
    answer:
      weak: >-
        "This is not like you, dear colleague," says Bormontal, gripping the sides. "Or it may be; we have not
        known each other long."
      strong: >-
        Bormontal wedges himself in like a pudding in a basin. "I have it on me, dear colleague," he says. "If I
        go in, it goes in. Have you thought of that?"
    press:
      weak: >-
        {pc} jerks the handles by way of reply, and the wheel comes off the plank on the wrong side, and has to be
        coaxed back.
      strong: >-
        "The page will wash," says {pc}, and hoists the handles to the shoulder, and holds them there, with
        Bormontal looking straight down.
    counter:
      weak: >-
        Bormontal has slid as far as the rim. He offers half the page, the half with the margin.
      strong: >-
        Bormontal throws his whole weight backwards, and the handles come down on {pc}'s collarbones. "I can stay
        here all day," he says. "It is the first time I have sat down."
    clinch: >-
      {pc} turns the barrow completely over, and holds it there, at arm's length, with Bormontal hanging from it
      by his fingers and one knee. Then {pc} gives it a small shake.
    yield: >-
      "I have just remembered where I put it," says Bormontal. He is wheeled down again, and sits on the ground,
      and reaches for his foot.
    rebuff: >-
      Bormontal leans out to appeal to old times, and the barrow goes with him, and the plank with the barrow. He
      rolls clear. It is {pc} who is holding the handles.
    fail: >-
      {pc} is dug out by degrees, too winded to ask for anything, while Bormontal puts what comes off into a sack
      and weighs it.
