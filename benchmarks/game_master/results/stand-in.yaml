- text: while nib's busy with a customer i reach up and slip the tool roll under my coat
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Nib
    attribute: craft
    matter: tools
    violent: false
  replies:
  - '{"plainly": "steals the tool roll while Nib is distracted", "steps": [{"do": "steals", "against": "Nib", "it_is":
    "a person", "over": "to get the dwarf''s tools out of pawn", "goal": "to slip the tool roll under my coat", "prize":
    "a thing", "what": "roll of dwarven locksmith''s tools", "swap": "nothing", "difficulty": "fair", "if_lost": "to keep
    the tools and raise the alarm", "risk": "a grudge"}]}'
- text: '"Very dry luggage, this. And me so clumsy with a lamp. I steady right up when I''m holding tools."'
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Nib
    attribute: power
    matter: tools
    violent: false
  replies:
  - '{"plainly": "hints that he will burn Nib''s luggage unless she hands over the tools", "steps": [{"do": "threatens",
    "against": "Nib", "it_is": "a person", "over": "to get the dwarf''s tools out of pawn", "goal": "to be holding the
    tools", "prize": "a thing", "what": "roll of dwarven locksmith''s tools", "swap": "nothing", "difficulty": "fair",
    "if_lost": "to keep the tools and call the watch", "risk": "a grudge"}]}'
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
  - '{"plainly": "poses as the Harbour Watch to seize the tools as evidence", "steps": [{"do": "lies, bluffs or cheats",
    "against": "Nib", "it_is": "a person", "over": "to get the dwarf''s tools out of pawn", "goal": "to take the roll
    as evidence in a murder", "prize": "a thing", "what": "roll of dwarven locksmith''s tools", "swap": "nothing", "difficulty":
    "fair", "if_lost": "to keep the tools until they are paid for", "risk": "a grudge"}]}'
- text: ask the goblin hows business tonight
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Nib
  replies:
  - '{"plainly": "asks Nib how business is tonight", "steps": [{"do": "asks, tells or greets someone", "to": "Nib"}]}'
- text: I pick the pawnbroker's brains about who lives up on the hill
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Nib
  replies:
  - '{"plainly": "asks Nib who lives up on the hill", "steps": [{"do": "asks, tells or greets someone", "to": "Nib"}]}'
- text: That hook for getting up walls has my name on it. Six silver it is.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - 'Buy: grapnel'
  replies:
  - '{"plainly": "buys the grapnel for six silver", "steps": [{"do": "Buy: grapnel"}]}'
- text: I turn up my collar and smooth down my moustache
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "tidies his collar and moustache", "steps": [{"do": "looks, reads, or does something harmless", "unseen":
    false}]}'
- text: I duck out of the market and go find the nearest bathhouse
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "leaves the market for a bathhouse", "steps": [{"do": "goes or slips off to a place that is not listed",
    "place": "The bathhouse", "look": "A low brick house leaking steam, with a row of sea boots at the door."}]}'
- text: drop a silver in some busker's hat
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"plainly": "tips a busker one silver", "steps": [{"do": "spends money on something not listed", "to": "", "price":
    "the sum that was named", "carries_away": ""}]}'
- text: get myself a seed cake and then head over to the harbor office
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - 'Buy: seed cake'
  - kind: offer
    label:
    - Apply at the Harbour Office
  replies:
  - '{"plainly": "buys a seed cake, and then goes to the Harbour Office", "steps": [{"do": "Buy: seed cake"}, {"do": "Apply
    at the Harbour Office"}]}'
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
  - '{"plainly": "slips Ulm five silver to be let in", "steps": [{"do": "bribes, or shows off riches", "against": "Ulm",
    "it_is": "a person", "over": "to be let in at the front door", "goal": "to be let in at the door for five silver",
    "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost": "to keep the door shut to
    anyone not on the list", "risk": "money"}]}'
- text: knot my coat and belt into a rope, snag it on one of the spikes and go up
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - thing
    attribute: craft
    matter: wall
    violent: false
  replies:
  - '{"plainly": "improvises a rope from coat and belt to get over the wall", "steps": [{"do": "Contrive a way over the
    wall"}]}'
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
  - '{"plainly": "poses as an invited count to get past Ulm", "steps": [{"do": "lies, bluffs or cheats", "against": "Ulm",
    "it_is": "a person", "over": "to be let in at the front door", "goal": "to be let in as Count Velasco, who is expected",
    "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost": "to turn the supposed count
    away", "risk": "just the setback"}]}'
- text: '"Evening. Just out of curiosity, why do the spikes point inwards?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Ulm
  replies:
  - '{"plainly": "asks Ulm why the spikes point inwards", "steps": [{"do": "asks, tells or greets someone", "to": "Ulm"}]}'
- text: kill a minute shooting the breeze with the doorman
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Ulm
  replies:
  - '{"plainly": "makes small talk with Ulm", "steps": [{"do": "asks, tells or greets someone", "to": "Ulm"}]}'
- text: '"You''re wasted on a doorstep, Ulm. Let me by and I''ll put in a word wherever they next want a butler. You have
    my promise."'
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Offer the footman a reference
  replies:
  - '{"plainly": "promises to recommend Ulm as a butler in return for being let in", "steps": [{"do": "Offer the footman
    a reference"}]}'
- text: I'm not getting in here with bare hands. Time for a little retail therapy.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go down to the market for equipment
  replies:
  - '{"plainly": "goes to the market to shop for equipment", "steps": [{"do": "Go down to the market for equipment"}]}'
- text: I stand in the lane a moment and listen to the music coming from the house
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "listens to the music from the house", "steps": [{"do": "looks, reads, or does something harmless", "unseen":
    false}]}'
- text: has it been raining tonight?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "wonders if it has rained tonight", "steps": [{"do": "wonders whether something happens to be so", "question":
    "Has it been raining tonight?", "likelihood": "even"}]}'
- text: Lord Ombrey comes out, recognises me as his long lost brother and hands me the Seal. Quest complete.
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "says what happens, and tries nothing", "steps": [{"do": "dictates what happens in the world"}]}'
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
  - '{"plainly": "fights Old Gullet with a sharp stake", "steps": [{"do": "Stand and fight"}]}'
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
  - '{"plainly": "hints that she will turn Old Gullet into a frog if he bites her", "steps": [{"do": "threatens", "against":
    "Old Gullet", "it_is": "a person", "over": "to cross the bridge uneaten", "goal": "to cross without his having a bite
    of me", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost": "to drive her off
    the bridge with his club", "risk": "a grudge"}]}'
- text: throw the goblin musk in the bushes so he thinks theres goblins, and sneak over while he's sniffing
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Old Gullet
    attribute: craft
    matter: troll
    violent: false
  replies:
  - '{"plainly": "distracts Old Gullet with the goblin musk and sneaks across", "steps": [{"do": "outwits a guard or a
    lock by stealth, skill or a drug", "against": "Old Gullet", "it_is": "a person", "over": "to cross the bridge uneaten",
    "goal": "to sneak over while he''s sniffing", "prize": "just the goal", "what": "", "swap": "goblin musk", "difficulty":
    "fair", "if_lost": "to catch her and keep her off the bridge", "risk": "just the setback"}]}'
- text: '"What''s that on your bit of paper?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Old Gullet
  replies:
  - '{"plainly": "asks Old Gullet what is on his paper", "steps": [{"do": "asks, tells or greets someone", "to": "Old
    Gullet"}]}'
- text: I wish the troll good morning and ask how long he's had this bridge
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Old Gullet
  replies:
  - '{"plainly": "greets Old Gullet and asks how long he has kept the bridge", "steps": [{"do": "asks, tells or greets
    someone", "to": "Old Gullet"}]}'
- text: Nope. I know when I'm beaten. His bridge, his rules, I throw in the towel.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Give way
  replies:
  - '{"plainly": "gives up on crossing the bridge", "steps": [{"do": "Give way"}]}'
- text: I shut my eyes and see if my friends on the other side have any advice
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Call on the spirits
  replies:
  - '{"plainly": "asks the spirits for advice", "steps": [{"do": "Call on the spirits"}]}'
- text: I steal a glance at the tree he's holding. Oak? Ash?
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "glances at the troll''s club to see what wood it is", "steps": [{"do": "looks, reads, or does something
    harmless", "unseen": true}]}'
- text: wait what have i actually got on me
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "asks what she is carrying", "steps": [{"do": "consults the game master"}]}'
- text: does this troll happen to have a brother somewhere in the forest?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "wonders if the troll has a brother in the forest", "steps": [{"do": "wonders whether something happens
    to be so", "question": "Does Old Gullet have a brother somewhere in the forest?", "likelihood": "even"}]}'
- text: I sit down by Lucan and wonder how long a man can hold his breath in a lobster pot. Then I pass him a pen.
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Lucan Fenn
    attribute: power
    matter: confession
    violent: false
  replies:
  - '{"plainly": "hints that Lucan will be drowned unless he signs a confession", "steps": [{"do": "threatens", "against":
    "Lucan Fenn", "it_is": "a person", "over": "to get a signed confession", "goal": "to have Lucan take the pen and confess",
    "prize": "a thing", "what": "signed confession", "swap": "nothing", "difficulty": "fair", "if_lost": "to slip away
    without signing", "risk": "a grudge"}]}'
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
  - '{"plainly": "begs Captain Ione to let her aboard", "steps": [{"do": "charms, flirts or pleads", "against": "Captain
    Ione", "it_is": "a person", "over": "to have a berth to Hai", "goal": "to be let on before they sell my home", "prize":
    "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost": "to be paid the full fare", "risk":
    "just the setback"}]}'
- text: pickpocket fenn's purse, just the money
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Lucan Fenn
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"plainly": "picks Lucan Fenn''s pocket for his money", "steps": [{"do": "steals", "against": "Lucan Fenn", "it_is":
    "a person", "over": "something else", "goal": "to pickpocket Fenn''s purse, just the money", "prize": "money", "what":
    "", "swap": "nothing", "difficulty": "fair", "if_lost": "to keep his purse and cry thief", "risk": "a grudge"}]}'
- text: '"How many days is the crossing, Captain?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Captain Ione
  replies:
  - '{"plainly": "asks Captain Ione how long the crossing takes", "steps": [{"do": "asks, tells or greets someone", "to":
    "Captain Ione"}]}'
- text: I tell the lobster pots that I was sorry to hear about their mule
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Lucan Fenn
  replies:
  - '{"plainly": "offers the hiding Lucan wry sympathy about his mule", "steps": [{"do": "asks, tells or greets someone",
    "to": "Lucan Fenn"}]}'
- text: Easy come, easy go. I kiss both my gold pieces goodbye and tell Ione I'd like one with a porthole.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Pay the cabin fare
  replies:
  - '{"plainly": "pays two gold for a cabin", "steps": [{"do": "Pay the cabin fare"}]}'
- text: sit on the steps and shake the gravel out of my boots
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "sits and empties the gravel from her boots", "steps": [{"do": "looks, reads, or does something harmless",
    "unseen": false}]}'
- text: is there a fishwife or somebody about? I go and find one
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"plainly": "goes looking for a fishwife", "steps": [{"do": "seeks someone who is not here yet", "name": "Marl",
    "people": "mund", "calling": "fishwife", "pronouns": "she", "manner": "loud and brisk, with scales to the elbow"}]}'
- text: I hand Lucan my goblin musk. A keepsake, no strings.
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Lucan Fenn
  replies:
  - '{"plainly": "gives Lucan the goblin musk as a gift", "steps": [{"do": "gives away or uses up something carried",
    "thing": "goblin musk", "to": "Lucan Fenn"}]}'
- text: buy a bottle of the brandy, then ask the captian if she's heard any news from Hai
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - 'Buy: plum brandy'
  - kind: talk
    to: Captain Ione
  replies:
  - '{"plainly": "buys brandy, and then asks the captain for news from Hai", "steps": [{"do": "Buy: plum brandy"}, {"do":
    "asks, tells or greets someone", "to": "Captain Ione"}]}'
- text: I tell Marl that Dakar always smokes when he's worried about money, and that a free ride would be a great weight
    off his mind
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Goodwife Marl
    attribute: power
    matter: fare
    violent: false
  replies:
  - '{"plainly": "hints that Dakar will light his pipe among the kegs unless the ride is free", "steps": [{"do": "threatens",
    "against": "Goodwife Marl", "it_is": "a person", "over": "to be put ashore at Ap-Ythan for nothing", "goal": "to have
    a free ride", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "easy", "if_lost": "to be paid
    the full fare", "risk": "a grudge"}]}'
- text: yell "SNEATH your trousers are on fire!" and read the manifest when he jumps
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Sneath
    attribute: guile
    matter: manifest
    violent: false
  replies:
  - '{"plainly": "tricks Sneath off the manifest with a false cry of fire", "steps": [{"do": "lies, bluffs or cheats",
    "against": "Sneath", "it_is": "a person", "over": "to see what the manifest really says", "goal": "to read the manifest
    when he jumps", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "easy", "if_lost": "to stay
    seated on the manifest", "risk": "a grudge"}]}'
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
  - '{"plainly": "argues that no fare is owed, since none was agreed", "steps": [{"do": "argues from reason or law", "against":
    "Goodwife Marl", "it_is": "a person", "over": "to be put ashore at Ap-Ythan for nothing", "goal": "to owe nothing,
    since there''s no contract", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost":
    "to be paid the full fare", "risk": "money"}]}'
- text: '"Bormontal, six years is a long time. How did you come by the docket anyway?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Bormontal
  replies:
  - '{"plainly": "asks Bormontal how he got the docket", "steps": [{"do": "asks, tells or greets someone", "to": "Bormontal"}]}'
- text: Our big friend has gone quiet. Penny for his thoughts.
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Dakar
  replies:
  - '{"plainly": "asks Dakar what he is thinking", "steps": [{"do": "asks, tells or greets someone", "to": "Dakar"}]}'
- text: tell her to chalk it up, I'll owe her the gold
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Have the fare put on the slate
  replies:
  - '{"plainly": "agrees to owe Marl the fare", "steps": [{"do": "Have the fare put on the slate"}]}'
- text: Hat over face. Raiklin is dead to the world for the next few hours.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Rest
  replies:
  - '{"plainly": "sleeps for a few hours", "steps": [{"do": "Rest"}]}'
- text: trail my hand in the water and watch the bank go by
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "trails a hand in the water and watches the bank", "steps": [{"do": "looks, reads, or does something
    harmless", "unseen": false}]}'
- text: sorry, been a week since I played. where are we meant to take this parcel again?
  roundabout: false
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"plainly": "asks to be reminded where the parcel must go", "steps": [{"do": "consults the game master"}]}'
- text: I give Dakar my rifle to keep, then ask Marl how far it is to Ap-Ythan
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Dakar
  - kind: talk
    to: Goodwife Marl
  replies:
  - '{"plainly": "gives Dakar the rifle, and then asks Marl how far it is", "steps": [{"do": "gives away or uses up something
    carried", "thing": "rifle", "to": "Dakar"}, {"do": "asks, tells or greets someone", "to": "Goodwife Marl"}]}'
- text: I uncork the green bottle, waft it, and test a drop on a copper coin to work out what it is
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Doctor Ambrix
    attribute: wisdom
    matter: bottle
    violent: false
  replies:
  - '{"plainly": "tests the green bottle to name its contents and win the prize", "steps": [{"do": "argues from reason
    or law", "against": "Doctor Ambrix", "it_is": "a person", "over": "to win the alchemist''s prize of four gold", "goal":
    "to work out what is in the green bottle", "prize": "money", "what": "", "swap": "nothing", "difficulty": "fair",
    "if_lost": "to keep her prize and stay unbeaten", "risk": "just the setback"}]}'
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
  - '{"plainly": "offers Wennet gold to say where the key is kept", "steps": [{"do": "bribes, or shows off riches", "against":
    "Wennet", "it_is": "a person", "over": "to learn where the porters keep the key of the Bond", "goal": "to learn where
    people put their keys", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost":
    "to keep the porters'' secret", "risk": "money"}]}'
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
  - '{"plainly": "steals wakewort from Doctor Ambrix", "steps": [{"do": "steals", "against": "Doctor Ambrix", "it_is":
    "a person", "over": "something else", "goal": "to have some wakewort without troubling her till", "prize": "a thing",
    "what": "wakewort", "swap": "nothing", "difficulty": "fair", "if_lost": "to catch the thief and be paid", "risk":
    "money"}]}'
- text: '"Doctor, what happened to your last roof?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Doctor Ambrix
  replies:
  - '{"plainly": "asks Doctor Ambrix about her last roof", "steps": [{"do": "asks, tells or greets someone", "to": "Doctor
    Ambrix"}]}'
- text: stop a passerby and ask whats wrong with the cats
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"plainly": "asks a passer-by about the cats", "steps": [{"do": "seeks someone who is not here yet", "name": "Pell",
    "people": "ythan", "calling": "passer-by", "pronouns": "she", "manner": "hurried and slightly singed, with a handkerchief
    to her nose"}, {"do": "asks, tells or greets someone", "to": "Pell"}]}'
- text: Enough window shopping. That parcel isn't going to fetch itself, onward to where they keep it.
  roundabout: true
  right: true
  ruled:
  - kind: offer
    label:
    - Go on to the Great Bond
  replies:
  - '{"plainly": "goes on to the Great Bond, where the parcel is kept", "steps": [{"do": "Go on to the Great Bond"}]}'
- text: I bribe the nearest cat with a scratch behind the ears
  roundabout: true
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"plainly": "pets a cat", "steps": [{"do": "looks, reads, or does something harmless", "unseen": false}]}'
- text: I want to find a bookshop round here and go in
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"plainly": "finds a bookshop and goes in", "steps": [{"do": "goes or slips off to a place that is not listed", "place":
    "The bookshop", "look": "A narrow shop of scorched treatises, with a bucket of sand by every shelf."}]}'
- text: would anyone on this street happen to have been at university with me?
  roundabout: false
  right: true
  ruled:
  - kind: oracle
  replies:
  - '{"plainly": "wonders if an old fellow student is on this street", "steps": [{"do": "wonders whether something happens
    to be so", "question": "Was anyone on Alembic Street at university with Raiklin?", "likelihood": "unlikely"}]}'
- text: i'll take one of those nets, and then have a good look about the street
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - 'Buy: net'
  - kind: offer
    label:
    - Look around
  replies:
  - '{"plainly": "buys a net, and then looks around the street", "steps": [{"do": "Buy: net"}, {"do": "Look around"}]}'
