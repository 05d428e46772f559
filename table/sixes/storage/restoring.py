"""Putting a backup, or an empty database, in the place of the games that are there. These are always kept."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from sixes.errors import StorageError, Unusable, Unwritable
from sixes.play.game import Game
from sixes.play.library import Library, local_time
from sixes.storage import copying, files
from sixes.storage.database import Database, make_empty
from sixes.storage.failures import plain_errors
from sixes.storage.files import DATABASE, LOGS, beside
from sixes.storage.folder import Folder
from sixes.storage.home import data_home
from sixes.storage.store import Store


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


@dataclass(frozen=True)
class Restored:
    """How many games there now are, and where the earlier database is `kept`, if there was one."""

    games: int
    kept: Path | None

    def __str__(self) -> str:
        now = {0: "There are now no games.", 1: "1 game is restored."}.get(self.games)
        before = f" What was here before is kept as {self.kept}." if self.kept else ""
        return (now or f"{self.games} games are restored.") + before


def backups_in(home: Path) -> list[Path]:
    """The copies in a data folder, the newest first."""
    found = (path for path in home.glob("*.db") if path.name != DATABASE and path.is_file())
    return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)


def restore_backup(backup: Path | Upload, place: Library | Path | None = None) -> Restored:
    """Replace every game in a data folder, the user's own by default, with those in a backup.

    It is refused while any library has the folder open, except one that is given as the `place`. That one is
    closed, unless the backup is refused.
    """

    def prepare(folder: Folder, draft: Path) -> int:
        copy, name = folder.draft("backup.db"), backup.name if isinstance(backup, Upload) else backup
        if isinstance(backup, Upload):
            copying.write_private(BytesIO(backup.data), copy)
        else:
            _check_file(backup, folder.path)
            copying.byte_for_byte(files.followed(backup), copy)
        try:
            if not files.is_sqlite(copy):
                raise Unusable(copy, "is damaged, or is not a Sixes database")
            return _write_checked(copy, draft)
        except Unusable as error:
            raise StorageError(f"{name} {error.fault}. Nothing was changed.") from None

    return _replace(prepare, place)


def start_afresh(place: Library | Path | None = None) -> Restored:
    """As `restore_backup`, of a backup with no games."""

    def prepare(folder: Folder, draft: Path) -> int:
        make_empty(draft)
        return 0

    return _replace(prepare, place)


def _replace(prepare: Callable[[Folder, Path], int], place: Library | Path | None) -> Restored:
    library = place if isinstance(place, Library) else None
    home = place.home if isinstance(place, Library) else place or data_home()
    with closing(Folder(home / DATABASE)) as folder, plain_errors(folder.path), folder.turn():
        holder = library.store.database.folder if library and not library.closed else None
        if holder:
            folder.close()  # The library's hold stands for ours.
        if not (holder or folder).is_alone():
            raise StorageError(f"Another Sixes has {home} open. Close it and try again. Nothing was changed.")
        games = prepare(folder, draft := folder.draft("restored.db"))
        if library:
            library.close()
        kept = _keep(folder) if files.is_present(folder.path) else None
        folder.install(draft)
        return Restored(games, kept)


def _check_file(backup: Path, live: Path) -> None:
    try:
        if not backup.is_file():
            raise StorageError(
                f"{backup} is not a file." if backup.exists() else f"There is no such file: {backup}."
            )
    except OSError as error:
        raise StorageError(f"{backup} cannot be read: {error.strerror}.") from None
    if live.exists() and backup.samefile(live):
        raise StorageError(f"{backup} is the database that is in use. Name a backup of it.")


def _write_checked(copy: Path, target: Path) -> int:
    """Write a database out as one file, if it is sound and its games open. The result is how many they are."""
    with closing(Database(copy)) as database:
        database.check_thoroughly()
        store, which = Store(database), "its list of games"
        try:
            games = [info for info in store.games() if not info.deleted]
            for info in games:
                which = f"“{info.title}”"
                game = Game(store, info.id, local_time)
                game.history.state(info.head)
                game.tokens()
        except (Unusable, Unwritable):
            raise
        except StorageError as error:
            raise Unusable(copy, f"cannot be restored, since {which} does not open. {error}".rstrip(".")) from None
        except (KeyError, TypeError, ValueError):
            raise Unusable(copy, f"is damaged: {which} does not open") from None
        database.backup(target)
        return len(games)


def _keep(folder: Folder) -> Path:
    """Copy the present database: as a backup if it would pass as one, and otherwise exactly as it is."""
    present, copy, draft = folder.path, folder.draft("present.db"), folder.draft("kept.db")
    copying.byte_for_byte(present, copy)
    try:
        _write_checked(copy, draft)
    except Unusable:
        kind = "set-aside"
        copying.byte_for_byte(present, draft)
    else:
        kind = "before-restore"
        with copying.connect(present, "mode=rw") as probe:  # A program that takes no hold still has SQLite's lock.
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
    kept = files.dated(present.parent, kind, local_time())
    for ending in (*LOGS, ""):
        if beside(draft, ending).exists():
            files.move(beside(draft, ending), beside(kept, ending))
    return kept if kept.exists() else beside(kept, "-wal")
