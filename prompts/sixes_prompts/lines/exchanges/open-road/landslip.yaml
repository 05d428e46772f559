over: digging out the paymaster's cash box
stands:
  - >-
    "That is a job for a professional," says {npc}, from on top of the shovel, "and the professional is waiting
    for the reward to go up."
  - >-
    "The box stays in the hill until the price is right," says {npc}. "I will not have amateurs getting it out
    cheap. It lowers the whole trade."
greed:
  - open: >-
      {pc} asks what the shovel has earned today, being sat on. {pc} will dig out the box and keep the reward, and
      can show that {npc} would be the richer for getting up.
    answer:
      weak: >-
        "It is not earning, it is appreciating," says {npc}, and shifts a little, for it is not a comfortable
        investment.
      strong: >-
        "It has earned five silver since breakfast," says {npc}. "That is what the reward has gone up by. I never
        had a tool do so well."
    press:
      weak: >-
        {pc} offers a tenth of the reward, then an eighth, and then, getting confused, a twelfth.
      strong: >-
        "The paymaster has walked on," says {pc}. "Who is to put the reward up any further? You are holding out
        against a man who is in the next county, having tea."
    counter:
      weak: >-
        {npc} says that the paymaster may write with a better offer, and looks down the road, on which nothing is
        coming.
      strong: >-
        "If nobody digs, the box is abandoned in a year and a day, and I shall have it," says {npc}. "I have
        brought sandwiches."
    clinch: >-
      "I want only the box," says {pc}. "Whoever lent the shovel would have first pick of a whole coach, already
      dug to. That is four iron tyres and the springs. What is iron fetching?"
    yield: >-
      {npc} knows to a farthing what it is fetching, and rises, as if merely to stretch. The shovel is still warm,
      and goes into the hill like a spoon.
    rebuff: >-
      "There is one shovel and any number of you," says {npc}. "When it is the other way about, come and see me.
      You have hands, I notice. They are free."
    fail: >-
      {pc} can get no better terms than that, and scoops out a hollow the size of a basin, in a marked manner.
      Some pebbles trickle into it.
  - open: >-
      {pc} remarks that there is a village two miles back, full of shovels, and that {npc}'s will be worth nothing
      in an hour. Would it not be wise to lend it while it is still wanted?
    answer:
      weak: >-
        "Those are garden shovels," says {npc}. "They are not the same thing at all. How many did you see?"
      strong: >-
        "I came through that village," says {npc}. "I bought the handles."
    press:
      weak: >-
        {pc} says that at a pinch the thing could be done with a trowel, and offers a penny.
      strong: >-
        "One way or another I shall come back with something flat," says {pc}, "and twenty neighbours to see what
        it is for. They will dig for beer. What will your rate be then?"
    counter:
      weak: >-
        {npc} says that there will always be a demand for quality, and grips the shaft with both knees.
      strong: >-
        "Whatever you fetch, twenty neighbours come with it, wanting twenty shares," says {npc}. "You would clear
        about ninepence. I do not think that you are going to any village."
    clinch: >-
      "At present I would borrow it for nothing," says {pc}, setting off. "From the bend, I shall want paying.
      Once it is known that you were not needed, you will never be sent for again."
    yield: >-
      "Stop!" says {npc}, rolling off it. "It is to be understood that I was consulted." After that it is only a
      matter of digging.
    rebuff: >-
      "Off you go, then," says {npc}. "I shall have the box out while you are gone, at the present price. I only
      needed somebody to bid against."
    fail: >-
      {pc} dare not leave and cannot buy, and ends by scrabbling at the slope with a piece of slate, to very
      little purpose.
escape-power:
  - open: >-
      {pc} picks the place where a coach lamp is sticking out of the hill, and starts throwing boulders over
      {pc.his} shoulder in the direction of the reward.
    answer:
      weak: >-
        The top of the slip is all turf and small stuff, and comes away in armfuls. A piece of yellow door
        appears.
      strong: >-
        Under the first stone is a larger stone, and under that is the one that they were both chipped off.
    press:
      weak: >-
        {pc} embraces a rock, turns purple, and moves it to a place where it will have to be moved again.
      strong: >-
        {pc} gets both hands under a slab like a tombstone, walks it upright, and sends it bounding down the road.
        The coach roof booms underfoot.
    counter:
      weak: >-
        The hill sends down a little gravel and a surprised mole, and seems to have nothing else ready.
      strong: >-
        The slope shrugs, and a cartload of wet clay slides into the hole, and closes round {pc}'s knees.
    clinch: >-
      {pc} wedges {pc.his} back against the coach and both feet against the last great boulder, and straightens
      out. The boulder thinks it over, and goes.
    yield: >-
      The hillside gives up the inside of the coach, with a smell of cushions. There is a brass handle under the
      seat.
    rebuff: >-
      One stone comes out far more easily than the others. It is the one that the rest have been leaning on, and a
      mutter goes up the hill.
    fail: >-
      {pc} tries putting it back, and then gets out of the hole a good deal faster than it was dug.
  - open: >-
      {pc} finds the pole of the buried coach, takes it over one shoulder, and sets about hauling the whole
      vehicle, cash box and all, out from under the stones.
    answer:
      weak: >-
        The hill has not had time to get a proper grip. Something shifts inside it, and a wheel turns half round.
      strong: >-
        The hill has the coach as a dog has a bone. The pole bends, and nothing else in the landscape takes any
        notice.
    press:
      weak: >-
        {pc} leans until {pc.his} nose is near the road, and gains an inch, most of it stretch.
      strong: >-
        {pc} kicks away the rocks before the wheels, digs in both heels, and pulls in jerks. A yard of coach comes
        out, with a fern on it.
    counter:
      weak: >-
        The slip holds on by the luggage rack, but stones are running off on both sides like water off a cow.
      strong: >-
        A boulder rolls down, quite gently, and sits in front of the near wheel.
    clinch: >-
      {pc} takes a turn of the traces round each arm and goes forward with a shout. The front half of the coach
      comes too, and it is the half with the seat.
    yield: >-
      The hillside is left with the back wheels and a hole. Something square slides down the floor of the coach,
      and sticks in the doorway.
    rebuff: >-
      The hill lets go of the pole, and keeps the coach. The jolt can be seen travelling up the slope, from bush
      to bush.
    fail: >-
      {pc} runs some way with the pole before falling over it, and looks back at the small clearing made, and at
      what is hanging above it.
escape-craft:
  - open: >-
      {pc} draws the pole out of the wreck, sets a milestone under it for a fulcrum, and looks for the one rock
      that is keeping the cash box from its reward.
    answer:
      weak: >-
        The rock is not hard to find. It has a lip on it just the shape of the end of a pole, and rocks when a
        bird lands.
      strong: >-
        The stones have fallen into a kind of arch, each holding the next. A mason would have wanted a month for
        it.
    press:
      weak: >-
        {pc} bears down on the pole, and succeeds in driving the milestone into the road.
      strong: >-
        {pc} moves the fulcrum in by a hand, lifts an inch, chocks it with a spoke, and lifts again. The rock goes
        up like a slow lid.
    counter:
      weak: >-
        The hill leans on the other end, but it is on the short side of the arithmetic, and can only drop some
        earth.
      strong: >-
        The ground under the fulcrum turns out to be yesterday's hilltop, and has not decided to stay. The whole
        engine begins to lean.
    clinch: >-
      {pc} hangs a horse bucket on the far end of the pole and fills it with pebbles, one at a time. At the
      fortieth, two tons of rock turn over and lie down.
    yield: >-
      The hillside stands open like a cupboard, with the coach seat at the back of it, and something underneath
      that has a padlock.
    rebuff: >-
      The lever works perfectly. It raises the rock, and the rock raises the one above, and so on up to a crag
      that had not been involved.
    fail: >-
      {pc} follows the principle with one eye to its conclusion, lets go of the pole, and steps well back from the
      diggings.
  - open: >-
      {pc} lashes two fallen larches into a crane, with the coach's reins for tackle, meaning to pick the hill off
      the paymaster's box a piece at a time.
    answer:
      weak: >-
        The first boulder comes up as sweetly as an egg, and swings out over the ditch. The hill does not appear
        to have missed it.
      strong: >-
        The boulders are all round, and greased with clay. The hill lets each be lifted a foot, and then takes it
        back.
    press:
      weak: >-
        {pc} adds a third larch to steady the other two, and a stone to steady that, and is hit by one of them.
      strong: >-
        {pc} plaits a cradle from the luggage straps, and runs the reins round a coach wheel for a windlass. The
        stones begin leaving at one a minute.
    counter:
      weak: >-
        The slip is down to its last big slab, and is trying to hide the corner of the coach with a thistle.
      strong: >-
        The pit grows steeper as it deepens, and a crack opens along the top of it, exactly under the foot of the
        crane.
    clinch: >-
      {pc} shores the sides with the coach doors, drops a loop over the slab that covers the seat, and strolls
      away with the long end of the beam.
    yield: >-
      The hillside parts with the slab, with a loud suck. At the bottom of a neat square shaft there is something
      with iron bands.
    rebuff: >-
      The reins were made for suggesting things to horses. They part with the biggest stone at the top of its
      swing, and it goes back into the hill like a knock at a door.
    fail: >-
      {pc} stands holding a yard of leather, beside a very fair hole, and hears the knock being answered.
