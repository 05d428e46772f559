# `good` lists three Additional Attributes, the best first, and `poor` one. `basic` is the Basic Attribute that the
# work builds. Of each list in `gear` one item is carried, where `arms` and `restraint` are the people's own.
# `purse` is the percentage of their Wealth, in gold, that they have about them.
guard:
  {good: [power, pride, wisdom], poor: wealth, basic: constitution, gear: [[arms], [shield, armour]], purse: 5,
   manner: [bored, dogged, suspicious],
   wants: [to reach the end of the watch with nothing to report, a posting indoors, to be made sergeant],
   grudges: [the relief who is always late, people who know the captain],
   ploys: [repeats the order more slowly, offers to wake the sergeant, takes up the whole doorway]}
soldier:
  {good: [power, craft, pride], poor: wealth, basic: experience, gear: [[arms], [armour]], purse: 5,
   manner: [weary, fatalistic, gruff],
   wants: [three years of back pay, dry boots and a discharge, to find the rest of the regiment],
   grudges: [the quartermaster, generals with maps],
   ploys: [shows a scar and explains it, mentions how many friends are camped nearby, starts cleaning a weapon]}
captain:
  {good: [pride, power, wisdom], poor: guile, basic: experience, gear: [[sword], [armour]], purse: 60,
   manner: [curt, commanding, impatient],
   wants: [one victory that gets into the dispatches, to bring everyone home this time, a better command],
   grudges: [a junior who was promoted first, owners and their instructions],
   ploys: [gives an order and turns away, asks for a name and has it written down, calls the company to witness]}
knight:
  {good: [power, pride, allure], poor: guile, basic: constitution, gear: [[lance, sword], [shield], [armour]], purse: 50,
   manner: [earnest, ceremonious, hearty],
   wants: [to be released from a rash vow, an opponent worth the armour, to redeem the family's pawned lands],
   grudges: [the judge at the last tourney, crossbows],
   ploys: [begins removing a glove, swears an oath on the spot, offers the choice of weapons]}
mercenary:
  {good: [power, greed, craft], poor: pride, basic: experience, gear: [[arms], [dagger], [armour]], purse: 30,
   manner: [flat, businesslike, sardonic],
   wants: [to be paid by both sides, enough to buy an inn, a war with regular hours],
   grudges: [an employer who lost before paying, volunteers],
   ploys: [quotes the rate for what happens next, points out what the contract omits, invites a better offer]}
merchant:
  {good: [wealth, greed, allure], poor: power, basic: intelligence, gear: [[dagger]], purse: 100,
   manner: [affable, fretful, expansive],
   wants: [to unload a cargo before it is smelled, a monopoly of anything, news of an overdue ship],
   grudges: [a former partner, the customs],
   ploys: [starts packing the goods away, mentions another buyer, pleads ruin in a very good coat]}
customs officer:
  {good: [wisdom, greed, pride], poor: allure, basic: intelligence, gear: [[sword, crossbow]], purse: 30,
   manner: [officious, patient, toneless],
   wants: [one famous seizure before retiring, a ledger that balances, a transfer to the capital],
   grudges: [a smuggler who sends a card every new year, travellers who sigh],
   ploys: [finds a further schedule of duties, has everything unpacked again, closes the window for lunch]}
innkeeper:
  {good: [greed, allure, wisdom], poor: pride, basic: constitution, gear: [[club]], purse: 40,
   manner: [hearty, harassed, gossipy],
   wants: [to see one particular slate paid, a night with no breakages, to be rid of the lodger upstairs],
   grudges: [the inn across the way, guests who leave by the window],
   ploys: [adds it to the bill, remembers that there is only one room left, pours one on the house]}
thief:
  {good: [guile, craft, greed], poor: pride, basic: dexterity, gear: [[dagger]], purse: 20,
   manner: [quick, injured, chatty],
   wants: [a buyer for something too famous to sell, one last job, to put back something that proved unlucky],
   grudges: [a partner who kept the ladder, dwarven locksmiths],
   ploys: [raises the cry of thief first, returns a purse as proof of honesty, insists on being searched]}
noble:
  {good: [pride, wealth, allure], poor: craft, basic: experience, gear: [[sword]], purse: 100,
   manner: [drawling, imperious, vague],
   wants: [a seat nearer the throne, to keep the creditors from meeting, an heir who is less of a disappointment],
   grudges: [a neighbour with a taller tower, new money],
   ploys: [answers only through a servant, recalls employing an opponent's grandfather, fails to hear]}
scholar:
  {good: [wisdom, pride, craft], poor: power, basic: intelligence, gear: [], purse: 20,
   manner: [digressive, dry, eager],
   wants: [the missing second volume, to prove a dead colleague wrong, a patron who asks no questions],
   grudges: [a pupil who published first, whoever has the library's copy],
   ploys: [corrects the question, quotes the original, draws a diagram]}
alchemist:
  {good: [craft, wisdom, greed], poor: allure, basic: intelligence, purse: 50,
   gear: [[ythan distillate, aprinian soporific, red mushroom]],
   manner: [abstracted, hoarse, excitable],
   wants: [to repeat a result got once by accident, a volunteer, premises with thicker walls],
   grudges: [the guild inspectors, the neighbours and their petition],
   ploys: [advises against breathing in, shakes a flask absent-mindedly, asks how the wine tasted]}
healer:
  {good: [wisdom, craft, allure], poor: greed, basic: dexterity, gear: [[aprinian soporific]], purse: 30,
   manner: [soothing, brusque, morbid],
   wants: [to trace a fever to its well, one unbroken night's sleep, a really interesting case],
   grudges: [patients who recover and thank the gods, a quack with a better sign],
   ploys: [asks how long that colour has been there, lays out the instruments, prescribes giving way]}
sailor:
  {good: [craft, power, allure], poor: wealth, basic: dexterity, gear: [[dagger, club]], purse: 5,
   manner: [salty, superstitious, rambling],
   wants: [a berth on anything leaving tonight, to be believed about the island, a cottage far inland],
   grudges: [a certain bosun, passengers who whistle],
   ploys: [tells of a worse storm, whistles up some shipmates, declares the whole business unlucky]}
pirate:
  {good: [greed, power, guile], poor: wisdom, basic: dexterity, gear: [[sword, axe], [dagger]], purse: 40,
   manner: [swaggering, jovial, hoarse],
   wants: [the other half of a chart, a pardon and the cargo too, a larger share],
   grudges: [the shipmate who did the counting, Aprinian frigates],
   ploys: [asks who present can swim, shows friendly colours until the last moment, puts it to a vote of the crew]}
slaver:
  {good: [greed, power, wealth], poor: allure, basic: experience, gear: [[restraint], [dagger]], purse: 80,
   manner: [cold, appraising, falsely jolly],
   wants: [to fill a hold before the weather turns, to silence a witness who got away, a respectable name],
   grudges: [the Aeg who burned the last ship, anyone who can pick a lock],
   ploys: [produces a bill of sale, asks who would come looking, buys up an opponent's debts]}
bandit:
  {good: [power, greed, guile], poor: wealth, basic: constitution, gear: [[arms], [club]], purse: 15,
   manner: [rough, mock-polite, jumpy],
   wants: [a roof before winter, a higher price on the poster, one coach with something in it],
   grudges: [the lord who took the farm, travellers with nothing on them],
   ploys: [calls to friends in the bushes, describes it as a toll, starts counting to three]}
priest:
  {good: [wisdom, allure, pride], poor: power, basic: experience, gear: [], purse: 20,
   manner: [sonorous, gentle, reproachful],
   wants: [a new roof for the shrine, to recover a relic before it is missed, a sign of any kind],
   grudges: [a more fashionable god, people who come in only when it rains],
   ploys: [forgives an opponent in advance, reads an omen in whatever is nearest, waits in sorrowful silence]}
farmer:
  {good: [power, wisdom, greed], poor: allure, basic: constitution, gear: [[club, axe]], purse: 10,
   manner: [slow, gloomy, stubborn],
   wants: [rain but not that much, the boundary stone put back, payment for what the army ate],
   grudges: [the miller, whoever left the gate open],
   ploys: [leans on something and outwaits the opposition, mentions the bull, fails to understand until paid]}
hunter:
  {good: [craft, wisdom, power], poor: wealth, basic: dexterity, gear: [[bow], [net, dagger]], purse: 10,
   manner: [quiet, terse, watchful],
   wants: [the beast that took the best dog, a valley with nobody in it, a fair price for pelts],
   grudges: [gamekeepers, people who tread on twigs],
   ploys: [reads an opponent's whole day from their boots, advises against the next step, keeps perfectly still]}
smith:
  {good: [craft, power, pride], poor: guile, basic: constitution, gear: [[axe, club]], purse: 30,
   manner: [loud, deliberate, scornful],
   wants: [to make one piece worth signing, an apprentice who stays, payment for forty pikes],
   grudges: [cheap foreign nails, customers who have tried mending it themselves],
   ploys: [finds the flaw in an opponent's blade, goes on hammering, straightens a horseshoe by hand]}
smuggler:
  {good: [guile, greed, craft], poor: pride, basic: dexterity, gear: [[dagger], [crossbow, club]], purse: 50,
   manner: [low-voiced, breezy, evasive],
   wants: [a moonless night, to learn who is informing, to find out what is in the crates],
   grudges: [an officer who will not be bribed, lower duties],
   ploys: [confesses to something smaller, leaves a keg where it will be found, knows a man who knows a man]}
moneylender:
  {good: [greed, wealth, wisdom], poor: allure, basic: intelligence, gear: [[dagger]], purse: 150,
   manner: [soft-spoken, sympathetic, exact],
   wants: [to collect from a prince, to find a debtor reported drowned, to be asked to dinner for once],
   grudges: [people who repay early, a debtor who took holy orders],
   ploys: [opens a small book at the right page, offers easy terms, asks after an opponent's house]}
magistrate:
  {good: [wisdom, pride, guile], poor: craft, basic: experience, gear: [], purse: 70,
   manner: [ponderous, testy, drowsy],
   wants: [to clear the list by dinner, to bury an old wrong verdict, a seat on the higher bench],
   grudges: [the court of appeal, witnesses with long stories],
   ploys: [finds a precedent, adjourns, asks whether that was meant as contempt]}
spy:
  {good: [guile, allure, wisdom], poor: power, basic: intelligence, gear: [[dagger], [aprinian soporific]], purse: 50,
   manner: [pleasant, forgettable, attentive],
   wants: [to be called home, a list of names, to learn which side is paying now],
   grudges: [a master who never reads the reports, amateurs],
   ploys: [lets slip something private, gets a fact wrong in order to be corrected, claims a mutual friend]}
assassin:
  {good: [guile, craft, power], poor: pride, basic: dexterity, gear: [[dagger], [crossbow, ythan distillate]], purse: 60,
   manner: [courteous, hushed, tidy],
   wants: [the second half of the fee, to retire unheard of, to learn who placed the last order],
   grudges: [a client who haggled afterwards, light sleepers],
   ploys: [mentions which window does not latch, stresses that this is a social call, returns a bedside trinket]}
minstrel:
  {good: [allure, guile, pride], poor: wealth, basic: dexterity, gear: [[dagger]], purse: 10,
   manner: [florid, teasing, theatrical],
   wants: [a hero worth following at a safe distance, a winter's lodging, to live down one popular song],
   grudges: [a rival who stole the tune, people who join in],
   ploys: [tries rhymes for an opponent's name, plays to the crowd, offers to leave a verse out]}
servant:
  {good: [guile, wisdom, craft], poor: wealth, basic: dexterity, gear: [], purse: 5,
   manner: [deferential, wooden, knowing],
   wants: [a good reference, to be remembered in the will, one whole afternoon off],
   grudges: [the steward, the bell],
   ploys: [regrets that nobody is at home, obeys to the letter, coughs meaningly]}
# For a calling that is not listed.
"":
  {good: [], gear: [[dagger, club]], purse: 30,
   manner: [guarded, talkative, matter-of-fact, harried, amiable],
   wants: [to be left to get on with it, to clear an old debt, to be taken seriously, a way out of this town,
     news of a missing sister, to be owed a favour],
   grudges: [a neighbour who borrowed something, the tax gatherer, a former friend],
   ploys: [appeals to the bystanders, says that it has always been done this way, starts to walk off,
     brings up an old favour]}
