over: the case against Mother Anstice
stands:
  - >-
    "The court has been woken," says Justice Orlop, "to hear a respectable woman accused by a piece of flotsam. It
    proposes to dismiss the case, with costs, and go back to sleep."
  - >-
    "The sale is at dawn, and is lawful until somebody shows that it is not," says Justice Orlop, with her eyes
    shut. "The court expects to be disappointed, and charges for it."
wisdom:
  - open: >-
      "Flotsam is what the sea casts up by accident," says {pc}. "These forty were cast up by Mother Anstice, on
      purpose. I ask the court to stop the sale, and to find the word for that."
    answer:
      weak: >-
        "The court has always taken the definition as read," says Justice Orlop. There is a stirring in the
        scarlet, as of somebody sitting up inside it.
      strong: >-
        "They came in boats, of their own will, and found an office shut," says Justice Orlop. "What is your
        authority for saying that a lady can be a storm?"
    press:
      weak: >-
        {pc} cites a case about some herring, and is told that the court decided it, and that it went the other
        way.
      strong: >-
        "The man who moves a harbour light never touches the ship," says {pc}. "He only makes sure that it cannot
        get in, and waits on the beach with a cart. She waited with soup."
    counter:
      weak: >-
        "There is some reason why all this does not apply to ladies," says Justice Orlop. "The court will think of
        it in a moment." One eye has come open.
      strong: >-
        "To profit by a misfortune is not to cause it," says Justice Orlop. "If it were, there would be no legal
        profession."
    clinch: >-
      "She had bars put on that hulk," says {pc}, "before a single one of them was stranded. One cannot get ready
      for forty accidents. Either she is a prophet, or she arranged it."
    yield: >-
      "Is the defendant a prophet?" says Justice Orlop. Mother Anstice says that she would not like to say so,
      dear. The court is heard to give a long, contented sigh.
    rebuff: >-
      "That is an argument," says Justice Orlop, "and rather a pretty one. It would go very well with a fact. Have
      you brought any?"
    fail: >-
      {pc} has a number of facts, but they all rest on the word of somebody who is to be sold at dawn, and the
      court has begun to breathe evenly.
  - open: >-
      {pc} takes up the Law of Flotsam, and moves against the sale on its wording. "It says that the finder may
      sell. I submit that Mother Anstice cannot find what she put there herself."
    answer:
      weak: >-
        "People do," says Justice Orlop. "The court does it daily with its spectacles." But she has not said that
        the point is bad.
      strong: >-
        "Finder is defined in the schedule," says Justice Orlop, without moving, "as the person who has it. The
        court knows that schedule unusually well."
    press:
      weak: >-
        {pc} turns to the schedule, and reads out a good deal of it before discovering that it is the tide table.
      strong: >-
        "I rely on the schedule, where it goes on over the page," says {pc}. "A finder is one who comes upon the
        thing unawares. She had leaflets printed. Who prints leaflets for a surprise?"
    counter:
      weak: >-
        "Nobody has ever opened the schedule before," says Justice Orlop. "The court had begun to think that it
        was stuck."
      strong: >-
        "A charity may expect the unfortunate in general," says Justice Orlop. "You must show that she expected
        these in particular."
    clinch: >-
      "If she may do this, then anybody may lock a door and sell whoever is outside it," says {pc}. "Does the
      court have its own papers with it? I see that the usher has the key."
    yield: >-
      There is a silence, in which the heap of scarlet can be seen feeling in its pockets. "That cannot be the
      law," says Justice Orlop. "And therefore it is not."
    rebuff: >-
      "The point was taken in the year of the great gale, by a better advocate," says Justice Orlop, "and failed.
      He fetched fourteen gold."
    fail: >-
      {pc} asks whether the case might be distinguished, and is told that it was, very, and that there is a
      plaque.
allure:
  - open: >-
      {pc} asks the court to picture forty trunks, each packed by somebody who thought that they were going home,
      and then to look at the woman who means to sell the owners at dawn.
    answer:
      weak: >-
        "The court does not picture things," says Justice Orlop. A moment later she asks, in a different voice,
        what sort of trunks.
      strong: >-
        "The court has been asked to picture widows, orphans and, on one occasion, a lonely herring," says Justice
        Orlop. "It finds that it can do so in its sleep."
    press:
      weak: >-
        "They are brown trunks," says {pc}, with a throb. "With straps. Some of the straps were quite worn."
      strong: >-
        "In one trunk there is a pair of slippers, bought for a father," says {pc}. "He goes down to meet the
        packet every week. He thinks that he must have got the day wrong."
    counter:
      weak: >-
        Something runs down from under the wig. Justice Orlop directs that the record shall show it to be
        condensation.
      strong: >-
        "The defendant is crying too," says Justice Orlop, "and began earlier, and has brought the court a
        muffler."
    clinch: >-
      {pc} lets the speech fall, and says quite simply, "They were cold, and she was kind to them. That is how it
      was done. They said thank you."
    yield: >-
      The usher is sobbing into his sleeve. Justice Orlop takes off the muffler, folds it, and pushes it to the
      far edge of the bench with one finger.
    rebuff: >-
      "Very affecting," says Justice Orlop. "The court now pictures a small old woman, who has fed the poor for
      nineteen years, being shouted at in the night. It is a nearer picture."
    fail: >-
      {pc} turns to point at the monster, and finds her holding the usher's wool and asking after his leg. The
      rest of the speech will not come.
  - open: >-
      {pc} comes close to the bench and speaks softly. "I shall not argue. Forty people are to be sold by that
      woman, and there is one person in the world who can stop it. I came to see her face."
    answer:
      weak: >-
        "It is not generally shown," says Justice Orlop. The wig tilts back, however, by about an inch.
      strong: >-
        "The court has been the last hope of a great many people," says Justice Orlop, "and has noticed that they
        all say so in the same place."
    press:
      weak: >-
        "It is a very wise face," says {pc}, addressing what turns out to be an elbow. "Full of mercy."
      strong: >-
        "Somebody young once put on that wig," says {pc}, "and thought that one night a real wrong would come
        through the door. I am sorry that it has been so long. It is here now."
    counter:
      weak: >-
        "The court was a very silly girl once," says Justice Orlop, and has some trouble with her throat. "It used
        to read the statutes in bed."
      strong: >-
        "The court has heard nine thousand cases," says Justice Orlop, "and the ones who spoke most beautifully
        had generally taken the herring."
    clinch: >-
      "Listen," says {pc}, and opens the window. From the square, very faintly, comes the sound of men setting out
      benches. {pc} says nothing else at all.
    yield: >-
      Justice Orlop listens for a long time. Then she blows her nose, with a report that brings down dust, and
      asks the usher where the black book is kept.
    rebuff: >-
      "You have now seen the face," says Justice Orlop. "It is that of somebody who has been told that you will
      not argue, and who is therefore unable to find for you."
    fail: >-
      {pc} offers to argue after all, but has used up the hush, and it does not come back.
pride:
  - open: >-
      {pc} declines the oath, as unnecessary. "That woman stranded forty people in order to sell them. I say so,
      on my honour, and I am not accustomed to say things twice."
    answer:
      weak: >-
        "The court is not accustomed to hear them once," says Justice Orlop. She has been spoken to like that by
        nobody since she left school, and her feet have come together.
      strong: >-
        "Your honour," says Justice Orlop, "is at present an attachment to a piece of flotsam, and goes with the
        lot. Is there anything else that you would care to swear by?"
    press:
      weak: >-
        "Mine is a very good honour," says {pc}. "It has hardly been used."
      strong: >-
        "You may sell the rest of me at dawn," says {pc}. "My honour will not be included. I could be on my way
        out of this town, and I am standing here. Ask yourself what I gain."
    counter:
      weak: >-
        "It is unusual for flotsam to stay and accuse people," Justice Orlop concedes. "It mostly runs." She
        directs that the witness be given something to stand on.
      strong: >-
        "The defendant has an honour too," says Justice Orlop, "with nineteen annual reports. The court cannot
        weigh them by tone of voice."
    clinch: >-
      {pc} turns and points. "Then let her say that I lie. Let her put down that knitting, look at me, and say it,
      without calling anybody dear."
    yield: >-
      Mother Anstice opens her mouth, and for once there is nothing cosy ready in it. The silence goes on. "The
      court heard that," says Justice Orlop.
    rebuff: >-
      "The court will not ask you to say it twice," says Justice Orlop. "It has noted that you say so. It has a
      drawer for things that people say."
    fail: >-
      {pc} says it a second time after all, louder, and then a third, and feels it getting smaller.
  - open: >-
      {pc} strikes the rail. "I denounce Mother Anstice as a dealer in people, and I stake my name on it. If this
      court lets her sale go on, I shall be ashamed to have stood in it."
    answer:
      weak: >-
        "The court is not here to be approved of," says Justice Orlop. She straightens her wig, which she has not
        done since the autumn.
      strong: >-
        "The court will try to bear it," says Justice Orlop. "What name is it that is being staked? There seems to
        be no paper with it on."
    press:
      weak: >-
        {pc} gives {pc.his} name, with great force, and has to spell it, and then to spell it again for the usher.
      strong: >-
        "My name needs no paper," says {pc}. "Hers is on a brass plate, and look what is behind it. I had
        understood that this was a court, and not the office where she gets her receipts."
    counter:
      weak: >-
        "All this is contempt of court," says Justice Orlop, but without conviction, like one who has often
        thought the same at about this hour.
      strong: >-
        "The court has been despised by admirals," says Justice Orlop, "and has generally found that it could add
        it to the costs."
    clinch: >-
      "If I have spoken one false word, put me first on the block," says {pc}, "and I shall walk there. Now ask
      whether she will stand on it if I have not."
    yield: >-
      Justice Orlop puts the question. Mother Anstice says that she would, dear, but for her knees. The court has
      waited thirty years to see somebody mean something, and knows it when it does.
    rebuff: >-
      "A stake must be something that the court could collect," says Justice Orlop. "The defendant has put up a
      building. You have put up a noise, and damaged a rail."
    fail: >-
      {pc} gathers {pc.himself} to sweep out, and is stopped by the usher, who says that nobody leaves before the
      costs.
