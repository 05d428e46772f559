"""Measure Sixes in campaigns of 20, 2,000 and 20,000 moves. Exits with 1 if a goal is missed.

Usage: uv run python -m benchmarks.speed      (needs Chromium on the PATH; takes several minutes)
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import campaigns, clicks
from tests.support.browser import SIXES

SIZES = (20, 2_000, 20_000)

# Imports are done before the clock starts, as they are in a server that is already running.
_IN_A_NEW_PROCESS = """
import sys, time
from sixes.storage.codec import load_events
from sixes.play.library import Library
from sixes.story.layout import lay_out
from sixes.story.passages import latest
from sixes.transcripts.exporting import export
from sixes.transcripts.formats.html import draw
from sixes_engine.view import PLAYERS_WITHOUT_GM
load_events("[]")
start = time.perf_counter()
library = Library()
game = library.open(library.games()[0].id)
if sys.argv[1] == "open":
    [draw(lay_out(each)) for each in latest(game.view(PLAYERS_WITHOUT_GM), 20)]
else:
    export(game, sys.argv[1])
print(time.perf_counter() - start)
"""

missed: list[str] = []


def report(what: str, value: float, unit: str, limit: float | None = None) -> None:
    goal = "" if limit is None else f"(goal: under {limit:g}){'' if value < limit else '  MISSED'}"
    print(f"{what:58}{value:9.2f} {unit:6}{goal}", flush=True)
    if limit is not None and value >= limit:
        missed.append(what)


def cold(home: Path, job: str) -> float:
    command, environment = [sys.executable, "-c", _IN_A_NEW_PROCESS, job], {**os.environ, "SIXES_HOME": str(home)}
    return median(float(subprocess.check_output(command, env=environment)) for _ in range(3))


def help_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([SIXES, "--help"], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> int:
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "SIXES_"))]:
        del os.environ[name]
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    report("sixes --help", median(help_seconds() for _ in range(9)), "s", 0.3)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        homes = {size: campaigns.build(Path(scratch) / str(size), size) for size in SIZES}
        for job in ("open", "md", "txt", "html", "json"):
            what = "Opening" if job == "open" else f"Exporting as {job}"
            small, large = cold(homes[2_000], job), cold(homes[20_000], job)
            report(f"{what}, 2,000 moves", small, "s", 1 if job == "open" else 3)
            report(f"{what}, 20,000 moves against 2,000", large / small, "times", 12)

        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        report("Click to redraw, an empty Streamlit page", clicks.empty_page(browser, Path(scratch)), "ms")
        times = {size: clicks.to_the_dice(browser, home) for size, home in homes.items()}
        for size, milliseconds in times.items():
            report(f"Click to dice and lines, {size:,} moves", milliseconds, "ms", 300)
        report("Click at 2,000 moves against 20", times[2_000] / times[20], "times", 1.3)
        direct, shown = clicks.to_the_first_line(browser, homes[20])
        report("A model's first line, asked directly", direct, "ms")
        report("The same on the page, later by", shown - direct, "ms", 500)
        delays = clicks.to_the_first_words(browser, homes[2_000])
        report("A typed turn's first words, after being sent: median", median(delays), "ms", 500)
        report("The same: slowest", max(delays), "ms", 500)
        megabytes, idle = clicks.after_a_long_evening(browser, Path(scratch) / "evening", 500)
        report("The server's memory after 500 moves", megabytes, "MB", 400)
        report("The server's CPU with the table open and idle", idle, "%", 3)
    return int(bool(missed))


if __name__ == "__main__":
    raise SystemExit(main())
