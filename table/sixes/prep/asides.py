"""What a GM writes in [brackets] in a stake, a secret or a handout's title is for the GM alone."""

import re

from sixes.play.records import Handout
from sixes_engine.commands import Say

_INNERMOST = re.compile(r"\s*\[[^\[\]]*(?:\]|$)")


def without_asides(words: str) -> str:
    """A bracket that is never closed hides all that follows it."""
    while (shorter := _INNERMOST.sub("", words)) != words:
        words = shorter
    return words.strip()


def sides_of(stake: str) -> tuple[str, str]:
    """The starting side's part, before a semicolon, and the other side's."""
    first, _, second = without_asides(stake).partition(";")
    return first.strip(), second.strip()


def as_stake(first: str, second: str) -> str:
    return "; ".join(each.replace(";", ",") for each in (first, second)).removesuffix("; ")


def telling(secret: str) -> Say:
    return Say(without_asides(secret))


def handing_out(handout: Handout) -> Say:
    """One with no title for the players is read as narration."""
    return Say(handout.text, speaker=without_asides(handout.title))
