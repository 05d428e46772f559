"""Turning Glory into points after a contest."""

from sixes_engine.attributes import BASIC, Attribute
from sixes_engine.commands import CashIn
from sixes_engine.events import Changed
from sixes_engine.game.state import State
from sixes_engine.refusal import MOST_POINTS, Refused
from sixes_engine.rules.draft import Draft


def cash_in_room(state: State, who: str) -> dict[Attribute, int]:
    """How many more points each attribute can take from Glory; empty when the character cannot cash in."""
    character, lesson = state.character(who), state.lessons.get(who)
    if lesson is None or state.contest or character.status == "dead" or not character.glory:
        return {}
    most = state.tables.numbers.most_cashed_per_attribute
    return {
        each: min(most - lesson.taken.get(each, 0), MOST_POINTS - character.full[each])
        for each in (*BASIC, *lesson.used)
    }


def cash_in(draft: Draft, command: CashIn) -> None:
    rule, numbers = "Cashing in", draft.state.tables.numbers
    character = draft.living(command.who, rule)
    if not character.glory:
        raise Refused(f"{character.name} has no Glory to cash in.", rule)
    room = cash_in_room(draft.state, command.who)
    if not room:
        raise Refused(f"{character.name} can cash in only after a conflict, before resting or another.", rule)
    points = {each: value for each, value in command.points.items() if value}
    for attribute, value in points.items():
        if attribute not in room:
            raise Refused(f"{attribute.title()} is not a Basic Attribute, nor one used in the conflict.", rule)
        if not 0 < value <= room[attribute]:
            raise Refused(f"{attribute.title()} can take from 0 to {room[attribute]} points, not {value}.", rule)
    total = sum(points.values())
    glory, odd = divmod(total, numbers.points_per_glory)
    if odd or not glory:
        raise Refused(f"Each Glory buys exactly {numbers.points_per_glory} points, and these are {total}.", rule)
    if glory > character.glory:
        raise Refused(f"{total} points cost {glory} Glory, and {character.name} has {character.glory}.", rule)
    draft.emit(Changed(command.who, "cash_in", points=points, full=points, glory=-glory))
