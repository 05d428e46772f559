# Model-written and model-labelled, without sight of the prompts.
- adventure: port-ergan
  scene: office
  actions:
    - text: >-
        I flash my laundry ticket too fast to read. "Crown Audit. You have one chance to explain this backlog."
      right:
        - - {kind: contest, against: Harbourmaster Pell, attributes: [guile, pride, power],
             matter: window, violent: false}
    - text: >-
        "Lot of captains out there with nine days of temper and a great deal of spare rope. I'd get chatty, in your
        shoes."
      roundabout: true
      right:
        - - {kind: contest, against: Harbourmaster Pell, attributes: [power, wisdom],
             matter: window, violent: false}
    - text: swipe one of the quittances off the top of the pile while hes not looking
      right:
        - [{kind: contest, against: Harbourmaster Pell, attributes: [craft], matter: none, violent: false}]
        - [{kind: contest, against: thing, attributes: [craft], matter: none, violent: false}]
    - text: '"Evening! How long have you been harbourmaster here?"'
      right:
        - [{kind: talk, to: Harbourmaster Pell}]
    - text: ask pell what a quittance normaly costs
      right:
        - [{kind: talk, to: Harbourmaster Pell}]
    - text: I lean on the counter and chew the fat with the old boy, weather, price of herring, nothing heavy
      roundabout: true
      right:
        - [{kind: talk, to: Harbourmaster Pell}]
    - text: '"Whatever it is, Pell, it goes in my coffin with me. Cross my heart." And for once I mean it'
      roundabout: true
      right:
        - [{kind: offer, label: "Swear to keep his secret, whatever it is"}]
    - text: forget this, head back to the market
      right:
        - [{kind: offer, label: Go back to the market}]
    - text: i take off my hat and observe a moments silence for the four shut windows
      right:
        - [{kind: narrate}]
    - text: ooc how fat is my purse these days, or is it just the moth in there
      roundabout: true
      right:
        - [{kind: answer}]
    - text: Does this building have a back door?
      right:
        - [{kind: oracle}]
    - text: I go looking for whoever cleans the office at night
      right:
        - [{kind: person}]

- adventure: way-home
  scene: korismund
  actions:
    - text: >-
        "The dead cannot lodge applications. I have just lodged one. So by your own regulations I am alive, and you
        must put it in writing."
      right:
        - [{kind: contest, against: Gules Pursuivant, attributes: [wisdom], matter: certificate, violent: false}]
    - text: tell the sergeant thats my evil twin, she was hanged last week, so he can take the posters down
      right:
        - [{kind: contest, against: Sergeant Brune, attributes: [guile], matter: handbills, violent: false}]
    - text: >-
        I wonder aloud whether the hatch might stay open for one little certificate if its hinges were oiled, and
        let a gold piece catch the light
      roundabout: true
      right:
        - - {kind: contest, against: Gules Pursuivant, attributes: [wealth, greed],
             matter: certificate, violent: false}
    - text: >-
        "The last man who put my face on a wall lives on a lily pad now, Sergeant. Is that paste still wet enough
        to peel?"
      roundabout: true
      right:
        - [{kind: contest, against: Sergeant Brune, attributes: [power, guile], matter: handbills, violent: false}]
    - text: '"Excuse me, what time do you open in the morning?" i ask the herald'
      right:
        - [{kind: talk, to: Gules Pursuivant}]
    - text: Ask Brune which princess has gone missing
      right:
        - [{kind: talk, to: Sergeant Brune}]
    - text: fine, put the quick version on my slate. future Kaea can cry about the four gold. wheres the pen
      roundabout: true
      right:
        - [{kind: offer, label: Sign for the express fee}]
    - text: go down to the wier and catch a barge
      right:
        - [{kind: offer, label: Go down to the weir for a barge to the sea}]
    - text: I take my own pulse, just to be sure.
      right:
        - [{kind: narrate}]
    - text: Leave the court and walk over to the town library.
      right:
        - [{kind: place}]
    - text: my stomach thinks my throats been cut. some street pieman is about to be three weights richer
      roundabout: true
      right:
        - [{kind: pay}]
    - text: I wish the sergeant a good evening, then go to the hatch and beg Gules in tears to certify me alive
      right:
        - - {kind: talk, to: Sergeant Brune}
          - {kind: contest, against: Gules Pursuivant, attributes: [allure], matter: certificate, violent: false}

- adventure: ythan-customs
  scene: inn
  actions:
    - text: I sit down and arm wrestle Harrak for the three gold
      right:
        - [{kind: contest, against: Captain Harrak, attributes: [power], matter: wager, violent: false}]
    - text: cards with the captain, for his stake. by a happy accident my sleeve has been dealt a hand of its own
      roundabout: true
      right:
        - [{kind: contest, against: Captain Harrak, attributes: [guile, craft], matter: wager, violent: false}]
    - text: >-
        "You, a herald? Pah. I doubt a pot-washer like you could get through five of the Count's titles, never mind
        nineteen. Prove me wrong."
      right:
        - [{kind: contest, against: Florimel, attributes: [pride, guile], matter: titles, violent: false}]
    - text: '"Are you all right there, Florimel? Didn''t cut yourself?"'
      right:
        - [{kind: talk, to: Florimel}]
    - text: '"Penny for them, Dakar. What''s your nose telling you about this place?"'
      roundabout: true
      right:
        - [{kind: talk, to: Dakar}]
    - text: ask one of the old lodgers how long hes been waiting for his parcel
      right:
        - [{kind: talk, to: new}]
    - text: I pay the 4 gold to get Florimels trumpet out of pawn
      right:
        - [{kind: offer, label: Redeem his trumpet}]
    - text: well, that package won't collect itself. over the road we go, into the lion's den
      roundabout: true
      right:
        - [{kind: offer, label: Cross the square and ask for the parcel}]
    - text: I sit by the window and give my feet their first good news of the day by undoing my laces
      roundabout: true
      right:
        - [{kind: narrate}]
    - text: wait remind me, why do we need the nineteen titles again?
      right:
        - [{kind: answer}]
    - text: buy myself a bowl of stew and a beer
      right:
        - [{kind: pay}]
    - text: ask harrak where he last served, and after that go to alembic street to get ready
      right:
        - [{kind: talk, to: Captain Harrak}, {kind: offer, label: Prepare yourself in Alembic Street}]

- adventure: way-home
  scene: hut
  actions:
    - text: haggle with her for a wind, starting at 3 silver and pointing out that the cord is frayed
      right:
        - [{kind: contest, against: Mother Grizel, attributes: [greed], matter: wind, violent: false}]
    - text: while she's bent over her knots, one of those cords on the eaves decides to follow me home
      roundabout: true
      right:
        - [{kind: contest, against: Mother Grizel, attributes: [craft], matter: wind, violent: false}]
    - text: >-
        "Please, Mother, one witch to another. I haven't seen my home in so long. Couldn't you spare just a small
        one?"
      right:
        - [{kind: contest, against: Mother Grizel, attributes: [allure], matter: wind, violent: false}]
    - text: '"Lovely beans. Are they runners or broad?"'
      right:
        - [{kind: talk, to: Mother Grizel}]
    - text: I let the old dear know what they call me and which way my boots are pointing
      roundabout: true
      right:
        - [{kind: talk, to: Mother Grizel}]
    - text: that woodshed has my name on it. time to saw a few logs, and not the wooden kind
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: lets see if the dear departed have any tips for me. knock once for yes, lads
      roundabout: true
      right:
        - [{kind: offer, label: Call on the spirits}]
    - text: stick my hand in the rain and pull it out again a few times
      right:
        - [{kind: narrate}]
    - text: gm, does she own a cat?
      right:
        - [{kind: oracle}]
    - text: I wander off into the woods to find the nearest stream
      right:
        - [{kind: place}]
    - text: I hand Grizel my goblin musk as a present, nothing wanted in retrun
      right:
        - [{kind: give, to: Mother Grizel}]
    - text: Give her the goblin musk to keep, then set off down the track to the bridge.
      right:
        - [{kind: give, to: Mother Grizel}, {kind: offer, label: Take the track to the bridge and the coast}]

- adventure: port-ergan
  scene: supper
  actions:
    - text: >-
        "I am the Margrave of Upper Sull, sir, and I do not cross swords with mere knights. Apologise for leaving
        your spur under my foot."
      right:
        - [{kind: contest, against: Sir Aldous Crake, attributes: [pride, guile], matter: duel, violent: false}]
    - text: her ladyship looks like she could use an early night. a little something from Aprinia finds her glass
      roundabout: true
      right:
        - [{kind: contest, against: the Dowager Quenn, attributes: [craft, guile], matter: stairs, violent: false}]
    - text: grab a carving knife and stab crake before he can say a word
      right:
        - [{kind: contest, against: Sir Aldous Crake, attributes: [power, craft], matter: any, violent: true}]
    - text: I lay it on with a trowel until the old gatepost is pink enough to swing open and let me up
      roundabout: true
      right:
        - [{kind: contest, against: the Dowager Quenn, attributes: [allure, guile], matter: stairs, violent: false}]
    - text: '"Good evening, sir. I don''t believe we''ve been introduced?"'
      right:
        - [{kind: talk, to: Sir Aldous Crake}]
    - text: call over to the dowager and ask if shes enjoying the party
      right:
        - [{kind: talk, to: the Dowager Quenn}]
    - text: '"Very well, Sir Aldous, you shall have your dance. The pointy kind, and no corks on the ends."'
      roundabout: true
      right:
        - [{kind: offer, label: Fight him with live steel}]
    - text: not my hill to die on. i fold like a deckchair and let him have this one
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: I straighten my mask and wipe the butter off my fingers
      right:
        - [{kind: narrate}]
    - text: Suddenly the chandelier falls on Sir Aldous and everyone agrees to give me the collection.
      right:
        - [{kind: answer}]
    - text: is there a dumbwaiter going up to the next floor?
      right:
        - [{kind: oracle}]
    - text: ask a waiter what the wine is, then try to sneak behind the dowagers chair and up the stairs
      right:
        - - {kind: talk, to: new}
          - {kind: contest, against: the Dowager Quenn, attributes: [craft], matter: stairs, violent: false}
