"""Everything that a player, a GM, the NPC policy or a model can ask the engine to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sixes_engine.attributes import Attribute, Points
from sixes_engine.dice import Dice
from sixes_engine.events import Decider, Saying
from sixes_engine.game.characters import Character, Pronouns, Status, Voice
from sixes_engine.game.contest import Party, RecordedKind, SideName, Terms
from sixes_engine.game.stakes import Effect, Fact, Stakes
from sixes_engine.game.state import Scene
from sixes_engine.game.things import Train

Acquired = Literal["make", "buy", "capture", "bribe", "threat"]
# What each adds to the oracle's throw.
LIKELIHOODS = {"unlikely": -3, "even": 0, "likely": 3}


@dataclass(frozen=True, slots=True)
class Begin:
    seed: int
    type: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class SetHouseRules:
    house: Mapping[str, Any]
    type: Literal["set_house_rules"] = "set_house_rules"


@dataclass(frozen=True, slots=True)
class SetScene:
    scene: Scene
    type: Literal["set_scene"] = "set_scene"


@dataclass(frozen=True, slots=True)
class Join:
    """Bring a character into the game and, unless they are `offstage`, the scene. A PC takes the last seat."""

    character: Character
    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Describe:
    """Change the words on a sheet, and never its numbers. What is left as None stays."""

    who: str
    name: str | None = None
    pronouns: Pronouns | None = None
    calling: str | None = None
    voice: Voice | None = None
    revealed: bool | None = None
    type: Literal["describe"] = "describe"


@dataclass(frozen=True, slots=True)
class Correct:
    """The GM sets numbers on a sheet to these values. What is left out stays."""

    who: str
    points: Points = field(default_factory=dict)
    full: Points = field(default_factory=dict)
    glory: int | None = None
    purse: int | None = None
    gear: tuple[str, ...] | None = None
    status: Status | None = None
    type: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class CorrectPool:
    """The GM sets a side's pools in the contest under way."""

    side: SideName
    points: int
    constitution: int | None = None
    type: Literal["correct_pool"] = "correct_pool"


@dataclass(frozen=True, slots=True)
class Seat:
    """Set the seating order and whose turn it is. A PC left out is benched."""

    seats: tuple[str, ...]
    turn: str | None
    type: Literal["seat"] = "seat"


@dataclass(frozen=True, slots=True)
class PassTurn:
    type: Literal["pass_turn"] = "pass_turn"


@dataclass(frozen=True, slots=True)
class Record:
    """Write or correct an entry in the ledger. An empty id makes a new one."""

    fact: Fact
    type: Literal["record"] = "record"


@dataclass(frozen=True, slots=True)
class Say:
    """Put words in the story. They change nothing."""

    text: str
    who: str | None = None
    kind: Saying = "narration"
    unwitnessed: bool = False
    speaker: str = ""
    type: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Mark:
    """Keep a GM's place, such as how far an adventure has got. No rule reads a mark; an empty one is dropped."""

    marks: Mapping[str, str]
    type: Literal["mark"] = "mark"


@dataclass(frozen=True, slots=True)
class Consult:
    """Ask the oracle. The dice belong to the `key`, if there is one, however the question is worded."""

    question: str
    likelihood: str = "even"
    key: str = ""
    type: Literal["consult"] = "consult"


@dataclass(frozen=True, slots=True)
class Give:
    """Hand things over with no contest. A giver or taker of None is the world at large."""

    giver: str | None
    taker: str | None
    effects: tuple[Effect, ...]
    type: Literal["give"] = "give"


@dataclass(frozen=True, slots=True)
class Start:
    terms: Terms
    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class RecordResult:
    """Record a contest by its result alone. `attribute` is the one in which it ended, if that is known."""

    kind: RecordedKind
    by: Party
    against: Party
    winner: SideName
    attribute: Attribute | None = None
    stakes: Stakes = field(default_factory=Stakes)
    friendly: bool = False
    type: Literal["record_result"] = "record_result"


@dataclass(frozen=True, slots=True)
class Throw:
    """Throw whatever is asked for: these real dice, or with None the game's seeded ones.

    Seeded dice belong to their contest. `in_order` takes the seed's next instead, as a script does.
    """

    dice: Dice | None = None
    in_order: bool = False
    type: Literal["throw"] = "throw"


@dataclass(frozen=True, slots=True)
class Choose:
    """Answer the waiting pick. A retaliation may name its `stakes`, and `who` of the losers take part."""

    option: str
    decider: Decider = "player"
    reason: str = ""
    stakes: Stakes | None = None
    who: tuple[str, ...] = ()
    type: Literal["choose"] = "choose"


@dataclass(frozen=True, slots=True)
class Withdraw:
    """PCs flee a fight, or yield it for their whole side."""

    who: tuple[str, ...]
    how: Literal["fled", "yielded"] = "fled"
    type: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True, slots=True)
class Split:
    """Share a group's last loss in `attribute` differently."""

    attribute: Attribute
    shares: Mapping[str, int]
    type: Literal["split"] = "split"


@dataclass(frozen=True, slots=True)
class CashIn:
    who: str
    points: Points
    type: Literal["cash_in"] = "cash_in"


@dataclass(frozen=True, slots=True)
class Rest:
    """A night's sleep or a lull, for `who` or else for everyone alive."""

    who: tuple[str, ...] = ()
    night: bool = True
    type: Literal["rest"] = "rest"


@dataclass(frozen=True, slots=True)
class CallSpirits:
    who: str
    type: Literal["call_spirits"] = "call_spirits"


@dataclass(frozen=True, slots=True)
class CallIn:
    """Ask whoever owes a debt or promise to make it good."""

    fact: str
    type: Literal["call_in"] = "call_in"


@dataclass(frozen=True, slots=True)
class DecideFate:
    """Ask a captor again what is to become of a captive."""

    captive: str
    type: Literal["decide_fate"] = "decide_fate"


@dataclass(frozen=True, slots=True)
class PayRansom:
    """Buy a captive free, for the sum demanded or `weights`. With no payer, the captive goes free in debt."""

    captive: str
    payer: str | None = None
    weights: int | None = None
    type: Literal["pay_ransom"] = "pay_ransom"


@dataclass(frozen=True, slots=True)
class PlaceObstacle:
    """Put an obstacle in the way, after any others that hold the same captives."""

    name: str
    holds: tuple[str, ...] = ()
    resistance: int | None = None
    heights: int = 1
    makers: str | None = None
    inside: bool = False
    type: Literal["place_obstacle"] = "place_obstacle"


@dataclass(frozen=True, slots=True)
class Dash:
    who: str
    type: Literal["dash"] = "dash"


@dataclass(frozen=True, slots=True)
class TakeContract:
    assassin: str
    target: str
    fee: int
    patron: str | None = None
    type: Literal["take_contract"] = "take_contract"


@dataclass(frozen=True, slots=True)
class GetAway:
    """The GM rules that nothing stands between a hunted assassin and safety."""

    who: str
    type: Literal["get_away"] = "get_away"


@dataclass(frozen=True, slots=True)
class Muster:
    """Raise an army of a `people`, or bring up the ship or fortress that the tables call `vessel`."""

    name: str = ""
    vessel: str | None = None
    people: str | None = None
    size: int | None = None
    soldier: int | None = None
    points: int | None = None
    members: tuple[str, ...] = ()
    type: Literal["muster"] = "muster"


@dataclass(frozen=True, slots=True)
class Arm:
    force: str
    train: Train
    how: Acquired = "make"
    type: Literal["arm"] = "arm"


@dataclass(frozen=True, slots=True)
class Board:
    """A side breaks off a bombardment to board the other's ship."""

    side: SideName
    type: Literal["board"] = "board"


Command = (
    Begin | SetHouseRules | SetScene | Join | Describe | Correct | CorrectPool | Seat | PassTurn | Record | Give
    | Start | Throw | Choose | Withdraw | Split | CashIn | Rest | CallSpirits | CallIn | DecideFate | PayRansom
    | PlaceObstacle | Dash | TakeContract | GetAway | Muster | Arm | Board | Say | Mark | Consult | RecordResult
)  # fmt: skip
