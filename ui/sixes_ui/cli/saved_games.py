"""The commands for whoever keeps the record: `games`, `export`, `backup` and `restore`."""

import os
import secrets
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from sixes.errors import Unwritable
from sixes.imports.problems import FileProblem
from sixes.play.library import Library
from sixes.storage.guarding import check_not_ours
from sixes.storage.restoring import restore_backup, start_afresh
from sixes.transcripts import exporting
from sixes.transcripts.formats import format_of
from sixes_engine import Refused
from sixes_ui.cli.terminal import say, say_file, warn


def games(options: Namespace) -> None:
    with closing(Library(read_only=True)) as library:
        found = library.games()
    if not found:
        say("There are no games yet. `sixes` opens the table.")
    for info in found:
        say(f"{info.id}  {info.updated:%Y-%m-%d %H:%M}  {info.title}")


def export(options: Namespace) -> None:
    form = options.format or format_of(options.output or "")
    with closing(Library(read_only=True)) as library:
        game = library.find(options.game)
        written = exporting.export(game, form, options.detail, options.session, options.secrets, options.talk)
        tells_secrets = form == "json" and not options.secrets and exporting.has_secrets(game)
    if options.output not in (None, "-"):
        check_not_ours(Path(options.output), library.home)
        _write_whole(options.output, exporting.as_bytes(written))
    elif isinstance(written, str):
        say_file(written)
    elif sys.stdout.isatty():
        raise Refused(f"An EPUB cannot be shown in a terminal. Add `-o {exporting.file_name(game, form)}`.")
    else:
        sys.stdout.buffer.write(written)
    if tells_secrets:
        warn("A JSON export is the whole game, so this one holds the GM's secrets.")


def _write_whole(name: str, data: bytes) -> None:
    """The file is either as it was, or holds all of `data`."""
    target = Path(name)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device must not be replaced by a file.
            return
        target = Path(os.path.realpath(target))
        draft = target.with_name(f".sixes-{secrets.token_hex(4)}.part")
        try:
            draft.touch(target.stat().st_mode if target.exists() else 0o666, exist_ok=False)
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileProblem(name, f"It cannot be written: {error.strerror}. Nothing was changed.") from None


def backup(options: Namespace) -> None:
    with closing(Library(read_only=True)) as library:
        try:
            target = library.backup(Path(options.file) if options.file else None)
        except Unwritable as error:
            raise Unwritable(f"{error} To copy the games somewhere else, name a file there.") from None
    say(f"Every game is copied to {target}.")


def restore(options: Namespace) -> None:
    say(str(start_afresh() if options.afresh else restore_backup(Path(options.file))))
