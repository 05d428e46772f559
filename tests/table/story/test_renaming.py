from dataclasses import replace

import pytest

from sixes.play.editing import edit
from sixes.story.passages import Aside
from sixes.story.renaming import renamer
from sixes.transcripts.exporting import export
from sixes_engine import Refused
from sixes_engine.commands import Describe, Join, Say
from tests.support.engine import npc
from tests.support.games import argument, dock_game, story, texts


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Will you let us pass?", "Will you let us pass?"),
        ('"Will the gate hold?" asks Will.', '"Will the gate hold?" asks Osk.'),
        ("Will Irqual pay? Will thinks not.", "Will Irqual pay? Osk thinks not."),
        ("Will, will you come? Will's hat is here.", "Osk, will you come? Osk's hat is here."),
        ("Will the miller nods. I told Will I would.", "Osk the miller nods. I told Osk I would."),
        ("Will Scarlet and Willa wait for Will.", "Will Scarlet and Willa wait for Osk."),
    ],
)
def test_a_name_that_is_also_a_word_is_changed_only_where_it_is_the_name(text, wanted):
    assert renamer({"Will": "Osk"}, ["Will Scarlet", "Irqual"])(text) == wanted


def notes(game):
    return [each.note for each in story(game) if isinstance(each, Aside)]


def test_a_note_corrected_after_a_renaming_is_not_renamed_again(library):
    game = dock_game(library)
    game.note("Bo is lying.")
    game.play(Describe("bo", name="Bo the Bold"))
    game.put_note(replace(notes(game)[0], text=notes(game)[0].text.replace("lying", "drunk")))
    assert notes(game)[0].text == "Bo the Bold is drunk."
    game.undo()
    assert notes(game)[0].text == "Bo is drunk."


def test_a_name_that_has_passed_to_someone_else_stays_theirs(library):
    game = dock_game(library)
    game.note("Bo is here.")
    game.play(Describe("bo", name="Cy"), Join(npc("Bo")), Say("Bo greets Cy."))
    game.put_note(replace(notes(game)[0], text="Cy is here, and so is Bo."))
    assert "Cy is here, and so is Bo." in export(game, "txt") and "Bo greets Cy." in export(game, "txt")


def test_two_people_can_swap_names_in_lines_stakes_and_opening_words(library):
    game = dock_game(library)
    game.play(Say("Ann waves to Bo."), argument(said={"ann": "Good day, Bo."}))
    game.play(Describe("bo", name="X"), Describe("ann", name="Bo"), Describe("bo", name="Ann"))
    text = export(game, "txt")
    assert "Bo waves to Ann." in text and 'Bo says: "Good day, Ann."' in text and "◆ Bo against Ann" in text


def test_editing_words_that_had_no_take_keeps_them_as_one_and_an_empty_line_is_refused(library):
    game = dock_game(library)
    game.play(Say("Bo grunts.", "bo", "speech"))
    ref = story(game)[-1].ref
    edit(game, ref, ["Bo sings."])
    assert [texts(take) for take in game.history.takes[ref].values()] == [["Bo grunts."], ["Bo sings."]]
    with pytest.raises(Refused, match="cannot be left empty"):
        edit(game, ref, ["  "])
    assert story(game)[-1].text == "Bo sings."
