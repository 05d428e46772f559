"""Who knows what a player was really doing in a contest by stealth."""

from collections.abc import Iterator, Sequence

from sixes.adventure import marks
from sixes.adventure.progress import Progress, is_solo
from sixes.play.history import History
from sixes_engine.events import Marked


def accomplices(history: History, moves: Sequence[int]) -> dict[int, tuple[str, ...]]:
    """The player's company, for each of these consecutive moves that makes, plays or concludes an unseen plan."""
    found = {}
    for move in _with_a_plan(history, moves):
        for state in filter(is_solo, map(history.state, (history.moves[move].parent, move))):
            if (plan := marks.PLAN.read(state)) and plan.unseen:
                found[move] = tuple(who for who in Progress(state).company if who != plan.against)
    return found


def _with_a_plan(history: History, moves: Sequence[int]) -> Iterator[int]:
    """Those that may have one, found from their events, since a state for every move would be slow."""
    planning = True
    for move in moves:
        names = (name for each in history.events(move) if isinstance(each, Marked) for name in each.marks)
        if planning or any(map(marks.PLAN.may_own, names)):
            yield move
            planning = is_solo(state := history.state(move)) and marks.PLAN.is_set(state)
