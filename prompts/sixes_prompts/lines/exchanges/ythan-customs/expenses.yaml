over: who pays {pc}'s expenses
stands:
  - >-
    "Expenses," says Marshal Aubepine. "My dear friend, I have only just got out of debt, and I should so like to
    keep it up. Indeed, I was about to ask if you had anything on you."
  - >-
    "You have my undying gratitude," says Marshal Aubepine, "which I have always found goes further than money.
    Let us not spoil it, unless you could oblige me until Friday."
greed:
  - open: >-
      {pc} presents Marshal Aubepine with an account for delivering one peace: to duty, to lodging, to shoe
      leather, to the hazards of one supper. It is payable now, and {pc} has brought a pen.
    answer:
      weak: >-
        "How beautifully it is set out," says Marshal Aubepine. He looks round from habit for somebody to borrow
        it from, and there is no one.
      strong: >-
        "I shall treasure it," says Marshal Aubepine. "It must go to the Ministry, of course, with my warmest
        recommendation. They are just now dealing with the last war but one."
    press:
      weak: >-
        {pc} offers to knock off the shoe leather for cash, and he accepts the reduction with thanks, and does
        nothing else.
      strong: >-
        "It is made out to you personally," says {pc}. "And there is interest, from the moment that you took it in
        your hand. You have just run up a copper."
    counter:
      weak: >-
        Marshal Aubepine puts the account down quickly on a gun. He says that he recalls a similar position in his
        youth, and that he got out of it by a window.
      strong: >-
        "Let the balance run," says Marshal Aubepine. "I am used to a debt; I hardly sleep without. In fact, if
        you added a small advance, it would make a rounder sum."
    clinch: >-
      "Very well, I shall sell it," says {pc}. "There is always somebody who buys a marshal's paper. Some quiet
      person, with a pavilion. I dare say it will grow into quite a collection."
    yield: >-
      Marshal Aubepine turns as white as his plume. "No," he says. "Not again. How is it done? One gives the
      money, I believe, and then it is over?"
    rebuff: >-
      Marshal Aubepine goes through it with the eye of a man who has been dunned by masters. "But you have
      undercharged," he says. "I cannot let you. Take it away and do it properly, and we will drink to it
      meanwhile."
    fail: >-
      {pc} takes the account back, flattered, and has been steered some way towards the sutler's before noticing
      that it is unpaid.
  - open: >-
      {pc} has worked out what the Marshal was saved when his debts were got out of the iron box, and asks only a
      small commission on it, by way of expenses, in coin.
    answer:
      weak: >-
        "Was it so much?" says Marshal Aubepine. "I never liked to add it up. I suppose that something is usual."
        He pats his medals, vaguely.
      strong: >-
        "But they are gone, my dear friend," says Marshal Aubepine. "There is no record that I ever owed a penny.
        A commission on nothing is so difficult to calculate."
    press:
      weak: >-
        {pc} tries to remember the total, and names a sum that the Marshal says was only the wine.
      strong: >-
        "I read your notes on the way out," says {pc}, "and I have an excellent memory. It gets worse when I am
        paid. For five gold I should hardly know you."
    counter:
      weak: >-
        Marshal Aubepine says that it sounds very reasonable, and asks whether {pc} would take a horse, which he
        would have to borrow.
      strong: >-
        "You shall have the Order of the Pear, second class," says Marshal Aubepine. "It is worth far more. There
        is only a small fee, for the ribbon."
    clinch: >-
      {pc} sits down on the pay chest of the battery, and says that there is no hurry. {pc} will just stay here,
      and follow him home afterwards, and meet the children.
    yield: >-
      Marshal Aubepine knows a real creditor when he sees one; it is something in the way they sit. He sighs, and
      asks {pc} to get up, so that he can reach the lid.
    rebuff: >-
      "A small sum? You shall have fifty gold," says Marshal Aubepine, "the moment I am home. I insist. I will not
      hear of less. And we must seal it with something better than they keep here."
    fail: >-
      {pc} cannot bring {pc.himself} to take a little now when there is fifty going, and so agrees to nothing at
      all, with thanks.
pride:
  - open: >-
      "I have crossed a republic at my own expense to rescue a Marshal of Vendjome," says {pc}, in the hearing of
      the gunners. "I had always understood that such men did not leave it so."
    answer:
      weak: >-
        "Nor do they," says Marshal Aubepine. "Nor do they. It is a thing that I have often said." He looks to see
        how many of the gunners heard.
      strong: >-
        "Between persons of honour there can be no question of money," says Marshal Aubepine. "I would not insult
        you. I have not insulted my tailor for twelve years."
    press:
      weak: >-
        {pc} stiffly offers to be insulted with money, just this once, up to about five gold.
      strong: >-
        "Tradesmen can wait," says {pc}. "This is a debt of honour. I had thought that you would know the
        difference, but I see that the medals are only ticketed."
    counter:
      weak: >-
        Marshal Aubepine covers the bailiff's tickets on his medals with one hand. He says that no one has spoken
        to him like that since his nurse.
      strong: >-
        "You are right to be proud," says Marshal Aubepine. "I was just the same. It is a great bond between us,
        and I feel that I could ask you for anything."
    clinch: >-
      {pc} bows. "Say no more, Marshal. I shall tell them in Oretes that you were unable. I am sure that the Count
      will be glad to pay it for you."
    yield: >-
      "The Count!" says Marshal Aubepine, and every medal on him rings. "I will be shot from one of these first.
      Orderly, my purse. It is the thing at the bottom of the trunk."
    rebuff: >-
      Marshal Aubepine draws his sword, and offers it, hilt first, with tears in his eyes. "It is all I have. Take
      it, and sell it; it was my father's." The gunners look at {pc}.
    fail: >-
      {pc} has to beg him to put it away, and to apologise, and to ask if there is anything that would make him
      feel better.
  - open: >-
      {pc} asks Marshal Aubepine for his word, as a soldier, that nobody who served him has ever been left out of
      pocket; and, having got it, stands there and waits.
    answer:
      weak: >-
        Marshal Aubepine had given it before he saw where it led. He remarks that it is turning out a fine day,
        for the time of year.
      strong: >-
        "You have my word," says Marshal Aubepine. "It is the best security in the Empire. A great many people
        have it, and some have had it for years."
    press:
      weak: >-
        {pc} goes on waiting, but is in the way of the sponge, and has to do it from a little further off.
      strong: >-
        "Then I shall not ask again," says {pc}. "It would be to doubt your word." And {pc} continues to look at
        him, with perfect confidence, in front of fifty volunteers.
    counter:
      weak: >-
        Marshal Aubepine finds that his collar is tight. He says that he wishes people would not trust him; he has
        had so little practice.
      strong: >-
        Marshal Aubepine waits too, quite at his ease. He has stood like this before the bailiffs of three
        capitals, and can do it with a glass in his hand.
    clinch: >-
      {pc} turns to the volunteers. "You are about to see something that you can tell your children: how a Marshal
      of Vendjome keeps his word. Hats off, I think."
    yield: >-
      Fifty hats come off. Marshal Aubepine has never been able to disappoint a parade, and his hand goes, slowly
      and magnificently, to a pocket that he had forgotten the way to.
    rebuff: >-
      "But you have not served me," says Marshal Aubepine. "I would never call it that. You are no hireling; you
      are my equal, my friend, my guest. Or rather, as I have nothing in, I am yours."
    fail: >-
      {pc} cannot claim the money without climbing down from this, and stays up, and is taken by the arm.
wealth:
  - open: >-
      {pc} would not dream of mentioning expenses, and instead offers, grandly, to pay for the Marshal's powder
      today. No Marshal of Vendjome can be treated at his own siege; he will have to insist.
    answer:
      weak: >-
        "I could not allow it," says Marshal Aubepine, with a pang. "Could I? No. No, I suppose not."
      strong: >-
        "Too kind," says Marshal Aubepine. "But the powder is a trifle. I was thinking of having the guns gilded,
        for the occasion." And he sends for a better bottle.
    press:
      weak: >-
        {pc} says that at home the very cannonballs are gilded, and, asked where that is, waves at a good deal of
        the horizon.
      strong: >-
        {pc} tastes the Marshal's wine, says that it is wonderful what one can get used to on campaign, and offers
        to send him a vineyard.
    counter:
      weak: >-
        Marshal Aubepine says that he has several estates of his own, or had. He is beginning to feel like a poor
        relation, and it is a new sensation.
      strong: >-
        "I once gave a ball on a frozen lake," says Marshal Aubepine, "and had the lake brought. I am still paying
        for the buckets. Do go on; it is so nice to talk to someone who understands."
    clinch: >-
      "And I shall pay my own way home, naturally," says {pc}, "and say nothing of it. One does not expect
      hospitality from people who have had a difficult few years."
    yield: >-
      "You will do no such thing," says Marshal Aubepine, trembling. "You are my guest from the frontier onwards.
      I insist. I demand to be told the amount."
    rebuff: >-
      "I give in," says Marshal Aubepine gracefully. "I know when I have met a greater fortune than my own. You
      shall treat me, since you wish it so much, and we will start with something to drink."
    fail: >-
      {pc} waits for him to insist, leaves a longer gap, and understands that he is not going to.
  - open: >-
      {pc} lets fall what the journey has cost, as an amusing example of how cheaply one can live, and says that
      it is far too small a sum for the Marshal to be troubled with.
    answer:
      weak: >-
        "Quite, quite," says Marshal Aubepine. "How small, did you say?" It nettles him to think that there is any
        sum he cannot be troubled with.
      strong: >-
        "I agree entirely," says Marshal Aubepine. "I never notice anything under a thousand. It is how I came to
        be where I am."
    press:
      weak: >-
        {pc} says that it is not so small as all that, and spoils the effect.
      strong: >-
        "I generally leave that much under the plate," says {pc}. "The general at the last siege I went to would
        press it on me. But he was very well off."
    counter:
      weak: >-
        Marshal Aubepine says uneasily that some commanders do pay such things, but that they are generally in
        trade, and have only the one band.
      strong: >-
        "There are ostentatious people who would insist," says Marshal Aubepine. "You and I know better. Real
        wealth is never seen to pay for anything."
    clinch: >-
      {pc} unhooks one of the bailiff's tickets from his medals, reads the figure, and smiles. "Do let me get this
      for you, Marshal. No, really. It is only what I would give a porter."
    yield: >-
      Marshal Aubepine snatches it back. "It is I who give things to people," he says. "You will oblige me by
      accepting your expenses, at once, before the men."
    rebuff: >-
      "How I envy you," says Marshal Aubepine. "To be so rich that it is nothing! Then you are the very person,
      for I find myself without change, and the wine merchant is at the tent."
    fail: >-
      {pc}, having just explained that such sums are beneath notice, is unable to notice this one.
