import pytest

from sixes.play.library import Library
from sixes.play.records import Handout, PreparedScene
from sixes.play.starts import adventures
from sixes.prep import asides, scenes
from sixes.prep.from_adventures import material
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export, has_secrets
from sixes.transcripts.importing import import_game
from sixes.transcripts.search import search
from sixes_engine import Refused
from sixes_engine.commands import Correct, Describe
from sixes_engine.view import GM
from tests.support.games import dock_game

HIDDEN = PreparedScene(
    "zqplace", "zqtext", "", ("Zqbrann",), ("zqstake",), ("zqsecret",), (Handout("zqtitle", "zqpaper"),),
    (scenes.made_up("Zqbrann, dwarf smith"),), "zqnotes",
)  # fmt: skip


@pytest.fixture
def game():
    return dock_game(Library(saved=False))


def bring_on(game, at=0):
    game.play(*scenes.bringing_on(game.state, scenes.prepared(game.view(GM))[at]))


@pytest.mark.parametrize("form", ["md", "txt", "html", "lonelog"])
def test_nothing_prepared_is_in_a_readable_export_until_it_is_brought_on(game, form):
    scenes.keep(game, [HIDDEN])
    assert "zq" not in export(game, form, secrets=True).lower() and not search(game, "zqtext") and has_secrets(game)
    bring_on(game)
    told = export(game, form)
    assert "zqtext" in told and not any(each in told for each in ("zqstake", "zqsecret", "zqpaper", "zqnotes"))


def test_prepared_scenes_outlast_an_undo_and_go_with_the_game(game):
    game.play(Correct("bo", glory=1))
    scenes.keep(game, [HIDDEN])
    game.undo()
    copy = import_game(Library(saved=False), read_archive(export(game, "json").encode(), "game"), "game")
    assert [each.scene for each in scenes.prepared(copy.view(GM))] == [HIDDEN]


def test_someone_joins_once_and_the_dead_stay_away(game):
    scenes.keep(game, [HIDDEN])
    bring_on(game)
    game.play(Correct("zqbrann", status="dead"))
    bring_on(game)
    assert len(game.state.characters) == 3 and game.state.scene.present == ("ann",)


def test_scenes_are_kept_all_or_none(game):
    with pytest.raises(Refused, match="needs a place"):
        scenes.keep(game, [HIDDEN, PreparedScene("")])
    assert not scenes.prepared(game.view(GM))


@pytest.mark.parametrize("adventure", adventures(), ids=lambda each: each.title)
def test_every_scene_of_every_adventure_can_be_brought_on(game, adventure):
    found = material(adventure)
    scenes.keep(game, found)
    for at, scene in enumerate(found):
        bring_on(game, at)
        assert {game.state.name(each) for each in game.state.scene.present} == {"Ann", *scene.people}
    assert sum(len(each.stakes) for each in found) >= len(found) / 2


def test_a_renaming_reaches_a_scene_whether_its_people_joined_before_or_after_it_was_written(game):
    brann = scenes.made_up("Brann, dwarf smith")
    scenes.keep(game, [PreparedScene("The forge", "Brann glares at Bo.", "", ("Brann", "Bo"), cast=(brann,))] * 2)
    bring_on(game)
    game.play(Describe("brann", name="Brunhild"), Describe("bo", name="Quill"))
    bring_on(game, 1)
    assert game.state.scene.description == "Brunhild glares at Quill."
    assert game.state.scene.present == ("ann", "brann", "bo") and len(game.state.characters) == 3


def test_an_animal_is_a_beast():
    assert [scenes.made_up(each).people for each in ("Rex, wolf", "Ulf, wolf hunter")] == ["beast", "hai"]


@pytest.mark.parametrize(
    "stake",
    [
        "to flee; to chase",
        "to flee [zq; zq]; to chase [zq]",
        "[zq [zq] zq] to flee; to chase",
        "to flee; to chase [zq",
    ],
)
def test_what_is_in_brackets_is_never_staked(stake):
    assert asides.sides_of(stake) == ("to flee", "to chase")


def test_an_adventures_scene_leads_where_the_adventure_does_and_keeps_its_conditions_to_the_gm(game):
    scenes.keep(game, material(adventure := adventures()[0]))
    found = scenes.prepared(game.view(GM))
    exits = {adventure.scenes[each.to].place for each in adventure.scenes[adventure.start].exits}
    assert exits <= {each.text for each in scenes.after(game.view(GM), found[0])}
    assert not scenes.after(game.view(GM), found[-1])
    said = [asides.telling(secret) for each in found for secret in each.scene.secrets]
    said += [asides.handing_out(handout) for each in found for handout in each.scene.handouts]
    assert "[If they have" in str(found) and not [each for each in said if "[" in each.text or each.speaker]
