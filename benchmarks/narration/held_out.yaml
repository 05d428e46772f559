# The twenty contests on which narrators are scored. Model-written without sight of the narrator, and never tuned on.
characters:
  Sunniva Ketilsdottir: {people: aeg, pronouns: she, weapon: axe, calling: steerswoman,
    manner: "few words, most of them about the weather"}
  Hrolf: {people: aeg, pronouns: he, weapon: greatsword}
  Sir Aldous Wrenne: {people: mund, pronouns: he, weapon: sword, calling: landless knight,
    manner: "stiffly courteous, and changes the subject when money comes up"}
  Dame Isaut of Harrowmere: {people: mund, pronouns: she, weapon: crossbow, calling: castellan,
    manner: "gives orders in the form of questions"}
  Linh Oru: {people: hai, pronouns: she, weapon: dagger, calling: tea trader,
    manner: "warm and teasing, calls everyone cousin"}
  Teshi: {people: hai, pronouns: they, weapon: bow, calling: travelling singer}
  the innkeeper: {people: hai, pronouns: he, weapon: club, manner: "apologises while refusing"}
  Pell Ondry: {people: ythan, pronouns: he, weapon: crossbow, calling: pump maker,
    manner: "talks fast and corrects his own figures"}
  the lock-keeper: {people: ythan, pronouns: she, weapon: club}
  Gaff Morrigo: {people: makean, pronouns: he, weapon: axe, calling: wrecker,
    manner: "loud and matey, swears on relatives he hasn't got"}
  Captain Zurra: {people: makean, pronouns: she, weapon: sword, calling: pirate captain,
    manner: "bored drawl, puts a price on everything"}
  Evandre Scaul: {people: oretean, pronouns: he, weapon: dagger, calling: struck-off advocate,
    manner: "silky, never gives a plain yes or no"}
  Widow Castellane: {people: oretean, pronouns: she, weapon: dagger}
  Mirabeau d'Ossac: {people: vendjomois, pronouns: he, weapon: sword, calling: shipowner,
    manner: "languid, gets other people's names wrong"}
  Odile Ferrand: {people: vendjomois, pronouns: she, weapon: crossbow, calling: banker's agent,
    manner: "brisk, like someone reading out a bill"}
  Doctor Ilaria Venn: {people: aprinian, pronouns: she, weapon: dagger, calling: ship's surgeon,
    manner: "dry and exact, numbers her points"}
  Corvo: {people: aprinian, pronouns: he, weapon: crossbow}
  Robin Okafor: {people: stranger, pronouns: they, drive: guile, weapon: club, calling: former estate agent,
    manner: "upbeat sales talk that nobody here quite follows"}
  Brannoch Slagg: {people: dwarf, pronouns: he, drive: greed, weapon: axe, calling: dockyard foreman,
    manner: "grunts, then quotes the contract"}
  the causeway troll: {people: troll, pronouns: she, drive: power, weapon: club}
  Nib: {people: goblin, pronouns: he, drive: craft, weapon: dagger, manner: "whines, and calls himself poor Nib"}
contests:
  - place: Bonded warehouse, Port Ergan
    description: >-
      Rain drums on the slates. Forty chests of tea stand behind a chalk line, impounded against a loan that fell
      due at noon.
    by: [Robin Okafor]
    against: [Odile Ferrand]
    kind: conflict
    attribute: guile
    wants: [to get the tea released tonight without paying, to make Robin sign for the whole debt personally]
    plan: >-
      I tell her the chests have tea weevil (I just made that up) and it'll be in the bank's silk by morning
      unless someone carts them off
    temper: false

  - place: The great hall at Harrowmere
    description: >-
      The harvest feast is about to be served. One chair is left at the high table, and the lower benches have
      gone quiet to watch.
    by: [Sir Aldous Wrenne]
    against: [Mirabeau d'Ossac]
    attribute: pride
    wants: [the last seat at the high table, a public apology for being called a fishmonger]
    plan: Name every ancestor who died defending this hall, then ask him to name one of his

  - place: Shingle beach below Thieron
    description: A whale has stranded overnight. Two crews have lines on it, and the tide is on its way back.
    by: [Sunniva Ketilsdottir]
    against: [Gaff Morrigo]
    attribute: power
    wants:
      - Gaff casts off his line and leaves the whale to Sunniva's crew.
      - Gaff keeps the whale, and Sunniva has to lend him her barrels.
    plan: I grab his rope, dig my heels in and haul until he lets go or goes swimming

  - place: The Three Herons
    by: [Teshi]
    against: [the innkeeper]
    attribute: allure
    wants: [a week's bed and board on credit, Teshi's lute as a pledge]
    temper: false

  - place: Dry dock at Utan
    description: >-
      A flooded dock, two rival pumps in pieces on the quay, and an hourglass. The harbour guild will hire
      whoever gets water moving first.
    by: [Pell Ondry]
    against: [Brannoch Slagg]
    attribute: craft
    wants: [to win the guild's pumping contract, to keep the contract and take Pell's drawings as the forfeit]
    plan: Cut a new valve from boot leather and seal the barrel with tallow
    temper: false

  - place: Deck of the Patient Margaret
    description: >-
      Grapnels bite the rail in thick fog. The deck is slick with spilled lamp oil, and the rest of the watch is
      still below.
    by: [Sir Aldous Wrenne, Corvo]
    against: [Captain Zurra]
    kind: combat
    wants: [to drive her back onto her own ship, to seize the garrison's pay chest]
    plan: I hold the foot of the ladder and keep her busy so Corvo can get a clear shot from above

  - place: A shuttered house in Oretes
    description: Everything in the dead admiral's study has a lot number tied to it. The auction is tomorrow.
    by: [Linh Oru]
    against: [Widow Castellane]
    attribute: wealth
    wants: [her late husband's charts of the Makean reefs, a half share in Linh's ship]
    plan: Offer to pay off the undertaker and the wine merchant today, in coin
    temper: false

  - place: Quarantine anchorage
    description: >-
      Three sailors lie feverish in the forecastle. In the hold, two hundred crates of oranges are beginning to
      go soft.
    by: [Doctor Ilaria Venn]
    against: [Mirabeau d'Ossac]
    attribute: wisdom
    summary: Whether the ship waits out ten more days of quarantine or lands her cargo tonight
    plan: >-
      I take him through the sick list day by day, show him when the next cases are due, and remind him what the
      last port did to an owner who brought fever ashore.

  - place: A sea cave
    by: [Gaff Morrigo]
    against: [Nib]
    attribute: greed
    summary: They dragged a silver ship's bell out of the wreck together and each says it is all his

  - place: Ninth lock on the river to Ap-Ythan
    description: >-
      Dusk, and the chain is already across. A barge of wet wool sits low in the water, with something under the
      bales that is not wool.
    by: [Evandre Scaul, Linh Oru]
    against: [the lock-keeper]
    attribute: guile
    wants: [to be let through tonight unsearched, to have every bale unloaded and weighed]
    plan: >-
      I say we're auditors travelling in disguise and she has passed the test by stopping us. Linh writes her
      name down for a commendation.

  - place: Rooftops of Korismund
    description: Washing lines, loose tiles and a long drop to the tanners' yard. The curfew bell is ringing.
    by: [Corvo]
    against: [Nib]
    kind: capture
    attribute: craft
    wants: [to take Nib alive with the stolen gate key still on him, to get away over the town wall]
    plan: Rig a washing line as a snare between the chimneys and herd him into it

  - place: The gatehouse at Harrowmere
    description: Sleet blows through the portcullis. Behind the envoy, thirty shipwrecked raiders wait in the mud.
    by: [Sunniva Ketilsdottir]
    against: [Dame Isaut of Harrowmere]
    attribute: pride
    wants:
      - Dame Isaut lets the crew in as guests, with their weapons
      - Sunniva kneels and hands over her axe in front of both sides

  - place: Captain Zurra's cabin
    description: The takings of a spice ship are heaped on the table, beside a pair of scales that nobody trusts.
    by: [Evandre Scaul]
    against: [Captain Zurra]
    attribute: greed
    wants: [a third of the haul for having tipped her off, to pay him off with one sack of damp pepper]
    plan: i ask for half, and every time she argues i remember another expense and add it on
    temper: false

  - place: The ambassador's water garden, Vendjome
    description: >-
      Paper lanterns drift among the lilies during a masked ball. The musicians are tuning for the last dance.
    by: [Linh Oru]
    against: [Sir Aldous Wrenne]
    attribute: allure
    wants: [to have him escort her caravan over the border for nothing, to be introduced to the ambassador]
    plan: I ask him to dance and say that I've not felt safe on a road since the last time he rode with us
    temper: false

  - place: The salt marsh causeway
    by: [Hrolf]
    against: [the causeway troll]
    kind: combat
    summary: The troll ate Hrolf's packhorse as her toll and now wants a second toll for Hrolf

  - place: Mead hall in Aegerion
    description: >-
      The benches have been pushed back and a stub of candle lit at each end of the table. Bets are being laid in
      dried cod.
    by: [Dame Isaut of Harrowmere]
    against: [Hrolf]
    attribute: power
    wants: [the chapel candlesticks he carried off last summer, her grey warhorse]
    plan: Challenge him to arm-wrestle for them
    temper: false

  - place: The shipwrights' exchange
    by: [Odile Ferrand]
    against: [Brannoch Slagg]
    attribute: wealth
    wants:
      - Odile buys the only seasoned mainmast in port and sails before the convoy.
      - Brannoch gets the mast for his yard, and Odile must hire a ship from him instead.

  - place: Chart room of the Patient Margaret
    description: >-
      The lamp swings wider with every swell. There is fresh water for four days, and the two charts on the table
      disagree about an island.
    by: [Pell Ondry]
    against: [Doctor Ilaria Venn, Corvo]
    attribute: wisdom
    wants: [to take the short passage through the shoals, to turn back for Port Ergan on half rations]
    plan: Show from the tide tables that the full moon will give us a fathom to spare
    temper: false

  - place: Back room of a pawnshop
    by: [Teshi]
    against: [Evandre Scaul]
    attribute: guile
    summary: Each has sold the other a forged deed to the same lighthouse and wants the money back first
    plan: Let slip that a rich buyer is asking after the deed, and wait for him to buy it back

  - place: The castle mill
    description: >-
      The wheel has stopped with a siege expected inside the week. Something is grinding in the gears that is not
      flour.
    by: [Robin Okafor]
    against: [Nib]
    attribute: craft
    wants: ["to unpick the goblin's booby traps and get the wheel turning", "the mill loft, rent free, for life"]
    temper: false
