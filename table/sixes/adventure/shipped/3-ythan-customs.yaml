id: ythan-customs
title: Anything to declare
blurb: >-
  Fetch one parcel out of the Ythan customs and carry it to a siege. It has been in bond for six years, and a
  surprising number of people would like it to stay there.
suits: Raiklin
start: post
cell: vault
time: {rests: 4, until: the rains, ending: rains}

goals:
  - needs: [won meadow, warrant, stormed]
    text: >-
      The field is clear. End the war by reading out the peace, unless you would first claim the castle, or let Tordan
      seize the lot.
  - needs: [won meadow, warrant]
    text: The field is clear. End the war by reading out the peace, or by holding the other end of Tordan's tape.
  - needs: [won meadow, stormed]
    text: >-
      The field is clear. End the war by reading out the peace, unless you would first claim the castle that you
      stormed.
  - {needs: won meadow, text: 'The field is clear. Read out the peace, and the war is over.'}
  - needs: served
    text: >-
      The Count has read the treaty. Proclaim it from the field before the rains, in spite of whoever is beating those
      drums.
  - needs: stormed
    text: >-
      The wall is down. Put the treaty into the Count's own hand before the rains: until then it binds nobody.
  - needs: under
    text: >-
      The way under the wall is open. Put the treaty into the Count's own hand before the rains, for he is the last
      who must see it.
  - needs: [hunted, done contract]
    text: >-
      There is a hue and cry for what you did in the pavilion. Get clear of Provost Garrault, for nobody delivers a
      peace from the gallows.
  - needs: lost cannonade
    text: >-
      The guns have failed, which leaves the sap. Get into the castle from below, and put the treaty into the Count's
      hand before the rains.
  - needs: lost experiment
    text: >-
      The guns have failed, which leaves the sap. Get into the castle from below, and put the treaty into the Count's
      hand before the rains.
  - needs: unseated
    text: >-
      You have the treaty, and the Marshal is free of his debts. Get into Castle Querel before the rains, with the guns
      or from below, for its commander must be shown the peace too.
  - needs: [done arrest, dead corvane]
    text: >-
      Madam Corvane is dead, but the Marshal's debts are still in her pavilion. Get them, for until then he will not
      look at a peace.
  - needs: tenth
    text: >-
      Madam Corvane offers you a tenth of the war. Sign, and it goes on; or get her iron box away from her, so that the
      Marshal can afford a peace before the rains.
  - needs: [lost arrest, lost supper]
    text: >-
      The Provost has you down as a spy. Once out of his keeping, get the treaty back from Madam Corvane, and the
      Marshal's debts with it: he will not hear of peace while they are in her pavilion.
  - needs: lost arrest
    text: >-
      The Provost has you down as a spy. Once out of his keeping, get the Marshal's debts away from Madam Corvane: he
      will not look at the treaty while they are in her pavilion.
  - needs: [done arrest, lost supper]
    text: >-
      Get the treaty back from Madam Corvane before the rains, and the Marshal's debts with it. Both commanders must be
      shown the peace, and he will not hear of it while they are in her pavilion.
  - needs: done arrest
    text: >-
      Get the Marshal's debts out of Madam Corvane's pavilion before the rains. Both commanders must be shown the
      treaty, and until then he will not look at it.
  - needs: [done enquiry, lost supper]
    text: >-
      Follow Madam Corvane to the siege of Castle Querel and get the treaty back, so that the war can be stopped
      before the rains.
  - needs: done enquiry
    text: >-
      Carry the treaty to the siege of Castle Querel before the rains. Neither army knows that it has been at peace
      for six years.
  - needs: lost supper
    text: >-
      Parcel Nine is a treaty of peace, and Madam Corvane has taken it to Querel to keep it quiet. Get yourself out of
      Ap-Ythan, and get it back before the rains.
  - needs: won supper
    text: >-
      Parcel Nine is a treaty of peace, six years old, and nobody has been told. Get it out of Ap-Ythan by the South
      Gate, and to Castle Querel before the rains.
  - needs: parcel
    text: >-
      Parcel Nine is out of bond. Get through supper with Bormontal's friend, and carry it to Castle Querel before the
      rains.
  - needs: done release
    text: >-
      Parcel Nine is still on Registrar Umbrel's shelf. Find another way to get it out of the Great Bond, for it is
      due at Querel before the rains.
  - needs: [done duty, not landing, not done toll]
    text: >-
      Get to Ap-Ythan, by the barge or the marsh. Parcel Nine is in bond there, and is due at Castle Querel before the
      rains.
  - >-
    Get Parcel Nine out of bond at Ap-Ythan, and carry it to the siege of Castle Querel before the rains, for a share
    of the reward.
holds:
  - {needs: [not parcel, not dead bormontal], text: 'Bormontal, who has the docket.'}
  - {needs: [not done forage, not dead dakar], text: 'Dakar, for the lifting.'}
  - {needs: [parcel, not done supper], text: Parcel Nine.}
  - {needs: won supper, text: The treaty of peace.}
  - {needs: [lost supper, unseated], text: 'The treaty of peace, recovered.'}
  - {needs: [item Form Twelve, not done arrest], text: 'A Form Twelve, which satisfies any official once.'}
  - {needs: [stamped, not parcel, not dead dakar], text: 'A duty stamp on Dakar''s forehead, which makes him goods.'}
  - needs: [landing, not done titles, not done wager, not done bottle, not done porter, not done hamper, not done release]
    text: A landing at Ap-Ythan.
  - needs: [hatch-key, not parcel]
    text: The knowledge that the key of the Great Bond's hatch is behind the ninth brick.
  - {needs: [item wakewort, not done supper], text: 'Wakewort, for staying awake.'}
  - needs: [perishable, not won perish, not won supper, not done enquiry]
    text: The knowledge that the keeper of the vault must release whatever is perishable.
  - needs: [snuff, not warrant, not done forage]
    text: The knowledge that Madam Corvane's snuff is gunpowder, with the duty unpaid.
  - {needs: warrant, text: 'A deputy''s warrant in the Ythan customs.'}
  - needs: [page, not unseated, not dead corvane]
    text: A page of Madam Corvane's accounts, which bills both armies for the same kegs.
  - needs: [commission, not unseated, not dead corvane, not done contract]
    text: Mistress Sile's offer of twenty-five gold for Madam Corvane's life.
  - {needs: [tenth, not unseated], text: 'A deed for a tenth of the war, unsigned.'}
  - needs: [long-gun, not done experiment, not under]
    text: The loan of Professor Issary's gun, at the Marshal's battery.
  - {needs: [password, not under, not stormed], text: 'The password under the castle: "Without prejudice".'}
  - {needs: [nineteen, not served], text: 'The Count''s nineteen titles, in order.'}
  - {needs: [stormed, not served], text: A breach in the castle wall.}
  - {needs: [under, not served], text: 'A way through the grating, to the Count''s stair.'}
owed:
  - {needs: [cousins, not cousins-paid], text: 'Gubbin''s forty cousins will come if you whistle near Querel.'}
  - needs: [warrant, not tordan-paid, not unseated, not dead tordan, not dead corvane]
    text: Tordan will come if you send for him, once Madam Corvane is cornered.
  - needs: [elephant, not duchess-paid, not under, not stormed]
    text: Duchess the elephant will pull for you if you say please.

errands:
  - to bring a cheese over the frontier as a millstone
  - to reclaim the duty on a hat that has since blown back
  - to sell a place in a queue to the man already in it
  - to get an alchemist to drink first
  - to be paid as a guide by both of two lost patrols
  - to return an elephant without the receipt
  - to draw the rations of a regiment that was only proposed
  - to have a toll bridge reclassified as a ford
  - to sell spent cannonballs back to the senders
  - to be mentioned in dispatches, favourably
  - to let a ditch to an officer as a room with a view
  - to surrender to someone with a better cook

people:
  tordan:
    name: Tordan
    people: ythan
    calling: customs officer
    pronouns: he
    glory: 1
    gear: [sword]
    attributes: {experience: 7, dexterity: 5, intelligence: 6, constitution: 7,
                 power: 9, pride: 8, allure: 4, craft: 14, greed: 12, guile: 9, wealth: 9, wisdom: 10}
    temperament: honest
    manner: level and tireless, and speaks in subsections
    wants: to make one really large seizure before he retires
    ploys: [turns to a schedule at the back, measures something and sighs]
    look: >-
      A grey, exact man with a tape measure for a belt. He has never taken a bribe, and in thirty years nobody has
      been nice to him, so that he has no defence prepared.
    secret: His largest seizure to date is eleven geese.
    knows:
      - text: >-
          "Whatever is carried, led or fed by another is goods," says Tordan. "Who feeds the Aeg? Quite. I do not
          write the tariff. I have merely sent in suggestions."
        about: [duty, dakar, aeg, goods, tariff, law]
        needs: not won release
      - text: >-
          "Snuff goes out free," says Tordan, "and gunpowder at nine gold the keg. Last year we exported no powder,
          and four thousand tons of snuff. I lie awake, sometimes, and wonder who is sneezing."
        about: [snuff, powder, export, seizure, smuggling]
        needs: not warrant
      - text: >-
          "An officer may seize any undertaking that is run on undeclared goods," says Tordan. "The tariff sets no
          upper limit to its size. He needs only a sworn deputy, to hold the other end of the tape."
        about: [seize, war, deputy, warrant, corvane]
        needs: done supper
  osk:
    name: Osk
    people: ythan
    calling: junior customs officer
    pronouns: he
    glory: 0
    gear: [crossbow]
    attributes: {experience: 2, dexterity: 6, intelligence: 5, constitution: 5,
                 power: 6, pride: 4, allure: 4, craft: 11, greed: 8, guile: 6, wealth: 5, wisdom: 7}
    temperament: timid
    manner: eager, and about one sentence behind
    wants: to be allowed to use the big stamp
    ploys: [repeats the last thing Tordan said, looks it up under the wrong letter]
    look: He holds his crossbow like somebody else's baby. He agrees with whoever spoke last.
    secret: He has never been issued with a bolt.
    knows:
      - text: >-
          "There are two ways to Ap-Ythan," says Osk. "The barge, where you mustn't light a pipe, and the marsh,
          where there's a troll. He isn't one of ours. He just admires us."
        about: [way, road, barge, marsh, troll, city]
        needs: not won release
      - text: '"I have never been abroad," says Osk. "I have only seen what comes out of it."'
        about: [abroad, war, travel, frontier]
  pell:
    name: Wick
    people: ythan
    calling: junior customs officer
    pronouns: she
    glory: 0
    gear: [crossbow]
    attributes: {experience: 2, dexterity: 6, intelligence: 5, constitution: 5,
                 power: 6, pride: 4, allure: 4, craft: 11, greed: 8, guile: 6, wealth: 5, wisdom: 7}
    temperament: sly
    manner: quick and bored, with an eye on promotion
    wants: a posting with a roof
    ploys: [writes down exactly what was said, asks to see the other side of it]
    look: She does the post's arithmetic and keeps its blank forms, and would respect anyone who knew their value.
    secret: She has passed the inspector's examination twice, once as Osk.
    knows:
      - text: >-
          "Parcel Nine?" says Wick. "They teach it at the college. Six years in bond, for four weights. Every time
          somebody comes to pay, a lady sends round a hamper and the counter shuts."
        about: [parcel, nine, bond, docket]
        needs: not won release
      - text: >-
          "A Form Twelve says that the bearer has already been dealt with," says Wick. "It doesn't say how, or by
          whom. There isn't an official living who will ask."
        about: [form, twelve, papers, pass]
  bormontal:
    name: Bormontal
    people: ythan
    calling: dealer
    pronouns: he
    glory: 0
    attributes: {experience: 8, dexterity: 4, intelligence: 7, constitution: 5,
                 power: 6, pride: 7, allure: 3, craft: 15, greed: 13, guile: 9, wealth: 11, wisdom: 12}
    temperament: sly
    manner: warm and breathless, and calls everyone his dear colleague
    wants: to be on the right side of one bargain
    ploys: [throws in something that he was about to throw out, appeals to old times of about a week ago]
    look: A round man in a coat of many pockets. He meets your eye so steadily that he must have been practising.
    secret: He has been writing to Madam Corvane, the snuff merchant, since the day he bought the docket.
    knows:
      - text: >-
          "I had the docket from a pawnbroker, dear colleague," says Bormontal. "Parcel Nine, for the two commanders
          at Castle Querel, reward on delivery. What is in it? I make it a rule never to know."
        about: [parcel, docket, job, reward, querel]
        needs: not won release
      - text: >-
          "When we have it, we shall celebrate," says Bormontal. "A friend has offered supper. You are not one of
          those people who sniff their wine? Good. It looks so ill-bred."
        about: [supper, friend, wine, plan]
        needs: not done supper
      - text: >-
          "She paid me with a position," says Bormontal, leaning on the shovel. "It is behind the elephants. I do
          not ask for pity, dear colleague, but I should be glad if you stood upwind and gave me some."
        about: [corvane, betrayal, elephants, pay, sorry]
        needs: done arrest
  dakar:
    name: Dakar
    people: aeg
    calling: guard
    pronouns: he
    glory: 0
    gear: [greatsword]
    attributes: {experience: 4, dexterity: 8, intelligence: 3, constitution: 10,
                 power: 18, pride: 10, allure: 12, craft: 11, greed: 9, guile: 5, wealth: 7, wisdom: 3}
    temperament: mild
    manner: slow, friendly and very large
    wants: to see one thing delivered to the place written on it
    ploys: [stands up the rest of the way, asks to have it explained again from closer]
    look: Seven feet of Aeg, with a greatsword and a packed lunch. He is a help in any dispute that is not about a book.
    secret: He can read, but has found that people are franker if he holds things upside down.
    knows:
      - text: >-
          "I was hired to guard the parcel," says Dakar. "Bormontal thinks I was hired to guard Bormontal. I have
          not wanted to upset him."
        about: [guard, job, bormontal, parcel]
        needs: not done supper
      - text: >-
          "Oretes and Vendjome," says Dakar. "Seven years at one castle. At home, if a fight lasts past dinner,
          we look to see who is selling the axes."
        about: [war, siege, oretes, vendjome, castle]
      - text: >-
          "It was a good sleep," says Dakar. "But it says Castle Querel on the label, and I have been paid to the
          end of the month. I am coming with you."
        about: [supper, sleep, treaty, peace]
        needs: done supper
  marl:
    name: Goodwife Marl
    people: ythan
    calling: bargee
    pronouns: she
    drive: greed
    glory: 0
    attributes: {power: 11, pride: 9, allure: 13, craft: 12, greed: 16, guile: 9, wealth: 13, wisdom: 9}
    temperament: mild
    manner: hushed, and moves like a woman carrying soup
    wants: to retire on a cargo of turnips
    ploys: [mentions what the last passenger paid, lets the barge drift towards the weir]
    look: She wears felt slippers, and has had no hot meal afloat in six years. Nobody beats her at a haggle.
    secret: She keeps a rowing boat on a very long rope, and sleeps in it.
    knows:
      - text: >-
          "Snuff," says Goodwife Marl. "Half for the army outside Castle Querel and half for the army inside. Would
          you mind not scuffing your feet?"
        about: [cargo, snuff, kegs, army]
      - text: >-
          "It is all Madam Corvane's," says Goodwife Marl. "If she asks you to supper, take a pinch of wakewort
          first. They sell it in Alembic Street. I dined there once, and woke up having signed for ten years."
        about: [corvane, owner, supper, wakewort]
  sneath:
    name: Sneath
    people: vendjomois
    calling: supercargo
    pronouns: he
    glory: 0
    attributes: {power: 6, pride: 14, allure: 9, craft: 21, greed: 10, guile: 7, wealth: 15, wisdom: 12}
    temperament: timid
    manner: damp and superior, and starts at small noises
    wants: to get off this barge
    ploys: [says that it is all in order, sits down on the evidence]
    look: A clerk with no eyebrows, sitting on the manifest. His nerves would not stand a shove, or a good lie.
    secret: He writes two manifests, and can no longer remember which one is the joke.
    knows:
      - text: '"It is a coarse, black, military snuff," says Sneath. "No, you may not try it."'
        about: [snuff, cargo, kegs, powder]
        needs: not snuff
      - text: >-
          "My employer has never lost an argument about money," says Sneath. "She does dread an audit. She says it
          is like being read aloud."
        about: [corvane, employer, audit, accounts]
  gubbin:
    name: Gubbin
    people: troll
    calling: self-appointed collector of customs
    pronouns: he
    drive: power
    glory: 0
    attributes: {constitution: 12, power: 20, pride: 12, allure: 10, craft: 6, greed: 12, guile: 6, wealth: 4, wisdom: 13}
    temperament: proud
    manner: ponderously official, in words that he has only overheard
    wants: to be recognised by the service
    ploys: [stamps it with his fist, says that rules is rules]
    look: A troll in a cap made from a coal scuttle. He has the tariff by heart, but believes whatever he is told.
    secret: He has kept every toll he ever took, in case the Republic should call for it.
    knows:
      - text: >-
          "Anything to declare?" says Gubbin. "I declare it is Tuesday. Now you." He has the outline of the thing,
          and has had nobody to ask about the rest.
        about: [toll, declare, customs, duty]
      - text: >-
          "Forty cousins, I got," says Gubbin, "up by Querel, under the bridges. All wanting a career. Do me a good
          turn, and you only got to whistle."
        about: [cousins, querel, trolls, help, career]
        needs: not cousins
  linnet:
    name: Linnet
    people: hai
    calling: smuggler
    pronouns: she
    glory: 0
    attributes: {power: 7, pride: 9, allure: 12, craft: 10, greed: 15, guile: 13, wealth: 12, wisdom: 8}
    temperament: sly
    manner: light and rueful, one professional to another
    wants: to get out of a trade that has gone to the big firms
    ploys: [admires her opponent's technique, lets slip a better offer]
    look: She is up to her knees in the marsh and contrives to look as if it were a box at the theatre. She needs money.
    secret: She has never smuggled anything that was not, on inspection, duty-free.
    knows:
      - text: >-
          "The Great Bond has a front door that takes six years," says Linnet, "and a goods hatch that takes ten
          minutes. I know which brick the key is behind. It is about all I have left to sell."
        about: [bond, hatch, key, parcel]
        needs: not hatch-key
      - text: >-
          "I can't compete with Madam Corvane," says Linnet. "I go by night, with a sack. She goes by day, with a
          fleet, and writes SNUFF on it. And never drink her wine."
        about: [corvane, snuff, trade, wine]
  florimel:
    name: Florimel
    people: vendjomois
    calling: herald
    pronouns: he
    drive: pride
    glory: 0
    attributes: {power: 5, pride: 17, allure: 11, craft: 6, greed: 7, guile: 9, wealth: 5, wisdom: 15}
    temperament: proud
    manner: ringing and ceremonious, even when asking for the salt
    wants: to finish the errand that he began six years ago
    ploys: [announces himself in full, draws what is left of his tabard about him]
    look: A herald in the ghost of a tabard, drying glasses. His pride is all that he has not pawned; kindness undoes him.
    secret: He had the four weights. He thought it beneath the dignity of two empires to be asked.
    knows:
      - text: >-
          "I carried Parcel Nine," says Florimel. "I am sworn not to say what it is. I will say that I was told to
          hurry, and that I pawned the docket only in the fifth year."
        about: [parcel, docket, errand, nine]
      - text: >-
          "The Count who holds Querel will accept no paper from any hand," says Florimel. "But no Oretean nobleman
          can hear his full titles without putting out his own. There are nineteen. I alone have them in order."
        about: [count, querel, titles, castle]
  harrak:
    name: Captain Harrak
    people: makean
    calling: mercenary captain
    pronouns: he
    glory: 1
    gear: [axe]
    attributes: {experience: 7, constitution: 9,
                 power: 16, pride: 15, allure: 12, craft: 8, greed: 18, guile: 13, wealth: 16, wisdom: 9}
    temperament: hot-headed
    manner: hearty and menacing, and quotes a daily rate
    wants: a war that will see him out
    ploys: [adds it to the bill, counts his men aloud]
    look: He has a scar for each employer. He is a terror over money, but has never had to follow an argument to its end.
    secret: His Company draws pay from both sides, and has not been in action since the first spring.
    knows:
      - text: >-
          "The Company of Perpetual Hire," says Captain Harrak. "Paid by the day. If that war ever stopped, I should
          have to go and start it again by hand."
        about: [company, war, pay, mercenaries]
        needs: not done meadow
      - text: >-
          "We have never been beaten," says Captain Harrak. "It comes of careful scheduling. And we don't do trolls.
          It's in the contract."
        about: [battle, beaten, trolls, contract]
        needs: not done meadow
  ambrix:
    name: Doctor Ambrix
    people: ythan
    calling: alchemist
    pronouns: she
    glory: 1
    attributes: {power: 6, pride: 13, allure: 9, craft: 28, greed: 15, guile: 12, wealth: 13, wisdom: 17}
    temperament: generous
    manner: rapid and absent, and smells faintly of lightning
    wants: a subject who can describe the symptoms afterwards
    ploys: [asks her opponent to hold this, corrects the pronunciation]
    look: Her fingers are seven colours. Few could match her at the bench, but she is vain of it, and short of capital.
    secret: Her celebrated elixir of youth is gin.
    knows:
      - text: >-
          "Distillate puts you under and wakewort keeps you up," says Doctor Ambrix. "I sell both. Madam Corvane's
          steward took a pint of the first this morning, for a supper of three. I mention it as a point of dosage."
        about: [wakewort, distillate, soporific, supper, corvane]
        needs: not done supper
      - text: >-
          "There is not an ounce of saltpetre to be had in the city," says Doctor Ambrix. "It all goes for snuff.
          I have stopped asking, and moved my bed away from that wall."
        about: [saltpetre, snuff, powder]
  wennet:
    name: Wennet
    people: ythan
    calling: discharged porter
    pronouns: he
    drive: power
    glory: 0
    attributes: {power: 15, pride: 7, allure: 6, craft: 9, greed: 8, guile: 6, wealth: 7, wisdom: 6}
    temperament: hot-headed
    manner: aggrieved, and goes back to the beginning if interrupted
    wants: somebody to agree that it was not his fault
    ploys: [shows how he was holding it, rolls up the other sleeve]
    look: A porter with forearms like hams, and nothing to carry but a grievance. Company goes to his head.
    secret: It was his fault.
    knows:
      - text: >-
          "Sacked," says Wennet, "for finding Parcel Nine. Nobody told me it was meant to be lost. I put it on the
          counter, and the Registrar went the colour of lard."
        about: [parcel, sacked, bond, registrar]
      - text: >-
          "The Registrar can't be reasoned with, she has heard it all," says Wennet. "But she curtseys to a carriage.
          And anything with a duty stamp on it goes straight inside, no questions. Anything at all."
        about: [registrar, stamp, goods, inside, hatch]
  umbrel:
    name: Registrar Umbrel
    people: ythan
    calling: registrar of the Great Bond
    pronouns: she
    drive: wisdom
    glory: 1
    attributes: {power: 6, pride: 13, allure: 12, craft: 14, greed: 14, guile: 14, wealth: 12, wisdom: 24}
    temperament: mild
    manner: serene, like a woman watching rain from indoors
    wants: to reach her pension with nothing having left the building
    ploys: [refers the matter to herself, begins lowering the shutter]
    look: She knows every regulation, having caused most of them. Rank and money fluster her. There is a hamper under the desk.
    secret: She has had a hamper from Madam Corvane every week for six years, and has come to loathe quince.
    knows:
      - text: >-
          "The duty is four weights," says Registrar Umbrel. "It is payable at the other window. The other window is
          opened on production of the receipt."
        about: [duty, parcel, weights, window, pay]
        needs: not parcel
      - text: >-
          "Unclaimed goods go to the vault," says Registrar Umbrel. "So do unclaimed persons. The keeper must release
          whatever is shown to be perishable, but it is remarkable how few of them think of it."
        about: [vault, unclaimed, persons, keeper]
        sets: perishable
  corvane:
    name: Madam Corvane
    people: ythan
    calling: snuff merchant
    pronouns: she
    drive: greed
    glory: 2
    gold: 40 gold
    attributes: {experience: 8, constitution: 5,
                 power: 7, pride: 16, allure: 13, craft: 16, greed: 17, guile: 18, wealth: 20, wisdom: 17}
    temperament: sly
    manner: cosy and attentive, like an aunt with a mortgage on the house
    wants: seven more years of the same
    ploys: [asks after the family and what it owes, passes the cake and names a figure]
    look: A small woman in grey, knitting something with no end to it. Only her accounts have ever frightened her.
    secret: She has cleared nine hundred thousand on the war, and has never heard a gun go off without counting it.
    knows:
      - text: >-
          "Hardly anyone is killed, you know," says Madam Corvane. "I make it very weak. Eleven thousand people have
          steady work, and you would put them on the street for a piece of parchment."
        about: [war, peace, treaty, powder, snuff]
        needs: not unseated
      - text: >-
          "The Marshal owes me for every shot he has fired," says Madam Corvane, "and it all falls due on the day he
          stops. You may show him what you like, dear. He will find that he has mislaid his spectacles."
        about: [marshal, debt, notes, querel]
        needs: not unseated
      - text: >-
          "I could use a partner," says Madam Corvane. "Somebody who knows what that parcel is, and could be relied
          on to forget it at a good rate."
        about: [partner, sell, offer, price]
        needs: [done arrest, not unseated]
  lisk:
    name: Lisk
    people: ythan
    calling: steward
    pronouns: he
    glory: 0
    gear: [aprinian soporific]
    attributes: {experience: 3, constitution: 6,
                 power: 10, pride: 12, allure: 8, craft: 10, greed: 12, guile: 17, wealth: 9, wisdom: 9}
    temperament: sly
    manner: noiseless and solicitous
    wants: to see every guest comfortably settled on the floor
    ploys: [tops up the glass, moves a cushion to where his opponent will land]
    look: He carries a folded napkin, at arm's length. He has seen every trick with a glass, but nobody ever pushes back.
    secret: He has not slept properly in years, and nothing that he takes for it works.
    knows:
      - text: '"It is a quiet little wine," says Lisk. "Most guests find that it has a very long finish."'
        about: [wine, drink, glass, soporific]
        needs: not done supper
      - text: >-
          "Guests' effects are kept in the plate chest," says Lisk. "It travels with us. So few of them write."
        about: [effects, purse, gear, chest, belongings]
  hod:
    name: Hod
    people: dwarf
    calling: keeper of the vault
    pronouns: he
    drive: craft
    glory: 0
    attributes: {power: 10, pride: 9, allure: 7, craft: 13, greed: 11, guile: 7, wealth: 8, wisdom: 14}
    temperament: grasping
    manner: curt, and addresses people by their lot numbers
    wants: a stocktaking that comes out
    ploys: [checks the label, says that goods do not talk]
    look: A dwarf with a list. Nothing on his shelves has ever wished him good morning, and it might go a long way.
    secret: He has been one stuffed crocodile over since the spring, and it is killing him.
    knows:
      - text: >-
          "Leash, lock, yard wall," says Hod. "I am obliged to point out the exits. Nobody has managed all three on
          one night's sleep, but what you wear away I have no budget to mend."
        about: [escape, leash, lock, wall, out]
      - text: '"Sale is on quarter day," says Hod. "You are in with a harp and some lard. Try to look like a set."'
        about: [sale, lot, auction]
  skeg:
    name: Corporal Skeg
    people: makean
    calling: forager
    pronouns: he
    glory: 0
    gear: [sword]
    attributes: {experience: 4, constitution: 7,
                 power: 15, pride: 5, allure: 17, craft: 6, greed: 14, guile: 9, wealth: 9, wisdom: 5}
    temperament: grasping
    manner: cheerful, like a man picking fruit
    wants: anything with a handle
    ploys: [writes out a receipt in advance, tries it on for size]
    look: He has a goose under each arm and a clock on his back. He would run from the first real cut.
    secret: He sends it all home to his mother, who has asked him to stop.
    knows:
      - text: '"It isn''t robbery," says Corporal Skeg. "It is forage. Robbery is when there''s no corporal."'
        about: [forage, robbery, toll]
      - text: >-
          "The Provost hangs about the camp gate looking for spies," says Corporal Skeg. "Never caught one. Sends
          his shirts to one."
        about: [camp, provost, spy, spies]
  dunt:
    name: Dunt
    people: makean
    calling: forager
    pronouns: she
    glory: 0
    gear: [club]
    attributes: {experience: 2, constitution: 6,
                 power: 11, pride: 4, allure: 5, craft: 5, greed: 12, guile: 5, wealth: 6, wisdom: 4}
    temperament: grasping
    manner: brief, and mostly through a mouthful
    wants: to put the mangle down
    ploys: [looms, shifts the mangle to the other shoulder]
    look: She has carried a mangle for nine miles, and is ready to take it out on somebody.
    secret: She does not know what a mangle is for.
    knows:
      - text: '"Captain Harrak''s lot, us," says Dunt. "Which side? What''s today?"'
        about: [company, harrak, side]
      - text: '"That gun''s been in that ditch since Sunday," says Dunt. "We''d have had it, only there''s no handle."'
        about: [gun, ditch, professor]
  issary:
    name: Professor Issary
    people: aprinian
    calling: professor of ballistics
    pronouns: she
    glory: 1
    attributes: {power: 5, pride: 15, allure: 12, craft: 23, greed: 14, guile: 9, wealth: 13, wisdom: 26}
    temperament: honest
    manner: dry and exact, and marks remarks out of ten
    wants: one real wall on which to test her tables
    ploys: [asks for the source, draws the curve in the mud]
    look: She is sitting on the only rifled gun north of Aprina. She is hard to out-argue, but her grant has run out.
    secret: She reviews books without cutting the pages, and finds that it keeps the mind open.
    knows:
      - text: >-
          "Aprinian artillery is never sold," says Professor Issary. "It may be lent, in the interests of science,
          to a person who has made the right noises or the right donation."
        about: [gun, artillery, lend, buy]
        needs: not long-gun
      - text: >-
          "I have seen the figures for Querel," says Professor Issary. "The Marshal's cannon have about an even
          chance of a breach, if anyone aimed them. Mine would make it three in four."
        about: [querel, wall, breach, cannon]
  garrault:
    name: Provost Garrault
    people: vendjomois
    calling: provost
    pronouns: he
    drive: pride
    glory: 1
    gear: [sword, net]
    attributes: {experience: 6, constitution: 7,
                 power: 12, pride: 17, allure: 11, craft: 11, greed: 11, guile: 12, wealth: 14, wisdom: 14}
    temperament: hot-headed
    manner: barking, with pauses in which he hopes for a confession
    wants: to catch a spy, any spy
    ploys: [finds that very interesting, asks the same question in a different hat]
    look: His shirt is beautifully ironed. He will not be outranked, but he can be charmed, and he respects a full purse.
    secret: He has had a gallows ready for seven years, and grows beans up it.
    knows:
      - text: >-
          "Somebody tells the enemy everything," says Provost Garrault. "I keep the list of suspects in my shirt
          pocket, and by washing day they have all been warned."
        about: [spy, spies, suspects]
      - text: >-
          "Murderers are hanged in the morning," says Provost Garrault. "The second morning. The first is for the
          paperwork, and I should not waste it, if I were one."
        about: [murder, assassin, hang, gallows]
  aubepine:
    name: Marshal Aubepine
    people: vendjomois
    calling: marshal
    pronouns: he
    glory: 1
    attributes: {power: 9, pride: 16, allure: 13, craft: 9, greed: 15, guile: 10, wealth: 18, wisdom: 11}
    temperament: proud
    manner: splendid and tired, like a palace out of season
    wants: to go home and see whether his children are grown
    ploys: [sends for a better bottle, recalls a similar position in his youth]
    look: He has more medals than chest, and a bailiff's ticket on each. He cannot be outspent, but he can be outwitted.
    secret: He guessed about the peace five years ago, from the way his orders stopped coming.
    knows:
      - text: >-
          "If there were a peace," says Marshal Aubepine, shutting his eyes, "my notes of hand would fall due, and
          Madam Corvane has them in her pavilion. Get them away from her, and I may find that I can read."
        about: [peace, treaty, corvane, debt, notes]
        needs: not unseated
      - text: >-
          "It must be put into the Count's own hand," says Marshal Aubepine, "and he has bricked up the gate. One can
          make a door with the guns, or ask the sappers. They have been down there for years, and look very well on it."
        about: [count, castle, gate, guns, sap]
        needs: [not stormed, not under]
      - text: >-
          "Whoever takes that castle by storm is its governor," says Marshal Aubepine. "In time of war, that is. It
          would be a pity, for such a person, if peace were read out first."
        about: [governor, storm, reward]
        needs: unseated
  sile:
    name: Mistress Sile
    people: oretean
    calling: laundress
    pronouns: she
    glory: 1
    gold: 40 gold
    attributes: {power: 7, pride: 10, allure: 13, craft: 21, greed: 15, guile: 18, wealth: 11, wisdom: 12}
    temperament: honest
    manner: soft and practical, with a peg in her mouth
    wants: to be recalled to Oretes, and never to see another shirt
    ploys: [mentions what she found in a pocket, wrings something out]
    look: She hangs the washing in an order that can be read from the castle. It would take a rare liar to deceive her.
    secret: She is a colonel.
    knows:
      - text: >-
          "Oretes is tired of this too," murmurs Mistress Sile. "Twenty-five gold if Madam Corvane does not see
          the morning, paid when you are clear of the Provost. It wants somebody with more guile than self-respect."
        about: [contract, corvane, kill, assassin, work, fee]
        needs: not unseated
        sets: commission
      - text: >-
          "If you are too nice for knives, try arithmetic," says Mistress Sile. "Her books would ruin her. That fat
          dealer in the elephant lines has had his nose in them."
        about: [accounts, books, honest, bormontal, audit]
        needs: not unseated
      - text: >-
          "The sappers and the garrison met in the middle years ago," says Mistress Sile. "There is a password. It
          changes daily, and I am the one who hangs it out."
        about: [password, sap, tunnel, castle]
  tuppa:
    name: Tuppa
    people: vendjomois
    calling: elephant driver
    pronouns: she
    drive: allure
    glory: 0
    attributes: {power: 13, pride: 9, allure: 11, craft: 14, greed: 10, guile: 7, wealth: 7, wisdom: 12}
    temperament: mild
    manner: gentle with elephants, and has nothing left over
    wants: to see her beasts pulling something that does not go off
    ploys: [consults the elephant, lets the elephant lean]
    look: A wiry woman with hay in her plait. She distrusts charm, having a good deal of it, but she is easily fooled.
    secret: The elephants go lame by arrangement, whenever an assault is planned.
    knows:
      - text: >-
          "That is Duchess," says Tuppa. "She has looked at that castle for seven years, and I believe she has
          thought of something. Win her over, and she would have any grating out like a tooth."
        about: [elephant, duchess, grating, castle]
        needs: not elephant
      - text: >-
          "Harrak's Company has struck its tents," says Tuppa. "They have heard that there is a parcel. If you do
          get in up there, look both ways when you come out."
        about: [harrak, company, battle]
  bulmer:
    name: Turnkey Bulmer
    people: vendjomois
    calling: turnkey
    pronouns: he
    glory: 0
    attributes: {power: 9, pride: 7, allure: 7, craft: 7, greed: 13, guile: 7, wealth: 9, wisdom: 8}
    temperament: generous
    manner: hospitable, and out of practice
    wants: a prisoner who will stay for a game of draughts
    ploys: [offers more soup, looks hurt]
    look: He has put a jar of flowers in the cell. It would be no great feat to deceive him, only a shame.
    secret: He has been using the stockade for hens, and does not know where to put them.
    knows:
      - text: '"You are my first," says Turnkey Bulmer. "Do say if the net is too tight, or not tight enough."'
        about: [net, prisoner, escape]
      - text: >-
          "Spies can sign for a ransom," says Turnkey Bulmer. "So can murderers, if they are quick. I should not
          sleep on it more than the once."
        about: [ransom, hang, murder, sign]
  joss:
    name: Bombardier Joss
    people: vendjomois
    calling: master gunner
    pronouns: he
    drive: craft
    glory: 0
    attributes: {power: 14, pride: 13, allure: 9, craft: 17, greed: 13, guile: 8, wealth: 10, wisdom: 14}
    manner: very loud, and answers the question that he expected
    wants: to hit it, just once
    ploys: [asks to have that repeated, pats the breech]
    look: He is deaf, scorched and a real master of his trade, which he has never been allowed to practise.
    secret: He has been missing the same window for seven years, and is in love with the woman who shuts it.
    knows:
      - text: >-
          "AIM?" says Bombardier Joss. "AT IT? We were always told that it had to last." He turns aside, and is
          seen to wipe his eye.
        about: [aim, guns, cannon, fire]
        needs: [not done cannonade, not done experiment]
      - text: >-
          "ONE GO," says Bombardier Joss. "THEY SHOOT BACK. And if the wall comes down they may stand in the hole,
          and then it is fifty of them and fifty of us. If it goes badly there is always the sap."
        about: [breach, wall, chance, garrison]
        needs: [not done cannonade, not done experiment]
  agna:
    name: Agna
    people: dwarf
    calling: sapper
    pronouns: she
    drive: greed
    glory: 0
    attributes: {power: 14, pride: 12, allure: 8, craft: 18, greed: 16, guile: 11, wealth: 14, wisdom: 10}
    temperament: honest
    manner: low and gruff, and paid by the yard
    wants: to finish the panelling
    ploys: [sucks her teeth, says that it is a bigger job than it looks]
    look: A dwarf in carpet slippers, minding the stakes of a card game that began in the second winter.
    secret: The tunnel reached the castle in five weeks. The rest has been alcoves.
    knows:
      - text: >-
          "Broke through years ago," says Agna. "Met their lot coming the other way. It seemed a pity to tell
          anyone upstairs."
        about: [tunnel, sap, mine]
      - text: >-
          "The grating is my own work," says Agna, "and I wouldn't try it without a head for locks, or an elephant.
          The sentry is the weak point. He is lonely, and he was a law student."
        about: [grating, sentry, gate, lock]
        needs: not under
  ilex:
    name: Ilex
    people: oretean
    calling: sentry
    pronouns: he
    glory: 0
    attributes: {power: 10, pride: 12, allure: 11, craft: 8, greed: 11, guile: 16, wealth: 12, wisdom: 15}
    temperament: timid
    manner: pale and qualifying, without prejudice
    wants: to see the sky, subject to contract
    ploys: [reserves his position, defines the word halt]
    look: He has the colour of something found under a pot. Lies are his native tongue, but he is starved of company.
    secret: His relief was due four years ago, and he has been keeping a note of the overtime.
    knows:
      - text: '"Halt," says Ilex, "by which I do not admit that there is anywhere here to go."'
        about: [halt, pass, password]
        needs: not under
      - text: >-
          "The Count was sued by his sister in the year the war began," says Ilex. "He thinks that the siege is a
          way of serving the writ. He considers it just like her."
        about: [count, writ, sister, paper]
  maulever:
    name: Count Maulever
    people: oretean
    calling: castellan
    pronouns: he
    glory: 2
    attributes: {power: 11, pride: 18, allure: 14, craft: 12, greed: 14, guile: 19, wealth: 13, wisdom: 19}
    temperament: sly
    manner: exquisitely wary, and admits nothing, including the weather
    wants: never to be handed anything
    ploys: [denies being at home, asks who is asking and on whose behalf]
    look: A thin nobleman with his hands tucked into his armpits. He expects cunning, and has made no plans for force.
    secret: His sister dropped the suit five years ago, and has been trying to write and tell him.
    knows:
      - text: >-
          "I do not say that I am Count Maulever," says Count Maulever. "I say that if I were, I should know a writ
          when I saw one, and that they always tell you it is a peace treaty."
        about: [treaty, peace, writ, paper]
        needs: not served
      - text: >-
          "We have eaten the horses, the hounds and the genealogy," says Count Maulever. "Yet the snuff has come in
          every week. I have sometimes thought that odd."
        about: [siege, food, snuff, corvane]
  ottilie:
    name: Dame Ottilie
    people: oretean
    calling: treasurer
    pronouns: she
    drive: wealth
    glory: 0
    attributes: {power: 8, pride: 14, allure: 12, craft: 15, greed: 17, guile: 14, wealth: 17, wisdom: 13}
    temperament: mild
    manner: faint but accurate
    wants: to close the books, and then to have an egg
    ploys: [deducts something, asks for it in writing]
    look: She has grown so thin that the keys of the treasury hold her down. She has no strength left to stand on rank.
    secret: The treasury has been kept full by selling the besiegers their own cannonballs.
    knows:
      - text: >-
          "There is a reward for the bearer of any good news," says Dame Ottilie. "It has been accumulating."
        about: [reward, gold, pay, treasury]
        needs: not won reward
      - text: >-
          "He is not a bad man," says Dame Ottilie. "He will catch anything that he thinks is falling, and he does
          love to hear his titles."
        about: [count, titles, hand]
        needs: not served

scenes:
  post:
    place: The Ythan customs post
    setting: customs
    act: 1
    rest: safe
    text: >-
      The job is simple. The dealer Bormontal holds the docket for Parcel Nine, which lies in bond at Ap-Ythan; you
      are to help him get it out, carry it to the siege of Castle Querel before the rains, and share the reward. Dakar,
      an Aeg, comes too, for the lifting. You are eleven feet into the Republic when an officer named Tordan, flanked by
      his juniors Osk and Wick, runs a tape round Dakar and announces that there is duty on him.
    again: The bar is still striped and Tordan is still behind it. Ap-Ythan, and the parcel, lie downriver.
    look: >-
      The tariff is painted on the wall, and continues round the back. Hope is free in personal quantities. Under
      Livestock, somebody has lately added "and similar".
    people: [tordan, osk, pell, bormontal, dakar]
    matters:
      duty:
        trouble: true
        against: [tordan, osk, pell]
        allies: [bormontal, dakar]
        want: to bring Dakar in as a person
        risk: to levy duty on one Aeg, large
        ways:
          - {do: 'Dispute the law, all three together', attribute: wisdom}
          - {do: 'Take offence, all three together', attribute: pride}
          - do: Let Dakar be stamped, and promise to export him
            promise: {text: to take one Aeg out of the Republic in the same condition, key: stamped}
            text: Osk is allowed to use the big stamp. Dakar, who cannot see his own forehead, asks if it is straight.
        win:
          text: >-
            "Nothing to pay," says Tordan, as one might report a death. The bar goes up. He watches you through it,
            with the look of a man who is going to check the form again tonight.
        lose:
          text: >-
            Dakar is assessed as furniture and stamped on the forehead. Bormontal finds that his purse is in his other
            coat, and the bar goes up at your expense.
          gold: 1 gold
          sets: stamped
      form:
        against: pell
        want: to get a blank Form Twelve, which satisfies any official once
        risk: to charge for the enquiry
        ways:
          - {do: Talk paperwork with Wick, attribute: craft}
          - {do: Get a form out of Wick on a pretext, attribute: guile}
        win:
          text: Wick slides it from the bottom of the pile. "You have been dealt with," she says. "Only once, mind."
          item: Form Twelve
        lose: {text: 'Wick explains that blank forms are applied for on a blank form, and takes the fee.', gold: 2 silver}
    exits:
      - {to: barge, do: Take the barge down to Ap-Ythan}
      - {to: marsh, do: Save the fare and walk by the marsh}

  barge:
    place: The barge Patience
    setting: ship
    act: 1
    text: >-
      The only boat for Ap-Ythan is loaded to the rail with kegs marked SNUFF. Goodwife Marl waits until you are in
      midstream, and then comes to discuss the fare, in a whisper. Her supercargo, Sneath, is sitting on the manifest.
      When Dakar takes out a pipe and a flint, both of them lie down on the deck with their hands over their ears.
    again: The Patience slides on towards Ap-Ythan, giving the other traffic a great deal of room.
    look: >-
      A little of the snuff has leaked from a seam. It is black and gritty, and there is a fire bucket for every keg.
      The manifest would be worth having, if you ever needed a customs officer for a friend.
    people: [marl, sneath, bormontal, dakar]
    matters:
      fare:
        against: marl
        want: to be put ashore at Ap-Ythan for nothing
        risk: to collect three fares and danger money
        ways:
          - {do: Haggle in a whisper, attribute: greed}
          - {do: Be such good company that she forgets, attribute: allure}
          - {do: Offer to take the pole, attribute: power}
          - {do: Have the fare put on the slate, owe: 1 gold}
        win:
          text: Goodwife Marl puts the tiller over, an inch at a time, and the chimneys of Ap-Ythan come round the bend.
          passage: {text: a landing at Ap-Ythan, key: landing}
        lose:
          text: >-
            She has all the river to wait in, and you pay. Only then does she admit to knowing where the bank is. The
            knowledge is good for today; anybody who sleeps aboard wakes up a new passenger.
          gold: 1 gold
          sets: landing
      manifest:
        against: sneath
        want: to see what the manifest really says
        risk: to fine a passenger for prying
        ways:
          - {do: Get Sneath to stand up on some pretext, attribute: guile}
          - {do: Assay the snuff in front of him, attribute: craft}
          - {do: Demand the ship's papers as of right, attribute: pride}
        win:
          text: >-
            It is gunpowder: Madam Corvane's, duty unpaid, and consigned in equal halves to both sides of the siege.
            You commit the figures to memory, and thereafter walk on the sides of your feet.
          secret: {text: 'Madam Corvane ships gunpowder to both armies, and declares it as snuff.', key: snuff}
        lose: {text: 'Sneath stays sitting, and fines you under a by-law about friction.', gold: 3 silver}
    exits:
      - {to: inn, do: Step ashore at Ap-Ythan, needs: landing}

  marsh:
    place: The causeway through the marsh
    setting: road
    act: 1
    text: >-
      Halfway to Ap-Ythan the causeway is closed by a tree trunk, painted in stripes. Behind it stands a troll named
      Gubbin, who once watched a customs post for a whole summer and has set up for himself. He has already detained a
      smuggler, Linnet, and does not know what comes next. Bormontal observes that the barge would have been quite cheap.
    again: The frogs have resumed. Beyond the striped trunk, the causeway runs on to Ap-Ythan.
    look: >-
      Gubbin has built an office out of reeds, with a window to shut in people's faces. He has everything but a
      stamp, and has been trying to carve one from a turnip.
    people: [gubbin, linnet, bormontal, dakar]
    matters:
      toll:
        trouble: true
        against: gubbin
        allies: dakar
        want: to get past the troll
        risk: to confiscate something, like a real officer
        ways:
          - {do: 'Move the troll, with Dakar', attribute: power}
          - {do: Out-official him, attribute: wisdom}
          - {do: Offer to put in a word with the service, promise: {text: to recommend a troll to the Ythan customs, key: reference}}
        win: The trunk is raised. "Enjoy your stay," says Gubbin, and looks to see whether he has said it right.
        lose: {text: 'Gubbin holds you up by the ankles, and keeps what he calls the declaration.', gold: 8 silver}
      career:
        against: gubbin
        want: to make a friend of the troll and his forty cousins
        risk: to charge for wasting an officer's time
        ways:
          - {do: Fit him out with proper equipment, attribute: craft}
          - {do: Admire his customs post, attribute: allure}
        win:
          text: >-
            Gubbin stamps the trunk, the office and a frog. When he can speak, he says that if you are ever in trouble
            near Querel you are to whistle, and the family will attend.
          secret: {text: A whistle near Querel will bring forty trolls., key: cousins}
        lose: {text: 'Gubbin suspects that he is being got at, and is delighted. It only happens to real officers, and there is a fine.', gold: 2 silver}
      brick:
        against: linnet
        want: to learn the back way into the Great Bond
        risk: to sell the secret and keep it too
        ways:
          - {do: Beat down the smuggler's price, attribute: greed}
          - {do: Talk like a backer with capital, attribute: wealth}
        win:
          text: '"Goods hatch, ninth brick up," says Linnet. "Put it back afterwards. The staff use it too."'
          secret: {text: The key of the Great Bond's hatch is behind the ninth brick., key: hatch-key}
        lose: {text: 'Linnet tells you, in strict confidence, that it is behind a brick.', gold: 4 silver}
    exits:
      - {to: inn, do: Follow the causeway to Ap-Ythan}

  inn:
    place: The Nil Return, Ap-Ythan
    setting: tavern
    act: 1
    rest: inn
    text: >-
      Ap-Ythan smokes in nine colours. The inn opposite the Great Bond caters for people who are waiting for parcels,
      and some of the rooms have passed from father to son. At the words "Parcel Nine" the potman, Florimel, drops a
      tray. A Makean officer, Captain Harrak, is taking on all comers at the long table, for money. Bormontal slips out
      to post a letter, and comes back looking innocent.
    again: Nobody at the Nil Return has had their parcel. The Great Bond is across the square, where it always is.
    look: >-
      Over the fire hangs a herald's trumpet, with a pawn ticket on it. The banner shows the arms of Oretes and
      Vendjome side by side, which you have never seen except on a target.
    people: [florimel, harrak, bormontal, dakar]
    matters:
      titles:
        against: florimel
        want: to learn the nineteen titles of the Count of Querel
        risk: to be stood a drink, as befits a herald
        ways:
          - {do: Be kind to the old herald, attribute: allure}
          - {do: Address him as one dignitary to another, attribute: pride}
          - {do: Redeem his trumpet, pay: 4 gold}
        win:
          text: >-
            Florimel gives you all nineteen, with the pauses, down to Hereditary Warden of the Lesser Drain. "Tell
            them," he says, "that I was unavoidably detained."
          secret: {text: Count Maulever has nineteen titles and cannot resist them., key: nineteen}
        lose: {text: 'Florimel gets as far as the second title, and finds that his throat is dry. It stays dry.', gold: 2 silver}
      wager:
        against: harrak
        want: to take three gold off the mercenary
        risk: to drink at a civilian's expense
        ways:
          - {do: Arm-wrestle the captain, attribute: power}
          - {do: Dice with the captain, attribute: greed}
          - {do: Match him round for round, attribute: wealth}
        win:
          text: >-
            Captain Harrak pays, and has a good look at you while he does it. "Going to Querel?" he says. "I shall
            keep you a place."
          gold: 3 gold
        lose: {text: 'The whole Company drinks your health, by name, out of your purse.', gold: 1 gold}
    exits:
      - {to: street, do: Prepare yourself in Alembic Street}
      - {to: bond, do: Cross the square and ask for the parcel}

  street:
    place: Alembic Street
    setting: market
    act: 2
    text: >-
      Here the Republic makes what it taxes. The gutters fizz, and the cats are a colour that cats are not. Doctor
      Ambrix keeps the stall with the newest roof, and has a standing prize for anyone who can name what is in the green
      bottle. On her step sits Wennet, until lately a porter at the Great Bond, telling the story to a dog.
    again: One of the shops has gone, but it is expected down shortly. The Great Bond is at the end of the street.
    look: >-
      In Doctor Ambrix's order book, which is open, a pint of soporific is down to "Corvane, for tonight". Under
      Guests somebody has put your height and weight.
    people: [ambrix, wennet, dakar]
    wares: {wakewort: 2 gold, aprinian soporific: 3 gold, net: 1 gold}
    matters:
      bottle:
        against: ambrix
        want: to win the alchemist's prize of four gold
        risk: to collect another entrance fee
        ways:
          - {do: Analyse the green bottle, attribute: craft}
          - {do: Reason out what it must be, attribute: wisdom}
          - {do: Offer to buy the business, attribute: wealth}
        win:
          text: It is pond. Doctor Ambrix pays you quickly, and asks you not to say so in front of the other entrants.
          gold: 4 gold
        lose: {text: 'You are wrong, and for some minutes you can also hear purple.', gold: 5 silver}
      porter:
        against: wennet
        needs: not hatch-key
        want: to learn where the porters keep the key of the Bond
        risk: to tell the whole story again, over a drink
        ways:
          - {do: Take the porter's side, attribute: guile}
          - {do: Show him how it should have been lifted, attribute: power}
        win:
          text: '"That is what I said!" cries Wennet, who did not. He tells you about the goods hatch, and the ninth brick.'
          secret: {text: The key of the Great Bond's hatch is behind the ninth brick., key: hatch-key}
        lose: {text: 'He goes back to the beginning. The dog, which has heard it, puts a paw over one ear.', gold: 1 silver}
    exits:
      - {to: bond, do: Go on to the Great Bond}
      - {to: inn, do: Go back to the inn}

  bond:
    place: The Great Bond
    setting: customs
    act: 2
    text: >-
      It is the largest building in the Republic, and has one window open. Behind that sits Registrar Umbrel, and behind
      her, in plain view on a shelf, is a flat parcel with two great seals and six years of dust. She reads Bormontal's
      docket with pleasure, as one might an old school report, and says that it is unfortunately not possible.
    again: The queue has not moved, though one of it has had a birthday. Registrar Umbrel is at her window.
    look: >-
      The shelves go up out of sight. Round the side is a goods hatch, through which anything with a duty stamp is
      carried in unexamined, and left beside the shelf.
    people: [umbrel, bormontal, dakar]
    matters:
      release:
        against: umbrel
        obstacle: {name: goods hatch, resistance: 21}
        want: to get Parcel Nine out of bond
        risk: to charge six years' storage
        ways:
          - {do: Argue the regulations, attribute: wisdom}
          - {do: Behave like someone with a carriage outside, attribute: wealth}
          - {do: Work on the goods hatch, kind: escape, attribute: craft}
          - do: Have Dakar delivered, as stamped goods
            needs: stamped
            text: Four porters carry him in. After a short interval he comes out through the front, signing for himself.
          - do: Try behind the ninth brick
            needs: hatch-key
            text: The key is there, with a note asking the last one out to see to the cat.
          - {do: Sign for the storage, owe: 6 gold, needs: [not stamped, not hatch-key]}
        win:
          text: >-
            Parcel Nine weighs about as much as a shirt. All along the queue, people take off their hats. "Supper!"
            cries Bormontal. "A friend of mine insists. No, really, dear colleague, it is all arranged."
          sets: parcel
        lose: {text: 'The parcel stays on its shelf, and you are charged for the wear on the premises.', gold: 3 silver}
      hamper:
        against: umbrel
        needs: not snuff
        want: to find out who sends the Registrar her hampers, and why
        risk: to fine an impertinence
        ways:
          - {do: Draw her out about the hamper, attribute: allure}
          - {do: Ask for a share, attribute: greed}
        win:
          text: >-
            "Madam Corvane," whispers the Registrar. "It isn't snuff, you know. It is gunpowder, for both armies, and
            not a weight of duty. Do take some quince."
          secret: {text: 'Madam Corvane ships gunpowder to both armies, and declares it as snuff.', key: snuff}
        lose: {text: '"What hamper?" says the Registrar, with her foot on it.', gold: 2 silver}
    exits:
      - {to: supper, do: Go to supper with Bormontal's friend, needs: parcel}
      - {to: street, do: Step out to Alembic Street, needs: not parcel}

  supper:
    place: Supper at Madam Corvane's
    setting: hall
    act: 2
    text: >-
      Over the soup, the string comes off. Parcel Nine is a treaty of peace between Oretes and Vendjome, signed and
      sealed six years ago. The war is over; nobody has been told. "And nobody need be," says your hostess, Madam
      Corvane, who supplies it. Bormontal is studying his spoon. Dakar empties his glass and subsides into the fish,
      and the steward, Lisk, comes round behind your chair with the decanter and a napkin that smells of poppies.
    again: The candles are low. There is nothing to keep you here, and the war lies beyond the South Gate.
    look: >-
      The dining room has a very thick carpet, and no corners on the furniture. Only two places have been laid for
      pudding.
    people: [corvane, lisk, bormontal]
    matters:
      supper:
        trouble: true
        against: lisk
        want: to leave the table awake, with the treaty
        risk: to put the guest to sleep, and into storage
        ways:
          - {do: Pit your wits against the soporific, kind: capture, attribute: craft, defend: true}
          - {do: Fight off the napkin, kind: capture, attribute: power, defend: true}
          - {do: Only seem to drink, attribute: guile}
          - do: Chew your wakewort, and drink up
            give: wakewort
            text: You have three glasses, and ask about the vintage. Lisk, bewildered, sniffs the napkin.
        win:
          text: >-
            Lisk withdraws in disorder, and you put the treaty inside your shirt. "Then I shall see you at Querel,
            dear," says Madam Corvane, and rings for her fastest carriage. It is up to you, now, to deliver a peace.
        lose:
          text: >-
            The room folds up. The last thing you see is the treaty going into a knitting bag, and the last thing you
            hear is Madam Corvane ordering her carriage for Querel.
          captive: true
          go: vault
      share:
        against: bormontal
        temper: true
        want: to have Bormontal's thirty pieces of silver
        risk: to charge his colleague for the supper
        ways:
          - {do: Shame Bormontal, attribute: pride}
          - {do: Demand your share of the price, attribute: greed}
        win: {text: 'He counts it out, weeping. It was only the deposit, he says; the rest is to be a position.', gold: 3 gold}
        lose: {text: 'He is so hurt by your tone that you find you have lent him something.', gold: 3 silver}
    exits:
      - to: gate
        do: Collect Dakar and make for the South Gate
        text: Dakar wakes at the third bucket, and asks whether he missed the pudding.

  vault:
    place: The vault of unclaimed goods
    setting: cell
    act: 2
    rest: safe
    text: >-
      You come to yourself on a shelf under the Great Bond, between a harp and a tub of lard, with a label on your toe.
      A silver leash holds you to the shelf; beyond that is a locked door, and beyond that the yard wall. The keeper, Hod,
      is counting things. Dakar has been filed under Statuary, and is sleeping it off. Somewhere a war is going on
      for want of a parcel.
    again: It is the same shelf. Hod has kept your label.
    look: >-
      Your label says "Traveller, one, used. Not to be released before the rains." It is in a neat, cosy hand, and
      smells of snuff.
    people: hod
    obstacles: [silver leash, {name: ordinary lock, makers: ythan}, compound wall]
    matters:
      perish:
        against: hod
        needs: perishable
        want: to be struck off the stock list as perishable
        risk: to keep the stock on its shelf
        ways:
          - {do: Prove that you will not keep, attribute: wisdom}
          - {do: Work out what he stands to lose on spoilage, attribute: greed}
        win: {text: 'Hod strikes you off the list, at arm''s length, and the statue with you for fear it has spread.', freedom: true}
        lose: Hod prods you, and says that you are good for another month.
    exits:
      - to: gate
        do: Wake Dakar and follow the treaty to the South Gate
        needs: [lost supper, not done forage]
        text: Dakar gets down from his plinth, and asks who has got the parcel. Then he asks which way she went.
      - {to: gate, do: Wake Dakar and make for the South Gate, needs: [won supper, not done forage]}
      - {to: inn, do: Wake Dakar and go back to the inn, needs: not done supper}
      - {to: camp, do: Wake Dakar and take the long road back to the siege, needs: done forage}

  gate:
    place: The South Gate of Ap-Ythan
    setting: customs
    act: 2
    rest: inn
    text: >-
      The road to the war begins here, and so does a familiar tape measure. Tordan has checked the form again, and has
      come sixty miles, with Osk and Wick, because you did not initial the back. He proposes to hold you for an enquiry.
      Behind him eleven wagons of Madam Corvane's snuff roll out unexamined, and you see him follow them with his eyes,
      like a dog at a butcher's window.
    again: The wagons are still going out. Querel is three days down the same road.
    look: >-
      The last wagon goes over a stone, and the gate guards, without appearing to notice it themselves, all step
      behind the same buttress.
    people: [tordan, osk, pell, dakar]
    matters:
      enquiry:
        trouble: true
        against: [tordan, osk, pell]
        allies: dakar
        want: to leave the Republic without an enquiry
        risk: to impose a penalty for want of an initial
        ways:
          - {do: 'Haggle over the penalty, with Dakar', attribute: greed}
          - {do: 'Swear that you did initial it, with Dakar', attribute: guile}
          - {do: Produce your Form Twelve, give: Form Twelve, text: '"Dealt with," reads Tordan. Wick looks at the sky.'}
          - {do: Undertake to attend the enquiry later, promise: to attend an enquiry into the back of a form}
        win: Tordan stands aside. The file, he says, remains open, and he will be following it wherever it goes.
        lose:
          text: You initial the back, and pay for the ink. Tordan finds that you have used the wrong box, and will be following.
          gold: 1 gold
      deputy:
        against: tordan
        want: to set Tordan on Madam Corvane, and be sworn his deputy
        risk: to penalise a frivolous report
        ways:
          - {do: Lay the case before him, attribute: wisdom}
          - {do: Talk of the size of the seizure, attribute: wealth}
          - {do: Tell him what is in the kegs, needs: snuff, text: 'You give him the figures. He asks to hear them again, slowly.'}
        win:
          text: >-
            "Six years," says Tordan, "at nine gold the keg." He has to sit down on Osk. Then he swears you in, on the
            tariff, and says that when you have her cornered you have only to send.
          passage: {text: a deputy's warrant in the Ythan customs, key: warrant}
        lose: {text: 'Tordan wretchedly lets another wagon go by, and fines you for raising his hopes.', gold: 3 silver}
    exits:
      - {to: road, do: Take the road to the war}

  road:
    place: The road to Querel
    setting: road
    act: 3
    text: >-
      You can tell that you are nearing the war by the prices. On the third day, in a country eaten down to the
      fence posts, you come on a long Aprinian gun lying in a ditch, with a Professor Issary sitting on it. Before she can
      speak, two of Captain Harrak's foragers step out of the hedge. Corporal Skeg wishes you good morning, and Dunt
      begins pricing your boots.
    again: The ditch is where it was. The thudding to the south is Castle Querel, being besieged at the usual hours.
    look: >-
      A milestone says QUEREL 4. Far back along the road, three small figures are measuring a bridge.
    people: [skeg, dunt, issary, dakar]
    matters:
      forage:
        trouble: true
        against: [skeg, dunt]
        allies: dakar
        want: to see off the foragers
        risk: to requisition whatever jingles
        ways:
          - {do: Draw steel beside Dakar, kind: combat}
          - {do: 'Be too likeable to rob, both of you', attribute: allure}
          - {do: 'Pass for a richer prize to come, both of you', attribute: wealth}
          - {do: Accept a requisition payable later, owe: 2 gold}
        win: The road is yours again. A goose, finding itself at liberty, sets off towards Ap-Ythan.
        lose: {text: 'You are foraged. It is quick and professional, and there is a receipt.', gold: 1 gold}
      gun:
        against: issary
        want: to borrow the Aprinian gun for the siege
        risk: to extract a donation to science
        ways:
          - {do: Dispute her tables, attribute: wisdom}
          - {do: Endow her researches, attribute: wealth}
          - {do: Get the gun out of the ditch, attribute: craft}
        win:
          text: >-
            "Seven out of ten," says Professor Issary, who has never given more than six. The gun will be at the
            Marshal's battery when you want it. You are to note where the pieces land.
          item: chit for one gun
          sets: long-gun
        lose: {text: '"Three," says Professor Issary. "See me afterwards." There is a fee for resitting.', gold: 4 silver}
    exits:
      - {to: camp, do: Go on to the Vendjomois camp}

  camp:
    place: The camp before Castle Querel
    setting: market
    act: 3
    rest: safe
    text: >-
      After seven years the siege has street names and a theatre. The peace must be shown to both commanders; but
      Marshal Aubepine, at the word, hurries into his tent, for Madam Corvane has arrived before you, and her grey
      pavilion holds his debts. She has also had a word with Provost Garrault, who is coming over with a net and an
      expression of dawning hope. A laundress, Mistress Sile, watches between two shirts.
    again: >-
      The guns go off at ten and four, and the camp sets its watches. Above it all stands Castle Querel, with its gate
      bricked up.
    look: >-
      The castle has been hit so seldom that there are swallows' nests on the side facing the guns. Each noon a cart
      of snuff goes up to it under a white flag, and is hoisted in.
    people: [garrault, aubepine, sile, dakar]
    wares: {dagger: 5 silver, shield: 1 gold}
    matters:
      arrest:
        trouble: true
        against: garrault
        want: not to be taken up as a spy
        risk: to fill his stockade at last
        ways:
          - {do: Outrank the Provost, attribute: pride}
          - {do: Disarm him with friendliness, attribute: allure}
          - {do: Look too rich to be a spy, attribute: wealth}
          - {do: Produce your Form Twelve, give: Form Twelve, text: 'He reads that you have been dealt with, and salutes.'}
          - do: Show him the seals on the treaty
            needs: won supper
            text: One of them is his Emperor's. He has stood to attention before he can think of a reason not to.
          - {do: Give your parole, promise: to report to the Provost any spy who turns up, needs: not won supper}
        win: The Provost rolls up his net. He had thought, he says, that this time it really might be.
        lose: {text: '"A spy!" says the Provost, and his voice breaks. The net comes down.', captive: true, go: stockade}
      washing:
        against: sile
        want: to learn the password of the tunnel under the castle
        risk: to go through a stranger's pockets
        ways:
          - {do: Fence with the laundress, attribute: guile}
          - {do: Work out the code of the washing, attribute: craft}
          - {do: Drive a bargain with her, attribute: greed}
        win:
          text: Two shirts, a stocking and a nightcap. "Without prejudice," says Mistress Sile. "It is that all week."
          secret: {text: The password under Castle Querel is Without prejudice., key: password}
        lose: {text: 'You learn nothing, and have somehow been charged for starch.', gold: 3 silver}
    exits:
      - {to: lines, do: Look for help in the elephant lines, needs: not unseated}
      - {to: pavilion, do: Call on Madam Corvane, needs: not unseated}
      - {to: battery, do: Go up to the guns and make a door in the castle, needs: unseated}
      - {to: sap, do: Try to get into the castle from below, needs: unseated}

  stockade:
    place: The Provost's stockade
    setting: cell
    act: 3
    rest: safe
    text: >-
      They leave you in the net, hung from a beam, inside a palisade that has evidently been used for hens. Turnkey
      Bulmer has put on a clean collar. Through the stakes you can see the gallows, from which someone is hastily
      picking the beans, and past that the castle, where they still do not know that they are at peace.
    again: Turnkey Bulmer is overjoyed. He had left the draughts set out, just in case.
    look: The net is seven years old, and the hens have been at it. The palisade was built by the lowest bidder.
    people: bulmer
    obstacles: [{name: old net, resistance: 12}, {name: palisade, resistance: 6}]
    exits:
      - {to: camp, do: Slip back into the camp}

  pavilion:
    place: Madam Corvane's pavilion
    setting: hall
    act: 3
    text: >-
      It is pitched just out of range of both customers. Inside are a stove, a plate chest with Lisk on guard beside
      it, and an iron box that holds the Marshal's notes of hand and anything else she would rather he did not read.
      While Madam Corvane has that box, the war goes on. She might be ruined, frightened off or bought out; some would
      think of a shorter way. She moves her knitting so that you can sit down.
    again: The stove is still warm in the grey pavilion, and there is the same smell of poppies and arithmetic.
    look: >-
      Her account books are in two stacks, labelled Snuff and Really. There is a slit in the canvas behind her chair,
      and beyond it the elephant lines, where a person in a hurry might be lost.
    people: [corvane, lisk]
    matters:
      contract:
        against: corvane
        needs: [commission, not unseated, not dead corvane]
        patron: sile
        fee: 25 gold
        want: to end Madam Corvane, for Mistress Sile's fee
        risk: to live, and to scream for the Provost
        ways:
          - {do: Take the contract and use poison, kind: assassination, attribute: craft}
          - {do: Take the contract and use force, kind: assassination, attribute: power}
        win:
          text: >-
            The knitting stops. It is not so funny as you had expected. You empty the iron box, keep what concerns the
            peace, and go out through the canvas as the whistles begin.
          sets: unseated
          go: lines
        lose:
          text: Madam Corvane has been attempted by experts. She pulls a cord, bells ring all over the camp, and you run.
          go: lines
      audit:
        against: [corvane, lisk]
        needs: [not unseated, not dead corvane]
        temper: true
        want: to get the iron box, and Madam Corvane out of the war
        risk: to add another debtor to her collection
        ways:
          - {do: Audit her books, attribute: wisdom}
          - {do: Frighten her out of the market, attribute: guile}
          - {do: Buy her out, attribute: wealth}
          - do: Send for Tordan
            needs: warrant
            sets: tordan-paid
            text: He comes in with the tape already out. "Snuff, madam?" he says, and asks Osk for a light.
          - do: Read her the page that Bormontal kept
            needs: page
            text: It shows what she has charged each side for the same keg. You offer to read it again, outside, louder.
          - do: Promise her the fireworks for the peace
            needs: [not warrant, not page]
            promise: {text: to get her the fireworks contract for every anniversary of the peace, key: fireworks}
        win:
          text: >-
            Madam Corvane casts off, and hands you the key. "It was a nice little war," she says. The Marshal's debts go
            into the stove, and with the treaty safe in your shirt there remains only the Count, who has no door.
          sets: unseated
        lose: {text: 'She hears you out, gives you cake, and sends in the bill for it.', gold: 1 gold}
      estate:
        needs: [dead corvane, not unseated]
        want: to get the iron box, now that it is nobody's
        ways:
          - {do: Open the iron box}
        win: {text: 'The Marshal''s debts go into the stove. With the treaty in your shirt, there remains only the Count.', sets: unseated}
        lose: The box stays shut.
      partner:
        against: corvane
        needs: [not unseated, not dead corvane, not done contract]
        want: to be offered a partnership, as the price of losing the peace
        risk: to be paid for her time
        ways:
          - {do: Name your price for silence, attribute: greed}
          - {do: Make yourself her favourite, attribute: allure}
        win:
          text: '"A tenth," says Madam Corvane, with real affection. The deed is on the table. You need not sign it, of course.'
          sets: tenth
        lose: {text: 'By the end of the conversation it appears that you are paying her.', gold: 5 silver}
      chest:
        against: lisk
        needs: lost supper
        want: to be repaid out of the plate chest for that supper
        risk: to charge for the night's lodging
        ways:
          - {do: Give the steward his own medicine, kind: capture, attribute: craft}
          - {do: Complain of the service, attribute: pride}
          - {do: Lift him off the chest, attribute: power}
        win: {text: 'The chest is full of purses, each labelled with a date and a vintage. You take a good year.', gold: 8 gold}
        lose: {text: 'Lisk regrets that the management cannot be responsible, and presents the corkage.', gold: 3 silver}
    exits:
      - {to: partnership, do: Sign the deed and let the war go on, needs: [tenth, not unseated]}
      - {to: lines, do: Go out by the elephant lines}
      - {to: battery, do: Take the treaty to the Marshal at the guns, needs: unseated}

  lines:
    place: The elephant lines
    setting: anywhere
    act: 3
    text: >-
      Thirty elephants stand in a row, thinking. Every path in the camp comes through here, and it is where Provost
      Garrault waits whenever there is a hue and cry. Tuppa, the head driver, is oiling the largest. Behind them, with a
      shovel, is a round man in what was once a coat of many pockets: Bormontal has been given his position.
    again: The elephants remember you. Bormontal is a little further down the row.
    look: >-
      Bormontal has been stuffing his boots with pages from somebody's accounts. One path goes up to the guns, and
      another down to a hole with a doormat.
    people: [tuppa, bormontal, garrault, dakar]
    matters:
      getaway:
        trouble: true
        getaway: true
        needs: hunted
        against: garrault
        want: to get clear of the hue and cry
        risk: to take an assassin, and hang one
        ways:
          - {do: Pass for one of the pursuers, attribute: guile}
          - {do: Be too charming to suspect, attribute: allure}
          - {do: Arrange a diversion among the elephants, attribute: craft}
          - do: Offer the Provost a real spy instead
            promise: to give the Provost the name of a real spy
            text: He has wanted a spy for so much longer than he has wanted a murderer. He points the other way.
        win: The hunt goes roaring off towards the theatre, where it arrests the second murderer.
        lose: {text: 'The Provost has waited seven years, and does not fumble it.', captive: true, go: stockade}
      page:
        against: bormontal
        needs: not unseated
        want: to get the page that Bormontal tore from her accounts
        risk: to sell his dear colleague one more thing
        ways:
          - {do: Make him an offer, attribute: greed}
          - {do: Hold him over the heap, attribute: power}
          - do: Forgive him, and promise him a share
            promise: {text: to cut him in on the reward after all, key: forgiven}
            text: He would embrace you, but you are too quick.
        win:
          text: He draws it out of his boot. "I kept it for you all along," he says, and by the end of the sentence believes it.
          secret: {text: Madam Corvane has billed both armies for the same kegs., key: page}
        lose: {text: 'You come away with a sack of something that is very good for roses.', gold: 3 silver}
      duchess:
        against: tuppa
        want: to have the loan of an elephant
        risk: to be paid in buns
        ways:
          - {do: Pay court to the elephant, attribute: allure}
          - {do: Give the driver her orders, attribute: pride}
        win:
          text: Duchess goes over you with her trunk, like Tordan but with more feeling. "Say please," says Tuppa.
          secret: {text: Duchess the elephant will pull for anyone who says please., key: elephant}
        lose: {text: 'Duchess looks through you. The buns are extra.', gold: 2 silver}
    exits:
      - {to: pavilion, do: Go and face Madam Corvane, needs: not unseated}
      - {to: battery, do: Go up to the guns and make a door in the castle, needs: unseated}
      - {to: sap, do: Go down the sap and get in from below, needs: unseated}

  battery:
    place: The great battery
    setting: anywhere
    act: 3
    text: >-
      Marshal Aubepine, a free man, reads the treaty twice and blows his nose. But it binds nobody until it is in the
      hand of Count Maulever, who has bricked up his gate and fires on postmen. The Marshal therefore offers you the
      guns, and fifty volunteers, to make an opening for negotiations. Bombardier Joss takes the washing off the nearest
      cannon. On the wall, somebody puts down a cup and runs.
    again: Smoke hangs about the battery. The treaty has still to be put into the Count's hand, by one road or the other.
    look:
      text: >-
        Seven years of weather have done what the guns were not allowed to, and the east wall is mostly ivy. If it is
        breached, the garrison may yield or may stand in the gap. The sap is quieter, but nobody was ever made
        governor for using it.
      needs: [not done cannonade, not done experiment]
    people: [aubepine, joss, dakar]
    matters:
      cannonade:
        needs: not long-gun
        want: to breach Castle Querel and carry the peace inside
        risk: to silence the battery
        ours: {name: the Marshal's battery, people: vendjomois, size: 50, armament: cannon}
        theirs: {name: the Count's castle, vessel: oretean fortress, points: 33, armament: cannon}
        ways:
          - {do: Bombard the castle, kind: bombardment}
        win:
          text: >-
            The dust settles on a doorway forty feet wide, and there is nobody left in it who cares to ask your
            business. Bombardier Joss is being carried round the battery, asking what happened.
          sets: stormed
        lose: When the smoke lifts, the castle is still the Count's and the battery is mostly wheels. That leaves the sap.
      experiment:
        needs: long-gun
        want: to breach Castle Querel with the Professor's gun
        risk: to silence the battery
        ours: {name: the Professor's gun, people: vendjomois, size: 50, armament: artillery}
        theirs: {name: the Count's castle, vessel: oretean fortress, points: 33, armament: cannon}
        ways:
          - {do: Bombard the castle with the Aprinian gun, kind: bombardment}
        win:
          text: >-
            The east wall lies down in the curve that Professor Issary predicted, and the way in is yours. You note
            where the pieces landed. One of them is in Oretes.
          sets: stormed
        lose: The castle, which has not read the Professor's tables, remains the Count's. That leaves the sap.
      expenses:
        against: aubepine
        want: to have your expenses out of the Marshal
        risk: to touch his deliverer for a loan
        ways:
          - {do: Present your account, attribute: greed}
          - {do: Put him on his honour, attribute: pride}
          - {do: Live up to him until he insists, attribute: wealth}
        win: {text: 'It is the first bill he has paid in seven years, and he asks if he may keep it.', gold: 5 gold}
        lose: {text: 'He is so charming about it that you lend him the price of a bottle.', gold: 5 silver}
    exits:
      - {to: hall, do: Carry the treaty through the breach, needs: stormed}
      - {to: sap, do: Leave the guns and go down the sap, needs: not stormed}

  sap:
    place: The sap
    setting: anywhere
    act: 3
    rest: safe
    text: >-
      The mine under Castle Querel has a doormat, and further in, pictures. At the far end Agna, the Marshal's sapper, is
      playing cards through an iron grating with Ilex, the Count's sentry. Behind him a stair goes up to the great hall.
      They have had a very comfortable war, and when you mention what you are carrying they both look at it as if it
      had come about the rent.
    again: Agna has turned the lamp down and dealt again. The stair to the Count is still on the far side of the grating.
    look: The score is chalked along the wall for sixty yards. Vendjome leads by two.
    people: [agna, ilex, dakar]
    matters:
      grating:
        against: ilex
        obstacle: {name: iron grating, resistance: 22}
        want: to get through to the Count's stair
        risk: to keep his post, and charge costs
        ways:
          - {do: Argue the point with the sentry, attribute: wisdom}
          - {do: Befriend the sentry, attribute: allure}
          - {do: Wrench at the grating, kind: escape, attribute: power}
          - {do: Give the password, needs: password, text: '"Without prejudice," you say. "Noted," says Ilex.'}
          - do: Pass a rope back to Duchess
            needs: elephant
            sets: duchess-paid
            text: The rope tightens. The grating goes by at the height of your knees, followed by the pictures.
          - {do: Undertake to get his overtime paid, owe: 5 gold, needs: [not password, not elephant]}
        win: {text: 'The way is open. Ilex lays down his hand, which was a good one, and asks what the weather is doing.', sets: under}
        lose: {text: 'The grating stays where it is, and Ilex awards himself costs.', gold: 3 silver}
      pot:
        against: agna
        want: to win the pot of a five-year card game
        risk: to take a fresh player's stake
        ways:
          - {do: Sit in and play for the pot, attribute: greed}
          - {do: Sit in and play the players, attribute: guile}
        win: {text: 'Agna pushes it across. "That is the war over, then," she says, and means it more than any treaty.', gold: 4 gold}
        lose: {text: 'There is a local rule about sevens.', gold: 6 silver}
    exits:
      - {to: hall, do: Climb the stair to the Count, needs: under}
      - {to: battery, do: Go up and try the guns, needs: [not under, not done cannonade, not done experiment]}

  hall:
    place: The great hall of Castle Querel
    setting: hall
    act: 3
    rest: safe
    text: >-
      You have crossed a republic and a war to put a paper into this man's hand, and he will not take it. Count Maulever
      stands on the hearthrug with his fists in his armpits. In Oretes nothing is served until it is touched, and he has
      not touched a document in seven years. His treasurer, Dame Ottilie, looks at the seals and begins quietly to cry.
      Outside, for some reason, there are drums.
    again: The Count is on his hearthrug. The drums are nearer.
    look: >-
      From the window you can see the Company of Perpetual Hire forming up on the water meadow, facing both armies
      at once. It would be as well to be rested before going out.
    people: [maulever, ottilie, dakar]
    matters:
      service:
        against: maulever
        want: to put the peace into the Count's hand
        risk: to remain unserved, with costs
        ways:
          - {do: Prove that it is not a writ, attribute: wisdom}
          - {do: Trick him into taking it, attribute: guile}
          - {do: Open his hand for him, attribute: power}
          - do: Announce him by all nineteen titles
            needs: nineteen
            text: At the twelfth his lips are moving. At the Lesser Drain he bows, and graciously extends a hand.
          - do: Swear that it is not from his sister
            needs: not nineteen
            promise: {text: to stand surety in any suit brought by his sister, key: surety}
        win:
          text: >-
            His fingers close. He reads it to the end, and then the date. "Six years," says Count Maulever. "I ate a
            dog called Benedict." He hands it back for you to proclaim from the field, if the drums will let you.
          sets: served
        lose: {text: 'The Count has not seen you, has not heard you, and awards himself costs for both.', gold: 5 silver}
      reward:
        against: ottilie
        want: to collect the reward for delivery
        risk: to deduct a penalty for lateness
        ways:
          - {do: Claim it with interest, attribute: greed}
          - {do: Decline to discuss money until she presses it, attribute: pride}
        win: {text: 'She counts out twenty gold, and rules two lines under the war.', gold: 20 gold}
        lose: {text: 'After six years'' deductions for lateness, she makes it a small balance in her favour, in pencil.', gold: 4 silver}
    exits:
      - {to: field, do: Go out to proclaim the peace, needs: served}

  field:
    place: The water meadow
    setting: road
    act: 3
    text: >-
      The peace takes effect when it is read aloud between the armies. Captain Harrak, who is paid by the day, has drawn
      up the Company of Perpetual Hire on the spot. A hundred Vendjomois and Oreteans have turned out to shift him, side by
      side and not sure where to look; and as neither commander will serve under the other, they are looking at you.
      On the road, three dusty figures have arrived with a tape measure.
    again: The meadow is trampled flat, and both armies are waiting to hear what you have got there.
    look:
      text: >-
        The Company is splendidly equipped, and some of it is reading the instructions. It would be a near thing. The
        stream behind them has a great many bridges, and something large is sitting under each.
      needs: not done meadow
    people: [harrak, tordan, aubepine, maulever, dakar]
    matters:
      meadow:
        trouble: true
        against: harrak
        want: to clear the Company from the field
        risk: to keep the war going by hand
        ours: {name: the army of the peace, people: vendjomois, size: 100}
        theirs: {name: the Company of Perpetual Hire, people: makean, size: 77}
        ways:
          - {do: Lead both armies into battle, kind: battle}
          - {do: Face the captain down between the lines, attribute: pride}
          - do: Whistle for Gubbin's cousins
            needs: cousins
            sets: cousins-paid
            text: Forty trolls in coal scuttles rise from under the bridges, and ask if the Company has anything to declare.
          - {do: Sign for the Company's notice pay, owe: 30 gold, needs: not cousins}
        win:
          text: >-
            That is the end of Perpetual Hire. Captain Harrak takes the north road, in search of a misunderstanding, and
            it grows very quiet. You have the treaty in your hand, and for a moment the war is entirely up to you.
        lose:
          text: The army of the peace discovers that it can at least retreat as one, and takes you with it.
          go: footnote
    exits:
      - {to: peace, do: Read out the peace, needs: won meadow}
      - {to: seizure, do: Hand Tordan the other end of the tape, needs: [won meadow, warrant]}
      - {to: governor, do: Claim the castle first and read it afterwards, needs: [won meadow, stormed]}

endings:
  peace:
    title: Delivered
    where: oretes
    text: >-
      It takes four minutes to read. There is a silence, in which a lark can be heard getting its bearings, and then
      eleven thousand people begin asking each other about coaches. The Marshal and the Count shake hands, the Count
      having first had the hand looked at. Dakar gets a signature on the docket. That evening it comes on to rain.
    after:
      - {text: 'Florimel hears the news at the Nil Return. He finishes drying the glass, and goes home.', needs: won titles}
      - {text: 'Madam Corvane has a large funeral, attended by her debtors, who want to be sure. You do not go.', needs: dead corvane}
      - {text: 'The fireworks are very dear and rather weak, and will be every year. You gave your word.', needs: [fireworks, not dead corvane]}
      - {text: 'Bormontal dines out for life on how he saved the peace. In some versions you hold his horse.', needs: forgiven}
      - {text: 'Dakar keeps the stamp on his forehead. At home it is taken for a title.', needs: [stamped, not dead dakar]}
      - {text: 'The breach is left as it is, and the Count finds that he likes the light.', needs: stormed}
      - {text: 'Ilex comes up the stair, looks at the sky for some time, and accepts it as read.', needs: under}
      - {text: 'A letter arrives from the Count''s sister. As his surety, you are the one who has to open it.', needs: surety}
      - Tordan catches you at the edge of the meadow. It is about the back of the form.
  seizure:
    title: Seized in its entirety
    where: ap-ythan
    text: >-
      It takes until dusk to get the tape round. Tordan then declares the war, with its fixtures, elephants and goodwill,
      forfeit to the Republic as an undertaking run on undeclared goods. Either side may have it back on payment of the
      duty, at the other window. The treaty is attached as a supporting document. No peace in history has been so
      secure, and Osk is allowed to use the big stamp.
    after:
      - A deputy's share is one part in a hundred. Wick has worked it out, and it is being held for you in the Great Bond.
      - {text: 'Madam Corvane is invited to call about her case. She has taken a room at the Nil Return.', needs: not dead corvane}
      - {text: 'Tordan lists Madam Corvane under Breakages. He looks at you for a while, and does not ask.', needs: dead corvane}
      - {text: 'Somebody has to guard it all. On your word, Gubbin is sworn in, and given a cap that was always a cap.', needs: reference}
      - {text: 'Dakar is formally re-exported, and found to have gained four pounds. Tordan lets it go.', needs: [stamped, not dead dakar]}
      - {text: 'You are still on the books of the vault, where Hod is one traveller short and cannot sleep.', needs: [lost supper, not won perish]}
      - {text: 'Bormontal is seized with the elephants, and for the first time in his life is given a valuation he likes.', needs: done page}
  governor:
    title: Governor of the ruins
    where: oretes
    text: >-
      A castle stormed in wartime belongs to whoever stormed it, and it is wartime until you open your mouth. You have
      the Marshal put that in writing. Then you read out the peace, to cheers, as Governor of Querel, with three walls, no
      horses and the only road between two empires that have just begun to trade. By the first of the rains you have
      put a striped pole across it.
    after:
      - {text: 'Dakar stays on as the garrison. He asks travellers whether they are goods, and takes their word.', needs: not dead dakar}
      - {text: 'Professor Issary publishes your east wall. You are thanked in a footnote, as apparatus.', needs: won experiment}
      - {text: 'Bombardier Joss calls at a certain window with flowers, and is told that he has missed her.', needs: won cannonade}
      - {text: 'Gubbin''s cousins make excellent officers. Nobody has ever been known to conceal anything.', needs: cousins}
      - {text: 'Mistress Sile does your shirts. She knows what you did in the pavilion, and her rates reflect it.', needs: dead corvane}
      - {text: 'Bormontal comes through in the spring with a cartload of something. You have him measured.', needs: not dead bormontal}
  partnership:
    title: A tenth of the war
    where: vendjome
    text: >-
      You sign. Parcel Nine is tied up again and posted to Ap-Ythan, a weight short. The guns go off at ten and four, hardly
      anyone is killed, and each quarter day a sum arrives that makes it difficult to remember what the objection was.
      You take up snuff, the real kind. Now and then, at supper, you notice that Lisk is standing rather close.
    after:
      - {text: 'Dakar gives back his wages, and sets off after the parcel on foot. He does not say goodbye.', needs: not dead dakar}
      - {text: 'Florimel writes to ask whether it arrived safely. You have been meaning to reply.', needs: won titles}
      - {text: 'Tordan waits for his deputy to send for him. He is still on the road, with the tape ready.', needs: warrant}
      - {text: 'You have Bormontal promoted to the front of the elephants.', needs: done page}
  footnote:
    title: Peace, of a kind
    where: oretes
    text: >-
      The treaty is read out at last from the back of a moving cart, to as much of both armies as can keep up. The lawyers
      agree that it counts. Oretes and Vendjome are thus at peace, and allied, and at war with Captain Harrak, who has
      moved into Castle Querel and bricked up the gate. The siege is expected to be short. You have delivered your parcel,
      and leave before anyone can give you another.
    after:
      - {text: 'Captain Harrak has found the hole that you made, and sends you the mason''s bill.', needs: stormed}
      - {text: 'Agna has been asked for a tunnel. She says that it is a bigger job than it looks.', needs: under}
      - {text: 'A small woman in grey is seen on the road, asking whether the new people take snuff.', needs: not dead corvane}
      - {text: 'With Madam Corvane dead there is no powder to be had, and the new war is conducted by shouting.', needs: dead corvane}
      - {text: 'Dakar thinks that it went well. It got to the place on the label.', needs: not dead dakar}
      - {text: 'Florimel is told that it arrived. Nobody has the heart to give him the details.', needs: won titles}
  rains:
    title: Held over
    where: marches
    text: >-
      You wake to a sound like applause, and it is the rains. The roads dissolve, both armies go into winter quarters, and
      all business with Castle Querel is put off until the spring. By then Parcel Nine has found its way, as things do, to
      a shelf in the Great Bond. The duty is now five weights. There is a room free at the Nil Return.
    after:
      - {text: 'Florimel shows you how to dry a glass. He says that the first year is the worst.', needs: done titles}
      - {text: 'You know what is in it, and tell people. They say that everybody thinks their parcel is special.', needs: done supper}
      - {text: 'Dakar has joined the queue. He has brought a packed lunch.', needs: not dead dakar}
