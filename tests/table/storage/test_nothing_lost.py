"""Kills and races, with real processes and threads."""

import multiprocessing
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sixes import Host, Library, Stale
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine.commands import Rest, Say
from sixes_engine.events import Said
from tests.support.databases import needs_fork
from tests.support.games import argument, bouts, dock_game, load_commands


def play_until_killed(home, game_id, shown):
    library = Library(home)
    game = library.open(game_id)
    shown.send(game.info.head)
    while True:
        shown.send(game.play(Rest(), argument(friendly=True)).number)


@needs_fork
def test_a_hundred_kills_lose_no_move_that_was_shown_and_leave_no_half_move(home):
    library, chance, forking = Library(home), random.Random(1), multiprocessing.get_context("fork")
    games = [dock_game(library, seed) for seed in range(10)]
    games[0].play(argument(friendly=True))
    library.close()
    for kill in range(100):
        game_id, (heard, shown) = games[kill % 10].id, forking.Pipe(duplex=False)
        player = forking.Process(target=play_until_killed, args=(home, game_id, shown))
        player.start()
        shown.close()
        last = heard.recv()
        time.sleep(chance.uniform(0, 0.06))
        os.kill(player.pid, signal.SIGKILL)
        player.join()
        with pytest.raises(EOFError):
            while True:
                last = heard.recv()
        library = Library(home)
        game = library.open(game_id)
        assert game.info.head - last in (0, 1)
        assert (
            game.info.head
            == len(game.history.moves)
            == game.info.revision
            == len(game.history.line(game.info.head))
        )
        assert len([ref for ref in game.history.takes if game.history.takes[ref]]) >= 2 * (game.info.head - 2)
        library.close()
    played = 0
    for game in (Library(home).open(each.id) for each in games):
        commands = [command for move in game.history.moves.values() for command in load_commands(move.commands)]
        assert Run(State()).play(*commands).state == game.state
        assert all(bout.take for bout in bouts(game))
        played += game.info.head
    assert played > 40


def say_each(game, name):
    """Retry when another writer got in first, as a person would on seeing the page redraw."""
    for number in range(25):
        while True:
            try:
                game.play(Say(f"{name} {number}"))
                break
            except Stale:
                continue


def assert_all_said_once_in_order(game, names):
    said = [
        event.text
        for number in game.history.line(game.info.head)
        for event in game.history.events(number)
        if isinstance(event, Said)
    ]
    for name in names:
        assert [text for text in said if text.startswith(name)] == [f"{name} {number}" for number in range(25)]


@needs_fork
def test_two_processes_never_double_drop_or_overwrite_a_move(home):
    library = Library(home)
    game_id = dock_game(library).id
    library.close()
    forking = multiprocessing.get_context("fork")
    players = [
        forking.Process(target=lambda name=name: say_each(Library(home).open(game_id), name)) for name in "ab"
    ]
    for player in players:
        player.start()
    for player in players:
        player.join()
    assert_all_said_once_in_order(Library(home).open(game_id), "ab")


def test_two_tabs_never_double_drop_or_overwrite_a_move(library):
    game = dock_game(library)
    with ThreadPoolExecutor() as tabs:
        list(tabs.map(lambda name: say_each(library.open(game.id), name), "abc"))
    assert_all_said_once_in_order(game, "abc")


def test_the_same_click_from_two_tabs_is_one_move(library):
    game, host = dock_game(library, glory=2), Host(library)
    seen = game.info.revision
    with ThreadPoolExecutor() as tabs:
        clicks = [tabs.submit(host.play, game, argument(), revision=seen) for _ in range(4)]
    assert sorted(type(click.exception()).__name__ for click in clicks) == ["NoneType", "Stale", "Stale", "Stale"]
    assert len([bout for bout in bouts(game) if not bout.record.terms.retaliation]) == 1
