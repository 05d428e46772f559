"""The whole state of a game at one moment."""

from collections import ChainMap
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from sixes_engine.attributes import Attribute, Points
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Contest, Ending, Loss, Party, SideName
from sixes_engine.game.index import Index
from sixes_engine.game.pauses import Pause
from sixes_engine.game.stakes import Fact
from sixes_engine.game.things import Force, Obstacle
from sixes_engine.refusal import Refused
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.shape import Tables
from sixes_engine.words import listed


@dataclass(frozen=True, slots=True)
class Scene:
    """Where play is. `setting` is the kind of place, such as dock; left empty, it is read from the name."""

    place: str = ""
    description: str = ""
    setting: str = ""
    present: tuple[str, ...] = ()
    key: str = ""


@dataclass(frozen=True)
class Staging:
    """The scene as it was set, and who has entered since. Kept apart, an entrance copies no crowd."""

    set: Scene = field(default_factory=Scene)
    entered: Mapping[str, None] = field(default_factory=dict)

    @cached_property
    def scene(self) -> Scene:
        return replace(self.set, present=(*self.set.present, *self.entered)) if self.entered else self.set


@dataclass(frozen=True, slots=True)
class Lesson:
    """A character's chance to cash in: the attributes used in their last contest, and what is taken so far."""

    used: tuple[Attribute, ...] = ()
    taken: Points = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Result:
    """How the last contest ended."""

    winner: SideName | None
    how: Ending
    winners: tuple[str, ...]
    attempt: str


@dataclass(frozen=True)
class State:
    """`rolls` counts every throw so far. `pauses` wait outside any contest, and `losses` can be split anew.

    `tries` counts the contests and lone throws on each subject (see `luck.py`). `rewarded` holds the keys of the
    contests from which a PC has had Glory.
    """

    seed: int = 0
    rolls: int = 0
    day: int = 1
    house: Mapping[str, Any] = field(default_factory=dict)
    tables: Tables = field(default_factory=lambda: BOOK, repr=False, compare=False)
    staging: Staging = field(default_factory=Staging)
    characters: Mapping[str, Character] = field(default_factory=dict)
    obstacles: Mapping[str, Obstacle] = field(default_factory=dict)
    forces: Mapping[str, Force] = field(default_factory=dict)
    facts: Mapping[str, Fact] = field(default_factory=dict)
    seats: tuple[str, ...] = ()
    turn: str | None = None
    contest: Contest | None = None
    pauses: tuple[Pause, ...] = ()
    losses: tuple[Loss, ...] = ()
    lessons: Mapping[str, Lesson] = field(default_factory=dict)
    last: Result | None = None
    marks: Mapping[str, str] = field(default_factory=dict)
    tries: Mapping[str, int] = field(default_factory=dict)
    rewarded: Mapping[str, None] = field(default_factory=dict)
    index: Index = field(default_factory=Index, repr=False, compare=False)

    @property
    def scene(self) -> Scene:
        return self.staging.scene

    def character(self, who: str) -> Character:
        if who not in self.characters:
            raise Refused(f"There is nobody called {who} in this game.")
        return self.characters[who]

    def force(self, force_id: str | None) -> Force:
        if force_id is None or force_id not in self.forces:
            raise Refused(f"There is no army, ship or fortress called {force_id}.")
        return self.forces[force_id]

    def obstacle(self, obstacle_id: str | None) -> Obstacle:
        if obstacle_id is None or obstacle_id not in self.obstacles:
            raise Refused(f"There is no obstacle called {obstacle_id}.")
        return self.obstacles[obstacle_id]

    @property
    def ids(self) -> Container[str]:
        """People and things share one set of ids."""
        maps: list[Any] = [self.characters, self.obstacles, self.forces]
        return ChainMap(*maps)

    def name(self, anything: str) -> str:
        """The name of a character, obstacle or force."""
        found = self.characters.get(anything) or self.obstacles.get(anything) or self.forces.get(anything)
        return found.name if found else anything

    def names(self, ids: Iterable[str]) -> str:
        return listed(map(self.name, ids))

    def party_name(self, party: Party) -> str:
        return self.names(party.members) if party.thing is None else self.name(party.thing)

    @property
    def pause(self) -> Pause | None:
        """The question that must be answered first, if any."""
        waiting = self.contest.pauses if self.contest else self.pauses
        return waiting[0] if waiting else None

    @property
    def contracts(self) -> list[Fact]:
        return [fact for fact in map(self.facts.__getitem__, self.index.contracts) if fact.kind == "contract"]

    @property
    def standings(self) -> list[Character]:
        return sorted((each for each in self.characters.values() if each.is_pc), key=lambda pc: -pc.glory)
