"""Every row of the search and dash tables."""

import pytest

from sixes_engine import commands as c
from sixes_engine.game.contest import Party
from sixes_engine.rules.captivity.search_and_dash import row_of
from tests.support.engine import Game, hits, npc, pc, start

LOCK = Party(thing="dwarven-lock")
ROWS = ["554421", "654421", "664421", "666421", "444421", "444441", "444444"]
SEARCH = start("escape", "ann", LOCK, search=True)


def cell(**ann):
    """Bo has taken Ann's sword, shield and 2 gold, and locked her up. She has 2 Glory left."""
    game = Game(npc("Bo", purse=0), pc("Ann", gear=["sword", "shield"], purse=200, **ann)).capture("bo", "ann")
    return game.do(c.PlaceObstacle("dwarven lock", ("ann",)))


def kit(game):
    return game["ann"].condition.outfit, game["ann"].gear, game["ann"].purse


@pytest.mark.parametrize(
    ("dice", "plain", "making"),
    [("333421", 0, 2), ("664321", 2, 3), ("665142", 2, 4), ("222266", 4, 4), ("666651", 4, 5), ("333333", 6, 6)],
)
def test_the_highest_row_reached_applies(dice, plain, making):
    assert [row_of(tuple(map(int, dice)), each) for each in (False, True)] == [plain, making]


@pytest.mark.parametrize(
    ("row", "finds", "left", "after"),
    [
        (1, [], 25, ("makeshift", (), 0)),
        (2, ["axe"], 25, ("rags", ("axe",), 0)),
        (3, [], 13, ("rags", (), 0)),
        (4, [], 13, ("own", (), 0)),
        (5, [], 13, ("own", ("sword",), 0)),
        (6, ["axe", "bow"], 13, ("own", ("axe", "bow"), 500)),
    ],
)
def test_search_rows(row, finds, left, after):
    game = cell().do(SEARCH).throw(ROWS[row])
    for weapon in finds:
        assert (game.asked.topic, game.asked.who) == ("find", ("ann",) if row == 6 else ())
        game.choose(weapon)
    assert (kit(game), game.choose("craft").pools) == (after, (15, left))
    assert game["bo"].gear.count("sword") == (row != 5)


def test_search_row_nought_brings_a_captor_who_must_be_dealt_with_first():
    game = cell().do(SEARCH).throw(ROWS[0])
    assert (game.outcome, game.glory("ann")) == ((None, "interrupted"), [2])
    game.refuses(start("escape", "ann", LOCK), "Escape", "deal with the guard")
    game.argue("ann", "bo").win("by")
    assert game.start("escape", "ann", LOCK, attribute="craft").pools == (15, 25)


@pytest.mark.parametrize(("ann", "left"), [({"intelligence": 10, "dexterity": 11}, 25), ({"intelligence": 11}, 13)])
def test_a_search_makes_sixes_above_ten_intelligence(ann, left):
    assert cell(**ann).do(SEARCH).throw("654321").choose("craft").pools[1] == left


@pytest.mark.parametrize(("glory", "after"), [(3, 1), (0, 0)])
def test_walking_away_after_a_search_costs_one_glory_and_there_is_no_second_search(glory, after):
    game = cell(glory=glory).do(SEARCH).throw(ROWS[3]).choose("back_down")
    assert (game.outcome, game.glory("ann")) == ((None, "abandoned"), [after])
    game.do(c.Rest()).refuses(SEARCH, "Escape", "only once")
    assert game.state.obstacles["dwarven-lock"].left == 13


def test_each_searches_but_a_second_tool_does_not_halve_again():
    game = cell().do(c.Join(pc("Cy"))).start("escape", "ann cy", LOCK, search=True)
    assert game.throw(ROWS[3]).asked.who == ("cy",)
    assert game.throw(ROWS[3]).choose("power").pools == (24, 13)


def dashed(row, **ann):
    return cell(**ann).do(c.Dash("ann")).throw(ROWS[row])


@pytest.mark.parametrize(
    ("row", "status", "after", "captors"),
    [
        (0, "captive", ("rags", (), 0), 200),
        (1, "captive", ("rags", (), 0), 200),
        (2, "captive", ("rags", (), 0), 200),
        (3, "free", ("rags", (), 0), 200),
        (5, "free", ("own", ("sword",), 0), 200),
        (6, "free", ("own", ("sword", "horse"), 1000), 0),
    ],
)
def test_dash_rows(row, status, after, captors):
    game = dashed(row)
    assert (game["ann"].status, kit(game), game["bo"].purse, game.glory("ann")) == (status, after, captors, [1])


def test_a_roused_guard_stops_another_dash_until_a_rest():
    assert dashed(1).do(c.Dash("ann")).asked.topic == "dash"
    game = dashed(0).refuses(c.Dash("ann"), "Escape", "deal with the guard")
    assert game.do(c.Rest(), c.Dash("ann")).asked.topic == "dash"


@pytest.mark.parametrize(("winner", "status"), [("by", "free"), ("against", "captive")])
def test_whoever_is_loose_is_freed_by_beating_the_guard(winner, status):
    game = dashed(2).argue("ann", "bo", "power").win(winner)
    assert game.status("ann") == [status]
    assert status == "free" or not game["ann"].condition.captivity.loose


def test_on_row_four_a_dasher_may_take_row_three_instead():
    game = dashed(4).choose("away")
    assert (game.status("ann"), kit(game)) == (["free"], ("rags", (), 0))


def test_on_row_four_a_dasher_may_face_the_guard_with_a_snatched_weapon():
    game = dashed(4).choose("face").choose("lance").start("combat", "ann", "bo")
    assert game.pools[0] == 14
    assert (game.throw(hits(6)).status("ann bo"), game["ann"].gear) == (["free", "dead"], ("lance",))


def test_whoever_rests_while_loose_is_retaken_and_disarmed():
    game = dashed(4).choose("face").choose("lance").do(c.Rest())
    assert (game["ann"].gear, game["ann"].condition.captivity.loose) == ((), False)


@pytest.mark.parametrize(
    ("ann", "status"),
    [
        ({"dexterity": 10, "intelligence": 10}, "captive"),
        ({"dexterity": 11}, "free"),
        ({"intelligence": 11}, "free"),
    ],
)
def test_a_dash_makes_sixes_above_ten_dexterity_or_intelligence(ann, status):
    assert cell(**ann).do(c.Dash("ann")).throw("654321").status("ann") == [status]


def test_a_dash_frees_only_the_one_who_tries():
    game = cell().do(c.Join(pc("Cy"))).capture("bo", "cy").do(c.Dash("ann")).throw(ROWS[3])
    assert game.status("ann cy") == ["free", "captive"]


def test_a_dash_takes_a_captive_with_glory_to_pay():
    game = cell(glory=1).refuses(c.Dash("ann"), "Escape", "costs 1 Glory, and Ann has 0")
    game.refuses(c.Dash("bo"), "Escape", "Bo is not a captive")
