# `settles` says what becomes of the fact: on `win`, on `lose`, or by a way that has its own.
creditor-note:
  where: creditor
  cast: {who: again}
  text: $who is here, and has a piece of paper that has been folded and unfolded until it is as soft as cloth. It says that you owe $sum.
  origin: It is headed "$origin", in case you should have had so many that you needed telling.
  knows:
    who:
      debt money owe: It is not the money. I say that to everyone, and it is always the money.
      find found follow: You were not hard to find. I asked who had been disappointed lately, and walked towards them.
  want: to be quit of a debt of $sum
  risk: to be paid on the spot
  trouble: yes
  dice: {greed: Dispute the arithmetic, allure: Appeal to old acquaintance, wisdom: Question whether it is binding}
  ways: &terms
    - {do: Pay the $sum, pay: $sum, settles: kept}
    - {do: Refuse to pay it ever, settles: broken, text: "$who hears you out, and is plainly getting it by heart."}
  instead: {do: Offer a service in place of it, promise: to do a day's work when asked}
  win: $who tears the paper across. Whatever lies between you now, it is not a debt.
  lose: $who holds out a hand, and keeps it there. Anything that your purse cannot find goes on a fresh piece of paper.
  forfeit: {gold: $sum}
  settles: {win: buried, lose: kept}
creditor-aloud:
  where: creditor
  cast: {who: again}
  text: Somebody behind you says "$sum", not loudly, as one calls a dog that knows its name. It is $who, to whom you owe it.
  origin: The account book is already open, at a page headed "$origin".
  knows:
    who:
      debt money owe: I have thought of you every day. There are people who would give a good deal to be thought of so.
      interest time: I have added nothing for interest. I tried, and it upset me to see it.
  want: to be quit of a debt of $sum
  risk: to be paid on the spot
  trouble: yes
  dice: {guile: Remember it differently, pride: Resent being dunned in public, wealth: Talk of far larger sums to come}
  ways: *terms
  instead: {do: Offer a service in place of it, promise: to carry a load when asked}
  win: $who rules a line through the entry, pressing hard enough to mark the next three pages.
  lose: $who counts what you have, twice, and carries forward whatever is wanting.
  forfeit: {gold: $sum}
  settles: {win: buried, lose: kept}
collector:
  where: collector
  cast: {who: moneylender}
  text: A stranger named $who begs a moment. $who buys up debts that have lost their owners, and has one of yours, for $sum.
  origin: The docket reads "$origin".
  knows:
    who:
      debt money owe: People pass away, or move. A debt is made of better stuff.
  want: to be quit of a debt of $sum
  risk: to be paid on the spot
  trouble: yes
  dice: {wisdom: Question the title to it, power: Discourage the trade, greed: Beat the price down to nothing}
  ways: [{do: Pay the $sum, pay: $sum, settles: kept}]
  instead: {do: Offer a service in place of it, promise: to serve a writ when asked}
  win: $who hands you the docket, and is already reading the next.
  lose: $who takes what there is, and makes out a new docket for anything over.
  forfeit: {gold: $sum}
  settles: {win: buried, lose: kept}
debtor:
  where: debtor
  cast: {who: again}
  text: Someone in a new hat is trying to get behind something narrower than the hat. It is $who, who owes you $sum.
  origin: You have it written down, under "$origin".
  knows:
    who:
      debt money owe: I was on my way to pay you. I came by this route so as to build up to it.
      hat: It is an old hat. It has merely never been worn.
  want: to be paid $sum
  risk: to have the debt written off
  dice: {power: Take hold of the collar, greed: Go through the figures, pride: Mention it loudly}
  instead: {do: Stand a dinner and wait for shame to work, pay: 3 silver}
  win: The money comes out of the lining of the hat, a coin at a time.
  prize: {gold: $sum}
  lose: By the end you have agreed that it was more in the nature of a gift.
  settles: {win: kept, lose: buried}
grudge-wait:
  where: grudge
  cast: {who: again}
  text: $who steps out in front of you. To judge by the crumbs, $who has been waiting here for some days, and has spent them going over what you did.
  origin: You are given the particulars, beginning with the heading, which is "$origin".
  knows:
    who:
      grudge quarrel why: I have not been sleeping. I lie there and think of what I should have said.
      peace forgive amends: I could be bought off. I should despise us both, but I could.
  want: to have the quarrel buried
  risk: to be paid for the injury
  trouble: yes
  dice: {power: Offer to do it again, allure: Make it up handsomely, wisdom: Ask where this will end}
  ways: [{do: Draw and have it out, kind: combat}]
  instead: {do: Make amends, pay: 1 gold}
  win: That is the end of it. Nobody will be waiting for you on this account again.
  lose: $who has satisfaction, and something for expenses, and goes off looking years younger.
  forfeit: {gold: 1 gold 5 silver}
  settles: {win: buried, lose: buried}
grudge-denounce:
  where: grudge
  cast: {who: again}
  text: A voice is telling the passers-by about somebody, and it is some time before you recognise yourself. $who has not forgiven you, and has been taking the story from place to place, improving it.
  origin: It is now called "$origin", and has a chorus.
  knows:
    who:
      grudge quarrel why: I tell it exactly as it happened. The goat is the only thing that I have added.
      peace stop amends: I might stop. But I should want something for the loss of the audience.
  want: to have the story dropped
  risk: to have damages, before witnesses
  trouble: yes
  dice: {pride: Give the lie to it, guile: Supply another version, craft: Turn the performance to account}
  instead: {do: Buy the rights in it, pay: 8 silver}
  win: The audience drifts off, and $who finds that the grievance has gone with it.
  lose: The audience finds against you, and assesses the damages. $who is so much cheered as to let the matter drop.
  forfeit: {gold: 1 gold}
  settles: {win: buried, lose: buried}
grudge-bill:
  where: grudge
  cast: {who: again}
  text: $who is here, wearing a bandage, on what you are nearly sure is the wrong side. There is a physician's bill, and you are not to pass until you have heard it.
  origin: Under the cause of the complaint, the physician has put "$origin".
  knows:
    who:
      bandage injury hurt: It comes on in wet weather. It comes on worse when I hear that you are doing well.
      bill physician: The leeches are extra. They had to be sent for.
  want: to hear no more of the injury
  risk: to have the bill paid
  trouble: yes
  dice: {craft: Examine the patient, greed: Query the items, wealth: Talk of sending for a better physician}
  instead: {do: Settle for half, pay: 6 silver}
  win: $who unwinds the bandage, rolls it up for another time, and admits to feeling better.
  lose: You are made to take the bill, leeches and all. The cure is immediate.
  forfeit: {gold: 1 gold 2 silver}
  settles: {win: buried, lose: buried}
score:
  where: score
  cast: {who: again}
  text: You know the back of that neck. It belongs to $who, who once had the better of you, and is showing some friends how it was done.
  origin: They know it as "$origin", and have evidently heard it before.
  knows:
    who:
      fight quarrel remember: No hard feelings, I hope. I have none at all, but then I won.
  temper: yes
  want: to have the old defeat taken back
  risk: to have a second story to tell
  dice: {pride: Demand a retraction, guile: Lead the story into a ditch, power: Propose a second round}
  instead: {do: Stand a round and tell it better yourself, pay: 3 silver}
  win: $who allows that it was a nearer thing than has been made out. You find that you can let it go.
  lose: It goes much as it did before. There is a kind of peace in knowing that it was not luck.
  settles: {win: buried, lose: buried}
promised:
  where: promised
  cast: {who: again}
  text: $who has been looking for you. You once gave your word "$what", and the time has come when keeping it will be an inconvenience.
  origin: It has been written down, under the heading "$origin".
  knows:
    who:
      promise word: I told everyone that you were good for it. They laughed, and I should like to go back and be unpleasant to them.
  want: to be clear of the promise
  risk: to have it made good, with costs
  trouble: yes
  dice: {wisdom: Construe the wording, allure: Ask to be let off, guile: Maintain that it has been done}
  ways:
    - {do: Break your word, settles: broken, text: "$who nods slowly, and puts the matter away somewhere that it will keep."}
  instead: {do: Keep your word at your own expense, settles: kept, pay: 3 silver, text: "You do what your word requires, which is about as much trouble as you had feared."}
  win: $who will not be asking again.
  lose: You are held to it, as nearly as the place allows, and charged for the trouble of holding you.
  forfeit: {gold: 6 silver}
  settles: {win: buried, lose: kept}
promised-witness:
  where: promised
  cast: {who: again}
  text: $who has brought a deaf old man as a witness, and wishes to know what has become of your promise "$what". It is felt that you have had the good of it for long enough.
  origin: The witness has been taught to say "$origin", and says it.
  knows:
    who:
      promise word witness: He was not there. But he has a very honest face, and I have told him all about it.
  want: to be clear of the promise
  risk: to have it made good, with costs
  trouble: yes
  dice: {pride: Resent the witness, greed: Bargain it down, power: Make it awkward to insist}
  ways:
    - {do: Break your word, settles: broken, text: "It is shouted to the witness, who is shocked."}
  instead: {do: Keep your word at your own expense, settles: kept, pay: 3 silver, text: "You are as good as your word, to the visible disappointment of the witness."}
  win: $who declares the matter closed, and takes the old man back to where he was found.
  lose: You are held to the letter of it, and to the witness's dinner.
  forfeit: {gold: 6 silver}
  settles: {win: buried, lose: kept}
score-lessons:
  where: score
  cast: {who: again}
  text: A placard offers lessons in self-defence from $who, on the strength of one victory. There is a picture of the loser. It is unkind, but it is you.
  origin: The caption reads "$origin".
  knows:
    who:
      fight placard lessons: I owe you a great deal. Not in the legal sense, for I have asked.
  want: to have the placard down
  risk: to have a demonstration for the pupils
  dice: {greed: Claim a share of the fees, craft: Improve the picture, allure: Win over the pupils}
  instead: {do: Buy the placard, pay: 3 silver}
  win: The placard comes down, and burns very well. You had not known how much it was weighing on you.
  lose: Four more pupils enrol. It is hard to go on resenting a thing once it has become an institution.
  settles: {win: buried, lose: buried}
secret-chronicle:
  where: secret
  cast: {who: scholar}
  text: $who is compiling a history of the age from what people would rather was left out, and pays by the item. You turn over what you know, and come to this, "$what".
  knows:
    who:
      history book pay: It will not be published until everyone is dead. I find that people are very frank on those terms, and then I publish.
  want: to be paid for the item
  risk: to have it as common knowledge
  dice: {wisdom: Show its significance, pride: Vouch for it personally, allure: Tell it well}
  instead: {do: Have it sworn before a notary, pay: 8 silver}
  win: It is given a paragraph to itself, and you are given your fee and a footnote, as a person of the lower sort.
  prize: {gold: 1 gold 5 silver}
  lose: $who says that everybody knows that, and writes it down when you have turned away.
  settles: {win: buried, lose: buried}
promiser:
  where: promiser
  cast: {who: again}
  text: Here is $who, who sees you a moment too late. There was a promise, and you have the words by heart, "$what".
  origin: You can even supply the heading, which is "$origin".
  knows:
    who:
      promise word: I meant it at the time. I should like that to count for something, and ideally for all of it.
  want: to have the promise honoured, or its worth in coin
  risk: to be released from it
  dice: {pride: Ask what that word is worth, wisdom: Recite the terms, greed: Put a price on it}
  instead: {do: Offer to meet the expenses, pay: 5 silver}
  win: $who does what can be done about it here, and makes up the difference in coin.
  prize: {gold: 1 gold}
  lose: It is explained to you that circumstances have changed, and you hear yourself agreeing.
  settles: {win: kept, lose: buried}
kin:
  where: kin
  cast: {who: hunter}
  text: A stranger in mourning has been comparing you with a description. This is $who, who is the nearest kin of $dead, and has come a long way to see who did it.
  origin: The letter that brought the news is headed "$origin".
  knows:
    who:
      dead kin family: We were not close. I had been meaning to see to that, and now you have made it impossible.
      price blood peace: There is a price for it. It is not enough, but it has the merit of being customary.
  temper: yes
  want: to end the feud here
  risk: to have the blood price in full
  trouble: yes
  dice: {wisdom: Tell how it came about, allure: Speak well of the dead, pride: Stand by what was done}
  ways: [{do: Give satisfaction with weapons, kind: combat}]
  instead: {do: Pay the customary price, pay: 2 gold}
  win: The account for $dead is closed. It does not feel like winning anything.
  lose: $who names the full price, and does not look at it. It will go on a stone.
  forfeit: {gold: 3 gold}
  settles: {win: kept, lose: kept}
secret:
  where: secret
  cast: {who: spy}
  text: Someone named $who remarks, while looking the other way, that you are believed to know something, and that there is a client for it. You do know something. It runs, "$what".
  knows:
    who:
      client buyer who: I never know the client. I like to think that it is always the same one, getting slowly wiser.
  want: to sell the secret well
  risk: to have it for nothing
  dice: {greed: Hold out for a price, guile: Hint that there is another bidder, wealth: Appear not to need the money}
  instead: {do: Sell it through a broker, pay: 1 gold 2 silver}
  win: $who listens with closed eyes, and pays. It is no longer a secret, but it was never so useful as one.
  prize: {gold: 2 gold}
  lose: In explaining how valuable it is, you find that you have said what it is. $who thanks you.
  settles: {win: buried, lose: buried}
