"""The types of actions' arguments: how a script names people, things and stakes in the game as it stands."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar

from sixes.imports.amounts import read_list, read_points
from sixes.imports.nodes import Node
from sixes.imports.parties.gear import read_gear
from sixes.imports.parties.sheets import read_people
from sixes.imports.problems import quoted
from sixes.imports.written import MANY, MONEY, TEXT, Flag, Holds, Reads, Text, Written, one_or_many, word
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, Attribute, Points
from sixes_engine.game.stakes import Effect, EffectKind, Stake, Stakes
from sixes_engine.refusal import MOST_EFFECTS, suggestion
from sixes_engine.words import folded


def find(state: State, name: str) -> str | None:
    """The id of the character with this name, or this id."""
    return state.index.named.get(folded(name)) or (name if name in state.characters else None)


def names_in(state: State, node: Node | None) -> list[Node]:
    """A list of names, which may be written without its brackets."""
    return [node] if node and node.is_text and find(state, node.text()) else read_list(node)


def nearest(name: str, known: Iterable[str]) -> str:
    """A suggestion that minds neither case nor a name given only in part."""
    names = {folded(each): each for each in known}
    near = [key for key in names if folded(name) in key.split()] or get_close_matches(folded(name), names, n=1)
    return f"Did you mean {names[near[0]]}?" if near else suggestion("", list(names.values())[:20])


def read_ids(node: Node, run: Run) -> tuple[str, ...]:
    def one(name: Node) -> str:
        if who := find(run.state, name.text()):
            return who
        known = nearest(name.text(), (each.name for each in run.state.characters.values()))
        raise name.problem(f"There is nobody called {quoted(name.text())}. {known}")

    return tuple(map(one, names_in(run.state, node)))


def read_id(node: Node, run: Run) -> str:
    """One character, named alone or in a list of one."""
    if len(found := read_ids(node, run)) != 1:
        raise node.problem(f"{quoted(node.key)} takes one name here, not {len(found)}.")
    return found[0]


def _items(node: Node, run: Run) -> tuple[str, ...]:
    """What somebody already carries is named as it stands on their sheet, however much it looks like gear."""
    carried = {folded(item): item for each in run.state.characters.values() for item in each.gear}
    items: list[str] = []
    for item in node.items()[: MOST_EFFECTS + 1]:
        known = carried.get(folded(item.text()))
        items.extend([known] if known else read_gear(item, run.state.tables))
    return tuple(items)


NAMES = one_or_many(TEXT)
PERSON = Reads(read_id, NAMES)
PEOPLE = Reads(read_ids, NAMES)
A_PEOPLE = Reads(lambda node, run: read_people(node, run.state.tables), TEXT)
ATTRIBUTE = word(ADDITIONAL, "attribute")

Id = Annotated[str, PERSON]
Someone = Annotated[str | None, PERSON]
Ids = Annotated[tuple[str, ...], PEOPLE]
Attributes = Annotated[tuple[Annotated[Attribute, ATTRIBUTE], ...], Holds(read_list)]
PointsByAttribute = Annotated[
    Points,
    Reads(lambda node, _: read_points(node), {"type": "object", "properties": dict.fromkeys(ATTRIBUTES, TEXT)}),
]


def by_person(read: Reads) -> Reads:
    """A value for each of some characters."""
    return Reads(
        lambda node, run: {read_id(name, run): read.read(value, run) for name, value in node.entries()},
        {"type": "object", "additionalProperties": read.schema},
    )


class Goods(Written):
    """What changes hands, in a gift or a stake."""

    spellings: ClassVar = {"items": "item"}

    gold: Annotated[int | None, MONEY] = None
    item: Annotated[tuple[str, ...], Reads(_items, NAMES)] = ()
    passage: Annotated[tuple[Text, ...], MANY] = ()
    secret: Annotated[tuple[Text, ...], MANY] = ()
    promise: Annotated[tuple[Text, ...], MANY] = ()
    freedom: Flag = False
    captive: Flag = False

    @property
    def effects(self) -> tuple[Effect, ...]:
        told: dict[EffectKind, tuple[str, ...]] = {
            "item": self.item, "passage": self.passage, "secret": self.secret, "promise": self.promise,
        }  # fmt: skip
        effects = [Effect("gold", weights=self.gold)] if self.gold is not None else []
        effects += [Effect(kind, text) for kind, texts in told.items() for text in texts]
        if len(effects) > MOST_EFFECTS:
            raise self.problem(f"At most {MOST_EFFECTS} things can change hands at once. Remove some.")
        return (*effects, *[Effect("freedom")] * self.freedom, *[Effect("captive")] * self.captive)

    @staticmethod
    def holding(effect: Effect) -> dict[str, Any]:
        """The arguments for this one effect."""
        value = effect.weights if effect.kind == "gold" else effect.kind in ("freedom", "captive") or (effect.text,)
        return {effect.kind: value}


class Winnings(Goods):
    """What one side gets from the other by winning."""

    shorthand: ClassVar = "words"

    words: Text = ""


class Staked(Written):
    """Plain words, or what each side gets by winning."""

    shorthand: ClassVar = "summary"

    by: Winnings | None = None
    against: Winnings | None = None
    summary: Text = ""

    @property
    def stakes(self) -> Stakes:
        by, against = (Stake(each.words, each.effects) if each else Stake() for each in (self.by, self.against))
        return Stakes(by, against, self.summary)
