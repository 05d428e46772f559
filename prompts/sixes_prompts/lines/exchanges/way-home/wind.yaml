over: one of Mother Grizel's winds
stands:
  - >-
    "The winds are not for passers-by," says Mother Grizel, pulling a knot tight. "The chopping block is. Anybody
    who stands there wanting things can do it with an axe."
  - >-
    "Lie still," says Mother Grizel to a cord, and to {pc}, less fondly, "You'll get no wind here. I have a
    winter's wood to split, and you have arms."
guile:
  - open: >-
      {pc} tells Mother Grizel that her winds are spoken of in every port, and that no sensible traveller would now
      cross to Hai with any other make.
    answer:
      weak: >-
        "I can always tell when I am being lied to," says Mother Grizel. She ties a knot. "Which ports?"
      strong: >-
        "My winds don't carry a label," says Mother Grizel. "How does a sailor know whose he has been blown over
        by?"
    press:
      weak: >-
        "Sailors know," says {pc}. "All along the, in the main ports. They say, that was a nice one, that must be
        old Mother Gristle."
      strong: >-
        "Any sailor knows them by the finish," says {pc}. "Other people's gales just stop. I have seen a boatswain
        take off his hat at the way that yours die down."
    counter:
      weak: >-
        "I do take trouble over them," Mother Grizel tells the rain. "I didn't think that anybody noticed."
      strong: >-
        "Hark at it," says Mother Grizel to the rain. "Never a word of thanks, and now I'm the talk of the sea,
        just when somebody wants a wind."
    clinch: >-
      "I did mean to flatter you," says {pc}, hanging {pc.his} head, "but I saw at once that you could not be
      deceived, so I have had to tell the plain truth."
    yield: >-
      "That's right," says Mother Grizel, deeply gratified. "They all find that." She gets up, and runs her eye
      along the eaves.
    rebuff: >-
      Mother Grizel asks the west wind, which has been in every port this week, whether it has heard her mentioned.
      She listens. "It says not," she says.
    fail: >-
      {pc} cannot very well call the west wind a liar, and asks in a smaller voice where she keeps the axe.
  - open: >-
      {pc} confides that there is a witch over the hill who says that Mother Grizel's knots slip. One wind, taken
      to sea and untied before witnesses, would silence her.
    answer:
      weak: >-
        "There's no witch over the hill," says Mother Grizel. Her fingers have stopped. "Slip, does she say?"
      strong: >-
        "I know every witch from here to the border," says Mother Grizel, "and what she died of. What does this one
        call herself?"
    press:
      weak: >-
        "She is called Mother Hill," says {pc}, looking about for help. "Mother Beanhill. She is new. She was quite
        rude."
      strong: >-
        "I would not soil your doorstep with her name," says {pc}. "She buys her fog in. I told her that she was
        not fit to dampen your washing."
    counter:
      weak: >-
        "Some chit with a bellows," mutters Mother Grizel. A little thunder goes round the bean rows. "Not that I
        care what she says."
      strong: >-
        "Then I'll send her a hailstorm direct," says Mother Grizel, "and save you the carriage. Whereabouts over
        the hill?"
    clinch: >-
      "No, you are right to rise above it," says {pc}, turning to go. "She said that you would never dare let one
      be tried."
    yield: >-
      "Dare!" says Mother Grizel, and every cord on the eaves stands straight out. "You stay where you are. I'll
      give her slip."
    rebuff: >-
      "Over the hill is a lake," says Mother Grizel. "I filled it myself. If there's a witch in it, she has more to
      worry about than my knots."
    fail: >-
      {pc} suggests that it may have been another hill. Mother Grizel points, without looking up, to the woodpile.
wisdom:
  - open: >-
      {pc} studies the rain on the bean rows, remarks that it must be hard to keep so straight an edge with the air
      backing westerly, and asks what she would advise for a sea crossing.
    answer:
      weak: >-
        "It's only rain," says Mother Grizel. "Anybody could do it." She adds that most people don't notice the
        edge, and what do they know about air?
      strong: >-
        "Westerly, says the visitor," Mother Grizel tells the shower. "Go on, then, since you know so much. What is
        it going to do by evening?"
    press:
      weak: >-
        {pc} offers the one about the red sky and the shepherd, and cannot remember whether he was pleased.
      strong: >-
        "The wind will veer by dusk," says {pc}. "Your smoke is lying down, the swallows are low, and you have
        already taken in the washing."
    counter:
      weak: >-
        "Well, it's more than the miller knows," says Mother Grizel, and shifts along the bench by an inch or so.
      strong: >-
        "That's land weather," says Mother Grizel. "Any cow knows as much. At sea it has nothing to lean on, and it
        turns nasty."
    clinch: >-
      "I would not ask for a fair wind," says {pc}. "They go stale on the cord. I would take something short and
      bad-tempered, and keep it until it was needed."
    yield: >-
      Mother Grizel looks at {pc} as she might at a promising cloud. "Sense," she says. "Out of a person." She puts
      down her work and reaches up.
    rebuff: >-
      "That air is not backing," says Mother Grizel. "It is coming to me to have its ears rubbed. You have been
      reading almanacs."
    fail: >-
      {pc} admits to one almanac. It is held to be a complaint that is best worked off with exercise.
  - open: >-
      {pc} listens along the eaves, and tells Mother Grizel, as one who knows something of weather, that her winds
      have been tied up too long. One of them ought to be taken to sea.
    answer:
      weak: >-
        "They're perfectly happy," says Mother Grizel. A cord slaps her on the ear. "That one's just playful. They
        keep."
      strong: >-
        "A wind keeps seven years in a dry knot," says Mother Grizel. "I was tying them before you had breath. What
        makes you think that mine won't?"
    press:
      weak: >-
        {pc} says that they sound a bit flat, and taps one to demonstrate. It blows {pc.his} hair straight up.
      strong: >-
        "Hear that whine at the top of the note?" says {pc}. "That is a wind going round and round itself. By
        spring it will be a whirlwind, and it is tied to your roof."
    counter:
      weak: >-
        "I have been meaning to let them out," says Mother Grizel, with a glance at the thatch. "There's never
        anywhere that I want flattened."
      strong: >-
        "If they want exercise they can dry sheets," says Mother Grizel. "I don't send them to sea with the first
        person who has ears."
    clinch: >-
      "Weather has to go somewhere," says {pc}. "That is all that it is. You know that better than I do, and so
      does the one at the end, which has worn through its nail."
    yield: >-
      Mother Grizel examines the nail. "You might have said," she tells the wind reproachfully, and goes to fetch
      something to stand on.
    rebuff: >-
      "They are restless," says Mother Grizel, "because there is somebody standing under them talking hot air. It
      makes them think of thunder."
    fail: >-
      {pc} stops talking, and the cords hang still at once. It is hard to argue with, and the axe is close by.
wealth:
  - open: >-
      {pc} strolls along the eaves like a buyer at a horse fair, and asks whether Mother Grizel could supply a
      fleet. One wind would do for now, as a sample.
    answer:
      weak: >-
        "I don't do samples," says Mother Grizel. She counts the cords, however, with her lips. "How big a fleet?"
      strong: >-
        "People with fleets come by the road, with a man in front," says Mother Grizel. "You came out of a bush.
        Where is this fleet?"
    press:
      weak: >-
        "It is at sea," says {pc}, "for the most part. Some of it is being painted. I do not count it very often."
      strong: >-
        "The whole fleet is becalmed, or I should not be here," says {pc}. "It costs me more each morning than this
        clearing would fetch, and I am beginning to notice."
    counter:
      weak: >-
        "I'd have to get in more string," says Mother Grizel, and looks up at a place where the thatch is going.
      strong: >-
        "And what would I buy?" says Mother Grizel. "I have beans, and I have rain when I want it. There's kings
        can't say that."
    clinch: >-
      {pc} asks what she would take for the whole of next March, and, when she names a preposterous figure, asks
      whether that includes the nights.
    yield: >-
      Mother Grizel wipes her hands on her apron, a thing that she has not done for a caller in years. "You'd want
      to try one first," she says.
    rebuff: >-
      Mother Grizel whistles, and a small breeze goes through the customer's pockets and comes back to report.
      "That's no fleet," she says. "That's a woodcutter."
    fail: >-
      {pc} tucks the linings back in, and begins to say something about bankers, but she is already pointing out
      which logs.
  - open: >-
      {pc} explains that persons of substance do not cross the sea on the common wind, which has been used by
      everybody, and asks to be shown something private and expensive.
    answer:
      weak: >-
        "It's all the same air," says Mother Grizel. "Though there is a better sort. I don't keep it at the front."
      strong: >-
        "The last one who talked like that paid me in a bad cheese," says Mother Grizel. "It is still raining on
        him. What do you call expensive?"
    press:
      weak: >-
        {pc} says that money is no object, and then, from habit, asks whether there is any reduction for a wind
        that has been returned.
      strong: >-
        "I never ask prices," says {pc}. "My steward tells me afterwards, and I say, was it really. Have you
        nothing dearer than these?"
    counter:
      weak: >-
        "There's some that I was keeping for a duke," says Mother Grizel. "He did say Tuesday, but he didn't say
        which year."
      strong: >-
        "Fine talk," says Mother Grizel, "from somebody who walked up my path looking at the woodshed as if it were
        a bedroom."
    clinch: >-
      {pc} sighs, says that it was foolish to hope for the first quality so far inland, and wonders aloud whether
      it would be simpler to have the sea moved.
    yield: >-
      "You'll leave the sea where it is," says Mother Grizel, stung, and impressed in spite of herself. "I have
      quality here that you couldn't stand up in."
    rebuff: >-
      "The dearest thing that I have is a flat calm," says Mother Grizel, "and the rich can afford to sit in it.
      You are in a hurry. I never saw money hurry."
    fail: >-
      {pc} tries to look like a person with all the time in the world, and is told that in that case there is time
      for the logs.
