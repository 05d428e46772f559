"""What a reader is told of a scene, and the intent that it finds in an action. Neither knows the game's state."""

from dataclasses import dataclass
from typing import Literal

from sixes_engine.attributes import Attribute

Act = Literal[
    "conflict", "combat", "capture", "assassination", "escape",
    "talk", "look", "buy", "travel", "rest", "give", "oracle", "nothing", "unclear",
]  # fmt: skip
Want = Literal["gold", "item", "passage", "secret", "promise", "freedom"]

VIOLENT: tuple[Act, ...] = ("combat", "capture", "assassination")
OPPOSED: tuple[Act, ...] = ("conflict", *VIOLENT)
AT_SOMEONE: tuple[Act, ...] = (*OPPOSED, "talk", "give")


@dataclass(frozen=True)
class Someone:
    """A `friend` is another player's character, who is meant only when named."""

    id: str
    name: str
    calling: str = ""
    pronouns: str = "they"
    people: str = ""
    carries: tuple[str, ...] = ()
    friend: bool = False


@dataclass(frozen=True)
class Road:
    """An exit. `label` is the way that the adventure words it."""

    id: str
    place: str
    label: str = ""


@dataclass(frozen=True)
class Situation:
    """`focus` holds the ids of those who are meant when nobody is named, the likeliest first."""

    place: str
    description: str = ""
    gear: tuple[str, ...] = ()
    people: tuple[Someone, ...] = ()
    exits: tuple[Road, ...] = ()
    wares: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()


@dataclass(frozen=True)
class Intent:
    """`target` is the id of a person or an exit, or a ware. `attributes` suit the plan, the best first.

    `thing` and `weights` are an item and a sum that were named, and `speech` is what stood in quotes. `hint`
    is the cue's, or `person` or `place` for a search for one that is not here. An intent that is not `sure` is
    never played unseen. `prize` and `instead` are the player's own choices of stakes and attribute, and `guess`
    is an intent to suggest.
    """

    kind: Act
    target: str = ""
    attributes: tuple[Attribute, ...] = ()
    wants: Want | None = None
    thing: str = ""
    weights: int = 0
    speech: str = ""
    hint: str = ""
    sure: bool = True
    prize: str = ""
    instead: Attribute | None = None
    guess: "Intent | None" = None

    @property
    def asks(self) -> bool:
        """Whether the player must be asked what, whom or where."""
        return self.kind == "unclear" or (self.kind in (*AT_SOMEONE, "buy", "travel") and not self.target)
