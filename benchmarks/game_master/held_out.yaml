# Model-written and model-labelled, without sight of the prompts.
- adventure: port-ergan
  scene: mission
  actions:
    - text: '"I''ll fetch your seal, but it''s half my fee up front and expenses on top, or find another man."'
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [greed], matter: errand, violent: false}]
    - text: i tell her i was Ombreys valet for ten years (total lie) so she'll hire me on good terms
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [guile], matter: errand, violent: false}]
    - text: While she's counting stitches, the contents of her purse find a more deserving cause. Me.
      roundabout: true
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [craft], matter: none, violent: false}]
    - text: '"Hand on heart, Mother, the Society has a friend in Oily Jansen from this day on. I''ll go."'
      right:
        - [{kind: offer, label: Give her your word}]
    - text: One of those cots has been calling my name since I walked in, and it'd be rude to ignore it
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: ask her what sort of man ombrey is
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: I ladle myself some soup, then ask Anstice how long she has been running this place.
      right:
        - [{kind: narrate}, {kind: talk, to: Mother Anstice}]
        - [{kind: talk, to: Mother Anstice}]
    - text: '"Funny, my gran knitted too. Mostly socks, though. Never anything you could land a herring with."'
      roundabout: true
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: head down to the Ropewalk Steps
      right:
        - [{kind: place}]
    - text: Every lord has a sacked footman somewhere with a grudge and a thirst. High time I met Ombrey's.
      roundabout: true
      right:
        - [{kind: person}]
    - text: Is there a moon out tonight?
      right:
        - [{kind: oracle}]
    - text: wait what happens if I make a promise and break it later, is there a penalty
      right:
        - [{kind: answer}]

- adventure: way-home
  scene: thieron
  actions:
    - text: I explain that one spark would take the roof off, and the powder would be far safer aboard my ship.
      right:
        - [{kind: contest, against: Lady Ermengard, attributes: [wisdom], matter: kegs, violent: false}]
    - text: flatter ermengard until she writes me a pass to get by sir odo
      right:
        - [{kind: contest, against: Lady Ermengard, attributes: [allure], matter: word, violent: false}]
    - text: '"The last castellan who wouldn''t sign me a safe-conduct is doing very well. Has her own lily pad."'
      roundabout: true
      right:
        - [{kind: contest, against: Lady Ermengard, attributes: [power, guile], matter: word, violent: false}]
    - text: '"Oh, do keep the kegs. I''ll tell everyone at court how well Thieron manages without real tables."'
      roundabout: true
      right:
        - [{kind: contest, against: Lady Ermengard, attributes: [pride, guile], matter: kegs, violent: false}]
    - text: '"Send the powder down and you''ll have a letter about your neice every month, I promise."'
      right:
        - [{kind: offer, label: Undertake to write with news of her niece}]
    - text: Time I got a second opinion from my colleagues. The see-through ones.
      roundabout: true
      right:
        - [{kind: offer, label: Call on the spirits}]
    - text: '"My lady, what do you make of that Makean ship out there?"'
      right:
        - [{kind: talk, to: Lady Ermengard}]
    - text: ask a servant where all these kegs came from
      right:
        - [{kind: talk, to: new}]
        - [{kind: person}]
        - [{kind: person}, {kind: talk, to: new}]
    - text: I curtsy and hand Lady Ermengard my goblin musk as a present, no strings attached
      right:
        - [{kind: give, to: Lady Ermengard}]
        - [{kind: narrate}, {kind: give, to: Lady Ermengard}]
    - text: Being fond of my eyebrows, I develop a sudden interest in whichever wall is furthest from the fire.
      roundabout: true
      right:
        - [{kind: narrate}]
    - text: buy some bread and cheese for the voyage
      right:
        - [{kind: pay}]
    - text: I go looking for the castle's master gunner.
      right:
        - [{kind: person}]

- adventure: ythan-customs
  scene: bond
  actions:
    - text: I quote the customs code at her, showing clause by clause that the parcel must be released.
      right:
        - [{kind: contest, against: Registrar Umbrel, attributes: [wisdom], matter: release, violent: false}]
    - text: I lay two gold on the sill and wonder aloud how often flat parcels get mislaid in a place this size.
      roundabout: true
      right:
        - [{kind: contest, against: Registrar Umbrel, attributes: [wealth], matter: release, violent: false}]
    - text: point my rifle at umbrel. "Who sends the hampers? Talk or I shoot."
      right:
        - [{kind: contest, against: Registrar Umbrel, attributes: [power], matter: hamper, violent: true}]
    - text: Fine. What's six more gold of debt to a man of letters? Show me the dotted line.
      roundabout: true
      right:
        - [{kind: offer, label: Sign for the storage}]
    - text: try to jimmy the hatch open and get the parcel that way
      right:
        - [{kind: offer, label: Work on the goods hatch}]
        - [{kind: contest, against: thing, attributes: [craft, power], matter: release, violent: false}]
    - text: go outside to alembic st
      right:
        - [{kind: offer, label: Step out to Alembic Street}]
    - text: '"Six years, Bormontal. And I suppose it''s only your winter socks in there."'
      roundabout: true
      right:
        - [{kind: talk, to: Bormontal}]
    - text: I squint at the two seals on the parcel and then ask Dakar if he's ever seen them before
      right:
        - [{kind: narrate}, {kind: talk, to: Dakar}]
        - [{kind: talk, to: Dakar}]
    - text: Bureaucracy is thirsty work. My feet are already halfway to the nearest place with a tap and a stool.
      roundabout: true
      right:
        - [{kind: place}]
    - text: spend a silver on pens, ink and paper
      right:
        - [{kind: pay}]
    - text: does the building have a skylight?
      right:
        - [{kind: oracle}]
    - text: The Registrar suddenly recognises me as her old pupil, bursts into tears and hands over the parcel.
      right:
        - [{kind: answer}]

- adventure: way-home
  scene: causeway
  actions:
    - text: '"You have the wrong woman, I''m an eel seller. The one with the princess went north an hour ago!"'
      right:
        - [{kind: contest, against: Sir Odo, attributes: [guile], matter: nets, violent: false}]
    - text: grab the hook off odo and stab him with it
      right:
        - [{kind: contest, against: Sir Odo, attributes: [power], matter: nets, violent: true}]
    - text: '"Two men and a net for one woman, at the wave of a glove. Oh, they''ll sing of this one, Sir Odo."'
      roundabout: true
      right:
        - [{kind: contest, against: Sir Odo, attributes: [pride], matter: nets, violent: false}]
    - text: I duck into the reeds and sneak round the pair of them towards the galley
      right:
        - [{kind: contest, against: Sir Odo, attributes: [craft], matter: nets, violent: false}]
        - [{kind: contest, against: Perkin, attributes: [craft], matter: nets, violent: false}]
        - [{kind: offer, label: Take your chance with the hooks and nets}]
    - text: I hold out my wrists. "Go on, then. I hear the dungeons are lovely this time of year."
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: pray to my spirts for strength
      right:
        - [{kind: offer, label: Call on the spirits}]
    - text: '"Who exactly brought this charge, Sir Odo?"'
      right:
        - [{kind: talk, to: Sir Odo}]
    - text: '"Morning, Perkin. Anything biting, or am I the first of the day?"'
      roundabout: true
      right:
        - [{kind: talk, to: Perkin}]
    - text: shout to the person in yellow gloves and ask if we've met
      right:
        - [{kind: talk, to: new}]
    - text: So my memory is a sieve, and the whole bit where I'm supposedly dead has dropped through it...
      roundabout: true
      right:
        - [{kind: answer}]
    - text: Is the tide coming in?
      right:
        - [{kind: oracle}]
    - text: I try to get a good look at the face that goes with those gloves.
      right:
        - [{kind: narrate}]
        - [{kind: offer, label: Look around}]

- adventure: port-ergan
  scene: bell
  actions:
    - text: I pose as an inspector from the Salvage Court and order the sergeant to stand aside
      right:
        - [{kind: contest, against: Sergeant Tull, attributes: [guile, pride], matter: watch, violent: false}]
    - text: shove dabb into tull and barge thru
      right:
        - [{kind: contest, against: Constable Dabb, attributes: [power], matter: watch, violent: false}]
        - [{kind: contest, against: Sergeant Tull, attributes: [power], matter: watch, violent: false}]
    - text: '"A gold, Sergeant? For that I''d want you struck blind. Three silver should cover a long blink."'
      roundabout: true
      right:
        - [{kind: contest, against: Sergeant Tull, attributes: [greed, wealth], matter: watch, violent: false}]
    - text: I straighten my coat, then turn on the charm and sweet-talk Tull into dropping the complaint.
      right:
        - [{kind: contest, against: Sergeant Tull, attributes: [allure], matter: watch, violent: false}]
        - - {kind: narrate}
          - {kind: contest, against: Sergeant Tull, attributes: [allure], matter: watch, violent: false}
    - text: I shake Tull's hand warmly and come away one gold lighter. A man must think of his old age.
      roundabout: true
      right:
        - [{kind: offer, label: "Contribute to the sergeant's pension"}]
    - text: ok I give up, not going to argue, let them fine me
      right:
        - [{kind: offer, label: Give way}]
    - text: '"Evening, Sergeant. What is it the lady says I did?"'
      right:
        - [{kind: talk, to: Sergeant Tull}]
    - text: call over to Pell and ask what the forms are for
      right:
        - [{kind: talk, to: Harbourmaster Pell}]
    - text: '"Very respectable, eh, Constable? I''m picturing knitting needles. Stop me if I''m getting warm."'
      roundabout: true
      right:
        - [{kind: talk, to: Constable Dabb}]
    - text: how much money have i got and whats my best stat
      right:
        - [{kind: answer}]
    - text: Poor Dabb looks like he hasn't slept in a week. My soporific has a new owner, with my compliments.
      roundabout: true
      right:
        - [{kind: give, to: Constable Dabb}]
    - text: listen to what the crowd is muttering
      right:
        - [{kind: narrate}]
