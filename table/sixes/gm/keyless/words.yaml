# Words that suggest each reading of a line. Any inflection or slight misspelling will do, and `a_b` is two words.
# One after the bar counts for half as much. A miss costs the player only a click, so keep these short.

deceit: >-
  lie bluff trick fool con deceive pretend claim fake forge disguise impersonate pose feign cheat swindle distract
  blackmail | tell story tale convince inspector actually i_am act false swap
charm: >-
  charm flirt flatter compliment beg plead wink sweet praise befriend woo coax butter serenade | smile kind nice
  please friend pity tears sing dear handsome lovely gently
rank: >-
  demand insist command insult mock taunt shame boast haughty imperious pull_rank dare sneer | order rank princess
  lord lady noble title name honour stare dignity who_i superior
logic: >-
  reason argue explain logic point_out cite quote prove debate lecture | law legal rule treaty fact evidence sense
  because regulation clause flaw remind
bribe: bribe grease | offer gold silver coin purse money rich pay slip reward worth
haggling: haggle bargain barter discount cheaper negotiate lowball | price deal half offer trade share cut profit much
threat: >-
  threaten intimidate menace bully scare loom or_else or_i knuckles | warn break burn growl hurt regret hilt fist shame
force: >-
  punch shove wrestle tackle kick slap headbutt barge grapple throttle | hit push grab force smash throw knock collar
  fight ram heave strength
theft: steal pickpocket swipe pinch filch nick rob pilfer | snatch lift pocket palm while without belt slip
skill: >-
  sneak creep hide rig drug tiptoe lockpick contrive | slip past pick fix mend repair brew build climb quietly make
  potion soporific craft
weapon: >-
  attack stab kill shoot slash duel run_through | fight sword knife dagger axe club draw charge swing cut strike fire musket
kidnap: capture kidnap tie_up abduct subdue knock_out | tie net bind prisoner hostage sack drug soporific gag
assassination: assassinate murder poison throat garrotte | kill behind

# Any way of getting someone to do something.
persuade: persuade convince talk_into let_me | get_him get_her appeal try into

talk: ask chat talk greet hello thank gossip enquire question speak | say tell hi evening morning what who why how where
look: look x examine inspect search watch study read observe peer scan | check listen see around glance smell sniff
sheet: inventory inv sheet my_stats i_carry i_have have_i i_got my_purse pockets my_gear | my_money glory ooc
prices: how_much for_sale | price cost sell wares
give: give gift donate tip | hand offer lend
oracle: oracle is_there are_there | happen any

# The kinds of offer.
exit: go head leave travel return walk | run back off way climb enter visit follow set move onward
buy: buy purchase | take get want have pay
rest: rest sleep nap bed doze | camp night lie_down room wake breather
give_way: surrender give_in give_up yield submit concede back_down | fine quietly let fold hands_up run
pay: pay redeem | coin gold silver money price fee purse
owe: sign credit owe iou debt | later slate tab
promise: promise swear agree vow my_word accept | deal offer work i_will
escape: escape break_out unlock | lock door bars wall free out
dash: dash bolt run_for | run flee sprint
spirits: spirits ghosts | pray call
