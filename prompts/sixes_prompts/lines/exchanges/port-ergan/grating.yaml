over: the forty under the grating
stands:
  - >-
    "Forty under here, and they go over that plank at dawn," says Grell. "Forty-one, if you stay. I am not getting
    up."
  - >-
    Grell tucks the key inside her collar. "I signed for forty and I deliver forty. One over would cover
    breakages."
craft:
  - open: >-
      {pc} leaves the lock alone, and goes round the edge of the grating with Dorrin, looking for whatever holds
      it to the ship. There are forty people under it, and it has to come up.
    answer:
      weak: >-
        "Twelve bolts," says Grell. "All sound." She had counted them from the chair, and it now strikes her that
        two are rust stains.
      strong: >-
        "Twelve bolts, clenched underneath," says Grell. "I put them in myself. I also thought of the hinges, the
        frame and the plank next to the frame."
    press:
      weak: >-
        {pc} gets a belaying pin under one corner and leans on it, while the dwarf explains what is wrong with the
        angle.
      strong: >-
        "Good bolts," says {pc}, "in a hulk." Dorrin pushes his thumb into the deck beside one, up to the joint,
        and they begin digging round it with a soup ladle.
    counter:
      weak: >-
        Grell moves her chair to the corner that is lifting, and then to the other corner. It is a kitchen chair,
        and cannot be everywhere.
      strong: >-
        Grell leans over, throws a hitch round the grating and a ringbolt, and tests it. "That is the hour you
        have just spent," she says. "Do another."
    clinch: >-
      {pc} reeves a line from the grating through a block on the corsair's yard, and hands the end down through
      the bars. "All together, please," {pc} calls. "Pull."
    yield: >-
      The bolts come out of the old deck like teeth out of cheese. Grell feels her chair begin to tilt, multiplies
      forty by ten stone, and steps off.
    rebuff: >-
      Grell lets them find the one loose bolt, and work at it until it comes out. "That is the one I leave for
      people," she says. "It holds up the bit you are kneeling on."
    fail: >-
      {pc} goes through the deck as far as the armpits, with the dwarf alongside, and has to ask the mate for a
      hand.
  - open: >-
      {pc} has Dorrin name the weakest part of the grating, which he does at some length, and starts knocking the
      pins out of the hinges, so that the forty can leave by the side without the lock.
    answer:
      weak: >-
        "Stop that," says Grell. She cannot reach them without getting off the grating, and she cannot think what
        the captain would say if she got off.
      strong: >-
        "Those are riveted over," says Grell. "Both ends. You will want a drift, a cold chisel and three hours,
        and there are not three hours."
    press:
      weak: >-
        {pc} hits the pin with a lump of ballast, and the ballast breaks. Some of the fingers come up through the
        bars and point to where it should have been hit.
      strong: >-
        {pc} pours the dregs of the soup on the hinge, and it eats through the rust in a moment. The dwarf gives
        one tap with his heel, and the first pin rolls across the deck.
    counter:
      weak: >-
        "There are two hinges," says Grell. "You would have to do both." She does not usually say things that
        everybody can see, and it is a sign of strain.
      strong: >-
        Grell drops a marlinspike into the hinge, and stands a leg of the chair on it. "Now it is a better hinge,"
        she says.
    clinch: >-
      {pc} slides an oar under the hinge side, with a bucket for a fulcrum, and invites Dorrin to sit on the other
      end. The last pin leaves like a stone from a sling.
    yield: >-
      Grell looks at the lock, which is still locked, and at the key, which is still round her neck. "Nobody can
      say I lost it," she says, and takes her chair out of the way.
    rebuff: >-
      "I had the hinges put on for show," says Grell, when both pins are out. "It slides." She has been sitting
      with her heel against the end of it the whole time.
    fail: >-
      {pc} stands holding two hinge pins. Dorrin says that it is a good piece of work, and it is plain that he
      would rather have died.
power:
  - open: >-
      {pc} nods to Dorrin, and they go for the mate from both sides at once, meaning to have her off that grating
      and the key off her neck.
    answer:
      weak: >-
        "Two," says Grell, counting, and is still deciding which to deal with first when both arrive. The chair
        loses a leg.
      strong: >-
        Grell hooks her feet through the bars and puts out a hand on each side, at two different heights. It is
        like running into a gate.
    press:
      weak: >-
        {pc} gets hold of an arm and twists it, and is asked by Dorrin, coldly, to let go.
      strong: >-
        {pc} takes her round the shoulders while the dwarf takes the knees, and a great many fingers come up from
        below and undo her bootlaces.
    counter:
      weak: >-
        "I am not paid for this," says Grell, from somewhere in the middle of it. "I am paid for sitting. This is
        a different rate."
      strong: >-
        Grell stands up, wearing both of them, and walks towards the side. "Nineteen stone," she says. "Twenty,
        with the boots."
    clinch: >-
      {pc} drives in low, and Dorrin has gone down on all fours just behind her. Grell goes over him backwards,
      and the string of the key stays in {pc}'s fist.
    yield: >-
      Grell lies in the scuppers and works out her share of forty head, and what it comes to per bruise. She
      decides to stay there.
    rebuff: >-
      Grell takes a head in each hand and brings them together. The difference in height calls for some
      adjustment, but she has allowed for it.
    fail: >-
      {pc} is still doubled up when a hand takes hold of {pc.his} belt. The mate has the dwarf in the other, and
      is making for the side.
  - open: >-
      "Never mind the key," says {pc}. "Take the other side of the chair." Together {pc} and Dorrin charge, to run
      the mate off the grating like a piece of furniture and let the forty heave.
    answer:
      weak: >-
        "This chair is ship's property," says Grell, gripping the seat. It has already gone a foot, with a shriek.
      strong: >-
        Grell has hooked a boot through the bars on either side. She lets them find this out, and goes over the
        count of fingers while they do.
    press:
      weak: >-
        {pc} lifts, and the dwarf lifts, but not to the same height, and the mate is merely tilted, like somebody
        being shaved.
      strong: >-
        {pc} gets a shoulder under the seat and roars for help from below. Eighty hands push up, and the whole
        grating jumps in its frame.
    counter:
      weak: >-
        There is a hopeful stir under the bars. "Sit down, down there," says Grell. "One at a time. There is a
        queue." She has had to take hold of the chair with both hands.
      strong: >-
        Grell plants a boot on {pc}'s chest and another on the dwarf's forehead, and straightens her legs. She has
        rowed for a living.
    clinch: >-
      {pc} calls the time, and on three they both heave. Something parts, and Grell goes down the deck backwards,
      still seated, and is stopped by the stump of the mast.
    yield: >-
      "I told him it needed two on watch," says Grell, and stays in what is left of the chair. Behind {pc} the
      iron has begun to groan upwards.
    rebuff: >-
      Grell waits for their biggest heave, and stands up. The chair, which they had expected to be heavy, goes
      over the side at great speed, and they very nearly with it.
    fail: >-
      {pc} hangs across the rail, beside the dwarf, looking down at their own boat, and feels the mate take a grip
      of both collars.
wealth:
  - open: >-
      {pc} confers with Dorrin, like one banker with another, and turns to the mate. "My colleague and I are
      prepared to outbid your captain for that key. What is he giving you for the forty?"
    answer:
      weak: >-
        "A share," says Grell. "A sixteenth. Less coats." She had not meant to say the last part.
      strong: >-
        "More than a dwarf with holes in his elbows and a person I have seen priced," says Grell. "Put it on the
        deck, and I will count it."
    press:
      weak: >-
        "It is not all here," says {pc}. "Much of it is tied up." Behind, the dwarf can be heard going through his
        pockets, and finding a washer.
      strong: >-
        "One does not bring it out in a rowing boat," says {pc}. "My colleague's people have a mountain, and I
        look after what will not fit in it. And you get what, a sixteenth? Of one cargo?"
    counter:
      weak: >-
        "What I get is not much, but it is steady," says Grell. She has taken the key out, and is looking at it as
        though it had a figure stamped on it.
      strong: >-
        "I do the books for a pirate," says Grell. "I know what it sounds like when there is no money. It sounds
        like colleagues."
    clinch: >-
      {pc} bends to the grating and asks who else would like to come in. Forty voices name uncles, farms and
      savings. "That is the syndicate," says {pc}. "Do add it up."
    yield: >-
      Grell cannot help adding it up. It is the first time that a cargo has been worth more to her loose. "I will
      send in my account," she says, and gets off the chair.
    rebuff: >-
      Grell names the sum, with her share of the next ten years, and the cost of never going to sea again where
      Irqual might be. It is exact to the penny, and she waits.
    fail: >-
      {pc} and Dorrin confer again. It is a shorter conference, and at the end of it {pc} asks whether she would
      take a very good belt.
  - open: >-
      "How much is a mate, these days?" says {pc}. "The dwarf and I were thinking of going halves in one. She
      would only have to get up off a grating."
    answer:
      weak: >-
        "I am not for sale," says Grell. "I am in sales." But nobody has ever asked, and she has begun, privately,
        on an estimate.
      strong: >-
        "Cash, in advance, in my hand," says Grell. "I have been paid in prospects for six years, and I know what
        they weigh."
    press:
      weak: >-
        "We could do something in advance," says {pc}. "Not money, as such. We could give you a very good idea of
        it."
      strong: >-
        "We have no cash on us, naturally. Only small people do," says {pc}. "Look at your captain: it is all on
        his back. Now look at us. Who but the very rich would dare to go about like this?"
    counter:
      weak: >-
        Grell looks them over, and it is true that she has never seen anybody so confident with so little on the
        outside. "What sort of figure?" she says.
      strong: >-
        "The very rich do not row themselves," says Grell. "And your partner has just picked up a nail and put it
        in his pocket."
    clinch: >-
      "Think of a figure," says {pc}. "No, that is a mate's figure, I can tell from your face. Think of an
      owner's." Dorrin, with an effort that turns him grey, says that it sounds cheap.
    yield: >-
      Grell has never in her life heard a dwarf call anything cheap. There must be no bottom to it. She lifts the
      string off over her head.
    rebuff: >-
      "Halves," says Grell. "People who can afford me do not go halves." She tilts her chair back. "And you have
      been tied up at my ladder for twenty minutes."
    fail: >-
      {pc} says that the tying up may be put on the account, and is told that there is no account, and that it
      will be cash.
