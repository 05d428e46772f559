from itertools import islice

import pytest

from sixes import Host, Refused
from sixes.actions import ACTIONS, open_to
from sixes.actions.replies import read_action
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
    assert {"rest", "say"} <= names(game.state, "gm")
    game.play(argument(), at_once=False)
    assert {"say", "record", "correct"} <= names(game.state, "gm") - {"rest"} == names(game.state, "gm")


def test_a_model_may_take_none_of_a_gms_actions(library):
    assert not names(dock_game(library).state, "model")


def test_players_with_no_gm_are_offered_no_secret_to_call_in(library):
    game = dock_game(library)
    game.play(c.Join(npc("Cy")), c.Record(Fact("", "debt", "bo", "ann", weights=50)))
    game.play(c.Record(Fact("", "promise", "bo", "cy", "to sink the ship", secret=True)))
    assert list(ACTIONS["call_in"].options("entry", game.state, {}, "table")) == ["fact-1"]
    assert len(ACTIONS["call_in"].options("entry", game.state, {}, "gm")) == 2


def test_a_program_takes_an_action_by_its_keys_in_a_script(library):
    game, host = dock_game(library), Host(library)
    host.act(game, "give", by="Ann", to="bo", gold="2 gold 5 silver", promise="to write")
    assert read_action({"do": "lull"}, game.state).commands(game.state) == [c.Rest((), night=False)]
    assert game.state.characters["bo"].purse == 750 and legal.commands(game.state, c.CallIn) == [c.CallIn("fact-1")]
    with pytest.raises(Refused, match="Did you mean gold"):
        host.act(game, "give", by="Ann", to="Bo", glod=2)
    assert legal.refusal(game.state, c.Give("ann", "bo", (Effect("gold", weights=900),))).rule == "Stakes"
