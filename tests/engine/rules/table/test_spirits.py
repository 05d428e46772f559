from sixes_engine import commands as c
from tests.support.engine import Game, hits, npc, pc

CALL = c.CallSpirits("kaea")


def coven():
    return Game(pc("Kaea", magic=True), npc("Bo", greed=2, wealth=9))


def test_each_hit_made_or_thrown_is_three_points_in_the_next_contest_only():
    game = coven().do(CALL).throw("654321").choose("strength")
    assert game.argue("kaea", "bo").pools == (14, 5)
    assert game.win("by").choose("let_go").argue("kaea", "bo", "pride").pools == (5, 5)


def test_losses_still_come_off_her_own_points_which_stop_at_nothing():
    game = coven().do(CALL).throw(hits(3)).choose("strength").argue("kaea", "bo").throw(hits(6), hits(5))
    assert (game.outcome, game.points("guile", "kaea")) == (("by", "beaten"), [0])


def test_two_hits_may_buy_a_true_hint_instead():
    game = coven().do(CALL).throw(hits(2))
    assert game.options == ["strength", "hint:bo"]
    (hint,) = game.choose("hint:bo").facts("hint")
    assert (hint.whom, hint.text) == ("bo", "weakest in Greed (2) and strongest in Wealth (9)")
    assert game["kaea"].condition.boon == 0


def test_there_is_no_hint_about_the_dead():
    game = coven().do(c.Join(npc("Cy")), c.Correct("bo", status="dead"), CALL).throw(hits(2))
    assert game.options == ["strength", "hint:cy"]


def test_one_hit_gives_only_points_and_none_gives_nothing():
    for count in (0, 1):
        game = coven().do(CALL).throw(hits(count))
        assert (game.state.pause, game["kaea"].condition.boon) == (None, 3 * count)


def test_a_second_gift_neither_adds_to_an_unspent_one_nor_lowers_it():
    game = coven().do(CALL).throw(hits(3)).choose("strength").do(c.Rest(), CALL).throw(hits(1))
    assert game["kaea"].condition.boon == 9


def test_only_a_witch_calls_and_only_once_between_rests():
    game = coven().refuses(c.CallSpirits("bo"), "Magic", "Bo has no Magic")
    game.do(CALL).throw(hits(0)).refuses(CALL, "Magic", "must rest")
    assert game.do(c.Rest(night=False), CALL).asked.topic == "spirits"
