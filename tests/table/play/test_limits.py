"""The limits that `docs/formats.md` states."""

import pytest

from sixes import Refused
from sixes_engine.commands import Correct, Describe, Give, Muster, Say, SetScene, Throw
from sixes_engine.game.stakes import Effect
from sixes_engine.game.state import Scene
from tests.support.games import argument, bouts, dock_game


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda size: Correct("ann", full={"guile": size}), 9_999),
        (lambda size: Muster(people="hai", size=size), 1_000_000),
        (lambda size: Give(None, "ann", (Effect("gold", weights=size),)), 100_000_000),
        (lambda size: Give(None, "ann", (Effect("secret", "Hush"),) * size), 20),
        (lambda size: Describe("ann", name="n" * size), 80),
        (lambda size: Say("s" * size), 4_000),
        (lambda size: SetScene(Scene("Here", "d" * size)), 20_000),
    ],
)
def test_a_move_at_a_limit_is_made_and_one_past_it_is_refused_by_name(library, make, limit):
    game = dock_game(library)
    with pytest.raises(Refused, match=f"{limit:,}"):
        game.play(make(limit + 1))
    assert game.play(make(limit)).number == 2


def test_a_contest_longer_than_one_move_allows_pauses_and_can_be_rolled_on(library, monkeypatch):
    monkeypatch.setattr("sixes.play.run.MOST_THROWS", 10)
    game = dock_game(library, guile=15)
    game.play(argument())
    assert game.state.contest.throws == 10
    game.play(Throw())
    assert bouts(game)[0].record.ended


def test_text_that_cannot_be_saved_is_refused_plainly(library):
    game = dock_game(library)
    for attempt in (
        lambda: game.play(Say("\ud800")),
        lambda: game.note("\udfff"),
        lambda: library.rename(game.id, "\ud800"),
    ):
        with pytest.raises(Refused, match="half of a character"):
            attempt()
