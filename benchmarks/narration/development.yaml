# The contests on which the prompts were tuned. Model-written. Numbers and dice come from each one's place in the list.
characters:
  Irqual: {people: makean, pronouns: he, weapon: sword, calling: pirate captain}
  Oily Jansen: {people: stranger, pronouns: he, drive: guile, weapon: dagger, calling: con artist}
  Talithea: {people: mund, pronouns: she, weapon: sword, calling: princess}
  Raiklin: {people: aprinian, pronouns: he, weapon: rifle, calling: scholar}
  Kaea: {people: hai, pronouns: she, weapon: dagger}
  Bormontal: {people: ythan, pronouns: he, weapon: dagger, calling: dealer}
  Dakar: {people: aeg, pronouns: he, weapon: greatsword, calling: guard}
  Tordan: {people: ythan, pronouns: he, weapon: sword, calling: customs officer}
  Dorrin: {people: dwarf, pronouns: he, drive: craft, weapon: axe}
  Zubaira: {people: vendjomois, pronouns: she, weapon: sword}
  Lark: {people: stranger, pronouns: they, drive: allure, weapon: bow}
  Hrolda: {people: aeg, pronouns: she, weapon: axe}
  the bridge warden: {people: hai, pronouns: he, weapon: club}
  the innkeeper: {people: mund, pronouns: she, weapon: club}
contests:
  - {place: The dock at Port Ergan, by: [Oily Jansen], against: [Irqual], attribute: guile, temper: false,
     summary: Irqual means to carry the stranger off and sell him; Oily Jansen means to walk away,
     plan: I tell him that I have a catching disease}
  - {place: A toll bridge, by: [Talithea], against: [the bridge warden], attribute: pride, temper: false,
     wants: [to cross without paying, two silver], plan: Point out whose grandfather built the bridge}
  - {place: The quay at Utan, by: [Dorrin], against: [Irqual], attribute: greed,
     wants: [his wages, to sail on the evening tide]}
  - {place: An inn on the Thieron road, by: [Lark], against: [the innkeeper], attribute: allure, temper: false,
     description: Rain is coming through the porch. The taproom is full of drovers.,
     wants: [a bed for the night, Lark sleeps in the stable], plan: I praise her soup and offer to sing for the drovers}
  - {place: A forest track, by: [Hrolda, Dakar], against: [Raiklin], attribute: wisdom,
     wants: [take the mule, keep the mule]}
  - {place: A forest clearing, kind: combat, by: [Dakar], against: [Tordan],
     wants: [to drive Tordan off, to hold the road], plan: Kick the campfire at him and charge}
  - {place: The road to Korismund, by: [Talithea], against: [Dorrin], attribute: pride,
     summary: Who has the right of way on a narrow road}
  - {place: The customs shed, by: [Zubaira], against: [Tordan], attribute: wealth, temper: false,
     wants: [Zubaira wants Tordan to stamp her papers today, Tordan wants her to wait her turn],
     plan: I offer to buy the shed a new roof}
  - {place: A forest track, kind: capture, by: [Bormontal], against: [Dakar], attribute: craft,
     wants: [to bring Dakar before the magistrate, to go home], plan: Offer him drugged beer}
  - {place: The market at Ap-Ythan, by: [Kaea], against: [Bormontal], attribute: craft, temper: false,
     wants: [the name of the buyer, to keep his ledger private], plan: I mend his jammed scales in return for a look}
