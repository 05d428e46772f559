"""What is kept of a game: its moves, the tellings of them, and the table's notes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from sixes_engine.game.characters import Character
from sixes_narrator.brief.shapes import Author

MoveKind = Literal["play", "auto", "offstage", "logged"]
NoteKind = Literal["note", "talk", "secret", "session", "summary", "prepared", "lore", "previously", "chapter"]
# The kinds that stand in the story, at the place where they were written.
IN_THE_STORY: tuple[NoteKind, ...] = ("note", "talk", "secret")


class Ref(NamedTuple):
    """One event of one move. A contest is known by its last event."""

    move: int
    event: int


@dataclass(frozen=True, slots=True)
class GameInfo:
    """`head` is the move that play is at, and `tip` the end of the branch that redo follows; 0 is no move.

    `revision` counts changes of head, and `stamp` every write of any kind.
    """

    id: str
    title: str
    created: datetime
    updated: datetime
    head: int = 0
    tip: int = 0
    revision: int = 0
    stamp: int = 0
    deleted: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    """One step in the tree of a game, with its commands and events as the JSON in which they are stored.

    An `auto` move was the computer's answer to the move before. An `offstage` one is a rival's turn, told
    in a line. A `logged` one holds some lines of a real table's log, which a `play` move opens.
    """

    number: int
    parent: int
    at: datetime
    kind: MoveKind
    commands: str
    events: str


@dataclass(frozen=True, slots=True)
class TakeLine:
    """A line, with the places in its contest of the throws that it stands for."""

    text: str
    author: Author
    speaker: str = ""
    throws: tuple[int, ...] = ()
    sources: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Take:
    """One telling of an event. Of an event's takes, the one with the highest `picked` is shown.

    `names` holds what the people in it were called at the time, so that a later renaming can reach it.
    """

    ref: Ref
    narrator: str
    lines: tuple[TakeLine, ...]
    names: Mapping[str, str] = field(default_factory=dict)
    direction: str = ""
    number: int = 0
    picked: int = 0

    @property
    def by_model(self) -> bool:
        return any(line.author == "model" for line in self.lines)


class Writing(NamedTuple):
    """A take that a model has yet to finish, and that is not kept. Once it is `overdue`, another may stand in."""

    narrator: str
    lines: tuple[TakeLine, ...]
    overdue: bool


class Wording(NamedTuple):
    """Words that a note once had, and the move after which they were written."""

    text: str
    worded_at: int


@dataclass(frozen=True, slots=True)
class Handout:
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class PreparedScene:
    """A scene that a GM has written ahead of time. `text` is to be read aloud.

    `people` are names in the game, or of the `cast`, who join it when the scene is brought on. `notes` are
    the GM's own, and `source` is the adventure that it was taken from, if any, in which it `leads_to` other places.
    """

    place: str
    text: str = ""
    setting: str = ""
    people: tuple[str, ...] = ()
    stakes: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    handouts: tuple[Handout, ...] = ()
    cast: tuple[Character, ...] = ()
    notes: str = ""
    source: str = ""
    leads_to: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class LoreKeys:
    """When an entry of the lorebook `book` comes up: always if it is `constant`, or else on one of its `keys`.

    `logic` says what must then be so of the `secondary` keys, if it has any. A higher `order` is kept first.
    `owner` is the id of the character whose card it came on. A `personal` entry describes them.
    """

    book: str
    title: str = ""
    keys: tuple[str, ...] = ()
    secondary: tuple[str, ...] = ()
    logic: Literal["any", "all", "none", "not_all"] = "any"
    constant: bool = False
    enabled: bool = True
    order: int = 100
    owner: str = ""
    personal: bool = False


@dataclass(frozen=True, slots=True)
class Note:
    """Something written after a move. A `session` note starts a new play session, and may name it. A `summary`
    tells a model's prompts what happened between the summary before it and this move.

    It calls people by the names that they had after the move `worded_at`, if that is not its own. A secret
    that has been told was kept after the move `secret_at`. `earlier` is what it said before, oldest first.

    A `prepared` note holds a `scene`, and a `lore` one is brought up by its `lore` keys. Neither is on a branch.
    `previously` and `chapter` retell the session that its move is in. `author` is the model that wrote it, if any.
    """

    move: int
    kind: NoteKind
    text: str
    at: datetime
    number: int = 0
    removed: bool = False
    worded_at: int = 0
    secret_at: int = 0
    earlier: tuple[Wording, ...] = ()
    author: str = ""
    scene: PreparedScene | None = None
    lore: LoreKeys | None = None
