"""The lists of `words.yaml`, read on first use."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from sixes.gm.english import subjects_in


@dataclass(frozen=True)
class TalkWords:
    small_talk: set[str]
    prices: set[str]


@cache
def lexicon() -> TalkWords:
    raw = yaml.load(files(__package__).joinpath("words.yaml").read_bytes(), yaml.CSafeLoader)
    return TalkWords(subjects_in(raw["small_talk"]), subjects_in(raw["prices"]))
