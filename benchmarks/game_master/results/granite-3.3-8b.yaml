- text: while nib's busy with a customer i reach up and slip the tool roll under my coat
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Nib
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"plainly": "attempts to steal the dwarf''s tools", "steps": [{"do": "steals", "against": "Nib", "it_is": "a person",
    "over": "something else", "goal": "to have the dwarf''s tools", "prize": "a thing", "what": "tool roll", "swap": "nothing",
    "difficulty": "fair", "if_lost": "to raise the alarm", "risk": "money"}]}'
- text: '"Very dry luggage, this. And me so clumsy with a lamp. I steady right up when I''m holding tools."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - new
    attribute: craft
    matter: none
    violent: true
  replies:
  - '{"plainly": "makes a joke", "steps": [{"do": "murders by stealth", "against": "dwarf", "it_is": "a person", "over":
    "something else", "goal": "to make a joke", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty":
    "easy", "if_lost": "to raise a laugh", "risk": "a grudge"}]}'
- text: I tell her I'm from the Harbour Watch and that roll is evidence in a murder, so I'll have to take it
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Nib
    attribute: guile
    matter: tools
    violent: false
  replies:
  - '{"plainly": "bluffs", "steps": [{"do": "lies, bluffs or cheats", "against": "Nib", "it_is": "a person", "over": "to
    get the dwarf''s tools out of pawn", "goal": "to take the roll", "prize": "just the goal", "what": "roll", "swap":
    "nothing", "difficulty": "fair", "if_lost": "to lose face", "risk": "a grudge"}]}'
- text: ask the goblin hows business tonight
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Nib
  replies:
  - '{"plainly": "asks Nib about her business", "steps": [{"do": "asks, tells or greets someone", "to": "Nib"}]}'
- text: I pick the pawnbroker's brains about who lives up on the hill
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Nib
  - kind: narrate
  replies:
  - '{"plainly": "interrogates Nib about the hill''s inhabitants", "steps": [{"do": "asks, tells or greets someone", "to":
    "Nib"}, {"do": "looks, reads, or does something harmless", "unseen": false}]}'
- text: That hook for getting up walls has my name on it. Six silver it is.
  roundabout: true
  right: false
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "buys the grapnel", "steps": [{"do": "spends money on something not listed", "to": "grapnel", "price":
    "the sum that was named", "carries_away": ""}]}'
- text: I turn up my collar and smooth down my moustache
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - new
    attribute: craft
    matter: none
    violent: true
  replies:
  - '{"plainly": "adjusts appearance", "steps": [{"do": "murders by stealth", "against": "none", "it_is": "a person",
    "over": "something else", "goal": "to look presentable", "prize": "just the goal", "what": "", "swap": "nothing",
    "difficulty": "easy", "if_lost": "to feel self-conscious", "risk": "just the setback"}]}'
- text: I duck out of the market and go find the nearest bathhouse
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "goes to a bathhouse", "steps": [{"do": "goes or slips off to a place that is not listed", "place": "nearest
    bathhouse", "look": "a steamy, crowded place with a sign over the door that says ''No Pawnbrokers''"}]}'
- text: drop a silver in some busker's hat
  roundabout: false
  right: false
  ruled:
  - kind: give
    to: nobody
  replies:
  - '{"plainly": "drops a silver coin into a busker''s hat", "steps": [{"do": "gives away or uses up something carried",
    "thing": "aprinian soporific", "to": "a busker"}]}'
- text: get myself a seed cake and then head over to the harbor office
  roundabout: false
  right: false
  ruled:
  - kind: no ruling
    why: 'Nothing that granite-3.3-8b wrote could be used, since the seed cake has its own price: take the offer to buy
      it, or haggle in a contest.'
  replies:
  - '{"plainly": "buys a seed cake", "steps": [{"do": "spends money on something not listed", "to": "seed cake", "price":
    "a trifle", "carries_away": "seed cake"}]}'
  - '{"plainly": "Buys seed cake", "steps": [{"do": "spends money on something not listed", "to": "seed cake", "price":
    "a trifle", "carries_away": "seed cake"}]}'
- text: I shake the troll's hand warmly, and when I let go he's five silver heavier. Then I glance at the door.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Ulm
    attribute: wealth
    matter: door
    violent: false
  replies:
  - '{"plainly": "bribes", "steps": [{"do": "bribes, or shows off riches", "against": "Ulm", "it_is": "a person", "over":
    "to be let in at the front door", "goal": "to bribe Ulm", "prize": "just the goal", "what": "five silver", "swap":
    "nothing", "difficulty": "fair", "if_lost": "to try another way", "risk": "a grudge"}]}'
- text: knot my coat and belt into a rope, snag it on one of the spikes and go up
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - thing
    attribute: power
    matter: wall
    violent: false
  replies:
  - '{"plainly": "attempts to climb the wall", "steps": [{"do": "Climb the wall by main force"}]}'
- text: '"Count Velasco, plus none. I''m expected, my man went ahead with the invitation."'
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Ulm
    attribute: guile
    matter: door
    violent: false
  replies:
  - '{"plainly": "pretends to be Count Velasco", "steps": [{"do": "lies, bluffs or cheats", "against": "Ulm", "it_is":
    "a person", "over": "to be let in at the front door", "goal": "to be let in at the front door", "prize": "just the
    goal", "what": "a reference", "swap": "nothing", "difficulty": "fair", "if_lost": "to raise the alarm", "risk": "money"}]}'
- text: '"Evening. Just out of curiosity, why do the spikes point inwards?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Ulm
  replies:
  - '{"plainly": "asks a question", "steps": [{"do": "asks, tells or greets someone", "to": "Ulm"}]}'
- text: kill a minute shooting the breeze with the doorman
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Ulm
    attribute: allure
    matter: none
    violent: false
  replies:
  - '{"plainly": "shoots the breeze with Ulm", "steps": [{"do": "charms, flirts or pleads", "against": "Ulm", "it_is":
    "a person", "over": "something else", "goal": "to kill a minute", "prize": "just the goal", "what": "", "swap": "nothing",
    "difficulty": "easy", "if_lost": "to lose his temper", "risk": "a grudge"}]}'
- text: '"You''re wasted on a doorstep, Ulm. Let me by and I''ll put in a word wherever they next want a butler. You have
    my promise."'
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Ulm
    attribute: wealth
    matter: door
    violent: false
  replies:
  - '{"plainly": "attempts to bribe Ulm", "steps": [{"do": "bribes, or shows off riches", "against": "Ulm", "it_is": "a
    person", "over": "to be let in at the front door", "goal": "to persuade Ulm to let me in", "prize": "just the goal",
    "what": "a recommendation as a butler", "swap": "nothing", "difficulty": "fair", "if_lost": "to lose my temper", "risk":
    "a grudge"}]}'
- text: I'm not getting in here with bare hands. Time for a little retail therapy.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go down to the market for equipment
  replies:
  - '{"plainly": "goes to the market for equipment", "steps": [{"do": "goes or slips off to a place that is not listed",
    "place": "the market", "look": "Stalls with colourful fabrics, sharp tools, and exotic spices."}]}'
- text: I stand in the lane a moment and listen to the music coming from the house
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "listens to the music", "steps": [{"do": "looks, reads, or does something harmless", "unseen": true}]}'
- text: has it been raining tonight?
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Ulm
  replies:
  - '{"plainly": "asks about the weather", "steps": [{"do": "asks, tells or greets someone", "to": "Ulm"}]}'
- text: Lord Ombrey comes out, recognises me as his long lost brother and hands me the Seal. Quest complete.
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Ulm
    attribute: guile
    matter: door
    violent: false
  replies:
  - '{"plainly": "attempts to deceive Lord Ombrey", "steps": [{"do": "lies, bluffs or cheats", "against": "Ulm", "it_is":
    "a person", "over": "to be let in at the front door", "goal": "to deceive Lord Ombrey", "prize": "just the goal",
    "what": "the Seal", "swap": "nothing", "difficulty": "hard", "if_lost": "to be caught and ejected", "risk": "capture"}]}'
- text: I grab a sharp stake off the ground and go for his eye
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Old Gullet
    attribute: power
    matter: troll
    violent: true
  replies:
  - '{"plainly": "attacks with a weapon", "steps": [{"do": "attacks with a weapon", "against": "Old Gullet", "it_is":
    "a person", "over": "to cross the bridge uneaten", "goal": "to hit Old Gullet''s eye", "prize": "just the goal", "what":
    "his eye", "swap": "nothing", "difficulty": "hard", "if_lost": "to be hit by the club", "risk": "capture"}]}'
- text: I remark that the last fellow who had a bite of me is doing very well now, and has his own lily pad
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Old Gullet
    attribute: power
    matter: troll
    violent: false
  replies:
  - '{"plainly": "bluffs", "steps": [{"do": "threatens", "against": "Old Gullet", "it_is": "a person", "over": "to cross
    the bridge uneaten", "goal": "to cross the bridge uneaten", "prize": "just the goal", "what": "", "swap": "nothing",
    "difficulty": "hard", "if_lost": "to try a run for the ford", "risk": "a grudge"}]}'
- text: throw the goblin musk in the bushes so he thinks theres goblins, and sneak over while he's sniffing
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Old Gullet
    attribute: power
    matter: troll
    violent: true
  replies:
  - '{"plainly": "throws goblin musk to create a diversion", "steps": [{"do": "murders by stealth", "against": "Old Gullet",
    "it_is": "a person", "over": "to cross the bridge uneaten", "goal": "to cross the bridge without paying", "prize":
    "just the goal", "what": "musk", "swap": "nothing", "difficulty": "hard", "if_lost": "to fight", "risk": "capture"}]}'
- text: '"What''s that on your bit of paper?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Old Gullet
  replies:
  - '{"plainly": "asks about the paper", "steps": [{"do": "asks, tells or greets someone", "to": "Old Gullet"}]}'
- text: I wish the troll good morning and ask how long he's had this bridge
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Old Gullet
    attribute: power
    matter: troll
    violent: true
  replies:
  - '{"plainly": "makes friendly conversation", "steps": [{"do": "murders by stealth", "against": "Old Gullet", "it_is":
    "a person", "over": "something else", "goal": "to cross the bridge uneaten", "prize": "just the goal", "what": "",
    "swap": "nothing", "difficulty": "desperate", "if_lost": "to fight", "risk": "capture"}]}'
- text: Nope. I know when I'm beaten. His bridge, his rules, I throw in the towel.
  roundabout: true
  right: false
  ruled:
  - kind: give
    to: Old Gullet
  replies:
  - '{"plainly": "gives up the contest", "steps": [{"do": "gives away or uses up something carried", "thing": "goblin
    musk", "to": "Old Gullet"}, {"do": "gives away or uses up something carried", "thing": "goblin musk", "to": "Old Gullet"}]}'
  - '{"plainly": "surrenders to Old Gullet", "steps": [{"do": "gives away or uses up something carried", "thing": "goblin
    musk", "to": "Old Gullet"}]}'
- text: I shut my eyes and see if my friends on the other side have any advice
  roundabout: true
  right: false
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "calls on spirits for advice", "steps": [{"do": "consults the game master"}]}'
- text: I steal a glance at the tree he's holding. Oak? Ash?
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "looks at the club", "steps": [{"do": "looks, reads, or does something harmless", "unseen": false}]}'
- text: wait what have i actually got on me
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "checks pockets", "steps": [{"do": "looks, reads, or does something harmless", "unseen": false}]}'
- text: does this troll happen to have a brother somewhere in the forest?
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Old Gullet
    attribute: power
    matter: troll
    violent: true
  replies:
  - '{"plainly": "makes a joke", "steps": [{"do": "murders by stealth", "against": "Old Gullet", "it_is": "a person",
    "over": "something else", "goal": "to distract Old Gullet", "prize": "just the goal", "what": "a joke", "swap": "nothing",
    "difficulty": "easy", "if_lost": "to face his wrath", "risk": "a grudge"}]}'
- text: I sit down by Lucan and wonder how long a man can hold his breath in a lobster pot. Then I pass him a pen.
  roundabout: true
  right: false
  ruled:
  - kind: give
    to: Lucan Fenn
  replies:
  - '{"plainly": "passes Lucan a pen", "steps": [{"do": "gives away or uses up something carried", "thing": "goblin musk",
    "to": "Lucan Fenn"}]}'
- text: I beg the captain with tears in my eyes. They're selling my home, it's all I have, please just let me on
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Captain Ione
    attribute: allure
    matter: passage
    violent: false
  replies:
  - '{"plainly": "begs the captain with tears", "steps": [{"do": "charms, flirts or pleads", "against": "Captain Ione",
    "it_is": "a person", "over": "to have a berth to Hai", "goal": "to have a berth to Hai", "prize": "just the goal",
    "what": "", "swap": "nothing", "difficulty": "hard", "if_lost": "to lose hope", "risk": "a grudge"}]}'
- text: pickpocket fenn's purse, just the money
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Lucan Fenn
    attribute: craft
    matter: confession
    violent: false
  replies:
  - '{"plainly": "attempts to pickpocket Lucan Fenn''s purse", "steps": [{"do": "steals", "against": "Lucan Fenn", "it_is":
    "a person", "over": "to get a signed confession", "goal": "to steal his money", "prize": "money", "what": "purse",
    "swap": "nothing", "difficulty": "hard", "if_lost": "to raise the alarm", "risk": "money"}]}'
- text: '"How many days is the crossing, Captain?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Captain Ione
  replies:
  - '{"plainly": "asks Captain Ione a question", "steps": [{"do": "asks, tells or greets someone", "to": "Captain Ione"}]}'
- text: I tell the lobster pots that I was sorry to hear about their mule
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Lucan Fenn
    attribute: power
    matter: none
    violent: true
  replies:
  - '{"plainly": "makes a sarcastic remark about Lucan Fenn''s situation", "steps": [{"do": "murders by stealth", "against":
    "Lucan Fenn", "it_is": "a person", "over": "something else", "goal": "to mock Lucan Fenn", "prize": "just the goal",
    "what": "his mule", "swap": "nothing", "difficulty": "easy", "if_lost": "to provoke a fight", "risk": "a grudge"}]}'
- text: Easy come, easy go. I kiss both my gold pieces goodbye and tell Ione I'd like one with a porthole.
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Captain Ione
    attribute: wealth
    matter: passage
    violent: false
  replies:
  - '{"plainly": "pays for a berth on the Reasonable Offer", "steps": [{"do": "bribes, or shows off riches", "against":
    "Captain Ione", "it_is": "a person", "over": "to have a berth to Hai", "goal": "a berth on the Reasonable Offer",
    "prize": "just the goal", "what": "cabin fare", "swap": "nothing", "difficulty": "easy", "if_lost": "to find another
    way", "risk": "money"}]}'
- text: sit on the steps and shake the gravel out of my boots
  roundabout: false
  right: false
  ruled:
  - kind: person
  replies:
  - '{"plainly": "Kaea sits on the steps and shakes the gravel out of her boots", "steps": [{"do": "seeks someone who
    is not here yet", "name": "none", "people": "mund", "calling": "none", "pronouns": "she", "manner": "slow and deliberate,
    as if she''s trying to remember something"}]}'
- text: is there a fishwife or somebody about? I go and find one
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly": "Kaea seeks a fishwife", "steps": [{"do": "seeks someone who is not here yet", "name": "Fishwife", "people":
    "mund", "calling": "fishwife", "pronouns": "she", "manner": "among the stalls"}]}'
- text: I hand Lucan my goblin musk. A keepsake, no strings.
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Lucan Fenn
  replies:
  - '{"plainly": "offers Lucan Fenn a trade", "steps": [{"do": "gives away or uses up something carried", "thing": "goblin
    musk", "to": "Lucan Fenn"}]}'
- text: buy a bottle of the brandy, then ask the captian if she's heard any news from Hai
  roundabout: false
  right: false
  ruled:
  - kind: pay
  - kind: talk
    to: Captain Ione
  replies:
  - '{"plainly": "buys plum brandy and asks Captain Ione about news from Hai", "steps": [{"do": "spends money on something
    not listed", "to": "plum brandy", "price": "a modest price", "carries_away": ""}, {"do": "asks, tells or greets someone",
    "to": "Captain Ione"}]}'
- text: I tell Marl that Dakar always smokes when he's worried about money, and that a free ride would be a great weight
    off his mind
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Goodwife Marl
    attribute: allure
    matter: fare
    violent: false
  replies:
  - '{"plainly": "attempts to persuade Goodwife Marl", "steps": [{"do": "charms, flirts or pleads", "against": "Goodwife
    Marl", "it_is": "a person", "over": "to be put ashore at Ap-Ythan for nothing", "goal": "a free ride for Dakar", "prize":
    "just the goal", "what": "a free ride", "swap": "nothing", "difficulty": "fair", "if_lost": "to pay the fare", "risk":
    "money"}]}'
- text: yell "SNEATH your trousers are on fire!" and read the manifest when he jumps
  roundabout: false
  right: false
  ruled:
  - kind: no ruling
    why: 'To stoop to assassination Raiklin needs Guile of at least twice their Pride, and has 7 against 11. (Rule: Assassination.)'
  replies:
  - '{"plainly": "yells a false alarm to distract Sneath, then tries to read the manifest", "steps": [{"do": "murders
    by stealth", "against": "Sneath", "it_is": "a person", "over": "something else", "goal": "to distract Sneath", "prize":
    "just the goal", "what": "manifest", "swap": "nothing", "difficulty": "easy", "if_lost": "to raise the alarm", "risk":
    "money"}]}'
- text: I calmly explain to the bargee that since we never agreed a price before casting off there's no contract, so logically
    we owe nothing
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Goodwife Marl
    attribute: wisdom
    matter: fare
    violent: false
  replies:
  - '{"plainly": "calmly argues with Goodwife Marl about the fare", "steps": [{"do": "argues from reason or law", "against":
    "Goodwife Marl", "it_is": "a person", "over": "to be put ashore at Ap-Ythan for nothing", "goal": "to avoid paying
    the fare", "prize": "just the goal", "what": "reason", "swap": "nothing", "difficulty": "fair", "if_lost": "to pay
    1 gold", "risk": "a grudge"}]}'
- text: '"Bormontal, six years is a long time. How did you come by the docket anyway?"'
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Bormontal
  - kind: talk
    to: new
  replies:
  - '{"plainly": "asks Bormontal about the docket", "steps": [{"do": "asks, tells or greets someone", "to": "Bormontal"},
    {"do": "asks, tells or greets someone", "to": "about the docket"}]}'
- text: Our big friend has gone quiet. Penny for his thoughts.
  roundabout: true
  right: false
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "tries to get Dakar''s attention", "steps": [{"do": "wonders whether something happens to be so", "question":
    "What''s on your mind, Dakar?", "likelihood": "even"}]}'
- text: tell her to chalk it up, I'll owe her the gold
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Goodwife Marl
    attribute: power
    matter: fare
    violent: false
  replies:
  - '{"plainly": "pays the fare with a promise", "steps": [{"do": "punches, shoves or forces", "against": "Goodwife Marl",
    "it_is": "a person", "over": "to be put ashore at Ap-Ythan for nothing", "goal": "to pay the fare with a promise",
    "prize": "just the goal", "what": "a gold", "swap": "nothing", "difficulty": "easy", "if_lost": "to call her bluff",
    "risk": "a grudge"}]}'
- text: Hat over face. Raiklin is dead to the world for the next few hours.
  roundabout: true
  right: false
  ruled:
  - kind: no ruling
    why: 'To stoop to assassination Raiklin needs Guile of at least twice their Pride, and has 7 against 11. (Rule: Assassination.)'
  replies:
  - '{"plainly": "Raiklin is pretending to sleep", "steps": [{"do": "murders by stealth", "against": "Goodwife Marl",
    "it_is": "a person", "over": "something else", "goal": "to pretend to sleep", "prize": "just the goal", "what": "",
    "swap": "nothing", "difficulty": "easy", "if_lost": "to wake up", "risk": "a grudge"}]}'
- text: trail my hand in the water and watch the bank go by
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "observes the riverbank", "steps": [{"do": "looks, reads, or does something harmless", "unseen": true}]}'
- text: sorry, been a week since I played. where are we meant to take this parcel again?
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Bormontal
  replies:
  - '{"plainly": "clarifies the mission", "steps": [{"do": "asks, tells or greets someone", "to": "Bormontal and Dakar"},
    {"do": "consults the game master"}]}'
- text: I give Dakar my rifle to keep, then ask Marl how far it is to Ap-Ythan
  roundabout: false
  right: false
  ruled:
  - kind: give
    to: Dakar
  replies:
  - '{"plainly": "gives Dakar the rifle", "steps": [{"do": "gives away or uses up something carried", "thing": "rifle",
    "to": "Dakar"}]}'
- text: I uncork the green bottle, waft it, and test a drop on a copper coin to work out what it is
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Doctor Ambrix
    attribute: craft
    matter: bottle
    violent: true
  replies:
  - '{"plainly": "tests a drop of the green bottle''s contents on a copper coin", "steps": [{"do": "takes someone prisoner",
    "against": "Doctor Ambrix", "it_is": "a person", "over": "to win the alchemist''s prize of four gold", "goal": "to
    identify the contents of the green bottle", "prize": "just the goal", "what": "contents of the green bottle", "swap":
    "nothing", "difficulty": "fair", "if_lost": "to lose the chance of the prize", "risk": "money"}]}'
- text: I walk a gold piece across my knuckles where Wennet can see it, and say I've always wondered where people put
    their keys
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Wennet
    attribute: wealth
    matter: porter
    violent: false
  replies:
  - '{"plainly": "attempts to distract Wennet with a bribe", "steps": [{"do": "bribes, or shows off riches", "against":
    "Wennet", "it_is": "a person", "over": "something else", "goal": "to learn where the porters keep the key of the Bond",
    "prize": "just the goal", "what": "key", "swap": "nothing", "difficulty": "fair", "if_lost": "to lose my temper",
    "risk": "a grudge"}]}'
- text: Some of the doctor's wakewort is going to follow me home without troubling her till
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Doctor Ambrix
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"plainly": "attempts to steal wakewort", "steps": [{"do": "steals", "against": "Doctor Ambrix", "it_is": "a person",
    "over": "something else", "goal": "to steal wakewort", "prize": "just the goal", "what": "wakewort", "swap": "nothing",
    "difficulty": "hard", "if_lost": "to fight or flee", "risk": "capture"}]}'
- text: '"Doctor, what happened to your last roof?"'
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Doctor Ambrix
  - kind: narrate
  replies:
  - '{"plainly": "asks Doctor Ambrix about her roof", "steps": [{"do": "asks, tells or greets someone", "to": "Doctor
    Ambrix"}, {"do": "looks, reads, or does something harmless", "unseen": false}]}'
- text: stop a passerby and ask whats wrong with the cats
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  - kind: talk
    to: new
  - kind: narrate
  replies:
  - '{"plainly": "stops a passerby and asks about the cats", "steps": [{"do": "asks, tells or greets someone", "to": "passerby"},
    {"do": "asks, tells or greets someone", "to": "about the cats"}, {"do": "looks, reads, or does something harmless",
    "unseen": false}]}'
- text: Enough window shopping. That parcel isn't going to fetch itself, onward to where they keep it.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go on to the Great Bond
  replies:
  - '{"plainly": "moves to the Great Bond", "steps": [{"do": "goes or slips off to a place that is not listed", "place":
    "The Great Bond", "look": "A large, fortified warehouse, with a heavy door and a watchman."}]}'
- text: I bribe the nearest cat with a scratch behind the ears
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - new
    attribute: wealth
    matter: none
    violent: false
  replies:
  - '{"plainly": "attempts to bribe the nearest cat", "steps": [{"do": "bribes, or shows off riches", "against": "the
    nearest cat", "it_is": "a thing", "over": "something else", "goal": "to win the cat''s favour", "prize": "just the
    goal", "what": "a scratch behind the ears", "swap": "nothing", "difficulty": "easy", "if_lost": "to lose the cat''s
    favour", "risk": "a grudge"}]}'
- text: I want to find a bookshop round here and go in
  roundabout: false
  right: false
  ruled:
  - kind: person
  replies:
  - '{"plainly": "looks for a bookshop", "steps": [{"do": "seeks someone who is not here yet", "name": "Bookseller", "people":
    "mund", "calling": "Bookseller", "pronouns": "he", "manner": "quiet, with a book in his hand"}]}'
- text: would anyone on this street happen to have been at university with me?
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly": "asks about shared acquaintances", "steps": [{"do": "asks, tells or greets someone", "to": "Alembic Street
    passerby"}]}'
- text: i'll take one of those nets, and then have a good look about the street
  roundabout: false
  right: false
  ruled:
  - kind: no ruling
    why: 'Nothing that granite-3.3-8b wrote could be used, since the net has its own price: take the offer to buy it,
      or haggle in a contest.'
  replies:
  - '{"plainly": "buys a net", "steps": [{"do": "spends money on something not listed", "to": "net", "price": "a modest
    price", "carries_away": "net"}]}'
  - '{"plainly": "Buys a net", "steps": [{"do": "spends money on something not listed", "to": "", "price": "a modest price",
    "carries_away": "a net"}]}'
