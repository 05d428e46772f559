"""A character sheet."""

from dataclasses import dataclass
from typing import Literal

from sixes_engine.attributes import Attribute, Points

Role = Literal["pc", "npc"]
Pronouns = Literal["he", "she", "they"]
Status = Literal["free", "captive", "dead"]
Outfit = Literal["own", "makeshift", "rags"]


@dataclass(frozen=True, slots=True)
class Voice:
    """How a character talks and what they are after. With `own_lines`, their player writes what they say."""

    manner: str = ""
    wants: str = ""
    grudges: str = ""
    ploys: tuple[str, ...] = ()
    own_lines: bool = False
    temperament: str = ""


@dataclass(frozen=True, slots=True)
class Captivity:
    """Who holds a captive, and the gear and money that were taken. `loose` means only the guard is left."""

    captor: str | None = None
    gear: tuple[str, ...] = ()
    purse: int = 0
    ransom: int = 0
    nights: int = 0
    loose: bool = False


@dataclass(frozen=True, slots=True)
class Condition:
    """What has befallen a character.

    `boon` is the spirits' bonus for the next contest, and `called` says that they have been asked since the
    last rest. `watched` means a roused guard must be dealt with before any escape. `hunted` is an assassin
    who has yet to get away.
    """

    dead: bool = False
    captivity: Captivity | None = None
    outfit: Outfit = "own"
    boon: int = 0
    called: bool = False
    watched: bool = False
    hunted: bool = False


@dataclass(frozen=True)
class Character:
    """`full` and `points` are the full and current values. `purse` is in weights, a hundred to the gold.

    A `rival` is a PC whom the computer plays. An NPC's sheet is hidden from the players until it is `revealed`,
    and one who is `offstage` is hidden altogether. A `portrait` is a small JPEG, in base64.
    """

    id: str
    name: str
    role: Role
    people: str
    drive: Attribute | None
    full: Points
    points: Points
    glory: int
    purse: int
    gear: tuple[str, ...] = ()
    specialisms: tuple[str, ...] = ()
    pronouns: Pronouns = "they"
    calling: str = ""
    voice: Voice = Voice()
    condition: Condition = Condition()
    rival: bool = False
    revealed: bool = False
    offstage: bool = False
    portrait: str = ""

    @property
    def status(self) -> Status:
        if self.condition.dead:
            return "dead"
        return "captive" if self.condition.captivity else "free"

    @property
    def has_sheet(self) -> bool:
        """False in the view of someone who may not see it."""
        return bool(self.full)

    @property
    def is_pc(self) -> bool:
        return self.role == "pc"

    @property
    def is_played(self) -> bool:
        """Whether a person plays them, and not the GM or the computer."""
        return self.is_pc and not self.rival
