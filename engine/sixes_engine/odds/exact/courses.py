"""How one pool fares throw by throw, and the race between two.

A side's throws hurt only the other, so the two pools are independent, and the chance of any ending on any
throw is a product of one figure from each. Many pools are worked at once, one to a column.
"""

from functools import lru_cache
from math import ceil, log1p
from typing import NamedTuple

import numpy as np

from sixes_engine.odds.loss_rates import NEGLIGIBLE, SURE, hit_pace
from sixes_engine.odds.throws import NEVER, Floats, Ints, Volley, hits, quiet_and_flaring, shares


class Target(NamedTuple):
    """Pools of each of these sizes, and the volley that is thrown at them."""

    points: Ints
    under: Volley


class Course(NamedTuple):
    """A row for each throw at the pool, and a column for each pool.

    `standing` is the chance that the pool is there to be thrown at, with no flare so far, and has one row more
    for after the last throw. `flared` is the chance that this throw flares and leaves the pool standing.
    """

    standing: Floats
    flared: Floats

    @property
    def falls(self) -> Floats:
        return self.standing[:-1] - self.standing[1:] - self.flared

    def by_loss(self) -> "Course":
        """From a course for pools of 0, 1, 2... points: a column for each number of points lost, from none."""
        return Course(np.diff(self.standing), np.diff(self.flared))

    def mixed(self, weights: Floats) -> "Course":
        """A column for each row of `weights`, which gives the chance of starting as each of the present pools."""
        return Course(self.standing @ weights.T, self.flared @ weights.T)


def run(first: Course, second: Course) -> Floats:
    """For each column, the chances that the first thrower wins, or flares, then the same for the second."""
    before, after = first.standing[:-1], second.standing[1:]
    endings = ((before, second.falls), (before, second.flared), (after, first.falls), (after, first.flared))
    return np.maximum([np.einsum("tk,tk->k", own, theirs) for own, theirs in endings], 0.0)


def courses(first: Target, second: Target) -> tuple[Course, Course]:
    """Both courses, over the same throws: all those on which the race might end."""
    last = horizon(*((int(each.points.max()), each.under) for each in (first, second)))
    if min(first.under.flare_at, second.under.flare_at) < NEVER:
        return tabled(first, last), tabled(second, last)
    start = min(hit_pace(each.under.making).earliest(int(each.points.min())) for each in (first, second))
    return _uninterrupted(first, start, last), _uninterrupted(second, start, last)


def horizon(*pools: tuple[int, Volley]) -> int:
    """A number of throws at each pool by which one is sure to have fallen, or a throw to have flared."""
    last = min(hit_pace(under.making).latest(points) for points, under in pools)
    decay = -sum(log1p(-quiet_and_flaring(under)[1].sum()) for _, under in pools if under.flare_at < NEVER)
    return min(last, ceil(SURE / decay)) if decay else last


def within_reach(points: int, under: Volley, throws: int) -> int:
    """The pool's size, or a smaller one that is just as sure to outlast the throws."""
    return min(points, hit_pace(under.making).most_after(throws) + 1)


def tabled(target: Target, throws: int) -> Course:
    """The course from the first throw on, cut from a table that all pools of about this size share."""
    size = within_reach(int(target.points.max()), target.under, throws)
    table = _table(target.under, _rounded_up(size), _rounded_up(throws))
    columns = np.minimum(target.points, size)
    return Course(table.standing[: throws + 1, columns], table.flared[:throws, columns])


def _rounded_up(count: int) -> int:
    return max(1 << (count - 1).bit_length(), 64)


@lru_cache(maxsize=32)
def _table(under: Volley, size: int, throws: int) -> Course:
    quiet, flaring = quiet_and_flaring(under)
    standing = np.zeros((throws + 1, size + 1))
    standing[0, 1:] = 1.0
    for throw in range(throws):
        standing[throw + 1] = np.convolve(standing[throw], quiet)[: size + 1]
    flared = np.zeros((throws, size + 1))
    for count, chance in enumerate(flaring):
        flared[:, count:] += chance * standing[:-1, : size + 1 - count]
    return Course(standing, flared)


def _uninterrupted(target: Target, start: int, last: int) -> Course:
    """The course from throw `start` to `last`, without stepping through the throws before.

    The hits of t throws have the t-th power of one throw's Fourier transform. They lie in a known range, so a
    transform of that length loses nothing, and after many throws all but a few dozen frequencies have died out.
    """
    pace = hit_pace(target.under.making)
    least, most = pace.least_after(start), pace.most_after(last)
    length = (most - least + 1) | 1
    spectrum = np.fft.rfft(shares(hits(target.under.making)), length)[1:]
    (kept,) = np.nonzero(np.abs(spectrum) ** start > NEGLIGIBLE / 100)
    turn = 2j * np.pi / length
    waves = kept + 1

    powers = np.empty((last - start + 1, len(kept)), complex)
    powers[:] = spectrum[kept]
    powers[0] = spectrum[kept] ** start * np.exp(turn * (waves * least % length)) / (1 - np.exp(turn * waves))
    np.cumprod(powers, axis=0, out=powers)
    # A pool stands while the hits, counted from `least`, are any of the first `spare` values: a geometric sum.
    spare = np.clip(target.points - least, 0, length)
    below = 1 - np.exp(-turn * (np.outer(spare, waves) % length))
    # The real part of a matrix product, a row at a time. BLAS would share the whole among threads, and on a
    # busy machine waiting for them costs far more than the product.
    real = (powers.view(float)[:, None] @ below.view(float).T)[:, 0]
    standing = (spare + 2 * real) / length
    return Course(standing, np.zeros_like(standing[1:]))
