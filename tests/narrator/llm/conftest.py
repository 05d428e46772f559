from contextlib import ExitStack

import pytest

from sixes_narrator.llm import Model
from tests.support.fake_provider import FakeProvider


@pytest.fixture
def serve():
    """Start a loopback provider with these behaviours, until the test ends."""
    with ExitStack() as stack:
        yield lambda *behaviours: stack.enter_context(FakeProvider(*behaviours))


@pytest.fixture
def model_at(home):
    """A client for a provider, with any changes to its settings."""
    return lambda provider, **settings: Model(provider.settings(**settings), home)
