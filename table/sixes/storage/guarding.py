"""Keeping a file that the user names from taking the place of a database, or of the settings."""

import os
from pathlib import Path

from sixes.errors import StorageError
from sixes.storage import files
from sixes.storage.failures import plain_errors
from sixes.storage.files import COMPANIONS, DATABASE

_SETTINGS = ("settings.json", "keys.json", "models.json", "flavour-seed")


def check_not_ours(target: Path, home: Path) -> None:
    """By whatever name or link it is reached, and whether or not it is there yet."""
    with plain_errors(target):
        if what := _what_is(Path(os.path.realpath(target)), home):
            raise StorageError(f"{target} is {what}. Choose another name.")


def _what_is(target: Path, home: Path) -> str:
    live = files.followed(home / DATABASE)
    endings = ("", *COMPANIONS, ".lock", ".open", ".incoming", ".drafts")
    if any(_same(target, files.beside(live, ending)) for ending in endings):
        return "where your games are kept"
    if any(_same(target, home / name) for name in _SETTINGS):
        return "where your settings are kept"
    whole = [Path(str(target).removesuffix(ending)) for ending in COMPANIONS]
    kept = list(home.glob("sixes*.db"))  # A damaged one may not look like a database.
    if any(files.is_sqlite(each) or any(_same(each, copy) for copy in kept) for each in whole):
        return "a database, or part of one"
    return ""


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    # Letter case may mean nothing on this disk.
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
