"""The chance of winning, throw by throw, for the chart that is drawn after a contest."""

from collections import defaultdict
from collections.abc import Sequence

from sixes_engine.game.contest import Kind
from sixes_engine.game.state import State
from sixes_engine.odds.exact.contests import is_plain, pools
from sixes_engine.odds.exact.duels import work_for
from sixes_engine.odds.exact.races import Pool, first_wins_each
from sixes_engine.odds.fights import fight_in
from sixes_engine.odds.forecasting import chances_in, fallen_side, under_way
from sixes_engine.odds.lineup import Lineup
from sixes_engine.odds.outcomes import probability
from sixes_engine.odds.simulated.simulation import simulate_wins
from sixes_engine.odds.troops import Fight

# A fight that would take more work than this in each state, some 10 ms, is simulated for the chart.
QUICK = 400_000


def win_curve(states: Sequence[State]) -> list[float]:
    """The `by` side's chance in each state, as `forecast` gives it, but sooner.

    A rout is simulated from fewer plays, and so is a fight with a giant in it. Each state is one that a command
    has left, with a contest under way. Raises `Refused` if one has none.
    """
    wins: dict[int, float] = {}
    races: dict[int, tuple[Pool, Pool]] = {}
    routs: dict[Kind, dict[int, Fight]] = defaultdict(dict)
    lineup = None
    for place, state in enumerate(states):
        contest = under_way(state)
        if lineup is None or not lineup.serves(state, contest.terms):
            lineup = Lineup(state, contest.terms)
        throwing = not contest.pauses and not fallen_side(state)
        if throwing and is_plain(lineup, contest):
            races[place] = pools(contest)
        elif throwing and contest.wounding and work_for(fight := fight_in(lineup, contest)) > QUICK:
            routs[fight.kind][place] = fight
        else:
            wins[place] = probability(chances_in(state, lineup).get(("win", "by"), 0.0))
    for place, first_wins in zip(races, first_wins_each(list(races.values())), strict=True):
        wins[place] = first_wins if under_way(states[place]).next == "by" else 1 - first_wins
    for fights in routs.values():
        wins.update(zip(fights, simulate_wins(list(fights.values())), strict=True))
    return [wins[place] for place in range(len(states))]
