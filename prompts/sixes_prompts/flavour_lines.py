"""The lines of flavour text and the words that steer it, read from `lines/flavour/` on first use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from sixes_prompts.storyteller_lines import Place, places

Lines = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Vocabulary:
    """The lists of `words.yaml`. `places` includes the storyteller's."""

    places: Mapping[str, Place]
    signs: list[str]
    peoples: Mapping[str, list[str]]
    beasts: list[str]
    trades: Mapping[str, list[str]]
    titles: list[str]
    topics: Mapping[str, list[str]]
    common: list[str]


@cache
def _read(name: str) -> Any:
    file = files("sixes_prompts").joinpath("lines", "flavour", f"{name}.yaml")
    return yaml.load(file.read_bytes(), yaml.CSafeLoader)


@cache
def lines(kind: str, part: str) -> Lines:
    """One part of a kind of passage, by the tag that its lines suit. Those under `any` suit everything."""
    return {tag: tuple(block.splitlines()) for tag, block in _read(kind)[part].items()}


@cache
def vocabulary() -> Vocabulary:
    words = _read("words")
    more = {name: Place(**row) for name, row in words["places"].items()}
    return Vocabulary(**{**words, "places": {**places(), **more}})
