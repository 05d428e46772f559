over: the affair of the spur
stands:
  - >-
    "That spur was my grandfather's!" cries Sir Aldous Crake. "It has been run away from three fields and never
    once trodden on. I will have satisfaction!"
  - >-
    Sir Aldous Crake begins removing a glove, one finger at a time. "You have trodden on the house of Crake. I
    have waited two years for this, and I mean to be satisfied."
guile:
  - open: >-
      "I trod on your spur because I was pushed," says {pc}, "by a man in a fox's mask, who said, 'Let us see if
      Crake will stand for that.' He went towards the lobster."
    answer:
      weak: >-
        "A fox?" says Sir Aldous Crake, with two fingers of his glove off. "He knew my name? Did he say it as if
        he had heard much about me?"
      strong: >-
        "There are five foxes here, and I have tried to quarrel with them all," says Sir Aldous Crake. "They are
        bankers. It was your foot, and I am keeping it."
    press:
      weak: >-
        "The mask may have been a sort of squirrel," says {pc}. "He has very likely changed it by now. He had that
        kind of walk."
      strong: >-
        "Of course he would not face you himself," says {pc}. "He chose a stranger, and used me as one might a
        stick. We have both been insulted, and I rather worse."
    counter:
      weak: >-
        "It is just what an enemy would do," says Sir Aldous Crake wistfully. "I have often thought that I must
        have one somewhere."
      strong: >-
        "Then I shall fight you first and him afterwards!" says Sir Aldous Crake. "It is more than I have had all
        year."
    clinch: >-
      "Fight me, by all means," says {pc}. "It is what he wants. A knight with a secret enemy, wasting himself on
      a bystander! How he will laugh."
    yield: >-
      "He shall not laugh!" cries Sir Aldous Crake, glaring round at the masks. "A secret enemy! And but for you I
      might never have known. Your hand!"
    rebuff: >-
      "A Crake does not ask who sent the foot!" cries Sir Aldous Crake. "We did that once, and were surrounded
      while enquiring. Produce your fox, or I appeal to the room!"
    fail: >-
      {pc} looks about for a fox, or anything like one. Sixty masks look back, and the nearest is a sheep.
  - open: >-
      {pc} kneels, examines the spur, and rises looking grave. "This was bent before I came near it. Who cleans
      your boots? Somebody has set it to stick out, on purpose to be trodden on."
    answer:
      weak: >-
        "The boy at my lodgings," says Sir Aldous Crake, trying to see his own heel. "He has always seemed so
        respectful. Does it stick out?"
      strong: >-
        "I clean them myself!" says Sir Aldous Crake. "And it sticks out because it is a spur. Do you say that I
        go about hoping to be trodden on?"
    press:
      weak: >-
        "Or it may have been the floor," says {pc}. "It has been waxed in a very pointed manner. I should have a
        word with the floor."
      strong: >-
        "I blame the maker," says {pc}. "He has sold a gentleman a spur that cannot take a side load. In a charge
        it would have killed you, and he knew it."
    counter:
      weak: >-
        "That spur has always pulled to the left," says Sir Aldous Crake. "We thought it was the horses. We have
        thought so for three generations."
      strong: >-
        "You put the blame where I cannot call it out," says Sir Aldous Crake. "That is very convenient. I had
        rather have you, who are here."
    clinch: >-
      "Whoever did it has had the Crakes falling over for years," says {pc}, loudly enough for the room. "All
      those battles! It was never the family's fault at all."
    yield: >-
      Sir Aldous Crake stands as if a window had been opened. "Not our fault," he says. "Not even Sallow Ford? And
      you found it out with one foot!"
    rebuff: >-
      Sir Aldous Crake puts his heel on the table, among the plates. Across the spur, in the polish, is the clear
      print of a sole, and he invites the company to compare it.
    fail: >-
      {pc} stands on one leg while several ladies examine the other, and hears it pronounced a speaking likeness.
allure:
  - open: >-
      "I am so sorry about your spur," says {pc}, "and so glad. I had been wondering all the way across the room
      how I could get to meet you."
    answer:
      weak: >-
        "Meet me?" says Sir Aldous Crake. "What for? I mean, you shall meet me at dawn!" But he has stopped with
        one glove half off.
      strong: >-
        "People do not want to meet me," says Sir Aldous Crake. "They see me coming and take an interest in the
        pictures. You add mockery to trampling!"
    press:
      weak: >-
        "You have such an interesting face," says {pc}. "It is so, well, so red. And one hears that you have a
        horse."
      strong: >-
        "Sixty people in disguise," says {pc}, "and one who has come in spurs, in case he should be needed. I
        thought, that is the only man here worth knowing."
    counter:
      weak: >-
        "I do like to be ready," says Sir Aldous Crake. "It is not generally noticed. I am still extremely angry,
        you understand."
      strong: >-
        "If you esteem me, then fight me!" says Sir Aldous Crake. "It is how I have made all my acquaintance."
    clinch: >-
      {pc} takes the glove that was to have been thrown down, and the hand in it, and shakes them both. "I could
      be your enemy for ten minutes, or your friend for life. I know which I should like."
    yield: >-
      "For life?" says Sir Aldous Crake. His eyes fill. He announces in a ringing voice that he had put his spur
      under this person's foot, and begs pardon for it.
    rebuff: >-
      "You were not looking at me, you were looking at the stairs," says Sir Aldous Crake. "I always know. It was
      kindly meant, and it makes it very much worse."
    fail: >-
      {pc} protests, and in doing so glances at the stairs. There is a murmur from the company, which has begun to
      form a ring.
  - open: >-
      {pc} gets down and rubs the spur with a napkin. "What a beautiful old thing. I cannot fight over it until I
      know its history. Will you sit by me, and tell it all?"
    answer:
      weak: >-
        "It is rather long," says Sir Aldous Crake suspiciously. "It begins at the rout of Ash Bottom. People
        generally remember an engagement."
      strong: >-
        "I shall tell it on the terrace, as we measure the ground!" says Sir Aldous Crake. "I have been offered
        chairs before, and when I looked round there was nobody in the other one."
    press:
      weak: >-
        {pc} gets him started, listens with shining eyes to the first two defeats, and in the third is seen to
        follow a tray of lobster across the room.
      strong: >-
        {pc} coaxes one defeat out of him, and leans forward. "But who held the bridge, while the rest of the
        family was getting away? Not your great-uncle? Oh, the poor, splendid man."
    counter:
      weak: >-
        "Nobody has ever stayed as far as this," says Sir Aldous Crake. He has sat down without noticing, and is
        using a glove to show where the river was.
      strong: >-
        "And not one of them ever let an injury pass!" says Sir Aldous Crake, rising. "Thank you for reminding me.
        I was in danger of enjoying myself."
    clinch: >-
      "Anybody can be loyal to a winning side," says {pc}. "I think yours is the most gallant family I ever heard
      of, and I am proud to have trodden on it."
    yield: >-
      Sir Aldous Crake tries to speak, and has to borrow the napkin. When he emerges he is heard telling the
      people nearest that this is his oldest friend.
    rebuff: >-
      "You have rubbed off the mud of Ash Bottom!" cries Sir Aldous Crake. "We have kept that on for ninety years!
      I call you all to witness!"
    fail: >-
      {pc} looks at the napkin, and offers to put some of it back. The company draws in its breath.
wisdom:
  - open: >-
      "Before you throw down any gloves," says {pc}, "the code allows satisfaction for a blow to the person. A
      spur is harness. Strictly, I have insulted your horse."
    answer:
      weak: >-
        "The horse is not here," says Sir Aldous Crake. "I act for him. I think that I act for him. He would
        certainly be very much hurt."
      strong: >-
        "A spur is harness when mounted and dress when on foot!" says Sir Aldous Crake. "Chapter nine. I have had
        two years with nothing to do but read it."
    press:
      weak: >-
        {pc} replies that this depends on the edition, and on being asked which, says the blue one.
      strong: >-
        "Call a spur dress, and you have worn riding dress to a supper, and affronted the house," says {pc}. "Call
        it harness, and I await the horse. Which do you plead?"
    counter:
      weak: >-
        Sir Aldous Crake takes a small worn book from over his heart, and looks something up, and then looks for
        somewhere else where it might be put differently.
      strong: >-
        "To quibble with a challenge is itself an affront," says Sir Aldous Crake. "Chapter twelve. That makes
        two, and I can take them in either order."
    clinch: >-
      "And a knight who fights on a bad ground is barred from all quarrels for seven years," says {pc}. "I could
      have said nothing, and let you."
    yield: >-
      "Seven years!" says Sir Aldous Crake, and has to hold on to a chair. "You had me at your mercy, and you
      cited the authority. That was nobly done."
    rebuff: >-
      "A knight is made by his spurs," says Sir Aldous Crake. "They are the only part of him that is the person.
      It is on the first page! Does anybody here deny it?"
    fail: >-
      Nobody does. {pc}, who had been relying on his not having read the first page, asks whether there is an
      appendix.
  - open: >-
      {pc} accepts the challenge in principle, and raises a point of order. "The spur was behind you. Under the
      code, how does a knight come to be injured from behind?"
    answer:
      weak: >-
        "By facing the other way," says Sir Aldous Crake, and does not care for the sound of it. "I was looking at
        a jelly."
      strong: >-
        "By treachery!" says Sir Aldous Crake, delighted. "I had been going to call it clumsiness. I am obliged to
        you."
    press:
      weak: >-
        {pc} says that there is a case about it, somebody against somebody, in which it was held that it all
        depends.
      strong: >-
        "It cannot have been treachery, for we had not been introduced," says {pc}. "The code knows only one other
        way of getting a wound in the heel."
    counter:
      weak: >-
        "My family has had a good many wounds on that side," says Sir Aldous Crake, lowering his voice. "We have
        never gone into the reason."
      strong: >-
        "Then I shall turn round, and you shall tread on me from the front!" says Sir Aldous Crake. "I am
        perfectly willing to have it done properly."
    clinch: >-
      "Either you were retreating, and it must go in the record," says {pc}, "or you were leading, and I was
      following you too closely, as anybody would. I believe you were leading."
    yield: >-
      "Leading," says Sir Aldous Crake. It has never been said of one of his name. "Yes. I was. And a man cannot
      be blamed for the keenness of his followers."
    rebuff: >-
      "A knight is injured from behind while covering the retreat," says Sir Aldous Crake. "The post of highest
      honour. If there is one part of the code that a Crake knows, it is that part."
    fail: >-
      {pc} hears eleven precedents, all from the one family, and has nothing to set against them. The guests have
      started taking a vote.
combat:
  - open: >-
      {pc} says that if the spur must be paid for in blood, it had better be before the pudding, and falls on
      guard between the tables.
    answer:
      weak: >-
        Sir Aldous Crake draws with a glad cry, salutes the ladies, salutes {pc}, and lunges through a blancmange.
      strong: >-
        "For the spur!" cries Sir Aldous Crake, and comes down the room with two years of practice behind him. His
        first cut takes the tops off six candles.
    press:
      weak: >-
        {pc} gives ground, steps on a lobster claw, and delivers a stroke that is taken by most people for a wave.
      strong: >-
        {pc} slips inside the sword and drives him the length of the sideboard, to the ruin of several plates that
        were the only ones of their kind.
    counter:
      weak: >-
        Sir Aldous Crake sees something red on his cuff, and parries very faintly until he has made sure that it
        is sauce.
      strong: >-
        "This is for my grandfather!" says Sir Aldous Crake, with a thrust that goes through {pc}'s sleeve. "And
        this is for the rowel!"
    clinch: >-
      {pc} waits for the next lunge, treads on the other spur, and strikes home while he is pinned to the parquet.
    yield: >-
      Sir Aldous Crake sits down among the chair legs, carefully not looking at the place. "A hit!" he says
      faintly. "Oh, well done. Do not anybody show it to me."
    rebuff: >-
      Sir Aldous Crake turns as if to flee, in the family manner, and comes round again with the whole weight of
      the sword. It takes {pc} entirely by surprise.
    fail: >-
      {pc} goes down with the tablecloth, and signals from underneath it that the spur has made its point.
  - open: >-
      "Here and now, then," says {pc}, "and the winner to say whose fault it was." The guests pull back the
      chairs, and {pc} goes for the knight before he can make a speech.
    answer:
      weak: >-
        Sir Aldous Crake makes it anyway, backing, in pieces, with his sword still half in the scabbard and his
        glove in his teeth.
      strong: >-
        Sir Aldous Crake can do both at once. He gives the name of a lost battle with each parry, and there are a
        great many of them.
    press:
      weak: >-
        {pc} aims a blow at him round a pillar, and does some harm to a fern.
      strong: >-
        {pc} crowds him backwards, where a man in spurs is at his worst, and lands a blow that makes his medals
        ring.
    counter:
      weak: >-
        Sir Aldous Crake catches a heel in the carpet, and takes several yards of it with him, calling out that
        this does not count.
      strong: >-
        Sir Aldous Crake springs on to a sofa and lays about him from above. "Tread on it now!" he cries. "Tread
        on it now, if you can!"
    clinch: >-
      {pc} feints left and then right. The knight's heels try to follow both, the spurs lock together, and {pc}'s
      blow meets him on his way down.
    yield: >-
      "It was my fault," says Sir Aldous Crake from the floor, with his eyes tight shut. "Is it bleeding? No, do
      not tell me. What a splendid evening."
    rebuff: >-
      Sir Aldous Crake, who likes to be allowed to finish, is for once really annoyed. He beats down {pc}'s guard
      and puts in one straight thrust, with no remarks at all.
    fail: >-
      {pc} folds up against the sideboard, and is not able to go on. The knight, looking hard at the ceiling, asks
      the room whose fault it was.
