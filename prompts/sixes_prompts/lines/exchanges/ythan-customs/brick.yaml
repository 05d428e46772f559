over: the back way into the Great Bond
stands:
  - >-
    "I know a way into the Great Bond that takes ten minutes," says Linnet. "It is the last thing I have in stock,
    so you will understand if I want paying first."
  - >-
    "One professional to another," says Linnet, "I should like to sell you the back way in, and I should like
    still to have it afterwards. Do see if you can stop me."
greed:
  - open: >-
      {pc} observes that the back way into the Great Bond is worth nothing to a woman up to her knees in a marsh,
      and opens the bidding for it at nothing.
    answer:
      weak: >-
        "I shan't be here for ever," says Linnet. She tries to shift one foot, to show this, and it makes a noise.
      strong: >-
        "Oh, nicely done," says Linnet. "But it isn't what it's worth to me, is it? The front door takes six
        years. What do you charge for six years?"
    press:
      weak: >-
        {pc} says that there is no particular hurry, and cannot help glancing at the sky, where the rains will be
        coming from.
      strong: >-
        "It is second-hand," says {pc}. "You have used it yourself, for years, and I dare say sold it before. I
        should want something off for every previous owner."
    counter:
      weak: >-
        Linnet, to keep the price up, says that the secret has had only three or four owners, all careful, and
        that one of them is in prison and hardly uses it.
      strong: >-
        "There was a gentleman through on Monday who offered me a horse," says Linnet. "He is coming back with it.
        I only mention it because I like you."
    clinch: >-
      {pc} looks along the empty causeway, both ways. "I am the whole market. And once I have found it for myself,
      I shall tell everyone free. Tell me now, and I keep it quiet, and you still have stock."
    yield: >-
      "So I am to give it away in order to keep it," says Linnet. "That is lovely. I wish I had thought of it."
      She beckons {pc.him} closer.
    rebuff: >-
      "Let us split it," says Linnet. "A trifle for the first half of the secret, which is most of the words, and
      we can discuss the rest when you have seen the quality."
    fail: >-
      {pc} has beaten her down so far that it seems a shame not to close, and is halfway through congratulating
      {pc.himself} before wondering which half.
  - open: >-
      {pc} declines to buy a way into the Great Bond unseen. Linnet must hand over the secret on approval, and
      {pc} will consider what it was worth after trying it.
    answer:
      weak: >-
        "It isn't a hat," says Linnet. "You can't bring it back if it doesn't suit. At least, nobody has."
      strong: >-
        "What a good idea," says Linnet. "And you can hand over your purse on approval, and I'll see how I get on
        with that."
    press:
      weak: >-
        {pc} offers to leave a deposit, and, being asked of what, says goodwill.
      strong: >-
        "Locks get changed," says {pc}. "How long have you been standing here? Your goods are going off by the
        hour, and I should be charging you to take them away."
    counter:
      weak: >-
        Linnet says that the secret will keep, and that she can wait here for a better offer, but she has begun
        counting the days on her fingers.
      strong: >-
        "I can wait," says Linnet. "They never change a lock at the Bond; they would have to apply to themselves.
        My secret will outlast us both, and I think it has just gone up."
    clinch: >-
      {pc} reckons it up for her: so much for testing the route, so much for the risk, so much for a report on its
      condition. "You owe me seven silver. I will take the secret, and forget it."
    yield: >-
      Linnet checks the sum, and laughs until the marsh quakes. "I had better settle," she says, "before you think
      of postage."
    rebuff: >-
      "You shall have it on approval, then," says Linnet. "There is only the usual small charge for a sample. It
      is a true sample, cut from the secret itself. Surely you wouldn't order without one?"
    fail: >-
      {pc}, having made such a point of not buying unseen, can find no way to refuse a sample, and bends down to
      hear it.
wealth:
  - open: >-
      {pc} speaks with the weariness of great wealth about looking for a small smuggling concern to put money
      into. Naturally one would need to inspect the assets, such as the back way into the Bond.
    answer:
      weak: >-
        "It is a very small concern," says Linnet, tidying her hair. "It is a sack, chiefly. Did you come all this
        way on foot?"
      strong: >-
        "How thrilling," says Linnet. "I have always wondered why capital goes on foot through a swamp, when there
        is a barge."
    press:
      weak: >-
        {pc} says that the carriage is following on, by water, and slaps at a gnat in what is meant for an opulent
        way.
      strong: >-
        "I always walk a property before I buy it," says {pc}. "I thought of draining this. You would have an
        office about where that heron is, and other people would carry the sack."
    counter:
      weak: >-
        Linnet says that she has always wanted premises. She asks, carelessly, whether the capital would run to a
        dry floor.
      strong: >-
        "I had a backer once," says Linnet. "He inspected my assets, and opened across the street. These days I
        like to hear something chink."
    clinch: >-
      {pc} yawns. "If it is a matter of small change, I have mistaken the size of the business. I had heard that
      you had a way into the Bond. No doubt it is only a drain."
    yield: >-
      "It is not a drain," says Linnet, stung. "It is a first-class commercial entrance, and I'll thank you to put
      that in the prospectus. Listen."
    rebuff: >-
      "A person of your means won't feel the consultation fee," says Linnet. "All my large investors pay it
      without looking. It is how I tell them from the other kind."
    fail: >-
      {pc} has talked too big to be seen minding, and says faintly that of course it is nothing.
  - open: >-
      {pc} waves away the notion of buying one secret, and talks of buying Linnet out altogether: sack, goodwill
      and a cottage to retire to. But the way into the Bond would have to be valued first.
    answer:
      weak: >-
        "A cottage," says Linnet. "On a hill, I suppose. With the water a long way down, in a well." She
        recollects herself, partly.
      strong: >-
        "You do it beautifully," says Linnet. "I especially liked the wave. And which bank would all this be drawn
        on?"
    press:
      weak: >-
        {pc} says that the money is in a large bank, with pillars, and that the name will come in a moment.
      strong: >-
        "The money is no difficulty," says {pc}. "Banks draw on me. Should you want the orchard in front or
        behind? I ask because it would have to be moved."
    counter:
      weak: >-
        Linnet says that she is not agreeing to anything, but that any orchard had better go behind the cottage,
        and that she prefers pears.
      strong: >-
        "I have been retired to three cottages this year," says Linnet, "by people who had to be getting on. I
        generally ask for the doorstep in advance."
    clinch: >-
      {pc} begins to turn away. "Never mind. There is a man at the coast with a tunnel, and it is less trouble to
      buy his. One has to get rid of the money somewhere before quarter day."
    yield: >-
      "His tunnel floods," says Linnet quickly. "Mine is on the level, and ten minutes door to door. Just hear it,
      and then say if you have ever valued a better."
    rebuff: >-
      "Done," says Linnet. "The whole concern. We need only bind the bargain with a few coins, as they do in the
      City. You shall have a first instalment of the secret in return."
    fail: >-
      {pc}, who was speaking of cottages a moment ago, can hardly boggle at a few coins, and sees that she has
      known it from the start.
