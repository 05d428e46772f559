import pytest

from sixes.cast import ready_made
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import budget
from sixes_engine.tables.book import BOOK, PEOPLES


def test_every_people_and_the_strangers_have_one():
    assert sorted(each.character.people for each in ready_made()) == sorted([*PEOPLES, "stranger"])


def test_each_is_a_legal_build_with_a_whole_card():
    for each in ready_made():
        pc, account = each.character, budget(each.build)
        assert (account.problems, account.full) == ((), pc.full)
        assert pc.is_pc and pc.calling and each.blurb
        assert pc.gear and set(pc.gear) <= set(BOOK.gear)
        assert pc.voice.manner and pc.voice.wants and pc.voice.grudges and len(pc.voice.ploys) == 2


@pytest.mark.parametrize(
    ("name", "pronouns", "sheet", "glory"),
    [
        ("Raiklin", "he", [8, 2, 8, 1, 5, 11, 6, 10, 8, 7, 6, 36], 2),
        ("Kaea", "she", [1, 1, 1, 1, 6, 4, 8, 5, 3, 7, 2, 1], 0),
        ("Oily Jansen", "he", [8, 7, 8, 5, 5, 4, 2, 24, 7, 20, 1, 10], 3),
        ("Irqual", "he", [6, 6, 3, 8, 12, 9, 4, 7, 18, 7, 14, 6], 2),
        ("Talithea", "she", [3, 7, 5, 5, 9, 18, 14, 6, 5, 10, 13, 5], 2),
    ],
)
def test_the_books_characters_have_their_sheets(name, pronouns, sheet, glory):
    (pc,) = (each.character for each in ready_made() if each.character.name == name)
    assert ([pc.full[attribute] for attribute in ATTRIBUTES], pc.glory, pc.pronouns) == (sheet, glory, pronouns)
