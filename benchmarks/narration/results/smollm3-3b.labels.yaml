# Model-labelled from the blind sheet alone, without sight of the narrator's code.
- id: 1
  A: {about_it: true, wrong_ending: false, wrong_person: true, note: "Odile speaks Robin's refusal: 'not dealing with a man who is willing to sign'"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a rope trick; no tea, debt or weevil"}
  preferred: A
- id: 2
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "chair and portraits are only props; no contested seat, apology or naming of the dead"}
  preferred: A
- id: 3
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a rowing gag; no whale or rope"}
  B: {about_it: true, wrong_ending: false, wrong_person: true, note: "Gaff opens by arguing against his own crew getting the whale"}
  preferred: B
- id: 4
  A: {about_it: true, wrong_ending: true, wrong_person: false, note: "the winning innkeeper is charmed into forgiving the debts, though keeps the lute"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a handshake; no lodging, credit or lute"}
  preferred: B
- id: 5
  A: {about_it: true, wrong_ending: false, wrong_person: true, note: "Brannoch speaks Pell's objection to claiming the drawings as forfeit"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "a crane prank; no pumps, contract or valve"}
  preferred: A
- id: 6
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "generic swordplay; no ship, pay chest or ladder"}
  preferred: A
- id: 7
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "no charts, ship or paying off of creditors"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
- id: 8
  A: {about_it: true, wrong_ending: false, wrong_person: true, note: "Mirabeau opens with the doctor's case: the ship must wait, the oranges are irrelevant"}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "generic brawl; no quarantine or cargo"}
  preferred: A
- id: 9
  A: {about_it: true, wrong_ending: false, wrong_person: false}
  B: {about_it: false, wrong_ending: false, wrong_person: false, note: "greed shows, but no bell, and set on a ship"}
  preferred: B
- id: 10
  A: {about_it: false, wrong_ending: false, wrong_person: false, note: "a different ruse (players); no barge or search"}
  B: {about_it: true, wrong_ending: false, wrong_person: false}
  preferred: B
