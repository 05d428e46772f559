"""A forecast, and the plainer form in which its parts are added up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from sixes_engine.game.contest import SIDES, SideName, Terms

Measure = Literal["win", "brawl", "wounded", "wounds", "death", "fled", "glory", "margin"]

# Each measure, of a side, a character or (as "") the whole contest. Whatever is left out is 0.
Chances = dict[tuple[Measure, str], float]

BRAWL: tuple[Measure, str] = ("brawl", "")
MARGIN: tuple[Measure, str] = ("margin", "")


@dataclass(frozen=True, slots=True)
class Forecast:
    """How a contest will end, counting only what has yet to happen.

    `win` need not sum to 1: a target may escape, and a search may be interrupted. `brawl` is the chance that
    it ends in Power because tempers were lost. `wounded` is the chance that a side loses any more Constitution,
    and `wounds` how much it can expect to lose. `death` and `fled` are the chances that anyone on the side
    dies, or runs. `glory` is what each character in the contest can expect. `margin` is 0.0 when all this is
    exact, and otherwise the 95% half-width on `win`.
    """

    win: Mapping[SideName, float]
    brawl: float
    wounded: Mapping[SideName, float]
    wounds: Mapping[SideName, float]
    death: Mapping[SideName, float]
    fled: Mapping[SideName, float]
    glory: Mapping[str, float]
    margin: float


def blend(parts: Iterable[tuple[float, Chances]]) -> Chances:
    """The sum of the parts, each weighted by its chance. Margins add too, which errs on the wide side."""
    total: Chances = {}
    for weight, chances in parts:
        for key, value in chances.items():
            total[key] = total.get(key, 0.0) + weight * value
    return total


def probability(value: float) -> float:
    """Without the last digit's rounding error, where that would take it outside 0 to 1."""
    return min(max(0.0, value), 1.0)


def published(chances: Chances, terms: Terms) -> Forecast:
    def by_side(measure: Measure) -> dict[SideName, float]:
        return {side: probability(chances.get((measure, side), 0.0)) for side in SIDES}

    glory = dict.fromkeys(terms.by.members + terms.against.members, 0.0)
    glory.update((who, value) for (measure, who), value in chances.items() if measure == "glory")
    return Forecast(
        win=by_side("win"),
        brawl=probability(chances.get(BRAWL, 0.0)),
        wounded=by_side("wounded"),
        wounds={side: chances.get(("wounds", side), 0.0) for side in SIDES},
        death=by_side("death"),
        fled=by_side("fled"),
        glory=glory,
        margin=chances.get(MARGIN, 0.0),
    )
