"""Capture, escape and assassination, reached from the GM's screen."""

import pytest

from tests.support.engine import hits, npc, pc
from tests.support.gm_screen import Screen


@pytest.fixture
def table(page, library):
    return Screen(page, library, pc("Ann", guile=6), pc("Cat"), npc("Bo", glory=0), npc("Dan", glory=0))


@pytest.fixture
def held(table):
    table.sides("Capture", "bo", "ann").set("Threaten first", True).press("begin-power")
    return table.press("option-give_in").rule("hold")


@pytest.fixture
def hunted(table):
    table.deed("Take a contract", {"The target": "dan", "Paid for by": "cat", "Fee": "2 gold"})
    return table.sides("Assassination", "ann", "dan").press("begin-craft").win("by")


@pytest.mark.parametrize(("answer", "kind"), [("resist", "capture"), ("fight", "combat")])
def test_a_threat_is_defied(table, answer, kind):
    table.sides("Capture", "bo", "ann").set("Threaten first", True).press("begin-power")
    assert table.press(f"option-{answer}").state.contest.kind == kind


def test_a_capture_that_ends_on_wounds_shows_one_constitution(page, library):
    table = Screen(page, library, pc("Ann", constitution=2), npc("Bo", glory=0))
    table.sides("Capture", "bo", "ann").press("begin-power")
    table.dice(*[hits(0)] * (table.state.contest.next != "by"), "111111")
    assert "has 1 Constitution left" in table.text
    assert "Constitution 1 of 2" in table.text and "Constitution 0 of" not in table.text


def test_one_who_gives_in_is_held_and_ransomed(held):
    assert "Ann pays 1 Glory for giving in." in held.transcript
    held.deed("Decide a captive's fate").rule("ransom").deed("Pay a ransom", {"Paid by": "cat"})
    assert (held["ann"].status, held["cat"].purse) == ("free", 0)
    assert "Ann is ransomed, and goes free." in held.transcript


def test_a_captive_wins_freedom_as_a_stake(held):
    held.sides("Conflict", "ann", "bo").fill("And takes", "freedom").press("begin-guile").win("by")
    assert held["ann"].status == "free"


def test_a_captive_searches_backs_down_and_then_breaks_out(held):
    held.deed("Place an obstacle", {"Obstacle": "silver leash"}).set("Contest", "Escape").set("Started by", ["ann"])
    held.press("begin-search").dice(hits(3))
    assert "%" not in held.label("option-back_down")
    held.press("option-back_down")
    assert "halves the resistance of the silver leash, to 5." in held.transcript
    assert "Ann pays 1 Glory for backing down." in held.transcript
    held.set("Contest", "Escape").set("Started by", ["ann"])
    assert "begin-search" not in [each.key for each in held.page.app.button]
    assert held.press("begin-craft").win("by")["ann"].status == "free"


def test_a_captive_makes_a_dash(held):
    assert held.deed("Dash for freedom").dice(hits(3))["ann"].status == "free"
    assert "Ann pays 1 Glory for a dash." in held.transcript


def test_a_deed_that_nobody_can_do_says_why(table):
    assert "Nobody is a captive." in table.set("What happens", "Pay a ransom").text
    assert "There is no obstacle in the way." in table.set("Contest", "Escape").text


def test_an_assassin_who_is_let_go_is_paid(hunted):
    assert (hunted["dan"].status, hunted["ann"].purse) == ("dead", 500)
    assert "Ann gets 2 gold from Cat." in hunted.deed("An assassin gets away").transcript


def test_an_assassin_earns_the_getaway(hunted):
    hunted.sides("Conflict", "ann", "bo").press("begin-guile").win("by")
    assert "Ann gets clean away." in hunted.transcript


def test_a_caught_assassin_is_executed_after_a_night(hunted):
    hunted.sides("Conflict", "ann", "bo").press("begin-guile").win("against").rule("hold")
    assert hunted.deed("Rest").deed("Decide a captive's fate").rule("execute")["ann"].status == "dead"
    assert "Ann dies." in hunted.transcript


def test_a_dash_has_the_same_odds_on_its_form_and_at_its_throw(held):
    form = held.set("What happens", "Dash for freedom").text
    assert "11% to get away, in all." in form and "5%: loose, to get away with nothing or face" in form
    assert "11% to get away." in held.press("do-deed").text


def test_a_form_starts_afresh_once_it_is_used(table):
    table.deed("Take a contract", {"The target": "dan", "Paid for by": "cat", "Fee": "2 gold"})
    assert table.inputs("Paid for by")[0].value is None
    table.deed("Leave the scene", {"Who leaves": "bo"})
    assert "Pick again" not in table.text and table.inputs("Who leaves")[0].value == "ann"


def test_who_rests_is_told_to_the_players(table):
    assert "Sleep restores spent points to Bo." in table.deed("Rest", {"Who rests": ["bo"]}).transcript
    assert "Sleep restores spent points." in table.deed("Rest").transcript
