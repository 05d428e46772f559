ploys:
  - id: power-coat-overhead
    claim: >-
      {me} ducks, seizes the tail of {you}'s coat and hauls it up over {you.his} head. "There. I
      think better without the face."
    doubt:
      weak: >-
        "I can see perfectly well," says {me} from inside, and squares up to {prop}.
      strong: >-
        {me} finds an armhole to look through and lands a kick by it. "You have given me a helmet.
        Thank you."
    press:
      weak: >-
        {me} gropes for a better grip on the bundle and gets mostly lining. "Keep still. Which end
        of you is this?"
      strong: >-
        {me} gathers the hem in one fist and twists it shut like a bag of flour. "Go on. You were
        being forceful."
    waver:
      weak: >-
        {me} delivers a long and bitter reply, the whole of which goes into a pocket.
      strong: >-
        {me} charges blind towards the voice and finds it, hard. "Do keep talking. I steer by you."
    proof: >-
      {me} catches both cuffs, crosses them behind the bundle and pulls until nothing in it can
      move. "Parrots generally settle in about a minute."
    surrender: >-
      {me} settles in rather less. "Have the point," says the coat. "I should like to see out
      again."

  - id: power-trodden-foot
    claim: >-
      {me} steps in close, plants one heel on {you}'s foot and leaves it there. "Walk away whenever
      you like."
    doubt:
      weak: >-
        "I had no plans for that foot," says {me}, tugging at the knee with both hands.
      strong: >-
        {me} brings the spare boot down on {you}'s other toes. "After you," {me} says, through
        {me.his} teeth.
    press:
      weak: >-
        {me} tries to bear down, wobbles, and has to hold on to {you} for support. "That was a
        warning."
      strong: >-
        {me} rotates a little on the heel, as if to admire the view. "Five, I make it. One of them
        is trying to hide."
    waver:
      weak: >-
        {me} pushes at {you}'s shoulder, on the side that adds to the weight. "Oh," {me} says,
        rather high.
      strong: >-
        {me} drives an elbow in under the ribs. "You have moored yourself within reach of this. I
        have another."
    proof: >-
      {me} shoves with both hands. All of {you} departs backwards except the foot, and is laid out
      on {ground} like a trapdoor opening.
    surrender: >-
      {me} lies with one knee in the air. "I give in. Stand on the point instead. It has no toes."

  - id: power-sack-of-meal
    claim: >-
      {me} stoops, takes {you} round the knees and comes up with the whole opposition over one
      shoulder. "We shall take a turn."
    doubt:
      weak: >-
        "Put me down," {me} tells the back of {you}'s coat, and slaps it once or twice.
      strong: >-
        {me} hooks an arm round {prop} in passing, and the expedition stops with a jerk. "Shall we?
        How far?"
    press:
      weak: >-
        {me} staggers a step north and two steps south. "This is," {me} gasps, "the route I
        intended."
      strong: >-
        {me} hitches the load higher with a bounce that empties its lungs. "Sing out if you see
        anything you know."
    waver:
      weak: >-
        "I am not at all giddy," says {me}, in a voice that has begun to think about breakfast.
      strong: >-
        {me} gets a fistful of collar and hauls on it like a rein. "Whoa. I have ridden better, and
        it was a cow."
    proof: >-
      {me} plants both feet and spins, until {you}'s boots fly out level, then sets the passenger
      upright. "Now come at me."
    surrender: >-
      {me} comes on fiercely, in a curve, and subsides on {ground}. "The point is yours. Either of
      you."

  - id: power-sudden-agreement
    claim: >-
      {me} sets a shoulder against {you}'s and heaves. "Push, then. Let us have everything you have
      got."
    doubt:
      weak: >-
        {me} pushes, with a great deal of noise and both boots sliding. "There is more. It is on its
        way."
      strong: >-
        {me} digs in and drives {you} back a full yard across {ground}. "That was the sample. Do you
        want the bale?"
    press:
      weak: >-
        "Is that all?" says {me}, whose cheek is by now so squashed that it comes out as a sort of
        quack.
      strong: >-
        {me} holds firm and finds the breath to yawn. "Lean, can't you? I have had more trouble from
        a curtain."
    waver:
      weak: >-
        {me} shuts both eyes and leans further. "I am not," {me} grunts, "a person who can be
        goaded."
      strong: >-
        {me} gets low, puts every ounce into it and feels {you} start to slide. "Nothing on earth
        will stop me now."
    proof: >-
      {me} waits for the very top of the effort, says, "You may be right," and steps aside, lending
      a hand to the passing collar.
    surrender: >-
      {me} travels a good way, the last of it face down. "Have it your way," comes the call. "I am
      not walking back just to argue."

  - id: power-handshake
    claim: >-
      {me} catches {you}'s fist in mid-air, prises it open and shakes it warmly. "How do you do?"
      The grip begins to close.
    doubt:
      weak: >-
        "Very well, thank you," says {me}, rising slowly on to the tips of both boots.
      strong: >-
        {me} squeezes back until something clicks in {you}'s knuckles. "Never better, and yourself?
        You look pale."
    press:
      weak: >-
        {me} tries for more, but the palm is getting slippery. "And the, ah, the weather? Have you
        had any?"
      strong: >-
        {me} rolls the knuckles together like walnuts. "Are your people all well? Take them one at a
        time."
    waver:
      weak: >-
        "I have an aunt," says {me} faintly, picking at the thumb. "I can't think of her name."
      strong: >-
        {me} wrenches the handshake sideways and nearly has {you} over. "Such a pleasure. But I must
        not keep you."
    proof: >-
      {me} brings up the other hand, lays it cordially over the first and uses both. "I feel we
      could go on like this all day."
    surrender: >-
      {me} has arrived on one knee. "Delighted, and the point is yours. Might I have that back, as
      it is one of a pair."

  - id: power-taking-a-seat
    claim: >-
      {me} sweeps {you}'s legs away and sits down on the small of {you.his} back. "I argue better
      off my feet."
    doubt:
      weak: >-
        {me} paddles at {ground} with all four limbs and stays in the same place. "I am getting up
        now."
      strong: >-
        {me} gets both palms down and rises a clear foot, passenger and all. "This seat," {me}
        grunts, "is taken."
    press:
      weak: >-
        {me} slithers off to one side and scrambles back aboard. "You are very badly upholstered, do
        you know that?"
      strong: >-
        {me} lifts both boots, so that no weight is wasted, and crosses them. "A little more to the
        left, if you are going to wriggle."
    waver:
      weak: >-
        "I often lie like this," says {me}, in instalments. "It is good for the spine."
      strong: >-
        {me} bucks so that {you}'s teeth click together. "You must stand up some day, and I shall be
        right here."
    proof: >-
      {me} settles immovably between the shoulder blades and calls to {bystander}. "There is room
      for another, if you don't mind the legs."
    surrender: >-
      {me} hears footsteps approaching, and slaps {ground} in haste. "I yield the point! The bench
      is closed!"

  - id: power-wheelbarrow
    claim: >-
      {me} dives, comes up with an ankle under each arm, and tips {you} forward on to {you.his}
      hands. "Walk or plough."
    doubt:
      weak: >-
        "I shall do neither," says {me}, already walking, with small quick slaps of the palms.
      strong: >-
        {me} draws up both knees and lets fly like a mule. "Your barrow," {me} pants, "has views."
    press:
      weak: >-
        {me} tries to turn left and the vehicle goes right. "No, the other. Have you never been a
        barrow?"
      strong: >-
        {me} raises the handles and breaks into a trot. "Good, we have the walk. Let us see about
        the canter."
    waver:
      weak: >-
        {me} attempts a crushing retort, but needs a hand for the gesture, and bumps {me.his} chin.
      strong: >-
        {me} locks both elbows, so that {you} runs stomach first on to a pair of heels. "And that is
        the brake."
    proof: >-
      {me} takes a fresh grip, lines the barrow up on {prop} and gathers speed. "I have never
      learned how one stops these."
    surrender: >-
      {me} watches it come, from very low down. "The point is yours! Park me anywhere!"

  - id: power-backed-over
    claim: >-
      {me} shoves {you} in the chest, follows, and shoves again. "That is one step. I only need
      seven."
    doubt:
      weak: >-
        "Seven for what?" says {me}, going back two more in order to think about it.
      strong: >-
        {me} knocks the arms aside and shoves {you} back to the start. "Begin again. I want to see
        if you can get to three."
    press:
      weak: >-
        {me} shoves, gets mostly sleeve, and has to trot after it. "Four, or was it five? Call it a
        long four."
      strong: >-
        {me} delivers three more, as regular as a pump. "A touch to your left, thank you. Don't look
        round."
    waver:
      weak: >-
        "I am retiring to a prepared position," says {me}, feeling behind for one.
      strong: >-
        {me} grabs both lapels and stops dead. "Wherever I am going, you had better pack for it
        too."
    proof: >-
      {me} breaks loose and drives in, counting under {me.his} breath. On the seventh step {you}
      meets {prop}, and goes over it like washing.
    surrender: >-
      Of {me} there remain two boots, soles upward. "I concede the point," says a voice beyond them.
      "Was that there all along?"

  - id: power-elbows-down
    claim: >-
      {me} drags {you} to {prop} by the wrist, bangs two elbows down on it and starts to press.
      "Best of one."
    doubt:
      weak: >-
        "I wasn't ready," says {me}, losing three inches. "And this is my writing arm."
      strong: >-
        {me} stops the arm dead, and forces it back past the upright. "Tell me when we start."
    press:
      weak: >-
        {me} turns a deep plum colour and gains the width of a straw. "Feel that? That is the tide
        turning."
      strong: >-
        {me} rolls the wrist over and bears down steadily. "There is a vein in your forehead that
        would like a word with you."
    waver:
      weak: >-
        {me} tries blowing in {you}'s eye, but has not enough breath left to reach it.
      strong: >-
        {me} hangs an inch from ruin and claws back two. "I do my best work down here," {me} hisses.
    proof: >-
      {me} shifts one foot and at last brings the shoulder into it. The hand goes down, and the rest
      of {you} follows it to {ground}.
    surrender: >-
      {me} tries to raise the arm in protest, and it declines. "Your point. I would applaud, if I
      had the staff."

  - id: power-hat-brim
    claim: >-
      {me} takes {you}'s hat by both sides of the brim and rams it down to the nose. "You have been
      wearing that too high."
    doubt:
      weak: >-
        "This is how they are worn now," says {me}, swinging hard at a place where nobody has ever
        stood.
      strong: >-
        {me} lowers the hat like a ram's brow and butts {you} in the wind with it. "And how is this
        for height?"
    press:
      weak: >-
        {me} thumps the crown to drive it home, and finds the head harder than expected. "Ow. Let
        that be a lesson."
      strong: >-
        {me} gives the brim a half turn, as one seats a cork, and the ears go in. "Snug? We like
        them snug."
    waver:
      weak: >-
        {me} pulls upward with both hands, and succeeds only in standing on tiptoe. "It is coming. I
        felt it give."
      strong: >-
        {me} stops, listens, and stamps accurately on {you}'s instep. "You breathe like a bellows.
        Who needs eyes?"
    proof: >-
      {me} jumps, and comes down on the brim with both fists. The hat arrives at the chin, and
      {you}'s knees fold under it.
    surrender: >-
      {me} sits on {ground}, extinguished. "The point is yours," says a small felt voice. "Pull when
      I say."

  - id: power-upended
    claim: >-
      {me} grapples {you} round the middle, heaves, and turns {you.him} upside down. "Let us see if
      there is any sense in there."
    doubt:
      weak: >-
        "You will find nothing," says {me} hotly, and then, after a moment, "That is not what I
        meant."
      strong: >-
        {me} clamps a knee on either side of {you}'s head and squeezes. "Yours sounds hollow from
        here."
    press:
      weak: >-
        {me} attempts a shake, but it is chiefly {me.his} own arms that do the shaking. "Any moment
        now."
      strong: >-
        {me} gives two brisk shakes. A crust and a button bounce on {ground}. "Those were your best
        arguments, I think."
    waver:
      weak: >-
        "I was saving whatever that was," says {me}, who is turning the colour of a beetroot.
      strong: >-
        {me} wraps both arms round {you}'s shins and pulls. "If I come down, the scaffolding comes
        with me."
    proof: >-
      {me} straddles wide and pounds the whole person up and down like a churn, stopping a hair
      short each time. "It is always right at the bottom."
    surrender: >-
      "There, it has come loose," says {me} thickly. "You are right, and the point is yours. Which
      way is up?"

  - id: power-introductions
    claim: >-
      {me} gets {you}'s head under one arm and sets off with it towards {bystander}. "Come along.
      You ought to meet people."
    doubt:
      weak: >-
        "I know enough people," says {me}, trotting alongside, bent like a hairpin.
      strong: >-
        {me} sits back on both heels and thumps {you} in the kidney. "I am not receiving today."
    press:
      weak: >-
        {me} tugs, and the head slips out as far as the ears and has to be put back. "Don't be shy."
      strong: >-
        {me} tightens the elbow and polishes the crown with a knuckle. "We must have you tidy. First
        impressions are so important."
    waver:
      weak: >-
        {me} says something about dignity, but it is muffled by a good deal of sleeve.
      strong: >-
        {me} hooks a leg round {you}'s, and the procession lurches. "Introduce me, then. I shall say
        I am your keeper."
    proof: >-
      {me} arrives, locks the arm and presents the head, face upward. "This is someone who has
      something to say. After you there are several others I want it to meet."
    surrender: >-
      "Good day," says {me}, purple. "I was just giving up the point. Please don't fetch your
      friends."

  - id: power-breath-by-breath
    claim: >-
      {me} flings both arms round {you}, elbows and all, and locks wrists. "Every time you speak, I
      shall take in the slack."
    doubt:
      weak: >-
        "That is the most ridiculous thing I have ever," says {me}, and finds there is no room for
        the verb.
      strong: >-
        {me} says nothing whatever, fills both lungs to the brim, and feels {you}'s fingers begin to
        part.
    press:
      weak: >-
        {me} squeezes mightily and runs out of air first. "There," {me} whispers. "How do you like
        it?"
      strong: >-
        {me} hitches the grip in by a notch, and a seam goes somewhere. "Do go on. Use long words."
    waver:
      weak: >-
        "Unconscionable," says {me}, who never could resist an opening, and loses another inch.
      strong: >-
        {me} raps {me.his} forehead smartly on the bridge of {you}'s nose. "No," {me} says, which
        costs very little.
    proof: >-
      {me} leans back and hoists. All the air remaining in {you} leaves in one long note, like a
      bagpipe being put away.
    surrender: >-
      {me} has enough left for two words, and chooses them with care. "Your point."

  - id: power-by-the-ear
    claim: >-
      {me} reaches through a flurry of fists, takes {you} by the ear and turns it. "You have not
      been using this, so I shall."
    doubt:
      weak: >-
        "Ow," says {me}. "That has no effect on me. None, ow, whatever."
      strong: >-
        {me} reaches up and takes an equally firm hold of {you}'s nose. "And you have been poking
        this in. Exchange of prisoners?"
    press:
      weak: >-
        {me} pulls, but the ear has more give in it than expected. "How far does this go?"
      strong: >-
        {me} lifts an inch, and {you} rises with it; lowers, and {you} sinks. "Remarkable. The whole
        creature is attached."
    waver:
      weak: >-
        "I have another," says {me}, with {me.his} head on one side and tears running into it.
      strong: >-
        {me} turns with the twist and stamps hard on a toe. "My grandmother did this properly. You
        are an amateur."
    proof: >-
      {me} shakes off all interference and tows the ear in a wide circle, lower and lower, until it
      rests on {ground}. "Can you hear me now?"
    surrender: >-
      "Every word," says {me}, from beside it. "It is an excellent point, and it is yours."

  - id: power-country-dance
    claim: >-
      {me} seizes {you} by one wrist and the back of the coat, and swings off at a gallop. "You
      don't mind if I lead?"
    doubt:
      weak: >-
        "I do not dance," says {me}, performing, in the effort to stay upright, a rather pretty
        skip.
      strong: >-
        {me} comes down on {you}'s instep exactly on the beat. "Not at all, I know this one. It has
        a lot of stamping."
    press:
      weak: >-
        {me} attempts a reverse turn and barks a shin on {prop}. "That is how it is done in the
        provinces."
      strong: >-
        {me} flings {you} out to arm's length and reels {you.him} back with a crack. "That was the
        slow movement."
    waver:
      weak: >-
        "Might we," pants {me}, boots skittering, "sit the next one out?"
      strong: >-
        {me} leans out, doubles the pace and very nearly takes over. "You are dragging. Shall I
        count for you?"
    proof: >-
      {me} whirls twice and dips {you} backwards until {you.his} hair sweeps {ground}, held up by
      three fingers. "Two fingers," {me} says. "One."
    surrender: >-
      "The point is yours," says {me}, keeping exceedingly still. "Thank you for a lovely time."

  - id: power-up-again
    claim: >-
      {me} rushes in, is knocked flat, and is up and shoving again at once. "That's one. You had
      better pace yourself."
    doubt:
      weak: >-
        {me} pushes {you} over again, and is already blowing a little. "Now stay there. Please."
      strong: >-
        {me} picks {you} up by the coat and dumps {you.him} full length on {ground}. "I can afford a
        great many of those."
    press:
      weak: >-
        {me} gets up by stages, facing the wrong way, and turns round. "Fresh as a daisy. Where have
        you gone?"
      strong: >-
        {me} bounces up and butts {you} in the ribs. "I have a lie-down every time, you notice. When
        do you get yours?"
    waver:
      weak: >-
        {me} swings an arm like a wet rope, and has to rest on it. "How many of you are there?"
      strong: >-
        {me} finds a second wind and bowls {you} clean off both feet. "Take a longer one. Take the
        week."
    proof: >-
      {me} goes down and gets up eleven times more. When {you} can no longer lift a hand, {me} walks
      over and pushes with one finger.
    surrender: >-
      {me} topples like a wardrobe. "Oh, this is nice. Have the point; I see why you kept coming
      down here."

  - id: power-caught-boot
    claim: >-
      {me} invites a kick, catches the boot and tucks it firmly under one arm. "I shall look after
      this. You keep the other."
    doubt:
      weak: >-
        "One is all I need," says {me}, hopping, with both arms going like a windmill.
      strong: >-
        {me} hops in close, grabs a shoulder and boxes {you}'s ear. "That is both your hands busy.
        Mine are free."
    press:
      weak: >-
        {me} gives the leg a twist, and the boot begins to come off. "No, stay in it. It is no good
        to me empty."
      strong: >-
        {me} strolls backwards, then sideways, then backwards again. "You have a gift for hopping.
        Was there a heron in the family?"
    waver:
      weak: >-
        "I could do this," says {me}, hopping, "all," and hops again while looking for a short
        enough period.
      strong: >-
        {me} bends the captive knee and straightens it into {you}'s stomach. "You may keep that
        too."
    proof: >-
      {me} raises the boot to the chest, then to the chin. "I am going on up. The other leg must do
      as it thinks best."
    surrender: >-
      The other leg resigns, and {me} lands flat on {ground}. "I give up the point. I have nothing
      to stand on."

  - id: power-rolled-carpet
    claim: >-
      {me} tumbles {you} on to {ground}, kneels, and starts rolling {you.him} along like a carpet.
      "Speak whenever you are uppermost."
    doubt:
      weak: >-
        "I utterly," says {me}, and goes under, "and furthermore," and goes under again.
      strong: >-
        {me} flings out an arm and a leg and stops as flat as a starfish. "Uppermost. Now, I have
        several things to say."
    press:
      weak: >-
        {me} heaves, gets {you} half way over, and is rolled back upon. "You are not a true
        cylinder."
      strong: >-
        {me} tucks in the loose limbs and gets up a rhythm. "I missed that. Try again on the next
        revolution."
    waver:
      weak: >-
        {me} comes round with a mouthful of grit, uses the whole turn in spitting it out, and is
        gone again.
      strong: >-
        {me} snatches a sleeve on the way past and takes {you} round too. "Your turn underneath. You
        will find it educational."
    proof: >-
      {me} gets squarely behind the work and bowls it along until the coat has wound tight, and it
      fetches up against {prop}. "Shall we go back?"
    surrender: >-
      {me} lies wrapped to the chin, with both eyes still travelling. "No, take the point. Which way
      do I unwind?"

  - id: power-own-worst-enemy
    claim: >-
      {me} grabs both of {you}'s wrists and begins patting {you.his} cheeks with {you.his} own
      hands. "Look. Even these disagree with you."
    doubt:
      weak: >-
        "They do not," says {me}, and is interrupted by the left one.
      strong: >-
        {me} goes slack, then lunges, so that all four hands rap {you} on the chin. "They seem to
        have come round."
    press:
      weak: >-
        {me} aims the right hand at the nose and only smooths an eyebrow with it. "It is biding its
        time."
      strong: >-
        {me} makes one hand wag a finger while the other tweaks the nose. "They have had to listen
        to you for years, poor things."
    waver:
      weak: >-
        "I shall deal with them later," says {me}, ducking away from {me.his} own thumb.
      strong: >-
        {me} forces both arms wide, an inch at a time, shaking. "I have fed these since birth. They
        know who their friends are."
    proof: >-
      {me} crosses the wrists with a wrench, claps both palms over {you}'s mouth and bears {you.him}
      down. "Carried, by two to one."
    surrender: >-
      {me} is allowed to part two fingers, and speaks between them. "I bow to the majority. The
      point is yours."

  - id: power-dead-weight
    claim: >-
      {me} leaps on {you}'s back, locks arms and ankles, and goes as heavy as wet sand. "Carry on.
      Pretend I am not here."
    doubt:
      weak: >-
        "I hardly notice you," says {me}, whose knees have set off in different directions.
      strong: >-
        {me} runs backwards into {prop}, passenger first. "I beg your pardon. I thought there was
        nobody there."
    press:
      weak: >-
        {me} slips down to about the hips and has to climb again. "Could you stoop a little? I am
        losing my place."
      strong: >-
        {me} breathes out, and somehow gains a stone. "I had dumplings," {me} confides. "They should
        be arriving about now."
    waver:
      weak: >-
        {me} reaches over one shoulder, then the other, like someone with an itch, and totters in a
        small ring.
      strong: >-
        {me} straightens up with a roar and jogs on the spot. "I have carried colds that were more
        trouble."
    proof: >-
      {me} hangs on, waits for one foot to leave {ground}, and leans well out on that side. "Oh,
      look at that, over there."
    surrender: >-
      {me} goes down by storeys, knees, elbows, chin. "The point is yours. This is as far as I go;
      all passengers off."

  - id: power-helping-hand
    claim: >-
      {me} hooks {you}'s heel and drops {you.him} on {ground}, then hauls {you.him} up by the hand.
      "You slipped. Allow me."
    doubt:
      weak: >-
        "Thank you," says {me}, from habit, and is down again before the end of it.
      strong: >-
        {me} comes up faster than was wanted, shoulder first, into {you}'s ribs. "How clumsy. It
        must be catching."
    press:
      weak: >-
        {me} hooks at the heel again, misses, and has to pretend to be scraping a boot.
        "Treacherous, just here."
      strong: >-
        {me} dusts {you} down, straightens {you.his} collar, trips {you.him} and picks {you.him} up,
        all in one movement. "Again! You should see somebody."
    waver:
      weak: >-
        {me} stands with both feet very wide apart, watching them. "I know how you are doing it.
        Nearly."
      strong: >-
        {me} jumps the next hook and lands on the ankle that made it. "I have found what I keep
        tripping over."
    proof: >-
      {me} changes feet, and fells {you} three times running, with three courteous rescues between.
      After a fourth fall the hand comes down again. "Up we get."
    surrender: >-
      {me} puts both hands firmly under {me.his} own armpits. "No, have the point. I have been
      helped all I can bear."

  - id: power-finger-by-finger
    claim: >-
      {me} takes {you} round the waist and pulls. When {you} grabs hold of {prop}, {me} starts on
      the fingers. "This one went to market."
    doubt:
      weak: >-
        "I have plenty more," says {me}, and looks to make sure, and loses another.
      strong: >-
        {me} puts the finger back as soon as the next is lifted, and kicks out behind. "It forgot
        its basket."
    press:
      weak: >-
        {me} picks at a thumb without result. "This one stayed at home. It seems very much attached
        to the place."
      strong: >-
        {me} peels off three together and folds them away. "These had roast beef, and have gone to
        lie down."
    waver:
      weak: >-
        "That is not even how it goes," says {me}, hanging on by what feels like a nail.
      strong: >-
        {me} lets go with one hand, drives the elbow back hard and takes hold again. "And that one
        had none. Recite on."
    proof: >-
      {me} braces a boot and works down the row until only the smallest is left. "Now, you remember
      what this one did, all the way home?"
    surrender: >-
      {me} comes away like a limpet, and does in fact make the noise. "The point is yours," {me}
      adds, from {ground}.

  - id: power-low-bow
    claim: >-
      {me} clamps a hand on the back of {you}'s neck and bears down. "It is usual to bow. I shall
      take you through it."
    doubt:
      weak: >-
        "I am merely looking at something," says {me}, who has been given a good view of {ground}.
      strong: >-
        {me} dips an inch, then snaps upright and catches {you} under the chin. "That was a nod. It
        is all you rate."
    press:
      weak: >-
        {me} pushes until both heels are in the air, and obtains a slight stoop. "That would do for
        a curate."
      strong: >-
        {me} adds the other hand. "That is a magistrate, and that is a duke. Keep the knees
        straight, we are coming to royalty."
    waver:
      weak: >-
        "My back goes like this in damp weather," says {me}, to {me.his} own shins.
      strong: >-
        {me}, being down there, takes {you} behind both knees and tugs. "And now you curtsy."
    proof: >-
      {me} recovers the neck, leans on it with everything, and folds {you} shut like a ruler. "And
      that one is for me."
    surrender: >-
      "Your servant," says {me}, looking out backwards between {me.his} own boots. "And your point.
      May I rise?"

  - id: power-always-behind
    claim: >-
      {me} slips under a swing, gets behind {you} and takes a double handful of collar. "I shall
      conduct the rest from here."
    doubt:
      weak: >-
        {me} turns round to deal with this, and so does everything behind. "Where have you gone?
        Come out."
      strong: >-
        {me} reaches back overhead, finds some hair and keeps it. "There you are. I wondered what
        had got on my coat."
    press:
      weak: >-
        {me} follows the next turn a little late, and is seen. "You did not see that," {me} says,
        scuttling.
      strong: >-
        {me} swings with every turn, and puts a knee into the back of each leg as it comes by.
        "Warmer, warmer. Oh, colder."
    waver:
      weak: >-
        {me} appeals to {bystander}. "Is there someone behind me? Your left or mine?"
      strong: >-
        {me} stops turning and sits down hard, backwards, on most of {you}. "I need not see a thing
        to squash it."
    proof: >-
      {me} jerks the coat down to the elbows, pinning both, sets a knee in the spine and draws {you}
      back like a bow. "Guess who."
    surrender: >-
      "The winner," says {me}, to the air overhead. "Have the point, and come round where I can
      dislike you."

  - id: power-aeg-oar
    people: aeg
    claim: >-
      {me} knocks {you} into a sitting position, sits down opposite, takes both wrists and begins to
      row. "Aegerion to Thieron. Three days."
    doubt:
      weak: >-
        "I am not a boat," says {me}, coming forward, "or any part of one," going back.
      strong: >-
        {me} braces both boots and hauls the other way, so that {you} is fetched off the stroke.
        "Headwind."
    press:
      weak: >-
        {me} catches a crab and goes over backwards, still holding on. "Bad oar, green wood. We
        would burn you at home."
      strong: >-
        {me} lengthens the stroke and starts the rowing song, which is about burning things. "Forty
        verses. You come in on the groan."
    waver:
      weak: >-
        {me} comes in on the groan, without having meant to. "Are we nearly there?"
      strong: >-
        {me} waits for the forward swing and adds a forehead to it. "Rock," {me} says. "You should
        keep a lookout."
    proof: >-
      "Mund coast!" roars {me}. "Beaching speed!" The stroke doubles, and doubles again, until {you}
      is flapping like a wet sail.
    surrender: >-
      {me} is shipped at last, and lies in the bilge of an imaginary vessel. "Take the point. Take
      the whole coast."

  - id: power-mund-three-falls
    people: mund
    claim: >-
      {me} cries, "Guard yourself!", waits until it is done, and then hooks {you} over one hip.
      "That is for my name. There are also my ancestors."
    doubt:
      weak: >-
        "I was not guarding that side," says {me}, getting up. "How many ancestors?"
      strong: >-
        {me} rolls up and takes {you}'s legs away with a shoulder. "That is for mine. We never knew
        who they were."
    press:
      weak: >-
        {me} heaves, and {you} merely sits down. "That was for a cousin. He held only a small
        castle, and lost it."
      strong: >-
        {me} allows {you} time to rise, as honour requires, and fells {you.him} again. "My
        grandmother, who held Korismund. She would have done it harder."
    waver:
      weak: >-
        {me} gets up as slowly as possible. "Surely some of them died young, and would not want a
        fuss?"
      strong: >-
        {me} sinks low and cannot be shifted. "Your line," {me} grunts, "appears to have died out."
    proof: >-
      {me} salutes, takes a fair hold and swings {you} through a full circle on to {ground}. "The
      Founder. That concludes my mother's side."
    surrender: >-
      {me} stays down and lifts a hand. "Fairly beaten, and the point is yours. My compliments to
      your father's."

  - id: power-hai-both-neighbours
    people: hai
    claim: >-
      {me} smiles delightfully and takes {you} by the throat of the coat. "We Hai are raided from
      two directions, and one picks things up. This is Aeg."
    doubt:
      weak: >-
        "It seems very crude," says {me}, whose teeth are being rattled like beans in a jar.
      strong: >-
        {me} chops the grip loose at one side and shoves. "If it worked, you would not keep being
        raided."
    press:
      weak: >-
        {me} tries to hook an elbow, and ends up arm in arm. "And this is Mund. It looks better on a
        horse."
      strong: >-
        {me} hooks an arm through both of {you}'s and wrenches, still smiling. "And this is Mund.
        They apologise first, but it feels the same."
    waver:
      weak: >-
        "Have you no customs of your own?" asks {me}, hopping about in the foreign ones.
      strong: >-
        {me} twists half free and treads on {you}'s foot. "Borrowed goods, and shop-soiled. Show me
        something of your own."
    proof: >-
      {me} lets go and steps back with a lovely bow. As {you} returns it, {me} pulls {you.him} flat
      by the collar and kneels there. "And that is Hai."
    surrender: >-
      "The point is yours," says {me}, face down. "The dreadful thing is that I still rather like
      you."

  - id: power-ythan-hinges
    people: ythan
    claim: >-
      {me} catches {you}'s arm, tries the elbow both ways and folds it up behind. "A plain hinge. In
      Ap-Ythan we give these to apprentices."
    doubt:
      weak: >-
        "It has always given satisfaction," says {me}, bending over to stay on good terms with it.
      strong: >-
        {me} spins with the fold and brings the other elbow round into {you}'s ribs. "They come in
        pairs. Did nobody tell the apprentices?"
    press:
      weak: >-
        {me} presses the wrist, expecting the knee to bend, and gets a kick. "Odd. Somebody has had
        you apart before."
      strong: >-
        {me} presses the wrist, and {you}'s knee bends; presses again, and the other does. "All on
        one linkage. Cheap, but I see why it was done."
    waver:
      weak: >-
        "I am a great deal more complicated than that," says {me}, bobbing up and down.
      strong: >-
        {me} locks every joint and topples on to {you} in one piece. "Seized solid. What does the
        guild advise?"
    proof: >-
      {me} finds the right place with one thumb. Shoulder, hip and knee shut in order, like a
      travelling stool. "You would go under a barge seat."
    surrender: >-
      {me} considers matters from a height of about two feet. "I yield the point. I trust you know
      how it opens."

  - id: power-makean-count-of-three
    people: makean
    claim: >-
      "I give you until three," says {me}. "One," and butts {you} in the stomach and gets a fist in
      {you.his} collar.
    doubt:
      weak: >-
        "What became," wheezes {me}, hanging from the fist like a wet shirt, "of two?"
      strong: >-
        {me} folds, but comes up with an elbow that rocks {you}'s head back. "Two. I have met
        Makeans before."
    press:
      weak: >-
        "Truce," says {me}, and kicks at once, too soon for anyone to have believed it, and misses.
      strong: >-
        "That was wrong of me. Get your breath," says {me}, and as {you} starts to, sweeps both legs
        away.
    waver:
      weak: >-
        "But you said," protests {me}, and even {bystander} looks away in embarrassment.
      strong: >-
        {me} ignores every word, watches the feet, and lands a thump on the ear. "I have stopped
        listening. It helps enormously."
    proof: >-
      {me} slams {you} down and kneels on both sleeves. "Now I am going to stop. You have my word as
      a Makean, sworn on my mother."
    surrender: >-
      {me} goes white. "Not your word, anything but that. The point is yours, only don't reassure me
      again."

  - id: power-oretean-appeal
    people: oretean
    claim: >-
      {me} slides round {you} and twists an arm up behind {you.his} back. "Judgment for me. Under
      Oretean procedure you may, of course, appeal."
    doubt:
      weak: >-
        "I most certainly do," says {me}, and learns that an appeal goes to a higher place.
      strong: >-
        {me} stamps backwards on {you}'s shin and scrapes down it. "I prefer to bring a
        counter-suit."
    press:
      weak: >-
        {me} fumbles the wrist and has to start again from the bottom. "Adjourned. There was an
        error in the papers."
      strong: >-
        {me} moves the wrist up a rib, and then another. "The district court upholds me, and so does
        the provincial. They are all my cousins."
    waver:
      weak: >-
        "I was never properly served," says {me}, on tiptoe, scratching a place never reached
        before.
      strong: >-
        {me} drops a shoulder and slams {you} into {prop}. "I move for a change of venue."
    proof: >-
      {me} hoists the wrist to the nape of the neck, and takes hold of the little finger. "That is
      the High Bench. And now we come to costs."
    surrender: >-
      "I drop the appeal," says {me} shrilly, sinking to both knees. "The point is yours, out of
      court."

  - id: power-vendjomois-provinces
    people: vendjomois
    claim: >-
      {me} seizes {you}'s left arm and clamps it under an elbow. "This is now a province of
      Vendjome. It will be much better run."
    doubt:
      weak: >-
        "It is nothing of the kind," says {me}, and sends the right arm to see, and nearly loses
        that.
      strong: >-
        {me} makes a fist of the province and digs it into {you}'s ribs. "There is unrest in the
        interior."
    press:
      weak: >-
        {me} grabs for a leg as well, and is left badly stretched between the two. "A question of
        supply lines, merely."
      strong: >-
        {me} hooks in the neighbouring leg and leans. "That asked for our protection. The shoulder
        will follow; it depends on us for trade."
    waver:
      weak: >-
        "The rest of me remains fiercely independent," says {me}, waving what there is of it.
      strong: >-
        {me} heaves until {you}'s grip creaks at every frontier. "You are overextended. I have read
        how these things end."
    proof: >-
      {me} rolls, spreads, and comes to rest occupying all four limbs, with a forearm across the
      chin. "We generally let the capital keep its customs."
    surrender: >-
      {me} wiggles an eyebrow, the last free territory. "You win, and long live the Empire. When do
      I get roads?"

  - id: power-aprinian-ranging
    people: aprinian
    claim: >-
      {me} sights along a thumb at {prop}, then gives {you} a measured shove towards it. "Short. In
      the Aprinian artillery we allow three for ranging."
    doubt:
      weak: >-
        "You missed," says {me}, staggering to a halt, and obligingly comes back to the same spot.
      strong: >-
        {me} returns at a run and knocks {you} off {you.his} feet. "Does your artillery allow for
        the shot coming back?"
    press:
      weak: >-
        {me} shoves again, and {you} goes off at a slant. "Wide. I had assumed, for simplicity, that
        you were a sphere."
      strong: >-
        {me} wets a finger, tries the air, and sends {you} reeling a yard past the mark. "Long. You
        are now what we call bracketed."
    waver:
      weak: >-
        "I do not know what that means," says {me}, weaving back, "but I resent it."
      strong: >-
        {me} crouches and comes in zigzag, landing a thump at each corner. "Moving target. Do the
        sum again."
    proof: >-
      {me} carries a figure, takes {you} by collar and cuff, and fires. The flight is brief and
      elegant, and ends draped exactly over the mark.
    surrender: >-
      {me} hangs there, head down. "The point is demonstrated. Please do not check the result by
      repeating it."

  - id: power-stranger-rush-hour
    people: stranger
    claim: >-
      {me} tucks in both elbows, goes dead behind the eyes and walks straight into {you}. "Twelve
      years on the morning train. Sorry, sorry, excuse me."
    doubt:
      weak: >-
        "What is a train?" says {me}, being carried backwards. "Why do you keep apologising?"
      strong: >-
        {me} plants both feet, spreads out and shoves back. "I do not know your train, but I have
        been to a fish market."
    press:
      weak: >-
        {me} reaches up for a strap that is in another world, and lurches. "Sorry. There is usually
        more of a crowd to lean on."
      strong: >-
        {me} inserts a shoulder, a hip and a knee into spaces that {you} was using. "Could you move
        right down inside, please? Thank you."
    waver:
      weak: >-
        "There is no more room," gasps {me}, who has any amount of it on either side and cannot
        think how to get there.
      strong: >-
        {me} gets an elbow under {you}'s chin and holds it there. "Sorry," {me} says. "Oh, I see, it
        is rather enjoyable."
    proof: >-
      "This is my stop," says {me}, and goes through {you} like a door, treading on a foot, a knee
      and a lapel. "Mind the gap."
    surrender: >-
      {me} lies flat, with a bootprint. "Take the point. Twelve years, and what had you done?"

  - id: power-dwarf-undermining
    people: dwarf
    claim: >-
      {me} grips {you} by the coat and raps down one side with a knuckle, listening. "Rubble,
      rubble, ah. All this is standing on two props."
    doubt:
      weak: >-
        "Those are my legs," says {me}, swatting at the knuckle, "and they are perfectly sound."
      strong: >-
        {me} brings both fists down together on top of the survey. "Roof fall. You should have worn
        a helmet."
    press:
      weak: >-
        {me} shoulders the left knee, which holds. "Harder seam than it looks. In Utan I would
        charge extra for this."
      strong: >-
        {me} knocks the left knee out with the heel of a hand, and listens to the rest groan. "Hear
        that? That is when we send the ponies up."
    waver:
      weak: >-
        "It is only settling," says {me}, leaning a good way out of true.
      strong: >-
        {me} brings a prop up sharply into {you}'s chest. "You have struck something. I should close
        the pit."
    proof: >-
      {me} spits on both palms, growls, "Below!" and takes out both knees with one shoulder,
      stepping clear without looking round.
    surrender: >-
      {me} comes straight down in a heap, and a little dust rises. "The point is yours. Is anyone
      coming to dig?"

  - id: power-gold-counted-out
    theme: gold
    role: asker
    claim: >-
      {me} takes {you} under the arms, lifts, and bumps {you.him} down on {ground}. "That is one
      coin. We shall go through the whole sum."
    doubt:
      weak: >-
        "That was never a whole one," says {me}, jolted into haggling. "It was clipped."
      strong: >-
        {me} lands on both feet, takes the same hold and bumps {you} twice as hard. "And there is
        your change."
    press:
      weak: >-
        {me} manages two more, the second hardly a curtsy. "Three, or was that four? Bother, do you
        remember?"
      strong: >-
        {me} rattles off five, as crisply as a cashier, and tries one again for the ring. "I thought
        that sounded like lead."
    waver:
      weak: >-
        "Could we not," says {me}, between bumps, "round it down?"
      strong: >-
        {me} winds a leg round {you}'s and cannot be lifted at all. "Your credit is stopped."
    proof: >-
      {me} tears {you} loose from everything and hoists again, higher. "I have lost count. We shall
      start afresh, and to be safe we shall do it in coppers."
    surrender: >-
      {me} does the multiplication in mid-air. "The point is yours, I accept your figure! Put me
      down in round numbers."

  - id: power-item-possession
    theme: item
    role: asker
    claim: >-
      {me} wraps both arms round {you} and lifts. "Never mind the thing itself. I have you, and that
      includes all contents and fittings."
    doubt:
      weak: >-
        "You cannot simply pick up a person," says {me}, pedalling gently in the air.
      strong: >-
        {me} gets a toe down, wraps {me.his} own arms round {you} and squeezes. "And I have you. So
        I have both of us."
    press:
      weak: >-
        {me} looks about for somewhere to put the acquisition, and sags. "You are more awkward than
        you looked in the window."
      strong: >-
        {me} shifts {you} on to one hip and turns back the collar. "No maker's mark, and some wear.
        Still, finders keepers."
    waver:
      weak: >-
        "I belong to a very old friend," says {me} wildly, "who will be asking after me."
      strong: >-
        {me} jabs both elbows down and slides half out. "Slippery when handled. You should have read
        the label."
    proof: >-
      {me} swings {you} up, stows {you.him} on top of {prop} and holds {you.him} there, face down,
      with one forearm. "And that is where I keep it."
    surrender: >-
      {me} kicks a little, then stops, like any ornament. "I give up the point. One thing is not
      worth being another."

  - id: power-passage-right-of-way
    theme: passage
    role: asker
    claim: >-
      {me} takes {you} by collar and elbow and runs {you.him} six paces sideways. "Since the
      question is who goes where, you go here."
    doubt:
      weak: >-
        "I was coming here anyway," says {me}, looking round for some reason why.
      strong: >-
        {me} uses the run to swing {you} round, and ends up doing the steering. "And you go there.
        What a good system."
    press:
      weak: >-
        {me} sets off again and runs the whole concern into {prop}. "And here, briefly. This is only
        a stage on the journey."
      strong: >-
        {me} wheels {you} about and trots {you.him} off at a right angle. "Now here, and now here.
        No, I preferred you where you were."
    waver:
      weak: >-
        "I insist on being consulted about the route," says {me}, going past.
      strong: >-
        {me} drops both heels and ploughs to a stop. "No thoroughfare," {me} pants. "There has been
        a landslide, and I am it."
    proof: >-
      {me} lifts the collar until the boots only tickle {ground}, and runs {you} through a complete
      figure of eight. "Now, who decides about comings and goings?"
    surrender: >-
      "You do," says {me}, whose legs are still walking. "I yield the point, and should like to stay
      somewhere."

  - id: power-secret-wrung
    theme: secret
    role: asker
    claim: >-
      {me} gets {you}'s sleeve in both hands, arm included, and wrings. "One of us is going to be
      indiscreet. Let us see who leaks."
    doubt:
      weak: >-
        "I am as close as an oyster," says {me}. "Ow, I am afraid of geese. That does not count."
      strong: >-
        {me} takes {you}'s thumb and bends it, until {you} blurts out a middle name. "Really? All
        through school?"
    press:
      weak: >-
        {me} wrings harder, but only the sleeve goes round. "I am getting a great deal out of your
        coat."
      strong: >-
        {me} gives another half turn, as for a blanket. "The small ones come first. There will be
        something about a cheese."
    waver:
      weak: >-
        "It was only the rind," cries {me}, "and I let them blame the dog!"
      strong: >-
        {me} clamps {me.his} jaw, turns with the twist and shoulders {you} in the mouth. "Dry," {me}
        says. "Try another cloth."
    proof: >-
      {me} wrings {you} down to both knees and takes a fresh purchase. "Next come the poems you
      wrote when you were twenty. I see {bystander} is listening."
    surrender: >-
      "Not the poems," says {me}. "You have the point. They did not even scan."

  - id: power-promise-binding
    theme: promise
    role: asker
    claim: >-
      {me} threads both arms under {you}'s and laces {me.his} fingers behind the neck. "We were
      discussing what is binding. This is."
    doubt:
      weak: >-
        "I do not consider myself bound," says {me}, with both arms stuck out like a scarecrow's.
      strong: >-
        {me} shoots both arms straight up and drops halfway out of the hold. "There is a loophole.
        There generally is."
    press:
      weak: >-
        {me} feels the fingers slipping, and hangs on by two. "It is binding in spirit. The spirit
        is what matters."
      strong: >-
        {me} presses until {you}'s chin meets {you.his} chest. "No term, no exceptions, and it
        descends to your heirs."
    waver:
      weak: >-
        "I was not of sound mind when I entered into it," says {me}, flapping from the wrists.
      strong: >-
        {me} runs backwards and flattens {you} against {prop}. "It binds both parties, you know.
        Shall we go again?"
    proof: >-
      {me} cinches the hold, hooks an ankle and lowers {you} to {ground}, nose first. "Words are so
      much lighter. Shall we go back to words, my way?"
    surrender: >-
      "Your way," says {me}, indistinctly. "I yield the point. I had no idea there was so much small
      print."

  - id: power-freedom-small-prison
    theme: freedom
    role: asker
    claim: >-
      {me} trips {you}, drops on top and pins both wrists. "You like keeping people? Here is the
      smallest prison in the world, and I am the walls."
    doubt:
      weak: >-
        "I have been in smaller," says {me}, trying the east wall and getting nowhere.
      strong: >-
        {me} arches until the whole establishment sways. "The walls are out of breath, and the roof
        has a stitch."
    press:
      weak: >-
        {me} shifts to stop one knee and lets out the other. "That is the exercise yard. Come back
        in at once."
      strong: >-
        {me} folds an elbow across {you}'s chest. "For that you lose the window. Visiting day is
        never."
    waver:
      weak: >-
        {me} begins scratching feebly at {ground} with one finger. "You may as well know there is a
        tunnel."
      strong: >-
        {me} works a hand loose and gets it under {you}'s chin. "The gaoler can't go home either.
        Had you thought of that?"
    proof: >-
      {me} gathers in every stray limb and lets {me.his} whole weight settle. "That was the first
      minute. Now, who is to say who goes free?"
    surrender: >-
      {me} lies still, a reformed character. "You are, and I give up the point. Does that count as
      good behaviour?"

  - id: power-dock-over-the-edge
    setting: dock
    claim: >-
      {me} runs {you} backwards to the edge of the quay and leans {you.him} out over the harbour by
      the lapels. "Tide's out. That is mostly not water."
    doubt:
      weak: >-
        "I am fond of a bathe," says {me}, and then the smell arrives.
      strong: >-
        {me} winds both fists into {you}'s sleeves. "Then we shall find out together what it is. I
        go first, so you land face down."
    press:
      weak: >-
        {me} tries a threatening jerk, skids on a fish head and has to be steadied. "Thank you. Now,
        tremble."
      strong: >-
        {me} pays out another six inches of coat. "That is where the gutting sheds drain. The round
        thing has been there since spring."
    waver:
      weak: >-
        "It moved," says {me}, looking over one shoulder. "Is it meant to move?"
      strong: >-
        {me} hooks a heel behind a mooring ring and hauls halfway upright. "Your arms are shaking.
        Mine are having a rest."
    proof: >-
      {me} hooks a leg round a bollard and lets {you} down nearly level. A stitch pops. "Your
      tailor, now: was it a cheap job?"
    surrender: >-
      "Very cheap," whispers {me}. "The point is yours. Bring me in slowly, and by the lining."

  - id: power-ship-with-the-roll
    setting: ship
    claim: >-
      {me} waits for the ship to roll, and arrives downhill into {you} with the whole sea behind the
      shove. "There is another along in a moment."
    doubt:
      weak: >-
        {me} climbs out of the scuppers, wet to the elbow. "That was the ocean. You merely happened
        to be there."
      strong: >-
        {me} hangs on until the deck tilts back, and returns the visit with interest. "It goes both
        ways. That is the thing about ships."
    press:
      weak: >-
        {me} charges a moment too early, and has to finish the attack uphill, at a walk. "Wait
        there."
      strong: >-
        {me} crosses over on the level, turns, and comes down again like a loose cask. "Port. You
        have tried starboard."
    waver:
      weak: >-
        {me} hugs the mast and swallows. "Could one of you stop? I don't mind which."
      strong: >-
        {me} swings round a shroud and meets {you} with both boots. "I have the rhythm now. Shall I
        hum it?"
    proof: >-
      "Every seventh is a big one," says {me}, and takes hold, and on the seventh carries {you}
      clean across the deck and doubles {you.him} over the rail.
    surrender: >-
      {me} finds the position has its uses. "The point is yours," {me} says presently. "No, leave me
      here."

  - id: power-tavern-down-the-table
    setting: tavern
    claim: >-
      {me} heaves {you} on to the long table, takes hold of collar and coat-tail, and starts to
      scrub. "This has needed doing all week."
    doubt:
      weak: >-
        "Mind the mustard," says {me}, too late, and goes by again the other way.
      strong: >-
        {me} grabs the table's edge and swings both boots round into {you}'s chest. "You have missed
        a bit. It is on your front."
    press:
      weak: >-
        {me} pushes, but {you} has reached a patch of old treacle and stuck. "Bother. That is last
        week's."
      strong: >-
        {me} works into the corners with {you}'s shoulder. The drinkers lift their mugs in turn,
        without breaking off their talk. "You are wonderfully absorbent."
    waver:
      weak: >-
        "I did not order this," says {me}, through a quantity of somebody's soup.
      strong: >-
        {me} spreads both arms, catches a bench on each side and stops dead. "Time, please. This
        cloth is closing."
    proof: >-
      {me} rips {you} free, backs up for a run and calls, "Coming down!" The whole wet length of the
      table goes by, and then there is no more table.
    surrender: >-
      {me} is heard from among the empties. "That is your point. Nothing more for me, thank you."

  - id: power-forest-nettle-bed
    setting: forest
    claim: >-
      {me} locks arms with {you} and starts walking {you.him} backwards off the path. "There is a
      bed made up for you. It is nettles."
    doubt:
      weak: >-
        "Nettles do not affect me," says {me}, and brushes one, and says a short word.
      strong: >-
        {me} jams a heel against a root and swings {you} round, wrist first, through the nearest.
        "You try it. Is it aired?"
    press:
      weak: >-
        {me} heaves, walks into a low branch and carries on with a mouthful of leaves. "Nearly
        there, I expect."
      strong: >-
        {me} gains two yards, and the tall ones start nodding over {you}'s collar. "The young shoots
        are the keenest. They have never met anybody."
    waver:
      weak: >-
        "They are said to be good for the blood," says {me}, trying to make {me.his} neck shorter.
      strong: >-
        {me} gets an arm round a sapling, bends with it and springs back into {you}. "The wood seems
        to be on my side."
    proof: >-
      {me} hooks away both heels and holds {you} flat, a hand's breadth above the green. "I have
      looked, by the way. There is not a dock leaf for miles."
    surrender: >-
      {me} goes as stiff as a plank. "Have the point. I find I am not at all sleepy."

  - id: power-company-coat-toss
    company: true
    claim: >-
      {me} tips {you} into a spread coat, and the allies snatch up the corners. "We have talked it
      over, and we think you need air."
    doubt:
      weak: >-
        "I shall remember all your faces," says {me}, going up, and, coming down, "some of your
        faces."
      strong: >-
        {me} comes down heels first and drags the whole party into a knock of heads. "Do that again.
        I was aiming."
    press:
      weak: >-
        {me} heaves on three, when it had been agreed to heave after three. "We must settle this. Is
        it on, or after?"
      strong: >-
        {me} calls the time, and up goes {you}, turning slowly, like a pancake. "We can do better.
        We have hardly bent our knees."
    waver:
      weak: >-
        "I can see a good deal from here," {me} calls, "and none of it alters my opinion much."
      strong: >-
        {me} grabs a wrist at the bottom of the bounce and will not let go. "Next time, one of you
        is coming too."
    proof: >-
      {me} gives the word for the highest yet, and remarks, while {you} is away, "Our arms are
      tired. Shall we all let go and have a rest?"
    surrender: >-
      "Your point!" cries {me}, from the top. "Your point, your point!" The coat is there, just.

  - id: power-company-in-shifts
    company: true
    claim: >-
      {me} grapples {you}, wrestles furiously for a count of ten, and slaps an ally's hand. "We work
      in shifts. You, I am afraid, are on all day."
    doubt:
      weak: >-
        "I shall take you one at a time, then," says {me}, and sees, while puffing, that this is the
        arrangement.
      strong: >-
        {me} strikes just as the shift is changing, and bowls over both the coming and the going.
        "Who is on duty now?"
    press:
      weak: >-
        {me} comes in late, still chewing, and is put straight into a headlock. "We did not think it
        was my turn."
      strong: >-
        {me} steps in, rested and cheerful, and takes over the hold exactly where it was left. "We
        have had a sit-down and an apple. And you?"
    waver:
      weak: >-
        "I should like to speak," gasps {me}, "to whoever is in charge of my breaks."
      strong: >-
        {me} clamps on to the present wrestler and refuses all substitutes. "No. I am keeping this
        one until it wears out."
    proof: >-
      {me} takes the next turn, finds {you} as limp as a dishcloth, and lays {you.him} out with one
      hand. "That was our short rota. Now we begin the long one."
    surrender: >-
      {me} does not trouble to open an eye. "The point is yours. Share it out among the staff."

  - id: power-company-this-way
    company: true
    claim: >-
      {me} seizes one of {you}'s arms, and an ally seizes the other. "We are going to bring you
      round. We have not agreed which way."
    doubt:
      weak: >-
        "I am sure it can be discussed," says {me}, growing slowly wider.
      strong: >-
        {me} yanks both arms inward, and the escort meets in front with a clop. "There. Now you have
        put your heads together."
    press:
      weak: >-
        {me} pulls just as the other side stops to rest, and everybody trots some way to the left.
        "We meant that."
      strong: >-
        {me} sets a boot against {prop} and leans back. "We are both very stubborn. Last time it was
        a bolster, and we got half each."
    waver:
      weak: >-
        "My cuffs used to come to there," says {me}, looking from one to the other.
      strong: >-
        {me} lifts both feet and hangs, dragging the whole party down by the shoulders. "Take your
        time. I shall have a swing."
    proof: >-
      {me} nods across, and both sides haul until {you}'s boots leave {ground} and the coat begins
      to speak. "We usually make a wish about now."
    surrender: >-
      "It is granted!" says {me}. "The point is yours, all of you, and I should like to remain one
      person."

  - id: power-company-the-heap
    company: true
    claim: >-
      {me} dives at {you}'s knees, shouting, "All on!" and the rest arrive from above. "We have only
      the one manoeuvre," {me} explains.
    doubt:
      weak: >-
        "Somebody's elbow is in my argument," says {me}, from the bottom of the heap.
      strong: >-
        {me} squirms half out at the side and twists the nearest ankle. "I wonder whose this is. Ah,
        yours."
    press:
      weak: >-
        {me} gets a ferocious lock on a leg, and an ally screams. "Sorry. We should have worn
        different boots."
      strong: >-
        {me} climbs off, takes a short run and gets on again at the top. "We like to pack it down as
        we go."
    waver:
      weak: >-
        "I have you all exactly where I want you," says {me}, in a voice about as thick as a
        biscuit.
      strong: >-
        {me} gets both knees under and heaves, and the upper storeys slide off. "Badly stacked. The
        wide ones go at the bottom."
    proof: >-
      {me} calls the roll, has the allies claim a fair share of the limbs, and sits firmly on those
      left over. "We take it these are yours."
    surrender: >-
      One hand of {me}'s emerges from the heap and pats {ground}. "They are, and the point is yours.
      Get off."

sallies:
  weak:
    - >-
      {me} charges with a terrible cry, and has to come back and do it nearer.
    - >-
      {me} takes {you} by the lapels and lifts. The coat goes up a little. "Let that sink in."
    - >-
      "Hold still," pants {me}, going round {you} in search of a place to begin.
    - >-
      {me} swings a fist from so far back that {you} has time to watch it come, and lean.
    - >-
      {me} tries a trip, and stands for a while with one leg round {you}'s, like ivy.
    - >-
      {me} shoves {you} with both hands, and goes backwards. "There is more where that came from."
    - >-
      "You have asked for this," says {me}, and gets stuck halfway out of {me.his} coat.
    - >-
      {me} seizes {you} in an unbreakable grip, by a button, and is left with the button.
    - >-
      {me} aims a kick at {you}, connects with {prop}, and becomes very quiet and thoughtful.
    - >-
      {me} gets a firm hold on a wrist and twists it savagely before recognising the cuff.
    - >-
      {me} lowers {me.his} head and butts {you} in the elbow. "Had enough?" {me} asks, eyes
      watering.
    - >-
      {me} springs at {you}, falls short, and makes what can be made of an ankle.
    - >-
      "Somebody hold me back," says {me}, shoving feebly, and looks at {bystander}, who does not.
    - >-
      {me} rains blows on {you}'s shoulder, and raises a certain amount of dust from the cloth.
    - >-
      {me} attempts a hold once seen at a fair. "Now you put your arm there. No, there, please."
    - >-
      {me} heaves at {you}'s middle until something goes in {me.his} own back. "Nobody move for a
      moment."
  strong:
    - >-
      {me} picks {you} up, looks round for a better place, and puts {you.him} down there hard.
    - >-
      {me} drops a shoulder and drives {you} into {prop}. "Have you two met?"
    - >-
      {me} catches the fist, inspects it, and hands it back with such force that {you} sits down.
    - >-
      "Mind the step," says {me}, and supplies one, and {you} measures {you.his} length on {ground}.
    - >-
      {me} shakes {you} by the collar until the next remark comes out in the wrong order.
    - >-
      {me} raps {you} on the crown with one knuckle. "That is the bell. Shall we go on?"
    - >-
      {me} ducks under the rush and stands up at the right moment. "Write when you land."
    - >-
      {me} spreads one hand over {you}'s face and walks forward. "You were saying? I can feel you
      saying it."
    - >-
      {me} plants an elbow just beneath {you}'s ribs. "No hurry. Answer when the air comes back."
    - >-
      {me} swings {you} round by one sleeve and lets go. With a practised air, {bystander} steps
      aside.
    - >-
      {me} takes {you}'s best shove without stirring. "I see, and it is done like this?" {you}
      confirms it from some distance away.
    - >-
      {me} hooks a knee and a collar, and {you} is shown, in quick succession, everything overhead
      and {ground}.
    - >-
      {me} bends {you}'s thumb a very little way. "Such a small part of you, and look how the rest
      listens."
    - >-
      {me} hauls {you} nose to nose, with {you.his} boots dangling. "I thought you might not be
      hearing me down there."
    - >-
      {me} finds the place in {you}'s elbow that rings, and rings it. "That arm will be back on
      Thursday."
    - >-
      {me} tows {you} a few yards by one heel, and drops it. "That is how I move furniture I
      dislike."

swift:
  - proof: >-
      {me} steps in, turns a hip, and {you} goes over it like a page. "Was there anything further?"
    surrender: >-
      {me} studies the view from {ground}. "No, I think that covers it. The point is yours."
  - proof: >-
      {me} gathers the front of {you}'s coat in one fist and lifts until the boots hang clear. "Take
      your time."
    surrender: >-
      {me} feels about below with a toe, and finds nothing to support the argument. "I drop the
      point. Do likewise, gently."
  - proof: >-
      {me} lets {you} wind up a tremendous blow, and at the top of it pushes {you.him} over with a
      flat hand.
    surrender: >-
      "That would have been a very good one," says {me}, lying down. "But have the point."
  - proof: >-
      {me} takes {you} by both shoulders and seats {you.him} on {prop}, so firmly that {you.his}
      teeth click. "Stay."
    surrender: >-
      {me} thinks about rising, and the legs advise against it. "I can give up the point just as
      well from here."
  - proof: >-
      {me} catches {you}'s wrist, walks under it, and is suddenly in a position to turn the whole
      person like a key.
    surrender: >-
      "Is it over?" asks {me}, bent double. "I had only just taken my stance. Your point, then."
