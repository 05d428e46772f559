# One throw in an argument.
reaction.flat:
  - >-
    {me} loses the thread.
  - >-
    {me} makes a speech, chiefly to the air.
  - >-
    {me} begins well, and should have stopped there.
  - >-
    {me} repeats {me.himself}, louder.
  - >-
    The right word escapes {me}.
  - >-
    {me} says "furthermore", and nothing follows.
  - >-
    {me} proves something that nobody disputed.
  - >-
    {me} tries a meaningful look, meaning unclear.
  - >-
    Even {me} is not convinced.
  - >-
    {me} wanders into an anecdote.
  - >-
    {me} pauses for effect, and gets none.
  - >-
    {me} gets a proverb backwards.
  - >-
    A sneeze carries off {me}'s best word.
  - >-
    {me} briefly argues the wrong side.
  - >-
    {me} will think of the answer tonight.
  - >-
    {me} mutters something about principles.
  - >-
    {me} appeals to the onlookers, who are busy.
  - >-
    Nothing comes of {me}'s eloquence but thirst.
  - >-
    {me} has to explain the joke.
  - >-
    {me} gestures where a reason should go.
  - >-
    {me} is right about something else.
  - >-
    {me} clears {me.his} throat, and that is all.
  - >-
    The sentence collapses with {me} inside.
  - >-
    {me} cites an uncle.

reaction.weak:
  - >-
    {me} has a point, though a small one.
  - >-
    {me} gains an inch.
  - >-
    {me} plants a modest doubt.
  - >-
    That one of {me}'s stings a little.
  - >-
    {me} earns a grudging grunt.
  - >-
    {me} finds a loose thread and tugs.
  - >-
    Somebody nods, and {me} takes heart.
  - >-
    {me} is not entirely wrong.
  - >-
    {me} chips a corner off the opposition.
  - >-
    {me} gets a word in, edgeways.
  - >-
    A fair remark from {me}, fairly taken.
  - >-
    {me} causes a brief hesitation.
  - >-
    {me} keeps up a steady drizzle.
  - >-
    {me} asks a mildly awkward question.
  - >-
    Some of what {me} says goes in.
  - >-
    {me} draws a very small wince.
  - >-
    {me} plods a step forward.
  - >-
    {me} is getting warmer.
  - >-
    It is thin stuff, but {me} spreads it well.
  - >-
    {me} wins a quibble.
  - >-
    {me} leaves a small dent.
  - >-
    One of {me}'s reasons turns out to work.
  - >-
    {me} makes the other side blink.
  - >-
    {me} is heard, at least.

reaction.strong:
  - >-
    {me} says it, and it stays said.
  - >-
    {me} finds the sore place and leans.
  - >-
    There is no good answer to {me}.
  - >-
    {me} will be quoting that one for years.
  - >-
    Somebody whistles softly as {me} finishes.
  - >-
    {me} removes the floor from the argument.
  - >-
    {me} is suddenly, horribly convincing.
  - >-
    Even {me} looks impressed.
  - >-
    {me} lets the silence do the rest.
  - >-
    {me} asks the one unwelcome question.
  - >-
    Every word of {me}'s goes home.
  - >-
    {me} has evidently been saving that.
  - >-
    The onlookers go over to {me} in a body.
  - >-
    {me} takes the objection and fillets it.
  - >-
    {me} could charge admission for this.
  - >-
    A jaw drops, and {me} continues.
  - >-
    {me} does not even raise {me.his} voice.
  - >-
    That remark of {me}'s will leave a mark.
  - >-
    {me} closes every exit, politely.
  - >-
    {me} makes it all sound obvious.
  - >-
    Three words from {me} do an hour's work.
  - >-
    {me} is in magnificent voice.
  - >-
    {me} hands the argument back in pieces.
  - >-
    The wind is all in {me}'s sails.

# One throw in any physical struggle.
reaction.force.flat:
  - >-
    {me} punishes the air.
  - >-
    {me} slips at the worst moment.
  - >-
    Much effort from {me}, and no result.
  - >-
    {me} is a moment late.
  - >-
    {me} misjudges the distance.
  - >-
    {me} gets in {me.his} own way.
  - >-
    All {me} raises is dust.
  - >-
    {me} grunts impressively, and that is all.
  - >-
    {me} attacks where somebody used to be.
  - >-
    {me} nearly falls over.
  - >-
    The chance goes by without {me}.
  - >-
    {me} thinks about it too long.
  - >-
    {me} only tires {me.himself}.
  - >-
    Nothing gives, except {me}'s wind.
  - >-
    {me} goes wide, with conviction.
  - >-
    {me} would prefer that one forgotten.

reaction.force.weak:
  - >-
    {me} gains half a step.
  - >-
    {me} gets a little purchase.
  - >-
    Clumsy work by {me}, but it counts.
  - >-
    {me} makes {me.himself} felt.
  - >-
    {me} leaves something to rub tomorrow.
  - >-
    {me} keeps up the pressure.
  - >-
    Part of {me}'s effort arrives.
  - >-
    {me} forces a grunt.
  - >-
    {me} wears away a little more.
  - >-
    An inch goes to {me}.
  - >-
    {me} connects, after a fashion.
  - >-
    {me} is becoming a nuisance.
  - >-
    {me} finds a small opening.
  - >-
    Not pretty, but {me} is not posing.
  - >-
    {me} does some honest, minor damage.
  - >-
    {me} pays back a bruise.

reaction.force.strong:
  - >-
    {me} lands like a dropped anvil.
  - >-
    {me} times it perfectly.
  - >-
    Everyone hears that one of {me}'s.
  - >-
    {me} puts everything into it, and it shows.
  - >-
    {me} finds the weak place.
  - >-
    Onlookers wince as {me} follows through.
  - >-
    {me} is briefly everywhere.
  - >-
    Something gives, and it is not {me}.
  - >-
    {me} makes it look easy.
  - >-
    {me} sweeps all before {me.him}.
  - >-
    That was {me}'s best, and it tells.
  - >-
    {me} rattles every tooth in the vicinity.
  - >-
    {me} comes on like a burst dam.
  - >-
    There is no stopping {me} just now.
  - >-
    {me} surprises even {me.himself}.
  - >-
    {me} wastes nothing, and spares nothing.

# One throw in a contest with an obstacle, a ship or an army.
reaction.thing.flat:
  - >-
    Nothing comes of it.
  - >-
    Much noise, and no difference.
  - >-
    Matters stand exactly as before.
  - >-
    The effort goes entirely to waste.
  - >-
    Not so much as a scratch.
  - >-
    Time passes, and little else.
  - >-
    That one troubles nobody.
  - >-
    A near thing, but not very.
  - >-
    No damage, except to hopes.
  - >-
    The result is a short pause.

reaction.thing.weak:
  - >-
    A little damage is done.
  - >-
    Something creaks, somewhere.
  - >-
    It tells, though not much.
  - >-
    The wear begins to show.
  - >-
    An inch is won.
  - >-
    Slow work, but work.
  - >-
    A small crack in the resistance.
  - >-
    That will need seeing to, eventually.
  - >-
    It all adds up.
  - >-
    Not much, but more than nothing.

reaction.thing.strong:
  - >-
    Something important gives way.
  - >-
    That one is felt all through.
  - >-
    The damage needs no pointing out.
  - >-
    An hour's harm in one moment.
  - >-
    There will be no patching that.
  - >-
    The balance tips with a lurch.
  - >-
    A heavy toll, taken at once.
  - >-
    That finds the weak spot exactly.
  - >-
    Things look suddenly very different.
  - >-
    Few could stand much more of that.
