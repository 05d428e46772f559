from pathlib import Path

import pytest

from sixes.adventure.loading import shipped
from sixes.cast import ready_made
from sixes.imports.parties.party import party_csv
from sixes.play.starts import start_adventure
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.commands import SetHouseRules
from sixes_ui.web.games.new_adventure import BUILT
from tests.support.engine import pc
from tests.support.games import argument, ready

PARTIES = Path(__file__).parents[3] / "fixtures" / "parties"
FILES = "Import and export"


@pytest.mark.parametrize(
    ("name", "people", "bought", "points", "full", "glory"),
    [
        ("Raiklin", "aprinian", ["Scholarship"], "8 2 8 1 4 4 1 4 4 5 3 10", "8 2 8 1 5 11 6 10 8 7 6 36", 2),
        ("Kaea", "hai", ["Magic"], "1 1 1 1 0 0 0 0 0 0 0 0", "1 1 1 1 6 4 8 5 3 7 2 1", 0),
        ("Oily", "stranger", ["Alchemy", "Patter"], "8 7 8 5 5 4 2 8 7 10 1 10", "8 7 8 5 5 4 2 24 7 20 1 10", 3),
    ],
)
def test_the_books_characters_are_built_from_nothing(page, name, people, bought, points, full, glory):
    shown = page("characters").set("text_input", "Name", name).set("pills", "People", people)
    if people == "stranger":
        shown.set("pills", "Primary Drive", "guile")
    for specialism in bought:
        shown.set("checkbox", specialism, True)
    assert not shown.all("button", "Start an adventure")
    for attribute, value in zip(ATTRIBUTES, points.split(), strict=True):
        shown.one("number_input", attribute.title()).set_value(int(value))
    (built,) = shown.run().click("Start an adventure").kept[BUILT]
    assert [built.full[each] for each in ATTRIBUTES] == list(map(int, full.split()))
    assert (built.name, built.glory, built.purse) == (name, glory, 100 * built.full["wealth"])
    assert shown.app.session_state["go_to"] == "games"


def test_every_ready_made_pc_comes_through_the_builder_unchanged(page):
    shown = page("characters")
    for each in ready_made():
        shown.set("selectbox", "Start from", each.character.name).click("Start an adventure")
        assert shown.kept[BUILT][-1] == each.character


def test_words_typed_just_before_the_click_are_kept(page, library):
    page("characters").set("selectbox", "Start from", "Kaea").click("Open a new table", Wants="a dry bed")
    assert library.find("Kaea's table").state.characters["kaea"].voice.wants == "a dry bed"


def test_the_budget_follows_the_games_house_rules(page, game):
    game.play(SetHouseRules({"numbers": {"personal_points": 60}}))
    shown = page("characters").set("selectbox", "Start from", "Talithea")
    assert "4 over budget" in shown.text
    assert not shown.all("button", "Join the current game")


def test_a_draft_outlives_a_look_at_another_tab(page):
    shown = page("characters", "Build").set("selectbox", "Start from", "Kaea").set("text_input", "Name", "Mim")
    for shown.tab in (FILES, "Build"):
        shown.run()
    assert shown.one("text_input", "Name").value == "Mim"
    assert shown.one("checkbox", "Magic").value


def test_a_newcomer_to_an_adventure_sits_ahead_of_the_rivals(page, library):
    game = start_adventure(library, next(iter(shipped().values())), [ready("Oily Jansen")], 1)
    shown = page("characters").set("selectbox", "Start from", "Kaea").set("text_input", "Name", "Mim")
    shown.click("Join the current game")
    assert game.state.seats[:2] == ("oily-jansen", "mim")
    assert shown.one("text_input", "Name").value == ""
    shown.set("selectbox", "Start from", "Kaea").set("text_input", "Name", "Mim")
    assert "already someone called Mim" in shown.click("Join the current game").text
    assert shown.one("text_input", "Name").value == "Mim"


def test_editing_a_card_throws_none_of_a_waiting_contests_dice(page, game):
    game.play(argument(), at_once=False)
    shown = page("characters", "The cast").click("Bo")
    shown.one("checkbox", "Revealed").check()
    shown.click("Save the card", Name="<i>Bosun</i>", Ploys="weeps\n\n bites ")
    bo = game.state.characters["bo"]
    assert (bo.name, bo.voice.ploys, bo.revealed) == ("<i>Bosun</i>", ("weeps", "bites"), True)
    assert game.state.contest and game.state.rolls == 0
    assert "&lt;i&gt;Bosun" in shown.markup
    game.undo()
    assert shown.run().one("text_input", "Name").value == "Bo"


@pytest.mark.parametrize("name", ["customs.csv", "customs.xlsx", "customs.yaml"])
def test_a_party_opens_a_table(page, library, name):
    shown = page("characters", FILES).upload(name, (PARTIES / name).read_bytes())
    assert "Tordan" in shown.text and not library.games()
    shown.click("Open a table with them")
    assert "tordan" in library.find("customs").state.characters
    assert shown.app.session_state["go_to"] == "gm"


def test_a_party_joins_whole_or_not_at_all(page, game):
    shown = page("characters", FILES).upload("clash.csv", party_csv([pc("Cy"), pc("Bo")]))
    assert "already someone called Bo" in shown.click("Add them").text
    assert list(game.state.characters) == ["ann", "bo"]
    shown.upload("two.csv", party_csv([pc("Cy"), pc("Di")])).click("Add them")
    assert list(game.state.characters) == ["ann", "bo", "cy", "di"]
    assert len(game.history.moves) == 2


def test_the_preview_names_what_it_passed_over_or_could_not_read(page):
    head, row = party_csv([pc("Cy")]).decode("utf-8-sig").splitlines()
    shown = page("characters", FILES).upload("party.csv", f"{head},Player\n{row},Sam".encode())
    assert "no part of a character: Player" in shown.text
    shown.upload("campaign.ods", (PARTIES / "campaign.ods").read_bytes())
    assert "6 characters read" in shown.text and "sheet NPCs, rows 7 to 9 (no name)" in shown.text
    assert "No party was found" in shown.upload("list.csv", b"eggs,milk").text
    assert not shown.all("button", "Open a table with them")
