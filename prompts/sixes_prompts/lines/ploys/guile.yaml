ploys:
  - id: guile-friend-behind-you
    claim: >-
      {me} glances past {you}'s shoulder and gives a very small shake of the head. "Not yet. Forgive me, you
      were saying?"
    doubt:
      weak: >-
        "There is nobody behind me," says {me}. "Is there? Roughly how tall?"
      strong: >-
        {me} does not turn round. "That trick was old when my grandmother's goose fell for it, and the goose
        looked only once."
    press:
      weak: >-
        "There certainly is somebody," says {me}. "Called, ah, Big. Big Somebody. You would not have met."
      strong: >-
        "Quite right, keep facing me," says {me}. "Gorm is so much steadier when people don't see the teeth."
    waver:
      weak: >-
        {me} tries to inspect the view behind by means of one eye and a yawn, and gets only a stiff neck.
      strong: >-
        "I have been listening for some time," says {me}, "and your friend has yet to breathe."
    proof: >-
      {me}'s gaze travels slowly upward, and stops about a yard above {you}'s head. "No. Put that down. We are
      still talking."
    surrender: >-
      "We are, and I was just agreeing," says {me} loudly, and walks a good way sideways before daring to look
      at the empty air.

  - id: guile-wager-on-the-mule
    claim: >-
      {me} winks at {bystander}. "Do go on being stubborn. I have a bet with that person that you will, and it
      pays by the minute."
    doubt:
      weak: >-
        "Nobody bets on me," says {me}, a little flattered. "What odds did you get?"
      strong: >-
        "Your bookmaker," {me} observes, "has the look of someone who has never been winked at before and
        means to complain."
    press:
      weak: >-
        {me} winks again, harder. "We have a system of signals. That blank stare is one of them."
      strong: >-
        "We are strangers in public, naturally," says {me}. "Could you fold your arms? There is a bonus if you
        fold your arms."
    waver:
      weak: >-
        {me} tries to look obstinate in a way that nobody could profit by, and finds it surprisingly
        difficult.
      strong: >-
        "If I were making you rich," says {me}, "you would have the sense to keep it from me."
    proof: >-
      {me} counts under {me.his} breath and begins to glow. "One more objection and I can buy the orchard.
      Please. I shall name a pear after you."
    surrender: >-
      "Then I agree with you entirely," says {me}, with savage joy, "and I hope it ruins you." The cry of
      anguish is beautifully done.

  - id: guile-glad-to-lose
    claim: >-
      "You win," says {me}, far too quickly. "All your way, and all your responsibility. Would you just say
      that aloud, with the date?"
    doubt:
      weak: >-
        "Good," says {me}. "Splendid. Why the date?" The triumph has lasted about as long as a sneeze.
      strong: >-
        "I have seen people pretend to drop a hot dish before," says {me}. "As a rule it is stone cold, and
        they want it back."
    press:
      weak: >-
        "There is nothing dreadful behind it," says {me}. "Well, something dreadful. I haven't settled what.
        Heard, I mean. Heard what."
      strong: >-
        {me} is already buttoning up to go. "Think whatever you like. Have you dependants? No, don't tell me,
        I should only brood."
    waver:
      weak: >-
        "I might want to win a little later on," says {me}. "There is surely no rush about it."
      strong: >-
        "You are still here," {me} observes. "For someone escaping a calamity, you are taking a long time over
        the goodbyes."
    proof: >-
      {me} turns {me.his} face upward, and a real tear runs down it. "Eleven years," comes the whisper, "and
      at last somebody has insisted."
    surrender: >-
      "I never insisted!" cries {me}. "You shall have it your way, and keep it your way, and don't think you
      can wriggle out of it."

  - id: guile-as-already-agreed
    claim: >-
      "It was handsome of you to give in just now," says {me}, settling against {prop}. "Few people could have
      done it so gracefully."
    doubt:
      weak: >-
        "Did I?" says {me}. "I remember clearing my throat. I did not think it had gone as far as that."
      strong: >-
        "I have been present for the whole of this conversation," says {me}, "and I have done nothing graceful
        in it."
    press:
      weak: >-
        "You did, you know," says {me}. "You said something or other, and then you said the rest of it."
      strong: >-
        "You said you would deny it," says {me} fondly. "You said modesty was the curse of your family, and I
        was to take no notice."
    waver:
      weak: >-
        "That does sound like me," {me} admits, and goes back over the last few minutes like someone hunting a
        dropped key.
      strong: >-
        "Then you can repeat my words," says {me}. "Exactly, please. I know my own style."
    proof: >-
      {me} closes {me.his} eyes and quotes. "'Small minds win arguments; great ones end them.' Of course, if
      that wasn't yours, I should love to use it myself."
    surrender: >-
      "It was mine," says {me} sharply, "and I stand by it." The concession has to be taken along with the
      epigram.

  - id: guile-inspector-in-disguise
    claim: >-
      {me} indicates {bystander} with one eyebrow. "Don't stare. That is the Examiner of Public Conduct, in
      disguise, and so far you are doing badly."
    doubt:
      weak: >-
        {me} stares. "It is a very thorough disguise. They have even done the smell."
      strong: >-
        "That person," says {me}, "has been doing nothing whatever since we began, and doing it with the mouth
        open."
    press:
      weak: >-
        "The Examiner is very senior," says {me}, "and examines things. Conduct, chiefly. Of the public kind."
      strong: >-
        "Nine years of training go into that expression," murmurs {me}. "Watch for a scratch. A scratch means
        that the file has gone to the capital."
    waver:
      weak: >-
        "My conduct has often been admired," says {me}, standing up straight and polishing one boot on the
        back of a leg.
      strong: >-
        "Then let us stroll over and be introduced," says {me}. "I have always wanted to see an Examiner close
        to."
    proof: >-
      {me} waits until the supposed Examiner, feeling watched, scratches an ear, and then draws a sharp
      breath. "Oh, the left one. I am so sorry."
    surrender: >-
      "I yield the point," {me} announces, in a carrying voice, "as I always do, out of public spirit!" The
      Examiner edges away, alarmed.

  - id: guile-holding-it-down
    claim: >-
      {me} slaps one hand flat on {prop} and leans hard. "Got it. There is a marsh viper under this. Do carry
      on, I can manage for a minute."
    doubt:
      weak: >-
        "What sort of minute?" says {me}. "I mean to say, I don't believe you. Is it a large one?"
      strong: >-
        "How considerate of it," says {me}, "to arrive just as you were running out of arguments."
    press:
      weak: >-
        "It is a furious one," says {me}, and hisses, but not quite out of the side of the mouth.
      strong: >-
        "It goes for whoever spoke last," says {me}, arm quivering, "so by all means tell me what you think."
    waver:
      weak: >-
        {me} opens {me.his} mouth, reconsiders, and tries to express a reservation by means of the shoulders.
      strong: >-
        "Your arm is shaking splendidly," says {me}, "but the thing you are leaning on has not stirred."
    proof: >-
      "I can dispute with you or I can hold this down," gasps {me}, and lifts one finger, and then another.
      "You choose. I am good at disputing."
    surrender: >-
      "Hold it down! You are right about everything!" calls {me} from some way off, tucking in whatever can be
      tucked into boots.

  - id: guile-old-acquaintance
    claim: >-
      "To think that we are squabbling," sighs {me}. "You and I, of all people, after what I did for you at
      the wedding."
    doubt:
      weak: >-
        "Of course, the wedding," says {me}, smiling in terror. "I often think of it. Which part do you think
        of?"
      strong: >-
        "I have a good memory for favours," says {me}, "and that one is making its first appearance in it."
    press:
      weak: >-
        "You remember," says {me}. "There was a bride. Some people came. I believe there was weather."
      strong: >-
        "Well, you were in no state to take much in," says {me} gently. "I had your feet, and your poor aunt
        had the other end."
    waver:
      weak: >-
        "There was one wedding," says {me} slowly, "of which I have only ever been told the beginning."
      strong: >-
        "Since you were there," says {me}, "you will have no difficulty in telling me who got married."
    proof: >-
      {me}'s smile fades by degrees. "You have forgotten. And I never told a soul whose fault it was about the
      swan. I let them think it was me."
    surrender: >-
      "Forgotten? Never!" says {me}, scarlet. "Have it your way, it is the least I can do." And later, humbly:
      "Did the swan recover?"

  - id: guile-hard-of-hearing
    claim: >-
      {me} cups an ear. "You must speak up, I once slept in a belfry. Did you say that you agree with me?"
    doubt:
      weak: >-
        "I said that I don't," says {me}, mouthing it like a fish. "Don't. Do not. The other thing."
      strong: >-
        "Your purse is on fire," {me} remarks, very softly, and watches with interest as {you}'s hand
        twitches.
    press:
      weak: >-
        "I did not hear that," says {me}, "and I resent the tone in which you said it."
      strong: >-
        "No, no, there's no need to apologise," says {me} warmly. "We all get carried away. Just the last part
        again, a little louder."
    waver:
      weak: >-
        {me} tries it in mime, and is thanked for the kind enquiry about {you}'s knees.
      strong: >-
        "I can write it down," says {me}. "Or did the belfry get your eyes as well?"
    proof: >-
      {me} beams and nods. "I nearly had it then. Go back to the beginning, and we'll take it a word at a
      time. I have all week."
    surrender: >-
      {me} fills {me.his} lungs, contemplates the week, and lets the air out again. "Oh, have it your way,"
      comes the mutter. "Thank you," says {you}.

  - id: guile-second-sight
    claim: >-
      {me} touches {prop} and shudders. "Oh, it is this day. I have the second sight, and I dreamed all this.
      You hold out, and then comes the part with the goose."
    doubt:
      weak: >-
        "What goose?" says {me}. "I don't see any goose. Which direction does it come from?"
      strong: >-
        "If you have seen it all already," says {me}, "you might have dreamed yourself a better argument."
    press:
      weak: >-
        "I see a journey," moans {me}, "or else staying where you are. I see a tall person, of medium height."
      strong: >-
        "Yes, those were the words," whispers {me}. "And then you breathed in. Oh, it is horribly exact."
    waver:
      weak: >-
        {me} hops suddenly on one leg, to break the sequence, and is told that this was in the dream too.
      strong: >-
        "I am thinking of a vegetable," says {me}. "Take as long as you need with the spirits."
    proof: >-
      "There is only one remark to go," says {me}, covering {me.his} eyes. "You contradict me once more, and
      there is a sound of wings. You were so brave about it afterwards."
    surrender: >-
      "Then I shan't say it!" says {me}. "There! You have your way!" No goose comes, which proves it.

  - id: guile-taking-measurements
    claim: >-
      {me} produces a length of string and measures {you} across the shoulders. "Pay no attention. I do this
      for everyone who crosses me. It saves time afterwards."
    doubt:
      weak: >-
        "After what?" says {me}, obligingly lifting both arms. "Saves time after what?"
      strong: >-
        "If that is meant to suggest a coffin," says {me}, "I have been threatened by people who could afford
        a ruler."
    press:
      weak: >-
        "It might be for all sorts of sinister things," says {me}, who has got a thumb caught in the string.
      strong: >-
        "People always think of coffins," says {me}. "But those are so roomy. Tell me, do your knees bend the
        usual way only?"
    waver:
      weak: >-
        "I am taller than I look," says {me} hoarsely. "I shouldn't think I would fit, whatever it is."
      strong: >-
        "You have measured the same shoulder twice," says {me}, "and got two different answers."
    proof: >-
      {me} lays the string out on {ground} in a small, neat triangle, and studies it. "Yes. It can be done, if
      the elbows go in last."
    surrender: >-
      {me} looks at the triangle for some time. "I find that I have not crossed you after all. Have it your
      way, and would you mind picking that up?"

  - id: guile-the-twin
    claim: >-
      "Ah, you want my twin," says {me}. "You have been arguing with my twin, who slipped off while you were
      blinking. I am the reasonable one."
    doubt:
      weak: >-
        "You are very alike," says {me}, peering. "You even have the same stain on your sleeve."
      strong: >-
        "I have not taken my eyes off you," says {me}. "And your twin seems to have left you the coat."
    press:
      weak: >-
        "We share the coat," says {me}. "We change very quickly. It was a poor household."
      strong: >-
        "Mother said that too, for years," sighs {me}. "Then one day she took her eyes off the other one, and
        we lost the east wing."
    waver:
      weak: >-
        "Your voice is a little kinder," {me} concedes. "I thought the other had a shifty look."
      strong: >-
        "Then fetch the other," says {me}, "and stand side by side. I am willing to quarrel with the set."
    proof: >-
      "Give way to me or wait for my twin, as you like," says {me}, and blinks. A slow, horrible grin begins.
      "Hello again. Has that milksop been soft with you?"
    surrender: >-
      "Bring back the reasonable one!" says {me}. "Tell the reasonable one that I agree!" It takes another
      blink, and the message is passed on.

  - id: guile-local-custom
    claim: >-
      {me} stares at {you}'s feet in dismay. "You have stood like that, and contradicted me. By ancient custom
      that is an offer to support me for life."
    doubt:
      weak: >-
        "It is only how I stand," says {me}, hastily standing some other way. "I wasn't offering anything."
      strong: >-
        "I have stood like this all my life," says {me}, "and never acquired a single dependant by it."
    press:
      weak: >-
        "It is a very local custom," says {me}. "It hardly extends beyond where I am pointing."
      strong: >-
        "And now you have taken on my aunts as well," says {me}, much moved. "I never dreamed. At my time of
        life, to be provided for."
    waver:
      weak: >-
        "I have very little room," says {me} faintly. "And I am out a great deal."
      strong: >-
        "Then as head of the household," says {me}, "I order you to stop talking nonsense and do as you are
        told."
    proof: >-
      {me} opens both arms. "One more cross word makes it binding. I rise at noon, I cannot digest cheap food,
      and I am learning the bagpipe."
    surrender: >-
      "I take back every syllable," says {me}, retreating from the arms. "You are in the right, and must find
      somebody else to keep you."

  - id: guile-unopened-letter
    claim: >-
      {me} draws a folded paper halfway out of a pocket, and pushes it back. "No. I told the writer that I
      would use it only if I had to."
    doubt:
      weak: >-
        "What writer?" says {me}. "I don't know anyone who writes. Is it in green ink?"
      strong: >-
        "That is a laundry list," says {me}. "I could see the word 'stockings' from here."
    press:
      weak: >-
        "It is a very damaging document," says {me}, "and if parts of it resemble a laundry list, that is the
        cipher."
      strong: >-
        "I hope you will always think it harmless," says {me}. "The first page is really quite affectionate."
    waver:
      weak: >-
        "Whatever it says, I was younger then," says {me}, "and the gate was already open."
      strong: >-
        "Read it out, then," says {me}. "I have led a dull life, and should be glad to hear otherwise."
    proof: >-
      {me} sighs, unfolds the paper, beckons {bystander} into earshot, and clears {me.his} throat. "'It is
      time somebody knew the truth about...'"
    surrender: >-
      "That will do! The point is yours," says {me}. The paper goes back in its pocket, having accused nobody
      of anything but four stockings and a shirt.

  - id: guile-drawing-lots
    claim: >-
      "Let chance decide," says {me}, laying two twists of paper on {prop}. "One has a cross in it. Draw the
      cross, and you are right."
    doubt:
      weak: >-
        "I am rather lucky at these," says {me}, hovering. "I once very nearly won a ham."
      strong: >-
        "You had those ready in your pocket," says {me}. "Honest people have to look about for paper."
    press:
      weak: >-
        "They are perfectly ordinary," says {me}. "I have used them dozens of times and never had a moment's
        anxiety."
      strong: >-
        "Shuffle them yourself," says {me}, turning away. "Change your mind as often as you like. I shall not
        even touch them."
    waver:
      weak: >-
        {me} chooses the left, then the right, then the left, and searches {you}'s ear for a flicker of
        expression.
      strong: >-
        "I shall want to see them both afterwards," says {me}. "I mention it now, so that you can start
        worrying."
    proof: >-
      {me} lets {you} point to one, and opens it: blank. The other, in the suspense, has somehow been eaten.
      "So mine was the cross. What a near thing."
    surrender: >-
      {me} looks at the blank paper, and at the working jaw, and can see no decent way of calling for the
      evidence. "You win, then."

  - id: guile-i-know-what-you-did
    claim: >-
      {me} studies {you} for a while, and nods. "I thought so. Don't be alarmed. I have told nobody about that
      business with the door."
    doubt:
      weak: >-
        "Which door?" says {me}. "There was no door. Who has been talking about the door?"
      strong: >-
        "Everyone alive has had some business with a door," says {me}. "You might as well accuse me of an
        incident involving a spoon."
    press:
      weak: >-
        "Or a window," says {me}, watching closely. "A gate? Some kind of lid. I am getting a lid."
      strong: >-
        "You were just as quick with an answer then," says {me}. "And you still think of it, don't you, last
        thing at night?"
    waver:
      weak: >-
        "It was a long time ago," says {me}, "and anybody might have thought the room was empty."
      strong: >-
        "Name the town," says {me}. "Only the town. I will even give you three guesses."
    proof: >-
      {me} says nothing, but reaches out to {prop} and knocks on it slowly, twice, and then once more.
    surrender: >-
      {me} turns the colour of lard. "All right. Have it your way. But how did you know?" It is a thing {you}
      would dearly like to be told.

  - id: guile-thing-on-your-collar
    claim: >-
      "Keep perfectly still," says {me}. "There is a widow's tick on your collar. They are harmless, unless
      the blood is heated by disagreement."
    doubt:
      weak: >-
        "Where?" says {me}, through motionless lips. "I am not heated. Tell it I am not heated."
      strong: >-
        "A tick that follows the conversation," says {me}, "and happens to take your side. Nature is
        wonderful."
    press:
      weak: >-
        "It is quite a big one," says {me}. "It has six legs, or eight. It has a good many, at all events."
      strong: >-
        "There, you have woken it," says {me}. "You won't feel it walk. People only notice a faint itch, just
        under the ear."
    waver:
      weak: >-
        {me} had no itch anywhere until this moment, and now has very little else.
      strong: >-
        {me} runs a deliberate finger round the whole of {me.his} collar and holds it up, unoccupied.
    proof: >-
      "It has gone inside," whispers {me}. "Quickly, say something soothing. The physicians recommend 'You are
      perfectly right.'"
    surrender: >-
      "You are perfectly right," breathes {me}, "and I mean it." Then {you} plucks away a piece of fluff, and
      stamps on it with great courage.

  - id: guile-no-word-for-it
    people: aeg
    claim: >-
      "In Aegmund we have no word for lying," says {me}. "We have clubs, so it never came up. Now: my nine
      longships are just out of sight."
    doubt:
      weak: >-
        "No word at all?" says {me}. "How restful. What are the longships for?"
      strong: >-
        "For someone with no word for it," says {me}, "you brought the subject up remarkably early."
    press:
      weak: >-
        "Twelve longships," says {me}, who feels that the first figure cannot have been big enough.
      strong: >-
        {me} frowns with honest effort. "I have had it explained. You foreigners say a ship, and there is no
        ship. But then what do you sit in?"
    waver:
      weak: >-
        "People do sometimes make things up," says {me}, and feels, under that clear northern gaze, like
        someone teaching a lamb to smoke.
      strong: >-
        "All those boatloads of Aeg," says {me}, "and I cannot hear any singing, or smell anything on fire."
    proof: >-
      "Ah, I will try this lying," says {me}, and winks with the entire face. "There are no ships. Nobody is
      coming. You are quite safe. Was that good?"
    surrender: >-
      "Dreadful," says {me}, much shaken, and gives up the point at once. Aegmund has fourteen words for a
      liar, and {you} has been called every one.

  - id: guile-exact-oath
    people: mund
    claim: >-
      {me} lays a hand on {me.his} heart. "On the honour of Mund: the king has never once refused me anything,
      nor spoken a word against me."
    doubt:
      weak: >-
        "The actual king?" says {me}. "With the castles?" Everyone knows that the Mund would sooner drown than
        swear falsely.
      strong: >-
        "The Mund never swear to a falsehood," says {me}, "which is why I always count the words. Have you
        ever asked him for anything?"
    press:
      weak: >-
        "We move in the same circles," says {me} stiffly. "I have stood quite near his horse."
      strong: >-
        "I am not at liberty to repeat what has passed between us," says {me}. "I swear that not even the
        queen knows of it."
    waver:
      weak: >-
        "I meant no disrespect to His Majesty," says {me}, and bobs slightly towards the north.
      strong: >-
        "Swear that he could pick you out of a crowd," says {me}. "A small crowd. Say, three."
    proof: >-
      "I swear this," says {me}, and the voice drops. "Of all those I have denounced to him, not one is
      walking about today." Every word is true.
    surrender: >-
      "Then let us not trouble him," says {me}, giving way with a bow, and never thinks to ask how long the
      list was.

  - id: guile-candour-elixir
    people: hai
    claim: >-
      {me} flicks a few drops from a little flask over {you}'s sleeve. "Hai candour. In a minute you will
      begin saying everything you really think. It lasts until Thursday."
    doubt:
      weak: >-
        {me} sniffs the sleeve, then realises that this was probably unwise. "Everything? To everyone?"
      strong: >-
        "It has no colour and no smell," says {me}. "I have been known to wash in it."
    press:
      weak: >-
        "It is a very rare elixir," says {me}, absently taking a sip. "It has no effect on the owner."
      strong: >-
        "There, how blunt you are getting," says {me}, delighted. "We use it on envoys. One of them told the
        Mund what he thought of their poetry."
    waver:
      weak: >-
        "Nonsense, I feel nothing, I never liked my brother's wife," says {me}, and claps a hand over {me.his}
        mouth.
      strong: >-
        "I think you are the soul of honesty," says {me} carefully. "There. It doesn't work."
    proof: >-
      "Only silence stops it, and you cannot be silent and quarrel," says {me}, with a lovely smile. "Now,
      what is the thing you are most ashamed of?"
    surrender: >-
      {me} clamps {me.his} jaws and signals complete agreement with both hands. Later {you} refills the flask
      with plain water.

  - id: guile-patent-lie-gauge
    people: ythan
    claim: >-
      {me} sets a small brass case on {prop}. "The latest thing from Ap-Ythan. It rings when a speaker is
      secretly unsure. The courts of the Republic use nothing else."
    doubt:
      weak: >-
        "I am perfectly sure," says {me}, and waits, and is much too relieved when nothing happens.
      strong: >-
        "I have seen Ythan work before," says {me}. "It generally rings when the maker wants paying."
    press:
      weak: >-
        "It works by essences," says {me}. "They go in at this end. No, that is the hinge."
      strong: >-
        "It lets the first few go by," says {me}, "while the quicksilver learns your voice. My guild spent
        eleven years on the tact."
    waver:
      weak: >-
        "Could it be put a little farther off?" says {me}. "I feel that it is ticking at me."
      strong: >-
        "Let us try it on you," says {me}. "Say 'This is a genuine instrument', nice and close to the lid."
    proof: >-
      {me} listens to the ticking, counting privately, and holds up a hand. "Now. Tell it that you are in the
      right." It rings, as it does for every egg.
    surrender: >-
      "I did have a doubt," says {me}, awed. "Just a small one, at the back. There is no use in going on, if
      it can hear that."

  - id: guile-word-of-a-makean
    people: makean
    claim: >-
      "Oppose me all you like," says {me} tenderly. "I am on the very brink of giving you my word, as a
      Makean, that nothing will happen to you."
    doubt:
      weak: >-
        "That is kind," says {me}, and then, as it sinks in, "As a Makean? Must it be as a Makean?"
      strong: >-
        "Your people's word is worth nothing," says {me}, "and nothing is exactly how much it frightens me."
    press:
      weak: >-
        "I might give it twice," says {me}. "With spitting." The spitting is attempted, and goes badly.
      strong: >-
        "My captain gave it to the town of Little Sarn," says {me}. "You won't have heard of Little Sarn. It
        makes a nice anchorage."
    waver:
      weak: >-
        "I had much rather you threatened me," says {me}. "One knows where one is. Could you not manage a
        small threat?"
      strong: >-
        "If you meant me harm you would be getting on with it," says {me}. "Makeans do not give notice."
    proof: >-
      {me} raises a solemn right hand. "By my mother's bolas, and may I never see the islands again, I do
      hereby guarantee the safety of your..."
    surrender: >-
      "Stop!" cries {me}, hauling the hand down. "Have it your way! Only leave me unguaranteed, I have people
      who depend on me."

  - id: guile-suit-already-filed
    people: oretean
    claim: >-
      "We should not really be speaking," says {me}, "with the case so far advanced. I filed it in Oretes last
      spring, in case we should fall out."
    doubt:
      weak: >-
        "What case?" says {me}. "I have had no letter. Am I winning?"
      strong: >-
        "Last spring," says {me}, "this quarrel did not exist, and I look back on it as a golden time."
    press:
      weak: >-
        "The name was left blank," says {me}. "So was the offence. But it is on very good paper."
      strong: >-
        "Person Unknown was summoned three times and never came," says {me}. "The bench took it badly. And now
        here you are, answering the description."
    waver:
      weak: >-
        "I could appeal," says {me}, who has heard of a family that appealed in Oretes, and now lives under a
        cart.
      strong: >-
        "Your court may ruin a blank space with my blessing," says {me}. "I notice that you have not got my
        name on anything."
    proof: >-
      "All I lacked was evidence of a dispute," says {me}, and takes out a tablet. "Would you contradict me
      once more? Slowly, and spell your name."
    surrender: >-
      "What dispute?" says {me}. "I have never agreed with anyone so much in my life." And {you}, with a
      disappointed sigh, shuts the empty tablet.

  - id: guile-annexed-on-tuesday
    people: vendjomois
    claim: >-
      {me} paces out a square on {ground}, with {you} in it. "I thought so. This piece was annexed by Vendjome
      on Tuesday. Welcome to the Empire."
    doubt:
      weak: >-
        {me} looks down. "It seems just the same. Should there not have been a band?"
      strong: >-
        "The largest empire in the world," says {me}, "has sent an expedition for two square yards?"
    press:
      weak: >-
        "They are very strategic yards," says {me}. "They command the approach to those other ones."
      strong: >-
        "It came in a job lot with a province," says {me}. "We buy so much, you see, and the Treasury only
        unpacks at the end of the month."
    waver:
      weak: >-
        "I have always spoken well of Vendjome," says {me}, trying to stand on rather less of it.
      strong: >-
        "Then I shall emigrate," says {me}, and lifts one foot. "It looks to be a short voyage."
    proof: >-
      "As sole inhabitant you owe the district's whole tribute, including the elephant," says {me}. "Unless I
      report that I found the place empty, and had no trouble from anybody."
    surrender: >-
      "No trouble at all. The point is yours," says {me}, and steps over the frontier with a last, nervous
      look round for the elephant.

  - id: guile-ranging-the-guns
    people: aprinian
    claim: >-
      {me} sights along a thumb at {you}, and makes a note. "Please stay just there. The Aprinian battery is
      nine miles off, and I hate to make them recalculate."
    doubt:
      weak: >-
        "Nine miles," says {me}. "Nothing goes nine miles. Does it go nine miles?"
      strong: >-
        "Your cities take a year to approve a new inkwell," says {me}. "They have not lent you a cannon for a
        private quarrel."
    press:
      weak: >-
        "I applied early," says {me}. "It is a shared cannon. I have it on alternate afternoons."
      strong: >-
        "It is purely an experiment," says {me}. "The committee insisted on a subject who had been given every
        chance to be reasonable."
    waver:
      weak: >-
        {me} takes a casual step to the left. Sighing, {you} crosses out a figure and writes another.
      strong: >-
        "You are standing within a yard of me," says {me}, "and I never met an Aprinian who would stand that
        near a sneeze."
    proof: >-
      {me} consults the figures, retires forty measured paces, lies down on {ground} and puts a finger in each
      ear. "Carry on!"
    surrender: >-
      "I concede!" bawls {me}. "Tell them I concede!" It has to be repeated several times, on account of the
      fingers.

  - id: guile-recorded-for-training
    people: stranger
    claim: >-
      {me} holds up a small black slab, dead since the day it left its own world. "I should tell you that this
      conversation is being recorded for training purposes."
    doubt:
      weak: >-
        "Training what?" says {me}, who can see a tiny, worried face in the glass. "What are you training?"
      strong: >-
        "That is a bit of black glass with a crack in it," says {me}. "If it holds a demon, the demon is out."
    press:
      weak: >-
        "It usually lights up," says {me}, prodding it. "You haven't anywhere I could plug... no. No, you
        wouldn't."
      strong: >-
        "It has gone dark because it is sending," says {me}. "Everything goes up to the Cloud. Nothing in the
        Cloud is ever forgotten."
    waver:
      weak: >-
        "Has it got all of me in there," asks {me}, smoothing {me.his} coat, "or only the things I said?"
      strong: >-
        "If your masters are so mighty," says {me}, "it is odd that they have left you here with those boots."
    proof: >-
      {me} puts the slab to one ear and listens gravely. "No, still arguing. Yes, I understand." Then,
      covering it: "They want to escalate you."
    surrender: >-
      "I do not wish to be escalated," says {me}, very white. "Tell them that it is settled, and that I was
      helpful."

  - id: guile-hollow-underfoot
    people: dwarf
    claim: >-
      {me} stamps on {ground}, listens, and sucks {me.his} teeth. "Never been seen to by a dwarf, this.
      There's nothing under you but habit."
    doubt:
      weak: >-
        "It feels quite firm," says {me}, lowering {me.his} voice so as to weigh less.
      strong: >-
        "I never knew a dwarf look at anything," says {me}, "without finding that it would all have to come
        out."
    press:
      weak: >-
        "It's your underpinning," says {me}. "It's not pinned. Under." There is some more business with the
        teeth.
      strong: >-
        "Fellow in Utan took that tone," says {me}. "Lovely clear voice. We could hear it for quite a long way
        down."
    waver:
      weak: >-
        {me} shifts from one foot to the other, and something somewhere creaks. It is a boot, but it is
        enough.
      strong: >-
        "You stamped on it hard enough," says {me}, "for someone who thinks that it is about to give."
    proof: >-
      {me} takes one long, careful step backward. "Might hold. It's the vibration does it. Short words are
      safest. I'd go for 'you win'."
    surrender: >-
      "You win," whispers {me}, and leaves the spot on hands and knees, spreading the load as directed.

  - id: guile-bad-coin
    theme: gold
    role: holder
    claim: >-
      "Between ourselves, the money we are arguing over is all from the bad minting," says {me}. "They are
      arresting whoever had the last word about it."
    doubt:
      weak: >-
        "I thought money was money," says {me}. "What is the matter with it?"
      strong: >-
        "How noble of you, then," says {me}, "to be fighting so hard for the chance of being arrested."
    press:
      weak: >-
        "The king is facing the wrong way," says {me}. "Or he is the wrong king. It is a technical matter."
      strong: >-
        "I have a cousin at the Mint, and should get off with a flogging," says {me}. "I suppose you have a
        cousin at the Mint?"
    waver:
      weak: >-
        "I have no influence at the Mint," says {me}. "I know somebody in turnips, but I can see it is not the
        same."
      strong: >-
        "Bad coin bends," says {me}. "I have good teeth and a free afternoon. Let us go through it."
    proof: >-
      {me} rubs a coin from {me.his} own purse, and shows a thumb grey with pencil lead, prepared that
      morning. "This one only lay next to some. Now, you were insisting?"
    surrender: >-
      "I was merely making conversation," says {me}, wiping both hands down {me.his} coat. "Settle the money
      as you please. I never heard of it."

  - id: guile-it-has-chosen
    theme: item
    role: holder
    claim: >-
      "I ought to mention that the thing we are disputing gets fond of people," says {me}. "It takes to
      whoever argues hardest. Then it starts turning up."
    doubt:
      weak: >-
        "Turning up where?" says {me}. "I don't mind a thing being fond, within reason."
      strong: >-
        "There is always a curse, when the arguments run out," says {me}. "Usually there is a drowned bride in
        it."
    press:
      weak: >-
        "It turns up in places," says {me} hollowly. "Quite often the ones where it was left."
      strong: >-
        "The last one woke to find it by the bed," says {me}. "Had it sunk in a lake, went home, and there it
        was by the bed again. Wet."
    waver:
      weak: >-
        "I am not arguing hard," says {me}, to the air in general. "I am taking a mild interest."
      strong: >-
        "And yet you go on arguing," says {me}. "You must be very short of company at night."
    proof: >-
      {me} breaks off and tilts {me.his} head, listening. "Oh, how sweet. It has never learned anybody's name
      so quickly."
    surrender: >-
      "Do as you like about it," says {me}, "and tell it that I am going abroad, and was never serious."

  - id: guile-keeper-of-the-way
    theme: passage
    role: asker
    claim: >-
      "So you claim to say who goes this way and who doesn't?" says {me}, shaking {you}'s hand. "Then you are
      the Keeper! They have been looking for one for years."
    doubt:
      weak: >-
        "Keeper," says {me}, trying it over. "Well, I suppose I am. Is there a hat?"
      strong: >-
        "When a person in the middle of a quarrel congratulates me," says {me}, "I count my fingers." There
        prove to be enough.
    press:
      weak: >-
        "It is an ancient office," says {me}, "founded in olden times, by the ancients."
      strong: >-
        "No ceremony is needed," says {me}. "One has only to lay down the law about the route before a
        witness. I was deeply moved."
    waver:
      weak: >-
        "I was speaking in a private capacity," says {me}. "I may not even have been speaking."
      strong: >-
        "If I am Keeper, my ruling stands," says {me}, "and I thank you for your support."
    proof: >-
      "Now, the repairs," says {me}, turning up a cuff to figure on. "Sixty years of arrears, all personally
      chargeable. And the bishop is still asking about his ankle."
    surrender: >-
      "I have no views on who goes where," says {me}, snatching {me.his} hand away. "You decide. I abdicate."

  - id: guile-marked-copy
    theme: secret
    role: holder
    claim: >-
      "You realise that the secret is bait," says {me}. "It was put about to see who would make a fuss over
      it. There is a list."
    doubt:
      weak: >-
        "I am not making a fuss," says {me}, in a fuss. "Who keeps the list?"
      strong: >-
        "A false secret, guarded by a secret list," says {me}. "And who let you into that one?"
    press:
      weak: >-
        "I can't say who," says {me}. "That is a third secret. There are a number of them, one inside
        another."
      strong: >-
        "Somebody has to go round stirring people up about it," says {me} wearily. "It is dull work, but there
        is a pension."
    waver:
      weak: >-
        "I only ever cared about it in a general way," says {me}, "as one might about the harvest."
      strong: >-
        "Real spies," says {me}, "do not generally stop to explain the trap to the mouse."
    proof: >-
      {me} takes out a notebook and finds a space. "Those who shrug and leave it to me don't go on the list.
      How do you spell yourself?"
    surrender: >-
      {me} produces a shrug so large that it disturbs {me.his} hat. "Told or untold, it is all one to me. I
      leave it to you."

  - id: guile-backward-day
    theme: promise
    role: asker
    claim: >-
      "Before we go on about promises," says {me}, "you do know that this is Contrary Eve? In any matter of
      oaths, whoever prevails today gets the reverse by morning."
    doubt:
      weak: >-
        "Already?" says {me}, who does not like to seem irreligious. "It comes round so quickly."
      strong: >-
        "I have owned several almanacs," says {me}, "and they all managed to get through the year without it."
    press:
      weak: >-
        "It is a movable feast," says {me}. "It moved here quite suddenly, a few minutes ago."
      strong: >-
        "It is left out of the almanacs, for the lawyers' sake," says {me}. "My uncle got a vow of lifelong
        devotion on Contrary Eve. We never found out where she went."
    waver:
      weak: >-
        "So if I want it, I should not want it," says {me}, working on {me.his} fingers, "unless I don't."
      strong: >-
        "In that case you should be trying to lose," says {me}, "and I must say you conceal it well."
    proof: >-
      "So I beg you to stand firm," says {me}, clasping both hands. "Beat me. I have been provoking you all
      this time for nothing else."
    surrender: >-
      "Aha!" says {me}. "Then I give in, utterly, and you can see how you like that in the morning." The smirk
      lasts until about breakfast.

  - id: guile-description-fits
    theme: freedom
    role: asker
    claim: >-
      "While we are on the subject of who is to be held," says {me}, unfolding a handbill, "the Strangler of
      Thieron is still at large. 'Has ears.' Turn sideways, would you?"
    doubt:
      weak: >-
        {me} turns sideways. "Lots of people have ears. I have had these for years without complaint."
      strong: >-
        "That description," says {me}, "would convict everyone I have ever met, and most of their donkeys."
    press:
      weak: >-
        "'Two ears,'" reads {me}, with emphasis. "'One on each side.' I think that narrows it."
      strong: >-
        "'Makes light of the description,'" reads {me}, and looks up, and moves a little farther off.
    waver:
      weak: >-
        "I have never been to Thieron," says {me}, and watches {you}'s finger find that, too, on the handbill.
      strong: >-
        "Let me see that paper," says {me}. "From the back it appears to be advertising a circus."
    proof: >-
      {me} reaches the last line. "'May be known by holding strong opinions on other people's liberty, and
      refusing to drop them.' Shall we call a magistrate to settle ours?"
    surrender: >-
      "I have no opinions on anyone's liberty," says {me}, covering both ears. "Bound or loose, let it be just
      as you say."

  - id: guile-other-end-of-the-rope
    setting: dock
    claim: >-
      {me} hands {you} the end of a wet rope that runs off the quay. "Hold that a moment, would you? Thank
      you. That is some admiral's new barge."
    doubt:
      weak: >-
        "Which one?" says {me}, taking a firmer grip. "The gilt one? It is pulling a bit."
      strong: >-
        "If I had a barge on this," says {me}, "I fancy I should have heard from it by now."
    press:
      weak: >-
        "It is a very light barge," says {me}. "It is some way off. It may be round a corner."
      strong: >-
        "It is slack water just now," says {me}. "You will feel it when the ebb starts. His mother is aboard,
        having her nap."
    waver:
      weak: >-
        {me} takes a turn of the rope round one wrist, and looks up and down the quay for a competent person.
      strong: >-
        "There is a bollard just there," says {me}. "I don't see why it should not have the responsibility."
    proof: >-
      "It needs the harbour hitch, or it slips," says {me}, strolling away. "I could tie one, but I can't do
      knots when I'm being disagreed with."
    surrender: >-
      "Come back! I agree!" cries {me}. The rope is made fast with great ceremony, and the old crab pot on the
      end of it is saved.

  - id: guile-drinks-all-round
    setting: tavern
    claim: >-
      {me} gives the room a cheery wave. "I have told them that if you get the better of me, you will be
      standing drinks all night."
    doubt:
      weak: >-
        "All of them?" says {me}, counting. "Even the ones under the table?"
      strong: >-
        "You have told them nothing of the kind," says {me}, "and the last time you waved, the potboy hid."
    press:
      weak: >-
        "I told them quietly," says {me}. "Some of them may have taken it for a cough."
      strong: >-
        "See how they keep looking into their mugs," says {me}. "They are drinking up, to be ready. That one
        has sent for his brothers."
    waver:
      weak: >-
        {me} looks round. It is undeniable that a great many people in the tavern appear to be thirsty.
      strong: >-
        "Then I shall tell them that it was your idea," says {me}, "and we can see which of us goes through
        the window."
    proof: >-
      {me} climbs on a bench and raises a mug. "Friends! I think I am about to be beaten!" The room, which
      will cheer anything, cheers.
    surrender: >-
      "No, no! I have lost!" shouts {me}, hauling at {you}'s coat. "Lost fairly, and on every count!" The room
      cheers that as well.

  - id: guile-something-in-your-pocket
    setting: customs
    claim: >-
      {me} brushes against {you} beside the inspection table, and apologises. "There was some unstamped
      saffron lying there a moment ago. I do hope that nobody is searched."
    doubt:
      weak: >-
        "Where has it got to?" says {me}, whose pockets have all begun to feel slightly fuller.
      strong: >-
        "You jogged my elbow," says {me}. "Unless I am to be charged with smuggling in my elbow, I am easy."
    press:
      weak: >-
        "I am extremely deft," says {me}, and in illustrating this knocks the inkwell off the table.
      strong: >-
        "I shouldn't feel for it," says {me}. "It stains the fingers, and yellow fingers are five years,
        whichever side of the table one belongs on."
    waver:
      weak: >-
        {me} stands with both arms held well out from {me.his} sides, like a cormorant on a post.
      strong: >-
        "Then I shall say that you put it there," says {me}, "since you have been good enough to drop hints."
    proof: >-
      {me} lets one hand hover over the searchers' bell. "They slit all the linings now, you know. Or we could
      agree, and I might brush against you again."
    surrender: >-
      "Have it your way. Brush," says {me} through {me.his} teeth, and is relieved with great skill of nothing
      at all.

  - id: guile-moss-on-the-wrong-side
    setting: forest
    claim: >-
      {me} frowns at a birch tree. "That is the third time we have seen that one, and we have been standing
      still. This is one of the woods that move."
    doubt:
      weak: >-
        "They do all look rather alike," says {me}. "Was that holly always so close?"
      strong: >-
        "It is the third time we have seen it," says {me}, "because it is a tree, and we are next to it."
    press:
      weak: >-
        "That one just did it," says {me}, pointing. "You missed it. There! No, you have missed it again."
      strong: >-
        "They never do it while you look," says {me}. "Raised voices draw them. Didn't there use to be a path
        behind you?"
    waver:
      weak: >-
        {me} turns round quickly, to catch one at it. The trees stand about with an air of elaborate
        innocence.
      strong: >-
        {me} hangs {me.his} hat on the birch. "There. If it goes anywhere, I shall ask it to bring that back."
    proof: >-
      {me} leans on a low bough, lets it slip, and watches it tap {you} on the shoulder. "Oh dear. They
      generally go for the one who is in the wrong."
    surrender: >-
      "I was in the wrong! I give way!" {me} tells the forest at large, and keeps hold of {you}'s sleeve until
      the birch has looked away.

  - id: guile-never-met-before
    company: true
    claim: >-
      "Let us ask some impartial strangers," says {me}, and turns to {me.his} own companions. "We have never
      met, have we? Which of us is right?"
    doubt:
      weak: >-
        "I thought you were all together," says {me}. "Though I suppose people must stand somewhere."
      strong: >-
        "Your impartial strangers," says {me}, "have been nodding whenever you spoke, and one of them is
        holding your gloves."
    press:
      weak: >-
        "We are total strangers," says {me}. "We have been for years. We were saying so at breakfast."
      strong: >-
        "We have taken a strong dislike to one another, as it happens," says {me}. "It would be a pleasure to
        find for you, if the facts allow."
    waver:
      weak: >-
        "Well, if you have no connection," says {me}, and begins to lay out the case, with gestures.
      strong: >-
        "Then you will not mind," says {me}, "if I go and find some strangers of my own."
    proof: >-
      "We began entirely on your side," says {me} sadly, after a huddle, "and we never heard a bad case better
      put. But we are unanimous."
    surrender: >-
      "Better put, you thought?" says {me}. "Well, I had a fair hearing, and I give way." The strangers
      congratulate one another by their pet names.

  - id: guile-traitor-for-hire
    company: true
    claim: >-
      {me} sidles up to {you} and speaks without moving {me.his} lips. "We are not all of one mind over there.
      Some of us would like to see you win."
    doubt:
      weak: >-
        "I thought as much," says {me}, also without moving {me.his} lips, and much less intelligibly.
      strong: >-
        "You came over here," says {me}, "after a short conference, and one of the others wished you luck."
    press:
      weak: >-
        "We are riddled with treachery," calls {me}, from too far away. "We hate each other. Is it my turn
        yet?"
      strong: >-
        "What are you whispering about?" snarls {me} at the nearest ally, and then, aside: "You see what we
        put up with? I am with you too."
    waver:
      weak: >-
        "How many of you are secretly on my side?" whispers {me}, who is starting to feel like the head of a
        movement.
      strong: >-
        "If so many of you want me to win," says {me}, "you might simply hold a vote."
    proof: >-
      "Here is the plan," breathes {me}. "Pretend to give in. Do it thoroughly, go through with everything,
      and when we are all off our guard, wait for the owl."
    surrender: >-
      "I give in," says {me} loudly, with a tiny nod, and goes through with everything. It turns out to be a
      poor district for owls.

  - id: guile-holding-one-back
    company: true
    claim: >-
      "We are easy people, all but one," says {me}. "One of us has a terrible affliction when thwarted. We
      have agreed never to say which."
    doubt:
      weak: >-
        "Is it that one?" says {me}. "It's the quiet one, isn't it? It is always the quiet one."
      strong: >-
        "I have looked you all over," says {me}, "and the worst affliction I can see is a cold."
    press:
      weak: >-
        "It might be me," says {me}, and growls, and then has to be patted on the back.
      strong: >-
        "We thought we had it under control at Korismund," says {me}. "They were very decent about it. They
        said the tower was old anyway."
    waver:
      weak: >-
        {me} tries to keep the whole party in view at once, and addresses the next remark, very gently, to the
        gaps between.
      strong: >-
        "You put up with this monster every day," says {me}, "and have never once disagreed about where to
        have lunch?"
    proof: >-
      Somebody hiccups. "That is how it starts," says {me}, and the whole party backs away from one another,
      humming a lullaby. "We have about a minute."
    surrender: >-
      "Nobody is thwarted!" cries {me}. "You are all to have just what you like!" The lullaby gains an extra
      voice, somewhat unsteady.

  - id: guile-only-a-rehearsal
    company: true
    claim: >-
      "Stop, stop," says {me}, clapping. "Very nice, everyone. We are a company of players, you know, and we
      never saw a more natural villain. Have you acted before?"
    doubt:
      weak: >-
        "Not to say acted," says {me}. "I was once told that I had a carrying voice."
      strong: >-
        "Players," says {me}, "without a cart, a costume or a drum. What do you perform, The Shipwreck?"
    press:
      weak: >-
        "We are between drums," says {me}. "We do all the great plays. The sad one, and the one with the dog."
      strong: >-
        "That sneer!" cries {me}, seizing a companion's arm. "We paid a man in Vendjome for a whole season,
        and he never once got the nostril."
    waver:
      weak: >-
        "I really have no time for theatricals," says {me}, turning a little towards the light.
      strong: >-
        "I notice," says {me}, "that my talent came to light just as you were getting the worst of it."
    proof: >-
      "Anyone can do defiance," says {me}. "What we can never cast is the last act, where the villain yields
      and means it. No. It would be too much to ask."
    surrender: >-
      "I yield," says {me}, sinking on one knee, "freely, and for ever." The company applauds, takes it as
      binding, and does not call for an encore.

sallies:
  weak:
    - >-
      "I happen to be a close friend of the Duke," says {me}. "The Duke of... the main one."
    - >-
      "Look over there!" cries {me}, pointing, and is the only one who does.
    - >-
      {me} announces that a messenger is expected at any moment, and then attempts the hoofbeats.
    - >-
      "I have never told a lie in my life," says {me}, "as any of my names will confirm."
    - >-
      {me} falls in a dead faint, having first dusted a place on {ground}.
    - >-
      "That person will bear me out," says {me}, nodding at {bystander}, who says, "No."
    - >-
      {me} assumes a foreign accent, which visits several countries and is home by the end of the sentence.
    - >-
      "I have a paper that settles all this," says {me}, "in my other coat, which was eaten."
    - >-
      "You are surrounded," says {me}. "On this side, at any rate. The rest is being arranged."
    - >-
      {me} begins a moving story about a widowed mother, and carelessly brings in a father halfway through.
  strong:
    - >-
      "They told me you would say that," says {me}, and ticks something off on a cuff.
    - >-
      {me} confesses, with shame, to having once overstated a fish, and everything else at once begins to look
      like gospel.
    - >-
      "Take all the time you want," says {me}, with a glance into the distance. "I was only asked to keep you
      talking."
    - >-
      {me} murmurs something to {bystander}, who looks at {you} and moves away. The remark concerned fleas.
    - >-
      "I argued your side myself, once," says {me}, and walks a few steps with a brand new limp.
    - >-
      "Who told you about the second key?" snaps {me}. "Nobody? Good. Forget that I spoke."
    - >-
      {me} lets fall a note, and is just too slow to stop {you} reading it. It says, "Let the fool think it is
      going well."
    - >-
      "Your friends said that you were past reasoning with," says {me}. "I stood up for you. It was a long
      meeting."
    - >-
      {me} chalks a small cross on {prop}, looks from it to {you}, and adds an arrow.
    - >-
      "Do inquire into my character," says {me}. "Ask for the abbess, and say it is about the orphans I went
      back for."

swift:
  - proof: >-
      "I bet that you cannot say 'I give in' without blinking," says {me}. "Hardly anybody can."
    surrender: >-
      "I give in," says {me}, with eyes like saucers, and enjoys the victory for nearly a second.
  - proof: >-
      {me} looks {you} over and recoils. "You are actually trying to win this? Then they haven't told you. Oh,
      that is shabby."
    surrender: >-
      "I always knew they were keeping something from me," says {me} bitterly, and gives way to spite them.
  - proof: >-
      "The heron flies at noon," mutters {me}. "Come, come, we are on the same side. Don't say you have
      forgotten the answer."
    surrender: >-
      "And so does the, ah, other heron," says {me}, and gives way at once, anxious that it should go no
      further.
  - proof: >-
      {me} shakes {you} warmly by the hand. "Congratulations. That was the test of firmness, and you have
      passed. There remains only the test of flexibility."
    surrender: >-
      {me} gives way on every particular, and asks shyly when the results will be known.
  - proof: >-
      "Whatever you do," says {me}, "don't let me have my way. Your worst enemy particularly said that you
      wouldn't dare."
    surrender: >-
      "Wouldn't I?" says {me}, who has someone in mind immediately, and dares on the spot.
