over: a confession in Lucan Fenn's writing
stands:
  - >-
    "I would do anything for you," says Lucan Fenn, from behind the lobster pots, "except put it in writing. Could
    I not simply be left out of it?"
  - >-
    "I am only a very small part of all this," says Lucan Fenn. "You would hardly notice if I were not mentioned.
    And I never sign things; it gets on the gloves."
power:
  - open: >-
      {pc} reaches over the lobster pots, draws Lucan Fenn out by the collar, and tells him that he is going to
      write down who paid him, and for what.
    answer:
      weak: >-
        "What a nice surprise," says Lucan Fenn, on tiptoe. "I was just looking at these lobsters. Could you leave
        me a little of the windpipe?"
      strong: >-
        "By all means hold on to me," says Lucan Fenn. "I could stay like this for hours. What time does your ship
        go?"
    press:
      weak: >-
        {pc} gives him a shake. His last button flies off, and takes {pc} smartly in the eye.
      strong: >-
        {pc} walks him backwards to the edge of Gull Stairs, and then a step farther, so that only the collar is
        still in Mund.
    counter:
      weak: >-
        "I might manage a few general remarks," gasps Lucan Fenn, "in the third person."
      strong: >-
        "A statement got by the neck is no good in Hai," says Lucan Fenn, a little hoarsely. "I mention it as a
        friend. I should hate you to waste your arm."
    clinch: >-
      {pc} lowers him, seat first, towards the largest of the pots, in which something has woken up and is opening
      and shutting. "Say when," says {pc}.
    yield: >-
      "When!" cries Lucan Fenn. "When! I have a pen in my hat. I always felt that it would be a relief to tell
      somebody."
    rebuff: >-
      Lucan Fenn raises both arms and sinks out of his coat, which has nothing to fasten it. He reappears on the
      far side of the pots, begging pardon.
    fail: >-
      {pc} is left threatening an empty coat, and has to listen while its owner explains how much he feels for them
      both.
  - open: >-
      {pc} takes a turn of Lucan Fenn's collar round one fist, sits him down at a barrel with the back of a tide
      table before him, and says, "Write."
    answer:
      weak: >-
        "I have no ink," says Lucan Fenn. A bottle rolls out of his sleeve. "Oh, that ink."
      strong: >-
        "Gladly," says Lucan Fenn, and writes the date, in full, with flourishes. It takes six minutes. "Now, how
        does one spell 'I'?"
    press:
      weak: >-
        {pc} thumps the barrel, which is empty and booms, and the lid tips the paper into a puddle.
      strong: >-
        {pc} takes another turn in the collar for every moment that the pen is still. Lucan Fenn's ears begin to
        stand out from his head.
    counter:
      weak: >-
        "'To whom it may concern'," croaks Lucan Fenn, scratching away. "There, that is the worst over. Might we
        rest?"
      strong: >-
        Lucan Fenn's hand goes quite limp, and the pen rolls away. "It is fright," he says. "The more you frighten
        me, the longer it lasts."
    clinch: >-
      {pc} lifts him and the barrel together, a foot clear of the quay, and sets them down so that every gull on
      Gull Stairs goes up. "From the beginning," says {pc}.
    yield: >-
      "From the beginning," Lucan Fenn agrees, when his teeth have stopped. He squares the paper, and for once in
      his life he hurries.
    rebuff: >-
      Lucan Fenn faints. He does it gently and completely, across the paper, and comes round only when the collar
      has been let go and he has been fanned.
    fail: >-
      {pc}, who has somehow ended by fetching him water, is thanked for it with tears.
pride:
  - open: >-
      {pc} looks down at Lucan Fenn among the lobster pots, and asks whether this is what a man of Hai has come to,
      and whether he has enough self-respect left to sign his name to it.
    answer:
      weak: >-
        "It is only temporary," says Lucan Fenn, removing some bait from his shoulder. "I was quite well thought
        of, at school."
      strong: >-
        "None at all," says Lucan Fenn readily. "It was the first thing to go. You cannot think how much easier it
        has made the work."
    press:
      weak: >-
        {pc} says that his mother would be ashamed of him. It appears that she got him the position.
      strong: >-
        "You gave me the good chair," says {pc}. "You were delighted to see me. I have been hunted by a troll on
        this road, and of the two I prefer his manners."
    counter:
      weak: >-
        "I really was pleased to see you, at the inn," says Lucan Fenn. "That is what makes it so horrid." He has
        begun pulling at the fingers of his gloves.
      strong: >-
        "You are perfectly right," says Lucan Fenn. "Do go on. I feel that if you went on until the tide turned I
        might become a better man."
    clinch: >-
      {pc} regards him for a moment longer, and then, slowly, as one does with a thing on a pavement, ceases to
      know him.
    yield: >-
      Lucan Fenn can bear to be kicked, but not to be cut. "Please," he says, coming out on his knees. "Please
      look. I am getting out my pen."
    rebuff: >-
      "I am a worm," says Lucan Fenn. "I am lower than you have said. And what would the signature of a worm be
      worth? I could not insult you with it."
    fail: >-
      {pc} finds that there is no getting underneath him, and is presently assuring him that he is not as bad as
      all that.
  - open: >-
      "I would not stoop to accuse you," says {pc}, "and I shall tell the court that I met with no hindrance worth
      the name. Unless you care to put in writing what you did."
    answer:
      weak: >-
        "No hindrance?" says Lucan Fenn, rising a little above the pots. "Well, that is very generous. None at
        all?"
      strong: >-
        "That would suit me beautifully," says Lucan Fenn. "I have always wanted to be beneath notice. It is so
        sheltered."
    press:
      weak: >-
        {pc} claims hardly to have noticed the nets, and spoils it by scratching a place where a midge got in
        during the ambush.
      strong: >-
        "There was some person at an inn, I believe," says {pc}. "In mittens. A decent rogue would own to his work,
        but I suppose that there was not enough to own."
    counter:
      weak: >-
        "But I took a great deal of trouble," says Lucan Fenn, with a trembling lip. "I got a sheep up that road by
        myself, in these gloves."
      strong: >-
        "You are trying to make me feel small," says Lucan Fenn, "and it is so kind of you, but I began there."
    clinch: >-
      "Stay with the shellfish, then," says {pc}. "They at least go red when they are caught. I had thought that a
      man of Hai might do as much."
    yield: >-
      Lucan Fenn does go red, slowly, from the cravat up. "I will not be put below a lobster," he says. "Has
      anybody a flat surface?"
    rebuff: >-
      "How noble you are," says Lucan Fenn. "To forgive me, and ask for nothing! I shall tell everybody that you
      would not stoop."
    fail: >-
      {pc} has taken up so lofty a position that there is no way down from it to a piece of paper, and has to stay
      there and be admired.
greed:
  - open: >-
      {pc} sits down on a lobster pot and asks, as a matter of business, what the notary owes Lucan Fenn to date.
      Such a claim would have to be in writing, with particulars, and signed.
    answer:
      weak: >-
        "Oh, one does not like to think about the money," says Lucan Fenn. "Do you mean with the mule, or without?"
      strong: >-
        "With particulars," says Lucan Fenn. "Of what I did, and who told me to. What a curious bill; it sounds
        just like something else."
    press:
      weak: >-
        {pc} adds up the days, the inn and the stabling, and arrives at a result by which Lucan Fenn owes the
        notary three silver.
      strong: >-
        {pc} puts down eleven days at the window, jugs, hire of mule, loss of mule, and damp got in reeds, and
        compounds it monthly. The figure runs off the edge of the lid.
    counter:
      weak: >-
        "I had never seen it added up," says Lucan Fenn. "And I have been living on whelks." He edges round to see
        it the right way up.
      strong: >-
        "But the notary pays by the day that you lose," says Lucan Fenn, "so really I do best by sitting here and
        checking your addition."
    clinch: >-
      "If I am late, the notary has no more use for you," says {pc}. "If I am not, his creditors are paid in the
      order that they file. You could be first, or you could be after the laundress."
    yield: >-
      "After the laundress!" says Lucan Fenn. A hard, commercial light comes into his eye. "Every item, you said? I
      shall want more than one sheet."
    rebuff: >-
      "Whatever the notary owes me," says Lucan Fenn, "I cannot collect it from the next cell. I have done that sum
      every night, and it is so good of you to try."
    fail: >-
      {pc} goes over the figures for something to set against five years in prison, and there is only the mule.
  - open: >-
      {pc} asks what a house in Hai fetches, with a pear tree, and what Lucan Fenn gets by the day, and offers to
      help him write to the magistrate about the difference.
    answer:
      weak: >-
        "I am sure that it is a fair rate," says Lucan Fenn. "The notary told me so himself. What does a house
        fetch?"
      strong: >-
        "The notary has the overheads," says Lucan Fenn. "And I notice that your way, I get no share of the house
        either."
    press:
      weak: >-
        {pc} names a sum for the house, and is drawn by honesty, and some skilful questions, into mentioning the
        drains.
      strong: >-
        {pc} lays out a hundred winkles for the notary, and beside them, for the man who did all the walking, part
        of a shell.
    counter:
      weak: >-
        "My share does look small, beside even a middling house," says Lucan Fenn. "And I found my own gloves."
      strong: >-
        "A little of something is more than a great deal of justice," says Lucan Fenn. "I have known people who got
        justice. They were very thin."
    clinch: >-
      "An accomplice gets nothing," says {pc}, "but a witness gets his expenses, all of them, back to the first
      day. It is only a question of which you put at the top of the page."
    yield: >-
      "All of them?" says Lucan Fenn. "Even livestock?" He is already pulling off his right glove, a finger at a
      time.
    rebuff: >-
      "Now, what would you offer me yourself?" says Lucan Fenn. "Out of the estate? Only it is the notary's until
      you are alive, you see, so it would be the same money."
    fail: >-
      {pc} follows the money round twice, and it comes out at the notary each time. Lucan Fenn pats {pc.his} hand.
