"""Checking an exported game against the rules and its own seed, on every branch."""

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import zip_longest

from sixes.drawing.throws import counted
from sixes.transcripts.archive import Archive, ArchivedMove
from sixes.transcripts.forks import Forks
from sixes_engine import Refused, State, apply_all, play
from sixes_engine import commands as c
from sixes_engine import events as e
from sixes_engine.dice import seeded_dice
from sixes_narrator import plain
from sixes_narrator.record import steps_of

_MOST_LISTED = 50


@dataclass
class Report:
    """`typed` counts typed throws by move. `rulings` are the GM's corrections, overrules and house rules."""

    title: str
    moves: int
    branches: int
    seeded: int = 0
    typed: Counter[int] = field(default_factory=Counter)
    rulings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    unchecked: int = 0

    def lines(self) -> list[str]:
        places = ", ".join(map(str, list(self.typed)[:_MOST_LISTED])) + ", …" * (len(self.typed) > _MOST_LISTED)
        where = f", in {'move' if len(self.typed) == 1 else 'moves'} {places}" if self.typed else ""
        verdict = (
            f"It does not add up, in {counted(len(self.faults), 'move')}:" if self.faults else "It all adds up."
        )
        return [
            f"“{self.title}”: {counted(self.moves, 'move')} on {self.branches} branch{'es' * (self.branches > 1)}.",
            f"Throws that came from the game's seed: {self.seeded}.",
            f"Typed throws, which are taken on trust: {self.typed.total()}{where}.",
            f"GM's corrections and rulings: {len(self.rulings)}.",
            *(f"  {ruling}" for ruling in self.rulings),
            verdict,
            *(f"  {fault}" for fault in self.faults[:_MOST_LISTED]),
            *([f"  {counted(self.unchecked, 'later move')} could not be checked."] if self.unchecked else []),
        ]


def verify(archive: Archive) -> Report:
    """Play each move's commands again, from the state that the file's own events lead to, and compare."""
    branches = len(archive.moves) - len({move.parent for move in archive.moves} - {0})
    report, states = Report(archive.title, len(archive.moves), branches), Forks(archive)
    for move in archive.moves:
        if not states.reaches(move):
            report.unchecked += 1
            continue
        state, fault = states.before(move), ""
        # The engine trusts its own events, so after one that has been altered it can fail in any way at all.
        try:
            fault = _dice_fault(state, move, report)
            fault = fault or _replay_fault(state, move, report)
        except Refused as refusal:
            fault = f"the rules refuse it. {refusal}"
        except Exception:
            fault = "the rules cannot play it."
        try:
            states.keep(move, apply_all(state, move.events))
        except Exception:
            fault = fault or "its events cannot be applied."
        report.faults += [f"Move {move.number}: {fault}"] if fault else []
    return report


def _dice_fault(state: State, move: ArchivedMove, report: Report) -> str:
    seed, faults = state.seed, []
    rolls = state.rolls
    for event in move.events:
        if isinstance(event, e.Began):
            seed = event.seed
        elif isinstance(event, e.Threw | e.Rolled):
            due, rolls = seeded_dice(seed, rolls, len(event.dice)), rolls + 1
            if event.typed:
                report.typed[move.number] += 1
            elif event.dice == due:
                report.seeded += 1
            else:
                faults.append(f"the dice show {_digits(event.dice)}, but the seed gives {_digits(due)}.")
    return faults[0] if faults else ""


def _digits(dice: tuple[int, ...]) -> str:
    return " ".join(map(str, dice))


def _replay_fault(state: State, move: ArchivedMove, report: Report) -> str:
    due: list[e.Event] = []
    for command in move.commands:
        after, events = play(state, command)
        if ruling := _ruling(state, command, events):
            report.rulings.append(f"Move {move.number}: {ruling}")
        state, due = after, due + list(events)
    for place, (found, wanted) in enumerate(zip_longest(move.events, due), 1):
        if found != wanted:
            return f"event {place} {_difference(found, wanted)}."
    return ""


def _difference(found: e.Event | None, wanted: e.Event | None) -> str:
    if found is None or wanted is None or found.type != wanted.type:
        return f"is {found.type if found else 'missing'}, but the rules give {wanted.type if wanted else 'no more'}"
    name = next(each.name for each in fields(found) if getattr(found, each.name) != getattr(wanted, each.name))
    ours, theirs = getattr(found, name), getattr(wanted, name)
    if len(f"{ours}{theirs}") > 80:
        return f"({found.type}) differs from the rules in its {name}"
    return f"({found.type}) has {name} {ours}, but the rules give {theirs}"


def _ruling(state: State, command: c.Command, events: tuple[e.Event, ...]) -> str:
    match command:
        case c.Correct() | c.CorrectPool() | c.SetHouseRules() | c.GetAway():
            return " ".join(filter(None, map(plain.sentence, steps_of(state, events))))
        case c.Choose(decider="gm"):
            chose = next(event for event in events if isinstance(event, e.Chose))
            return f"The GM rules for {state.names(chose.who) or 'the world'}: {plain.stop(chose.label)}"
        case c.Record(fact) if fact.id in state.facts:
            return f"The GM corrects the ledger ({fact.status}): {plain.fact_sentence(state, fact)}"
    return ""
