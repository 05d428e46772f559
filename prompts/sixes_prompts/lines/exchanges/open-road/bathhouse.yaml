over: the missing boots
stands:
  - >-
    "Sixty-nine is the clogs," says {npc}. "I cannot go against the ticket. And there is a small charge for them,
    as they are going off the premises."
  - >-
    "Your boots have left," says {npc}, "and I am not opening any cupboards. It is these or the bare feet, and
    these are not free."
pride:
  - open: >-
      {pc} declines to look at the clogs, and desires that the proprietor be sent for, to explain in person why a
      guest of the house is standing in stockings.
    answer:
      weak: >-
        "He does not like to be sent for," says {npc}. "He is in the hot room, and it takes him so long to set."
      strong: >-
        "He is out," says {npc}. "He went for a walk, about when ninety-six did. He said that he suddenly felt
        like one."
    press:
      weak: >-
        {pc} stamps, to show that there is to be no nonsense. On wet tiles, without boots, it makes a small, flat,
        kissing sound.
      strong: >-
        "Then I shall wait," says {pc}, "here, in the entrance, and tell each person who comes in what I am
        waiting for." A family on the steps has already slowed down.
    counter:
      weak: >-
        {npc} offers a better pair of clogs, with a tulip on them, and begs that there be no scene, because of the
        echo.
      strong: >-
        "Stand there as long as you like," says {npc}. "We sluice the floor at the half hour. It is the cold
        tank."
    clinch: >-
      "I came into this building on leather," says {pc}, "and I shall leave it on leather, if it has to be yours.
      Fetch the proprietor, or fetch the keys. I shall not speak of it again."
    yield: >-
      {npc} looks down at {npc.his} own feet, and then at that face. "There is just one place that I have not
      tried," says {npc}.
    rebuff: >-
      "I will see if he can be got," says {npc}, and goes behind a curtain, and comes out again in a different
      cap. "I am the proprietor. I have every confidence in my staff."
    fail: >-
      {pc} demands to see somebody higher still, and the attendant starts back towards the curtain. It seems
      simpler to put on the clogs.
  - open: >-
      "Do I look like a sixty-nine?" says {pc}. "Bring me the proprietor. I wish to see the person who believes
      that I arrived here in those."
    answer:
      weak: >-
        "It is hard to tell, when people have been in the steam," says {npc}. "They all come out much the same."
      strong: >-
        "Everybody is a ninety-six when it is boots," says {npc}. "I have never once had anyone insist on the
        clogs."
    press:
      weak: >-
        {pc} sweeps up and down the lobby, to show the kind of walk that is in question, and finds the soap.
      strong: >-
        "Put a clog beside my foot," says {pc}. "Go on. Now look at the two together, and tell me that you are
        prepared to repeat that to your employer."
    counter:
      weak: >-
        {npc} admits that the customer and the clogs do not seem to have much to say to each other, and nudges the
        pair a little way off.
      strong: >-
        "A duchess went home in these clogs last week," says {npc}, "and sent them back with a very nice note. But
        I dare say that you are more particular."
    clinch: >-
      {pc} lets the ticket fall. "I do not have a number. Other people have numbers, so that they shall not be
      mistaken for me. You have one minute to find something that I could be seen in."
    yield: >-
      {npc} has bowed, without intending it, and while down there is heard to be going through a bunch of keys.
    rebuff: >-
      "The proprietor sees complaints upstairs," says {npc}. "It is across the yard, over the cinders, and up the
      iron ladder. Will you go as you are, or would you like something on your feet?"
    fail: >-
      {pc} looks at the cinders for some time, with a very high head, and then feels about behind with one foot
      for a clog.
wealth:
  - open: >-
      {pc} mentions what the boots cost, and adds, when the echo has died down, that this was each. The baths will
      no doubt prefer to find them, rather than replace them.
    answer:
      weak: >-
        "For boots?" says {npc}. "They did not look it. I should never have put them down at, that is, I should
        have taken more care."
      strong: >-
        "Then you will have others," says {npc}. "And there is a notice that the house is not liable above the
        value of a clog."
    press:
      weak: >-
        {pc} explains that the holes were put in by hand, by a specialist, and that the mud is imported.
      strong: >-
        "They were made on a last that is kept in a bank," says {pc}. "My lawyers will not want the building, but
        I suppose that they could use the boilers."
    counter:
      weak: >-
        {npc} does a sum in the steam on the looking glass, and rubs it out quickly with an elbow.
      strong: >-
        "It is curious," says {npc}, "that anyone with such boots should have taken the cheap bath, and brought
        their own soap."
    clinch: >-
      "I only pity whoever has them," says {pc}. "They will be let go for a few silver, by some fool who does not
      know, and then he will be hanged for the full amount."
    yield: >-
      {npc} swallows, and asks whether it would be hanging if they had merely been put somewhere safe, and
      suddenly remembered.
    rebuff: >-
      "I see four hundred pairs a week," says {npc}. "Those were seven silver, new, and have been soled twice,
      once with part of a saddle. I could tell you what they would fetch today."
    fail: >-
      {pc} says that they had great sentimental value, and is told that the clogs will come to have that too.
  - open: >-
      {pc} says carelessly that the boots were only twenty gold, and that it is no matter. A crier can go round
      the town with a reward of as much again, and the name of the baths.
    answer:
      weak: >-
        "Need he give the name?" says {npc}. "Could he not just say, a damp place? How much again, did you say?"
      strong: >-
        "Criers are paid in advance," says {npc}. "I can send for one now. He is in the tepid room."
    press:
      weak: >-
        {pc} offers to send home for the money, and, asked where that is, says that it depends on the season.
      strong: >-
        "I should have him go round for a month," says {pc}, "with a drum. I once spent three hundred on getting
        back a glove. It is not the thing, it is the occupation."
    counter:
      weak: >-
        {npc} glances at a certain cupboard, and asks, purely in general, whether members of the staff would be
        allowed to compete.
      strong: >-
        "If it is no matter," says {npc}, "I wonder that you do not buy another pair. There is a stall just
        outside, and it often has people's size."
    clinch: >-
      "Or I might buy the baths, and have them taken down a tile at a time," says {pc}. "Yes, I think that would
      be quicker. Whom does one speak to?"
    yield: >-
      "There is no need to go taking things down," says {npc}, who has a good deal behind the tiles. "Let me just
      have one more think."
    rebuff: >-
      "Anyone who can walk about on twenty gold will not feel the price of the clogs," says {npc}. "And I had been
      going to let you have them at the poor rate."
    fail: >-
      {pc} can hardly plead poverty now, and steps up into them. They make a noise like a horse in a church.
craft:
  - open: >-
      {pc} takes the wooden ticket over to the cupboard of lost things, and begins splitting it into something
      that will go into a keyhole.
    answer:
      weak: >-
        "That is defacing a ticket," says {npc}. "And that is not a cupboard. It is just a place where the wall
        has a handle."
      strong: >-
        "It has swollen with the steam," says {npc} comfortably. "I can hardly do it myself, and I have the key."
    press:
      weak: >-
        {pc} works the splinter in, and breaks it off, so that the cupboard is now rather more locked than before.
      strong: >-
        {pc} rubs the splinter with a bit of soap, and eases it in. The lock, which has never been washed, gives a
        startled click.
    counter:
      weak: >-
        {npc} leans against the door, in a casual way, and asks whether the customer has tried the mud treatment.
      strong: >-
        {npc} opens a valve, and the whole corner disappears in steam. "Do go on," says a voice. "That is the
        towel press that you are doing now."
    clinch: >-
      {pc} notices that the hinges are on the outside, and has both pins half way up before anybody can speak.
      "Will you open it at your side, or shall I at mine?"
    yield: >-
      "Mine," says {npc}. "It all comes down if you do it from there. I have them in order of size."
    rebuff: >-
      {npc} waits until the splinter is well in, and then asks to see the ticket. "No ticket? Then I cannot even
      let you have the clogs, except as a purchase."
    fail: >-
      {pc} holds up the pieces, which now make three, or possibly eight. The cupboard has not so much as rattled.
  - open: >-
      {pc} observes that the cupboard door is only glued, and leads a hose from the hot tap to the top of it,
      remarking that if it merely falls off then nobody will have opened it.
    answer:
      weak: >-
        "I suppose that the things inside would still be lost," says {npc} doubtfully. "They would just be lost
        where one could see them."
      strong: >-
        "That door has been in a bathhouse for forty years," says {npc}. "If it minded hot water, it would have
        said."
    press:
      weak: >-
        {pc} turns on the tap, and the hose gets down and goes round the lobby, calling on everybody.
      strong: >-
        {pc} plays the jet along the joints, and slides a strigil in behind. One panel begins to curl, and there
        is a strong smell of warm leather.
    counter:
      weak: >-
        {npc} cries out to mind the suede, and then says that this was only a guess.
      strong: >-
        {npc} stands on the hose, with both feet, and reads out the tariff for extra hot water, by the pint.
    clinch: >-
      {pc} gives the door a tap in each corner, and it sags from the top like a slice of wet bread. "It will take
      about a minute more. Of course, everything inside will shrink."
    yield: >-
      "Turn it off!" cries {npc}, tearing at a pocket for the key. "That is my whole stock. Of things that are
      lost."
    rebuff: >-
      {npc} pulls a chain. The hot tap coughs, and goes over to the mountain spring, and the hose comes off at the
      near end.
    fail: >-
      {pc} stands streaming, having had a second bath, and with feet so blue that even the clogs have begun to
      look like shelter.
