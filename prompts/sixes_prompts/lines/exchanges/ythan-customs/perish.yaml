over: whether {pc} is perishable
stands:
  - >-
    "Lot ninety-four is down as durable," says Hod, to his list. "Durable goods stop on the shelf until the sale.
    I have had it come out wrong before, through listening to them."
  - >-
    "One traveller, used," says Hod. "It was there at the last count and it will be there at the next. Nothing
    comes off this list unless it is going bad."
wisdom:
  - open: >-
      {pc} puts it to Hod as a syllogism. All travellers are mortal; whatever is mortal will perish; and
      perishable goods, by the keeper's own rules, must be released.
    answer:
      weak: >-
        "Not before quarter day, you won't," says Hod. But he turns the label over, to see if there is a date on
        it.
      strong: >-
        "Everything perishes, lot ninety-four," says Hod. "The harp will, in the end. The rule means before
        quarter day."
    press:
      weak: >-
        {pc} says that one never knows, and gives a small cough, in evidence.
      strong: >-
        "The lard will see quarter day with no attention at all," says {pc}. "I shall not see next week unless I
        am watered daily. Which of us is the perishable?"
    counter:
      weak: >-
        Hod says that there is nothing in the budget for upkeep, and that he had hoped this lot would not need
        any.
      strong: >-
        "If you are delicate, that makes you a pot plant," says Hod. "I have a shelf for those. It is higher up,
        and there is no getting off it at all."
    clinch: >-
      "What is your test for meat?" says {pc}. "If it is warm, and has been left out, and has started to move by
      itself, it is condemned. Feel my forehead." And {pc} wiggles the labelled toe.
    yield: >-
      Hod feels it, and watches the toe, and takes a step back. "That has been in with the lard," he says,
      appalled, and licks his pencil.
    rebuff: >-
      "Perishable goods get worse," says Hod, turning back a page. "You came in limp and speechless, and now you
      are sitting up and doing logic. You are maturing. That is cheese."
    fail: >-
      {pc} lies back and tries to deteriorate, but it is too late, and the keeper is coming with his testing
      stick.
  - open: >-
      {pc} asks Hod to read out the legal marks of perishable goods, and undertakes to show every one of them, and
      so be struck off the list.
    answer:
      weak: >-
        "Bruises easily, attracts flies, does not improve with keeping," reads Hod. He looks up, and is visibly
        sorry that he did.
      strong: >-
        "Bruises easily, attracts flies, and is sold by the pound," reads Hod. "All three. I have had lots try it
        on with two."
    press:
      weak: >-
        {pc} exhibits a bruise, and waits for a fly. There is one in the vault, but it prefers the lard.
      strong: >-
        {pc} shows the bruise and points out the fly. "And I am none the better for keeping, and I was carried in
        by the pound. Look at the porters' ticket."
    counter:
      weak: >-
        Hod checks the bruise against the book, and says that any fly in the vault may be there on other business.
      strong: >-
        "Those are marks of fruit," says Hod. "If you are fruit, you can be bottled. I have the jars, and it would
        keep the count right."
    clinch: >-
      "And the last mark, over the page," says {pc}, "is that it taints the goods beside it. Since I came, that
      harp has gone out of tune. Try it, and think what will be next."
    yield: >-
      Hod plucks a string. It has not been tuned for thirty years, and the sound goes through him like a skewer.
      He ties a handkerchief over his nose.
    rebuff: >-
      "There is a footnote," says Hod. "The lot must be certified unfit by someone other than the lot." He looks
      round the shelves. "Anybody? No."
    fail: >-
      {pc} appeals to the harp and the lard, and, getting no support, submits to being inspected in the ordinary
      way.
greed:
  - open: >-
      {pc} asks Hod who pays when a lot spoils on the shelf, and begins reckoning aloud what one traveller will
      have cost him by quarter day. It would be far cheaper to write {pc.him} off as perishable now.
    answer:
      weak: >-
        "It is stopped out of the keeper's wages," says Hod. "But it is not for the stock to go into that."
      strong: >-
        "I am allowed one part in fifty for shrinkage," says Hod. "You can shrink a good way, lot ninety-four,
        before it costs me anything."
    press:
      weak: >-
        {pc} threatens to lose a pound a day, and is told that this will make the shelf last longer.
      strong: >-
        "Then there is what I shall eat," says {pc}. "I shall start on the lard, which is on your list at forty
        pounds. After that I understand that harp strings are nourishing."
    counter:
      weak: >-
        Hod does a sum on his thumbnail, and does not care for it. He moves the lard a little further along, to be
        on the safe side.
      strong: >-
        "Fat or thin, you count as one," says Hod. "And whatever you eat is still on the shelf, only in a
        different lot. I shall carry it across, and put up your reserve."
    clinch: >-
      {pc} gives him the total: feed, straw, breakages and burial, against a likely bid of two silver. "You lose a
      year's pay by keeping me. And it goes up every time I breathe." {pc} breathes.
    yield: >-
      "Stop that," says Hod. He casts it up twice, and then sniffs, with decision. "Now you mention it, there is
      something on the turn."
    rebuff: >-
      "A write-off is a form in triplicate, at my own expense," says Hod, "and then the count is one short for
      ever. I would pay a year's wages not to be one short. I would pay two."
    fail: >-
      {pc} has no figure to set against that, and can only lie there, looking as expensive as possible, while he
      comes over to check.
  - open: >-
      {pc} offers Hod a piece of business. Spoiled goods are written off at their full value and sound ones fetch
      what they fetch; he will make more by losing this traveller than by selling one.
    answer:
      weak: >-
        "That would be fraud," says Hod, "and it is only valued at four silver. How much more?" He asks it of the
        list, so as not to be talking to the goods.
      strong: >-
        "You are valued at four silver," says Hod, "with the label. I do not cook a stocktaking for four silver."
    press:
      weak: >-
        {pc} protests at the valuation, and has argued it up to five before recalling what the point was.
      strong: >-
        "And there is the shelf," says {pc}. "I take up all this, lying down, and pay nothing. You could get
        thirty hatboxes here, at a copper a week each."
    counter:
      weak: >-
        Hod measures {pc} with his eye, and is heard to say that the same room would take thirty-two hatboxes, if
        they went in sideways.
      strong: >-
        "The only loss on you is shelf room," says Hod, "and I can fold you. Then I have space for hatboxes. Thank
        you, lot ninety-four. It pays to talk these things over."
    clinch: >-
      "Today you can claim for one spoiled traveller," says {pc}. "Leave it a week, and it is negligence, and they
      charge you for the whole bay. I am offering you the last day at the old rate."
    yield: >-
      Hod has never in his life missed a closing date. He looks {pc} over, and says that he does not like the
      colour of it, and never has.
    rebuff: >-
      "The claim is paid on the remains," says Hod. "I should have to send them in. I am willing if you are."
    fail: >-
      {pc} goes over the scheme again, looking for a version without that step, and says at last that it can stand
      over for the present.
