"""Games to make transcripts of."""

from datetime import datetime, timedelta, timezone
from itertools import islice
from pathlib import Path

from sixes.imports.scripts import play_script
from sixes.play.library import Library
from sixes.play.records import Note
from sixes.transcripts.appending import append_script, plans_of
from sixes.transcripts.sessions import sessions
from tests.support.random_play import random_steps

SCRIPTS = Path(__file__).parents[3] / "fixtures" / "scripts"


class Clock:
    """Friday evening, and a minute later each time that it is read."""

    def __init__(self):
        self.now = datetime(2026, 3, 6, 19, tzinfo=timezone(timedelta(hours=1)))

    def __call__(self):
        self.now += timedelta(minutes=1)
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


def clocked(home):
    return Library(home, clock=Clock())


def script(name):
    return (SCRIPTS / f"{name}.yaml").read_bytes()


def dock(library, title="The Ergan Road"):
    return library.start(title, plans_of(play_script(script("dock"), "dock.yaml")))


def five_sessions(library):
    game = dock(library)
    for name in ("customs", "forest", "wager", "boarding"):
        library.clock.wait(days=7)
        append_script(game, script(name), name)
    return game


def random_plans(seed, moves):
    """Random play, with a move ending wherever the next command is not a throw."""

    def plans():
        commands = []
        for _, command, _, _ in random_steps(seed):
            if commands and command.type != "throw":
                yield "play", commands
                commands = []
            commands.append(command)

    return list(islice(plans(), moves))


def retell(game, number, kind, text, author=""):
    """Retell a session as it now stands."""
    return game.put_note(Note(sessions(game)[number - 1].end, kind, text, game.info.updated, author=author))
