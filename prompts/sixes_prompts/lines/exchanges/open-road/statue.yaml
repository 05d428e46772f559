over: the sitting for Civic Virtue
stands:
  - >-
    "I want Civic Virtue by Friday," says {npc}, "and I cannot get it out of that chin. If I start on you and it
    goes wrong, you pay for the clay."
  - >-
    "A gold piece for the right face," says {npc}, walking round with one thumb out. "It has to look as if it had
    never been up to anything. I do not say that yours has."
pride:
  - open: >-
      {pc} mounts the plinth unasked, sets one foot on a bucket, and gazes over the yard wall like one who has
      paid the rates early and is waiting for the town to catch up.
    answer:
      weak: >-
        "That is not bad," says {npc} unwillingly. "From the knees down, that is very nearly a ratepayer."
      strong: >-
        "That is Conquest," says {npc}. "I did it last year. Virtue does not look as though it were about to ask
        who owns the place."
    press:
      weak: >-
        {pc} lifts the chin higher, to show that there is nothing to hide, and reveals the underside, which is
        worse.
      strong: >-
        "The chin stays as it is," says {pc}, without moving the lips. "If Virtue has not had one like it until
        now, that is why she has made so little headway."
    counter:
      weak: >-
        {npc} mutters that the committee had been thinking of something meeker, but has picked up a lump of clay
        and is warming it.
      strong: >-
        "Anyone can be noble for a minute," says {npc}. "This has to keep it up in all weathers, opposite the fish
        market."
    clinch: >-
      {pc} turns on the sculptor a look of such calm, municipal disappointment that everything in the yard seems
      suddenly to be overdue.
    yield: >-
      {npc} starts to explain about a dog licence, and stops. "That is it," says {npc}. "That is what they want in
      the square. Do not move, do not breathe."
    rebuff: >-
      {npc} studies the pose through a frame of fingers. "I have seen that look just once," says {npc}. "It was on
      the last model, when they asked him where he had been on the night."
    fail: >-
      {pc} tries to look less innocent, and then more, and the bucket goes over. The charcoal has begun to move
      with horrible speed.
  - open: >-
      {pc} folds {pc.his} arms, and informs the sculptor that the question is not whether this chin will do for
      Civic Virtue, but whether the town has done anything to deserve it.
    answer:
      weak: >-
        "It is quite a good town," says {npc}, put on the wrong foot. "We have a new pump."
      strong: >-
        "The town has paid a deposit," says {npc}, "which is more than the chin has. Turn it to the light. Yes, I
        was afraid of that."
    press:
      weak: >-
        {pc} says that the chin has been in the family for generations, and is asked whether none of them could do
        anything.
      strong: >-
        "I have refused to be Justice in two larger places," says {pc}. "They wanted me blindfolded. I said that
        the public had a right to the whole face."
    counter:
      weak: >-
        {npc} asks, with a touch of jealousy, who else has been after that chin, and whether they offered marble.
      strong: >-
        "Virtue is supposed to be modest," says {npc}. "It is in the specification. There is to be a violet."
    clinch: >-
      {pc} begins to step down. "No. I see that you are not equal to it. Get some alderman, and do what you can;
      people will know that it was the best that you could manage."
    yield: >-
      "Not equal!" says {npc}, seizing a mallet. "Get back on that box. I will do that chin if it kills me, and I
      will do it life size."
    rebuff: >-
      "Hold that," says {npc} suddenly. "The lip, and the eye sliding off. The way that it asks for everything and
      offers no security. Oh, that is just what I needed."
    fail: >-
      {pc} holds it proudly for a quarter of an hour, and only then wonders why the sculptor has asked for it
      lying down.
allure:
  - open: >-
      {pc} turns slowly until the light falls on the left cheek, lowers the eyelids, and lets {npc} discover a
      Civic Virtue that people would cross the square to look at.
    answer:
      weak: >-
        "Hm," says {npc}. "It is less of a chin from there. It is almost a coincidence."
      strong: >-
        "Very fetching," says {npc}. "But this is for outside the town hall. It is meant to make people want to
        sweep their steps."
    press:
      weak: >-
        {pc} tries the other side, and then the first again, and can no longer remember which was the better.
      strong: >-
        "Nobody ever swept a step for a frown," says {pc}, and smiles, as at somebody who has just reported a
        leak. Across the yard, the apprentice picks up a broom.
    counter:
      weak: >-
        {npc} says that dimples are very hard to do in stone, and hold the rain, but is already feeling for the
        small chisel.
      strong: >-
        "It is the smile of a person who is about to borrow something," says {npc}. "I have been trying not to
        lend you my stool."
    clinch: >-
      {pc} looks round over one shoulder, gravely and kindly, as though the sculptor were the one good citizen for
      whom it had all been worth while.
    yield: >-
      {npc} stands with the clay dripping. "I was wrong about the chin," says {npc} huskily. "It has suffered,
      that is all. It has been on committees."
    rebuff: >-
      {npc} walks round to the other side, and stays there for some time. "A statue has two," says {npc}. "People
      will come at it from the bank as well."
    fail: >-
      {pc} revolves, to keep the good half foremost, and the sculptor follows, sketching. Nothing so shifty has
      ever been seen in the yard.
  - open: >-
      {pc} admires the work in the yard, piece by piece, and wonders wistfully what such hands could make of a
      difficult chin, if it were shown them from the right side.
    answer:
      weak: >-
        "Oh, those are only gateposts," says {npc}, going pink. "Did you really like the one with the ball?"
      strong: >-
        "They could make a difficult chin of it," says {npc}. "I am a very truthful artist. It has lost me two
        mayors."
    press:
      weak: >-
        {pc} is particularly moved by a veiled figure of Grief, which is the mangle, with a sack over it.
      strong: >-
        "Anybody could get Virtue out of a virtuous face," says {pc}, drawing near and tilting it. "That is only
        copying. I think that you have been waiting for something to see into."
    counter:
      weak: >-
        {npc} takes the chin between finger and thumb, just to show why it is impossible, and forgets to let go.
      strong: >-
        "I can see into that face quite well," says {npc}. "It wants a gold piece, and it has been nice about my
        gateposts."
    clinch: >-
      {pc} says nothing more, but stands in the glow of the forge with a look of shy, unspoiled trust, like a town
      that has never had a scandal.
    yield: >-
      "There is good in it," whispers {npc}. "Nobody else would have found it, but there is. Somebody fetch me the
      sheaf."
    rebuff: >-
      "Go on," says {npc}, drawing rapidly. "Say some more about my hands. It is the way that the mouth does it
      while the eyes are on the cash box. I have never had it so pure."
    fail: >-
      {pc} goes on being delightful for several sheets, with a growing sense that they are not for the top of the
      monument.
power:
  - open: >-
      {pc} says that Civic Virtue is mostly a matter of bearing burdens, and, to draw attention from the chin,
      picks up the sculptor's anvil and raises it overhead.
    answer:
      weak: >-
        "I was using that," says {npc}, but steps back, and half closes one eye. "What would it stand for? The
        rates?"
      strong: >-
        "Good," says {npc}, sitting down and beginning to sharpen a pencil. "I shall want about four hours."
    press:
      weak: >-
        {pc}'s elbows start to tremble, and the anvil sinks until it is being worn more as a hat.
      strong: >-
        {pc} shifts it on to one hand, and extends the other in a gesture of welcome to trade and industry.
    counter:
      weak: >-
        {npc} concedes that the chin is much improved by being clenched, and that from below one hardly thinks
        about it.
      strong: >-
        "Now serene," says {npc}. "Virtue does not go that colour. And could you do something about the noise?"
    clinch: >-
      {pc} locks both arms and stands like a pillar of the community, with every sinew showing, and asks if the
      sculptor would care to get up there too.
    yield: >-
      "No, no, it is perfect," says {npc}, flinging clay on with both hands. "Nobody will dare to say a word about
      the chin. I can turn the anvil into corn afterwards."
    rebuff: >-
      "A little to the left," says {npc}. "A little more. Now back." The anvil, having once started back,
      continues, and takes the model with it into the clay bin.
    fail: >-
      {pc} lies flattened, with starting eyes, beneath a great weight. "Oh, do stay like that," says the sculptor,
      and turns to a fresh page.
  - open: >-
      {pc} gets under the anvil, stands up with it, and offers to go on upholding it, as Virtue upholds the town,
      until the sculptor stops finding fault with people's chins.
    answer:
      weak: >-
        "You will do yourself an injury," says {npc}. "And there is a horseshoe on that, which I have promised for
        six."
      strong: >-
        "The last model did it with the safe from the town hall," says {npc}, "and he was running at the time."
    press:
      weak: >-
        {pc} takes a step to get the balance, and then a number of others, and has to be headed off from the
        street.
      strong: >-
        {pc} presses it up, lowers it, and presses it up again, once for each ward of the borough. People have
        begun looking over the wall and taking off their hats.
    counter:
      weak: >-
        {npc} says that it is all very well, but that brawn is not the same as goodness, and says it from behind a
        block of marble.
      strong: >-
        "The arms are Virtue," says {npc}. "I give you the arms. But the face is somebody getting a pig over a
        wall."
    clinch: >-
      {pc} carries the anvil across the yard, and stands holding it, quite steadily, just above the sculptor's
      finished bust of the mayor. "Take your time about the chin."
    yield: >-
      "It is a lovely chin," says {npc}. "It is firm. It is the firmness that I had not appreciated. Would you
      bring it over here, where I can see it better?"
    rebuff: >-
      {npc} says nothing, but takes a feather from the hen-run, and uses it to indicate a line under the arm that
      is not quite classical.
    fail: >-
      {pc} gets out from beneath in time. The anvil goes into a week's supply of clay, and there is a short
      silence while it is priced.
