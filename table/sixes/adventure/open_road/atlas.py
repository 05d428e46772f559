"""The known places, the ways between them, and where on them the party is."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from sixes.adventure import marks
from sixes.adventure.mark_types import Change
from sixes_engine import State

# Every so many scenes travelled, everyone is a grade harder, up to `_FURTHEST` grades.
_SCENES_A_GRADE = 15
_FURTHEST = 2


@dataclass(frozen=True)
class Town:
    """`roads` and `sailings` hold the label of the way to each neighbour. `manners` is what any local will say."""

    id: str
    name: str
    people: str
    danger: int
    sights: list[str]
    manners: str
    roads: Mapping[str, str]
    sailings: Mapping[str, str]


@dataclass(frozen=True)
class Position:
    """At `place`, or bound for it from `behind`. It is kept outside the run's marks, so it outlasts a chapter."""

    place: Town
    behind: Town | None = None
    travelled: int = 0

    @property
    def at_sea(self) -> bool:
        return self.behind is not None and self.place.id in self.behind.sailings

    @property
    def grade(self) -> int:
        """How hard people are here, from 0 to 4."""
        return self.place.danger + min(self.travelled // _SCENES_A_GRADE, _FURTHEST)

    def changes(self) -> tuple[Change, ...]:
        """What puts the party here."""
        behind = marks.ROAD_BEHIND.to(self.behind.id if self.behind else "")
        return marks.ROAD_PLACE.to(self.place.id), behind, marks.ROAD_TRAVELLED.to(self.travelled)


def read_data(*path: str) -> dict[str, Any]:
    """One of this package's YAML files, with every value left as text."""
    text = files("sixes.adventure.open_road").joinpath("/".join(path)).read_text("utf-8")
    return dict(yaml.load(text, yaml.CBaseLoader))


@cache
def atlas() -> dict[str, Town]:
    return {
        key: Town(key, **{"roads": {}, "sailings": {}, **entry, "danger": int(entry["danger"])})
        for key, entry in read_data("atlas.yaml").items()
    }


def position(state: State) -> Position | None:
    """Where the road last left the party, if they have been on it."""
    if not (place := marks.ROAD_PLACE.read(state)):
        return None
    return Position(atlas()[place], atlas().get(marks.ROAD_BEHIND.read(state)), marks.ROAD_TRAVELLED.read(state))
