over: where the tax collector's takings are buried
stands:
  - >-
    "I have put away all worldly things," says {npc}, "and I am not going to say where. Visitors usually leave an
    offering."
  - >-
    "You may have the meaning of life, like everybody else," says {npc}. "The collector's money stays where it is,
    and the benches do not pay for themselves."
wisdom:
  - open: >-
      {pc} observes that {npc} has given up everything except knowing where the tax collector's money is. Surely
      the last possession ought to be handed on, like the rest.
    answer:
      weak: >-
        "It takes up no room," says {npc}. "I hardly think of it. Not the box, nor the hinges, nor the little
        brass corners."
      strong: >-
        "And put it on you?" says {npc}. "If it is a burden, it would be wicked to pass it to a beginner. I am
        trained."
    press:
      weak: >-
        {pc} begins a parable about a camel, and loses track of which party is the camel.
      strong: >-
        "It would be no weight to me, because I should spend it," says {pc}. "You can only keep it. When did you
        last get to the end of a prayer without counting?"
    counter:
      weak: >-
        {npc} claims to have got right through a prayer only lately without counting the money. It was a short
        one, and came to about three hundred.
      strong: >-
        "A hermit must have something to resist," says {npc}. "Take that away and I am a person living in a hole."
    clinch: >-
      "The collector could not die easy until he had told somebody," says {pc}. "Nor will you. You can do it now
      and have thirty years' sleep, or wait and have ten minutes."
    yield: >-
      {npc} lets out a long breath, like one setting down two buckets, and looks about the hearth for a stick.
    rebuff: >-
      "You have walked all the way up here to relieve me of it," says {npc}, "and you are out of breath with
      wanting to. Which of us has the burden? Sit down, my child."
    fail: >-
      {pc} looks for the answer, and finds {pc.himself} on the front bench, with hands folded. {npc} takes a sip
      of water.
  - open: >-
      {pc} puts it as a case of conscience. The takings were wrung from the public; whoever conceals them is the
      collector's partner; and {pc}, as a member of the public, has come to lift that guilt.
    answer:
      weak: >-
        "Partner is a hard word," says {npc}. "I have thought of myself more as a sort of lid."
      strong: >-
        "It was told me in confession," says {npc}, "and the seal covers the sin, the sum and the directions. I
        have looked for a way round oftener than you have."
    press:
      weak: >-
        {pc} says that buried things have to be told, and that it is in one of the fathers, towards the back.
      strong: >-
        "The collector told you so that it should be given back," says {pc}. "Until it is, he is not forgiven.
        Where do you suppose that he is now, while you sit here being discreet?"
    counter:
      weak: >-
        {npc} thinks of where the collector may be now, and moves a little way from the fire, and says that he
        always did feel the cold.
      strong: >-
        "If it is owed to anyone, it is to those who paid it," says {npc}. "Were you assessed in this parish? I
        have the roll by heart, and I do not recall the nose."
    clinch: >-
      "He only hid it for a few years, and he was a tax collector," says {pc}. "You have hidden it ever since.
      When your own turn comes, whom will you confess it to?"
    yield: >-
      "I should have to tell some other poor hermit," says {npc}, appalled. "It would go on for ever. Come closer
      to the fire."
    rebuff: >-
      "Money in the ground oppresses nobody," says {npc}. "It is the only money in the province that is doing no
      harm. Show me that it would behave as well with you."
    fail: >-
      {pc} thinks honestly about what it would be spent on, and the pause is too long. {npc} has seen a text in
      it.
allure:
  - open: >-
      {pc} ignores the benches, sits down by the fire, and asks for no wisdom at all, only how {npc} has been
      keeping. The treasure can come up by itself, among friends.
    answer:
      weak: >-
        "How have I been keeping?" says {npc}, who has no saying prepared for this. "Well, there is my knee."
      strong: >-
        "Friendly ones come on Thursdays," says {npc}. "They ask about my knee, and in about a quarter of an hour
        they ask if I ever get out for a dig."
    press:
      weak: >-
        {pc} tells a funny story, and remembers near the end that it is about a hermit.
      strong: >-
        {pc} says that there is no hurry about anything, and toasts the hermit's crust, and gives all the scandal
        of three towns, with the voices.
    counter:
      weak: >-
        {npc} says that such things are as dust, and asks whether there are any more where that came from.
      strong: >-
        "This is very pleasant," says {npc}, "and I gave up pleasant. You have looked twice at my spade."
    clinch: >-
      {pc} laughs until the cave rings, and gets up to go without having asked for a thing. "I only wish that I
      had something as good to tell as you must have."
    yield: >-
      "Oh, do sit down," says {npc}, catching at a sleeve. "I have one story, and I have never been able to do the
      ending."
    rebuff: >-
      "It is so seldom that I have a real listener," says {npc}, glowing. "I shall not fob you off with treasure.
      You shall have the thing that I keep for friends."
    fail: >-
      {pc} has been too charming to leave now, and asks with a sinking heart what that is. It is in nine parts.
  - open: >-
      {pc} offers to sit at the cave mouth and do the meaning of life for the afternoon's pilgrims, so that {npc}
      can have a rest, and afterwards perhaps a talk about tax collectors.
    answer:
      weak: >-
        "You would not know what to say," says {npc}, with one sandal already off. "It is mostly feet."
      strong: >-
        "The last who offered that had a cave of his own within the month," says {npc}, "and took half my
        benches."
    press:
      weak: >-
        {pc} tells the first pilgrim that life is like a pie, and is unable to say why, and he asks for the
        regular hermit.
      strong: >-
        {pc} sends three pilgrims away radiant, and tells each that it was all learned from the great soul within,
        who is not to be disturbed.
    counter:
      weak: >-
        From the back of the cave {npc} says that it is not sound doctrine, but says it drowsily.
      strong: >-
        "I have had to lie here and listen to somebody else doing my pilgrims," says {npc}. "I do not know why you
        thought that it would put me in a confiding mood."
    clinch: >-
      {pc} hangs the signpost round the other way, comes back with a pot of tea, and says, "There. Nobody wants to
      be improved. What would you like to talk about?"
    yield: >-
      "Money," says {npc}, with tears starting. "Oh, I should so like to talk about money."
    rebuff: >-
      "You shall help, and welcome," says {npc}. "But you cannot give the address until you have heard it. Take
      the end bench. I generally begin with avarice."
    fail: >-
      {pc} smiles as winningly as ever, and it is taken for a thirst for instruction.
greed:
  - open: >-
      {pc} comes to the point. {npc} knows where it is and cannot be seen digging; {pc} can dig and has no
      reputation. What would the cave consider a fair share?
    answer:
      weak: >-
        "I could not touch a penny," says {npc}. "What were you thinking of, that I could not touch?"
      strong: >-
        "Nine tenths," says {npc} instantly. "I have had a long time to meditate on it."
    press:
      weak: >-
        {pc} proposes halves, and then, meeting a silence meant for prayer, two thirds.
      strong: >-
        "Your share at present is all of nothing," says {pc}, "and it is in the damp. Every year some ploughman
        goes by a little closer."
    counter:
      weak: >-
        {npc} says that moth and rust are welcome to it, and asks whether it has been a very wet year.
      strong: >-
        "It has kept so far," says {npc}, "and while it is down there, people come up here and leave offerings. I
        get four per cent on it as it lies."
    clinch: >-
      "Coin would ruin you; they would see the new blanket," says {pc}. "I take the money, and you take all the
      credit for having given it away. Think what that would do for attendance."
    yield: >-
      {npc} looks out at the benches, and can be seen adding a gallery. "It is the larger half," says {npc}. "I am
      almost ashamed."
    rebuff: >-
      "You offer me a part of what I have the whole of," says {npc}, "in return for your taking away the rest. I
      have been wanting an illustration for my sermon."
    fail: >-
      {pc} tries it as a percentage, and it sounds no better. {npc} has risen, and is gripping the edge of a rock
      like a pulpit.
  - open: >-
      {pc} offers to take the collector's hoard off {npc}'s hands on commission, and starts by deducting for the
      spade, the walk, and the risk that it is all in farthings.
    answer:
      weak: >-
        "It is not farthings," says {npc}, stung. "That is, I have no idea. He did not sound like a man with
        farthings."
      strong: >-
        "Then there is the finder's fee, the storage, and eleven years' silence at the usual rate," says {npc}.
        "So far you owe me money."
    press:
      weak: >-
        {pc} puts in a further charge for blisters, and is made to withdraw it as not yet incurred.
      strong: >-
        "A secret is worth what the next buyer will give," says {pc}, "and I have looked at your visitors. They
        all want to know why we are here."
    counter:
      weak: >-
        {npc} says that there are other buyers. There was a man only last autumn who seemed about to ask, though
        it proved to be about the soul.
      strong: >-
        "I have only to put a hint on the signpost," says {npc}, "and I should have bidders down to the road. I
        refrain out of holiness, and to keep the price up."
    clinch: >-
      "My last offer is that you shall be told exactly how much there was," says {pc}. "To the coin. It is the
      only share that you can use, and you will never get it otherwise."
    yield: >-
      {npc} struggles, briefly. "I have always made it about forty," whispers {npc}, "but some nights I think
      more. Mind your feet, I need that part of the hearth."
    rebuff: >-
      "You have not found it yet, and you have already cheated me of two thirds," says {npc}. "That is just how
      the collector began. I had better tell you how he ended."
    fail: >-
      {pc} offers to go back to the first figure, but the market has closed, and the service is beginning.
