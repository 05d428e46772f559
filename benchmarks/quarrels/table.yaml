# Model-written, without sight of the storyteller's lines.
title: Thirty quarrels
seed: 4127
characters:
  - {name: Maren, role: pc, people: Aprinian, gear: [sword],
     experience: 6, dexterity: 8, intelligence: 7, constitution: 8,
     power: 11, pride: 12, allure: 9, craft: 7, greed: 6, guile: 7, wealth: 10, wisdom: 8}
  - {name: Tovik, role: pc, people: Makean, gear: [bolas],
     experience: 6, dexterity: 7, intelligence: 5, constitution: 9,
     power: 13, pride: 9, allure: 6, craft: 8, greed: 13, guile: 8, wealth: 11, wisdom: 6}
  - {name: Lisse, role: pc, people: Oretean, gear: [dagger],
     experience: 7, dexterity: 9, intelligence: 10, constitution: 6,
     power: 6, pride: 7, allure: 12, craft: 11, greed: 8, guile: 14, wealth: 7, wisdom: 8}
  - {name: Brannock, role: pc, people: Dwarf, gear: [axe],
     experience: 6, dexterity: 5, intelligence: 7, constitution: 10,
     power: 10, pride: 11, allure: 5, craft: 14, greed: 11, guile: 6, wealth: 9, wisdom: 9}
  - {name: Yue, role: pc, people: Hai, gear: [dagger],
     experience: 6, dexterity: 8, intelligence: 10, constitution: 6,
     power: 7, pride: 9, allure: 10, craft: 9, greed: 6, guile: 9, wealth: 8, wisdom: 14}
  - {name: Captain Hask, role: npc, people: Aeg, gear: [sword],
     experience: 7, dexterity: 7, intelligence: 6, constitution: 9,
     power: 12, pride: 12, allure: 7, craft: 8, greed: 9, guile: 7, wealth: 9, wisdom: 8}
  - {name: Widow Anzel, role: npc, people: Aprinian,
     experience: 7, dexterity: 5, intelligence: 9, constitution: 6,
     power: 6, pride: 11, allure: 9, craft: 8, greed: 12, guile: 10, wealth: 14, wisdom: 11}
  - {name: Pell, role: npc, people: Ythan, gear: [crossbow],
     experience: 5, dexterity: 7, intelligence: 7, constitution: 7,
     power: 8, pride: 7, allure: 8, craft: 11, greed: 10, guile: 10, wealth: 7, wisdom: 8}
  - {name: Father Odo, role: npc, people: Oretean,
     experience: 8, dexterity: 5, intelligence: 10, constitution: 6,
     power: 7, pride: 10, allure: 8, craft: 8, greed: 7, guile: 8, wealth: 8, wisdom: 14}
  - {name: Zafira, role: npc, people: Makean, gear: [dagger],
     experience: 6, dexterity: 8, intelligence: 8, constitution: 7,
     power: 8, pride: 10, allure: 13, craft: 9, greed: 12, guile: 12, wealth: 12, wisdom: 7}
  - {name: Grell, role: npc, people: Aeg, gear: [axe],
     experience: 5, dexterity: 7, intelligence: 4, constitution: 9,
     power: 12, pride: 9, allure: 6, craft: 8, greed: 10, guile: 7, wealth: 7, wisdom: 6}
  - {name: Nim, role: npc, people: Stranger,
     experience: 5, dexterity: 9, intelligence: 8, constitution: 6,
     power: 6, pride: 7, allure: 10, craft: 10, greed: 9, guile: 12, wealth: 6, wisdom: 8}
  - {name: Ilse, role: pc, people: Aprinian, gear: [sword],
     experience: 6, dexterity: 8, intelligence: 7, constitution: 8,
     power: 11, pride: 12, allure: 9, craft: 7, greed: 6, guile: 7, wealth: 10, wisdom: 8}
  - {name: Lord Carvel, role: npc, people: Aeg, gear: [sword],
     experience: 7, dexterity: 7, intelligence: 6, constitution: 9,
     power: 12, pride: 12, allure: 7, craft: 8, greed: 9, guile: 7, wealth: 9, wisdom: 8}
  - {name: Oda, role: pc, people: Ythan, gear: [sword],
     experience: 6, dexterity: 8, intelligence: 7, constitution: 8,
     power: 11, pride: 12, allure: 9, craft: 7, greed: 6, guile: 7, wealth: 10, wisdom: 8}
  - {name: Rook, role: npc, people: Aeg, gear: [axe],
     experience: 5, dexterity: 7, intelligence: 4, constitution: 9,
     power: 12, pride: 9, allure: 6, craft: 8, greed: 10, guile: 7, wealth: 7, wisdom: 6}
  - {name: Sabra, role: npc, people: Makean, gear: [dagger],
     experience: 6, dexterity: 8, intelligence: 8, constitution: 7,
     power: 8, pride: 10, allure: 13, craft: 9, greed: 12, guile: 12, wealth: 12, wisdom: 7}
  - {name: Denk, role: pc, people: Dwarf, gear: [axe],
     experience: 6, dexterity: 5, intelligence: 7, constitution: 10,
     power: 10, pride: 11, allure: 5, craft: 14, greed: 11, guile: 6, wealth: 9, wisdom: 9}
  - {name: Corin, role: pc, people: Oretean, gear: [sword],
     experience: 6, dexterity: 7, intelligence: 5, constitution: 9,
     power: 13, pride: 9, allure: 6, craft: 8, greed: 13, guile: 8, wealth: 11, wisdom: 6}
  - {name: Wolf, role: npc, people: beast,
     experience: 4, dexterity: 9, intelligence: 3, constitution: 8,
     power: 10, pride: 6, allure: 3, craft: 4, greed: 9, guile: 7, wealth: 1, wisdom: 5}
  - {name: Bear, role: npc, people: beast,
     experience: 5, dexterity: 5, intelligence: 3, constitution: 11,
     power: 13, pride: 8, allure: 3, craft: 4, greed: 11, guile: 4, wealth: 1, wisdom: 5}
steps:
  # 1
  - {do: scene, place: "The north gate of Utan", description: "Dusk. The gate is about to close.", present: [Maren, Captain Hask]}
  - do: conflict
    by: [Maren]
    against: [Captain Hask]
    attribute: pride
    stakes: "Maren demands to be let through the gate after curfew"
  - {do: rest}
  # 2
  - {do: scene, place: "Widow Anzel's parlour", description: "A cold grate and an open rent book.", present: [Widow Anzel, Lisse]}
  - do: conflict
    by: [Widow Anzel]
    against: [Lisse]
    attribute: allure
    stakes: "Lisse begs for one more week to find the rent"
  - {do: rest}
  # 3
  - {do: scene, place: "The fish market", description: "Noon, and crowded.", present: [Pell, Nim]}
  - do: conflict
    by: [Pell]
    against: [Nim]
    attribute: guile
    stakes: "Pell accuses Nim of stealing his purse"
  - {do: rest}
  # 4
  - {do: scene, place: "A back room at the Drowned Bell", description: "One candle and a table.", present: [Tovik, Grell]}
  - do: conflict
    by: [Tovik]
    against: [Grell]
    attribute: power
    stakes:
      summary: "Arm wrestling, two gold on it"
      by: {words: wins the bet, gold: 2}
      against: {words: wins the bet, gold: 2}
  - {do: rest}
  # 5
  - {do: scene, place: "A horse fair outside the walls", description: "Mud and rope pens.", present: [Brannock, Zafira]}
  - do: conflict
    by: [Brannock]
    against: [Zafira]
    attribute: greed
    stakes: "price of the grey mare"
  - {do: rest}
  # 6
  - {do: scene, place: "The temple library", description: "Shelves of chained books.", present: [Yue, Father Odo]}
  - do: conflict
    by: [Yue]
    against: [Father Odo]
    attribute: wisdom
    stakes:
      by: {words: to learn where the last abbot is buried, secret: the abbot lies under the well}
      against: {words: Yue stops asking and leaves the library}
  - {do: rest}
  # 7
  - {do: scene, place: "A snowbound pass", description: "Night, far from any house.", present: [Wolf, Oda]}
  - do: combat
    by: [Wolf]
    against: [Oda]
    stakes: "The wolf is starving and wants the mule; Oda stands in its way"
  - {do: rest}
  # 8
  - {do: scene, place: "The ferry landing", description: "The river is in flood.", present: [Pell, Yue]}
  - do: conflict
    by: [Pell]
    against: [Yue]
    attribute: wealth
    stakes: "Pell refuses to take Yue across the river at any price"
  - {do: rest}
  # 9
  - {do: scene, place: "The guild forge", description: "The masters are watching.", present: [Brannock, Pell]}
  - do: conflict
    by: [Brannock]
    against: [Pell]
    attribute: craft
    stakes: "I bet I can make a better hinge than he can before the bell rings"
  - {do: rest}
  # 10
  - {do: scene, place: "The governor's ball", description: "Music and masks.", present: [Lisse, Captain Hask]}
  - do: conflict
    by: [Lisse]
    against: [Captain Hask]
    attribute: allure
    stakes: "I want him to dance with me so he doesn't notice the side door"
  - {do: rest}
  # 11
  - {do: scene, place: "An auction house", description: "The last lot is a sea chart.", present: [Widow Anzel, Tovik]}
  - do: conflict
    by: [Widow Anzel]
    against: [Tovik]
    attribute: wealth
    stakes: "who gets the chart"
  - {do: rest}
  # 12
  - {do: scene, place: "A toll bridge", description: "A chain across the road.", present: [Maren, Brannock, Grell, Pell]}
  - do: conflict
    by: [Maren, Brannock]
    against: [Grell, Pell]
    attribute: power
    stakes:
      by: {words: to cross without paying, passage: over the bridge}
      against: {words: the toll, gold: 1}
  - {do: rest}
  # 13
  - {do: scene, place: "An alley behind the tannery", description: "Rain, after midnight.", present: [Captain Hask, Nim]}
  - do: capture
    by: [Captain Hask]
    against: [Nim]
    stakes: "Hask is arresting Nim for smuggling"
    fate: free
  - {do: rest}
  # 14
  - {do: scene, place: "A sickroom above the chandler's", description: "A child lies in a fever.", present: [Father Odo, Widow Anzel]}
  - do: conflict
    by: [Father Odo]
    against: [Widow Anzel]
    attribute: wisdom
    stakes: "Odo pleads with her to send for a physician; she will not have one in the house"
  - {do: rest}
  # 15
  - {do: scene, place: "A desert camp", description: "The loot is laid out on a blanket.", present: [Tovik, Lisse]}
  - do: conflict
    by: [Tovik]
    against: [Lisse]
    attribute: greed
    stakes: "Tovik wants half instead of a third. Lisse says a deal's a deal."
  - {do: rest}
  # 16
  - {do: scene, place: "The customs shed", description: "Crates stacked to the rafters.", present: [Captain Hask, Zafira]}
  - do: conflict
    by: [Captain Hask]
    against: [Zafira]
    attribute: guile
    stakes: "Zafira is trying to pass the brandy off as vinegar"
  - {do: rest}
  # 17
  - {do: scene, place: "A duelling ground", description: "Dawn, with frost on the grass.", present: [Ilse, Lord Carvel]}
  - do: combat
    by: [Ilse]
    against: [Lord Carvel]
    stakes: "duel to first blood over the insult to her mother"
  - {do: rest}
  # 18
  - {do: scene, place: "The council chamber", description: "The aldermen are in session.", present: [Yue, Widow Anzel]}
  - do: conflict
    by: [Yue]
    against: [Widow Anzel]
    attribute: pride
    stakes: "a public apology"
  - {do: rest}
  # 19
  - {do: scene, place: "The deck of the Petrel", description: "Open sea, with a storm building.", present: [Pell, Maren]}
  - do: conflict
    by: [Pell]
    against: [Maren]
    attribute: craft
    stakes:
      by: {words: we run for harbour}
      against: {words: we hold our course}
  - {do: rest}
  # 20
  - {do: scene, place: "A berry thicket", description: "High summer, deep in the forest.", present: [Brannock, Bear]}
  - do: conflict
    by: [Brannock]
    against: [Bear]
    attribute: power
    stakes: "Scare the bear away from our packs without a fight"
  - {do: rest}
  # 21
  - {do: scene, place: "A gambling den", description: "Cards on a stained cloth.", present: [Nim, Tovik]}
  - do: conflict
    by: [Nim]
    against: [Tovik]
    attribute: guile
    stakes:
      summary: "One hand of cards, Nim's three gold against Tovik's bolas"
      by: {words: the bolas, item: bolas}
      against: {words: the coins, gold: 3}
  - {do: rest}
  # 22
  - {do: scene, place: "The cells under the keep", description: "Grell is the jailer. Lisse has come as a visitor.", present: [Lisse, Grell]}
  - do: conflict
    by: [Lisse]
    against: [Grell]
    attribute: wealth
    stakes: "Lisse offers the jailer 5 gold for ten minutes alone with her brother"
  - {do: rest}
  # 23
  - {do: scene, place: "A roadside inn", description: "Breakfast. The common room is half empty.", present: [Zafira, Yue]}
  - do: conflict
    by: [Zafira]
    against: [Yue]
    attribute: allure
    stakes: "Zafira wants Yue to run away with her, and Yue is saying no"
  - {do: rest}
  # 24
  - {do: scene, place: "The salt road", description: "An overturned wagon blocks the way.", present: [Rook, Sabra, Corin, Denk]}
  - do: combat
    by: [Rook, Sabra]
    against: [Corin, Denk]
    stakes: "Ambush! Bandits after the payroll chest"
  - {do: rest}
  # 25
  - {do: scene, place: "A village green", description: "The elders sit under the oak.", present: [Father Odo, Widow Anzel, Lisse]}
  - do: conflict
    by: [Father Odo, Widow Anzel]
    against: [Lisse]
    attribute: wisdom
    stakes: "They say Lisse poisoned the well. She didn't, and wants her name cleared."
  - {do: rest}
  # 26
  - {do: scene, place: "A counting house", description: "Ledgers and a locked strongbox.", present: [Widow Anzel, Brannock]}
  - do: conflict
    by: [Widow Anzel]
    against: [Brannock]
    attribute: greed
    stakes:
      summary: "Brannock has come for his unpaid wages and the widow won't pay"
      by: {words: he drops the claim}
      against: {words: his wages, gold: 4}
  - {do: rest}
  # 27
  - {do: scene, place: "The rooftops of Port Ergan", description: "Wet slates under a full moon.", present: [Lisse, Yue, Pell]}
  - do: capture
    by: [Lisse, Yue]
    against: [Pell]
    stakes: "we need him alive, he knows who hired the killer"
    fate: free
  - {do: rest}
  # 28
  - {do: scene, place: "A graveside", description: "The mourners have just gone.", present: [Maren, Father Odo]}
  - do: conflict
    by: [Maren]
    against: [Father Odo]
    attribute: pride
    stakes: "Will Odo admit that he lied about how her father died?"
  - {do: rest}
  # 29
  - {do: scene, place: "A flooded mine", description: "The pump has stopped and the water is rising.", present: [Brannock, Yue, Grell]}
  - do: conflict
    by: [Brannock, Yue]
    against: [Grell]
    attribute: craft
    stakes: "convince the foreman the props won't hold, get the men out"
  - {do: rest}
  # 30
  - {do: scene, place: "A barn on the moor", description: "A lantern swings from a beam.", present: [Tovik, Grell]}
  - do: combat
    by: [Tovik]
    against: [Grell]
    stakes:
      by: {words: Grell leaves the farm girl alone for good, promise: never to come back}
      against: {words: Tovik gets out and minds his own business}
