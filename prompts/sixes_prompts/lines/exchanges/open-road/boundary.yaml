over: the ruling on the boundary stone, and the fee
stands:
  - >-
    "I said that I would abide by a stranger, but I did not say this one," says {npc}. "There is no fee for a
    wrong ruling, and I shall want costs."
  - >-
    "Those nettles are mine," says {npc}, "and any judge who finds otherwise can pay for my afternoon. I object to
    you now, to save time."
wisdom:
  - open: >-
      {pc} sits down on the stone and calls for the evidence, beginning with {npc}'s. There will be a ruling at
      the end of it, and then there will be the fee.
    answer:
      weak: >-
        "My father always said that it was ours," says {npc}. "He said it about most things. He said it about the
        church."
      strong: >-
        {npc} produces a deed, a tithe map and a tooth lost on the spot in childhood. "And I object to your
        sitting on the exhibit."
    press:
      weak: >-
        {pc} sums up, and finds that there is much to be said on both sides, and is told that it has been.
      strong: >-
        "There is one thing that neither side has mentioned," says {pc}, "and that is the stump. The line ran by a
        thorn tree. Which of you burnt it?"
    counter:
      weak: >-
        {npc} objects to the way that things are tending, and asks whether it is too late to call a witness who is
        dead.
      strong: >-
        "You have listened to the other side for a minute longer than to me," says {npc}. "I counted. That is
        grounds."
    clinch: >-
      "The groove is deepest in the middle, where the stone has passed every night," says {pc}. "You have both put
      it there seven thousand times. I find that you agree."
    yield: >-
      {npc} stares into the groove, hunting for an objection, and can only say that it is a hard thing to be
      convicted out of one's own back.
    rebuff: >-
      "Whoever has the nettles owes twenty years' tithe on them," says {npc}. "Did you know that? You were about
      to ruin one of us, and you had not even asked."
    fail: >-
      {pc} had not, and offers to find for neither. The neighbour has come round the stone, and is standing next
      to {npc}.
  - open: >-
      {pc} proposes to settle the nettles and earn the fee by an old test, and orders that they be dug up and
      burnt, half each. Then {pc} watches {npc}'s face.
    answer:
      weak: >-
        "Burnt?" says {npc}. "They are just coming into flower. That is, I object on a point of procedure."
      strong: >-
        "We have had that one," says {npc}. "A pedlar tried it, with a baby in the story. We both cried out, and
        he had to pay for the gate."
    press:
      weak: >-
        {pc} can make nothing of the face, and says that perhaps the nettles had better be burnt only a little, to
        see how it goes.
      strong: >-
        "Then I shall ask each of you something that an owner would know," says {pc}. "What is at the far end of
        the patch, under the dock leaves?"
    counter:
      weak: >-
        {npc} claims to know and love every stalk of them, and then has to admit to never having been here before
        by daylight.
      strong: >-
        "I have been stung by every one of those nettles," says {npc}, baring both arms. "There is my title. Weigh
        that."
    clinch: >-
      "Neither of you has ever cut them, or wanted them for anything," says {pc}. "What you use is the stone. I
      rule that the nettles own themselves, and the stone is held in common."
    yield: >-
      {npc} turns it over, and can find no way in which the neighbour has gained an inch. "It is a wicked ruling,"
      says {npc}, "but it is fair."
    rebuff: >-
      "You have ordered the burning of property before finding whose it is," says {npc}. "That is arson, against
      one of us. We need not even settle which."
    fail: >-
      {pc} explains that it was only a device, and that there is a famous precedent. Two faces look back with
      exactly the same expression.
pride:
  - open: >-
      {pc} sets one foot on the stone and announces that the court is sitting, that it will rule once, and that
      {npc} will be silent until it is time to pay the fee.
    answer:
      weak: >-
        "I was only going to say," says {npc}, and, under the court's eye, does not.
      strong: >-
        "Who made you a judge?" says {npc}. "I did, ten minutes ago, because you were the next along. It was very
        nearly a cow."
    press:
      weak: >-
        {pc} calls for order, and raps on the stone with {pc.his} knuckles, and has to adjourn briefly to suck
        them.
      strong: >-
        "You asked for a stranger, and you have been luckier than you deserve," says {pc}. "Take your hat off.
        Take that straw out. You are before the law."
    counter:
      weak: >-
        {npc} objects, but in a small voice, and puts up a hand first.
      strong: >-
        "I have been before the law," says {npc}. "It had a wig, and a roof. It did not have goose grass all up
        its leg."
    clinch: >-
      {pc} points to a spot in the groove. "There. It has always been there. It was there before your fathers, and
      I am astonished that I should have had to come and say so."
    yield: >-
      {npc} looks at the spot, which has somehow taken on an official appearance, and mumbles, "As the court
      pleases."
    rebuff: >-
      "Twenty years I have been at this," says {npc}, "and my neighbour too, in all weathers, and you would do it
      in a minute with your foot. It is an insult to us both."
    fail: >-
      {pc} declares the remark out of order, but the neighbour has said "Hear, hear," and looks astonished at
      having done so.
  - open: >-
      {pc} declines to hear any evidence. A yard of nettles is the smallest thing ever brought before {pc.him},
      and {npc} may think it an honour to have it decided and to pay.
    answer:
      weak: >-
        "It is a yard and two inches," says {npc}, abashed. "It looks more when they are out."
      strong: >-
        "If it is too small for you, so is the fee," says {npc}. "What were the big things? We will send and ask
        if they stayed decided."
    press:
      weak: >-
        {pc} alludes to a certain frontier, which cannot be named, between two countries which have since moved.
      strong: >-
        "My rulings are put on maps," says {pc}. "People will come to look at this one. Do you wish to be shown as
        the party who interrupted?"
    counter:
      weak: >-
        {npc} asks whether a ruling of that class gets written down anywhere, and spells {npc.his} name, in case.
      strong: >-
        "I have outlasted three magistrates and a bishop," says {npc}, "and every one of them had a bigger voice
        than that."
    clinch: >-
      "I give judgment for the middle," says {pc}. "Whoever is the better born will accept it without a murmur.
      The other will no doubt complain."
    yield: >-
      {npc} and the neighbour look at one another. The silence is terrible, and {npc} would sooner die than be the
      one to break it.
    rebuff: >-
      "I could forgive the manner," says {npc}, turning to the neighbour. "But people have died wondering about
      our nettles, and this person has called them small."
    fail: >-
      {pc} tries to recover the bench with a frown, but for the first time both parties are standing on the same
      side of the stone.
craft:
  - open: >-
      {pc} knots a length of twine, hangs a pebble from a forked stick, and sets about running the true line
      between the two gateposts, so as to have a ruling worth the fee.
    answer:
      weak: >-
        "I object to that pebble," says {npc}. "It came from the other side. It is bound to hang that way."
      strong: >-
        "That gatepost was moved in the year of the comet," says {npc}. "I ought to know. You are measuring from
        one of my better nights."
    press:
      weak: >-
        {pc} takes a fresh sight on a distant white object, which after some time gets up and grazes.
      strong: >-
        {pc} starts again from the church spire and the well, which nobody can have carried, and drives a row of
        pegs dead straight through the nettles.
    counter:
      weak: >-
        {npc} squints along the twine from both ends, and complains that it is a very cold, unfeeling sort of
        line.
      strong: >-
        {npc} picks up the twine and pulls, and it grows by a foot. "There is the whole dispute, in your string."
    clinch: >-
      {pc} paces to where the figures point, lifts one sod, and uncovers a square socket, lined with slate. The
      stone drops into it like a lid on a jar.
    yield: >-
      {npc} tries it with a boot, and it does not even rock. "So that is where it goes," says {npc}. "I always
      thought that it had a funny bottom."
    rebuff: >-
      {npc} follows the line out to its end, and calls back to ask if it is right. It gives the nettles to the
      highway, along with {npc}'s barn and the neighbour's dining room.
    fail: >-
      {pc} goes over the working, and gets the same result with the addition of a pond. The parties have drawn
      together, and are talking in low voices.
  - open: >-
      {pc} cuts a trench across the nettles with a sharp slate, explaining that two farms are never ploughed
      alike, and that the soil itself will give the ruling and earn the fee.
    answer:
      weak: >-
        "That is my soil that you are looking at," says {npc}. "Or if it is not, I object to your finding out."
      strong: >-
        "We have both been over it every night for twenty years, with a stone," says {npc}. "You might as well
        survey a porridge."
    press:
      weak: >-
        {pc} gets down to look, without having thought enough about the nettles, and gives the first findings in a
        high voice.
      strong: >-
        {pc} goes down below the trampling, and shaves the side smooth. There is chalk marl to the left and old
        soot to the right, as plain as a layer cake.
    counter:
      weak: >-
        {npc} says that soil can travel, and that Father was a very muddy man, who got about.
      strong: >-
        "Father bought a load of the neighbour's muck in the wet year," says {npc}, "and spread it where he liked.
        Whatever you find down there, it is a purchase."
    clinch: >-
      {pc} shakes a pinch from every inch in a jar of water, lines up the results, and sets a peg where the colour
      changes. A child could read it.
    yield: >-
      {npc} tastes the earth on one side of the peg, and then on the other, and nods heavily. "That is ours. That
      is not. I would know it anywhere."
    rebuff: >-
      There is a crack, and the trench fills from below. "That is the land drain," says {npc}. "It serves both
      farms. It is the one thing that we have never had any trouble with."
    fail: >-
      {pc} stands in the rising water, and reports that the boundary is somewhere underneath. Nobody asks where.
