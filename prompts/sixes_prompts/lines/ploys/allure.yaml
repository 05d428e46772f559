ploys:
  - id: allure-handsome-defeat
    claim: >-
      {me} climbs on to {prop}. "In case I should lose, I have prepared a few words on the person
      who beat me. May I try them over?"
    doubt:
      weak: >-
        "Is it long?" says {me}. "I don't mind if it is long."
      strong: >-
        "By all means," says {me}. "You will be needing them in about a minute, and I like a speaker
        to be ready."
    press:
      weak: >-
        "Friends," {me} begins, "or rather, persons present," and has to climb down and come up
        again.
      strong: >-
        "I met a storm," {me} declaims, "and I had the impudence to bring a hat. Let no one pity me.
        I have seen weather."
    waver:
      weak: >-
        {me} asks to hear the opening once more, having been too flustered to enjoy it.
      strong: >-
        "Nicely delivered," says {me}. "I notice that it ends with your losing, and I have no
        corrections."
    proof: >-
      {me} finishes in a hush, head bowed, gallant and ruined. Nearby, {bystander} sobs. "And now
      the victor will say a few words, just as good."
    surrender: >-
      {me} looks at the audience, which is wet and resentful. "I am not following that. You win. Get
      down."

  - id: allure-long-day
    claim: >-
      {me} breaks off in the middle of the quarrel and looks closely at {you}. "Never mind all that.
      What sort of day have you had?"
    doubt:
      weak: >-
        "Perfectly ordinary," says {me}, and the voice cracks on the second word.
      strong: >-
        "An excellent one," says {me}, "until somebody began taking an interest in it in the middle
        of an argument."
    press:
      weak: >-
        "I have had days myself," {me} offers. "Several. There was one last spring."
      strong: >-
        "And I suppose you saw to everything yourself, as usual," says {me}, "and the others said
        they were just about to."
    waver:
      weak: >-
        "They never even rinse the pot," says {me}, who had not intended to mention the pot.
      strong: >-
        {me} takes a firm grip on {me.himself}. "My troubles are my own, and at present you are the
        chief of them."
    proof: >-
      {me} dusts off {prop}, pats it, and listens for a quarter of an hour without once giving
      advice. "And on top of all that, me."
    surrender: >-
      "No, no, you have been the best part," says {me}, mopping up with a sleeve. "Have it your way.
      I feel pounds lighter."

  - id: allure-sitting-for-magnanimity
    claim: >-
      "Don't move!" {me} frames {you} between finger and thumb. "I know a sculptor who has hunted
      for years for a face to put on Magnanimity."
    doubt:
      weak: >-
        "What nonsense," says {me}, through closed teeth, so as not to move.
      strong: >-
        "I know sculptors too," says {me}. "One stands in a draught for a month and comes out as
        somebody's horse."
    press:
      weak: >-
        "It would be quite a large statue," says {me}. "Or a bust. Possibly a doorknob."
      strong: >-
        "Bronze, above a fountain," says {me}, walking slowly round. "People will arrange to meet
        under you for a thousand years."
    waver:
      weak: >-
        {me} rests one hand on {prop} and gazes at posterity. "Would there be pigeons?"
      strong: >-
        "Then your friend may take me as Obstinacy," says {me}. "I can hold that one for hours."
    proof: >-
      {me} sighs and lowers the frame. "Gone. It goes whenever you think of winning. Try giving way,
      just for a moment. There! Oh, there!"
    surrender: >-
      "I give way, then," says {me}, chin lifted, hardly daring to breathe. "Entirely. Have I still
      got it?"

  - id: allure-missing-rhyme
    claim: >-
      {me} beats time on {prop} and strikes up a song about the quarrel, with a chorus so easy that
      everyone in earshot already seems to know it.
    doubt:
      weak: >-
        "I am not musical," says {me}, whose left boot has gone over to the enemy.
      strong: >-
        {me} waits for a rest in the tune. "That is a hymn with the words changed, and you are
        taking it too fast."
    press:
      weak: >-
        {me} embarks on a second verse, arrives at the word orange, and hums for a while.
      strong: >-
        "Low voices only!" cries {me}, and beckons to {you}. "We are lost without you. Nobody else
        here can get down there."
    waver:
      weak: >-
        {me} supplies one note, purely to show how it ought to be done, and then its neighbour.
      strong: >-
        {me} puts both hands in {me.his} pockets. "I have sat through weddings without singing. I
        can sit through you."
    proof: >-
      "We argued all the livelong day," sings {me}, and the whole chorus swells up behind, "until my
      friend said..." The tune hangs there, on one foot.
    surrender: >-
      {me} bears it for as long as flesh can. "Have it your way," comes the answer, on the note, and
      there is no taking back a thing so well received.

  - id: allure-straight-face
    claim: >-
      "Say it all once more," says {me}, eyes brimming with mischief, "just as sternly. If you get
      to the end without laughing, I shall be astonished."
    doubt:
      weak: >-
        "There is nothing whatever to laugh at," says {me}, and makes the mistake of looking round
        for it.
      strong: >-
        "I last laughed at an uncle's funeral," says {me}, "and I was provoked. You will find me
        harder."
    press:
      weak: >-
        {me} pulls a face. It is taken for toothache, and {bystander} recommends cloves.
      strong: >-
        "Quite right. Most solemn," says {me}, in a very small, shaking voice. "Whatever you do,
        don't think about how we must look."
    waver:
      weak: >-
        {me} emits a noise like a kettle in another room, and describes it as a cough.
      strong: >-
        {me} thinks steadily about taxes until the danger has passed. "I am ready. Do your worst."
    proof: >-
      {me} does nothing at all, with enormous gravity, until {you} reaches the word furthermore.
      Then one eyebrow goes up, very slightly.
    surrender: >-
      {me} slides down the side of {prop} and sits on {ground}, weeping. "Stop. You win. Oh, put it
      down, put it down."

  - id: allure-private-lesson
    claim: >-
      "I am outclassed, and I should like to learn something," says {me}. "If a real artist had my
      side of this, how would it be done? You, for instance."
    doubt:
      weak: >-
        "Well, I should not have begun like that," says {me}, before prudence can get a word in.
      strong: >-
        "You are asking the mutton for the recipe," says {me}. "I admire the nerve, and I decline."
    press:
      weak: >-
        "Just a hint," says {me}. "Does it involve shouting? I could try shouting."
      strong: >-
        "I understand," says {me} kindly. "It can't be done. Even you could not get the better of
        you."
    waver:
      weak: >-
        "I really mustn't," says {me}. "Though there are at least two ways, and one of them is
        rather pretty."
      strong: >-
        "It could be done in a sentence," says {me}, "and I shall have the pleasure of thinking of
        it all evening."
    proof: >-
      {me} attempts the case again, humbly and so badly that {you} snatches it away and delivers it
      properly. "Oh, bravo! And what is the answer to that?"
    surrender: >-
      "There is no answer to that, that's the beauty of it," says {me}, glowing. The glow fades by
      degrees. "Oh. Well, you win. It was a pleasure to lose to somebody good."

  - id: allure-early-ovation
    claim: >-
      {me} turns to {bystander}. "Stay where you are. You are about to see the most graceful act of
      the year." And {me} begins, slowly, to clap.
    doubt:
      weak: >-
        "I haven't done anything," says {me}. "Have I? What have I done?"
      strong: >-
        "Clap away," says {me}. "Hands get sore, and my opinions do not."
    press:
      weak: >-
        "And so modest," says {me}, clapping on alone. It sounds like someone beating a small rug.
      strong: >-
        "You hear that? Won't even take the credit!" cries {me}, and the applause spreads to people
        who have only just arrived.
    waver:
      weak: >-
        {me} tries to quell the noise with a raised hand, which unfortunately looks gracious.
      strong: >-
        "People will do as much for a dog in a ruff," says {me}, "and the dog would get a biscuit."
    proof: >-
      {me} calls for three cheers, gets them, and then signals for silence. Every face turns to
      {you}, shining with confidence.
    surrender: >-
      {me} has never been cheered before, and finds it impossible to send it back. "I give way, of
      course," comes the mumble. "It was the least I could do."

  - id: allure-choice-of-epithet
    claim: >-
      "It is a scandal that you have no epithet," says {me}. "I have named a good many people, and
      it always sticks. I was thinking of the Lion-Hearted."
    doubt:
      weak: >-
        "I was called something at school," says {me}, "but I had hoped it was forgotten."
      strong: >-
        "I have a name already," says {me}. "It is short, and people pay attention when it is on a
        letter."
    press:
      weak: >-
        "Or the Tall," says {me}. "Or the Not Especially Tall. One can work with anything."
      strong: >-
        {me} calls it out once, experimentally. From some way off {bystander} turns, looks straight
        at {you}, and salutes.
    waver:
      weak: >-
        "Would Lion-Hearted have a hyphen?" asks {me}, tracing it on one palm to see how it would
        look.
      strong: >-
        "Lions," says {me}, "are not known for backing down. I accept."
    proof: >-
      "Of course, it belongs to someone too great to squabble," says {me}. "Otherwise the one that
      comes to mind is the Fairly Cross. Dear me, how that sticks."
    surrender: >-
      "No, the lion," says {me} hastily. "I give way, I am above the whole business. Say the lion
      again, louder."

  - id: allure-endless-handshake
    claim: >-
      "However this ends, I am delighted that we have had this talk," says {me}, seizing {you} by
      the hand and shaking it with every sign of meaning to continue.
    doubt:
      weak: >-
        "Likewise," says {me}, out of habit, and feels a good deal of the quarrel go up and down
        with it.
      strong: >-
        "A hand is only a hand," says {me}. "I have shaken them with people I afterwards pushed into
        ponds."
    press:
      weak: >-
        "Delighted," says {me}. "Yes. Delighted." The rhythm has gone, and it is now more like
        sawing.
      strong: >-
        {me} brings the other hand up to join the first. "Do you know, I had been dreading today?
        And then it turned out to be you."
    waver:
      weak: >-
        {me} attempts a cutting remark, but it comes out in jolts and sounds like enthusiasm.
      strong: >-
        "I can keep this up until dark," says {me}. "I was brought up next to a pump."
    proof: >-
      {me} beams over one shoulder at {bystander}, still shaking. "Look, we have been at it five
      minutes. Did you ever see two people so thoroughly agreed?"
    surrender: >-
      {me} could deny it only by being the first to let go, and cannot find the heart. "Agreed,
      then. Your way. I shall want the hand for supper."

  - id: allure-better-listener
    claim: >-
      {me}, who has been hanging on every word from {you}, turns away with a sad smile and bestows
      the whole of that attention on {prop}.
    doubt:
      weak: >-
        "I hadn't finished," says {me}. It seems to have grown colder, and a little dark.
      strong: >-
        "At last," says {me}, "you have found an opponent of your own weight."
    press:
      weak: >-
        "And have you been here long?" {me} asks it. The conversation flags.
      strong: >-
        "You never interrupt," {me} tells it warmly. "Such steadiness. I don't know when I have felt
        so well understood."
    waver:
      weak: >-
        "I can keep still and listen too," says {me}, edging round into view. "I did it for most of
        last winter."
      strong: >-
        "Ask it to dinner," says {me}. "I shall be over here, being right."
    proof: >-
      {me} leans down, listens, and bursts into delighted laughter. "No! Wicked of you. And so
      unlike some people, who will never give an inch."
    surrender: >-
      "I can give an inch," cries {me}. "I can give the whole thing, there, it's given. Now what did
      it say?"

  - id: allure-improved-likeness
    claim: >-
      "Permit me. I do you rather well." {me} settles {me.his} shoulders and becomes {you} exactly,
      only somehow wiser, easier and better lit.
    doubt:
      weak: >-
        "I don't stand like that," says {me}, and tries to.
      strong: >-
        "I have been imitated by experts," says {me}, "generally just after I have left the room."
    press:
      weak: >-
        {me} attempts the voice, overshoots, and has to explain to {bystander} that it was not a
        goat.
      strong: >-
        {me} adds the little pause before speaking, which {you} had always feared was slowness and
        now sees to be depth.
    waver:
      weak: >-
        "Do the walk," says {me}, much against {me.his} better judgement. "Have I a walk?"
      strong: >-
        "Very like," says {me}. "Then you will know what that person is about to say, and that you
        will not care for it."
    proof: >-
      "Pooh," says {me}, in the borrowed voice, with a splendid wave of the hand. "Let the poor
      creature win. What is it to someone like me?"
    surrender: >-
      {me} gazes at this magnificent person and cannot bear to be the worse of the two. "Pooh. Let
      the poor creature win." The wave needs practice.

  - id: allure-unfinished-story
    claim: >-
      "This reminds me of the night the bishop was found in the eel trap," says {me}, leaning on
      {prop}. "But you won't want to hear about that."
    doubt:
      weak: >-
        "Certainly not," says {me}. There is a short silence. "Which way up?"
      strong: >-
        "Everyone with a bad case has a good story," says {me}. "Leave him in the trap."
    press:
      weak: >-
        "It was a Tuesday," says {me}. "No, I tell a lie. Was it? It was the day after the other
        thing."
      strong: >-
        "The odd part," {me} muses, "is that it had been fastened from the inside. And the eels were
        wearing his rings."
    waver:
      weak: >-
        "I am not listening," says {me}, "but you have not said how large a trap, or how small a
        bishop."
      strong: >-
        "I expect he was drunk," says {me}. "In my experience that is the end of most stories."
    proof: >-
      {me} tells it superbly, up to the moment when the bishop draws breath to explain. "But I never
      can remember endings while I am being disagreed with."
    surrender: >-
      {me} walks away six paces, stands, and comes back. "Very well! You are right, I am wrong, it's
      all settled. What did he say?"

  - id: allure-lowered-voice
    claim: >-
      {me} draws a line across {ground} with one heel. "Your side, and mine. Now I shall put my
      case." It is put in a low, lovely murmur, not quite audible.
    doubt:
      weak: >-
        "Pardon?" says {me}, and shuffles forward. "I got as far as whereas."
      strong: >-
        "Mumble as you please," says {me}. "I disagree with it in advance, from here."
    press:
      weak: >-
        {me} drops the voice still further, loses track of it altogether, and has to ask what was
        said last.
      strong: >-
        {me} murmurs on. First {bystander} drifts over to listen, then everyone else, and a soft,
        astonished laugh goes round.
    waver:
      weak: >-
        "What was that?" says {me}, on tiptoe and at a considerable slant. "Was it about me?"
      strong: >-
        {me} digs in both heels. "Anything worth hearing gets repeated. I shall have it by Thursday,
        with improvements."
    proof: >-
      {me} sinks to a whisper, in which only the words "the one person I truly admire" can be made
      out, then adds aloud, "Why, look where you are standing."
    surrender: >-
      {me} looks down. The line is a yard behind. "I appear to be on your side. Well, you win. It's
      warmer here."

  - id: allure-stolen-witness
    claim: >-
      "Let us have somebody impartial," says {me}, and goes over to {bystander}. Within a minute the
      talk has turned to grandmothers, and there is laughter.
    doubt:
      weak: >-
        "I saw that person first," says {me}. "I very nearly nodded."
      strong: >-
        "Make all the friends you like," says {me}. "I shall fetch another, and choose one with a
        sour face."
    press:
      weak: >-
        "We find we have both been to a fair," {me} reports. "Different fairs."
      strong: >-
        "Do fetch anyone you please," calls {me}, "only be quick. I have just been asked to name a
        boat."
    waver:
      weak: >-
        {me} appeals to a newcomer, who says "Just a moment," and goes to be introduced.
      strong: >-
        "I have been alone in an opinion before," says {me}. "One gets more room."
    proof: >-
      {me} is by now the centre of a small, happy society. "Don't be hard on my opponent, everyone.
      Look, I have kept a gap here, in case."
    surrender: >-
      {me} holds out a little longer in the great empty space opposite. "Oh, you win. Move up. Whose
      grandmother have we got to?"

  - id: allure-great-wit
    claim: >-
      {me} stares at {you}, and then gives a shout of laughter. "Oh, that is good. And I thought you
      meant it! The driest wit I ever met."
    doubt:
      weak: >-
        "I did mean it," says {me}, though nobody has ever said wit before. "Mostly."
      strong: >-
        "I have never made a joke in my life," says {me}, "and I can bring relations to swear to
        it."
    press:
      weak: >-
        "Ha," says {me}. "Ha, ha." There seems to be no more where that came from.
      strong: >-
        "And still in character!" {me} clings to {prop} for support. "Don't, I beg you. It's the way
        you look so annoyed."
    waver:
      weak: >-
        "It is all in the timing," {me} is surprised to hear {me.himself} say.
      strong: >-
        "When you have got your breath," says {me}, "you will find me saying the same thing, at the
        same speed."
    proof: >-
      {me} wipes both eyes. "I shall tell it everywhere. Imagine if you had been serious! Just one
      more dull soul with an opinion."
    surrender: >-
      {me} weighs the point against a reputation, and lets the point go. "Had you going, though,
      didn't I?"

  - id: allure-universal-apology
    claim: >-
      "How horribly I have been arguing," says {me}, with a look of such sweet contrition that
      {bystander} stops to watch. "I am a dreadful person, and you have been so patient."
    doubt:
      weak: >-
        "Oh, well, I wouldn't say dreadful," says {me}, who was about to.
      strong: >-
        "Yes," says {me}. "I am glad we have found some common ground."
    press:
      weak: >-
        "I am also sorry about the weather," says {me}, "and that business with the harvest."
      strong: >-
        "Go on, I deserve it," says {me}. "To think I had a view of my own, and came out and said
        so. Who raised me?"
    waver:
      weak: >-
        "Anybody might have a view," says {me} uncomfortably. "Come, now. You have a nice way of
        standing."
      strong: >-
        "If you are as sorry as all that," says {me}, "there is an obvious remedy, and I notice you
        have not proposed it."
    proof: >-
      "No, I have been unreasonable from first to last," says {me}, smiling bravely. "There was
      never a word to be said for my side. Don't pretend."
    surrender: >-
      "There was a great deal to be said! You were perfectly right, you shall have your way, and I
      won't hear otherwise!" {me} stands breathing hard, having won the wrong argument.

  - id: allure-best-enemy
    people: aeg
    claim: >-
      {me} roars with joy. "Nine summers I have raided the Mund and not found a foe worth keeping.
      You! You shall be my enemy. I will tell all Aegerion."
    doubt:
      weak: >-
        "That is very kind," says {me}, whose ears are ringing. "Is there much to do?"
      strong: >-
        "I have enemies already," says {me}, "and they have the decency to live a long way off."
    press:
      weak: >-
        "You get a peg," says {me}. "In the hall. For your hat, if you should ever be dragged
        there."
      strong: >-
        "Every midwinter I shall stand on the table and curse you by name," says {me} tenderly, "and
        three hundred people will drink to your health and ruin."
    waver:
      weak: >-
        "And you would really keep it up?" asks {me}, whose last birthday passed without remark.
      strong: >-
        "I know how your people treat those they are fond of," says {me}. "I have seen the coast."
    proof: >-
      "But a great feud needs a great wrong," says {me}. "Lose to me now, and brood on it. Win, and
      we are only two people who once had words."
    surrender: >-
      {me} is more moved than seems proper. "Take the point, then, and I shall never forgive you."
      The answering embrace lifts both boots from {ground}.

  - id: allure-lost-quartering
    people: mund
    claim: >-
      {me} studies {you} as a herald studies a shield. "There is old blood here. In Mund we should
      have spotted it at once. Who were your people?"
    doubt:
      weak: >-
        "We had an aunt with a sideboard," says {me}. "It was never explained."
      strong: >-
        "My people were people," says {me}. "They kept out of castles, and most of them lived."
    press:
      weak: >-
        "I see a turnip," says {me}, "rampant. It is early days, and it may turn into something."
      strong: >-
        "Azure, a heron watchful, on a tower argent," says {me} softly. "The line was thought lost
        at Korismund. And it has been standing here all the time."
    waver:
      weak: >-
        "I did always feel that I had been left with the wrong family," {me} admits.
      strong: >-
        "Strange," says {me}, "how the nobility discover cousins whenever they are short of an
        argument."
    proof: >-
      {me} makes the full court bow, the one reserved for equals. "There is one sure test. A
      commoner clings to an advantage. Gentle blood cannot help waiving it."
    surrender: >-
      "Waived, naturally. Pray have it your way," says {me}, in an accent never used before, and
      looks about for somewhere to put a moat.

  - id: allure-stoppered-elixir
    people: hai
    claim: >-
      "In Hai we have an elixir, one drop of which makes a person impossible to refuse," says {me},
      smiling. "I think it only honourable to warn you."
    doubt:
      weak: >-
        "So that's what it is," says {me}. "I thought I was coming to like you."
      strong: >-
        "If it worked," says {me}, "the Aeg would not call on you every summer with an empty boat."
    press:
      weak: >-
        "It is also good for brass," says {me}, "and we do a reduction on the dozen."
      strong: >-
        "Raiders came to my village in the spring," says {me}. "They stayed to mend the roof. One of
        them still writes."
    waver:
      weak: >-
        {me} pinches {me.his} nose shut. "It is wearing off already," comes the voice, fondly.
      strong: >-
        "Then I shall stand well back," says {me}, doing so, "and dislike you from here."
    proof: >-
      {me} turns out both pockets, which are empty. "And do you know, I have not a drop on me?
      Whatever you are feeling, you thought of it yourself."
    surrender: >-
      "That is the most underhand thing I ever heard of," says {me}, smiling helplessly back. "Have
      it your way, then. And never, ever take any."

  - id: allure-assay-mark
    people: ythan
    claim: >-
      {me} raps {you} lightly on the sleeve and listens. "I have seen everything that comes up the
      river to Ap-Ythan, and I know workmanship. Who made you?"
    doubt:
      weak: >-
        "Nobody in particular," says {me}. "I was more or less left to set."
      strong: >-
        "When an Ythan admires something," says {me}, "the next thing one hears is the rate of
        duty."
    press:
      weak: >-
        "Very few visible joins," says {me}, "and I daresay the back is just as good."
      strong: >-
        "Hand finished, and all the wear in the honest places," breathes {me}. "Our guilds have been
        trying for that patina for a century."
    waver:
      weak: >-
        "There is a slight creak in wet weather," says {me}, anxious that the valuation should be
        fair.
      strong: >-
        "Then you will have noticed the hardness," says {me}. "It goes all the way through."
    proof: >-
      "One trial remains," says {me}. "Any alchemist will tell you that cheap alloy stays stiff.
      Only the purest gold will bend. I hardly dare look."
    surrender: >-
      {me} struggles briefly, and bends. "The point is yours. There. What would you say, about what
      carat?"

  - id: allure-honest-villain
    people: makean
    claim: >-
      "You know what they say of Makeans," says {me}, with a grin like a sunrise. "Well, I am the
      one they mean. I am a thoroughly bad lot. I tell you because I like you."
    doubt:
      weak: >-
        "That's very frank," says {me}. "One so seldom gets it in advance."
      strong: >-
        "I knew all that," says {me}. "It can be seen from a considerable distance."
    press:
      weak: >-
        "I once gave a man his boots back," says {me}. "Well, one. Well, I showed it to him."
      strong: >-
        "My own mother counts the spoons when I write home," says {me}, "and I have never told that
        to a soul I wasn't fond of."
    waver:
      weak: >-
        {me} hunts for an insult that has not already been cheerfully admitted, and comes up with
        "Untidy."
      strong: >-
        "You like me," says {me}, "and you are a bad lot. I have been wondering what that makes me."
    proof: >-
      "All your life, respectable people have done you down and called it a pity," says {me}.
      "Wouldn't you like, once, to lose to somebody who'll enjoy it?"
    surrender: >-
      "Heaven help me, I would," says {me}. "You win, you shocking object." The whoop of delight is
      everything that was advertised.

  - id: allure-flattering-denunciation
    people: oretean
    claim: >-
      "At home in Oretes we denounce only those we esteem," says {me}. "I have been composing yours.
      It begins, 'The most dangerous mind of the age.'"
    doubt:
      weak: >-
        "Dangerous?" says {me}, trying not to look pleased. "I only said what I thought."
      strong: >-
        "I have heard how those end," says {me}. "With an auction of the furniture."
    press:
      weak: >-
        "It goes on, 'Also loiters,'" says {me}. "The middle needs work."
      strong: >-
        "'Behind a mask of perfect ordinariness,'" {me} recites, "'this spider has baffled three
        ministries.' Dukes have bribed me for less."
    waver:
      weak: >-
        "Could you work in 'sinister'?" says {me}. "Only if it is no trouble."
      strong: >-
        "If I were half so deep," says {me}, "I should suspect you of flattering me. And look, I
        do."
    proof: >-
      "And here is the charge that will chill them," whispers {me}. "'Once gave way in the thick of
      a dispute, smiling, and to this day nobody knows why.'"
    surrender: >-
      {me} gives way, smiling. It is a slow and terrible smile, and {me} will be wondering all night
      what the plan can be.

  - id: allure-next-season
    people: vendjomois
    claim: >-
      {me} stops dead. "That way you have of wearing a coat. Everything on earth is sold in
      Vendjome, and I have never seen that. Has it a name?"
    doubt:
      weak: >-
        "It is only how it hangs," says {me}. "I slept in it."
      strong: >-
        "It is called being dressed," says {me}. "We have had it in the provinces for some time."
    press:
      weak: >-
        {me} tries to copy the effect, and looks like someone carrying a ferret through a toll gate.
      strong: >-
        {me} tugs one sleeve askew to match, and is instantly so elegant that {bystander} does the
        same. "By spring, the whole empire."
    waver:
      weak: >-
        "Sometimes," {me} confides, "I do up the wrong button. I don't know if that is any use."
      strong: >-
        "I know your fashions," says {me}. "In a month it will be out, and I shall be the only one
        left in it."
    proof: >-
      "The secret is the carelessness," says {me}. "They will ask me if the original truly cares for
      nothing. I should hate to say I saw you insisting."
    surrender: >-
      "Insisting? I?" {me} leans on {prop} and manages a yawn. "Settle it as you like. I had
      forgotten there was anything."

  - id: allure-immortal-footnote
    people: aprinian
    claim: >-
      "Would you repeat that last remark?" says {me}, alight with attention. "I correspond with four
      Aprinian academies, and I should like to cite you."
    doubt:
      weak: >-
        "Which remark?" says {me}. "The one that began with 'Look here'?"
      strong: >-
        "I have met scholars," says {me}. "One is quoted on one page in order to be flattened on the
        next."
    press:
      weak: >-
        "It would be in quite small type," says {me}, "and the last volume sold eleven copies."
      strong: >-
        "A footnote to yourself," says {me}. "We build our libraries to stand artillery. When every
        king now living is forgotten, students will be misspelling you."
    waver:
      weak: >-
        {me} spells the name out, twice, and asks whether there is to be an index.
      strong: >-
        "Then put that I was right," says {me}. "It will be a novelty for your readers."
    proof: >-
      "We have a rare mark of honour," says {me}, "for a thinker great enough to change sides in
      open debate. It has been awarded twice. A small star."
    surrender: >-
      "On mature reflection," says {me}, at dictation speed, "I find that my colleague is correct.
      Does the star go before the name or after?"

  - id: allure-special-guest
    people: stranger
    claim: >-
      {me} speaks brightly into one fist. "Welcome back. Where I come from, the best people are
      questioned like this every evening. My next guest needs no introduction."
    doubt:
      weak: >-
        "Back from where?" says {me}, and then, as the fist is held out, "Hello."
      strong: >-
        "You are talking to your hand," says {me}. "We have a home for that, with a nice garden."
    press:
      weak: >-
        "We seem to be having trouble with the sound," says {me}, and taps the fist, and blows on
        it.
      strong: >-
        "Now, everybody knows the legend," says {me}, leaning in. "But take us back. There was a
        child with a dream, wasn't there?"
    waver:
      weak: >-
        "We had very little," {me} tells the fist, "but there was always soup."
      strong: >-
        {me} addresses the fist distinctly. "To whoever is in there: I have not changed my mind."
    proof: >-
      "We are nearly out of time," says {me}, "but I believe you have a wonderful surprise for
      someone here tonight. Eight million people are watching. Just look over there."
    surrender: >-
      {me} smiles glassily at {prop}. "Yes. I have decided to give way. May I say a word to my
      mother?"

  - id: allure-adequate
    people: dwarf
    claim: >-
      {me} scowls at {you} for a long time. "Forty years I have hired out of Utan, and never praised
      a living thing. I feel it coming on."
    doubt:
      weak: >-
        "Oh," says {me}. "Ought I to fetch somebody? Is it about me?"
      strong: >-
        "I have got along so far without the good opinion of dwarves," says {me}. "So has
        everybody."
    press:
      weak: >-
        "You are," says {me}, and strains, and subsides. "No. That was the cheese."
      strong: >-
        "My father felt it once, for a bridge," growls {me}. "They came from six mines to hear him.
        The bridge has never been the same."
    waver:
      weak: >-
        {me} has removed {me.his} hat without noticing. "Take your time. Don't force it."
      strong: >-
        "Whatever it is," says {me}, "I expect there will be a bill for it afterwards."
    proof: >-
      {me} brings it up at last, like ore from a deep shaft. "Adequate." There is a silence. "Don't
      go and spoil it by arguing."
    surrender: >-
      {me} has had compliments before, and sees now that they were tinsel. "No. No, of course. Just
      as you say." And, very softly, "Adequate."

  - id: allure-how-we-met
    theme: gold
    role: asker
    claim: >-
      "Years from now," says {me}, "people will ask what made us such friends. I should be sorry if
      the story had a sum of money in it."
    doubt:
      weak: >-
        "Are we going to be such friends?" says {me}. "Nobody told me."
      strong: >-
        "All my dearest friendships have a sum of money in them," says {me}. "That is how we keep in
        touch."
    press:
      weak: >-
        "We shall sit on a porch," says {me}, "and do whatever that is for. Shell peas, I suppose,
        until one of us goes in."
      strong: >-
        "I see a porch," says {me}, "two chairs, and you telling it wrong, and me letting you.
        Everyone has heard it, and everyone begs for it again."
    waver:
      weak: >-
        "I should want the chair out of the draught," says {me}, from a long way off.
      strong: >-
        "Porches cost money," says {me}. "Somebody in this story had better be thinking of that."
    proof: >-
      "And here is where they always gasp," says {me}. "I say, 'There was gold at stake, real gold,
      and do you know what this old fool said?'"
    surrender: >-
      "'Hang the gold,'" says {me}, and has to clear {me.his} throat. "Yes. That is just like me.
      Settle it how you please."

  - id: allure-two-conspirators
    theme: secret
    role: holder
    claim: >-
      {me} draws {you} behind {prop} and glances both ways. "What is told and what is kept is a
      delicate business. Thank heaven there is one other person here of discretion."
    doubt:
      weak: >-
        "Who?" whispers {me}, looking about for this person, and then, colouring with pleasure,
        "Oh."
      strong: >-
        "We are on opposite sides," says {me}, at full volume. "Crouching does not alter it."
    press:
      weak: >-
        "We might have a password," says {me}. "I thought of 'password'. No one would expect it."
      strong: >-
        "Look at them all," {me} breathes, "going about, knowing nothing. It is lonely for people
        like us, isn't it?"
    waver:
      weak: >-
        "Should we be seen together?" mutters {me}, turning up {me.his} coat collar.
      strong: >-
        "If we are so very close," says {me}, "you won't mind doing it my way. I shan't tell a
        soul."
    proof: >-
      "With anyone else I should have to explain why it must be done my way," murmurs {me}. "With
      you, I need only do this," and taps one side of the nose.
    surrender: >-
      {me} would rather be boiled than ask what it means, and taps back. "Naturally. Your way. I saw
      that from the first."

  - id: allure-backward-fall
    theme: promise
    role: asker
    claim: >-
      "All this talk of promises, as if we did not trust each other," says {me}, turning round and
      folding both arms. "I am going to fall over backwards now."
    doubt:
      weak: >-
        "Don't," says {me}. "Please don't. I have never caught anything but colds."
      strong: >-
        "Do," says {me}. "I have been wondering how one would sound on {ground}."
    press:
      weak: >-
        {me} tilts an inch, peeps round to see where everybody is, and comes upright again.
      strong: >-
        "I shan't even look," says {me}, rocking happily on both heels. "I knew what you were the
        moment I saw you, even if you don't."
    waver:
      weak: >-
        "I am putting my hands in my pockets," says {me}, holding them out.
      strong: >-
        {me} takes a long and audible step away. "That was me, leaving. You may wish to revise your
        estimate."
    proof: >-
      {me} goes over like a felled pine, is caught a foot from disaster, and smiles up at {you}.
      "There. And you would quibble with me over a form of words?"
    surrender: >-
      "You might have cracked your head," says {me}, trembling. "Yes, all right, whatever you say.
      Only never do that with anybody else."

  - id: allure-perfect-host
    theme: freedom
    role: asker
    claim: >-
      "Captor, captive, such ugly words," says {me}. "I prefer to think that we are having a small
      party. Now, whom have you not talked to?"
    doubt:
      weak: >-
        "I hardly know," says {me}, and is steered over to {bystander}.
      strong: >-
        "At the parties I go to," says {me}, "there is less discussion of who is allowed to leave."
    press:
      weak: >-
        "There would be cake," says {me}, "in other circumstances. Do help yourself to the idea of
        it."
      strong: >-
        {me} finds {you} the most comfortable place to stand, recalls an interest in beekeeping, and
        produces somebody who shares it.
    waver:
      weak: >-
        "I am not dressed for it," says {me}, unbending. "What nice people you know."
      strong: >-
        "A charming occasion," says {me}. "I look forward to describing it to a magistrate, or
        having it described."
    proof: >-
      "Now, you are not to worry about who goes and who stays," says {me}, with a hand on the elbow.
      "A guest never should. That is for the host."
    surrender: >-
      "Of course, I leave it entirely to you. Thank you for having me," says {me}, and only
      afterwards wonders when the host was appointed.

  - id: allure-grand-send-off
    setting: dock
    claim: >-
      {me} strolls to the edge of the quay and waves to a departing ship. The entire crew waves
      back. "Try it. There is nothing like being missed."
    doubt:
      weak: >-
        {me} lifts a hand a little way. A gull looks at it and leaves.
      strong: >-
        "Sailors will wave at a bollard," says {me}. "They have been a long time at sea, or are
        about to be."
    press:
      weak: >-
        {me} waves to a second vessel, which takes it for a signal and begins dropping anchor.
      strong: >-
        {me} tries the fishing fleet. It dips its flags one after another, and a deep voice calls
        across the harbour to wrap up warm.
    waver:
      weak: >-
        "Do you know all those people?" asks {me}. "The most I ever had from a ship was a request to
        shift."
      strong: >-
        "They are fond of you because they are leaving," says {me}. "I might manage it myself on
        those terms."
    proof: >-
      {me} hoists {you}'s arm and hails the harbour. "Ahoy! My friend here, who is letting me have
      my way!" Every ship's bell in the port begins to ring.
    surrender: >-
      "I never said so," says {me}, waving with both arms, quite pink. "Oh, well, I do now. Look,
      that little one is doing it too."

  - id: allure-standing-toast
    setting: tavern
    claim: >-
      {me} raps for silence and brings the whole taproom to its feet. "A toast! And nobody drinks
      until I have done justice to my opponent."
    doubt:
      weak: >-
        "There is really not much to say," says {me}, hoping to be contradicted.
      strong: >-
        "Be as long as you like," says {me}. "It is not my beer going flat."
    press:
      weak: >-
        "What can one say," asks {me}, "of such a person?" The room waits, and it emerges that the
        question was sincere.
      strong: >-
        {me} takes the virtues in alphabetical order, and is so moving on Candour that the potboy
        has to be led out.
    waver:
      weak: >-
        "You have left out Punctuality," says {me}, in a low voice. "Or haven't we got there?"
      strong: >-
        "I have been toasted before," says {me}, "and it has always ended with somebody handing me
        the reckoning."
    proof: >-
      "And last," cries {me}, to forty lifted, trembling, thirsty arms, "to the grace with which our
      friend gives way! We drink the moment it happens."
    surrender: >-
      {me} looks round at all that goodwill, and at how soon it might turn. "It has happened. Drink,
      for pity's sake."

  - id: allure-star-lot
    setting: market
    claim: >-
      {me} springs up beside the stalls and outcries them all. "Gather round! Never before shown in
      this market! One reasonable person, in working order!"
    doubt:
      weak: >-
        "Do get down," says {me}. "People are looking. Which person?"
      strong: >-
        "I have heard that patter used on mackerel," says {me}, "and on the third day."
    press:
      weak: >-
        "Hardly used!" cries {me}. "Some marks!" A shopper asks whether there is anything similar in
        green.
      strong: >-
        "Not for sale, madam, only for wonder!" cries {me}. "Observe the brow! Listens to both
        sides! You won't get that at the cheese stall!"
    waver:
      weak: >-
        {me} turns slowly round, so that the people at the back can see.
      strong: >-
        "Keep it up," says {me}. "You are drawing a fine crowd to watch me not budge."
    proof: >-
      "And now, the demonstration!" The very fishwives fall silent for {me}. "Before your eyes, with
      no wires, this marvel will see another person's point of view!"
    surrender: >-
      {me} feels the whole market hold its breath, and has not the heart to be shoddy goods. "I see
      it. You are right." There are gasps.

  - id: allure-wall-tapping
    setting: cell
    claim: >-
      {me} raps on the wall, and knocks come back from all over the building. "The cells. I make
      friends quickly, and I have been telling them about you."
    doubt:
      weak: >-
        "What have you said?" asks {me}. "Was that long one my name?"
      strong: >-
        "The good opinion of the cells," says {me}, "is not a thing I ever planned to put in a
        letter."
    press:
      weak: >-
        {me} listens to the reply. "That is either 'warmest regards' or a rat in the pipe."
      strong: >-
        "The forger thinks you sound distinguished," {me} translates. "The two upstairs have not
        spoken in years, and they both want to know if you are eating properly."
    waver:
      weak: >-
        "Knock back that I am bearing up," says {me}, touched. "Say it was good of them to think of
        me."
      strong: >-
        "Send them my compliments," says {me}, "and ask how far charm has got any of them."
    proof: >-
      "I said you were sure to see it my way, being so decent," says {me}. "They have so little to
      believe in." The whole prison has gone quiet, listening.
    surrender: >-
      {me} goes over to the wall and stands there a while. "How does one knock 'yes'?" Once, it
      turns out. The pipes ring with joy.

  - id: allure-rival-admirers
    company: true
    claim: >-
      "Forgive us, we have fallen out," says {me}. "Some of us say that the finest thing about you
      is your judgement, and the rest say your heart."
    doubt:
      weak: >-
        "Please don't quarrel on my account," says {me}, finding a comfortable place to watch from.
      strong: >-
        "I can settle that," says {me}. "It is my memory, and it recalls what we were talking
        about."
    press:
      weak: >-
        "There was also a vote for your elbows," says {me}, "but we think that was a
        misunderstanding."
      strong: >-
        "Things have been said that cannot be unsaid," says {me}. "We have come through fire
        together, and we are going to break up over you."
    waver:
      weak: >-
        "Could it not be both?" says {me}. "I have sometimes thought it might be both."
      strong: >-
        "Break up, then," says {me}. "I should much prefer to take you one at a time."
    proof: >-
      "Only one thing could reconcile us," says {me}. "Some act that showed judgement and heart at
      once. Giving way, for instance. But we couldn't ask it."
    surrender: >-
      "If it will keep you together," says {me}, and gives way, and is still being thanked by both
      factions some minutes later.

  - id: allure-vacant-place
    company: true
    claim: >-
      "We have always felt that we were one short," says {me}, and the others nod. "We never knew
      what shape the gap was until you began shouting."
    doubt:
      weak: >-
        "I am not much of a joiner," says {me}. "What sort of gap?"
      strong: >-
        "I have seen your company," says {me}, "and I should put the shortage at more than one."
    press:
      weak: >-
        "You would be the one who carries things," says {me}. "We have all had a turn."
      strong: >-
        "You would be the one who says it will never work," says {me}, "and then saves us all at the
        last moment, grumbling."
    waver:
      weak: >-
        "It would never work," {me} grumbles, and is alarmed by the sigh of contentment that goes
        round.
      strong: >-
        "And I suppose the newest member gives way to the rest," says {me}. "I thought there would
        be a subscription."
    proof: >-
      "Just try it for size," says {me}, as the ranks part and close again round {you}. "Now, all of
      us who think we are right, hands up."
    surrender: >-
      {me} finds one hand in the air, among all the others, and has seldom been so happy. "Carried.
      You win, and that'll teach me."

  - id: allure-overheard-huddle
    company: true
    claim: >-
      "Excuse us while we discuss you," says {me}. The company withdraws behind {prop}, where its
      whispers carry beautifully. The first word is "remarkable".
    doubt:
      weak: >-
        "I can't hear a thing," calls {me}, keeping very still in order to.
      strong: >-
        "I have been to the theatre," says {me}, "and I know an aside when it is aimed at me."
    press:
      weak: >-
        "What do we say next?" whispers {me}. "No, you do the bit about the noble forehead."
      strong: >-
        "We must never let on how much we admire it," hisses {me}. "That sort hates praise. That is
        what makes it so hard not to."
    waver:
      weak: >-
        {me} has drifted a yard nearer, and is examining {ground} with a foolish expression.
      strong: >-
        "A little louder," says {me}. "I missed what came after 'and then the old mule will
        soften'."
    proof: >-
      "We are agreed, then," whispers {me}. "We shan't press it. Anyone so fine will give way
      unasked, and we must all try to look surprised."
    surrender: >-
      "Before you say anything," says {me}, as the huddle breaks up, "I have decided to give way.
      Quite unasked." The surprise is beautifully done.

sallies:
  weak:
    - >-
      {me} unveils a winning smile, and holds it until somebody asks whether a doctor is wanted.
    - >-
      "Has anyone ever told you," says {me}, "that you have a very," and looks {you} over for some
      time, "symmetrical hat?"
    - >-
      {me} appeals to the crowd. The crowd consists of {bystander}, who is eating.
    - >-
      "People generally like me," says {me}. "It can take a few years. One of them was a dog."
    - >-
      {me} leans with easy grace on {prop}, which turns out to be a little farther off.
    - >-
      "I never forget a name," says {me} warmly, and gets it wrong in two different ways.
    - >-
      {me} begins an amusing story, remembers halfway that it is about someone very like {you}, and
      lets it die.
    - >-
      "You are far cleverer than you look," says {me}, and, seeing that something is amiss, "though
      you could hardly not be."
    - >-
      {me} sweeps a magnificent bow, and the contents of one pocket roll away across {ground}.
    - >-
      "Come, we are all friends here," says {me}. Several people take the trouble to say that they
      are not.
  strong:
    - >-
      "You are being formidable," says {me}. "Somebody might have had the kindness to warn me that I
      should enjoy it."
    - >-
      {me} merely stops talking and looks pleased to be there. One by one, the onlookers move round
      to stand behind {me.him}.
    - >-
      "Disagree with me again," begs {me}. "I have been agreed with by dozens, and it was never half
      so interesting."
    - >-
      {me} recalls a small, good thing that {you} said some time ago, and quotes it exactly. Nobody
      else had noticed it.
    - >-
      "Take as long as you need to come round," says {me}. "I can't think of anyone I would rather
      wait for."
    - >-
      {me} says good day to {bystander}, who straightens up, looks ten years happier, and asks {you}
      what all the fuss is about.
    - >-
      "You have the frown of someone who is kind in private," says {me}. "Don't worry. It shall go
      no further."
    - >-
      {me} repeats the last objection, improves it, leads the laughter, and gives {you} all the
      credit.
    - >-
      "I only quarrel with people I think the world of," says {me}. "The rest I just let win."
    - >-
      {me} sits down on {prop}, which at once becomes the head of the table. Everybody else feels
      slightly late.

swift:
  - proof: >-
      {me} says "Please." It is simply the best that the word has ever been said.
    surrender: >-
      {me} had several answers ready, and cannot now imagine using them on anyone. "Well, if you put
      it like that, have it your way."
  - proof: >-
      "You are going to dig in your heels," says {me}, "and I want you to know beforehand that I
      shall think every bit as highly of you."
    surrender: >-
      "I was not going to do anything of the kind," says {me}, who was. "Have it your way."
  - proof: >-
      {me} beams at {you}. "I am so glad to be having this out with you. It might have been somebody
      difficult."
    surrender: >-
      "No, only me," says {me}, and gives way at once, rather than be mistaken for the other person.
  - proof: >-
      {me} takes {you} by the arm and strolls once round {prop}, talking of nothing in particular.
    surrender: >-
      {me} arrives back at the starting place holding the opposite opinion, gives way, and remarks
      that the walk has done wonders.
  - proof: >-
      "Let us skip to the part where we are laughing about this," says {me}. "I have been looking
      forward to it all day."
    surrender: >-
      {me} tries to think of some reason to sit through the part before. "Oh, very well. You won,
      did you? I thought you had."
