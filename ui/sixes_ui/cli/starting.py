"""The adventure or the game that a command line names."""

from argparse import Namespace
from pathlib import Path

from sixes.adventure.loading import read_adventure
from sixes.adventure.progress import is_solo
from sixes.adventure.schema import Adventure
from sixes.gm.rivals import MOST_RIVALS
from sixes.gm.with_model.campaigns import draw_up
from sixes.imports.decoding import read_file
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.library import LONGEST_TITLE, new_seed
from sixes.play.records import Ref
from sixes.play.starts import adventure_named, adventures, ready_pc, solo_opening, suited
from sixes_engine import Refused
from sixes_engine.refusal import check_range
from sixes_engine.words import folded
from sixes_narrator.llm import Model, ModelFailure
from sixes_ui.cli.terminal import warn

USUAL_RIVALS = 2


def adventure_meant(wanted: str | None) -> Adventure:
    if wanted is None:
        return adventures()[0]
    known = any(folded(wanted) in (each.id, folded(each.title)) for each in adventures())
    if not known and (Path(wanted).suffix or Path(wanted).exists()):
        return read_adventure(read_file(wanted), wanted)
    return adventure_named(wanted)


def game_to_play(host: Host, options: Namespace) -> Game:
    if options.game is None:
        return _new_game(host, options)
    if any(getattr(options, name) is not None for name in ("pc", "rivals", "seed")):
        raise Refused("A saved game has its own character, rivals and seed. Leave out --pc, --rivals and --seed.")
    game = host.library.find(options.game)
    if not is_solo(game.state):
        raise Refused(f"“{game.info.title}” is not an adventure. Run it from the GM's screen.")
    return game


def _new_game(host: Host, options: Namespace) -> Game:
    rivals = USUAL_RIVALS if options.rivals is None else options.rivals
    check_range("The number of rivals", rivals, 0, MOST_RIVALS)
    adventure, seed = adventure_meant(options.adventure), new_seed() if options.seed is None else options.seed
    player = suited(adventure) if options.pc is None else ready_pc(options.pc)
    model = Model(host.settings(), host.library.home)
    if options.premise is not None:
        try:
            adventure = draw_up(model, options.premise, player, seed)
        except ModelFailure as failure:
            raise Refused(f"A campaign could not be drawn up, which takes a model. {failure}") from None
    opening = solo_opening(adventure, [player], rivals, seed)
    game = host.library.start(f"{player.name}: {adventure.title}"[:LONGEST_TITLE], [("play", opening)])
    game.log_calls(Ref(game.info.head, 0), model.calls)
    if options.save:
        warn(f"Saved as “{game.info.title}” ({game.id}).")
    return game
