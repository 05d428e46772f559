import pytest

from sixes_engine import commands as c
from sixes_engine.game.contest import Party
from sixes_engine.requests import Roll
from tests.support.engine import Game, hits, npc, pc, start


@pytest.mark.parametrize(("by", "against", "first"), [("ann", "bo", "against"), ("bo", "ann", "by")])
def test_a_pc_chooses_against_an_npc_who_then_throws_first(by, against, first):
    game = Game(pc("Ann"), npc("Bo")).start("conflict", by, against)
    assert (game.asked.topic, game.asked.who, len(game.options)) == ("attribute", ("ann",), 8)
    assert game.choose("wealth").asked == Roll("throw", ("bo",), 6, first)


@pytest.mark.parametrize("role", [pc, npc])
@pytest.mark.parametrize(("dice", "chooser", "first"), [("52", "ann", "bo"), ("16", "bo", "ann")])
def test_otherwise_the_higher_die_chooses_and_a_tie_is_rolled_again(role, dice, chooser, first):
    game = Game(role("Ann"), role("Bo")).start("conflict", "ann", "bo").throw("44")
    assert game.asked == Roll("roll_off", ("ann", "bo"), 2)
    game.refuses(c.Throw((6, 5, 4, 3, 2, 1)), "Throws", "takes 2 dice, not 6")
    assert game.throw(dice).asked.who == (chooser,)
    assert game.choose("guile").asked.who == (first,)


def test_sides_alternate_until_one_is_at_nothing_and_points_stay_spent():
    game = Game(pc("Ann", guile=6), npc("Bo", guile=4)).argue("ann", "bo")
    assert [game.throw(hits(count)).pools for count in (1, 3, 2)] == [(5, 4), (5, 1), (3, 1)]
    assert game.throw(hits(5)).outcome == ("by", "beaten")
    assert game.points("guile", "ann bo") == [3, 0]
    assert game["ann"].full["guile"] == 6
    assert game.choose("let_go").do(c.Join(npc("Cy"))).argue("ann", "cy").pools == (3, 5)


def test_only_a_side_in_its_drive_makes_sixes():
    game = Game(pc("Ann", drive="guile"), npc("Bo", drive="pride")).argue("ann", "bo")
    assert game.throw("664321", "664321").pools == (3, 2)


def test_an_unarmed_scuffle_does_not_wound():
    game = Game(pc("Ann", gear=["sword"]), npc("Bo")).argue("ann", "bo", "power")
    assert game.pools == (5, 5)
    assert game.win("by").points("constitution", "ann bo") == [5, 5]


@pytest.mark.parametrize(
    ("winners", "losers", "gain"),
    [("pride", "pride", 1), ("guile", None, 2), ("guile", "guile", 3), ("pride", "guile", 4)],
)
def test_glory_goes_by_whose_drive_it_was(winners, losers, gain):
    game = Game(pc("Ann", drive=winners), npc("Bo", drive=losers)).argue("ann", "bo").win("by")
    assert game.glory("ann bo") == [3 + gain, 3]


def test_an_npc_gains_glory_too():
    assert Game(pc("Ann"), npc("Bo")).argue("ann", "bo").win("against").glory("ann bo") == [3, 4]


def test_a_friendly_gives_no_glory_and_no_retaliation():
    game = Game(pc("Ann"), npc("Bo")).argue("ann", "bo", friendly=True).win("by")
    assert (game.glory("ann"), game.state.pause) == ([3], None)


def test_nobody_may_choose_an_attribute_with_no_points():
    game = Game(pc("Ann", guile=0), npc("Bo"))
    game.refuses(start("conflict", "ann", "bo", attribute="guile"), "Conflicts", "no points left")
    assert "guile" not in game.start("conflict", "ann", "bo").options
    game.refuses(c.Choose("guile"), "Conflicts", "not open to Ann")


def test_the_winner_of_a_roll_off_is_asked_when_the_named_attribute_is_empty():
    game = Game(pc("Ann"), pc("Bo", guile=0)).argue("ann", "bo").throw("12")
    assert (game.asked.topic, game.asked.who) == ("attribute", ("bo",))


def test_the_gm_may_refuse_an_attribute():
    game = Game(pc("Ann"), npc("Bo"))
    game.refuses(
        start("conflict", "ann", "bo", attribute="guile", allowed=("pride",)), "Conflicts", "makes no sense"
    )
    assert game.start("conflict", "ann", "bo", allowed=("pride", "wealth")).options == ["pride", "wealth"]


def test_a_chooser_with_no_choice_concedes_for_no_glory():
    game = Game(pc("Ann", guile=0), npc("Bo")).start("conflict", "ann", "bo", allowed=("guile",))
    assert (game.outcome, game.glory("bo")) == (("against", "conceded"), [3])


def test_a_side_that_starts_with_nothing_concedes_for_no_glory():
    game = Game(pc("Ann"), npc("Bo", guile=0)).argue("ann", "bo")
    assert (game.outcome, game.glory("ann")) == (("by", "conceded"), [3])


@pytest.mark.parametrize(
    ("command", "rule", "saying"),
    [
        (start("conflict", "ann", "bo", attribute="dexterity"), "Conflicts", "not Dexterity"),
        (start("conflict", "ann", ""), "Conflicts", "at least one character"),
        (start("conflict", "ann", "ann"), "Groups", "named twice"),
        (start("conflict", "ann", "zed"), "", "nobody called zed"),
        (start("conflict", "ann", Party(("bo",), thing="wall")), "Conflicts", "Only characters"),
        (start("conflict", "ann", "bo", threaten=True), "Capture", "only before a capture"),
        (start("conflict", "ann", "bo", search=True), "Escape", "only before an escape"),
        (start("conflict", "ann", "bo", per_six=2), "Bombardment", "Only a bombardment"),
        (start("conflict", "ann", "bo", bonus={"ann": -1}), "", "bonus must be from 0"),
        (c.Throw(), "Turns", "Nothing is waiting"),
        (c.Choose("guile"), "Turns", "Nothing is waiting"),
    ],
)
def test_illegal_openings(command, rule, saying):
    Game(pc("Ann"), npc("Bo")).refuses(command, rule, saying)


@pytest.mark.parametrize("command", [c.Rest(), c.PassTurn(), c.Choose("guile"), start("conflict", "ann", "bo")])
def test_nothing_else_happens_while_a_throw_is_due(command):
    Game(pc("Ann"), npc("Bo")).argue("ann", "bo").refuses(command, "Throws", "A throw by Bo comes first")
