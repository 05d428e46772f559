import pytest

from sixes_engine import commands as c
from sixes_engine.rules.contest.flight import peril
from tests.support.engine import GRAZE, Game, npc, pc, start, wounds

SHIELDS_STOP_WOUNDS = {"options": {"protection_stops_a_wound": True}}


def duel(ann=None, bo=None, house=None, **terms):
    """Ann opens. Each has 10 Combat Points and 5 Constitution, and Bo never runs, unless said otherwise."""
    game = Game(pc("Ann", **ann or {}), npc("Bo", **{"pride": 99, **(bo or {})}), house=house)
    return game.start("combat", "ann", "bo", **terms)


@pytest.mark.parametrize(
    ("people", "gear", "points"),
    [
        ("oretean", ["Lance"], 17),
        ("aeg", ["lance"], 13),
        ("dwarf", ["lance"], 14),
        ("oretean", ["dagger", "lance"], 17),
        ("mund", ["lance", "shield", "armour"], 24),
        ("mund", ["shield", "shield"], 14),
        ("makean", ["bolas", "goblin musk", "lantern"], 10),
    ],
)
def test_combat_points_are_power_experience_the_best_weapon_and_protection(people, gear, points):
    assert duel({"people": people, "gear": gear}).pools == (points, 10)


def test_a_group_pools_its_points_and_bonuses_but_sums_its_constitution():
    game = Game(pc("a", constitution=3), pc("b", constitution=4), npc("Bo"))
    game.start("combat", "bo", "a b", bonus={"a": 3})
    assert (game.pools, game.constitutions, game.asked.who) == ((10, 18), (5, 7), ("bo",))


def test_a_throw_hits_and_wounds_and_the_power_driven_make_sixes():
    game = duel(bo={"drive": "power"}).throw("654211", "654211")
    assert (game.pools, game.constitutions) == ((7, 9), (4, 4))


def test_at_no_constitution_a_side_is_dead_and_glory_is_as_for_power():
    game = duel(bo={"drive": "power"}).throw(wounds(6))
    assert (game.outcome, game.status("bo"), game.glory("ann")) == (("by", "dead"), ["dead"], [7])
    assert [(fact.who, fact.whom) for fact in game.facts("death")] == [("bo", "ann")]
    assert game.state.pause is None
    game.refuses(start("conflict", "ann", "bo"), "Combat", "Bo is dead")


@pytest.mark.parametrize(
    ("bo", "how"),
    [
        ({"power": 1, "experience": 0, "constitution": 2, "pride": 1}, "dead"),
        ({"power": 1, "experience": 0, "pride": 1}, "beaten"),
        ({"pride": 2}, "fled"),
    ],
)
def test_death_is_checked_first_then_points_then_nerve(bo, how):
    assert duel(bo=bo).throw("655441").outcome == ("by", how)


def test_losses_come_off_power_then_experience_and_never_off_gear():
    game = duel(bo={"power": 2, "constitution": 9}).throw("666321", GRAZE).do(c.Withdraw(("ann",)))
    assert [game.points(each, "bo")[0] for each in ("power", "experience", "constitution")] == [0, 4, 7]
    game = duel(bo={"power": 1, "experience": 1, "constitution": 9, "gear": ["lance"]}).throw("666666")
    assert (game.outcome, game.points("experience", "bo"), game["bo"].gear) == (("by", "beaten"), [0], ("lance",))


def test_the_beaten_may_retaliate():
    assert duel(bo={"power": 1, "experience": 0}).throw(GRAZE).asked.topic == "retaliate"


def test_protection_stops_a_wound_only_as_a_house_option():
    shielded = {"gear": ["shield"]}
    assert duel(bo=shielded).throw(wounds(2)).constitutions == (5, 3)
    game = duel(bo=shielded, house=SHIELDS_STOP_WOUNDS).throw(wounds(2), wounds(2), GRAZE)
    assert game.constitutions == (3, 4)


def test_combat_is_fought_in_power():
    Game(pc("Ann"), npc("Bo")).refuses(start("combat", "ann", "bo", attribute="craft"), "Combat", "fought in Power")


def beaten_with(left, *members):
    """An ogre wounds the group until `left` Constitution remains, and then the PCs among them yield."""
    game = Game(npc("Ogre", power=99), *members)
    game.start("combat", "ogre", " ".join(member.id for member in members))
    while game.constitutions[1] > left:
        game.throw(wounds(1), GRAZE)
    return game.do(c.Withdraw(tuple(member.id for member in members if member.is_pc), "yielded"))


def test_what_is_left_is_shared_in_the_original_proportions():
    assert beaten_with(6, pc("a", constitution=8), pc("b", constitution=4)).points("constitution", "a b") == [4, 2]


def test_a_pc_keeps_one_while_there_is_any_and_an_npc_left_with_none_is_dead():
    game = beaten_with(2, pc("a", constitution=1), npc("b", constitution=9, pride=99))
    assert game.points("constitution", "a b") == [1, 1]
    assert beaten_with(1, pc("a", constitution=1), npc("b", constitution=9, pride=99)).status("a b") == [
        "free",
        "dead",
    ]


def test_among_pcs_the_stronger_constitution_survives_first():
    game = beaten_with(2, pc("a", constitution=2), pc("b", constitution=4), pc("c", constitution=3))
    assert game.status("a b c") == ["dead", "free", "free"]


def test_equals_throw_for_their_lives_until_the_tie_is_broken():
    game = beaten_with(2, pc("a", constitution=2), pc("b", constitution=2), pc("c", constitution=3))
    assert (game.asked.topic, game.asked.who) == ("lots", ("a",))
    assert game.throw("111116", "222221").asked.who == ("a",)
    assert game.throw("111111", "111112").status("a b c") == ["dead", "free", "free"]
    assert game.outcome == ("by", "yielded")


def test_winners_can_die_of_their_wounds_and_gain_nothing():
    game = Game(pc("a", constitution=3), pc("b", constitution=2), npc("Bo")).start("combat", "bo", "a b")
    game.throw(wounds(4), wounds(6))
    assert (game.status("a b bo"), game.glory("a b")) == (["free", "dead", "dead"], [4, 3])


def test_peril_is_the_chance_that_the_next_throw_kills_a_pc():
    assert peril(duel().state) == 0
    assert peril(duel({"constitution": 1}).throw(GRAZE).state) == 1 - 720 / 46656
    assert peril(duel({"constitution": 6}).throw(GRAZE).state) == 6 / 46656


def test_peril_is_certain_once_there_is_too_little_to_go_round():
    pair = [pc(name, constitution=2, gear=["shield"]) for name in "ab"]
    game = Game(npc("Bo"), *pair, house=SHIELDS_STOP_WOUNDS).start("combat", "bo", "a b")
    assert peril(game.throw(wounds(4), GRAZE).state) == 1
