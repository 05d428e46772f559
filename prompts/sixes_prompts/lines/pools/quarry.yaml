# {me} is the one resisting capture.
quarry.open:
  - >-
    {me} grasps what {you} has in mind, and declines with both elbows.
  - >-
    "You will have to catch me first," says {me}, getting smartly behind {prop}.
  - >-
    {me} has never been collected before and does not mean to start with {you}.
  - >-
    {me} backs off, counting the ways out, and finds that the best of the lot leads through {you}.
  - >-
    "I should warn you that I bite," says {me}, and drops into a crouch.
  - >-
    Every part of {me} that has a point on it is turned towards {you}.
  - >-
    {me} shouts for help. As {bystander} is studying {ground}, {me} sets about providing some.
  - >-
    "Not today," says {me}, and becomes at once extremely difficult to hold.

quarry.flat:
  - >-
    {me} darts for a gap, which turns out to be {prop}.
  - >-
    {me} kicks out hard and hurts nothing but a toe.
  - >-
    "Look over there!" cries {me}. {you} continues to look over here.
  - >-
    {me} twists, ducks, doubles back, and arrives exactly where {you} had hoped.
  - >-
    {me} appeals to {bystander}, who does not like to get involved.
  - >-
    There is a great deal of thrashing from {me}, and {you} waits for it to pass.
  - >-
    {me}'s feet go very fast on {ground} without taking {me.him} anywhere.
  - >-
    {me} tries going limp, and finds that this is just what {you} wanted.

quarry.weak:
  - >-
    {me} gets an elbow into {you} somewhere, and gains a little room by it.
  - >-
    {me} leads {you} twice round {prop}, and is the less winded of the two.
  - >-
    A backward kick from {me} finds a shin, and {you} says something unprofessional.
  - >-
    {me} wriggles clear by an inch, leaving {you} with a wrenched thumb.
  - >-
    {me} stamps on {you}'s foot. It is not liberty, but it is a pleasure.
  - >-
    By ducking at the right moment, {me} makes {you} do all that again.
  - >-
    "Getting tired?" gasps {me}, and {you} wastes some breath denying it.
  - >-
    {me} makes {me.himself} all knees and corners, and {you} collects a few.

quarry.strong:
  - >-
    {me} jerks {me.his} head back, and it meets {you}'s nose coming the other way.
  - >-
    {me} steps aside at the last instant, and {you} captures {prop} at full speed.
  - >-
    Instead of running, {me} turns round and charges, a thing for which {you} has made no
    arrangements.
  - >-
    {me} gets both feet against {you} and straightens out. There is suddenly plenty of room.
  - >-
    {me} bites, and means it. The yell brings {bystander} out in a sympathetic sweat.
  - >-
    Somehow {me} is behind {you}, and then {you} is on {ground}, wondering who is catching whom.
  - >-
    {me} turns {you}'s own attempt back on its owner, who gets the worst of it.
  - >-
    {me} fights like a cat being bathed, and {you} begins to look like the one who tried it.

quarry.finish:
  - >-
    {me} lets {you} come on once more, and at the last moment leaves a foot behind.
  - >-
    With one tremendous heave, {me} sends {you} and all {you.his} plans into {prop}.
  - >-
    {me} finds a last scrap of strength, and spends it on the place where {you} keeps {you.his}
    breakfast.
  - >-
    "I said no," says {me}, and underlines it with a knee.
  - >-
    {me} ducks, turns and shoves, and {you}'s attempt comes apart in the middle.
  - >-
    {me} simply keeps going for one breath longer than {you} can.
  - >-
    There is an instant when {me} is almost caught and {you} relaxes. It is all that is needed.
  - >-
    {me} hooks {you}'s ankle, leans, and lets the fall on {ground} make the closing remarks.
