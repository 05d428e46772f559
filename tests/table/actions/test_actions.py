from dataclasses import replace
from itertools import islice

import jsonschema
import pytest

from sixes import Host, Refused
from sixes.actions import ACTIONS, open_to
from sixes.actions.replies import read_action, read_reply, reply_schema
from sixes_engine import commands as c
from sixes_engine import legal
from sixes_engine.game.stakes import Effect, Fact
from tests.support.engine import npc
from tests.support.games import argument, dock_game
from tests.support.random_play import random_steps

WHOLLY_CHOSEN = ("call_in", "spirits", "dash", "fate", "getaway")


def names(state, taker):
    return {each.do for each in open_to(state, taker)}


def test_a_choice_lists_exactly_what_the_rules_accept():
    offered = set()
    for seed in range(4):
        for *_, state in islice(random_steps(seed), 0, 900, 15):
            for do in WHOLLY_CHOSEN:
                kind, (name,) = ACTIONS[do], ACTIONS[do].questions()
                everything = state.facts if do == "call_in" else state.characters
                accepted = {each for each in everything if kind.of(**{name: each}).if_legal(state)}
                assert set(kind.options(name, state, {})) == accepted
                assert kind.is_open(state) == bool(accepted)
                offered |= {do} if accepted else set()
    assert offered == set(WHOLLY_CHOSEN)


def test_in_a_contest_only_what_the_rules_allow_at_any_time_is_open(library):
    game = dock_game(library)
    game.play(argument(), at_once=False)
    assert names(game.state, "model") == {"say", "record"}
    assert read_reply({"do": "record", "kind": "lore", "text": "It rains."}, game.state).if_legal(game.state)
    with pytest.raises(Refused, match="Choose one of: say, record"):
        read_reply({"do": "rest"}, game.state)


def test_a_model_is_offered_no_correction_and_a_player_no_ruling(library):
    state = dock_game(library).state
    assert {"correct", "muster", "seat"} <= names(state, "gm") - names(state, "model")
    assert {"scene", "record", "obstacle"} <= names(state, "model") - names(state, "player")


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ({"do": "give", "by": "ann", "to": "bo", "gold": 1}, "someone whom you play"),
        ({"do": "give", "to": "ann", "gold": 900}, "someone whom you play"),
        ({"do": "say", "by": "Ann", "text": "I give up."}, "someone whom you play"),
        ({"do": "conflict", "by": ["bo"], "against": ["ann"], "bonus": {"bo": 90}}, "takes no bonus"),
        ({"do": "give", "by": "bo", "to": "ann", "gold": 900}, "Bo has 5 gold"),
        ({"do": "give", "by": "bo", "to": "cy", "gold": 1}, "nobody called"),
        ({"do": "correct", "who": "ann", "glory": 9}, "Choose one of"),
    ],
)
def test_a_reply_that_oversteps_is_refused_with_the_reason(library, reply, words):
    with pytest.raises(Refused, match=words):
        read_reply(reply, dock_game(library).state)


def test_the_reply_schema_names_only_who_and_what_the_players_know_of(library):
    game = dock_game(library)
    game.play(c.Join(npc("Cy")), c.Record(Fact("", "debt", "bo", "ann", weights=50)))
    game.play(c.Record(Fact("", "promise", "bo", "cy", "to sink the ship", secret=True)))
    game.play(c.Join(replace(npc("Snick"), offstage=True)))
    schema = reply_schema(game.state)
    jsonschema.Draft202012Validator.check_schema(schema)
    assert "sink" not in str(schema) and "snick" not in str(schema).lower()
    good = {"do": "conflict", "by": ["bo"], "against": ["ann"], "stakes": "a toll"}
    for reply in (good, {"do": "call_in", "entry": "fact-1"}, {"do": "say", "text": "It rains."}):
        jsonschema.validate(reply, schema)
        assert read_reply(reply, game.state).commands(game.state)
    for reply in (good | {"by": ["ann"]}, good | {"against": ["snick"]}, {"do": "call_in", "entry": "fact-2"}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(reply, schema)
        with pytest.raises(Refused):
            read_reply(reply, game.state)


def test_a_program_takes_an_action_by_its_keys_in_a_script(library):
    game, host = dock_game(library), Host(library)
    host.act(game, "give", by="Ann", to="bo", gold="2 gold 5 silver", promise="to write")
    assert read_action({"do": "lull"}, game.state).commands(game.state) == [c.Rest((), night=False)]
    assert game.state.characters["bo"].purse == 750 and legal.commands(game.state, c.CallIn) == [c.CallIn("fact-1")]
    with pytest.raises(Refused, match="Did you mean gold"):
        host.act(game, "give", by="Ann", to="Bo", glod=2)
    assert legal.refusal(game.state, c.Give("ann", "bo", (Effect("gold", weights=900),))).rule == "Stakes"
