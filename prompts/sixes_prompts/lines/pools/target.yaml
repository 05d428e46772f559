# {me} is the assassin's target, wary or lucky.
target.open:
  - >-
    {me} has felt all day like someone being measured for something, and keeps looking round.
  - >-
    Humming a little, {me} goes about {me.his} affairs, which happen to be awkward ones to be
    murdered in.
  - >-
    {me} pauses beside {prop}, for no reason except that the back of {me.his} neck suggests it.
  - >-
    It is an ordinary day for {me}, who has made several plans for the next one.
  - >-
    {me} has enemies, and has long made a habit of sitting where the wall is.
  - >-
    Something is slightly out of its place. {me} cannot think what, and slows down to wonder.
  - >-
    {me} nods to {bystander}, remarks that it is very quiet, and then thinks about that.

target.flat:
  - >-
    {me} hears a small noise and decides, sensibly, that it is nothing.
  - >-
    {me} looks carefully in every direction but the one with {you} in it.
  - >-
    Yawning, {me} turns {me.his} back and leaves it there.
  - >-
    {me} takes the usual way at the usual time, being proud of {me.his} regular habits.
  - >-
    A warning is on the lips of {bystander}, but {me} does not encourage familiarity.
  - >-
    {me} sees {you} quite clearly, and thinks what a pleasant face that is.
  - >-
    {me} peers with deep suspicion behind {prop}, and is entirely reassured.

target.weak:
  - >-
    {me} changes places on a whim, and {you} has a good deal to do again.
  - >-
    {me} glances round, and {you} must hold a most uncomfortable position until the glance is over.
  - >-
    Falling into talk with {bystander}, {me} keeps {you} waiting in a draught.
  - >-
    {me} has a feeling of having seen that face before, and {you} has to take it away for a while.
  - >-
    For no good reason {me} walks faster, which costs {you} some breath and some cover.
  - >-
    {me} turns out to be tougher than {you} was told, and a little less punctual.
  - >-
    "Is somebody there?" calls {me}. Nobody is, but it takes {you} some effort.

target.strong:
  - >-
    {me} spins round and looks straight at {you}, who has to become interested in {prop}.
  - >-
    Stretching, {me} flings out an arm and catches {you} full in the eye, without ever knowing it.
  - >-
    {me} shouts for lights, and {you}'s best hiding places go one after another.
  - >-
    {me} does something so unexpected and so pointless that {you}'s whole plan is left facing the
    wrong way.
  - >-
    Some old instinct drops {me} flat on {ground}, and {you}'s great chance goes by overhead.
  - >-
    {me} steps back to admire something, on to {you}'s hand, and admires it for a good while.
  - >-
    "You have been behind me three times today," says {me}, and {you} feels the sweat start.

target.finish:
  - >-
    {me} turns at exactly the wrong moment for {you}, and takes a firm hold of the wrist.
  - >-
    All the small oddities of the day add up at once, and {me} yells the total.
  - >-
    {me} puts {prop} between {me.himself} and {you}, and calls out a very good description.
  - >-
    "I think not," says {me}, who has been watching {you}'s shadow for some time.
  - >-
    By pure luck {me} stumbles, and the last of {you}'s preparations is spent on nothing.
  - >-
    {me} simply goes on being alive until {you} has run out of ways to prevent it.
  - >-
    {me} looks at {you}, then at what {you} is holding, and understands everything.
