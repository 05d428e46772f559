# Model-labelled from the blind sheet alone, without sight of the narrator's code.
- id: 1
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a rope trick; no tea, debt or weevils"}
  preferred: A
- id: 3
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a rowing gag; no whale or rope"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 4
  A: {about_it: true, wrong_ending: false, wrong_person: true, note: "Teshi says 'your lute' and 'my hospitality', as if the innkeeper"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a handshake; no lodging or lute"}
  preferred: A
- id: 5
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a crane gag; no pumps, contract or valve"}
  preferred: A
- id: 6
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "any fight; no ladder, shot or pay chest"}
  preferred: A
- id: 7
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "the charts never come up; whose debts is unclear"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "no charts, ship or paying of creditors"}
  preferred: A
- id: 8
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "no quarantine, cargo or sick list"}
  B: {about_it: true, wrong_ending: false, wrong_person: true, note: "Mirabeau opens by defending the ten days, the doctor's case"}
  preferred: B
- id: 9
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "no bell; set aboard a ship"}
  preferred: A
- id: 10
  A: {about_it: true, wrong_ending: false, wrong_person: true, note: "the lock-keeper argues for their quick passage mid-contest"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a different con; no barge or search"}
  preferred: A
- id: 11
  A: {about_it: true, wrong_ending: false, wrong_person: true, note: "Nib drops the snare, which is Corvo's"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "drugging instead of a snare; no key"}
  preferred: A
- id: 12
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a ransom joke; no crew, gate or axe"}
  preferred: B
- id: 13
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "pepper is there, but no asking for half or added expenses"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a dumpling story; no haul, pepper or expenses"}
  preferred: A
- id: 14
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a handshake; no dance, escort or ambassador"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 15
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "any fight; no toll or packhorse"}
  preferred: A
- id: 16
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a rowing gag; no stakes or arm-wrestling"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "candlesticks never named; reads as a quarrel over whose horse it is"}
  preferred: A
- id: 17
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "boasts of wealth; no mast"}
  preferred: A
- id: 18
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a mock court; no shoals or tide tables"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 19
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a different con; no deed or buyer"}
  preferred: A
- id: 20
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a knot gag; no mill, wheel or loft"}
  B: {about_it: false, wrong_ending: false, wrong_person: true, note: "haggling over an acorn, no traps or craft; Nib offers the loft and wants the wheel turned"}
  preferred: A
