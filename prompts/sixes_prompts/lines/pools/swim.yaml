# {me} swims from a sunken ship.
swim.flat:
  - >-
    {me} swims hard for some time, and is overtaken by a hen coop.
  - >-
    {me} strikes out boldly for the shore, which proves to be a cloud.
  - >-
    For every yard that {me} makes, the current takes a yard in duty.
  - >-
    {me} tries a different stroke, and goes nowhere in a new way.

swim.weak:
  - >-
    {me} paddles on, without style, and the land gets very slightly larger.
  - >-
    A drifting oar comes by, and {me} borrows it for a stretch.
  - >-
    {me} counts fifty strokes, swears, and counts fifty more.
  - >-
    Between one wave and the next, {me} steals a breath and a few yards.

swim.strong:
  - >-
    {me} catches a long roller going the right way, and travels like an ambassador.
  - >-
    Something brushes {me}'s leg, and the next furlong is done in remarkable time.
  - >-
    {me} finds the rhythm of the swell, and soon can make out separate trees.
  - >-
    Head down, {me} ploughs through the wreckage and out into a friendly current.

swim.finish:
  - >-
    {me} puts a foot down, in order to drown more comfortably, and finds sand.
  - >-
    With arms like wet rope, {me} claws through the last of the surf.
  - >-
    One final wave picks {me} up, and for once it is going to the right address.
  - >-
    {me} takes ten more strokes than were left in {me.him}, and a knee strikes shingle.

swim.end.beaten:
  - >-
    {me} wakes on a beach, alive, owning nothing, and being looked into by a crab.
  - >-
    The tide leaves {me} among the weed with the other things it has no use for. It has kept
    everything but the breath.
  - >-
    Some hours later the sea returns {me} to the land, living, but with every possession deducted.
