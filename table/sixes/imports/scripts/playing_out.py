"""Playing a step on from its action, by its cues, until nothing more is asked."""

from collections import deque
from collections.abc import Iterable

from sixes.actions.action import scripted_by
from sixes.imports.nodes import Node
from sixes.imports.problems import quoted
from sixes.imports.scripts.cues import Answer, Cues, Timed
from sixes.imports.scripts.limits import ScriptRun
from sixes_engine import State, request
from sixes_engine.commands import Choose, Command, Throw
from sixes_engine.dice import Dice
from sixes_engine.events import Chose, Event
from sixes_engine.requests import LET_GO, Pick, Roll
from sixes_engine.words import listed


def play_out(run: ScriptRun, cues: Cues, seen: int) -> None:
    """Answer all that follows the events from `seen` on, up to any offer to retaliate. Every cue must be used."""
    throws, roll_offs, answers = deque(cues.dice), deque(cues.roll_off), list(cues.answers())
    attackers = run.state.contest.terms.by.members if run.state.contest else ()
    timed, thrown = deque(sorted(cues.timed(attackers), key=lambda cue: cue.before)), 0
    command: Command
    while True:
        _note_foregone(run.events[seen:], cues, answers)
        asked, at, seen = request(run.state), cues.at(), len(run.events)
        if isinstance(asked, Pick) and asked.topic != "retaliate":
            command = _choice(run.state, asked, answers)
        elif not isinstance(asked, Roll):
            break
        elif asked.topic == "roll_off":
            command = _throw(run, roll_offs)
        elif timed and timed[0].before == thrown + 1:
            cue = timed.popleft()
            command, at = cue.command, cue.node
        else:
            command, thrown = _throw(run, throws), thrown + 1
        with at.blamed():
            run.play(command)
    _check_spent(answers, thrown, throws, roll_offs, timed)


def let_go(run: ScriptRun) -> None:
    """Decline a retaliation, if one is on offer."""
    while (pause := run.state.pause) and pause.topic == "retaliate":
        run.play(Choose(LET_GO, scripted_by(run.state)))


def _throw(run: ScriptRun, written: deque[tuple[Node, Dice]]) -> Throw:
    if written:
        return Throw(written.popleft()[1])
    if run.foreign_seed:
        mend = 'The dice run out, and this game has a seed of its own. Write every throw, or remove "seed".'
        raise run.foreign_seed.problem(mend)
    return Throw(in_order=run.before == State())


def _choice(state: State, asked: Pick, answers: list[Answer]) -> Choose:
    options = [option.id for option in asked.options]
    for answer in answers:
        if answer.topic == asked.topic and (answer.lasting or not answer.used) and answer.fits(state):
            if answer.option not in options:
                labels = listed((option.label for option in asked.options), "or")
                reason = (
                    f"{quoted(answer.node.key)} asks for what is not open. {asked.question} Open now: {labels}."
                )
                raise answer.node.problem(reason)
            answer.used = True
            return Choose(answer.option, scripted_by(state))
    return Choose(options[0], scripted_by(state))


def _note_foregone(events: Iterable[Event], cues: Cues, answers: list[Answer]) -> None:
    """The engine does not ask a question that has one answer, but a script may still give that answer."""
    for event in events:
        if isinstance(event, Chose) and event.decider == "rules":
            chosen = event.topic == "attribute" and event.option and not cues.argue
            if chosen and cues.attribute not in (None, event.option):
                raise cues.problem(f"The chooser has no points in that. Only {event.label} is open.", "attribute")
            for answer in answers:
                answer.used |= (answer.topic, answer.option) == (event.topic, event.option)


def _check_spent(
    answers: list[Answer],
    thrown: int,
    throws: deque[tuple[Node, Dice]],
    roll_offs: deque[tuple[Node, Dice]],
    timed: deque[Timed],
) -> None:
    ended = f"the step was over after {thrown} throw{'s' * (thrown != 1)}"
    for answer in answers:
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
