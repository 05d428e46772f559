"""Contracts: who may take one, the kill, the getaway and the fee."""

from collections.abc import Sequence
from dataclasses import replace

from sixes_engine.commands import GetAway, TakeContract
from sixes_engine.creation import STRANGER
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import Ending
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import State
from sixes_engine.refusal import MOST_WEIGHTS, Refused, check_range
from sixes_engine.rules.captivity.fates import get_clear, kill, take_captive
from sixes_engine.rules.draft import Draft

RULE = "Assassination"


def check_assassin(state: State, character: Character) -> None:
    people = state.tables.peoples.get(character.people)
    guile, pride = character.full["guile"], character.full["pride"]
    if character.people == STRANGER or (people and people.assassins):
        able, need = guile > pride, "more Guile than Pride"
    else:
        able, need = guile >= 2 * pride, "Guile of at least twice their Pride"
    if not able:
        reason = f"To stoop to assassination {character.name} needs {need}, and has {guile} against {pride}."
        raise Refused(reason, RULE)


def take_contract(draft: Draft, command: TakeContract) -> None:
    check_assassin(draft.state, draft.free(command.assassin, RULE))
    parties = [command.assassin, command.target, *([command.patron] if command.patron else [])]
    if len({draft.living(who, RULE).id for who in parties}) < len(parties):
        raise Refused("The assassin, the target and the patron must be different people.", RULE)
    check_range("A fee, in weights,", command.fee, 0, MOST_WEIGHTS)
    contract = Fact("", "contract", command.assassin, command.target, weights=command.fee, patron=command.patron)
    draft.record(contract, "contract")


def after_attempt(draft: Draft, how: Ending) -> None:
    contest = draft.contest
    assassins, (target,) = contest.terms.by.members, contest.terms.against.members
    if how == "dead":
        kill(draft, target, assassins[0], "assassinated", assassins)
    if contest.throws or how == "dead":
        for who in assassins:
            draft.set_condition(who, "hunted", replace(draft[who].condition, hunted=True))


def after_getaway(draft: Draft, winners: Sequence[str], losers: Sequence[str]) -> None:
    """Winning or running gets a hunted assassin away. Losing gets them caught."""
    for who in (*winners, *draft.contest.fled):
        if draft[who].status == "free":
            get_clear(draft, who)
    captor = next((who for who in winners if draft[who].status == "free"), None)
    for who in losers:
        if draft[who].condition.hunted and draft[who].status == "free":
            take_captive(draft, who, captor)


def get_away(draft: Draft, command: GetAway) -> None:
    if not draft.free(command.who, RULE).condition.hunted:
        raise Refused(f"Nobody is hunting {draft[command.who].name}.", RULE)
    get_clear(draft, command.who)
