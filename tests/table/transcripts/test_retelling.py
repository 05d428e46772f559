import pytest

from sixes.play.library import Library
from sixes.transcripts.retelling import chapter, previously_on
from sixes.transcripts.sessions import sessions
from sixes_engine.commands import Rest, Say
from sixes_engine.view import PLAYERS
from sixes_narrator.llm import Model
from sixes_narrator.llm.calls import estimate_tokens
from tests.support.fake_provider import FakeProvider, answers
from tests.support.games import argument, bouts, dock_game

CONTEXT = 4096


@pytest.fixture
def game():
    game = dock_game(Library(saved=False))
    for number in range(60):
        game.play(Say(f"Marker{number}x. " + "The tide comes in over the stones, and goes out again. " * 8))
        if number % 20 == 7:
            game.play(Rest(), argument())
    game.note("zqsecret", "secret")
    game.note("zqpizza", "talk")
    return game


@pytest.mark.parametrize("tell", [chapter, previously_on])
@pytest.mark.parametrize(
    "prose", ["They lost every time.", "".join(map(chr, range(0x4E00, 0x5100)))], ids=["short", "dense"]
)
def test_a_long_session_is_read_whole_in_pieces_that_fit_and_keeps_every_verdict(game, home, tell, prose):
    with FakeProvider(answers(prose=prose)) as provider:
        model = Model(provider.settings(context_tokens=CONTEXT), home)
        told = tell(model, game.view(PLAYERS), sessions(game)[0])
    prompts = [each.prompt for each in provider.requests]
    assert len(prompts) > 2 and max(map(estimate_tokens, prompts)) < CONTEXT - 700
    assert all(any(f"Marker{number}x" in each for each in prompts) for number in range(60))
    assert not any("zq" in each or "Glory" in each for each in prompts)
    assert told.count(" prevails in Guile.") == len(bouts(game)) == 3
