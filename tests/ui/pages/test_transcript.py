import pytest
from streamlit.testing.v1 import AppTest

from sixes.transcripts.exporting import export
from sixes.transcripts.sessions import sessions
from sixes_engine.commands import Say, Throw
from sixes_ui import session
from tests.support.games import argument, bouts, dock_game
from tests.table.transcripts.campaigns import clocked, dock, five_sessions, script


def page():
    from sixes_ui.web.transcript.page import draw

    draw()


@pytest.fixture
def library(home, monkeypatch):
    monkeypatch.setattr(session, "_DOUBLE_CLICK_SECONDS", 0)
    opened = clocked(home)
    yield opened
    opened.close()


def opened():
    return AppTest.from_function(page, default_timeout=60).run()


def shown(app):
    assert not app.exception
    return "".join(each.proto.body for each in app.get("html"))


def labelled(widgets, label):
    return next(each for each in widgets if each.label.startswith(label))


def first_found(app):
    return next(each for each in app.button if (each.key or "").startswith("found-0"))


def click(app, label):
    return shown(labelled(app.button, label).click().run())


def test_it_opens_at_the_last_session_and_search_turns_to_another(library):
    five_sessions(library).note("The mole is Pell.", "secret")
    app = opened()
    assert "A prize taken" in shown(app) and "customs post" not in shown(app) and "The mole" not in shown(app)
    assert "The mole" in shown(labelled(app.toggle, "Secrets").set_value(True).run())
    labelled(app.text_input, "Search").set_value("demands import duty").run()
    assert "<h2>The Ythan customs post" in shown(first_found(app).click().run())
    assert [each.proto.label for each in app.get("download_button")] == ["Download"]


def test_a_long_session_is_read_a_page_at_a_time(library):
    dock_game(library).commit([("play", [Say(f"Line {number}.")]) for number in range(2, 121)])
    app = opened()
    assert "Line 50." in shown(app) and "Line 51." not in shown(app)
    labelled(app.text_input, "Search").set_value('"line 101."').run()
    text = shown(first_found(app).click().run())
    assert "Line 101." in text and "Line 100." not in text


def test_a_hit_in_a_contest_is_marked_and_only_its_line_is_offered(library):
    game = dock(library)
    line, app = bouts(game)[0].take.lines[1].text, opened()
    labelled(app.text_input, "Search").set_value(line[:60]).run()
    assert 'class="found"' in shown(first_found(app).click().run())
    assert [each.value for each in app.text_area if each.label.startswith("Line")] == [line]
    click(app, "Show all its lines")
    assert labelled(app.text_area, "Line 1")


def test_notes_are_added_corrected_and_removed(library):
    dock(library)
    app = opened()
    assert "The note is empty." in click(app, "Add note")
    labelled(app.text_area, "A note").set_value("<b>Pass</b> the dice")
    assert "Table talk</b> &lt;b&gt;Pass" in click(app, "Add table talk")
    labelled(app.selectbox, "Note on").set_value(1).run()
    labelled(app.text_area, "Its words").set_value("Pass the salt")
    assert "Table talk</b> Pass the salt" in click(app, "Save the note")
    assert "Table talk" not in click(app, "Remove it")


def test_sessions_are_named_and_started(library):
    game = dock(library)
    app = opened()
    labelled(app.text_input, "The name of session").set_value("Landfall")
    assert "Session 1: Landfall" in click(app, "Name it")
    assert "<h2>Session 2" in click(app, "Start a new session")
    game.refresh()
    assert len(sessions(game)) == 2


def test_a_line_is_fixed(library):
    game = dock(library)
    app = opened()
    labelled(app.selectbox, "Passage").set_value(bouts(game)[0].ref).run()
    labelled(app.text_area, "Line 1").set_value("Better words.")
    assert "Better words." in click(app, "Keep these words") and "Better words." in export(game)


def test_renaming_in_the_middle_of_a_contest_throws_no_dice(library):
    game = dock_game(library)
    game.play(argument(), Throw(), at_once=False)
    rolls, app = game.state.rolls, opened()
    labelled(app.text_input, "New name").set_value("bo")
    assert "already someone called" in click(app, "Rename throughout")
    labelled(app.text_input, "New name").set_value("Annika")
    assert "Annika against Bo" in click(app, "Rename throughout")
    game.refresh()
    assert game.state.rolls == rolls


def test_a_script_is_appended(library):
    game, app = dock(library), opened()
    assert "Choose a file first." in click(app, "Add it to this game")
    labelled(app.file_uploader, "A script").upload("customs.yaml", script("customs"))
    assert "is added to the end" in click(app, "Add it to this game") and "customs post" in export(game)


def test_a_game_is_imported_where_there_is_none(library, tmp_path):
    other = clocked(tmp_path / "other")
    data = export(dock(other), "json").encode()
    other.close()
    app = opened()
    labelled(app.file_uploader, "A game").upload("game.json", data[:900])
    assert "cut short" in click(app, "Import it") and library.games() == []
    labelled(app.file_uploader, "A game").upload("game.json", data)
    assert "Oily Jansen prevails in Guile." in click(app, "Import it")


def test_the_place_to_add_a_script_says_so(page, game):
    assert any("script" in each.label for each in page("transcript").app.expander)
