# A battle in the gap of a broken wall. {ours} is the side that acts, and may be storming it or holding it.
breach.open:
  - The dust thins, and there is nothing between {ours} and {theirs} but a slope of what used to be wall.
  - Volunteers are called for from {ours}, and after a silence are chosen.
  - The gap is four people wide. A good many more than that start towards it from {ours}.
  - A ladder is brought up from {ours}, found to be no longer necessary, and carried along anyway.
breach.flat:
  - A rush from {ours} gets halfway up the rubble, and the rubble brings it down again.
  - Everybody from {ours} arrives at the gap at once, and sticks.
  - A sortie from {ours} takes a wrong turning in the smoke, and captures a laundry.
  - A great shout goes up from {ours}. It brings down some plaster.
breach.weak:
  - One fallen block is won from {theirs}, and immediately sat behind.
  - A sergeant from {ours} gains a yard of the breach, and defends it as if there were a pension under it.
  - Pieces of the wall are returned to {theirs}, by hand.
  - A few pikes from {ours} find a way round by the stump of the stair.
breach.strong:
  - A wedge from {ours} drives clean through the gap, and the front rank of {theirs} becomes a side view.
  - The lintel over the heads of {theirs} has been thinking about it for some time, and is given a push.
  - The top of the rubble falls to {ours}, and everything that can be rolled is sent down on {theirs}.
  - A party from {ours} comes out of a cellar, squarely behind {theirs}, and is the less surprised of the two.
breach.finish:
  - One more heave from {ours}, and there is nobody in the breach to lean against.
  - The last shields of {theirs} go over backwards, in order, like books on a shelf.
  - The colours of {ours} are planted on the highest stone, and this time nobody comes to object.
  - A final rush from {ours} clears the gap from end to end.
breach.end.beaten:
  - What is left of {theirs} sits down among the stones, to watch the arms of {ours} being piled.
  - A tablecloth is waved from {ours}. It is not very white, but it is understood.
  - The senior survivor of {ours}, who is a cook, asks for terms.
