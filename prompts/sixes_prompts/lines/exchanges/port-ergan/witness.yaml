over: whether Jasper Tarn will testify
stands:
  - >-
    "There is nobody here," says Jasper Tarn, from behind the newspaper. "And if there were, he would not be
    giving evidence. He would be reading about the price of tallow."
  - >-
    "I am a member of the public," says Jasper Tarn, raising the newspaper an inch. "I intend to remain one. She
    has not seen me yet, and I am very happy with that."
power:
  - open: >-
      {pc} sits down next to the newspaper, lays an arm along the bench behind it, and mentions that the witness
      box can be reached by the stairs or over the rail.
    answer:
      weak: >-
        The newspaper begins to rustle, though there is no draught. "I have a weak chest," says Jasper Tarn. "I
        have a weak everything."
      strong: >-
        "You would only break my legs," says Jasper Tarn, turning a page. "She would find me a situation. I have
        thought it over, and I prefer you."
    press:
      weak: >-
        {pc} cracks a knuckle, and it hurts, and the usher looks up and says "Sh."
      strong: >-
        {pc} takes hold of the arm of the bench, and it comes off. {pc} looks at it, lays it in the gambler's lap,
        and takes hold of his.
    counter:
      weak: >-
        "Not the hands," says Jasper Tarn. "If it must be something, could you not start with a part that I use
        less?"
      strong: >-
        "We are in a court of law," says Jasper Tarn. "It is the one place where I can scream and have it taken
        down."
    clinch: >-
      {pc} gathers up both beautiful cuffs in one hand, lifts, and holds him out over the gallery rail. "She is
      down there," says {pc}, "and I am up here. Who is nearer?"
    yield: >-
      "You are," says Jasper Tarn. "You are much the nearest. I feel a sudden wish to assist the course of
      justice. Do bring me in."
    rebuff: >-
      Jasper Tarn slides down inside his coat, and along under the bench. {pc} is left with an arm round the coat,
      and the newspaper goes up again three rows back.
    fail: >-
      {pc} starts climbing over the benches after it, and is asked by the usher to sit down or be put out.
  - open: >-
      {pc} puts a fist through the shipping news, and opens it on the other side, round a cravat. "You are going
      to tell the court who wanted that seal."
    answer:
      weak: >-
        "I was reading that," says Jasper Tarn, in a high voice. "What seal? I have never been fond of animals."
      strong: >-
        Jasper Tarn unhooks the cravat, which is a false one, and leaves {pc} holding it. "I have been threatened
        by professionals," he says, and turns to an inside page.
    press:
      weak: >-
        {pc} tells him what will happen otherwise, but has to do it in a whisper, and he keeps saying "Pardon?"
      strong: >-
        {pc} takes his right hand, spreads it on the rail, and starts counting the fingers aloud, like somebody
        who expects the number to change.
    counter:
      weak: >-
        "I need all my fingers, if that is what is being suggested," says Jasper Tarn. "Even the little one. It
        does more than you would think."
      strong: >-
        "Mark me, and I am a witness who has been got at," says Jasper Tarn. "I should be no use to you at all. I
        bruise if I am looked at."
    clinch: >-
      {pc} takes a better hold and stands up, and Jasper Tarn comes too, until his shoes are swinging. "She may
      get you some day," says {pc}. "I have got you now."
    yield: >-
      Jasper Tarn has always been able to work out odds. He nods, as far as he is able, and asks to be put down
      somewhere near the floor.
    rebuff: >-
      "Usher," calls Jasper Tarn, in the voice of an elderly lady, "this person is annoying me." It is beautifully
      done, and the whole court turns round.
    fail: >-
      {pc} has to let go, and draw the arm back through the hole, and be looked at. The gambler refolds his paper
      so that the hole is somewhere else.
guile:
  - open: >-
      "You need not testify," {pc} murmurs to the newspaper. "I only came to say goodbye. She has just told the
      court that the whole scheme was yours, and they have sent out for the rope."
    answer:
      weak: >-
        "Mine?" says Jasper Tarn. An eye appears at the edge of the page. "I have never had a whole scheme in my
        life."
      strong: >-
        "I have been here all night, and heard every word," says Jasper Tarn pleasantly. "But it was nicely dealt.
        You want to keep your voice from going up."
    press:
      weak: >-
        "She said it while you were turning over," says {pc}. "Very quickly. It was more of a gesture."
      strong: >-
        "She did it in writing," says {pc}. "It went up to the bench inside the muffler. Why else would anybody
        give a judge a muffler?"
    counter:
      weak: >-
        "She did glance up here once," says Jasper Tarn. "I put it down to the draught." He runs a finger round
        the inside of his collar, and leaves it there.
      strong: >-
        "If she had named me, she would be looking for me," says Jasper Tarn, "and she is counting stitches. I
        think I shall see you. What have you got?"
    clinch: >-
      {pc} shakes his hand and gets up. "It is a pity. Only the first to speak gets the pardon, and I see that she
      is putting away her needles."
    yield: >-
      Jasper Tarn knows that it is very likely a bluff. But he has never before been asked to call one with his
      neck, and he finds that he cannot. "Wait," he says.
    rebuff: >-
      "You touch your ear when you do that," says Jasper Tarn. "I should get it seen to. They have not sent out
      for rope, by the way; they keep it in that cupboard."
    fail: >-
      {pc} takes {pc.his} hand away from {pc.his} ear, and asks him, straightforwardly, as a favour. It is a sad
      thing to have come to.
  - open: >-
      {pc} pats a pocket. "I have her note to you here, about the seal, with your receipt on the back. I can hand
      it up, or you can tell it your own way first."
    answer:
      weak: >-
        "I burned that," says Jasper Tarn. "That is, there was no note." The newspaper has come down as far as his
        nose.
      strong: >-
        "I have never signed a receipt in my life," says Jasper Tarn. "Not with the same name twice. What colour
        is the paper?"
    press:
      weak: >-
        "It is quite genuine, and a sort of paper colour," says {pc}, and pats the pocket again, and it is the
        other pocket.
      strong: >-
        "You know what colour the paper is," says {pc}, "and what it smells of. You really should not leave things
        in your cuffs when you send them to the wash."
    counter:
      weak: >-
        Jasper Tarn looks into his left cuff, and then his right. There is so much in them that he cannot be sure
        what is missing.
      strong: >-
        "People who hold the ace play it," says Jasper Tarn. "They do not climb up to the gallery to tell me about
        it."
    clinch: >-
      "Just as you like," says {pc}, and leans over the rail, with one hand going into the pocket. "Usher! Would
      you pass something up to the bench for me?"
    yield: >-
      "Fold," says Jasper Tarn, catching at the sleeve. "I fold. Do not show me; I never ask to see, it only
      upsets me."
    rebuff: >-
      "This pocket?" says Jasper Tarn. He passes its contents back round the edge of the newspaper: some fluff,
      and a button. "I went through it as you sat down."
    fail: >-
      {pc} takes back the fluff, and tries to continue the conversation, but there is now only the newspaper to
      have it with.
