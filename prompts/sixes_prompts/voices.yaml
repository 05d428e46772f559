# How each people talks, unless a character's own voice card says otherwise, and what a narrator should know of them.
aeg:
  manner: loud, short and literal, with cheerful threats
  background: The Aeg are huge northern raiders who never go unarmed, would rather rob than ransom, and abhor slavery.
mund:
  manner: haughty and formal, with appeals to rank and ancestors
  background: The Mund live by castles, rank and honour, ransom only those taken in fair fight, and abhor slavery.
hai:
  manner: warm, quick and flattering, never quite saying no
  background: The Hai are traders, raided by both northern peoples, and honourable for as long as it is convenient.
ythan:
  manner: brisk and exact, in weights, measures and regulations
  background: The Ythan are the makers and alchemists of a river republic, fond of profit, duties and soporifics.
makean:
  manner: blunt and bullying, with a price for everything
  background: The Makeans are island pirates who trust to bolas and brute force, and seldom keep their word.
oretean:
  manner: soft and lawyerly, full of polite insinuation
  background: The Oreteans are schemers who ruin people through the courts, and are usually at war with Vendjome.
vendjomois:
  manner: languid and condescending, never surprised by a price
  background: The Vendjomois belong to the largest empire and the hub of all trade, and assume that anything is for sale.
aprinian:
  manner: measured and pedantic, with a reason for everything
  background: The Aprinians come from cautious, learned city states with excellent rifles, and abhor ransom and slavery.
stranger:
  manner: easy and informal, with odd turns of phrase from elsewhere
  background: "{name} is the stranger: one from another world, with no rank, kin or customs that anyone can check."
dwarf:
  manner: surly and sparing, with an eye to the terms of hire
  background: Dwarves are tough, surly and for hire, and make the best locks in the world at their port of Utan.
troll:
  manner: slow and simple, one thought at a time
  background: Trolls are very large and very patient, and regard any place where they have sat down as theirs.
goblin:
  manner: shrill and wheedling, bold only in company
  background: Goblins are small, quick and pungent, live in the deep woods, and take whatever is not being held.
ogre:
  manner: booming and aggrieved, mostly about food
  background: Ogres are enormous and always hungry, and sort the world into meals and obstacles.
beast:
  manner: wordless, all growls, stares and posture
  background: A beast has no speech, and makes itself understood by other means.
anyone:
  manner: plain and direct
  background: They come of a people little known in these parts.
