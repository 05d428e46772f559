"""Sixes as a library. `docs/library.md` shows it in use.

Names are imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sixes.errors import NoSuchGame, Stale, StorageError
    from sixes.play.game import Game
    from sixes.play.host import Host
    from sixes.play.library import Library
    from sixes.play.starts import start_table
    from sixes.storage.restoring import restore_backup
    from sixes_engine import Refused

__all__ = [
    "Game",
    "Host",
    "Library",
    "NoSuchGame",
    "Refused",
    "Stale",
    "StorageError",
    "restore_backup",
    "start_table",
]

_HOMES = {
    "Game": "sixes.play.game",
    "Host": "sixes.play.host",
    "Library": "sixes.play.library",
    "NoSuchGame": "sixes.errors",
    "Refused": "sixes_engine",
    "Stale": "sixes.errors",
    "StorageError": "sixes.errors",
    "restore_backup": "sixes.storage.restoring",
    "start_table": "sixes.play.starts",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'sixes' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
