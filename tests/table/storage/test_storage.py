import os
import shutil
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sixes import Library, StorageError, restore_backup
from sixes.storage import database
from sixes.storage.home import data_home
from sixes.storage.rows import METADATA
from sixes_engine.commands import Rest, Say
from tests.support.databases import run_sql
from tests.support.games import argument, dock_game


@pytest.fixture
def saved(home):
    """A closed database with one game in it."""
    library = Library(home)
    game = dock_game(library)
    game.play(argument())
    library.close()
    return home / "sixes.db", game


def test_the_migrations_make_the_tables_that_the_code_uses(library):
    with library.store.database.transaction() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), METADATA) == []
        settings = [
            session.connection().exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert settings == ["wal", 2, 1]


def test_the_data_folder_is_the_users_own_unless_it_is_overridden(monkeypatch, home):
    assert data_home() == home
    monkeypatch.delenv("SIXES_HOME")
    assert data_home().name == "sixes"


@pytest.mark.skipif(os.name == "nt", reason="Windows does not allow ? in a name")
def test_a_folder_with_an_awkward_name_is_used_as_it_is(tmp_path):
    folder = tmp_path / "what? 100%20 #ünï"
    dock_game(Library(folder))
    assert run_sql(folder / "sixes.db", "SELECT title FROM games") == [("The dock",)]


@pytest.mark.parametrize(
    ("harm", "saying"),
    [
        (lambda path: path.write_bytes(b"not a database at all" * 300), "is damaged"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_bytes(b"S"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer release"),
        (lambda path: run_sql(path, "DROP TABLE alembic_version"), "not a Sixes database"),
        (lambda path: run_sql(path, "UPDATE moves SET format = 99"), "newer release"),
        (lambda path: run_sql(path, "UPDATE margins SET format = 99, body = '{}'"), "newer release"),
        (lambda path: run_sql(path, "UPDATE moves SET events = '[{}]' WHERE number = 2"), "damaged at move 2"),
        (lambda path: run_sql(path, "UPDATE margins SET body = '{'"), "is damaged"),
    ],
)
def test_a_damaged_or_newer_file_gets_a_plain_message_and_is_left_as_it_was(saved, home, harm, saying):
    path, game = saved
    harm(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=saying):
        Library(home).open(game.id).play(Rest())
    assert path.read_bytes() == before


def test_a_full_disk_refuses_the_move_whole_and_play_goes_on_when_there_is_room(library, home):
    game = dock_game(library)

    def room(pages):
        with library.store.database.transaction() as session:
            session.connection().exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    room(1)
    with pytest.raises(StorageError, match="is full"):
        game.play(*[Say("x" * 4000)] * 10, Rest())
    assert Library(home).open(game.id).info == game.info
    assert game.state.day == 1
    room(100_000)
    game.play(Rest())
    assert game.state.day == 2


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_a_read_only_folder_gets_a_plain_message(saved, home):
    path, game = saved
    before = path.read_bytes()
    # Root may write anywhere, so the child first goes into the folder and then becomes nobody in particular.
    script = f"""
import os, pathlib, sixes.play.library, sixes.play.starts
os.chdir({str(home)!r})
if os.geteuid() == 0:
    os.setuid(65534)
try:
    sixes.play.library.Library(pathlib.Path(".")).rename({game.id!r}, "New")
except sixes.StorageError as error:
    print(error)
"""
    for each in home.iterdir():
        each.chmod(0o444)
    home.chmod(0o555)
    try:
        said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    finally:
        home.chmod(0o700)
    assert said.startswith("Sixes cannot write to sixes.db")
    assert path.read_bytes() == before


def test_a_backup_holds_moves_that_a_plain_copy_would_miss_and_replaces_nothing(library, home, tmp_path):
    game = dock_game(library)
    game.play(argument())
    (tmp_path / "copy").mkdir()
    target = library.backup(tmp_path / "copy" / "sixes.db")
    assert Library(target.parent).open(game.id).state == game.state
    with pytest.raises(StorageError, match="already there"):
        library.backup(target)
    with pytest.raises(StorageError, match="cannot write"):
        library.backup(tmp_path / "nowhere" / "copy.db")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_only_the_owner_can_read_the_games_in_a_folder_that_anyone_can(home):
    def shared():
        return [path.name for path in home.iterdir() if path.stat().st_mode & 0o077]

    home.mkdir()
    home.chmod(0o755)
    first = Library(home)
    dock_game(first)
    backup = first.backup()
    assert shared() == []
    for ending in ("", "-wal", "-shm"):
        (home / f"sixes.db{ending}").chmod(0o644)
    Library(home).close()
    assert shared() == []
    first.close()
    restore_backup(backup, home)
    (home / "sixes.db").write_text("damaged")
    restore_backup(backup, home)
    assert shared() == [] and len(list(home.glob("*.db"))) == 4
    assert home.stat().st_mode & 0o777 == 0o755


NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "9000", "{last}"
def upgrade():
    with op.batch_alter_table("games", recreate="always") as games:
        games.add_column(sa.Column("colour", sa.String))
    {then}
"""


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_first_and_is_all_or_nothing(saved, home, tmp_path, monkeypatch, fails):
    path, game = saved
    text = NEXT_MIGRATION.format(
        last=database.known_revisions()[-1], then="op.execute('nonsense')" if fails else ""
    )
    monkeypatch.setattr(database, "MIGRATIONS", shutil.copytree(database.MIGRATIONS, tmp_path / "migrations"))
    (database.MIGRATIONS / "versions" / "9000_next.py").write_text(text)
    if fails:
        with pytest.raises(StorageError):
            Library(home)
    else:
        assert Library(home).open(game.id).state == game.state
    assert ("colour" in [column[1] for column in run_sql(path, "PRAGMA table_info(games)")]) != fails
    for each in (path, home / "sixes.before-upgrade-1.db"):
        assert run_sql(each, "SELECT count(*) FROM moves") == [(2,)]
