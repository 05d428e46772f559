import pytest

from sixes_engine import commands as c
from sixes_engine.requests import Turn
from tests.support.engine import Game, npc, pc, wounds


def table():
    return Game(pc("Ann"), npc("Bo"), pc("Cy"), pc("Di"))


def test_pcs_act_in_the_order_in_which_they_sat_down():
    game = table()
    assert game.asked == Turn("ann")
    assert [game.do(c.PassTurn()).asked.who for _ in range(3)] == ["cy", "di", "ann"]


def test_one_conflict_is_one_turn_however_many_retaliations_follow():
    game = table().argue("ann cy", "bo").win("against").choose("pride").win("by").choose("let_go")
    assert game.asked == Turn("cy")


def test_being_set_upon_is_nobodys_turn():
    assert table().argue("bo", "ann").win("by").state.turn == "ann"


def test_acting_out_of_turn_robs_nobody_of_theirs():
    assert table().argue("cy", "bo").win("by").state.turn == "ann"


def test_the_dead_are_passed_over_and_a_captive_is_not():
    game = table().capture("bo", "di").do(c.Correct("cy", status="dead"))
    assert game.start("combat", "bo", "ann").throw(wounds(6)).asked == Turn("di")
    assert game.do(c.Correct("di", status="dead")).asked == Turn(None)
    assert game.do(c.Join(pc("Ed"))).asked == Turn("ed")


def test_the_gm_may_reseat_and_bench():
    game = table().do(c.Seat(("di", "ann"), None))
    assert [game.state.turn, game.do(c.PassTurn()).state.turn, game.do(c.PassTurn()).state.turn] == [
        "di",
        "ann",
        "di",
    ]


@pytest.mark.parametrize(
    ("seat", "saying"),
    [
        (c.Seat(("ann", "bo"), "ann"), "Only PCs"),
        (c.Seat(("ann", "ann"), "ann"), "one each"),
        (c.Seat(("ann",), "cy"), "Cy is benched"),
        (c.Seat(("ann", "di"), "di"), "Di is dead"),
    ],
)
def test_illegal_seating(seat, saying):
    table().do(c.Correct("di", status="dead")).refuses(seat, "Turns", saying)


def test_the_standings_are_the_pcs_by_glory():
    game = table().do(c.Correct("di", glory=9), c.Correct("bo", glory=20), c.Correct("ann", glory=0))
    assert [sheet.id for sheet in game.state.standings] == ["di", "cy", "ann"]
