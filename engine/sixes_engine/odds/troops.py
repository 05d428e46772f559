"""A side in a fight, cut down to what decides its fate, so that equal fights share their odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sixes_engine.arithmetic import apportion, rounded
from sixes_engine.game.contest import Kind, SideName
from sixes_engine.odds.outcomes import Chances


class Fighter(NamedTuple):
    """`nerve` is the Constitution that an NPC's side can lose before they run. A PC has None, and stays."""

    who: str
    points: int
    constitution: int
    nerve: int | None
    driven: bool
    protected: bool

    def runs(self, lost: int) -> bool:
        return self.nerve is not None and lost >= self.nerve


class Rank(NamedTuple):
    """Those who stand together. `guile` is each one's if they are a capture's quarry, and otherwise empty."""

    fighters: tuple[Fighter, ...]
    start_constitution: int
    making: bool
    protected: bool
    guile: tuple[int, ...]

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(fighter.who for fighter in self.fighters)

    @property
    def floor(self) -> int:
        """The Constitution at which they are dead or overcome."""
        return max(self.start_constitution - sum(self.guile) - 1, 0) if self.guile else 0

    @property
    def shaken_at(self) -> int:
        """The Constitution at which the first of them is ready to run; at most 0 if none ever is."""
        nerves = [fighter.nerve for fighter in self.fighters if fighter.nerve is not None]
        return self.start_constitution - min(nerves) if nerves else 0

    @property
    def may_split(self) -> bool:
        """Whether some may run while others stay."""
        return self.shaken_at > self.floor and len({fighter.nerve for fighter in self.fighters}) > 1


class Wave(NamedTuple):
    rank: Rank
    points: int
    constitution: int


class Fight(NamedTuple):
    """Each side is the wave now fighting, then those in reserve."""

    kind: Kind
    sides: tuple[tuple[Wave, ...], tuple[Wave, ...]]
    first: int


@dataclass(frozen=True, slots=True)
class FightOdds:
    """Glory is left to the caller, as it depends on who is last in the losers' pool.

    `wins` is by winning side and those losers. `survivors` is by fighter and those losers, and gives the
    chance of winning, having fought, and being neither dead nor fled. `rest` holds the other measures.
    """

    wins: dict[tuple[SideName, tuple[str, ...]], float]
    survivors: dict[tuple[str, tuple[str, ...]], float]
    rest: Chances


class Parting(NamedTuple):
    """Some of a rank run, with `share` of every `whole` points. `death` says that one of them falls on the way."""

    rest: Rank
    constitution: int
    share: int
    whole: int
    death: bool


def survival(fighters: Sequence[Fighter], left: int) -> list[float]:
    """Each one's chance to live when a combat leaves them this much Constitution. Only lots are uncertain."""
    claims = [fighter.constitution for fighter in fighters if fighter.nerve is None]
    if left < len(claims):
        return [
            min(max((left - sum(claim > own for claim in claims)) / claims.count(own), 0.0), 1.0)
            if nerve is None
            else 0.0
            for _, _, own, nerve, _, _ in fighters
        ]
    shares = apportion(left, [fighter.constitution for fighter in fighters])
    for place, fighter in enumerate(fighters):
        if fighter.nerve is None and not shares[place]:
            shares[max(range(len(shares)), key=lambda each: shares[each] - (fighters[each].nerve is None))] -= 1
            shares[place] = 1
    return [float(share > 0) for share in shares]


def parting(rank: Rank, constitution: int) -> Parting | None:
    """What is left when those whose nerve has gone run, as in `rules.flight.leave`. None if nobody stays."""
    lost = rank.start_constitution - constitution
    going = [fighter for fighter in rank.fighters if fighter.runs(lost)]
    staying = tuple(fighter for fighter in rank.fighters if not fighter.runs(lost))
    if not staying:
        return None
    health = sum(fighter.constitution for fighter in rank.fighters)
    taken = rounded(constitution * sum(fighter.constitution for fighter in going), health)
    taken = max(min(taken, constitution - sum(fighter.nerve is None for fighter in staying)), 0)
    rest = Rank(
        staying,
        rank.start_constitution,
        making=2 * sum(fighter.driven for fighter in staying) >= len(staying),
        protected=2 * sum(fighter.protected for fighter in staying) >= len(staying),
        guile=tuple(guile for guile, fighter in zip(rank.guile, rank.fighters, strict=False) if fighter in staying),
    )
    share, whole = (sum(fighter.points for fighter in fighters) for fighters in (going, rank.fighters))
    return Parting(rest, constitution - taken, share, whole or 1, min(survival(going, taken)) < 1)
