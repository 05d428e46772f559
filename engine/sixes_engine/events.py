"""What happened, with its results. These names and shapes are the stored format: see `docs/formats.md`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from sixes_engine import reasons
from sixes_engine.attributes import Attribute, Points
from sixes_engine.dice import Dice, Sixes
from sixes_engine.game.characters import Character, Condition
from sixes_engine.game.contest import Ending, Kind, Loss, PickTopic, RollTopic, Side, SideName, Terms
from sixes_engine.game.pauses import Pause
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import Scene
from sixes_engine.game.things import Force, Obstacle

Decider = Literal["player", "gm", "policy", "model", "script", "rules"]
Saying = Literal["narration", "speech", "action"]


@dataclass(frozen=True, slots=True)
class Began:
    seed: int
    type: Literal["began"] = "began"


@dataclass(frozen=True, slots=True)
class RulesSet:
    house: Mapping[str, Any]
    type: Literal["rules_set"] = "rules_set"


@dataclass(frozen=True, slots=True)
class SceneSet:
    scene: Scene
    why: reasons.SceneReason
    type: Literal["scene_set"] = "scene_set"


@dataclass(frozen=True, slots=True)
class Entered:
    """Someone came into the scene, and is no longer off stage."""

    who: str
    type: Literal["entered"] = "entered"


@dataclass(frozen=True, slots=True)
class TookSeat:
    who: str
    type: Literal["took_seat"] = "took_seat"


@dataclass(frozen=True, slots=True)
class Seated:
    seats: tuple[str, ...]
    turn: str | None
    type: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class SheetSet:
    """A character joined, or their sheet was rewritten."""

    character: Character
    why: reasons.SheetReason
    type: Literal["sheet_set"] = "sheet_set"


@dataclass(frozen=True, slots=True)
class Changed:
    """Numbers on a sheet went up or down by these amounts, and gear came or went.

    `secret` is the id of the private entry in the ledger that this follows from, if it does.
    """

    who: str
    why: reasons.ChangeReason
    points: Points = field(default_factory=dict)
    full: Points = field(default_factory=dict)
    glory: int = 0
    purse: int = 0
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    secret: str = ""
    type: Literal["changed"] = "changed"


@dataclass(frozen=True, slots=True)
class ConditionSet:
    who: str
    why: reasons.ConditionReason
    condition: Condition
    type: Literal["condition_set"] = "condition_set"


@dataclass(frozen=True, slots=True)
class FactSet:
    fact: Fact
    why: reasons.FactReason
    type: Literal["fact_set"] = "fact_set"


@dataclass(frozen=True, slots=True)
class ObstacleSet:
    obstacle: Obstacle
    why: reasons.ObstacleReason
    type: Literal["obstacle_set"] = "obstacle_set"


@dataclass(frozen=True, slots=True)
class ForceSet:
    force: Force
    why: reasons.ForceReason
    type: Literal["force_set"] = "force_set"


@dataclass(frozen=True, slots=True)
class Said:
    """Words in the story: narration, a line of `who`'s speech, or the action that a player declared.

    The players read all of them, but nobody else in the story sees or hears what is `unwitnessed`. Words with
    a `speaker` do not say whose they are, and are shown under `who`'s name, or else under that one.
    """

    text: str
    who: str | None = None
    kind: Saying = "narration"
    unwitnessed: bool = False
    speaker: str = ""
    type: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class Marked:
    marks: Mapping[str, str]
    type: Literal["marked"] = "marked"


@dataclass(frozen=True, slots=True)
class Rested:
    who: tuple[str, ...]
    night: bool
    type: Literal["rested"] = "rested"


@dataclass(frozen=True, slots=True)
class Paused:
    pause: Annotated[Pause, Field(discriminator="topic")]
    type: Literal["paused"] = "paused"


@dataclass(frozen=True, slots=True)
class Chose:
    """The answer to the waiting pick. `fact` is the id of the debt or promise answered for, if it is one."""

    topic: PickTopic
    who: tuple[str, ...]
    option: str
    label: str
    decider: Decider
    reason: str = ""
    fact: str = ""
    type: Literal["chose"] = "chose"


@dataclass(frozen=True, slots=True)
class Rolled:
    """The answer to the waiting roll. `result` is a table row, a count of hits or a total, by topic."""

    topic: RollTopic
    who: tuple[str, ...]
    dice: Dice
    typed: bool
    sixes: Sixes = ()
    result: int = 0
    type: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Opened:
    terms: Terms
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Engaged:
    """The pools were drawn up: at the start, or again because of what `who` did."""

    why: Literal["start", "temper", "brawl", "draw", "wave", "board", "correction"]
    kind: Kind
    attribute: Attribute | None
    by: Side
    against: Side
    next: SideName
    who: str | None = None
    type: Literal["engaged"] = "engaged"


@dataclass(frozen=True, slots=True)
class Threw:
    """A throw in a contest. `damage` and `wounds` are what the other side's pools really lost."""

    side: SideName
    dice: Dice
    typed: bool
    sixes: Sixes
    damage: int
    wounds: int = 0
    type: Literal["threw"] = "threw"


@dataclass(frozen=True, slots=True)
class Heated:
    side: SideName
    who: str
    type: Literal["heated"] = "heated"


@dataclass(frozen=True, slots=True)
class Left:
    """Members fled or yielded, leaving the side as `rest`."""

    side: SideName
    who: tuple[str, ...]
    how: Literal["fled", "yielded"]
    rest: Side
    type: Literal["left"] = "left"


@dataclass(frozen=True, slots=True)
class Shared:
    """A group's loss was split, or split again. The `Changed` events beside it alter the sheets."""

    loss: Loss
    type: Literal["shared"] = "shared"


@dataclass(frozen=True, slots=True)
class Ended:
    """The last event of a contest, after all that it won and cost. `winners` are people or a thing."""

    winner: SideName | None
    how: Ending
    winners: tuple[str, ...]
    losers: tuple[str, ...]
    type: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class Recorded:
    """In place of `Ended`, for a contest that is known only by its result. It has no pools and no throws."""

    winner: SideName
    attribute: Attribute | None
    winners: tuple[str, ...]
    losers: tuple[str, ...]
    type: Literal["recorded"] = "recorded"

    @property
    def as_ended(self) -> Ended:
        return Ended(self.winner, "beaten", self.winners, self.losers)


Event = (
    Began | RulesSet | SceneSet | Seated | SheetSet | Changed | ConditionSet | FactSet | ObstacleSet | ForceSet
    | Rested | Paused | Chose | Rolled | Opened | Engaged | Threw | Heated | Left | Shared | Ended | Said | Marked
    | Entered | TookSeat | Recorded
)  # fmt: skip
