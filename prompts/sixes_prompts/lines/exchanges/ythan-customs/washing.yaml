over: the password of the tunnel
stands:
  - >-
    "I only do the washing," says Mistress Sile, round a peg. "I wouldn't know about any password. But you have
    been a long while on the road, and I should like to see to those pockets."
  - >-
    "People do come asking about tunnels," murmurs Mistress Sile. "I never have anything to tell them, and they
    always go away lighter. Arms up, my dear."
guile:
  - open: >-
      {pc} stops between two shirts and murmurs that Oretes has sent a new agent, who is to be given the password
      of the tunnel. The geese, {pc} adds, are flying early this year.
    answer:
      weak: >-
        "Are they?" says Mistress Sile. She has heard that somewhere, and they do change the signals without
        telling her. She takes out the peg to ask who sent it.
      strong: >-
        "That's nice for them," says Mistress Sile. "I had three new agents last month. Two were the Provost. Who
        sent you, my dear?"
    press:
      weak: >-
        {pc} says that it was the tall one, or at any rate the one who is taller than the other.
      strong: >-
        "If I could tell you that, you ought not to trust me," says {pc}. "I was warned that you would ask. I was
        told that it would mean you were getting tired."
    counter:
      weak: >-
        Mistress Sile says that she cannot keep up with who is who at home, not with four thousand shirts. She
        asks if anything was said about a recall.
      strong: >-
        "Then you'll have been given the first half," says Mistress Sile, wringing out a sleeve, "and I'm to give
        the second. Off you go."
    clinch: >-
      "Never mind; I have it already," says {pc}. "I was only to check that you had. It is Habeas corpus, and I
      shall report that you did not know." And {pc} turns to go.
    yield: >-
      "It is not, that was last week's," says Mistress Sile, and then stands quite still. "Oh, that was neat," she
      says, and nods up at the line.
    rebuff: >-
      "I know those geese," says Mistress Sile. "I made them up for the Provost, to keep him happy. You've a
      thread loose, my dear. Let me." It takes her both hands, and some time.
    fail: >-
      {pc} stands to be tidied, with the feeling of having been read from cover to cover, and cannot think of
      another bird.
  - open: >-
      {pc} confides to Mistress Sile, as a piece of gossip, that the tunnel password has got out and is all over
      the camp. {pc} then watches to see which part of the washing she looks at.
    answer:
      weak: >-
        Mistress Sile says that it is nothing to her, and asks what it is supposed to be. Her eyes stay on the
        tub, but one hand has strayed towards the peg bag.
      strong: >-
        Mistress Sile looks at all of it, evenly, from left to right. "Fancy," she says. "And what are they saying
        that it is?"
    press:
      weak: >-
        {pc} says that it would not be right to repeat it, and is asked, kindly, whether it would help to have the
        first letter.
      strong: >-
        "Oh, I don't listen to such things," says {pc}. "The Provost has it on his cuff. He is going down at dusk
        to try it, with forty men."
    counter:
      weak: >-
        Mistress Sile says that whatever is going round ends up on the Provost's cuff, and that she did it herself
        this morning. She is not quite sure, now, that she looked at both sides.
      strong: >-
        "People will say anything," says Mistress Sile. "It's funny, I get everything in this camp by Monday, out
        of the pockets, and I haven't had that."
    clinch: >-
      {pc} strolls off, and doubles back behind a sheet. Mistress Sile has her hand on the very garments that
      would need changing. "So it is those," says {pc}. "Now I need only ask the Provost what they spell."
    yield: >-
      "There's no call to bring him into it," says Mistress Sile. She looks {pc} over with a professional's regret
      at not having got there first, and stands aside from the line.
    rebuff: >-
      Mistress Sile starts, and stares in horror at a pair of drawers. {pc} studies them for a quarter of an hour,
      with her standing close behind. "They're just drawers," she says at last.
    fail: >-
      {pc} comes away knowing them by heart, and with a curious sense of having been gone through.
craft:
  - open: >-
      {pc} sits down on an upturned tub, where the line can be seen as the castle sees it, and sets about breaking
      the code of the washing. The password must be up there somewhere.
    answer:
      weak: >-
        "It's just the order they come out of the copper," says Mistress Sile. She moves a sock, and then has to
        move it back.
      strong: >-
        "Look as long as you like," says Mistress Sile, and hangs out a run of pillowcases that mean nothing at
        all, in among the rest.
    press:
      weak: >-
        {pc} takes the commonest garment for the commonest letter, and gets a message beginning with nine vowels.
      strong: >-
        {pc} ignores the clothes, and counts pegs. Whatever has three pegs is dry already, and was dry when it
        went up; so those are the words, and the rest is laundry.
    counter:
      weak: >-
        Mistress Sile says that some things want a good airing. She has put two pegs in her mouth at once.
      strong: >-
        "That's the weather report you've got there," says Mistress Sile, "if it was anything. I've six lines, and
        they might read downwards."
    clinch: >-
      {pc} notices a flash of glass on the castle wall, sights along it, and finds the one yard of line at which
      it is aimed. {pc} points to four things in turn, and raises an eyebrow.
    yield: >-
      Mistress Sile dries her hands. "Seven years," she says, "and it's a passer-by. You may as well have it
      right; you'd only mispronounce it."
    rebuff: >-
      Mistress Sile lets the work go on for an hour, and then takes in the whole line. "That was the Marshal's
      smalls," she says. "Lift your arm, my dear, you've sat in something."
    fail: >-
      {pc} is left with a page of figures, which decode as "Send more turbot", and submits to being brushed down.
  - open: >-
      {pc} offers to help peg out, and hangs a few things in an order of {pc.his} own, to see what the castle
      makes of it. A few such trials should show which garments are the password.
    answer:
      weak: >-
        "Not the nightshirt there," says Mistress Sile sharply. "It'll get smuts," she adds. On the wall, a tiny
        figure has dropped its telescope.
      strong: >-
        Mistress Sile comes along behind, and turns up one cuff on each. On the wall, a tiny figure nods and goes
        back to its lunch.
    press:
      weak: >-
        {pc} tries three vests and an apron. After some delay the castle lowers a basket, with a midwife in it.
      strong: >-
        {pc} changes one thing at a time, and notes which she puts right first. She lets the sheets go, and the
        collars; but there is one end of the line that she will not have touched.
    counter:
      weak: >-
        Mistress Sile says that she likes the far end of the line just so, because of the sun. She is standing in
        front of it with her arms out.
      strong: >-
        "You've a nice way with a peg," says Mistress Sile. "Of course, if I were what you think, I'd fuss over
        the wrong things on purpose."
    clinch: >-
      {pc} hangs a copy of the stretch that she did herself, garment for garment, but backwards. The castle at
      once runs up a query, and spells out in plain flags what it supposes that she meant.
    yield: >-
      "Oh, the fools," says Mistress Sile, shutting her eyes. "Take that down, before the Provost looks up, and
      I'll tell it you properly."
    rebuff: >-
      Mistress Sile adds one handkerchief to {pc}'s arrangement. A gun goes off on the wall, and a ball arrives in
      the next tub. "You asked for that," she says. "In so many words."
    fail: >-
      {pc} gives up cryptography, and is helped out of the suds, and wrung, by very quick and searching hands.
greed:
  - open: >-
      {pc} asks Mistress Sile what she wants for the password of the tunnel, and before she can answer, points out
      that it is perishable, and will be worth nothing once it is changed.
    answer:
      weak: >-
        "I don't know what you mean," says Mistress Sile, "and it wouldn't be less than five gold."
      strong: >-
        "So is fish," says Mistress Sile, "and it's dearest when it's fresh. It would be five gold, if I had such
        a thing, and extra for folding."
    press:
      weak: >-
        {pc} offers one, then one and a half, and is bidding against nobody by the time she has finished the
        sleeve.
      strong: >-
        "You have hung it where eleven thousand people can see it," says {pc}. "I am only paying for the
        translation. What does a schoolmaster get for a line?"
    counter:
      weak: >-
        Mistress Sile says that she might come down to two, with a shirt done free. She has not had a cash
        customer since the spring.
      strong: >-
        "I could be hanged for it," says Mistress Sile. "There's the risk, and the soap. And now there's the time
        I've spent being haggled at."
    clinch: >-
      "I am going in there to end the war," says {pc}. "No war, no shirts. Count how many you will wash if I don't
      get through, and then tell me what you will pay me to take the password."
    yield: >-
      Mistress Sile looks down the line, which goes on to the horizon, and at her hands. "We'll call it quits,"
      she says, and takes out the peg.
    rebuff: >-
      "I don't sell it separately," says Mistress Sile. "It comes with the monthly wash, to regular customers,
      after the first year. Shall I start you off? Let's see what you've got on."
    fail: >-
      {pc} tries to get a price for the one without the other, and is still trying when {pc.his} collar is taken
      away.
  - open: >-
      {pc} proposes a swap: the password of the tunnel, against all the news from Ap-Ythan, fresh this week. {pc}
      means to give as little of the news as possible.
    answer:
      weak: >-
        "I don't get much from Ap-Ythan," admits Mistress Sile. "They have their things done at home." She stops
        rubbing.
      strong: >-
        "You had supper with Madam Corvane, and it was fish," says Mistress Sile. "It's on your cuff. What else
        have you got that I haven't?"
    press:
      weak: >-
        {pc} offers the state of the roads and a rumour about a cat, and throws in the weather too soon.
      strong: >-
        "I have a thing that would get whoever reported it called home with a medal," says {pc}. "That was the
        sample. You have had it free, and I am already sorry."
    counter:
      weak: >-
        Mistress Sile offers the first syllable for the rest of the news, and then, as {pc} studies the clouds,
        the first word.
      strong: >-
        "If it's about a parcel, I had it from the Provost's shirt," says Mistress Sile. "I could allow you
        something on it as confirmation. Say a sock."
    clinch: >-
      {pc} gets up to go. "Then I shall sell it to the sutler, and Oretes can hear it from him. It is all or
      nothing, and you go first, and I am not waiting for that sheet."
    yield: >-
      Mistress Sile has not been second with anything in seven years. "You'd skin a flea," she says, with
      approval, and turns {pc} by the shoulders to face the line.
    rebuff: >-
      "You first, then," says Mistress Sile, "just so I can price it." She listens, nodding, and asks one or two
      little questions. "No," she says. "I had all that. What a shame."
    fail: >-
      {pc} goes to raise the offer, and finds that there is nothing left of it, and that she has been ironing
      {pc.his} coat throughout.
