import pytest

from sixes_engine import commands as c
from sixes_engine.game.contest import Party
from sixes_engine.game.things import Train
from sixes_engine.rules.war.forces import horses_needed
from sixes_engine.tables.book import BOOK
from tests.support.engine import Game, hits, npc, pc, start

RED, BLUE = Party(thing="red"), Party(thing="blue")
CANNON = Train("cannon", horses=2)


def armies(red=("hai", 100), blue=("hai", 100), soldier=10):
    game = Game(pc("Ann"), npc("Bo"), pc("Cy"))
    for name, (people, size), members in (("Red", red, ("ann", "bo")), ("Blue", blue, ("cy",))):
        game.do(c.Muster(name, people=people, size=size, soldier=soldier, members=members))
    return game


@pytest.mark.parametrize(
    ("red", "blue", "pools"),
    [(10, 100, (45, 450)), (10, 10, (45, 45)), (5000, 5000, (45, 45)), (30, 20, (68, 45)), (100, 70, (64, 45))],
)
def test_the_larger_forces_sum_is_multiplied_by_the_ratio_and_rounded_once(red, blue, pools):
    game = armies(("vendjomois", red), ("Oretean", blue)).do(c.Arm("red", CANNON), c.Arm("blue", CANNON))
    assert game.start("battle", RED, BLUE).pools == pools


def test_the_attacker_throws_first_without_wounds_and_only_the_power_driven_make_sixes():
    game = armies(blue=("aeg", 100)).start("battle", RED, BLUE)
    assert game.asked.who == ("red",)
    assert game.throw("664321", "664321", "111111").pools == (7, 8)


def test_troops_fall_in_proportion_and_each_winning_pc_gains_one_glory():
    game = armies(("hai", 45), ("hai", 45)).start("battle", RED, BLUE).throw(hits(6), hits(3), hits(4))
    assert [(force.size, force.fate) for force in game.state.forces.values()] == [(31, "ready"), (0, "beaten")]
    assert (game.glory("ann bo cy"), game.state.pause) == ([4, 3, 3], None)
    assert game["cy"].points == game["cy"].full
    game.refuses(start("battle", RED, BLUE), "Battle", "Blue can fight no more")
    game.refuses(c.Arm("blue", CANNON), "Battle", "Blue cannot be armed")


@pytest.mark.parametrize(
    ("people", "armament", "how", "refusal"),
    [
        ("aeg", "trebuchet", "make", None),
        ("aeg", "cannon", "make", "cannot make cannon"),
        ("mund", "cannon", "make", "cannot make cannon"),
        ("mund", "cannon", "capture", None),
        ("mund", "cannon", "buy", None),
        ("hai", "cannon", "make", None),
        ("ythan", "artillery", "make", "cannot make artillery"),
        ("ythan", "artillery", "buy", "Nobody sells artillery"),
        ("ythan", "artillery", "bribe", None),
        ("ythan", "artillery", "threat", None),
        ("aprinian", "artillery", "make", None),
        ("hai", "canon", "make", "Did you mean cannon"),
    ],
)
def test_who_can_come_by_what(people, armament, how, refusal):
    game, command = armies((people, 10)), c.Arm("red", Train(armament), how)
    if refusal:
        game.refuses(command, "Battle", refusal)
    else:
        assert game.do(command).state.forces["red"].train == Train(armament)


@pytest.mark.parametrize(
    ("train", "short"),
    [
        ({}, 2),
        ({"elephants": 1}, 0),
        ({"camels": 2}, 0),
        ({"horses": 1, "camels": 1}, 1),
        ({"pieces": 3, "elephants": 1, "horses": 2}, 2),
        ({"rounds": 25, "elephants": 2}, 0),
        ({"rounds": 26, "elephants": 2}, 1),
        ({"rounds": 20, "horses": 3, "camels": 1}, 0),
        ({"rounds": 21, "horses": 4}, 1),
        ({"rounds": 25, "elephants": 1, "horses": 2}, 0),
    ],
)
def test_haulage(train, short):
    assert horses_needed(BOOK, Train("cannon", **train)) == short


def test_an_attacker_must_be_able_to_haul_its_guns_and_a_defender_need_not():
    game = armies().do(c.Arm("red", Train("cannon", rounds=10)))
    game.refuses(start("battle", RED, BLUE), "Battle", "needs 3 more horses")
    assert game.start("battle", BLUE, RED).pools == (10, 35)


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (start("battle", RED, Party(("cy",), thing="red")), "two different forces"),
        (start("battle", RED, "cy"), "needs an army"),
        (c.Muster(people="troll", size=5), "one of the eight peoples"),
        (c.Muster(vessel="hai gally"), "Did you mean hai galley"),
    ],
)
def test_illegal_forces(command, saying):
    armies().refuses(command, "Battle", saying)


def test_a_character_goes_with_one_force_at_a_time():
    game = armies().do(c.Muster(vessel="hai galley", members=("ann",)))
    assert [force.members for force in game.state.forces.values()] == [("bo",), ("cy",), ("ann",)]
