over: the thirty pieces of silver
stands:
  - >-
    "What I was paid is a private matter, dear colleague," says Bormontal, with a hand over one pocket. "If
    anything, you owe me something. It was I who got you invited."
  - >-
    "Thirty pieces of silver is not a great deal," says Bormontal, "and I earned it, and it was very painful. I
    think I might be allowed to keep it, and be asked how I am."
pride:
  - open: >-
      {pc} looks down the table at Bormontal until he has to leave his spoon. "You sold a colleague for thirty
      pieces of silver. Put them on the cloth, and I may bring myself to know you."
    answer:
      weak: >-
        "Sold is a hard word, dear colleague," says Bormontal. "It was more of a long lease." He tries to meet
        {pc}'s eye, and gets the ear.
      strong: >-
        Bormontal meets the look steadily, as he has practised. "And here you are, awake and well fed," he says.
        "I had every confidence in you. Is that a crime?"
    press:
      weak: >-
        {pc} says that words cannot express it, and then, unfortunately, tries several.
      strong: >-
        "It is not the selling," says {pc}. "It is the thirty. You went to the richest woman in the Republic, with
        me to offer, and that is what you came away with."
    counter:
      weak: >-
        Bormontal says that it was not even a good price: he asked forty, and Madam Corvane looked at him. His
        chins have begun to quiver.
      strong: >-
        "I kept the price low to spare your feelings," says Bormontal. "A large sum would have made it sordid.
        Have you no memory of the old days, at the frontier?"
    clinch: >-
      {pc} turns to the room in general. "There was a dealer who used to travel with me. I forget the name. I
      believe that he called me his colleague, but there must have been some mistake."
    yield: >-
      "Not that," says Bormontal. "Dear colleague! Dear, dear colleague!" He starts going through his pockets, and
      for once begins with the right one.
    rebuff: >-
      Bormontal's eyes fill. "I see," he says. "I am not grand enough to be forgiven. I have always known that you
      looked down on me, ever since last week."
    fail: >-
      {pc} had a crushing reply ready, but it is like stepping on a bun, and what comes out is that nobody is
      looking down on anybody.
  - open: >-
      {pc} stands, and lifts Dakar's head out of the fish by the hair. "This man trusted you. Look at him, and
      then tell me that you mean to keep the silver."
    answer:
      weak: >-
        Bormontal looks, and says that he seems very peaceful. There is a slice of lemon on Dakar's cheek, and he
        cannot get past it.
      strong: >-
        "He has not had such a rest in months," says Bormontal warmly. "I arranged that. Nobody thinks of these
        things but me."
    press:
      weak: >-
        {pc} begins a speech on honour, but Dakar's head is heavy, and has to be put back in the middle of it.
      strong: >-
        "When he wakes, he will ask if you are safe," says {pc}. "It will be the first thing that he asks. I shall
        leave you to answer, with that in your pocket."
    counter:
      weak: >-
        Bormontal says that he might be out of the room when Dakar wakes. One of his pockets chinks, and he holds
        it still like a guilty dog.
      strong: >-
        "And who has paid for his lunches?" says Bormontal. "I never mention it. I have it all written down, and I
        never mention it."
    clinch: >-
      {pc} holds out a side plate, at arm's length, without a word, and looks over the top of his head at the
      wall. The plate does not waver.
    yield: >-
      Bormontal bears it for nearly a minute. "I never wanted it," he bursts out. "It has been like lead, dear
      colleague. It has spoiled the hang of the coat."
    rebuff: >-
      "Yes, I am a worm," says Bormontal eagerly. "Go on. You are so fine, and I have nothing, not even the fare
      home. It must be wonderful to be able to speak to people like that."
    fail: >-
      {pc} stands on the moral heights and finds them draughty, and after a while says, gruffly, that there is no
      need to take on.
greed:
  - open: >-
      {pc} reminds Bormontal that all proceeds of the parcel were to be shared. Thirty pieces of silver are
      proceeds; and, having been the goods as well as a partner, {pc} will take both halves.
    answer:
      weak: >-
        "That was about the reward, dear colleague," says Bormontal. "This is more of a windfall, and there were
        outgoings." He moves it to a pocket further off.
      strong: >-
        "Net proceeds," says Bormontal. "There was postage. There was wear on my conscience. And you did have the
        soup, dear colleague, which I shall have to charge."
    press:
      weak: >-
        {pc} disputes his expenses one by one, and gets a copper off the postage.
      strong: >-
        "You sold me asleep, and I am awake," says {pc}. "Madam Corvane will want her money back, for
        non-delivery. It can be in your pocket when she asks, or you can have been robbed."
    counter:
      weak: >-
        Bormontal offers six pieces and a very nice comb, which he was just about to throw away.
      strong: >-
        "I must keep it by me, in case Madam Corvane wants a refund," says Bormontal. "In fact I may be short. As
        partners, dear colleague, I suppose we share the losses?"
    clinch: >-
      {pc} starts again from the top, adding hire of self, damage to one Aeg, and a finder's fee. It reaches
      ninety. "But for cash, tonight, between friends, I will say thirty."
    yield: >-
      "That is two-thirds off," says Bormontal, who has never been able to walk past such a thing. He has the bag
      out before he sees which side of the bargain he is on.
    rebuff: >-
      "Money," says Bormontal, in a broken voice. "I have lost my oldest friend tonight, through no fault but my
      own, and that friend comes and talks to me about money. When I have not even enough."
    fail: >-
      {pc} tries to get back to the figures, but he has turned his face to the wall, and it is hard to dun a man's
      back.
  - open: >-
      {pc} has no complaint about being sold, but wants the seller's commission, and puts it at thirty pieces in
      thirty. Without {pc}, after all, there would have been nothing to sell.
    answer:
      weak: >-
        "Even for a cow it is only a twentieth, as a usual thing," says Bormontal, and sees too late that he has
        admitted there is a usual thing.
      strong: >-
        "The cow does not get commission, dear colleague," says Bormontal. "I say it with love. I found the buyer,
        and I brought you to market."
    press:
      weak: >-
        {pc} says that a cow would at least have been given hay, and feels the negotiation slipping into
        agriculture.
      strong: >-
        "I walked here by myself," says {pc}, "and carried the parcel. That is freight, on two items, and I notice
        that you were paid on delivery."
    counter:
      weak: >-
        Bormontal wonders if {pc} would take it in kind, and lays out a corkscrew, half a map and somebody's
        tooth.
      strong: >-
        "And who had the docket?" says Bormontal. "I have been meaning to speak about the rent of that. I let it
        run on, because of what we have been to each other."
    clinch: >-
      "Very well, keep it," says {pc}, "and I shall sell you. I know a customs officer who would give forty to
      hear what is in that coat. Or you may buy yourself now, at thirty."
    yield: >-
      Bormontal clutches the coat to him, and it clinks, rustles and in one place ticks. "It is a fair price," he
      says, and his face crumples.
    rebuff: >-
      "Take it all, then," cries Bormontal, holding out nothing. "Take the coat. I had put it by for my mother's
      leg, but what is that? I only wish that you had asked nicely."
    fail: >-
      {pc} is nearly sure that there is no mother, but has somehow already asked which leg.
