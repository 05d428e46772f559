# {me} is the captor, who may have a net, a club, an elixir or bare hands.
capture.open:
  - >-
    {me} strolls round until the best line of retreat is behind {me.him}, and only then looks at
    {you}.
  - >-
    "I want you in one piece," says {me}, closing in, "but I am not fussy about the finish."
  - >-
    {me} advances on {you} with the soothing noises that are used on geese before a feast.
  - >-
    {me} judges {you} for weight and probable direction, and pounces.
  - >-
    "This need not hurt," says {me}. "It generally does, but it need not."
  - >-
    {me} waits until {you} is next to {prop}, where there is least room to dodge, and moves.
  - >-
    {me} motions {bystander} out of the way, never taking {me.his} eyes off {you}.
  - >-
    "Stay just like that," says {me}, and comes for {you} at a crouching run.

capture.flat:
  - >-
    {me} springs, and takes {prop} completely by surprise.
  - >-
    {me} has {you} cornered, but for the lack of a corner.
  - >-
    "Got you!" cries {me}, some time before finding out, and wrongly.
  - >-
    {me} goes left as {you} goes right, and comes within an ace of capturing {bystander}.
  - >-
    For an instant {me} has hold of an ankle, and is disappointed to learn whose.
  - >-
    {me} makes a beautiful attempt on a piece of air about {you}'s size.
  - >-
    "Will you keep still?" pants {me}. It appears that {you} will not.
  - >-
    {me} overreaches, measures {me.his} length on {ground}, and gets up as though that had been
    reconnaissance.

capture.weak:
  - >-
    {me} cuts off one line of retreat, leaving {you} with the worse of the two.
  - >-
    {me} gets a brief hold on {you}, who has to pay for it in skin and breath.
  - >-
    Patiently, a yard at a time, {me} works {you} towards {prop}.
  - >-
    {me} very nearly has {you}, and the getting clear is slower than last time.
  - >-
    "You are tiring," says {me}, who is too, but is right.
  - >-
    {me} hooks a foot from under {you}, and there is an undignified moment before it is got back.
  - >-
    Every time {me} moves, the space left to {you} loses a little off the edge.
  - >-
    {me} keeps {you} dodging, which is warm work and cannot be kept up for ever.

capture.strong:
  - >-
    {me} brings {you} down on {ground} with a thump that {bystander} feels through both feet.
  - >-
    {me} guesses which way {you} will break, and is standing there.
  - >-
    In one movement {me} deprives {you} of an arm's use and most of the available directions.
  - >-
    "That is better," says {me}, as {you}'s knees begin to come round to the idea.
  - >-
    {me} runs {you} into {prop} and keeps {you.him} there long enough to do real good.
  - >-
    {me} lets {you} get almost clear, and then takes it all back with interest.
  - >-
    Whatever {me} does next, {you} does not see it, and is afterwards unsure which way is up.
  - >-
    {me} has done this before, or has a gift. {you} is suddenly half caught, and it is the half with
    the legs.

capture.finish:
  - >-
    {me} waits for {you} to draw breath, and closes in before it can be used.
  - >-
    There is one gap left, and {me} has left it on purpose.
  - >-
    "And that," says {me}, making a last, unhurried effort, "is that."
  - >-
    {me} backs {you} against {prop} and shuts off left and right together.
  - >-
    {me} feints, {you} spends the last of {you.his} strength on the feint, and the real thing
    follows.
  - >-
    With the neatness of someone folding a sheet, {me} finishes the job.
  - >-
    {me} comes in once more, and this time {you}'s feet do not get the message.
  - >-
    {me} tries again the very thing that {you} laughed at earlier, and it works.

# The captor uses an elixir or a fume.
capture.craft.open:
  - >-
    {me} edges close to {you}, nose averted, and thumbs the stopper out of something small.
  - >-
    "Tell me whether this smells odd to you," says {me}, holding it at the full length of {me.his}
    arm.
  - >-
    {me} takes a very deep breath, keeps it, and uncorks a phial in {you}'s direction.
  - >-
    {me} shakes a few drops on to a rag, adds one for luck, and approaches {you} with a helpful
    expression.

capture.craft.flat:
  - >-
    The air shifts, and {me}'s costly vapour goes off to stupefy {bystander}.
  - >-
    {me} wrestles with the stopper, which has chosen today to do its job.
  - >-
    {me} flings a dose, and {prop} receives the full benefit.
  - >-
    "Any moment now," says {me}, watching closely. {you} sneezes, and seems refreshed.

capture.craft.weak:
  - >-
    {me} gets a whiff of the stuff under {you}'s nose, and the next blink is a long one.
  - >-
    A thread of {me}'s vapour finds {you}, whose feet begin to feel like someone else's.
  - >-
    {me} flicks a few drops, and {you} yawns in the middle of a snarl.
  - >-
    {me} fans the fumes along with one hand. {you} starts steering a little wide.

capture.craft.strong:
  - >-
    {me} times the dose to meet a gasp, and {you} takes in the whole of it.
  - >-
    {me} wraps {you} in a sweetish cloud, from which comes a giggle and the sound of someone meeting
    {prop}.
  - >-
    "Deep breaths," advises {me}. {you} can now see two captors, and dodges between the pair.
  - >-
    {me} scores a direct splash, and {you}'s knees start bending on separate occasions.

capture.craft.finish:
  - >-
    {me} administers the last of the bottle and begins counting quietly backwards.
  - >-
    {me} steps in close with the rag. {you} has been not breathing for some time, and cannot make a
    career of it.
  - >-
    One more drop, which {me} measures with care, and the stuff gets the upper hand of {you}.
  - >-
    {me} puts the stopper back and waits, there being quite enough in the air already.

# In every ending, {me} is the loser.
capture.end.captured:
  - >-
    {me} is taken, and is trussed by {you} with a knot that gets tighter on being argued with.
  - >-
    By the time {me} is sure which way up things are, {me.his} wrists have been tied to each other.
  - >-
    "This is only temporary," says {me}, face down on {ground}, while {you} sees to the ankles.
  - >-
    {me} is propped against {prop}, a prisoner, while {you} gets {you.his} breath back.
  - >-
    The struggle ends with {me} done up like a parcel and {you} looking for somewhere to tuck the
    end.
  - >-
    {me} makes one last bid for liberty, of about four inches, and is {you}'s captive.

# The captor is beaten off.
capture.end.beaten:
  - >-
    {me} stands bent over, hands on knees, and gives {you} up as more trouble than any prisoner is
    worth.
  - >-
    "I did not want you anyway," says {me}, from {ground}, when speech returns.
  - >-
    {me} has caught a stitch, a black eye and possibly a chill, but not {you}.
  - >-
    It is borne in on {me} that {you} is not going to be taken today, or not by anyone in this
    condition.
  - >-
    {me} sits down against {prop}, empty-handed, and avoids the eye of {bystander}.
  - >-
    {me} reaches for {you} once more, but it is really only a kind of pointing.

# Either the captor or the quarry may be the one who runs.
capture.end.fled:
  - >-
    {me} sees a gap, and is through it before {you} has seen that it was one.
  - >-
    {me} decides that nobody need be caught today, and leaves at a speed that settles the matter.
  - >-
    Over {prop} goes {me}, and away, with no thought for appearances.
  - >-
    {me} breaks off and runs. {you} has not even the breath to remark on it.
  - >-
    {me} ducks behind {bystander}, and when {you} gets round the obstruction there is nobody on the
    other side.
  - >-
    "Another time," calls {me}, from a distance that is growing nicely.

capture.end.yielded:
  - >-
    "All right, all right," says {me}, holding up both hands. "Mind the elbow."
  - >-
    {me} stops struggling so suddenly that {you} nearly falls over.
  - >-
    {me} works out how this ends, and decides to arrive there with fewer bruises.
  - >-
    "You win," says {me}, sitting down on {ground}. "Try not to be a bore about it."
  - >-
    With a long breath out, {me} gives up, and waits to hear what {you} proposes.
  - >-
    {me} looks left, looks right, looks at {you}, and lets {me.his} shoulders drop.
