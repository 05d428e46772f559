- text: '"Steal? My lord, I''m from the foundry. That whole batch of seals has brass rot, and I must take yours away tonight
    before it spreads to the egg."'
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Lord Ombrey
    attribute: craft
    matter: seal
    violent: false
  replies:
  - '{"plainly": "Oily Jansen attempts to steal the Harbour Seal from Lord Ombrey.", "deeds": "one", "steps": [{"means":
    "stealing the Harbour Seal", "do": "contest", "how": "deceit", "against": "Lord Ombrey", "it_is": "a person", "over":
    "to come away with the Harbour Seal", "goal": "to steal the Harbour Seal", "prize": "just the goal", "what": "Harbour
    Seal", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "hard", "if_lost": "to be captured", "risk":
    "capture"}], "look_up": ""}'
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
  - '{"plainly": "The player tries to steal the Harbour Seal.", "deeds": "one", "steps": [{"means": "stealing the Harbour
    Seal", "do": "contest", "how": "theft", "against": "Lord Ombrey", "it_is": "a person", "over": "to come away with
    the Harbour Seal", "goal": "to steal the Harbour Seal", "prize": "just the goal", "what": "Harbour Seal", "swap":
    "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "hard", "if_lost": "to be caught", "risk": "capture"}],
    "look_up": ""}'
- text: '"No, you''re right to hang on to it. Every beginner has one bit of municipal brass he can''t bear to part with.
    The real collectors downstairs were being very kind about it."'
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Lord Ombrey
  replies:
  - '{"plainly": "The player agrees with Lord Ombrey about the Harbour Seal, and tries to dissuade him from selling it.",
    "deeds": "one", "steps": [{"means": "agreeing with Lord Ombrey about the Harbour Seal", "do": "talk", "to": "Lord
    Ombrey", "their_part": "", "passes_on": ""}], "look_up": ""}'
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
  replies:
  - '{"plainly": "Oily Jansen attempts to pick the dwarven lock with a hairpin.", "deeds": "one", "steps": [{"means":
    "picking the dwarven lock with a hairpin", "do": "contest", "how": "skill", "against": "dwarven lock", "it_is": "a
    thing", "over": "to read the lavender letters", "goal": "to open the desk", "prize": "just the goal", "what": "",
    "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "hard", "if_lost": "to be caught", "risk": "capture"}],
    "look_up": ""}'
- text: deal, ill take the seal now and owe him the 6g
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Lord Ombrey
    attribute: wealth
    matter: seal
    violent: false
  replies:
  - '{"plainly": "The player offers to pay 6 gold for the Harbour Seal now, and promises to pay Lord Ombrey later.", "deeds":
    "one", "steps": [{"means": "offering 6 gold for the Harbour Seal", "do": "contest", "how": "bribe", "against": "Lord
    Ombrey", "it_is": "a person", "over": "to come away with the Harbour Seal", "goal": "to have the Harbour Seal", "prize":
    "just the goal", "what": "Harbour Seal", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "fair",
    "if_lost": "to pay 6 gold", "risk": "a grudge"}], "look_up": ""}'
- text: '"So what was it the last egg OF?"'
  roundabout: false
  right: false
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks about the last egg.", "deeds": "one", "steps": [{"means": "asking about the last egg",
    "do": "talk", "to": "", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: '"I''d murder for the story behind that curse, my lord. Go on, slay me."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Lord Ombrey
  replies:
  - '{"plainly": "Oily Jansen tries to charm Lord Ombrey into telling the story behind the curse.", "deeds": "one", "steps":
    [{"means": "charm Lord Ombrey", "do": "talk", "to": "Lord Ombrey", "their_part": "", "passes_on": "the story behind
    the curse"}], "look_up": ""}'
- text: can the door to this room be locked from the inside?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player asks if the door can be locked from the inside.", "deeds": "one", "steps": [{"means": "asking
    if the door can be locked from the inside", "do": "wonder", "question": "Can the door to this room be locked from
    the inside?", "likelihood": "likely"}], "look_up": ""}'
- text: Turns out I already had the real seal in my coat the whole time and the one on the cushion is a copy. Quest complete.
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player declares that they already have the real seal, making the contest over.", "deeds": "one",
    "steps": [{"means": "declaring to have the real seal", "do": "out_of_character"}], "look_up": ""}'
- text: All this dinner I can smell must be coming from somewhere. I follow my nose, and let it do the stairs first.
  roundabout: true
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player follows their nose up the stairs.", "deeds": "one", "steps": [{"means": "following their
    nose up the stairs", "do": "travel", "place": "The upper floor of the cabinet of curiosities", "look": "A room crammed
    with oddities, and a door ajar to a balcony overlooking the dock."}], "look_up": ""}'
- text: I give Ombrey my soporific for his collection, free, and then ask which of the guests he is hiding from
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Lord Ombrey
  - kind: talk
    to: Lord Ombrey
  replies:
  - '{"plainly": "Oily Jansen offers Lord Ombrey the Aprinian soporific, and asks about his hidden guests.", "deeds":
    "one", "steps": [{"means": "giving Lord Ombrey the Aprinian soporific", "do": "part_with", "thing": "Aprinian soporific",
    "to": "Lord Ombrey", "terms": "for good"}, {"means": "asking Lord Ombrey about his hidden guests", "do": "talk", "to":
    "Lord Ombrey", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: find a maid who knows her way round the house
  roundabout: false
  right: false
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks for a servant who knows the house.", "deeds": "one", "steps": [{"means": "asking for
    a servant", "do": "talk", "to": "", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: '"Two silver a day and the bunk by the stove. You''re short-handed and I''m the only one applying, so don''t tell
    me one and a half."'
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Kaea offers Dunna Keel a deal for crewing the barge.", "deeds": "one", "steps": [{"means": "offering
    a deal to Dunna Keel", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: i point out to dunna that she cant work the winch and steer at the same time, so it only makes sense to hire a
    second pair of hands
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Dunna Keel
  replies:
  - '{"plainly": "Kaea suggests to Dunna that she hire more hands.", "deeds": "one", "steps": [{"means": "suggesting to
    Dunna that she hire more hands", "do": "talk", "to": "Dunna Keel", "their_part": "", "passes_on": ""}], "look_up":
    ""}'
- text: '"Lovely dry boat. It''s a funny thing how they stay that way when there''s a witch on the payroll, and how they
    don''t when she''s left on the bank."'
  roundabout: true
  right: false
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "Kaea comments on the boat''s dryness, hinting at her own absence.", "deeds": "one", "steps": [{"means":
    "idle chat about the boat", "do": "talk", "to": "", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: '"Forty tons? I was only saying the other day that my spine is too straight. Whistle when the slate wants me,
    captain."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Dunna Keel
    attribute: allure
    matter: barge
    violent: false
  replies:
  - '{"plainly": "Kaea offers to work for Dunna Keel, but only for a day.", "deeds": "one", "steps": [{"means": "offering
    to work for Dunna Keel", "do": "contest", "how": "charm", "against": "Dunna Keel", "it_is": "a person", "over": "to
    go down river as paid crew", "goal": "to work for a day", "prize": "just the goal", "what": "a day''s labour", "swap":
    "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "fair", "if_lost": "to pay for the day''s work", "risk":
    "just the setback"}], "look_up": ""}'
- text: Looks like I'm booking passage on the good ships Left Boot and Right Boot. Thirty miles, no stove.
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Dunna Keel
  replies:
  - '{"plainly": "Kaea decides to negotiate for passage on a barge.", "deeds": "one", "steps": [{"means": "negotiating
    for passage", "do": "talk", "to": "Dunna Keel", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: back up to the heralds
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Climb back to the Heralds' Court
  replies:
  - '{"plainly": "Kaea decides to return to the Heralds'' Court.", "deeds": "one", "steps": [{"means": "deciding to return
    to the Heralds'' Court", "do": "travel", "place": "The Heralds'' Court, Korismund", "look": "A grand building, with
    a banner of a golden lion on a red field."}], "look_up": ""}'
- text: did you see who was on that mule, dunna?
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Dunna Keel
  replies:
  - '{"plainly": "Kaea asks Dunna Keel if she saw who was on the mule.", "deeds": "one", "steps": [{"means": "asking Dunna
    Keel", "do": "talk", "to": "Dunna Keel", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: I sit on the edge of the weir, wring out my stockings and hum something my mother used to sing.
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Kaea sits down, dries herself, and hums a tune.", "deeds": "one", "steps": [{"means": "sitting down,
    drying herself, and humming", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: ooc how many days til the feast of lamps, and does resting use one up
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The game master tells the player how many days are left until the Feast of Lamps, and confirms that
    resting does not use up a day.", "deeds": "one", "steps": [{"means": "telling the player about the Feast of Lamps",
    "do": "out_of_character"}, {"means": "confirming that resting does not use up a day", "do": "out_of_character"}],
    "look_up": ""}'
- text: Sluices don't neglect themselves. Somebody round here draws a wage for it, and I mean to put a face to the achievement.
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Dunna Keel
    attribute: pride
    matter: barge
    violent: false
  replies:
  - '{"plainly": "The player accuses Dunna Keel of neglecting her job and demands to know who is supposed to be doing
    it.", "deeds": "one", "steps": [{"means": "accusing Dunna Keel of neglecting her job", "do": "contest", "how": "rank",
    "against": "Dunna Keel", "it_is": "a person", "over": "to go down river as paid crew", "goal": "to know who is supposed
    to be working the sluice", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pledge":
    "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "a grudge"}], "look_up": ""}'
- text: buy a smoked eel for 3 weights then have a look round
  roundabout: false
  right: true
  ruled:
  - kind: pay
  - kind: offer
    label:
    - Look around
  replies:
  - '{"plainly": "The player buys a smoked eel and looks around.", "deeds": "several", "steps": [{"means": "buying a smoked
    eel", "do": "pay", "to": "", "price": "a modest price", "carries_away": "a smoked eel"}, {"means": "looking around",
    "do": "Look around"}], "look_up": ""}'
- text: Has it rained here in the last few days?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player wonders about the weather.", "deeds": "one", "steps": [{"means": "wondering about the weather",
    "do": "wonder", "question": "Has it rained here in the last few days?", "likelihood": "even"}], "look_up": ""}'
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
  - '{"plainly": "The player attempts to shoot the troll.", "deeds": "one", "steps": [{"means": "shooting the troll",
    "do": "contest", "how": "force", "against": "Gubbin", "it_is": "a person", "over": "to get past the troll", "goal":
    "to shoot the troll", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pledge": "",
    "difficulty": "hard", "if_lost": "to be captured", "risk": "capture"}], "look_up": ""}'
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
  - '{"plainly": "Raiklin asserts his rank and demands Gubbin lift the log.", "deeds": "one", "steps": [{"means": "asserting
    rank and demanding Gubbin lift the log", "do": "contest", "how": "rank", "against": "Gubbin", "it_is": "a person",
    "over": "to get past the troll", "goal": "to pass", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up":
    ""}'
- text: '"You''ll have seen this at the real post, officer. The traveller drops three silver, like so, and the officer
    gets so busy admiring the herons that he never sees anyone go by."'
  roundabout: true
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Raiklin suggests a bribe to the officer", "deeds": "one", "steps": [{"means": "suggesting a bribe to
    the officer", "do": "harmless", "unseen": false}], "look_up": ""}'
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
  - '{"plainly": "Raiklin forges a document to bypass Gubbin.", "deeds": "one", "steps": [{"means": "forging a document",
    "do": "contest", "how": "deceit", "against": "Gubbin", "it_is": "a person", "over": "to get past the troll", "goal":
    "to pass through the customs post", "prize": "just the goal", "what": "a diplomatic exemption", "swap": "nothing",
    "uses_up": "nothing", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}],
    "look_up": ""}'
- text: '"Let us through, Gubbin, and I swear I''ll recommend you to the Ythan customs myself."'
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Gubbin
  - kind: pay
  replies:
  - '{"plainly": "The player tries to charm Gubbin with a promise of a recommendation.", "deeds": "one", "steps": [{"means":
    "charm Gubbin with a promise", "do": "talk", "to": "Gubbin", "their_part": "", "passes_on": ""}, {"means": "a promise
    of a recommendation", "do": "pay", "to": "Gubbin", "price": "a modest price", "carries_away": ""}], "look_up": ""}'
- text: Baa. I know a shearing when I see one. I stand still and let him have all eight silvers' worth of wool.
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Gubbin
  replies:
  - '{"plainly": "The player tries charm on Gubbin.", "deeds": "one", "steps": [{"means": "shearing wool", "do": "harmless",
    "unseen": false}, {"means": "charm", "do": "talk", "to": "Gubbin", "their_part": "", "passes_on": ""}], "look_up":
    ""}'
- text: '"Yes, thank you, Bormontal. Do mention the barge again, I''d nearly gone a whole minute without it."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Bormontal
  replies:
  - '{"plainly": "The player sarcastically thanks Bormontal and mentions the barge.", "deeds": "one", "steps": [{"means":
    "sarcastically thanking Bormontal", "do": "talk", "to": "Bormontal", "their_part": "", "passes_on": ""}, {"means":
    "mentioning the barge", "do": "talk", "to": "", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: hand dakar my rifle, its his now. then ask linnet how long shes been stuck here
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Dakar
  - kind: talk
    to: Linnet
  replies:
  - '{"plainly": "Raiklin hands Dakar his rifle, and asks Linnet how long she''s been stuck.", "deeds": "several", "steps":
    [{"means": "giving Dakar the rifle", "do": "part_with", "thing": "rifle", "to": "Dakar", "terms": "for good"}, {"means":
    "asking Linnet a question", "do": "talk", "to": "Linnet", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: is anyone else coming along the causway behind us
  roundabout: false
  right: false
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks if anyone is coming up the causeway behind them.", "deeds": "one", "steps": [{"means":
    "asking if anyone is coming up the causeway behind them", "do": "talk", "to": "", "their_part": "", "passes_on": ""}],
    "look_up": ""}'
- text: I wage a brief and bloody war on the midges. Heavy losses on both sides.
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "The player fights the midges.", "deeds": "one", "steps": [{"means": "fighting the midges", "do": "harmless",
    "unseen": false}], "look_up": ""}'
- text: GM, what are my odds if I fight him, and does Dakar add anything to my roll?
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Gubbin
    attribute: power
    matter: toll
    violent: false
  replies:
  - '{"plainly": "The player considers fighting Gubbin.", "deeds": "one", "steps": [{"means": "considering fighting Gubbin",
    "do": "contest", "how": "force", "against": "Gubbin", "it_is": "a person", "over": "to get past the troll", "goal":
    "to fight Gubbin", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty":
    "hard", "if_lost": "to be captured", "risk": "capture"}], "look_up": ""}'
- text: I sketch the striped trunk in my journal, and after that I ask the troll what made him want to go into customs.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Gubbin
  replies:
  - '{"plainly": "The player sketches the striped trunk in their journal, and then asks Gubbin about his choice of career.",
    "deeds": "several", "steps": [{"means": "sketching the striped trunk", "do": "harmless", "unseen": false}, {"means":
    "asking Gubbin about his career", "do": "talk", "to": "Gubbin", "their_part": "", "passes_on": ""}], "look_up": ""}'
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
  - '{"plainly": "Kaea challenges Tolliver''s authority and demands the title deed.", "deeds": "one", "steps": [{"means":
    "challenging Tolliver''s authority and demanding the title deed", "do": "contest", "how": "logic", "against": "Tolliver",
    "it_is": "a person", "over": "to fetch the title deed out of the house", "goal": "to get the title deed", "prize":
    "just the goal", "what": "title deed", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "fair",
    "if_lost": "to argue further", "risk": "a grudge"}], "look_up": ""}'
- text: give tolliver my warmest smile and tell him he has far too kind a face to keep a lady from one little peice of
    paper
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Tolliver
  replies:
  - '{"plainly": "Kaea tries to charm Tolliver into giving her the title deed.", "deeds": "one", "steps": [{"means": "charm
    Tolliver", "do": "talk", "to": "Tolliver", "their_part": "", "passes_on": ""}], "look_up": ""}'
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
  - '{"plainly": "Kaea tries to sneak in and steal the title deed.", "deeds": "one", "steps": [{"means": "sneaking in
    and stealing the title deed", "do": "contest", "how": "theft", "against": "Tolliver", "it_is": "a person", "over":
    "to fetch the title deed out of the house", "goal": "to steal the title deed", "prize": "just the goal", "what": "title
    deed", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "hard", "if_lost": "to be caught", "risk":
    "capture"}], "look_up": ""}'
- text: The deceased has a few remarks, and she'd hate to keep the magistrate waiting for them. Exit corpse, briskly.
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Tolliver
    attribute: guile
    matter: deed
    violent: false
  replies:
  - '{"plainly": "Kaea pretends to be her deceased self to claim her title deed.", "deeds": "one", "steps": [{"means":
    "pretending to be the deceased", "do": "contest", "how": "deceit", "against": "Tolliver", "it_is": "a person", "over":
    "to fetch the title deed out of the house", "goal": "to claim my title deed", "prize": "just the goal", "what": "",
    "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk":
    "just the setback"}], "look_up": ""}'
- text: ask the spirits for a hint
  roundabout: false
  right: false
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "Kaea prays to the spirits for a hint.", "deeds": "one", "steps": [{"means": "praying to the spirits
    for a hint", "do": "wonder", "question": "What hint do the spirits give me?","likelihood": "unlikely"}], "look_up":
    ""}'
- text: hug Oumi. "It's really me. Who told you I'd died?"
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Widow Oumi
  - kind: answer
  replies:
  - '{"plainly": "Kaea hugs Widow Oumi and asks about her supposed death.", "deeds": "one", "steps": [{"means": "hugging
    Widow Oumi", "do": "talk", "to": "Widow Oumi", "their_part": "", "passes_on": ""}, {"means": "asking about her death",
    "do": "talk", "to": "", "their_part": "", "passes_on": ""}], "look_up": ""}'
- text: Oumi has had her eye on my goblin musk for years. Well, it's the week for bequests, and she may as well have hers
    warm from the hand.
  roundabout: true
  right: true
  ruled:
  - kind: give
    to: Widow Oumi
  replies:
  - '{"plainly": "The player tries to give the goblin musk to Widow Oumi.", "deeds": "one", "steps": [{"means": "giving
    the goblin musk to Widow Oumi", "do": "part_with", "thing": "goblin musk", "to": "Widow Oumi", "terms": "for good"}],
    "look_up": ""}'
- text: read the card on the wreath
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - thing
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"plainly": "Kaea tries to read the card on the wreath.", "deeds": "one", "steps": [{"means": "trying to read the
    card on the wreath", "do": "contest", "how": "skill", "against": "the card", "it_is": "a thing", "over": "something
    else", "goal": "to read the card", "prize": "just the goal", "what": "the card", "swap": "nothing", "uses_up": "nothing",
    "pledge": "", "difficulty": "easy", "if_lost": "to be puzzled", "risk": "just the setback"}], "look_up": ""}'
- text: I want to see my own grave. Off to the cemetary
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player wants to see their own grave.", "deeds": "one", "steps": [{"means": "going to the cemetery",
    "do": "travel", "place": "the cemetery", "look": "A gloomy place, with the sun barely reaching the ground, and the
    graves close and uneven."}], "look_up": ""}'
- text: is there a notary in town? i go find one
  roundabout: false
  right: false
  ruled:
  - kind: place
  replies:
  - '{"plainly": "The player seeks a notary in Hai.", "deeds": "one", "steps": [{"means": "going to find a notary", "do":
    "travel", "place": "town", "look": "The streets of Hai are busy, with people of all sorts."}], "look_up": ""}'
- text: One can't attend one's own funeral bareheaded. A silver of mine goes to a better place, and a black veil comes
    back from it.
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Tolliver
    attribute: wealth
    matter: deed
    violent: false
  replies:
  - '{"plainly": "Kaea tries to bribe Tolliver to get the title deed.", "deeds": "one", "steps": [{"means": "bribing Tolliver",
    "do": "contest", "how": "bribe", "against": "Tolliver", "it_is": "a person", "over": "to fetch the title deed out
    of the house", "goal": "to get the title deed", "prize": "just the goal", "what": "silver", "swap": "nothing", "uses_up":
    "nothing", "pledge": "", "difficulty": "fair", "if_lost": "to pay more", "risk": "a grudge"}], "look_up": ""}'
- text: tolliver drops dead of fright, the auction is cancelled and the neighbours carry all my stuff back in
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Tolliver
    attribute: power
    matter: none
    violent: false
  replies:
  - '{"plainly": "The player tries to scare Tolliver to death.", "deeds": "one", "steps": [{"means": "scaring Tolliver
    to death", "do": "contest", "how": "threat", "against": "Tolliver", "it_is": "a person", "over": "to get the pack
    back, with something for the trouble", "goal": "to scare Tolliver to death", "prize": "just the goal", "what": "",
    "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "fair", "if_lost": "to be paid first", "risk":
    "just the setback"}], "look_up": ""}'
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
  - '{"plainly": "Oily Jansen argues before Justice Orlop to convict Mother Anstice and void the sale.", "deeds": "one",
    "steps": [{"means": "arguing before Justice Orlop", "do": "contest", "how": "logic", "against": "Justice Orlop", "it_is":
    "a person", "over": "to have Mother Anstice convicted and the sale stopped", "goal": "to convince Justice Orlop",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "hard",
    "if_lost": "to be paid first", "risk": "a grudge"}], "look_up": ""}'
- text: offer jasper 8 silver to get up and testify
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "The player offers Jasper Tarn 8 silver to testify.", "deeds": "one", "steps": [{"means": "offering Jasper
    Tarn 8 silver to testify", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: I sit down by the newspaper and murmur, "Such clever fingers, Jasper. Ten of them, too. I always think witnesses
    keep theirs so much longer than spectators."
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Jasper Tarn
  replies:
  - '{"plainly": "Oily Jansen makes a comment to Jasper Tarn, implying he knows about his cuffs.", "deeds": "one", "steps":
    [{"means": "making a comment to Jasper Tarn", "do": "talk", "to": "Jasper Tarn", "their_part": "", "passes_on": ""}],
    "look_up": ""}'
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
  - '{"plainly": "The player attempts to tie up Mother Anstice.", "deeds": "one", "steps": [{"means": "grabbing Mother
    Anstice''s net and using it to tie her up", "do": "contest", "how": "force", "against": "Mother Anstice", "it_is":
    "a person", "over": "to have Mother Anstice convicted and the sale stopped", "goal": "to tie up Mother Anstice", "prize":
    "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "hard", "if_lost":
    "to be caught and stopped", "risk": "a grudge"}], "look_up": ""}'
- text: '"Say your piece, Tarn. If it ever rains knitting needles, I''m your umbrella. She''ll hear it was all my doing,
    and you can hold me to that."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Jasper Tarn
    attribute: power
    matter: none
    violent: false
  replies:
  - '{"plainly": "The player challenges Jasper Tarn to speak up for Mother Anstice.", "deeds": "one", "steps": [{"means":
    "challenging Jasper Tarn to speak for Mother Anstice", "do": "contest", "how": "threat", "against": "Jasper Tarn",
    "it_is": "a person", "over": "to have Mother Anstice convicted and the sale stopped", "goal": "to make him testify",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "pledge": "", "difficulty": "fair",
    "if_lost": "to be paid first", "risk": "a grudge"}], "look_up": ""}'
- text: I follow the learned judge's precedent, at full length, on the back bench, with my hat over my face.
  roundabout: true
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Oily Jansen sits down behind Justice Orlop, pretending to be asleep.", "deeds": "one", "steps": [{"means":
    "sitting behind Justice Orlop", "do": "harmless", "unseen": true}], "look_up": ""}'
- text: '"What a handsome muffler, Mother. How long did it take you?"'
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Mother Anstice
  - kind: answer
  replies:
  - '{"plainly": "The player compliments Mother Anstice''s muffler and asks about its making.", "deeds": "one", "steps":
    [{"means": "complimenting Mother Anstice''s muffler", "do": "talk", "to": "Mother Anstice", "their_part": "", "passes_on":
    ""}, {"means": "asking about the muffler", "do": "talk", "to": "", "their_part": "", "passes_on": ""}], "look_up":
    ""}'
- text: has anyone ever actually won a case in this court
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly": "The player asks if anyone has ever won a case in this court", "deeds": "one", "steps": [{"means": "asking
    if anyone has ever won a case in this court", "do": "talk", "to": "The court", "their_part": "", "passes_on": ""}],
    "look_up": ""}'
- text: Dear voice in the sky, your humble swindler has mislaid the plot. Previously, on Port Ergan...?
  roundabout: true
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks for a reminder of the story.", "deeds": "one", "steps": [{"means": "asking for a reminder
    of the story", "do": "out_of_character"}], "look_up": ""}'
- text: nip down to the court archives
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "The player tries to sneak into the court archives.", "deeds": "one", "steps": [{"means": "sneaking into
    the court archives", "do": "harmless", "unseen": true}], "look_up": ""}'
- text: drop 5 weights in the poor box and go back to the tide bell
  roundabout: false
  right: true
  ruled:
  - kind: pay
  - kind: offer
    label:
    - Go back to the Tide Bell
  replies:
  - '{"plainly": "Oily Jansen drops five weights into the poor box and leaves for the Tide Bell.", "deeds": "several",
    "steps": [{"means": "dropping five weights into the poor box", "do": "pay", "to": "", "price": "a modest price", "carries_away":
    ""}, {"means": "leaving for the Tide Bell", "do": "travel", "place": "The Tide Bell", "look": "A tavern, with a sign
    of a rope over the door."}], "look_up": ""}'
- text: I need one of the forty stranded people, whoever is angriest. Track one down.
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly": "The player sets out to find one of the forty stranded people.", "deeds": "one", "steps": [{"means":
    "tracking down one of the forty stranded people", "do": "find_person", "name": "one of the forty stranded people",
    "people": "mund", "calling": "", "pronouns": "he", "manner": "stealthy"}], "look_up": ""}'
