over: the reward for delivery
stands:
  - >-
    "There is a reward for delivery," says Dame Ottilie faintly. "There is also a penalty for lateness. I am
    afraid that I shall have to take them in the other order."
  - >-
    "I am more grateful than I can say," whispers Dame Ottilie, opening the ledger. "But it is six years overdue,
    and I cannot close the books without deducting something."
greed:
  - open: >-
      {pc} claims the reward for delivering Parcel Nine, with six years' interest, compounded, since the money has
      been lying in her treasury all that time.
    answer:
      weak: >-
        "It was very late, you know," breathes Dame Ottilie. "And I have not the strength for compound." She feels
        about for her pen.
      strong: >-
        "If the reward has been owing for six years, so has the parcel," whispers Dame Ottilie. "The penalty
        compounds as well, and at a better rate."
    press:
      weak: >-
        {pc} says that the delay was somebody else's, and then that the interest is not, and has trouble keeping
        the two apart.
      strong: >-
        "The lateness belongs to the last carrier," says {pc}. "I took it on only the other day. By my own
        reckoning I am early, and I shall want something for that."
    counter:
      weak: >-
        Dame Ottilie says that she would need that in writing. It is written out for her at once, and she looks at
        it sadly.
      strong: >-
        "Then there is the condition of the goods," says Dame Ottilie. "The string is missing, and there is soup
        on it. I make no charge for the dust."
    clinch: >-
      "Take as long as you like," says {pc}. "But the books cannot close while I am in them, and until they close,
      I believe, nobody has an egg. Mine is the only item outstanding."
    yield: >-
      "An egg," says Dame Ottilie. She shuts her eyes, and sees it. Then she begins hauling up the treasury key,
      hand over hand.
    rebuff: >-
      "Interest, certainly," whispers Dame Ottilie. "Less six years' candles, six years' powder, forty horses and
      a pack of hounds, all consequent on the delay. Shall I go on? I am only at the first winter."
    fail: >-
      {pc} watches the pen travel down the page, and at the third leaf asks whether they might not just call it
      even.
  - open: >-
      {pc} asks Dame Ottilie what one more day of siege would cost her, and suggests that the reward, with
      interest, is cheap at the price. The treaty could always be taken away and brought back next week.
    answer:
      weak: >-
        "Nine gold and a rat," says Dame Ottilie, who cannot help being accurate. "Oh, I wish I had not told you
        that."
      strong: >-
        "Very little, now," whispers Dame Ottilie. "We have finished everything. It is the peace that will be
        expensive; people will expect meals."
    press:
      weak: >-
        {pc} makes as if to leave, and has to come back to ask the way.
      strong: >-
        "Then there is the pay of the garrison, which stops today," says {pc}, "and the snuff. I am saving you
        that for ever. I ask only the first fortnight."
    counter:
      weak: >-
        Dame Ottilie murmurs that it is not an unreasonable way of looking at it, and offers twelve gold and the
        covers of the genealogy.
      strong: >-
        "A saving is not a receipt," says Dame Ottilie. "And you have now threatened to be later still. There is a
        column for that."
    clinch: >-
      {pc} turns her ledger round, and finds the reward, carried forward every quarter with the interest added, in
      her own beautiful hand. "You have already agreed the figure. You would not want to scratch out."
    yield: >-
      Dame Ottilie has never scratched out in her life. "No," she whispers. "Not on the last page." She asks to be
      helped as far as the strongbox.
    rebuff: >-
      "The reward was for the bearer of news," breathes Dame Ottilie. "At six years it is history, and we pay for
      that by the yard. Whereas the penalty does not go stale at all."
    fail: >-
      {pc} disputes it line by line, and each line that is looked into turns out to have another deduction behind
      it.
pride:
  - open: >-
      {pc} tells Dame Ottilie that one does not bring peace to two empires for a tip, and begs that she will not
      mention the reward. {pc} then stands near the treasury door, not mentioning it.
    answer:
      weak: >-
        "Oh dear," says Dame Ottilie. "Am I to write that it is waived?" She had a list of deductions ready, and
        now has nothing to take them from.
      strong: >-
        "That is very noble," whispers Dame Ottilie. "I shall put it down as waived. Would you just say it again,
        slowly, while I write?"
    press:
      weak: >-
        {pc} says that waived is perhaps a strong word, and that it was more a matter of not liking to ask.
      strong: >-
        "Write what you please," says {pc}. "Write that the house of Maulever was saved by a stranger, and let the
        stranger go away with nothing. I should never speak of it."
    counter:
      weak: >-
        Dame Ottilie's pen stops. She says that a waiver would look very bad in the books, and that perhaps some
        small token might be accepted.
      strong: >-
        "We have been so far reduced," breathes Dame Ottilie, "that I think we could bear to be in your debt. One
        finds that shame is quite filling."
    clinch: >-
      "Keep it, and buy the garrison a meal," says {pc} kindly. "Call it a present from me. I like to do something
      for the deserving poor."
    yield: >-
      Dame Ottilie rises, keys and all, for the first time that week. "Castle Querel does not take charity," she
      says. "You will have it in full, and you will oblige me by not arguing."
    rebuff: >-
      "Then I will not mention it," whispers Dame Ottilie. "It is such a relief to deal with a person of delicacy.
      That leaves only the penalty, which I am afraid I must."
    fail: >-
      {pc} looks out of the window in a marked manner, and coughs, and goes on not being pressed.
  - open: >-
      {pc} receives the word "deduction" as if it had been dropped by a servant, and declines to discuss money at
      all. An envoy is given the whole reward, on a cushion, or goes without.
    answer:
      weak: >-
        "We have eaten the cushion," says Dame Ottilie, in distress. "And it was so very late. I do not know what
        would be correct."
      strong: >-
        "An envoy is also expected on the day," whispers Dame Ottilie. "I have had the good cloth out since six
        years last Tuesday."
    press:
      weak: >-
        {pc} says that a plate would do, or a clean hand, and feels the embassy coming down in the world.
      strong: >-
        "Great events are not late, Dame Ottilie," says {pc}. "They occur, and the calendar is arranged round
        them. I shall not stay to be treated as a carrier."
    counter:
      weak: >-
        Dame Ottilie begs {pc.him} not to take offence, and wonders if it could be called an honorarium, with just
        a very little taken off.
      strong: >-
        "I am too weak to stand on ceremony," breathes Dame Ottilie, "so I have to sit on the figures. They are
        the same for envoys."
    clinch: >-
      {pc} bows, and walks away down the whole length of the hall, without hurrying or looking back. Behind
      {pc.him}, one item in the accounts of the war is going to stay open for ever.
    yield: >-
      "Wait," cries Dame Ottilie, almost aloud, and comes after at a totter, dragging the keys. "All of it.
      Please. I cannot have it left over; I should never sleep."
    rebuff: >-
      "Goes without," repeats Dame Ottilie, writing. "Thank you. I do like to be given a choice." She blots it,
      and turns to the other column.
    fail: >-
      {pc} has taken up a position from which there is no stooping, and has to listen from it while she adds.
