over: whether {pc} is to be towed for a wind
stands:
  - >-
    "We have been through everybody, and it comes out at you," says {npc}. "It is just a bit of silver for the
    sea, and then over the stern until it blows."
  - >-
    {npc} is making a loop in the rope. "There is no ill feeling. The hands want a wind, and they will not get one
    with you on the inside of the ship."
wisdom:
  - open: >-
      {pc} points to some thin streaks high in the west, and explains to {npc} that the wind is already on its
      way, and will come no sooner for having a passenger in the water.
    answer:
      weak: >-
        "Those?" says {npc}, squinting. "I thought that those were on my eye."
      strong: >-
        "Mares' tails," says {npc}. "They were there yesterday. They come as far as that, and see you, and stop."
    press:
      weak: >-
        {pc} recites a rhyme about red sky, and gets the sailor and the shepherd the wrong way round.
      strong: >-
        "Then feel the swell," says {pc}. "It has been getting longer since noon, and it comes from under those
        clouds. Something is pushing it, and it is not me."
    counter:
      weak: >-
        {npc} feels a long swell through both feet, and says unwillingly that it might be a whale.
      strong: >-
        "The weather began to look up when we started looking for the rope," says {npc}. "The hands noticed that
        particularly."
    clinch: >-
      "It will come from the west, before dark," says {pc}, "and hard. Do you want to meet it with every hand at
      the stern, and a passenger fouling the rudder?"
    yield: >-
      {npc} looks west for a long moment, as a sailor, and says that it might be as well to give the sky until
      supper.
    rebuff: >-
      "If it is coming anyway, you will hardly be in for any time," says {npc}. "And if it is not, you were wrong,
      and it is you. I cannot see that we lose."
    fail: >-
      {pc} examines this from every side, while raising both arms so that the loop can be got on.
  - open: >-
      {pc} invites {npc} to look at the sky, which is empty from edge to edge, and at another ship lying becalmed
      far off. Is that one's weather {pc}'s fault too?
    answer:
      weak: >-
        "They may have got one of their own," says {npc}. "There is a lot of it about."
      strong: >-
        "Yes," says {npc}. "They signalled this morning to ask if we would hurry up and do you."
    press:
      weak: >-
        {pc} explains that calms are caused by the air being equally heavy everywhere, and is asked who made it
        so.
      strong: >-
        "This calm is a hundred miles across, and it lies here every year at this season," says {pc}. "It is on
        your chart. Was I aboard when the chart was printed?"
    counter:
      weak: >-
        {npc} supposes that the calm may have heard that {pc} was coming, and got there first.
      strong: >-
        "Every year we lie here, and every year we tow a passenger, and every year it ends," says {npc}. "That is
        forty years of evidence. What have you got?"
    clinch: >-
      "If it follows me, and you tie me to the ship, it follows the ship," says {pc}. "All that you will have done
      is make it wet and resentful."
    yield: >-
      {npc} takes this forward to the hands, and there is a long murmur. The finding is that it may after all have
      been the cook.
    rebuff: >-
      "You know a great deal about what the sky is going to do," says {npc} slowly. "We had only thought that you
      were unlucky. We had not thought that you did it on purpose."
    fail: >-
      {pc} sees that every further fact will make it worse, and asks only whether the water is warm.
craft:
  - open: >-
      {pc} borrows the end of the rope, and offers to tie a wind into it, as the northern witches do. It will be
      of more use that way than with a passenger on the end.
    answer:
      weak: >-
        "I have heard of that," says {npc}, letting go of more rope than was meant. "My uncle bought one, and it
        had a gale in it."
      strong: >-
        "I know two hundred knots," says {npc}, "and there is nothing in any of them but rope. Go on. I shall tell
        you its name."
    press:
      weak: >-
        {pc} makes several passes and pulls tight. It is a granny, and has a thumb in it.
      strong: >-
        {pc} works three knots, each inside the last, with no end showing anywhere. The hands drift aft to look,
        and one takes off his cap.
    counter:
      weak: >-
        {npc} turns it over, and says that it is a sort of sheepshank, but cannot say what sort.
      strong: >-
        "That is a Turk's head with a mistake in it," says {npc}. "It will do nicely to go under your arms."
    clinch: >-
      {pc} breathes into the last turn, draws it shut, and gives one tug. The whole great knot melts out of the
      rope with a sigh, and the smoke from the galley seems to lean a little.
    yield: >-
      "It has gone up," whispers {npc}, looking at the sails. "We had better not wet the one who knows how to do
      that."
    rebuff: >-
      {npc} takes the work by one end and shakes it, and it falls into a plain running noose. "Now that is a
      useful knot," says {npc}, "and you are standing in it."
    fail: >-
      {pc} looks down. It is really very well made, and it holds all the way to the stern.
  - open: >-
      {pc} asks to be allowed to tie the towing knot personally, and sets about one that will show {npc} how
      little use it is to put such a person over the side.
    answer:
      weak: >-
        "It is not usual," says {npc}, "but it is nice when they take an interest. Round the back and up through,
        is it?"
      strong: >-
        "Tie what you like," says {npc}. "I shall put one of mine on top. We had a conjuror once."
    press:
      weak: >-
        {pc} ties something elaborate, steps smartly out of it, and is found to be attached by the ankle.
      strong: >-
        {pc} is made fast, with every knot inspected, and coughs. The rope is now round the water butt, and nobody
        saw it go.
    counter:
      weak: >-
        {npc} counts the turns twice, and asks, in a lower voice, to be shown that slowly.
      strong: >-
        {npc} gets out a needle and palm, and begins sewing the rope to {pc}'s coat. "Now show us the trick."
    clinch: >-
      {pc} finishes with a flourish, and invites the hands to haul away. The loop drops from {pc.his} waist like a
      garter, and it is {npc} who starts towards the rail.
    yield: >-
      "Avast!" cries {npc}. "Avast hauling! Anybody who can do that is a seaman, and it is never a seaman's fault.
      It must be some other passenger."
    rebuff: >-
      {npc} looks the knot over, and moves one end from the left of the loop to the right. "You had made it so
      that it would slip," says {npc}. "You might have been hurt."
    fail: >-
      {pc} pulls the secret end, and it gets tighter. Four of the hands have come up, and are taking a corner
      each.
power:
  - open: >-
      {pc} puts {pc.his} back against the mast, folds {pc.his} arms, and asks which of the crew is going to be
      first to try putting anybody over the side.
    answer:
      weak: >-
        {npc} looks round to see, and finds that the crew have all noticed things that need tarring.
      strong: >-
        "All of us," says {npc}. "We get up the anchor every morning, and that does not want to come either."
    press:
      weak: >-
        {pc} shakes off the ship's boy, with some difficulty, and glares at the rest.
      strong: >-
        {pc} lets two of them get a good hold, and then walks round the mast until they have met.
    counter:
      weak: >-
        {npc} says that it is only making the luck worse, and says it from behind the capstan.
      strong: >-
        {npc} drops a bight over {pc}'s shoulders, passes the end to the watch, and strikes up a shanty.
    clinch: >-
      {pc} takes hold of the rope and gives one pull. {npc} arrives at the end of it, and is held out over the
      stern. "Has anybody thought that it might be the bosun?"
    yield: >-
      "There was a mistake in the adding," says {npc}, looking down at a great depth of clear water. "We forgot to
      carry the cook."
    rebuff: >-
      {npc} does not argue, but hooks the rope to the back of {pc}'s belt and nods to the hands at the halyard. It
      is a purchase of six to one.
    fail: >-
      {pc} rises from the deck, arms still folded, and is swung out over the side like a cow being landed.
  - open: >-
      {pc} takes the free end of the rope, and proposes that the crew take the other. Whichever end goes over the
      side can do the bringing of the wind.
    answer:
      weak: >-
        "That is not how it is done," says {npc}. "It is meant to be a solemn occasion." Only three of the hands
        step forward.
      strong: >-
        {npc} spits on each palm. "Pulling on a rope," says {npc}. "Well, lads, we can but try. It is not as if it
        were our trade."
    press:
      weak: >-
        {pc} heaves, and slides some way along the deck in a sitting position, collecting splinters.
      strong: >-
        {pc} jams one heel against a ringbolt and hauls hand over hand. The watch comes up the deck in a string,
        like onions.
    counter:
      weak: >-
        {npc} calls for a long pull and a strong pull, and gets a short one, the hands having been three days on
        half water.
      strong: >-
        {npc} takes a turn round the capstan, remarking that nobody said not to, and the pawls begin to click.
    clinch: >-
      {pc} waits until they are all leaning back, gives them a yard, and then throws {pc.his} whole weight the
      other way. The crew fetch up along the rail, half over it.
    yield: >-
      {npc}, who is outermost, says that on reflection the wind is a thing that comes in its own time, and would
      somebody take hold of {npc.his} legs.
    rebuff: >-
      "Let go all!" says {npc}, at the height of the strain. The crew open their hands, and {pc} has the rope
      entirely to {pc.himself}, going backwards.
    fail: >-
      {pc} wins the pull by the whole length of the deck and a little more. {npc} puts a foot on the end as it
      goes by.
