"""Conflicts and fights, reached from the GM's screen."""

import pytest

from tests.support.engine import hits, npc, pc, wounds
from tests.support.gm_screen import Screen


@pytest.fixture
def table(page, library):
    cast = pc("Ann"), pc("Cat", gear=["sword"]), npc("Bo", glory=0, gear=["club"]), npc("Dan", glory=0)
    return Screen(page, library, *cast)


def test_two_players_roll_off_and_the_winner_chooses(table):
    table.sides("Conflict", "ann", "cat").press("begin-open").dice("3 3").dice("2 5").press("option-pride")
    assert (table.state.contest.attribute, table.state.contest.next) == ("pride", "by")
    assert "Roll-off, 3 to 3: a tie." in table.text
    assert "the choice goes to Cat" in table.transcript


@pytest.mark.parametrize(
    ("kind", "what", "told"),
    [
        ("gold", "2 gold 5 silver", "Ann gets 2 gold 5 silver from Bo."),
        ("item", "Club", "Ann gets club from Bo."),
        ("passage", "to Utan", "Ann has passage: to Utan."),
        ("secret", "the key is under the mat", "Ann knows a secret: the key is under the mat."),
        ("promise", "to keep quiet", "Bo has promised Ann: to keep quiet."),
        ("captive", "", "Bo is taken captive."),
    ],
)
def test_a_typed_stake_is_handed_over(table, kind, what, told):
    table.sides("Conflict", "ann", "bo").fill("Ann wants", "her due").fill("And takes", kind)
    table.fill("Which, or how much", what).press("begin-guile").win("by")
    assert told in table.text
    assert "For Ann: her due" in table.transcript


def test_an_amount_of_no_kind_is_refused_and_not_dropped(table):
    table.sides("Conflict", "ann", "bo").fill("Which, or how much", "3 gold").press("begin-guile")
    assert "Pick what kind of thing “3 gold” is" in table.text
    assert table.state.contest is None
    assert table.inputs("Which, or how much")[0].value == "3 gold"


def test_opening_words_show_from_the_start_and_stand_in_the_telling(table):
    table.sides("Conflict", "ann", "bo").fill("Ann says", "Lovely morning").press("begin-guile")
    assert "Lovely morning" in table.text
    assert "Lovely morning" in table.win("by").transcript


def test_stakes_and_rulings_hold_for_one_contest(table):
    table.set("Throw by throw", False).sides("Conflict", "ann", "bo").set("A friendly", True)
    table.set("Bonus for Ann", 90).set("Tempers", False).fill("Ann wants", "a favour").press("begin-guile")
    assert (table.state.last.winners, table["ann"].glory) == (("ann",), 3)
    table.sides("Conflict", "ann", "bo")
    assert [table.inputs(each)[0].value for each in ("A friendly", "Bonus for Ann", "Ann wants")] == [False, 0, ""]


def test_only_the_attributes_that_make_sense_are_offered(table):
    table.sides("Conflict", "ann", "bo").set("Attributes that make sense", ["greed", "wealth"])
    offered = {each.key for each in table.page.app.button if each.key and each.key.startswith("begin-")}
    assert offered == {"begin-greed", "begin-wealth"}


def test_a_loser_retaliates_for_new_stakes_then_cashes_in_and_rests(table):
    table.sides("Conflict", "ann", "bo").press("begin-guile").win("against")
    table.fill("Ann wants", "an apology").fill("And takes", "gold").fill("Which, or how much", "1 gold")
    table.press("option-pride").win("by").rule("let_go")
    assert table["ann"].purse == 600
    assert "Ann pays 1 Glory to retaliate." in table.transcript
    assert "Each Glory buys exactly 5" in table.fill("Pride (", 3).click("Cash in").text
    assert "Ann cashes in 1 Glory: Pride +5." in table.fill("Pride (", 5).click("Cash in").transcript
    assert table["ann"].points["guile"] == 0
    assert table.deed("Rest")["ann"].points["guile"] == 5


def test_a_groups_losses_are_shared_again_and_the_story_says_so(table):
    table.sides("Conflict", "ann cat", "bo").press("begin-guile").dice(hits(2), hits(6))
    assert "shared out again" not in table.transcript
    table.fill("Ann", 2).fill("Cat", 0).click("Share it this way")
    assert [table[who].points["guile"] for who in ("ann", "cat")] == [3, 5]
    assert "The loss of Guile is shared out again: Ann 2 and Cat 0." in table.transcript


def test_the_odds_are_compared_with_an_ally_and_charted_afterwards(table):
    table.sides("Conflict", "ann", "bo").set("Tempers", False).set("Compare the odds", "cat")
    cells = table.page.markup.split("<td>Guile</td>")[1].split("</tr>")[0]
    alone, together = map(int, cells.replace("<td>", "").replace("%</td>", " ").split())
    assert alone < 50 < together
    assert f"{alone}%" in table.label("begin-guile")
    assert "Chance of winning: Ann" in table.press("begin-guile").win("by").text


@pytest.mark.parametrize(("answer", "against"), [("accept", ("bo",)), ("argue", ("dan",))])
def test_the_gm_has_an_npc_butt_in_and_the_players_may_object(table, answer, against):
    table.sides("Conflict", "ann", "bo").set("An NPC who may butt in", "dan").set("On which side", "by")
    terms = table.press("begin-guile").press(f"option-{answer}").state.contest.terms
    assert (terms.against.members, "dan" in terms.by.members) == (against, answer == "accept")
    assert "The GM rules for Dan: Side with Ann." in table.transcript


def test_a_lost_temper_becomes_a_brawl_and_a_drawn_weapon_makes_it_combat(table):
    table.sides("Conflict", "cat", "dan").press("begin-guile").dice("222213", "333124").press("option-draw")
    assert table.state.contest.kind == "combat"
    assert "Cat draws a weapon" in table.click("Yield").transcript


@pytest.mark.parametrize(("way", "told"), [("Flee", "the other side flees"), ("Yield", "the other side yields")])
def test_a_player_leaves_a_fight(table, way, told):
    assert told in table.sides("Combat", "ann", "bo").press("begin-None").click(way).transcript


def test_one_of_two_flees_and_the_other_fights_on(table):
    table.sides("Combat", "ann cat", "bo").press("begin-None")
    assert "Flee: Cat" in table.label("leave-3")
    assert "leaves the others to fight on" in table.label("leave-3")
    assert table.press("leave-3").state.contest.by.ids == ("ann",)


def test_resolving_at_once_stops_before_a_likely_death(page, library):
    table = Screen(page, library, pc("Ann", constitution=1), npc("Bo"))
    table.set("Throw by throw", False).sides("Combat", "bo", "ann").press("begin-None")
    assert "The next throw kills 98% of the time" in table.text
    assert table.dice(wounds(1))["ann"].status == "dead"


def test_a_crowd_argues_through_its_leader_and_fights_in_waves(page, library):
    crowd = [npc(f"Thug{letter}", pride=1, glory=0) for letter in "abcdefg"]
    table = Screen(page, library, pc("Ann", constitution=9), *crowd)
    everyone = " ".join(each.name.lower() for each in crowd)
    assert table.sides("Conflict", "ann", everyone).press("begin-guile").state.contest.against.ids == ("thuga",)
    table.press("Undo").sides("Combat", "ann", everyone).press("begin-None").dice(wounds(1))
    assert table.state.contest.against.ids == ("thugf", "thugg")
    assert "The next wave steps up" in table.click("Flee").transcript


def test_wrong_dice_lose_nothing_and_spare_ones_are_named(table):
    table.sides("Conflict", "ann", "bo").press("begin-guile").dice(hits(1))
    assert "6 dice, not 5" in table.dice("66432").text
    assert table.state.contest.by.points == 4
    assert "no more were called for: 654321" in table.dice(hits(6), "654321").text
