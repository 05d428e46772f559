import json
from dataclasses import replace

import pytest

from sixes.play.records import Handout, PreparedScene
from sixes.prep import scenes
from sixes.transcripts.exporting import export
from sixes_engine.view import GM
from sixes_narrator.llm import save_settings
from sixes_ui.session import host
from tests.support.fake_provider import MODEL, FakeProvider, fails, says

WRITTEN = {
    "Where": "The <b>salt</b> store",
    "Anyone new": "Brann, dwarf smith",
    "To read aloud": "Sacks stand to the rafters.",
    "Likely stakes": "to search the sacks; to be paid first",
    "Secrets": "The third sack is sand.",
    "Handouts": "A receipt\nForty sacks, received.",
}


def draft(place, **changes):
    fields = {
        "idea": f"Trouble at {place}.", "place": place, "kind_of_place": "tavern", "read_aloud": f"{place}!",
        "people": [{"name": "Bo", "people": "makean", "calling": "pirate"}], "players_want": "to leave",
        "others_want": "to be paid", "secret": "The ale is water.", "handout": "nothing",
    }  # fmt: skip
    return says(json.dumps(fields | changes))


def drafted(page, home, button, *replies):
    with FakeProvider(*replies) as provider:
        save_settings(home, provider.settings())
        shown = page("gm", "Prepare").click(button)
        host().wait()
    return shown.run(), [each.prompt for each in provider.requests]


def places(game):
    game.refresh()
    return [each.scene.place for each in scenes.prepared(game.view(GM))]


def test_a_scene_is_written_brought_on_and_run(page, game):
    shown = page("gm", "Prepare").click("Keep the scene", **WRITTEN)
    assert "The <b>salt</b> store" in shown.text and "<b>salt" not in shown.markup
    assert "salt" not in page("players").text + export(game, "txt", secrets=True)

    shown.click("Bring it on")
    game.refresh()
    assert [game.state.name(each) for each in game.state.scene.present] == ["Ann", "Brann"]
    assert "Sacks stand" in page("players").text
    assert not any(words in export(game, "txt") for words in ("sand", "Forty", "search the sacks"))

    shown = page("gm", "Play").click("Stake it")
    assert {"to search the sacks", "to be paid first"} <= {each.value for each in shown.app.text_input}
    shown.click("Hand out").click("Tell")
    assert all(words in page("players").text for words in ("The third sack is sand.", "Forty sacks, received."))
    assert shown.one("button", "Told").disabled and shown.one("button", "Handed out").disabled


def test_the_next_scene_is_a_click_away(page, game):
    scenes.keep(game, [PreparedScene("The quay"), PreparedScene("The hold")])
    page("gm", "Prepare").click("Bring it on")
    page("gm", "Play").click("Next:")
    game.refresh()
    assert game.state.scene.place == "The hold"


def test_a_scene_with_no_place_is_refused_and_its_words_are_kept(page, game):
    shown = page("gm", "Prepare").click("Keep the scene", **WRITTEN | {"Where": " "})
    assert "needs a place" in shown.text and not places(game)
    assert shown.one("text_area", "To read aloud").value == "Sacks stand to the rafters."


def test_editing_one_part_leaves_the_rest_and_a_removed_scene_comes_back(page, game):
    papers = (Handout("A map", "North is up.\n\nMostly."), Handout("A key", "Brass."))
    scene = PreparedScene("The quay", "Wet.", "dock", ("Bo",), ("to land",), ("It is sinking.",), papers)
    scenes.keep(game, [scene])
    shown = page("gm", "Prepare").click("Save the scene", Where="The mole").click("Remove")
    assert not places(game)
    shown.click("The mole")
    assert places(game) == ["The mole"]
    assert scenes.prepared(game.view(GM))[0].scene == replace(scene, place="The mole")


@pytest.mark.parametrize("button", ["Three ways this could go", "Draft the next session"])
def test_drafts_are_kept_edited_or_thrown_away(page, game, home, button):
    shown, prompts = drafted(page, home, button, *map(draft, ("The Eel", "A wet cellar", "Under sail")))
    assert len(prompts) == 3 and "The dock at Port Ergan" in prompts[0] and "The Eel" in prompts[2]
    assert shown.text.count(f"A draft by {MODEL}") == 3 and not places(game)
    shown.click("Throw away")
    shown.all("text_input", "Where")[-1].set_value("Under oars")
    shown.all("button", "Keep it so")[-1].click()
    next(each for each in shown.run().app.button if each.label == "Keep").click()
    assert "A draft by" not in shown.run().text and places(game) == ["Under oars", "A wet cellar"]
    shown.click("Bring it on")
    assert f"Under sail!\n\n(Told by {MODEL}.)" in export(game, "txt", "story")


def test_a_model_is_told_the_secrets_only_if_that_is_ticked(page, game, home):
    game.note("Bo is the harbourmaster's son.", "secret")
    replies = [*map(draft, ("The Eel", "A wet cellar", "Under sail"))] * 2
    with FakeProvider(*replies) as provider:
        save_settings(home, provider.settings())
        shown = page("gm", "Prepare").click("Three ways this could go")
        host().wait()
        shown.run().set("checkbox", "Let the model see", True).click("Three ways this could go")
        host().wait()
    assert ["harbourmaster" in each.prompt for each in provider.requests] == [False] * 3 + [True] * 3


def test_a_model_that_fails_is_said_to_and_its_finished_drafts_are_kept(page, game, home):
    shown, _ = drafted(
        page, home, "Three ways this could go", draft("The Eel", players_want="to go; now"), fails(401)
    )
    assert "key" in shown.text and shown.text.count("A draft by") == 1 and "to go, now; to be paid" in shown.text


def test_a_stake_is_against_someone_who_is_there(page, game):
    people = [scenes.made_up(name) for name in ("Cy", "Di")]
    scenes.keep(game, [PreparedScene(e.name, people=(e.name,), stakes=("to pass",), cast=(e,)) for e in people])
    page("gm", "Prepare").click("Bring it on")
    shown = page("gm", "Play").click("Stake it").click("Next:").click("Stake it")
    assert "Di" in str(shown.one("multiselect", "Against").value).title()


def test_a_draft_that_comes_twice_is_shown_once(page, game, home):
    with FakeProvider(*[*map(draft, ("The Eel", "A wet cellar", "Under sail"))] * 2) as provider:
        save_settings(home, provider.settings())
        shown = page("gm", "Prepare")
        for _ in range(2):
            shown.click("Three ways this could go")
            host().wait()
            shown.run()
    assert len(provider.requests) == 6 and shown.text.count("A draft by") == 3


def test_saving_leaves_a_handout_with_no_title_as_it_was(page, game):
    papers = (Handout("", "The fog lifts.\n\nIt is dawn."), Handout("A key", "Brass."), Handout("", "One.\nTwo."))
    scenes.keep(game, [PreparedScene("The quay", handouts=papers)])
    page("gm", "Prepare").click("Save the scene").click("Save the scene", Where="The mole")
    assert places(game) == ["The mole"] and scenes.prepared(game.view(GM))[0].scene.handouts == papers
