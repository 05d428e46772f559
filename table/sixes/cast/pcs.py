"""The ready-made PCs: one of every people, and a Stranger."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from sixes.cast.stock import read
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import Build, built
from sixes_engine.game.characters import Character, Voice


@dataclass(frozen=True, slots=True)
class ReadyMade:
    """A PC, the legal build that makes them, and a few words for whoever is choosing."""

    character: Character
    build: Build
    blurb: str


@cache
def ready_made() -> tuple[ReadyMade, ...]:
    return tuple(map(_ready, read("ready_made")))


def _ready(entry: dict[str, Any]) -> ReadyMade:
    personal = dict(zip(ATTRIBUTES, entry["personal"], strict=True))
    build = Build(entry["people"], personal, tuple(entry.get("specialisms", ())), entry.get("drive"))
    character = replace(
        built(entry["name"], build),
        pronouns=entry["pronouns"],
        calling=entry["calling"],
        gear=tuple(entry["gear"]),
        voice=Voice(
            entry["manner"], entry["wants"], entry["grudges"], tuple(entry["ploys"]), False, entry["temperament"]
        ),
    )
    return ReadyMade(character, build, entry["blurb"])
