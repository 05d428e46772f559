"""What every readable export holds of retellings and table talk."""

from dataclasses import replace

import pytest

from sixes.transcripts.exporting import export
from sixes.transcripts.sessions import start_session
from sixes_engine import Refused
from sixes_engine.commands import Describe, Give, Say, Throw
from sixes_engine.game.stakes import Effect
from tests.support.books import words_of
from tests.support.games import argument, dock_game
from tests.table.transcripts.campaigns import retell

every_format = pytest.mark.parametrize("form", ["md", "txt", "html", "epub", "lonelog"])


@pytest.fixture
def game(library):
    game = dock_game(library)
    game.play(Say("First evening"))
    start_session(game)
    game.play(Say("Second evening"))
    return game


def in_order(text, *parts):
    places = [text.rindex(part) for part in parts]
    return places == sorted(places)


@every_format
def test_a_previously_opens_the_next_session(game, form):
    retell(game, 1, "previously", "An older take")
    retell(game, 1, "previously", "Ann came ashore", "granite")
    retell(game, 2, "previously", "Not yet needed")
    game.play(Describe("ann", "Anya"))
    text = words_of(export(game, form, "story"))
    assert in_order(text, "First evening", "Session 2", "Previously", "Anya came", "Told by granite", "Second even")
    assert "An older take" not in text and "Not yet needed" not in text
    assert ["came ashore" in words_of(export(game, form, "recap", number)) for number in (1, 2)] == [False, True]


@every_format
def test_a_chapter_stands_for_its_session_but_not_for_what_came_later(game, form):
    game.note("Early note")
    retell(game, 2, "chapter", "A first draft", "granite")
    game.note("Late note")
    retell(game, 2, "chapter", "The second, retold", "granite")
    game.play(Say("Late move"))
    text = words_of(export(game, form, "chapters"))
    assert in_order(text, "First evening", "The second, retold", "Told by granite", "Late note", "Late move")
    assert "Second evening" not in text and "Early note" not in text
    assert "retold" not in words_of(export(game, form, "story"))


def test_a_chapter_that_is_removed_or_undone_gives_way_to_the_story(game):
    game.put_note(replace(retell(game, 1, "chapter", "Retold once"), removed=True))
    game.play(Say("A slip"))
    retell(game, 2, "chapter", "Retold twice")
    game.undo()
    assert export(game, "txt", "chapters") == export(game, "txt", "story")


def test_a_contest_that_ends_after_the_chapter_is_told(game):
    game.play(argument(), at_once=False)
    retell(game, 2, "chapter", "They fell out.")
    assert "still under way" in export(game, "txt", "chapters")
    while game.state.contest:
        game.play(Throw((6,) * 6), at_once=False)
    assert in_order(export(game, "txt", "chapters"), "They fell out.", "prevails")


def test_a_chapter_hides_no_secret_from_the_gm_and_shows_none_to_the_players(game):
    game.note("Hidden note", "secret")
    game.play(Give(None, "bo", (Effect("secret", "Hidden gift"),)))
    retell(game, 2, "chapter", "All was quiet.")
    shared, own = (words_of(export(game, "epub", secrets=secrets)) for secrets in (False, True))
    assert "Hidden" not in shared and "Second evening" not in own
    assert in_order(own, "All was quiet.", "Hidden note", "Hidden gift")


@every_format
def test_table_talk_can_be_left_out(game, form):
    game.note("Who wants pizza", "talk")
    game.note("Keep the rope")
    assert "pizza" in words_of(export(game, form))
    quiet = words_of(export(game, form, talk=False))
    assert "pizza" not in quiet and "Table talk" not in quiet and "Keep the rope" in quiet


def test_json_cannot_leave_it_out(game):
    with pytest.raises(Refused, match="always the whole game"):
        export(game, "json", talk=False)
