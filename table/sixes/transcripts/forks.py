"""Going through every move of an exported game once, in order, whichever branch it is on."""

from collections import Counter

from sixes.transcripts.archive import Archive, ArchivedMove
from sixes_engine import State


class Forks:
    """Keeps a move's state only until the last move that follows from it has been reached."""

    def __init__(self, archive: Archive) -> None:
        self._states = {0: State()}
        self._waiting = Counter(move.parent for move in archive.moves)

    def reaches(self, move: ArchivedMove) -> bool:
        return move.parent in self._states

    def before(self, move: ArchivedMove) -> State:
        self._waiting[move.parent] -= 1
        return self._states[move.parent] if self._waiting[move.parent] else self._states.pop(move.parent)

    def keep(self, move: ArchivedMove, after: State) -> None:
        if self._waiting[move.number]:
            self._states[move.number] = after
