"""Games stored by released versions. The fixtures are never regenerated: a failure here is lost data."""

import json
import shutil
from pathlib import Path

import pytest

from sixes import Library
from sixes.pace import Run
from sixes.solo.autoplay import autoplay
from sixes.solo.progress import Progress
from sixes.transcripts.archive import read_archive
from sixes.transcripts.importing import import_game
from sixes_engine.commands import Rest
from tests.support.freezing import TOPICS, picture
from tests.support.games import played_out

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = (1,)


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
    assert Progress(game.state).mark("ended")


def test_the_last_released_format_is_frozen_at_every_kind_of_request():
    expected = json.loads((FIXTURES / f"format-{RELEASED[-1]}" / "expected.json").read_text(encoding="utf-8"))
    assert {branch["asks"] for branch in expected["Every pause"]["branches"].values()} == TOPICS
