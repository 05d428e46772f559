import json
import random
from dataclasses import replace

import pytest

from sixes.adventure.loading import shipped
from sixes.cast import ready_made
from sixes.gm.autoplay import autoplay
from sixes.imports.problems import FileProblem
from sixes.play.editing import edit, retell
from sixes.play.library import Library
from sixes.play.starts import start_adventure
from sixes.transcripts import archive
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.importing import import_game
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Choose, Correct, Say
from sixes_engine.requests import LET_GO
from sixes_narrator.llm import Call, Message
from tests.support.games import argument, bouts, dock_game, texts
from tests.table.transcripts.campaigns import dock, random_plans


@pytest.fixture
def elsewhere(tmp_path):
    other = Library(tmp_path / "elsewhere")
    yield other
    other.close()


@pytest.fixture
def game(library):
    """Branches, takes, notes and a request to a model, with one move undone."""
    game = dock_game(library)
    game.play(argument("power"))
    game.undo()
    game.play(argument())
    bout = bouts(game)[0]
    edit(game, bout.ref, ["Mine, with é and \x9b and \u2028.", *texts(bout.take)[1:]])
    retell(game, bout.ref)
    game.show(bout.take)
    game.log_calls(bout.ref, [Call((Message("user", "Tell it."),), 12, 3, False, "No.", 0.25, "Too short.")])
    game.put_note(replace(game.note("Gone."), removed=True))
    game.note("Bo lies.", "secret")
    game.play(Correct("ann", glory=9))
    game.play(Say("And then."))
    game.undo()
    return game


def imported(library, text):
    return import_game(
        library, read_archive(text if isinstance(text, bytes) else text.encode(), "g.json"), "g.json"
    )


def whole(game):
    info, history = game.info, game.history
    heading = info.title, info.created, info.updated, info.head, info.tip
    return heading, history.moves, history.takes, history.notes, game.calls(), game.tokens(), game.state


def altered(game, path, value):
    data = holder = json.loads(export(game, "json"))
    for key in path[:-1]:
        holder = holder[key]
    if value is None:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return json.dumps(data)


def first(game, kind, move=2):
    return "moves", move - 1, "events", [each.type for each in game.history.events(move)].index(kind)


def test_export_then_import_gives_an_equal_game_that_plays_on(game, elsewhere):
    copy = imported(elsewhere, export(game, "json"))
    assert whole(copy) == whole(game)
    assert all(export(copy, form) == export(game, form) for form in ("json", "md", "html"))
    copy.redo()
    assert copy.play(Say("On.")).parent == game.info.tip


@pytest.mark.parametrize("seed", range(6))
def test_random_games_come_back_whole_and_add_up(library, elsewhere, seed):
    game = library.start("Random", random_plans(seed, 120))
    text = export(game, "json")
    assert whole(imported(elsewhere, text)) == whole(game)
    assert verify(read_archive(text.encode(), "g.json")).faults == []


def test_a_solo_game_comes_back_whole_and_adds_up(library, elsewhere, monkeypatch):
    monkeypatch.setenv("SIXES_SEED", "2")
    game = start_adventure(library, next(iter(shipped().values())), [ready_made()[0].character])
    game.commit([plan for plan, _ in autoplay(game.state, 4)])
    text = export(game, "json")
    assert whole(imported(elsewhere, text)) == whole(game)
    assert verify(read_archive(text.encode(), "g.json")).faults == []


def test_a_file_that_an_editor_has_saved_again_is_the_same_game(game, elsewhere):
    text = json.dumps(json.loads(export(game, "json")), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert export(imported(elsewhere, text.encode("utf-8-sig")), "md") == export(game, "md")


def test_an_import_never_overwrites(game, library):
    before, text = whole(game), export(game, "json")
    assert [imported(library, text).info.title for _ in range(2)] == ["The dock (2)", "The dock (3)"]
    assert whole(library.find("The dock")) == before


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("format",), 99, "newer release"),
        (("sixes",), None, "not a game exported by Sixes"),
        (("title",), " ", "needs a title"),
        (("created",), "2026-03-06T19:00:00", "created: .*timezone"),
        (("head",), 99, "head: "),
        (("head",), 2, "tip: "),
        (("notes",), None, "notes: .*required"),
        (("settings",), {"model": "x"}, "settings: .*does not know"),
        (("moves", 1), None, "move 2: .*missing"),
        (("moves", 1, "parent"), 2, "move 2: .*earlier move"),
        (("moves", 1, "events", 0), None, "damaged"),
        (("moves", 1, "events", 0, "type"), "miracle", 'move 2, event 1: .*the type "miracle"'),
        (("moves", 3, "events", 0, "glry"), 1, "glry: .*does not know"),
        (("moves", 3, "events", 0, "who"), "nobody", "move 4: "),
        (("moves", 3, "events", 0, "glory"), -99, "move 4: .*out of range"),
        (("takes", 0, "ref"), [2, 999], "take 1: "),
        (("takes", 0, "lines"), [], "take 1: "),
        (("takes", -1, "lines", 0, "throws"), [999], "never made"),
        (("notes", 0, "move"), 0, "note 1: "),
        (("calls", 0, "call", "reply_tokens"), 10**30, "call 1: "),
    ],
)
def test_a_damaged_file_is_refused_and_leaves_nothing(game, elsewhere, path, value, message):
    with pytest.raises(FileProblem, match=message):
        imported(elsewhere, altered(game, path, value))
    assert elsewhere.store.games() == []


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a game"),
        (b"[]", "not a game"),
        (b"\xff\xfe{\x00", "not UTF-8"),
        (b'{"sixes": "game", "format": 1, "moves": [{"num', "cut short"),
        (b'{"sixes": "game", "moves": ' + b"[" * 100_000, "cut short or is not JSON"),
    ],
    ids=range(5),
)
def test_what_is_no_export_is_refused(data, message):
    with pytest.raises(FileProblem, match=message):
        read_archive(data, "g.json")


def test_a_file_over_the_limit_is_refused(game, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 1_000)
    with pytest.raises(FileProblem, match="limit of 1,000 bytes"):
        read_archive(export(game, "json").encode(), "g.json")


def paths(value, path=()):
    yield path
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield from paths(value[key], (*path, key))


def test_whatever_is_altered_the_file_is_refused_or_the_game_opens(game, elsewhere):
    rng, places, opened = random.Random(6), list(paths(json.loads(export(game, "json"))))[1:], 0
    for _ in range(150):
        text = altered(game, rng.choice(places), rng.choice([None, None, 0, -1, 7, 10**30, "", "bo", "x", [], {}]))
        try:
            verify(read_archive(text.encode(), "g.json")).lines()
            copy = imported(elsewhere, text)
        except FileProblem:
            continue
        opened += 1
        for leaf in copy.history.leaves():
            copy.go_to(leaf)
            assert copy.request and all(export(copy, form, secrets=True) for form in ("md", "html", "json"))
    assert 0 < opened == len(elsewhere.games()) < 150


def test_verify_reports_seeded_dice_and_corrections(game):
    report = verify(read_archive(export(game, "json").encode(), "g.json"))
    thrown = sum(
        each.type in ("threw", "rolled") for move in game.history.moves for each in game.history.events(move)
    )
    assert (report.moves, report.branches, report.seeded, report.typed.total()) == (5, 2, thrown, 0)
    assert report.rulings[1:] == ["Move 4: By the GM's correction, Ann gains 4 Glory."]
    assert report.lines()[-1] == "It all adds up."


def test_verify_reports_typed_dice(library):
    report = verify(read_archive(export(game := dock(library), "json").encode(), "g.json"))
    assert (report.typed.total(), list(report.typed), report.faults) == (game.state.rolls, [2, 3, 4], [])


def test_verify_reports_a_choice_that_the_gm_made_for_an_npc(library):
    game = dock_game(library, glory=2, guile=1)
    game.play(argument())
    game.play(Choose(LET_GO, "gm"))
    report = verify(read_archive(export(game, "json").encode(), "g.json"))
    assert (report.rulings[1:], report.faults) == (["Move 3: The GM rules for Bo: Let it go."], [])


@pytest.mark.parametrize(
    ("kind", "key", "value", "fault"),
    [
        ("threw", "dice", [6] * 6, "the dice show 6 6 6 6 6 6, but the seed gives"),
        ("threw", "damage", 6, "(threw) has damage 6, but the rules give"),
        ("threw", "typed", True, "(threw) has typed True, but the rules give False"),
        ("changed", "glory", 40, "(changed) has glory 40, but the rules give"),
    ],
)
def test_verify_finds_what_was_altered_even_on_an_abandoned_branch(game, kind, key, value, fault):
    report = verify(read_archive(altered(game, (*first(game, kind), key), value).encode(), "g.json"))
    assert len(report.faults) == 1 and report.faults[0].startswith("Move 2: ") and fault in report.faults[0]
