"""The story laid out: a tree of words and numbers, ready for any format to draw.

All text in it is plain, and is only what its viewer may read. An empty string is nothing to show.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sixes_engine.dice import Dice, Sixes

WAITING = "· · ·"


class SessionBlock(NamedTuple):
    """The heading of a play session. Its `dateline` also says who won it."""

    number: int
    title: str
    dateline: str


class CreditBlock(NamedTuple):
    """Who told something. A format may leave out an `optional` one, which is never a model's."""

    text: str
    optional: bool = False


class SceneBlock(NamedTuple):
    place: str
    description: str
    credit: CreditBlock


class RollBlock(NamedTuple):
    """Dice outside a contest's throws. They have no `label` if the facts beside them give their faces."""

    dice: Dice
    sixes: Sixes
    label: str


class MomentBlock(NamedTuple):
    """A small event, between contests or inside one. An `action` is a player's own words.

    A `speaker` is named before words that do not say whose they are. `who` is the id of whoever speaks or acts.
    With `oracle`, its facts are the oracle's answer.
    """

    kind: Literal["prose", "action", "waiting"]
    text: str
    facts: str
    credit: CreditBlock
    roll: RollBlock | None = None
    speaker: str = ""
    who: str = ""
    oracle: bool = False


class NoteBlock(NamedTuple):
    kind: str
    label: str
    text: str


class RemarkBlock(NamedTuple):
    """One line: a rival's contest, what the rules did between throws, the opening points or the opening words."""

    kind: Literal["offstage", "turn", "points", "line"]
    text: str


class RecapBlock(NamedTuple):
    """A line of a recap. It has a `place` if it starts a scene, and `people` if it sums up a contest."""

    text: str
    place: str = ""
    people: Sequence[str] = ()


class ThrowBlock(NamedTuple):
    """`left` is the points that it leaves to both sides."""

    side: str
    who: str
    dice: Dice
    sixes: Sixes
    score: str
    left: str
    typed: bool


class BeatBlock(NamedTuple):
    """A line of a contest and the throws that it stands for, which are None in a story without dice."""

    side: str
    kind: Literal["told", "reaction", "waiting"]
    text: str
    throws: Sequence[ThrowBlock] | None


class BarBlock(NamedTuple):
    now: int
    full: int
    caption: str


class PoolBlock(NamedTuple):
    side: str
    who: str
    points: BarBlock
    constitution: BarBlock | None


class VerdictBlock(NamedTuple):
    text: str
    award: str
    outcomes: str


class ContestBlock(NamedTuple):
    """One with no `verdict` is under way. `set_upon` says that NPCs started it against a player's character.

    `pools` are as they last stood, and `people` are the ids of those in it.
    """

    title: str
    stakes: Sequence[str]
    people: Sequence[str]
    set_upon: bool
    body: Sequence["Block"]
    pools: Sequence[PoolBlock]
    verdict: VerdictBlock | None
    credits: Sequence[CreditBlock]


# What can stand by itself, in a transcript or in a contest's body. The other blocks are parts of these.
Block = (
    SessionBlock | SceneBlock | ContestBlock | BeatBlock | MomentBlock
    | NoteBlock | RemarkBlock | RecapBlock | CreditBlock
)  # fmt: skip
