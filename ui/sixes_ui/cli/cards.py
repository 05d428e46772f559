"""`sixes import`, for a character card or a lorebook."""

from argparse import Namespace
from contextlib import closing

from sixes.imports.cards import bringing
from sixes.imports.cards.reading import read
from sixes.play.library import Library
from sixes_ui.cli.terminal import say


def bring_in(options: Namespace, data: bytes) -> None:
    wishes = bringing.Wishes(options.role)
    with closing(Library()) as library:
        game = library.find(options.into) if options.into is not None else None
        coming = bringing.arrival(game, read(data, options.file, bringing.user_in(game, wishes)), wishes)
        title = bringing.bring_in(library, game, coming).info.title
    say("\n".join(coming.report(title)))
