"""Time the odds from cold, and check the three speed goals. Exits with 1 if one is missed.

Usage: uv run python -m benchmarks.odds
"""

import os
import platform
import subprocess
import sys
from dataclasses import replace
from statistics import median
from time import perf_counter

import icepool
import numpy as np

from sixes_engine import State, play, request
from sixes_engine import commands as c
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.game.contest import Party, Terms
from sixes_engine.odds import by_attribute, forecast, race, win_curve
from sixes_engine.requests import Pick

RUNS = 21


def forget(modules="sixes_engine.odds."):
    """Empty every cache in these modules."""
    for name, module in list(sys.modules.items()):
        if name.startswith(modules):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


def forget_all():
    """The engine's own reading of each throw goes too, which any game has made by the time it is under way."""
    forget(("sixes_engine.odds.", "sixes_engine.dice"))


def milliseconds(call, runs=RUNS, before=forget):
    times = []
    for _ in range(runs):
        before()
        start = perf_counter()
        call()
        times.append(1000 * (perf_counter() - start))
    return median(times)


def after(state, *commands):
    for command in commands:
        state, _ = play(state, command)
    return state


def person(name, role, drive, **points):
    return as_written(name, role, "stranger", dict.fromkeys(ATTRIBUTES, 7) | points, drive)


def meeting(kind, by, against, **terms):
    """A game with these people in it, and the terms of their contest. A crowd is led by its first."""
    parties = (Party(tuple(each.id for each in side), side[0].id if side[5:] else None) for side in (by, against))
    return after(State(), c.Begin(1), *map(c.Join, by + against)), Terms(kind, *parties, **terms)


def started(kind, by, against, **terms):
    state, terms = meeting(kind, by, against, **terms)
    return after(state, c.Start(terms))


def argument():
    """Eight different pairs of pools, so that no attribute reuses another's race."""
    ours = dict(zip(ADDITIONAL, (5, 11, 6, 10, 8, 7, 6, 36), strict=True))
    theirs = dict(zip(ADDITIONAL, (12, 9, 4, 8, 17, 7, 13, 20), strict=True))
    return meeting("conflict", [person("Ann", "pc", "wisdom", **ours)], [person("Bo", "npc", "greed", **theirs)])


def crowd(name, role, count):
    return [
        person(
            f"{name} {place}", role, ("power", "greed")[place % 2], pride=16 + 3 * (place % 5), guile=5 + place % 4
        )
        for place in range(count)
    ]


def history(state, about):
    """The states of the seeded play, out of twenty, whose length is nearest to this."""

    def played(state):
        states = []
        while state.contest:
            states.append(state)
            asked = request(state)
            state = after(state, c.Choose(asked.options[0].id) if isinstance(asked, Pick) else c.Throw())
        return states

    return min((played(replace(state, seed=seed)) for seed in range(20)), key=lambda each: abs(len(each) - about))


def joint_chain():
    """10 against 10 in icepool: both pools as one state, a round to a step, until it comes to rest."""

    def step(pools, at_b, at_a):
        a, b = pools
        if not a or not b:
            return pools
        return (1, 0) if at_b >= b else (0, 1) if at_a >= a else (a - at_a, b - at_b)

    hits = 6 @ (icepool.d6 == 6)
    ends = icepool.map(step, icepool.Die([(10, 10)]), hits, hits, star=False, repeat="inf")
    return float(ends.probability((1, 0)))


def first_call():
    """In a new process even the engine has yet to read a throw."""
    state, terms = argument()
    return milliseconds(lambda: by_attribute(state, terms), runs=1)


def goals():
    again = [sys.executable, "-m", "benchmarks.odds", "--first-call"]
    eight = median(float(subprocess.check_output(again)) for _ in range(5))
    long = milliseconds(lambda: race(2000, 1000, first="a"), before=forget_all)
    ours = milliseconds(lambda: race(10, 10, first="a"), before=forget_all)
    theirs = milliseconds(joint_chain, runs=3)
    gap = abs(race(10, 10, first="a") - joint_chain())
    yield f"Eight attributes, first call in a new process: {eight:.1f} ms (goal: under 50)", eight < 50
    yield f"2,000 against 1,000: {long:.2f} ms (goal: under 200)", long < 200
    speed = f"{ours:.2f} ms, icepool {theirs:,.0f} ms, {theirs / ours:,.0f} times faster"
    yield f"10 against 10: {speed} (goal: at least 500)", theirs / ours >= 500
    yield f"10 against 10: {gap:.0e} from icepool (goal: within 1e-9)", gap < 1e-9


def others():
    state, terms = argument()
    yield "Eight attributes", milliseconds(lambda: by_attribute(state, terms))
    yield "Eight attributes, warm", milliseconds(lambda: by_attribute(state, terms), before=lambda: None)
    ann, bo = person("Ann", "pc", "power"), person("Bo", "npc", "craft")
    rout = started("combat", crowd("Hero", "pc", 3), crowd("Guard", "npc", 5))
    for name, each in {
        "One-on-one combat": started("combat", [ann], [bo]),
        "One-on-one capture": started("capture", [ann], [bo], attribute="craft"),
        "Argument with a crowd of 12": started("conflict", [ann], crowd("Guard", "npc", 12), attribute="guile"),
        "Combat, 3 against 5 who may rout": rout,
        "Combat, 50 against 50": started("combat", crowd("Raider", "npc", 50), crowd("Guard", "npc", 50)),
    }.items():
        margin = forecast(each).margin
        yield f"{name} ({f'±{margin:.1%}' if margin else 'exact'})", milliseconds(lambda each=each: forecast(each))
    strong = dict.fromkeys(ADDITIONAL, 22)
    talkers = [person("Ann", "pc", "wisdom", **strong)], [person("Bo", "npc", "greed", **strong)]
    forts = after(State(), *(c.Muster(name, "oretean fortress") for name in ("red", "blue")))
    for name, states in {
        "an argument": history(started("conflict", *talkers, attribute="guile"), 40),
        "a bombardment": history(
            after(forts, c.Start(Terms("bombardment", Party(thing="red"), Party(thing="blue")))), 2000
        ),
        "a rout": history(rout, 40),
    }.items():
        yield f"Curve of {name}, {len(states):,} throws", milliseconds(lambda each=states: win_curve(each), runs=5)


def main():
    if "--first-call" in sys.argv:
        print(first_call())
        return 0
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()},", end=" ")
    print(
        f"numpy {np.__version__}, icepool {icepool.__version__}. Medians, with the caches emptied before each run."
    )
    results = list(goals())
    for line, met in results:
        print("met   " if met else "MISSED", line)
    for name, time in others():
        print(f"       {name}: {time:.1f} ms")
    return int(not all(met for _, met in results))


if __name__ == "__main__":
    sys.exit(main())
