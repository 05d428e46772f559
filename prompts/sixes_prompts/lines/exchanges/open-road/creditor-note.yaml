over: the debt on the folded paper
stands:
  - >-
    "I have carried this paper until it is part of my lining," says {npc}. "I should like to be paid now, here,
    while I can see you."
  - >-
    {npc} unfolds the note once more, with great tenderness. "That is the amount, and that is you. I do not want
    it soon. I have had soon."
greed:
  - open: >-
      {pc} asks to see the note, and says that before anything is paid on it they had better go over the
      arithmetic, which has a swollen look.
    answer:
      weak: >-
        "It is only the one figure," says {npc}. "I do not see how it can be added up wrong." But {npc} has begun
        checking it.
      strong: >-
        "I have gone over it every night, in bed," says {npc}. "It has come out the same in four provinces."
    press:
      weak: >-
        {pc} divides it by something, to see what happens, and is unable to get it back again.
      strong: >-
        "The figure is on the crease," says {pc}. "You have been folding it so long that it has printed off on the
        other side. You are reading it twice."
    counter:
      weak: >-
        {npc} holds the paper close, and then far off, and says that it has always been a round sort of number.
      strong: >-
        "If we are being exact, I have left out the shoe leather," says {npc}. "Do go on. I am finding this very
        useful."
    clinch: >-
      "Then there is my commission for keeping the money, and for taking it about, and the risk," says {pc}. "I
      make it that you owe me a little. I should not press for it, if that paper were gone."
    yield: >-
      {npc} follows the working to the bottom, and can see a day coming when {pc} will be the one with the note.
      "Let us say nothing on either side."
    rebuff: >-
      {npc} does the sum aloud, forwards, backwards and in farthings, without looking. It is like hearing somebody
      say their prayers.
    fail: >-
      {pc} tries carrying a figure, and is seen, and made to put it back. The total is exactly what it says.
  - open: >-
      {pc} does not deny the debt, but points out that money was worth more in those days, and that there are
      several things to be taken off before anybody talks of paying.
    answer:
      weak: >-
        "What sort of things?" says {npc}, and covers the total with a thumb, to protect it.
      strong: >-
        "If it was worth more then, you owe me more now," says {npc}. "I had not thought of that. Thank you."
    press:
      weak: >-
        {pc} begins with a deduction for the rise in prices, or else for the fall, and asks for a moment.
      strong: >-
        "A third off for cash," says {pc}. "A third for its being an old debt, which nobody would buy. And the
        note is badly worn. I gave it you in good condition."
    counter:
      weak: >-
        {npc} protests that nothing ought to come off at all, and offers to allow something for one corner, which
        has been worn away with looking at.
      strong: >-
        "You may take off whatever you like," says {npc}, "and I shall put it on again as we go. I have nothing
        else to do. I gave it all up to look for you."
    clinch: >-
      "What would you have sold it for yesterday, before you found me?" says {pc}. "Nothing. So that is its value,
      and the rest is a finder's fee, which goes to me, for being here."
    yield: >-
      {npc} tried to sell it only last week, and was offered the price of a rag. It seems a poor thing, suddenly,
      to have been keeping warm.
    rebuff: >-
      "Take off a half, then," says {npc}, "and I shall double it for the delay. Or take off nine tenths. I have a
      table that goes up to a hundred."
    fail: >-
      {pc} works through three more reductions, and arrives each time at the original sum, like somebody lost in a
      wood.
allure:
  - open: >-
      {pc} cries out with pleasure at seeing {npc} again, takes the hand that has the note in it, and asks whether
      two people with so much behind them are really going to talk about money.
    answer:
      weak: >-
        "I had been going to," says {npc}. "I had it all ready. You are looking well."
      strong: >-
        "It is what we have behind us," says {npc}. "I have been through our acquaintance carefully, and it is all
        on this paper."
    press:
      weak: >-
        {pc} recalls the happy times that they have had, and, on being asked which, says that it was more of a
        general atmosphere.
      strong: >-
        "Nobody else has ever come so far to see me," says {pc}. "And you have kept my little note. You have had
        it next to your heart; it is quite soft."
    counter:
      weak: >-
        {npc} says that there has been nothing personal in it, and that the breast pocket was merely the safest,
        and does not seem to know where to look.
      strong: >-
        "I am fond of you," says {npc}. "It is not the money. It is just that I should be so much fonder."
    clinch: >-
      "If I pay, you will have no reason to look for me again," says {pc}, "and we shall be two people who once
      had a transaction. I would rather that you came because you liked to."
    yield: >-
      {npc} looks at the note, and thinks of the evenings without it. "I suppose that one could just call," says
      {npc}, taking it by the two top corners.
    rebuff: >-
      "That is the smile," says {npc}. "That is the very one that you had on at the time. I have been practising
      against it with a picture."
    fail: >-
      {pc} keeps it going a little longer, but it is like shining a lamp on a wall, and at last it has to be put
      out.
  - open: >-
      {pc} says that {npc} was the one person who ever showed {pc.him} any trust, and that it would be a sad thing
      to see it turned into mere cash, like anybody else's.
    answer:
      weak: >-
        "The only one?" says {npc}. "I did not know that. I thought that there must be dozens of us."
      strong: >-
        "I was," says {npc}, "and I have been pointed out for it ever since. Children are told about me."
    press:
      weak: >-
        {pc} presses {npc}'s arm, with real feeling, and gets the name very nearly right.
      strong: >-
        "I have thought of that debt in some dark places," says {pc}. "I used to say to myself, there is one soul
        in the world who hopes that I am alive."
    counter:
      weak: >-
        {npc} admits to having worried, whenever there was news of a shipwreck or a hanging.
      strong: >-
        "I have prayed for your health nightly," says {npc}, "and I should like to be able to stop."
    clinch: >-
      "You have a creditor's paper and a friend's face, and they do not go together," says {pc}. "I shall shut my
      eyes. Let me see which is there when I open them."
    yield: >-
      "It never was the money," says {npc}, and is startled to find that for once it is true.
    rebuff: >-
      "Between such friends, money is nothing," {npc} agrees warmly. "So you will not feel it at all. I am glad
      that we have had this talk."
    fail: >-
      {pc} has said too much about the unimportance of cash to be seen clinging to any, and the embrace comes to
      an end.
wisdom:
  - open: >-
      {pc} examines the note without touching it, and asks whether {npc} has ever had it looked at by a lawyer. It
      is by no means clear that it obliges anybody to pay.
    answer:
      weak: >-
        "It says that you owe it," says {npc}. "I thought that that was the main thing."
      strong: >-
        "By three," says {npc}. "One of them asked if he might have a copy, to show his pupils."
    press:
      weak: >-
        {pc} observes that it is not under seal, and is shown a place where something has certainly been spilt.
      strong: >-
        "It says that I owe," says {pc}, "and I do not dispute it. Where does it say that I shall pay? They are
        quite different conditions. Many people do the one all their lives."
    counter:
      weak: >-
        {npc} turns the paper over, and says that anything which is missing may have been in the fold.
      strong: >-
        "Whatever is not there is implied," says {npc}, "like the bottom of a bucket. Nobody mentions it, but try
        one without."
    clinch: >-
      "A note must be produced in the state in which it was made," says {pc}. "That was a paper. This is a cloth.
      No court has ever given judgment on a handkerchief."
    yield: >-
      {npc} rubs it between finger and thumb, and it does not even rustle. "I should have left it alone," says
      {npc}. "But I did so like to look."
    rebuff: >-
      "You have looked at it, and not said that it is not yours," says {npc}. "That is an acknowledgement. It was
      getting rather old, and now it is as good as new."
    fail: >-
      {pc} knows the rule perfectly well, and has walked into it with both eyes open. There is nothing more to be
      said.
  - open: >-
      {pc} asks when exactly the debt fell due. If no day was named then it is not yet late, and if one was, it is
      so long past that the claim has lapsed.
    answer:
      weak: >-
        "It was to be when convenient," says {npc}, and hears how that sounds. "I think. It is a bit rubbed."
      strong: >-
        "It falls due on demand," says {npc}. "I have been saving the demand. I wanted you to be there."
    press:
      weak: >-
        {pc} says that in any case payment must be demanded in proper form, and, being asked what form, unwisely
        supplies it.
      strong: >-
        "In any case, payment must be demanded at the debtor's usual residence," says {pc}. "I have none. I do not
        say that it is fair, but it has been the law for a long time."
    counter:
      weak: >-
        {npc} had not known that there was so much to a demand, and asks whether it could be done by post, and
        where to.
      strong: >-
        "A demand is good if made at the debtor's door," says {npc}, "and a vagrant resides wherever found. I have
        found you. Welcome home."
    clinch: >-
      "And a debt binds only the person who incurred it," says {pc}. "I have been through a good deal since then.
      Can you swear that I am the same?"
    yield: >-
      {npc} looks from the note to the face, and back. Both have altered so much that it would be perjury to go
      on.
    rebuff: >-
      "Time does not run while the debtor does," says {npc}. "That is the first thing that they teach you. By my
      reckoning it is still the same afternoon."
    fail: >-
      {pc} searches for some period of standing still, and cannot make up a week of it altogether. The note is
      good.
