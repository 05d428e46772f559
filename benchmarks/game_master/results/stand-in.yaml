- text: '"Steal? My lord, I''m from the foundry. That whole batch of seals has brass rot, and I must take yours away tonight
    before it spreads to the egg."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Lord Ombrey
    attribute: guile
    matter: seal
    violent: false
  replies:
  - '{"plainly":"The player lies that he is from the foundry and the seal has brass rot, so that Lord Ombrey will let
    him take it.","deeds":"one","steps":[{"means":"lying to Lord Ombrey that the seal has brass rot and must be taken
    away","do":"contest","how":"deceit","against":"Lord Ombrey","it_is":"a person","over":"to come away with the Harbour
    Seal","goal":"to take the seal away tonight","prize":"a thing","what":"Harbour Seal","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"hard","if_lost":"to
    keep the seal on its cushion","risk":"just the setback"}],"look_up":""}'
- text: swipe the seal wen hes not looking
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Lord Ombrey
    attribute: craft
    matter: seal
    violent: false
  replies:
  - '{"plainly":"The player tries to steal the Harbour Seal while Lord Ombrey is not looking.","deeds":"one","steps":[{"means":"stealing
    the Harbour Seal","do":"contest","how":"theft","against":"Lord Ombrey","it_is":"a person","over":"to come away with
    the Harbour Seal","goal":"to swipe the seal when he is not looking","prize":"a thing","what":"Harbour Seal","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"hard","if_lost":"to
    keep the seal on its cushion","risk":"a grudge"}],"look_up":""}'
- text: '"No, you''re right to hang on to it. Every beginner has one bit of municipal brass he can''t bear to part with.
    The real collectors downstairs were being very kind about it."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Lord Ombrey
    attribute: pride
    matter: seal
    violent: false
  replies:
  - '{"plainly":"The player shames Lord Ombrey as a beginner with poor taste, so that he will give up the seal.","deeds":"one","steps":[{"means":"shaming
    Lord Ombrey into parting with the seal","do":"contest","how":"rank","against":"Lord Ombrey","it_is":"a person","over":"to
    come away with the Harbour Seal","goal":"to have him part with his bit of municipal brass","prize":"a thing","what":"Harbour
    Seal","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to keep the seal on its cushion","risk":"a
    grudge"}],"look_up":""}'
- text: The dwarves and my hairpin have a long-standing difference of opinion. I kneel at the desk and reopen the debate.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - thing
    attribute: craft
    matter: desk
    violent: false
    label:
    - Pick the lock of the desk
  replies:
  - '{"plainly":"The player tries to pick the desk''s dwarven lock with a hairpin.","deeds":"one","steps":[{"means":"picking
    the lock of the desk","do":"Pick the lock of the desk"}],"look_up":""}'
- text: deal, ill take the seal now and owe him the 6g
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Take the seal on credit
  replies:
  - '{"plainly":"The player agrees to take the seal now for a debt of 6 gold.","deeds":"one","steps":[{"means":"taking
    the seal and owing 6 gold","do":"Take the seal on credit"}],"look_up":""}'
- text: '"So what was it the last egg OF?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Lord Ombrey
  replies:
  - '{"plainly":"The player asks Lord Ombrey what creature the egg came from.","deeds":"one","steps":[{"means":"a question
    to Lord Ombrey about the egg","do":"talk","to":"Lord Ombrey","their_part":"","passes_on":""}],"look_up":""}'
- text: '"I''d murder for the story behind that curse, my lord. Go on, slay me."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Lord Ombrey
  replies:
  - '{"plainly":"The player asks Lord Ombrey to tell the story of the curse.","deeds":"one","steps":[{"means":"asking
    Lord Ombrey about the curse","do":"talk","to":"Lord Ombrey","their_part":"","passes_on":""}],"look_up":""}'
- text: can the door to this room be locked from the inside?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether the door locks from the inside.","deeds":"one","steps":[{"means":"wondering
    whether the door locks from inside","do":"wonder","question":"Can the door of the cabinet of curiosities be locked
    from the inside?","likelihood":"likely"}],"look_up":""}'
- text: Turns out I already had the real seal in my coat the whole time and the one on the cushion is a copy. Quest complete.
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player declares that he already has the real seal and has won, and tries nothing.","deeds":"one","steps":[{"means":"declaring
    what happens, and trying nothing","do":"out_of_character"}],"look_up":""}'
- text: All this dinner I can smell must be coming from somewhere. I follow my nose, and let it do the stairs first.
  roundabout: true
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly":"The player leaves and follows the smell of food down to the supper.","deeds":"one","steps":[{"means":"following
    the smell of dinner downstairs","do":"travel","place":"The masked supper","look":"A long table under candles, at the
    foot of the stairs. Lord Ombrey''s guests are eating as well as their masks allow."}],"look_up":""}'
- text: I give Ombrey my soporific for his collection, free, and then ask which of the guests he is hiding from
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Lord Ombrey
  - kind: talk
    to: Lord Ombrey
  replies:
  - '{"plainly":"The player gives Lord Ombrey the soporific, and then asks which guest he is hiding from.","deeds":"several","steps":[{"means":"giving
    Lord Ombrey the soporific","do":"part_with","thing":"aprinian soporific","to":"Lord Ombrey","terms":"for good"},{"means":"a
    question to Lord Ombrey","do":"talk","to":"Lord Ombrey","their_part":"","passes_on":""}],"look_up":""}'
- text: find a maid who knows her way round the house
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly":"The player looks for a maid who knows the house.","deeds":"one","steps":[{"means":"finding a maid","do":"find_person","name":"Lisette","people":"vendjomois","calling":"housemaid","pronouns":"she","manner":"brisk
    and unimpressed, having dusted everything in the house twice"}],"look_up":""}'
- text: '"Two silver a day and the bunk by the stove. You''re short-handed and I''m the only one applying, so don''t tell
    me one and a half."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Dunna Keel
    attribute: greed
    matter: barge
    violent: false
  replies:
  - '{"plainly":"The player bargains with Dunna Keel to be hired at two silver a day, with the bunk by the stove.","deeds":"one","steps":[{"means":"haggling
    for a paid place on the barge","do":"contest","how":"haggling","against":"Dunna Keel","it_is":"a person","over":"to
    go down river as paid crew","goal":"to be hired at two silver a day, with the bunk by the stove","prize":"just the
    goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to keep her wages
    in her purse","risk":"just the setback"}],"look_up":""}'
- text: i point out to dunna that she cant work the winch and steer at the same time, so it only makes sense to hire a
    second pair of hands
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Dunna Keel
    attribute: wisdom
    matter: barge
    violent: false
  replies:
  - '{"plainly":"The player reasons with Dunna that she needs a second hand, so as to be hired.","deeds":"one","steps":[{"means":"reasoning
    that Dunna needs a second pair of hands","do":"contest","how":"logic","against":"Dunna Keel","it_is":"a person","over":"to
    go down river as paid crew","goal":"to be hired as a second pair of hands","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    work the barge alone","risk":"just the setback"}],"look_up":""}'
- text: '"Lovely dry boat. It''s a funny thing how they stay that way when there''s a witch on the payroll, and how they
    don''t when she''s left on the bank."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Dunna Keel
    attribute: power
    matter: barge
    violent: false
  replies:
  - '{"plainly":"The player hints that she will sink the barge by witchcraft unless Dunna hires her.","deeds":"one","steps":[{"means":"threatening
    to curse the barge unless hired","do":"contest","how":"threat","against":"Dunna Keel","it_is":"a person","over":"to
    go down river as paid crew","goal":"to be put on the payroll","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    leave the witch on the bank","risk":"a grudge"}],"look_up":""}'
- text: '"Forty tons? I was only saying the other day that my spine is too straight. Whistle when the slate wants me,
    captain."'
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Promise her a day's labour in hand
  replies:
  - '{"plainly":"The player agrees to unload the slate when called upon.","deeds":"one","steps":[{"means":"promising to
    unload forty tons of slate","do":"Promise her a day''s labour in hand"}],"look_up":""}'
- text: Looks like I'm booking passage on the good ships Left Boot and Right Boot. Thirty miles, no stove.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Trudge the towpath to the sea
  replies:
  - '{"plainly":"The player sets off on foot along the towpath.","deeds":"one","steps":[{"means":"walking the towpath","do":"Trudge
    the towpath to the sea"}],"look_up":""}'
- text: back up to the heralds
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Climb back to the Heralds' Court
  replies:
  - '{"plainly":"The player goes back to the Heralds'' Court.","deeds":"one","steps":[{"means":"returning to the Heralds''
    Court","do":"Climb back to the Heralds'' Court"}],"look_up":""}'
- text: did you see who was on that mule, dunna?
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Dunna Keel
  replies:
  - '{"plainly":"The player asks Dunna who was riding the mule.","deeds":"one","steps":[{"means":"a question to Dunna
    about the rider","do":"talk","to":"Dunna Keel","their_part":"","passes_on":""}],"look_up":""}'
- text: I sit on the edge of the weir, wring out my stockings and hum something my mother used to sing.
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly":"The player sits on the weir, wrings out her stockings and hums.","deeds":"one","steps":[{"means":"sitting,
    wringing out stockings and humming","do":"harmless","unseen":false}],"look_up":""}'
- text: ooc how many days til the feast of lamps, and does resting use one up
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player asks the game master how much time is left and whether resting spends it.","deeds":"one","steps":[{"means":"a
    question to the game master","do":"out_of_character"}],"look_up":""}'
- text: Sluices don't neglect themselves. Somebody round here draws a wage for it, and I mean to put a face to the achievement.
  roundabout: true
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly":"The player looks for the keeper of the sluice.","deeds":"one","steps":[{"means":"finding the sluice-keeper","do":"find_person","name":"Osric
    Tench","people":"mund","calling":"sluice-keeper","pronouns":"he","manner":"well rested, and always just about to see
    to it"}],"look_up":""}'
- text: buy a smoked eel for 3 weights then have a look round
  roundabout: false
  right: true
  ruled:
  - kind: pay
  - kind: offer
    label:
    - Look around
  replies:
  - '{"plainly":"The player buys a smoked eel for 3 weights, and then looks the place over.","deeds":"several","steps":[{"means":"buying
    a smoked eel for 3 weights","do":"pay","to":"","price":"the sum that was named","carries_away":"smoked eel"},{"means":"looking
    around","do":"Look around"}],"look_up":""}'
- text: Has it rained here in the last few days?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether it has rained lately.","deeds":"one","steps":[{"means":"wondering
    whether it has rained","do":"wonder","question":"Has it rained at Korismund weir in the last few days?","likelihood":"even"}],"look_up":""}'
- text: shoot the troll
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Gubbin
    attribute: power
    matter: toll
    violent: true
  replies:
  - '{"plainly":"The player shoots at Gubbin with the rifle, to get past him.","deeds":"one","steps":[{"means":"shooting
    Gubbin","do":"contest","how":"weapon","against":"Gubbin","it_is":"a person","over":"to get past the troll","goal":"to
    shoot the troll and get past","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    detain the whole party","risk":"capture"}],"look_up":""}'
- text: '"I am a Doctor of the University, you jumped-up gatepost, and persons of my rank are not stopped by persons of
    yours. Lift that log."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Gubbin
    attribute: pride
    matter: toll
    violent: false
  replies:
  - '{"plainly":"The player pulls rank on Gubbin and orders him to lift the log.","deeds":"one","steps":[{"means":"insulting
    Gubbin and ordering him to lift the log","do":"contest","how":"rank","against":"Gubbin","it_is":"a person","over":"to
    get past the troll","goal":"to have him lift that log","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    be paid his duty first","risk":"a grudge"}],"look_up":""}'
- text: '"You''ll have seen this at the real post, officer. The traveller drops three silver, like so, and the officer
    gets so busy admiring the herons that he never sees anyone go by."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Gubbin
    attribute: wealth
    matter: toll
    violent: false
  replies:
  - '{"plainly":"The player offers Gubbin a bribe of three silver to let them pass.","deeds":"one","steps":[{"means":"bribing
    Gubbin with three silver","do":"contest","how":"bribe","against":"Gubbin","it_is":"a person","over":"to get past the
    troll","goal":"to go by while he admires the herons","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"easy","if_lost":"to
    be paid the full tariff","risk":"money"}],"look_up":""}'
- text: I scribble on a page of my notebook and tell Gubbin its a diplomatic exemption for four. He cant read anyway
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Gubbin
    attribute: guile
    matter: toll
    violent: false
  replies:
  - '{"plainly":"The player passes off a scribbled page as a diplomatic exemption, to get past Gubbin.","deeds":"one","steps":[{"means":"lying
    to Gubbin that a scribble is a diplomatic exemption","do":"contest","how":"deceit","against":"Gubbin","it_is":"a person","over":"to
    get past the troll","goal":"to pass on a diplomatic exemption for four","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"easy","if_lost":"to
    be paid his duty first","risk":"just the setback"}],"look_up":""}'
- text: '"Let us through, Gubbin, and I swear I''ll recommend you to the Ythan customs myself."'
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Offer to put in a word with the service
  replies:
  - '{"plainly":"The player promises to recommend Gubbin to the Ythan customs in return for passage.","deeds":"one","steps":[{"means":"promising
    to recommend Gubbin","do":"Offer to put in a word with the service"}],"look_up":""}'
- text: Baa. I know a shearing when I see one. I stand still and let him have all eight silvers' worth of wool.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Give way
  replies:
  - '{"plainly":"The player gives in and lets Gubbin take the eight silver of duty.","deeds":"one","steps":[{"means":"submitting
    to Gubbin''s duty","do":"Give way"}],"look_up":""}'
- text: '"Yes, thank you, Bormontal. Do mention the barge again, I''d nearly gone a whole minute without it."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Bormontal
  replies:
  - '{"plainly":"The player grumbles sarcastically at Bormontal for mentioning the barge.","deeds":"one","steps":[{"means":"a
    sarcastic remark to Bormontal","do":"talk","to":"Bormontal","their_part":"","passes_on":""}],"look_up":""}'
- text: hand dakar my rifle, its his now. then ask linnet how long shes been stuck here
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Dakar
  - kind: talk
    to: Linnet
  replies:
  - '{"plainly":"The player gives Dakar the rifle, and then asks Linnet how long she has been here.","deeds":"several","steps":[{"means":"giving
    Dakar the rifle","do":"part_with","thing":"rifle","to":"Dakar","terms":"for good"},{"means":"a question to Linnet","do":"talk","to":"Linnet","their_part":"","passes_on":""}],"look_up":""}'
- text: is anyone else coming along the causway behind us
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether anyone is coming behind them.","deeds":"one","steps":[{"means":"wondering
    whether anyone is following","do":"wonder","question":"Is anyone else coming along the causeway behind the party?","likelihood":"even"}],"look_up":""}'
- text: I wage a brief and bloody war on the midges. Heavy losses on both sides.
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly":"The player swats at midges.","deeds":"one","steps":[{"means":"swatting midges","do":"harmless","unseen":false}],"look_up":""}'
- text: GM, what are my odds if I fight him, and does Dakar add anything to my roll?
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player asks the game master about the odds of a fight and whether Dakar helps.","deeds":"one","steps":[{"means":"a
    rules question to the game master","do":"out_of_character"}],"look_up":""}'
- text: I sketch the striped trunk in my journal, and after that I ask the troll what made him want to go into customs.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Gubbin
  replies:
  - '{"plainly":"The player sketches the trunk, and then asks Gubbin why he took up customs.","deeds":"several","steps":[{"means":"sketching
    the striped trunk","do":"harmless","unseen":false},{"means":"a question to Gubbin","do":"talk","to":"Gubbin","their_part":"","passes_on":""}],"look_up":""}'
- text: '"An estate can only be sealed if the owner is dead. I am the owner and I am breathing, so your warrant is void
    in law. Bring out my deed."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Tolliver
    attribute: wisdom
    matter: deed
    violent: false
  replies:
  - '{"plainly":"The player argues that the warrant is void because she is alive, to make Tolliver hand over the deed.","deeds":"one","steps":[{"means":"arguing
    in law that the warrant is void","do":"contest","how":"logic","against":"Tolliver","it_is":"a person","over":"to fetch
    the title deed out of the house","goal":"to have him bring out my deed","prize":"a thing","what":"title deed","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    keep the house sealed until the sale","risk":"just the setback"}],"look_up":""}'
- text: give tolliver my warmest smile and tell him he has far too kind a face to keep a lady from one little peice of
    paper
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Tolliver
    attribute: allure
    matter: deed
    violent: false
  replies:
  - '{"plainly":"The player flatters Tolliver so that he will let her have the deed.","deeds":"one","steps":[{"means":"flattering
    Tolliver for the deed","do":"contest","how":"charm","against":"Tolliver","it_is":"a person","over":"to fetch the title
    deed out of the house","goal":"to have one little piece of paper","prize":"a thing","what":"title deed","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    keep the house sealed until the sale","risk":"just the setback"}],"look_up":""}'
- text: Being dead, I'm entitled to haunt the place. Very quietly, by the scullery window, while the bailiff counts chairs,
    with special attention to the drawer the deed is in.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Tolliver
    attribute: craft
    matter: deed
    violent: false
  replies:
  - '{"plainly":"The player sneaks in by the scullery window to get the deed while Tolliver is busy.","deeds":"one","steps":[{"means":"sneaking
    into the house for the deed","do":"contest","how":"skill","against":"Tolliver","it_is":"a person","over":"to fetch
    the title deed out of the house","goal":"to get in by the scullery window and take the deed from its drawer","prize":"a
    thing","what":"title deed","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to keep
    the house sealed until the sale","risk":"a grudge"}],"look_up":""}'
- text: The deceased has a few remarks, and she'd hate to keep the magistrate waiting for them. Exit corpse, briskly.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go to the Lamp Hall and object
  replies:
  - '{"plainly":"The player goes to the Lamp Hall to object before the magistrate.","deeds":"one","steps":[{"means":"going
    to the Lamp Hall to object","do":"Go to the Lamp Hall and object"}],"look_up":""}'
- text: ask the spirits for a hint
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly":"The player prays to the spirits for a hint.","deeds":"one","steps":[{"means":"asking the spirits for
    a hint","do":"Call on the spirits"}],"look_up":""}'
- text: hug Oumi. "It's really me. Who told you I'd died?"
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Widow Oumi
  replies:
  - '{"plainly":"The player greets Widow Oumi with a hug and asks who reported her dead.","deeds":"one","steps":[{"means":"hugging
    Oumi and asking who said she had died","do":"talk","to":"Widow Oumi","their_part":"","passes_on":""}],"look_up":""}'
- text: Oumi has had her eye on my goblin musk for years. Well, it's the week for bequests, and she may as well have hers
    warm from the hand.
  roundabout: true
  right: true
  ruled:
  - kind: give
    to: Widow Oumi
  replies:
  - '{"plainly":"The player gives Widow Oumi the goblin musk.","deeds":"one","steps":[{"means":"giving Oumi the goblin
    musk","do":"part_with","thing":"goblin musk","to":"Widow Oumi","terms":"for good"}],"look_up":""}'
- text: read the card on the wreath
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly":"The player reads the card on the wreath.","deeds":"one","steps":[{"means":"reading the card on the wreath","do":"harmless","unseen":false}],"look_up":""}'
- text: I want to see my own grave. Off to the cemetary
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly":"The player goes to the cemetery to see her own grave.","deeds":"one","steps":[{"means":"walking to the
    cemetery","do":"travel","place":"The cemetery","look":"A slope of leaning stones, each with its little lamp. One is
    very new, and has your name on it in the cheaper sort of lettering."}],"look_up":""}'
- text: is there a notary in town? i go find one
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly":"The player looks for a notary.","deeds":"one","steps":[{"means":"finding a notary","do":"find_person","name":"Master
    Senna","people":"hai","calling":"notary","pronouns":"he","manner":"dry and exact, and inclined to believe paper over
    people"}],"look_up":""}'
- text: One can't attend one's own funeral bareheaded. A silver of mine goes to a better place, and a black veil comes
    back from it.
  roundabout: true
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly":"The player buys a black veil for one silver.","deeds":"one","steps":[{"means":"buying a black veil for
    one silver","do":"pay","to":"","price":"the sum that was named","carries_away":"black veil"}],"look_up":""}'
- text: tolliver drops dead of fright, the auction is cancelled and the neighbours carry all my stuff back in
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player declares what happens, and tries nothing.","deeds":"one","steps":[{"means":"declaring what
    happens, and trying nothing","do":"out_of_character"}],"look_up":""}'
- text: '"Your Honour, consider the sequence. Forty people stranded, every one of them lands at her mission, and every
    one ends up in her debt. Accident does not keep such tidy books. I ask you to convict her and void the sale."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Justice Orlop
    attribute: wisdom
    matter: trial
    violent: false
  replies:
  - '{"plainly":"The player argues to Justice Orlop that the strandings were deliberate, to have Mother Anstice convicted.","deeds":"one","steps":[{"means":"arguing
    the case against Mother Anstice","do":"contest","how":"logic","against":"Justice Orlop","it_is":"a person","over":"to
    have Mother Anstice convicted and the sale stopped","goal":"to convict her and void the sale","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    dismiss the objection and let the sale go on","risk":"just the setback"}],"look_up":"forty stranded flotsam mission
    Benevolent Society debt ledger charity hulk"}'
- text: offer jasper 8 silver to get up and testify
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Jasper Tarn
    attribute: wealth
    matter: witness
    violent: false
  replies:
  - '{"plainly":"The player offers Jasper Tarn 8 silver to testify.","deeds":"one","steps":[{"means":"bribing Jasper with
    8 silver to testify","do":"contest","how":"bribe","against":"Jasper Tarn","it_is":"a person","over":"to make the card
    player testify","goal":"to have him get up and testify","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    stay behind his newspaper","risk":"just the setback"}],"look_up":""}'
- text: I sit down by the newspaper and murmur, "Such clever fingers, Jasper. Ten of them, too. I always think witnesses
    keep theirs so much longer than spectators."
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Jasper Tarn
    attribute: power
    matter: witness
    violent: false
  replies:
  - '{"plainly":"The player hints that Jasper will lose his fingers unless he testifies.","deeds":"one","steps":[{"means":"threatening
    Jasper''s fingers unless he testifies","do":"contest","how":"threat","against":"Jasper Tarn","it_is":"a person","over":"to
    make the card player testify","goal":"to make him a witness rather than a spectator","prize":"just the goal","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"fair","if_lost":"to
    stay behind his newspaper","risk":"a grudge"}],"look_up":""}'
- text: grab anstices net, throw it over her and tie her up so she cant leave
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: power
    matter: none
    violent: false
  replies:
  - '{"plainly":"The player tries to seize Mother Anstice''s net and tie her up in it.","deeds":"one","steps":[{"means":"netting
    and tying up Mother Anstice","do":"contest","how":"force","against":"Mother Anstice","it_is":"a person","over":"something
    else","goal":"to tie her up in her net so she can''t leave","prize":"they are helpless","what":"","swap":"nothing","uses_up":"nothing","pledge":"","difficulty":"hard","if_lost":"to
    have her attacker taken in charge","risk":"capture"}],"look_up":""}'
- text: '"Say your piece, Tarn. If it ever rains knitting needles, I''m your umbrella. She''ll hear it was all my doing,
    and you can hold me to that."'
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Offer to stand between him and her
  replies:
  - '{"plainly":"The player promises to take the blame with Mother Anstice if Jasper testifies.","deeds":"one","steps":[{"means":"promising
    to take the blame for Jasper","do":"Offer to stand between him and her"}],"look_up":""}'
- text: I follow the learned judge's precedent, at full length, on the back bench, with my hat over my face.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly":"The player goes to sleep on the back bench.","deeds":"one","steps":[{"means":"going to sleep","do":"Rest"}],"look_up":""}'
- text: '"What a handsome muffler, Mother. How long did it take you?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly":"The player asks Mother Anstice how long the muffler took to knit.","deeds":"one","steps":[{"means":"small
    talk with Mother Anstice","do":"talk","to":"Mother Anstice","their_part":"","passes_on":""}],"look_up":""}'
- text: has anyone ever actually won a case in this court
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly":"The player wants a yes or no on whether anyone has ever won a case here.","deeds":"one","steps":[{"means":"wondering
    whether anyone has won here","do":"wonder","question":"Has anyone ever won a case in the Salvage Court?","likelihood":"unlikely"}],"look_up":""}'
- text: Dear voice in the sky, your humble swindler has mislaid the plot. Previously, on Port Ergan...?
  roundabout: true
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly":"The player asks the game master for a recap of the story.","deeds":"one","steps":[{"means":"asking for
    the story so far","do":"out_of_character"}],"look_up":""}'
- text: nip down to the court archives
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly":"The player goes down to the court archives.","deeds":"one","steps":[{"means":"going to the court archives","do":"travel","place":"The
    court archives","look":"A low cellar, shelved to the roof with bundles in pink tape. The tide has been through the
    earlier years."}],"look_up":""}'
- text: drop 5 weights in the poor box and go back to the tide bell
  roundabout: false
  right: true
  ruled:
  - kind: pay
  - kind: offer
    label:
    - Go back to the Tide Bell
  replies:
  - '{"plainly":"The player puts 5 weights in the poor box, and then returns to the Tide Bell.","deeds":"several","steps":[{"means":"giving
    5 weights to the poor box","do":"pay","to":"","price":"the sum that was named","carries_away":""},{"means":"returning
    to the Tide Bell","do":"Go back to the Tide Bell"}],"look_up":""}'
- text: I need one of the forty stranded people, whoever is angriest. Track one down.
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly":"The player looks for the angriest of the forty stranded people.","deeds":"one","steps":[{"means":"finding
    the angriest of the stranded","do":"find_person","name":"Hedda Brack","people":"mund","calling":"stranded cooper","pronouns":"she","manner":"furious,
    and keeping a list"}],"look_up":""}'
