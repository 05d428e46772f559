"""Printing, so that no locale can make it fail and no text can steer the terminal."""

import json
import sys
from io import TextIOWrapper

from sixes.transcripts.printable import printable


def prepare() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")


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
