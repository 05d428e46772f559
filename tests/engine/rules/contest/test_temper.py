import pytest

from sixes_engine import commands as c
from sixes_engine.game.stakes import Effect
from tests.support.engine import GRAZE, Game, hits, npc, pc, staking

FOUR = "655554"  # One hit.
THREE = "655544"  # One hit.


def quarrel(ann=None, bo=None, attribute="guile", house=None, **terms):
    """Bo, whose drive is Pride unless said otherwise, is about to throw."""
    game = Game(pc("Ann", **ann or {}), npc("Bo", **{"drive": "pride", **(bo or {})}), house=house)
    return game.start("conflict", "ann", "bo", attribute=attribute, **terms)


def mood(game):
    return game.contest.heated, game.contest.attribute


def test_four_of_a_kind_restarts_in_the_throwers_drive_after_its_hits_land():
    game = quarrel({"pride": 7}, {"pride": 9}).throw(FOUR)
    assert (mood(game), game.pools, game.asked.who) == ((True, "pride"), (7, 9), ("ann",))
    assert game.points("guile", "ann bo") == [4, 5]
    assert game.throw("664321", "664321").pools == (4, 7)


def test_three_of_a_kind_starts_nothing():
    assert mood(quarrel().throw(THREE)) == (False, "guile")


@pytest.mark.parametrize("attribute", ["power", "craft"])
def test_only_a_negotiation_heats(attribute):
    assert mood(quarrel(attribute=attribute).throw(FOUR)) == (False, attribute)


@pytest.mark.parametrize(("prides", "drive"), [((6, 7), "greed"), ((7, 7), "wealth")])
def test_the_member_with_the_highest_full_pride_loses_their_temper(prides, drive):
    game = Game(pc("Ann"), npc("a", drive="wealth", pride=prides[0]), npc("b", drive="greed", pride=prides[1]))
    game.do(c.Correct("b", {"pride": 1})).start("conflict", "ann", "a b", attribute="guile")
    assert mood(game.throw(FOUR)) == (True, drive)


@pytest.mark.parametrize(
    ("ann", "bo"), [({}, {"drive": "guile"}), ({}, {"drive": None}), ({"pride": 0}, {}), ({}, {"pride": 0})]
)
def test_it_heats_but_goes_on_when_there_is_no_other_attribute_to_restart_in(ann, bo):
    game = quarrel(ann, bo).throw(FOUR)
    assert (mood(game), game.pools) == ((True, "guile"), (4, 5))
    assert mood(game.throw(THREE)) == (True, "power")


@pytest.mark.parametrize(
    ("throws", "next_up", "prides"), [([THREE], "bo", [5, 4]), ([GRAZE, THREE], "ann", [4, 4])]
)
def test_then_three_of_a_kind_by_either_side_is_a_brawl(throws, next_up, prides):
    game = quarrel().throw(FOUR, *throws)
    assert (mood(game), game.pools, game.asked.who) == ((True, "power"), (5, 5), (next_up,))
    assert game.points("pride", "ann bo") == prides


def test_there_is_no_brawl_with_someone_who_has_no_power():
    assert mood(quarrel({"power": 0}).throw(FOUR, THREE)) == (True, "pride")


def test_once_in_power_nothing_restarts():
    game = quarrel().throw(FOUR, THREE, FOUR, FOUR)
    assert (mood(game), game.pools) == ((True, "power"), (4, 4))


def test_a_throw_that_ends_the_conflict_starts_nothing():
    game = quarrel({"guile": 1}).throw(FOUR)
    assert (game.outcome, game.glory("bo")) == (("against", "beaten"), [4])


@pytest.mark.parametrize("switch", [{"temper": False}, {"house": {"options": {"temper": False}}}])
def test_the_rule_can_be_switched_off(switch):
    assert mood(quarrel(**switch).throw(FOUR)) == (False, "guile")


def test_glory_goes_by_the_last_attribute_and_the_stakes_are_still_settled():
    game = quarrel(stakes=staking(Effect("gold", weights=50))).throw(FOUR, hits(5))
    assert (game.glory("ann"), game["ann"].purse) == ([7], 550)
    assert game.do(c.CashIn("ann", {"guile": 2, "pride": 3}))["ann"].full["pride"] == 8


def test_each_armed_side_may_draw_and_the_one_that_does_throws_first():
    game = quarrel({"gear": ["lance"]}, {"gear": ["lance"], "power": 8}).throw(FOUR, THREE)
    assert (game.asked.topic, game.asked.who) == ("draw", ("ann",))
    assert game.choose("fists").asked.who == ("bo",)
    game.choose("draw")
    assert (game.contest.kind, game.pools, game.constitutions) == ("combat", (14, 17), (5, 5))
    assert game.asked.who == ("bo",)


def test_a_brawl_stays_a_brawl_if_nobody_draws_and_leaves_a_grudge():
    game = quarrel({"gear": ["lance"]}).throw(FOUR, THREE).choose("fists")
    assert (game.contest.kind, game.pools) == ("conflict", (5, 5))
    assert [(fact.who, fact.whom) for fact in game.win("by").facts("grudge")] == [("bo", "ann")]


def test_a_temper_whose_drive_is_power_may_go_straight_to_steel():
    game = quarrel(bo={"drive": "power", "gear": ["axe"]}).throw(FOUR)
    assert (game.asked.topic, game.asked.who) == ("draw", ("bo",))


def test_a_conflict_does_not_restart_where_a_house_rule_leaves_a_side_no_pool():
    cast = pc("Ann", power=1), pc("Cy", power=0), npc("Bo", drive="power")
    game = Game(*cast, house={"groups": {"two": 40}}).start("conflict", "ann cy", "bo", attribute="guile")
    assert game.throw("444421").contest.heated
    assert game.contest.attribute == "guile"
