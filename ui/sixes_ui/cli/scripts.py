"""`sixes run`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from sixes.imports.decoding import read_file
from sixes.imports.scripts import play_script
from sixes.play.game import Game
from sixes.play.host import Host
from sixes.play.library import LONGEST_TITLE, Library
from sixes.play.narration import tell_with_model, untold
from sixes.story.passages import Passage, passages
from sixes.transcripts.appending import append_script, plans_of
from sixes_engine.view import GM
from sixes_narrator.llm import Model, ModelFailure, Strayed
from sixes_ui.cli.story import tell
from sixes_ui.cli.terminal import say_json, warn


def run(options: Namespace) -> None:
    data, saved = read_file(options.script), options.save or options.into is not None
    played = play_script(data, options.script) if options.into is None else None
    if played and options.json and not saved:
        say_json(played.result)
        return
    with closing(Library(saved=saved)) as library:
        if played:
            game = library.start(played.title[:LONGEST_TITLE], plans_of(played))
            numbers = game.history.line(game.info.head)
        else:
            game = library.find(options.into)
            played, numbers = append_script(game, data, options.script)
        if saved:
            warn(f"{'Saved as' if options.save else 'Added to'} “{game.info.title}” ({game.id}).")
        if options.json:
            say_json(played.result)
        else:
            _narrate(Host(library), game, numbers)


def _narrate(host: Host, game: Game, numbers: Sequence[int]) -> None:
    """Print each passage as soon as it is told. Whoever runs a script has read it, so nothing is kept back."""
    settings = host.settings()
    if host.settings_problem:
        warn(host.settings_problem)
    history, given = game.history, set[str]()
    due = untold(history, (history.moves[number] for number in numbers)) if settings.ready else []
    for passage in passages(game.view(GM), numbers):
        while due and due[0].ref <= passage.ref:
            if sys.stderr.isatty():
                warn(f"{settings.model} is writing…")
            model, draft = Model(settings, host.library.home), due.pop(0)
            try:
                tell_with_model(model, game, draft)
            except ModelFailure as failure:
                if str(failure) not in given:
                    warn(f"{failure} The storyteller's telling stands.")
                given.add(str(failure))
                due = due if isinstance(failure, Strayed) else []
            finally:
                game.log_calls(draft.ref, model.calls)
        tell(_as_now_told(game, passage) if settings.ready else passage)


def _as_now_told(game: Game, passage: Passage) -> Passage:
    told = passages(game.view(GM), [passage.ref.move])
    return next((each for each in told if each.ref == passage.ref), passage)
