"""Whatever takes a side without being a person: obstacles, armies, ships and fortresses."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Obstacle:
    """`left` never recovers. `holds` lists the captives behind it, and `searched` those who have looked."""

    id: str
    name: str
    resistance: int
    left: int
    holds: tuple[str, ...] = ()
    searched: tuple[str, ...] = ()
    halved: bool = False


@dataclass(frozen=True, slots=True)
class Train:
    """Heavy armament, with its ammunition and the beasts that haul both."""

    armament: str
    pieces: int = 1
    rounds: int = 0
    elephants: int = 0
    horses: int = 0
    camels: int = 0


@dataclass(frozen=True, slots=True)
class Force:
    """`size` counts troops or complement, and `soldier` is one's Combat Points.

    `points` and `full` are a ship's or fortress's strength under bombardment. `members` are the named
    characters who go with it.
    """

    id: str
    name: str
    kind: Literal["army", "ship", "fortress"]
    people: str
    size: int
    soldier: int
    points: int = 0
    full: int = 0
    train: Train | None = None
    members: tuple[str, ...] = ()
    fate: Literal["ready", "beaten", "sunk", "breached", "taken"] = "ready"
