"""Turning what SQLite and the system report into plain messages."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout
from sqlalchemy.exc import DBAPIError

from sixes.errors import StorageError, Unusable, Unwritable

_SAFE = "Nothing was changed, and earlier moves are safe."


@contextmanager
def plain_errors(path: Path | None) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise _held(path) from None
    except OSError as error:
        raise Unwritable(f"Sixes cannot write to {path}: {error.strerror}.") from None
    except (DBAPIError, sqlite3.Error) as error:
        raise _explained(getattr(error, "orig", error), path) from None
    except UnicodeDecodeError:  # SQLite's own message may quote the damaged bytes.
        raise Unusable(path) from None


def _held(path: Path | None) -> StorageError:
    return StorageError(f"Another program is holding {path}. Close it and try again. {_SAFE}")


def _explained(error: BaseException, path: Path | None) -> StorageError:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            mend = "Free some space and try again."
            return Unwritable(f"The disk that holds {path} is full or failing. {mend} {_SAFE}")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            mend = "Make it and its folder writable, or set SIXES_HOME."
            return Unwritable(f"Sixes cannot write to {path}. {mend} {_SAFE}")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return _held(path)
    return Unusable(path)
