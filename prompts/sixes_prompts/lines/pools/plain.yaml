# Turns that invent no particulars, so that they suit any plan and any scene. `plain.X` is someone who is relying on
# that attribute, and `plain.against.X` someone on whom it is being tried.
plain.guile.weak:
  - '{me} keeps a straight face, but it is visibly being kept.'
  - '{me} adds a detail, and at once wishes that it had been a different one.'
  - '{me} carries on with it, a shade too smoothly.'
  - '{me} meets {you}''s eye, and holds it slightly longer than an honest person would need to.'
plain.guile.strong:
  - '{me} supplies one small, dull detail, of the kind that nobody would trouble to invent.'
  - '{me} seems not to care whether {you} believes it, which is very hard to resist.'
  - '{me} lets {you} work out the next part unaided, and so be sure of it.'
  - '{me} turns {you}''s own doubt round, and hands it back as evidence.'
plain.guile.finish:
  - '{me} lays the last piece in place, and the thing is more convincing than the truth would have been.'
  - '{me} says nothing more at all, and lets {you} walk the rest of the way in.'
  - '{me} has been a move ahead throughout, and now allows {you} to catch up and find it over.'
plain.against.guile.weak:
  - '{me} suspects that something is wrong here, but cannot find which end to pick it up by.'
  - '"That is not..." says {me}, and has to go back over it.'
  - '{me} narrows {me.his} eyes, chiefly to gain time.'
  - '{me} asks a searching question, and searches the wrong place.'
plain.against.guile.strong:
  - '"Once more," says {me}, "from the beginning, and slowly."'
  - '{me} puts a finger on the one part that will not bear weight, and leans.'
  - '{me} says nothing, and goes on saying it until {you} is tempted to add something.'
  - '"I should like to believe that," says {me}. "It would be a new experience."'
plain.against.guile.finish:
  - '"No," says {me}. "It was nicely done, and I can see exactly how."'
  - '{me} has seen through it, and waits politely on the other side.'
  - '{me} takes the thing apart, and lays the pieces in a row where {you} can see them.'
plain.allure.weak:
  - '{me} is as agreeable as possible, and the effort shows a little at the seams.'
  - '{me} tries a smile on {you}. It is a good one, but not quite the right size.'
  - '{me} grows warmer, and then is not sure what to do with the warmth.'
  - '{me} says something pleasant, which {you} has had said to {you.him} before.'
plain.allure.strong:
  - '{me} attends to {you} as though there were nobody else worth hearing, and it is a long time since anyone did.'
  - '{me} finds the one thing that {you} would like to have noticed, and notices it.'
  - '{me} makes agreeing seem less like a defeat than like joining a small and pleasant club.'
  - '{me} is so plainly on {you}''s side that it becomes awkward to have sides.'
plain.allure.finish:
  - '{me} asks once more, quite simply, and it would now be like kicking a friend to refuse.'
  - '{me} leaves it entirely to {you}''s better nature, which is so surprised to be called on that it comes.'
  - '{me} smiles, and waits, and the last of the ice goes out.'
plain.against.allure.weak:
  - '{me} is not to be got round, and mentions it twice.'
  - '{me} arranges {me.his} face sternly, but one corner will not stay down.'
  - '"That has nothing to do with it," says {me}, not very crossly.'
  - '{me} looks hard at something else.'
plain.against.allure.strong:
  - '"You are being very pleasant," says {me}. "I always count my change when people are pleasant."'
  - '{me} waits for the charm to pass over, like someone under a tree in a shower.'
  - '{me} thanks {you} for the sentiment, and returns to the point with a thud.'
  - '"I like you too," says {me}. "It makes no difference."'
plain.against.allure.finish:
  - '"I have enjoyed this," says {me}, "and the answer is what it was."'
  - '{me} regards {you} with perfect good will, and does not move by the width of a hair.'
  - '{me} has been worked on by experts, and lets {you} see how little of a mark they left.'
plain.pride.weak:
  - '{me} draws {me.himself} up, and finds that there is not much further to go.'
  - '{me} takes a high tone, and has some trouble staying on it.'
  - '{me} looks down {me.his} nose at {you}, who is not standing in quite the right place for it.'
  - '{me} lets a cold silence fall, and it misses.'
plain.pride.strong:
  - '{me} does not raise {me.his} voice, having evidently never needed to.'
  - '{me} looks at {you} as at something that will shortly be explained by a servant.'
  - '{me} takes it so entirely for granted that {you} begins to feel that it has been agreed.'
  - '{me} lifts one eyebrow, and leaves it there for {you} to think about.'
plain.pride.finish:
  - '{me} simply waits to be obliged, with a certainty that there is no standing up in.'
  - '{me} gives {you} one last chance to have misunderstood, and it is a very short one.'
  - '{me} stands on {me.his} dignity, and from that height the matter is seen to be closed.'
plain.against.pride.weak:
  - '{me} is not impressed, but has somehow come to be standing up straighter.'
  - '"I am as good as you are," says {me}, with a slight query at the end.'
  - '{me} attempts a sneer, and gets about half of it on.'
  - '{me} bristles, and looks for something to be haughty with.'
plain.against.pride.strong:
  - '"Is that so?" says {me}, and looks {you} over from the boots up, taking {me.his} time.'
  - '{me} has been looked down on before, and has always found the view quite bearable.'
  - '{me} lets the grand manner go by, and asks what else there is.'
  - '"I heard you," says {me}. "I was waiting for the part that concerns me."'
plain.against.pride.finish:
  - '{me} outstares {you}, comfortably, and could go on.'
  - '"You may be whoever you like," says {me}, "so long as you are it somewhere else."'
  - '{me} declines to be overawed, so flatly that there is nothing left to stand on.'
plain.wisdom.weak:
  - '{me} has a second point, which on inspection is the first point in a hat.'
  - '{me} reasons it out, correctly, but loses {you} at the second turning.'
  - '{me} says that it stands to reason, and then has to stop and see whether it does.'
  - '{me} goes over it again, in longer words.'
plain.wisdom.strong:
  - '{me} gets {you} to agree to two small things, and then shows what they add up to.'
  - '{me} puts it so plainly that there is nowhere in it to hide.'
  - '{me} states {you}''s side better than {you} did, and then answers it.'
  - '{me} asks one quiet question, and waits while {you} tries each of the answers.'
plain.wisdom.finish:
  - '{me} draws the conclusion, gently, like a cork.'
  - '{me} closes the last gap in the argument, with {you} inside.'
  - '{me} shows that it follows, and it does, and {you} can see that it does.'
plain.against.wisdom.weak:
  - '"That is all very well," says {me}, and cannot think what it is not.'
  - '{me} feels sure that there is a flaw, and asks for a moment to find it.'
  - '{me} repeats {me.his} position, in case it was missed.'
  - '{me} follows the reasoning with {me.his} lips, and does not like where they end up.'
plain.against.wisdom.strong:
  - '"Go back one," says {me}. "There. That is the step that you hurried over."'
  - '{me} grants all of it, and asks what it has to do with the case.'
  - '{me} produces an exception, and it is a large one.'
  - '"Very true in general," says {me}. "We are not in general."'
plain.against.wisdom.finish:
  - '{me} pulls out one small premise from the bottom, and stands back.'
  - '{me} turns the argument round, and it proves to fit {me.his} side rather better.'
  - '"It is a good argument," says {me}, "and if it were so, I should agree with it."'
plain.greed.weak:
  - '{me} drives at the bargain, and lets {you} see a little too clearly how much it is wanted.'
  - '{me} puts the same terms in a different order.'
  - '{me} says that this is {me.his} last word, in the voice of someone who has several more.'
  - '{me} points out an advantage, which turns out to be mostly {me.his} own.'
plain.greed.strong:
  - '{me} shows {you} exactly what there is to lose, and lets {you.him} look at it.'
  - '{me} loses interest in the whole business, very visibly, and {you} feels it going.'
  - '{me} gives way on something that never mattered, and charges for it.'
  - '{me} has worked out what {you} can really bear, and stops a hair short of it.'
plain.greed.finish:
  - '{me} names the terms once more, and somehow they have become the best that {you} is going to get.'
  - '{me} waits. It is the waiting that does it, as it is in all bargains.'
  - '{me} closes on the bargain like a purse.'
plain.against.greed.weak:
  - '{me} says that it is out of the question, and then does the sum.'
  - '{me} sucks {me.his} teeth, but the heart is not in it.'
  - '"I should be robbing myself," says {me}, thoughtfully.'
  - '{me} holds out, with one eye on what might be had by not holding out.'
plain.against.greed.strong:
  - '{me} laughs, not unkindly, and waits for the real terms.'
  - '"And what do I get?" says {me}. "No, that is what you get. What do I get?"'
  - '{me} has done the sum already, and it comes out the other way.'
  - '{me} can afford to wait, and lets {you} watch {me.him} affording it.'
plain.against.greed.finish:
  - '"No bargain," says {me}, and puts the whole subject away.'
  - '{me} knows to a crumb what the thing is worth, and will not be moved a crumb from it.'
  - '{me} hears the final terms, and the ones after those, and declines them all together.'
plain.wealth.weak:
  - '{me} implies large resources, somewhere, in a general way.'
  - '{me} makes light of the expense, and swallows.'
  - '{me} takes the easy tone of the rich, and keeps checking that it is still on.'
  - '{me} hints that there is more where that came from, without saying where that is.'
plain.wealth.strong:
  - '{me} does not ask what anything costs, and {you} notices the omission.'
  - '{me} lets {you} glimpse what it might be to have such a friend.'
  - '{me} treats the money as the least interesting part, which makes it very interesting to {you}.'
  - '{me} has the calm that comes only from never having had to count.'
plain.wealth.finish:
  - '{me} lets money have the last word, and it has a beautiful speaking voice.'
  - '{me} makes it plain that this can go on for as long as {you} likes, and that only one of them can afford it.'
  - '{me} brings the whole weight of prosperity to bear, quite gently, until something gives.'
plain.against.wealth.weak:
  - '{me} is not to be bought, and would be interested to know roughly what for.'
  - '"Money is not everything," says {me}, trying to think of the rest.'
  - '{me} keeps {me.his} eyes up, with an effort.'
  - '{me} says that it makes no difference, rather more politely than before.'
plain.against.wealth.strong:
  - '"I have heard money talk," says {me}. "It generally says more than that."'
  - '{me} looks at {you}''s boots, which are where people economise.'
  - '{me} wonders aloud why anyone so well off should be trying so hard.'
  - '{me} has reckoned up what it would cost to say yes, and it is more.'
plain.against.wealth.finish:
  - '"It is not for sale," says {me}, and has the rare luxury of meaning it.'
  - '{me} weighs all that prosperity against {me.his} own way, and prefers {me.his} own way.'
  - '{me} is not dazzled, and stands there not being dazzled until it is embarrassing.'
plain.craft.weak:
  - '{me} goes about it carefully, and a little more slowly than was planned.'
  - '{me} fumbles, recovers, and tries to look as though that were part of the method.'
  - '{me} gets it nearly right, which in this sort of work is a separate thing.'
  - '{me} has to stop, and start that part again.'
plain.craft.strong:
  - '{me} does the difficult part so neatly that it looks like the easy part.'
  - '{me} picks {me.his} moment, and wastes no movement.'
  - '{me} has allowed for exactly what {you} does next.'
  - '{me} finds the knack of it, and gains a good deal in a very short time.'
plain.craft.finish:
  - '{me} makes one last, small, exact movement, and the thing is done.'
  - '{me} brings it off, cleanly, with nothing left over.'
  - '{me} has finished before {you} has quite gathered how it was begun.'
plain.against.craft.weak:
  - '{me} is watching closely, but not the right thing.'
  - '{me} has a feeling that something is being done, and cannot say what.'
  - '{me} is half a moment behind, and stays there.'
  - '{me} frowns, and looks for the trick of it in the wrong place.'
plain.against.craft.strong:
  - '{me} looks, at the worst possible moment, in exactly the right place.'
  - '{me} has seen this sort of thing done before, and done better.'
  - '{me} shifts a little, and all {you}''s calculations are a foot out.'
  - '{me} spots the weak point in the work, and attends to it.'
plain.against.craft.finish:
  - '{me} sees just how it was meant to go, and sees to it that it does not.'
  - '"Clever," says {me}. "Not clever enough, but I do like to see it."'
  - '{me} is a shade the quicker, and a shade is all that it takes.'
plain.power.weak:
  - '{me} comes on strongly, and finds {you} heavier going than expected.'
  - '{me} makes {me.himself} as large as possible. It is a matter of an inch or two.'
  - '{me} bears down, and gains nothing that could be measured.'
  - '{me} sets {me.his} jaw, and tries it again with more shoulder.'
plain.power.strong:
  - '{me} closes the distance, and {you} finds {you.himself} a pace further back.'
  - '{me} shows no sign whatever of stopping, and it begins to tell.'
  - '{me} gives {you} a sample of what is to come, and it is a generous one.'
  - '{me} puts real weight behind it, and {you} feels the difference.'
plain.power.finish:
  - '{me} makes it perfectly clear who is the stronger, and there is no need to go over it again.'
  - '{me} comes on once more, with everything, and there is no standing against it.'
  - '{me} leaves {you} just enough room to give in.'
plain.against.power.weak:
  - '{me} stands {me.his} ground, or most of it.'
  - '{me} is not afraid, and wishes that {me.his} knees would be told.'
  - '"You would not dare," says {me}, moving slightly, in case.'
  - '{me} braces, a little late.'
plain.against.power.strong:
  - '{me} does not give an inch, and takes one.'
  - '{me} turns out to be a good deal more solid than was allowed for.'
  - '"Is that all of it?" says {me}, and comes a step closer to see.'
  - '{me} answers in kind, with interest.'
plain.against.power.finish:
  - '{me} takes the worst that {you} can do, is still there, and then has a turn.'
  - '{me} will not be bullied, and demonstrates it beyond argument.'
  - '{me} stands like a gatepost until {you} has quite worn out against it.'
plain.brawl.weak:
  - '{me} swings at {you}, and mostly disturbs the air.'
  - '{me} gets hold of some part of {you}, but it is not a useful one.'
  - '{me} shoves, slips, and turns it into a sort of lunge.'
  - '{me} lands a blow that hurts them about equally.'
  - '{me} treads on {you}''s foot, and decides to have meant it.'
  - '{me} ducks something that was not coming, and butts {you} in passing.'
plain.brawl.strong:
  - '{me} gets in under {you}''s arm, and drives the wind out.'
  - '{me} hooks an ankle, and {you} meets {ground} without an introduction.'
  - '{me} catches {you} squarely, and lets the point sink in.'
  - '{me} takes {you} by the collar, and shakes until things come loose.'
  - '{me} puts an elbow exactly where {you} was going.'
  - '{me} runs {you} backwards for several yards.'
plain.brawl.finish:
  - '{me} puts {you} down on {ground}, and sits there until the discussion can be resumed.'
  - '{me} gets {you}''s arm into a position from which it can only agree.'
  - '{me} finds one more heave, and {you} does not.'
  - '{me} lands the one that both of them have been waiting for.'
# Added to a written line, when its throw has lost a temper.
plain.heated:
  - 'It comes out hotter than was meant, and {me}''s temper goes with it.'
  - '{me} has begun to go a dangerous colour.'
  - 'By the end of it, {me} is no longer keeping {me.his} temper, only holding its coat.'
  - 'There is an edge on it that was not there before. {me} is getting angry.'
# A loser who gives way, on a matter that has been stated only as a whole.
plain.end:
  - '{me} has nothing left to try, and it goes {you}''s way.'
  - '{me} knows when it is over, and lets {you} have the better of it.'
  - 'There is no more that {me} can do. The matter is {you}''s.'
  - '{me} lets out a long breath, and contests it no further.'
  - '{me} looks for one more resource, and finds that the last was the last.'
  - '{me} is beaten, and has just enough left to know it.'
