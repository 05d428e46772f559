over: the gilt invitation, and the pot
stands:
  - >-
    "A friendly game," says Jasper Tarn. "I put up this invitation and the pot, you put up whatever you have, and
    we go on until you have not."
  - >-
    Jasper Tarn props the gilt card against the heap of coins. "It stays on my side of the table. But I do like a
    newcomer to leave with nothing to carry."
guile:
  - open: >-
      {pc} sits down to play for the pot and the gilt card, asks which ones are the clubs, and in fumbling the cut
      makes off with a good part of the pack.
    answer:
      weak: >-
        Jasper Tarn deals, and runs out sooner than he expected. "They shrink," he says, "in this damp," and has a
        look under the table.
      strong: >-
        "The little black trees," says Jasper Tarn kindly. He weighs the pack in his palm, and makes up the
        shortage from his left cuff without breaking his smile.
    press:
      weak: >-
        {pc} goes to bring a stolen king into play, and produces the card with the rules of whist on it.
      strong: >-
        {pc} sneezes, begs his pardon, and pats his wrist. When the hand comes away, Jasper Tarn's cuff hangs a
        good deal straighter.
    counter:
      weak: >-
        Jasper Tarn shakes his sleeve for an ace and gets a cloakroom ticket. He looks at both doors, and says
        that he will stay with these.
      strong: >-
        "How nice, a colleague," says Jasper Tarn, and crosses his legs. It appears that he also has cards in his
        boot.
    clinch: >-
      {pc} lays down four aces, asks whether that is good, and adds that if anybody doubts it they might both turn
      out their sleeves before the landlord.
    yield: >-
      Jasper Tarn looks at the aces like a father seeing his children in another man's carriage. "That is good,"
      he says. "Yes. That is considered very good."
    rebuff: >-
      Jasper Tarn lets it happen, and then calls for a fresh pack, as is his right. It has blue backs. Everything
      that {pc} has put by is red.
    fail: >-
      {pc} plays the hand as dealt, for want of an alternative, and finds out what it is like. Nothing in it is
      higher than a seven.
  - open: >-
      {pc} agrees to one hand for the invitation and the pot, having noticed that the cards are marked, and sets
      to work with a thumbnail to mark them differently.
    answer:
      weak: >-
        Jasper Tarn reads the backs of {pc}'s cards, and frowns. He has apparently dealt out three queens of the
        same suit.
      strong: >-
        "You will spoil your nails," says Jasper Tarn. "The nicks are only there for visitors to find. I go by the
        smell."
    press:
      weak: >-
        {pc} puts in several more nicks for safety, loses track, and is no longer sure what any of them mean.
      strong: >-
        {pc} rubs the best cards in the spilt beer, nicks them to read as rubbish, and holds them well up, with a
        look of brave distress.
    counter:
      weak: >-
        Jasper Tarn raises, and then looks at the backs again, and moves the candle. He has not had to guess at a
        hand since he was a boy.
      strong: >-
        Jasper Tarn gives up on the backs, and consults the bottom of a pewter pot, which somebody has hung just
        behind {pc}'s chair.
    clinch: >-
      {pc} lets him make out, by all his private methods, a pair of threes, waits until he has staked everything
      on it, and turns over four kings.
    yield: >-
      "But those are threes," says Jasper Tarn, and then sees that he cannot very well explain how he knows. He
      laughs, and shows the palms of his hands.
    rebuff: >-
      "Dear me, somebody has been marking these," says Jasper Tarn loudly, and lifts {pc}'s thumb to the light.
      "The house rule is that the hand is forfeit."
    fail: >-
      {pc} would like to say who marked them first, but has been so thorough that none of the original work is
      left.
greed:
  - open: >-
      "I do not play for counters," says {pc}. "All of it, on one hand: the pot, the gilt card, and that candle
      too, if it is yours."
    answer:
      weak: >-
        "I generally let people win a little first," says Jasper Tarn. "It is nicer. Would you not like to win a
        little first?"
      strong: >-
        "With pleasure," says Jasper Tarn, and pushes a few coins over unasked. "Or you could take those now and
        go to bed ahead. Most people find they can be content."
    press:
      weak: >-
        {pc} is visibly tempted by a little to be going on with, and has to be reminded that something was being
        said about all of it.
      strong: >-
        "A little is no use to me," says {pc}, without looking down. "And you have a coin under your elbow. That
        is on the table too."
    counter:
      weak: >-
        Jasper Tarn puts in a coin that he had been keeping back, and asks whether there is any need to breathe on
        the pot like that.
      strong: >-
        "People who want everything are my living," says Jasper Tarn. "They never look at the dealer." He deals,
        and it is true.
    clinch: >-
      {pc} raises without looking at the cards, and again, and asks what he would take for the cuffs. It becomes
      clear that this can go on until morning.
    yield: >-
      Jasper Tarn has the better hand, having chosen it himself, but he cannot afford to be sitting in one place
      until morning. He glances at the door, and folds.
    rebuff: >-
      "One hand, for all of it," agrees Jasper Tarn, and deals {pc} something so beautiful that it cannot be put
      down. His own is better by exactly one pip.
    fail: >-
      {pc} counts the pips twice, with one arm still curved round the place where the winnings were going to go.
  - open: >-
      {pc} wins the small hands that the gambler means a newcomer to win, and then gets up to leave with them.
      "Unless there is more? The whole pot, say, and that invitation."
    answer:
      weak: >-
        "You cannot go now," says Jasper Tarn. "We have not got to the part where... It is not usual to go now."
      strong: >-
        "Do go," says Jasper Tarn. "They always come back from about the hatstand. I have had a mark put on the
        floor."
    press:
      weak: >-
        {pc} gets a few steps towards the door, and is undone by the sound of the pot being stirred with one
        finger.
      strong: >-
        {pc} bites each coin, stacks it, and begins asking the next table what a bed costs here. Those coins were
        the bait, and he has no other.
    counter:
      weak: >-
        "Half the pot, then," says Jasper Tarn. "Three quarters. Do sit down, people will think that I have lost."
      strong: >-
        "Everything, by all means," says Jasper Tarn, "and I shall deal, since you have your hands so full."
    clinch: >-
      "Everything on the table, on one cut," says {pc}, "and the potboy shuffles. Or I go out of here telling the
      whole street where you are sitting, and how easy you are."
    yield: >-
      Jasper Tarn would give a good deal not to be mentioned in the street. He cuts an honest pack for the first
      time in years, and it is a four.
    rebuff: >-
      Jasper Tarn merely tilts the gilt card so that it catches the candle. {pc} is sitting down again before
      noticing it, and the next hand is not one of the small ones.
    fail: >-
      The small winnings go back across the table first, and {pc}, who could have been at the door by now, watches
      them go with the rest still to be reckoned.
power:
  - open: >-
      {pc} proposes a simpler game for the pot and the gilt card, and coming round the table, takes Jasper Tarn by
      the ankles.
    answer:
      weak: >-
        "I do not think I know this one," says Jasper Tarn, sliding under the table. He takes hold of the chair,
        which comes with him.
      strong: >-
        Jasper Tarn has been picked up by the ankles in several countries. He hooks both knees round the table
        leg, and goes on shuffling.
    press:
      weak: >-
        {pc} gets one leg well up and the other about halfway. A single low club flutters out, and lies there.
      strong: >-
        {pc} hauls until the gambler comes away from the furniture, and gives him a shake. It begins, quietly at
        first, to rain court cards.
    counter:
      weak: >-
        "Anything that falls out is not mine," says Jasper Tarn, from near the floor. "I am minding it for a
        friend."
      strong: >-
        Jasper Tarn folds his arms tightly over his cuffs, and calls out from below that he is being robbed, and
        will give three to one on himself.
    clinch: >-
      {pc} swings him fully upside down and pumps him like a churn. Eleven aces come out, and several of the
      regulars begin getting slowly to their feet.
    yield: >-
      "I make that your trick," says Jasper Tarn. "Turn me over before they have finished counting, and we will
      call it the game."
    rebuff: >-
      Jasper Tarn steps out of his boots, which are kept a size large for the purpose. {pc} goes over backwards
      with them, through a stool.
    fail: >-
      {pc} lies among the pieces with a boot in each hand, and hears it ruled that a player who leaves the table
      has thrown in.
  - open: >-
      {pc} takes the gambler by the belt and the collar. "I should like to see all the cards before I play for
      that invitation. The pot can go to whoever is the right way up."
    answer:
      weak: >-
        "The cards are on the table," says Jasper Tarn, as his feet leave the floor. "Most of them. A
        representative selection."
      strong: >-
        Jasper Tarn goes perfectly limp, and it is like trying to lift a quantity of warm treacle. "Take your
        time," he says.
    press:
      weak: >-
        {pc} gets him as far as the horizontal, and there sticks, so that the two of them appear to be delivering
        a carpet.
      strong: >-
        {pc} gets a shoulder under him and tips. His coat falls over his head, and the lining turns out to be
        arranged in suits.
    counter:
      weak: >-
        "Could we do this further from the window?" says Jasper Tarn, in passing. "There are people who would know
        my legs."
      strong: >-
        Jasper Tarn gets a hand to the floor and a heel to the rafter, wedges himself, and asks if anybody would
        like to hold the stakes.
    clinch: >-
      {pc} upends him, carries him to the street door, and offers to hang him by the heels from the inn sign,
      under the lamp, where the whole town can see who it is.
    yield: >-
      "Not the street!" says Jasper Tarn, who has turned pale, which is not easy in that position. "You are the
      right way up. I concede it freely."
    rebuff: >-
      Jasper Tarn's belt is a false one, for keeping kings in, and comes away at a touch. {pc} sits down hard on
      the floor, and he drops neatly back into his chair.
    fail: >-
      "Whoever is the right way up, I think it was," the room agrees. {pc}, looking at the ceiling, is in no
      position to dispute it.
