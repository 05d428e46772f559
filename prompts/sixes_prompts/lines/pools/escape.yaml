# {me} works on {obstacle}: a wall, a lock, a leash, a net, chains or gates.
escape.power.flat:
  - >-
    {me} strains against {obstacle} until small lights appear. Nothing else does.
  - >-
    {me} gives {obstacle} a tremendous kick, and then stands for a while on the other leg.
  - >-
    Something cracks, and {me} is full of hope until it proves to be a shoulder.
  - >-
    {me} takes a fresh grip on {obstacle}, heaves, and sits down suddenly with nothing in {me.his}
    hands.
  - >-
    Having tried pulling, {me} tries pushing, and can now speak with authority on both.
  - >-
    {me} calls {obstacle} a number of names, and does about as much by that as by the shoving.
  - >-
    "This time," says {me}, and it is not this time.
  - >-
    {me} goes red, then purple, then back to the beginning.

escape.power.weak:
  - >-
    {me} hauls at {obstacle} and is rewarded with a very small creak.
  - >-
    By main force {me} gains about the width of a straw, and guards it jealously.
  - >-
    {me} finds a place that gives a little, and makes its life a misery.
  - >-
    Sweat runs off {me}'s nose, but a pinch of dust has run out of {obstacle}.
  - >-
    {me} wrenches, rests and wrenches again. There is some play now where there was none.
  - >-
    It is stupid, slow work, and {me} is getting somewhere by being stupid and slow at it.
  - >-
    {me} sets {me.his} teeth and wins one more inch from {obstacle}.
  - >-
    A grunt from {me} gets an answering groan out of {obstacle}, which is the first conversation all
    day.

escape.power.strong:
  - >-
    {me} gets both feet braced and pulls, and something in {obstacle} lets go with a bang.
  - >-
    {me} thinks of the person responsible for all this, and does {obstacle} a serious injury.
  - >-
    One great heave from {me} undoes a week of some honest artisan's work.
  - >-
    {me} goes at {obstacle} like a bull at a bailiff, and pieces come off.
  - >-
    There is a long, rising squeal from {obstacle}. {me} has never heard sweeter music, and plays it
    again.
  - >-
    {me} finds the right angle at last and puts {me.his} whole back behind it.
  - >-
    With a wrench that is felt in the back teeth, {me} does more than in all the rest together.
  - >-
    {me} had not known that there was so much strength in {me.him}, and nor had the makers of
    {obstacle}.

escape.power.finish:
  - >-
    {me} spits on what is left of {me.his} palms and gives {obstacle} one more.
  - >-
    With a roar that has to be done in a whisper, {me} gets the better of {obstacle}.
  - >-
    {me} heaves, and goes on heaving past the place where it has always been necessary to stop.
  - >-
    All at once there is nothing pushing back, and {me} nearly goes over on {me.his} face.
  - >-
    {me} draws breath, counts three, and goes on two, taking {obstacle} by surprise.
  - >-
    The last of {me}'s strength proves to be slightly more than the last of the strength in
    {obstacle}.
  - >-
    {me} gives a final tug, mostly out of spite, and it is the one that does it.
  - >-
    Every sinew that {me} owns is called out, and between the lot there is just enough.

escape.craft.flat:
  - >-
    {me} studies {obstacle} from several angles, and is equally stuck from each.
  - >-
    {me} has an ingenious idea, which needs only a third hand.
  - >-
    After long and delicate work, {me} has made matters slightly more secure.
  - >-
    {me} taps {obstacle} and listens wisely, without knowing what for.
  - >-
    It ought to work, and {me} explains as much to {obstacle} in an undertone.
  - >-
    {me} drops a small, essential something, and spends a good while patting about for it.
  - >-
    {me} tries the thing that always succeeds in ballads, and learns something about ballads.
  - >-
    On reflection, {me} has been doing it backwards. Forwards does not work either.

escape.craft.weak:
  - >-
    {me} runs a fingertip over {obstacle} and finds a place where the maker was thinking about
    lunch.
  - >-
    With great patience, {me} coaxes one small part into a slightly better position.
  - >-
    {me} has now ruled out most of the wrong ways, which is progress of a kind.
  - >-
    A tiny sound comes from {obstacle}, and {me} stops breathing to encourage it.
  - >-
    {me} works away with {me.his} tongue between {me.his} teeth, and gains a hair's breadth.
  - >-
    Two steps of {me}'s plan succeed, and only one has to be done again.
  - >-
    {me} begins to see how somebody went about making {obstacle}, and where that person saved money.
  - >-
    Little by little, and chiefly by fingernail, {me} makes headway.

escape.craft.strong:
  - >-
    {me} stops, tilts {me.his} head, and sees the whole trick of {obstacle} at once.
  - >-
    "Oh, you lazy article," {me} murmurs to the absent maker, and takes full advantage.
  - >-
    {me} presses here and twists there, and half the difficulty simply goes away.
  - >-
    Three things in a row do just what {me} intended, which is almost alarming.
  - >-
    {me} finds the one spot on which all the rest depends, and is not kind to it.
  - >-
    Under {me}'s fingers an hour's problem comes apart in a minute.
  - >-
    {me} turns the weight of {obstacle} to advantage, and lets leverage do the sweating.
  - >-
    It is lovely work, and {me} is only sorry that it must be kept from the authorities.

escape.craft.finish:
  - >-
    {me} makes one last adjustment, no bigger than a flea's elbow, and feels it answer.
  - >-
    "And then, I think, so," whispers {me}, and is right.
  - >-
    {me} shuts {me.his} eyes and finishes with {obstacle} by touch.
  - >-
    The last step is so simple that {me} is rather offended, but takes it.
  - >-
    {me} breathes on {me.his} fingers, waits for the shaking to stop, and does it perfectly.
  - >-
    Everything that {me} has learned about {obstacle} goes into one small, smug movement.
  - >-
    {me} goes back to the first idea of all, does it slowly, and that is all it needed.
  - >-
    Without any noise or fuss, {me} runs out of problem.

escape.end.beaten:
  - >-
    {me} slumps beside {obstacle} with hands that will no longer close. That is all for now.
  - >-
    "I am not giving up," {me} tells {obstacle}. "I am lying down."
  - >-
    {me} has nothing left, and stops, though not before marking the place.
  - >-
    For the present {me} must leave {obstacle} in possession of the field, and go and be sore
    somewhere.
  - >-
    {me} rests {me.his} forehead against {obstacle} for a moment, and the moment goes on for some
    time.
  - >-
    Worn to a thread, {me} calls a halt. What has been done to {obstacle} will at least stay done.

escape.end.abandoned:
  - >-
    {me} takes a long look at {obstacle} and discovers that there is a good deal to be said for
    staying put.
  - >-
    "Another day, perhaps," says {me}, and gives {obstacle} a pat.
  - >-
    {me} dusts off {me.his} hands and tries to look like someone who was only curious.
  - >-
    On second thoughts, which are much better than the first, {me} leaves {obstacle} alone.

escape.end.interrupted:
  - >-
    {me} is rummaging busily when somebody holds a light closer, to help. It is the guard.
  - >-
    A cough sounds behind {me}, of the kind that comes with a bunch of keys.
  - >-
    {me}, feeling about in a corner, finds a boot, and above it the rest of a guard.
  - >-
    "Lost something?" asks the guard, and {me} cannot on the instant think what.
