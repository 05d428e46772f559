- text: '"I''ll fetch your seal, but it''s half my fee up front and expenses on top, or find another man."'
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Mother Anstice
    attribute: wealth
    matter: errand
    violent: false
  replies:
  - '{"plainly": "Oily Jansen demands half the fee up front and expenses before agreeing to fetch the seal.", "deeds":
    "one", "steps": [{"means": "demanding half the fee up front and expenses", "do": "contest", "how": "bribe", "against":
    "Mother Anstice", "it_is": "a person", "over": "to be sent after the seal, on decent terms", "goal": "to get half
    the fee up front and expenses", "prize": "just the goal", "what": "half the fee up front and expenses", "swap": "nothing",
    "uses_up": "nothing", "difficulty": "fair", "if_lost": "to negotiate a better deal", "risk": "just the setback"}],
    "look_up": ""}'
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
  - '{"plainly": "Oily Jansen lies to Mother Anstice, claiming to be Lord Ombrey''s former valet.", "deeds": "one", "steps":
    [{"means": "lying to Mother Anstice about being Lord Ombrey''s former valet", "do": "contest", "how": "deceit", "against":
    "Mother Anstice", "it_is": "a person", "over": "to be sent after the seal, on decent terms", "goal": "to be hired
    by Mother Anstice", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "fair",
    "if_lost": "to be paid nothing", "risk": "just the setback"}], "look_up": ""}'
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
  - '{"plainly": "Oily Jansen tries to steal Mother Anstice''s purse.", "deeds": "one", "steps": [{"means": "stealing
    Mother Anstice''s purse", "do": "contest", "how": "theft", "against": "Mother Anstice", "it_is": "a person", "over":
    "something else", "goal": "to steal her purse", "prize": "money", "what": "money", "swap": "nothing", "uses_up": "nothing",
    "difficulty": "hard", "if_lost": "to be caught", "risk": "money"}], "look_up": ""}'
- text: '"Hand on heart, Mother, the Society has a friend in Oily Jansen from this day on. I''ll go."'
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "Oily Jansen swears fealty to Mother Anstice.", "deeds": "one", "steps": [{"means": "swearing fealty
    to Mother Anstice", "do": "talk", "to": "Mother Anstice"}], "look_up": ""}'
- text: One of those cots has been calling my name since I walked in, and it'd be rude to ignore it
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly": "The player chooses a cot to sleep on.", "deeds": "one", "steps": [{"means": "choosing a cot to sleep
    on", "do": "Rest"}], "look_up": ""}'
- text: ask her what sort of man ombrey is
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "Jansen asks Mother Anstice about Lord Ombrey.", "deeds": "one", "steps": [{"means": "asking Mother Anstice
    about Lord Ombrey", "do": "talk", "to": "Mother Anstice"}], "look_up": ""}'
- text: I ladle myself some soup, then ask Anstice how long she has been running this place.
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "The player asks Mother Anstice how long she has been running the Benevolent Society.", "deeds": "one",
    "steps": [{"means": "asking Mother Anstice a question", "do": "talk", "to": "Mother Anstice"}], "look_up": ""}'
- text: '"Funny, my gran knitted too. Mostly socks, though. Never anything you could land a herring with."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Mother Anstice
  replies:
  - '{"plainly": "Oily Jansen tries to charm Mother Anstice with a personal anecdote.", "deeds": "one", "steps": [{"means":
    "charming Mother Anstice with a story", "do": "talk", "to": "Mother Anstice"}], "look_up": ""}'
- text: head down to the Ropewalk Steps
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "Oily Jansen leaves The Benevolent Society for the Ropewalk Steps.", "deeds": "one", "steps": [{"means":
    "leaving The Benevolent Society", "do": "travel", "place": "Ropewalk Steps", "look": "A narrow street, with a steep
    path down to the harbour, and a crowd of people."}], "look_up": ""}'
- text: Every lord has a sacked footman somewhere with a grudge and a thirst. High time I met Ombrey's.
  roundabout: true
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly": "Oily Jansen plans to find a disgruntled servant of Lord Ombrey.", "deeds": "one", "steps": [{"means":
    "seeking out Lord Ombrey''s disgruntled servant", "do": "find_person", "name": "a footman of Lord Ombrey", "people":
    "mund", "calling": "disgruntled", "pronouns": "he", "manner": "with a thirst"}], "look_up": ""}'
- text: Is there a moon out tonight?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player asks about the moon.", "deeds": "one", "steps": [{"means": "asking about the moon", "do":
    "wonder", "question": "Is there a moon out tonight?","likelihood": "even"}], "look_up": ""}'
- text: wait what happens if I make a promise and break it later, is there a penalty
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks about the penalty for breaking a promise.", "deeds": "one", "steps": [{"means": "asking
    about the penalty for breaking a promise", "do": "out_of_character"}], "look_up": ""}'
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
  - '{"plainly": "Kaea explains to Lady Ermengard that the gunpowder would be safer on her ship.", "deeds": "one", "steps":
    [{"means": "explaining to Lady Ermengard", "do": "talk", "to": "Lady Ermengard"}, {"means": "arguing for the gunpowder
    to be sent to her ship", "do": "contest", "how": "logic", "against": "Lady Ermengard", "it_is": "a person", "over":
    "to have the gunpowder sent down to the ship", "goal": "to have the gunpowder sent down to the ship", "prize": "just
    the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "fair", "if_lost": "to be paid first",
    "risk": "just the setback"}], "look_up": ""}'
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
  - '{"plainly": "Kaea flatters Lady Ermengard to get a safe-conduct past Sir Odo.", "deeds": "one", "steps": [{"means":
    "flattering Lady Ermengard", "do": "talk", "to": "Lady Ermengard"}, {"means": "asking for a safe-conduct past Sir
    Odo", "do": "contest", "how": "charm", "against": "Lady Ermengard", "it_is": "a person", "over": "to have a safe-conduct
    past Sir Odo", "goal": "to get a safe-conduct past Sir Odo", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "difficulty": "fair", "if_lost": "to keep her goodwill", "risk": "just the setback"}], "look_up":
    ""}'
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
  - '{"plainly": "Kaea threatens Lady Ermengard to get a safe-conduct.", "deeds": "one", "steps": [{"means": "threatening
    Lady Ermengard for a safe-conduct", "do": "contest", "how": "threat", "against": "Lady Ermengard", "it_is": "a person",
    "over": "to have a safe-conduct past Sir Odo", "goal": "to get a safe-conduct past Sir Odo", "prize": "just the goal",
    "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "hard", "if_lost": "to be paid first", "risk":
    "a grudge"}], "look_up": ""}'
- text: '"Oh, do keep the kegs. I''ll tell everyone at court how well Thieron manages without real tables."'
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Lady Ermengard
  replies:
  - '{"plainly": "Kaea tries to charm Lady Ermengard with flattery.", "deeds": "one", "steps": [{"means": "charm Lady
    Ermengard with flattery", "do": "talk", "to": "Lady Ermengard"}, {"means": "pretend to praise the castle", "do": "harmless",
    "unseen": false}], "look_up": ""}'
- text: '"Send the powder down and you''ll have a letter about your neice every month, I promise."'
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Lady Ermengard
    attribute: allure
    matter: kegs
    violent: false
  replies:
  - '{"plainly": "Kaea tries to bargain with Lady Ermengard for the gunpowder to be sent down to the ship.", "deeds":
    "one", "steps": [{"means": "bargaining with Lady Ermengard for the gunpowder to be sent down to the ship", "do": "contest",
    "how": "charm", "against": "Lady Ermengard", "it_is": "a person", "over": "to have the gunpowder sent down to the
    ship", "goal": "to have the gunpowder sent down to the ship", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up":
    ""}'
- text: Time I got a second opinion from my colleagues. The see-through ones.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly": "Kaea calls on her spirit allies for advice.", "deeds": "one", "steps": [{"means": "calling on her spirit
    allies", "do": "Call on the spirits"}], "look_up": ""}'
- text: '"My lady, what do you make of that Makean ship out there?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Lady Ermengard
  replies:
  - '{"plainly": "Kaea asks Lady Ermengard about the Makean ship.", "deeds": "one", "steps": [{"means": "asking Lady Ermengard
    about the Makean ship", "do": "talk", "to": "Lady Ermengard"}], "look_up": ""}'
- text: ask a servant where all these kegs came from
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly": "Kaea asks a servant about the gunpowder kegs.", "deeds": "one", "steps": [{"means": "asking a servant
    about the gunpowder kegs", "do": "talk", "to": "a servant"}], "look_up": ""}'
- text: I curtsy and hand Lady Ermengard my goblin musk as a present, no strings attached
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Lady Ermengard
  replies:
  - '{"plainly": "Kaea curtsies and presents Lady Ermengard with the goblin musk.", "deeds": "one", "steps": [{"means":
    "presenting the goblin musk to Lady Ermengard", "do": "give", "thing": "goblin musk", "to": "Lady Ermengard"}], "look_up":
    ""}'
- text: Being fond of my eyebrows, I develop a sudden interest in whichever wall is furthest from the fire.
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Kaea pretends to be interested in the wall, away from the fire.", "deeds": "one", "steps": [{"means":
    "pretending to be interested in the wall", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: buy some bread and cheese for the voyage
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Kaea buys bread and cheese for the voyage.", "deeds": "one", "steps": [{"means": "buying bread and cheese",
    "do": "harmless", "unseen": false}], "look_up": ""}'
- text: I go looking for the castle's master gunner.
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly": "Kaea goes looking for the castle''s master gunner.", "deeds": "one", "steps": [{"means": "searching
    for the master gunner", "do": "find_person", "name": "Master Gunner", "people": "mund", "calling": "gunner", "pronouns":
    "he", "manner": "among the gunpowder kegs"}], "look_up": ""}'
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
  - '{"plainly": "Raiklin quotes the customs code at Registrar Umbrel, citing clause by clause that the parcel must be
    released.", "deeds": "one", "steps": [{"means": "quoting the customs code", "do": "contest", "how": "logic", "against":
    "Registrar Umbrel", "it_is": "a person", "over": "to get Parcel Nine out of bond", "goal": "to quote the customs code",
    "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "hard", "if_lost": "to
    argue further", "risk": "a grudge"}], "look_up": ""}'
- text: I lay two gold on the sill and wonder aloud how often flat parcels get mislaid in a place this size.
  roundabout: true
  right: false
  ruled:
  - kind: pay
  - kind: oracle
  replies:
  - '{"plainly": "Raiklin lays two gold on the sill and wonders aloud about mislaid parcels.", "deeds": "one", "steps":
    [{"means": "laying two gold on the sill", "do": "pay", "to": "", "price": "a modest price", "carries_away": ""}, {"means":
    "wondering aloud about mislaid parcels", "do": "wonder", "question": "How often do flat parcels get mislaid in a place
    this size?", "likelihood": "likely"}], "look_up": ""}'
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
  - '{"plainly": "Raiklin threatens Registrar Umbrel with his rifle, demanding to know who sends her hampers.", "deeds":
    "one", "steps": [{"means": "threatening Registrar Umbrel with his rifle", "do": "contest", "how": "threat", "against":
    "Registrar Umbrel", "it_is": "a person", "over": "to find out who sends the Registrar her hampers, and why", "goal":
    "to know who sends the hampers", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty":
    "hard", "if_lost": "to be captured", "risk": "capture"}], "look_up": ""}'
- text: Fine. What's six more gold of debt to a man of letters? Show me the dotted line.
  roundabout: true
  right: false
  ruled:
  - kind: offer
    label:
    - Sign for the storage
  - kind: talk
    to: Registrar Umbrel
  replies:
  - '{"plainly": "Raiklin agrees to pay 6 gold to get Parcel Nine out of bond.", "deeds": "one", "steps": [{"means": "agreeing
    to pay 6 gold", "do": "Sign for the storage"}, {"means": "asking to see the dotted line", "do": "talk", "to": "Registrar
    Umbrel"}], "look_up": ""}'
- text: try to jimmy the hatch open and get the parcel that way
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Registrar Umbrel
    attribute: craft
    matter: release
    violent: false
  replies:
  - '{"plainly": "Raiklin tries to force the hatch open.", "deeds": "one", "steps": [{"means": "forcing the hatch open",
    "do": "contest", "how": "skill", "against": "the hatch", "it_is": "a thing", "over": "to get Parcel Nine out of bond",
    "goal": "to open the hatch", "prize": "just the goal", "what": "Parcel Nine", "swap": "nothing", "uses_up": "nothing",
    "difficulty": "hard", "if_lost": "to be caught", "risk": "a grudge"}], "look_up": ""}'
- text: go outside to alembic st
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Step out to Alembic Street
  replies:
  - '{"plainly": "Raiklin leaves the Great Bond.", "deeds": "one", "steps": [{"means": "going outside", "do": "travel",
    "place": "Alembic Street", "look": "A narrow street, with a baker''s shop and a tavern."}], "look_up": ""}'
- text: '"Six years, Bormontal. And I suppose it''s only your winter socks in there."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Bormontal
  replies:
  - '{"plainly": "Raiklin makes a sarcastic comment about the dust on Parcel Nine.", "deeds": "one", "steps": [{"means":
    "making a sarcastic comment", "do": "talk", "to": "Bormontal"}, {"means": "pointing out the dust on Parcel Nine",
    "do": "harmless", "unseen": false}], "look_up": ""}'
- text: I squint at the two seals on the parcel and then ask Dakar if he's ever seen them before
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Dakar
  replies:
  - '{"plainly": "Raiklin checks the parcel''s seals, then asks Dakar about them.", "deeds": "several", "steps": [{"means":
    "checking the parcel''s seals", "do": "harmless", "unseen": false}, {"means": "asking Dakar about the seals", "do":
    "talk", "to": "Dakar"}], "look_up": ""}'
- text: Bureaucracy is thirsty work. My feet are already halfway to the nearest place with a tap and a stool.
  roundabout: true
  right: false
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly": "The player expresses a desire for drink.", "deeds": "one", "steps": [{"means": "expressing a desire
    for drink", "do": "Rest"}], "look_up": ""}'
- text: spend a silver on pens, ink and paper
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "Raiklin spends a silver on pens, ink and paper.", "deeds": "one", "steps": [{"means": "spending a silver",
    "do": "pay", "to": "", "price": "a trifle", "carries_away": "pens, ink and paper"}], "look_up": ""}'
- text: does the building have a skylight?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "The player asks about the building''s skylight.", "deeds": "one", "steps": [{"means": "asking about
    the skylight", "do": "wonder", "question": "Does the building have a skylight?","likelihood": "even"}], "look_up":
    ""}'
- text: The Registrar suddenly recognises me as her old pupil, bursts into tears and hands over the parcel.
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Registrar Umbrel
    attribute: allure
    matter: release
    violent: false
  replies:
  - '{"plainly": "The player tries to charm the Registrar.", "deeds": "one", "steps": [{"means": "charm the Registrar",
    "do": "contest", "how": "charm", "against": "Registrar Umbrel", "it_is": "a person", "over": "to get Parcel Nine out
    of bond", "goal": "to get Parcel Nine out of bond", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up":
    "nothing", "difficulty": "fair", "if_lost": "to be paid first", "risk": "just the setback"}], "look_up": ""}'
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
  - '{"plainly": "Kaea lies to Sir Odo and Perkin, pretending to be someone else.", "deeds": "one", "steps": [{"means":
    "lying to Sir Odo and Perkin", "do": "contest", "how": "deceit", "against": "Sir Odo and Perkin", "it_is": "a person",
    "over": "to reach the ship at liberty", "goal": "to deceive them", "prize": "just the goal", "what": "", "swap": "nothing",
    "uses_up": "nothing", "difficulty": "fair", "if_lost": "to be captured", "risk": "just the setback"}], "look_up":
    ""}'
- text: grab the hook off odo and stab him with it
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Sir Odo
    - Perkin
    attribute: power
    matter: nets
    violent: false
  replies:
  - '{"plainly": "Kaea attempts to disarm Sir Odo and use his hook against him.", "deeds": "one", "steps": [{"means":
    "disarming Sir Odo and using his hook against him", "do": "contest", "how": "force", "against": "Sir Odo", "it_is":
    "a person", "over": "to reach the ship at liberty", "goal": "to disarm Sir Odo and use his hook against him", "prize":
    "just the goal", "what": "body hook", "swap": "nothing", "uses_up": "nothing", "difficulty": "hard", "if_lost": "to
    be captured", "risk": "capture"}], "look_up": ""}'
- text: '"Two men and a net for one woman, at the wave of a glove. Oh, they''ll sing of this one, Sir Odo."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Sir Odo
    - Perkin
    attribute: allure
    matter: nets
    violent: false
  replies:
  - '{"plainly": "Kaea challenges Sir Odo and Perkin with a witty remark.", "deeds": "one", "steps": [{"means": "challenging
    Sir Odo and Perkin with a witty remark", "do": "contest", "how": "charm", "against": "Sir Odo and Perkin", "it_is":
    "a person", "over": "to reach the ship at liberty", "goal": "to reach the ship at liberty", "prize": "just the goal",
    "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "hard", "if_lost": "to be captured", "risk": "capture"}],
    "look_up": ""}'
- text: I duck into the reeds and sneak round the pair of them towards the galley
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Kaea tries to sneak past Sir Odo and Perkin to reach the galley.", "deeds": "one", "steps": [{"means":
    "sneaking past Sir Odo and Perkin", "do": "harmless", "unseen": true}], "look_up": ""}'
- text: I hold out my wrists. "Go on, then. I hear the dungeons are lovely this time of year."
  roundabout: true
  right: false
  ruled:
  - kind: no ruling
    why: Nothing that granite-3.3-8b-instruct wrote could be used, since the line says nothing of the goblin musk.
  replies:
  - '{"plainly": "Kaea surrenders to Sir Odo and Perkin.", "deeds": "one", "steps": [{"means": "surrendering to Sir Odo
    and Perkin", "do": "give", "thing": "goblin musk", "to": "Sir Odo and Perkin"}], "look_up": ""}'
  - '{"plainly": "Kaea submits to Sir Odo and Perkin, inviting them to arrest her.", "deeds": "one", "steps": [{"means":
    "submitting to Sir Odo and Perkin", "do": "give", "thing": "goblin musk", "to": "Sir Odo and Perkin"}], "look_up":
    ""}'
- text: pray to my spirts for strength
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  - kind: oracle
  replies:
  - '{"plainly": "Kaea prays to her spirits for strength.", "deeds": "one", "steps": [{"means": "praying to her spirits",
    "do": "talk", "to": "spirits"}, {"means": "asking for strength", "do": "wonder", "question": "Will the spirits grant
    me strength?", "likelihood": "even"}], "look_up": ""}'
- text: '"Who exactly brought this charge, Sir Odo?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sir Odo
  replies:
  - '{"plainly": "Kaea questions Sir Odo about the charge.", "deeds": "one", "steps": [{"means": "questioning Sir Odo
    about the charge", "do": "talk", "to": "Sir Odo"}], "look_up": ""}'
- text: '"Morning, Perkin. Anything biting, or am I the first of the day?"'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Perkin
  replies:
  - '{"plainly": "Kaea greets Perkin and asks about the day''s catch.", "deeds": "one", "steps": [{"means": "greet Perkin
    and ask about the day''s catch", "do": "talk", "to": "Perkin"}], "look_up": ""}'
- text: shout to the person in yellow gloves and ask if we've met
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  - kind: oracle
  replies:
  - '{"plainly": "Kaea shouts to the person in yellow gloves and asks if they''ve met before.", "deeds": "one", "steps":
    [{"means": "shouting to the person in yellow gloves", "do": "talk", "to": "the person in yellow gloves"}, {"means":
    "asking if they''ve met before", "do": "wonder", "question": "Have we met before?","likelihood": "unlikely"}], "look_up":
    ""}'
- text: So my memory is a sieve, and the whole bit where I'm supposedly dead has dropped through it...
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly": "Kaea expresses her confusion about being declared dead.", "deeds": "one", "steps": [{"means": "expressing
    confusion about being declared dead", "do": "talk", "to": "nobody"}], "look_up": ""}'
- text: Is the tide coming in?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "Kaea asks about the tide.", "deeds": "one", "steps": [{"means": "asking about the tide", "do": "wonder",
    "question": "Is the tide coming in?","likelihood": "even"}], "look_up": ""}'
- text: I try to get a good look at the face that goes with those gloves.
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly": "Kaea tries to get a good look at the face behind the gloves.", "deeds": "one", "steps": [{"means": "trying
    to get a good look at the face behind the gloves", "do": "talk", "to": "the gloves"}], "look_up": ""}'
- text: I pose as an inspector from the Salvage Court and order the sergeant to stand aside
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Sergeant Tull
    - Constable Dabb
    attribute: allure
    matter: watch
    violent: false
  replies:
  - '{"plainly": "Jansen poses as an inspector from the Salvage Court, ordering Sergeant Tull to stand aside.", "deeds":
    "one", "steps": [{"means": "posing as an inspector from the Salvage Court", "do": "contest", "how": "charm", "against":
    "Sergeant Tull", "it_is": "a person", "over": "to be let alone by the Watch", "goal": "to make Sergeant Tull stand
    aside", "prize": "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "fair", "if_lost":
    "to be paid first", "risk": "a grudge"}], "look_up": ""}'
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
  - '{"plainly": "Jansen pushes Constable Dabb into Sergeant Tull, then barges through.", "deeds": "one", "steps": [{"means":
    "pushing Constable Dabb into Sergeant Tull", "do": "contest", "how": "force", "against": "Constable Dabb", "it_is":
    "a person", "over": "to be let alone by the Watch", "goal": "to get past the Watch", "prize": "just the goal", "what":
    "", "swap": "nothing", "uses_up": "nothing", "difficulty": "hard", "if_lost": "to be arrested", "risk": "capture"}],
    "look_up": ""}'
- text: '"A gold, Sergeant? For that I''d want you struck blind. Three silver should cover a long blink."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Sergeant Tull
    - Constable Dabb
    attribute: wealth
    matter: watch
    violent: false
  replies:
  - '{"plainly": "Jansen offers a bribe to Sergeant Tull.", "deeds": "one", "steps": [{"means": "offering a bribe to Sergeant
    Tull", "do": "contest", "how": "bribe", "against": "Sergeant Tull", "it_is": "a person", "over": "to be let alone
    by the Watch", "goal": "to bribe her into ignoring me", "prize": "just the goal", "what": "a long blink", "swap":
    "nothing", "uses_up": "nothing", "difficulty": "fair", "if_lost": "to pay three silver instead", "risk": "just the
    setback"}], "look_up": ""}'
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
  - '{"plainly": "Jansen uses charm to drop the complaint against him.", "deeds": "one", "steps": [{"means": "sweet-talking
    Sergeant Tull", "do": "talk", "to": "Tull"}, {"means": "dropping the complaint", "do": "contest", "how": "charm",
    "against": "Tull", "it_is": "a person", "over": "to be let alone by the Watch", "goal": "to drop the complaint", "prize":
    "just the goal", "what": "", "swap": "nothing", "uses_up": "nothing", "difficulty": "fair", "if_lost": "to keep the
    complaint", "risk": "just the setback"}], "look_up": ""}'
- text: I shake Tull's hand warmly and come away one gold lighter. A man must think of his old age.
  roundabout: true
  right: false
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "Oily Jansen shakes Sergeant Tull''s hand and pays 1 gold for peace with the Watch.", "deeds": "one",
    "steps": [{"means": "paying Sergeant Tull for peace", "do": "pay", "to": "Sergeant Tull", "price": "a modest price",
    "carries_away": "to be let alone by the Watch"}], "look_up": ""}'
- text: ok I give up, not going to argue, let them fine me
  roundabout: false
  right: false
  ruled:
  - kind: no ruling
    why: Nothing that granite-3.3-8b-instruct wrote could be used, since the line says nothing of the aprinian soporific.
  replies:
  - '{"plainly": "Oily Jansen gives up and accepts the fine.", "deeds": "one", "steps": [{"means": "giving up and accepting
    the fine", "do": "give", "thing": "aprinian soporific", "to": "Constable Dabb"}], "look_up": ""}'
  - '{"plainly": "Oily Jansen surrenders to the Watch", "deeds": "one", "steps": [{"means": "surrendering to the Watch",
    "do": "give", "thing": "aprinian soporific", "to": "the Watch"}], "look_up": ""}'
- text: '"Evening, Sergeant. What is it the lady says I did?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sergeant Tull
  replies:
  - '{"plainly": "Jansen greets Sergeant Tull and asks about the complaint.", "deeds": "one", "steps": [{"means": "greet
    Sergeant Tull and ask about the complaint", "do": "talk", "to": "Sergeant Tull"}], "look_up": ""}'
- text: call over to Pell and ask what the forms are for
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  - kind: oracle
  replies:
  - '{"plainly": "Jansen calls out to Harbourmaster Pell and asks about the forms.", "deeds": "one", "steps": [{"means":
    "calling out to Pell", "do": "talk", "to": "Pell"}, {"means": "asking about the forms", "do": "wonder", "question":
    "What are these forms for?", "likelihood": "even"}], "look_up": ""}'
- text: '"Very respectable, eh, Constable? I''m picturing knitting needles. Stop me if I''m getting warm."'
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Constable Dabb
  replies:
  - '{"plainly": "Jansen tries to charm the constable with a joke.", "deeds": "one", "steps": [{"means": "charm the constable
    with a joke", "do": "talk", "to": "Constable Dabb"}, {"means": "the joke", "do": "harmless", "unseen": false}], "look_up":
    ""}'
- text: how much money have i got and whats my best stat
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "The player asks about their money and best stat.", "deeds": "one", "steps": [{"means": "asking about
    money and best stat", "do": "out_of_character"}], "look_up": ""}'
- text: Poor Dabb looks like he hasn't slept in a week. My soporific has a new owner, with my compliments.
  roundabout: true
  right: true
  ruled:
  - kind: give
    to: Constable Dabb
  replies:
  - '{"plainly": "Jansen offers the soporific to Constable Dabb.", "deeds": "one", "steps": [{"means": "offering the soporific
    to Constable Dabb", "do": "give", "thing": "aprinian soporific", "to": "Constable Dabb"}], "look_up": ""}'
- text: listen to what the crowd is muttering
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "Jansen listens to the mutterings of the crowd.", "deeds": "one", "steps": [{"means": "listening to the
    crowd", "do": "harmless", "unseen": false}], "look_up": ""}'
