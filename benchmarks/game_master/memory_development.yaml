# Model-written, without sight of the code or of the other set.
- typed: I ask the dwarf who taught him his trade
  by: person
  reply: "Old Hesper Quill, up in the slate country, and she rapped my knuckles with a file for nine years. Blind as a turnip by the end, but she could hear a bad spring through a wall. You'd not have lasted till dinner."
  needle: Hesper
  later: Who was it Dorrin said he was apprenticed to? I want to drop the name to this guildsman.

- typed: I look around for somewhere to stash my forged papers
  by: narrator
  reply: "The dock is mostly wet rope and open planking, and a watchman is working his way along it with a taper. Behind the net sheds leans a worm-eaten figurehead of a walrus, with a dry hollow under its jaw. Your forged papers slide in without a corner showing."
  needle: walrus
  later: I write to my cousin telling her exactly where I hid the forged papers in Port Ergan.

- typed: I bow and introduce myself to the dwarf as Barnaby Stoat, Royal Inspector of Lighthouses
  by: player
  reply: "Dorrin looks at your boots, then at the place on your coat where a badge might be. He grunts and goes back to oiling a hinge. Out on the water somebody is losing an argument with an oar."
  needle: Stoat
  later: Hang on, what fake name did I give Dorrin when we first met?

- typed: How much would you charge to open a strongbox, no questions asked?
  by: person
  reply: "Thirty-seven crowns, half before I take my gloves off. If it's been under the sea or it's ticking, find another fool. And I bite every coin, so leave the ones you made yourself at home."
  needle: Thirty-seven
  later: This woman's price sounds steep. What did the dwarf quote me for cracking a strongbox?

- typed: I watch the ships going out on the tide
  by: narrator
  reply: "Two herring boats wallow past the mole with gulls squabbling behind them. After them slips a black brig showing no lamps, riding far too low for the cargo of feathers chalked on the harbour board. The last of the sun catches the name on her stern, the Patient Widow."
  needle: Patient Widow
  later: Is this the same black brig I saw sneaking out of Port Ergan? What was she called?

- typed: I ask what happened to his hand
  by: person
  reply: "Two fingers, gone at the knuckle, and it was no lock that did it. A bishop kept a snapping turtle in his alms chest and nobody thought to mention it. Stare any longer and I'll charge admission."
  needle: turtle
  later: I tell the table the story of how Dorrin lost his fingers.

- typed: I swear to Dorrin that if I ever get rich I'll buy him a pear orchard with a wall round it
  by: player
  reply: "Dorrin snorts so hard that his lantern gutters. Still, he takes a stub of pencil from behind his ear and writes something on his cuff. The tide slaps at the pilings below."
  needle: orchard
  later: Now that I've got money at last, what was it I promised the locksmith?

- typed: I read the notices nailed up by the customs house
  by: narrator
  reply: "Most are tide tables and complaints about goats, run together by the rain. One fresh bill offers two hundred crowns for Sabine Orlock, poisoner, last seen travelling as a pastry cook. Somebody has already given her a charcoal moustache."
  needle: Orlock
  later: I eye the castle's new cook and try to remember the name on that wanted poster for the poisoner.

- typed: I ask him how a fellow gets into the smugglers' cellar
  by: person
  reply: "Round the back of the ropewalk, down the steps, and kick the door, because only excisemen knock. When the hatch opens, say 'the parson has dry socks.' It's good at any of their houses along the coast, and you never had it from me."
  needle: dry socks
  later: I go up to the smugglers' door and give the password Dorrin told me.

- typed: I rummage through the abandoned sea chest at the end of the pier
  by: narrator
  reply: "The lid comes up with a smell of camphor and mice. Under three mildewed shirts lies a pewter snuffbox, empty, with the words 'For Ottoline, who knew' scratched inside the lid. You pocket it just as a porter trundles by with a barrow of ice."
  needle: Ottoline
  later: Who was that snuffbox I found inscribed to?

- typed: While nobody's looking I sew my last ruby into the lining of my left cuff
  by: player
  reply: "The light is poor and you prick your thumb twice. When you have finished, the stitches would pass anything short of a tailor's inspection. Dorrin is busy shouting at a gull."
  needle: cuff
  later: The guards have taken my purse and boots. Do I still have the ruby? Where did I put it?

- typed: I ask Dorrin whether he has any family
  by: person
  reply: "One sister, Brannoch, who keeps the toll bridge at Skelder Gap. We've not spoken since she melted down our father's anvil to make a bathtub. I hear it's a very fine bathtub."
  needle: anvil
  later: Why did Dorrin and his sister fall out, again?

- typed: I take a good look at the harbourmaster as he goes by
  by: narrator
  reply: "He is a long, stooping man in a coat with too many buttons, and two clerks trot in his wake. When the wind lifts his wig you glimpse a puckered scar shaped like a horseshoe above his right ear. He claps the wig down and glances round to see who noticed."
  needle: horseshoe
  later: I think this monk might be the Port Ergan harbourmaster in disguise. Did he have any mark I could check for?

- typed: I tell the fishwife, with tears in my eyes, that my poor wife was killed by a falling church bell
  by: player
  reply: "The fishwife stops gutting and presses a scaly hand to her heart. She wraps two mackerel in paper and will not hear of payment. Behind you, Dorrin makes a noise like a blocked drain."
  needle: church bell
  later: I'd better keep my widower story straight. How did I say my wife died?

- typed: Is there any lock you couldn't beat?
  by: person
  reply: "One. The treasury door at Castle Vantry, which has three keyholes and every one a sham. I sat before it four nights, and learned years after that it opens when you pour warm vinegar down the top hinge. Laugh and you're going in the harbour."
  needle: vinegar
  later: So here we are at Vantry. What was the trick to the treasury door?

- typed: I peer over the edge of the dock into the water
  by: narrator
  reply: "Cabbage stalks and a drowned hat turn slowly between the piles. As the swell drops it uncovers a barred drain running in under the governor's house, its grate held shut by nothing but a knotted yellow stocking. Then the water rises and hides it again."
  needle: stocking
  later: I describe to the crew that way in under the governor's house. What was keeping the grate closed?

- typed: I tell Dorrin that if I ever send him a message with the word gooseberry in it, he should drop everything and run
  by: player
  reply: "Dorrin says that he had planned to do that on receiving any message from you at all. He repeats it once under his breath, though, while he buckles his tool roll. Up the hill the curfew drum begins."
  needle: gooseberry
  later: I need to warn the dwarf by letter without the censor noticing. What code did we agree on?

- typed: I toss a penny to the old beggar woman and ask for my fortune
  by: narrator
  reply: "She catches the coin without looking up from her brazier, then turns your palm to the coals. She tells you that you will never hang or drown, but will be ruined by a man carrying a white peacock. For a second penny she offers to take it back."
  needle: peacock
  later: Didn't some old crone once predict my downfall? What was I supposed to watch out for?

- typed: I offer him a pull from my flask
  by: person
  reply: "Put that away. I've touched nothing stronger than buttermilk since the night I woke up locked inside my own safe. Eleven years come midwinter, and I've hated every day of it."
  needle: buttermilk
  later: I order a round, and get Dorrin whatever it is he drinks.

- typed: I follow the sound of hammering along the quay
  by: narrator
  reply: "Under a sailcloth awning, three men are nailing down crates stamped with the Duke's arms and labelled as candles. One slips from the trestle and splits, spilling crossbow bolts across the cobbles. The foreman kicks straw over them and wishes you a very good evening."
  needle: crossbow bolts
  later: I lean in and tell the Duke's steward I know what was really in those candle shipments.
- typed: Dorrin, have you got any family?
  by: person
  reply: >-
    One sister, Hildreth, who casts bells up at Cold Tarn. We have not spoken since she melted down our father's
    anvil. I am told it rings flat, and I am glad.
  needle: Hildreth
  later: what was dorrins sister called again, the bell maker
- typed: ask the dwarf if any lock has ever beaten him
  by: person
  reply: >-
    Just the one, the Weeping Abbess, on the treasury at Sarn. It drips vinegar on your picks until they rot. I gave
    it eleven days and came away smelling like a herring.
  needle: Weeping Abbess
  later: is this the same kind of mechanism our locksmith said he couldnt crack, the one that ruins your tools?
- typed: I take a good look at Irqual's ship
  by: narrator
  reply: >-
    She is low, black and behind with her repairs. Her figurehead is a squinting heron with a spoon in its beak. The
    crew touch it for luck, and then count their fingers.
  needle: squinting heron
  later: I check whether that wreck has the same figurehead as Irqual's ship
- typed: I prise up a plank by the third bollard and hide my forged bishop's ring under it for a rainy day
  by: player
  reply: >-
    The plank comes up with a groan and goes back with another. Nobody sees but a crab, who looks as though he can
    be bought.
  needle: bishop's ring
  later: what did i stash under that plank on the dock way back at the start?
- typed: '"What are you scared of, Dorrin?"'
  by: person
  reply: >-
    Peacocks. One got into the workshop when I was a journeyman and looked at me with its whole back end. I have not
    set foot in a formal garden since.
  needle: Peacocks
  later: wasnt there some bird the dwarf is terrified of? i want to warn him before we go in
- typed: read the notices on the harbour wall
  by: narrator
  reply: >-
    Most concern the price of tar. One offers forty gold for Tobiah Lunt, embezzler of the lighthouse fund, who has
    one green eye and whistles when he lies. Somebody has corrected the spelling.
  needle: Tobiah Lunt
  later: hang on, a green eye and he whistles? this is the guy with the bounty on him! i call him by his real name
- typed: I tell them I was raised by my aunt Perpetua, who sold the same donkey to fourteen different farmers
  by: player
  reply: >-
    Irqual takes off a hat in professional respect. Dorrin moves his purse to the other side.
  needle: Perpetua
  later: I write to the woman who brought me up, asking how the old livestock swindle worked
- typed: dorrin how would i get in with the fences if i ever went to the capital
  by: person
  reply: >-
    Go to the candle shop behind the mint and knock twice. When they ask your business, say you have come about the
    late turnips. Do not smile, they take it badly.
  needle: late turnips
  later: I find the candle shop and give the password Dorrin taught me
- typed: what's that smell?
  by: narrator
  reply: >-
    It comes from a stall selling glumwort, a grey seaweed that sailors chew against seasickness. It works, but it
    turns the tongue blue for a month. The stallholder has not been kissed or believed in years.
  needle: glumwort
  later: im going to puke on this ferry. can i get some of that stuff that makes your tongue go blue
- typed: I promise Irqual that if I ever get rich I'll buy the ship a set of crimson sails
  by: player
  reply: >-
    Irqual spits, shakes on it, and has the mate write it down. Pirates are sentimental about anything they are
    owed.
  needle: crimson sails
  later: now that we're loaded i should make good on what i swore to get the captain
- typed: Why do you always sit on that bollard?
  by: person
  reply: >-
    I am waiting for a man called Osk Fennimore, who borrowed my best file six years ago. He said he would be back
    in ten minutes. If I get up now, he has won.
  needle: Fennimore
  later: I ask the innkeeper if he knows the fellow who never returned Dorrin's file
- typed: look out to sea
  by: narrator
  reply: >-
    Far out lies the island of Little Remorse, where the town maroons its retired tax collectors. A thread of smoke
    goes up from it. They are said to have assessed each other down to the last coconut.
  needle: Little Remorse
  later: could we dump this guy on that rock where they send the old taxmen? whats it called
- typed: For the record I have a scar on my left shoulder shaped like a teapot, from a card game that went wrong
  by: player
  reply: >-
    So you have. It aches before rain and in the presence of honest dealers.
  needle: teapot
  later: to prove I'm the real Jansen I pull down my collar and show them my scar
- typed: ask Dorrin what he'd do with a fortune
  by: person
  reply: >-
    I would buy a hillside and grow quinces. No doors, no gates, not a keyhole for miles. I have the hat picked out
    already.
  needle: quinces
  later: I buy a sapling of whatever fruit Dorrin wanted to farm when he retires
- typed: I listen to what the dockers are singing
  by: narrator
  reply: >-
    It is "Nan Tuckett's Ladder", which has sixty verses and is banned in three duchies for what it says about the
    admiralty. Any smuggler who hears the chorus is bound to stand you a drink. The dockers have reached verse nine.
  needle: Nan Tuckett
  later: these are smugglers right? i strike up that illegal shanty from port ergan
- typed: I introduce myself to the customs clerk as Doctor Ambrose Quillfeather, inspector of eels
  by: player
  reply: >-
    The clerk enters it in the register without looking up. You now exist officially, and are already behind with
    your reports.
  needle: Quillfeather
  later: time to dust off my old eel inspector alias. i sign with that name
- typed: '"Can Irqual be trusted?" I whisper to Dorrin'
  by: person
  reply: >-
    About as far as the tide line. Watch the left earring: it always gets a tug just before a double-cross. I have
    seen it three times and been poorer after each.
  needle: left earring
  later: I watch the captain for that tell I was warned about, the one that means we're about to be betrayed
- typed: fish about in the water with the boathook
  by: narrator
  reply: >-
    You land a boot, another boot and a corked bottle. The note inside says that the Baron's will is sewn into a
    stuffed walrus at Gannet Hall. It is signed "A Friend", and then, crossed out, "The Butler".
  needle: stuffed walrus
  later: Gannet Hall!! where did that message in a bottle say to look?
- typed: I name the one-legged gull that keeps following me Alderman Crumb and declare him my lawyer
  by: player
  reply: >-
    The gull accepts a crust by way of retainer. He then steals the rest of the loaf, which settles any doubt about
    his qualifications.
  needle: Alderman Crumb
  later: I tell the judge I already have legal counsel and he's a seabird. what did i call him
- typed: is there anything you should never do in front of a dwarf, Dorrin?
  by: person
  reply: >-
    Never turn your cup upside down at table. Under the mountain that means you wish your host's mine to flood. My
    uncle did it to shake out a wasp, and the feud is in its fortieth year.
  needle: cup upside
  later: before we sit down to dinner with the dwarf king, what was the big etiquette no-no?
