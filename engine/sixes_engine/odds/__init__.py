"""The true odds of any contest: exact wherever that is practical, and otherwise simulated, with a margin.

Nothing here reads the game's seed, so a forecast says nothing of the dice to come. See `docs/odds.md`.
"""

from sixes_engine.odds.curve import win_curve
from sixes_engine.odds.exact.races import race
from sixes_engine.odds.forecasting import by_attribute, forecast, forecast_after
from sixes_engine.odds.outcomes import Forecast
from sixes_engine.odds.throws import dash_rows, search_rows, spirit_hits
from sixes_engine.rules.contest.flight import peril

__all__ = [
    "Forecast",
    "by_attribute",
    "dash_rows",
    "forecast",
    "forecast_after",
    "peril",
    "race",
    "search_rows",
    "spirit_hits",
    "win_curve",
]
