"""Death, captivity and freedom, and the money and grudges that go with them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sixes_engine.events import Changed, ObstacleSet
from sixes_engine.game.characters import Captivity, Condition, Outfit
from sixes_engine.game.stakes import Fact
from sixes_engine.reasons import Freeing, Payment, Recovery
from sixes_engine.rules.draft import Draft


def kill(draft: Draft, who: str, killer: str | None, how: str, assassins: Sequence[str] = ()) -> None:
    """A death ends every contract on the dead or taken by them. Only those of the `assassins` are earned."""
    if constitution := draft[who].points["constitution"]:
        draft.emit(Changed(who, "wounds", points={"constitution": -constitution}))
    draft.set_condition(who, "died", Condition(dead=True, outfit=draft[who].condition.outfit))
    _unhold(draft, who)
    draft.record(Fact("", "death", who, killer, how), "death")
    for fact in draft.state.contracts:
        if (fact.whom, fact.status) == (who, "open"):
            draft.record(replace(fact, status="earned" if fact.who in assassins else "closed"), "kill")
        elif fact.who == who and fact.status in ("open", "earned"):
            draft.record(replace(fact, status="closed"), "kill")


def bear_grudge(draft: Draft, who: str, whom: str, cause: str, secret: bool = False) -> None:
    borne = (draft.state.facts[each] for each in draft.state.index.grudges.get((who, whom), ()))
    if not any((fact.kind, fact.who, fact.whom, fact.status) == ("grudge", who, whom, "open") for fact in borne):
        draft.record(Fact("", "grudge", who, whom, cause, secret=secret), "grudge")


def pay(
    draft: Draft, payers: Sequence[str], taker: str | None, weights: int, why: Payment, cause: Fact | None = None
) -> None:
    """Move money. The first living payer owes whatever they cannot find; with no payers, the world pays.

    The payment, and any debt, are as secret as their `cause`.
    """
    secret = cause.id if cause and cause.is_private else ""
    owed = weights if payers else 0
    for who in payers:
        if paid := min(owed, draft[who].purse):
            draft.emit(Changed(who, why, purse=-paid, secret=secret))
            owed -= paid
    if taker and weights > owed:
        draft.emit(Changed(taker, why, purse=weights - owed, secret=secret))
    debtor = next((who for who in payers if draft[who].status != "dead"), None)
    if owed and debtor:
        draft.record(Fact("", "debt", debtor, taker, weights=owed, secret=bool(secret)), why)


def take_captive(draft: Draft, who: str, captor: str | None) -> None:
    """A captive loses outfit, gear and gold to the captor."""
    captive = draft[who]
    held = captive.condition.captivity or Captivity()
    if captive.gear or captive.purse:
        draft.emit(Changed(who, "capture", purse=-captive.purse, lost=captive.gear))
        if captor and draft[captor].status != "dead":
            draft.emit(Changed(captor, "capture", purse=captive.purse, gained=captive.gear))
    captivity = replace(held, captor=captor, gear=held.gear + captive.gear, purse=held.purse + captive.purse)
    condition = replace(captive.condition, captivity=replace(captivity, loose=False), outfit="rags", watched=False)
    draft.set_condition(who, "captured", condition)


def recover(draft: Draft, who: str, items: Iterable[str], weights: int, why: Recovery) -> None:
    """Give a captive back some of their gear, and money, out of the captor's hands as far as it is there."""
    captivity = draft[who].condition.captivity
    if captivity is None:
        return
    wanted = Counter(items)
    if captivity.captor:
        captor = draft[captivity.captor]
        wanted &= Counter(captor.gear)
        taken = min(weights, captor.purse)
        if wanted or taken:
            draft.emit(Changed(captor.id, why, purse=-taken, lost=tuple(wanted.elements())))
    if wanted or weights:
        draft.emit(Changed(who, why, purse=weights, gained=tuple(wanted.elements())))
    rest = replace(captivity, gear=tuple((Counter(captivity.gear) - wanted).elements()))
    draft.set_condition(who, "recovered", replace(draft[who].condition, captivity=rest))


def dress(draft: Draft, who: str, outfit: Outfit) -> None:
    if draft[who].condition.outfit != "own":
        draft.set_condition(who, "dressed", replace(draft[who].condition, outfit=outfit))


def set_free(draft: Draft, who: str, why: Freeing = "freed") -> None:
    if draft[who].status != "captive":
        return
    draft.set_condition(who, why, replace(draft[who].condition, captivity=None, watched=False))
    _unhold(draft, who)
    get_clear(draft, who)


def get_clear(draft: Draft, who: str) -> None:
    """A hunted assassin has got away, and is paid for every contract that they have carried out."""
    if not draft[who].condition.hunted:
        return
    draft.set_condition(who, "got_away", replace(draft[who].condition, hunted=False))
    for fact in draft.state.contracts:
        if (fact.who, fact.status) == (who, "earned"):
            draft.record(replace(fact, status="kept"), "fee")
            pay(draft, [fact.patron] if fact.patron else [], who, fact.weights, "fee", fact)


def _unhold(draft: Draft, who: str) -> None:
    for obstacle in list(draft.state.obstacles.values()):
        if who in obstacle.holds:
            holds = tuple(each for each in obstacle.holds if each != who)
            draft.emit(ObstacleSet(replace(obstacle, holds=holds), "vacated"))
