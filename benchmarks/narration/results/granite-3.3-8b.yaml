model: granite-3.3-8b-instruct
scenes:
- id: 1
  contest:
    place: Bonded warehouse, Port Ergan
    description: Rain drums on the slates. Forty chests of tea stand behind a chalk line, impounded against a loan that
      fell due at noon.
    by:
    - Robin Okafor
    against:
    - Odile Ferrand
    kind: conflict
    attribute: guile
    wants:
    - to get the tea released tonight without paying
    - to make Robin sign for the whole debt personally
    plan: I tell her the chests have tea weevil (I just made that up) and it'll be in the bank's silk by morning unless
      someone carts them off
    temper: false
  result: Robin Okafor prevails in Guile.
  turns:
  - Odile Ferrand
  - Robin Okafor
  - Odile Ferrand
  - Robin Okafor
  - Odile Ferrand
  storyteller:
  - '"In the empire we keep people to have this sort of conversation for us," says Odile Ferrand. "Be brief, and agree."'
  - Robin Okafor hands Odile Ferrand the end of a wet rope that runs off the quay. "Hold that a moment, would you? Thank
    you. That is the harbourmaster's new barge."
  - '"Which one?" says Odile Ferrand, taking a firmer grip. "The gilt one? It is pulling a bit."'
  - '"It needs the harbour hitch, or it slips," says Robin Okafor, strolling away. "I could tie one, but I can''t do knots
    when I''m being disagreed with."'
  - '"Come back! I agree!" cries Odile Ferrand. The rope is made fast with great ceremony, and the old crab pot on the
    end of it is saved.'
  model:
  - '"Mr. Okafor, the law mandates a personal guarantee for this debt." Odile Ferrand leans forward, elbows on her desk.'
  - '"Miss Ferrand, these chests are infested with tea weevils, a pest I''ve unfortunately acquired from my recent travels.
    By dawn, the infestation will render the tea unsellable, forcing the bank to claim the silk bond." Robin Okafor gestures
    dramatically towards the chests, a worried frown creasing their brow.'
  - '"The law also states that the bank must prove damage before claiming the bond." Odile Ferrand raises an eyebrow,
    a skeptical smile playing on her lips.'
  - '"A reputable entomologist from the University has already confirmed the presence of these weevils, Miss Ferrand."
    Robin Okafor pulls out a sealed letter from their coat, presenting it to Odile Ferrand.'
  - '"Very well, Mr. Okafor." Odile Ferrand sighs, signing the release papers.'
  notice: ''
  first_line_seconds: 147.4
  seconds: 507.6
  requests: 6
  tokens: 5013
  refused: []
- id: 2
  contest:
    place: The great hall at Harrowmere
    description: The harvest feast is about to be served. One chair is left at the high table, and the lower benches have
      gone quiet to watch.
    by:
    - Sir Aldous Wrenne
    against:
    - Mirabeau d'Ossac
    attribute: pride
    wants:
    - the last seat at the high table
    - a public apology for being called a fishmonger
    plan: Name every ancestor who died defending this hall, then ask him to name one of his
  result: Sir Aldous Wrenne prevails in Pride.
  turns:
  - Mirabeau d'Ossac
  - Sir Aldous Wrenne
  - Mirabeau d'Ossac
  - Sir Aldous Wrenne
  - Mirabeau d'Ossac
  - Sir Aldous Wrenne
  - Mirabeau d'Ossac
  storyteller:
  - '"This is my last word on the subject," says Mirabeau d''Ossac, with plenty more in reserve.'
  - Sir Aldous Wrenne walks the length of the hall, without hurry, and takes the great chair at the top. "I find that
    I hear better from here. State your business from the door."
  - '"Are you allowed to sit there?" calls Mirabeau d''Ossac, and the rafters say it again, in a sillier voice.'
  - Sir Aldous Wrenne lifts a finger, and a passing servant, from sheer habit, brings a footstool. "You may come as far
    as the salt."
  - Mirabeau d'Ossac starts up the hall. It is a very long floor, and one boot, which has never done so before, squeaks.
  - Sir Aldous Wrenne leans back beneath the carved canopy, with a row of painted ancestors on either hand, and assumes
    their expression. "Well? We are all waiting."
  - Mirabeau d'Ossac looks along the row, and cannot find one sympathetic nose. "It was nothing. I agree with the family."
  model: []
  notice: Nothing that granite-3.3-8b-instruct wrote could be used, since its speech held narration, and not only the
    words spoken.
  first_line_seconds: 187.1
  seconds: 582.4
  requests: 4
  tokens: 3434
  refused:
  - reply: '{"intent": "Name every ancestor who died defending this hall, then ask him to name one of his", "i_say": "Sir
      Aldous Wrenne declares, ''I name the Knights Wrenne who fell herein, from my great-grandfather to my distant cousin.
      You, Mirabeau, name one ancestor of your lineage that has bled for this hall.''", "action": "Sir Aldous Wrenne leans
      forward, his gaze unwavering, a challenge in his eyes."}'
    fault: its speech held narration, and not only the words spoken
  - reply: '{"intent": "Name every ancestor who died defending this hall, then ask him to name one of his", "i_say": "Sir
      Aldous Wrenne declares, ''I name every Wrenne who fell herein, yet you, Mirabeau, cannot name one ancestor who bled
      for Vendjomois.''", "action": "Sir Aldous Wrenne leans forward, his gaze unwavering, daring Mirabeau to respond."}'
    fault: its speech held narration, and not only the words spoken
  - reply: '{"intent": "Name every ancestor who died defending this hall, then ask him to name one of his", "i_say": "Sir
      Aldous Wrenne declares, ''Many a Wrenne have bled for Harrowmere, but have you a single ancestor who has, Mirabeau?''",
      "action": "Sir Aldous Wrenne leans forward, his gaze unwavering, daring Mirabeau d''Ossac to respond."}'
    fault: its speech held narration, and not only the words spoken
- id: 3
  contest:
    place: Shingle beach below Thieron
    description: A whale has stranded overnight. Two crews have lines on it, and the tide is on its way back.
    by:
    - Sunniva Ketilsdottir
    against:
    - Gaff Morrigo
    attribute: power
    wants:
    - Gaff casts off his line and leaves the whale to Sunniva's crew.
    - Gaff keeps the whale, and Sunniva has to lend him her barrels.
    plan: I grab his rope, dig my heels in and haul until he lets go or goes swimming
  result: Sunniva Ketilsdottir prevails in Power.
  turns:
  - Gaff Morrigo
  - Sunniva Ketilsdottir
  - Gaff Morrigo
  - Sunniva Ketilsdottir
  - Gaff Morrigo
  - Sunniva Ketilsdottir
  - Gaff Morrigo
  storyteller:
  - '"Take all the time you like," says Gaff Morrigo, "so long as you end by agreeing with me."'
  - Sunniva Ketilsdottir knocks Gaff Morrigo into a sitting position, sits down opposite, takes both wrists and begins
    to row. "Aegerion to Thieron. Three days."
  - '"I am not a boat," says Gaff Morrigo, coming forward, "or any part of one," going back.'
  - Sunniva Ketilsdottir lengthens the stroke and starts the rowing song, which is about burning things. "Forty verses.
    You come in on the groan."
  - Gaff Morrigo waits for the forward swing and adds a forehead to it. "Rock," Gaff Morrigo says. "You should keep a
    lookout."
  - '"Mund coast!" roars Sunniva Ketilsdottir. "Beaching speed!" The stroke doubles, and doubles again, until Gaff Morrigo
    is flapping like a wet sail.'
  - Gaff Morrigo is shipped at last, and lies in the bilge of an imaginary vessel. "Take the point. Take the whole coast."
  model:
  - Gaff Morrigo shoves Sunniva Ketilsdottir, leaning in to snatch a glance at her barrels. "Yer line's a waste, Sunniva.
    Ye see, I'm takin' the whole whale."
  - Sunniva Ketilsdottir seizes Gaff's line, planting her feet firmly on the sand, and begins to pull with all her might.
    "You're a thief, Morrigo. This whale is ours."
  - Gaff Morrigo shoves Sunniva again, seizing a handful of her coat. "Ain't no such thing as 'ours', lass."
  - Sunniva Ketilsdottir grips her line, eyes narrowed, muscles straining as she pulls with relentless force. "You'll
    regret this, Morrigo."
  - Gaff Morrigo pushes Sunniva, seizing her line with a grip of steel. "Your barrels? We'll see about that."
  - Sunniva Ketilsdottir digs her heels into the sand, eyes never leaving Morrigo, pulling with unyielding strength. "Your
    bolas won't save ye now, Morrigo."
  - '"Alright, lass. Yer line stays." Gaff Morrigo releases his line, steps back, and prepares to fetch his bolas.'
  notice: ''
  first_line_seconds: 202.7
  seconds: 639.8
  requests: 8
  tokens: 7293
  refused: []
- id: 4
  contest:
    place: The Three Herons
    by:
    - Teshi
    against:
    - the innkeeper
    attribute: allure
    wants:
    - a week's bed and board on credit
    - Teshi's lute as a pledge
    temper: false
  result: The innkeeper prevails in Allure.
  turns:
  - the innkeeper
  - Teshi
  - the innkeeper
  - Teshi
  storyteller:
  - '"However this ends, I am delighted to have met you," says the innkeeper, seizing Teshi by the hand and shaking it
    with every sign of meaning to continue.'
  - '"A hand is only a hand," says Teshi. "I have shaken them with people I afterwards had evicted."'
  - The innkeeper beams over one shoulder at an elderly traveller, still shaking. "Look, we have been at it five minutes.
    Did you ever see two people so thoroughly agreed?"
  - Teshi could deny it only by being the first to let go, and cannot find the heart. "Agreed, then. Your way. I shall
    want the hand for supper."
  model:
  - '"I''m afraid I must insist on your lute, dear Teshi, as a temporary arrangement." The innkeeper leans across the
    counter, a friendly smile on his face, reaching for Teshi''s lute.'
  - '"Your lute is but a tool, dear innkeeper, not a better claim on my hospitality than my own need." Teshi smiles, lute
    in hand, unyielding.'
  - '"My dear Teshi, your songs have enchanted this humble establishment, but alas, I must insist on the lute." The innkeeper''s
    hand lingers on Teshi''s lute, a twinkle in his eye.'
  - '"Very well, but what good is a song without a roof over one''s head?" Teshi hands over the lute with a sigh.'
  notice: ''
  first_line_seconds: 168.5
  seconds: 384.2
  requests: 5
  tokens: 3488
  refused: []
- id: 5
  contest:
    place: Dry dock at Utan
    description: A flooded dock, two rival pumps in pieces on the quay, and an hourglass. The harbour guild will hire
      whoever gets water moving first.
    by:
    - Pell Ondry
    against:
    - Brannoch Slagg
    attribute: craft
    wants:
    - to win the guild's pumping contract
    - to keep the contract and take Pell's drawings as the forfeit
    plan: Cut a new valve from boot leather and seal the barrel with tallow
    temper: false
  result: Brannoch Slagg prevails in Craft.
  turns:
  - Brannoch Slagg
  - Pell Ondry
  - Brannoch Slagg
  - Pell Ondry
  - Brannoch Slagg
  - Pell Ondry
  - Brannoch Slagg
  - Pell Ondry
  storyteller:
  - '"This is my last word on the subject," says Brannoch Slagg, with plenty more in reserve.'
  - '"I have been told that sort of thing by experts," says Pell Ondry, "and here I still am."'
  - Brannoch Slagg hooks a dangling line to the back of Pell Ondry's coat, and rests a foot on a bale at the quay's edge.
    "This is on the other end."
  - '"I fail to see the connection," says Pell Ondry, turning round twice in search of it.'
  - Brannoch Slagg nudges the bale, which proves to be feathers. Pell Ondry rises very slightly on the toes. "There are
    other bales."
  - Pell Ondry swings, catches the post of the crane and kicks the pawl over. "That is the brake. I have watched ships
    being loaded too."
  - Brannoch Slagg knocks out a wedge and tips everything over the edge. Pell Ondry soars, and swings out above an open
    hold. "That one sails tonight, with guano."
  - '"The point is yours!" calls Pell Ondry, from among the gulls. "I am not for export!"'
  model:
  - '"Drawings? We dwarves don''t trifle with those. You hand over the Ythan pump blueprint, or no contract." Brannoch
    Slagg slams a hand down on the contract, sealing it with a lump of wax bearing his personal mark.'
  - '"That''s a fine wax seal, Brannoch, but I assure you, my pump design is sound." Pell Ondry fetches a pair of worn
    leather boots and a chunk of hardened tallow from his satchel.'
  - '"Drawings or no contract, Pell. My anvil stands higher than your claims." Brannoch Slagg leans forward, eyes on the
    Ythan pumpmaker''s blueprint, a sly smile creeping across his bearded face.'
  - '"Ah, Brannoch, your anvil may be high, but mine grinds out solutions." Pell Ondry pats his satchel, where the boot
    leather and tallow lie, then points to a leaky barrel.'
  - '"My locks are iron, your boots are leather. No trade." Brannoch Slagg snatches the boot and tallow, gives the leaky
    barrel a solid thwack, stopping the leak for now.'
  - '"See here, Brannoch. A proof of my solution." Pell Ondry fashions a makeshift valve from the boot leather and tallow,
    demonstrating its effectiveness on the barrel.'
  - '"Your contraption may patch a barrel, but it won''t pump water, Pell." Brannoch Slagg snatches the makeshift valve,
    snaps it in half, then gestures to a sturdy, time-tested dwarven pump beside him.'
  - '"Well played, Brannoch. Your locks are indeed superior." Pell Ondry hands over the Ythan pump blueprint.'
  notice: ''
  first_line_seconds: 107.2
  seconds: 935.3
  requests: 9
  tokens: 8231
  refused: []
- id: 6
  contest:
    place: Deck of the Patient Margaret
    description: Grapnels bite the rail in thick fog. The deck is slick with spilled lamp oil, and the rest of the watch
      is still below.
    by:
    - Sir Aldous Wrenne
    - Corvo
    against:
    - Captain Zurra
    kind: combat
    wants:
    - to drive her back onto her own ship
    - to seize the garrison's pay chest
    plan: I hold the foot of the ladder and keep her busy so Corvo can get a clear shot from above
  result: 'Sir Aldous Wrenne and Corvo prevail in combat, and the other side flees. Captain Zurra bears Sir Aldous Wrenne
    a grudge: beaten in combat (Deck of the Patient Margaret).'
  turns:
  - Sir Aldous Wrenne
  - Captain Zurra
  - Corvo
  - Captain Zurra
  storyteller:
  - Sir Aldous Wrenne picks a spot on Captain Zurra and gives it the undivided attention of his sword.
  - With more industry than art, Captain Zurra keeps Sir Aldous Wrenne busy with her sword.
  - Then Corvo does the same thing as before, only this time Captain Zurra believes the feint.
  - Captain Zurra's nerve goes first, and the legs follow closely.
  model:
  - Sir Aldous Wrenne positions himself at the foot of the ladder, sword at the ready, as Corvo ascends to his elevated
    position. "Captain Zurra, your reign of terror ends now. I shall not allow you to escape with the garrison's wealth."
  - Captain Zurra flicks her wrist, the blade of her cutlass catching the lamplight, as she takes a step closer to Sir
    Aldous Wrenne. "Your concern is touching, but misplaced."
  - Corvo adjusts his crossbow, eyeing the shot up the ladder. "Your ship is already adrift in the mist, Captain."
  - '"Enough of this folly." Captain Zurra throws her hands up, steps back.'
  notice: ''
  first_line_seconds: 156.1
  seconds: 476.8
  requests: 5
  tokens: 4442
  refused: []
- id: 7
  contest:
    place: A shuttered house in Oretes
    description: Everything in the dead admiral's study has a lot number tied to it. The auction is tomorrow.
    by:
    - Linh Oru
    against:
    - Widow Castellane
    attribute: wealth
    wants:
    - her late husband's charts of the Makean reefs
    - a half share in Linh's ship
    plan: Offer to pay off the undertaker and the wine merchant today, in coin
    temper: false
  result: Linh Oru prevails in Wealth.
  turns:
  - Widow Castellane
  - Linh Oru
  - Widow Castellane
  storyteller:
  - '"Take all the time you like," says Widow Castellane, "so long as you end by agreeing with me."'
  - '"Before we begin," says Linh Oru, and murmurs a figure in Widow Castellane''s ear. "That is the interest. Weekly."'
  - Widow Castellane sits down on a heavy trunk, and, when able to speak, agrees to everything.
  model:
  - '"Cousin, a partnership with your vessel would be most advantageous." Widow Castellane leans forward, adjusting her
    spectacles, a ledger detailing Linh''s successful voyages open before her.'
  - '"Cousin, I''m settling debts today, no exceptions." Linh Oru lays a handful of silver coins on the table.'
  - '"Indeed, cousin, your vessel is beyond my reach." Widow Castellane slumps back in her chair, resigned.'
  notice: ''
  first_line_seconds: 105.6
  seconds: 336.8
  requests: 4
  tokens: 2944
  refused: []
- id: 8
  contest:
    place: Quarantine anchorage
    description: Three sailors lie feverish in the forecastle. In the hold, two hundred crates of oranges are beginning
      to go soft.
    by:
    - Doctor Ilaria Venn
    against:
    - Mirabeau d'Ossac
    attribute: wisdom
    summary: Whether the ship waits out ten more days of quarantine or lands her cargo tonight
    plan: I take him through the sick list day by day, show him when the next cases are due, and remind him what the last
      port did to an owner who brought fever ashore.
  result: 'Doctor Ilaria Venn prevails by force, in a brawl. Mirabeau d''Ossac bears Doctor Ilaria Venn a grudge: beaten
    in a brawl (Quarantine anchorage).'
  turns:
  - Mirabeau d'Ossac
  - Doctor Ilaria Venn
  - Mirabeau d'Ossac
  - Doctor Ilaria Venn
  - Mirabeau d'Ossac
  - Doctor Ilaria Venn
  - Mirabeau d'Ossac
  storyteller:
  - '"Vendjome has provinces that began by taking your tone," says Mirabeau d''Ossac. "The roads there are excellent now."'
  - '"May your roof leak," says Doctor Ilaria Venn, trembling. "May it leak over the bed, and may the drip follow you
    when you move it!"'
  - Mirabeau d'Ossac seizes Doctor Ilaria Venn by the shoulders and attempts to shake some agreement loose.
  - Doctor Ilaria Venn flings both arms round Mirabeau d'Ossac, elbows and all, and locks wrists. "Every time you speak,
    I shall take in the slack."
  - '"That is the most ridiculous thing I have ever," says Mirabeau d''Ossac, and finds there is no room for the verb.'
  - Doctor Ilaria Venn leans back and hoists. All the air remaining in Mirabeau d'Ossac leaves in one long note, like
    a bagpipe being put away.
  - Mirabeau d'Ossac has enough left for two words, and chooses them with care. "Your point."
  model:
  - '"The quarantine lasts but ten days, as per Vendjomois maritime law." Mirabeau d''Ossac idly flicks a fly from his
    hat, displaying a lack of urgency.'
  - '"Mirabeau, our quarantine is not a formality. By law, it lasts ten days. See for yourself - the fever peaks tomorrow,
    again on the fourth day, and then subsides. Last time, the port held a vessel longer due to similar symptoms. You
    wouldn''t want that inconvenience, would you?" Doctor Ilaria Venn pulls out the sick list and points to the marked
    dates.'
  - Mirabeau d'Ossac shoves Doctor Ilaria Venn, who stumbles but stands firm. "Ten days? Ridiculous!"
  - Doctor Ilaria Venn shoves back, maintaining her ground. "It's the law, Mirabeau."
  - Mirabeau d'Ossac shoves the sick list away, his gaze hardening. "Ten days? Preposterous!"
  - Doctor Ilaria Venn firmly pushes past Mirabeau d'Ossac, towards the ship's manifest. "The law is clear, Mirabeau."
  - '"Fine, ten days it is." Mirabeau d''Ossac slumps in a chair, rubbing his temples.'
  notice: ''
  first_line_seconds: 98.2
  seconds: 784.3
  requests: 8
  tokens: 6778
  refused: []
- id: 9
  contest:
    place: A sea cave
    by:
    - Gaff Morrigo
    against:
    - Nib
    attribute: greed
    summary: They dragged a silver ship's bell out of the wreck together and each says it is all his
  result: Gaff Morrigo prevails in Greed.
  turns:
  - Nib
  - Gaff Morrigo
  - Nib
  - Gaff Morrigo
  - Nib
  - Gaff Morrigo
  - Nib
  storyteller:
  - '"It is a small ship," says Nib, swaying with the deck. "You can agree now, or meet me every forty paces until we
    land."'
  - '"A man once owed me a copper," says Gaff Morrigo. "I followed him for eleven years, through four countries. I tell
    you this so that we may know each other."'
  - '"I expect you were going that way in any case," says Nib, without much hope.'
  - '"I saw a good deal of the world," says Gaff Morrigo. "Chiefly the back of his neck."'
  - '"I seldom travel," says Nib. "I should be no fun at all to follow."'
  - '"And that was a copper. This I really want." Gaff Morrigo stoops and sees to both boots, thoroughly, as one does
    before a long journey.'
  - Nib looks ahead down the years, finds Gaff Morrigo standing in every one of them, and gives up the point.
  model:
  - '"That bell, Gaff, was me find, I did!" Nib points at the bell, finger trembling, then clutches at chest, showing
    a faded tattoo of a bell.'
  - '"Boy, you''d choke that bell down your throat if you could, but it''s mine, I claim it with Makean law!" Gaff Morrigo
    slams a calloused hand on the hilt of his knife, emphasizing his point.'
  - '"Aye, but I''ve a claim on it too, Gaff, Makean law or no. I traded ya information on that wreck for a share, remember?"
    Nib eyes the bell, then slyly taps the knife at Gaff''s hip.'
  - '"Makean law''s clear, Nib. You got your info, I got the bell." Gaff Morrigo leans in, voice low, eyes narrowed, knife
    glinting under the cave''s dim light.'
  - '"But Gaff, the info I gave ye was worth more than this bell!" Nib frantically rubs his thumb against the hilt of
    an imaginary dagger, a desperate grin on his face.'
  - '"Makean law''s Makean law, Nib. You got your info, I got the bell." Gaff Morrigo nods, a grim smile playing on his
    lips, reaches for his belt, feeling the solid weight of a pistol there.'
  - '"Alright, Gaff, it''s yours." Nib steps back, hands up, avoiding the knife.'
  notice: ''
  first_line_seconds: 146.2
  seconds: 742.1
  requests: 8
  tokens: 6255
  refused: []
- id: 10
  contest:
    place: Ninth lock on the river to Ap-Ythan
    description: Dusk, and the chain is already across. A barge of wet wool sits low in the water, with something under
      the bales that is not wool.
    by:
    - Evandre Scaul
    - Linh Oru
    against:
    - the lock-keeper
    attribute: guile
    wants:
    - to be let through tonight unsearched
    - to have every bale unloaded and weighed
    plan: I say we're auditors travelling in disguise and she has passed the test by stopping us. Linh writes her name
      down for a commendation.
  result: Evandre Scaul and Linh Oru prevail in Guile.
  turns:
  - the lock-keeper
  - Evandre Scaul
  - the lock-keeper
  - Linh Oru
  - the lock-keeper
  storyteller:
  - '"Take all the time you like," says the lock-keeper, "so long as you end by agreeing with me."'
  - '"Stop, stop," says Evandre Scaul, clapping. "Very nice, everyone. We are a company of players, you know, and we never
    saw a more natural villain. Have you acted before?"'
  - '"Not to say acted," says the lock-keeper. "I was once told that I had a carrying voice."'
  - '"Anyone can do defiance," says Linh Oru. "What we can never cast is the last act, where the villain yields and means
    it. No. It would be too much to ask."'
  - '"I yield," says the lock-keeper, sinking on one knee, "freely, and for ever." The company applauds, takes it as binding,
    and does not call for an encore.'
  model:
  - '"Regulations demand a thorough check, mister Scaul." The lock-keeper nods at the chain, her grip tightening on her
    ledger.'
  - '"Indeed, a thorough examination, as per protocol, would undermine our... audit." Evandre Scaul leans closer, lowering
    his voice, and nods towards Linh who discreetly pencils the lock-keeper''s name onto a slip of paper.'
  - '"Regulations permit expedited passage for VIP clients, Miss Oru here can vouch." The lock-keeper nods towards Linh,
    a knowing smirk playing on her lips.'
  - '"Regulations can be bent, can''t they, for the right folk, Miss...?" Linh Oru slyly winks at the lock-keeper, a mischievous
    glint in her eyes.'
  - '"Fine, just this once." The lock-keeper nods, gesturing with a flourish of her ledger for the barge to proceed.'
  notice: ''
  first_line_seconds: 125.2
  seconds: 534.6
  requests: 6
  tokens: 5273
  refused: []
- id: 11
  contest:
    place: Rooftops of Korismund
    description: Washing lines, loose tiles and a long drop to the tanners' yard. The curfew bell is ringing.
    by:
    - Corvo
    against:
    - Nib
    kind: capture
    attribute: craft
    wants:
    - to take Nib alive with the stolen gate key still on him
    - to get away over the town wall
    plan: Rig a washing line as a snare between the chimneys and herd him into it
  result: Corvo prevails. Corvo gets dagger and 4 gold from Nib. Nib is taken captive.
  turns:
  - Corvo
  - Nib
  - Corvo
  - Nib
  - Corvo
  - Nib
  storyteller:
  - Corvo takes a very deep breath, keeps it, and uncorks a phial in Nib's direction.
  - Nib steps aside at the last instant, and Corvo captures a heavy trunk at full speed.
  - Corvo times the dose to meet a gasp, and Nib takes in the whole of it.
  - Nib jerks his head back, and it meets Corvo's nose coming the other way.
  - Corvo steps in close with the rag. Nib has been not breathing for some time, and cannot make a career of it.
  - '"This is only temporary," says Nib, face down on the ground, while Corvo sees to the ankles.'
  model:
  - Corvo swiftly fetches a sturdy rope from his pocket, begins to fashion it into a makeshift snare amidst the rooftop
    chimneys. "Nib, I must insist, the gate key you've pilfered is crucial. I propose we secure it promptly."
  - Nib darts behind a chimney, fumbling with a vial of potent goblin-made moonshine. "You take, I keep, fair's fair."
  - Corvo gestures with his free hand, subtly directing Nib towards the snare. "Nib, this moonshine won't aid your escape.
    I'm crafting a snare, it's time to relinquish the key."
  - Nib hurls the vial in the opposite direction, dives towards the edge. "Ain't got no key, honest!"
  - Corvo points at the faintly luminescent key outline pressing against Nib's side. "Nib, I perceive your evasiveness.
    The key's glow betrays you."
  - '"Alright, alright, here''s the key." Nib drops the snare, hands over the key.'
  notice: ''
  first_line_seconds: 152.6
  seconds: 515.6
  requests: 7
  tokens: 5626
  refused: []
- id: 12
  contest:
    place: The gatehouse at Harrowmere
    description: Sleet blows through the portcullis. Behind the envoy, thirty shipwrecked raiders wait in the mud.
    by:
    - Sunniva Ketilsdottir
    against:
    - Dame Isaut of Harrowmere
    attribute: pride
    wants:
    - Dame Isaut lets the crew in as guests, with their weapons
    - Sunniva kneels and hands over her axe in front of both sides
  result: Dame Isaut of Harrowmere prevails in Pride.
  turns:
  - Dame Isaut of Harrowmere
  - Sunniva Ketilsdottir
  - Dame Isaut of Harrowmere
  - Sunniva Ketilsdottir
  storyteller:
  - '"In Mund, a foe worsted in fair dispute is valued for ransom," says Dame Isaut of Harrowmere. "It is a courtesy.
    I have been trying to think what one could ask for you."'
  - '"A good deal, I should hope," says Sunniva Ketilsdottir. "I have nearly all my teeth."'
  - '"Yield with honour, and I shall tell the heralds you were beyond price," says Dame Isaut of Harrowmere. "Otherwise
    I must give them the figure. It is a cheese."'
  - '"With honour, then," says Sunniva Ketilsdottir, standing very straight. And presently, in a smaller voice: "A whole
    cheese?"'
  model:
  - '"As castellan of Harrowmere, I demand your submission." Dame Isaut of Harrowmere gestures to the gate, her voice
    echoing off the stone.'
  - '"We are not slaves, castellan. Aeg steerswomen pay their respects with steel in hand." Sunniva Ketilsdottir adjusts
    the grip on her axe, a silent challenge.'
  - '"As castellan, I outrank any steerswoman." Dame Isaut of Harrowmere stares her down, unyielding.'
  - '"Aye, castellan." Sunniva Ketilsdottir lowers her axe, eyes meeting Dame Isaut''s.'
  notice: ''
  first_line_seconds: 115.7
  seconds: 363.0
  requests: 5
  tokens: 4109
  refused: []
- id: 13
  contest:
    place: Captain Zurra's cabin
    description: The takings of a spice ship are heaped on the table, beside a pair of scales that nobody trusts.
    by:
    - Evandre Scaul
    against:
    - Captain Zurra
    attribute: greed
    wants:
    - a third of the haul for having tipped her off
    - to pay him off with one sack of damp pepper
    plan: i ask for half, and every time she argues i remember another expense and add it on
    temper: false
  result: Captain Zurra prevails in Greed.
  turns:
  - Captain Zurra
  - Evandre Scaul
  - Captain Zurra
  - Evandre Scaul
  storyteller:
  - '"There were fourteen of us at home," says Captain Zurra, "and on feast days there was a dumpling. I want you to know
    who got it."'
  - '"So you robbed your own family at table," says Evandre Scaul. "I am no relation, and I have had my breakfast."'
  - '"Every year, and nobody ever saw me move," says Captain Zurra, gazing at the matter in hand with a terrible tenderness.
    "It reminds me so much of that dumpling."'
  - Evandre Scaul finds that both hands have gone behind his back of their own accord, and gives up the point with all
    ten fingers.
  model:
  - '"That''s my offer, Evandre. One sack of damp pepper." Captain Zurra slams a handful of damp pepper on the table.'
  - '"Captain, surely you''re not suggesting I settle for less than my due." Evandre Scaul leans forward, elbows on the
    table, eyes on Zurra.'
  - '"My offer stands, Evandre. Take it or leave it." Captain Zurra leans back, arms crossed, a menacing calm in her gaze.'
  - '"Very well, Captain." Evandre Scaul sighs, picking up the damp pepper sack.'
  notice: ''
  first_line_seconds: 83.6
  seconds: 350.8
  requests: 5
  tokens: 3745
  refused: []
- id: 14
  contest:
    place: The ambassador's water garden, Vendjome
    description: Paper lanterns drift among the lilies during a masked ball. The musicians are tuning for the last dance.
    by:
    - Linh Oru
    against:
    - Sir Aldous Wrenne
    attribute: allure
    wants:
    - to have him escort her caravan over the border for nothing
    - to be introduced to the ambassador
    plan: I ask him to dance and say that I've not felt safe on a road since the last time he rode with us
    temper: false
  result: Linh Oru prevails in Allure.
  turns:
  - Sir Aldous Wrenne
  - Linh Oru
  - Sir Aldous Wrenne
  - Linh Oru
  - Sir Aldous Wrenne
  - Linh Oru
  - Sir Aldous Wrenne
  storyteller:
  - '"Take all the time you like," says Sir Aldous Wrenne, "so long as you end by agreeing with me."'
  - '"However this ends, I am delighted to have met you," says Linh Oru, seizing Sir Aldous Wrenne by the hand and shaking
    it with every sign of meaning to continue.'
  - '"Likewise," says Sir Aldous Wrenne, out of habit, and feels a good deal of the quarrel go up and down with it.'
  - Linh Oru brings the other hand up to join the first. "Do you know, I had been dreading today? And then it turned out
    to be you."
  - Sir Aldous Wrenne attempts a cutting remark, but it comes out in jolts and sounds like enthusiasm.
  - Linh Oru beams over one shoulder at an elderly traveller, still shaking. "Look, we have been at it five minutes. Did
    you ever see two people so thoroughly agreed?"
  - Sir Aldous Wrenne could deny it only by being the first to let go, and cannot find the heart. "Agreed, then. Your
    way. I shall want the hand for supper."
  model:
  - '"Cousin Oru, I am most intrigued by your proposition. However, I find myself in greater need of securing an audience
    with the esteemed ambassador. Might I impose upon your influence?" Sir Aldous Wrenne leans in conspiratorially, his
    eyes twinkling behind the intricate mask.'
  - '"Ah, Sir Aldous, perhaps a dance would serve us both better than further discourse. I''ve not felt safe on the road
    since the last time you graced us with your presence." Linh Oru extends her hand, a hint of sadness in her eyes, remembering
    the ambush that narrowly Sir Aldous avoided.'
  - '"Cousin Oru, your spirit is as resilient as the lotus in this water garden. Alas, my duty to the ambassador must
    take precedence. Perhaps another time, under fairer stars." Sir Aldous Wrenne politely declines, his gaze lingering
    on her hand extended for a dance, a subtle hint of disappointment in his eyes.'
  - '"Sir Aldous, your company on the road has always been a bulwark against peril. Surely a dance cannot match the value
    of safe passage for my people?" Linh Oru raises an eyebread, a wistful smile playing on her lips, her gaze unwavering.'
  - '"Cousin Oru, your persistence is as legendary as the tales of the Hai''s resilience. Yet, I must insist, the ambassador''s
    audience is beyond my reach at present. Perhaps a dance, as a temporary truce?" Sir Aldous Wrenne feigns a yawn, subtly
    signaling his waning interest in the conversation, his eyes darting towards the ambassador''s guests.'
  - '"Sir Aldous, recall the tale of the ambush, your sword flashing like a beacon in the night. Surely, your presence
    then was worth more than a dance, was it not?" Linh Oru leans closer, her voice a soft whisper, recounting the near-disaster
    of the last caravan journey.'
  - '"Indeed, your safety is paramount." Sir Aldous Wrenne nods, a rare smile gracing his features.'
  notice: ''
  first_line_seconds: 143.4
  seconds: 870.9
  requests: 8
  tokens: 8104
  refused: []
- id: 15
  contest:
    place: The salt marsh causeway
    by:
    - Hrolf
    against:
    - the causeway troll
    kind: combat
    summary: The troll ate Hrolf's packhorse as her toll and now wants a second toll for Hrolf
  result: The causeway troll prevails in combat. Hrolf dies.
  turns:
  - Hrolf
  - the causeway troll
  - Hrolf
  - the causeway troll
  - Hrolf
  - the causeway troll
  - Hrolf
  storyteller:
  - Hrolf picks a spot on the causeway troll and gives it the undivided attention of his greatsword.
  - The causeway troll lands one that Hrolf will be able to forecast rain by.
  - The next attack of Hrolf's sends the causeway troll over an abandoned handcart by the shortest route.
  - The causeway troll goes through Hrolf's guard as though it had been left open for the purpose.
  - There is nothing clever in what Hrolf does with his greatsword. It merely works, and the causeway troll's knees know
    it.
  - With a care that has been missing until now, the causeway troll makes proper use of her fists.
  - Hrolf comes to rest against the abandoned handcart, quite gently, and dies there.
  model:
  - Hrolf swings his greatsword in a broad arc, separating the troll's lower limb from her body. "Your toll was that beast,
    no more."
  - The causeway troll swings her club, aiming for Hrolf's midsection. "Two tolls, you owe."
  - Hrolf parries the club with his greatsword, countering with a swift strike aimed at the troll's remaining leg. "A
    second toll? You've already had your fill."
  - The causeway troll swings her club again, aiming for Hrolf's head, her patience waning. "Two tolls, mine by right."
  - Hrolf sidesteps the club, his greatsword slicing through the air, aiming for the troll's remaining arm. "One toll
    was for the beast, none for yourself."
  - The causeway troll swings her club, aiming for Hrolf's greatsword, her grip tight and her eyes narrowed. "Two tolls,
    by ancient right."
  - Hrolf slumps, his greatsword falling from nerveless fingers as he collapses.
  notice: ''
  first_line_seconds: 106.6
  seconds: 447.4
  requests: 8
  tokens: 5794
  refused: []
- id: 16
  contest:
    place: Mead hall in Aegerion
    description: The benches have been pushed back and a stub of candle lit at each end of the table. Bets are being laid
      in dried cod.
    by:
    - Dame Isaut of Harrowmere
    against:
    - Hrolf
    attribute: power
    wants:
    - the chapel candlesticks he carried off last summer
    - her grey warhorse
    plan: Challenge him to arm-wrestle for them
    temper: false
  result: Hrolf prevails in Power.
  turns:
  - Hrolf
  - Dame Isaut of Harrowmere
  - Hrolf
  - Dame Isaut of Harrowmere
  - Hrolf
  - Dame Isaut of Harrowmere
  - Hrolf
  - Dame Isaut of Harrowmere
  storyteller:
  - '"This is my last word on the subject," says Hrolf, with plenty more in reserve.'
  - Dame Isaut of Harrowmere seizes Hrolf in an unbreakable grip, by a button, and is left with the button.
  - Hrolf knocks Dame Isaut of Harrowmere into a sitting position, sits down opposite, takes both wrists and begins to
    row. "Aegerion to Thieron. Three days."
  - Dame Isaut of Harrowmere braces both boots and hauls the other way, so that Hrolf is fetched off the stroke. "Headwind."
  - Hrolf lengthens the stroke and starts the rowing song, which is about burning things. "Forty verses. You come in on
    the groan."
  - Dame Isaut of Harrowmere comes in on the groan, without having meant to. "Are we nearly there?"
  - '"Mund coast!" roars Hrolf. "Beaching speed!" The stroke doubles, and doubles again, until Dame Isaut of Harrowmere
    is flapping like a wet sail.'
  - Dame Isaut of Harrowmere is shipped at last, and lies in the bilge of an imaginary vessel. "Take the point. Take the
    whole coast."
  model:
  - Hrolf slams his fist on the table, knuckles white, eyes on the warhorse tethered outside. "Give me back your grey
    warhorse, Isaut."
  - Dame Isaut of Harrowmere gestures to an empty space on the table, inviting Hrolf to take his seat opposite her. "Your
    bravado is as legendary as your grip, Hrolf. Let's see if it can outmatch mine."
  - Hrolf stands, shoves back his chair, grip tight on the table, eyes never leaving Isaut. "Your grey's had a taste of
    freedom, Isaut. It stays."
  - Dame Isaut of Harrowmere leans forward, her gaze unwavering, a subtle smile playing on her lips. "Your arm is no match
    for your mouth, Hrolf. Let's wrestle for them."
  - Hrolf shoves the table, standing with a growl. "Your grey's mine, Isaut."
  - Dame Isaut of Harrowmere gestures to the empty chair, her eyes never leaving Hrolf. "Your brute strength won't avail
    you here, Hrolf."
  - Hrolf shoves the table, standing with a growl, seizing Isaut's wrist. "Your grey's mine, Isaut."
  - '"Very well, Hrolf, keep the warhorse." Dame Isaut of Harrowmere slumps back, a rare sign of capitulation crossing
    her features.'
  notice: ''
  first_line_seconds: 84.1
  seconds: 623.6
  requests: 9
  tokens: 7933
  refused: []
- id: 17
  contest:
    place: The shipwrights' exchange
    by:
    - Odile Ferrand
    against:
    - Brannoch Slagg
    attribute: wealth
    wants:
    - Odile buys the only seasoned mainmast in port and sails before the convoy.
    - Brannoch gets the mast for his yard, and Odile must hire a ship from him instead.
  result: Odile Ferrand prevails in Wealth.
  turns:
  - Brannoch Slagg
  - Odile Ferrand
  - Brannoch Slagg
  - Odile Ferrand
  - Brannoch Slagg
  storyteller:
  - '"This is my last word on the subject," says Brannoch Slagg, with plenty more in reserve.'
  - '"I am trying to think where you would go in my accounts," says Odile Ferrand. "In Vendjome we round to the nearest
    province."'
  - '"Big books are kept by small clerks," says Brannoch Slagg. "Your empire has been rounding off Oretes for a century,
    and it is still there."'
  - '"Suppose you fought me all your life, with all you have, and your children after you," says Odile Ferrand. "My bookkeeper
    would take it for a speck on the page, and blow."'
  - Brannoch Slagg seems to feel the draught already, and lets the point go while somebody is still there to notice.
  model:
  - '"That mainmast''s bound for Utan, Miss Ferrand. My yard needs it more." Brannoch Slagg slams a sheaf of documents
    on the counter, reinforced with lead.'
  - '"I''ve the coin, Slagg, to secure this mast. My convoy needs it more." Odile Ferrand slides a leather purse across
    the counter, its clink echoing in the dockyard.'
  - '"Coin can''t skip contract, Miss Ferrand." Brannoch Slagg leans in, eyes on the signed agreement, oblivious to the
    purse.'
  - '"Slagg, I''ve financed larger ventures with less." Odile Ferrand counts out extra coins, enough to outweigh the documents
    on the counter.'
  - '"Fine." Brannoch Slagg sighs, handing over the mainmast''s documents.'
  notice: ''
  first_line_seconds: 98.4
  seconds: 392.8
  requests: 6
  tokens: 4681
  refused: []
- id: 18
  contest:
    place: Chart room of the Patient Margaret
    description: The lamp swings wider with every swell. There is fresh water for four days, and the two charts on the
      table disagree about an island.
    by:
    - Pell Ondry
    against:
    - Doctor Ilaria Venn
    - Corvo
    attribute: wisdom
    wants:
    - to take the short passage through the shoals
    - to turn back for Port Ergan on half rations
    plan: Show from the tide tables that the full moon will give us a fathom to spare
    temper: false
  result: Doctor Ilaria Venn and Corvo prevail in Wisdom.
  turns:
  - Doctor Ilaria Venn
  - Pell Ondry
  - Corvo
  - Pell Ondry
  - Doctor Ilaria Venn
  - Pell Ondry
  - Corvo
  - Pell Ondry
  storyteller:
  - '"Take all the time you like," says Doctor Ilaria Venn, "so long as you end by agreeing with me."'
  - '"I have been told that sort of thing by experts," says Pell Ondry, "and here I still am."'
  - '"We shall hear this as a bench," says Corvo, as the company lines up behind a heavy trunk. "You may have every hope.
    We have never yet agreed about anything."'
  - '"So I only need some of you?" says Pell Ondry, trying to pick out a kind face.'
  - '"We split over whether it was raining last Tuesday," says Doctor Ilaria Venn, "and there was a written dissent. If
    your case has one sound hair, one of us will find it."'
  - '"Then I shall wait for you to fall out," says Pell Ondry, "and enter judgement while you are busy."'
  - '"One of us finds you wrong in law, and another wrong in fact," says Corvo. "We differ bitterly as to why. But we
    are, for the first time, unanimous."'
  - Pell Ondry watches the judges shaking hands in wonder. "If I have done that, I must be very wrong indeed. I shall
    not appeal."
  model:
  - '"Pell, our provisions are for four days. Half rations mean we can''t afford delays." Doctor Ilaria Venn points to
    the dwindling supplies on the chart.'
  - '"Aye, but the tides favour us this month. Full moon, remember?" Pell Ondry retrieves a rolled parchment from his
    jacket, unfurling it on the chart, pointing to a marked date.'
  - '"Provisions are for four days, Pell. The shoals are unforgiving, not a place for sharp practice." Corvo leans over
    the chart, tracing a route back to Port Ergan with a steady finger.'
  - '"Corvo, the tide tables confirm, we''ve a fathom''s grace this lunar cycle." Pell Ondry leans in, tapping another
    date in the tables.'
  - '"Pell, the Aprinian law mandates a full ration for all journeys exceeding five days." Doctor Ilaria Venn stares firmly
    at Pell, her gaze unyielding.'
  - '"Corvo, your legalistic interpretations are as useful as a leaking bucket. The tide tables, clearly marked, confirm
    a fathom''s margin. We press on." Pell Ondry leans closer, tapping the confirmed fathom in the tables.'
  - '"Pell, Aprinian law mandates full rations for journeys exceeding five days. We must return." Corvo stiffens, eyes
    fixed on the chart, jaw set.'
  - '"Very well, we''ll adjust our course." Pell Ondry slumps, eyes on the chart, resigned.'
  notice: ''
  first_line_seconds: 110.1
  seconds: 647.7
  requests: 9
  tokens: 8476
  refused: []
- id: 19
  contest:
    place: Back room of a pawnshop
    by:
    - Teshi
    against:
    - Evandre Scaul
    attribute: guile
    summary: Each has sold the other a forged deed to the same lighthouse and wants the money back first
    plan: Let slip that a rich buyer is asking after the deed, and wait for him to buy it back
  result: Evandre Scaul prevails in Guile.
  turns:
  - Evandre Scaul
  - Teshi
  - Evandre Scaul
  - Teshi
  - Evandre Scaul
  - Teshi
  storyteller:
  - '"Take all the time you like," says Evandre Scaul, "so long as you end by agreeing with me."'
  - '"I have been told that sort of thing by experts," says Teshi, "and here I still am."'
  - Evandre Scaul stares at Teshi's feet in dismay. "You have stood like that, and contradicted me. Hereabouts that is
    an offer to support me for life."
  - '"It is only how I stand," says Teshi, hastily standing some other way. "I wasn''t offering anything."'
  - Evandre Scaul opens both arms. "One more cross word makes it binding. I rise at noon, I cannot digest cheap food,
    and I am learning the bagpipe."
  - '"I take back every syllable," says Teshi, retreating from the arms. "You are in the right, and must find some other
    home."'
  model:
  - '"Teshi, your lighthouse deed is a forgery, as is mine. I demand a refund." Evandre Scaul slams a document on the
    counter, his voice smooth yet firm.'
  - '"Indeed, Evandre, I''ve heard whispers of a wealthy patron interested in this very deed." Teshi adjusts their spectacles,
    eyes the document with feigned concern.'
  - '"My dear Teshi, I have a witness to this transaction, a Vendjome nobleman of unquestionable integrity." Evandre Scaul
    leans forward, a sly smile creeping onto his face.'
  - '"Evandre, I''m intrigued by your nobleman, but a wealthy Vendjome patron has already expressed interest." Teshi raises
    an eyebrow, a hint of a smirk playing on their lips.'
  - '"My dear Teshi, I believe your Vendjome patron is a figment of your imagination, wouldn''t you agree?" Evandre Scaul''s
    smile widens, his eyes gleaming with a calculated mischief.'
  - '"You have me there, Evandre." Teshi sighs, resigned, and fishes out a purse of coins.'
  notice: ''
  first_line_seconds: 50.8
  seconds: 479.0
  requests: 7
  tokens: 5277
  refused: []
- id: 20
  contest:
    place: The castle mill
    description: The wheel has stopped with a siege expected inside the week. Something is grinding in the gears that
      is not flour.
    by:
    - Robin Okafor
    against:
    - Nib
    attribute: craft
    wants:
    - to unpick the goblin's booby traps and get the wheel turning
    - the mill loft, rent free, for life
    temper: false
  result: Nib prevails in Craft.
  turns:
  - Nib
  - Robin Okafor
  - Nib
  - Robin Okafor
  - Nib
  - Robin Okafor
  - Nib
  - Robin Okafor
  storyteller:
  - Nib looks Robin Okafor over from the feet up. "I had set aside the whole hour for you, but I think I shall have some
    left."
  - '"I have been told that sort of thing by experts," says Robin Okafor, "and here I still am."'
  - Nib stoops as if for a dropped coin, and rises holding a cord that ends at Robin Okafor's ankles. "The drover's hitch.
    It feeds on struggling."
  - '"Then I shall simply step out of it," says Robin Okafor, and the ankles meet with a click.'
  - Nib flicks the cord, and a second loop climbs to the knees. "It counts breathing, too. And indignation."
  - Robin Okafor works one heel loose by patient quarter inches. "I have had parcels from my aunt that were harder than
    this."
  - Nib glances down. "Keep quite still, there is a spider on your knee." When the commotion is over, the cord has reached
    the shoulders.
  - Robin Okafor stands trussed like a joint of beef. "I give up the point. Was there really a spider?"
  model:
  - '"I''ll give you the mill''s loft, rent free, for life, if you but turn this wheel." Nib gestures to the unmoving
    mill wheel, his eyes gleaming with a mischievous glint.'
  - '"Your proposition is tempting, Nib, but I require the wheel to grind more than just air." Robin Okafor scrutinizes
    the wheel, tracing the intricate gears with a calloused finger.'
  - '"My gears are none of your concern, stranger!" ...Nib slips a peculiar, glowing acorn from his tunic, whispering,
    ''But this might change your mind.'''
  - '"Your acorn intrigues me, Nib, but I deal in certainties, not whispers." Robin Okafor snatches the acorn, examining
    it with a skeptical eye.'
  - '"The wheel turns with the right bait, stranger." Nib grins, revealing a tooth missing from the right side of his
    mouth, and winks.'
  - '"I deal in substance, Nib, not your fleeting enchantments." Robin Okafor crushes the acorn in his palm, then grinds
    it against the millstone.'
  - '"This acorn, it''s a guarantee, see? Lasts a lifetime." Nib shrugs, revealing a parchment with a signed, notarized
    contract, bound with the acorn''s vine.'
  - '"Very well, Nib, your loft it is." Robin Okafor hands over the keys to the mill loft.'
  notice: ''
  first_line_seconds: 85.8
  seconds: 569.5
  requests: 9
  tokens: 7582
  refused: []
