# The sea's turn, told as what it costs {you}, the swimmer.
sea.open:
  - >-
    The sea receives {you} without ceremony, and is a great deal colder than it looked.
  - >-
    {you} comes up among casks and splinters. The shore is a thin line, drawn by somebody short of
    ink.
  - >-
    Where there was a ship there is now a smooth patch, and {you} at the edge of it.
  - >-
    The first wave gives {you} a mouthful, so that there shall be no doubt what the rest are made
    of.

sea.flat:
  - >-
    The swell lifts {you}, has a look, and puts {you.him} down again.
  - >-
    A wave that had {you}'s name on it breaks somewhere else.
  - >-
    For a little while the sea forgets about {you}, having a ship to digest.
  - >-
    A gull settles near {you}, sees that it is early, and flies off.

sea.weak:
  - >-
    {you} breathes in at the wrong moment and gets a pint of it.
  - >-
    The cold has finished with {you}'s feet and is starting on the knees.
  - >-
    A cross-current edges {you} quietly away from the nearest land.
  - >-
    A small, spiteful wave slaps {you} in the ear, and its friends queue up.

sea.strong:
  - >-
    A green hill of water falls on {you}, and it is a long time until the next air.
  - >-
    The sea rolls {you} over until up is a matter of opinion.
  - >-
    Half a mast comes down the swell and catches {you} across the shoulders.
  - >-
    The undertow takes {you} by both ankles and shows {you.him} the cellars.

sea.finish:
  - >-
    The next wave is no bigger than the others, but {you} has nothing left to meet it with.
  - >-
    {you}'s arms stop, and the sea takes over the arrangements.
  - >-
    The water closes over {you}, and everything becomes green, quiet and somebody else's concern.
  - >-
    A last breaker tumbles {you} like laundry, and the daylight goes out.

sea.end.beaten:
  - >-
    {you} wades ashore, streaming, and does not look round at the sea.
  - >-
    On legs that have forgotten the trade, {you} walks up the beach and sits down above the weed.
  - >-
    {you} stands up in the shallows, gives back a quart of the ocean, and considers the account
    closed.
