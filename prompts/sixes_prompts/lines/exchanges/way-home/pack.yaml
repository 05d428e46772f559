over: the pack that Snib is standing on
stands:
  - >-
    "Found property!" shrills Snib, stamping on the pack. "Found by me, in a wood, before witnesses, some of them
    owls. Anybody who wants it pays the finder."
  - >-
    "I don't say that you can't have a pack," says Snib. "I say that this one has been found, and finding is work,
    and work is charged for."
power:
  - open: >-
      {pc} walks up to the pack until there is no more room to walk, and leans slowly out over the goblin on top of
      it. "That is mine," says {pc}.
    answer:
      weak: >-
        "You're in my light," says Snib, from a long way down in his collar. "I have a right to light. It's
        ancient."
      strong: >-
        Snib puts his basket on the pack and climbs on to that. "Now who's looming?" he says. "That's menaces, that
        is, and it goes on the fee."
    press:
      weak: >-
        {pc} tries for another inch, on tiptoe, and has to catch hold of a branch, which lets down a quantity of
        dew.
      strong: >-
        {pc} says nothing at all, and goes on leaning, until the shadow has covered the goblin, the basket and some
        of the ground where he might have run.
    counter:
      weak: >-
        "I might waive the storage," squeaks Snib. The mushrooms are rattling in the basket. "As a gesture. Could
        you breathe somewhere else?"
      strong: >-
        Snib shuts his eyes tight and winds both arms through the straps. "Can't see you," he says. "It's not
        looming if it isn't witnessed."
    clinch: >-
      {pc} bends until they are nose to nose, and asks very softly how far a goblin of that size generally goes,
      when thrown, and what he would give not to learn.
    yield: >-
      "It's come to my attention," whispers Snib, whose knees have gone, "that there may have been a prior claim."
    rebuff: >-
      Snib fills his chest and screams "Bailiffs!" on a note that brings down acorns. He shows every sign of being
      able to keep it up all day.
    fail: >-
      Nobody can loom with a finger in each ear. {pc} backs away as far as the oak, and asks by signs how much he
      wants.
  - open: >-
      {pc} takes hold of the pack by both straps, goblin and all, and announces that it is about to be picked up,
      and that anything still on it will be shaken.
    answer:
      weak: >-
        "You can't lift it while it's under dispute," says Snib, crouching. "It's the law. I'm nearly sure that
        it's the law."
      strong: >-
        Snib hooks one foot through a buckle and the other under a root. "Lift away," he says. "You'll be lifting
        Mund."
    press:
      weak: >-
        {pc} heaves, gets one corner off the ground, and remarks through closed teeth that this was only a warning.
      strong: >-
        {pc} gives one pull. The pack comes half off the ground with a noise of tearing turf, and Snib finds
        himself looking up a nostril.
    counter:
      weak: >-
        "Mind the stock!" wails Snib, hugging his basket. "I'm not giving way, I'm only slipping."
      strong: >-
        "That's handling," says Snib, clinging like a burr. "Handling found goods before they're paid for. Every
        tug is extra."
    clinch: >-
      {pc} hoists the whole arrangement to eye level, holds it there, and looks at Snib in silence, and then at a
      bramble patch, and then at Snib.
    yield: >-
      "Down," says Snib faintly. "Put it down gently and I'll settle. I'll settle handsomely. I was never any good
      with heights."
    rebuff: >-
      Snib waits for the heave, and trots to the far end of the pack. It tips like a plank, and the near end comes
      up smartly under the chin.
    fail: >-
      {pc} sits down in the leaves. From there it is Snib who does the looming, and he has begun adding something
      up.
greed:
  - open: >-
      {pc} agrees that there is a fee for finding the pack, and asks what Snib proposes to pay for standing on it,
      which is charged by the minute.
    answer:
      weak: >-
        "Nobody said there was rent," says Snib, and lifts one foot, to halve it.
      strong: >-
        "I'm not standing on it, I'm guarding it," says Snib. "That's by the minute too, and dearer, being
        skilled."
    press:
      weak: >-
        {pc} names a rate, is asked to repeat it, and names a lower one, with a feeling that this is not how it is
        done.
      strong: >-
        "Then there is the view," says {pc}. "You have been a foot taller all morning at my expense. What do
        goblins generally give for a foot?"
    counter:
      weak: >-
        Snib counts on his fingers, runs out, and goes on with mushrooms. "Call it quits," he says. "No, wait. Is
        quits good?"
      strong: >-
        "If I'm being charged, I'm a tenant," says Snib, "and I want repairs. There's something lumpy in the north
        end."
    clinch: >-
      {pc} adds wear to the buckles and mud to the flap, takes off the finder's fee, and shows him a balance on the
      wrong side. "And that was a minute ago."
    yield: >-
      Snib looks at his feet as though the pack had grown hot. "Stop the clock," he says. "Would you take it in
      kind?"
    rebuff: >-
      "Rent's paid to the owner," says Snib, "and I heard you read that letter out. The owner's dead. I ought to be
      charging you for sentiment."
    fail: >-
      {pc} opens {pc.his} mouth to dispute it, and recollects that a notary takes the same view. There is nothing
      left to discuss but the fee.
  - open: >-
      "Keep it," says {pc}, strolling off. "It weighs as much as a calf, and I have been hoping for years that
      somebody would find it. I might take it away for a consideration."
    answer:
      weak: >-
        "You can't not want it," says Snib. "I've found it. There's a procedure. Come back and want it properly."
      strong: >-
        "Suits me," says Snib, and undoes a buckle. "I'll just have a look at what I've got. Are these all the
        socks?"
    press:
      weak: >-
        {pc} gets as far as the oak, looking back only four times, and calls out that he is not to crease anything.
      strong: >-
        "You will be carrying it home, of course," says {pc}. "Is it uphill? And there is the pack tax, which falls
        on the holder."
    counter:
      weak: >-
        Snib gives a strap an experimental tug, and nothing whatever happens. "I might come down a bit," he says,
        "for a quick sale."
      strong: >-
        "I needn't shift it," says Snib. "I can live in it. I've a cousin in a saddlebag, and he's thought to have
        done well."
    clinch: >-
      "My price for removing it goes up when I reach that holly," says {pc}, and keeps walking, with the light step
      of a person who has nothing to carry.
    yield: >-
      "Wait!" shrieks Snib, who cannot bear a rising price from either side. "At the old rate! You said a
      consideration, and I'm considering!"
    rebuff: >-
      "Goodbye, then," says Snib. "Long way to Hai, with no blanket." He looks up at the sky, holds out a palm, and
      smiles.
    fail: >-
      {pc} walks on for a dozen paces, describes a wide and casual circle, and arrives back at the pack as a buyer.
