import os

import pytest
from hypothesis import settings

settings.register_profile("sixes", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("sixes")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own games, keys and providers."""
    for name in list(os.environ):
        if name.startswith(
            ("OPENAI_", "OPENROUTER_", "ANTHROPIC_", "GEMINI_", "SIXES_", "LANGSMITH_", "LANGCHAIN_")
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SIXES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def library(home):
    from sixes.play.library import Library

    opened = Library(home)
    yield opened
    opened.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that any test needs, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report
