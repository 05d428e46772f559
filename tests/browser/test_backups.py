"""Restoring on the Settings page, with another tab at the table."""

from contextlib import closing

from playwright.sync_api import expect

from sixes.play.library import Library
from sixes_engine.commands import Say
from tests.support.games import dock_game


def say(home, words):
    with closing(Library(home)) as library:
        library.find("The dock").play(Say(words))


def test_restoring_twice_running_and_then_over_a_damaged_database(server, open_tab, home, tmp_path):
    with closing(Library(home)) as library:
        dock_game(library).play(Say("Said before."))
    server.start()
    tab, table = open_tab("settings"), open_tab("gm")
    tab.click("Back up my games")
    with tab.page.expect_download() as download:
        tab.click("Download the backup")
    download.value.save_as(backup := tmp_path / "downloaded.db")
    say(home, "Said after.")
    story = table.page.locator("body")
    expect(story).to_contain_text("Said after.")

    def upload():
        tab.page.locator("input[type=file]").set_input_files(backup)
        tab.settle()
        tab.click("Yes, restore it")
        expect(tab.page.get_by_text("1 game is restored.")).to_be_in_viewport()

    upload()
    expect(story).not_to_contain_text("Said after.")
    expect(story).to_contain_text("Said before.")
    tab.click(tab.page.get_by_role("combobox", name="Restore a backup"))
    tab.click(tab.page.get_by_role("option", name="sixes-before-restore"))
    tab.click("Yes, restore it")
    expect(story).to_contain_text("Said after.")

    server.stop()
    (home / "sixes.db").write_bytes(b"")
    server.start()
    tab = open_tab()
    assert "is damaged" in tab.text()
    tab.click("Go to Settings")
    upload()
    tab.go("Games")
    assert "The dock" in tab.text()
