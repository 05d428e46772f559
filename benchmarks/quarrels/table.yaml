# Model-written, without sight of the storyteller's lines.
title: Thirty quarrels
seed: 4127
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
  - {name: Pell, role: npc, people: Stranger, gold: 40,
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
  - {do: scene, place: "The customs shed at Port Ergan", present: [Marra, Hobb]}
  - do: conflict
    by: [Marra]
    against: [Hobb]
    attribute: guile
    stakes: Marra wants to get her crates through without Hobb opening them
  - do: rest
  # 2
  - {do: scene, place: "A silk merchant's counting room", present: [Ilvane, Kesh]}
  - do: conflict
    by: [Ilvane]
    against: [Kesh]
    attribute: wealth
    stakes: {by: {words: the overdue rent on the warehouse, gold: 6}, against: {words: another month to pay}}
  - do: rest
  # 3
  - {do: scene, place: "A smithy under the mountain", present: [Brannoch, Gudrun]}
  - do: conflict
    by: [Brannoch]
    against: [Gudrun]
    attribute: craft
    stakes: {summary: A wager on who forges the better hinge by nightfall, by: {gold: 5}, against: {gold: 5}}
  - do: rest
  # 4
  - {do: scene, place: "A hillside temple at dawn", present: [Suyin, Wen]}
  - do: conflict
    by: [Suyin]
    against: [Wen]
    attribute: wisdom
    stakes: permission to read the sealed scrolls
  - do: rest
  # 5
  - {do: scene, place: "A crowded fish market", present: [Tamsin, Fenwick]}
  - do: conflict
    by: [Tamsin]
    against: [Fenwick]
    attribute: pride
    stakes: Tamsin accuses Fenwick of stealing her mother's ring; he denies it
  - do: rest
  # 6
  - {do: scene, place: "The magistrate's hall", present: [Dagny, Orlo]}
  - do: conflict
    by: [Dagny]
    against: [Orlo]
    attribute: allure
    stakes: "I'm begging him to spare my brother from the gallows"
  - do: rest
  # 7
  - {do: scene, place: "A ferry landing in the rain", present: [Hobb, Edda]}
  - do: conflict
    by: [Hobb]
    against: [Edda]
    attribute: greed
    stakes: Edda asks to cross for free and Hobb refuses
  - do: rest
  # 8
  - {do: scene, place: "A narrow rope bridge", present: [Kesh, Corvin]}
  - do: conflict
    by: [Kesh]
    against: [Corvin]
    attribute: power
    stakes: who backs up and lets the other cross first
  - do: rest
  # 9
  - {do: scene, place: "A snowbound pine forest", present: [Dagny, Grey Wolf]}
  - do: conflict
    by: [Dagny]
    against: [Grey Wolf]
    attribute: power
    stakes: Dagny tries to scare the wolf away from the deer she shot
  - do: rest
  # 10
  - {do: scene, place: "The back room of a tavern", present: [Marra, Pell]}
  - do: conflict
    by: [Marra]
    against: [Pell]
    attribute: guile
    stakes: {by: {words: to learn who paid for the fire, secret: Orlo paid to have the granary burned}, against: {words: to be left alone}}
  - do: rest
  # 11
  - {do: scene, place: "An alley behind the tannery", present: [Rusk, Kesh]}
  - do: combat
    by: [Rusk]
    against: [Kesh]
    stakes: Rusk wants Kesh's purse; Kesh wants to get home in one piece
  - do: rest
  # 12
  - {do: scene, place: "A masked ball at the governor's villa", present: [Fenwick, Nerys]}
  - do: conflict
    by: [Fenwick]
    against: [Nerys]
    attribute: allure
    stakes: one dance, in front of her whole family
  - do: rest
  # 13
  - {do: scene, place: "The deck of a moored galley", present: [Suyin, Edda, Zoltar]}
  - do: conflict
    by: [Suyin, Edda]
    against: [Zoltar]
    attribute: wealth
    stakes: {by: {words: two berths on the evening tide, passage: to Utan}, against: {words: double the fare, gold: 8}}
  - do: rest
  # 14
  - {do: scene, place: "A pawnshop", present: [Pell, Brannoch]}
  - do: conflict
    by: [Pell]
    against: [Brannoch]
    attribute: greed
    stakes: {by: {words: to keep the axe against the loan, item: axe}, against: {words: the loan forgiven}}
  - do: rest
  # 15
  - {do: scene, place: "A village well in a drought", present: [Wen, Nerys, Orlo, Hobb]}
  - do: conflict
    by: [Wen, Nerys]
    against: [Orlo, Hobb]
    attribute: wisdom
    stakes: Whether the well stays open to outsiders. Wen and Nerys say yes, Orlo and Hobb say no.
  - do: rest
  # 16
  - {do: scene, place: "A hayloft at midnight", present: [Dagny, Jory]}
  - do: capture
    by: [Dagny]
    against: [Jory]
    stakes: bring the runaway clerk in alive for the bounty
  - do: rest
  # 17
  - {do: scene, place: "A barracks yard", present: [Corvin, Dagny]}
  - do: conflict
    by: [Corvin]
    against: [Dagny]
    attribute: pride
    stakes: Corvin demands an apology for the insult to his regiment. She won't give one.
  - do: rest
  # 18
  - {do: scene, place: "A clockmaker's workshop", present: [Gudrun, Marra]}
  - do: conflict
    by: [Gudrun]
    against: [Marra]
    attribute: craft
    stakes: "You broke my lock and I can prove it. Own up."
  - do: rest
  # 19
  - {do: scene, place: "A desert caravan camp", present: [Zoltar, Suyin]}
  - do: conflict
    by: [Zoltar]
    against: [Suyin]
    attribute: power
    stakes: Suyin refuses to hand over the child she is hiding
  - do: rest
  # 20
  - {do: scene, place: "A duelling ground at sunrise", present: [Valdo, Fenwick]}
  - do: combat
    by: [Valdo]
    against: [Fenwick]
    stakes: first blood, over Nerys's good name
  - do: rest
  # 21
  - {do: scene, place: "A gambling den", present: [Edda, Pell]}
  - do: conflict
    by: [Edda]
    against: [Pell]
    attribute: guile
    stakes: "I bet him 3 gold he can't find the pea under my cups"
  - do: rest
  # 22
  - {do: scene, place: "An auction house", present: [Orlo, Ilvane]}
  - do: conflict
    by: [Orlo]
    against: [Ilvane]
    attribute: wealth
    stakes: both want the old sea chart
  - do: rest
  # 23
  - {do: scene, place: "A sickroom above the bakery", present: [Tamsin, Suyin]}
  - do: conflict
    by: [Tamsin]
    against: [Suyin]
    attribute: allure
    stakes: {by: {words: Suyin stays the night with her sick father, promise: to sit with him until morning}, against: {words: to leave with the caravan}}
  - do: rest
  # 24
  - {do: scene, place: "A cave mouth above the river", present: [Cave Bear, Brannoch, Kesh]}
  - do: combat
    by: [Cave Bear]
    against: [Brannoch, Kesh]
    stakes: the bear is defending her cubs; we just want to get past
  - do: rest
  # 25
  - {do: scene, place: "A looted tomb", present: [Marra, Edda, Gudrun]}
  - do: conflict
    by: [Marra, Edda]
    against: [Gudrun]
    attribute: greed
    stakes: Splitting the loot - we want equal thirds, Gudrun wants half
  - do: rest
  # 26
  - {do: scene, place: "The city gate after curfew", present: [Corvin, Wen]}
  - do: conflict
    by: [Corvin]
    against: [Wen]
    attribute: wisdom
    stakes: Wen pleads to be let in with medicine; Corvin has orders to keep the gate shut
  - do: rest
  # 27
  - {do: scene, place: "A salt marsh causeway", present: [Skarn, Zoltar, Edda]}
  - do: capture
    by: [Skarn, Zoltar]
    against: [Edda]
    stakes: The slavers mean to drag Edda to their boat
  - do: rest
  # 28
  - {do: scene, place: "A ship's chart room in a storm", present: [Nerys, Ilvane]}
  - do: conflict
    by: [Nerys]
    against: [Ilvane]
    attribute: craft
    stakes: {by: {words: we run for harbour}, against: {words: we hold our course}}
  - do: rest
  # 29
  - {do: scene, place: "A wedding feast", present: [Hobb, Tamsin]}
  - do: conflict
    by: [Hobb]
    against: [Tamsin]
    attribute: pride
    stakes: Hobb won't give his blessing unless Tamsin returns the 10 gold he lent her
  - do: rest
  # 30
  - {do: scene, place: "A burning warehouse", present: [Marra, Corvin]}
  - do: combat
    by: [Marra]
    against: [Corvin]
    stakes: {by: {words: to get out with the ledger}, against: {words: to make her drop her knife, item: dagger}}
