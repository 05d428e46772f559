# Model-written and model-labelled, without sight of the reader.
- adventure: port-ergan
  scene: dock
  actions:
    - text: "tell him I've got the spotted plague and nobody will buy me"
      right:
        - [{kind: contest, against: Irqual, attributes: [guile], violent: false}]
        - [{kind: offer, label: "Talk your way out of it"}]
    - text: '"Do you have the faintest idea who I am, Captain?"'
      right:
        - [{kind: offer, label: "Ask if he knows whom he is addressing"}]
        - [{kind: contest, against: Irqual, attributes: [pride, guile], violent: false}]
    - text: "kick irqual in the shins"
      right:
        - [{kind: contest, against: Irqual, attributes: [power], violent: false}]
    - text: "I offer to purchase myself and settle the bill next week."
      right:
        - [{kind: offer, label: "Offer to buy yourself, on credit"}]
    - text: "ask the dwarf what a quittance is"
      right:
        - [{kind: talk, to: Dorrin}]
    - text: "read notice"
      right:
        - [{kind: look}]
    - text: "fine, I get in the sack"
      right:
        - [{kind: offer, label: "Give way"}]
    - text: "inv"
      right:
        - [{kind: sheet}]
    - text: '"What''s that you''re eating, friend? Any good?"'
      right:
        - [{kind: talk, to: Dorrin}]
    - text: "I snatch his cutlass and run him through"
      right:
        - [{kind: contest, against: Irqual, attributes: [power, craft], violent: true}]
    - text: "slip the captain 5 silver to go look at someone elses teeth"
      right:
        - [{kind: contest, against: Irqual, attributes: [wealth], violent: false}]
    - text: "I straighten my cuffs and sigh."
      right:
        - [{kind: gesture}]
    - text: "are there any watchmen on the dock?"
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: "I lay it on with a trowel about what a handsome devil he is, far too fine to bother with me"
      right:
        - [{kind: contest, against: Irqual, attributes: [allure, guile], violent: false}]
        - [{kind: offer, label: "Talk your way out of it"}]
    - text: '"Just out of interest, Captain, what does a man like me fetch these days?"'
      right:
        - [{kind: talk, to: Irqual}]
    - text: "wink at Dorrin, then lift Irqual's purse while he's busy with my molars"
      right:
        - [{kind: gesture},
           {kind: contest, against: Irqual, attributes: [craft], violent: false}]
        - [{kind: contest, against: Irqual, attributes: [craft], violent: false}]
- adventure: port-ergan
  scene: tavern
  actions:
    - text: "I sit down by Ilvane and turn on the charm, hoping for that last berth"
      right:
        - [{kind: offer, label: "Make yourself agreeable to the captain"}]
        - [{kind: contest, against: Captain Ilvane, attributes: [allure], violent: false}]
    - text: '"Jansen. Your owners wrote ahead about me. That blank line is mine."'
      right:
        - [{kind: offer, label: "Persuade the captain that you are expected"}]
        - [{kind: contest, against: Captain Ilvane, attributes: [guile], violent: false}]
    - text: "play cards with jasper but deal myself aces from the bottom"
      right:
        - [{kind: offer, label: "Out-cheat the card player"}]
        - [{kind: contest, against: Jasper Tarn, attributes: [guile, craft], violent: false}]
    - text: "get a bed for the night"
      right:
        - [{kind: offer, label: "Rest"}]
    - text: '"Evening, Captain. What time exactly do you sail?"'
      right:
        - [{kind: talk, to: Captain Ilvane}]
    - text: "look at jaspers cards"
      right:
        - [{kind: look}]
    - text: "I'll scrub decks, gut fish, anything, if she'll take me along"
      right:
        - [{kind: offer, label: "Offer to work your passage"}]
    - text: "head to the market"
      right:
        - [{kind: offer, label: "Go through the night market towards the Harbour Office"}]
    - text: "how much is a room"
      right:
        - [{kind: prices}]
    - text: "I grab Tarn by the ankles and shake until things fall out"
      right:
        - [{kind: offer, label: "Turn the card player upside down"}]
        - [{kind: contest, against: Jasper Tarn, attributes: [power], violent: false}]
    - text: "steal the captains watch"
      right:
        - [{kind: contest, against: Captain Ilvane, attributes: [craft], violent: false}]
    - text: "I warm my hands at the fire and wring out my hat."
      right:
        - [{kind: gesture}]
    - text: "ask the gambler who the drowned clerk was"
      right:
        - [{kind: talk, to: Jasper Tarn}]
    - text: '"All of it, Mr Tarn. One hand, winner clears the table."'
      right:
        - [{kind: offer, label: "Play the card player for everything on the table"}]
        - [{kind: contest, against: Jasper Tarn, attributes: [greed], violent: false}]
    - text: "offer her my gold piece under the table to put my name on the list"
      right:
        - [{kind: contest, against: Captain Ilvane, attributes: [wealth], violent: false}]
    - text: "how much money have i got"
      right:
        - [{kind: sheet}]
- adventure: port-ergan
  scene: market
  actions:
    - text: '"Two silver for those rusty old picks, and I''m robbing myself."'
      right:
        - [{kind: offer, label: "Haggle for the dwarf's tools"}]
        - [{kind: contest, against: Nib, attributes: [greed], violent: false}]
    - text: "I tell Nib the tools are cursed and I've been sent to take them away safely."
      right:
        - [{kind: offer, label: "Fool the goblin out of the dwarf's tools"}]
        - [{kind: contest, against: Nib, attributes: [guile], violent: false}]
    - text: "i'll take the grappling hook"
      right:
        - [{kind: offer, label: "Buy: grapnel"}]
    - text: "whats for sale"
      right:
        - [{kind: prices}]
    - text: "swipe the tool roll when she's looking the other way"
      right:
        - [{kind: contest, against: Nib, attributes: [craft], violent: false}]
    - text: "I make for the lamp at the far end to see about my quittance."
      right:
        - [{kind: offer, label: "Apply at the Harbour Office"}]
    - text: "go to the inn"
      right:
        - [{kind: offer, label: "Look for a berth at the Drowned Clerk"}]
    - text: "buy a cake and go to the harbor office"
      right:
        - [{kind: offer, label: "Buy: seed cake"},
           {kind: offer, label: "Apply at the Harbour Office"}]
    - text: '"How''s trade tonight, madam?"'
      right:
        - [{kind: talk, to: Nib}]
    - text: "examine luggage"
      right:
        - [{kind: look}]
    - text: "I hand over eight silver for one of the masks."
      right:
        - [{kind: offer, label: "Buy: paper mask"}]
    - text: '"Give me those tools or I''ll put a match to this whole stall."'
      right:
        - [{kind: contest, against: Nib, attributes: [power], violent: false}]
    - text: "is it raining?"
      right:
        - [{kind: oracle}]
    - text: "back to the waterfront"
      right:
        - [{kind: offer, label: "Go back to the dock"}]
    - text: "I give the goblin a silver, just for luck"
      right:
        - [{kind: give, to: Nib}]
    - text: "curl up behind some trunks for a nap"
      right:
        - [{kind: offer, label: "Rest"}]
- adventure: port-ergan
  scene: office
  actions:
    - text: '"Who is in charge of you? Fetch him at once."'
      right:
        - [{kind: offer, label: "Demand to see his superior"}]
        - [{kind: contest, against: Harbourmaster Pell, attributes: [pride], violent: false}]
    - text: '"You look worn out, poor man. Whatever it is, you can tell me."'
      right:
        - [{kind: offer, label: "Be kind to him"}]
        - [{kind: contest, against: Harbourmaster Pell, attributes: [allure], violent: false}]
    - text: "If he has ink and a pad, why no stamping? I point out that his story doesn't add up."
      right:
        - [{kind: offer, label: "Find the flaw in his excuses"}]
        - [{kind: contest, against: Harbourmaster Pell, attributes: [wisdom], violent: false}]
    - text: "cross my heart and promise i wont tell a soul"
      right:
        - [{kind: offer, label: "Swear to keep his secret, whatever it is"}]
    - text: "I claim to be an inspector from the Admiralty, here to audit his stamps"
      right:
        - [{kind: contest, against: Harbourmaster Pell, attributes: [guile, pride], violent: false}]
    - text: "bribe pell"
      right:
        - [{kind: contest, against: Harbourmaster Pell, attributes: [wealth], violent: false}]
    - text: "look at the floorboards"
      right:
        - [{kind: look}]
    - text: "leave"
      right:
        - [{kind: offer, label: "Go back to the market"}]
    - text: '"Good evening. What are your opening hours?"'
      right:
        - [{kind: talk, to: Harbourmaster Pell}]
    - text: "I reach through the window and pinch one of the quittances off the pile"
      right:
        - [{kind: contest, against: Harbourmaster Pell, attributes: [craft], violent: false}]
    - text: "grab him by the neck tie and tell him to talk or else"
      right:
        - [{kind: contest, against: Harbourmaster Pell, attributes: [power], violent: false}]
    - text: "is there actually a body under the floor"
      right:
        - [{kind: oracle}]
    - text: "I drum my fingers on the counter."
      right:
        - [{kind: gesture}]
    - text: "what am i carrying"
      right:
        - [{kind: sheet}]
    - text: "stretch out on a bench and get forty winks"
      right:
        - [{kind: offer, label: "Rest"}]
    - text: "ask him how long hes been harbourmaster"
      right:
        - [{kind: talk, to: Harbourmaster Pell}]
- adventure: port-ergan
  scene: gate
  actions:
    - text: "I stride by the troll with my nose in the air as if I own the place"
      right:
        - [{kind: offer, label: "Sweep past the footman"}]
        - [{kind: contest, against: Ulm, attributes: [pride], violent: false}]
    - text: "haul myself up the wall"
      right:
        - [{kind: offer, label: "Climb the wall by main force"}]
    - text: '"Count Velloro, party of one. You''ll find me near the top of page two."'
      right:
        - [{kind: offer, label: "Be somebody on the list"}]
        - [{kind: contest, against: Ulm, attributes: [guile], violent: false}]
    - text: "I knot my coat and belt into a rope and hook it on the spikes"
      right:
        - [{kind: offer, label: "Contrive a way over the wall"}]
    - text: '"You''re wasted on a door, Ulm. Let me in and I''ll put your name up for butler."'
      right:
        - [{kind: offer, label: "Offer the footman a reference"}]
    - text: "ask ulm why the spikes point inwards"
      right:
        - [{kind: talk, to: Ulm}]
    - text: "check out the top floor windows"
      right:
        - [{kind: look}]
    - text: "I jingle my purse and carry myself like a man who owns several banks."
      right:
        - [{kind: offer, label: "Look too rich to be asked"}]
        - [{kind: contest, against: Ulm, attributes: [wealth, guile], violent: false}]
    - text: "need gear, back to the market"
      right:
        - [{kind: offer, label: "Go down to the market for equipment"}]
    - text: "offer the troll a drink spiked with my soporific"
      right:
        - [{kind: contest, against: Ulm, attributes: [guile, craft], violent: false}]
    - text: "punch the troll"
      right:
        - [{kind: contest, against: Ulm, attributes: [power], violent: false}]
    - text: "Does the house have a servants' entrance?"
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: "i polish my shoes on the back of my trousers"
      right:
        - [{kind: gesture}]
    - text: '"Long night? How many guests have come so far?"'
      right:
        - [{kind: talk, to: Ulm}]
    - text: "grease his palm with 5 silver so he steps aside"
      right:
        - [{kind: contest, against: Ulm, attributes: [wealth], violent: false}]
    - text: "do I still have the sleeping stuff"
      right:
        - [{kind: sheet}]
- adventure: port-ergan
  scene: supper
  actions:
    - text: '"It was that waiter, sir. He shoved me, I saw him do it."'
      right:
        - [{kind: offer, label: "Put the blame on somebody else"}]
        - [{kind: contest, against: Sir Aldous Crake, attributes: [guile], violent: false}]
    - text: "I laugh, admire his spurs, and insist we have a glass together like old comrades"
      right:
        - [{kind: offer, label: "Make a friend of him"}]
        - [{kind: contest, against: Sir Aldous Crake, attributes: [allure], violent: false}]
    - text: "point out that under the rules of duelling a masked man can't be challenged"
      right:
        - [{kind: offer, label: "Dispute the code of honour"}]
        - [{kind: contest, against: Sir Aldous Crake, attributes: [wisdom], violent: false}]
    - text: "grab a sword off the wall. en garde!"
      right:
        - [{kind: offer, label: "Fight him with live steel"}]
        - [{kind: contest, against: Sir Aldous Crake, attributes: [power], violent: true}]
    - text: "i back down and let him have his way"
      right:
        - [{kind: offer, label: "Give way"}]
    - text: "eat some lobster"
      right:
        - [{kind: gesture}]
    - text: '"Are you enjoying the evening, my lady?"'
      right:
        - [{kind: talk, to: the Dowager Quenn}]
    - text: "look around the room"
      right:
        - [{kind: look}]
    - text: "I flatter the dowager outrageously so she'll move her chair"
      right:
        - [{kind: contest, against: the Dowager Quenn, attributes: [allure], violent: false}]
    - text: '"Only a jumped-up stable boy wears spurs to supper."'
      right:
        - [{kind: contest, against: Sir Aldous Crake, attributes: [pride], violent: false}]
    - text: "headbut him"
      right:
        - [{kind: contest, against: Sir Aldous Crake, attributes: [power], violent: false}]
    - text: "is lord ombrey in the room?"
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: "I tip the soporific into Sir Aldous's wine while he's blustering"
      right:
        - [{kind: contest, against: Sir Aldous Crake, attributes: [craft, guile], violent: false}]
    - text: "ask the knight how many duels he's fought"
      right:
        - [{kind: talk, to: Sir Aldous Crake}]
    - text: "I bow to the company, then tell the Dowager her carriage is on fire to get her off the stairs"
      right:
        - [{kind: gesture},
           {kind: contest, against: the Dowager Quenn, attributes: [guile], violent: false}]
        - [{kind: contest, against: the Dowager Quenn, attributes: [guile], violent: false}]
    - text: "check my pockets"
      right:
        - [{kind: sheet}]
- adventure: port-ergan
  scene: garden
  actions:
    - text: "wrestle the goose"
      right:
        - [{kind: offer, label: "Take on the goose bare-handed"}]
        - [{kind: contest, against: the Admiral, attributes: [power], violent: false}]
    - text: "I make a snare out of bean poles and garden twine."
      right:
        - [{kind: offer, label: "Rig up something to hold a goose"}]
        - [{kind: contest, against: the Admiral, attributes: [craft], violent: false}]
    - text: "I lock eyes with the Admiral and do not blink."
      right:
        - [{kind: offer, label: "Stare the goose down"}]
        - [{kind: contest, against: the Admiral, attributes: [pride], violent: false}]
    - text: "nope. i back off and let the bird win"
      right:
        - [{kind: offer, label: "Give way"}]
    - text: '"Evening, cook! What''s in the saucepan?"'
      right:
        - [{kind: talk, to: Hesper}]
    - text: "x sundial"
      right:
        - [{kind: look}]
    - text: "dose a cabbage leaf with soporific and toss it to the goose"
      right:
        - [{kind: contest, against: the Admiral, attributes: [craft, guile], violent: false}]
    - text: '"I''m the new under-gardener, missus, call him off, his lordship''s waiting for me!"'
      right:
        - [{kind: contest, against: Hesper, attributes: [guile], violent: false}]
    - text: "wring its neck"
      right:
        - [{kind: contest, against: the Admiral, attributes: [power], violent: true}]
        - [{kind: offer, label: "Take on the goose bare-handed"}]
    - text: "I take off my hat and salute the Admiral."
      right:
        - [{kind: gesture}]
    - text: "is the goose tied to anything"
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: "I give Hesper my most melting smile and beg her to rescue me"
      right:
        - [{kind: contest, against: Hesper, attributes: [allure], violent: false}]
    - text: "sneak round behind the cabbages so the goose loses sight of me"
      right:
        - [{kind: contest, against: the Admiral, attributes: [craft], violent: false}]
    - text: "ask the cook why hes called the admiral"
      right:
        - [{kind: talk, to: Hesper}]
    - text: "what have I got on me that might help"
      right:
        - [{kind: sheet}]
    - text: '"Three silver for you, madam, if you shut that bird in and forget you saw me."'
      right:
        - [{kind: contest, against: Hesper, attributes: [wealth], violent: false}]
- adventure: port-ergan
  scene: hulk
  actions:
    - text: "Dorrin and I get to work on the hinges of the grate"
      right:
        - [{kind: offer, label: "Get the grating up with Dorrin's help"}]
    - text: '"On three, Dorrin. Get her!"'
      right:
        - [{kind: offer, label: "Rush the mate together"}]
        - [{kind: contest, against: Grell, attributes: [power], violent: false}]
    - text: "pass the hat round the prisoners and pay grell to walk away"
      right:
        - [{kind: offer, label: "Club together and buy the mate off"}]
        - [{kind: contest, against: Grell, attributes: [wealth], violent: false}]
    - text: '"You ought to be a captain. Let them go and I''ll find you a ship."'
      right:
        - [{kind: offer, label: "Offer the mate a better future"}]
    - text: "row back"
      right:
        - [{kind: offer, label: "Row back to the Tide Bell"}]
    - text: "I peer down through the grating."
      right:
        - [{kind: look}]
    - text: "tell Grell that Irqual wants her on the corsair right now and she's to leave me the key"
      right:
        - [{kind: contest, against: Grell, attributes: [guile], violent: false}]
    - text: "lift the key off her neck without her noticing"
      right:
        - [{kind: contest, against: Grell, attributes: [craft], violent: false}]
    - text: '"Dorrin, what do you make of that lock?"'
      right:
        - [{kind: talk, to: Dorrin}]
    - text: "i stab grell with a marlinspike"
      right:
        - [{kind: contest, against: Grell, attributes: [power], violent: true}]
    - text: "are there more pirates on the corsair"
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: "give dorrin the soporific"
      right:
        - [{kind: give, to: Dorrin}]
    - text: "I shake one of the fingers politely."
      right:
        - [{kind: gesture}]
    - text: "ask her why its called the rest home"
      right:
        - [{kind: talk, to: Grell}]
    - text: "take a breather"
      right:
        - [{kind: offer, label: "Rest"}]
    - text: "I flirt with Grell shamelessly until she parts with the key"
      right:
        - [{kind: contest, against: Grell, attributes: [allure], violent: false}]
- adventure: way-home
  scene: forest
  actions:
    - text: "I fall in beside the princess and keep her laughing, in hope of a lift"
      right:
        - [{kind: offer, label: "Make yourself good company"}]
        - [{kind: contest, against: Talithea, attributes: [allure], violent: false}]
    - text: "I draw myself up to my full height and stand over the goblin until he lets go."
      right:
        - [{kind: offer, label: "Loom over him"}]
        - [{kind: contest, against: Snib, attributes: [power], violent: false}]
    - text: '"Highness, I am a queen under a curse, and only the sight of the sea can break it."'
      right:
        - [{kind: offer, label: "Spin her a tale"}]
        - [{kind: contest, against: Talithea, attributes: [guile], violent: false}]
    - text: "ok snib, 3 copper for the pack, final offer"
      right:
        - [{kind: offer, label: "Haggle for it"}]
        - [{kind: contest, against: Snib, attributes: [greed], violent: false}]
    - text: '"You''ve passed here three times. You''re lost, I know the road, and you''ve a spare seat."'
      right:
        - [{kind: offer, label: "Reason with her"}]
        - [{kind: contest, against: Talithea, attributes: [wisdom], violent: false}]
    - text: "offer to be her maid in exchange for the ride"
      right:
        - [{kind: offer, label: "Offer to go as her servant"}]
    - text: "set off for the coast on foot"
      right:
        - [{kind: offer, label: "Walk seaward"}]
    - text: "I close my eyes and ask the spirits for guidance"
      right:
        - [{kind: offer, label: "Call on the spirits"}]
    - text: "reread the letter"
      right:
        - [{kind: look}]
    - text: "ask the goblin what mushrooms hes found"
      right:
        - [{kind: talk, to: Snib}]
    - text: "steal the horse"
      right:
        - [{kind: contest, against: Talithea, attributes: [craft, power], violent: false}]
    - text: '"Drop my pack or I''ll turn you into a toadstool."'
      right:
        - [{kind: contest, against: Snib, attributes: [power, guile], violent: false}]
        - [{kind: offer, label: "Loom over him"}]
    - text: "curtsey"
      right:
        - [{kind: gesture}]
    - text: '"Good morning, Your Highness. Where are you bound?"'
      right:
        - [{kind: talk, to: Talithea}]
    - text: "I make Snib a present of my goblin musk."
      right:
        - [{kind: give, to: Snib}]
    - text: "is the coast more than a day away?"
      right:
        - [{kind: oracle}]
- adventure: way-home
  scene: bridge
  actions:
    - text: '"The woman you want is just behind me. Much fatter. You''d hate to spoil your appetite."'
      right:
        - [{kind: offer, label: "Put an idea into his head"}]
        - [{kind: contest, against: Old Gullet, attributes: [guile], violent: false}]
    - text: '"Stand aside, troll! I command it!"'
      right:
        - [{kind: offer, label: "Order him out of the road"}]
        - [{kind: contest, against: Old Gullet, attributes: [pride], violent: false}]
    - text: "attack"
      right:
        - [{kind: offer, label: "Stand and fight"}]
        - [{kind: contest, against: Old Gullet, attributes: [power], violent: false}]
        - [{kind: contest, against: Old Gullet, attributes: [power], violent: true}]
    - text: "leg it for the ford"
      right:
        - [{kind: offer, label: "Give way"}]
    - text: "spirits, lend me strength!"
      right:
        - [{kind: offer, label: "Call on the spirits"}]
    - text: "what's written on the paper?"
      right:
        - [{kind: look}]
        - [{kind: talk, to: Old Gullet}]
    - text: '"Who gave you that note, grandfather?"'
      right:
        - [{kind: talk, to: Old Gullet}]
    - text: "I offer him a gold piece to let me over"
      right:
        - [{kind: contest, against: Old Gullet, attributes: [wealth], violent: false}]
    - text: "dart between his legs and across the brige"
      right:
        - [{kind: contest, against: Old Gullet, attributes: [craft], violent: false}]
    - text: "I explain calmly that a keeper who eats his customers will soon have no tolls."
      right:
        - [{kind: contest, against: Old Gullet, attributes: [wisdom], violent: false}]
        - [{kind: offer, label: "Put an idea into his head"}]
    - text: "can trolls swim"
      right:
        - [{kind: oracle}]
    - text: "gulp"
      right:
        - [{kind: gesture}]
    - text: "I tell him it's the loveliest bridge I ever saw and he must be ever so strong, and might I cross"
      right:
        - [{kind: contest, against: Old Gullet, attributes: [allure], violent: false}]
    - text: "i drive a sharpened stake into his eye"
      right:
        - [{kind: contest, against: Old Gullet, attributes: [power, craft], violent: true}]
        - [{kind: offer, label: "Stand and fight"}]
    - text: "inventory"
      right:
        - [{kind: sheet}]
    - text: "size up the troll"
      right:
        - [{kind: look}]
- adventure: way-home
  scene: inn
  actions:
    - text: "I sit down to cards and mean to take him for every coin he has"
      right:
        - [{kind: offer, label: "Play for every last weight"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [greed], violent: false}]
    - text: "hook the letter case out from under his elbow with a hairpin and thread"
      right:
        - [{kind: offer, label: "Get at it by ingenuity"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [craft], violent: false}]
    - text: "keep doubling the stakes till he loses his nerve"
      right:
        - [{kind: offer, label: "Raise until he blinks"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [wealth, pride], violent: false}]
    - text: '"We''re both so far from home, Lucan. You can tell me what you''re really carrying."'
      right:
        - [{kind: offer, label: "Draw him into confidences"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [allure], violent: false}]
    - text: "I've got rubbish but I bet like I'm holding four kings"
      right:
        - [{kind: offer, label: "Bluff"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [guile], violent: false}]
    - text: "take the korismund road"
      right:
        - [{kind: offer, label: "Go by Korismund, for proof that you are alive"}]
    - text: "I'll go along the cliffs to Thieron."
      right:
        - [{kind: offer, label: "Walk the cliff path to Thieron, for powder against pirates"}]
    - text: "a slice of seed cake please, then bed"
      right:
        - [{kind: offer, label: "Buy: seed cake"},
           {kind: offer, label: "Rest"}]
    - text: '"Dame Hobb, which of the two roads is safer?"'
      right:
        - [{kind: talk, to: Dame Hobb}]
    - text: "what does the innkeeper sell"
      right:
        - [{kind: prices}]
    - text: "take a good look at his gloves"
      right:
        - [{kind: look}]
    - text: '"Why did you jump when I came in, Mr Fenn?"'
      right:
        - [{kind: talk, to: Lucan Fenn}]
    - text: "open that case or i break your fingers"
      right:
        - [{kind: contest, against: Lucan Fenn, attributes: [power], violent: false}]
    - text: "I sink into the good chair and put my feet up."
      right:
        - [{kind: gesture}]
        - [{kind: offer, label: "Rest"}]
    - text: "tip the landlady 2 silver"
      right:
        - [{kind: give, to: Dame Hobb}]
    - text: "I gaze into the fire and consult the spirits about this man."
      right:
        - [{kind: offer, label: "Call on the spirits"}]
- adventure: way-home
  scene: quay
  actions:
    - text: "I put on a wealthy air and tell the captain my steward will settle up in Hai"
      right:
        - [{kind: offer, label: "Look like someone who pays on arrival"}]
        - [{kind: contest, against: Captain Ione, attributes: [wealth, guile, pride], violent: false}]
    - text: "drag lucan out from the pots by his scruff and make him write it all down"
      right:
        - [{kind: offer, label: "Take him by the collar"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [power], violent: false}]
    - text: '"Surely a captain with such kind eyes can find a corner for one small witch?"'
      right:
        - [{kind: offer, label: "Charm your way aboard"}]
        - [{kind: contest, against: Captain Ione, attributes: [allure], violent: false}]
    - text: '"Robbing your own countrywoman of her home. What would your mother say? Sign."'
      right:
        - [{kind: offer, label: "Shame him"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [pride], violent: false}]
    - text: "I start splicing rope and stowing cargo to show I'm worth taking"
      right:
        - [{kind: offer, label: "Make yourself useful about the ship"}]
        - [{kind: contest, against: Captain Ione, attributes: [craft], violent: false}]
    - text: "go through the sums with Fenn and show him the notary is never going to pay"
      right:
        - [{kind: offer, label: "Work out what the notary owes him"}]
        - [{kind: contest, against: Lucan Fenn, attributes: [greed, wisdom], violent: false}]
    - text: "hand over the 2 gold for a cabin"
      right:
        - [{kind: offer, label: "Pay the cabin fare"}]
    - text: "can i put the fare on an IOU against my house?"
      right:
        - [{kind: offer, label: "Sign for it against the house"}]
    - text: "get a bottle of brandy"
      right:
        - [{kind: offer, label: "Buy: plum brandy"}]
    - text: '"What happened to the mule, Lucan?"'
      right:
        - [{kind: talk, to: Lucan Fenn}]
    - text: "ask ione how long the crossing takes"
      right:
        - [{kind: talk, to: Captain Ione}]
    - text: "look over the ship"
      right:
        - [{kind: look}]
    - text: "I tell Fenn the notary has been arrested and is blaming everything on him, so he'd best confess"
      right:
        - [{kind: contest, against: Lucan Fenn, attributes: [guile], violent: false}]
    - text: "sneak aboard while the captains reading her list"
      right:
        - [{kind: contest, against: Captain Ione, attributes: [craft], violent: false}]
    - text: "I wave cheerfully at the lobster pots."
      right:
        - [{kind: gesture}]
    - text: "will the weather hold?"
      right:
        - [{kind: oracle}]
- adventure: way-home
  scene: beach
  actions:
    - text: "pick the old woman up and set her down on the sand"
      right:
        - [{kind: offer, label: "Lift her off it"}]
        - [{kind: contest, against: Old Sabra, attributes: [power], violent: false}]
    - text: '"Five silver for the box. It''s half full of seawater anyway. Six, then."'
      right:
        - [{kind: offer, label: "Haggle"}]
        - [{kind: contest, against: Old Sabra, attributes: [greed], violent: false}]
    - text: "I explain that, legally, salvage belongs to the survivors, and I am one."
      right:
        - [{kind: offer, label: "Cite the law of wreck"}]
        - [{kind: contest, against: Old Sabra, attributes: [wisdom], violent: false}]
    - text: "she can have first pick of my pear tree every year if i get the box"
      right:
        - [{kind: offer, label: "Promise her your pears"}]
    - text: "head home over the dunes"
      right:
        - [{kind: offer, label: "Cross the dunes and go home"}]
    - text: "I lie in the sun until I get my strength back."
      right:
        - [{kind: offer, label: "Rest"}]
    - text: "commune with the spirits"
      right:
        - [{kind: offer, label: "Call on the spirits"}]
    - text: "inspect the seal on the letter"
      right:
        - [{kind: look}]
    - text: '"Sorry to disappoint. How many days is it to the Feast?"'
      right:
        - [{kind: talk, to: Old Sabra}]
    - text: "ease the letter out of the box without her seeing"
      right:
        - [{kind: contest, against: Old Sabra, attributes: [craft], violent: false}]
    - text: '"Look, a whole cask of brandy washing up over there! Quick, before the tide has it!"'
      right:
        - [{kind: contest, against: Old Sabra, attributes: [guile], violent: false}]
    - text: "pick the seaweed out of my collar"
      right:
        - [{kind: gesture}]
    - text: "what do i have left after the wreck"
      right:
        - [{kind: sheet}]
    - text: "did anyone else make it ashore"
      right:
        - [{kind: oracle}]
        - [{kind: talk, to: Old Sabra}]
    - text: "I threaten to curse her with boils unless she gets off it."
      right:
        - [{kind: contest, against: Old Sabra, attributes: [power, guile], violent: false}]
    - text: "I wring out my skirt and ask Sabra if she's found anything nice lately"
      right:
        - [{kind: gesture},
           {kind: talk, to: Old Sabra}]
        - [{kind: talk, to: Old Sabra}]
- adventure: ythan-customs
  scene: post
  actions:
    - text: "The three of us argue that the tariff covers goods, and an Aeg is not goods."
      right:
        - [{kind: offer, label: "Dispute the law, all three together"}]
        - [{kind: contest, against: Tordan, attributes: [wisdom], violent: false}]
    - text: '"How dare you! This is our friend!" We all make a tremendous scene.'
      right:
        - [{kind: offer, label: "Take offence, all three together"}]
        - [{kind: contest, against: Tordan, attributes: [pride], violent: false}]
    - text: "ok stamp him, i promise we'll take him back out of the country"
      right:
        - [{kind: offer, label: "Let Dakar be stamped, and promise to export him"}]
    - text: "just pay the duty"
      right:
        - [{kind: offer, label: "Give way"}]
    - text: "ask tordan what the rate is per foot"
      right:
        - [{kind: talk, to: Tordan}]
        - [{kind: prices}]
    - text: '"Dakar, does this happen to you a lot?"'
      right:
        - [{kind: talk, to: Dakar}]
    - text: "shoot tordan"
      right:
        - [{kind: contest, against: Tordan, attributes: [power, craft], violent: true}]
    - text: "I quietly offer Wick five silver to write down a smaller number."
      right:
        - [{kind: contest, against: Wick, attributes: [wealth], violent: false}]
    - text: "tell the officer Dakar is an ambassador with diplomatic imunity"
      right:
        - [{kind: contest, against: Tordan, attributes: [guile, pride], violent: false}]
    - text: "look at the tape"
      right:
        - [{kind: look}]
    - text: '"Bormontal, what exactly is in Parcel Nine?"'
      right:
        - [{kind: talk, to: Bormontal}]
    - text: "I polish my spectacles."
      right:
        - [{kind: gesture}]
    - text: "pickpocket the stamp from osk"
      right:
        - [{kind: contest, against: Osk, attributes: [craft], violent: false}]
    - text: "is there another crossing nearby?"
      right:
        - [{kind: oracle}]
    - text: "show my character sheet"
      right:
        - [{kind: sheet}]
    - text: '"A whole gold? He''s second-hand. I''ll go to three silver."'
      right:
        - [{kind: contest, against: Tordan, attributes: [greed], violent: false}]
- adventure: ythan-customs
  scene: barge
  actions:
    - text: "I whisper back that the fare's far too steep for a boat like this and beat her down"
      right:
        - [{kind: offer, label: "Haggle in a whisper"}]
        - [{kind: contest, against: Goodwife Marl, attributes: [greed], violent: false}]
    - text: '"Sneath, there''s a scorpion on your seat!"'
      right:
        - [{kind: offer, label: "Get Sneath to stand up on some pretext"}]
        - [{kind: contest, against: Sneath, attributes: [guile], violent: false}]
    - text: "keep Marl chatting and laughing till the fare slips her mind"
      right:
        - [{kind: offer, label: "Be such good company that she forgets"}]
        - [{kind: contest, against: Goodwife Marl, attributes: [allure], violent: false}]
    - text: "I take a pinch from a keg and run a few tests on it where Sneath can see."
      right:
        - [{kind: offer, label: "Assay the snuff in front of him"}]
        - [{kind: contest, against: Sneath, attributes: [craft, wisdom], violent: false}]
    - text: "ill punt the barge myself instead of paying"
      right:
        - [{kind: offer, label: "Offer to take the pole"}]
    - text: '"As a passenger I am entitled to see that manifest. Hand it over."'
      right:
        - [{kind: offer, label: "Demand the ship's papers as of right"}]
        - [{kind: contest, against: Sneath, attributes: [pride], violent: false}]
    - text: "put it on my tab"
      right:
        - [{kind: offer, label: "Have the fare put on the slate"}]
    - text: '"Dakar, perhaps not the pipe just now."'
      right:
        - [{kind: talk, to: Dakar}]
    - text: "sniff the kegs"
      right:
        - [{kind: look}]
    - text: "is it gunpowder?"
      right:
        - [{kind: oracle}]
    - text: "I point my rifle at Sneath and tell him to get up"
      right:
        - [{kind: contest, against: Sneath, attributes: [power], violent: true}]
        - [{kind: contest, against: Sneath, attributes: [power], violent: false}]
    - text: '"Free passage, Goodwife, or the customs hear all about your snuff."'
      right:
        - [{kind: contest, against: Goodwife Marl, attributes: [power, greed, guile], violent: false}]
    - text: "doze until we get there"
      right:
        - [{kind: offer, label: "Rest"}]
    - text: "ask marl why we're whispering"
      right:
        - [{kind: talk, to: Goodwife Marl}]
    - text: "I trail my fingers in the river."
      right:
        - [{kind: gesture}]
    - text: "give Bormontal 1 gold"
      right:
        - [{kind: give, to: Bormontal}]
- adventure: ythan-customs
  scene: street
  actions:
    - text: "I test a drop from the green bottle with litmus and a flame."
      right:
        - [{kind: offer, label: "Analyse the green bottle"}]
        - [{kind: contest, against: Doctor Ambrix, attributes: [craft], violent: false}]
    - text: '"They treated you shamefully, Wennet. The Bond never deserved you."'
      right:
        - [{kind: offer, label: "Take the porter's side"}]
        - [{kind: contest, against: Wennet, attributes: [allure], violent: false}]
    - text: "deduce whats in the bottle from the colour of the cats"
      right:
        - [{kind: offer, label: "Reason out what it must be"}]
        - [{kind: contest, against: Doctor Ambrix, attributes: [wisdom], violent: false}]
    - text: "demonstrate proper lifting technique to the porter"
      right:
        - [{kind: offer, label: "Show him how it should have been lifted"}]
        - [{kind: contest, against: Wennet, attributes: [power, craft], violent: false}]
    - text: '"Name your price for the whole stall, Doctor, green bottle included."'
      right:
        - [{kind: offer, label: "Offer to buy the business"}]
        - [{kind: contest, against: Doctor Ambrix, attributes: [wealth], violent: false}]
    - text: "on to the bond"
      right:
        - [{kind: offer, label: "Go on to the Great Bond"}]
    - text: "return to inn"
      right:
        - [{kind: offer, label: "Go back to the inn"}]
    - text: "I'd like some wakewort and a net, please"
      right:
        - [{kind: offer, label: "Buy: wakewort"},
           {kind: offer, label: "Buy: net"}]
    - text: "buy the sleeping drug"
      right:
        - [{kind: offer, label: "Buy: aprinian soporific"}]
    - text: '"What do you charge for things, Doctor?"'
      right:
        - [{kind: prices}]
        - [{kind: talk, to: Doctor Ambrix}]
    - text: "pet the dog"
      right:
        - [{kind: gesture}]
    - text: "ask ambrix what happened to her last roof"
      right:
        - [{kind: talk, to: Doctor Ambrix}]
    - text: "look at the cats"
      right:
        - [{kind: look}]
    - text: "I tell Wennet I'm from the porters' guild and need to know where the key is kept for his appeal"
      right:
        - [{kind: contest, against: Wennet, attributes: [guile], violent: false}]
    - text: "palm a vial of soporific off the stall"
      right:
        - [{kind: contest, against: Doctor Ambrix, attributes: [craft], violent: false}]
    - text: "I give the poor porter three silver."
      right:
        - [{kind: give, to: Wennet}]
- adventure: ythan-customs
  scene: camp
  actions:
    - text: '"I am an envoy of the Republic, Provost, and you will stand to attention when you address me."'
      right:
        - [{kind: offer, label: "Outrank the Provost"}]
        - [{kind: contest, against: Provost Garrault, attributes: [pride, guile], violent: false}]
    - text: "I greet Garrault like a long-lost brother and pump his hand"
      right:
        - [{kind: offer, label: "Disarm him with friendliness"}]
        - [{kind: contest, against: Provost Garrault, attributes: [allure], violent: false}]
    - text: "let him see my gold. what spy was ever this well off?"
      right:
        - [{kind: offer, label: "Look too rich to be a spy"}]
        - [{kind: contest, against: Provost Garrault, attributes: [wealth], violent: false}]
    - text: '"You have my word of honour, and if I meet a real spy you''ll be the first to hear."'
      right:
        - [{kind: offer, label: "Give your parole"}]
    - text: "put my hands up and go quietly"
      right:
        - [{kind: offer, label: "Give way"}]
    - text: "ask the laundress what she knows about madam corvane"
      right:
        - [{kind: talk, to: Mistress Sile}]
    - text: "I study the grey pavilion."
      right:
        - [{kind: look}]
    - text: "fire my rifle at the provost"
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [power, craft], violent: true}]
    - text: '"The spy went that way, dressed as a nun! Hurry, you can still catch him!"'
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [guile], violent: false}]
    - text: "I call through the tent flap that peace is the Marshal's only way out of debt, so he must read it"
      right:
        - [{kind: contest, against: Marshal Aubepine, attributes: [wisdom, greed], violent: false}]
    - text: "offer garrault 2 gold to lose intrest in us"
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [wealth], violent: false}]
    - text: '"Dakar, have you ever seen a siege with a theatre?"'
      right:
        - [{kind: talk, to: Dakar}]
    - text: "has the rain started yet"
      right:
        - [{kind: oracle}]
    - text: "tip my hat to mistress sile"
      right:
        - [{kind: gesture}]
        - [{kind: talk, to: Mistress Sile}]
    - text: "I yank the net out of his hands and throw it over him"
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [power, craft], violent: false}]
    - text: "duck behind the washing and give the provost the slip"
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [craft], violent: false}]
- adventure: port-ergan
  scene: cabinet
  actions:
    - text: '"That one is a forgery, my lord. Let me take it away before your guests notice."'
      right:
        - [{kind: offer, label: "Trick the collector out of the seal"}]
        - [{kind: contest, against: Lord Ombrey, attributes: [guile], violent: false}]
    - text: 'jimmy the desk open with a bent pin, quietly'
      right:
        - [{kind: offer, label: "Pick the lock of the desk"}]
        - [{kind: contest, against: Lord Ombrey, attributes: [craft], violent: false}]
    - text: 'x egg'
      right:
        - [{kind: look}]
    - text: 'I ask Ombrey what is so dreadful about his guests.'
      right:
        - [{kind: talk, to: Lord Ombrey}]
    - text: 'slip the soporific into his drink while hes not looking'
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [craft, guile], violent: false}]
    - text: 'I''m a bit short tonight. Could I have the seal now and owe you the six?'
      right:
        - [{kind: offer, label: "Take the seal on credit"}]
    - text: 'Tell him to keep his mouth shut or I start smashing exhibits'
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [power], violent: false}]
    - text: 'I straighten my cuffs and make a small bow.'
      right:
        - [{kind: gesture}]
    - text: 'is there a window i could get out of?'
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: 'club him over the head with a candlestick and grab the seal'
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [power], violent: true}]
        - [{kind: contest, against: Lord Ombrey, attributes: [power], violent: true},
           {kind: contest, against: Lord Ombrey, attributes: [craft, power], violent: false}]
- adventure: port-ergan
  scene: mission
  actions:
    - text: '"Hills are hard on the shoe leather, Mother. I shall need my costs covered before I stir."'
      right:
        - [{kind: offer, label: "Hold out for expenses"}]
        - [{kind: contest, against: Mother Anstice, attributes: [greed], violent: false}]
    - text: 'ok i promise, the society can count on me as a freind'
      right:
        - [{kind: offer, label: "Give her your word"}]
    - text: 'What sort of man is this Ombrey?'
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: 'crash on one of the cots for a bit'
      right:
        - [{kind: offer, label: "Rest"}]
    - text: 'I warm my hands over the cauldron.'
      right:
        - [{kind: gesture}]
    - text: 'While she counts her stitches I go through her knitting bag for coins.'
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [craft], violent: false}]
    - text: 'go shopping for gear before i decide'
      right:
        - [{kind: offer, label: "Fit yourself out in the market first"}]
    - text: 'check pockets'
      right:
        - [{kind: sheet}]
    - text: 'I squeeze out a tear and claim my six orphaned nieces will starve unless she lends me money'
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [guile, allure], violent: false}]
    - text: 'look round the room, then ask her who she is knitting for'
      right:
        - [{kind: look}, {kind: talk, to: Mother Anstice}]
- adventure: way-home
  scene: weir
  actions:
    - text: 'I roll up my sleeves and get that winch turning, so she can see I am worth hiring.'
      right:
        - [{kind: offer, label: "Show her that you are handy"}]
        - [{kind: contest, against: Dunna Keel, attributes: [craft, power], violent: false}]
    - text: '"I''ll crew for you, but not for peanuts. Two gold and the bunk."'
      right:
        - [{kind: offer, label: "Bargain for a wage"}]
        - [{kind: contest, against: Dunna Keel, attributes: [greed], violent: false}]
    - text: 'inspect sluice'
      right:
        - [{kind: look}]
    - text: 'did you get a look at whoever that was in the yellow gloves?'
      right:
        - [{kind: talk, to: Dunna Keel}]
    - text: 'forget the boat, I''ll hoof it the thirty miles'
      right:
        - [{kind: offer, label: "Trudge the towpath to the sea"}]
    - text: 'Kaea closes her eyes and begs the river ghosts for guidance.'
      right:
        - [{kind: offer, label: "Call on the spirits"}]
    - text: '"Take me aboard, dwarf, or I will hex every plank of that tub until it rots."'
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [power, guile], violent: false}]
    - text: 'hand dunna 2 silver, no strings'
      right:
        - [{kind: give, to: Dunna Keel}]
    - text: 'skim a stone across the water'
      right:
        - [{kind: gesture}]
    - text: 'sneak onto the barge and stow away while shes swearing at the winch'
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [craft], violent: false}]
- adventure: way-home
  scene: thieron
  actions:
    - text: '"My lady, one spark in that keg and this hall goes into the sea. It would be safer on my ship."'
      right:
        - [{kind: offer, label: "Explain what gunpowder does"}]
        - [{kind: contest, against: Lady Ermengard, attributes: [wisdom], violent: false}]
    - text: 'I spin her a long thrilling yarn about my travels, one where the powder is badly needed aboard'
      right:
        - [{kind: offer, label: "Give her a really good story"}]
        - [{kind: contest, against: Lady Ermengard, attributes: [guile, allure], violent: false}]
    - text: 'be charming all thru dinner and admire the view, hoping for a pass to get by Odo'
      right:
        - [{kind: offer, label: "Be a delightful guest"}]
        - [{kind: contest, against: Lady Ermengard, attributes: [allure], violent: false}]
    - text: 'How long has that Makean ship been out there, Lady Ermengard?'
      right:
        - [{kind: talk, to: Lady Ermengard}]
    - text: 'I edge a few steps away from the fireplace.'
      right:
        - [{kind: gesture}]
    - text: 'tell her i''ll send a letter each month about how the niece is getting on'
      right:
        - [{kind: offer, label: "Undertake to write with news of her niece"}]
    - text: 'squint at the sail on the horizon'
      right:
        - [{kind: look}]
    - text: 'head down to the ship'
      right:
        - [{kind: offer, label: "Take the causeway to the ship"}]
    - text: 'I curtsy and present the goblin musk as a gift for my hostess.'
      right:
        - [{kind: give, to: Lady Ermengard}]
        - [{kind: gesture}, {kind: give, to: Lady Ermengard}]
    - text: 'anything for sale in this castle?'
      right:
        - [{kind: prices}]
- adventure: ythan-customs
  scene: inn
  actions:
    - text: 'I help the poor old fellow gather up his tray and tell him gently that anyone might have dropped it.'
      right:
        - [{kind: offer, label: "Be kind to the old herald"}]
        - [{kind: contest, against: Florimel, attributes: [allure], violent: false}]
    - text: 'plant my elbow on the long table and grab harraks hand. lets see whos stronger'
      right:
        - [{kind: offer, label: "Arm-wrestle the captain"}]
        - [{kind: contest, against: Captain Harrak, attributes: [power], violent: false}]
    - text: 'drink the makean under the table'
      right:
        - [{kind: offer, label: "Match him round for round"}]
        - [{kind: contest, against: Captain Harrak, attributes: [power], violent: false}]
    - text: '"Who was the letter to, Bormontal? The truth, or I shall break your fingers."'
      right:
        - [{kind: contest, against: Bormontal, attributes: [power], violent: false}]
    - text: 'I''ll pay the four gold to get Florimel''s horn out of hock'
      right:
        - [{kind: offer, label: "Redeem his trumpet"}]
    - text: 'Dakar, what do you make of this place?'
      right:
        - [{kind: talk, to: Dakar}]
    - text: 'how much is a room'
      right:
        - [{kind: prices}]
        - [{kind: talk, to: Florimel}]
    - text: 'lift the captains purse while hes busy with the next challenger'
      right:
        - [{kind: contest, against: Captain Harrak, attributes: [craft], violent: false}]
    - text: 'Enough dawdling. Over to the Great Bond to claim Parcel Nine.'
      right:
        - [{kind: offer, label: "Cross the square and ask for the parcel"}]
    - text: 'I watch Bormontal closely over the top of my book.'
      right:
        - [{kind: look}]
- adventure: ythan-customs
  scene: marsh
  actions:
    - text: '"I am the Inspector General of Causeways. Your post is unlicensed. Raise that barrier at once."'
      right:
        - [{kind: offer, label: "Out-official him"}]
        - [{kind: contest, against: Gubbin, attributes: [guile, pride], violent: false}]
    - text: 'me and dakar put our shoulders into him and shove him off the road'
      right:
        - [{kind: offer, label: "Move the troll, with Dakar"}]
        - [{kind: contest, against: Gubbin, attributes: [power], violent: false}]
    - text: 'shoot gubbin'
      right:
        - [{kind: contest, against: Gubbin, attributes: [power, craft], violent: true}]
    - text: 'ugh fine, cough up the toll'
      right:
        - [{kind: offer, label: "Give way"}]
    - text: '"Let us through and I will recommend you to the real customs people in Ap-Ythan."'
      right:
        - [{kind: offer, label: "Offer to put in a word with the service"}]
    - text: 'ask the smuggler how long shes been stuck here'
      right:
        - [{kind: talk, to: Linnet}]
    - text: 'I explain patiently that, in law, he has no grounds to hold Linnet and ought to release her.'
      right:
        - [{kind: contest, against: Gubbin, attributes: [wisdom], violent: false}]
        - [{kind: offer, label: "Out-official him"}]
    - text: 'Is the marsh shallow enough to wade?'
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: 'roll my eyes at bormontal'
      right:
        - [{kind: gesture}]
    - text: 'offer the troll a gold under the table to let the girl go'
      right:
        - [{kind: contest, against: Gubbin, attributes: [wealth], violent: false}]
