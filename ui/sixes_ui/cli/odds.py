"""`sixes odds`."""

from argparse import Namespace

from sixes_engine.odds import race
from sixes_ui.cli.terminal import say, say_json


def odds(options: Namespace) -> None:
    a, b, drive = options.a, options.b, options.drive
    win = race(a, b, first=options.first, drive_a=drive in ("a", "both"), drive_b=drive in ("b", "both"))
    if options.json:
        return say_json({"win": win})
    # A race in which both sides have points is never certain, however the figure rounds.
    chance = {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}.get(f"{win:.2%}") if a and b else None
    making = {None: "", "both": " and both making sixes"}.get(drive, f" and {str(drive).upper()} making sixes")
    terms = f"with {options.first.upper()} throwing first{making}"
    return say(f"A ({a}) beats B ({b}) {chance or f'{win:.2%}'} of the time, {terms}.")
