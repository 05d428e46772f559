over: the old injury, and what is owed for it
stands:
  - >-
    "I have waited four days to say this," says {npc}, "and I have eaten all the biscuits. You did me an injury,
    and I am going to be paid for it."
  - >-
    "You thought that I had forgotten," says {npc}. "I have thought of nothing else. I want satisfaction, and I
    want my expenses."
power:
  - open: >-
      {pc} hears the grievance out, rolls up both sleeves, and offers to do it all again, now, unless {npc} would
      prefer to consider the matter closed.
    answer:
      weak: >-
        "That is not what you say," says {npc}. "I have been over this a great many times, and you say that you
        are sorry."
      strong: >-
        "I hoped that you would," says {npc}, and brushes off the crumbs. "I was not ready last time. I have been
        doing exercises."
    press:
      weak: >-
        {pc} takes a threatening step, and has to stop and ask to be reminded how it began.
      strong: >-
        {pc} walks forward until there is no more room between them, and goes on walking. "It will be the same as
        before, only I have had more practice."
    counter:
      weak: >-
        {npc} gives ground, saying that this is just the sort of thing that was complained of.
      strong: >-
        {npc} stays put, and shoves back, with the strength of somebody who has been lying awake on purpose.
    clinch: >-
      {pc} takes {npc} under the arms, lifts, and sets {npc.him} down to one side. "That is one more to brood on.
      I can do them faster than you can wait for me."
    yield: >-
      {npc} thinks of the biscuits that a second grievance would need, and a third, and all at once feels very
      tired. "Let us call it the one, and call it over."
    rebuff: >-
      {npc} has been through this moment every night, and knows just where {pc}'s foot will be. It is hooked away
      at the first movement.
    fail: >-
      {pc}, flat on {pc.his} back, hears the whole of the remark that {npc} should have made the first time. It is
      a good one.
  - open: >-
      {pc} takes a firm hold of {npc}'s coat front, and says that if the first injury was not enough to settle
      things, there is plenty more where it came from.
    answer:
      weak: >-
        "You are creasing the list," says {npc}. "I have it all on a list, in there. Let go, and I shall read it
        to you."
      strong: >-
        {npc} takes an equal hold of {pc}'s. "Good. I had been afraid that you would turn out to be nice."
    press:
      weak: >-
        {pc} heaves, and they go round once together, like a couple who do not know the dance.
      strong: >-
        {pc} straightens one arm, and {npc}, who has been living for days on crumbs, goes up with surprising ease.
    counter:
      weak: >-
        {npc} says that this is going on the bill, but the voice wobbles, and one shoe has come off.
      strong: >-
        {npc} gets a thumb into {pc}'s ribs, at a spot chosen some weeks ago, and leans on it.
    clinch: >-
      {pc} shakes {npc} until the crumbs have all come off, and then asks, nose to nose, whether anything is still
      rankling.
    yield: >-
      {npc} feels about inside, and reports that it seems to have come loose. "I do not think that I need trouble
      you again."
    rebuff: >-
      {npc} ducks, turns, and heaves with the whole weight of the grievance. It is much heavier than it was at the
      time.
    fail: >-
      {pc} goes over {npc}'s shoulder, and on arriving is ready to admit that there may have been something to
      complain of.
allure:
  - open: >-
      {pc} comes forward with both hands out, and says that it has been on {pc.his} mind too, that {npc} was in
      the right, and that it is high time that they made it up.
    answer:
      weak: >-
        "You cannot say that," says {npc}. "I have not got to my part yet. I have a long part."
      strong: >-
        "That is very handsome," says {npc}, "and it took you four seconds. I have been here since Tuesday."
    press:
      weak: >-
        {pc} apologises from the heart, and in some detail, for what turns out to have been done to somebody else.
      strong: >-
        "Then tell me all of it, and leave nothing out," says {pc}. "You have been cold and hungry on my account.
        Nobody has ever taken me so seriously."
    counter:
      weak: >-
        {npc} begins on the particulars, but it is hard to keep up the proper tone to somebody who keeps nodding
        and saying "How awful."
      strong: >-
        "You are enjoying this," says {npc}. "You are even good at being in the wrong. It is one of the things on
        the list."
    clinch: >-
      {pc} brushes the crumbs from {npc}'s collar, one by one. "I have had a great many enemies, and you are the
      only one that I was ever sorry to have. Could you bear to be something else?"
    yield: >-
      {npc}'s chin trembles. "I had a crushing reply to everything but that," says {npc}, and takes one of the
      hands.
    rebuff: >-
      "I forgive you," says {npc}. "There. And now that we are friends, I know that you will not want a friend to
      be out of pocket."
    fail: >-
      {pc} has been too warm to turn cold at the first mention of money, and stands there, being forgiven, while
      it is added up.
  - open: >-
      {pc} greets {npc} like the dearest of old comrades, and says that a quarrel so well kept up deserves a
      splendid funeral. {pc} will speak first, in praise of the injured party.
    answer:
      weak: >-
        "I do not want to be praised," says {npc}. "What were you going to say?"
      strong: >-
        "It is not dead," says {npc}. "I have been feeding it myself. It is bigger than when you saw it."
    press:
      weak: >-
        {pc} praises {npc}'s memory, and punctuality, and, casting about, the neatness of the crumbs.
      strong: >-
        "A smaller person would have shrugged it off," says {pc}. "You felt it, because you are finely made. I was
        clumsy with something rare, and I knew it at the time."
    counter:
      weak: >-
        {npc} has not been praised for anything in a long while, and has to frown hard to keep the grudge in view.
      strong: >-
        "If I am so remarkable, the damage comes to more," says {npc}. "I had been pricing myself as ordinary."
    clinch: >-
      "I cannot undo it," says {pc}, and bows very low. "I can only give you the chance to be magnificent, which I
      have never had. It is entirely in your hands."
    yield: >-
      {npc} had planned on being avenged, but can see that magnificent would look better, and says, with a slow
      wave of the hand, "It is forgotten."
    rebuff: >-
      "I knew that you would be charming," says {npc}. "I did you being charming on the second night. You say
      that, and then I say, 'Fine words,' and name the sum. Fine words."
    fail: >-
      {pc} tries something more heartfelt, and sees {npc}'s lips moving along with it.
wisdom:
  - open: >-
      {pc} asks where this is to end. If {npc} is paid for the injury, then {pc} will have a grievance, and will
      have to go and wait somewhere with biscuits.
    answer:
      weak: >-
        "I had not looked beyond today," says {npc}. "I thought that there would be a sort of glow."
      strong: >-
        "It ends when I am paid," says {npc}. "I have gone into that. You have not the character to wait for
        anybody."
    press:
      weak: >-
        {pc} says that revenge is a dish, and that two wrongs do not make something, and that it is a long lane.
      strong: >-
        "What I did took a moment," says {pc}. "You have since done it to yourself every night, for nothing, and
        better. Which of us ought you to be waiting for?"
    counter:
      weak: >-
        {npc} says that it is easy to be wise for those who have been sleeping, and yawns, from very deep down.
      strong: >-
        "I have thought of all that, lying awake," says {npc}, "which reminds me. I had only been charging for the
        days."
    clinch: >-
      "Suppose that you have won," says {pc}. "It is tomorrow, and you wake up, and there is nothing to go over.
      You could have that now, and without having to count any change."
    yield: >-
      {npc} supposes it, with closed eyes, and very nearly drops off. "Oh, that is nice," says {npc}. "Is that
      what other people do?"
    rebuff: >-
      "You are right, it must stop somewhere," says {npc}. "One of us must be wise enough to take a loss and not
      hit back. You have shown that it is you."
    fail: >-
      {pc} has argued so well for somebody's giving way that there is no escaping the appointment.
  - open: >-
      {pc} takes {npc} through the future, step by step: the blow, the return blow, the cousins, the lawsuit, and
      two families who will not know what it was about. Or it could be buried now.
    answer:
      weak: >-
        "I have only the one cousin," says {npc}, "and he would not do anything. He keeps rabbits."
      strong: >-
        "They will know," says {npc}. "I have had it written out, and it is to be read every midwinter."
    press:
      weak: >-
        {pc} cites two great houses that were destroyed by a feud, and recollects that one of them is doing very
        well.
      strong: >-
        "And what has it cost so far?" says {pc}. "Four days, and the food, and whatever you used to do. Who is
        doing that, while you are here?"
    counter:
      weak: >-
        {npc} says that it will not come to that, and then wonders aloud whether anybody has been feeding the
        hens, and counts back, and goes rather quiet.
      strong: >-
        "This quarrel has cost me a great deal already," says {npc}, "which is why I cannot afford to stop. I
        should have nothing to show."
    clinch: >-
      "If I pay, it had a price, and a small one," says {pc}. "If you let it go, I shall never be able to make it
      up to you, as long as I live. Which would I hate more?"
    yield: >-
      {npc} examines this for a catch, and a slow, peaceful smile appears. "Never," says {npc}. "And you would
      know it. Then I will not take a penny."
    rebuff: >-
      "I have had four days to think where it will end," says {npc}, "and I have been down every one of those
      roads. They all begin with your not paying. So we shall avoid that."
    fail: >-
      {pc} has brought a few minutes' philosophy against a specialist, and can only agree that it would be safest.
combat:
  - open: >-
      {pc} says that they had better have it out and be done, and falls on guard. Whoever is standing afterwards
      may say whether anything is owed.
    answer:
      weak: >-
        {npc} springs to the attack, on legs that have been sat on for four days, and arrives some time after the
        war cry.
      strong: >-
        {npc} has fought this fight every night for months, and opens with the stroke that has always worked. It
        very nearly does.
    press:
      weak: >-
        {pc} lunges, skids on the crumbs, and passes {npc} with an expression of great ferocity.
      strong: >-
        {pc} does something that was in none of the rehearsals, and it lands. {npc} looks deeply wronged.
    counter:
      weak: >-
        "That is not what you do next," says {npc}, and swings at where {pc} ought to have been.
      strong: >-
        "That is for what you did," says {npc}, striking, "and that is for how you looked, and that is for
        Wednesday, when it rained."
    clinch: >-
      {pc} waits until {npc} draws breath for the speech that goes with the final blow, and gets in first, without
      one.
    yield: >-
      {npc} goes down, and lies there with a look of surprise. "It has stopped going round in my head," says
      {npc}. "I believe that I could sleep."
    rebuff: >-
      {npc} thinks, at last, of the thing that should have been said at the time, and says it. While {pc} is
      taking it in, the blow arrives.
    fail: >-
      {pc} drops, and holds up a hand, and allows that the injury has now been returned in full.
  - open: >-
      "You have waited long enough," says {pc}, and goes straight at {npc}, to bury the quarrel in the shortest
      way.
    answer:
      weak: >-
        {npc} is caught with a mouthful of biscuit, and defends {npc.himself} in a cloud of it, calling out that
        there are some remarks to come first.
      strong: >-
        {npc} meets the rush with a howl of pure relief, and gives {pc} the first instalment on the side of the
        head.
    press:
      weak: >-
        {pc} hits back, but is hampered by a feeling that {npc} has, after all, a point.
      strong: >-
        {pc} drives {npc} backwards, a step to a blow, clean through the spot where all the waiting was done.
    counter:
      weak: >-
        {npc} flails away with shut eyes, reciting the particulars, and gets as far as the second heading.
      strong: >-
        {npc} takes a blow without appearing to notice it, having had so much worse from memory, and comes on.
    clinch: >-
      {pc} lets the whole grudge go by in one enormous swing, and steps in behind it, and strikes where there is
      nothing left to guard with.
    yield: >-
      {npc} sits down, and after a time says, "Well, I have had my turn. It was not so good as I had thought that
      it would be."
    rebuff: >-
      {npc} puts every sleepless night into a single stroke. There have been a great many of them, and {pc}'s
      guard was meant for about a week's.
    fail: >-
      {pc} folds up among the crumbs, and is in no condition to query the damages.
