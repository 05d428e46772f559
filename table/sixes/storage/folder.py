"""A database's place on the disk: who has it open, and putting another file there in one step."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from sixes.storage import files
from sixes.storage.files import COMPANIONS, OWNER_ONLY, beside

_WAIT_SECONDS = 60


class Folder:
    """One user's hold on a database's place, from its first `turn` until it is closed.

    The hold is a read lock on an empty SQLite file. Any number can share it, it ends with its process, and it
    works however damaged the games' own file is.
    """

    def __init__(self, path: Path) -> None:
        self._home = path.parent
        self.path = files.followed(path)
        self._incoming = beside(self.path, ".incoming")
        self._drafts = beside(self.path, ".drafts")
        self._hold: sqlite3.Connection | None = None

    @property
    def current(self) -> Path:
        """The file that holds the games, even if its installing was cut short."""
        return self._incoming if self._incoming.exists() else self.path

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Nobody else can open or replace the database meanwhile. It first finishes what a kill cut short."""
        self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(beside(self.path, ".lock"), timeout=_WAIT_SECONDS, mode=OWNER_ONLY):
            self._finish_installing()
            shutil.rmtree(self._drafts, ignore_errors=True)
            self._make_private()
            if self.is_alone() and files.has_stray_wal(self.path):
                beside(self.path, "-wal").rename(files.numbered(self.path.parent, "sixes-stray", ".wal"))
            try:
                yield
            finally:
                shutil.rmtree(self._drafts, ignore_errors=True)

    def is_alone(self) -> bool:
        """Whether nobody else has a hold. It stays true until the end of the turn."""
        if self._hold is None:
            (path := beside(self.path, ".open")).touch(OWNER_ONLY)
            self._hold = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
            self._hold.execute("PRAGMA journal_mode=MEMORY")
        self._hold.rollback()
        try:
            self._hold.execute("BEGIN EXCLUSIVE")
            return True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return False
        finally:
            self._hold.rollback()
            self._hold.executescript("BEGIN; SELECT * FROM sqlite_master")

    def close(self) -> None:
        if self._hold:
            self._hold.close()
            self._hold = None

    def draft(self, name: str) -> Path:
        """A place for a file that lasts until the end of the turn."""
        self._drafts.mkdir(mode=0o700, exist_ok=True)
        return self._drafts / name

    def install(self, draft: Path) -> None:
        """Make a single-file database the one in use. Nobody may have the old one open.

        The old file and its log cannot go in one step. So the first move decides it, and the rest is done by
        whoever next has a turn, should this process die.
        """
        files.move(draft, self._incoming)
        self._finish_installing()

    def _finish_installing(self) -> None:
        if self._incoming.exists():
            for ending in COMPANIONS:
                beside(self.path, ending).unlink(missing_ok=True)
            files.sync_folder(self.path.parent)
            files.move(self._incoming, self.path)

    def _make_private(self) -> None:
        """SQLite gives new companions the database's own mode. Another user's file is not ours to change."""
        for path in (beside(self.path, ending) for ending in ("", *COMPANIONS)):
            with suppress(OSError):
                if path.is_file() and (mode := path.stat().st_mode) & 0o077:
                    path.chmod(mode & OWNER_ONLY)
