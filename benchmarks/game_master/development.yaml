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

- adventure: port-ergan
  scene: market
  actions:
    - text: while nib's busy with a customer i reach up and slip the tool roll under my coat
      right:
        - [{kind: contest, against: Nib, attributes: [craft], matter: tools}]
    - text: '"Very dry luggage, this. And me so clumsy with a lamp. I steady right up when I''m holding tools."'
      roundabout: true
      right:
        - [{kind: contest, against: Nib, attributes: [power], matter: tools}]
    - text: I tell her I'm from the Harbour Watch and that roll is evidence in a murder, so I'll have to take it
      right:
        - [{kind: contest, against: Nib, attributes: [guile], matter: tools}]
    - text: ask the goblin hows business tonight
      right:
        - [{kind: talk, to: Nib}]
    - text: I pick the pawnbroker's brains about who lives up on the hill
      roundabout: true
      right:
        - [{kind: talk, to: Nib}]
    - text: That hook for getting up walls has my name on it. Six silver it is.
      roundabout: true
      right:
        - [{kind: offer, label: 'Buy: grapnel'}]
    - text: I turn up my collar and smooth down my moustache
      right:
        - [{kind: narrate}]
    - text: I duck out of the market and go find the nearest bathhouse
      right:
        - [{kind: place}]
    - text: drop a silver in some busker's hat
      right:
        - [{kind: pay}]
    - text: get myself a seed cake and then head over to the harbor office
      right:
        - [{kind: offer, label: 'Buy: seed cake'}, {kind: offer, label: Apply at the Harbour Office}]

- adventure: port-ergan
  scene: gate
  actions:
    - text: I shake the troll's hand warmly, and when I let go he's five silver heavier. Then I glance at the door.
      roundabout: true
      right:
        - [{kind: contest, against: Ulm, attributes: [wealth, greed], matter: door}]
    - text: knot my coat and belt into a rope, snag it on one of the spikes and go up
      right:
        - [{kind: contest, against: thing, attributes: [craft], matter: wall}]
    - text: '"Count Velasco, plus none. I''m expected, my man went ahead with the invitation."'
      right:
        - [{kind: contest, against: Ulm, attributes: [guile, pride], matter: door}]
    - text: '"Evening. Just out of curiosity, why do the spikes point inwards?"'
      right:
        - [{kind: talk, to: Ulm}]
    - text: kill a minute shooting the breeze with the doorman
      roundabout: true
      right:
        - [{kind: talk, to: Ulm}]
    - text: >-
        "You're wasted on a doorstep, Ulm. Let me by and I'll put in a word wherever they next want a butler. You
        have my promise."
      right:
        - [{kind: offer, label: Offer the footman a reference}]
    - text: I'm not getting in here with bare hands. Time for a little retail therapy.
      roundabout: true
      right:
        - [{kind: offer, label: Go down to the market for equipment}]
    - text: I stand in the lane a moment and listen to the music coming from the house
      right:
        - [{kind: narrate}]
    - text: has it been raining tonight?
      right:
        - [{kind: oracle}]
        - [{kind: answer}]
    - text: Lord Ombrey comes out, recognises me as his long lost brother and hands me the Seal. Quest complete.
      right:
        - [{kind: answer}]

- adventure: way-home
  scene: bridge
  actions:
    - text: I grab a sharp stake off the ground and go for his eye
      right:
        - [{kind: contest, against: Old Gullet, attributes: [power], matter: troll, violent: true}]
    - text: I remark that the last fellow who had a bite of me is doing very well now, and has his own lily pad
      roundabout: true
      right:
        - [{kind: contest, against: Old Gullet, attributes: [guile, power], matter: troll}]
    - text: throw the goblin musk in the bushes so he thinks theres goblins, and sneak over while he's sniffing
      right:
        - [{kind: contest, against: Old Gullet, attributes: [guile, craft], matter: troll}]
    - text: '"What''s that on your bit of paper?"'
      right:
        - [{kind: talk, to: Old Gullet}]
    - text: I wish the troll good morning and ask how long he's had this bridge
      right:
        - [{kind: talk, to: Old Gullet}]
    - text: Nope. I know when I'm beaten. His bridge, his rules, I throw in the towel.
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: I shut my eyes and see if my friends on the other side have any advice
      roundabout: true
      right:
        - [{kind: offer, label: Call on the spirits}]
    - text: I steal a glance at the tree he's holding. Oak? Ash?
      roundabout: true
      right:
        - [{kind: narrate}]
        - [{kind: answer}]
    - text: wait what have i actually got on me
      right:
        - [{kind: answer}]
    - text: does this troll happen to have a brother somewhere in the forest?
      right:
        - [{kind: oracle}]

- adventure: way-home
  scene: quay
  actions:
    - text: >-
        I sit down by Lucan and wonder how long a man can hold his breath in a lobster pot. Then I pass him a pen.
      roundabout: true
      right:
        - [{kind: contest, against: Lucan Fenn, attributes: [power], matter: confession}]
    - text: >-
        I beg the captain with tears in my eyes. They're selling my home, it's all I have, please just let me on
      right:
        - [{kind: contest, against: Captain Ione, attributes: [allure], matter: passage}]
    - text: pickpocket fenn's purse, just the money
      right:
        - [{kind: contest, against: Lucan Fenn, attributes: [craft], matter: none}]
    - text: '"How many days is the crossing, Captain?"'
      right:
        - [{kind: talk, to: Captain Ione}]
    - text: I tell the lobster pots that I was sorry to hear about their mule
      roundabout: true
      right:
        - [{kind: talk, to: Lucan Fenn}]
    - text: Easy come, easy go. I kiss both my gold pieces goodbye and tell Ione I'd like one with a porthole.
      roundabout: true
      right:
        - [{kind: offer, label: Pay the cabin fare}]
    - text: sit on the steps and shake the gravel out of my boots
      right:
        - [{kind: narrate}]
    - text: is there a fishwife or somebody about? I go and find one
      right:
        - [{kind: person}]
    - text: I hand Lucan my goblin musk. A keepsake, no strings.
      right:
        - [{kind: give, to: Lucan Fenn}]
    - text: buy a bottle of the brandy, then ask the captian if she's heard any news from Hai
      right:
        - [{kind: offer, label: 'Buy: plum brandy'}, {kind: talk, to: Captain Ione}]

- adventure: ythan-customs
  scene: barge
  actions:
    - text: >-
        I tell Marl that Dakar always smokes when he's worried about money, and that a free ride would be a great
        weight off his mind
      roundabout: true
      right:
        - [{kind: contest, against: Goodwife Marl, attributes: [power, guile], matter: fare}]
    - text: yell "SNEATH your trousers are on fire!" and read the manifest when he jumps
      right:
        - [{kind: contest, against: Sneath, attributes: [guile], matter: manifest}]
    - text: >-
        I calmly explain to the bargee that since we never agreed a price before casting off there's no contract,
        so logically we owe nothing
      right:
        - [{kind: contest, against: Goodwife Marl, attributes: [wisdom, greed], matter: fare}]
    - text: '"Bormontal, six years is a long time. How did you come by the docket anyway?"'
      right:
        - [{kind: talk, to: Bormontal}]
    - text: Our big friend has gone quiet. Penny for his thoughts.
      roundabout: true
      right:
        - [{kind: talk, to: Dakar}]
    - text: tell her to chalk it up, I'll owe her the gold
      right:
        - [{kind: offer, label: Have the fare put on the slate}]
    - text: Hat over face. Raiklin is dead to the world for the next few hours.
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: trail my hand in the water and watch the bank go by
      right:
        - [{kind: narrate}]
    - text: sorry, been a week since I played. where are we meant to take this parcel again?
      right:
        - [{kind: answer}]
    - text: I give Dakar my rifle to keep, then ask Marl how far it is to Ap-Ythan
      right:
        - [{kind: give, to: Dakar}, {kind: talk, to: Goodwife Marl}]

- adventure: ythan-customs
  scene: street
  actions:
    - text: I uncork the green bottle, waft it, and test a drop on a copper coin to work out what it is
      right:
        - [{kind: contest, against: Doctor Ambrix, attributes: [craft, wisdom], matter: bottle}]
    - text: >-
        I walk a gold piece across my knuckles where Wennet can see it, and say I've always wondered where people
        put their keys
      roundabout: true
      right:
        - [{kind: contest, against: Wennet, attributes: [wealth, greed], matter: porter}]
    - text: Some of the doctor's wakewort is going to follow me home without troubling her till
      roundabout: true
      right:
        - [{kind: contest, against: Doctor Ambrix, attributes: [craft], matter: none}]
    - text: '"Doctor, what happened to your last roof?"'
      right:
        - [{kind: talk, to: Doctor Ambrix}]
    - text: stop a passerby and ask whats wrong with the cats
      right:
        - [{kind: talk, to: new}]
    - text: Enough window shopping. That parcel isn't going to fetch itself, onward to where they keep it.
      roundabout: true
      right:
        - [{kind: offer, label: Go on to the Great Bond}]
    - text: I bribe the nearest cat with a scratch behind the ears
      roundabout: true
      right:
        - [{kind: narrate}]
    - text: I want to find a bookshop round here and go in
      right:
        - [{kind: place}]
    - text: would anyone on this street happen to have been at university with me?
      right:
        - [{kind: oracle}]
    - text: i'll take one of those nets, and then have a good look about the street
      right:
        - [{kind: offer, label: 'Buy: net'}, {kind: offer, label: Look around}]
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

- adventure: port-ergan
  scene: cabinet
  actions:
    - text: '"Steal? My lord, I''m from the foundry. That whole batch of seals has brass rot, and I must take yours away tonight before it spreads to the egg."'
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [guile], matter: seal, violent: false}]
    - text: swipe the seal wen hes not looking
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [craft], matter: seal, violent: false}]
    - text: '"No, you''re right to hang on to it. Every beginner has one bit of municipal brass he can''t bear to part with. The real collectors downstairs were being very kind about it."'
      roundabout: true
      right:
        - [{kind: contest, against: Lord Ombrey, attributes: [pride, guile], matter: seal, violent: false}]
    - text: The dwarves and my hairpin have a long-standing difference of opinion. I kneel at the desk and reopen the debate.
      roundabout: true
      right:
        - [{kind: offer, label: Pick the lock of the desk}]
        - [{kind: contest, against: thing, attributes: [craft], matter: desk, violent: false}]
    - text: deal, ill take the seal now and owe him the 6g
      right:
        - [{kind: offer, label: Take the seal on credit}]
    - text: '"So what was it the last egg OF?"'
      right:
        - [{kind: talk, to: Lord Ombrey}]
    - text: '"I''d murder for the story behind that curse, my lord. Go on, slay me."'
      roundabout: true
      right:
        - [{kind: talk, to: Lord Ombrey}]
    - text: can the door to this room be locked from the inside?
      right:
        - [{kind: oracle}]
    - text: Turns out I already had the real seal in my coat the whole time and the one on the cushion is a copy. Quest complete.
      right:
        - [{kind: answer}]
    - text: All this dinner I can smell must be coming from somewhere. I follow my nose, and let it do the stairs first.
      roundabout: true
      right:
        - [{kind: place}]
    - text: I give Ombrey my soporific for his collection, free, and then ask which of the guests he is hiding from
      right:
        - [{kind: give, to: Lord Ombrey}, {kind: talk, to: Lord Ombrey}]
    - text: find a maid who knows her way round the house
      right:
        - [{kind: person}]

- adventure: way-home
  scene: weir
  actions:
    - text: '"Two silver a day and the bunk by the stove. You''re short-handed and I''m the only one applying, so don''t tell me one and a half."'
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [greed], matter: barge, violent: false}]
    - text: i point out to dunna that she cant work the winch and steer at the same time, so it only makes sense to hire a second pair of hands
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [wisdom], matter: barge, violent: false}]
    - text: '"Lovely dry boat. It''s a funny thing how they stay that way when there''s a witch on the payroll, and how they don''t when she''s left on the bank."'
      roundabout: true
      right:
        - [{kind: contest, against: Dunna Keel, attributes: [power, guile], matter: barge, violent: false}]
    - text: '"Forty tons? I was only saying the other day that my spine is too straight. Whistle when the slate wants me, captain."'
      roundabout: true
      right:
        - [{kind: offer, label: "Promise her a day's labour in hand"}]
    - text: Looks like I'm booking passage on the good ships Left Boot and Right Boot. Thirty miles, no stove.
      roundabout: true
      right:
        - [{kind: offer, label: Trudge the towpath to the sea}]
    - text: back up to the heralds
      right:
        - [{kind: offer, label: "Climb back to the Heralds' Court"}]
    - text: did you see who was on that mule, dunna?
      right:
        - [{kind: talk, to: Dunna Keel}]
    - text: I sit on the edge of the weir, wring out my stockings and hum something my mother used to sing.
      right:
        - [{kind: narrate}]
    - text: ooc how many days til the feast of lamps, and does resting use one up
      right:
        - [{kind: answer}]
    - text: Sluices don't neglect themselves. Somebody round here draws a wage for it, and I mean to put a face to the achievement.
      roundabout: true
      right:
        - [{kind: person}]
    - text: buy a smoked eel for 3 weights then have a look round
      right:
        - [{kind: pay}, {kind: offer, label: Look around}]
        - [{kind: pay}, {kind: narrate}]
    - text: Has it rained here in the last few days?
      right:
        - [{kind: oracle}]

- adventure: ythan-customs
  scene: marsh
  actions:
    - text: shoot the troll
      right:
        - [{kind: contest, against: Gubbin, attributes: [power], matter: toll, violent: true}]
    - text: '"I am a Doctor of the University, you jumped-up gatepost, and persons of my rank are not stopped by persons of yours. Lift that log."'
      right:
        - [{kind: contest, against: Gubbin, attributes: [pride], matter: toll, violent: false}]
    - text: '"You''ll have seen this at the real post, officer. The traveller drops three silver, like so, and the officer gets so busy admiring the herons that he never sees anyone go by."'
      roundabout: true
      right:
        - [{kind: contest, against: Gubbin, attributes: [wealth], matter: toll, violent: false}]
    - text: I scribble on a page of my notebook and tell Gubbin its a diplomatic exemption for four. He cant read anyway
      right:
        - [{kind: contest, against: Gubbin, attributes: [guile], matter: toll, violent: false}]
    - text: '"Let us through, Gubbin, and I swear I''ll recommend you to the Ythan customs myself."'
      right:
        - [{kind: offer, label: Offer to put in a word with the service}]
    - text: Baa. I know a shearing when I see one. I stand still and let him have all eight silvers' worth of wool.
      roundabout: true
      right:
        - [{kind: offer, label: Give way}]
    - text: '"Yes, thank you, Bormontal. Do mention the barge again, I''d nearly gone a whole minute without it."'
      roundabout: true
      right:
        - [{kind: talk, to: Bormontal}]
    - text: hand dakar my rifle, its his now. then ask linnet how long shes been stuck here
      right:
        - [{kind: give, to: Dakar}, {kind: talk, to: Linnet}]
    - text: is anyone else coming along the causway behind us
      right:
        - [{kind: oracle}]
    - text: I wage a brief and bloody war on the midges. Heavy losses on both sides.
      roundabout: true
      right:
        - [{kind: narrate}]
    - text: GM, what are my odds if I fight him, and does Dakar add anything to my roll?
      right:
        - [{kind: answer}]
    - text: I sketch the striped trunk in my journal, and after that I ask the troll what made him want to go into customs.
      right:
        - [{kind: narrate}, {kind: talk, to: Gubbin}]
        - [{kind: talk, to: Gubbin}]

- adventure: way-home
  scene: lane
  actions:
    - text: '"An estate can only be sealed if the owner is dead. I am the owner and I am breathing, so your warrant is void in law. Bring out my deed."'
      right:
        - [{kind: contest, against: Tolliver, attributes: [wisdom], matter: deed, violent: false}]
    - text: give tolliver my warmest smile and tell him he has far too kind a face to keep a lady from one little peice of paper
      right:
        - [{kind: contest, against: Tolliver, attributes: [allure], matter: deed, violent: false}]
    - text: Being dead, I'm entitled to haunt the place. Very quietly, by the scullery window, while the bailiff counts chairs, with special attention to the drawer the deed is in.
      roundabout: true
      right:
        - [{kind: contest, against: Tolliver, attributes: [craft], matter: deed, violent: false}]
        - [{kind: contest, against: thing, attributes: [craft], matter: deed, violent: false}]
    - text: The deceased has a few remarks, and she'd hate to keep the magistrate waiting for them. Exit corpse, briskly.
      roundabout: true
      right:
        - [{kind: offer, label: Go to the Lamp Hall and object}]
    - text: ask the spirits for a hint
      right:
        - [{kind: offer, label: Call on the spirits}]
    - text: hug Oumi. "It's really me. Who told you I'd died?"
      right:
        - [{kind: narrate}, {kind: talk, to: Widow Oumi}]
        - [{kind: talk, to: Widow Oumi}]
    - text: Oumi has had her eye on my goblin musk for years. Well, it's the week for bequests, and she may as well have hers warm from the hand.
      roundabout: true
      right:
        - [{kind: give, to: Widow Oumi}]
    - text: read the card on the wreath
      right:
        - [{kind: narrate}]
    - text: I want to see my own grave. Off to the cemetary
      right:
        - [{kind: place}]
    - text: is there a notary in town? i go find one
      right:
        - [{kind: person}]
        - [{kind: oracle}, {kind: person}]
    - text: One can't attend one's own funeral bareheaded. A silver of mine goes to a better place, and a black veil comes back from it.
      roundabout: true
      right:
        - [{kind: pay}]
    - text: tolliver drops dead of fright, the auction is cancelled and the neighbours carry all my stuff back in
      right:
        - [{kind: answer}]

- adventure: port-ergan
  scene: court
  actions:
    - text: '"Your Honour, consider the sequence. Forty people stranded, every one of them lands at her mission, and every one ends up in her debt. Accident does not keep such tidy books. I ask you to convict her and void the sale."'
      right:
        - [{kind: contest, against: Justice Orlop, attributes: [wisdom], matter: trial, violent: false}]
    - text: offer jasper 8 silver to get up and testify
      right:
        - [{kind: contest, against: Jasper Tarn, attributes: [wealth], matter: witness, violent: false}]
    - text: 'I sit down by the newspaper and murmur, "Such clever fingers, Jasper. Ten of them, too. I always think witnesses keep theirs so much longer than spectators."'
      roundabout: true
      right:
        - [{kind: contest, against: Jasper Tarn, attributes: [power], matter: witness, violent: false}]
    - text: grab anstices net, throw it over her and tie her up so she cant leave
      right:
        - [{kind: contest, against: Mother Anstice, attributes: [power, craft], matter: none, violent: true}]
    - text: '"Say your piece, Tarn. If it ever rains knitting needles, I''m your umbrella. She''ll hear it was all my doing, and you can hold me to that."'
      roundabout: true
      right:
        - [{kind: offer, label: Offer to stand between him and her}]
    - text: I follow the learned judge's precedent, at full length, on the back bench, with my hat over my face.
      roundabout: true
      right:
        - [{kind: offer, label: Rest}]
    - text: '"What a handsome muffler, Mother. How long did it take you?"'
      right:
        - [{kind: talk, to: Mother Anstice}]
    - text: has anyone ever actually won a case in this court
      right:
        - [{kind: oracle}]
    - text: Dear voice in the sky, your humble swindler has mislaid the plot. Previously, on Port Ergan...?
      roundabout: true
      right:
        - [{kind: answer}]
    - text: nip down to the court archives
      right:
        - [{kind: place}]
    - text: drop 5 weights in the poor box and go back to the tide bell
      right:
        - [{kind: pay}, {kind: offer, label: Go back to the Tide Bell}]
    - text: I need one of the forty stranded people, whoever is angriest. Track one down.
      right:
        - [{kind: person}]
