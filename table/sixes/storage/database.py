"""Opening the database safely: checking it, migrating it, transactions, backups and plain errors."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, StaticPool, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from sixes.errors import StorageError

MIGRATIONS = Path(__file__).parent / "migrations"
_WAIT_SECONDS = 15


def known_revisions() -> list[str]:
    """Oldest first. They are read from the file names, so that an ordinary start need not import Alembic."""
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


class Database:
    """One connection, shared by the threads of a process. With no `path`, it lives in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._lock = RLock()
        self._engine = create_engine(
            URL.create("sqlite", database=str(path) if path else None),
            poolclass=StaticPool,
            connect_args={"check_same_thread": False, "timeout": _WAIT_SECONDS},
        )
        event.listen(self._engine, "connect", _configure)
        with self._plain_errors():
            if path is None:
                self._prepare()
                return
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite does not wait its turn to change the journal mode, so first starts must not overlap.
            with FileLock(f"{path}.lock", timeout=60):
                self._prepare()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Session]:
        """All or nothing. A writer takes the file's lock at once, so that what it reads cannot go stale."""
        with self._lock, self._plain_errors(), Session(self._engine) as session:
            session.connection().exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield session
            session.commit()

    def backup(self, target: Path) -> None:
        """A consistent copy, even while a game is being played. It never replaces a file."""
        with self._lock, self._plain_errors(target):
            target.touch(mode=0o600, exist_ok=False)
            try:
                with closing(sqlite3.connect(target)) as copy, closing(self._engine.raw_connection()) as source:
                    assert source.driver_connection is not None
                    source.driver_connection.backup(copy)
            except BaseException:
                target.unlink()
                raise

    def close(self) -> None:
        with self._lock:
            self._engine.dispose()

    def _sql(self, statement: str) -> Any:
        with self._engine.connect() as connection:
            result = connection.exec_driver_sql(statement)
            return result.scalar() if result.returns_rows else None

    def _prepare(self) -> None:
        """Nothing is written until the file is known to be sound, and ours."""
        if self._sql("PRAGMA quick_check(1)") != "ok":
            raise StorageError(_damaged(self.path))
        revision = None
        if self._sql("SELECT count(*) FROM sqlite_master WHERE name = 'alembic_version'"):
            revision = self._sql("SELECT version_num FROM alembic_version")
        if revision is None and self._sql("SELECT count(*) FROM sqlite_master"):
            raise StorageError(f"{self.path} is not a Sixes database. Move it away, or set SIXES_HOME elsewhere.")
        if revision is not None and revision not in known_revisions():
            raise StorageError(f"{self.path} was saved by a newer release of Sixes. Upgrade Sixes to open it.")
        self._sql("PRAGMA journal_mode=WAL")
        if revision != known_revisions()[-1]:
            self._migrate(revision)
        self._sql("PRAGMA foreign_keys=ON")

    def _migrate(self, revision: str | None) -> None:
        """Foreign keys are still off here: with them on, rebuilding a table can delete its children."""
        from alembic import command
        from alembic.config import Config

        if revision and self.path:
            copies = (self.path.with_suffix(f".before-upgrade-{number}.db") for number in range(1, 10_000))
            self.backup(next(copy for copy in copies if not copy.exists()))
        with self.transaction(write=True) as session:
            config = Config(attributes={"connection": session.connection()})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")

    @contextmanager
    def _plain_errors(self, path: Path | None = None) -> Iterator[None]:
        path = path or self.path
        try:
            yield
        except FileExistsError as error:
            raise StorageError(f"{error.filename} is already there. Choose another name.") from None
        except OSError as error:
            raise StorageError(f"Sixes cannot write to {path}: {error.strerror or 'it is in use'}.") from None
        except (DBAPIError, sqlite3.Error) as error:
            raise StorageError(_explained(getattr(error, "orig", error), path)) from None


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous=FULL")


def _damaged(path: Path | None) -> str:
    return f"{path} is damaged, and has been left as it was. Put a backup in its place, or move it away."


def _explained(error: BaseException, path: Path | None) -> str:
    kept = "Nothing was changed, and earlier moves are safe."
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return f"The disk that holds {path} is full or failing. Free some space and try again. {kept}"
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return f"Sixes cannot write to {path}. Make it and its folder writable, or set SIXES_HOME. {kept}"
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return f"Another program is holding {path}. Close it and try again. {kept}"
    return _damaged(path)
