over: the money that is owed to {pc}
stands:
  - >-
    "I wonder whether we need go on calling it a debt," says {npc}. "It has been so long. I had come to think of
    it as something that we shared."
  - >-
    "You have caught me at a bad time," says {npc}, from under the new hat. "I have had a lot of expenses. It
    would be a kindness to write it off."
power:
  - open: >-
      {pc} reaches round, takes {npc} by the back of the collar, and says that it will be let go of when the debt
      is paid.
    answer:
      weak: >-
        "There you are!" says {npc}, with both feet still walking. "I have been looking for you everywhere."
      strong: >-
        {npc} goes limp all over, with the skill of long practice, and it is like trying to hold up a wet tent.
    press:
      weak: >-
        {pc} gives a shake, which produces a comb, and some crumbs.
      strong: >-
        {pc} takes a turn in the collar and gives one good shake. Nothing falls out, but there is a distinct clink
        from somewhere above the ears.
    counter:
      weak: >-
        {npc} says that anything which may be heard to rattle is a loose tooth, and puts up both hands to hold the
        hat on.
      strong: >-
        "Harder, if it helps you," says {npc}. "I have been shaken by professionals, and they got a button."
    clinch: >-
      {pc} lifts until the collar is level with the ears, and mentions that the next step is to turn {npc} over,
      and that the hat will be underneath.
    yield: >-
      "Not on the crown!" says {npc}. "It is beaver. Put me down, I have just remembered something."
    rebuff: >-
      {npc} raises both arms, as though to surrender, and drops out of the bottom of the coat, hat and all. From a
      safe distance, {npc} is prepared to talk.
    fail: >-
      {pc} is left holding a collar, worth perhaps a penny, and is too much out of breath to hold up the other end
      of the conversation.
  - open: >-
      {pc} gets a finger inside {npc}'s collar, draws {npc.him} out into the open like a winkle, and holds the
      other hand out flat for the money.
    answer:
      weak: >-
        {npc} shakes the hand warmly, and seems hurt when it is still there afterwards.
      strong: >-
        "Mind my neck," says {npc}, loudly. "It is the one that the doctor spoke about. If it goes, I shall never
        work again, and then where is your money?"
    press:
      weak: >-
        {pc} loosens the grip a little, for fear of damaging the security, and has to take a quick step to keep
        up.
      strong: >-
        {pc} keeps the hand where it is, and raises the collar by an inch for every word that is not a number.
    counter:
      weak: >-
        "I could let you have something on Friday," says {npc}, who has reached the end of the collar. "Or
        Thursday. Thursday morning."
      strong: >-
        {npc} turns round and round on the spot until the collar has wound up tight on {pc}'s finger, and asks
        which of them is holding which.
    clinch: >-
      {pc} draws back the flat hand, and slowly makes it into a fist, directly above the new hat. "I shall count
      three. I think that it will go down to about the chin."
    yield: >-
      "Two is plenty," says {npc}, and takes off the hat with the greatest care, and turns it over.
    rebuff: >-
      {npc} faints, all at once, towards {pc}, who has to use both arms. "Where am I?" says {npc}. "Is that my
      benefactor?"
    fail: >-
      {pc} finds it impossible to menace somebody whom one is holding like a baby, and is soon fanning {npc.him}
      with the hat.
greed:
  - open: >-
      {pc} goes through the figures for {npc}: the sum lent, the time that it has been away, and, at a guess, the
      price of the hat.
    answer:
      weak: >-
        "It was reduced," says {npc}. "They practically paid me. I bought it so as to look respectable when I came
        to see you."
      strong: >-
        "I am glad that you have brought up figures," says {npc}, and produces some. "I have been put to a lot of
        expense in avoiding you."
    press:
      weak: >-
        {pc} disallows that, but in doing so loses the place, and has to ask {npc} what the sum was.
      strong: >-
        "That is a silk band, and a real feather," says {pc}. "It is my money, in the shape of a hat. I shall be
        charging you rent for it from the day of purchase."
    counter:
      weak: >-
        {npc} offers to let {pc} wear the hat on alternate Sundays, and is not answered.
      strong: >-
        "If your money bought the hat, it is your hat," says {npc}. "I have been carrying it about for you in all
        weathers, and a porter gets sixpence a day."
    clinch: >-
      "I have not yet started on the interest," says {pc}. "I compound weekly. You can pay the bare sum before I
      finish this sentence, or we can go on to what it comes to, which is..."
    yield: >-
      "Stop!" says {npc}. "The bare sum. I had it put by for you all along, in a safe place."
    rebuff: >-
      "To have owed it so long, I must be a bad debt," says {npc}, "and a bad debt is worth nothing. You are too
      good at business to carry me on your books. It would be false accounting."
    fail: >-
      {pc} is flattered, and then uneasy, and goes through the figures once more, and they have somehow begun to
      be about generosity.
  - open: >-
      {pc} names the sum, to the farthing, and asks {npc} to turn out one pocket at a time while {pc} keeps a
      running total.
    answer:
      weak: >-
        {npc} turns out the emptiest first, slowly, and suggests that it may be taken as typical.
      strong: >-
        {npc} turns them all out at once, with a flourish. They have been sewn up at the top, to save wear.
    press:
      weak: >-
        {pc} enters a piece of fluff at a farthing, for the sake of having begun, and sees that it will be a long
        job.
      strong: >-
        "Nothing so far, and yet you have dined," says {pc}. "There is gravy on that cuff, at two silver a plate.
        Where did you reach, when the bill came?"
    counter:
      weak: >-
        {npc} says that there is really nowhere else to look, and one hand starts upward, and is made to scratch
        an ear.
      strong: >-
        "Whatever you find is spoken for," says {npc}. "I owe for my dinner, and for the hat. There are nine ahead
        of you. I could put you down for a share of the lining."
    clinch: >-
      "Hats of that size weigh four ounces," says {pc}, "and you are carrying your head as if it were two pounds.
      The difference is just about what you owe me."
    yield: >-
      {npc} tries to toss the head lightly, and staggers. "I was keeping it warm for you," says {npc}.
    rebuff: >-
      "That is everything," says {npc}, "and by law you must now leave me enough to live on. I make it that you
      are short. Shall we say no more about it, on either side?"
    fail: >-
      {pc} sees a real danger of ending the day as a lender again, and begins to back out of the accounts.
pride:
  - open: >-
      "Why, it is the person who owes me money!" says {pc}, in a voice meant to carry, and goes on to say how
      much, and since when.
    answer:
      weak: >-
        "Not so loud," says {npc}, trying to get inside the hat. "I am thought to be doing rather well."
      strong: >-
        "And here is my oldest creditor!" cries {npc}, louder still. "Who has never once pressed me! There is
        breeding for you!"
    press:
      weak: >-
        {pc} says that it is not the amount but the principle, and is warmly thanked for not minding about the
        amount.
      strong: >-
        "I do not need it," says {pc}, like a herald. "I merely wish it known what kind of head is under that hat.
        I shall be saying so wherever I go, and I go a long way."
    counter:
      weak: >-
        {npc} asks whether it could not be said without the name, or at least without the hat.
      strong: >-
        "Tell the whole world," says {npc}. "Tell them that you lent money to me. I wonder which of us they will
        laugh at."
    clinch: >-
      {pc} draws breath, and starts again from the beginning, with the name spelt out, at a pitch that will be
      heard by {npc}'s hatter.
    yield: >-
      "Hush, hush, I have an account there," says {npc}, and is already picking at some stitches.
    rebuff: >-
      "I had not known that you were in want," says {npc}, in a ringing, pitying voice. "You should have come to
      me. To be reduced to crying out for such a little sum!"
    fail: >-
      {pc} declares hotly that the sum is nothing, and that it had hardly been thought of as a loan at all. {npc}
      asks to hear more about that.
  - open: >-
      {pc} does not ask for the money, but stands very straight, and announces to whomever it may concern that
      there are people who buy hats before they pay their debts.
    answer:
      weak: >-
        "There are," says {npc}, shaking the hat sadly. "One hears of it." The ears beneath have gone red.
      strong: >-
        "And there are people who do a kindness and then follow it about," announces {npc}, to the same audience.
    press:
      weak: >-
        {pc} adds that such people know who they are, and then, as this has no effect, points.
      strong: >-
        "I have been owed money by persons of rank," proclaims {pc}, "and they at least had the grace to look
        shabby. I have never before been cut by my own feather."
    counter:
      weak: >-
        {npc} turns the hat round, so that the feather is at the back, and says that it is really a very quiet
        one.
      strong: >-
        "I wear this hat in your honour," says {npc}. "I tell everybody who made it possible. You are quite well
        known as a patron."
    clinch: >-
      "Take it off," says {pc}, in a tone that would stop a procession. "You will go uncovered in my presence,
      wherever we meet, until I am paid. I intend that we shall meet constantly."
    yield: >-
      The hat comes off by itself. {npc} looks into it, and thinks of a whole winter bareheaded, and gives a small
      groan.
    rebuff: >-
      "A great soul lends and forgets," says {npc}, sweeping off the hat in a bow. "I have always told people that
      you had forgotten. Do not make me take it back."
    fail: >-
      {pc} would like the money, but would also like to be a great soul, and hesitates for just too long.
