over: what Irqual is to get for his night
stands:
  - >-
    "All night I have sat on things, waiting," says Irqual. "I have had nothing for it. I will have you, or what
    you would fetch. I do not mind which."
  - >-
    Irqual shakes out the sack, without getting off his crate. "Papers, no papers," he says. "Somebody is paying
    for tonight. You are the one who is here."
guile:
  - open: >-
      "Before you open that sack," says {pc}, "have you a quittance yourself? The auctioneer's men are one short,
      and they are coming along the mole asking for a wide man in several coats."
    answer:
      weak: >-
        "I am a captain," says Irqual. His lips go back over it. "It does not say captains. Does it say captains?"
      strong: >-
        "I have had stories all night," says Irqual. "From everybody. I have a new rule. I wait until my lips
        stop, and then I do it anyway."
    press:
      weak: >-
        "The auctioneer's men had a drawing," says {pc}. "It was very like you. It was like you from the back."
      strong: >-
        "Any person, the notice says," says {pc}. "You are down at thirty gold, with the coats as separate lots. A
        widow has been asking if you can dig."
    counter:
      weak: >-
        "I am worth more than they think," says Irqual. He looks up the mole, where there are certainly some men,
        carrying something.
      strong: >-
        "Good," says Irqual. "If they are one short, they will pay well for you. I need not even take you to sea."
    clinch: >-
      {pc} looks over the pirate's shoulder, and waves, and calls out, "Yes, this is the one! No, he has no owner!
      Bring the big sack!"
    yield: >-
      Irqual's lips get to the end of it, and it is the very thing that he would have done himself. He goes down
      the harbour ladder with surprising speed, and is heard wading.
    rebuff: >-
      "I have no quittance," says Irqual. "So I must be quick with you." He has believed every word, and it has
      only made him brisk.
    fail: >-
      {pc} tries to think of a story that would slow him down again, and there are none left. It has been a long
      night for everybody.
  - open: >-
      {pc} greets the pirate with relief. "There you are. Mother Anstice has left your money for you, all of it,
      with something for your trouble. It is under the third bench at the sale, until dawn."
    answer:
      weak: >-
        "All of it," says Irqual. His lips linger over this. It is the first good report that he has had since
        dusk.
      strong: >-
        "That woman never gave back a spoon," says Irqual. "And why would you tell me? You do not like me."
    press:
      weak: >-
        "She has had a change of heart," says {pc}. "It was very sudden. There was a sort of light."
      strong: >-
        "It is not kindness, she is afraid of you," says {pc}. "And I tell you because I tried to lift it myself,
        and could not. It is a very large bag."
    counter:
      weak: >-
        "Third from the front," says Irqual, "or third from the back?" One of his feet has already turned round.
      strong: >-
        "Then you come with me and show me," says Irqual. "In the sack. If it is there, I let you out."
    clinch: >-
      "Stay and have me instead, by all means," says {pc}. "I am nine gold. Only they let the public on to those
      benches in five minutes, and somebody is going to feel a lump."
    yield: >-
      Irqual sets nine gold against forty head, twice, aloud. Then he drops what he is holding and runs, with all
      his coats streaming, away up the mole.
    rebuff: >-
      Irqual believes it entirely. "Good," he says. "I will get that after. That is for the forty. This is for
      you."
    fail: >-
      {pc} had not allowed for his wanting both, and feels, after a whole night in Port Ergan, that this was
      careless.
power:
  - open: >-
      {pc} has been looked at like merchandise for long enough, and walks up to Irqual, takes him by the outermost
      lapels, and starts him towards the edge of the mole.
    answer:
      weak: >-
        Irqual has been sitting on a crate all night, and one leg has gone to sleep. He goes a yard sideways,
        saying "Mine," out of habit.
      strong: >-
        Irqual undoes a button and steps back, and {pc} is holding a coat. He seems no smaller. "Two more," he
        says.
    press:
      weak: >-
        {pc} shoves again, treads on a herring, and for a moment has to be held up by the pirate.
      strong: >-
        {pc} gets under his ribs and drives, and his heels plough through the fish scales until there is no more
        stone behind them.
    counter:
      weak: >-
        "Wait," says Irqual, who has noticed how near the water is. "These coats are not washable."
      strong: >-
        Irqual gets the sack over one of {pc}'s arms and leans. It is like being leaned on by a wardrobe, and the
        edge is now on the other side.
    clinch: >-
      {pc} stoops, takes him round both knees, and stands up. Irqual goes off the end of the mole all in one
      piece, like a statue being got rid of.
    yield: >-
      Captains' coats take up a great deal of water. Irqual surfaces some way out, on the ebb, holding on to a
      fish box, and has no claim to make on anybody.
    rebuff: >-
      Irqual lets himself be walked as far as a bollard, and sits down on it. Then he folds {pc} under one arm,
      and feels the muscle. "Strong," he says. "That is extra."
    fail: >-
      {pc} kicks for a while, with a good view of the harbour that he was to have gone into, and then stops.
  - open: >-
      {pc} measures the distance from the crate to the water, and takes a run at both crate and pirate, so as to
      be finished with him before the packet sails.
    answer:
      weak: >-
        Irqual holds the sack open in front of him, hoping that {pc} will run into it. It is not much of a
        defence, and the crate shifts a foot.
      strong: >-
        Irqual puts his feet down. He has kept his seat through gales, and {pc} stops against him with a noise
        like a bolster.
    press:
      weak: >-
        {pc} turns round and tries pushing backwards, with both heels slipping. Captain Ilvane is seen to note the
        time.
      strong: >-
        {pc} gets {pc.his} fingers under the crate and heaves. It goes up on one edge, with the pirate aboard, and
        starts walking towards the drop.
    counter:
      weak: >-
        "I will take half," says Irqual, looking down over his shoulder. It is the first time that he has ever
        come down on a price.
      strong: >-
        Irqual reaches down and takes a good hold of {pc}'s collar. "If I go, you go," he says. "And I float."
    clinch: >-
      {pc} gives one last heave, with the whole night behind it, and the crate turns over. There is a pause about
      as long as the mole is high.
    yield: >-
      The splash wets the Punctual's topsail. A hat comes up, and then Irqual, under it, swimming slowly and
      heavily for some other port.
    rebuff: >-
      Irqual stands up and lifts the crate out of the way. {pc} goes through the place where it was, and is caught
      by the belt, at full stretch, over the water.
    fail: >-
      {pc} hangs there, looking at the harbour, and is in no position to object when the pirate begins talking
      about terms.
wealth:
  - open: >-
      "You have priced me, Captain, but have you costed me?" says {pc}. "I have never eaten anything that was not
      in season somewhere else. You would be ruined before we sighted land."
    answer:
      weak: >-
        "Cargo gets biscuit," says Irqual. "What is the matter with biscuit?" He has begun, unwillingly, to count
        on the sack.
      strong: >-
        "Cargo gets biscuit," says Irqual. "I had a prince once who could not eat it. By Thursday he could."
    press:
      weak: >-
        "It would have to be a very good biscuit," says {pc}. "With a little something on it. I am really quite
        firm about that."
      strong: >-
        "I should pine," says {pc}, "and lose a gold piece a day. Then there are my lawyers, who follow me
        everywhere in their own ship, and charge it to whoever has me."
    counter:
      weak: >-
        "What does all that come to?" says Irqual. He once captured a racehorse, and it had eaten the profit
        before they were out of the bay.
      strong: >-
        "Dear to keep, dear to buy," says Irqual. "I do not have to feed you. I only have to stand between you and
        that boat."
    clinch: >-
      {pc} writes the daily figure on the lid of a herring barrel, and under it the best price ever paid for a
      slave, and draws a line. "That is Tuesday. By Friday I own your ship."
    yield: >-
      Irqual goes through it with his lips, and again with his finger. He has never been beaten down, but he has
      never before been priced out. "Too dear," he says, and walks away.
    rebuff: >-
      "Good," says Irqual. "Then you are rich. Then you will not miss it." He holds out his hand, and it is about
      the size of a shovel.
    fail: >-
      {pc} sees, too late, where the argument was bound to come out, and starts explaining that it is mostly in
      land.
  - open: >-
      {pc} looks at the sack with pity. "I am insured, you know. For more than this town. The underwriters keep
      six frigates, and they do so hate to pay."
    answer:
      weak: >-
        "Insured," says Irqual. He has met the word before, on ships that he afterwards wished he had let alone.
        "Against sacks?"
      strong: >-
        "If you are worth six frigates, why are you running for a herring boat?" says Irqual. "At this hour. On
        foot."
    press:
      weak: >-
        "I only travel like this for my health," says {pc}. "And the frigates are being painted. But they would be
        very angry when they were dry."
      strong: >-
        "One travels quietly," says {pc}. "The last man who took me was sent the bill for the search. His
        grandchildren are paying it. He had a coat very like your second one."
    counter:
      weak: >-
        Irqual looks into the collar of his second coat, where there is an underwriter's label. He had always
        wondered why its owner seemed so glad to give it up.
      strong: >-
        "Underwriters will pay a little, to save a lot," says Irqual. "I know them. We are in the same trade."
    clinch: >-
      "Do take me," says {pc}, holding out both wrists. "I get a thousand a day while I am missing, and it is all
      recovered from you. I had been wanting a new wing."
    yield: >-
      Irqual puts his hands behind his back, so as not to touch anything. He backs off up the mole, like a man
      leaving a shop where nothing has a ticket on it.
    rebuff: >-
      "I saw you land," says Irqual. "I looked in your mouth. That is not an insured tooth, at the back. I know
      what you are worth, and I will have that."
    fail: >-
      {pc}'s tongue goes to the tooth before it can be stopped, and there is no more to be said about frigates.
combat:
  - open: >-
      {pc} has ten yards to go to the packet, and means to go them without ever seeing that sack again. {pc} gives
      the pirate time to draw, and no more.
    answer:
      weak: >-
        Irqual's sword is under all the coats, and he has to go in after it. He makes his first parry with the
        sack.
      strong: >-
        Irqual draws, and cuts low, with the flat. "Not the face," he says. "The face is most of the price."
    press:
      weak: >-
        {pc} lands a blow that goes through two coats, and is stopped by something in the pocket of the third.
      strong: >-
        {pc} beats the blade aside and drives him back over his own crate, in a shower of other men's buttons.
    counter:
      weak: >-
        "Eight gold," pants Irqual, marking {pc} down as the damage mounts, and swings wide. "Seven."
      strong: >-
        Irqual whirls the bolas in his free hand and lets fly, and {pc} fights the next few strokes with both
        ankles together.
    clinch: >-
      {pc} kicks the sack up into his face, and while Irqual is for once on the inside of it, steps in and strikes
      with everything that the night has left.
    yield: >-
      Irqual goes down among the herring barrels, and makes no effort to be anywhere else. "Not worth it," he
      says. It is his final valuation.
    rebuff: >-
      Irqual stops being careful of the goods. He comes in with his whole width behind the sword, and the stroke
      takes {pc} off {pc.his} feet.
    fail: >-
      {pc} lies on the wet stones, nine yards from the gangway, and cannot make it any fewer. A shadow with
      several collars bends over.
  - open: >-
      "You wanted something for your night," says {pc}. "Here it is." {pc} goes at him along the edge of the mole,
      with the packet's crew lining the rail to watch.
    answer:
      weak: >-
        Irqual is stiff from the crate, and his sword comes round like a gate in long grass. It opens a barrel of
        herring.
      strong: >-
        Irqual has taken three coats from men who said that sort of thing. He meets the rush with his point, and
        very nearly has a fourth.
    press:
      weak: >-
        {pc} skates in on the fish scales, strikes at where the pirate was, and has to go round a bollard to come
        back.
      strong: >-
        {pc} turns him, so that he has the first of the daylight in his eyes, and hits him twice before he has
        found out where from.
    counter:
      weak: >-
        "Stand still," says Irqual, hacking at the air. "You are mine. I said so first."
      strong: >-
        Irqual grunts, and keeps coming, and herds {pc} stroke by stroke away from the gangway, as he would any
        other stock.
    clinch: >-
      {pc} lets his next great cut go by and bury itself in the crate. Irqual will not let go of anything that is
      his, and is still tugging when the blow arrives.
    yield: >-
      Irqual subsides, a coat at a time. He looks at {pc} for a good while from the ground, and says, with
      difficulty, "Not mine."
    rebuff: >-
      Irqual throws the sack at {pc}'s feet and the bolas at {pc}'s knees, and follows them in with the sword, in
      no hurry, like a man closing a sale.
    fail: >-
      {pc} comes down full length, and finds that there will be no getting up without help. The crew of the packet
      go back to their herring.
