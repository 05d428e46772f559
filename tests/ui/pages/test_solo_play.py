import threading

import pytest

from sixes import Host, offers, start_adventure
from sixes_engine.commands import Correct
from sixes_ui import session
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


def test_a_move_that_the_computer_owes_is_made_off_the_page(page, library, monkeypatch):
    game, gate, threads = start_adventure(library, "port-ergan"), threading.Event(), []
    game.play(*next(each for each in offers(game.state) if each.side).commands)
    carry_on = Host.carry_on

    def held(*arguments):
        threads.append(threading.current_thread().name)
        gate.wait(60)
        return carry_on(*arguments)

    monkeypatch.setattr(Host, "carry_on", held)
    shown = page("table")
    assert "The game master has a move to make" in shown.run().text and len(game.history.moves) == 2
    gate.set()
    session.host().wait()
    assert "has a move to make" not in shown.run().text and len(game.history.moves) > 2
    assert threads == ["sixes-gm"]
