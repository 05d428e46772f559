"""The customs post, run as a GM would run it."""

import json
from pathlib import Path

import yaml
from playwright.sync_api import expect

from sixes.imports.parties.party import party_csv
from sixes.play.library import Library
from tests.support.games import read_party

SCRIPTS = Path(__file__).parents[2] / "fixtures" / "scripts"
SCRIPT = yaml.safe_load((SCRIPTS / "customs.yaml").read_text(encoding="utf-8"))
SECRET = "Tordan takes bribes in cheese"


def test_a_gm_runs_the_customs_post_with_real_dice_while_the_players_see_no_secret(server, open_tab, tmp_path):
    sheet = tmp_path / "party.csv"
    sheet.write_bytes(party_csv(read_party(yaml.dump(SCRIPT["characters"]).encode(), "party.yaml")))
    server.start()
    gm = open_tab("characters")
    gm.click(gm.page.get_by_role("tab", name="Import"))
    gm.page.locator("input[type=file]").first.set_input_files(sheet)
    gm.click("Open a table with them")
    game = (library := Library(server.home)).open(library.games()[0].id)
    players = open_tab(f"players?game={game.id}")

    gm.click(gm.page.get_by_role("tab", name="Secrets"))
    gm.page.get_by_role("textbox", name="A secret note").fill(SECRET)
    gm.click("Keep it secret")
    gm.click(gm.page.get_by_role("tab", name="Play"))
    for name in ("Tordan", "Osk", "Pell"):
        assert name not in players.page.content()
        gm.unfold("Off stage")
        gm.click(gm.page.locator(f".st-key-bring-{name.lower()} button"))
        expect(players.page.locator(".card", has_text=name)).to_be_visible()
    gm.pick("Started by", "Raiklin", "Dakar")
    gm.pick("Against", "Tordan", "Osk", "Pell")
    gm.click(gm.page.locator(".st-key-begin-wisdom button"))

    first, second, third, *rest = map(str, SCRIPT["steps"][0]["dice"])
    expect(gm.page.get_by_role("textbox", name="Real dice")).to_be_focused()

    def enter(text):
        """Into whatever has the focus, which must still be the dice."""
        gm.page.keyboard.type(text)
        gm.page.keyboard.press("Enter")
        gm.settle()

    for typed in (first, " ".join(second), ",".join(third)):
        enter(typed)
    for wrong, why in (("66432", "6 dice, not 5"), ("764321", "1 to 6, not 7")):
        enter(wrong)
        expect(gm.page.get_by_role("alert")).to_contain_text(why)
    expect(players.page.locator(".bout .dice")).to_have_count(3)
    enter(" ".join(rest))

    verdict = "Bormontal, Raiklin and Dakar prevail by force, in a brawl."
    expect(gm.page.locator(".verdict").first).to_have_text(verdict)
    expect(players.page.locator(".verdict").first).to_have_text(verdict)
    game.refresh()
    settled = next(state for number in game.history.moves if (state := game.history.state(number)).last)
    for name, expected in json.loads((SCRIPTS / "customs.expected.json").read_text())["characters"].items():
        character = settled.characters[name.lower()]
        assert character.glory == expected["glory"]
        assert expected["points"].items() <= character.points.items()

    assert SECRET in gm.text()
    assert SECRET not in players.page.content()
    tordan = players.page.locator(".card", has_text="Tordan")
    expect(tordan).to_have_text("TordanYthan")
    expect(players.page.get_by_role("link", name="GM's screen")).to_be_hidden()
    gm.click(gm.page.get_by_role("tab", name="Correct"))
    gm.pick("Whose sheet", "Tordan")
    gm.click("Reveal the sheet")
    expect(tordan).to_contain_text("Wisdom8/10")
