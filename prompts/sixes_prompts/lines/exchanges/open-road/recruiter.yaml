over: whether {pc} has enlisted
stands:
  - >-
    "You drank the ale and you found the coin," says {npc}. "You are half the regiment now, and if that half walks
    off it is desertion."
  - >-
    {npc} gives the drum a tap. "You are on the roll, and on the roll you stay. It is the ranks or the guardhouse,
    and I have been longing to use the guardhouse."
pride:
  - open: >-
      {pc} is willing to serve, but has never in {pc.his} life been anything less than in charge. It must be the
      colonelcy, or the name comes off the roll.
    answer:
      weak: >-
        "We had not thought of having a colonel," says {npc}. "It was going to be more of a family."
      strong: >-
        "Everybody starts at the bottom," says {npc}. "I was at the bottom for eleven years, until you drank
        that."
    press:
      weak: >-
        {pc} offers to consider a majority, or at a pinch something with a sash.
      strong: >-
        "Is that how you stand when an officer is speaking?" says {pc}. "Look at that drum. When was this oak last
        whitewashed?"
    counter:
      weak: >-
        {npc}'s heels come together by themselves, and {npc} is heard explaining that there has been a shortage of
        whitewash.
      strong: >-
        "A colonel buys the regiment its boots and its dinners," says {npc}. "I take a nine, and I have not dined
        since Sunday. Shall I make out the commission?"
    clinch: >-
      "The regiment will parade at four every morning, in full pack, and I shall watch it from a chair," says
      {pc}. "The regiment will begin by running to that hill. Well?"
    yield: >-
      {npc} looks at the hill, and round for the regiment, and says that there seems unfortunately to be no
      vacancy for a person of such gifts.
    rebuff: >-
      "You shall have a command," says {npc}. "You are in sole charge of the rear rank. It is slovenly and answers
      back, and I hold you responsible."
    fail: >-
      {pc} resigns on the spot. {npc} says that there is a word for that, and opens the roll to see how far back
      it goes.
  - open: >-
      {pc} looks the regiment up and down, and states that a person of {pc.his} quality cannot be ranked below it.
      Either {npc} hands over the drum and salutes, or the enlistment is void.
    answer:
      weak: >-
        "It is my drum," says {npc}, putting an arm round it. "I have had it since it was a tambourine."
      strong: >-
        "Quality is issued from stores," says {npc}, "and you have not been issued with any. Chin in."
    press:
      weak: >-
        {pc} says that generals have asked {pc.his} opinion, and, pressed, that it was about the way to the
        stables.
      strong: >-
        "I was enlisted in a mug," says {pc}. "People like me are begged, by a deputation, with a sword on a
        cushion. Have you so much as a cushion?"
    counter:
      weak: >-
        {npc} looks round for something to offer a person of quality, and has only a folded sack, and is too
        ashamed to mention it above a mutter.
      strong: >-
        "The last king but one was got with a mug," says {npc}, "and peeled turnips for a year, and always said
        that it was the making of him."
    clinch: >-
      "There are two of us, and one will be giving the orders," says {pc}. "Look at me, and tell me honestly which
      you think it will be by the end of the week."
    yield: >-
      {npc} looks, and finds that one hand is already halfway to a salute. It is hastily diverted to the pen.
    rebuff: >-
      "Ten-SHUN!" says {npc}, in a voice that brings down acorns. "There. Quality does not jump."
    fail: >-
      {pc} is standing perfectly straight, with thumbs on the seams, and cannot think how it happened. {npc}
      begins looking into the new soldier's record.
craft:
  - open: >-
      {pc} steps behind the oak with some galls, a rusty nail and the dregs of the ale, and comes back with a
      black tongue and spots, to ask whether the army takes such cases.
    answer:
      weak: >-
        "You were not like that when you enlisted," says {npc}, retiring behind the drum. "Was it the mug?"
      strong: >-
        "Oak gall and iron," says {npc}. "I write the roll with it. You have got a good clear hand on your
        forehead."
    press:
      weak: >-
        {pc} adds a few more spots while coughing, but in the hurry they come out in rows.
      strong: >-
        {pc} has kept a nettle in reserve, and a pinch of soapwort in one cheek. The spots rise in lumps, and a
        little foam appears.
    counter:
      weak: >-
        {npc} says that a brisk march often clears it up, but says so from the other side of the tree.
      strong: >-
        "That will be a great help against the enemy," says {npc}. "I shall put you in front."
    clinch: >-
      {pc} shakes hands, to show that there is no ill feeling, with a palm prepared beforehand. In a minute or so
      the stain begins to come up on {npc}'s fingers.
    yield: >-
      "It is going through the regiment!" cries {npc}. "We have never had such losses. Where is the roll? Do not
      touch it, I will do it."
    rebuff: >-
      {npc} dips a cuff in the ale and wipes one clean stripe down {pc}'s face. "Cured," says {npc}. "And you left
      the ranks to go behind that tree."
    fail: >-
      {pc} stands there, spotted on both sides and healthy down the middle, while {npc} considers how much absence
      it all comes to.
  - open: >-
      {pc} slips an acorn cup behind one knee and a bent twig down one boot, rigged with thread, and walks across
      to {npc} with a leg that no regiment could wish to keep.
    answer:
      weak: >-
        "Does it always make that noise?" says {npc}. "We are supposed to be able to surprise people."
      strong: >-
        "You came up the road like a deer," says {npc}. "I picked you out at half a mile, by the legs."
    press:
      weak: >-
        {pc} says that it comes and goes, and demonstrates, and the acorn cup rolls out on the grass.
      strong: >-
        {pc} says that ale brings it on, and tightens a thread. The foot turns slowly round until it is facing the
        way that it came.
    counter:
      weak: >-
        {npc} sits down on the drum, and asks in a faint voice whether the leg could be kept still, just while
        they are talking.
      strong: >-
        "Cavalry," says {npc}, amending the roll. "You will have to go on foot until we get the horse."
    clinch: >-
      {pc} begs to be allowed to try marching, and does so. The leg clicks on the off beat, so exactly contrived
      that {npc} cannot keep time on the drum, or even walk.
    yield: >-
      "Halt, for pity's sake," says {npc}, who has fallen over twice. "You would put a whole army out of step. You
      are unfit."
    rebuff: >-
      "Pay parade!" calls {npc}, and rolls the coin across the grass. There is a snap of twig, and it is fielded
      very smartly.
    fail: >-
      {pc} is left standing on two excellent legs, with the evidence sticking out of one boot, and {npc} is
      turning to the page for offences.
wisdom:
  - open: >-
      {pc} cites the articles of war, by which no enlistment is good unless sworn before an officer. If {npc}
      cannot produce one, the name must come off the roll.
    answer:
      weak: >-
        "He is expected," says {npc}. "I have been keeping his ale for him since the year before last."
      strong: >-
        "In the absence of officers, the senior soldier acts," says {npc}. "That is the next article. People
        always stop reading at the one they like."
    press:
      weak: >-
        {pc} says that there is a later article, which says that the earlier one really means it.
      strong: >-
        "You cannot act as an officer yourself unless one has appointed you," says {pc}. "And who swore you in?
        Was it by any chance a mug?"
    counter:
      weak: >-
        {npc} was sworn in with a tankard, it emerges, and there was nobody about at the time, but it felt very
        binding.
      strong: >-
        "I put myself up for officer, and the regiment was unanimous," says {npc}. "You are now questioning a
        superior, which has an article to itself."
    clinch: >-
      "If you are an officer, the regiment has no sergeant, and nobody was entitled to pour the ale," says {pc}.
      "If you are not, I am not sworn. Which shall I write to the ministry?"
    yield: >-
      {npc} does not want the ministry reminded of the regiment on any account, and asks if {pc} would accept an
      honourable ending.
    rebuff: >-
      "Only a soldier may plead the articles of war," says {npc}. "It is the first of them. Were you pleading them
      just now? I thought so."
    fail: >-
      {pc} sees the trap from the inside, and asks to withdraw the remark. {npc} is busy with the attendance book,
      which shows some serious gaps.
  - open: >-
      {pc} points out that under the articles of war a soldier is engaged for the duration of hostilities, and
      asks whom they are against. No enemy, no engagement.
    answer:
      weak: >-
        "It is somebody abroad," says {npc}. "I have a feeling that they wear green."
      strong: >-
        "That is a military secret," says {npc}, "and I should like to know why a recruit of five minutes is so
        anxious to find it out."
    press:
      weak: >-
        {pc} goes through the neighbouring countries, watching for a flicker, and runs out of countries.
      strong: >-
        "If you are not told who it is, you would not be told when it stopped," says {pc}. "When did you last hear
        from the war?"
    counter:
      weak: >-
        {npc} says that there is certainly a war, for there was a bang, about three years ago, over towards the
        coast.
      strong: >-
        "It is going very well, that is why it is so quiet," says {npc}. "Peace has to be proclaimed by drum. I
        have the drum, and I have not."
    clinch: >-
      "A post that has seen no enemy for a year is to report a victory and send home its latest recruits," says
      {pc}. "It is the last article. You have won, and I congratulate you."
    yield: >-
      "Won," says {npc}, and takes off {npc.his} hat. "And without losing a soul. I suppose that I must start
      demobilising you."
    rebuff: >-
      "The enemy is whoever seeks to reduce the strength of the regiment," recites {npc}. "You are trying to halve
      it. I never thought that I should see one so close."
    fail: >-
      {pc} hastily claims to be on the same side, and has thereby admitted to belonging to it. {npc} asks where,
      in that case, {pc} has been.
