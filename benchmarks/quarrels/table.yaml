# Model-written, without sight of the storyteller's lines.
title: Thirty fresh quarrels
seed: 90371
characters:
  - {name: Marra, role: pc, people: Oretean, gear: [dagger], gold: 40,
     experience: 7, dexterity: 8, intelligence: 9, constitution: 7,
     power: 7, pride: 8, allure: 10, craft: 11, greed: 7, guile: 13, wealth: 7, wisdom: 8}
  - {name: Hobb, role: npc, people: Ythan, gold: 40,
     experience: 4, dexterity: 5, intelligence: 6, constitution: 7,
     power: 8, pride: 7, allure: 6, craft: 9, greed: 11, guile: 9, wealth: 9, wisdom: 7}
  - {name: Kesh, role: pc, people: Makean, gear: [sword], gold: 40,
     experience: 7, dexterity: 7, intelligence: 5, constitution: 9,
     power: 13, pride: 11, allure: 6, craft: 7, greed: 12, guile: 7, wealth: 10, wisdom: 6}
  - {name: Ilvane, role: npc, people: Aprinian, gold: 40,
     experience: 6, dexterity: 6, intelligence: 9, constitution: 6,
     power: 6, pride: 12, allure: 11, craft: 7, greed: 9, guile: 10, wealth: 14, wisdom: 8}
  - {name: Brannoch, role: pc, people: Dwarf, gear: [axe], gold: 40,
     experience: 7, dexterity: 6, intelligence: 7, constitution: 10,
     power: 11, pride: 10, allure: 5, craft: 14, greed: 11, guile: 6, wealth: 9, wisdom: 9}
  - {name: Suyin, role: pc, people: Hai, gold: 40,
     experience: 6, dexterity: 8, intelligence: 10, constitution: 6,
     power: 6, pride: 8, allure: 11, craft: 10, greed: 6, guile: 10, wealth: 8, wisdom: 13}
  - {name: Tamsin, role: npc, people: Oretean, gold: 40,
     experience: 4, dexterity: 7, intelligence: 8, constitution: 6,
     power: 6, pride: 8, allure: 10, craft: 9, greed: 9, guile: 11, wealth: 6, wisdom: 8}
  - {name: Orlo, role: npc, people: Aeg, gold: 40,
     experience: 7, dexterity: 5, intelligence: 9, constitution: 7,
     power: 8, pride: 11, allure: 7, craft: 8, greed: 10, guile: 9, wealth: 12, wisdom: 12}
  - {name: Dagny, role: pc, people: Ythan, gear: [crossbow], gold: 40,
     experience: 6, dexterity: 9, intelligence: 7, constitution: 8,
     power: 10, pride: 9, allure: 8, craft: 12, greed: 7, guile: 8, wealth: 6, wisdom: 9}
  - {name: Pell, role: npc, people: Stranger, gear: [silver ring], gold: 40,
     experience: 4, dexterity: 7, intelligence: 7, constitution: 6,
     power: 6, pride: 6, allure: 8, craft: 9, greed: 12, guile: 12, wealth: 7, wisdom: 6}
  - {name: Zoltar, role: npc, people: Makean, gear: [sword], gold: 40,
     experience: 6, dexterity: 7, intelligence: 5, constitution: 9,
     power: 12, pride: 11, allure: 5, craft: 7, greed: 13, guile: 8, wealth: 11, wisdom: 6}
  - {name: Nerys, role: npc, people: Aeg, gold: 40,
     experience: 6, dexterity: 6, intelligence: 9, constitution: 6,
     power: 7, pride: 10, allure: 12, craft: 8, greed: 7, guile: 9, wealth: 10, wisdom: 11}
  - {name: Fenwick, role: pc, people: Aprinian, gear: [dagger], gold: 40,
     experience: 5, dexterity: 8, intelligence: 8, constitution: 7,
     power: 7, pride: 11, allure: 12, craft: 8, greed: 9, guile: 10, wealth: 11, wisdom: 7}
  - {name: Gudrun, role: npc, people: Dwarf, gold: 40,
     experience: 7, dexterity: 5, intelligence: 8, constitution: 9,
     power: 10, pride: 11, allure: 6, craft: 14, greed: 12, guile: 6, wealth: 11, wisdom: 9}
  - {name: Wen, role: npc, people: Hai, gold: 40,
     experience: 8, dexterity: 5, intelligence: 10, constitution: 6,
     power: 6, pride: 9, allure: 7, craft: 10, greed: 6, guile: 9, wealth: 8, wisdom: 14}
  - {name: Corvin, role: npc, people: Ythan, gear: [sword], gold: 40,
     experience: 5, dexterity: 7, intelligence: 6, constitution: 8,
     power: 11, pride: 9, allure: 6, craft: 8, greed: 9, guile: 7, wealth: 7, wisdom: 7}
  - {name: Rusk, role: npc, people: Makean, gear: [dagger], gold: 40,
     experience: 3, dexterity: 6, intelligence: 4, constitution: 6,
     power: 9, pride: 6, allure: 4, craft: 6, greed: 10, guile: 7, wealth: 4, wisdom: 4}
  - {name: Skarn, role: npc, people: Makean, gear: [bolas], gold: 40,
     experience: 4, dexterity: 6, intelligence: 4, constitution: 6,
     power: 9, pride: 7, allure: 4, craft: 6, greed: 11, guile: 7, wealth: 5, wisdom: 4}
  - {name: Valdo, role: npc, people: Aprinian, gear: [sword], gold: 40,
     experience: 6, dexterity: 8, intelligence: 6, constitution: 7,
     power: 9, pride: 13, allure: 9, craft: 7, greed: 7, guile: 8, wealth: 10, wisdom: 5}
  - {name: Jory, role: npc, people: Oretean, gold: 40,
     experience: 3, dexterity: 7, intelligence: 6, constitution: 5,
     power: 6, pride: 6, allure: 7, craft: 8, greed: 9, guile: 10, wealth: 4, wisdom: 5}
  - {name: Edda, role: pc, people: Oretean, gear: [dagger], gold: 40,
     experience: 5, dexterity: 8, intelligence: 8, constitution: 7,
     power: 8, pride: 8, allure: 9, craft: 10, greed: 7, guile: 11, wealth: 6, wisdom: 9}
  - {name: Grey Wolf, role: npc, people: Beast,
     experience: 4, dexterity: 8, intelligence: 3, constitution: 7,
     power: 10, pride: 6, allure: 2, craft: 4, greed: 8, guile: 7, wealth: 1, wisdom: 4}
  - {name: Cave Bear, role: npc, people: Beast,
     experience: 4, dexterity: 5, intelligence: 2, constitution: 10,
     power: 14, pride: 7, allure: 1, craft: 3, greed: 9, guile: 3, wealth: 1, wisdom: 4}
steps:
  # 1
  - {do: scene, place: "The ferry landing at Withy Reach", present: [Dagny, Hobb]}
  - do: conflict
    by: [Dagny]
    against: [Hobb]
    attribute: greed
    stakes: "to cross for half the usual fare"
  - do: rest
  # 2
  - {do: scene, place: "A bathhouse in the upper town", present: [Fenwick, Nerys]}
  - do: conflict
    by: [Fenwick]
    against: [Nerys]
    attribute: allure
    stakes: "Fenwick is angling for an invitation to the governor's masque"
  - do: rest
  # 3
  - {do: scene, place: "The mine head at Blackdeep", present: [Brannoch, Gudrun]}
  - do: conflict
    by: [Brannoch]
    against: [Gudrun]
    attribute: craft
    stakes: "whose plan they use to shore up the flooded gallery"
  - do: rest
  # 4
  - {do: scene, place: "A goat track above the snowline", present: [Grey Wolf, Edda]}
  - do: conflict
    by: [Grey Wolf]
    against: [Edda]
    attribute: power
    stakes: "the wolf wants the lame pack pony"
  - do: rest
  # 5
  - {do: scene, place: "The back room of a pawnshop", present: [Marra, Pell]}
  - do: conflict
    by: [Marra]
    against: [Pell]
    attribute: guile
    stakes: {by: {words: her mother's ring back, item: silver ring}, against: {words: the interest she owes, gold: 4}}
  - do: rest
  # 6
  - {do: scene, place: "A monastery library", present: [Suyin, Wen]}
  - do: conflict
    by: [Suyin]
    against: [Wen]
    attribute: wisdom
    stakes: "Wen won't let the plague journals leave the building. Suyin needs them for one night."
  - do: rest
  # 7
  - {do: scene, place: "The deck of a grain barge, midriver", present: [Kesh, Zoltar]}
  - do: conflict
    by: [Kesh]
    against: [Zoltar]
    attribute: pride
    stakes: "who gives the orders on this boat"
  - do: rest
  # 8
  - {do: scene, place: "An open-air horse fair", present: [Ilvane, Fenwick]}
  - do: conflict
    by: [Ilvane]
    against: [Fenwick]
    attribute: wealth
    stakes: "the dapple mare"
  - do: rest
  # 9
  - {do: scene, place: "The town gate after curfew", present: [Marra, Edda, Dagny, Corvin]}
  - do: conflict
    by: [Marra, Edda, Dagny]
    against: [Corvin]
    attribute: guile
    stakes: "get inside without giving their names"
  - do: rest
  # 10
  - {do: scene, place: "A burnt-out farmstead", present: [Rusk, Skarn, Brannoch]}
  - do: conflict
    by: [Rusk, Skarn]
    against: [Brannoch]
    attribute: power
    stakes: {by: {words: everything in his purse, gold: 10}, against: {words: they clear off and don't come back}}
  - do: rest
  # 11
  - {do: scene, place: "A magistrate's garden", present: [Suyin, Orlo]}
  - do: conflict
    by: [Suyin]
    against: [Orlo]
    attribute: wisdom
    stakes: "to convince Orlo that the stable boy is innocent"
  - do: rest
  # 12
  - {do: scene, place: "A wedding feast in a barn", present: [Valdo, Kesh]}
  - do: conflict
    by: [Valdo]
    against: [Kesh]
    attribute: pride
    stakes: "Valdo demands an apology for the remark about his sister"
  - do: rest
  # 13
  - {do: scene, place: "A salt caravan's night camp", present: [Tamsin, Dagny]}
  - do: conflict
    by: [Tamsin]
    against: [Dagny]
    attribute: allure
    stakes: "Tamsin wants Dagny to take her watch; Dagny just wants to sleep"
  - do: rest
  # 14
  - {do: scene, place: "A looted barrow", present: [Kesh, Brannoch, Zoltar, Rusk]}
  - do: conflict
    by: [Kesh, Brannoch]
    against: [Zoltar, Rusk]
    attribute: greed
    stakes: "first pick of the grave goods"
  - do: rest
  # 15
  - {do: scene, place: "A clockmaker's attic", present: [Edda, Gudrun]}
  - do: conflict
    by: [Edda]
    against: [Gudrun]
    attribute: craft
    stakes: {by: {words: to be taken on as an apprentice}}
  - do: rest
  # 16
  - {do: scene, place: "The cells under the watch house", present: [Jory, Marra]}
  - do: conflict
    by: [Jory]
    against: [Marra]
    attribute: guile
    stakes: "Jory is trying to find out where she hid the ledger"
  - do: rest
  # 17
  - {do: scene, place: "A salmon weir in the forest", present: [Dagny, Kesh, Cave Bear]}
  - do: conflict
    by: [Dagny, Kesh]
    against: [Cave Bear]
    attribute: power
    stakes: "drive the bear off the catch"
  - do: rest
  # 18
  - {do: scene, place: "The harbourmaster's office", present: [Orlo, Fenwick]}
  - do: conflict
    by: [Orlo]
    against: [Fenwick]
    attribute: wealth
    stakes: "If Orlo wins, the ship is impounded. If Fenwick wins, she sails on the evening tide."
  - do: rest
  # 19
  - {do: scene, place: "A rope bridge over a gorge", present: [Corvin, Edda]}
  - do: conflict
    by: [Corvin]
    against: [Edda]
    attribute: power
    stakes: "to stop Edda from cutting the ropes"
  - do: rest
  # 20
  - {do: scene, place: "A rooftop in the dyers' quarter", present: [Marra, Tamsin]}
  - do: conflict
    by: [Marra]
    against: [Tamsin]
    attribute: allure
    stakes: {by: {words: the name of her fence}, against: {words: hush money, gold: 3}}
  - do: rest
  # 21
  - {do: scene, place: "A desert well at noon", present: [Wen, Kesh]}
  - do: conflict
    by: [Wen]
    against: [Kesh]
    attribute: wisdom
    stakes: "Kesh must not kill the prisoner"
  - do: rest
  # 22
  - {do: scene, place: "A gambling den below a chandlery", present: [Pell, Brannoch]}
  - do: conflict
    by: [Pell]
    against: [Brannoch]
    attribute: greed
    stakes: {by: {words: Brannoch's axe, item: axe}, against: {words: his losses back, gold: 8}}
  - do: rest
  # 23
  - {do: scene, place: "Backstage at the Lantern Theatre", present: [Nerys, Fenwick]}
  - do: conflict
    by: [Nerys]
    against: [Fenwick]
    attribute: pride
    stakes: "top billing"
  - do: rest
  # 24
  - {do: scene, place: "A village moot on the green", present: [Suyin, Edda, Hobb, Orlo, Tamsin]}
  - do: conflict
    by: [Suyin, Edda]
    against: [Hobb, Orlo, Tamsin]
    attribute: wisdom
    stakes: "the party wants the village evacuated before the dam goes, the elders want to stay for the harvest"
  - do: rest
  # 25
  - {do: scene, place: "A shipyard slipway", present: [Gudrun, Dagny]}
  - do: conflict
    by: [Gudrun]
    against: [Dagny]
    attribute: craft
    stakes: {by: {words: payment in full for the new rudder, gold: 12}, against: {words: to have the job redone for free}}
  - do: rest
  # 26
  - {do: scene, place: "A roadside shrine in the rain", present: [Fenwick, Jory]}
  - do: conflict
    by: [Fenwick]
    against: [Jory]
    attribute: guile
    stakes: "pass himself off as a tax collector"
  - do: rest
  # 27
  - {do: scene, place: "The kitchens of the Aprinian embassy", present: [Edda, Valdo]}
  - do: conflict
    by: [Edda]
    against: [Valdo]
    attribute: allure
    stakes: "Edda needs Valdo to forget he saw her here"
  - do: rest
  # 28
  - {do: scene, place: "An auction hall", present: [Brannoch, Marra, Ilvane]}
  - do: conflict
    by: [Brannoch, Marra]
    against: [Ilvane]
    attribute: wealth
    stakes: "outbid Ilvane for the map of the old workings"
  - do: rest
  # 29
  - {do: scene, place: "A fishing hut on a frozen lake", present: [Skarn, Suyin]}
  - do: conflict
    by: [Skarn]
    against: [Suyin]
    attribute: greed
    stakes: {against: {words: Skarn leaves the widow's stores alone}}
  - do: rest
  # 30
  - {do: scene, place: "A graveyard at dawn", present: [Zoltar, Dagny]}
  - do: conflict
    by: [Zoltar]
    against: [Dagny]
    attribute: pride
    stakes: "Does the deserter get buried with honours? Dagny says yes, Zoltar says no."
  - do: rest
