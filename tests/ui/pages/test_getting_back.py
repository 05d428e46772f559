"""What was removed, told or written over can be got back, in a tab that never saw it go."""

import json

import pytest

from sixes.imports.problems import FileProblem
from sixes.play import noting
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export, has_secrets
from sixes_engine.commands import Describe, Say
from sixes_engine.view import GM, PLAYERS


def test_a_told_secret_goes_back_to_its_old_place(page, game):
    secret = game.note("Bo is a spy", "secret")
    game.play(Say("Later."))
    page("gm", "Secrets").click("Tell the players")
    assert "Later.Note Bo is a spy" in page("players").text
    page("gm", "Secrets").click("Make it secret again")
    assert "Bo is a spy" not in page("players").text
    assert [note.kind for note in game.view(GM).notes(secret.move)] == ["secret"]


def test_a_removed_secret_comes_back_and_is_listed_only_among_secrets(page, game):
    game.note("Bo is a spy", "secret")
    page("gm", "Secrets").click("Remove")
    assert "Bo is a spy" not in export(game, "txt", secrets=True) + page("transcript").text
    page("gm", "Secrets").click("Bring it back")
    assert "Bo is a spy" in export(game, "txt", secrets=True) and "Bo is a spy" not in export(game, "txt")


def test_a_removed_note_and_its_earlier_words_come_back_under_the_present_names(page, game):
    note = game.note("Bo owes us")
    shown = page("transcript").set("selectbox", "Note on", note.number)
    shown.click("Save the note", **{"Its words": "Paid"}).click("Remove it")
    game.play(Describe("bo", "Boris"))
    assert "Paid" not in export(game, "txt")
    shown = page("transcript").click("Bring it back")
    assert "Paid" in export(game, "txt")
    shown.set("selectbox", "Note on", note.number).click("Go back to this")
    assert "Boris owes us" in export(game, "txt") and "It used to say: Paid" in shown.text


def test_what_a_told_secret_used_to_say_stays_with_the_gm(page, game):
    number = game.note("Bo poisoned the well", "secret").number
    noting.correct(game, number, "Bo looks shifty")
    noting.tell(game, number)
    assert "poisoned" not in repr(game.view(PLAYERS).notes(game.info.head)) and has_secrets(game)
    shown = page("transcript").set("selectbox", "Note on", number)
    assert "poisoned" not in shown.text
    assert "poisoned" in shown.click("Save the note", **{"Its words": "Shifty"}).set("toggle", "Secrets", True).text


@pytest.mark.parametrize("damage", [{"secret_at": 9}, {"earlier": [["Old words", 9]]}])
def test_a_note_in_a_file_cannot_go_back_to_a_move_that_is_not_there(game, damage):
    game.note("Words")
    archive = json.loads(export(game, "json"))
    archive["notes"][0] |= damage
    with pytest.raises(FileProblem, match="a move that is not there"):
        read_archive(json.dumps(archive).encode(), "game.json")


def test_a_sheet_that_was_started_afresh_comes_back(page):
    shown = page("characters").set("text_input", "Name", "Mim").set("selectbox", "Start from", "Kaea")
    assert shown.click("Go back to the sheet").one("text_input", "Name").value == "Mim"


def test_a_draft_and_those_built_outlast_a_reload_until_they_play(page, library):
    shown = page("characters").set("selectbox", "Start from", "Kaea").set("text_input", "Name", "Mim").reloaded()
    assert shown.one("text_input", "Name").value == "Mim"
    assert page("characters").one("text_input", "Name").value == ""
    games = shown.click("Start an adventure").reloaded("games")
    assert games.one("multiselect", "Who you play").value == ["Mim"]
    games.button("adventure-0").click()
    assert games.run().reloaded("characters").one("text_input", "Name").value == ""
    assert library.games()[0].title.startswith("Mim")


def test_a_refused_question_stays_in_the_oracles_box(page, library):
    shown = page("games").click("Start on the dock").reloaded("table")
    library.open(library.games()[0].id).play(Say("Meanwhile."))
    shown.click("Ask", **{"A yes-or-no": "Is the ford deep?"})
    assert "already moved on" in shown.text and not shown.one("text_input", "A yes-or-no").proto.set_value
    assert shown.one("text_input", "A yes-or-no").value == "Is the ford deep?"
