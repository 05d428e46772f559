import sys

import pytest

from sixes_ui.cli.main import main
from tests.support.books import Book
from tests.support.games import dock_game


@pytest.fixture
def export(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (game := dock_game(library)).note("Who wants pizza", "talk")
    return lambda *options: main(["export", game.id, *options])


def test_the_ending_sets_the_format_unless_it_is_named(export, tmp_path):
    for options in (["a.EPUB"], ["b.lonelog.md"], ["c.md"], ["d.epub", "--format", "lonelog", "--no-talk"]):
        assert export("-o", *options) == 0
    assert "pizza" in Book((tmp_path / "a.EPUB").read_bytes()).text()
    texts = [(tmp_path / name).read_text(encoding="utf-8") for name in ("b.lonelog.md", "c.md", "d.epub")]
    assert [("ruleset:" in text, "pizza" in text) for text in texts] == [(True, True), (False, True), (True, False)]


def test_an_epub_goes_down_a_pipe_but_not_to_a_terminal(export, capsysbinary, monkeypatch):
    assert export("--format", "epub") == 0
    assert "pizza" in Book(capsysbinary.readouterr().out).text()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert export("--format", "epub") == 1
    printed = capsysbinary.readouterr()
    assert not printed.out and b"Add `-o " in printed.err
