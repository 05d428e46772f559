"""The main job, from the front page to a transcript."""

import re
import threading

from playwright.sync_api import expect

from sixes.play.library import Library
from sixes_narrator.llm import save_settings
from tests.support.fake_provider import MODEL, FakeProvider, answers, held, well_behaved
from tests.support.games import bouts

FIRST_OFFER = "[class*=st-key-offer-0] button"


def test_a_newcomer_reaches_a_narrated_conflict_in_two_clicks_and_nothing_leaves_the_machine(server, open_tab):
    server.start()
    tab = open_tab()
    tab.click("Start on the dock at Port Ergan")
    expect(tab.page.locator(".scene h2")).to_have_text("The dock at Port Ergan")
    tab.page.locator(FIRST_OFFER).dblclick(delay=120)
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
    with FakeProvider(answers(choice="Retaliate in Power"), well_behaved()) as provider:
        save_settings(home, provider.settings())
        server.start()
        tab = open_tab()
        tab.click("Start on the dock at Port Ergan")
        tab.click(tab.page.locator(FIRST_OFFER))
        expect(tab.page.locator(".bout .verdict")).to_contain_text(["Oily Jansen prevails", "Irqual prevails"])
        expect(tab.page.locator(".bout .byline")).to_have_text([f"Told by {MODEL}"] * 2)
        expect(tab.page.locator(".moment", has_text="Irqual lifts")).to_contain_text(f"Told by {MODEL}")
        # The player's decision and two turns, and the rest only once the gate is set.
        turns = iter([well_behaved()] * 3)
        provider.behaviours[:] = [lambda each: (next(turns, held(gate)) if each.speaker else well_behaved())(each)]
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


def test_a_player_argues_throw_by_throw_and_keeps_their_words_when_the_dice_are_mistyped(server, open_tab, home):
    with FakeProvider() as provider:
        save_settings(home, provider.settings())
        server.start()
        tab = open_tab()
        tab.click("Start on the dock at Port Ergan")
        tab.click(tab.page.get_by_text("Throw by throw"))
        tab.click(tab.page.locator(FIRST_OFFER))
        dice, words = (tab.page.get_by_role("textbox", name=name) for name in ("Real dice", "says"))
        lines = tab.page.locator(".bout.live .line")
        for typed, said in (("632211", ""), ("777", "I have the marsh pox"), ("654211", ""), ("665321", "")):
            if said:
                words.fill(said)
            dice.fill(typed)
            dice.press("Enter")
            tab.settle()
        expect(lines).to_contain_text(["Irqual lifts", 'Oily Jansen says: "I have the marsh pox"', "Irqual lifts"])
        expect(words).to_have_value("")
        assert "marsh pox" in provider.requests[-1].prompt
