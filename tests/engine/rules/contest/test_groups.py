import pytest

from sixes_engine import commands as c
from sixes_engine.game.contest import Party
from sixes_engine.game.stakes import Effect
from tests.support.engine import Game, hits, npc, pc, staking, start

CROWD = Party(tuple("abcdefg"), leader="a")


def crowd(**shared):
    """Seven NPCs, a to g, whose Power runs from 1 to 7."""
    return [npc(name, power=power, **shared) for power, name in enumerate("abcdefg", 1)]


@pytest.mark.parametrize(
    ("points", "pool"),
    [([9], 9), ([10, 1], 9), ([12, 36, 3], 36), ([15, 15, 15], 32), ([4, 4, 4, 4], 10), ([3, 3, 3, 3, 3], 8)],
)
def test_the_pool_is_a_share_of_the_sum(points, pool):
    game = Game(npc("Bo"), *(pc(name, guile=guile) for name, guile in zip("abcde", points, strict=False)))
    assert game.argue(" ".join("abcde"[: len(points)]), "bo").pools == (pool, 5)


@pytest.mark.parametrize(("group", "damage", "glory"), [("a b", 3, 4), ("a b c", 2, 1), ("a d b c", 3, 4)])
def test_a_side_is_in_its_drive_when_at_least_half_are(group, damage, glory):
    game = Game(pc("Ann"), npc("a", drive="guile"), npc("b"), npc("c"), npc("d", drive="guile"))
    assert game.argue("ann", group).throw("664321").pools[0] == 5 - damage
    assert game.win("by").glory("ann") == [3 + glory]


def test_each_winner_gains_by_their_own_drive():
    game = Game(pc("a", drive="guile"), pc("b"), pc("c"), npc("Bo")).argue("a b c", "bo").win("by")
    assert game.glory("a b c") == [5, 4, 4]


def lost_four():
    game = Game(pc("a", guile=12), pc("b", guile=36), pc("c", guile=3), npc("Bo")).argue("a b c", "bo")
    return game.throw(hits(4), hits(5))


def test_what_the_pool_lost_comes_off_in_proportion():
    assert lost_four().points("guile", "a b c") == [11, 33, 3]


def test_a_beaten_group_loses_only_its_pool():
    assert Game(pc("a"), pc("b"), npc("Bo")).argue("a b", "bo").win("against").points("guile", "a b") == [1, 1]


def test_the_players_may_split_the_loss_as_they_like_and_change_their_minds():
    game = lost_four().do(c.Split("guile", {"a": 1, "c": 3}))
    assert game.points("guile", "a b c") == [11, 36, 0]
    assert game.do(c.Split("guile", {"b": 4})).points("guile", "a b c") == [12, 32, 3]


@pytest.mark.parametrize(
    ("attribute", "shares", "saying"),
    [
        ("guile", {"a": 3}, "must come to the 4 points lost"),
        ("guile", {"c": 4}, "can bear from 0 to 3"),
        ("guile", {"a": 5, "b": -1}, "can bear from 0 to 36"),
        ("guile", {"bo": 4}, "no loss in Guile"),
        ("pride", {"a": 4}, "no loss in Pride"),
    ],
)
def test_illegal_splits(attribute, shares, saying):
    lost_four().refuses(c.Split(attribute, shares), "Groups", saying)


def test_a_split_cannot_be_made_after_a_rest():
    lost_four().choose("let_go").do(c.Rest()).refuses(c.Split("guile", {"b": 4}), "Groups", "no loss")


def test_more_than_five_need_a_leader():
    game = Game(pc("Ann"), *crowd())
    game.refuses(start("conflict", "ann", "a b c d e f"), "Groups", "At most five")
    game.refuses(start("conflict", "ann", Party(("a", "b"), "c")), "Groups", "must be one of the crowd")


def test_a_crowd_is_persuaded_through_its_leader_alone():
    game = Game(pc("Ann"), *crowd()).argue("ann", CROWD)
    assert (game.pools, game.contest.against.ids) == ((5, 5), ("a",))
    assert game.win("by").points("guile", "a b") == [0, 5]


def test_a_crowd_shares_its_leaders_stakes_but_not_their_glory():
    game = Game(pc("Ann"), npc("a"), npc("b", gear=["lantern"]))
    led, passage = Party(("a", "b"), "a"), Effect("passage", "the bridge")
    game.argue("ann", led, stakes=staking(Effect("item", "lantern"))).win("by").choose("let_go")
    assert (game["ann"].gear, game["b"].gear) == (("lantern",), ())
    game.argue("ann", led, "pride", stakes=staking(against=[passage])).win("against")
    assert [fact.who for fact in game.facts("passage")] == ["a", "b"]
    assert game.glory("a b") == [4, 3]


def test_all_of_a_crowd_fights_the_strongest_five_first_and_then_in_waves():
    game = Game(pc("Ann", power=9), *crowd()).argue("ann", CROWD, "power")
    assert (game.contest.against.ids, game.pools) == (tuple("cdefg"), (9, 13))
    game.throw(hits(2), hits(6), hits(0), hits(6), hits(0), hits(1))
    assert (game.contest.against.ids, game.pools, game.asked.side) == (("a", "b"), (7, 2), "against")
    assert game.throw(hits(0), hits(2)).outcome == ("by", "beaten")
    assert game.points("power", "ann a b c d e f g") == [7, 0, 1, 2, 2, 2, 3, 3]
    assert game.glory("ann") == [4]


def test_a_second_wave_steps_over_the_dead():
    game = Game(pc("Ann"), *crowd(constitution=1, pride=9)).start("combat", "ann", "a b c d e f g").throw("111111")
    assert game.status("a b c g") == ["free", "free", "dead", "dead"]
    assert (game.pools, game.constitutions) == ((10, 10), (5, 2))


def meddled():
    return Game(pc("Ann"), npc("Bo"), npc("Meg", guile=1)).argue("ann", "bo", meddler="meg")


def test_an_npc_may_stay_out_or_join_uninvited():
    assert meddled().choose("stay_out").pools == (5, 5)
    game = meddled().choose("against")
    assert (game.asked.topic, game.asked.who) == ("object", ("bo",))
    assert game.choose("accept").contest.against.ids == ("bo", "meg")


@pytest.mark.parametrize(("winner", "side"), [("by", ("ann",)), ("against", ("ann", "meg"))])
def test_a_meddler_may_be_argued_out_of_it_first(winner, side):
    game = meddled().choose("by").choose("argue").choose("pride")
    assert (game.contest.by.ids, game.contest.against.ids) == (("ann",), ("meg",))
    game.win(winner)
    assert (game.contest.by.ids, game.contest.against.ids, game.contest.attribute) == (side, ("bo",), "guile")


def test_a_full_side_has_no_room_for_a_meddler():
    game = Game(pc("Ann"), *crowd()).argue("ann", "a b c d e", meddler="f")
    assert game.options == ["stay_out", "by"]


@pytest.mark.parametrize("meddler", ["bo", "cy"])
def test_only_an_uninvolved_npc_butts_in(meddler):
    game = Game(pc("Ann"), npc("Bo"), pc("Cy"))
    game.refuses(start("conflict", "ann", "bo", meddler=meddler), "Groups", "Only a free NPC")
