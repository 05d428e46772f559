import json

import pytest

from sixes.transcripts.exporting import export
from sixes_ui.cli.main import main
from tests.support.games import dock_game
from tests.support.logs import FIXTURES

FOUNDRY = FIXTURES / "foundry.txt"


@pytest.fixture
def bring(capsys):
    def run(*arguments, status=0):
        assert main(["import", *map(str, arguments)]) == status
        return "".join(capsys.readouterr())

    return run


def test_a_log_is_added_as_asked_and_only_once(bring, library):
    game = dock_game(library)
    said = bring(FOUNDRY, "--into", game.id, "--narrator", "gamemaster", "--speaker", "Ann=Bo", "--secret", 3)
    assert "3 lines as session 2" in said and "9 March 2024" in said and "whispers" in said
    game.refresh()
    text = export(game, "txt")
    assert "Bo: I hail" in text and "Gamemaster" not in text and "customs seal" not in text
    assert "--again" in bring(FOUNDRY, "--into", game.id, status=1)
    assert "already session 2" in bring(FOUNDRY)


def test_a_preview_saves_nothing(bring, library):
    assert "3 talk   Gamemaster: Only you" in bring(FOUNDRY, "--preview", "--talk", "Gamemaster")
    assert library.games() == []


def test_an_ambiguous_date_is_asked_for(bring, tmp_path):
    (path := tmp_path / "night.txt").write_text("Date: 01/02/2024\nAnn: Go.")
    assert "--date 2024-01-02 or --date 2024-02-01" in bring(path, status=1)
    assert "1 February 2024" in bring(path, "--date", "2024-02-01")


@pytest.mark.parametrize(
    ("option", "value", "saying"),
    [("--secret", "2-4", "from 1 to 3"), ("--narrator", "Bob", "Nobody called"), ("--date", "1/2/24", "2024-03-09"),
     ("--speaker", "Ann", "NAME=CHARACTER"), ("--speaker", "Ann=Bob", "--into"), ("--into", "Nope", "no game")],
)  # fmt: skip
def test_a_bad_option_saves_nothing(bring, library, option, value, saying):
    assert saying in bring(FOUNDRY, option, value, status=1) and library.games() == []


def test_other_files_go_to_their_own_readers(bring, library, tmp_path):
    game = dock_game(library)
    (whole := tmp_path / "game.json").write_text(export(game, "json"), encoding="utf-8")
    assert "Leave out --into" in bring(whole, "--into", game.id, status=1)
    assert "is for a table's log" in bring(whole, "--preview", status=1)
    card = {"spec": "chara_card_v2", "data": {"name": "Hilde", "description": "A bargewoman of fifty."}}
    (path := tmp_path / "hilde.json").write_text(json.dumps(card))
    assert "Hilde" in bring(path, "--into", game.id)
