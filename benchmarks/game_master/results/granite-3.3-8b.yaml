- text: I flash my laundry ticket too fast to read. "Crown Audit. You have one chance to explain this backlog."
  roundabout: false
  right: true
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: pride
    matter: window
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "flashing the laundry ticket", "do": "harmless", "unseen": false}, {"means":
    "a threat", "do": "contest", "how": "rank", "against": "Pell", "it_is": "a person", "goal": "to learn why nothing
    is being stamped", "over": "something else", "prize": "just the goal", "what": "the reason for the backlog", "swap":
    "nothing", "difficulty": "hard", "if_lost": "to raise the alarm", "risk": "a grudge"}], "look_up": ""}'
- text: '"Lot of captains out there with nine days of temper and a great deal of spare rope. I''d get chatty, in your
    shoes."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: pride
    matter: window
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "a veiled threat to Pell", "do": "contest", "how": "rank", "against": "Pell",
    "it_is": "a person", "goal": "to learn why nothing is being stamped", "over": "something else", "prize": "just the
    goal", "what": "", "swap": "nothing", "difficulty": "hard", "if_lost": "to raise the alarm", "risk": "a grudge"}],
    "look_up": ""}'
- text: swipe one of the quittances off the top of the pile while hes not looking
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: craft
    matter: window
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "stealing a quittance", "do": "contest", "how": "theft", "against": "Harbourmaster
    Pell", "it_is": "a person", "goal": "to learn why nothing is being stamped", "over": "something else", "prize": "just
    the goal", "what": "a quittance", "swap": "nothing", "difficulty": "hard", "if_lost": "to raise the alarm", "risk":
    "capture"}], "look_up": ""}'
- text: '"Evening! How long have you been harbourmaster here?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question to Harbourmaster Pell", "do": "talk", "to": "Harbourmaster Pell"}],
    "look_up": ""}'
- text: ask pell what a quittance normaly costs
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"deeds": "one", "steps": [{"means": "asking Pell about the cost of a quittance", "do": "talk", "to": "Pell"}], "look_up":
    ""}'
- text: I lean on the counter and chew the fat with the old boy, weather, price of herring, nothing heavy
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Harbourmaster Pell
  replies:
  - '{"deeds": "one", "steps": [{"means": "idle chat with Harbourmaster Pell", "do": "talk", "to": "Harbourmaster Pell"}],
    "look_up": ""}'
- text: '"Whatever it is, Pell, it goes in my coffin with me. Cross my heart." And for once I mean it'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Harbourmaster Pell
    attribute: power
    matter: window
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "a bribe to Pell", "do": "offer", "offer": "Swear to keep his secret, whatever
    it is"}, {"means": "a promise", "do": "offer", "offer": "Swear to keep his secret, whatever it is"}], "look_up": ""}'
  - '{"deeds": "one", "steps": [{"means": "a veiled threat to expose Pell''s secret if he doesn''t give the stamp", "do":
    "contest", "how": "threat", "against": "Pell", "it_is": "a person", "goal": "to learn why nothing is being stamped",
    "over": "something else", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "hard", "if_lost":
    "to call in the guards", "risk": "capture"}], "look_up": ""}'
- text: forget this, head back to the market
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Go back to the market
  replies:
  - '{"deeds": "one", "steps": [{"means": "going back to the market", "do": "travel", "place": "The market", "look": "A
    bustling crowd, with stalls selling food, tools, and trinkets."}], "look_up": ""}'
- text: i take off my hat and observe a moments silence for the four shut windows
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds": "one", "steps": [{"means": "taking off hat", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: ooc how fat is my purse these days, or is it just the moth in there
  roundabout: true
  right: true
  ruled:
  - kind: answer
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question about your purse", "do": "wonder", "question": "How fat is my purse
    these days, or is it just the moth in there?}], ","likelihood": "even"}], "look_up": ""}'
  - '{"deeds": "one", "steps": [{"means": "a question about your wealth", "do": "out_of_character"}], "look_up": ""}'
- text: Does this building have a back door?
  roundabout: false
  right: false
  ruled:
  - kind: narrate
  replies:
  - '{"deeds": "one", "steps": [{"means": "looking for a back door", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: I go looking for whoever cleans the office at night
  roundabout: false
  right: true
  ruled:
  - kind: person
  replies:
  - '{"deeds": "one", "steps": [{"means": "looking for the cleaner", "do": "find_person", "name": "Janitor", "people":
    "mund", "calling": "janitor", "pronouns": "he", "manner": "quiet, with a lantern"}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "challenging Gules Pursuivant", "do": "contest", "how": "logic", "against":
    "Gules Pursuivant", "it_is": "a person", "goal": "to be certified alive", "over": "to be certified alive", "prize":
    "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost": "to argue further", "risk": "a grudge"}],
    "look_up": ""}'
- text: tell the sergeant thats my evil twin, she was hanged last week, so he can take the posters down
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Sergeant Brune
    attribute: allure
    matter: handbills
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "declaring to Sergeant Brune that the princess on the posters is my evil twin,
    who was hanged last week", "do": "contest", "how": "charm", "against": "Sergeant Brune", "it_is": "a person", "goal":
    "to have the handbills taken down", "over": "to have the handbills taken down", "prize": "just the goal", "what":
    "", "swap": "nothing", "difficulty": "fair", "if_lost": "to argue", "risk": "a grudge"}], "look_up": ""}'
- text: I wonder aloud whether the hatch might stay open for one little certificate if its hinges were oiled, and let
    a gold piece catch the light
  roundabout: true
  right: false
  ruled:
  - kind: oracle
  replies:
  - '{"deeds": "one", "steps": [{"means": "wondering aloud about oiling the hatch", "do": "wonder", "question": "Could
    the hatch stay open for a certificate if its hinges were oiled, and a gold piece caught the light?", "likelihood":
    "likely"}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "a contest to remove the handbills", "do": "contest", "how": "force", "against":
    "Sergeant Brune", "it_is": "a person", "goal": "to have the handbills taken down", "over": "something else", "prize":
    "a thing", "what": "handbills", "swap": "nothing", "difficulty": "hard", "if_lost": "to fight Sergeant Brune", "risk":
    "a grudge"}], "look_up": ""}'
- text: '"Excuse me, what time do you open in the morning?" i ask the herald'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Gules Pursuivant
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question to Gules Pursuivant", "do": "talk", "to": "Gules Pursuivant"}],
    "look_up": ""}'
- text: Ask Brune which princess has gone missing
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sergeant Brune
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question to Sergeant Brune", "do": "talk", "to": "Sergeant Brune"}], "look_up":
    ""}'
- text: fine, put the quick version on my slate. future Kaea can cry about the four gold. wheres the pen
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Gules Pursuivant
  - kind: contest
    against:
    - Gules Pursuivant
    attribute: allure
    matter: certificate
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "asking for a pen", "do": "find_person", "name": "Gules Pursuivant", "people":
    "mund", "calling": "herald", "pronouns": "he", "manner": "a sharp word"}, {"means": "requesting the certification",
    "do": "contest", "how": "charm", "against": "Gules Pursuivant", "it_is": "a person", "goal": "to be certified alive",
    "over": "something else", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "fair", "if_lost":
    "to argue", "risk": "a grudge"}], "look_up": ""}'
- text: go down to the wier and catch a barge
  roundabout: false
  right: true
  ruled:
  - kind: offer
    label:
    - Go down to the weir for a barge to the sea
  replies:
  - '{"deeds": "one", "steps": [{"means": "going to the weir for a barge", "do": "travel", "place": "The weir", "look":
    "A wide, slow river, with a barge tied up at the foot of the weir."}], "look_up": ""}'
- text: I take my own pulse, just to be sure.
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds": "one", "steps": [{"means": "checking her own pulse", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: Leave the court and walk over to the town library.
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"deeds": "one", "steps": [{"means": "leaving the court", "do": "travel", "place": "town library", "look": "A quiet
    street, with a library on the left."}], "look_up": ""}'
- text: my stomach thinks my throats been cut. some street pieman is about to be three weights richer
  roundabout: true
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"deeds": "one", "steps": [{"means": "buying food", "do": "pay", "to": "street pieman", "price": "a modest price",
    "carries_away": ""}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "approaching Sergeant Brune", "do": "talk", "to": "Sergeant Brune"}, {"means":
    "begging Gules Pursuivant", "do": "contest", "how": "charm", "against": "Gules Pursuivant", "it_is": "a person", "goal":
    "to be certified alive", "over": "to be certified alive", "prize": "just the goal", "what": "", "swap": "nothing",
    "difficulty": "fair", "if_lost": "to lose my temper", "risk": "a grudge"}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "arm wrestling Captain Harrak for three gold", "do": "contest", "how": "force",
    "against": "Captain Harrak", "it_is": "a person", "goal": "to take three gold off the mercenary", "over": "to take
    three gold off the mercenary", "prize": "money", "what": "three gold", "swap": "nothing", "difficulty": "fair", "if_lost":
    "to lose face", "risk": "a grudge"}], "look_up": ""}'
- text: cards with the captain, for his stake. by a happy accident my sleeve has been dealt a hand of its own
  roundabout: true
  right: true
  ruled:
  - kind: contest
    against:
    - Captain Harrak
    attribute: craft
    matter: wager
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "playing cards with Captain Harrak", "do": "contest", "how": "skill", "against":
    "Captain Harrak", "it_is": "a person", "goal": "to take three gold off the mercenary", "over": "to take three gold
    off the mercenary", "prize": "money", "what": "three gold", "swap": "nothing", "difficulty": "easy", "if_lost": "to
    lose my own money", "risk": "a grudge"}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "a contest with Florimel", "do": "contest", "how": "rank", "against": "Florimel",
    "it_is": "a person", "goal": "to prove him wrong", "over": "to learn the nineteen titles of the Count of Querel",
    "prize": "just the goal", "what": "the nineteen titles of the Count of Querel", "swap": "nothing", "difficulty": "fair",
    "if_lost": "to call him names", "risk": "a grudge"}], "look_up": ""}'
- text: '"Are you all right there, Florimel? Didn''t cut yourself?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Florimel
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question to Florimel", "do": "talk", "to": "Florimel"}], "look_up": ""}'
- text: '"Penny for them, Dakar. What''s your nose telling you about this place?"'
  roundabout: true
  right: false
  ruled:
  - kind: talk
    to: Dakar
  - kind: offer
    label:
    - Redeem his trumpet
  replies:
  - '{"deeds": "one", "steps": [{"means": "asking Dakar for his opinion", "do": "talk", "to": "Dakar"}, {"means": "offering
    money for information", "do": "offer", "offer": "Redeem his trumpet"}], "look_up": ""}'
- text: ask one of the old lodgers how long hes been waiting for his parcel
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: new
  replies:
  - '{"deeds": "one", "steps": [{"means": "asking an old lodger", "do": "talk", "to": "an old lodger"}], "look_up": ""}'
- text: I pay the 4 gold to get Florimels trumpet out of pawn
  roundabout: false
  right: false
  ruled:
  - kind: pay
  replies:
  - '{"deeds": "one", "steps": [{"means": "paying 4 gold to Florimel", "do": "pay", "to": "Florimel", "price": "a modest
    price", "carries_away": "the nineteen titles of the Count of Querel"}], "look_up": ""}'
- text: well, that package won't collect itself. over the road we go, into the lion's den
  roundabout: true
  right: false
  ruled:
  - kind: place
  replies:
  - '{"deeds": "one", "steps": [{"means": "going to the customs post", "do": "travel", "place": "the customs post", "look":
    "A large, square building with a high, peaked roof. The door is open, and you can see inside: a desk, a ledger, and
    a stern-looking man with a tape measure."}], "look_up": ""}'
- text: I sit by the window and give my feet their first good news of the day by undoing my laces
  roundabout: true
  right: false
  ruled:
  - kind: place
  - kind: narrate
  replies:
  - '{"deeds": "one", "steps": [{"means": "sitting by the window", "do": "travel", "place": "by the window", "look": "A
    window, with a view of the street and the Great Bond"}, {"means": "undoing laces", "do": "harmless", "unseen": false}],
    "look_up": ""}'
- text: wait remind me, why do we need the nineteen titles again?
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Florimel
  replies:
  - '{"deeds": "one", "steps": [{"means": "asking Florimel about the nineteen titles", "do": "talk", "to": "Florimel"}],
    "look_up": ""}'
- text: buy myself a bowl of stew and a beer
  roundabout: false
  right: true
  ruled:
  - kind: pay
  replies:
  - '{"deeds": "one", "steps": [{"means": "buying stew and beer", "do": "pay", "to": "", "price": "a modest price", "carries_away":
    ""}], "look_up": ""}'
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
  - '{"deeds": "several", "steps": [{"means": "asking Captain Harrak about his past", "do": "talk", "to": "Captain Harrak"},
    {"means": "going to Alembic Street", "do": "travel", "place": "Alembic Street", "look": "A street of apothecaries
    and alchemists, with smells of spice and smoke."}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "haggling with Mother Grizel for a wind", "do": "contest", "how": "haggling",
    "against": "Mother Grizel", "it_is": "a person", "goal": "to get a wind for the crossing", "over": "something else",
    "prize": "just the goal", "what": "a wind", "swap": "nothing", "difficulty": "hard", "if_lost": "to leave without
    a wind", "risk": "a grudge"}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "taking a cord from the eaves", "do": "contest", "how": "theft", "against":
    "Mother Grizel", "it_is": "a thing", "goal": "to have a wind for the crossing", "over": "something else", "prize":
    "just the goal", "what": "cord", "swap": "nothing", "difficulty": "hard", "if_lost": "to fight her", "risk": "a grudge"}],
    "look_up": ""}'
- text: '"Please, Mother, one witch to another. I haven''t seen my home in so long. Couldn''t you spare just a small one?"'
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Mother Grizel
    attribute: allure
    matter: none
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "a contest to persuade Mother Grizel", "do": "contest", "how": "charm", "against":
    "Mother Grizel", "it_is": "a person", "goal": "to have a small wind", "over": "something else", "prize": "just the
    goal", "what": "wind", "swap": "nothing", "difficulty": "hard", "if_lost": "to be dismissed", "risk": "a grudge"}],
    "look_up": ""}'
- text: '"Lovely beans. Are they runners or broad?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Mother Grizel
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question about the beans", "do": "talk", "to": "Mother Grizel"}], "look_up":
    ""}'
- text: I let the old dear know what they call me and which way my boots are pointing
  roundabout: true
  right: true
  ruled:
  - kind: talk
    to: Mother Grizel
  replies:
  - '{"deeds": "one", "steps": [{"means": "declaring your intentions to Mother Grizel", "do": "talk", "to": "Mother Grizel"},
    {"means": "pointing your boots", "do": "harmless", "unseen": true}], "look_up": ""}'
- text: that woodshed has my name on it. time to saw a few logs, and not the wooden kind
  roundabout: true
  right: false
  ruled:
  - kind: place
  replies:
  - '{"deeds": "one", "steps": [{"means": "going to the woodshed", "do": "travel", "place": "woodshed", "look": "A dry,
    sheltered place, with a pile of firewood."}], "look_up": ""}'
- text: lets see if the dear departed have any tips for me. knock once for yes, lads
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - new
    attribute: allure
    matter: none
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "calling on the spirits", "do": "contest", "how": "charm", "against": "the dear
    departed", "it_is": "a thing", "goal": "to have some tips for me", "over": "something else", "prize": "a thing", "what":
    "tips", "swap": "nothing", "difficulty": "easy", "if_lost": "to call on them again", "risk": "just the setback"}],
    "look_up": ""}'
- text: stick my hand in the rain and pull it out again a few times
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds": "one", "steps": [{"means": "sticking hand in the rain", "do": "harmless", "unseen": false}], "look_up":
    ""}'
- text: gm, does she own a cat?
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Mother Grizel
  replies:
  - '{"deeds": "one", "steps": [{"means": "a question to Mother Grizel", "do": "talk", "to": "Mother Grizel"}], "look_up":
    ""}'
- text: I wander off into the woods to find the nearest stream
  roundabout: false
  right: true
  ruled:
  - kind: place
  replies:
  - '{"deeds": "one", "steps": [{"means": "wandering off", "do": "travel", "place": "into the woods", "look": "A narrow
    path, barely visible through the undergrowth."}], "look_up": ""}'
- text: I hand Grizel my goblin musk as a present, nothing wanted in retrun
  roundabout: false
  right: true
  ruled:
  - kind: give
    to: Mother Grizel
  replies:
  - '{"deeds": "one", "steps": [{"means": "giving Grizel the goblin musk", "do": "give", "thing": "goblin musk", "to":
    "Mother Grizel"}], "look_up": ""}'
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
  - '{"deeds": "one", "steps": [{"means": "giving Mother Grizel the goblin musk", "do": "give", "thing": "goblin musk",
    "to": "Mother Grizel"}, {"means": "walking down the track", "do": "travel", "place": "the track to the bridge and
    the coast", "look": "A rough path through the trees, leading to a clearing by the river."}], "look_up": ""}'
- text: '"I am the Margrave of Upper Sull, sir, and I do not cross swords with mere knights. Apologise for leaving your
    spur under my foot."'
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: Sir Aldous Crake
  replies:
  - '{"deeds": "one", "steps": [{"means": "apologize and assert rank", "do": "talk", "to": "Sir Aldous Crake"}, {"means":
    "pretend to be the Margrave of Upper Sull", "do": "harmless", "unseen": false}], "look_up": ""}'
- text: her ladyship looks like she could use an early night. a little something from Aprinia finds her glass
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - the Dowager Quenn
    attribute: craft
    matter: none
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "slipping the Aprinian soporic into the Dowager Quenn''s drink", "do": "contest",
    "how": "skill", "against": "The Dowager Quenn", "it_is": "a person", "goal": "to get her to sleep", "over": "something
    else", "prize": "a safe place to rest", "what": "a little something from Aprinia", "swap": "nothing", "difficulty":
    "easy", "if_lost": "to call her servants", "risk": "just the setback"}], "look_up": ""}'
- text: grab a carving knife and stab crake before he can say a word
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Sir Aldous Crake
    attribute: power
    matter: duel
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "grabbing a carving knife and stabbing Sir Aldous Crake", "do": "contest", "how":
    "force", "against": "Sir Aldous Crake", "it_is": "a person", "goal": "to stab him before he can say a word", "over":
    "to settle the affair of the spur with honour", "prize": "just the goal", "what": "carving knife", "swap": "nothing",
    "difficulty": "hard", "if_lost": "to be captured", "risk": "capture"}], "look_up": ""}'
- text: I lay it on with a trowel until the old gatepost is pink enough to swing open and let me up
  roundabout: true
  right: false
  ruled:
  - kind: no ruling
    why: 'Not yet: Sir Aldous Crake must be dealt with first, if only by giving way.'
  replies:
  - '{"deeds": "one", "steps": [{"means": "a veiled threat to harm the Dowager Quenn if she doesn''t move", "do": "contest",
    "how": "threat", "against": "the Dowager Quenn", "it_is": "a person", "goal": "to get past the Dowager and up the
    stairs", "over": "something else", "prize": "just the goal", "what": "the stairs", "swap": "nothing", "difficulty":
    "hard", "if_lost": "to call for help", "risk": "a grudge"}], "look_up": ""}'
- text: '"Good evening, sir. I don''t believe we''ve been introduced?"'
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: Sir Aldous Crake
  replies:
  - '{"deeds": "one", "steps": [{"means": "a greeting and introduction", "do": "talk", "to": "Sir Aldous Crake"}], "look_up":
    ""}'
- text: call over to the dowager and ask if shes enjoying the party
  roundabout: false
  right: true
  ruled:
  - kind: talk
    to: the Dowager Quenn
  replies:
  - '{"deeds": "one", "steps": [{"means": "calling over to the Dowager Quenn", "do": "talk", "to": "the Dowager Quenn"},
    {"means": "asking if she''s enjoying the party", "do": "talk", "to": "the Dowager Quenn"}], "look_up": ""}'
- text: '"Very well, Sir Aldous, you shall have your dance. The pointy kind, and no corks on the ends."'
  roundabout: true
  right: false
  ruled:
  - kind: contest
    against:
    - Sir Aldous Crake
    attribute: power
    matter: duel
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "accepting Sir Aldous''s challenge", "do": "contest", "how": "force", "against":
    "Sir Aldous Crake", "it_is": "a person", "goal": "to settle the affair of the spur with honour", "over": "to settle
    the affair of the spur with honour", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty": "hard",
    "if_lost": "to call his sons", "risk": "a grudge"}], "look_up": ""}'
- text: not my hill to die on. i fold like a deckchair and let him have this one
  roundabout: true
  right: false
  ruled:
  - kind: give
    to: Sir Aldous Crake
  replies:
  - '{"deeds": "one", "steps": [{"means": "giving way to Sir Aldous Crake", "do": "give", "thing": "aprinian soporific",
    "to": "Sir Aldous Crake"}], "look_up": ""}'
- text: I straighten my mask and wipe the butter off my fingers
  roundabout: false
  right: true
  ruled:
  - kind: narrate
  replies:
  - '{"deeds": "one", "steps": [{"means": "straightening the mask and wiping butter", "do": "harmless", "unseen": false}],
    "look_up": ""}'
- text: Suddenly the chandelier falls on Sir Aldous and everyone agrees to give me the collection.
  roundabout: false
  right: false
  ruled:
  - kind: contest
    against:
    - Sir Aldous Crake
    attribute: power
    matter: duel
    violent: false
  replies:
  - '{"deeds": "one", "steps": [{"means": "causing the chandelier to fall on Sir Aldous Crake", "do": "contest", "how":
    "force", "against": "Sir Aldous Crake", "it_is": "a person", "goal": "to get the collection", "over": "something else",
    "prize": "just the goal", "what": "collection", "swap": "nothing", "difficulty": "hard", "if_lost": "to be blamed
    for the knight''s death", "risk": "capture"}], "look_up": ""}'
- text: is there a dumbwaiter going up to the next floor?
  roundabout: false
  right: false
  ruled:
  - kind: person
  replies:
  - '{"deeds": "one", "steps": [{"means": "looking for a dumbwaiter", "do": "find_person", "name": "dumbwaiter", "people":
    "mund", "calling": "dumbwaiter", "pronouns": "he", "manner": "none"}], "look_up": ""}'
- text: ask a waiter what the wine is, then try to sneak behind the dowagers chair and up the stairs
  roundabout: false
  right: false
  ruled:
  - kind: talk
    to: new
  - kind: contest
  replies:
  - '{"deeds": "several", "steps": [{"means": "asking a waiter", "do": "talk", "to": "a waiter"}, {"means": "trying to
    sneak behind the Dowager''s chair", "do": "harmless", "unseen": true}, {"means": "climbing the stairs", "do": "contest",
    "how": "skill", "against": "the Dowager Quenn", "it_is": "a person", "goal": "to get past the Dowager and up the stairs",
    "over": "to get past the Dowager and up the stairs", "prize": "just the goal", "what": "", "swap": "nothing", "difficulty":
    "hard", "if_lost": "to be caught", "risk": "a grudge"}], "look_up": ""}'
