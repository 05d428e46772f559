over: the dwarf's tools
stands:
  - >-
    "The dwarf's tools stay on the hook!" says Nib. "They are the only set I have. And you are looking at them,
    you are looking now, that is wear and tear!"
  - >-
    Nib changes to a stronger pair of spectacles. "Pawned is pawned. Nobody takes those picks from me for less
    than the ticket, and nobody views them for nothing."
greed:
  - open: >-
      {pc} asks the price of the dwarf's tools, laughs, and points out that they are second-hand, left-handed, and
      taking up a hook that could be earning.
    answer:
      weak: >-
        "It is a very cheap hook!" says Nib. "It earns nothing, that hook, it has never..." She stops, and bites
        the end of her tongue to see if it is real.
      strong: >-
        "Second-hand is run in!" says Nib. "Left-handed is rare! That is two extras, and I had not even thought of
        them. Go on, what else is wrong?"
    press:
      weak: >-
        "One of them is bent," says {pc}, and learns that they are all bent, and that this is what a lockpick is.
      strong: >-
        "Who is to buy them?" says {pc}. "There is one locksmith in town, and he has no money, because you have
        his tools. Meanwhile you are paying for the oil."
    counter:
      weak: >-
        Nib bursts into tears and mentions sixty grandchildren. She comes down a little with each sob, and has to
        go back for some of them.
      strong: >-
        "Then they will be antiques!" says Nib. "I can wait. I waited ninety years for that kettle to come back
        in."
    clinch: >-
      {pc} reckons up the hook, the oil, the dusting and the insurance, and shows that the tools have cost her a
      fortune. "I could take them away. I would not charge much."
    yield: >-
      Nib goes through the sum in four pairs of spectacles, and it is the same in all of them. "Not charge
      anything!" she screams. "That is my last word!"
    rebuff: >-
      "You have been looking at that hook since you came round the corner," says Nib. "I can price a look. That
      one is full ticket, and it goes up when you laugh."
    fail: >-
      {pc} tries walking away, slowly, and gets as far as the next stall without being called back. It is a long
      way to return.
  - open: >-
      {pc} begins haggling fiercely for the whole mountain of luggage, and adds as an afterthought that she would
      have to throw in those old locksmith's tools.
    answer:
      weak: >-
        "All of it?" says Nib. "What would I sit on?" But she has begun to quiver, and has forgotten to scream
        about the tools.
      strong: >-
        "Nothing is thrown in!" says Nib. "I have never thrown anything in my life. And that was a very
        well-rehearsed afterthought."
    press:
      weak: >-
        {pc} beats her down by a penny on a hatbox, and in the heat of the moment goes up by twopence on a trunk.
      strong: >-
        "All those trunks, and no keys," says {pc}. "I am not bidding blind. They are firewood, unless somebody
        can get them open."
    counter:
      weak: >-
        "I have not even been through those trunks!" wails Nib. "There might be things I have not got one of!" She
        puts her ear to the nearest.
      strong: >-
        "Trunks first, tools after," says Nib, "and a deposit before either. I have eleven nieces who have never
        tasted butter."
    clinch: >-
      "We are close," says {pc}. "But I must have the tools now, to show that you are serious, or I take the whole
      order to the man with the barrow."
    yield: >-
      "Not the barrow!" says Nib. She is up the luggage and unhooking the roll before it strikes her that nothing
      has been said about when the order is to be.
    rebuff: >-
      "Done!" says Nib. "All the luggage, cash down, and the tools on top. Where is your cart? Where is your
      money? Hold it out, I want to bite it."
    fail: >-
      {pc} says that on reflection it is not quite the right kind of luggage. Nib has already got out a very small
      invoice.
guile:
  - open: >-
      {pc} backs away from the dwarf's tools. "You keep those near the stock? Dwarven picks walk, if they are
      parted from their owner. On the tenth night they open everything. Let me take them off."
    answer:
      weak: >-
        "Walk?" says Nib. She goes through her spectacles for a pair that will show whether this is so. "They have
        been very quiet up to now."
      strong: >-
        "I bit every one when they came in," says Nib, "and not one bit back. And if they walk, that is a novelty,
        and the price is up."
    press:
      weak: >-
        "They do it very slowly," says {pc}. "It is more of a sidle. You would have to be looking from the side."
      strong: >-
        "Was that roll hanging quite so low yesterday?" says {pc}. "There was a pawnbroker in Utan who woke with
        every box undone, and the stock gone home."
    counter:
      weak: >-
        Nib pulls her feet up on to the luggage. "How many nights has it been?" she says. "Do you count the first
        one?"
      strong: >-
        "Then I shall sit up with them," says Nib, "with a hammer. Why are you so anxious to have a thing that
        walks?"
    clinch: >-
      {pc} leans on the stall, so that the tools swing and clink, and whispers, "Oh, no. They are early. Where do
      you keep the cash box? Do not look at it!"
    yield: >-
      Nib looks straight at it, and shrieks. "Take them! Take them to their father! Gently, they do not know what
      they are doing."
    rebuff: >-
      "And they open everything, you said? By themselves?" says Nib. "I have not got one of those. I thought I
      only had tools." She moves them to a higher hook.
    fail: >-
      {pc} says that it does not happen in every case, and that these look like a rather lazy set, but there is no
      talking them down again.
  - open: >-
      {pc} gives the locksmith's tools a pitying look. "I am from the Guild, about the recall. That is the batch
      that was made of toffee. I am to collect them before anybody is hurt."
    answer:
      weak: >-
        "Toffee?" says Nib. "They tasted of iron." She runs her tongue round her teeth. "Mostly of iron. What sort
        of toffee?"
      strong: >-
        Nib has a pick down and between her teeth before the sentence is over. It rings like a bell. "Steel!" she
        says. "Try again!"
    press:
      weak: >-
        "It is a very hard toffee," says {pc}. "That is how the mistake arose. It is hard nearly all the way
        through."
      strong: >-
        "Dwarven toffee," says {pc}. "They shoe ponies with it. It passes every test until the first warm day, and
        then it runs into whatever is underneath."
    counter:
      weak: >-
        Nib looks at the tools, and at all the nearly new luggage directly below them, and moves the lamp a little
        further off.
      strong: >-
        "Guilds have badges," says Nib. "I have one of each, in that drawer. Which is yours? Do not go near the
        drawer."
    clinch: >-
      "Keep them if you like," says {pc}. "I need only put you on the list. It goes up in every market: dealers
      who bit it, and could not tell."
    yield: >-
      "I could tell!" says Nib. "I said at the time, that is toffee! I only hung it there to keep it from the
      children." She is already reaching for the hook.
    rebuff: >-
      "If they are toffee, they are the only toffee lockpicks in the world," says Nib, "and you want to take them
      away and leave me with none! Thief! Help!"
    fail: >-
      {pc} offers to write her a receipt, then a better receipt, and finally stands looking at the tools in
      silence, which is a mistake.
