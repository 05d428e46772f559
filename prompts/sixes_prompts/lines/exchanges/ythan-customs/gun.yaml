over: the loan of the Aprinian gun
stands:
  - >-
    "This gun is a scientific instrument," says Professor Issary, "and is not lent to passers-by. Passers-by may,
    however, contribute to its upkeep, and I shall be taking names."
  - >-
    "You want my gun for your siege," says Professor Issary. "I want a candidate who deserves it, or failing that
    a donation. So far this year it has been donations."
wisdom:
  - open: >-
      {pc} glances through the Professor's range tables, and says that they are elegant but cannot be right. Only
      a real wall could settle it, and {pc} happens to be going to one, and could take the gun.
    answer:
      weak: >-
        "They have been very well reviewed," says Professor Issary. "By me, in two cases. Which page?"
      strong: >-
        "Cannot be right is not an objection, it is a mood," says Professor Issary. "Two out of ten. Which page,
        and what is your source?"
    press:
      weak: >-
        {pc} says that it is the general tendency of the middle part, and gives as a source a man in a tavern.
      strong: >-
        "Page forty," says {pc}. "You have the ball coming down as it went up. But it is tired by then; it has
        been pushing air all the way. It will drop short."
    counter:
      weak: >-
        Professor Issary says that the point is dealt with in a footnote, and looks for the footnote, and says
        that it is in the next edition.
      strong: >-
        Professor Issary draws the true curve in the mud with her umbrella, allowing for the air, and then a
        second for a wet day. "Five," she says. "You have reached my first year."
    clinch: >-
      "And every line begins, Assume a wall," says {pc}. "You have never hit one. Until you do, these are not
      tables, but a very long opinion, and I shall say so in print."
    yield: >-
      Professor Issary is silent for some time. "That is offensive, and it is sound," she says, and gets out her
      mark book.
    rebuff: >-
      "You are holding the table of logarithms," says Professor Issary. "It has been right for two hundred years.
      But do go on; I should like to hear where it falls short."
    fail: >-
      {pc} turns the book over, reads the spine, and asks in a smaller voice whether there are any marks for
      method.
  - open: >-
      {pc} maintains that by the Professor's own tables her gun could not so much as chip Castle Querel, and
      defies her to lend it and prove otherwise.
    answer:
      weak: >-
        "Chip it!" says Professor Issary. "It would go through and chip the next one." She has slid halfway off
        the barrel.
      strong: >-
        "That is the method of goading," says Professor Issary. "It is tried by all my weaker students. Show your
        working."
    press:
      weak: >-
        {pc} shows the working, in the mud, with a stick. It has a good deal of crossing out, and at one point a
        worm.
      strong: >-
        "Your figures are for Aprinian brick," says {pc}. "Querel is old rubble, bound with ivy. It will give,
        like a mattress, and you have no column for mattresses."
    counter:
      weak: >-
        Professor Issary says that real walls are a matter for masons. She is nevertheless making a note on her
        cuff.
      strong: >-
        "An old soft wall like Querel's holds the shot longer, and so suffers more," says Professor Issary.
        "Issary's Second Law. I am surprised to have to introduce you."
    clinch: >-
      "Then we have two theories and one castle," says {pc}. "A scholar who had the means of deciding, four miles
      off, and stayed sitting in a ditch, would be thought to have her reasons."
    yield: >-
      Professor Issary gets down off the gun. "I have been trying to fault that as a syllogism," she says, "and I
      find that I merely dislike it."
    rebuff: >-
      Professor Issary does the calculation aloud, in one breath, and it ends with the east wall in a neighbouring
      country. "So there is no need to try," she says. "That is what tables are for."
    fail: >-
      {pc} can find nothing wrong with it, or indeed any place to get into it, and waits to be marked.
wealth:
  - open: >-
      {pc} speaks of founding an Issary Chair of Ballistics, with a building round it. A benefactor would
      naturally expect a small demonstration first: the loan of the gun, say, at Querel.
    answer:
      weak: >-
        "I am not influenced by money," says Professor Issary. "Would it be a chair with arms? My grant ran out at
        this ditch."
      strong: >-
        "I have been promised four chairs," says Professor Issary, "and you see what I am sitting on. State the
        capital, and the rate of interest."
    press:
      weak: >-
        {pc} says that the capital would be ample, and the interest, it is hoped, keen.
      strong: >-
        "I never trouble with interest; I give the principal, yearly," says {pc}. "And you would want walls to
        practise on. I thought of having a fresh one built each term."
    counter:
      weak: >-
        Professor Issary asks, in an altered voice, whether she could have walls to practise on in several
        different thicknesses.
      strong: >-
        "Four out of ten; it is fluent," says Professor Issary. "But real benefactors begin by asking how large
        their name will be. You have not mentioned yours."
    clinch: >-
      "There would be one condition," says {pc}. "You could not be spared for any teaching. No students at all, I
      am afraid, ever again. I know that it is a lot to ask."
    yield: >-
      Professor Issary takes off her spectacles, and it is some time before she can see to put them on again. She
      says that the gun is in need of exercise.
    rebuff: >-
      "Excellent," says Professor Issary. "Here is a pencil. A founder can always put down, from memory, the name
      of one person who manages the money. You have a minute. Begin."
    fail: >-
      {pc} writes a capital letter, decorates it, and is still shading it in when the paper is taken away.
  - open: >-
      {pc} asks what the gun costs to fire, and says, "Is that all?" {pc} would be happy to stand science a few
      hundred rounds, provided that they are fired at Castle Querel.
    answer:
      weak: >-
        "A few hundred," says Professor Issary. "I have been allowed three, since the spring, and one of those was
        a salute."
      strong: >-
        "That was the powder," says Professor Issary. "There is also the shot, the wear on the rifling, and the
        overheads of the university, which are six times the rest."
    press:
      weak: >-
        {pc} says, "Is that all?" again, but it comes out as more of a question.
      strong: >-
        "Then let us have silver shot, if it flies truer," says {pc}, "and a second gun for when this one is hot.
        I do so dislike seeing research done thinly."
    counter:
      weak: >-
        Professor Issary says that she has always wanted to try silver shot. It would be slightly worse, but she
        would be willing to establish how much.
      strong: >-
        "Those who mean to pay ask for an estimate," says Professor Issary. "Those who do not, say how cheap it
        all is. I have plotted it; it is nearly a straight line."
    clinch: >-
      {pc} looks at the gun more closely, and seems disappointed. "Perhaps it is too small to take the money.
      There is a man at your rival college, I think, who has a theory about catapults?"
    yield: >-
      "He is a charlatan," says Professor Issary, "and would spend it on rope. This gun can absorb any sum
      whatever. You shall see for yourself."
    rebuff: >-
      "Then you might begin with a team of oxen, to get it out of this ditch," says Professor Issary. "There is a
      farmer over the hill who wants cash. I shall time you."
    fail: >-
      {pc} does not go over the hill, but stands remarking on the difficulty of changing large notes in the
      country, until she shuts her watch.
craft:
  - open: >-
      {pc} walks once round the ditch, and offers to have the gun out of it with fence posts and its own drag
      rope, in return for the loan of it at Querel.
    answer:
      weak: >-
        "It cannot be done," says Professor Issary. "I have proved it." She lifts her feet, however, to let the
        rope go by.
      strong: >-
        "It weighs three tons, and the slope is one in two," says Professor Issary. "Your posts will fail in the
        order in which you put them in. I shall stay on, and observe."
    press:
      weak: >-
        {pc} rigs a tackle and hauls. After a good deal of creaking, the fence has been brought up to the gun.
      strong: >-
        {pc} lashes three posts into a tripod, takes the rope twice round a wheel so that it winds itself up, and
        gains a foot of bank with every heave.
    counter:
      weak: >-
        Professor Issary, whose seat has begun to tilt, says that this is all very well in practice.
      strong: >-
        "You have raised the muzzle and sunk the breech," says Professor Issary. "The average is unchanged. I
        could now shell the moon, if that is any use to you."
    clinch: >-
      {pc} stops, looks at the ditch instead of the gun, and digs away a yard at the low end. The water runs off,
      the bank becomes a ramp, and the gun rolls out on to the road by itself.
    yield: >-
      Professor Issary, who has ridden out on it, looks back at the place where she has been sitting since Sunday.
      She uncaps her pen.
    rebuff: >-
      "That knot is a granny," says Professor Issary, and gives it a tap with her ruler. The whole apparatus lies
      down, and the gun settles in a foot deeper than before.
    fail: >-
      {pc} climbs out of the ditch, black to the thighs, and stands before her with the end of the rope, like
      someone handing in an essay.
  - open: >-
      {pc} proposes to let the gun get itself out of the ditch, by firing a blank charge into the far bank. If the
      recoil lands it on the road, {pc} is to borrow it for the siege.
    answer:
      weak: >-
        "That is not in the literature," says Professor Issary. She gets off the barrel, with the look of someone
        who wishes that it were.
      strong: >-
        "I considered that on Monday," says Professor Issary. "Too little powder and it digs in; too much and it
        is in the other ditch. What is your figure?"
    press:
      weak: >-
        {pc} measures out the powder by the hatful, and then, to be on the safe side, one for the pot.
      strong: >-
        {pc} paces the road, weighs the charge against a stone, and lays two greased rails from the fence behind
        the wheels, with a heap of turf for a stop.
    counter:
      weak: >-
        Professor Issary checks the charge against her tables, and says crossly that it is the sort of thing that
        might work by accident.
      strong: >-
        "You have forgotten the suction of the mud," says Professor Issary, "which I have had leisure to study. It
        has had both my shoes."
    clinch: >-
      {pc} pokes a reed down beside each wheel to let in the air, and touches off the charge. The gun leaps
      backwards, and stands in the middle of the road, smoking, and pointing at Querel.
    yield: >-
      Professor Issary paces out the distance, and then does so again. "And no one killed," she says. "I shall
      have to take that into account."
    rebuff: >-
      Professor Issary opens her umbrella. The gun goes off, stays exactly where it is, and transfers the contents
      of the ditch to {pc}. "As predicted," she says.
    fail: >-
      {pc} clears one eye and then the other, and submits that the principle was sound.
