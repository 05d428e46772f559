id: port-ergan
title: A rogue's night in Port Ergan
blurb: >-
  At dawn, anyone in Port Ergan without papers becomes salvage. You have one night to get a stamp on a form, and
  the only stamp in town has gone missing.
suits: Oily Jansen
start: dock
cell: bond
time: {rests: 3, until: dawn, ending: salvage}

goals:
  - {needs: won hat, text: 'The Harbourmaster''s hat is yours if you will stay and wear it. Or there is still the packet, at dawn.'}
  - {needs: won prize, text: 'The Fair Offer is yours, and the forty are aboard. Cut the cable before dawn, or go ashore and leave by the packet.'}
  - needs: [quittance, berth, won trial]
    text: The sale is stopped, and you have a quittance and a berth. It remains to get past Irqual on the mole, and aboard by dawn.
  - needs: [quittance, berth]
    text: You have all that the packet asks, if you can get past Irqual on the mole by dawn. The forty have no papers, and no packet.
  - needs: quittance
    text: You have a quittance, but no berth. Captain Ilvane is at the end of the mole until dawn.
  - needs: [done ambush, item Harbour Seal]
    text: >-
      Get a quittance before dawn: you have the seal, and Harbourmaster Pell, at the Tide Bell, has the pen. Mother
      Anstice means to sell forty travellers to Irqual, unless the court stops her or somebody opens the hulk.
  - needs: done ambush
    text: >-
      Get a quittance before dawn, without the seal: Mother Anstice or the Salvage Court could give you one. She means
      to sell forty travellers to Irqual, unless the court stops her or somebody opens the hulk.
  - {needs: won seal, text: 'Get the Harbour Seal down the Ropewalk Steps to the harbour, and a quittance stamped with it before dawn.'}
  - {needs: won door, text: 'No quittance can be stamped without the Harbour Seal. Get it from the top floor before dawn.'}
  - {needs: won wall, text: 'No quittance can be stamped without the Harbour Seal. Get it from the top floor before dawn.'}
  - {needs: won errand, text: 'No quittance can be stamped without the Harbour Seal. Get it from Lord Ombrey, up on the hill, before dawn.'}
  - {needs: won window, text: 'No quittance can be stamped without the Harbour Seal, which is lost. Mother Anstice of the Benevolent Society may know where.'}
  - Get a stamped quittance from the Harbour Office and a berth on the packet Punctual, or be sold as flotsam at dawn.
holds:
  - {needs: quittance, text: A quittance.}
  - {needs: berth, text: A berth on the Punctual.}
  - {needs: item Harbour Seal, text: The Harbour Seal.}
  - {needs: [item gilt invitation, not won seal], text: 'A gilt invitation to Lord Ombrey''s.'}
  - {needs: [item paper mask, not won seal], text: 'A paper mask, for the front door.'}
  - {needs: [item grapnel, not won seal], text: 'A grapnel, for the garden wall.'}
  - {needs: [item seed cake, not won seal], text: 'A seed cake, for whatever is in the garden.'}
  - {needs: [catch, not won desk, not done ambush], text: The knack of a dwarven lock.}
  - {needs: [rarity, not won seal], text: The knowledge that Lord Ombrey wants nothing of which there are two.}
  - {needs: [item lavender letter, not won trial], text: 'Mother Anstice''s letter, which is evidence.'}
  - {needs: [item stock page, not won trial], text: 'A page of the stock book, which is evidence.'}
  - {needs: [won witness, not won trial], text: 'A witness, in Jasper Tarn.'}
  - {needs: won trial, text: 'The judgment of the court, which voids the sale.'}
  - {needs: won grating, text: 'The forty, out of the hulk.'}
  - {needs: won prize, text: 'The Fair Offer, lately Irqual''s.'}
  - {needs: goose-follows, text: The loyalty of a goose.}
owed:
  - {needs: [dorrin-owes, not dorrin-paid, not dead dorrin], text: Dorrin owes you one lock.}
  - {needs: [champion, not dead crake, not won grating], text: Sir Aldous Crake will come if you whistle.}

errands:
  - to sell a customs officer his own lantern
  - to get a bed at an inn by posing as its inspector
  - to collect the reward for a cat that is not lost
  - to talk a ferryman down to the fare on his own notice
  - to be left something in a dying chandler's will
  - to return a hired coat with fewer sleeves than it had
  - to join a wake in time for the ham
  - to pass off a herring as the relic of a saint
  - to charge a press gang for directions
  - to win back a pair of boots at dice
  - to be paid for leaving a serenade
  - to insure a ship that can be seen sinking

people:
  irqual:
    name: Irqual
    alias: Skarrow
    people: makean
    calling: pirate captain
    pronouns: he
    glory: 2
    gear: [sword, bolas]
    attributes: {experience: 6, dexterity: 6, intelligence: 3, constitution: 8,
                 power: 12, pride: 9, allure: 4, craft: 7, greed: 18, guile: 7, wealth: 14, wisdom: 6}
    temperament: grasping
    manner: blunt and proprietorial, in as few words as will do
    wants: a full hold by morning
    ploys: [declares the thing his and waits to be contradicted, works out aloud what his opponent would fetch]
    look: >-
      A wide man in three other captains' coats. Nobody has ever beaten him down on a price, but he moves his lips
      when he is lied to, and gets to the end believing it.
    secret: He has paid a lady in the town, in advance, for forty head of cargo.
    knows:
      - text: >-
          "Law of Flotsam," says Irqual. "No quittance, no owner. No owner, mine. Tonight I have to catch you. After
          dawn I only have to point."
        about: [law, flotsam, salvage, dawn, quittance, papers]
        needs: not done ambush
      - text: >-
          "The Fair Offer," says Irqual, with a nod at a low black ship. "Empty now. Full tomorrow. I have a
          supplier." He seems pleased to have had a use for the word.
        about: [ship, cargo, supplier, hold]
        needs: not done ambush
      - text: >-
          "Paid in advance," says Irqual, to the sea. "Never again. There is no honesty in this trade."
        about: [anstice, cargo, supplier, forty, money]
        needs: done ambush
  dorrin:
    name: Dorrin
    people: dwarf
    calling: locksmith
    pronouns: he
    drive: craft
    glory: 0
    attributes: {experience: 6, dexterity: 5, intelligence: 5, constitution: 9,
                 power: 8, pride: 9, allure: 2, craft: 14, greed: 12, guile: 5, wealth: 9, wisdom: 6}
    temperament: honest
    manner: surly and exact, as if each word were going on the bill
    wants: his tools out of pawn, and news of his sister
    ploys: [points out how badly the thing was made, starts taking something off its hinges]
    look: A dwarf with a locksmith's belt, and nothing in any of its loops. He is not used to being smiled at.
    secret: He pawned his tools to pay for a notice about his sister, and the printer spelled her name wrong.
    knows:
      - text: >-
          "Quittances come from the Harbour Office, behind the market," says Dorrin. "Berths come from the captain
          of the Punctual, who is in the Drowned Clerk. You need both. That was advice, and I shall not charge."
        about: [quittance, papers, berth, packet, office, help, advice]
        needs: not done ambush
      - text: >-
          "My sister Brunna went for free soup on Tuesday," says Dorrin, "and has not come back. I would go through
          every door in town, but Nib, the goblin in the market, has my tools. Get them, and I am your dwarf."
        about: [sister, brunna, tools, belt, soup]
        needs: [not done ambush, not won tools]
      - text: >-
          "My sister is down there," says Dorrin. "Somebody has been tapping on the hull all night, and it is a
          criticism of the rivets."
        about: [sister, brunna, hulk, forty]
        needs: [done ambush, not won grating]
      - text: >-
          "Out is not away," says Dorrin. "They are still flotsam at dawn. It wants a ship, or a judge."
        about: [forty, ship, court, next]
        needs: [won grating, not won trial, not won prize]
  ilvane:
    name: Captain Ilvane
    people: aprinian
    calling: captain
    pronouns: she
    glory: 0
    attributes: {power: 8, pride: 13, allure: 9, craft: 9, greed: 8, guile: 10, wealth: 8, wisdom: 22}
    temperament: honest
    manner: exact, and consults her watch in the middle of other people's sentences
    wants: to sail on time, with nothing irregular aboard
    ploys: [quotes the company's regulations by paragraph, times her opponent's argument]
    look: Grey, upright and wound daily. She enjoys an argument, and has had no practice at all with compliments.
    secret: Her watch stopped six years ago. She has been going by the tide, and has never been late.
    knows:
      - text: >-
          "I sail at dawn, and there is no other honest ship until spring," says Captain Ilvane. "I take nobody
          without a quittance. I take herring without a quittance, but that is a matter of paragraph nine."
        about: [sail, dawn, berth, quittance, packet, herring]
      - text: >-
          "Forty people have booked with me in nine days," says Captain Ilvane, "and not one has come back for a
          cabin key. I dislike a figure that does not come out."
        about: [passengers, forty, missing, news]
        needs: not done ambush
      - text: >-
          "Slavery is an error," says Captain Ilvane, "and I should be glad to see it corrected. But I have eleven
          cabins. If you had forty people to move, you would need to find a ship that nobody deserved."
        about: [slavery, forty, hulk, corsair, ship]
        needs: [done ambush, not won prize]
  fenn:
    name: Jasper Tarn
    people: oretean
    calling: gambler
    pronouns: he
    glory: 1
    attributes: {power: 5, pride: 8, allure: 12, craft: 9, greed: 12, guile: 17, wealth: 9, wisdom: 7}
    temperament: sly
    manner: light, quick and friendly, with one eye on the door
    wants: to be out of town before a certain lady finds him
    ploys: [offers to cut the cards for it, lets his opponent win a little first]
    look: Beautiful cuffs, and a good deal in them. He has the shoulders of a man who has never had to lift anything.
    secret: Mother Anstice hired him to win the Harbour Seal, and he sold it to a higher bidder.
    knows:
      - text: >-
          "I am asked to Lord Ombrey's tonight, up on the hill," says Jasper Tarn, fanning himself with a gilt card.
          "I sold him a curio. But I find I prefer a room with two exits."
        about: [card, invitation, ombrey, party, hill]
        needs: [not won cards, not done ambush]
      - text: >-
          "A word from one professional to what may be another," says Jasper Tarn. "In this town, be careful of anyone
          who gives you something for nothing. I at least have the decency to cheat."
        about: [advice, lady, afraid, door, town]
        needs: not done ambush
      - text: >-
          "I am only here because it is the one building she would never enter by choice," says Jasper Tarn. "Yes, she
          hired me to win the seal. No, I should not care to say so aloud. Not unless I were pressed."
        about: [anstice, seal, witness, testify]
        needs: [done ambush, not won witness, not won trial]
  nib:
    name: Nib
    people: goblin
    calling: pawnbroker
    pronouns: she
    drive: greed
    glory: 0
    attributes: {power: 4, pride: 6, allure: 11, craft: 11, greed: 15, guile: 6, wealth: 10, wisdom: 12}
    temperament: grasping
    manner: shrill and rapid, and bites everything to see if it is real
    wants: to own one of everything
    ploys: [finds a flaw in whatever is offered, weeps for her many dependants]
    look: A goblin of great age, in eleven pairs of spectacles. She can price anything but a tall story.
    secret: She has never sold a thing without following it home to see that it was happy.
    knows:
      - text: >-
          "Going up the hill?" says Nib. "Everybody does, in the end. Mask for the front door, grapnel for the back.
          And a seed cake." She will not say what the cake is for, but she rubs an old scar.
        about: [wares, mask, grapnel, cake, hill, buy]
      - text: >-
          "Luggage, I have," says Nib. "Forty lots in nine days, all from the Benevolent Society. Their guests have
          no further use for it. Isn't that nice? I never had no further use for anything."
        about: [luggage, society, forty, trunks]
        sets: luggage
  tull:
    name: Sergeant Tull
    people: ythan
    calling: guard
    pronouns: she
    glory: 0
    gear: [club]
    attributes: {power: 7, pride: 12, allure: 10, craft: 12, greed: 12, guile: 13, wealth: 11, wisdom: 12, constitution: 5}
    temperament: mild
    manner: weary and procedural
    wants: to reach her pension without anything having happened
    ploys: [turns to a fresh page of her notebook, thinks of a further offence]
    look: Twenty-nine years in the Watch, and has heard every story. She and her constable are both past wrestling.
    secret: She cannot read her own notes, and makes up the evidence from memory, accurately.
    knows:
      - text: >-
          "Justice Orlop sits all night before a sale," says Sergeant Tull. "Bring her something in writing, or
          someone who will swear, and she will hear you. I never said so. I am four months from a pension."
        about: [court, justice, law, anstice, evidence]
      - text: >-
          "Two of us, to keep order in the whole town," says Sergeant Tull, "and he is no use if there is any pushing."
        about: [watch, constable, dabb]
  dabb:
    name: Constable Dabb
    people: ythan
    calling: guard
    pronouns: he
    level: 0
    glory: 0
    attributes: {power: 3, pride: 4, allure: 3, craft: 4, greed: 4, guile: 3, wealth: 3, wisdom: 3}
    temperament: timid
    manner: repeats the end of whatever the sergeant has said
    wants: to sit down
    look: He carries the lantern, and is understood to be at the limit of his powers.
    knows:
      - text: >-
          "They had me row soup out to the hulk," says Constable Dabb. "There's a dwarven lock on the hatch. I thought,
          that must be very good soup."
        about: [hulk, soup, lock, hatch]
      - text: '"She knitted me these," says Constable Dabb, showing his mittens. He cannot get them off.'
        about: [lady, anstice, complaint, mittens]
  pell:
    name: Harbourmaster Pell
    people: ythan
    calling: official
    pronouns: he
    glory: 0
    attributes: {power: 5, pride: 13, allure: 7, craft: 16, greed: 11, guile: 12, wealth: 12, wisdom: 8}
    temperament: timid
    manner: flustered, and takes refuge in the passive voice
    wants: to have it all not have happened
    ploys: [asks for the request in triplicate, pretends to be the next window]
    look: He has not slept for nine days, and keeps his right hand curled round nothing. A kind word might finish him.
    secret: He has wanted for twenty years to resign and keep bees.
    knows:
      - text: >-
          "Quittances are not at present being issued," says Harbourmaster Pell. "It is hoped that regret will be
          felt." His eye goes to a velvet stand on the desk, on which somebody has placed a turnip.
        about: [quittance, papers, stamp, turnip]
        needs: not won window
      - text: >-
          "Nothing in this port is lawful without the seal," says Harbourmaster Pell. "Not a quittance, not a bill of
          sale. I have always refused to stamp the sale of a person. It is the only thing I have ever been firm about."
        about: [seal, sale, law, slavery]
        needs: won window
      - text: >-
          "If the court were ever to hear of all this, a new Harbourmaster would be wanted," says Harbourmaster Pell,
          with a terrible gleam of hope. "There is a house. There is a hat."
        about: [court, resign, office, job]
        needs: [done ambush, not won trial]
  anstice:
    name: Mother Anstice
    people: oretean
    calling: benefactress
    pronouns: she
    glory: 1
    gear: [net]
    attributes: {experience: 5, constitution: 5, power: 6, pride: 12, allure: 13, craft: 8, greed: 13, guile: 18,
                 wealth: 12, wisdom: 14}
    temperament: sly
    manner: cosy and tireless, and calls everyone dear
    wants: to see every stranded traveller placed
    ploys: [is not angry but disappointed, mentions all that she has done for people]
    look: Small, rosy and never without her knitting, which has a remarkably wide mesh.
    secret: She sells the Society's guests to a pirate, and wants the Harbour Seal to make it lawful.
    knows:
      - text: >-
          "Forty of them, poor lambs, and no papers," says Mother Anstice. "I have put them up on our ship in the bay,
          for the air. If only I had that seal for ten minutes, I could settle every one of them for life."
        about: [forty, travellers, guests, hulk, seal]
        needs: not won seal
      - text: >-
          "A dwarf? We have so many through," says Mother Anstice, counting stitches. "Strong, good teeth, a trade?
          No, dear, I don't recall her."
        about: [brunna, dwarf, sister, dorrin]
        needs: not won seal
      - text: >-
          "I had that card player take it off the Harbourmaster," says Mother Anstice, "so that nobody could get a
          quittance. And then the wicked boy sold it. One tries to see the good in people."
        about: [seal, fenn, plan, why]
        needs: [won seal, not done ambush]
      - text: >-
          "Eleven gold a head, less soup," says Mother Anstice. "I am not as young as I was, dear, and I have nobody to
          leave it to. I did think, on the steps, there is a person who could be trusted with a ladle."
        about: [partner, business, money, why]
        needs: [done ambush, not won trial, not won grating]
  ulm:
    name: Ulm
    people: troll
    calling: footman
    pronouns: he
    glory: 0
    attributes: {power: 17, pride: 12, allure: 10, craft: 8, greed: 10, guile: 6, wealth: 12, wisdom: 9}
    temperament: proud
    manner: slow, grand and newly trained
    wants: to be made butler
    ploys: [consults the list upside down, announces that his opponent is just leaving]
    look: Nine feet of troll in a powdered wig. He holds the guest list as if it might be any way up.
    secret: He cannot read, and admits whoever seems least surprised to be there.
    knows:
      - text: >-
          "Masks or cards," says Ulm. "His lordship is At Home. His lordship is upstairs with his collection, being
          At Home as far from the guests as he can get."
        about: [party, ombrey, mask, card, list]
      - text: >-
          "Nobody guards the garden," says Ulm. "There is the Admiral." He lowers his voice. "I do not go in the
          garden."
        about: [garden, wall, admiral, guard]
  crake:
    name: Sir Aldous Crake
    people: mund
    calling: knight
    pronouns: he
    drive: power
    glory: 0
    gear: [sword]
    # His nerve goes well before his Constitution, so that he nearly always lives to keep his promise.
    attributes: {experience: 5, constitution: 11, power: 7, pride: 5, allure: 9, craft: 5, greed: 6, guile: 12,
                 wealth: 11, wisdom: 12}
    temperament: hot-headed
    manner: ringing and aggrieved
    wants: a cause, or failing that an insult
    ploys: [recites his ancestors by the battles they lost, removes a glove a finger at a time]
    look: >-
      A Mund knight, two years without a quarrel and going off like milk.
      He would much rather be liked, and cannot stand the sight of his own blood.
    secret: He has fought nineteen duels and apologised in writing after each.
    knows:
      - text: >-
          "I came south to fight slavers," says Sir Aldous Crake, "and I cannot find one. Everybody I ask turns out to
          be in shipping."
        about: [slavers, cause, quest, why]
      - text: >-
          "Our host will part with nothing that he thinks is rare," says Sir Aldous Crake. "I once told him that I had
          seen another of his vase. He gave it to me to be sick in."
        about: [ombrey, host, collection, seal]
        sets: rarity
  dowager:
    name: the Dowager Quenn
    people: hai
    calling: noble
    pronouns: she
    glory: 0
    attributes: {power: 3, pride: 12, allure: 13, craft: 7, greed: 12, guile: 7, wealth: 13, wisdom: 11}
    temperament: proud
    manner: deaf when it suits, and audible at all times
    wants: to be told something that she has not heard
    ploys: [has it repeated until it sounds silly, remembers her opponent's grandmother]
    look: She has outlived four husbands and is wearing most of the proceeds. She believes anything scandalous.
    secret: She hears perfectly.
    knows:
      - text: >-
          "I give fifty a year to that Benevolent Society," says the Dowager Quenn, "and do you know, not one of the
          people it has helped has ever written to thank me. Or to anybody."
        about: [society, charity, anstice]
      - text: >-
          "Ombrey has had three letters this week, on lavender paper," says the Dowager Quenn. "He keeps them in his
          desk. I had hoped it was a romance, but his man says they are mostly figures."
        about: [letters, gossip, ombrey, desk]
  admiral:
    name: the Admiral
    people: beast
    calling: goose
    pronouns: he
    glory: 0
    attributes: {experience: 3, constitution: 3, power: 6, pride: 14, allure: 10, craft: 12, greed: 9, guile: 9,
                 wealth: 1, wisdom: 2}
    temperament: hot-headed
    manner: hisses, and advances with the neck level
    wants: the garden to himself
    ploys: [spreads his wings to their full width, goes for the back of the knee]
    look: A gander, with a scrap of burglar's trouser in his beak. He is nearly all reputation.
    knows:
      - text: The Admiral says what he has to say. It is one syllable long, and covers your ancestry and your prospects.
        about: [goose, garden, hello]
      - text: The Admiral looks through your pockets from where he stands. He appears to be asking about cake.
        about: [cake, food, seed]
  hesper:
    name: Hesper
    people: hai
    calling: cook
    pronouns: she
    glory: 0
    attributes: {power: 7, pride: 10, allure: 12, craft: 16, greed: 11, guile: 10, wealth: 9, wisdom: 13}
    temperament: hot-headed
    manner: hot, brief and overworked
    wants: her sauce saved, and a year's wages
    ploys: [goes on chopping, asks who is going to wash that]
    look: She has sixty to feed and has come outside to scream. She has not been paid since last winter.
    secret: The famous sauce is bought in.
    knows:
      - text: >-
          "If you are a burglar, wipe your feet," says Hesper. "The back stairs go straight up to the collection. I
          would rob him myself, but there is the fish to do."
        about: [stairs, collection, burglar, ombrey]
      - text: >-
          "He only wants a thing if there is one of it," says Hesper. "Tell him there are two and he goes right off
          it. I once served him twin lobsters and he wept."
        about: [ombrey, seal, weakness, rare]
        sets: rarity
  ombrey:
    name: Lord Ombrey
    people: vendjomois
    calling: collector
    pronouns: he
    glory: 1
    attributes: {power: 6, pride: 11, allure: 11, craft: 9, greed: 13, guile: 16, wealth: 17, wisdom: 17}
    temperament: grasping
    manner: languid, and addresses his remarks to the exhibits
    wants: to own whatever there is only one of
    ploys: [asks what his opponent would take to go away, doubts the provenance]
    look: A long pale man in cotton gloves. He has been lied to by the best dealers alive, but never once stood up to.
    secret: Two thirds of the collection is forged, and he knows which.
    knows:
      - text: >-
          "The only Harbour Seal of Port Ergan," says Lord Ombrey. "I had it from a card player. I am told that the
          town has quite stopped without it, which I think adds to the interest."
        about: [seal, fenn, town]
        needs: not won seal
      - text: >-
          "Some woman keeps writing to make me an offer," says Lord Ombrey. "She encloses her accounts, to show that
          she is good for it. I locked them in the desk. They were not the sort of thing one leaves near food."
        about: [letters, desk, woman, anstice, accounts]
        needs: not won desk
  sprake:
    name: Sprake
    people: makean
    calling: pirate
    pronouns: she
    glory: 0
    gear: [club]
    attributes: {experience: 3, constitution: 6, power: 13, pride: 8, allure: 9, craft: 16, greed: 14, guile: 9,
                 wealth: 7, wisdom: 8}
    temperament: grasping
    manner: slow and suspicious, and repeats the last thing said in case there was a catch in it
    wants: to be paid in something other than mittens
    ploys: [asks to have that again, takes a turn of rope round her fist]
    look: Irqual's gunner, lent to the Society for the evening. She is wearing a new pair of mittens, under protest.
    secret: She cannot swim, and has turned down two promotions that would have meant going near the side.
    knows:
      - text: >-
          "Hold this end, she says," says Sprake. "Two hours. I held the wool for it, too. Nobody has said what it
          pays."
        about: [net, pay, anstice, wool, mittens]
      - text: >-
          "The captain?" says Sprake. "The captain will be on the mole at dawn, by the packet. He likes to see who
          misses it."
        about: [captain, irqual, mole, packet, dawn]
        needs: not dead irqual
  grell:
    name: Grell
    people: makean
    calling: pirate
    pronouns: she
    glory: 0
    gear: [club]
    attributes: {experience: 4, constitution: 6, power: 14, pride: 13, allure: 12, craft: 28, greed: 18, guile: 14,
                 wealth: 15, wisdom: 15}
    temperament: grasping
    manner: flat and practical, and counts things while she talks
    wants: a ship of her own, or at least her share
    ploys: [asks what is in it for her, tests a knot]
    look: Irqual's mate, who does the parts of piracy that need arithmetic. She looks underpaid.
    secret: She has been steering by her own course for years, and telling the captain afterwards.
    knows:
      - text: >-
          "Nothing personal," says Grell. "Forty head, delivered at dawn. With stamped bills they fetch double, and
          without, we take them anyway."
        about: [forty, cargo, bills, dawn, sale]
        needs: not won grating
      - text: >-
          "Captain is on the mole, waiting for you," says Grell. "Crew is in the taverns. That leaves two on the Fair
          Offer. I told him it was not enough. I should like it remembered that I told him."
        about: [captain, irqual, ship, crew, corsair]
        needs: won grating
  mudge:
    name: Mudge
    people: ogre
    calling: warehouseman
    pronouns: he
    glory: 0
    attributes: {power: 11, pride: 6, allure: 7, craft: 6, greed: 11, guile: 5, wealth: 8, wisdom: 8}
    temperament: mild
    manner: gentle and slow, and thinks of everyone as stock
    wants: the count to come out the same twice
    ploys: [looks for the label, starts the count again from one]
    look: An ogre in a brown apron, who believes whatever is written on a thing.
    secret: He lets the perishable goods out for a walk on Sundays.
    knows:
      - text: >-
          "You are in bond," says Mudge. "You can be signed for, or you can be collected. Some of the stock has a go at
          the lock. I don't mind it. It is not a good lock."
        about: [lock, out, escape, ransom, bond]
      - text: >-
          "Mostly people come in smelling of soup," says Mudge. "Pea. Then they go out to the hulk. I have often
          wondered what is in it."
        about: [soup, people, hulk, others]
  brunna:
    name: Brunna
    people: dwarf
    calling: shipwright
    pronouns: she
    drive: craft
    glory: 0
    attributes: {experience: 5, constitution: 6, power: 9, pride: 7, allure: 3, craft: 10, greed: 7, guile: 4,
                 wealth: 3, wisdom: 6}
    temperament: honest
    manner: like her brother, but less forthcoming
    wants: to hit somebody connected with the soup
    ploys: [names the plank that she would remove first, hefts a length of hulk]
    look: She has been shut up for days in a badly built ship, and it is the workmanship that she cannot forgive.
    secret: She went for the soup because she had sold her own dinner to redeem her brother's hat.
    knows:
      - text: >-
          "Among the forty we have nine sailors, a pilot and a man who writes sonnets," says Brunna. "I can sail this
          with that. We can use him to find out how deep it is."
        about: [crew, sail, forty, ship]
      - text: >-
          "Dorrin came for me, then," says Brunna. She blows her nose. "He took his time."
        about: [dorrin, brother]
  tench:
    name: Bosun Tench
    people: makean
    calling: pirate
    pronouns: he
    glory: 0
    gear: [sword]
    attributes: {experience: 5, constitution: 15, power: 14, pride: 12, allure: 9, craft: 16, greed: 16, guile: 15,
                 wealth: 12, wisdom: 15}
    temperament: hot-headed
    manner: hoarse and mutinous
    wants: his back pay
    ploys: [asks to see it in writing, spits to windward with great skill]
    look: An old pirate, left to mind the ship while the others drink. Nobody has said a pleasant thing to him in years.
    secret: He cannot swim, and has been seasick for thirty years.
    knows:
      - text: >-
          "Three years I have been owed," says Bosun Tench. "He says it is invested. I have seen what it is invested
          in. It is coats."
        about: [pay, wages, captain, irqual]
        needs: not won prize
      - text: >-
          "She will be afloat at the turn of the tide," says Bosun Tench, "and outrun anything in the bay. I mention it
          as a threat."
        about: [ship, tide, sail]
        needs: not won prize
  pim:
    name: Pim
    people: makean
    calling: pirate
    pronouns: he
    level: 0
    glory: 0
    gear: [dagger]
    attributes: {experience: 2, constitution: 2, power: 4, pride: 1}
    temperament: timid
    manner: apologetic
    wants: to go back to being a tailor
    look: A pirate of forty or so, who holds his dagger as if about to unpick something.
    knows:
      - text: '"I only came aboard to measure him," says Pim.'
        about: [tailor, pirate, why]
      - text: '"The bosun is all right if you are nice to him," says Pim. "I would not fight him. It takes all day."'
        about: [bosun, tench, fight]
        needs: not won prize
  orlop:
    name: Justice Orlop
    people: ythan
    calling: magistrate
    pronouns: she
    glory: 0
    attributes: {power: 5, pride: 14, allure: 11, craft: 20, greed: 14, guile: 17, wealth: 14, wisdom: 19}
    temperament: honest
    manner: dry, and appears to be asleep until it matters
    wants: one case before she retires that is not about herring
    ploys: [asks for the authority for that, opens one eye]
    look: A heap of scarlet with a wig on it. She has read every law there is, and is still a little soft on a good speech.
    secret: She drafted the Law of Flotsam, as a young clerk, and meant it to apply to barrels.
    knows:
      - text: >-
          "The court has no objection to selling people," says Justice Orlop. "It wishes that it had. But to make
          flotsam on purpose is wrecking, and the court objects to that with a rope."
        about: [law, flotsam, wrecking, slavery, anstice]
      - text: >-
          "A document, or a witness," says Justice Orlop, "and you need hardly open your mouth. Failing those, you may
          try oratory. People do."
        about: [evidence, proof, witness, letter]
        needs: not won trial

scenes:
  dock:
    place: The dock at Port Ergan
    setting: dock
    act: 1
    text: >-
      You land at dusk, under a notice. It says that any person in Port Ergan without a stamped quittance is flotsam,
      and at dawn will be sold as such. The packet Punctual sails at the same hour, and you resolve to have both a
      quittance and a berth on her. You have got no further than this when a Makean captain named Irqual walks round
      you once, looks at your teeth, and sends for a sack. A dwarf on a bollard stops eating to watch.
    again: >-
      The tide is a little higher, and the notice has not changed its mind. The Punctual is still taking on herring
      at the end of the mole. For a quittance and a berth, you must try the town.
    look: >-
      Beyond the packet lies a dismasted hulk, with REST HOME painted on her side. Somebody has been to the expense
      of putting bars on the portholes, no doubt against draughts.
    people: [irqual, dorrin]
    matters:
      claim:
        trouble: true
        against: irqual
        want: to walk away unsold
        risk: to carry the newcomer off and sell them
        fits: [greed]
        ways:
          - {do: Talk your way out of it, attribute: guile}
          - {do: Ask if he knows whom he is addressing, attribute: pride}
          - do: Offer to buy yourself, on credit
            owe: 3 gold
            text: He names a figure. You are hurt that it is so low, but you sign.
        win:
          text: >-
            The sack is folded up again. "Dawn, then," says Irqual, and sits down on a crate to wait for it. Behind
            him the lamps are being lit in the town, where somebody must have a stamp.
        lose: {text: 'The sack has lately held onions, and is a fair fit.', captive: true}
      lesson:
        against: dorrin
        want: to learn how dwarven locks are opened
        risk: to be paid for his wasted time
        ways:
          - {do: Ask the dwarf intelligent questions, attribute: wisdom}
          - {do: Be pleasant to the dwarf until he cracks, attribute: allure}
        win:
          text: >-
            "Every lock from Utan has a maker's catch under the left hinge," says Dorrin. "We do not like to be kept
            out of our own work. The rich houses here all have them. You did not hear it from me."
          secret: {text: A dwarven lock has a maker's catch under the left hinge., key: catch}
        lose: {text: 'Dorrin tells you that a lock is opened with the key, and charges for the consultation.', gold: 1 silver}
    exits:
      - {to: tavern, do: Look for a berth at the Drowned Clerk, needs: not berth}
      - {to: tavern, do: Go to the Drowned Clerk, needs: berth}
      - {to: market, do: Go through the night market towards the Harbour Office}

  tavern:
    place: The Drowned Clerk
    setting: tavern
    act: 1
    rest: inn
    text: >-
      The inn is named for its founder, and has kept the damp. Captain Ilvane of the Punctual is dining alone, with a
      watch beside her plate and the passenger list under it; there is one line left blank. In the corner with the
      best view of both doors, a man named Jasper Tarn is shuffling a pack of cards in a way that makes them sound
      lonely.
    again: The Drowned Clerk is as you left it, but louder. There are beds upstairs, let by the hour and turned by the week.
    look: >-
      A slate over the bar gives the odds on tomorrow's sale. You have been in town for an hour, and somebody has
      already put you down at nine gold, with a query.
    people: [ilvane, fenn]
    matters:
      berth:
        against: ilvane
        anywhere: true
        want: to have the last berth on the packet
        risk: to finish her dinner in peace
        ways:
          - {do: Make yourself agreeable to the captain, attribute: allure}
          - {do: Persuade the captain that you are expected, attribute: guile}
          - {do: Behave like a first-class passenger, attribute: wealth}
          - do: Offer to work your passage
            promise: {text: to gut herring all the way across, key: gutting}
        win:
          text: >-
            Captain Ilvane writes you in, and blots you. "Dawn," she says, "with a quittance. I do not wait, and I do
            not wave."
          passage: {text: a berth on the Punctual, key: berth}
        lose: Captain Ilvane says that she will bear you in mind, and you watch her stop.
      cards:
        against: fenn
        want: to win a gilt invitation card, and the pot
        risk: to clean out a newcomer
        ways:
          - {do: Out-cheat the card player, attribute: guile}
          - {do: Play the card player for everything on the table, attribute: greed}
          - {do: Turn the card player upside down, attribute: power}
        win:
          text: >-
            He pushes it all across with something like relief. The card admits the bearer to Lord Ombrey's, on the
            hill, tonight.
          item: gilt invitation
          gold: 2 gold
        lose: {text: 'He helps himself to your stake, and thanks you as a fox might thank a hen.', gold: 4 silver}
    exits:
      - {to: market, do: Go through the night market towards the Harbour Office}
      - {to: mission, do: Call at the Benevolent Society, needs: won window}

  market:
    place: The night market
    setting: market
    act: 1
    text: >-
      Everything here has fallen off a ship, in some cases while the owner was holding it. The largest stall belongs
      to a goblin named Nib, who sits on a mountain of nearly new luggage with a roll of dwarven locksmith's tools
      hung up behind her. At the far end a lamp is burning in the Harbour Office, where quittances come from, and a
      lane climbs past it towards the big houses on the hill.
    again: The market has marked its prices up, on seeing you come back. Nib looks at you through several pairs of spectacles.
    look: >-
      The trunks on the stall still have their labels. Every one is marked for the Punctual, and NOT WANTED ON VOYAGE
      has been added in a round, motherly hand.
    people: nib
    wares: {seed cake: 1 silver, paper mask: 8 silver, grapnel: 6 silver}
    matters:
      tools:
        against: nib
        want: to get the dwarf's tools out of pawn
        risk: to charge for the viewing
        ways:
          - {do: Haggle for the dwarf's tools, attribute: greed}
          - {do: Fool the goblin out of the dwarf's tools, attribute: guile}
          - {do: Redeem the tools at her price, pay: 2 gold}
        win:
          text: >-
            Nib kisses each pick goodbye. Dorrin, the dwarf from the dock, has been following at a distance in case of
            this, and counts them twice. "One lock," he says. "Any lock, any time tonight." It is the nearest thing
            his language has to an embrace.
          sets: dorrin-owes
        lose: {text: 'The tools stay on their hook, and it appears that looking at them was extra.', gold: 1 silver}
    exits:
      - {to: office, do: Apply at the Harbour Office, needs: not won window}
      - {to: tavern, do: Look for a berth at the Drowned Clerk, needs: not berth}
      - {to: tavern, do: Go to the Drowned Clerk, needs: berth}
      - {to: mission, do: Call at the Benevolent Society, needs: [won window, not won errand]}
      - {to: gate, do: Climb the hill to Lord Ombrey's, needs: won errand}
      - {to: dock, do: Go back to the dock}
      - {to: office, do: Go back to the Harbour Office, needs: won window}
      - {to: mission, do: Go back to the Benevolent Society, needs: won errand}

  office:
    place: The Harbour Office
    setting: customs
    act: 1
    text: >-
      There are five windows, of which four are shut and the fifth is shutting. Behind it Harbourmaster Pell sits
      among nine days' worth of quittances, all filled in and none stamped. He has ink, he has a pad, and he has the
      look of a man with a body under the floor. Until you know what is wrong here, nobody in Port Ergan is going
      anywhere.
    again: Harbourmaster Pell sees you come in, and tries to look like a closed window.
    look: >-
      The waiting room has forty chairs, all empty. On each lies a leaflet: STRANDED? FRIENDLESS? NOBODY LIKELY TO ASK
      AFTER YOU? Free soup at the Benevolent Society.
    people: pell
    matters:
      window:
        against: pell
        want: to learn why nothing is being stamped
        risk: to close the window
        ways:
          - {do: Demand to see his superior, attribute: pride}
          - {do: Be kind to him, attribute: allure}
          - {do: Find the flaw in his excuses, attribute: wisdom}
          - do: Swear to keep his secret, whatever it is
            promise: {text: to keep a shameful secret, key: discretion}
        win:
          text: >-
            It comes out in a rush. Nine nights ago he staked the Harbour Seal on four kings, and met five. He does not
            know who has it now, but Mother Anstice of the Benevolent Society has been so good as to make enquiries.
            Bring it back, and you shall have the first quittance off the pad.
          secret: {text: The Harbourmaster lost the Harbour Seal at cards., key: gambled}
        lose: The window comes down, for as long as you are there. Through the glass he can be seen not being there.
    exits:
      - {to: mission, do: Ask after the seal at the Benevolent Society, needs: won window}
      - {to: market, do: Go back to the market}

  mission:
    place: The Benevolent Society
    setting: hall
    act: 1
    rest: safe
    text: >-
      It is the first warm room in Port Ergan. There are clean cots, a cauldron of pea soup, and Mother Anstice,
      knitting. She has traced the seal, dear: a collector named Lord Ombrey has it, up on the hill, and will not
      answer her letters. If only some clever person would go and fetch it, and meet her afterwards on the Ropewalk
      Steps. She would see to all the stamping herself.
    early: >-
      It is the first warm room in Port Ergan. There are clean cots, a cauldron of pea soup, and Mother Anstice,
      knitting. You will have come about a quittance, dear; they all do. None can be stamped, for the Harbour Seal has
      gone astray, and she has traced it to a collector named Lord Ombrey, up on the hill. If only some clever person
      would go and fetch it, and meet her afterwards on the Ropewalk Steps. She would see to all the stamping herself.
    again: The soup is still hot and the cots are still empty. Mother Anstice has done several more feet of her knitting.
    look: >-
      By the door stand a weighing machine and a post marked in inches. Mother Anstice says that she likes to see
      people thrive.
    people: anstice
    matters:
      errand:
        against: anstice
        temper: false
        want: to be sent after the seal, on decent terms
        risk: to have it done for love
        ways:
          - {do: Hold out for expenses, attribute: greed}
          - {do: Let her see that you do not come cheap, attribute: wealth}
          - do: Give her your word
            promise: {text: to be a friend to the Benevolent Society, key: her-word}
        win:
          text: >-
            She finds you a gold piece out of the poor box, and tells you the way. Then she holds her knitting up
            against your shoulders, nods, and casts on a few more.
          gold: 1 gold
        lose: Mother Anstice is not angry. She had only thought that you were a different sort of person.
      soup:
        against: anstice
        temper: false
        needs: luggage
        want: to learn why the Society sells its guests' luggage
        risk: to change the subject
        ways:
          - {do: Draw her out about the luggage, attribute: guile}
          - {do: Put two and two together aloud, attribute: wisdom}
        win:
          text: >-
            "They are going somewhere warm, dear, where everything is provided," she says, and drops a stitch. For a
            moment something looks out of her face that has never knitted. You will not be meeting her on any steps
            without first looking for another way down.
          secret: {text: Mother Anstice does not expect her guests to need their luggage again., key: forewarned}
        lose: Somehow you find that you have apologised, and are holding her wool.
    exits:
      - {to: gate, do: Climb the hill to Lord Ombrey's, needs: won errand}
      - {to: market, do: Fit yourself out in the market first}

  gate:
    place: Lord Ombrey's gate
    setting: road
    act: 2
    text: >-
      Lord Ombrey is giving a masked supper, and the house is lit up like a ship on fire. The Harbour Seal is
      somewhere on the top floor. There are two ways to it: the front door, which is entirely filled by a troll named
      Ulm, and the garden wall, which is high, smooth, and for some reason has all its spikes pointing inwards.
    early: >-
      Lord Ombrey is giving a masked supper, and the house is lit up like a ship on fire. The coachmen agree that it
      is to show off the Harbour Seal, which he has on the top floor, and without which no quittance can be stamped.
      There are two ways in: the front door, which is entirely filled by a troll named Ulm, and the garden wall, which
      is high, smooth, and for some reason has all its spikes pointing inwards.
    again: The carriages have thinned, but Ulm has not. The seal is still on the top floor, by the door or the wall.
    look: >-
      At the foot of the wall are a dark lantern, one shoe, and a quantity of white feathers. Whoever it was seems to
      have left faster than he went in.
    people: ulm
    matters:
      door:
        against: ulm
        needs: not won wall
        want: to be let in at the front door
        risk: to put an intruder down the steps
        ways:
          - {do: Sweep past the footman, attribute: pride}
          - {do: Look too rich to be asked, attribute: wealth}
          - {do: Be somebody on the list, attribute: guile}
          - {do: Present the gilt invitation, give: gilt invitation, needs: item gilt invitation}
          - {do: Put on the paper mask, needs: item paper mask}
          - do: Offer the footman a reference
            promise: {text: to recommend him as a butler, key: reference}
        win: {text: 'Ulm stands aside, which takes a moment, and announces you as the Bishop of Thieron.', go: supper}
        lose: Ulm carries you to the bottom of the steps, and sets you down facing away.
      wall:
        needs: not won door
        obstacle: {name: high wall, resistance: 11}
        want: to get over the garden wall
        ways:
          - {do: Climb the wall by main force, kind: escape, attribute: power}
          - {do: Contrive a way over the wall, kind: escape, attribute: craft}
          - {do: Throw the grapnel, give: grapnel, needs: item grapnel}
        win: {text: 'You drop into a bed of something expensive, and lie listening.', go: garden}
        lose: You come down on the side that you started from, with some of the wall under your nails.
    exits:
      - {to: supper, do: Go in by the front door, needs: won door}
      - {to: garden, do: Go back over the wall, needs: won wall}
      - {to: market, do: Go down to the market for equipment, needs: [not won door, not won wall]}

  supper:
    place: The masked supper
    setting: hall
    act: 2
    rest: safe
    text: >-
      Sixty people who know each other perfectly well are pretending not to, over lobster. The stairs to the
      collection are at the far end, and the Dowager Quenn has had her chair put across them so as to miss nothing.
      You are halfway there when you tread on a spur. It is attached to Sir Aldous Crake, who turns round with the
      face of a man whose prayers have been answered.
    again: The supper has reached the stage of songs. The stairs are at the far end, and there are sofas that nobody is counting.
    look: >-
      Every plate, glass and fork in the room is the only one of its pattern. The effect is of a very costly jumble
      sale.
    people: [crake, dowager]
    matters:
      duel:
        trouble: true
        against: crake
        want: to settle the affair of the spur with honour
        risk: to have satisfaction
        ways:
          - {do: Put the blame on somebody else, attribute: guile}
          - {do: Make a friend of him, attribute: allure}
          - {do: Dispute the code of honour, attribute: wisdom}
          - {do: Fight him with live steel, kind: combat}
        win:
          text: >-
            Honour is declared to be satisfied, and indeed full. It is agreed on all sides that the house of Crake
            owes you a service, and will come when whistled for, in any cause that is hopeless enough.
          promise: {text: to come when whistled for, key: champion}
        lose: {text: 'The company finds for the spur, and you are made to pay for having it straightened.', gold: 5 silver}
        give_way: You apologise to the spur, by name, in front of sixty people. Sir Aldous Crake looks bitterly let down.
      stairs:
        against: dowager
        want: to get past the Dowager and up the stairs
        risk: to keep a listener
        ways:
          - {do: Feed the Dowager a scandal, attribute: guile}
          - {do: Compare fortunes with the Dowager, attribute: wealth}
          - {do: Drive a bargain with the Dowager, attribute: greed}
          - do: Undertake to tell her everything afterwards
            promise: {text: to write and tell her how it all comes out, key: gossip}
        win: The Dowager Quenn has herself moved eleven inches to the left. "I have not seen you," she tells the room.
        lose: You are told about her second husband, from the beginning.
    exits:
      - {to: cabinet, do: Go up to the collection, needs: won stairs}
      - {to: garden, do: Try the back way through the garden, needs: not won stairs}
      - {to: garden, do: Step out into the garden first, needs: [won stairs, not won sauce]}

  garden:
    place: The kitchen garden
    setting: anywhere
    act: 2
    text: >-
      Moonlight lies on the cabbages. Across them is the kitchen door, with the back stairs beyond it and a cook named
      Hesper standing in it, holding a saucepan at arm's length. You have taken three steps when something white
      detaches itself from the sundial. Other houses keep mastiffs. Lord Ombrey keeps the Admiral, who is a goose,
      and who has been waiting all evening for you to be exactly this far from the wall.
    again: The cabbages are much trampled. The back stairs are still beyond the kitchen door, and you are being watched from the sundial.
    look: Along the border is a row of small wooden crosses. They are for the mastiffs.
    people: [admiral, hesper]
    matters:
      goose:
        trouble: true
        against: admiral
        want: to cross the garden unbitten
        risk: to see off an intruder
        ways:
          - {do: Take on the goose bare-handed, attribute: power}
          - {do: Rig up something to hold a goose, attribute: craft}
          - {do: Stare the goose down, attribute: pride}
          - {do: Surrender the seed cake, give: seed cake, needs: item seed cake}
        win:
          text: >-
            The Admiral strikes his colours. Nobody has ever got the better of him before, and he falls in behind you,
            at a distance, to see what you will conquer next.
          sets: goose-follows
        lose: {text: 'You cross the garden a good deal faster than you meant to, shedding small change.', gold: 2 silver}
        give_way: {text: 'You go round by the manure heap, where even he will not follow.', sets: manure}
      sauce:
        against: hesper
        want: to be let up the back stairs
        risk: to keep strangers out of her kitchen
        ways:
          - {do: Rescue the cook's sauce, attribute: craft}
          - {do: Talk to the cook about wages, attribute: greed}
          - {do: Be the first tonight to thank her, attribute: allure}
          - {do: Make up some of her wages on account, owe: 1 gold}
        win: Hesper hands you a tray with one grape on it. "Top floor," she says. "Nobody ever looked at a person with a tray."
        lose: Hesper says that she has enough things going wrong in her kitchen already.
    exits:
      - {to: cabinet, do: Take the back stairs to the collection, needs: won sauce}
      - {to: supper, do: Try the front stairs by way of the terrace, needs: not won sauce}

  cabinet:
    place: The cabinet of curiosities
    setting: hall
    act: 2
    text: >-
      Here are the last egg of something, the first draft of a famous curse, and, on a cushion, the Harbour Seal of
      Port Ergan, which is brass and the size of a pear. Here too is Lord Ombrey, hiding from his guests. He supposes
      that you have come to steal something, and hopes you will show some taste. Behind him is a desk with a dwarven
      lock, and a corner of lavender paper caught in the lid.
    again: Lord Ombrey has gone back to dusting the egg. The desk stands where it did.
    look:
      needs: not won desk
      text: >-
        The lavender paper smells of pea soup. All that shows of it is the foot of a column of figures, and the words
        "and one more expected tonight".
    people: ombrey
    matters:
      seal:
        against: ombrey
        want: to come away with the Harbour Seal
        risk: to keep his collection whole
        ways:
          - {do: Trick the collector out of the seal, attribute: guile}
          - {do: Outbid the collector for the seal, attribute: wealth}
          - {do: Demand the seal as of right, attribute: pride}
          - do: Mention that you have seen another just like it
            needs: rarity
            text: He asks where. You say that they had a basket of them.
          - {do: Take the seal on credit, owe: 6 gold}
        win:
          text: >-
            Lord Ombrey finds that he has gone off it, and asks you to take the cushion too. The seal is heavier than
            it looks. There is only one road down to the harbour, and it goes by the Ropewalk Steps.
          item: Harbour Seal
        lose: Lord Ombrey says that it was a good attempt, but that he has one like it already.
      desk:
        obstacle: {name: dwarven desk lock, resistance: 19}
        want: to read the lavender letters
        ways:
          - {do: Pick the lock of the desk, kind: escape, attribute: craft}
          - {do: Force the desk, kind: escape, attribute: power}
          - {do: Feel under the left hinge, needs: catch}
          - do: Call in the lock that Dorrin owes you
            needs: [dorrin-owes, not dorrin-paid, not dead dorrin]
            sets: dorrin-paid
            text: Dorrin is never far from a debt. He looks at the lock, names its maker's aunt, and breathes on it.
        win:
          text: >-
            The lid comes up, and lets out a breath of lavender and peas. The letters are from Mother Anstice. She needs
            the seal to stamp some bills of sale, and encloses the list: forty travellers, by weight, consigned to
            Irqual. Lot forty-one is a very fair description of you.
          item: lavender letter
          sets: forewarned
        lose: The lock holds, though it is not the lock that it was. The corner of lavender paper stays out, like a tongue.
    exits:
      - {to: steps, do: Carry the seal down by the Ropewalk Steps, needs: won seal}

  steps:
    place: The Ropewalk Steps
    public: true
    setting: road
    act: 2
    text: >-
      Mother Anstice is waiting on the landing, and has finished her knitting. It is a net. The other end is held by
      Sprake, who is Irqual's gunner. "Forty bills of sale, dear, and not one lawful without that seal," she says. "They
      are all on the hulk, sleeping off the soup. I did say that I would see them settled." She shakes out the net,
      and you observe that it is just your size.
    again: There is some wool on the landing. Below, the Tide Bell stands in its square.
    look: >-
      From here you can see the whole harbour: the hulk, the black corsair creeping up beside her, the packet at the
      mole, and one lit window in the Salvage Court.
    people: [anstice, sprake]
    matters:
      ambush:
        trouble: true
        against: anstice
        want: to get down the steps with the seal
        risk: to have the seal, and a forty-first lot
        ways:
          - {do: Set the two of them against each other, attribute: guile}
          - {do: Make a better offer than hers, attribute: greed}
          - {do: Dare her to try the net, kind: capture, attribute: power, defend: true}
          - do: Take another way down, having been forewarned
            needs: forewarned
            text: It is a rope, and it is why the place is called the Ropewalk.
        win:
          text: >-
            You arrive at the bottom with the seal still about you. "Wrap up warm, dear," calls Mother Anstice.
            "It is a long time until dawn."
          go: bell
        lose: {text: 'The net is beautifully made. There is not a dropped stitch in it.', item: Harbour Seal, captive: true}
        give_way:
          text: >-
            You put the seal down on the step, and while they are both stooping for it you leave. "Home for my ink
            pad," you hear her say, "and then we can all get on."
          item: Harbour Seal
          go: bell
    exits:
      - {to: bell, do: Go down to the Tide Bell}

  bond:
    place: The bonded warehouse
    setting: cell
    act: 2
    rest: safe
    text: >-
      You have been shelved between the nutmeg and the oars, in a cage, with a label on your ankle. It says PERISHABLE,
      and TO BE CALLED FOR AT DAWN. An ogre named Mudge is going along the rows with the stock book, counting on a
      system of his own. The lock was supplied by the lowest bidder, and the night is going on outside without you.
    again: Mudge has kept your place on the shelf, and your old label. "Returns," he says, and writes it down.
    look: >-
      Earlier stock has scratched its opinions on the wall. The neatest, at the height of a dwarf, says DO NOT HAVE
      THE SOUP.
    people: mudge
    obstacles: [{name: cheap lock, resistance: 8}]
    matters:
      stock:
        against: mudge
        want: to have a page out of the stock book
        risk: to get on with the count
        ways:
          - {do: Offer to check the ogre's arithmetic, attribute: wisdom}
          - {do: Be the nicest thing on the ogre's shelves, attribute: allure}
        win:
          text: >-
            Mudge tears it out for you, since it never added up. It shows forty persons, received asleep from the
            Benevolent Society and forwarded to the hulk. A court might like to see that.
          item: stock page
        lose: Mudge explains that stock is not allowed to read the book, because it gets ideas.
    exits:
      - {to: market, do: Slip out into the night market, needs: not done ambush}
      - {to: bell, do: Slip out to the Tide Bell, needs: done ambush}

  bell:
    place: The square of the Tide Bell
    public: true
    setting: market
    act: 3
    text: >-
      Four streets meet here: to the Benevolent Society, to the Salvage Court, to the stairs for the hulk, and to the
      mole where the packet lies. You still need a quittance; forty other people need rather more. Harbourmaster Pell
      is pacing under the bell in his nightshirt, with a pad of forms. Between you and him stand Sergeant Tull and
      Constable Dabb, who have had a complaint from a very respectable lady.
    again: >-
      The sky behind the Tide Bell is less black than it was. The four streets lead where they did: to the Society,
      the court, the hulk and the packet.
    look: >-
      Men are setting out benches for the sale. One has a list, and asks if you would mind standing on the block a
      moment, so that he can see about the light.
    people: [tull, dabb, pell]
    matters:
      watch:
        trouble: true
        against: [tull, dabb]
        want: to be let alone by the Watch
        risk: to levy a fine for being complained of
        ways:
          - {do: Scatter the pair of them, attribute: power}
          - {do: Help the Watch with their enquiries, attribute: guile}
          - {do: Point out a flaw in the procedure, attribute: wisdom}
          - {do: Contribute to the sergeant's pension, pay: 1 gold}
        win: Sergeant Tull writes that the suspect was somebody else. "Somebody else," says Constable Dabb.
        lose: {text: 'You are fined for loitering, and then for hurrying.', gold: 1 gold}
      stamp:
        against: pell
        needs: [item Harbour Seal, not quittance]
        want: to have a quittance signed and stamped
        risk: to have his seal back first
        ways:
          - {do: Keep the seal and bargain for his signature, attribute: greed}
          - {do: Keep the seal and trick him into signing, attribute: guile}
          - do: Give the Harbourmaster back his seal
            give: Harbour Seal
            text: He holds it against his cheek.
        win:
          text: >-
            The seal comes down, and you are a person. One of the four streets goes straight to the packet, and there
            is no law that says you must so much as look down the others.
          passage: {text: a stamped quittance, key: quittance}
        lose: Harbourmaster Pell puts the pen behind his back. Nothing will be signed until the seal has been returned.
    exits:
      - {to: parlour, do: Follow the seal to the Benevolent Society, needs: [lost ambush, not item Harbour Seal, not quittance]}
      - {to: parlour, do: Hear what Mother Anstice has to offer, needs: [item Harbour Seal, not won trial, not won grating, not quittance]}
      - {to: hulk, do: Row out to the forty on the hulk, needs: not won grating}
      - {to: corsair, do: Rejoin the forty at the corsair, needs: won grating}
      - {to: court, do: Take the matter to the Salvage Court}
      - {to: mole, do: Make for the packet, needs: quittance}
      - {to: mole, do: Try the packet without papers, needs: [not quittance, done watch, lost ambush]}

  parlour:
    place: The Society's back parlour
    public: true
    setting: hall
    act: 3
    text: >-
      Behind the soup is a room with a strongbox, a map of the slave markets, and a sampler that says WASTE NOT.
      Mother Anstice has got home before you, and has the bills of sale laid out in rows beside the ink pad. She bears
      no malice. She has put out a second cup, in fact, and looks at you over it as one looks at a promising niece or
      nephew, or at a pig.
    again: The second cup is still on the table. Mother Anstice has put a saucer on it, to keep it warm.
    look: >-
      The Society's annual reports fill a shelf. In nineteen years it has never had to help the same person twice.
    people: anstice
    matters:
      borrow:
        against: anstice
        needs: [not item Harbour Seal, not quittance]
        want: to get one quittance stamped with the stolen seal
        risk: to keep lot forty-one on the list
        ways:
          - {do: Contrive a moment alone with the seal, attribute: craft}
          - {do: Take the seal from her by force, attribute: power}
          - {do: Show that you are worth more at large, attribute: wealth}
          - {do: Buy a quittance at her price, owe: 9 gold}
        win:
          text: >-
            The seal comes down on a paper with your name on it, and you are a person. The other forty papers lie
            where they were.
          passage: {text: a stamped quittance, key: quittance}
        lose: Mother Anstice moves the seal to her other side, and asks if you take sugar.
      partner:
        against: anstice
        needs: [not won grating, not won trial]
        want: to be made a partner in the slave trade
        risk: to keep the business to herself
        ways:
          - {do: Ask for half of the business, attribute: greed}
          - {do: Prove yourself the worse of the two, attribute: guile}
        win: She draws up the deed, and leaves it by your cup. It needs only a signature, and the sort of person who would sign it.
        lose: '"Not quite ready, dear," says Mother Anstice. "You still blink."'
    exits:
      - {to: ladle, do: Sign the deed and let the forty be sold, needs: [won partner, not won grating, not won trial]}
      - {to: bell, do: Go back to the Tide Bell}

  hulk:
    place: The hulk
    setting: ship
    act: 3
    text: >-
      Dorrin is already at the boat stairs, and rows you out without being asked. The REST HOME smells of tar and
      peas. Amidships is an iron grating with a great many fingers through it, and on the grating, in a kitchen chair,
      sits Irqual's mate Grell, with the key round her neck. The corsair has been brought alongside, and a plank laid
      ready. Somebody below is asking, in a reasonable voice, whether this is the queue for the packet.
    early: >-
      The REST HOME smells of tar and peas, and Dorrin, who was not going to be left behind, is first up the side.
      Amidships is an iron grating with about forty people's fingers through it, and on the grating, in a kitchen
      chair, sits Grell, who is Irqual's mate, with the key round her neck. His corsair has just been warped out to
      within a plank's length. Grell was not expecting anybody yet, and would like to know which of you is the delivery.
    again: The hulk has settled another inch. Dorrin ships his oars and looks at the grating.
    look: >-
      There is hardly a light on the corsair. A ship that has been got ready to take forty people across the sea
      would do it equally well if they were steering.
    people: [grell, dorrin]
    matters:
      grating:
        against: grell
        allies: dorrin
        want: to free the forty
        risk: to deliver the cargo, with one over
        ways:
          - {do: Get the grating up with Dorrin's help, attribute: craft}
          - {do: Rush the mate together, attribute: power}
          - {do: Club together and buy the mate off, attribute: wealth}
          - do: Call in the lock that Dorrin owes you
            needs: [dorrin-owes, not dorrin-paid]
            sets: dorrin-paid
            text: You ask Grell about her prospects. By the time she has finished, Dorrin has the lock in a bag.
          - do: Whistle for Sir Aldous Crake
            needs: [champion, not dead crake]
            text: >-
              He comes out of the dark in a hired skiff, standing up. "Is that a slaver?" he cries. "An actual one?"
              Grell takes one look at so much happiness, and hands over the key.
          - {do: Read out the judgment of the court, needs: won trial, text: Grell listens as far as the word rope.}
          - do: Offer the mate a better future
            promise: {text: to find her a ship of her own, key: grell-ship}
        win:
          text: >-
            The grating goes over with a crash, and forty people climb out, of whom the last is a dwarf. "Brunna," says
            Dorrin. "Dorrin," says Brunna. Both are ashamed of the outburst. Then she observes that forty people
            with nowhere to go could use a ship, and looks at the plank.
        lose: {text: 'Grell puts you both back in the boat, and charges for the mooring.', gold: 5 silver}
    exits:
      - {to: corsair, do: Lead the forty across the plank, needs: won grating}
      - {to: bell, do: Row back to the Tide Bell, needs: done ambush}
      - {to: dock, do: Row back to the dock, needs: not done ambush}

  corsair:
    place: The deck of the Fair Offer
    setting: ship
    act: 3
    text: >-
      Irqual's ship is watered, victualled and ready for sea, and he has left two men to look after her. Bosun Tench
      stands at the head of the plank with a cutlass; Pim stands behind Bosun Tench. The plank is one person wide, so
      that your forty amount for the present to yourself and Brunna. No one aboard a ship of their own has ever been
      asked for a quittance.
    again: The Fair Offer tugs at her cable. Brunna has been making a list of what is wrong with her.
    look: >-
      Through the cabin skylight you can see a rack of coats, and a chart on which every country has been marked with
      a price.
    people: [tench, pim, brunna]
    matters:
      prize:
        against: [tench, pim]
        allies: brunna
        want: to take the pirate's ship
        risk: to hold the plank
        ways:
          - {do: Talk the bosun into mutiny, attribute: allure}
          - {do: Offer the bosun shares, attribute: greed}
          - {do: Storm the deck with weapons, kind: combat}
          - {do: Take over the debt for their back pay, owe: 8 gold}
        win:
          text: >-
            The plank is yours, and the forty file over it, wiping their feet. Somebody hauls down the black flag, and
            somebody else, after thought, runs up a shirt. They are all looking at you.
        lose: You are put back down the plank, and thirty-nine people have to take a step backwards.
    exits:
      - {to: commodore, do: Cut the cable and sail with the forty, needs: won prize}
      - {to: bell, do: Row ashore to the Tide Bell, needs: done ambush}
      - {to: dock, do: Row ashore to the dock, needs: not done ambush}

  court:
    place: The Salvage Court
    setting: hall
    act: 3
    rest: safe
    text: >-
      Justice Orlop sits all night before a sale, in case anybody should object, and in thirty years has been woken
      twice. Mother Anstice has been sent for, and has brought the court a muffler. If it can be shown that the forty
      were stranded on purpose, the sale is void and so is she. In the public gallery, behind a newspaper, somebody
      with beautiful cuffs is trying not to be Jasper Tarn.
    early: >-
      Justice Orlop sits all night before a sale, in case anybody should object, and in thirty years has been woken
      twice. There is one lot on her list for dawn: forty travellers without papers, brought in by Mother Anstice of
      the Benevolent Society, who has come to see it through and has knitted the court a muffler. If it could be shown
      that they were stranded on purpose, the sale would be void and so would she. In the public gallery, behind a
      newspaper, a gambler with beautiful cuffs is trying not to be Jasper Tarn.
    again: The court is still sitting, or at any rate has not fallen over. There is room to lie down in the jury box.
    look: >-
      Over the bench hangs the Harbourmaster's hat of state, in a glass case. By statute it is in the gift of the
      court, whenever the holder is found to have been a fool.
    people: [orlop, anstice, fenn]
    matters:
      trial:
        against: orlop
        want: to have Mother Anstice convicted and the sale stopped
        risk: to dismiss the case with costs
        ways:
          - {do: Argue the law against Mother Anstice, attribute: wisdom}
          - {do: Move the court to tears, attribute: allure}
          - {do: Denounce her on your honour, attribute: pride}
          - {do: Hand up the lavender letter, give: lavender letter, needs: item lavender letter}
          - {do: Hand up the page from the stock book, give: stock page, needs: item stock page}
          - {do: Call Jasper Tarn, needs: won witness, text: 'He tells the truth, haltingly, like a man in a foreign language.'}
        win:
          text: >-
            Justice Orlop opens both eyes. "Wrecking," she says. The sale is void, the seal is to go back to its
            office, and the forty are declared to be people, as are you. Mother Anstice is put in the dock, where she
            asks if anybody is in a draught.
          passage: {text: a quittance by order of the court, key: quittance}
        lose: {text: 'The court sees nothing so far but a dear old soul, and adjourns. You owe it for the candles.', gold: 5 silver}
      witness:
        against: fenn
        needs: not won trial
        want: to make the card player testify
        risk: to stay behind his newspaper
        ways:
          - {do: Frighten the card player, attribute: power}
          - {do: Bluff the card player, attribute: guile}
          - do: Offer to stand between him and her
            promise: {text: to take the blame if she ever gets out, key: blame}
        win: Jasper Tarn folds the newspaper. He will swear that she hired him to win the seal, if somebody will show him how swearing is done.
        lose: The newspaper says that it has never seen you before.
      hat:
        against: orlop
        needs: won trial
        want: to be made Harbourmaster
        risk: to appoint somebody's nephew
        ways:
          - {do: Apply for the hat as a money-maker, attribute: greed}
          - {do: Apply for the hat as one too rich to bribe, attribute: wealth}
          - {do: Apply for the hat with invented references, attribute: guile}
        win: The glass case is unlocked. The hat is yours if you will stay and wear it, and the packet can go without you.
        lose: Justice Orlop says that the port has been through enough.
    exits:
      - {to: harbourmaster, do: Put on the hat and stay, needs: won hat}
      - {to: mole, do: Take your quittance to the packet, needs: won trial}
      - {to: bell, do: Go back to the Tide Bell, needs: [done ambush, not won trial]}
      - {to: market, do: Go down to the night market, needs: [not done ambush, not won trial]}
      - {to: hulk, do: Take the judgment out to the hulk, needs: [won trial, not won grating]}

  mole:
    place: The end of the mole
    public: true
    setting: dock
    act: 3
    text: >-
      There is a grey line along the sea. The Punctual has singled up her moorings, the last barrels of herring are
      going aboard, and Captain Ilvane stands at the gangway with her watch open. Ten yards short of her, on a crate,
      sits Irqual. He has had a long night and a number of disappointing reports, and he has decided that he will have
      one thing out of it, papers or no papers. He has brought the sack.
    again: The grey line is wider. Captain Ilvane looks from you to her watch, and seems to prefer the watch.
    look: One of the herring barrels is only half full, and has a knot-hole at about the height of a nose.
    people: [irqual, ilvane]
    matters:
      last:
        trouble: true
        against: irqual
        temper: true
        want: to be done with the pirate for good
        risk: to be paid for his night, one way or another
        ways:
          - {do: Try him with one more story, attribute: guile}
          - {do: Put him in the harbour, attribute: power}
          - {do: Show him that he cannot afford you, attribute: wealth}
          - {do: Draw on him, kind: combat}
          - do: Point out what has been following you
            needs: goose-follows
            text: The Admiral comes down the mole with his neck level. It is remembered in Port Ergan to this day.
          - do: Point out that his ship has changed flags
            needs: won prize
            text: He looks. It is a shirt, and he has a feeling that it is one of his.
        win: {text: 'That is the end of Irqual as an obstacle. The sack is left lying on the stones, and the way to the gangway is clear.', sets: irqual-beaten}
        lose: {text: 'With the Aprinian watching, he settles for your price instead of your person, and says that he will call for any balance.', gold: 4 gold}
      gangway:
        against: ilvane
        needs: [quittance, not berth]
        want: to get a berth at the last minute
        risk: to sail with the list as it stands
        ways:
          - {do: Appeal to the captain, attribute: allure}
          - {do: Find a paragraph that covers you, attribute: wisdom}
          - do: Offer to work your passage
            promise: {text: to gut herring all the way across, key: gutting}
        win:
          text: Captain Ilvane writes you in the margin. It pains her.
          passage: {text: a berth on the Punctual, key: berth}
        lose: Captain Ilvane regrets that the list has been ruled off.
    exits:
      - {to: packet, do: Go aboard the Punctual, needs: [quittance, berth]}
      - {to: herring, do: Go aboard as herring, needs: not quittance}
      - {to: bell, do: Turn back for the forty, needs: [not won trial, not won prize]}
      - {to: corsair, do: Hail the Fair Offer instead, needs: won prize}

endings:
  packet:
    title: The morning packet
    where: thieron
    text: >-
      Captain Ilvane reads your quittance on both sides, and shuts her watch. The Punctual leaves the mole at the
      instant that the sun leaves the sea, and it is not clear which was waiting for the other. You came to Port Ergan
      as flotsam and you leave it as a passenger, which is more than most people can say for a night's work.
    after:
      - needs: [won trial, not won prize]
        text: >-
          No bell rings for the sale. Forty people are having breakfast on the benches, at the expense of the
          Benevolent Society, and nobody has ordered soup.
      - needs: won prize
        text: A low black ship passes you at the harbour mouth, flying a shirt. A dwarf at the wheel very nearly waves.
      - needs: [won grating, not won prize, not won trial]
        text: >-
          The hulk is empty. The forty have gone off over the roofs behind two dwarves, with no papers and a fair
          start, and you will always wonder how many of them made the border.
      - needs: [not won grating, not won trial]
        text: >-
          You pass close under the hulk. Somebody inside is tapping on the hull, and a dwarf in a rowing boat is
          tapping back. You find that you prefer the view from the other rail.
      - needs: [item Harbour Seal, not won trial]
        text: At noon you find the Harbour Seal still about your person. You stamp the ship's cat, which is now lawful.
      - needs: [won tools, won grating]
        text: In your cabin is a very small, very good padlock, with no note. From a dwarf, it is practically a poem.
      - needs: goose-follows
        text: A goose has followed you aboard, and taken the lower bunk.
      - needs: gutting
        text: Then somebody hands you a short knife, and shows you the herring. There are eleven thousand.
      - needs: gossip
        text: You owe the Dowager Quenn a letter, and begin considering what to improve.
      - needs: [not irqual-beaten, not dead irqual]
        text: On the end of the mole, growing smaller, Irqual is writing down the name of the ship.
  commodore:
    title: A fair offer
    where: utan
    text: >-
      The Fair Offer goes out on the first of the ebb, with forty-one pieces of flotsam working the ropes. At the
      harbour mouth they elect you captain, the other candidate being the man who writes sonnets. Nobody asks
      to see your papers. Astern, the sun comes up on Port Ergan, and on a sale at which there is nothing to buy but
      the benches.
    after:
      - needs: not dead irqual
        text: >-
          Irqual watches from the mole. He is a person in Port Ergan, at dawn, with no ship and no papers, and you see
          the auctioneer's men notice this at about the same time that he does.
      - needs: [dorrin-owes, not dorrin-paid]
        text: Dorrin has had every lock aboard off by breakfast. He says that this does not count as the one he owes you.
      - needs: dorrin-paid
        text: Dorrin owed you one lock, and has paid. He sees to the rest of the ship's at the usual rates.
      - needs: grell-ship
        text: Grell has come too. You promised her a ship, and she is being very patient about which.
      - needs: [champion, not dead crake]
        text: Sir Aldous Crake stands in the bows, asking every fishing boat whether it is a slaver. He has never been so happy.
      - needs: goose-follows
        text: The Admiral has swum out after you, and taken the quarterdeck. It is felt that he outranks you.
      - needs: berth
        text: The Punctual sails with one berth empty. It troubles Captain Ilvane for years.
      - needs: not won trial
        text: Mother Anstice has put on a fresh cauldron. There will be other travellers, and you may have to come back.
      - needs: won trial
        text: Mother Anstice hears the news in her cell, and unpicks something.
  harbourmaster:
    title: The hat
    where: ergan
    text: >-
      The hat is too large, but so is the salary. At dawn you open all five windows of the Harbour Office, a thing not
      seen in living memory, and stamp forty quittances, a dog licence and an order that the Law of Flotsam shall
      apply to barrels. You hear the Punctual sail without you. It is a curious end for a rogue, but you have looked
      into the accounts, and it need not be the end.
    after:
      - text: Harbourmaster Pell, who is now nobody of the kind, sends you a jar of honey every autumn.
      - needs: discretion
        text: You never do tell how he lost the seal. The official history says that it was away being cleaned.
      - needs: not dead irqual
        text: Irqual applies for leave to sail. You tell him that he wants the next window.
      - needs: reference
        text: You promised Ulm a reference, and end by engaging him. Complaints fall off remarkably.
      - needs: dorrin-owes
        text: The contract for the harbour's locks goes to Dorrin and Brunna, who say that it is underpriced.
      - needs: goose-follows
        text: The Admiral is put in charge of Customs.
      - needs: blame
        text: Mother Anstice gets nineteen years, and writes at midwinter to say that she is making you something.
  ladle:
    title: The junior partner
    where: ergan
    text: >-
      You sign. The sale goes off at dawn without a hitch, and your half comes to more than you have ever stolen. There
      is a room for you over the Society, and an apron. You turn out to have a gift for meeting people off the boats.
      It is a warm, safe, prosperous life, and you take all your meals out, and sleep with a chair against the door.
    after:
      - needs: not dead dorrin
        text: >-
          Dorrin does not say anything. But one morning every lock in the house has been taken off in the night and
          laid in a row on your quilt, and you understand that he is in no hurry.
      - needs: [champion, not dead crake]
        text: Sir Aldous Crake has at last found a slaver. His letter names a time and a place.
      - needs: goose-follows
        text: The goose has gone back to Lord Ombrey. He had standards.
      - needs: her-word
        text: You did promise to be a friend to the Society. She has had it worked into a sampler.
      - text: Mother Anstice has started a new piece of knitting. She says that it is not for anyone in particular.
  herring:
    title: Paragraph nine
    where: hai
    text: >-
      Herring need no quittance. You are rolled up the gangway at dawn, and stowed with the right end nearly uppermost.
      On the second day Captain Ilvane stops by the barrel, observes to nobody that her cargo has been coughing, and
      leaves a biscuit on the lid. You are out of Port Ergan, unsold and alive, and cats will follow you for a year.
    after:
      - needs: berth
        text: Directly overhead is the berth that you booked. You can hear how comfortable it is.
      - needs: won prize
        text: Through the knot-hole you see a black ship go by, flying a shirt. You cheer, quietly, as a herring might.
      - needs: [won grating, not won prize]
        text: The forty are at least out of the hulk, and running. You wish them a barrel apiece.
      - needs: not won grating
        text: >-
          The bell for the sale carries a long way over water. There is nothing to do in a barrel but count, and it
          comes to forty every time.
      - needs: manure
        text: After Lord Ombrey's manure heap, it is the herring who have cause to complain.
  salvage:
    title: Dawn
    where: ergan
    text: >-
      You close your eyes for a moment, and the Tide Bell opens them. It is broad day. The Punctual is a speck, exactly
      where her timetable says that a speck should be, and two men with a list are waiting politely for you to finish
      yawning. There will be no other ship until spring.
    after:
      - needs: not quittance
        text: >-
          You are knocked down for nine gold to a widow who wants somebody to hold wool. She keeps the key under the
          mat, and by the week's end you are on the road, with the mat.
      - needs: quittance
        text: You show them your quittance, and they go away disappointed. You are free to starve here like any citizen.
      - needs: [not won grating, not won trial]
        text: A low black ship goes out on the same tide, a good deal deeper in the water than she came in.
      - needs: won grating
        text: But the hulk is empty, and forty people somewhere are getting your name slightly wrong in their prayers.
      - needs: won trial
        text: Mother Anstice, at least, will be staying longer than you.
