over: who is to have the bigger name
stands:
  - >-
    "People have only so much breath," says {npc}, "and I find that they are spending some of mine on you. I want
    it back, and the gold piece for the inconvenience."
  - >-
    "One of us is going to be a legend," says {npc}, "and the other is going to be somebody whom the legend once
    met. I have already begun on my half."
  - >-
    "I was taken for you last week," says {npc}. "They were very nice about it when they found out. It is not
    going to happen again."
  - >-
    "It is not the gold piece," says {npc}. "I only want the room to go quiet when I come in, and nobody to ask
    whether you are coming too."
power:
  - open: >-
      {pc} holds out a hand. "We had better shake on the wager. Whoever lets go first can go about telling people
      what the other one's grip was like."
    answer:
      weak: >-
        "Delighted," says {npc}, taking it, and then, in a higher voice, "I had not quite got my thumb in."
      strong: >-
        {npc} takes it and closes on it by degrees. "I shall say that it was a nice little hand. People like to
        have a detail."
    press:
      weak: >-
        {pc} squeezes, and it turns out to be mostly the face that is doing it. "You will be feeling that
        presently."
      strong: >-
        {pc} bears down until something clicks. "That is the knuckle they will ask to see. You will be stood
        drinks on it, and have to say who did it."
    counter:
      weak: >-
        "I always shake hands like this," says {npc}, who has risen on tiptoe and is trying to make it look like
        interest.
      strong: >-
        {npc} brings up the other hand, as old friends do, and crushes with both. "At this point, I shall say, the
        poor creature's eyes began to water."
    clinch: >-
      {pc} begins to shake in earnest, from the shoulder, so that {npc}'s heels leave the ground on every
      upstroke. "Now, whom have you had the pleasure of meeting?"
    yield: >-
      {npc} says the name, in several instalments, and lets go. The fingers stay together in a bunch, and will
      need explaining to everyone for a week.
    rebuff: >-
      {npc} gives the hand half a turn, and {pc} goes down after it on one knee. "There," says {npc}. "That is how
      we shall be in the woodcut."
    fail: >-
      {pc} lets go, or at any rate stops being involved, and carries the hand away under one arm. It is not the
      hand of anyone famous.
  - open: >-
      "A name goes as far as it is sent," says {pc}. "A gold piece that mine carries further." {pc} fills {pc.his}
      chest, and bellows it.
    answer:
      weak: >-
        {npc} replies with {npc.his} own, which cracks in the middle and arrives as the name of somebody else.
      strong: >-
        {npc} waits for the noise to clear, and roars {npc.his} own over the top of it. "That is for the people
        who missed yours," says {npc}.
    press:
      weak: >-
        {pc} goes again too soon, with half a breath, and makes widely known a first syllable and a cough.
      strong: >-
        {pc} plants both feet and gives it again, with the spelling. A long way off, somebody who was asleep has
        now heard of {pc.him}.
    counter:
      weak: >-
        "It is not how loud a name is," says {npc} huskily, "it is the tone in which it is mentioned." This has to
        be repeated.
      strong: >-
        {npc} times the next one to land squarely on {pc}'s, so that all the neighbourhood receives is {npc}, with
        a slight accompaniment.
    clinch: >-
      {pc} draws a breath that goes on for some time, steps up close, and lets the whole name go at once. It blows
      {npc}'s collar inside out.
    yield: >-
      {npc} opens {npc.his} mouth to reply, but there is only one name left in {npc.his} head, and it is the wrong
      one. "Enough," whispers {npc}. "They have heard."
    rebuff: >-
      {npc} takes one breath and holds {npc.his} own name on it, without a tremor, until {pc} has run out,
      refilled, and run out again.
    fail: >-
      {pc} tries once more, and produces the sound of a small hinge. Anyone within a mile could now say who was
      here today, and would mention only one.
  - open: >-
      "In any story there is one who does things and one who has them done," says {pc}, and takes {npc} round the
      middle. "For a gold piece, I am going to pick you up."
    answer:
      weak: >-
        "I do not count this," says {npc}, hooking a foot round {npc.his} own ankle for anchorage. "I was about to
        go up anyway."
      strong: >-
        {npc} bends at the knees and becomes about as portable as a well. "Take your time. So far it is a story
        about how I stood here."
    press:
      weak: >-
        {pc} heaves, and raises a good deal of {npc}'s clothing. "That is part of you. That would be reported as a
        start."
      strong: >-
        {pc} gets lower and heaves, and there is a gap under both of {npc}'s heels. "Nobody ever asks the name of
        the sack," says {pc}.
    counter:
      weak: >-
        "Some very famous people have been carried," says {npc}, feeling about with one toe. "Shoulder high. It is
        generally a compliment."
      strong: >-
        {npc} drops back hard, and gets a hold of {npc.his} own. "Now there are two of us doing things, and one of
        us is going purple."
    clinch: >-
      With one great hoist {pc} has {npc} across {pc.his} shoulders, and makes a slow turn. "Shall I take you
      round the district like this, or will you tell them yourself?"
    yield: >-
      "I will tell them," says {npc}, upside down. On being set right way up, {npc} asks only that the part about
      the legs be left out.
    rebuff: >-
      {npc} lets {pc.him} strain a little, then reaches over, takes {pc.him} by the waist, and tucks {pc.him}
      under one arm like a rolled mat.
    fail: >-
      {pc} pedals for a while, and then asks to be put down. There is no way of telling it in which {pc} is not
      the luggage.
pride:
  - open: >-
      "A gold piece, by all means," says {pc}, with distant kindness. "But if we are to compare reputations, you
      must help me. Who did you say you were?"
    answer:
      weak: >-
        {npc} gives the name, and then, when nothing happens, the name of a place where it is quite well known.
      strong: >-
        "I did not say," says {npc}. "It has not been necessary for years. But of course news takes a while to get
        down to some people."
    press:
      weak: >-
        "No, I have never heard of you," says {pc}, "nor of that business of yours in the spring, which I thought
        much exaggerated."
      strong: >-
        {pc} searches {pc.his} memory with every sign of goodwill. "I believe I had a boot mended by someone like
        you. Would that be what you are known for?"
    counter:
      weak: >-
        "You must have heard something," says {npc}. "It need not have been favourable. There was a good deal of
        feeling about me at one time."
      strong: >-
        "It takes study to know so little of me," says {npc}. "You must have to leave a great many rooms. I am
        touched."
    clinch: >-
      {pc} gives {npc} the closest attention, nods, and allows a pause. "And the person who is challenging me,"
      says {pc}, "will be along soon?"
    yield: >-
      {npc} starts to give the name, and for one dreadful moment cannot think of it either. "It does not matter,"
      says {npc}. "You would not know it."
    rebuff: >-
      "You are quite right not to know me," says {npc} warmly. "Never presume on an acquaintance. When people ask
      whether you really met me, you may say that I was not at all grand."
    fail: >-
      "Now look here," says {pc}, and adds {npc}'s name, in full, correctly pronounced. It is some moments before
      {pc} sees what has been done.
  - open: >-
      "When this is told, one of us will come first and the other will come after the 'and'," says {pc}. "I do not
      come after things. That is worth a gold piece of anyone's money."
    answer:
      weak: >-
        "It might be done by the alphabet," says {npc}, and runs through some of it privately, and looks less
        sure.
      strong: >-
        "By all means go first," says {npc}. "So does the person with the trumpet. The crowd waits to see who is
        behind."
    press:
      weak: >-
        "Then I shall come first and last," says {pc}, "and you can be in the middle, where it will not show."
      strong: >-
        "I had not meant that you would be named," says {pc}. "I was thinking of 'and others'. You would be the
        principal other."
    counter:
      weak: >-
        "I should want it in the same size of letter," says {npc}, who had not intended to be discussing terms.
      strong: >-
        "I have never shared a story in my life," says {npc}. "I was once an entire riot, and the rest were
        described as present."
    clinch: >-
      {pc} looks {npc} over from a great way up. "On reflection there will be no 'and'. It will be my name, and
      then a full stop. You may be the full stop."
    yield: >-
      {npc} tries the two names over under {npc.his} breath, both ways round. "It does run better with yours in
      front," says {npc}, with loathing.
    rebuff: >-
      "There will be no 'and'," says {npc}, quite gently. "It will be my name, then 'Is Briefly Detained'. You
      will know that it means you."
    fail: >-
      {pc} draws {pc.himself} up to reply, finds that {npc} is already looking at the next chapter, and is reduced
      to asking about a footnote.
  - open: >-
      {pc} folds {pc.his} arms. "The lesser name bows to the greater. That will settle who is talked about, and
      the gold piece too. Begin whenever you are ready."
    answer:
      weak: >-
        "I am perfectly ready," says {npc}, "to receive it," and stiffens so suddenly as to have to take a step
        back.
      strong: >-
        {npc} puts {npc.his} chin up and {npc.his} hands behind {npc.his} back. "Do not be shy. Most people find
        that it comes naturally, once they have had a good look at me."
    press:
      weak: >-
        "I can stay like this all day," says {pc}, and glances down to see that {pc.his} feet are properly placed.
        It is very nearly a bow.
      strong: >-
        "It need not be a deep one," says {pc}. "I make allowances for beginners. Many find it easiest to imagine
        that they have dropped something."
    counter:
      weak: >-
        "I have a bad back," says {npc}, "so if you should see anything, it will be medical."
      strong: >-
        "I bowed once," says {npc}, "to a mirror, by mistake. We were both very much gratified. I have not had
        occasion since."
    clinch: >-
      {pc} waits a moment longer, then says graciously, "That will do. You may rise," in a voice that has never
      been wrong about such a thing.
    yield: >-
      {npc} straightens up, and only then reflects that to do so one must have been bent. "It was a small one,"
      says {npc}. "You need not make much of it."
    rebuff: >-
      {npc} gazes at {pc} with calm expectation, and then, for an instant, at {pc}'s feet, as though there were
      something there that a friend would mention.
    fail: >-
      {pc} looks. It is a good long look, from the waist, and {npc} acknowledges it with two fingers.
allure:
  - open: >-
      "People talk about whoever they liked," says {pc}, with {pc.his} warmest look. "A gold piece says that by
      tonight you will be talking about me yourself. How are you? Nobody asks."
    answer:
      weak: >-
        "I am very well, and I do not like you," says {npc}. "A little tired, perhaps. It is the travelling."
      strong: >-
        "How like you to think of it," says {npc}, just as warmly, "when you have so much to bear. Come, tell me
        what it is like, being nearly known."
    press:
      weak: >-
        "Do let us stay with you," says {pc}. "You have such an interesting, such a very," and hunts about,
        "chin."
      strong: >-
        "It is you that I want to hear about," says {pc}. "It must be lonely, arriving everywhere ahead of your
        reputation and having to wait for it."
    counter:
      weak: >-
        "One does eat a good many suppers alone," says {npc}. "Not that I am confiding in you. I would say the
        same to a horse."
      strong: >-
        "You do listen beautifully," says {npc}, with a smile that it is hard not to return. "I have been wanting
        someone like you to stand just behind me."
    clinch: >-
      {pc} lays a hand on {npc}'s sleeve. "Whatever they say of me, I shall always tell them that you were the one
      I was afraid of."
    yield: >-
      "Will you really?" says {npc}, much moved. "That is the handsomest thing I ever heard. Wait until I tell
      people what you," and stops, too late.
    rebuff: >-
      "How am I? All the better for seeing you," says {npc}, and looks so simply and entirely glad of it that the
      whole day seems to have been leading up to this.
    fail: >-
      {pc} is thinking what a delightful person this is, and how everybody ought to be told, and has got as far as
      deciding whom to tell first.
  - open: >-
      "It is the entrance that gets talked about," says {pc}. "One each, for the gold piece." {pc} walks off a few
      paces, turns, and arrives, as if bringing the summer.
    answer:
      weak: >-
        {npc} goes off and arrives too, but has hurried it, and gives the impression of having come back for a
        glove.
      strong: >-
        {npc} goes off and comes back slowly, laughing at something over one shoulder. There seems to be a whole
        wonderful party just behind, which {npc} has left for this.
    press:
      weak: >-
        {pc} tries another, with a toss of the head, and so does not see where the feet are going, and arrives
        rather sooner than was meant.
      strong: >-
        {pc} comes in again, quietly this time, like someone long given up for lost. "Well," says {pc}, "here I
        am," and it is hard not to run for blankets.
    counter:
      weak: >-
        {npc} attempts the kind with the arms flung wide, and having got them there can think of nothing to do but
        measure something.
      strong: >-
        {npc} merely goes away, and stays away a moment too long. {pc} is annoyed to catch {pc.himself} watching
        the spot.
    clinch: >-
      {pc} makes one more, and stops short halfway, with a slow, astonished smile, as though of all the people in
      the world {npc} were the one hoped for.
    yield: >-
      {npc} has taken two steps forward and said "At last!" before remembering the wager. "Yes," says {npc}
      bitterly. "I should have gone home and described that."
    rebuff: >-
      {npc} does not go anywhere, but only lifts {npc.his} head and smiles. It becomes clear that {pc}'s entrance
      was that of someone bringing {npc} a message.
    fail: >-
      {pc} has stood aside to give {npc} room, and is looking about for a coat to take. There is no coming in
      again after that.
  - open: >-
      "Nobody is talked about who is not first sung about," says {pc}. "Here is mine, for a gold piece." It is
      four lines about {pc}, sung with great sweetness, and it has a chorus.
    answer:
      weak: >-
        "I do not care for music," says {npc}. "It has no effect on me whatever." One foot has not been told.
      strong: >-
        {npc} takes up the tune in a better voice, and with a different name in it. "It is a pretty thing. It only
        wanted a subject."
    press:
      weak: >-
        {pc} goes on to the second verse, which has not been written, and is charming about it to the syllable
        "la".
      strong: >-
        {pc} takes the chorus again, softly, straight to {npc}, and leaves a little gap before the name, such as
        anybody would long to fill.
    counter:
      weak: >-
        {npc} starts up an opposition ballad, which wanders about for a line or two and then turns into {pc}'s.
      strong: >-
        {npc} comes in above with a slow descant on {npc.his} own early hardships, so affecting that {pc} is left
        supplying the background.
    clinch: >-
      {pc} brings the chorus round once more, beaming, holds out both hands, and stops dead one word from the end.
    yield: >-
      {npc} holds out for as long as flesh can, and sings the name. "That is going to be with me for weeks," says
      {npc}. "I shall be doing it in shops."
    rebuff: >-
      {npc} hears it out, and answers with an air of {npc.his} own, six notes long and as friendly as a puppy. It
      is entirely about {npc}.
    fail: >-
      {pc} starts again, but the six notes have got in and eaten the other tune. {pc} is still humming them while
      admitting it.
craft:
  - open: >-
      "Deeds are forgotten, but get a knot named after you and you are mentioned daily." {pc} finds a length of
      thread and ties something new. "A gold piece if you can undo that."
    answer:
      weak: >-
        {npc} pulls at the likeliest end, and the knot gets smaller and acquires one of {npc}'s fingers.
      strong: >-
        {npc} turns it over once. "This is a bowline with a grievance," says {npc}, and has the first loop out
        with a thumbnail.
    press:
      weak: >-
        "That part is meant to do that," says {pc}, taking it back and adding several turns of no particular
        tendency.
      strong: >-
        {pc} reaches over and tucks one end under. The whole knot rolls, and presents a fresh side with no way in.
        "Sailors will say my name with real feeling."
    counter:
      weak: >-
        {npc} has begun using teeth, and says through them that a knot is not famous merely for being damp.
      strong: >-
        {npc} teases out a bight, and puts a neat twist of {npc.his} own in it. "There, now it is some use. They
        generally go by the name of the improver."
    clinch: >-
      {pc} lets {npc} get a good hold with both hands, and gives the short end one tweak. The knot runs up and
      fastens {npc}'s thumbs together, with a bow.
    yield: >-
      "I shall have to ask somebody to cut this," says {npc} slowly, "and they will want to know whose it is."
      {pc} spells it, and pulls the bow.
    rebuff: >-
      {npc} finds the one strand that matters, and draws. The knot falls open, and in the same movement is tied
      again, better, round {pc}'s wrist.
    fail: >-
      {pc} picks at it for some time, and at last has to ask how it is done. It already has a name, and {npc}
      supplies it.
  - open: >-
      "The famous are on medals," says {pc}, and sets to work on a button with a pin. "A gold piece to whoever
      makes the one that people would pass round."
    answer:
      weak: >-
        {npc} twists off a button too, and scratches at it busily. It is either {npc} or a turnip, in profile.
      strong: >-
        {npc} has a button off at once, and in a dozen strokes is on it, in a wreath. "I find that it saves time
        to do the nose first."
    press:
      weak: >-
        {pc} tries for a nobler brow and the pin skids. "That is a scar," says {pc}. "I am expecting to get it
        shortly."
      strong: >-
        {pc} works the two thread holes in as the eyes, so that they follow one about, and runs {pc.his} name
        round the rim with room to spare.
    counter:
      weak: >-
        {npc} starts on a motto, and reaches the edge too soon. It says that {npc} is second to no.
      strong: >-
        {npc} turns {npc.his} button over and does the back: a small fleeing figure, very like {pc}, with every
        tooth distinct.
    clinch: >-
      {pc} blows off the dust and presses the button on the back of {npc}'s hand. It leaves a perfect little
      portrait, with the name the right way round. "It also prints."
    yield: >-
      {npc} rubs at it, and then tilts it to the light. "You have even got the expression," says {npc}, and knows
      that it will be shown to people.
    rebuff: >-
      {npc} borrows the pin and the button, as if to admire them, and makes three small alterations. It is now a
      speaking likeness of {npc}.
    fail: >-
      {pc} looks for {pc.himself} in it from several angles. It is the best thing that {pc} has ever had a hand
      in, and it will do wonders for {npc}.
  - open: >-
      "A name wants circulating," says {pc}, folding a scrap of paper into a dart and scoring {pc.his} name along
      the wing. "A gold piece that mine gets about better than yours."
    answer:
      weak: >-
        {npc} folds one in a hurry and throws it. It goes up a little way, thinks, and returns {npc}'s name to
        {npc}'s ear.
      strong: >-
        {npc} folds one with a notch in the tail, and sends it round them both in a level circle. "One wants to be
        seen in the same places more than once."
    press:
      weak: >-
        {pc} launches, and the dart goes straight into the ground. "It will be very well known just there," says
        {pc}, straightening the nose.
      strong: >-
        {pc} turns up the wing tips with a nail, and throws. It sails past {npc}'s eyes at the pace of easy
        reading, and comes back to the hand.
    counter:
      weak: >-
        {npc} adds several more folds, for strength, and is left with something that could be used to level a
        table.
      strong: >-
        {npc} tears a slot in {npc.his} own so that it whistles. "It is no good getting about, you see, unless
        people look up."
    clinch: >-
      {pc} gives the keel a last pinch and lets go. The dart finds some draught of its own, leans on it, and goes
      away out of sight with {pc}'s name uppermost.
    yield: >-
      {npc} watches for it to come down, and it does not. "Total strangers," says {npc}. "It will be read by total
      strangers."
    rebuff: >-
      {npc} makes a few quick creases, waits until {pc}'s dart is in the air, and throws. {npc}'s takes it
      amidships, and flies on.
    fail: >-
      {pc} picks up the wreckage. All that can be read of the name is a piece from the middle, which nobody could
      be expected to talk about.
greed:
  - open: >-
      "Before we settle who is talked about," says {pc}, "you have been using my name to get attention, and there
      is a charge for that. It is quite separate from the gold piece."
    answer:
      weak: >-
        "I have hardly used it at all," says {npc}. "Only to complain of. Surely there is a lower rate for
        complaining."
      strong: >-
        "I have been advertising it," says {npc}, "in places that it could never have got to alone. I was going to
        send in my bill at the quarter."
    press:
      weak: >-
        "Shall we say so much a mention," says {pc}, "or less, if that seems a lot," and could bite {pc.his}
        tongue.
      strong: >-
        "Every mention is wear and tear," says {pc}. "It went out to you nearly new, and has come back with your
        voice all over it. Then there is the thinking about me, which is by the hour."
    counter:
      weak: >-
        "You will not be charging for the nights as well?" says {npc}. "One cannot help what one thinks about at
        night."
      strong: >-
        "If there is to be charging, I shall want rent," says {npc}. "You have been living in my head since the
        spring, and you have had the best room."
    clinch: >-
      {pc} runs up the total on {pc.his} fingers, twice round. "Or I will waive it, if you go on mentioning me for
      nothing, for life. The offer closes when I have counted three. Two."
    yield: >-
      "Done!" cries {npc}, who has never been able to let a bargain go by, and then stands working out what sort
      of bargain it was.
    rebuff: >-
      "I will pay for your name gladly, at what it is worth," says {npc}, "and I will take the same rate for
      standing next to you. I make it that you are ruined since we began talking."
    fail: >-
      {pc} checks the figures, and they are sound. The only economy left is to be mentioned as little as possible,
      and {pc} agrees to begin at once.
  - open: >-
      "They talk about whoever has done most," says {pc}, "and there are a great many exploits lying about that
      nobody has claimed. I claim them. All of them, and the gold piece."
    answer:
      weak: >-
        "You cannot have all," says {npc}. "I had my eye on a shipwreck. I had been meaning to go back for it."
      strong: >-
        "Have the old ones, and welcome," says {npc}. "I have taken everything that happens from now on. That is
        where the growth is."
    press:
      weak: >-
        "Then I also want anything done by persons unknown," says {pc}, and on reflection, "except the murders.
        Well, some of the murders."
      strong: >-
        "I have not finished," says {pc}. "I take all rumours, all narrow escapes, and anything beginning 'It is
        said'. Wherever a ballad has 'a stranger', that is now me."
    counter:
      weak: >-
        "Leave me the rescues from wells, at least," says {npc}. "You will never use them. You are only taking
        them because they are there."
      strong: >-
        "Then I take the tellers," says {npc}. "Every barber and ferryman, and the grandmothers. Keep your stock,
        and see how you get it to market."
    clinch: >-
      "And since you are not doing anything with your own exploits, I will have those," says {pc}. "And this
      wager, whichever of us wins it. Is that your childhood? Put it with the rest."
    yield: >-
      {npc} clutches at {npc.his} collar, in case that is next. "Take the reputation," says {npc}. "I have never
      seen anybody want a thing so horribly."
    rebuff: >-
      "By all means gather them up," says {npc}. "I claim the finder's half, the carriage, and the exploit of
      having met the person who did all that. It is the only one that will be believed."
    fail: >-
      {pc} goes through the heap for something that {npc} has not got a share in, and is left with the repair of a
      stile.
  - open: >-
      "Let us be practical," says {pc}. "I will buy you out. What do you want for your reputation, as it stands,
      allowing for the damage? I should expect the gold piece off."
    answer:
      weak: >-
        "It is not for sale," says {npc}. "What damage? It has only had the one owner."
      strong: >-
        "More than you have ever seen," says {npc}. "But I might take yours off your hands, for the parts. I could
        use the bit where you arrive."
    press:
      weak: >-
        "Yours is rather worn at the edges," says {pc}, "though I admit that I have always wanted one like it,"
        and sees the price go up.
      strong: >-
        {pc} walks round {npc}, sucking {pc.his} teeth. "The early part has been patched, and the middle is
        somebody else's. I should have to pay to have it taken away."
    counter:
      weak: >-
        "There is a very good anecdote at the back," says {npc}, "that has hardly been told. I could throw that
        in. If I were selling."
      strong: >-
        "It has gone up since you began looking," says {npc}. "There is known to be an interested buyer. Yours has
        gone down, for being seen to need it."
    clinch: >-
      "Nothing, then, and that is my last offer," says {pc}, turning away. "Tomorrow it will be less. I hear that
      there are two more like you coming on the market."
    yield: >-
      "Wait," says {npc}. "Nothing, did you say? In full?" It is agreed that {npc} will retire from being talked
      about, and may keep the name for private use.
    rebuff: >-
      {npc} names a figure, with the goodwill extra, and then a fee for having named it. "And I take your own as
      the deposit. Not returnable. You did open negotiations."
    fail: >-
      {pc} beats {npc} down with great spirit, and gets the fee struck off. Only afterwards does {pc} notice that
      the deposit was never mentioned again.
guile:
  - open: >-
      "I hope that you win," says {pc}, low and fast. "The tax people have been told to assess whichever
      adventurer is most talked about. It is well worth a gold piece to me."
    answer:
      weak: >-
        "I have heard of no such tax," says {npc}, in a voice that has dropped a good deal. "Is it on the gross?"
      strong: >-
        "How thoughtful," says {npc}. "Then you have only to give way, and you are safe. And yet here you are,
        standing your ground."
    press:
      weak: >-
        "Of course, I have to look as if I were trying," says {pc}. "They have people watching. Small people. You
        would not see them."
      strong: >-
        "I must be seen to struggle, or it is evasion," says {pc}. "They go by your own account, you know. Every
        chest of rubies that you ever mentioned over supper."
    counter:
      weak: >-
        "I may have spoken of a chest of rubies, here and there," says {npc}. "That was figurative. It was more of
        a box."
      strong: >-
        "Then I shall tell them that you had half of everything," says {npc}. "I am sure that you will be glad to
        be in the story."
    clinch: >-
      {pc} looks past {npc}'s shoulder, brightens, and calls out, "Yes, this is the famous one! The one with all
      the treasure! Shall I spell it for you?"
    yield: >-
      "I am nobody!" shouts {npc}, not daring to turn round. "I carry the bags! This is the one that you have
      heard of, here!"
    rebuff: >-
      "Wait, I know this one," says {npc}. "I started that story myself, to thin out the field. It had a better
      ending when it left me."
    fail: >-
      {pc} says that there is a real one as well, by coincidence. But it is hard to go on, when even {pc}'s lies
      turn out to be something that {npc} is known for.
  - open: >-
      {pc} sighs. "You had better know, before you risk a gold piece. I go about under several names, and yours is
      one. Half of what they say of you was me."
    answer:
      weak: >-
        "That is absurd," says {npc}. "I was there for nearly all of it. Which half?"
      strong: >-
        "Were you indeed?" says {npc}. "Then you can tell me what I said to the ferryman. It is very widely
        quoted."
    press:
      weak: >-
        "I did the, ah, better-known parts," says {pc}. "The one with the water. And that time when you were so
        tall."
      strong: >-
        "I never keep the details," says {pc}. "But have you not been thanked, now and then, for something that
        you could not remember? And smiled, and let it pass?"
    counter:
      weak: >-
        "There was a woman who gave me a cheese," says {npc} uneasily. "I did wonder. She seemed so sure."
      strong: >-
        "Then half of my creditors are yours," says {npc}. "This is wonderful news. Let me give you the names of
        the ones with dogs."
    clinch: >-
      "So by all means win," says {pc}. "The more they talk of you, the more it is me. I had been thinking of
      giving you a limp next year."
    yield: >-
      {npc} goes back over {npc.his} life, and cannot swear to any of the good parts. "Use your own name," says
      {npc} faintly. "I will tell everybody that it is the better one."
    rebuff: >-
      "I am glad that somebody has owned up," says {npc}. "There is a warrant out for that half. If you would only
      say it again, a little louder, and sign something?"
    fail: >-
      {pc} recollects that it was some other name, very similar, and that {pc.his} own career has been a quiet
      one. {npc} asks to have that last part repeated.
  - open: >-
      "We both know that it is the gallant loser who gets talked about," says {pc}. "So I mean to lose,
      beautifully. You shall have the gold piece, and be forgotten by Tuesday."
    answer:
      weak: >-
        "People remember winners," says {npc}, and tries to think of one, and keeps getting last stands.
      strong: >-
        "That is good of you," says {npc}. "Go ahead. I have never seen it done by someone with so much practice."
    press:
      weak: >-
        "I am just about to lose," says {pc}. "Any moment now. You are quite sure that you would not like to stop
        me?"
      strong: >-
        "I have the speech ready," says {pc}, gazing into the distance. "There is a part where I forgive you.
        Children will be made to learn it, and they will hiss when you come on."
    counter:
      weak: >-
        "I could lose every bit as well as you," says {npc}. "I have been told that I have a very good face for
        it."
      strong: >-
        "And I shall weep over you, and refuse all praise," says {npc}. "The only thing they like better than a
        gallant loser is a sorrowing victor."
    clinch: >-
      {pc} lays a hand on {pc.his} heart, lifts a face already pale with legend, and begins, "Let it be known that
      on this day, I, alone and friendless, do hereby..."
    yield: >-
      "I yield!" cries {npc}. "I said it first! You are the greater, and everyone shall hear of it!" The look of
      triumph lasts for about a breath.
    rebuff: >-
      "Your defeat is accepted," says {npc} briskly. "And as there is nobody to report it but the winner, I shall
      say that you sulked."
    fail: >-
      {pc} explains that this was the point at which {npc} was supposed to object. {npc} agrees that it would have
      been a good place for it.
wealth:
  - open: >-
      "A gold piece," says {pc}, puzzled. "That is the little one, is it not? Forgive me. When people talk about
      me it is generally in larger amounts."
    answer:
      weak: >-
        "It is quite a usual sum," says {npc}. "I chose it so as not to embarrass you. I have several."
      strong: >-
        "I believe so," says {npc}. "I have them put down on the paths in winter. I thought that you might like to
        see one."
    press:
      weak: >-
        "I have whole rooms of the other kind," says {pc}. "The big ones. The square ones," and is sorry not to
        have stopped at rooms.
      strong: >-
        "I must ask my steward to show me one," says {pc}. "Or his steward. There is a town somewhere that talks
        of nothing but me, but then I did buy it for that."
    counter:
      weak: >-
        "I have been thinking of buying a town, myself," says {npc}, moving an arm so that the darn does not show.
        "One hears that they are a great tie."
      strong: >-
        "I keep two towns to talk about me," says {npc}. "The second is to disagree with the first. It keeps the
        subject fresh."
    clinch: >-
      "Let us make it worth mentioning," says {pc}, stifling a yawn. "Ten thousand a side, and the loser to build
      the winner a bridge. Or would you rather leave it as it was?"
    yield: >-
      {npc}'s lips move, and go rather white. "As it was," says {npc}. "And I do see why it is you that they
      discuss."
    rebuff: >-
      "My gold piece was a figure of speech," says {npc}. "In my family it means a piece of the gold country.
      Which of your provinces were you thinking of putting up?"
    fail: >-
      {pc} says that they are all being cleaned at present, and that perhaps, after all, the little round kind was
      what was meant.
  - open: >-
      "Talk is a thing that one orders in," says {pc}. "Keep your eye on the gold piece, if it amuses you. I am
      thinking of retaining two hundred ballad singers, by the year."
    answer:
      weak: >-
        "I have a man who mentions me," says {npc}. "On market days. He is very well thought of, and also does
        gutters."
      strong: >-
        "Singers are a sound way to begin," says {npc}. "I found it simpler in the end to own the taverns, and
        choose who is let in to sing."
    press:
      weak: >-
        "Three hundred, then," says {pc}, "some of them part of the time, and bringing their own lunch."
      strong: >-
        "Then there will be the listeners," says {pc}. "I should pay those too, naturally. One cannot expect
        people to gasp in their own time."
    counter:
      weak: >-
        "That sort of thing is never sincere," says {npc}, and then, after a struggle, "What does it come to, by
        the head?"
      strong: >-
        "I pay my people to keep quiet about me," says {npc}. "It costs far more, and the whole coast is wild to
        know why."
    clinch: >-
      {pc} looks {npc} over kindly. "You have a carrying voice. I could start you at twice whatever you clear by
      adventuring, with boots. You would only have to say what you know of me."
    yield: >-
      "With boots," says {npc}, before pride can get there. There is no going on with a rivalry after that, and
      {npc} does not try.
    rebuff: >-
      "Retain all the singers you like," says {npc}. "They all rent their fiddles from me, and there is a clause
      about whose name goes in. I shall be glad to have their wages found."
    fail: >-
      {pc} considers pipers, and learns who owns the reeds. It appears that {pc} cannot afford to be talked about
      at present prices.
  - open: >-
      {pc} paces out a large square. "I shall have the statue here, I think, to mark the wager. Bronze, sixty
      feet. People will talk about me whenever they give directions."
    answer:
      weak: >-
        "I am having a bust done," says {npc}. "It is not large, but it is paid for as far as the chin."
      strong: >-
        "Bronze wears so well, for the money," says {npc}. "Put it a little to the left, and it can shelter under
        the knee of mine."
    press:
      weak: >-
        "Seventy feet," says {pc}, "counting the hat. It would be hollow, of course, and one might let the legs as
        lodgings."
      strong: >-
        "Sixty feet is only the model," says {pc}, "for the founders to work from. The real one will need a
        mountain moved, and I have asked them to keep the receipt in case I want it back."
    counter:
      weak: >-
        "There is the upkeep to think of," says {npc}. "Pigeons, and so on. I have always felt that a really nice
        plaque says more."
      strong: >-
        "Mine is to be gilded every morning," says {npc}, "and scraped at night, for the poor. They speak of me
        constantly."
    clinch: >-
      "You shall be in it too," says {pc}. "Life size, by the sandal, handing up the gold piece. No, put your
      purse away. It will come out of the sweepings."
    yield: >-
      {npc} looks up to where the head will be, and has to step back to do it. "Could I be facing outwards?" says
      {npc}. "People might ask who it was."
    rebuff: >-
      "You cannot have it here, I am afraid," says {npc}. "I had all this bought when I saw you coming, and the
      view as well. I could let you have a corner for a birdbath."
    fail: >-
      {pc} paces out a smaller square, and then one that can be done without moving the feet, and then says that
      statues are rather vulgar.
wisdom:
  - open: >-
      "Consider," says {pc}. "You came to find me, having heard of me. I did not come to find you. The question of
      who is talked about was settled before you offered the gold piece."
    answer:
      weak: >-
        "I did not come to find you," says {npc}. "I happened to be passing, for some days, in the same
        direction."
      strong: >-
        "The physician comes to the boil," says {npc}. "It does not follow that the boil is the more
        distinguished."
    press:
      weak: >-
        "That is a different kind of coming," says {pc}. "There are three kinds, I believe, and I had the other
        two a moment ago."
      strong: >-
        "Whatever brought you, somebody had to describe me," says {pc}. "That is one person talking about me. You
        have been at it ever since, which is two. Produce yours."
    counter:
      weak: >-
        "I am talked about by me," says {npc}. "A great deal. I do not see why that should not count."
      strong: >-
        "You have now spent some minutes on nothing but my movements," says {npc}, "and with far more care than I
        ever gave to yours. Put that in the scale."
    clinch: >-
      "And if you win, you will tell everyone whom you beat," says {pc}, "and have to explain why that is
      impressive. So I am praised if you lose, and praised further off if you do not."
    yield: >-
      {npc} goes round the argument twice, trying the doors. "Then the best that I can do for myself," says {npc},
      "is never to have brought it up."
    rebuff: >-
      "One hears of whatever is unusual," says {npc}. "Nobody brings word that the sun is up. You were news, as a
      calf with two heads is news. I am common knowledge."
    fail: >-
      {pc} looks for the flaw, and can find only that the calf is rather unkind. That is not a refutation, and
      both of them know it.
  - open: >-
      "A reputation is only as good as its best story," says {pc}. "Tell me yours, with the dates. If it stands up
      to three questions, you deserve the talk and the gold piece."
    answer:
      weak: >-
        {npc} tells of swimming a strait by night, under a full moon, unseen in the pitch darkness. "It was a
        Tuesday or so."
      strong: >-
        {npc} tells of swimming a strait by night, and gives the date, the tide and the name of a clergyman who
        held the towel.
    press:
      weak: >-
        "And was the water," says {pc}, who had been counting on something turning up, "wet?" That is one question
        gone.
      strong: >-
        "That strait is knee deep at that season," says {pc}. "They drive sheep across it. My first question is
        what stroke you used."
    counter:
      weak: >-
        "It was very deep in parts," says {npc}. "I went out of my way to include them."
      strong: >-
        "You will find that strait in the new survey," says {npc}, "with the depths corrected and my course
        marked. People who stay at home generally have the old one."
    clinch: >-
      {pc} hears the story to the end, and has only one question that matters. "How is it that the same story is
      in the old school reader, on page nine, where it is told of an otter?"
    yield: >-
      "It was a very formative book," says {npc} at last. "I had not thought that anyone else got as far as page
      nine. You had better be the one they talk about."
    rebuff: >-
      "My best story has been questioned by a bishop and two universities," says {npc}, "and their findings are in
      print. Since you have not read them, suppose that we try yours. What year?"
    fail: >-
      {pc} gives a year, and then a likelier one, and is shown that on either showing the best thing {pc} ever did
      took place before the invention of the ladder.
  - open: >-
      "I have looked into what becomes of people who are talked about," says {pc}. "Before you spend a gold piece
      on it, name me one who died in bed."
    answer:
      weak: >-
        "There was that king," says {npc}. "No, I am wrong. It was in bed, but there were eleven other people
        there, with daggers."
      strong: >-
        "Name me one of the others," says {npc}. "You cannot. They all died in bed, and nobody ever heard of them,
        and they are just as dead."
    press:
      weak: >-
        "Well, fame is bad for the digestion," says {pc}. "There is a philosopher who says so. His name escapes
        me, which I expect he would have liked."
      strong: >-
        "It is the interval that I am thinking of," says {pc}. "From the first ballad to the last words averages
        four years, and every young fool with a cudgel knows your address."
    counter:
      weak: >-
        "I should not want it to go as far as that," says {npc}. "I had thought of being famous in a quiet way, in
        the afternoons."
      strong: >-
        "And knowing all this, you want it yourself," says {npc}. "Either the doctrine is unsound or the doctor
        is, and I am content with either."
    clinch: >-
      "It is too late for me," says {pc}, "since people have begun coming up and challenging me. That is the first
      symptom. But nobody has ever done it to you. You could still see eighty."
    yield: >-
      {npc} thinks about being eighty, with a garden and both {npc.his} own ears. "You go on in front," says
      {npc}. "I shall say that I knew you."
    rebuff: >-
      {npc} names fourteen who died in bed, in order of date, with the ages and in two cases the pattern of the
      quilt. "It is the ones who come second that die young. Of brooding."
    fail: >-
      {pc} disputes one of the quilts, and is wrong about that too. There is nothing for it but to start brooding.
