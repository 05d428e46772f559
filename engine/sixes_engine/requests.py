"""What the game is asking, and of whom."""

from dataclasses import dataclass

from sixes_engine.game.contest import PickTopic, RollTopic, SideName

# The options that decline a retaliation, and an escape after a search.
LET_GO = "let_go"
BACK_DOWN = "back_down"


@dataclass(frozen=True, slots=True)
class Option:
    """`label` is a plain phrase that a person or a model can choose by."""

    id: str
    label: str


@dataclass(frozen=True, slots=True)
class Pick:
    """Answered by `Choose`. The first option is the quiet one. With nobody in `who`, the GM is asked."""

    topic: PickTopic
    who: tuple[str, ...]
    question: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class Roll:
    """Answered by `Throw`, with `count` dice."""

    topic: RollTopic
    who: tuple[str, ...]
    count: int
    side: SideName | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """Nothing is waiting: `who` has the turn, and anything may be started."""

    who: str | None


Request = Pick | Roll | Turn
