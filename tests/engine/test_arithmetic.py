import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixes_engine.arithmetic import apportion, rounded
from sixes_engine.words import money


@pytest.mark.parametrize(
    ("numerator", "denominator", "whole"),
    [(45 * 7, 10, 32), (1, 2, 1), (5, 2, 3), (25, 2, 13), (14, 10, 1), (0, 3, 0)],
)
def test_halves_round_up(numerator, denominator, whole):
    assert rounded(numerator, denominator) == whole


@pytest.mark.parametrize(
    ("total", "weights", "shares"),
    [
        (4, [12, 36, 3], [1, 3, 0]),
        (1, [5, 5], [1, 0]),
        (5, [3, 3, 3], [2, 2, 1]),
        (3, [0, 4], [0, 3]),
        (0, [0], [0]),
    ],
)
def test_the_largest_remainder_gets_the_odd_point_and_ties_go_to_the_first(total, weights, shares):
    assert apportion(total, weights) == shares


@given(st.lists(st.integers(0, 99), min_size=1, max_size=5), st.data())
def test_shares_add_up_and_never_exceed_what_is_there(weights, data):
    total = data.draw(st.integers(0, sum(weights)))
    shares = apportion(total, weights)
    assert sum(shares) == total
    assert all(0 <= share <= weight for share, weight in zip(shares, weights, strict=True))


def test_a_gold_is_ten_silver_of_ten_weights():
    assert [money(weights) for weights in (321, 100, 3, 0)] == [
        "3 gold 2 silver 1 weight",
        "1 gold",
        "3 weights",
        "no money",
    ]
