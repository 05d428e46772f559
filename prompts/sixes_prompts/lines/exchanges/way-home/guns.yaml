over: getting the guns ready
stands:
  - >-
    "I am on strike," says Borri Keel, from the hammock. "No pay, no dry powder, no guns. If that sail wants me, it
    knows where I am."
  - >-
    "I took this position in the spring," says Borri Keel, meaning the hammock, "and I'm not shifting from it.
    Those guns stay as they are. Mind my socks."
craft:
  - open: >-
      {pc} prises the lid off the ship's powder, finds a grey porridge, and starts spreading it on the ship's
      baking trays, so that the guns may have something to fire before that sail comes up.
    answer:
      weak: >-
        "That's gunner's work," says Borri Keel, with his eyes shut. "That's blacklegging." One eye opens. "You're
        laying it too thick."
      strong: >-
        "Dry it like that and you'll have one big biscuit," says Borri Keel. "You can throw it at them. Don't mind
        me."
    press:
      weak: >-
        {pc} tries a little on a hot shovel. It bubbles, gives off a smell of eggs, and goes out.
      strong: >-
        {pc} rubs it through a colander, grades it through a stocking, and sets it in the draught of the sail,
        turning it with a comb.
    counter:
      weak: >-
        "Who showed you that?" says Borri Keel. The hammock has tilted a good way over. "Not that I'm looking."
      strong: >-
        "It's the saltpetre that goes, in the wet," says Borri Keel. "You can nurse it all day. It'll not have the
        heart."
    clinch: >-
      {pc} lays a thin train of the dried grains along the deck, and touches it off. It runs under the hammock,
      clean and quick, with a crack like a whip.
    yield: >-
      Borri Keel is on his feet, sniffing the smoke like a dwarf outside a bakery. "It'd be a sin to let an amateur
      load that," he says.
    rebuff: >-
      "I'd not have put them there," says Borri Keel, when the trays are all full. "That's where the sea comes
      over." He lifts his feet, and it does.
    fail: >-
      {pc} began with porridge, and now has gruel. The rowers would like their trays back.
  - open: >-
      {pc} digs down through the wet powder in search of a dry heart to the cask, and begins sewing what there is
      into cartridges, directly under the gunner's hammock.
    answer:
      weak: >-
        "There's none dry," says Borri Keel. "I'd have known." He listens to the scoop. "That sounded dry."
      strong: >-
        "There's a cupful in the middle," says Borri Keel. "I've been keeping it for my funeral. What'll you do for
        the second shot?"
    press:
      weak: >-
        {pc} finishes a cartridge, holds it up, and finds it sewn to {pc.his} cuff.
      strong: >-
        {pc} hangs the damp remainder in bags among hot ballast stones, and has a row of cartridges coming on like
        sausages, each the weight of the last.
    counter:
      weak: >-
        "Your seam's crooked," says Borri Keel. His fingers are making small sewing movements on his chest. "It's
        painful to lie here."
      strong: >-
        "Very pretty," says Borri Keel. "And the touch-holes have been painted over three times. You'll be wanting
        to know where they were."
    clinch: >-
      {pc} finds the touch-hole under the paint, clears it with a hot wire, and tries a cartridge in the idle gun.
      It goes home with a sigh, a perfect fit.
    yield: >-
      Borri Keel has not heard that sound since the spring. "Give me that rammer," he says thickly, and falls out
      of the hammock. "The strike's adjourned."
    rebuff: >-
      "Lovely work," says Borri Keel, letting it all be done first. "They're for a nine-pounder. These are sixes.
      You could use them as draught stoppers."
    fail: >-
      {pc} tries one against the muzzle, both ways round, and then sits down on the cask.
pride:
  - open: >-
      {pc} remarks to the deck at large that it is tactful of the gunner to be on strike, with a corsair astern.
      This way nobody need ever find out whether he can hit anything.
    answer:
      weak: >-
        "I can hit things," says Borri Keel. "I hit a thing only last year. It's a matter of principle."
      strong: >-
        "I've been needled by my own mother," says Borri Keel, "and she'd a gift for it. What have you ever hit?"
    press:
      weak: >-
        {pc} says that he probably could not hit a barn, and has to agree that there are not many at sea.
      strong: >-
        "No, no, stay there," says {pc}. "I think that it is a fine thing when a dwarf knows that his eye has gone,
        and turns to laundry."
    counter:
      weak: >-
        "There's nothing wrong with my eye," says Borri Keel. The hammock has started to swing, though the sea is
        calm.
      strong: >-
        "The best gunner on this coast is lying here," says Borri Keel, "and he's so good that he doesn't need to
        get up and show you."
    clinch: >-
      {pc} pats the nearer cannon, and asks a passing boy whether he would like to have a try, since it cannot be
      difficult, considering who has been doing it.
    yield: >-
      "Take your hand off her," says Borri Keel. He is upright, and it is like seeing a bollard rise. "Pick a rope
      on that ship. Go on. Say which strand."
    rebuff: >-
      "You're quite right," says Borri Keel. "I'm no good at all. It'd be a waste of powder." He folds his hands.
      "That's another apology I'm owed."
    fail: >-
      {pc} has nothing worse left to call him, and he has agreed to all of it in comfort.
  - open: >-
      {pc} inspects the two cannon like a visiting general, lifts out a wet sock, and says that {pc.his} life has
      never been entrusted to such a battery. They will be fit to fire by noon.
    answer:
      weak: >-
        "That's a clean sock," says Borri Keel. "And you're not an officer." He has, however, taken his pipe out.
      strong: >-
        "Passengers' complaints go in the box," says Borri Keel. "It's the one with the hole in the bottom, over
        the side."
    press:
      weak: >-
        {pc} runs a finger round the muzzle, to show him the dirt, and it comes out cleaner than it went in.
      strong: >-
        "I had always heard that a dwarf would starve before he let good bronze go green," says {pc}. "I suppose
        that they were speaking of the old families."
    counter:
      weak: >-
        "No Keel ever kept a dirty gun," says Borri Keel. He reaches out and rubs at the breech with his beard,
        furtively. "It's only surface."
      strong: >-
        "It's because I'm a proper gunner that I won't serve them with wet powder," says Borri Keel. "A worse one
        would have obliged you."
    clinch: >-
      "When the Makeans take this ship," says {pc}, "their gunner will look into that barrel, and find your
      drawers. He will ask whose guns these were, and I shall tell him."
    yield: >-
      Borri Keel lies quite still, seeing it. "He'd tell everybody," he says. "They've a dinner, once a year." One
      short leg comes over the side.
    rebuff: >-
      "Say 'starboard'," says Borri Keel. "Now point to it." He waits. "Thank you. I'll take my orders from
      somebody who knows which side they're sinking on."
    fail: >-
      {pc} changes arms, but the authority has gone out of the gesture.
wealth:
  - open: >-
      {pc} wonders aloud what is usual, on a ship of this kind, as a present to the gunner. At home {pc} gives a
      farm for a mast, but then the guns are generally loaded.
    answer:
      weak: >-
        "A farm," says Borri Keel, to the sky. "I've heard that sort of talk." He scratches. "Would there be
        minerals?"
      strong: >-
        "I've been promised since the spring," says Borri Keel, "by a captain with a nicer voice than yours. I'm
        lying on the promises. They're what's keeping me soft."
    press:
      weak: >-
        {pc} jingles a pocket in a meaning way. It sounds very like one coin and a button.
      strong: >-
        "I could not insult you with wages," says {pc}. "I was thinking of a scale: so much a hit, double below the
        waterline, and a small mountain if she sinks."
    counter:
      weak: >-
        "Would there be anything for hitting rigging?" says Borri Keel. "People forget rigging, and it's skilled."
        He has raised his head off the pillow.
      strong: >-
        "And if we're sunk, you're drowned and I can't collect," says Borri Keel. "And I hear you're dead as it
        is."
    clinch: >-
      {pc} asks what he is owed altogether, and on hearing it says, "No, for the whole time," and on hearing it
      again is too embarrassed for him to speak.
    yield: >-
      Borri Keel has never seen his grievance look so small, or stood so near to somebody who thought so. "I'd not
      like you to come to harm," he says, getting up.
    rebuff: >-
      Borri Keel puts one hand out of the hammock, palm upward, and leaves it there. "On account," he says.
      "Anything with a head on it."
    fail: >-
      {pc} explains that large fortunes are not kept in that form. After a while the hand goes back in.
  - open: >-
      {pc} mentions being in want of a master gunner for a private yacht, at a salary that it would be vulgar to
      name, and would have liked to see these two pieces made ready, as a specimen.
    answer:
      weak: >-
        "I'm not looking for a place," says Borri Keel. "I've got a dispute here that I've put a lot into. How
        vulgar?"
      strong: >-
        "Folk with yachts don't cross on this," says Borri Keel. "Not unless they've done something. What's she
        carry?"
    press:
      weak: >-
        {pc} says that the yacht carries a good many guns, of the large size, along the edges.
      strong: >-
        "She has only twelve guns, but they are silver," says {pc}. "The powder has its own cabin, with a stove. My
        last gunner has retired, and keeps a gunner."
    counter:
      weak: >-
        "A yacht would be dry all the year round, I suppose," says Borri Keel, in a faraway voice. "And paid on the
        day."
      strong: >-
        "Anybody with a yacht can afford to settle with this ship's gunner first," says Borri Keel, "and see the
        specimen after."
    clinch: >-
      "It is no matter," says {pc}, shading {pc.his} eyes astern. "I dare say that the Makean has a good man. I
      shall see his work shortly, and he may like the pension."
    yield: >-
      "Him?" says Borri Keel. "A pension? He couldn't hit the sea." The hammock is empty, and still swinging.
    rebuff: >-
      "I saw you come aboard," says Borri Keel. "You looked at the biscuit as if you were glad to see it. There's
      no yacht."
    fail: >-
      {pc} says that the yacht is being refitted, and brushes off a crumb.
