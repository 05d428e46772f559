over: the Harbour Seal
stands:
  - >-
    "Somebody has come for you," Lord Ombrey tells the Harbour Seal. "But you are staying here, are you not? You
    would leave such a gap."
  - >-
    "Nothing leaves the collection," says Lord Ombrey, to the egg. "If it did, it would not be a collection. It
    would be a shop."
guile:
  - open: >-
      {pc} bends over the Harbour Seal, and straightens up with a smile. "Oh, you have the copy. How amusing. I
      could take it away before anybody who knows comes up."
    answer:
      weak: >-
        "We are not a copy, are we?" Lord Ombrey asks the seal. He waits rather longer for the answer than he
        meant to.
      strong: >-
        "The visitor is doing the one where it is a copy," Lord Ombrey tells the egg. "We had that from a bishop
        once, with real tears."
    press:
      weak: >-
        "It is the brass," says {pc}. "It is the wrong sort of yellow. The real one is more of a, well, a brass
        colour."
      strong: >-
        "You had it from a card player," says {pc}. "Did he strike you as a man who would part with the genuine
        article while he had a sleeve to keep it in?"
    counter:
      weak: >-
        "The man we had it from did have very large cuffs," says Lord Ombrey. He turns the seal a little, so that
        it is not looking at him.
      strong: >-
        "And yet the whole town has stopped," Lord Ombrey remarks to the curse. "It seems a great deal to do for a
        copy."
    clinch: >-
      "Keep it, by all means," says {pc}. "It is very like. I shall say nothing, and I am sure that the others who
      have seen it are saying nothing too."
    yield: >-
      Lord Ombrey thinks of all the people who have said nothing to him this evening. He takes out a handkerchief,
      and wipes the glove that he has been touching it with.
    rebuff: >-
      "If it is a copy, it is the only one," says Lord Ombrey, "and so good that somebody has come all the way
      upstairs to take it away. That is quite a provenance."
    fail: >-
      {pc} says that on a second look it may be genuine after all, in which case it is surely rather obvious, but
      the moment has passed.
  - open: >-
      "I have not come to steal it, I have come to wind it," says {pc}. "A harbour seal must be used every tenth
      day, or it lapses, and is only brass. It would have to go down to the quay."
    answer:
      weak: >-
        "Nobody said that you needed exercise," says Lord Ombrey to the seal. "How many days have we had you?" He
        counts on his cotton fingers.
      strong: >-
        "Lapses," Lord Ombrey repeats, to a stuffed owl. "That is new. The man who came for the mummy only said
        that it needed airing."
    press:
      weak: >-
        "It is in the by-laws," says {pc}. "Towards the back. It starts at the handle, with a sort of green."
      strong: >-
        "At dawn they cut a new one, and that will be the Harbour Seal," says {pc}. "You will have a former seal.
        I believe the town hall uses them as doorstops."
    counter:
      weak: >-
        "A lapsed seal," says Lord Ombrey, with distaste. He looks at the label, which he lettered himself, and on
        which there is no room for another word.
      strong: >-
        "Then it had better stamp something here," says Lord Ombrey. "The laundry list, perhaps. Or does it have
        to be able to see the sea?"
    clinch: >-
      "It is nothing to me," says {pc}, making for the door. "But it will need taking down every ten days, for
      ever, in all weathers. They are a tie, like a dog."
    yield: >-
      "For ever," says Lord Ombrey. He had thought of it as a thing that would keep still. He regards it as one
      might a guest who has begun to unpack.
    rebuff: >-
      "Then at dawn it will be the only harbour seal that has ever lapsed," says Lord Ombrey. "We must sit up for
      that. How kind of the visitor to tell us."
    fail: >-
      {pc} adds that they sometimes explode, but without conviction, and Lord Ombrey does not trouble to pass it
      on to the exhibits.
wealth:
  - open: >-
      "I do not steal, I acquire," says {pc}. "Whatever you gave for that seal, think of ten times as much. I want
      something to keep a door open."
    answer:
      weak: >-
        "Ten times," Lord Ombrey tells the egg. "We are not tempted. We are only a little surprised that it began
        so high."
      strong: >-
        "The visitor is offering us money," Lord Ombrey tells the egg. "You remember money. It is that stuff of
        which there is such a lot, all the same."
    press:
      weak: >-
        "Eleven times," says {pc}, and, as nothing happens, "and a half." There is a sound of a pocket being
        privately felt.
      strong: >-
        "Or I could buy the port, and have a new one cut," says {pc}. "I merely thought this would be quicker than
        moving all those people."
    counter:
      weak: >-
        Lord Ombrey says that he could go on like that himself if he cared to. He has sat down, though, on
        something ancient and sharp.
      strong: >-
        "I will give the visitor twenty times as much to go away," says Lord Ombrey. "I wonder which of us will be
        asked to show it first."
    clinch: >-
      "Or name your own figure," says {pc}, "and I shall have it put in the newspapers. Then everybody will know
      exactly what it is worth, like a pound of cheese."
    yield: >-
      Lord Ombrey shudders. He had been thinking of it as priceless, and now, whenever he looks at it, he can see
      a ticket.
    rebuff: >-
      "I gave a great deal," says Lord Ombrey. He writes it on a card, adds a nought, and props it against the
      seal. "The visitor may leave it on the table."
    fail: >-
      {pc} reads the card, turns it over in case it goes on, and asks whether he would consider instalments.
  - open: >-
      {pc} strolls along the cases, yawning. "I have a room like this, for the children. What do you want for the
      lot? I should keep the Harbour Seal, and give the rest to the gardener."
    answer:
      weak: >-
        "The gardener," says Lord Ombrey. He puts a hand over the egg, about where its ears would be.
      strong: >-
        "We know all the people who have a room like this," Lord Ombrey tells the cases. "There are six, and we
        hate them. This is not one."
    press:
      weak: >-
        "I collect under another name," says {pc}. "It is mostly large things. Bridges, and so on. They would not
        be in the catalogues."
      strong: >-
        "You will have met my agents," says {pc}. "Whenever you have been told that a thing was already sold, that
        was me. I seldom have time to open the crates."
    counter:
      weak: >-
        "Somebody did outbid us for the singing fossil," Lord Ombrey whispers to the egg. "We never saw who. You
        do not suppose that it was this?"
      strong: >-
        "Then the visitor can tell us what the thunderbolt fetched, last spring," says Lord Ombrey. "To the
        nearest thousand. We shall wait."
    clinch: >-
      "Just the seal, then," says {pc}. "Or I shall bid against you at every sale for the rest of your life. I
      shall not want the things. I shall just be there, with a finger up."
    yield: >-
      Lord Ombrey sees the years stretching ahead, with that finger in them. "It is rather a municipal object," he
      says to the egg. "Did you never feel that?"
    rebuff: >-
      "The visitor has walked past the only valuable thing in the room," Lord Ombrey tells it, "and leaned on it.
      Rich people can always tell. It is like a smell to them."
    fail: >-
      {pc} removes an elbow from what had seemed to be a lump of rock, and says that one has several at home.
pride:
  - open: >-
      "That is the seal of this port, and you have put it on a cushion," says {pc}. "I have not come to steal it.
      I have come to be handed it. Look at me when I am speaking."
    answer:
      weak: >-
        "It seems to be speaking to us," Lord Ombrey tells the egg. His voice is not quite steady. People
        generally begin by admiring something.
      strong: >-
        "We are being demanded," Lord Ombrey tells the seal, without turning round. "I wonder by what title. We
        have a receipt."
    press:
      weak: >-
        "I demand it in the name of, of the public," says {pc}. "Of whom I am one. Or shall be, when I have my
        papers."
      strong: >-
        "You have bought a town from a card sharper," says {pc}. "There are people down there who will be sold at
        dawn so that you may have something to dust."
    counter:
      weak: >-
        "Nobody has ever taken that tone in here," says Lord Ombrey. "It is bad for the varnish." He has put the
        duster behind his back.
      strong: >-
        "Indignation," Lord Ombrey notes, for the curse. "Provincial, rather late. It would be more convincing if
        it had come in with its own name."
    clinch: >-
      {pc} steps between him and the exhibits, so that he has nobody else to talk to, and holds out one hand.
      "Ombrey," says {pc}. "Now."
    yield: >-
      Lord Ombrey looks a living person in the face for the first time in years, and it is much worse than he
      remembered. "Yes," he says. "Well. If you put it like that."
    rebuff: >-
      Lord Ombrey does at last look at {pc}, through a glass, for some time. "No papers," he tells the seal. "It
      is a piece of flotsam, giving orders. I could buy it in the morning."
    fail: >-
      {pc} had been standing on {pc.his} rights, and on being reminded that there are none until something is
      stamped, has nowhere to put {pc.his} feet.
  - open: >-
      {pc} declines to be taken for a thief. "One steals what belongs to somebody. That seal is wanted for my
      quittance, and you are keeping me waiting. Wrap it up."
    answer:
      weak: >-
        "Wrap it up," Lord Ombrey repeats. "As if we were a grocer." He has glanced about for paper, and is
        appalled at himself.
      strong: >-
        "It has been kept waiting," Lord Ombrey tells the egg. "You have been waiting nine thousand years, and I
        have never heard you mention it."
    press:
      weak: >-
        "I am a person of some consequence," says {pc}, "and I shall stand here until it is done." A clock, the
        only one of its kind, ticks.
      strong: >-
        "Your exhibits have nothing to do but wait, and no more have you," says {pc}. "That seal works for its
        living. It outranks everybody in this room but me."
    counter:
      weak: >-
        "I am a lord," says Lord Ombrey, but he says it to a small fossil, as if hoping that it will back him up.
      strong: >-
        "Dukes have stood on that spot and demanded things," says Lord Ombrey. "That is why the carpet is worn. I
        am thinking of having it framed."
    clinch: >-
      "No," says {pc}, before he can speak again. It is not loud. "You are a grown man hiding from his own party,
      and you will give back what you took."
    yield: >-
      Lord Ombrey has been flattered, cheated and burgled, but this he has not had since the nursery. His lower
      lip comes out. "I had finished with it anyway," he says.
    rebuff: >-
      "Wanted for a quittance," muses Lord Ombrey. "Then it is the only thing in the world that can save the
      visitor. Oh, that is charming. I shall put it on the label."
    fail: >-
      {pc} watches him write it down, and is asked how the name is spelled. It is difficult to go on being haughty
      as part of an exhibit.
