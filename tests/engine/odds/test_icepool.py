"""Small contests against icepool, which solves the joint chain in exact fractions from rules written afresh."""

from collections import Counter
from functools import cache

import icepool
import pytest

from sixes_engine.odds import forecast, race
from tests.engine.odds.games import ARMOUR_HELPS, contest, npc, pc

EXACTLY = {"abs": 1e-9}
MAKING = icepool.Die(dict(enumerate((403, 5228, 21752, 16532, 2635, 105, 1))))


@cache
def throw(read):
    return icepool.d6.pool(6).expand().map(lambda dice: read(Counter(dice)), star=False).simplify()


def sixes(faces):
    return faces[6]


def sixes_and_set(faces):
    return faces[6], min(max(faces.values()), 4)


def sixes_wounds_and_set(faces):
    return faces[6], sum((0, 0, 1, 2, 3, 4, 6)[count] for count in faces.values()), max(faces.values()) >= 3


def solved(step, start, die):
    """Where the chain comes to rest. A state is a tuple, and has ended if its first item is not empty."""
    move = lambda state, dice: state if state[0] else step(*state[1:], *dice)  # noqa: E731
    return icepool.map(move, icepool.Die([("", *start)]), die, star=False, repeat="inf")


def mean(ends, measure):
    return float(ends.map(lambda state: int(measure(*state)), star=False).mean())


@pytest.mark.parametrize(("a", "b"), [(1, 1), (2, 5), (6, 3)])
@pytest.mark.parametrize(("drive_a", "drive_b"), [(False, False), (True, False), (False, True), (True, True)])
def test_plain_races(a, b, drive_a, drive_b):
    def step(a, b, at_b, at_a):
        return ("a", 0, 0) if at_b >= b else ("b", 0, 0) if at_a >= a else ("", a - at_a, b - at_b)

    hits = icepool.tupleize(*(MAKING if drive else throw(sixes) for drive in (drive_a, drive_b)))
    expected = mean(solved(step, (a, b), hits), lambda winner, *_: winner == "a")
    assert race(a, b, first="a", drive_a=drive_a, drive_b=drive_b) == pytest.approx(expected, **EXACTLY)


@pytest.mark.parametrize("power", [(2, 3), (0, 3)])
def test_an_argument_with_tempers(power):
    """Ann's temper changes nothing but the heat, for Bo has no Craft. Bo's takes it into Greed, his drive."""
    pools = {"guile": (3, 4), "greed": (3, 2), "power": power}

    def step(attribute, heated, turn, by, against, hits, alike, made):
        hits = made if (attribute, turn) == ("greed", 1) else hits
        by, against = (by - hits, against) if turn else (by, against - hits)
        if min(by, against) <= 0:
            return ("against" if turn else "by", attribute, False, 0, 0, 0)
        if heated and alike >= 3 and attribute != "power" and all(power):
            return ("", "power", True, 1 - turn, *pools["power"])
        if not heated and alike >= 4 and turn:
            return ("", "greed", True, 0, *pools["greed"])
        return ("", attribute, heated or alike >= 4, 1 - turn, by, against)

    ends = solved(step, ("guile", False, 1, *pools["guile"]), throw(with_made_sixes))
    ann, bo = ({name: pool[side] for name, pool in pools.items()} for side in (0, 1))
    odds = forecast(contest("conflict", [pc("Ann", "craft", **ann)], [npc("Bo", craft=0, **bo)], attribute="guile"))
    assert odds.win["by"] == pytest.approx(mean(ends, lambda winner, *_: winner == "by"), **EXACTLY)
    assert odds.brawl == pytest.approx(mean(ends, lambda _, attribute, *__: attribute == "power"), **EXACTLY)
    glory = mean(ends, lambda winner, attribute, *_: (winner == "by") * (4 if attribute == "greed" else 1))
    assert odds.glory["ann"] == pytest.approx(glory, **EXACTLY)


def with_made_sixes(faces):
    def most(dice, need):
        """The most sixes from these dice, when the group in hand still needs `need`."""
        tries = [(die, dice - Counter([die])) for die in dice if die <= need]
        return max((1 + most(rest, 6) if die == need else most(rest, need - die) for die, rest in tries), default=0)

    return *sixes_and_set(faces), most(faces, 6)


@pytest.mark.parametrize("armour", [0, 1])
def test_a_combat_with_wounds_and_nerve(armour):
    def step(turn, points, health, hits, wounds, _):
        points, health, struck = list(points), list(health), 1 - turn
        points[struck] -= hits
        health[struck] = max(health[struck] - max(wounds - (armour and struck == 0), 0), 0)
        how = "dead" if not health[struck] else "beaten" if points[struck] <= 0 else "fled" * (health[1] <= 2)
        return (
            (how, turn, () if how else tuple(points), tuple(health))
            if how
            else ("", struck, *map(tuple, (points, health)))
        )

    ends = solved(step, (0, (4, 3), (3, 5)), throw(sixes_wounds_and_set))
    house = {"gear": {"armour": {"bonus": 1}}} | (ARMOUR_HELPS if armour else {})
    ann = pc("Ann", power=2, experience=1, constitution=3, gear=("armour",))
    odds = forecast(contest("combat", [ann], [npc("Bo", power=2, experience=1, pride=3)], house))
    for figure, measure in (
        (odds.win["by"], lambda how, winner, _, health: winner == 0),
        (odds.death["by"], lambda how, winner, _, health: health[0] == 0),
        (odds.death["against"], lambda how, winner, _, health: health[1] == 0),
        (odds.fled["against"], lambda how, winner, _, health: how == "fled"),
        (odds.wounded["by"], lambda how, winner, _, health: health[0] < 3),
        (odds.wounds["against"], lambda how, winner, _, health: 5 - health[1]),
    ):
        assert figure == pytest.approx(mean(ends, measure), **EXACTLY)


def test_a_capture_in_which_either_may_run():
    def step(turn, points, lost, hits, wounds, alike):
        points, lost, struck = list(points), list(lost), 1 - turn
        points[struck] -= hits
        lost[struck] += wounds
        if points[struck] <= 0 or lost[0] >= 5 or lost[1] > 3:
            return ("won", turn, (), ())
        if alike and lost[turn] >= (2, 3)[turn]:
            return ("fled", struck, (), ())
        return ("", struck, tuple(points), tuple(lost))

    ends = solved(step, (0, (3, 3), (0, 0)), throw(sixes_wounds_and_set))
    ann, bo = npc("Ann", power=2, experience=1, guile=2), npc("Bo", power=2, experience=1, guile=3)
    odds = forecast(contest("capture", [ann], [bo], attribute="power"))
    assert odds.win["by"] == pytest.approx(mean(ends, lambda how, winner, *_: winner == 0), **EXACTLY)
    for side, winner in (("by", 1), ("against", 0)):
        fled = mean(ends, lambda *end, winner=winner: end[:2] == ("fled", winner))
        assert odds.fled[side] == pytest.approx(fled, **EXACTLY)


def test_an_assassination():
    def step(turn, assassin, target, hits, alike):
        assassin, target = (assassin - hits, target) if turn else (assassin, max(target - hits, 0))
        how = "foiled" if assassin <= 0 else "killed" if not target else "escaped" * (turn and alike >= 4)
        return (how, 1 - turn, assassin, target)

    ends = solved(step, (1, 5, 4), throw(sixes_and_set))
    odds = forecast(contest("assassination", [pc("Ann", guile=9)], [npc("Bo", constitution=4)], attribute="power"))
    for figure, ending in (
        (odds.win["by"], "killed"),
        (odds.win["against"], "foiled"),
        (odds.fled["against"], "escaped"),
    ):
        assert figure == pytest.approx(mean(ends, lambda how, *_, ending=ending: how == ending), **EXACTLY)
    assert odds.wounds["against"] == pytest.approx(mean(ends, lambda *end: 4 - end[-1]), **EXACTLY)
