"""The chances of a single throw, counted by reading every throw as the rules do."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sixes_engine.dice import ALL_THROWS, THROW, every_throw, of_a_kind, sixes_in, wounds_in
from sixes_engine.game.characters import Character
from sixes_engine.rules.captivity.search_and_dash import dashes_making, row_of, searches_making

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# How many of a kind it takes to lose one's temper, come to blows, escape an assassin and run from a capture.
TEMPER, BLOWS, ESCAPE, RUN = 4, 3, 4, 3
NEVER = THROW + 1


class Volley(NamedTuple):
    """How a side throws. A throw with `flare_at` or more of a kind *flares*: it interrupts the race."""

    making: bool
    flare_at: int = NEVER


@cache
def ways() -> Ints:
    """How many of the ordered throws show each distinct throw. The next three readings are in the same order."""
    return np.array([count for _, count in every_throw()])


@cache
def hits(making: bool) -> Ints:
    return np.array([len(sixes_in(dice, making)) for dice, _ in every_throw()])


@cache
def wounds(protected: bool) -> Ints:
    return np.array([max(wounds_in(dice) - protected, 0) for dice, _ in every_throw()])


@cache
def alike() -> Ints:
    return np.array([of_a_kind(dice) for dice, _ in every_throw()])


def shares(reading: Ints, among: Flags | bool = True) -> Floats:
    """The chance of each reading from 0 to 6, counting only the throws marked in `among`."""
    counts: Floats = np.bincount(reading, ways() * among, THROW + 1) / ALL_THROWS
    return counts


@cache
def quiet_and_flaring(volley: Volley) -> tuple[Floats, Floats]:
    """The chance of each number of hits on a throw that does not flare, and on one that does."""
    flares = alike() >= volley.flare_at
    return shares(hits(volley.making), ~flares), shares(hits(volley.making), flares)


@cache
def _rows(making: bool) -> tuple[float, ...]:
    return tuple(shares(np.array([row_of(dice, making) for dice, _ in every_throw()])).tolist())


def dash_rows(character: Character) -> tuple[float, ...]:
    """The chance of each row of the dash table, from 0 to 6."""
    return _rows(dashes_making(character))


def search_rows(character: Character) -> tuple[float, ...]:
    """The chance of each row of the search table, from 0 to 6."""
    return _rows(searches_making(character))


def spirit_hits() -> tuple[float, ...]:
    """The chance of each number of hits, from 0 to 6, on a call to the spirits."""
    return tuple(shares(hits(True)).tolist())
