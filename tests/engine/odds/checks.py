"""Two ways to hold a forecast against the real engine: one throw ahead, and by playing it out."""

from collections import Counter
from dataclasses import asdict, replace

from sixes_engine import play, request
from sixes_engine.commands import Choose, Throw
from sixes_engine.dice import ALL_THROWS, every_throw, of_a_kind, sixes_in, wounds_in
from sixes_engine.events import Ended, Engaged, Left, Threw
from sixes_engine.game.contest import SIDES, other
from sixes_engine.odds import forecast_after
from sixes_engine.requests import Pick


def figures(odds):
    """A forecast as one flat mapping, without its margin."""
    flat = Counter(brawl=odds.brawl)
    for measure, values in asdict(odds).items():
        if isinstance(values, dict):
            flat.update({f"{measure} {key}": value for key, value in values.items()})
    return flat


def _unlike_throws(reading):
    kinds = {}
    for dice, ways in every_throw():
        example, chance = kinds.get(reading(dice), (dice, 0))
        kinds[reading(dice)] = example, chance + ways / ALL_THROWS
    return list(kinds.values())


# One throw stands for all those that the rules cannot tell from it.
THROWS = _unlike_throws(lambda dice: (dice.count(6), len(sixes_in(dice, True)), wounds_in(dice), of_a_kind(dice)))
OTHER_ROLLS = {"lots": _unlike_throws(sum), "roll_off": [((2, 1), 0.5), ((1, 2), 0.5)]}


def one_throw_ahead(state):
    """The average forecast over every result of the waiting throw, and the widest margin among them.

    If this equals the forecast in every state, then the forecast is right, by induction from the end.
    """
    average, margin = Counter(), 0.0
    for dice, chance in OTHER_ROLLS.get(request(state).topic, THROWS):
        odds = forecast_after(state, Throw(dice))
        margin = max(margin, odds.margin)
        average.update({key: chance * value for key, value in figures(odds).items()})
    return average, margin


def played(state, seed, throws=None):
    """The figures of one play to the end, with seeded dice unless the contest's `throws` are given.

    A pick gets its quiet answer, or the attribute in the terms.
    """
    terms, events, now = state.contest.terms, [], replace(state, seed=seed)
    while now.contest:
        asked, command = request(now), Throw()
        if isinstance(asked, Pick):
            command = Choose(terms.attribute if asked.topic == "attribute" else asked.options[0].id)
        elif throws and asked.topic == "throw":
            command = Throw(next(throws))
        now, more = play(now, command)
        events += more
    end = next(event for event in events if isinstance(event, Ended))
    seen = Counter({f"win {end.winner}": 1} if end.winner else {})
    seen["fled against"] = int(end.how == "escaped")
    for event in events:
        if isinstance(event, Threw):
            stabbed = (terms.kind, event.side) == ("assassination", "by")
            seen[f"wounds {other(event.side)}"] += event.damage if stabbed else event.wounds
        elif isinstance(event, Left):
            seen[f"fled {event.side}"] = 1
        elif isinstance(event, Engaged) and event.why in ("temper", "brawl"):
            seen["brawl"] = int(event.attribute == "power")
    for side in SIDES:
        members = terms.party(side).members
        seen[f"wounded {side}"] = int(seen[f"wounds {side}"] > 0)
        seen[f"death {side}"] = int(any(now.characters[who].status == "dead" for who in members))
        for who in members:
            seen[f"glory {who}"] = now.characters[who].glory - state.characters[who].glory
    return seen
