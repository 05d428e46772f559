"""The chance of winning, throw by throw."""

import pytest

from sixes_engine import Refused, request
from sixes_engine.commands import Choose, CorrectPool, Throw
from sixes_engine.odds import forecast, win_curve
from sixes_engine.requests import Pick
from tests.engine.odds.games import EXACT, SIMULATED, after, bombardment, game


def history(state):
    states = []
    while state.contest:
        states.append(state)
        asked = request(state)
        state = after(state, Choose(asked.options[0].id) if isinstance(asked, Pick) else Throw())
    return states


@pytest.mark.parametrize("name", EXACT)
def test_the_curve_is_the_forecast_in_each_state(name):
    states = history(EXACT[name]())
    assert win_curve(states) == pytest.approx([forecast(state).win["by"] for state in states], abs=1e-10)


@pytest.mark.parametrize("name", SIMULATED)
def test_a_rout_is_close_to_it(name):
    states = history(SIMULATED[name]())
    assert win_curve(states) == pytest.approx([forecast(state).win["by"] for state in states], abs=0.05)


def test_a_long_bombardment_with_a_correction():
    states = history(bombardment(700, 690))[:300]
    states += history(after(states[-1], CorrectPool("by", 40), CorrectPool("against", 45)))
    assert win_curve(states)[::7] == pytest.approx([forecast(state).win["by"] for state in states[::7]], abs=1e-10)


def test_every_state_needs_a_contest():
    assert win_curve([]) == []
    with pytest.raises(Refused, match="No contest"):
        win_curve([game()])
