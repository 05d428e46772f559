"""A race without wounds in which a side comes on in waves.

Each wave may throw differently, so the sides are independent only until one falls. A fresh wave throws
next, against whatever the other has left, so that moment is described by one number and can be tabulated.
"""

from functools import lru_cache

import numpy as np

from sixes_engine.odds.exact.courses import Target, horizon, tabled, within_reach
from sixes_engine.odds.exact.races import Pool
from sixes_engine.odds.throws import Floats, Volley

WINS, FLARES = 0, 1
# A table has a row for each throw and a column for each point, so it grows as the square of this.
MOST_THROWS = 1_000

Waves = tuple[tuple[Pool, ...], tuple[Pool, ...]]
Fronts = tuple[int, int]


def tractable(waves: Waves, flare_at: int) -> bool:
    """Whether any two of the waves are sure to settle it soon enough to be tabulated."""
    return horizon(*((max(side).points, Volley(False, flare_at)) for side in waves)) <= MOST_THROWS


def endings(waves: Waves, flare_at: int, points: tuple[int, int], first: int) -> Floats:
    """The chances by thrower, `WINS` or `FLARES`, and the wave that each side has then reached.

    Sides are 0 and 1. `waves` are at full strength, and `points` is what the first wave of each has left.
    """
    ends: Floats = _relay(waves, flare_at).ends((0, 0), first, points[first])[points[1 - first]]
    return np.maximum(ends, 0.0)


class _Relay:
    def __init__(self, waves: Waves, flare_at: int) -> None:
        self.waves = waves
        self.flare_at = flare_at
        self._fresh: dict[tuple[Fronts, int], Floats] = {}

    def ends(self, fronts: Fronts, first: int, points: int) -> Floats:
        """The endings, with a row for each number of points that the second thrower's wave may have."""
        second = 1 - first
        own, foe = self.waves[first][fronts[first]], self.waves[second][fronts[second]]
        at_own, at_foe = Volley(foe.making, self.flare_at), Volley(own.making, self.flare_at)
        throws = horizon((points, at_own), (foe.points, at_foe))
        ours = tabled(Target(np.arange(within_reach(points, at_own, throws) + 1), at_own), throws)
        theirs = tabled(Target(np.arange(foe.points + 1), at_foe), throws)
        we_stand, they_stand, we_fall = ours.standing[:-1, -1], theirs.standing[1:], ours.falls[:, -1]

        ends = np.zeros((foe.points + 1, 2, 2, *map(len, self.waves)))
        here = ends[..., fronts[0], fronts[1]]
        here[:, first, FLARES] = we_stand @ theirs.flared
        here[:, second, FLARES] = ours.flared[:, -1] @ they_stand
        if (later := self._after_fall(fronts, second)) is None:
            here[:, first, WINS] = we_stand @ theirs.falls
        else:
            lost = theirs.falls.T @ ours.by_loss().standing[:-1]
            ends += np.tensordot(lost, later[points - np.arange(lost.shape[1])], axes=1)
        if (later := self._after_fall(fronts, first)) is None:
            here[:, second, WINS] = we_fall @ they_stand
        else:
            reach = within_reach(foe.points, at_foe, throws)
            for loss, chance in enumerate(np.diff(we_fall @ they_stand)[:reach]):
                ends[loss:] += chance * later[: len(later) - loss]
        return ends

    def _after_fall(self, fronts: Fronts, side: int) -> Floats | None:
        """The endings once this side's next wave steps up, or None if it has no more."""
        if fronts[side] + 1 == len(self.waves[side]):
            return None
        fronts = (fronts[0] + (side == 0), fronts[1] + (side == 1))
        if (fronts, side) not in self._fresh:
            self._fresh[fronts, side] = self.ends(fronts, side, self.waves[side][fronts[side]].points)
        return self._fresh[fronts, side]


_relay = lru_cache(maxsize=8)(_Relay)
