"""What is won, what is given, and the debts and promises that they leave."""

import pytest

from sixes_engine import commands as c
from sixes_engine.game.stakes import Effect, Fact
from tests.support.engine import Game, npc, pc, staking, start


def table():
    return Game(pc("Ann"), npc("Bo", gear=["Silver Key", "sword"]))


def winning(*effects):
    return table().argue("ann", "bo", stakes=staking(*effects)).win("by").choose("let_go")


def purses(game):
    return game["ann"].purse, game["bo"].purse


@pytest.mark.parametrize(("winner", "after"), [("by", (700, 300)), ("against", (470, 530))])
def test_only_the_winners_stake_is_paid(winner, after):
    stakes = staking(Effect("gold", weights=200), against=[Effect("gold", weights=30)])
    assert purses(table().argue("ann", "bo", stakes=stakes).win(winner)) == after


def test_what_the_loser_cannot_find_is_owed():
    game = winning(Effect("gold", weights=800))
    assert purses(game) == (1000, 0)
    assert [(debt.who, debt.whom, debt.weights) for debt in game.facts("debt")] == [("bo", "ann", 300)]


def test_a_group_pays_in_the_order_listed_and_its_first_member_is_paid():
    game = Game(pc("Ann"), pc("Cy"), npc("Bo"), npc("Di"))
    game.argue("ann cy", "bo di", stakes=staking(Effect("gold", weights=600))).win("by")
    assert [game[who].purse for who in ("ann", "cy", "bo", "di")] == [1100, 500, 0, 400]


def test_an_item_changes_hands_under_its_own_name():
    game = winning(Effect("item", "silver  key"))
    assert (game["ann"].gear, game["bo"].gear) == (("Silver Key",), ("sword",))


@pytest.mark.parametrize(
    ("kind", "who", "whom"), [("passage", "ann", "bo"), ("secret", "ann", "bo"), ("promise", "bo", "ann")]
)
def test_words_won_go_in_the_ledger(kind, who, whom):
    assert winning(Effect(kind, "the tide", key="k")).facts(kind) == [
        Fact("fact-1", kind, who, whom, "the tide", key="k")
    ]


def test_liberty_can_be_lost_and_won_back():
    game = table().argue("ann", "bo", stakes=staking(Effect("captive"))).win("by").choose("hold")
    assert (game["bo"].condition.captivity.captor, game["ann"].purse) == ("ann", 1000)
    game.argue("bo", "ann", "pride", stakes=staking(Effect("freedom"))).win("by")
    assert game.status("bo") == ["free"]


def test_a_concession_still_settles_the_stakes():
    game = Game(pc("Ann"), npc("Bo", guile=0)).argue("ann", "bo", stakes=staking(Effect("gold", weights=1)))
    assert purses(game) == (501, 499)


def test_the_dead_can_be_robbed_but_promise_tell_and_owe_nothing():
    effects = (
        Effect("gold", weights=900),
        Effect("item", "sword"),
        Effect("promise", "to go"),
        Effect("secret", "x"),
    )
    game = table().start("combat", "ann", "bo", stakes=staking(*effects)).throw("111111")
    assert (game["ann"].purse, game["ann"].gear) == (1000, ("sword",))
    assert [fact.kind for fact in game.state.facts.values()] == ["death"]


@pytest.mark.parametrize(
    ("effects", "rule", "saying"),
    [
        ([Effect("item", "lantern")], "Stakes", "no lantern to be had from Bo"),
        ([Effect("item", "sword")] * 2, "Stakes", "no sword to be had"),
        ([Effect("promise", " ")], "Stakes", "Say what the promise is"),
        ([Effect("gold", weights=-5)], "", "must be from 1"),
    ],
)
def test_impossible_stakes_are_refused_before_the_dice(effects, rule, saying):
    table().refuses(start("conflict", "ann", "bo", stakes=staking(*effects)), rule, saying)


def test_gifts_need_no_contest_and_the_world_can_give_and_take():
    game = table().do(
        c.Give("bo", "ann", (Effect("gold", weights=40),)), c.Give("ann", None, (Effect("gold", weights=10),))
    )
    game.do(c.Give(None, "ann", (Effect("item", "rope"),)))
    assert (purses(game), game["ann"].gear) == ((530, 460), ("rope",))


@pytest.mark.parametrize(
    ("gift", "saying"),
    [
        (c.Give("ann", "bo", (Effect("gold", weights=300),) * 2), "has 5 gold, and cannot pay 6 gold"),
        (c.Give("ann", "ann", (Effect("gold", weights=1),)), "not the same"),
        (c.Give(None, "ann", (Effect("promise", "fair winds"),)), "Say who makes the promise"),
        (c.Give("cy", "ann", (Effect("promise", "to haunt"),)), "Cy is dead"),
        (c.Give("ann", "cy", (Effect("gold", weights=1),)), "Cy is dead"),
    ],
)
def test_impossible_gifts(gift, saying):
    table().do(c.Join(npc("Cy")), c.Correct("cy", status="dead")).refuses(gift, "Stakes", saying)


@pytest.mark.parametrize(
    ("answer", "status", "grudges"), [("keep", "kept", []), ("break", "broken", [("ann", "bo")])]
)
def test_a_promise_is_kept_or_broken_once(answer, status, grudges):
    game = winning(Effect("promise", "to vouch for her")).do(c.CallIn("fact-1"))
    assert game.asked.who == ("bo",)
    assert game.choose(answer).state.facts["fact-1"].status == status
    assert [(fact.who, fact.whom) for fact in game.facts("grudge")] == grudges
    game.refuses(c.CallIn("fact-1"), "Stakes", "Only an open debt or promise")


def test_a_debt_waits_until_it_can_be_paid():
    game = winning(Effect("gold", weights=800)).do(c.CallIn("fact-1"))
    assert game.options == ["stall", "break"]
    game.choose("stall").do(c.Correct("bo", purse=350), c.CallIn("fact-1")).choose("keep")
    assert (purses(game), game.state.facts["fact-1"].status) == ((1300, 50), "kept")


def test_the_ledger_can_be_written_in_and_corrected():
    game = table().do(c.Record(Fact("", "lore", text="The bridge is down.")))
    game.do(c.Record(Fact("fact-1", "lore", text="The bridge is up.")))
    assert [fact.text for fact in game.facts("lore")] == ["The bridge is up."]
    game.refuses(c.Record(Fact("fact-9", "lore", text="x")), "", "no entry fact-9")
    game.refuses(c.Record(Fact("", "debt", "zed", weights=1)), "", "nobody called zed")
    game.refuses(c.Record(Fact("", "grudge", "ann")), "", "whom the grudge concerns")
