"""The `why` of each event. These words are stored, so none may be dropped or respelt.

Whatever applies, hides or tells an event matches on all of them: a new one fails mypy until each has a case for it.
"""

from typing import Literal

GloryCost = Literal["retaliation", "dash", "back_down", "give_in"]
Handover = Literal["stakes", "gift"]
Payment = Literal[Handover, "ransom", "fee", "debt"]
# How a captive comes by their belongings again.
Recovery = Literal["search", "dash", "release", "ransom"]
Freeing = Literal["freed", "ransomed"]
Arming = Literal["armed_by_make", "armed_by_buy", "armed_by_capture", "armed_by_bribe", "armed_by_threat"]

ChangeReason = Literal[
    GloryCost, Payment, Recovery,
    "glory", "cash_in", "loss", "split", "wounds", "rest", "capture", "found", "wreck", "correction",
]  # fmt: skip
ConditionReason = Literal[
    Freeing, "captured", "hold", "ransom", "recovered", "dressed", "loose", "watched", "unwatched",
    "died", "hunted", "got_away", "called", "boon", "boon_spent", "rest", "correction",
]  # fmt: skip
FactReason = Literal[Payment, "noted", "corrected", "kept", "broken", "grudge", "hint", "contract", "kill", "death"]
ObstacleReason = Literal["placed", "searched", "halved", "worn", "vacated"]
ForceReason = Literal[Arming, "mustered", "left", "combat", "battle", "bombardment", "surrendered"]
SceneReason = Literal["set", "cast", "wreck"]
SheetReason = Literal["joined", "described"]
