"""`sixes autoplay`."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.progress import Progress
from sixes.gm.arrival import beginning
from sixes.gm.autoplay import autoplay as played_on
from sixes.gm.rivals import MOST_RIVALS
from sixes.play.game import Plan
from sixes.play.library import LONGEST_TITLE, Library, new_seed
from sixes.play.run import Run
from sixes.play.starts import ready_pc, solo_opening, suited
from sixes.story.passages import latest
from sixes_engine import State
from sixes_engine.refusal import check_range
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_ui.cli.starting import adventure_meant
from sixes_ui.cli.story import tell
from sixes_ui.cli.terminal import say, warn

MOST_MOVES = 50_000


def autoplay(options: Namespace) -> None:
    check_range("The number of moves", options.moves, 0, MOST_MOVES)
    check_range("The number of rivals", options.rivals, 0, MOST_RIVALS)
    adventure, seed = adventure_meant(options.adventure), new_seed() if options.seed is None else options.seed
    player = suited(adventure) if options.pc is None else ready_pc(options.pc)
    opening = Run(State()).play(*solo_opening(adventure, [player], options.rivals, seed))
    # Played out first, so that the database is not held for as long as the odds take.
    plans: list[Plan] = [("play", opening.commands), *_campaign(opening.state, options.moves)]
    with closing(Library(saved=options.save)) as library:
        game = library.start(f"{player.name}: {adventure.title}"[:LONGEST_TITLE], plans)
    if options.save:
        warn(f"Saved as “{game.info.title}” ({game.id}).")
    for passage in latest(game.view(PLAYERS_WITHOUT_GM)):
        tell(passage)
    glory = ", ".join(f"{pc.name} {pc.glory}" for pc in game.state.standings)
    say(f"Seed {seed}, moves made {sum(kind == 'play' for kind, _ in plans) - 1}. Glory: {glory}.")


def _campaign(state: State, moves: int) -> Iterator[Plan]:
    """The adventure, and then the open road for as long as there are moves and someone alive to make them."""
    while True:
        for plan, run in played_on(state, moves):
            state, moves = run.state, moves - (plan[0] == "play")
            yield plan
        progress = Progress(state)
        if not (moves and progress.ending and progress.players):
            return
        run = Run(state).play(*beginning(state, OPEN_ROAD))
        state, moves = run.state, moves - 1
        yield "play", run.commands
