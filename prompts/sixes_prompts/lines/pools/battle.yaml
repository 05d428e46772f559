# {ours} is the side that acts. Either side is only ever an object.
battle.open:
  - >-
    A horn sounds, a second disagrees with it, and a forward movement spreads through {ours}.
  - >-
    The order passes down the ranks of {ours}, changing a little as it goes, and everyone starts
    forward.
  - >-
    Somebody makes a speech to {ours}. The front rank hears it, and the rest cheer when it stops.
  - >-
    Banners go up over {ours}, and the local crows begin to gather with quiet confidence.
  - >-
    There is a last tightening of straps among {ours}, and a last look across at {theirs}.
  - >-
    The drums start, and the ground between {ours} and {theirs} begins to get used up.
  - >-
    A long, low growl spreads through {ours}, where breakfast was promised and has not been seen.
  - >-
    The plan is explained once more to the captains of {ours}. It consists of going towards
    {theirs}.
  - >-
    Dust rises behind {ours}, and a hare leaves the middle of the field for good.

battle.flat:
  - >-
    A splendid charge by {ours} arrives at a ditch that was not on the map.
  - >-
    The order to attack reaches {ours} just behind the order cancelling it.
  - >-
    A volley from {ours} does great execution among some turnips short of {theirs}.
  - >-
    The left wing of {ours} waits for the right, which is returning the courtesy.
  - >-
    A flanking party sets out from {ours}, and is not heard of again until supper.
  - >-
    Much shouting comes from {ours}, and is returned by {theirs} with corrections.
  - >-
    The picked troops of {ours} storm a hillock, and find that nobody wanted it.
  - >-
    Mud takes a shoe from every other soldier of {ours}, and the attack goes back to look.
  - >-
    A messenger gallops up to {ours} with vital news, and has forgotten it.

battle.weak:
  - >-
    A push by {ours} takes a hedge from {theirs}, and part of a pigsty.
  - >-
    Skirmishers from {ours} nibble at the edges of {theirs} and come back chewing.
  - >-
    A ragged volley from {ours} opens a few gaps, which are filled without enthusiasm.
  - >-
    The line bends a little in favour of {ours}, as can be seen from a sufficient distance.
  - >-
    Ten yards are won from {theirs}. The dispatch will call it a sweeping advance.
  - >-
    A sergeant of {ours} loses patience and takes a corner of the field personally.
  - >-
    Steady shoving by {ours} sets the rear rank of {theirs} glancing at the road home.
  - >-
    Raiders from {ours} get in among the baggage of {theirs} and upset the soup.
  - >-
    A small flag is taken from {theirs}, and carried round {ours} until it is quite worn.

battle.strong:
  - >-
    A charge by {ours} goes into {theirs} like a cart through a pottery.
  - >-
    The lost reserve of {ours} blunders out of a wood, squarely behind {theirs}, and accepts the
    credit.
  - >-
    One volley from {ours} comes off exactly as in the drill book, and a whole rank of {theirs} is
    not there.
  - >-
    The great standard dips, sways and goes down among {theirs}, and a roar goes up from {ours}.
  - >-
    The high ground falls to {ours}, and everything unpleasant now rolls towards {theirs}.
  - >-
    A wedge of {ours} splits the line, and each half of {theirs} blames the other.
  - >-
    The best regiment of {theirs} meets the worst-tempered of {ours}, and is not the best
    afterwards.
  - >-
    A feigned retreat by {ours}, which began as a real one, draws {theirs} into a bog.
  - >-
    The commander's tent is seen to collapse behind {theirs}, with soldiers of {ours} on top of it.

battle.finish:
  - >-
    The last reserves of {ours} go in, cooks and all, and the cooks decide it.
  - >-
    A shout runs along the whole front of {ours}, and for once everybody moves at the same time.
  - >-
    One more push from {ours} finds nothing behind the front rank of {theirs} but scenery.
  - >-
    Both wings of {ours} come round and meet, with some surprise, at the back of {theirs}.
  - >-
    Somebody among {theirs} cries that all is lost, and a charge by {ours} supplies the evidence.
  - >-
    The centre gives before {ours}, slowly at first, like a shelf.
  - >-
    A single trumpet sounds from {ours}, and the whole weary mass leans forward one more time.
  - >-
    The last knot of resistance is pointed out to {ours}, and undone.
  - >-
    Late in the day the sun gets into the eyes of {theirs}, closely followed by {ours}.

# {ours} is the loser.
battle.end.beaten:
  - >-
    The retreat is sounded for {ours}, some time after it has been generally adopted.
  - >-
    Nothing is left of {ours} on the field but drums, shoes and a cook who was not told.
  - >-
    The banners of {ours} come down, and will be hung somewhere draughty by {theirs}.
  - >-
    The day goes to {theirs}. Among the survivors of {ours}, work has already begun on whose fault
    it was.
  - >-
    By dusk the roads are full of people who have never had anything to do with {ours}.
