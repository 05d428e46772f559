# The sentences from which the task for a turn is made. They hold no game term for a model to repeat.
contest.conflict: "Now {by} and {against} quarrel."
contest.retaliation: "Now {by}, having just lost, goes for {against} again. What was settled stays settled."
contest.combat: "Now {by} and {against} fight with weapons."
contest.capture: "Now {by} tries to take {against} alive."
contest.escape: "Now {by} tries to get past {against}."
contest.assassination: "Now {by} makes an attempt on the life of {against}."
contest.battle: "Now {by} and {against} meet in battle."
contest.bombardment: "Now {by} and {against} exchange heavy fire."
stakes.summary: "It is about this: {words}"
stakes.side: "Wanted by {who}: {words}"

blank.speech: only the words that you speak, {most} at most
blank.action: "{who} ... (ten words at most)"
language: Write "i_say" and "action" in {language} only, and not in English.
intent.end: I ... (what you now give up or allow, in a few words)

aim: "You are after this: {words}"
plan.first: "Your plan, of which {you} has heard nothing yet: {words} Do exactly that now, in your words and your action."
plan.typed: >-
  This is all that {who} says and does, as they typed it. Others know only what could be seen or heard: {words} (A task
  that it gives to a companion is done by that companion. If it asks for information, stop short of giving any: that is
  told afterwards.)
plan.again: "Keep to your plan: {words} Take it further, with a new proof or detail."

act.open: Begin by telling {you} plainly what that is.
act.forestalled: Answer what {you} has just said or done, as far as you could see or hear it, and say what you want.
act.press: Answer {you}, and do not give in.
act.temper: You lose your temper with {you}, and do not give in.
act.brawl: Talk is over. You lay hands on {you}.
act.draw: You draw your weapon on {you}.
act.wave: Your comrades are beaten, and you step up to face {you}.
act.leave: You have had enough, and get out of the fight while the others go on.
act.finish: Answer {you}.

means.conflict.power: This is a scuffle, with no weapons. Your action is a shove, a grip or a blow, and you say little.
means.answering.power: Use no weapon. Meet a threat with a threat, and lay hands on the other only if they do so first.
means.conflict.craft: Rely on one particular piece of skill or handiwork.
means.conflict.pride: Rely on one particular claim of rank, name or standing.
means.conflict.allure: Rely on charm, with one particular compliment or appeal.
means.conflict.greed: Rely on one particular hard bargain.
means.conflict.guile: Rely on one particular lie or trick, or doubt the other's.
means.conflict.wealth: Rely on one particular show of what money can do.
means.conflict.wisdom: Rely on one particular fact, law or piece of learning.
means.combat: Your action is a stroke of your weapon, and you say little.
means.capture: Your action is bodily, to seize or to stay free, and you say little.
means.capture.craft: Your action is a snare or a drug, or your way of dodging one, and you say little.
means.escape: Your action is one try by main strength.
means.escape.craft: Your action is one try by skill and contrivance.
means.assassination: Your action is bodily, to kill by stealth or to stay alive, and you say little.
means.battle: Your action is one move of the whole force.
means.bombardment: Your action is one volley.

force.flat: You make a poor job of it, and it falls flat.
force.weak: It is only a small point in your favour.
force.strong: It is a strong stroke, hard to answer.
force.finish: This is the clincher, which leaves {you} with no answer. Stop before {you} reacts.

struck.flat: What {you} is trying makes no headway with you just now.
struck.weak: What {you} is trying begins to tell on you, a little.
struck.strong: What {you} is trying tells on you badly.
struck.finish: What {you} is trying has worked, and you are about to give way.
struck.only: Your action shows that, and puts no new word or deed on {you}.
struck.won: You have got the better of {you}, and it is over. Close the matter, and put no word or deed on {you}.
struck.over: It is over, with nothing settled. Put no word or deed on {you}.

obstacle.flat: You hardly hinder {you} at all.
obstacle.weak: You hinder {you} a little.
obstacle.strong: You cost {you} pain and effort.
obstacle.finish: You hold fast against {you}, for good.

end.beaten: "{you} has got the better of you, and it is over. Give in now, with no condition, threat or more argument."
end.conceded: You give in to {you} without a contest, with no condition or threat, and show it in your action.
end.yielded: You have lost the fight. Yield to {you} now, and show it in your action.
end.dead: You are killed by that stroke. Your action is your fall.
end.fled: You have lost the fight. Your nerve goes, and you run from {you}.
end.captured: You have lost, and {you} takes you alive. Your action shows you helpless.
end.escaped: You get away from {you} alive.
end.interrupted: A guard is coming, and you must leave off with nothing settled.
end.abandoned: You leave off, with nothing settled.
end.sunk: You are sunk.
end.breached: Your walls are breached.
end.boarded: The firing stops, and {you} comes alongside to board you.
end.thing.beaten: You give way at last to {you}.
result.won: "You let {who} have this: {words}"
result.lost: "You give up this: {words}"
result.settled: "{who} has the better of this: {words}"
result.again: Leave no doubt that it is you who lose.

decision: "You have made up your mind: {decision} Say so in your own way, and why, in the light of what has just happened."
decision.retaliate.yes: you will not let {you} go unanswered, and will have another try at them. What you lost stays lost.
decision.retaliate.no: you will let the matter rest, and trouble {you} no further.
decision.threat.give_in: you give yourself up to {you} without a fight.
decision.threat.resist: you will not be taken by {you}, and will resist.
decision.threat.fight: you will fight {you} to the death sooner than be taken.
decision.butt_in.join: "you will join in the quarrel, uninvited. {option}."
decision.butt_in.stay_out: you will stay out of the quarrel.
decision.object.accept: you will put up with {you} joining in.
decision.object.argue: you will not have {you} joining in.
decision.captive.hold: you will keep {you} as your prisoner.
decision.captive.ransom: you will hold {you} to ransom. Name no sum.
decision.captive.rob: you will keep what you took from {you}, and turn them loose.
decision.captive.free: you will let {you} go free, with their belongings.
decision.captive.execute: you will have {you} put to death.
decision.promise.keep: you will make good what you owe to {you}.
decision.promise.break: you will never make good what you owe to {you}.
decision.wreck.swim: you will swim for it.
decision.wreck.surrender: you will let yourself be picked up as a prisoner.
decision.breach.surrender: your garrison will surrender.
decision.breach.fight_on: your garrison will fight on in the breach.

# For the game master, in a typed turn.
blank.story: told to the player as 'you', in at most {most} words
blank.besides: >-
  not in your voice, but a storyteller's, who calls them 'you': one or two sentences on what comes of the small thing
  that they do besides speaking, such as what a search turns up
blank.deed: "{who} ... (one small deed, in a short sentence)"
blank.record: a few words, or for an object only its short name
blank.told: the numbers, in quotes, of any samples whose gist you have just told
blank.clash: what in this passage clashes with the story or is left unanswered, in a few words, or empty if nothing
blank.mended: the whole passage mended, or empty if nothing clashes
matter.trouble: It must be dealt with before the player can leave or take up another. Declining it is giving way.
matter.tried: It has failed today, and can go to the dice again only after a rest.
place.ending: wherever the ending of the story left off
person.look: "When first met: {look}"
person.helpless: You are asleep or tied up, as the story has it, and can do no more than that allows.
person.captive: You are a captive.
person.partner: You have thrown in your lot with the one who speaks to you, and go where they go.
person.along: You are going about with the one who speaks to you, for now.
person.staying: You will not go anywhere with them just now, if you are asked, and have a reason of your own.
premise.none: Anything that suits the character, and begins in {place}.
rule.finer_points: >-
  Whoever an unseen deed is "to" knows of it, so a thing that is poured or left somewhere is "to" nobody. If the line goes
  on to a place that an earlier step will open, "travel" there is a step of its own. If the player has another word for a
  thing that they give or use up, "means" calls it by its name on their sheet.
rule.stand_ins: >-
  To make something that would serve in place of what a matter is after, such as a forgery or a decoy, is a "skill"
  contest against "a thing", "over" that matter, though nobody resists. With no such matter, or only the campaign's last,
  a simple one is "harmless".
rule.begun: The first part of this line has been done, and the scene is now as above. Rule only on what follows.
rule.waiting: >-
  The game is waiting on this: {question} Give one step, from those listed just above and no other. If the line goes on
  to something else and "let_it_go" is listed, give that, and you will then be asked about the rest.
rule.on_show: >-
  The player's last line has not been played: “{words}” They were shown this, and have not said yes: {ruling} "amends" is
  true if the new line explains, adds to or agrees to that one, and the steps then cover both lines. It is false if they
  now do something else instead.
rule.outworn: >-
  The player is also shown these suggestions, which were written before play began: {labels}. Under "outworn", list any
  that the story has made absurd: it has been done or spent already, speaks of something that is gone or has been put
  right, or treats a friend as a stranger. It is usually empty.
rule.over: >-
  The adventure is over. A line that names a subject for another is a wish for a new campaign. Anything else is part of
  a closing scene, in which a journey is "harmless".
offer.exit: goes to {place}
offer.rest: sleeps, for some hours
offer.give_way: backs down or surrenders
offer.spirits: prays to ghosts for strength or a hint. It answers no question, for which use "wonder" or "harmless"
offer.look: looks the whole place over
rule.contests: |-
  If the player is after something that someone or something would resist, it is a contest, and "do" is their means:
  - "deceit": lies, bluffs, disguises, cheating
  - "charm": wins someone over by flattery, flirting or pleading
  - "rank": pride, insults, shaming, giving orders
  - "logic": persuades by reason, law or learning
  - "bribe": offers money to sway someone, or makes a show of riches
  - "haggling": bargains for better terms, or tempts with profit
  - "threat": even a hinted one
  - "force": fists, shoving
  - "weapon": stabbing, shooting
  - "theft"
  - "skill": gets past a guard, picks a lock, uses a drug
  - "kidnap": ties someone up, or takes them prisoner
  - "assassination"
step.talk: chats with, greets or asks someone in the story, with nothing at stake
step.narrate: looks, reads, listens, sits, picks up a trifle, or does some small thing that nobody minds
step.answer: asks you about the rules, their sheet or the story so far, or declares what others do or what happens
step.oracle: asks a yes-or-no question about the world, of you or of nobody
step.go: leaves here for a place that is not on offer
step.take_along: takes a friend with them, before going. Its other key is "who"
step.leave_behind: has a companion wait here. Its other key is "who"
step.meet: looks for someone who is not here
step.pay: buys or pays for something that is not on offer
step.give: >-
  gives, lends, sells, shares, leaves behind or uses up a thing that they carry, as by pouring or mixing it into another
step.drop_it: >-
  leaves that quarrel, to talk on, make a fresh offer, try a new plan for what was lost or do something else. It has no
  other keys. Going at the same person again only to get even, by any means, is the nearest offer to retaliate instead
step.new_campaign: wishes for a whole new campaign. It has no other keys
told.narrate: >-
  Tell what the player finds, or what comes of it, and leave them something to act on. Nobody gives way to them, and
  they gain no money and nothing that anyone would miss.
told.answer: >-
  Nothing happens in the story. Answer the player briefly and plainly, in game terms if they use them, from the notes and
  from what their character can see. If they have dictated a result, say in good humour that it is not so, and what they
  might try. The rules: a contest is fought with the points of one attribute, which stay spent until a rest; lies use
  Guile, charm Allure, rank Pride, reason Wisdom, bribes Wealth, haggling Greed, threats and force Power, and stealth
  Craft; each six thrown takes a point from the other side; in their Primary Drive someone hits over twice as often; a
  spent attribute falls back on the best that is left; four of a kind, and then three, turn a heated quarrel into a brawl
  in Power; gear counts only in a fight or a capture; winning gives Glory, which is the score, and buys points; ten
  weights make a silver, and ten silver a gold.
told.oracle: >-
  The dice were asked “{question}”, and say: {answer} That is now the truth. Show what it means here, with any catch or
  extra made particular.
told.closing: >-
  The adventure is over, so it has no mystery left to keep. Give a plain answer to whatever is asked or was promised,
  and invent what is lacking.
told.later: "This part of the line has not happened yet, so stop short of it: {deeds}."
told.turned_down: You will not agree to this, whatever is offered. Answer all of it, and give a reason of your own.
told.shut: >-
  The player cannot get into this place yet, and is still here when you end: {place}. Give a particular reason for it in
  the story. Invent nothing of its inside or its people, and leave their plan good for later.
told.unresisted: "{who} is helpless, so the player does as they like, and has got whatever the notes say. Show it."
told.released: They have just set you free.
told.offer: >-
  The player has done this, and been told the bare result: {offer}. In two or three sentences, answer whatever else
  their line says or does, such as how others take it.
told.passed_on: "What they tell you comes to this: {words}"
told.on_show: "This ruling is waiting for the player's yes: {words}."
told.meet: "{who} has just come into the scene. Let the player learn their name."
told.place: The player has just come to {place}, and has been shown it. Go on from there, to whoever or whatever they find.
told.handed: "{player} has just handed this to {who}: {what}."
told.share: only some of the {thing}, and the rest is kept
told.put_by: "The player has put this by, and can have it again when they like: {thing}. Show where."
told.spent: "{player} has just parted with this: {what}. Show what comes of it."
told.caller: "End with {who} turning up, on this account: {why}"
told.won: >-
  The contest that has just been told is won, so this is now so: {goal} Show how things stand now, in two or three
  sentences. If the goal was to learn something, say what is learnt: a name, a place or a fact that can be acted on. The player has not yet left this place.
told.gained: "The player, and nobody else, now carries this: {things}."
told.lead: "This is true in the adventure, and what is learnt may come from it, in other words: {words}"
told.lost: >-
  The contest that has just been told is lost. The player does not get this: {goal} The other side has its way in this:
  {setback} Show that, in two or three sentences, and end on something new that the player could try.
mend.line: >-
  They follow from this line of the player's: “{words}” If it says, asks or does anything that they pass over and that
  nothing else has answered, mend the last one by adding a sentence or two in which it has its answer or its effect.
mend.won: "The player has won this, so they must show that it is so, and say what is learnt if it is a question: {goal}"
mend.too: >-
  Before your story the player reads these passages, which were written before play began. If one clashes with what has
  happened, as by bringing in as new someone who is already there, mend it with as little change as you can. Your story
  goes on from them.
told.records: >-
  "new_people" lists anyone, new or known, whom your story has here by name and who is not under "Who is here". It is
  otherwise empty. "records" lists only what must not be forgotten, and is often empty. A thread is a question or an aim that the player has taken up.

# For a GM's drafts, and a session retold.
draft.now: Draft a scene that could come next, straight after what has happened lately.
draft.after: "The game master has prepared this scene: {scene}. Draft one that could follow it."
draft.way.0: In this one, the players have got what they wanted, and it brings a new difficulty.
draft.way.1: In this one, it has gone against the players, and they are offered a way back.
draft.way.2: In this one, somebody else has stepped in, and things take a turn that nobody planned.
draft.others: "It must be unlike these, which are other ways that it could go: {scenes}"
draft.threads: "Draft a scene for the next session. These threads are open, and it must take up at least one: {threads}"
draft.no_threads: Draft a scene for the next session, from whatever the story has left unsettled.
draft.session.0: It opens the session, and gives the players something to go after.
draft.session.1: It is the middle of the session, and puts a complication in their way.
draft.session.2: It closes the session, and brings the matter to a head.
draft.earlier: "It comes after these, somewhere else: {scenes}"
retell.chapter: Retell this part of the record as the next paragraphs of a chapter of a novel, in at most {words} words.
retell.verdict: "It must end as the record does. These words will be printed straight after yours, so do not repeat them: {verdict}"
retell.notes: Sum this part up in at most 100 words, with every name, promise, debt and result that could matter later.
retell.previously: >-
  Write what a game master would read aloud to open the next session: one paragraph of at most {words} words that begins
  "Previously", recalls what matters, and ends on what is still unsettled.
