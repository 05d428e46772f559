"""The list of games, and addresses that lead to none."""

import sqlite3
from contextlib import closing

from sixes.adventure import marks
from sixes.adventure.loading import shipped
from sixes.adventure.progress import Progress
from sixes.play.starts import start_adventure
from sixes.transcripts.exporting import export
from sixes_engine.commands import Correct
from tests.support.games import dock_game, ready


def adventure(library):
    return start_adventure(library, next(iter(shipped().values())), [ready("Oily Jansen")])


def test_games_of_one_title_are_told_apart_and_follow_an_undo(page, library):
    adventure(library), (game := adventure(library))
    game.play(Correct("oily-jansen", glory=41), Progress(game.state).marking(marks.ENDED.to("free")))
    assert page("games").text.count("The dock at Port Ergan · Glory: Oily Jansen") == 2
    assert "Ended · The dock at Port Ergan · Glory: Oily Jansen 41" in page("games").text
    game.undo()
    assert "Ended" not in page("games").text


def test_the_list_opens_no_game_so_a_damaged_one_is_listed_too(page, library, game, home):
    with closing(sqlite3.connect(home / "sixes.db")) as database, database:
        database.execute("UPDATE moves SET events = '['")
    library._open.clear()
    shown = page("games")
    assert "The dock at Port Ergan · Glory: Ann" in shown.text
    assert "is damaged" in shown.click("Resume").text


def test_a_game_is_imported_from_the_list(page, library, game):
    shown = page("games")
    shown.one("file_uploader", "A game").upload("game.json", export(game, "json").encode())
    assert shown.click("Import it").text.count("Glory: Ann") == 2


def test_the_players_view_stays_with_a_game_that_is_deleted(page, library, game):
    shown = page("players")
    dock_game(library)
    library.delete(game.id)
    assert "has been deleted" in shown.run().text and "Port Ergan" not in shown.text
    assert not shown.app.button
    library.restore(game.id)
    assert "Port Ergan" in shown.run().text


def test_an_address_of_no_game_opens_no_other(page, game):
    shown = page("players", game="nonesuch")
    assert "not among the games here" in shown.text and "Port Ergan" not in shown.text


def test_deleting_the_game_that_a_tab_was_at_lets_it_go_on_to_another(page, library, game):
    other = dock_game(library)
    shown = page("games").click("Resume").click("Delete")
    assert [info.id for info in library.games(deleted=True)] == [other.id]
    assert "game" not in shown.app.session_state
