over: an opinion on weirs
stands:
  - >-
    "Two gold for an opinion on weirs," says {npc}, "from somebody who knows. If I find that I have been giving
    soup to somebody who does not, the soup will be charged."
  - >-
    "Now then," says {npc}, turning {npc.his} chair. "I have eleven weirs, and I want to be told something about
    them. I warn you that I have been imposed on before."
craft:
  - open: >-
      {pc} clears a space on the cloth, lays a river of gravy down the meat dish, and sets a crust across it.
      "This," says {pc}, "is your weir."
    answer:
      weak: >-
        "Is it?" says {npc}, much moved. "I have never seen one. I had thought of them as rounder."
      strong: >-
        "Mine cost nine hundred gold apiece," says {npc}, "and I notice that yours is getting soggy. What is it
        supposed to do?"
    press:
      weak: >-
        {pc} pours on more gravy, to show it in flood. The works are carried away, and reach the lap of a dowager.
      strong: >-
        {pc} cuts a notch in the crust and sets a slice of radish below it, on a toothpick. The gravy rises,
        spills through, and turns the radish.
    counter:
      weak: >-
        {npc} asks in a whisper whether it would work with water, or whether one would have to lay on gravy.
      strong: >-
        "Very pretty," says {npc}. "But I lend money, and I do not see where it comes out. Which part of this dish
        is paying me?"
    clinch: >-
      {pc} adds a second crust upstream. The lower pool dries at once, stranding a pea. "That is your neighbour's
      mill. He will call on you in the morning, with his hat in his hand."
    yield: >-
      {npc} takes out the crust, and puts it back, and watches the pea strand again. "At last," says {npc},
      "somebody has explained it in a way that I can feel."
    rebuff: >-
      "And what," says {npc}, pointing with a fork, "is that?" The gravy has gone round the end of the crust, and
      is proceeding to the sea as before.
    fail: >-
      {pc} says that that is where the boats tie up to unload. There is a silence, in which a footman is seen to
      close his eyes.
  - open: >-
      {pc} sends for eleven spoons, props the fish plate on a roll, and undertakes to show with the gravy boat
      which of {npc}'s weirs is in the wrong place.
    answer:
      weak: >-
        "I hope that it is not the seventh," says {npc}. "I got the seventh from a widow, and I am fond of it."
      strong: >-
        "They are on eleven different rivers," says {npc}. "I mention it because you appear to have only the one
        gravy."
    press:
      weak: >-
        {pc} pours with a flourish. The gravy has been standing for some time, and comes out in one piece.
      strong: >-
        {pc} thins the gravy with claret, rules its channels with a fork, and lets it go. It comes down from spoon
        to spoon in shining steps, and somebody says "Oh!"
    counter:
      weak: >-
        {npc} goes over the result with {npc.his} nose an inch from the china, asking at each spoon whether that
        one is all right.
      strong: >-
        "My last adviser did it with custard," says {npc}, "and got the opposite result. He is now working off the
        custard."
    clinch: >-
      {pc} points to where the lumps are gathering behind the fourth spoon. "Silt. That one will be a meadow in
      five years. Sell it to somebody that you dislike."
    yield: >-
      {npc} looks down the table, selects a brother-in-law, and gives him a warm smile. "Silt," says {npc}. "I
      knew that there would be a word."
    rebuff: >-
      {npc} leans on the table to see better, and the roll gives way. All eleven weirs, and the river system of
      the province, arrive in the owner's waistcoat.
    fail: >-
      {pc} says that this shows the need for a good stout place to land cargo, and goes on to describe one, with
      bollards.
guile:
  - open: >-
      {pc} puts {pc.his} fingertips together, gazes for some time at the ceiling, and says that with weirs, of
      course, so much depends on the water.
    answer:
      weak: >-
        "The water," says {npc}. "Yes. I had a feeling that it came into it. Do go on."
      strong: >-
        "I dare say," says {npc}. "But at two gold I was hoping to hear how much depends on it, and which way."
    press:
      weak: >-
        {pc} adds that some are longer than others, and, feeling that this was rash, that others again are not.
      strong: >-
        "There is the upper school of thought, and the lower," says {pc}. "I used to hold with the upper. But then
        came that business in the spring, and I need not tell you."
    counter:
      weak: >-
        {npc} says that one has often thought so oneself, and frowns at a neighbour who looks like asking what.
      strong: >-
        "I have had borrowers talk like this," says {npc}, "generally on the last day of the quarter. Name me one
        part of a weir."
    clinch: >-
      "You have eleven," says {pc} slowly. "Not ten. And not twelve. I wonder whether you know how right you
      were." And {pc} goes back to the soup.
    yield: >-
      A murmur runs round the table. "It was instinct," says {npc}, quite overcome. "I just felt that it was the
      number. Oh, that is very deep."
    rebuff: >-
      "Let us make it simple," says {npc}. "I shall not interrupt, and nobody will pass anything, until you have
      told us what a weir is."
    fail: >-
      {pc} says that it is not so much what it is, and is left to finish the sentence. In desperation {pc}
      mentions cranes, and barrels.
  - open: >-
      {pc} asks gravely whether the weirs in question are of the old kind or the other kind, meaning to hand
      {npc}'s own notions back as an expert opinion.
    answer:
      weak: >-
        "I think that they are mostly the other kind," says {npc}. "Is that bad? I did wonder, at the time."
      strong: >-
        "You tell me," says {npc}. "I find that when I answer an expert's questions, I get my answers back with a
        bill."
    press:
      weak: >-
        {pc} says "Ah," and then "Hm," and having used both so early has nothing left but to draw in air through
        the teeth.
      strong: >-
        "I could say a great deal," says {pc}, glancing at the other guests, "but not before people who may be
        thinking of buying. You have noticed something yourself, I fancy."
    counter:
      weak: >-
        {npc} confesses to having sometimes felt that the water was higher on one side than on the other.
      strong: >-
        "I have noticed that you have had two helpings," says {npc}, "and have not yet used a word that I did not
        know."
    clinch: >-
      "Whatever you have been privately meaning to do about them," says {pc}, "do it. But not all at once, and not
      to the one that you are uneasy about."
    yield: >-
      "The ninth!" gasps {npc}. "How could you know? I have never told a soul. This is what it is to go to the
      top."
    rebuff: >-
      "I should mention that they all have the reversible flange," says {npc}, and, when this has been wisely
      nodded at, "I made that up. I keep it for experts."
    fail: >-
      {pc} says that it is often called something else in the trade, and begins, with a dry mouth, to talk about
      mooring.
wealth:
  - open: >-
      "Weirs are for small investors," says {pc}, pushing away the plate. "You have been buying the buckles, when
      you might have had the belt. My opinion is that you should buy the rivers."
    answer:
      weak: >-
        "Can one?" says {npc}. "I had always supposed that they were just there, like the poor."
      strong: >-
        "I looked into that," says {npc}. "It seems that the stock runs away into the sea, day and night, and one
        cannot get it back."
    press:
      weak: >-
        {pc} claims to have picked up a couple of estuaries last year, and, asked which, says that one does not
        learn their names.
      strong: >-
        "That is the beauty of a river," says {pc}. "It is delivered fresh every morning, for nothing, and
        everybody downstream is a tenant. I never touch anything else."
    counter:
      weak: >-
        {npc} wonders whether one might begin with a brook, and is ashamed as soon as it is out.
      strong: >-
        "And if there is a dry summer," says {npc}, "I am the proprietor of a long hole. What do people of your
        means do then?"
    clinch: >-
      "Of course, if it is a question of the money," says {pc} kindly, "say no more. I may take them myself. You
      would not mind paying me a little something for the use of the water?"
    yield: >-
      "Nobody is to leave this table," says {npc}, "until I have sent to my broker. Those are my rivers. It was my
      opinion, I asked for it first."
    rebuff: >-
      "I am convinced," says {npc}. "We shall go halves. I can put down twenty thousand tonight, and there is pen
      and ink by your glass."
    fail: >-
      {pc} would prefer to come in later, on the warehousing side, where the ships unload. {npc} slowly lays down
      the pen.
  - open: >-
      {pc} laughs, and says that {pc.his} own people made the same mistake, with a few dozen weirs, before they
      learned to buy the river first and let the weirs come begging.
    answer:
      weak: >-
        "A few dozen?" says {npc}, who had thought that eleven was a great many, and has been telling everybody
        so.
      strong: >-
        "I know everyone who has a few dozen of anything," says {npc}. "Most of them owe it to me. Where do you
        bank?"
    press:
      weak: >-
        {pc} names a very old, quiet house, so old and quiet that it turns out to have been closed by the people
        at this table.
      strong: >-
        "One buys the spring," says {pc}. "It is only a wet place in a field, and the farmer is glad to be rid of
        it. Then one writes to the cities."
    counter:
      weak: >-
        {npc} has begun doing a sum on the cloth, and has had to move the salt to make room for the noughts.
      strong: >-
        "It is odd," says {npc}, "that a person with such holdings should be looking at two gold in the way that
        you are."
    clinch: >-
      "I should not be giving this away for two gold," says {pc}. "It is what I pay to have a letter carried
      upstairs. But buy from the source downward, and stop when it tastes of salt."
    yield: >-
      "From the source downward," repeats {npc}, like a child at prayers. "And I have been going across. All these
      years, I have been going across."
    rebuff: >-
      "And which river is it that you own?" asks {npc}. On being told, {npc} smiles for the first time. "That is a
      cheese."
    fail: >-
      {pc} says that it is named after the cheese, and that the weirs there are very fine, with room for six ships
      alongside.
