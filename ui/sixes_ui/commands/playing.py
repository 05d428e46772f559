"""`sixes run`."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from sixes.files.reading import read_file
from sixes.game import Game
from sixes.host import Host
from sixes.library import LONGEST_TITLE, Library
from sixes.narration import tell_with_model
from sixes.records import Ref
from sixes.scripts import play_script
from sixes.story import Bout, passages
from sixes.transcripts.appending import append_script, plans_of
from sixes_ui.commands.story import tell
from sixes_ui.commands.terminal import say_json, warn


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
    """Print each passage as soon as it is told."""
    settings = host.settings()
    if host.settings_problem:
        warn(host.settings_problem)
    asking, given = settings.ready, set[str]()
    for passage in passages(game.history, numbers):
        if asking and isinstance(passage, Bout) and passage.take:
            if notice := tell_with_model(game, passage.take, settings, host.library.home):
                if notice not in given:
                    warn(notice)
                given.add(notice)
                asking = not _provider_failed(game, passage.ref, notice)
            passage = replace(passage, take=game.history.chosen(passage.ref))
        tell(passage)


def _provider_failed(game: Game, ref: Ref, notice: str) -> bool:
    """Whether the last request came to nothing. A whole reply that only failed the check is no such failure."""
    return any(not call.reply or call.fault == notice for _, call in game.calls(ref)[-1:])
