"""The oracle, and the words and marks that no rule reads."""

from itertools import product

import pytest

from sixes_engine import commands as c
from sixes_engine.events import Rolled, Said
from sixes_engine.rules.table.oracle import answer_to
from tests.support.engine import Game, npc, pc


@pytest.mark.parametrize(
    ("likelihood", "dice", "answer"),
    [
        ("even", "333222", 0),
        ("even", "333322", 1),
        ("even", "433333", 1),
        ("even", "443333", 2),
        ("even", "333444", 2),
        ("even", "444333", 3),
        ("even", "334444", 3),
        ("even", "344444", 4),
        ("even", "554444", 4),
        ("even", "555444", 5),
        ("likely", "443333", 4),
        ("unlikely", "344444", 2),
    ],
)
def test_the_answer_goes_by_the_total(likelihood, dice, answer):
    game = Game().do(c.Consult("Is the gate watched?", likelihood)).throw(dice)
    assert (game.all(Rolled)[0].result, game.state.pause) == (answer, None)


def test_an_even_question_is_exactly_even():
    assert sum(answer_to(dice, 0) >= 3 for dice in product(range(1, 7), repeat=6)) == 46656 // 2


def test_the_oracle_needs_a_question_and_a_known_likelihood():
    game = Game().refuses(c.Consult(" "), "The oracle", "yes or no")
    game.refuses(c.Consult("Rain?", "likly"), "The oracle", "Did you mean likely")


def test_words_change_nothing_even_in_a_contest():
    game = Game(pc("Ann"), npc("Bo")).argue("ann", "bo")
    before = game.state
    assert game.do(c.Say(" Well? ", "ann", "speech")).state == before
    assert game.all(Said) == [Said("Well?", "ann", "speech")]


def test_marks_are_kept_until_emptied():
    game = Game().do(c.Mark({"chapter": "one", "weather": "fog"}), c.Mark({"weather": "", "never set": ""}))
    assert game.state.marks == {"chapter": "one"}
