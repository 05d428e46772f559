import pytest

from tests.table.transcripts.campaigns import clocked


@pytest.fixture
def library(home):
    opened = clocked(home)
    yield opened
    opened.close()
