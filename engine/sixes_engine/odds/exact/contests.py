"""The odds between two throws of any contest, following lost tempers through every restart."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sixes_engine.attributes import NEGOTIATION, Attribute
from sixes_engine.game.contest import SIDES, Contest, SideName, other
from sixes_engine.game.state import State
from sixes_engine.odds.exact import waves
from sixes_engine.odds.exact.races import Exits, Pool, attempt, exits, exits_once_heated, hits_to_empty
from sixes_engine.odds.fights import fight_chances
from sixes_engine.odds.lineup import Lineup
from sixes_engine.odds.outcomes import Chances, blend
from sixes_engine.odds.throws import BLOWS, NEVER, TEMPER
from sixes_engine.rules.contest.throwing import proudest

Branches = Iterator[tuple[float, Chances]]


def between_throws(lineup: Lineup, contest: Contest) -> Chances:
    """The odds from here, with both sides drawn up and `contest.next` about to throw."""
    if contest.wounding:
        return fight_chances(lineup, contest)
    if contest.kind == "assassination":
        return _assassination(lineup, contest)
    flare_at = _flare_at(lineup, contest, contest.heated)
    if not _single_pools(contest):
        return _in_waves(lineup, contest, flare_at)
    if flare_at == TEMPER:
        return blend(_calm(lineup, contest))
    return blend(_branches(lineup, contest, exits(*pools(contest), flare_at)))


def pools(contest: Contest) -> tuple[Pool, Pool]:
    """The next thrower's pool, and the other."""
    first, second = (
        Pool(hits_to_empty(side.points, contest.terms.per_six), side.makes_sixes)
        for side in (contest.side(contest.next), contest.side(other(contest.next)))
    )
    return first, second


def is_plain(lineup: Lineup, contest: Contest) -> bool:
    """Whether all that is left of the contest is a race between the two pools as they stand."""
    simple = not contest.wounding and contest.kind != "assassination" and _single_pools(contest)
    return simple and _flare_at(lineup, contest, contest.heated) == NEVER


def _single_pools(contest: Contest) -> bool:
    return all(side.points and not side.reserves for side in (contest.by, contest.against))


def _flare_at(lineup: Lineup, contest: Contest, heated: bool) -> int:
    """How many of a kind would change the course of the contest."""
    tempers = contest.kind == "conflict" and contest.terms.temper and lineup.state.tables.options.temper
    if not tempers or contest.attribute == "power":
        return NEVER
    if heated:
        return BLOWS if lineup.playable("power") else NEVER
    return TEMPER if contest.attribute in NEGOTIATION else NEVER


def _branches(lineup: Lineup, contest: Contest, ways: Exits) -> Branches:
    """The ways out of a race in which a flare, if there can be one, starts a brawl."""
    for name, wins, flares in _by_thrower(contest, ways):
        yield wins, lineup.victory(contest, name, contest.side(other(name)).ids)
        if flares:
            yield flares, _restart(lineup, "power", other(name), contest.engaged)


def _calm(lineup: Lineup, contest: Contest) -> Branches:
    first, second = pools(contest)
    for name, wins, flares in _by_thrower(contest, exits(first, second, TEMPER)):
        yield wins, lineup.victory(contest, name, contest.side(other(name)).ids)
        drive = _drive_in_anger(lineup.state, contest, name)
        if drive and drive != contest.attribute and lineup.playable(drive):
            yield flares, _restart(lineup, drive, other(name), contest.engaged)
        else:
            ways = exits_once_heated(first, second, _flare_at(lineup, contest, True), name == contest.next)
            yield from _branches(lineup, contest, ways)


def _by_thrower(contest: Contest, ways: Exits) -> tuple[tuple[SideName, float, float], ...]:
    return (
        (contest.next, ways.first_wins, ways.first_flares),
        (other(contest.next), ways.second_wins, ways.second_flares),
    )


def _drive_in_anger(state: State, contest: Contest, name: SideName) -> Attribute | None:
    return state.characters[proudest(state, contest.side(name).ids)].drive


def _restart(lineup: Lineup, attribute: Attribute, first: SideName, engaged: tuple[str, ...]) -> Chances:
    key = (attribute, first, frozenset(engaged))
    if key not in lineup.restarts:
        lineup.restarts[key] = between_throws(lineup, lineup.fresh("conflict", attribute, first, True, engaged))
    return lineup.restarts[key]


def _in_waves(lineup: Lineup, contest: Contest, flare_at: int) -> Chances:
    """A crowd in Power or Craft. A wave with no points takes part, but falls before anyone throws."""
    everyone = [lineup.waves(contest, name) for name in SIDES]
    able = [[wave for wave in side if wave.points] for side in everyone]
    for name, side, standing in zip(SIDES, everyone, able, strict=True):
        if not standing:
            return lineup.victory(contest, other(name), side[-1].ids)
    by, against = (tuple(Pool(wave.start, wave.makes_sixes) for wave in side) for side in able)
    if not waves.tractable((by, against), flare_at):
        return fight_chances(lineup, contest)
    ends = waves.endings((by, against), flare_at, (able[0][0].points, able[1][0].points), SIDES.index(contest.next))
    members = contest.terms.by.members + contest.terms.against.members

    def branch(thrower: int, how: int, by_wave: int, against_wave: int) -> Chances:
        waiting = able[0][by_wave].reserves + able[1][against_wave].reserves
        engaged = contest.engaged + tuple(who for who in members if who not in waiting)
        if how == waves.FLARES:
            return _restart(lineup, "power", SIDES[1 - thrower], engaged)
        return lineup.victory(replace(contest, engaged=engaged), SIDES[thrower], everyone[1 - thrower][-1].ids)

    return blend((float(ends[tuple(place)]), branch(*place)) for place in np.argwhere(ends).tolist())


def _assassination(lineup: Lineup, contest: Contest) -> Chances:
    assassins, target = contest.by, contest.against
    odds = attempt(Pool(assassins.points, assassins.makes_sixes), target.points, contest.next == "against")
    wins = [
        (odds.killed, lineup.victory(contest, "by", target.ids)),
        (odds.foiled, lineup.victory(contest, "against", assassins.ids)),
    ]
    return blend(wins) | {
        ("death", "against"): odds.killed,
        ("fled", "against"): odds.escaped,
        ("wounded", "against"): odds.wounded,
        ("wounds", "against"): odds.wounds,
    }
