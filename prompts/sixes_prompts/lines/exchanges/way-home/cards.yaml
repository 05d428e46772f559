over: the fare to Hai, which is on the card table
stands:
  - >-
    "Nobody leaves a friendly game before morning," says Lucan Fenn, shuffling. "And then there is breakfast, and
    one can't travel on a full stomach. Shall I deal?"
  - >-
    Lucan Fenn moves the candle so that it hides the clock. "You mustn't think of winning and dashing off," he says
    warmly. "I have ordered another jug."
greed:
  - open: >-
      {pc} reckons the fare to Hai to the last weight, and sets about getting it out of Lucan Fenn one trick at a
      time, counting the pot aloud after each.
    answer:
      weak: >-
        "Oh, let us not count, among friends," says Lucan Fenn, and is asked to move his cuff, under which there is
        a coin.
      strong: >-
        "How wise to go by small amounts," says Lucan Fenn. "At this rate you will have your fare in nine days. I
        shall tell them to air the bed."
    press:
      weak: >-
        {pc} disputes a very small coin for a quarter of an hour, and wins it. It is a button.
      strong: >-
        {pc} claims for the last trick, for the knave, for his misdeal, and for his half of the candle, and doubles
        the stake on the strength of it.
    counter:
      weak: >-
        "Is it usual to be quite so thorough?" says Lucan Fenn. His heap has begun to show the table through it.
      strong: >-
        "I make it one less," says Lucan Fenn gently. "We had better go back to the first hand and work it all
        through again."
    clinch: >-
      {pc} has counted every card as closely as every coin, and knows that his last is the four of acorns. {pc}
      lays down the five, and states the total.
    yield: >-
      Lucan Fenn checks the sum twice, as slowly as he can, but it is right both times. "I have never been so
      carefully enjoyed," he says.
    rebuff: >-
      Lucan Fenn leaves one little coin lying at the edge of the pot. While it is being fought for, tooth and nail,
      he quietly takes all the other tricks.
    fail: >-
      {pc} has secured the little coin, and looks round for the rest of the fare, and then for what was there at
      the start.
  - open: >-
      {pc} notices that Lucan Fenn will give away a trick whenever his guest looks like leaving, and resolves to
      look like leaving until it comes to the fare to Hai.
    answer:
      weak: >-
        "Not going?" cries Lucan Fenn, and throws a queen under a six. "There, you see, your luck is turning."
      strong: >-
        "Do stretch your legs," says Lucan Fenn. "The stakes stay on the table, of course, until we finish. It is
        the rule of the house."
    press:
      weak: >-
        {pc} yawns and half rises, but cannot bring {pc.himself} to take a hand off the winnings, and so remains
        bent.
      strong: >-
        {pc} asks loudly what time the moon is up, and whether the road is dry. Each question brings a trump out of
        him like a tooth.
    counter:
      weak: >-
        "Just till the end of the jug," begs Lucan Fenn, discarding an ace. He has begun to do sums on his glove.
      strong: >-
        "I don't believe that you could leave," says Lucan Fenn fondly, "while there is still something in my
        purse. I have seen you listening to it."
    clinch: >-
      {pc} gets as far as the door, lifts the latch, and supposes that one last hand might be managed, for the
      whole fare, if it were a very encouraging one.
    yield: >-
      Lucan Fenn looks at his cards, which are excellent, and at the latch. With a low moan he plays them in the
      wrong order.
    rebuff: >-
      Lucan Fenn gives away three small tricks, and suggests putting everything on a fourth. It turns out that he
      can play extremely well.
    fail: >-
      {pc}, who could have stopped at any time and had been just about to, watches the fare cross the table.
wealth:
  - open: >-
      {pc} does not trouble to look at the cards, but raises by the fare to Hai, in the tone of somebody asking for
      the salt.
    answer:
      weak: >-
        "So much, so early?" says Lucan Fenn. "I had thought that we might work up to it, towards Thursday." He
        sees it, with two fingers.
      strong: >-
        "By all means," says Lucan Fenn, and sees it from a purse that is remarkably fat for buttons. "I am not
        playing with my own, you know."
    press:
      weak: >-
        {pc} raises again, by a sum that starts out boldly and is corrected downwards in the middle.
      strong: >-
        "Forgive me, I thought that we had begun," says {pc}, and raises by a vineyard, offering to draw him a map
        of it.
    counter:
      weak: >-
        Lucan Fenn's left eyelid has started to flutter. "I am only allowed so much a day," he says, "for
        entertaining."
      strong: >-
        "I shall have to think about that," says Lucan Fenn happily, settling back. "I sometimes think for hours."
    clinch: >-
      {pc} asks what the inn is worth, with the new wing, and whether he would prefer it raised by that or by the
      parish.
    yield: >-
      Lucan Fenn pictures himself explaining this hand to the person who goes through his accounts. He blinks, and
      lays his cards face down.
    rebuff: >-
      "Delighted," says Lucan Fenn. "Only I did hear that your estate is in the hands of a notary. Shall we say,
      just what is on the table? I call."
    fail: >-
      Cut down to what is on the table, {pc} is obliged to look at the cards after all. They are not a rich
      person's cards.
  - open: >-
      {pc} apologises for playing so low as a mere fare to Hai, and proposes, to keep awake, that the stake be
      doubled every time that anybody speaks.
    answer:
      weak: >-
        "What a charming idea," says Lucan Fenn. "Though I wonder if. Oh dear. Was that once or twice?"
      strong: >-
        Lucan Fenn nods, smiles, and doubles it himself with a remark about the weather. He appears to have
        backing.
    press:
      weak: >-
        {pc} says "Good," with a careless wave, and then works out what that has made it, and says "Oh," which
        makes it worse.
      strong: >-
        {pc} chats. There is the harvest, the price of marble, and the difficulty of finding anybody to dust a
        second ballroom.
    counter:
      weak: >-
        Lucan Fenn has remembered a shocking thing about the road ahead, and cannot afford to tell it. He is going
        slowly purple.
      strong: >-
        Lucan Fenn writes on the back of a score that he is perfectly comfortable, and that a silent game may
        easily last until morning.
    clinch: >-
      {pc} leans back, with the ease of one to whom it is all the same, and asks him to tell, from the beginning,
      how he first came to go into buttons.
    yield: >-
      Lucan Fenn opens his mouth, sees a figure with no end to it, and shuts it again. He pushes his cards away
      with the tip of one glove.
    rebuff: >-
      Lucan Fenn draws breath, and talks for twenty minutes, in short, separate remarks. Then he asks, with
      concern, whether his friend would like to see that or retire.
    fail: >-
      {pc} gets halfway through the arithmetic, finds that there is not so much money in Mund, and retires.
guile:
  - open: >-
      {pc} picks up five cards of no use to anybody, lets a look of joy escape, and asks whether the fare to Hai is
      very much, as one might be sailing sooner than expected.
    answer:
      weak: >-
        "Sooner?" says Lucan Fenn, and looks at his three kings as if they had let him down. "They can't be as good
        as that."
      strong: >-
        "What a speaking face you have," says Lucan Fenn. "I knew a man who looked just like that whenever he had
        nothing. I shall stay in."
    press:
      weak: >-
        {pc} hums a little, to seem confident, and rearranges the cards, in case they are better in another order.
      strong: >-
        {pc} begs him, as a friend, to fold while he can. "I could not enjoy the voyage, knowing that I had taken
        it all."
    counter:
      weak: >-
        "You are very sure of yourself, or else you aren't," says Lucan Fenn. He picks up a coin, puts it down, and
        takes off one glove.
      strong: >-
        "I should so like to see them," says Lucan Fenn. "It would be worth the money. I get so little beauty, in
        buttons."
    clinch: >-
      {pc} lays the hand face down, stops attending to it altogether, and calls across the room to be woken at
      five, for the coast.
    yield: >-
      It is too much for Lucan Fenn, who cannot think while people are ordering early calls. He throws in three
      kings, and is not shown what beat them.
    rebuff: >-
      "I call," says Lucan Fenn. "I do hope that you are comfortable in the good chair. I always give it to guests,
      because of the mirror behind."
    fail: >-
      {pc} turns round, and there they all are, the two, the four and the rest, looking no better backwards.
  - open: >-
      {pc} asks to be reminded which are trumps, holds the cards like a hymn book, and wonders whether a beginner
      could possibly win as much as the fare to Hai.
    answer:
      weak: >-
        "Anybody might," says Lucan Fenn, "with a week or two of lessons." He is so pleased that he hardly looks at
        his hand.
      strong: >-
        "A beginner!" says Lucan Fenn. "And yet you cut the pack with one hand. It must be a natural gift."
    press:
      weak: >-
        {pc} asks what the ones with faces are for, and in the same breath reminds him that he has not followed
        suit.
      strong: >-
        {pc} drops a card, retrieves it with apologies, and inquires in a worried voice whether it matters if they
        are all the same suit.
    counter:
      weak: >-
        "You do know what you are holding?" says Lucan Fenn. "Or don't you? I cannot think which would be worse."
        He has stopped pouring.
      strong: >-
        "We might play this one face up," says Lucan Fenn, "as you are learning. It would take longer, too."
    clinch: >-
      {pc} pushes everything into the middle, and whispers, "I know that I should not ask. But is there a fifth
      ace, or is this all of them?"
    yield: >-
      Lucan Fenn knows that nobody so ignorant could be lying. He folds a very pretty hand, and says bravely that
      it is a pleasure to teach.
    rebuff: >-
      "I played the beginner myself for six years, on the ferries," says Lucan Fenn. "One should never ask which
      are trumps after sorting them. I call."
    fail: >-
      {pc} lays down a hand that a real beginner would have known enough to throw away.
