import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from sixes.play.editing import edit
from sixes.transcripts.exporting import export
from sixes.transcripts.formats import epub
from sixes.transcripts.sessions import name_session, sessions, start_session
from sixes.transcripts.transcript import Transcript
from sixes_engine.commands import Describe, Say, SetScene
from sixes_engine.game.state import Scene
from sixes_engine.view import PLAYERS
from tests.support.books import Book
from tests.support.games import argument, bouts, dock_game
from tests.table.transcripts.campaigns import dock, five_sessions, retell

MARKUP = '</p><script>x</script> &nbsp; ]]> <!-- "q"'
AWKWARD = f"{MARKUP} \x1b\x08\ufffe\uffff\u202e שלום مرحبا 🎲"
NOTHING = "\x01\uffff"


@pytest.fixture
def awkward(library):
    """Five sessions of play, one with all that can be typed in every field, and one that is empty."""
    game = five_sessions(library)
    retell(game, 1, "chapter", f"{AWKWARD}\n\n{AWKWARD}", AWKWARD)
    retell(game, 5, "previously", AWKWARD, AWKWARD)
    library.rename(game.id, AWKWARD)
    start_session(game, AWKWARD)
    game.play(Describe("irqual", AWKWARD), SetScene(Scene(AWKWARD, f"{AWKWARD}\r\n{NOTHING}\n\n\n{AWKWARD}")))
    game.play(Say(AWKWARD, "irqual", "action"), Say(AWKWARD, speaker=AWKWARD), SetScene(Scene(NOTHING, NOTHING)))
    edit(game, (bout := bouts(game)[-1]).ref, [AWKWARD for _ in bout.take.lines])
    for kind in ("note", "talk", "secret"):
        game.note(AWKWARD, kind)
    game.note(NOTHING)
    start_session(game, NOTHING)
    return game


def test_epubcheck_finds_nothing_wrong(awkward, tmp_path):
    if not (program := shutil.which("epubcheck")):
        pytest.skip("EPUBCheck is not on the PATH.")
    # Debian links the name to a jar, which few kernels will run.
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar"] * (Path(program).resolve().suffix == ".jar") + [program]
    retell(awkward, 6, "previously", AWKWARD)
    (file := tmp_path / "book.epub").write_bytes(export(awkward, "epub", "dice", secrets=True))
    checked = subprocess.run([*command, file, "--failonwarnings"], capture_output=True, text=True, errors="replace")
    assert checked.returncode == 0 and "EPUB version 3" in checked.stdout, checked.stdout + checked.stderr


@pytest.mark.parametrize("detail", ["story", "dice", "recap", "chapters"])
def test_typed_text_is_only_ever_text(awkward, detail):
    book = Book(export(awkward, "epub", detail))
    assert f"{MARKUP} שלום مرحبا 🎲" in book.text("session-6") and book.parsed("toc.ncx") is not None
    assert not [each for page in book.pages.values() for each in page.iterfind(".//{*}script")]
    assert all(each.get("dir") == "auto" for each in book.pages["session-6"].iterfind(".//{*}p[@class]"))
    assert "Nothing has been told here yet." in book.text("session-7")


def test_half_a_character_is_dropped_and_a_book_always_has_a_title(library):
    game = dock_game(library)
    library.rename(game.id, "\uffff")
    name_session(game, sessions(game)[0], "Landfall")
    transcript = Transcript.of(game, PLAYERS)
    (session,) = transcript.chosen
    halved = replace(session, mark=replace(session.mark, text="Land\ud83cfall"))
    book = Book(epub.write(replace(transcript, chosen=[halved])))
    assert "Session 1: Landfall" in book.text("contents")
    assert book.package.findtext(".//{*}title") == "A game of The Maiden Saga"


def test_it_has_a_title_contents_a_cast_and_a_chapter_for_each_session(library):
    game = five_sessions(library)
    retell(game, 2, "chapter", "They paid no duty.", "granite")
    book = Book(export(game, "epub"))
    assert list(book.pages) == ["title", "contents", "cast", *(f"session-{number}" for number in range(1, 6))]
    assert "The Ergan Road" in book.text("title") and "The dock at Port Ergan" in book.text("contents")
    assert book.text("session-2").endswith("They paid no duty.\n(Told by granite.)")
    assert book.text("cast") == Book(export(game, "epub", "story")).text("cast") and "Dorrin" in book.text("cast")
    assert "3 hits" not in book.text()
    assert "Oily Jansen: [6] [6] [4+2] 3 1 → 3 hits, 0–17" in Book(export(game, "epub", "dice")).text("session-1")


def test_a_speaker_is_set_apart_and_lines_are_kept(library):
    game = dock_game(library)
    game.play(Say("One\ntwo\n\nThree", speaker="Mira"), argument())
    first, second, *_ = Book(export(game, "epub")).pages["session-1"].iterfind(".//{*}p[@class='prose']")
    assert (first.findtext("{*}b"), first.find("{*}br").tail, second.text) == ("Mira:", "two", "Three")


def test_it_stays_the_same_book_as_the_campaign_grows(library):
    game = dock(library)
    first = export(game, "epub")
    assert export(game, "epub") == first
    start_session(game)
    library.rename(game.id, "Another name")
    assert Book(export(game, "epub")).identifier == Book(first).identifier
    others = export(game, "epub", session=2), export(game, "epub", secrets=True), export(dock(library), "epub")
    assert len({Book(each).identifier for each in (first, *others)}) == 4
