over: whether {pc} is a spy
stands:
  - >-
    "Stand still!" barks Provost Garrault. "I have information that you are a spy, and I have a stockade that has
    never been used. Well? Anything you would like to tell me?"
  - >-
    "A stranger, in a camp, looking at things," says Provost Garrault, shaking out the net. "Seven years I have
    waited. You are coming with me, and I do hope you will deny it."
pride:
  - open: >-
      {pc} does not wait to be arrested, but asks Provost Garrault how he dares to approach a plenipotentiary with
      a net, and why he has not turned out the guard.
    answer:
      weak: >-
        "Plenipotentiary of whom?" says Provost Garrault. "I was told a spy." His heels have come together without
        orders.
      strong: >-
        "In this camp I rank next to the Marshal," barks Provost Garrault, "and ahead of him in matters of
        netting. Plenipotentiary of whom?" He leaves a pause, for the confession.
    press:
      weak: >-
        {pc} says that it is of some very high persons indeed, and points, for want of anything better, upwards.
      strong: >-
        "You are not cleared to be told," says {pc}. "I am surprised that you are cleared to ask. Who passed you
        for provost? I shall want his name as well."
    counter:
      weak: >-
        Provost Garrault says that he was only asking, and that he is entitled to, and has the letter somewhere.
      strong: >-
        "Very interesting," says Provost Garrault. "Too grand to say who you are. I have a book on spies, and that
        is chapter one."
    clinch: >-
      {pc} walks slowly round him, as at an inspection, and stops. "There is a hole in this net. You were going to
      arrest the envoy of two empires with a hole. Stand to attention when I am disgusted."
    yield: >-
      Provost Garrault stands to it. It has been so long since anybody inspected him that he is almost grateful,
      and he says that it will not occur again.
    rebuff: >-
      "Plenipotentiaries come with a band," barks Provost Garrault. "I have met three, and been snubbed by them
      properly. You are somebody pretending to be somebody. And what do we call that?"
    fail: >-
      {pc} says, with tremendous hauteur, that {pc.his} real business is a secret, and hears it as it goes out.
  - open: >-
      {pc} hands Provost Garrault {pc.his} coat to hold, and observes that people of {pc.his} standing are not
      taken up as spies. They employ them. He may show the way to the Marshal.
    answer:
      weak: >-
        Provost Garrault finds that he is holding the coat. He says, over the top of it, that there has been a
        complaint from a lady.
      strong: >-
        Provost Garrault goes through the pockets and hands it back. "I am a Garrault of Garrault," he barks. "We
        have arrested two archbishops. Standing is no obstacle."
    press:
      weak: >-
        {pc} says that the family is an extremely old one, and has been asked not to give its name.
      strong: >-
        "I hear that you are acting on the word of a tobacconist," says {pc}. "I had not understood that the
        Imperial army took its orders from the shops."
    counter:
      weak: >-
        Provost Garrault reddens, and says that he does not net the gentry for pleasure, and that what he had from
        Madam Corvane was more of a hint, with cake.
      strong: >-
        "I take information where I find it," says Provost Garrault. "And I find it very interesting that you are
        so anxious to be thought above suspicion. The innocent don't care where they are."
    clinch: >-
      "Arrest me, then," says {pc}, "but it must be by an officer of equal rank. Go and find one. I should try the
      capital, and I should not expect to be still a provost when you get there."
    yield: >-
      Provost Garrault runs through the army list in his head, up to the top, and his nerve fails him. He says
      that he seems to have been misinformed.
    rebuff: >-
      "You said that you employ them," says Provost Garrault softly. "Employ spies. Would you mind saying that
      again, a little louder, towards the sentry?"
    fail: >-
      {pc} explains, from a great height, that it was a figure of speech; but the height is going, and the Provost
      has begun to tremble with joy.
allure:
  - open: >-
      {pc} goes to meet the net with both hands out. This must be the famous Provost Garrault, of whom every spy
      is so afraid! {pc} has been longing to meet him, and feels safer already.
    answer:
      weak: >-
        "Famous?" barks Provost Garrault. "Who says so? Where?" He lowers the net a little, to hear better.
      strong: >-
        "You know my name," says Provost Garrault. "And you know what spies are afraid of. I find that very
        interesting." He waits, with his eyebrows up.
    press:
      weak: >-
        {pc} says that it is common talk, and goes on to praise his shirt, for longer than a shirt will bear.
      strong: >-
        "Seven years, and not one spy found in the camp," says {pc}. "There is no other provost alive with such a
        record. They simply dare not come."
    counter:
      weak: >-
        Provost Garrault has had no practice at being admired. He says gruffly that one does what one can.
      strong: >-
        Provost Garrault goes behind a tent, and comes back in a different hat. "Now then," he says. "That other
        fellow is soft. Why are you being so pleasant?"
    clinch: >-
      {pc} takes his arm. "And nobody ever thanks you, do they? Come and tell me about your suspects. I should
      hate to be one, because then we could not be friends."
    yield: >-
      Provost Garrault looks at the hand on his sleeve. It is a choice between his first prisoner and his first
      friend, and he gives a long, unsteady sigh.
    rebuff: >-
      "Nobody has ever been glad to see me," says Provost Garrault. "Not my own mother. There is only one kind of
      person who would be trained to it."
    fail: >-
      {pc} tries being a little less glad, and then hardly glad at all, but the change is noticed and only makes
      it worse.
  - open: >-
      {pc} smiles at Provost Garrault, and apologises for not being a spy, since he has so obviously set his heart
      on it. Is there anything else that one could do for him?
    answer:
      weak: >-
        "You could think again," says Provost Garrault. "People are sometimes spies without realising." There is
        no bark in it at all.
      strong: >-
        "That is just what a good one would say," barks Provost Garrault. "Sympathy! They do a course in it." He
        measures {pc} for the net with his eye.
    press:
      weak: >-
        {pc} offers to act suspiciously for a few minutes, if it would cheer him up, and is alarmed to see it
        being written down.
      strong: >-
        "You deserve a better one than me," says {pc} warmly. "After such a wait, it ought to be somebody with a
        false beard and a cipher. I should only be a let-down."
    counter:
      weak: >-
        Provost Garrault admits that it is not quite how he had pictured it. He had hoped for a false beard, which
        he might pull off in front of everybody.
      strong: >-
        "I am past being particular," says Provost Garrault. "I would take a small spy. I would take one who had
        only just started."
    clinch: >-
      "And think of the day when the real one comes," says {pc}, "and the stockade is full of me, and you have had
      your first already. I could not do that to you. Save it."
    yield: >-
      Provost Garrault blows his nose, like a bugle. He says that it is the most considerate thing that a suspect
      has ever said to him.
    rebuff: >-
      "There is one thing that you could do for me," says Provost Garrault. "Would you hold this corner, and stand
      just there, and look over your shoulder as if you had heard something?"
    fail: >-
      {pc}, anxious to oblige, does so, and realises that no one in the history of the camp has ever looked so
      furtive.
wealth:
  - open: >-
      {pc} asks Provost Garrault what a spy is paid, and on hearing the figure laughs until it is necessary to
      lean on a tent. Does he really suppose that {pc} would get out of bed for that?
    answer:
      weak: >-
        "There are expenses as well," says Provost Garrault, a little hurt. "And you do look rather dusty."
      strong: >-
        "Some do it for excitement," barks Provost Garrault. "And for a person who does not need the money, you
        have a great deal of road on you."
    press:
      weak: >-
        {pc} says that it is a very exclusive kind of dust, and is brought in specially.
      strong: >-
        "I walk for my health; my doctors insist, all five," says {pc}. "And if I wanted your Marshal's plans I
        should buy them, with the table that they are on."
    counter:
      weak: >-
        Provost Garrault says, more respectfully, that he has never had a suspect of independent means, and is not
        sure that the stockade is up to it.
      strong: >-
        "Money, and no visible reason for it," says Provost Garrault. "Very interesting. And which foreign power
        did you say that it came from?"
    clinch: >-
      {pc} looks round the siege like a person viewing a house. "I had thought of taking it for the summer, both
      sides. Do you go with it? What do they give you? Good heavens. We must see about that."
    yield: >-
      Provost Garrault has read everything on spies, and there is not one case of their offering to raise the
      provost's salary. He touches his hat.
    rebuff: >-
      "If you are so rich, you can post bail," barks Provost Garrault. "A thousand, now, on this drum. A rich
      person would be bored by it. A spy would say that it was in another coat."
    fail: >-
      {pc}, who had got as far as "It is in," tries to think of some other place for it to be.
  - open: >-
      {pc} takes Provost Garrault for the man who sees to the luggage, and tells him that the gold plate is to go
      in the dry and the cooks near the river. Nobody ever spied with so much baggage coming.
    answer:
      weak: >-
        "No baggage has been reported," says Provost Garrault. "How many cooks?" He has started looking for a
        site.
      strong: >-
        "I am the Provost," he barks, "and I have a list of everything on that road. There is no plate on it.
        There is you."
    press:
      weak: >-
        {pc} says that the baggage is travelling incognito, and regrets the word at once.
      strong: >-
        "Then it has gone to the wrong war," says {pc}. "How tiresome. I shall have to buy everything again. Is
        there a shop? Who owns that theatre, and would he move out?"
    counter:
      weak: >-
        Provost Garrault says that in the meantime there is a sutler, though hardly of that class. He has begun to
        hold the net as if it were for fish.
      strong: >-
        "I have seen a great many rich people," says Provost Garrault, "and they all chink. Would you oblige me by
        jumping up and down?"
    clinch: >-
      {pc} notices the net at last. "Is that for sale? I like a curiosity. No, don't tell me the price, I never
      listen. Have it sent round, with the stockade, and keep something for yourself."
    yield: >-
      No spy could afford to be so stupid; it takes generations. Provost Garrault steps back, and begs pardon for
      having been in the light.
    rebuff: >-
      "You said near the river," says Provost Garrault. "So you know where the river is. And which parts are dry.
      You have been in this camp ten minutes, and you have been studying the ground."
    fail: >-
      {pc} says that one always notices the drainage, when one owns so much of it, but he has stopped listening
      and started to swing.
