over: what the foragers mean to requisition
stands:
  - >-
    "Lovely morning," says Corporal Skeg, shifting a goose. "We are collecting for the war. Anything that jingles,
    anything with a handle, and I'll see about the boots when you're out of them."
  - >-
    "Nothing personal," says Corporal Skeg. "You are on the road, and whatever's on the road is forage. Just stand
    with your arms out, like a tree, and we'll have you picked in no time."
combat:
  - open: >-
      {pc} declines to be requisitioned, and goes for Corporal Skeg before he can put down his geese, leaving
      Dakar the side of the road with the mangle on it.
    answer:
      weak: >-
        Corporal Skeg tries to draw his sword without letting go of anything, and presents a goose, hilt foremost.
      strong: >-
        Corporal Skeg gets both geese under one arm and his sword out with the other, as neatly as a man reaching
        for a high plum. The first cut is at the purse strings.
    press:
      weak: >-
        {pc} aims a great blow, and he turns to pick something up. It lands on the clock, which strikes eleven.
      strong: >-
        {pc} drives him along the hedge, and at each stroke something else falls off him: a kettle, a ladle, a
        pair of tongs.
    counter:
      weak: >-
        Corporal Skeg has seen a spoon in the road, cannot bear to leave it lying, and is now fighting from a
        stoop, with his sword pointing more or less behind him.
      strong: >-
        Corporal Skeg lets a goose do the high work while he comes in low. "Mind the coat," he calls. "I've got
        somebody in mind for that."
    clinch: >-
      {pc} steps in through the feathers and strikes home, once, at the only part of Corporal Skeg that is not
      covered in other people's property.
    yield: >-
      "Here, that was a real one," says Corporal Skeg, deeply shocked. He sits down in the clock, and says that
      this road has been foraged out.
    rebuff: >-
      Corporal Skeg spins on his heel, and the whole weight of the clock comes round with him and takes {pc} under
      the ear, on the stroke of noon.
    fail: >-
      {pc} lies in the road, with no further objection to make, and feels the first pocket being tried for
      ripeness.
  - open: >-
      {pc} stands back to back with Dakar in the middle of the road, and invites the foragers to come and collect
      whatever they think they can carry.
    answer:
      weak: >-
        Corporal Skeg walks round them twice, sword out, looking for the handle. He makes a small poke, to see if
        anything comes loose.
      strong: >-
        Corporal Skeg has gathered from armed farmers before. He comes in smiling, under a cloud of goose, and the
        point is through {pc}'s sleeve before it can be seen.
    press:
      weak: >-
        {pc} lunges, treads in something that the geese have left, and arrives beside him on one knee.
      strong: >-
        {pc} beats the sword aside and hits out hard, and the strap across his chest parts. Half a parish's
        belongings slide down round his ankles.
    counter:
      weak: >-
        Corporal Skeg hops backwards, parrying, and asks whether they could not settle for just the one boot.
      strong: >-
        Corporal Skeg kicks a warming pan up into his free hand, and comes on again with that and the sword
        together, humming.
    clinch: >-
      {pc} lets a purse string dangle, just within reach. He cannot help it; he reaches; and {pc}'s blow comes
      down with everything behind it.
    yield: >-
      Corporal Skeg drops his sword, which is the first thing that he has ever been known to let go of. "Keep it,
      then," he says. "I only asked."
    rebuff: >-
      Corporal Skeg points out, kindly, that a bootlace is undone. It is; he has already started on it. His pommel
      meets {pc}'s head on its way down to look.
    fail: >-
      {pc} sits down against the milestone, beaten, and hears a pencil being licked.
allure:
  - open: >-
      {pc} greets the foragers like old friends, admires the geese, and has Dakar offer round his lunch. It is
      very hard to rob people with whom one is having a picnic.
    answer:
      weak: >-
        "Well, that's civil," says Corporal Skeg. "Mostly they run." He looks for somewhere to put down a goose,
        so as to take a sandwich.
      strong: >-
        "Now isn't this nice," says Corporal Skeg, with a smile like a harvest festival. "I always say it needn't
        be unpleasant. Is that basket spoken for?"
    press:
      weak: >-
        {pc} asks where he got such a handsome clock, and it proves to be a subject with some screaming in it.
      strong: >-
        {pc} asks if anyone has ever thought to take the weight off him for five minutes, and eases the clock down
        on to the grass, and finds him a dry place to sit.
    counter:
      weak: >-
        Corporal Skeg rubs his shoulders, and says that it is a funny thing, but a forager does not make many
        friends.
      strong: >-
        "I've taken such a liking to you," says Corporal Skeg, "that I must have something to remember you by.
        Something round, with a head on it."
    clinch: >-
      {pc} sighs, and begins turning out a pocket. "Of course you must do your job. I shan't think any the less of
      you. I only wish we could have met some other way."
    yield: >-
      "Oh, put it away," says Corporal Skeg, quite upset. "I couldn't. It would be like foraging family." He jerks
      his head at Dunt, and at the hedge.
    rebuff: >-
      Corporal Skeg is so taken with them both that he embraces {pc} warmly, geese and all. "Friends share," he
      says into {pc}'s ear. "I knew you'd feel the same."
    fail: >-
      {pc} has been outcharmed by a man with a clock on his back, and cannot think how to refuse without spoiling
      the morning.
  - open: >-
      {pc} puts an arm through Dakar's, and they beam at the foragers together. What luck, says {pc}, to meet two
      honest soldiers, on a road where one hears that there are robbers.
    answer:
      weak: >-
        "Robbers?" says Corporal Skeg. "Shocking." He moves the geese round behind him, as far as they will go.
      strong: >-
        "You're safe now," says Corporal Skeg, beaming back harder. "The best thing is to give us your valuables,
        and then there's nothing for them to take."
    press:
      weak: >-
        {pc} says that he has such a trustworthy face, and Dakar, who has been told to smile, goes on doing it at
        the hedge.
      strong: >-
        "I knew it as soon as I saw you," says {pc}. "I said, there is a man who is good to animals. Look how he
        carries them, so that they shan't tire their feet."
    counter:
      weak: >-
        Corporal Skeg begins to see himself in a new light. He says that he has always been soft, and gives one of
        the geese a pat.
      strong: >-
        "That's me all over," says Corporal Skeg. "I can't see a thing being carried without wanting to help. That
        purse, now. It's dragging you all down on one side."
    clinch: >-
      {pc} asks for his name, and how it is spelt. "I am going to tell everyone that I met Corporal Skeg on a
      lonely road, and he never took a thing. I shall tell my grandchildren."
    yield: >-
      Corporal Skeg has never been in a story on that side of it. "With a K," he says huskily, and stands back to
      let them by, trying to salute.
    rebuff: >-
      "The luck is all ours," says Corporal Skeg, "getting two people who won't make a fuss. It's the nice ones
      that keep us going." He says it so sweetly that Dakar thanks him.
    fail: >-
      {pc} goes on smiling, there being nothing else prepared, and finds {pc.his} arms rising helpfully from
      {pc.his} sides.
wealth:
  - open: >-
      {pc}, with Dakar standing by like a footman, claims to be only walking ahead of the baggage. There are nine
      wagons of plate an hour behind, and it would be a pity to frighten them off by robbing the owner.
    answer:
      weak: >-
        "Nine," says Corporal Skeg. "And you walking? Would there be tureens?" He has gone a little short of
        breath.
      strong: >-
        "There's always nine wagons an hour behind," says Corporal Skeg pleasantly. "I've waited for them till
        dark, before now. Why aren't you riding in one?"
    press:
      weak: >-
        {pc} says that the wagons are too full to sit in, and looks to Dakar, who is looking back up the road with
        interest.
      strong: >-
        "One can't bear the rattle," says {pc}. "It is all those two-handled cups. I keep telling them, nobody
        needs a handle on both sides."
    counter:
      weak: >-
        "Nine wagons, all full," says Corporal Skeg. He looks at what he is carrying, and it seems to him for the
        first time rather shabby.
      strong: >-
        "Then you won't miss a bit on account," says Corporal Skeg. "I generally take the bird in the hand. I've
        got two here, you'll notice."
    clinch: >-
      "Take my small change by all means," says {pc}. "But you have only so many arms, and the other foragers will
      get the gold bath. I passed some just now, running."
    yield: >-
      "Whose foragers?" cries Corporal Skeg. "That's our bath!" He sets off up the road at a heavy, chiming trot,
      calling to Dunt to keep up.
    rebuff: >-
      Corporal Skeg climbs on the milestone, from which one can see back for six miles. "Three people and a tape,"
      he reports. "Never mind. We'll make do with you."
    fail: >-
      {pc} says that the wagons must have stopped to be polished, and jingles, slightly, in saying it.
  - open: >-
      {pc}, with Dakar for a footman, laughs at the notion of carrying money. {pc} is on the way to collect an
      enormous sum at Querel, and any forager of sense would wait for the return journey.
    answer:
      weak: >-
        "How enormous?" says Corporal Skeg. "Would it be in a box? I like a box, with a handle at each end."
      strong: >-
        "We could do you both ways," says Corporal Skeg. "We do a lot of people both ways. It's no trouble."
    press:
      weak: >-
        {pc} says that it is so enormous as to be hard to describe, and shows the size with both hands, like a
        fish.
      strong: >-
        "If I am annoyed going, I shall come home by the river," says {pc}. "Why do you suppose I have brought a
        man that size? It is to carry the money."
    counter:
      weak: >-
        Corporal Skeg looks Dakar up and down, working out how much coin a footman that size could carry, and
        loses his place twice.
      strong: >-
        "It's a lovely thought," says Corporal Skeg. "But I've seen rich, and it has softer boots. Dunt makes
        yours about four silver the pair."
    clinch: >-
      "You are a fruit man, I can tell," says {pc}. "Would you pick a tree in blossom? Thursday, about this time.
      Bring a cart, and something to sit on while you count."
    yield: >-
      Corporal Skeg is much struck. He ties a bit of wool to {pc}'s sleeve, so that no other forager shall touch
      it, and backs respectfully into the hedge.
    rebuff: >-
      "Nobody ever collected anything at Querel," says Corporal Skeg. "They're all in debt, both sides of the
      wall. You'll never be richer than you are this minute, so I'm glad we caught you."
    fail: >-
      {pc} draws breath to mention some estates, and sees that he has already started writing.
