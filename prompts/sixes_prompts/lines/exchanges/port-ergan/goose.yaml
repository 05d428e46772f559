over: the way across the Admiral's garden
stands:
  - >-
    The Admiral takes station in the middle of the only path, and lowers his neck. Nobody has crossed this garden
    unbitten, and he does not intend the record to be spoiled.
  - >-
    The Admiral looks at {pc}, then at the wall, then at the back of {pc}'s knee. The terms are plain: leave by
    the first, or he will start on the second.
power:
  - open: >-
      {pc} reflects that it is, after all, only a bird, and that the kitchen door is only twenty yards off, and
      goes in low with both arms out.
    answer:
      weak: >-
        The Admiral, who is used to people running the other way, brakes with both feet and skids into the
        parsley.
      strong: >-
        The Admiral opens to his full width and delivers a broadside. It is like being beaten with two wet doors.
    press:
      weak: >-
        {pc} gets hold of what seems to be the main part of the goose, and it turns out to be feathers all the way
        through.
      strong: >-
        {pc} ducks under the beak and gets both wings shut, and the two of them go through a row of cabbages like
        a plough.
    counter:
      weak: >-
        The Admiral pedals at the air and lets out a honk, which for the first time in his career has a question
        in it.
      strong: >-
        There is a great deal more neck than anybody had allowed for. It comes round from behind, and finds an
        ear.
    clinch: >-
      {pc} closes one fist round the beak, tucks the rest of the Admiral under an arm like a set of bagpipes, and
      squeezes, very slightly.
    yield: >-
      A small flat note comes out of the Admiral. When he is set down on the path he stays where he is put, with
      all his feathers going the wrong way.
    rebuff: >-
      The Admiral passes between the arms, and between the legs, comes about, and rakes {pc} from astern. He has
      the back of the knee at the first attempt.
    fail: >-
      {pc} discovers that there is no way to wrestle with something that is behind one and attached, and begins to
      run.
  - open: >-
      {pc} turns back both cuffs, plants {pc.his} feet among the cabbages, and invites the goose to come and
      dispute the path like a gentleman.
    answer:
      weak: >-
        The Admiral charges from too far off, and arrives out of breath. He takes hold of a bootlace and worries
        it.
      strong: >-
        The Admiral comes down the row with his neck level and strikes amidships. He weighs about as much as an
        anvil, and is more pointed.
    press:
      weak: >-
        {pc} pushes at the goose with both hands. The goose goes in a little, and comes out again.
      strong: >-
        {pc} gets a shoulder against his breastbone and walks him backwards up the path, his feet leaving two neat
        furrows.
    counter:
      weak: >-
        The Admiral beats his wings tremendously, and it is noticeable, from close to, that this is mostly wind.
      strong: >-
        The Admiral climbs {pc} like a companionway, stands on top, and begins taking out hair.
    clinch: >-
      {pc} takes the Admiral round the middle, swings him once about, and launches him. He clears the beans and
      comes down in the water butt, stern first.
    yield: >-
      After some time the Admiral looks over the rim. The scrap of burglar's trouser has gone from his beak, and
      he does not seem to know what to do without it.
    rebuff: >-
      The Admiral is no gentleman. He feints at the face, and when both hands have gone up to meet him, he takes
      {pc} by the soft part of the calf, and twists.
    fail: >-
      {pc} utters a cry that is heard in the harbour, and abandons the position, with the enemy in close pursuit.
craft:
  - open: >-
      {pc} snatches the net off the currant bushes and two poles from the beans, and sets about getting something
      goose-proof across the path before the goose arrives.
    answer:
      weak: >-
        The Admiral stops to hiss at one of the poles, which he takes for a thinner intruder. It wastes valuable
        time.
      strong: >-
        The Admiral has known that net since he was an egg. He walks along it to the place where the hole is, and
        puts his head through.
    press:
      weak: >-
        {pc} ties a hasty knot with one eye on the beak, and finds that it includes a cuff.
      strong: >-
        {pc} doubles the net, bends a pole down to the ground for a spring, and pegs it with a dibber, all while
        walking backwards.
    counter:
      weak: >-
        The Admiral treads on the edge of the mesh, and stands shaking one foot, with a loss of dignity that he
        evidently feels.
      strong: >-
        The Admiral sheers off into the rhubarb. The leaves can be seen moving in a wide curve, towards the side
        where there is no net.
    clinch: >-
      {pc} turns round and offers him the back of a knee. He cannot resist it. The poles whip up, and the Admiral
      is hanging between them like a pudding.
    yield: >-
      He revolves for a while, saying what he thinks. Then he runs down, and by the time he is let out he has had
      leisure to admire the workmanship.
    rebuff: >-
      The Admiral does not wait for it to be finished. He goes into the net at full speed and keeps going, and the
      other end of it proves to be round {pc}'s ankle.
    fail: >-
      {pc} kicks free of the invention at the second bounce, and does not stay to improve it.
  - open: >-
      {pc} tilts a big wicker hamper on a stick, runs a length of garden twine back from it, and lays a trail of
      lettuce from there to the goose.
    answer:
      weak: >-
        The Admiral knows perfectly well that it is a trap. He eats the first leaf merely to show his contempt,
        and then the second.
      strong: >-
        The Admiral ignores the lettuce, of which he owns an acre, and follows the twine with his eye to see who
        is on the end of it.
    press:
      weak: >-
        {pc} gives the twine a trial twitch, and has to go out in full view and prop the hamper up again.
      strong: >-
        {pc} improves the bait, by borrowing a leg from the scarecrow, and leaving it under the hamper with a bend
        in it like a knee.
    counter:
      weak: >-
        The Admiral advances until only his tail is outside, and there stands, struggling with his lower nature.
      strong: >-
        The Admiral stays well outside the hamper and sends in his neck, which can be withdrawn a good deal faster
        than a stick can fall.
    clinch: >-
      {pc} lets him go one step too far, pulls, and is sitting on the hamper before it has stopped rocking. It
      travels about a yard, and runs aground.
    yield: >-
      The hissing in the wicker dies away by degrees. When a corner is lifted, the Admiral is sitting down inside,
      like an officer waiting to hand over his sword.
    rebuff: >-
      The Admiral walks round the hamper, takes the twine in his beak, and pulls it himself. Then he comes along
      it, yard by yard, to where {pc} is crouching.
    fail: >-
      {pc} lets go of the twine. There is nothing else in the garden that could be made into anything in the time.
pride:
  - open: >-
      {pc} stands perfectly still, and looks down at the goose as at something that has been served cold. It is a
      look that expects the path to be cleared.
    answer:
      weak: >-
        The Admiral has only ever seen people from behind, and is put out to find that they have a front. His hiss
        goes up at the end.
      strong: >-
        The Admiral turns his head and brings one eye to bear. It is small, round and blue, and has never had a
        doubt in it.
    press:
      weak: >-
        {pc} raises an eyebrow, and then, as that has no effect, the other, which gives an impression of alarm.
      strong: >-
        {pc} takes one slow step forward, and lets the gaze travel over him, breast and leg, as if deciding how
        many he would do for.
    counter:
      weak: >-
        The Admiral finds that something under his wing needs attention. He sees to it, and looks up, and it is
        all still going on.
      strong: >-
        The Admiral rises on his toes and spreads his wings until they shut out the kitchen door. The moon is
        directly behind him, and he knows it.
    clinch: >-
      {pc} does not blink. In a low, level voice, such as is used for giving orders to a cook, {pc} says, "Sage.
      And, I think, onion."
    yield: >-
      The Admiral's neck comes down by stages, like a topmast. He looks at the cabbages, and takes one step off
      the path, and then another.
    rebuff: >-
      The Admiral returns the look with interest, walking forward all the while. At a range of four inches,
      without lowering his eyes, he bites.
    fail: >-
      {pc} maintains an expression of cold command for nearly a second. After that it is all a matter of legs.
  - open: >-
      "I am going to that door," {pc} tells the goose, "and I am not going to hurry." With hands clasped behind,
      {pc} fixes him with an eye and begins to pace up the path.
    answer:
      weak: >-
        The Admiral backs a step, from sheer surprise, and pretends that he had been meaning to stand on that side
        of the sundial.
      strong: >-
        The Admiral paces to meet {pc} at exactly the same speed, with his wings clasped behind him. He does it
        better.
    press:
      weak: >-
        {pc} keeps coming, but with the knees turned rather inwards, and says "Good goose," which is a mistake
        between equals.
      strong: >-
        {pc} halts, and inspects him from beak to feet, and lingers on the scrap of trouser, as on a rating who
        has come on deck eating.
    counter:
      weak: >-
        The Admiral swallows. It is a long business, in his case, and can be followed all the way down.
      strong: >-
        The Admiral looks aside at the row of little crosses in the border, and back at {pc}, and then at the
        space at the end of the row.
    clinch: >-
      {pc} walks on until there is no more room, looking straight down, and lifts one foot with the evident
      intention of putting it where the goose is.
    yield: >-
      At the last instant the Admiral is not there. He has given way, in his own waters, and he stands on the edge
      of the path as if he could not believe it.
    rebuff: >-
      The Admiral stands aside with every appearance of respect, and lets {pc} go by. A person who is not going to
      hurry is just what he likes to have in front of him.
    fail: >-
      {pc} takes two more stately paces, and a third of about nine feet.
