over: the loan of an elephant
stands:
  - >-
    "Duchess is not for lending," says Tuppa, without turning round. "She's for looking at. If you want to go on
    looking, she likes a bun, and so do the other twenty-nine."
  - >-
    "Everybody wants an elephant for something," says Tuppa, "and it's never anything the elephant wants. She
    stays here, and visitors pay in buns."
allure:
  - open: >-
      {pc} walks past Tuppa, bows to the largest elephant, and tells her that she has the finest ears in the army.
      Would she care to come out one day, and help a friend with something heavy?
    answer:
      weak: >-
        "She doesn't like compliments," says Tuppa. Behind her, the ears have spread to their full extent, and are
        being turned to the light.
      strong: >-
        "She's had that from generals," says Tuppa. "She knows what her ears are like. She wants to know what
        you'd be like after the first week."
    press:
      weak: >-
        {pc} goes on to praise her eyelashes, and is found to be addressing a knee.
      strong: >-
        {pc} takes the oil rag, finds the place behind the ear that she cannot reach, and works at it in silence,
        asking for nothing. A rumble begins, a long way down.
    counter:
      weak: >-
        Tuppa says that it is making no impression. She is having to brace her feet, to keep Duchess from leaning
        that way.
      strong: >-
        Tuppa consults the elephant. "She says that's very nice, and you may go on, and it doesn't commit her to
        anything."
    clinch: >-
      {pc} stands beside Duchess, and looks where she is looking, at the castle, for a good while. "Yes," says
      {pc} softly. "I think so too. And nobody has ever asked you."
    yield: >-
      "Oh, now you've done it," says Tuppa. "Seven years I've kept her from being understood by strangers." She
      lets the halter go slack.
    rebuff: >-
      "That's the voice I use," says Tuppa, "when it's time for her medicine. Only I do it better." She does it,
      two words, and thirty elephants turn their heads to her like flowers.
    fail: >-
      {pc} tries one more endearment, on the side of a head, and runs out of things to admire.
  - open: >-
      {pc} plaits a garland of hay and thistles, and presents it to Duchess with a little song, hoping to be
      thought the kind of person to whom an elephant might be lent.
    answer:
      weak: >-
        "She's not musical," says Tuppa. One enormous foot has begun keeping time, and she stands on it.
      strong: >-
        "She'll eat that," says Tuppa, "and it won't mean anything. She ate a colonel's hat, and he thought they
        were engaged."
    press:
      weak: >-
        {pc} attempts the high note, and further down the row an elephant answers it, in distress.
      strong: >-
        {pc} drops the song to a hum, as low as it will go, and leans against her, so that she gets it through the
        ribs. Duchess shuts her eyes and sways.
    counter:
      weak: >-
        Tuppa says that she will be impossible all evening now. She asks, crossly, how the second verse goes.
      strong: >-
        "And then you'll go off, and she'll stand at the end of her rope looking down the road," says Tuppa. "I'm
        the one who has to sit up with her."
    clinch: >-
      {pc} borrows back the garland, and puts it on Tuppa instead. "She would never look at anyone who was not
      nice to you," says {pc}. Duchess, who has been waiting for someone to see this, lifts her trunk.
    yield: >-
      Tuppa goes red under the thistles. "I know what you're doing," she says. "But she doesn't, and she's made up
      her mind. Stand still."
    rebuff: >-
      Tuppa clicks her tongue, and Duchess leans. It is only a little, and quite without malice, and the song is
      pressed out of {pc} against a post, in one long note.
    fail: >-
      {pc} is let go, somewhat wider and thinner, and offers what remains of the garland to no one in particular.
pride:
  - open: >-
      {pc} tells Tuppa that the largest elephant is required on business of state, and is to be held ready from
      this moment. It is not put as a question.
    answer:
      weak: >-
        "Nobody said," says Tuppa. "Who might you be?" She wipes her hands on her trousers, in case there is
        something to sign.
      strong: >-
        Tuppa repeats this to the elephant, and listens. "She says she's a duchess," says Tuppa, "and what are
        you?"
    press:
      weak: >-
        {pc} claims to be a person of the highest consequence, and is obliged to step aside for something that the
        next elephant is doing.
      strong: >-
        "I am the person who is going to end this war," says {pc}, "and I do not explain myself in stables. Is
        that how she is usually turned out? Look at her toenails."
    counter:
      weak: >-
        Tuppa says that if she had known it was for somebody important she would have done the toenails. She has
        stood up straighter, and so has the elephant.
      strong: >-
        "You can give me all the orders you like," says Tuppa. "I'll pass them on. It's four tons that you have to
        impress, and she's yawning."
    clinch: >-
      {pc} turns to the next animal. "This one, then. It is a place in history, and I had thought that it should
      go to rank; but if Duchess is not equal to it, she can watch."
    yield: >-
      "Not equal!" says Tuppa. "That one's a baggage elephant!" Behind her there is a snort of outraged
      precedence, and she hastily unhooks the chain.
    rebuff: >-
      "Right you are," says Tuppa. "There she is. Just tell her yourself, in that voice." She folds her arms, and
      steps well back.
    fail: >-
      {pc} commands the elephant to advance. After a time {pc} commands her, instead, to remain exactly as she is.
  - open: >-
      {pc} arrives in the lines as Inspector of Elephants, finds fault with the straw, and directs that Duchess be
      detached for special duties under {pc.his} own command.
    answer:
      weak: >-
        "We've never had an Inspector," says Tuppa. "I'd have swept." She tries to get the hay out of her plait.
      strong: >-
        "An Inspector, are you?" says Tuppa. "Then you'll know which end to stand." {pc} moves, with dignity, just
        in time.
    press:
      weak: >-
        {pc} inspects the elephant, and declares after some thought that it appears to be complete.
      strong: >-
        "This animal has been hauling guns," says {pc} terribly. "An animal of this breeding. Who is responsible?
        She is to be put on civil work at once."
    counter:
      weak: >-
        Tuppa says that she has been asking for years to have Duchess taken off the guns, and that it is a treat
        to have somebody official come and look.
      strong: >-
        "She's had special duties before," says Tuppa. "It's always something that goes off. I'd want it from the
        Marshal, and she'd want it from somebody higher."
    clinch: >-
      "You will address me as Inspector," says {pc}, "and you will have her ready when I send, to pull one thing
      that does not explode. Or I shall have you transferred to mules."
    yield: >-
      "Not mules," says Tuppa. "Yes, Inspector. She'll just want to check your papers, in her own way."
    rebuff: >-
      Tuppa murmurs something, and Duchess lifts {pc} by the belt and sets {pc.him} on top of the hayrick. "You'll
      get a better view from there," says Tuppa. "Shout if you see anything wrong."
    fail: >-
      {pc} keeps up the inspection for as long as possible, and then has to ask, in quite a different voice, for a
      ladder.
