over: getting across the troll's ford
stands:
  - >-
    "Nobody goes over without the riddle," says {npc}. "If you get it wrong I have something shiny off you. If you
    get it right I do not know, it has not come up."
  - >-
    "This is my ford, I am sitting in it," says {npc}. "You can guess what is in my hand or you can give me a
    shiny. Do not look at the tail."
wisdom:
  - open: >-
      {pc} sits down on the bank and explains that a riddle must have clues in it, and that whoever works them out
      is let across. Otherwise it is only a question.
    answer:
      weak: >-
        "Clues," says {npc}, and looks in the other hand. "I had some of those. I think they got away."
      strong: >-
        "If I put clues in, people will get it," says {npc}. "You have not thought about this as much as I have."
    press:
      weak: >-
        {pc} offers the one about four legs in the morning, and is kept for some time on the subject of who took
        the legs.
      strong: >-
        "They are meant to get it, in the end," says {pc}. "You say what it is like, without saying what it is.
        What has scales and weighs nothing?"
    counter:
      weak: >-
        "Mine has scales," says {npc}, peeping, "and is about two pounds. Was that a clue? It slipped out."
      strong: >-
        "Here is a clue. It is like a fish," says {npc}. "There. That is what it is like and I have not said what
        it is. Now you are stuck."
    clinch: >-
      "The best riddles have an answer that was there all along," says {pc}. "What sits in a river, and is taken
      for a stone, and lets people over? Take your time."
    yield: >-
      {npc}'s lips move. A look of dreadful wonder begins at one side of the face. "Do not tell me," says {npc}.
      "I nearly know somebody like that."
    rebuff: >-
      {npc} listens to the end, and nods. "So it is when I know and you do not. That is what I was doing. What
      have I got in my hand?"
    fail: >-
      {pc} can find no fault in the definition, and, since a tail is sticking out between the fingers, says that
      it is a trout.
  - open: >-
      {pc} explains the ancient law of riddles, which is that the troll asks once, the traveller crosses, and the
      answer is sent back afterwards by somebody coming the other way.
    answer:
      weak: >-
        "Is that how it goes?" says {npc}. "I wondered why they all stood about."
      strong: >-
        "My gran did not do it like that," says {npc}. "She did it with them standing there. She had a bucket of
        shinies and a lot of hats."
    press:
      weak: >-
        {pc} cites several learned authors, and {npc} asks whether they came down the river, and if so what they
        tasted of.
      strong: >-
        "The old way wears a riddle out," says {pc}. "One right answer and it is finished. Do you want to spend
        your only one on me, this afternoon?"
    counter:
      weak: >-
        {npc} draws the hand in close, and says that it has been a good riddle, and knows its name.
      strong: >-
        "I like mine answered now," says {npc}. "I can always get more. The river is full of riddles. I had three
        for breakfast."
    clinch: >-
      "A riddle lasts for as long as it is not answered," says {pc}. "Let me over, and I shall go on not answering
      it for years. It could be the greatest in the world."
    yield: >-
      "Years," says {npc}, stunned. "And me just here, and it going on." It is too large a thought to have sitting
      up.
    rebuff: >-
      "Nobody comes the other way," says {npc}. "I am sitting in it. So you had better send the answer now, by
      you."
    fail: >-
      {pc} has been out-reasoned by a stepping stone, and sulkily guesses perch.
craft:
  - open: >-
      {pc} splits some reeds and pegs them into a little water wheel, and sets it going at the edge of the ford,
      in the hope that it is worth a crossing.
    answer:
      weak: >-
        "It is going round," says {npc}. "It has done it again. Does it know it is doing that?"
      strong: >-
        {npc} picks up the wheel, licks it, and puts it back. "Not shiny," says {npc}. "What else do you do?"
    press:
      weak: >-
        {pc} runs up a bigger one, which goes round twice, comes off its peg, and has to be fetched back from some
        way towards the sea.
      strong: >-
        {pc} builds a better one, with mussel shells on the paddles, pearl side out. It throws spots of light all
        over {npc}'s chest.
    counter:
      weak: >-
        {npc} tries to go on guarding the ford with one eye, but the eye keeps going round.
      strong: >-
        "The river goes by itself already," says {npc}, "and I do not have to let anybody over for that."
    clinch: >-
      {pc} adds a twig that lifts a pebble and drops it, tock, at every turn, and points out that it is best seen
      from low down, with the chin on the bottom.
    yield: >-
      "Tock," says {npc}. And, after an interval of suspense, "Tock. Where does it get them all from?"
    rebuff: >-
      {npc} leans in for a closer look. The river, which has been piling up behind {npc.him}, comes round all at
      once and takes the works away. "Now do my riddle."
    fail: >-
      {pc} watches the afternoon's engineering go round the bend, and says, without much hope, that it is a
      gudgeon.
  - open: >-
      {pc} takes two mussel shells, a pebble and some grass, and makes a rattle, explaining that it is a riddle
      that a troll can keep. The price is one crossing.
    answer:
      weak: >-
        "There is something in it," says {npc}, alarmed. "Who put that there? It is knocking."
      strong: >-
        "It is a pebble," says {npc}. "I saw you. I know that pebble, it lives by my foot."
    press:
      weak: >-
        {pc} turns {pc.his} back and refills it, but the grass slips, and the new answer falls in the river.
      strong: >-
        {pc} turns {pc.his} back, refills it with something else, and seals the seam with clay. Now it goes tick
        on one side and slither on the other.
    counter:
      weak: >-
        "Is it a fish?" says {npc}, and, when it has been shaken again, "Is it a dry fish?"
      strong: >-
        {npc} holds it between finger and thumb. "I could find out by squeezing. That is how I find out most
        things."
    clinch: >-
      {pc} binds it on a loop of rush, and hangs it from {npc}'s ear, so that it asks its question at every
      movement and can never be seen.
    yield: >-
      {npc} turns round quickly, twice, and then keeps very still. "This is a hard one," whispers {npc}. "I shall
      want the rest of the day."
    rebuff: >-
      {npc} takes the rattle, and there is a small crunch. "Powder," says {npc}. "That was easy. Now it is your
      go, and mine is still alive."
    fail: >-
      {pc} has run out of shells, and is reduced to studying what shows between the fingers, and saying that it
      looks like a dace.
guile:
  - open: >-
      {pc} says that it is the traveller's turn first, and that a troll who cannot answer must give way. "What
      have I got on the other side of the river?"
    answer:
      weak: >-
        "I cannot see from here," says {npc}. "Is it a big one? Nobody said there was turns."
      strong: >-
        "Nothing," says {npc}. "You have not been there. I would have noticed, you would have gone over me."
    press:
      weak: >-
        {pc} says that it is not that, and not a fish either, and then has to say that it is not a bigger fish.
      strong: >-
        "Wrong," says {pc}, "and that is one guess gone. I sent it on ahead. It is a thing that I shall have more
        of the farther I go."
    counter:
      weak: >-
        "Legs," says {npc}. "No. Wait. That was not a guess, that was me thinking."
      strong: >-
        "Whatever it is, it can stop there," says {npc}, "and you can stop here, and I will be in the middle, with
        my hand shut."
    clinch: >-
      "Do you give up?" says {pc}. "Then I shall have to go over and look, because I do not know either. You go on
      trying until I get back."
    yield: >-
      "That is fair," says {npc}. "Do not shout it out when you get there. I want to get it by myself."
    rebuff: >-
      "The bank," says {npc}. "That is what everybody has got on the other side of the river. I win. Now you do
      mine."
    fail: >-
      {pc} had not provided for its being answered, and is so put out as to say "Chub" without even looking.
  - open: >-
      {pc} holds out a closed fist, with nothing in it. "What have I got in my hand? If you cannot say, I cross,
      and keep my shiny things."
    answer:
      weak: >-
        "That is mine," says {npc}. "That is my riddle. How did you get it in such a small hand?"
      strong: >-
        "Not a fish," says {npc}, sniffing. "Not a shiny, or you would hold it tighter. I have been in this trade
        since the spring."
    press:
      weak: >-
        {pc} makes the fist wriggle, and supplies a faint squeak from the side of the mouth, which is seen.
      strong: >-
        {pc} peeps in between two fingers, says "Not yet, the troll is still guessing," and shuts them again
        quickly.
    counter:
      weak: >-
        {npc} asks whether it is warm enough in there, and whether it would like to meet a fish.
      strong: >-
        "If I hold you under for a bit it will open," says {npc}. "It works with mussels."
    clinch: >-
      {pc} opens the hand, and gasps. "It has got out. It was the other side of the river, and look, there it is,
      over there. I must go after it."
    yield: >-
      {npc} looks, and there the other side of the river certainly is. "And all that was in there," says {npc}
      faintly.
    rebuff: >-
      "Nothing," says {npc}. "I do that one when I have eaten the fish. It is for beginners. Now, what have I got
      in mine?"
    fail: >-
      {pc} uncurls an empty hand, and has to take {pc.his} turn like anybody else. It smells like a pike, and {pc}
      says so.
