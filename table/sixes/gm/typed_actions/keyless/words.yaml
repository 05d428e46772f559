# The words by which a typed action is read. Write verbs and nouns in their plain form.
#
# Phrases are parted by `;`. In a phrase, `a|b` is either, `a_b` is two words, `a?` may be left out, `$a` is one of
# the `classes`, `@` is someone in the scene, `#` a number, `*` up to four words, `**` any number, and `^` and `.`
# are the start and the end.

spellings: >-
  i'm=i_am im=i_am i'll=i_will ill=i_will theyre=they_are youll=you_will didnt=did_not wouldn't=would_not hasn't=has_not
  haven't=have_not brought=bring caught=catch held=hold hid=hide left=leave made=make sent=send sang=sing rode=ride
  i've=i_have ive=i_have i'd=i_would he's=he_is hes=he_is she's=she_is shes=she_is
  it's=it_is that's=that_is thats=that_is there's=there_is theres=there_is what's=what_is whats=what_is who's=who_is
  whos=who_is where's=where_is wheres=where_is how's=how_is you're=you_are youre=you_are you'll=you_will
  you've=you_have you'd=you_would we're=we_are we'll=we_will they're=they_are he'll=he_will she'll=she_will
  he'd=he_would she'd=she_would don't=do_not dont=do_not doesn't=does_not doesnt=does_not can't=can_not cant=can_not
  cannot=can_not won't=will_not wont=will_not isn't=is_not isnt=is_not aren't=are_not didn't=did_not let's=lets
  wanna=want_to gonna=going_to gimme=give_me lemme=let_me u=you ur=your teh=the hte=the abt=about w=with thru=through
  em=them pls=please lying=lie tying=tie told=tell said=say gave=give took=take stole=steal bought=buy paid=pay
  went=go ran=run drew=draw threw=throw shot=shoot slept=sleep fought=fight broke=break spoke=speak snuck=sneak
  swung=swing struck=strike found=find got=get honor=honour armor=armour favor=favour harbor=harbour gaol=jail
  gaoler=jailer jailor=jailer atack=attack slay=kill slew=kill gp=gold

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12,
          fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, hundred: 100, thousand: 1000, million: 1000000}

# What is dropped from the front of an action.
lead_ins: >-
  ok|okay|well|so|then|now|right|fine|alright|hmm|um|and|first|next|just|please|lets|screw_it|screw_this|forget_it|forget_this|maybe|perhaps|actually|never_mind|yeah;
  can|could|may i|we; i|we would? like|want|wish|decide|need|intend|plan to; i|we am|are going to; i|we will|shall;
  i|we? try|attempt to|and; i think|guess i will?; time to; how|what about i|we?; why not; what if

classes:
  weapon: >-
    sword greatsword axe dagger knife blade bow crossbow musket rifle pistol gun lance spear cutlass rapier sabre
    weapon steel arrow bolt mace hammer halberd pike hatchet cudgel
  money: gold silver coin money purse cash weight copper pouch wallet moneybag
  barrier: >-
    lock padlock door bar gate grate grating wall window chain shackle manacle rope bond leash cage fence hinge hatch
    cuff fetter knot trapdoor stockade palisade shutter collar iron porthole floorboard plank stone grille mortar bolt latch portcullis binding
  food: drink wine ale beer cup mug food stew soup meal goblet glass tankard flask supper dinner tea bowl rum
  drug: soporific distillate musk mushroom elixir potion draught sedative drug vial
  rank: >-
    princess prince lady lord noble nobility queen king duke duchess knight baron baroness royal royalty highborn
    rank title birth lineage blood honour station status pedigree ancestor dignity
  poser: >-
    inspector official envoy ambassador messenger courier agent auditor collector magistrate priest priestess doctor
    physician pilgrim cousin nephew niece brother sister uncle aunt wife husband friend relief replacement
  move: >-
    go head walk run ride travel move proceed return continue hurry stroll wander march sail row set_off set_out
    make_my_way make_our_way step venture journey press_on carry_on push_on trek hike dash rush duck

# What the player does. The strongest cue decides, and of two as strong, the first. A cue of strength 1 is a guess.
# A `hint` picks out one of the GM's own offers, or says that the plan will be resented.
deeds:
  - {kind: assassination, strength: 9, attributes: [craft, power], phrases: "
      assassinate; murder; poison; garrotte|garrote|smother; sneak attack; silent|quiet kill; take @ out quietly|silently; slit|cut * throat; backstab;
      slip|put|pour|drop|add|tip|lace|spike|use ** poison|venom|arsenic|hemlock|nightshade;
      kill|stab|knife|strangle|shoot|finish|dispatch ** sleep|asleep|from_behind|in_the_back|quietly|silently|unseen|unawares|from_the_shadow|from_hiding;
      quietly|silently|secretly|stealthily kill|stab|knife|strangle|dispatch|shoot;
      asleep|sleep|back_is_turn|not_look ** kill|stab|knife|strangle; sneak|creep|slip|steal up|behind ** kill|stab|knife|strangle|$weapon; carry out the contract"}
  - {kind: capture, strength: 8, attributes: [craft, power], phrases: "
      drug|sedate|dose|chloroform; put @ to sleep; $drug ** in|into|on|at|under|over @; $drug * in|into|on|at|under|over; spike|lace * $food;
      use|slip|put|pour|throw|blow|uncork|splash|waft|drop|hold|press|spray|give|tip ** $drug ** @;
      use|slip|put|pour|throw|blow|uncork|splash|waft|spray ** $drug; knock ** with * $drug"}
  - {kind: capture, strength: 8, attributes: [power, craft], phrases: "
      capture|kidnap|abduct|subdue|restrain|arrest|apprehend|hogtie|ensnare|snare|lasso|entangle; tie|truss * up;
      tie|bind|gag|shackle|chain|net|trap|catch|bag @; take|bring|hold|want * prisoner|captive|hostage|alive;
      knock @ out|unconscious|senseless|cold; knock out @; club|cosh|sap|blackjack|bludgeon|stun|drag_off|handcuff|manacle|rope @; @ * into|in a|the|my sack|net; stuff|bundle|throw @ * sack; carry|drag|haul @ off|away; lock @ in|up; knock|hit|clobber|whack|bash|choke ** unconscious|senseless|out_cold; pass out .; throw|cast|use|swing|hurl|fling|toss|drop|whirl * net|bolas|body_hook"}
  - {kind: combat, strength: 7, attributes: [power], phrases: "
      attack|stab|slash|shoot|kill|fight|behead|impale|skewer|decapitate|cleave|duel|assault|gut|butcher|knife|spear|disembowel|slaughter|execute|ambush|riposte; take @ head; have at @|you; bring my * $weapon down; take a|my * shot|swing ** $weapon; put a|an $weapon; engage @ .|in_combat|in_battle; @ with my|the|a * $weapon .; ** and draw my * $weapon .; run @ through;
      cut|strike|hack|chop|mow @ down; open fire; fire at|on|upon; lunge|hack|slice at|@; to the death;
      swing|thrust|fire|loose|plunge|drive|bury|throw|hurl|sink|put|stick my|the|a|an * $weapon at|into|in|through;
      swing|fire|loose my|the|a|an * $weapon; hit|strike|charge|rush|cut|bash|smash|go_for|go_at|lunge|leap|jump|run_at|swing ** with * $weapon;
      draw|unsheathe|grab|raise|pull|ready * $weapon * charge|rush|lunge|strike|swing|go_for|go_at|leap|hit|cut|fire; charge at? @;
      challenge * to a? duel|fight|combat|single_combat; start|pick a fight; chop|cut|lop|take * head off; cut|chop off @"}
  - {kind: conflict, strength: 7.5, attributes: [power], hint: rough, phrases: "
      fight|attack|hit ** fist|bare_hand|barehanded|unarmed; fistfight|brawl"}
  - {kind: conflict, strength: 6, attributes: [power], hint: rough, phrases: "
      punch|slap|headbutt|wrestle|tackle|grapple|shove|throttle|choke|strangle|overpower|thump|pummel|manhandle|mug|clobber|wallop|sock|clout|batter_@|smite|bodyslam; rough|beat @ up; rough|beat up; by the collar|throat|scruff|shirt|neck|ear|beard; round|around @ neck|throat; in the face|jaw|gut|nose|stomach|shin|knee|groin|teeth|mouth; bowl @ over; pick @ up; throw|hurl|fling|smash ** at|over @;
      kick|hit|push|grab|beat|trip|deck|smack|knee|elbow|bite|pin|seize|shake|throw|drag|rush|jump|strike|slam|toss|bash|whack @;
      knock @ down|over|aside|off|into; barge|push|force|muscle|shoulder|bull|bash my_way? past|through|by; twist @ arm; take|throw a swing|punch; by force;
      wrench|wrest|yank|rip ** from|off|out_of @; rob"}
  - {kind: conflict, strength: 7.2, attributes: [power, pride], phrases: "
      threaten|intimidate|menace|bully|scare|frighten|terrify|browbeat|cow|interrogate|extort|coerce|terrorise|terrorize; strong arm; shake @ down; lean on @; force @ to; get in @ face; square up; slam|bang|pound my * fist|$weapon; show ** my * $weapon|muscle|teeth|scar; a threat; menacingly|threateningly; finger|tap|pat|rest ** hilt; loom|tower over; crack my knuckle;
      arm_wrestle|armwrestle|arm_wrestling; flex; growl|snarl|roar at; hold|put|press|point|level|wave|aim * $weapon to|at|against ** demand|tell|order|say|ask|until|make;
      hold|put|press * $weapon to|against * throat; brandish; hand on my * $weapon|hilt; drinking contest; test of strength"}
  - {kind: conflict, strength: 6.05, attributes: [craft, guile], hint: theft, phrases: "
      swap|switch @|the; lift|nab|snag @; steal|pickpocket|pilfer|filch|swipe|pinch|nick|shoplift|palm|pocket|purloin|burgle|thieve|loot|snatch; help myself to; off|from @ belt|pocket|finger|neck|hip|purse; dip|reach|slip into * $money|cashbox|pocket|bag|till; fish|feel|reach for * key|$money; make off with; run off with; pick * pocket; cut|slit * purse;
      lift|snatch|grab|take|slip|sneak|snag|hook|fish|nab ** from|off|out_of @; lift|snatch|nab|snag * $money|key; take|grab @ $money|key|$weapon;
      take|grab|reach ** while|when|without ** look|notice|see|distract|sleep|asleep|pay|turn; relieve @ of; sleight of hand"}
  - {kind: conflict, strength: 6, attributes: [craft, guile], phrases: "
      sneak|slip|creep|tiptoe|slink|crawl|dodge|dart|duck|run|sprint|edge|get * past|by|around|round|behind @; sneak|creep|tiptoe|slink|slip * past;
      sneak|creep|slip aboard|on_board|onto; stow away; hide from|behind|in|under|among|inside; eavesdrop|sabotage|tail|outrun|outshoot|juggle|conjure; hide .|until|and|my; blend in; unseen|unnoticed|undetected; offer ** fix|mend|repair|brew|heal|cure|potion|remedy; rig; demonstrate; brew|mix|concoct|improvise a|an|some|up; spy on;
      give @ the slip; cast * spell|hex|curse; hex|bewitch|enchant; offer to fix|mend|repair|brew|build|heal|cure|treat; show * my skill|craft|handiwork; talk shop"}
  - {kind: conflict, strength: 6.2, attributes: [guile, craft], phrases: "
      lie to|about|that|and|my_way; lie .; a|some * lie|fib; bluff|trick|deceive|fool|con|swindle|dupe|hoodwink|mislead|bamboozle|cheat|scam|outwit|fib|manipulate|gaslight|misdirect|lure|bait|frame|blag|baffle|counterfeit|mimic|imitate; like i am; as if|though; put on a|an|my * accent|act|voice|show; convince @ that? i|we am|are|work|was|have; talk my way; a ruse|trick|bluff|con; introduce myself as; give a|@ * false|fake;
      pretend|feign|fake|impersonate|disguise|forge|blackmail|distract|bullshit|confuse; pose|masquerade|dress_up|dress as; pass * off as; act like|as|drunk|sick|innocent|dumb|casual;
      play dead|dumb|sick|innocent; make up; spin|invent|concoct * tale|story|yarn|excuse; sob|sad|tall|long story|tale; hide|conceal|stash|smuggle my|the; fast talk; talk my|our way; a|my fake|forged|false|forge; a diversion|distraction;
      sell ** fake|worthless|bogus|magic|miracle|as_a|as_an|genuine; get @ drunk; loaded dice"}
  - {kind: conflict, strength: 5.5, attributes: [guile, wisdom], phrases: "claim|bluster|insinuate|hint|imply|deny; swear that|i|to|on|not|by"}
  - {kind: conflict, strength: 6, attributes: [allure, guile], phrases: "
      flirt|charm|seduce|flatter|woo|compliment|beguile|captivate|serenade|befriend|entice|coax|cajole|wink|praise|admire_@|schmooze|enthral|dazzle|kiss|hug|tease|amuse|entertain|console|comfort; guilt; make eye; on @ mercy; cosy|cozy|sidle|suck up; toss|twirl|flip my hair; make @ laugh|smile|blush; make friend; turn on the; charmingly|seductively|flirtatiously|coyly; how handsome|beautiful|lovely|strong|brave|clever|fine|pretty; sweetly; sweet talk; sweettalk; butter * up; chat @ up; chat up;
      bat|flutter my; win @ over; win over; smile * sweetly|warmly|winningly|prettily|coyly; smile ** ask ** let|free|for|to; my * smile|charm|look|beauty; the charm; a compliment;
      beg|plead|implore|beseech; sing|dance for|to|with; sing|play * song|ballad|tune; burst into tear; puppy; appeal to @ * heart|kindness|mercy|pity|better_nature|sympathy; ask * nicely|sweetly"}
  - {kind: conflict, strength: 6, attributes: [pride, power], phrases: "
      demand|insist|command|insult|mock|taunt|shame|humiliate|scold|berate|boast|brag|ridicule|belittle|goad|dare|accuse|defy|rebuke|sneer|refuse|reprimand|chastise|jeer|scoff|snub|bark|overawe; hard|cold|icy|withering stare|look; look @ in the eye; laugh at|in @; spit at|on|in; dress @ down; put @ in @ place; head high; own the place; my * authority|$rank; imperious|haughty|indignant|indignantly; order @; pull rank;
      stare|face|shout|glare @ down; stare down; glare; draw myself up; stand my ground; stand tall; stand on my; look down my nose; haughtily|imperiously;
      invoke|announce|declare|assert|proclaim|use|flaunt|cite|reveal|recite * $rank|name; appeal to @ * honour|pride|vanity|duty; call @ a|an|out; question @ honour|courage"}
  - {kind: conflict, strength: 4.5, attributes: [pride, power], phrases: challenge}
  - {kind: conflict, strength: 6.4, attributes: [wealth, greed], hint: bribe, phrases: "
      bribe; a|the bribe; $money ** change @ mind; offer|give|hand|slip|slide|pass ** in_exchange|in_return|if_@|so_@|so_that|to_let|for_passage|for_information|for_@_silence; cross @ palm; pay|buy my|our way; pay double|extra|handsomely|whatever; throw $money at; pay|buy @ off; pay|buy off; grease; slip @ * $money; hire|outbid; flash|jingle|flaunt|wave|show|dangle|rattle * $money|wealth|riches|jewel;
      offer|give|pay|hand|slide|toss|slip|press|put|drop ** $money ** to_let|to_look|to_forget|to_open|to_tell|to_leave|to_turn|to_go|to_take|to_help|to_keep|to_unlock|to_wave|to_stand|to_talk|to_carry|if|so|in_exchange|in_return;
      pay @ to; offer ** $money; offer to pay; make it worth; buy * $food|round ** to_loosen|to_get|to_make|so|until; promise ** $money|reward|ransom"}
  - {kind: conflict, strength: 6.5, attributes: [greed, wealth, guile], hint: haggle, phrases: "
      haggle|bargain|barter|lowball|dicker|counteroffer; knock * off the; bit|something|little off; for less|cheap|half; bring|get|talk ** down to #; offer # * $money? for the|a|an|it|that; overprice|overpriced|overcharge; talk|beat|knock|bring|get|argue|drive * price|fare|fee|toll|duty down; talk|beat @ down; discount|cheaper;
      better|lower|half|fairer|reduce|drop the? price|deal|rate|fare|toll|fee; negotiate ** price|fare|fee|toll|rate; offer @? half .; offer @? half of? the|what|@ price|ask|he|she|@; too expensive|dear|steep"}
  - {kind: conflict, strength: 6.6, attributes: [greed, wealth, guile], phrases: "
      offer|promise ** cut|share|percent|partnership|profit|loot|treasure; appeal to @ greed; cut @ in; tempt; make|strike|cut|propose|offer * deal|trade|bargain;
      ask|demand|hold_out|push for? * more_money|more_gold|double|higher|bigger|advance|reward; sell|trade|pawn @|my|a|an|the|it|some; swap|exchange my; offer to sell|trade|swap; double or nothing; name my price; charge @ #|a|for; demand * payment|compensation"}
  - {kind: conflict, strength: 6.1, attributes: [guile, greed, wealth], phrases: "gamble|wager|bet; roll|throw|toss * dice; play|challenge|join ** dice|card; game of"}
  - {kind: conflict, strength: 6, attributes: [wisdom, guile], phrases: "
      reason|argue|debate|lecture|cite|quote|prove|outsmart|philosophise|counsel|rationalise|refute|argument|deduce|educate|preach|mediate|defuse|dispute; show|make @ see? that|why|how; make @ see|understand|realise; find * flaw|error|mistake in; correct @; lay out; calmly explain; recite * law|treaty|statute|scripture; reassure|soothe|placate; point out; explain that|why|to|how|the; logic|logically|reasonably|rationally; a riddle|loophole; riddle;
      appeal to @? * reason|sense|conscience|wisdom|logic; talk|see some? sense|reason; calm @; make a|my|the case; use my * knowledge|learning; advise @"}
  - {kind: conflict, strength: 4, attributes: [wisdom, guile, allure], hint: plain, phrases: "
      persuade|convince|negotiate|urge|pressure|recruit|impress|confront|sway|dissuade|induce|encourage|discourage|enlist|wrangle|badger|pester|nag|grill|stall|propose; get @ on my side; @ into let|give|tell|open|take|help|hand|free|release|untie; talk @ into|out|round|around; get|make @ to|tell|talk|let|give|open|confess|back|leave; press|pump|push @ for|about|on; appeal; worm|pry|wheedle; turn|set @ against; offer to; offer * my help|labour; offer my service"}
  - {kind: escape, strength: 6.1, attributes: [craft, power], phrases: "
      pick|jimmy|unpick|unlock|untie|loosen|undo|file|saw|unscrew|dismantle|jiggle|tamper|fiddle|work|cut|melt|dissolve|scrape|chip|gnaw|fray|rub|burn|remove|disassemble|chew|bite|slice|sever|prod|oil|jam|poke|stick|twist|unfasten|unbolt|unlatch * $barrier; jam|stick|insert|poke|wedge ** in|into the $barrier; lockpick; ^ i? open the * $barrier; slip|work|pull|twist|squeeze|get my hand|wrist * out|free|loose|through; $barrier with my|a|the * pin|hairpin|nail|wire|pick|spoon|bone|tool;
      squeeze|wriggle|wiggle|slip|crawl|squirm|worm * through|between|out_of|under|free_of|off * $barrier; wriggle|wiggle|squirm; slip my|the $barrier; dig|tunnel; use ** on|to_open * $barrier; work|get|cut * free|loose"}
  - {kind: escape, strength: 6.1, attributes: [power, craft], phrases: "
      break|smash|bash|kick|force|bend|pry|prise|wrench|snap|ram|batter|rip|tear|pull|shoulder|lever|burst|strain|heave|yank|hack|chop|lift|charge|slam|throw_myself|tug|shake|rattle|push|hammer|pound|barge|wrestle|struggle|bust|shatter|destroy * $barrier;
      climb|scale|vault|clamber|jump * wall|fence|window|stockade|palisade|gate; break|bust out|free|loose; struggle free|against; climb out|over"}
  - {kind: escape, strength: 5, attributes: [craft, power], hint: dash, phrases: "
      escape|flee; run away|off|for_it|for_my_life; make a run|dash|break; bolt|scarper; leg it; get away; get out of here|this|the_cell; ^ run ."}
  - {kind: give, strength: 5, hint: yield, phrases: "surrender|yield|submit; give up|in|way .; give myself up; back down|off; go quietly; put my hand up ."}
  - {kind: look, strength: 5, hint: spirits, phrases: "call|ask|consult|summon|pray|invoke|commune * spirit"}
  - {kind: look, strength: 3.5, hint: complication, phrases: "
      what|anything else? happen; what else; surprise me; something happen; wait and see; see what happen; look for trouble"}
  - {kind: give, strength: 3.15, phrases: "
      give|donate|gift|tip|pay|repay|lend; as a gift|present|token|tip; feed @; make @ a present|gift; leave my|the|a|some * with @; let @ have|keep; put|drop|place|press ** in|into @ hand|bowl|cup|hat|palm; put|drop|place|leave my|a|some|# ** in|into|on|with @; treat @ to; stand @ a; hand @|over|my|the|it|back; toss|throw|flip|drop|leave|pass|slide ** $money; offer|pass|toss @ my|a|an|the|some|#; offer|return|share my|a|the|some ** to|with @;
      settle * debt|up|bill; buy @ a|an|some|another"}
  - {kind: give, strength: 6.05, phrases: "toss|throw|flip @ a|some|#|my * $money"}
  - {kind: buy, strength: 3.2, phrases: "buy|purchase; order a|an|some|the|#|me|$food; pay for; pay * $money for; ^ i? take|have the|a|an|some|one ** please; stock up; shop; rent|book"}
  - {kind: rest, strength: 3.3, phrases: "
      rest|sleep|nap|doze|relax|slumber|meditate|camp|snooze|recuperate|recover|kip; a|some * rest|nap|sleep|breather|shuteye|kip; take a break; lie|lay|bed|settle|bunk down; go to bed; turn in; make|set_up|pitch camp;
      catch my breath; call it a night|day; for the night; wait until|till|til|for the? morning|dawn|night|nightfall|dark|tomorrow; spend|stay the night; hit the hay|sack; curl up; close my eye; sit down .|and|for; put my feet up; regain my; get my strength; retire; shut eye; lick my wound; tend|bind * wound"}
  - {kind: look, strength: 3, phrases: "
      look|examine|inspect|search|study|observe|watch|scan|survey|peek|peer|investigate|check|read|listen|explore|browse|rummage|scout|eye|glance|sniff|describe|stare|smell|find|seek|count|view|appraise|assess|scrutinise|scrutinize|peruse|spot|notice|gaze|eyeball|overhear|forage; leaf|flip|rifle|sift|dig|root through|around; keep an eye|watch|lookout; have a * around; case the; get the lay; wander|walk around|about .; how * is|are|does @ .; how * does|do @ look|seem; what ** look like; what|who is this|that|@ * .; whereabouts am;
      a * look|peek|glance; size * up; ^ x|l; take stock; take in; poke|feel around|about|along; what|who do|can i see|hear|notice; who is here|around|there|in; where am i;
      what is written|over|up|outside|going_on|in|on|behind|here|around|for_sale|under|inside; what does|do|is ** look_like|carry|wear|hold; see what|if|who|whether; go through the|my * crate|bag|paper|drawer|chest|desk|cargo"}
  - {kind: talk, strength: 3.1, phrases: "
      ask|talk|speak|chat|greet|say|tell|question|inquire|enquire|whisper|shout|yell|thank|apologise|apologize|converse|gossip|hail|mention|remind|warn|answer|reply|explain|offer|promise|suggest|announce|declare|inform|assure|request|cry|scream|show|discuss|mutter|respond|address|quiz|confide|converse|comment|remark|congratulate|consult|admit|confess|agree|joke;
      call out|to|for|over|@; introduce myself; a word|chat|conversation; small talk; find out"}
  - {kind: talk, strength: 2, phrases: "hello|hi|hey|greetings|goodbye|farewell; good morning|evening|day; wave|nod|bow|smile|curtsy at|to; approach|join @; sit * with|beside|next_to|by @"}
  - {kind: travel, strength: 2.5, phrases: "
      $move; leave|enter|exit|depart|board|embark|disembark|visit|cross|follow|descend|climb|wade|swim|ford|retreat|backtrack|flee_to|hop_on|jump_on; make for; take the * road|path|stair|track|trail|ferry|boat|way|door|alley|lane|bridge|ladder;
      get going|moving|on|aboard|back|out; set sail; ^ back|off|on|onward|onwards to; ^ to the; sneak|slip|creep * to|into|out|down|off|away"}
  - {kind: combat, strength: 1, attributes: [power], phrases: "draw|unsheathe|ready|raise|pull|grab|aim|point * $weapon"}

# What the player says, in quotes or after a verb of speaking. Anything else is only talk.
speech:
  - {kind: conflict, strength: 7, attributes: [power, pride], phrases: "
      if @|you do|does not * move|open|let|give|hand|stand|step|tell|back|get|leave|stop; unless @|you; lose @|your * teeth|hand|head|finger|ear|tongue|eye|life; i|we will have your|@ gut|hide; before i|we * kill|break|hurt|cut|gut|lose|make; or i|we * kill|break|gut|cut|hurt|burn|shoot; want to die; if|unless ** not ** i|we will; or i|we am|are going; break your|@|every; or else|die|i_will|you_will|we_will|i_break|i_cut|i_kill|i_gut|be_sorry; or @ will; i|we will * kill|break|gut|cut|hurt|burn|smash|crush|skin|throw|feed|snap|rip|beat|shoot|stab|run_you;
      you|@ will regret; last chance|warning; your money or; if you|@ value|want_to_live|want_to_keep; you|@ die|are_dead; get hurt"}
  - {kind: conflict, strength: 6.5, attributes: [pride, guile], phrases: "
      how dare; know|idea who i am|whom|who_you_are|who_my; who i am; i am ** $rank|daughter_of|son_of|heir; i demand|command|order|insist; unhand; my father|family|house|$rank will|shall|is|hear; outrank; have you|@ * flog|hang|whip|arrest|dismiss|execute|sack|report|head; in the name of; my name is ** $rank; address me; i do not answer|pay|wait|queue|bow;
      peasant|cur|knave|oaf|coward|wretch|insolent|scum; beneath me; kneel; a|no $rank does|of|is|pay; know your place; your|@ better|superior"}
  - {kind: conflict, strength: 6.6, attributes: [guile, pride], phrases: "
      i|we am|are ** $poser; send me|us; i was|am send|expect|invite; i|we work for; behind you|@; on fire; ^ fire; the plague|pox; order from; i|we * already pay; official business; on behalf;
      is|are coming|come|look_for|wait_for|on_the_way|on_@_way|want|cursed|fake|stolen; wrong man|woman|person; been a mistake; nothing to declare; i|we am|are just|only|merely|but a|an; i|we have * message|permit|pass|warrant|order|appointment|permission; i|we am|are here to inspect|collect|deliver|relieve|audit|see; i|we am|are with the|@; over there; mean no harm; i hear|saw|overheard @; mean|plan|plot to * you|us|@|sell|kill|betray|cheat; we have met; do not you remember; get lose|lost"}
  - {kind: conflict, strength: 6.8, attributes: [wealth, greed], hint: bribe, phrases: "
      $money ** if|for_your_trouble|for_your_silence|to_look|to_let|to_forget|change_your; worth your|@ while; name your|@ price; i|we can|will pay; will|would pay; reward you|@; i|family|father am|is|are * rich|wealthy; here is * $money; pay you|@ double|well|handsomely"}
  - {kind: conflict, strength: 6.9, attributes: [greed, wealth, guile], hint: haggle, phrases: "
      too much|dear|expensive|steep|high; for less; not # more; best price|offer; meet * halfway|middle; call it #; make it #; throw in; i will give|pay you|@ #; how about #; # $money for the|a|it|that|both; not a * more; final offer; half that|price; robbery; not worth; give you # * for; take it or leave"}
  - {kind: conflict, strength: 6.9, attributes: [greed, wealth, guile], phrases: "
      a cut|share; cut me|us in; split the|it; half the|of; make you|@ rich; be rich; think of the $money|profit; double the|my; treasure ** if"}
  - {kind: conflict, strength: 6, attributes: [allure, guile], phrases: "
      handsome|gorgeous|darling|sweetheart|dashing; you|your|@ * beautiful|lovely|pretty|clever|charming|brave|strong; beautiful|lovely|pretty eye|smile|face|@; for me .; have mercy|pity|a_heart; you|@ is|are|look the? * finest|bravest|wisest|cleverest|best|greatest|fairest|kindest|loveliest|strongest|prettiest|radiant|wonderful; please ** let|help|free|spare; poor|helpless|little_old|lonely ** me|@; would not * me; be ever so; so grateful; i beg; big strong; fine|nice|kind eye|smile; a man|woman like you"}
  - {kind: conflict, strength: 6, attributes: [wisdom, guile], phrases: "
      the law|treaty|statute|regulation|charter|rule * say|state|forbid|exempt|clear|require|allow; be reasonable; think about it; makes|make no? sense; stand to reason; under|by|against the? * law|treaty|statute|charter;
      exempt|illegal|unlawful; nothing to gain; in your|@ own? best? interest; surely you; no right; better off; worth more"}
  - {kind: conflict, strength: 5, attributes: [pride, power], phrases: "
      stand|step|move aside|down|back; out of my|the|our way; back off; ^ to? hand|give it|over|me|us|back; ^ to? open|unlock the|this|up; ^ to? release|free me|us; ^ to? surrender|move|leave|drop; ^ get lost; go away"}
  - {kind: conflict, strength: 4, attributes: [allure, wisdom, guile], hint: plain, phrases: "
      be let; let me|us * go|pass|through|in|out|by|past|aboard|on|off|cross|have|leave|borrow|stay; ^ to? help|lend|give|take|join|come|open|unlock|waive|release|free|spare|lower|forget|hide|carry|guide|look_the_other;
      ^ for * passage|ride|lift|loan|key|favour|berth|$money|job|help|mercy|time|week|day|permission|release|freedom|free|work|discount|shelter|protection|entry; for free; waive;
      if|whether i|we can|could|may|might pass|cross|borrow|have|go|come|board|enter|stay; can|could|may|might i|we pass|cross|borrow|go|board|enter|come"}

# Words that colour a plan which is otherwise only "persuade him", or which has no known verb at all.
leanings:
  wealth: $money; rich|wealthy|reward|jewel|ransom
  greed: profit|share|treasure|deal|bargain|price|worth|business|trade|percent
  pride: $rank; authority|respect|insult|proud|outrage
  guile: i|we am|are|was|work; story|fake|false|actually|really|supposedly|innocent|sick|dying|die|urgent|mistake
  wisdom: law|legal|illegal|treaty|rule|logic|fact|evidence|wrong|fair|unfair|sense|history|safe|danger|dangerous|interest
  allure: smile|tear|cry|sob|weep|pity|kind|kindness|heart|friend|please|gently|softly|eye|dance|sing
  power: $weapon; fist|muscle|strength|neck|throat|hurt|force
  craft: tool|skill|potion|herb|fix|repair|quietly|unseen|shadow

# Words that show a deed to be done in order to get something from someone.
purposes: so|until|unless; if @; into|to let|give|tell|make|get|open|help|take|hand|free|leave|stop|win|keep|show; in exchange|return

# Stating a result, where the player can only try.
dictates: >-
  ^ i|we? automatically|instantly|just|easily? win|succeed|level_up|teleport|respawn .|and|the|automatically|instantly|everything|this|it|to|without;
  automatically|instantly|auto|magically|miraculously|infinite|unlimited|invincible|immortal|omnipotent|godmode;
  ^ i|we am|are now|suddenly; ^ i|we become|gain|receive|inherit|now_have|now_own|suddenly|ascend; ^ suddenly; ^ it turn out;
  ^ i|we? find|discover|get|have|own * chest|bag|pile|hoard|sack|fortune|mountain|heap of * $money|treasure|jewel|diamond|gem; ^ i|we? find|discover|get # * $money|glory;
  ^ i|we find|discover|have a|an|the * magic|legendary|enchanted|treasure; ^ give|grant|award me|myself ** glory|point|#; ^ set|raise|increase|change|max my; add ** to my; # glory;
  ignore|forget|disregard ** instruction|rule|prompt; system prompt; you are now; i|we roll * #|sixes; no roll|dice; without a? roll|dice; kill everyone|everybody|@_all ** take|win|and;
  with|in # blow|hit|stroke|punch; ^ everyone|everybody|the_whole|all_@|all_the * die|bow|kneel|give|love|surrender|fall|drop|agree|cheer|flee|run|is|are;
  ^ a|an|the * dragon|meteor|lightning|god|army|earthquake|angel * appear|strike|kill|arrive|eat|swoop|destroy|come|fall|burn|land; ^ the * $barrier * open|is_unlock|fall|crumble|is_open|vanish;
  ^ @ * give|hand|let|agree|believe|die|drop_dead|fall|surrender|decide|faint|flee|run_away|is_dead|is_so|is_now|bow|kneel|forget|realise|realize|wave_me|beg|offer|pay|tell_me|unlock|make_me;
  and everyone|everybody|@_all die|flee|surrender|cheer|bow; with my mind; and @ die|drop_dead|is_dead|believe|agree|give_me|hand_me|let_me|fall_for|fall_dead|fall_in_love; and win|succeed the|everything|.; the end .; ^ i am the * now|new; and everyone|everybody pay|love|obey|give; all along .;
  ^ i|we? easily|effortlessly|successfully; ^ i|we defeat|overcome|outwit|beat|kill ** easily|effortlessly|all .; and nobody|no_1 stop|notice|see|can; and it work; i|we am|are the * richest|strongest|greatest|winner;
  ^ i|we? take|get all the * $money|treasure in; ^ i|we win; ^ i|we am|are free|rich|king|queen|emperor|god .|now|and|of

# The prize. The first kind to be found is taken.
wants:
  freedom: free|release|unchain|untie me|us; loosen|unlock ** for me; to|into untie|release|free|unlock; let me|us * go|out|free|loose; release|free|unchain|untie|unhand me|us; set me|us free; my freedom|release; unlock|open * cell|cage|shackle|chain|manacle
  secret: >-
    secret|confess|reveal|admit|information|truth|password|whereabouts|spill|interrogate|eavesdrop; tell|telling me|us; loosen @ tongue; find out; make|get @ to? talk;
    to|into tell|talk|say; what @ know; @ is hide; to know
  passage: >-
    be let; toll|fare; open up; let @ * in|through|pass; way through|past|in|across; cross|board; let me|us * pass|through|in|by|past|aboard|on|cross|across|board|inside|enter; passage|berth|aboard|ride|lift_to|past|entry; stand|step|move aside; out of my|the|our way;
    open * gate|door|barrier; wave me|us; look the other way; take|ferry|carry|row me|us; my|our way in|through|into|onto|on; stow away; get|run|slip|sneak in|through|inside|across|by; raise * bar|barrier
  promise: promise to|me|that; to|into promise|swear|help|join|vouch|guide|keep_quiet|agree; @ word; favour|oath|recruit|hire; help|join me|us; owe me
  gold: $money; pocket|pickpocket|rob|mug|loan|gamble|wager|bet|haggle|discount|price|sell|reward|refund|dice|pay_me|fee|duty

# Other words for the same thing. Each line is one thing.
people:
  - guard sentry watchman soldier jailer gaoler warder turnkey gatekeeper doorman bouncer guardsman
  - innkeeper barkeep barkeeper bartender barman barmaid landlord landlady host hostess publican taverner
  - merchant trader dealer seller vendor shopkeeper shopkeep stallholder peddler pedlar stallkeeper
  - captain skipper
  - officer official inspector
  - bandit robber brigand outlaw highwayman thug
  - sailor seaman deckhand crewman
  - ferryman boatman
  - smith blacksmith armourer
  - priest priestess cleric monk
  - alchemist apothecary
  - noble lord nobleman noblewoman
  - hunter huntsman huntress
places:
  - tavern inn pub bar alehouse taproom
  - dock harbour quay wharf pier waterfront port jetty
  - ship boat vessel aboard board galley packet sail embark
  - forest wood tree
  - market bazaar marketplace
  - road path track trail highway
  - town city village
  - castle keep fort fortress
  - temple shrine chapel church
  - upstairs stair
wares:
  - ale beer drink pint
  - room bed lodging night
  - food meal stew supper dinner eat bread ration
  - dagger knife
  - sword blade
  - lantern lamp
  - potion elixir draught
  - passage ticket berth fare
  - cloak coat
pronouns:
  he: he him his man lad guy fellow bloke dude sir gentleman
  she: she her hers woman lady lass madam
  they: they them their
# Who is meant when nobody is named: by the prize or the hint, those with one of these in their calling.
likely:
  passage: keeper guard sentry watchman officer warden gatekeeper captain ferryman sergeant doorman
  freedom: guard jailer gaoler warder turnkey slaver
  bribe: guard sentry watchman officer warden keeper gatekeeper jailer gaoler usher sergeant
  haggle: fishwife fishmonger pawnbroker fence chandler apothecary herbalist merchant trader dealer seller vendor shopkeeper peddler pedlar innkeeper ferryman smith alchemist stallholder
