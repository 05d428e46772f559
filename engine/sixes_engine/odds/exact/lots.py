"""Lots that are still to be thrown, in whole or in part: each PC's chance of being among those who live."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from sixes_engine.dice import ALL_THROWS, every_throw
from sixes_engine.game.contest import SIDES, SideName
from sixes_engine.game.state import State
from sixes_engine.rules.contest.throwing import downfall

# The chance of each claim to live that a PC may have once this round is thrown: Constitution, then the lots.
Claims = Mapping[tuple[int, ...], float]


def chances_to_live(state: State, fallen: SideName) -> dict[str, float]:
    """For every PC whose side's account is about to be closed with too little Constitution to go round."""
    contest = state.contest
    assert contest is not None
    relieved = contest.side(fallen).reserves and downfall(state, fallen) != "yielded"
    waiting = {pause.who[0] for pause in contest.pauses if pause.topic == "lots"}
    chances = {}
    for side in map(contest.side, [fallen] if relieved else SIDES):
        claims = {
            share.who: _claims((share.constitution, *contest.lots.get(share.who, ())), share.who in waiting)
            for share in side.members
            if state.characters[share.who].is_pc
        }
        if contest.kind == "combat" and side.constitution < len(claims):
            for who, own in claims.items():
                chances[who] = _lives(own, [claims[each] for each in claims if each != who], side.constitution)
    return chances


def cast(state: State, chances: Mapping[str, float], favourite: str | None = None) -> State:
    """The game with the lots settled in the order of these chances, except that a `favourite` comes first."""
    assert state.contest is not None
    order = sorted(chances, key=lambda who: (who == favourite, chances[who]))
    lots = {who: (place,) for place, who in enumerate(order)}
    return replace(state, contest=replace(state.contest, lots=lots, pauses=()))


@cache
def _totals() -> Mapping[int, float]:
    totals: dict[int, int] = defaultdict(int)
    for dice, ways in every_throw():
        totals[sum(dice)] += ways
    return {total: ways / ALL_THROWS for total, ways in totals.items()}


def _claims(claim: tuple[int, ...], to_throw: bool) -> Claims:
    return {(*claim, total): chance for total, chance in _totals().items()} if to_throw else {claim: 1.0}


def _lives(own: Claims, rivals: list[Claims], places: int) -> float:
    """Those who tie throw again, so they share equally whatever places are left to them."""
    total = 0.0
    for claim, chance in own.items():
        standings = {(0, 1): chance}
        for rival in rivals:
            stronger = sum(each for theirs, each in rival.items() if theirs > claim)
            equal = rival.get(claim, 0.0)
            before, standings = standings, defaultdict(float)
            for (ahead, tied), each in before.items():
                standings[ahead + 1, tied] += each * stronger
                standings[ahead, tied + 1] += each * equal
                standings[ahead, tied] += each * (1 - stronger - equal)
        total += sum(each * min(max(places - ahead, 0) / tied, 1) for (ahead, tied), each in standings.items())
    return total
