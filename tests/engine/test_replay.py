"""A game is its seed and commands, or its events, and either survives being stored."""

from itertools import islice
from typing import Annotated, get_args

from pydantic import Field, TypeAdapter

from sixes_engine import State, apply_all, decide, play, request
from sixes_engine import commands as c
from sixes_engine import events as e
from sixes_engine.game.contest import PickTopic, RollTopic
from tests.support.engine import Game, hits, npc, pc
from tests.support.random_play import random_game, random_steps

EVENT = TypeAdapter(Annotated[e.Event, Field(discriminator="type")])
COMMAND = TypeAdapter(Annotated[c.Command, Field(discriminator="type")])


def steps(seed, commands):
    return list(islice(random_steps(seed), commands))


def stored(adapter, value):
    return adapter.validate_json(adapter.dump_json(value, warnings="error"))


def events_of(commands):
    state, log = State(), []
    for command in commands:
        state, events = play(state, command)
        log += events
    return log


def test_the_same_seed_and_commands_give_the_same_game():
    commands = random_game(0, 500)
    assert events_of(commands) == [event for step in steps(0, 500) for event in step[2]]


def test_another_seed_gives_other_dice_and_undoing_does_not():
    def thrown(seed):
        state = Game(pc("Ann"), npc("Bo"), seed=seed).argue("ann", "bo").state
        assert decide(state, c.Throw()) == decide(state, c.Throw())
        return decide(state, c.Throw())[0].dice

    assert thrown(1) != thrown(2)


def test_typed_dice_are_marked_and_take_a_seeded_throws_place():
    typed, seeded = (Game(pc("Ann", guile=20), npc("Bo", guile=20)).argue("ann", "bo") for _ in range(2))
    typed.throw(hits(0)).do(c.Throw())
    seeded.do(c.Throw(), c.Throw())
    assert [threw.typed for threw in typed.all(e.Threw)] == [True, False]
    assert typed.all(e.Threw)[1] == seeded.all(e.Threw)[1]


def check_rebuilding(game):
    rebuilt = State()
    for before, command, events, after in game:
        assert request(rebuilt) == request(before)
        assert stored(COMMAND, command) == command
        assert decide(rebuilt, stored(COMMAND, command)) == events
        loaded = tuple(stored(EVENT, event) for event in events)
        assert loaded == events
        rebuilt = apply_all(rebuilt, loaded)
        # The whole game was played before this loop began, so a state that a later move altered would show here.
        assert rebuilt == after
        assert rebuilt.tables is after.tables or rebuilt.tables == after.tables


def test_a_game_rebuilt_from_stored_events_at_any_pause_plays_on_identically():
    unseen = {*get_args(c.Command), *get_args(e.Event), *get_args(RollTopic), *get_args(PickTopic)}
    for seed in range(20):
        game = steps(seed, 2000)
        check_rebuilding(game)
        for _, command, events, after in game:
            unseen -= {type(command), *map(type, events), getattr(request(after), "topic", None)}
        if not unseen:
            break
    assert not unseen
