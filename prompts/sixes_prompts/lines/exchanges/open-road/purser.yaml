over: the purser's extras
stands:
  - >-
    "Water, shade, rail and arriving," says {npc}, pushing the bill through the hatch. "They are all optional, and
    you will be paying for all of them."
  - >-
    "Your ticket says that we take you away," says {npc}. "It is silent about the other end. I should like the
    extras settled while you still have the choice."
greed:
  - open: >-
      {pc} takes the bill, and hands back another. The ship has had the use of {pc.his} weight since the harbour,
      and ballast is charged by the mile.
    answer:
      weak: >-
        "Nobody has ever charged for that," says {npc}, reading it with a kind of envy. "Is this the usual rate?"
      strong: >-
        "Ballast travels in the bilge," says {npc}. "If you care to go down and lie under the gravel, I shall be
        glad to discuss terms."
    press:
      weak: >-
        {pc} offers a reduced rate for ballast that stays on deck, and a further reduction for mealtimes, and
        finds that little is left.
      strong: >-
        "Common ballast has to be shovelled," says {pc}. "I go to the high side by myself, at every tack. That is
        skilled ballast, and I have not yet put down the nights."
    counter:
      weak: >-
        {npc} says that the nights cannot count, since {pc} was asleep, but has picked up a pencil and is plainly
        worried.
      strong: >-
        "If you go by weight, you are cargo," says {npc}, "and there is freight to pay, and wharfage, and a charge
        for being unloaded with a hook."
    clinch: >-
      "Either the two bills cancel, or I withdraw my labour," says {pc}, "and so will the other passengers, when I
      have told them what they are owed."
    yield: >-
      {npc} looks along the deck at several tons of passengers, and says that there is no need for it to go any
      further.
    rebuff: >-
      "Ballast is not landed," says {npc}. "It stays in until the ship is broken up. Shall I put you down as that,
      or would you like to arrive?"
    fail: >-
      {pc} thinks about going back and forth for years, and withdraws the invoice. There is a fee for withdrawing
      it.
  - open: >-
      {pc} agrees that nothing at sea is free, and asks what {npc} is paying for the stiffening of the ship. {pc}
      has been holding down the windward side for two days, and will take it out in extras.
    answer:
      weak: >-
        "We had not asked you to," says {npc}. "I thought that you were just sitting there."
      strong: >-
        "You have been on the wrong side since breakfast," says {npc}. "It has cost us half a knot. I had been
        going to overlook it."
    press:
      weak: >-
        {pc} claims to have been correcting a tendency, and offers to accept the water alone, or the shade on
        alternate days.
      strong: >-
        "And I have cast a shadow the whole time," says {pc}, "which you sold to the lady in the next chair. I saw
        the money pass. That is my shade."
    counter:
      weak: >-
        {npc} says that the shade at least is the ship's, and that passengers merely get in the way of the sun,
        but does not say it loudly.
      strong: >-
        "Your weight is largely our water," says {npc}, "which you have not paid for. You are hiring me my own
        goods."
    clinch: >-
      {pc} strolls to the other side of the deck, just as a swell passes under. The ship leans, and the ink slides
      off the counter. "That was a minute without me. Shall we say all square?"
    yield: >-
      {npc} is nearly sure that it was the swell, but nearly is not enough, with the crockery to think of. "Please
      go back where you were."
    rebuff: >-
      {npc} consults a table. "Ballast is fourpence the ton. I make you a farthing, and I have taken it off. Now,
      there is a silver for altering the bill."
    fail: >-
      {pc} insists that the farthing be shown on the bill, and can think of nothing else to insist on.
wealth:
  - open: >-
      {pc} glances at the list of extras, and says that it will amuse the owners, with whom {pc} is dining on
      arrival. They are always asking where the money goes.
    answer:
      weak: >-
        "The owners?" says {npc}, and the hatch comes down an inch. "I should not have thought that it would
        interest them."
      strong: >-
        "Then you will be able to tell them that I am carrying out their orders," says {npc}. "Which of them is it
        that you know?"
    press:
      weak: >-
        {pc} claims to know the stout one, mainly, with the house.
      strong: >-
        "I never tell the owners apart. They all owe me the same amount," says {pc}. "I believe that I hold this
        ship as security, or one like it. Does the rail appear in the accounts?"
    counter:
      weak: >-
        {npc} says that the extras all appear in the accounts, or in some accounts, and moves a small book from
        the counter to under {npc.his} foot.
      strong: >-
        "Friends of the owners have the stern cabin," says {npc}. "You have the place by the hens. I suppose that
        it is a whim."
    clinch: >-
      "Do not alter anything. I should like them to see it as it is," says {pc}, folding the bill away. "If they
      will not deal with it, I can always buy the line. Would you sign it?"
    yield: >-
      {npc} reaches through the hatch, to the shoulder, and gets the bill back. It was made out in error, and was
      meant for somebody poor.
    rebuff: >-
      "The owners are on board," says {npc}. "They are the two old ladies whom you asked to move up, and they have
      paid for their shade. At what time are you all dining?"
    fail: >-
      {pc} says that it must be some other line that {pc} was thinking of, and asks what it comes to with the
      arriving.
  - open: >-
      {pc} asks {npc} to send the bill to the owners, who keep an account for {pc} and would be mortified to hear
      that a guest of theirs had been asked for silver.
    answer:
      weak: >-
        "I was not told of any guest," says {npc}, hunting through a spike of papers. "They do not always tell me
        things."
      strong: >-
        "The owners charged their own mother for the gangplank," says {npc}. "I have never known them mortified.
        What is the number of the account?"
    press:
      weak: >-
        {pc} says that the account has a low number, such as one, and may be under another name.
      strong: >-
        "It is not written down," says {pc}. "One lends the owners the price of a fleet, and they send a ham at
        midwinter. I am travelling like this to see how my money is treated."
    counter:
      weak: >-
        {npc} hopes that the owners' guest has had every attention, and wonders whether a cushion would be liked.
      strong: >-
        "Eight silver will be nothing to you," says {npc}, "and you can have it back from the owners, while they
        are being mortified."
    clinch: >-
      "I would pay, but I have nothing smaller than a draft for five thousand," says {pc}. "You would have to give
      me the change, and the ship. The owners did that once, and dismissed the man."
    yield: >-
      {npc} looks into the cash box, and at the ship, and says that it would be a pleasure to regard the whole
      thing as hospitality.
    rebuff: >-
      "Guests of the owners are on a special footing," says {npc}, taking out a longer list. "They are expected to
      tip. Or you could be an ordinary passenger."
    fail: >-
      {pc} reads as far as the captain's birthday, and asks to be an ordinary passenger.
pride:
  - open: >-
      {pc} looks at the bill as if it had been left there by a gull, and says that a passage has been taken, that
      it will end in arriving, and that the subject is closed.
    answer:
      weak: >-
        "If I might just go through the items," says {npc}, to the side of {pc}'s head. "Or some of them. The
        water?"
      strong: >-
        "By all means," says {npc}. "I never press. It is nine days, and it comes on very hot about the third, and
        I am always here."
    press:
      weak: >-
        {pc} continues not to discuss it, at some length, and with gestures.
      strong: >-
        {pc} walks to the best of the shade, lays one hand on the rail, and contemplates the sea like somebody who
        is thinking of having it moved.
    counter:
      weak: >-
        {npc} coughs several times, and at last comes out of the hatch and stands near, holding the bill like a
        hat.
      strong: >-
        {npc} has the awning rolled back, a foot at a time, keeping just ahead of {pc}, and says nothing either.
    clinch: >-
      {pc} turns, at last, and regards {npc} with faint surprise. "Are you the person who brings the water? You
      have been a long time."
    yield: >-
      {npc} has a crushing answer ready, and is astonished to hear it come out as, "Directly."
    rebuff: >-
      "Quite right. The best people never discuss it," says {npc}. "They just pay. It is only those who cannot who
      make a thing of not being spoken to."
    fail: >-
      The other passengers have turned to see which kind {pc} is. There is only one way of showing them, and {pc}
      takes it, very stiffly.
  - open: >-
      "I do not discuss water," says {pc}. "When this ship arrives I shall be on it, and I should like to see the
      person who tells me that I have not."
    answer:
      weak: >-
        "It is more a matter of the paperwork," says {npc}. "You would be there, but you would not have come."
      strong: >-
        "It is generally me," says {npc}. "I stand at the top of the plank. I have told an admiral."
    press:
      weak: >-
        {pc} says that it is beneath notice, and then notices the charge for shade, and cannot help saying "How
        much?"
      strong: >-
        "I have never been charged for arriving anywhere," says {pc}. "It is usually thought to be the place that
        gains. Towns have rung bells."
    counter:
      weak: >-
        {npc} says that arriving can be had with bells, and then, meeting {pc}'s eye, that there would be nothing
        to pay for them.
      strong: >-
        "The town may like to settle your bill, for the honour of having you," says {npc}. "I shall ask it. You
        can wait on board, and we call again in the spring."
    clinch: >-
      {pc} reaches up, takes the shutter of the hatch, and draws it down, without haste, in the middle of {npc}'s
      next word.
    yield: >-
      There is a long quiet behind it. Nobody has ever closed it from that side, and a pen is heard, crossing
      things out.
    rebuff: >-
      "Just as you like," says {npc}, and pulls down the hatch. The water butt, it now appears, is on the inside.
    fail: >-
      {pc} maintains a superb silence until about four in the afternoon, and then knocks.
