import pytest

from sixes_engine import commands as c
from sixes_engine.events import Left
from tests.support.engine import GRAZE, Game, npc, pc, wounds


@pytest.mark.parametrize("how", ["fled", "yielded"])
def test_a_pc_may_leave_before_the_first_throw_which_gains_nobody_glory(how):
    game = Game(pc("Ann"), npc("Bo")).start("combat", "bo", "ann").do(c.Withdraw(("ann",), how))
    assert (game.outcome, game.glory("ann bo"), game.status("ann")) == (("by", how), [3, 3], ["free"])


def test_leaving_later_loses_the_fight_and_the_wounds_stay():
    game = Game(pc("Ann"), npc("Bo")).start("combat", "bo", "ann").throw(wounds(3)).do(c.Withdraw(("ann",)))
    assert (game.glory("bo"), game.points("constitution", "ann"), game.state.pause) == ([4], [2], None)


def test_an_npc_flees_on_losing_as_much_as_their_full_pride_and_a_pc_never_must():
    game = Game(pc("Ann", pride=1), npc("Bo", pride=3)).do(c.Correct("bo", {"pride": 1}))
    assert game.start("combat", "ann", "bo").throw(wounds(2), wounds(2)).constitutions == (3, 3)
    assert (game.throw(wounds(1)).outcome, game.points("constitution", "bo")) == (("by", "fled"), [2])


def customs(tordans_pride):
    """16, 8 and 8 Combat Points make a pool of 22, with 7, 5 and 5 Constitution."""
    tordan = npc("Tordan", power=9, experience=7, constitution=7, pride=tordans_pride)
    juniors = [npc(name, power=6, experience=2, pride=4) for name in ("Osk", "Pell")]
    return Game(pc("Ann"), tordan, *juniors).start("combat", "ann", "tordan osk pell").throw("666644")


def test_those_who_run_take_their_share_of_both_pools():
    # 18 points and 13 Constitution are left. The juniors take 16/32 of the one, and 10/17 of the other: 9 and 8.
    game = customs(tordans_pride=13)
    assert (game.contest.against.ids, game.pools[1], game.constitutions[1]) == (("tordan",), 9, 5)
    assert (game.points("constitution", "osk pell"), game.points("power", "osk pell")) == ([4, 4], [5, 5])


def test_what_they_take_counts_as_lost_so_a_rout_spreads():
    game = customs(tordans_pride=12)
    assert [left.who for left in game.all(Left)] == [("osk", "pell"), ("tordan",)]
    assert (game.outcome, game.points("constitution", "tordan"), game.points("power", "tordan")) == (
        ("by", "fled"),
        [5],
        [7],
    )


def test_a_pc_who_runs_can_break_an_allys_nerve():
    game = Game(pc("Ann"), npc("Cy"), npc("Bo")).start("combat", "bo", "ann cy").do(c.Withdraw(("ann",)))
    assert game.outcome == ("by", "fled")


def test_those_who_stay_fight_on_by_their_own_drive_and_alone_gain_glory():
    game = Game(pc("Ann", drive="power"), pc("Cy"), npc("Bo")).start("combat", "ann cy", "bo")
    assert game.do(c.Withdraw(("ann",))).throw(GRAZE).pools == (8, 9)
    assert game.throw(GRAZE, wounds(6)).glory("ann cy") == [3, 4]


def test_one_pc_yields_for_the_whole_side():
    game = Game(pc("Ann"), pc("Cy"), npc("Bo")).start("combat", "bo", "ann cy").do(c.Withdraw(("cy",), "yielded"))
    assert game.outcome == ("by", "yielded")


@pytest.mark.parametrize(
    ("who", "saying"),
    [
        (("bo",), "only when their nerve goes"),
        (("ann", "bo"), "on one side"),
        (("cy",), "must be fighting"),
        ((), "must be fighting"),
    ],
)
def test_who_may_not_leave(who, saying):
    Game(pc("Ann"), npc("Bo"), pc("Cy")).start("combat", "ann", "bo").refuses(c.Withdraw(who), "Flight", saying)


def test_nobody_flees_an_argument():
    Game(pc("Ann"), npc("Bo")).argue("ann", "bo").refuses(c.Withdraw(("ann",)), "Flight", "a combat or a capture")
