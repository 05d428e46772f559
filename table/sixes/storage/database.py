"""An open database: checked, migrated, and used in transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

from sqlalchemy import URL, Engine, StaticPool, event
from sqlmodel import Session, create_engine

from sixes.errors import StorageError, Unusable, Unwritable
from sixes.storage import copying, files
from sixes.storage.failures import plain_errors
from sixes.storage.folder import Folder

MIGRATIONS = Path(__file__).parent / "migrations"
_WAIT_SECONDS = 15
_SMALLEST_PAGE = 512


def known_revisions() -> list[str]:
    """Oldest first. They are read from the file names, so that an ordinary start need not import Alembic."""
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


class Database:
    """One connection, shared by the threads of a process. With no `path`, it lives in memory.

    One that is `read_only`, in a folder that cannot be written to, is a copy in memory of what was there.
    """

    def __init__(self, path: Path | None, read_only: bool = False) -> None:
        self.path = path
        self.folder = Folder(path) if path else None
        self.closed = False
        self._read_only = False
        self._lock = RLock()
        self._engine = _engine(None)
        try:
            if self.folder is None:
                self._upgrade(None)
            else:
                self._open(self.folder, read_only)
        except BaseException:
            self.close()
            raise
        self._read_only = read_only

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Session]:
        """All or nothing. A writer takes the file's lock at once, so that what it reads cannot go stale."""
        if write and self._read_only:
            raise StorageError("These games were opened only to be read. Nothing was changed.")
        with self._using(self.path), Session(self._engine) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield session
            session.commit()

    def backup(self, target: Path) -> None:
        """A consistent copy, even while a game is being played. It never replaces a file."""
        with self._using(target), self._connection() as source:
            copying.to_new_file(source, target)

    def check_thoroughly(self) -> None:
        """Opening checks each page. This also holds the indexes and the tables against each other."""
        with self._using(self.path), self._connection() as connection:
            sound = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            if not sound or connection.execute("PRAGMA foreign_key_check").fetchall():
                raise Unusable(self.path)

    def close(self) -> None:
        """For good, since the file may next be replaced by one with other games under the same ids."""
        with self._lock:
            self._engine.dispose()
            if self.folder:
                self.folder.close()
            self.closed = True

    @contextmanager
    def _using(self, path: Path | None) -> Iterator[None]:
        with self._lock, plain_errors(path):
            if self.closed:
                raise StorageError("What was open is out of date: the games have been restored or closed.")
            yield

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with closing(self._engine.raw_connection()) as pooled:
            assert pooled.driver_connection is not None
            yield pooled.driver_connection

    def _open(self, folder: Folder, read_only: bool) -> None:
        with plain_errors(self.path):
            try:
                with plain_errors(self.path), folder.turn():
                    self._open_file(folder)
            except Unwritable as error:
                if not folder.current.exists():
                    raise
                if not read_only:
                    raise Unwritable(f"{error} `sixes backup FILE` can copy the games to another disk.") from None
                self._open_copy(folder.current)

    def _open_file(self, folder: Folder) -> None:
        """Nothing is written until the file is known to be sound, and ours."""
        path = folder.path
        if not files.is_present(path):
            make_empty(draft := folder.draft("new.db"))
            folder.install(draft)
        _check_size(path)
        if not os.access(path, os.W_OK):
            raise Unwritable(f"Sixes cannot write to {path}. Make it writable, or set SIXES_HOME.")
        # A connection that can write empties the -wal into the file as it closes, however damaged that is.
        mode = "ro" if files.beside(path, "-wal").exists() else "rw"
        with copying.connect(path, f"mode={mode}", _WAIT_SECONDS) as connection:
            revision = _checked_revision(connection, path)
        self._engine = _engine(path)
        with self._connection() as connection:
            connection.execute("PRAGMA journal_mode=WAL")
        if revision != known_revisions()[-1]:
            self.backup(files.numbered(path.parent, f"{path.stem}.before-upgrade"))
        self._upgrade(revision)

    def _open_copy(self, path: Path) -> None:
        self._engine.dispose()
        self._engine = _engine(None)
        _check_size(path)
        with self._connection() as memory:
            copying.into_memory(path, memory)
            revision = _checked_revision(memory, path)
        self._upgrade(revision)

    def _upgrade(self, revision: str | None) -> None:
        """Foreign keys are turned on last: with them on, rebuilding a table can delete its children."""
        if revision != known_revisions()[-1]:
            from alembic import command
            from alembic.config import Config

            with self.transaction(write=True) as session:
                config = Config(attributes={"connection": session.connection()})
                config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
                command.upgrade(config, "head")
        with self._connection() as connection:
            connection.execute("PRAGMA foreign_keys=ON")


def make_empty(target: Path) -> None:
    """A database with its tables and no games."""
    with closing(Database(None)) as empty:
        empty.backup(target)


def _engine(path: Path | None) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path) if path else None),
        poolclass=StaticPool,
        connect_args={"check_same_thread": False, "timeout": _WAIT_SECONDS},
    )
    event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")


def _check_size(path: Path) -> None:
    """SQLite would take an emptied file for a new database, and delete its -wal."""
    if files.size(path) < _SMALLEST_PAGE:
        raise Unusable(path)


def _checked_revision(connection: sqlite3.Connection, path: Path) -> str:
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Unusable(path)
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    ours = {"alembic_version", "games"} <= tables
    if not (found := ours and connection.execute("SELECT version_num FROM alembic_version").fetchall()):
        raise Unusable(path, "is not a Sixes database")
    if (revision := str(found[0][0])) not in known_revisions():
        raise Unusable(path, "was saved by a newer release of Sixes. Upgrade Sixes to open it")
    return revision
