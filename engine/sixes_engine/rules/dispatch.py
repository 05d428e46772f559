"""The one door into the rules: a command goes in, and events or a refusal come out."""

from collections.abc import Callable
from typing import Any

from sixes_engine import commands as c
from sixes_engine.events import Event
from sixes_engine.game.state import State
from sixes_engine.rules import answering
from sixes_engine.rules.captivity import assassination, captives, obstacles, search_and_dash
from sixes_engine.rules.contest import cashing_in, losses, opening, recording, throwing
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.ledger import entries, handing_over
from sixes_engine.rules.table import gm_commands, oracle, rest, seating, spirits
from sixes_engine.rules.war import after_bombardment, forces

Handler = Callable[[Draft, Any], object]

# These answer a request, or never hold up the table. Each checks for itself that the moment is right.
_ANY_TIME: dict[type, Handler] = {
    c.Throw: answering.throw,
    c.Choose: answering.choose,
    c.Withdraw: throwing.withdraw,
    c.Board: after_bombardment.board,
    c.Split: losses.split,
    c.CashIn: cashing_in.cash_in,
    c.Join: gm_commands.join,
    c.Describe: gm_commands.describe,
    c.Correct: gm_commands.correct,
    c.CorrectPool: throwing.correct_pool,
    c.Seat: seating.seat,
    c.Record: entries.record,
    c.Say: gm_commands.say,
    c.Mark: gm_commands.mark,
}

_WHEN_NOTHING_WAITS: dict[type, Handler] = {
    c.Begin: gm_commands.begin,
    c.SetHouseRules: gm_commands.set_house_rules,
    c.SetScene: gm_commands.set_scene,
    c.PassTurn: lambda draft, _: seating.pass_turn(draft, draft.state.turn),
    c.Start: opening.start,
    c.RecordResult: recording.record_result,
    c.Give: handing_over.give,
    c.Rest: rest.rest,
    c.CallSpirits: spirits.call_spirits,
    c.Consult: oracle.consult,
    c.CallIn: entries.call_in,
    c.DecideFate: captives.decide_fate,
    c.PayRansom: captives.pay_ransom,
    c.PlaceObstacle: obstacles.place_obstacle,
    c.Dash: search_and_dash.start_dash,
    c.TakeContract: assassination.take_contract,
    c.GetAway: assassination.get_away,
    c.Muster: forces.muster,
    c.Arm: forces.arm,
}


def play(state: State, command: c.Command) -> tuple[State, tuple[Event, ...]]:
    """The state after `command`, and the events that led to it. Raises `Refused` if it is illegal."""
    draft = Draft(state)
    if type(command) in _WHEN_NOTHING_WAITS and (state.contest or state.pauses):
        raise answering.waiting_for(state)
    (_ANY_TIME.get(type(command)) or _WHEN_NOTHING_WAITS[type(command)])(draft, command)
    answering.answer_foregone(draft)
    seating.keep_turn_alive(draft)
    return draft.state, tuple(draft.events)


def decide(state: State, command: c.Command) -> tuple[Event, ...]:
    """The events that `command` causes. Raises `Refused` if it is illegal."""
    return play(state, command)[1]
