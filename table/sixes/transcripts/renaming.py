"""Carrying a change of name back through everything that was typed: scenes, stakes, the ledger and notes.

`story.passages` already does so for sheets and tellings. Nothing that is stored changes.
"""

from bisect import bisect_left
from collections.abc import Sequence
from copy import copy
from dataclasses import fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

from sixes.history import History
from sixes.records import Move, Ref, Take, TakeLine
from sixes.story import names_of, renamed
from sixes_engine import events as e

_WORDED = (e.Said, e.SceneSet, e.Opened, e.FactSet, e.Chose)
_WORDS = frozenset({"text", "words", "summary", "place", "description", "label", "reason"})


def only_describes(move: Move) -> bool:
    """Whether the move only changes the words on a sheet, as a renaming does."""
    return move.commands.startswith('[{"type":"describe"') and move.commands.count('{"type":"') == 1


def under_present_names(history: History, line: Sequence[int]) -> History:
    """A view of the history, only for reading the branch `line`, in which nobody goes by a former name."""
    now = names_of(history.state(line[-1]))
    numbers, former = list[int](), [dict[str, str]()]
    for number in reversed(line):
        if '"why":"described"' in history.moves[number].events:
            before, after = (names_of(history.state(each)) for each in (history.moves[number].parent, number))
            if changed := {who: name for who, name in before.items() if after[who] != name}:
                numbers.insert(0, number)
                former.insert(0, former[0] | changed)
    if not numbers:
        return history

    def updated(value: Any, number: int, name: str = "") -> Any:
        then = former[bisect_left(numbers, number)]
        if isinstance(value, str):
            if name not in _WORDS or not any(old[1:] in value for old in then.values()):
                return value
            return renamed(Take(Ref(0, 0), "", (TakeLine(value, "player"),), now | then), now).lines[0].text
        if isinstance(value, tuple):
            return tuple(updated(each, number) for each in value)
        if is_dataclass(value) and not isinstance(value, type):
            return replace(
                value, **{f.name: updated(getattr(value, f.name), number, f.name) for f in fields(value)}
            )
        return value

    @lru_cache(maxsize=1)
    def events(number: int) -> tuple[e.Event, ...]:
        return tuple(
            updated(each, number) if isinstance(each, _WORDED) else each for each in history.events(number)
        )

    view = copy(history)
    view.events = events
    view.notes = {number: updated(note, note.move + 1) for number, note in history.notes.items()}
    # States are cached for every reader, so they must still come from the stored events.
    view.state = history.state  # type: ignore[method-assign]
    return view
