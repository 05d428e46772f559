"""Forms used twice running, and through a reload, where only a browser shows what is sent."""

import pytest
from playwright.sync_api import expect

from sixes.play.library import Library
from sixes.transcripts.exporting import export
from sixes.transcripts.sessions import start_session
from sixes_engine.commands import Say
from sixes_narrator.llm import load_settings, save_settings
from tests.support.fake_provider import FakeProvider
from tests.support.games import argument, dock_game


@pytest.fixture
def library(home):
    opened = Library(home)
    yield opened
    opened.close()


def test_the_transcripts_forms_act_on_the_same_thing_the_second_time(server, open_tab, library):
    game = dock_game(library)
    game.play(Say("The tide turns."))
    game.note("First note"), game.note("Second note")
    start_session(game)
    game.play(Say("Another day."))
    server.start()
    tab = open_tab("transcript")

    def twice(field, button, *texts):
        for text in texts:
            tab.field(field).fill(text)
            tab.click(button)

    tab.pick("Session", "Session 1")
    tab.unfold("Correct or remove")
    tab.pick("Note on this page", "Second")
    twice("Its words", "Save the note", "Mended once", "Mended twice")
    tab.unfold("Fix a line")
    tab.pick("Passage on this page", "The tide")
    twice("Line 1", "Keep these words", "The wind turns.", "The worm turns.")
    tab.unfold("Rename someone")
    tab.pick("Who", "Bo")
    twice("New name", "Rename throughout", "Boris", "Borya")
    tab.unfold("Start or name")
    twice("The name of session 1", "Name it", "Landfall")
    tab.click(tab.page.get_by_text("Only this session"))
    with tab.page.expect_download() as download:
        tab.button("Download").click()
    session = download.value.path().read_text(encoding="utf-8")
    assert all(words in session for words in ("Landfall", "First note", "Mended twice", "The worm turns."))
    assert "Another day" not in session
    assert [each.name for each in library.open(game.id).state.characters.values()] == ["Ann", "Borya"]


def test_a_draft_outlasts_a_reload_unless_it_was_sent_or_is_a_key(server, open_tab, library, home):
    game = dock_game(library)
    server.start()
    tab = open_tab("gm")
    tab.click(tab.page.get_by_role("tab", name="Secrets"))
    tab.field("A secret note").fill("Bo is a spy")
    tab.reload()
    expect(tab.field("A secret note")).to_have_value("Bo is a spy")
    tab.click("Keep it secret")
    tab.reload()
    expect(tab.field("A secret note")).to_have_value("")
    assert export(game, "txt", secrets=True).count("Bo is a spy") == 1

    tab.go("Characters")
    tab.pick("Start from", "Kaea")
    tab.field("Wants").fill("a dry bed")
    tab.reload()
    expect(tab.field("Name")).to_have_value("Kaea")
    expect(tab.field("Wants")).to_have_value("a dry bed")

    tab.go("Settings")
    tab.click(tab.page.get_by_text("Another address"))
    tab.field("Address").fill(f"{server.url}/v1")
    tab.field("Address").press("Enter")
    tab.settle()
    tab.button("Show password").click()
    tab.field("Key").fill("made-up-key")
    tab.page.keyboard.press("Tab")
    assert "made-up-key" not in tab.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    tab.click("Save without a test")
    assert load_settings(home).key == "made-up-key"


def test_a_long_game_opens_at_the_line_that_is_wanted(server, open_tab, library):
    game = dock_game(library)
    game.commit([("play", [Say(f"Line {number}. " + "The rain goes on. " * 12)]) for number in range(2, 60)])
    game.play(Say("It is a long wait. " * 200), argument())
    server.start()
    players = open_tab(f"players?game={game.id}")
    expect(players.page.locator(".verdict").last).to_be_in_viewport()
    game.play(Say("The last word."))
    expect(players.page.get_by_text("The last word.")).to_be_in_viewport()

    tab = open_tab("transcript")
    tab.field("Search").fill('"line 40."')
    tab.field("Search").press("Enter")
    tab.click("Line 40.")
    expect(tab.page.locator(".hit")).to_contain_text("Line 40.")
    expect(tab.page.locator(".hit")).to_be_in_viewport()
    expect(tab.field("Line 1")).to_contain_text("Line 40.")
    expect(tab.button("Keep these words")).to_be_in_viewport()


def test_a_link_to_a_deleted_game_offers_it_back_and_the_list_fits_a_phone(server, open_tab, library):
    game = dock_game(library)
    game.play(Say("Only in this one."))
    dock_game(library)
    library.delete(game.id)
    server.start()
    tab = open_tab(f"gm?game={game.id}")
    expect(tab.page.get_by_role("alert")).to_have_text("“The dock” has been deleted.")
    tab.click("Restore it")
    expect(tab.page.get_by_text("Only in this one.")).to_be_visible()
    tab.go("Games")
    title = tab.page.locator(".hero h1")
    height = title.bounding_box()["height"]
    tab.page.set_viewport_size({"width": 390, "height": 800})
    tab.settle()
    assert title.bounding_box()["height"] == height


def test_ticks_picks_and_open_folds_outlast_a_reload(server, open_tab, library):
    game = dock_game(library)
    server.start()
    tab = open_tab("gm")
    tab.unfold("Something else")
    tab.pick("What happens", "Speak or narrate")
    tab.field("What is said").fill("Halt")
    tab.unfold("The scene")
    tab.field("Place").fill("The weir")
    tab.unfold("Someone new")
    tab.pick("People", "Mund")
    tab.pick("Calling", "eel-catcher")
    tab.field("Name").fill("Tordan")
    tab.click(tab.page.get_by_text("Keep them off stage"))
    tab.reload()
    expect(tab.field("What is said")).to_be_visible()
    expect(tab.field("What is said")).to_have_value("Halt")
    expect(tab.page.get_by_role("checkbox", name="Keep them off stage")).to_be_checked()
    tab.click("Make up an NPC")
    game.refresh()
    made = game.state.characters["tordan"]
    assert (made.offstage, made.people, made.calling) == (True, "mund", "eel-catcher")

    tab.page.get_by_role("checkbox", name="Keep them off stage").press("Space")
    tab.reload()
    expect(tab.page.get_by_role("checkbox", name="Keep them off stage")).not_to_be_checked()
    tab.click("Make up an NPC")
    expect(tab.field("Place")).to_have_value("The weir")


def test_the_model_that_was_picked_before_a_reload_is_the_one_tested(server, open_tab, library, home):
    with FakeProvider() as provider:
        save_settings(home, provider.settings())
        server.start()
        tab = open_tab("settings")
        tab.pick("Model", "fake-apprentice")
        tab.reload()
        tab.click("Test it")
        expect(tab.page.get_by_text("fake-apprentice passed")).to_be_visible()
        for name in ("OpenAI", "Gemini"):
            tab.click(tab.page.get_by_text(name, exact=True))
        tab.reload()
        expect(tab.page.get_by_text("googleapis.com")).to_be_visible()


def test_a_switch_leaves_typed_house_rules_in_their_box(server, open_tab, library):
    game = dock_game(library)
    server.start()
    tab = open_tab("rules")
    tab.click(tab.page.get_by_role("tab", name="House rules"))
    box, switch = tab.field("House rules, in YAML"), tab.page.get_by_text("Losing your cool: a quarrel")
    tab.click(switch)
    expect(box).to_have_value("options:\n  temper: false\n")
    box.fill("numbers: {healing: 7}")
    tab.click(switch)
    game.refresh()
    assert not game.state.house
    expect(box).to_have_value("numbers: {healing: 7}")
    tab.reload()
    tab.click(switch)
    expect(box).to_have_value("numbers: {healing: 7}")
    expect(tab.page.get_by_text("not yet in force")).to_be_visible()
    box.fill("numbers: {healing: 8}")
    tab.click("Play by these")
    expect(box).to_have_value("numbers:\n  healing: 8\n")


def test_the_picks_of_a_scene_a_correction_and_a_card_outlast_a_reload_each_time(server, open_tab, library):
    game = dock_game(library)
    server.start()
    tab = open_tab("gm")
    tab.unfold("The scene")
    for place, kind in (("The weir", "Forest"), ("The pump", "Market")):
        tab.field("Place").fill(place)
        tab.pick("Kind of place", kind)
        tab.reload()
        expect(tab.field("Place")).to_have_value(place)
        tab.click("Set the scene")
        game.refresh()
        assert (game.state.scene.place, game.state.scene.setting) == (place, kind.lower())

    tab.click(tab.page.get_by_role("tab", name="Correct"))
    for status, purse in (("Captive", 300), ("Free", 500)):
        tab.field("Money").fill(f"{purse // 100} gold")
        tab.pick("Status", status)
        tab.reload()
        expect(tab.field("Money")).to_have_value(f"{purse // 100} gold")
        tab.click("Correct the sheet")
        game.refresh()
        assert (game.state.characters["ann"].status, game.state.characters["ann"].purse) == (status.lower(), purse)

    tab.go("Settings")
    tab.click(tab.page.get_by_text("Short", exact=True))
    tab.reload()
    tab.click("Save the telling")
    assert load_settings(library.home).length == "short"


def test_the_telling_shows_what_is_saved_after_being_changed_and_changed_back(server, open_tab, library):
    dock_game(library)
    server.start()
    tab = open_tab("settings")
    for length in ("Short", "Medium"):
        tab.click(tab.page.get_by_text(length, exact=True))
        tab.click("Save the telling")
        expect(tab.page.get_by_role("radio", name=length)).to_be_checked()
        assert load_settings(library.home).length == length.lower()


def test_a_card_shows_what_is_saved_after_being_changed_and_changed_back(server, open_tab, library):
    game = dock_game(library)
    server.start()
    tab = open_tab("characters")
    tab.click(tab.page.get_by_role("tab", name="The cast"))
    field = tab.page.get_by_role("textbox", name="Name", exact=True).last
    for name in ("Bea", "Ann"):
        field.fill(name)
        tab.reload()
        tab.click("Save the card")
        game.refresh()
        assert game.state.name("ann") == name
        expect(field).to_have_value(name)
