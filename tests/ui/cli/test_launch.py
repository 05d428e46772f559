import tomllib
from importlib.resources import files

import pytest
from streamlit import config
from streamlit.web import bootstrap

from sixes_ui.cli import launch


@pytest.fixture
def served(monkeypatch):
    """The options that Streamlit would start with, when the user's environment asks for the opposite."""
    found = {}
    monkeypatch.setenv("STREAMLIT_CLIENT_SHOW_ERROR_DETAILS", "full")
    monkeypatch.setenv("STREAMLIT_BROWSER_GATHER_USAGE_STATS", "true")
    monkeypatch.setattr(launch, "_greet", lambda port, open_browser: None)
    monkeypatch.setattr(bootstrap, "load_config_options", lambda flag_options: found.update(flag_options))
    monkeypatch.setattr(bootstrap, "run", lambda *arguments: None)
    monkeypatch.setattr(config, "_main_script_path", config._main_script_path)
    with pytest.raises(SystemExit, match="0"):
        launch.serve(1, open_browser=False)
    return found


def test_streamlit_starts_private_quiet_and_without_its_reloader(served):
    wanted = {
        "server_address": "127.0.0.1",
        "server_allowedHosts": ("127.0.0.1", "localhost"),
        "server_headless": True,
        "server_fileWatcherType": "none",
        "browser_gatherUsageStats": False,
        "client_toolbarMode": "minimal",
        "client_showErrorDetails": "none",
        "client_showErrorLinks": "false",
        "runner_magicEnabled": False,
        "runner_postScriptGC": False,
    }
    assert {name: served[name] for name in wanted} == wanted


def test_the_theme_ships_beside_the_app_and_names_no_font_to_fetch():
    text = files("sixes_ui").joinpath(".streamlit", "config.toml").read_text(encoding="utf-8")
    assert set(tomllib.loads(text)) == {"theme"}
    assert "http" not in text
