"""The lists of `words.yaml`, read on first use."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from sixes.gm.english import topics


@dataclass(frozen=True)
class TalkWords:
    small_talk: set[str]
    prices: set[str]


@cache
def lexicon() -> TalkWords:
    raw = yaml.load(files(__package__).joinpath("words.yaml").read_bytes(), yaml.CSafeLoader)
    return TalkWords(topics(raw["small_talk"]), topics(raw["prices"]))
