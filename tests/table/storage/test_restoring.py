import shutil
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from sixes import Library, StorageError, restore_backup
from sixes.storage.restoring import start_afresh
from sixes_engine.commands import Rest
from tests.support.databases import needs_fork, play_and_die, run_sql, survives, titles
from tests.support.games import argument, dock_game

pytestmark = needs_fork

BACKED_UP, PLAYED_ON = ["The dock"], ["Later", "The dock"]


@pytest.fixture
def backup(home, tmp_path):
    """One game is backed up. Then a second is played, which is only in the -wal when Sixes is killed."""
    (tmp_path / "safe").mkdir()
    with closing(Library(home)) as library:
        dock_game(library).play(argument())
        target = library.backup(tmp_path / "safe" / "b.db")
    play_and_die(home, lambda library: library.rename(dock_game(library).id, "Later"))
    return target


def contents(folder, pattern="*"):
    return {path.name: path.read_bytes() for path in folder.glob(pattern) if not path.name.endswith("-shm")}


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def test_the_backup_is_untouched_and_what_it_replaced_can_be_restored_in_turn(backup, home):
    backup.chmod(0o400)
    before = backup.read_bytes()
    first = restore_backup(backup)
    assert first.games == 1 and titles(home) == BACKED_UP
    assert [(path, path.read_bytes()) for path in backup.parent.iterdir()] == [(backup, before)]
    assert list(home.glob(f"{first.kept.name}*")) == [first.kept]
    second = restore_backup(first.kept)
    assert second.kept != first.kept and titles(home) == PLAYED_ON
    with closing(Library(home)) as library:
        assert library.find("Later").play(Rest())


def test_a_backup_needs_no_file_beside_it_to_be_read(backup):
    assert run_sql(backup, "PRAGMA journal_mode") == [("delete",)]


def test_a_file_with_its_own_wal_is_read_whole_even_through_a_link(backup, home, tmp_path):
    (link := tmp_path / "link.db").symlink_to(home / "sixes.db")
    before = contents(home)
    assert restore_backup(link, tmp_path / "new").kept is None
    assert titles(tmp_path / "new") == PLAYED_ON and contents(home) == before


def test_a_backup_that_is_put_in_place_by_hand_is_not_written_over_by_the_old_wal(backup, home):
    wal = (home / "sixes.db-wal").read_bytes()
    shutil.copyfile(backup, home / "sixes.db")
    assert titles(home) == BACKED_UP and (home / "sixes-stray-1.wal").read_bytes() == wal


def test_a_database_that_is_a_link_is_replaced_where_it_is(backup, home, tmp_path):
    (linked := tmp_path / "linked").mkdir()
    (linked / "sixes.db").symlink_to(home / "sixes.db")
    restore_backup(backup, linked)
    assert titles(home) == titles(linked) == BACKED_UP


def test_the_first_release_s_database_can_be_restored(home):
    assert restore_backup(Path(__file__).parents[3] / "fixtures/format-1/sixes.db").games == len(titles(home)) > 1


@pytest.mark.parametrize(
    ("harm", "saying"),
    [
        (b"", "is damaged"),
        (b"# The dock", "not a Sixes database"),
        (b"SQLite format 3\0" * 500, "is damaged"),
        ("DROP TABLE alembic_version", "not a Sixes database"),
        ("DROP TABLE calls", "is damaged"),
        ("DELETE FROM games", "is damaged"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
        ("UPDATE moves SET format = 99", "newer release"),
        ("UPDATE moves SET events = '[{}]' WHERE number = 2", "“The dock” does not open.*damaged at move 2"),
        ("UPDATE games SET head = 99", "“The dock” does not open"),
        ("UPDATE games SET updated = 'never'", "list of games does not open"),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_bad_backup_is_refused_by_name_and_nothing_changes(backup, home, harm, saying):
    backup.write_bytes(harm) if isinstance(harm, bytes) else run_sql(backup, harm)
    before = contents(home), contents(backup.parent)
    with pytest.raises(StorageError, match=saying) as refusal:
        restore_backup(backup)
    assert str(refusal.value).startswith(str(backup))
    assert (contents(home), contents(backup.parent)) == before


def test_a_deleted_game_that_is_damaged_does_not_hold_up_the_rest(backup):
    run_sql(backup, "UPDATE games SET head = 99, deleted = 1")
    assert restore_backup(backup).games == 0


def test_the_database_in_use_is_not_a_backup(backup, home):
    with pytest.raises(StorageError, match="in use"):
        restore_backup(home / "sixes.db")


HARMS = {
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(b"rubbish" * 999),
    "one bad page": lambda path: overwrite(path, 4096, b"\xff" * 4096),
    "deleted": Path.unlink,
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("afresh", [False, True])
def test_a_damaged_database_and_its_wal_are_left_alone_and_then_kept_byte_for_byte(backup, home, harm, afresh):
    HARMS[harm](home / "sixes.db")
    before = contents(home, "sixes.db") | contents(home, "sixes.db-wal")
    with pytest.raises(StorageError, match="is damaged"):
        Library(home)
    kept = (start_afresh() if afresh else restore_backup(backup)).kept
    assert kept.exists() and sorted(contents(home, "sixes-set-aside-*").values()) == sorted(before.values())
    assert titles(home) == ([] if afresh else BACKED_UP)


def test_it_is_refused_while_another_process_has_the_folder_open_but_not_once_that_is_killed(backup, home):
    script = "import sixes; library = sixes.Library(); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with closing(Library(home)) as mine, pytest.raises(StorageError, match="Another Sixes"):
            restore_backup(backup, mine)
        (home / "sixes.db").write_bytes(b"")
        with pytest.raises(StorageError, match="Another Sixes"):
            restore_backup(backup)
        other.kill()
    restore_backup(backup)
    assert titles(home) == BACKED_UP


def test_it_is_refused_while_a_library_in_this_process_or_any_other_program_has_it_open(backup, home):
    with closing(Library(home)), pytest.raises(StorageError, match="Another Sixes"):
        restore_backup(backup)
    script = (
        "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('SELECT * FROM games').fetchall();"
        "print(flush=True); sys.stdin.read()"
    )
    command = [sys.executable, "-c", script, home / "sixes.db"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with pytest.raises(StorageError, match="Another program"):
            restore_backup(backup)
    assert titles(home) == PLAYED_ON


def test_a_library_that_was_refused_still_holds_the_folder(backup, home, tmp_path):
    with closing(Library(home)) as library:
        with pytest.raises(StorageError, match="no such file"):
            restore_backup(tmp_path / "missing.db", library)
        with pytest.raises(StorageError, match="Another Sixes"):
            restore_backup(backup)
        assert library.find("Later").play(Rest())


def titles_or_damage(home):
    try:
        return titles(home)
    except StorageError as error:
        assert "is damaged" in str(error)
        return contents(home, "sixes.db") | contents(home, "sixes.db-wal")


@pytest.mark.parametrize("harm", [None, "one bad page"])
def test_a_kill_at_any_step_leaves_all_the_old_games_or_all_the_new_with_the_old_kept(backup, home, tmp_path, harm):
    old, outcomes = PLAYED_ON, []
    if harm:
        HARMS[harm](home / "sixes.db")
        old = titles_or_damage(home)
    for step in count():
        folder = shutil.copytree(home, tmp_path / f"killed-{step}")
        finished = survives(lambda folder=folder: restore_backup(backup, folder), folder, step)
        outcomes.append(found := titles_or_damage(folder))
        assert found in (old, BACKED_UP) and not list(folder.glob("sixes.db.[di]*"))
        if found == BACKED_UP and harm:
            assert sorted(contents(folder, "sixes-set-aside-*").values()) == sorted(old.values())
        elif found == BACKED_UP:
            (kept,) = folder.glob("sixes-before-restore-*")
            assert run_sql(kept, "SELECT title FROM games ORDER BY title") == [(title,) for title in old]
        if finished:
            break
    assert outcomes.count(old) > 20 and outcomes.count(BACKED_UP) > 5


def test_a_first_start_that_is_killed_at_any_step_leaves_nothing_that_reads_as_damaged(tmp_path):
    Library(saved=False).close()  # So that each child need not import Alembic.
    for step in count():
        folder = tmp_path / f"killed-{step}"
        finished = survives(lambda folder=folder: Library(folder), folder, step)
        assert titles(folder) == []
        if finished:
            break
    assert step > 10


def test_a_backup_that_is_killed_at_any_step_is_whole_or_not_there(backup, home, tmp_path):
    for step in count():
        (folder := tmp_path / f"killed-{step}").mkdir()
        finished = survives(lambda folder=folder: Library(home).backup(folder / "b.db"), folder, step)
        if finished or (folder / "b.db").exists():
            assert run_sql(folder / "b.db", "SELECT count(*) FROM games") == [(2,)]
        if finished:
            break
    assert step > 3
