"""The main job, from the front page to a transcript."""

import re
import threading

from playwright.sync_api import expect

from sixes.library import Library
from sixes_narrator.model import save_settings
from tests.support.fake_provider import MODEL, FakeProvider, says, valid_reply, well_behaved
from tests.support.games import bouts


def stalling(gate):
    """Send two lines of a scene, and the rest only once `gate` is set."""

    def behave(exchange):
        if "Beats:" not in exchange.prompt:
            return well_behaved()(exchange)
        exchange.start_stream()
        for place, line in enumerate(valid_reply(exchange.prompt).splitlines(keepends=True)):
            exchange.send_delta(content=line[:5])
            if place == 2:
                gate.wait(120)
            exchange.send_delta(content=line[5:])
        exchange.send_delta("stop")
        return None

    return behave


def test_a_newcomer_reaches_a_narrated_conflict_in_two_clicks_and_nothing_leaves_the_machine(server, open_tab):
    server.start()
    tab = open_tab()
    tab.click("Start on the dock at Port Ergan")
    expect(tab.page.locator(".scene h2")).to_have_text("The dock at Port Ergan")
    tab.page.locator(".st-key-offer-0 button").dblclick(delay=120)
    tab.settle()
    expect(tab.page.locator(".bout .verdict").first).to_have_text("Oily Jansen prevails in Guile.")
    expect(tab.page.locator(".bout .byline").first).to_have_text("Told by the storyteller")
    expect(tab.page.locator(".lesson").first).to_contain_text("Each 6 is a hit")
    assert 3 <= tab.page.locator(".bout").first.locator(".line").count() <= 8
    game = (library := Library(server.home)).open(library.games()[0].id)
    assert [move.kind for move in game.history.moves.values()].count("play") == 2
    assert [url for url in tab.requested if not url.startswith((server.url, "data:", "blob:"))] == []


def test_the_dock_survives_a_refresh_and_a_restart_with_the_same_dice_and_glory(server, open_tab, home):
    gate = threading.Event()
    with FakeProvider(says('2. "Nobody makes a fool of me."'), well_behaved()) as provider:
        save_settings(home, provider.settings(decision_seconds=60))
        server.start()
        tab = open_tab()
        tab.click("Start on the dock at Port Ergan")
        tab.click(tab.page.locator(".st-key-offer-0 button"))
        expect(tab.page.locator(".bout .verdict")).to_contain_text(["Oily Jansen prevails", "Irqual prevails"])
        expect(tab.page.locator(".bout .byline")).to_have_text([f"Told by {MODEL}"] * 2)
        assert "Nobody makes a fool of me." in tab.text()
        provider.behaviours[:] = [stalling(gate)]
        tab.click("Retaliate in Pride")

        rematch = tab.page.locator(".bout", has_text="retaliation in Pride")
        expect(rematch.locator(".line.waiting").first).to_be_visible()
        expect(rematch.locator(".line:not(.waiting)")).to_have_count(2)
        expect(tab.page.locator(":is(.st-key-choices-offers, .st-key-choices-pick) button").first).to_be_enabled()
        dice, glory = tab.dice(), tab.standings()
        assert len(dice) > 6

        tab.page.reload()
        expect(rematch.locator(".byline")).to_have_text(f"{MODEL} is writing…")
        expect(rematch.locator(".line:not(.waiting)")).to_have_count(2)
        assert (tab.dice(), tab.standings()) == (dice, glory)
        gate.set()
        expect(rematch.locator(".byline")).to_have_text(f"Told by {MODEL}")
        lines = tab.page.locator(".bout .line").all_text_contents()

        server.stop()
        server.start()
        tab = open_tab()
        tab.click("Resume")
        expect(tab.page.locator(".bout .line")).to_have_text(lines)
        assert (tab.dice(), tab.standings()) == (dice, glory)

    tab.go("Transcript")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("button", name="Download").first.click()
    transcript = download.value.path().read_text(encoding="utf-8")
    game = (library := Library(home)).open(library.games()[0].id)
    thrown = [cast.threw.dice for bout in bouts(game) if not bout.offstage for cast in bout.record.throws]
    for shown in (dice, re.findall(r"`([][\d +]+)`", transcript)):
        assert [sorted(map(int, re.findall(r"\d", each))) for each in shown] == [sorted(each) for each in thrown]
    assert "Irqual prevails" in transcript
    assert f"Oily Jansen{game.state.characters['oily-jansen'].glory}" in "".join(glory)
