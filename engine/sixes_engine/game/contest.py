"""A contest: its terms and its two sides. Every kind is the same loop of throws."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from sixes_engine.attributes import Attribute
from sixes_engine.dice import Dice
from sixes_engine.game.stakes import Stake, Stakes

if TYPE_CHECKING:  # A contest holds pauses, and a pause may hold terms.
    from sixes_engine.game.pauses import Pause

Kind = Literal["conflict", "combat", "capture", "escape", "assassination", "battle", "bombardment"]
RecordedKind = Literal["conflict", "combat", "capture"]
SideName = Literal["by", "against"]
SIDES: tuple[SideName, ...] = ("by", "against")
MOST_IN_GROUP = 5

Ending = Literal[
    "beaten", "conceded", "dead", "fled", "yielded", "captured", "escaped",
    "sunk", "breached", "boarded", "interrupted", "abandoned",
]  # fmt: skip

RollTopic = Literal["throw", "roll_off", "lots", "search", "dash", "spirits", "oracle"]
PickTopic = Literal[
    "attribute", "draw", "threat", "retaliate", "butt_in", "object", "captive",
    "find", "dash_way", "gift", "promise", "wreck", "breach",
]  # fmt: skip


def other(side: SideName) -> SideName:
    return "against" if side == "by" else "by"


@dataclass(frozen=True, slots=True)
class Party:
    """Who takes a side. A crowd is persuaded through its `leader`. `thing` is an obstacle or a force."""

    members: tuple[str, ...] = ()
    leader: str | None = None
    thing: str | None = None


@dataclass(frozen=True, slots=True)
class Terms:
    """Everything that is fixed before the dice.

    `attribute` is the chooser's pick, if it is made in advance. `allowed` are the attributes that the GM will
    hear of, and `rematch_in` those for any retaliation (all, if empty). `said` holds opening words by
    character. `meddler` is an NPC who may butt in. A `key` names what the contest is over: however it is played,
    one with the same key gets the same dice. The engine alone sets `retaliation`, `then`, `joins` and `sequel`:
    `then` is the contest that waits while a meddler is argued with, `joins` the side that they would join, and a
    `sequel` is forced by the end of a bombardment.
    """

    kind: Kind
    by: Party
    against: Party
    stakes: Stakes = field(default_factory=Stakes)
    attribute: Attribute | None = None
    allowed: tuple[Attribute, ...] = ()
    friendly: bool = False
    temper: bool = True
    bonus: Mapping[str, int] = field(default_factory=dict)
    said: Mapping[str, str] = field(default_factory=dict)
    rematch_in: tuple[Attribute, ...] = ()
    per_six: int = 1
    threaten: bool = False
    search: bool = False
    getaway: bool = False
    meddler: str | None = None
    retaliation: bool = False
    then: "Terms | None" = None
    joins: SideName | None = None
    sequel: bool = False
    key: str = ""

    def party(self, side: SideName) -> Party:
        return self.by if side == "by" else self.against

    def stake(self, side: SideName) -> Stake:
        return self.stakes.by if side == "by" else self.stakes.against


@dataclass(frozen=True, slots=True)
class Share:
    """What one member brought to the pools."""

    who: str
    points: int
    constitution: int = 0


@dataclass(frozen=True)
class Side:
    """One side's pools. `hurt` is the points lost to hits that are yet to come off its members' sheets."""

    members: tuple[Share, ...] = ()
    points: int = 0
    start: int = 0
    constitution: int = 0
    start_constitution: int = 0
    makes_sixes: bool = False
    protected: bool = False
    hurt: int = 0
    reserves: tuple[str, ...] = ()
    quit: Literal["fled", "yielded"] | None = None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(share.who for share in self.members)


@dataclass(frozen=True)
class Contest:
    """A contest under way. `kind` and `attribute` are those now in play, and `next` is the side to throw.

    `engaged` is everyone who has taken part, `used` every attribute played, and `lots` the totals thrown to
    settle who survives. `attempt` names its dice, and `rolls` counts them, roll-offs and searches too.
    """

    terms: Terms
    kind: Kind
    attribute: Attribute | None = None
    by: Side = field(default_factory=Side)
    against: Side = field(default_factory=Side)
    next: SideName = "by"
    throws: int = 0
    last_dice: Dice = ()
    heated: bool = False
    used: tuple[Attribute, ...] = ()
    engaged: tuple[str, ...] = ()
    fled: tuple[str, ...] = ()
    lots: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    pauses: tuple["Pause", ...] = ()
    attempt: str = ""
    rolls: int = 0

    def side(self, name: SideName) -> Side:
        return self.by if name == "by" else self.against

    @property
    def wounding(self) -> bool:
        return self.kind in ("combat", "capture")


@dataclass(frozen=True, slots=True)
class Loss:
    """How a group's lost points were shared. `had` is each member's points in `draws`, taken in that order."""

    draws: tuple[Attribute, ...]
    had: Mapping[str, tuple[int, ...]]
    shares: Mapping[str, int]
