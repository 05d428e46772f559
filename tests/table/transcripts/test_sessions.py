from dataclasses import replace

import pytest

from sixes.transcripts.exporting import export
from sixes.transcripts.sessions import glory_gained, name_session, sessions, start_session, winner_words
from sixes_engine import Refused
from sixes_engine.commands import Correct, Describe, Say, Throw
from tests.support.games import argument, dock_game
from tests.table.transcripts.campaigns import dock, five_sessions


def gained(game):
    return [glory_gained(game.history, session, game.state) for session in sessions(game)]


def test_a_campaign_falls_into_dated_sessions(library):
    game = five_sessions(library)
    found = sessions(game)
    dates = ["6 March 2026", "13 March 2026", "20 March 2026", "27 March 2026", "3 April 2026"]
    assert [session.date for session in found] == dates
    assert [move for session in found for move in session.moves] == game.history.line(game.info.head)


@pytest.mark.parametrize(("minutes", "count"), [(358, 1), (359, 2)])
def test_the_gap_is_six_hours(library, minutes, count):
    game = dock(library)
    library.clock.wait(minutes=minutes)
    game.play(Say("Later."))
    assert len(sessions(game)) == count


def test_glory_is_what_players_gained_in_the_session_whatever_they_spent(library):
    game = five_sessions(library)
    assert gained(game)[:3] == [
        {"Oily Jansen": 2, "Irqual": 2},
        {"Bormontal": 1, "Raiklin": 1},
        {"Talithea": 2, "Kaea": 1},
    ]
    assert winner_words(gained(game)[2]) == "Talithea takes the session with 2 Glory, ahead of Kaea 1."
    assert winner_words(gained(game)[0]) == "Oily Jansen and Irqual share the session, with 2 Glory each."


def test_a_correction_takes_glory_back(library):
    game = dock(library)
    game.play(Correct("irqual", glory=game.state.characters["irqual"].glory - 2))
    assert gained(game) == [{"Oily Jansen": 2}]


def test_a_session_is_started_once_however_often_it_is_asked_for(library):
    game = dock(library)
    start_session(game, "The return")
    start_session(game)
    game.play(Say("Onward."))
    assert [(each.title, len(each.moves)) for each in sessions(game)] == [
        ("Session 1", 4),
        ("Session 2: The return", 1),
    ]


def test_starting_a_session_in_a_game_just_set_up_names_the_first(library):
    game = dock_game(library)
    start_session(game, "Landfall")
    assert [each.title for each in sessions(game)] == ["Session 1: Landfall"]


def test_naming_a_session_changes_nothing_else(library):
    game = five_sessions(library)
    before = sessions(game)
    for session in before:
        name_session(game, session, f"Part  {session.number}")
    name_session(game, sessions(game)[2], "Again")
    assert [each.name for each in sessions(game)] == ["Part 1", "Part 2", "Again", "Part 4", "Part 5"]
    assert [(each.began, each.moves) for each in sessions(game)] == [(each.began, each.moves) for each in before]


def test_a_session_started_ahead_of_time_is_dated_by_its_play(library):
    game = dock(library)
    start_session(game)
    library.clock.wait(days=7)
    game.play(Say("Onward."))
    assert [each.date for each in sessions(game)] == ["6 March 2026", "13 March 2026"]


def test_tidying_up_the_next_morning_starts_no_session_and_next_weeks_talk_is_next_weeks(library):
    game = dock(library)
    library.clock.wait(hours=14)
    game.note("Looking back.")
    game.play(Describe("irqual", "Vesh"))
    assert len(sessions(game)) == 1
    library.clock.wait(days=6)
    game.note("Who brought the dice?", "talk")
    game.play(Say("Onward."))
    first, second = (export(game, "txt", session=number) for number in (1, 2))
    assert "Looking back." in first and "Looking back." not in second
    assert "Who brought" in second and "Who brought" not in first
    assert "against" not in second


def test_a_contest_that_spans_two_sessions_is_told_once_where_it_ended(library):
    game = dock_game(library)
    game.play(argument(), at_once=False)
    game.play(Throw(), at_once=False)
    assert "still under way" in export(game, "txt")
    library.clock.wait(days=1)
    game.play(Throw())
    assert [export(game, "txt", session=number).count("◆ Ann against Bo") for number in (1, 2, None)] == [0, 1, 1]


def test_undo_and_removal_take_a_session_away(library):
    game = dock(library)
    mark = game.note("", "session")
    assert len(sessions(game)) == 2
    game.undo()
    assert len(sessions(game)) == 1
    game.redo()
    game.put_note(replace(mark, removed=True))
    with pytest.raises(Refused, match=r"no session 2\. This game has only session 1"):
        export(game, session=2)
