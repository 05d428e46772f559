"""Campaigns of any length, made by real play on the open road."""

from pathlib import Path

from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.progress import Progress
from sixes.cast import ready_made
from sixes.gm.arrival import beginning
from sixes.gm.autoplay import autoplay
from sixes.play.game import Game
from sixes.play.library import Library
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes_engine.commands import Correct, Say


def start(home: Path) -> Game:
    opening = solo_opening(OPEN_ROAD, [ready_made()[0].character], rivals=2, seed=1)
    return Library(home).start("A long road", [("play", opening)])


def play_on(game: Game, moves: int) -> None:
    """At least this many stored moves, the computer's included, stopping where nothing is waiting."""
    goal = len(game.history.moves) + moves
    while len(game.history.moves) < goal or game.state.contest or game.state.pauses:
        state = game.state
        if not Progress(state).players:
            game.play(Correct(state.seats[0], status="free"))
        elif Progress(state).ending:
            game.play(*beginning(state, OPEN_ROAD))
        else:
            game.commit(
                plan for plan, _ in autoplay(state, min(max((goal - len(game.history.moves)) // 4, 1), 100))
            )


def build(home: Path, moves: int) -> Path:
    """A campaign that ends on the dock at Port Ergan, so that the same click can be timed at every length."""
    game = start(home)
    play_on(game, moves - 2)
    revived = Run(game.state).play(
        Correct(game.state.seats[0], status="free"), Say("The road leads to Port Ergan.")
    )
    game.play(*revived.commands, *beginning(revived.state, shipped()["port-ergan"]))
    return home
