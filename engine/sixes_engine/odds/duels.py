"""The exact odds of a combat or capture in which each side stands or runs as one.

A side's condition is a table of chances, by wounds and hits taken. In combat the two tables are independent.
In a capture a side that is ready to run does so on its own throw, which ties its table to the other's. So
the fight is kept as a sum of terms, each an independent pair of tables, and a term is split in two whenever
its thrower may or may not be ready to run.
"""

from functools import cache

import numpy as np

from sixes_engine.dice import THROW
from sixes_engine.game.contest import SIDES
from sixes_engine.odds.pace import NEGLIGIBLE, hit_pace, wound_pace
from sixes_engine.odds.throws import RUN, Floats, alike, hits, shares, wounds
from sixes_engine.odds.troops import Fight, FightOdds, Wave, survival

# Multiplications, about a second's worth. Only two giants, each of well over a hundred Constitution, need more.
MOST_WORK = 5e9
WIDEST = 1_000


class _Fighting:
    """One side: its table in every term, and its wounds in each way that the fight has ended so far."""

    def __init__(self, fight: Fight, wave: Wave, foe: Wave, throws: int) -> None:
        rank = wave.rank
        self.wave = wave
        self.points = min(wave.points, hit_pace(foe.rank.making).most_after(throws) + 1)
        room = min(wave.constitution - rank.floor, wound_pace(rank.protected).most_after(throws) + 1)
        # Each number of wounds below `shaken` leaves their nerve whole, and each below `room` leaves them up.
        self.room, self.shaken = room, min(max(wave.constitution - rank.shaken_at, 0), room)
        self.runs_when_struck = fight.kind == "combat"
        self.rows = max(self.shaken, 1) if self.runs_when_struck else room
        self.by_kind = _throw_kinds(foe.rank.making, rank.protected)
        self.won, self.lost = np.zeros((2, self.rows + THROW))
        self.fled = 0.0

    @property
    def work(self) -> int:
        return self.rows * self.points**2 * (THROW + 1)

    def begin(self) -> None:
        self.table = np.zeros((1, self.rows, self.points))
        self.table[0, 0, 0] = 1.0
        # From each number of hits taken to the next, by wounds dealt. The last column is an empty pool.
        reached = np.minimum(np.arange(THROW + 1)[:, None] + np.arange(self.points), self.points)
        steps = reached[:, :, None] == np.arange(self.points + 1)
        self.quiet, self.loud = np.tensordot(self.by_kind, steps, axes=1)
        self.any = self.quiet + self.loud

    def struck(self, table: Floats, throws: Floats) -> Floats:
        """The table after one of these throws, with room for those who fall."""
        terms = len(table)
        dealt = (table.reshape(-1, self.points) @ throws).reshape(THROW + 1, terms, self.rows, self.points + 1)
        after = np.zeros((terms, self.rows + THROW, self.points + 1))
        for count, part in enumerate(dealt):
            after[:, count : count + self.rows] += part
        return after

    def fall(self, after: Floats, thrower: "_Fighting", throwing: Floats) -> Floats:
        """Record those whom the throw has felled or routed, and return the rest. `throwing` is by wounds."""
        up = self.shaken if self.runs_when_struck else self.room
        weights = throwing.sum(axis=1)
        standing = after[:, :, :-1].sum(axis=2)
        self.fled += float(weights @ standing[:, up : self.room].sum(axis=1))
        standing[:, :up] = 0.0
        fallen = standing + after[:, :, -1]
        self.lost += weights @ fallen
        thrower.won[: thrower.rows] += fallen.sum(axis=1) @ throwing
        return after[:, : self.rows, :-1] * (up > 0)


@cache
def _throw_kinds(making: bool, protected: bool) -> Floats:
    """The chances by whether the throw lets its thrower run from a capture, by wounds and by hits."""
    return np.array(
        [
            [shares(hits(making), kind & (wounds(protected) == count)) for count in range(THROW + 1)]
            for kind in (alike() < RUN, alike() >= RUN)
        ]
    )


def stands_as_one(fight: Fight) -> bool:
    """Whether each side is a single wave, of whom none can run while others stay."""
    return all(len(side) == 1 and not side[0].rank.may_split for side in fight.sides)


def duel(fight: Fight) -> FightOdds | None:
    """The exact odds, or None if a side does not stand as one, or if both are giants."""
    if not stands_as_one(fight):
        return None
    (by,), (against,) = fight.sides
    throws = 1 + min(_latest(by, against), _latest(against, by))
    sides = (_Fighting(fight, by, against, throws), _Fighting(fight, against, by, throws))
    if max(side.points for side in sides) > WIDEST or max(side.work for side in sides) * throws > MOST_WORK:
        return None
    for side in sides:
        side.begin()
    thrower, target = sides[fight.first], sides[1 - fight.first]
    work = 0
    while len(thrower.table):
        work += len(target.table) * target.work
        if work > MOST_WORK:
            return None
        _throw(thrower, target)
        thrower, target = target, thrower
    return _odds(fight, sides)


def _latest(wave: Wave, foe: Wave) -> int:
    by_wounds = wound_pace(wave.rank.protected).latest(wave.constitution - wave.rank.floor)
    return min(by_wounds, hit_pace(foe.rank.making).latest(wave.points))


def _throw(thrower: _Fighting, target: _Fighting) -> None:
    own, theirs = thrower.table, target.table
    if thrower.runs_when_struck or thrower.shaken == thrower.room:
        theirs = target.fall(target.struck(theirs, target.any), thrower, own.sum(axis=2))
    else:
        ready = np.arange(thrower.rows)[:, None] >= thrower.shaken
        steady, at_steady = _worth_keeping(own * ~ready, theirs)
        shaken, at_shaken = _worth_keeping(own * ready, theirs)
        runners = shaken.sum(axis=2)
        spared = target.fall(target.struck(at_shaken, target.loud), thrower, runners).sum(axis=2)
        ran = spared.sum(axis=1) @ runners
        thrower.lost[: thrower.rows] += ran
        thrower.fled += float(ran.sum())
        target.won[: target.rows] += runners.sum(axis=1) @ spared

        own = np.concatenate([steady, shaken])
        after = np.concatenate([target.struck(at_steady, target.any), target.struck(at_shaken, target.quiet)])
        theirs = target.fall(after, thrower, own.sum(axis=2))
    thrower.table, target.table = _worth_keeping(own, theirs)


def _worth_keeping(own: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    kept = own.sum(axis=(1, 2)) * theirs.sum(axis=(1, 2)) > NEGLIGIBLE
    return own[kept], theirs[kept]


def _odds(fight: Fight, sides: tuple[_Fighting, _Fighting]) -> FightOdds:
    odds = FightOdds({}, {}, {})
    for name, side, foe in zip(SIDES, sides, sides[::-1], strict=True):
        rank, losers, ended = side.wave.rank, foe.wave.rank.ids, side.won + side.lost
        taken = np.minimum(np.arange(len(ended)), side.wave.constitution)
        lives = np.ones((len(ended), len(rank.fighters)))
        if fight.kind == "combat":
            lives = np.array([survival(rank.fighters, left) for left in (side.wave.constitution - taken).tolist()])
        odds.wins[name, losers] = float(side.won.sum())
        for who, chance in zip(rank.ids, (side.won @ lives).tolist(), strict=True):
            odds.survivors[who, losers] = chance
        odds.rest["wounded", name] = float(ended[1:].sum())
        odds.rest["wounds", name] = float(ended @ taken)
        odds.rest["death", name] = float(ended @ (lives.min(axis=1) < 1))
        odds.rest["fled", name] = side.fled
    return odds
