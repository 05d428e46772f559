"""The lists of `words.yaml`, read on first use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from sixes_narrator.model.check.words import any_of, topics


@dataclass(frozen=True)
class Lexicon:
    small_talk: set[str]
    prices: set[str]
    faults: Mapping[str, re.Pattern[str]]


@cache
def lexicon() -> Lexicon:
    raw = yaml.load(files(__package__).joinpath("words.yaml").read_bytes(), yaml.CSafeLoader)
    faults = {fault: any_of(phrases) for fault, phrases in raw["faults"].items()}
    return Lexicon(topics(raw["small_talk"]), topics(raw["prices"]), faults)
