# The evaluation's forty contests. The stakes are worded in the several ways that people type them.
# A character is [people, pronouns, drive (if not the people's), weapon]. Numbers and dice come from the seed.
characters:
  Irqual: [makean, he, null, sword]
  Oily Jansen: [stranger, he, guile, dagger]
  Talithea: [mund, she, null, sword]
  Raiklin: [aprinian, he, null, rifle]
  Kaea: [hai, she, null, dagger]
  Bormontal: [ythan, he, null, dagger]
  Dakar: [aeg, he, null, greatsword]
  Tordan: [ythan, he, null, sword]
  Dorrin: [dwarf, he, craft, axe]
  Sefa: [oretean, she, null, dagger]
  Zubaira: [vendjomois, she, null, sword]
  Lark: [stranger, they, allure, bow]
  Hrolda: [aeg, she, null, axe]
  the bridge warden: [hai, he, greed, club]
  the innkeeper: [mund, she, greed, club]
conflicts:
  - {place: The dock at Port Ergan, by: [Irqual], against: [Oily Jansen], attribute: guile, summary: Irqual means to carry the stranger off and sell him; Oily Jansen means to walk away}
  - {place: A toll bridge, by: [the bridge warden], against: [Talithea], attribute: pride, wants: [two silver, to cross without paying], gold: 20}
  - {place: The Ythan customs post, by: [Tordan], against: [Raiklin], attribute: wisdom, wants: [to search the baggage, to keep his trunk shut]}
  - {place: The market at Ap-Ythan, by: [Kaea], against: [Bormontal], attribute: allure, wants: [Kaea wants the name of the buyer, Bormontal wants to keep his ledger private]}
  - {place: The gate of Aegerion, by: [Dakar], against: [Kaea], attribute: guile, wants: [Dakar wants Kaea to turn back, Kaea means to enter the city tonight]}
  - {place: The quay at Utan, by: [Dorrin], against: [Irqual], attribute: greed, wants: [his wages, to sail on the evening tide], gold: 60}
  - {place: An inn on the Thieron road, by: [Lark], against: [the innkeeper], attribute: allure, wants: [a bed for the night, Lark sleeps in the stable]}
  - {place: The great hall at Korismund, by: [Talithea], against: [Zubaira], attribute: wealth, wants: [the seat at the high table, Talithea apologises]}
  - {place: A forest track, by: [Hrolda, Dakar], against: [Raiklin], attribute: wisdom, wants: [take the mule, keep the mule]}
  - {place: The deck of a corsair, by: [Sefa], against: [Irqual], attribute: guile, wants: [Sefa wants Irqual to change course for Oretes, Irqual means to hold his course]}
  - {place: A tavern in Port Ergan, by: [Irqual], against: [Dorrin], attribute: power, summary: Irqual lashes out at a passing dwarf}
  - {place: The Ythan customs post, by: [Tordan, Bormontal], against: [Kaea, Lark], attribute: pride, wants: [to seize the elixirs, to bring the elixirs through]}
  - {place: A cell under the harbour fort, by: [Oily Jansen], against: [Tordan], attribute: craft, wants: [Oily Jansen wants a lamp and some ink, Tordan wants Oily Jansen to stop singing]}
  - {place: The horse market, by: [Zubaira], against: [Hrolda], attribute: greed, wants: [Zubaira buys the grey mare cheaply, Hrolda gets the full price]}
  - {place: A ferry stage, by: [Raiklin], against: [the bridge warden], attribute: wisdom, wants: [to be rowed across before dark, to finish his supper]}
  - {place: A forest clearing, kind: combat, by: [Dakar], against: [Tordan], wants: [to drive Tordan off, to hold the road]}
  - {place: The dock at Port Ergan, kind: capture, by: [Irqual], against: [Lark], attribute: power, wants: [to take Lark alive, to stay free]}
  - {place: A library in Aprina, by: [Sefa], against: [Raiklin], attribute: guile, wants: [Sefa wants to borrow the sealed atlas, Raiklin wants her to leave the library]}
  - {place: The road to Korismund, by: [Talithea], against: [Dorrin], attribute: pride, summary: Who has the right of way on a narrow road}
  - {place: A tavern in Utan, by: [the innkeeper], against: [Oily Jansen], attribute: guile, wants: [The innkeeper wants Oily Jansen to pay his bill, another week of credit], gold: 30}
  - {place: The market at Ap-Ythan, by: [Bormontal], against: [Zubaira], attribute: craft, wants: [to sell her a water clock, to leave with her purse unopened]}
  - {place: A ship's cabin, by: [Kaea], against: [Irqual], attribute: allure, wants: [passage to Hai, Kaea scrubs the deck]}
  - {place: A mountain road, by: [Lark, Dorrin, Raiklin], against: [Hrolda], attribute: wisdom, wants: [to pass the cairn unrobbed, Hrolda wants their boots]}
  - {place: The great hall at Thieron, by: [Sefa], against: [Talithea], attribute: pride, wants: [Sefa wants Talithea to sign the deed, Talithea means to have Sefa thrown out]}
  - {place: A warehouse on the dock, kind: combat, by: [Hrolda], against: [Irqual], wants: [to free the rowers, to keep his cargo]}
  - {place: The customs shed, by: [Zubaira], against: [Tordan], attribute: wealth, wants: [Zubaira wants Tordan to stamp her papers today, Tordan wants her to wait her turn]}
  - {place: A forest shrine, by: [Kaea], against: [Dakar], attribute: craft, wants: [Get the red mushrooms, Make the witch go away]}
  - {place: A tavern in Port Ergan, by: [Oily Jansen], against: [Sefa], attribute: guile, wants: [to learn who hired her, to get her letter back]}
  - {place: The quay at Utan, by: [Dakar], against: [Dorrin], attribute: power, wants: [to use the crane first, to unload his own ore first]}
  - {place: A village market, by: [the innkeeper], against: [Lark], attribute: greed, wants: [the last barrel of herring, the last barrel of herring]}
  - {place: The road to Thieron, kind: combat, by: [Talithea], against: [Sefa, Zubaira], summary: An ambush at the ford}
  - {place: A cell in Makea, by: [Talithea], against: [Irqual], attribute: pride, wants: [Talithea wants Irqual to lower the ransom, Irqual wants Talithea to write to her father]}
  - {place: A lecture hall, by: [Raiklin], against: [Bormontal], attribute: wisdom, wants: [Raiklin wants Bormontal to admit the error, Bormontal wants to finish his lecture]}
  - {place: The deck of a galley, by: [Hrolda], against: [Kaea], attribute: allure, wants: [Hrolda means to throw the cat overboard, The cat stays aboard]}
  - {place: A forest track, kind: capture, by: [Bormontal], against: [Dakar], attribute: craft, wants: [to bring Dakar before the magistrate, to go home]}
  - {place: A counting house, by: [Zubaira], against: [Oily Jansen], attribute: wealth, wants: [Zubaira wants the loan repaid, Oily Jansen wants another month], gold: 200}
  - {place: The harbour steps, by: [Tordan], against: [Hrolda, Dakar], attribute: wisdom, wants: [Tordan wants the raiders to leave their axes at the gate, to go into town armed]}
  - {place: An inn yard, by: [Lark], against: [Sefa], attribute: allure, wants: [Lark wants Sefa to drop the lawsuit, Sefa wants a public apology]}
  - {place: A ship's hold, kind: combat, by: [Dorrin], against: [Oily Jansen], wants: [to throw the stowaway ashore, to stay aboard]}
  - {place: A toll bridge, by: [the bridge warden], against: [Kaea], attribute: greed, summary: The warden wants her shawl as a toll; Kaea means to cross for nothing}
