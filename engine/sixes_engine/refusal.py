"""How the engine says no, and the limits that it holds input to."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

MOST_POINTS = 9_999
MOST_WEIGHTS = 100_000_000
MOST_TROOPS = 1_000_000
MOST_IN_CROWD = 50
MOST_EFFECTS = 20
LONGEST_NAME = 80
LONGEST_TEXT = 4_000

_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class Refused(Exception):
    """A command that changed nothing. `rule` is the heading in the rules that forbids it, if one does."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(f"{reason} (Rule: {rule}.)" if rule else reason)
        self.reason = reason
        self.rule = rule


def check_range(what: str, value: int, least: int = 0, most: int = MOST_POINTS) -> None:
    if not least <= value <= most:
        raise Refused(f"{what} must be from {least:,} to {most:,}, not {value:,}.")


def check_length(what: str, *texts: str, longest: int = LONGEST_TEXT) -> None:
    if any(len(text) > longest for text in texts):
        raise Refused(f"{what} can be at most {longest:,} characters long.")
    if any(_HALF_A_CHARACTER.search(text) for text in texts):
        raise Refused(f"{what} holds half of a character, which cannot be saved. Type it again.")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    known = list(known)
    if near := get_close_matches(word, known, n=1):
        return f"Did you mean {near[0]}?"
    return f"Use one of: {', '.join(known)}." if known else "There are none to choose from."
