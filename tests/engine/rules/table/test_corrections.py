"""The GM's own commands: the cast, the scene and corrections."""

from dataclasses import replace

import pytest

from sixes_engine import commands as c
from sixes_engine.game.characters import Captivity, Condition
from sixes_engine.game.state import Scene
from tests.support.engine import Game, hits, npc, pc


def table():
    return Game(pc("Ann", gear=["sword"]), npc("Bo"))


def test_a_correction_sets_what_it_names_and_nothing_else():
    before = table()["ann"]
    after = table().do(c.Correct("ann", {"guile": 2}, {"pride": 3, "power": 9}, 7, 1, ("axe",)))["ann"]
    assert after == replace(
        before,
        points={**before.points, "guile": 2, "pride": 3},
        full={**before.full, "pride": 3, "power": 9},
        glory=7,
        purse=1,
        gear=("axe",),
    )


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (c.Correct("ann", {"guile": 6}), "current Guile must be from 0 to 5"),
        (c.Correct("ann", {"constitution": 0}), "current Constitution must be from 1"),
        (c.Correct("ann", {"gile": 1}), "no attribute called gile. Did you mean guile"),
        (c.Correct("ann", glory=-1), "Glory must be from 0"),
        (c.Correct("ann", purse=-1), "must be from 0"),
        (c.Describe("ann", name=" BO "), "already someone called BO"),
        (c.Describe("ann", name=" "), "needs a name"),
        (c.Join(npc("ann")), "already someone called ann"),
        (c.Join(npc("x" * 81)), "at most 80 characters"),
        (c.Join(replace(npc("Cy"), condition=Condition(boon=-9))), "spirits must be from 0"),
        (c.Join(replace(npc("Cy"), condition=Condition(True, Captivity()))), "both dead and a captive"),
        (c.Join(replace(npc("Cy"), condition=Condition(False, Captivity(purse=-1)))), "must be from 0"),
        (c.SetScene(Scene("Utan", present=("zed",))), "nobody called zed"),
        (c.CorrectPool("by", 1), "No contest is under way"),
        (c.Begin(2), "already begun"),
    ],
)
def test_impossible_values_are_refused(command, saying):
    table().refuses(command, "", saying)


def test_the_gm_can_kill_and_bring_back():
    game = table().do(c.Correct("ann", status="dead"))
    assert (game.status("ann"), game.points("constitution", "ann")) == (["dead"], [0])
    game.do(c.Correct("ann", status="free"))
    assert (game.status("ann"), game.points("constitution", "ann"), game.state.turn) == (["free"], [1], "ann")
    assert [fact.status for fact in game.facts("death")] == ["closed"]


def test_during_a_contest_it_is_the_pool_that_is_corrected():
    game = table().argue("ann", "bo").throw(hits(3))
    game.refuses(c.Correct("ann", {"guile": 5}), "", "points are in play")
    game.refuses(c.Correct("bo", status="dead"), "", "Settle what is waiting")
    game.refuses(c.CorrectPool("by", 6), "", "from 0 to 5")
    assert (game.do(c.CorrectPool("by", 4)).pools, game.asked.who) == ((4, 5), ("ann",))
    assert game.do(c.CorrectPool("against", 0)).outcome == ("by", "beaten")
    assert game.points("guile", "ann bo") == [4, 0]


def test_a_new_name_keeps_the_id_and_a_newcomer_gets_another():
    game = table().do(c.Describe("ann", name="Anna  of Hai", pronouns="she"), c.Join(npc("Ann")))
    assert [(sheet.id, sheet.name) for sheet in game.state.characters.values()] == [
        ("ann", "Anna of Hai"),
        ("bo", "Bo"),
        ("ann-2", "Ann"),
    ]


def test_a_people_typed_with_a_capital_keeps_its_bonuses():
    game = Game(replace(pc("Ann", gear=["lance"]), people="Oretean"), npc("Bo"))
    assert game.start("combat", "ann", "bo").pools == (17, 10)


def test_a_sheet_outlives_the_house_rule_that_added_its_specialism():
    sailor = replace(pc("Ann"), specialisms=("seacraft",))
    game = Game(sailor, house={"specialisms": {"seacraft": {"people": "aeg", "cost": 5}}}).do(c.SetHouseRules({}))
    assert game.do(c.Correct("ann", glory=9)).glory("ann") == [9]
    game.refuses(c.Join(replace(sailor, name="Cy")), "Characters", "no specialism called seacraft")
