model: SmolLM3-3B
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
  - '"I will not let you off the hook, Mr. Okafor. This tea is not just property, it''s a loan. You must sign for it,
    or I will have to report you to the authorities." Odile Ferrand steps forward, holding out a signed warrant.'
  - '"I''ll have to refuse the warrant, but I can''t let you walk away without the tea being destroyed." Robin Okafor
    reaches for the nearest chest, taps it, and says, ''I think you''ll find weevil is already eating the silk. Now, are
    you sure you want me to be the one to show you?'
  - '"You are not dealing with a man who is willing to sign for anything. I''ve seen your kind before, Mr. Okafor. You
    make deals in the dark, and you''ll not be swayed by threats or promises. The warrant is clear, and you must comply."
    Odile Ferrand takes a step closer, her eyes narrowing. ''The only thing I''m interested in is your signature. If you
    don''t sign, I''ll have to inform the authorities.'''
  - '"You''re not dealing with someone who lets debts go unpaid. I''ve got a letter from the bank confirming the weevil''s
    been in the chests for days. It''s clear by morning, the whole lot will be infested. That''s a risk for you, not for
    me." Robin Okafor pulls out a small, leather-bound letter from their coat pocket.'
  - '"I''m sorry, Mr. Okafor. I''m not willing to press the matter further." Odile Ferrand sighs and steps back, gesturing
    to the chests of tea.'
  notice: ''
  first_line_seconds: 119.3
  seconds: 332.9
  requests: 6
  tokens: 5089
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
  - '"I am a nobleman of the Vendjomois Empire, and your slur is beneath my dignity." Mirabeau d''Ossac demands a public
    apology.'
  - '"I am glad you bring up such noble sentiments, for I am also descended from those who fought to protect this hall
    and its people. I believe you would agree that our shared heritage should be celebrated with equal standing at the
    table." Sir Aldous Wrenne steps forward, his hand resting on the hilt of his sword, and says, ''Tell me, Mirabeau
    d’Ossac, do you know the names of every ancestor who fell defending Harrowmere, or do you merely claim such valor
    as a matter of commerce?'
  - '"You are mistaken, noble Sir Wrenne. A Vendjomois merchant has no need to claim ancestors of valor, for our worth
    is measured in trade and commerce, not in the blood of battle." Mirabeau d’Ossac steps forward, presenting a parchment
    signed by the Empire’s governor, bearing the seal of the Vendjomois merchant guild, as proof of his noble standing.'
  - '"Noble Mirabeau d’Ossac, I present you with a list of every ancestor who fell defending this hall. Their names are
    sealed in the annals of Harrowmere’s history. I demand you name one of your ancestors who fell in battle. Until you
    do, I will not yield this seat." Sir Aldous Wrenne lifts the parchment, turns it to reveal the seal of a long-forgotten
    ancestor, Sir Alaric Wrenne, who died defending the hall in 1452.'
  - '"Sir Alaric Wrenne, whose seal you display, was a man of commerce, not of battle. His wealth was in the trade of
    spices and silks, not in the blood of war." Mirabeau d''Ossac steps forward, presenting a scroll bearing the seal
    of his own ancestor, the merchant prince, Marcellus d''Ossac, who traded with the Empire and its allies, and whose
    name is etched in the annals of trade history.'
  - '"You present the scroll bearing the seal of your ancestor, the merchant prince Marcellus d''Ossac, who traded with
    the Empire and its allies, and whose name is etched in the annals of trade history. Yet, even his wealth did not save
    him from the fate of all his peers, who perished in the great fire that destroyed the harbor of Vendjomois. It is
    a testament to the fragility of commerce that even the wealthiest merchants are not immune to the ravages of war."
    Sir Aldous Wrenne reaches into his satchel and produces a small, intricately carved wooden box, opening it to reveal
    a collection of ancient Harrowmere coins, each bearing the image of a different ancestor who died defending the hall.'
  - '"I am sorry for my insolence. I yield the seat to the noble Sir Aldous Wrenne." Mirabeau d''Ossac bows his head and
    steps aside, letting Sir Aldous Wrenne claim the seat.'
  notice: ''
  first_line_seconds: 95.8
  seconds: 505.6
  requests: 8
  tokens: 8056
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
  - Gaff Morrigo grabs Sunniva Ketilsdottir's oar. "You can't just leave the whale to me crew, you know what that means."
  - Sunniva Ketilsdottir grabs Gaff Morrigo's rope, planting her heels into the sand and hauling with all her strength.
    "I hope you know what you're asking for, Gaff. My crew won't let you leave with that prize."
  - Gaff Morrigo shoves Sunniva Ketilsdottir. "You're a fool, Ketilsdottir. You think my crew would let you leave with
    it? They're not the ones who need a whale to feed their belly."
  - Sunniva Ketilsdottir digs her heels in deeper, hauling harder to keep Gaff from pulling the rope from her grasp. "You're
    a fool, Gaff. My crew won't let you leave with it, but I'll see to it personally."
  - Gaff Morrigo shoves Sunniva Ketilsdottir, knocking her back a pace. "You'll regret that move, Ketilsdottir. It's not
    worth the trouble."
  - Sunniva Ketilsdottir digs her heels in deeper, hauling with all her might on Gaff Morrigo's rope. "You think you can
    take that line? It's not going to hold if I pull hard enough."
  - '"You''re right, Ketilsdottir. I''ll see you on the other side of this deal." Gaff Morrigo casts off his line and
    leaves the whale to Sunniva''s crew. He asks for her barrels.'
  notice: ''
  first_line_seconds: 103.5
  seconds: 387.8
  requests: 9
  tokens: 7786
  refused:
  - reply: '{"i_say": "I''ve heard your crew before, Gaff. You''re the one who can''t keep his word. You know what they''d
      do to you if you tried to steal this whale.", "action": "I tighten my grip on his rope, pulling with all my strength
      and digging my heels into the sand."}'
    fault: its action did not start with Sunniva Ketilsdottir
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
  - '"You can''t play without your lute, Teshi, not even to charm me into forgiving your debts." The innkeeper picks up
    Teshi''s lute and holds it aloft, its strings humming softly.'
  - '"Your voice is like a melody I''ve never heard, and your heart is as generous as a merchant''s, innkeeper. I''ll
    play for you, and you shall see that my debt is but a song." Teshi strums a few chords on their lute, and begins to
    sing softly, a melody that is both familiar and new.'
  - '"Your voice has charmed me into forgiving your debts, Teshi, but the lute is a token of my trust. It holds the melody
    of your songs, and I shall keep it as a reminder of our agreement." The innkeeper gently places the lute back on its
    peg, and bows slightly, its eyes sparkling with a warm, knowing glint.'
  - '"Your generosity has left me no choice, innkeeper. I will take your offer." Teshi bows their head, and hands over
    the lute.'
  notice: ''
  first_line_seconds: 111.6
  seconds: 267.8
  requests: 6
  tokens: 4351
  refused:
  - reply: "{\n  \"intent\": \"give up my lute as a pledge\",\n  \"i_say\": \"I hand over my lute to you, and thank you\
      \ for your generosity.\",\n  \"action\": \"I place the lute on the table and turn away.\"\n}"
    fault: its action did not start with Teshi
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
  - '"You think you can outsmart a dwarf. You will regret it." Brannoch Slagg smashes the hourglass.'
  - '"I will not be intimidated by your threats, Brannoch. You cannot force me to accept a contract that does not honor
    your obligations." Pell Ondry reaches into his pocket and pulls out a small knife, preparing to cut the valve from
    his boot.'
  - '"You think you can outsmart a dwarf and a master of the hourglass? You will regret it." Brannoch Slagg grabs the
    broken valve from the dockyard workbench and replaces the broken gear with a perfectly machined replacement, then
    secures it with a new lock designed by his own hand.'
  - '"You will regret your choice of replacement gear, Brannoch. The hourglass is not merely a tool; it is a measure of
    time and a symbol of the guild''s honour." Pell Ondry pulls the knife from his pocket, then cuts a neat circle in
    the boot leather, preparing to cut a new valve.'
  - '"The contract specifies that the valve must be made of iron and riveted, not cut. Your attempt to claim the drawings
    as forfeit will also be forfeited." Brannoch Slagg picks up the broken hourglass, places it on the workbench, and
    uses his dwarven lockpick to open a hidden compartment beneath, revealing a small wooden box with a perfectly machined
    iron valve inside.'
  - '"You have revealed your intentions, Brannoch. The contract stipulates that the valve must be made by hand, not by
    lockpick. Your attempt to claim the drawings as forfeit will also be forfeited. I will not accept your replacement
    gear, as it was made by your own hands, not by the master craftsmen of the guild. I will cut a new valve from boot
    leather, and seal the barrel with tallow, as the contract requires. Your scheme is doomed." Pell Ondry pulls the knife
    from his pocket, then cuts a new valve from boot leather, and seals the barrel with tallow.'
  - '"You will regret your choice of leather, master Ondry. The guild''s honour is not a mere word, but a standard of
    excellence. The tallow seal will only delay the inevitable." Brannoch Slagg takes the tallow-sealed barrel and twists
    it, causing a small explosion that sets the leather and tallow on fire.'
  - '"I concede defeat. The contract goes to you, and I will not contest your claim to my drawings." Pell Ondry hands
    over his drawings to Brannoch Slagg.'
  notice: ''
  first_line_seconds: 40.9
  seconds: 385.9
  requests: 9
  tokens: 8216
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
  - Sir Aldous Wrenne grips the ladder with his sword arm, ready to repel boarders. "Captain Zurra, you will not be going
    anywhere until you are on board the Patient Margaret."
  - Captain Zurra swings her sword, aiming for the ladder's rung. "I'm not interested in your idle chatter, Sir Wrenne.
    You will not be stopping me from taking the pay chest."
  - Corvo draws a small, leather-bound book from his belt and holds it up to the light, revealing the names of the garrison's
    officers and a detailed list of the pay chest's contents, including a ledger of the garrison's debts to Makean merchants.
    "Captain Zurra, you are not the first to attempt to claim the pay chest, nor will you be the last. Your sword arm
    is not enough to stop me, but your knowledge of its contents might be."
  - '"I shall not stand here any longer." Captain Zurra leaps over the railing and down to the deck of the Makean vessel.'
  notice: ''
  first_line_seconds: 42.2
  seconds: 172.3
  requests: 5
  tokens: 4101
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
  - '"I don''t want a share in your ship. I want a half share in your ship. That''s it." Widow Castellane takes out a
    small, well-worn leather map and places it on Linh''s desk, showing the Makean Reefs plotted clearly.'
  - '"I''m sorry to hear about your husband, but I''ll see to it that the undertaker and wine merchant are settled." Linh
    Oru will send a messenger to the undertaker and wine merchant to collect their due.'
  - '"I don''t think you''ll find any other charts worth the trouble, cousin." Widow Castellane hands Linh Oru the small,
    well-worn leather map showing the Makean Reefs plotted clearly.'
  notice: ''
  first_line_seconds: 36.5
  seconds: 139.1
  requests: 4
  tokens: 2825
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
  - '"You are mistaken. The Quarantine Ordinance of 1572, under which we operate, stipulates that any merchant vessel
    with a fever outbreak must wait until the next tide before discharging cargo. The softening of the oranges is irrelevant."
    Mirabeau d''Ossac turns and walks away, picking up a crate of oranges from the floor.'
  - '"You''ll wish you''d listened. The Vendjomois of 1549 docked fever in this very anchorage; the owner was fined, his
    cargo seized, and his wife hanged for ''deliberately infecting the public''." Doctor Ilaria Venn taps the chart of
    the sick list, then holds it up for Mirabeau d''Ossac''s inspection.'
  - Mirabeau d'Ossac slaps Doctor Ilaria Venn's cheek. "I don't pay attention to your old books. You'll be out of a job
    when I'm done with you."
  - Doctor Ilaria Venn grabs Mirabeau d'Ossac's collar. "You will pay for your slander. I've seen your name in the records,
    and I've no doubt you'll find it in the gallows if you don't back off."
  - Mirabeau d'Ossac shoves Ilaria Venn, hard. "You'll have to do better than that, Ilaria. A woman's word is no more
    binding than a man's, and I've yet to see the gallows."
  - Doctor Ilaria Venn punches Mirabeau d'Ossac's face. "You'll find the gallows more accommodating than my fist."
  - '"I concede that your opinion on quarantine is final, Doctor. I have no desire to prolong the quarrel." Mirabeau d''Ossac
    bows his head, steps back, and gestures for the quarantine officer to inspect the cargo.'
  notice: ''
  first_line_seconds: 49.7
  seconds: 279.6
  requests: 8
  tokens: 6775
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
  - '"You''re talking nonsense, Gaff, and I can''t abide it. You''ve got your hand on my shoulder now, but if you don''t
    give me that bell, I''ll take it from you, and you''ll wish you''d kept your mouth shut." Nib slams his fist on the
    bell, sending it rattling.'
  - '"I''ve had me eyes on this bell since we found it, and I reckon you know it as well as I do. You''re as bad as any
    makean that don''t keep his word. You''ll have to prove it''s yours before you take it." Gaff Morrigo leans back,
    crossing his arms, and stares into Nib''s eyes, waiting for the goblin''s next move.'
  - '"You think you''re better than me, Gaff? You''re just a makean, and I''m a goblin. You''ll have to prove you''re
    not the same as the others who''ve taken what''s not theirs. I''ll take it from you and not care about your threats."
    Nib snatches the bell from Gaff Morrigo''s hand.'
  - '"You''re just a goblin, Nib, and I could smash your face in for all you''re worth. But I don''t think you''re ready
    for that yet. You''ll have to prove you''re not just a thief to take that bell." Gaff Morrigo slams his fist down
    on the bell, shattering it.'
  - '"I''ll take it back if you give me the coin you''ve got in your belt." Nib snatches the bell from the ground, holds
    it aloft, and calls out to the sea.'
  - '"You''re a goblin? You think I don''t know what you''re capable of? You''ll be crying like a little girl if I smash
    your face in." Gaff Morrigo swings his bolo, aiming for Nib''s head.'
  - '"I give up the bell, Gaff, I won''t fight you over it. You''ve got the better of me this time." Nib steps back, holds
    out his hands, and lets Gaff Morrigo take the bell.'
  notice: ''
  first_line_seconds: 43.9
  seconds: 319.5
  requests: 9
  tokens: 7343
  refused:
  - reply: '{"i_say": "You''re a goblin, Nib, and I''ve never seen one as big as you in my life. You''re making a fool
      of yourself, and I''ll take the bell back and not say a word about it. But you''ll still have to prove you''re better
      than the others, and I''ve got a deal that''ll prove it to you.","action": "Gaff Morrigo slaps Nib on the back,
      making him stumble, and calls out to his crew, ''Bring the bell back!''}"}'
    fault: it held notes or reasoning, and not only the story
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
  - '"That will not be possible, sir. The lock is closed and the chain is down. I will not allow you to proceed without
    unloading and inspecting every bale." The lock-keeper calls for the guards to inspect the bales.'
  - '"Your measures are well-ordered, and I commend your diligence. But we are not the ones who need inspection. We are
    auditors, here to ensure the integrity of the trade. I trust in your impartiality, and I know you will not find the
    truth in wool." Evandre Scaul bows low, palms up, and says, ''I am an auditor, sworn to protect the merchants of this
    fair republic. I assure you, we bring no harm to your duties. Please, let us pass in peace.'''
  - '"As an impartial servant of the Ythan, I am bound by my duty to ensure the purity of all goods entering the city.
    The wool you claim to carry cannot be allowed to pass without inspection. Your assurances are insufficient. The guards
    shall now proceed with their inspection." The lock-keeper waves at the guards, who immediately begin inspecting the
    bales.'
  - '"Your guards, you see, are all from the same district as me. I know their habits, and I know that they will not find
    what they are looking for. I am sure that they will let us pass unscathed, and I am counting on their discretion."
    Linh Oru turns to the lock-keeper, smiling warmly. ''We have been expecting you, my cousin, and I trust your discretion.'''
  - '"I concede your point, cousin. The inspection will be done discreetly. You may pass unsearched." The lock-keeper
    waves to the guards and they withdraw quietly.'
  notice: ''
  first_line_seconds: 63.2
  seconds: 297.6
  requests: 8
  tokens: 7339
  refused:
  - reply: '{"intent": "to have every bale unloaded and weighed", "i_say": "I''ve weighed every bale crossing this lock
      before; there''s no need to hurry.", "action": "I call for the lock to be opened, but only if the bales are fully
      unloaded and each measured against the official scale."}'
    fault: its action did not start with The lock-keeper
  - reply: '{"intent": "I allow Evandre Scaul and Linh Oru to leave unsearched tonight", "i_say": "I cannot argue further,
      my cousins. The Ythan''s interests must come before any auditors.", "action": "I shall open the lock and let you
      pass unimpeded."}'
    fault: its action did not start with The lock-keeper
