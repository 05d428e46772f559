over: the Count's nineteen titles
stands:
  - >-
    "Be it known," says Florimel, setting down a glass, "that the nineteen titles of the Count of Querel are not
    recited to the public. A herald is first asked what he will have."
  - >-
    "I alone have them in order!" cries Florimel. "They are the last thing that I have not pawned, and they are
    not to be got out of me dry."
allure:
  - open: >-
      {pc} takes the cloth out of Florimel's hand, sits him down by the fire, and starts drying the glasses for
      him. There is no hurry about the Count's titles; he looks as if he had been on his feet for years.
    answer:
      weak: >-
        "A herald is not to be pitied, and does not sit," proclaims Florimel, sitting. "He is merely, for the
        moment, lower."
      strong: >-
        Florimel rises again at once. "I am not tired, and I am not to be pitied," he announces to the room.
        "Persons who wish to be civil to a herald do it through the barman."
    press:
      weak: >-
        {pc} says that he is doing wonderfully, considering, and is asked in a ringing voice, considering what.
      strong: >-
        "It isn't pity," says {pc}. "I only thought that somebody who had come so far with a message might like,
        for once, to be asked how the journey was."
    counter:
      weak: >-
        "It has been a long road," says Florimel. "It rained at the second milestone." His voice cracks, and he
        pretends that it is the beginning of a fanfare.
      strong: >-
        Florimel draws the remains of his tabard about him. "My errand is not over," he says, "and I do not
        discuss it. I may be thirsty, but I am on duty."
    clinch: >-
      {pc} notices a lion coming loose from the old tabard, and pins it back, the right way up. "There. I should
      so like to hear the titles done properly, by the one man who can."
    yield: >-
      Florimel looks down at the lion, and weeps, at attention. Then he puts one foot forward and fills his chest.
    rebuff: >-
      "Such kindness!" cries Florimel. "I am quite overcome. I could not attempt the titles in this state without
      a restorative, and I know that you would be the last to ask it."
    fail: >-
      {pc}, having been so very kind, sees no way of stopping now, and tries to catch the landlord's eye.
  - open: >-
      {pc} tells Florimel that it is a shame to hear such a voice wasted on calling time, and begs, as a treat, to
      hear it on something worthy of it: the Count of Querel's titles, say.
    answer:
      weak: >-
        "It once brought down some plaster on an archduke," admits Florimel. "But I could not. Not in an apron."
      strong: >-
        "This voice," says Florimel, so that the pots hum, "has opened parliaments. It is not got out as a treat,
        like the good spoons."
    press:
      weak: >-
        {pc} says that even the way he asked who ordered the sausage was very moving.
      strong: >-
        "No, and I should not have asked," says {pc} gently. "It must be hard, to keep all nineteen bright for six
        years, and have nobody to say them to."
    counter:
      weak: >-
        Florimel says that he goes over the titles at night, in the cellar, quite softly, and that the barrels
        give a certain resonance.
      strong: >-
        "The titles keep very well," says Florimel. "It is the instrument that perishes. It needs oiling, and the
        oil is on the second shelf."
    clinch: >-
      {pc} goes round the tables, smiling, until the whole taproom has put down its pots and turned its chairs.
      "They are all waiting for you," says {pc}. "Take as long as you like."
    yield: >-
      Florimel has not had a hush for six years. He lays his cloth over the beer pump, and steps out into the
      middle of it.
    rebuff: >-
      "You shall have them!" says Florimel. "An admirer shall have them all. It is usual for the admirer to keep a
      full cup at the artist's elbow, in case of accidents."
    fail: >-
      {pc} has admired too loudly to draw back, and watches him choose the cup.
pride:
  - open: >-
      {pc} bows to the exact depth due between envoys. "Excellency, I am bound for Querel, and must address its
      Count correctly. I apply to you as an equal, for his titles."
    answer:
      weak: >-
        Florimel returns the bow before he has thought, with a tray of pots, and asks from among the pieces
        whether there are any credentials.
      strong: >-
        Florimel returns the bow, less one inch. "An equal would have been announced," he says. "By whom are you
        accredited, and to what court?"
    press:
      weak: >-
        {pc} claims to be accredited generally, to courts at large, and to have left the ribbon upstairs.
      strong: >-
        "I travel without a suite, as you do," says {pc}, "and for reasons of state, as I assume that you dry
        glasses. I have not asked to see your papers."
    counter:
      weak: >-
        Florimel allows that envoys should not press each other for papers, and confides that his own apron is in
        the nature of a disguise.
      strong: >-
        "Between powers, then," says Florimel. "But between powers nothing is communicated until the toasts have
        been drunk, and the visiting power provides."
    clinch: >-
      {pc} stiffens. "Or I can call him Count, and no more, before both armies; and when I am asked who instructed
      me, I shall be obliged to say."
    yield: >-
      "Count, and no more!" says Florimel, white to the lips. "Not while I live. Stand there, Excellency, and
      attend to the order."
    rebuff: >-
      "I have been considering your bow," says Florimel, "and it was the one for a bishop's widow. I do not know
      what you are, but you are not a colleague. Members of the public may apply in the usual way, by the pint."
    fail: >-
      {pc} is a private person again, and asks what the herald usually has.
  - open: >-
      {pc} informs Florimel, in the grand manner, that the embassy of Parcel Nine has passed into new hands, which
      will now receive the Count's titles from the outgoing herald, with the customary honours.
    answer:
      weak: >-
        "Outgoing?" says Florimel. "I have had no letter. I have been merely pausing." But he has taken off his
        apron.
      strong: >-
        "I am Florimel, Herald Extraordinary, Voice of Two Empires and Pursuivant of the Golden Pear," says
        Florimel, "and I have not gone out. I am on my way."
    press:
      weak: >-
        {pc} tries some titles of {pc.his} own, and is reduced by the third to Resident of the Back Bedroom.
      strong: >-
        "No one doubts it," says {pc}. "But a herald of your rank does not run with parcels. He sends somebody
        ahead, and follows when the road has been made ready."
    counter:
      weak: >-
        Florimel allows that there is a precedent for a deputy, and that he had been thinking for some years of
        sending one.
      strong: >-
        "An embassy is handed over at a banquet," says Florimel. "I will waive the swan. I cannot waive the rest,
        or it would not be valid."
    clinch: >-
      {pc} stands, uncovers, and calls on the whole room to rise for the Herald of Oretes and Vendjome. It is said
      in such a way that the room does. "Excellency, I await your instructions."
    yield: >-
      Florimel surveys the standing company, and seems to grow a new tabard. "You will do," he says. "Repeat after
      me."
    rebuff: >-
      "The successor kneels," says Florimel, "and the successor is silent, and the successor stands the cup of
      office. You have so far omitted all three." It rattles the windows.
    fail: >-
      {pc} is fairly out-heralded, and gets down on one knee, from where it is at least easy to signal to the bar.
