# Model-written and model-labelled, without sight of the reader.
- adventure: port-ergan
  scene: court
  actions:
    - text: >-
        I slide in next to Tarn and whisper that Anstice has already pinned it all on him, so he'd best talk
        first
      right:
        - [{kind: offer, label: "Bluff the card player"}]
        - [{kind: contest, against: Jasper Tarn, attributes: [guile], violent: false}]
    - text: "\"Your Honour, no salvage claim can stand on a wreck the claimant arranged. The statute is plain.\""
      right:
        - [{kind: offer, label: "Argue the law against Mother Anstice"}]
        - [{kind: contest, against: Justice Orlop, attributes: [wisdom], violent: false}]
        - [{kind: contest, against: Mother Anstice, attributes: [wisdom], violent: false}]
    - text: "check out the guy behind the newspaper"
      right:
        - [{kind: look}]
    - text: "pick anstices pocket while shes fussing with the muffler"
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [craft], violent: false}]
    - text: "Justice, what happened the other two times they woke you?"
      right:
        - [{kind: talk, to: Justice Orlop}]
    - text: "lay it on thick about the forty and their poor starving kids till theres not a dry eye in the house"
      right:
        - [{kind: offer, label: "Move the court to tears"}]
        - [{kind: contest, against: Justice Orlop, attributes: [allure, guile], violent: false}]
    - text: "I take off my hat and smooth down my hair."
      right:
        - [{kind: gesture}]
    - text: "slip the judge my gold piece to rule our way"
      right:
        - [{kind: contest, against: Justice Orlop, attributes: [wealth], violent: false}]
    - text: "\"Jasper, tell them what you know. If she ever walks free I'll say it was all my doing.\""
      right:
        - [{kind: offer, label: "Offer to stand between him and her"}]
    - text: "nah im done here, back to the bell"
      right:
        - [{kind: offer, label: "Go back to the Tide Bell"}]
- adventure: port-ergan
  scene: parlour
  actions:
    - text: "When she turns to fetch the sugar, I tip my soporific into her tea."
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [craft, guile], violent: false}]
        - [{kind: offer, label: "Contrive a moment alone with the seal"}]
    - text: "read the bills of sale"
      right:
        - [{kind: look}]
    - text: "\"You need a man like me, Mother. Fifty-fifty, and I bring in the stock.\""
      right:
        - [{kind: offer, label: "Ask for half of the business"}]
        - [{kind: contest, against: Mother Anstice, attributes: [greed], violent: false}]
    - text: "wrench the stamp out of the old bats hand"
      right:
        - [{kind: offer, label: "Take the seal from her by force"}]
        - [{kind: contest, against: Mother Anstice, attributes: [power], violent: false}]
    - text: "so how did a nice lady like you get into this line of work"
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: "is there a back door to this place?"
      right:
        - [{kind: oracle}]
        - [{kind: look}]
    - text: "ugh fine. nine gold, i'll owe it, just stamp the thing"
      right:
        - [{kind: offer, label: "Buy a quittance at her price"}]
    - text: "I sit down, then tell her the watch has the house surrounded and only I can call them off"
      right:
        - [{kind: gesture}, {kind: contest, against: Mother Anstice, attributes: [guile], violent: false}]
        - [{kind: contest, against: Mother Anstice, attributes: [guile, power], violent: false}]
    - text: "whats in my pockets"
      right:
        - [{kind: sheet}]
    - text: "grab the bread knife and stab her"
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [power], violent: true}]
- adventure: way-home
  scene: korismund
  actions:
    - text: "\"I am speaking to you. The dead do not speak. It follows, sir, that I am not dead.\""
      right:
        - [{kind: offer, label: "Argue it from first principles"}]
        - [{kind: contest, against: Gules Pursuivant, attributes: [wisdom], violent: false}]
    - text: "how much for the certificate?"
      right:
        - [{kind: prices}]
        - [{kind: talk, to: Gules Pursuivant}]
    - text: "I round on the sergeant. How DARE she plaster my face across town like a common criminal's!"
      right:
        - [{kind: offer, label: "Take offence"}]
        - [{kind: contest, against: Sergeant Brune, attributes: [pride], violent: false}]
    - text: "pull my hood up"
      right:
        - [{kind: gesture}]
    - text: "tell brune thats my evil twin on the poster and i saw her heading north"
      right:
        - [{kind: contest, against: Sergeant Brune, attributes: [guile], violent: false}]
    - text: >-
        Kaea gives the herald her warmest smile, admires his tabard, and wonders if he might stay open just for
        her
      right:
        - [{kind: offer, label: "Be pleasant to him"}]
        - [{kind: contest, against: Gules Pursuivant, attributes: [allure], violent: false}]
    - text: "ask the seargent who this princess is"
      right:
        - [{kind: talk, to: Sergeant Brune}]
    - text: "write me that paper or I turn you into a toad, clerk"
      right:
        - [{kind: contest, against: Gules Pursuivant, attributes: [power, guile], violent: false}]
    - text: "have a squint at one of the handbills then go catch a boat downriver"
      right:
        - [{kind: look}, {kind: offer, label: "Go down to the weir for a barge to the sea"}]
    - text: "find a bed and turn in"
      right:
        - [{kind: offer, label: "Rest"}]
- adventure: way-home
  scene: hut
  actions:
    - text: "butter her up, say hers are the finest winds this side of the sea"
      right:
        - [{kind: offer, label: "Tell her what she would like to hear"}]
        - [{kind: contest, against: Mother Grizel, attributes: [allure, guile], violent: false}]
    - text: >-
        "One witch to another, I find a westerly always slips a reef knot. Do you tie yours on a falling glass?"
      right:
        - [{kind: offer, label: "Talk weather with her as an equal"}]
        - [{kind: contest, against: Mother Grizel, attributes: [wisdom, craft], violent: false}]
        - [{kind: talk, to: Mother Grizel}]
    - text: "swipe a cord off the eaves when shes not looking"
      right:
        - [{kind: contest, against: Mother Grizel, attributes: [craft], violent: false}]
    - text: "I curl up in the woodshed and sleep."
      right:
        - [{kind: offer, label: "Rest"}]
    - text: "What do you charge for a wind, grandmother?"
      right:
        - [{kind: prices}]
        - [{kind: talk, to: Mother Grizel}]
    - text: "give grizel the goblin musk as a present"
      right:
        - [{kind: give, to: Mother Grizel}]
    - text: "I hold my hand out over the beans to feel the rain"
      right:
        - [{kind: gesture}]
        - [{kind: look}]
    - text: "I close my eyes and ask my ancestors for guidence"
      right:
        - [{kind: offer, label: "Call on the spirits"}]
    - text: "let her see my gold and mention that money is no object"
      right:
        - [{kind: offer, label: "Show her that you are a customer of substance"}]
        - [{kind: contest, against: Mother Grizel, attributes: [wealth], violent: false}]
    - text: "will there be a storm before the feast?"
      right:
        - [{kind: oracle}]
        - [{kind: talk, to: Mother Grizel}]
- adventure: ythan-customs
  scene: bond
  actions:
    - text: >-
        I point out that under the Bond's own bylaws, goods held over five years must be released to the docket
        holder.
      right:
        - [{kind: offer, label: "Argue the regulations"}]
        - [{kind: contest, against: Registrar Umbrel, attributes: [wisdom], violent: false}]
    - text: "x parcel"
      right:
        - [{kind: look}]
    - text: "jimmy the hatch while bormontal keeps her talking"
      right:
        - [{kind: offer, label: "Work on the goods hatch"}]
        - [{kind: contest, against: Registrar Umbrel, attributes: [craft], violent: false}]
    - text: "I level my rifle through the window. \"Is it possible now?\""
      right:
        - [{kind: contest, against: Registrar Umbrel, attributes: [power], violent: true}]
    - text: "Dakar, ever seen a building this big?"
      right:
        - [{kind: talk, to: Dakar}]
    - text: "grease her palm with 2 gold to look the other way"
      right:
        - [{kind: contest, against: Registrar Umbrel, attributes: [wealth], violent: false}]
    - text: "\"What a handsome hamper, Registrar. You must have an admirer. Do tell, who is it?\""
      right:
        - [{kind: offer, label: "Draw her out about the hamper"}]
        - [{kind: contest, against: Registrar Umbrel, attributes: [allure, guile], violent: false}]
    - text: "how much money have i got left"
      right:
        - [{kind: sheet}]
    - text: "hand Bormontal 5 silver for his trouble and head out to the street"
      right:
        - [{kind: give, to: Bormontal}, {kind: offer, label: "Step out to Alembic Street"}]
    - text: "claim im an inspector from the ministry and that parcel is evidence"
      right:
        - [{kind: contest, against: Registrar Umbrel, attributes: [guile, pride], violent: false}]
- adventure: ythan-customs
  scene: lines
  actions:
    - text: "grab bormontal by the ankles and dangle him over the dung til he coughs up the page"
      right:
        - [{kind: offer, label: "Hold him over the heap"}]
        - [{kind: contest, against: Bormontal, attributes: [power], violent: false}]
    - text: "I bow to the big elephant, stroke her trunk and tell her she is the loveliest creature in the camp."
      right:
        - [{kind: offer, label: "Pay court to the elephant"}]
    - text: "ask tuppa what the big ones name is"
      right:
        - [{kind: talk, to: Tuppa}]
    - text: "\"No hard feelings, old friend. Hand over the page and you're back in on the reward.\""
      right:
        - [{kind: offer, label: "Forgive him, and promise him a share"}]
    - text: "Two gold for that page, Bormontal. Take it or leave it."
      right:
        - [{kind: offer, label: "Make him an offer"}]
        - [{kind: contest, against: Bormontal, attributes: [wealth, greed], violent: false}]
    - text: "tell the provost the thief he wants just ran off toward the river"
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [guile], violent: false}]
    - text: "hold my nose"
      right:
        - [{kind: gesture}]
    - text: "I walk down the row, studying the elephants and their harness."
      right:
        - [{kind: look}]
    - text: "\"You there, driver! Saddle that beast for me at once, and be quick about it.\""
      right:
        - [{kind: offer, label: "Give the driver her orders"}]
        - [{kind: contest, against: Tuppa, attributes: [pride], violent: false}]
    - text: "time to face the music, lets go see corvane"
      right:
        - [{kind: offer, label: "Go and face Madam Corvane"}]
