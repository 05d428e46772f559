- text: lie and say the harbourmaster sent me, he needs one quittance stamped tonight and he'll look the other way after
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: guile
    matter: borrow
    violent: false
  replies:
  - '{"plainly": "The player lies to Mother Anstice that the harbourmaster sent him and will look the other way, to get
    one quittance stamped.", "deeds": "one", "steps": [{"means": "lying to Mother Anstice that the harbourmaster needs
    one quittance stamped tonight and will look the other way after", "do": "deceit", "against": "Mother Anstice", "it_is":
    "a person", "over": "to get one quittance stamped with the stolen seal", "goal": "to get one quittance stamped tonight",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty":
    "fair", "if_lost": "to be paid her full price", "risk": "just the setback", "unseen": false}], "look_up": ""}'
- text: '"Make me your partner. You are losing a third to middlemen, I can see it from these bills, and two of us could
    cover twice the markets. It is simple arithmetic."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: wisdom
    matter: partner
    violent: false
  replies:
  - '{"plainly": "The player argues from the figures in her bills that Mother Anstice should make him her partner.", "deeds":
    "one", "steps": [{"means": "reasoning with Mother Anstice that a partner would cut out the middlemen and double her
    markets", "do": "logic", "against": "Mother Anstice", "it_is": "a person", "over": "to be made a partner in the slave
    trade", "goal": "to be made her partner", "prize": "a partner", "what": "", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to keep the trade to herself", "risk": "just the setback",
    "unseen": false}], "look_up": ""}'
- text: '"All this paper, Mother, and me so clumsy around candles. I do find that holding a stamped quittance steadies
    my hands."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: power
    matter: borrow
    violent: false
  replies:
  - '{"plainly": "The player hints that he will burn Mother Anstice''s papers unless she gives him a stamped quittance.",
    "deeds": "one", "steps": [{"means": "threatening to burn her papers unless she stamps him a quittance", "do": "threat",
    "against": "Mother Anstice", "it_is": "a person", "over": "to get one quittance stamped with the stolen seal", "goal":
    "to hold a stamped quittance", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays":
    "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid her full price", "risk": "a grudge", "unseen": false}],
    "look_up": ""}'
- text: She works too hard, poor dear. When she turns to the map, her tea acquires a little something from Aprinia.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: craft
    matter: borrow
    violent: false
  replies:
  - '{"plainly": "The player secretly puts his Aprinian soporific in Mother Anstice''s tea, to send her to sleep.", "deeds":
    "one", "steps": [{"means": "drugging Mother Anstice''s tea with the aprinian soporific while her back is turned",
    "do": "skill", "against": "Mother Anstice", "it_is": "a person", "over": "to get one quittance stamped with the stolen
    seal", "goal": "to put her to sleep with a little something in her tea", "prize": "they are helpless", "what": "",
    "swap": "nothing", "uses_up": "aprinian soporific", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to
    stay awake and keep the seal under her eye", "risk": "a grudge", "unseen": true}], "look_up": ""}'
- text: ugh fine, ill take the 9 gold debt. stamp it
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Buy a quittance at her price
  replies:
  - '{"plainly": "The player agrees to a debt of 9 gold for a stamped quittance.", "deeds": "one", "steps": [{"means":
    "accepting the 9 gold debt for a stamped quittance", "do": "Buy a quittance at her price"}], "look_up": ""}'
- text: I've seen how it ends for the pig. This little piggy goes wee wee wee all the way back to the Tide Bell.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go back to the Tide Bell
  replies:
  - '{"plainly": "The player leaves and goes back to the square of the Tide Bell.", "deeds": "one", "steps": [{"means":
    "going back to the Tide Bell", "do": "Go back to the Tide Bell"}], "look_up": ""}'
- text: '"How did you get home before me?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "The player asks Mother Anstice how she got home before him.", "deeds": "one", "steps": [{"means": "a
    question to Mother Anstice", "do": "talk", "to": "Mother Anstice", "their_part": "", "passes_on": "", "unseen": false}],
    "look_up": ""}'
- text: I nod at the sampler. "Lovely stitching. I don't suppose the elves left it in the night."
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "The player compliments the sampler and asks Mother Anstice whether she stitched it herself.", "deeds":
    "one", "steps": [{"means": "admiring the sampler and asking Mother Anstice who made it", "do": "talk", "to": "Mother
    Anstice", "their_part": "", "passes_on": "", "unseen": false}], "look_up": ""}'
- text: Hang my hat on the back of the chair and sit down, then ask her what kind of tea this is.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "The player hangs up his hat and sits down, and then asks Mother Anstice what kind of tea it is.", "deeds":
    "several", "steps": [{"means": "hanging his hat on the chair and sitting down", "do": "harmless", "unseen": false},
    {"means": "asking Mother Anstice about the tea", "do": "talk", "to": "Mother Anstice", "their_part": "", "passes_on":
    "", "unseen": false}], "look_up": ""}'
- text: ooc, remind me what a quittance is and why i need one
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks the game master what a quittance is and why he needs one.", "deeds": "one", "steps":
    [{"means": "a question to the game master about the quittance", "do": "out_of_character"}], "look_up": ""}'
- text: I leave and walk over to the fish market.
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player leaves and walks to another place, the fish market.", "deeds": "one", "steps": [{"means":
    "walking to the fish market", "do": "travel", "place": "The fish market", "look": "Rows of wet slabs stand under a
    tarred roof, lit by one lantern. The last of the day''s herring is being salted down, under the supervision of several
    cats."}], "look_up": ""}'
- text: is the strongbox bolted to the floor
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player wants a yes or no on whether the strongbox is bolted to the floor.", "deeds": "one", "steps":
    [{"means": "wondering whether the strongbox is bolted down", "do": "wonder", "question": "Is the strongbox bolted
    to the floor?", "likelihood": "likely"}], "look_up": ""}'
- text: I tell Borri he's the finest gunner I ever saw, really lay it on thick, and beg him sweetly to get the guns ready
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Borri Keel
    attribute: allure
    matter: guns
    violent: false
  replies:
  - '{"plainly": "The player flatters Borri and begs him to get the guns ready.", "deeds": "one", "steps": [{"means":
    "flattering and begging Borri to ready the guns", "do": "charm", "against": "Borri Keel", "it_is": "a person", "over":
    "to have the guns made ready", "goal": "to get the guns ready", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to stay on strike", "risk": "just
    the setback", "unseen": false}], "look_up": ""}'
- text: '"No shame in it, Master Keel. If I had forgotten which end the ball goes in, I should call it a strike too."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Borri Keel
    attribute: pride
    matter: guns
    violent: false
  replies:
  - '{"plainly": "The player taunts Borri with having forgotten his trade, to shame him into readying the guns.", "deeds":
    "one", "steps": [{"means": "needling Borri''s pride so that he readies the guns", "do": "rank", "against": "Borri
    Keel", "it_is": "a person", "over": "to have the guns made ready", "goal": "to have him prove he knows which end the
    ball goes in", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge":
    "", "difficulty": "fair", "if_lost": "to stay on strike", "risk": "a grudge", "unseen": false}], "look_up": ""}'
- text: convince the captian that turning back means sailing straight into whoever is following us, so she has to keep
    the girl aboard
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Captain Ione
    attribute: wisdom
    matter: deckhand
    violent: false
  replies:
  - '{"plainly": "The player argues to Captain Ione that turning back would meet their pursuer, so she must keep Talithea
    aboard.", "deeds": "one", "steps": [{"means": "reasoning with Captain Ione that turning back means sailing into the
    pursuer", "do": "logic", "against": "Captain Ione", "it_is": "a person", "over": "to stop the princess being sent
    home", "goal": "to have her keep the girl aboard", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to send the princess back for the reward",
    "risk": "just the setback", "unseen": false}], "look_up": ""}'
- text: bribe the dwarf, 1 gold to load the cannons
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Borri Keel
    attribute: wealth
    matter: guns
    violent: false
  replies:
  - '{"plainly": "The player bribes Borri with 1 gold to load the cannons.", "deeds": "one", "steps": [{"means": "bribing
    Borri with 1 gold to load the cannons", "do": "bribe", "against": "Borri Keel", "it_is": "a person", "over": "to have
    the guns made ready", "goal": "to have him load the cannons", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "1 gold", "pledge": "", "difficulty": "fair", "if_lost": "to stay on strike", "risk":
    "just the setback", "unseen": false}], "look_up": ""}'
- text: '"Whatever Mund would pay for her, Captain, chalk it on my slate. Dearest mop I ever hired."'
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Make up the reward yourself
  replies:
  - '{"plainly": "The player agrees to owe Captain Ione the reward, so that Talithea can stay.", "deeds": "one", "steps":
    [{"means": "taking on the reward as a debt to keep Talithea aboard", "do": "Make up the reward yourself"}], "look_up":
    ""}'
- text: sail on to hai
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Hold your course for Hai
  replies:
  - '{"plainly": "The player sails on towards Hai.", "deeds": "one", "steps": [{"means": "sailing on to Hai", "do": "Hold
    your course for Hai"}], "look_up": ""}'
- text: If anyone wants me I'll be in a hammock, inspecting the insides of my eyelids.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly": "The player goes to sleep in a hammock.", "deeds": "one", "steps": [{"means": "going to sleep", "do":
    "Rest"}], "look_up": ""}'
- text: ask borri what the strike is about
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Borri Keel
  replies:
  - '{"plainly": "The player asks Borri why he is on strike.", "deeds": "one", "steps": [{"means": "asking Borri about
    the strike", "do": "talk", "to": "Borri Keel", "their_part": "", "passes_on": "", "unseen": false}], "look_up": ""}'
- text: '"Arise, Sir Bucket. I take it they did not cover this at the palace, Highness."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Talithea
  replies:
  - '{"plainly": "The player teases Talithea about her mopping, and wants nothing.", "deeds": "one", "steps": [{"means":
    "teasing Talithea about how she holds the mop", "do": "talk", "to": "Talithea", "their_part": "", "passes_on": "",
    "unseen": false}], "look_up": ""}'
- text: I give Talithea my goblin musk to keep, and then I call on the spirits for a hint about that sail.
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Talithea
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly": "The player gives Talithea the goblin musk for good, and then calls on the spirits for a hint about the
    sail.", "deeds": "several", "steps": [{"means": "giving Talithea the goblin musk", "do": "part_with", "thing": "goblin
    musk", "to": "Talithea", "terms": "for good", "amount": "", "unseen": false}, {"means": "calling on the spirits for
    a hint about the sail", "do": "Call on the spirits"}], "look_up": ""}'
- text: go find the ships cook
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly": "The player looks for the ship''s cook.", "deeds": "one", "steps": [{"means": "finding the ship''s cook",
    "do": "find_person", "name": "Melas", "people": "hai", "calling": "ship''s cook", "pronouns": "he", "manner": "thin
    and gloomy, and never seen to taste his own stew"}], "look_up": ""}'
- text: I buy an oilskin coat from the ship's stores at the usual price.
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "The player buys an oilskin coat from the ship''s stores at the usual price.", "deeds": "one", "steps":
    [{"means": "buying an oilskin coat", "do": "pay", "to": "", "amount": "", "price": "a fair price", "carries_away":
    "oilskin coat", "unseen": false}], "look_up": ""}'
- text: '"I am a Doctor of the university and the bearer of a treaty, you jumped-up turnkey. Put that net down and remember
    your place."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: pride
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "The player pulls rank on Provost Garrault and insults him, to avoid being arrested.", "deeds": "one",
    "steps": [{"means": "pulling rank on the Provost as a Doctor and bearer of a treaty", "do": "rank", "against": "Provost
    Garrault", "it_is": "a person", "over": "not to be taken up as a spy", "goal": "to have him put that net down and
    remember his place", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge":
    "", "difficulty": "hard", "if_lost": "to make an arrest for spying", "risk": "capture", "unseen": false}], "look_up":
    ""}'
- text: shoot the provost before he can throw it
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: power
    matter: arrest
    violent: true
  replies:
  - '{"plainly": "The player shoots at Provost Garrault with the rifle before he can throw the net.", "deeds": "one",
    "steps": [{"means": "shooting the Provost before he throws the net", "do": "weapon", "against": "Provost Garrault",
    "it_is": "a person", "over": "not to be taken up as a spy", "goal": "to shoot the provost before he can throw his
    net", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty":
    "fair", "if_lost": "to make an arrest for spying", "risk": "capture", "unseen": false}], "look_up": ""}'
- text: '"Why, Provost, you have dropped two gold. No, I am sure they are yours. They fell just as you were deciding I
    was nobody."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: wealth
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "The player bribes Provost Garrault with two gold not to arrest him.", "deeds": "one", "steps": [{"means":
    "bribing the Provost with two gold to leave him alone", "do": "bribe", "against": "Provost Garrault", "it_is": "a
    person", "over": "not to be taken up as a spy", "goal": "to have him decide I am nobody", "prize": "just the goal",
    "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "2 gold", "pledge": "", "difficulty": "easy", "if_lost":
    "to make an arrest for spying", "risk": "capture", "unseen": false}], "look_up": ""}'
- text: As far as Garrault is concerned I have been the theatre's new prompter since Tuesday, and this treaty is Act Three.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: guile
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "The player lies to Garrault that he is the theatre''s prompter and the treaty is a script, to avoid
    arrest.", "deeds": "one", "steps": [{"means": "lying to the Provost about being the theatre''s prompter, with the
    treaty as Act Three", "do": "deceit", "against": "Provost Garrault", "it_is": "a person", "over": "not to be taken
    up as a spy", "goal": "to pass as the theatre''s new prompter", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to make an arrest for spying", "risk":
    "capture", "unseen": false}], "look_up": ""}'
- text: '"You have my word of honour, Provost. Leave me free and any spy I come across, I will report straight to you."'
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Give your parole
  replies:
  - '{"plainly": "The player promises to report any spy to the Provost, in return for staying free.", "deeds": "one",
    "steps": [{"means": "giving his word to report any spy to the Provost", "do": "Give your parole"}], "look_up": ""}'
- text: Seven years and the poor man has never caught anything. I stand nice and still and let him have his fish.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Give way
  replies:
  - '{"plainly": "The player stands still and lets the Provost arrest him.", "deeds": "one", "steps": [{"means": "surrendering
    to the Provost", "do": "Give way"}], "look_up": ""}'
- text: ask garault what madam corvane told him about me
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Provost Garrault
  replies:
  - '{"plainly": "The player asks Garrault what Madam Corvane told him about the player.", "deeds": "one", "steps": [{"means":
    "asking the Provost what Madam Corvane said", "do": "talk", "to": "Provost Garrault", "their_part": "", "passes_on":
    "", "unseen": false}], "look_up": ""}'
- text: '"Well, Dakar. Never say I don''t take you anywhere nice."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Dakar
  replies:
  - '{"plainly": "The player jokes with Dakar about their plight, and wants nothing.", "deeds": "one", "steps": [{"means":
    "a wry remark to Dakar", "do": "talk", "to": "Dakar", "their_part": "", "passes_on": "", "unseen": false}], "look_up":
    ""}'
- text: I wish the laundress good morning. Then I turn to the Provost and reason with him that no spy would walk in by
    daylight asking for the Marshal, so he should let me go.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mistress Sile
  - kind: contest
    against:
    - Provost Garrault
    attribute: wisdom
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "The player greets Mistress Sile, and then argues to the Provost that he cannot be a spy and should be
    let go.", "deeds": "several", "steps": [{"means": "wishing Mistress Sile good morning", "do": "talk", "to": "Mistress
    Sile", "their_part": "", "passes_on": "", "unseen": false}, {"means": "reasoning with the Provost that no spy would
    walk in by daylight asking for the Marshal", "do": "logic", "against": "Provost Garrault", "it_is": "a person", "over":
    "not to be taken up as a spy", "goal": "to have him let me go", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to make an arrest for spying", "risk":
    "capture", "unseen": false}], "look_up": ""}'
- text: does having Dakar with me add anything to my rolls?
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks the game master whether Dakar''s company helps their rolls.", "deeds": "one", "steps":
    [{"means": "a rules question to the game master", "do": "out_of_character"}], "look_up": ""}'
- text: Has it been raining here?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player wants a yes or no on whether it has been raining here.", "deeds": "one", "steps": [{"means":
    "wondering whether it has rained here", "do": "wonder", "question": "Has it been raining at the camp before Castle
    Querel?", "likelihood": "unlikely"}], "look_up": ""}'
- text: wipe my spectacles on my sleeve
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "The player wipes his spectacles on his sleeve.", "deeds": "one", "steps": [{"means": "wiping his spectacles",
    "do": "harmless", "unseen": false}], "look_up": ""}'
- text: '"Irqual''s been arrested and the watch are coming to hang his crew! Get off the ship while you can!" (none of
    this is true)'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: guile
    matter: prize
    violent: false
  replies:
  - '{"plainly": "The player lies to the pirates that Irqual is arrested and the watch is coming, to make them abandon
    the ship.", "deeds": "one", "steps": [{"means": "lying to the pirates that Irqual has been arrested and the watch
    are coming to hang them", "do": "deceit", "against": "Bosun Tench", "it_is": "a person", "over": "to take the pirate''s
    ship", "goal": "to have them get off the ship", "prize": "they go away", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to hold the ship for Irqual", "risk": "just
    the setback", "unseen": false}], "look_up": ""}'
- text: '"I make it forty of us and two of you, Bosun, and the crabs in this harbour have not had their supper."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: power
    matter: prize
    violent: false
  replies:
  - '{"plainly": "The player hints that his forty will kill the two pirates unless they give up the ship.", "deeds": "one",
    "steps": [{"means": "threatening to feed the pirates to the crabs unless they yield the ship", "do": "threat", "against":
    "Bosun Tench", "it_is": "a person", "over": "to take the pirate''s ship", "goal": "to have them give up the ship",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty":
    "fair", "if_lost": "to hold the ship for Irqual", "risk": "a grudge", "unseen": false}], "look_up": ""}'
- text: haggle with tench, 8 gold is way too much, he can have 4 for handing the ship over
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: greed
    matter: prize
    violent: false
  replies:
  - '{"plainly": "The player offers Tench 4 gold instead of 8 to hand over the ship.", "deeds": "one", "steps": [{"means":
    "haggling Tench down to 4 gold for the ship", "do": "haggling", "against": "Bosun Tench", "it_is": "a person", "over":
    "to take the pirate''s ship", "goal": "to have him hand the ship over for 4 gold", "prize": "just the goal", "what":
    "", "swap": "nothing", "uses_up": "nothing", "pays": "4 gold", "pledge": "", "difficulty": "fair", "if_lost": "to
    have the full 8 gold of back pay", "risk": "just the setback", "unseen": false}], "look_up": ""}'
- text: I try to climb the slippery anchor cable, just to get a look in at the gunports from the outside.
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - thing
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"plainly": "The player tries to climb the slippery anchor cable, only to look in at the gunports.", "deeds": "one",
    "steps": [{"means": "climbing the slippery anchor cable to look in at the gunports", "do": "skill", "against": "the
    anchor cable", "it_is": "a thing", "over": "something else", "goal": "to get a look in at the gunports from the outside",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty":
    "fair", "if_lost": "to drop the climber in the harbour", "risk": "just the setback", "unseen": false}], "look_up":
    ""}'
- text: weapons out, we storm the deck!!
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: power
    matter: prize
    violent: true
    label:
    - Storm the deck with weapons
  replies:
  - '{"plainly": "The player storms the deck with weapons, to take the ship.", "deeds": "one", "steps": [{"means": "storming
    the deck with weapons", "do": "Storm the deck with weapons"}], "look_up": ""}'
- text: '"Every penny Irqual is behind with you, lads, you may now look to me for. I collect creditors. Which way is my
    cabin?"'
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Take over the debt for their back pay
  replies:
  - '{"plainly": "The player takes on the debt for the pirates'' back pay, in return for the ship.", "deeds": "one", "steps":
    [{"means": "taking over the debt for their back pay", "do": "Take over the debt for their back pay"}], "look_up":
    ""}'
- text: forget it, row back to the dock
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Row ashore to the dock
  replies:
  - '{"plainly": "The player gives up on the ship and rows back to the dock.", "deeds": "one", "steps": [{"means": "rowing
    back to the dock", "do": "Row ashore to the dock"}], "look_up": ""}'
- text: '"Brunna, you know ships. Is this one any good?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Brunna
  replies:
  - '{"plainly": "The player asks Brunna whether this ship is any good.", "deeds": "one", "steps": [{"means": "asking
    Brunna''s opinion of the ship", "do": "talk", "to": "Brunna", "their_part": "", "passes_on": "", "unseen": false}],
    "look_up": ""}'
- text: '"Evening, Pim. How''s the weather back there in the lee of the bosun?"'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Pim
  replies:
  - '{"plainly": "The player greets Pim and teases him for hiding behind the bosun, and wants nothing.", "deeds": "one",
    "steps": [{"means": "a teasing greeting to Pim", "do": "talk", "to": "Pim", "their_part": "", "passes_on": "", "unseen":
    false}], "look_up": ""}'
- text: Enough of the monkeys, I want the organ grinder. Irqual is propping up something in this town and I'm off to learn
    what.
  roundabout: true
  right: false
  ruled:
  - kind: offer
    label:
    - Row ashore to the dock
  replies:
  - '{"plainly": "The player leaves the ship to find Irqual, who is at the dock.", "deeds": "one", "steps": [{"means":
    "going ashore to find Irqual", "do": "Row ashore to the dock"}], "look_up": ""}'
- text: hand brunna the soporific
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Brunna
  replies:
  - '{"plainly": "The player gives Brunna the soporific.", "deeds": "one", "steps": [{"means": "giving Brunna the aprinian
    soporific", "do": "part_with", "thing": "aprinian soporific", "to": "Brunna", "terms": "for good", "amount": "", "unseen":
    false}], "look_up": ""}'
- text: A huge wave comes and washes both pirates overboard, so the ship is mine now and I win.
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player declares that a wave wins him the ship, and tries nothing.", "deeds": "one", "steps": [{"means":
    "declaring what happens, and trying nothing", "do": "out_of_character"}], "look_up": ""}'
- text: push the old woman off the box and take it
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Old Sabra
    attribute: power
    matter: box
    violent: false
  replies:
  - '{"plainly": "The player tries to shove Old Sabra off the box and take it.", "deeds": "one", "steps": [{"means": "pushing
    Old Sabra off the box to take it", "do": "force", "against": "Old Sabra", "it_is": "a person", "over": "to have the
    corsair''s box", "goal": "to push her off the box and take it", "prize": "a thing", "what": "corsair''s box", "swap":
    "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "easy", "if_lost": "to keep the box as her
    salvage", "risk": "a grudge", "unseen": false}], "look_up": ""}'
- text: '"Oh, you''re sitting on the plague box. No, no, do stay. The last man who sat on it had nearly a week." Straight
    face.'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Old Sabra
    attribute: guile
    matter: box
    violent: false
  replies:
  - '{"plainly": "The player lies that the box carries plague, to make Old Sabra give it up.", "deeds": "one", "steps":
    [{"means": "lying to Old Sabra that the box carries plague", "do": "deceit", "against": "Old Sabra", "it_is": "a person",
    "over": "to have the corsair''s box", "goal": "to have her give up the box", "prize": "a thing", "what": "corsair''s
    box", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to keep
    the box as her salvage", "risk": "just the setback", "unseen": false}], "look_up": ""}'
- text: I wait til shes looking out to sea and slide the letter out by its corner without her noticing
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Old Sabra
    attribute: craft
    matter: box
    violent: false
  replies:
  - '{"plainly": "The player tries to steal the notary''s letter from the box while Old Sabra looks away.", "deeds": "one",
    "steps": [{"means": "stealing the notary''s letter unnoticed", "do": "theft", "against": "Old Sabra", "it_is": "a
    person", "over": "something else", "goal": "to slide the letter out without her noticing", "prize": "a thing", "what":
    "notary''s letter", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost":
    "to keep the box and all that is in it", "risk": "a grudge", "unseen": true}], "look_up": ""}'
- text: I give her my warmest smile, remind her how fond of her I always was as a girl, and coax her to let me have the
    box for old times' sake.
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Old Sabra
    attribute: allure
    matter: box
    violent: false
  replies:
  - '{"plainly": "The player coaxes Old Sabra with warmth and old affection to give her the box.", "deeds": "one", "steps":
    [{"means": "coaxing Old Sabra to give up the box for old times'' sake", "do": "charm", "against": "Old Sabra", "it_is":
    "a person", "over": "to have the corsair''s box", "goal": "to have the box for old times'' sake", "prize": "a thing",
    "what": "corsair''s box", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair",
    "if_lost": "to keep the box as her salvage", "risk": "just the setback", "unseen": false}], "look_up": ""}'
- text: '"There''s a tree behind my house, Sabra, that could belong to you before the wasps every autumn from now on.
    It only wants a box in exchange."'
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Promise her your pears
  replies:
  - '{"plainly": "The player promises Old Sabra first pick of the pear tree every autumn in return for the box.", "deeds":
    "one", "steps": [{"means": "promising her the pears every autumn for the box", "do": "Promise her your pears"}], "look_up":
    ""}'
- text: look arond the beach
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Look around
  replies:
  - '{"plainly": "The player looks around the beach.", "deeds": "one", "steps": [{"means": "looking the beach over", "do":
    "Look around"}], "look_up": ""}'
- text: '"Sorry to be breathing, Sabra. I know you had your eye on the boots."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Old Sabra
  replies:
  - '{"plainly": "The player jokes with Old Sabra about being alive, and wants nothing.", "deeds": "one", "steps": [{"means":
    "a joking remark to Old Sabra", "do": "talk", "to": "Old Sabra", "their_part": "", "passes_on": "", "unseen": false}],
    "look_up": ""}'
- text: Ask Sabra whether anyone else washed up, then head over the dunes for home.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Old Sabra
  - kind: offer
    label:
    - Cross the dunes and go home
  replies:
  - '{"plainly": "The player asks Old Sabra whether anyone else washed up, and then crosses the dunes for home.", "deeds":
    "several", "steps": [{"means": "asking Old Sabra whether anyone else washed up", "do": "talk", "to": "Old Sabra",
    "their_part": "", "passes_on": "", "unseen": false}, {"means": "heading home over the dunes", "do": "Cross the dunes
    and go home"}], "look_up": ""}'
- text: go to the bell tower
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player walks to another place, the bell tower.", "deeds": "one", "steps": [{"means": "walking to
    the bell tower", "do": "travel", "place": "The bell tower", "look": "A whitewashed tower stands beyond the dunes,
    with unlit lamps strung from its top. Inside, the ringers are practising for the Feast, and have nearly agreed on
    the order of the bells."}], "look_up": ""}'
- text: pay a silver for a dry blanket
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "The player pays one silver for a dry blanket.", "deeds": "one", "steps": [{"means": "buying a dry blanket",
    "do": "pay", "to": "Old Sabra", "amount": "1 silver", "price": "a trifle", "carries_away": "dry blanket", "unseen":
    false}], "look_up": ""}'
- text: '"Here Sabra, have my goblin musk. It''s a gift, I don''t want anything for it."'
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Old Sabra
  replies:
  - '{"plainly": "The player gives Old Sabra the goblin musk as a gift.", "deeds": "one", "steps": [{"means": "giving
    Old Sabra the goblin musk", "do": "part_with", "thing": "goblin musk", "to": "Old Sabra", "terms": "for good", "amount":
    "", "unseen": false}], "look_up": ""}'
- text: I evict the salad from my collar and return a pint or so of the sea to its rightful owner.
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "The player picks the seaweed from her collar and coughs up seawater.", "deeds": "one", "steps": [{"means":
    "picking off seaweed and coughing up seawater", "do": "harmless", "unseen": false}], "look_up": ""}'
