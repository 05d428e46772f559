"""What a step says in advance (its dice, answers and exits), and playing on until nothing more is asked."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from sixes.imports.nodes import Fields, Node
from sixes.imports.problems import quoted
from sixes.imports.scripts.stage import Stage
from sixes_engine import State, request
from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Choose, Command, Throw
from sixes_engine.dice import Dice, read_throws
from sixes_engine.events import Chose, Decider, Event
from sixes_engine.game.contest import PickTopic
from sixes_engine.requests import Pick, Roll
from sixes_engine.words import listed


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


@dataclass
class Cues:
    step: Fields
    answers: list[Answer] = field(default_factory=list)
    timed: list[Timed] = field(default_factory=list)


def decider(state: State, who: Iterable[str]) -> Decider:
    return "player" if any(state.characters[each].is_pc for each in who) else "script"


def play_out(stage: Stage, command: Command, cues: Cues) -> None:
    """Give `command` and answer all that follows, up to any offer to retaliate. Every cue must be used."""
    step = cues.step
    throws, roll_offs = _throws(step.get("dice")), _roll_offs(step.get("roll_off"))
    timed = deque(sorted(cues.timed, key=lambda cue: cue.before))
    thrown, at = 0, step.node
    while True:
        _note_foregone(stage.do(command, at), cues)
        asked, at = request(stage.state), step.node
        if isinstance(asked, Pick) and asked.topic != "retaliate":
            command = _choice(stage.state, asked, cues)
        elif not isinstance(asked, Roll):
            break
        elif asked.topic == "roll_off":
            command = _throw(stage, roll_offs)
        elif timed and timed[0].before == thrown + 1:
            cue = timed.popleft()
            command, at = cue.command, cue.node
        else:
            command, thrown = _throw(stage, throws), thrown + 1
    _check_spent(cues, thrown, throws, roll_offs, timed)


def _throw(stage: Stage, written: deque[tuple[Node, Dice]]) -> Throw:
    if written:
        return Throw(written.popleft()[1])
    if stage.foreign_seed:
        mend = 'The dice run out, and this game has a seed of its own. Write every throw, or remove "seed".'
        raise stage.foreign_seed.problem(mend)
    return Throw(in_order=stage.before == State())


def _choice(state: State, asked: Pick, cues: Cues) -> Choose:
    options = [option.id for option in asked.options]
    for answer in cues.answers:
        if answer.topic == asked.topic and (answer.lasting or not answer.used) and answer.fits(state):
            if answer.option not in options:
                labels = listed((option.label for option in asked.options), "or")
                reason = (
                    f"{quoted(answer.node.key)} asks for what is not open. {asked.question} Open now: {labels}."
                )
                raise answer.node.problem(reason)
            answer.used = True
            return Choose(answer.option, decider(state, asked.who))
    return Choose(options[0], decider(state, asked.who))


def _note_foregone(events: Iterable[Event], cues: Cues) -> None:
    """The engine does not ask a question that has one answer, but a script may still give that answer."""
    for event in events:
        if isinstance(event, Chose) and event.decider == "rules":
            if event.topic == "attribute" and event.option and "argue" not in cues.step:
                named = cues.step.get("attribute")
                if named and named.word(ADDITIONAL, "attribute") != event.option:
                    raise named.problem(f"The chooser has no points in that. Only {event.label} is open.")
            for answer in cues.answers:
                answer.used |= (answer.topic, answer.option) == (event.topic, event.option)


def _throws(node: Node | None) -> deque[tuple[Node, Dice]]:
    throws: deque[tuple[Node, Dice]] = deque()
    items = node.items() if node else []
    loose = bool(items) and all(item.is_text and len(item.text()) == 1 for item in items)
    for item in [node] if node and loose else items:
        with item.blamed():
            throws.extend((item, dice) for dice in read_throws(_faces(item)))
    return throws


def _roll_offs(node: Node | None) -> deque[tuple[Node, Dice]]:
    if node is None or not node.items():
        return deque()
    faces = " ".join(map(_faces, node.items()))
    if sum(map(str.isdigit, faces)) % 2:
        raise node.problem('"roll_off" takes its dice in pairs, "by" first. One die has no partner.')
    with node.blamed():
        return deque((node, pair) for pair in read_throws(faces, 2))


def _faces(node: Node) -> str:
    return " ".join(die.text() for die in node.items())


def _check_spent(
    cues: Cues,
    thrown: int,
    throws: deque[tuple[Node, Dice]],
    roll_offs: deque[tuple[Node, Dice]],
    timed: deque[Timed],
) -> None:
    ended = f"the step was over after {thrown} throw{'s' * (thrown != 1)}"
    for answer in cues.answers:
        if answer.idle and not answer.used:
            raise answer.node.problem(f"{quoted(answer.node.key)} had no effect: {answer.idle}. Remove it.")
    if timed:
        raise timed[0].node.problem(f"Throw {timed[0].before} never came: {ended}. Name an earlier one.")
    if roll_offs:
        raise roll_offs[0][0].problem(
            '"roll_off" has dice left over. A roll-off ends at its first unequal pair, and there is none when '
            "PCs meet NPCs. Remove them."
        )
    if throws:
        node, dice = throws[0]
        first = "".join(map(str, dice))
        raise node.problem(f"Dice are left over: {ended}. Remove the last {len(throws)}, from {first} on.")
