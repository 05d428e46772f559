"""The loser's chance to pay for another conflict."""

from dataclasses import replace

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.commands import Choose
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.pauses import RetaliatePick
from sixes_engine.game.stakes import LAST_WORD
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.requests import LET_GO, Option
from sixes_engine.rules.contest.checking_terms import check_terms
from sixes_engine.rules.contest.opening import open_contest
from sixes_engine.rules.contest.pools import choices
from sixes_engine.rules.draft import Draft


def rematch(state: State, pause: RetaliatePick, who: tuple[str, ...] = ()) -> Terms:
    """The retaliation on offer, by `who` or by all of the losers who can still pay for it."""
    cost = state.tables.numbers.retaliation_cost
    able = [each for each in pause.who if state.characters[each].glory >= cost]
    for each in who:
        if each not in able:
            reason = f"{state.character(each).name} is not among the losers who can pay {cost} Glory."
            raise Refused(reason, "Retaliation")
    return replace(pause.terms, by=Party(who or tuple(able)), stakes=LAST_WORD)


def retaliation_options(state: State, pause: RetaliatePick) -> tuple[str, list[Option]]:
    terms = rematch(state, pause)
    cost = state.tables.numbers.retaliation_cost
    return f"Will {state.names(terms.by.members or pause.who)} pay {cost} Glory to retaliate?", [
        Option(LET_GO, "Let it go"),
        *(Option(each, f"Retaliate in {each.title()}") for each in choices(state, terms, "by")),
    ]


def retaliate(draft: Draft, pause: RetaliatePick, command: Choose) -> None:
    if command.option not in ADDITIONAL:
        return
    terms = rematch(draft.state, pause, command.who)
    terms = replace(terms, attribute=command.option, stakes=command.stakes or terms.stakes)
    check_terms(draft.state, terms)
    for who in terms.by.members:
        draft.pay_glory(who, "retaliation", draft.state.tables.numbers.retaliation_cost)
    open_contest(draft, terms)
