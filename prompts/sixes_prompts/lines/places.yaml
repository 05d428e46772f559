dock:
  bystander: [a porter, a net-mender, a fishwife, a tally clerk, an old pilot, an eel-seller]
  prop: [a herring barrel, a bollard, a crate of salt cod, a bale of wet wool, a cask of tar, an upturned skiff]
  ground: [the planks, the wet stones]
  words: [dock, docks, dockside, quay, quays, quayside, port, harbour, harbor, wharf, wharves, pier, jetty,
    waterfront, landing, shipyard, slipway, utan]
ship:
  bystander: [a deckhand, the ship's cook, a sailmaker, a seasick passenger, the carpenter's mate, an idle rigger]
  prop: [a water cask, a capstan, a sea chest, a hen coop, a biscuit barrel, a great coil of cable]
  ground: [the deck, the scrubbed planking]
  words: [ship, deck, aboard, galley, longship, corsair, frigate, merchantman, boat, barge, vessel, cabin,
    forecastle, quarterdeck, sea]
forest:
  bystander: [a charcoal burner, a woodcutter, a swineherd, a mushroom gatherer, an off-duty poacher, a lost pedlar]
  prop: [a tree stump, a mossy boulder, a fallen oak, a woodpile, a rotten log, a forgotten boundary stone]
  ground: [the dead leaves, the moss]
  words: [forest, wood, woods, woodland, grove, glade, clearing, thicket, copse, jungle, trees, pines, wilds]
road:
  bystander: [a carter, a pilgrim, a drover, a tinker, a road-mender, a footsore courier]
  prop: [a milestone, a horse trough, an abandoned handcart, a mounting block, a wayside shrine, a broken gatepost]
  ground: [the ruts, the gravel]
  words: [road, roadside, highway, track, trail, path, lane, bridge, ford, crossroads, pass, causeway, caravan]
customs:
  bystander: [a junior clerk, a waiting merchant, an assessor of wool, a copyist, a muleteer with the wrong papers,
    a weigher]
  prop: [a clerk's desk, an impounded cask, a chest of old ledgers, a crate of seized cheeses, a weighing table,
    a bale under seal]
  ground: [the worn tiles, the inky floorboards]
  words: [customs, toll, tollhouse, tollgate, border, frontier, checkpoint, excise, barrier]
tavern:
  bystander: [a potman, a thirsty carter, an elderly regular, a fiddler, the cook, a travelling tooth-drawer]
  prop: [an ale cask, a trestle table, an oak settle, a cider barrel, a card table, a stack of stools]
  ground: [the sawdust, the sticky floorboards]
  words: [tavern, inn, alehouse, taproom, pub, bar, wineshop, hostelry, tankard, flagon, brewery]
market:
  bystander: [a pie-seller, an onion merchant, a knife-grinder, a cook with a basket, a money-changer, a street sweeper]
  prop: [a barrow of turnips, a sack of meal, a butcher's block, an oil jar, a crate of hens, a cheese stall]
  ground: [the cobbles, the trodden straw]
  words: [market, marketplace, bazaar, square, fair, stall, stalls, shop, street, plaza, auction, exchange]
hall:
  bystander: [a footman, an under-steward, a herald, a waiting petitioner, a minor cousin of the house, a lute player]
  prop: [a carved chest, a marble urn, a side table, an oak chair, an ancestor's bust, a bronze wine cooler]
  ground: [the flagstones, the polished floor]
  words: [hall, palace, court, castle, keep, throne, manor, mansion, villa, chamber, temple, library, citadel]
cell:
  bystander: [an old prisoner, a rat-catcher, a convicted forger, a debtor of long standing, a prison sweeper,
    a visiting lawyer]
  prop: [a water butt, a stone bench, a plank bunk, a cold brazier, a set of stocks, an iron-bound chest]
  ground: [the damp flags, the old straw]
  words: [cell, cells, prison, dungeon, dungeons, gaol, jail, cage, brig, stockade, oubliette, lockup, guardhouse]
anywhere:
  bystander: [a passer-by, an onlooker, an idler, an elderly traveller, a pedlar, somebody's servant]
  prop: [a barrel, a packing case, a heavy trunk, a bale of sacking, an old crate, a block of stone]
  ground: [the ground, the dust]
  words: []
