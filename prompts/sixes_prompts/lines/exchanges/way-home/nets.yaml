over: the charge of stealing a princess
stands:
  - >-
    "In the king's name!" cries Sir Odo. "You have stolen a princess, and I am to bring back a culprit. Pray do not
    go any nearer to that ship."
  - >-
    "I have lain in these reeds since Tuesday," says Sir Odo, "and I shall not go home without a prisoner. You will
    find the hook quite comfortable."
capture-power:
  - open: >-
      {pc} fixes an eye on the galley's masthead, ducks the first sweep of the velvet hook, and charges straight up
      the causeway at the gap between knight and net.
    answer:
      weak: >-
        "Halt!" cries Sir Odo, a little after the event. He lunges, and takes into custody a quantity of bulrushes.
      strong: >-
        Sir Odo closes the gap with one stride, and lays the shaft of the hook across the way like a toll bar. It
        is like running into a gate.
    press:
      weak: >-
        {pc} shoves, treads in the edge of the net, and gains a yard, hopping, with several corks in tow.
      strong: >-
        {pc} gets both hands on the shaft and runs Sir Odo backwards along the causeway, ringing like a tinker's
        cart, a good way nearer to the ship.
    counter:
      weak: >-
        "You are escaping in the wrong spirit," pants Sir Odo, whose visor has come down. He is wrestling with part
        of his own cloak.
      strong: >-
        Sir Odo digs in his spurs, and by sheer weight of iron bears his culprit back towards the meshes. "Say if I
        am hurting you," he says.
    clinch: >-
      {pc} seizes the hook by its velvet end, and swings. Sir Odo, who would never let go of the king's property,
      goes round with it, through the net and off the causeway.
    yield: >-
      "I appear to be in the marsh," says Sir Odo, from inside a good deal of twine. "I must ask you to consider
      yourself not arrested."
    rebuff: >-
      Sir Odo drops on one knee, as if for a blessing, and sweeps the shaft round at ankle height. It is the one
      thing that he does really well.
    fail: >-
      {pc} comes down flat on the causeway, with no breath left, and a fine view of the masthead getting no nearer.
  - open: >-
      As the hook comes out of the reeds, {pc} grabs a corner of the net and hauls, meaning to bag the ambush in
      its own tackle and walk on to the ship.
    answer:
      weak: >-
        "That is for you," Sir Odo explains. "You have got hold of it from the outside." He steps forward to show
        how it goes, and puts a foot through it.
      strong: >-
        Sir Odo catches the other corner in his hook and leans back. He has won the tug of war at Korismund fair
        for six years running.
    press:
      weak: >-
        {pc} flings an armful of net at him. It opens beautifully, and most of it comes down where it started.
      strong: >-
        {pc} runs twice round Sir Odo with the head rope, and pulls, so that his knees meet with a clang.
    counter:
      weak: >-
        "This is most irregular," says Sir Odo, trying to pick the mesh off his plume with a gauntlet. "I am the
        one who has the warrant."
      strong: >-
        Sir Odo bursts three fathoms of good twine by drawing a deep breath, and comes on, festooned, with the hook
        held low.
    clinch: >-
      {pc} whirls the weighted edge overhead, drops it over knight, hook and plume together, and pulls the
      drawstring with a foot against his breastplate.
    yield: >-
      Sir Odo topples over in one piece. "A fair catch," he says, with his cheek on the road. "I shall tell the
      king that you were not available."
    rebuff: >-
      Sir Odo gives the net a twist with his hook, as if he were turning hay, and whoever has hold of it is whisked
      off both feet and dropped before him.
    fail: >-
      {pc} gets as far as hands and knees, finds the marsh on either side and iron in front, and has nothing left
      to try.
wisdom:
  - open: >-
      {pc} asks Sir Odo to look carefully, before arresting anybody for stealing a princess, and to say whether he
      sees a princess.
    answer:
      weak: >-
        Sir Odo looks on both sides of the accused, and behind. "Not as such," he says. "I shall read the charge
        again." He does, more loudly.
      strong: >-
        "I do not," says Sir Odo. "Nor should I expect to. It is the very nature of a stolen princess that she is
        missing."
    press:
      weak: >-
        {pc} turns out {pc.his} pockets, one after another. Sir Odo watches each with real suspense, and notes that
        there may be others.
      strong: >-
        "Then your evidence is that I have not got her," says {pc}. "But neither have you, Sir Odo. How long have
        you not had her?"
    counter:
      weak: >-
        "There is an answer to that," says Sir Odo. "I am almost certain that there is. Would you wait while I
        think of it?"
      strong: >-
        "You may have put her down somewhere," says Sir Odo. "Thieves do. Take your time, if you would like to
        think of a better defence."
    clinch: >-
      "If I have her, she is here," says {pc}. "If I have left her, she is free, and is staying away by herself. In
      which of those cases do you need a net?"
    yield: >-
      Sir Odo goes through it twice, with his fingers. Then he hands his hook to Perkin, and asks in a low voice
      whether there is a field near here.
    rebuff: >-
      "If you were innocent I should not be arresting you," says Sir Odo, "for I am an honourable man. And I am
      arresting you. I do not see any way round that."
    fail: >-
      {pc} looks for a place to get into this argument, but it is perfectly round, and meanwhile Perkin has been
      moving to the left.
  - open: >-
      {pc} asks to see the information, finds that it is a letter from Hai, and inquires, before being arrested,
      how a man across the sea knew of the theft sooner than the palace did.
    answer:
      weak: >-
        "He is a very well-informed man," says Sir Odo. "It came by the ordinary post." He frowns. "Which takes a
        month."
      strong: >-
        "The law does not ask how a good citizen knows things," says Sir Odo. "It thanks him. He said that you
        would be on this causeway, and here you are."
    press:
      weak: >-
        {pc} tries to lay out the dates with pebbles, but one of the pebbles is a snail, and Wednesday keeps
        moving.
      strong: >-
        "So he knew beforehand, and let it happen," says {pc}. "What do you call a man who knows of a crime
        beforehand, Sir Odo? You have a word for it."
    counter:
      weak: >-
        "I had not looked at it in order," says Sir Odo. The hook has begun to droop. "One gets these things all in
        one envelope."
      strong: >-
        "Then I shall arrest him too, if he is ever passing," says Sir Odo. "It is no reason for wasting you."
    clinch: >-
      "Either he wrote before it happened, and made it up," says {pc}, "or after, and the letter is still at sea.
      You are arresting me on a letter that has not come."
    yield: >-
      Sir Odo takes out the letter, and regards it with horror. "Then I have not read it," he says. "Stand easy,
      Perkin. I must go and sit down somewhere."
    rebuff: >-
      "That is a question for the trial," says Sir Odo, "and a very good one. It would be a shame if there were no
      trial for you to ask it at."
    fail: >-
      {pc} has been so reasonable that it is now difficult to run, and a moment later it is too late.
guile:
  - open: >-
      "Thank heaven, a knight!" cries {pc}. "I have been chasing the villain since the forest. He has my face, he
      has the princess, and he has just doubled back inland."
    answer:
      weak: >-
        "Your face as well?" says Sir Odo, appalled. "Is nothing safe from the fellow? Which way?"
      strong: >-
        "I have watched this causeway without blinking," says Sir Odo, "and that face has come along it only once."
    press:
      weak: >-
        {pc} points firmly to the north, notices that it is all water, and brings the arm round by degrees to the
        east.
      strong: >-
        "He went by under a load of reeds," says {pc}. "Did you stop the reeds? I heard them say, 'Unhand me, I am
        a princess,' but I supposed that you had it in hand."
    counter:
      weak: >-
        "He might have slipped by while I was seeing to my plume," says Sir Odo, and turns to gaze inland. "Oh,
        this is bitter."
      strong: >-
        "Then I shall take you for the present," says Sir Odo, "and change you for him when he turns up. The king
        will not know the difference."
    clinch: >-
      {pc} holds out both wrists. "No, take me. It will be easier. I dare say that some other knight will rescue
      her, and be thanked, and have the ballad."
    yield: >-
      "Never!" cries Sir Odo. "Out of my way, good citizen! Perkin, the nets!" He sets off inland at a clanking
      run.
    rebuff: >-
      "If he has your face," says Sir Odo slowly, "then the one that you are wearing must be his. And that is the
      one that I have a warrant for."
    fail: >-
      {pc} had not expected to be beaten at this by Sir Odo, and stands a moment too long admiring it.
  - open: >-
      {pc} asks Sir Odo, in a whisper, not to look round, but has he never wondered why his informant wears gloves?
      The real thief is behind him, and a harmless traveller may as well go on to the ship.
    answer:
      weak: >-
        Sir Odo looks round at once. "They are very yellow," he whispers, so that it carries to the quay. "I had
        put it down to taste."
      strong: >-
        "That gentleman has been most helpful," says Sir Odo. "He has pointed you out four times. Why should a
        thief take such trouble?"
    press:
      weak: >-
        {pc} says that it is well known about gloves, and that the fellow has a look, and that buttons are often a
        sign.
      strong: >-
        "Who is keenest to have somebody else taken?" says {pc}. "And what would a man hide under gloves, if not
        the marks of a princess's teeth?"
    counter:
      weak: >-
        "There may be something under those gloves," says Sir Odo, troubled. "The princess did bite, as a child."
        The hook wavers between the two suspects like a compass needle.
      strong: >-
        "But the gentleman has given me his word that it is you," says Sir Odo, "and he gave it first. One must
        have some system."
    clinch: >-
      "Try him," says {pc}. "Turn round suddenly, and shout 'Aha!' An innocent man will stay where he is."
    yield: >-
      "Aha!" roars Sir Odo, wheeling. There is a flash of yellow, and a sound of somebody leaving through reeds.
      The whole ambush goes after it.
    rebuff: >-
      "My informant warned me that you would say that," says Sir Odo, and unfolds a paper. "Here it is. 'Will
      mention gloves.' You must admit that it looks black."
    fail: >-
      {pc} tries to think of somebody else to accuse, but there is only Perkin, who is already spitting on his
      hands.
