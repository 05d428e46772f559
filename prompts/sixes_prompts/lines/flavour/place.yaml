# A place: `opening`, then a `detail` of its kind, perhaps the `colour` of its people, and a `hook` for the players.
# In every file here an entry is one line. It must stand beside any entry of the other parts, so none fixes the hour
# or the weather. `sixes_narrator.flavour` says what the slots become.
opening:
  any: |
    You have heard a good deal about {subject}, and it appears that people were being tactful.
    The first thing that anyone notices about {subject} is the smell, and the rest follows in its own time.
    This, unless you have been lied to, is {subject}.
    Whoever recommended {subject} had not been here lately.
    You get your first proper look at {subject}, and take a second to be sure.
    Nothing about {subject} suggests that you are expected.
    There are people who speak fondly of {subject}, generally from a distance.
    Time has been at work on {subject}, without supervision.
    Travellers' accounts of {subject} agree on very little, and you begin to see why.
    You would know {subject} anywhere, from the warnings.
    Few people see {subject} for the first time without checking their purse.
    So much for the getting here: before you, at last, you have {subject}.
    It takes a moment to get the measure of {subject}.
    There is a song about {subject}, and it leaves out a good deal.
    Something has lately happened to disturb {subject}, and not all of it has been cleared away.
    You have {subject} in front of you, and a distinct feeling of having been counted.
    At first sight there is nothing wrong with {subject}.
    Nobody has ever been known to visit {subject} without a reason, or to give the true one.
    You seem to have caught {subject} between one piece of trouble and the next.
    One look at {subject} is enough to make you note the way out.
    The best view of {subject} is said to be the one over your shoulder.
detail:
  dock: |
    Tar, fish and wet rope contend for the air, and the fish is winning.
    A crane has stopped with a mule halfway up, while two crews dispute whose mule it is.
    Ships lie three deep at the moorings, so that the outermost crew must trespass twice to get ashore.
    The tide is out, and has left on the mud several things that were meant to stay sunk.
    Gulls stand along the warehouse roofs like creditors at a funeral.
    One berth, the best, is empty, and nobody will so much as coil a rope there.
    Barrels come down a plank in a steady thunder, and every tenth one rolls off to the left.
    A black ship rides a little way out, with her name painted over and her boats ready.
    The steps to the water are green, steep and short of a handrail.
    A cargo of onions has been waiting for its papers so long that it has sprouted.
    Nets hang drying in long grey walls, behind which a person could walk unseen from end to end.
    A board lists the overdue ships, and somebody is taking bets beneath it.
    Pitch is boiling in an unattended cauldron, upwind of a great deal of canvas.
    A recruiting party sits by the only dry way out, being generous with a bottle.
    The warehouses lean out over the water, each with a trapdoor that is not on the plans.
    A figurehead lies on its back among the crates, pointing sternly at the sky.
    Sailors just paid are coming up one ladder, and sailors just robbed are going down another.
    A chain as thick as a leg closes the channel, worked from a hut with one small lock.
    A hulk has sunk at her moorings, and a family is still living in the dry end.
    The harbour bell has lost its clapper, and is rung at need with a boathook.
  ship: |
    Everything aboard is either tied down or on its way to the other side.
    The pumps are going, in the steady manner of pumps that are never allowed to stop.
    The brass is brilliant and the rigging rotten, which tells you about the captain.
    One hatch has a new padlock, and a sailor sitting on it.
    The sails have been patched so often that it is hard to find the original.
    The only boat hangs astern, and would hold about a third of those who have their eye on it.
    Below, there is headroom for a dwarf and air for fewer.
    A goat has the run of the deck, and appears to outrank the mate.
    She sits a good deal lower in the water than her stated cargo would explain.
    A locker by the mast has burst, and shows the flags of five nations.
    The crew work in two parties, which do not speak or turn their backs.
    A row of notches runs along the rail, the last of them still white.
    The timbers groan in turn from bow to stern, like a family at prayers.
    Hammocks hang as close as hams, and two have not been slept in for a week.
    The cabin skylight is propped open, and everything said beneath it is public.
    Cutlasses stand in a rack round the mainmast, with a chain through their hilts.
    The galley smoke blows aft, bringing news of yesterday's dinner and tomorrow's.
    A shot hole above the waterline has been stopped with a mattress.
    The chart is pinned down with a knife, and the course on it has been twice rubbed out.
    Rats are gathered by the anchor cable, with an air of having packed.
  forest: |
    The trees stand so close that the path has to go sideways.
    Moss has covered everything that kept still, including a cart.
    The birds stop as you come, and start again some way behind you, and then stop there too.
    Someone has blazed the trunks to mark the way, and someone else has blazed all the others.
    A stream runs across the track, brown as beer, with one large footprint filling beside it.
    Red mushrooms grow in a ring, and half of them have been neatly cut.
    A fallen beech bridges a gully, its bark worn smooth by traffic that you have not met.
    There is a thread of woodsmoke in the air, and under it a rank whiff of goblin.
    The bracken is shoulder high, and has been flattened in one place by something lying down.
    A rope ladder hangs from an oak, drawn up just out of reach.
    Snares are set along the verge, in ascending sizes.
    The leaves lie so deep that a regiment could come up without a sound.
    A keeper's gibbet displays six stoats, a crow and a hat.
    Brambles have closed the old ride, apart from a tunnel at about the height of the knee.
    In a clearing stands a chimney, with no sign that it ever had a house.
    One great tree has been spared by the axe, and is hung all over with spoons.
    The ground quakes a little at each step, and the greenest parts are not ground at all.
    Wild pigs have ploughed the path, and are audibly not far off.
    Claw marks run down a pine, beginning higher than you can reach.
    A camp fire has been kicked out in a hurry, with the supper still in it.
  road: |
    The ruts are so deep that a cart, once in them, has no further decisions to make.
    A signpost offers three directions, and has plainly been turned.
    The way narrows between two banks, just where a robber would have put them.
    A gibbet stands at the bend, vacant and newly repaired.
    A wagon of cabbages has shed a wheel, and the traffic behind has begun to set up house.
    The old paving lasts for a hundred yards, and can be seen continuing in the wall of a farm.
    Hoofprints go by in great numbers, all one way and all at a gallop.
    A chain lies slack across the way, with one end leading into a bush.
    Sheep fill the whole width, under nobody's apparent direction.
    A reward notice is nailed to a post, and the face has been carefully cut out.
    You can see a long way in both directions, and be seen from further.
    A puddle reaches from side to side, with a hat floating in the middle.
    The verge is black with old camp fires, each built a little nearer to the last.
    A coach stands with its doors open and its traces cut.
    Crows are walking about on the crown of the way, in no expectation of being disturbed.
    Travellers have raised a cairn here, a stone for each safe passage, and it is not large.
    A side track leads off behind some thorns, and is much better worn than the main one.
    Somebody's flour has been leaking, and the white line turns abruptly into the ditch.
    Two carriages have met nose to nose, and both parties have sent for lunch.
    A single good boot stands upright at the edge of the ditch.
  customs: |
    The table of duties covers one wall, and is continued on the door.
    There are three queues, of which one is for permission to join the others.
    The barrier is a striped pole, counterweighted with a confiscated anvil.
    A pair of great scales hangs from the beam, not quite level with nothing in them.
    Seized goods are stacked behind a grille, and the wine has been tested almost to the bottom.
    The thud of the stamp comes about once a minute, like a slow heart.
    An officer is going through a load of hay with a long spike and an expression of hope.
    One family has been waiting so long that it has put up a washing line.
    A notice forbids gifts to the staff, above a slot.
    Carts with a certain green ribbon are going through without a pause.
    Two crossbows cover the yard from an upper window, and one of them is eating.
    Every form is to be had in the next room, on production of a form.
    A dog has been trained to smell out elixirs, and lies on its back, smiling.
    Descriptions of wanted persons hang by the hatch, and would fit anybody.
    A white line is painted across the ground, and a cow is being assessed on the half that has crossed it.
    The smell of hot sealing wax gets into the teeth.
    The great seal lives on a chain, which has been mended with string.
    Behind the shed a well-trodden path goes round the whole establishment.
    A collection of false-bottomed trunks is on show, labelled with the sentences.
    The ledgers go up to the rafters, and one year is missing.
  tavern: |
    The ceiling is low, the fire smokes, and every seat with its back to the wall is taken.
    A stew has been on the hob since the last reign, and is added to as things turn up.
    The tankards are chained to the tables, and the tables have been mended a good deal.
    The talk stops as you enter, and resumes on different subjects.
    Debts are chalked on the chimney breast, and one runs round on to the next wall.
    A card game in the corner has reached the stage of boots.
    The best chair stands empty by the fire, and people walk round it.
    Weapons are to be left in a barrel by the door, which contains one spoon.
    The stairs go up into darkness, and the fourth one announces all comers.
    A stuffed pike hangs over the bar, with a crossbow bolt in it.
    Somebody is singing a ballad of ninety verses, and is being prompted.
    There are two prices for the ale, according to accent.
    A curtain hides the back room, but not the six pairs of boots in it.
    The window has been reglazed so often that the glazier has his own mug.
    Wet cloaks steam along the wall, and one of them is much too good for the company.
    A wake is going on at one end of the room and a betrothal at the other, with some exchange of guests.
    The cellar flap stands open behind the bar, and a draught comes up it that smells of outdoors.
    A dog lies across the threshold, and has to be stepped over like a custom of the country.
    Hams hang from the rafters at just the height of a stranger's head.
    The bill of fare is painted on a board, with everything struck out but eels.
  market: |
    The awnings meet overhead, and everything beneath looks a shade fresher than it is.
    Two dealers in the same pots have been placed side by side, and are hoarse.
    A goose is loose, and the price of it is being called as it goes.
    The official measure is bolted to a pillar, where nobody has to see it.
    Spice, leather and hot fat come at you in turns.
    A tooth-drawer works on a platform, with a drummer to cover the results.
    A baker stands in the pillory with a short loaf round his neck, still taking orders.
    One stall sells nothing but keys.
    The crowd moves in a single slow current, and anything dropped comes round again in other hands.
    A whistle sounds somewhere, and a third of the stalls turn into washing.
    An auctioneer is getting a good price for a trunk that nobody has been able to open.
    The money-changers sit in a row, biting things.
    Relics of the same hero are on sale in three places, including two skulls.
    A puppet show is libelling somebody important, and a man at the back is writing it down.
    There is a long queue at a stall that has nothing on it.
    A pyramid of melons stands at the top of the only slope.
    Second-hand cloaks hang in rows, several with the same small hole in the back.
    A fortune-teller is packing up in a hurry, and will not say why.
    Caged birds fill one whole side, and have learned to haggle.
    A horse is being trotted up and down, and its colour is coming off on the groom.
  hall: |
    The doors are three times the height of anyone who has ever used them.
    Former masters of the place look down from the walls, all with the same chin.
    It is a long walk to the far end, and the floor has been laid to make it audible.
    Banners hang from the roof, and a bucket stands under the finest.
    A gallery runs round above, with a lattice behind which something rustles.
    The candles are wax at the top of the room and tallow at the bottom.
    A pale oblong on the wall shows where somebody has fallen from favour.
    The benches for those who wait have been worn into hollows.
    A tapestry shows a famous victory, and has a pair of shoes beneath it.
    A whisper at one pillar can be heard perfectly at another, where there is a stool.
    The hearth would roast an ox, and is at present warming one log.
    Attendants come and go by small doors painted to look like wall.
    Scaffolding covers one side, where the founder's deeds are being improved.
    The great chair stands up three steps, and has a cushion with a dent in it.
    A visitors' book lies open, with the last page torn out.
    The stair winds the wrong way for a right-handed guest with a sword.
    Everything that can be gilded has been, and some of it has been scraped.
    Suits of armour line the passage, and one has lately been oiled.
    Keys hang in a glazed case, each over its label, and one label hangs alone.
    The windows are set high, so as to admit light but not opinion.
  cell: |
    The walls sweat, and the one dry corner has an owner.
    A former tenant has scratched off the days, and stopped in the middle of a stroke.
    The window is the size of a loaf, and offers a view of ankles.
    The lock is excellent, and the hinges were somebody's nephew.
    Water drips into a tin dish, at intervals that cannot quite be predicted.
    A tariff by the door gives the price of straw, candles and being left alone.
    Somebody is tapping on the other side of the wall, patiently, and spelling badly.
    The keys hang in plain sight, about a yard beyond the longest arm.
    The rats are sleek, and come and go by some way of their own.
    Rings are set in the wall at several heights, to suit all peoples.
    A drain in the floor breathes in and out with a smell of the open air.
    The guard's round takes as long as one verse of the song that he hums.
    One stone has cleaner mortar than the rest, and it smells of bread.
    Dinner arrives under the door, which limits what it can be.
    Carpenters can be heard in the yard, building something tall.
    The names on the wall include two judges and the architect.
    A bar in the grating has been filed half through, and the place filled up with soot.
    The blanket has been getting narrower, a strip at a time.
    One cell has a carpet, a bookshelf and a door that is never seen locked.
    The spyhole has been put in the wrong way round.
  town: |
    The houses lean together overhead, so that neighbours can quarrel without coming down.
    Every bell in the place tells a different hour, and each has its party.
    The gutter runs down the middle of the street, and is blue today from the dyer's.
    A statue of the founder points the way out.
    The shutters close just ahead of you, and open again just behind.
    Half the doors are chalked with a small cross, and the chalk is fresh.
    A crier is giving out new bylaws, and has had to sit down.
    The roofs are so close that the cats never touch the ground, and nor need a burglar.
    Garlands are going up for some great visitor, over the worst of the cracks.
    The well has a lid, a padlock and a queue.
    One house has burned to the ground without scorching those on either side.
    Pigs have the right of way, and know it.
    Everybody is wearing either a yellow ribbon or a grey, and looking to see which you have.
    The streets have been lately renamed, and nobody will admit to knowing either set.
    The finest house belongs to the tax collector, and the next finest to his locksmith.
    Washing hangs across the lanes, and some of it is being used for signals.
    The watch goes by in a body, keeping to the safer side.
    Steps lead up, down and sometimes merely to a wall.
    A funeral is passing, at a speed that suggests doubts about the deceased.
    The stocks are full, and there is a bench for those waiting.
  ruin: |
    A cold draught comes from further in, and stops, and comes again.
    The way is propped with timbers, which have begun to grow things.
    A warning is cut over the entrance, in a script that has since died of something.
    A rope goes down into a hole, and is still taut.
    Bats hang overhead in hundreds, all facing the same way.
    The dust holds several sets of footprints, and more go in than come out.
    Water has got in, and lies perfectly black over what may be a floor.
    Chalk arrows mark the turnings, growing larger and less steady.
    Roots have come through the stone, and are now all that holds it up.
    Every sound comes back twice, the second time from the wrong side.
    Bones lie in a corner, sorted by size.
    There is one sound door in the place, and its bolts are on this side.
    A lantern stands on a ledge, out but warm.
    Carved faces line the way, and someone has been along removing the eyes.
    A fall of rock has closed the passage, but for a gap that would take a thin person without a pack.
    One slab of the floor is much cleaner than the others.
    Picks and shovels lie where they were dropped, all pointing outward.
    Pale fungus gives just enough light to misjudge a step by.
    Somebody has left a dish of milk, and something has left the dish.
    Cobwebs close every opening but one.
  any: |
    Everything that could be carried off has been, and someone has had a try at the rest.
    A notice has been put up to forbid something, but the weather has had the important word.
    There are two ways in, and the less obvious is the better worn.
    It is quiet, in the manner of a conversation that has just been interrupted.
    Something heavy has been dragged across {ground}, and not long ago.
    A smell of burning hangs about, with no fire to account for it.
    A dog is tied up here, beside a full dish and an empty pair of boots.
    Repairs were begun at some time, and the ladder is still waiting.
    A chalk mark has been made at knee height, and half rubbed out.
    A meal has been laid out for three, and abandoned at the cheese.
    There is cover on the left for about four people, and it has been used.
    A bell hangs from a post, with its clapper tied up in a stocking.
    Jackdaws have the upper parts, and report all arrivals.
    Someone has been measuring the place, and has left pegs and string.
    A small shrine has been given fresh flowers and, more recently, a knife.
    Broken glass lies about, from a better class of bottle than you would expect.
    A coat of arms has been chiselled off, and the new one is only painted.
    One corner has been scrubbed very clean.
    Sound carries oddly, and you can hear somebody counting.
    A saddled horse stands by itself, blowing hard.
colour:
  aeg: |
    Anything wooden has been carved by the Aeg, and afterwards hit with an axe.
    Whatever is of any value bears the mark of some owner further south.
    Such pegs and handles as there are have been put at Aeg height.
    Somewhere out of sight, several Aeg are singing or fighting.
  mund: |
    Some Mund family has put its crest on everything that would keep still.
    There is an upper end and a lower, as always among the Mund, and you are at the lower.
    A Mund challenge is nailed up in plain view, with the acceptance nailed through it.
    A tablet records which Mund lord was insulted on this spot, and what it cost.
  hai: |
    Whatever the Hai value here has handles, in case of raiders.
    A Hai welcome is painted up in four languages, with a different price in each.
    Hai ribbons flutter about, over a faint sweetness of elixir.
    The Hai have left gifts out for both the Aeg and the Mund, well apart.
  ythan: |
    The Ythan have numbered everything, including the puddle.
    Some Ythan contrivance of copper pipe is ticking to itself nearby.
    A sweetish Ythan vapour hangs low down, and the flies are asleep.
    An Ythan licence is on display, permitting the display of licences.
  makean: |
    Nothing matches, the Makeans having got it all from different ships.
    A set of Makean bolas is wound round something high up, with a sandal in it.
    A Makean promise of safe conduct is posted up, and has been used for target practice.
    Several Makeans have cut their names here, each over the word "mine".
  oretean: |
    Oretean writs are pasted up in layers, for the place is the subject of a suit.
    As usual in Oretean parts, there is somewhere to stand and overhear.
    An Oretean bailiff has put seals on several things, and on another bailiff's seals.
    A placard announces an Oretean victory over Vendjome, with the date left blank.
  vendjomois: |
    The Vendjomois have left the price on everything, in case you should underestimate it.
    A milepost gives the distance to the Vendjomois capital, as the only one that matters.
    Somebody has been round with Vendjomois scent, to no lasting effect.
    A Vendjomois company has bought the place, and has yet to notice.
  aprinian: |
    The Aprinians have put up a list of the dangers, in order of likelihood.
    An Aprinian has been round correcting the inscriptions.
    Small white stakes mark off the ranges for an Aprinian rifle.
    An Aprinian rain gauge stands in a cage of its own.
  dwarf: |
    The ironwork is dwarven, and will outlast whatever it is attached to.
    A dwarven mason's mark is cut low down, with the amount still owing.
    Anything with a lid has a dwarven lock on it.
    Dwarves have been here, to judge by the height of the complaints chalked up.
hook:
  any: |
    {bystander} looks at you, looks at a scrap of paper, and leaves at a careful walk.
    {bystander} is sitting on {prop} with the air of having been paid to.
    {bystander} asks whether you are the people about the body.
    Behind {prop}, {bystander} is trying to get a ring off in a hurry.
    {bystander} offers to tell you what not to do here, at a silver an item.
    A sealed letter lies on {prop}, and {bystander} is taking pains not to look at it.
    {bystander} greets one of you warmly, by the wrong name.
    {bystander} is searching {ground} for something small, and stops when you look.
    {bystander} mentions that your friends were here earlier, and that they were armed.
    Somebody has left a glove on {prop}, and {bystander} advises you not to pick it up.
    {bystander} presses a key on the nearest of you, says "You're late," and makes off.
    {bystander} would like a word, but not here.
    There is a little blood on {prop}, and {bystander} moves to stand in front of it.
    {bystander} needs two witnesses to a signature, and would prefer that they could not read.
    {bystander} is wearing a pair of boots that must have cost a year's earnings.
    {bystander} counts your party aloud, and asks what became of the other one.
    {bystander} asks you to mind a bag for a moment, and the bag shifts.
    Something behind {prop} sneezes, and {bystander} coughs to cover it.
    {bystander} has just bitten a coin, and is staring at what is inside.
    {bystander} is drawing somebody's likeness from a description, and keeps glancing up at you.
    {bystander} wants help in shifting {prop}, and no questions about what is underneath.
    {bystander} remarks that you will want to be gone before the others get back.
    A purse lies in full view on {ground}, and {bystander} is watching to see what you do.
