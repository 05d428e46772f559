"""How fast losses mount, and so how far a sum over throws need be taken.

A contest has no last throw, so every sum is cut off somewhere. Each bound here comes from Bernstein's
inequality, and is passed with a chance of less than `NEGLIGIBLE`.
"""

from functools import cache
from math import ceil, floor, log, sqrt
from typing import NamedTuple

import numpy as np

from sixes_engine.dice import THROW
from sixes_engine.odds.throws import Floats, hits, shares, wounds

NEGLIGIBLE = 1e-15
SURE = -log(NEGLIGIBLE)


class Pace(NamedTuple):
    """The mean and variance of what one throw takes away, which is from 0 to 6."""

    mean: float
    variance: float

    def most_after(self, throws: int) -> int:
        return min(ceil(self.mean * throws + self._stray(throws, THROW - self.mean)), THROW * throws)

    def least_after(self, throws: int) -> int:
        return max(floor(self.mean * throws - self._stray(throws, self.mean)), 0)

    def earliest(self, points: int) -> int:
        """A number of throws that a pool of `points` is sure to survive."""
        slack = SURE * ((THROW - self.mean) / 3 - self.variance / self.mean)
        return max(floor((points - self._gap(points, slack)) / self.mean), 0)

    def latest(self, points: int) -> int:
        """A number of throws that is sure to empty it."""
        slack = SURE * (self.mean / 3 + self.variance / self.mean)
        return ceil((points + self._gap(points, slack)) / self.mean)

    def _stray(self, throws: int, furthest: float) -> float:
        slack = SURE * furthest / 3
        return slack + sqrt(slack**2 + 2 * SURE * self.variance * throws)

    def _gap(self, points: int, slack: float) -> float:
        return slack + sqrt(slack**2 + 2 * SURE * self.variance * points / self.mean)


def _pace(chances: Floats) -> Pace:
    amounts = np.arange(THROW + 1)
    mean = float(chances @ amounts)
    return Pace(mean, float(chances @ (amounts - mean) ** 2))


@cache
def hit_pace(making: bool) -> Pace:
    return _pace(shares(hits(making)))


@cache
def wound_pace(protected: bool) -> Pace:
    return _pace(shares(wounds(protected)))
