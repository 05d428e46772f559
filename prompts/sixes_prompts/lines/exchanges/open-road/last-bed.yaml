over: the last good bed
stands:
  - >-
    "The good bed is for my hat," says {npc}. "I shall manage somewhere myself. And whoever keeps it standing
    about in this draught may stand me supper."
  - >-
    {npc} sets the hat on the counter, facing the stairs. "It requires a feather mattress and perfect quiet. I
    understand that there is one such bed, and so that is settled."
pride:
  - open: >-
      "I do not give up a bed to anything that comes off in a wind," says {pc}, and holds out a hand for the key.
      "The hat may follow me upstairs, at a distance."
    answer:
      weak: >-
        "It has never come off in a wind," says {npc}. "It was once called away suddenly, on a bridge."
      strong: >-
        "This hat has remained on in the presence of two kings," says {npc}. "Pray, in whose presence have you
        remained on?"
    press:
      weak: >-
        {pc} claims to have been in some very good rooms, and, the silence continuing, to have been asked to stay
        in several.
      strong: >-
        "Wherever it has been, it was carried there," says {pc}. "I believe that it works for you, out of doors,
        in all weathers. I do not rank below the outdoor staff."
    counter:
      weak: >-
        {npc} says, less certainly, that the hat is no mere garment, but more of a companion, and is treated quite
        as one of the family.
      strong: >-
        "It goes above me," says {npc}, "everywhere, and every day. And I go above you. You may work out the
        bedrooms from that."
    clinch: >-
      {pc} draws {pc.himself} up and gives the hat's owner a bow so slight, and so crushing, that generations of
      breeding answer it. The hat is swept off and lowered to the floorboards.
    yield: >-
      {npc} stares down the length of {npc.his} own arm. "It has made way for you," {npc} whispers. "Before
      witnesses. I cannot ask it to go up first after that."
    rebuff: >-
      "I shall enquire whether it knows you," says {npc}, and holds the hat up for a good look. The plume dips,
      and turns slowly away. "I am so sorry. It does not."
    fail: >-
      {pc} has been cut dead by a hat, in a full taproom, and finds that the hand held out for the key is best
      employed in scratching an ear.
  - open: >-
      {pc} turns the inn's register round, signs for the good bed with a flourish that takes three lines, and
      invites the hat to put down a better name if it has one.
    answer:
      weak: >-
        "It does not sign things," says {npc}. "It has people for that." There is a pause, while {npc} realises
        who the people are.
      strong: >-
        "Its band was at the siege of Korismund," says {npc}, "and the buckle is older than this town. It will
        need the whole of the next page."
    press:
      weak: >-
        {pc} goes back and adds a title, then a second, and is seen to hesitate over the spelling of the first.
      strong: >-
        "Let us have its descent," says {pc}. "A rabbit on the one side, I think, and on the other some kind of
        poultry."
    counter:
      weak: >-
        "It is very well connected, on the rabbit's side," says {npc}, colouring, and covers the brim with one
        hand so that it shall not hear.
      strong: >-
        "It is beaver," says {npc} icily, "in the direct line, from a family that held its own river. I do not see
        a river after your name."
    clinch: >-
      "Precedence goes by seniority," says {pc}, laying down the pen. "I have been what I am since birth. That,
      unless I mistake the brim, is last spring's."
    yield: >-
      "Last autumn's," says {npc}, but the damage is done. One cannot turn a grown person out of bed for something
      not yet a year old.
    rebuff: >-
      {npc} reads the signature through an eyeglass, and writes underneath it the single word "Hat". "When one is
      really somebody," says {npc}, "one needs no more."
    fail: >-
      {pc} looks at the three lines, which now seem to be trying very hard, and asks in a low voice for the
      blotter.
wealth:
  - open: >-
      "Whatever the hat is paying for that bed, I shall double it," says {pc}, leaning on the counter. "Do not
      tell me the figure. I find figures tiring."
    answer:
      weak: >-
        "Then the hat trebles it," says {npc}, and adds, in a smaller voice, "That is with breakfast, I take it?"
      strong: >-
        "The hat never asks the price either," says {npc}. "It has a standing order to go one better, and it has
        ruined a duke."
    press:
      weak: >-
        {pc} doubles again, but is betrayed into asking whether that would include the candle.
      strong: >-
        {pc} raises the bid, and asks in passing what the house would take for the rooms on either side, to be
        kept empty for the sake of the view.
    counter:
      weak: >-
        {npc} turns aside and confers with the hat. There seems to be some disagreement about how much they have
        brought.
      strong: >-
        "And the landing," says {npc}, topping it with a yawn. "And straw laid in the street, so that the carts
        shall not disturb the plume."
    clinch: >-
      "This is slow work," says {pc}. "Put the hat itself on my bill, whatever it cost. I shall want something to
      keep the soap in."
    yield: >-
      {npc} snatches it up in both arms. "We withdraw," says {npc}. "There are people with so much money that
      nothing is sacred to them."
    rebuff: >-
      "How brave you are," says {npc}. "The hat is paying what it paid last time, when they built the new wing.
      Shall we both put it on the counter?"
    fail: >-
      {pc} pats one pocket, and then the others, with a slowly fading smile. The bidding is understood to be
      closed.
  - open: >-
      {pc} mentions a baggage train, a little way behind, and a habit of leaving the whole staff of an inn
      provided for. It would be a pity to waste the good bed on something that does not tip.
    answer:
      weak: >-
        "It tips to ladies," says {npc}, and hears, too late, that this is not what was meant.
      strong: >-
        "I passed no baggage train," says {npc}. "And I should have noticed, for the hat's own luggage was taking
        up the road."
    press:
      weak: >-
        {pc} explains that the wagons are very heavy, what with the money, and may have sunk in somewhere.
      strong: >-
        "I send my wagons round by the better roads," says {pc}, "on account of the porcelain. At my last inn the
        boot-boy has since bought a vineyard."
    counter:
      weak: >-
        {npc} offers to leave the house something handsome too, and after a search produces a signed silhouette.
      strong: >-
        "I do not tip," says {npc}. "I let it be known where the hat has slept. The last place has had to put in a
        turnstile."
    clinch: >-
      {pc} glances round the taproom and asks what the freehold would come to, in case it should prove simpler
      than waiting for a key.
    yield: >-
      {npc} has been outbid before, but never been threatened with becoming a tenant. "The hat finds that it is
      not so very sleepy," says {npc} stiffly.
    rebuff: >-
      "Then let us wait for your wagons," says {npc}, and has the door propped open. The whole house looks down
      the road. In time a dog goes by.
    fail: >-
      {pc} says that the dog is not one of the party, and has nothing else to offer for the bed.
allure:
  - open: >-
      {pc} tells {npc} warmly that very few people could carry such a hat, and that it seems a shame for the two
      of them to be parted all night by a mere bed.
    answer:
      weak: >-
        "Oh, well," says {npc}, touching the brim. "One has the neck for it. But it does like to stretch out."
      strong: >-
        "Everyone who wants the bed admires the hat," says {npc}. "The last one wept. He had the loft."
    press:
      weak: >-
        {pc} goes on to praise the little bird on the side, which turns out to be a place where something fell on
        it.
      strong: >-
        "I was not admiring the hat," says {pc}. "I was admiring what it stands on. It would be nothing without
        you, and I think it knows."
    counter:
      weak: >-
        {npc} admits to lying awake sometimes, in other rooms, wondering whether it is warm enough.
      strong: >-
        "It is because I am devoted that I give it the best," says {npc}. "Would you have me love it less, so that
        you may be comfortable?"
    clinch: >-
      "Think of it waking in that great strange bed," says {pc} softly, "and nobody there. Would it not be happier
      close beside you, where it could hear you breathe?"
    yield: >-
      {npc}'s eyes fill. "It has never said anything," says {npc}. "But then it would not. Oh, how selfish I have
      been."
    rebuff: >-
      "How well you understand it," says {npc}, pressing {pc}'s hand. "Nobody who felt like that could bear to
      take its bed. I shall not insult you by offering."
    fail: >-
      {pc} has made a friend for life, and can see no way of mentioning the mattress without losing one.
  - open: >-
      {pc} draws up a stool, smiles, and asks {npc} to tell all about the journey, in the hope that nobody can
      leave a really good listener without a bed.
    answer:
      weak: >-
        "You cannot want to hear about that," says {npc}, sitting down. "Well, it began with the wrong sort of
        drizzle."
      strong: >-
        "The hat had a wretched journey," says {npc}, and gives the particulars standing up. "That is why it is
        going straight up."
    press:
      weak: >-
        {pc} says "How dreadful" at regular intervals, and one of them falls on the birth of a nephew.
      strong: >-
        "I am sure that it was dreadful for the hat," says {pc}. "But I asked how it was for you. Does nobody ever
        ask?"
    counter:
      weak: >-
        {npc} begins to say that it is of no consequence, and has to stop and look hard at the crockery.
      strong: >-
        "You have a very sympathetic face," says {npc}, "and I notice that it keeps turning towards the stairs."
    clinch: >-
      {pc} listens as though there were nobody else in the world, laughs in the one right place, and only then
      lets slip a small, brave, weary yawn.
    yield: >-
      "But you are worn out!" cries {npc}. "And here am I, fussing over a piece of felt." It is the first time
      that the hat has been called that.
    rebuff: >-
      {npc} takes a long breath, and tells the whole journey from the front door, milestone by milestone, in a
      level voice, with the price of everything eaten on the way.
    fail: >-
      {pc}'s smile sets, and then slides. By the ninth milestone {pc} is asleep against the counter, and is
      remarked to have no need of a bed.
