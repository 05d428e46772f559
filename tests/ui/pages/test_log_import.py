from datetime import date

from sixes.transcripts.exporting import export
from sixes.transcripts.logs import NARRATOR
from sixes.transcripts.search import search
from sixes.transcripts.sessions import sessions
from tests.support.logs import FIXTURES, files


def upload(shown, name, data=None):
    shown.one("file_uploader", "A game").upload(name, data or (FIXTURES / name).read_bytes())
    return shown.run()


def test_a_log_is_previewed_matched_and_marked(page, library, game):
    shown = upload(page("transcript"), "foundry.txt")
    assert "does not mark whispers" in shown.text and len(sessions(game)) == 1
    assert shown.one("selectbox", "Ann (1)").value == "ann"
    shown.set("selectbox", "Gamemaster (2)", NARRATOR)
    shown.one("radio", "Line 3").set_value("secret")
    assert "Imported 3 lines as session 2" in shown.click("Import it").text
    text = export(game, "txt")
    assert "Fog lies" in text and "Gamemaster" not in text and "customs seal" not in text
    upload(shown, "foundry.txt")
    assert "was not added again" in shown.click("Import it").text
    shown.set("checkbox", "Add it a second time", True).click("Import it")
    assert len(sessions(game)) == 3


def test_marks_outlast_paging_and_searching(page, library):
    shown = upload(page("games"), "notes.txt", files(100)["notes.txt"])
    assert len(shown.all("radio", "Line ")) == 20
    shown.set("radio", "Line 1", "secret").click("Next").set("radio", "Line 21", "secret")
    shown.set("text_input", "Find words", "post9").click("Mark all as secret")
    assert "Secret: 13" in shown.text
    shown.click("Import it")
    game = library.open(library.games()[0].id)
    assert (len(search(game, "barge")), len(search(game, "barge", secrets=True))) == (87, 100)


def test_an_ambiguous_date_is_left_for_the_user(page, library):
    shown = upload(page("games"), "night.txt", b"Date: 01/02/2024\nAnn: Go.")
    assert "Give the day" in shown.click("Import it").text and not library.games()
    assert "1 February 2024" in shown.set("date_input", "Played on", date(2024, 2, 1)).click("Import it").text


def test_an_unknown_file_is_refused_with_the_formats(page, library):
    shown = upload(page("games"), "map.pdf", b"%PDF\xff").click("Import it")
    assert "map.pdf: This is not a kind of file" in shown.text and "SillyTavern" in shown.text
