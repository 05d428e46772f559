from datetime import date

import pytest

from sixes import Host, Refused, offers, start_adventure, start_table
from sixes.imports.logs.reading import read_log
from sixes.imports.problems import FileProblem
from sixes.storage.store import Writer
from sixes.story.memory import memory_of
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.importing import import_game
from sixes.transcripts.incoming import recognise
from sixes.transcripts.logs import NARRATOR, Choices, copies, import_log
from sixes.transcripts.search import search
from sixes.transcripts.sessions import name_session, sessions, start_session
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Describe, Say
from tests.support.games import argument, dock_game
from tests.support.logs import files, fixture, notes


@pytest.fixture
def game(library):
    return dock_game(library)


def dates(game):
    return [each.began.date() for each in sessions(game)]


def test_a_log_alone_is_a_table_of_one_dated_session(library):
    game = import_log(library, fixture("notes.txt"))
    assert (game.info.title, dates(game)) == ("The salt barge", [date(2024, 3, 9)])
    text = export(game, "txt")
    assert text.index("Ann: I hail") < text.index("kettle") < text.index("barge bumps") < text.index("Two silver")
    assert "customs" not in text and "customs" in export(game, "txt", secrets=True)


def test_it_is_a_session_of_its_own_between_others(library, game):
    today = library.clock().date()
    import_log(library, fixture("foundry.txt"), game)
    import_log(library, fixture("captions.vtt"), game)
    game.play(Describe("ann", "Anneke"))
    assert dates(game) == [today, date(2024, 3, 9), today]
    game.play(Say("Morning comes."))
    found = [search(game, words)[0].session.number for words in ("3d6", "rope wager", '"morning comes"')]
    assert found == [2, 3, 4]
    assert "Anneke: Salt & rope" in export(game, "txt")


def test_naming_its_session_moves_no_note(library, game):
    game.note("Remember the rope.")
    import_log(library, fixture("foundry.txt"), game)
    name_session(game, sessions(game)[-1], "The barge")
    assert search(game, "remember rope")[0].session.number == 1


def test_a_session_that_was_just_started_takes_the_log(library, game):
    game.play(Say("Night falls."))
    start_session(game, "The barge")
    import_log(library, fixture("foundry.txt"), game)
    assert [(each.name, each.date) for each in sessions(game)][1:] == [("The barge", "9 March 2024")]


def test_one_undo_takes_it_all_back_and_it_can_come_in_afresh(library, game):
    before, log = export(game, "txt", secrets=True), read_log(files(50)["notes.txt"], "x.txt")
    whole = export(import_log(library, log, game), "txt")
    game.undo()
    assert export(game, "txt", secrets=True) == before and not copies(library, log)
    game.redo()
    assert export(game, "txt") == whole
    game.undo()
    import_log(library, log, game, Choices(day=date(2020, 1, 2)))
    assert len(search(game, "post7")) == 1 and dates(game)[-1] == date(2020, 1, 2)


def test_the_same_log_twice_is_noticed(library, game):
    log = fixture("foundry.txt")
    import_log(library, log, game)
    assert list(copies(library, log)) == [game.id]
    with pytest.raises(Refused, match="already session 2"):
        import_log(library, log, game)
    assert len(sessions(import_log(library, log, game, Choices(again=True)))) == 3


def test_choices_reach_the_story_and_a_models_memory(library, game):
    log = notes("GM: Fog rolls in.\nmarta: I wait.\n\nTom: Hm.\nGM: He is a spy.\nTom: Pizza?\nann: Go.")
    people = dict(game.state.characters)
    import_log(library, log, game, Choices({"GM": NARRATOR, "marta": "bo"}, {3: "secret", 4: "talk"}))
    remembered = [each.text for each in memory_of(game.history).entries(game.info.head)]
    assert remembered[-4:] == ["Fog rolls in.", "Bo: I wait.", "Tom: Hm.", "Ann: Go."]
    assert not search(game, "spy") and search(game, "spy", secrets=True) and search(game, "pizza")
    assert dict(game.state.characters) == people


@pytest.mark.parametrize("kind", ["story", "talk"])
@pytest.mark.parametrize("words", [" ".join(f"w{number}." for number in range(6_000)), "x" * 30_000], ids=len)
def test_a_long_message_is_split_and_not_cut(library, words, kind):
    game = import_log(library, notes(f"Tom: {words}"), choices=Choices(kinds={0: kind}))
    kept = "".join(each.text.partition("Tom: ")[2] for each in search(game, "Tom"))
    assert kept.replace(" ", "") == words.replace(" ", "")


def test_an_ambiguous_date_must_be_settled(library):
    log = notes("Date: 01/02/2024\nAnn: Go.")
    with pytest.raises(Refused, match="2 January 2024 or 1 February 2024"):
        import_log(library, log)
    assert dates(import_log(library, log, choices=Choices(day=date(2024, 2, 1)))) == [date(2024, 2, 1)]


def test_a_failure_at_the_end_saves_nothing(library, monkeypatch):
    game = start_table(library, "Empty")
    monkeypatch.setattr(Writer, "set_head", lambda *_: 1 / 0)
    for into in (game, None):
        with pytest.raises(ZeroDivisionError):
            import_log(library, fixture("notes.txt"), into)
    game.refresh()
    assert (len(library.games()), len(game.history.moves), game.history.notes) == (1, 1, {})


def test_it_waits_for_a_contest_to_end(library, game):
    game.play(argument(), at_once=False)
    with pytest.raises(Refused, match="contest is under way"):
        import_log(library, fixture("notes.txt"), game)


def test_an_adventure_goes_on_after_it(library):
    game = start_adventure(library, "port-ergan", rivals=0)
    before = [each.label for each in offers(game.state)]
    import_log(library, fixture("notes.txt"), game)
    assert [each.label for each in offers(game.state)] == before
    assert not memory_of(game.history).entries(game.info.head)[-1].witnesses
    Host(library).play(game, *offers(game.state)[0].commands)
    assert len(sessions(game)) == 3


def test_it_survives_an_export(library, game):
    import_log(library, fixture("notes.txt"), game)
    data = export(game, "json").encode()
    assert recognise(data, "game.json") == "game" and not verify(read_archive(data, "game.json")).faults
    assert dates(import_game(library, read_archive(data, "game.json"), "game.json")) == dates(game)


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.txt", b"Just some prose."), ("a.yaml", b"title: Dock"), ("a.json", b'{"a": 1}'), ("a.pdf", b"%PDF\xff"),
     ("a.txt", b"")],
)  # fmt: skip
def test_an_unknown_file_is_refused_with_the_formats(name, data):
    with pytest.raises(FileProblem, match=r"notes.*Discord.*WebVTT.*Foundry.*SillyTavern.*card.*lorebook"):
        recognise(data, name)
