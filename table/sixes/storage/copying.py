"""Copying a database: to one new file, byte for byte, or into memory."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

from sixes.errors import StorageError
from sixes.storage import files
from sixes.storage.files import COMPANIONS, LOGS, OWNER_ONLY, beside

_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"
_WAL_HEADER_BYTES = 32


def connect(path: Path, options: str, wait_seconds: float = 0) -> closing[sqlite3.Connection]:
    name = quote(os.fsencode(path.absolute()), safe="")  # Slashes too, or //server would be read as a host.
    address = f"file:{name}?{options}"
    return closing(sqlite3.connect(address, timeout=wait_seconds, uri=True, isolation_level=None))


def to_new_file(source: sqlite3.Connection, target: Path) -> None:
    """The copy needs no other file beside it, and gets its name only when it is whole."""
    draft = target.parent / f".sixes-{secrets.token_hex(4)}.part"
    _check_free(target)
    draft.touch(OWNER_ONLY, exist_ok=False)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        _check_free(target)
        files.move(draft, target)
    finally:
        for ending in ("", *COMPANIONS):
            beside(draft, ending).unlink(missing_ok=True)


def _check_free(target: Path) -> None:
    for path in (f"{target}{ending}" for ending in ("", *LOGS)):
        if os.path.lexists(path):
            raise StorageError(f"{path} is already there. Choose another name.")


def byte_for_byte(source: Path, target: Path) -> None:
    """With its logs. SQLite never sees the source, so nothing is written to it or beside it."""
    with _undisturbed(source):
        for ending in ("", *LOGS):
            if beside(source, ending).exists():
                with _opened(beside(source, ending)) as file:
                    write_private(file, beside(target, ending))


def _opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise StorageError(f"{path} cannot be read: {error.strerror}. Nothing was changed.") from None


def write_private(source: BinaryIO, target: Path) -> None:
    target.touch(OWNER_ONLY, exist_ok=False)
    with target.open("wb") as file:
        shutil.copyfileobj(source, file)


def into_memory(source: Path, memory: sqlite3.Connection) -> None:
    """Read a database and its -wal where nothing can be written, not even the -shm file that readers share.

    A connection that believes it is the only one keeps that index in its own memory.
    """
    _opened(source).close()
    logged = files.size(beside(source, "-wal")) > _WAL_HEADER_BYTES and not files.has_stray_wal(source)
    options = f"mode=ro&vfs={_WITHOUT_LOCKS}" if logged else "immutable=1"
    with _undisturbed(source), connect(source, options) as reader:
        reader.execute("PRAGMA locking_mode=EXCLUSIVE")
        reader.backup(memory)


@contextmanager
def _undisturbed(source: Path) -> Iterator[None]:
    """For reading with no lock."""
    before = files.marks(source)
    yield
    if files.marks(source) != before:
        raise StorageError(f"{source} was written to while it was being read. Try again.")
