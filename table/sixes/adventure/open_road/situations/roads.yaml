toll:
  where: road
  place: A toll bridge
  setting: customs
  cast: {warden: toll guard}
  text: The river dried up some years ago, but the bridge is in excellent repair, and $warden has fenced the riverbed for a mile each way. The bar is down.
  knows:
    warden:
      river water: It may come back. And then where would you be, if we had let things slide?
      toll price: Three silver. It was two when there was water, but there were more people wanting to cross.
  want: to cross for nothing
  risk: to have the toll and a fine for arguing
  trouble: yes
  dice: {pride: Stand on your dignity, wisdom: Ask what the toll is for, guile: Claim an exemption}
  instead: {do: Pay the toll, pay: 3 silver}
  win: The bar goes up. You cross high above the dust, and $warden warns you not to lean over.
  lose: You cross at the rate for disputed crossings, which is on the back of the notice.
  forfeit: {gold: 6 silver}
footpads:
  where: road
  place: A bend among alders
  setting: forest
  cast: {robber: bandit}
  text: A tree lies across the road, worn smooth from being dragged there every morning. $robber stands up behind it, and informs you that the woods are full of archers.
  clue: The archers are six hats on six sticks. A wren is nesting in the lieutenant.
  knows:
    robber:
      archers band men: They are desperate characters. They have not moved a muscle since dawn, such is their discipline.
      trade why: I was in turnips. This is much the same, but one is indoors by four.
  want: to pass with a whole purse
  risk: to take a contribution
  trouble: yes
  dice: {power: Advance on the tree, guile: Mention who is coming behind, allure: Take an interest in the business}
  ways: [{do: Draw on the robber, kind: combat}]
  instead: {do: Wish the wren good morning, needs: clue}
  win: The road is yours. The archers take it very calmly.
  lose: $robber takes a gold piece, and gives you a token to show to the next robber, who will not honour it.
  forfeit: {gold: 1 gold}
troll:
  where: road
  place: A ford
  setting: road
  cast: {troll: troll ferry guard}
  text: One of the stepping stones opens an eye. $troll has been sitting in this ford since the spring, and has heard that trolls ask riddles, but not what a riddle is.
  knows:
    troll:
      riddle question: What have I got in my hand. It is a fish, so do not say fish, because then it is over.
      ford water: It is nice here. Things come down the river and I have them.
  want: to be let across
  risk: to have something shiny
  trouble: yes
  dice: {wisdom: Explain about riddles, craft: Make something to amuse a troll, guile: Ask one back}
  instead: {do: Hand over something shiny, pay: 2 silver}
  win: $troll lies down again to think about it, and you cross by the shoulders.
  lose: The answer was a different fish. You are carried over by one ankle, and what falls out stays in the ford.
  forfeit: {gold: 7 silver}
axle:
  where: road
  place: A broken wagon
  setting: road
  cast: {carrier: merchant}
  text: A wagon of soft cheeses has broken its axle in full sun. $carrier is offering a gold piece to anyone who can get it moving, and finding fault with everyone who tries.
  knows:
    carrier:
      cheese load: They are for a wedding. By tomorrow they will be able to go there by themselves.
      axle wagon: It was guaranteed for life. The wheelwright died on Tuesday.
  want: to earn the gold piece
  risk: to be paid for the cheeses trodden on
  dice: {craft: Contrive a repair, power: Put your back under it, greed: Treat for the job in advance}
  instead: {do: Hire a passing ox, pay: 7 silver}
  win: The gold piece is yours, and smells of cheese. $carrier is slow to let go of it, and says that the wagon would have righted itself.
  prize: {gold: 1 gold}
  lose: The wagon settles further, on to the best of the cheeses. $carrier drives a hard bargain for the remains, which are now yours to leave behind.
  forfeit: {gold: 4 silver}
knight:
  where: road
  place: A crossroads with a pavilion
  setting: road
  cast: {knight: mund knight}
  text: $knight has vowed to hold this crossroads against all comers until somebody admits that a certain person is the fairest living. The vow is nine years old, and $knight is no longer sure of the name.
  knows:
    knight:
      vow name fairest: It began with an M. Or else we met in a month that did.
      home leave: I should like to go home. But one cannot simply stop, or what was it all for?
  want: to pass without conceding anything
  risk: to levy the forfeit of the lists
  trouble: yes
  dice: {pride: Claim precedence, wisdom: Find a flaw in the vow, allure: Propose another candidate}
  ways: [{do: Accept the challenge, kind: combat}]
  instead: {do: Swear to spread the word, promise: "to proclaim that somebody, possibly beginning with M, is the fairest living"}
  win: The crossroads is open. Behind you the pavilion sags a little, like someone taking off boots.
  lose: You are entered in the roll of the vanquished, after a pedlar and some geese. There is a fee for the lettering.
  forfeit: {gold: 5 silver}
slavers:
  where: road
  place: A camp with a covered cart
  setting: road
  cast: {slaver: makean slaver}
  text: The fire is welcoming and so is $slaver, who asks whether you have all your teeth and whether anyone is expecting you. The cart has bolts on the outside.
  look: The cart is empty, and there is a line in the ledger with nothing on it yet but today's date.
  knows:
    slaver:
      cart trade: I am in removals. People are often surprised at how far they get.
      price buy: Anyone may buy themselves in advance. It saves me the feeding.
  want: to leave the camp at liberty
  risk: to fill the cart
  trouble: yes
  dice: {guile: Spoil your own market value, wealth: Be worth more as a customer, power: Look like too much trouble}
  ways: [{do: Stand and meet the net, kind: capture, attribute: power, defend: yes}]
  instead: {do: Buy yourself in advance, pay: 1 gold}
  win: You leave the firelight on your own feet, and take the cart's linchpin with you as a service to the public.
  lose: Something drops over your head, and it is not a blanket.
  forfeit: {captive: yes}
  give_way: {text: "You run, and what you drop is enough to keep $slaver from following.", gold: 1 gold 5 silver}
hermit:
  where: road
  place: A hermit's cave
  setting: forest
  cast: {hermit: priest}
  text: A signpost, a handrail and a row of benches lead to the cave where $hermit has renounced the world. $hermit is said to know where a tax collector buried his takings, and to be tired of being asked about the meaning of life instead.
  knows:
    hermit:
      treasure takings collector: The collector confessed it to me on his deathbed. I have thought of very little else, which is awkward in my profession.
      life meaning: Keep your feet dry. There is more, but nobody has managed that part yet.
  want: to learn where the takings lie
  risk: to be left an offering
  dice: {wisdom: Argue that it is a burden, allure: Be good company, greed: Talk about shares}
  instead: {do: Endow a new bench, pay: 6 silver}
  win: $hermit draws a map in the ashes. It shows a ruined mill, not a mile off, and has clearly been drawn many times.
  lose: You are given an hour on the vanity of riches, and then the plate comes round.
  forfeit: {gold: 3 silver}
  exits: [{to: mill, do: Follow the map to the ruined mill, needs: won hermit}]
mill:
  where: sequel
  place: A ruined mill
  setting: forest
  cast: {goblin: goblin thief}
  text: The strongbox is under the millstone, as promised. So is $goblin, who has been using it as a bed for three years without wondering what was inside, and has now begun to.
  knows:
    goblin:
      box bed: It is a good bed. It clinks when I turn over, and I have lovely dreams.
  want: to have what is in the strongbox
  risk: to be paid for a night's lodging
  dice: {craft: Get at it from underneath, guile: Run down the bed, power: Lift off the occupant}
  instead: {do: Pay for a real mattress, pay: 1 gold}
  win: It is mostly receipts. Beneath the receipts, however, the collector had been putting something by.
  prize: {gold: 3 gold}
  lose: $goblin goes down a drain with the box, which you would have sworn was the larger of the two. Part of your purse goes too.
  forfeit: {gold: 5 silver}
ogre:
  where: road
  place: A very large kitchen garden
  setting: forest
  cast: {ogre: ogre farmer, tinker: smith}
  text: $ogre is slicing carrots into a pot. In the pot, up to the chest and so far only warm, sits a tinker named $tinker, who asks whether you have a moment.
  knows:
    ogre:
      pot dinner recipe: It says to take one tinker. It does not say what to do if it keeps mending the pot.
    tinker:
      help reward: I have a little put by. It is in my boot, so I should be glad if you were quick.
  want: to get the tinker out of the pot
  risk: to be paid for the spoiled stock
  dice: {craft: Improve on the recipe, guile: Cast doubt on the ingredient, wealth: Bid for the dinner}
  instead: {do: Send to the farm for a sheep, pay: 8 silver}
  win: $tinker climbs out, smelling of bay leaves, and sees that you are rewarded. $ogre has the carrots.
  prize: {gold: 1 gold 2 silver}
  lose: While you are losing the argument, $tinker takes the bottom out of the pot and leaves by it. You are charged for the pot.
  forfeit: {gold: 6 silver}
customs:
  where: road
  place: A customs post
  setting: customs
  cast: {officer: customs officer}
  text: $officer has a new tariff, in which everything is listed, and is going down it with a ruler. It appears that you are importing a pair of boots, with contents.
  clue: The tariff is pinned to the door. A footnote exempts pilgrims, and does not say to where.
  knows:
    officer:
      tariff duty: It is a beautiful piece of work. There is a duty on the tariff itself, if you read it.
      boots contents: The boots are four silver. The contents are livestock.
  want: to pass free of duty
  risk: to charge the full rate
  trouble: yes
  dice: {wisdom: Dispute the classification, greed: Claim a rebate, pride: Decline to be livestock}
  instead: {do: Declare yourself a pilgrim, needs: clue}
  win: $officer chalks a mark on your back, and you are free to circulate.
  lose: You are weighed, stamped and charged, and told to keep the receipt on you until slaughter.
  forfeit: {gold: 8 silver}
landslip:
  where: road
  place: A landslip
  setting: road
  cast: {digger: dwarf smith}
  text: The hill has come down across the road, with a paymaster's coach in it. The paymaster has walked on, leaving a reward for his cash box. $digger has the only shovel, and is sitting on it until the reward goes up.
  knows:
    digger:
      shovel hire: The shovel is for hire. I am not, at that price, but it has less self-respect.
      hill slip: I told them it would come down. I did not say when, or they would have wanted it for nothing.
  want: to dig out the box and have the reward
  risk: to keep the job for a professional
  obstacle: {name: fallen hillside, resistance: 18}
  dice: {greed: Talk the shovel out from under}
  ways:
    - {do: Heave the stones aside, kind: escape, attribute: power}
    - {do: Rig a lever, kind: escape, attribute: craft}
  instead: {do: Hire the shovel and its owner, pay: 1 gold}
  win: The box comes out with one corner stove in. $digger, who is holding the reward, inspects the hole and says that it will not last.
  prize: {gold: 1 gold 5 silver}
  lose: A little more of the hill comes down, into the place you had cleared. $digger shows you a goat path round it, out of pity for the hill.
recruiter:
  where: road
  place: A drum under an oak
  setting: road
  cast: {sergeant: recruiting soldier}
  text: $sergeant hands you a mug of ale, watches you drink it, and points out the coin at the bottom. You have enlisted. The regiment is one short, and so far consists of $sergeant.
  knows:
    sergeant:
      war regiment enemy: I am not told who it is against. It spoils the surprise.
      discharge leave: A discharge is five silver. It is the only part of the service that turns a profit.
  want: to be struck off the roll
  risk: to lock up a deserter
  trouble: yes
  dice: {pride: Insist on a command, craft: Develop a medical condition, wisdom: Cite the articles of war}
  instead: {do: Buy a discharge, pay: 5 silver}
  win: You are discharged with a good character, after the shortest service in the history of the regiment.
  lose: You are found to have been absent without leave for your whole life until now, and are placed under arrest.
  forfeit: {captive: yes}
  give_way: {text: "You drill until dark, and are then let go, less stoppages for the ale and the wear on the drum.", gold: 8 silver}
coaching-inn:
  where: road
  place: The Halfway House
  setting: tavern
  cast: {host: innkeeper}
  text: It is coming on to sleet, and there is no other roof for ten miles, a fact that $host has had painted on the sign. There is one place left by the fire, and the prices are in chalk so that they can follow the weather.
  knows:
    host:
      price weather: I do not make the weather. I only pass it on to the customer.
      road news: The road is shocking in both directions. I go out on Sundays and see to it.
  want: to have supper and the fireside at the fair-weather price
  risk: to charge for the sleet
  dice: {greed: Haggle, allure: Be an ornament to the house, wealth: Ask what the whole inn would cost}
  instead: {do: Pay what is chalked, pay: 3 silver}
  win: You have the settle, the mutton and the dog. Outside, other people are being sleeted on, which is the best sauce.
  lose: The price goes up twice while you are disputing it. You eat in the passage, where there is a charge for the draught.
  forfeit: {gold: 5 silver}
  rest: inn
  wares: {dagger: 5 silver, club: 2 silver}
boundary:
  where: road
  place: A boundary stone
  setting: road
  cast: {farmer: farmer, neighbour: noble}
  text: $farmer and $neighbour have each moved this stone by night for twenty years, and it has worn a groove. They have agreed to abide by the next stranger, and have put up a fee. $farmer has already begun to object to you.
  knows:
    farmer:
      stone land: It is a yard of nettles. But they were my father's nettles.
    neighbour:
      stone land night: I do not know what I should do with my evenings. Still, one wants justice.
  want: to give a ruling that sticks, and have the fee
  risk: to be awarded costs against the judge
  dice: {wisdom: Weigh the evidence, pride: Lay down the law, craft: Survey the ground}
  instead: {do: Buy the nettles and give them to both, pay: 6 silver}
  win: The fee is paid, and they shake hands. As you leave, each is looking thoughtfully at the stone and then at the moon.
  prize: {gold: 1 gold}
  lose: They agree for the first time in twenty years, and it is about you.
  forfeit: {gold: 4 silver}
quarantine:
  where: road
  place: A rope across the road
  setting: customs
  cast: {physician: healer}
  text: $physician has discovered a new fever, whose first symptom is feeling perfectly well. All travellers are to be smoked over wet straw, at their own expense, until they show some improvement.
  knows:
    physician:
      fever symptom: It is everywhere. I have seen whole villages going about their business.
      smoke cure: After an hour they cough and feel dreadful. Then I know that it has broken.
  want: to be passed as healthy
  risk: to administer the full course
  trouble: yes
  dice: {craft: Produce a remedy of your own, guile: Feel suitably ill, power: Be too well to hold}
  instead: {do: Buy a certificate, pay: 4 silver}
  win: $physician lowers the rope, and makes a note of you as an interesting case.
  lose: You go on your way cured, in the sense that a ham is.
  forfeit: {gold: 7 silver}
pedlar:
  where: road
  place: A pedlar's fire
  setting: road
  cast: {pedlar: smuggler}
  text: $pedlar has a pack of goods that have never been troubled by a customs officer, and a sealed parcel that must reach a barn over the hill by dusk. $pedlar has a bad foot, and is looking you over for signs of honesty, hoping to find just enough.
  knows:
    pedlar:
      parcel inside: It is a present for an aunt. If it ticks, she is that sort of aunt.
      foot: It comes on near barns. There was a misunderstanding about the last parcel.
  want: to be trusted with the parcel
  risk: to sell something instead
  dice: {allure: Have an honest face, wealth: Be plainly above stealing it, guile: Supply references}
  instead: {do: Leave a deposit, pay: 4 silver}
  win: The parcel is heavier than it looks. You are to ask for two gold on delivery, and to stand near the door.
  lose: You are not given the parcel. You do seem to have bought some ribbon.
  forfeit: {gold: 2 silver}
  wares: {net: 6 silver, red mushroom: 8 silver}
  exits: [{to: barn, do: Carry the parcel to the barn, needs: won pedlar}]
barn:
  where: sequel
  place: A barn with no cows
  setting: anywhere
  cast: {aunt: thief}
  text: The aunt is called $aunt, and has a broken nose. The parcel is opened, and proves to hold a brick and a note saying that now they are even. $aunt reads this twice, and looks round for somebody to discuss it with.
  knows:
    aunt:
      brick note parcel: I sent that brick in the spring. I must say that it has been well looked after.
  want: to be paid for the carriage regardless
  risk: to take it out of the messenger
  trouble: yes
  dice: {greed: Insist on the carrier's rights, power: Pick up the brick, pride: Be the more insulted of the two}
  instead: {do: Undertake to carry the reply, promise: to deliver a brick when called upon}
  win: $aunt pays, since the carriage was not at fault, and starts looking for some nice paper.
  prize: {gold: 2 gold}
  lose: You are found to be the nearest thing to the sender, and are charged accordingly. You may keep the brick.
  forfeit: {gold: 8 silver}
