from contextlib import ExitStack

import pytest

from tests.support.fake_provider import FakeProvider


@pytest.fixture
def serve():
    """Start a loopback provider with these behaviours, until the test ends."""
    with ExitStack() as stack:
        yield lambda *behaviours: stack.enter_context(FakeProvider(*behaviours))
