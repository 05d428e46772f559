"""The peoples and places of the setting, from `gazetteer.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

# The first restates the rulebook, and the rest are our own invention.
SECTIONS = ("book", "customs", "law", "trade", "names", "gods", "quarrels")


@dataclass(frozen=True)
class Article:
    """`keys` are the words that bring it up. `changed` names the sections that a user has written."""

    title: str
    kind: str
    keys: tuple[str, ...]
    sections: Mapping[str, str]
    changed: frozenset[str] = frozenset()


@cache
def shipped() -> dict[str, Article]:
    found = yaml.load((files("sixes_prompts") / "gazetteer.yaml").read_bytes(), yaml.CSafeLoader)
    return {
        name: Article(each["title"], each["kind"], tuple(each["keys"]), {s: each[s] for s in SECTIONS if s in each})
        for name, each in found.items()
    }
