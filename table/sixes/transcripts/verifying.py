"""Checking an exported game against the rules and its own seed, on every branch."""

from collections import Counter
from dataclasses import dataclass, field, fields
from itertools import zip_longest

from sixes.story.wording import counted
from sixes.transcripts.archive import Archive, ArchivedMove
from sixes.transcripts.favours import Replayed, favours, recorded_results
from sixes.transcripts.forks import Forks
from sixes_engine import Refused, State, apply_all, play
from sixes_engine import events as e

_MOST_LISTED = 50


@dataclass
class Report:
    """`typed` counts typed throws by move, and `recorded` lists the contests that have no dice.

    `rulings` are whatever else a person decided: see `favours.py`.
    """

    title: str
    moves: int
    branches: int
    seeded: int = 0
    typed: Counter[int] = field(default_factory=Counter)
    recorded: list[str] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    unchecked: int = 0

    def lines(self) -> list[str]:
        places = ", ".join(map(str, list(self.typed)[:_MOST_LISTED])) + ", …" * (len(self.typed) > _MOST_LISTED)
        where = f", in {'move' if len(self.typed) == 1 else 'moves'} {places}" if self.typed else ""
        verdict = (
            f"It does not add up, in {counted(len(self.faults), 'move')}:" if self.faults else "It all adds up."
        )
        recorded = f"Contests recorded without dice, which are taken on trust: {len(self.recorded)}."
        return [
            f"“{self.title}”: {counted(self.moves, 'move')} on {self.branches} branch{'es' * (self.branches > 1)}.",
            f"Throws that came from the game's seed: {self.seeded}.",
            f"Typed throws, which are taken on trust: {self.typed.total()}{where}.",
            *([recorded] if self.recorded else []),
            *(f"  {result}" for result in self.recorded),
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
        state = states.before(move)
        for event in move.events:
            if isinstance(event, e.Threw | e.Rolled):
                report.seeded += not event.typed
                report.typed.update([move.number] * event.typed)
        # The engine trusts its own events, so after one that has been altered it can fail in any way at all.
        try:
            fault = _replay_fault(state, move, report)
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


def _digits(dice: tuple[int, ...]) -> str:
    return " ".join(map(str, dice))


def _replay_fault(state: State, move: ArchivedMove, report: Report) -> str:
    played: list[Replayed] = []
    for command in move.commands:
        after, events = play(state, command)
        played.append(Replayed(state, command, events, state := after))
    report.rulings += [f"Move {move.number}: {favour}" for favour in favours(played)]
    report.recorded += [f"Move {move.number}: {result}" for result in recorded_results(played)]
    due = (event for each in played for event in each.events)
    for place, (found, wanted) in enumerate(zip_longest(move.events, due), 1):
        match found, wanted:
            case e.Threw(dice=shown) | e.Rolled(dice=shown), e.Threw(typed=False) | e.Rolled(typed=False):
                if shown != wanted.dice:
                    return f"the dice show {_digits(shown)}, but the seed gives {_digits(wanted.dice)}."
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
