# Model-written and model-labelled, without sight of the reader.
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
