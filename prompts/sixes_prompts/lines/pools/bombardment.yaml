# Either side may be a ship, a fortress or a siege train.
bombardment.open:
  - >-
    A ranging shot climbs away from {ours}, and everybody on both sides watches it with professional
    interest.
  - >-
    The crews of {ours} spit, heave and stand clear, and the first compliment is on its way to
    {theirs}.
  - >-
    A flag goes up over {ours}, inviting surrender. The first shot leaves before it can be read.
  - >-
    Somebody holds up a wet thumb on behalf of {ours}, and squints across at {theirs}.
  - >-
    The covers come off the heavy pieces of {ours}, and every bird in the district leaves.
  - >-
    A rude message is chalked on a shot and dispatched from {ours} to {theirs}.
  - >-
    An arm is raised above {ours}, stays there while the range is argued about, and drops.
  - >-
    Shot is passed from hand to hand through {ours}, and the last hand sends it on to {theirs}.
  - >-
    It is a fine, still day, and the first discharge from {ours} puts a stop to that.

bombardment.flat:
  - >-
    A shot from {ours} passes high over {theirs}, bound for some other war.
  - >-
    The next salvo from {ours} falls short, and is ironically applauded from {theirs}.
  - >-
    Something jams, and the only thing to reach {theirs} from {ours} is the language.
  - >-
    One shot goes left of {theirs} and one right. On average, the aim of {ours} is perfect.
  - >-
    A tremendous discharge from {ours} inconveniences a passing duck.
  - >-
    The range is corrected for {ours} by an officer, and has to be corrected back.
  - >-
    A spent shot from {ours} bumps against {theirs} and drops off, like a caller who has thought
    better of it.
  - >-
    The crews of {ours} load beautifully, aim with care, and are told to wait.
  - >-
    Everything sent by {ours} lands in one neat group, a good way from {theirs}.

bombardment.weak:
  - >-
    A shot from {ours} knocks a corner off {theirs}, though not a corner in use.
  - >-
    Splinters fly from {theirs}, and a modest cheer is authorised for {ours}.
  - >-
    The flagstaff is shot away from {theirs}, and someone unpopular is sent up with another.
  - >-
    One shot in the salvo from {ours} goes home, and every crew claims it.
  - >-
    A steady knocking from {ours} begins to loosen things about {theirs}.
  - >-
    Something from {ours} lands in the cooking arrangements of {theirs}, and dinner is put back.
  - >-
    A small fire breaks out in the midst of {theirs}, and keeps some useful people busy with
    buckets.
  - >-
    The aim is improving for {ours}, and heads are carried lower all over {theirs}.
  - >-
    A glancing shot from {ours} leaves a long scar on {theirs}, and a job for the carpenter.

bombardment.strong:
  - >-
    A whole salvo from {ours} arrives together, and daylight appears in new parts of {theirs}.
  - >-
    One shot from {ours} finds something that burns, and a tall black tree of smoke grows over
    {theirs}.
  - >-
    The biggest piece belonging to {theirs} is seen to rise, turn over once, and come down
    elsewhere.
  - >-
    The crews of {ours} have the range now, and deliver to {theirs} as regularly as a dairy.
  - >-
    A shot from {ours} goes in at one end of {theirs} and visits every department.
  - >-
    Something tall leans out from {theirs}, thinks about it, and comes down with a long crash.
  - >-
    Even the crews of {ours} fall quiet for a moment on seeing what that one did to {theirs}.
  - >-
    Wreckage goes up from {theirs} in a fountain, and is some time coming down.
  - >-
    A lucky shot from {ours} removes the place from which orders were being given to {theirs}.

bombardment.finish:
  - >-
    The oldest hand serving {ours} takes a long time over the aim, and turns away without watching.
  - >-
    One more salvo goes out from {ours}, and finds the place that all the others were asking after.
  - >-
    The last shot from {ours} seems to hang over {theirs} for a while, choosing.
  - >-
    Every piece that still works is brought to bear on {theirs}, and all speak at once.
  - >-
    A shot from {ours} goes in through the hole made by an earlier one, and something deep gives
    way.
  - >-
    The crews of {ours} scrape together one last load, including a kettle, and it is enough.
  - >-
    There is a crack from somewhere inside {theirs}, quite small, and then a great many others.
  - >-
    A final discharge shakes {ours}, and no answer comes back from {theirs}.
  - >-
    The order to cease is on its way to {ours} when the shot that settles it goes off.

# {ours} is the loser.
bombardment.end.sunk:
  - >-
    The sea comes into {ours} by every entrance, and presently there is only the sea.
  - >-
    A masthead marks the place of {ours} for a moment, flag and all, and then nothing does.
  - >-
    With a long groan from {ours}, the deck tilts and goes under. Casks come up for some time
    afterwards.
  - >-
    The rats are first to leave {ours}, and the rest follow in order of rank as the water closes
    over.
  - >-
    Of {ours} there remains a ring of foam, some swimming heads and a hen on a hatch cover.

bombardment.end.breached:
  - >-
    A length of wall slides away from {ours}, and leaves a ramp that might have been built for
    visitors.
  - >-
    When the dust thins there is a new gate in {ours}, with nothing to shut.
  - >-
    The masonry of {ours} bulges, mutters and sits down in the ditch.
  - >-
    Through the breach in {ours} there is a clear view of a kitchen, and of somebody still holding a
    ladle.
  - >-
    The wall that was the boast of {ours} is now a heap, and quite an easy one to climb.

bombardment.end.beaten:
  - >-
    The last piece serving {ours} falls silent, and its crew sit down among the bits.
  - >-
    Something white is waved from {ours}. It appears to be an officer's shirt.
  - >-
    There is nothing left to shoot with on the side of {ours}, and little to stand behind.
  - >-
    The fire from {ours} slackens, stutters and stops, and the ringing in everyone's ears has the
    day to itself.
  - >-
    What remains of {ours} would interest a dealer in firewood, but is of no further concern to
    {theirs}.

# {ours} is the one boarded.
bombardment.end.boarded:
  - >-
    Grapnels bite into the rail of {ours}, and the rest will be settled at arm's length.
  - >-
    There is a long, grinding bump, and the deck of {ours} is suddenly full of people who were not
    invited.
  - >-
    Boarders from {theirs} come over the side of {ours}, all shouting, and none wiping a foot.
  - >-
    The shooting stops, for the bad reason that there is no longer any gap between {ours} and
    {theirs}.
  - >-
    A plank drops across from {theirs}, and the cry goes through {ours} for all hands and anything
    heavy.
