import json
import threading
from threading import Event

import pytest

from sixes_narrator.llm import load_settings, providers, save_settings
from sixes_narrator.llm.trial import QUESTIONS
from sixes_ui.session import host
from sixes_ui.web.settings import model_form
from tests.support.fake_provider import MODEL, FakeProvider, answers, fails, held, says, well_behaved

KEY = "made-up-key-for-a-test"


def settled(shown):
    host().wait()
    return shown.run()


def pointed_at(shown, provider):
    return settled(shown.set("pills", "Server", "Another address").set("text_input", "Address", provider.url))


def test_the_providers_are_offered_by_name(page):
    names = ["OpenAI", "OpenRouter", "Anthropic", "Gemini", "Ollama", "LM Studio", "llama.cpp", "Another address"]
    assert page("settings").one("pills", "Server").options == names


def test_a_model_is_listed_tested_without_holding_up_the_page_and_saved_with_its_context(page, home):
    gate = threading.Event()
    with FakeProvider(held(gate)) as provider:
        provider.pages["/props"] = {"default_generation_settings": {"n_ctx": 8192}}
        shown = pointed_at(page("settings"), provider)
        shown.one("selectbox", "Model").set_value(MODEL)
        shown.click("Test it")
        assert "is being tested" in shown.text and not load_settings(home).ready
        gate.set()
        settled(shown)
    assert all(
        words in shown.text for words in ("Talithea lifts", f"Told by {MODEL}", "passed", f"{MODEL} narrates")
    )
    saved = load_settings(home)
    assert (saved.base_url, saved.model, saved.context_tokens) == (provider.url, MODEL, 8192)


def test_a_key_alone_turns_a_hosted_provider_on(page, home, monkeypatch):
    with FakeProvider() as provider:
        hosted = (*providers.PROVIDERS, providers.Provider("Hosted", provider.url, MODEL, "HOSTED_KEY"))
        for module in (providers, model_form):
            monkeypatch.setattr(module, "PROVIDERS", hosted)
        shown = page("settings").set("pills", "Server", "Hosted")
        assert not provider.lookups
        settled(shown.click("Test it", Key=KEY))
        host().wait()
    assert (load_settings(home).model, load_settings(home).key, load_settings(home).ready) == (MODEL, KEY, True)


def test_a_context_that_a_person_set_stands(page, home):
    with FakeProvider() as provider:
        provider.pages["/props"] = {"default_generation_settings": {"n_ctx": 8192}}
        shown = pointed_at(page("settings"), provider)
        shown.one("number_input", "The model's context").set_value(3000)
        for _ in range(2):
            assert settled(shown.click("Save without")) and load_settings(home).context_tokens == 3000


@pytest.mark.parametrize(
    ("behaviours", "why"),
    [
        ([says(json.dumps(dict.fromkeys(QUESTIONS, "Odo")))], "only 2 of 6"),
        ([well_behaved(), says("1. Flib\n2. Flob")], "not in the form"),
        ([answers(gives_way="Talithea")], "wrong side"),
    ],
)
def test_a_weak_model_is_called_so_and_is_no_longer_said_to_narrate(page, home, behaviours, why):
    with FakeProvider(*behaviours) as provider:
        save_settings(home, provider.settings())
        shown = settled(settled(page("settings")).click("Test it"))
        assert f"{MODEL} is too weak to tell a story" in shown.text and why in shown.text
        again = settled(page("settings"))
    assert "failed its last test" in again.text and "narrates" not in again.text


def test_a_failed_test_says_why_and_keeps_the_old_settings(page, home):
    with FakeProvider(fails(401, message=f"Bad key {KEY}")) as provider:
        shown = settled(pointed_at(page("settings"), provider).click("Test it", Key=KEY))
    assert 'role="alert"' in shown.markup and "refused the key" in shown.text and KEY not in shown.markup
    assert not load_settings(home).ready


def test_a_key_is_never_shown_again_and_can_be_forgotten(page, home):
    with FakeProvider() as provider:
        shown = pointed_at(page("settings"), provider).click("Save without", Key=KEY)
    for each in (shown, page("settings")):
        field = each.one("text_input", "Key")
        assert field.value == "" and KEY not in str(field.proto) + each.markup
    shown.click("Save without")
    assert load_settings(home).key == KEY
    shown.click("Forget the key")
    assert KEY not in (home / "keys.json").read_text()


def test_a_key_stays_with_its_server(page, home):
    with FakeProvider() as first, FakeProvider() as second:
        save_settings(home, first.settings(key=KEY))
        shown = page("settings").click("List the models", Key=f"{KEY}-retyped")
        shown.set("text_input", "Address", second.url).click("List the models")
        host().wait()
    assert second.lookups and not any(KEY in str(each.headers) for each in second.lookups)


def test_tastes_are_saved(page, home):
    shown = page("settings")
    shown.one("radio", "Style").set_value("grim")
    shown.one("number_input", "Seconds to wait").set_value(20.0)
    shown.click("Save the telling", Language="Deutsch", Subjects="spiders, drowning\nfire")
    saved = load_settings(home)
    assert (saved.style, saved.language, saved.wait_seconds, saved.avoid) == (
        "grim",
        "Deutsch",
        20,
        ("spiders", "drowning", "fire"),
    )


def test_a_wrong_address_is_named_and_cannot_be_saved(page):
    shown = page("settings").set("pills", "Server", "Another address").set("text_input", "Address", "my server")
    assert "The server address must look like" in shown.text
    assert not shown.all("button", "Save without")


@pytest.mark.parametrize("button", ["Save without", "Save the telling", "Set the damaged file aside"])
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
    assert shown.app.get("download_button")[0].proto.label == "Download the backup"


def titles():
    return [info.title for info in host().library.games()]


def test_restoring_asks_first_and_leaves_no_way_to_write_to_the_games_that_were_open(page, library, game):
    backup, old = library.backup(), host()
    library.rename(game.id, "Later")
    started = Event()

    def late(job):
        started.set()
        assert job.model.stopped.wait(60)
        game.note("Too late.")

    job = old.ask(late, game=game)
    started.wait()
    shown = page("settings").set("selectbox", "Restore a backup", backup.name).click("Cancel")
    assert titles() == ["Later"] and not shown.all("button", "Yes")
    shown.set("selectbox", "Restore a backup", backup.name).click("Yes, restore it")
    assert "1 game is restored" in shown.text and titles() == ["The dock"]
    old.wait()
    assert "out of date" in job.problem and not host().library.open(game.id).history.notes


def test_a_tab_forgets_what_it_had_in_hand_for_a_game_that_is_restored(page, library, game):
    backup, other = library.backup(), page("gm")

    def keys():
        return {each.key for each in (*other.app.selectbox, *other.app.text_input) if game.id in (each.key or "")}

    before = keys()
    page("settings").upload("b.db", backup.read_bytes()).click("Yes, restore it")
    other.run()
    assert before and keys() and not before & keys()


def test_a_refused_upload_is_named_and_play_goes_on(page, library, game):
    shown = page("settings").upload("notes.db", b"# Notes").click("Yes, restore it")
    assert "notes.db is damaged, or is not a Sixes database" in shown.text
    assert host().library is library and game.note("Still here.")


def test_starting_afresh_from_a_damaged_database(page, home):
    home.mkdir()
    (home / "sixes.db").write_text("damaged")
    shown = page("settings").set("toggle", "I have no backup", True).click("Yes, start afresh")
    (kept,) = home.glob("sixes-set-aside-*")
    assert kept.read_text() == "damaged" and str(kept) in shown.text
    assert titles() == [] and shown.all("button", "Back up my games")


def test_a_picked_model_outlasts_a_reload_even_before_the_server_has_listed_it_again(page, home):
    with FakeProvider() as provider:
        save_settings(home, provider.settings())
        shown = settled(page("settings")).set("selectbox", "Model", "fake-apprentice")
        assert settled(shown.reloaded()).one("selectbox", "Model").value == "fake-apprentice"
        provider.pages.clear()
        settled(shown.reloaded()).click("Save without")
    assert load_settings(home).model == "fake-apprentice"
