import pytest

from sixes import NoSuchGame, Refused, Stale
from sixes.play.library import Library
from sixes.play.records import Ref
from sixes.play.run import Run
from sixes.storage.codec import dump_commands, dump_events, load_events
from sixes.story.passages import Aside
from sixes_engine import State
from sixes_engine.commands import Begin, Describe, Join, Rest, Say, Throw
from sixes_engine.requests import Roll
from sixes_engine.view import GM
from tests.support.engine import npc, pc, start
from tests.support.games import argument, bouts, dock_game, load_commands, story, texts
from tests.support.random_play import random_game


def reopened(game, home):
    return Library(home).open(game.id)


def test_a_move_is_on_disk_with_its_telling_by_the_time_it_is_returned(library, home):
    game = dock_game(library)
    game.play(argument())
    again = reopened(game, home)
    assert again.state == game.state
    assert texts(bouts(again)[0].take) == texts(bouts(game)[0].take)
    assert len(bouts(again)[0].take.lines) >= 3


@pytest.mark.parametrize("seed", range(3))
def test_every_kind_of_move_is_stored_read_back_and_told(library, home, seed):
    commands = random_game(seed, 400)
    run = Run(State()).play(*commands)
    assert load_events(dump_events(run.events)) == tuple(run.events)
    assert load_commands(dump_commands(commands)) == tuple(commands)
    game = library.start("Anything", [("play", [command]) for command in commands])
    again = reopened(game, home)
    assert again.state == run.state
    assert all(bool(bout.take) != bool(bout.record.recorded) for bout in bouts(again) if bout.record.ended)


def test_a_game_stopped_between_throws_goes_on_to_the_same_end_after_a_restart(library, home):
    whole, halted = dock_game(library), dock_game(library)
    whole.play(argument())
    halted.play(argument(), Throw(), at_once=False)
    again = reopened(halted, home)
    assert isinstance(again.request, Roll)
    assert bouts(again)[0].moments[2].text
    again.play(Throw())
    assert again.state == whole.state


def test_a_refused_move_changes_nothing(library, home):
    game = dock_game(library)
    before = game.info
    with pytest.raises(Refused):
        game.commit([("play", [Say("First this")]), ("play", [Throw()])])
    with pytest.raises(Refused):
        library.start("Never", [("play", [Begin(1)]), ("play", [Throw()])])
    assert reopened(game, home).info == before
    assert len(library.games()) == 1


def test_undo_and_redo_lose_nothing_and_undo_does_not_roll_again(library):
    game = dock_game(library)
    game.play(argument())
    won, told = game.state, texts(bouts(game)[0].take)
    game.play(Rest())
    game.undo()
    game.undo()
    assert not bouts(game)
    with pytest.raises(Refused, match="nothing to undo"):
        game.undo()
    game.play(argument())
    assert (game.state, texts(bouts(game)[0].take)) == (won, told)
    game.redo()
    assert game.state.day == 2
    with pytest.raises(Refused, match="nothing to redo"):
        game.redo()


def test_acting_after_an_undo_branches_and_the_old_branch_can_be_taken_up(library):
    game = dock_game(library)
    first = game.play(argument("guile"))
    state = game.state
    game.undo()
    second = game.play(argument("pride"))
    assert game.history.leaves() == [second.number, first.number]
    game.go_to(first.number)
    assert game.state == state


def test_a_move_meant_for_an_older_revision_is_not_made(library, home):
    game = dock_game(library)
    other, seen = reopened(game, home), game.info.revision
    game.play(Rest(), revision=seen)
    for late in (lambda: other.play(Rest(), revision=seen), lambda: other.undo(seen)):
        with pytest.raises(Stale):
            late()
    assert other.state.day == 2


def test_games_are_listed_found_renamed_and_deleted_recoverably(library):
    first, second = dock_game(library), dock_game(library)
    with pytest.raises(NoSuchGame, match=f"2 games.*{first.id}"):
        library.find("the  DOCK")
    library.rename(first.id, "Robert'); DROP TABLE games; --")
    assert library.find("the dock").id == library.find(second.id).id == second.id
    library.delete(second.id)
    assert [info.title for info in library.games()] == ["Robert'); DROP TABLE games; --"]
    with pytest.raises(NoSuchGame):
        library.find("The dock")
    library.restore(second.id)
    assert library.find("The dock").state == second.state


def test_a_renaming_reaches_lines_already_told_but_not_a_longer_name(library):
    game = library.start("Names", [("play", [Begin(1), Join(pc("Ann")), Join(npc("Ann Marie", glory=0))])])
    game.play(start("conflict", "ann", "ann-marie", attribute="guile"))
    before = " ".join(texts(bouts(game)[0].take))
    game.play(Describe("ann", name="Zed"))
    after = " ".join(texts(bouts(game)[0].take))
    assert after == before.replace("Ann Marie", "@").replace("Ann", "Zed").replace("@", "Ann Marie") != before
    assert bouts(game)[0].record.before.name("ann") == "Zed"


def test_secret_notes_are_in_the_story_only_when_asked_for(library):
    game = dock_game(library)
    game.note("Bo is the heir", "secret")
    game.note("Pizza is here", "talk")
    assert [each.note.text for each in story(game) if isinstance(each, Aside)] == ["Pizza is here"]
    assert len([each for each in story(game, GM) if isinstance(each, Aside)]) == 2
    assert game.calls(Ref(1, 0)) == []
