"""Games stored by released versions. The fixtures are never regenerated: a failure here is lost data."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sixes import Library
from sixes.adventure import marks
from sixes.adventure.progress import Progress
from sixes.gm.autoplay import autoplay
from sixes.gm.matters import far_matters
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.storage.upgrading import FORMAT
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.importing import import_game
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Consult, Rest, Say
from tests.support.freezing import TOPICS, picture
from tests.support.games import played_out

FIXTURES = Path(__file__).parents[3] / "fixtures"
RELEASED = (1, 2)


def holds(actual, expected):
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(
            key in actual and holds(actual[key], expected[key]) for key in expected
        )
    if isinstance(expected, list):
        return isinstance(actual, list) and len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


@pytest.fixture(params=[(number, source) for number in RELEASED for source in ("database", "json")], ids=str)
def frozen(request, home):
    number, source = request.param
    folder = FIXTURES / f"format-{number}"
    home.mkdir()
    if source == "database":
        shutil.copyfile(folder / "sixes.db", home / "sixes.db")
    library = Library(home)
    for path in folder.glob("*.json") if source == "json" else ():
        if path.name != "expected.json":
            import_game(library, read_archive(path.read_bytes(), path.name), path.name)
    yield library, json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    library.close()


def test_every_game_opens_whole(frozen):
    library, expected = frozen
    assert {info.title for info in library.games()} == set(expected)
    for title, wanted in expected.items():
        assert holds(picture(library.find(title)), wanted), title


def test_play_goes_on_from_every_pause(frozen):
    game = frozen[0].find("Every pause")
    for leaf in game.history.leaves():
        game.go_to(leaf)
        day = game.state.day
        game.play(*played_out(Run(game.state)).commands, Rest())
        assert game.state.day == day + 1


def test_an_adventure_goes_on_to_an_ending(frozen):
    game = frozen[0].find("Solo")
    game.commit(plan for plan, _ in autoplay(game.state, 300))
    assert Progress(game.state).ending


def test_the_last_released_format_is_frozen_at_every_kind_of_request():
    expected = json.loads((FIXTURES / f"format-{RELEASED[-1]}" / "expected.json").read_text(encoding="utf-8"))
    assert {branch["asks"] for branch in expected["Every pause"]["branches"].values()} == TOPICS


def test_every_game_plays_on_and_then_verifies_and_comes_back_from_its_export(frozen, tmp_path):
    library, elsewhere = frozen[0], Library(tmp_path / "elsewhere")
    for info in library.games():
        game = library.open(info.id)
        game.play(*played_out(Run(game.state)).commands, Consult("Is it over?"))
        archive = read_archive(export(game, "json").encode(), "game.json")
        assert archive.format == FORMAT and verify(archive).faults == []
        assert picture(import_game(elsewhere, archive, "game.json")) == picture(game)
    elsewhere.close()


def more_of_format_2(library, name):
    path = FIXTURES / "format-2" / "more" / name
    return import_game(library, read_archive(path.read_bytes(), name), name)


def test_a_stored_plan_keeps_its_price_and_its_things_and_a_sleeper_sleeps_on(library):
    game = more_of_format_2(library, "plans.json")
    plan = marks.PLAN.read(game.state)
    assert (plan.price, plan.things) == (10, ["map", "cork"]) and Progress(game.state).is_helpless("brother-ulf")
    game.play(*played_out(Run(game.state)).commands)
    assert verify(read_archive(export(game, "json").encode(), "game.json")).faults == []


def test_a_stored_adventure_keeps_its_early_passages(library):
    scenes = Progress(more_of_format_2(library, "early-scenes.json").state).adventure.scenes
    assert {key for key, site in scenes.items() if site.early} == {"mission", "gate", "hulk"}


def test_a_stored_game_keeps_its_public_places_and_what_is_put_by(library):
    game = more_of_format_2(library, "public-places.json")
    scenes, labels = Progress(game.state).adventure.scenes, [each.label for each in offers(game.state)]
    assert {key for key, site in scenes.items() if site.public} == {"steps", "bell", "mole"}
    assert "Go to: The Ropewalk Steps" in labels and "Ask the dwarf intelligent questions" in labels
    assert "Be pleasant to the dwarf until he cracks" not in labels


def test_a_stored_adventure_keeps_what_can_be_won_anywhere(library):
    assert [each.id for each in far_matters(Progress(more_of_format_2(library, "anywhere.json").state))] == ["toll"]


def test_a_stored_plan_stays_unseen(library):
    assert marks.PLAN.read(more_of_format_2(library, "unseen-plan.json").state).unseen


def test_old_rows_are_never_rewritten(home):
    home.mkdir()
    shutil.copyfile(FIXTURES / "format-1" / "sixes.db", home / "sixes.db")

    def rows():
        with closing(sqlite3.connect(home / "sixes.db")) as database:
            return database.execute("SELECT * FROM moves ORDER BY format, game, number").fetchall()

    before = rows()
    with closing(Library(home)) as library:
        library.find("Solo").play(Say("On we go."))
    assert rows()[:-1] == before and rows()[-1][5] == FORMAT


def test_what_followed_from_a_contract_in_format_1_becomes_secret(library):
    path = FIXTURES / "upgrades" / "format-1-patron.json"
    archive = read_archive(path.read_bytes(), path.name)
    game = import_game(library, archive, path.name)
    assert verify(archive).faults == []
    shared, own = export(game, "txt"), export(game, "txt", secrets=True)
    assert "Killer gets 14 gold from The Duchess" in own and "Killer bears The Duchess a grudge" in own
    assert "Killer gets 5 gold from The Duchess" in own
    assert (
        "Duchess" not in shared.replace("The Duchess gains 5 gold", "") and "Hero gets 2 gold from Killer" in shared
    )
