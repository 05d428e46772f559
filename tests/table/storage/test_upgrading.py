"""What the frozen games happen not to hold, from format 1."""

import json

import pytest

from sixes.storage.codec import load_events
from sixes.storage.upgrading import Upgrader
from sixes_engine.events import Chose, Paused
from sixes_engine.game import pauses as p


def upgraded(event):
    events = [event]
    Upgrader().move(1, [], events)
    return load_events(json.dumps(events))[0]


@pytest.mark.parametrize(
    ("stored", "pause"),
    [
        ({"topic": "draw", "who": ["ann"], "side": "by", "count": 1}, p.DrawPick(("ann",), "by", True)),
        ({"topic": "draw", "who": ["ann"], "side": "by"}, p.DrawPick(("ann",), "by", False)),
        ({"topic": "wreck", "who": ["ann"], "about": "bo"}, p.WreckPick(("ann",), "bo")),
        ({"topic": "wreck", "who": ["ann"]}, p.WreckPick(("ann",), None)),
        ({"topic": "captive", "about": "bo"}, p.CaptivePick((), "bo")),
        ({"topic": "oracle", "count": -3, "question": "Wet?"}, p.OracleRoll("Wet?", -3)),
    ],
)
def test_a_pause_keeps_its_values_under_their_own_names(stored, pause):
    assert upgraded({"type": "paused", "pause": stored}) == Paused(pause)


@pytest.mark.parametrize(("topic", "fact"), [("promise", "fact-1"), ("captive", "")])
def test_only_the_answer_for_a_promise_names_a_fact(topic, fact):
    stored = {"topic": topic, "who": ["ann"], "option": "x", "label": "X", "decider": "gm", "about": "fact-1"}
    assert upgraded({"type": "chose", **stored}) == Chose(topic, ("ann",), "x", "X", "gm", fact=fact)


@pytest.mark.parametrize(("stored", "why"), [("armed_by_theft", "armed_by_threat"), ("armed_by_buy",) * 2])
def test_a_way_of_arming_that_the_rules_never_had_still_loads(stored, why):
    force = {"id": "host", "name": "Host", "kind": "army", "people": "mund", "size": 30, "soldier": 5}
    assert upgraded({"type": "force_set", "force": force, "why": stored}).why == why
