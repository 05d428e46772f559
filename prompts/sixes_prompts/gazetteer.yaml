# Background on each people and place. `book` restates, in our words, what The Maiden Saga's rulebook says.
# Everything else (customs, law, trade, names, gods, quarrels) is our own invention, and the product marks it so.
aeg:
  title: The Aeg
  kind: people
  keys: [Aeg, Aegmund, Hrauth, Skeldra, Oar-Moot]
  book: >-
    The Aeg of Aegmund are huge northern raiders who live for power and are never unarmed. They club a captive,
    prefer robbery to ransom, abhor slavery, raid Hai and skirmish with the Mund. They have castles, and longships
    of thirty hands, but cannot make cannon.
  customs: >-
    An Aeg greets you by showing a weapon and asking to see yours. A guest who has eaten the house's salt fish may
    not be robbed for three nights. Boasts made at supper are notched on the roof beam, and fall due at the first
    snow.
  law: >-
    Among the Aeg, taking by daylight is raiding and taking by night is theft, which costs a thumb. Killings are
    priced in cattle each midsummer at the Oar-Moot, where every crew has one voice. Anyone caught selling a person
    is rowed out to sea and left.
  trade: >-
    The Aeg sell furs, amber, walrus rope and whatever they came home with, often to its former owner. They want
    barley, southern steel and anything that goes bang. A bodyguard costs two silver a week, and as much again to
    feed.
  names: >-
    Aeg names are short enough to shout between ships: Gautrik, Kolgrim, Ormvald and Skarulf for men; Jorveig,
    Ragndis, Gunnfrid and Steinborg for women. A byname, such as Wet-Boots, is awarded by the crew and can be
    changed only by doing something more memorable.
  gods: >-
    The Aeg honour Hrauth, who rows the storm and is prayed to at a shout, and his wife Skeldra, who keeps the
    drowned and darns for them. The first cup of any plunder goes over the side. Nobody breaks an oath sworn "by my
    place on the bench".
  quarrels: >-
    Two Aeg crews sacked the same Mund tower on the same morning, from opposite sides, and each wants a witness that
    it was first. The younger captains would buy muskets; their elders call this killing by post. Any chief will
    lend rowers to someone who can find a slaver's anchorage.

mund:
  title: The Mund
  kind: people
  keys: [Mund, Aurmane, Veiled Aunts, Roll of Degrees]
  book: >-
    The Mund are a northern people of castles, rank and honour, ruled by pride. They take captives with body hooks
    and nets, ransom only those won in fair fight, and abhor slavery. They raid Hai, skirmish with the Aeg, put to
    sea in galleys of fifty hands and cannot make cannon.
  customs: >-
    No Mund sits, eats or goes through a door until it is settled who is senior. One gives one's name with two
    ancestors, or five if annoyed. A glove laid on the table is a warning; laid in the gravy, it is a challenge for
    the next morning.
  law: >-
    Mund lords judge their own tenants, and the king judges the lords. Wearing spurs or feathers above one's place
    in the Roll of Degrees earns a day in the stocks. A prisoner of rank who promises to stay is given the key, and
    is expected at dinner.
  trade: >-
    The Mund sell wool, oak, hawks and warhorses, through stewards, since the well-born do not hear prices. They buy
    Hai silk and Ythan clocks on credit. Witches in the forest sell winds and consult the dead, but not for
    foreigners.
  names: >-
    Mund names are long and are said in full: Caeromar, Rhodavan, Galereth and Sulion for men; Aelithia, Neriane,
    Lethoria and Othessa for women. To shorten a name without invitation is a proposal of friendship or a duel.
  gods: >-
    The Mund kneel to Aurmane, first king of heaven, and approach him through their own ancestors, in order. Witches
    deal instead with the Veiled Aunts, three spirits who know everything about everybody. A knight swears "on my
    father's tomb", and can be asked for directions to it.
  quarrels: >-
    Two Mund houses have disputed one pew for sixty years, and each now seeks a champion. A baron holds a captive
    for ransom whom he netted in the bath; her family denies that the fight was fair. Landless younger sons stand at
    crossroads, hoping to be insulted.

hai:
  title: The Hai
  kind: people
  keys: [Hai, Saelumi, Uncle Ebb, Table of Cousins]
  book: >-
    The Hai are traders who rely on charm, and are honourable while it is convenient. Both the Aeg and the Mund raid
    them. They use elixirs, and nobody is better with goblin musk. They tolerate slavery and accept assassination,
    and sail in galleys.
  customs: >-
    A Hai calls everyone cousin and pours three cups of plum tea: one for your health, one for your family and one
    for the price. It is coarse to say no. "With all my heart" means perhaps, and "after the holiday" means that you
    should go home.
  law: >-
    A Hai promise binds until circumstances change, and magistrates spend their days deciding whether they have.
    Only a thumbprint binds absolutely. One may be arrested for scenting a customer with musk before a sale, or for
    hiring an assassin without first sending the other party a farewell present.
  trade: >-
    Hai merchants carry silk, pepper, scent and elixirs, and will give credit to anyone whose mother's address they
    know. The first price is a compliment and the third is meant. The Table of Cousins, where the great families
    dine monthly, decides what everything will cost next season.
  names: >-
    Hai names are soft and easily remembered by customers: Dailo, Jairen, Niovin and Taesho for men; Faemi, Liora,
    Shailin and Yaesa for women. Merchants add a reassuring byname, such as Fullmeasure, and take a fresh one after
    each bankruptcy, with a small party.
  gods: >-
    The Hai love Saelumi, goddess of lamps and welcomes, who is promised a tenth of each voyage and generally
    settles for less. Uncle Ebb, god of timely departures, has a niche beside every back door. People swear "as I
    hope to be asked again".
  quarrels: >-
    One Hai family pays the Aeg to raid its rival's warehouses, and has just learned that the rival pays the Mund. A
    bride's dowry has proved to be hired. Some younger merchants want slavers' money refused at the counter, and
    need an escort home after saying so.

ythan:
  title: The Ythan
  kind: people
  keys: [Ythan, Ythans, Ommeter, Mother Ferment, College of Guilds]
  book: >-
    The Ythan have a river republic of makers and alchemists, cosmopolitan and devoted to craft. They are fond of
    profit, duties and soporifics, and take slavery for granted. They are handy with nets, and unmatched with
    catapults, trebuchets and the distillate that bears their name.
  customs: >-
    An Ythan carries a slate, a folding rule and a private cup. It is polite to turn a host's belongings over and
    look for the maker's mark. Appointments are made to the minute, gifts come with the receipt, and a burnt-off
    eyebrow is respected like a duelling scar.
  law: >-
    The Ythan are governed by the College of Guilds, which forbids little and licenses everything. Copying a
    registered design costs the offender every tool in the shop. Constables put a suspect to sleep and charge for
    the dose. Debtors are sold to the dye works, where few last five years.
  trade: >-
    Ythan workshops turn out clocks, lenses, crossbows, cannon and sleeping draughts, and pay well for sulphur,
    quicksilver and Utan ore. A flask of distillate fetches about three gold. A traveller short of money can always
    earn two silver by swallowing something and describing what happens.
  names: >-
    Ythan names sound like something in a jar: Brevontal, Quorulon, Jeldovar and Parvic for men; Fendola, Sarnetta,
    Lormantha and Yarmine for women. Masters add their guild and licence number, and close friends may use the
    number alone.
  gods: >-
    The Ythan hold that Ommeter made the world to a drawing, since mislaid, and that Mother Ferment keeps it
    bubbling. Offerings are weighed at the temple door, and prayers for repairs go in a box. The common oath is
    "true to the grain and drop".
  quarrels: >-
    The Ythan clockmakers and gunsmiths both claim the sole right to make springs, and raid each other's shops. A
    journeywoman wants her invention stolen back from the master who registered it. Somebody is picking the locks at
    the dye works, and the owners' slave-catchers are stopping every barge.

makean:
  title: The Makeans
  kind: people
  keys: [Makean, Makeans, Ghorzu, Qessa, Captains' Carve]
  book: >-
    The Makeans are island pirates and bullies, moved by greed, who seldom keep their word. They rely on brute force
    and the bolas, with which they have no equal. They take slavery for granted and accept assassination. They sail
    corsairs and men-o'-war.
  customs: >-
    A Makean wears everything of value that he owns, not trusting the people at home. To admire a thing is to give
    notice of taking it. Host and guest exchange plates before eating, sometimes twice, and the seat against the
    wall goes to the strongest.
  law: >-
    Makean law is the ship's articles, read aloud by a captain who may be holding them upside down. Whatever you
    have put your foot on is yours until you are moved. Hiding plunder before the yearly share-out, the Captains'
    Carve, is punished by marooning at low tide.
  trade: >-
    Makeans sell other people's cargoes at a third of their value, and the worst captains sell the crews. They buy
    powder, rope, rum and news of sailings. A flag that guarantees safe passage costs five gold, and is respected by
    the ship that sold it, that day.
  names: >-
    Makean names are made at the back of the throat: Barqual, Dravash, Khadul and Zorqesh for men; Marqira, Thazala,
    Urzena and Varkith for women. Captains choose their own bynames, such as Widow-Tax or the Undrowned, and fine
    the crew for using the earlier one.
  gods: >-
    Makeans fear Ghorzu, the shark who will one day swallow the sea, and throw him things that they did not want.
    Qessa, goddess of fog, is promised a golden altar before every raid. They swear freely by both, but hesitate to
    swear by their own teeth.
  quarrels: >-
    Three Makean captains have each been sold a half share in the same prize. A crew unpaid for two seasons wants
    somebody literate to tell it what the articles say. An escaped galley slave has come back with a ship of her
    own, and is working down a list.

oretean:
  title: The Oreteans
  kind: people
  keys: [Oretean, Oreteans, Themistra, Psithyros]
  book: >-
    The Oreteans are schemers, who trust to guile and ruin people through their courts. They exchange or ransom
    prisoners of war, take slavery for granted and accept assassination. They are the best of all lancers, are
    skilled with nets, and sail armed merchantmen.
  customs: >-
    An Oretean never admits to a name before learning who is asking. Gentlefolk bring a witness to dinner, keep
    their hands in their sleeves when paper is about, and thank nobody, since thanks acknowledge a debt. A first
    lawsuit is celebrated with cake, as a coming of age.
  law: >-
    Under Oretean law a writ is served when it is touched, and a nod before two witnesses is a contract. The loser
    pays all costs; one who cannot is sold to meet them. Perjury is an offence only in a witness who has not paid
    the guild subscription.
  trade: >-
    Oreteans export olive oil, parchment, cavalry horses and advice. They also deal in grievances, which can be
    bought, bundled and left to a niece. A witness costs three silver a day, or five if he must have been there.
    Reading a contract before signing is charged extra.
  names: >-
    Oretean names run smoothly and look well on a deed: Anaxios, Lysikles, Nestander and Orpheon for men; Eudissa,
    Myrope, Sephandra and Xanthene for women. The prudent keep a second name to be sued in, and the nobility shelter
    behind long strings of titles.
  gods: >-
    Oreteans worship Themistra, who judges the dead and can be kept waiting by appeals, and leave wax ears for
    Psithyros, god of things overheard. Prayers are drafted by professionals and signed by nobody. The most solemn
    oath is "to the best of my recollection".
  quarrels: >-
    An Oretean widow has won her neighbour's house, well and shadow, and wants help collecting the last. Two
    brothers have forged the same will. A lancer, exchanged for a Vendjomois pastry cook, is suing over the
    valuation and needs someone to bring the cook to court.

vendjomois:
  title: The Vendjomois
  kind: people
  keys: [Vendjomois, Orimonde, Petit Sou]
  book: >-
    The Vendjomois are the people of the largest empire, and put their faith in wealth. They rarely trouble with
    ransom, take slavery for granted and accept assassination. They are good with lance, net and goblin musk, and
    their men-o'-war carry eighty hands.
  customs: >-
    A Vendjomois leaves the price on a present and asks your income as others ask after your health. Nobody of
    standing hurries, carries a parcel or is seen before noon. The deadliest insult is to pay for a person's dinner
    while that person is reaching for the bill.
  law: >-
    Every offence has its price among the Vendjomois, and the rich pay yearly in advance. Striking a porter is one
    silver; striking a banker is two hundred gold. Only insolvency is unforgivable. A bankrupt is sold with the
    furniture, and relations attend to bid for the furniture.
  trade: >-
    The Vendjomois lend, insure and take a commission, and their letters of credit are honoured even by the enemy.
    They will pay absurdly for anything that the neighbours have not got: ice in summer, a northern poet, a new
    sauce.
  names: >-
    Vendjomois names are pronounced slowly, with the ends left off: Bastault, Gervelin, Thibard and Dauvien for men;
    Clemoise, Jolienne, Marjique and Perrette for women. A surname is bought from the treasury by the syllable, so
    that a short one, like Puy, tells its own story.
  gods: >-
    The Vendjomois adore Orimonde the Ever-Increasing, whose temples take deposits and whose statue is regilded
    until it has no features. Servants and slaves pray to Petit Sou, god of coins that roll under things. A
    gentleman swears "on my credit", and sends his steward to worship.
  quarrels: >-
    Two Vendjomois hostesses are ruining themselves to give the season's costliest dinner, and each wants the
    other's cook abducted. An officer left unransomed in Oretes has walked home to ask why. A slave bookkeeper has
    saved the price of her freedom three times, and her owner keeps raising it.

aprinian:
  title: The Aprinians
  kind: people
  keys: [Aprinian, Aprinians, First Premise, Eilmeth]
  book: >-
    The Aprinians are cautious and learned, prize wisdom and excel in scholarship. They abhor slavery and think
    ransom immoral. They carry rifles, favour soporifics for taking prisoners, and sail frigates. They alone make
    artillery, and only bribes or threats will get it from them.
  customs: >-
    An Aprinian pauses before answering, and thinks it rude if you do not. Guests are given a subject with the soup
    and are expected to take a side. Everyone keeps a notebook and an umbrella. To say "I was mistaken" is a great
    distinction, and friends send flowers.
  law: >-
    Aprinian courts sit as committees and publish their reasons. One may be fined for spreading a rumour without its
    source, and banished for paying a ransom, since that encourages the trade. Any slave who reaches their soil or
    their decks is free, and is given a pamphlet.
  trade: >-
    Aprinians sell books, charts, spectacles, surgery and a reliable soporific, at prices that are fixed and
    explained. They buy copper, rag paper and specimens, and will pay a silver an hour to hear a traveller's story,
    less deductions for error. Rifles are numbered, and missed.
  names: >-
    Aprinian names are clear and easy to index: Brelden, Kelvert, Neirold and Taivmar for men; Ilveth, Maikra,
    Orivwen and Seilda for women. The city and degree follow. A scholar who has been refuted adds "the Earlier" to
    the name on all previous works.
  gods: >-
    Most Aprinians accept the First Premise, a god who has been shown to be necessary but not to be listening.
    Gunners and sailors privately touch wood to Eilmeth, lady of the margin of error. Witnesses affirm "subject to
    correction", and consider this sacred.
  quarrels: >-
    An Aprinian whose husband is held by pirates cannot lawfully ransom him, and would like to lose forty gold to a
    discreet traveller. Two professors dispute whether trolls can count, and require one fetched. The frigate
    captains want to burn the slave ports; the committee wants more evidence.

dwarf:
  title: Dwarves
  kind: people
  keys: [dwarf, dwarves, dwarfs, dwarven, dwarvish, Durrum, Long Tally]
  book: >-
    Dwarves are tough and surly, and can be hired. They have a port at Utan, and a lock of their making is harder to
    defeat than any ordinary one.
  customs: >-
    A dwarf states the fee before the greeting, and often omits the greeting. Affection is shown by mending
    something of yours without mentioning it. Never touch another's tools, crouch to talk, or say that a job looks
    easy. The highest praise is "it will do".
  law: >-
    Dwarves cut a contract on a slate and break it in two, and each side keeps half. They do exactly what it says.
    Bad payers are entered in the Long Tally, copied to every forge, after which nobody will so much as sell them a
    nail.
  trade: >-
    Dwarves hire out as smiths, sappers, gunners and guards, at four silver a day with beer, and more if there is to
    be conversation. They bite every coin. They will pay well for hard cheese, seasoned ash for handles, and any
    foreign mechanism that they can disapprove of.
  names: >-
    Dwarven names are kept short, since engraving is charged by the letter: Dolgek, Grundum, Skorrad and Thrumok for
    men; Keldis, Norrika, Rundeth and Uldild for women. Each has also a maker's mark, which is thought the real
    name, the other being for customers.
  gods: >-
    Dwarves believe that Durrum built the world under contract and has not been paid, which accounts for
    earthquakes. They do not pray, not wishing to be thought connected with the client. They leave one rivet on the
    anvil overnight, and swear "by the work".
  quarrels: >-
    A company of dwarves has built a bridge for a lord who will not pay, and is now taking it down, with the traffic
    still using it. Two sisters claim their mother's mark. Somebody is selling tin locks under a famous name, and
    ten gold is offered for his address.

troll:
  title: Trolls
  kind: people
  keys: [troll, trolls, trollish, Old Underneath]
  customs: >-
    A troll chooses a place, sits down and is thereafter at home. Visitors should stop well short, say one thing and
    wait. The answer may come next day, and interrupting makes it start again.
  law: >-
    Trolls have one law, which is that whoever sat down first owns it. Getting up does not count if a stone is left
    to keep the place. Moving that stone is the only crime.
  trade: >-
    Trolls take tolls in sheep, red mushrooms and shiny things, and prefer a large coin to a valuable one. Some find
    work in towns as doormen or pile drivers, for a barrow of turnips a day, and will hold up a roof or a coach with
    equal goodwill.
  names: >-
    A troll's name is the noise of something heavy landing: Brugmock, Hulmdun, Molghob and Slubgar, or for females
    Kragma, Lumwen and Urgra. The place of sitting is added after the first twenty years.
  gods: >-
    Trolls revere Old Underneath, who sat down before anything else was there and on whom the world has since
    collected. Mountains are thought to be the very devout. Their oath is "may I be shifted".
  quarrels: >-
    A village has moved its road, and the troll who kept the old one wants it put back. Two others have sat down at
    opposite ends of one bridge, and a mason has unknowingly built somebody's place-stone into a chapel.

goblin:
  title: Goblins
  kind: people
  keys: [goblin, goblins, Snikkit, Great Heap]
  book: >-
    Goblins give their name to a musk, an elixir used in taking captives, which the Hai and the Vendjomois handle
    best.
  customs: >-
    Goblins live in the deep woods, in burrows of forty or so, and know each other by smell. One alone will call you
    Majesty; six will call you Lanky. The chief is whoever has the hat.
  law: >-
    Among goblins a thing is owned only while it is held, so the rich sleep badly. Licking it extends the claim
    until it dries. Anyone who leads a dog to the burrow is washed and driven out.
  trade: >-
    Goblins sell mushrooms, short cuts, second-hand goods and their own musk, which fetches two gold a bottle in
    town and a spoon at the burrow. They want buttons, cutlery and spectacles, and give change in beetles.
  names: >-
    Goblin names are quick to squeal in warning: Drizbet, Krivnik, Skivlix and Yikble, or for females Flizka, Mizzel
    and Quibsy. Names can be stolen like anything else, and a successful individual may have five.
  gods: >-
    Goblins praise Snikkit, who stole the moon and has to keep putting it back a slice at a time. The dead go to the
    Great Heap, where everything ever lost is lying about with nobody watching it.
  quarrels: >-
    Hai musk dealers have been keeping goblins in cages, and the burrow will pay eleven spoons for a rescue.
    Elsewhere a chief's hat has blown on to a passing traveller, who now has forty subjects and a rival.

ogre:
  title: Ogres
  kind: people
  keys: [ogre, ogres, ogress, ogrish, Mawma]
  customs: >-
    An ogre's greeting is "Have you eaten?", and the polite reply is "Yes, something poisonous". They live alone,
    having found that company does not last, and keep seven mealtimes, complaining bitterly in the intervals. A
    guest should decline the offer of a warm bath.
  law: >-
    Ogres may not eat anyone who has fed them since sunrise, or who is in the middle of giving a recipe. Disputes
    are settled by an eating match. Lifting the lid of another's pot means war.
  trade: >-
    Ogres work as porters, gaolers and debt collectors for their board, and have ruined employers that way. They
    sell bone meal and boots of assorted sizes, and will give nearly anything for mustard or a bigger cauldron.
  names: >-
    Ogre names can be said with the mouth full: Blorgund, Glotlock, Krumdab and Thogrum, or for females Brobga,
    Gulberta and Wolruna. A byname records the owner's greatest meal, as in Whole-Wedding or Both-Oxen.
  gods: >-
    Ogres believe that Mawma is cooking the world, that summer is when she remembers the fire, and that it will be
    ready soon. They say grace very fast, and swear "may I go without".
  quarrels: >-
    An ogre has eaten a tax collector's horse, and the village cannot agree whether to hunt him or thank him.
    Another was promised all she could eat for clearing a pass, and the innkeeper who promised is hiring guards.

stranger:
  title: Strangers
  kind: people
  keys: [from another world, otherworlder, otherworlders, Mislaid Club, Lady Ajar]
  book: >-
    A Stranger comes from another world, may be driven by anything, and can learn the arts of other peoples, though
    never magic. Strangers take an assassin's contract as readily as the Hai.
  customs: >-
    Strangers arrive by cupboards, fogs and wrong turnings, in unsuitable shoes. They shake hands, ask what day it
    is and pat their pockets for something that no longer works. Most people put them down as foreign and charge
    accordingly.
  law: >-
    A Stranger has no lord, kin or papers, so nobody is owed compensation for one, as slavers well know. On the
    other hand no court can disprove a rank, a degree or a diplomatic immunity claimed from home.
  trade: >-
    A Stranger's first capital is the contents of the pockets: a collector gives three gold for a key to no known
    door. Afterwards they sell tunes, card games and descriptions of machines that they turn out not to understand.
  names: >-
    Strangers have names that mean nothing here, such as Enid Holworth, Martin Oakby, Priya Langford, Desmond Okoro,
    Joan Wakefield and Colin Stanmore. Clerks write down whatever was said first, and more than one is officially
    called Sorry.
  gods: >-
    Strangers bring their own gods, and call on them chiefly after stubbing a toe. Those who have been here longest
    leave a door unlatched at night for Lady Ajar, who is supposed to have let them in.
  quarrels: >-
    The Mislaid Club, where Strangers dine together, is split between those who seek a way home and those who have
    done well here. One member is selling maps to the door. An Aprinian academy wants another, to keep.

aegerion:
  title: Aegerion
  kind: place
  keys: [Aegerion, Keel Hall, Bragging Stone]
  customs: >-
    In Aegerion the doors have no locks and the householders have axes. A newcomer climbs the Bragging Stone, gives
    a name and one deed, and is lodged according to the applause. In winter the whole town moves into Keel Hall and
    gets on its own nerves.
  law: >-
    Aegerion fines anyone found unarmed, for putting temptation in people's way, and lends the offender a hatchet.
    Fights must be taken outside and clear of the woodpiles. Carrying an open flame along the tar sheds is the one
    thing for which the town hangs people.
  trade: >-
    Aegerion holds its plunder fair when the longships come home in autumn. Altar cloths, left-hand gauntlets and
    half a library go by weight, and Hai agents attend to buy back their own stock. A bench by the fire is five
    weights a night; a bearskin is six silver.
  names: >-
    Aegerion names things for what happened there. Its streets are Dropped Anvil, Bear Got In and Second Fire; its
    alehouses are the Split Shield and the Whale's Inside. Longships are named as warnings: the Early Caller, the
    Roof-Lifter and the Back Again.
  gods: >-
    The temple at Aegerion is an upturned ship, where a priestess deafened by worship sells places in the storm
    god's boat. Before a voyage each rower leaves one boot there, so as to have a reason to come back. Unclaimed
    boots are burned at midwinter, with singing.
  quarrels: >-
    The chief of Aegerion has been three years at sea, and her husband and her brother each claim to be minding her
    chair. The shipwrights have felled a grove that the priestess was using. A Mund envoy, robbed on arrival,
    refuses to leave without his trousers and an apology.

korismund:
  title: Korismund
  kind: place
  keys: [Korismund, Heralds' Court, Saint Orrowen]
  book: >-
    Korismund stands on the border of Mund.
  customs: >-
    People in Korismund keep a bucket by the bed and date events by the fires. The seat facing north is the place of
    honour, and its occupant is expected to mention anything that he sees. At three strokes of the bell everyone
    drives the nearest cow indoors, whoever owns it.
  law: >-
    Korismund shuts its gates at sunset, and anyone over six feet tall must explain it to the sergeant. Thatch is
    illegal. Every guest owes one night's watch on the wall, or two silver. Births, deaths and pedigrees are as the
    Heralds' Court has recorded them, whatever the facts.
  trade: >-
    Korismund lives on slate, mortar, arrows and certified copies. Barges take wool down from the weir to the sea. A
    pedigree costs a gold piece for each generation discovered. Trade with the Aeg is forbidden, and takes place on
    Thursdays behind the lime kilns.
  names: >-
    Korismund rebuilds too often to waste invention. Its streets are New Street, Newer Street, Cinder Rise and
    Bucket Lane; its inns are the Fourth Phoenix, the Hook and Helmet and the Wary Shepherd. The two north towers
    are called Patience Exhausted and Told You So.
  gods: >-
    Korismund prays to Saint Orrowen, a sentry who stayed awake for nine years and was asleep on the night. Watchmen
    leave her pepper and small sharp stones. Her chapel has never burned, and the townspeople store so much
    furniture in it that services are held outside.
  quarrels: >-
    The masons of Korismund are suspected of telling the Aeg when a wall is finished. The castellan and the chief
    herald have not spoken since one corrected the other's grandmother. A farmer wants her herd fetched back over
    the border, and is not particular that it be the same herd.

thieron:
  title: Thieron
  kind: place
  keys: [Thieron, Herring Queen, Nerissel]
  book: >-
    Thieron lies on the coast of Mund.
  customs: >-
    In Thieron one's rank is the number of steps between one's door and the sea, and people give the figure on being
    introduced. Whoever is going down makes way for whoever lives higher. Each autumn a fishwife is crowned Herring
    Queen, and for one day the order is reversed.
  law: >-
    Thieron forbids anyone to fly a larger banner than the household above, or to carry fish past the two-hundredth
    step uncovered. Duels are fought on the sands and must finish with the tide. Showing a false light on the cliffs
    is a hanging matter; wreckage belongs to the castellan.
  trade: >-
    Thieron sells herring, sailcloth and embroidered banners, and ships travellers south to Port Ergan or along the
    coast to Utan for about a silver. Porters charge a weight for every fifty steps. Impoverished gentry near the
    top will let a bed, provided that the lodger pretends to be a cousin.
  names: >-
    Thieron has stairs for streets: Pennant Stair, Dowagers' Landing, the Long Curtsey and, at the bottom, Gut
    Alley. Gentry drink at the Lion Regardant and everyone else at the Kipper. Galleys bear such names as the Just
    Precedence, the Ancestral Right and the Unamused.
  gods: >-
    Thieron holds that the sea is a lady named Nerissel, of older family than anyone ashore, and a herald announces
    each high tide. Fishermen uncover to her before casting off. The drowned are said to have been sent for, and
    their relations are congratulated through clenched teeth.
  quarrels: >-
    A herring merchant of Thieron has bought a house ninety steps above his birth, and the neighbours have had his
    stair removed. The galley captains and the fishing fleet both claim the one sheltered berth. Last year's
    festival queen made a decree that nobody can find a lawful way to repeal.

utan:
  title: Utan
  kind: place
  keys: [Utan, Wardmoot, First Anvil]
  book: >-
    Utan is a port, and belongs to the dwarves.
  customs: >-
    Utan runs nine galleries deep into its cliff and keeps time by the shift hammer, without regard to the sun. Tall
    visitors may hire a padded cap at the quay. Directions cost a weight, and correct ones two. Whistling
    underground is taken as a remark about the roof.
  law: >-
    Utan is governed by the Wardmoot, its twelve senior locksmiths, who must all turn their keys before anything is
    decided. Taking a wax impression means a year at the pumps. Shoddy work is hung round the maker's neck. The gaol
    has never lost a prisoner, and is shown to customers.
  trade: >-
    Utan ships ore to Hai and locks to everywhere, and buys grain, timber and candles. A good padlock costs two
    gold, and the key is sold separately. Princes rent vaults in the lowest gallery. Smiths, gunners and sappers
    wait for hire on the quay, with their rates chalked on their boots.
  names: >-
    Utan names things so as to save questions. Its ways are Second Gallery, Wet Adit, Tumbler Row and Mind Your
    Head; its inns are the Paid Reckoning and the Beds. The ore boats include the Adequate, the Gross Tonnage and
    the Number Six.
  gods: >-
    The holy place of Utan is a bare chamber holding the First Anvil, on which nothing may be made, since it would
    not be good enough. Bargains struck with a hand on it cannot be reopened. Pilgrims pay three weights to look,
    and are told when they have finished.
  quarrels: >-
    The pump crews of Utan have stopped work over a beer allowance, and the water is rising towards the vaults. An
    heir has come with the right papers and the wrong key. Aeg from along the cliffs keep paying for axes with
    silver that the smiths remember making for somebody else.

ergan:
  title: Port Ergan
  kind: place
  keys: [Port Ergan, Ergan, Tide Bell, Salvage Court, Godown of the Gods]
  customs: >-
    In Port Ergan one asks a new acquaintance "Where bound?", and people who have kept shop there for forty years
    still name a ship. Everyone has a bag packed. The day is reckoned by the Tide Bell, and bargains are made in a
    jargon of eight languages, chiefly the numbers.
  law: >-
    Port Ergan treats most questions as questions of cargo. A traveller needs a stamped quittance from the Harbour
    Office, and anyone without it risks being classed as flotsam. The Salvage Court hears the rest. Constables
    arrest people for moving a buoy, sleeping in another's crate or ringing a bell of their own.
  trade: >-
    Port Ergan deals in tar, pepper and unclaimed freight, and its night market does not ask where a thing was that
    morning. Ships leave for Thieron and Makea, and carts for the towns of Hai. Money-changers take a weight in the
    silver. Slavers put in too, and call themselves general carriers.
  names: >-
    Port Ergan is named by people who meant to leave. It has Meanwhile Street, Pepper Slip, Lost Trunk Yard and
    Farewell Passage, and lodgings at the Next Tide, the Wet Hammock and the Missed Boat. Its harbour lighters
    include the Presently and the Small Commission.
  gods: >-
    Port Ergan keeps the idols left behind by travellers in one warehouse, the Godown of the Gods, where some three
    hundred stand on shelves with labels. A weight buys a candle and the use of the ladder. Sailors pick one at
    random, and swear "by whoever is listening".
  quarrels: >-
    The pilots and lightermen of Port Ergan are at war over who may shout at arriving ships. A cargo of parrots has
    been landed which repeats a Makean captain's private plans. Two congregations have come to claim the same idol,
    and the storeman has lent it to a third.

hai-land:
  title: The land of Hai
  kind: place
  keys: [land of Hai, coast of Hai, Hai coast, towns of Hai, in Hai, into Hai, Feast of Lamps]
  book: >-
    Hai is the homeland of a trading people, and is raided from both Aegmund and Mund. It is defended by castles of
    a hundred soldiers and small coastal fortresses of twenty.
  customs: >-
    Every town in Hai is repainted in spring, and neighbours confer so as not to clash. Houses have a front parlour
    of cheap, showy things for raiders to take, and a cellar for the rest. At the yearly Feast of Lamps people go
    home, eat pears and forgive small debts.
  law: >-
    In Hai each town has its magistrate, with appeal to the High Bench for those who have the time. It is an offence
    to leave a house shabby, to tell a raider where the cellar is, or to cry "Sails!" in order to lower prices at an
    auction.
  trade: >-
    The land of Hai grows plums, pears and mulberries, smelts the ore that comes from Utan, and sends carts inland
    to the Ythan marches. Inns charge a silver, call it a gift, and are hurt if it is not returned in kind before
    you leave.
  names: >-
    Places in Hai are named to encourage the visitor. There are towns called Fair Landing, Laemouth and Second
    Welcome; streets called Apricot Walk and Come Again; inns called the Long-Lost Cousin and the Extra Pillow.
    Galleys include the Kind Regards and the Sincere Regret.
  gods: >-
    Roadside shrines in Hai hold a lamp, a bench and an attendant with something to sell. A traveller who finds the
    lamp out must light it, or have bad luck in bargains for a year. Coastal villages also keep an Aeg idol, to put
    in the window during raids.
  quarrels: >-
    A town in Hai has collected for a fortress three times, and still has only the painting of one on the cliff. The
    garrison of a real one, unpaid, has let it as a tea house. Two villages keep turning the same signpost, so as to
    send raiders to each other.

marches:
  title: The Ythan marches
  kind: place
  keys: [Ythan marches, Ythan customs, Ythan border, customs post, customs posts, Limmenus]
  book: >-
    The Ythan keep customs posts, and are fond of levying duties. An officer there may carry a sword, and be backed
    by juniors with crossbows. A fortress of theirs holds fifty soldiers.
  customs: >-
    In the Ythan marches the queue is the chief institution. Places in it are let, inherited and given as dowries,
    and stepping out without leaving a hat forfeits everything. People greet each other with "Anything to declare?",
    to which the friendly answer is "Only my regard".
  law: >-
    Officers of the Ythan marches may open, weigh or taste anything that crosses. The tariff is painted on the wall,
    and whatever it omits pays as the thing that it most resembles. Going round the pole doubles the duty; laughing
    at the assessment is a separate item.
  trade: >-
    The Ythan marches live by delay. Stalls sell pies, stools, ink and false-bottomed trunks, whose makers also
    supply the officers with the measurements. A scribe fills in a form for three weights. Confiscated goods are
    auctioned monthly, and marsh guides ask five silver and no questions.
  names: >-
    Towns in the Ythan marches are called after what was said there: Wait Here, Next Please, Upper Pending and Short
    Weight. The inns are the Striped Pole, the Duplicate and the Personal Allowance. Among the revenue boats are the
    Reasonable Suspicion and the Second Look.
  gods: >-
    The Ythan marches honour Limmenus, god of boundaries, who has two faces and believes neither. Officers oil his
    post each morning, and smugglers leave him a tenth of the load, on which duty is then charged. Foreign gods may
    be brought in for private use, one to a traveller.
  quarrels: >-
    Two posts in the Ythan marches each claim the same mile of road, and a cheese merchant has been trapped between
    them since spring. The river has shifted and exported a village. The smugglers are petitioning against a cut in
    the duty on pepper, which would ruin them.

ap-ythan:
  title: Ap-Ythan
  kind: place
  keys: [Ap-Ythan, Great Bond, Alembic Street, Standard Weight]
  book: >-
    Ap-Ythan is a city of the Ythan, the river republic of makers and alchemists.
  customs: >-
    Citizens of Ap-Ythan tell the day of the week by the colour of the river. They wear broad hats against falling
    glass, and it is provincial to turn round at a bang. When a workshop runs up a yellow flag, the neighbours
    stroll briskly to the end of the street.
  law: >-
    Ap-Ythan permits explosions between eight and six. Each guild has its day for rinsing in the river, and rinsing
    out of turn is a serious charge. Unlicensed alchemists are made to drink their stock. Sleepers found in the
    street are labelled, shelved and released on payment of storage.
  trade: >-
    Anything can be made in Ap-Ythan by Friday. Alembic Street sells draughts and their antidotes, and disputed
    goods wait in the Great Bond. Barges go down to the marches, caravans to Vendjome and mules over the passes to
    Aprina. Clean water is two weights a jug.
  names: >-
    Ap-Ythan names its streets for their products: Vitriol Wharf, Escapement Row, Blue Dog Lane and the Former
    Crescent, which went off. Its inns are the Retort Courteous, the Cog and Kettle and the Safe Distance. The
    barges include the Due Measure and the Slow Reaction.
  gods: >-
    The chief temple of Ap-Ythan houses the Standard Weight, a brass lump under three glass domes, against which all
    others are false. It is carried through the streets each new year while shopkeepers look at their feet. For
    smaller needs there is a clockwork priest, which takes coins.
  quarrels: >-
    The dyers of Ap-Ythan say that the tanners upstream are spoiling their crimson, and the mixture has begun to
    dissolve a bridge. The two public clocks differ by four minutes, and each has an armed following. An assayer who
    has found the holy brass to be light needs to leave town.

vendjome:
  title: Vendjome
  kind: place
  keys: [Vendjome, Golden Exchange, Imperial Pawnshop]
  book: >-
    Vendjome is the largest of the empires and the hub of trade, and is usually fighting Oretes. Its inland
    fortresses hold a hundred soldiers, and those on the coast fifty.
  customs: >-
    The highways of Vendjome have a shaded lane for those who pay and a ditch for those who do not. Everyone expects
    a tip, including judges and people of whom you ask the time. The Emperor is seen once a year, when he is weighed
    and the figure published.
  law: >-
    Vendjome auctions its governorships every five years, and the winner recovers the outlay from whoever passes. A
    traveller must show five silver at any city gate or be taken up as a vagrant, and vagrants go to the slave
    contractors. Defacing the Emperor's head on a coin is treason.
  trade: >-
    Everything is sold in Vendjome, mostly at the Golden Exchange and before it exists. The pepper fleet sails by
    way of Makea, caravans leave for Ap-Ythan, and the army buys elephants. The Imperial Pawnshop will lend on a
    ring, a title or a province.
  names: >-
    In Vendjome a name goes to the highest bidder, and may change overnight. At present there are Dividend Avenue,
    the Boulevard Montaude and Little Arrears; the inns include the Gilded Lily, the Ortolan and the Ample Means.
    Warships include the Compound Interest and the Foreclosure.
  gods: >-
    Vendjome buys the gods of the countries that it absorbs, and sets them along one avenue of the capital in order
    of takings. Blessings are priced on a board and vary daily. A god who fails to cover the rent is melted down,
    after thirty days' notice to the faithful.
  quarrels: >-
    A province of Vendjome has been sold to two governors, who are both collecting. The slaves who gild the
    milestones have been keeping the scrapings, and need a free person to buy them a ship. A grain dealer will pay
    well to have news of a good harvest delayed three days.

oretes:
  title: Oretes
  kind: place
  keys: [Oretes, Court of Last Resort, Unnamed Party]
  book: >-
    Oretes is usually at war with Vendjome, and its courts are the means by which its people ruin one another. Each
    of its fortresses holds a hundred soldiers.
  customs: >-
    Towns in Oretes dine late, behind shutters, and spend the cool of the day at trials. Each street has a
    recognised listener, who is sent a ham at new year. Nobody picks up a dropped paper, and anyone who falls in the
    road is asked for a waiver before being helped.
  law: >-
    A visitor to Oretes may be sued for blocking a view, resembling a debtor or causing a hope. Bronze ears in the
    walls receive accusations at all hours. Defendants may not leave town, and the Court of Last Resort is now
    hearing the cases of people's grandparents.
  trade: >-
    The markets of Oretes offer oil, figs, sealing wax and old documents, made while you wait. Brokers near the
    lines arrange the exchange of prisoners for a tenth of the ransom. A room costs a silver, with further charges
    on the back of the bill for the stairs and the window.
  names: >-
    Oretes names its streets with caution: Alleged Street, Codicil Court, Hearsay Hill and the Way So Called.
    Travellers lodge at the Amicable Settlement, the Hostile Witness or the Costs. Its merchantmen, each registered
    to somebody's aunt, include the Notwithstanding and the Innocent Purchaser.
  gods: >-
    Every courthouse in Oretes keeps an empty chair for the Unnamed Party, the god who is behind it all. Litigants
    slip coins under the cushion. In a drought the priests take out a summons against the sky, and they have never
    failed to obtain rain eventually.
  quarrels: >-
    A whole village in Oretes has been awarded as costs, and wants the judgment stolen before the slave dealer
    comes. A judge who took equal bribes from both sides is being forced to consider the merits. Farmers near the
    lines seek someone to serve a writ for trampling on the Vendjomois army.

aprina:
  title: Aprina
  kind: place
  keys: [Aprina, Concord of Cities, Great Errata]
  book: >-
    Aprina is a country of learned and cautious city states, where there is no tolerance for slavery. Its border
    forts hold only twenty soldiers, but its coastal fortresses, of a hundred, are the strongest anywhere.
  customs: >-
    The cities of Aprina are whitewashed, drained and in bed by ten. White posts along the roads give the distance
    to the nearest gun. Visitors are met by somebody who has watched them for two days and has the right size of
    slippers ready. Lectures take the place of theatres.
  law: >-
    Entry to Aprina is by a short examination and three days' quarantine. Each city makes its own laws, and the
    Concord of Cities meets yearly to note the differences. Sketching a battery means prison; so does owning
    fetters. Writing in a library book means prison unless the correction is sound.
  trade: >-
    Aprina sends telescopes, almanacs and medicines down the passes to Ap-Ythan and by the hill road to Oretes. Inns
    are clean and cost exactly a silver. Foreigners find work as copyists or in carrying targets. The gun foundries
    receive no visitors, and their sweepers are often offered dinner.
  names: >-
    Aprina has cities called Kelvara, Ansmere and Upper Daimen, all laid out in squares. Its streets include Lemma
    Street and Parabola Walk, and its inns the Moderate Glass and the Early Night. Frigates have names like the
    Refutation, the Due Caution and the Therefore.
  gods: >-
    The temples of Aprina are observatories, with seats. On the last night of the year the citizens gather to hear
    the Great Errata, a list of everything lately believed that has proved untrue, and go home much refreshed.
    Foreign priests may preach, but must take questions.
  quarrels: >-
    Two cities of Aprina disagree about the date, and have exchanged calculations showing who would win. A gun
    founder has vanished with her notebooks. Oretean agents at the border demand the return of thirty escaped
    slaves, and are hiring people who can pass the entrance examination.

makea:
  title: Makea
  kind: place
  keys: [Makea, Wreckers' Light, Grabhaven]
  book: >-
    Makea is the island home of pirates, among whom slavery is taken for granted. Each of its coastal fortresses
    holds a hundred soldiers and is strongly armed.
  customs: >-
    Houses in Makea are built from ships, and a family may dine off one nation's altar under another's rudder.
    Visitors hire a large local to be robbed by, who keeps off the rest. Nobody asks where a thing came from, though
    the owner will tell you how many were guarding it.
  law: >-
    Makea is ruled by whichever captain holds the fort at Grabhaven, and laws are announced by cannon. Harbour dues
    are charged on arrival, on departure and on being noticed. It is death to publish a true chart of the reefs, or
    to put out the Wreckers' Light.
  trade: >-
    Makea grows only limes and goats, so that stolen silk is cheaper than bread. The Vendjomois pepper fleet pays to
    water there, and berths can be had for Port Ergan. Pilots ask one gold to take you in and five to take you out.
    Slavers use the inner harbour.
  names: >-
    Makea keeps whatever name was painted on the timber, so its lanes include Fragile, This Side Up and Property of
    the Emperor. The taverns are the Other Eye, the Short Plank and the Trusting Soul. Corsairs sail as the Friendly
    Merchant, the Mine Now and the Distress Signal.
  gods: >-
    The great shrine of Makea is a cave of captured figureheads, where the priests feed sharks and read the future
    in what floats. The offertory box is chained to the high priest. Fugitives are safe inside for as long as the
    tide is out.
  quarrels: >-
    The captain who holds the fort in Makea is ill, and four others have anchored nearby to ask after her health.
    The wreckers have sunk a corsair coming home full, and claim the cargo. The prisoners in the pens have a tunnel,
    a pilot and a date, and lack only a boat.

world:
  title: The world
  kind: place
  keys: [Maiden Saga, eight peoples, known world, Wayfarers' Peace]
  book: >-
    Ten weights make a silver, and ten silver a gold. A labourer earns three weights a day; an inn or a passage
    costs about ten. Swords, lances and bows serve beside muskets, rifles and cannon, hauled by horse, camel or
    elephant. There are alchemists, and witches. Aeg skirmish with Mund, both raid Hai, and Oretes usually fights
    Vendjome. Aeg, Mund and Aprinians abhor slavery.
  customs: >-
    Travellers everywhere go by foot, mule, barge or sail, and reckon twenty miles a good day. A sword may be worn
    to table, but a lit match or an uncorked bottle is left outside. Clocks and printing are common in the south;
    engines are unknown.
  law: >-
    Nowhere in the world does a warrant run past the border, though a reward will. Most countries observe the
    Wayfarers' Peace, which forbids drawing steel at a well or on a ferry. Assassins who are caught die publicly,
    even where the profession is respectable.
  trade: >-
    Coin passes everywhere by weight, whoever's head is on it. A loaf is one weight, a dagger four silver, a
    crossbow two gold and a mule three. Furs, wool and ore go south; pepper, silk and powder come north.
  names: >-
    The common tongue serves everywhere, and each people thinks that the rest mispronounce it. Sailors call the
    waters the Grey Gap, the Pepper Road and the Makean Welcome; the winds are Old Rafter, the Bailiff and the
    Widow's Broom.
  gods: >-
    People everywhere assume that foreign gods exist, but are less well connected. Magic is rare, costs its owner
    nearly everything else, and consists mostly of asking spirits, who answer truly and no more than they must. For
    anything urgent, one tries an alchemist.
  quarrels: >-
    The deepest quarrel in the world is between those who sell people and those who will not have it, and any port
    may hold both at one table. Aprinian frigates hunt Makean corsairs, every power covets Aprina's guns, and
    everybody resents the Ythan tariff.
