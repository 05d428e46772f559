over: getting past Gubbin's barrier
stands:
  - >-
    "Halt, in the name of the aforesaid," says Gubbin. "Nobody goes by till I have confiscated something. I seen
    it done, and that is how it goes."
  - >-
    "This is a customs," says Gubbin, patting the striped trunk. "You stops there, and I takes something off you,
    and you says it's a disgrace. Rules is rules."
power:
  - open: >-
      {pc} takes one of Gubbin's legs and Dakar takes the other. The causeway to Ap-Ythan is behind the troll, and
      they propose to put the troll somewhere else.
    answer:
      weak: >-
        "Here," says Gubbin, tilting. "You can't move an officer. It is tampering." He clutches at his coal
        scuttle.
      strong: >-
        Gubbin sits down. It is like the arrival of a hill. "This window is closed," he says, "and I am it."
    press:
      weak: >-
        {pc} heaves until the sky turns red, and goes into the causeway up to the shins.
      strong: >-
        {pc} gets a shoulder under the knee and calls the time. Something lets go of the mud with a long kiss, and
        the troll travels a yard.
    counter:
      weak: >-
        Gubbin says that he was thinking of moving anyhow, on his rounds, and paws about for something to hold.
      strong: >-
        Gubbin lays a hand on each of their heads and leans. "Your business is important to us," he says. "Kindly
        remain where you are."
    clinch: >-
      {pc} gives the word, and they walk him to the edge like a wardrobe, corner by corner, and hold him out over
      the deep part, where the bubbles come up.
    yield: >-
      "Everything seems to be in order," says Gubbin, looking down. "If you would stand me by the bar, I will do
      the next bit."
    rebuff: >-
      Gubbin takes one step forward, wearing them both, and shakes first the left leg and then the right.
      "Obstructing a officer," he says happily. "I always wanted one of those."
    fail: >-
      {pc} lands face down on the causeway, with no strength left to get up, and feels a very large hand feeling
      about for a place to take hold.
  - open: >-
      {pc} and Dakar put their heads down and charge the striped trunk together, meaning to push it up the
      causeway to Ap-Ythan with Gubbin still behind it.
    answer:
      weak: >-
        "One at a time," says Gubbin, sliding. "There is meant to be a queue." His heels leave two ditches.
      strong: >-
        Gubbin puts his stomach against the other side, and the charge stops as if it had been posted. "Purpose of
        visit?" he says.
    press:
      weak: >-
        {pc}'s feet go round and round in the slime, and throw a good deal of the causeway out behind.
      strong: >-
        {pc} finds a stone to push from, and straightens both legs. The trunk groans, and the troll begins to go
        backwards past his own office.
    counter:
      weak: >-
        Gubbin says that they will be hearing from him in due course, but he has not the wind to finish the word.
      strong: >-
        Gubbin spits on his hands and walks the trunk three strides the other way. "Returned to sender," he says.
    clinch: >-
      {pc} shouts, both drop low and drive upward, and Gubbin goes over on his back in the rushes with his legs
      going, like a beetle in a hat.
    yield: >-
      "I have decided to exercise my discretion," says Gubbin, to the sky. It takes him some time to get up and
      find the end of the trunk.
    rebuff: >-
      Gubbin stamps the trunk with his fist, as he has seen done with papers. It goes a foot into the causeway,
      and everyone attached to it goes down too. "Refused," he says.
    fail: >-
      {pc} lies under the stripes with both boots sticking out on the official side, and has to admit that the way
      is closed.
wisdom:
  - open: >-
      {pc} informs Gubbin that under the transit regulations, travellers who have been examined at one post may
      not be stopped at the next. He is obliged to let the party through.
    answer:
      weak: >-
        "I knew that," says Gubbin. "Only I might have grounds. I got all this marsh." He looks anxiously at the
        trunk, in case it has been illegal all along.
      strong: >-
        "Save where the officer has grounds," says Gubbin, in the very voice of the man that he heard it from. "I
        got grounds. I got all this marsh."
    press:
      weak: >-
        {pc} says that those are not the sort of grounds intended, and is drawn into a discussion of drainage.
      strong: >-
        "Grounds must be stated in writing, in advance, to the officer's superior," says {pc}. "Who is your
        superior, and when did you last write?"
    counter:
      weak: >-
        Gubbin says that he would have to take it higher. There is a heron who has been here longer than he has,
        but they do not really talk.
      strong: >-
        "That is a internal matter," says Gubbin. "I am not at liberty. Notwithstanding." He has no idea what it
        means, and it is a complete answer.
    clinch: >-
      "Besides, it is noon," says {pc}. "No real post examines anybody at noon. They wave people through and eat
      something. Only an amateur would be open."
    yield: >-
      Gubbin remembers it distinctly, from that summer, and is mortified. "We are just closing," he says. "Move
      along, there."
    rebuff: >-
      Gubbin shuts his eyes and recites the transit regulations entire, with the cough where the officer coughed.
      They end, "This does not apply to causeways."
    fail: >-
      {pc}, who had not known that there was an end to them, can find nothing to say except that it is a disgrace.
      Gubbin beams.
  - open: >-
      {pc} asks Gubbin under what head of the tariff he proposes to confiscate anything. An officer who cannot
      cite the head must raise the bar; that is elementary.
    answer:
      weak: >-
        "This head," says Gubbin, pointing under the coal scuttle. Then he tries, "Sundries? Articles not
        elsewhere specified?"
      strong: >-
        "Head nine, sundries," says Gubbin at once. "Articles not elsewhere specified. You got any articles? Are
        they elsewhere?"
    press:
      weak: >-
        {pc} says that the articles are not so much elsewhere as here, and perceives too late that this is a
        confession.
      strong: >-
        "Everything we have was specified at the frontier," says {pc}, "which is elsewhere. So it cannot be
        sundries. Try again, officer, and take your time."
    counter:
      weak: >-
        Gubbin goes through the tariff under his breath from the beginning, since that is the only way in that he
        knows.
      strong: >-
        "There is always head ten," says Gubbin. "Articles what the officer does not like the look of. They used
        that one a lot, after lunch."
    clinch: >-
      "And whatever you take, you must give a receipt for," says {pc}, "and the receipt must be stamped. May I see
      the stamp?" {pc} looks steadily at the turnip from which he has been trying to carve one.
    yield: >-
      Gubbin moves the turnip behind his back. "On this occasion," he says heavily, "I am letting you off with a
      caution."
    rebuff: >-
      "The officer does not have to say," says Gubbin. "The officer says, Don't take that tone with me, and then
      he does it anyway. I watched all summer."
    fail: >-
      {pc} searches the whole of customs law for a reply, and has to concede that the troll has understood it
      perfectly.
