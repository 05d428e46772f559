import json
import os
import stat
from dataclasses import asdict, replace
from typing import get_args

import pytest

from sixes_narrator.llm import Settings, SettingsError, forget_key, load_settings, save_settings, with_known_key
from sixes_narrator.llm.providers import PROVIDERS

KEY = "sk-test-0123456789abcdef"
LOCAL = "http://127.0.0.1:9/v1"
OTHER = "http://127.0.0.1:10/v1"


def test_with_nothing_configured_there_is_no_model(home):
    settings = load_settings(home)
    assert not settings.ready
    assert "OPENAI_API_KEY" in settings.missing


def test_a_key_alone_picks_a_model_that_the_sdk_lists(home, monkeypatch):
    from openai.types import ChatModel

    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    settings = load_settings(home)
    assert settings.ready
    assert settings.key == KEY
    assert settings.model in get_args(ChatModel)


def test_a_compatible_server_needs_a_model_but_no_key(home, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", LOCAL)
    assert "SIXES_MODEL" in load_settings(home).missing
    monkeypatch.setenv("SIXES_MODEL", "small")
    assert load_settings(home).ready
    assert not replace(load_settings(home), use_model=False).ready


def test_everything_saved_comes_back(home):
    settings = Settings(LOCAL, "small", KEY, False, "grim", "long", ("spiders",), "Welsh", 30, 8192)
    save_settings(home, settings)
    assert load_settings(home) == settings


def test_a_typed_key_is_only_in_an_owner_only_file(home):
    settings = Settings(LOCAL, "small", KEY)
    save_settings(home, settings)
    assert [path.name for path in home.iterdir() if KEY in path.read_text()] == ["keys.json"]
    assert os.name == "nt" or stat.S_IMODE((home / "keys.json").stat().st_mode) == 0o600
    assert KEY not in f"{settings!r} {asdict(settings)}"


def test_a_new_address_leaves_the_key_behind_unless_one_is_typed_with_it():
    settings = Settings(LOCAL, "small", KEY)
    assert replace(settings, base_url=OTHER).key == ""
    assert Settings(OTHER, "small", settings.key).key == ""
    assert replace(settings, base_url=OTHER, key="fresh").key == "fresh"
    assert replace(settings, base_url=f"{LOCAL}/", style="grim").key == KEY


def test_the_environments_key_does_not_follow_the_page_to_a_new_address(home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    save_settings(home, replace(load_settings(home), base_url=LOCAL))
    assert (load_settings(home).base_url, load_settings(home).key) == (LOCAL, "")
    save_settings(home, with_known_key(home, replace(load_settings(home), base_url="")))
    assert load_settings(home).key == KEY
    assert all(KEY not in path.read_text() for path in home.iterdir())


def test_a_typed_key_does_not_follow_the_environment_to_a_new_address(home, monkeypatch):
    save_settings(home, Settings(key=KEY))
    monkeypatch.setenv("OPENAI_BASE_URL", LOCAL)
    assert (load_settings(home).base_url, load_settings(home).key) == (LOCAL, "")


def test_each_endpoint_keeps_its_key_until_it_is_forgotten(home):
    save_settings(home, Settings(LOCAL, "small", KEY))
    save_settings(home, Settings(OTHER, "small", "second"))
    save_settings(home, Settings(LOCAL, "small"))
    assert load_settings(home).key == KEY
    forget_key(home, LOCAL)
    assert load_settings(home).key == ""
    assert with_known_key(home, Settings(OTHER)).key == "second"


def test_the_page_overrules_a_variable_until_the_variable_changes(home, monkeypatch):
    monkeypatch.setenv("SIXES_MODEL", "first")
    save_settings(home, replace(load_settings(home), model="chosen"))
    assert load_settings(home).model == "chosen"
    monkeypatch.setenv("SIXES_MODEL", "second")
    assert load_settings(home).model == "second"


def test_saving_a_style_does_not_freeze_the_environment(home, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", LOCAL)
    save_settings(home, replace(load_settings(home), style="saga"))
    assert load_settings(home).base_url == LOCAL
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert load_settings(home).provider.name == "OpenAI"


@pytest.mark.parametrize("typed", [" HTTP://LocalHost:11434 ", "http://localhost:11434/v1/chat/completions/"])
def test_an_address_is_taken_as_people_paste_it(typed):
    assert Settings(typed).base_url == "http://localhost:11434/v1"


@pytest.mark.parametrize(
    "typed", ["localhost:11434", f"http://me:{KEY}@x/v1", f"http://x/v1?key={KEY}", "http://x:y"]
)
def test_a_bad_address_is_refused_without_being_quoted(typed):
    with pytest.raises(SettingsError, match="must look like") as error:
        Settings(typed)
    assert KEY not in str(error.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"style": ', "line 1"),
        (b"[]", "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        (b'{"style": ["grim"]}', "style must be one of"),
        (b'{"wait_seconds": NaN}', "wait_seconds"),
        (b'{"avoid": "spiders"}', "avoid must be a list"),
        (b'{"stile": "grim"}', "no setting called stile"),
    ],
)
def test_a_damaged_file_is_named_with_its_fault_and_left_alone(home, content, cause):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    with pytest.raises(SettingsError, match=rf"settings\.json.*{cause}"):
        load_settings(home)
    assert (home / "settings.json").read_bytes() == content


def test_a_file_saved_with_a_byte_order_mark_is_read(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"style": "grim"}), encoding="utf-8-sig")
    assert load_settings(home).style == "grim"


def test_a_file_from_release_0_1_0_still_loads(home):
    home.mkdir()
    kept = {"base_url": LOCAL, "model": "small", "style": "grim", "avoid": ["rats"], "context_tokens": 4096}
    retired = {"latitude": "guided", "decision_seconds": 4.0, "deadline_seconds": 90.0}
    whole = kept | retired | {"use_model": True, "length": "medium", "environment": {"base_url": "", "model": ""}}
    (home / "settings.json").write_text(json.dumps(whole))
    assert load_settings(home) == Settings(**kept)


@pytest.mark.parametrize("provider", PROVIDERS[1:4], ids=lambda each: each.name)
def test_a_hosted_provider_needs_only_its_key_and_is_not_used_until_it_is_chosen(home, monkeypatch, provider):
    assert provider.variable in Settings(provider.url).missing
    monkeypatch.setenv(provider.variable, KEY)
    assert not load_settings(home).ready
    save_settings(home, with_known_key(home, Settings(provider.url)))
    settings = load_settings(home)
    assert (settings.ready, settings.key, settings.context_tokens) == (True, KEY, 32_768)
    assert with_known_key(home, Settings(LOCAL)).key == "" and not (home / "keys.json").exists()
