over: the price of the secret
stands:
  - >-
    "My client would like to know what you know," says {npc}, to the air. "My client has not said anything about
    paying, and I should like to keep it that way."
  - >-
    "You need not sell it," says {npc}, looking elsewhere. "Just talk about it a little, in a general way. I find
    that that is usually enough."
greed:
  - open: >-
      {pc} says that there is such a thing, that it costs two gold, and that until then {npc} will get nothing but
      the time of day.
    answer:
      weak: >-
        "I am authorised to go to five silver," murmurs {npc}. "I was not supposed to tell you that."
      strong: >-
        "Nobody buys a horse in a sack," says {npc}. "I should need to know roughly what it is about, and roughly
        whom, and roughly what they did."
    press:
      weak: >-
        {pc} says that it is well worth the money, considering who is concerned, and then, hastily, that nobody
        is.
      strong: >-
        "To be told roughly is one gold," says {pc}. "Whether it is about anybody is five silver. That remark was
        free, but it is the last."
    counter:
      weak: >-
        {npc} begins to ask something, stops to wonder what it would cost, and puts it back.
      strong: >-
        "It is going off, you know," says {npc}. "They all come out in the end. Next month I shall get it from a
        barber, with a shave."
    clinch: >-
      "Two gold," says {pc}. To the next question {pc} says, "Two gold," and to a remark about the weather, "Two
      gold and a silver."
    yield: >-
      "Two gold," says {npc} quickly. "I have had people under the pump who gave away more than you."
    rebuff: >-
      "I doubt that it is worth two," says {npc}, with a yawn. "I expect that it is only the usual thing, about
      the usual person."
    fail: >-
      {pc} says hotly that it is nothing of the kind, and sets out to show exactly where it differs.
  - open: >-
      {pc} offers the secret in three grades: a hint, an outline, or the whole with names. The price of each is
      firm, and {npc} is to pay before being served.
    answer:
      weak: >-
        "What would I get in the hint?" says {npc}, and in the anxiety of the moment looks straight at {pc}.
      strong: >-
        "I shall take the names only," says {npc}. "I have plenty of things that people have done. I just need
        somebody to attach them to."
    press:
      weak: >-
        {pc} says that the names are not sold separately, except perhaps the short one.
      strong: >-
        "The prices stand," says {pc}. "And you are on commission, so the more that I ask, the more you get. I
        cannot think why you are arguing."
    counter:
      weak: >-
        {npc} says that there is such a thing as loyalty to the client, and asks whether the receipt could be made
        out for a little more.
      strong: >-
        "I am on a fixed fee, and keep what I save," says {npc}. "You are negotiating with my old age."
    clinch: >-
      "Your client sent you to find me, so your client has already decided to buy," says {pc}. "You can go back
      with it, or go back and say that you saved two gold."
    yield: >-
      {npc} imagines saying so, to a client whom nobody has ever seen, and shivers slightly. "The whole, then,
      with names."
    rebuff: >-
      "I do not see how the outline can be worth half," says {npc}. "What is there in the whole that is not in the
      outline? Just so that I can compare."
    fail: >-
      {pc}, who cannot bear to have the pricing questioned, goes through the difference point by point.
guile:
  - open: >-
      {pc} says, also looking the other way, that it is a pity, but somebody else has been asking, and has
      mentioned a very fair price for the secret.
    answer:
      weak: >-
        "Who?" says {npc}. "Was it a tall man, with a cough? He has no right to be on this side of the river."
      strong: >-
        "That was me," says {npc}. "I was the old woman with the eggs. I do not recall mentioning a price."
    press:
      weak: >-
        {pc} says that it was another one, after that, with a beard, or holding one.
      strong: >-
        "I name nobody," says {pc}. "But they knew that you would be coming, and what you would offer. They
        thought that it was rather sweet."
    counter:
      weak: >-
        {npc} looks the other way so hard as to come round again, and asks how high the other party went.
      strong: >-
        "Then sell it to them," says {npc}. "I have a man in their office, and I shall have it by Friday for
        nothing."
    clinch: >-
      {pc} glances past {npc}'s shoulder, and gives a very small shake of the head to nobody, and then holds up
      two fingers, as if to say that it will be only a moment.
    yield: >-
      {npc} is far too well trained to turn round, and so will never know. "Whatever that is, I will match it,"
      says {npc}. "Quickly. In this ear."
    rebuff: >-
      "They cannot be after the same thing," says {npc}. "Theirs will be the business about the admiral. You have
      been wasting my time with the admiral."
    fail: >-
      {pc}, anxious to keep the other bidder alive, explains that it is the very same thing, and has no admiral in
      it, and what it has instead.
  - open: >-
      {pc} lets slip that there is a party who would pay well to have the secret not sold, and that {npc} is
      really bidding against silence.
    answer:
      weak: >-
        "That is blackmail," says {npc}, with respect. "I had not understood that you were in the profession."
      strong: >-
        "Then take their money, and afterwards tell me," says {npc}. "That is how it is generally done. I do not
        see that I need come into the paying at all."
    press:
      weak: >-
        {pc} says that it would not be honest to take money from both sides, and there is a slightly embarrassed
        pause.
      strong: >-
        "They pay by the quarter, and they would know," says {pc}. "I should be giving up an income. I am to let
        them have an answer by tonight."
    counter:
      weak: >-
        {npc} says that the client does not like to be hurried, and has begun to jingle something, unawares.
      strong: >-
        "People who want silence as much as that do not usually pay for it," says {npc}. "They have a cheaper way.
        I should tell somebody soon, if I were you."
    clinch: >-
      "I think that I shall take theirs," says {pc}. "It is less talking. Please tell your client that there was
      nothing in it, and that nobody is frightened."
    yield: >-
      "Nobody is frightened?" says {npc}. "Oh, the client must have that. Wait. I can go to two gold."
    rebuff: >-
      "I do not believe in this party," says {npc}. "Who could possibly mind? I cannot think of anybody who would
      be the worse for it."
    fail: >-
      {pc} is stung into saying who would, and, since {npc} still looks doubtful, why.
wealth:
  - open: >-
      {pc} admits to knowing something, among so much else, but has never thought of it as a thing that one sold.
      Do people? What sort of pocket money does it bring?
    answer:
      weak: >-
        "It can be as much as a gold piece," says {npc}, and, at {pc}'s expression, "or more, of course. That is
        for servants."
      strong: >-
        "Nothing at all, to the well off," says {npc}. "They tell me things for the pleasure of it. I am so glad
        that you are one of those."
    press:
      weak: >-
        {pc} says that money is of no interest whatever, and asks, a moment later, whether it would be in gold or
        silver.
      strong: >-
        "I keep a few secrets as I keep a few pictures," says {pc}. "I do not part with them. If I did, it would
        be to a collector who could show that he was serious."
    counter:
      weak: >-
        {npc} says that the client is a serious collector, and is believed to have a gallery.
      strong: >-
        "You have had those boots soled twice," says {npc}, who has not appeared to look at them. "It is my trade
        to know things too."
    clinch: >-
      "I tell you what," says {pc}, stifling a yawn. "I shall buy your client, and then I can tell it to myself.
      Find out what he would take, would you?"
    yield: >-
      {npc} has never had the conversation go this way, and feels the whole profession tilt. "Please," says {npc}.
      "Allow us to pay. We should feel more comfortable."
    rebuff: >-
      "Of course, it would be a trifle to you," says {npc}. "I dare say that you hardly remember it. The really
      rich drop such things at dinner, without noticing."
    fail: >-
      {pc}, to show how rich, tosses off a few words about how much more it is worth than anything {npc} could
      afford, and why.
  - open: >-
      {pc} waves {npc} away, as one does a person selling lavender. {pc} has no need of money, and the secret may
      stay where it is unless the offer is amusing.
    answer:
      weak: >-
        "I have not made the offer yet," says {npc}, following. "It is quite an amusing one. I can make it
        funnier."
      strong: >-
        "I never mentioned money," says {npc}. "It is curious that you did. It is generally on the minds of those
        who have none."
    press:
      weak: >-
        {pc} claims never to think about money, except that there is so much of it to think about.
      strong: >-
        "I paid more than your client is worth to find it out," says {pc}, "merely because I was curious, one wet
        afternoon. I do not expect to see that back."
    counter:
      weak: >-
        {npc} revises the client's limit upward, on {npc.his} own authority, and then again.
      strong: >-
        "You have had your pleasure from it, and it is lying idle," says {npc}. "A person of your means would give
        it to the deserving. I am very deserving."
    clinch: >-
      "If I took your money I should only have to give it to somebody for holding my gloves," says {pc}, moving
      off. "And I never give less than two gold."
    yield: >-
      "Two gold, for the glove person," says {npc}, keeping up. "It would be a privilege. It need never touch your
      hands."
    rebuff: >-
      "I quite understand," says {npc}. "It is a small thing, and you would be ashamed to be seen with it. I was
      told that it was hardly worth a rich person's knowing."
    fail: >-
      {pc} does not own small things, and turns back to make it perfectly clear what a very large one this is.
