over: the pot of the card game
stands:
  - >-
    "That pot's been building since the second winter," says Agna, "and it's not going up the tunnel with some
    passer-by. But you can sit in. We could do with fresh money."
  - >-
    "Stake on the table, boots off the carpet," says Agna. "I'll tell you now, I mean to have it. There's a length
    of panelling I've had my eye on."
greed:
  - open: >-
      {pc} sits in, looks at five years of stakes heaped on the keg, and plays for nothing less than all of it,
      raising on every card.
    answer:
      weak: >-
        Agna sucks her teeth. "We don't generally raise," she says. "We generally just sit." She puts in a coin as
        if it were a kidney.
      strong: >-
        "Raise, is it?" says Agna. "That's a bigger job than it looks." She sees it, and puts up as much again for
        materials.
    press:
      weak: >-
        {pc} raises once more, on a hand that would be a good one in some other game, and cannot stop looking at
        the heap.
      strong: >-
        {pc} throws in three small hands without losing a copper more than is needful, and on the fourth, when she
        has got comfortable, doubles everything.
    counter:
      weak: >-
        Agna takes off one slipper and looks in it, where her reserve is kept. There is less than she thought.
      strong: >-
        "I'll see that," says Agna, "and there's a charge for seeing it, this far underground." She has not so
        much as sorted her cards.
    clinch: >-
      {pc} raises until she has nothing left to call with but the panelling, and then asks, politely, what it
      would fetch. She will not risk it. {pc} has not even had to show.
    yield: >-
      Agna lays her cards face down, and looks at the heap, which has been there so long that it has a doily on
      it. She takes off the doily.
    rebuff: >-
      Agna calls, without any sign of interest. "Let's see them, then," she says, and when she has, "Oh dear. Oh
      dear, oh dear. Who dealt you those?"
    fail: >-
      {pc} has laid down four sevens, and has both arms round the pot, and something in her voice makes {pc.him}
      take them away again.
  - open: >-
      {pc} takes a stool, and before touching the cards has it agreed that the next hand is for the whole pot,
      back to the second winter, with nothing held over.
    answer:
      weak: >-
        "The whole pot," says Agna. "It's never been won, you know. It's more of a feature." But she has started
        to deal.
      strong: >-
        "You'll have to buy in, then," says Agna. "Five years' antes, and a share of the lamp oil. I can do you an
        estimate."
    press:
      weak: >-
        {pc} disputes a copper of the ante, wins the point, and in the glow of it discards the wrong card.
      strong: >-
        {pc} has the pot counted first, finds that a third of it is buttons, and gets the stake cut to match. Then
        {pc} picks up the hand, and holds it very close.
    counter:
      weak: >-
        Agna says that it used to be a friendly game. She draws two cards, and is not able to keep her beard from
        drooping.
      strong: >-
        Agna draws one card, and taps it into place like a tile. "Costs have gone up since we started the hand,"
        she says. "It's double to stay in."
    clinch: >-
      {pc} has counted every pip that has gone by, as a miser counts spoons, and knows to a certainty what she
      holds. {pc} lays down a pair of eights, which is one more than enough.
    yield: >-
      Agna goes over them with a thumb, looking for bad workmanship. "That's sound," she says at last, and puts
      both hands behind the heap.
    rebuff: >-
      "The whole pot it is," says Agna, "and house rules." She plays the hand out briskly, and lets {pc} pick up
      one seven after another. She even passes one across.
    fail: >-
      {pc} spreads them out in triumph, and waits for the groan, and hears only the sucking of teeth.
guile:
  - open: >-
      {pc} sits in as a perfect beginner, asking which are the good cards, and meanwhile watches Agna's face. The
      pot will go to whoever learns what she does when she is bluffing.
    answer:
      weak: >-
        "The ones with hats on," says Agna. She looks at her hand, and her slippers start to wag under the table.
      strong: >-
        "We had a beginner down here once," says Agna. "He shuffled just like you do, with one hand." Her face
        shuts like a mine.
    press:
      weak: >-
        {pc} drops the pack, to seem clumsier, and catches it in the air, in order, without thinking.
      strong: >-
        {pc} loses three small hands with cries of dismay, and by the end of them knows that she sucks her teeth
        on the left for a good card and on the right for a bad.
    counter:
      weak: >-
        Agna, meaning to be kind, advises {pc} not to bet much on this one. She then sucks her teeth so loudly
        that a child could tell what she is holding.
      strong: >-
        Agna puts in a peppermint, and from then on there is no telling what her face means by anything.
    clinch: >-
      {pc} gazes at a worthless hand, and asks in a whisper whether it matters if they are all hearts, and all in
      a row. Then {pc} pushes in everything, with an innocent, trembling finger.
    yield: >-
      Agna throws down three kings. When she sees what she has thrown them down to, she is quiet for a time, and
      then says that it was nicely finished.
    rebuff: >-
      Agna lets her face be read like a shop window, and {pc} reads there that she is terrified of sevens. "You'd
      never be collecting those," she says. "Would you?"
    fail: >-
      {pc} has been collecting them for half an hour, and turns them over with a smile that does not last.
  - open: >-
      {pc} sits in, and remarks between deals that the peace will be read by nightfall, and the tunnel inspected.
      A player who is thinking about that will not be thinking about the pot.
    answer:
      weak: >-
        "Inspected who by?" says Agna, and plays a queen where a two would have done.
      strong: >-
        "Let them," says Agna. "It's all to standard. Your lead, and I've had better than you try talking at me."
    press:
      weak: >-
        {pc} says that the inspector is known to be very down on carpets, and, in embroidering this, revokes.
      strong: >-
        "They will only want to measure the tunnel against your invoices," says {pc}, leading a small club. "By
        the yard, wasn't it? I expect that it will come out exactly."
    counter:
      weak: >-
        Agna says that an inspector might not understand how things are reckoned underground. She has picked up
        her cards back to front, and {pc} has a good long look.
      strong: >-
        "There's nobody fit to inspect it but me," says Agna, and takes the trick. "You talk most when you're
        short of trumps. Did you know?"
    clinch: >-
      With the whole pot on the last trick, {pc} cocks an ear up the tunnel, and says, "Is that someone wiping his
      feet?" Agna plays the first card that her thumb comes to.
    yield: >-
      There is nobody there. Agna looks at what she has played, and at what is lying on top of it, and breathes
      out through her nose.
    rebuff: >-
      "Inspected," says Agna, as if it had only now gone in. "Dear me." She seems so upset that she lets fall a
      seven, and then another, just where they can be picked up.
    fail: >-
      {pc} pounces on them, goes out with a flourish, and asks why she has started to smile.
