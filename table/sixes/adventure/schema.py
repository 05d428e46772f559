"""An adventure, as data. A game keeps its own copy, so these shapes are part of the stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from sixes_engine.attributes import Attribute
from sixes_engine.commands import Muster, PlaceObstacle
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Kind
from sixes_engine.game.stakes import Effect, FactStatus
from sixes_engine.game.things import Train

Test = Literal["has", "item", "gold", "won", "lost", "done", "dead", "hunted"]

DRAWN = "drawn-"


@dataclass(frozen=True)
class Need:
    """A condition. `has` is met by a flag, or by a passage, secret or promise with that key."""

    test: Test
    name: str = ""
    weights: int = 0
    negated: bool = False


@dataclass(frozen=True)
class Topic:
    """Something that a person will tell for the asking. `about` holds the words that bring it up."""

    says: str
    about: tuple[str, ...] = ()
    needs: tuple[Need, ...] = ()
    sets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Person:
    """An NPC who joins the game from `sheet` when first met, or someone `known` to it already by that id.

    `alias` is the name that they go by if a PC has theirs. `secret` can be won, and is never just told.
    """

    sheet: Character | None = None
    known: str = ""
    alias: str = ""
    look: str = ""
    knows: tuple[Topic, ...] = ()
    secret: str = ""


@dataclass(frozen=True)
class Outcome:
    """`effects` go to whoever won. `go` names the scene or ending that follows.

    `settles` is what becomes of the matter's thread.
    """

    text: str = ""
    effects: tuple[Effect, ...] = ()
    sets: tuple[str, ...] = ()
    go: str = ""
    settles: FactStatus | None = None


@dataclass(frozen=True)
class Way:
    """One way to settle a matter: a contest of this `kind`, or with None a price that needs no dice.

    With `defend`, the opponents open the contest. `owe` is a debt taken on, in weights. With no dice, `settles`
    stands in for that of the matter's `win`. Each of its `exchanges` holds lines by their part.
    """

    do: str
    kind: Kind | None = "conflict"
    attribute: Attribute | None = None
    defend: bool = False
    price: tuple[Effect, ...] = ()
    owe: int = 0
    text: str = ""
    needs: tuple[Need, ...] = ()
    settles: FactStatus | None = None
    exchanges: tuple[Mapping[str, str], ...] = ()
    sets: tuple[str, ...] = ()


@dataclass(frozen=True)
class Army:
    muster: Muster
    train: Train | None = None


@dataclass(frozen=True)
class Matter:
    """Something at stake. `want` and `risk` are the two sides' stakes in words.

    `fits` are the attributes that make sense. `trouble` must be dealt with before anything else, and is
    over once lost; any other matter can be tried again after a rest. `give_way` stands in for `lose` when
    the player backs off or runs. A matter with a `thread`, the id of a fact, is there only while that is open.
    Each condition in `eased_by` that is not met gives the opponents a bonus. Tempers can always be lost over a
    `sore` one, and never over one with no `temper`. `over` and `stands` are for the storyteller, unless the matter
    names a `script` of the storyteller's own. One that is won `anywhere` needs neither its scene nor its keeper.
    """

    id: str
    want: str
    ways: tuple[Way, ...]
    win: Outcome
    lose: Outcome
    risk: str = ""
    against: tuple[str, ...] = ()
    allies: tuple[str, ...] = ()
    fits: tuple[Attribute, ...] = ()
    trouble: bool = False
    give_way: Outcome | None = None
    needs: tuple[Need, ...] = ()
    obstacle: PlaceObstacle | None = None
    ours: Army | None = None
    theirs: Army | None = None
    fee: int = 0
    patron: str = ""
    getaway: bool = False
    temper: bool = True
    thread: str = ""
    eased_by: tuple[Need, ...] = ()
    sore: bool = False
    over: str = ""
    stands: tuple[str, ...] = ()
    script: str = ""
    anywhere: bool = False

    @property
    def is_tied_to_its_scene(self) -> bool:
        return bool(self.trouble or self.win.go or self.obstacle or self.thread or self.ours or self.fee)


@dataclass(frozen=True)
class Exit:
    to: str
    do: str
    needs: tuple[Need, ...] = ()
    text: str = ""


@dataclass(frozen=True)
class Site:
    """A scene. One with `obstacles` is a cell, whose guard is the first of its people.

    `again` is read on coming back, and `early` on coming before any exit leads there. While it is shut, the
    place of a `public` one can be visited without it. `cast` holds any people made for this scene alone.
    """

    id: str
    place: str
    text: str
    setting: str = ""
    act: int = 1
    again: str = ""
    look: Topic | None = None
    people: tuple[str, ...] = ()
    matters: tuple[Matter, ...] = ()
    exits: tuple[Exit, ...] = ()
    wares: Mapping[str, int] = field(default_factory=dict)
    rest: Literal["rough", "inn", "safe"] = "rough"
    obstacles: tuple[PlaceObstacle, ...] = ()
    cast: Mapping[str, Person] = field(default_factory=dict)
    early: str = ""
    public: bool = False

    def scripted(self, folder: str) -> "Site":
        """With each matter told from the storyteller's script of its own name in that folder."""
        return replace(self, matters=tuple(replace(each, script=f"{folder}/{each.id}") for each in self.matters))


@dataclass(frozen=True)
class Ending:
    """`after` holds further paragraphs of the epilogue, each read if its needs are met.

    `where` is the place on the map from which the open road would go on.
    """

    title: str
    text: str
    after: tuple[Topic, ...] = ()
    where: str = ""


@dataclass(frozen=True)
class Adventure:
    """There is time for `rests` rests before the `deadline`, and one more brings the ending `late`.

    `errands` are what rivals get up to off-stage. An `endless` adventure makes its scenes as it goes. The Journal
    shows the first of the `goals` whose needs are met, and all such of `holds` and `owed`.
    """

    id: str
    title: str
    blurb: str
    start: str = ""
    cell: str = ""
    suits: str = ""
    rests: int = 0
    deadline: str = ""
    late: str = ""
    errands: tuple[str, ...] = ()
    people: Mapping[str, Person] = field(default_factory=dict)
    scenes: Mapping[str, Site] = field(default_factory=dict)
    endings: Mapping[str, Ending] = field(default_factory=dict)
    endless: bool = False
    author: str = ""
    goals: tuple[Topic, ...] = ()
    holds: tuple[Topic, ...] = ()
    owed: tuple[Topic, ...] = ()

    @property
    def is_drawn(self) -> bool:
        """Whether a model drew it up. Its plan is then known to the player, and no step of it needs another."""
        return self.id.startswith(DRAWN)
