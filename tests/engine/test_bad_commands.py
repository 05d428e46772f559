"""A command of the right shape and any content is played soundly or refused, and never crashes."""

import random
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from hypothesis import given, settings
from hypothesis import strategies as st

from sixes_engine import Refused, play
from sixes_engine import commands as c
from tests.support.engine import Game
from tests.support.invariants import check_step
from tests.support.random_play import plausible

hints = cache(get_type_hints)


def anything(rng, state, hint, depth=0):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return rng.choice(parts)
    if origin in (Union, UnionType):
        return anything(rng, state, NoneType if depth > 1 and NoneType in parts else rng.choice(parts), depth)
    if origin is tuple:
        return tuple(anything(rng, state, parts[0], depth) for _ in range(rng.randint(0, 3)))
    if origin is Mapping:
        return {anything(rng, state, parts[0]): anything(rng, state, parts[1]) for _ in range(rng.randint(0, 2))}
    if is_dataclass(hint):
        return hint(**{name: anything(rng, state, each, depth + 1) for name, each in hints(hint).items()})
    if hint is str:
        known = rng.choice((state.characters, state.characters, state.forces, state.obstacles, state.facts, ()))
        return rng.choice(list(known) or ["", " ", "open sea", "x" * 5000])
    return {int: rng.choice((-1, 0, 1, 2, 7, 10**12)), bool: rng.random() < 0.5}.get(hint)


def garbled(rng, state, value):
    """The value with one field, at any depth, replaced by something else of its type."""
    names = [field.name for field in fields(value) if field.name != "type"]
    if not names:
        return value
    name = rng.choice(names)
    old = getattr(value, name)
    deeper = is_dataclass(old) and rng.random() < 0.9
    return replace(
        value, **{name: garbled(rng, state, old) if deeper else anything(rng, state, hints(type(value))[name])}
    )


def play_garbled(seed, commands):
    rng, state = random.Random(seed), Game(seed=seed).state
    for _ in range(commands):
        command = plausible(rng, state)
        if not isinstance(command, c.Throw) and rng.random() < 0.5:
            command = garbled(rng, state, command)
        try:
            after, events = play(state, command)
        except Refused:
            continue
        check_step(state, command, events, after)
        state = after


@settings(max_examples=10)
@given(st.integers(0, 2**32))
def test_garbled_commands_are_refused_or_keep_the_invariants(seed):
    play_garbled(seed, 1000)
