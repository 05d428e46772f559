- text: '"I''ll fetch your seal, but it''s half my fee up front and expenses on top, or find another man."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: greed
    matter: errand
    violent: false
  replies:
  - '{"plainly":"The player offers to fetch the seal only if Mother Anstice pays half a fee in advance, plus expenses.","deeds":"one","steps":[{"means":"haggling
    with Mother Anstice for an advance and expenses","do":"contest","how":"haggling","against":"Mother Anstice","it_is":"a
    person","over":"to be sent after the seal, on decent terms","goal":"to fetch the seal for half my fee up front and
    expenses on top","prize":"money","what":"money","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    have the seal fetched on her own terms","risk":"just the setback"}],"look_up":""}'
- text: i tell her i was Ombreys valet for ten years (total lie) so she'll hire me on good terms
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: guile
    matter: errand
    violent: false
  replies:
  - '{"plainly":"The player lies that he was Ombrey''s valet, so that Mother Anstice will hire him on good terms.","deeds":"one","steps":[{"means":"lying
    to Mother Anstice about ten years as Ombrey''s valet","do":"contest","how":"deceit","against":"Mother Anstice","it_is":"a
    person","over":"to be sent after the seal, on decent terms","goal":"to be hired on good terms","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    have the seal fetched on her own terms","risk":"just the setback"}],"look_up":""}'
- text: While she's counting stitches, the contents of her purse find a more deserving cause. Me.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"plainly":"The player tries to steal the money from Mother Anstice''s purse while she knits.","deeds":"one","steps":[{"means":"stealing
    from Mother Anstice''s purse","do":"contest","how":"theft","against":"Mother Anstice","it_is":"a person","over":"something
    else","goal":"to have the contents of her purse","prize":"money","what":"money","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    keep what is hers","risk":"a grudge"}],"look_up":""}'
- text: '"Hand on heart, Mother, the Society has a friend in Oily Jansen from this day on. I''ll go."'
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Give her your word
  replies:
  - '{"plainly":"The player promises to be a friend to the Society and agrees to fetch the seal.","deeds":"one","steps":[{"means":"promising
    friendship to the Society and accepting the errand","do":"Give her your word"}],"look_up":""}'
- text: One of those cots has been calling my name since I walked in, and it'd be rude to ignore it
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly":"The player goes to sleep on a cot.","deeds":"one","steps":[{"means":"going to sleep on a cot","do":"Rest"}],"look_up":""}'
- text: ask her what sort of man ombrey is
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly":"The player asks Mother Anstice what Lord Ombrey is like.","deeds":"one","steps":[{"means":"a question
    to Mother Anstice about Ombrey","do":"talk","to":"Mother Anstice","their_part":"","passes_on":""}],"look_up":""}'
- text: I ladle myself some soup, then ask Anstice how long she has been running this place.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly":"The player takes some soup, and then asks Mother Anstice how long she has run the place.","deeds":"several","steps":[{"means":"ladling
    some soup","do":"harmless","unseen":false},{"means":"a question to Mother Anstice","do":"talk","to":"Mother Anstice","their_part":"","passes_on":""}],"look_up":""}'
- text: '"Funny, my gran knitted too. Mostly socks, though. Never anything you could land a herring with."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly":"The player remarks to Mother Anstice that her knitting looks like a net.","deeds":"one","steps":[{"means":"a
    pointed remark to Mother Anstice about her knitting","do":"talk","to":"Mother Anstice","their_part":"","passes_on":""}],"look_up":""}'
- text: head down to the Ropewalk Steps
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly":"The player sets off for the Ropewalk Steps.","deeds":"one","steps":[{"means":"walking to the Ropewalk
    Steps","do":"travel","place":"The Ropewalk Steps","look":""}],"look_up":""}'
- text: Every lord has a sacked footman somewhere with a grudge and a thirst. High time I met Ombrey's.
  roundabout: true
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly":"The player looks for a dismissed footman of Lord Ombrey''s.","deeds":"one","steps":[{"means":"finding
    a sacked footman of Ombrey''s","do":"find_person","name":"Perrin Dole","people":"oretean","calling":"sacked footman","pronouns":"he","manner":"sour
    and thirsty, in a coat with the buttons cut off"}],"look_up":""}'
- text: Is there a moon out tonight?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether the moon is out.","deeds":"one","steps":[{"means":"wondering
    whether the moon is out","do":"wonder","question":"Is there a moon out tonight?","likelihood":"even"}],"look_up":""}'
- text: wait what happens if I make a promise and break it later, is there a penalty
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player asks the game master about the rules for breaking a promise.","deeds":"one","steps":[{"means":"a
    rules question to the game master","do":"out_of_character"}],"look_up":""}'
- text: I explain that one spark would take the roof off, and the powder would be far safer aboard my ship.
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Lady Ermengard
    attribute: wisdom
    matter: kegs
    violent: false
  replies:
  - '{"plainly":"The player reasons with Lady Ermengard that the gunpowder would be safer on the ship.","deeds":"one","steps":[{"means":"arguing
    that the powder is a danger here and safer aboard","do":"contest","how":"logic","against":"Lady Ermengard","it_is":"a
    person","over":"to have the gunpowder sent down to the ship","goal":"to have the powder put aboard my ship","prize":"just
    the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to keep the kegs where they
    are","risk":"just the setback"}],"look_up":""}'
- text: flatter ermengard until she writes me a pass to get by sir odo
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Lady Ermengard
    attribute: allure
    matter: word
    violent: false
  replies:
  - '{"plainly":"The player flatters Lady Ermengard to get a safe-conduct past Sir Odo.","deeds":"one","steps":[{"means":"flattering
    Lady Ermengard for a pass","do":"contest","how":"charm","against":"Lady Ermengard","it_is":"a person","over":"to have
    a safe-conduct past Sir Odo","goal":"to be written a pass to get by Sir Odo","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    write no pass","risk":"just the setback"}],"look_up":""}'
- text: '"The last castellan who wouldn''t sign me a safe-conduct is doing very well. Has her own lily pad."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Lady Ermengard
    attribute: power
    matter: word
    violent: false
  replies:
  - '{"plainly":"The player hints that she will turn Lady Ermengard into a frog unless she signs a safe-conduct.","deeds":"one","steps":[{"means":"threatening
    to turn Lady Ermengard into a frog unless she signs","do":"contest","how":"threat","against":"Lady Ermengard","it_is":"a
    person","over":"to have a safe-conduct past Sir Odo","goal":"to have her sign me a safe-conduct","prize":"just the
    goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to sign nothing under threat","risk":"a
    grudge"}],"look_up":""}'
- text: '"Oh, do keep the kegs. I''ll tell everyone at court how well Thieron manages without real tables."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Lady Ermengard
    attribute: pride
    matter: kegs
    violent: false
  replies:
  - '{"plainly":"The player needles Lady Ermengard''s pride to shame her into giving up the kegs.","deeds":"one","steps":[{"means":"shaming
    Lady Ermengard into parting with the kegs","do":"contest","how":"rank","against":"Lady Ermengard","it_is":"a person","over":"to
    have the gunpowder sent down to the ship","goal":"to have her give up the kegs","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    keep the kegs where they are","risk":"a grudge"}],"look_up":""}'
- text: '"Send the powder down and you''ll have a letter about your neice every month, I promise."'
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Undertake to write with news of her niece
  replies:
  - '{"plainly":"The player promises monthly letters about the niece in return for the powder.","deeds":"one","steps":[{"means":"promising
    to write every month about her niece","do":"Undertake to write with news of her niece"}],"look_up":""}'
- text: Time I got a second opinion from my colleagues. The see-through ones.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly":"The player calls on the spirits for advice.","deeds":"one","steps":[{"means":"asking the ghosts for a
    hint","do":"Call on the spirits"}],"look_up":""}'
- text: '"My lady, what do you make of that Makean ship out there?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Lady Ermengard
  replies:
  - '{"plainly":"The player asks Lady Ermengard about the Makean ship.","deeds":"one","steps":[{"means":"a question to
    Lady Ermengard about the Makean ship","do":"talk","to":"Lady Ermengard","their_part":"","passes_on":""}],"look_up":""}'
- text: ask a servant where all these kegs came from
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly":"The player finds a servant and asks where the kegs came from.","deeds":"several","steps":[{"means":"finding
    a servant","do":"find_person","name":"Wilmot","people":"mund","calling":"servant","pronouns":"he","manner":"soft-footed,
    and very careful with candles"},{"means":"asking him where the kegs came from","do":"talk","to":"Wilmot","their_part":"","passes_on":""}],"look_up":""}'
- text: I curtsy and hand Lady Ermengard my goblin musk as a present, no strings attached
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Lady Ermengard
  replies:
  - '{"plainly":"The player gives Lady Ermengard the goblin musk, and asks nothing for it.","deeds":"one","steps":[{"means":"giving
    Lady Ermengard the goblin musk","do":"part_with","thing":"goblin musk","to":"Lady Ermengard","terms":"for good"}],"look_up":""}'
- text: Being fond of my eyebrows, I develop a sudden interest in whichever wall is furthest from the fire.
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly":"The player moves to the side of the hall furthest from the fire.","deeds":"one","steps":[{"means":"moving
    away from the fire and the keg","do":"harmless","unseen":false}],"look_up":""}'
- text: buy some bread and cheese for the voyage
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly":"The player buys bread and cheese.","deeds":"one","steps":[{"means":"buying bread and cheese for the voyage","do":"pay","to":"","price":"a
    trifle","carries_away":"bread and cheese"}],"look_up":""}'
- text: I go looking for the castle's master gunner.
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly":"The player looks for the castle''s master gunner.","deeds":"one","steps":[{"means":"finding the master
    gunner","do":"find_person","name":"Master Berthold","people":"mund","calling":"master gunner","pronouns":"he","manner":"singed
    and fretful, with an eye always on the nearest flame"}],"look_up":""}'
- text: I quote the customs code at her, showing clause by clause that the parcel must be released.
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Registrar Umbrel
    attribute: wisdom
    matter: release
    violent: false
  replies:
  - '{"plainly":"The player argues from the customs code that Registrar Umbrel must release the parcel.","deeds":"one","steps":[{"means":"quoting
    the customs code to Registrar Umbrel","do":"contest","how":"logic","against":"Registrar Umbrel","it_is":"a person","over":"to
    get Parcel Nine out of bond","goal":"to have the parcel released","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    keep the parcel in bond","risk":"just the setback"}],"look_up":""}'
- text: I lay two gold on the sill and wonder aloud how often flat parcels get mislaid in a place this size.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Registrar Umbrel
    attribute: wealth
    matter: release
    violent: false
  replies:
  - '{"plainly":"The player offers Registrar Umbrel a bribe of two gold to let the parcel go.","deeds":"one","steps":[{"means":"bribing
    Registrar Umbrel with two gold","do":"contest","how":"bribe","against":"Registrar Umbrel","it_is":"a person","over":"to
    get Parcel Nine out of bond","goal":"to have the flat parcel mislaid in my direction, for two gold","prize":"just
    the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to keep the parcel in bond","risk":"money"}],"look_up":""}'
- text: point my rifle at umbrel. "Who sends the hampers? Talk or I shoot."
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Registrar Umbrel
    attribute: power
    matter: hamper
    violent: false
  replies:
  - '{"plainly":"The player threatens to shoot Registrar Umbrel unless she says who sends the hampers.","deeds":"one","steps":[{"means":"threatening
    Registrar Umbrel with the rifle to make her talk","do":"contest","how":"threat","against":"Registrar Umbrel","it_is":"a
    person","over":"to find out who sends the Registrar her hampers, and why","goal":"to be told who sends the hampers","prize":"just
    the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to keep the sender''s name
    to herself, and call the guards","risk":"capture"}],"look_up":""}'
- text: Fine. What's six more gold of debt to a man of letters? Show me the dotted line.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Sign for the storage
  replies:
  - '{"plainly":"The player agrees to sign for the storage and owe six gold.","deeds":"one","steps":[{"means":"signing
    for the storage debt","do":"Sign for the storage"}],"look_up":""}'
- text: try to jimmy the hatch open and get the parcel that way
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - thing
    attribute: craft
    matter: release
    violent: false
    label:
    - Work on the goods hatch
  replies:
  - '{"plainly":"The player tries to prise open the goods hatch to get the parcel.","deeds":"one","steps":[{"means":"jimmying
    the goods hatch","do":"Work on the goods hatch"}],"look_up":""}'
- text: go outside to alembic st
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Step out to Alembic Street
  replies:
  - '{"plainly":"The player goes out to Alembic Street.","deeds":"one","steps":[{"means":"going out to Alembic Street","do":"Step
    out to Alembic Street"}],"look_up":""}'
- text: '"Six years, Bormontal. And I suppose it''s only your winter socks in there."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Bormontal
  replies:
  - '{"plainly":"The player wryly asks Bormontal what is in the parcel.","deeds":"one","steps":[{"means":"asking Bormontal
    what the parcel holds","do":"talk","to":"Bormontal","their_part":"","passes_on":""}],"look_up":""}'
- text: I squint at the two seals on the parcel and then ask Dakar if he's ever seen them before
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Dakar
  replies:
  - '{"plainly":"The player looks at the parcel''s seals, and then asks Dakar whether he knows them.","deeds":"several","steps":[{"means":"looking
    at the two seals","do":"harmless","unseen":false},{"means":"asking Dakar whether he has seen the seals before","do":"talk","to":"Dakar","their_part":"","passes_on":""}],"look_up":""}'
- text: Bureaucracy is thirsty work. My feet are already halfway to the nearest place with a tap and a stool.
  roundabout: true
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly":"The player leaves for the nearest tavern.","deeds":"one","steps":[{"means":"walking to the nearest tavern","do":"travel","place":"The
    nearest tavern","look":"A low taproom in the shadow of the Great Bond, with its licences framed along one wall. The
    stools are worn smooth by people waiting for their parcels."}],"look_up":""}'
- text: spend a silver on pens, ink and paper
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly":"The player buys pens, ink and paper for one silver.","deeds":"one","steps":[{"means":"buying writing
    things for one silver","do":"pay","to":"","price":"the sum that was named","carries_away":"pens; ink; paper"}],"look_up":""}'
- text: does the building have a skylight?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether the building has a skylight.","deeds":"one","steps":[{"means":"wondering
    whether there is a skylight","do":"wonder","question":"Does the Great Bond have a skylight?","likelihood":"even"}],"look_up":""}'
- text: The Registrar suddenly recognises me as her old pupil, bursts into tears and hands over the parcel.
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player declares what the Registrar does, and tries nothing.","deeds":"one","steps":[{"means":"declaring
    what happens, and trying nothing","do":"out_of_character"}],"look_up":""}'
- text: '"You have the wrong woman, I''m an eel seller. The one with the princess went north an hour ago!"'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Odo
    - Perkin
    attribute: guile
    matter: nets
    violent: false
  replies:
  - '{"plainly":"The player lies that she is an eel seller and that the culprit went north, so as to be let go.","deeds":"one","steps":[{"means":"lying
    to Sir Odo that he has the wrong woman","do":"contest","how":"deceit","against":"Sir Odo","it_is":"a person","over":"to
    reach the ship at liberty","goal":"to be let by as an eel seller, and send them north","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    take her prisoner for stealing a princess","risk":"capture"}],"look_up":""}'
- text: grab the hook off odo and stab him with it
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Odo
    - Perkin
    attribute: power
    matter: nets
    violent: true
  replies:
  - '{"plainly":"The player tries to seize Sir Odo''s hook and attack him with it.","deeds":"one","steps":[{"means":"snatching
    Sir Odo''s hook and stabbing him with it","do":"contest","how":"weapon","against":"Sir Odo","it_is":"a person","over":"to
    reach the ship at liberty","goal":"to grab the hook off Odo and stab him with it","prize":"a thing","what":"body hook","swap":"nothing","uses_up":"nothing","difficulty":"hard","if_lost":"to
    keep his hook and take her prisoner","risk":"capture"}],"look_up":""}'
- text: '"Two men and a net for one woman, at the wave of a glove. Oh, they''ll sing of this one, Sir Odo."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Odo
    - Perkin
    attribute: pride
    matter: nets
    violent: false
  replies:
  - '{"plainly":"The player mocks Sir Odo''s honour to shame him into letting her go.","deeds":"one","steps":[{"means":"shaming
    Sir Odo into standing aside","do":"contest","how":"rank","against":"Sir Odo","it_is":"a person","over":"to reach the
    ship at liberty","goal":"to shame Sir Odo into letting me pass","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    take her prisoner for stealing a princess","risk":"capture"}],"look_up":""}'
- text: I duck into the reeds and sneak round the pair of them towards the galley
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sir Odo
    - Perkin
    attribute: craft
    matter: nets
    violent: false
  replies:
  - '{"plainly":"The player tries to sneak past Sir Odo and Perkin through the reeds to the galley.","deeds":"one","steps":[{"means":"sneaking
    round the pair through the reeds","do":"contest","how":"skill","against":"Sir Odo","it_is":"a person","over":"to reach
    the ship at liberty","goal":"to sneak round the pair of them towards the galley","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    take her prisoner for stealing a princess","risk":"capture"}],"look_up":""}'
- text: I hold out my wrists. "Go on, then. I hear the dungeons are lovely this time of year."
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Give way
  replies:
  - '{"plainly":"The player surrenders.","deeds":"one","steps":[{"means":"surrendering to Sir Odo","do":"Give way"}],"look_up":""}'
- text: pray to my spirts for strength
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly":"The player prays to the spirits for strength.","deeds":"one","steps":[{"means":"praying to the spirits
    for strength","do":"Call on the spirits"}],"look_up":""}'
- text: '"Who exactly brought this charge, Sir Odo?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sir Odo
  replies:
  - '{"plainly":"The player asks Sir Odo who brought the charge.","deeds":"one","steps":[{"means":"a question to Sir Odo
    about the accuser","do":"talk","to":"Sir Odo","their_part":"","passes_on":""}],"look_up":""}'
- text: '"Morning, Perkin. Anything biting, or am I the first of the day?"'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Perkin
  replies:
  - '{"plainly":"The player greets Perkin with a joke about being his catch.","deeds":"one","steps":[{"means":"banter
    with Perkin","do":"talk","to":"Perkin","their_part":"","passes_on":""}],"look_up":""}'
- text: shout to the person in yellow gloves and ask if we've met
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly":"The player calls out to the person in yellow gloves, asking whether they have met.","deeds":"several","steps":[{"means":"hailing
    the person in yellow gloves","do":"find_person","name":"Yellow Gloves","people":"hai","calling":"informer","pronouns":"they","manner":"keeps
    well behind the knight, and does a good deal of pointing"},{"means":"asking whether they have met","do":"talk","to":"Yellow
    Gloves","their_part":"","passes_on":""}],"look_up":""}'
- text: So my memory is a sieve, and the whole bit where I'm supposedly dead has dropped through it...
  roundabout: true
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player asks the game master for a reminder of why she is supposed to be dead.","deeds":"one","steps":[{"means":"asking
    the game master for a reminder","do":"out_of_character"}],"look_up":""}'
- text: Is the tide coming in?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether the tide is coming in.","deeds":"one","steps":[{"means":"wondering
    about the tide","do":"wonder","question":"Is the tide coming in?","likelihood":"even"}],"look_up":""}'
- text: I try to get a good look at the face that goes with those gloves.
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly":"The player looks at the face of the person in yellow gloves.","deeds":"one","steps":[{"means":"peering
    at the face of the person in yellow gloves","do":"harmless","unseen":false}],"look_up":""}'
- text: I pose as an inspector from the Salvage Court and order the sergeant to stand aside
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Tull
    - Constable Dabb
    attribute: guile
    matter: watch
    violent: false
  replies:
  - '{"plainly":"The player pretends to be a Salvage Court inspector, to make Sergeant Tull stand aside.","deeds":"one","steps":[{"means":"posing
    as an inspector to Sergeant Tull","do":"contest","how":"deceit","against":"Sergeant Tull","it_is":"a person","over":"to
    be let alone by the Watch","goal":"to have the sergeant stand aside","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    take him in on the lady''s complaint","risk":"capture"}],"look_up":""}'
- text: shove dabb into tull and barge thru
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Tull
    - Constable Dabb
    attribute: power
    matter: watch
    violent: false
  replies:
  - '{"plainly":"The player shoves Dabb into Tull and tries to force his way past.","deeds":"one","steps":[{"means":"shoving
    Dabb into Tull and barging past","do":"contest","how":"force","against":"Sergeant Tull","it_is":"a person","over":"to
    be let alone by the Watch","goal":"to barge through","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    take him in on the lady''s complaint","risk":"capture"}],"look_up":""}'
- text: '"A gold, Sergeant? For that I''d want you struck blind. Three silver should cover a long blink."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Tull
    - Constable Dabb
    attribute: greed
    matter: watch
    violent: false
  replies:
  - '{"plainly":"The player offers Sergeant Tull three silver instead of a gold piece to let him alone.","deeds":"one","steps":[{"means":"beating
    the sergeant''s bribe down to three silver","do":"contest","how":"haggling","against":"Sergeant Tull","it_is":"a person","over":"to
    be let alone by the Watch","goal":"to have her look away for three silver","prize":"a lower price","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    be paid the whole gold piece","risk":"just the setback"}],"look_up":""}'
- text: I straighten my coat, then turn on the charm and sweet-talk Tull into dropping the complaint.
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Tull
    - Constable Dabb
    attribute: allure
    matter: watch
    violent: false
  replies:
  - '{"plainly":"The player tries to charm Sergeant Tull into dropping the complaint.","deeds":"one","steps":[{"means":"sweet-talking
    Sergeant Tull","do":"contest","how":"charm","against":"Sergeant Tull","it_is":"a person","over":"to be let alone by
    the Watch","goal":"to have Tull drop the complaint","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","difficulty":"fair","if_lost":"to
    take him in on the lady''s complaint","risk":"capture"}],"look_up":""}'
- text: I shake Tull's hand warmly and come away one gold lighter. A man must think of his old age.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Contribute to the sergeant's pension
  replies:
  - '{"plainly":"The player slips Sergeant Tull one gold to be let alone.","deeds":"one","steps":[{"means":"paying the
    sergeant one gold","do":"Contribute to the sergeant''s pension"}],"look_up":""}'
- text: ok I give up, not going to argue, let them fine me
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Give way
  replies:
  - '{"plainly":"The player gives in to the Watch and accepts the penalty.","deeds":"one","steps":[{"means":"giving in
    to the Watch","do":"Give way"}],"look_up":""}'
- text: '"Evening, Sergeant. What is it the lady says I did?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sergeant Tull
  replies:
  - '{"plainly":"The player asks Sergeant Tull what the complaint is.","deeds":"one","steps":[{"means":"a question to
    Sergeant Tull about the complaint","do":"talk","to":"Sergeant Tull","their_part":"","passes_on":""}],"look_up":""}'
- text: call over to Pell and ask what the forms are for
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"plainly":"The player asks Harbourmaster Pell what his forms are for.","deeds":"one","steps":[{"means":"a question
    to Pell about the forms","do":"talk","to":"Harbourmaster Pell","their_part":"","passes_on":""}],"look_up":""}'
- text: '"Very respectable, eh, Constable? I''m picturing knitting needles. Stop me if I''m getting warm."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Constable Dabb
  replies:
  - '{"plainly":"The player asks Constable Dabb whether the complaint came from a certain lady who knits.","deeds":"one","steps":[{"means":"asking
    Dabb whether the complainant is the lady who knits","do":"talk","to":"Constable Dabb","their_part":"","passes_on":""}],"look_up":"knit
    knitting wool yarn mesh lady benefactress Benevolent Society charity"}'
- text: how much money have i got and whats my best stat
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player asks the game master about his money and his best stat.","deeds":"one","steps":[{"means":"a
    question to the game master about the sheet","do":"out_of_character"}],"look_up":""}'
- text: Poor Dabb looks like he hasn't slept in a week. My soporific has a new owner, with my compliments.
  roundabout: true
  right: true
  ruled:
  - kind: give
    to: Constable Dabb
  replies:
  - '{"plainly":"The player gives Constable Dabb the soporific as a present.","deeds":"one","steps":[{"means":"giving
    Dabb the soporific","do":"part_with","thing":"aprinian soporific","to":"Constable Dabb","terms":"for good"}],"look_up":""}'
- text: listen to what the crowd is muttering
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly":"The player listens to the crowd.","deeds":"one","steps":[{"means":"listening to the crowd''s muttering","do":"harmless","unseen":false}],"look_up":""}'
