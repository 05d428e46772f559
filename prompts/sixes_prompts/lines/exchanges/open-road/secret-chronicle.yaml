over: the historian's fee for the secret
stands:
  - >-
    "I pay for what is not known," says {npc}, with the pen ready. "If it turns out to be known, I naturally have
    it for nothing. Most things turn out to be known."
  - >-
    "History is grateful to you," says {npc}, "but History has a small budget, and I shall be surprised if this is
    not common talk already."
wisdom:
  - open: >-
      {pc} lays the item before {npc}, and shows why it deserves a fee: without it, three other things that
      happened about the same time make no sense at all.
    answer:
      weak: >-
        "I had put those down to the weather," says {npc}, turning back some pages. "I put a good deal down to the
        weather."
      strong: >-
        "Nothing that happened about that time makes sense," says {npc}. "That is my thesis. I should be sorry to
        have it disturbed."
    press:
      weak: >-
        {pc} says that it was a turning point, and, asked from what to what, says from before it to afterwards.
      strong: >-
        "Ask who gained by its not being known," says {pc}, "and then who has been quiet since. You have the whole
        of your next chapter there, and nobody else has the key."
    counter:
      weak: >-
        {npc} says that it is suggestive, and has to hold the pen down with the other hand.
      strong: >-
        "If it explains so much, any competent scholar could have inferred it," says {npc}. "I am inferring it
        now. I need hardly pay for my own deductions."
    clinch: >-
      "Somebody will write this history with the item in," says {pc}, "and he will have a footnote about those who
      missed it. It will begin, 'Strangely'."
    yield: >-
      {npc} has written such footnotes, and knows what they can do. "It is perhaps of some importance," says
      {npc}, and turns to a clean page.
    rebuff: >-
      "A thing so significant cannot have escaped notice," says {npc}. "And if it has escaped notice, it cannot be
      significant. Which would you like it to be?"
    fail: >-
      {pc} tries each in turn, and there is no fee at the end of either.
  - open: >-
      {pc} argues that the item is small only as a keyhole is small. An age is known by what it hides, and {npc}
      ought to pay for so perfect a specimen.
    answer:
      weak: >-
        "That is rather good," says {npc}. "Did you say keyhole? I might want that for the preface."
      strong: >-
        "I have four trunks of keyholes," says {npc}. "What I am short of is doors."
    press:
      weak: >-
        {pc} compares it also to an acorn, a straw in the wind and the tip of something, and the specimen is lost
        to view.
      strong: >-
        "Your other items are what people were willing to sell about their enemies," says {pc}. "This one has no
        spite in it. It is the only kind that is ever true."
    counter:
      weak: >-
        {npc} admits that the work could do with a specimen, having so far run rather to spite and
        brothers-in-law.
      strong: >-
        "You seem to have no grudge against anybody in it," says {npc}, "and I do not know how to assess it. I
        like a liar. One knows where one is."
    clinch: >-
      "In a hundred years the battles will be all that anybody has," says {pc}, "and one reader will come on this,
      and understand us. He will look to see who had the wit to buy it."
    yield: >-
      {npc} can see that reader quite plainly, and has always been writing for him. The pen goes into the ink.
    rebuff: >-
      "It is typical of the age, I quite agree," says {npc}. "So typical that I must have a dozen like it. You
      have convinced me that it is not rare."
    fail: >-
      {pc} starts to argue that it is also exceptional, and can hear the first half of the lecture getting in the
      way.
pride:
  - open: >-
      {pc} gives the item, and adds that it is so because {pc} says so. {npc} is getting it from a principal, and
      will pay accordingly.
    answer:
      weak: >-
        "I generally like two sources," says {npc}, and, under {pc}'s eye, "but I could put you down twice."
      strong: >-
        "And who are you?" says {npc}. "I ask for the index. I have nobody of that description so far."
    press:
      weak: >-
        {pc} says that {pc.his} name will be well known by the time that the book comes out, and spells it.
      strong: >-
        "I do not listen at doors," says {pc}. "Things are said in front of me because of who I am. You have been
        buying from footmen, and it shows in your style."
    counter:
      weak: >-
        {npc} says that the other authorities are very good too, some of them upper footmen, and covers the page.
      strong: >-
        "I prefer footmen, who are accurate," says {npc}. "It is the great who get things wrong. They are always
        thinking about how they look, as you are now."
    clinch: >-
      "If you doubt me, write that I was doubted," says {pc}, rising. "Put your name to it. I shall be in the
      histories in any event, and that is how you will get in."
    yield: >-
      {npc} has a horror of appearing in other people's books, and begs {pc} to sit down again. It shall go in as
      from an unimpeachable authority.
    rebuff: >-
      "A person of your standing would never sell a confidence," says {npc}. "So either it is no confidence, or
      you are not of that standing. I shall assume the first, out of respect."
    fail: >-
      {pc} cannot get at the fee without giving up the standing, and is obliged to bow.
  - open: >-
      {pc} stakes {pc.his} honour on the item, and lets {npc} understand that it is not being hawked. It is being
      conferred, and the fee is a form of thanks.
    answer:
      weak: >-
        "I am very sensible of it," says {npc}, half getting up. "I do not often have things conferred. They are
        mostly whispered."
      strong: >-
        "I have had the honour of two dukes and an archbishop staked in this notebook," says {npc}, "on three
        different accounts of the same afternoon."
    press:
      weak: >-
        {pc} says that {pc.his} honour is of a different kind, and has hardly been used.
      strong: >-
        "Your other informants wanted something," says {pc}. "I have kept this when it would have been worth my
        while to tell, and you are the first that I have thought fit to hear it. I may have been hasty."
    counter:
      weak: >-
        {npc} hopes to be found worthy, and sits up straighter, and wipes the nib.
      strong: >-
        "If it is conferred, a fee would be an impertinence," says {npc}. "I am glad that you warned me. I was
        about to offer one."
    clinch: >-
      "I am not accustomed to be weighed," says {pc}. "You will take it as certain, at your top rate, or I shall
      withdraw it, and you will know it all your life and be unable to cite me."
    yield: >-
      {npc} turns pale. To know a thing and have no reference for it is the scholar's idea of hell. "The top
      rate," says {npc}. "Naturally."
    rebuff: >-
      "You vouch for it with such confidence," says {npc}, "as people only do for what they have heard on all
      sides. A real secret is told much more nervously."
    fail: >-
      {pc} is incapable of being nervous to order, and says it again, more grandly, which settles the matter.
allure:
  - open: >-
      {pc} draws close to {npc}, looks over each shoulder, and begins the item a long way back, with the weather,
      so that it shall be worth a fee by the time that it arrives.
    answer:
      weak: >-
        "Just the facts, please," says {npc}. "What sort of a night did you say that it was?"
      strong: >-
        "I take out all the adjectives afterwards," says {npc}. "I have a boy who does it. You may as well save
        your breath."
    press:
      weak: >-
        {pc} works up to a tremendous pause, and in the course of it forgets what comes next.
      strong: >-
        {pc} does the voices, and the silence between them, and drops so low at the crisis that {npc} has to lean
        in with the pen dripping.
    counter:
      weak: >-
        {npc} says that this is not at all scholarly, and, when {pc} stops, "Well, go on."
      strong: >-
        "You tell it beautifully," says {npc}. "It has the polish that comes from a great many tellings."
    clinch: >-
      {pc} brings it to the last line, lets that fall quite simply, and sits back. It is a thing that might have
      happened to anybody, and it seems to have happened to {npc}.
    yield: >-
      {npc} has written nothing for some minutes, and has ink on {npc.his} chin. "It is the only thing in the book
      that anybody will read," says {npc}.
    rebuff: >-
      "Oh, that one," says {npc}, at the very top of the suspense, and supplies the ending, having read it in
      {pc}'s expressive face.
    fail: >-
      {pc} is left with one hand raised and nothing to bring it down on.
  - open: >-
      {pc} says that this has never been told to anybody, for want of the right listener, and then tells it to
      {npc} as though there were nobody else alive.
    answer:
      weak: >-
        "People do say that I am easy to talk to," says {npc}, who has never been told so, and moves the inkpot
        out of the way.
      strong: >-
        "I am always the right listener," says {npc}. "It is the purse. It gives me a sympathetic look."
    press:
      weak: >-
        {pc} says that a good listener is known by the eyes, and is looking at the time at the historian's purse.
      strong: >-
        "You must hear so many dreadful things, and nobody tells you one just because they would like you to have
        it," says {pc}. "I saved the best part. Come nearer."
    counter:
      weak: >-
        {npc} comes nearer, observing that it is only on account of a slight deafness.
      strong: >-
        "I am touched," says {npc}. "I was touched twice yesterday. It does not affect the rate."
    clinch: >-
      {pc} finishes in a whisper, and then says, "No, leave it out. I would rather that it was just ours." And
      {pc} lays a hand over the page.
    yield: >-
      "I cannot leave it out," says {npc} in anguish. "It is too good. Let me buy it from you, and then it will be
      business, and I can bear it."
    rebuff: >-
      "That was a lovely thing to be told," says {npc}. "I would not spoil it with money. And you are so open that
      I am sure you have told heaps of people."
    fail: >-
      {pc} protests that there has been nobody else, and it sounds just as it always does.
