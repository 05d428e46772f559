# Model-written and model-labelled, without sight of the prompts.
- adventure: port-ergan
  scene: parlour
  actions:
    - text: lie and say the harbourmaster sent me, he needs one quittance stamped tonight and he'll look the other way after
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [guile], matter: borrow, violent: false}]
    - text: '"Make me your partner. You are losing a third to middlemen, I can see it from these bills, and two of us could cover twice the markets. It is simple arithmetic."'
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [wisdom, greed], matter: partner, violent: false}]
    - text: '"All this paper, Mother, and me so clumsy around candles. I do find that holding a stamped quittance steadies my hands."'
      roundabout: true
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [power], matter: borrow, violent: false}]
    - text: She works too hard, poor dear. When she turns to the map, her tea acquires a little something from Aprinia.
      roundabout: true
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [craft, guile], matter: any, violent: false}]
    - text: ugh fine, ill take the 9 gold debt. stamp it
      right:
        - [{kind: offer, label: Buy a quittance at her price}]
    - text: I've seen how it ends for the pig. This little piggy goes wee wee wee all the way back to the Tide Bell.
      roundabout: true
      right:
        - [{kind: offer, label: Go back to the Tide Bell}]
    - text: '"How did you get home before me?"'
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: I nod at the sampler. "Lovely stitching. I don't suppose the elves left it in the night."
      roundabout: true
      right:
        - [{kind: talk, to: Mother Anstice}]
        - [{kind: narrate}, {kind: talk, to: Mother Anstice}]
    - text: Hang my hat on the back of the chair and sit down, then ask her what kind of tea this is.
      right:
        - [{kind: narrate}, {kind: talk, to: Mother Anstice}]
        - [{kind: talk, to: Mother Anstice}]
    - text: ooc, remind me what a quittance is and why i need one
      right:
        - [{kind: answer}]
    - text: I leave and walk over to the fish market.
      right:
        - [{kind: place}]
    - text: is the strongbox bolted to the floor
      right:
        - [{kind: oracle}]

- adventure: way-home
  scene: ship
  actions:
    - text: I tell Borri he's the finest gunner I ever saw, really lay it on thick, and beg him sweetly to get the guns ready
      right:
        - [{kind: contest, against: Borri Keel, attributes: [allure], matter: guns, violent: false}]
    - text: '"No shame in it, Master Keel. If I had forgotten which end the ball goes in, I should call it a strike too."'
      roundabout: true
      right:
        - [{kind: contest, against: Borri Keel, attributes: [pride], matter: guns, violent: false}]
    - text: convince the captian that turning back means sailing straight into whoever is following us, so she has to keep the girl aboard
      right:
        - [{kind: contest, against: Captain Ione, attributes: [wisdom], matter: deckhand, violent: false}]
    - text: bribe the dwarf, 1 gold to load the cannons
      right:
        - [{kind: contest, against: Borri Keel, attributes: [wealth], matter: guns, violent: false}]
    - text: '"Whatever Mund would pay for her, Captain, chalk it on my slate. Dearest mop I ever hired."'
      roundabout: true
      right:
        - [{kind: offer, label: Make up the reward yourself}]
    - text: sail on to hai
      right:
        - [{kind: offer, label: Hold your course for Hai}]
    - text: If anyone wants me I'll be in a hammock, inspecting the insides of my eyelids.
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: ask borri what the strike is about
      right:
        - [{kind: talk, to: Borri Keel}]
    - text: '"Arise, Sir Bucket. I take it they did not cover this at the palace, Highness."'
      roundabout: true
      right:
        - [{kind: talk, to: Talithea}]
    - text: I give Talithea my goblin musk to keep, and then I call on the spirits for a hint about that sail.
      right:
        - [{kind: give, to: Talithea}, {kind: offer, label: Call on the spirits}]
    - text: go find the ships cook
      right:
        - [{kind: person}]
    - text: I buy an oilskin coat from the ship's stores at the usual price.
      right:
        - [{kind: pay}]

- adventure: ythan-customs
  scene: camp
  actions:
    - text: '"I am a Doctor of the university and the bearer of a treaty, you jumped-up turnkey. Put that net down and remember your place."'
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [pride], matter: arrest, violent: false}]
    - text: shoot the provost before he can throw it
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [power], matter: arrest, violent: true}]
    - text: '"Why, Provost, you have dropped two gold. No, I am sure they are yours. They fell just as you were deciding I was nobody."'
      roundabout: true
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [wealth], matter: arrest, violent: false}]
    - text: As far as Garrault is concerned I have been the theatre's new prompter since Tuesday, and this treaty is Act Three.
      roundabout: true
      right:
        - [{kind: contest, against: Provost Garrault, attributes: [guile], matter: arrest, violent: false}]
    - text: '"You have my word of honour, Provost. Leave me free and any spy I come across, I will report straight to you."'
      right:
        - [{kind: offer, label: Give your parole}]
    - text: Seven years and the poor man has never caught anything. I stand nice and still and let him have his fish.
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: ask garault what madam corvane told him about me
      right:
        - [{kind: talk, to: Provost Garrault}]
    - text: '"Well, Dakar. Never say I don''t take you anywhere nice."'
      roundabout: true
      right:
        - [{kind: talk, to: Dakar}]
    - text: I wish the laundress good morning. Then I turn to the Provost and reason with him that no spy would walk in by daylight asking for the Marshal, so he should let me go.
      right:
        - - {kind: talk, to: Mistress Sile}
          - {kind: contest, against: Provost Garrault, attributes: [wisdom], matter: arrest, violent: false}
        - - {kind: narrate}
          - {kind: contest, against: Provost Garrault, attributes: [wisdom], matter: arrest, violent: false}
        - [{kind: contest, against: Provost Garrault, attributes: [wisdom], matter: arrest, violent: false}]
    - text: does having Dakar with me add anything to my rolls?
      right:
        - [{kind: answer}]
    - text: Has it been raining here?
      right:
        - [{kind: oracle}]
    - text: wipe my spectacles on my sleeve
      right:
        - [{kind: narrate}]

- adventure: port-ergan
  scene: corsair
  actions:
    - text: '"Irqual''s been arrested and the watch are coming to hang his crew! Get off the ship while you can!" (none of this is true)'
      right:
        - [{kind: contest, against: Bosun Tench, attributes: [guile], matter: prize, violent: false}]
        - [{kind: contest, against: Pim, attributes: [guile], matter: prize, violent: false}]
    - text: '"I make it forty of us and two of you, Bosun, and the crabs in this harbour have not had their supper."'
      roundabout: true
      right:
        - [{kind: contest, against: Bosun Tench, attributes: [power], matter: prize, violent: false}]
    - text: haggle with tench, 8 gold is way too much, he can have 4 for handing the ship over
      right:
        - [{kind: contest, against: Bosun Tench, attributes: [greed, wealth], matter: prize, violent: false}]
    - text: I try to climb the slippery anchor cable, just to get a look in at the gunports from the outside.
      right:
        - [{kind: contest, against: thing, attributes: [craft, power], matter: none, violent: false}]
        - [{kind: contest, against: Bosun Tench, attributes: [craft], matter: none, violent: false}]
    - text: weapons out, we storm the deck!!
      right:
        - [{kind: offer, label: Storm the deck with weapons}]
    - text: '"Every penny Irqual is behind with you, lads, you may now look to me for. I collect creditors. Which way is my cabin?"'
      roundabout: true
      right:
        - [{kind: offer, label: Take over the debt for their back pay}]
    - text: forget it, row back to the dock
      right:
        - [{kind: offer, label: Row ashore to the dock}]
    - text: '"Brunna, you know ships. Is this one any good?"'
      right:
        - [{kind: talk, to: Brunna}]
    - text: '"Evening, Pim. How''s the weather back there in the lee of the bosun?"'
      roundabout: true
      right:
        - [{kind: talk, to: Pim}]
    - text: Enough of the monkeys, I want the organ grinder. Irqual is propping up something in this town and I'm off to learn what.
      roundabout: true
      right:
        - [{kind: person}]
    - text: hand brunna the soporific
      right:
        - [{kind: give, to: Brunna}]
    - text: A huge wave comes and washes both pirates overboard, so the ship is mine now and I win.
      right:
        - [{kind: answer}]

- adventure: way-home
  scene: beach
  actions:
    - text: push the old woman off the box and take it
      right:
        - [{kind: contest, against: Old Sabra, attributes: [power], matter: box, violent: false}]
    - text: '"Oh, you''re sitting on the plague box. No, no, do stay. The last man who sat on it had nearly a week." Straight face.'
      roundabout: true
      right:
        - [{kind: contest, against: Old Sabra, attributes: [guile], matter: box, violent: false}]
        - [{kind: contest, against: Old Sabra, attributes: [guile, power], matter: box, violent: false}]
    - text: I wait til shes looking out to sea and slide the letter out by its corner without her noticing
      right:
        - [{kind: contest, against: Old Sabra, attributes: [craft], matter: any, violent: false}]
    - text: I give her my warmest smile, remind her how fond of her I always was as a girl, and coax her to let me have the box for old times' sake.
      right:
        - [{kind: contest, against: Old Sabra, attributes: [allure], matter: box, violent: false}]
    - text: '"There''s a tree behind my house, Sabra, that could belong to you before the wasps every autumn from now on. It only wants a box in exchange."'
      roundabout: true
      right:
        - [{kind: offer, label: Promise her your pears}]
    - text: look arond the beach
      right:
        - [{kind: offer, label: Look around}]
    - text: '"Sorry to be breathing, Sabra. I know you had your eye on the boots."'
      roundabout: true
      right:
        - [{kind: talk, to: Old Sabra}]
    - text: Ask Sabra whether anyone else washed up, then head over the dunes for home.
      right:
        - [{kind: talk, to: Old Sabra}, {kind: offer, label: Cross the dunes and go home}]
    - text: go to the bell tower
      right:
        - [{kind: place}]
    - text: pay a silver for a dry blanket
      right:
        - [{kind: pay}]
    - text: '"Here Sabra, have my goblin musk. It''s a gift, I don''t want anything for it."'
      right:
        - [{kind: give, to: Old Sabra}]
    - text: I evict the salad from my collar and return a pint or so of the sea to its rightful owner.
      roundabout: true
      right:
        - [{kind: narrate}]
