over: a last-minute berth on the Punctual
stands:
  - >-
    "Your quittance is in order, but you are not on my list," says Captain Ilvane. "I sail in four minutes, with
    the list as it stands."
  - >-
    Captain Ilvane bars the gangway with one arm, and reads her watch off the end of it. "Berths were to be had
    last night. I do not alter a list on the morning of sailing."
allure:
  - open: >-
      {pc} arrives at the gangway out of breath, quittance in hand. "I have no berth, and no excuse. I have been
      through a great deal tonight, and all the time I thought: at least she will be there."
    answer:
      weak: >-
        "Naturally I am here," says Captain Ilvane. "It is the time." She looks at her watch, and forgets to
        notice what it says.
      strong: >-
        "I am here for another three minutes," says Captain Ilvane. "You have used one of them on your feelings."
    press:
      weak: >-
        "You look very well, for so early," says {pc}. "So crisp. Like a nice clean envelope."
      strong: >-
        "Everybody else in this town has been something other than they seemed," says {pc}. "Your timetable said
        dawn, and it is dawn. I could weep at the sight of you."
    counter:
      weak: >-
        "Please do not gush," says Captain Ilvane. "The gangway has just been dried." She has gone rather pink
        along the cheekbones.
      strong: >-
        "If I made exceptions for people who admire my not making them," says Captain Ilvane, "there would shortly
        be nothing to admire."
    clinch: >-
      {pc} steps back from the gangway. "Then I shall not make you late. I would rather stay here until spring
      than be the one who did that. Good morning, Captain."
    yield: >-
      Nobody has ever before put her timetable ahead of their own. Captain Ilvane stands it for six seconds. "Come
      back," she says. "You are wasting time by being noble."
    rebuff: >-
      "I was at the Drowned Clerk last night, for nineteen minutes, with a line free," says Captain Ilvane. "It is
      a pity that I was not such a comfort to you then."
    fail: >-
      {pc} searches for an answer that is both charming and short, and there is time for neither.
  - open: >-
      "I know that the list is closed," says {pc}, "and I know that nobody else could find room for one more in
      three minutes. I only ask because I have seen you stow herring."
    answer:
      weak: >-
        "It is merely a matter of alternating the heads," says Captain Ilvane. "I did not think that anybody was
        looking."
      strong: >-
        "Herring are booked," says Captain Ilvane. "They were booked in the summer. They are in many ways my
        ideal."
    press:
      weak: >-
        "I could lie very flat," says {pc} winningly, "and you might put me in head to tail with somebody."
      strong: >-
        "There is not a hand's breadth wasted in that whole ship," says {pc}. "It is like a sonnet. And I thought,
        the person who did that has kept one corner back, for the pleasure of it."
    counter:
      weak: >-
        "There is a space behind the chronometer," says Captain Ilvane, before she can prevent it. "It is not a
        berth. It is only rather well judged."
      strong: >-
        "It is because I do not find room for one more that it looks like that," says Captain Ilvane. "Two
        minutes."
    clinch: >-
      "No, it is impossible, and it was unfair to ask," says {pc}, with a smile of perfect faith. "Even you could
      not. I shall always think that you very nearly did."
    yield: >-
      "I did not say that it was impossible," says Captain Ilvane. "I said that it was irregular." She has the pen
      out, and is looking for somewhere to put it.
    rebuff: >-
      "Then you have seen that there is no room for one more," says Captain Ilvane. "If there were, I should have
      put a herring in it."
    fail: >-
      {pc} looks along the deck for a gap to point to, and it is all just as admirable as was said. She has turned
      to watch the last barrel go up.
wisdom:
  - open: >-
      {pc} asks to see the company's regulations, and runs a finger down them. "Paragraph two. The master shall
      carry every person with a quittance presenting the same before sailing. Here I am."
    answer:
      weak: >-
        "That is a general statement of intent," says Captain Ilvane. "It is not usually read by passengers." She
        takes the book back to look.
      strong: >-
        "Subject to paragraph six," says Captain Ilvane, with a gleam, "by which the list is closed when it has
        been ruled off. Eleven seconds. Your turn."
    press:
      weak: >-
        {pc} counters with paragraph seven, which proves to be about not playing the bagpipes.
      strong: >-
        "Paragraph six closes the list, but only at the foot," says {pc}. "It says that nothing shall be written
        below the line. It is entirely silent about the sides."
    counter:
      weak: >-
        "Some things are understood," says Captain Ilvane. "They have always been understood." She turns over,
        hoping for a footnote.
      strong: >-
        "Paragraph fourteen," says Captain Ilvane. "Where the regulations are silent, the master shall supply the
        silence. I am supplying it."
    clinch: >-
      "And by paragraph twenty, a disputed refusal must be heard ashore, before the ship leaves," says {pc}. "I
      dispute it. The hearing takes about an hour. Or there is the pen."
    yield: >-
      Captain Ilvane looks at the tide, and at paragraph twenty, which she drafted. "That is correct," she says.
      "That is the best I have had in years. How very disagreeable."
    rebuff: >-
      "Paragraph two says 'having presented the same'," says Captain Ilvane. "You misread it. It is the perfect
      tense. It refers to last night. There was a circular about it, which I wrote."
    fail: >-
      {pc} tilts the page to the dawn, and it is the perfect tense. There are forty more paragraphs, and about as
      many seconds.
  - open: >-
      {pc} concedes that the passenger list is closed, and asks about paragraph nine. "You take herring up to the
      last moment. How do the regulations define a herring?"
    answer:
      weak: >-
        "Loosely," says Captain Ilvane. "It was not thought that anybody would want to be one." She has the look
        of a captain who hears water where there should be none.
      strong: >-
        "As goods taken from the sea and presented on the quay," says Captain Ilvane at once. "I have had this
        from a man with a walrus. Go on; I am enjoying it."
    press:
      weak: >-
        {pc} says that it is largely a matter of how one feels, and that after tonight there is a certain smell.
      strong: >-
        "I came out of the sea at dusk, and was declared flotsam by public notice," says {pc}. "Goods, therefore,
        and on the quay. I have merely been stamped since, like any barrel."
    counter:
      weak: >-
        "You cannot be a herring with a quittance," says Captain Ilvane. "It would be a passenger. I should have
        to put it on the... Oh."
      strong: >-
        "As a herring you may travel in brine, with a lid on," says Captain Ilvane. "But you were asking for a
        berth, and no herring has ever had one."
    clinch: >-
      "So you must take me as cargo," says {pc}, "and cargo found to have a quittance must be entered as a
      passenger. You can do it now, or amend the manifest at sea, with a crossing-out."
    yield: >-
      Captain Ilvane has never had a crossing-out. She goes over the reasoning for a leak, as she would a hull,
      and it is tight. "Now, then," she says.
    rebuff: >-
      "Whatever else it may be, a herring does not argue," says Captain Ilvane. "Paragraph nine, note one. It was
      added after the last person who tried this."
    fail: >-
      {pc} starts to dispute the note, and sees that this only makes it apply.
