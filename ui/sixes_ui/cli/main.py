"""The `sixes` command: what it takes, and how it ends. See `docs/command-line.md`.

Each command's module is imported only when it is run, so that `--help` answers at once.
"""

import gc
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn, get_args

from sixes.errors import NoSuchGame, Stale, StorageError
from sixes.transcripts.formats import FORMATS, Detail
from sixes_ui.cli import terminal

_GAME = "a game's title or id"
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        terminal.warn(f"{self.prog}: {message.rstrip('.')}. See `{self.prog} --help`.")
        raise SystemExit(2)


def parser() -> ArgumentParser:
    top = _Parser(
        prog="sixes",
        description="A narrative play engine for The Maiden Saga. With no command, it opens the table.",
    )
    top.add_argument("--port", type=int, metavar="N", help="the table's port (default: the first free from 8666)")
    top.add_argument("--no-browser", action="store_true", help="print the table's address, and open nothing")
    top.set_defaults(handler="serving:serve")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, handler: str, purpose: str) -> ArgumentParser:
        made = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        made.set_defaults(handler=handler)
        return made

    run = command("run", "scripts:run", "play a script and tell its story")
    run.add_argument("script", metavar="SCRIPT", help="a YAML file of characters and steps")
    run.add_argument("--json", action="store_true", help="print only the result, and call no model")
    keeping = run.add_mutually_exclusive_group()
    keeping.add_argument("--save", action="store_true", help="keep it as a new game")
    keeping.add_argument("--into", metavar="GAME", help=f"play it on the end of this game: {_GAME}")

    _play(command("play", "playing:play", "play solo in the terminal, one line a turn"))
    _autoplay(command("autoplay", "autoplaying:autoplay", "let the computer play an adventure"))
    command("games", "saved_games:games", "list the saved games")
    _export(command("export", "saved_games:export", "write out a game's transcript"))
    _import(command("import", "archives:bring_in", "bring in a table's log, a card, a lorebook or a JSON export"))
    verify = command("verify", "archives:verify", "replay the rules over a JSON export's dice")
    verify.add_argument("file", metavar="FILE", help="a game exported as JSON")
    backup = command("backup", "saved_games:backup", "copy every game to one file")
    backup.add_argument("file", metavar="FILE", nargs="?", help="a new file (default: dated, in the data folder)")
    restore = command(
        "restore", "saved_games:restore", "replace every game with a backup's, keeping a copy of them"
    )
    source = restore.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", nargs="?", help="a backup")
    source.add_argument("--afresh", action="store_true", help="start again with no games")

    odds = command("odds", "odds:odds", "give the exact chance of winning a plain race")
    odds.add_argument("a", metavar="A", type=int, help="the points of the side whose chance is given")
    odds.add_argument("b", metavar="B", type=int, help="the other side's points")
    odds.add_argument("--first", type=str.lower, choices=("a", "b"), default="a", help="who throws first (a)")
    odds.add_argument("--drive", type=str.lower, choices=("a", "b", "both"), help="who makes sixes (nobody)")
    odds.add_argument("--json", action="store_true", help='print {"win": CHANCE}')

    party = command("characters", "characters:characters", "show the party in a file, as Sixes reads it")
    party.add_argument("file", metavar="FILE", help="a CSV, XLSX, XLS, ODS or YAML file")
    party.add_argument("--json", action="store_true", help="print every key of every sheet")

    schema = command("schema", "schemas:schema", "print the JSON Schema of a script or an adventure")
    schema.add_argument("kind", type=str.lower, choices=("script", "adventure"), help="which kind of file")
    _flavour(command("flavour", "flavour:flavour", "write flavour text to read aloud"))
    return top


def _play(command: ArgumentParser) -> None:
    which, add = command.add_mutually_exclusive_group().add_argument, command.add_argument
    which("adventure", metavar="ADVENTURE", nargs="?", help="an id, a title or a YAML file (default: the first)")
    which("--premise", metavar="TEXT", help="have the model draw up a campaign about this, which may be empty")
    which("--game", metavar="GAME", help=f"go on with a saved game: {_GAME}")
    add("--pc", metavar="NAME", help="a ready-made character (default: whoever suits the adventure)")
    add("--rivals", type=int, metavar="N", help="rivals in the race for Glory (2)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same dice (default: a fresh one)")
    add("--save", action="store_true", help="keep it as a new game")
    add("--json", action="store_true", help="print one object for the opening, and one for each line")


def _autoplay(command: ArgumentParser) -> None:
    add = command.add_argument
    add("adventure", metavar="ADVENTURE", nargs="?", help="an id, a title or a YAML file (default: the first)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same game (default: a fresh one)")
    add("--moves", type=int, metavar="N", default=30, help="how many of the player's moves to make (30)")
    add("--pc", metavar="NAME", help="a ready-made character (default: whoever suits the adventure)")
    add("--rivals", type=int, metavar="N", default=2, help="rivals in the race for Glory (2)")
    add("--save", action="store_true", help="keep it as a new game")


def _export(command: ArgumentParser) -> None:
    add = command.add_argument
    add("game", metavar="GAME", help=_GAME)
    formats, details = tuple(FORMATS), get_args(Detail)
    add("--format", type=str.lower, choices=formats, help="default: as the name after -o ends, or else md")
    add("--detail", type=str.lower, choices=details, help="default: dice, or chapters for an EPUB")
    add("--session", type=int, metavar="N", help="one play session, counted from 1 (default: the campaign)")
    add("--secrets", action="store_true", help="include the GM's secrets")
    add("--no-talk", dest="talk", action="store_false", help="leave out table talk")
    add("-o", "--output", metavar="FILE", help="write to this file instead of printing")


def _import(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="its format is told from what it holds")
    command.add_argument("--into", metavar="GAME", help=f"add it to this game: {_GAME} (default: a new game)")
    command.add_argument("--role", type=str.lower, choices=("npc", "pc"), default="npc", help="of a card (npc)")
    add = command.add_argument_group("for a log").add_argument
    add("--preview", action="store_true", help="print its speakers and numbered lines, and save nothing")
    add("--date", metavar="YYYY-MM-DD", help="the day it was played (default: the log's own, or else today)")
    add("--title", metavar="TEXT", help="of the new game (default: from the log)")
    add("--speaker", action="append", metavar="NAME=CHARACTER", help="who a speaker is (default: their namesake)")
    add("--narrator", action="append", metavar="NAME", help="a speaker whose lines are narration")
    add("--talk", action="append", metavar="LINES", help="table talk: numbers such as 3,10-12, or a speaker")
    add("--secret", action="append", metavar="LINES", help="lines for the GM alone, named in the same way")
    add("--story", action="append", metavar="LINES", help="lines that are part of the story after all")
    add("--again", action="store_true", help="add it even if the game has it already")


def _flavour(command: ArgumentParser) -> None:
    add = command.add_argument
    add("kind", metavar="KIND", help="place, entrance, reply, rumour or conflict")
    add("subject", metavar="SUBJECT", nargs="+", help="who or what it is about")
    add("--about", default="", metavar="WORDS", help="what was said to the subject of a reply")
    add("--mood", default="", help="of a reply: friendly, wary, hostile or evasive")
    add("--people", default="", help="the subject's people, such as Makean")
    add("--calling", default="", help="the subject's trade, such as guard")
    add("--pronouns", default="they", help="he, she or they (they)")
    add("--winner", default="", metavar="NAME", help="who won the conflict")
    add("--loser", default="", metavar="NAME", help="who lost it")
    add("--attribute", default="", help="what it was fought in, such as Guile")
    add("--count", type=int, default=1, metavar="N", help="how many alternatives to write (1)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same text (default: the next unused)")


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status: 0, 1 for a refusal or a failed check, or 2 for arguments that make no sense."""
    terminal.prepare()
    try:
        status = _carry_out(arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        terminal.warn(f"{error.filename or 'The output'} cannot be used: {error.strerror}.")
        return 1


def _carry_out(arguments: Sequence[str] | None) -> int:
    options = parser().parse_args(arguments)
    module, name = options.handler.split(":")
    # What is imported lives for good, and searching it for garbage would only slow the start and the exit.
    gc.disable()
    handler = getattr(import_module(f"sixes_ui.cli.{module}"), name)
    from sixes.imports.problems import FileProblem
    from sixes_engine import Refused

    gc.freeze()
    gc.enable()
    try:
        return int(handler(options) or 0)
    except (Refused, FileProblem, StorageError, NoSuchGame, Stale) as error:
        terminal.warn(str(error))
    except UnicodeEncodeError:
        terminal.warn("An argument is not text in this terminal's encoding. Type it again.")
    return 1
