over: who owns {pc}
stands:
  - >-
    "No papers," says Irqual. "No owner. So, mine." He holds the sack up against {pc} to see about the length.
  - >-
    "I have a hold to fill by morning," says Irqual. "You are about the size of one corner of it. You will be sold
    somewhere warm."
guile:
  - open: >-
      {pc} eyes the sack with gratitude. "You will really take me aboard? No other captain would. I have sailed in
      five ships, and been the only survivor of six."
    answer:
      weak: >-
        Irqual's lips move. "Six," he says, and tries it again on his fingers. "Mine is a good ship. She has been
        painted."
      strong: >-
        "Bad luck is for the buyer," says Irqual. "I only have you a week. And you are very dry, for a person who
        has been in six wrecks."
    press:
      weak: >-
        "Some of them were only small wrecks," {pc} admits. "One was more of a bump. But I am sure that yours
        would go down beautifully."
      strong: >-
        "They all went down on the third day out, in a flat calm," says {pc}. "I was dry by supper. The sea never
        wants me, only whoever is keeping me."
    counter:
      weak: >-
        "I could tow you," says Irqual. "On a long rope." He has moved so as not to be standing on the same plank.
      strong: >-
        "A thing that always floats," says Irqual slowly. "Sailors would pay for that." He adds two gold to his
        estimate.
    clinch: >-
      {pc} takes hold of the sack and begins climbing in. "Which ship is yours? No, let me guess. The one that has
      just started to lean."
    yield: >-
      Every ship in the harbour is leaning a little, but Irqual has never noticed it before. "Let go of my sack,"
      he says. "Some other captain can have you tonight."
    rebuff: >-
      "Always survives," says Irqual, who has believed every word. "Good. Half my stock dies on the way. You can
      go on top, in the best place."
    fail: >-
      {pc} begins to explain that it was not strictly true, but there is no getting a thing out of Irqual once it
      has gone in. He shakes the sack open.
  - open: >-
      "There is a misunderstanding," says {pc}. "I am not for sale, I am buying. I act for a large salt mine, and
      had been told that you were a man to deal with."
    answer:
      weak: >-
        "Large," says Irqual, when his lips have caught up. "How large?" He has not let go of {pc}'s chin, but he
        is holding it more politely.
      strong: >-
        "Buyers come with a clerk and a strongbox," says Irqual. "You came with your mouth open, reading the
        notice."
    press:
      weak: >-
        "My people are following by a later boat," says {pc}. "With the money. And a sample of the salt."
      strong: >-
        "I travel as flotsam on purpose," says {pc}. "It is the only way to see how a dealer handles the goods. So
        far I have noted cold fingers."
    counter:
      weak: >-
        "It is a good firm," says Irqual, in case it is true about the mine. "Clean sacks. Cleanish. Nobody has
        complained, that I could hear."
      strong: >-
        "A buyer should try the sack," says Irqual. "See how the goods travel. If anybody comes asking for you, I
        will apologise."
    clinch: >-
      {pc} walks round him once and looks at his teeth. "Three hundred head a year, we take. But never from a firm
      that has put our buyer in a bag."
    yield: >-
      Irqual works out three hundred head, and then what he would get for this one. "I was only showing you the
      sack," he says. "For the quality."
    rebuff: >-
      Irqual's lips come to a stop. "I believe you," he says. "You have a mine behind you. So the mine will pay to
      get you back, and I shall ask more."
    fail: >-
      {pc} observes that the mine has had a poor year, and is really more of a pit. Irqual nods, and asks for the
      arms to be kept close to the sides.
pride:
  - open: >-
      {pc} removes the thumb from {pc.his} mouth and hands it back. "Before you speak of selling anybody, Captain,
      have you the least idea whom you are addressing?"
    answer:
      weak: >-
        "Flotsam," says Irqual. He looks again, in case there is a crest anywhere. "Some sort of flotsam."
      strong: >-
        "No," says Irqual. "Never do. It comes off in the first week, and the buyer likes to choose the name."
    press:
      weak: >-
        "You would know the name if you heard it," says {pc}. "It is spelled rather differently from how it
        sounds."
      strong: >-
        "Then ask yourself who lands in a place like this with no papers," says {pc}. "Papers are for people who
        might be mistaken for somebody else."
    counter:
      weak: >-
        Irqual goes through the great persons he has heard of. There are four, and he cannot be certain where any
        of them is this evening.
      strong: >-
        "Great people get met," says Irqual. He looks up the dock, and down it. "You have a dwarf, and he was here
        already."
    clinch: >-
      "No, I shall not tell you who I am," says {pc}. "Put me in the sack. I should like you to find out from the
      fleet."
    yield: >-
      Irqual looks at the horizon, which is getting too dark to be sure of. He takes a step back, and wipes his
      thumb on the outermost of his coats.
    rebuff: >-
      "I know all I need," says Irqual. "Sound teeth, carrying voice, stands up straight. Nine gold. I have sold
      two dukes, and they both asked me that."
    fail: >-
      {pc} draws {pc.himself} up to {pc.his} full height, which Irqual takes as a kindness, since it shows him how
      far to unroll the sack.
  - open: >-
      "Do you know whom you are addressing?" says {pc}. "Evidently not, or you would have your hat off. I am not
      sold by people with their hats on. Begin again."
    answer:
      weak: >-
        "It is my hat," says Irqual. "Now." His hand has started up towards it, and he has to pretend that he
        wanted to scratch.
      strong: >-
        "The man who had this hat talked like that," says Irqual. "So did the three who had the coats."
    press:
      weak: >-
        "Then at least tilt the hat," says {pc}. "It is usual to do something. People have been known to cough."
      strong: >-
        "And you dress out of other men's wardrobes," says {pc}. "I have had servants who did that. They did not
        presume to look at my teeth."
    counter:
      weak: >-
        "No offence meant," Irqual mutters. "I was only selling you." He does up a button belonging to the second
        coat.
      strong: >-
        "Manners cost extra," says Irqual. "Keep that up on the block, and I can sell you to somebody with
        daughters."
    clinch: >-
      {pc} says nothing further, and looks at the hat. The look goes on while a gull lands, walks about, and
      leaves. Along the dock, two porters uncover.
    yield: >-
      The hat comes off. Irqual finds that he cannot hold it and open a sack at the same time, and that the moment
      has somehow gone by.
    rebuff: >-
      Irqual takes off his hat, and begins again. "Good evening," he says. "You are mine." He puts it back on.
    fail: >-
      {pc} can find nothing wrong with the form of this, and is still looking for something when the light is cut
      off from above.
