"""Say anything: a typed action is heard, read and ruled on, and the player sees the ruling before any dice fall."""

from sixes.solo.rulings.contests import attributes_for
from sixes.solo.rulings.hearing import LONGEST_ACTION, Heard, act, hear, second_opinion
from sixes.solo.rulings.judging import rule
from sixes.solo.rulings.reader import read
from sixes.solo.rulings.reading import Reading, Situation
from sixes.solo.rulings.ruling import Ruling
from sixes.solo.rulings.scene import situation_of

__all__ = [
    "LONGEST_ACTION", "Heard", "Reading", "Ruling", "Situation", "act", "attributes_for", "hear", "read", "rule",
    "second_opinion", "situation_of",
]  # fmt: skip
