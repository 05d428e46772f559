"""The questions that a game can be waiting on. Each has its `topic`, and `who` is asked: the GM, if nobody."""

from dataclasses import dataclass
from typing import Literal

from sixes_engine.attributes import Attribute
from sixes_engine.game.contest import SideName, Terms


@dataclass(frozen=True, slots=True)
class PlainRoll:
    topic: Literal["roll_off", "lots", "search", "dash", "spirits"]
    who: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class OracleRoll:
    """`shift` is added to the throw, for how likely a yes is."""

    question: str
    shift: int = 0
    who: tuple[str, ...] = ()
    key: str = ""
    topic: Literal["oracle"] = "oracle"


@dataclass(frozen=True, slots=True)
class AttributePick:
    who: tuple[str, ...]
    side: SideName
    topic: Literal["attribute"] = "attribute"


@dataclass(frozen=True, slots=True)
class DrawPick:
    """Whether to draw a weapon in a brawl. With `other_side_next`, a no passes the question across."""

    who: tuple[str, ...]
    side: SideName
    other_side_next: bool = False
    topic: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class ThreatPick:
    """The quarry's answer to a threat of capture by `attribute`."""

    who: tuple[str, ...]
    attribute: Attribute
    topic: Literal["threat"] = "threat"


@dataclass(frozen=True, slots=True)
class RetaliatePick:
    """`terms` are those of the rematch on offer."""

    who: tuple[str, ...]
    terms: Terms
    topic: Literal["retaliate"] = "retaliate"


@dataclass(frozen=True, slots=True)
class ButtInPick:
    """Whether a meddler joins the contest that waits on `terms`."""

    who: tuple[str, ...]
    terms: Terms
    topic: Literal["butt_in"] = "butt_in"


@dataclass(frozen=True, slots=True)
class ObjectPick:
    """Whether to let `meddler` join `side` in the contest that waits on `terms`.

    After an argument about it nobody is asked, and `side` is None unless the meddler won.
    """

    who: tuple[str, ...]
    meddler: str
    terms: Terms
    side: SideName | None = None
    topic: Literal["object"] = "object"


@dataclass(frozen=True, slots=True)
class CaptivePick:
    who: tuple[str, ...]
    captive: str
    topic: Literal["captive"] = "captive"


@dataclass(frozen=True, slots=True)
class FindPick:
    """Which weapon `finder` lays hands on."""

    who: tuple[str, ...]
    finder: str
    topic: Literal["find"] = "find"


@dataclass(frozen=True, slots=True)
class DashWayPick:
    who: tuple[str, ...]
    topic: Literal["dash_way"] = "dash_way"


@dataclass(frozen=True, slots=True)
class GiftPick:
    """What to ask of the spirits, who have answered with `hits`."""

    who: tuple[str, ...]
    hits: int
    topic: Literal["gift"] = "gift"


@dataclass(frozen=True, slots=True)
class PromisePick:
    """`fact` is the id of the debt or promise that has been called in."""

    who: tuple[str, ...]
    fact: str
    topic: Literal["promise"] = "promise"


@dataclass(frozen=True, slots=True)
class WreckPick:
    """Whether to swim from a sinking ship, or be picked up by `captor`."""

    who: tuple[str, ...]
    captor: str | None = None
    topic: Literal["wreck"] = "wreck"


@dataclass(frozen=True, slots=True)
class BreachPick:
    """Whether to give up `fortress`, or fight a battle between the parties in `terms`."""

    who: tuple[str, ...]
    fortress: str
    terms: Terms
    topic: Literal["breach"] = "breach"


RollPause = PlainRoll | OracleRoll
PickPause = (
    AttributePick | DrawPick | ThreatPick | RetaliatePick | ButtInPick | ObjectPick | CaptivePick | FindPick
    | DashWayPick | GiftPick | PromisePick | WreckPick | BreachPick
)  # fmt: skip
Pause = RollPause | PickPause
