"""Playing a fight out thousands of times at once, where routs and waves make exact odds impractical.

The dice come from a fixed seed that has nothing to do with the game's, so a fight always gets the same odds.
"""

from collections.abc import Sequence
from functools import cache
from math import sqrt

import numpy as np

from sixes_engine.dice import ALL_THROWS
from sixes_engine.game.contest import SIDES
from sixes_engine.odds.loss_rates import hit_pace, wound_pace
from sixes_engine.odds.outcomes import MARGIN
from sixes_engine.odds.simulated.stations import NOWHERE, Stations
from sixes_engine.odds.throws import RUN, Flags, Ints, alike, hits, ways, wounds
from sixes_engine.odds.troops import Fight, FightOdds

SEED = 6
Z_95 = 1.96
# Plays of each fight, at the fewest and the most, and the throws in all that a call may take between the two.
FORECAST_PLAYS, FORECAST_THROWS = (200, 10_000), 700_000
CURVE_PLAYS, CURVE_THROWS = (50, 2_000), 3_000_000

STATION, POINTS, WOUNDS = range(3)


@cache
def _readings() -> tuple[Ints, Ints, Ints]:
    """The distinct throw that each ordered throw shows, then its hits by making and its wounds by protection."""
    shown = np.repeat(np.arange(len(ways())), ways())
    return shown, np.array([hits(False), hits(True)]), np.array([wounds(False), wounds(True)])


class _Plays:
    """Each fight played to its end `count` times. The results are by play, in the order of the fights."""

    def __init__(self, fights: Sequence[Fight], count: int) -> None:
        self.kind = fights[0].kind
        sides = [(side, fight.sides[side]) for fight in fights for side in (fight.first, 1 - fight.first)]
        self.stations = Stations(self.kind, sides)
        total = len(fights) * count
        self.loser = np.zeros(total, np.int64)
        self.wounds = np.zeros((2, total), np.int64)
        self.death, self.fled = np.zeros((2, 2, total), bool)
        self.closed: list[tuple[Ints, Ints]] = []

        points = [waves[0].points for _, waves in sides]
        start = np.array([self.stations.starts, points, np.zeros(len(sides), np.int64)])
        thrower, target = (np.repeat(start[:, turn::2], count, axis=1) for turn in (0, 1))
        plays, dice = np.arange(total), np.random.default_rng(SEED)
        while len(plays):
            over = self._throw(plays, thrower, target, dice.integers(ALL_THROWS, size=len(plays)))
            if over.any():
                plays, thrower, target = (np.compress(~over, each, axis=-1) for each in (plays, thrower, target))
            thrower, target = target, thrower

    def _throw(self, plays: Ints, thrower: Ints, target: Ints, dice: Ints) -> Flags:
        """One throw in every play. Returns those that it ends."""
        stations = self.stations
        shown, hits_by, wounds_by = _readings()
        throw, before = shown[dice], target[STATION]
        dealt = np.minimum(wounds_by[stations.protected[before], throw], stations.constitution[before])
        target[WOUNDS] += dealt
        target[STATION] = stations.wounded[before, dealt]
        target[POINTS] -= hits_by[stations.making[thrower[STATION]], throw]
        down = stations.broken[target[STATION]] | (target[POINTS] <= 0)
        if self.kind == "combat":
            down[self._rout(plays, target, ~down)] = True
        elif self.kind == "capture":
            routed = self._rout(plays, thrower, ~down & (alike()[throw] >= RUN))
            # A fresh wave always throws next, so a side that has just run is treated as if it had been struck.
            thrower[:, routed], target[:, routed] = target[:, routed], thrower[:, routed]
            down[routed] = True
        return self._fall(plays, thrower, target, np.flatnonzero(down))

    def _rout(self, plays: Ints, side: Ints, may_run: Flags) -> Ints:
        """Let those who are ready run, and any who then follow. Returns the places where the side has fallen."""
        stations = self.stations
        places = began = np.flatnonzero(may_run & (stations.rest[side[STATION]] != NOWHERE))
        self.fled[stations.side[side[STATION, began]], plays[began]] = True
        while len(places):
            at, points = side[STATION, places], side[POINTS, places]
            self.death[stations.side[at], plays[places]] |= stations.death_in_flight[at]
            points -= (2 * points * stations.share[at] + stations.whole[at]) // (2 * stations.whole[at])
            side[STATION, places], side[POINTS, places] = stations.rest[at], points
            places = places[(points > 0) & (stations.rest[stations.rest[at]] != NOWHERE)]
        down: Flags = stations.broken[side[STATION, began]] | (side[POINTS, began] <= 0)
        return began[down]

    def _fall(self, plays: Ints, victor: Ints, fallen: Ints, places: Ints) -> Flags:
        """Bring on the next wave, or else end the play."""
        stations, over = self.stations, np.zeros(len(plays), bool)
        while len(places):
            at = fallen[STATION, places]
            self._close(plays[places], fallen[:, places])
            last = stations.relief[at] == NOWHERE
            ended, places, relieved = places[last], places[~last], at[~last]
            over[ended] = True
            self.loser[plays[ended]] = at[last]
            self._close(plays[ended], victor[:, ended])
            fallen[STATION, places] = stations.relief[relieved]
            fallen[POINTS, places] = stations.relief_points[relieved]
            places = places[fallen[POINTS, places] == 0]
        return over

    def _close(self, plays: Ints, side: Ints) -> None:
        at = side[STATION].copy()
        self.wounds[self.stations.side[at], plays] = side[WOUNDS]
        self.death[self.stations.side[at], plays] |= self.stations.death[at]
        self.closed.append((plays, at))


def simulate(fight: Fight) -> FightOdds:
    count = _affordable([fight], FORECAST_PLAYS, FORECAST_THROWS)
    result = _Plays([fight], count)
    stations, odds = result.stations, FightOdds({}, {}, {})
    plays, closed_at = (np.concatenate(column) for column in zip(*result.closed, strict=True))
    beaten = stations.company[result.loser]
    for company in np.flatnonzero(np.bincount(beaten)).tolist():
        losers, these = stations.ids(company), beaten == company
        winner = 1 - int(stations.side[result.loser[these.argmax()]])
        odds.wins[SIDES[winner], losers] = float(these.mean())
        stood = np.bincount(closed_at[these[plays] & (stations.side[closed_at] == winner)])
        for station in np.flatnonzero(stood).tolist():
            for who, lives in stations.survivors[station].items():
                chance = lives * int(stood[station]) / count
                odds.survivors[who, losers] = odds.survivors.get((who, losers), 0.0) + chance
    for side, name in enumerate(SIDES):
        odds.rest["wounded", name] = float((result.wounds[side] > 0).mean())
        odds.rest["wounds", name] = float(result.wounds[side].mean())
        odds.rest["death", name] = float(result.death[side].mean())
        odds.rest["fled", name] = float(result.fled[side].mean())
    odds.rest[MARGIN] = _margin(int(stations.side[result.loser].sum()), count)
    return odds


def simulate_wins(fights: Sequence[Fight]) -> list[float]:
    """The `by` side's chance in each of many fights of one kind, from fewer plays of each."""
    count = _affordable(fights, CURVE_PLAYS, CURVE_THROWS)
    result = _Plays(fights, count)
    wins: list[float] = result.stations.side[result.loser].reshape(-1, count).mean(axis=1).tolist()
    return wins


def _affordable(fights: Sequence[Fight], plays: tuple[int, int], throws: int) -> int:
    return min(max(int(throws / sum(map(_likely_throws, fights))), plays[0]), plays[1])


def _likely_throws(fight: Fight) -> float:
    """Roughly, and on the long side: it leaves out flight and making sixes."""

    def lasts(points: int, constitution: int, protected: bool) -> float:
        by_hits = points / hit_pace(False).mean
        return 1 + (min(by_hits, constitution / wound_pace(protected).mean) if constitution else by_hits)

    return 2 * min(sum(lasts(*wave[1:], wave.rank.protected) for wave in side) for side in fight.sides)


def _margin(wins: int, plays: int) -> float:
    """The further end of Wilson's interval, which is not 0 even when one side won every play."""
    spread = Z_95 * sqrt(wins * (plays - wins) / plays + Z_95**2 / 4)
    return (abs(Z_95**2 * (0.5 - wins / plays)) + spread) / (plays + Z_95**2)
