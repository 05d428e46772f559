"""The odds of a combat or a capture: exact if they can be, and otherwise simulated."""

from functools import lru_cache

from sixes_engine.attributes import Attribute
from sixes_engine.game.contest import SIDES, Contest, Share, Side, SideName
from sixes_engine.game.state import State
from sixes_engine.odds.exact.duels import duel
from sixes_engine.odds.lineup import Lineup
from sixes_engine.odds.outcomes import Chances, blend
from sixes_engine.odds.simulated.simulation import simulate
from sixes_engine.odds.troops import Fight, Fighter, FightOdds, Rank, Wave
from sixes_engine.rules.contest.pools import in_drive, protected


def fight_chances(lineup: Lineup, contest: Contest) -> Chances:
    odds = _odds(fight_in(lineup, contest))
    # A victory's Glory stands for those of earlier waves. For the rest it depends on how they come through.
    chances = blend((chance, lineup.victory(contest, *win)) for win, chance in odds.wins.items())
    for side in (contest.by, contest.against):
        for who in side.ids + side.reserves:
            chances["glory", who] = 0.0
    for (who, losers), chance in odds.survivors.items():
        chances["glory", who] += chance * lineup.award(contest, who, losers)
    return chances | odds.rest


@lru_cache(maxsize=4_096)
def _odds(fight: Fight) -> FightOdds:
    return duel(fight) or simulate(fight)


def fight_in(lineup: Lineup, contest: Contest) -> Fight:
    by, against = (
        tuple(_wave(lineup.state, contest, name, side) for side in lineup.waves(contest, name)) for name in SIDES
    )
    return Fight(contest.kind, (by, against), SIDES.index(contest.next))


def _wave(state: State, contest: Contest, name: SideName, side: Side) -> Wave:
    fighters = tuple(_fighter(state, contest, share) for share in side.members)
    quarry = side.ids if (contest.kind, name) == ("capture", "against") else ()
    guile = tuple(state.characters[who].full["guile"] for who in quarry)
    rank = Rank(fighters, side.start_constitution, side.makes_sixes, side.protected, guile)
    return Wave(rank, side.points, side.constitution)


def _fighter(state: State, contest: Contest, share: Share) -> Fighter:
    character, alone = state.characters[share.who], (share.who,)
    measure: Attribute = "pride" if contest.kind == "combat" else "guile"
    # Even with no nerve at all, nobody runs before the first wound.
    nerve = None if character.is_pc else max(character.full[measure], 1)
    driven = in_drive(state, alone, contest.attribute)
    return Fighter(share.who, share.points, share.constitution, nerve, driven, protected(state, alone))
