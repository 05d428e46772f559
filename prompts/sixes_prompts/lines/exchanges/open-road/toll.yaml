over: the toll for the dry bridge
stands:
  - >-
    "Three silver to cross the river," says {npc}. "I do not say that there is a river. I say that it is three
    silver to cross it."
  - >-
    {npc} leans on the bar. "The toll is for the bridge, and the fine is for arguing about the toll. Most people
    find that they can afford only the one."
pride:
  - open: >-
      {pc} walks up to the bar without slackening, and stops with an air of never having been stopped before. "I
      do not pay tolls. Kindly have this taken away."
    answer:
      weak: >-
        "Everybody pays," says {npc}, but has stood up to say it, and is doing up a button.
      strong: >-
        "We had a duke who did not pay tolls," says {npc}. "That is his hut, by the fence. He has got some beans
        coming on nicely."
    press:
      weak: >-
        {pc} says that there will be a letter about this, and is asked to whom, and says that it will be a long
        one.
      strong: >-
        "I did not ask who else comes here," says {pc}. "I have now been kept standing in the dust for a full
        minute. How do you spell your name?"
    counter:
      weak: >-
        {npc} mumbles that names are not given out, and puts a hand over the one on the lunch tin.
      strong: >-
        "Waiting is free," says {npc}, "and so is being somebody. It is only the other side that costs three
        silver."
    clinch: >-
      "It will be known that I came this way," says {pc}. "It may be known as the bridge that I crossed, or as the
      bridge that used to be here. Choose."
    yield: >-
      {npc} thinks of all that pointing and painting gone for nothing, and discovers that persons of consequence
      go under maintenance.
    rebuff: >-
      "I beg your pardon. I had taken you for the common sort," says {npc}. "I could not think of insulting you
      with three silver. There is a higher figure."
    fail: >-
      {pc} can get out of it only by claiming to be nobody much, and finds that the words will not come.
  - open: >-
      {pc} looks over the parapet at the dry stones, and declares that it is an affront to be asked three silver
      for a bridge with nothing under it. A person of standing expects a river.
    answer:
      weak: >-
        "It is not usually so low," says {npc}, colouring. "You have caught us in a bad decade."
      strong: >-
        "Persons of standing prefer it," says {npc}. "There is no damp, and nobody of the lower orders goes
        underneath in a boat."
    press:
      weak: >-
        {pc} speaks of having been taken over much wetter rivers than this, and, asked for an instance, can think
        only of a ditch.
      strong: >-
        "I have crossed cataracts, and the keepers thanked me for coming," says {pc}. "Am I to tell them that I
        paid to be kept off some gravel?"
    counter:
      weak: >-
        {npc} offers to go down with the kettle and pour it out as {pc} goes over.
      strong: >-
        "That is the best-kept gravel in the province," says {npc}, with equal hauteur. "I rake it myself, in the
        direction of the current."
    clinch: >-
      "Very well. I shall wait for the water," says {pc}, "here, in front of your window, and tell each person who
      comes what I am waiting for."
    yield: >-
      {npc} bears it for as long as it takes {pc} to fold {pc.his} arms, and then asks if it would be thought a
      liberty to waive the charge.
    rebuff: >-
      "If it is beneath you, by all means take another bridge," says {npc}. "The nearest is four days off. I
      believe that it has a very nice river."
    fail: >-
      {pc} stalks away as far as the fence, looks along it in both directions, and has to stalk all the way back.
      {npc} has been timing the dispute.
wisdom:
  - open: >-
      {pc} asks, purely for information, what the toll is for. If it is for being got over the water, then nothing
      can be owing until there is some.
    answer:
      weak: >-
        "It is for the bridge," says {npc}. "And the bridge is for, well, it is where we keep the toll."
      strong: >-
        "It is for keeping your feet dry," says {npc}. "Examine them at the far end, and if you are not satisfied,
        come back and tell me."
    press:
      weak: >-
        {pc} observes that a bridge without a river is only a road with a hump, and is annoyed to hear this taken
        as a compliment.
      strong: >-
        "The riverbed would get me over with dry feet," says {pc}. "So it is the fence that I am paying for. Does
        your charter mention a fence?"
    counter:
      weak: >-
        {npc} says that there is a good deal in the charter under the place where the mug stood.
      strong: >-
        "The charter says the river," says {npc}. "It does not say the water. A river is a legal position, and the
        water merely used to run in it."
    clinch: >-
      "If it is a river, your fence obstructs the navigation, which is a hanging matter," says {pc}. "If it is
      not, there is no toll. I am happy with either."
    yield: >-
      {npc} looks at two miles of fence, and feels round the inside of {npc.his} collar. "Speaking for today
      only," says {npc}, "it is a field."
    rebuff: >-
      "It is for the water that is coming," says {npc}. "You are paying in advance. Can you prove to me that it
      will never rain again?"
    fail: >-
      {pc} looks at the sky, and there is a cloud in it, about the size of a bun. The argument is lost, and has
      been noted as an argument.
  - open: >-
      "Let us follow the money," says {pc}. "I give you three silver. Where does it go?" {pc} means to show that
      it would be simpler not to.
    answer:
      weak: >-
        "Into the box," says {npc}, who has never followed it any farther, and does not like the look of the road.
      strong: >-
        "On repairs," says {npc} promptly. "Every traveller wears out three silver of bridge. I have had it gone
        into by an engineer."
    press:
      weak: >-
        {pc} starts a sum in the dust with one finger, but the wind takes the part that was being carried.
      strong: >-
        "And what has ever been mended out of it?" says {pc}. "The bar, from being let down on people. The box,
        from being filled. Anything that is not part of the toll?"
    counter:
      weak: >-
        "There are improvements. I did the knob," says {npc}, and after some thought admits that it was the knob
        on the box.
      strong: >-
        "It goes on me," says {npc}. "I have had new boots. I am part of the structure, and you are wearing me out
        at this moment."
    clinch: >-
      "The toll pays for collecting the toll," says {pc}. "So each time that you do not collect it, the bridge
      saves three silver. I am offering you an economy."
    yield: >-
      {npc} goes round it twice, looking for the place where it joins, and says slowly that the trustees have been
      asking for economies.
    rebuff: >-
      "It goes to widows," says {npc}. "Their husbands were ferrymen, and the river was taken from them. Would you
      like to go on? I can fetch one."
    fail: >-
      {pc} had prepared for every answer but widows, and withdraws the question. It is too late for that, since it
      has been entered as a dispute.
guile:
  - open: >-
      {pc} mentions being from the Commissioners of Rivers, sent to find out where this one has got to. Officers
      on that business naturally pass free.
    answer:
      weak: >-
        "Nobody told me," says {npc}, and adds hurriedly that it was like that when {npc.his} shift began.
      strong: >-
        "At last," says {npc}. "I have written to the Commissioners eleven times. You will be able to tell me what
        I said."
    press:
      weak: >-
        {pc} says that all correspondence is receiving attention, and, to look official, measures part of the bar
        with a thumb.
      strong: >-
        "I shall ask the questions," says {pc}. "A river is missing. You were the last to see it, and you have
        since put up the price and fenced off the scene."
    counter:
      weak: >-
        "I never touched that river," says {npc}. "I may have had a bucket out, now and then, for the geraniums."
      strong: >-
        "The river went of its own accord, and I have witnesses," says {npc}. "What I have not seen is your
        warrant. They generally have a fish on them."
    clinch: >-
      "I can begin my enquiries on this bank, with you," says {pc}, "or on the far bank, with somebody else. If I
      paid, I should have to stay and get a receipt."
    yield: >-
      {npc} recalls that there was a very suspicious miller on the far bank, and that no time ought to be lost.
    rebuff: >-
      "It comes back to me that the Commissioners were wound up when the water went," says {npc}. "I bought their
      desk. You may come in and report to it, if you like."
    fail: >-
      {pc} says that this would explain why the salary has been so slow. {npc} smiles, and reaches for the notice.
  - open: >-
      {pc} explains that there is some mistake. {pc} paid at the far end this morning, and is only going back for
      a glove, which is all the one crossing and exempt.
    answer:
      weak: >-
        "I do not remember you," says {npc}, "but I did shut my eyes about ten. What sort of glove?"
      strong: >-
        "Then you will have the ticket," says {npc}. "And you will have come by me, walking backwards, since your
        footprints all point this way."
    press:
      weak: >-
        {pc} says that the ticket is in the glove, and feels that this ought to have gone better than it does.
      strong: >-
        "You had other things on your mind," says {pc}. "You were telling me that the water might come back. I
        thought it very well put, and I have been quoting you."
    counter:
      weak: >-
        "You seem very sure," {npc} admits, and begins, against all the evidence, to find the face familiar.
      strong: >-
        "There has been nobody over since market day," says {npc}. "I sweep the dust smooth every night. Look at
        it. That is a beetle, and he paid."
    clinch: >-
      "Or count the box," says {pc}. "If my three silver is not there, then it has been taken and not put in, and
      I suppose that somebody will have to be told."
    yield: >-
      {npc}, who has never once got the box to come out right, remembers {pc} perfectly, and hopes that the glove
      turns up.
    rebuff: >-
      "Paid at the far end?" says {npc}. "There is nobody at the far end. That is a coat on a nail. I hope that
      you did not give it much."
    fail: >-
      {pc} says that it had seemed very civil. There is no going on from there, and {npc} has started counting the
      time spent as arguing.
