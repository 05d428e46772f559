from itertools import islice
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from sixes_engine import commands as c
from sixes_engine import events as e
from sixes_engine.game.contest import Ending, Kind, PickTopic, RollTopic
from tests.support.invariants import check_step, play_out
from tests.support.random_play import random_steps


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.integers(200, 1000))
def test_random_play_keeps_the_invariants_and_never_sticks(seed, commands):
    for step in islice(random_steps(seed), commands):
        check_step(*step)
    play_out(step[-1])


def marks(command, events):
    yield "command", type(command)
    for event in events:
        yield "event", type(event)
        match event:
            case e.Engaged():
                yield from (("kind", event.kind), ("engaged", event.why))
            case e.Ended():
                yield "ending", event.how
            case e.Threw():
                yield "roll", "throw"
            case e.Rolled():
                yield from (("roll", event.topic), (event.topic, event.result))
            case e.Chose() if event.decider != "rules":
                yield "pick", event.topic


EVERYTHING = {
    "command": get_args(c.Command),
    "event": get_args(e.Event),
    "kind": get_args(Kind),
    "engaged": get_args(e.Engaged.__annotations__["why"]),
    "ending": get_args(Ending),
    "roll": get_args(RollTopic),
    "pick": get_args(PickTopic),
    "search": range(7),
    "dash": range(7),
}


def test_random_play_reaches_every_rule():
    missing = {(group, each) for group, members in EVERYTHING.items() for each in members}
    for seed in range(40):
        for before, command, events, after in islice(random_steps(seed), 3000):
            check_step(before, command, events, after)
            missing.difference_update(marks(command, events))
        if not missing:
            break
    assert not missing
