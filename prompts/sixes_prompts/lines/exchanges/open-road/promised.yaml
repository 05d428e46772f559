over: the promise that {pc} gave
stands:
  - >-
    "You gave me your word, and I have come to use it," says {npc}. "I know that it is inconvenient. If it were
    convenient I should not have needed a promise."
  - >-
    "I told everybody that you were good for it," says {npc}. "I want it kept, and I want something for the
    trouble of finding you."
wisdom:
  - open: >-
      {pc} stands by every word of the promise, and asks only that they look at what the words are. It says what
      is to be done, but nothing whatever about when.
    answer:
      weak: >-
        "It was understood," says {npc}. "I understood it. I thought that you were understanding it at the same
        time."
      strong: >-
        "Where no time is named, it is a reasonable time," says {npc}. "I asked a notary. He said that it went by
        about last spring."
    press:
      weak: >-
        {pc} says that much depends on the force of the word "to", and is unable to say how much.
      strong: >-
        "The most that can be read into it is a time that suits both parties," says {pc}. "This one does not suit
        me. It is the one thing on which we are agreed."
    counter:
      weak: >-
        {npc} asks whether there is any time that would suit, and gets out a small calendar, without much hope.
      strong: >-
        "By that reading nobody need ever do anything," says {npc}, "and a reading that makes a promise mean
        nothing is the one reading that is not allowed."
    clinch: >-
      "So long as I have not done it, I am still going to," says {pc}. "It is a perfect promise. It can be broken
      only by my dying, and you may call about it then."
    yield: >-
      {npc} goes through the words once more, on the fingers, and there is no day in any of them. "I shall know
      better another time," says {npc}.
    rebuff: >-
      "I do not remember the words so well as you," says {npc}. "I only remember that you knew what I meant. Did
      you not?"
    fail: >-
      {pc} has an answer to every construction but that one, and is silent for long enough to have given it.
  - open: >-
      {pc} points out that a promise is made in certain circumstances, and is to be read with them. Those have all
      gone, and {npc} is trying to spend the coin of a country that no longer exists.
    answer:
      weak: >-
        "I am still here," says {npc}. "I was one of the circumstances."
      strong: >-
        "Circumstances were bound to change," says {npc}. "That is what a promise is for. Otherwise I could have
        just asked you on the day."
    press:
      weak: >-
        {pc} observes that one cannot step into the same river twice, and is told that nobody has mentioned a
        river.
      strong: >-
        "Suppose that I had promised to hold your horse," says {pc}, "and you came back in ten years, with a
        different horse. You would not call that the same undertaking."
    counter:
      weak: >-
        {npc} says that it depends on how one looks at it, and tries looking at it, and feels the ground going.
      strong: >-
        "If you had meant 'unless it is a nuisance', you could have said so," says {npc}. "It is only five words.
        I would have waited."
    clinch: >-
      "What you wanted was to be able to count on me," says {pc}, "and you have, daily, ever since. You have had
      the whole good of it. To have it done as well would be taking it twice."
    yield: >-
      {npc} has certainly got a great deal of use out of it, and had not thought of its wearing away. "So that was
      it, then," says {npc}. "That was me having it."
    rebuff: >-
      "Then let us read it with the circumstances," says {npc}. "You wanted something from me, and you got it. Has
      that changed? I can take it back, if so."
    fail: >-
      {pc} considers what it would mean to have the whole occasion undone, and finds that the words are quite
      plain after all.
allure:
  - open: >-
      {pc} makes no excuses, but looks at {npc} ruefully, and says that the promise is good, and that it would be
      the greatest kindness in the world not to ask for it.
    answer:
      weak: >-
        "Oh, do not look like that," says {npc}. "I came all this way being firm."
      strong: >-
        "That is how you looked when you made it," says {npc}. "I have been wondering what else it was used for."
    press:
      weak: >-
        {pc} speaks of having had a very trying week, and it emerges that {npc}'s has been worse.
      strong: >-
        "You believed in me when they all laughed," says {pc}. "That was worth more than anything that I promised.
        I should hate to pay it off, as if it were a bill."
    counter:
      weak: >-
        {npc} says that it has not been easy, with everybody laughing, and that it is nice to be spoken to gently.
      strong: >-
        "They are all laughing at me for trusting you," says {npc}. "They have a song. I cannot go home and tell
        them that you were sweet about it."
    clinch: >-
      "Tell everybody that I came running, and begged to do it, and that you would not hear of it," says {pc}.
      "Anybody can be owed a thing. It takes somebody to wave it away."
    yield: >-
      {npc} tries the wave, in a small way, and then again from the shoulder. It feels wonderful. "I would not
      hear of it," says {npc}.
    rebuff: >-
      "I like you far too well to let you off," says {npc}. "You would think less of yourself, and I could not
      bear to be the cause."
    fail: >-
      {pc} assures {npc} that it could be borne, but is being looked at with such faith that the sentence dies.
  - open: >-
      {pc} is so glad to see {npc} that it is some minutes before the promise can be got in, and then asks, as
      between friends, whether it might be quietly forgotten.
    answer:
      weak: >-
        "I did not know that we were friends," says {npc}, colouring. "I thought that I was just somebody you had
        promised."
      strong: >-
        "As between friends, I have been looking for you for five weeks," says {npc}, "and twice you went out at
        the back."
    press:
      weak: >-
        {pc} says that any appearance of keeping away was shyness, and that one always avoids those one cares for
        most.
      strong: >-
        "I promise things to all sorts of people," says {pc}, "but you are the only one that I have ever felt
        badly about. I should like to be able to see you without wincing."
    counter:
      weak: >-
        {npc} had not meant to be a cause of awkwardness, and starts to apologise, and stops, and starts again.
      strong: >-
        "There is a very quick way to be comfortable with me," says {npc}. "I have come on purpose to offer it to
        you."
    clinch: >-
      {pc} takes both {npc}'s hands. "Give me back my word. It is the only one that I have, and I should think of
      you whenever I used it."
    yield: >-
      "Oh, have it, then," says {npc}, blinking. "I never had anywhere to keep it."
    rebuff: >-
      "A friend would not ask," says {npc}, "so I shall forget that you did. There, that is the thing quietly
      forgotten. Now, about the promise."
    fail: >-
      {pc} has used up the whole stock of gladness, and has nothing left to meet this with but a nod.
guile:
  - open: >-
      {pc} is astonished. The promise was kept long ago, through a reliable man, at some expense; has {npc} really
      never noticed?
    answer:
      weak: >-
        "No," says {npc}. "When? I was away for a few days in the autumn."
      strong: >-
        "I have noticed nothing else but its not being kept," says {npc}. "I have hardly been out of the room.
        What man?"
    press:
      weak: >-
        {pc} describes a man of middle height, with hair, and says that he seemed very reliable at the time.
      strong: >-
        "My man said that you were not in, and that he saw to it anyway, and left everything as he found it," says
        {pc}. "I paid extra for that. I thought it odd that you never wrote."
    counter:
      weak: >-
        {npc} does recall coming home one day to find everything just as it had been left, which is how a reliable
        man would leave it.
      strong: >-
        "Then he will have got a receipt," says {npc}, "and you will have kept it, against just such a day as
        this."
    clinch: >-
      "I did not want thanks," says {pc}, turning away. "That is why it was done so quietly. But I did not expect
      to be hunted down and asked to do it twice."
    yield: >-
      "And I have been going about saying things," says {npc}, aghast. "I do not know how to look at you."
    rebuff: >-
      "Do remind me," says {npc}. "What was it, exactly, that he did? Just the main points. You will remember,
      having paid for it."
    fail: >-
      {pc} gives a spirited account, and sees from {npc}'s face that it is of some other promise, made to somebody
      else.
  - open: >-
      {pc} says that there is no need to ask, for the thing is done. {npc} was there, and said at the time that it
      was more than had been expected.
    answer:
      weak: >-
        "Did I?" says {npc}. "It is the kind of thing that I say. Was I enjoying myself?"
      strong: >-
        "I keep a diary," says {npc}. "It says 'Not yet' on every page. Show me which day you mean."
    press:
      weak: >-
        {pc} picks a day, and it proves to be the one on which {npc} was having a tooth out, elsewhere.
      strong: >-
        "It was late, and you had been celebrating," says {pc}. "You made a speech. I have never repeated what you
        said about your relations, and I never shall."
    counter:
      weak: >-
        {npc} has had one or two evenings that are not perfectly clear, and cannot swear to what was said at them.
      strong: >-
        "If you had kept it, I should have gone straight home and been unpleasant to everybody who laughed," says
        {npc}. "And I am still on good terms with them."
    clinch: >-
      "I can do it again, if you insist," says {pc}. "But then you would owe me one, and I ought to warn you that
      I have something in mind."
    yield: >-
      {npc} does not like the sound of that at all, and finds that it is coming back now, quite vividly.
    rebuff: >-
      "If you have done it once, it can be no trouble," says {npc}, "and you know just how it goes. You will not
      mind running through it once more."
    fail: >-
      {pc} looks for an objection, and there is none to hand, or none that would not be a confession.
