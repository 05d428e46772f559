"""Armies, ships and fortresses, reached from the GM's screen."""

import pytest

from tests.support.engine import hits, npc, pc
from tests.support.gm_screen import Screen

VESSEL = "Bring up a ship or fortress"


@pytest.fixture
def table(page, library):
    return Screen(page, library, pc("Ann"), npc("Bo", glory=0))


@pytest.fixture
def at_sea(table):
    table.deed(VESSEL, {"Kind": "aeg longship", "Points": 6, "Named characters": ["ann"]})
    return table.deed(VESSEL, {"Kind": "makean corsair", "Name, if any": "Gull"})


def test_an_army_is_mustered_armed_hauled_and_led_to_battle(table):
    table.deed("Muster an army", {"People": "aeg", "Named characters": ["ann"]})
    assert "cannot make cannon" in table.deed("Arm a force", {"Armament": "cannon"}).text
    table.deed("Arm a force", {"How it was got": "capture", "Pieces": 2})
    table.deed("Muster an army", {"People": "mund", "A soldier's Combat Points": 3})
    assert "needs 2 more horses or camels" in table.set("Contest", "Battle").text
    table.deed("Arm a force", {"Force": "aeg-army", "Armament": "cannon", "How it was got": "capture", "Horses": 4})
    table.press("begin-None").win("by")
    assert "The day goes to the Aeg army." in table.transcript
    assert table["ann"].glory == 4


def test_a_ship_is_crewed_as_the_guns_open_and_then_boarded(at_sea):
    at_sea.set("Contest", "Bombardment").set("With the defenders", ["bo"]).press("begin-None")
    assert "Board the Gull" in at_sea.label("leave-0")
    assert "Ann against Bo · boarding" in at_sea.press("leave-0").transcript


def test_boarding_outright_asks_for_someone_on_each_side(at_sea):
    assert "name at least one character with each side" in at_sea.set("Contest", "Boarding").text
    assert at_sea.set("With the defenders", ["bo"]).press("begin-None").state.contest.kind == "combat"


def test_a_player_swims_from_a_sunk_ship(at_sea):
    at_sea.set("Contest", "Bombardment").press("begin-None").win("against").press("option-swim")
    assert "Ann against the open sea · escape in Power" in at_sea.press("option-power").transcript


def test_a_breach_leads_to_a_battle(at_sea):
    at_sea.deed(VESSEL, {"Kind": "aeg castle", "Name, if any": "Castle Querel"})
    at_sea.set("Contest", "Bombardment").set("Against", "castle-querel").set("Points for each six", 50)
    at_sea.press("begin-None").dice(hits(2)).rule("fight_on")
    assert "The Aeg longship against Castle Querel · battle" in at_sea.transcript
    assert "the Castle Querel" not in at_sea.transcript


def test_two_ships_of_one_name_are_told_apart(at_sea):
    at_sea.deed(VESSEL, {"Kind": "aeg longship"}).set("Contest", "Bombardment")
    assert at_sea.inputs("Started by")[0].options == ["Aeg longship", "Aeg longship (no. 2)", "Gull"]
    contest = at_sea.press("begin-None").state.contest
    assert (contest.by.points, contest.against.points) == (6, 30)
