over: the notary and the ten houses
stands:
  - >-
    "I bear the departed no grudge," says Notary Sarrazin softly. "But things have been said about ten houses, and
    I shall have to ask for damages. It is what the owners would have wished."
  - >-
    Notary Sarrazin blots something. "Grief takes people in many ways," he says, "and slander is one of the more
    expensive. I have nothing to answer for."
craft:
  - open: >-
      {pc} borrows the taper, holds the death certificate up before it, and offers to show the court how this one
      and nine others were made. "The wax is older than the date."
    answer:
      weak: >-
        "I buy my wax in quantity," says Notary Sarrazin. "One likes to be prepared." He has begun to blot a dry
        page.
      strong: >-
        "Old wax is a mark of respect," says Notary Sarrazin, and produces a further document, from the wax
        chandler, to say so.
    press:
      weak: >-
        {pc} brings the flame nearer, to make it plain, and has to beat out a corner of the evidence.
      strong: >-
        {pc} tilts the sheet, and shows that the ink of the date runs up over the edge of the seal. It was sealed
        blank, and the death put in afterwards.
    counter:
      weak: >-
        "The deceased was always clever with things," says Notary Sarrazin. "Might we have the taper a little
        farther off? It is bad for the exhibits."
      strong: >-
        "A slip of my clerk's, on one certificate," says Notary Sarrazin. "He has since died. I have the paper
        here."
    clinch: >-
      {pc} calls for the other nine from the court's file, and lays all ten edge to edge. They were cut from one
      skin, on one day, and a vein runs through the lot like a road.
    yield: >-
      Notary Sarrazin follows the vein from the first house to the tenth. "It seemed a pity to waste the offcuts,"
      he says, and for once has no further document.
    rebuff: >-
      "How interesting," says Notary Sarrazin. "That is the court's copy, which I made this morning. The original
      is in my safe. But you have shown a great knowledge of forgery."
    fail: >-
      {pc} lowers the taper, and notices that the ushers are now looking at the wrong person.
  - open: >-
      {pc} asks for the loan of the notary's blotter, and of a looking glass, and proposes to show the court in
      what order ten householders were drowned and their houses sold.
    answer:
      weak: >-
        "It is a very dull blotter," says Notary Sarrazin, holding on to it. "It has sentimental associations." An
        usher has to pull.
      strong: >-
        "With pleasure," says Notary Sarrazin, and hands it over. "I have used it for twenty years. I believe that
        it is now entirely black."
    press:
      weak: >-
        {pc} peers into the glass, and reads out, in a ringing voice, part of a laundry list.
      strong: >-
        {pc} steams the blotter over a lamp, and peels it into leaves, like pastry. Each has a month's business on
        it, backwards and perfectly clear.
    counter:
      weak: >-
        "Those are only drafts," says Notary Sarrazin. "One jots down a death or two, to try a pen." He looks for
        something to do with his hands.
      strong: >-
        "Anything may be read in a blot," says Notary Sarrazin. "The bereaved see faces in them. I think that one
        is a butterfly."
    clinch: >-
      {pc} angles the glass so that a lamp throws the writing on the wall, a yard high. There are ten bills of
      sale, and lying across each, and therefore later, the death.
    yield: >-
      Notary Sarrazin reads the wall with the rest of the town. "I was always told to blot everything," he says
      sadly.
    rebuff: >-
      Notary Sarrazin, reaching to be helpful, upsets the inkwell, and mops it up with the only thing to hand. "Oh,
      how clumsy," he says. "Was that the part you wanted?"
    fail: >-
      {pc} holds the glass to a wet black square, and it shows only a person who has made a serious accusation.
greed:
  - open: >-
      {pc} tells the court that the notary is plainly innocent, and had nothing from the ten houses; so the whole
      of the money may go to the corsair, who is claiming it.
    answer:
      weak: >-
        "I am glad to be vindicated," says Notary Sarrazin. His blotter has stopped. "The whole of it, did the
        deceased say?"
      strong: >-
        "I know of no corsair and no money," says Notary Sarrazin. "It is a pretty trap, and I drew up one like it
        for a client only last year."
    press:
      weak: >-
        {pc} names the sum, to tempt him, and makes it so large that he merely smiles.
      strong: >-
        {pc} goes through it house by house, a little under the true figure every time, and adds that the pirate
        says that she did all the paperwork too.
    counter:
      weak: >-
        "That is not quite," says Notary Sarrazin, and turns it into a cough. A vein has come up in his kind
        forehead.
      strong: >-
        "Money is nothing to me," says Notary Sarrazin, with his eyes shut. "I am thinking of the damages, which
        will come to about the same."
    clinch: >-
      "Then nobody else has a claim," says {pc}, and takes up the gavel. "Ten houses, to the pirate, with the
      fixtures and the interest. Going. Going."
    yield: >-
      "Half!" screams Notary Sarrazin. "It was halves, and she has had her expenses!" In the silence he tries to
      blot it.
    rebuff: >-
      "By all means," says Notary Sarrazin. "Let her come to my office and sign for it." He waits, with folded
      hands, for anybody to produce a pirate.
    fail: >-
      {pc} looks at the door, as if one might come in. It was all the bait that there was, and he has walked round
      it.
  - open: >-
      {pc} moves that whoever arranged the ten deaths is owed a commission on the houses, and that, as nobody has
      come forward, it be paid to Lucan Fenn.
    answer:
      weak: >-
        "To Fenn?" says Notary Sarrazin. "I do not know the name. But he is quite incapable of arranging anything."
      strong: >-
        "A generous thought," says Notary Sarrazin. "If this Fenn has done such things, he should certainly have
        whatever is coming to him."
    press:
      weak: >-
        {pc} puts the commission at five parts in the hundred, and then at six, watching him like a cat. He is
        looking at the lamps.
      strong: >-
        {pc} works it out aloud, with the rents, and the rents on the rents, and has the usher stack law books on
        the table to show the height of it in gold.
    counter:
      weak: >-
        Notary Sarrazin's lips are moving. "Does that include the ground rent at the corner house?" he says. "If
        there is one."
      strong: >-
        "The deceased never had a head for figures," says Notary Sarrazin. "One can listen to a wrong figure with
        perfect calm."
    clinch: >-
      "And Fenn means to spend it on buttons," says {pc}. "All of it, retail. I have the order here for the court
      to sign, unless anybody has a better title."
    yield: >-
      "That money is mine!" cries Notary Sarrazin. "I earned every weight of it, and I can show the books!" He
      hears it come back from the rafters, and sits down.
    rebuff: >-
      "There can be no commission on a crime," says Notary Sarrazin gently. "It is void. I looked into the point
      some years ago, for a friend."
    fail: >-
      {pc} has been offering him money that he knows does not exist, and has called him a murderer to do it, before
      a full hall.
allure:
  - open: >-
      {pc} turns from the bench to the nine empty chairs, and asks the families, gently, one at a time, who used to
      sit there, and who it was that came to tell them.
    answer:
      weak: >-
        "This is very painful for them," says Notary Sarrazin. "I do not think that they should be encouraged to
        compare notes."
      strong: >-
        "It was I," says Notary Sarrazin. "I held their hands. I brought a jelly. Where was the deceased, all those
        years, when they needed somebody?"
    press:
      weak: >-
        {pc} speaks movingly of the occupant of the third chair, and is told that it is the fourth, and that he was
        a she.
      strong: >-
        {pc} sits down on the floor by the smallest widow, and listens. Presently she says that he had a tape
        measure with him, and somebody else says, "So he had with us."
    counter:
      weak: >-
        "Dear friends," says Notary Sarrazin, "you are overwrought." It is the voice that has always worked, and a
        man tells him to speak up.
      strong: >-
        Notary Sarrazin lets one tear fall, and blots it. Half the hall has made its will with him, and that half
        looks at its shoes.
    clinch: >-
      "They told you that I was dead, too," says {pc}, holding out both hands, "and here I am. Would you not like
      to ask him where the others are?"
    yield: >-
      The town gets to its feet, a row at a time. Notary Sarrazin turns his kind face from side to side, and there
      is nowhere left to point it.
    rebuff: >-
      "They had just begun to sleep at night," says Notary Sarrazin, "and now they have been given hope, by a
      stranger, for the sake of a lawsuit. I could not have done it."
    fail: >-
      A woman in the front row starts to cry, and it is the notary's handkerchief that she takes. {pc} has lost the
      room.
  - open: >-
      {pc} climbs on a bench under the paper lamps, wishes the town a happy Feast, and asks whether it would like
      to hear how a person gets drowned without being there. It has happened to ten householders.
    answer:
      weak: >-
        "This is a court, and not a fair," says Notary Sarrazin. He is shushed, by an usher.
      strong: >-
        "The deceased was always the life of a party," says Notary Sarrazin fondly. "And never let the truth spoil
        a story. We all remember."
    press:
      weak: >-
        {pc} starts with the goblin, and it is some time before there is any notary in it. People begin to look at
        the unlit lamps.
      strong: >-
        {pc} gives them the troll, the nets and the corsair, and after each asks who paid for it. By the third time
        the whole hall is singing out the answer.
    counter:
      weak: >-
        Notary Sarrazin rises with a further document, and somebody makes it into a hat.
      strong: >-
        "People may listen to whom they like," says Notary Sarrazin, "but I hold the mortgage on most of them, and
        it is quarter day on Monday." The back rows grow quieter.
    clinch: >-
      "Who here has a nice house?" says {pc}, and beams round at the hands. "And who has been asked by this kind
      man, lately, whether they have thought of a sea voyage?"
    yield: >-
      Some thirty hands stay up. Their owners look at one another, and then at Notary Sarrazin, who has started to
      put his pens away.
    rebuff: >-
      "I had meant it to be a surprise," says Notary Sarrazin, "but as we are all so merry: it is I who have paid
      for the lamps this year. And there will be punch."
    fail: >-
      The cheer goes right over {pc}'s head. {pc} climbs down off the bench, and nobody offers an arm.
