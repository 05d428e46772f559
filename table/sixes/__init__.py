"""Sixes as a library. `docs/library.md` shows it in use.

Names are imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sixes.cast import make_npc as make_npc
    from sixes.errors import NoSuchGame as NoSuchGame
    from sixes.errors import Stale as Stale
    from sixes.errors import StorageError as StorageError
    from sixes.gm.offers import offers as offers
    from sixes.gm.turns import Turns as Turns
    from sixes.play.game import Game as Game
    from sixes.play.host import Host as Host
    from sixes.play.library import Library as Library
    from sixes.play.starts import ready_pc as ready_pc
    from sixes.play.starts import start_adventure as start_adventure
    from sixes.play.starts import start_table as start_table
    from sixes.storage.restoring import restore_backup as restore_backup
    from sixes.transcripts.exporting import export as export
    from sixes_engine import Refused as Refused

_HOMES = {
    "Game": "sixes.play.game",
    "Host": "sixes.play.host",
    "Library": "sixes.play.library",
    "NoSuchGame": "sixes.errors",
    "Refused": "sixes_engine",
    "Stale": "sixes.errors",
    "StorageError": "sixes.errors",
    "Turns": "sixes.gm.turns",
    "export": "sixes.transcripts.exporting",
    "make_npc": "sixes.cast",
    "offers": "sixes.gm.offers",
    "ready_pc": "sixes.play.starts",
    "restore_backup": "sixes.storage.restoring",
    "start_adventure": "sixes.play.starts",
    "start_table": "sixes.play.starts",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'sixes' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
