import json
from pathlib import Path

import pytest

from sixes.imports.scripts import play_script
from sixes_engine import State, play, request
from sixes_engine.requests import Turn

EXAMPLES = sorted((Path(__file__).parents[4] / "fixtures" / "scripts").glob("*.yaml"))


def cut_to(actual, expected):
    """`actual` without the keys that `expected` does not mention."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: cut_to(actual[key], value) for key, value in expected.items() if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return [cut_to(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_gives_its_expected_result(path):
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())
    result = json.loads(json.dumps(play_script(path.read_bytes(), path.name).result))
    assert cut_to(result, expected) == expected


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_moves_replay_to_the_same_game_with_nothing_left_waiting(path):
    played = play_script(path.read_bytes(), path.name)
    state = State()
    for move in played.moves:
        assert move
        for command in move:
            state, _ = play(state, command)
    assert state == played.state
    assert isinstance(request(state), Turn)
