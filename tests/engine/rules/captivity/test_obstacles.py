import pytest

from sixes_engine import commands as c
from sixes_engine.game.contest import Party
from sixes_engine.requests import Roll
from tests.support.engine import Game, hits, npc, pc, start

DOOR, WALL = Party(thing="door"), Party(thing="wall")


def cell(resistance=10, **ann):
    game = Game(npc("Bo"), pc("Ann", **ann), pc("Cy")).capture("bo", "ann")
    return game.do(c.PlaceObstacle("Door", ("ann",), resistance))


@pytest.mark.parametrize(
    ("name", "details", "resistance"),
    [
        ("garden wall", {}, 2),
        ("compound wall", {}, 4),
        ("Castle Wall", {"heights": 3}, 15),
        ("ordinary lock", {"makers": "Makean"}, 13),
        ("dwarven lock", {}, 25),
        ("silver leash", {}, 10),
        ("capture net", {}, 30),
        ("welded chains", {}, 100),
        ("keep gates", {}, 100),
        ("keep gates", {"inside": True}, 10),
        ("city gates", {}, 150),
        ("city gates", {"inside": True}, 20),
        ("city gates", {"resistance": 7}, 7),
    ],
)
def test_resistances(name, details, resistance):
    (obstacle,) = Game().do(c.PlaceObstacle(name, **details)).state.obstacles.values()
    assert obstacle.resistance == obstacle.left == resistance


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (c.PlaceObstacle("dwarfen lock"), "Did you mean dwarven lock"),
        (c.PlaceObstacle("ordinary lock"), "Name the makers"),
        (c.PlaceObstacle("garden wall", ("cy",)), "Cy is not a captive"),
        (start("escape", "ann", DOOR, attribute="guile"), "Power or Craft"),
        (start("escape", "ann", "bo"), "needs an obstacle"),
    ],
)
def test_illegal_obstacles_and_attempts(command, saying):
    cell().refuses(command, "Escape", saying)


def test_the_obstacle_throws_first_and_only_the_character_makes_sixes():
    game = cell(drive="craft", craft=6, dexterity=3, intelligence=2).start("escape", "ann", DOOR, attribute="craft")
    assert (game.pools, game.asked) == ((11, 10), Roll("throw", ("door",), 6, "against"))
    assert game.throw("664321", "664321").pools == (9, 7)


def test_losses_come_off_the_attribute_then_dexterity_then_intelligence():
    game = cell(1, power=2, dexterity=3).start("escape", "ann", DOOR, attribute="power").throw(hits(6), hits(1))
    assert [game.points(each, "ann")[0] for each in ("power", "dexterity", "intelligence")] == [0, 0, 4]


def test_an_obstacle_is_worn_down_over_nights_and_gives_glory_once():
    game = cell(drive="craft", craft=2, dexterity=2, intelligence=2)
    for left in (6, 2):
        game.start("escape", "ann", DOOR, attribute="craft").throw(hits(0), hits(4), hits(6))
        assert (game.outcome, game.state.obstacles["door"].left) == (("against", "beaten"), left)
        assert (game.status("ann"), game.glory("ann"), game.state.pause) == (["captive"], [2], None)
        game.do(c.Rest())
    assert game.start("escape", "ann", DOOR, attribute="craft").pools == (6, 2)
    assert (game.win("by").status("ann"), game.glory("ann")) == (["free"], [4])
    game.refuses(start("escape", "ann", DOOR), "Escape", "Glory only once")


def test_obstacles_are_met_in_order_and_only_the_last_frees():
    game = cell().do(c.PlaceObstacle("Wall", ("ann",), 4))
    game.refuses(start("escape", "ann", WALL), "Escape", "past the Door first")
    assert game.start("escape", "ann", DOOR, attribute="power").win("by").status("ann") == ["captive"]
    assert game.start("escape", "ann", WALL, attribute="power").win("by").status("ann") == ["free"]
    assert (game["ann"].gear, game["ann"].purse, game["ann"].condition.outfit) == ((), 0, "rags")


def test_a_captive_reaches_only_what_holds_them():
    cell().do(c.PlaceObstacle("Wall", (), 4)).refuses(
        start("escape", "ann", WALL), "Escape", "not held by the Wall"
    )


def test_a_friend_can_break_in():
    game = cell().start("escape", "cy", DOOR, attribute="power").win("by")
    assert (game.status("ann"), game.glory("ann cy")) == (["free"], [2, 4])


def test_whoever_is_free_finds_clothes_by_the_next_rest_and_a_captive_does_not():
    game = Game(pc("Ann"), npc("Bo")).capture("bo", "ann").do(c.Rest())
    assert game["ann"].condition.outfit == "rags"
    game.do(c.DecideFate("ann")).choose("rob")
    assert game["ann"].condition.outfit == "rags"
    assert game.do(c.Rest())["ann"].condition.outfit == "own"
