"""Plain races and single throws."""

from math import comb

import pytest

from sixes_engine import Refused
from sixes_engine.odds import dash_rows, race, search_rows, spirit_hits
from tests.engine.odds.games import pc

MAKING = (403, 5228, 21752, 16532, 2635, 105, 1)


@pytest.mark.parametrize(
    ("a", "b", "first", "percent"), [(12, 5, "b", 96.3617), (7, 10, "b", 16.9735), (8, 8, "a", 55.6959)]
)
def test_the_three_figures_that_the_book_gets_wrong(a, b, first, percent):
    assert round(100 * race(a, b, first=first), 4) == percent


def test_a_long_race_agrees_with_the_binomial_in_whole_numbers():
    def survives(points, throws):
        dice = 6 * throws
        return sum(comb(dice, sixes) * 5 ** (dice - sixes) for sixes in range(min(points, dice + 1))) / 6**dice

    a, b = ([survives(points, throws) for throws in range(401)] for points in (200, 215))
    expected = sum(a[throw] * (b[throw] - b[throw + 1]) for throw in range(400))
    assert race(200, 215, first="a") == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("a", "b"), [(1, 1), (3, 40), (300, 700), (4200, 9999), (1, 9999)])
def test_the_two_sides_chances_sum_to_one(a, b):
    ours, theirs = race(a, b, first="a", drive_a=True), race(b, a, first="b", drive_b=True)
    assert 0 <= ours <= 1
    assert ours + theirs == pytest.approx(1, abs=1e-10)


def test_points_per_six_count_the_hits_needed():
    assert race(101, 100, first="b", per_six=10) == race(11, 10, first="b")


def test_a_side_with_no_points_has_lost():
    assert (race(0, 3, first="a"), race(3, 0, first="b")) == (0.0, 1.0)


@pytest.mark.parametrize(
    ("a", "b", "rest", "reason"),
    [
        (-1, 5, {}, "first side's points must be from 0 to 9,999"),
        (5, 10_000, {}, "second side's points"),
        (0, 0, {}, "At least one side"),
        (5, 5, {"per_six": 0}, "Points per six"),
        (5, 5, {"first": "c"}, "no side called c"),
    ],
)
def test_a_senseless_race_is_refused(a, b, rest, reason):
    with pytest.raises(Refused, match=reason):
        race(a, b, **{"first": "a"} | rest)


def test_the_spirits_make_sixes():
    assert spirit_hits() == pytest.approx([ways / 46_656 for ways in MAKING])


def test_rows_count_sixes_and_then_sets():
    # Four of another face leaves two dice: 16 ways with no six, 8 with one and 1 with two. Five leaves one die.
    none, one, two = 15_625 - 5 * (15 * 16 + 6 * 4 + 1), 18_750 - 5 * (15 * 8 + 6), 9_375 - 5 * 15
    expected = [ways / 46_656 for ways in (none, one, two, 2_500, 2_250, 180, 6)]
    assert search_rows(pc("Ann")) == pytest.approx(expected)
    assert dash_rows(pc("Ann")) == pytest.approx(expected)


def test_dexterity_helps_only_a_dash_and_intelligence_helps_both():
    plain, nimble, clever = pc("Ann"), pc("Bo", dexterity=11), pc("Cy", intelligence=11)
    assert search_rows(nimble) == search_rows(plain)
    assert dash_rows(nimble) == dash_rows(clever) == search_rows(clever)
    assert dash_rows(nimble)[0] < dash_rows(plain)[0] / 10
