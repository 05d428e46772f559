over: the entry in the charge book
stands:
  - >-
    "You're down in the book until spring, dear," says Mistress Tace, "and I've aired the bed. I shan't rub out a
    guest that I've only just got."
  - >-
    "They all want to be off before they've seen the place," says Mistress Tace, setting the draughts straight.
    "Not this time. I mean to finish a game."
allure:
  - open: >-
      {pc} admires the rug, dries the cups, and says that it is the happiest prison imaginable. If only that line
      in the charge book did not make it feel like an obligation.
    answer:
      weak: >-
        "Oh, you mustn't think of it like that," says Mistress Tace, distressed. "I'd hate anybody to feel that
        they had to be here."
      strong: >-
        "Isn't that nice," says Mistress Tace. "And you dry so well. I was thinking of letting you go, but I shan't
        now."
    press:
      weak: >-
        {pc} praises the sampler, and the damp, and, running short, the bucket.
      strong: >-
        {pc} holds her wool, asks after every prisoner that she has ever had, and is indignant that not one of them
        has written.
    counter:
      weak: >-
        "You're more like family than a felon," says Mistress Tace, sniffing. She has picked up the pencil, and is
        looking at the wrong end.
      strong: >-
        "But if I rubbed it out, you'd go," says Mistress Tace. "They say that they won't, and then I hear the
        stairs."
    clinch: >-
      {pc} looks once at the galley in the window, and then turns the chair round, with a brave smile, so as not to
      spoil her evening by seeing it sail.
    yield: >-
      "Oh, don't be good about it," says Mistress Tace. "I can stand anything but that." She pulls the charge book
      towards her.
    rebuff: >-
      "I've never had one settle in so well," says Mistress Tace. "I'll ink you in, shall I? No, there, I'm
      teasing. But you shall have the best blanket, right through to April."
    fail: >-
      {pc} thanks her very nicely, having left {pc.himself} no other way of talking, and sits down on the black
      side of the board.
  - open: >-
      {pc} takes the white pieces, loses three of them with a good grace, and says how much nicer it would be to
      come here as a caller, with nothing against one in the book.
    answer:
      weak: >-
        "A caller," says Mistress Tace. "I've never had one of those, not for myself. What do they do?"
      strong: >-
        "Callers look at the clock," says Mistress Tace, taking a fourth. "What I like about a prisoner is that you
        have their whole attention."
    press:
      weak: >-
        {pc} says that callers bring things, such as cake, and is then obliged to admit to not having brought any.
      strong: >-
        "Anybody will sit with you when the door is locked," says {pc}. "I should like you to know that somebody
        would have done it anyway."
    counter:
      weak: >-
        Mistress Tace moves a piece the wrong way, and does not notice. "I have wondered if anybody would come
        without being fetched," she says. "In the evenings."
      strong: >-
        "I'd rather have a prisoner every night," says Mistress Tace, "than a caller at midsummer, and sit here by
        myself in between."
    clinch: >-
      {pc} tells her that she is far too good a hostess to need Sir Odo to find her guests, and says it with such
      affection that the kettle seems to sing in tune.
    yield: >-
      Mistress Tace goes pink to the cap. "He does bring them in so wet," she says. "And it's not as if you'd done
      it." She finds the page.
    rebuff: >-
      "You can call on me from where you are," says Mistress Tace. "Knock on the wall, and I'll say come in. There,
      now we've both got what we want."
    fail: >-
      {pc} can find nothing to say to that which would not hurt her feelings, and studies the board.
pride:
  - open: >-
      {pc} declines to sit, and informs Mistress Tace that a person of rank can be charged only before peers, on
      vellum. That pencil entry is an impertinence, and will be removed.
    answer:
      weak: >-
        "Nobody said that you were rank," says Mistress Tace, and whips off her apron. "Sir Odo just put 'one,
        medium'."
      strong: >-
        "I've had an earl in that bed," says Mistress Tace, "and he was in pencil, the same as everybody. He said
        that it was restful."
    press:
      weak: >-
        {pc} demands a window with a better view, is shown that it is the best, and demands that it be noted.
      strong: >-
        {pc} lists what is due: two footmen, a taster, a chaplain, and venison on Thursdays, all at the gaoler's
        own charge for as long as the entry stands.
    counter:
      weak: >-
        "I've only the one egg cup," says Mistress Tace. "I never thought. Is it very wrong, keeping you with the
        one egg cup?"
      strong: >-
        "I can do you a frill on the pillow," says Mistress Tace, "and call you what you like. I enjoy a bit of
        ceremony, in the winter."
    clinch: >-
      "And naturally," says {pc}, glancing at the board, "I could never play draughts with my gaoler. I shall stand
      here, facing the wall, until spring."
    yield: >-
      "Not one game?" says Mistress Tace. She looks at that back, and sees five months of it. "Well, there's no use
      in keeping you, is there?"
    rebuff: >-
      "Rank goes in the top room," says Mistress Tace. "It's a great honour. There's no roof, and it's until the
      spring after next. Shall I take your things up?"
    fail: >-
      {pc} decides, on this occasion, to travel incognito, and draws up the stool.
  - open: >-
      {pc} points to the sampler, and offers the word of a person of rank that no princess was stolen. Either that
      is good enough to clear the book, or the sampler should come down.
    answer:
      weak: >-
        "It took me two winters," says Mistress Tace, looking up at it. "I never thought of anybody going by it."
      strong: >-
        "'Honour Before Convenience'," says Mistress Tace. "That's right, dear. And it would be ever so convenient
        for you to catch that boat."
    press:
      weak: >-
        {pc} says that {pc.his} word has never been doubted, except lately, on the subject of being alive.
      strong: >-
        "In a common gaol I should expect bolts," says {pc}. "I had taken this for a house where a person's word
        was known when it was heard. Was I mistaken?"
    counter:
      weak: >-
        "We've always been thought select," says Mistress Tace, flustered. "I wouldn't like it to get about that
        I'd doubted a guest."
      strong: >-
        "I believe every word," says Mistress Tace. "I believed all the others. If I went by that I'd never have
        anybody."
    clinch: >-
      {pc} walks to the wall, and, with a face of cold regret, begins turning the sampler round to face it.
    yield: >-
      "No, leave it!" cries Mistress Tace. "I'll not have it said that I don't live up to my own needlework. Give
      me the book."
    rebuff: >-
      "Then give me your word that you'll stop till spring," says Mistress Tace, "and I needn't even lock up.
      That's the privilege of rank. The rest can try the door."
    fail: >-
      {pc} sees where rank is leading, lets the subject drop, and takes an interest in the draughts.
wealth:
  - open: >-
      {pc} mentions certain friends, who are so rich as to be hardly safe, and who always do something handsome for
      any establishment that rubs a name out promptly.
    answer:
      weak: >-
        "I couldn't take anything," says Mistress Tace. She looks at the place where the salt comes through. "What
        sort of handsome?"
      strong: >-
        "They all have friends," says Mistress Tace. "I put out extra cups, the first few years. What have yours
        ever done?"
    press:
      weak: >-
        {pc} recalls that one of them once gave a turnkey a very fair pair of boots, or lent them.
      strong: >-
        "The last place got a new wing," says {pc}, "with a dozen cells, all facing south. People commit things on
        purpose. There is a waiting list."
    counter:
      weak: >-
        "I could have tournaments," breathes Mistress Tace, "if the place were done up." She has begun to doodle
        curtains in the margin.
      strong: >-
        "Friends like that can afford to come and visit," says Mistress Tace, "and the longer I keep you, the more
        of them I'll meet."
    clinch: >-
      "They might even endow a companion," says {pc}. "Resident, salaried, and fond of draughts. But they lose
      interest in a thing so quickly. By spring it will be orphans."
    yield: >-
      Mistress Tace thinks of somebody across the board every night, who would not keep looking at the window. It
      is only a chance, but she opens the book.
    rebuff: >-
      "If they're as rich as that, there's the ransom form," says Mistress Tace. "It's only a signature. It's funny
      how the ones with friends never care to."
    fail: >-
      {pc} explains that the friends are travelling just now, and is handed the box of draughtsmen.
  - open: >-
      {pc} hopes that Mistress Tace will not be upset when {pc.his} friends buy the tower. They generally do, if a
      charge is not rubbed out by tea time; it is quicker than lawyers.
    answer:
      weak: >-
        "Buy it?" says Mistress Tace. "But I've just done the stairs. What would they want it for?"
      strong: >-
        "It's been for sale for sixty years," says Mistress Tace comfortably. "They come, and they lick the wall,
        and they go away again."
    press:
      weak: >-
        {pc} says that they would probably keep things in it, such as money, when the other places were full.
      strong: >-
        "They would not want the building," says {pc}. "They would have it ground up for the table. They get
        through a great deal of salt, with the number they have to dinner."
    counter:
      weak: >-
        Mistress Tace puts a hand on the wall, as on an old horse. "Would they keep the staff on?" she says.
      strong: >-
        "I go with the fixtures, dear," says Mistress Tace, "and so do you. It takes till spring to get a deed
        through, in Mund."
    clinch: >-
      {pc} borrows her tape, measures the window, and asks kindly whether she has a sister that she could go to,
      and whether the rug is her own.
    yield: >-
      "There's no need to trouble your friends," says Mistress Tace, taking back the tape. "Not over a bit of
      pencil."
    rebuff: >-
      "By tea time, you said," says Mistress Tace. "It's ten past now. We'll have a game while we listen for the
      carriage."
    fail: >-
      {pc} listens with her. There is a gull, and after a time another gull, and the board has been pushed a little
      nearer.
