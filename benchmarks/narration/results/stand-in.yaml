model: stand-in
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
  - '"You will sign for the whole debt, personally. Item: nine hundred crowns. A formality; the bank has hardly ever collected
    on one." Odile Ferrand presents the bond, her thumb covering clause six.'
  - '"Before signing, full disclosure: sitting tenants. Tea weevil! They''ll upsize into your bank''s silk by morning,
    unless I cart everything off. Commission-free!" Robin Okafor stamps on something just outside the chalk line.'
  - '"Item: one weevil, remarkably like a tack. Item: damage to silk. Only a personal signatory may remove infested goods.
    Sign here." Odile Ferrand inks a fresh regulation into the bond''s margin.'
  - '"Love it! You''ve just certified the infestation, in your own handwriting. Silk''s ruined by morning, you knew, you
    pay. Or: free removals!" Robin Okafor pokes a finger through the silk''s moth-eaten wrapping.'
  - '"Item: forty chests, released tonight. Item: your signature, not required. To pay: nothing. Kindly use the door farthest
    from the silk." Odile Ferrand rubs out the chalk line with the bond.'
  notice: ''
  first_line_seconds: 31.5
  seconds: 110.9
  requests: 6
  tokens: 5830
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
  model:
  - '"You will apologise aloud for calling me fishmonger, Sir Albert. I have been hereditary Warden of the Imperial Sturgeon
    since April." Mirabeau d''Ossac tilts his new signet towards the lower benches.'
  - '"April, sir. Osric, Hugh, Maud and both Edmunds Wrenne died defending this hall. Before claiming that chair, pray
    name one of yours." Sir Aldous Wrenne points to five split shields overhead.'
  - '"Apologise, Sir Alfred, to a descendant of Marshal... the one on the horse. His name is on the receipt." Mirabeau
    d''Ossac searches both cuffs for his pedigree.'
  - '"Let us leave receipts. I omitted Godfrey Wrenne, who died barring the door with that chair. Which furniture did
    your Marshal defend?" Sir Aldous Wrenne fits his hand into the chair''s axe-cut.'
  - '"As Warden, Sir Alwyn, I outrank furniture. At court I walk directly behind the fish. So you will retract fishmonger."
    Mirabeau d''Ossac raises his signet, which slips into the gravy.'
  - '"Behind the fish, sir. Lastly Aldith Wrenne, my mother, who died carrying our host from the fire. One name, if you
    please." Sir Aldous Wrenne turns the chair, showing her carved name.'
  - '"I have none. The chair is yours, Sir Aldous, and you owe me no apology. Father dealt chiefly in herring." Mirabeau
    d''Ossac draws out the chair for Sir Aldous.'
  notice: ''
  first_line_seconds: 31.5
  seconds: 141.6
  requests: 8
  tokens: 8076
  refused: []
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
  - Gaff Morrigo shoves Sunniva and slides backwards down the shingle. "My whale, matey, and you'll lend me your barrels,
    by my sister's beard! Now shift. Shift, I said."
  - Sunniva Ketilsdottir grabs his rope, digs in, and hauls seaward. "No barrels. Tide's making. Cold water today. Let
    go, or swim."
  - Gaff Morrigo grips Sunniva's belt and drags her one step. "Then we swim together, matey, by my nine aunts! Still my
    whale. Still want those barrels."
  - Sunniva Ketilsdottir hauls again, swinging Gaff chest-deep into the surf. "You took a hand off the rope. Swell's rising.
    Shingle drops away here. My depth. Not yours."
  - Gaff Morrigo swarms onto Sunniva's shoulders and forces her under. "Your depth, matey? By my grandson, I'll borrow
    it! And the barrels after."
  - Sunniva Ketilsdottir surfaces hauling, and dangles Gaff by his line. "Calm below. Good footing. Your rope's round
    your ankle now. Big sea coming. Cast off."
  - '"Casting off, matey! Your whale, and keep your barrels. On my daughter''s life, I never liked the look of it." Gaff
    Morrigo casts off his line, still upside down.'
  notice: ''
  first_line_seconds: 31.4
  seconds: 141.5
  requests: 8
  tokens: 7763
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
  - '"Forgive me, I must have your lute in pledge. With that voice, which made my late mother weep, you hardly need it."
    The innkeeper spreads his mother''s best shawl on the counter.'
  - '"Gladly, once it has helped me compose her ballad. Such a mother needs seven nights, with suppers. Could her son
    want fewer?" Teshi bows to the shawl and plays one tender chord.'
  - '"Alas, Mother hated lutes. She said you alone, of all singers, needed none. Her last words, Teshi. Would you contradict
    her?" The innkeeper holds out the shawl, folded to lute size.'
  - '"Who could contradict so discerning a woman? The lute is yours in pledge, dear host, and not another word about credit."
    Teshi lays the lute in the shawl, which fits exactly.'
  notice: ''
  first_line_seconds: 31.4
  seconds: 96.4
  requests: 5
  tokens: 4116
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
  - '"Hm. I keep the contract and take your drawings. Clause nine: loser forfeits designs. That''s my valve seated. Yours
    is in pieces." Brannoch Slagg seats his hand-ground valve with one mallet tap.'
  - '"Pieces, briefly! Boot-leather valve, tallow round the barrel, forty gallons a minute. Thirty. Four, allowing for
    the lace holes." Pell Ondry tallows a lopsided valve cut from his boot.'
  - '"Hm. Clause four: water to leave by the spout. Lace holes don''t count. My joint''s tight without tallow. Keep my
    drawings dry." Brannoch Slagg screws his spout home on hand-cut threads.'
  - '"By the spout, certainly! Second layer, from the tongue, no holes, tallowed twice. Hear it suck? Twelve gallons.
    Nine. My drawings, incidentally." Pell Ondry works the patched plunger, raising a faint gurgle.'
  - '"Hm. That''s air. Clause two says water. My piston''s lapped to the bore; it draws in six strokes. That''s three."
    Brannoch Slagg works his pump handle with two fingers.'
  - '"Three, and grinding! Dock grit jams lapped pistons. Leather gives, tallow seals. My water''s an inch from the spout.
    Half an inch!" Pell Ondry pumps until the wet leather swells tight.'
  - '"Hm. That grinding''s my grit trap. Filed it myself. Five. Six. Clause one: first water wins. Clause nine you''ve
    heard." Brannoch Slagg pumps a clear stream over Pell''s stockinged foot.'
  - '"Yours by two seconds. Ten. Well, yours. Keep the contract, and here are the drawings, all eleven sheets. Twelve."
    Pell Ondry hands over the drawings, standing on one leg.'
  notice: ''
  first_line_seconds: 31.4
  seconds: 158.0
  requests: 9
  tokens: 9238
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
  - Sir Aldous Wrenne feints at Zurra from the ladder's foot. "Madam, I must ask you to return to your own ship. We need
    not discuss pay. Kindly attend to my sword."
  - Captain Zurra beats his blade aside, nicking the edge. "I have attended. Four shillings, as scrap. I'll take the chest
    instead."
  - Corvo shoots from the ladder's head, through Zurra's sword hand. "While you priced his sword, I found the range. That
    was your sword hand. Your ship, being nearest, has the likeliest bandages."
  - '"Keep the chest. That hand was worth six hundred a year. Don''t reload, I''m going, I''m going!" Captain Zurra bolts
    through the oil and over the rail.'
  notice: ''
  first_line_seconds: 31.4
  seconds: 96.3
  requests: 5
  tokens: 4889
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
  - '"I should like half your ship, my dear. I bought your chandler''s bill this morning. He seemed so touchingly surprised
    by payment." Widow Castellane ties a lot number to the chandler''s bill.'
  - '"With the undertaker''s money, cousin? He''s downstairs with the wine merchant and a bailiff. I''ll pay both today,
    coin, for the charts." Linh Oru stacks gold on two bills, both exactly right.'
  - '"How thoroughly you condole, my dear. The charts are yours, and so is all your ship. The catalogue was evidently
    in error." Widow Castellane unties the lot number and surrenders the charts.'
  notice: ''
  first_line_seconds: 31.5
  seconds: 82.0
  requests: 4
  tokens: 3425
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
  - '"We land my oranges tonight, Doctor Fenn, not in ten days. The Harbour Statute exempts all fruit. Pickled, admittedly."
    Mirabeau d''Ossac moves his thumb over the rest of it.'
  - '"Venn, damn you! One: Monday, cook; Tuesday, both topmen. Two: more fall Friday. Three: our last port hanged an owner
    landing fever." Doctor Ilaria Venn slams the sick list over his statute.'
  - Mirabeau d'Ossac pushes her shoulder, dislodging only his own cuff. "Do stand aside, Doctor Wren. You are being moved."
  - 'Doctor Ilaria Venn twists his wrist until he kneels. "One: that is your wrist. Two: it bends no further. Three: ten
    days."'
  - Mirabeau d'Ossac tugs her ankle, making her hop. "Tonight, Doctor Finn. I find I own a second hand."
  - 'Doctor Ilaria Venn pins him face down, both arms locked. "Four: I have both hands now. Five: I can reset a shoulder,
    but need not. Ten days."'
  - '"Ten days, then, Doctor Venn. You observe that I have the name. The crew may have the oranges." Mirabeau d''Ossac
    goes limp, his cheek on the sick list.'
  notice: ''
  first_line_seconds: 31.3
  seconds: 141.3
  requests: 8
  tokens: 7423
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
  - '"The bell''s all poor Nib''s. Pay poor Nib ten crowns for carrying your end, or he''ll carry it off alone. Five,
    then." Nib heaves at the bell, which stays where it is.'
  - '"Carry away, matey! This cave floods five feet, and you''re three. On my twin''s grave, a seat aboard costs your
    whole claim." Gaff Morrigo sits down on the only pair of oars.'
  - '"Poor Nib keeps his bell, and charges you three crowns for the bung. No bung, no boat. Poor Nib had it somewhere."
    Nib rummages in his pocket and produces a whelk.'
  - '"That''s a whelk, matey, and my thumb fits the bunghole. By my godson, passage now costs your claim, and you bail."
    Gaff Morrigo raps the bailing tin against the bell.'
  - '"Poor Nib bails at a penny a tin, and keeps his bell. Refuse, and poor Nib drowns, and then who''ll be sorry?" Nib
    folds his arms and retreats from a small wave.'
  - '"Sorry? I''d be your heir, matey! By my old mother, I get the bell either way. You''ve one minute to get something."
    Gaff Morrigo chalks the tide''s height well above Nib''s head.'
  - '"It''s your bell, all of it. Poor Nib never cared for music. Poor Nib will bail." Nib climbs into the boat and takes
    up the tin.'
  notice: ''
  first_line_seconds: 31.3
  seconds: 141.5
  requests: 8
  tokens: 6829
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
  - '"I want every bale unloaded and weighed, sir. Wet wool accounts for nine inches of your draught. I doubt the other
    five." The lock-keeper holds her measuring rod against the hull.'
  - '"Five inches eight keepers missed. We are auditors, disguised; by stopping us, you pass. Your name, for my colleague''s
    list of commendations?" Evandre Scaul parts his coat, briefly showing his advocate''s seal.'
  - '"Auditors'' seals are two inches across, sir; yours is one and a half. Commend me once I have weighed all your bales."
    The lock-keeper extends her calipers towards his coat.'
  - '"The undersized seal too! Full marks, cousin. Only one test remains: obeying auditors. The last keeper failed it,
    and now counts eels." Linh Oru holds her pen above a column headed Pensions.'
  - '"Pass tonight, auditors, unsearched and unweighed. I shall enter the five inches as rain. The name is Orsolt, with
    one L." The lock-keeper winds down the chain at regulation speed.'
  notice: ''
  first_line_seconds: 31.3
  seconds: 110.7
  requests: 6
  tokens: 6094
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
  - Corvo advances, drawing a washing line taut between the chimneys. "I intend taking you alive, with the gate key, both
    being evidence. Avoid those left-hand tiles; only the chimney side bears weight."
  - Nib skips left, flicking the line round Corvo's ankles. "Left-hand tiles bear poor Nib, who never gets fed. Poor Nib's
    for the wall. Mind your feet."
  - Corvo kicks, running a noose up to Nib's knees. "I forbade the left so that you would choose it. There are two lines,
    this being washday. You are in the second."
  - Nib slithers from his noosed breeches, key in fist. "You've caught poor Nib's breeches, and they weren't even his.
    The wall's two jumps off."
  - Corvo hauls the line, cinching the cover shut around Nib. "Two jumps, of which the first was calculable. The third
    line carries a quilt cover. You and the key are now inside."
  - '"No wall for poor Nib. You have him, key and all, and his dagger, and four gold he was only minding." Nib dangles
    helpless, dagger and coins dropping at Corvo''s feet.'
  notice: ''
  first_line_seconds: 14.4
  seconds: 102.9
  requests: 7
  tokens: 6344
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
  - '"Will you kneel and surrender your axe, before your people and mine? Who but Harrowmere''s castellan can forbid the
    coast hanging you?" Dame Isaut of Harrowmere points her staff at the mud.'
  - '"Too wet for kneeling. We enter as guests, armed. I am steerswoman of the Stormproof. You will have seen pieces of
    her." Sunniva Ketilsdottir holds up what remains of her tiller.'
  - '"Is every wreck here not mine by charter, tiller included? What, then, are you steerswoman of? Shall your thirty
    freeze while you consider?" Dame Isaut of Harrowmere unrolls the king''s grant of wreck.'
  - '"Frost by dark. They would not last. We come unarmed, as you say. My axe. Keep it dry." Sunniva Ketilsdottir kneels
    and passes her axe through the portcullis.'
  notice: ''
  first_line_seconds: 14.6
  seconds: 76.4
  requests: 5
  tokens: 4561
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
  - '"Your fee is one sack of pepper, damp. Decline, and the spice ship''s owners get your letter. They''re offering four
    hundred crowns." Captain Zurra lays his signed letter on the scales.'
  - '"Shall we say half? That letter recalls an expense: the forger who signed it, twelve crowns. Each objection so refreshes
    my memory." Evandre Scaul adds a line to a very long bill.'
  - '"I''ve remembered an expense too. Passage ashore, eleven miles: everything on your bill, less one sack of pepper.
    Swimming is free." Captain Zurra pushes open the stern window with her boot.'
  - '"I find myself unable to recall any third. The sack settles everything, Captain. One does so often find pepper too
    dry." Evandre Scaul receipts his bill and shoulders the dripping sack.'
  notice: ''
  first_line_seconds: 14.6
  seconds: 76.2
  requests: 5
  tokens: 4436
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
  - '"Madam, pray introduce me to the ambassador. You look remarkably well tonight. The mask is a great improvement."
    Sir Aldous Wrenne bows, dipping his scabbard among the lilies.'
  - '"Improve me further, cousin: dance. No road has felt safe since you last rode with us. I shan''t insult you with
    wages." Linh Oru takes his arm in the ambassador''s full view.'
  - '"Wages, quite. What fine lilies. You steer so powerfully, madam, for your years; might we not collide with the ambassador?"
    Sir Aldous Wrenne smiles gallantly and treads on her hem.'
  - '"At my years, cousin, one frightens easily. Robbed twice since you left us. My drivers still save your place by the
    fire." Linh Oru, dancing, draws his old pennon from her sleeve.'
  - '"You have kept it beautifully, madam; one scarcely sees the tea stains. So thrifty a lady could surely spare one
    ambassador?" Sir Aldous Wrenne bows over her hand, catching his mask.'
  - '"Not tea, cousin. My old driver held it up, hoping the bandits would think you near. We cross Tuesday. Must he again?"
    Linh Oru stops dancing and smooths out the arrow hole.'
  - '"He must not, madam. I shall see you over the border on Tuesday, for nothing. The ambassador need not be troubled."
    Sir Aldous Wrenne takes the pennon and folds it carefully.'
  notice: ''
  first_line_seconds: 16.1
  seconds: 111.9
  requests: 8
  tokens: 7858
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
  - Hrolf swings his greatsword into her outstretched collecting arm. "You ate my horse. That was the toll. No second
    toll for Hrolf! Next I take the knee!"
  - The causeway troll clubs him flat with an uprooted milestone. "Horse paid for horse. You are not horse. Now you owe
    for arm, too."
  - Hrolf, lying flat, hews deep into her knee. "Good! From here I can reach the knee! Put that on the bill. I will not
    pay it!"
  - The causeway troll sits, driving the milestone onto his chest. "Knee hurts. So I sit. Where I sit is mine. You are
    under it."
  - Hrolf drives his greatsword upward into her haunch. "I am under it! So is my sword! It points up! Now you will stand!"
  - The causeway troll hammers him chin-deep into the marsh. "I stand. Sword comes with me. Now you have no sword. Toll."
  - Hrolf slumps dead into the marsh, his purse surfacing afterwards.
  notice: ''
  first_line_seconds: 16.3
  seconds: 112.0
  requests: 8
  tokens: 6555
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
  - Hrolf grips her hand and forces it towards the flame. "I want your grey warhorse! That is your hand. That is the candle.
    They will meet soon!"
  - Dame Isaut of Harrowmere plants her elbow, regaining one inch. "Shall we arm-wrestle properly, for my chapel candlesticks?
    And will you put your elbow down, or must the hall see you cheat?"
  - Hrolf bears her wrist down to the candle's edge. "Elbow is down! Now it is fair, and your sleeve is smoking! What
    does my horse eat?"
  - Dame Isaut of Harrowmere forces his knuckles towards the other candle. "Chiefly grooms. Did you suppose I wind my
    own portcullis for pleasure? Now, will you have my candlesticks wrapped?"
  - Hrolf wrenches her arm back across, cracking the table. "No wrapping! I row! Rowing is all day! A portcullis is twice!
    I will buy more grooms!"
  - Dame Isaut of Harrowmere shifts her grip, halting his arm. "And does rowing not blister the thumb? Just here? Shall
    we see how much longer it cares to keep my candlesticks?"
  - Hrolf slams her hand flat, snuffing the candle. "That thumb has felt nothing for nine winters! There! The candle is
    out! I will take the saddle also!"
  - '"Did I not lose fairly? Will you take the grey, then, and keep the candlesticks? And remember he likes his oats warm?"
    Dame Isaut of Harrowmere hands over the bridle, left-handed.'
  notice: ''
  first_line_seconds: 16.6
  seconds: 109.4
  requests: 9
  tokens: 8598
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
  - '"Hm. Mast goes to my yard; you hire my ship. Clause three: buyer removes. I''ve paid every carter here to stay home."
    Brannoch Slagg drops eleven carters'' receipts on the mast.'
  - '"Item: no carters, for you either. Item: sixty porters, hired at dawn. I take the mast and sail before the convoy."
    Odile Ferrand lifts her purse, and sixty men stand up.'
  - '"Hm. Porters'' charter, clause eight: no lifting while in debt. I bought their tavern slates. All sixty. My ship''s
    ninety a week." Brannoch Slagg tips a barrow of slates at her feet.'
  - '"Item: sixty slates, paid. Item: your yard''s mortgage, bought this morning, payable on demand. Bid once more and
    I demand it." Odile Ferrand unfolds his mortgage on top of the mast.'
  - '"Hm. On demand. Clause one. So it says. No bid. Mast''s yours, and no hire. Sail when you like." Brannoch Slagg rubs
    his yard''s chalk mark off the mast.'
  notice: ''
  first_line_seconds: 16.5
  seconds: 81.3
  requests: 6
  tokens: 5412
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
  - '"One: we turn back for Port Ergan, on half rations. Two: halved, our water lasts eight days. Your shoals were last
    sounded in 1412." Doctor Ilaria Venn rings the older chart''s date in pencil.'
  - '"But the moon''s current, Doctor! Full tomorrow: nineteen feet over the shoals, no, eighteen. We draw twelve. A fathom
    to spare!" Pell Ondry spreads his tide tables over her pencil mark.'
  - '"Those tables are for Ap-Ythan, whose tide precedes ours by six hours. You would therefore reach the shoals at dead
    low water." Corvo turns the tide tables back to their title page.'
  - '"Then add six hours! Subtract. Same moon, same fathom: eighteen feet, less the ebb, leaves eleven, and we only draw...
    twelve." Pell Ondry rubs at the sum with his cuff.'
  - '"One: eleven is less than twelve. Two: men stranded without water die in three days. I have certified nine. Port
    Ergan." Doctor Ilaria Venn opens her casebook on top of his sum.'
  - '"Eleven at low water! So anchor six hours: full moon, eighteen, my fathom. Ergan''s eight days upwind, no, ten. Your
    water''s eight." Pell Ondry pins the corrected tide table beside the log.'
  - '"The shoals take fourteen hours to cross; your tide lasts three. Ergan, with the westward current, is six days. We
    have eight." Corvo walks the dividers across both charts, with identical results.'
  - '"Fourteen hours. Thirteen, if... no, fifteen. You''re right. No shoals. Port Ergan it is, on half rations, starting
    with mine." Pell Ondry pours half his cup back into the jug.'
  notice: ''
  first_line_seconds: 16.3
  seconds: 109.2
  requests: 9
  tokens: 9784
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
  - '"Two forgeries, one lighthouse; my refund might come first. Your deed, you see, is already with a magistrate. Mine
    bears your handwriting." Evandre Scaul displays a court receipt, its ink nearly dry.'
  - '"How thorough you are! I shouldn''t mention the rich duke asking after my deed. Duchess. You wouldn''t want it back?
    I''ll wait." Teshi drops the duke''s letter, written on Teshi''s song sheet.'
  - '"Her Grace appears to have a chorus. Might that make three forgeries in your hand? My magistrate sits at four, unless
    I''m repaid." Evandre Scaul sets his shoe upon the letter.'
  - '"What an ear you have! She''s very musical. She calls at half past three, offering double, so do buy quickly. That''s
    her now." Teshi knocks on the underside of the table, visibly.'
  - '"Might Her Grace come out from under the table? My own caller is a constable, and uses the door. Your purse first?"
    Evandre Scaul nods towards tall boots showing beneath the door.'
  - '"You first, naturally; who could deserve it more? Every crown is there. Her Grace, I find, has been called to the
    country." Teshi slides the purse over, watching the motionless boots.'
  notice: ''
  first_line_seconds: 16.4
  seconds: 90.8
  requests: 7
  tokens: 6271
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
  - '"Poor Nib wants your loft, rent free, for life. He''s wired nine traps in those gears. Unpick one, and it sets two."
    Nib plucks a thread, and a cleaver drops beside Robin.'
  - '"Lovely original features! But I''ve handled landlord wiring. All nine run off one peg, and that''s your mains off.
    Vacant possession Friday?" Robin Okafor jams the master peg with a loyalty card.'
  - '"Poor Nib whittled that peg specially for clever people. It''s the tenth trap. Let go, and the millstone drops. Loft,
    please." Nib twitches aside a sack, revealing the millstone hanging overhead.'
  - '"Great ceiling feature! Happily, I''ve put up boards in gales. One cable tie, peg''s secure, and I''m hands-free
    to view your gears." Robin Okafor straps the peg down, cautiously lifting one finger.'
  - '"View away. Poor Nib recut every tooth, and they only mesh in one order. He forgets it when he sleeps outdoors."
    Nib shuffles three unmarked cogs along the shaft.'
  - '"Three cogs, six possible layouts! I''ve assembled flat-pack in forty show homes, no instructions. And your floury
    thumbprints line up beautifully." Robin Okafor matches the thumbprints and clicks two cogs together.'
  - '"Poor Nib put those thumbprints on specially. You''ve just locked the shaft, from inside. The catch is down a hole
    Nib''s size." Nib slides his whole arm into a two-inch bore.'
  - '"Congratulations, offer accepted! One riverside penthouse, yours for life, zero rent. I''ll leave the wheel and all
    fixtures entirely to you." Robin Okafor hands over the loft key with a handshake.'
  notice: ''
  first_line_seconds: 14.6
  seconds: 100.8
  requests: 9
  tokens: 8981
  refused: []
