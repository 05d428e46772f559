over: getting over the garden wall
stands:
  - >-
    The wall stands between the lane and Lord Ombrey's garden, fourteen feet high and as smooth as a plate. It was
    built to have people stay on the side where they are.
  - >-
    The top floor and the Harbour Seal can be seen quite clearly from the lane. So can the wall, which goes all
    the way round, and has nothing on it to hold.
escape-power:
  - open: >-
      {pc} backs across the lane, spits on both hands, and runs at the garden wall with the idea of being at the
      top before it can object.
    answer:
      weak: >-
        The wall is not so smooth as it looks. About halfway up, a brick has been laid on a Friday, and sticks out
        by a good inch.
      strong: >-
        The wall receives {pc} flat, at full speed, and returns nothing but a little cold dust. It appears to have
        been waxed.
    press:
      weak: >-
        {pc} goes at it again, and hangs for a time by four fingers, with both feet running on the spot.
      strong: >-
        {pc} takes a longer run, gets three strides up the brickwork, and slaps one hand over the coping.
    counter:
      weak: >-
        Some mortar gives way under a scrabbling boot, and leaves a hole of just the size of a toe.
      strong: >-
        The top courses lean outwards, and are upholstered in wet moss. Whatever has hold of them begins slowly to
        have less.
    clinch: >-
      With a heave that is felt in every seam, {pc} gets an elbow on the top of the wall, then a chin, and then a
      knee.
    yield: >-
      The wall has no more height to offer. Its spikes, being all on the other side, turn out to make quite a
      convenient handrail.
    rebuff: >-
      The wall allows {pc} to get within a finger of the top, and to see the weathercock. There it runs out of
      places to hold.
    fail: >-
      For a moment {pc} stays up by force of character. Then the bricks begin going past again, in the opposite
      order.
  - open: >-
      {pc} finds the corner where the garden wall meets the gatepost, sets {pc.his} back to one and {pc.his} feet
      to the other, and starts shoving upwards.
    answer:
      weak: >-
        The gatepost is carved with Lord Ombrey's arms, and a griffin's open mouth comes just where a heel would
        want it.
      strong: >-
        The wall and the gatepost draw apart as they rise. At six feet it is a stretch, and at eight it is a kind
        of torture.
    press:
      weak: >-
        {pc} gains a few inches by grunting, and loses most of them while breathing in.
      strong: >-
        {pc} locks both knees and drives, a yard at a time, leaving a clean stripe up the brickwork the width of a
        pair of shoulders.
    counter:
      weak: >-
        The wall puts up a last resistance in the form of a snail, which is overtaken.
      strong: >-
        Near the top the gatepost ends in a large stone ball, and the ball, it now appears, is only resting there.
    clinch: >-
      {pc} gathers both legs and kicks off from the post with everything that is left, and lands across the top of
      the wall like a sack on a mule.
    yield: >-
      The wall can do nothing about a person who is more than half over it. The lane swings up out of sight, and
      there is a smell of gardens.
    rebuff: >-
      Ten feet up, the corner has been rounded off by a mason who had thought of this. There is suddenly nothing
      behind {pc}'s back but the evening.
    fail: >-
      {pc} turns in the air and embraces the wall with all ten fingers. It makes a long, thin noise.
escape-craft:
  - open: >-
      {pc} looks over what the lane affords, which is a rain barrel, a hurdle and some washing line, and starts
      making them into a way over the garden wall.
    answer:
      weak: >-
        The wall has settled at one place, and is a foot lower there. The ground below it is level, as though in
        apology.
      strong: >-
        The ground falls away from the foot of the wall, so that whatever is stood there leans back, and thinks
        about the harbour.
    press:
      weak: >-
        {pc} wedges the barrel with somebody's lost shoe, and ties the hurdle on top with a knot that is mostly
        hope.
      strong: >-
        {pc} chocks the barrel with cobbles, lashes the hurdle upright on it, and guys the whole thing to a lamp
        bracket. It hums when plucked.
    counter:
      weak: >-
        The wall is still the taller, but only by about the length of an arm, and it is beginning to look
        self-conscious.
      strong: >-
        The wall offers nothing for the top of the hurdle to bite on. At the first weight it starts travelling
        sideways along the bricks.
    clinch: >-
      {pc} throws a bight of the line over a spike, hauls the whole contrivance tight against the coping, and
      walks up it like a householder going to bed.
    yield: >-
      Against a staircase the wall has no argument. It is reduced to being a place to sit while one gets the other
      leg over.
    rebuff: >-
      The wall waits until {pc} is on the top rung. Then the barrel, which has been a barrel for a long time,
      resolves itself into staves.
    fail: >-
      {pc} makes a grab for the coping, with a clear understanding of what was wrong with the design, and gets
      only bricks.
  - open: >-
      {pc} collects a pocketful of cast horseshoe nails from the carriage road, and begins tapping them into the
      garden wall with a cobble, in the form of a stair.
    answer:
      weak: >-
        The mortar has been made with sea sand, by a contractor. The first nail goes in as if it had been
        expected.
      strong: >-
        The joints are as fine as hairs. The first nail turns round in the wall and comes out again, looking at
        {pc}.
    press:
      weak: >-
        {pc} tries the next joint, and hits the nail about one time in three, and the thumb the other two.
      strong: >-
        {pc} sounds along the courses for the soft places, and strikes only in time with the band indoors. Six
        nails go home in one gavotte.
    counter:
      weak: >-
        The wall sheds a little grit, and stands there with nails in it, looking more and more like a ladder.
      strong: >-
        At ten feet the brick leaves off and the wall goes on in granite. There are three nails left, and one is
        bent.
    clinch: >-
      {pc} draws the lowest nails as they are finished with and drives them in again above, and so goes up the
      wall, taking the stair along.
    yield: >-
      The wall was built against ladders, ropes and boys, and nobody had warned it of this. The coping comes level
      with {pc}'s waist.
    rebuff: >-
      The wall holds every nail until the highest is stood on. Then it lets them go in order, from the top down,
      with a sound like a harp.
    fail: >-
      {pc} is left standing on the place where the idea was, and clutches at the wall in passing.
