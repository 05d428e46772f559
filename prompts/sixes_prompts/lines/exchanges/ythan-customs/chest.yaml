over: amends for that supper
stands:
  - >-
    "The plate chest is not open to former guests," murmurs Lisk. "There is, however, an account outstanding, for
    one night's lodging, with shelf."
  - >-
    "I trust that the guest slept well," says Lisk, placing himself before the chest. "Nothing is refunded. It is
    more usual, in fact, to leave something for the staff."
capture-craft:
  - open: >-
      {pc} has a supper to be repaid for, out of that chest, and begins by whisking the napkin from Lisk's arm and
      freshening it from his own decanter.
    answer:
      weak: >-
        "That is the staff napkin," says Lisk. "It is not for guests to hand round." He retreats until the chest
        catches him behind the knees.
      strong: >-
        Lisk produces a second napkin from his sleeve. "The guest is holding it too near the middle," he says,
        circling. "It is all in the corners."
    press:
      weak: >-
        {pc} makes a pass with it, too close to home, and has to stand for a moment thinking about sheep.
      strong: >-
        {pc} judges him at ten stone, doubles the dose for a professional, and warms the cloth on the stove, so
        that it begins to work from a yard away.
    counter:
      weak: >-
        Lisk's eyelids flutter. He says that he is not in the least inconvenienced, and says it again, more
        slowly, with the words in another order.
      strong: >-
        Lisk breathes it in like a man at the seaside. "A little under strength," he says, and sends a cushion
        skimming to the spot behind {pc}'s heels.
    clinch: >-
      {pc} drops the napkin over the spout of the kettle, and turns the spout on Lisk. He gets a month of suppers
      in one breath.
    yield: >-
      Lisk folds at the knees, the waist and the neck, like good linen, and slides off the lid of the chest. He
      has even managed to land on the cushion.
    rebuff: >-
      Lisk takes the napkin back as if it had been handed to him for the purpose, and gives it one flick under
      {pc}'s nose. "Just a taste," he says. "The guest knows the rest."
    fail: >-
      {pc} sits down abruptly on the carpet, with legs like wet string, and is in no position to press the claim.
  - open: >-
      {pc} insists that Lisk take a glass, to show that there is no ill will about the supper, and mixes it
      personally from the little bottles on his own tray. The chest can be seen to afterwards.
    answer:
      weak: >-
        "I do not, on duty," says Lisk. But nobody has ever poured for him before, and he does not know where to
        put his hands.
      strong: >-
        "After the guest," says Lisk, and there are somehow two glasses, and he has moved them round each other
        twice.
    press:
      weak: >-
        {pc} sniffs at the mixture to make sure of it, rather too thoroughly, and loses the next few seconds.
      strong: >-
        {pc} has put nothing in the wine at all. It is on the stem, and the stopper, and the cloth with which Lisk
        is now so carefully wiping the rim.
    counter:
      weak: >-
        Lisk, who has been leaning over to watch, remarks that the pavilion has become very long. He puts out a
        hand to the chest, and misses it by about a foot.
      strong: >-
        Lisk draws on a pair of white gloves, one finger at a time. "It is a pleasure to see the work taken an
        interest in," he says, and uncorks something of his own.
    clinch: >-
      {pc} lets him refuse the glass, and sets it down on the hot stove at his elbow, where it boils away in a
      moment, straight up his nose.
    yield: >-
      "Will that be all?" says Lisk, and bows, and goes on bowing until he is lying on the carpet, well clear of
      the lid.
    rebuff: >-
      Lisk accepts the glass, and drains it, with no result whatever. Then he breathes out, gently, in {pc}'s
      direction.
    fail: >-
      {pc} holds on to the tent pole until it has stopped going by, and has by then quite lost the thread of the
      complaint.
pride:
  - open: >-
      {pc} wishes to make a complaint. {pc} was asked to supper, put to sleep before the pudding, and left on a
      shelf beside some lard; and expects the house to make it good, from that chest.
    answer:
      weak: >-
        "The lard was not our lard," says Lisk. "We cannot answer for the other establishment." But he has winced.
      strong: >-
        "We have had no other complaints," says Lisk, "in some three hundred guests. I recall that the guest was
        laid down very gently, and did not say anything at the time."
    press:
      weak: >-
        {pc} says that the soup was not very hot, either, and feels the grievance getting smaller.
      strong: >-
        "I have been drugged in some of the best houses in the world," says {pc}, "and never before from the left.
        And the napkin was damp."
    counter:
      weak: >-
        Lisk says that it was a difficult evening, and that he was single-handed. He asks in a low voice whether
        the guest has mentioned it to anybody.
      strong: >-
        "The guest snored," says Lisk, "and dribbled on a carpet of some importance. I had not intended to bring
        it up."
    clinch: >-
      "And a label," says {pc}, "on the toe. Tied with string. I shall tell everybody that it is the sort of house
      where they use string, and I shall say who was steward."
    yield: >-
      "It should have been ribbon," whispers Lisk. "I did ask for ribbon." He cannot meet {pc}'s eye, and he
      raises the lid with his own hands.
    rebuff: >-
      "Complaints must be made before leaving the table," says Lisk, with a bow. "The guest will remember being
      given the opportunity. I asked if everything was all right, and took silence for consent."
    fail: >-
      {pc} draws {pc.himself} up to reply, and is undone by a yawn, left over from the occasion.
  - open: >-
      {pc} holds out a hand to Lisk without looking at him, and says, "My compensation." It is the voice in which
      such things have been said to stewards for a thousand years.
    answer:
      weak: >-
        Lisk has taken two steps towards the chest before he can stop his feet. "Was the guest expecting some?" he
        says.
      strong: >-
        Lisk looks at the hand, and hangs a napkin on it. "I have seen the guest carried out by the heels," he
        murmurs. "It makes it difficult to be overawed."
    press:
      weak: >-
        {pc} snaps {pc.his} fingers. They are a little damp, and it takes three attempts.
      strong: >-
        "A good servant does not remember how a guest left," says {pc}. "He remembers what is owing, and has it
        ready on a tray. I had been told that you were a good servant."
    counter:
      weak: >-
        Lisk says that he has always given satisfaction, and looks about him, wretchedly, for a tray.
      strong: >-
        "I am an excellent servant," says Lisk, "but not the guest's. The guest is thinking of someone who has
        been paid."
    clinch: >-
      {pc} lets the hand fall. "I see. You are not a steward at all. You are a poisoner who has been lent a coat."
      And {pc} looks, with pity, at the way he has folded the napkin.
    yield: >-
      Lisk makes a small sound, the first that anyone has had from him unasked. He turns, and throws open the
      chest as it would be done in a ducal house.
    rebuff: >-
      "Certainly," says Lisk. "What name?" He goes slowly down a list. "I have a Traveller, one, used. Would that
      be the party?"
    fail: >-
      {pc} cannot claim the money without answering to it, and cannot answer to it in that voice, and the hand
      comes slowly down.
power:
  - open: >-
      {pc} does not discuss the supper, but takes Lisk under both arms, where he sits on the plate chest, and
      starts to lift him off it like a lid.
    answer:
      weak: >-
        "The guest is creasing me," says Lisk. Nobody has ever taken hold of him before, and he does not know what
        one does.
      strong: >-
        Lisk goes perfectly limp. He has studied the dead weight in hundreds of guests, and he pours through
        {pc}'s arms and back on to the chest.
    press:
      weak: >-
        {pc} tries again by the collar, and is left holding a beautifully brushed coat.
      strong: >-
        {pc} gathers him up in folds, knees and elbows together, and hauls until there is daylight between steward
        and chest.
    counter:
      weak: >-
        Lisk hangs on to the hasp with one finger, and asks whether there is anything else that he can get the
        guest instead.
      strong: >-
        Lisk has hooked a foot through each handle. He stretches, but the chest comes too, and it is a very
        well-filled chest.
    clinch: >-
      {pc} gives one great heave and a shake, as with a tablecloth, and hangs Lisk by the back of his waistcoat on
      the lantern hook.
    yield: >-
      Lisk revolves slowly, with his feet together. "It is not locked," he says, as he comes round. "The guest
      will find that it lifts from the front."
    rebuff: >-
      Lisk slides a cushion under {pc}'s foot at the moment of greatest effort. It is a satin one, and goes off
      across the carpet with the foot on it.
    fail: >-
      {pc} lies on the floor, for the second time in this steward's care, and decides to leave him where he is.
  - open: >-
      {pc} means to have the price of that supper out of the plate chest, and since Lisk will not get off it,
      takes hold of one end and begins tipping him off.
    answer:
      weak: >-
        Lisk slides a few inches, with his hands on his knees. "The floor appears to be uneven," he says.
      strong: >-
        Lisk moves up to the high end, as smoothly as a man carrying soup in a gale, and his weight brings it down
        on {pc}'s toes.
    press:
      weak: >-
        {pc} gets the end up to the knee, and there it stays, while something in {pc.his} back asks to be excused.
      strong: >-
        {pc} gets underneath and straightens up. The chest rears on end, with a long slither of coin, and Lisk is
        left clinging to it like a cat on a door.
    counter:
      weak: >-
        Lisk says that he must ask the guest to desist, or he will be obliged to fall off.
      strong: >-
        Lisk braces one hand against the ridge pole and presses down. He has held doors shut against larger guests
        than this, with a full tray.
    clinch: >-
      {pc} bounces the chest once, hard. Lisk leaves it in a sitting position, and keeps that position all the way
      across the pavilion and into the wool basket.
    yield: >-
      Lisk stays where he has been put, with a ball of grey wool on his head. He says that service is suspended,
      and that guests are asked to help themselves.
    rebuff: >-
      "Let me help the guest with that," says Lisk, and steps off, just as {pc} heaves. The chest goes up, over,
      and down again on {pc}'s foot, and he resumes his seat.
    fail: >-
      {pc} makes a tour of the pavilion on one leg, and at the end of it has no more lifting to offer.
