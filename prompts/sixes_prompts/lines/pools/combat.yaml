# A fighter may be a beast, and the weapon may be a bow, a musket, teeth or fists.
combat.open:
  - >-
    {me} circles to the left, watching how {you} stands, and then stops circling.
  - >-
    There is a moment when it might all still be called off. {me} spends it attacking.
  - >-
    {me} brings {me.his} {weapon} to bear on {you}, and {bystander} remembers an appointment
    elsewhere.
  - >-
    Without any of the usual preliminaries, {me} goes for {you}.
  - >-
    {me} tests {ground} with one foot, finds the going good, and comes on.
  - >-
    {me} lets {you} have a good look at {me.his} {weapon}, and then a much closer one.
  - >-
    Everything goes quiet except {me}'s breathing. That stops too, and {you} has just time to
    notice.
  - >-
    {me} drops low and starts forward, with no expression but interest.
  - >-
    The distance between {me} and {you} has been doing useful work, and {me} now dispenses with it.
  - >-
    {me} picks a spot on {you} and gives it the undivided attention of {me.his} {weapon}.
  - >-
    From behind {prop}, where no sensible attack would come from, comes {me}.
  - >-
    {me} shifts {me.his} weight, thinks once about running, and chooses {you} instead.
  - >-
    Trusting to {me.his} {weapon} and an early start, {me} sets about {you}.
  - >-
    {me} makes a noise that means the same in every language, and the fight is on.
  - people: aeg
    text: >-
      {me} goes in singing, as the Aeg do. It is a rowing song, and {you} is to be the water.
  - people: mund
    text: >-
      {me} salutes {you} in the full Mund form, omitting nothing, and attacks on the last syllable.
  - people: hai
    text: >-
      With a regretful Hai smile, {me} seems about to propose some other arrangement, and attacks
      from inside the smile.
  - people: ythan
    text: >-
      {me} surveys {you} like a Ythan joiner with a doubtful plank, and decides where to start.
  - people: makean
    text: >-
      "Terms!" cries {me}, and, as {you} pauses to hear some, opens in the traditional Makean
      manner.
  - people: oretean
    text: >-
      "I note that I am defending myself," says {me}, with an Oretean eye to the inquest, and
      strikes first.
  - people: vendjomois
    text: >-
      {me} opens with a flourish taught by the dearest master in Vendjome, and seems to expect {you}
      to recognise it.
  - people: aprinian
    text: >-
      Having calculated the distance and checked the working, {me} proceeds against {you} in the
      approved Aprinian order.
  - people: stranger
    text: >-
      {me} takes up a stance remembered from a play in another world, and hopes that {you} has not
      seen it.
  - people: dwarf
    text: >-
      {me} sighs, spits on both hands, and trudges into battle like any dwarf starting a shift.

combat.flat:
  - >-
    {me} attacks with great force the place where {you} has just been.
  - >-
    {me} tries {me.his} {weapon} at a new angle, and does lasting harm to {prop}.
  - >-
    A foot goes from under {me} on {ground}, and the attack turns into a sort of curtsey.
  - >-
    {me} feints left, feints right, and is the only one deceived.
  - >-
    {me} sees an opening, and is still admiring it when {you} closes it.
  - >-
    For all the good {me} gets of {me.his} {weapon} this time, a bunch of leeks would have served.
  - >-
    {me} and {you} dodge the same way, twice, like people meeting in a doorway.
  - >-
    {me} misses by so much that {bystander} takes it personally.
  - >-
    It is a fine attack, and {me} delivers it just as {you} stumbles out of its way.
  - >-
    {me} makes a great show of {me.his} {weapon}. {you} waits to see whether anything will come of
    it.
  - >-
    Short of breath, {me} goes once round {prop} and calls it manoeuvring.
  - >-
    {me} starts one attack, thinks of a better, and delivers half of each.
  - >-
    Something gets in {me}'s eye, and {you} enjoys a short holiday.
  - >-
    {me} lets fly with {me.his} {weapon}, and {you} feels a pleasant draught.

combat.weak:
  - >-
    {me} catches {you} a glancing one, of the kind that will be purple by morning.
  - >-
    {me} gets {me.his} {weapon} into the argument just long enough to make {you} hop.
  - >-
    Step by step, {me} crowds {you} back against {prop}.
  - >-
    It is not what {me} was aiming at, but it is part of {you}, and it will do.
  - >-
    {me} comes in from the side, and {you} gets almost entirely out of the way.
  - >-
    With more industry than art, {me} keeps {you} busy with {me.his} {weapon}.
  - >-
    {me} clips {you} in passing. {you} makes a point of not looking at the place.
  - >-
    A quick, mean little attack from {me} costs {you} a yard of ground and some breath.
  - >-
    {me} makes {you} duck so suddenly that something clicks.
  - >-
    {me} has begun to get the measure of {you}, and takes a small sample with {me.his} {weapon}.
  - >-
    Twice {me} is turned aside, but the third attempt stings.
  - >-
    {me} worries at {you}'s guard until a corner of it comes loose.
  - >-
    Avoiding {me} takes {you} backwards into {prop}, which does the rest.
  - >-
    {me} does just enough with {me.his} {weapon} to leave {you} favouring one side.

combat.strong:
  - >-
    {me} catches {you} squarely, and {bystander} says "Oh!" on {you.his} behalf.
  - >-
    {me} waits, and waits, and then uses {me.his} {weapon} exactly once. {you} goes back four paces.
  - >-
    The next attack of {me}'s sends {you} over {prop} by the shortest route.
  - >-
    {me} goes through {you}'s guard as though it had been left open for the purpose.
  - >-
    For a moment {me} seems to be on both sides of {you}, and both are painful.
  - >-
    {me} gives a demonstration of what can be done with {me.his} {weapon}, and {you} is the
    material.
  - >-
    {me} strikes, and {you} makes a close inspection of {ground} before getting up.
  - >-
    Everything that {me} has been trying to do comes right at once, and {you} reels.
  - >-
    {me} looks high and goes low. The breath leaves {you} with a noise like a trodden bagpipe.
  - >-
    One moment's inattention is all that {me} needs with {me.his} {weapon}, and {you} supplies two.
  - >-
    {me} drives {you} the whole way across {ground} without once letting {you.him} get both feet
    down.
  - >-
    {me} lands one that {you} will be able to forecast rain by.
  - >-
    There is nothing clever in what {me} does with {me.his} {weapon}. It merely works, and {you}'s
    knees know it.
  - >-
    {me} spins {you} completely round, and is waiting when {you.his} face comes by again.

# Must suit every ending, so it does not itself kill.
combat.finish:
  - >-
    {me} sees the opening at last, as wide as a barn door, and goes in.
  - >-
    {me} gathers what strength is left and puts the whole of it behind {me.his} {weapon}.
  - >-
    {me} shows one stroke and makes another, and {you} believes the first.
  - >-
    {me} gives ground, gives a little more, and is perfectly ready when {you} comes to collect it.
  - >-
    The last attack is the plainest that {me} has made, and {you} has nothing to put in its way.
  - >-
    {me} brings {me.his} {weapon} to bear once more, and even {bystander} can see that once will be
    enough.
  - >-
    {me} herds {you} up against {prop}, where there is no more backwards to be had, and strikes.
  - >-
    Both move together, but {me} has started from a better place.
  - >-
    {me} has noticed what {you} always does next, and gets there first with {me.his} {weapon}.
  - >-
    It ends quickly. {me} moves, {you} is late, and the noise stops.
  - >-
    {me} slips {you}'s last effort by the thickness of a coat of paint, and answers it.
  - >-
    With a care that has been missing until now, {me} makes proper use of {me.his} {weapon}.
  - >-
    {me} comes on once more, no faster than before. It is {you} who has slowed.
  - >-
    {me} sees {you}'s foot slide on {ground}, and needs no second invitation.

# A weapon comes out in a brawl.
combat.draw:
  - >-
    {me} steps back, wipes {me.his} mouth, and brings out {me.his} {weapon}. All the fun goes out of
    the thing.
  - >-
    "I did try it the friendly way," says {me}, reaching for {me.his} {weapon}.
  - >-
    {me} goes down behind {prop} empty-handed, and comes up with {me.his} {weapon}.
  - >-
    It occurs to {me}, rather late, that there is no need to do all this by hand. There is a pause
    while {me} finds {me.his} {weapon}.
  - >-
    {me} lays hold of {me.his} {weapon}, and {bystander}, who had been calling out advice, falls
    silent.
  - >-
    "Enough of this," says {me}, and with the arrival of {me.his} {weapon} it becomes a matter for
    surgeons.
  - >-
    {me} breaks away and readies {me.his} {weapon}. Until now, everyone had been expecting to laugh
    about it afterwards.
  - >-
    Breathing hard, {me} confronts {you} with {me.his} {weapon}, business end first.

# One fighter runs while comrades fight on.
combat.leave:
  - >-
    {me} falls back to a better position, then to a better one still, and is soon out of sight.
  - >-
    Having seen enough, {me} leaves {me.his} share of the fight to be divided among the others.
  - >-
    {me} clears {prop} at a bound, going the wrong way, with more spirit than at any time so far.
  - >-
    There is a gap in the line, exactly the shape of {me}, and a sound of receding feet.
  - >-
    {me} edges to the side of the fight, then to the side of that, and bolts.
  - >-
    It comes to {me} that somebody ought to survive to tell the tale. The others are too busy to
    discuss it.
  - >-
    {me} departs at speed, overtaking {bystander}, who had a good start.
  - >-
    One look at how things are going is enough for {me}, whose comrades get no look at all.

combat.wave:
  - >-
    Over the wreck of the first attempt comes {me}, fresh as paint.
  - >-
    {me} has been waiting for room, and {you} has been good enough to make some.
  - >-
    That would be the end of it, but for {me}, who now arrives from the back.
  - >-
    {me} steps round {me.his} fallen comrades and presents {me.his} {weapon}. {you} had been hoping
    to sit down.
  - >-
    The gap closes, and what closes it is {me}, who has watched everything and is not tired at all.

# In every ending, {me} is the loser.
combat.end.beaten:
  - >-
    {me} sits down on {ground}, meaning to get up directly, and the meaning is as far as it goes.
  - >-
    {me} takes one more step towards {you}, on legs that have already made a separate peace.
  - >-
    The fight goes out of {me} like water out of a boot, and {you} watches it go.
  - >-
    {me} fetches up against {prop} and slides slowly down it, alive and of no further use.
  - >-
    {me} is still glaring at {you}, but is now doing it from the level of the ankles.
  - >-
    Nothing of {me} is broken that will not mend, but none of it will do as it is told.
  - >-
    {me} sways, thinks it over, and lies down. {you} waits a little, but that seems to be the
    decision.
  - >-
    Flat on {ground}, {me} attends to breathing, and leaves all other business to {you}.

combat.end.dead:
  - >-
    {me} looks briefly puzzled, sinks to {ground}, and is dead before the puzzle is solved.
  - >-
    {me} falls and does not move again. It is some time before {you} hears the ordinary noises start
    back up.
  - >-
    That is the end of {me}, who had other plans for the evening.
  - >-
    {me} comes to rest against {prop}, quite gently, and dies there.
  - >-
    The breath goes out of {me}, and {you} stands waiting for the next one. There is none.
  - >-
    {me} dies facing the right way, which is all that can be said for it, and more than many manage.
  - >-
    Death takes {me} between one step and the next. After a while, {bystander} finds something to
    cover the face.
  - >-
    {me} lies dead on {ground}, and the quarrel looks a good deal smaller than it did.

combat.end.fled:
  - >-
    {me} turns and runs, and proves to have been keeping a good deal in reserve.
  - >-
    All at once {me} is somewhere else, and still gathering speed. {you} is left with the victory
    and a stitch.
  - >-
    {me} puts {prop} between {me.himself} and {you}, and then as much else as can be found.
  - >-
    {me}'s nerve goes first, and the legs follow closely.
  - >-
    With one last terrible look, delivered over the shoulder, {me} bolts.
  - >-
    {me} backs away, step by dignified step, until there is room to turn round and do it properly.
  - >-
    {me} leaves by way of {bystander}, who is spun round twice and cannot say which direction it
    was.
  - >-
    Where {me} stood there is now only a scuff on {ground}, and {you} is too winded to follow it up.

combat.end.yielded:
  - >-
    {me} lowers {me.his} guard, slowly, so that there can be no misunderstanding.
  - >-
    "Enough," says {me}. "I have seen what you were trying to tell me."
  - >-
    {me} sinks down on {ground} and bows {me.his} head, keeping one eye on how {you} is taking it.
  - >-
    Having weighed honour against the use of {me.his} limbs, {me} submits.
  - >-
    {me} stops, quite still, and lets {you} see that there will be no more trouble.
  - >-
    "I yield," says {me}, and in case it was missed in the excitement, says it twice more.
  - >-
    {me} backs into {prop}, finds no further suggestions there, and gives in.
  - >-
    The next blow is not needed. {me} makes that clear to {you} by every means available.

combat.end.conceded:
  - >-
    {me} tries to square up to {you}, and cannot find the corners. There will be no fight.
  - >-
    One look at {me} shows that the work has been done already, and {you} need only stand there.
  - >-
    {me} has not the strength to trouble a moth, and does not pretend otherwise.
  - >-
    The spirit is willing, but {me} has to lean on {prop} to show it. {you} wins without a blow.
  - >-
    {me} considers {me.his} {weapon}, considers {you}, and lets the whole thing go.
  - >-
    Before anything can be done to {me}, {me.his} legs do it for nothing.
  - >-
    {me} gives way at once, being too spent to lose in the usual manner.
  - >-
    It takes two to make a fight, and {me} at present amounts to about a quarter.
