over: the twelve kegs of gunpowder
stands:
  - >-
    "Those are my tables!" says Lady Ermengard, at a pitch meant for the far side of a field. "They are exactly the
    right height, and they are staying where they are."
  - >-
    "People are always wanting to take my kegs away," says Lady Ermengard. "The chaplain goes quite white. I will
    not be asked, do you hear? Put your cup down on that one."
guile:
  - open: >-
      {pc} leans to the ear trumpet, and reveals that the Makean out there has sworn to carry off the handsomest
      castellan on the coast, and only twelve kegs aboard the Hai galley can prevent it.
    answer:
      weak: >-
        "Rubbish," says Lady Ermengard, and screws the trumpet in more firmly. "Handsomest, did you say? Go on."
      strong: >-
        "I had that one from a man selling brushes," says Lady Ermengard, "and his had a sea serpent. What has
        yours got?"
    press:
      weak: >-
        {pc} adds that the corsair has a wooden leg, and later, forgetting, another, and later still has him dance.
      strong: >-
        {pc} tells of the miniature, found in a shark; of the cabin kept ready, with a pipe rack; of the crew who
        have not been let to shave until she is theirs.
    counter:
      weak: >-
        "The poor brute," says Lady Ermengard. Her pipe has gone out, to the relief of the footmen. "And what
        happens next?"
      strong: >-
        "Then why should I want the fellow sunk?" says Lady Ermengard. "He sounds the only person of taste for
        miles. You have not thought out your ending."
    clinch: >-
      "And so they meet at dawn, yard to yard," says {pc}, "and the gunner lifts his match. But there, he has no
      powder, so we shall never know how it came out."
    yield: >-
      "You can't leave it there!" roars Lady Ermengard. "Give the man some powder! Must I think of everything?" She
      lays hold of the bell rope.
    rebuff: >-
      "He has been out there a week," says Lady Ermengard, "and I have bathed from the rocks every morning. He has
      had every opportunity."
    fail: >-
      {pc} suggests that the corsair may be shy, and knows, even in saying it, that the story has died.
  - open: >-
      {pc} tells Lady Ermengard that in Ythan twelve kegs is what an ambassador sends as a proposal of marriage,
      and that keeping them a year means yes. They could be on a ship by tonight.
    answer:
      weak: >-
        "That little man?" says Lady Ermengard. "With the eyebrows burnt off?" The trumpet swings round like a gun.
        "When is the year up?"
      strong: >-
        "I have been proposed to by experts," says Lady Ermengard, "and it never came with a delivery note. How do
        you come to know so much about it?"
    press:
      weak: >-
        {pc} claims to have had an aunt who was married in that way, by accident, to some saltpetre.
      strong: >-
        {pc} claims to have been at such a wedding, and describes it: the bride in leather, the slow match carried
        by six maidens, the happy pair coming down in different provinces.
    counter:
      weak: >-
        "Good gracious," says Lady Ermengard, enjoying it enormously. "And I have been putting my feet on them.
        What does that mean?"
      strong: >-
        "I might do worse," says Lady Ermengard. "He is abroad a good deal, and I should keep the tables. Give me a
        reason against."
    clinch: >-
      "To refuse him, the lady has them fired at a pirate," says {pc}. "It is thought very delicate. Otherwise his
      mother comes to live with you, on Friday."
    yield: >-
      "I don't believe a word of it," says Lady Ermengard, wiping her eyes, "and it is the best that I have had
      since the hunt ball. Somebody fetch the carter!"
    rebuff: >-
      "He gave my brother twenty-four," says Lady Ermengard, "and the archbishop six. Is he marrying all of us?"
    fail: >-
      {pc} says that it is a very broad-minded country, and hears how it sounds through a trumpet.
wisdom:
  - open: >-
      {pc} explains, clearly and from a little way off, what is in the kegs, what happens when it gets warm, and
      why it would be better employed on a ship.
    answer:
      weak: >-
        "It has never done it yet," says Lady Ermengard. The trumpet droops, but not quite all the way. "How warm?"
      strong: >-
        "I have sat by that one since the spring, and it has been as quiet as a spaniel," says Lady Ermengard. "You
        are theorising. I have experience."
    press:
      weak: >-
        {pc} goes into the proportions of sulphur and charcoal. It is all perfectly true, and the trumpet sinks
        like a setting sun.
      strong: >-
        "This hall would go first," says {pc}, "then the keep. You yourself, I think, would come down in the
        paddock, and it would frighten the horses."
    counter:
      weak: >-
        "If it is the kind of thing that goes bang, I shouldn't like the horses upset," says Lady Ermengard. She
        moves her chair an inch, as though for the view.
      strong: >-
        "One has to go somehow," says Lady Ermengard, "and in my family it is generally a fence. Have you anything
        less dull?"
    clinch: >-
      {pc} takes a pinch from the nearest bung, carries it to the far end of the hearth, and drops it on a coal.
      "That was a pinch," says {pc}, when the soot has settled. "Those are kegs."
    yield: >-
      Lady Ermengard has heard something without the trumpet for the first time in years. "Capital!" she says. "But
      wasted indoors. I have always said that it should go to sea."
    rebuff: >-
      Lady Ermengard takes a candle, pulls out a bung, and has a good look inside. "Black sand," she reports. "I
      see nothing going on in there at all."
    fail: >-
      {pc} concludes the explanation from behind a pillar, where it carries very little weight.
  - open: >-
      {pc} reasons that gunpowder is for throwing iron at pirates, that Thieron has a pirate and no cannon, and
      that the Hai galley has cannon. Only one thing is in the wrong place.
    answer:
      weak: >-
        "Is that what it's for?" says Lady Ermengard. "The ambassador did say something, but he would go into
        detail."
      strong: >-
        "Quite so," says Lady Ermengard. "The cannon. Have them sent up, and I shall put ferns in them."
    press:
      weak: >-
        {pc} tries to make it plainer with the sugar tongs and a bun, and loses track of which is the pirate.
      strong: >-
        "Think of it as a hound," says {pc}. "It is bred to do one thing. Keep it by the fire all year with a cup
        on its head, and one day it will do it in the house."
    counter:
      weak: >-
        "One ought not to keep a thing from its work," Lady Ermengard allows. She pats the nearest keg. "They do
        look out of condition."
      strong: >-
        "And if your galley misses," says Lady Ermengard, "I have still got the pirate, and nowhere to put the
        muffins."
    clinch: >-
      "I ask for nothing," says {pc}. "I only say that it would go off out there, in full view of this window, and
      that no one but you could have thought of it."
    yield: >-
      "It has just occurred to me," Lady Ermengard informs the hall, "that those things ought to be on a ship. I
      wonder that nobody has suggested it."
    rebuff: >-
      "It is all very sensible, and I dare say true," says Lady Ermengard. "I knew that I should not care for it."
    fail: >-
      {pc} sums up, with great lucidity, to the side of her head, and asks whether she does not agree.
wealth:
  - open: >-
      {pc} looks round the hall with the eye of one who owns several, and talks of twelve rosewood tables, inlaid.
      The old kegs could be got rid of on some ship.
    answer:
      weak: >-
        "Rosewood," says Lady Ermengard. "My sister-in-law has rosewood." She scowls at a keg. "It only has three
        legs, hers."
      strong: >-
        "Bought furniture?" says Lady Ermengard. "We don't buy furniture. We are left it, or given it by
        foreigners."
    press:
      weak: >-
        {pc} says that they would be very good tables, with tops, and a leg at practically every corner.
      strong: >-
        {pc} paces out the floor, condemns the tapestries in passing, and asks whether she would object to lapis,
        as there is some over from the stables.
    counter:
      weak: >-
        "The place has been let go," Lady Ermengard admits. "And these do leave a black ring on one's skirt."
      strong: >-
        "Tables never come," says Lady Ermengard. "I was promised a sideboard in the last reign. A keg in the hall
        is worth any amount of rosewood."
    clinch: >-
      "Of course my people could not even measure, with all this cooperage about," says {pc}. "No matter. The queen
      was asking whether I had any more of the rosewood."
    yield: >-
      "She shan't have it!" cries Lady Ermengard. "Clear the room! I have been meaning to turn those things out for
      months."
    rebuff: >-
      "Turn round," says Lady Ermengard. "Thought so. That coat has been slept in, under a hedge. I can price a
      yearling at forty yards, and I can price you."
    fail: >-
      {pc} murmurs that the very rich are often careless in their dress, and that the tables are as good as
      ordered.
  - open: >-
      {pc} asks who did the hall, and is sorry to hear it. Kegs were all very well last season; {pc} has just had
      forty thrown out, and would gladly see to replacing hers.
    answer:
      weak: >-
        "Last season?" says Lady Ermengard. "Nobody tells me anything, down here. What are people having now?"
      strong: >-
        "I don't have seasons," says Lady Ermengard. "I have hunting, and the rest of the year. And what did you
        put in instead of your forty?"
    press:
      weak: >-
        {pc} says that the best people are having crates, and then, seeing her face, gilt crates.
      strong: >-
        "Solid silver, on castors," says {pc}. "It is dreadfully heavy, but I keep a man for each, and it does save
        one from ever having to think about money."
    counter:
      weak: >-
        "I should like something on castors," says Lady Ermengard wistfully. "One could send the toast down the
        room."
      strong: >-
        "It sounds like a pawnshop," says Lady Ermengard. "Mine came from an ambassador. Can you get that, for
        money?"
    clinch: >-
      "I should do the whole castle, naturally, so that it matched," says {pc}. "As for these, I give mine to
      sailors. They are so touchingly pleased with anything."
    yield: >-
      "I have always been good to sailors," says Lady Ermengard, rising. "It was my own idea, mind. Take your
      things off the tables, everybody!"
    rebuff: >-
      "About those forty of yours," says Lady Ermengard. "There are only twelve kegs of powder in the kingdom, and
      you have your elbow on one. Yours must have been herring."
    fail: >-
      {pc} insists that they were a most expensive kind, and that she would be amazed at the difference in the
      room.
