"""The commands that read a file made elsewhere: `import` and `verify`.

What only a card or a whole game needs is slow to load, so a log does not wait for it.
"""

from argparse import Namespace
from contextlib import closing

from sixes.imports.decoding import read_file
from sixes.imports.logs.log import Log
from sixes.play.library import Library
from sixes.transcripts import archive
from sixes.transcripts.incoming import recognise
from sixes_engine import Refused
from sixes_ui.cli import logs
from sixes_ui.cli.terminal import say


def bring_in(options: Namespace) -> None:
    data = read_file(options.file, archive.MOST_BYTES)
    found = recognise(data, options.file)
    if isinstance(found, Log):
        logs.bring_in(options, found)
    elif given := [name for name in logs.OPTIONS if getattr(options, name)]:
        raise Refused(f"--{given[0]} is for a table's log, and {options.file} is not one.")
    elif found == "cards":
        from sixes_ui.cli import cards

        cards.bring_in(options, data)
    else:
        _restore(options, data)


def _restore(options: Namespace, data: bytes) -> None:
    from sixes.transcripts import importing

    if options.into is not None:
        raise Refused(f"{options.file} is a whole game, and can only become a new one. Leave out --into.")
    found = archive.read_archive(data, options.file)
    with closing(Library()) as library:
        info = importing.import_game(library, found, options.file).info
    say(f"Imported “{info.title}” ({info.id}).")


def verify(options: Namespace) -> int:
    from sixes.transcripts import verifying

    report = verifying.verify(archive.read_archive(read_file(options.file, archive.MOST_BYTES), options.file))
    say("\n".join(report.lines()))
    return 1 if report.faults else 0
