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
  - '{"plainly": "Jansen lies, claiming the harbourmaster sent him to get a quittance stamped.", "deeds": "one", "steps":
    [{"means": "lying to Mother Anstice about the harbourmaster''s request", "do": "deceit", "against": "Mother Anstice",
    "it_is": "a person", "over": "to get one quittance stamped with the stolen seal", "goal": "to deceive Mother Anstice
    into stamping a quittance", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays":
    "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up": ""}'
- text: '"Make me your partner. You are losing a third to middlemen, I can see it from these bills, and two of us could
    cover twice the markets. It is simple arithmetic."'
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: allure
    matter: partner
    violent: false
  replies:
  - '{"plainly": "Jansen proposes to Mother Anstice that they become partners in the slave trade.", "deeds": "one", "steps":
    [{"means": "proposing partnership", "do": "charm", "against": "Mother Anstice", "it_is": "a person", "over": "to be
    made a partner in the slave trade", "goal": "to make her my partner", "prize": "a promise", "what": "partnership",
    "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to pay her price",
    "risk": "just the setback"}], "look_up": ""}'
- text: '"All this paper, Mother, and me so clumsy around candles. I do find that holding a stamped quittance steadies
    my hands."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: guile
    matter: borrow
    violent: false
  replies:
  - '{"plainly": "The player hints at a plan to use a quittance to commit fraud.", "deeds": "one", "steps": [{"means":
    "suggesting to use a quittance for fraud", "do": "deceit", "against": "Mother Anstice", "it_is": "a person", "over":
    "to get one quittance stamped with the stolen seal", "goal": "to use a quittance for fraud", "prize": "just the goal",
    "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to
    be caught", "risk": "just the setback"}], "look_up": ""}'
- text: She works too hard, poor dear. When she turns to the map, her tea acquires a little something from Aprinia.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: guile
    matter: borrow
    violent: false
  replies:
  - '{"plainly": "The player adds a drug to Mother Anstice''s tea.", "deeds": "one", "steps": [{"means": "adding a drug
    to Mother Anstice''s tea", "do": "deceit", "against": "Mother Anstice", "it_is": "a person", "over": "to get one quittance
    stamped with the stolen seal", "goal": "to make her less alert", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "easy", "if_lost": "to try another way", "risk": "just
    the setback"}], "look_up": ""}'
- text: ugh fine, ill take the 9 gold debt. stamp it
  roundabout: false
  right: false
  ruled:
  - kind: offer
    label:
    - Buy a quittance at her price
  - kind: contest
  replies:
  - '{"plainly": "Jansen pays Mother Anstice 9 gold for a quittance stamped with the stolen seal.", "deeds": "one", "steps":
    [{"means": "paying Mother Anstice 9 gold for a quittance", "do": "Buy a quittance at her price"}, {"means": "to get
    one quittance stamped with the stolen seal", "do": "deceit", "against": "Mother Anstice", "it_is": "a person", "over":
    "to get one quittance stamped with the stolen seal", "goal": "to get one quittance stamped with the stolen seal",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "9 gold", "pledge": "", "difficulty":
    "easy", "if_lost": "to pay more", "risk": "just the setback"}], "look_up": ""}'
- text: I've seen how it ends for the pig. This little piggy goes wee wee wee all the way back to the Tide Bell.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go back to the Tide Bell
  replies:
  - '{"plainly": "The player declares they are leaving for the Tide Bell.", "deeds": "one", "steps": [{"means": "leaving
    for the Tide Bell", "do": "travel", "place": "The square of the Tide Bell", "look": ""}], "look_up": ""}'
- text: '"How did you get home before me?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "Jansen asks Mother Anstice how she got home before him.", "deeds": "one", "steps": [{"means": "asking
    Mother Anstice", "do": "talk", "to": "Mother Anstice", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: I nod at the sampler. "Lovely stitching. I don't suppose the elves left it in the night."
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: allure
    matter: none
    violent: false
  replies:
  - '{"plainly": "The player compliments the sampler, and hints at its origin.", "deeds": "one", "steps": [{"means": "complimenting
    the sampler", "do": "charm", "against": "Mother Anstice", "it_is": "a person", "over": "something else", "goal": "to
    flatter Mother Anstice", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "",
    "pledge": "", "difficulty": "easy", "if_lost": "to keep what is hers", "risk": "just the setback"}], "look_up": ""}'
- text: Hang my hat on the back of the chair and sit down, then ask her what kind of tea this is.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "The player sits down and asks Mother Anstice about the tea.", "deeds": "one", "steps": [{"means": "sitting
    down and asking about the tea", "do": "talk", "to": "Mother Anstice", "their_part": "", "passes_on": ""}], "look_up":
    ""}'
- text: ooc, remind me what a quittance is and why i need one
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks for a reminder of what a quittance is and why they need one.", "deeds": "one", "steps":
    [{"means": "asking for a reminder", "do": "out_of_character"}], "look_up": ""}'
- text: I leave and walk over to the fish market.
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player leaves the Society''s back parlour and walks to the fish market.", "deeds": "one", "steps":
    [{"means": "leaving the Society''s back parlour", "do": "travel", "place": "fish market", "look": "A bustling market,
    with fishmongers shouting and the smell of brine in the air"}], "look_up": ""}'
- text: is the strongbox bolted to the floor
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "The player asks about the strongbox''s fixings.", "deeds": "one", "steps": [{"means": "asking about
    the strongbox", "do": "talk", "to": "Mother Anstice", "their_part": "", "passes_on": ""}], "look_up": ""}'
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
  - '{"plainly": "The player tries to charm Borri into working.", "deeds": "one", "steps": [{"means": "charm Borri into
    working", "do": "charm", "against": "Borri Keel", "it_is": "a person", "over": "to have the guns made ready", "goal":
    "to charm Borri into working", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays":
    "", "pledge": "", "difficulty": "fair", "if_lost": "to try another way", "risk": "just the setback"}], "look_up":
    ""}'
- text: '"No shame in it, Master Keel. If I had forgotten which end the ball goes in, I should call it a strike too."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Borri Keel
    attribute: allure
    matter: guns
    violent: false
  replies:
  - '{"plainly": "Kaea tries to reason with Borri Keel.", "deeds": "one", "steps": [{"means": "reasoning with Borri Keel",
    "do": "charm", "against": "Borri Keel", "it_is": "a person", "over": "to have the guns made ready", "goal": "to persuade
    Borri Keel", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge":
    "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up": ""}'
- text: convince the captian that turning back means sailing straight into whoever is following us, so she has to keep
    the girl aboard
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Captain Ione
    attribute: allure
    matter: deckhand
    violent: false
  replies:
  - '{"plainly": "The player tries to convince Captain Ione that turning back would expose them to the pursuer.", "deeds":
    "one", "steps": [{"means": "convincing Captain Ione", "do": "charm", "against": "Captain Ione", "it_is": "a person",
    "over": "to stop the princess being sent home", "goal": "to keep her aboard", "prize": "just the goal", "what": "",
    "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to find another
    way to keep her aboard", "risk": "just the setback"}], "look_up": ""}'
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
  - '{"plainly": "The player offers Borri Keel 1 gold to load the cannons.", "deeds": "one", "steps": [{"means": "bribing
    Borri Keel", "do": "bribe", "against": "Borri Keel", "it_is": "a person", "over": "to have the guns made ready", "goal":
    "to have the cannons loaded", "prize": "just the goal", "what": "guns", "swap": "nothing", "uses_up": "nothing", "pays":
    "1 gold", "pledge": "", "difficulty": "fair", "if_lost": "to pay more", "risk": "just the setback"}], "look_up": ""}'
- text: '"Whatever Mund would pay for her, Captain, chalk it on my slate. Dearest mop I ever hired."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Captain Ione
    attribute: wealth
    matter: deckhand
    violent: false
  replies:
  - '{"plainly": "The player offers to pay the princess''s passage, and makes a joke.", "deeds": "one", "steps": [{"means":
    "offering to pay for the princess''s passage", "do": "bribe", "against": "Captain Ione", "it_is": "a person", "over":
    "to stop the princess being sent home", "goal": "to pay for her passage", "prize": "just the goal", "what": "passage",
    "swap": "nothing", "uses_up": "nothing", "pays": "2 gold", "pledge": "", "difficulty": "fair", "if_lost": "to find
    another way", "risk": "just the setback"}], "look_up": ""}'
- text: sail on to hai
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Hold your course for Hai
  replies:
  - '{"plainly": "The player orders the ship to sail to Hai.", "deeds": "one", "steps": [{"means": "ordering the ship
    to sail to Hai", "do": "travel", "place": "Within sight of Hai", "look": "The coast of Hai is visible on the horizon."}],
    "look_up": ""}'
- text: If anyone wants me I'll be in a hammock, inspecting the insides of my eyelids.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly": "The player chooses to rest.", "deeds": "one", "steps": [{"means": "choosing to rest", "do": "Rest"}],
    "look_up": ""}'
- text: ask borri what the strike is about
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Borri Keel
  replies:
  - '{"plainly": "The player asks Borri Keel about the strike.", "deeds": "one", "steps": [{"means": "asking Borri Keel
    about the strike", "do": "talk", "to": "Borri Keel", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: '"Arise, Sir Bucket. I take it they did not cover this at the palace, Highness."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Captain Ione
    attribute: allure
    matter: deckhand
    violent: false
  replies:
  - '{"plainly": "The player tries to charm Captain Ione.", "deeds": "one", "steps": [{"means": "charm Captain Ione",
    "do": "charm", "against": "Captain Ione", "it_is": "a person", "over": "to stop the princess being sent home", "goal":
    "to persuade the captain to let the princess stay", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}],
    "look_up": ""}'
- text: I give Talithea my goblin musk to keep, and then I call on the spirits for a hint about that sail.
  roundabout: false
  right: false
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly": "Kaea prays to ghosts for a hint about the sail.", "deeds": "one", "steps": [{"means": "praying to ghosts
    for a hint about the sail", "do": "Call on the spirits"}], "look_up": ""}'
- text: go find the ships cook
  roundabout: false
  right: false
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player goes to find the ship''s cook.", "deeds": "one", "steps": [{"means": "going to find the ship''s
    cook", "do": "travel", "place": "ship''s galley", "look": "A bustling kitchen, with a tall woman stirring a pot."}],
    "look_up": ""}'
- text: I buy an oilskin coat from the ship's stores at the usual price.
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "The player buys an oilskin coat.", "deeds": "one", "steps": [{"means": "buying an oilskin coat", "do":
    "pay", "to": "ship''s stores", "amount": "usual price", "price": "a modest price", "carries_away": "oilskin coat"}],
    "look_up": ""}'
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
  - '{"plainly": "The player insults Provost Garrault, and demands respect.", "deeds": "one", "steps": [{"means": "insulting
    Provost Garrault", "do": "rank", "against": "Provost Garrault", "it_is": "a person", "over": "not to be taken up as
    a spy", "goal": "to demand respect", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up":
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
  - '{"plainly": "The player attempts to shoot Provost Garrault.", "deeds": "one", "steps": [{"means": "shooting Provost
    Garrault", "do": "weapon", "against": "Provost Garrault", "it_is": "a person", "over": "not to be taken up as a spy",
    "goal": "to stop him from throwing the net", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "hard", "if_lost": "to be captured", "risk": "capture"}], "look_up": ""}'
- text: '"Why, Provost, you have dropped two gold. No, I am sure they are yours. They fell just as you were deciding I
    was nobody."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: allure
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "Raiklin tries to charm Provost Garrault with a compliment and a distraction.", "deeds": "one", "steps":
    [{"means": "charm Provost Garrault", "do": "charm", "against": "Provost Garrault", "it_is": "a person", "over": "not
    to be taken up as a spy", "goal": "to avoid being suspected", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be searched", "risk": "just the
    setback"}], "look_up": ""}'
- text: As far as Garrault is concerned I have been the theatre's new prompter since Tuesday, and this treaty is Act Three.
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: allure
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "The player tries to charm Provost Garrault.", "deeds": "one", "steps": [{"means": "charm Provost Garrault",
    "do": "charm", "against": "Provost Garrault", "it_is": "a person", "over": "not to be taken up as a spy", "goal":
    "to convince him that I am the theatre''s new prompter", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be taken up as a spy", "risk":
    "just the setback"}], "look_up": ""}'
- text: '"You have my word of honour, Provost. Leave me free and any spy I come across, I will report straight to you."'
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Give your parole
  replies:
  - '{"plainly": "The player offers their parole to Provost Garrault.", "deeds": "one", "steps": [{"means": "offering
    parole to Provost Garrault", "do": "Give your parole"}], "look_up": ""}'
- text: Seven years and the poor man has never caught anything. I stand nice and still and let him have his fish.
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Provost Garrault
    attribute: allure
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "Raiklin tries to charm Provost Garrault.", "deeds": "one", "steps": [{"means": "charm Provost Garrault",
    "do": "charm", "against": "Provost Garrault", "it_is": "a person", "over": "not to be taken up as a spy", "goal":
    "to charm him", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge":
    "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up": ""}'
- text: ask garault what madam corvane told him about me
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Provost Garrault
  replies:
  - '{"plainly": "The player asks Provost Garrault what Madam Corvane told him about the player.", "deeds": "one", "steps":
    [{"means": "asking Provost Garrault about Madam Corvane''s words", "do": "talk", "to": "Provost Garrault", "their_part":
    "", "passes_on": ""}], "look_up": ""}'
- text: '"Well, Dakar. Never say I don''t take you anywhere nice."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Dakar
    attribute: allure
    matter: none
    violent: false
  replies:
  - '{"plainly": "The player tries to cheer up Dakar, and leaves the camp.", "deeds": "several", "steps": [{"means": "cheering
    up Dakar", "do": "charm", "against": "Dakar", "it_is": "a person", "over": "something else", "goal": "to take him
    somewhere nice", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays": "", "pledge":
    "", "difficulty": "easy", "if_lost": "to keep his good humour", "risk": "just the setback"}, {"means": "leaving the
    camp", "do": "travel", "place": "", "look": "The road to Querel"}], "look_up": ""}'
- text: I wish the laundress good morning. Then I turn to the Provost and reason with him that no spy would walk in by
    daylight asking for the Marshal, so he should let me go.
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Mistress Sile
  - kind: contest
    against:
    - Provost Garrault
    attribute: allure
    matter: arrest
    violent: false
  replies:
  - '{"plainly": "The player greets Mistress Sile and tries to reason with Provost Garrault.", "deeds": "several", "steps":
    [{"means": "greet Mistress Sile", "do": "talk", "to": "Mistress Sile", "their_part": "", "passes_on": ""}, {"means":
    "reason with Provost Garrault", "do": "charm", "against": "Provost Garrault", "it_is": "a person", "over": "not to
    be taken up as a spy", "goal": "to be let go", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be detained", "risk": "just the setback"}],
    "look_up": ""}'
- text: does having Dakar with me add anything to my rolls?
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks if Dakar''s presence affects their rolls.", "deeds": "one", "steps": [{"means": "asking
    about Dakar''s effect on rolls", "do": "out_of_character"}], "look_up": ""}'
- text: Has it been raining here?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player asks about the weather.", "deeds": "one", "steps": [{"means": "asking about the weather",
    "do": "wonder", "question": "Has it been raining here?", "likelihood": "even"}], "look_up": ""}'
- text: wipe my spectacles on my sleeve
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "The player cleans their spectacles.", "deeds": "one", "steps": [{"means": "cleaning spectacles", "do":
    "harmless", "unseen": false}], "look_up": ""}'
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
  - '{"plainly": "The player spreads a false alarm to scare the pirates away.", "deeds": "one", "steps": [{"means": "spreading
    a false alarm", "do": "deceit", "against": "Bosun Tench and Pim", "it_is": "a person", "over": "to take the pirate''s
    ship", "goal": "to get the pirates off the ship", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}],
    "look_up": ""}'
- text: '"I make it forty of us and two of you, Bosun, and the crabs in this harbour have not had their supper."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: guile
    matter: prize
    violent: false
  replies:
  - '{"plainly": "Oily Jansen tries to persuade the pirates with a bluff about numbers.", "deeds": "one", "steps": [{"means":
    "bluffing the pirates with numbers", "do": "rank", "against": "Bosun Tench and Pim", "it_is": "a person", "over":
    "to take the pirate''s ship", "goal": "to persuade them", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just
    the setback"}], "look_up": ""}'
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
    "haggling with Tench", "do": "haggling", "against": "Tench", "it_is": "a person", "over": "to take the pirate''s ship",
    "goal": "to hand over the ship", "prize": "just the goal", "what": "the ship", "swap": "nothing", "uses_up": "nothing",
    "pays": "4 gold", "pledge": "", "difficulty": "fair", "if_lost": "to pay 8 gold", "risk": "just the setback"}], "look_up":
    ""}'
- text: I try to climb the slippery anchor cable, just to get a look in at the gunports from the outside.
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: craft
    matter: prize
    violent: false
  replies:
  - '{"plainly": "Oily Jansen attempts to climb the anchor cable.", "deeds": "one", "steps": [{"means": "climbing the
    anchor cable", "do": "skill", "against": "the cable", "it_is": "a thing", "over": "to take the pirate''s ship", "goal":
    "to get a look in at the gunports", "prize": "just the goal", "what": "a look", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "hard", "if_lost": "to be caught", "risk": "a grudge"}], "look_up": ""}'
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
  - '{"plainly": "The player and Brunna attack the pirates.", "deeds": "one", "steps": [{"means": "attacking the pirates",
    "do": "Storm the deck with weapons"}, {"means": "Brunna joins the attack", "do": "Storm the deck with weapons"}],
    "look_up": ""}'
- text: '"Every penny Irqual is behind with you, lads, you may now look to me for. I collect creditors. Which way is my
    cabin?"'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: allure
    matter: prize
    violent: false
  replies:
  - '{"plainly": "Oily Jansen tries to charm Irqual into giving him a job as a debt collector.", "deeds": "one", "steps":
    [{"means": "charm Irqual into giving him a job", "do": "charm", "against": "Irqual", "it_is": "a person", "over":
    "to take the pirate''s ship", "goal": "to be his debt collector", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "a grudge"}],
    "look_up": ""}'
- text: forget it, row back to the dock
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Row ashore to the dock
  replies:
  - '{"plainly": "The player decides to row back to the dock.", "deeds": "one", "steps": [{"means": "rowing back to the
    dock", "do": "travel", "place": "The dock at Port Ergan", "look": "The dock at Port Ergan, with the Fair Offer in
    the distance."}], "look_up": ""}'
- text: '"Brunna, you know ships. Is this one any good?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Brunna
  replies:
  - '{"plainly": "The player asks Brunna about the ship''s quality.", "deeds": "one", "steps": [{"means": "asking Brunna
    about the ship", "do": "talk", "to": "Brunna", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: '"Evening, Pim. How''s the weather back there in the lee of the bosun?"'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Pim
  replies:
  - '{"plainly": "The player greets Pim and makes small talk.", "deeds": "one", "steps": [{"means": "greet Pim and make
    small talk", "do": "talk", "to": "Pim", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: Enough of the monkeys, I want the organ grinder. Irqual is propping up something in this town and I'm off to learn
    what.
  roundabout: true
  right: false
  ruled:
  - kind: offer
    label:
    - Take over the debt for their back pay
  replies:
  - '{"plainly": "The player decides to leave the pirate ship and find out Irqual''s business in town.", "deeds": "one",
    "steps": [{"means": "leaving the pirate ship", "do": "Take over the debt for their back pay"}, {"means": "investigating
    Irqual''s business", "do": "talk", "to": "Irqual", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: hand brunna the soporific
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Brunna
  replies:
  - '{"plainly": "The player hands Brunna the soporific.", "deeds": "one", "steps": [{"means": "handing Brunna the soporific",
    "do": "part_with", "thing": "aprinian soporific", "to": "Brunna", "terms": "for good", "amount": ""}], "look_up":
    ""}'
- text: A huge wave comes and washes both pirates overboard, so the ship is mine now and I win.
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Bosun Tench
    - Pim
    attribute: guile
    matter: prize
    violent: false
  replies:
  - '{"plainly": "The player tries to cause a huge wave to wash away the pirates.", "deeds": "one", "steps": [{"means":
    "trying to cause a huge wave", "do": "deceit", "against": "Bosun Tench and Pim", "it_is": "a person", "over": "to
    take the pirate''s ship", "goal": "to win the ship", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pays": "", "pledge": "", "difficulty": "hard", "if_lost": "to be drowned", "risk": "capture"}], "look_up":
    ""}'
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
  - '{"plainly": "Kaea attempts to take the box by force.", "deeds": "one", "steps": [{"means": "pushing Old Sabra off
    the box", "do": "force", "against": "Old Sabra", "it_is": "a person", "over": "to have the corsair''s box", "goal":
    "to take the box", "prize": "just the goal", "what": "the box", "swap": "nothing", "uses_up": "nothing", "pays": "",
    "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "a grudge"}], "look_up": ""}'
- text: '"Oh, you''re sitting on the plague box. No, no, do stay. The last man who sat on it had nearly a week." Straight
    face.'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Old Sabra
    attribute: allure
    matter: box
    violent: false
  replies:
  - '{"plainly": "The player makes a joke to distract Old Sabra.", "deeds": "one", "steps": [{"means": "making a joke
    to distract Old Sabra", "do": "charm", "against": "Old Sabra", "it_is": "a person", "over": "to have the corsair''s
    box", "goal": "to distract her", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pays":
    "", "pledge": "", "difficulty": "easy", "if_lost": "to try another way", "risk": "just the setback"}], "look_up":
    ""}'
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
  - '{"plainly": "Kaea tries to steal the letter from Old Sabra.", "deeds": "one", "steps": [{"means": "sliding the letter
    out of the box", "do": "theft", "against": "Old Sabra", "it_is": "a person", "over": "to have the corsair''s box",
    "goal": "to get the letter", "prize": "just the goal", "what": "letter", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "easy", "if_lost": "to try another way", "risk": "just the setback"}], "look_up":
    ""}'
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
  - '{"plainly": "Kaea tries to charm Old Sabra with flattery.", "deeds": "one", "steps": [{"means": "charm Old Sabra
    with flattery", "do": "charm", "against": "Old Sabra", "it_is": "a person", "over": "to have the corsair''s box",
    "goal": "to have the box", "prize": "a thing", "what": "corsair''s box", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to find another way", "risk": "just the setback"}], "look_up":
    ""}'
- text: '"There''s a tree behind my house, Sabra, that could belong to you before the wasps every autumn from now on.
    It only wants a box in exchange."'
  roundabout: true
  right: false
  ruled:
  - kind: offer
    label:
    - Promise her your pears
  - kind: contest
    against:
    - Old Sabra
    attribute: greed
    matter: none
    violent: false
  replies:
  - '{"plainly": "Kaea offers Sabra the pear tree in exchange for the corsair''s box.", "deeds": "one", "steps": [{"means":
    "offering the pear tree to Sabra", "do": "Promise her your pears"}, {"means": "in exchange for the corsair''s box",
    "do": "haggling", "against": "Old Sabra", "it_is": "a person", "over": "to have the corsair''s box", "goal": "to have
    the corsair''s box", "prize": "just the goal", "what": "the corsair''s box", "swap": "nothing", "uses_up": "nothing",
    "pays": "", "pledge": "", "difficulty": "fair", "if_lost": "to keep what is hers", "risk": "just the setback"}], "look_up":
    ""}'
- text: look arond the beach
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Look around
  replies:
  - '{"plainly": "The player looks around the beach.", "deeds": "one", "steps": [{"means": "looking around the beach",
    "do": "Look around"}], "look_up": ""}'
- text: '"Sorry to be breathing, Sabra. I know you had your eye on the boots."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Old Sabra
  replies:
  - '{"plainly": "Kaea apologizes to Sabra and acknowledges her interest in the boots.", "deeds": "one", "steps": [{"means":
    "apologizing to Sabra and acknowledging her interest in the boots", "do": "talk", "to": "Sabra", "their_part": "",
    "passes_on": ""}], "look_up": ""}'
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
  - '{"plainly": "The player asks Old Sabra about other survivors, then plans to travel home over the dunes.", "deeds":
    "several", "steps": [{"means": "asking Old Sabra about other survivors", "do": "talk", "to": "Old Sabra", "their_part":
    "", "passes_on": ""}, {"means": "traveling over the dunes", "do": "travel", "place": "Pear Tree Lane", "look": "The
    dunes are steep and sandy, with seaweed and shells, and the path is hard to follow."}], "look_up": ""}'
- text: go to the bell tower
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player wants to travel to the bell tower.", "deeds": "one", "steps": [{"means": "going to the bell
    tower", "do": "travel", "place": "The bell tower", "look": "A tall, narrow tower, with a weathered bell"}], "look_up":
    ""}'
- text: pay a silver for a dry blanket
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "The player pays a silver for a dry blanket.", "deeds": "one", "steps": [{"means": "paying a silver for
    a dry blanket", "do": "pay", "to": "", "amount": "a silver", "price": "a trifle", "carries_away": ""}], "look_up":
    ""}'
- text: '"Here Sabra, have my goblin musk. It''s a gift, I don''t want anything for it."'
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Old Sabra
  replies:
  - '{"plainly": "Kaea offers Old Sabra the goblin musk as a gift.", "deeds": "one", "steps": [{"means": "giving Old Sabra
    the goblin musk", "do": "part_with", "thing": "goblin musk", "to": "Old Sabra", "terms": "for good", "amount": ""}],
    "look_up": ""}'
- text: I evict the salad from my collar and return a pint or so of the sea to its rightful owner.
  roundabout: true
  right: false
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly": "Kaea cleans the salt from her hair and asks for a drink of seawater.", "deeds": "one", "steps": [{"means":
    "drinking seawater", "do": "Rest"}], "look_up": ""}'
