from collections import Counter
from itertools import product

import pytest

from sixes_engine import Refused
from sixes_engine.dice import every_throw, read_throws, seeded_dice, sixes_in, wounds_in

ALL = list(product(range(1, 7), repeat=6))


@pytest.mark.parametrize(
    ("making", "counts"),
    [(False, [15625, 18750, 9375, 2500, 375, 30, 1]), (True, [403, 5228, 21752, 16532, 2635, 105, 1])],
)
def test_hits_over_every_throw(making, counts):
    found = Counter(len(sixes_in(dice, making)) for dice in ALL)
    assert [found[count] for count in range(7)] == counts


def test_every_group_sums_to_six_and_no_die_is_used_twice():
    for dice, _ in every_throw():
        groups = sixes_in(dice, making=True)
        assert all(sum(group) == 6 for group in groups)
        assert Counter(die for group in groups for die in group) <= Counter(dice)


@pytest.mark.parametrize(
    ("dice", "plain", "made"),
    [("664321", 2, 3), ("111111", 0, 1), ("332211", 0, 2), ("541121", 0, 2), ("555444", 0, 0)],
)
def test_the_best_grouping_is_taken(dice, plain, made):
    assert [len(sixes_in(tuple(map(int, dice)), making)) for making in (False, True)] == [plain, made]


@pytest.mark.parametrize(
    ("dice", "dealt"),
    [
        ("654321", 0),
        ("664321", 1),
        ("554211", 2),
        ("333421", 2),
        ("333441", 3),
        ("222233", 4),
        ("222223", 4),
        ("111111", 6),
    ],
)
def test_wounds_for_each_set(dice, dealt):
    assert wounds_in(tuple(map(int, dice))) == dealt


def test_only_six_different_faces_deal_no_wound():
    assert sum(not wounds_in(dice) for dice in ALL) == 720


def test_the_distinct_throws_are_weighted_by_their_orders():
    assert dict(every_throw()) == Counter(tuple(sorted(dice)) for dice in ALL)


def test_seeded_dice_are_fair_in_every_place():
    throws = [seeded_dice(7, index) for index in range(6000)]
    for place in range(6):
        counts = Counter(dice[place] for dice in throws)
        assert sorted(counts) == [1, 2, 3, 4, 5, 6]
        assert all(880 < count < 1120 for count in counts.values())  # Four standard deviations.


def test_seeded_dice_never_change():
    assert [seeded_dice(1, 0), seeded_dice(1, 1), seeded_dice(2, 0)] == [
        (2, 4, 5, 5, 2, 6),
        (2, 2, 2, 3, 2, 1),
        (1, 5, 6, 3, 1, 1),
    ]


@pytest.mark.parametrize(
    "text", ["664321", " 6 6 4 3 2 1\r\n", "6,6,4,3,2,1", "6-6-4-3-2-1", "664 321.", "66\t43\N{NO-BREAK SPACE}21"]
)
def test_a_throw_is_read_however_it_is_spaced(text):
    assert read_throws(text) == [(6, 6, 4, 3, 2, 1)]


@pytest.mark.parametrize(
    "text", ["664321 554211", "664321, 554211", "6 6 4 3 2 1\r\n\r\n5 5 4 2 1 1", "664321/554211"]
)
def test_several_throws_are_read_in_order(text):
    assert read_throws(text) == [(6, 6, 4, 3, 2, 1), (5, 5, 4, 2, 1, 1)]


def test_a_roll_off_is_read_in_pairs():
    assert read_throws("3 3, 52", count=2) == [(3, 3), (5, 2)]


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("", "Type 6 dice"),
        ("66432", "takes 6 dice, not 5"),
        ("6643211", "takes 6 dice, not 7"),
        ("66432 5542111", "takes 6 dice, not 5"),
        ("664; 321", "takes 6 dice, not 3"),
        ("664327", "not 7"),
        ("664320", "not 0"),
        ("six", "'s' is not one"),
    ],
)
def test_mistyped_dice_are_refused(text, saying):
    with pytest.raises(Refused, match=saying) as caught:
        read_throws(text)
    assert caught.value.rule == "Throws"
