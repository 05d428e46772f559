"""Races between two single pools: plain, cut short by like dice, or carried on in a temper."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import isqrt
from typing import Literal, NamedTuple

import numpy as np

from sixes_engine.odds.exact.courses import Course, Target, courses, horizon, run, tabled, within_reach
from sixes_engine.odds.loss_rates import hit_pace
from sixes_engine.odds.outcomes import probability
from sixes_engine.odds.throws import ESCAPE, NEVER, TEMPER, Volley
from sixes_engine.refusal import Refused, check_range, suggestion


class Pool(NamedTuple):
    """A side's points, of which it has at least one, and whether it makes sixes."""

    points: int
    making: bool


class Exits(NamedTuple):
    """The chance of each way out of a race, by whose throw brings it about."""

    first_wins: float
    first_flares: float
    second_wins: float
    second_flares: float


def race(
    a: int, b: int, *, first: Literal["a", "b"], drive_a: bool = False, drive_b: bool = False, per_six: int = 1
) -> float:
    """The chance that `a` points beat `b` in a plain race, with no tempers or wounds. A drive makes sixes."""
    check_range("The first side's points", a)
    check_range("The second side's points", b)
    check_range("Points per six", per_six, 1)
    if first not in ("a", "b"):
        raise Refused(f"There is no side called {first} to throw first. {suggestion('', 'ab')}")
    if not a and not b:
        raise Refused("At least one side needs some points.", "Conflicts")
    if not a or not b:
        return float(not b)
    ours, theirs = Pool(hits_to_empty(a, per_six), drive_a), Pool(hits_to_empty(b, per_six), drive_b)
    return probability(exits(ours, theirs).first_wins if first == "a" else exits(theirs, ours).second_wins)


def hits_to_empty(points: int, per_six: int) -> int:
    return -(-points // per_six)


@lru_cache(maxsize=32_768)
def exits(first: Pool, second: Pool, flare_at: int = NEVER) -> Exits:
    """How a race ends, if either side's throw of `flare_at` of a kind interrupts it."""
    both = courses(
        Target(np.array([first.points]), Volley(second.making, flare_at)),
        Target(np.array([second.points]), Volley(first.making, flare_at)),
    )
    return Exits(*run(*both)[:, 0].tolist())


def first_wins_each(races: Sequence[tuple[Pool, Pool]]) -> list[float]:
    """The first thrower's chance in each of many plain races. Those of a like length are worked together."""
    batches: dict[tuple[bool, bool, int], list[int]] = defaultdict(list)
    for place, (first, second) in enumerate(races):
        throws = min(first.points / hit_pace(second.making).mean, second.points / hit_pace(first.making).mean)
        batches[first.making, second.making, isqrt(int(throws)) // 3].append(place)
    wins = np.zeros(len(races))
    for (first_making, second_making, _), places in batches.items():
        firsts, seconds = np.array([[pool.points for pool in races[place]] for place in places]).T
        both = courses(Target(firsts, Volley(second_making)), Target(seconds, Volley(first_making)))
        wins[places] = run(*both)[0]
    return [probability(win) for win in wins.tolist()]


@lru_cache(maxsize=32_768)
def exits_once_heated(first: Pool, second: Pool, flare_at: int, first_heats: bool) -> Exits:
    """The chances that one side loses its temper, the race goes on with the same pools, and it then ends each way.

    Given the throw on which the temper goes, the two pools are still independent. So each such throw is a
    column, whose pool starts the heated race with whatever it might have left by then.
    """
    pools = (first, second)
    calm = [(own.points, Volley(foe.making, TEMPER)) for own, foe in (pools, pools[::-1])]
    throws = horizon(*calm)
    lost = [
        tabled(Target(np.arange(within_reach(points, under, throws) + 1), under), throws).by_loss()
        for points, under in calm
    ]
    weights = (lost[0].standing[:-1], lost[1].flared) if first_heats else (lost[0].flared, lost[1].standing[1:])
    targets = [
        Target(points - np.arange(weight.shape[1]), Volley(under.making, flare_at))
        for (points, under), weight in zip(calm, weights, strict=True)
    ]
    ours, theirs = map(Course.mixed, courses(*targets), weights)
    if first_heats:
        return Exits(*np.roll(run(theirs, ours).sum(axis=1), 2).tolist())
    return Exits(*run(ours, theirs).sum(axis=1).tolist())


class Attempt(NamedTuple):
    """The chances of an assassination's three endings, and the harm that its target can expect."""

    killed: float
    foiled: float
    escaped: float
    wounded: float
    wounds: float


@lru_cache(maxsize=4_096)
def attempt(assassin: Pool, target: int, target_first: bool) -> Attempt:
    """The target loses n points or more just as often as a target of n points would die."""
    at_assassin, at_target = Volley(False, ESCAPE), Volley(assassin.making)
    throws = horizon((assassin.points, at_assassin), (target, at_target))
    sizes = np.arange(1, within_reach(target, at_target, throws) + 1)
    hunter = tabled(Target(np.full_like(sizes, assassin.points), at_assassin), throws)
    hunted = tabled(Target(sizes, at_target), throws)
    killed, _, foiled, escaped = np.roll(run(hunted, hunter), 2, axis=0) if target_first else run(hunter, hunted)
    return Attempt(*map(float, (killed[-1], foiled[-1], escaped[-1], killed[0], killed.sum())))
