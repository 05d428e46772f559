"""Time `sixes import` on a four-hour log in each format, and the pages after it. Exits with 1 if a goal is missed.

Usage: uv run python -m benchmarks.logs      (needs Chromium on the PATH; takes a few minutes)
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.speed import missed, report
from tests.support.browser import SIXES, Server, Tab
from tests.support.logs import files

SECONDS_ALLOWED = {5_000: 5, 50_000: 50}


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def imports(folder: Path) -> None:
    """The whole command, from starting Python, into a new data folder."""
    for count, allowed in SECONDS_ALLOWED.items():
        for name, data in files(count).items():
            (path := folder / f"{count}-{name}").write_bytes(data)
            environment = {**os.environ, "SIXES_HOME": f"{path}-home"}
            start, used = time.perf_counter(), processor_seconds()
            done = subprocess.run([SIXES, "import", path], env=environment, check=True, capture_output=True)
            took, used = time.perf_counter() - start, processor_seconds() - used
            assert f"{count:,} lines" in done.stdout.decode()
            report(f"{count:,} lines of {name} ({used:.1f} s of processor)", took, "s", allowed)


def pages(folder: Path) -> None:
    server = Server(folder / "pages").start()
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            tab = Tab(browser.new_page(), server.url)
            page = tab.page

            def timed(what: str, action: Callable[[], object], shown: str) -> None:
                start = time.perf_counter()
                action()
                page.get_by_text(shown).first.wait_for(state="attached")
                page.wait_for_selector("[data-test-script-state=notRunning]")
                report(what, time.perf_counter() - start, "s", 5)
                tab.settle()

            tab.unfold("Import a log")
            upload, path = page.locator(".st-key-import-file-0 input"), folder / "5000-discord.json"
            timed("Preview of 5,000 lines", lambda: upload.set_input_files(path), "post19,")
            timed("Import it, until the Transcript is open", tab.button("Import it").click, "Imported 5,000")
            timed("The GM page", page.get_by_role("link", name="GM's screen").click, "post4999,")
    finally:
        server.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        imports(Path(scratch))
        pages(Path(scratch))
    sys.exit(bool(missed))
