# The first speaker may be demanding or refusing, and may go on to win or lose.
conflict.open:
  - >-
    "There are two ways of settling this," says {me}. "Both are mine, but one is quicker."
  - >-
    {me} leans on {prop} and gets comfortable. "I have nothing else to do today. Have you?"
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
    "My family has a saying for these occasions," says {me}. "It is mostly the word 'mine'."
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
    "You have the face of someone about to be difficult," says {me}. "I should mention that I was
    here first."
  - >-
    {me} nods towards {prop}. "Try your arguments on that, if you like. It is the more likely of us
    to come round."
  - >-
    "It is nothing personal," says {me}. "I should be exactly this unpleasant to anyone standing
    where you are."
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
      people you met me."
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
    text: >-
      "It is not the money, it is the principle," says {me}. "The principle is that I end up with
      the money."
  - theme: gold
    text: >-
      "I have done the sum forwards and backwards," says {me}, "and it comes out in my favour both
      ways."
  - theme: gold
    text: >-
      {me} rubs finger and thumb together. "Coin is happiest with those who appreciate it, and I
      have never known you to say a kind word."
  - theme: gold
    text: >-
      "One of us will walk away from here jingling," says {me}. "I have always had the better ear
      for music."
  - theme: item
    text: >-
      "There is one of it and there are two of us," says {me}. "I see only one difficulty, and I am
      looking at you."
  - theme: item
    text: >-
      "I know just where I am going to keep it," says {me}. "I have dusted the place."
  - theme: item
    text: >-
      "You would not look after it," {me} tells {you}. "I have only to see how you look after
      yourself."
  - theme: item
    text: >-
      {me} measures the article in the air with both hands. "It suits me. On you it would look like
      evidence."
  - theme: passage
    text: >-
      "One of us is in the other's way," says {me}, "and I have never felt less like moving over."
  - theme: passage
    text: >-
      {me} looks past {you}, then back. "Who goes through here and who does not is a subject on
      which I have firm views."
  - theme: passage
    text: >-
      "There is a way forward and a way back," says {me}. "I have decided which of us is having
      which."
  - theme: passage
    text: >-
      "We can stand here until somebody builds round us," says {me}. "I shall not be the one who
      steps aside."
  - theme: secret
    text: >-
      "One of us knows something," says {me}, "and I have quite decided how many of us will know it
      by supper."
  - theme: secret
    text: >-
      {me} glances at {bystander} and lowers {me.his} voice. "I shall be the judge of what gets told
      here, and to whom."
  - theme: secret
    text: >-
      "Some things should be said and some should not," says {me}. "Happily, I am here to do the
      sorting."
  - theme: secret
    text: >-
      "This will come down to who can bear a silence longer," says {me}. "I come from a large,
      offended family."
  - theme: promise
    text: >-
      "A promise is a serious thing," says {me}, "which is why I shall decide whether there is going
      to be one."
  - theme: promise
    text: >-
      "Oaths are quick to say and slow to wear off," says {me}. "We shall do this on my terms."
  - theme: promise
    text: >-
      {me} considers {you}'s right hand, and then {me.his} own. "Whether these two meet is up to
      me."
  - theme: promise
    text: >-
      "We differ over who is to be bound to what," says {me}. "I expect to enjoy the outcome more
      than you."
  - theme: freedom
    text: >-
      "We disagree about where one of us is sleeping tonight," says {me}. "I expect to be proved
      right."
  - theme: freedom
    text: >-
      {me} notes the ways out, and sees {you} noting the same. "Yes, I have counted too. I like my
      chances."
  - theme: freedom
    text: >-
      "There is a lock somewhere in this conversation," says {me}, "and I mean to finish on the
      right side of it."
  - theme: freedom
    text: >-
      "Whether we leave together or separately," says {me}, "is a thing I decided some time ago."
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
      forty paces until we land."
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
      "I have swallowed a great deal of this road today," says {me}, spitting some out, "and I am
      not swallowing anything from you."
  - setting: road
    text: >-
      {me} halts on the crown of the road. "The carts can go round. We stay here until you see it my
      way."
  - setting: customs
    text: >-
      "I have something to declare," says {me}, and the whole queue groans. "I am right, and I shall
      be staying right."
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
      "The landlord puts people out at midnight," says {me}, drawing up a stool. "You have until
      then to agree with me."
  - setting: market
    text: >-
      "Everything in this market can be haggled over," says {me}, "and you have had the bad luck to
      find the exception."
  - setting: market
    text: >-
      {me} outshouts a seller of radishes. "Here are my terms, fresh this morning, and no cheaper at
      closing time."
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

# The speaker wants the thing. For freedom, the speaker means to seize the other.
conflict.demand:
  - >-
    "You have something that I want," says {me}. "I mention it so that you can start getting used to
    the idea."
  - >-
    "I have come a long way to ask you for this," says {me}, "and it is much too far to go back
    without."
  - >-
    {me} puts the request to {you} in the plainest words available. "That may have sounded like a
    question. It is my accent."
  - >-
    "You are about to do me a favour," says {me}. "It would be nicer for us both if you looked
    pleased."
  - theme: gold
    text: >-
      {me} holds out one palm, flat. "This stays here until it is heavier."
  - theme: gold
    text: >-
      "I can hear your purse from where I stand," says {me}. "It sounds overcrowded."
  - theme: gold
    text: >-
      "Pay up," says {me}. "I had a longer speech, but it came to the same amount."
  - theme: gold
    text: >-
      "You walk with a list to one side," {me} tells {you}. "It is all that coin, and I am here to
      help."
  - theme: gold
    text: >-
      {me} pats the top of {prop}. "You can count it out on this. Go slowly, for I like to watch."
  - theme: item
    text: >-
      "You have taken very good care of it," says {me}, "and I shall tell everyone so when it is
      mine."
  - theme: item
    text: >-
      {me} extends a finger, which is rude, and keeps it there. "I will have that. There is no need
      to wrap it."
  - theme: item
    text: >-
      "I did not know I needed one until I saw yours," says {me}. "So you have only yourself to
      blame."
  - theme: item
    text: >-
      {me} has prepared some graceful remarks on the nature of property, but at the sight of the
      thing forgets the lot. "Give it here."
  - theme: item
    text: >-
      "Think of it as a loan," says {me}, reaching out. "Think of it that way for as long as you
      find it a comfort."
  - theme: passage
    text: >-
      "I am going through," says {me}. "You may take part as a doorman or as a doormat."
  - theme: passage
    text: >-
      {me} walks up to {you} and stops at the last possible moment. "You appear to be standing in my
      journey."
  - theme: passage
    text: >-
      "I am expected on the other side of you," says {me}, "and I am already late."
  - theme: passage
    text: >-
      "One pace to the left is all I ask," says {me}. "I will accept the right, if you have
      principles."
  - theme: passage
    text: >-
      {me} peers round {you} at the way ahead. "That looks just the thing. Kindly stop being in
      front of it."
  - theme: secret
    text: >-
      "You know, and I do not," says {me}. "It is an untidy arrangement, and I have come to put it
      straight."
  - theme: secret
    text: >-
      {me} cups a hand to one ear. "Begin with the part you were planning to leave out."
  - theme: secret
    text: >-
      "You have been not telling me something ever since I arrived," says {me}. "It must be
      exhausting."
  - theme: secret
    text: >-
      "I want names, places and times," says {me}. "You may keep the adjectives."
  - theme: secret
    text: >-
      Settling against {prop}, {me} prepares to listen. "Out with it. I can look surprised, if that
      helps."
  - theme: promise
    text: >-
      "I want your word," says {me}. "Not one of the everyday ones: the one you keep for best."
  - theme: promise
    text: >-
      {me} sticks out a hand and leaves it there. "Shake on it, and we can both go and have lunch."
  - theme: promise
    text: >-
      "You will swear to it," says {me}, "on whatever you hold sacred. I can wait while you think of
      something."
  - theme: promise
    text: >-
      "I have had your 'perhaps' and your 'we shall see'," says {me}. "I have now come for the
      'yes'."
  - theme: promise
    text: >-
      "Say it aloud," says {me}, beckoning {bystander} nearer, "and in front of somebody with a
      memory."
  - theme: freedom
    text: >-
      "You are coming with me," says {me}. "You need not pack, since everything is provided,
      including the door."
  - theme: freedom
    text: >-
      {me} studies {you}'s wrists and appears to be estimating a length of rope. "Come quietly. I
      have a headache."
  - theme: freedom
    text: >-
      "I have a room waiting for you," says {me}. "It is small, but nobody has ever left it."
  - theme: freedom
    text: >-
      "Consider yourself my prisoner," says {me}. "Try it for a minute or two, and see how naturally
      it comes."
  - theme: freedom
    text: >-
      "You have been at large for long enough," {me} tells {you}, "and I cannot see that you have
      done anything with it."

# The speaker has the thing and will not part with it. For freedom, the speaker means to stay free.
conflict.refuse:
  - >-
    "I can see what you have come for," says {me}, "and I hope that you enjoyed the walk."
  - >-
    "The answer is no," says {me}. "I like to get it in early, while there is room."
  - >-
    {me} begins shaking {me.his} head while {you} is still drawing breath. "Do go on. I can keep
    this up throughout."
  - >-
    "Better people than you have asked," says {me}, "and I was sorrier to refuse."
  - theme: gold
    text: >-
      "My money and I have been through a great deal together," says {me}. "We are not separating
      now."
  - theme: gold
    text: >-
      "Not a gold piece, not a silver, not one clipped weight," says {me}. "Stop me when I reach a
      sum you had hopes of."
  - theme: gold
    text: >-
      {me} hears payment mentioned and turns slightly grey. "I gave somebody money once. I have
      never forgotten it."
  - theme: gold
    text: >-
      "If you want coin, there is a thing called work," says {me}. "I hear it well spoken of."
  - theme: gold
    text: >-
      "You may have my good wishes," {me} tells {you}, "and I shall want a receipt for those."
  - theme: item
    text: >-
      "It is mine," says {me}. "It was mine this morning, and I have seen nothing since to unsettle
      me."
  - theme: item
    text: >-
      "You may look at it," says {me}, and allows {you} about a second. "There, that was your
      share."
  - theme: item
    text: >-
      "It is not for sale, loan, hire or holding just for a moment," says {me}. "Have I missed any?"
  - theme: item
    text: >-
      {me} follows the direction of {you}'s gaze. "Handsome, is it not? You should ask somebody to
      leave you one."
  - theme: item
    text: >-
      "I hardly ever use it," says {me}, "but I get a great deal of pleasure from your not having
      it."
  - theme: passage
    text: >-
      "Nobody goes through," says {me}. "I have looked at you carefully, and you are a very good
      example."
  - theme: passage
    text: >-
      {me} occupies the middle of the way, and somehow both edges. "There is a fine route behind
      you. You have already seen how well it works."
  - theme: passage
    text: >-
      "This is as far as you go," says {me}. "Have a look round, since you have come all this way."
  - theme: passage
    text: >-
      "The way is shut," says {me}. "If it looks open, that is because I am the shut part."
  - theme: passage
    text: >-
      {me} holds up one hand, palm outward. "You can go back, or you can stay there and be a
      landmark."
  - theme: secret
    text: >-
      "I know exactly what you want to hear," says {me}, "and it is every bit as interesting as you
      think. Good day."
  - theme: secret
    text: >-
      "Can you keep a secret?" asks {me}, and waits for {you} to lean in. "Then you will appreciate
      fine work."
  - theme: secret
    text: >-
      {me} assumes the expression of a boiled pudding. "I know nothing, and I intend to go on
      knowing it."
  - theme: secret
    text: >-
      "Ask me about the weather," says {me}. "On the weather I am prepared to be recklessly frank."
  - theme: secret
    text: >-
      "It was told to me in confidence," says {me}, "and you do not inspire any."
  - theme: promise
    text: >-
      "I have only the one word," says {me}, "and if I give it to you I shall have nothing to keep."
  - theme: promise
    text: >-
      {me} puts both hands behind {me.his} back, where nobody can shake either. "I agree to nothing,
      and I am not even swearing to that."
  - theme: promise
    text: >-
      "I took an oath once," says {me}. "It followed me about for years, and I am not having
      another."
  - theme: promise
    text: >-
      "You may hope, if you like," {me} tells {you}. "I have no objection to hope, but you will get
      nothing binding."
  - theme: promise
    text: >-
      "I do not know what I shall be doing tomorrow," says {me}, "and I will not have you spoil the
      surprise."
  - theme: freedom
    text: >-
      "I am not going anywhere with you," says {me}. "I have plans, and every one needs a door that
      opens from inside."
  - theme: freedom
    text: >-
      {me} moves until {prop} stands between {me.himself} and {you}. "I have looked into captivity,
      and it is not for me."
  - theme: freedom
    text: >-
      "I belong to myself," says {me}. "It is not much of a property, but the owner will not sell."
  - theme: freedom
    text: >-
      "I should make a dreadful prisoner," says {me}. "I sing, I complain about the food, and I am
      not coming."
  - theme: freedom
    text: >-
      "Whatever you have in mind for my wrists," says {me}, "I am using both at present."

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
    "Then we shall both be here some time," says {me}, and looks about for somewhere to sit.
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
    "You have mistaken me for someone obliging," says {me}. "It is the light here."
  - >-
    "I admire confidence," says {me}. "I like to see it early on, while it is still in one piece."
  - >-
    {me} nods all the way through, then stops. "Forgive me, that was not agreement. I was keeping
    time."
  - >-
    "Would you like my answer now," asks {me}, "or shall I pretend to think about it, and refuse at
    dusk?"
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
    "I might have given way, if you had asked differently," says {me}. "I would not have, but it is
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
    "On the day that fish pay rent," says {me}, "come and put it to me again."
  - >-
    "I was only half interested until you spoke," says {me}. "Now I would not give in for a
    dukedom."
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
      "In Hai we have nineteen ways of saying yes," says {me}, "and most mean what I am about to
      tell you."
  - people: ythan
    text: >-
      "Ingenious," says {me}, "but it will not bear weight. I can see the glue from here."
  - people: ythan
    text: >-
      {me} sniffs, as over a doubtful flask. "One part sense to nine parts water. On the river we
      fine people for that."
  - people: ythan
    text: >-
      "I have looked for my profit in that," says {me}, "and I have looked underneath. The answer is
      no."
  - people: makean
    text: >-
      {me} spits, with an islander's allowance for the wind. "That is my answer, and there is more
      where it came from."
  - people: makean
    text: >-
      "The last one who told me that is still on the sandbar," says {me}. "We wave, going by."
  - people: makean
    text: >-
      "I would give you my word and break it later," says {me}, "but you are not worth the trip.
      No."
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
      {me} waves the remark away like an inferior carpet. "Show me something better, or show me your
      back."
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
    {me} gets three paces away, stops, and comes back. "And another thing," {me} tells {you}.
  - >-
    "You have had that one," says {me}, still pink about the ears. "Now let us see how you do when I
    am paying attention."
  - >-
    "I have just thought of what I should have said," says {me}. "Stand where you were."
  - >-
    {me} taps {you} on the shoulder. "You seem to be leaving. I had that down as the interval."
  - >-
    "That matter is closed," says {me} with dignity. "This is a completely different matter, which
    happens to involve the same people."
  - >-
    "Enjoying it?" asks {me}. "Be quick, because I have come about something else."
  - >-
    Defeat has had a full minute to teach {me} humility, and has wasted it. "Again, and this time I
    choose the ground."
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
    "I cannot go home and tell it like that," says {me}. "We shall have to add a bit on the end."

# The speaker has an old grudge against the other.
conflict.grudge:
  - >-
    "You will not remember me," says {me}. "I have been doing the remembering for both of us."
  - >-
    {me} has imagined this meeting with {you} many times, generally with thunder. "It will have to
    do. This time it goes my way."
  - >-
    "I had nearly forgiven you," says {me}, "and then you went and turned up."
  - >-
    "Well, well," says {me}, who has been keeping both words ready since the last time. "Look who
    wants an easy day, and will not get one."
  - >-
    A small muscle starts up in {me}'s cheek at the sight of {you}. "We have done this before. I did
    not care for the ending."
  - >-
    "People told me that time would heal it," says {me}. "I have been careful to keep it away from
    time."
  - >-
    "From anyone else I might take this quietly," says {me}. "From you I would not take a rope in a
    well."
  - >-
    {me} looks {you} up and down. "You have not changed. I had hoped for something lingering."
  - >-
    "I think of you often," says {me}. "Usually at about four in the morning, and I have had some
    excellent ideas."
  - >-
    "There is an old score between us," says {me}, "and I have been adding the interest nightly."

# The other owes the speaker a debt or a promise.
conflict.debt:
  - >-
    "You owe me," says {me}. "I bring it up only so that it can stand here with us while we talk."
  - >-
    {me} greets {you} with a creditor's terrible warmth. "There you are! I was just telling somebody
    what you still owe me."
  - >-
    "I have something of yours," says {me}. "It is your word, and it is beginning to go off."
  - >-
    "Before we start," says {me}, "cast your mind back to who is obliged to whom. I see that it got
    there."
  - >-
    {me} makes no mention of what {you} owes, and makes it at some length. "I am sure you will want
    to be helpful."
  - >-
    "I have been very patient," says {me}. "You will find that on the account as well."
  - >-
    "How well you look," says {me}. "Being in my debt evidently agrees with you, and now so will
    you."
  - >-
    "The last time we spoke, you were all gratitude and undertakings," says {me}. "I should like to
    talk to that person, please."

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
    {me} starts counting silently to ten, and gets as far as four. "How dare you stand there with
    that face on!"
  - >-
    "I have been polite," cries {me}. "You all saw me! I was polite for minutes together!"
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
    {me} walks off, says something dreadful to {prop}, and returns no calmer. "That was meant for
    you, and there is more."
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
    "I came here in a good mood!" roars {me}. "I was humming!"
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
    {me} turns away as though to leave. It is only to get a run-up.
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
      "You all saw who started it," calls {me}, with Oretean foresight, and then starts it.
  - people: vendjomois
    text: >-
      {me} looks round for someone who could be paid to do this, finds nobody, and strikes {you}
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
    {me} has watched {me.his} friends fail with growing impatience. "Thank you, that will do. Now
    try it on me."
  - >-
    "Those were the reasonable ones," says {me}, stepping forward. "We always send the reasonable
    ones first."
  - >-
    {me} comes up from the back, perfectly fresh and full of opinions, just as {you} was hoping to
    stop.
  - >-
    {me} pats a beaten comrade on the shoulder and takes over the spot. "I missed the beginning, so
    you will have to do it all again."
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
    {me} looks at {you}, thinks of all the talking it would take, and sits down on {prop} instead.
  - >-
    "Have it your way," says {me} hoarsely. "I have used all of mine."
  - >-
    There is no argument left in {me}, not even a small one for emergencies, and {you} prevails by
    turning up.
  - >-
    {me} raises a finger to object, holds it there a while, and uses it to scratch one ear.
  - >-
    "Yes, yes," says {me}, before {you} has properly begun. "Whatever it is, yes, and more quietly."
  - >-
    {me} gives way so promptly that {you}, who had prepared some remarks, is left holding every one.
  - >-
    "I know when I am beaten," says {me}. "Today it was beforehand."
  - >-
    With a shrug that takes the last of {me.his} strength, {me} leaves the field to {you}.

# The loser gives way to words that a player wrote, so these answer nothing in particular.
conflict.end.beaten:
  - '{me} hunts for an answer to that, and comes back with nothing. "Oh, very well."'
  - '"Enough," says {me}. "Have it your way, and try not to enjoy it where I can see."'
  - '{me} draws breath for a crushing reply, inspects it, and lets the breath go. "You win."'
  - '"I had more," says {me}, "but I find that I no longer believe it. I give in."'
  - '{me} lifts both hands and lets them fall. "Yes. All right. Yes."'
  - '"I shall think of the answer tonight," says {me}, giving way, "and it will be excellent."'
  - '{me} looks to {bystander} for support, finds none, and gives way with what grace remains.'
  - '"Let it be recorded that I gave in," says {me}, "and let it be recorded somewhere damp."'
  - '{me} studies {ground} for some time. "I have been beaten by worse," is the best that can be managed.'
  - '"That will do," says {me} wearily. "I know when I am losing. I have had the practice."'
