"""What a captor does with a captive."""

from dataclasses import replace

from sixes_engine.commands import DecideFate, PayRansom
from sixes_engine.game.characters import Captivity
from sixes_engine.game.pauses import CaptivePick
from sixes_engine.game.state import State
from sixes_engine.reasons import Recovery
from sixes_engine.refusal import MOST_WEIGHTS, Refused, check_range
from sixes_engine.requests import Option
from sixes_engine.rules.captivity.fates import dress, kill, pay, recover, set_free
from sixes_engine.rules.draft import Draft
from sixes_engine.words import GOLD, money

RULE = "Capture"


def captivity_of(state: State, who: str, rule: str = RULE) -> Captivity:
    captivity = state.character(who).condition.captivity
    if captivity is None:
        raise Refused(f"{state.name(who)} is not a captive.", rule)
    return captivity


def ransom_for(state: State, who: str) -> int:
    return max(state.characters[who].full["wealth"] * state.tables.numbers.ransom_gold_per_wealth, 1) * GOLD


def decide_fate(draft: Draft, command: DecideFate) -> None:
    captor = captivity_of(draft.state, command.captive).captor
    deciders = (captor,) if captor and draft[captor].status == "free" else ()
    draft.pause(CaptivePick(deciders, command.captive))


def fate_options(state: State, pause: CaptivePick) -> tuple[str, list[Option]]:
    captive = state.characters[pause.captive]
    options = [
        Option("hold", f"Keep {captive.name} prisoner"),
        Option("ransom", f"Demand a ransom of {money(ransom_for(state, captive.id))}"),
        Option("rob", f"Keep the belongings, and turn {captive.name} loose"),
        Option("free", f"Give everything back, and let {captive.name} go"),
    ]
    # A captive gets a rest first, so even a caught assassin has one night in which to escape.
    if captive.condition.hunted and captivity_of(state, captive.id).nights:
        options.append(Option("execute", f"Have {captive.name} publicly executed"))
    return f"What is to become of {captive.name}?", options


def fate_chosen(draft: Draft, pause: CaptivePick, option: str) -> None:
    who = pause.captive
    captivity = captivity_of(draft.state, who)
    if option == "execute":
        kill(draft, who, captivity.captor, "executed as an assassin")
    elif option == "rob":
        set_free(draft, who)
    elif option == "free":
        purse = min(captivity.purse, draft[captivity.captor].purse) if captivity.captor else captivity.purse
        _release(draft, who, purse, "release")
    elif option == "ransom":
        held = replace(captivity, ransom=ransom_for(draft.state, who))
        draft.set_condition(who, "ransom", replace(draft[who].condition, captivity=held))
    else:
        draft.set_condition(who, "hold", replace(draft[who].condition, captivity=replace(captivity, ransom=0)))


def pay_ransom(draft: Draft, command: PayRansom) -> None:
    captivity = captivity_of(draft.state, command.captive)
    if command.weights is None and not captivity.ransom:
        raise Refused(f"No ransom has been asked for {draft[command.captive].name}.", RULE)
    weights = captivity.ransom if command.weights is None else command.weights
    check_range("A ransom, in weights,", weights, 1, MOST_WEIGHTS)
    if command.payer and command.payer != command.captive:
        payer = draft.free(command.payer, RULE)
        if payer.id == captivity.captor:
            raise Refused("A captor cannot pay the ransom of their own captive.", RULE)
        if payer.purse < weights:
            raise Refused(f"{payer.name} has {money(payer.purse)}, and the ransom is {money(weights)}.", RULE)
    taker = captivity.captor if captivity.captor and draft[captivity.captor].status != "dead" else None
    pay(draft, [command.payer or command.captive], taker, weights, "ransom")
    _release(draft, command.captive, 0, "ransom")


def _release(draft: Draft, who: str, purse: int, why: Recovery) -> None:
    recover(draft, who, captivity_of(draft.state, who).gear, purse, why)
    dress(draft, who, "own")
    set_free(draft, who, "ransomed" if why == "ransom" else "freed")
