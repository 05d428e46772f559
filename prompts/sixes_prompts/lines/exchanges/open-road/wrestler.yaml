over: getting the champion out of the ring
stands:
  - >-
    "Here is the ring, and here is me," says {npc}. "Get the one out of the other, and there is a gold piece. If
    not, I keep your stake, and you have a lie down."
  - >-
    "I am staying in this chalk until the fair shuts," says {npc}. "It is nothing against you. There is still some
    room in the shade."
power:
  - open: >-
      {pc} steps over the chalk, takes the champion round the middle, as far as the arms will go, and starts for
      the edge of the ring.
    answer:
      weak: >-
        "Oh," says {npc}, shifting a foot. "You have done this before. The last one only sort of leaned."
      strong: >-
        "Have you begun?" asks {npc}. "You must say, because once I did not notice, and I sat down."
    press:
      weak: >-
        {pc} drives with both legs, and digs two neat trenches, and gets gradually shorter.
      strong: >-
        {pc} drops lower, gets a knee in both arms and lifts. The champion hops, and hops again, and the chalk is
        a yard nearer.
    counter:
      weak: >-
        {npc} stops smiling at the crowd, and for the first time today takes both hands out of {npc.his} belt.
      strong: >-
        {npc} breathes in. The grip bursts like a hoop off a barrel, and they are back in the middle, where the
        grass is worn.
    clinch: >-
      {pc} gives way suddenly, lets all that weight come forward, and turns under it with a heave that is felt in
      the next tent.
    yield: >-
      {npc} goes by overhead with an interested expression, and lands some way off. "Nobody has done that since my
      mother," says {npc}.
    rebuff: >-
      {npc} reaches down, finds the back of a belt, and lifts. "That was a good try," says {npc}, at the new
      level. "Do you like to be on your back or your side?"
    fail: >-
      {pc} goes on wrestling for a little while, in the air, and then says that the side would be best.
  - open: >-
      {pc} walks back as far as the gingerbread stall, turns, and charges, on the theory that even a champion must
      go somewhere if struck hard enough.
    answer:
      weak: >-
        {npc} is rocked on to both heels, and says "Hup," and has to wave an arm about.
      strong: >-
        There is a sound like a sack meeting a barn. "That is the way that most people do it," says {npc}, looking
        down.
    press:
      weak: >-
        {pc} goes back for a longer run, and arrives so tired that it is more of a visit.
      strong: >-
        {pc} keeps the legs going, head down, roaring. The champion's boots begin to slide, rolling up the turf
        behind them like a carpet.
    counter:
      weak: >-
        {npc} glances over one shoulder at the chalk, and asks in a changed voice whether there is any Aeg in the
        family.
      strong: >-
        {npc} leans forward a very little, as one does into a breeze, and all progress ceases.
    clinch: >-
      {pc} strikes low, just as the champion lifts one foot to scratch the other, and carries the whole monument
      backwards in a series of enormous steps.
    yield: >-
      {npc} fetches up sitting in a tub of apples. "Now that was running at somebody," says {npc}. "That was like
      home."
    rebuff: >-
      {npc} catches the charge under the arms, like an aunt meeting a child off a boat, and swings it twice round
      to use up the speed.
    fail: >-
      {pc} sees the fair go by, and go by again, and has no further plans for the gold piece.
guile:
  - open: >-
      {pc} stops well short of the ring, stares past the champion's shoulder, and asks whether that little boy
      ought to be doing that with somebody's helmet.
    answer:
      weak: >-
        "What boy?" says {npc}, trying to see behind without moving {npc.his} feet. "Doing what? It has just been
        lined."
      strong: >-
        "I have had a fire, a mad bull and my own mother so far today," says {npc}. "The bull was real. He is in
        the shade, third from the end."
    press:
      weak: >-
        {pc} says that the boy has now been joined by a goat, and, getting no result, by a bishop.
      strong: >-
        "No, it is all right," says {pc}. "The boy is only filling it. I expect that it will rinse out. Do not
        look, it would just upset you."
    counter:
      weak: >-
        {npc} stands on tiptoe at the very rim of the chalk, and bellows at boys in general.
      strong: >-
        "If there is a boy, bring him here," says {npc}, "and I will be angry with him in the ring."
    clinch: >-
      {pc} winces, and turns away. "Well, it has gone now. He is telling everybody that he won it off you. He says
      that you cried."
    yield: >-
      "I did not cry!" roars {npc}, and takes three strides towards the coconut shy, and then slows, with a
      thoughtful look.
    rebuff: >-
      "He can have it," says {npc}. "It never fitted. But you have walked up very close, to tell me about it." A
      hand closes on a collar.
    fail: >-
      {pc} points urgently at something else, and is still pointing when the ground drops away.
  - open: >-
      {pc} strolls up with the look of somebody from the committee, and says that the contest is suspended for
      dinner, and that the champion's is going cold in the tent.
    answer:
      weak: >-
        "Is it the onions?" says {npc}. "I have been smelling them since six. Nobody told me that there was a
        dinner."
      strong: >-
        "Then they can bring it here," says {npc}. "I was told, do not come out for anybody, and most of all not
        if they say that it is all right."
    press:
      weak: >-
        {pc} says that it is against the rules to eat in the ring, and, asked to show where, reads out part of a
        bill for a performing pig.
      strong: >-
        "Just as you like," says {pc}. "The strong man said that you would not want yours. He has finished the
        chops, and was looking at the dumplings."
    counter:
      weak: >-
        {npc}'s stomach makes a noise like a boat being dragged up shingle. "Nobody is to touch my dumplings,"
        says {npc}.
      strong: >-
        "The committee is a little bald man," says {npc}, "and he is lying over there. He wanted to try too."
    clinch: >-
      {pc} shrugs, and calls towards the tent, "The champion says that the dog can have it!" Then {pc} walks away,
      without once looking back.
    yield: >-
      "I never said that!" cries {npc}, hurrying after. "Wait! Which dog?" It is some yards before the ground
      begins to feel unfamiliar.
    rebuff: >-
      "If the contest is suspended," says {npc}, "you can come in and shake hands, and it will not count." The
      hand is out, and everybody is watching.
    fail: >-
      {pc} cannot refuse without spoiling the story, and shakes it. It counts.
craft:
  - open: >-
      {pc} observes that the notice says nothing about moving the champion, borrows a wet mop and a lump of chalk,
      and sets to work on the ring.
    answer:
      weak: >-
        "Are you allowed to do that?" says {npc}, turning round and round to watch. "It is my ring. I have only
        just got it how I like it."
      strong: >-
        {npc} watches for a moment, and then puts one foot on the mop. "I have to stand in it," says {npc}, "so I
        take an interest."
    press:
      weak: >-
        {pc} draws a new curve in a hurry, and it comes out larger than the old one, and takes in the gingerbread
        stall.
      strong: >-
        {pc} rubs out a foot of the line and draws it in again a little nearer, and then another, so smoothly that
        the ring seems merely to be breathing out.
    counter:
      weak: >-
        {npc} no longer trusts the line, and stands with both feet together, like somebody on a rock with the tide
        coming in.
      strong: >-
        {npc} takes one long step, and is in the middle again. "Wherever you put it, I shall get in," says {npc}.
        "I am good at this."
    clinch: >-
      {pc} runs the line in behind the champion's heels, round in front of the toes and away again, in a deep,
      graceful bay, and mops out the rest. It is still a ring, of a kidney shape.
    yield: >-
      "I have not moved," says {npc}. "You all saw. I have not moved an inch, so I must be, wait. Wait. Let me
      work it out."
    rebuff: >-
      {npc} picks up the chalk, with the hand that is holding it, and draws the ring back where it was, using the
      whole arm and some of the body as a compass.
    fail: >-
      {pc} completes the circle face downward, and has to admit that it is rounder than before.
  - open: >-
      {pc} pegs a string to the ground some way off, and begins drawing a second ring, rounder and whiter than the
      first, in the hope that the champion will mistake which is the real one.
    answer:
      weak: >-
        "That is a nice one," says {npc} wistfully. "Mine has got all scuffed, with people being dragged over it."
      strong: >-
        "That is your ring," says {npc}. "This is mine. I know it by the tooth."
    press:
      weak: >-
        {pc}'s string winds itself round the peg, and the new ring turns out to be a snail.
      strong: >-
        {pc} finishes it with a double border, moves the notice across, and scuffs a handful of dust over the old
        line in passing.
    counter:
      weak: >-
        {npc} looks from one to the other, and begins to have the feeling of having got into the wrong bed.
      strong: >-
        {npc} draws a toe round the old line, to freshen it. "I have been in this one since six," says {npc}. "It
        is warm."
    clinch: >-
      {pc} letters the word CHAMPION neatly in the new ring, and stands in it, and a small boy comes up and asks
      to feel {pc.his} arm.
    yield: >-
      "Here, that is my place," says {npc}, striding across. "It says so." And {npc} has got both feet in before
      wondering where they have come from.
    rebuff: >-
      "Now we have one each," says {npc}, pleased, and reaches over without moving a foot, and lifts the
      draughtsman out of the new one. "I win that one as well."
    fail: >-
      {pc} hangs by the collar, with the string still in one hand, and can find nothing in the notice against it.
