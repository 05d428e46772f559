ploys:
  - id: craft-drovers-hitch
    claim: >-
      {me} stoops as if for a dropped pin, and rises holding a cord that ends at {you}'s ankles.
      "The drover's hitch. It feeds on struggling."
    doubt:
      weak: >-
        "Then I shall simply step out of it," says {me}, and the ankles meet with a click.
      strong: >-
        {me} stands perfectly still and folds {me.his} arms. "Then it will starve. I can do nothing
        for hours; ask anyone."
    press:
      weak: >-
        {me} waggles the cord encouragingly. "Go on, struggle a bit. It has had nothing since
        Tuesday."
      strong: >-
        {me} flicks the cord, and a second loop climbs to the knees. "It counts breathing, too. And
        indignation."
    waver:
      weak: >-
        {me} bends to pick at the knot, and it takes a thumb. "I meant to leave that there."
      strong: >-
        {me} works one heel loose by patient quarter inches. "I have had parcels from my aunt that
        were harder than this."
    proof: >-
      {me} glances down. "Keep quite still, there is a spider on your knee." When the commotion is
      over, the cord has reached the shoulders.
    surrender: >-
      {me} stands trussed like a joint of beef. "I give up the point. Was there really a spider?"

  - id: craft-joiners-glue
    claim: >-
      {me} corks a small pot and puts it away. "Hoof and isinglass. You have been standing in it
      since you began that last sentence."
    doubt:
      weak: >-
        "I stand where I choose," says {me}, and leans a little each way, and chooses there.
      strong: >-
        {me} rips one boot from {ground}, trailing long strings. "You have skimped the hoof. I have
        met stickier buns."
    press:
      weak: >-
        {me} tries the edge of the puddle with a finger, and takes some time getting it back. "It is
        nearly ready."
      strong: >-
        "It likes to be worked," says {me}. "Each time you pull, it takes in air and sets harder.
        Ships are mended with less."
    waver:
      weak: >-
        {me} reaches down to push off with one hand, and remains in that attitude. "I am resting."
      strong: >-
        "You have caught a pair of boots," says {me}, wriggling a heel. "I am only lodging in them."
    proof: >-
      {me} holds up a bottle. "It soaks through to the stocking, and sets for good at the smell of
      almonds. This loosens it; do you smell anything?"
    surrender: >-
      {me} sniffs, heaves with all {me.his} might, and sways back like a skittle. "Marzipan. The
      point is yours; be quick."

  - id: craft-sneezing-powder
    claim: >-
      {me} opens a twist of paper and blows across it. "Pepperwort, ground fine. It lies quiet until
      somebody contradicts me."
    doubt:
      weak: >-
        "Nonsense," says {me}, and sneezes so hard that {bystander} blesses {me.him} from some way
        off.
      strong: >-
        {me} pinches {me.his} nose shut. "Then I agree that you think so. One need only go round."
    press:
      weak: >-
        {me} blows a second pinch, just as the air changes direction. "You see," {me} says,
        streaming, "how well it works."
      strong: >-
        "It is the little puff on the first letter that stirs it up," says {me}. "Try 'never'. Try
        'not on any account'."
    waver:
      weak: >-
        "Nuh," says {me}, with one finger raised. "Wait, it has gone off. No, it hasn't."
      strong: >-
        {me} breathes through a sleeve and shakes {me.his} head, slowly and with great clarity.
        "Does it do gestures?"
    proof: >-
      {me} claps the empty paper, and the last and finest of the dust goes everywhere. "Now, I say
      that I am right. Any objection?"
    surrender: >-
      {me} objects eleven times, and loses {me.his} hat at the fourth. "Dud at all. The poidt is
      yours."

  - id: craft-faithful-smoke
    claim: >-
      {me} lights a pellet and drops in a thread from {you}'s coat. A small brown cloud gets up and
      looks about. "It has your scent now."
    doubt:
      weak: >-
        "I am not afraid of weather," says {me}, stepping aside. The cloud steps aside too.
      strong: >-
        {me} fans it to rags with {me.his} hat. "I have sat by worse chimneys, and paid for the
        seat."
    press:
      weak: >-
        {me} whistles to the cloud, which has wandered off after {bystander}. "Not that one, here!
        It is only young."
      strong: >-
        {me} adds a pinch of burnt feather, and the cloud thickens and settles round {you}'s ears.
        "It wants to be near you. It has nobody else."
    waver:
      weak: >-
        "I can see quite enough," coughs {me}, offering this remark to {prop}.
      strong: >-
        {me} crouches under it, where the air is clear. "Smoke rises. I can argue from down here
        until it gets bored."
    proof: >-
      {me} drops in the rest of the pellet, and {you} vanishes from the boots up. "They live about
      nine years. It will want to sleep on the bed."
    surrender: >-
      A hand comes out of the murk, waving, and {me} follows it with a croak. "Have the point. Call
      it off."

  - id: craft-rush-tube
    claim: >-
      {me} waits for {you} to wag a finger, and slips a plaited rush tube over it. The other hand
      comes to help, and is caught too. "Thank you."
    doubt:
      weak: >-
        "A fairground toy," says {me}, and pulls, and pulls again, and lowers both hands as if in
        prayer.
      strong: >-
        {me} raises both joined hands and gesticulates with the elbows. "I can be just as
        disagreeable like this. It merely takes more room."
    press:
      weak: >-
        "It is the very best rush," says {me}, as a strand springs loose. "That piece is
        ornamental."
      strong: >-
        {me} hooks a finger over the middle and leads {you} gently round {prop}. "It comes with a
        handle, you see."
    waver:
      weak: >-
        {me} tries a boot against it, and stands on one leg for longer than was planned. "Nearly."
      strong: >-
        {me} thinks, and pushes inward instead, and the weave slackens. "Like most people, it gives
        if one stops pulling."
    proof: >-
      {me} tips a thimble of water over the plait, which shrinks as tight as bark. "Only I know the
      trick of it wet. Does your nose itch at all?"
    surrender: >-
      {me}, whose nose had not itched until now, holds out for nearly a minute. "The point is yours.
      Left side, higher."

  - id: craft-hold-this
    claim: >-
      "Hold this," says {me}, and {you} is holding a brimming flask. "Thank you. It goes off if it
      is jogged, or shouted near."
    doubt:
      weak: >-
        "I don't believe a word of it," says {me}, in a whisper, with both elbows pressed in.
      strong: >-
        {me} extends the flask smoothly until it is under {you}'s chin. "Then you will be wanting to
        keep me very calm."
    press:
      weak: >-
        "It will do something shocking," says {me}. "It ought to have turned green by now. Could you
        warm it a little?"
      strong: >-
        {me} balances a second flask on the first. "And that one must on no account touch this one.
        Oh, well, keep it level."
    waver:
      weak: >-
        "My arm is quite fresh," breathes {me}, to a faint, continuous tinkle of glass.
      strong: >-
        {me} begins bending at the knees, by hairs, towards {ground}. "In a minute I shall put it
        down, and then I shall shout."
    proof: >-
      {me} lifts one drop from the brim on a straw and flicks it away. The bang takes the hat off
      {bystander}. "It dislikes being put down, too."
    surrender: >-
      {me} speaks without moving lips, jaw or ribs. "Your point; take it. Take this first."

  - id: craft-marsh-air
    claim: >-
      {me} uncorks an empty-looking bladder under {you}'s nose. "Light air, from the marshes. Now,
      say all that again, as sternly as you can."
    doubt:
      weak: >-
        "You will regret this," says {me}, in the voice of a very small duck.
      strong: >-
        {me} holds {me.his} breath, steps back, and speaks from the bottom of the chest. "With
        pleasure. Where shall I start?"
    press:
      weak: >-
        {me} squeezes the bladder again, and gets the backwash. "Tremble," {me} pipes, and waits for
        it to pass.
      strong: >-
        {me} wafts some more across. "A little higher and only bats will know your views. Do the
        part about not being trifled with."
    waver:
      weak: >-
        "I am a person of consequence," shrills {me}, and somewhere a dog begins to bark.
      strong: >-
        {me} drops to a whisper, which has no pitch at all and is rather frightening. "Is this stern
        enough?"
    proof: >-
      {me} empties the whole bladder at a squeeze and beckons to {bystander}. "Come and hear an
      ultimatum. That dose lasts a week, unless I cure it."
    surrender: >-
      {me} delivers it. The audience has to be held upright. "Oh, have the point," {me} tweets.

  - id: craft-loose-thread
    claim: >-
      {me} picks a loose thread from {you}'s cuff, hitches it to a little clockwork reel and lets go
      the catch. "Do go on. It needs no attention."
    doubt:
      weak: >-
        "It is only a thread," says {me}, whose cuff is now somewhere near the elbow.
      strong: >-
        {me} takes a turn of the thread round one finger, and the reel stalls, whining. "Your engine
        is beaten by a knuckle."
    press:
      weak: >-
        The reel jams, and {me} has to shake it. "There is a darn here. Who darns a coat in string?"
      strong: >-
        {me} shifts a lever to the second speed. "That was the sleeve. It does a collar in about the
        time it takes to say 'collar'."
    waver:
      weak: >-
        "I have often thought of having a waistcoat," says {me}, revolving slightly.
      strong: >-
        {me} bites the thread through and spits out the end. "There. I have been meaning to have
        that sleeve shortened."
    proof: >-
      {me} opens the other side of the reel, where five more threads are already running. "I took
      the liberty earlier. That is the back going now."
    surrender: >-
      {me} clutches what has become a sort of bib. "Stop it, and have the point. Can it be made to
      run backwards?"

  - id: craft-long-lever
    claim: >-
      {me} slides a folding rod under {you}'s heel, sets a pebble beneath it and walks to the far
      end. "I am told one can move anybody."
    doubt:
      weak: >-
        "I am not to be moved," says {me}, with a slight list to the left.
      strong: >-
        {me} stamps, and the far end leaps up and raps {you}'s knuckles. "It seems to work from
        either side."
    press:
      weak: >-
        {me} leans on the rod, and the pebble shoots out and strikes {prop}. "The theory is sound.
        It was a bad pebble."
      strong: >-
        {me} unfolds two more joints and presses with one hand. "Every foot I add makes you half as
        obstinate. I have nine more feet."
    waver:
      weak: >-
        "I was about to stand on one leg in any case," says {me}, arms out.
      strong: >-
        {me} shuffles up the rod towards the pebble, and it bends like a leek. "I have seen a
        see-saw too, you know."
    proof: >-
      {me} resets the rod, draws it out to its last joint and lays a little finger on the tip. {you}
      rises a yard, wobbling. "Shall I let go, or press?"
    surrender: >-
      "Neither," says {me}, from the summit. "I find that I have been moved. The point is yours."

  - id: craft-eel-butter
    claim: >-
      {me} walks once round {you}, dribbling something from a flask. "Eel butter. You are on an
      island, and I should not try the crossing."
    doubt:
      weak: >-
        "I shall tread where I please," says {me}, and runs for some moments without doing so.
      strong: >-
        {me} drops {me.his} hat on the shining ring and sets one foot on it. "And here is the
        ferry."
    press:
      weak: >-
        {me} steps back to admire the work, treads in the drips and clings to {prop}. "Observe how
        slippery."
      strong: >-
        "It spreads as it warms," says {me}. "You had a yard of dry land just now. I should think
        about which foot you prefer."
    waver:
      weak: >-
        {me} draws both boots together, and stands like a candle. "I have never needed much room."
      strong: >-
        {me} crouches, and measures the distance. "If I fall, I shall slide, and I have been working
        out at whom."
    proof: >-
      {me} empties the flask over the last dry patch, and gives {you}'s sleeve the smallest tweak.
      "I am told that it wears off after a few hundred turns."
    surrender: >-
      {me} comes round, seated, for the third time. "I yield," and on the fourth, "the point."

  - id: craft-brass-earwig
    claim: >-
      {me} winds up a brass earwig and sets it on {you}'s cuff. It runs inside. "It makes for
      warmth, and pinches on the quarter hour."
    doubt:
      weak: >-
        "I feel nothing," says {me}, with one shoulder up by the ear and the other going round.
      strong: >-
        {me} claps a hand on the sleeve and traps a ticking lump at the elbow. "How much did it
        cost? I am about to lean on something."
    press:
      weak: >-
        {me} listens at {you}'s shoulder. "It may have stopped. Would you mind jumping up and down?"
      strong: >-
        {me} follows the ticking with one finger, in the air. "Collar, shoulder blade. Now it has
        found the place that nobody can reach."
    waver:
      weak: >-
        {me} backs up to {prop} and rubs against it. "This is unconnected with anything you have
        done."
      strong: >-
        {me} bears the first pinch without a blink. "Is that the quarter? I have had fleas with more
        conviction."
    proof: >-
      {me} holds up the key, which is the only way of calling it back. "I ought to mention that it
      also strikes the hours. It thinks it is nearly noon."
    surrender: >-
      Something whirrs between {me}'s shoulders, gathering itself. "Have the point! Have it by five
      to!"

  - id: craft-blue-in-the-face
    claim: >-
      {me} flicks a wet brush at {you}'s nose. "Dyer's quickblue. It spreads with heat, so you
      really can argue until you are blue in the face."
    doubt:
      weak: >-
        "I am perfectly cool," snaps {me}, and it reaches both cheeks.
      strong: >-
        {me} takes a slow breath and thinks of snow, and the spot stays a spot. "Blue suits me. Have
        you anything for the eyelids?"
    press:
      weak: >-
        {me} peers at the result. "Well, mauve. It is a very serious mauve, in a good light."
      strong: >-
        {me} holds up a pocket mirror. "There go the ears. Your last argument was childish, by the
        way, and there goes the neck."
    waver:
      weak: >-
        {me} scrubs with a sleeve, and now has a blue sleeve. "There. Is that better?"
      strong: >-
        {me} wipes a finger down {me.his} nose and holds it an inch from {you}'s. "Still wet. Shall
        we be a pair?"
    proof: >-
      {me} steps out of reach and shows a cake of grey soap. "This shifts it, until it dries. After
      that people will use you for giving directions."
    surrender: >-
      {me} squints down at a nose like a cornflower, and feels it tightening. "I give up the point.
      Does it lather?"

  - id: craft-obvious-string
    claim: >-
      {me} stretches a string from {prop} to a peg, in full view, at the height of a shin. "That is
      a trap. Please do not avoid it."
    doubt:
      weak: >-
        "I shall avoid it if I like," says {me}, and takes a long, proud step to the left.
      strong: >-
        {me} looks at the string, then hard at {ground} on either side of it. "Nobody shows the real
        one. Where is it?"
    press:
      weak: >-
        "There may be others," says {me}, trying not to look at a particular spot, and looking at
        it.
      strong: >-
        "Left is what a clever person would choose," says {me}. "So I allowed for that. Then I
        thought about you, and allowed for the right."
    waver:
      weak: >-
        {me} lifts one foot, and can think of nowhere to put it. "I am considering my options."
      strong: >-
        {me} tosses {me.his} hat to one side, where a hidden noose snaps it up. "One. I have a coat
        and two boots to go."
    proof: >-
      {me} sighs, and starts winding up the string. {you} steps back to make room, and a loop whisks
      both heels away. "Everyone is so polite at the end."
    surrender: >-
      {me} lies with both feet in the air. "The point is yours. Did the string do nothing at all?"

  - id: craft-fullers-drops
    claim: >-
      {me} shakes a few drops from a bottle over {you}'s shoulders. "Fuller's spirit. That coat is
      about to remember being a smaller sheep."
    doubt:
      weak: >-
        "It has always been a close fit," says {me}, as both wrists come slowly out of the cuffs.
      strong: >-
        {me} undoes every button with one sweep of the thumb. "Then I shall wear it open, and start
        a fashion."
    press:
      weak: >-
        {me} watches closely, and one pocket shrinks. "It is working inward from there," {me} says.
        "Give it time."
      strong: >-
        {me} adds a drop to each elbow, and {you}'s arms rise from {you.his} sides like a
        cormorant's. "A yearling, now. We are getting on towards lamb."
    waver:
      weak: >-
        "I like to feel supported," says {me}, in short sips, with the collar up round both ears.
      strong: >-
        {me} hunches, and a seam bursts down the back. "Room to spare. What else have you got in
        bottles?"
    proof: >-
      {me} breathes on the damp cloth to warm it. Every seam draws shut, and {you}'s elbows meet
      behind. "In a minute it will fit a teapot."
    surrender: >-
      {me} would spread both hands in defeat, but can only flutter them. "The point is yours. Is
      there one for letting out?"

  - id: craft-hasty-bean
    claim: >-
      {me} drops a bean between {you}'s boots and tips a phial over it. "A season's growth in every
      spoonful. It only wants a pole."
    doubt:
      weak: >-
        "I see no pole," says {me}, looking about, as something green takes a turn round one ankle.
      strong: >-
        {me} pinches out the growing tip between finger and thumb. "One does that to keep them low.
        I had an uncle with a garden."
    press:
      weak: >-
        {me} bends over the shoot, which has paused to produce a single leaf. "Come along. We talked
        about this."
      strong: >-
        {me} adds another drop, and the vine goes up past the pockets with a noise like knitting.
        "That was May. You will enjoy June."
    waver:
      weak: >-
        "I could leave at any time," says {me}, blowing a scarlet flower away from one eye.
      strong: >-
        {me} flexes, and tendrils snap all down one side. "I have only to wait for your autumn. At
        this rate, a minute."
    proof: >-
      {me} upends the phial, and the stems close over both arms, thicken, and turn to wood. "It is
      the perennial sort. Here come the bees."
    surrender: >-
      {me} looks out from among the pods. "I yield the point. I should be obliged if somebody would
      pick me."

  - id: craft-mousetraps
    claim: >-
      {me} brushes past {you} with an apology, and shows an empty box. "There were six mousetraps in
      this. I should keep your hands where they are."
    doubt:
      weak: >-
        "Absurd," says {me}, and thrusts both hands scornfully into {me.his} pockets. There are two
        reports.
      strong: >-
        {me} jumps once, hard, on both heels, and the coat goes off in several places. "I counted
        four. You are running low."
    press:
      weak: >-
        "The next is in your left sleeve," says {me}, and gestures, and yelps. "My left sleeve. But
        there are others."
      strong: >-
        "I would not fold my arms," says {me}. "Or sit. And if you were thinking of scratching your
        head, think of something else."
    waver:
      weak: >-
        {me} stands like a signpost, fingers spread. "This happens to be how I am comfortable."
      strong: >-
        {me} takes off the coat by its very edges and shakes it over {ground}. "Any more? I could do
        with a set."
    proof: >-
      {me} turns the box over and reads the lid. "I beg your pardon: six for mice, and one for rats.
      Now, where did I put that?"
    surrender: >-
      {me} becomes aware of a weight inside {me.his} hat, and speaks without nodding. "The point is
      yours. Lift it straight up."

  - id: craft-aeg-red-mushroom
    people: aeg
    claim: >-
      {me} crumbles a red mushroom into a lit pipe and flaps the smoke at {you}. "In Aegmund we use
      this when the club is being mended."
    doubt:
      weak: >-
        "It has no effect whatever," says {me}, and moves over to make room for a walrus.
      strong: >-
        {me} turns aside and breathes through a cuff. "Toadstools. So that is what the north has
        instead of cookery."
    press:
      weak: >-
        {me} sniffs at what is left, and frowns. "This may be the one for soup. Do you feel at all
        nourished?"
      strong: >-
        {me} flaps harder. "First your feet go a long way off, and then the ravens come. Be civil to
        the big one; he knows my mother."
    waver:
      weak: >-
        "My feet are just where I left them," says {me}, shading {me.his} eyes to see.
      strong: >-
        {me} pinches {me.his} own arm and fixes on {prop}. "That is real, and you are real, and the
        rest can wait its turn."
    proof: >-
      {me} blows the last of the smoke straight in {you}'s face, and leans close. "Now, how many of
      me are there? And how many longships?"
    surrender: >-
      {me} counts for some time, and sits down on {ground}. "I cannot fight a fleet. Tell them all
      the point is theirs."

  - id: craft-mund-fair-warning
    people: mund
    claim: >-
      {me} shakes out a net as fine as a hair. "By the custom of Mund I give notice: at the third
      warning you will be in this. First warning."
    doubt:
      weak: >-
        "You have spoiled it by telling me," says {me}, and keeps both eyes fixed on the net.
      strong: >-
        {me} thanks {you} and gets behind {prop}. "It is a wonder your people ever eat fish."
    press:
      weak: >-
        "Second warning," says {me}, picking the mesh off a button. "This does not count as part of
        it."
      strong: >-
        "Second warning," says {me}, pacing round, and dropping a small hook here and there. "You
        may inspect the knots. Each is named for a battle."
    waver:
      weak: >-
        {me} dodges to the left, then to the right, although nothing has happened. "Ha," {me} says,
        tiring.
      strong: >-
        {me} darts in and plants a boot on the trailing edge. "Now cast it. I give you notice that I
        weigh something."
    proof: >-
      {me} gives the last of the warnings, drops the net and pulls a cord. The rest of it springs
      shut from under {you}'s feet. "I did say this one; it is all one piece."
    surrender: >-
      {me} hangs together like a pound of onions. "I cannot say I wasn't told. The point is yours,
      and fairly."

  - id: craft-hai-amiable-elixir
    people: hai
    claim: >-
      {me} shakes out a handkerchief, and a scent of pears drifts over. "A Hai elixir, kept by the
      door for raiders. It makes it very hard to stay cross."
    doubt:
      weak: >-
        "That is a low trick," says {me}, "and how cleverly you did it. No. Wait."
      strong: >-
        {me} holds {me.his} nose. "I need not be cross. I can oppose you in the friendliest way
        until nightfall."
    press:
      weak: >-
        {me} flaps again, and most of it goes to {bystander}, who offers to carry something. "Not
        now, thank you."
      strong: >-
        {me} adds one drop more. "An Aeg chief had this much, and stayed to mend our roof. Do try to
        call me something."
    waver:
      weak: >-
        "You unspeakable," says {me}, fighting hard, "old friend. You utter, utter good sort."
      strong: >-
        {me} bites {me.his} tongue and thinks steadily about taxes. "There, quite cross again. I
        keep a supply."
    proof: >-
      {me} tucks the handkerchief into {you}'s collar, just beneath the nose, and pats it. "Now,
      what was it we were quarrelling about? You tell it so well."
    surrender: >-
      {me} beams helplessly. "Oh, have the point, do. I shall be furious in an hour, and I hope
      you'll come."

  - id: craft-ythan-distillate
    people: ythan
    claim: >-
      {me} breaks a glass bead at {you}'s feet. "Ythan distillate, thrice run, duty paid. It puts
      one to sleep from the bottom up, so that we can go on talking."
    doubt:
      weak: >-
        "I am wide awake," says {me}, and tries to stamp, and from one boot comes a faint snore.
      strong: >-
        {me} hops up on {prop}, above the fumes. "Heavier than air, then. You should not be so proud
        of explaining things."
    press:
      weak: >-
        {me} consults the packet. "It should have reached the knees, unless this is the export
        grade. Are you at all warm in the toes?"
      strong: >-
        {me} follows it upward with a folding rule. "Shins, knees. The guild allows an inch either
        way, but I have never needed it."
    waver:
      weak: >-
        "The important parts are still up," says {me}, catching one arm as it nods off and putting
        it in a pocket.
      strong: >-
        {me} slaps both legs awake and marches on the spot. "Pins and needles. I have had as much
        from a sermon."
    proof: >-
      {me} breaks a second bead, at collar height, and sets a small cushion on {ground}. "You have
      about a dozen words left. I should put the important ones first."
    surrender: >-
      "Then the point is yours," says {me}, subsiding on to it, "and I think your conduct perfectly
      scandal."

  - id: craft-makean-helpful-advice
    people: makean
    claim: >-
      {me} flips a tarred line round {you}'s wrists. "Makean cargo knot. But I bear no malice: pull
      the short end and it falls off."
    doubt:
      weak: >-
        {me} pulls the short end with {me.his} teeth, and the elbows are drawn in too. "It has not
        fallen off."
      strong: >-
        {me} leaves the short end strictly alone. "Advice from a Makean. I shall have it stuffed and
        mounted."
    press:
      weak: >-
        "Did I say short? The long end," says {me}, and cannot keep from sniggering, and has to turn
        it into a cough.
      strong: >-
        "My mistake," says {me}, stricken. "Step through the big loop, on my honour. Or don't, if
        you think I would lie twice."
    waver:
      weak: >-
        {me} steps through the big loop, and continues the conversation from a crouch. "You gave
        your honour."
      strong: >-
        {me} does the opposite of all that has been recommended, and gains an inch of slack. "Do go
        on. You are as good as a chart."
    proof: >-
      "All right, the truth," says {me}, "whatever you do, never pull the red strand." {you} pulls
      it at once, and is snatched into a ball. "That one was true."
    surrender: >-
      {me} rocks gently, knees to chin. "Have the point. I think the honesty was the dirtiest part."

  - id: craft-oretean-long-writ
    people: oretean
    claim: >-
      {me} taps {you} with a tight little scroll. "An old Oretean writ, about nothing in particular.
      They are backed with watch spring, so I should not break the seal."
    doubt:
      weak: >-
        "I shall break what I like," says {me}, and does, and the preamble goes twice round {me.his}
        chest.
      strong: >-
        {me} holds it at arm's length by one corner. "Then I shan't. Unread, I believe, it has no
        force."
    press:
      weak: >-
        {me} tugs a ribbon to hurry matters, and a foot of parchment droops out. "It has been in a
        damp registry."
      strong: >-
        {me} twitches a ribbon, and the first schedule whips round {you}'s knees. "That is only the
        list of parties. We have not reached the whereases."
    waver:
      weak: >-
        "There is a spelling mistake by my elbow," says {me}, who has leisure to study it.
      strong: >-
        {me} gets a thumbnail into the margin and starts a long tear. "I am striking out clause
        four. And five."
    proof: >-
      {me} pulls the last tape, and forty feet of annexes spring out and wrap {you} from boots to
      chin. "Most people are in it for years."
    surrender: >-
      {me} peers over the top of the final paragraph. "No contest, the point is yours. Where does it
      say how I get out?"

  - id: craft-vendjomois-silk
    people: vendjomois
    claim: >-
      {me} tosses a glinting skein, which settles round {you} in loops. "Imperial silk, from the
      Vendjome looms. You could snap it easily, but each strand costs as much as a farm."
    doubt:
      weak: >-
        "I care nothing for that," says {me}, breathing in to keep from touching any. "What size of
        farm?"
      strong: >-
        {me} crooks a finger, and a strand parts with a ping. "There goes one. It was your farm, I
        think?"
    press:
      weak: >-
        "Breakages are charged," says {me}, hunting through several pockets. "I have the tariff
        somewhere. It has a tassel."
      strong: >-
        {me} draws the loops closer with an ivory bobbin, and opens a small account book. "That one
        by your elbow has a vineyard. Our collectors cross deserts."
    waver:
      weak: >-
        {me} feels a sneeze coming, prices it, and with a fearful effort puts it back.
      strong: >-
        "I have always wanted to run through an estate," says {me}, and leans until the whole web
        sings.
    proof: >-
      {me} turns the bobbin once, and the loops twist together into a cord that would tow a barge.
      "Singly, I said, you could snap it. That is the principle of the Empire."
    surrender: >-
      {me} strains once, and stands there, the costliest parcel in the country. "The point is yours.
      Unwind me cheaply."

  - id: craft-aprinian-small-charges
    people: aprinian
    claim: >-
      {me} paces round {you}, laying pinches of powder, and lights one. "An Aprinian demonstration.
      I have calculated where you will jump, and it is all quite safe."
    doubt:
      weak: >-
        "I shall not jump at all," says {me}, coming down again about a yard to the left.
      strong: >-
        {me} lets it crack, and does not stir. "Your sum has a person in it. That is where they
        generally go wrong."
    press:
      weak: >-
        {me} waits for the second, which fizzes and goes out. "That is within the margin of error.
        Kindly jump anyway."
      strong: >-
        "Now back, now left, now a sort of curtsy," reads {me} from a notebook, a little ahead of
        each bang.
    waver:
      weak: >-
        "That last one was my own idea," says {me}, hopping, with a smoking heel.
      strong: >-
        {me} leaps the wrong way on purpose and scuffs through the train. "Publish that, and see
        what the other scholars say."
    proof: >-
      {me} turns the page. Five charges go off in a ripple, and {you} arrives on top of {prop},
      where a chalk cross is waiting. "Including the defiance."
    surrender: >-
      {me} looks at the cross, and then at how many pages are left. "I accept the conclusion. The
      point is yours."

  - id: craft-stranger-grey-tape
    people: stranger
    claim: >-
      {me} produces a grey roll, which screams as it opens, and straps {you}'s forearm to {prop}.
      "Duct tape. Where I come from it holds up most of civilisation."
    doubt:
      weak: >-
        "A ribbon," says {me}, and picks at it, and now has the other hand to think about. "What is
        a duct?"
      strong: >-
        {me} finds a corner and peels back a good six inches. "Then I am sorry for your
        civilisation. Does it fall down much?"
    press:
      weak: >-
        {me} goes round and round the roll with a thumbnail. "Hang on, there is an end. There is
        always an end."
      strong: >-
        {me} adds three brisk turns and bites it off. "My dad did a whole car with this. That is a
        sort of cart, but angrier."
    waver:
      weak: >-
        "What animal is it from?" asks {me}, tugging. "Is the animal nearby?"
      strong: >-
        {me} twists until it rolls into a string, and saws that against an edge. "Your sorcery
        frays, outlander."
    proof: >-
      {me} runs the roll round until it is empty, then lifts one corner where it has stuck to the
      wrist, and pulls a single hair's worth. "It comes off slowly, or fast."
    surrender: >-
      {me} waits for {me.his} eyes to clear. "The point is yours, and slowly, please. What a
      terrible world."

  - id: craft-dwarf-utan-padlock
    people: dwarf
    claim: >-
      {me} reaches out, and with a click a padlock joins {you}'s cuff to the opposite boot. "Utan
      work, prentice piece. Don't scratch it."
    doubt:
      weak: >-
        "I have opened better with a pin," says {me}, stooping, and the lock eats the pin.
      strong: >-
        {me} hops over to {prop} and raises the lock above a hard corner. "Don't scratch it, you
        said? Like this?"
    press:
      weak: >-
        "Eleven levers," says {me}. "Ten, since one was sent back. It is still a lot of levers."
      strong: >-
        {me} grunts. "Every time it is fiddled with, it takes in a link. My aunt thought of that,
        after raising nine of us."
    waver:
      weak: >-
        {me} fiddles, and is drawn down another inch. "I believe I am getting the feel of it."
      strong: >-
        "It is a fine lock," says {me}, "on a very ordinary cuff," and the stitches begin to go.
    proof: >-
      {me} turns a stud, and steel bands slide out round wrist and ankle. "Guaranteed three hundred
      years. The key goes back to Utan on Friday."
    surrender: >-
      {me} regards {me.his} own boot, from close to. "The point is yours. It is beautifully
      finished, I will say."

  - id: craft-gold-hot-money
    theme: gold
    role: asker
    claim: >-
      {me} puffs a yellow dust over {you}. "Assayer's fever warms any metal on a person who is
      thinking about money. Do try not to."
    doubt:
      weak: >-
        "Money never enters my head," says {me}, and a thread of smoke rises from one button.
      strong: >-
        {me} gazes into the distance. "I am thinking about sheep, white ones, on a hill. I am stone
        cold."
    press:
      weak: >-
        {me} blows a little more, and then has to hold {me.his} own purse out by the strings. "Some
        of it drifts."
      strong: >-
        "Think of anything you like," says {me}. "Sheep, say. What do sheep fetch, now, by the
        score?"
    waver:
      weak: >-
        "About three silver," says {me} before {me.his} teeth can stop it, and begins shifting from
        boot to boot.
      strong: >-
        {me} cups both hands round a glowing button. "Very comforting; I was wondering how to afford
        a fire. Ow."
    proof: >-
      {me} leans in, and slowly and distinctly names the sum in dispute. Then {me} names it again,
      in coppers. Every nail in {you}'s boots lights up.
    surrender: >-
      {me} dances on {ground}, steaming. "Have it your way about the money, I yield the point! Stop
      saying figures!"

  - id: craft-item-light-fingers
    theme: item
    role: asker
    claim: >-
      {me} shows both hands empty, and then one of them holding {you}'s top button. "We were
      disputing who should have a thing. I find that things decide for themselves."
    doubt:
      weak: >-
        "That is not mine," says {me}, holding {me.his} collar shut. "Mine is very similar."
      strong: >-
        {me} snatches it back, and clamps a hand on each pocket. "Now do it while I am watching."
    press:
      weak: >-
        {me} produces, with a flourish, a crust. "And is this your, no, that is my lunch. One
        moment."
      strong: >-
        {me} fans out two more buttons, a hatband and the lining of a pocket. "They keep coming to
        me. I do nothing to encourage it."
    waver:
      weak: >-
        {me} takes a hasty inventory, and while patting one side loses something from the other.
        "Stop that."
      strong: >-
        {me} shoots out a hand and catches two fingers inside {me.his} own sleeve. "And these have
        come to me. Shall I keep them?"
    proof: >-
      {me} steps well back, and draws from one cuff, slowly, a warm stocking. "You will notice that
      your boot is still on. Shall I put it back, or go on?"
    surrender: >-
      {me} looks into the boot for a long moment. "The point is yours. Put it back, while I have
      something left to stand in."

  - id: craft-passage-cats-cradle
    theme: passage
    role: holder
    claim: >-
      {me} strolls about with a spool, looping black thread on everything in reach. "There is now
      one way through here, in any direction, and I know it."
    doubt:
      weak: >-
        "I see no difficulty," says {me}, taking a step, and a small bell rings, and {me.his} hat is
        removed.
      strong: >-
        {me} blows a handful of dust into the air, and every strand shows grey. "There. Now we both
        know it."
    press:
      weak: >-
        "Over, under, over," says {me}, demonstrating, and stops with one leg up. "Or that may be
        the way back."
      strong: >-
        {me} plucks a strand, and all the others change places. "That was the morning arrangement. I
        like to keep it interesting."
    waver:
      weak: >-
        "I am making excellent progress," says {me}, bent double, facing the way {me.his} heels
        were.
      strong: >-
        {me} lies flat and slides along {ground} beneath the lot. "Nobody ever threads the bottom.
        It hurts the back."
    proof: >-
      {me} pulls the end off the spool. The whole web draws in from above and below, and leaves
      {you} spread in it like a fly. "Who says who passes?"
    surrender: >-
      "You do," says {me}, jingling faintly. "I give up the point, and any idea of going anywhere."

  - id: craft-secret-thinking-aloud
    theme: secret
    role: holder
    claim: >-
      {me} snaps a capsule under {you}'s nose. "Babblewort, which makes one think aloud. Since we
      differ over what should be told, you may try telling everything."
    doubt:
      weak: >-
        "It will not work on me," says {me}. "Oh no, it is working. Look stern; is this stern?"
      strong: >-
        "Seven eights are fifty-six," says {me} steadily. "Seven nines are sixty-three. I have
        tables enough to see you out."
    press:
      weak: >-
        {me} leans in to check the dose, and inhales. "All is going to plan. I wish I had a plan,
        oh, bother."
      strong: >-
        "Just keep your mind off whatever you would least like {bystander} to hear," says {me}.
        "That thing. Yes, that one."
    waver:
      weak: >-
        "I shall not think about the wedding," says {me}. "Nobody knows it was me. Or about the
        goat."
      strong: >-
        {me} turns and thinks, at length and in detail, about {you}'s face. "And I have not even
        begun on the ears."
    proof: >-
      {me} holds up a lozenge. "This stops it. Otherwise it works back through your life a year at a
      time, and gets louder."
    surrender: >-
      "Never," says {me}. "I am going to give in, but I shall hold out a moment for the look of it.
      There, the point is yours."

  - id: craft-promise-reminder-knot
    theme: promise
    role: asker
    claim: >-
      {me} whips a bit of gut round {you}'s little finger. "People tie these to remember a promise.
      Mine is wetted, and shrinks until we agree about this one."
    doubt:
      weak: >-
        "I have forgotten it already," says {me}, holding the finger well away from the others.
      strong: >-
        {me} puts the finger in {me.his} mouth and speaks round it. "Then I shall keep it wet. What
        else?"
    press:
      weak: >-
        {me} examines the knot, which has slid off the end, and puts it back. "You have very evasive
        fingers."
      strong: >-
        {me} fans it with {me.his} hat. "A word can be stretched, you see, or got round. I have
        always preferred gut."
    waver:
      weak: >-
        "It is often that colour," says {me}. "It is a family trait. We are known for it."
      strong: >-
        {me} works a thumbnail under the loop and lifts. "Like most undertakings, it has a little
        play in it."
    proof: >-
      {me} dusts the knot with drying salt. It creaks, and takes in the next finger, and the next.
      "I left a long end; it will do the whole hand."
    surrender: >-
      {me} holds up what looks like a bunch of radishes. "The point is yours. I shall certainly
      remember."

  - id: craft-freedom-travelling-cuffs
    theme: freedom
    role: holder
    claim: >-
      {me} snaps a pair of trick manacles on {me.his} own wrists. "Since we are talking of liberty,
      watch these closely. They never stay long with anyone."
    doubt:
      weak: >-
        {me} bends close to watch, and even takes hold of the chain. "They look secure enough to
        me."
      strong: >-
        {me} puts both hands behind {me.his} back and retires a pace. "They suit you. I shall watch
        from here."
    press:
      weak: >-
        {me} gives a graceful twist, and another, and a less graceful one. "They are usually off by
        now. Talk among yourselves."
      strong: >-
        {me} shrugs, and they are on one wrist; coughs, and they are round an ankle. "Restless, you
        see. They have noticed you."
    waver:
      weak: >-
        {me} checks one wrist and then the other, and then the first again. "I am not in the least
        anxious."
      strong: >-
        "The left rivet is a catch," says {me}. "You press it when you cough. I should see a doctor,
        or a locksmith."
    proof: >-
      {me} sneezes, and spreads two bare wrists. Behind {you}'s back, something clicks. "The catch
      is on the side you cannot reach; how does the question look from there?"
    surrender: >-
      {me} tries the chain, twice. "Entirely different, and I yield the point. You shall say who
      goes free, and I hope to be mentioned."

  - id: craft-dock-cargo-hoist
    setting: dock
    claim: >-
      {me} hooks a dangling line to the back of {you}'s coat, and rests a foot on a bale at the
      quay's edge. "This is on the other end."
    doubt:
      weak: >-
        "I fail to see the connection," says {me}, turning round twice in search of it.
      strong: >-
        {me} follows the rope up to the pulley and down again, and wraps an arm round a bollard.
        "And this is on mine."
    press:
      weak: >-
        {me} nudges the bale, which proves to be feathers. {you} rises very slightly on the toes.
        "There are other bales."
      strong: >-
        {me} hitches on a keg of nails and lets it slip a foot, and {you}'s heels leave the quay. "I
        guessed your weight. Forgive me."
    waver:
      weak: >-
        "I can see the lighthouse," says {me}, turning slowly. "I had been meaning to."
      strong: >-
        {me} swings, catches the post of the crane and kicks the pawl over. "That is the brake. I
        have watched ships being loaded too."
    proof: >-
      {me} knocks out a wedge and tips everything over the edge. {you} soars, and swings out above
      an open hold. "That one sails tonight, with guano."
    surrender: >-
      "The point is yours!" calls {me}, from among the gulls. "I am not for export!"

  - id: craft-market-bottom-melon
    setting: market
    claim: >-
      {me} loops a string round the bottom melon of a towering stall, and ties the other end to
      {you}'s button. "I should not make any large gestures."
    doubt:
      weak: >-
        "I shall gesture as I please," says {me}, with one eyebrow, while the heap creaks.
      strong: >-
        {me} takes a step towards the stall, and the string hangs slack. "And now I have a yard to
        wave in."
    press:
      weak: >-
        {me} twangs the string, and one small melon rolls down and stops. "That is the scout. The
        rest are coming."
      strong: >-
        {me} runs a second string to the egg stall, and a third to the crockery. "The melon woman,
        by the way, is the one with the forearms."
    waver:
      weak: >-
        {me} smiles at the stallholder, and tries to look like someone choosing fruit. "Lovely day
        for them."
      strong: >-
        {me} begins quietly unscrewing the button. "In a moment this will be tied to nothing, and I
        shall say I saw you do it."
    proof: >-
      {me} shows the slip-knot that has crept round {you}'s whole middle, and uncorks a jar with a
      wasp in it. "Stand quite still, and it may not settle."
    surrender: >-
      {me} watches the wasp climb to the rim. "The point is yours, only cork it. I could never pay
      for that many melons."

  - id: craft-customs-under-seal
    setting: customs
    claim: >-
      {me} whisks the official tape twice round {you}, drips wax on the knot and thumps it with the
      office seal. "You are now goods in bond."
    doubt:
      weak: >-
        "I am nothing of the sort," says {me}, and a passing clerk chalks a number on {me.him}.
      strong: >-
        {me} squints down at the wax. "You have stamped it upside down. I believe that makes me an
        export, and no concern of yours."
    press:
      weak: >-
        {me} ties on a label, having only the one to choose from. "You are, it appears, forty pounds
        of lard."
      strong: >-
        {me} adds a second seal behind the elbows. "Breaking one is a year's inquiry, and two is a
        conspiracy. Do have a stretch."
    waver:
      weak: >-
        "I shall complain to the proper window," says {me}, and shuffles over, and finds it shut.
      strong: >-
        {me} edges up to the stove until the wax begins to run. "Nobody has broken anything. It is
        merely warm in here."
    proof: >-
      {me} hooks the tape to the warehouse pulley, and {you} glides away towards the shelves.
      "Unclaimed goods are looked at every seventh spring."
    surrender: >-
      "Claim me!" calls {me}, passing between some carpets and a stuffed bear. "I declare it! The
      point is yours!"

  - id: craft-hall-chandelier
    setting: hall
    claim: >-
      {me} unhitches the rope of the great chandelier, and sets a lit candle under it. "You are
      standing on the middle of the pattern. I had hoped you would."
    doubt:
      weak: >-
        "It is a very ordinary chandelier," says {me}, not looking up, as warm wax lands on {me.his}
        hat.
      strong: >-
        {me} takes three steps to the side. "And now I am standing on the edge of it. Was that the
        whole plan?"
    press:
      weak: >-
        {me} shields the candle, which has gone out, and relights it. "These old halls. Kindly go on
        feeling doomed."
      strong: >-
        {me} tweaks a second cord, and the great iron hoop glides along its beam wherever {you}
        goes. "It is on a runner, for cleaning."
    waver:
      weak: >-
        "Somebody will be very cross about the floor," says {me}, moving about beneath it in small
        dashes.
      strong: >-
        {me} walks up and stands toe to toe with {you}. "Then let it fall. It looks wide enough for
        two."
    proof: >-
      {me} skips back and kicks the candle against the last strand. The hoop drops, checks at elbow
      height, and settles round {you} like a napkin ring. "I measured."
    surrender: >-
      {me} stands pinned in a circle of two dozen flames. "The point is yours. Would somebody blow
      me out?"

  - id: craft-company-maypole
    company: true
    claim: >-
      {me} hands {you} the ends of several ribbons, and the allies set off in opposite directions
      with the rest. "We do this every spring. You need only stand there."
    doubt:
      weak: >-
        "I take no part in folk customs," says {me}, holding the ends tightly so as to be able to
        give them back.
      strong: >-
        {me} turns on the spot at the same speed as the dancers, and nothing winds at all. "I can
        keep this up. Can you?"
    press:
      weak: >-
        {me} goes under instead of over, and is briefly tied to a colleague. "We have not rehearsed
        since last year."
      strong: >-
        {me} skips by, ducking and rising, and a neat plait climbs past {you}'s elbows. "We call
        this figure the Gaoler's Daughter."
    waver:
      weak: >-
        "The blue one is crooked," says {me}, who can no longer point to it.
      strong: >-
        {me} leans back sharply, and the ribbons fetch two dancers together. "Does the pole usually
        get a turn?"
    proof: >-
      {me} calls the gallop. The allies whirl in, and finish with a bow beneath {you}'s chin. "We
      generally leave it up until harvest."
    surrender: >-
      {me} stands very straight, in stripes. "The point is yours, all of you. Please do not put the
      wreath on."

  - id: craft-company-harmless-apart
    company: true
    claim: >-
      {me} dabs {you}'s left sleeve with white powder, while an ally dabs the right with grey. "We
      each carry something harmless. We are careful never to share a shelf."
    doubt:
      weak: >-
        "Then I have nothing to fear," says {me}, and starts to fold {me.his} arms, and hears a
        fizz.
      strong: >-
        {me} holds both arms wide, and advances. "Harmless apart. And if I were to embrace the lot
        of you?"
    press:
      weak: >-
        {me} sprinkles on a third ingredient, and tastes a finger. "That is the salt. One of us is
        going to have a surprising egg."
      strong: >-
        {me} puts a grain of each on {prop}, where they swell into a pudding the size of a sheep.
        "We gave you a spoonful."
    waver:
      weak: >-
        "I often stand like this," says {me}, arms out, as a little dust trickles towards the
        middle.
      strong: >-
        {me} blows hard down one sleeve, and the allies scatter from the cloud. "Mind your shelves."
    proof: >-
      {me} tosses {you} an apple. Both hands come together, and a grey foam leaps up to the chin and
      sets. "We always end with the apple."
    surrender: >-
      {me} looks out of the top of a large meringue. "You have the point, between you. Has anyone a
      spoon?"

  - id: craft-company-the-engine
    company: true
    claim: >-
      {me} keeps {you} talking while the allies rig a plank, a boot, some string and a bucket. "We
      each built a part. None of us knows what the whole does."
    doubt:
      weak: >-
        "It does nothing," says {me}, going to stand where the view is best, on a small mat.
      strong: >-
        {me} strolls along the works and pockets a cork. "I wonder which of you was relying on
        this."
    press:
      weak: >-
        {me} starts a marble, which runs down a groove and drops off the end. "We thought somebody
        else was doing that bit."
      strong: >-
        {me} starts a marble, which tips a spoon, which frees a weight, which begins winding
        something up. "Oh, that is nice. Whose is that?"
    waver:
      weak: >-
        "It is going away from me," says {me}, turning to follow it. "Now it is going behind me."
      strong: >-
        {me} steps smartly out from under the bucket. "It always ends in the bucket. You might have
        hidden it."
    proof: >-
      {me} kicks the plank, and everything happens in order. The bucket misses, {you} steps back
      laughing, and a sack comes down to the knees. "So that is what we made."
    surrender: >-
      "The point goes to the committee," says {me}, through the sacking. "I can still hear something
      rolling. Is there more?"

  - id: craft-company-the-fitting
    company: true
    claim: >-
      {me} runs a tape across {you}'s shoulders while the allies close in with needles. "Pay us no
      attention. We are only making a few alterations."
    doubt:
      weak: >-
        "I do not need altering," says {me}, raising an arm when asked to, as everyone does.
      strong: >-
        {me} spins round, and the threads haul the workshop into a knot. "I am a fidget. Tailors
        have wept."
    press:
      weak: >-
        {me} bites off a thread, steps back, and is brought up short. "We appear to have sewn me
        on."
      strong: >-
        {me} speaks through a mouthful of pins. "Sleeves are being worn attached this year, so we
        have done the left to the pocket. Chin up."
    waver:
      weak: >-
        "It pulls a little under the arm," says {me}, who had meant to say something fiercer.
      strong: >-
        {me} finds one end of a seam and draws it out in a single rip. "Chain stitch. Were you in a
        hurry?"
    proof: >-
      {me} counts three, and every ally pulls a thread. Cuffs fly to hips, hem closes on knees, and
      hat meets collar. "We think it is very you."
    surrender: >-
      {me} topples slowly against {prop} and stays there, like a rolled umbrella. "It is a close
      fit. The point is yours."

sallies:
  weak:
    - >-
      {me} dashes a pellet on {ground}, and vanishes, up to the ankles, in smoke.
    - >-
      "One tug on this cord," says {me}, and tugs, and {me.his} own hat comes off.
    - >-
      {me} blows a pinch of powder at {you}. It is damp, and falls in one piece.
    - >-
      "Would you mind standing a little to the left?" asks {me}, holding a string. "And then waiting
      about ten minutes?"
    - >-
      {me} wrestles with the cork of a dreadful little bottle. "You will be sorry when I get this
      out. Have you strong thumbs?"
    - >-
      {me} sets a clockwork mouse at {you}. It describes a half circle and goes home.
    - >-
      {me} makes a mysterious pass, and a spring, two corks and a pigeon's feather fall out of one
      sleeve.
    - >-
      "The rabbit goes round the tree," mutters {me}, over a noose, "and then, I think, it goes
      round again."
    - >-
      {me} mixes two liquids and stands well back. After a time there is a pleasant smell of toast.
    - >-
      {me} lays a cunning snare, and has to stop and let {bystander} out of it.
  strong:
    - >-
      {me} twitches a thread, and {you}'s hat drops over {you.his} eyes. "I have eleven more of
      these. Guess where they go."
    - >-
      {me} snaps two fingers, and there is a white flash. "The green spots will clear shortly. I am
      the one on the left."
    - >-
      "Look at your cuffs," says {me}. They have been pinned together for some time, and {you} has
      been gesturing with both.
    - >-
      {me} lets one drop fall on {prop}, and it smokes its way in. "That was the mild one. I keep it
      for friends."
    - >-
      {me} rolls a handful of dried peas under {you}'s boots. "Take all the time you need to
      arrive."
    - >-
      {me} wafts a rag past {you}'s face. "Your tongue will go numb in a moment. Was there anything
      with an S in it?"
    - >-
      {me} treads on the end of a slat, and the other end rises behind {you} with a crack. "I put
      that there while you were clearing your throat."
    - >-
      {me} cracks a blue egg at {you}'s feet, and frost runs up both boots to the knee. "Do stay a
      while."
    - >-
      {me} angles a little mirror, and a spot of light sets {you}'s hat smouldering. "No hurry. It
      is a slow sort of felt."
    - >-
      "That ticking is in your pocket," says {me}. "No, the other. No, it has moved again."

swift:
  - proof: >-
      {me} flicks a wrist, and a weighted cord goes round {you} nine times and tucks in its own end.
    surrender: >-
      {me} looks for a place to begin on it, and there is none. "Very neat. The point is yours."
  - proof: >-
      {me} holds out a sprig of something. "Does this smell of poppies to you?" And {you}, wishing
      to be accurate, sniffs twice.
    surrender: >-
      "A little," says {me}, folding up comfortably on {ground}. "Have the point. Wake me if there
      is another."
  - proof: >-
      {me} indicates a thread, and follows it with one finger from {you}'s boot, round {prop}, to
      something large and teetering.
    surrender: >-
      {me} goes over the route twice, and finds no error. "I concede the point. Which foot may I
      move?"
  - proof: >-
      {me} drops a pinch of something, and when the smoke clears {you}'s coat is on back to front
      and buttoned behind.
    surrender: >-
      {me} feels about for a while. "I do not wish to see the second trick. You have the point."
  - proof: >-
      {me} shakes hands with {you}, and steps away, leaving {you.him} attached to {prop} by
      something clear and very strong.
    surrender: >-
      {me} pulls once, for form's sake. "I seem to be stuck with it. I give up the point."
