"""The ledger: writing in it, and calling in its debts and promises."""

from dataclasses import replace

from sixes_engine.commands import CallIn, Record
from sixes_engine.game.pauses import PromisePick
from sixes_engine.game.state import State
from sixes_engine.refusal import MOST_WEIGHTS, Refused, check_length, check_range
from sixes_engine.requests import Option
from sixes_engine.rules.captivity.fates import bear_grudge, pay
from sixes_engine.rules.draft import Draft
from sixes_engine.words import money

RULE = "Stakes"


def record(draft: Draft, command: Record) -> None:
    fact = command.fact
    if fact.id and fact.id not in draft.state.facts:
        raise Refused(f"The ledger has no entry {fact.id}.")
    if any(pause.fact == fact.id for pause in draft.state.pauses if pause.topic == "promise"):
        raise Refused("That entry has been called in. Answer for it first.")
    for who in filter(None, (fact.who, fact.whom, fact.patron)):
        draft.state.character(who)
    if fact.kind != "lore" and fact.who is None:
        raise Refused(f"Say whose {fact.kind} it is.")
    if fact.kind in ("grudge", "contract", "hint", "partner") and fact.whom is None:
        raise Refused(f"Say whom the {fact.kind} concerns.")
    if fact.kind in ("lore", "promise", "passage", "secret", "hint", "thread") and not fact.text.strip():
        raise Refused(f"Say what the {fact.kind} is.")
    check_length("An entry in the ledger", fact.text)
    check_range("The sum, in weights,", fact.weights, int(fact.kind == "debt"), MOST_WEIGHTS)
    draft.record(fact, "corrected" if fact.id else "noted")


def call_in(draft: Draft, command: CallIn) -> None:
    fact = draft.state.facts.get(command.fact)
    if fact is None or fact.kind not in ("debt", "promise") or fact.status != "open" or fact.who is None:
        raise Refused("Only an open debt or promise can be called in.", RULE)
    for who in filter(None, (fact.who, fact.whom)):
        draft.living(who, RULE)
    draft.pause(PromisePick((fact.who,), fact.id))


def promise_options(state: State, pause: PromisePick) -> tuple[str, list[Option]]:
    fact, name = state.facts[pause.fact], state.names(pause.who)
    if fact.kind == "promise":
        keep = Option("keep", "Keep the promise")
        return f"{name} is held to a promise: {fact.text}", [keep, Option("break", "Break the promise")]
    able = state.characters[pause.who[0]].purse >= fact.weights
    first = Option("keep", "Pay the debt") if able else Option("stall", "Plead for more time")
    return f"{name} is asked for {money(fact.weights)}.", [first, Option("break", "Refuse to pay, ever")]


def promise_answered(draft: Draft, pause: PromisePick, option: str) -> None:
    fact = draft.state.facts[pause.fact]
    if option == "keep":
        draft.record(replace(fact, status="kept"), "kept")
        pay(draft, pause.who, fact.whom, fact.weights, "debt", fact)
    elif option == "break":
        draft.record(replace(fact, status="broken"), "broken")
        if fact.whom:
            cause = "a broken promise" if fact.kind == "promise" else "an unpaid debt"
            bear_grudge(draft, fact.whom, pause.who[0], cause, fact.secret)
