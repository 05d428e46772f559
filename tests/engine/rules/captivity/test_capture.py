import pytest

from sixes_engine import commands as c
from tests.support.engine import GRAZE, Game, npc, pc, start, wounds

TRIPLE = "555421"  # Two wounds, and no natural six.


def hunt(bo=None, ann=None, attribute="power", **terms):
    """Bo, an NPC, sets out to capture Ann."""
    game = Game(npc("Bo", **bo or {}), pc("Ann", **ann or {}))
    return game.start("capture", "bo", "ann", attribute=attribute, **terms)


@pytest.mark.parametrize(
    ("attribute", "gear", "points"),
    [
        ("power", ["bolas", "net", "lance", "goblin musk"], 7 + 5 + 6),
        ("power", ["club", "lance"], 7 + 5 + 4),
        ("craft", ["bolas", "lance"], 3 + 5),
        ("craft", ["red mushroom", "goblin musk", "shield"], 3 + 5 + 6 + 2),
    ],
)
def test_points_are_the_attribute_experience_protection_and_the_best_single_item(attribute, gear, points):
    game = hunt({"people": "makean", "power": 7, "craft": 3, "gear": gear}, attribute=attribute)
    assert (game.pools, game.asked.who) == ((points, 10), ("bo",))


def test_the_captor_chooses_between_power_and_craft():
    game = hunt(attribute=None)
    assert (game.asked.who, game.options) == (("bo",), ["power", "craft"])
    Game(npc("Bo"), pc("Ann")).refuses(
        start("capture", "bo", "ann", attribute="guile"), "Capture", "Power or Craft"
    )


def test_the_quarry_is_taken_at_no_points_and_loses_outfit_gear_and_gold():
    game = hunt(ann={"craft": 1, "experience": 0, "gear": ["sword"]}, attribute="craft").throw(GRAZE)
    assert (game.outcome, game.status("ann"), game.glory("bo ann")) == (("by", "captured"), ["captive"], [4, 3])
    assert (game["ann"].gear, game["ann"].purse, game["ann"].condition.outfit) == ((), 0, "rags")
    assert (game["bo"].gear, game["bo"].purse) == (("sword",), 1000)
    assert game.points("craft", "ann") == [0]
    assert game.choose("hold").state.pause is None


def test_the_quarry_is_taken_once_lost_constitution_exceeds_guile():
    game = hunt(ann={"guile": 2, "constitution": 9}).throw(wounds(2), GRAZE)
    assert game.constitutions == (5, 7)
    assert (game.throw(wounds(1)).outcome, game.points("constitution", "ann")) == (("by", "captured"), [6])


def test_nobody_dies_and_a_captor_who_loses_stays_free():
    game = hunt(ann={"guile": 9}).throw(wounds(6))
    assert (game.status("ann"), game.points("constitution", "ann")) == (["captive"], [1])
    game = hunt().throw(GRAZE, wounds(6))
    assert (game.outcome, game.status("bo ann")) == (("against", "beaten"), ["free", "free"])
    assert (game.points("constitution", "bo"), game.glory("ann")) == ([1], [4])


def test_an_npc_runs_by_guile_and_only_on_their_own_three_of_a_kind():
    game = hunt({"guile": 2, "pride": 1}, {"constitution": 20, "guile": 20}).throw(GRAZE, wounds(1), TRIPLE)
    assert game.throw(TRIPLE, wounds(2), GRAZE).constitutions == (2, 16)
    assert game.throw(TRIPLE).outcome == ("against", "fled")


def test_a_pc_runs_only_straight_after_their_own_three_of_a_kind():
    run, refusal = c.Withdraw(("ann",)), ("Capture", "own throw of three of a kind")
    game = hunt({"constitution": 20}).refuses(run, *refusal).throw(TRIPLE).refuses(run, *refusal)
    game.throw(wounds(2)).refuses(run, *refusal).throw(GRAZE, TRIPLE).do(c.CorrectPool("by", 9), run)
    assert (game.outcome, game.status("ann"), game["ann"].purse) == (("by", "fled"), ["free"], 500)


def test_a_pc_may_yield_before_any_throw():
    game = hunt().do(c.Withdraw(("ann",), "yielded"))
    assert (game.status("ann"), game.glory("bo ann")) == (["captive"], [3, 3])


def test_a_crowd_that_yields_is_taken_with_its_reserves():
    game = Game(npc("Bo"), pc("Ann", power=9), *map(npc, "abcde")).start(
        "capture", "bo", "ann a b c d e", attribute="power"
    )
    assert game.throw(GRAZE).do(c.Withdraw(("ann",), "yielded")).status("ann a e") == ["captive"] * 3


@pytest.mark.parametrize(("glory", "after"), [(3, 2), (0, 0)])
def test_giving_in_to_a_threat_costs_one_glory_and_no_hurt(glory, after):
    game = hunt(ann={"glory": glory}, threaten=True).choose("give_in")
    assert (game.status("ann"), game.glory("bo ann")) == (["captive"], [3, after])
    assert game["ann"].points == game["ann"].full


def test_resisting_keeps_the_glory_but_means_facing_a_throw():
    game = hunt({"people": "makean", "gear": ["bolas"]}, threaten=True).choose("resist")
    assert (game.contest.kind, game.pools, game.glory("ann")) == ("capture", (16, 10), [3])
    game.refuses(c.Withdraw(("ann",), "yielded"), "Capture", "must face the first throw")


def test_the_quarry_may_make_it_full_combat_without_the_capture_bonuses():
    game = hunt({"people": "makean", "gear": ["bolas", "lance"]}, threaten=True).choose("fight")
    assert (game.contest.kind, game.pools, game.asked.who) == ("combat", (14, 10), ("ann",))
    assert game.throw(wounds(6)).status("bo") == ["dead"]


def held():
    """Ann, with Wealth 4, has lost a sword and 5 gold to Bo."""
    return Game(npc("Bo"), pc("Ann", wealth=4, gear=["sword"]), pc("Cy")).capture("bo", "ann")


def belongings(game):
    ann = game["ann"]
    return ann.status, ann.gear, ann.purse, ann.condition.outfit, game["bo"].purse


@pytest.mark.parametrize(
    ("fate", "after"),
    [
        ("hold", ("captive", (), 0, "rags", 1000)),
        ("rob", ("free", (), 0, "rags", 1000)),
        ("free", ("free", ("sword",), 500, "own", 500)),
    ],
)
def test_the_captor_decides_a_captives_fate(fate, after):
    game = held().do(c.DecideFate("ann"))
    assert (game.asked.who, game.options) == (("bo",), ["hold", "ransom", "rob", "free"])
    assert belongings(game.choose(fate)) == after


def test_a_ransom_is_a_gold_for_each_point_of_wealth_and_buys_back_all_but_the_money():
    game = held().refuses(c.PayRansom("ann", "cy"), "Capture", "No ransom has been asked")
    game.do(c.DecideFate("ann")).choose("ransom").do(c.PayRansom("ann", "cy"))
    assert (belongings(game), game["cy"].purse) == (("free", ("sword",), 0, "own", 1400), 100)


def test_with_nobody_to_pay_the_captive_goes_free_in_debt():
    game = held().do(c.PayRansom("ann", weights=250))
    assert [(debt.who, debt.whom, debt.weights) for debt in game.facts("debt")] == [("ann", "bo", 250)]
    assert game.status("ann") == ["free"]


def test_a_dead_captor_is_paid_no_ransom():
    game = held().do(c.Correct("bo", status="dead"), c.PayRansom("ann", "cy", 100))
    assert (game.status("ann"), game["cy"].purse, game["bo"].purse) == (["free"], 400, 1000)


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (c.PayRansom("ann", "cy", 501), "Cy has 5 gold, and the ransom is"),
        (c.PayRansom("ann", "bo", 1), "their own captive"),
        (c.PayRansom("cy", "bo", 1), "Cy is not a captive"),
        (c.DecideFate("cy"), "Cy is not a captive"),
        (start("conflict", "ann", "cy"), "Ann is a captive"),
        (start("capture", "ann", "bo"), "Ann is a captive"),
        (start("capture", "cy", "ann"), "Ann is a captive"),
    ],
)
def test_what_captivity_forbids(command, saying):
    held().refuses(command, "Capture", saying)


def test_a_dead_captor_takes_nothing_from_a_captive_who_is_retaken():
    game = held().do(c.Correct("bo", status="dead"), c.Dash("ann")).throw("444421").choose("face").choose("axe")
    assert (game.do(c.Rest())["ann"].gear, game["bo"].gear) == ((), ("sword",))


def test_only_nights_count_as_nights_held():
    assert held().do(c.Rest(), c.Rest(night=False), c.Rest())["ann"].condition.captivity.nights == 2
