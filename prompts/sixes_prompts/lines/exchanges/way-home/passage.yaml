over: the fare to Hai
stands:
  - >-
    "Two gold, cabin," says Captain Ione, with a delightful smile. "It is the last ship before the Feast, and I
    find that this makes it a very easy price to remember."
  - >-
    "I should love to take you for nothing," says Captain Ione. "I have just worked out how much I should love it,
    and it comes to less than the fare."
wealth:
  - open: >-
      {pc} asks for the best berth to Hai, and looks faintly puzzled at the mention of a fare. Surely one's steward
      sees to all that, at the other end?
    answer:
      weak: >-
        "Of course, with some passengers," says Captain Ione, trying to price the boots without looking down. "I
        did not mean to be coarse."
      strong: >-
        "I adore stewards," says Captain Ione. "I have waited for them on so many quays. Where is your luggage?"
    press:
      weak: >-
        {pc} volunteers that {pc.his} luggage is coming by another ship, and, asked which, since this is the last,
        says that it went by an earlier one.
      strong: >-
        "I never carry money or luggage," says {pc}. "I keep some in each country. Is this the whole vessel, or
        does it take us out to the real one?"
    counter:
      weak: >-
        "The ship may not be what you are used to, but she is bigger inside," says Captain Ione, a little humbly.
        She has started a new sum, with more columns.
      strong: >-
        "The very rich never have money on them," says Captain Ione, "and nor do the very poor. It is the great
        difficulty of my profession."
    clinch: >-
      "Two gold?" says {pc}. "I do not think that they make it so small. Could we not call it fifty, at Hai, or
      whatever I happen to have in the hall?"
    yield: >-
      Captain Ione multiplies a large figure by a small likelihood, and it still comes to more than the fare. She
      licks her pencil.
    rebuff: >-
      "At the other end," says Captain Ione, consulting her list, "your estate is being sold by the lot. I have a
      bid in for the fender."
    fail: >-
      {pc} says that this is only one of the houses, but it comes out in the voice of a person who was fond of that
      fender.
  - open: >-
      {pc} walks the length of the galley, prodding the paint, and asks what Captain Ione would take for her.
      Naturally one would want a trial run first, as far as Hai.
    answer:
      weak: >-
        "She is not for sale," says Captain Ione, who has been trying to sell her for six years. "Do not prod just
        there."
      strong: >-
        "Nine hundred," says Captain Ione instantly, "and a trial run is two gold, which I take off the price. You
        will hardly feel it."
    press:
      weak: >-
        {pc} kicks the side in a knowing way, and asks how many miles she does to the oar.
      strong: >-
        "I should have her gilded, and keep her on the lake," says {pc}. "You would stay on as commodore. Or is it
        admiral, when there are swans?"
    counter:
      weak: >-
        "I have sometimes thought that I should like a rich owner, with a lake," says Captain Ione. "No gales. One
        would be home for lunch."
      strong: >-
        "From a serious buyer, a small deposit would be only natural," says Captain Ione. "I was thinking of a
        figure between one gold and three."
    clinch: >-
      "I never buy from anybody who charges me to look," says {pc}, drawing on an imaginary glove. "It suggests
      that they need the money. Whose is that other boat?"
    yield: >-
      "That is a dredger," says Captain Ione, taking {pc}'s arm. "You would hate it. Come, there need be no talk of
      fares between principals."
    rebuff: >-
      "Nobody with money has ever wanted this ship," says Captain Ione. "It is how I tell. A rich person would have
      asked what the smell was."
    fail: >-
      {pc} asks what the smell is, but it is too late, and they both know it.
allure:
  - open: >-
      {pc} tells Captain Ione that it is a joy to hear the accent of Hai again, and that a crossing in her company
      would be worth any fare, which is why it seems a pity to fix one.
    answer:
      weak: >-
        "Worth any fare," says Captain Ione, and loses her place in the column. "It is months since anybody said a
        thing like that to me. In Mund they talk about drains."
      strong: >-
        "How charming," says Captain Ione. "And yours would be worth any discount, which is why I never give one.
        We learned at the same school."
    press:
      weak: >-
        {pc} says that her eyes are like the sea, and, on being asked which part, is looking at the harbour.
      strong: >-
        {pc} asks who she has at her table this trip, hears that it is a tallow merchant and his catarrh, and lets
        her think about three evenings of that.
    counter:
      weak: >-
        "It is a long way, with nobody to talk to," says Captain Ione. She has written down a two, and is giving it
        a face.
      strong: >-
        "I could listen to you all the way over," says Captain Ione, "and the beauty of it is that I still can, if
        you pay."
    clinch: >-
      {pc} gives her the whole journey from the forest, troll and all, so that the porters put down their loads,
      and stops just short of the best part. "The rest is for dinner."
    yield: >-
      Captain Ione has laughed so much that she has carried a figure wrongly, for the first time in her life. "I
      shall put you down as stores," she says. "No, I can do better."
    rebuff: >-
      Captain Ione puts away her pencil, takes both {pc}'s hands, and turns on the charm that she keeps for harbour
      masters. It is done so beautifully that a porter applauds.
    fail: >-
      {pc} knows a professional when outclassed by one, and finds that they have somehow strolled away from the
      plank.
  - open: >-
      {pc} sets out to be so much liked at the foot of the plank that the ship cannot sail without {pc.him}, and
      begins by learning the names of all the rowers.
    answer:
      weak: >-
        "They have names?" says Captain Ione. "I have them by bench." She looks up, and sees twenty men waving.
        "They never wave at me."
      strong: >-
        "Do make friends," says Captain Ione. "They are paid on Friday, and if they like you enough they can club
        together."
    press:
      weak: >-
        {pc} starts a chorus, which goes well until the second verse, where it turns out to be about a shipwreck.
      strong: >-
        {pc} soothes a passenger who has seen the pumps, and in five minutes has him asking whether he might book
        the return as well.
    counter:
      weak: >-
        "You do seem to have an effect," says Captain Ione. "Nobody has asked for their money back since you came."
      strong: >-
        "A happy ship eats more," says Captain Ione. "I have the figures. I aim at resignation."
    clinch: >-
      {pc} says goodbye to everybody, warmly, by name, and turns away. A groan goes down the benches, and the
      stroke oar is seen to have lost the will to row.
    yield: >-
      Captain Ione works out what a sulking crew will cost her in days. "Oh, come back," she says. "I should have
      missed you myself, and that is not even in the sum."
    rebuff: >-
      "Everybody loves you," says Captain Ione, "and so do I. It will be a great thing for the ship to have
      somebody to wave to as we go."
    fail: >-
      {pc} looks along the rail for support. It is wholehearted, and none of it has any money.
craft:
  - open: >-
      {pc} notices that the galley's pump is bringing up nothing but a noise, rolls back both sleeves, and offers
      to make it good in exchange for a berth.
    answer:
      weak: >-
        "It has always made that noise," says Captain Ione. "We think of it as the ship's voice. Is it meant to
        bring up water as well?"
      strong: >-
        "A shipwright quoted me four silver for that," says Captain Ione. "You are proposing to do it for two gold.
        Go on, I like to see enterprise."
    press:
      weak: >-
        {pc} takes the pump apart, puts it together again, and has only three pieces over.
      strong: >-
        {pc} draws from the barrel eleven coats of paint and a stocking, cuts a new valve from a scrap of old boot,
        and has it spouting like a whale.
    counter:
      weak: >-
        "Was all that inside us?" says Captain Ione, looking at what has come out of the pump. "I have been paying
        to row it about."
      strong: >-
        "And once it is mended, it is mended," says Captain Ione. "I do not see why I should take the mender to
        Hai."
    clinch: >-
      {pc} gets the pump drawing sweetly, then shows her the knack of it, which needs a twist of the wrist every
      hour, and which she cannot do at all.
    yield: >-
      Captain Ione sets one berth against one ship, and does not need the pencil. "How clever," she says. "And how
      very like blackmail. Welcome."
    rebuff: >-
      "Before you go any further," says Captain Ione, "that part that you are scraping off is paint, and it is
      structural." A thin jet of harbour comes in.
    fail: >-
      {pc} puts a thumb over the place until a boy can be fetched with the brush, and does not bring up the berth
      again.
  - open: >-
      {pc} runs an eye over the cargo waiting on the quay, and undertakes to stow it so that there is room left for
      one passenger, who would then be travelling in space that did not exist.
    answer:
      weak: >-
        "It will not all go in as it is," says Captain Ione. "We generally leave the last few things on the quay,
        and say that they were stolen."
      strong: >-
        "I have loaded this ship for twelve years," says Captain Ione, "and there is not room in her for another
        egg. I have tried the egg."
    press:
      weak: >-
        {pc} shifts nine barrels, and opens up a fine clear space, which is found to be where the nine barrels are
        going to have to go.
      strong: >-
        {pc} rigs a tackle from the yard, nests the cheeses in the cartwheels and the lamp oil in the coffins, and
        the heap on the quay begins to melt.
    counter:
      weak: >-
        "Do that last part again," says Captain Ione, who has stopped writing. "Slowly."
      strong: >-
        "Any space that you find in my ship is my space," says Captain Ione, "and I know a man who would fill it
        with onions."
    clinch: >-
      {pc} slides the last crate home with one finger. Everything is in, with six tons more that she had refused,
      and there remains one gap, too crooked for cargo and just the shape of {pc}.
    yield: >-
      Captain Ione adds up the extra freight, and a look of peace comes over her. "It would only rattle if it were
      left empty," she says.
    rebuff: >-
      Captain Ione lets the work be finished, and admires it. Then she asks where the oars are, and they are at the
      bottom.
    fail: >-
      {pc} takes it all out again, which uses up the afternoon and any claim to have been useful.
