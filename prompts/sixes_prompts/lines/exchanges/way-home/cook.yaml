over: the cook on the chain
stands:
  - >-
    "You can have the deck," says Gaff hoarsely, taking a turn of chain round his fist. "Cook comes with me. He
    does a thing with leeks."
  - >-
    "Four years I've had hot dinners," says Gaff, "and I'm not going back to biscuit. Where I go, he goes. That's
    what the chain's for."
guile:
  - open: >-
      {pc} draws Gaff's attention to the drizzle that falls on the cook and on nobody else, and asks whether he
      really means to take that into an open boat.
    answer:
      weak: >-
        "He's always been damp," says Gaff. He looks up, and then moves a little to one side. "I thought it was
        steam."
      strong: >-
        "Had it four years," says Gaff. "It's handy. We stand him over the water butt."
    press:
      weak: >-
        {pc} says that it is a well-known meteorological premonition. Gaff asks who is being called that.
      strong: >-
        "It starts as drizzle," says {pc}. "I knew a ship that had one. In the fifth year it came on to thunder,
        and went for the nearest iron. Who holds the chain?"
    counter:
      weak: >-
        Gaff changes the chain to his other hand, and then to two fingers. "He did rumble a bit, Tuesday," he says.
      strong: >-
        "If he was going to sink us he'd have done it before," says Gaff. "He's had cause."
    clinch: >-
      "Who lost a fight today that you could not lose?" says {pc}. "And who was standing behind you? Well, I hope
      that you have a good bailer. It is getting heavier."
    yield: >-
      A drop runs down Gaff's neck. He looks at the little boat, and the large sea, and drags the key off over his
      head.
    rebuff: >-
      "Bit of rain never hurt," says Gaff. "It's what brings the vegetables on. He told me that. He tells me things
      that are so."
    fail: >-
      {pc} tries hail, and then frogs, but Gaff has stopped listening and is counting saucepans.
  - open: >-
      {pc} asks Gaff, with concern, how long the cook has been giving him vegetables, and whether he has never
      wondered what a man on a chain might mean by it.
    answer:
      weak: >-
        "They're good for me," says Gaff. "He says so." A slow doubt crosses his face. "He's very keen I should
        finish them."
      strong: >-
        "He tastes everything first," says Gaff. "I'm not simple. And I've still got my teeth, which no one else
        has aboard."
    press:
      weak: >-
        {pc} says that carrots are cumulative. Gaff says that his are boiled.
      strong: >-
        "It is slow, the Mund way," says {pc}. "First you sleep well. Then your gums stop bleeding, and you feel
        ten years younger. Has it got as far as that?"
    counter:
      weak: >-
        "I've been feeling very well," says Gaff, going grey. "Months, now. It's not natural, in a sailor. I never
        thought."
      strong: >-
        "If it's poison, it's how I want to go," says Gaff. "With gravy."
    clinch: >-
      "So long as he has not started on the little green ones, like tiny cabbages," says {pc}. "Those come last.
      Nobody would give a man those for food."
    yield: >-
      "Sunday," whispers Gaff. "He gave me seven." He holds the chain away from him at arm's length, and fumbles
      for the key.
    rebuff: >-
      Gaff takes a raw onion from his shirt, and eats it like an apple, looking straight ahead. "Four years," he
      says. "Never had a day's illness. You look peaky, though."
    fail: >-
      {pc} cannot deny it, and has to stand there and be recommended spinach.
craft:
  - open: >-
      While Gaff is seeing to the boat, {pc} kneels by the cook as if to tie a shoe, and goes to work on the
      padlock with a skewer from his apron.
    answer:
      weak: >-
        "What's that clicking?" says Gaff, over his shoulder. Told that it is the cook's knees, he says that they
        want oiling.
      strong: >-
        Gaff feels it through the chain, as an angler does, and reels in a yard. "That's a Ythan lock," he says.
        "It's had better than you at it."
    press:
      weak: >-
        {pc} gets the skewer well in, and brings out four years of gravy, a little at a time.
      strong: >-
        {pc} runs in a drop of dripping, bends the skewer in a ring bolt, and lifts the wards one after another
        until only the last is left.
    counter:
      weak: >-
        Gaff pats his chest, finds the key there, and is reassured. "Can't come off," he says. "I've got this."
      strong: >-
        Gaff gives the chain a shake that sends a wave down it, and the skewer jumps in the lock and loses its
        place.
    clinch: >-
      {pc} gives the skewer a quarter turn, as if testing a joint of pork, and the padlock is done. It hangs on by
      nothing but habit.
    yield: >-
      Gaff looks at the lock, and at the key, which he has worn for four years for nothing. He is in no position to
      ask for it to be done up again.
    rebuff: >-
      Gaff reaches down, takes the skewer out of the lock, and wipes it. "That's for kidneys," he says, and gives
      the key an extra turn.
    fail: >-
      {pc} has nothing else thin enough, and can only finish tying the shoe.
  - open: >-
      {pc} ignores the lock, and runs the cook's chain through {pc.his} fingers link by link, looking for the one
      that four years of drizzle have been working on.
    answer:
      weak: >-
        "It's all good chain," says Gaff. "I went over it myself, the year before last." Some rust falls on his
        foot.
      strong: >-
        "I grease it," says Gaff. "Every night, with what's left in the pan. You'll find nothing there but
        flavour."
    press:
      weak: >-
        {pc} picks a likely link, and hits it with a flat iron. It is the best in the chain, and is now also
        brighter.
      strong: >-
        {pc} finds it, just behind the ankle, thin as a wedding ring, and threads a belaying pin through it for a
        lever.
    counter:
      weak: >-
        "Here, don't do that," says Gaff. "You'll weaken it." He pulls, which is just what was wanted.
      strong: >-
        Gaff gathers up the slack, and stands on it. "You can have any link you like," he says, "that I'm not
        using."
    clinch: >-
      {pc} drops the rustiest link over a cleat, counts the swell, and asks Gaff whether that is his boat leaving.
      He lunges, and there is a small, clear ping.
    yield: >-
      Gaff sits down hard. He looks along the chain to where it is about to leave off being any use, and his lip
      trembles. "Who'll do my leeks?" he says.
    rebuff: >-
      "Found that one myself," says Gaff, when a bad link has at last been worried open. "That's why there's two
      chains." He lifts the cook's other trouser leg.
    fail: >-
      {pc} looks at the second chain, which is new, and then at the boat, which is ready.
wealth:
  - open: >-
      {pc} takes a fancy to the chain, as a curiosity, and asks what Gaff would want for it, as it stands, with
      whatever happens to be on the end.
    answer:
      weak: >-
        "It's not for sale," says Gaff. "It's only iron." He looks at it with new respect. "What's a curiosity
        fetch?"
      strong: >-
        "Chain's two silver," says Gaff. "I'll take the cook off it first. I've got string."
    press:
      weak: >-
        {pc} speaks of a substantial remuneration. Gaff says that there is no need for language.
      strong: >-
        "I collect them complete," says {pc}. "I gave a house for the last, and that had only a tinker on it. You
        could eat at an inn every day until you died."
    counter:
      weak: >-
        "A man with money could eat at an inn," says Gaff slowly. "With a cloth. And a choice." The chain has gone
        slack in his hand.
      strong: >-
        "Can't eat money," says Gaff. "I've been in a boat with money. Nine days. We'd have given it all for a
        turnip."
    clinch: >-
      {pc} supposes that a man in his position might prefer a market garden, with a cottage, and begins idly
      listing what would come up in each month.
    yield: >-
      By the time it has got to asparagus, Gaff is weeping. He feels for the string round his neck, like a man in a
      dream.
    rebuff: >-
      "Our captain had a paper on you," says Gaff. "All you've got's one house, and that's spoken for. I had it
      read to me twice."
    fail: >-
      {pc} alludes to other resources, but Gaff has had those read to him as well.
  - open: >-
      {pc} remarks that {pc.his} kitchens are short of a ninth cook, and that this one might do for the servants.
      Gaff has only to think of a number, chain included.
    answer:
      weak: >-
        Gaff thinks of a number. It takes some time. "Eleven," he says, and looks frightened at himself.
      strong: >-
        "If you've eight, you don't need him," says Gaff. "I've one. Stands to reason he's worth more to me."
    press:
      weak: >-
        {pc} says that money is nothing, a trifle, and asks whether he could possibly keep to the smaller sort of
        number.
      strong: >-
        "You have not understood," says {pc}. "I mean a large number. One of the ones with a name. Take your time,
        and use both hands."
    counter:
      weak: >-
        "There's hundred," says Gaff hoarsely. "I've heard of that. I don't know as I'd like to say it to anybody."
      strong: >-
        "And where do I spend it?" says Gaff. "I'm going in a rowing boat with a dozen pirates. They'd have it off
        me by the first buoy."
    clinch: >-
      "A beaten mate with a cook is somebody's mate again next week," says {pc}. "A man who has done business with
      me buys the ship, and has a cook for each vegetable."
    yield: >-
      "One just for peas," says Gaff. He stands a moment before the greatness of it, and then, not looking at the
      cook, bends down with the key.
    rebuff: >-
      "Eight cooks," says Gaff, looking at how the customer's clothes hang, "and not one of them's fed you. I'd not
      send him to a place like that."
    fail: >-
      {pc} has no answer, and at the smell of the cook's apron {pc.his} stomach gives one for {pc.him}.
