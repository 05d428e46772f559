import re

from sixes_ui.web.rules.manual import manual
from tests.support.games import argument

HOUSE = "House rules"


def test_the_rules_need_no_game(page):
    shown = page("rules")
    assert "## Losing your cool" in shown.app.markdown[0].value
    assert 'href="#losing-your-cool"' in shown.markup


def test_no_link_in_the_manual_leads_to_a_file():
    assert "values in the rules' tables, or" in manual("house-rules.md")
    assert not re.search(r"\]\([^)]*\.md", manual("rules.md") + manual("house-rules.md"))


def test_the_odds_of_twelve_against_five(page):
    assert "96% to win if they throw first" in page("rules", "Odds").set("number_input", "Their points", 5).text


def test_typed_rules_and_switches_keep_each_other(page, game):
    shown = page("rules", HOUSE).click("Play by these", House="Numbers: {healing: 7}")
    shown.set("toggle", "Losing your cool", False)
    assert game.state.house == {"numbers": {"healing": 7}, "options": {"temper": False}}
    assert "<td>numbers › healing</td><td>7</td>" in shown.markup
    shown.click("Play by these").set("toggle", "Losing your cool", True)
    assert game.state.house == {"numbers": {"healing": 7}}
    shown.click("Play by these", House=" ")
    assert not game.state.house


def test_a_wrong_entry_is_named_and_the_text_is_kept(page, game):
    shown = page("rules", HOUSE).click("Play by these", House="numbers: {heeling: 2}")
    assert "Did you mean healing?" in shown.text and not game.state.house
    assert shown.one("text_area", "House").value == "numbers: {heeling: 2}"


def test_a_file_is_put_in_force(page, game):
    page("rules", HOUSE).upload("ours.yaml", b"obstacles:\r\n  Moat: {resistance: 18}").click("Play by this file")
    assert game.state.tables.obstacles["moat"].resistance == 18


def test_a_refused_switch_springs_back(page, game):
    game.play(argument(), at_once=False)
    shown = page("rules", HOUSE).set("toggle", "Losing your cool", False)
    assert 'role="alert"' in shown.markup
    assert shown.one("toggle", "Losing your cool").value and game.state.tables.options.temper
