"""The commands that read a JSON export: `import` and `verify`."""

from argparse import Namespace
from contextlib import closing

from sixes.imports.decoding import read_file
from sixes.play.library import Library
from sixes.transcripts import archive, importing, verifying
from sixes_ui.cli.terminal import say


def _archive(name: str) -> archive.Archive:
    return archive.read_archive(read_file(name, archive.MOST_BYTES), name)


def restore(options: Namespace) -> None:
    found = _archive(options.file)
    with closing(Library()) as library:
        info = importing.import_game(library, found, options.file).info
    say(f"Imported “{info.title}” ({info.id}).")


def verify(options: Namespace) -> int:
    report = verifying.verify(_archive(options.file))
    say("\n".join(report.lines()))
    return 1 if report.faults else 0
