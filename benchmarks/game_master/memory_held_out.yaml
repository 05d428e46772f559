# Model-written, without sight of the code or of the other set.
- typed: Dorrin, have you got any family?
  by: person
  reply: >-
    One sister, Hildreth, who casts bells up at Cold Tarn. We have not spoken since she melted down our father's
    anvil. I am told it rings flat, and I am glad.
  needle: Hildreth
  later: what was dorrins sister called again, the bell maker
- typed: ask the dwarf if any lock has ever beaten him
  by: person
  reply: >-
    Just the one, the Weeping Abbess, on the treasury at Sarn. It drips vinegar on your picks until they rot. I gave
    it eleven days and came away smelling like a herring.
  needle: Weeping Abbess
  later: is this the same kind of mechanism our locksmith said he couldnt crack, the one that ruins your tools?
- typed: I take a good look at Irqual's ship
  by: narrator
  reply: >-
    She is low, black and behind with her repairs. Her figurehead is a squinting heron with a spoon in its beak. The
    crew touch it for luck, and then count their fingers.
  needle: squinting heron
  later: I check whether that wreck has the same figurehead as Irqual's ship
- typed: I prise up a plank by the third bollard and hide my forged bishop's ring under it for a rainy day
  by: player
  reply: >-
    The plank comes up with a groan and goes back with another. Nobody sees but a crab, who looks as though he can
    be bought.
  needle: bishop's ring
  later: what did i stash under that plank on the dock way back at the start?
- typed: '"What are you scared of, Dorrin?"'
  by: person
  reply: >-
    Peacocks. One got into the workshop when I was a journeyman and looked at me with its whole back end. I have not
    set foot in a formal garden since.
  needle: Peacocks
  later: wasnt there some bird the dwarf is terrified of? i want to warn him before we go in
- typed: read the notices on the harbour wall
  by: narrator
  reply: >-
    Most concern the price of tar. One offers forty gold for Tobiah Lunt, embezzler of the lighthouse fund, who has
    one green eye and whistles when he lies. Somebody has corrected the spelling.
  needle: Tobiah Lunt
  later: hang on, a green eye and he whistles? this is the guy with the bounty on him! i call him by his real name
- typed: I tell them I was raised by my aunt Perpetua, who sold the same donkey to fourteen different farmers
  by: player
  reply: >-
    Irqual takes off a hat in professional respect. Dorrin moves his purse to the other side.
  needle: Perpetua
  later: I write to the woman who brought me up, asking how the old livestock swindle worked
- typed: dorrin how would i get in with the fences if i ever went to the capital
  by: person
  reply: >-
    Go to the candle shop behind the mint and knock twice. When they ask your business, say you have come about the
    late turnips. Do not smile, they take it badly.
  needle: late turnips
  later: I find the candle shop and give the password Dorrin taught me
- typed: what's that smell?
  by: narrator
  reply: >-
    It comes from a stall selling glumwort, a grey seaweed that sailors chew against seasickness. It works, but it
    turns the tongue blue for a month. The stallholder has not been kissed or believed in years.
  needle: glumwort
  later: im going to puke on this ferry. can i get some of that stuff that makes your tongue go blue
- typed: I promise Irqual that if I ever get rich I'll buy the ship a set of crimson sails
  by: player
  reply: >-
    Irqual spits, shakes on it, and has the mate write it down. Pirates are sentimental about anything they are
    owed.
  needle: crimson sails
  later: now that we're loaded i should make good on what i swore to get the captain
- typed: Why do you always sit on that bollard?
  by: person
  reply: >-
    I am waiting for a man called Osk Fennimore, who borrowed my best file six years ago. He said he would be back
    in ten minutes. If I get up now, he has won.
  needle: Fennimore
  later: I ask the innkeeper if he knows the fellow who never returned Dorrin's file
- typed: look out to sea
  by: narrator
  reply: >-
    Far out lies the island of Little Remorse, where the town maroons its retired tax collectors. A thread of smoke
    goes up from it. They are said to have assessed each other down to the last coconut.
  needle: Little Remorse
  later: could we dump this guy on that rock where they send the old taxmen? whats it called
- typed: For the record I have a scar on my left shoulder shaped like a teapot, from a card game that went wrong
  by: player
  reply: >-
    So you have. It aches before rain and in the presence of honest dealers.
  needle: teapot
  later: to prove I'm the real Jansen I pull down my collar and show them my scar
- typed: ask Dorrin what he'd do with a fortune
  by: person
  reply: >-
    I would buy a hillside and grow quinces. No doors, no gates, not a keyhole for miles. I have the hat picked out
    already.
  needle: quinces
  later: I buy a sapling of whatever fruit Dorrin wanted to farm when he retires
- typed: I listen to what the dockers are singing
  by: narrator
  reply: >-
    It is "Nan Tuckett's Ladder", which has sixty verses and is banned in three duchies for what it says about the
    admiralty. Any smuggler who hears the chorus is bound to stand you a drink. The dockers have reached verse nine.
  needle: Nan Tuckett
  later: these are smugglers right? i strike up that illegal shanty from port ergan
- typed: I introduce myself to the customs clerk as Doctor Ambrose Quillfeather, inspector of eels
  by: player
  reply: >-
    The clerk enters it in the register without looking up. You now exist officially, and are already behind with
    your reports.
  needle: Quillfeather
  later: time to dust off my old eel inspector alias. i sign with that name
- typed: '"Can Irqual be trusted?" I whisper to Dorrin'
  by: person
  reply: >-
    About as far as the tide line. Watch the left earring: it always gets a tug just before a double-cross. I have
    seen it three times and been poorer after each.
  needle: left earring
  later: I watch the captain for that tell I was warned about, the one that means we're about to be betrayed
- typed: fish about in the water with the boathook
  by: narrator
  reply: >-
    You land a boot, another boot and a corked bottle. The note inside says that the Baron's will is sewn into a
    stuffed walrus at Gannet Hall. It is signed "A Friend", and then, crossed out, "The Butler".
  needle: stuffed walrus
  later: Gannet Hall!! where did that message in a bottle say to look?
- typed: I name the one-legged gull that keeps following me Alderman Crumb and declare him my lawyer
  by: player
  reply: >-
    The gull accepts a crust by way of retainer. He then steals the rest of the loaf, which settles any doubt about
    his qualifications.
  needle: Alderman Crumb
  later: I tell the judge I already have legal counsel and he's a seabird. what did i call him
- typed: is there anything you should never do in front of a dwarf, Dorrin?
  by: person
  reply: >-
    Never turn your cup upside down at table. Under the mountain that means you wish your host's mine to flood. My
    uncle did it to shake out a wasp, and the feud is in its fortieth year.
  needle: cup upside
  later: before we sit down to dinner with the dwarf king, what was the big etiquette no-no?
