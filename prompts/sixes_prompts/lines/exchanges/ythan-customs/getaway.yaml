over: whether {pc} is taken for the assassin
stands:
  - >-
    "Nobody leaves these lines!" barks Provost Garrault. "There is an assassin among the elephants, and I am going
    to have that assassin netted by supper and hanged by the book."
  - >-
    "I know you are here," calls Provost Garrault, going down the row with his net. "Every path comes through this
    place. Come out and be hanged, and we need say no more about it."
guile:
  - open: >-
      {pc} snatches up a hay fork, falls in at the front of the hue and cry, and runs up to Provost Garrault
      shouting that the assassin has been seen, and is getting away.
    answer:
      weak: >-
        "Where?" barks Provost Garrault. "What like? Well done, whoever you are." He is looking everywhere but
        straight ahead.
      strong: >-
        "Very interesting," says Provost Garrault. "You are the only one of my pursuers who is out of breath from
        the other direction. Describe this assassin."
    press:
      weak: >-
        {pc} describes a person of about {pc.his} own height and colouring, sees the danger, and adds a wooden
        leg.
      strong: >-
        "Tall, stooping, with a cloak and a horrible laugh," says {pc}. "I had hold of the cloak, Provost, but I
        thought that you would want to make the arrest yourself."
    counter:
      weak: >-
        Provost Garrault says that it is just how he has always imagined it. He asks if there was a scar.
      strong: >-
        Provost Garrault changes his hat. "And what company are you in?" he says. "I ask because I called the
        roll, and we are one over."
    clinch: >-
      "There!" cries {pc}, pointing across the camp to where a cloaked figure is creeping in at a stage door with
      a dagger. "And look, there is blood on him!"
    yield: >-
      Provost Garrault gives a cry like a hound's. "Stay here and guard the elephants," he tells {pc}, and fills
      his lungs for the whistle.
    rebuff: >-
      "All pursuers, halt!" barks Provost Garrault. "All pursuers, give the word of the day!" Forty voices say
      "Marmalade." One says it slightly afterwards.
    fail: >-
      {pc} finds that a space has opened all round, about the size of a net, and lays down the fork.
  - open: >-
      {pc} takes charge of the search, and is found by Provost Garrault prodding the hay and demanding to know why
      nobody has yet looked under the elephants for this assassin.
    answer:
      weak: >-
        "I was coming to the elephants," says Provost Garrault defensively, and looks under one. "Were you not at
        the pavilion?" he asks from there.
      strong: >-
        "I give the orders in this hue and cry," barks Provost Garrault. "And I have seen you somewhere. Were you
        not lately at the grey pavilion?"
    press:
      weak: >-
        {pc} says that it must have been a cousin, who is often at pavilions, and prods the same piece of hay for
        some time.
      strong: >-
        "I was first on the scene, and I have been on the trail ever since," says {pc}. "Where were you? People
        are asking. I have been telling them that there is sure to be a reason."
    counter:
      weak: >-
        Provost Garrault says that he was only asking. He adds, in case it should come up, that he was at his post
        himself, and that several people saw him.
      strong: >-
        "Wherever the assassin has been, somebody very like you was there just after," says Provost Garrault. "Or
        at the same time. It is wonderful how you have never once seen each other."
    clinch: >-
      {pc} picks a smear of something off a tent rope, and holds it under his nose. "Greasepaint. We have been
      fools, Provost. Who in this camp does a murder every night, and has never been questioned?"
    yield: >-
      "And twice on Saturdays," breathes Provost Garrault. He wrings {pc}'s hand, and says that there will be a
      mention in his report.
    rebuff: >-
      "Since you are so keen," says Provost Garrault, "we will follow the footprints." They lead from the
      pavilion, round the hay, twice round an elephant, and up to the person who is so keen.
    fail: >-
      {pc} lifts one foot, and looks under it, in case the assassin should be there.
allure:
  - open: >-
      {pc} strolls out from between two elephants, delighted to see Provost Garrault, and asks what all the
      whistling is for. An assassin? How dreadful; might one stay close to him until it is over?
    answer:
      weak: >-
        "There is no cause for alarm," says Provost Garrault, throwing out his chest. "You had better get behind
        me."
      strong: >-
        "You are very calm," says Provost Garrault, "for a person with a piece of grey wool on one shoulder." He
        leaves one of his pauses.
    press:
      weak: >-
        {pc} gives a light laugh, which goes on rather longer than was planned, and ends in a hiccup.
      strong: >-
        "I am always calm when you are about," says {pc}. "Do you know, you look ten years younger? It suits you,
        having somebody to chase. I am so happy for you."
    counter:
      weak: >-
        Provost Garrault admits that he has not felt so well since the war began. He shows {pc.him} how the net is
        held.
      strong: >-
        "I am enjoying this chase," says Provost Garrault. "I should enjoy it still more if I caught somebody, and
        you are the only one here who is not an elephant."
    clinch: >-
      {pc} holds out both wrists, smiling. "Do take me, if it would help. I should hate you to go home with
      nothing. Only I did see someone running towards the theatre, who looked much more your sort."
    yield: >-
      "Take you!" says Provost Garrault, shocked. "I hope I know an innocent face when I see one." He pats the
      wrists, and turns to rally his men.
    rebuff: >-
      "You wished to stay close," says Provost Garrault. "Closer. Everybody else ran when they heard that there
      was an assassin loose. I have been asking myself who would have no reason to."
    fail: >-
      {pc} turns on him the most winning smile of {pc.his} life, and sees it being compared with a description.
  - open: >-
      {pc} is discovered sitting on a bale, feeding an elephant, and moves up to make room for Provost Garrault.
      He looks worn out with hunting assassins, and must tell {pc} all about it.
    answer:
      weak: >-
        "I can't stop," says Provost Garrault, sitting down. "Only for a moment. It is these boots."
      strong: >-
        "I will stand," barks Provost Garrault. "How long have you been on that bale? The elephant looks as if it
        had only just been introduced."
    press:
      weak: >-
        {pc} says that the elephant is an old friend, and pats its trunk, which is withdrawn.
      strong: >-
        "I have watched you go by three times," says {pc}, "and not one of your men keeping up. You carry this
        whole camp, and I don't believe that anyone has brought you so much as a drink of water."
    counter:
      weak: >-
        Provost Garrault says that it is the first sociable word he has had all day. He takes a drink from the
        elephant's bucket, and lets the net slide down against his knee.
      strong: >-
        "You are very kind," says Provost Garrault. "It says in my book that they are often kind, just afterwards.
        It is the reaction."
    clinch: >-
      {pc} picks a straw off his beautiful shirt, and straightens his collar. "There. You must look your best when
      you make the arrest. Now go and get him; I shall be listening for the cheers."
    yield: >-
      Provost Garrault has never been seen off by anybody. He squares his shoulders, picks a direction at random,
      and bellows for his men.
    rebuff: >-
      Provost Garrault, in a friendly way, takes {pc}'s hand, and then, in the same way, the pulse. "Very
      interesting," he says. "Have you been running, on this bale?"
    fail: >-
      {pc} says that it is the pleasure of his company, and tries to get the hand back, and cannot.
craft:
  - open: >-
      {pc} ducks along behind the elephants, joining their picket ropes to the bun wagon, and knocks out its
      chock. When it rolls, the hue and cry should have something else to think about.
    answer:
      weak: >-
        Provost Garrault hears the wheels, and orders the wagon to halt in the name of the Emperor.
      strong: >-
        Provost Garrault has spent seven years thinking how he would escape from himself. "Watch the ropes!" he
        barks. "They always try something with the ropes!"
    press:
      weak: >-
        {pc} gives the wagon a shove. It goes four feet, and one elephant reaches over and takes a bun.
      strong: >-
        {pc} slips the tailboard as the wagon gathers way, so that it lays a trail of buns straight through the
        pursuit. Thirty trunks go up together.
    counter:
      weak: >-
        Provost Garrault is carried some distance backwards by an elephant that has not noticed him, calling for
        everyone to remain where they are.
      strong: >-
        Provost Garrault forms his men into two ranks with a lane between, for the use of any elephants. He
        himself is looking at the place where the wagon started.
    clinch: >-
      {pc} drops a coat over a shovel, pitches it upright on to the tail of the wagon, and cuts the last rope. It
      goes away downhill, flapping guiltily, with thirty elephants behind it.
    yield: >-
      "There he goes!" screams Provost Garrault. "He has accomplices!" He runs past within a foot of {pc}, with
      his whole soul in his face.
    rebuff: >-
      Provost Garrault puts his foot on a rope that is moving, and does not look where it is going. He follows it
      back the other way, hand over hand, round an elephant.
    fail: >-
      {pc} is at the end of it, finishing a rather good knot, and has no hand free.
  - open: >-
      {pc} crouches behind the water trough, and contrives a mouse out of grey wool and a length of thread. One
      twitch of it among thirty elephants ought to cover anybody's getaway.
    answer:
      weak: >-
        The nearest elephant shifts its feet. Provost Garrault, who is just behind it, says "Steady, there," in a
        voice that is not.
      strong: >-
        "Stand fast!" barks Provost Garrault, as the row begins to sway. "Somebody is working on these animals.
        Look low down, men, and look for string."
    press:
      weak: >-
        {pc} twitches the thread. An elephant picks up the mouse, examines the workmanship, and gives it back.
      strong: >-
        {pc} runs the mouse up the inside of a bucket, for the noise, and then along the whole row at ankle
        height. The trumpeting goes down the line like a lit fuse.
    counter:
      weak: >-
        Provost Garrault has glimpsed the mouse and climbed a post, in order, he says, to direct operations. He
        has netted one of his own sergeants.
      strong: >-
        Provost Garrault walks down the row with his eyes on the ground, and treads on the mouse. He begins to
        take an interest in its tail.
    clinch: >-
      {pc} has led the thread round three tent pegs, and now pulls it so that the panic starts at the far end, and
      bursts out towards the theatre, just as though someone had run that way.
    yield: >-
      "He has broken through on the left!" cries Provost Garrault. He leaves the water trough, which he was about
      to look behind, and waves on his men.
    rebuff: >-
      Provost Garrault picks up the mouse, in which the elephants have lost interest, and winds the thread round
      his finger, coming nearer with each turn.
    fail: >-
      {pc} remembers, too late, having tied the other end to {pc.his} wrist, for safety.
