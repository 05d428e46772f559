import pytest

from sixes_engine import commands as c
from sixes_engine import events as e
from sixes_engine import legal
from sixes_engine.game.contest import Party
from sixes_engine.game.stakes import Effect
from sixes_engine.requests import Turn
from tests.support.engine import Game, npc, party, pc, staking


def result(kind="conflict", by="ann", against="bo", winner="by", **rest):
    return c.RecordResult(kind, party(by), party(against), winner, **rest)


def table(**rest):
    return Game(pc("Ann", drive="guile"), npc("Bo", drive="power", gear=["sword"]), pc("Cy", drive="power"), **rest)


@pytest.mark.parametrize(
    ("terms", "gained"),
    [
        ({"attribute": "wisdom"}, [1, 0, 0]),
        ({"attribute": "guile"}, [2, 0, 0]),
        ({"attribute": "power", "by": "ann cy"}, [4, 0, 3]),
        ({"attribute": "guile", "winner": "against"}, [0, 4, 0]),
        ({"attribute": "guile", "by": Party(("ann", "cy"), "cy")}, [0, 0, 1]),
        ({"kind": "combat"}, [4, 0, 0]),
        ({"kind": "capture"}, [1, 0, 0]),
        ({"by": "ann cy"}, [1, 0, 1]),
        ({"attribute": "guile", "friendly": True}, [0, 0, 0]),
    ],
)
def test_glory_goes_by_the_usual_table(terms, gained):
    assert [glory - 3 for glory in table().do(result(**terms)).glory("ann bo cy")] == gained


def test_an_unknown_attribute_earns_what_the_house_gives_for_nobodys_drive():
    assert table(house={"glory": {"neither": 2}}).do(result()).glory("ann") == [5]


def test_only_the_winners_stake_changes_hands_and_nothing_is_left_waiting():
    stakes = staking(Effect("item", "sword"), Effect("gold", weights=600), against=[Effect("gold", weights=50)])
    game = table().do(result(stakes=stakes))
    assert (game["ann"].gear, game["ann"].purse, game["bo"].purse) == (("sword",), 1000, 0)
    assert [(debt.who, debt.weights) for debt in game.facts("debt")] == [("bo", 100)]
    assert isinstance(game.asked, Turn) and game.asked.who == "cy"
    assert game["bo"].points == game["bo"].full


def test_a_capture_holds_a_beaten_quarry_and_a_combat_leaves_a_grudge():
    taken, fought = table().do(result("capture")), table().do(result("combat"))
    assert taken.status("bo") == ["captive"] and taken["ann"].gear == ("sword",) and not taken.state.pauses
    assert table().do(result("capture", winner="against")).status("ann bo") == ["free", "free"]
    assert [(each.who, each.whom) for each in fought.facts("grudge")] == [("bo", "ann")]


@pytest.mark.parametrize("in_order", [False, True])
def test_the_same_contest_thrown_for_later_gets_the_dice_that_it_would_have_had(in_order):
    def thrown(*between):
        game = table()
        for _ in range(2):
            game.do(*between).argue("ann", "bo")
            while game.contest:
                game.do(c.Throw(in_order=in_order))
            game.do(*[c.Choose(game.options[0])] if game.state.pauses else [], c.Rest())
        return [each.dice for each in game.all(e.Threw)]

    assert thrown(result(attribute="guile")) == thrown()


def test_it_may_have_ended_in_an_attribute_that_is_spent_here_and_can_be_cashed_in():
    game = table().do(c.Correct("ann", {"guile": 0}), result(attribute="guile"))
    assert "guile" in legal.cash_ins(game.state)["ann"] and "cy" not in legal.cash_ins(game.state)


def test_what_the_rules_forbid_is_refused():
    game = table()
    game.refuses(result(against="ann"), "Groups", "named twice")
    game.refuses(result(against=""), "Conflicts", "at least one")
    game.refuses(result("combat", attribute="guile"), "Combat", "fought in Power")
    game.refuses(result("capture", attribute="guile"), "Capture", "Power or Craft")
    game.refuses(result(stakes=staking(Effect("item", "lance"))), "Stakes", "no lance")
    game.refuses(result("combat", Party(thing="ship")), "Results without dice", "between characters")
    assert legal.refusal(game.state, result()) is None
    assert legal.refusal(game.argue("ann", "bo").state, result())
