"""Databases in the states that kills leave them in."""

import multiprocessing
import os
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from sixes import Library

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start many processes quickly")


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def titles(home):
    with closing(Library(home)) as library:
        return sorted(info.title for info in library.games())


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def in_a_child(work):
    """Whether it finished, and was not killed."""
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    child.join()
    assert child.exitcode in (0, -signal.SIGKILL)
    return child.exitcode == 0


def play_and_die(home, play):
    """What `play` does is left only in the -wal."""

    def work():
        library = Library(home)
        play(library)
        die()

    in_a_child(work)
    assert (home / "sixes.db-wal").stat().st_size


def survives(work, folder, step):
    """Kill it just before the `step`th time that it opens, moves or removes anything in the folder."""

    def watched():
        steps = iter(range(step))

        def watch(event, details):
            on_disk = event.startswith(("open", "os.", "shutil.", "sqlite3.connect"))
            if on_disk and details and folder.name in str(details[0]) and next(steps, None) is None:
                die()

        sys.addaudithook(watch)
        work()

    return in_a_child(watched)
