import json
import os
import re
import shlex
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from sixes.transcripts.printable import UNPRINTABLE
from sixes_engine.commands import Describe
from sixes_ui.cli import launch
from sixes_ui.cli.main import main
from tests.support import fake_provider
from tests.support.fake_provider import FakeProvider
from tests.support.games import dock_game

ROOT = Path(__file__).parents[3]
DOCK, CUSTOMS = (str(ROOT / "fixtures" / "scripts" / f"{name}.yaml") for name in ("dock", "customs"))
SIXES = [sys.executable, "-c", "import sys; from sixes_ui.cli.main import main; sys.exit(main())"]
TITLE = "The dock at Port Ergan"


@pytest.fixture
def sixes(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "120")

    def run(*arguments, status=0):
        try:
            found = main([str(each) for each in arguments])
        except SystemExit as stop:
            found = stop.code
        printed = capsys.readouterr()
        assert found == status, printed.err
        return printed

    return run


def with_model(monkeypatch, provider):
    for name, value in provider.environment().items():
        monkeypatch.setenv(name, value)


def test_help_loads_nothing_heavy():
    code = "import sys, sixes_ui.cli.main as cli; cli.parser().format_help(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"streamlit", "sqlalchemy", "pydantic", "numpy", "yaml", "sixes_engine"} & set(loaded)


def test_with_no_command_it_opens_the_table_unless_the_port_is_taken(sixes, monkeypatch):
    served = []
    monkeypatch.setattr(launch, "serve", lambda *how: served.append(how))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "is in use" in sixes("--port", port, status=1).err
    sixes("--port", port, "--no-browser")
    assert served == [(port, False)]


def test_run_tells_each_line_beside_its_dice_and_writes_nothing(sixes, home):
    out, err = sixes("run", DOCK)
    assert re.search(r"Oily Jansen +\[6\] \[6\] \[4\+2\] 3 1 +3 hits, 0–17 \(typed\) +│ \S", out)
    assert " ".join(out.split()).count("Told by the storyteller") == 3
    assert not err and not home.exists()


def test_run_as_json_prints_only_the_result_and_calls_no_model(sixes, monkeypatch):
    with FakeProvider() as provider:
        with_model(monkeypatch, provider)
        result = json.loads(sixes("run", DOCK, "--json", "--save").out)
    assert result["results"][0]["winners"] == ["Oily Jansen"] and provider.requests == []


def test_run_is_told_by_the_model_and_saves_its_telling(sixes, monkeypatch):
    with FakeProvider() as provider:
        with_model(monkeypatch, provider)
        out = " ".join(sixes("run", DOCK, "--save").out.split())
    assert len(re.findall(rf"Told by {fake_provider.MODEL}", out)) == 6  # Three contests and three decisions.
    assert sixes("export", TITLE).out.count(fake_provider.MODEL) == 6


def test_a_failing_provider_is_asked_for_one_contest_only(sixes, monkeypatch):
    with FakeProvider(lambda exchange: exchange.send_json(401, {"error": {"message": "No."}})) as provider:
        with_model(monkeypatch, provider)
        out, err = sixes("run", DOCK)
    assert len(provider.requests) == 1 and len(err.splitlines()) == 1
    assert " ".join(out.split()).count("Told by the storyteller") == 3


def test_into_adds_all_of_a_script_or_none(sixes):
    sixes("run", DOCK, "--save")
    before = sixes("export", TITLE, "--format", "json").out
    Path("bad.yaml").write_text("steps:\n- do: rest\n- do: conflict\n  by: Irqual\n  against: Nobody\n")
    assert "step 2" in sixes("run", "bad.yaml", "--into", TITLE, status=1).err
    assert sixes("export", TITLE, "--format", "json").out == before
    assert "Irqual" not in sixes("run", CUSTOMS, "--into", TITLE.upper()).out
    assert "### The Ythan customs post" in sixes("export", sixes("games").out.split()[0]).out


def test_export_import_verify_and_backup(sixes, monkeypatch, tmp_path):
    sixes("run", DOCK, "--save")
    sixes("export", TITLE, "-o", "game.json")
    story = sixes("export", TITLE).out
    Path("copy").mkdir()
    sixes("backup", "copy/sixes.db")
    for other in ("copy", "new"):
        monkeypatch.setenv("SIXES_HOME", str(tmp_path / other))
        if other == "new":
            assert TITLE in sixes("import", "game.json").out
        assert sixes("export", TITLE).out == story
    assert "It all adds up." in sixes("verify", "game.json").out
    Path("game.json").write_bytes(Path("game.json").read_bytes().replace(b'"damage":4', b'"damage":5'))
    assert "damage 5, but the rules give 4" in sixes("verify", "game.json", status=1).out


def test_a_write_that_fails_leaves_the_old_file_and_no_other(sixes, monkeypatch):
    def half(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    sixes("run", DOCK, "--save")
    Path("out").mkdir()
    Path("out/a.md").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", half)
    assert "No space left" in sixes("export", TITLE, "-o", "out/a.md", status=1).err
    assert [(file.name, file.read_text()) for file in Path("out").iterdir()] == [("a.md", "old")]


def test_an_export_never_takes_the_place_of_the_games(sixes, home):
    sixes("run", DOCK, "--save")
    assert "where your games are kept" in sixes("export", TITLE, "-o", home / "sixes.db", status=1).err
    assert TITLE in sixes("export", TITLE, "-o", "-").out


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "name",
    [
        *("b.db", "b.db-wal", "other.txt", "soft.md", "hard.md", "soft-wal.md", "hard-wal.md", "hard-keys.md"),
        *(f"home/sixes.db{ending}" for ending in ("-wal", "-shm", "-journal", ".lock", ".open", ".incoming")),
        *("home/settings.json", "home/keys.json", "home/sixes-set-aside-1.db", "home/../home/SIXES.DB-JOURNAL"),
    ],
)
def test_an_export_never_takes_the_place_of_any_database_or_the_settings(sixes, library, home, tmp_path, name):
    game = dock_game(library)
    sixes("backup", "b.db")
    with closing(sqlite3.connect("other.txt")) as other:
        other.execute("CREATE TABLE recipes (name)")
    (home / "keys.json").write_text("{}")
    (home / "sixes-set-aside-1.db").write_text("damaged")
    Path("soft.md").symlink_to("b.db")
    Path("soft-wal.md").symlink_to(home / "sixes.db-wal")
    for link, source in (("hard", "b.db"), ("hard-wal", "home/sixes.db-wal"), ("hard-keys", "home/keys.json")):
        Path(f"{link}.md").hardlink_to(source)
    before = contents(tmp_path)
    assert "Choose another name" in sixes("export", game.id, "-o", name, status=1).err
    after = contents(tmp_path)
    assert before.keys() == after.keys()
    assert {path.name for path in before if before[path] != after[path]} <= {"sixes.db-shm"}


@pytest.mark.parametrize("name", ["sixes.db-journal", "sixes.db.incoming", "settings.json"])
def test_a_backup_never_takes_a_name_that_sixes_would_read_as_something_else(sixes, home, name):
    assert "Choose another name" in sixes("backup", home / name, status=1).err
    assert not (home / name).exists()


def test_an_emptied_database_is_called_damaged_and_the_way_on_that_is_named_works(sixes, home):
    sixes("run", DOCK, "--save")
    sixes("backup", "b.db")
    for way, listed in (("--afresh", "no games yet"), ("b.db", TITLE)):
        (home / "sixes.db").write_bytes(b"")
        said = sixes("games", status=1).err
        assert "is damaged" in said and "`sixes restore FILE`" in said and "`sixes restore --afresh`" in said
        assert "is kept as" in sixes("restore", way).out
        assert listed in sixes("games").out


def test_odds(sixes):
    def win(*arguments):
        return json.loads(sixes("odds", *arguments, "--json").out)["win"]

    assert win(12, 5, "--first", "b") == pytest.approx(0.9636, abs=1e-4)
    assert win(5, 12) == pytest.approx(1 - win(12, 5, "--first", "B"))
    assert win(8, 8, "--drive", "b") < win(8, 8, "--drive", "both") < win(8, 8, "--drive", "a")
    assert "over 99.99%" in sixes("odds", 100, 1).out


def test_characters_names_the_columns_that_it_did_not_read(sixes):
    attributes = "experience,dexterity,intelligence,constitution,power,pride,allure,craft,greed,guile,wealth,wisdom"
    Path("p.csv").write_text(f"name,people,Player,{attributes}\nIrqual,Makea,me,6,6,3,8,12,9,4,7,18,7,14,6\n")
    out, err = sixes("characters", "p.csv", "--json")
    assert [(each["people"], each["greed"]) for each in json.loads(out)] == [("Makean", 18)] and "Player" in err
    assert "Greed 18" in sixes("characters", "p.csv").out


def test_characters_names_the_rows_that_it_passed_over(sixes):
    out, err = sixes("characters", Path(__file__).parents[3] / "fixtures/parties/sections.csv", "--json")
    assert len(json.loads(out)) == 6
    assert 'passed over row 2 ("PCs")' in err and 'passed over row 5 ("NPCs")' in err


def test_flavour_differs_each_time_unless_seeded(sixes):
    asked = ("flavour", "rumour", "the", "harbour master")
    assert len({sixes(*asked).out for _ in range(20)}) == 20
    both = sixes(*asked, "--seed", 4, "--count", 2).out
    assert (
        both == f"{sixes(*asked, '--seed', 4).out}\n{sixes(*asked, '--seed', 5).out}" and "harbour master" in both
    )


def test_autoplay_is_seeded_and_saves_only_when_asked(sixes, home):
    out = sixes("autoplay", "--seed", 3, "--moves", 2, "--rivals", 0).out
    assert "Seed 3, moves made 2." in out and not home.exists()
    assert sixes("autoplay", "--seed", 3, "--moves", 2, "--rivals", 0, "--save").out == out
    assert "Oily Jansen" in sixes("games").out


def test_autoplay_goes_on_past_an_ending(sixes):
    assert "moves made 45." in sixes("autoplay", "--seed", 1, "--moves", 45, "--rivals", 0).out


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("dance", 2, "invalid choice"),
        ("--port 70000", 1, "from 1 to 65,535"),
        ("run", 2, "SCRIPT"),
        ("run missing.yaml", 1, "no such file"),
        ("run .", 1, "a folder"),
        ("run x --save --into y", 2, "not allowed with"),
        ("export nothing", 1, "no game called"),
        ("export 'no\x1b[2J\nthing\udcff'", 1, "no game called"),
        ("export x --format pdf", 2, "invalid choice"),
        ("import missing.json", 1, "no such file"),
        (f"verify {shlex.quote(DOCK)}", 1, "not a game exported by Sixes"),
        ("backup missing/copy.db", 1, "cannot write"),
        ("restore", 2, "FILE --afresh is required"),
        ("restore b.db --afresh", 2, "not allowed with"),
        ("restore missing.db", 1, "no such file"),
        ("restore .", 1, "not a file"),
        (f"restore {shlex.quote(DOCK)}", 1, "not a Sixes database"),
        ("odds twelve 5", 2, "twelve"),
        ("odds -1 5", 1, "from 0 to"),
        ("characters missing.csv", 1, "no such file"),
        ("flavour plaice docks", 1, "Did you mean place?"),
        ("flavour place docks --count 0", 1, "from 1 to"),
        ("autoplay nowhere", 1, "no adventure called"),
        ("autoplay --pc jansen", 1, "Did you mean Oily Jansen?"),
        ("autoplay --moves -1", 1, "from 0 to"),
    ],
    ids=ascii,
)
def test_bad_input_gets_one_line(sixes, line, status, words):
    out, err = sixes(*shlex.split(line), status=status)
    assert not out and err.count("\n") == 1 and words in err and not UNPRINTABLE.search(err)


def test_control_characters_never_reach_the_terminal(sixes, library):
    title = "T\x1b]0;x\x07\x9b\u202e"
    game = dock_game(library)
    game.play(Describe("ann", title))
    library.rename(game.id, title)
    Path("rest.yaml").write_text("steps:\n- do: rest\n")
    into = ("run", "rest.yaml", "--into", game.id)
    for arguments in (into, (*into, "--json"), ("games",), ("export", game.id), ("flavour", "place", title)):
        printed = "".join(sixes(*arguments))
        assert "]0;x" in printed and not UNPRINTABLE.search(printed)


def test_an_ascii_locale_gets_the_story_and_exports_stay_utf8():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    told, exported = (
        subprocess.run([*SIXES, *arguments], capture_output=True, env=environment, check=True).stdout
        for arguments in (("run", DOCK, "--save"), ("export", TITLE))
    )
    assert re.search(r"0\?17 \(typed\) +\? \S", told.decode("ascii"))
    assert "0–17" in exported.decode("utf-8")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*SIXES, "odds", "1", "1", "--json"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_is_quiet(sixes, monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("sixes_ui.cli.odds.race", interrupted)
    assert tuple(sixes("odds", 1, 1, status=130)) == ("", "")


@pytest.mark.parametrize("page", ["command-line.md", "transcripts.md"])
def test_the_docs_examples_print_what_they_show(sixes, page):
    shutil.copytree(ROOT / "fixtures" / "scripts", "fixtures/scripts")
    shutil.copytree(ROOT / "fixtures" / "parties", "fixtures/parties")
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    examples = re.split(r"(?m)^\$ sixes ", "".join(re.findall(r"(?s)```console\n(.*?)```", text)))[1:]
    assert len(examples) > 4
    for example in examples:
        line, *shown = example.splitlines()
        printed = "".join(sixes(*shlex.split(line)))
        assert all(part in printed for each in shown for part in each.split("…")), printed
    for code in re.findall(r"(?s)```python\n(.*?)```", text):
        exec(code, {})
