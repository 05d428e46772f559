over: the seal, and who is to be lot forty-one
stands:
  - >-
    "The seal first, dear, and then you," says Mother Anstice, gathering up her end of the net. "Forty is such an
    untidy number. I have always liked one over."
  - >-
    "Now stand nicely, dear, and hold the seal where it will not get tangled," says Mother Anstice. "I have found
    you a place with all the others."
guile:
  - open: >-
      {pc} looks past the net to the gunner. "So you are the one she means to pay in soup. She told me that once she
      had this seal, she could get a better class of pirate."
    answer:
      weak: >-
        "I never said soup," says Mother Anstice. "I never said any of it. Sprake, dear, you are letting your end
        droop."
      strong: >-
        "That is naughty, dear," says Mother Anstice. "Sprake and I have no secrets. She has been through my books,
        and I have been through her pockets."
    press:
      weak: >-
        "She said other things too," says {pc}. "About your hair. I did not like to listen."
      strong: >-
        "Ask her why the net is so big," says {pc}. "I am one person, and she measured me. Who did she have in
        mind for the other half?"
    counter:
      weak: >-
        "I have always been very fond of you, dear," says Mother Anstice, not to {pc}. "Considering. There is no
        call to look at me like that."
      strong: >-
        "They all try this on the landing," Mother Anstice tells the gunner comfortably. "It is only nerves. Take up
        the slack, dear."
    clinch: >-
      "Well, settle it between you," says {pc}, holding out the seal exactly halfway. "Whichever has this does not
      need the other. Who shall I give it to?"
    yield: >-
      "To me, dear," says Mother Anstice, a shade too fast, and the net goes taut from the other end. She is still
      explaining herself when {pc} ducks under it.
    rebuff: >-
      "But it is they who pay me, dear," says Mother Anstice. "You have it the wrong way round. It does spoil a
      story, not knowing the business."
    fail: >-
      {pc} tries it the other way round, but the two of them have exchanged a look, and have started counting to
      three.
  - open: >-
      "You had better know that the gunner has made me an offer," {pc} tells Mother Anstice. "I drop the seal, she
      drops her end, and the ship sails with forty-one after all. A small, rosy one."
    answer:
      weak: >-
        "What nonsense, dear," says Mother Anstice. "Nobody would buy me." She moves round a little, so as to have
        the wall behind her.
      strong: >-
        "When was this, dear?" says Mother Anstice. "She has been with me since supper, holding wool. I do not let
        people out of my sight."
    press:
      weak: >-
        "It was done by signs," says {pc}, and winks at Sprake, who looks round to see what is the matter with the
        wall.
      strong: >-
        "It was fixed days ago," says {pc}. "Why do you suppose she chose the lower step? And she has tested every
        knot in that net but the ones at your end."
    counter:
      weak: >-
        "You did ask what I weighed, Sprake," says Mother Anstice slowly. "I thought at the time that it was just
        conversation."
      strong: >-
        "If she were going to sell me, dear, she would never tell a talker like you," says Mother Anstice. "I have
        always respected that in her."
    clinch: >-
      {pc} raises the seal high, looks straight at the gunner, and cries, "Now, Sprake!"
    yield: >-
      Mother Anstice has not lasted nineteen years by waiting to see. She throws her whole end of the net over her
      colleague, and for some moments the steps are nobody's business.
    rebuff: >-
      "Then drop it, dear," says Mother Anstice. "Go on. Let us all see what happens." She waits, with her head on
      one side, and so does Sprake.
    fail: >-
      {pc} does not drop it, and there is nothing more to be said. The two ends of the net start up the steps in
      perfect agreement.
greed:
  - open: >-
      {pc} declines to be netted without competitive bidding. "You would get one price for me, once. With this
      seal at large I could sell quittances all winter. Let me by, and we can talk shares."
    answer:
      weak: >-
        "I do not think of it as money, dear," says Mother Anstice. "All winter? At how much each?"
      strong: >-
        "But I shall have the seal in any case, dear," says Mother Anstice, "and you as well. You are offering me
        a slice of my own cake."
    press:
      weak: >-
        "You could have a tenth," says {pc}, who cannot help it. "After costs. I should want it back if trade was
        bad."
      strong: >-
        "You cannot sell quittances, you are a charity," says {pc}. "You need somebody disreputable. And a
        customer can be charged every year, whereas a lot only goes once."
    counter:
      weak: >-
        "It would be something that came up regularly," says Mother Anstice. "Like rhubarb." The net has sagged to
        the level of her knees.
      strong: >-
        "I have always found that a bird in the net, dear, is worth any number who are going to send something
        on," says Mother Anstice.
    clinch: >-
      "Then I shall offer it to your friend," says {pc}, "who is on wages, and has the other end. Half of
      everything, to whichever of you lets go first."
    yield: >-
      "I was just going to, dear," says Mother Anstice, dropping hers at the same moment as Sprake. They turn to
      dispute who was first, and nothing is signed with anybody.
    rebuff: >-
      "Shares in forty-one, at eleven gold, doubled for the stamp," says Mother Anstice, and gives the total
      without stopping to think. "That is by breakfast, dear. Can you better it?"
    fail: >-
      {pc} cannot, and is so struck by the figure as to stand there checking it, with both feet together, in the
      middle of the step.
  - open: >-
      "Before anybody throws anything," says {pc}, holding the seal out over the drop, "let us see who has most to
      offer. Mine is not letting go of this. What is yours?"
    answer:
      weak: >-
        "Do be careful, dear, it is deep mud down there," says Mother Anstice. "I could offer you a place by the
        porthole."
      strong: >-
        "I have a boy who dives, dear," says Mother Anstice. "It would cost me twopence. So that is what you are
        bidding, and mine is still the net."
    press:
      weak: >-
        "It might get chipped on the way down," says {pc}. "That would be another penny off." The arm is beginning
        to tremble, for the seal is heavier than it looks.
      strong: >-
        "You would never find it by dawn," says {pc}, "and without it your forty fetch half. I am worth one head
        to you, and I am holding twenty."
    counter:
      weak: >-
        Mother Anstice does a sum on her needles, and does not care for it. "I could go as far as a blanket,
        dear," she says. "And no sack."
      strong: >-
        "But you need it too, dear, for your own little paper," says Mother Anstice. "I never saw anybody less
        likely to drop a thing."
    clinch: >-
      "My offer is that it stays dry, and you may try for it again later," says {pc}. "That is a sporting chance
      against none. Going once." One finger comes off the seal. "Twice."
    yield: >-
      "Done, dear, done!" says Mother Anstice, who has never in her life been able to see a thing wasted. She
      lifts the edge of the net like a curtain.
    rebuff: >-
      "On the whole I shall bid nothing, dear," says Mother Anstice. "You could no more throw away something
      valuable than fly. I knew it the moment I saw you. It is why I chose you."
    fail: >-
      {pc} orders the fingers to open, just to show her, and they draw the seal in and clasp it tight. That leaves
      no hand free for the net.
capture-power:
  - open: >-
      {pc} tucks the seal under one arm and stands square on the step. "Throw it, then. I have never yet been
      stopped by anything in two-ply."
    answer:
      weak: >-
        Mother Anstice throws, underarm, as if feeding hens. Most of the net lands on the railing, and she has to
        ask for it back.
      strong: >-
        "It is tarred hemp, dear, with a wool finish," says Mother Anstice. It opens overhead like a second night,
        and comes down weighted at the corners.
    press:
      weak: >-
        {pc} grapples with the net, gets an arm through the mesh, and then a leg through another part, and is for
        the moment wearing it.
      strong: >-
        {pc} takes a double handful of net and walks backwards up the steps, and both the women come too.
    counter:
      weak: >-
        "You are stretching it, dear," says Mother Anstice, hanging on to her corner. "It will never go back."
      strong: >-
        Mother Anstice takes a turn round the lamp post and pulls one thread. The whole thing draws up like the
        neck of a purse.
    clinch: >-
      {pc} gathers the middle of the net in one fist, and cracks it like a sheet. The two ends meet with a thud,
      each with its holder still attached.
    yield: >-
      Mother Anstice sits down on the landing, in a good deal of her own work, with her cap over one eye. "That
      was rough, dear," she says. The way down is clear.
    rebuff: >-
      Mother Anstice comes in low with her end, where it was not expected, and runs once round {pc}, as if winding
      a skein. Then she gives a little push.
    fail: >-
      {pc} strains until the seams creak, with the seal pinned tight under one elbow, and succeeds only in making
      it fit better.
  - open: >-
      "You will have to catch me and the seal together," says {pc}, "and I am coming down these steps at some
      speed. Hold tight." {pc} lowers a shoulder and charges the net.
    answer:
      weak: >-
        "Not yet, dear, we are not ready," says Mother Anstice, who has a loop caught on her brooch.
      strong: >-
        Mother Anstice has landed bigger than this. She gives with the rush, pays out a yard or two, and lets the
        net do the work.
    press:
      weak: >-
        {pc} pushes on, bent double, with a diamond pattern coming up on {pc.his} face, and gains one step.
      strong: >-
        {pc} ploughs on down with the net across {pc.his} chest, towing the Benevolent Society behind, a bump at a
        time.
    counter:
      weak: >-
        "Dig your heels in, Sprake!" cries Mother Anstice. She has lost a slipper, and somewhere a row has begun to
        run.
      strong: >-
        Mother Anstice hooks her end over a bollard, folds her hands, and waits for {pc} to get to the end of the
        slack.
    clinch: >-
      {pc} gives one more lunge, with the whole hill behind it. The net is torn out of one pair of hands, and the
      small, rosy pair that holds on is swung hard into the wall.
    yield: >-
      "Nine days' work," says Mother Anstice, when she has the breath. She makes no move to get up, and the net
      slides off {pc} on to the stones.
    rebuff: >-
      Mother Anstice simply lowers her end to the height of an ankle. {pc} does the next six steps in the air, and
      the net arrives just afterwards.
    fail: >-
      {pc} fetches up on the landing, rolled like a carpet, with the seal digging in, and cannot find anything to
      push against.
