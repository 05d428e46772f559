import pytest

from tests.support.fake_provider import FakeProvider
from tests.support.game_master import Script
from tests.support.toll_bridge import Table


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def provider(script):
    with FakeProvider(script) as serving:
        yield serving


@pytest.fixture
def seat(library, provider, caplog):
    tables = []

    def seated(*players, context_tokens=8192, **table):
        tables.append(Table(library, *players, settings=provider.settings(context_tokens=context_tokens), **table))
        return tables[-1]

    yield seated
    for each in tables:
        each.host.queue.stop_all()
        each.host.wait()
    # The queue goes on after a fault in a job, so a test would not otherwise hear of one.
    assert not [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"]


@pytest.fixture
def table(seat):
    return seat()
