import pytest

from sixes_engine.commands import Correct
from tests.support.toll_bridge import Table


@pytest.fixture
def table(library):
    return Table(library)


def test_an_offer_says_whom_it_is_against_and_what_is_left_and_a_closed_way_is_explained(page, table):
    table.host.play(table.game, Correct(table.progress.actor.id, points={"guile": 0, "pride": 3}))
    shown = page("table")
    assert "Pride (3 of 4 left) against Osk" in " ".join(each.label for each in shown.app.button)
    assert "Oily Jansen has no Guile left" in shown.text


def test_the_oracle_answers_the_question_in_its_form(page, table):
    shown = page("table").click("Ask", **{"A yes-or-no": "Is the ford deep?"})
    assert "Is the ford deep?" in shown.text and "The oracle:" in shown.text
