"""The user's games: starting, finding, renaming, deleting and backing them up."""

import os
import secrets
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Lock

from sixes.errors import NoSuchGame
from sixes.play.game import Game, Plan, write_moves, write_notes
from sixes.play.history import History
from sixes.play.records import GameInfo, Note
from sixes.storage.database import Database
from sixes.storage.files import DATABASE, dated
from sixes.storage.guarding import check_not_ours
from sixes.storage.home import data_home
from sixes.storage.store import Store
from sixes_engine import Refused
from sixes_engine.refusal import check_length, suggestion
from sixes_engine.words import folded

LONGEST_TITLE = 200
_MOST_OPEN = 4


def local_time() -> datetime:
    return datetime.now().astimezone()


def new_seed() -> int:
    """`SIXES_SEED` makes every new game throw the same dice, for a demonstration or a bug report."""
    fixed = os.environ.get("SIXES_SEED", "").strip()
    if fixed and not fixed.isdecimal():
        raise Refused(f"SIXES_SEED must be a whole number, not {fixed}.")
    return int(fixed) if fixed else secrets.randbelow(10**9)


def new_id() -> str:
    return secrets.token_hex(4)


def tidy_title(title: str) -> str:
    title = " ".join(title.split())
    if not title:
        raise Refused("A game needs a title.")
    check_length("A title", title, longest=LONGEST_TITLE)
    return title


def unused_title(title: str, library: "Library") -> str:
    """Two games of one title could not be told apart on the command line."""
    taken = {folded(info.title) for info in library.games()}
    others = (f"{title[: LONGEST_TITLE - 10]} ({number})" for number in count(2))
    return title if folded(title) not in taken else next(each for each in others if folded(each) not in taken)


class Library:
    """The games in a data folder, the user's own by default. With `saved=False` they vanish on closing.

    With `read_only=True` no game can be changed, and a full or read-only folder can be opened.
    """

    def __init__(
        self,
        home: Path | None = None,
        *,
        saved: bool = True,
        read_only: bool = False,
        clock: Callable[[], datetime] = local_time,
    ) -> None:
        self.home = home or data_home()
        self.clock = clock
        self.store = Store(Database(self.home / DATABASE if saved else None, read_only))
        self._open: dict[str, Game] = {}
        self._lock = Lock()

    def games(self, deleted: bool = False) -> list[GameInfo]:
        """The games, or those in the bin, the last played first."""
        return [info for info in self.store.games() if info.deleted == deleted]

    def start(self, title: str, plans: Iterable[Plan], notes: Iterable[Note] = ()) -> Game:
        """A new game made of these moves, the first of which sets it up. If one is refused, nothing is saved."""
        game_id, now = new_id(), self.clock()
        with self.store.create(game_id, tidy_title(title), now) as writer:
            head = write_moves(writer, History(), plans, 0, now)[-1].number
            writer.set_head(head, head, now)
            write_notes(writer, notes, head)
        return self.open(game_id)

    def open(self, game_id: str) -> Game:
        with self._lock:
            game = self._open.pop(game_id, None) or Game(self.store, game_id, self.clock)
            self._open = dict([*self._open.items()][1 - _MOST_OPEN :]) | {game_id: game}
        game.refresh()
        return game

    def find(self, title_or_id: str) -> Game:
        games = self.games()
        found = [info for info in games if info.id == title_or_id.strip()]
        found = found or [info for info in games if folded(info.title) == folded(title_or_id)]
        if len(found) > 1:
            ids = ", ".join(info.id for info in found)
            raise NoSuchGame(f"{len(found)} games are called “{title_or_id}”. Use one of their ids: {ids}.")
        if not found:
            known = suggestion(title_or_id, (info.title for info in games[:10]))
            raise NoSuchGame(f"There is no game called “{title_or_id}”. {known}")
        return self.open(found[0].id)

    def rename(self, game_id: str, title: str) -> None:
        with self.store.write(game_id) as writer:
            writer.rename(tidy_title(title))

    def delete(self, game_id: str) -> None:
        """Move a game to the bin, from which `restore` brings it back whole."""
        with self.store.write(game_id) as writer:
            writer.set_deleted(True)

    def restore(self, game_id: str) -> None:
        with self.store.write(game_id) as writer:
            writer.set_deleted(False)

    def backup(self, target: Path | None = None) -> Path:
        """Copy every game to one new file, which `restore_backup` can bring back."""
        target = target or dated(self.home, "backup", self.clock())
        if not os.path.lexists(target):
            check_not_ours(target, self.home)
        self.store.database.backup(target)
        return target

    @property
    def closed(self) -> bool:
        return self.store.database.closed

    def close(self) -> None:
        """From now on, this library and its games can read and save nothing."""
        self.store.database.close()
