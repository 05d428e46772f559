# Model-labelled from the blind sheet alone, without sight of the narrator's code.
- id: 1
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a rope trick; no tea, debt or weevil"}
  preferred: A
- id: 2
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a chair and portraits, but no apology at stake and no naming of the dead"}
  preferred: A
- id: 3
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "mock rowing; no whale, barrels or rope"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 4
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a handshake; no lute or credit"}
  preferred: A
- id: 5
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a crane prank; no pumps, contract or drawings"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 6
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "generic swordplay; no pay chest, ladder or shot"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 7
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a whispered sum; no charts, ship or creditors"}
  preferred: A
- id: 8
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a curse and a bear hug; no quarantine or cargo"}
  preferred: A
- id: 9
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "no bell; set on a ship instead of in the cave"}
  preferred: A
- id: 10
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a different ruse, players not auditors; no bales or search"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 11
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "drugged rather than snared; no key or wall"}
  preferred: A
- id: 12
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a ransom joke; no crew, entry or axe"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 13
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a dumpling story; no share, pepper or expenses"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 14
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a handshake; no dance, escort or ambassador"}
  preferred: A
- id: 15
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "generic fight; no toll or horse"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 16
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "mock rowing; no arm-wrestling, candlesticks or horse"}
  preferred: A
- id: 17
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "boasts of wealth; no mast or ship hire"}
  preferred: A
- id: 18
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a mock court; no shoals, rations or tide tables"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 19
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "an invented custom; no deeds, refund or buyer"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 20
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a knot trick; no mill wheel or loft"}
  preferred: A
