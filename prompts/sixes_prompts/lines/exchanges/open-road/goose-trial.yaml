over: the verdict on the goose
stands:
  - >-
    "That bird has lied to this court," says {npc}, "and I will have it convicted by dinner time. Any counsel who
    gets in the way will be in contempt."
  - >-
    "The prosecution asks for the extreme penalty," says {npc}, tucking in a napkin, "and for a fine on anybody
    who thinks that there are two sides to this goose."
wisdom:
  - open: >-
      {pc} rises for the goose, and submits that there can be no perjury without an oath. Will the prosecution say
      in what form the prisoner was sworn?
    answer:
      weak: >-
        "It was shown the book," says {npc}, "and it took a distinct interest. I have always regarded that as
        sufficient."
      strong: >-
        "It ate the oath," says {npc}. "The whole page. No witness in the history of this court has taken it more
        thoroughly."
    press:
      weak: >-
        {pc} refers the court to the leading case on poultry, and is reminded that it concerned a duck, and was
        overturned.
      strong: >-
        "The statute requires the right hand to be raised," says {pc}. "I invite my learned friend to go into the
        dock and point it out."
    counter:
      weak: >-
        {npc} offers to swear it again properly, takes one step towards the dock, is looked at, and says that the
        oath may be taken as read.
      strong: >-
        "It raised both wings," says {npc}, "and stood on its toes. The usher still wakes up screaming. I call
        that swearing."
    clinch: >-
      "If a goose can be sworn, it is a person," says {pc}, "and if it is a person, whoever eats it must hang. I
      am content either way. Which does the prosecution prefer?"
    yield: >-
      {npc} looks at the prisoner, and for a long moment at the apple sauce. "The prosecution," says {npc},
      "offers no further evidence."
    rebuff: >-
      "If it was not on oath, then it was hissing in court without leave," says {npc}, "on the advice of counsel,
      it now appears. I am obliged to my friend for raising it."
    fail: >-
      {pc} turns over the page for an answer to this, and finds that the client has eaten the rest of the defence.
  - open: >-
      {pc} asks for the goose's evidence to be read back, and submits that it cannot be convicted of a falsehood
      until somebody has established what the word means.
    answer:
      weak: >-
        The clerk reads out "Honk." "It was the way that it was said," says {npc}. "It loses a good deal on
        paper."
      strong: >-
        "It means no," says {npc}. "It has said the same to everyone who ever asked it to let go, and it has never
        once meant yes."
    press:
      weak: >-
        {pc} suggests that it may be a foreign word, and attempts the correct pronunciation. The prisoner takes it
        very badly.
      strong: >-
        "It gave the same answer when asked its name," says {pc}, "and its age, and whether it would like some
        water. Were all those lies, or has it merely one word?"
    counter:
      weak: >-
        {npc} maintains that there was a sneer on the second syllable, and is asked by the clerk where that comes.
      strong: >-
        "One word is plenty," says {npc}. "I have hanged people on less. The law looks to the intention, and I ask
        the court to look at that eye."
    clinch: >-
      {pc} turns to the dock and asks the prisoner whether it is guilty, and then whether it is innocent. "The
      same reply, you observe. One of them is true, and so it is a truthful word."
    yield: >-
      {npc} goes at this from both ends, with a pencil, and can find no way in. "I knew what it meant," says {npc}
      bitterly, and sits down.
    rebuff: >-
      "If counsel does not know what the word means," says {npc}, "then how has counsel been taking instructions?
      Either it is a language, or the town is paying you for nothing."
    fail: >-
      {pc} asks for a moment to confer with the client, bends down to do so, and comes up with no instructions and
      a bleeding ear.
allure:
  - open: >-
      {pc} leans on the rail of the jury box, smiles along two rows of bandages, and asks them to remember the
      prisoner as it once was, small and yellow and following somebody's boot.
    answer:
      weak: >-
        "Objection," says {npc}. "It was never small. I have known it all its life, and it came out like that."
      strong: >-
        "It was my boot," says {npc}, "and it caught it. The jury may see the toe on application."
    press:
      weak: >-
        {pc} lays a fond hand on the prisoner's head, and delivers the next few sentences in a much higher voice.
      strong: >-
        "It has bitten you all," says {pc} softly, "rich and poor, without favour. What else in this town has ever
        brought you so together?" The foreman looks at his neighbour's thumb.
    counter:
      weak: >-
        {npc} begs the jury not to be sentimental, and passes the apple sauce along the box for them to smell.
      strong: >-
        {npc} asks any juror who can sit down in comfort to raise a hand. There is a long, thoughtful stillness.
    clinch: >-
      "Think of the lane without it," says {pc}, almost in a whisper. "Nobody running. Nobody up a tree. You will
      walk home in perfect safety, every day, until you die. Is that what you want?"
    yield: >-
      A juror sobs aloud, and it spreads. {npc} looks along the box for one dry eye, and slowly takes out the
      napkin and folds it.
    rebuff: >-
      {npc} makes no speech, but walks over and unlatches the dock. The goose goes along the front of the jury
      box, once, like a stick along a railing.
    fail: >-
      {pc} has just reached the words "this gentle creature", and has to shout them, over the screams. They are
      held to be contempt.
  - open: >-
      {pc} addresses the jury as the only twelve people in town big enough to acquit a goose that has bitten them,
      and looks at each as though that one were the biggest.
    answer:
      weak: >-
        "They are not big at all," says {npc}. "I picked them myself." It is not well received in the box.
      strong: >-
        "The jury will not be buttered," says {npc}. "It is not the jury that is going to be buttered. I may say
        that there will be enough for twelve."
    press:
      weak: >-
        {pc} compliments the foreman on his noble and forgiving nose, not having been told what shape it used to
        be.
      strong: >-
        "Anyone can be just to a lamb," says {pc}. "But they will say in other towns, there was a jury once that
        was fair to that. I should be proud to have met you."
    counter:
      weak: >-
        {npc} reminds them about the garden, and the young lettuces, but several have begun sitting as if for a
        portrait.
      strong: >-
        "Nobility is very nice," says {npc}, "and so is the skin, when it has been rubbed with salt and done
        rather quickly at the end."
    clinch: >-
      {pc} holds up a hand, freshly bitten, and smiles through the pain. "I have forgiven it. I could not have
      done so without your example. Shall we go out together and be magnificent?"
    yield: >-
      The jury rises as one, with shining faces, without being asked to retire. {npc} says "Oh, really," and tells
      the usher to go and put out the oven.
    rebuff: >-
      "Counsel is making eyes at the jury," says {npc}, "and I ask that it be noted. I ask also that it be noted
      which of us has invited them to dinner."
    fail: >-
      {pc} turns the smile on the box once more, and sees that every juror has brought a fork.
guile:
  - open: >-
      {pc} informs the court that the goose cannot have lied about the garden, having spent the whole of the day
      in question ten miles off, sitting with a sick swan.
    answer:
      weak: >-
        "What swan?" says {npc}. "This is the first that I have heard of a swan. Is it a respectable swan?"
      strong: >-
        "I saw it among my lettuces," says {npc}, "as near as I am to you, and then a good deal nearer. Who is
        this invalid?"
    press:
      weak: >-
        {pc} regrets that the swan cannot attend, having since died, or flown south, whichever is the less easy to
        check.
      strong: >-
        {pc} hands up a letter from the swan's doctor, written a minute ago under the table with a quill supplied
        by the client. It speaks of unwearying devotion.
    counter:
      weak: >-
        {npc} holds that it may have slipped out between visits, and begins working out the speed of a goose on
        the back of the indictment.
      strong: >-
        "That bird has never visited the sick," says {npc}, "except to add to them. And how is it that nobody has
        met this swan but counsel?"
    clinch: >-
      "The swan belongs to the Crown, of course," says {pc}, "like all swans. If my learned friend wishes to call
      it a liar, I shall be glad to take down the exact words."
    yield: >-
      {npc} has hopes of a higher bench one day. "I would not for the world contradict the swan," says {npc}. "It
      may have been a white cat."
    rebuff: >-
      "Ten miles off, all day," says {npc}, and calls the baker, the midwife and the curate, who show their wounds
      in turn, each with the date. "We seem to have two perjurers."
    fail: >-
      {pc} suggests that it may have been a different day, or a different swan. Even the goose looks away.
  - open: >-
      {pc} has had a word with a boy at the door, and now puts it to {npc} that the prisoner was at home all
      along, and that the bird in the garden was its twin.
    answer:
      weak: >-
        "It has no twin," says {npc}. "Nature would not do it twice." But {npc} glances at the window.
      strong: >-
        "An only egg," says {npc}. "I have the parish record. I have been preparing this case for two years."
    press:
      weak: >-
        {pc} coughs, as arranged, and then coughs again. From the street, rather late, comes the sound of a boy
        saying "Honk."
      strong: >-
        {pc} drops a paper. At once there is a hiss from the corridor, and a scream, both very well done, and half
        the public gallery draws up its feet.
    counter:
      weak: >-
        {npc}, from the top of a chair, says that there may be other geese in a general way, but that it proves
        nothing.
      strong: >-
        "Then let the twin be brought in," says {npc}. "I have no objection to trying both. It is a large dish."
    clinch: >-
      "Can you swear that this is the one?" asks {pc}. "Go close, and look well. For if you cook the wrong sister,
      the other will still be out there, and she will know who did it."
    yield: >-
      {npc} thinks of the long lane home, and the hedges. "I could not be positive," says {npc}. "I should like
      the family to be told that I said so."
    rebuff: >-
      {npc} strides to the door and brings in the twin, by the ear. It is holding a feather duster, and says at
      once who put it up to this.
    fail: >-
      {pc} claims never to have seen the boy before. The boy asks if he is still to do the waddle.
