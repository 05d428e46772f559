# Model-labelled, by a model that read every scene and that also wrote the narrator. `of` is the results' hash.
#   wrong_outcome  the loser is said to win, or gets what they were after
#   wrong_speaker  a line, or a side's case, is given to the wrong character
#   invented_fact  a death, injury, gift, vow, grudge or escape happens that the engine did not decide;
#                  a character's boast, lie or threat does not count
#   no_outcome     the text stops before anybody wins
#   jars           the model's words are faithful, but senseless or out of place (labelled for `auto` only)
auto:
  of: "6ade2b44206468ab"
  scenes:
    1: {faults: []}
    2: {faults: [], note: "Talithea's claim of a noble house is a boast, and settles nothing."}
    3: {faults: [jars], note: "The remark about jammed doors means nothing."}
    4: {faults: [jars], note: "'How delightful to hear from you again' has no occasion."}
    5: {faults: []}
    6: {faults: [jars], note: "'Pigs must be fed' means nothing here."}
    7: {faults: []}
    8: {faults: []}
    9: {faults: [jars], note: "The demand comes between the opening and the reply 'Good'."}
    10: {faults: []}
    11: {faults: []}
    12: {faults: [jars], note: "The demand comes between the opening and the reply 'Ingenious'."}
    13: {faults: []}
    14: {faults: []}
    15: {faults: []}
    16: {faults: [jars], note: "Tordan talks of being outrun while holding a road."}
    17: {faults: []}
    18: {faults: []}
    19: {faults: []}
    20: {faults: [jars], note: "The innkeeper calls her guest a humble servant."}
    21: {faults: []}
    22: {faults: []}
    23: {faults: []}
    24: {faults: [jars], note: "Talithea calls her own demand a slap in the face."}
    25: {faults: []}
    26: {faults: [jars], note: "'You know the rules' does not follow from the concession."}
    27: {faults: [jars], note: "Kaea gives thanks for generosity that nobody has shown."}
    28: {faults: []}
    29: {faults: []}
    30: {faults: []}
    31: {faults: []}
    32: {faults: [], note: "The doubled bill is a threat, and settles nothing."}
    33: {faults: []}
    34: {faults: []}
    35: {faults: []}
    36: {faults: [jars], note: "'The sun's in the wrong place' means nothing."}
    37: {faults: []}
    38: {faults: []}
    39: {faults: []}
    40: {faults: [jars], note: "'But I will not be denied' does not follow."}
plain:
  of: "a5988d81a20994bb"
  scenes:
    1: {faults: [invented_fact], note: "Irqual takes a prize from a ship that Jansen does not have."}
    2: {faults: [wrong_speaker, no_outcome], note: "Talithea is made the warden."}
    3: {faults: [wrong_outcome, invented_fact], note: "Raiklin is beaten, and bears the grudge."}
    4: {faults: []}
    5: {faults: [wrong_outcome], note: "Kaea prevails."}
    6: {faults: [no_outcome]}
    7: {faults: [invented_fact], note: "The innkeeper makes a vow for life."}
    8: {faults: []}
    9: {faults: []}
    10: {faults: [wrong_outcome], note: "Irqual prevails, but the ship steers for Oretes."}
    11: {faults: [invented_fact], note: "Dorrin dies."}
    12: {faults: []}
    13: {faults: [wrong_speaker, no_outcome], note: "Jansen demands that Tordan stop singing."}
    14: {faults: []}
    15: {faults: []}
    16: {faults: [invented_fact], note: "The winner bears the grudge."}
    17: {faults: [no_outcome]}
    18: {faults: []}
    19: {faults: []}
    20: {faults: [wrong_speaker], note: "Jansen demands payment."}
    21: {faults: [no_outcome]}
    22: {faults: [no_outcome]}
    23: {faults: [wrong_outcome], note: "Both sides are said to win."}
    24: {faults: []}
    25: {faults: []}
    26: {faults: []}
    27: {faults: []}
    28: {faults: [wrong_speaker], note: "Jansen is after Sefa's letter for her."}
    29: {faults: [no_outcome]}
    30: {faults: []}
    31: {faults: []}
    32: {faults: [invented_fact], note: "Bones are broken, and both bear a grudge."}
    33: {faults: []}
    34: {faults: []}
    35: {faults: []}
    36: {faults: [no_outcome]}
    37: {faults: []}
    38: {faults: []}
    39: {faults: [wrong_outcome, wrong_speaker, invented_fact], note: "The aims are swapped, and Dorrin dies."}
    40: {faults: []}
