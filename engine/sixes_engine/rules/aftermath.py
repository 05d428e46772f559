"""Between contests: retaliation, cashing in and rest."""

from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, BASIC, Attribute
from sixes_engine.commands import CashIn, Choose, Rest
from sixes_engine.events import Changed, Rested
from sixes_engine.game.contest import Party, Pause, Terms
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.game.state import State
from sixes_engine.refusal import MOST_POINTS, Refused
from sixes_engine.requests import Option
from sixes_engine.rules.draft import Draft
from sixes_engine.rules.fates import take_captive
from sixes_engine.rules.legality import check_terms
from sixes_engine.rules.opening import open_contest
from sixes_engine.rules.pools import choices

LET_GO = "let_go"
LAST_WORD = Stakes(Stake("to have the last word"), Stake("to be left in peace"))


def rematch(state: State, pause: Pause, who: tuple[str, ...] = ()) -> Terms:
    """The retaliation on offer, by `who` or by all of the losers who can still pay for it."""
    assert pause.terms is not None
    cost = state.tables.numbers.retaliation_cost
    able = [each for each in pause.who if state.characters[each].glory >= cost]
    for each in who:
        if each not in able:
            reason = f"{state.character(each).name} is not among the losers who can pay {cost} Glory."
            raise Refused(reason, "Retaliation")
    return replace(pause.terms, by=Party(who or tuple(able)), stakes=LAST_WORD)


def retaliation_options(state: State, pause: Pause) -> tuple[str, list[Option]]:
    terms = rematch(state, pause)
    cost = state.tables.numbers.retaliation_cost
    return f"Will {state.names(terms.by.members or pause.who)} pay {cost} Glory to retaliate?", [
        Option(LET_GO, "Let it go"),
        *(Option(each, f"Retaliate in {each.title()}") for each in choices(state, terms, "by")),
    ]


def retaliate(draft: Draft, pause: Pause, command: Choose) -> None:
    if command.option not in ADDITIONAL:
        return
    terms = rematch(draft.state, pause, command.who)
    terms = replace(terms, attribute=command.option, stakes=command.stakes or terms.stakes)
    check_terms(draft.state, terms)
    for who in terms.by.members:
        draft.pay_glory(who, "retaliation", draft.state.tables.numbers.retaliation_cost)
    open_contest(draft, terms)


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


def _weary(state: State) -> tuple[str, ...]:
    """Everyone alive, less the NPCs to whom a rest would make no difference: a campaign gathers hundreds."""
    living = (who for who in {*state.index.weary, *state.lessons} if state.characters[who].status != "dead")
    return tuple(sorted(living, key=state.index.joined.__getitem__))


def rest(draft: Draft, command: Rest) -> None:
    resting = tuple(dict.fromkeys(draft.living(who, "Rest").id for who in command.who)) or _weary(draft.state)
    draft.emit(Rested(resting, command.night))
    for who in resting:
        if (held := draft[who].condition.captivity) and held.loose:
            take_captive(draft, who, held.captor)
        character = draft[who]
        gains = {each: character.full[each] - character.points[each] for each in ATTRIBUTES}
        gains["constitution"] = min(gains["constitution"], draft.state.tables.numbers.healing)
        if points := {each: gain for each, gain in gains.items() if gain}:
            draft.emit(Changed(who, "rest", points=points))
        captivity = character.condition.captivity
        if captivity:
            captivity = replace(captivity, nights=captivity.nights + command.night)
        outfit = character.condition.outfit if captivity else "own"
        rested = replace(character.condition, captivity=captivity, outfit=outfit, called=False, watched=False)
        draft.set_condition(who, "rest", rested)
