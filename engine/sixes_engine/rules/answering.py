"""What the game is waiting for, and handing each answer to the rule that asked."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, assert_never

from sixes_engine.commands import Choose, Throw
from sixes_engine.dice import THROW, Dice, check_dice, seeded_dice
from sixes_engine.events import Chose
from sixes_engine.game import pauses as p
from sixes_engine.game.state import State
from sixes_engine.luck import next_throw
from sixes_engine.refusal import Refused, check_length
from sixes_engine.requests import Option, Pick, Request, Roll, Turn
from sixes_engine.rules.captivity import captives, search_and_dash
from sixes_engine.rules.contest import opening, retaliation, throwing
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.ledger import entries
from sixes_engine.rules.table import oracle, spirits
from sixes_engine.rules.war import after_bombardment
from sixes_engine.words import listed

P = TypeVar("P")


class _Rule(NamedTuple):
    """For one waiting pick: its heading in the rules, its question and options, and what a choice does."""

    heading: str
    ask: Callable[[State], tuple[str, list[Option]]]
    answer: Callable[[Draft, Choose], None]


def _rule(
    heading: str,
    pause: P,
    ask: Callable[[State, P], tuple[str, list[Option]]],
    answer: Callable[[Draft, P, str], None],
) -> _Rule:
    return _Rule(heading, lambda state: ask(state, pause), lambda draft, reply: answer(draft, pause, reply.option))


def _rule_for(pause: p.PickPause) -> _Rule:
    match pause:
        case p.AttributePick():
            return _rule("Conflicts", pause, opening.attribute_options, opening.attribute_chosen)
        case p.ThreatPick():
            return _rule("Capture", pause, opening.threat_options, opening.threat_answered)
        case p.ButtInPick():
            return _rule("Groups", pause, opening.butt_in_options, opening.butted_in)
        case p.ObjectPick():
            return _rule("Groups", pause, opening.objection_options, opening.objected)
        case p.DrawPick():
            return _rule("Losing your cool", pause, throwing.draw_options, throwing.weapons_answered)
        case p.RetaliatePick():  # Its answer also says who takes part, and for what stakes.
            return _Rule(
                "Retaliation",
                lambda state: retaliation.retaliation_options(state, pause),
                lambda draft, reply: retaliation.retaliate(draft, pause, reply),
            )
        case p.CaptivePick():
            return _rule("Capture", pause, captives.fate_options, captives.fate_chosen)
        case p.FindPick():
            return _rule("Escape", pause, search_and_dash.find_options, search_and_dash.found)
        case p.DashWayPick():
            return _rule("Escape", pause, search_and_dash.dash_options, search_and_dash.dash_chosen)
        case p.GiftPick():
            return _rule("Magic", pause, spirits.gift_options, spirits.gift_chosen)
        case p.PromisePick():
            return _rule("Stakes", pause, entries.promise_options, entries.promise_answered)
        case p.WreckPick():
            return _rule("Bombardment", pause, after_bombardment.wreck_options, after_bombardment.wreck_chosen)
        case p.BreachPick():
            return _rule("Bombardment", pause, after_bombardment.breach_options, after_bombardment.breach_chosen)
    assert_never(pause)


def _rolled(draft: Draft, pause: p.RollPause, dice: Dice, typed: bool) -> None:
    match pause.topic:
        case "roll_off":
            opening.roll_off(draft, pause, dice, typed)
        case "lots":
            throwing.lots(draft, pause, dice, typed)
        case "search":
            search_and_dash.search(draft, pause, dice, typed)
        case "dash":
            search_and_dash.dash(draft, pause, dice, typed)
        case "spirits":
            spirits.spirits(draft, pause, dice, typed)
        case "oracle":
            oracle.oracle(draft, pause, dice, typed)
        case _:
            assert_never(pause.topic)


def request(state: State) -> Request:
    """What is being asked, and of whom."""
    pause, contest = state.pause, state.contest
    if isinstance(pause, p.RollPause):
        return Roll(pause.topic, pause.who, 2 if pause.topic == "roll_off" else THROW)
    if pause:
        question, options = _rule_for(pause).ask(state)
        return Pick(pause.topic, pause.who, question, tuple(options))
    if contest:
        thing = contest.terms.party(contest.next).thing or ""
        return Roll("throw", contest.side(contest.next).ids or (thing,), THROW, contest.next)
    return Turn(state.turn)


def waiting_for(state: State) -> Refused:
    """The refusal for a command that does not answer what is asked."""
    if isinstance(state.pause, p.PickPause):
        rule = _rule_for(state.pause)
        return Refused(f"A choice comes first: {rule.ask(state)[0]}", rule.heading)
    if isinstance(asked := request(state), Roll):
        return Refused(f"A throw by {state.names(asked.who) or 'the oracle'} comes first.", "Throws")
    return Refused("Nothing is waiting for a throw or a choice.", "Turns")


def throw(draft: Draft, command: Throw) -> None:
    state = draft.state
    asked = request(state)
    if not isinstance(asked, Roll):
        raise waiting_for(state)
    name = state.rolls if command.in_order else next_throw(state)
    dice = seeded_dice(state.seed, name, asked.count) if command.dice is None else command.dice
    check_dice(dice, asked.count)
    if isinstance(state.pause, p.RollPause):
        _rolled(draft, state.pause, dice, command.dice is not None)
    else:
        throwing.throw(draft, dice, command.dice is not None)


def choose(draft: Draft, command: Choose) -> None:
    pause = draft.state.pause
    if not isinstance(pause, p.PickPause):
        raise waiting_for(draft.state)
    rule = _rule_for(pause)
    _, options = rule.ask(draft.state)
    option = next((each for each in options if each.id == command.option), None)
    if option is None:
        open_now = listed((each.id for each in options), "or")
        reason = f"{command.option} is not open to {draft.state.names(pause.who) or 'the GM'}: choose {open_now}."
        raise Refused(reason[:1].upper() + reason[1:], rule.heading)
    check_length("A reason", command.reason)
    _answer(draft, pause, option, command)


def answer_foregone(draft: Draft) -> None:
    """Nobody is asked a question with only one answer, or none."""
    while (pause := draft.state.pause) and isinstance(pause, p.PickPause):
        _, options = _rule_for(pause).ask(draft.state)
        if len(options) > 1:
            return
        option = options[0] if options else Option("", "No choice is left")
        _answer(draft, pause, option, Choose(option.id, "rules"))


def _answer(draft: Draft, pause: p.PickPause, option: Option, command: Choose) -> None:
    fact = pause.fact if pause.topic == "promise" else ""
    draft.emit(Chose(pause.topic, pause.who, option.id, option.label, command.decider, command.reason, fact))
    _rule_for(pause).answer(draft, command)
