"""The authored material that the cast is made from, read from the YAML beside this file on first use."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from sixes_engine.attributes import Attribute
from sixes_engine.tables import book

# The menus are spelled out so that importing the package reads no file.
PEOPLES = (*book.PEOPLES, "stranger", "dwarf", "troll", "goblin", "ogre", "beast")
CALLINGS = (
    "alchemist", "assassin", "bandit", "captain", "customs officer", "farmer", "guard", "healer", "hunter",
    "innkeeper", "knight", "magistrate", "mercenary", "merchant", "minstrel", "moneylender", "noble", "pirate",
    "priest", "sailor", "scholar", "servant", "slaver", "smith", "smuggler", "soldier", "spy", "thief",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Folk:
    """An entry of `peoples.yaml`. The `wild` have no money to speak of, and no gear but their own kind's."""

    basics: Sequence[int]
    arms: Sequence[str]
    restraint: Sequence[str]
    grudges: Sequence[str]
    ploys: Sequence[str]
    stems: Sequence[str]
    he: Sequence[str]
    she: Sequence[str]
    bynames: Sequence[str]
    row: Sequence[int] = ()
    drive: Attribute | None = None
    wants: Sequence[str] = ()
    always_armed: bool = False
    wild: bool = False


@dataclass(frozen=True, slots=True)
class Calling:
    """An entry of `callings.yaml`."""

    good: Sequence[Attribute]
    gear: Sequence[Sequence[str]]
    purse: int
    manner: Sequence[str]
    wants: Sequence[str]
    grudges: Sequence[str]
    ploys: Sequence[str]
    poor: Attribute | None = None
    basic: Attribute | None = None


def read(name: str) -> Any:
    return yaml.load((files("sixes.cast") / f"{name}.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


@cache
def folks() -> dict[str, Folk]:
    return {name: Folk(**entry) for name, entry in read("peoples").items()}


@cache
def callings() -> dict[str, Calling]:
    """The entry under the empty name serves any calling that is not listed."""
    return {name: Calling(**entry) for name, entry in read("callings").items()}
