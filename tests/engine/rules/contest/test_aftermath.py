"""Retaliation, cashing in and rest."""

import pytest

from sixes_engine import commands as c
from sixes_engine.game.stakes import Effect
from sixes_engine.requests import Turn
from tests.support.engine import Game, hits, npc, pc, staking, start


def won(**ann):
    """Ann has beaten Bo in Guile, for 1 Glory, and Bo has yet to say whether he retaliates."""
    return Game(pc("Ann", **ann), npc("Bo")).argue("ann", "bo").win("by")


def test_the_loser_pays_one_and_chooses_even_as_an_npc():
    game = won()
    assert (game.asked.topic, game.asked.who) == ("retaliate", ("bo",))
    assert game.options == ["let_go", "power", "pride", "allure", "craft", "greed", "wealth", "wisdom"]
    game.choose("pride")
    assert (game.glory("bo"), game.contest.attribute, game.asked.who) == ([2], "pride", ("ann",))


def test_a_retaliation_wins_glory_with_no_refund_and_can_be_answered():
    game = won().choose("pride").win("by")
    assert game.glory("ann bo") == [4, 3]
    assert game.choose("wealth").win("by").glory("ann bo") == [4, 3]


def test_a_retaliation_is_at_once_or_never():
    game = won().refuses(c.Rest(), "Retaliation", "A choice comes first").choose("let_go")
    assert game.asked == Turn("ann")
    game.refuses(start("conflict", "bo", "ann", retaliation=True), "Retaliation", "when it is offered")


def test_the_first_result_stands_and_a_retaliation_has_its_own_stakes():
    game = Game(pc("Ann"), npc("Bo")).argue("ann", "bo", stakes=staking(Effect("gold", weights=200))).win("by")
    game.choose("pride", stakes=staking(Effect("gold", weights=30))).win("by")
    assert (game["ann"].purse, game["bo"].purse) == (670, 330)


def test_without_glory_there_is_no_retaliation():
    assert Game(pc("Ann"), npc("Bo", glory=0)).argue("ann", "bo").win("by").state.pause is None


def test_each_member_of_a_retaliating_group_pays():
    def lost():
        return Game(pc("Ann"), pc("Cy"), pc("Di", glory=0), npc("Bo")).argue("ann cy di", "bo").win("against")

    game = lost().choose("pride")
    assert (game.glory("ann cy di"), game.contest.by.ids) == ([2, 2, 0], ("ann", "cy"))
    lost().refuses(c.Choose("pride", who=("di",)), "Retaliation", "Di is not among the losers who can pay")
    assert lost().choose("pride", who=("cy",)).glory("ann cy") == [3, 2]


def test_cashing_in_the_last_glory_gives_up_the_retaliation():
    game = Game(pc("Ann"), npc("Bo", glory=1)).argue("ann", "bo").win("by").do(c.CashIn("bo", {"guile": 5}))
    assert (game.state.pause, game.points("guile", "bo"), game["bo"].full["guile"]) == (None, [5], 10)


def test_cashing_in_raises_full_and_current_values():
    game = Game(pc("Ann"), npc("Bo")).argue("ann", "bo").throw(hits(2), hits(5))
    ann = game.do(c.CashIn("ann", {"guile": 5, "constitution": 3, "dexterity": 2}))["ann"]
    assert (ann.glory, ann.full["guile"], ann.points["guile"]) == (2, 10, 8)
    assert (ann.full["constitution"], ann.points["constitution"], ann.full["dexterity"]) == (8, 8, 7)


@pytest.mark.parametrize(
    ("points", "saying"),
    [
        ({"pride": 5}, "nor one used in the conflict"),
        ({"guile": 6, "dexterity": 4}, "from 0 to 5 points, not 6"),
        ({"guile": -1, "dexterity": 5, "experience": 1}, "not -1"),
        ({"guile": 4}, "exactly 5 points"),
        ({}, "exactly 5 points"),
        ({"guile": 5, "dexterity": 5}, "cost 2 Glory, and Ann has 1"),
    ],
)
def test_illegal_spreads(points, saying):
    won(glory=0).refuses(c.CashIn("ann", points), "Cashing in", saying)


def test_the_cap_holds_across_several_cashings():
    game = won().do(c.CashIn("ann", {"guile": 3, "dexterity": 2}))
    game.refuses(c.CashIn("ann", {"guile": 3, "dexterity": 2}), "Cashing in", "Guile can take from 0 to 2")


def test_a_retaliation_keeps_the_chance_open_without_doubling_the_cap():
    game = won().do(c.CashIn("ann", {"guile": 3, "dexterity": 2})).choose("pride").win("against")
    game.refuses(c.CashIn("ann", {"guile": 5}), "Cashing in", "Guile can take from 0 to 2")
    assert game.do(c.CashIn("ann", {"guile": 2, "pride": 3, "dexterity": 5}))["ann"].full["guile"] == 10


def test_cashing_in_closes_at_a_rest_or_the_next_contest():
    cash = c.CashIn("ann", {"guile": 5})
    Game(pc("Ann")).refuses(cash, "Cashing in", "only after a conflict")
    won().choose("let_go").do(c.Rest()).refuses(cash, "Cashing in", "only after a conflict")
    game = won().choose("let_go").argue("ann", "bo", "pride").refuses(cash, "Cashing in", "only after a conflict")
    game.win("by").refuses(cash, "Cashing in", "nor one used")


@pytest.mark.parametrize(("night", "day"), [(True, 2), (False, 1)])
def test_a_rest_restores_all_but_constitution_which_heals_by_one(night, day):
    game = Game(pc("Ann")).do(
        c.Correct("ann", {"guile": 0, "dexterity": 1, "constitution": 2}), c.Rest(night=night)
    )
    assert game["ann"].points == {**game["ann"].full, "constitution": 3}
    assert game.state.day == day
    assert game.do(c.Rest(), c.Rest(), c.Rest()).points("constitution", "ann") == [5]


def test_only_those_named_rest_and_the_dead_never_do():
    game = Game(pc("Ann"), pc("Bo"), pc("Cy")).do(c.Correct("cy", status="dead"))
    game.do(c.Correct("ann", {"guile": 1}), c.Correct("bo", {"guile": 1}), c.Rest(("ann",)))
    assert game.points("guile", "ann bo") == [5, 1]
    assert game.refuses(c.Rest(("cy",)), "Rest", "Cy is dead").do(c.Rest()).points("constitution", "cy") == [0]


def test_the_gm_may_limit_the_attributes_of_a_retaliation_and_of_the_next():
    game = Game(pc("Ann"), npc("Bo")).argue("ann", "bo", rematch_in=("pride", "power")).win("against")
    assert game.options == ["let_go", "power", "pride"]
    assert game.choose("pride").win("by").options == ["let_go", "power"]
