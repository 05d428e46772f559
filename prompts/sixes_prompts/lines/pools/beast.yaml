# A beast has no speech and no hands, and may have wings, hooves or neither. Nobody expects it to follow an argument.
beast.want.aim:
  - '{me} means {aim}, and conveys it without the use of words.'
  - 'Everything about {me}, from the front end to the back, declares an intention {aim}.'
  - '{me} has room for one idea at a time, and at present it is {aim}.'
beast.want.words:
  - '{me} has no words for it, and needs none: {words}'
  - '{me} has room for one idea at a time, and this is the one: {words}'
beast.own.quarrel.weak:
  - '{me} looks at {you} with one eye, and then tries the other.'
  - '{me} makes a low noise, but is distracted by a smell.'
  - '{me} shifts about, and seems for a moment to have forgotten the point.'
  - '{me} takes a step towards {you}, and thinks better of the next.'
beast.own.quarrel.strong:
  - '{me} goes perfectly still, and stares at {you} until it becomes personal.'
  - '{me} makes a sound that needs no interpreter.'
  - '{me} moves exactly as far as is needed to be in the way again.'
  - '{me} seems all at once to be a good deal larger.'
beast.own.quarrel.finish:
  - '{me} has not been taken in for an instant, and comes on, without hurry, until {you} gives ground.'
  - '{me} simply outlasts {you}, having nothing else to do with the day.'
  - '{me} delivers one last noise, at length, and there is no reply to it in any language.'
beast.own.fight.weak:
  - '{me} makes a rush at {you}, and arrives where {you} has just been.'
  - '{me} snaps, and gets a little cloth.'
  - '{me} circles, low and sidelong, looking for a way in.'
  - '{me} lunges short, and draws back to consider.'
beast.own.fight.strong:
  - '{me} comes in under {you}''s guard, and makes it count.'
  - '{me} hits {you} with the whole of {me.his} weight and feeling.'
  - '{me} gets a hold on {you}, and is very hard to dislodge.'
  - '{me} feints one way and is suddenly on the other, biting.'
beast.own.fight.finish:
  - '{me} gathers {me.himself}, springs, and bears {you} to {ground}.'
  - '{me} finds the opening at last, and goes through it like a thrown stone.'
  - '{me} comes on once more, and this time nothing that {you} does is any use.'
beast.own.end.beaten:
  - '{me} backs away, and becomes deeply interested in something else.'
  - '{me} subsides, and gives {you} the look that is kept for larger animals.'
  - '{me} shakes {me.himself} all over, and lets it be understood that it was never important.'
beast.own.end.dead:
  - '{me} goes down, stirs once, and is still.'
  - '{me} takes two more steps, out of habit, and falls dead.'
beast.own.end.fled:
  - '{me} turns in {me.his} own length and bolts.'
  - '{me} has had enough, and is gone, faster than {me.his} arrival.'
beast.own.end.captured:
  - '{me} thrashes, tires, and lies glaring, fairly caught.'
  - '{me} is held fast, and makes a noise about it.'
beast.facing.quarrel.weak:
  - '{me} tries it, and {you} takes about as much notice as of the weather.'
  - '{me} goes about it slowly, keeping {me.his} fingers well in.'
  - '{me} tries again, a little louder, as one does with foreigners.'
  - '{me} edges a step nearer, and is noticed.'
beast.facing.quarrel.strong:
  - '{me} keeps at it, steadily, and {you} begins to attend.'
  - '{me} has noticed what {you} cares about, and makes use of it.'
  - '{me} holds {you}''s eye, and is not the first to blink.'
  - '{me} times it nicely, and {you} is visibly in two minds, which is one more than usual.'
beast.facing.quarrel.finish:
  - '{me} waits for the instant, takes it, and has {you} exactly where {you.his} instincts lead.'
  - '{me} carries it through without a tremor, and even {you} can tell who is in charge.'
  - '{me} tries once more, and something gives way behind {you}''s eyes.'
beast.facing.fight.weak:
  - '{me} strikes at {you}, who is lower and quicker than expected.'
  - '{me} gives a step, keeping {me.his} throat out of the discussion.'
  - '{me} catches {you} a glancing blow, and is not thanked.'
  - '{me} turns and turns again, trying to keep {you} in front.'
beast.facing.fight.strong:
  - '{me} waits for the rush, steps aside, and lands a solid one as it goes by.'
  - '{me} drives {you} back, a yard at a time.'
  - '{me} meets {you} squarely, and it is {you} who comes off the worse.'
  - '{me} has learned which way {you} turns, and is there first.'
beast.facing.fight.finish:
  - '{me} lets {you} come, and puts everything into one stroke.'
  - '{me} sees {you} gather for another rush, and does not wait for it.'
  - '{me} gets {you} off balance at last, and makes an end of it.'
beast.facing.end.beaten:
  - '{me} gives ground, with both eyes on {you}, and does not dispute it further.'
  - '{me} has been beaten by an animal, and hopes that nobody saw.'
  - '{me} concedes the point to {you}, who does not know what a point is.'
beast.facing.end.dead:
  - '{me} falls, and does not get up. {you} stands over the place for a while.'
  - '{me} goes down under {you}, and that is the end.'
beast.facing.end.fled:
  - '{me} runs, and does not stop to learn whether {you} is following.'
  - '{me} breaks away, and leaves {you} the field.'
beast.facing.end.captured:
  - '{me} is pinned flat under {you}, and thinks it best to lie still.'
beast.reaction.flat:
  - '{me} is distracted by something.'
  - '{me} makes nothing of it.'
beast.reaction.weak:
  - '{me} edges forward.'
  - '{me} bristles, to some effect.'
beast.reaction.strong:
  - '{me} is suddenly formidable.'
  - '{me} presses in, and it tells.'
beast.retaliate.yes:
  - '{me} gets a little way off, turns round, and comes back at {you}.'
  - '{me} does not understand that it is over.'
beast.retaliate.no:
  - '{me} gives {you} one long look, for future reference, and lets it go.'
  - '{me} has already forgotten the whole affair.'
