over: the purse, and the tree across the road
stands:
  - >-
    "One gold piece, and nobody need be shot," says {npc}. "I ask it as a contribution. It is the archers who look
    on it as robbery."
  - >-
    {npc} pats the trunk. "This tree does not move until something has come out of that purse. I have only to drop
    my handkerchief, and the air will be black with arrows."
power:
  - open: >-
      {pc} puts one hand over {pc.his} purse and walks straight at the tree, at the pace of somebody who expects
      it to be gone on arrival.
    answer:
      weak: >-
        "That is near enough," says {npc}. "That is, then. Well, that is certainly near enough."
      strong: >-
        {npc} plants a boot on the trunk and raises one arm towards the woods. "On my word, lads. Aim for the
        middle, there is more of it."
    press:
      weak: >-
        {pc} keeps coming, but with the head rather drawn in, and barks a shin on a branch.
      strong: >-
        {pc} arrives, sets both hands against the trunk, and shoves. Being so well worn, it goes a yard, and takes
        {npc} along.
    counter:
      weak: >-
        "Hold your fire!" cries {npc} to the woods, hopping backwards. "I have the situation in hand!"
      strong: >-
        {npc} gets a shoulder to the trunk. Years of dragging that tree have built up just the muscles required,
        and it comes to meet {pc} at the knees.
    clinch: >-
      {pc} steps up on to the trunk, steps down on the other side, and lifts {npc} by the jacket until their eyes
      are level. "Give the order, then."
    yield: >-
      "I do not think that I will," says {npc}, revolving slightly. "They might hit me. We shall call this one a
      free day."
    rebuff: >-
      {npc} waits until {pc} has one leg over, and gives the trunk a practised twist. It is polished like a
      banister, and it rolls.
    fail: >-
      {pc} ends underneath, not much hurt but thoroughly filed, with the purse on the side where it can be got at.
  - open: >-
      {pc} strides up to the thin end of the tree, spits on both hands, and announces that it is going in the
      ditch, and that no gold piece is going anywhere.
    answer:
      weak: >-
        "You cannot do that," says {npc}. "It is not that end that you lift. You will have the bark off."
      strong: >-
        {npc} strolls along the trunk and sits down on the thin end, with folded arms. "Carry on. The archers like
        to see a target bend over."
    press:
      weak: >-
        {pc} heaves. Something gives, with a crack, and for a moment it is hoped that it was the tree.
      strong: >-
        {pc} heaves, and the end comes up knee high, with everything that is on it. A great many woodlice leave.
    counter:
      weak: >-
        "Mind it, mind it," begs {npc}, running up and down. "It took me two years to find one that fitted the
        road."
      strong: >-
        {npc} hooks the trunk behind an alder stump, kept for the purpose, and invites {pc} to try lifting the
        forest.
    clinch: >-
      {pc} walks the tree round like a gate until it hangs over the deepest part of the ditch, and asks how long
      {npc} would be getting it out again, alone.
    yield: >-
      "Put it down gently and keep your money," says {npc}. "It is all the premises I have."
    rebuff: >-
      "Bend the knees," advises {npc}, too late. "Everybody tries it with the back. I get half my custom from
      people who have tried it with the back."
    fail: >-
      {pc} remains in the shape of a hook, and is in no position to defend any pocket above the knee.
guile:
  - open: >-
      {pc} asks to be robbed quickly, if at all, because the sheriff and forty lancers are just behind, and will
      want the road.
    answer:
      weak: >-
        "Forty?" says {npc}. "On a weekday?" One hand has already gone to the rope on the tree.
      strong: >-
        "That will be nice," says {npc}. "The sheriff is my cousin. Is he over his mumps?"
    press:
      weak: >-
        {pc} says that it is not the usual sheriff but a fiercer one, and that the forty may be nearer thirty, or
        twelve.
      strong: >-
        "They did not stop to chat," says {pc}. "They were asking the way to a bend with alders, and one had a
        rope, and was practising the knot."
    counter:
      weak: >-
        {npc} says that the archers will sell their lives dearly, and asks whether the sheriff seemed to be in a
        good mood.
      strong: >-
        {npc} lies down and puts an ear to the road. "They are very light on their feet, your lancers. I can hear
        a worm."
    clinch: >-
      "On second thoughts, take your time," says {pc}, and holds out the purse. "I was told to keep you talking
      until you had it in your hand."
    yield: >-
      {npc} puts both hands behind {npc.his} back. "I never asked for that. I am a woodcutter. I was just clearing
      this away."
    rebuff: >-
      "I can see four miles of road from the top of that alder," says {npc}. "I watched you for an hour. There is
      nobody behind you but a duck."
    fail: >-
      {pc} looks round, in case of a miracle. It is quite a large duck, but it is not going to intervene.
  - open: >-
      {pc} confides that a bishop's treasurer is ten minutes behind, with a mule that can hardly walk for plate.
      He will turn back if he sees anyone being robbed of one small purse.
    answer:
      weak: >-
        "Plate?" says {npc}. "I have never had plate. I had a spoon once." The purse is for the moment forgotten.
      strong: >-
        "There is always a bishop behind," says {npc}. "I have been promised nine this year. I begin to wonder who
        is taking the services."
    press:
      weak: >-
        {pc} adds a second mule, and some candlesticks, and then, unable to stop, an organ.
      strong: >-
        "I should not have mentioned it, but he would not give me a lift," says {pc}. "He said that there was no
        room, because of the rubies."
    counter:
      weak: >-
        {npc} says that it is probably all lies, and asks how one addresses a treasurer, and whether the tree
        looks straight.
      strong: >-
        "Then I shall do you quickly and him slowly," says {npc}. "I can manage two in a morning. I have staff."
    clinch: >-
      {pc} lifts a finger. "Was that a mule bell? If he comes round the bend and finds me with my hands up, you
      will have had one gold piece out of the chance of your life."
    yield: >-
      "Get on, get on, you are spoiling the look of the road," hisses {npc}, and crouches down behind the trunk,
      trembling with hope.
    rebuff: >-
      "I learned one thing in turnips," says {npc}, "and it is to lift the one you have got hold of, and never
      mind the big one that somebody saw."
    fail: >-
      {pc} says that the bishop will be very sorry to have missed them, and can think of nobody else who might be
      coming.
allure:
  - open: >-
      {pc} leans on the tree, purse well out of sight, and says that this is the best-chosen ambush in the
      country. How does one get into such a line of work?
    answer:
      weak: >-
        "Nobody has ever asked," says {npc}. "They mostly say help. Well, it was the bend that gave me the idea."
      strong: >-
        "By taking a gold piece from people who lean on the tree," says {npc}. "You are in luck. There is a
        demonstration just starting."
    press:
      weak: >-
        {pc} says that it must be nice to be out in the air so much, and that it is a lovely tree, and is it oak?
      strong: >-
        "But the way you stood up just then," says {pc}. "Not too fast, with the light behind you. One cannot be
        taught that. Would you do it again?"
    counter:
      weak: >-
        {npc} says that there is really no time, but that the entrance is thought to be the best part, and gets
        down behind the trunk, and comes up again with rather more cloak.
      strong: >-
        "I am told that I have a gift," says {npc}. "It is always by people with one hand on their purse. The
        archers have remarked on it."
    clinch: >-
      "And who is there to tell, at the end of the day?" says {pc} gently. "The archers do not seem great talkers.
      I have so enjoyed meeting you as a friend."
    yield: >-
      {npc} blows {npc.his} nose. "I cannot take it off a friend. It is the ruin of a small business, but I
      cannot."
    rebuff: >-
      {npc} gladly explains the whole concern: the rope, the wear on the tree, the wet Mondays. It appears that
      without one more gold piece it will not see out the month.
    fail: >-
      {pc}, having taken such an interest, cannot now be the one to close it down, and is ashamed even to have
      hidden the purse.
  - open: >-
      {pc} asks warmly how many archers there are to feed, and how one person can manage it all. It seems a shame
      to talk of purses to somebody so plainly overworked.
    answer:
      weak: >-
        "They are not big eaters," says {npc}, and then, with a sigh, "but it is true that everything falls on
        me."
      strong: >-
        "It is a great strain," says {npc}, "and what I find helps is when the customer pays and does not ask
        after my health."
    press:
      weak: >-
        {pc} suggests a holiday, or a hot drink, and pats what turns out to be a part of the tree.
      strong: >-
        "Who drags this out every morning?" says {pc}. "Who drags it back? I do not see any of them coming down to
        take an end. Show me your hands."
    counter:
      weak: >-
        {npc} shows both palms, a blister at a time, and says that one does not expect thanks.
      strong: >-
        "A captain does not complain of the band," says {npc} stiffly. "They have stood by me in all weathers, and
        they are waiting for their gold piece."
    clinch: >-
      "Sit down," says {pc}, dusting a place on the trunk. "Let one traveller go by, and have ten minutes in the
      sun. You have earned it, and I shall never tell."
    yield: >-
      {npc} sits, and shuts both eyes. "Stand easy, lads," says {npc} to the woods. "This one has a heart."
    rebuff: >-
      "You are the first who has understood," says {npc}, much moved. "I shall not rob you. I shall put you down
      as a patron. It is the same amount."
    fail: >-
      {pc} looks for a kind way of saying that the sympathy did not go so far as that, and there is none.
combat:
  - open: >-
      {pc} declines to contribute, archers or no archers, and goes over the tree at {npc} to settle whose purse it
      is.
    answer:
      weak: >-
        "Loose!" cries {npc}, backing away. "Loose, I say!" The woods hold their fire, and {npc} has to find a
        cudgel in a hurry.
      strong: >-
        {npc} has met people coming over that tree before, and catches {pc} at the top with a cudgel, in the
        stroke used for topping turnips.
    press:
      weak: >-
        {pc} swings while glancing at the woods for arrows, and brings down a quantity of catkins.
      strong: >-
        {pc} keeps so close that no archer could tell them apart, and drives {npc} along the trunk, blow by blow.
    counter:
      weak: >-
        {npc} makes a snatch at the purse, gets a handful of coat, and is towed about by it.
      strong: >-
        {npc} ducks under a bough, bends it back, and lets {pc} have it across the chest. "That is two gold, by
        rights."
    clinch: >-
      {pc} crowds {npc} back against the trunk, where there is no more road to retreat on, and strikes once, with
      everything.
    yield: >-
      {npc} goes over the tree backwards, and stays there with both boots showing. "Let this one through, lads,"
      says a voice.
    rebuff: >-
      {npc} kicks the trunk just as {pc} sets a foot on it. It rolls, and a cudgel is waiting at the place where
      people generally land.
    fail: >-
      {pc} lies in the road, looking up through the alders, and is unable to raise any further objection to the
      contribution.
  - open: >-
      {pc} tucks the purse down inside {pc.his} collar, falls on guard in the middle of the road, and invites
      {npc} to come and get it personally.
    answer:
      weak: >-
        {npc} explains that this is normally delegated, waits a little, and climbs over the tree with a billhook,
        one leg at a time.
      strong: >-
        {npc} vaults the tree and comes on with a billhook, working low and steadily from left to right, as if
        there were an acre of {pc} to get through.
    press:
      weak: >-
        {pc} gives ground, finds the rut that the tree has worn, and attacks from a kneeling position.
      strong: >-
        {pc} lets the billhook go by, steps in behind it, and lands a blow that sends a season's tokens flying
        from {npc}'s pockets.
    counter:
      weak: >-
        {npc} calls on the left wing to advance, and, while {pc} is not looking round, aims a poor cut at the
        purse.
      strong: >-
        "I have to be home by four," says {npc}, and hooks {pc} by the ankle, and very nearly has the purse on the
        way down.
    clinch: >-
      {pc} sways aside from a great chop, which goes deep into the tree and stays there. {npc} is still tugging
      when the answer arrives.
    yield: >-
      {npc} slides down the trunk into a sitting position, and is heard to say that turnips never did this.
    rebuff: >-
      "Now, lads!" cries {npc}, looking past {pc}'s shoulder. {pc} turns for no more than an instant, and it is
      the instant that {npc} had in mind.
    fail: >-
      {pc} goes down full length beside the tree, and makes a second obstruction. The purse has worked its way out
      at the neck.
