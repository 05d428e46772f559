over: putting {pc} and the cook over the side
stands:
  - >-
    "Nobody's going over any side," says Gaff, with his mouth full. "You're stowed, he's chained, and I'm having my
    dinner."
  - >-
    Gaff points with his spoon. "You stop there till Skerrit. Cook stops here for good. And I don't want talking
    to, there's pudding to come."
guile:
  - open: >-
      {pc} asks Gaff whether he knows that he has a certified corpse in the hold, and a cook that it rains on. Any
      other ship would have had them both over the side.
    answer:
      weak: >-
        "Nobody said corpse," says Gaff. He stops chewing. "They said passenger. It's not lucky, a corpse."
      strong: >-
        "We've had nine dead ones through here," says Gaff, "and done well out of all of them. And the rain keeps
        the greens fresh."
    press:
      weak: >-
        {pc} gives a hollow groan. Gaff says that it is only the bilge, and that one gets used to it.
      strong: >-
        "One at a time, we are harmless," says {pc}. "It is when you get the two together. What sort of day have
        you had, since we met? Listen to that plank."
    counter:
      weak: >-
        Gaff listens. Now that he attends to it, the whole ship is creaking. He throws some salt over his shoulder,
        and then, to be safe, the mustard.
      strong: >-
        "If you're bad luck together, I'll put you at different ends," says Gaff, "after I've had this. Luck can
        wait till a man's eaten."
    clinch: >-
      {pc} points out, in a whisper, that the rats have been going up the anchor cable for an hour, and asks
      whether he happens to have counted his peas. There are thirteen.
    yield: >-
      Gaff counts them twice, and puts down the spoon. "Both of you," he says hoarsely. "Quick, before it gets into
      the pudding."
    rebuff: >-
      "Bad luck's what happens to you," says Gaff. "You're in a hold, and he's on a chain. I'm on a ladder with a
      dinner. Seems to me it's working the right way."
    fail: >-
      {pc} says that it may turn at any moment, and begs him at least to think about it.
  - open: >-
      {pc} starts up at the sight of the cook, and cries that they have sailed together before, on three ships, and
      that it is wonderful how they two always get ashore. It would save time to put them there now.
    answer:
      weak: >-
        "What three ships?" says Gaff. "What d'you mean, you two? What about the others?"
      strong: >-
        "He's been on my chain four years," says Gaff. "Must have been a good while back. He's never said."
    press:
      weak: >-
        {pc} names the Unsinkable, the Mary Something, and another Unsinkable, and the cook, who is slow to catch
        on, shakes his head.
      strong: >-
        "He does not like to speak of it," says {pc}. "It was always at anchor, at about this time. And always the
        mate who went first, poor man, in the middle of a meal."
    counter:
      weak: >-
        Gaff looks at what is on his fork, and puts it back. "Three ships," he says. "That's a lot, for one cook."
      strong: >-
        "Then I'll keep hold of his chain," says Gaff, "and if he always gets ashore, so will I."
    clinch: >-
      {pc} takes off both shoes, ties them round {pc.his} neck, and asks the cook quietly whether he would like the
      same plank as last time. A drip falls on the ladder.
    yield: >-
      "Not on my ship," says Gaff, scrambling up. "You go and get ashore off somebody else's. And I liked that
      cook."
    rebuff: >-
      "If you always get ashore," says Gaff, having worked it through, "you don't need letting out. You just sit
      there and wait for it."
    fail: >-
      {pc} urges that it would be kinder to the ship not to wait, but he has been handed the next course.
wealth:
  - open: >-
      {pc} observes that the captain gets half a house for this, and the mate gets his dinner. A person of means,
      put quietly over the side with a cook, would know whom to remember.
    answer:
      weak: >-
        "It's a good dinner," says Gaff. He pushes it about. "Half a house? She told us it was a favour for a
        friend."
      strong: >-
        "The other nine was all going to remember me," says Gaff. "One was going to remember me with a carriage.
        And why the cook?"
    press:
      weak: >-
        {pc} hints at an emolument. Gaff says that he had one on his neck once, and it had to be lanced.
      strong: >-
        "I never swim without a cook," says {pc}. "You see those lamps? I do not say that they are all mine. I say
        that nobody has ever shared out a private reward."
    counter:
      weak: >-
        Gaff glances up at the hatch, and lowers his voice. "This remembering," he says. "It'd be just for me? Not
        in the kitty?"
      strong: >-
        "If you'd means, the notary'd be working for you," says Gaff, and holds out his plate for more.
    clinch: >-
      "I name no sum," says {pc}. "But the last man who left a hatch open for me has a dining room now, and they
      bang a gong when it is ready."
    yield: >-
      "A gong," says Gaff. He says it again, softly, to hear it die away. Then he wipes his hands, and pulls the
      key out of his shirt.
    rebuff: >-
      "What you've got's being sold tonight," says Gaff, "so that's a maybe. And this is a dumpling. I know which I
      can get a spoon in."
    fail: >-
      {pc} raises the maybe as high as it will go, and asks him only to turn it over in his mind.
  - open: >-
      {pc} looks at Gaff's tin plate with pity, and mentions what the porter gets, at home, merely for opening a
      door. For a hatch and a padlock it would naturally be more.
    answer:
      weak: >-
        "Just for a door?" says Gaff. "I do doors all day." He has let some gravy fall, and not gone after it.
      strong: >-
        "Let's see some, then," says Gaff. "Rich folk has it sewn in. I had a feel of your hems when you come down,
        and it's all hem."
    press:
      weak: >-
        {pc} offers to write him a draft on a bank, and is asked what good a draught would be, on a ladder.
      strong: >-
        "Coin is for people who might not be believed," says {pc}. "I have only to be seen on that beach, with my
        cook, and tradesmen will wade out to us."
    counter:
      weak: >-
        "Would he be going to a good home?" says Gaff, looking at the cook. "I'd not want him going just anywhere."
      strong: >-
        "That's my cook," says Gaff. "If I was rich, what I'd buy is him. So I'm there already, and no risk."
    clinch: >-
      {pc} yawns, and says that it is of no consequence; no doubt the lookout would like to be a rich man. Is that
      him, walking about overhead?
    yield: >-
      "Him? He'd only drink it," says Gaff, in a fierce whisper. "You keep your voice down. I saw you first."
    rebuff: >-
      "Captain counts the prisoners," says Gaff, "and then she counts my fingers, and it's got to come to the same
      as yesterday. What's your porter get for a finger?"
    fail: >-
      {pc} has no tariff for that, and can only suggest that he take his time and not decide on an empty stomach.
wisdom:
  - open: >-
      "You like the cook," says {pc}, slowly. "The cook is sad. A sad cook makes bad food. Let him go home, and let
      me go too, to hold him up."
    answer:
      weak: >-
        "He's not sad," says Gaff. "That's onions." He looks round. There are no onions in it.
      strong: >-
        "He's been sad four years," says Gaff, "and it's been lovely. You should taste what he does when it's his
        mother's birthday."
    press:
      weak: >-
        {pc} says that it is a question of fundamental reciprocity, sees Gaff's face shut like a hatch, and says,
        "Fair. I mean fair."
      strong: >-
        "He gave you greens when no one else did," says {pc}. "That is what a friend does. What did you give him?
        Look at his leg."
    counter:
      weak: >-
        Gaff looks at the chain. "I got him a long one," he says, but not as if it were enough.
      strong: >-
        "If he goes, I'm sad," says Gaff. "That's one sad either way. And my way there's dinner."
    clinch: >-
      "You have watched him four years," says {pc}. "You get a leek. You get a pot. You make it hot. You do not
      need him, Gaff. You can cook."
    yield: >-
      Gaff's lips move. "Leek," he says. "Pot." A great light breaks on him, and he gets up off the ladder like a
      man called to the priesthood.
    rebuff: >-
      "You want out," says Gaff. "So you'd say that. If it was true you'd say it, and if it wasn't you'd say it. So
      it's no use your saying it."
    fail: >-
      {pc} has never heard it put better, in words of any length, and can only ask him to think it over.
  - open: >-
      {pc} puts it to Gaff in pieces. "That is Hai. Hai has ships. Ships will come. If they find two folk in
      chains, you hang. If we are gone, you do not."
    answer:
      weak: >-
        "Go back to the ships," says Gaff. "I was all right up to the ships. Who hangs?"
      strong: >-
        "They never come for the other nine," says Gaff. "And we're off when the tide turns. That's short words
        too."
    press:
      weak: >-
        {pc} goes through it again with bits of carrot, and Gaff, following closely, eats the navy.
      strong: >-
        "You took the last nine in the dark," says {pc}. "You took me by day, in sight of the town. And who has the
        key round his neck? Not the captain."
    counter:
      weak: >-
        Gaff fingers the string that the key hangs on. It has not struck him before how much it is like a rope.
        "Captain said it was an honour," he says.
      strong: >-
        "Then I'll drop you in when I see ships coming," says Gaff, "with the chain on. No call to rush."
    clinch: >-
      "No us, no proof," says {pc}. "No proof, no rope. No rope, more meals. Lots more, Gaff. Years of them."
    yield: >-
      Gaff goes along it from end to end, and cannot find a long word anywhere. "That's so," he says, in wonder.
      "That's all so."
    rebuff: >-
      "Might hang," says Gaff. "That's might. Let you go, captain skins me. That's will." He holds up the two ends
      of a sausage. "Might. Will."
    fail: >-
      {pc} looks for a short word that is stronger than will, and there is none. The pudding is brought.
