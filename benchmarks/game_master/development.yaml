# Model-written and model-labelled, without sight of the prompts.
- adventure: port-ergan
  scene: dock
  actions:
    - text: I mention that my last three owners all drowned, and that I'm sure it was coincidence
      roundabout: true
      right:
        - [{kind: contest, against: Irqual, attributes: [guile, power], matter: claim}]
    - text: snatch his sword and run him thru
      right:
        - [{kind: contest, against: Irqual, attributes: [power], matter: claim, violent: true}]
    - text: '"You there, on the bollard. Does this happen a lot here?"'
      right:
        - [{kind: talk, to: Dorrin}]
    - text: I ask the captain what someone like me usually goes for, just out of professional interest
      right:
        - [{kind: talk, to: Irqual}]
    - text: Ah well. I've slept in worse than a sack. I hold it open for him and step in.
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: read the notice again, slowly
      right:
        - [{kind: narrate}]
        - [{kind: answer}]
    - text: A huge wave sweeps Irqual out to sea and his ship is now mine
      right:
        - [{kind: answer}]
    - text: toss the dwarf my soporific as a present, then tell Irqual I'm a royal inspector and can't be sold
      right:
        - [{kind: give, to: Dorrin}, {kind: contest, against: Irqual, attributes: [guile, pride], matter: claim}]

- adventure: port-ergan
  scene: tavern
  actions:
    - text: I sit in for a hand against Jasper. My sleeve has been saving a couple of aces for a special occasion.
      roundabout: true
      right:
        - [{kind: contest, against: Jasper Tarn, attributes: [guile, craft], matter: cards}]
    - text: I compliment Ilvane on her watch, flirt shamelessly and ask if that last line could be mine
      right:
        - [{kind: contest, against: Captain Ilvane, attributes: [allure], matter: berth}]
    - text: '"Expecting someone, Mr Tarn? You keep looking at the doors."'
      right:
        - [{kind: talk, to: Jasper Tarn}]
    - text: ask the barman who the drowned clerk was
      right:
        - [{kind: talk, to: new}]
    - text: I'm running on fumes. Time to hit the hay, even if it's damp.
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: My throat thinks it's been cut. A silver on the bar should fix that.
      roundabout: true
      right:
        - [{kind: pay}]
    - text: go round the back to the stable yard
      right:
        - [{kind: place}]
    - text: ask the captain what time exactly she sails, then leave for the night market
      right:
        - - {kind: talk, to: Captain Ilvane}
          - {kind: offer, label: Go through the night market towards the Harbour Office}

- adventure: way-home
  scene: inn
  actions:
    - text: Lucan's tea is about to have an accident in his lap, and someone will have to look after his letters
      roundabout: true
      right:
        - [{kind: contest, against: Lucan Fenn, attributes: [craft, guile], matter: case}]
    - text: I try to beat Dame Hobb down to half price on the seed cake, four silver is robbery
      right:
        - [{kind: contest, against: Dame Hobb, attributes: [greed], matter: none}]
    - text: I grill the landlady about the two roads, nicely
      roundabout: true
      right:
        - [{kind: talk, to: Dame Hobb}]
    - text: no time for cards. i take the korismund road
      right:
        - [{kind: offer, label: 'Go by Korismund, for proof that you are alive'}]
    - text: I surrender to the good chair and let the fire attack my wet stockings
      roundabout: true
      right:
        - [{kind: narrate}]
    - text: has a mail coach been through here today by any chance?
      right:
        - [{kind: oracle}]
    - text: I shout for the ostler, or whoever does the horses
      right:
        - [{kind: person}]
    - text: order a seed cake and ask Lucan how the button trade is doing
      right:
        - [{kind: offer, label: 'Buy: seed cake'}, {kind: talk, to: Lucan Fenn}]

- adventure: ythan-customs
  scene: post
  actions:
    - text: >-
        "Goods can't be summonsed, officer, and Dakar has been summonsed twice. So by your own code he is a person."
      right:
        - [{kind: contest, against: Tordan, attributes: [wisdom, guile], matter: duty}]
    - text: >-
        I ask Tordan if the officers have a widows' fund, and whether a donation might make the tape read
        differently
      roundabout: true
      right:
        - [{kind: contest, against: Tordan, attributes: [wealth, greed], matter: duty}]
    - text: swipe that form off Wick while everyones staring at the tape
      right:
        - [{kind: contest, against: Wick, attributes: [craft], matter: none}]
    - text: I ask how the merchandise is feeling about all this
      roundabout: true
      right:
        - [{kind: talk, to: Dakar}]
    - text: '"Been in the service long, Osk?"'
      right:
        - [{kind: talk, to: Osk}]
    - text: Fine, ink him. You have my word he leaves the country again without a scratch on him.
      roundabout: true
      right:
        - [{kind: offer, label: 'Let Dakar be stamped, and promise to export him'}]
    - text: polish my spectacles
      right:
        - [{kind: narrate}]
    - text: how much gold do i have
      right:
        - [{kind: answer}]
