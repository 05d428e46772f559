import os

import pytest
from hypothesis import settings

settings.register_profile("sixes", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("sixes")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own games, keys and providers."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "SIXES_", "LANGSMITH_", "LANGCHAIN_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SIXES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
