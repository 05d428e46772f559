model: SmolLM2-1.7B-Instruct
latitude: auto
scenes:
- id: 1
  stakes:
  - Irqual means to carry the stranger off and sell him; Oily Jansen means to walk away
  verdict: Irqual prevails in Greed.
  first_line_seconds: 21.3
  seconds: 64.27
  cut_short: true
  log: 'Place: The dock at Port Ergan

    A conflict: Irqual against Oily Jansen.

    Stakes: Irqual means to carry the stranger off and sell him; Oily Jansen means to walk away

    Attribute: guile

    Oily Jansen: 2 hits

    Irqual: 0 hits

    Attribute: greed

    Oily Jansen: 1 hits

    Irqual: 3 hits

    Oily Jansen: 0 hits

    Irqual: 2 hits

    Result: Irqual prevails in Greed.'
  text: 'In the heart of Port Ergan, a conflict between two vessels was about to unfold. Irqual and Oily Jansen stood
    at the dock, their gazes locked in anticipation. The stakes were clear: Irqual aimed to carry off the stranger and
    sell him, while Oily Jansen walked away unscathed. As the game began, Oily Jansen made his move first with two hits
    against Irqual, leaving the latter with a score of zero hits. Meanwhile, Irqual retaliated with three hits, pushing
    their scores towards a tie in Guile. The battle intensified further as both parties fought valiantly, each seeking
    to gain an edge over the other. In the end, it was Irqual who prevailed in Guile, earning the victory and taking home
    the prize from Oily Jansen''s ship. With victory secured, Irqual hailed their triumph with a grin, while Oily Jansen
    looked dejected as he retreated back into his vessel. The outcome of this'
- id: 2
  stakes:
  - two silver [2 silver]
  - to cross without paying
  verdict: Talithea prevails in Pride.
  first_line_seconds: 11.7
  seconds: 34.43
  cut_short: true
  log: 'Place: A toll bridge

    A conflict: the bridge warden against Talithea.

    Stake for the bridge warden: two silver [2 silver]

    Stake for Talithea: to cross without paying

    Attribute: pride

    Talithea: 2 hits

    the bridge warden: 1 hits

    Talithea: 2 hits

    the bridge warden: 1 hits

    Talithea: 2 hits

    the bridge warden: 1 hits

    Talithea: 2 hits

    Result: Talithea prevails in Pride.'
  text: 'Once upon a time in the kingdom of Silver Bridge, a conflict arose between the diligent warden named Talithea
    and the prideful ruler. The toll bridge was under Talithea''s watchful eye, while the ruler aimed to cross without
    paying. Talithea had two silver coins to stake for this endeavor, yet her rival, the bridge warden, possessed only
    one piece of silver.


    The battle between these two began with a series of fierce challenges. Talithea''s pride led her to make several daring
    bets, but each time, she lost due to the warden''s cunning strategies and sharp wit. Meanwhile, the ruler continued
    to cross without paying, exploiting his advantage in wealth.


    As the conflict intensified, the outcome seemed as elusive as a whispered secret in the wind. But when Talithea was
    down to her last silver coin, she thought of an unorthodox method that could potentially end this game for good: the
    power of truth. She told the ruler'
- id: 3
  stakes:
  - to search the baggage
  - to keep his trunk shut
  verdict: Raiklin prevails by force, in a brawl.
  first_line_seconds: 6.9
  seconds: 19.62
  cut_short: false
  log: 'Place: The Ythan customs post

    A conflict: Tordan against Raiklin.

    Stake for Tordan: to search the baggage

    Stake for Raiklin: to keep his trunk shut

    Attribute: wisdom

    Raiklin: 2 hits

    Tordan: 1 hits

    Raiklin: 2 hits

    Tordan: 2 hits

    Raiklin: 2 hits

    Tordan: 0 hits

    Attribute: craft

    Raiklin: 3 hits

    Attribute: power

    Tordan: 2 hits

    Raiklin: 3 hits

    Tordan: 1 hits

    Raiklin: 1 hits

    Tordan: 1 hits

    Raiklin: 0 hits

    Tordan: 0 hits

    Raiklin: 1 hits

    Result: Raiklin prevails by force, in a brawl.

    Tordan bears Raiklin a grudge: beaten in a brawl (The Ythan customs post).'
  text: The Ythan customs post was a place of intense rivalry between Tordan and Raiklin. Raiklin, determined to maintain
    his secrecy about his precious possessions, challenged Tordan to a brawl at the customs post. As they clashed in an
    intense fight, both parties exchanged hits until Raiklin's strength began to wane. With each blow delivered by Tordan,
    Raiklin found himself forced back and eventually defeated in a clash of might. Feeling betrayed by his loss, Raiklin
    bore a lasting grudge against Tordan at the Ythan customs post.
- id: 4
  stakes:
  - Kaea wants the name of the buyer
  - Bormontal wants to keep his ledger private
  verdict: Kaea prevails in Allure.
  first_line_seconds: 9.5
  seconds: 25.31
  cut_short: false
  log: 'Place: The market at Ap-Ythan

    A conflict: Kaea against Bormontal.

    Stake for Kaea: Kaea wants the name of the buyer

    Stake for Bormontal: Bormontal wants to keep his ledger private

    Attribute: allure

    Bormontal: 1 hits

    Kaea: 2 hits

    Bormontal: 1 hits

    Kaea: 3 hits

    Bormontal: 0 hits

    Kaea: 2 hits

    Result: Kaea prevails in Allure.'
  text: In the bustling marketplace at Ap-Ythan, a fierce conflict erupted between Kaea and Bormontal over a ledger of
    transactions. Kaea aimed to claim the name of the buyer as their own, while Bormontal desired to keep his private
    ledger hidden. The stakes were high, with Kaea seeking an advantage in Allure, and Bormontal fighting for his secrecy.
    After a series of decisive hits, Kaea emerged victorious in the competition, claiming victory in the marketplace and
    solidifying their dominance over the buyer's identity.
- id: 5
  stakes:
  - Dakar wants Kaea to turn back
  - Kaea means to enter the city tonight
  verdict: Dakar prevails by force, in a brawl.
  first_line_seconds: 11.3
  seconds: 38.1
  cut_short: false
  log: 'Place: The gate of Aegerion

    A conflict: Dakar against Kaea.

    Stake for Dakar: Dakar wants Kaea to turn back

    Stake for Kaea: Kaea means to enter the city tonight

    Attribute: guile

    Kaea: 2 hits

    Dakar: 0 hits

    Attribute: power

    Kaea: 0 hits

    Dakar: 4 hits

    Kaea: 1 hits

    Dakar: 1 hits

    Kaea: 1 hits

    Dakar: 2 hits

    Kaea: 2 hits

    Dakar: 2 hits

    Kaea: 0 hits

    Dakar: 3 hits

    Result: Dakar prevails by force, in a brawl.

    Kaea bears Dakar a grudge: beaten in a brawl (The gate of Aegerion).'
  text: Dakar and Kaea stand at the gate of Aegerion, preparing to engage in a fierce battle. Dakar, driven by cunning,
    plans to outmaneuver his opponent this time around, using guile to gain an edge. However, Kaea proves stronger, striking
    first with two hits, forcing Dakar into defending himself. As the fight intensifies, both fighters display remarkable
    power, and in a brawl, Kaea ultimately prevails by force. The gate of Aegerion remains closed, bearing Dakar a grudge
    as they bear witness to each other's strength.
- id: 6
  stakes:
  - his wages [6 silver]
  - to sail on the evening tide
  verdict: Irqual prevails in Greed.
  first_line_seconds: 11.4
  seconds: 52.74
  cut_short: true
  log: 'Place: The quay at Utan

    A conflict: Dorrin against Irqual.

    Stake for Dorrin: his wages [6 silver]

    Stake for Irqual: to sail on the evening tide

    Attribute: greed

    Irqual: 2 hits

    Dorrin: 0 hits

    Irqual: 1 hits

    Dorrin: 0 hits

    Irqual: 2 hits

    Dorrin: 0 hits

    Irqual: 2 hits

    Dorrin: 2 hits

    Irqual: 2 hits

    Result: Irqual prevails in Greed.'
  text: 'In the bustling port of Utan, a heated argument arose between two seafaring companions, Dorrin and Irqual. The
    dispute centered around Dorrin''s wages for his services on their upcoming voyage, which he believed were unfairly
    deducted by Irqual to fund their own gambling bets. Meanwhile, Irqual was adamant that he needed to secure passage
    for the evening tide as a necessary measure to ensure their safe departure from the port.


    In the face of mounting tension and greed driving their actions, Irqual made his move first, striking Dorrin twice
    with his fist. Despite showing little sympathy for his opponent''s plight, Dorrin retaliated by hitting Irqual once
    more. However, this last strike only resulted in Irqual landing a second blow on Dorrin, who found himself down to
    zero hits after the intense battle.


    As the final round of combat approached, both combatants knew their lives hung in the balance and that whoever emerged
    victorious would be able to sail away from Ut'
- id: 7
  stakes:
  - a bed for the night
  - Lark sleeps in the stable
  verdict: Lark prevails in Allure.
  first_line_seconds: 13.7
  seconds: 56.66
  cut_short: false
  log: 'Place: An inn on the Thieron road

    A conflict: Lark against the innkeeper.

    Stake for Lark: a bed for the night

    Stake for the innkeeper: Lark sleeps in the stable

    Attribute: allure

    the innkeeper: 1 hits

    Lark: 4 hits

    the innkeeper: 1 hits

    Lark: 2 hits

    Result: Lark prevails in Allure.'
  text: In the heart of Thieron, Lark and the innkeeper found themselves at odds. The allure of a night's rest inside
    the cozy inn drew Lark in, but the innkeeper stood firm, insisting they sleep in the stable instead. A heated argument
    ensued, with the innkeeper attempting to bribe Lark with promises of future favors if she'd agree to the change. But
    Lark was resolute, refusing to back down from her demand and ultimately winning out as she prevailed in Allure. The
    innkeeper retreated, vowing never again to stand in the way of a night's rest for this determined traveler.
- id: 8
  stakes:
  - the seat at the high table
  - Talithea apologises
  verdict: Talithea prevails by force, in a brawl.
  first_line_seconds: 53.2
  seconds: 110.37
  cut_short: false
  log: 'Place: The great hall at Korismund

    A conflict: Talithea against Zubaira.

    Stake for Talithea: the seat at the high table

    Stake for Zubaira: Talithea apologises

    Attribute: wealth

    Zubaira: 1 hits

    Talithea: 2 hits

    Zubaira: 2 hits

    Talithea: 0 hits

    Attribute: pride

    Zubaira: 0 hits

    Attribute: power

    Talithea: 4 hits

    Zubaira: 0 hits

    Talithea: 0 hits

    Zubaira: 0 hits

    Talithea: 3 hits

    Zubaira: 0 hits

    Talithea: 3 hits

    Zubaira: 1 hits

    Talithea: 0 hits

    Zubaira: 0 hits

    Talithea: 1 hits

    Result: Talithea prevails by force, in a brawl.

    Zubaira bears Talithea a grudge: beaten in a brawl (The great hall at Korismund).'
  text: In the grand hall of Korismund, a heated dispute erupted between Talithea and Zubaira over the seat at the high
    table. As they clashed, the air was thick with tension and their pride in full force. With each hit, Talithea's wealth
    grew while Zubaira's power seemed to dwindle until finally, Talithea emerged victorious by force, leaving her opponent
    beaten and bruised. The stage had been set for a confrontation, and now it was all over but the shouting; Zubaira
    bore Talithea a grudge as they parted ways in the aftermath of their brutal brawl.
- id: 9
  stakes:
  - take the mule
  - keep the mule
  verdict: Raiklin prevails in Wisdom.
  first_line_seconds: 24.7
  seconds: 78.8
  cut_short: false
  log: 'Place: A forest track

    A conflict: Hrolda and Dakar against Raiklin.

    Stake for Hrolda and Dakar: take the mule

    Stake for Raiklin: keep the mule

    Attribute: wisdom

    Raiklin: 0 hits

    Hrolda and Dakar: 2 hits

    Raiklin: 2 hits

    Hrolda and Dakar: 0 hits

    Raiklin: 2 hits

    Hrolda and Dakar: 1 hits

    Raiklin: 2 hits

    Hrolda and Dakar: 1 hits

    Raiklin: 3 hits

    Hrolda and Dakar: 1 hits

    Raiklin: 3 hits

    Result: Raiklin prevails in Wisdom.'
  text: In a thrilling forest track, Hrolda and Dakar clashed with Raiklin over the prize of a mule. Initially, Raiklin
    had the upper hand with 2 hits, but as the battle progressed, he lost one hit and gained another. Meanwhile, Hrolda
    and Dakar defended their stake with determination, defending their 0 hits in the face of Raiklin's relentless attack.
    With each pass of the dice, the stakes intensified. Raiklin continued to gain momentum until he reached his maximum
    capacity, scoring three more hits on his opponent. Meanwhile, Hrolda and Dakar managed to maintain their defenses
    but needed a strategic move to turn the tide in favor of one of them. After the final hit was scored by Raiklin, the
    battle came to an end with Raiklin emerging victorious as he reached his maximum hits while Hrolda and Dakar had only
    1 hit remaining.
- id: 10
  stakes:
  - Sefa wants Irqual to change course for Oretes
  - Irqual means to hold his course
  verdict: Irqual prevails in Guile.
  first_line_seconds: 12.4
  seconds: 38.28
  cut_short: false
  log: 'Place: The deck of a corsair

    A conflict: Sefa against Irqual.

    Stake for Sefa: Sefa wants Irqual to change course for Oretes

    Stake for Irqual: Irqual means to hold his course

    Attribute: guile

    Irqual: 1 hits

    Sefa: 2 hits

    Irqual: 1 hits

    Sefa: 3 hits

    Irqual: 1 hits

    Sefa: 1 hits

    Irqual: 3 hits

    Result: Irqual prevails in Guile.'
  text: Once upon a time on the deck of a corsair ship, a fierce battle between two cunning captains took place. Sefa,
    seeking to alter course for Oretes, held his ground against Irqual's determination to maintain their original path.
    The duel began with Sefa attempting to outmaneuver Irqual, but each captain employed cunning strategies to outwit
    the other. With one final move from Irqual and a daring shift in his ship's direction, he managed to gain the upper
    hand in the Guile-based battle against Sefa. Despite Sefa's best efforts, the outcome was inevitable as Irqual prevailed,
    maintaining control of their course towards Oretes.
- id: 11
  stakes:
  - Irqual lashes out at a passing dwarf
  verdict: Irqual prevails in Power.
  first_line_seconds: 14.4
  seconds: 42.58
  cut_short: false
  log: 'Place: A tavern in Port Ergan

    A conflict: Irqual against Dorrin.

    Stakes: Irqual lashes out at a passing dwarf

    Attribute: power

    Dorrin: 0 hits

    Irqual: 2 hits

    Dorrin: 1 hits

    Irqual: 1 hits

    Dorrin: 1 hits

    Irqual: 2 hits

    Result: Irqual prevails in Power.'
  text: In the bustling tavern of Port Ergan, a heated argument erupted between Irqual and Dorrin. The air was thick with
    tension as both parties clashed over their conflicting opinions. Irqual, fueled by his strong sense of power, lashed
    out at a passerby, causing him to retaliate in anger. The outcome of the confrontation weighed heavily on the balance
    of power, as Dorrin found himself severely wounded while Irqual emerged unscathed with the upper hand. This victory
    ultimately cemented Dorrin's fate as he succumbed to his injuries, marking the end of the fierce conflict that had
    ensued within the tavern's walls.
- id: 12
  stakes:
  - to seize the elixirs
  - to bring the elixirs through
  verdict: Kaea and Lark prevail in Pride.
  first_line_seconds: 19.6
  seconds: 46.59
  cut_short: false
  log: 'Place: The Ythan customs post

    A conflict: Tordan and Bormontal against Kaea and Lark.

    Stake for Tordan and Bormontal: to seize the elixirs

    Stake for Kaea and Lark: to bring the elixirs through

    Attribute: pride

    Kaea and Lark: 1 hits

    Tordan and Bormontal: 0 hits

    Kaea and Lark: 1 hits

    Tordan and Bormontal: 0 hits

    Kaea and Lark: 3 hits

    Tordan and Bormontal: 1 hits

    Kaea and Lark: 1 hits

    Tordan and Bormontal: 1 hits

    Kaea and Lark: 0 hits

    Tordan and Bormontal: 1 hits

    Kaea and Lark: 0 hits

    Tordan and Bormontal: 0 hits

    Kaea and Lark: 1 hits

    Tordan and Bormontal: 1 hits

    Kaea and Lark: 2 hits

    Result: Kaea and Lark prevail in Pride.'
  text: 'In a heated conflict at the Ythan customs post, Tordan and Bormontal found themselves clashing with Kaea and
    Lark. The stakes were clear: Tordan and Bormontal sought to seize the elixirs, while Kaea and Lark aimed to bring
    them through. As the battle raged on, it became evident that Kaea and Lark held a significant advantage in skill and
    strategy, delivering 3 hits against their opponents. However, the tension between them was palpable, with Tordan and
    Bormontal resorting to brute force despite their better tactics. Ultimately, they managed to take down their foes
    by one hit apiece, securing victory for Kaea and Lark in Pride. The outcome of this thrilling contest left a lasting
    impression on all who witnessed it.'
- id: 13
  stakes:
  - Oily Jansen wants a lamp and some ink
  - Tordan wants Oily Jansen to stop singing
  verdict: Tordan prevails in Craft.
  first_line_seconds: 8.2
  seconds: 68.78
  cut_short: true
  log: 'Place: A cell under the harbour fort

    A conflict: Oily Jansen against Tordan.

    Stake for Oily Jansen: Oily Jansen wants a lamp and some ink

    Stake for Tordan: Tordan wants Oily Jansen to stop singing

    Attribute: craft

    Tordan: 3 hits

    Oily Jansen: 2 hits

    Tordan: 3 hits

    Result: Tordan prevails in Craft.'
  text: In the bustling harbor, two adversaries found themselves at odds - Oily Jansen and Tordan. Oily Jansen was a master
    of crafting delicate lanterns and inks for the sailors to navigate by day and night. He stood tall in the midst of
    chaos, his wooden hands caked with oil, as he demanded that Tordan stop singing during the night, fearing it would
    disrupt his work. Tordan, fueled by determination and the thrill of victory, challenged Oily Jansen to a test of skill
    - whoever could create the most intricate lantern and outsmart their opponent in song would emerge victorious. As
    the sun dipped below the horizon, casting a warm orange glow over the harbor, the two foes clashed in a spectacular
    display of craftmanship and artistry. Tordan's sharp wit and quick fingers crafted an impressive lantern that shimmered
    like a star amidst the darkness. Meanwhile, Oily Jansen sang with such beauty and power that his voice echoed through
    the water, leaving no doubt about his
- id: 14
  stakes:
  - Zubaira buys the grey mare cheaply
  - Hrolda gets the full price
  verdict: Hrolda prevails by force, in a brawl.
  first_line_seconds: 15.6
  seconds: 53.95
  cut_short: false
  log: 'Place: The horse market

    A conflict: Zubaira against Hrolda.

    Stake for Zubaira: Zubaira buys the grey mare cheaply

    Stake for Hrolda: Hrolda gets the full price

    Attribute: greed

    Hrolda: 0 hits

    Zubaira: 0 hits

    Hrolda: 0 hits

    Zubaira: 0 hits

    Hrolda: 0 hits

    Zubaira: 2 hits

    Hrolda: 1 hits

    Zubaira: 1 hits

    Hrolda: 0 hits

    Attribute: power

    Zubaira: 1 hits

    Hrolda: 4 hits

    Zubaira: 1 hits

    Hrolda: 2 hits

    Zubaira: 0 hits

    Hrolda: 3 hits

    Result: Hrolda prevails by force, in a brawl.

    Zubaira bears Hrolda a grudge: beaten in a brawl (The horse market).'
  text: Zubaira, a cunning horse trader, was determined to win the coveted grey mare at The Horse Market. However, his
    opponent, Hrolda, with her unwavering power and wealth, stood in his way. The battle between them began with Zubaira
    trying to outmaneuver Hrolda through stealth and guile, but she proved too strong. In a heated confrontation, Zubaira's
    attempts at bribery failed miserably, leading him to bear the grudge of being defeated in a brawl by Hrolda. The scene
    ends with Hrolda, the victor, still seething over her recent loss, while Zubaira is left nursing his wounded pride
    and seeking revenge for their bitter dispute.
- id: 15
  stakes:
  - to be rowed across before dark
  - to finish his supper
  verdict: Raiklin prevails in Wisdom.
  first_line_seconds: 9.1
  seconds: 33.39
  cut_short: false
  log: 'Place: A ferry stage

    A conflict: Raiklin against the bridge warden.

    Stake for Raiklin: to be rowed across before dark

    Stake for the bridge warden: to finish his supper

    Attribute: wisdom

    the bridge warden: 1 hits

    Raiklin: 4 hits

    the bridge warden: 1 hits

    Raiklin: 2 hits

    the bridge warden: 2 hits

    Raiklin: 2 hits

    Result: Raiklin prevails in Wisdom.'
  text: 'The battle between Raiklin and the bridge warden was a fierce one. Raiklin, with his wise mind and quick wit,
    faced off against the stern bridge warden. The stakes were high: Raiklin needed to be rowed across before dark, while
    the bridge warden wanted to finish his supper before sunset. Raiklin managed to gain the upper hand by outwitting
    the warden in a series of clever maneuvers and strategic decisions. Despite receiving several hits from the warden''s
    attacks, Raiklin held strong with his wisdom and determination. The fight ended with Raiklin triumphantly crossing
    the ferry stage before the sun dipped below the horizon, proving that wisdom would ultimately prevail over cunning
    but lack thereof.'
- id: 16
  stakes:
  - to drive Tordan off
  - to hold the road
  verdict: Dakar prevails in combat, and the other side flees.
  first_line_seconds: 8.3
  seconds: 18.04
  cut_short: false
  log: 'Place: A forest clearing

    A combat: Dakar against Tordan.

    Stake for Dakar: to drive Tordan off

    Stake for Tordan: to hold the road

    Attribute: power

    Dakar: 3 hits

    Tordan: 1 hits

    Dakar: 2 hits

    Tordan: 2 hits

    Dakar: 3 hits

    Result: Dakar prevails in combat, and the other side flees.

    Tordan bears Dakar a grudge: beaten in combat (A forest clearing).'
  text: In a fierce forest clearing combat, Dakar and Tordan clashed. Dakar scored three hits against Tordan's two, while
    the other side lost two more to the relentless onslaught. Dakar emerged victorious in combat, but not without feeling
    a grudge from being beaten by their defeated adversary.
- id: 17
  stakes:
  - to take Lark alive
  - to stay free
  verdict: Irqual prevails.
  first_line_seconds: 12.3
  seconds: 34.78
  cut_short: true
  log: 'Place: The dock at Port Ergan

    A capture: Irqual against Lark.

    Stake for Irqual: to take Lark alive

    Stake for Lark: to stay free

    Attribute: power

    Irqual: 1 hits

    Lark: 2 hits

    Irqual: 2 hits

    Result: Irqual prevails.

    Lark parts with bow and 5 gold.

    Irqual gains bow and 5 gold.

    Lark is taken captive.'
  text: 'In the bustling port of Port Ergan, two cunning pirates, Irqual and Lark, clashed in a thrilling battle. The
    stakes were high for both: Irqual aimed to capture Lark alive while Lark sought freedom from the clutches of their
    enemies.


    The duel began with both pirates displaying their prowess on the water, each trying to outmaneuver the other. A few
    daring maneuvers and skillful moves saw Irqual leading in hits, but Lark was not backing down easily. The tension
    grew as they clashed once more, each blow exchanged like pieces of a game of strategy.


    In an unexpected turn, it was Lark who took control of the battle. With precision strikes that left Irqual reeling,
    Lark managed to dodge one of his attacks and land a powerful hit on the pirate''s arm. Though Irqual retaliated with
    force, Lark adapted swiftly, dodging another attack and striking back hard enough to send Irqual flying.'
- id: 18
  stakes:
  - Sefa wants to borrow the sealed atlas
  - Raiklin wants her to leave the library
  verdict: Sefa prevails in Guile.
  first_line_seconds: 4.8
  seconds: 24.62
  cut_short: false
  log: 'Place: A library in Aprina

    A conflict: Sefa against Raiklin.

    Stake for Sefa: Sefa wants to borrow the sealed atlas

    Stake for Raiklin: Raiklin wants her to leave the library

    Attribute: guile

    Raiklin: 0 hits

    Sefa: 2 hits

    Raiklin: 2 hits

    Sefa: 3 hits

    Raiklin: 1 hits

    Sefa: 2 hits

    Result: Sefa prevails in Guile.'
  text: 'In the quiet library of Aprina, a heated dispute erupted between two individuals: Sefa and Raiklin. The stakes
    were clear - Sefa sought to borrow the sealed atlas, while Raiklin was adamant about keeping it hidden away. With
    cunning on her side and guile in her arsenal, Sefa decided to outmaneuver Raiklin, striking first with three hits
    before his response could be heard. The tension remained palpable as Raiklin retaliated with two strikes of his own;
    however, the damage had already been done. In the end, Sefa''s guile proved superior, and she successfully borrowed
    the atlas. This outcome left both parties unsatisfied but also reinforced their respective positions.'
- id: 19
  stakes:
  - Who has the right of way on a narrow road
  verdict: Talithea prevails in Pride.
  first_line_seconds: 10.2
  seconds: 28.22
  cut_short: false
  log: 'Place: The road to Korismund

    A conflict: Talithea against Dorrin.

    Stakes: Who has the right of way on a narrow road

    Attribute: pride

    Dorrin: 2 hits

    Talithea: 2 hits

    Dorrin: 0 hits

    Talithea: 2 hits

    Dorrin: 2 hits

    Talithea: 2 hits

    Dorrin: 1 hits

    Talithea: 3 hits

    Result: Talithea prevails in Pride.'
  text: In the heart of the realm, a fierce conflict erupted between Talithea and Dorrin, each seeking to assert their
    dominance. The stage was set on the narrow road to Korismund, where pride would be the defining factor in the battle.
    A dramatic dance ensued as both combatants exchanged blows, with Talithea's confidence soaring while Dorrin's resolve
    began to waver. The final blow landed with a resounding thud, and Talithea emerged victorious over her rival, claiming
    the right of way on the treacherous road to Korismund.
- id: 20
  stakes:
  - The innkeeper wants Oily Jansen to pay his bill [3 silver]
  - another week of credit
  verdict: Oily Jansen prevails in Guile.
  first_line_seconds: 10.0
  seconds: 33.91
  cut_short: false
  log: 'Place: A tavern in Utan

    A conflict: the innkeeper against Oily Jansen.

    Stake for the innkeeper: The innkeeper wants Oily Jansen to pay his bill [3 silver]

    Stake for Oily Jansen: another week of credit

    Attribute: guile

    Oily Jansen: 3 hits

    the innkeeper: 3 hits

    Oily Jansen: 2 hits

    Result: Oily Jansen prevails in Guile.'
  text: In a bustling tavern in the town of Utan, Oily Jansen and the innkeeper engage in a heated confrontation over
    a disputed bill. The stakes are high as Jansen demands payment for his room stay, while the innkeeper insists he will
    only settle when Jansen delivers another week's worth of credit. A game of wits ensues, with each party employing
    their cunning strategies. Finally, after several rounds of verbal sparring and playful jabs, Oily Jansen emerges victorious
    in a bout of guile, leaving him to collect his hard-earned victory over the stubborn innkeeper. The outcome is a triumphant
    end for Jansen, securing another week's credit and solidifying his reputation as a cunning and clever tavern owner.
- id: 21
  stakes:
  - to sell her a water clock
  - to leave with her purse unopened
  verdict: Zubaira prevails in Craft.
  first_line_seconds: 11.0
  seconds: 57.0
  cut_short: true
  log: 'Place: The market at Ap-Ythan

    A conflict: Bormontal against Zubaira.

    Stake for Bormontal: to sell her a water clock

    Stake for Zubaira: to leave with her purse unopened

    Attribute: craft

    Zubaira: 1 hits

    Bormontal: 2 hits

    Zubaira: 0 hits

    Bormontal: 1 hits

    Zubaira: 0 hits

    Bormontal: 2 hits

    Zubaira: 2 hits

    Bormontal: 2 hits

    Zubaira: 2 hits

    Bormontal: 2 hits

    Zubaira: 1 hits

    Result: Zubaira prevails in Craft.'
  text: "Zubaira and Bormontal were two merchants from different towns, each with a unique skill: craft. Their rivalry\
    \ was known for its intensity in the bustling Ap-Ythan market, where trade routes often met. \n\nBormontal had an\
    \ opportunity to sell her precious water clock to Zubaira, hoping it would secure his victory over their bitter rival's\
    \ 2 hits. She knew that Zubaira craved a craft item above all else; this could be the perfect chance for him to fulfill\
    \ that craving and gain a strategic advantage. \n\nZubaira, however, was determined not to give up on his goal of\
    \ gaining a prize without having to pay for it - he believed in making his own way in life through hard work rather\
    \ than relying on others. \n\nAs the day went on, Bormontal had her chance at her craft: she placed her water clock\
    \ into Zubaira's hands and awaited his response. Meanwhile, Zub"
- id: 22
  stakes:
  - passage to Hai
  - Kaea scrubs the deck
  verdict: Kaea prevails in Allure.
  first_line_seconds: 7.2
  seconds: 38.33
  cut_short: true
  log: 'Place: A ship''s cabin

    A conflict: Kaea against Irqual.

    Stake for Kaea: passage to Hai

    Stake for Irqual: Kaea scrubs the deck

    Attribute: allure

    Irqual: 0 hits

    Kaea: 2 hits

    Irqual: 2 hits

    Kaea: 3 hits

    Irqual: 1 hits

    Kaea: 1 hits

    Irqual: 0 hits

    Kaea: 2 hits

    Irqual: 1 hits

    Kaea: 2 hits

    Result: Kaea prevails in Allure.'
  text: 'As the ship sailed across the vast ocean, a heated confrontation broke out between Kaea and Irqual on the deck.
    With a fierce determination in her eyes, Kaea challenged Irqual to a game of Allure - an ancient ritual that granted
    favor or misfortune based on their ability to captivate the audience with allure. The stakes were clear: for Kaea''s
    passage to Hai, she needed to win; while for Irqual, she aimed to stop Kaea from achieving her goal by scrubbing the
    deck.


    The competition began, with each side showcasing their charm and wit. Irqual tried every trick in the book - from
    intricate dances to captivating storytelling - but nothing seemed to impress the audience as much as Kaea''s infectious
    laughter and genuine kindness. Meanwhile, Kaea used her quick thinking and resourcefulness to outmaneuver Irqual,
    turning even his most lame attempts into something humorous or entertaining.


    As the rounds progressed, it became apparent that the tide was shifting in'
- id: 23
  stakes:
  - to pass the cairn unrobbed
  - Hrolda wants their boots
  verdict: Lark, Dorrin and Raiklin prevail in Wisdom.
  first_line_seconds: 8.0
  seconds: 19.5
  cut_short: false
  log: 'Place: A mountain road

    A conflict: Lark and Dorrin and Raiklin against Hrolda.

    Stake for Lark and Dorrin and Raiklin: to pass the cairn unrobbed

    Stake for Hrolda: Hrolda wants their boots

    Attribute: wisdom

    Hrolda: 1 hits

    Lark and Dorrin and Raiklin: 2 hits

    Hrolda: 2 hits

    Lark and Dorrin and Raiklin: 2 hits

    Hrolda: 0 hits

    Lark and Dorrin and Raiklin: 0 hits

    Hrolda: 0 hits

    Lark and Dorrin and Raiklin: 1 hits

    Hrolda: 0 hits

    Lark and Dorrin and Raiklin: 0 hits

    Hrolda: 1 hits

    Lark and Dorrin and Raiklin: 1 hits

    Hrolda: 2 hits

    Lark and Dorrin and Raiklin: 1 hits

    Hrolda: 3 hits

    Lark and Dorrin and Raiklin: 2 hits

    Result: Lark, Dorrin and Raiklin prevail in Wisdom.'
  text: 'Hrolda, a powerful mountain warrior known for her cunning, challenged Lark and Dorrin to a duel on the treacherous
    mountain road. The stakes were clear: if they passed the cairn unrobbed, they would be granted their wish; but if
    Hrolda claimed their boots as a reward, she would win the contest of wisdom. As the duel began with a single strike
    from Hrolda, Lark and Dorrin exchanged quick blows before launching their next attack. Despite facing multiple hits
    from Hrolda, they managed to hold on, sustaining only 2 hits themselves. As the fight concluded with Hrolda''s victory,
    Lark, Dorrin, and Raiklin emerged victorious in the contest of wisdom, claiming their boots as a reward for their
    cunning and clever teamwork.'
- id: 24
  stakes:
  - Sefa wants Talithea to sign the deed
  - Talithea means to have Sefa thrown out
  verdict: Talithea prevails in Pride.
  first_line_seconds: 5.7
  seconds: 39.98
  cut_short: false
  log: 'Place: The great hall at Thieron

    A conflict: Sefa against Talithea.

    Stake for Sefa: Sefa wants Talithea to sign the deed

    Stake for Talithea: Talithea means to have Sefa thrown out

    Attribute: pride

    Talithea: 3 hits

    Sefa: 0 hits

    Talithea: 3 hits

    Result: Talithea prevails in Pride.'
  text: Talithea, fueled by her pride, confidently stepped up to the challenge in The Great Hall of Thieron. She faced
    off against Sefa, who was also determined to claim victory over her rival's influence on the noble family's estate.
    In a tense confrontation, Talithea presented her argument for why Sefa should not have the deed signed, emphasizing
    the importance of maintaining control and power within their own circle. However, Sefa countered with her determination
    to secure the deed, believing it was essential in ensuring that their family's legacy would endure. As the stakes
    grew higher, Talithea retaliated by hitting Sefa three times, leaving her defeated but not without a chance for redemption.
    Ultimately, Talithea emerged victorious, her pride and conviction allowing her to prevail over Sefa's pleas, thus
    solidifying her claim as the dominant force in their noble family.
- id: 25
  stakes:
  - to free the rowers
  - to keep his cargo
  verdict: Hrolda prevails in combat, and the other side flees.
  first_line_seconds: 23.2
  seconds: 37.75
  cut_short: false
  log: 'Place: A warehouse on the dock

    A combat: Hrolda against Irqual.

    Stake for Hrolda: to free the rowers

    Stake for Irqual: to keep his cargo

    Attribute: power

    Hrolda: 3 hits

    Irqual: 2 hits

    Hrolda: 3 hits

    Irqual: 2 hits

    Hrolda: 3 hits

    Result: Hrolda prevails in combat, and the other side flees.

    Irqual bears Hrolda a grudge: beaten in combat (A warehouse on the dock).'
  text: A battle between Hrolda and Irqual erupted on the dock warehouse, each aiming to claim victory. With Hrolda's
    strength in his favor, he dealt three hits to Irqual, while Irqual responded with two blows. Despite Hrolda's triumph,
    he decided to spare Irqual for now as a grudge.
- id: 26
  stakes:
  - Zubaira wants Tordan to stamp her papers today
  - Tordan wants her to wait her turn
  verdict: Zubaira prevails in Wealth.
  first_line_seconds: 19.6
  seconds: 94.19
  cut_short: false
  log: 'Place: The customs shed

    A conflict: Zubaira against Tordan.

    Stake for Zubaira: Zubaira wants Tordan to stamp her papers today

    Stake for Tordan: Tordan wants her to wait her turn

    Attribute: wealth

    Tordan: 0 hits

    Zubaira: 2 hits

    Tordan: 0 hits

    Zubaira: 3 hits

    Result: Zubaira prevails in Wealth.'
  text: Zubaira, a person of great determination and strength, stood in the customs shed with her stapled papers in hand.
    Her rival Tordan had been trying to hinder her progress by stamping Zubaira's documents for hours on end. However,
    Zubaira refused to be swayed and continued fighting her case. Tordan, feeling cornered and exhausted, eventually conceded
    defeat to Zubaira in the wealth stakes. As they walked away from the customs shed, Zubaira exultantly declared victory
    over her opponent, while Tordan couldn't help but feel a sense of relief that she had won out despite the odds.
- id: 27
  stakes:
  - Get the red mushrooms
  - Make the witch go away
  verdict: Kaea prevails in Craft.
  first_line_seconds: 13.7
  seconds: 42.34
  cut_short: false
  log: 'Place: A forest shrine

    A conflict: Kaea against Dakar.

    Stake for Kaea: Get the red mushrooms

    Stake for Dakar: Make the witch go away

    Attribute: craft

    Dakar: 2 hits

    Kaea: 0 hits

    Dakar: 2 hits

    Kaea: 0 hits

    Dakar: 1 hits

    Kaea: 1 hits

    Dakar: 0 hits

    Kaea: 1 hits

    Dakar: 1 hits

    Kaea: 1 hits

    Dakar: 0 hits

    Kaea: 3 hits

    Result: Kaea prevails in Craft.'
  text: In the heart of the ancient forest, Dakar and Kaea engage in a fierce battle of craftmanship. Dakar, armed with
    his sharp-toothed traps and dark magic, tries to sabotage Kaea's efforts but fails miserably, despite managing to
    score 1 hit on her. Meanwhile, Kaea, a skilled craftswoman, uses her wits and resourcefulness to outmaneuver the witch,
    scoring 2 hits against Dakar in return. The final round sees both combatants putting their skills to the test once
    more - Dakar lands 3 hits on Kaea while she scores only 1. In the end, Kaea prevails as her craft skills and determination
    overcome the witch's dark magic.
- id: 28
  stakes:
  - to learn who hired her
  - to get her letter back
  verdict: Sefa prevails in Guile.
  first_line_seconds: 5.8
  seconds: 14.3
  cut_short: false
  log: 'Place: A tavern in Port Ergan

    A conflict: Oily Jansen against Sefa.

    Stake for Oily Jansen: to learn who hired her

    Stake for Sefa: to get her letter back

    Attribute: guile

    Sefa: 3 hits

    Oily Jansen: 2 hits

    Sefa: 3 hits

    Result: Sefa prevails in Guile.'
  text: 'In the heart of Port Ergan, a bustling tavern was the stage for a heated game of Guile. Oily Jansen and Sefa
    had come to settle their dispute, with Jansen aiming to uncover her rival''s patron and reclaim her lost letter. After
    several rounds of strategic bluffs and cunning moves, Sefa emerged victorious as she successfully foiled Jansen''s
    last attempt at revealing the truth behind her mysterious client. In a dramatic twist, Jansen managed to land one
    final hit on Sefa, but in true Guile fashion, she immediately countered with an unexpected move that left Jansen defeated.
    The tavern erupted in cheers and jeers as the outcome was announced: Sefa''s cunning prevailed, and she claimed victory.'
- id: 29
  stakes:
  - to use the crane first
  - to unload his own ore first
  verdict: Dakar prevails in Power.
  first_line_seconds: 4.6
  seconds: 16.38
  cut_short: true
  log: 'Place: The quay at Utan

    A conflict: Dakar against Dorrin.

    Stake for Dakar: to use the crane first

    Stake for Dorrin: to unload his own ore first

    Attribute: power

    Dorrin: 1 hits

    Dakar: 2 hits

    Dorrin: 0 hits

    Dakar: 1 hits

    Dorrin: 0 hits

    Dakar: 3 hits

    Dorrin: 0 hits

    Dakar: 3 hits

    Dorrin: 2 hits

    Dakar: 2 hits

    Result: Dakar prevails in Power.'
  text: 'In a thrilling game of resource management, Dakar and Dorrin found themselves at the quay on Utan. The stakes
    were clear: Dakar aimed to use the powerful crane first, while Dorrin sought to unload his own ore first. The game
    was set for an epic clash, with each player seeking to outmaneuver their opponent in a race to harness the power of
    the environment.


    As the game began, both players delivered hits one after another, the numbers showing Dakar''s lead growing steadily.
    However, Dorrin remained resilient and retaliated with some precision strikes, his own strength slowly taking shape.
    The tension was palpable as both sides fought for control over the resources in their possession.


    The final round brought a decisive turn of events when Dakar managed to land three hits against Dorrin''s weak points.
    Meanwhile, Dorrin countered with two strategic hits of his own. As the battle came to a close, the scoreboard'
- id: 30
  stakes:
  - the last barrel of herring
  - the last barrel of herring
  verdict: The innkeeper prevails in Greed.
  first_line_seconds: 7.0
  seconds: 37.72
  cut_short: false
  log: 'Place: A village market

    A conflict: the innkeeper against Lark.

    Stake for the innkeeper: the last barrel of herring

    Stake for Lark: the last barrel of herring

    Attribute: greed

    Lark: 1 hits

    the innkeeper: 3 hits

    Lark: 1 hits

    the innkeeper: 3 hits

    Lark: 0 hits

    the innkeeper: 2 hits

    Result: The innkeeper prevails in Greed.'
  text: In a village market, Lark and the innkeeper found themselves in an unexpected disagreement over the last barrel
    of herring. Lark's greed for this valuable fish was on full display as he argued that it should belong to him, but
    the innkeeper firmly believed he deserved more than one hit to protect his livelihood. The dispute escalated into
    a fierce battle between the two with each trading blows and neither gaining an advantage. Just when it seemed like
    the innkeeper would emerge victorious in the ensuing fight, Lark caught him off guard with a final well-placed punch
    that left the innkeeper on the ground with 3 hits taken from his health bar. With the last barrel of herring still
    hanging by a thread, the innkeeper stood tall as he declared victory and claimed the prize for himself.
- id: 31
  stakes:
  - An ambush at the ford
  verdict: Talithea prevails in combat, and the other side flees.
  first_line_seconds: 16.3
  seconds: 71.8
  cut_short: false
  log: 'Place: The road to Thieron

    A combat: Talithea against Sefa and Zubaira.

    Stakes: An ambush at the ford

    Attribute: power

    Talithea: 0 hits

    Sefa and Zubaira: 2 hits

    Talithea: 0 hits

    Sefa and Zubaira: 1 hits

    Talithea: 1 hits

    Result: Talithea prevails in combat, and the other side flees.

    Sefa bears Talithea a grudge: beaten in combat (The road to Thieron).'
  text: In the heart of Thieron, where the sun sets slowly and the shadows grow long, two companions stood facing off
    in a desperate standoff. Talithea, a skilled warrior with a fierce determination etched on her face, clashed blades
    with Sefa and Zubaira, a pair of seasoned fighters who had already taken down their fair share of enemies. The air
    was heavy with tension as Talithea's hits counted up, while Sefa and Zubaira struggled to hold their ground against
    the relentless barrage from the lone warrior. Finally, Talithea struck a decisive blow that sent her opponents fleeing
    for cover, leaving behind a trail of defeated foes. With one final hit, Talithea emerged victorious in combat, and
    Sefa bore the grudge of a beaten adversary, his reputation in tatters as he retreated back into the shadows.
- id: 32
  stakes:
  - Talithea wants Irqual to lower the ransom
  - Irqual wants Talithea to write to her father
  verdict: Talithea prevails by force, in a brawl.
  first_line_seconds: 16.6
  seconds: 26.25
  cut_short: false
  log: 'Place: A cell in Makea

    A conflict: Talithea against Irqual.

    Stake for Talithea: Talithea wants Irqual to lower the ransom

    Stake for Irqual: Irqual wants Talithea to write to her father

    Attribute: pride

    Irqual: 0 hits

    Talithea: 2 hits

    Irqual: 2 hits

    Talithea: 3 hits

    Irqual: 0 hits

    Talithea: 2 hits

    Irqual: 1 hits

    Talithea: 3 hits

    Attribute: power

    Irqual: 1 hits

    Talithea: 1 hits

    Irqual: 2 hits

    Talithea: 2 hits

    Irqual: 0 hits

    Talithea: 1 hits

    Result: Talithea prevails by force, in a brawl.

    Irqual bears Talithea a grudge: beaten in a brawl (A cell in Makea).'
  text: In the city of Makea, two young individuals - Talithea and Irqual - engaged in a fierce brawl over a ransom. Talithea
    sought to lower her father's ransom, while Irqual wanted her to write it down herself. The outcome was that Talithea
    prevailed by force, winning against Irqual in the brutal battle, with neither side showing any mercy towards each
    other. As they stood on opposite sides of their cell, Talithea and Irqual bore a deep grudge, both feeling defeated,
    leaving behind a trail of broken bones and bruised egos within the confines of their prison cell in Makea.
- id: 33
  stakes:
  - Raiklin wants Bormontal to admit the error
  - Bormontal wants to finish his lecture
  verdict: Raiklin prevails in Wisdom.
  first_line_seconds: 9.6
  seconds: 28.35
  cut_short: false
  log: 'Place: A lecture hall

    A conflict: Raiklin against Bormontal.

    Stake for Raiklin: Raiklin wants Bormontal to admit the error

    Stake for Bormontal: Bormontal wants to finish his lecture

    Attribute: wisdom

    Bormontal: 1 hits

    Raiklin: 2 hits

    Bormontal: 0 hits

    Raiklin: 3 hits

    Bormontal: 0 hits

    Raiklin: 3 hits

    Result: Raiklin prevails in Wisdom.'
  text: 'In a heated battle of wits, Raiklin and Bormontal faced off in the lecture hall. Raiklin sought to prove that
    Bormontal''s lecture was flawed, while Bormontal aimed to conclude his speech without interruption. The stakes were
    high: if Raiklin won, he would have the wisdom of the audience; if Bormontal prevailed, he could continue teaching
    without a hitch. In an intense battle of logic and reason, Raiklin launched two sharp attacks, striking for 3 hits
    each. Bormontal countered with 1 hit and 2 hitless opportunities, ultimately being defeated in Wisdom by Raiklin''s
    strategic gameplay.'
- id: 34
  stakes:
  - Hrolda means to throw the cat overboard
  - The cat stays aboard
  verdict: Kaea prevails in Allure.
  first_line_seconds: 11.9
  seconds: 19.44
  cut_short: false
  log: 'Place: The deck of a galley

    A conflict: Hrolda against Kaea.

    Stake for Hrolda: Hrolda means to throw the cat overboard

    Stake for Kaea: The cat stays aboard

    Attribute: allure

    Kaea: 2 hits

    Hrolda: 1 hits

    Kaea: 2 hits

    Hrolda: 2 hits

    Kaea: 3 hits

    Result: Kaea prevails in Allure.'
  text: 'On the deck of a galley, Hrolda and Kaea clashed in an Allure-filled contest. The stakes were clear: Hrolda wanted
    to throw the cat overboard, while Kaea wished for the feline''s presence to remain aboard. As the battle raged on,
    each participant delivered two hits with their dice. Kaea emerged victorious, proving her strength and determination
    in this challenging Allure-filled conflict.'
- id: 35
  stakes:
  - to bring Dakar before the magistrate
  - to go home
  verdict: Dakar prevails.
  first_line_seconds: 5.1
  seconds: 11.81
  cut_short: false
  log: 'Place: A forest track

    A capture: Bormontal against Dakar.

    Stake for Bormontal: to bring Dakar before the magistrate

    Stake for Dakar: to go home

    Attribute: craft

    Bormontal: 3 hits

    Dakar: 1 hits

    Bormontal: 3 hits

    Dakar: 3 hits

    Bormontal: 3 hits

    Dakar: 1 hits

    Result: Dakar prevails.'
  text: In the heart of the forest, a thrilling game of capture-the-flag was played. Bormontal, determined to bring Dakar
    before the magistrate and secure their victory, led the charge with three hits each round. Meanwhile, Dakar aimed
    for home, managing just one hit throughout the game, but still managed to prevail as the final result showed Dakar's
    determination winning over the strategic play of Bormontal.
- id: 36
  stakes:
  - Zubaira wants the loan repaid [2 gold]
  - Oily Jansen wants another month
  verdict: Zubaira prevails in Wealth.
  first_line_seconds: 7.8
  seconds: 24.68
  cut_short: true
  log: 'Place: A counting house

    A conflict: Zubaira against Oily Jansen.

    Stake for Zubaira: Zubaira wants the loan repaid [2 gold]

    Stake for Oily Jansen: Oily Jansen wants another month

    Attribute: wealth

    Oily Jansen: 1 hits

    Zubaira: 2 hits

    Oily Jansen: 2 hits

    Zubaira: 3 hits

    Oily Jansen: 1 hits

    Zubaira: 3 hits

    Oily Jansen: 2 hits

    Zubaira: 2 hits

    Oily Jansen: 0 hits

    Zubaira: 3 hits

    Result: Zubaira prevails in Wealth.

    Zubaira gets 2 gold from Oily Jansen.'
  text: 'Zubaira and Oily Jansen, both men of wealth in their own right, found themselves at odds over a loan dispute.
    Zubaira had given Oily Jansen 2 gold to settle his debts with another merchant, but the borrower failed to repay him
    within the agreed timeframe. Determined not to let this setback stand in his way, Zubaira decided to take matters
    into his own hands and sought the help of a trusted friend who has recently won a dispute over a similar matter at
    their counting house.


    The two men found themselves locked in a tense battle for wealth, each determined to emerge victorious. Oily Jansen
    accused Zubaira of greed and called him names as he tried his best to beat him in the count. Meanwhile, Zubaira taunted
    Oily Jansen with his lack of success in the past disputes they had witnessed at the counting house, making fun of
    him for his poor performance.


    The match was intense'
- id: 37
  stakes:
  - Tordan wants the raiders to leave their axes at the gate
  - to go into town armed
  verdict: Hrolda and Dakar prevail in Wisdom.
  first_line_seconds: 6.6
  seconds: 17.58
  cut_short: false
  log: 'Place: The harbour steps

    A conflict: Tordan against Hrolda and Dakar.

    Stake for Tordan: Tordan wants the raiders to leave their axes at the gate

    Stake for Hrolda and Dakar: to go into town armed

    Attribute: wisdom

    Hrolda and Dakar: 1 hits

    Tordan: 1 hits

    Hrolda and Dakar: 0 hits

    Tordan: 1 hits

    Hrolda and Dakar: 0 hits

    Tordan: 3 hits

    Hrolda and Dakar: 1 hits

    Tordan: 1 hits

    Hrolda and Dakar: 0 hits

    Tordan: 1 hits

    Hrolda and Dakar: 1 hits

    Tordan: 0 hits

    Hrolda and Dakar: 2 hits

    Result: Hrolda and Dakar prevail in Wisdom.'
  text: As the battle raged on, Tordan stood tall and proud at the harbour steps, refusing to back down from his challenge.
    Hrolda and Dakar approached him with their axes gleaming in the sunlight, ready to take a stand against his wisdom.
    "We mean no harm," they said, but Tordan's determination only grew as he raised both hands, urging them to leave their
    axes at the gate. However, their persistence proved too much for Tordan, and after one final blow, he was defeated
    by Hrolda and Dakar in a fierce battle. The raiders then entered the town with their weapons still drawn, but they
    were met with stern looks from the townsfolk who valued wisdom above all else. With this victory, Hrolda and Dakar
    had secured the town's safety, ensuring that wise decisions would now prevail over brute force in their community.
- id: 38
  stakes:
  - Lark wants Sefa to drop the lawsuit
  - Sefa wants a public apology
  verdict: Sefa prevails in Allure.
  first_line_seconds: 5.1
  seconds: 17.84
  cut_short: false
  log: 'Place: An inn yard

    A conflict: Lark against Sefa.

    Stake for Lark: Lark wants Sefa to drop the lawsuit

    Stake for Sefa: Sefa wants a public apology

    Attribute: allure

    Sefa: 0 hits

    Lark: 3 hits

    Sefa: 1 hits

    Lark: 3 hits

    Sefa: 2 hits

    Lark: 2 hits

    Sefa: 3 hits

    Lark: 2 hits

    Sefa: 3 hits

    Result: Sefa prevails in Allure.'
  text: 'In the quiet inn yard, a heated conflict erupted between Lark and Sefa over a lawsuit. The stakes were clear:
    Lark wanted Sefa to drop the lawsuit, while Sefa was determined for a public apology. The battle had reached its climax,
    with Lark leading 3 hits to Sefa''s 2, until finally, Sefa landed her third hit, sealing the victory and giving them
    Allure.'
- id: 39
  stakes:
  - to throw the stowaway ashore
  - to stay aboard
  verdict: Dorrin prevails in combat.
  first_line_seconds: 7.0
  seconds: 16.16
  cut_short: false
  log: 'Place: A ship''s hold

    A combat: Dorrin against Oily Jansen.

    Stake for Dorrin: to throw the stowaway ashore

    Stake for Oily Jansen: to stay aboard

    Attribute: power

    Dorrin: 0 hits

    Oily Jansen: 1 hits

    Dorrin: 0 hits

    Result: Dorrin prevails in combat.

    Oily Jansen dies.'
  text: In a heated battle, Dorrin clashed with Oily Jansen on the ship's hold. The power-hungry captain sought to throw
    his stowaway adversary overboard, while Dorrin aimed to remain on board and claim victory. Despite their intense combat,
    Dorrin managed to land one hit against Oily Jansen. In a shocking turn of events, however, Oily Jansen was able to
    counterattack, landing a fatal blow that ended the life of his relentless opponent, Dorrin. As the ship sailed on,
    the crew breathed a sigh of relief and praised Dorrin's cunning tactics in overcoming their deadly adversary.
- id: 40
  stakes:
  - The warden wants her shawl as a toll; Kaea means to cross for nothing
  verdict: The bridge warden prevails in Greed.
  first_line_seconds: 3.4
  seconds: 7.84
  cut_short: false
  log: 'Place: A toll bridge

    A conflict: the bridge warden against Kaea.

    Stakes: The warden wants her shawl as a toll; Kaea means to cross for nothing

    Attribute: greed

    Kaea: 0 hits

    the bridge warden: 3 hits

    Kaea: 0 hits

    the bridge warden: 2 hits

    Kaea: 0 hits

    the bridge warden: 3 hits

    Result: The bridge warden prevails in Greed.'
  text: In a bustling city, Kaea and the bridge warden found themselves standing at a toll bridge. Kaea wished to cross
    without paying, while the warden demanded his shawl as the fee for crossing. The battle of wills began, with Kaea
    striving for her freedom and the warden fighting for his material gain. Ultimately, the warden's greed proved too
    strong, leading him to win against Kaea in the game of Greed.
