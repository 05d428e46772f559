over: the last place on the mate's list
stands:
  - >-
    "I am one short," says {npc}, "and you are one. It is a fine life, and you will be kept somewhere dry until it
    starts."
  - >-
    "Nobody is forced," says {npc}, tapping the list with the cudgel. "They are all volunteers. Some of them do
    not know it until they come round."
power:
  - open: >-
      {pc} has thought of the sea, and does not care for it, and takes hold of the other end of the cudgel to make
      this clear.
    answer:
      weak: >-
        "Leave go," says {npc}. "That is ship's stores. I have had to sign for it."
      strong: >-
        {npc} spins under one arm, rises on the toes, and has it back. The dancing has never quite worn off.
    press:
      weak: >-
        {pc} gets a fresh hold and pulls hand over hand, and is complimented on it, and told that it is just the
        same with a rope.
      strong: >-
        {pc} gets both hands to it and lifts, until the mate's shoes are pointing at the planks from some little
        height.
    counter:
      weak: >-
        {npc} hangs on, and observes breathlessly that a person with such arms would be a petty officer in no
        time.
      strong: >-
        {npc} hooks a leg behind a knee, in the second position, and they go down the quay together in a kind of
        waltz, towards the boat.
    clinch: >-
      {pc} wrenches the cudgel free, tries the weight of it, and asks whether the mate has ever thought of the
      harbour as a career.
    yield: >-
      {npc} looks over the edge, at what is floating there. "On reflection," says {npc}, "I do not think that you
      would be happy with us."
    rebuff: >-
      {npc} lets go of that end, and produces from behind {npc.his} back the one that is actually used. It is
      quite a small tap, and beautifully timed.
    fail: >-
      {pc} sags at the knees, and {pc.his} head drops forward on to {pc.his} chest. It is taken for a nod.
  - open: >-
      {pc} catches the cudgel on its way down, and sets about breaking it across a bollard, so that the interview
      can go on without it.
    answer:
      weak: >-
        "Here, I have had that since I was pressed," says {npc}. "It is the very one. It has sentimental value."
      strong: >-
        "Lignum vitae," says {npc}, keeping hold of the strap. "It has been through four hundred volunteers
        without a mark."
    press:
      weak: >-
        {pc} brings it down with great force, and the shock goes up both arms and comes out at the ears.
      strong: >-
        {pc} throws {pc.his} whole weight on it, and it begins to crackle. The lid of the fishwife's barrel rises
        an inch, to see.
    counter:
      weak: >-
        {npc} tries hitting the recruit with the list instead, but it is only the one sheet.
      strong: >-
        {npc} takes a quick turn of the strap round the recruit's wrists, and makes it fast with something that
        the recruit will be taught in the first week.
    clinch: >-
      {pc} snaps it in two, and then, since the mate is still there, puts the halves together and snaps those.
    yield: >-
      {npc} receives the four pieces in cupped hands. "It was only an enquiry," says {npc}. "One likes to let
      people know that there are openings."
    rebuff: >-
      {npc} waits until the recruit is well bent over the bollard, and drops a bight of mooring line over both.
      "Hands that like work," says {npc}. "That is what we look for."
    fail: >-
      {pc} heaves until the bollard creaks, and has then no strength left to say no with. The pencil is being
      licked.
pride:
  - open: >-
      {pc} asks the mate to consider, before writing anything down, who will come looking if a certain chair is
      empty at dinner, and how many ships they will bring.
    answer:
      weak: >-
        "Who would that be?" says {npc}, and the pencil stops. "It is not the admiral again? We had his nephew,
        and it was very unpleasant."
      strong: >-
        "Everybody is expected at dinner," says {npc}. "I was expected at a quadrille. It is wonderful how soon
        people sit down without you."
    press:
      weak: >-
        {pc} says that questions would be asked, and, on being asked which, can only think of "Where has that
        person got to?"
      strong: >-
        "They would shut the port by midnight," says {pc}. "Then they would go through the fleet, asking for
        whoever had the list. Is that your own writing?"
    counter:
      weak: >-
        {npc} puts the list behind {npc.his} back, and the feet, of their own accord, go into the position for a
        bow.
      strong: >-
        "It is odd that nobody is with you, then," says {npc}. "The ones who would be missed generally have
        somebody to carry the umbrella."
    clinch: >-
      "Put me down, by all means," says {pc}. "I shall have the captain's cabin, and he will have yours. I shall
      tell him whom he has to thank. Which is our boat?"
    yield: >-
      {npc} pictures three years of it. "I am afraid that we are full," says {npc}. "I had miscounted. I do hope
      that you will not mention it at dinner."
    rebuff: >-
      "Let us try," says {npc}, and bawls down the quay, "Would anybody miss this person?" A gull walks about.
      From the barrel there is not a sound.
    fail: >-
      {pc} says that they would hardly be on a quay, the people in question, and hears how small it sounds over
      the water.
  - open: >-
      "The sea?" says {pc}. "I have a sea. I am not sure that it is not this one. You will take off your hat, and
      tell me who gave you leave to recruit on it."
    answer:
      weak: >-
        {npc} has the hat half off before thinking. "It is just the usual bit," says {npc}. "We only go along the
        top."
      strong: >-
        "I taught deportment for twelve years," says {npc}, "and that is a very fair chin. But the real ones do it
        from the waist."
    press:
      weak: >-
        {pc} tries it again with one hand on the hip, and steps back, for effect, into a basket of sprats.
      strong: >-
        "The whole quay ran, and I did not," says {pc}. "Has it not struck you to wonder why? Do you suppose that
        I could not have found a barrel?"
    counter:
      weak: >-
        {npc} has begun to wonder. In the mate's experience, those who do not run are either very drunk or related
        to somebody.
      strong: >-
        "We have a baronet in the foretop," says {npc}, "and he talked just like that. He is ever so much better
        for the air."
    clinch: >-
      {pc} takes the list, reads it down with distaste, and hands it back. "I do not know any of these people. I
      could not possibly appear with them."
    yield: >-
      {npc} has arranged enough sets to know when somebody would throw out the whole figure. "No," says {npc}.
      "No, I see that. I beg your pardon."
    rebuff: >-
      "If it is your sea, you will want to see how it is being kept up," says {npc}. "We go all round the edge. It
      takes three years, and you can tell us if there is anything that you would like moved."
    fail: >-
      {pc} says that it is not convenient at present, with great finality, and sees it written down as "willing".
guile:
  - open: >-
      {pc} seizes the mate's hand, and cries that it is the very thing. No other captain will have {pc.him}, since
      the last five ships, and it was never proved to be anybody's fault.
    answer:
      weak: >-
        "What was not?" says {npc}. "What about the last five ships?" The hand is being gradually withdrawn.
      strong: >-
        "Then you are due for a good one," says {npc}. "And it shows that you float, which is more than most of
        them do."
    press:
      weak: >-
        {pc} says that one ship was eaten by a whale, and another by a larger whale, and feels the want of
        variety.
      strong: >-
        "The Prudence was the quickest," says {pc} fondly. "We were still tied up. I had only put my bag down, and
        whistled a bit, and said what a lot of albatrosses there were."
    counter:
      weak: >-
        {npc} says that sailors are not so superstitious as people think, and touches the cudgel, which is wood.
      strong: >-
        "Name the master of any one of them," says {npc}. "I know every ship that has been lost on this coast, and
        who was sorry."
    clinch: >-
      "Is that her, out there?" asks {pc}, pointing eagerly. "What a beauty. Should she be so low at that end? It
      is funny, they always begin like that when I look at them."
    yield: >-
      "Do not point at her!" screams {npc}, knocking the arm down. "Look at something else. Look inland. Go
      inland."
    rebuff: >-
      "Splendid," says {npc}. "She is insured for twice her value, and the owners have been trying everything. You
      may be sent for to dine with them."
    fail: >-
      {pc} hastens to add that some of the five were only damaged, but has volunteered, in a loud voice, before a
      witness in a barrel.
  - open: >-
      {pc} would love to come, and asks only whether the ship carries a good many boats, because of what the old
      woman said when she laid the curse.
    answer:
      weak: >-
        "What curse?" says {npc}. "We have two boats. One and a half. What old woman?"
      strong: >-
        "We have a man with a curse already," says {npc}, "and a man with a doom. We put them in the same watch,
        and it seems to cancel out."
    press:
      weak: >-
        {pc} recites the curse, in a cracked voice, but cannot find a rhyme for "bottom", and has to say that it
        was in a foreign language.
      strong: >-
        "It is nothing much," says {pc}. "Only that I shall never drown, however many do so round me. Oh, look,
        are those your rats? Coming down the rope?"
    counter:
      weak: >-
        {npc} does not look round at the ship, and goes on not looking, with the sweat starting. She has always
        creaked a little.
      strong: >-
        "It is a strange thing," says {npc}, "how many people on this quay have been cursed since I came round the
        corner."
    clinch: >-
      "She did mention a mate," says {pc}, thinking back. "One who had been something else, and had small feet.
      But it cannot be you, for that one was never found."
    yield: >-
      {npc} looks down at two very neat shoes, and takes a step back in them, and then another. "The list is
      closed," says {npc}.
    rebuff: >-
      "I have been three years in that ship," says {npc}, "and if I thought that you could sink her, I would carry
      you aboard myself. It is worth a try."
    fail: >-
      {pc} begins to explain that it only works on Fridays, and is told that there will be a hundred and fifty of
      those.
