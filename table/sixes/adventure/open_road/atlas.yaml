# The known places. `danger` is 0 to 2. Every way is listed from both ends, and a place with sailings is a port.
aegerion:
  name: Aegerion
  people: aeg
  danger: 2
  sights:
    - Aegerion is built of whole trees, by people who saw no reason to make them smaller.
    - In Aegerion the smoke lies on the roofs, and even the bakers are armed.
  manners: We hold no slaves here. If we want what you have, we take it and let you keep the rest of yourself.
  roads: {korismund: Take the border road south to Korismund, utan: Follow the cliffs to Utan}
korismund:
  name: Korismund
  people: mund
  danger: 1
  sights:
    - Korismund has been burned by the Aeg so often that its masons are thought of as a kind of farmer.
    - Every wall in Korismund faces north, and so do most of the people.
  manners: Everyone in Mund has a place. If you do not know yours, stand still and somebody will tell you.
  roads: {aegerion: Cross the border north to Aegerion, thieron: Take the forest road to Thieron}
thieron:
  name: Thieron
  people: mund
  danger: 0
  sights:
    - Thieron goes down to the sea in order of rank, with the castle at the top and the herring at the bottom.
    - The banners of Thieron are out, as they are for any wind that will show them properly.
  manners: A Mund's word is good for ever. That is why we say so little before dinner.
  roads: {korismund: Take the forest road to Korismund}
  sailings: {ergan: Work a passage south to Port Ergan, utan: Take a coaster to Utan}
utan:
  name: Utan
  people: dwarf
  danger: 1
  sights:
    - Utan is cut into the cliff, and its lintels are a standing joke at the expense of visitors.
    - Everything in Utan is well made, including the prices.
  manners: A dwarf will do anything for a fee. Being pleasant about it is a separate fee.
  roads: {aegerion: Follow the cliffs to Aegerion}
  sailings: {thieron: Take a coaster to Thieron, hai: Ship with the ore boats to Hai}
ergan:
  name: Port Ergan
  people: hai
  danger: 0
  sights:
    - Port Ergan smells of tar, pepper and other people's business.
    - All the peoples of the world meet in Port Ergan, and count their change afterwards.
  manners: Nobody is from Port Ergan. We are all just waiting for a ship, some of us since birth.
  roads: {hai: Take the coast road into Hai}
  sailings: {thieron: Work a passage north to Thieron, makea: Risk the crossing to Makea}
hai:
  name: Hai
  people: hai
  danger: 0
  sights:
    - The towns of Hai are painted every spring, partly for joy and partly because of the raids.
    - In Hai you are called cousin at the gate, and have been sold something before you can deny it.
  manners: We Hai always keep our word. We keep it somewhere safe, and bring it out when it is convenient.
  roads: {ergan: Take the coast road to Port Ergan, marches: Go inland to the Ythan marches}
  sailings: {utan: Ship with the ore boats to Utan}
marches:
  name: the Ythan marches
  people: ythan
  danger: 1
  sights:
    - The Ythan marches begin with a striped pole and a list of charges.
    - Each town in the Ythan marches has grown up round a customs post, out of the queue.
  manners: Everything is permitted in the Republic. It is only a matter of finding the rate.
  roads: {hai: Go down to the coast of Hai, ap-ythan: Follow the river up to Ap-Ythan}
ap-ythan:
  name: Ap-Ythan
  people: ythan
  danger: 1
  sights:
    - The river runs through Ap-Ythan in several colours, according to which guild is rinsing.
    - Ap-Ythan ticks, drips and now and then goes off, and nobody looks up.
  manners: Never drink what an Ythan hands you. It is not malice, but we do like to know what things do.
  roads:
    marches: Follow the river down to the Ythan marches
    vendjome: Join the caravan road to Vendjome
    aprina: Climb the passes to Aprina
vendjome:
  name: Vendjome
  people: vendjomois
  danger: 2
  sights:
    - In Vendjome the milestones are gilded, and a man is paid to stand by each and say what it cost.
    - All roads lead to Vendjome, which bought them.
  manners: We do not conquer people, as a rule. We make them an offer, and the army delivers it.
  roads: {ap-ythan: Join the caravan road to Ap-Ythan, oretes: Cross the lines into Oretes}
  sailings: {makea: Sail with the pepper fleet to Makea}
oretes:
  name: Oretes
  people: oretean
  danger: 2
  sights:
    - The finest building in any town of Oretes is the court, and the next finest belonged to the last defendant.
    - In Oretes people wish you good morning without prejudice.
  manners: Sign nothing while you are here. Do not nod either, if there are two people looking.
  roads: {vendjome: Cross the lines into Vendjome, aprina: Take the hill road to Aprina}
aprina:
  name: Aprina
  people: aprinian
  danger: 1
  sights:
    - The cities of Aprina are white, quiet and exactly within range of one another.
    - You are watched into Aprina through a very good telescope.
  manners: We Aprinians are slow to take offence. We like to have the range first.
  roads: {ap-ythan: Go down the passes to Ap-Ythan, oretes: Take the hill road to Oretes}
makea:
  name: Makea
  people: makean
  danger: 2
  sights:
    - Nothing in Makea was made there, and much of it still has the owner's name on.
    - The lights of Makea are famous, having been placed so as to bring ships in by the rocks.
  manners: You have my oath that you are safe in Makea. Have another, they cost nothing.
  sailings: {ergan: Get a berth to Port Ergan, vendjome: Sail with the pepper fleet to Vendjome}
