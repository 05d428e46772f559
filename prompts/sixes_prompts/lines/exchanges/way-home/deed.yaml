over: the title deed behind the sealed door
stands:
  - >-
    "Nobody may go in, I fear," murmurs Tolliver, "least of all the departed. You may view the outside. There is a
    small charge."
  - >-
    "The house is under seal, with all papers in it," says Tolliver, in a hushed voice. "If you wish to look at
    anything, I must ask you to buy a catalogue."
craft:
  - open: >-
      {pc} warms a knife from Lot Thirty on the bailiff's own lantern, and starts to slide it behind the seal on
      the door, beyond which lies the title deed.
    answer:
      weak: >-
        "That is not to be broken," murmurs Tolliver. He consults his instructions. "It does only say broken."
      strong: >-
        "I must ask you not to handle the lots," breathes Tolliver, and moves the lantern. "And I should know if it
        had been off. I put my thumb in it."
    press:
      weak: >-
        {pc} works too slowly, and the knife cools and sticks. There is now a seal on the door with a knife in it.
      strong: >-
        {pc} changes to a thread, and saws it gently down behind the cheap wax, which was hardly on speaking terms
        with the door in the first place.
    counter:
      weak: >-
        Tolliver bends close, and cannot find that anything is being broken. "It seems disrespectful," he whispers,
        "but I cannot say to whom."
      strong: >-
        Tolliver lights a fresh stick of wax, and with a sorrowful look adds a second seal above the first.
    clinch: >-
      {pc} lifts away every scrap of wax in one piece, ribbon and all, and presses it on to the water butt, where
      it looks very well.
    yield: >-
      Tolliver examines it, and it is intact. His duty is to the seal, and he goes and stands by the water butt.
    rebuff: >-
      Tolliver coughs, very softly, at the worst moment. The wax cracks across. "Oh dear," he says, and has a new
      one on before the bits have landed.
    fail: >-
      {pc} is gently relieved of the knife, and asked about {pc.his} interest in the other lots.
  - open: >-
      {pc} notices that the seal joins the door to the post on the latch side only, and sets about the hinges, so
      as to fetch out the deed without troubling it.
    answer:
      weak: >-
        "The door may not be opened," murmurs Tolliver. "I do not know that it says anything about that end."
      strong: >-
        "The hinges are Lot Forty," murmurs Tolliver, "and are sold as hung. I should have to ask you to put them
        back as you went."
    press:
      weak: >-
        {pc} taps at the top pin with a flat iron, and recollects having always meant to oil it.
      strong: >-
        {pc} knows this door, which has to be lifted and coaxed in wet weather. A spoon under the foot, a knuckle
        in the right place, and the top pin rises by itself.
    counter:
      weak: >-
        "It is very quietly done," says Tolliver, who appreciates that. He turns over his instructions to see
        whether there is anything on the back.
      strong: >-
        Tolliver leans against the door, as though overcome by grief, and the weight binds the hinges solid.
    clinch: >-
      {pc} draws both pins and eases the door round on the ribbon of the seal, just wide enough for one. The wax
      has not so much as a crease.
    yield: >-
      Tolliver looks at the seal, which is unbroken, and at the gap, which is not in the inventory. He decides that
      he is needed by the wardrobe.
    rebuff: >-
      Tolliver waits until the pins are out, and then draws attention to four more seals, down the hinge side,
      under the wreath. "We get a good many relatives," he says.
    fail: >-
      {pc} puts the pins back, under supervision, and is held to have had a private view of the door.
power:
  - open: >-
      {pc} says that this is {pc.his} house and {pc.his} deed, and walks at the front door as if there were no
      bailiff in front of it.
    answer:
      weak: >-
        "Please," whispers Tolliver, going backwards up the step. "This is a house of mourning. Could you push more
        quietly?"
      strong: >-
        Tolliver does not seem to move, but he is in the way, and he is made like a wardrobe. "It takes many people
        like this," he murmurs. "Let it out."
    press:
      weak: >-
        {pc} shoves, and Tolliver gives just enough for the shove to end in the wreath.
      strong: >-
        {pc} takes him round the waist, lifts him off the step, and puts him down among the furniture, between a
        mangle and a clock.
    counter:
      weak: >-
        "I shall have to make a note," says Tolliver, rather above a whisper. He has lost his hat, and some of his
        sympathy.
      strong: >-
        Tolliver gets an arm round the mourner's shoulders, in the professional manner, and it is like being
        comforted by a vice. They move away from the door.
    clinch: >-
      {pc} takes a run from the far side of the lane, and arrives with Tolliver, the wreath and the seal all
      together. The door has always given to a good push.
    yield: >-
      Tolliver lies on the mat, with the wreath on his chest and his hands folded. "I shall be here if I am
      wanted," he breathes.
    rebuff: >-
      Tolliver has kept heirs from doors for thirty years. He takes an elbow and a wrist, murmurs "This way," and
      the whole charge goes round in a curve and out at the gate.
    fail: >-
      {pc} comes to rest in one of {pc.his} own chairs, in the lane, and is told that sitting in the lots counts as
      viewing.
  - open: >-
      {pc} picks up one end of Lot Six, an oak settle, aims it at the sealed door, and advises Tolliver that the
      deed is coming out and that he is standing in the way of the furniture.
    answer:
      weak: >-
        "That has been catalogued," whispers Tolliver, wringing his hands. "It is down as 'some wear'. Oh, do
        consider the description."
      strong: >-
        Tolliver takes hold of the other end. He has carried more furniture than anybody in Hai, and the settle
        stops as though it had taken root.
    press:
      weak: >-
        {pc} drives forward, and the seat flies up and lets out a lifetime of string and candle ends.
      strong: >-
        {pc} puts {pc.his} back into it, and settle and bailiff go up the path together, ploughing the border on
        both sides.
    counter:
      weak: >-
        "To me a little," gasps Tolliver, from habit, and finds that he has helped it up the step.
      strong: >-
        Tolliver tilts the settle, with a turn of the wrist, and wedges it across the porch. "It will not go that
        way," he murmurs. "We had to take the legs off."
    clinch: >-
      {pc} roars, in a lane where nobody has spoken aloud for a week, and runs the settle home. Tolliver leaps for
      the lavender, and the seal goes to crumbs.
    yield: >-
      "I shall put it down as subsidence," whispers Tolliver, out of the lavender, and stays where he is.
    rebuff: >-
      Tolliver simply sits down on the settle. The far end goes up, and the near end comes down on a foot.
    fail: >-
      {pc} hops about the front garden, being asked to remember the neighbours, and has no further plans for the
      door.
wealth:
  - open: >-
      {pc} strolls up as a stranger with money, says that the little place might do for keeping hats in, and asks
      to be shown over it, particularly anywhere that papers are kept.
    answer:
      weak: >-
        "We do not usually have a second bidder," murmurs Tolliver. "I hardly know what one does. Had you a figure
        in mind?"
      strong: >-
        "Forgive me," murmurs Tolliver, "but you are very like the portrait in Lot Three. And buyers of that class
        are not so travel-stained."
    press:
      weak: >-
        {pc} says that the price is immaterial, and then sees what has been put on the armchair, and cries out that
        it cost twice that.
      strong: >-
        "I never name figures, and I never dress for small purchases," says {pc}. "Is the rest of the lane
        available? I should want to turn it round."
    counter:
      weak: >-
        "I am on a percentage," Tolliver confides, even lower than usual. "It has never come to anything, with only
        the one old lady."
      strong: >-
        "Viewing is from the outside," murmurs Tolliver. "Persons of real means generally buy without looking. It
        is how we know them."
    clinch: >-
      "I never go above ten thousand for a house that I have not been inside," says {pc}, turning away. "A pity.
      What is your commission on the difference?"
    yield: >-
      Tolliver works it out, and has to hold on to the mangle. "The seal has been coming off all day," he breathes.
      "I believe that it has just gone."
    rebuff: >-
      "I wish that I could oblige," murmurs Tolliver, "but a stranger would have tripped on the loose flag. And the
      cat, if I may say so, appears to know you."
    fail: >-
      {pc} tries to be a wealthy stranger with a numbered cat climbing up one leg, and is offered what is offered
      to the general public.
  - open: >-
      {pc} offers for the whole of the furniture in the lane, as kindling, and might take the house too, if allowed
      five minutes alone inside to see whether the title is sound.
    answer:
      weak: >-
        "The whole?" whispers Tolliver. "Then I should not have to finish the inventory." He looks at the spoons,
        of which there are a great many still to do.
      strong: >-
        "The title is being kept very quiet," murmurs Tolliver, "on the notary's advice. Might I ask who your
        bankers are?"
    press:
      weak: >-
        {pc} names a bank as a reference, and learns that Tolliver did the inventory there in the spring.
      strong: >-
        "Any banker will speak for me; I keep several," says {pc}. "Must you really count the spoons? At home we
        weigh the silver by the cart."
    counter:
      weak: >-
        "It would be a mercy to have it all go in one line," says Tolliver. "I have been on the kitchen drawer
        since Monday."
      strong: >-
        "A deposit is customary," murmurs Tolliver, "before anybody is left alone with a house. We have had them
        taken away in pockets."
    clinch: >-
      {pc} takes the inventory from him, writes "The lot" across the next forty pages, and asks whether he is to be
      kept on, or would prefer an annuity.
    yield: >-
      Tolliver uncovers his head, as he does only for the very dead and the very rich. "Five minutes," he breathes,
      and picks off the wax with his own nail.
    rebuff: >-
      "Kindling," murmurs Tolliver, and lifts a small hatchet over the fireside chair. "Shall I make a start?" He
      watches the buyer's face with gentle attention.
    fail: >-
      "Not that one," says {pc}, before it can be helped, and after that it is no use being rich.
