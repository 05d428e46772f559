"""The exact odds of a combat or capture in which each side stands or runs as one.

A side's condition is a table of chances, by wounds and hits taken. In combat the two tables are independent.
In a capture a side that is ready to run does so on its own throw, which ties its table to the other's. So
the fight is kept as a sum of terms, each an independent pair of tables, and a term is split in two whenever
its thrower may or may not be ready to run.
"""

from functools import cache
from math import inf

import numpy as np

from sixes_engine.dice import THROW
from sixes_engine.game.contest import SIDES
from sixes_engine.odds.loss_rates import NEGLIGIBLE, hit_pace, wound_pace
from sixes_engine.odds.throws import RUN, Floats, alike, hits, shares, wounds
from sixes_engine.odds.troops import Fight, FightOdds, Wave, survival

# Cells of a table to be moved on by a throw: a second or two of work. Only a fight between giants needs more.
MOST_WORK = 3e7


class _Fighting:
    """One side: its table in every term, and its wounds in each way that the fight has ended so far."""

    def __init__(self, fight: Fight, wave: Wave, foe: Wave) -> None:
        self.wave = wave
        # They are up while their wounds are below `room`, and steady while these are below `shaken`.
        self.room, self.points = _extent(wave, foe)
        self.shaken = min(max(wave.constitution - wave.rank.shaken_at, 0), self.room)
        self.runs_when_struck = fight.kind == "combat"
        self.rows = max(self.shaken, 1) if self.runs_when_struck else self.room
        self.quiet, self.loud, self.any = _throws(foe.rank.making, wave.rank.protected)
        self.table = np.zeros((1, self.rows, self.points))
        self.table[0, 0, 0] = 1.0
        self.won, self.lost = np.zeros((2, self.rows + THROW))
        self.fled = 0.0

    def struck(self, table: Floats, throws: Floats) -> Floats:
        """The table after one of these throws, with rows and columns added for those who fall."""
        terms, rows, points = table.shape
        by_hits = np.zeros((terms, rows, THROW + 1, points + THROW))
        for count in range(THROW + 1):
            by_hits[:, :, count, count : count + points] = table
        by_wounds = throws @ by_hits
        after = np.zeros((terms, rows + THROW, points + THROW))
        for count in range(THROW + 1):
            after[:, count : count + rows] += by_wounds[:, :, count]
        return after

    def fall(self, after: Floats, thrower: "_Fighting", throwing: Floats) -> Floats:
        """Record those whom the throw has felled or routed, and return the rest. `throwing` is by wounds."""
        up = self.shaken if self.runs_when_struck else self.room
        weights = throwing.sum(axis=1)
        unbeaten = after[:, :, : self.points].sum(axis=2)
        if up < self.room:
            self.fled += float(weights @ unbeaten[:, up : self.room].sum(axis=1))
        fallen = after[:, :, self.points :].sum(axis=2)
        fallen[:, up:] += unbeaten[:, up:]
        self.lost += weights @ fallen
        thrower.won[: thrower.rows] += fallen.sum(axis=1) @ throwing
        return after[:, :up, : self.points]


@cache
def _throws(making: bool, protected: bool) -> tuple[Floats, Floats, Floats]:
    """The chances by wounds and hits: of throws too unlike to run from a capture on, of the others, and of all."""
    quiet, loud = (
        np.array([shares(hits(making), kind & (wounds(protected) == count)) for count in range(THROW + 1)])
        for kind in (alike() < RUN, alike() >= RUN)
    )
    return quiet, loud, quiet + loud


def _most_throws(one: Wave, another: Wave) -> int:
    return 1 + min(
        min(
            wound_pace(wave.rank.protected).latest(wave.constitution - wave.rank.floor),
            hit_pace(foe.rank.making).latest(wave.points),
        )
        for wave, foe in ((one, another), (another, one))
    )


def _extent(wave: Wave, foe: Wave) -> tuple[int, int]:
    """The wounds and the hits that would fell this side, or fewer that it is just as sure never to take."""
    throws = _most_throws(wave, foe)
    room = min(wave.constitution - wave.rank.floor, wound_pace(wave.rank.protected).most_after(throws) + 1)
    return room, min(wave.points, hit_pace(foe.rank.making).most_after(throws) + 1)


def work_for(fight: Fight) -> float:
    """Roughly what exact odds would take: no end of it, if a side has waves or some may run while others stay."""
    if any(len(side) > 1 or side[0].rank.may_split for side in fight.sides):
        return inf
    (by,), (against,) = fight.sides
    return _most_throws(by, against) * sum(
        rows * points for rows, points in (_extent(by, against), _extent(against, by))
    )


def duel(fight: Fight) -> FightOdds | None:
    """The exact odds, or None if they would take more than `MOST_WORK`."""
    if work_for(fight) > MOST_WORK:
        return None
    (by,), (against,) = fight.sides
    sides = (_Fighting(fight, by, against), _Fighting(fight, against, by))
    thrower, target = sides[fight.first], sides[1 - fight.first]
    work = 0
    while len(thrower.table):
        work += target.table.size
        if work > MOST_WORK:
            return None
        _throw(thrower, target)
        thrower, target = target, thrower
    return _odds(fight, sides)


def _throw(thrower: _Fighting, target: _Fighting) -> None:
    own, theirs = thrower.table, target.table
    if thrower.runs_when_struck or thrower.shaken == thrower.room:
        after = target.struck(theirs, target.any)
    else:
        ready = np.arange(thrower.rows)[:, None] >= thrower.shaken
        steady, at_steady = _worth_keeping(own * ~ready, theirs)
        shaken, at_shaken = _fewer_terms(*_worth_keeping(own * ready, theirs), thrower.shaken)
        _run(thrower, target, shaken.sum(axis=2), at_shaken)
        own = np.concatenate([steady, shaken])
        after = np.concatenate([target.struck(at_steady, target.any), target.struck(at_shaken, target.quiet)])
    thrower.table, target.table = _worth_keeping(own, target.fall(after, thrower, own.sum(axis=2)))


def _run(thrower: _Fighting, target: _Fighting, runners: Floats, theirs: Floats) -> None:
    """The shaken throw three of a kind, and run unless that very throw has won."""
    spared = target.fall(target.struck(theirs, target.loud), thrower, runners).sum(axis=2)
    ran = spared.sum(axis=1) @ runners
    thrower.lost[: thrower.rows] += ran
    thrower.fled += float(ran.sum())
    target.won[: target.rows] += runners.sum(axis=1) @ spared


def _worth_keeping(own: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    kept = own.sum(axis=(1, 2)) * theirs.sum(axis=(1, 2)) > NEGLIGIBLE
    return own[kept], theirs[kept]


def _fewer_terms(own: Floats, theirs: Floats, first_row: int) -> tuple[Floats, Floats]:
    """The same sum with one term for each cell that `own` uses, if that is fewer. No row before the first is."""
    terms, rows, points = own.shape
    if terms <= (rows - first_row) * points:
        return own, theirs
    cells = np.eye((rows - first_row) * points, rows * points, first_row * points).reshape(-1, rows, points)
    return cells, np.einsum("tc,trp->crp", own[:, first_row:].reshape(terms, -1), theirs)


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
