"""What a step says in advance: its dice, its answers to the game's questions, and who leaves between throws."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from sixes.actions.arguments import ATTRIBUTE, NAMES, Someone, by_person, find, read_id, read_ids
from sixes.imports.amounts import read_list
from sixes.imports.nodes import FLAGS, Node
from sixes.imports.scripts.limits import MOST_COMMANDS
from sixes.imports.written import MANY, TEXT, Flag, Reads, Written, number, one_or_many, word
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.attributes import FORCE, Attribute
from sixes_engine.commands import Board, Command, CorrectPool, Withdraw
from sixes_engine.dice import Dice, read_throws
from sixes_engine.game.contest import SIDES, PickTopic, SideName
from sixes_engine.requests import BACK_DOWN
from sixes_engine.rules.table.spirits import HINT
from sixes_engine.words import folded

Throws = tuple[tuple[Node, Dice], ...]


@dataclass
class Answer:
    """The `option` to take when `topic` is asked and the moment `fits`. `idle` says why it may never be.

    With no `idle` it need not be asked at all. One that is not `lasting` answers a single question.
    """

    node: Node
    topic: PickTopic
    option: str
    idle: str
    fits: Callable[[State], bool] = lambda _: True
    lasting: bool = True
    used: bool = False


@dataclass(frozen=True)
class Timed:
    """A command to give just `before` the step's throw of that number."""

    node: Node
    before: int
    command: Command


def _faces(node: Node) -> str:
    return " ".join(die.text() for die in node.items())


def _throws(node: Node, run: Run) -> Throws:
    loose = all(item.is_text and len(item.text()) == 1 for item in node.items())
    throws: list[tuple[Node, Dice]] = []
    for item in [node] if loose and node.items() else node.items():
        with item.blamed():
            throws += ((item, dice) for dice in read_throws(_faces(item)))
    return tuple(throws)


def _roll_offs(node: Node, run: Run) -> Throws:
    faces = " ".join(map(_faces, node.items()))
    if sum(map(str.isdigit, faces)) % 2:
        raise node.problem('"roll_off" takes its dice in pairs, "by" first. One die has no partner.')
    with node.blamed():
        return tuple((node, pair) for pair in read_throws(faces, 2)) if node.items() else ()


def _answers(topic: PickTopic, words: tuple[str, ...], idle: str, by_name: bool = False) -> Reads:
    """One of `words`, which with `by_name` may be given for each person whom the question concerns."""

    def read(node: Node, run: Run) -> tuple[Answer, ...]:
        if by_name and node.is_mapping:
            return tuple(
                Answer(each, topic, each.word(words, node.key), idle, _concerns(read_id(name, run)))
                for name, each in node.entries()
            )
        return (Answer(node, topic, node.word(words, f"{node.key} option"), idle),)

    one = word(words, topic).schema
    return Reads(read, {"anyOf": [one, {"type": "object", "additionalProperties": one}]} if by_name else one)


def _concerns(who: str) -> Callable[[State], bool]:
    def fits(state: State) -> bool:
        assert state.pause is not None
        return who == (state.pause.captive if state.pause.topic == "captive" else state.pause.who[0])

    return fits


def _drawing(node: Node, run: Run) -> tuple[Answer, ...]:
    idle = "no argument came to blows with them armed and the choice still open"
    if node.is_text and folded(node.text()) in FLAGS and not find(run.state, node.text()):
        return (Answer(node, "draw", "draw", idle),) if node.flag() else ()
    armed = set(read_ids(node, run))
    return (Answer(node, "draw", "draw", idle, lambda state: bool(state.pause and armed & set(state.pause.who))),)


def _finds(node: Node, run: Run) -> tuple[Answer, ...]:
    weapons = [name for name, row in run.state.tables.gear.items() if row.kind == "weapon"]
    idle = "no such weapon turned up"
    return tuple(
        Answer(each, "find", each.word(weapons, "weapon"), idle, lasting=False) for each in read_list(node)
    )


_THROW_NUMBER = number(1, MOST_COMMANDS)
_DICE = one_or_many(one_or_many(TEXT))
Answers = tuple[Answer, ...]
Leavers = Annotated[Mapping[str, int], by_person(_THROW_NUMBER)]


class PoolCorrection(Written):
    side: Annotated[SideName, word(SIDES, "side")]
    before: Annotated[int, _THROW_NUMBER]
    points: Annotated[int, number(0, 10**12)]
    constitution: Annotated[int | None, number()] = None


class Boarding(Written):
    by: Annotated[int | None, _THROW_NUMBER] = None
    against: Annotated[int | None, _THROW_NUMBER] = None


class Cues(Written):
    """Which of these a step may hold depends on its action: see `steps.py`."""

    dice: Annotated[Throws, Reads(_throws, _DICE)] = ()
    """Every six-dice throw of the step, in the order thrown."""
    roll_off: Annotated[Throws, Reads(_roll_offs, _DICE)] = ()
    """The single dice in pairs, `by` first."""
    attribute: Annotated[Attribute | None, ATTRIBUTE] = None
    argue: Annotated[Attribute | None, ATTRIBUTE] = None
    swim: Annotated[Attribute | None, word(FORCE, "attribute for swimming")] = None
    back_down: Flag = False
    hint: Someone = None
    draw: Annotated[Answers, Reads(_drawing, NAMES)] = ()
    find: Annotated[Answers, Reads(_finds, NAMES)] = ()
    answer: Annotated[
        Answers,
        _answers("threat", ("resist", "give_in", "fight"), 'no threat was made (that takes "threaten: true")'),
    ] = ()
    joins: Annotated[
        Answers, _answers("butt_in", (*SIDES, "stay_out"), 'no "meddler" had the chance to butt in')
    ] = ()
    fate: Annotated[
        Answers,
        _answers(
            "captive", ("hold", "ransom", "rob", "free", "execute"), "no captor had that captive to decide on", True
        ),
    ] = ()
    way: Annotated[Answers, _answers("dash_way", ("away", "face"), "the dash did not come to row 4")] = ()
    reply: Annotated[Answers, _answers("promise", ("keep", "break", "stall"), "nothing was called in")] = ()
    wreck: Annotated[Answers, _answers("wreck", ("swim", "surrender"), "no ship sank under such a PC", True)] = ()
    breach: Annotated[Answers, _answers("breach", ("surrender", "fight_on"), "no fortress was breached")] = ()
    flee: Leavers = Field(default_factory=dict)
    give_up: Annotated[Leavers, Field(alias="yield")] = Field(default_factory=dict)
    board: Boarding | None = None
    correct_pool: Annotated[tuple[PoolCorrection, ...], MANY] = ()

    def answers(self) -> Iterator[Answer]:
        yield from (*self.answer, *self.joins, *self.fate, *self.way, *self.reply, *self.wreck, *self.breach)
        if self.argue:
            yield Answer(self.at("argue"), "object", "argue", 'nobody butted in (that takes "meddler" and "joins")')
            yield Answer(
                self.at("argue"), "attribute", self.argue, "", lambda s: bool(s.contest and s.contest.terms.then)
            )
        if self.back_down:
            yield Answer(self.at("back_down"), "attribute", BACK_DOWN, "the search was interrupted")
        if self.swim:
            yield Answer(self.at("swim"), "attribute", self.swim, "nobody swam for it")
        if self.attribute:
            yield Answer(self.at("attribute"), "attribute", self.attribute, "")
        yield from (*self.draw, *self.find)
        if self.hint:
            yield Answer(
                self.at("hint"), "gift", HINT + self.hint, "a hint takes two hits, and someone else present"
            )

    def timed(self, attackers: tuple[str, ...]) -> Iterator[Timed]:
        """Those of one side who leave before the same throw leave together."""
        for side in SIDES:
            if self.board and (before := getattr(self.board, side)):
                yield Timed(self.board.at(side), before, Board(side))
        for pool in self.correct_pool:
            yield Timed(pool.at(), pool.before, CorrectPool(pool.side, pool.points, pool.constitution))
        ways: dict[Literal["fled", "yielded"], tuple[str, Mapping[str, int]]] = {
            "fled": ("flee", self.flee),
            "yielded": ("yield", self.give_up),
        }
        for how, (key, leavers) in ways.items():
            for moment in dict.fromkeys((before, who in attackers) for who, before in leavers.items()):
                together = tuple(who for who, before in leavers.items() if (before, who in attackers) == moment)
                yield Timed(self.at(key), moment[0], Withdraw(together, how))
