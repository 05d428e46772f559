# Words by which a typed subject is recognised. A plural in -s is recognised by its singular.

# Kinds of place beyond those of ../places.yaml, in the same form.
places:
  town:
    bystander: [a lamplighter, a water-carrier, a sedan bearer, a baker's widow, an off-duty watchman, a rent collector]
    prop: [a rain butt, a horse trough, a handcart, a mounting block, a pump, a coal bunker]
    ground: [the cobbles]
    words: [town, city, village, hamlet, capital, quarter, district, alley, slum, suburb, ap-ythan, aegerion, thieron,
      korismund]
  ruin:
    bystander: [a treasure seeker, a hermit, a strayed goatherd, an antiquary, a stone robber, an unpaid guide]
    prop: [a fallen block, a heap of rubble, an abandoned barrow, a broken pillar, a rotten chest, a cairn]
    ground: [the rubble]
    words: [ruin, ruined, cave, cavern, tomb, crypt, catacomb, mine, tunnel, barrow, vault, lair, sewer, grotto]
# What inns are named after: the Drowned Rat, the King's Arms.
signs: [anchor, arms, badger, barrel, bear, bell, boar, boot, bull, cat, cockerel, crow, crown, cup, dog, dragon, drum,
  duck, eel, ferret, fiddle, fox, goat, goose, griffin, hare, hart, head, hen, herring, horse, hound, jug, kettle,
  lamb, lantern, lion, mermaid, monkey, moon, mule, otter, ox, parrot, pig, pike, plough, pony, ram, rat, raven, rest,
  rose, stag, star, swan, toad, unicorn, whale, wheel]
peoples:
  aeg: [aeg, aegmund, aegerion]
  mund: [mund, thieron, korismund]
  hai: [hai]
  ythan: [ythan, ap-ythan]
  makean: [makean, makea]
  oretean: [oretean, oretes]
  vendjomois: [vendjomois, vendjome]
  aprinian: [aprinian, aprina]
  dwarf: [dwarf, dwarves, dwarven, utan]
  troll: [troll]
  goblin: [goblin]
  ogre: [ogre]
beasts: [beast, wolf, wolves, bear, boar, hound, dog, lion, tiger, panther, mastiff, bull, ape, leopard, hyena]
trades:
  arms: [guard, soldier, sergeant, captain, knight, mercenary, sentry, watchman, watchmen, warrior, raider, general,
    gaoler, jailer, bodyguard, archer, veteran]
  trade: [merchant, trader, dealer, moneylender, banker, pedlar, shopkeeper, broker, factor, slaver, pawnbroker]
  office: [officer, official, clerk, magistrate, judge, warden, harbourmaster, harbormaster, bailiff, inspector,
    collector, advocate, lawyer, steward, mayor, governor, envoy]
  rogue: [thief, thieves, smuggler, bandit, spy, spies, assassin, cutpurse, pickpocket, fence, swindler, outlaw, robber,
    beggar, gambler, poacher]
  rank: [noble, lord, lady, prince, princess, king, queen, duke, duchess, baron, baroness, count, countess, earl,
    emperor, empress, sir, dame]
  learning: [scholar, alchemist, healer, doctor, physician, apothecary, scribe, librarian, professor, astronomer, sage]
  faith: [priest, priestess, monk, nun, abbot, abbess, witch, oracle, pilgrim, hermit, seer, prophet]
  sea: [sailor, pirate, corsair, bosun, pilot, fisherman, fishermen, fishwife, ferryman, admiral, deckhand, skipper]
  toil: [farmer, smith, blacksmith, hunter, miller, shepherd, carter, porter, drover, woodcutter, peasant, labourer]
  house: [innkeeper, landlord, landlady, cook, servant, potman, barkeep, barman, barmaid, housekeeper, host, butler]
# What marks a name as a person's, besides a trade.
titles: [mother, father, brother, sister, aunt, uncle, granny, widow, master, mistress, madam, goodman, goodwife]
topics:
  death: [killed, murder, murdered, dead, death, died, corpse, body, poisoned, funeral, assassination, slain]
  crime: [smuggler, smuggling, thief, thieves, theft, stole, stolen, robbery, robber, bandit, contraband, slaver, gang,
    heist, outlaw]
  money: [gold, treasure, debt, tax, taxes, money, merchant, moneylender, price, fortune, bank, ransom, silver, toll]
  sea: [ship, pirate, corsair, wreck, fleet, galley, frigate, sea, voyage, longship, sailor, harbour, dock]
  war: [war, army, armies, siege, invasion, raid, raider, battle, soldier, garrison, rebellion, cannon, fortress]
  rank: [king, queen, prince, princess, duke, duchess, lord, lady, baron, count, countess, heir, throne, palace,
    emperor, empress, governor]
  uncanny: [witch, witches, ghost, curse, cursed, haunted, spirit, magic, omen, monster, troll, goblin, ogre, beast,
    prophecy, tomb]
# Other common nouns, which like those above want an article when typed without one.
common: [post, mill, farm, tower, gate, house, cellar, kitchen, stable, warehouse, swamp, marsh, river, lake, island, beach,
  mountain, hill, valley, camp, shrine, forge, garden, room, yard, wall, desert, field, barn, hut, cottage, man, woman,
  men, women, widow, minstrel, bard, guide, chief, crew, crowd, mob, stranger, messenger, traveller, prisoner, baker,
  butcher, tailor, cobbler, courier, herald, drunk, rival]
