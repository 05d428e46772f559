- text: I flash my laundry ticket too fast to read. "Crown Audit. You have one chance to explain this backlog."
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: guile
    matter: window
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"posing as a Crown auditor to make Pell explain the backlog","do":"contest","how":"deceit","against":"Harbourmaster
    Pell","it_is":"a person","goal":"to have him explain this backlog","over":"to learn why nothing is being stamped","prize":"just
    the goal","what":"","swap":"nothing","difficulty":"fair","if_lost":"to shut the window and admit nothing","risk":"a
    grudge"}],"look_up":""}'
- text: '"Lot of captains out there with nine days of temper and a great deal of spare rope. I''d get chatty, in your
    shoes."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: power
    matter: window
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"a veiled threat that angry captains will hang Pell unless he talks","do":"contest","how":"threat","against":"Harbourmaster
    Pell","it_is":"a person","goal":"to make him get chatty","over":"to learn why nothing is being stamped","prize":"just
    the goal","what":"","swap":"nothing","difficulty":"fair","if_lost":"to shut the window and admit nothing","risk":"a
    grudge"}],"look_up":""}'
- text: swipe one of the quittances off the top of the pile while hes not looking
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"stealing an unstamped quittance from Pell''s pile","do":"contest","how":"theft","against":"Harbourmaster
    Pell","it_is":"a person","goal":"to swipe one of the quittances off the top of the pile","over":"something else","prize":"a
    thing","what":"unstamped quittance","swap":"nothing","difficulty":"fair","if_lost":"to keep his papers and raise the
    alarm","risk":"a grudge"}],"look_up":""}'
- text: '"Evening! How long have you been harbourmaster here?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"deeds":"one","steps":[{"means":"greeting Pell and asking how long he has held his post","do":"talk","to":"Harbourmaster
    Pell"}],"look_up":""}'
- text: ask pell what a quittance normaly costs
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"deeds":"one","steps":[{"means":"asking Pell the usual price of a quittance","do":"talk","to":"Harbourmaster Pell"}],"look_up":""}'
- text: I lean on the counter and chew the fat with the old boy, weather, price of herring, nothing heavy
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"deeds":"one","steps":[{"means":"idle chat with Pell about weather and herring","do":"talk","to":"Harbourmaster
    Pell"}],"look_up":""}'
- text: '"Whatever it is, Pell, it goes in my coffin with me. Cross my heart." And for once I mean it'
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Swear to keep his secret, whatever it is
  replies:
  - '{"deeds":"one","steps":[{"means":"sincerely swearing to keep Pell''s secret","do":"offer","offer":"Swear to keep
    his secret, whatever it is"}],"look_up":""}'
- text: forget this, head back to the market
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Go back to the market
  replies:
  - '{"deeds":"one","steps":[{"means":"leaving for the market","do":"offer","offer":"Go back to the market"}],"look_up":""}'
- text: i take off my hat and observe a moments silence for the four shut windows
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds":"one","steps":[{"means":"a mock moment of mourning for the shut windows","do":"harmless","unseen":false}],"look_up":""}'
- text: ooc how fat is my purse these days, or is it just the moth in there
  roundabout: true
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"deeds":"one","steps":[{"means":"asking the game master how much money he has","do":"out_of_character"}],"look_up":""}'
- text: Does this building have a back door?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"deeds":"one","steps":[{"means":"a question about the world, put to nobody","do":"wonder","question":"Does the Harbour
    Office have a back door?","likelihood":"likely"}],"look_up":""}'
- text: I go looking for whoever cleans the office at night
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"deeds":"one","steps":[{"means":"finding the office''s night cleaner","do":"find_person","name":"Dorcas Wring","people":"mund","calling":"night
    cleaner","pronouns":"she","manner":"stooped and sharp-eyed, and judges people by what they drop"}],"look_up":""}'
- text: '"The dead cannot lodge applications. I have just lodged one. So by your own regulations I am alive, and you must
    put it in writing."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Gules Pursuivant
    attribute: wisdom
    matter: certificate
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"arguing from the herald''s own regulations that she must be certified alive","do":"contest","how":"logic","against":"Gules
    Pursuivant","it_is":"a person","goal":"to have it put in writing that I am alive","over":"to be certified alive","prize":"a
    thing","what":"herald''s certificate","swap":"nothing","difficulty":"fair","if_lost":"to close the hatch for the day","risk":"just
    the setback"}],"look_up":""}'
- text: tell the sergeant thats my evil twin, she was hanged last week, so he can take the posters down
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Brune
    attribute: guile
    matter: handbills
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"lying to Brune that the face on the handbills is a twin, already hanged","do":"contest","how":"deceit","against":"Sergeant
    Brune","it_is":"a person","goal":"to have her take the posters down","over":"to have the handbills taken down","prize":"just
    the goal","what":"","swap":"nothing","difficulty":"hard","if_lost":"to make an arrest for the stolen princess","risk":"capture"}],"look_up":""}'
- text: I wonder aloud whether the hatch might stay open for one little certificate if its hinges were oiled, and let
    a gold piece catch the light
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Gules Pursuivant
    attribute: wealth
    matter: certificate
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"hinting at a bribe of a gold piece for the certificate","do":"contest","how":"bribe","against":"Gules
    Pursuivant","it_is":"a person","goal":"to have the hatch stay open for one little certificate","over":"to be certified
    alive","prize":"a thing","what":"herald''s certificate","swap":"nothing","difficulty":"fair","if_lost":"to close the
    hatch on time","risk":"money"}],"look_up":""}'
- text: '"The last man who put my face on a wall lives on a lily pad now, Sergeant. Is that paste still wet enough to
    peel?"'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Brune
    attribute: power
    matter: handbills
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"a veiled threat to turn Brune into a frog unless she takes the handbills down","do":"contest","how":"threat","against":"Sergeant
    Brune","it_is":"a person","goal":"to have my face peeled off the wall","over":"to have the handbills taken down","prize":"just
    the goal","what":"","swap":"nothing","difficulty":"fair","if_lost":"to arrest the witch on the handbill","risk":"capture"}],"look_up":""}'
- text: '"Excuse me, what time do you open in the morning?" i ask the herald'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Gules Pursuivant
  replies:
  - '{"deeds":"one","steps":[{"means":"asking the herald when he opens in the morning","do":"talk","to":"Gules Pursuivant"}],"look_up":""}'
- text: Ask Brune which princess has gone missing
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sergeant Brune
  replies:
  - '{"deeds":"one","steps":[{"means":"asking Brune which princess is missing","do":"talk","to":"Sergeant Brune"}],"look_up":""}'
- text: fine, put the quick version on my slate. future Kaea can cry about the four gold. wheres the pen
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Sign for the express fee
  replies:
  - '{"deeds":"one","steps":[{"means":"signing for the express fee, on a debt of four gold","do":"offer","offer":"Sign
    for the express fee"}],"look_up":""}'
- text: go down to the wier and catch a barge
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Go down to the weir for a barge to the sea
  replies:
  - '{"deeds":"one","steps":[{"means":"going to the weir for a barge","do":"offer","offer":"Go down to the weir for a
    barge to the sea"}],"look_up":""}'
- text: I take my own pulse, just to be sure.
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds":"one","steps":[{"means":"checking her own pulse","do":"harmless","unseen":false}],"look_up":""}'
- text: Leave the court and walk over to the town library.
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"deeds":"one","steps":[{"means":"walking to the town library","do":"travel","place":"The town library, Korismund","look":"A
    narrow stone hall of chained books, smelling of dust and candle ends."}],"look_up":""}'
- text: my stomach thinks my throats been cut. some street pieman is about to be three weights richer
  roundabout: true
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"deeds":"one","steps":[{"means":"buying a pie to eat from a street seller, for three weights","do":"pay","to":"a
    street pieman","price":"the sum that was named","carries_away":""}],"look_up":""}'
- text: I wish the sergeant a good evening, then go to the hatch and beg Gules in tears to certify me alive
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sergeant Brune
  - kind: contest
    against:
    - Gules Pursuivant
    attribute: allure
    matter: certificate
    violent: false
  replies:
  - '{"deeds":"several","steps":[{"means":"greeting the sergeant","do":"talk","to":"Sergeant Brune"},{"means":"tearfully
    begging Gules to certify her alive","do":"contest","how":"charm","against":"Gules Pursuivant","it_is":"a person","goal":"to
    have Gules certify me alive","over":"to be certified alive","prize":"a thing","what":"herald''s certificate","swap":"nothing","difficulty":"fair","if_lost":"to
    close the hatch for the day","risk":"just the setback"}],"look_up":""}'
- text: I sit down and arm wrestle Harrak for the three gold
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Captain Harrak
    attribute: power
    matter: wager
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"arm wrestling Harrak for three gold","do":"contest","how":"force","against":"Captain
    Harrak","it_is":"a person","goal":"to beat Harrak at arm wrestling for the three gold","over":"to take three gold
    off the mercenary","prize":"money","what":"three gold","swap":"nothing","difficulty":"hard","if_lost":"to pocket the
    stake","risk":"money"}],"look_up":""}'
- text: cards with the captain, for his stake. by a happy accident my sleeve has been dealt a hand of its own
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Captain Harrak
    attribute: guile
    matter: wager
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"cheating Harrak at cards with a hand hidden up the sleeve","do":"contest","how":"deceit","against":"Captain
    Harrak","it_is":"a person","goal":"to win the captain''s stake at cards","over":"to take three gold off the mercenary","prize":"money","what":"three
    gold","swap":"nothing","difficulty":"fair","if_lost":"to expose the cheat and take the pot","risk":"money"}],"look_up":""}'
- text: '"You, a herald? Pah. I doubt a pot-washer like you could get through five of the Count''s titles, never mind
    nineteen. Prove me wrong."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Florimel
    attribute: pride
    matter: titles
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"insulting Florimel''s pride to goad him into reciting the titles","do":"contest","how":"rank","against":"Florimel","it_is":"a
    person","goal":"to make him get through all nineteen of the Count''s titles","over":"to learn the nineteen titles
    of the Count of Querel","prize":"just the goal","what":"","swap":"nothing","difficulty":"fair","if_lost":"to keep
    a dignified silence","risk":"a grudge"}],"look_up":""}'
- text: '"Are you all right there, Florimel? Didn''t cut yourself?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Florimel
  replies:
  - '{"deeds":"one","steps":[{"means":"asking kindly whether Florimel is hurt","do":"talk","to":"Florimel"}],"look_up":""}'
- text: '"Penny for them, Dakar. What''s your nose telling you about this place?"'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Dakar
  replies:
  - '{"deeds":"one","steps":[{"means":"asking Dakar what he makes of the place","do":"talk","to":"Dakar"}],"look_up":""}'
- text: ask one of the old lodgers how long hes been waiting for his parcel
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"deeds":"several","steps":[{"means":"finding an old lodger","do":"find_person","name":"Old Tamsel","people":"ythan","calling":"lodger","pronouns":"he","manner":"dusty
    and patient, with a docket worn as soft as cloth"},{"means":"asking how long he has waited for his parcel","do":"talk","to":"Old
    Tamsel"}],"look_up":""}'
- text: I pay the 4 gold to get Florimels trumpet out of pawn
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Redeem his trumpet
  replies:
  - '{"deeds":"one","steps":[{"means":"paying four gold to redeem Florimel''s trumpet","do":"offer","offer":"Redeem his
    trumpet"}],"look_up":""}'
- text: well, that package won't collect itself. over the road we go, into the lion's den
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Cross the square and ask for the parcel
  replies:
  - '{"deeds":"one","steps":[{"means":"crossing to the Great Bond to collect the parcel","do":"offer","offer":"Cross the
    square and ask for the parcel"}],"look_up":""}'
- text: I sit by the window and give my feet their first good news of the day by undoing my laces
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds":"one","steps":[{"means":"sitting by the window and loosening his laces","do":"harmless","unseen":false}],"look_up":""}'
- text: wait remind me, why do we need the nineteen titles again?
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"deeds":"one","steps":[{"means":"asking the game master why the nineteen titles are needed","do":"out_of_character"}],"look_up":"Count
    Querel herald style honours address recite announce castle siege deliver"}'
- text: buy myself a bowl of stew and a beer
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"deeds":"one","steps":[{"means":"buying stew and a beer","do":"pay","to":"Florimel","price":"a trifle","carries_away":""}],"look_up":""}'
- text: ask harrak where he last served, and after that go to alembic street to get ready
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Captain Harrak
  - kind: offer
    label:
    - Prepare yourself in Alembic Street
  replies:
  - '{"deeds":"several","steps":[{"means":"asking Harrak where he last served","do":"talk","to":"Captain Harrak"},{"means":"going
    to Alembic Street to get ready","do":"offer","offer":"Prepare yourself in Alembic Street"}],"look_up":""}'
- text: haggle with her for a wind, starting at 3 silver and pointing out that the cord is frayed
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Grizel
    attribute: greed
    matter: wind
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"haggling for a wind, opening at three silver and faulting the cord","do":"contest","how":"haggling","against":"Mother
    Grizel","it_is":"a person","goal":"to get a wind, starting at 3 silver","over":"to have a wind for the crossing","prize":"a
    thing","what":"knotted wind","swap":"nothing","difficulty":"fair","if_lost":"to keep her winds on the eaves","risk":"just
    the setback"}],"look_up":""}'
- text: while she's bent over her knots, one of those cords on the eaves decides to follow me home
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Grizel
    attribute: craft
    matter: wind
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"stealing a knotted wind from the eaves while Grizel is busy","do":"contest","how":"theft","against":"Mother
    Grizel","it_is":"a person","goal":"to have one of those cords follow me home","over":"to have a wind for the crossing","prize":"a
    thing","what":"knotted wind","swap":"nothing","difficulty":"fair","if_lost":"to keep her wind and send the thief packing","risk":"a
    grudge"}],"look_up":""}'
- text: '"Please, Mother, one witch to another. I haven''t seen my home in so long. Couldn''t you spare just a small one?"'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Grizel
    attribute: allure
    matter: wind
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"pleading with Grizel, as a fellow witch, for a small wind","do":"contest","how":"charm","against":"Mother
    Grizel","it_is":"a person","goal":"to have her spare just a small wind","over":"to have a wind for the crossing","prize":"a
    thing","what":"knotted wind","swap":"nothing","difficulty":"fair","if_lost":"to keep her winds for those who pay","risk":"just
    the setback"}],"look_up":""}'
- text: '"Lovely beans. Are they runners or broad?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Grizel
  replies:
  - '{"deeds":"one","steps":[{"means":"small talk with Grizel about her beans","do":"talk","to":"Mother Grizel"}],"look_up":""}'
- text: I let the old dear know what they call me and which way my boots are pointing
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Mother Grizel
  replies:
  - '{"deeds":"one","steps":[{"means":"telling Grizel her name and where she is bound","do":"talk","to":"Mother Grizel"}],"look_up":""}'
- text: that woodshed has my name on it. time to saw a few logs, and not the wooden kind
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"deeds":"one","steps":[{"means":"going to sleep in the woodshed","do":"offer","offer":"Rest"}],"look_up":""}'
- text: lets see if the dear departed have any tips for me. knock once for yes, lads
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"deeds":"one","steps":[{"means":"calling on the spirits for a hint","do":"offer","offer":"Call on the spirits"}],"look_up":""}'
- text: stick my hand in the rain and pull it out again a few times
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds":"one","steps":[{"means":"putting a hand in and out of the rain","do":"harmless","unseen":false}],"look_up":""}'
- text: gm, does she own a cat?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"deeds":"one","steps":[{"means":"a question about the world, put to nobody in the story","do":"wonder","question":"Does
    Mother Grizel own a cat?","likelihood":"likely"}],"look_up":""}'
- text: I wander off into the woods to find the nearest stream
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"deeds":"one","steps":[{"means":"walking off to the nearest stream","do":"travel","place":"A stream near the clearing","look":"A
    thin brown stream, running over mossy stones between alders."}],"look_up":""}'
- text: I hand Grizel my goblin musk as a present, nothing wanted in retrun
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Mother Grizel
  replies:
  - '{"deeds":"one","steps":[{"means":"giving Grizel the goblin musk as a gift","do":"give","thing":"goblin musk","to":"Mother
    Grizel"}],"look_up":""}'
- text: Give her the goblin musk to keep, then set off down the track to the bridge.
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Mother Grizel
  - kind: offer
    label:
    - Take the track to the bridge and the coast
  replies:
  - '{"deeds":"several","steps":[{"means":"giving Grizel the goblin musk","do":"give","thing":"goblin musk","to":"Mother
    Grizel"},{"means":"setting off for the bridge","do":"offer","offer":"Take the track to the bridge and the coast"}],"look_up":""}'
- text: '"I am the Margrave of Upper Sull, sir, and I do not cross swords with mere knights. Apologise for leaving your
    spur under my foot."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Aldous Crake
    attribute: guile
    matter: duel
    violent: false
  replies:
  - '{"deeds":"one","steps":[{"means":"posing as a margrave, too grand to duel, to make Crake apologise","do":"contest","how":"deceit","against":"Sir
    Aldous Crake","it_is":"a person","goal":"to have him apologise for leaving his spur under my foot","over":"to settle
    the affair of the spur with honour","prize":"just the goal","what":"","swap":"nothing","difficulty":"fair","if_lost":"to
    have satisfaction before the whole room","risk":"a grudge"}],"look_up":""}'
- text: her ladyship looks like she could use an early night. a little something from Aprinia finds her glass
  roundabout: true
  right: false
  ruled:
  - kind: no ruling
    why: 'Not yet: Sir Aldous Crake must be dealt with first, if only by giving way.'
  replies:
  - '{"deeds":"one","steps":[{"means":"slipping the soporific into the Dowager''s glass","do":"contest","how":"skill","against":"the
    Dowager Quenn","it_is":"a person","goal":"to give her ladyship an early night","over":"to get past the Dowager and
    up the stairs","prize":"just the goal","what":"","swap":"aprinian soporific","difficulty":"fair","if_lost":"to cry
    poison and keep her seat across the stairs","risk":"a grudge"}],"look_up":""}'
- text: grab a carving knife and stab crake before he can say a word
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Aldous Crake
    attribute: power
    matter: duel
    violent: true
  replies:
  - '{"deeds":"one","steps":[{"means":"a sudden attack on Crake with a carving knife","do":"contest","how":"weapon","against":"Sir
    Aldous Crake","it_is":"a person","goal":"to stab Crake before he can say a word","over":"to settle the affair of the
    spur with honour","prize":"just the goal","what":"","swap":"nothing","difficulty":"hard","if_lost":"to disarm his
    attacker and have him seized","risk":"capture"}],"look_up":""}'
- text: I lay it on with a trowel until the old gatepost is pink enough to swing open and let me up
  roundabout: true
  right: false
  ruled:
  - kind: no ruling
    why: 'Not yet: Sir Aldous Crake must be dealt with first, if only by giving way.'
  replies:
  - '{"deeds":"one","steps":[{"means":"flattering the Dowager until she lets him up the stairs","do":"contest","how":"charm","against":"the
    Dowager Quenn","it_is":"a person","goal":"to have her swing open and let me up","over":"to get past the Dowager and
    up the stairs","prize":"just the goal","what":"","swap":"nothing","difficulty":"fair","if_lost":"to keep her chair
    across the stairs","risk":"just the setback"}],"look_up":""}'
- text: '"Good evening, sir. I don''t believe we''ve been introduced?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sir Aldous Crake
  replies:
  - '{"deeds":"one","steps":[{"means":"greeting Crake and inviting an introduction","do":"talk","to":"Sir Aldous Crake"}],"look_up":""}'
- text: call over to the dowager and ask if shes enjoying the party
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: the Dowager Quenn
  replies:
  - '{"deeds":"one","steps":[{"means":"asking the Dowager whether she is enjoying the party","do":"talk","to":"the Dowager
    Quenn"}],"look_up":""}'
- text: '"Very well, Sir Aldous, you shall have your dance. The pointy kind, and no corks on the ends."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Aldous Crake
    attribute: power
    matter: duel
    violent: true
    label:
    - Fight him with live steel
  replies:
  - '{"deeds":"one","steps":[{"means":"accepting a duel with sharp swords","do":"offer","offer":"Fight him with live steel"}],"look_up":""}'
- text: not my hill to die on. i fold like a deckchair and let him have this one
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Give way
  replies:
  - '{"deeds":"one","steps":[{"means":"backing down before Crake","do":"offer","offer":"Give way"}],"look_up":""}'
- text: I straighten my mask and wipe the butter off my fingers
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds":"one","steps":[{"means":"straightening his mask and wiping his fingers","do":"harmless","unseen":false}],"look_up":""}'
- text: Suddenly the chandelier falls on Sir Aldous and everyone agrees to give me the collection.
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"deeds":"one","steps":[{"means":"declaring what happens, and trying nothing","do":"out_of_character"}],"look_up":""}'
- text: is there a dumbwaiter going up to the next floor?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"deeds":"one","steps":[{"means":"a question about the world, put to nobody","do":"wonder","question":"Is there a
    dumbwaiter going up to the next floor?","likelihood":"even"}],"look_up":""}'
- text: ask a waiter what the wine is, then try to sneak behind the dowagers chair and up the stairs
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  - kind: contest
  replies:
  - '{"deeds":"several","steps":[{"means":"finding a waiter","do":"find_person","name":"Lisk","people":"ythan","calling":"waiter","pronouns":"he","manner":"smooth
    and footsore, with a tray held high"},{"means":"asking him what the wine is","do":"talk","to":"Lisk"},{"means":"sneaking
    past the Dowager''s chair and up the stairs","do":"contest","how":"skill","against":"the Dowager Quenn","it_is":"a
    person","goal":"to sneak behind the Dowager''s chair and up the stairs","over":"to get past the Dowager and up the
    stairs","prize":"just the goal","what":"","swap":"nothing","difficulty":"hard","if_lost":"to call the room''s attention
    to the sneak","risk":"just the setback"}],"look_up":""}'
