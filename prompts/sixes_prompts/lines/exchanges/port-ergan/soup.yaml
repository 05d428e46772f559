over: the guests' luggage
stands:
  - >-
    "We will not talk about old trunks, dear," says Mother Anstice. "It is so dusty. Tell me about yourself. Have
    you any family who would worry?"
  - >-
    "What becomes of the luggage is a very dull story, dear," says Mother Anstice, "and I am at a difficult bit of
    the pattern. Let us have some other subject."
guile:
  - open: >-
      "I have a trunk coming on," says {pc}, "a heavy one, full of winter things. If I stayed with you, should I
      keep it by me? I see that your other guests have sold theirs."
    answer:
      weak: >-
        "Oh, I should not bother with it, dear," says Mother Anstice. "That is, not at once. Is it leather?"
      strong: >-
        "You must do just as you like, dear," says Mother Anstice. "What a lot of things you notice. Did you
        notice that you have a button loose?"
    press:
      weak: >-
        {pc} says that it is a trunk of great sentimental value, and is asked who gave it, and has to invent an
        uncle.
      strong: >-
        "Only there is a fur coat in it," says {pc}, "and I should hate to sell that and then want it. I suppose
        none of the others has ever asked for anything back?"
    counter:
      weak: >-
        "Nobody has ever missed a trunk, dear, how could they?" says Mother Anstice. "Being so contented, I mean."
        She knits rather faster.
      strong: >-
        "You are quite right to have winter things, dear, with that chest," says Mother Anstice. "Has anybody ever
        listened to your chest?"
    clinch: >-
      "No, I had better keep it all," says {pc}. "It is sure to be bitterly cold where your guests are going. I
      think it shabby of you to send them off without their woollens."
    yield: >-
      "Shabby!" says Mother Anstice, stung in the one place where she is tender. "I never sent anybody anywhere
      unsuitably dressed."
    rebuff: >-
      "But there is no trunk coming for you, dear, now I think of it," says Mother Anstice. "I always ask the
      carrier. Fancy being so ashamed that you had to tell a story, and to me."
    fail: >-
      {pc} had a second question prepared, but it also depended on the trunk. Mother Anstice pats the stool beside
      her.
  - open: >-
      {pc} remarks, as one who hates to see a charity cheated, that the goblin is getting double what she pays for
      the Society's luggage. "Though I suppose the owners will be wanting it back."
    answer:
      weak: >-
        "Double?" says Mother Anstice. "She told me that there was no call for... I do not follow the market,
        dear."
      strong: >-
        "I am glad if the poor creature makes a little, dear," says Mother Anstice. "She has so many dependants.
        Have you had your soup?"
    press:
      weak: >-
        "It may have been treble," says {pc}. "Or half. I was not really there about the luggage, I hardly saw it,
        what luggage?"
      strong: >-
        "The goblin says that she has to keep the price down," says {pc}, "for fear of forty people turning up to
        claim it. If only she could be sure that they would not."
    counter:
      weak: >-
        "As if anybody would be coming back for..." says Mother Anstice, and shuts her mouth, and measures
        something that does not need measuring.
      strong: >-
        "What a long talk you had about me, dear," says Mother Anstice. "I never discuss people. I suppose it is
        how I was brought up."
    clinch: >-
      "I could get you the full price tomorrow," says {pc} idly, "if I could tell her why it will never be asked
      for. But I dare say you do not know yourself."
    yield: >-
      "Of course I know, dear," says Mother Anstice, who is doing forty times the difference in her head, and has
      nobody left minding her tongue.
    rebuff: >-
      "The poor lambs gave it to the Society out of gratitude," says Mother Anstice, with a brimming eye, "and you
      have been going round the market asking what it fetched."
    fail: >-
      Put like that, it does sound a low thing to have done. {pc} starts to explain, and the explanation keeps
      turning into something else.
wisdom:
  - open: >-
      "Forty guests in nine days," says {pc}, "and forty lots of luggage on a market stall. People who are waiting
      for a ship do not sell their nightshirts. I wonder who does."
    answer:
      weak: >-
        "They like to travel light, dear," says Mother Anstice. "It is a fashion. They all took it up at once."
      strong: >-
        "People with no money, dear," says Mother Anstice. "It is called being poor. I could explain it to you, if
        you have never come across it."
    press:
      weak: >-
        "But forty and forty," says {pc}, "is the same number. That must mean something. It is eighty, for one
        thing."
      strong: >-
        "If it were their own idea, they would have sold it a piece at a time," says {pc}. "It went by the trunk,
        still locked. And all these cots are empty."
    counter:
      weak: >-
        "They have only gone out for an airing, dear," says Mother Anstice. "The trunks. The guests, I mean." Her
        ball of wool rolls away, and she lets it.
      strong: >-
        "What a busy little mind," says Mother Anstice. "I had a nephew like that. It turned out to be want of
        sleep."
    clinch: >-
      "Every label says NOT WANTED ON VOYAGE," says {pc}, "in the same hand as the sign on your soup. So there is
      a voyage. What kind is it, that needs no overcoat?"
    yield: >-
      Mother Anstice looks for a way round this, and it has been cast off very neatly on all sides. She smiles,
      since something will have to be said.
    rebuff: >-
      "There was moth, dear," says Mother Anstice. "I sat up nine nights trying to save those things. I had not
      meant anybody to know, but you have made me say it."
    fail: >-
      {pc} had allowed for everything but moth. The chain of reasoning is still perfectly sound, and it seems a
      brutal thing to have brought into the room.
  - open: >-
      {pc} thinks aloud. "A weighing machine. A post marked in inches. And the guests' luggage sold as they come
      in. Now, what sort of house keeps the person and gets rid of the bags?"
    answer:
      weak: >-
        "A very small one, dear," says Mother Anstice. "We have no cupboards." There is a cupboard just behind
        her, and she moves her chair.
      strong: >-
        "A hospital, dear," says Mother Anstice. "We weigh them, and measure them, and get rid of what might be
        catching. Was there another riddle?"
    press:
      weak: >-
        {pc} had the answer a moment ago, and says that it is on the tip of {pc.his} tongue, and has something to
        do with farms.
      strong: >-
        "A doctor weighs people twice, to see if they are mending," says {pc}. "The book by your machine has only
        one column. And it has been added up."
    counter:
      weak: >-
        "I only weigh them to know how much good I have done, dear," says Mother Anstice. "Altogether. In stones."
      strong: >-
        "If you look for nastiness you will always find it, dear," says Mother Anstice. "I look for the good. Come
        and stand on the machine."
    clinch: >-
      "An inn keeps the bags, because people come back for them," says {pc}. "Even a gaol does that. I can think
      of only one other house that does not, and they are not dead. Are they?"
    yield: >-
      "Dead! What a waste that would be," says Mother Anstice, really shocked. It has come out too quickly, and
      she is obliged to go on.
    rebuff: >-
      "It is called a home, dear," says Mother Anstice. "That is the sort of house that wants you and not your
      things. I am so sorry that you did not recognise it. Did you never have one?"
    fail: >-
      {pc} opens {pc.his} mouth to reply, and finds a lump in the way. It is some time before the luggage seems to
      matter again, and by then it is too late.
