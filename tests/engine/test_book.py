"""The figures that the rulebook prints, written out again."""

import pytest

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.tables.book import BOOK

PEOPLES = ["aeg", "mund", "hai", "ythan", "makean", "oretean", "vendjomois", "aprinian"]
BONUSES = {
    "lance": "3 4 5 3 4 7 6 3",
    "club": "3 2 1 1 2 1 1 1",
    "body hook": "3 5 3 2 3 2 2 1",
    "net": "2 3 4 5 5 5 5 1",
    "bolas": "1 1 1 3 6 2 2 1",
    "goblin musk": "4 1 8 5 6 3 7 2",
    "red mushroom": "3 3 2 3 1 1 1 1",
    "aprinian soporific": "1 2 3 6 4 4 4 6",
    "ythan distillate": "2 3 4 8 6 4 5 4",
    "catapult": "10 12 15 20 15 10 10 5",
    "trebuchet": "15 20 20 25 20 20 20 10",
    "cannon": "5 10 25 40 30 35 35 40",
    "artillery": "5 15 35 50 40 40 40 60",
}
# Points for every ten of the complement, and the complement.
VESSELS = {
    "aeg longship": (10, 30), "mund galley": (10, 50), "hai galley": (20, 50), "makean corsair": (30, 30),
    "makean man-o'-war": (40, 100), "oretean armed merchantman": (20, 30), "vendjomois man-o'-war": (40, 80),
    "aprinian frigate": (80, 60), "aeg castle": (20, 50), "mund castle": (30, 100), "hai castle": (50, 100),
    "hai coastal fortress": (60, 20), "ythan fortress": (100, 50), "makean coastal fortress": (100, 100),
    "oretean fortress": (100, 100), "vendjomois fortress": (100, 100), "vendjomois coastal fortress": (100, 50),
    "aprinian border fort": (200, 20), "aprinian coastal fortress": (200, 100),
}  # fmt: skip


def test_each_people_has_one_to_eight_with_the_eight_on_its_drive():
    drives = ["power", "pride", "allure", "craft", "greed", "guile", "wealth", "wisdom"]
    assert list(BOOK.peoples) == PEOPLES
    for people, drive in zip(BOOK.peoples.values(), drives, strict=True):
        assert sorted(people.points.values()) == [1, 2, 3, 4, 5, 6, 7, 8]
        assert (people.drive, people.points[drive]) == (drive, 8)


def test_the_points_that_follow_from_the_examples():
    points = {name: people.points for name, people in BOOK.peoples.items()}
    assert [points["hai"][each] for each in ADDITIONAL] == [6, 4, 8, 5, 3, 7, 2, 1]
    assert [points["aprinian"][each] for each in ADDITIONAL] == [1, 7, 5, 6, 4, 2, 3, 8]
    assert (points["makean"]["craft"], points["ythan"]["wisdom"]) == (3, 6)


@pytest.mark.parametrize("name", BONUSES)
def test_printed_bonuses(name):
    row = (BOOK.gear | BOOK.armaments)[name]
    assert " ".join(str(row.bonus_for(people)) for people in PEOPLES) == BONUSES[name]


def test_the_houses_gear_is_on_a_scale_of_one_to_twelve():
    for name in ("dagger", "sword", "axe", "greatsword", "bow", "crossbow", "musket", "rifle", "shield", "armour"):
        assert all(1 <= BOOK.gear[name].bonus[people] <= 12 for people in PEOPLES)


@pytest.mark.parametrize(("name", "median"), [("lance", 4), ("net", 5), ("bolas", 2), ("club", 1)])
def test_whoever_is_of_no_people_uses_the_median_rounded(name, median):
    assert BOOK.gear[name].bonus_for("dwarf") == median


def test_ships_and_fortresses():
    printed = {name: (complement, rate * complement // 10) for name, (rate, complement) in VESSELS.items()}
    printed["oretean armed merchantman"] = (30, 50)
    assert {name: (row.complement, row.points) for name, row in (BOOK.ships | BOOK.fortresses).items()} == printed
    assert list(BOOK.ships) == list(VESSELS)[:8]
