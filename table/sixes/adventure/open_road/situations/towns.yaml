last-bed:
  where: town
  place: The Three Eels
  setting: tavern
  cast: {guest: noble, host: innkeeper}
  text: There is one good bed left, and you and $guest have reached the counter together. $guest wants it for a hat. $host has seen this sort of thing before, and is moving the crockery.
  knows:
    guest:
      hat bed: It has been on the road since dawn. I do not expect you to understand, with a head like that.
    host:
      bed room: There is also the loft. It is very popular with the owls.
  want: to have the good bed
  risk: to be stood supper as well
  dice: {pride: Claim precedence over the hat, wealth: Outbid it, allure: Win over its owner}
  instead: {do: Take a chair for the hat, pay: 2 silver}
  win: The bed is yours if you want it. The hat passes the night on a chair, and is said to have borne it well.
  lose: The hat is carried up, with a warming pan. You are for the loft, and have somehow paid for the supper.
  forfeit: {gold: 4 silver}
  rest: inn
dice-game:
  where: town
  place: The Bishop's Elbow
  setting: tavern
  cast: {sharp: thief, carter: farmer}
  text: $carter has lost a cart, a horse and most of a coat to $sharp, whose dice have shown the same faces all evening out of what $sharp calls loyalty. There is a place free at the table.
  clue: One of the dice has rolled into the gravy, and is floating with the six uppermost.
  knows:
    sharp:
      dice luck: I have never had any luck. I have had to make do with application.
    carter:
      cart lost: I am due for a win. I have been due since Thursday.
  want: to break the bank
  risk: to have another customer
  dice: {guile: Play the innocent, craft: Take an interest in the dice, power: Turn over the table}
  instead: {do: Fish out the die and raise an eyebrow, needs: clue, pay: 4 silver}
  win: $sharp remembers a sick friend, and leaves the pool. $carter gets back the cart, and asks if anyone would like to play for it.
  prize: {gold: 1 gold}
  lose: You come very close, several times, exactly as often as is needed to keep you in your chair.
  forfeit: {gold: 8 silver}
  rest: inn
reckoning:
  where: town
  place: The Traveller's Friend
  setting: tavern
  cast: {host: innkeeper}
  text: You share a table with six charming people, who go out one at a time to see about the horses. $host now brings the reckoning for seven, and stands between you and the door while you admire it.
  knows:
    host:
      six people friends: They come every month. They always seem to know somebody.
      bill reckoning: The swan is correct. They had it while you were looking at the ceiling.
  want: to pay for one dinner only
  risk: to be paid for seven
  trouble: yes
  dice: {greed: Go through the bill, wisdom: Ask why they come every month, guile: Go and see about the horses}
  instead: {do: Offer a round sum, pay: 5 silver}
  win: The bill is withdrawn. Through the hatch you see six charming people putting their aprons back on.
  lose: You pay for the swan. You are given a feather, as a keepsake.
  forfeit: {gold: 1 gold}
  rest: inn
armourer:
  where: town
  place: The armourers' row
  setting: market
  cast: {smith: dwarf smith}
  text: $smith has hung up a breastplate, and offers a gold piece to anyone who can find a fault in it. It costs three silver to be wrong. The jar of silver is nearly full.
  clue: It is a flawless piece of work, but for the maker's name, in which there is a letter missing.
  knows:
    smith:
      breastplate fault: Nobody who has worn one has ever complained. Make of that what you like.
      wares weapon buy: I sell to anyone. It evens out.
  want: to find a fault and have the gold piece
  risk: to add to the jar
  dice: {craft: Go over the workmanship, power: Put it to the test, pride: Find it beneath your notice}
  instead: {do: Pay the stake and mention the spelling, needs: clue, pay: 3 silver}
  win: $smith looks for a long time, pays, and takes the breastplate indoors to speak to it.
  prize: {gold: 1 gold}
  lose: Your silver goes into the jar, and your opinion on to a slate that is kept for reading aloud at parties.
  forfeit: {gold: 3 silver}
  wares: {sword: 2 gold, shield: 1 gold 5 silver, armour: 5 gold}
elixir:
  where: town
  place: The herb market
  setting: market
  cast: {quack: alchemist, herbalist: healer}
  text: $quack is selling a cordial against death, with money back on personal application. At the next stall $herbalist, whose remedies merely work, has sold nothing since Tuesday, and would pay to see the crowd moved six feet to the left.
  knows:
    quack:
      cordial death: It is mostly river. But then so are we all.
    herbalist:
      remedy trade: I tell them that it may help a little. I cannot think where I am going wrong.
  want: to draw off the crowd, and be paid for it
  risk: to sell a bottle to the heckler
  dice: {craft: Analyse the cordial in public, allure: Cry up the other stall, wisdom: Ask a few simple questions}
  instead: {do: Hire a mourner to ask for a refund, pay: 6 silver}
  win: The crowd moves over in a body. $quack pays you to go before it thinks of anything else, and $herbalist tells it not to expect too much.
  prize: {gold: 1 gold}
  lose: You are held up as an example of what the cordial can cure, and are not let go until you have bought some.
  forfeit: {gold: 5 silver}
  wares: {red mushroom: 7 silver, ythan distillate: 3 gold}
horse-fair:
  where: town
  place: The horse fair
  setting: market
  cast: {coper: horse merchant}
  text: You scratch your ear, and a horse is knocked down to you. It is being held upright by two of $coper's cousins, who would like to get home.
  knows:
    coper:
      horse age: He is rising seven. He has been rising it for a good while, and I think this may be his year.
      bid ear: It was a very clear bid. I have seldom seen an ear scratched with more decision.
  want: to be out of the bargain
  risk: to have the price of the horse
  trouble: yes
  dice: {greed: Sell it back, power: Move the cousins, wealth: Ask to see a serious animal}
  instead: {do: Forfeit a deposit, pay: 4 silver}
  win: The sale is void. Across the ring somebody sneezes, and is congratulated.
  lose: You pay. The cousins let go, and the question of stabling does not arise.
  forfeit: {gold: 1 gold}
  wares: {lance: 2 gold, bow: 1 gold 5 silver}
cutpurse:
  where: town
  place: The cloth market
  setting: market
  cast: {thief: thief}
  text: There is a hand in your purse, and on counting you find that it is not one of yours. It belongs to $thief, who at once begins shouting that you have seized it.
  knows:
    thief:
      hand purse: I was putting something in. It is a thing I do, and I get no thanks.
      guild watch: The watch will be along presently. I pay them by the quarter.
  want: to keep the purse, and the crowd's good opinion
  risk: to be compensated for the wrist
  trouble: yes
  dice: {power: Keep hold of the hand, allure: Take the crowd into your confidence, pride: Ask who looks more like a thief}
  instead: {do: Let the hand keep what it has, pay: 3 silver}
  win: $thief withdraws the hand and the allegation, and is soon lost among the bombazine.
  lose: The crowd takes up a collection for $thief, and takes it up from you.
  forfeit: {gold: 9 silver}
  wares: {dagger: 5 silver, net: 6 silver}
wrong-name:
  where: town
  place: The town gate
  setting: customs
  cast: {sergeant: guard}
  text: $sergeant has a warrant for a person of middling height, or otherwise, last seen arriving or leaving. It has been outstanding for eleven years, and $sergeant retires on Friday.
  knows:
    sergeant:
      warrant crime: The part with the crime has worn away. It must have been serious, or we should not have kept it.
      retire friday: I should like to leave a clean desk. You would be out in no time, I expect.
  want: to be somebody else
  risk: to close the case
  trouble: yes
  dice: {wisdom: Take the warrant apart, pride: Say exactly who you are, guile: Have seen the very person}
  instead: {do: Subscribe to the retirement present, pay: 5 silver}
  win: $sergeant folds up the warrant along its holes, and looks past you at the next in the queue, who is of middling height.
  lose: $sergeant arrests you with tears in $sergeant.his eyes, and the whole guardroom turns out to clap.
  forfeit: {captive: yes}
  give_way: {text: "You plead guilty to whatever it was, and are fined the average.", gold: 8 silver}
goose-trial:
  where: town
  place: The courthouse
  setting: hall
  cast: {prosecutor: magistrate, owner: farmer}
  text: A goose is on trial for perjury. The law allows it counsel, at the town's expense, and everyone else in the room has been bitten. $prosecutor is asking for the extreme penalty, with apple sauce.
  knows:
    prosecutor:
      goose charge: It was asked whether it had been in my garden. I shall never forget its manner.
    owner:
      goose defence: She has been in the garden. But she never said that she had not.
  want: to get the goose off, and draw the fee
  risk: to have counsel fined for contempt
  dice: {wisdom: Argue the law, allure: Address the jury, guile: Produce an alibi}
  instead: {do: Make good the garden, pay: 8 silver}
  win: The goose leaves without a stain on its character, and bites you on the steps.
  prize: {gold: 1 gold 2 silver}
  lose: You are fined. During the sentence the prisoner leaves by a window, and is not pursued by anyone who knows it.
  forfeit: {gold: 5 silver}
banquet:
  where: town
  place: A lighted doorway
  setting: hall
  cast: {porter: servant}
  text: The richest house in the street is giving a dinner, and the smell of it has drawn a small, quiet crowd. $porter has the list of guests, on which one name is not yet ticked.
  clue: Read upside down, the missing guest is the Deputy Conservator of Weirs. Nobody could possibly know what he looks like.
  knows:
    porter:
      list guest dinner: They are thirteen at table, and the mistress is superstitious. I am to use my judgement, but I have not been issued with any.
  want: to be shown in to dinner
  risk: to be tipped for the trouble of refusing
  dice: {pride: Expect to be recognised, wealth: Look like money, allure: Be the guest that was wanted}
  instead: {do: Murmur something about weirs, needs: clue}
  win: $porter ticks the list, and takes your coat as if it were evidence.
  lose: You are directed to the side door, which proves to be the way to another street.
  forfeit: {gold: 2 silver}
  exits: [{to: dinner, do: Go in to dinner, needs: won banquet}]
dinner:
  where: sequel
  place: The high table
  setting: hall
  cast: {magnate: moneylender}
  text: You are put next to $magnate, who has been waiting all year to meet someone who understands weirs, and has two gold ready for an opinion. The table falls silent to hear it.
  knows:
    magnate:
      weir opinion: I have bought eleven. I am told that they go across rivers, and I want to know if that is the best place.
  want: to give an opinion worth the fee
  risk: to expose an impostor, and charge for the soup
  trouble: yes
  dice: {craft: Demonstrate with the gravy, guile: Be profoundly vague, wealth: Advise buying the rivers}
  instead: {do: Undertake to send a written report, promise: to furnish a full report on weirs}
  win: $magnate has your words taken down, and the fee brought in on a dish. Over the nuts, you gather that the fees are kept in the cellar, behind a door that nobody has been able to open since the old butler died.
  prize: {gold: 2 gold}
  lose: It emerges that you have been thinking of wharves. You are shown out between the fish and the meat.
  forfeit: {gold: 6 silver}
  exits: [{to: cellar, do: Offer to look at the cellar door, needs: won dinner}]
cellar:
  where: sequel
  place: The cellar
  setting: hall
  cast: {magnate: again}
  text: $magnate holds the candle, and offers a finder's share. The lock is dwarven, and has already defeated two locksmiths and a bishop.
  clue: The old butler was a short man. At the height of a short man's hand, one brick is cleaner than the rest.
  knows:
    magnate:
      butler key door: He said that he would take the secret to his grave. We looked, naturally.
  want: to open the door for a finder's share
  risk: to keep the share
  obstacle: {name: dwarven lock, resistance: 20}
  ways:
    - {do: Pick the lock, kind: escape, attribute: craft}
    - {do: Put a shoulder to the door, kind: escape, attribute: power}
  instead: {do: Look behind the clean brick, needs: clue}
  win: The door swings open on the family fortune, and on a very comfortable armchair, which explains a good deal about the butler.
  prize: {gold: 1 gold}
  lose: The lock makes a small, satisfied noise. $magnate says that the bishop got further.
contract:
  where: town
  rare: yes
  place: A back room
  setting: tavern
  cast: {broker: slaver, patron: spy}
  text: $patron speaks for eleven families, each of which is one short on account of $broker, who is dining in the next room. They have raised five gold to have the business closed. They would prefer it closed with a knife, but will pay something for any method.
  knows:
    patron:
      families fee contract: They sold their boats to raise it. I have not taken my usual percentage, and I feel quite light-headed.
    broker:
      trade business: I never ask where they come from. It is a matter of delicacy.
  needs: not done killing
  want: to have the eleven signed free
  risk: to be paid for a spoiled dinner
  dice: {wealth: Threaten the firm's credit, power: Lean across the table, guile: Bring word of a raid}
  instead: {do: Buy up the papers, pay: 3 gold}
  win: $broker signs eleven releases, and leaves town before the cheese. The families make up a purse.
  prize: {gold: 2 gold}
  lose: $broker hears you out, has you put in the street, and adds the wine to your account.
  forfeit: {gold: 6 silver}
  matters:
    killing:
      needs: not done contract
      against: broker
      patron: patron
      fee: 5 gold
      want: to carry out the contract
      risk: to live, and raise the alarm
      ways:
        - {do: Take the contract and use craft, kind: assassination, attribute: craft}
        - {do: Take the contract and use force, kind: assassination, attribute: power}
      win: {text: "The business is closed. Somebody drops a tray, and you take the stairs.", go: hue}
      lose: {text: "$broker has a very carrying voice, and you take the stairs ahead of it.", go: hue}
hue:
  where: sequel
  place: The rooftops
  setting: anywhere
  cast: {watch: guard}
  text: The bells are going, and the only ladder down has $watch at the bottom of it, with a lantern. $watch asks what you are doing on a roof.
  knows:
    watch:
      bells murder: It is about that slaver, who has had a visitor. We are all very shocked, and are looking quite hard.
  want: to get clear away
  risk: to catch an assassin
  trouble: yes
  getaway: yes
  dice: {guile: Have business with the chimneys, allure: Ask for a hand down, power: Come down all at once}
  instead: {do: Drop a purse down the ladder, pay: 1 gold}
  win: The lantern turns to examine a wall. The streets beyond it are empty.
  lose: $watch is sorry about it, but there are people watching.
  forfeit: {captive: yes}
statue:
  where: town
  place: A sculptor's yard
  setting: market
  cast: {sculptor: smith}
  text: The town has ordered a statue of Civic Virtue, and the model has been arrested. $sculptor has until Friday, a gold piece for a sitter, and grave doubts about your chin.
  knows:
    sculptor:
      statue model: He had a noble brow. It was the brow that the witnesses remembered.
      chin: It is a chin that has been to places. I want one that has stayed at home and paid its rates.
  want: to sit for Civic Virtue, and be paid
  risk: to charge for the wasted clay
  dice: {pride: Strike an attitude, allure: Show your better side, power: Hold the anvil aloft}
  instead: {do: Hire a beard, pay: 6 silver}
  win: You will stand in the square for centuries, holding a sheaf. The pigeons are already gathering on the wall.
  prize: {gold: 1 gold}
  lose: $sculptor thanks you, and uses the sketches for the figure of Fraud, who is to be underfoot.
  forfeit: {gold: 2 silver}
disputation:
  where: town
  place: The academy steps
  setting: hall
  cast: {doctor: aprinian scholar}
  text: $doctor, who is on tour, has proved that travel is impossible, and will pay anyone who can refute it. You are pointed out, with the mud still on you, as a difficulty.
  knows:
    doctor:
      proof travel: One must first go half way, and before that a quarter. I have taken the argument to nineteen cities.
      prize: It has never been claimed. People say that they will come, but of course they cannot.
  want: to be admitted to have arrived
  risk: to collect the lecture fee
  dice: {wisdom: Attack the premises, power: Move the lecturer some distance, greed: Ask about the travelling expenses}
  instead: {do: Buy the book and point to the errata, pay: 7 silver}
  win: $doctor concedes that you are here in a loose, popular sense, and pays in the same spirit.
  prize: {gold: 1 gold 2 silver}
  lose: You are shown to be still at home. It is a blow, after all that walking.
  forfeit: {gold: 4 silver}
duel:
  where: town
  place: The promenade
  setting: market
  cast: {blade: duelling mercenary}
  text: You have trodden on the shadow of $blade, who had only just had it arranged. A glove is produced, from a pocket that seems to be full of them.
  knows:
    blade:
      duel glove honour: I have been out forty times. Thirty-nine apologised, and the other was a misunderstanding about the day.
      apology: An apology is five silver. With sincerity it is the same, so I should not trouble.
  want: to walk on without apologising
  risk: to have satisfaction in cash
  trouble: yes
  dice: {pride: Be the injured party, wisdom: Raise a point of the code, craft: Exercise the choice of weapons}
  ways: [{do: Pick up the glove and fight, kind: combat}]
  instead: {do: Apologise at the usual rate, pay: 5 silver}
  win: Honour is declared to have had enough. The promenade resumes, stepping carefully.
  lose: Honour is satisfied, and gives a receipt.
  forfeit: {gold: 1 gold}
money-changer:
  where: town
  place: The changers' arcade
  setting: market
  cast: {changer: moneylender}
  text: Your money is the wrong shape for $town. $changer has already swept it on to the scales, and is explaining that there is a charge for changing it, and a somewhat larger one for changing it back.
  clue: There is a lump of wax under one pan of the scales, with a thumbprint in it.
  knows:
    changer:
      rate charge: The rate is set by great forces, far away. I am as much their victim as you are, though on a different side.
  want: to get full value
  risk: to keep the commission
  trouble: yes
  dice: {greed: Fight for every weight, wealth: Speak as one banker to another, craft: Check the scales}
  instead: {do: Ask whose thumb that is, needs: clue}
  win: You get back the same sum in different coins, which in this arcade is spoken of for weeks.
  lose: You are handed a much tidier amount.
  forfeit: {gold: 7 silver}
ghost:
  where: town
  place: A house to let
  setting: hall
  cast: {ghost: servant, landlord: merchant}
  text: $landlord will pay to have the ghost removed. You find it in the pantry, floured to the eyebrows and eating ham. Its name is $ghost, and it was the cook here until the wages stopped.
  knows:
    ghost:
      wages haunt: It is light work, and I live in. I do an hour of moaning, and the rest of the night is my own.
    landlord:
      ghost house: It is a very old spirit, and cannot rest. It also gets through a ham a week.
  want: to lay the ghost, and have the fee
  risk: to be bribed for a quiet exit
  dice: {allure: Coax it towards a better place, craft: Stage a worse haunting, wealth: Speak of a post in a great house}
  instead: {do: Make up the back wages, pay: 9 silver}
  win: The ghost passes over, by the scullery window, with the ham. You are paid by a landlord who will always believe in you.
  prize: {gold: 1 gold 3 silver}
  lose: You come out at a run, covered in flour, and have to pay $ghost not to tell people why. The rent is lowered again.
  forfeit: {gold: 4 silver}
wrestler:
  where: town
  place: The fairground
  setting: market
  cast: {champion: aeg mercenary}
  text: $champion stands in a chalk ring, and pays a gold piece to anyone who can get $champion.him out of it. The notice does not say how. Everybody so far has assumed that it means wrestling, and they are laid out in the shade.
  knows:
    champion:
      ring rules: I stand here and people run at me. At home I did it for nothing.
      dinner hungry: I have been in this ring since six. Somebody is frying onions, and I think it is deliberate.
  want: to get the champion out of the ring
  risk: to keep the stake
  dice: {power: Wrestle, guile: Create a diversion, craft: See what can be done about the chalk}
  instead: {do: Buy onions and stand upwind, pay: 6 silver}
  win: $champion looks down, sees the chalk on the wrong side, and laughs until the tent shakes.
  prize: {gold: 1 gold}
  lose: You are put down gently in the shade, at the end of the row.
  forfeit: {gold: 3 silver}
  wares: {axe: 1 gold 5 silver, club: 2 silver}
funeral:
  where: town
  place: A funeral
  setting: hall
  cast: {executor: magistrate}
  text: You step in out of the rain, and are the only mourner. The deceased, a miser, has left two gold to be shared among those who came to grieve. $executor, who otherwise gets it, would like to know how you were acquainted.
  knows:
    executor:
      deceased miser: I knew him for forty years. He once lent me a chair, and I am still paying for it.
      will legacy: It says sincere grief. I drafted that myself, and thought it watertight.
  want: to be counted a mourner
  risk: to charge for the pew
  dice: {allure: Grieve, greed: Honour him as he would have wished, wisdom: Construe the will}
  instead: {do: Pay for a wreath, pay: 1 gold 4 silver}
  win: $executor counts it out. You find that you really are a little sorry, since he seems to have been your only benefactor.
  prize: {gold: 2 gold}
  lose: You get the name wrong, twice, differently. There is a charge for sheltering.
  forfeit: {gold: 3 silver}
letter:
  where: town
  place: A letter-writer's booth
  setting: market
  cast: {scribe: scholar}
  text: $scribe has put two letters in the wrong covers. A proposal of marriage has gone to the tax office, which cannot be helped, but a final demand is on its way to the customer's beloved. $scribe is too ashamed to say where, and is thinking of going to sea.
  knows:
    scribe:
      letter demand: It gives her seven days. It says that otherwise men will come for the furniture.
      tax office: They have acknowledged it. They say that it is receiving attention.
  want: to be given the address, and the errand
  risk: to be left alone with the shame
  dice: {allure: Be sympathetic, pride: Take command, wisdom: Set out the alternatives}
  instead: {do: Stand a stiff drink, pay: 2 silver}
  win: It is the house with the green shutters. $scribe says that the beloved has a guardian, and that there is money in it if the letter comes back sealed.
  lose: $scribe puts up the shutter, and can be heard behind it practising knots.
  exits: [{to: shutters, do: Run to the house with green shutters, needs: won letter}]
shutters:
  where: sequel
  place: The house with green shutters
  setting: hall
  cast: {guardian: noble, scribe: again}
  text: The letter is on a tray, and the tray is in the hands of $guardian, who reads all the post first and has already got a thumb under the seal. $scribe has followed you, and is being a shrub.
  knows:
    guardian:
      letter suitor: He has been sighing at this house for two years. If he has at last said something definite, I shall think the better of him.
  want: to get the letter back unread
  risk: to read it aloud, and charge for the doorstep
  trouble: yes
  dice: {guile: Be from the post office, wealth: Make an offer for the tray, power: Take it and run}
  instead: {do: Tip the footman to drop the tray, pay: 7 silver}
  win: You have it, with the seal hardly cracked. The shrub weeps, and you are paid.
  prize: {gold: 1 gold 5 silver}
  lose: $guardian reads it through, says that here at last is a man who knows what he wants, and consents to the match. You are charged for the bell pull.
  forfeit: {gold: 2 silver}
bathhouse:
  where: town
  place: The public baths
  setting: hall
  cast: {attendant: servant}
  text: You have left your boots at the door, in exchange for a wooden ticket. $attendant now brings you a pair of clogs, and shows you that the ticket is the same either way up, and that the gentleman who had ninety-six has been gone some time.
  knows:
    attendant:
      boots ticket: He was delighted. It is not often that we can send anyone away so happy.
      cupboard lost: There is a cupboard of things that are lost. But if I opened it, they would not be.
  want: to leave in a decent pair of boots
  risk: to charge for the clogs
  trouble: yes
  dice: {pride: Send for the proprietor, wealth: Say what the boots cost, craft: See to the cupboard}
  instead: {do: Inquire with a coin, pay: 3 silver}
  win: The cupboard is opened. Your own boots are at the front of it, with a price on them.
  lose: You buy your own boots back at a stall outside, having been heard coming for some distance.
  forfeit: {gold: 6 silver}
  rest: inn
bell:
  where: town
  place: The clock tower
  setting: hall
  cast: {keeper: smith}
  text: The town clock has been striking since yesterday, and has got to four thousand. $keeper has locked the tower, maintaining that this is the correct time. The ratepayers, in writing, offer a reward.
  knows:
    keeper:
      clock time: It has never been wrong. It is later than people think, that is all.
      door key: You will have to speak up. No, I heard, I only like to make people do it.
  want: to stop the clock, and have the reward
  risk: to let it finish
  obstacle: {name: tower door, resistance: 17}
  dice: {wisdom: Reason with the keeper, allure: Admire the mechanism}
  ways: [{do: Break in, kind: escape, attribute: power}]
  instead: {do: Pay a steeplejack to muffle it, pay: 9 silver}
  win: The silence falls like a dropped tray. All over town, people are heard finishing remarks that they had not meant to be audible.
  prize: {gold: 1 gold 4 silver}
  lose: You come away with the stroke of four thousand two hundred lodged behind your eyes, and the ratepayers write something else on their slate.
sumptuary:
  where: town
  place: The high street
  setting: market
  cast: {beadle: guard}
  text: $beadle stops you with a measuring rod. In $town the number of buttons is fixed by rank, and you are dressed as either a viscount or a licensed rat-catcher. There is a fee for each.
  knows:
    beadle:
      buttons law: It is so that people know whom to be rude to. Before, it was all guesswork.
      fee viscount: The rat-catcher is dearer. There is more demand.
  want: to keep every button, free of charge
  risk: to collect both fees
  trouble: yes
  dice: {pride: Be a viscount, wealth: Be above counting buttons, craft: Make a quick alteration}
  instead: {do: Take out the cheaper licence, pay: 3 silver}
  win: $beadle salutes, to be on the safe side, and goes after a woman with too much hat.
  lose: You are entered as both, and may now sit in the upper chamber and keep a ferret.
  forfeit: {gold: 7 silver}
pawnshop:
  where: town
  place: A pawnshop
  setting: market
  cast: {broker: moneylender, fiddler: minstrel}
  text: $fiddler is to play at a wedding tonight, for enough to redeem the fiddle, which is in the window. $broker sees the difficulty, and has been enjoying it since breakfast.
  knows:
    broker:
      fiddle pledge: I am not a hard person. I let people come and look at their things for a very small charge.
    fiddler:
      wedding fee: Get it out for one night, and half the fee is yours. I have offered to hum, but they are particular.
  want: to get the fiddle out, for half the night's fee
  risk: to add a charge for the discussion
  dice: {greed: Show where the profit lies, wealth: Stand surety, allure: Find a soft spot}
  instead: {do: Redeem it yourself, pay: 7 silver}
  win: The fiddle comes out of the window. Having heard it, you think that your half of the fee was the better earned.
  prize: {gold: 1 gold}
  lose: The fiddle stays, and you have pawned something yourself without quite noticing. $fiddler goes off, humming experimentally.
  forfeit: {gold: 4 silver}
  wares: {crossbow: 2 gold, dagger: 4 silver, goblin musk: 2 gold}
