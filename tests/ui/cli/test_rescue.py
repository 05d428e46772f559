"""Getting the games out of a data folder that is full or read-only."""

import os
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from sixes import Library, StorageError, restore_backup
from sixes_ui.cli.main import main
from tests.support.databases import in_a_child, needs_fork, play_and_die, titles
from tests.support.games import dock_game

resource = pytest.importorskip("resource")
pytestmark = needs_fork

NOBODY = 65534
ROOM = resource.getrlimit(resource.RLIMIT_FSIZE)


@pytest.fixture
def place(monkeypatch):
    """Not under `tmp_path`, which no other user can reach."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        monkeypatch.setenv("SIXES_HOME", f"{name}/home")
        yield Path(name)


def read_only():
    """Root may write anywhere, so it becomes nobody in particular."""
    if os.geteuid() == 0:
        os.setuid(NOBODY)


def full():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, ROOM[1]))


def sixes(hardship, *arguments):
    """The exit status and all that was printed, through a pipe, which needs no room on a disk."""
    reader, writer = os.pipe()

    def work():
        sys.stdout = sys.stderr = os.fdopen(writer, "w")
        hardship()
        print(main([str(each) for each in arguments]), end="", flush=True)

    in_a_child(work)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        printed = pipe.read()
    return int(printed[-1]), printed[:-1]


def games_in(home, left):
    def play(library):
        dock_game(library).note("The last words.")

    if left == "closed":
        with closing(Library(home)) as library:
            play(library)
    else:
        play_and_die(home, play)
    if left == "killed, with no -shm":
        (home / "sixes.db-shm").unlink()
    # Nobody in particular may be unable to read the code, so whatever the commands import is imported first.
    copy = shutil.copytree(home, home.with_name("copy"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIXES_HOME", str(copy))
        assert main(["export", "The dock", "-o", str(copy / "dock.md")]) == 0
    return stored(home)


def stored(home):
    return [path.read_bytes() for path in (home / "sixes.db", home / "sixes.db-wal") if path.exists()]


@pytest.mark.parametrize("left", ["closed", "killed", "killed, with no -shm"])
def test_from_a_read_only_folder(place, left):
    before = games_in(home := place / "home", left)
    for path in home.iterdir():
        path.chmod(0o444)
    home.chmod(0o555)
    assert "The dock" in sixes(read_only, "games")[1]
    assert "The last words." in sixes(read_only, "export", "The dock")[1]
    status, said = sixes(read_only, "backup")
    assert status == 1 and "name a file there" in said
    assert sixes(read_only, "backup", place / "b.db")[0] == 0
    assert stored(home) == before
    restore_backup(place / "b.db", place / "new")
    assert titles(place / "new") == ["The dock"]


@pytest.mark.parametrize("left", ["closed", "killed", "killed, with no -shm"])
def test_from_a_full_disk(place, left):
    before = games_in(home := place / "home", left)
    assert "The dock" in sixes(full, "games")[1]
    assert "The last words." in sixes(full, "export", "The dock")[1]
    assert [each for each in stored(home) if each] == before

    def back_up():
        full()
        with pytest.raises(StorageError, match=r"is full.*`sixes backup FILE`"):
            Library(home)
        library = Library(home, read_only=True)
        with pytest.raises(StorageError, match="only to be read"):
            library.find("The dock").note("This would be lost.")
        resource.setrlimit(resource.RLIMIT_FSIZE, ROOM)  # The other disk has room.
        library.backup(place / "b.db")

    assert in_a_child(back_up)
    restore_backup(place / "b.db", place / "new")
    assert titles(place / "new") == ["The dock"]


def test_a_restore_with_no_room_changes_nothing(place):
    before = games_in(home := place / "home", "killed")
    status, said = sixes(full, "restore", place / "copy" / "sixes.db")
    assert status == 1 and "cannot write" in said
    assert stored(home) == before and not list(home.glob("sixes-*"))
