"""The one door into the rules: a command goes in, and events or a refusal come out."""

from collections.abc import Callable
from typing import Any

from sixes_engine import commands as c
from sixes_engine.events import Event
from sixes_engine.game.state import State
from sixes_engine.rules import (
    aftermath,
    asking,
    assassination,
    captives,
    chances,
    forces,
    ledger,
    losses,
    obstacles,
    opening,
    oracle,
    seating,
    sequels,
    setting,
    spirits,
    spoils,
    throwing,
)  # fmt: skip
from sixes_engine.rules.draft import Draft

Handler = Callable[[Draft, Any], object]

# These answer a request, or never hold up the table. Each checks for itself that the moment is right.
_ANY_TIME: dict[type, Handler] = {
    c.Throw: asking.throw,
    c.Choose: asking.choose,
    c.Withdraw: throwing.withdraw,
    c.Board: sequels.board,
    c.Split: losses.split,
    c.CashIn: aftermath.cash_in,
    c.Join: setting.join,
    c.Describe: setting.describe,
    c.Correct: setting.correct,
    c.CorrectPool: throwing.correct_pool,
    c.Seat: seating.seat,
    c.Record: ledger.record,
    c.Say: setting.say,
    c.Mark: setting.mark,
}

_WHEN_NOTHING_WAITS: dict[type, Handler] = {
    c.Begin: setting.begin,
    c.SetHouseRules: setting.set_house_rules,
    c.SetScene: setting.set_scene,
    c.PassTurn: lambda draft, _: seating.pass_turn(draft, draft.state.turn),
    c.Start: opening.start,
    c.Give: spoils.give,
    c.Rest: aftermath.rest,
    c.CallSpirits: spirits.call_spirits,
    c.Consult: oracle.consult,
    c.CallIn: ledger.call_in,
    c.DecideFate: captives.decide_fate,
    c.PayRansom: captives.pay_ransom,
    c.PlaceObstacle: obstacles.place_obstacle,
    c.Dash: chances.start_dash,
    c.TakeContract: assassination.take_contract,
    c.GetAway: assassination.get_away,
    c.Muster: forces.muster,
    c.Arm: forces.arm,
}


def play(state: State, command: c.Command) -> tuple[State, tuple[Event, ...]]:
    """The state after `command`, and the events that led to it. Raises `Refused` if it is illegal."""
    draft = Draft(state)
    if type(command) in _WHEN_NOTHING_WAITS and (state.contest or state.pauses):
        raise asking.waiting_for(state)
    (_ANY_TIME.get(type(command)) or _WHEN_NOTHING_WAITS[type(command)])(draft, command)
    asking.answer_foregone(draft)
    seating.keep_turn_alive(draft)
    return draft.state, tuple(draft.events)


def decide(state: State, command: c.Command) -> tuple[Event, ...]:
    """The events that `command` causes. Raises `Refused` if it is illegal."""
    return play(state, command)[1]
