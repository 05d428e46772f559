over: the story of how {pc} was beaten
stands:
  - >-
    "Here is the very one!" says {npc} to the friends. "Stand just there, would you? I take back nothing, and I
    could do with a sequel."
  - >-
    "I won, and I shall go on having won," says {npc}. "But they have all heard that one. If you care to try
    again, I should have two."
pride:
  - open: >-
      {pc} taps {npc} on the shoulder, and requires that the story be taken back, now, in front of the same people
      who have been made to hear it.
    answer:
      weak: >-
        "I was only giving the outline," says {npc}, who has been caught doing {pc}'s face, and is slow in getting
        out of it.
      strong: >-
        "Take it back?" says {npc}. "But I won it. It is mine. You were there when I got it."
    press:
      weak: >-
        {pc} says that it was not a defeat so much as a decision to attend to something else.
      strong: >-
        "I have had a great many things happen to me since," says {pc}, "and I had to think who you were. You, I
        gather, have had just the one."
    counter:
      weak: >-
        One of the friends laughs, and turns it into a cough. {npc} says that it is by no means the only story,
        for there was also a large pike.
      strong: >-
        "And yet you knew me from behind," says {npc}. "I wonder how often you have thought about my neck."
    clinch: >-
      "Your whole credit is that you once got the better of me," says {pc}. "If I am the fool that you make me, it
      was nothing. Tell them what I am, or you are nobody."
    yield: >-
      {npc} looks at the friends, and sees that it is so. "I may have given a wrong impression," says {npc}. "This
      was a most formidable person."
    rebuff: >-
      "That is just how it started!" cries {npc}. "That very tone! Now watch, everybody, because next the chin
      goes up, and then there is nothing to say."
    fail: >-
      {pc}'s chin has already gone up. {pc} searches for something to say, with all the friends leaning forward.
  - open: >-
      {pc} stands in silence until the friends have all noticed, and then informs {npc} that there will be a
      retraction, and that it had better be as loud as the story.
    answer:
      weak: >-
        "No hard feelings, I hope," says {npc}, and looks to see how near the friends are standing.
      strong: >-
        "Which part is wrong?" says {npc} pleasantly. "I should like to be accurate. Is it the part where you
        lost?"
    press:
      weak: >-
        {pc} objects to the noise that {npc} makes when doing {pc.him}, and, in objecting, makes it.
      strong: >-
        "I allowed you that day," says {pc}. "You seemed to need it. I did not expect to find you still living on
        it, like a mouse in a cheese."
    counter:
      weak: >-
        {npc} says that it certainly felt like winning at the time, but has begun going back over it.
      strong: >-
        "I tell it just as it was," says {npc}. "I never saw anybody lose a thing so hard. You went quite purple."
    clinch: >-
      {pc} turns to the friends. "You have heard it told, and now you have seen me. Does it seem likely?" And {pc}
      lets them look.
    yield: >-
      The friends look, and then look at {npc}, who says, after a bad moment, that stories do get rounded off.
    rebuff: >-
      "I will gladly say that you won, if you ask me to," says {npc}. "Here, before everybody, as a favour. You
      have only to say please."
    fail: >-
      {pc} would sooner be beaten again than have it as a present, and says so, and realises that that is what has
      happened.
guile:
  - open: >-
      {pc} joins the circle, all smiles, and begs {npc} to go on, and then starts helping with small details, each
      a little farther from the road.
    answer:
      weak: >-
        "That is right, it was a Tuesday," says {npc}, pleased. "And there was a dog. Was there a dog?"
      strong: >-
        "I tell it the same way every time," says {npc}, "and my friends will tell you if I drop a word." The
        friends nod wearily.
    press:
      weak: >-
        {pc} asks whether that was before or after the bishop, and is told that there was no bishop, and has no
        more bishops.
      strong: >-
        "But you have left out the best part," says {pc}, "where you pretended to be frightened. It took me in
        completely. Do show them how you did the knees."
    counter:
      weak: >-
        {npc} is led into showing, with some pride, how {npc.his} own knees knocked, and then wonders why the
        friends are looking like that.
      strong: >-
        "You are very good to help," says {npc}, "but you did not see much of it. You had your eyes shut from
        about here."
    clinch: >-
      "And to think that you planned it all," says {pc}, "even the luck. Tell them how you knew that it would fall
      out that way. Go on; I have always wondered."
    yield: >-
      {npc} begins to explain, and goes back a little, and begins again, and at last says that, well, nobody could
      have known that.
    rebuff: >-
      "You are trying to lead me off," says {npc}. "You tried it then, too. Friends, this is the very dodge that I
      was coming to, and here is what I did about it."
    fail: >-
      {pc} has supplied the demonstration, at just the right place, and there is a round of applause for them
      both.
  - open: >-
      {pc} thanks {npc}, in a low voice that the friends can hear, for keeping to the agreed story all this time.
      Not everybody would have, for the money.
    answer:
      weak: >-
        "What money?" says {npc}. "There was no money. Was there supposed to be money?"
      strong: >-
        "Not at all," says {npc}, who is quicker than {pc} remembered. "And you lost so naturally. One would have
        sworn that you were trying."
    press:
      weak: >-
        {pc} winks, and taps {pc.his} nose, and is asked by one of the friends whether it is a cold.
      strong: >-
        "I had a great deal riding on you, at long odds," says {pc}. "My only fear was that you would not manage
        it, even with all the help."
    counter:
      weak: >-
        "Nothing was arranged," says {npc} to the friends. "I would have noticed. It did seem to go rather
        easily."
      strong: >-
        "If there was money in it, you will have had your share," says {npc}, looking {pc} slowly up and down. "I
        see that you have not liked to spend it."
    clinch: >-
      "Of course, if it had been genuine it would have been a desperately close thing," says {pc}. "That is how
      people can tell. Nobody has it all their own way unless it has been arranged."
    yield: >-
      "It was close!" cries {npc}. "It was horribly close! I only tell it the other way because it is shorter."
    rebuff: >-
      "If it was arranged, you can tell them what came next," says {npc}. "I had just got to it. Come, what had we
      agreed?"
    fail: >-
      {pc} has spent so long trying to forget that part as to have succeeded, and guesses. All the friends correct
      it together.
power:
  - open: >-
      {pc} puts a hand on the well-remembered neck, and proposes a second round, bare-handed, here, with the
      friends to see fair. The loser is to do the telling in future.
    answer:
      weak: >-
        "I have retired," says {npc}. "I wanted to go out at the top." But the friends have already made a ring.
      strong: >-
        "With pleasure," says {npc}, and takes hold. "Now, you will all notice where I put my feet."
    press:
      weak: >-
        {pc} rushes in, with a plan that has been perfected over many nights, and it turns out to need a taller
        opponent.
      strong: >-
        {pc} has heard the story too, and knows what comes next, and is not there for it. {npc} is swung clean off
        both feet.
    counter:
      weak: >-
        {npc} hangs on, and tells the friends, in jerks, that this is a variation.
      strong: >-
        {npc} gets an arm round {pc}'s head, and goes on with the lecture from there, pointing things out with the
        free hand.
    clinch: >-
      {pc} gets under {npc}'s ribs, heaves, and holds {npc.him} upside down before the friends. "Go on. You had
      got to where it was easy."
    yield: >-
      "I may have said easy," says {npc}, addressing the company's knees. "It is a word that one uses."
    rebuff: >-
      {npc} does the very thing that has just been described to the friends, at the same speed, with the same
      words. {pc} sees it coming the whole way.
    fail: >-
      {pc} lands, and lies looking up at a ring of faces, several of which are saying, "Oh, that is how."
  - open: >-
      {pc} pushes up one sleeve and offers {npc} a hand: palm to palm, first to be forced to the knees, and the
      old result to stand or fall by it.
    answer:
      weak: >-
        "It was not that sort of contest," says {npc}, putting the hand in a pocket. A friend kindly takes it out
        again.
      strong: >-
        {npc} takes the hand without even turning round fully, and goes on talking. It is like shaking hands with
        a pump.
    press:
      weak: >-
        {pc} strains until there are lights in the air, and gains a little, which turns out to be {npc} changing
        feet.
      strong: >-
        {pc} bears down with everything that has been saved up since that day. {npc} stops in the middle of a
        word.
    counter:
      weak: >-
        {npc} says that the light is in {npc.his} eyes, and that the friends need not watch if they are busy.
      strong: >-
        "This is about where you began to go last time," says {npc}, and puts on a little more. "Yes. There it
        is."
    clinch: >-
      {pc} turns the wrist over and presses, steadily, until {npc} is an inch from kneeling, and holds it there.
      "How near was it, the first time?"
    yield: >-
      "About like this," says {npc}, through the teeth. "Now that you remind me. If anything, nearer."
    rebuff: >-
      {npc} gives way suddenly, and, as {pc} comes lurching after, turns the whole rush downward. It is done quite
      kindly.
    fail: >-
      {pc} arrives on both knees, in front of the friends, one of whom is already trying over how to tell it.
