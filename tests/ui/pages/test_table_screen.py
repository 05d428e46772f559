"""What a GM does between contests: the cast, deeds, seats, corrections, secrets, takes and the shelf of games."""

from dataclasses import replace

import pytest

from sixes.actions.replies import read_action
from sixes.imports.problems import FileProblem
from sixes.imports.scripts import play_script
from sixes.play.run import Run
from sixes.transcripts.exporting import export
from sixes_engine.commands import SetHouseRules
from sixes_engine.game.characters import Voice
from sixes_ui.session import GO_TO
from tests.support.engine import hits, npc, pc
from tests.support.games import bouts, texts
from tests.support.gm_screen import Screen


@pytest.fixture
def table(page, library):
    return Screen(page, library, pc("Ann", magic=True), pc("Cat"), pc("Eve"), npc("Bo", glory=1, wisdom=77))


def test_from_an_empty_table_to_a_contest_with_npcs_just_made_up(page, library):
    table = Screen(page, library).press("seat-newcomer").fill("Name", "Tordan").fill("How many", 3)
    table.click("Make up an NPC").press("begin-guile")
    names = [table[who].name for who in table.state.contest.terms.against.members]
    assert (names[0], len(set(names))) == ("Tordan", 3)


def test_the_scene_is_set_and_words_are_added(table):
    table.fill("Place", "The customs post").click("Set the scene")
    table.deed("Speak or narrate, with no dice", {"Who speaks": "bo", "What is said": "Halt"})
    assert table.state.scene.place == "The customs post"
    assert "Bo says: “Halt”" in table.transcript
    assert table.inputs("What is said")[0].value == ""


def test_a_promise_is_given_and_called_in(table):
    assert "Pick what is handed over." in table.deed("Hand something over", {"From": "bo", "To": "ann"}).text
    table.deed("Hand something over", {"What": "promise", "Which, or how much": "a boat"})
    assert (
        "Bo has kept a promise to Ann: a boat." in table.deed("Call in a debt or promise").rule("keep").transcript
    )


def test_a_debtor_who_stalls_is_in_the_story(table):
    table.sides("Conflict", "ann", "bo").fill("And takes", "gold").fill("Which, or how much", "9 gold")
    table.press("begin-guile").win("by").rule("let_go").deed("Call in a debt or promise").rule("stall")
    assert "Bo cannot pay, and pleads for more time." in table.transcript


def test_the_spirits_and_the_oracle_answer(table):
    table.deed("Call on the spirits").dice("665555").click("Take 6 bonus points")
    assert table["ann"].condition.boon == 6
    table.deed("Ask the oracle", {"A yes-or-no question": "Is it locked?"}).press("throw")
    assert "Is it locked?" in table.transcript
    assert "The oracle: " in table.transcript


def test_players_are_skipped_reordered_benched_and_added(table):
    assert table.tab("Seats").click("Skip a turn").state.turn == "cat"
    assert table.press("Move up-eve").state.seats == ("ann", "eve", "cat")
    assert (table.press("Bench-cat").state.seats, table.state.turn) == (("ann", "eve"), "ann")
    assert table.press("Seat again-cat").press("Their turn-cat").state.turn == "cat"
    assert table.press("seat-latecomer").state.seats == ("ann", "eve", "cat", "oily-jansen")


def test_a_correction_is_a_move_that_can_be_undone_and_redone(table):
    assert "Nothing on the sheet was changed." in table.tab("Correct").click("Correct the sheet").text
    table.set("Attribute", "power").fill("Current", 2).fill("Gear", ["axe"]).click("Correct the sheet")
    assert "Ann gains axe and has current Power 2 (was 5)." in table.transcript
    assert table.press("Undo")["ann"].points["power"] == 5
    assert table.press("Redo")["ann"].points["power"] == 2


def test_a_pool_is_corrected_in_mid_contest(table):
    table.sides("Conflict", "ann", "bo").press("begin-guile").tab("Correct").fill("Pool of Ann", 1)
    next(each for each in table.page.app.button if each.label == "Correct").click()
    table.tab("Play").dice(hits(1))
    assert table.state.last.winners == ("bo",)
    assert "The GM corrects the pools to 1 against 5." in export(table.game, "txt", secrets=True)


def test_an_npc_is_overruled(table):
    table.sides("Conflict", "ann", "bo").press("begin-guile").win("by")
    before = table.game.info.head
    assert table.rule("allure").state.contest.attribute == "allure"
    assert table.game.info.head != before
    assert "The GM rules for Bo: Retaliate in Allure." in table.transcript


def test_the_players_see_no_secret_or_sheet_until_told(table, page):
    table.tab("Secrets").fill("A secret note", "Bo is a spy").click("Keep it secret")
    seen = page("players").text
    assert "Bo is a spy" in table.text
    assert "Bo is a spy" not in seen + table.transcript
    assert "77" not in seen
    table.click("Tell the players").tab("Correct").set("Whose sheet", "bo").click("Reveal the sheet")
    seen = page("players").text
    assert "Bo is a spy" in seen
    assert "Wisdom77" in seen


def test_a_player_writes_their_own_lines(page, library):
    table = Screen(page, library, replace(pc("Ann"), voice=Voice(own_lines=True)), npc("Bo", glory=0))
    table.sides("Conflict", "ann", "bo").press("begin-guile").win("by")
    assert "Ann's line is yet to be written." in table.text
    assert "Stand aside." in table.fill("Line", "Stand aside.").click("Keep these words").transcript


def test_a_contest_is_retold_edited_and_switched_back(table):
    table.sides("Conflict", "ann", "bo").press("begin-guile").win("by").rule("let_go")
    first = texts(original := bouts(table.game)[0].take)
    assert texts(bouts(table.click("Retell").click("Tell it again").game)[0].take) != first
    assert "Mine." in table.click("Retell").fill("Line 1", "Mine.").click("Keep these words").transcript
    assert texts(bouts(table.click("Retell").set("Take on show", original.number).game)[0].take) == first


def test_talk_that_is_edited_keeps_its_first_words_as_a_take(table):
    table.deed("Speak or narrate, with no dice", {"What is said": "The tide turns."})
    assert "The tide" not in table.click("Retell").fill("Line 1", "It rains.").click("Keep these words").transcript
    assert "The tide turns." in table.click("Retell").set("Take on show", 1).transcript
    assert "It rains." in table.click("Retell").set("Take on show", 2).transcript


def test_the_rest_form_gives_the_houses_healing(table):
    table.game.play(SetHouseRules({"numbers": {"healing": 3}}))
    assert "heals by 3." in table.page.run().text


def test_the_lessons_give_the_houses_figures(page, library):
    house = SetHouseRules({"glory": {"neither": 7}, "groups": {"two": 90}, "numbers": {"retaliation_cost": 2}})
    table = Screen(page, library, pc("Ann"), pc("Cat"), npc("Bo", glory=5), then=[house])
    table.sides("Conflict", "ann cat", "bo").press("begin-guile").win("by")
    assert "90% for two" in table.text
    assert "may pay 2 Glory" in table.rule("allure").win("against").text
    assert "A win earns 7;" in table.text


def test_a_table_is_opened_renamed_deleted_restored_and_resumed_at_the_gms_screen(page, library):
    games = page("games")
    games.click("Open a table", **{"Title of the campaign": "Thursdays"})
    games.one("text_input", "Title").set_value("Fridays")
    assert "Fridays" in games.click("Save").text
    games.click("Delete")
    assert not library.games()
    games.click("Restore").app.session_state[GO_TO] = None
    assert games.click("Resume").app.session_state[GO_TO] == "gm"


def test_someone_leaves_by_the_form_a_script_or_a_program_alike(table):
    before = table.state
    table.deed("Leave the scene", {"Who leaves": "bo"})
    assert "bo" not in table.state.scene.present and "Bo leaves." in table.transcript
    commands = read_action({"do": "leave", "by": "bo"}, before).commands(before)
    assert Run(before).play(*commands).state == table.state
    assert "bo" not in play_script(b"steps: [{do: leave, by: Bo}]", "s.yaml", before).state.scene.present
    with pytest.raises(FileProblem, match=r"step 2 \(leave\): Bo is not here"):
        play_script(b"steps: [{do: leave, by: Bo}, {do: leave, by: Bo}]", "s.yaml", before)
