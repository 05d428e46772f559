"""Printing, so that no locale can make it fail and no text can steer the terminal."""

import codecs
import json
import sys
import unicodedata
from io import TextIOWrapper

from sixes.transcripts.printable import printable

_PLAINER = {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "--", "·": "-", "×": "x", "│": "|"}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _PLAINER.get(char) or unaccented or "?", error.start + 1


def prepare() -> None:
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="plainer")


def say(text: str) -> None:
    print(printable(text), flush=True)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_file(text: str) -> None:
    """An export is UTF-8 wherever it is piped, and in the locale's encoding only on a screen."""
    if not sys.stdout.isatty() and isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(text)


def warn(text: str) -> None:
    """One line on stderr."""
    print(" ".join(printable(text).split()), file=sys.stderr, flush=True)
