"""The ways that a story has gone, each named by the choice at which it parted, and what came of that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sixes.play.history import History
from sixes.story.passages import Bout, Moment, Opening, Passage, passages
from sixes.story.view import View
from sixes.story.wording import headline
from sixes_engine import request
from sixes_engine.events import Chose, Said
from sixes_engine.requests import Pick
from sixes_engine.view import PLAYERS, state_for
from sixes_narrator.brief.sentences import stop, verdict

_MOVES_SEARCHED = 12


@dataclass(frozen=True, slots=True)
class Branch:
    """`ahead` counts its moves that the story in play lacks, and `behind` that story's moves that it lacks."""

    leaf: int
    at: datetime
    choice: str
    result: str
    ahead: int
    behind: int


def branches(history: History, head: int) -> Iterator[Branch]:
    """The newest first."""
    trunk, depth = {0, *history.line(head)}, history.depth
    for leaf in history.leaves():
        fork = leaf
        while fork not in trunk:
            fork = history.moves[fork].parent
        choice, result = _named(View(history, leaf, PLAYERS), _from_its_choice(history, leaf))
        yield Branch(
            leaf, history.moves[leaf].at, choice, result, depth[leaf] - depth[fork], depth[head] - depth[fork]
        )


def _from_its_choice(history: History, leaf: int) -> list[int]:
    """The move by which it last parted from another branch, or else its last by a player, and those that follow."""
    line = history.line(leaf)
    backwards = range(len(line) - 1, -1, -1)
    parted = (at for at in backwards if len(history.children[history.moves[line[at]].parent]) > 1)
    played = (at for at in backwards if history.moves[line[at]].kind == "play")
    start = next(parted, None) or next(played, 0)
    return line[start : start + _MOVES_SEARCHED]


def _named(view: View, numbers: Sequence[int]) -> tuple[str, str]:
    told = [each for each in passages(view, numbers) if each.ref.move >= numbers[0]]
    told = [each for each in told if not (isinstance(each, Bout) and each.offstage)]
    if choice := _answer(view, numbers[0]):
        told = [each for each in told if not (isinstance(each, Moment) and isinstance(each.step.event, Chose))]
    elif told and isinstance(first := told[0], Bout):
        choice = headline(first)
    elif told:
        choice = _words(told.pop(0))
    return stop(choice or "A move with nothing to tell"), next(filter(None, map(_words, told)), "")


def _answer(view: View, number: int) -> str:
    """The question that this move answers, if any, with the answer."""
    history = view.history
    before, event = history.state(history.moves[number].parent), next(iter(history.events(number)), None)
    asked = request(before) if state_for(before, PLAYERS).pause else None
    if not (isinstance(event, Chose) and isinstance(asked, Pick)):
        return ""
    return f"{asked.question} {next((e.label for e in asked.options if e.id == event.option), '')}".strip()


def _words(passage: Passage) -> str:
    match passage:
        case Bout(record=record):
            return verdict(record) if record.ended else "The contest is unfinished."
        case Opening(scene=scene) if scene.place:
            return f"Scene: {stop(scene.place)}"
        case Moment():
            said = passage.text if isinstance(passage.step.event, Said) else ""
            return " ".join(filter(None, [said, *passage.facts])) or passage.text
    return ""
