over: the blood price
stands:
  - >-
    "You are the one," says {npc}, and puts the description away. "There is a price for what you did. I have come
    for the whole of it."
  - >-
    "I do not want to hear that you are sorry," says {npc}. "I want the blood price, in full. It is the only thing
    left that I can do for the dead."
wisdom:
  - open: >-
      {pc} does not deny it, and begins to tell how it came about, in order, so that {npc} may judge whether there
      is anything here to carry on.
    answer:
      weak: >-
        "I have had it in a letter," says {npc}. "It was four lines. One of them was about the postage."
      strong: >-
        "I know how it came about," says {npc}. "There were two of you, and then there was one. Whatever you put
        in front of that, it will end the same."
    press:
      weak: >-
        {pc} says that it all happened very quickly, and that there were faults on both sides, and hears how often
        that must have been said.
      strong: >-
        {pc} tells it plainly, and marks each place where it might have gone otherwise, and does not leave out
        those that were {pc.his} own.
    counter:
      weak: >-
        {npc} asks to have one part again, and then says that it does not matter, and then asks again.
      strong: >-
        "You have had time to get it into good order," says {npc}. "I should have liked to hear the other
        account."
    clinch: >-
      "That is all of it, and nobody else alive could have told you," says {pc}. "You came to find out whether it
      would have been different if you had been there. It would not."
    yield: >-
      {npc} stands for a long while. "No," says {npc}. "I suppose that that is what I came for." The description
      is folded up small.
    rebuff: >-
      "I follow all that," says {npc}. "Each step is very reasonable. And at any one of them you could have walked
      away, and you are the one who can still walk."
    fail: >-
      {pc} goes back over the steps, looking for the one at which that was not so, and does not find it.
  - open: >-
      {pc} sets out what happened, and then what the custom is for. The price was made to stop a feud, and there
      need be none, if {npc} will hear the facts.
    answer:
      weak: >-
        "I do not know what it is for," says {npc}. "I was told that one goes and asks. I have never had anybody
        killed before."
      strong: >-
        "I have tracked a good many things," says {npc}, "and they all had their reasons. Go on. I shall be
        watching your feet."
    press:
      weak: >-
        {pc} draws a distinction between the cause and the occasion, and it is correct, and lies there between
        them like a dead bird.
      strong: >-
        "I did not get up that morning meaning it, and nor did your kin," says {pc}. "I can tell you the last
        hour. You have been making it up for yourself, and yours is worse."
    counter:
      weak: >-
        {npc} admits to having imagined it every night, differently each time, and says that some of them were
        very bad.
      strong: >-
        "You knew my kin for an hour, and that the worst one," says {npc}. "Do not explain it to me."
    clinch: >-
      "Take the price, and it was a sale," says {pc}. "Take me, and somebody must come looking for you. Or you can
      know what happened, and go home. It is less, but it is the only one that ends."
    yield: >-
      "It is a good deal less," says {npc}. But the shoulders have come down, and {npc} looks, for the first time,
      like somebody who has walked a long way.
    rebuff: >-
      "The custom does not ask how," says {npc}. "That is the wisdom of it. It was made by people who had listened
      to a great many explanations."
    fail: >-
      {pc} has nothing to say against that, having just given one, and waits to hear the figure.
allure:
  - open: >-
      {pc} uncovers, and says that there has been nobody until now to whom it could be said: the dead deserved
      better, and {pc} has not forgotten the face.
    answer:
      weak: >-
        "What was it like?" says {npc}, and then, stiffly, "I have only the one from when we were young."
      strong: >-
        "You are the last person who has any right to that face," says {npc}. "I would rather that you had
        forgotten."
    press:
      weak: >-
        {pc} says that the deceased was much respected, and would be missed by all, and it sounds like something
        read off a jug.
      strong: >-
        "The face was like yours, about the eyes," says {pc}. "I knew you before you spoke. There was the same way
        of standing, as if the ground had been paid for."
    counter:
      weak: >-
        "Our grandmother used to say that," says {npc}, before remembering not to talk.
      strong: >-
        "You speak very nicely," says {npc}. "I expect that you spoke nicely then. I should like to have been able
        to ask."
    clinch: >-
      "You think that you left it too late, and that nobody cared," says {pc}. "But somebody has come all this way
      in black. I should be glad to think that anyone would do it for me."
    yield: >-
      {npc} looks hard at nothing for some time. "It is not even my coat," says {npc}. "I had to borrow it. Oh,
      let it be over."
    rebuff: >-
      "If the dead was all that you say, then the loss is greater than I knew," says {npc}. "I had been going to
      ask for less."
    fail: >-
      {pc} cannot take back a word of it, and would not, and stands with bowed head to hear what it comes to.
  - open: >-
      {pc} asks {npc}, gently, what the dead was like as a child. {pc} saw only the end, and would like to be able
      to speak well of the rest.
    answer:
      weak: >-
        "I hardly know," says {npc}. "There was something about a jackdaw. I have not thought of it for years."
      strong: >-
        "You had the chance to find out," says {npc}. "It was standing in front of you."
    press:
      weak: >-
        {pc} says that they might have been friends, in other circumstances, and is left to consider the
        circumstances.
      strong: >-
        "I can give you only one thing in return," says {pc}, "and it is that there was no cringing. I have wished
        since that I had met that person on any other day."
    counter:
      weak: >-
        {npc} nods several times, and says that the dead was always easier to like afterwards, and then hears what
        has been said.
      strong: >-
        "You want me to make you feel better," says {npc}, "and you are so pleasant that I nearly have. That is
        not what I came for."
    clinch: >-
      {pc} listens, and asks the right small questions, and says the name as it was said at home. "There are two
      of us now who think of it every day. I would rather that we were not enemies."
    yield: >-
      "Nobody else has asked me one thing," says {npc}, and wipes {npc.his} face with the description. "It would
      have to be you."
    rebuff: >-
      "No," says {npc}. "You have had the end. You shall not have the beginning as well. I have little enough, and
      I am keeping it."
    fail: >-
      {pc} begs pardon, and means it, and there is nothing left between them to talk about but the price.
pride:
  - open: >-
      {pc} saves {npc} the trouble of the description. "It was I. I did not hide it then, and I shall not buy it
      off now, as if it were something done in the dark."
    answer:
      weak: >-
        "I thought that you would deny it," says {npc}. "I had got a good deal ready for that."
      strong: >-
        "It says here 'carries the head high'," says {npc}. "I had hoped that that part might have changed."
    press:
      weak: >-
        {pc} speaks of being ready to do the same again, and sees it go home, and wishes that it had been put some
        other way.
      strong: >-
        "One pays for a cow, or a gate," says {pc}. "Your kin was an adversary of mine, and I have not had so many
        that I will see one priced."
    counter:
      weak: >-
        {npc} says that the price is only what is customary, and seems ashamed of the word.
      strong: >-
        "It is fine to stand by it," says {npc}. "It costs nothing, and you get to stand. I have had to order a
        stone."
    clinch: >-
      "If I pay, it will be said that your kin was killed by somebody who was sorry and had the money," says {pc}.
      "Let it be said that it took me, and that I never called it a small thing."
    yield: >-
      {npc} looks {pc} over, slowly, as one reads an inscription. "It is better than a fever," says {npc}. "I can
      tell them that at home."
    rebuff: >-
      "Then you own it," says {npc}. "It is yours, all of it, and you are proud to say so. People pay for what is
      theirs."
    fail: >-
      {pc} has claimed the deed too squarely to haggle over what goes with it, and inclines {pc.his} head.
  - open: >-
      {pc} stands still to be compared, and then says that what was done was done for cause, and will be answered
      for to anybody, but is not a matter for a fine.
    answer:
      weak: >-
        "I do not know the cause," says {npc}. "The letter did not go into it. I dare say that there was one;
        there generally was."
      strong: >-
        "Everybody has cause," says {npc}. "I have cause now. You see how little it helps."
    press:
      weak: >-
        {pc} begins on the cause, and it has shrunk in keeping, and has to be eked out with a manner.
      strong: >-
        "I could tell you that it was an accident, or that I was somebody else," says {pc}. "You would go home
        with a lie and some money. I think better of your family than that."
    counter:
      weak: >-
        {npc} says that the family is not used to being answered to, and does not quite know how it is done.
      strong: >-
        "It must all look very clear, from up there," says {npc}. "I have been sleeping in ditches to get a look
        at you."
    clinch: >-
      "Here is my name, and here is my face," says {pc}. "I shall not change either, and your people may always
      find me. That is what I owe you, and you have it."
    yield: >-
      {npc} had expected a creature that would run, and has nothing prepared for one that does not. "I have seen
      you, then," says {npc}. "That will have to do."
    rebuff: >-
      "If it was rightly done, you can pay without shame," says {npc}. "It is only the guilty who need to be let
      off. Are you asking to be let off?"
    fail: >-
      {pc} has never asked for that, and cannot begin before this person, in that coat.
combat:
  - open: >-
      {pc} says that there is an older way of closing such an account than with money, and that {npc} has the
      right to it, and stands on guard.
    answer:
      weak: >-
        {npc} has come a long way for this, and has not slept, and the first stroke is wild, and hampered by the
        mourning.
      strong: >-
        {npc} takes off the black coat, folds it, and comes in without a word, low and patient, as one goes after
        something that has been tracked for weeks.
    press:
      weak: >-
        {pc} sees a likeness in the turn of the head, and the blow that was meant to follow goes nowhere.
      strong: >-
        {pc} turns the attack aside and answers it, hard, since to do less would be another insult to the family.
    counter:
      weak: >-
        {npc} strikes again and again at the same place, saying something that may be a name.
      strong: >-
        {npc} has asked everybody how it was done the first time, and is ready for that stroke, and makes {pc} pay
        for trying it.
    clinch: >-
      {pc} waits until grief has carried {npc} a step too far, and strikes once, taking no pleasure in how easy it
      is to see where.
    yield: >-
      {npc} sinks down, and does not try to rise. "There," says {npc}. "I came, and I did what one does. Nobody
      can say that I did not."
    rebuff: >-
      {npc} takes a blow in order to get close, as if it were of no interest, and returns one that has been
      carried the whole way from home.
    fail: >-
      {pc} goes down, and stays there, and says that the family has had the better of it, and may name what it
      likes.
  - open: >-
      "I will not pay for it, but I will answer for it," says {pc}, and gives {npc} time to get ready, and then
      attacks, so that the feud may end here.
    answer:
      weak: >-
        {npc} is used to things that run away, and backs off, parrying, with the description still in one hand.
      strong: >-
        {npc} is not where the attack arrives. A hunter's blow comes from the side, with no anger in it that can
        be made use of.
    press:
      weak: >-
        {pc} fights like somebody who does not want two of one family on {pc.his} mind, and is nearly punished for
        it.
      strong: >-
        {pc} presses in close and keeps there, and beats down {npc}'s guard until the black band is hanging by a
        thread.
    counter:
      weak: >-
        "We were not even close," says {npc}, and lashes out, half blind, and misses.
      strong: >-
        "That is for the letter that I never wrote," says {npc}, and it is a heavy one, for there were years in
        which to write it.
    clinch: >-
      {pc} offers an opening that no mourner could refuse, and, when {npc} comes for it with everything, steps
      aside and ends the matter.
    yield: >-
      {npc} lies getting back some breath, and says at last, "That is enough. There is nobody after me; I was the
      nearest."
    rebuff: >-
      {npc} gives ground, and gives ground, and {pc} follows, and learns too late how a hunter brings a thing to
      the place that has been chosen.
    fail: >-
      {pc} is down, with {npc} standing over, and waits. After a time {npc} says that it would not help, and that
      it had better be the money.
