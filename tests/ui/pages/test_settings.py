import json

import pytest

from sixes_narrator.model import load_settings, save_settings
from tests.support.fake_provider import MODEL, FakeProvider, fails

KEY = "made-up-key-for-a-test"


def pointed_at(shown, provider):
    return shown.set("pills", "Server", "Another address").set("text_input", "Address", provider.url)


def test_a_model_is_listed_tested_and_saved(page, home):
    with FakeProvider() as provider:
        shown = pointed_at(page("settings"), provider)
        assert not provider.requests
        shown.click("List the server's models").set("selectbox", "On this server", MODEL).click("Test it")
    assert "follows a scene well" in shown.text and "Talithea" in shown.text
    assert (load_settings(home).base_url, load_settings(home).model) == (provider.url, MODEL)


def test_a_failed_test_says_why_and_keeps_the_old_settings(page, home):
    with FakeProvider(fails(401, message=f"Bad key {KEY}")) as provider:
        shown = pointed_at(page("settings"), provider).click("Test it", Model=MODEL, Key=KEY)
    assert 'role="alert"' in shown.markup and "key" in shown.text and KEY not in shown.markup
    assert not load_settings(home).ready


def test_a_key_is_never_shown_again_and_can_be_forgotten(page, home):
    with FakeProvider() as provider:
        shown = pointed_at(page("settings"), provider).click("Save", Model=MODEL, Key=KEY)
    for each in (shown, page("settings")):
        field = each.one("text_input", "Key")
        assert field.value == "" and KEY not in str(field.proto) + each.markup
    shown.click("Save")
    assert load_settings(home).key == KEY
    shown.click("Forget the key")
    assert KEY not in (home / "keys.json").read_text()


def test_a_key_stays_with_its_server(page, home):
    with FakeProvider() as first, FakeProvider() as second:
        save_settings(home, first.settings(key=KEY))
        shown = page("settings").set("text_input", "Key", f"{KEY}-retyped")
        shown.set("text_input", "Address", second.url).click("List the server's models")
    assert KEY not in str(second.requests[0].headers)


def test_tastes_are_saved(page, home):
    shown = page("settings").set("pills", "Style", "grim").set("number_input", "Seconds for an NPC", 2.0)
    shown.click("Save", Subjects="spiders, drowning\nfire")
    saved = load_settings(home)
    assert (saved.style, saved.decision_seconds, saved.avoid) == ("grim", 2, ("spiders", "drowning", "fire"))


def test_a_wrong_address_is_named_and_cannot_be_saved(page):
    shown = page("settings").set("pills", "Server", "Another address").set("text_input", "Address", "my server")
    assert "The server address must look like" in shown.text
    assert all(button.disabled for button in shown.all("button", "Save"))


@pytest.mark.parametrize("button", ["Save", "Set the damaged file aside"])
@pytest.mark.parametrize(
    "files", [{"settings": "{oops"}, {"keys": json.dumps({"a": 1})}, {"settings": '{"style": 3}', "keys": "["}]
)
def test_damaged_files_are_mended_and_kept(page, library, home, files, button):
    for name, text in files.items():
        (home / f"{name}.json").write_text(text)
    shown = page("settings")
    assert "is damaged" in shown.text
    assert "is damaged" not in shown.click(button).text
    assert load_settings(home).style == "picaresque"
    assert {path.read_text() for path in home.glob("*-damaged-*")} == set(files.values())


def test_backing_up(page, game, home):
    shown = page("settings").click("Back up my games")
    (copy,) = home.glob("sixes-backup-*.db")
    assert str(copy) in shown.text and b"The dock" in copy.read_bytes()
