over: the strongbox that the goblin sleeps on
stands:
  - >-
    "It is my bed, and what is in a bed belongs to who is on it," says {npc}. "And you have been in my bedroom
    since dusk, which is a night's lodging."
  - >-
    {npc} spreads out to cover as much of the lid as possible. "I did not want it until you came. Now I want it
    very much. Visitors are five silver."
craft:
  - open: >-
      {pc} leaves {npc} in possession of the lid, goes down into the wheel pit with an old mill chisel, and starts
      on the bottom of the strongbox.
    answer:
      weak: >-
        "Is that mice?" says {npc}, overhead. "I do not allow mice, unless I am hungry."
      strong: >-
        {npc}'s face appears upside down through the boards. "I am a thief, you know. Underneath is where I would
        go."
    press:
      weak: >-
        {pc} bores upward with great precision, and comes out in the floor, a foot to the left.
      strong: >-
        {pc} finds the rivets rusted to biscuit, and nips off their heads one by one, coughing each time to cover
        it.
    counter:
      weak: >-
        {npc} remarks that the bed is draughty tonight, and pulls a sack over {npc.his} knees.
      strong: >-
        {npc} bumps the box a yard along the floor, like a toad on a tile, and all the work is under nothing.
    clinch: >-
      {pc} spreads an old flour sack beneath, draws the last pin of the bottom plate, and lowers it as gently as a
      tray.
    yield: >-
      {npc} turns over, and listens, and turns over again. "It has stopped clinking," says {npc}, still firmly in
      possession of the lid.
    rebuff: >-
      {npc} reaches out one foot and kicks the lever of the meal chute. Everything that has been in it since the
      miller left goes down into the pit.
    fail: >-
      {pc} climbs out, white all over and unable to see, and hears something heavy being dragged towards the
      corner.
  - open: >-
      {pc} looks over the old sack hoist, and runs its chain under the millstone and round the strongbox, so as to
      draw the box out from beneath the sleeper like a drawer.
    answer:
      weak: >-
        "That does not work," says {npc}. "I have had all the good bits off it. I think they were the good bits."
      strong: >-
        {npc} watches with interest, and then threads both arms through the handles. "Now it is a bed with me tied
        on."
    press:
      weak: >-
        {pc} winds the crank. A trapdoor opens in another part of the mill, and an owl comes out.
      strong: >-
        {pc} pegs the broken cog, lays some rollers, and stacks sacks alongside to just the height of the lid. The
        box starts to creep.
    counter:
      weak: >-
        {npc} feels the chain take up, and says that the room has started going past, which it has never done
        before without beer.
      strong: >-
        {npc} drops a spoon into the gears, without even sitting up, and the whole mill says "Gnk."
    clinch: >-
      {pc} hangs a broken quern on the other end of the chain, and lets go. The box comes out so fast that it
      leaves the occupant behind.
    yield: >-
      {npc} remains for an instant in the position of lying on something, then drops on to the sacks, and has to
      admit that they are softer.
    rebuff: >-
      {npc} slips the hook off the box and on to the back of {pc}'s belt, just as the weight is let go. It is a
      very good hoist.
    fail: >-
      {pc} revolves among the rafters, with small change dropping out, and has an excellent view of what happens
      next.
guile:
  - open: >-
      {pc} looks at the strongbox with pity, and asks how long {npc} has been sleeping on that. As a kindness,
      {pc} might take it away before it does any more harm.
    answer:
      weak: >-
        "What harm?" says {npc}. "I have always been this shape. I think I have."
      strong: >-
        "Three years, and never a bad night," says {npc}. "And you came a long way through nettles to be sorry
        about my bed."
    press:
      weak: >-
        {pc} says that it faces north, and that square beds are not being worn.
      strong: >-
        "The last one I saw like that belonged to a man of six foot," says {pc}. "It is the iron. It draws you in,
        a little every night. What height were you when you came?"
    counter:
      weak: >-
        {npc} has been feeling shorter lately, and stands against a mark on the wall, and cannot remember whether
        it was made for that.
      strong: >-
        "If it is so bad, why has it got a lock?" says {npc}. "People do not lock up bad beds. I have been
        thinking about that since you came in."
    clinch: >-
      "And does it clink?" says {pc}. "Oh dear. That is the eggs. They generally hatch in the third year,
      upwards."
    yield: >-
      {npc} leaves the lid without appearing to pass through the air, and from the top of a beam begs {pc} to open
      it outside, or at any rate quickly.
    rebuff: >-
      "You are right, it is a horrible bed," says {npc}. "I would not wish it on you. I shall go and throw it away
      myself, somewhere private."
    fail: >-
      {pc} says that there is no need, and that it is really not so bad as all that, but {npc} already has it by
      the handle.
  - open: >-
      {pc} claims to have been sent by the maker, who is calling in all beds of that pattern. They were stuffed by
      mistake with tax demands, and whoever is found on one is liable.
    answer:
      weak: >-
        "What is liable?" says {npc}. "Is it like itchy? I have been that."
      strong: >-
        "Paper does not clink," says {npc}. "I have stolen paper. It was a great disappointment, and it was
        quiet."
    press:
      weak: >-
        {pc} says that any clinking is because they are very hard demands, and some have been outstanding so long
        as to go round.
      strong: >-
        "That clinking is the seals," says {pc}. "Lead, one to each, and all gathering interest. Three years on
        top of them makes you the occupier. Have you a fixed income?"
    counter:
      weak: >-
        {npc} pleads an income that is not so much fixed as nailed down, usually, and has begun to sit on the very
        edge.
      strong: >-
        "Then the maker owes me a bed," says {npc}. "You bring the new one, and I will get off the old one. I know
        my rights, I stole a book of them."
    clinch: >-
      {pc} gets out a scrap of paper and licks a finger. "Never mind, then. If it is yours, it is yours. I need
      only your full name, for the bailiffs."
    yield: >-
      "It is not mine," says {npc}, getting off. "I was only minding it with my back. I never saw it before in my
      life."
    rebuff: >-
      "Nobody made it for a bed," says {npc} slowly. "It is a box. It is a box, with a tax man's money in. Thank
      you. I had nearly got there."
    fail: >-
      {pc} sees that the conversation has been an education to the wrong party, and makes a grab, rather late.
power:
  - open: >-
      {pc} takes {npc} by the scruff and the seat, and lifts, with the object of getting at the strongbox
      underneath.
    answer:
      weak: >-
        "I am asleep," says {npc}. "You cannot move a person who is asleep. Snore." Several fingers have already
        come unstuck.
      strong: >-
        {npc} comes up a foot and stops, having got fingers and toes under the rim. The box comes too, and then
        the millstone begins to.
    press:
      weak: >-
        {pc} pulls harder, and {npc} merely gets longer.
      strong: >-
        {pc} sets a boot on the lid and peels, one limb at a time, tucking each under an arm as it comes free.
    counter:
      weak: >-
        {npc} is holding on by the hasp, with {npc.his} teeth, and says something about a landlord's rights that
        is mostly vowels.
      strong: >-
        {npc} lets go with everything at once, runs up {pc}'s arm and down {pc.his} back, and is on the lid again
        before the pull has finished.
    clinch: >-
      {pc} gives a twist and a tug, as with a limpet, and hangs {npc} by the belt on the sack hook, well clear of
      the floor.
    yield: >-
      {npc} swims in the air for a while, and then goes limp. "I was getting up anyway," says {npc}. "Tell me if
      it is anything nice."
    rebuff: >-
      {npc} comes away quite easily, leaving {pc} with an empty jerkin and far too much pull. The meal bin is just
      behind.
    fail: >-
      {pc} goes into it backwards, and the lid falls. Small quick hands can be felt at the pocket that is left
      outside.
  - open: >-
      {pc} grips the strongbox by one handle and starts tipping it on end, so that the occupant may leave by the
      natural slope.
    answer:
      weak: >-
        "Here, the foot is going up," says {npc}, sliding. "All my crumbs are getting out."
      strong: >-
        {npc} walks up the box as it rises, and sits on the top end. "I have always wanted an upstairs."
    press:
      weak: >-
        {pc} gets it as far as the knee, and has to rest it there, on the part of the knee that was not meant for
        it.
      strong: >-
        {pc} swings the box clear of the floor and shakes it like a mat. It clinks tremendously, and so does
        {npc}.
    counter:
      weak: >-
        {npc}, clinging to one corner, cries out that this will be extra, and that breakfast is not included.
      strong: >-
        {npc} braces both feet against the millstone, and it becomes a matter of lifting the mill.
    clinch: >-
      {pc} heaves the box right over, and gives the bottom a slap, as one does with a pudding.
    yield: >-
      {npc} drops off in one piece and lies on the flags, still curled to the shape of the lid. "It is not even
      warm down here. Oh, have it."
    rebuff: >-
      {npc} waits until the whole weight is on one corner, and then jumps, with both heels, on the other. The
      corner is on {pc}'s foot.
    fail: >-
      {pc} lets go of the box in order to hold the foot, and makes a tour of the mill on the remaining one.
