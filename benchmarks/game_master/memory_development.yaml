# Model-written and model-labelled, without sight of the prompts.
- typed: ask the dwarf who taught him his trade
  by: person
  reply: >-
    Old Hesper Quill, and she taught with a ruler. Seven years I filed keys in her cellar before she let me touch a
    lock. She's dead now, and I still sit up straight.
  needle: Hesper Quill
  later: Who was it Dorrin said he was apprenticed to? I want to drop the name to this guildsman.

- typed: I look closely at the captain's hands
  by: narrator
  reply: >-
    They are large, tarry and never quite still. Across the back of the left runs a white scar in the shape of a
    seahorse, which he covers with his cuff when he sees you looking. The nails are surprisingly well kept.
  needle: seahorse
  later: could this be Irqual in disguise? I check his hand for that scar, what shape was it

- typed: I tell the harbour clerk that my name is Barnaby Thistlewood and I deal in church bells
  by: player
  reply: >-
    The clerk writes it down without looking up. He blots it, sighs, and adds the sheet to a pile that has begun to
    lean.
  needle: Thistlewood
  later: I'd better sign with the same fake name I gave the clerk in Port Ergan

- typed: '"If I ever needed to get in with the smugglers, how would I go about it?"'
  by: person
  reply: >-
    You wouldn't, with that face. But it's the blue door behind the ropewalk, and you say "the eels are early".
    Say it once, and don't smile.
  needle: eels are early
  later: These lot might be the same outfit. I try the smugglers' password the dwarf told me.

- typed: what's the ship at the end of the quay like?
  by: narrator
  reply: >-
    She is a black two-master, low in the water, with washing hung from her guns. Her figurehead is a bishop holding
    a lobster. Somebody aboard is learning the trumpet, and has not been at it long.
  needle: bishop
  later: Is this the black ship I saw at the quay back at the start? Remind me what her figurehead was.

- typed: I push my mother's ring into a crack behind the third mooring post and plug it with tar
  by: player
  reply: >-
    The tar takes a thumbprint and then looks like all the other tar. A gull watches the whole business, but does
    not seem the type to talk.
  needle: third mooring post
  later: I write to a friend telling him exactly where I hid mum's ring

- typed: how much would you charge to open a strongbox, no questions asked
  by: person
  reply: >-
    Eleven silver, and a pie. Questions are free, it's not asking them that costs. If it's got teeth, you hold the
    lid.
  needle: Eleven silver
  later: '"Five gold to open a strongbox?!" I tell her what Dorrin quoted me for the same job'

- typed: peek through the back window of the Harbour Office
  by: narrator
  reply: >-
    The glass is thick with salt. Inside, a thin man in mittens takes a red ledger from the desk, looks over both
    shoulders, and shuts it inside the grandfather clock. Then he goes back to his soup.
  needle: grandfather clock
  later: I tell the magistrate where that man at the Harbour Office stashed the ledger

- typed: I ask Dorrin if he has any family
  by: person
  reply: >-
    One sister, Brunhild, who keeps bees at Korismund and hasn't written in nine years. It was about a wardrobe.
    I was right, and you can tell her so.
  needle: Brunhild
  later: didnt the locksmith have a relative who made honey or something? I ask around for her by name

- typed: I search the pockets of the coat I found on the luggage pile
  by: narrator
  reply: >-
    You turn up a hard biscuit, a good deal of sand, and half a theatre ticket. On the back of the ticket someone
    has pencilled "Ask for Madame Sorrel, Thursdays only". The other pocket is a hole.
  needle: Madame Sorrel
  later: what was written on that torn ticket from the coat?

- typed: I swear to the old ferrywoman that if I ever get rich I'll bring her a green parrot
  by: player
  reply: >-
    She spits over the side, which hereabouts is as good as a receipt. She says that she has been promised things
    before, and has kept a list.
  needle: parrot
  later: Now that I've got money I should keep my promise to the ferrywoman. I go shopping for it.

- typed: '"Is there anything you''re afraid of, Dorrin?"'
  by: person
  reply: >-
    No. Geese, but that's not fear, that's experience. Eat your supper and mind your own business.
  needle: Geese
  later: I want to play a prank on Dorrin. What was the thing he admitted scares him?

- typed: I read the names on the memorial by the harbour steps
  by: narrator
  reply: >-
    It is to the crew of the Marigold, lost with all hands in a flat calm. There are fourteen names, and the last
    has been chiselled out again. Somebody has left a jar of pickled onions at the foot of it.
  needle: Marigold
  later: This old sailor's wreck sounds familiar. Which ship was the harbour memorial for?

- typed: '"Can''t drink, sorry," I tell Jasper. "Took a vow at the shrine of Saint Odo when my twin died." (a lie)'
  by: player
  reply: >-
    Jasper takes off his hat, and drinks yours for you out of respect. He looks at you a little longer than is
    comfortable before he picks up the cards again.
  needle: Saint Odo
  later: Uh oh, Jasper's seen me with the wine. What excuse did I give him for not drinking?

- typed: I offer the dwarf half my sausage and ask if he'd do me a good turn some day
  by: person
  reply: >-
    One. Send me a bent horseshoe nail, from anywhere, and I'll come and get you out of whatever you're locked in.
    Only the once, mind, and it's not a very good sausage.
  needle: horseshoe nail
  later: Stuck in a cell, so it's time to call in Dorrin's favour. What was I supposed to send him?

- typed: watch who comes and goes at Lord Ombrey's side door
  by: narrator
  reply: >-
    For a while there is only a baker, and then only the smell of a baker. Near midnight a tall woman in a heron
    mask slips out, limping, with something square under her cloak. She takes the lane to the water and does not
    look back.
  needle: heron
  later: A limp! Like the lady I saw sneaking away from Ombrey's party. What was she wearing on her face?

- typed: I decide to call my lucky coin the Dowager, and scratch a cross on her so I'll know her
  by: player
  reply: >-
    The point of a nail does the job. She bears it with the expression of a monarch who has been through a great
    many pockets.
  needle: Dowager
  later: i get out my lucky coin and introduce her to the table by name

- typed: ask him if theres any lock he never managed to open
  by: person
  reply: >-
    One, and I'll thank you to keep your voice down. The Widow Ansty's vault, under the salt house. It turns
    backwards, and it hums while you fail.
  needle: Widow Ansty
  later: This door is humming too. Whose was the one that beat our grumpy friend from the docks?

- typed: I ask the market woman with the jars what she's selling
  by: narrator
  reply: >-
    Mostly it is leeches, graded by temperament. She also has a grey paste for snakebite, which she says is nothing
    but mustard and powdered cuttlebone, and has never had a complaint. She offers you a sniff, and your ears pop.
  needle: cuttlebone
  later: He's been bitten by an adder! I try to mix up that remedy from the night market, what went in it

- typed: I lie on the bed at the Drowned Clerk and stare at the ceiling
  by: narrator
  reply: >-
    The damp has drawn a map of no known country. On the beam above you an earlier guest has carved NEVER TRUST A
    NOTARY FROM THIERON, going over the first word twice. Something drips, at long intervals, into your boot.
  needle: NOTARY
  later: Wasn't there some warning cut into the woodwork in my room at that first inn? Who was it about?
