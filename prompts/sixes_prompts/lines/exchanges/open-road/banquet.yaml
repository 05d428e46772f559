over: the last place at the dinner
stands:
  - >-
    "There is one to come," says {npc}, "and I have no reason to think that it is you. It is usual to give me
    something for explaining that."
  - >-
    "Nobody goes in to dinner without a tick," says {npc}, holding the list close. "The smell is free. Being
    turned away is not, as it takes me from my work."
pride:
  - open: >-
      {pc} walks up the steps, stops where a guest would stop, and waits, with growing astonishment, to be
      recognised and taken in to dinner.
    answer:
      weak: >-
        "Good evening," says {npc}. "It is, er. Of course it is. It is on the tip of my list."
      strong: >-
        {npc} waits too. "Name?" says {npc} at last, in the voice of one who has asked it of an archbishop.
    press:
      weak: >-
        "You may have seen me on something," says {pc}, turning sideways to help, and the quiet crowd begins
        making suggestions.
      strong: >-
        "You are new, I suppose," says {pc}. "No, do not ask me. Think what it will be to have it known below
        stairs that you had to ask."
    counter:
      weak: >-
        {npc} goes down the list with a damp finger, glancing up at each name, although all but one of them are
        already eating.
      strong: >-
        "I never forget a face," says {npc}. "I have had yours for some time now, and it was at the back of that
        crowd, sniffing."
    clinch: >-
      "Very well," says {pc}, turning to go. "Tell your mistress that I came as far as the door. You need not say
      who. She will know, and so, by morning, will you."
    yield: >-
      "Oh, it is you!" cries {npc}, getting down the steps first. "It was the light. I said to myself, there is
      nobody else who would leave like that."
    rebuff: >-
      "I know you now," says {npc}, with a great clearing of the brow. "You have come about the smell in the
      scullery. We had almost given you up."
    fail: >-
      {pc} has insisted on being recognised, and has been. There is no dignified way of asking to be recognised as
      somebody else.
  - open: >-
      "They have not sat down without me?" says {pc}, in a terrible voice, and takes the list out of {npc}'s hands
      to see who has dared.
    answer:
      weak: >-
        "Only to the soup," says {npc}. "It was getting a skin on. They are not enjoying it."
      strong: >-
        {npc} keeps a thumb over the last name. "They waited half an hour for somebody," says {npc}. "You can
        easily tell me whom."
    press:
      weak: >-
        {pc} says that things have come to a pretty pass, and that it is not as if one cared about the food. The
        stomach adds something.
      strong: >-
        "And such people," says {pc}. "I was promised that there would be nobody from the corn trade. I have a
        good mind to let my chair stay empty, where they can all see it."
    counter:
      weak: >-
        {npc} begs that nothing hasty be done, as there is an empty chair, and the mistress has been counting and
        counting.
      strong: >-
        "The guest that we are expecting sent word to begin," says {npc}. "It was a very humble note. It did not
        sound like you at all."
    clinch: >-
      "I shall overlook it," says {pc}, "on condition that I am not announced. I will not have my name called out
      over other people's soup. You will simply open both doors."
    yield: >-
      {npc} is so thankful to be overlooked that the question of the name does not come up. "Both doors," says
      {npc}. "Yes. Thank you. Mind the mat."
    rebuff: >-
      "You are holding the list upside down," says {npc}, "and it is the side with the laundry on. But if you are
      the four bolster cases, they go round the back."
    fail: >-
      {pc} hands over the list with a cold remark about the penmanship. Somewhere inside, a cover is lifted from a
      goose.
wealth:
  - open: >-
      {pc} looks the house up and down like one who owns several, and asks whether this is the lodge, or whether
      they are actually dining here.
    answer:
      weak: >-
        "It is thought to be the best in the street," says {npc}, hurt. "It goes back a long way."
      strong: >-
        "They are dining here," says {npc}, whose eye has gone straight to the boots. "Did the carriage set you
        down in a ditch?"
    press:
      weak: >-
        {pc} jingles something in one pocket, richly, until it falls through and proves to be a buckle.
      strong: >-
        "I dress like this because I can afford to," says {pc}. "It is only people with a few thousands who have
        to keep clean. I expect that you have several indoors."
    counter:
      weak: >-
        {npc} recalls that the richest man who ever came to the house was taken for the sweep, and that the last
        porter left soon after.
      strong: >-
        "Real money has a smell," says {npc}. "It is like a cupboard. I am getting chiefly road."
    clinch: >-
      "I may be buying the street," says {pc}, "and I like to dine once in a house before I decide what is to come
      down. Do you live in, or would it not affect you?"
    yield: >-
      {npc} lives in, over the porch. "I am sure that you are expected," says {npc}. "You will find the porch
      particularly sound."
    rebuff: >-
      "The very rich always take it for the lodge," says {npc}. "And then, without looking, they put something in
      my hand." The hand is held out, and remains for some time on view.
    fail: >-
      {pc} shakes it. A sigh goes up from the crowd, which had been hoping that one of its own would get in.
  - open: >-
      {pc} asks {npc} to have somebody watch for a wagon with a small present for the hostess, and to see that the
      arch is wide enough. Meanwhile there is no need to keep dinner waiting.
    answer:
      weak: >-
        "How small?" says {npc}, looking anxiously at the arch. "We had trouble with a harp."
      strong: >-
        "Presents go on the list when they come," says {npc}, "and the givers just after. We have been promised a
        number of wagons."
    press:
      weak: >-
        {pc} says that it is a sort of gold thing, with knobs, and sketches in the air something that might be a
        coal scuttle.
      strong: >-
        "It is only a fountain," says {pc}. "I had two. The man who polishes it comes with it, and will want a
        room on the south side."
    counter:
      weak: >-
        {npc} asks whether it will need feeding or dusting, and has begun to speak in a hushed voice, as in a
        bank.
      strong: >-
        "The last guest brought a pineapple," says {npc}. "It was not much, but he had it with him."
    clinch: >-
      "If it is a trouble, it can go next door," says {pc}, "and I can dine there. It is all one to me. I believe
      that the two families are not on terms?"
    yield: >-
      "Not next door," says {npc}, going white. "She would have to see it every day. I think that I have just
      found your name."
    rebuff: >-
      "I shall watch for it myself," says {npc}, "and you can watch with me, as you will know it. They are only at
      the fish. They are only at the joint. That will be the pudding."
    fail: >-
      {pc} gazes up the empty street, remarks that one cannot get carters nowadays, and is not asked to wait
      inside.
allure:
  - open: >-
      {pc} cocks an ear at the dining room, where nobody is laughing, and suggests to {npc} with a smile that
      whoever is on the list, what that table needs is standing on the step.
    answer:
      weak: >-
        "It is a bit quiet," {npc} admits. "Somebody said something about drains at a quarter past, and that was
        the last."
      strong: >-
        "They like it quiet," says {npc}. "They are rich. If they wanted to be amused they would have it sent in."
    press:
      weak: >-
        {pc} offers a sample anecdote, and discovers near the end that it depends on knowing the people.
      strong: >-
        {pc} tells the one about the bishop and the eel, as far as the vestry door, and stops. The small, quiet
        crowd has become a small, helpless one.
    counter:
      weak: >-
        {npc} is unused to being told stories, and has to turn and face the doorpost for a moment, and says that
        it is a crumb.
      strong: >-
        "Very nice," says {npc}. "But if it goes badly, it is I who let you in; and if it goes well, it is you who
        were charming."
    clinch: >-
      "In an hour she will come out glowing," says {pc}, taking the porter's arm, "and ask who found that
      delightful person. And I shall say, it was all the judgement of your porter."
    yield: >-
      "Judgement," says {npc}, trying it on. "Me." It is like seeing a lamp lit in an attic. "Would you say it in
      front of the butler?"
    rebuff: >-
      A shout of laughter comes from within, and then another. "That is the dean, doing his hen," says {npc}.
      "They will not be needing anybody now. He has a whole farmyard."
    fail: >-
      {pc} keeps the smile up through the hen and part of the cow, but it is no use competing with the Church.
  - open: >-
      {pc} asks how long {npc} has been standing out here for the sake of one rude guest, and offers, purely as a
      kindness, to go in and be that person, so that everybody can sit down.
    answer:
      weak: >-
        "Since five," says {npc}. "Nobody has asked before. It is the left foot, mostly."
      strong: >-
        "That is the ninth kind offer that I have had," says {npc}, nodding at the crowd. "It is wonderful what a
        roast does for people's natures."
    press:
      weak: >-
        {pc} says that it would be no trouble, and, the door opening a crack on the gravy, has to swallow before
        going on.
      strong: >-
        "The real one does not care if you freeze," says {pc}. "I have known you two minutes, and I mind very
        much. Which of us would you rather hand the potatoes to?"
    counter:
      weak: >-
        {npc} says that it is not a matter of whom one would like to let in, though if it were, there is no
        denying that it would make a nice change.
      strong: >-
        "And when the real one comes?" says {npc}. "Shall you be there to smile at the mistress for me, or shall
        you be in the middle of the trifle?"
    clinch: >-
      {pc} produces the pencil from behind the porter's ear, and offers it like a flower. "One little tick, and
      you can have your boots off. And I shall bring you out the wing."
    yield: >-
      {npc} looks at the pencil, and at the face behind it, and thinks how pleasant it would be if people like
      this were ever really invited.
    rebuff: >-
      "You are the nicest that I have had all evening," says {npc}, "and that is how I know. I have let in
      thirteen who were asked, and not one of them enquired after my feet."
    fail: >-
      {pc} tries, too late, to be a little offensive, but it is plain that {pc.his} heart is not in it.
