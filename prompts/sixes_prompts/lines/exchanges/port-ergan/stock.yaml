over: a page of the stock book
stands:
  - >-
    "The book stays with me, and the pages stay in the book," says Mudge. "Please keep still. I am counting, and
    you keep being in a different place."
  - >-
    "I have to get to the end of the row," says Mudge gently. "I cannot stop to give out pages. If I stop, it is
    one again."
wisdom:
  - open: >-
      "That page is giving you trouble," says {pc}. "I can hear it from here. Let me check the adding, and if it
      is past mending you might let me have it."
    answer:
      weak: >-
        "It is not trouble," says Mudge. "It is only different every time." He holds the book a little nearer, as
        if by accident.
      strong: >-
        "You are on it," says Mudge. "If you add it up, you will be counting yourself, and then there will be two.
        It happened with a parrot."
    press:
      weak: >-
        {pc} runs down the column, gets a total, runs up it, and gets another. Mudge nods in a fellow-feeling way.
      strong: >-
        "What comes after nineteen?" says {pc}, and listens. "I see. And do you always go back for the oars? You
        have been carrying the nutmeg since Tuesday."
    counter:
      weak: >-
        "That page has been getting heavier all week," says Mudge. "I did wonder." He rubs the worst place with
        his thumb, and makes a hole.
      strong: >-
        "It is my own system," says Mudge. "It is not wrong, it is only that nobody else has it. Now I have lost
        my place. One."
    clinch: >-
      "Every page in that book agrees but this," says {pc}, "and you bring its total forward into all the rest.
      Take out that one leaf, and the count comes right for ever."
    yield: >-
      Mudge covers the page with his hand and counts without it. He does it again. It is the same, and he has to
      sit down on a bale. "Twice," he whispers.
    rebuff: >-
      "If it was past mending, I would have to write down that there was a page missing," says Mudge, "and that
      would go on a page. I have thought about it a lot."
    fail: >-
      {pc} looks for the flaw in this, and by the time it turns up Mudge has closed the book on his finger, to
      keep the place.
  - open: >-
      {pc} offers to go over the ogre's figures, and asks to start with the worst page. "What goes in, less what
      goes out, should be what is on the shelves. Is it?"
    answer:
      weak: >-
        "Sometimes," says Mudge. "It was once, in the spring. But I had a cold, and I may have missed some."
      strong: >-
        "It is if I move things about," says Mudge. "That is what the shelves are for. You were over there at
        first, but I needed you for the nutmeg."
    press:
      weak: >-
        {pc} explains about subtraction, with the help of some oars, and drops one, and has to explain that that
        was not part of it.
      strong: >-
        "Here you have added in the date," says {pc}, "and here, a fly. And this whole column came in by the head
        and went out by the pound."
    counter:
      weak: >-
        "I had that down as an eight," says Mudge sadly, as part of the total flies away. "It has been an eight
        for so long."
      strong: >-
        "But it is written down," says Mudge. "If it was not so, it would not be written down. It must be the
        shelves that are wrong."
    clinch: >-
      "That page is damaged goods," says {pc}, "and damaged goods may not be kept with sound. Where do you put
      them? On this shelf, I think, with the perishables."
    yield: >-
      Mudge goes through it slowly, and it is the rule; he painted it up himself. He wets his thumb and takes hold
      of the corner.
    rebuff: >-
      Mudge looks at the label on {pc}'s ankle, on both sides. "It does not say that you can do sums," he says.
      "It would say. It says it on the abacus."
    fail: >-
      {pc} offers to demonstrate with any two numbers he likes. Mudge says that he does not like any of them, and
      puts the book under his arm.
allure:
  - open: >-
      {pc} sits up straight with the label showing, and keeps beautifully still to be counted. "There. Was that a
      help? I should so like a page of your book, to remember you by."
    answer:
      weak: >-
        "Nobody has ever kept still before," says Mudge. "Only the nutmeg." He counts {pc} again, for the pleasure
        of it.
      strong: >-
        "I do not get fond of stock," says Mudge. "I got fond of a cheese once. Then it was called for."
    press:
      weak: >-
        {pc} says that it is a lovely warehouse, and that the shelf is hardly hard at all, and sneezes nutmeg over
        the book.
      strong: >-
        "I have been shelved in a good many places," says {pc}, "and never by anybody who warmed his hands first.
        I shall tell them so, wherever I am sent."
    counter:
      weak: >-
        Mudge turns a deep brown, like his apron. He tucks a little more straw in behind {pc}, and says that it is
        only to prevent breakage.
      strong: >-
        "You are very nice," says Mudge. "Perishables often are. It is just before they go off."
    clinch: >-
      "At dawn I shall be gone, and I have nothing in your writing but my ankle," says {pc}. "Any old page would
      do. One that you never liked."
    yield: >-
      A tear the size of a plum lands on the stock book. "There is one I never liked," says Mudge, and begins
      turning back to it.
    rebuff: >-
      "You do not need to remember me," says Mudge kindly. "I have put my initials on your label. That is what
      they are for."
    fail: >-
      {pc} says that it is not the same, and that a label is so short. Mudge has an answer to that, and has
      evidently had to give it before.
  - open: >-
      {pc} dusts the shelf, squares up the oars, and asks the ogre how his day has been. "You look after all of
      us, and who looks after you? Read me a page. Better still, lend me one."
    answer:
      weak: >-
        "It has been mostly tallow," says Mudge. He has never been asked, and it takes him a moment. "And then
        you. You were the best part."
      strong: >-
        "You have moved the oars," says Mudge. "It was kindly meant, but I had counted them where they were. Now
        they are new oars."
    press:
      weak: >-
        "Do go on," says {pc}, and hears a great deal about tallow, and holds an expression of interest until it
        begins to ache.
      strong: >-
        "And you make your sevens so nicely," says {pc}. "I saw one as you went by. I thought, that is somebody
        who takes trouble, and I do not suppose the owners ever look."
    counter:
      weak: >-
        "Nobody ever comes down to see the book," says Mudge. "I do a little tail on my sevens." He turns it
        round, to show a few.
      strong: >-
        "The smugglers' brandy used to talk to me like this," says Mudge, "and it turned out there was a man in
        it."
    clinch: >-
      {pc} pats as much of his hand as can be reached. "If I had a page of your figures, I should show it to
      people. I should say, Mudge did that."
    yield: >-
      "Would you say my name?" says Mudge. He looks up and down the rows, to see that none of the other stock is
      watching, and lays the book open.
    rebuff: >-
      "I must not have favourites," says Mudge. "If I did it for you I should have to do it for the oars." He puts
      {pc} back a little further from the edge.
    fail: >-
      {pc} smiles on for a while from behind the nutmeg, and asks, in a smaller voice, whether one might just have
      a look.
