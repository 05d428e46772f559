over: getting down off the roof
stands:
  - >-
    "I am looking for an assassin," says {npc}, "and you are on a roof. I should like you to come down this ladder
    and be the same person."
  - >-
    {npc} sets one foot on the bottom rung and holds up the lantern. "Nobody comes off there without accounting
    for themselves. I am in no hurry, and you have no other ladder."
guile:
  - open: >-
      {pc} rubs a hand round the nearest chimney pot, applies it to {pc.his} face, and calls down crossly that
      some people have flues to sweep, and could the bells be stopped.
    answer:
      weak: >-
        "Nobody told me that it was the day for the sweep," says {npc}. "I am sorry about the bells. They are not
        mine."
      strong: >-
        "Where are your brushes?" says {npc}. "And I never saw a sweep go from one chimney to the next at that
        speed."
    press:
      weak: >-
        {pc} says that the boy has the brushes, and calls down a chimney to him. Somebody in a bedroom answers.
      strong: >-
        "I work by ear," says {pc}. "And I can tell you that the third along is the watch house, and has a nest in
        it that will burn you all in your beds by Sunday."
    counter:
      weak: >-
        {npc} admits that there has been a lot of smoke in the guardroom lately, and asks if that is the sort of
        thing that comes expensive.
      strong: >-
        "It is a funny thing," says {npc}, raising the lantern, "but you are only black in front."
    clinch: >-
      "Hold the ladder, I am coming down with the soot," calls {pc}. "It is a full sack, and it is split. You will
      want to stand well back and shut your eyes."
    yield: >-
      {npc} has a clean tunic on. "Carry on, sweep," says {npc}, retiring several paces. "I shall put that I saw
      nobody but a tradesman."
    rebuff: >-
      "That is a dummy chimney," says {npc}. "It was put up to match the other. My uncle built it, and it is solid
      all the way down."
    fail: >-
      {pc} says that this would explain why it has been drawing so badly. The lantern does not waver.
  - open: >-
      {pc} produces a scrap of paper, and announces that this is the chimney tax. Every pot in the street has to
      be counted, and is that the officer's own house, with the four?
    answer:
      weak: >-
        "Three," says {npc} quickly. "One of them is only a sort of jug. I did not know that there was a chimney
        tax."
      strong: >-
        "No," says {npc}, "I lodge. And I should have thought that they could be counted from the street."
    press:
      weak: >-
        {pc} counts aloud, in an official manner, and is so put off by the bells as to get to nine twice.
      strong: >-
        "People take them in when they see us coming," says {pc}. "That is why it is done without warning, from
        above. Your name, please? It is only for the arrears."
    counter:
      weak: >-
        {npc} would rather not come into the figures personally, being on duty, and moves the lantern so that it
        shines on less of {npc.his} face.
      strong: >-
        "If you have been counting, you will have been up there some time," says {npc}, "and will have seen who
        came out of that tavern skylight. I only saw the one."
    clinch: >-
      "I could finish the street now," says {pc}, "and go on to wherever you live. Or I could be let down that
      ladder, and lose the page. It is very easily lost."
    yield: >-
      {npc} thinks of a mother with two flues and a bread oven. "I have not seen any tax collector," says {npc}.
      "I should be obliged if you had not seen me."
    rebuff: >-
      "An assassin I might have overlooked," says {npc}, "considering who it was. But a new tax is another
      matter." Windows are opening all down the street.
    fail: >-
      {pc} offers to withdraw the tax, and then to have been doing something else, but too many people have heard.
allure:
  - open: >-
      {pc} sits down on the gutter, smiles into the lantern, and confesses to being stuck. Would the officer be so
      very kind as to give a hand down, and ask questions afterwards?
    answer:
      weak: >-
        "Well, mind the third rung," says {npc}, who had prepared something sterner. "It is loose."
      strong: >-
        "I will give you a hand," says {npc}, "and I shall be keeping hold of it. What were you doing to get
        stuck?"
    press:
      weak: >-
        {pc} says something about the view, and how it draws one, and waves a hand at what proves to be the back
        of the tannery.
      strong: >-
        "I shall not lie to you," says {pc}. "You have too good a face. So I had much better not say anything, had
        I, and you can go on looking as hard as you really want to."
    counter:
      weak: >-
        {npc} says that nobody at the watch house was exactly fond of the slaver, but that there is a form to fill
        in.
      strong: >-
        "I have been smiled at from that gutter before," says {npc}. "He was very nice too. I went to see him
        off."
    clinch: >-
      {pc} comes down, takes the offered hand for the last step, and keeps it a moment. "I was so afraid that it
      would be somebody who did not care about those families."
    yield: >-
      {npc} clears {npc.his} throat. "One of them is my milkman," says {npc}. "This lantern is smoking. I can
      hardly see a thing."
    rebuff: >-
      {npc} hands the fugitive down with every attention, rung by rung. But the smile has been too good, and has
      brought half the street to its windows to see who it was for.
    fail: >-
      {pc} murmurs some thanks, and makes to take the hand back, and finds that it has become an official matter.
  - open: >-
      {pc} leans over the eaves and asks, as one might at a dance, whether {npc} would mind holding the ladder,
      there being nobody else in town with such a trustworthy face.
    answer:
      weak: >-
        "I am holding it anyway," says {npc}. "In the course of duty." But {npc} puts down the lantern and uses
        both hands.
      strong: >-
        "You have known me for as long as it takes to say so," says {npc}. "Come down, and we can get acquainted
        at the watch house."
    press:
      weak: >-
        {pc} tries a graceful pose on the slates, and travels some feet in it, ending at the drainpipe.
      strong: >-
        "All those bells, and everyone running about," says {pc}, "and you alone thought of the ladder. They do
        not deserve you. And all for the sake of a slaver."
    counter:
      weak: >-
        {npc} unbends so far as to say that it is not the victim that one would have chosen to be got out of bed
        for.
      strong: >-
        "It is a good face, and it would look well on a corporal," says {npc}. "I shall be one by Sunday, if I
        bring you in."
    clinch: >-
      {pc} descends with perfect confidence, and at the bottom straightens the officer's collar. "There. Now you
      have rescued somebody, and that is a much nicer thing to have done."
    yield: >-
      {npc} has never rescued anybody before, and finds that it goes to the head. "You had better get along home,"
      says {npc}. "There is an assassin about."
    rebuff: >-
      "You can trust me," says {npc} sadly. "That is just the trouble. Everybody can. It is why I was given the
      ladder."
    fail: >-
      {pc} reaches the ground, and tries one last look, at close range. It is returned with real regret, from the
      middle of the only way out.
power:
  - open: >-
      {pc} declines to discuss the roof, steps off the edge of it, and comes down the ladder without using the
      rungs, with {npc} for a destination.
    answer:
      weak: >-
        "One at a time," cries {npc}, which is all that comes to mind, and is knocked sitting, with the lantern in
        the air.
      strong: >-
        {npc} takes one pace to the left, like somebody who has stood at the foot of a good many ladders, and then
        falls on what arrives.
    press:
      weak: >-
        {pc} gets up to run, with one leg through the ladder, and takes it along for a yard or two.
      strong: >-
        {pc} rises with the officer attached, and makes for the corner of the street, wearing the law like a
        knapsack.
    counter:
      weak: >-
        {npc} hangs on by a bootlace, feeling about with the other hand for a whistle that has gone down inside
        the tunic.
      strong: >-
        {npc} gets an arm round a pump and the other round the fugitive, and brings the two together.
    clinch: >-
      {pc} picks the officer up by belt and collar, and fits {npc.him} into the water butt, in a sitting position,
      with the lantern on top.
    yield: >-
      "I have been overpowered," says {npc}, not without relief. "By six of them, I think. I shall need a few
      minutes to get my bearings."
    rebuff: >-
      {npc} simply puts out a foot, at the point where the fugitive is going fastest. The journey is completed in
      a rain barrel, and the officer puts the lid on and sits there.
    fail: >-
      {pc} heaves until there is no heave left, and then asks, through a mouthful of rainwater, whether it is too
      late to explain about the roof.
  - open: >-
      {pc} takes the top of the ladder in both hands and kicks off from the eaves, intending to ride it across the
      street and through anybody who is standing guard below.
    answer:
      weak: >-
        "That is town property," calls {npc}, backing away underneath, in exactly the direction that it is
        falling.
      strong: >-
        {npc} puts a boot on the bottom rung and a shoulder to the fifth. The ladder stops, upright, with its
        passenger against the sky.
    press:
      weak: >-
        {pc} throws {pc.his} weight forward, and comes down, ladder and all, by way of an awning, a line of shirts
        and a crate of hens.
      strong: >-
        {pc} swings out hard, and brings the whole length down with a crash, so that the officer's head comes up
        between two rungs.
    counter:
      weak: >-
        {npc} turns round to give chase, while still wearing part of the ladder, and it turns too, and breaks a
        window on each side of the street.
      strong: >-
        {npc} gets a grip on the other end of the ladder, and runs it forward, penning the fugitive in a doorway
        like a bullock.
    clinch: >-
      {pc} comes up off the cobbles running, with the ladder in hand, sweeps the officer up on the far end, and
      wedges the whole affair across the alley, a yard off the ground.
    yield: >-
      {npc} pedals for a little, and then stops. "Nobody could say that I did not try," says {npc}. "You might
      give me a black eye, if you are passing."
    rebuff: >-
      {npc} seizes the foot of the ladder, while {pc} still has hold of the top, and swings. It describes a
      handsome curve, and delivers its passenger on the steps of the watch house.
    fail: >-
      {pc} lies looking up at the notice of rewards, with no breath to run on, while boots approach at an
      unwilling walk.
