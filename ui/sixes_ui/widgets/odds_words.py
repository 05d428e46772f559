"""A forecast, in the few words that fit on a button."""

from collections.abc import Sequence

from sixes_engine.game.contest import SideName, other
from sixes_engine.odds import Forecast
from sixes_engine.words import percent
from sixes_ui.widgets.text import choice_label

_WORTH_MENTIONING = 0.005


def chance_words(odds: Forecast, side: SideName) -> str:
    win = odds.win[side]
    return _percent(odds, win) + (f" ±{max(odds.margin, 0.01):.0%}" if odds.margin and 0.01 <= win <= 0.99 else "")


def _percent(odds: Forecast, chance: float) -> str:
    """A sample cannot show that anything is certain, or impossible."""
    return percent(min(max(chance, 0.001), 0.999) if odds.margin else chance)


def risk_words(odds: Forecast, side: SideName, people: Sequence[str]) -> str:
    """The Glory that the first of `people` can expect, and the dangers to their side."""
    glory = next((odds.glory[who] for who in people if who in odds.glory), None)
    risks = {
        "brawl": odds.brawl if odds.brawl < 1 - _WORTH_MENTIONING else 0,
        "wounded": odds.wounded[side],
        "DEATH": odds.death[side],
        "a killing": odds.death[other(side)],
    }
    words = [f"{glory:+.1f} Glory expected"] if glory and round(glory, 1) else []
    return " · ".join(
        words + [f"{name} {_percent(odds, risk)}" for name, risk in risks.items() if risk >= _WORTH_MENTIONING]
    )


def odds_label(
    title: str, odds: Forecast | None, side: SideName | None, people: Sequence[str], detail: str = ""
) -> str:
    if odds is None or side is None:
        return choice_label(title, detail)
    return choice_label(
        title, " · ".join(filter(None, [detail, risk_words(odds, side, people)])), chance_words(odds, side)
    )
