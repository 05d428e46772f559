over: a partnership in the war
stands:
  - >-
    "I don't take partners as a rule, dear," says Madam Corvane. "I take clients. If you want a piece of my war
    you must show me why, and my time is charged by the row."
  - >-
    "You would like to be paid for forgetting that treaty," says Madam Corvane comfortably. "And I should like you
    to forget it for nothing, or a little less. Let us see who is right."
greed:
  - open: >-
      {pc} knows that the war has been over for six years, and is prepared to stop knowing it, for half the
      business.
    answer:
      weak: >-
        "Half, dear!" says Madam Corvane, and drops her wool. "I had been thinking of a hamper."
      strong: >-
        "A great many people know things, dear," says Madam Corvane. "I get most of them for a hamper a week. What
        is so special about your silence?"
    press:
      weak: >-
        {pc} says that it would be a very deep silence, and comes down to a third before she has replied.
      strong: >-
        "Hampers get eaten," says {pc}. "A bribe is spent, and then I remember again. But give me a share, and I
        shall lie awake at night for fear that peace may break out."
    counter:
      weak: >-
        Madam Corvane says that there is something in that, and wonders whether a fiftieth would be enough to keep
        anyone quiet.
      strong: >-
        "A partner shares the expenses too, dear," says Madam Corvane. "There is the fleet, and the Registrar.
        Your share of this week comes to rather a lot."
    clinch: >-
      {pc} goes to the tent flap and fills {pc.his} lungs. "My price goes up with every word. The first is The,
      and the second is War. You will not be able to afford the fourth."
    yield: >-
      "Come away from there, dear, you will catch cold," says Madam Corvane. She is looking at {pc} as at a
      long-lost relation, and has begun hunting for a pen.
    rebuff: >-
      "But you have been telling everyone for days, dear, and the Marshal runs away," says Madam Corvane. "It is
      shop-soiled. I might take it off your hands, if you paid the carriage."
    fail: >-
      {pc} argues about the carriage, gets it reduced, and has a brief, mistaken feeling of having won.
  - open: >-
      {pc} presents Madam Corvane with an estimate for losing the peace: so much for mislaying it, so much a year
      for not looking. It would come cheaper to make {pc.him} a partner.
    answer:
      weak: >-
        Madam Corvane reads it through her knitting glasses. "A shelf did it for much less," she says, but she can
        find nothing wrong with the adding.
      strong: >-
        "I had it lost for six years at four weights, dear," says Madam Corvane. "That is the going rate. You are
        asking rather more than a shelf."
    press:
      weak: >-
        {pc} offers to match the shelf's price for the first month, as an introduction.
      strong: >-
        "And the shelf let it go," says {pc}. "That is what comes of buying cheap. I am the only person who ever
        got it out, so I am the only one who knows how to stop the next."
    counter:
      weak: >-
        Madam Corvane murmurs that good help is very hard to find, and asks if {pc} would take some of it in
        snuff.
      strong: >-
        "If you are to replace my shelf, dear, I must have you put somewhere safe, and that is storage," says
        Madam Corvane. "I'll set it against your estimate, shall I?"
    clinch: >-
      {pc} takes back the estimate, and adds a line for the time spent discussing it. Then {pc} adds another for
      the cake, as having been eaten on her business, and holds it out again.
    yield: >-
      "You have charged me for my own cake," says Madam Corvane slowly. "Oh, my dear. Where have you been all
      these years?"
    rebuff: >-
      Madam Corvane turns the estimate over and writes her own on the back: for advice, for the chair, for the use
      of her war as a bargaining point. "Shall we just settle the difference?" she says.
    fail: >-
      {pc} agrees to settle the difference, and only afterwards looks to see which side of the paper it is on.
allure:
  - open: >-
      {pc} sits down on the footstool and holds out both hands for the wool. It is such a big war for one person
      to manage, says {pc}, and has she nobody to leave it to?
    answer:
      weak: >-
        "There is a nephew," says Madam Corvane, "but he is a pacifist." She has looped the skein over {pc}'s
        hands without thinking.
      strong: >-
        "People are always so worried about that, dear," says Madam Corvane, winding. "I have had nine on that
        footstool. They all had lovely manners."
    press:
      weak: >-
        {pc} calls her Auntie. It is a little soon, and lies there between them like a dropped scone.
      strong: >-
        "I don't suppose that anyone has ever asked how you began," says {pc}. "I should like to hear about the
        first keg. Were you frightened? Did you keep the coin?"
    counter:
      weak: >-
        Madam Corvane softens, and mentions that she has the first coin she ever made, on a ribbon. She says that
        she does not show it to people, and shows it.
      strong: >-
        "I was never sentimental, dear. I lent my first coin to my own aunt, at eight per cent," says Madam
        Corvane. "Hands higher. You are sagging."
    clinch: >-
      The four o'clock gun goes off, and {pc} murmurs the price of it, dreamily, at the same moment as she does.
      Their eyes meet over the wool.
    yield: >-
      Madam Corvane holds her knitting up against {pc}'s shoulders. It has never been meant for anybody before.
      "We must see about keeping you in the family," she says.
    rebuff: >-
      "You are a great comfort, dear," says Madam Corvane. "I shall let you come every day. Most of my favourites
      pay a little something for the footstool; it stops them feeling beholden."
    fail: >-
      {pc}, with both hands tied up in wool, says that it is very good of her, and cannot see how to take it back.
  - open: >-
      {pc} tells Madam Corvane that there are no hard feelings about the supper, which was beautifully run. It
      would be so much nicer to be on her side, and lose the peace together.
    answer:
      weak: >-
        "Nobody has ever thanked me for one before," says Madam Corvane. "They so seldom stay to the end." She
        cuts a larger slice of cake.
      strong: >-
        "That is sweet of you, dear," says Madam Corvane. "The last one who wanted to be on my side is behind the
        elephants. What could you do that he can't?"
    press:
      weak: >-
        {pc} offers to be generally delightful about the place, and knocks over the sugar.
      strong: >-
        "I could be company," says {pc}. "You have brought off the cleverest stroke of the age, and you can't tell
        a soul. Wouldn't you like somebody to gloat with, in the evenings?"
    counter:
      weak: >-
        Madam Corvane admits that in the evenings she sometimes talks to the stove. She says that it is not the
        same.
      strong: >-
        "I can hire company by the hour, dear," says Madam Corvane, "and it doesn't expect to be mentioned in the
        deeds."
    clinch: >-
      {pc} picks up a stitch that she has dropped, tucks the shawl round her, and says, "Never mind the
      partnership. I should come anyway." Then {pc} gets as far as the door.
    yield: >-
      "Come back here," says Madam Corvane. She knows perfectly well how it was done, and finds that she likes
      {pc.him} all the better for it.
    rebuff: >-
      "And I am fond of you, dear," says Madam Corvane. "Far too fond to spoil it with business. Now, tell me
      about your family. Is there anything that I could help them with, at a low rate?"
    fail: >-
      {pc} is so warmly and thoroughly taken an interest in that the partnership never comes up again, though
      several other arrangements do.
