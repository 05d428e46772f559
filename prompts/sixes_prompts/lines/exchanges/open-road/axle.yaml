over: the gold piece for moving the cheese wagon
stands:
  - >-
    "A gold piece when the wheels go round, and not before," says {npc}. "And whatever you tread on, you have
    bought."
  - >-
    "I want this wagon moving while the load is still a solid," says {npc}. "I have had four helpers since noon,
    and I have sent every one of them a bill."
craft:
  - open: >-
      {pc} crawls under the wagon with a fence rail and a length of the load rope, meaning to splint the axle and
      have the gold piece.
    answer:
      weak: >-
        "That is not how I should do it," says {npc}, and, asked how, says that it would be with more of a
        flourish.
      strong: >-
        "The last one tried a rail," says {npc}. "That is it in the hedge, and that is the other half in the
        tree."
    press:
      weak: >-
        {pc} ties something to something, working by feel, since a cheese has begun to come through the boards.
      strong: >-
        {pc} wets the rope in the ditch, lashes the splint, and twists it up with a stick. As the sun dries it,
        the break draws shut with a creak.
    counter:
      weak: >-
        {npc} complains that the knot is on the side where people will see it.
      strong: >-
        {npc} leans on the tailboard, merely to point out a fault, and the whole repair bends like a knee.
    clinch: >-
      {pc} drives a wedge under the last turn of rope, greases the hub with the runniest of the cheeses, and spins
      the wheel with one finger.
    yield: >-
      {npc} goes all round the wagon, stooping, in search of something to object to, and is reduced to saying that
      it is very quiet.
    rebuff: >-
      "You have tied it to the brake," says {npc}. "I did not like to speak while you were so busy. Let us see
      what happens when I let it off."
    fail: >-
      {pc} has just time to roll clear. From underneath comes the sound of a rope giving up, strand by strand.
  - open: >-
      {pc} proposes to earn the gold piece without mending anything, by lashing a sapling under the broken corner
      so that the wagon can go on three wheels and a skid.
    answer:
      weak: >-
        "It will look ridiculous," says {npc}. "I am known on this road. Could it not be a rounder sapling?"
      strong: >-
        "All the weight is on that corner," says {npc}. "Your sapling will plough. I am taking cheese to a
        wedding, not putting in barley."
    press:
      weak: >-
        {pc} shifts a few cheeses to the other side. They do not care to be picked up, and some of them come in
        lengths.
      strong: >-
        {pc} restacks the load over the good wheels, hardest at the bottom, and turns up the tip of the skid like
        a sledge runner.
    counter:
      weak: >-
        {npc} says that the cheeses were in order of seniority, and that there will be feeling about it.
      strong: >-
        {npc} sights along the sapling, and remarks that it is elder, and has a hole down the middle that a child
        could whistle through.
    clinch: >-
      {pc} takes the iron tyre off the useless wheel, shoes the skid with it, and gives a push. The whole concern
      glides a yard, dead level.
    yield: >-
      "It pulls to the left," says {npc}. It does not, and after watching for a moment {npc} lets the remark
      lapse.
    rebuff: >-
      "Is it meant to be bending like that?" says {npc}, stepping well back. "I only ask because you have put the
      best cheese right underneath."
    fail: >-
      {pc} makes a dive for the lashing, and arrives in time to be hit by the end of it. The sapling leaves for
      the fields.
power:
  - open: >-
      {pc} backs in under the broken corner, hands on knees, and tells {npc} to have a prop and the gold piece
      ready.
    answer:
      weak: >-
        "Not by that plank," says {npc}. "Nor that one. Could you not lift it without touching it so much?"
      strong: >-
        "There is half a ton on there," says {npc}, "and it is the kind that runs to the low end. The low end is
        you."
    press:
      weak: >-
        {pc} strains. The wagon rises by the thickness of a rind, and something warm goes down {pc.his} neck.
      strong: >-
        {pc} straightens by inches, with a noise like a gate, and the hub comes up out of the road, trailing
        grass.
    counter:
      weak: >-
        {npc} is obliged to go and look for a prop, not having thought that one would be needed.
      strong: >-
        {npc} climbs up on the load to see that nothing is being bruised, and gives directions from there.
    clinch: >-
      With one roar {pc} stands upright under the wagon, holds it there on one shoulder, and rams the wheel back
      on to the stump of the axle.
    yield: >-
      "There was no need to shout," says {npc}, but is looking at four wheels on the road, and has begun feeling
      for the reins.
    rebuff: >-
      "A little to your left," says {npc}. "No, my left. Mind the small one." {pc} minds it, and puts a heel in a
      large one.
    fail: >-
      {pc}'s feet set off in different directions, well buttered, and there is suddenly nobody under that corner
      of the wagon.
  - open: >-
      {pc} takes hold of the broken end of the axle and offers, for the gold piece, to be the fourth wheel as far
      as the smithy.
    answer:
      weak: >-
        "You are not the same size as the others," says {npc}. "It will go along with a limp."
      strong: >-
        "The smithy is over that hill," says {npc}, "and the mule goes faster when he smells the load gaining on
        him. I should take a breath."
    press:
      weak: >-
        {pc} hoists the axle to the knee and manages four steps, of which the last two are sideways.
      strong: >-
        {pc} swings the axle up on to one shoulder and steps out so briskly that the mule looks round to see who
        is driving.
    counter:
      weak: >-
        {npc} says that the other wheels do not breathe like that, and that it is upsetting the cheeses.
      strong: >-
        {npc} steers, with great care for the load, so that every pothole in the road comes on {pc}'s side.
    clinch: >-
      {pc} gets a second grip, bellows at the mule, and hauls the whole wagon up out of its rut, on to the crown
      of the road, where it rolls almost of itself.
    yield: >-
      {npc} has to trot to catch up, and has no breath left for saying that it is being done wrong.
    rebuff: >-
      "Trot!" cries {npc} to the mule, without consulting the fourth wheel. The wagon gives a bound, and the axle
      is drawn through {pc}'s arms like a cork.
    fail: >-
      {pc} is left in the road in the attitude of carrying something, with several cheeses underfoot, and can only
      watch the corner come down.
greed:
  - open: >-
      {pc} does not so much as look at the axle, but sits down in the shade and says that the gold piece must be
      certain before a finger is lifted, and no charge for breakages.
    answer:
      weak: >-
        "That is most irregular," says {npc}, fanning a cheese. "People generally rush in. I rely on it."
      strong: >-
        "Payment is by results," says {npc}. "There will be another fool along in ten minutes, and he will not
        want terms."
    press:
      weak: >-
        {pc} offers to take it in two halves, and somehow comes out of the sentence having offered to bring
        {pc.his} own rope.
      strong: >-
        "I am in no hurry," says {pc}. "I do not run in the heat. What does that load lose in ten minutes? I make
        it a silver, and there goes another."
    counter:
      weak: >-
        {npc} says that they are meant to be like that, and moves a foot out of the way of one.
      strong: >-
        "Sit there as long as you like," says {npc}. "I have a wagon of cheese to sell. You have an afternoon, and
        I have not heard any other bids for it."
    clinch: >-
      "It is a gold piece now," says {pc}. "When that drip reaches the road it will be two, and I shall also want
      a cheese, from the shady side." They both watch the drip.
    yield: >-
      "One, and no breakages!" cries {npc}. With that settled, it proves to be a matter of a fence rail and a few
      minutes.
    rebuff: >-
      "By all means let us be businesslike," says {npc}. "A contractor answers for the goods from the moment of
      opening negotiations. You opened them. Listen to that creak."
    fail: >-
      {pc} jumps up to disclaim the load, but it is already leaning, and has the look of something that belongs to
      {pc.him}.
  - open: >-
      {pc} offers to take on the whole job for the gold piece, as contractor, intending to have it done by some
      haymakers in the next field for the scrapings of the wagon.
    answer:
      weak: >-
        "I could have asked them myself," says {npc}, who has, and has already told them what was wrong with their
        lifting.
      strong: >-
        "Then what am I paying you for?" says {npc}. "I can shout over a hedge. I shall give you a silver for the
        idea."
    press:
      weak: >-
        {pc} says that there is a great deal in knowing how to talk to haymakers, and comes down to nine silver
        without being asked.
      strong: >-
        "They will not come for you, because they have met you," says {pc}. "The gold piece is for standing
        between. I consider it cheap."
    counter:
      weak: >-
        {npc} says that there may be something in it, and finds three things wrong with the way that it was put.
      strong: >-
        "The scrapings are mine," says {npc}. "If you mean to pay wages in my cheese, you will buy it first, at
        wedding prices."
    clinch: >-
      "One gold piece, or you arrive tomorrow and deliver this load with a ladle," says {pc}. "And you are to
      stand over there and say nothing. That part is not negotiable."
    yield: >-
      {npc} agrees to the money at once and to the silence after a struggle. The haymakers come over the hedge
      with a pole.
    rebuff: >-
      "Agreed, with a penalty for delay," says {npc}, very quickly. "From now. I ought to mention that haymakers
      sleep until three."
    fail: >-
      {pc} hails the field, and a hat is lifted from one face and put back. Behind {pc.him} the sound wheel starts
      to creak.
