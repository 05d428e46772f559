"""Every condition that a side in a fight can come to, its points apart, as tables for the simulation.

A *station* is a rank, its Constitution and the waves behind it. The rules are worked once for each station,
after which thousands of fights can be moved along together by looking them up.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from sixes_engine.dice import THROW
from sixes_engine.game.contest import Kind
from sixes_engine.odds.troops import Rank, Wave, parting, survival

NOWHERE = -1


class _Company(NamedTuple):
    side: int
    rank: Rank
    reserves: tuple[Wave, ...]


class _Row(NamedTuple):
    side: int
    company: int
    constitution: int
    making: bool
    protected: bool
    broken: bool
    death: bool
    relief: int
    relief_points: int
    rest: int = NOWHERE
    share: int = 0
    whole: int = 1
    death_in_flight: bool = False


class Stations:
    """Each table is by station, and `starts` gives the station of each side that was passed in.

    `wounded` leads on by the wounds of a throw. A `broken` station has lost whatever its points, and `death`
    says that someone dies if its account is closed there. `relief` is where its next wave begins. If anyone
    is ready to run, `rest` is where that leaves the others, less `share` of every `whole` points.
    """

    def __init__(self, kind: Kind, sides: Iterable[tuple[int, tuple[Wave, ...]]]) -> None:
        self._kind = kind
        self._companies: list[_Company] = []
        self._company_numbers: dict[_Company, int] = {}
        self._places: list[tuple[int, int, bool]] = []
        self._numbers: dict[tuple[int, int, bool], int] = {}
        self._reliefs: dict[int, int] = {}
        self.starts = np.array([self._entry(side, waves) for side, waves in sides])
        self.survivors: list[dict[str, float]] = []
        rows, wounded = [], []
        for company, constitution, fled in self._places:  # The list grows as each leads on to others.
            row = self._row(company, constitution, fled)
            rows.append(row)
            least = constitution if row.broken else 0
            after = (max(constitution - count, least) for count in range(THROW + 1))
            wounded.append([self._station(company, left, fled) for left in after])
        self.wounded = np.array(wounded)
        columns = np.array(rows).T.copy()
        self.side, self.company, self.constitution, self.making, self.protected = columns[:5]
        self.broken, self.death = columns[5:7].astype(bool)
        self.relief, self.relief_points, self.rest, self.share, self.whole = columns[7:12]
        self.death_in_flight = columns[12].astype(bool)

    def ids(self, company: int) -> tuple[str, ...]:
        return self._companies[company].rank.ids

    def _company(self, company: _Company) -> int:
        number = self._company_numbers.setdefault(company, len(self._companies))
        if number == len(self._companies):
            self._companies.append(company)
        return number

    def _station(self, company: int, constitution: int, fled: bool = False) -> int:
        number = self._numbers.setdefault((company, constitution, fled), len(self._places))
        if number == len(self._places):
            self._places.append((company, constitution, fled))
        return number

    def _entry(self, side: int, waves: tuple[Wave, ...]) -> int:
        return self._station(self._company(_Company(side, waves[0].rank, waves[1:])), waves[0].constitution)

    def _row(self, company: int, constitution: int, fled: bool) -> _Row:
        side, rank, reserves = self._companies[company]
        deadly = self._kind == "combat"
        lives = survival(rank.fighters, constitution) if deadly else [1.0] * len(rank.fighters)
        self.survivors.append({} if fled else dict(zip(rank.ids, lives, strict=True)))
        if company not in self._reliefs:
            self._reliefs[company] = self._entry(side, reserves) if reserves else NOWHERE
        broken = fled or (self._kind != "conflict" and constitution <= rank.floor)
        row = _Row(
            side, company, constitution, rank.making, rank.protected, broken, min(lives) < 1,
            self._reliefs[company], reserves[0].points if reserves else 0,
        )  # fmt: skip
        if broken or self._kind == "conflict" or constitution > rank.shaken_at:
            return row
        parted = parting(rank, constitution)
        if parted is None:
            return row._replace(rest=self._station(company, constitution, fled=True))
        rest = self._station(self._company(_Company(side, parted.rest, reserves)), parted.constitution)
        return row._replace(
            rest=rest, share=parted.share, whole=parted.whole, death_in_flight=deadly and parted.death
        )
