over: a safe-conduct past Sir Odo
stands:
  - >-
    "I do not interfere with Odo," says Lady Ermengard. "It only muddles him. I write no notes, and I wish to hear
    no more about it."
  - >-
    "Everybody who comes here wants a line to somebody," says Lady Ermengard. "I am a castellan, not a post office.
    The subject is closed. Have some tea."
allure:
  - open: >-
      {pc} hands round the muffins, is adopted by the oldest dog, and remarks that it will be sad to go from such a
      house straight into Sir Odo's nets, for want of a line from somebody.
    answer:
      weak: >-
        "That dog bites everyone," says Lady Ermengard. "What have you done to him? Sit down, I didn't say that you
        could go."
      strong: >-
        "Very prettily handed," says Lady Ermengard. "The last guest who was so useful wanted to be a judge. I
        heard the part about the line."
    press:
      weak: >-
        {pc} compliments her on a portrait of her late husband. It is of a favourite mare.
      strong: >-
        {pc} asks about the fox over the mantelpiece, and follows the whole run, field by field, groaning at the
        right ditch.
    counter:
      weak: >-
        "You are less of a trial than most," says Lady Ermengard, and passes the jam, which she has been keeping
        behind her.
      strong: >-
        "I like you," says Lady Ermengard. "So if Odo locks you up, I shall know where to send when I want a fourth
        at cards."
    clinch: >-
      {pc} does Sir Odo arresting a scarecrow, with both voices, and then says that it would be a pleasure to come
      back and do the rest, if at liberty.
    yield: >-
      Lady Ermengard laughs until a shield falls off the wall. "That's him! That's the ass exactly! He shan't have
      you. Where is my pen?"
    rebuff: >-
      "You are being charming," says Lady Ermengard. "I can tell by the way your mouth goes. It takes so long, and
      it always ends in stationery."
    fail: >-
      {pc} has one really delightful anecdote left, and, having nothing else, embarks on it.
  - open: >-
      {pc} takes the stool on the trumpet side, and asks for no safe-conduct, but only to be told what Sir Odo was
      like as a boy, since they seem bound to meet.
    answer:
      weak: >-
        "Odo?" says Lady Ermengard. "I put him on his first pony. Facing the tail. But you don't want to hear
        that." She waits to be told otherwise.
      strong: >-
        "Like he is now, but nearer the ground," says Lady Ermengard. "You have chosen that stool very cleverly. It
        is where people sit to get round me."
    press:
      weak: >-
        {pc} laughs heartily, a little too soon, at what turns out to be the death of a gamekeeper.
      strong: >-
        {pc} listens with chin on hand, and says that it must be a fine thing to be the only person in Mund whom a
        knight is still afraid of.
    counter:
      weak: >-
        "Odo still jumps when I clear my throat," says Lady Ermengard complacently. "It is a treat to be listened
        to. Have the last muffin."
      strong: >-
        "I save my influence for emergencies," says Lady Ermengard. "If I called Odo off every pleasant person who
        came to tea, it would wear out."
    clinch: >-
      "I should give anything to see his face when he knew your writing," says {pc}. "I would remember every bit of
      it for you. Would he go red from the top, or the bottom?"
    yield: >-
      "From the ears, inwards," says Lady Ermengard with relish. "Oh, you must see it. It needn't be long." She
      rummages among the tea things.
    rebuff: >-
      "That will do about Odo," says Lady Ermengard. "It isn't sporting to discuss him with people he is about to
      arrest. He has few enough advantages."
    fail: >-
      {pc} sees that there is nothing for it but to ask outright, and begins to, at length, with reasons.
pride:
  - open: >-
      {pc} remains standing, and observes that people like themselves are not stopped on causeways by people like
      Sir Odo. No doubt Lady Ermengard would wish to tell him so.
    answer:
      weak: >-
        "People like ourselves?" says Lady Ermengard. She looks for her eyeglass, and cannot find it, and dares not
        risk it. "Well, no. Quite."
      strong: >-
        "I am the king's sister," says Lady Ermengard. "There is nobody like ourselves. Who were your people?"
    press:
      weak: >-
        {pc} speaks of a family seat in Hai, with its own timber, and is brought to admit that the timber is a pear
        tree.
      strong: >-
        "I have never had my standing questioned," says {pc}, "and I am sure that you have not either. Shall we
        agree that it did not happen?"
    counter:
      weak: >-
        "No offence meant," says Lady Ermengard, almost at the pitch of ordinary speech. "One gets all sorts, on
        the coast."
      strong: >-
        "You have the neck for it, I'll say that," says Lady Ermengard. "But the real thing would ride over Odo,
        and not come asking for notes."
    clinch: >-
      "I do not ask for myself," says {pc}. "But I shall have been netted, like a sprat, on leaving your table. I
      had understood that a guest of Thieron was somebody."
    yield: >-
      "On my causeway!" says Lady Ermengard, swelling. "With my muffin inside you! The impudence of the boy. Bring
      me something to write on."
    rebuff: >-
      "Quality," says Lady Ermengard, "is when one doesn't have to mention it. You have mentioned it. So does my
      corn chandler."
    fail: >-
      {pc}, in too deep to turn round, starts on the subject of {pc.his} great-grandparents.
  - open: >-
      {pc} informs Lady Ermengard, in a voice as carrying as her own, that her knight is loose in the reeds, and
      that one expects a neighbour to call him off in writing.
    answer:
      weak: >-
        "No need to shout," says Lady Ermengard, who has never had occasion to say it before, and is rather shaken.
        "He is not my knight, exactly."
      strong: >-
        "He is my brother's knight," says Lady Ermengard, a good deal louder, "and I am not told what one expects,
        in my own hall, by the passing trade."
    press:
      weak: >-
        {pc} goes up another notch, and the voice cracks in the middle of the word "insufferable".
      strong: >-
        "If anything of mine lay in wait for your guests," says {pc}, so that the cups ring, "I should not need
        telling. I should be ashamed to have it seen from the window."
    counter:
      weak: >-
        Lady Ermengard looks out of the window. Sir Odo's plume is distinctly visible. "It does make the place look
        untidy," she says.
      strong: >-
        "I have out-shouted a pack of hounds in a quarry," says Lady Ermengard, and dust comes down from the
        rafters. "Do you want to go on?"
    clinch: >-
      "I beg your pardon," says {pc}, with sudden, dreadful gentleness. "I had not realised that he would not obey
      you. We will say no more."
    yield: >-
      "Not obey me?" says Lady Ermengard. "Odo? I'll show you whether he will. It will take two words."
    rebuff: >-
      "One does not call a knight off," says Lady Ermengard. "One lets him have his run, and anybody who is anybody
      jumps the net. I should."
    fail: >-
      {pc} takes a deep breath, and sets out to tell her exactly what is owed to a person of standing.
