# The first speaker may be demanding or refusing, and may go on to win or lose.
conflict.open:
  - >-
    "There are two ways of settling this," says {me}. "Both are mine, but one is quicker."
  - >-
    {me} leans on {prop} and gets comfortable. "I can keep this up all day. Can you?"
  - >-
    "I have considered your side of the matter," {me} tells {you}. "It did not take long."
  - >-
    "We can skip the part where you object," says {me}. "I have heard it from other people, and it
    drags."
  - >-
    {me} scrapes a line on {ground} with one heel. "That is my position. You are welcome to walk
    round it and admire."
  - >-
    "I am a reasonable person," says {me}, and {bystander}, who has heard this said before, moves a
    little further off.
  - >-
    "You seem to think that we are discussing this," says {me}. "I blame myself for pausing."
  - >-
    {me} looks {you} over from the feet up. "I had set aside the whole hour for you, but I think I
    shall have some left."
  - >-
    "One of us is going to be disappointed," says {me}. "I thought you would like some warning."
  - >-
    "Let us begin with what we agree on," says {me}. "I shall have my way, and you will not care for
    it."
  - >-
    Folding {me.his} arms, {me} addresses a spot just above {you}'s head. "My mind is made up, and I
    have lost the key."
  - >-
    "I was a stubborn baby," says {me}, "and I have kept in practice."
  - >-
    {me} states the case once for {you} and once, louder, for {bystander}. "Now there is a witness,
    and I cannot possibly back down."
  - >-
    "You may give way now or later," says {me}. "Later is the same, but with sore feet."
  - >-
    "I dislike quarrels," says {me}, flexing {me.his} fingers. "That is why I try to finish so
    many."
  - >-
    {me} raps on {prop} for silence, and gets some. "This is going to go my way. I shall take
    questions afterwards."
  - >-
    "Before you say anything," says {me}, "remember that you will only have to take it back."
  - >-
    "I have already told people how this ended," says {me}. "Please do not make a liar of me."
  - >-
    {me} smiles at {you} with every appearance of goodwill. "I am prepared to meet you halfway,
    provided that halfway is here."
  - >-
    "My family has a saying for these occasions," says {me}. "It is 'I win'. We are not a poetical
    family."
  - >-
    "I slept badly and breakfasted worse," {me} announces. "Something is going to go right today,
    and I have chosen this."
  - >-
    {me} plants both feet on {ground}. "Mules have been brought to look at me, as an example."
  - >-
    "You know what I want, and I know what you want," says {me}. "Only one of those need detain us."
  - >-
    "Take all the time you like," says {me}, "so long as you end by agreeing with me."
  - >-
    {me} clears {me.his} throat. "I shall begin politely, because I was well brought up, and then I
    shall go on as I turned out."
  - >-
    "I do not insist on much," says {me}. "I have been saving it all for this."
  - >-
    {me} steps squarely in front of {you} and waits to be looked at. "Here is how matters stand. I
    do not intend to rearrange anything."
  - >-
    "I have three reasons," says {me}, "and I hope, for your sake, that the first will do."
  - >-
    "You have the face of someone about to be difficult," says {me}. "I should mention that I have
    had more practice."
  - >-
    {me} nods towards {prop}. "Try your arguments on that, if you like. It is the more likely of us
    to come round."
  - >-
    "Do not feel singled out," says {me}. "I should be exactly this unpleasant to anyone who was as
    wrong as you are."
  - >-
    "This is my last word on the subject," says {me}, with plenty more in reserve.
  - people: aeg
    text: >-
      "In Aegmund we talk first," says {me}. "It gives the old people time to find somewhere to
      sit."
  - people: aeg
    text: >-
      "I have rowed against the wind for a week because I had said I would," says {me}. "You are
      less than the wind."
  - people: aeg
    text: >-
      {me} regards {you} as a raider regards a low stretch of coast. "I will use words, since you
      seem fond of that sort of thing."
  - people: mund
    text: >-
      "No one of my blood has ever given ground," says {me}. "We have a chapel full of people who
      did not."
  - people: mund
    text: >-
      {me} bows to precisely the depth that {you} deserves, which hardly shows. "This touches my
      honour, and so it is already settled."
  - people: mund
    text: >-
      "In Mund a herald would tell you this," says {me}. "I shall have my way. Imagine the trumpet."
  - people: hai
    text: >-
      "I do so want us to stay friends," says {me} warmly, "and I have thought of just what you can
      do about it."
  - people: hai
    text: >-
      {me} greets {you} like a favourite cousin. "In Hai we never quarrel. We simply go on being
      delightful until the other party tires."
  - people: hai
    text: >-
      "We have the Aeg on one side and the Mund on the other, and we are still there," says {me}.
      "Do think about that."
  - people: ythan
    text: >-
      "I have taken your position apart," says {me}, "and there were several pieces left over. We
      shall use mine."
  - people: ythan
    text: >-
      "In Ap-Ythan we say that everything dissolves in something," says {me}, studying {you}. "Let
      us find out what you take."
  - people: ythan
    text: >-
      "The river does not argue with the bank," says {me}. "It calls every day until the bank is
      somewhere else."
  - people: makean
    text: >-
      "On the islands we share and share alike," says {me}. "I get my way, and you get to tell
      people that you were there."
  - people: makean
    text: >-
      {me} grins at {you} with a good many teeth. "I am from Makea. That usually saves some time."
  - people: makean
    text: >-
      "I like it when people hold out," says {me}. "It gives me an appetite."
  - people: oretean
    text: >-
      "You are entirely free to oppose me," says {me}. "Would you spell your name? It is only for
      the papers."
  - people: oretean
    text: >-
      "My grandmother began a lawsuit over a pear tree," says {me}, "and we expect a hearing soon.
      We are not people who let things drop."
  - people: oretean
    text: >-
      {me} sighs with what might be sympathy. "In Oretes this would have been arranged before you
      woke. Let us behave as though it had been."
  - people: vendjomois
    text: >-
      "Vendjome has provinces that began by taking your tone," says {me}. "The roads there are
      excellent now."
  - people: vendjomois
    text: >-
      {me} prices {you} at a glance, and rounds down. "I can afford to go on far longer than you
      can."
  - people: vendjomois
    text: >-
      "In the empire we keep people to have this sort of conversation for us," says {me}. "Be brief,
      and agree."
  - people: aprinian
    text: >-
      "I have examined the question from both sides," says {me}, "and I am sorry to report that it
      has only one."
  - people: aprinian
    text: >-
      "In Aprina we reach a conclusion very slowly," says {me}. "Then we put a wall round it, with
      cannon."
  - people: aprinian
    text: >-
      {me} raises one finger, as taught in the academies. "First I shall show that I am right. There
      is no second part."
  - people: stranger
    text: >-
      "I do not know how this is done here," says {me}, "so we shall do it as we do at home, where I
      win."
  - people: stranger
    text: >-
      "I have mislaid an entire world," says {me}. "I am not losing an argument as well."
  - people: stranger
    text: >-
      "No doubt I am about to break some local custom," says {me}. "Tell me which when I have
      finished."
  - people: dwarf
    text: >-
      "I once spent eleven years on one seam of granite," says {me}. "It had more to say for itself
      than you."
  - people: dwarf
    text: >-
      {me} grunts, and then, for the benefit of foreigners, translates. "My way, and no haggling."
  - people: dwarf
    text: >-
      "Talking is extra," says {me} sourly. "For you I shall do it at cost, and you will come
      round."
  - theme: gold
    role: asker
    text: >-
      "It is not the money, it is the principle," says {me}. "The principle is that I end up with
      the money."
  - theme: gold
    role: asker
    text: >-
      "I have done the sum forwards and backwards," says {me}, "and it comes out in my favour both
      ways."
  - theme: gold
    role: asker
    text: >-
      {me} rubs finger and thumb together. "Coin is happiest with those who appreciate it, and you
      do not look as if you ever gave it a kind word."
  - theme: gold
    role: asker
    text: >-
      "One of us will end the day jingling," says {me}. "I have always had the better ear for
      music."
  - theme: item
    role: asker
    text: >-
      "There is one of it and there are two of us," says {me}. "I see only one difficulty, and I am
      looking at you."
  - theme: item
    role: asker
    text: >-
      "I know just where I am going to keep it," says {me}. "I have dusted the place."
  - theme: item
    role: holder
    text: >-
      "You would not look after it," {me} tells {you}. "I have only to see how you look after
      yourself."
  - theme: item
    role: asker
    text: >-
      {me} measures the article in the air with both hands. "It suits me. On you it would look like
      evidence."
  - theme: passage
    role: asker
    text: >-
      "One of us is in the other's way," says {me}, "and I have never felt less like moving over."
  - theme: passage
    role: holder
    text: >-
      {me} looks past {you}, then back. "Who goes through here and who does not is a subject on
      which I have firm views."
  - theme: passage
    role: holder
    text: >-
      "There is a way forward and a way back," says {me}. "I have decided which of us is having
      which."
  - theme: passage
    role: holder
    text: >-
      "We can stand here until somebody builds round us," says {me}. "I shall not be the one who
      steps aside."
  - theme: secret
    role: asker
    text: >-
      "One of us knows something," says {me}, "and I have quite decided how many of us will know it
      by supper."
  - theme: secret
    role: holder
    text: >-
      {me} glances at {bystander} and lowers {me.his} voice. "I shall be the judge of what gets told
      here, and to whom."
  - theme: secret
    role: holder
    text: >-
      "Some things should be said and some should not," says {me}. "Happily, I am here to do the
      sorting."
  - theme: secret
    role: holder
    text: >-
      "This will come down to who can bear a silence longer," says {me}. "I come from a large,
      offended family."
  - theme: promise
    role: holder
    text: >-
      "A promise is a serious thing," says {me}, "which is why I shall decide whether there is going
      to be one."
  - theme: promise
    role: asker
    text: >-
      "Oaths are quick to say and slow to wear off," says {me}. "We shall do this on my terms."
  - theme: promise
    role: holder
    text: >-
      {me} considers {you}'s right hand, and then {me.his} own. "Whether these two meet is up to
      me."
  - theme: promise
    role: asker
    text: >-
      "We differ over who is to be bound to what," says {me}. "I expect to enjoy the outcome more
      than you."
  - theme: freedom
    role: asker
    text: >-
      "We disagree about where one of us is sleeping tonight," says {me}. "I expect to be proved
      right."
  - theme: freedom
    role: asker
    text: >-
      {me} notes the ways out, and sees {you} noting the same. "Yes, I have counted too. I like my
      chances."
  - theme: freedom
    role: asker
    text: >-
      "There is a lock somewhere in this conversation," says {me}, "and I mean to finish on the
      right side of it."
  - theme: freedom
    role: holder
    text: >-
      "Whether you and I part company," says {me}, "is a thing I decided some time ago."
  - setting: dock
    text: >-
      {me} has to shout over the gulls. "The tide will turn in an hour, and you may watch it for the
      novelty, because I shall not."
  - setting: dock
    text: >-
      "You have me in front of you and the harbour behind," says {me}. "The harbour is the more
      accommodating."
  - setting: ship
    text: >-
      "It is a small ship," says {me}, swaying with the deck. "You can agree now, or meet me every
      forty paces for as long as we are both aboard."
  - setting: ship
    text: >-
      {me} hooks an arm through the rigging. "Everything else aboard may pitch and roll, but I am
      staying exactly as I am."
  - setting: forest
    text: >-
      "That oak and I are of one mind," says {me}, "and the oak will be going first, in a few
      hundred years."
  - setting: forest
    text: >-
      {me} waits for a woodpecker to finish. "It is a long way to the nearest magistrate, so I have
      taken the liberty of deciding."
  - setting: road
    text: >-
      "One swallows a great deal of this road," says {me}, spitting some out, "but I am not
      swallowing anything from you."
  - setting: road
    text: >-
      {me} stands on the crown of the road. "The carts can go round. We stay here until you see it
      my way."
  - setting: customs
    text: >-
      "This is the place for declarations," says {me}, "so here is one. I am right, and I shall be
      staying right."
  - setting: customs
    text: >-
      {me} speaks up over the thud of stamps. "You may have my position in triplicate, but it will
      read the same each time."
  - setting: tavern
    text: >-
      {me} moves a mug out of harm's way. "This will be settled to my liking before the head is off
      that beer."
  - setting: tavern
    text: >-
      "There is a good deal left in those casks," says {me}, drawing up a stool. "You have until it
      is gone to agree with me."
  - setting: market
    text: >-
      "Everything in this market can be haggled over," says {me}, "and you have had the bad luck to
      find the exception."
  - setting: market
    text: >-
      {me} outshouts a seller of radishes. "Here is my opinion, fresh this morning, and it will be
      just the same at closing time."
  - setting: hall
    text: >-
      "I shall have my way," says {me}, and the rafters say it again. "There, that is two of us."
  - setting: hall
    text: >-
      {me} takes up a position beneath the largest portrait. "Great matters have been decided in
      this room. Yours should go through quite quickly."
  - setting: cell
    text: >-
      "People have sat in here for years sooner than change a word," says {me}. "I find the
      atmosphere very congenial."
  - setting: cell
    text: >-
      {me} lets the drip from the ceiling fall twice. "That is wearing a hole in solid stone, and I
      have been studying its method."

# Rejects any opening, whichever side is asking.
conflict.reply:
  - >-
    {me} hears {you} out with close attention. "That was very clear. No."
  - >-
    "How nice to know your own mind," says {me}. "Mine says otherwise, and I have known it longer."
  - >-
    "I think not," says {me}, and after a pause for reflection, "Yes, that is what I think."
  - >-
    {me} turns to {bystander}. "Did you hear that? I should hate to be the only one who got to
    laugh."
  - >-
    "You have rehearsed that," says {me}. "It seems a shame, after all the work, but it will not
    do."
  - >-
    "Then we shall both be here some time," says {me}, and settles {me.his} feet.
  - >-
    {me} waits a moment, in case there is more. "Oh, was that the whole of it? Then no."
  - >-
    "I have been told that sort of thing by experts," says {me}, "and here I still am."
  - >-
    "There is a good deal in what you say," says {me}. "I shall be ignoring all of it."
  - >-
    {me} picks something from between {me.his} teeth, examines it, and gives it the greater share of
    attention. "That does not suit me."
  - >-
    "You have mistaken me for someone who gives up," says {me}. "It is the light here."
  - >-
    "I admire confidence," says {me}. "I like to see it early on, while it is still in one piece."
  - >-
    {me} nods all the way through, then stops. "Forgive me, that was not agreement. I was keeping
    time."
  - >-
    "Would you like me to disagree now," asks {me}, "or shall I pretend to think about it, and do it
    in an hour?"
  - >-
    "That is one view," says {me}. "I am glad it has had an airing, and now you can take it in
    again."
  - >-
    Without hurry, {me} sits down on {prop}. "This is me being swept along. Tell me if I go too
    fast."
  - >-
    "No," says {me}, and when {you} seems to expect more, supplies it. "Certainly not."
  - >-
    "What a coincidence," says {me}. "I had just decided the exact opposite."
  - >-
    {me} looks behind {me.him} to see who is being spoken to. "Oh, me? Then you are going to have a
    long day."
  - >-
    "I might have given way, if you had put it differently," says {me}. "I would not have, but it is
    something for you to lie awake over."
  - >-
    "Say it again, by all means," says {me}. "It will not work, but you did seem to enjoy it."
  - >-
    {me} laughs, sees that {you} is in earnest, and laughs at that. "Not while I have breath to be
    tiresome with."
  - >-
    "I had an aunt who talked like that," says {me}. "The family moved, one night, while the coast
    was clear."
  - >-
    "You have left one thing out of your calculations," says {me}, "and it is standing here,
    disagreeing with you."
  - >-
    {me} gives the idea a fair trial, lasting about as long as a sneeze. "Dismissed, with costs."
  - >-
    "I do not accept that," says {me}. "You may leave it there if you like, but nobody is going to
    sign for it."
  - >-
    "Dear me," says {me}, not moving an inch. "And do people generally fall in with this?"
  - >-
    {me} yawns, apologises, and finishes the yawn. "We shall do it my way, but thank you for the
    suggestion."
  - >-
    "On the day that fish pay rent," says {me}, "I shall begin to see it your way."
  - >-
    "I was merely determined until you spoke," says {me}. "Now I would not give in for a dukedom."
  - >-
    {me} takes one step closer to {you} and speaks quite softly. "You are wrong, and I have the
    afternoon free."
  - >-
    "Well, that is your turn over," says {me}. "I thought it went nicely, and it has changed
    nothing."
  - people: aeg
    text: >-
      "That was many words," says {me}. "In Aegmund we have one, and it is no."
  - people: aeg
    text: >-
      {me} listens as if to distant weather. "I have been shouted at by the northern sea. It did not
      get its way either."
  - people: aeg
    text: >-
      "Good," says {me}, brightening. "I was afraid you would agree, and then what would we do all
      day?"
  - people: mund
    text: >-
      "I shall do you the courtesy of not having heard that," says {me}. "It is not a courtesy I
      extend twice."
  - people: mund
    text: >-
      {me} raises one eyebrow, an heirloom. "My people have sat out sieges over less, and complained
      when the enemy left."
  - people: mund
    text: >-
      "My ancestors would turn in the vault," says {me}, "and there is not the room. I decline."
  - people: hai
    text: >-
      "Oh, how I wish I could agree," says {me}, pressing a hand to {me.his} heart. "Is it not sad
      that I shall not?"
  - people: hai
    text: >-
      {me} gives {you} a smile that has sold a great deal of indifferent wine. "You put it
      beautifully, and no."
  - people: hai
    text: >-
      "In Hai we have nineteen ways of agreeing," says {me}, "and most of them mean that we do not.
      Take your pick."
  - people: ythan
    text: >-
      "Ingenious," says {me}, "but it will not bear weight. I can see the glue from here."
  - people: ythan
    text: >-
      {me} sniffs, as over a doubtful flask. "One part sense to nine parts water. On the river we
      fine people for that."
  - people: ythan
    text: >-
      "I have looked for the working part of that," says {me}, "and I have looked underneath. It has
      not got one."
  - people: makean
    text: >-
      {me} spits, with an islander's allowance for the wind. "That is my answer, and there is more
      where it came from."
  - people: makean
    text: >-
      "The last one who told me that is still on the sandbar," says {me}. "We wave, going by."
  - people: makean
    text: >-
      "I would agree with you and go back on it later," says {me}, "but you are not worth the trip."
  - people: oretean
    text: >-
      "I neither accept that nor admit to having heard it," says {me}, "and I reserve the right to
      be hurt."
  - people: oretean
    text: >-
      {me} repeats {you}'s words under {me.his} breath, getting the order right for a judge. "Thank
      you. I contest every one."
  - people: oretean
    text: >-
      "How refreshing, to say just what you mean," says {me}. "In Oretes we would have you stuffed.
      No, naturally."
  - people: vendjomois
    text: >-
      "I am sure that counts as an argument in the provinces," says {me}. "In Vendjome we should
      wrap fish in it."
  - people: vendjomois
    text: >-
      {me} waves the remark away like an inferior carpet. "If that is the best you have, do not
      trouble to unroll the rest."
  - people: vendjomois
    text: >-
      "The empire receives such notices daily," says {me}. "I believe there is a warehouse."
  - people: aprinian
    text: >-
      "Your conclusion does not follow," says {me}, "and having met your premises, I cannot blame
      it."
  - people: aprinian
    text: >-
      {me} considers this with scrupulous fairness. "It was refuted two centuries ago, by a student,
      during lunch."
  - people: aprinian
    text: >-
      "I should hesitate to call that wholly wrong," says {me}, and hesitates. "It is wholly wrong."
  - people: stranger
    text: >-
      "We have that where I come from," says {me}. "It does not work there either."
  - people: stranger
    text: >-
      "I am new to this world," says {me}, "but I was not born in it yesterday."
  - people: stranger
    text: >-
      "No," says {me}, and adds a gesture from another world. It has lost nothing on the journey.
  - people: dwarf
    text: >-
      "No," says {me}. Among dwarves this is thought a gushing sort of answer, and {me} looks
      slightly ashamed of it.
  - people: dwarf
    text: >-
      {me} listens as if tapping a pit prop. "Rotten right through. I would not stand under that."
  - people: dwarf
    text: >-
      "Nobody is paying me to agree with you," says {me}, "and I do not do it for pleasure."

# The speaker has just lost to the other and comes straight back.
conflict.rematch:
  - >-
    {me} accepts defeat for the space of three breaths, and cannot keep it up. "And another thing,"
    {me} tells {you}.
  - >-
    "You have had that one," says {me}, still pink about the ears. "Now let us see how you do when I
    am paying attention."
  - >-
    "I have just thought of what I should have said," says {me}. "Stand where you were."
  - >-
    {me} taps {you} on the shoulder. "You seem to think that was the end. I had it down as the
    interval."
  - >-
    "That quarrel is closed," says {me} with dignity. "This is a completely new one, which happens
    to look just like it."
  - >-
    "Enjoying it?" asks {me}. "Be quick, because I have not finished."
  - >-
    Defeat has had a full minute to teach {me} humility, and has wasted it. "Again, and this time I
    shall be ready."
  - >-
    "I am a good loser," says {me}, through {me.his} teeth. "I am so good that I never need to do it
    twice."
  - >-
    {me} catches {bystander} looking sympathetic, and that settles it. "We have not finished, you
    and I."
  - >-
    "Now I know how you do it," says {me}, rounding on {you}. "That was an expensive lesson, and I
    mean to get the use of it."
  - >-
    "A sensible person would leave it there," says {me}, and waits briefly, but none comes forward.
  - >-
    {me} walks once round {prop}, breathing hard, and arrives back at {you}. "Where was I? Ah yes,
    about to win."
  - >-
    "You were lucky," says {me}. "I should like to see whether it is a habit."
  - >-
    "I cannot have it told like that," says {me}. "We shall have to add a bit on the end."

# The speaker has an old grudge against the other.
conflict.grudge:
  - >-
    "You may have forgotten last time," says {me}. "I have been doing the remembering for both of
    us."
  - >-
    {me} has imagined this moment with {you} many times, generally with thunder. "It will have to
    do. This time it goes my way."
  - >-
    "I had nearly forgiven you," says {me}, "and then you went and breathed."
  - >-
    "Well, well," says {me}, who has been keeping both words ready since the last time. "Look who
    wants an easy day, and will not get one."
  - >-
    A small muscle starts up in {me}'s cheek at the sight of {you}. "We have done this before. I did
    not care for the ending."
  - >-
    "They say that time heals these things," says {me}. "I am being careful to keep it away from
    time."
  - >-
    "From anyone else I might take this quietly," says {me}. "From you I would not take a rope in a
    well."
  - >-
    {me} looks {you} up and down. "You seem to be in health. I had hoped for something lingering."
  - >-
    "I have been thinking about you," says {me}, "and I have had some excellent ideas. Several
    involve a pond."
  - >-
    "There is a score between us," says {me}, "and I have been keeping it in a warm place."

# The other owes the speaker a debt or a promise.
conflict.debt:
  - >-
    "You owe me," says {me}. "I bring it up only so that it can stand here with us while we talk."
  - >-
    {me} regards {you} with a creditor's terrible warmth. "Do you know, I was just thinking of what
    you still owe me."
  - >-
    "I have something of yours," says {me}. "It is your word, and it is beginning to go off."
  - >-
    "Before we start," says {me}, "cast your mind back to who is obliged to whom. I see that it got
    there."
  - >-
    {me} makes no mention of what {you} owes, and makes it at some length. "I am sure you will want
    to be agreeable."
  - >-
    "I have been very patient," says {me}. "You will find that on the account as well."
  - >-
    "How well you look," says {me}. "Being in my debt evidently agrees with you, and now so will
    you."
  - >-
    "I remember somebody with your face who was all undertakings," says {me}. "I should like to talk
    to that person, please."

# The speaker's temper goes, in words only.
conflict.temper:
  - >-
    "I am perfectly calm," says {me}, at a volume that makes {bystander} drop something.
  - >-
    Something that {me} has been holding on to all day slips its collar. "Right. Now you are going
    to hear what I really think."
  - >-
    "You turnip," says {me}, shaking. "You damp, conceited, prize-winning turnip!"
  - >-
    {me} starts counting silently to ten, and gets as far as four. "How dare you look at me with
    that face on!"
  - >-
    "I have been polite," cries {me}. "Nobody can say I have not! I was polite for whole words
    together!"
  - >-
    The colour climbs {me}'s neck like a river in spring. "Say that again. No, do not, for I have
    not finished hating it the first time."
  - >-
    {me} goes very quiet, and then, finding that this gives no relief, very loud. "Enough! I will
    not be spoken to like a bucket!"
  - >-
    "I have trodden in things," {me} tells {you}, "that were more open to reason, and easier to get
    rid of."
  - >-
    {me} opens {me.his} mouth for a measured reply, and out comes a description of {you}'s family,
    going back some way.
  - >-
    "Do not tell me to be reasonable!" shouts {me}, although nobody has. "I have tried it, and look
    where we are!"
  - >-
    {me} could have borne all the rest, but then {you} raises an eyebrow. "Put that down! Put it
    down this instant!"
  - >-
    "With the greatest respect," {me} begins, and then, "No, blast it, with none!"
  - >-
    {me} turns aside, says something dreadful to {prop}, and turns back no calmer. "That was meant
    for you, and there is more."
  - >-
    "Is there anyone at home in there?" {me} bawls. "Could I speak to whoever feeds you?"
  - >-
    A vein appears on {me}'s forehead and takes charge of the discussion. "I have had just about
    enough of this!"
  - >-
    "Never," says {me}, "never in all my," and is too angry to find the noun.
  - >-
    {me} uses a word that {bystander} has not heard for years, and then, the ice being broken, all
    its relations.
  - >-
    "You are doing it on purpose," says {me}, voice cracking. "Nobody could be like this by
    accident!"
  - >-
    {me} laughs, on one note, for rather too long. "Oh, very good. Now I am going to stop being
    nice."
  - >-
    "I was in a good mood once!" roars {me}. "I was humming!"
  - >-
    The last of {me}'s patience goes with an almost audible snap. "Listen to me, you boiled owl, and
    listen with both ears."
  - >-
    "May your roof leak," says {me}, trembling. "May it leak over the bed, and may the drip follow
    you when you move it!"
  - >-
    {me} stamps on {ground}, hurts {me.his} foot, and adds that to the charges. "Now see what you
    have made me do!"
  - >-
    "I am not shouting," shouts {me}. "This is shouting!" And so it proves.
  - >-
    Both of {me}'s hands rise, strangle a small quantity of air, and come down again. "You would
    make a hermit bite."
  - >-
    "That is the stupidest thing I ever heard," says {me}, white to the lips, "and I have heard you
    say all the others."
  - >-
    {me} had a further argument ready, with subheadings, and abandons it in favour of a howl. "Why
    will you not simply give in?"
  - >-
    "Stop breathing like that!" snaps {me}, who has passed beyond the merits of the case.
  - people: aeg
    text: >-
      {me} lets out the bellow that the Aeg use for hailing ships in fog. "I have been talking for
      longer than my father did in a lifetime!"
  - people: aeg
    text: >-
      "Sheep-counter!" roars {me}. "Indoor person!" In Aegmund there is nothing worse.
  - people: mund
    text: >-
      {me} turns white, and then extremely formal. "You will withdraw that, and the tone, and the
      manner in which you are standing."
  - people: mund
    text: >-
      "Nine generations," cries {me}, "and not one of us has had to listen to anything like you!"
  - people: hai
    text: >-
      {me}'s smile goes out like a lamp. "I have been charming to you, you lump, and it was hard
      work!"
  - people: hai
    text: >-
      "My dear, dear friend," hisses {me}, and goes on to the things that the Hai usually save until
      a guest has left.
  - people: ythan
    text: >-
      {me} has been simmering for some time, and now boils over. "You sediment! You thing left in
      the bottom of the flask!"
  - people: ythan
    text: >-
      "Who made you?" shouts {me}. "In Ap-Ythan we would have the fellow struck off the guild roll!"
  - people: makean
    text: >-
      {me} swears for a full minute in island dialect, working round {you} from stem to stern and
      missing nothing below the waterline.
  - people: makean
    text: >-
      "Bait!" screams {me}. "I have cut up better than you for bait, and the crabs sent it back!"
  - people: oretean
    text: >-
      For once in {me.his} life, {me} speaks {me.his} whole mind, at a scream. In Oretes the family
      would never live it down.
  - people: oretean
    text: >-
      "I will sue you!" shrieks {me}. "I will sue your heirs, your landlord and your cat!"
  - people: vendjomois
    text: >-
      "I could buy the place you were born," shouts {me}, "and have it made into a pond!"
  - people: vendjomois
    text: >-
      The imperial languor drops from {me} all at once. "You provincial! You small change!"
  - people: aprinian
    text: >-
      "That is not even a fallacy!" cries {me}. "A fallacy takes work!"
  - people: aprinian
    text: >-
      {me} recalls what the philosophers say about anger, and tells {you} where the philosophers can
      go, and who may accompany the party.
  - people: stranger
    text: >-
      "I hate this world!" shouts {me}. "I hate the food, I hate the drains, and I have just found
      the worst thing in it!"
  - people: stranger
    text: >-
      {me} calls {you} something from home. Nobody here has ever seen the animal, but the drift is
      plain.
  - people: dwarf
    text: >-
      A rumble starts low down in {me}, of the kind that empties a mine. "Slag, shale and shoddy,
      jumped-up surface work!"
  - people: dwarf
    text: >-
      {me}, who had seemed to be in a bad temper already, now shows that that was the good one.

# The speaker gives up on words and starts an unarmed scuffle.
conflict.brawl:
  - >-
    {me} searches for the right word, fails to find it, and makes do with shoving {you} into {prop}.
  - >-
    "Let me put it another way," says {me}, and swings at {you}'s ear.
  - >-
    {me} steps back as though to think better of it. It is only to get a run-up.
  - >-
    There is a short silence, in which {bystander} prudently steps back. Then {me} goes for {you}
    with both hands.
  - >-
    {me} prods {you} in the shoulder to mark each word, and somewhere in the sentence it stops being
    punctuation.
  - >-
    "I was brought up never to do this," says {me}, doing it, and {you} is suddenly in a fight.
  - >-
    {me} runs out of things to call {you}, lowers {me.his} head and charges.
  - >-
    {me} treads on {you}'s foot, looks {you.him} in the eye, and stays there. After that there is no
    way back to conversation.
  - >-
    "Hold still," says {me}, spitting on both palms. "I want to try something."
  - >-
    The next argument that {me} advances has knuckles on it, and {you} is obliged to take it
    seriously.
  - >-
    {me} takes {you} by the nose. It is not a recognised opening, but it gets things started.
  - >-
    "That does it," says {me}, and comes over the top of {prop} with arms spread.
  - >-
    Nobody sees {me} decide. One moment there is a discussion, and the next there are elbows in it.
  - >-
    {me} draws a long, calming breath, lets it out slowly, and kicks {you} on the shin.
  - >-
    "We are getting nowhere," says {me}, and tackles {you} round the knees, so that both at least
    get as far as {ground}.
  - >-
    {me} aims a slap at {you} that has been on its way since the first remark.
  - >-
    With a noise like a kettle, {me} flies at {you}, and {bystander} begins taking bets.
  - >-
    "One of us is about to be sorry," says {me}, and grabs {you} without waiting to learn which.
  - >-
    {me} pushes, and {you} pushes back. {me} had been hoping for that.
  - >-
    "No more talk," says {me}, adds several further remarks, and finally lunges.
  - >-
    {me} makes a fist, regards it with some surprise, and decides that it would be a pity to waste
    it.
  - >-
    The debate passes to {me}'s forehead, which sets off towards {you} at speed.
  - >-
    {me} asks {bystander} to stand a little to the left, says thank you, and hurls {me.himself} at
    {you}.
  - >-
    "Look behind you," says {me}, and is too angry to wait and see whether {you} does.
  - >-
    Words having failed, {me} gets an arm round {you}'s neck and tries leverage.
  - >-
    {me} seizes {you} by the shoulders and attempts to shake some agreement loose.
  - >-
    "I shall regret this tomorrow," says {me}, winding up, "but tomorrow is a long way off, and you
    are just here."
  - >-
    {me} steps up until there is no room left for an argument, and starts a fight in what remains.
  - people: aeg
    text: >-
      "At last," says {me}, with the relief of an Aeg who has got through the formalities, and wades
      in.
  - people: mund
    text: >-
      {me} gives {you} fair warning, as Mund honour requires. The warning and the fist arrive
      together.
  - people: hai
    text: >-
      {me} opens {me.his} arms as if to make it up in the Hai fashion, and at the last moment uses a
      knee.
  - people: ythan
    text: >-
      {me} works out where {you} is hinged, as any Ythan maker would, and applies force there.
  - people: makean
    text: >-
      {me} offers {you} a hand to shake and swings with the other, which in Makea is how one knows
      it was sincere.
  - people: oretean
    text: >-
      "Let it be remembered who started this," calls {me}, with Oretean foresight, and then starts
      it.
  - people: vendjomois
    text: >-
      {me} would ordinarily have this done by somebody else, but cannot wait, and strikes {you}
      personally.
  - people: aprinian
    text: >-
      "There remains the experimental method," says {me}, and tests {you} with a fist.
  - people: stranger
    text: >-
      {me} bounces about with both fists up, in the manner of another world, and swings while {you}
      is still wondering what it means.
  - people: dwarf
    text: >-
      {me} picks a spot on {you} as if opening a new shaft, and starts digging with both fists.

# Follows a line that achieved nothing.
conflict.flat:
  - >-
    Nobody is much struck by this.
  - >-
    It sounded better beforehand.
  - >-
    The silence afterwards is not the admiring kind.
  - >-
    Somewhere, somebody coughs.
  - >-
    This changes nothing whatever.
  - >-
    The effect is hard to detect.
  - >-
    It has gone down better elsewhere.
  - >-
    A fly crosses the scene, unmoved.
  - >-
    The world bears up remarkably well.
  - >-
    It falls some way short.
  - >-
    The moment for applause comes and goes.
  - >-
    Not an eyelid stirs.
  - >-
    The delivery lets it down.
  - >-
    It might as well have been hummed.
  - >-
    A pause is left, and stays empty.
  - >-
    Unluckily, the voice cracks halfway.
  - >-
    No harm is done to anyone's opinion.
  - >-
    The remark is left where it fell.
  - >-
    History will not record this.
  - >-
    An ill-timed hiccup spoils the effect.

# The speaker steps up in place of beaten comrades.
conflict.wave:
  - >-
    "You have been talking to the wrong people," says {me}, moving the wrong people aside.
  - >-
    {me} has watched {me.his} side fail with growing impatience. "Thank you, that will do. Now try
    it on me."
  - >-
    "That was us being reasonable," says {me}, stepping forward. "We always try that first."
  - >-
    {me} comes up from the back, perfectly fresh and full of opinions, just as {you} was hoping to
    stop.
  - >-
    {me} pats a beaten comrade on the shoulder and takes over the spot. "I was not attending, so you
    will have to do it all again."
  - >-
    "I was told I would not be needed," says {me}, with a look at those who said so, and squares up
    to {you}.

# The loser has nothing left to argue with, and there is no contest.
conflict.end.conceded:
  - >-
    {me} opens {me.his} mouth, finds the shelves bare, and closes it again. {you} has won without
    the trouble of a reply.
  - >-
    "On another day I should have had a great deal to say," says {me}. "Kindly assume that it was
    good, and that you won."
  - >-
    {me} looks at {you}, thinks of all the talking it would take, and gives in instead, leaning on
    {prop} to do it.
  - >-
    "Have it your way," says {me} hoarsely. "I have used all of mine."
  - >-
    There is no argument left in {me}, not even a small one for emergencies, and {you} prevails
    merely by having one.
  - >-
    {me} raises a finger to object, holds it there a while, uses it to scratch one ear, and gives
    way.
  - >-
    "Yes, yes," says {me}, before {you} has properly begun. "You win, only do it more quietly."
  - >-
    {me} gives way so promptly that {you}, who had prepared some remarks, is left holding every one.
  - >-
    "I know when I am beaten," says {me}. "Today it was beforehand."
  - >-
    With a shrug that takes the last of {me.his} strength, {me} lets {you} have {you.his} way.

# The loser gives way to words that a player wrote, so these answer nothing in particular.
conflict.end.beaten:
  - '{me} hunts for an answer to that, and comes back with nothing. "Oh, very well."'
  - '"Enough," says {me}. "Have it your way, and try not to enjoy it where I can see."'
  - '{me} draws breath for a crushing reply, inspects it, and lets the breath go. "You win."'
  - '"I had more," says {me}, "but I find that I no longer believe it. I give in."'
  - '{me} lifts both hands and lets them fall. "All right. All right. You win."'
  - '"I shall think of the answer tonight," says {me}, giving way, "and it will be excellent."'
  - '{me} looks to {bystander} for support, finds none, and gives way with what grace remains.'
  - '"Let it be recorded that I gave in," says {me}, "and let it be recorded somewhere damp."'
  - '{me} studies {ground} for some time. "You win. I have been beaten by worse," is the best that can be managed.'
  - '"That will do," says {me} wearily. "I know when I have lost. I have had the practice."'
