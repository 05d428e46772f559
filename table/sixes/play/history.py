"""A game's tree of moves in memory, and the state at any point in it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sixes.errors import StorageError
from sixes.play.records import Move, Note, Ref, Take
from sixes.storage.codec import load_events
from sixes_engine import Refused, State, apply_all
from sixes_engine.events import Changed, ConditionSet, Event, FactSet, Marked, SceneSet, SheetSet

_CHECKPOINT_EVERY = 200
_RECENT = 64
_TURNS = {"captured": "capture", "freed": "release", "ransomed": "release", "died": "death"}


class Landmarks(NamedTuple):
    """The little of a move that is looked for along a whole campaign, kept so that no move is parsed again for it.

    `scenes` are by their place in the move. One that `only_describes` changes the words on a sheet and no more.
    `turns` has a word for each turn of fortune in it.
    """

    scenes: dict[int, SceneSet]
    glory: tuple[Changed, ...]
    only_describes: bool
    turns: tuple[str, ...] = ()


_NO_LANDMARKS = Landmarks({}, (), False)


def _landmarks_in(events: tuple[Event, ...]) -> Landmarks:
    scenes, glory, turns = {}, [], []
    for at, event in enumerate(events):
        if type(event) is SceneSet:
            scenes[at] = event
        elif type(event) is Changed and event.glory:
            glory.append(event)
        elif turn := _turn_in(event):
            turns.append(turn)
    describes = len(events) == 1 and type(events[0]) is SheetSet and events[0].why == "described"
    found = Landmarks(scenes, tuple(glory), describes, tuple(turns))
    return found if any(found) else _NO_LANDMARKS


def _turn_in(event: Event) -> str:
    if type(event) is ConditionSet:
        return _TURNS.get(event.why, "")
    if type(event) is FactSet and event.fact.kind == "debt" and not event.fact.secret:
        return "debt" if event.fact.status == "open" else "reckoning"
    ended = type(event) is Marked and any(text and name.endswith(":ended") for name, text in event.marks.items())
    return "ending" if ended else ""


class History:
    """Moves are only ever added, so a state once worked out stays true."""

    def __init__(self) -> None:
        self.moves: dict[int, Move] = {}
        self.children: dict[int, list[int]] = defaultdict(list)
        self.depth: dict[int, int] = {0: 0}
        self.takes: dict[Ref, dict[int, Take]] = {}
        self.notes: dict[int, Note] = {}
        self.sources: list[str] = []
        self._checkpoints: dict[int, State] = {0: State()}
        self._recent: dict[int, State] = {}
        self._landmarks: dict[int, Landmarks] = {}
        self.events = lru_cache(maxsize=_RECENT)(self._events)

    def add(self, moves: Iterable[Move], takes: Iterable[Take], notes: Iterable[Note]) -> None:
        for move in moves:
            if move.parent not in self.depth:
                raise StorageError(f"This game is damaged at move {move.number}, and was left as it was.")
            self.moves[move.number] = move
            self.children[move.parent].append(move.number)
            self.depth[move.number] = self.depth[move.parent] + 1
        for take in takes:
            known = self.takes.get(take.ref, {})
            if take.number not in known:
                self.sources += [source for line in take.lines for source in line.sources]
            # A new mapping, because a page on another thread may be reading the old one.
            self.takes[take.ref] = {**known, take.number: take}
        if notes := list(notes):
            self.notes = self.notes | {note.number: note for note in notes}

    def _events(self, number: int) -> tuple[Event, ...]:
        try:
            events = load_events(self.moves[number].events)
        except ValueError:
            raise StorageError(f"This game is damaged at move {number}, and was left as it was.") from None
        if number not in self._landmarks:
            self._landmarks[number] = _landmarks_in(events)
        return events

    def landmarks(self, number: int) -> Landmarks:
        if number not in self._landmarks:
            self.events(number)
        return self._landmarks[number]

    def line(self, head: int, most: int | None = None) -> list[int]:
        """The numbers of the moves that lead to `head`, oldest first; only the last `most`, if given."""
        numbers: list[int] = []
        while head and len(numbers) != most:
            numbers.append(head)
            head = self.moves[head].parent
        return numbers[::-1]

    def state(self, number: int) -> State:
        """The state after a move."""
        pending = []
        while (state := self._recent.get(number) or self._checkpoints.get(number)) is None:
            pending.append(number)
            number = self.moves[number].parent
        for remaining in reversed(range(len(pending))):
            number = pending[remaining]
            try:
                state = apply_all(state, self.events(number))
            except (AssertionError, KeyError, ValueError, Refused):
                raise StorageError(f"This game is damaged at move {number}, and was left as it was.") from None
            if self.depth[number] % _CHECKPOINT_EVERY == 0:
                self._checkpoints[number] = state
            if remaining < _RECENT:
                self._recent = dict([*self._recent.items()][1 - _RECENT :]) | {number: state}
        return state

    def chosen(self, ref: Ref) -> Take | None:
        return max(self.takes.get(ref, {}).values(), key=lambda take: (take.picked, take.number), default=None)

    def leaves(self) -> list[int]:
        """The last move of every branch, newest first."""
        return [number for number in reversed(list(self.moves)) if not self.children.get(number)]
