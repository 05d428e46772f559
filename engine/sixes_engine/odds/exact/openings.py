"""The odds before the first throw: over the roll-off, the search and the choice of attribute."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from sixes_engine.arithmetic import rounded
from sixes_engine.attributes import Attribute
from sixes_engine.game.contest import SIDES, Kind, SideName, other
from sixes_engine.odds.exact.contests import between_throws
from sixes_engine.odds.lineup import Lineup
from sixes_engine.odds.outcomes import Chances, blend
from sixes_engine.odds.throws import search_rows
from sixes_engine.rules.contest.pools import choices

# Chances that agree to this many places are a tie, which the Glory breaks.
PLACES = 12


def from_the_start(lineup: Lineup, kind: Kind, attribute: Attribute | None, first: SideName) -> Chances:
    """The odds as the sides are drawn up. One that has no points concedes, for no Glory."""
    contest = lineup.fresh(kind, attribute, first)
    for name in (first, other(first)):
        if not contest.side(name).points:
            return {("win", other(name)): 1.0}
    return between_throws(lineup, contest)


def chosen(lineup: Lineup, side: SideName, attribute: Attribute) -> Chances:
    """The odds once `side` has chosen this attribute, and any threat has been resisted."""
    kind = lineup.terms.kind
    return from_the_start(lineup, kind, attribute, "by" if kind == "capture" else other(side))


def choosing(lineup: Lineup, side: SideName, preset: Attribute | None) -> Chances:
    """The odds when `side` takes the `preset` attribute if it may, and otherwise its best."""
    legal = choices(lineup.state, lineup.terms, side)
    if preset and preset in legal:
        return chosen(lineup, side, preset)
    if not legal:
        # After a search the only answer left is to back down, which nobody wins.
        return {} if lineup.terms.search else {("win", other(side)): 1.0}
    members = lineup.terms.party(side).members

    def merit(chances: Chances) -> tuple[float, float]:
        glory = sum(chances.get(("glory", who), 0.0) for who in members)
        return round(chances.get(("win", side), 0.0), PLACES), round(glory, PLACES)

    return max((chosen(lineup, side, attribute) for attribute in legal), key=merit)


def rolling_off(lineup: Lineup) -> Chances:
    return blend((0.5, choosing(lineup, side, lineup.terms.attribute)) for side in SIDES)


def searching(lineup: Lineup, searchers: Sequence[str], preset: Attribute | None) -> Chances:
    """The odds with these searches to come. Any row 0 ends it, and any row from 3 up finds the right tool."""
    state = lineup.state
    rows = [search_rows(state.characters[who]) for who in searchers]
    undisturbed, empty_handed = prod(1 - row[0] for row in rows), prod(row[1] + row[2] for row in rows)
    obstacle = state.obstacle(lineup.terms.against.thing)
    if not obstacle.halved:
        halved = replace(obstacle, left=rounded(obstacle.left, 2))
        state = replace(state, obstacles={**state.obstacles, obstacle.id: halved})
    with_tool = choosing(Lineup(state, lineup.terms), "by", preset)
    return blend([(empty_handed, choosing(lineup, "by", preset)), (undisturbed - empty_handed, with_tool)])
