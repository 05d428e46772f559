over: the debt that the collector has bought
stands:
  - >-
    "I bought you in a bundle," says {npc}, "and you are the only one in it who has turned out to be alive. I must
    ask for payment at once."
  - >-
    {npc} holds up the docket. "You have never met me, and you owe me this. I find that it goes best if people pay
    first and are surprised afterwards."
wisdom:
  - open: >-
      {pc} may have owed something to somebody, but never to {npc}, and asks to be shown by what steps the debt
      has travelled from the one to the other.
    answer:
      weak: >-
        "It came in a sack," says {npc}. "With some others. It was a perfectly respectable sack."
      strong: >-
        "Creditor to landlady, landlady to pawnbroker, pawnbroker to me," says {npc}. "Each has signed. The
        landlady has added a remark."
    press:
      weak: >-
        {pc} suggests that one of the parties may have been under age, or under a misapprehension, or under the
        table.
      strong: >-
        "And who told me that it had been sold?" says {pc}. "A debt does not pass until the debtor has notice.
        Otherwise I might pay you, and meet the real owner tomorrow."
    counter:
      weak: >-
        {npc} says that all the formalities were certainly gone through, in a general way, by somebody.
      strong: >-
        "Any flaw is cured by giving the debtor notice," says {npc}. "That was it. If you would like a period for
        reflection, it was while I said that."
    clinch: >-
      "You say that it had lost its owner," says {pc}. "Then there was nobody to sell it. It is a stray, and a
      stray belongs to whoever has been keeping it. I have kept it for years."
    yield: >-
      {npc} looks at the back of the docket, and sighs, as one who has bought a bad egg in a large basket. "There
      is generally one."
    rebuff: >-
      "If my title is bad, it goes back to the last holder but one," says {npc}. "He is called the Mangle. I am
      quite willing. Shall I tell him where you are?"
    fail: >-
      {pc} looks at the docket again, and declares that a clearer title was never drawn.
  - open: >-
      {pc} asks what exactly {npc} supposes {npc.himself} to have bought. A debt is a trust between two persons,
      and can no more be sold to a third than a friendship can.
    answer:
      weak: >-
        "I have bought several friendships," says {npc}. "They were not very good ones, it is true."
      strong: >-
        "The trust wore off long ago," says {npc}. "That is why it was cheap. What I have is the part that is left
        when you boil it."
    press:
      weak: >-
        {pc} says that it is a question of what is meant by meaning, and sees {npc} glance at the next docket and
        back.
      strong: >-
        "Then tell me what I had for the money," says {pc}, "and what was said, and whether it was raining. Any
        real creditor could. You have a receipt for somebody else's grievance."
    counter:
      weak: >-
        {npc} consults the docket, to see if it says anything about that, and then tries the next one.
      strong: >-
        "I need not know the hen to own the egg," says {npc}. "The law on that is four hundred years old, and was
        made by people like me."
    clinch: >-
      "Whoever buys a quarrel in order to pursue it commits an offence," says {pc}. "It has a long name and a
      longer sentence. If that docket is yours, say so again, distinctly."
    yield: >-
      {npc} knows the name, and can even spell it. "I was merely minding it," says {npc}. "I believe that you
      dropped it."
    rebuff: >-
      "It says 'or bearer'," says {npc}, and points. "Everything that you have said is very fine, and applies to
      debts that do not. I am bearing it."
    fail: >-
      {pc} reads the two words several times. They are very small, and there is no way round them.
power:
  - open: >-
      {pc} steps up until the docket is flat between them, and asks whether {npc} finds the buying of other
      people's debts a healthy occupation.
    answer:
      weak: >-
        "It has been, up to now," says {npc}, leaning back from the ankles. "I mostly get widows."
      strong: >-
        "I am threatened about four times a day," says {npc}, not moving. "I allow for it in the price. You are a
        little below the average."
    press:
      weak: >-
        {pc} cracks {pc.his} knuckles, one after another, and the last one hurts.
      strong: >-
        {pc} takes {npc} by both lapels, and straightens them, so thoroughly that dockets fall out of three
        pockets.
    counter:
      weak: >-
        {npc} says that there is a scale of charges for this, but cannot at the moment reach it.
      strong: >-
        "Do go on," says {npc}. "An assault is a debt too, and I should own it from new."
    clinch: >-
      {pc} lifts {npc} by the collar, turns {npc.him} about to face the other way, and asks how much of a profit
      there would be on this one after the surgeon.
    yield: >-
      {npc} works it out, hanging there, with no ill feeling. "It is not commercial," says {npc}. "One has to know
      when to write down."
    rebuff: >-
      {npc} has been collecting from large, angry people for twenty years, and does something brief to the inside
      of {pc}'s elbow with the corner of the docket file.
    fail: >-
      {pc}'s arm goes dead to the shoulder, and hangs there, on the side where the purse is, unable to interfere.
  - open: >-
      {pc} closes one hand over {npc}'s, docket and all, as if to shake it, and goes on closing. This debt, {pc}
      explains, is going to be expensive to hold.
    answer:
      weak: >-
        "Pleased to meet you," says {npc}, rising slowly on to the toes. "That is my counting hand."
      strong: >-
        {npc} squeezes back. It is a hand that has never in its life let go of anything, and it feels like a bag
        of keys.
    press:
      weak: >-
        {pc} brings up the other hand to help, which rather spoils the air of ease.
      strong: >-
        {pc} tightens by one notch, smiling, and a ring on {npc}'s finger changes its shape.
    counter:
      weak: >-
        {npc} offers, in a thin voice, to consider instalments, or to consider anything.
      strong: >-
        "I once held on to a bankrupt for two days," says {npc}, "through a river. Take as long as you like."
    clinch: >-
      {pc} bears down until the knuckles click like beads, and asks how many other dockets there are to be
      collected this week, and with what.
    yield: >-
      "On looking into it, this is a bad debt," gasps {npc}. "It is one of the worst that I have ever met."
    rebuff: >-
      {npc} turns the wrist over, as one turns a page, and {pc} is obliged to follow it some way down.
    fail: >-
      {pc}, from one knee, asks to have the hand back, and is told that it will be released on settlement.
greed:
  - open: >-
      {pc} asks what {npc} gave for the debt. It cannot have been much, and {pc} does not propose to pay more for
      it than the trade does.
    answer:
      weak: >-
        "That is confidential," says {npc}, moving a thumb over a very small pencilled figure.
      strong: >-
        "A penny," says {npc}. "That was when nobody knew where you were. It has gone up a good deal in the last
        two minutes."
    press:
      weak: >-
        {pc} offers twopence, as showing a handsome profit, and, when there is no reply, threepence.
      strong: >-
        "Whatever it is worth, it will be less when I walk off," says {pc}. "I am a wasting asset. Look at me.
        Would you lend on that?"
    counter:
      weak: >-
        {npc} looks the debtor over, professionally, and comes down by half before being able to stop.
      strong: >-
        "I have no need to bargain," says {npc}. "I have valued the boots, the coat and the teeth, and I am
        covered."
    clinch: >-
      "To get it you must sue, at two gold, and find me again, at three," says {pc}. "You lose on this docket
      every day that you own it. I will take it off you for nothing, but not after today."
    yield: >-
      {npc} runs through the costs, and nods, as one dealer to another. "Nothing, then. I could not go lower."
    rebuff: >-
      "You are bidding for it," says {npc}, "so there is a market. I had thought it worthless, but with a keen
      buyer present I could not take less than the face."
    fail: >-
      {pc} tries to look like somebody who has lost interest, but the price has firmed, and stays there.
  - open: >-
      {pc} offers a tenth for the docket, and then, before {npc} can answer, looks at it more closely and begins
      finding faults.
    answer:
      weak: >-
        "A tenth is an insult," says {npc}. "What is the matter with it? It is only a little foxed."
      strong: >-
        "The price is written on it," says {npc}. "That is the beauty of the article. It is the only thing in the
        world that says what it is worth."
    press:
      weak: >-
        {pc} complains that it is an ugly shape, and that the debtor is known to be unreliable.
      strong: >-
        "It is old, it is unsecured, and the creditor could not be troubled to keep it," says {pc}. "I said a
        tenth in haste. A twentieth. It is dropping as I look."
    counter:
      weak: >-
        {npc} says that a tenth had been mentioned before all this fault-finding, and is annoyed to be heard
        pleading for it.
      strong: >-
        "For every fault that you find, I shall put on a fee for the valuation," says {npc}. "We shall meet at the
        top."
    clinch: >-
      "I know where three others in your bundle are not," says {pc}. "That would save you three journeys, which is
      more than this is worth. Strictly, you should be giving me something with it."
    yield: >-
      {npc} sees the price go through nothing and start out on the other side, and closes hastily at the bottom.
    rebuff: >-
      "I have a rule," says {npc}. "Those who cannot pay, weep. Those who haggle have it on them. You have just
      told me to within a silver how much."
    fail: >-
      {pc} attempts a sob, but it is late in the day for that, and comes out sounding like another offer.
