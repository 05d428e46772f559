over: the toll at the gate of trunks
stands:
  - >-
    "Five silver," says Jory Lantern. "It's a come-down for both of us. But nobody passes this gate for nothing,
    and nobody touches the trunks."
  - >-
    "If you'd had the decency to be a ship, I should have had the lot," says Jory Lantern. "As it is, I'll take the
    toll, and try not to brood."
power:
  - open: >-
      {pc} tells Jory Lantern that there will be no toll, that the trunks will be looked into, and that he may
      stand aside or be stood aside.
    answer:
      weak: >-
        "There isn't an aside," says Jory Lantern, glancing down at the sea. "I chose the spot for that. I'm
        beginning to wish I hadn't."
      strong: >-
        Jory Lantern winds an arm and a leg through the handles of the trunks. "Shift me and the gate comes too,"
        he says, "and it's you that's on the outside."
    press:
      weak: >-
        {pc} seizes him by the hat, and is left holding it. There is another underneath.
      strong: >-
        {pc} takes him by the front of the jersey and raises him until his boots are clear of the path. It is like
        picking up a hayfork.
    counter:
      weak: >-
        "That's right," says Jory Lantern, with his knees knocking. "Lay hands on a small tradesman. Everybody else
        has."
      strong: >-
        Jory Lantern goes limp and clinging, like weed. "I've hung on this cliff in a full gale," he says, "with a
        lamp in my teeth."
    clinch: >-
      {pc} swings him out over the edge, at arm's length, and asks whether those are his rocks down there, and
      whether he has ever seen them close to.
    yield: >-
      "They're good rocks," says Jory Lantern in a thin voice. "I'd not like to be the only thing they got this
      year. Bring me in, and I'll see to the latch."
    rebuff: >-
      Jory Lantern turns sideways, and there is nothing there to push. The shove goes by him, and on towards the
      horizon, until he catches it by the coat tail.
    fail: >-
      {pc} hangs at a slant over a great deal of sea, and agrees that five silver is not unreasonable.
  - open: >-
      {pc} puts a shoulder to the gate of trunks, with Jory Lantern behind it, and starts to push the whole toll
      house along the path towards Thieron.
    answer:
      weak: >-
        "Mind the corners," says Jory Lantern, sliding. "That's pigskin. You can't get it, now."
      strong: >-
        Jory Lantern sits down with his back to the gate and his heels in two holes that he cut for the purpose.
        "They all try that," he says sadly.
    press:
      weak: >-
        {pc} strains until things swim. A hatbox falls off the top, and lands on the strainer.
      strong: >-
        {pc} digs in and drives. Nine trunks and one wrecker go grinding up the path, and stones begin dropping off
        the edge and taking a long time about it.
    counter:
      weak: >-
        "Three silver," calls Jory Lantern through the luggage. "You've had part of the way already, so it's only
        fair."
      strong: >-
        Jory Lantern kicks a wedge under the bottom trunk. "It's uphill from here," he says, "and the toll's by the
        yard."
    clinch: >-
      {pc} gives one great heave, and pins Jory Lantern flat between his own gate and the cliff, with all three
      hats down over his eyes.
    yield: >-
      "I'm aground," says Jory Lantern, muffled. "So this is what it's like. Ease off, and you can have what you
      want of the cargo."
    rebuff: >-
      Jory Lantern waits for the big push, and pulls out the bottom trunk. The other eight come down on the
      customer, in order of size.
    fail: >-
      {pc} lies under the luggage of Hai, with one arm free, which happens to be the one nearest the pocket.
greed:
  - open: >-
      {pc} points out that the gate is salvage, that salvage belongs to whoever wrecked the ship, and that Jory
      Lantern has wrecked nothing. So far from taking tolls, he owes a share.
    answer:
      weak: >-
        "I had the lamp lit," says Jory Lantern. "I was willing. It's not my fault if they come in without the
        ship."
      strong: >-
        "I carried them up two hundred feet on my back," says Jory Lantern. "That's salving. What did you do, that
        you want a share?"
    press:
      weak: >-
        {pc} claims to have seen them first, in a sense, having only just seen them, so that it is fresher.
      strong: >-
        "They are Hai trunks, and I am the only householder of Hai on this cliff," says {pc}. "I claim for the
        owners, with demurrage, and the hire of nine trunks as a gate."
    counter:
      weak: >-
        "Nobody told me there'd be claims," says Jory Lantern. "There's no living in it at all, if there's claims."
      strong: >-
        "If you're claiming, there's storage to come off," says Jory Lantern, "and airing. I've had the shirts out
        every fine day."
    clinch: >-
      "A third is the king's, a third the Admiral's, and you have declared neither," says {pc}. "I can mention it
      at Thieron, or I can take a look inside as my commission."
    yield: >-
      Jory Lantern takes off his outer hat, and the one under it, as at a funeral. "It's the middlemen that kill a
      trade," he says.
    rebuff: >-
      "Salvage is what's come out of the sea," says Jory Lantern, "and this has been a gate since lambing. There's
      no rights in a gate. Only a toll."
    fail: >-
      {pc} hunts for the point at which a trunk becomes a gate, and finds that it has been nailed down.
  - open: >-
      {pc} announces that {pc.his} death has been certified, so that this is a body cast up on the coast. Bodies
      pay no toll, and the finder bears the cost of burial, in cash or luggage.
    answer:
      weak: >-
        "A body?" says Jory Lantern, brightening. "I've not had one for years." Then his face falls. "What cost of
        burial?"
      strong: >-
        "If you're wreck, you're mine," says Jory Lantern, "boots and all. I was only asking five silver. Are you
        sure you want to go on?"
    press:
      weak: >-
        {pc} says that it would be quite a simple funeral, and is beaten down to a sack before knowing how.
      strong: >-
        "There is the bell, the bearers, the stone and the ham," says {pc}, "and getting them all along this path.
        I make it eleven gold, and I should want elm."
    counter:
      weak: >-
        "I can't run to any sort of funeral," says Jory Lantern. "Couldn't you have washed up a bit farther on?
        It's another parish, past the gate."
      strong: >-
        "We don't bury, here," says Jory Lantern. "We put them back in. It's no charge, and I can do it from where
        I stand."
    clinch: >-
      "Or I could walk on and be found by somebody else," says {pc}, beginning to lie down across the path. "But I
      should need an inducement. What is in the trunks?"
    yield: >-
      "Get up, get up, before anybody sees," says Jory Lantern. "Take what you like. I can't afford another stroke
      of luck like you."
    rebuff: >-
      "Wreck has to come from the sea side," says Jory Lantern. "You came from the inn side, dry. That's goods in
      transit, and it's five silver, dead or alive."
    fail: >-
      {pc} feels {pc.his} coat, which is certainly not wet enough, and gives up the estate.
pride:
  - open: >-
      {pc} does not pay tolls to luggage, and says so. The gate will be opened, and the trunks presented for
      inspection, by a person with his hat off.
    answer:
      weak: >-
        Jory Lantern has taken off a hat before he can stop himself. "That's only the outside one," he says. "It
        doesn't commit me."
      strong: >-
        "I've had admirals on those rocks," says Jory Lantern. "This is one of their hats. They were all very high
        with me, to begin with."
    press:
      weak: >-
        {pc} draws {pc.himself} up to full height, which on a path a foot wide has to be done while holding on to
        some grass.
      strong: >-
        "And your father sank galleons, I suppose," says {pc}. "Does he know that you stop foot passengers for
        small change? I will not be a party to it."
    counter:
      weak: >-
        "I know how it looks," says Jory Lantern, hanging his head. "It's only until things pick up."
      strong: >-
        "Pride's a thing I had to sell," says Jory Lantern, "the winter before last. I know just what it fetches,
        and it's less than five silver."
    clinch: >-
      {pc} walks at the gate with level eyes, at the pace of somebody for whom gates have always opened, and who
      will go over the cliff sooner than slow down.
    yield: >-
      Jory Lantern has seen that bearing only on a three-decker under all plain sail. "Oh, that's lovely," he says,
      and scrambles for the latch.
    rebuff: >-
      "Be as grand as you like," says Jory Lantern. "That bit of path you're on went soft in the rains. It's
      dignity that brings it away, mostly. The weight."
    fail: >-
      Something trickles from under {pc}'s left heel. {pc} continues the interview on hands and knees, and in a
      different tone.
  - open: >-
      "These are the trunks of my fellow householders," says {pc}, "and I will not be charged to walk between them.
      In the name of Hai, open that gate, and then the lids."
    answer:
      weak: >-
        "I didn't know they'd be sending anybody," says Jory Lantern, and rubs at a label with his cuff. "I've kept
        them nice."
      strong: >-
        "Hai's over there," says Jory Lantern, pointing out to sea. "When it comes and asks me itself, I'll light
        the lamp for it."
    press:
      weak: >-
        {pc} begins the national hymn of Hai, pitches it too high, and is joined by gulls.
      strong: >-
        {pc} reads the nine labels aloud, slowly, like a roll of the fallen, and turns to look at the man who has
        hung a latch on them.
    counter:
      weak: >-
        Jory Lantern finds that he is standing to attention. "I might make a reduction," he says, "for relatives."
      strong: >-
        "Very moving," says Jory Lantern. "But the owners of these never paid either, and I have to draw the line
        at somebody."
    clinch: >-
      "Hai does not haggle on a goat track," says {pc}. "Hai remembers. You are wearing three navies on your head,
      my man; do you want a fourth to come and look for you?"
    yield: >-
      Jory Lantern would dearly love a navy to come, but not like that. He salutes, on all three brims.
    rebuff: >-
      "If it's all in the name of Hai," says Jory Lantern, "then you're an embassy, and that's ten. I was doing you
      as a tramp, out of kindness."
    fail: >-
      {pc} weighs the honour of the nation against the difference, and goes back to being a tramp.
