"""Timing the real server from a real browser."""

import json
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, expect

from benchmarks import campaigns
from sixes.play.library import Library
from sixes_engine.commands import Consult, Correct, Say, Throw
from sixes_narrator.llm import save_settings
from sixes_ui.cli.launch import FLAGS
from tests.support.browser import Server
from tests.support.fake_provider import FakeProvider, well_behaved
from tests.support.game_master import Script

_CLICKS = 21
_EMPTY_APP = """import streamlit as st
if st.button("Go", key="go"):
    st.html('<p class="done">Done</p>')
st.button("Clear", key="clear")
"""
# From the click, in the page's own clock, to the frame after the one in which the result is drawn.
_TIMED_CLICK = """([button, result]) => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(result)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, {childList: true, subtree: true, attributes: true});
    document.querySelector(button).click();
})"""
_DRAWN_AT = """([button, words]) => new Promise(resolve => {
    new MutationObserver((_, observer) => {
        if (!document.querySelector(".st-key-story").textContent.includes(words)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(document.body, {childList: true, subtree: true});
    document.querySelector(button).click();
})"""


@contextmanager
def _serving(browser: Browser, server: Server, path: str = "table") -> Iterator[Page]:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    try:
        page.goto(f"{server.url}/{path}")
        yield page
    finally:
        page.close()
        server.stop()


def empty_page(browser: Browser, scratch: Path) -> float:
    (scratch / "empty.py").write_text(_EMPTY_APP)
    server = Server(scratch / "empty")
    flags = [f"--{name}={value}" for name, value in {**FLAGS, "server.port": server.port}.items()]
    server.start(command=[sys.executable, "-m", "streamlit", "run", str(scratch / "empty.py"), *flags])
    with _serving(browser, server, "") as page:
        times = []
        for _ in range(_CLICKS):
            page.locator(".st-key-clear button").click()
            page.wait_for_timeout(600)
            times.append(page.evaluate(_TIMED_CLICK, [".st-key-go button", ".done"]))
        return float(median(times))


def _on_the_dock(browser: Browser, home: Path, result: str, clicks: int) -> list[float]:
    """Each click is on a branch of its own, with other dice, so that no move or telling is taken up again."""
    library = Library(home)
    game = library.open(library.games()[0].id)
    dock, times = game.info.head, []
    with _serving(browser, Server(home).start()) as page:
        for number in range(clicks + 1):
            words = f"The tide has turned {number} times at {time.time()}."
            player = game.state.seats[0]
            sheet = Correct(player, points={"guile": 20}, full={"guile": 20}, gear=())
            game.refresh()
            game.commit([("play", [sheet, *[Consult("Is it raining?"), Throw()] * number, Say(words)])], after=dock)
            expect(page.locator(".fresh")).to_contain_text(words, timeout=60_000)
            page.wait_for_timeout(700)
            times.append(page.evaluate(_TIMED_CLICK, ["[class*=st-key-offer-0] button", result]))
            expect(page.get_by_text("is writing…")).to_have_count(0, timeout=60_000)
            page.wait_for_timeout(500)
    game.go_to(dock)
    return times[1:]


def to_the_dice(browser: Browser, home: Path) -> float:
    return median(_on_the_dock(browser, home, ".fresh .bout .beat .line", _CLICKS))


def to_the_first_line(browser: Browser, home: Path) -> tuple[float, float]:
    """With a scripted server that takes half a second over each line: asked directly, and through the page."""
    with FakeProvider(well_behaved(delay=0.5)) as provider:
        save_settings(home, provider.settings())
        shown = median(_on_the_dock(browser, home, ".fresh .bout .beat .line:not(.waiting)", 9))
        body = next(each.body for each in provider.requests if each.speaker)
        return median(_first_line(provider.url, body) for _ in range(9)), shown


def to_the_first_words(browser: Browser, home: Path) -> list[float]:
    """For typed turns: from a scripted server sending the first words of an answer, to their being drawn."""
    sent, drawn, script = list[float](), list[float](), Script()

    def halting(exchange: Any) -> None:
        if exchange.task != "Telling":
            return script(exchange)
        # Spread over the page's round of polling, from no wait at all.
        exchange.pause(0.13 * len(sent))
        exchange.start_stream()
        sent.append(time.time() * 1000)
        exchange.send_delta(content=f'{{"story": "Heron number {len(sent)} stands')
        exchange.pause(1.5)
        exchange.send_delta("stop", content=f' {"ab" * len(sent)}.", "new_people": [], "records": []}}')
        return None

    with FakeProvider(halting) as provider:
        save_settings(home, provider.settings(context_tokens=8192))
        with _serving(browser, Server(home).start()) as page:
            for number in range(1, 13):
                page.locator(".st-key-say input").fill(f"I watch the water, time {number}")
                page.wait_for_timeout(700)
                drawn.append(page.evaluate(_DRAWN_AT, [".st-key-say button", f"Heron number {number} stands"]))
                expect(page.locator(".arriving")).to_have_count(0, timeout=60_000)
    return [after - before for before, after in zip(sent, drawn, strict=True)]


def _first_line(url: str, body: object) -> float:
    start = time.perf_counter()
    with urllib.request.urlopen(f"{url}/chat/completions", json.dumps(body).encode()) as reply:
        next(line for line in reply if b"[DONE]" in line)
    return (time.perf_counter() - start) * 1000


def after_a_long_evening(browser: Browser, home: Path, moves: int) -> tuple[float, float]:
    """The server's megabytes after this many moves by clicking, and then its idle share of a core."""
    game, server = campaigns.start(home), Server(home).start()
    process = psutil.Process(server.process.pid)
    with _serving(browser, server) as page:
        buttons = page.locator(":is([class*='st-key-choices'], .st-key-throw-on) button:visible")
        turn = 0
        while len(game.history.moves) < moves:
            page.wait_for_timeout(700)
            game.refresh()
            if game.state.characters[game.state.seats[0]].status == "dead":
                game.play(Correct(game.state.seats[0], status="free"))
            elif count := buttons.count():
                buttons.nth((turn := turn + 1) % min(count, 3)).dispatch_event("click")
        page.wait_for_timeout(2000)
        megabytes = process.memory_info().rss / 1e6
        process.cpu_percent()
        page.wait_for_timeout(30_000)
        return megabytes, process.cpu_percent()
