"""Which of a scene's deeds are put forward, when there are too many to read at once."""

from collections.abc import Sequence

from sixes.gm.offer import Offer
from sixes_engine.odds import Forecast

_SHOWN = 4
# A way without dice is sure, but has a price and earns no Glory.
_WITHOUT_DICE = 0.5
_WORTH_A_TRY = 0.3


def shortlist(deeds: Sequence[tuple[Offer, Forecast | None]], most: int = _SHOWN) -> set[int]:
    """The places to show: giving way, each matter's best ways with and without dice, then the next best."""
    places = range(len(deeds))
    if len(deeds) <= most + 1:  # A fold takes as much room as the one deed that it would hide.
        return set(places)
    ranked = sorted(places, key=lambda place: -_prospect(*deeds[place]))
    giving_way = {place for place in places if deeds[place][0].kind == "give_way"}
    fair = [place for place in ranked if place not in giving_way and _prospect(*deeds[place]) >= _WORTH_A_TRY]
    best = {(deeds[place][0].target, deeds[place][1] is None): place for place in reversed(fair)}
    shown = giving_way | set(best.values())
    return shown | set([place for place in ranked if place not in shown][: max(most - len(shown), 0)])


def _prospect(offer: Offer, odds: Forecast | None) -> float:
    if not odds or not offer.side:
        return 0 if offer.kind == "dash" else _WITHOUT_DICE
    chance, terms = odds.win[offer.side] - odds.death[offer.side], offer.terms
    # An obstacle is worth even a poor chance, since what it loses stays lost.
    wears = terms is not None and terms.kind == "escape" and not terms.search
    return _WORTH_A_TRY + (1 - _WORTH_A_TRY) * chance if wears else chance
