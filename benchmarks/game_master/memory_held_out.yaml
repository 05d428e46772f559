# Model-written, without sight of the code or of the other set. Another model wrote each `look_up` from `later` alone.
- typed: "Dorrin, who taught you to pick locks?"
  by: person
  reply: >-
    My aunt, Hulda Brasswick. She shut my supper in a strongbox every night until I learned. I was a very thin
    child.
  needle: "Hulda Brasswick"
  later: "what was the name of dorrins aunt, the one who taught him"
  look_up: aunt auntie taught learned apprentice trained raised sister mentor niece nephew
- typed: "I look at the figurehead on Irqual's ship."
  by: narrator
  reply: >-
    It is a carved walrus in a bishop's hat. One tusk has been replaced with a chair leg, and the crew salute it
    when they think nobody is looking.
  needle: "walrus"
  later: "I sketch Irqual's figurehead for the harbour clerk so he'll know the ship when he sees it."
  look_up: prow bow carved carving wooden painted mermaid maiden serpent bowsprit statue
- typed: "what happened to your thumb, dwarf?"
  by: person
  reply: >-
    Lost the tip to a snapping turtle some miser kept inside his safe. I finished the job. I billed him for the
    thumb.
  needle: "snapping turtle"
  later: "remind me waht bit dorrins thumb off"
  look_up: bitten finger stump missing chewed snapped eel turtle crab shark dog
- typed: "I'll have you know I spent three years as Royal Cheesetaster to the court of Vellimar."
  by: narrator
  reply: >-
    Irqual looks you over, from borrowed hat to stolen boots. A gull laughs, and nobody contradicts it.
  needle: "Royal Cheesetaster"
  later: "I tell the innkeeper about my old palace job sampling dairy for the king, and ask for a discount."
  look_up: taster taste cheese milk butter cream poison royal court kitchen
- typed: "Is there any lock you couldn't open?"
  by: person
  reply: >-
    One. The Weeping Abbess, under the mint at Karsk. Eleven days I worked on her, and she dripped oil on my
    head the whole time.
  needle: "Weeping Abbess"
  later: "Could this be the same lock Dorrin couldn't open?"
  look_up: pick lockpick jammed stuck failed vault safe padlock tumblers mechanism door chest
- typed: "read the notice nailed to the post"
  by: narrator
  reply: >-
    It offers forty crowns for the return of Alderman Puddock, a prize goose. Smaller letters warn that he is
    armed.
  needle: "Alderman Puddock"
  later: "hang on, wasnt there a reward out for a goose? i check its collar"
  look_up: gander bird fowl geese poster notice bounty lost missing crowns ribbon
- typed: "Dorrin, what do you drink when somebody else is paying?"
  by: person
  reply: >-
    Black turnip brandy, warmed, with a nail in it. Buy me a bottle and I might forgive you one thing. One.
  needle: "turnip brandy"
  later: "I ask the barmaid for our grumpy friend's favourite tipple, as a peace offering."
  look_up: drink rum brandy ale cider wine gin whisky mead flask bottle
- typed: "I peer under the dock."
  by: narrator
  reply: >-
    A green rowboat is chained to the pilings, well out of sight. Her stern reads Second Opinion, and her oars
    are muffled with socks.
  needle: "Second Opinion"
  later: "that rowboat hidden under the dock back in Ergan, what was she called"
  look_up: skiff dinghy boat oars pier jetty wharf quay beneath painted named
- typed: "I never sail without my lucky badger molar. Won it off a blind nun at cards."
  by: person
  reply: >-
    I've seen your luck, Jansen. If I were you I'd find the nun and ask her to take it back.
  needle: "badger molar"
  later: "rub my lucky tooth and roll the dice"
  look_up: charm fang molar tusk amulet talisman luck fortune shark necklace pocket
- typed: "What's that smell? I look around for it."
  by: narrator
  reply: >-
    It comes from a barrow where an old woman sells eels in marmalade. There is no queue, and she seems proud of
    that.
  needle: "eels in marmalade"
  later: "This stew is the worst smell since that old woman's barow. What was she selling again?"
  look_up: barrow cart crone hag granny peddler stink reek fish eels cabbage pickled
- typed: "Why did you leave the mountains, Dorrin?"
  by: person
  reply: >-
    I sneezed during the Hundred Year Hush. Ninety-eight years in, they were. They had to start again, and I was
    asked to go.
  needle: "Hundred Year Hush"
  later: "Before we knock at his homeland's gate: what exactly got him banished?"
  look_up: exile exiled outcast expelled cast banishment crime disgrace clan forbidden elders
- typed: "I take a closer look at the captain's tattoo."
  by: narrator
  reply: >-
    It is a map of Gannet Skerry, running from wrist to elbow. The cross marking the treasure has been struck
    out and redone twice.
  needle: "Gannet Skerry"
  later: "does this chart match irquals tatoo"
  look_up: tattoo ink inked map skin arm back chest island markings needle
- typed: "Are you scared of anything?"
  by: person
  reply: >-
    Moths. Anything that eats a beard while its owner sleeps has no honour. Tell the captain and I'll lock your
    boots on.
  needle: "Moths"
  later: "I need to frighten the locksmith out of bed. What gives him the creeps?"
  look_up: afraid fear scared terrified phobia shudder hates dread spiders moths ghosts Dorrin
- typed: "My twin brother Barnabus is the honest one, you know. He's a magistrate in Tull."
  by: narrator
  reply: >-
    A short silence falls while everyone tries to picture your face being honest. Irqual gives up first.
  needle: "Barnabus"
  later: "I tell the guards they've got the wrong man, I'm the twin. I give my brother's name."
  look_up: twin brother sibling identical born mother family alias pretend double
- typed: "Dorrin, do you owe anyone money?"
  by: person
  reply: >-
    Sixty marks to Mother Quillfeather at the pawnshop. She holds my best anvil against it, and I hear she keeps
    ferns on it.
  needle: "Mother Quillfeather"
  later: "ok we're rich now. who do we pay to get the anvil back"
  look_up: pawn pawned pawnbroker debt owed loan lender sold collateral ticket forge
- typed: "I look out at the lighthouse."
  by: narrator
  reply: >-
    Its lamp went to the bailiffs years ago. These days a retired ogre named Tobble stands on top with a candle,
    shouting 'rocks'.
  needle: "Tobble"
  later: "This fog makes me miss that big fellow who used to bellow warnings at passing vessels. What was he called?"
  look_up: giant ogre troll foghorn shout roar holler lighthouse rocks mist ships
- typed: "What's the little key round your neck for?"
  by: person
  reply: >-
    It winds a clockwork canary I built for my daughter. She kept the bird and I kept the key, and neither of us
    will write first.
  needle: "clockwork canary"
  later: "Dorrin's litle key, whats it for again"
  look_up: key tiny small brass silver neck chain unlocks opens box locket
- typed: "pry open the nearest crate"
  by: narrator
  reply: >-
    Under the straw lie two hundred wooden noses, sorted by size. The label declares them to be agricultural
    equipment.
  needle: "wooden noses"
  later: "We need disguises. Did I keep any of the stuff from that crate?"
  look_up: box chest cargo pried costumes clothes robes wigs uniforms masks cloaks
- typed: "How would I get into your workshop if I ever had to lie low?"
  by: person
  reply: >-
    Go round by the coal chute and say 'cold porridge' to my apprentice. Say anything else and she'll use the
    shovel.
  needle: "cold porridge"
  later: "I write to my accomplice with the password for the dwarf's hideout."
  look_up: phrase watchword secret code whisper knock door den cellar lair Dorrin
- typed: "Careful with that basket. I come out in purple spots if I so much as touch a gooseberry."
  by: person
  reply: >-
    Do you, now? That's the first useful thing you've told me. I'll remember it when my bill comes due.
  needle: "gooseberry"
  later: "time to fake the plague. i go buy the fruit im alergic to"
  look_up: allergy allergic rash hives itch swell spots blotches strawberries peaches plums berries
