# Words that bring up no subject, and words that ask what is for sale.
small_talk: >-
  ask talk speak chat greet say tell hello hi hey good morning evening day news rumour rumor gossip hear heard know
  anything something else going happening new lately question word approach introduce please sir madam around help
  advice think friend try wave nod bow walk strike conversation
prices: price cost sell sale wares charge buy

# Why a model's words cannot stand, and the regular expressions that show it, parted by `;` or lines.
faults:
  it gives something away: |
    here(?:'s| is| are| you go); take (?:this|these|it|my|them); (?:it|they)(?:'s| is| are) yours
    have (?:this|these|my); as a gift; on the house; for free; free of charge; keep (?:it|the)
    (?:gives?|gave|hands?|handed|lends?|pays?|tosses|offers?|slips?|passes) (?:you|over)
    you (?:receive|gain|now have|pocket|win); you find (?:a|some) (?:\w+ )?(?:purse|key|map|chest|coin|sword|gold)
    (?:gold|silver) (?:pieces?|coins?); (?:one|two|three|five|ten|twenty|fifty|hundred) (?:gold|silver|coins?)
  it promises something: |
    I (?:promise|swear|agree|accept); my word; (?:it's|it is|have) a deal; agreed; count on me
    follow me; come with me; let me (?:help|show|take|give|get|find)
    (?:I|we)(?:'ll| will| shall| can| could|'d| would)(?! not| never)(?: \w+){0,3}? (?:give|take|show|help|let|pay|lend|open)
    (?:I|we)(?:'ll| will| shall| can)(?! not| never)(?: \w+)? (?:get|bring|guide|lead|come|join|arrange|find|sell|offer)
  it changes the scene: |
    you (?:may|can|are free to) (?:pass|go|leave|enter|cross|board|have); you are free; come aboard
    go (?:on )?(?:through|ahead|aboard); steps aside; stands aside; (?:lets|waves) you; unlocks; opens the
    (?:walks|runs|rides) (?:off|away); flees; dies; kills; stabs; attacks
    (?:debt|toll|fee) is (?:forgiven|paid|cancelled|waived)
  it steps out of the story: as an AI; language model; the player; assist you; NPC; role-?play
