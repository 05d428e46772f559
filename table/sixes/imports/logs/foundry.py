"""Foundry VTT's exported chat log."""

import re

from sixes.imports.logs.dates import DATE, dating
from sixes.imports.logs.log import Line, Log

WHISPERS = (
    "Foundry does not mark whispers or blind rolls, so they look like any other line. "
    "The players can read whatever is not marked secret."
)
_OPENING = rf"\[({DATE}[^\]\n]{{1,30}})\][^\S\n]*(.*)$"
_ENTRY = re.compile(rf"(?:\A|^-{{20,}}\n+){_OPENING}", re.M)
_RULE = re.compile(r"^\s?-{20,}\s?$", re.M)
_ITS_OWN_DATE = re.compile(r"\d{1,2}/\d{1,2}/\d{4},\s\d{1,2}:\d\d:\d\d\s[AP]M")


def recognises(text: str, name: str) -> bool:
    if not (first := _ENTRY.match(_trimmed(text[:2_000]))):
        return False
    return bool(_RULE.search(text) or (_ITS_OWN_DATE.fullmatch(first[1]) and ":" not in first[2]))


def read(text: str, name: str) -> Log:
    _, *parts = _ENTRY.split(re.sub(r"\n-{20,}\Z", "", _trimmed(text)))
    stamps, bodies = parts[::3], (re.sub(r"\n{3,}", "\n\n", body) for body in parts[2::3])
    when = dating(stamps, month_first=bool(_ITS_OWN_DATE.fullmatch(stamps[0])))
    return Log("A Foundry chat log", list(map(Line, parts[1::3], bodies)), "", when, (WHISPERS,))


def _trimmed(text: str) -> str:
    """A card's words come with the indentation of its HTML."""
    return "\n".join(map(str.strip, text.strip().split("\n")))
