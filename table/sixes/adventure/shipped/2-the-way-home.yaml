id: way-home
title: The long way home
blurb: >-
  You have been declared dead in Hai, and your house is to be sold. Between you and an objection lie the Mund forest,
  a troll, a knight with a net, the sea, and somebody who is being paid by the day to make you late.
suits: Kaea
start: forest
cell: tower
time: {rests: 4, until: the Feast of Lamps, ending: late}

goals:
  - needs: [won alive, won expose]
    text: You are alive, the house is yours and the notary is taken. It remains to go home, before the lamps are out.
  - needs: won alive
    text: >-
      You are alive, and the sale is off. You may go home now, but nothing will be done for the nine who went before
      you unless you first make Notary Sarrazin answer for them.
  - needs: won expose
    text: >-
      The notary is taken, but you are still dead. Satisfy Justice Anthe that you are not, or the house will be sold.
  - needs: done alive
    text: >-
      Justice Anthe is not yet satisfied that you are alive. Find another way to prove it before the Feast, or let the
      house go and stay dead.
  - needs: done expose
    text: Satisfy Justice Anthe that you are alive, to keep the house. Notary Sarrazin has yet to answer for the other nine.
  - needs: done deed
    text: >-
      Object to the sale at the Lamp Hall before the Feast. To keep the house, you must satisfy the magistrate that
      you are alive.
  - needs: done box
    text: You are ashore in Hai. Get home, and object in person before the Feast of Lamps, or your house will be sold.
  - needs: won boarders
    text: >-
      The Makeans are dealt with, and the sea is as good as crossed. Get home, and object to the sale before the
      Feast.
  - needs: lost boarders
    text: >-
      The Makeans took the galley within sight of Hai. Leave them behind, and get home by whatever means: the house
      will be sold at the Feast unless you object in person.
  - needs: wrecked
    text: >-
      The galley went down within sight of Hai. Get the rest of the way home by whatever means: the house will be sold
      at the Feast unless you object in person.
  - needs: done broadside
    text: >-
      Get the Makeans off the galley's deck, or you will not be home by the Feast. Their captain has the notary's order
      in her hatband, and it would make good evidence.
  - needs: done damp_broadside
    text: >-
      Get the Makeans off the galley's deck, or you will not be home by the Feast. Their captain has the notary's order
      in her hatband, and it would make good evidence.
  - needs: ready
    text: The guns are loaded. Get past the ship that has been following you, and land in Hai in time to stop the sale.
  - needs: berth
    text: >-
      Cross to Hai on the Reasonable Offer, and object to the sale before the Feast. Somebody there is paying to keep
      you dead, so bring what proof you can.
  - needs: done passage
    text: Get a berth out of Captain Ione. Hers is the last ship for Hai before the Feast, when your house will be sold.
  - needs: [lost nets, not won charge, not done confession]
    text: >-
      Sir Odo has you down for stealing a princess. Once out of his keeping, get a berth on the galley at Gull Stairs:
      you must be in Hai by the Feast to save your house.
  - needs: done nets
    text: >-
      Get a berth on the galley at Gull Stairs, and be in Hai by the Feast to save your house. Somebody there knows
      that you are alive, and is paying to make you late.
  - needs: won certificate
    text: >-
      The heralds have certified you alive. Get down to the sea and find a ship, to say so in Hai before your house is
      sold.
  - needs: powder
    text: >-
      The gunpowder has gone ahead to the harbour. Follow it, and take ship for Hai before your house is sold at the
      Feast.
  - needs: warned
    text: >-
      Press on to the coast and a ship: your house in Hai will be sold at the Feast. Notary Sarrazin is paying to have
      you delayed, if need be on a charge of stealing a princess.
  - needs: done troll
    text: >-
      The forest is behind you. Get to the coast and find a ship for Hai, where your house will be sold at the Feast
      unless you object.
  - >-
    Get out of the forest and down to the sea. A notary in Hai has declared you dead, and your house will be sold at
    the Feast of Lamps unless you object in person.
holds:
  - needs: [ride, not done nets, not dead princess]
    text: A place on Talithea's horse, and her help as far as the coast.
  - needs: [ride, lost nets, not won charge, not done passage, not done confession, not dead princess]
    text: Talithea, who could say that you did not steal her.
  - {needs: [item red mushroom, not done troll], text: 'A red mushroom, for somebody else to eat.'}
  - needs: [heard_of_wat, not won wind, not done troll]
    text: The knowledge that Mother Grizel does not believe her son Wat is drowned.
  - needs: [item knotted wind, not done broadside, not done damp_broadside]
    text: A wind in a knotted cord, for the crossing.
  - needs: [suspicious, not won case, not done certificate, not done gate, not done kegs, not done nets]
    text: The knowledge that a man in yellow gloves paid the troll a sheep to look out for you.
  - {needs: [warned, not done nets], text: The knowledge that Notary Sarrazin pays Lucan Fenn to lay false charges.}
  - {needs: [item seed cake, not won certificate, not won kegs, not done nets], text: 'A seed cake, for somebody of rank.'}
  - {needs: [won handbills, not done nets], text: A chit that clears you of stealing princesses.}
  - {needs: [won word, not done nets], text: A safe-conduct past Sir Odo.}
  - {needs: [barge, not done nets], text: A passage to the sea on the slate barge.}
  - {needs: [berth, not done broadside, not done damp_broadside], text: A berth on the Reasonable Offer.}
  - {needs: [powder, not ready, not done damp_broadside], text: 'Twelve kegs of gunpowder, sent down to the ship.'}
  - needs: [kin, not ready, not done damp_broadside]
    text: >-
      A word for the galley's gunner, if he sulks: Mother knows about the anvil.
  - {needs: [item plum brandy, not ready, not done damp_broadside], text: 'Plum brandy, for whoever aboard needs cheering.'}
  - {needs: [ready, not done broadside, not done damp_broadside], text: 'Both of the galley''s guns, loaded.'}
  - {needs: [item herald's certificate, not won alive], text: 'A herald''s certificate that you are alive.'}
  - {needs: [item title deed, not won alive], text: 'The title deed, with your thumbprint on it.'}
  - {needs: [friend, not won alive, not dead princess], text: 'A witness, in Talithea.'}
  - {needs: [item signed confession, not won expose], text: 'Lucan Fenn''s confession, which is evidence.'}
  - {needs: [item notary's letter, not won expose], text: 'The notary''s order for one drowning, which is evidence.'}
  - needs: [pattern, not won expose]
    text: The knowledge that nine other Hai householders have been lost at sea, all in the care of Notary Sarrazin.
  - {needs: won alive, text: The finding of the court that you are alive.}
owed:
  - {needs: [friend, not friend-paid, not dead princess], text: Talithea owes you a good turn for keeping her at sea.}

errands:
  - to talk a woodcutter out of the dry side of his shed
  - to claim the bounty on a troll that died of old age
  - to be taken for minor royalty at a ferry
  - to get a straight answer from a Mund signpost painter
  - to return a hired horse in exchange for the deposit on a better one
  - to win a ham by guessing the weight of a dwarf
  - to have a knight apologise in writing
  - to sell a fishwife her own herring
  - to travel as cargo, at the cargo rate
  - to get the bed nearest the chimney
  - to bring a parrot past a toll bar as a relative
  - to corner the market in wicks before the Feast of Lamps

people:
  princess:
    name: Talithea
    alias: Berengaria
    people: mund
    calling: princess
    pronouns: she
    glory: 0
    gear: [dagger, bow]
    attributes: {experience: 3, dexterity: 7, intelligence: 5, constitution: 5,
                 power: 9, pride: 18, allure: 14, craft: 6, greed: 5, guile: 10, wealth: 13, wisdom: 5}
    temperament: proud
    manner: icily courteous, and never says a thing twice
    wants: to get to sea, and come home with a name that owes nothing to her father's
    ploys: [asks whose crest is on the wall, thanks people for what they have not yet agreed to do]
    look: Her cloak has been turned inside out to hide the crest, which now shows backwards.
    secret: She left a note on her pillow, but it says only "Out".
    knows:
      - about: [lost, road, coast, horse, ride]
        needs: [not won ride, not won passage]
        text: >-
          "I am not lost," says Talithea. "I have passed that oak three times because I like it. My tutors could never
          make me follow an argument either, though I generally gave in to one, to make it stop."
      - about: [father, king, home, running, knight]
        needs: not won passage
        text: >-
          "My father has arranged for me to open a bridge every week until I die," says Talithea. "I am going to sea
          instead. He will send Sir Odo. Sir Odo cannot conceive of my having an idea, and will look for a culprit."
      - about: [ship, sea, sailor, work]
        needs: won passage
        text: >-
          "I have been sick twice and learned a knot," says Talithea. "Nobody has thanked me for coming. I had no
          notion that one could be so happy."
  goblin:
    name: Snib
    people: goblin
    calling: mushroom picker
    pronouns: he
    drive: guile
    glory: 0
    attributes: {power: 4, pride: 3, allure: 4, craft: 8, greed: 7, guile: 4, wealth: 5, wisdom: 6}
    temperament: grasping
    manner: shrill, and legalistic about other people's property
    wants: to keep whatever he has picked up
    look: He would come up to your belt, if he were not standing on your pack.
    knows:
      - about: [mushroom, mushrooms, basket, troll]
        needs: not won pack
        text: >-
          "Red ones," says Snib. "One bite and you lie down and think about colours. The troll at the bridge would do
          anything for them. No, you can't, and there's no call to loom. I go all to pieces when people loom."
      - about: [pack, mine, thief]
        text: '"It was lying on the ground," says Snib, "with only your head on it."'
  witch:
    name: Mother Grizel
    people: mund
    calling: weather witch
    pronouns: she
    glory: 0
    attributes: {power: 5, pride: 5, allure: 16, craft: 14, greed: 9, guile: 5, wealth: 11, wisdom: 14}
    temperament: mild
    manner: short with the living, and chatty with the weather
    wants: news of her son, without having to ask for it
    look: There are two bowls on her table. One has been dusted, and not otherwise used, for a long time.
    secret: The wind that carried her son's ship off was one of hers.
    knows:
      - about: [wind, cord, knot, weather]
        needs: not won wind
        text: >-
          "That one is a north-westerly squall," says Mother Grizel. "Untie it at somebody you dislike. I don't sell to
          foreigners, I don't teach foreigners, and I can always tell when I am being lied to. Everyone assures me so."
      - about: [son, bowl, wat]
        sets: heard_of_wat
        text: >-
          "Wat went as cook on a Hai ship, four years ago," says Mother Grizel. "A notary wrote to say he was drowned,
          and sent a bill for the letter. But I have asked the sea, and the sea hasn't got him."
      - about: [dead, letter, spirits, notary]
        text: >-
          Mother Grizel consults the chimney. "The dead say you are not one of theirs. They say it is the ninth time
          they have been asked about somebody from Hai, and would whoever is doing it please stop."
  troll:
    name: Old Gullet
    people: troll
    calling: bridge keeper
    pronouns: he
    drive: power
    glory: 0
    gear: [club]
    attributes: {experience: 2, constitution: 11,
                 power: 7, pride: 7, allure: 15, craft: 9, greed: 12, guile: 5, wealth: 9, wisdom: 9}
    temperament: hot-headed
    manner: slow, hungry and easily led off the subject
    wants: breakfast
    look: Moss grows on his north side. One blow of that club would finish most people, but he does not look a runner.
    knows:
      - about: [eat, food, breakfast, hungry]
        text: >-
          "Had a pedlar Tuesday," says Old Gullet. "Would have had. He said there was a fatter one coming behind.
          They all say that. Must be enormous by now."
      - about: [man, sheep, paid, who]
        sets: suspicious
        text: >-
          "Little man in yellow gloves give me a sheep," says Old Gullet. "To look out for somebody going to Hai. Did
          me a drawing." He holds it up beside your face, upside down.
  agent:
    name: Lucan Fenn
    people: hai
    calling: traveller in buttons
    pronouns: he
    glory: 0
    attributes: {power: 6, pride: 10, allure: 6, craft: 20, greed: 14, guile: 7, wealth: 12, wisdom: 14}
    temperament: sly
    manner: warm, helpful, and full of reasons to stay another night
    wants: to be of service, slowly
    ploys: [orders another jug, remembers a shocking thing that he heard about the road ahead]
    look: He wears yellow gloves, and for a traveller in buttons he is missing a surprising number.
    secret: He has not been paid since midsummer, and keeps every instruction as evidence.
    knows:
      - about: [road, korismund, thieron, way, hurry]
        needs: not done nets
        text: >-
          "Korismund is all clerks and Thieron is all cliffs," says Lucan Fenn. "In your place I should stop here a
          week and think it over. The Feast of Lamps comes round every year, you know."
      - about: [house, pear, hai, home]
        needs: not done nets
        text: >-
          "And such a pretty pear tree," sighs Lucan Fenn. You have not mentioned the pear tree. "They all have them,"
          he adds, and moves his letter case to the other knee.
      - about: [notary, paid, why, informer, sorry]
        needs: done nets
        text: >-
          "Two silver for every day you lose," says Lucan Fenn. "There was never any malice in it. I would only say, as
          a friend, that I have been told not to sail on this ship, and I have not been told why."
  landlady:
    name: Dame Hobb
    people: mund
    calling: innkeeper
    pronouns: she
    glory: 0
    attributes: {power: 8, pride: 6, allure: 9, craft: 7, greed: 11, guile: 9, wealth: 9, wisdom: 9}
    temperament: honest
    manner: brisk, with a cloth
    wants: people to make up their minds and free the table
    look: She has watched travellers dither at this fork for thirty years, and built a wing on the proceeds.
    knows:
      - about: [korismund, thieron, road, way, ship]
        text: >-
          "Both roads come out at Gull Stairs, where the Hai galley lies," says Dame Hobb. "Korismund has heralds, who
          will certify you alive. Thieron has gunpowder, which may keep you so. There isn't time for both."
      - about: [cake, herald, aunt, lady]
        text: >-
          "Take a seed cake," says Dame Hobb. "There is nobody of rank in this kingdom who gets anything to eat before
          it has gone cold in a corridor."
  herald:
    name: Gules Pursuivant
    people: mund
    calling: herald
    pronouns: he
    glory: 0
    attributes: {power: 6, pride: 6, allure: 13, craft: 10, greed: 16, guile: 16, wealth: 14, wisdom: 15}
    temperament: mild
    manner: exact, faint, and overdue for his lunch
    wants: everything to be in the right book
    look: His tabard is so stiff with gold thread that he can go to sleep inside it unobserved.
    knows:
      - about: [certificate, alive, proof, fee]
        needs: not won certificate
        text: >-
          "Breathing is merely evidence," says Gules Pursuivant. "A certificate is proof. People shout at me for them
          all day, and do you know, not one has ever tried being pleasant."
      - about: [notary, dead, hai, quill]
        sets: pattern
        text: >-
          "Notary Sarrazin? He sends us the deaths." Gules Pursuivant turns a page. "Nine householders, all lost at sea.
          A most efficient man. In three cases he let us know before the ship had sailed."
  sergeant:
    name: Sergeant Brune
    people: mund
    calling: guard
    pronouns: she
    glory: 0
    attributes: {power: 6, pride: 5, allure: 15, craft: 9, greed: 12, guile: 12, wealth: 11, wisdom: 8}
    temperament: honest
    manner: stolid, and reads with one finger
    wants: to take somebody's name before the end of her watch
    look: She has a bad shoulder, and a fresh handbill that she keeps comparing with passers-by.
    knows:
      - about: [handbill, princess, wanted, reward]
        text: >-
          "Princess stolen," says Sergeant Brune. "Information received from a gentleman. Sir Odo has taken the nets
          down to the causeway. It's a good likeness, whoever it is. Have you a twin?"
      - about: [odo, knight, nets]
        text: >-
          "Fair man, Sir Odo," says Sergeant Brune. "Can't abide being shown he's been illogical. Goes and sits in a
          field."
  bargee:
    name: Dunna Keel
    people: dwarf
    calling: bargee
    pronouns: she
    drive: wealth
    glory: 0
    attributes: {power: 9, pride: 12, allure: 16, craft: 6, greed: 13, guile: 11, wealth: 7, wisdom: 12}
    temperament: hot-headed
    manner: surly, in instalments
    wants: to get forty tons of slate to the sea without conversation
    look: She has been hitting the same sluice winch with the same mallet since dawn. It wants a pin, not a mallet.
    knows:
      - about: [barge, river, passenger, winch]
        needs: not won barge
        text: '"No passengers," says Dunna Keel. Some time passes. "Crew, possibly. If it knew about winches."'
      - about: [brother, gunner, galley, ship]
        sets: kin
        text: >-
          "Brother's gunner on the Hai galley," says Dunna Keel. "Borri. If he sulks, tell him Mother knows about the
          anvil." She will not enlarge on it.
  wrecker:
    name: Jory Lantern
    people: mund
    calling: smuggler
    pronouns: he
    glory: 0
    attributes: {power: 5, pride: 5, allure: 14, craft: 9, greed: 15, guile: 12, wealth: 10, wisdom: 10}
    temperament: grasping
    manner: mournful, like any tradesman undercut by foreigners
    wants: one good wreck before the winter
    look: He is thin as a rake, and wears the hats of three different navies, one inside another.
    knows:
      - about: [trade, wreck, corsair, makean, ships]
        text: >-
          "Nothing gets as far as my rocks now," says Jory Lantern. "There's a Makean takes them in open water. Always
          knows the day and the passenger list. Where's the skill in that?"
      - about: [trunk, luggage, label, notary]
        sets: pattern
        text: >-
          "Nine trunks I've had wash in, and never a body," says Jory Lantern. "All Hai householders. All labelled, in
          case of accident apply to Notary Sarrazin. I applied. He sent a bill."
  aunt:
    name: Lady Ermengard
    people: mund
    calling: castellan
    pronouns: she
    glory: 0
    attributes: {power: 7, pride: 6, allure: 14, craft: 12, greed: 15, guile: 8, wealth: 14, wisdom: 15}
    temperament: proud
    manner: carrying, as if across a paddock
    wants: to be rid of the gunpowder without seeming to have been asked
    look: She is the king's sister. Her ear trumpet is lowered whenever she is being told something true and dull.
    secret: She ran away to sea herself at twenty, and was fetched back from the end of the pier.
    knows:
      - about: [powder, gunpowder, cannon, kegs]
        needs: not won kegs
        text: >-
          "A present from the Ythan ambassador," says Lady Ermengard. "Twelve kegs, and we haven't a cannon in the
          kingdom. I should part with it for a really good story. I never check them."
      - about: [niece, princess, odo, knight]
        text: >-
          "I have not seen my niece," says Lady Ermengard, "and I gave her sandwiches. Odo is on the causeway with his
          nets, after some abductor. Reason with him. He has no defence against it."
  knight:
    name: Sir Odo
    people: mund
    calling: knight
    pronouns: he
    glory: 1
    gear: [body hook]
    attributes: {experience: 3, constitution: 3,
                 power: 7, pride: 7, allure: 19, craft: 9, greed: 14, guile: 9, wealth: 15, wisdom: 9}
    temperament: proud
    manner: ringing, honourable and a little behind events
    wants: to bring the king a culprit
    ploys: [reads out the charge again more loudly, offers to wait while his opponent thinks of a better defence]
    look: His hook is padded with velvet. He has never hurt a prisoner, nor, so far, taken the right one.
    knows:
      - about: [charge, informer, who, why, information]
        text: >-
          "I have it from one Fenn, in buttons," says Sir Odo, "who had it from a notary in Hai. It is rare to find such
          public spirit abroad. They did not even want you hanged, only kept until after the Feast."
      - about: [princess, abducted, ran]
        text: '"Left of her own accord?" says Sir Odo. "But nobody had suggested it to her."'
  netman:
    name: Perkin
    people: mund
    calling: servant
    pronouns: he
    glory: 0
    gear: [net]
    attributes: {experience: 1, constitution: 2,
                 power: 5, pride: 4, allure: 8, craft: 6, greed: 7, guile: 4, wealth: 4, wisdom: 7}
    temperament: timid
    manner: apologetic, with wet feet
    wants: to go back to herring
    look: He is a fisherman, pressed for the day, and keeps judging your weight.
    knows:
      - about: [net, hurt, capture]
        needs: not done nets
        text: '"Nobody gets killed," says Perkin. "Go limp, is my advice. The herring that fight only lose scales."'
      - about: [tower, cell, prison]
        text: '"It''s only the Salt Tower," says Perkin. "My aunt got out of it, and she was just visiting."'
  gaoler:
    name: Mistress Tace
    people: mund
    calling: gaoler
    pronouns: she
    glory: 0
    attributes: {power: 6, pride: 6, allure: 12, craft: 9, greed: 11, guile: 7, wealth: 11, wisdom: 10}
    temperament: mild
    manner: hospitable, like a landlady with an unusually low turnover
    wants: a prisoner who will stay long enough to finish a game of draughts
    look: The charge book is on her knee. She writes in pencil, having known Sir Odo for years.
    knows:
      - about: [lock, door, escape, out]
        text: >-
          "Please don't lean on the door," says Mistress Tace. "It's the salt. It gets into the lock, and every guest
          takes a little more off it."
      - about: [ransom, belongings, gear, things]
        text: >-
          "Sign for a ransom and your things go with you," says Mistress Tace. "Leave any other way and Sir Odo keeps
          them. I don't make the rules. I only have them embroidered."
  captain:
    name: Captain Ione
    people: hai
    calling: captain
    pronouns: she
    glory: 0
    gear: [sword]
    attributes: {experience: 5, constitution: 7,
                 power: 8, pride: 11, allure: 7, craft: 20, greed: 15, guile: 12, wealth: 12, wisdom: 14}
    temperament: grasping
    manner: charming, and always doing a sum
    wants: one more paying crossing before the gales
    look: Her galley is called the Reasonable Offer. It has been repainted more often than repaired.
    knows:
      - about: [fare, passage, berth, dead]
        needs: not won passage
        text: >-
          "I have you down as deceased," says Captain Ione. "That would be freight, and you would need a box. I am open
          to persuasion, particularly from anyone who looks rich."
      - about: [corsair, makean, danger, list]
        needs: [not done broadside, not done damp_broadside]
        text: >-
          "Corsairs? They could not know our day," says Captain Ione. "I tell nobody but the underwriters' notary."
  gunner:
    name: Borri Keel
    people: dwarf
    calling: gunner
    pronouns: he
    drive: greed
    glory: 0
    gear: [axe]
    attributes: {experience: 5, constitution: 9,
                 power: 10, pride: 13, allure: 17, craft: 8, greed: 7, guile: 12, wealth: 13, wisdom: 14}
    temperament: timid
    manner: aggrieved, and horizontal
    wants: dry powder and an apology
    look: He has slung his hammock between the two cannon. One of them has washing in it.
    knows:
      - about: [guns, cannon, powder, strike]
        needs: [not ready, not done damp_broadside]
        text: >-
          "The powder's porridge and I've not been paid since spring," says Borri Keel. "It could be dried, by somebody
          handy. As things are we'd lose to a corsair two times in three. With the guns in order, the other way about."
      - about: [board, boarding, fight, swim]
        needs: [not done boarders, not wrecked]
        text: >-
          "If they board, stand between me and the captain," says Borri Keel. "A crowd shares out its wounds. And if we
          sink, swim. Makeans only pick up what they can sell."
  corsair:
    name: Zurra Nine-Rings
    people: makean
    calling: pirate
    pronouns: she
    glory: 1
    gear: [sword]
    attributes: {experience: 5, constitution: 9,
                 power: 9, pride: 10, allure: 20, craft: 14, greed: 8, guile: 12, wealth: 17, wisdom: 16}
    temperament: grasping
    manner: bored and businesslike, at the top of her voice
    wants: to collect one passenger, as ordered, and anything else that is loose
    ploys: [reads out her opponent's price, counts her rings and remarks that there is room for another]
    look: Each ring has a different Hai family's crest on it. She has one finger free.
    secret: Nine Hai householders are alive and picking oakum on the isle of Skerrit.
    knows:
      - about: [notary, why, order, letter]
        text: >-
          "He writes you dead, I make it near enough true, and we halve the house," bawls Zurra Nine-Rings. "I have it
          in his own hand. I keep everything. You can't trust a man who deals with pirates."
      - about: [surrender, terms, quarter]
        needs: [not done boarders, not wrecked]
        text: '"You have my word that nobody will be harmed," calls Zurra Nine-Rings. Her crew enjoy this very much.'
  mate:
    name: Gaff
    people: makean
    calling: sailor
    pronouns: he
    glory: 0
    gear: [axe]
    attributes: {experience: 3, constitution: 7,
                 power: 9, pride: 9, allure: 15, craft: 8, greed: 6, guile: 8, wealth: 12, wisdom: 12}
    temperament: hot-headed
    manner: hoarse, and suspicious of long words
    wants: to keep the only cook who has ever given him a vegetable
    look: He is the corsair's mate, and has a key round his neck and gravy on the string.
    knows:
      - about: [cook, wat, chain, key]
        needs: not wat
        text: >-
          "Cook's not for sale," says Gaff. "Mund lad, Wat. Four years we've had him. I'd only let him go if I thought
          he was bad luck, or catching."
      - about: [shore, land, hai, where]
        needs: not won boarders
        text: '"That''s Hai, there, with the lamps," says Gaff. "Not a mile. I''m not to tell prisoners that."'
  comber:
    name: Old Sabra
    people: hai
    calling: beachcomber
    pronouns: she
    glory: 0
    attributes: {power: 6, pride: 9, allure: 7, craft: 9, greed: 13, guile: 9, wealth: 10, wisdom: 12}
    temperament: grasping
    manner: cheerful, with an eye on everybody's boots
    wants: whatever the tide has brought, provided that it stops moving
    look: She weighs about as much as her rake, and has already chalked her mark on your back.
    knows:
      - about: [town, road, home, feast]
        text: >-
          "Town's over the dunes," says Old Sabra. "They're hanging the lamps already. There's a house going cheap, if
          you're looking. Owner's been dead since the spring, and is expected to drown today."
      - about: [box, salvage, letter, boat]
        needs: not won box
        text: >-
          "That came off the Makean," says Old Sabra, sitting more firmly on the box. "Only letters, and a bit of gold.
          Anything below the weed is mine, unless somebody lifts me off it."
  housekeeper:
    name: Widow Oumi
    people: hai
    calling: housekeeper
    pronouns: she
    glory: 0
    attributes: {power: 4, pride: 9, allure: 6, craft: 8, greed: 6, guile: 8, wealth: 4, wisdom: 12}
    temperament: honest
    manner: unsurprised
    wants: to be told how many there will be for supper
    look: She is in full mourning, and has your slippers warming.
    knows:
      - about: [letter, funeral, dead, home]
        text: >-
          "You're thin," says Widow Oumi. "It was a lovely funeral. I said at the time you would be sorry to miss it,
          and would be back about now."
      - about: [magistrate, hearing, notary, court]
        text: >-
          "One paper or one witness will do to prove you alive," says Widow Oumi. "It takes two proofs to sink a notary.
          Failing that, don't try to out-lie him. But he never could bear to see money go to somebody else."
  bailiff:
    name: Tolliver
    people: hai
    calling: bailiff
    pronouns: he
    glory: 0
    attributes: {power: 10, pride: 13, allure: 8, craft: 9, greed: 16, guile: 14, wealth: 12, wisdom: 14}
    temperament: mild
    manner: hushed, out of respect for the departed
    wants: to finish the inventory
    look: He has tied a lot number to the cat. The seal on your front door is cheap wax, badly put on.
    knows:
      - about: [house, inventory, door, deed]
        needs: not won deed
        text: >-
          "I am sorry for your loss," murmurs Tolliver. "Were you close to yourself? I cannot let you in, I fear. The
          title deed is in there, with the owner's thumbprint on it, and it might get compared."
      - about: [buyer, sale, bid]
        text: '"There is only ever the one bidder," says Tolliver. "The notary''s mother. She has nine houses now."'
  magistrate:
    name: Justice Anthe
    people: hai
    calling: magistrate
    pronouns: she
    glory: 0
    attributes: {power: 8, pride: 14, allure: 8, craft: 14, greed: 18, guile: 16, wealth: 16, wisdom: 14}
    temperament: honest
    manner: fair, tired and due at a dinner
    wants: to rise before the lamps are lit
    look: She has a paper lantern under the bench, and a party hat in her sleeve.
    knows:
      - about: [alive, proof, evidence, law]
        needs: not won alive
        text: >-
          "The court has a document that says you are dead," says Justice Anthe, "and only your word that you are not.
          You will agree that you are an interested party."
      - about: [debts, dead, stay]
        needs: not won alive
        text: >-
          "Some people prefer it," says Justice Anthe. "No taxes, no jury service. My own husband has been dead for
          six years, and has taken up painting."
  notary:
    name: Notary Sarrazin
    people: hai
    calling: notary
    pronouns: he
    glory: 0
    attributes: {power: 9, pride: 15, allure: 9, craft: 21, greed: 15, guile: 30, wealth: 18, wisdom: 18}
    temperament: sly
    manner: soft, condoling and never without a blotter
    wants: a tenth house
    ploys: [refers to his opponent in the past tense, produces a further document]
    look: He has a kind face. The wax on your death certificate is older than the date, as an expert might show.
    secret: His mother died eleven years ago. It is the only death that he has never registered.
    knows:
      - about: [dead, certificate, me, alive]
        needs: not won expose
        text: >-
          "The resemblance is very painful," says Notary Sarrazin. "I knew the deceased, who was taller."
      - about: [corsair, fenn, houses, nine]
        needs: not won expose
        text: >-
          "One meets all sorts in probate," says Notary Sarrazin. "I hope that nobody has been keeping my letters. I
          always ask them not to."

scenes:
  forest:
    place: The Mund forest
    setting: forest
    act: 1
    text: >-
      The letter has taken five months to find you. It is from your housekeeper in Hai, and says that a notary has
      declared you dead, and that your house, with its pear tree, will be sold at the Feast of Lamps unless you object
      in person. You are a kingdom and a sea away, on foot, and a goblin has just claimed your pack. Through the trees,
      for the third time this morning, comes the princess Talithea, on a horse with room for two.
    again: The same oak, and the same hoofprints going round it. Hai is no nearer.
    look: >-
      One track leads seaward, past a smoking chimney. The hoofprints show that the princess has tried all the others.
    people: [princess, goblin]
    matters:
      ride:
        against: princess
        want: to get a ride to the coast
        risk: to ride on unaccompanied
        ways:
          - {do: Make yourself good company, attribute: allure}
          - {do: Spin her a tale, attribute: guile}
          - {do: Reason with her, attribute: wisdom}
          - do: Offer to go as her servant
            promise: {text: to hold her horse whenever she asks, key: groom}
            text: She has not been without one before, and had been wondering how one got down.
        win:
          text: '"You may sit behind," says Talithea, "and mention any turnings. I shall not be asking."'
          passage: {text: on the princess's horse as far as the coast, key: ride}
        lose: Talithea thanks you for your interest, and goes round the oak again.
      pack:
        against: goblin
        want: to get the pack back, with something for the trouble
        risk: to charge for having found it
        ways:
          - {do: Loom over him, attribute: power}
          - {do: Haggle for it, attribute: greed}
        win:
          text: Snib gets off the pack, and adds a red mushroom from his basket, on condition that you never met.
          item: red mushroom
        lose: {text: 'Snib takes his fee, and stays on the pack. That was for finding it. Getting off is extra.', gold: 2 silver}
    exits:
      - to: hut
        do: Ride seaward behind Talithea
        needs: ride
        text: At the first chimney she sets you down and goes in search of grass. If you need her, you may whistle.
      - {to: hut, do: Walk seaward, needs: not ride, text: 'It is a long forest, and much of it is the same.'}

  hut:
    place: The weather witch's clearing
    setting: forest
    act: 1
    rest: safe
    text: >-
      It is raining on the bean rows and nowhere else. Mother Grizel sits at her door tying winds into lengths of cord,
      and the finished ones hang along the eaves, tugging. Anybody with a sea to cross would be glad of one. She looks
      you over, says that the woodshed is dry and free to all comers, and that the winds are neither.
    again: The rain has moved on to the cabbages. Mother Grizel has not moved at all.
    look: >-
      A board points down the track, "To the Bridge and the Coast". Under it travellers have added "Run", "Lie to him"
      and "Mushrooms".
    people: witch
    matters:
      wind:
        against: witch
        want: to have a wind for the crossing
        risk: to have her wood chopped for nothing
        ways:
          - {do: Tell her what she would like to hear, attribute: guile}
          - {do: Talk weather with her as an equal, attribute: wisdom}
          - {do: Show her that you are a customer of substance, attribute: wealth}
          - do: Offer to look for her son
            needs: heard_of_wat
            promise: {text: to do what can be done for her son Wat, key: vow}
            text: She says that it is nothing to her either way, and describes him for a quarter of an hour.
        win:
          text: She takes down a grey cord with one knot in it. It hums. "Not indoors," she says.
          item: knotted wind
        lose: You chop a good deal of wood. A small cloud follows you about while you do it.
    exits:
      - {to: bridge, do: Take the track to the bridge and the coast}

  bridge:
    place: The troll's bridge
    setting: road
    act: 1
    text: >-
      The only bridge out of the forest has a boulder at the near end, and you are quite close before the boulder
      stands up. Old Gullet studies a scrap of paper, studies you, and picks up most of a tree. There is time to say
      something, or to run for the ford downstream. There will not be time for both.
    again: The boulder is back at the end of the bridge, breathing heavily.
    look: >-
      Under the arch lie the remains of a sheep with a gift label on it, and a heap of purses, which he spits out.
    people: troll
    matters:
      troll:
        trouble: true
        against: troll
        want: to cross the bridge uneaten
        risk: to shake the traveller until something falls out
        ways:
          - {do: Put an idea into his head, attribute: guile}
          - {do: Order him out of the road, attribute: pride}
          - {do: Stand and fight, kind: combat, defend: true}
          - do: Throw him the red mushroom
            needs: item red mushroom
            give: red mushroom
            text: He catches it like a dog. Presently he remarks that green is very loud today.
          - do: Whistle for Talithea
            needs: ride
            text: She comes out of the trees at a canter, and asks the troll whether he has a licence.
        win:
          text: Old Gullet troubles you no further. On the way over you pick up one of the purses that he has spat out.
          gold: 2 gold
          sets: bridged
        lose:
          text: It ends with you in the river and some of your money on the bank. The current is at least going your way.
          gold: 5 silver
          go: inn
        give_way:
          text: You run. He is still turning round when you reach the ford, and you arrive at the high road wet but whole.
          go: inn
    exits:
      - {to: inn, do: Go on to the high road}

  inn:
    place: The Two Minds
    setting: tavern
    act: 1
    rest: inn
    text: >-
      The inn stands where the road forks, for Korismund and for Thieron, and either way will bring you to a ship. By
      the fire a countryman of Hai, in yellow gloves, starts violently at the sight of you, and then is delighted. He is
      Lucan Fenn; he travels in buttons; you must have the good chair, and a hand of cards, and on no account hurry.
      He keeps one elbow on his letter case.
    again: Lucan Fenn has kept the good chair for you, and hopes that you have thought better of travelling.
    look: >-
      The visitors' book shows that Lucan Fenn has been here eleven days, at the one window that overlooks the forest
      road. His letter case has a better lock than buttons require, but he does love to be liked.
    people: [agent, landlady]
    wares: {seed cake: 4 silver}
    matters:
      cards:
        against: agent
        want: to win the fare to Hai at cards
        risk: to keep the game going until morning
        ways:
          - {do: Play for every last weight, attribute: greed}
          - {do: Raise until he blinks, attribute: wealth}
          - {do: Bluff, attribute: guile}
        win: {text: 'He pays up in new Hai gold, and makes a note of it under Expenses.', gold: 3 gold}
        lose: {text: '"One more hand," says Lucan Fenn, gathering it in. "Or tomorrow. Or all week."', gold: 5 silver}
      case:
        against: agent
        want: to see inside the letter case
        risk: to change the subject
        ways:
          - {do: Get at it by ingenuity, attribute: craft}
          - {do: Draw him into confidences, attribute: allure}
          - do: Ask how he came to be giving sheep to trolls
            needs: suspicious
            text: He drops his glass, then the case, and the case falls open.
        win:
          text: >-
            There are no buttons in it. There is a note signed Sarrazin, Notary: "The deceased is not to reach Hai
            before the Feast. If all else fails, tell the Mund that a princess has been stolen."
          secret: {text: Lucan Fenn is paid by Notary Sarrazin to cause delays and lay false charges, key: warned}
        lose: You learn a great deal about buttons.
    exits:
      - {to: korismund, do: 'Go by Korismund, for proof that you are alive'}
      - {to: cliff, do: 'Walk the cliff path to Thieron, for powder against pirates'}
      - to: thieron
        do: Ride to Thieron with Talithea, for powder against pirates
        needs: ride
        text: >-
          She takes the cliffs at a gallop and leaves you at her aunt's front gate. She herself goes round by the kitchens.

  korismund:
    place: The Heralds' Court, Korismund
    setting: hall
    act: 2
    rest: inn
    text: >-
      Korismund guards the border chiefly by writing it down. In the Heralds' Court is a hatch marked Births, Deaths and
      Corrections, where Gules Pursuivant can issue a paper that any bench in Hai must respect. He is about to close. At
      the door Sergeant Brune is pasting up handbills about a stolen princess, and the villain on them has your face.
    again: The hatch is still about to close. There are more handbills.
    look: >-
      The handbills were printed in Hai, a month before the princess left home. A notice says that barges for the sea
      leave from the weir.
    people: [herald, sergeant]
    matters:
      certificate:
        against: herald
        want: to be certified alive
        risk: to close the hatch
        ways:
          - {do: Be pleasant to him, attribute: allure}
          - {do: Argue it from first principles, attribute: wisdom}
          - {do: Beat down the fee, attribute: greed}
          - {do: Pass the seed cake through the hatch, needs: item seed cake, give: seed cake}
          - {do: Sign for the express fee, owe: 4 gold}
        win:
          text: He holds a mirror to your mouth, notes the result, and seals it. It is valid until further notice.
          item: herald's certificate
        lose: The hatch comes down until tomorrow. On the outside is painted "We Were Glad To Help".
      handbills:
        against: sergeant
        want: to have the handbills taken down
        risk: to levy a fine for resembling a criminal
        ways:
          - {do: Take offence, attribute: pride}
          - {do: Take the paste pot away from her, attribute: power}
          - {do: Look too rich to steal anybody, attribute: wealth}
        win:
          text: >-
            Sergeant Brune allows that the ears are wrong, and gives you a chit to say that you have been looked into.
          passage: {text: a chit clearing the bearer of stealing princesses, key: cleared}
        lose: {text: She fines you for the likeness and advises you to get it seen to., gold: 5 silver}
    exits:
      - {to: weir, do: Go down to the weir for a barge to the sea}

  weir:
    place: Korismund weir
    setting: dock
    act: 2
    text: >-
      One barge is going down to the sea this week, and at present it is not going, because the sluice has stuck. Dunna
      Keel, who owns it, is discussing this with the winch. Aboard there is a dry bunk and a stove. The alternative is
      thirty miles of towpath, which somebody in yellow gloves has just been seen taking on a fast mule.
    again: The barge, the winch and the dwarf are where you left them.
    look: The winch has lost a pin. There is one of just the size holding up the notice that says "Do Not Tamper".
    people: bargee
    matters:
      barge:
        against: bargee
        want: to go down river as paid crew
        risk: to be left in peace
        ways:
          - {do: Show her that you are handy, attribute: craft}
          - {do: Bargain for a wage, attribute: greed}
          - {do: Promise her a day's labour in hand, promise: to unload forty tons of slate when called upon}
        win:
          text: '"Crew," says Dunna Keel, and counts out the wage as if pulling teeth. By and by the sluice gives in too.'
          gold: 2 gold
          passage: {text: down river on the slate barge, key: barge}
        lose: '"Towpath," says Dunna Keel, and points with the mallet.'
    exits:
      - to: causeway
        do: Float down to the sea
        needs: barge
        text: In thirty miles she says "Duck" twice. You part as close friends.
      - {to: causeway, do: Trudge the towpath to the sea, needs: not barge, text: The barge passes you at the ninth mile.}
      - {to: korismund, do: Climb back to the Heralds' Court, needs: not done certificate}

  cliff:
    place: The cliff path
    setting: road
    act: 2
    text: >-
      The path to Thieron is a foot wide, with the sea a long way down on the left. At its narrowest Jory Lantern, a
      wrecker fallen on hard times, has built a gate out of other people's luggage. He would much rather you were a
      ship, he says, but he must take what comes, and he will have five silver.
    again: Jory Lantern is polishing his false light, without much hope.
    look: Nine good trunks make up the gate. All are from Hai, and none has been in the water long enough to spoil.
    people: wrecker
    matters:
      gate:
        trouble: true
        against: wrecker
        want: to pass for nothing, and have the pick of the luggage
        risk: to collect a toll
        ways:
          - {do: Move him aside, attribute: power}
          - {do: Dispute the salvage rights, attribute: greed}
          - {do: Stand on your dignity, attribute: pride}
        win:
          text: He opens the gate and looks out to sea while you go through the trunks. One has a false bottom.
          gold: 2 gold
        lose: {text: He takes the toll and wishes you a rocky voyage., gold: 5 silver}
    exits:
      - {to: thieron, do: Go on to Thieron}

  thieron:
    place: Thieron castle
    setting: hall
    act: 2
    rest: safe
    text: >-
      Thieron has a fine view of the sea, and of a Makean sail that has been idling on the edge of it all week. You will
      have to cross that water. Lady Ermengard, the castellan, receives travellers in the great hall, where twelve kegs
      of the best Ythan gunpowder are being used as occasional tables. One is rather near the fire.
    again: Somebody has put a candlestick on one of the kegs.
    look: >-
      From the window you can see the causeway to Gull Stairs, and the Hai galley beyond it. Men are crouching in the
      reeds. One of them has a plume.
    people: aunt
    matters:
      kegs:
        against: aunt
        want: to have the gunpowder sent down to the ship
        risk: to keep her tables
        ways:
          - {do: Give her a really good story, attribute: guile}
          - {do: Explain what gunpowder does, attribute: wisdom}
          - {do: Offer to refurnish the hall, attribute: wealth}
          - {do: Bring the seed cake out at tea, needs: item seed cake, give: seed cake}
          - {do: Undertake to write with news of her niece, promise: to write every month with news of her niece}
        win: {text: The kegs go off to the harbour in a cart. Everybody stands about holding their cups., sets: powder}
        lose: '"Nonsense," says Lady Ermengard, and knocks out her pipe on the nearest.'
      word:
        against: aunt
        want: to have a safe-conduct past Sir Odo
        risk: to hear no more about it
        ways:
          - {do: Be a delightful guest, attribute: allure}
          - {do: Ask as one person of quality to another, attribute: pride}
        win:
          text: She writes "Odo, don't" on a card, and signs it.
          passage: {text: a safe-conduct from the king's sister, key: cleared}
        lose: She lowers the ear trumpet and keeps it down until you have finished.
    exits:
      - {to: causeway, do: Take the causeway to the ship}

  causeway:
    place: The causeway to Gull Stairs
    setting: road
    act: 2
    text: >-
      You can see the masthead of the Hai galley when the reeds stand up on both sides. Sir Odo has a body hook, his man
      has a net, and the charge is stealing a princess. Behind them a pair of yellow gloves is pointing you out. So it
      is no clerk's blunder that has made you dead: somebody in Hai knows very well that you are alive, and is spending
      money on it.
    again: The reeds are trampled, and somebody has left a net out to dry.
    look: >-
      Far off on the quay, a tall young woman with her cloak on inside out is walking up the gangplank, entirely unstolen.
    people: [knight, netman]
    matters:
      nets:
        trouble: true
        against: [knight, netman]
        want: to reach the ship at liberty
        risk: to take a prisoner for the king
        ways:
          - {do: Take your chance with the hooks and nets, kind: capture, attribute: power, defend: true}
          - {do: Show him the flaw in the charge, attribute: wisdom}
          - {do: Send him after somebody else, attribute: guile}
          - do: Produce your clearance
            needs: cleared
            text: He reads it twice, and salutes it.
          - do: Tell him what is in the letter case
            needs: [warned, not cleared]
            text: Sir Odo turns to ask his informant whether this is so, and sees a mule, already small.
        win: {text: 'The causeway is yours. As ambushes go, it is agreed to have been a good rehearsal.'}
        lose: {text: 'That settles it. The hook takes you by the belt, and the net does the rest.', captive: true, go: tower}
        give_way: {text: 'You go limp. They put the net over you anyway, having carried it so far.', captive: true, go: tower}
    exits:
      - {to: quay, do: Go on to Gull Stairs and the ship}

  tower:
    place: The Salt Tower
    setting: cell
    act: 2
    rest: safe
    text: >-
      The cell has a rug, a sampler reading "Honour Before Convenience", and a window placed so that you can watch the
      last galley of the season taking on water for Hai. Your case will be heard in the spring. Mistress Tace, the
      gaoler, has set out the draughts, and asks whether you prefer to be black or white.
    again: Mistress Tace has kept your room just as you left it.
    look: The lock is furred with salt, and a century of prisoners have each made a start on it.
    people: gaoler
    obstacles: [{name: salt-eaten lock, resistance: 9}]
    matters:
      charge:
        against: gaoler
        temper: true
        want: to have the charge rubbed out of the book
        risk: to have company until spring
        ways:
          - {do: Be the nicest prisoner that she has had, attribute: allure}
          - {do: Insist on the privileges of rank, attribute: pride}
          - {do: Hint at what your friends can afford, attribute: wealth}
          - do: Send word to Talithea
            needs: ride
            text: 'The answer comes within the hour: "I have not been stolen. I should have noticed."'
        win: {text: Mistress Tace sighs and turns her pencil round. There is now no reason for you to be here., freedom: true}
        lose: '"Your move," says Mistress Tace.'
    exits:
      - {to: quay, do: Hurry down to the ship}

  quay:
    place: Gull Stairs
    setting: dock
    act: 2
    rest: inn
    text: >-
      The Reasonable Offer is the last ship for Hai before the Feast, and Captain Ione is at the foot of the plank with
      her list. Behind a stack of lobster pots, not quite far enough behind, is Lucan Fenn. He has run out of ideas and
      his mule has been repossessed. A few lines in his writing would interest a magistrate.
    again: The galley is still loading. The lobster pots cough.
    look: The sailing list is nailed to a post. Somebody has ruled a neat line through your name, and dated it tomorrow.
    people: [captain, agent]
    wares: {plum brandy: 6 silver}
    matters:
      passage:
        against: captain
        want: to have a berth to Hai
        risk: to get the full fare
        ways:
          - {do: Look like someone who pays on arrival, attribute: wealth}
          - {do: Charm your way aboard, attribute: allure}
          - {do: Make yourself useful about the ship, attribute: craft}
          - {do: Pay the cabin fare, pay: 2 gold}
          - {do: Sign for it against the house, owe: 3 gold}
        win:
          text: Captain Ione moves you from Freight to Passengers, with a query.
          passage: {text: to Hai on the Reasonable Offer, key: berth}
        lose: '"I did enjoy that," says Captain Ione. "It is still two gold."'
      confession:
        against: agent
        temper: true
        want: to get a signed confession
        risk: to be left out of it
        ways:
          - {do: Take him by the collar, attribute: power}
          - {do: Shame him, attribute: pride}
          - {do: Work out what the notary owes him, attribute: greed}
        win:
          text: He writes four pages, with the troll's sheep itemised, and asks whether you know of any openings in buttons.
          item: signed confession
        lose: He is so sorry, and so understanding, that it is some time before you notice that he has signed nothing.
    exits:
      - {to: ship, do: Go aboard and sail for Hai, needs: berth}

  ship:
    place: Aboard the Reasonable Offer
    setting: ship
    act: 3
    rest: safe
    text: >-
      Mund sinks astern. The new deckhand, who is holding a mop as though about to knight somebody with it, turns out to
      be Talithea, and the captain means to send her back for the reward. Borri Keel, the gunner, is on strike. Neither
      would be your affair, but that a witness may be useful in Hai, and that a sail has been following you since dawn.
    again: The sail astern is larger.
    look: >-
      The sail is striped, in the Makean fashion. It did not hunt about for you, but came straight over the horizon like
      someone keeping an appointment.
    people: [gunner, princess, captain]
    matters:
      guns:
        against: gunner
        want: to have the guns made ready
        risk: to stay in his hammock
        ways:
          - {do: Set to work on the powder yourself, attribute: craft}
          - {do: Call his gunnery in question, attribute: pride}
          - {do: Talk of bonuses, attribute: wealth}
          - do: Show him the kegs from Thieron
            needs: powder
            text: He tastes a pinch, names the mill and the year, and has to turn away for a moment.
          - {do: Tell him that Mother knows about the anvil, needs: kin, text: He goes grey under the beard.}
          - {do: Stand him the plum brandy, needs: item plum brandy, give: plum brandy}
        win: {text: Borri Keel takes his washing out of the starboard gun. By noon both are loaded., sets: ready}
        lose: Borri Keel turns over to face the other cannon.
      deckhand:
        against: captain
        want: to stop the princess being sent home
        risk: to collect the king's reward
        ways:
          - {do: Appeal to the honour of the ship, attribute: pride}
          - {do: Persuade her that it is the wrong princess, attribute: guile}
          - {do: Show her where the better profit lies, attribute: greed}
          - {do: Make up the reward yourself, owe: 5 gold}
        win:
          text: >-
            She is entered in the books as T. Smith, ordinary seaman. "Ordinary," says Talithea, trying it over. "I
            shall not forget this."
          sets: friend
        lose: Captain Ione is very sorry, and goes on drafting the receipt. Talithea mops the same plank for some time.
    exits:
      - {to: corsair, do: Hold your course for Hai}

  corsair:
    place: Within sight of Hai
    setting: ship
    act: 3
    text: >-
      The hills of Hai are up, and you have picked out what may be your own chimney, when the corsair runs out her guns.
      Zurra Nine-Rings hails you through a trumpet. She asks for you by name, and spells it. The galley can fight, and
      may be sunk for it; or she can give way and heave to, and have the Makeans on her deck.
    again: Smoke lies on the water, and a number of things are floating in it.
    look:
      needs: not wrecked
      text: The shore is under a mile off, and the tide is making. A determined person could swim it, luggage permitting.
    people: [corsair, captain, gunner]
    matters:
      broadside:
        trouble: true
        needs: ready
        against: corsair
        want: to sink the corsair
        risk: to sink the galley and pick out one passenger
        ours: {name: the Reasonable Offer, vessel: hai galley, points: 16}
        theirs: {name: the corsair, vessel: makean corsair, points: 13}
        ways:
          - {do: Open fire with both guns, kind: bombardment}
          - do: Untie the knotted wind
            needs: item knotted wind
            give: knotted wind
            text: Mother Grizel's squall crosses the water like a dog let off a chain, and lays the corsair flat.
        win:
          text: The corsair is going down. Her crew, who now need a ship, take to the boats and row straight at yours.
          sets: sunk
          go: boarding
        lose: {text: 'The Reasonable Offer is declined. She goes down by the head, still in her new paint.', sets: wrecked, go: hold}
        give_way: {text: The sail comes down and the grapnels come over., go: boarding}
      damp_broadside:
        trouble: true
        needs: not ready
        against: corsair
        want: to sink the corsair
        risk: to sink the galley and pick out one passenger
        ours: {name: the Reasonable Offer, vessel: hai galley, points: 11}
        theirs: {name: the corsair, vessel: makean corsair, points: 13}
        ways:
          - {do: Open fire with damp powder, kind: bombardment}
          - do: Untie the knotted wind
            needs: item knotted wind
            give: knotted wind
            text: Mother Grizel's squall crosses the water like a dog let off a chain, and lays the corsair flat.
        win:
          text: The corsair is going down. Her crew, who now need a ship, take to the boats and row straight at yours.
          sets: sunk
          go: boarding
        lose: {text: The galley goes down. The last thing that she fires is a wet shirt., sets: wrecked, go: hold}
        give_way: {text: The sail comes down and the grapnels come over., go: boarding}
    exits:
      - {to: beach, do: Crawl up out of the surf, needs: wrecked}

  boarding:
    place: The galley's deck
    setting: ship
    act: 3
    text: >-
      They come over the rail with their knives in their teeth, which at least keeps down the language. Zurra
      Nine-Rings leads, with the notary's order stuck in her hatband. After her comes Gaff, the mate, towing a Mund cook
      on a chain, since he never goes anywhere without him. Captain Ione has drawn her sword and Borri Keel has found an
      axe. They have left a place for you between them.
    again: The deck is being swabbed, and the cutlery sorted from the weapons.
    look: The cook has a weather witch's eyebrows. It is drizzling very slightly on him, and on nobody else.
    people: [corsair, mate, captain, gunner]
    matters:
      boarders:
        trouble: true
        against: [corsair, mate]
        allies: [captain, gunner]
        want: to clear the deck and get the notary's letter
        risk: to collect one passenger, as ordered
        ways:
          - {do: Fight shoulder to shoulder with the crew, kind: combat, defend: true}
          - do: Outbid the notary with a note of hand
            owe: 8 gold
            text: She has no prejudice against being paid twice, and throws in his letter as a receipt.
        win:
          text: >-
            The Makeans who can still row are put into a boat. You are left holding a letter in a beautiful legal hand,
            which orders one drowning, "or similar".
          item: notary's letter
        lose: {text: 'Somebody sits on you, and somebody else ticks you off a list.', captive: true, go: hold}
        give_way: {text: You call for quarter. It turns out to mean the forward quarter of the hold., captive: true, go: hold}
      cook:
        needs: won boarders
        against: mate
        want: to have the cook left behind
        risk: to keep his cook
        ways:
          - {do: Give him a reason to fear the cook, attribute: guile}
          - {do: Get the chain off, attribute: craft}
          - {do: Make an offer for the chain and contents, attribute: wealth}
          - {do: Buy him out on credit, owe: 3 gold}
        win: {text: 'The chain drops. The cook says that his name is Wat, and that his mother will be livid.', sets: wat}
        lose: The chain stays on. But the boat will want a good deal of bailing yet, and the cook sits down on his pans to wait.
    exits:
      - {to: lane, do: Sail into harbour and walk home, needs: won boarders}
      - {to: beach, do: Go over the side and make for the shore, needs: lost boarders}

  hold:
    place: Under hatches
    setting: cell
    act: 3
    rest: safe
    text: >-
      Zurra Nine-Rings keeps her prisoners under the forward hatch of whatever ship she has at the time. Nine people
      from Hai have been this way before you, and each has left the others a forwarding address: the isle of Skerrit.
      The anchor is down until the tide turns. Through a knot-hole you can see the lamps going up at home. Gaff sits on
      the ladder, eating, with a chained cook to hold the plate.
    again: The hatch, the ladder and Gaff are as before. It is a different course.
    look: The hatch is bolted on the outside, to wood that you could put a thumb through.
    people: mate
    obstacles: [{name: wormy hatch, resistance: 10}]
    matters:
      stowage:
        against: mate
        want: to be put over the side, together with the cook
        risk: to finish his dinner
        ways:
          - {do: Convince him that you are both bad luck, attribute: guile}
          - {do: Hint at a private reward, attribute: wealth}
          - {do: Reason with him in short words, attribute: wisdom}
        win:
          text: >-
            Gaff unlocks everything and looks the other way. The cook, whose name is Wat, brings a cask to float on and
            something for the journey.
          freedom: true
          sets: wat
        lose: Gaff thinks it over for as long as the pudding lasts, and says no.
    exits:
      - {to: beach, do: Slip over the side and make for the shore}

  beach:
    place: The shore of Hai
    setting: dock
    act: 3
    text: >-
      You come home to Hai on your hands and knees, with weed in your collar. Old Sabra, who works this beach, is
      disappointed to see you move. She is sitting on a brass-bound box that went off the corsair's deck in the
      confusion, and the corner of a letter sticks out of it, with a notary's seal. Beyond the dunes the ringers are
      practising for the Feast.
    again: The tide has gone out, and Old Sabra has not.
    look: Other tracks lead up from the water. The galley's people have got ashore, and one of them was carrying a mop.
    people: comber
    matters:
      box:
        against: comber
        want: to have the corsair's box
        risk: to keep what the sea has sent her
        ways:
          - {do: Lift her off it, attribute: power}
          - {do: Haggle, attribute: greed}
          - {do: Cite the law of wreck, attribute: wisdom}
          - {do: Promise her your pears, promise: to give her the pick of the pear tree every autumn}
        win:
          text: >-
            Inside are a few coins and a letter in a beautiful legal hand, which orders one drowning, "or similar". It
            has kept drier than you have.
          item: notary's letter
          gold: 1 gold
        lose: She stays on the box, and asks you to let her know if you take a turn for the worse.
    exits:
      - {to: lane, do: Cross the dunes and go home}

  lane:
    place: Pear Tree Lane
    setting: market
    act: 3
    rest: safe
    text: >-
      It is smaller than you remembered, and there is a wreath on it. Your furniture stands in the lane with numbers
      tied to its legs. Widow Oumi, your housekeeper, has sat down in Lot Twelve and declines to be moved; Tolliver, the
      bailiff, has sealed the door with your title deed behind it. The sale is at the Lamp Hall, as soon as the
      magistrate has heard any objections from the deceased.
    again: Widow Oumi has made up a bed in Lot Nine. The pears are ripe.
    look: Somebody has been measuring the pear tree, and has chalked a line round it at the height of a saw.
    people: [housekeeper, bailiff]
    matters:
      deed:
        against: bailiff
        want: to fetch the title deed out of the house
        risk: to charge for viewing
        ways:
          - {do: Get round the seal, attribute: craft}
          - {do: Walk in by main force, attribute: power}
          - {do: View the property as a rich buyer, attribute: wealth}
        win:
          text: The deed is in the tea caddy, where you left it. The thumbprint on it is one that you have with you.
          item: title deed
        lose: {text: Tolliver sells you a catalogue. You are described in it as "much missed"., gold: 3 silver}
    exits:
      - {to: hearing, do: Go to the Lamp Hall and object}

  hearing:
    place: The Lamp Hall
    setting: hall
    act: 3
    rest: safe
    text: >-
      A thousand paper lamps hang ready, and a man stands by with a taper. Justice Anthe asks, for form's sake, whether
      the deceased has anything to say, and is put out when you stand up. Notary Sarrazin only looks sad. To keep the
      house you must satisfy her that you are alive. To do anything for the nine who went before you, you must also deal
      with him. At the back, Talithea is asking the price of ships.
    again: The man with the taper has changed hands.
    look: Nine chairs in the front row have been left empty by nine families, who are looking at you rather hard.
    people: [magistrate, notary, princess]
    matters:
      alive:
        against: magistrate
        want: to be found alive, and keep the house
        risk: to uphold the paperwork
        ways:
          - {do: Be unmistakably yourself, attribute: allure}
          - {do: Prove it by logic, attribute: wisdom}
          - {do: Decline to be called dead by anybody, attribute: pride}
          - do: Hand up the herald's certificate
            needs: item herald's certificate
            text: Its seal is larger than the notary's. The court measures both.
          - {do: Lay your thumb beside the title deed, needs: item title deed, text: The usher is asked to count the whorls.}
          - do: Call Talithea as a witness
            needs: friend
            sets: friend-paid
            text: '"I do not associate with the dead," says Talithea. Nobody cares to cross-examine.'
          - {do: Sign for the costs of a resurrection, owe: 10 gold, text: It appears that there is a form for it.}
        win: {text: 'Justice Anthe finds that you are alive, with effect from this evening. The sale is off.'}
        lose: Justice Anthe finds you very lifelike, but not conclusively so.
      expose:
        against: notary
        want: to see the notary answer for all ten houses
        risk: to have damages for slander
        ways:
          - {do: Show how the certificates were made, attribute: craft}
          - {do: Make him claim his share of the money, attribute: greed}
          - {do: Win the town to your side, attribute: allure}
          - do: Read out his letter, and then the confession
            needs: [item notary's letter, item signed confession]
            text: He objects that both are forgeries, and then, being who he is, corrects your reading of a word.
          - do: Put his letter beside what you know of the nine
            needs: [item notary's letter, pattern, not item signed confession]
            text: It is headed "As before". You are able to tell the court how many times before, and their addresses.
          - do: Put the confession beside what you know of the nine
            needs: [item signed confession, pattern, not item notary's letter]
            text: The dates agree. So, after a moment, do nine families, who have risen to their feet.
        win:
          text: >-
            The ushers close in on Notary Sarrazin, who asks for a receipt for himself. Before the door shuts he has
            offered the name of an island.
          gold: 5 gold
        lose: {text: 'He forgives you, publicly, and has the forgiveness assessed.', gold: 2 gold}
    exits:
      - {to: justice, do: Go home through the lamps, needs: [won alive, won expose]}
      - {to: home, do: Leave the notary to his conscience and go home, needs: [won alive, not won expose]}
      - {to: ghost, do: Let the house go and stay dead, needs: not won alive}
      - {to: voyage, do: Leave it all and go to sea with Talithea, needs: [friend, done alive]}

endings:
  justice:
    title: Ten lamps
    where: hai
    text: >-
      A frigate goes to the isle of Skerrit and brings back nine householders, thin, and expert in oakum. They have their
      keys again by midwinter. You have yours tonight. You carry Lot Twelve indoors with Widow Oumi still in it, hang a
      lamp in the pear tree, and are kept awake until dawn by people cheering in the lane. It is very good to be home,
      and by Thursday you are looking at maps.
    after:
      - needs: wat
        text: Wat goes home to the forest. Over that whole part of Mund it is fine for a month, and the farmers complain.
      - needs: [vow, not wat]
        text: Wat was not on the island. A small cloud has settled over your roof, and seems prepared to wait.
      - needs: friend
        text: A letter comes from T. Smith, now able seaman. It says only "Able", and is underlined.
      - needs: won confession
        text: Lucan Fenn turns evidence, is let off, and goes into buttons. He is said to be slow with deliveries.
      - needs: wrecked
        text: The underwriters pay for the Reasonable Offer out of the notary's estate. Her successor is the Final Demand.
      - needs: dead gunner
        text: You hang one more lamp, for Borri Keel, who stood on your left and was never paid.
      - needs: dead captain
        text: Captain Ione is buried with her sword and her account book. The town pays, and she would have liked that.
  home:
    title: The pear tree
    where: hai
    text: >-
      The wreath comes off the door and goes on the fire, where it boils the kettle. You are alive, and have it in
      writing. Notary Sarrazin lifts his hat to you in the street, and asks tenderly whether you are thinking of
      travelling again. Nine houses in the town stay shuttered. You find that you take the long way round them, and that
      you have not quite unpacked.
    after:
      - needs: won confession
        text: You think a good deal about what Lucan Fenn wrote down. It would want only a little more to go with it.
      - needs: wat
        text: Wat stays a week, and cooks. After he has left for Mund it rains on your beans, and only when they need it.
      - needs: [vow, not wat]
        text: Somewhere at sea is a cook whom you promised to help. The wind in the chimney brings it up most nights.
      - needs: sunk
        text: The corsair's mast still shows at low water. You can see it from the bedroom, and often do.
      - needs: not friend
        text: Talithea is shipped back to Mund, and opens a bridge. She is seen to look for some time at the river.
      - needs: dead gunner
        text: You write to Borri Keel's sister, at the weir. The answer is one word long, and you keep it.
      - needs: bridged
        text: In the forest Old Gullet keeps your picture, and tells people that you were the one who got away.
  ghost:
    title: The late owner
    where: hai
    text: >-
      The house goes under the hammer, and you remain dead. It has its points. You cannot be taxed, sued or
      asked to serve on anything. Widow Oumi, who goes with the fixtures, leaves the scullery window open, and between
      you the place gets such a name for footsteps and missing cheese that no tenant will stay a week. You expect to buy
      it back quite cheaply.
    after:
      - needs: won expose
        text: Notary Sarrazin gets twenty years. It is the first conviction in Hai on the evidence of the victim's ghost.
      - needs: not won expose
        text: Notary Sarrazin tries sleeping there himself, once. His hair has not been the same colour since.
      - needs: wat
        text: Mother Grizel, who has her son back, sends a moaning wind for the chimney, with her compliments.
      - needs: groom
        text: Talithea writes that death is no excuse, and that the horse will want holding in the spring.
  voyage:
    title: The longer way
    where: makea
    text: >-
      You have crossed a kingdom and a sea to stand in your own lane, and it took four minutes to see all of it. Talithea
      has bought a ship with one earring. She needs somebody aboard who can mention turnings. You leave Widow Oumi your
      apologies, put a pear in each pocket, and go out on the night tide, with the whole town lit up behind you as though
      it had been done on purpose.
    after:
      - needs: won alive
        text: The house will be there when you want it. That, it turns out, was all that you wanted of it.
      - needs: not won alive
        text: Being dead, you are entered as ballast, and pay no harbour dues anywhere in the world.
      - needs: not won expose
        text: The first port of call is wherever the Makeans keep nine householders. Talithea has never tried a rescue.
      - needs: won expose
        text: The first port of call is the isle of Skerrit, where nine householders are waiting with their bags packed.
      - needs: wat
        text: Wat signs on as cook, on condition that you call at Mund and that somebody else explains to his mother.
      - needs: powder
        text: Lady Ermengard sends sandwiches, and a note asking what it is like past the end of the pier.
  late:
    title: The lamps are out
    where: hai
    text: >-
      You sleep well, and the Feast of Lamps goes ahead without you. By the time you stand in Pear Tree Lane the
      gutters are full of burnt paper, and there is a new knocker on your door. Widow Oumi hands your slippers out
      through the scullery window. An appeal lies to the High Bench, she says, but only for the living; so you had better
      go and do something that nobody can say was done by a corpse.
    after:
      - {needs: warned, text: Lucan Fenn is paid his bonus. He sends you a card of buttons and his sincere regrets.}
      - {needs: friend, text: 'Talithea offers to have the town bombarded, as soon as she has been promoted.'}
      - {needs: wat, text: 'Wat, at least, got home in time for something. His mother had kept the bowl.'}
