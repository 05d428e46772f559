"""Forecasts against the real engine, for every kind of contest."""

from dataclasses import replace
from itertools import islice
from math import sqrt
from statistics import fmean, pstdev

import numpy as np
import pytest

from sixes_engine import request
from sixes_engine.commands import Choose, CorrectPool, Throw, Withdraw
from sixes_engine.dice import ALL_THROWS, every_throw
from sixes_engine.odds import fights, forecast
from sixes_engine.odds.exact import duels, waves
from sixes_engine.odds.simulated import simulation
from sixes_engine.requests import Pick
from tests.engine.odds.checks import figures, one_throw_ahead, played
from tests.engine.odds.games import EVERY_KIND, EXACT, SIMULATED, after, band, contest, mob, npc, pc, thrown

PLAYS = 300


@pytest.fixture
def uncached():
    """For tests that change how fights are worked out."""
    fights._odds.cache_clear()
    yield fights._odds.cache_clear
    fights._odds.cache_clear()


def assert_consistent(state):
    average, margin = one_throw_ahead(state)
    odds = forecast(state)
    assert margin == odds.margin == 0.0
    assert dict(figures(odds)) == pytest.approx(dict(average), abs=1e-10)


def rolls(state, seed):
    """The states of a seeded play in which a throw is asked for."""
    state = replace(state, seed=seed)
    while state.contest:
        if isinstance(asked := request(state), Pick):
            state = after(state, Choose(asked.options[0].id))
        else:
            yield state
            state = after(state, Throw())


@pytest.mark.parametrize("name", EVERY_KIND)
def test_seeded_play_bears_out_every_figure(name):
    state = EVERY_KIND[name]()
    plays = [played(state, seed) for seed in range(PLAYS)]
    for key, expected in figures(forecast(state)).items():
        seen = [play[key] for play in plays]
        # Four standard errors, and a little for what is too rare to have been seen.
        assert fmean(seen) == pytest.approx(expected, abs=4 * pstdev(seen) / sqrt(PLAYS) + 0.02), key


@pytest.mark.parametrize("name", EXACT)
def test_an_exact_forecast_is_the_average_of_those_one_throw_later(name):
    state = EXACT[name]()
    if name == "search":  # The engine asks for the attribute afresh after a search.
        state = replace(state, contest=replace(state.contest, terms=replace(state.contest.terms, attribute=None)))
    for each in islice(rolls(state, 3), 0, 9, 2):
        assert_consistent(each)


@pytest.mark.parametrize(
    "state",
    [
        thrown(EXACT["argument"](), "111123"),
        thrown(EXACT["argument"](), "112233", "111123"),
        thrown(EXACT["argument that cannot come to blows"](), "111123"),
        after(EXACT["duel"](), CorrectPool("against", 5, 2)),
        after(thrown(contest("combat", band(6, 6, 6), [npc("Bo")]), "123456", "112233"), Withdraw(("hero-1",))),
        contest("conflict", [pc("Ann", "guile", guile=900)], [npc("Bo", "guile", guile=870)], attribute="guile"),
        contest("combat", [pc("Ann")], [npc("Dragon", power=9999, constitution=9999, pride=9999)]),
        contest(
            "capture",
            [npc("Ann", power=1, experience=1, constitution=12, guile=3)],
            [npc("Bo", power=1, experience=1, constitution=12, guile=8)],
            attribute="power",
        ),
    ],
    ids=["temper", "heated", "no brawl", "corrected", "one has fled", "long", "dragon", "many terms"],
)
def test_so_it_is_in_rarer_states(state):
    assert_consistent(state)


def test_and_through_the_lots():
    state = thrown(contest("combat", band(2, 2, 2, 2), [npc("Bo", constitution=20, pride=9)]), "112233", "111111")
    state = thrown(state, "111111")
    for lot in ("333333", "333333", "333333", "111111", "444444"):
        assert request(state).topic == "lots"
        assert_consistent(state)
        state = thrown(state, lot)


@pytest.mark.parametrize("name", SIMULATED)
def test_the_simulation_plays_the_same_dice_as_the_engine_would(name, monkeypatch, uncached):
    ordered = [dice for dice, ways in every_throw() for _ in range(ways)]
    state = SIMULATED[name]()
    monkeypatch.setattr(simulation, "FORECAST_PLAYS", (1, 1))
    for seed in range(40):
        monkeypatch.setattr(simulation, "SEED", seed)
        uncached()
        dice = np.random.default_rng(seed)
        seen = played(state, seed, (ordered[dice.integers(ALL_THROWS, size=1)[0]] for _ in range(999)))
        simulated = figures(forecast(state))
        # Lots are not thrown in a simulation: those who tie share the Glory that the survivors would get.
        for each in (seen, simulated):
            each["glory of PCs"] = sum(each.pop(f"glory {who}", 0) for who in state.seats)
        assert dict(simulated) == pytest.approx({key: seen[key] for key in simulated})


@pytest.mark.parametrize(
    "name", ["duel in armour", "band against equals", "capture between NPCs", "crowds in waves"]
)
def test_the_simulation_agrees_with_the_exact_odds(name, monkeypatch, uncached):
    state = EXACT[name]()
    exact = forecast(state)
    monkeypatch.setattr(duels, "MOST_WORK", 0)
    monkeypatch.setattr(waves, "MOST_THROWS", 0)
    uncached()
    simulated = forecast(state)
    assert 0 < simulated.margin < 0.01
    assert simulated.win["by"] == pytest.approx(exact.win["by"], abs=2 * simulated.margin)
    assert dict(figures(simulated)) == pytest.approx(dict(figures(exact)), abs=0.02, rel=0.03)


def test_a_rout_that_is_never_lost_still_has_a_margin():
    odds = forecast(contest("combat", band(9, 9, 9, power=20), mob(3)))
    assert odds.win["by"] == 1.0
    assert 0 < odds.margin < 0.001
