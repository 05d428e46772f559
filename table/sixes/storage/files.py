"""The files that make up a database, and their names.

Closing any handle on a file drops all of a process's POSIX locks on it. So nothing may read the bytes of a
database that this process has open in SQLite.
"""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

DATABASE = "sixes.db"
# Either may hold part of a database. The -shm file is only an index, which SQLite rebuilds.
LOGS = ("-wal", "-journal")
COMPANIONS = (*LOGS, "-shm")
OWNER_ONLY = 0o600

_MAGIC = b"SQLite format 3\0"
_NOT_IN_WAL_MODE = b"\1\1"


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def followed(path: Path) -> Path:
    """SQLite keeps a database's companions beside the file itself, and not beside a link to it."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path  # noqa: PTH114 (is_symlink can raise)


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def is_present(path: Path) -> bool:
    """Whether there is anything of a database, if only its log."""
    return path.exists() or size(beside(path, "-wal")) > 0


def is_sqlite(path: Path) -> bool:
    return _header(path).startswith(_MAGIC)


def has_stray_wal(path: Path) -> bool:
    """A backup is not in WAL mode, so a -wal beside it is another database's. SQLite would write it in."""
    return size(beside(path, "-wal")) > 0 and is_sqlite(path) and _header(path)[18:20] == _NOT_IN_WAL_MODE


def _header(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(20)


def marks(path: Path) -> list[tuple[int, int]]:
    """These differ once a database has been written to."""
    found = (each.stat() for each in (path, beside(path, "-wal")) if each.exists())
    return [(each.st_size, each.st_mtime_ns) for each in found]


def numbered(folder: Path, start: str, ending: str = ".db") -> Path:
    """The first such name that is free."""
    return next(each for number in count(1) if not is_present(each := folder / f"{start}-{number}{ending}"))


def dated(folder: Path, kind: str, at: datetime) -> Path:
    """A free name for a copy of the database."""
    start = f"sixes-{kind}-{at:%Y-%m-%d-%H%M%S}"
    return numbered(folder, start) if is_present(first := folder / f"{start}.db") else first


def move(source: Path, target: Path) -> None:
    """In one step, which is on the disk before the next is taken."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Windows and some network drives cannot do it, and SQLite goes on without it there too."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
