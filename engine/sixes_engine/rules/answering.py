"""What the game is waiting for, and handing each answer to the rule that asked."""

from collections.abc import Callable
from typing import cast

from sixes_engine.commands import Choose, Throw
from sixes_engine.dice import THROW, Dice, check_dice, seeded_dice
from sixes_engine.events import Chose
from sixes_engine.game.contest import Pause, PickTopic, RollTopic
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

Options = Callable[[State, Pause], tuple[str, list[Option]]]
Answer = Callable[[Draft, Pause, str], None]

# For each topic: its heading in the rules, its options, and what a choice does.
_PICKS: dict[str, tuple[str, Options, Answer | None]] = {
    "attribute": ("Conflicts", opening.attribute_options, opening.attribute_chosen),
    "threat": ("Capture", opening.threat_options, opening.threat_answered),
    "butt_in": ("Groups", opening.butt_in_options, opening.butted_in),
    "object": ("Groups", opening.objection_options, opening.objected),
    "draw": ("Losing your cool", throwing.draw_options, throwing.weapons_answered),
    "retaliate": ("Retaliation", retaliation.retaliation_options, None),
    "captive": ("Capture", captives.fate_options, captives.fate_chosen),
    "find": ("Escape", search_and_dash.find_options, search_and_dash.found),
    "dash_way": ("Escape", search_and_dash.dash_options, search_and_dash.dash_chosen),
    "gift": ("Magic", spirits.gift_options, spirits.gift_chosen),
    "promise": ("Stakes", entries.promise_options, entries.promise_answered),
    "wreck": ("Bombardment", after_bombardment.wreck_options, after_bombardment.wreck_chosen),
    "breach": ("Bombardment", after_bombardment.breach_options, after_bombardment.breach_chosen),
}

_ROLLS: dict[str, Callable[[Draft, Pause, Dice, bool], None]] = {
    "roll_off": opening.roll_off,
    "lots": throwing.lots,
    "search": search_and_dash.search,
    "dash": search_and_dash.dash,
    "spirits": spirits.spirits,
    "oracle": oracle.oracle,
}


def request(state: State) -> Request:
    """What is being asked, and of whom."""
    pause, contest = state.pause, state.contest
    if pause and pause.topic in _ROLLS:
        return Roll(cast(RollTopic, pause.topic), pause.who, 2 if pause.topic == "roll_off" else THROW)
    if pause:
        question, options = _PICKS[pause.topic][1](state, pause)
        return Pick(cast(PickTopic, pause.topic), pause.who, question, tuple(options))
    if contest:
        thing = contest.terms.party(contest.next).thing or ""
        return Roll("throw", contest.side(contest.next).ids or (thing,), THROW, contest.next)
    return Turn(state.turn)


def waiting_for(state: State) -> Refused:
    """The refusal for a command that does not answer what is asked."""
    asked = request(state)
    if isinstance(asked, Pick):
        return Refused(f"A choice comes first: {asked.question}", _PICKS[asked.topic][0])
    if isinstance(asked, Roll):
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
    if state.pause:
        _ROLLS[asked.topic](draft, state.pause, dice, command.dice is not None)
    else:
        throwing.throw(draft, dice, command.dice is not None)


def choose(draft: Draft, command: Choose) -> None:
    asked = request(draft.state)
    if not isinstance(asked, Pick):
        raise waiting_for(draft.state)
    option = next((each for each in asked.options if each.id == command.option), None)
    if option is None:
        open_now = listed((each.id for each in asked.options), "or")
        reason = f"{command.option} is not open to {draft.state.names(asked.who) or 'the GM'}: choose {open_now}."
        raise Refused(reason[:1].upper() + reason[1:], _PICKS[asked.topic][0])
    check_length("A reason", command.reason)
    _answer(draft, asked, option, command)


def answer_foregone(draft: Draft) -> None:
    """Nobody is asked a question with only one answer, or none."""
    while draft.state.pause and isinstance(asked := request(draft.state), Pick) and len(asked.options) < 2:
        option = asked.options[0] if asked.options else Option("", "No choice is left")
        _answer(draft, asked, option, Choose(option.id, "rules"))


def _answer(draft: Draft, asked: Pick, option: Option, command: Choose) -> None:
    pause = draft.state.pause
    assert pause is not None
    draft.emit(Chose(asked.topic, asked.who, option.id, option.label, command.decider, command.reason, pause.about))
    if answer := _PICKS[asked.topic][2]:
        answer(draft, pause, option.id)
    else:
        retaliation.retaliate(draft, pause, command)
