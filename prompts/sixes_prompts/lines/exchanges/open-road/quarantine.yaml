over: whether {pc} is to be smoked for the fever
stands:
  - >-
    "Nobody passes this rope in your condition," says {npc}. "Look at that colour. It is the full course for you,
    and straw is not cheap."
  - >-
    "You feel well, do you not?" says {npc} gravely. "I was afraid so. An hour over the straw, at your own
    expense, and we may yet be in time."
craft:
  - open: >-
      {pc} gathers a few things from the hedge, pounds them in a cup, and offers {npc} a remedy that does the work
      of the smoke in one swallow, and at no charge.
    answer:
      weak: >-
        "It cannot be any good," says {npc}, sniffing. "Although it is certainly very nasty. What is the green?"
      strong: >-
        "Hedge medicine," says {npc}. "I have seen it tried. The patients went about afterwards as well as ever,
        poor souls."
    press:
      weak: >-
        {pc} takes a sip, to demonstrate, and is unable to hide that it is rather refreshing.
      strong: >-
        {pc} adds wormwood and a scrape of horseradish, and merely uncovers the cup. A passing wasp drops out of
        the air.
    counter:
      weak: >-
        {npc} sniffs the cup from a distance, and concedes that it has some of the properties of a real medicine.
      strong: >-
        "It may suppress the health for an hour or two," says {npc}, "but it does not get into the clothes. I must
        think of the relapse."
    clinch: >-
      {pc} drinks it off. It is compounded to last just five minutes, and produces a cough, streaming eyes, and a
      complexion like a candle.
    yield: >-
      "Remarkable," breathes {npc}, feeling the pulse. "You are at death's door. I have never seen so quick a
      recovery."
    rebuff: >-
      {npc} tries a spoonful, waits, and turns pale with alarm. "My headache has gone. I have had it for years.
      You are spreading the thing!"
    fail: >-
      {pc} offers to put in more wormwood, but the cup has been taken away with tongs, and the straw is being lit.
  - open: >-
      {pc} rolls some pills out of soot, clay and chopped straw, and explains that they are the same smoke in
      solid form. They can be taken while walking, on the other side of the rope.
    answer:
      weak: >-
        "In solid form," says {npc}, with a pang. "I had been just about to think of that."
      strong: >-
        "The virtue is in the wetness of the straw," says {npc}. "These are dry. You would merely be giving the
        fever something to eat."
    press:
      weak: >-
        {pc} damps one, and it becomes a smear, which has to be recommended for external use.
      strong: >-
        {pc} has sealed a drop of ditch water inside each, and cracks one on a hot stone. It gives off a thread of
        the authentic reek.
    counter:
      weak: >-
        {npc} sniffs, with a connoisseur's attention, and can find nothing wrong but that it is too convenient.
      strong: >-
        "And what is the dose?" says {npc}. "I make an hour's smoke about nine hundred of those. I shall watch you
        take them."
    clinch: >-
      {pc} swallows one, with a smouldering straw palmed behind it, and after a suitable pause breathes out a long
      grey plume through the nose.
    yield: >-
      "It has gone right through the system," says {npc}, walking round {pc}. "I could not have got it so deep in
      a week."
    rebuff: >-
      "An excellent preparation," says {npc}. "It will open the pores for the smoke. I shall add it to the course,
      and to the bill."
    fail: >-
      {pc} has invented a way of making the treatment longer, and is helped up on to the hurdle.
guile:
  - open: >-
      {pc} sags against the rope, and complains of a headache, a bad back and a sense of futility. There can be no
      question of the fever, and no need for straw.
    answer:
      weak: >-
        "You are not just saying that?" says {npc}. "People do, to spare their families."
      strong: >-
        "You were whistling as you came round the bend," says {npc}. "I heard it distinctly. It was a jig."
    press:
      weak: >-
        {pc} says that it comes and goes, and groans, and clutches a part that was not mentioned.
      strong: >-
        "I have bright spells, I will not deny," says {pc}. "But I have not felt really well since I was six. It
        is a great protection."
    counter:
      weak: >-
        {npc} looks at the tongue, and admits that it is not so dangerously pink as it seemed at first.
      strong: >-
        "Then you will not want any of this pie," says {npc}, unwrapping one, and watches {pc}'s eyes follow it.
    clinch: >-
      {pc} begins describing the symptoms in order, from the feet up, with what an aunt said about each, and after
      ten minutes has reached the shin.
    yield: >-
      "Yes, yes," says {npc}, backing away. "You are a perfect wreck, and I congratulate you. Nobody could talk
      like that who had a trace of it."
    rebuff: >-
      "How dreadful for you," says {npc}. "Still, it is a fine day. And how are you otherwise?" It is said so
      pleasantly that {pc} answers at once, "Very well, thank you."
    fail: >-
      {pc} would give a good deal to have those words back. {npc} nods sadly, and calls for more straw.
  - open: >-
      {pc} claims to have had the fever already, very badly, and to have been smoked for it at the last rope. {pc}
      has felt wretched ever since, and is deeply grateful.
    answer:
      weak: >-
        "There is another rope?" says {npc}. "Then it is being taken up. I knew that it would be. Did they mention
        me?"
      strong: >-
        {npc} leans over and smells {pc}'s collar. "Fresh air," says {npc}. "You reek of it."
    press:
      weak: >-
        {pc} says that it was a very clean sort of smoke, and coughs twice, like somebody reading the word.
      strong: >-
        "It was only hay, and they were pupils," says {pc}. "But they worked from your method, and spoke your name
        with their hats off. I have not enjoyed a meal since."
    counter:
      weak: >-
        {npc} tries to go on looking suspicious, and asks whether there was much of a queue.
      strong: >-
        "If I did not do it, it was done by amateurs, and must be done again," says {npc}. "I can see a sparkle in
        that eye from here."
    clinch: >-
      "Smoke me again, by all means," says {pc}, in a dying voice. "I shall have to tell people that the first
      cure did not hold. They were all so sure that your method never failed."
    yield: >-
      "It never does," says {npc} quickly. "Now that I look again, you are in a shocking state. It is a beautiful
      result."
    rebuff: >-
      "Nobody who has had the treatment has ever been grateful," says {npc}. "It is the surest sign. You are
      delirious with health."
    fail: >-
      {pc} tries being ungrateful, and it comes quite naturally, but too late. The wet straw is already being
      forked over.
power:
  - open: >-
      {pc} admits to feeling perfectly well, and to prove how well, walks into the rope and keeps walking. {npc}
      is welcome to try to get that over any straw.
    answer:
      weak: >-
        "Do not exert yourself," begs {npc}, trotting alongside. "It is the false strength. It can last for sixty
        years."
      strong: >-
        {npc} has held down a great many people for their own good, and takes {pc} by the ear and one wrist, in a
        grip learned on dentistry.
    press:
      weak: >-
        {pc} ploughs on for a yard, after which the rope, which is new, starts to bring {pc.him} back.
      strong: >-
        {pc} leans forward. One post comes out of the ground and follows, and {npc}'s heels draw two lines in the
        road.
    counter:
      weak: >-
        {npc} hangs on, and takes the opportunity to feel a pulse, and cries out that it is horribly regular.
      strong: >-
        {npc} runs once round {pc} with the slack and makes it fast. "The violent stage," says {npc}. "It is all
        as I predicted."
    clinch: >-
      {pc} picks {npc} up, carries {npc.him} to the smoking hurdle, and holds {npc.him} just above it. "You are
      looking very well yourself. I noticed it at once."
    yield: >-
      "I feel dreadful," says {npc} hastily, "and so, I am sure, do you. In rare cases the thing burns itself
      out."
    rebuff: >-
      {npc} unhooks the end of the rope just as the whole of {pc}'s health is leaning on it. The straw has been
      laid where such cases generally fall.
    fail: >-
      {pc} goes in head first, and by the time that there is any breath to object with, it is mostly smoke.
  - open: >-
      {pc} takes a deep, healthy breath, picks up the smoking hurdle, and asks how many assistants {npc} has for
      keeping a patient on it.
    answer:
      weak: >-
        "There is a boy, on Fridays," says {npc}. "Please put that down, it is sterile."
      strong: >-
        "None," says {npc}, catching hold of the other end. "I have been ill all my life, and it has made me
        extremely wiry."
    press:
      weak: >-
        {pc} gives the hurdle a wrench, and shakes a quantity of soot over {pc.himself}, which {npc} says will
        count towards the hour.
      strong: >-
        {pc} swings the hurdle overhead, clear of all interference, and scatters the heap of straw with three
        kicks.
    counter:
      weak: >-
        {npc} gathers up a wisp or two, and offers to do it locally, one limb at a time.
      strong: >-
        {npc} flings an armful of wet straw on the embers and fans it with a hat. It is hard to be formidable with
        both eyes shut.
    clinch: >-
      {pc} folds the hurdle in half, and in half again, and stands very close. "This is how I feel now. Would you
      like to see me after an hour of being annoyed?"
    yield: >-
      {npc} studies the patient, and the hurdle, and gives it as a professional opinion that the case is too far
      gone to benefit.
    rebuff: >-
      {npc} reaches out and taps {pc} just below the kneecap, with one finger, in a place known to medicine. The
      leg goes off by itself.
    fail: >-
      {pc} sits down on the hurdle, which has arrived underneath, and is tucked in firmly before the leg comes
      back.
