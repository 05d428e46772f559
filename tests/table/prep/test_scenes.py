import pytest

from sixes.play.library import Library
from sixes.play.records import Handout, PreparedScene
from sixes.play.starts import adventures
from sixes.prep import scenes
from sixes.prep.from_adventures import material
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export, has_secrets
from sixes.transcripts.importing import import_game
from sixes.transcripts.search import search
from sixes_engine import Refused
from sixes_engine.commands import Correct
from tests.support.games import dock_game

HIDDEN = PreparedScene(
    "zqplace", "zqtext", "", ("Zqbrann",), ("zqstake",), ("zqsecret",), (Handout("zqtitle", "zqpaper"),),
    (scenes.made_up("Zqbrann, dwarf smith"),), "zqnotes",
)  # fmt: skip


@pytest.fixture
def game():
    return dock_game(Library(saved=False))


def bring_on(game, at=0):
    game.play(*scenes.bringing_on(game.state, scenes.prepared(game.history)[at]))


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
    assert [each.scene for each in scenes.prepared(copy.history)] == [HIDDEN]


def test_someone_joins_once_and_the_dead_stay_away(game):
    scenes.keep(game, [HIDDEN])
    bring_on(game)
    game.play(Correct("zqbrann", status="dead"))
    bring_on(game)
    assert len(game.state.characters) == 3 and game.state.scene.present == ("ann",)


def test_scenes_are_kept_all_or_none(game):
    with pytest.raises(Refused, match="needs a place"):
        scenes.keep(game, [HIDDEN, PreparedScene("")])
    assert not scenes.prepared(game.history)


@pytest.mark.parametrize("adventure", adventures(), ids=lambda each: each.title)
def test_every_scene_of_every_adventure_can_be_brought_on(game, adventure):
    found = material(adventure)
    scenes.keep(game, found)
    for at, scene in enumerate(found):
        bring_on(game, at)
        assert {game.state.name(each) for each in game.state.scene.present} == {"Ann", *scene.people}
    assert sum(len(each.stakes) for each in found) >= len(found) / 2
