ploys:
  - id: pride-the-long-look
    claim: >-
      {me} takes off {me.his} hat, sets it on {prop}, and looks at {you}. "I have said all I mean to. Tell me
      when you have had enough."
    doubt:
      weak: >-
        "Two can play at that," says {me}, and blinks. "I wasn't ready. Starting from now."
      strong: >-
        {me} looks straight back. "I was brought up with cats. I hope you have nothing on the stove."
    press:
      weak: >-
        {me} narrows both eyes to increase the effect, overdoes it, and for a moment cannot see anything.
      strong: >-
        A fly alights on {me}'s eyebrow, walks the length of it, and leaves, feeling that it has intruded.
    waver:
      weak: >-
        "The light is worse on this side," says {me}, with tears running freely. "You have the better end."
      strong: >-
        {me} comes a step nearer, eyes level and dry. "You have a little vein going. Just there."
    proof: >-
      {me} slowly lowers the gaze to {you}'s boots, brings it up again by way of every button, and appears to
      have found what was expected.
    surrender: >-
      {me} discovers something of great interest on {ground}, and addresses it. "Oh, have it your way. Only do
      look at something else."

  - id: pride-not-on-speaking-terms
    claim: >-
      {me} turns to {bystander}. "Kindly tell this person that we are not on speaking terms, and that I
      therefore cannot be disagreed with."
    doubt:
      weak: >-
        "But I am standing right here," says {me}, and then, to the go-between, "Tell them I am standing right
        here."
      strong: >-
        "You heard me well enough a minute ago," says {me}, "when you thought that you were winning."
    press:
      weak: >-
        "Tell this person that I heard nothing," says {me}, "and that it was very rude." The go-between asks
        to have it again, slower.
      strong: >-
        "There is a sort of buzzing," {me} tells the go-between. "Do find out if it belongs to anyone."
    waver:
      weak: >-
        {me} gives the go-between a long message and two corrections, and waits anxiously while they are
        carried across.
      strong: >-
        "Since you cannot hear me," says {me} pleasantly, "you cannot be offended by what I am about to say of
        your hat."
    proof: >-
      "You may add," {me} tells the go-between, "that my hearing has been known to come back for people who
      give way. Otherwise I shall never know that anyone was here."
    surrender: >-
      "Say that I give way," mutters {me}. This is conveyed, and {you} turns round with a look of mild
      surprise. "Why, there you are."

  - id: pride-holding-audience
    role: holder
    claim: >-
      {me} dusts {prop}, mounts it, and arranges {me.his} coat. "I will hear petitions now. You may approach.
      That is near enough."
    doubt:
      weak: >-
        "It is not a petition," says {me}, stopping nevertheless on the spot indicated.
      strong: >-
        "You are a person sitting on something," says {me}. "I have seen a hen do it, and with more to show
        afterwards."
    press:
      weak: >-
        "Silence in the presence," says {me}, as the throne tilts, and continues the reign with one foot down.
      strong: >-
        "The petitioner is nervous," {me} explains to the air on the left. "They often are. Let it not be held
        against the district."
    waver:
      weak: >-
        "I only wanted to say," begins {me}, and is vexed to find {me.his} hat already in {me.his} hands.
      strong: >-
        {me} paces out the realm, which takes a stride and a half. "And does Your Majesty have much trouble
        with the provinces?"
    proof: >-
      {me} reflects, chin on fist. "The petition is refused, but it was nicely brought. You have leave to
      withdraw it. Next!"
    surrender: >-
      "I withdraw it, and thank you," says {me}, before it can be prevented, and has bowed twice before
      remembering that there is no throne.

  - id: pride-all-the-ancestors
    claim: >-
      "No one in my family has ever given way," says {me}. "I shall take them in order. First, Aldous the
      Unbudging, who was built into a wall sooner than move."
    doubt:
      weak: >-
        "I had an uncle who was rather difficult," says {me}. "About soup, mostly."
      strong: >-
        "Everybody has the same number of ancestors," says {me}. "Mine had work to do, and did not leave their
        names."
    press:
      weak: >-
        "Then came Aldous the Second," says {me}, "who, well, he did give way, but he was very short with
        them."
      strong: >-
        "Then Berrin, who contradicted a flood," says {me}. "Then Maud, who was pronounced dead and would not
        hear of it. That brings us to the end of the prehistoric ones."
    waver:
      weak: >-
        "Are there many more?" asks {me}, who is beginning to feel them all standing there.
      strong: >-
        "And all that granite," says {me}, "has been worn down by the centuries to you."
    proof: >-
      "There are forty generations, and I must face them all one day," says {me}. "Look at yourself, and tell
      me honestly how I should describe you to them."
    surrender: >-
      {me} does look, and is fair about it. "No. I see that. It ought to be a dragon, or at least an earl.
      Take the point."

  - id: pride-name-escapes-me
    claim: >-
      {me} decides not to know {you}'s name. "Now, my good Wimble. It is Wimble? So many people disagree with
      one, and you have a look of Wimble."
    doubt:
      weak: >-
        "It is nothing like Wimble," says {me}. "It doesn't even begin the same way."
      strong: >-
        "Call me what you like," says {me}. "It takes a good deal of attention to get a name as wrong as
        that."
    press:
      weak: >-
        "Quite so, Womble," says {me}, and then spoils it by going back anxiously to correct it to Wimble.
      strong: >-
        "Forgive me, of course," says {me}. "Wimble was the one who made an impression. You must be the
        other."
    waver:
      weak: >-
        {me} spells it out, twice, and offers a little rhyme by which it may be remembered.
      strong: >-
        "You will have it by heart before we finish," says {me}. "People mutter it in their sleep."
    proof: >-
      {me} glances away at {prop}, glances back, and gives a civil start. "Good day. Have you been waiting
      long? There was somebody here just now, making a fuss."
    surrender: >-
      {me} considers starting again from the beginning, and has not the strength. "That person has gone,"
      comes the answer, "and said you were to do as you liked."

  - id: pride-forgiven-in-advance
    claim: >-
      "I want you to know that I forgive you for opposing me," says {me}. "You could not help it, and I shall
      never refer to it again."
    doubt:
      weak: >-
        "Thank you," says {me}. "No, wait. I had not said that I was sorry."
      strong: >-
        "You may keep it," says {me}. "I have not finished offending, and it would only get dirty."
    press:
      weak: >-
        "I forgive that too," says {me}, through {me.his} teeth, "you insufferable toad."
      strong: >-
        "And I forgive that," says {me}, more softly still. "Go on, if it eases you. There is room in me for
        all of it."
    waver:
      weak: >-
        "Stop it," says {me}. "Take it off. I would much rather be kicked."
      strong: >-
        "As it happens, I forgave you first," says {me}, "some time ago, and was too well bred to mention it."
    proof: >-
      {me} lays a hand on {you}'s shoulder. "If you prevail, I shall tell everybody not to blame you. I shall
      go from door to door."
    surrender: >-
      "You shall do nothing of the kind," says {me}, squirming free. "There: you win. Now you have nothing to
      forgive, and I hope it chokes you."

  - id: pride-say-that-again
    claim: >-
      {me} becomes very still. "I do not think I can have understood you. You will oblige me by saying that
      again."
    doubt:
      weak: >-
        {me} says it again. It has shrunk a little in the wash, and has acquired a "perhaps".
      strong: >-
        {me} says it again, word for word, and adds, "I can also do it to music."
    press:
      weak: >-
        "Yes, that is what I thought you said," says {me}, who had not planned beyond this point.
      strong: >-
        "Once more," says {me}. "I should like you to hear it too. Pay particular attention to the middle."
    waver:
      weak: >-
        {me} goes over it again privately, and is struck by how odd the words are, and how badly arranged.
      strong: >-
        "That is your ration," says {me}. "You have had it twice, which is once more than I give to people I
        like."
    proof: >-
      {me} beckons {bystander} to come and listen, and folds both hands. "Now. Just as you said it to me.
      Leave out nothing, and keep the gesture."
    surrender: >-
      {me} looks at the audience, and wets {me.his} lips. "I only said that you should have your way. It may
      have come out differently."

  - id: pride-fallen-hat
    claim: >-
      {me}'s hat falls on {ground}, midway between the parties. "My hat is down," {me} remarks, and does not
      so much as glance at it.
    doubt:
      weak: >-
        "So it is," says {me}, whose knees have already dipped a little. "Well, it is nearer to you."
      strong: >-
        "I hope that you will be very happy apart," says {me}, and puts both hands in {me.his} pockets.
    press:
      weak: >-
        "It is quite a good hat," says {me}, stealing a look. "It really should not be left in the damp."
      strong: >-
        "I have never picked up a hat," says {me}. "I am told that it is done by bending. Somebody has always
        been there who knew."
    waver:
      weak: >-
        {me} tries to go on with the argument, but the hat lies in the middle of every sentence.
      strong: >-
        "There is a beetle getting into it," {me} reports. "It seems to be thinking of bringing the family."
    proof: >-
      {me} extends one hand, palm upward, at the height where a hat would be returned, and gazes into the
      distance with perfect confidence.
    surrender: >-
      {me} bears it for as long as flesh can, then stoops, and even brushes the brim. After that it seems idle
      not to give way on the rest.

  - id: pride-kit-inspection
    claim: >-
      {me} walks once round {you}, hands behind {me.his} back. "Do you propose to oppose me in that condition?
      Look at your boots."
    doubt:
      weak: >-
        {me} looks. "They were clean on Sunday. It has been a difficult week for boots."
      strong: >-
        "My boots have been somewhere," says {me}. "Yours look as if they had only read about it."
    press:
      weak: >-
        "And your sleeve is frayed," says {me}, pointing, and a button drops off the pointing arm.
      strong: >-
        "Did I ask for their history?" says {me}. "Heels together. Chin in. What is that in your pocket, and
        why is it that shape?"
    waver:
      weak: >-
        "It is only some string," says {me}, and is appalled to notice that {me.his} heels have come together.
      strong: >-
        {me} slouches, by stages, until there is no more slouching to be had. "Do go round again. You missed
        the back."
    proof: >-
      {me} draws one finger along {you}'s shoulder and examines the tip in silence. "I will not be defied by
      this. You will give way at once, and later you will wash."
    surrender: >-
      "Yes, at once. Sorry," says {me}, and has given way, and rubbed one boot on the back of a leg, before
      the indignation arrives.

  - id: pride-no-vacancy
    claim: >-
      "I gather that you wish to be my enemy," says {me}. "I keep only five, and there is no vacancy. Whom
      have you opposed before?"
    doubt:
      weak: >-
        "Various people," says {me}. "There was a neighbour. It was about a hedge, but it got quite heated."
      strong: >-
        "I wasn't applying," says {me}. "I do this sort of thing casually, for anyone who happens to be
        wrong."
    press:
      weak: >-
        "They are very distinguished enemies," says {me}. "One of them almost certainly knows about it."
      strong: >-
        "The junior of them has burnt two of my houses and learned a language to insult me in," says {me}.
        "That is the sort of commitment I look for."
    waver:
      weak: >-
        "I could be more bitter," says {me}, "given time, and a little encouragement."
      strong: >-
        "Five, and all still in good health," says {me}. "You don't seem to be very much of an enemy
        yourself."
    proof: >-
      {me} shakes {me.his} head. "No. I might take you on as a nuisance, unpaid, under the supervision of my
      moths. Persist, and I shall put you down as that."
    surrender: >-
      "I would rather be nothing at all," says {me} with dignity, abandoning the quarrel, and is told that
      this can be arranged.

  - id: pride-here-i-stand
    claim: >-
      {me} plants both boots on {ground}. "Here I stay until I am agreed with. The last time I did this, a
      pair of wrens raised a family in my hat."
    doubt:
      weak: >-
        "You will have to eat," says {me}. "Won't you? I shall, quite soon."
      strong: >-
        "Splendid," says {me}. "I have always wanted somewhere to hang my coat." And the coat is hung there.
    press:
      weak: >-
        "I am a rock," says {me}, and after a pause, "I may just be a rock slightly to the left. There is a
        bump."
      strong: >-
        "Make yourself at home," says {me}, barely moving the lips. "People do. In the end they arrange to
        meet by me."
    waver:
      weak: >-
        {me} shifts from foot to foot, and begins to think about chairs, one after another, like old friends.
      strong: >-
        "I have nowhere to be until the autumn," says {me}, "and I am able to sleep standing."
    proof: >-
      {me} calls to {bystander} without turning {me.his} head. "Have my letters sent here. And every spring,
      if you would, just go over me with a duster."
    surrender: >-
      "Oh, be agreed with, then!" says {me}. Even so, {you} stays another minute, to show that it was no
      trouble.

  - id: pride-unequal-odds
    claim: >-
      "This is not a fair match, and I will not have it said that I took advantage," says {me}. "I shall
      dispute with you on one leg, using only short words."
    doubt:
      weak: >-
        "That is decent of you," says {me}, and then, some moments later, "Why isn't it a fair match?"
      strong: >-
        "Use all the legs you have," says {me}. "You will want them for backing down."
    press:
      weak: >-
        "I am quite at my ease," says {me}, hopping, "and in no way incommo... put out." A hand steals towards
        {prop}.
      strong: >-
        "Still too hard for you?" says {me}, steady as a heron. "I can shut one eye. Or you may fetch a
        friend."
    waver:
      weak: >-
        "I insist on being opposed properly," says {me}. "Put it down. At least put the toe down."
      strong: >-
        {me} tucks up a leg as well. "There. Now we are two fools, and I am still the one who is right."
    proof: >-
      {me} shuts both eyes and puts {me.his} hands behind {me.his} back. "There. That is as low as I can go.
      Win now, if you can bear to, and tell folk how."
    surrender: >-
      {me} pictures the telling of it. "I had sooner lose to the whole of you. Take the point, and for pity's
      sake stand on both feet."

  - id: pride-measured-bow
    claim: >-
      {me} makes {you} a bow of about a finger's breadth. "That is what I reckon you are due. I have rounded
      it up."
    doubt:
      weak: >-
        "Is that all?" says {me}. "I have had more than that from a horse."
      strong: >-
        {me} returns exactly half of it. "Your change. I am afraid I have nothing smaller."
    press:
      weak: >-
        {me} tries to take some of it back, leans too far the other way, and has to catch hold of {prop}.
      strong: >-
        "I gave an archduke only twice as much," says {me}, "and he had it painted. You might say thank you."
    waver:
      weak: >-
        "Could you do it again?" says {me}. "I think if you knew me better you would go to the second button."
      strong: >-
        "I took it for a hiccup," says {me}, "and was going to suggest a glass of water."
    proof: >-
      "There is another, from the waist, with the hat," says {me}. "I keep it for those who know when they are
      beaten. Nobody here has ever seen it."
    surrender: >-
      {me} struggles, but has never had one with the hat. "I am beaten, then, and you have your way." It is
      over in a moment, and worth it.

  - id: pride-the-back
    claim: >-
      "This interview is at an end," says {me}, and turns to face {prop}, presenting {you} with a back.
    doubt:
      weak: >-
        "I haven't finished," {me} tells the back. "I had two more things, and one was quite good."
      strong: >-
        "That is a great improvement," says {me}. "You should have led with that side."
    press:
      weak: >-
        {me} maintains a majestic silence, and then peeps over one shoulder to see how it is going down.
      strong: >-
        {me}'s shoulder blades draw together very slightly. Whole sermons have conveyed less disappointment.
    waver:
      weak: >-
        {me} hurries round to the front, but {you} has revolved, without appearing to move, and it is the back
        again.
      strong: >-
        "You have sat in something," says {me}. "I shall not say what. I shall just stay here and enjoy it."
    proof: >-
      {me} begins to hum, and to take an interest in the middle distance, like someone who has been happily
      alone for hours.
    surrender: >-
      "All right, have it as you like," says {me}. "Only turn round." After a suitable interval, {you} grants
      a profile.

  - id: pride-i-spoke-well-of-you
    claim: >-
      "When I first saw you," says {me}, "I said to myself: there, at last, is an equal. I am not often wrong,
      and I am finding it painful."
    doubt:
      weak: >-
        "Did you really?" says {me}. "What was it about me, particularly?"
      strong: >-
        "An equal of yours," says {me}. "I have been called some things in my time, but people have generally
        had the grace to shout them."
    press:
      weak: >-
        "It was at a distance," {me} admits, "and you were partly behind something, and I had been crying over
        an onion."
      strong: >-
        "Even that has a trace of the manner," says {me} sadly. "It is like finding a fine old staircase in a
        glue works."
    waver:
      weak: >-
        "I am not always like this," says {me}. "You have caught me on a day when I am having to be."
      strong: >-
        "I have disappointed better judges than you," says {me}, "and they all got over it by supper."
    proof: >-
      "People like us never scrabble to win. We wave a hand, and let it go," says {me}, and sighs. "But I said
      'us'. Forgive me. Do go on scrabbling."
    surrender: >-
      {me} waves a hand, and lets the whole matter go. The wave is a little stiff, but {you} nods, as one
      eagle to another.

  - id: pride-boast-for-boast
    people: aeg
    claim: >-
      "In Aegmund we settle this by boasting, turn about," says {me}. "I was born in an open boat, in a gale,
      and took an oar. Now you."
    doubt:
      weak: >-
        "I was born indoors," says {me}. "But I am told it was quite a cold room."
      strong: >-
        "I was born on dry land," says {me}, "to people who had the wit to come in out of a gale."
    press:
      weak: >-
        "I have wrestled a bear," says {me}. "It was a rug at the time, but it had been very highly thought
        of."
      strong: >-
        "I once stayed out all winter because I would not be the first to knock," says {me}. "It was my own
        house. It apologised."
    waver:
      weak: >-
        "I have carried two chairs upstairs at once," says {me}, and hears how it sounds in the open.
      strong: >-
        "I have listened to an Aeg talk about the Aeg," says {me}, "and stayed awake. Match that."
    proof: >-
      {me} draws a breath that stirs {you}'s hat. "That was my childhood. Now the deeds. The Mund frighten
      their children with me, and I am paid by the child. Your turn."
    surrender: >-
      {me} searches a whole life, and finds a prize for handwriting. "I pass. You win." The silence that
      follows will be boasted of in Aegerion.

  - id: pride-beneath-ransom
    people: mund
    claim: >-
      "In Mund, the heralds put a value on every opponent," says {me}. "It is purely a courtesy. I have been
      trying to think what one could put down for you."
    doubt:
      weak: >-
        "A good deal, I should hope," says {me}. "I have nearly all my teeth."
      strong: >-
        "In Mund," says {me}, "they would put a coat of arms on a cowshed and charge the cow for precedence."
    press:
      weak: >-
        "I myself was once valued at a whole castle," says {me}. "Part of a castle. It was a gate, but a main
        one."
      strong: >-
        "One must not insult the family by naming too little," says {me}, "nor deceive them by naming
        anything. You see my difficulty."
    waver:
      weak: >-
        "There are people who think the world of me," says {me}, and goes through them silently, and goes
        through them again.
      strong: >-
        "You have to net the fish before you price it," says {me}. "I thought the Mund were strict about
        that."
    proof: >-
      "Yield with honour, and I shall tell the heralds you were beyond price," says {me}. "Otherwise I must
      give them the figure. It is a cheese."
    surrender: >-
      "I yield with honour, then," says {me}, standing very straight. And presently, in a smaller voice: "A
      whole cheese?"

  - id: pride-raided-by-experts
    people: hai
    claim: >-
      "I am of Hai," says {me}. "We have the Aeg every spring and the Mund every autumn, and we have never
      once put dinner back. Do go on being formidable."
    doubt:
      weak: >-
        "I wasn't being formidable yet," says {me}. "I was working up to it."
      strong: >-
        "It is an odd boast," says {me}, "that everyone who has ever called on you has left with the spoons."
    press:
      weak: >-
        "They only ever get the inferior spoons," says {me}. "We put them out on purpose. We hardly think
        about them. There were twelve."
      strong: >-
        "They come all that way, in open boats, because we have things worth having," says {me}. "Has anyone
        ever crossed a sea for anything of yours?"
    waver:
      weak: >-
        "Somebody once took a bucket of mine," says {me}, "though I believe it was by mistake."
      strong: >-
        "I do not keep to a season," says {me}, "so you will find me harder to wait out than the Aeg."
    proof: >-
      {me} conceals a yawn, exquisitely. "My grandmother had a raider with an axe in each hand go out again
      and wipe his feet. This was the look she used."
    surrender: >-
      {me} receives the look, and wipes both feet on {ground}. "I beg your pardon. It shall be as you like, of
      course."

  - id: pride-citizen-and-maker
    people: ythan
    claim: >-
      "I am a citizen of the Republic of Ythan," says {me}. "I am one part in ninety thousand of a sovereign
      power. You are, I think, merely an inhabitant?"
    doubt:
      weak: >-
        "I live somewhere," says {me}. "I had not thought of it as a disgrace."
      strong: >-
        "One part in ninety thousand," says {me}. "Then I am being defied by about a toenail."
    press:
      weak: >-
        "I have voted," says {me}. "It was about a drain. We lost, but the drain knew it had been in a fight."
      strong: >-
        "My part has dismissed two admirals and moved a river," says {me}. "It did so on a wet morning, on the
        way to the workshop."
    waver:
      weak: >-
        "I was asked my opinion once," says {me}, "but it turned out that they meant the person behind."
      strong: >-
        "Then fetch the rest," says {me}, "and I will take the matter up when you have a quorum."
    proof: >-
      "I move that the inhabitant is out of order," says {me}, and raises a hand, with all Ap-Ythan behind it.
      "Citizens against? None. Carried."
    surrender: >-
      {me}, whose hand was halfway up, finds that the voting has closed, and uses it to scratch an ear. "Well,
      if it has been carried, I must give way."

  - id: pride-price-on-her-head
    people: makean
    claim: >-
      {me} unrolls a reward notice, soft with handling. "My grandmother. Wanted in six ports, and that is the
      price. What was ever offered for yours?"
    doubt:
      weak: >-
        "Nothing, that I know of," says {me}. "She was once spoken to about a dog."
      strong: >-
        "That is a good deal to give for an old woman," says {me}, "and I see nothing here about the
        grandchildren."
    press:
      weak: >-
        "It would be more," says {me}, "only they have put some of her best work down to a cousin."
      strong: >-
        "In Makea we think it slovenly to be worth less dead than alive," says {me}. "She would not have my
        grandfather in the house until he was in the hundreds."
    waver:
      weak: >-
        "My people have done bad things too," says {me}. "We have simply never been lucky with the publicity."
      strong: >-
        "The date on this is forty years old," says {me}. "It looks to me as if they have stopped wanting
        her."
    proof: >-
      {me} taps the small print. "'On no account to be contradicted, nor any of the family.' An admiral wrote
      that, with a fleet at his back. But I expect you know better than the admiral."
    surrender: >-
      "I would not set myself above an admiral," says {me}, giving way, and helps to roll the notice up along
      its old creases.

  - id: pride-ruined-by-the-best
    people: oretean
    claim: >-
      "My house has been plotted against by four chancellors of Oretes," says {me}. "One gave his whole life
      to it. And you come at me from the front?"
    doubt:
      weak: >-
        "It seemed the shortest way," says {me}. "Is it not done?"
      strong: >-
        "Four chancellors," says {me}, "and here you are, arguing with me in that coat. I should say they
        won."
    press:
      weak: >-
        "I am used to subtler treatment," says {me}. "I was very nearly poisoned once, unless it was the
        mussels."
      strong: >-
        "No forged will," says {me}. "No suborned nurse. You have not so much as bribed my cook. I have never
        been so slighted."
    waver:
      weak: >-
        "I did think of saying something behind your back," says {me}, "but there hasn't been an opportunity."
      strong: >-
        "I find that the front works very well," says {me}. "Oreteans never think to guard it."
    proof: >-
      "I decline to be opposed so cheaply," says {me}. "Give way, and try again in twenty years with a
      conspiracy, or I shall let it be known that you are sincere."
    surrender: >-
      "There is no need for language," says {me}, flushing, and gives way, trying to look as though it were
      part of something deeper.

  - id: pride-not-on-the-map
    people: vendjomois
    claim: >-
      {me} shakes out a silk map, on which Vendjome takes up everything but the hem. "Point out your
      birthplace. I like to know what is disagreeing with me."
    doubt:
      weak: >-
        {me} hunts along the edge. "It should be about here. I think it is under your thumb."
      strong: >-
        "Your mapmaker," says {me}, "has put the sea in a corner, like a dog in disgrace."
    press:
      weak: >-
        "It is perfectly to scale," says {me}. "The scale varies with the importance. That is the modern
        method."
      strong: >-
        "Don't distress yourself, they leave off whatever has no post office," says {me}. "Is it near
        anywhere? Do we get something from you? Bristles?"
    waver:
      weak: >-
        "We have a very well regarded pond," says {me}, and wishes it unsaid.
      strong: >-
        "It must be tiring," says {me}, "to come from so large a place and be so small a part of it."
    proof: >-
      "Ah, here you are," says {me}, peering, and then flicks the spot with a nail. "No. It was a crumb. Now,
      what was your country's position?"
    surrender: >-
      {me} watches the crumb fall on {ground}. "We have no position. It shall be just as you say."

  - id: pride-oral-examination
    people: aprinian
    claim: >-
      "I hold the higher degree of three Aprinian cities," says {me}, "and so I cannot be argued with, only
      sat for. The candidate may begin."
    doubt:
      weak: >-
        "I didn't know that it was today," says {me}, who has had this dream before.
      strong: >-
        "I have no degree at all," says {me}, "which leaves me free to notice when somebody is talking rot."
    press:
      weak: >-
        "Two of the three are honorary," says {me}, "and the other is in drainage, but the principle stands."
      strong: >-
        "The candidate is spirited," says {me}, writing something very short. "They often are, from the
        unlettered countries. Is that the whole of your answer?"
    waver:
      weak: >-
        "Might I come back to that one?" says {me}, trying to read the note upside down.
      strong: >-
        "And who examined your examiners?" says {me}. "Go back far enough, and there is somebody who just said
        so."
    proof: >-
      {me} confers with {me.himself}, and the board is of one mind. "A candidate who withdraws is not recorded
      as having failed. Failures are carved over the library door."
    surrender: >-
      "I should like to withdraw," says {me}, "on grounds of health," and gives up the point in a whisper, so
      as not to disturb the others.

  - id: pride-speak-to-the-manager
    people: stranger
    claim: >-
      {me} draws {me.himself} up, in the manner of another world. "I have been a loyal customer of this
      reality for some time, and I should like to speak to your manager."
    doubt:
      weak: >-
        "My what?" says {me}. "I don't think I have one. Ought I to?"
      strong: >-
        "You will have to make do with me," says {me}, "and wherever you come from, I can see why they let you
        go."
    press:
      weak: >-
        "I am a Silver Member," says {me}, showing a small, bent card. "It gets me into a lounge."
      strong: >-
        "Then I shall want your full name, and the name of whoever trained you," says {me}. "I once made an
        airline apologise. In writing."
    waver:
      weak: >-
        {me} does not know what is being threatened, but recognises the voice of one who has laid waste to
        empires. "Please hold on a moment."
      strong: >-
        "Above me there are only the gods," says {me}, "and I understand that there is a wait."
    proof: >-
      "Very well. I shall be leaving a review," says {me}. "Where I come from, everyone can read them, for
      ever. You are getting one star."
    surrender: >-
      "Out of all the stars?" says {me}, stricken, and gives way entirely, and hopes that this has resolved
      the matter today.

  - id: pride-never-been-hurried
    people: dwarf
    claim: >-
      "Dwarves of Utan have been hired by nine kings," says {me}, "and not one got a 'sir' out of us. That's
      extra. Nobody's ever been able to afford it."
    doubt:
      weak: >-
        "I wasn't asking for a 'sir'," says {me}. "A nod would have been nice."
      strong: >-
        "For hire to anyone with a purse," says {me}, "and proud of being rude about it. So is a mule."
    press:
      weak: >-
        "I said 'thank you' once," says {me}, brooding. "It was a cough. They'd no right to write it down."
      strong: >-
        "Last king who took that tone had to carry my bag," says {me}. "Good bag, that. He was told not to
        drag it."
    waver:
      weak: >-
        "What would it come to," asks {me}, "just for interest, to be spoken to civilly?"
      strong: >-
        "You can keep your manners in the vault," says {me}. "I only need you to be wrong, and that you do for
        nothing."
    proof: >-
      {me} looks {you} over like a delivery of bad gravel. "Kings, mind. With armies. And you thought I'd
      start backing down today, here, for that."
    surrender: >-
      "Put that way, no," says {me}, and lets the point go. A grunt is issued, which in Utan would be thought
      gushing.

  - id: pride-vulgar-subject
    theme: gold
    role: asker
    claim: >-
      "I believe you are disputing a sum," says {me}, as if it had been left on a carpet by a dog. "Aloud.
      Were you brought up in a till?"
    doubt:
      weak: >-
        "One has to mention it," says {me}, dropping to a mumble. "It is what we are talking about."
      strong: >-
        "I have noticed," says {me}, "that people who are above money always stand directly above it."
    press:
      weak: >-
        "I never think about money," says {me}, and gives the exact amount that is not being thought about.
      strong: >-
        "I had a great-aunt who once said 'change'," says {me}. "She meant the weather, but she still went to
        live abroad."
    waver:
      weak: >-
        "I only meant the, ah, the consideration," says {me}. "The little matter. The round things."
      strong: >-
        "Then I shall be vulgar for both of us," says {me}, and mentions it again, rolling the figure on the
        tongue.
    proof: >-
      {me} calls {bystander} over. "This person cares so much about mere money as to go red in public. Do
      look. You may never see it again."
    surrender: >-
      "I don't care about it in the least," says {me}, going redder. "Have it your way. I had forgotten that
      there was any money."

  - id: pride-worthy-of-it
    theme: item
    role: asker
    claim: >-
      "A thing like that has a history," says {me}, "and one day someone will write it. I shall be a chapter.
      Have you thought what you will be?"
    doubt:
      weak: >-
        "I might be a chapter too," says {me}. "A short one, with a picture."
      strong: >-
        "It has no idea that you exist," says {me}, "and I am beginning to envy it."
    press:
      weak: >-
        "It will be a long chapter," says {me}, "about how I, in connection with it, was there."
      strong: >-
        "There is always one," says {me}. "'About this time it was in unsuitable hands.' They never give the
        name, but the family knows."
    waver:
      weak: >-
        "I am very careful with things," says {me}, and, stepping back to say so, falls over {prop}.
      strong: >-
        "Histories are written by whoever wins the argument," says {me}, "and I have a pencil."
    proof: >-
      {me} reads from an invisible label. "'Its fate was decided by a person of taste, after a brief
      obstruction.' There is still time for them to leave out the last part."
    surrender: >-
      "I was never an obstruction," says {me}. "Decide it, then. They might put 'with the kind assistance
      of'."

  - id: pride-order-of-precedence
    theme: passage
    role: asker
    claim: >-
      "Who passes and who waits is a matter of precedence," says {me}. "I come directly after reigning
      monarchs and fire. Where do you come?"
    doubt:
      weak: >-
        "I generally just go when there is a gap," says {me}. "Is there a list?"
      strong: >-
        "I come where I happen to be standing," says {me}, "and it has never been successfully disputed."
    press:
      weak: >-
        "I also come after floods," {me} concedes, "and certain kinds of bishop, and on market days, sheep."
      strong: >-
        "I have been running through the table for you," says {me}. "Judges, midwives, the post, loose cattle.
        Stop me when I get near."
    waver:
      weak: >-
        "I should have thought I came before geese," says {me}, without much conviction. "Small numbers of
        geese."
      strong: >-
        "I have seen who goes first in processions," says {me}. "It is usually somebody with a shovel."
    proof: >-
      "I have it. You follow the handcarts, unless they are empty," says {me}, and indicates a spot on
      {ground}. "Those who follow handcarts wait there, and are told."
    surrender: >-
      {me} goes and stands on the spot, which does feel oddly familiar. "You will say who goes, then. I'll
      just be here."

  - id: pride-keyhole-manners
    theme: secret
    role: holder
    claim: >-
      "There are people who decide what is told," says {me}, "and people who breathe on keyholes. I have been
      trusted by deathbeds. Is that a draught mark on your ear?"
    doubt:
      weak: >-
        "It is a natural redness," says {me}, covering it. "It runs in the family."
      strong: >-
        "Deathbeds will trust anybody," says {me}. "They are in no position to shop around."
    press:
      weak: >-
        "I am famous for my discretion," says {me}. "Ask the Countess, whose trouble with the footman I have
        never mentioned."
      strong: >-
        "I once knew a thing for nineteen years," says {me}, "and did not even look as if I knew it. You have
        been bulging since we began."
    waver:
      weak: >-
        "I am as close as an oyster," says {me}, and tries to look like somebody with nothing on {me.his}
        mind, and overshoots.
      strong: >-
        "For so close a person," says {me}, "you have told me a great deal about yourself."
    proof: >-
      "What is said or unsaid here, I shall judge," says {me}. "Unless you tell me, to my face, that you are
      the kind who cares about tittle-tattle."
    surrender: >-
      "I have always despised it," says {me} wretchedly. "You must be the judge, of course. I should not dream
      of minding."

  - id: pride-knots-in-the-cord
    theme: promise
    role: holder
    claim: >-
      {me} draws a knotted cord from one sleeve. "Every knot is a word I gave and kept. In the matter of
      promises I do not take instruction. Show me yours."
    doubt:
      weak: >-
        "I don't keep a cord," says {me}. "I have a sort of general recollection of meaning well."
      strong: >-
        "I see a piece of string," says {me}, "belonging to someone who cannot remember things."
    press:
      weak: >-
        "This one was to a dying hermit," says {me}. "No, that is a tangle. The hermit is further along."
      strong: >-
        "This one was to meet a friend at noon," says {me}. "The city had fallen, and the friend was besieging
        it. I was a little early."
    waver:
      weak: >-
        "I did once say that I would return a ladder," says {me}, and falls silent, seeing it clearly.
      strong: >-
        "Anyone can keep them all," says {me}, "who is allowed to tie the knots afterwards."
    proof: >-
      {me} pays out the cord until it lies in coils on {ground}, and offers the bare end. "Add one of yours.
      Any one, kept to the letter. Then we speak as equals."
    surrender: >-
      {me} holds the end for a long while, and gives it back. "You had better say what is to be sworn and what
      isn't. You have the experience."

  - id: pride-which-is-the-captive
    theme: freedom
    role: asker
    claim: >-
      "You seem to think that you are holding me," says {me}, and summons {bystander}. "Look at us both. Which
      would you say was at the other's disposal?"
    doubt:
      weak: >-
        "That is not how it is decided," says {me}, hurriedly straightening {me.his} coat.
      strong: >-
        "Ask whom you like," says {me}. "I never heard of a lock that was opened or shut by public opinion."
    press:
      weak: >-
        "Take your time," {me} tells the umpire, lifting {me.his} chin. "No, I am this one. The one with the
        bearing."
      strong: >-
        "Observe which of us is fretting about locks," {me} tells the umpire. "I have never in my life had to
        wonder which side of one I was on."
    waver:
      weak: >-
        {me} attempts a commanding attitude, and is asked by the umpire whether it hurts much.
      strong: >-
        "Bearing is what people go in for," says {me}, "when they have nothing else left to stand on."
    proof: >-
      {me} merely waits, as one who owns the afternoon. The umpire looks from face to face, turns to {you},
      and asks kindly, "What did they get you for?"
    surrender: >-
      "It is a long story," says {me}, and sags. "Oh, let it be as you say. Everyone can see how things
      stand."

  - id: pride-taking-the-salute
    setting: dock
    claim: >-
      A ship standing out of the harbour dips her flag. {me} acknowledges it with two fingers. "They will do
      it. I have asked them not to."
    doubt:
      weak: >-
        "Was that for you?" says {me}. "I thought it was something to do with the wind."
      strong: >-
        "That was for the fort," says {me}. "The fort is the large thing behind you, with the guns."
    press:
      weak: >-
        "That one is doing it too," says {me}, and graciously salutes a line of washing on a coal barge.
      strong: >-
        "Officially it is for the fort," says {me}. "That spares jealousy. Stand a little aside, would you?
        The captain has so few pleasures."
    waver:
      weak: >-
        {me} has an uneasy feeling that the whole harbour is looking, and takes off {me.his} hat to be on the
        safe side.
      strong: >-
        "The herring boats are not saluting," says {me}. "I suppose they know you personally."
    proof: >-
      {me} faces the water and gives a slight nod. The harbour gun, which is fired daily at this hour, goes
      off. "That will do," says {me}, and it stops.
    surrender: >-
      "I had no idea," says {me}, through the smoke and the gulls. "Naturally, whatever you think best."

  - id: pride-no-hand-on-the-rail
    setting: ship
    claim: >-
      The deck heels, and {me} clasps both hands behind {me.his} back. "I never hold on. I consider that it
      encourages the sea. Let go of that rope, and we shall talk."
    doubt:
      weak: >-
        "I am not holding it," says {me}. "I am keeping it for somebody."
      strong: >-
        {me} lets go, and folds {me.his} arms. "By all means. The first to grab at anything is in the wrong."
    press:
      weak: >-
        "It is simply a matter of character," says {me}, during a short, stately run to the scuppers and back.
      strong: >-
        A bucket, a mop and the cook slide past {me}, who inclines with the mast and remarks that it is
        turning out calm.
    waver:
      weak: >-
        "I am perfectly at ease," says {me}, who has gone the colour of a duck's egg and is swallowing a good
        deal.
      strong: >-
        {me} rides the next swell on one leg, while removing something from the other boot.
    proof: >-
      A green sea comes over the rail and falls on both parties. When it has drained away, {me} is in the same
      place. "Did you say something? There was a drip."
    surrender: >-
      "I said, have it your way," says {me}, from the foot of the mast, which {me.his} arms and legs are all
      embracing.

  - id: pride-proper-channels
    company: true
    claim: >-
      "You cannot simply address us," says {me}. "You address me, I consider whether to trouble the next of
      us, and so it goes up."
    doubt:
      weak: >-
        "How far up does it go?" says {me}. "I only need someone fairly high."
      strong: >-
        "You are all standing within a yard of each other," says {me}. "I could address you with one sneeze."
    press:
      weak: >-
        "We have received your remark," says {me}, "and passed it on, and it has come back to me. I think we
        are in a ring."
      strong: >-
        "Something has reached us from below," says {me} to a companion. "It was in no state to go further. We
        have had it aired."
    waver:
      weak: >-
        "Could you say that I feel strongly?" asks {me}. "And that I was standing up straight at the time?"
      strong: >-
        "I shall start at the top, then," says {me}. "Which of you is it? Take your time; I see it has not
        been settled."
    proof: >-
      A murmur travels along the party, pauses, and travels back. "It went to the very highest level," says
      {me}. "We are to tell you that an eyebrow was raised."
    surrender: >-
      "The whole eyebrow?" says {me}. "Then please send up that I give way, and that I am sorry it was
      disturbed."

  - id: pride-who-is-lowliest
    company: true
    claim: >-
      "One of us will have to answer this person," says {me} to the others, "and it ought to be whichever has
      least to lose by it. We had better compare."
    doubt:
      weak: >-
        "I don't mind who it is," says {me}. "Anyone will do. I am not fussy."
      strong: >-
        "Do take your time," says {me}. "Finding the least of you is bound to be a close thing."
    press:
      weak: >-
        "We can't ask me, I have been presented at court," says {me}. "Well, in court. It was still an
        occasion."
      strong: >-
        "I answered that drunken tinker in the spring," says {me}, "and we agreed then that I should never be
        asked to go lower."
    waver:
      weak: >-
        "I am really quite respectable," {me} puts in, round the edge of the huddle. "I have been answered by
        all sorts of people."
      strong: >-
        "While you are all too grand to speak," says {me}, "I appear to be winning unopposed."
    proof: >-
      "We cannot any of us get down so far," {me} reports at last. "We are sending for someone's former stable
      hand. It will be about a fortnight."
    surrender: >-
      "Please don't put the stable hand to the trouble," says {me}, very pink. "Consider me answered. I give
      it up."

  - id: pride-hats-off-for-the-departed
    company: true
    claim: >-
      {me} uncovers, and the rest of the party does the same. "We shall observe a silence for your good name,
      which passed away just now, in opposing us."
    doubt:
      weak: >-
        "It is only a bit poorly," says {me}. "Put them on again. People are looking."
      strong: >-
        "It has got up from worse than you," says {me}. "And one of the mourners is eating."
    press:
      weak: >-
        "We knew it only slightly," intones {me}, "but it was always, ah. It had a number of letters in it."
      strong: >-
        "It was a modest name, and had never been far," says {me}, head bowed. "We like to think that it did
        not understand what was happening."
    waver:
      weak: >-
        {me} sees {bystander} stop and uncover too, and is annoyed to feel a lump in the throat.
      strong: >-
        "If it is dead, I have nothing more to lose," says {me}, "and you should all be rather nervous."
    proof: >-
      "Wait," says {me}, lifting a hand. "We thought we saw it stir. One gracious word might bring it round,
      but it would have to be now."
    surrender: >-
      "I yield, with my compliments," says {me} in a rush. There is a murmur of thanksgiving, and the hats go
      on again.

  - id: pride-each-takes-offence
    company: true
    claim: >-
      "An affront to one of us is an affront to each," says {me}, "and we take them separately. Kindly form
      your apologies in a line."
    doubt:
      weak: >-
        "Could I not do one large one," says {me}, "and you share it out?"
      strong: >-
        "That is a lot of dignity to keep fed," says {me}, "on one small remark of mine."
    press:
      weak: >-
        "We are all mortally offended," says {me}, and, aside, "What was it again? I was looking at a bird."
      strong: >-
        "That is a fresh affront," says {me}, "and we each resent it. We also resent it on one another's
        behalf, so you had better multiply."
    waver:
      weak: >-
        {me} tries to work out how many apologies are owing, and is informed that counting on the fingers at
        people is considered insulting.
      strong: >-
        "Then I shall be economical," says {me}, "and insult only the nearest. You can pass it along."
    proof: >-
      The party closes up, shoulder to shoulder, and every chin rises together. "We have not yet begun on your
      tone," says {me}. "Yield now, and we might accept one for the lot."
    surrender: >-
      "I yield, and I am sorry, all round," says {me}. The chins come down in order of seniority.

sallies:
  weak:
    - >-
      "Do you realise who I am?" demands {me}, and on being invited to go on, needs a moment.
    - >-
      {me} draws {me.himself} up to {me.his} full height, which proves to be the height already in use.
    - >-
      "I have never been so insulted," says {me}. "Or only twice. Three times, with the ferry."
    - >-
      {me} turns on one heel to sweep away, catches a pocket on {prop}, and is brought back.
    - >-
      "My family is extremely old," says {me}. "Several of them can hardly get upstairs."
    - >-
      {me} attempts to raise one eyebrow. Both go up, and the effect is of having sat on something.
    - >-
      "I shall not dignify that with an answer," says {me}, and then thinks of one, and it is not good.
    - >-
      {me} snaps {me.his} fingers at {bystander}. They make no noise, and nor does a second attempt.
    - >-
      "I am accustomed to being obeyed," says {me}. "I had a dog for some years that very nearly did."
    - >-
      {me} looks down {me.his} nose at {you}, notices something on the end of it, and goes cross-eyed.
  strong:
    - >-
      "You may finish," says {me}, so graciously that there seems no way of going on.
    - >-
      {me} hears {you} out, waits a little, and asks when the person in charge is expected.
    - >-
      "I have been wrong once," says {me}. "The facts were afterwards corrected, and I received an apology."
    - >-
      {me} holds out {me.his} hat without looking, and {bystander}, who has other things to do, hurries over
      and holds it.
    - >-
      "I shall remember this conversation," says {me}, "for very nearly as long as it lasts."
    - >-
      {me} glances at the hand that {you} has rested on {prop}. The hand gets off.
    - >-
      "You need not bow," says {me}. "But I think, on reflection, you will be glad that you did."
    - >-
      {me} lets the silence run until {you}'s last remark has had time to look round and see that it is alone.
    - >-
      "I have been threatened by a queen and pitied by a saint," says {me}, "and I sent them both home to
      think it over."
    - >-
      "How brave," says {me}, with real interest. "And did nobody who loves you try to prevent it?"

swift:
  - proof: >-
      {me} turns {me.his} head, by degrees, until it is pointing at {you}. "I beg your pardon?"
    surrender: >-
      "Nothing," says {me}. "It was somebody else. I quite agree with you, and I shall speak to them."
  - proof: >-
      "We shall both pretend that you never said that," says {me}. "I do not make the offer twice."
    surrender: >-
      "Said what?" says {me} gratefully, and gives way as though it had been the idea all along.
  - proof: >-
      {me} raises one finger, as if to a dog that is thinking about the joint. "No. Think again."
    surrender: >-
      {me} thinks again, with remarkable speed, and arrives at {you}'s opinion slightly out of breath.
  - proof: >-
      "I am going to look the other way," says {me}. "When I look back, this will have been settled properly."
    surrender: >-
      It has been, and entirely as {you} wished. {me} waits, hat in hand, hoping that it gives satisfaction.
  - proof: >-
      "Stand up straight when you are giving in to me," says {me}, "and don't mumble it."
    surrender: >-
      "I give in," says {me}, clearly, shoulders back, and only afterwards recalls having meant to do
      something else.
