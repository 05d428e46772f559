"""The stakes in their own words, before a contest and after it. Typed words are never fitted into our sentences."""

import re

from sixes_engine import State
from sixes_engine.game.contest import SIDES, SideName, Terms, other
from sixes_engine.game.stakes import Effect, Stake
from sixes_engine.words import capital, folded, listed, money
from sixes_narrator.brief.record import ContestRecord
from sixes_narrator.brief.sentences import named, stop

_WANTING = re.compile(r"^[^,]+? (?:wants|means|intends|hopes) (?=to )")


def effect_words(effect: Effect) -> str:
    """What an effect is, before it is won. A secret is not given away."""
    words = {
        "gold": money(effect.weights),
        "item": effect.text,
        "passage": f"passage ({effect.text})",
        "secret": "a secret",
        "promise": f"a promise ({effect.text})",
        "freedom": "freedom",
        "captive": "a captive",
    }
    return words[effect.kind]


def stake_words(stake: Stake) -> str:
    effects = listed(map(effect_words, stake.effects))
    return (
        f"{stake.words.strip()} [{effects}]" if stake.words.strip() and effects else stake.words.strip() or effects
    )


def stakes_lines(state: State, terms: Terms) -> list[str]:
    lines = [f"At stake: {stop(terms.stakes.summary)}"] if terms.stakes.summary.strip() else []
    for side in SIDES:
        if words := stake_words(terms.stake(side)):
            lines.append(f"For {side_name(state, terms, side)}: {stop(words)}")
    return lines


def wants_in(state: State, terms: Terms) -> tuple[str, str]:
    """What each side is after: its own stake, or else its half of the summary."""
    halves = _halves(state, terms)
    by, against = (stake_words(terms.stake(side)) or halves.get(side, "") for side in SIDES)
    return by, against


def aims_in(state: State, terms: Terms) -> tuple[str, str]:
    """The same in the fewest words: "to sell him", for "Irqual wants to sell him"."""
    halves = {side: _WANTING.sub("", half) for side, half in _halves(state, terms).items()}
    by, against = (
        terms.stake(side).words.strip() or halves.get(side) or stake_words(terms.stake(side)) for side in SIDES
    )
    return by, against


def _halves(state: State, terms: Terms) -> dict[SideName, str]:
    """Each side's part of a summary such as "Ann wants…; Bo wants…"."""
    halves = [half.strip() for half in terms.stakes.summary.split(";")]
    owned = {
        side: half
        for half in halves
        for side in SIDES
        for who in terms.party(side).members
        if re.match(rf"{re.escape(folded(state.name(who)))} ", folded(half))
    }
    return owned if len(halves) == len(set(owned.values())) == 2 else {}


def award(record: ContestRecord) -> str:
    """Who gets what, and who does not. It is empty if nobody won, or nothing was named."""
    if not (record.ended and (winner := record.ended.winner)):
        return ""
    state, terms = record.after, record.terms
    wants = dict(zip(SIDES, wants_in(state, terms), strict=True))
    names, loser = side_name(state, terms, winner), other(winner)
    if record.ended.how == "fled" and any(each.kind == "captive" for each in terms.stake(winner).effects):
        return f"{capital(names)} wanted a captive, and got none."
    lines = [f"Won by {names}: {stop(wants[winner])}"] if wants[winner] else []
    if terms.stakes.summary.strip() and not lines:
        lines.append(f"Settled in favour of {names}. At issue: {stop(terms.stakes.summary)}")
    if wants[loser]:
        lines.append(f"Denied to {side_name(state, terms, loser)}: {stop(wants[loser])}")
    return " ".join(lines)


def side_name(state: State, terms: Terms, side: SideName) -> str:
    party = terms.party(side)
    return named(state, party.thing) if party.thing else state.names(party.members)
