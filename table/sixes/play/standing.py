"""Where a game stands, in a line. It is saved with each move, so that a list of games need open none."""

from sixes.adventure.progress import Progress, is_solo
from sixes_engine import State

_MOST_NAMED = 4


def standing(state: State) -> str:
    players = [each for who in state.seats if not (each := state.characters[who]).rival]
    leaders = sorted(players, key=lambda each: -each.glory)[:_MOST_NAMED]
    glory = ", ".join(f"{each.name} {each.glory}{' (dead)' * (each.status == 'dead')}" for each in leaders)
    ended = "Ended" if is_solo(state) and Progress(state).ending else ""
    return " · ".join(filter(None, [ended, state.scene.place, glory and f"Glory: {glory}"]))
