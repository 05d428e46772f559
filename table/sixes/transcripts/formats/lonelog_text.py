"""Anybody's words, made so that Lonelog cannot read them as notation, nor Markdown as the end of a fence."""

import re

from sixes.transcripts.formats import markdown
from sixes.transcripts.printable import printable

_SIGNS = str.maketrans({"[": "(", "]": ")", "|": "¦", "`": "'", "@": "＠"})
_BRACKETS = str.maketrans({"(": "（", ")": "）"})
_PAIRED = re.compile(r"[^()]*(?:\([^()]*\)[^()]*)*")
# These would make two actors of one.
_JOINS = str.maketrans({"+": "＋", ">": "＞"})
_RULE = re.compile(r"-{3,}|={3,}")
# The colon of a roll, a table, a generator, a speaker or an aside.
_KEYWORD = re.compile(r"(\b(?:d|tbl|gen|PC|N)(?: ?\([^()\n]*\))? *|\([\w ]+):", re.I)
_LINE_START = re.compile(r"^[^\S\n]*(?=[?!]|[ST]\d)", re.M)
_UNSEEN = "\u200b"


def _inert(text: str) -> str:
    text = _RULE.sub("—", printable(text).translate(_SIGNS)).replace("->", "→").replace("=>", "⇒")
    return _KEYWORD.sub(rf"\1{_UNSEEN}:", text)


def line(text: str) -> str:
    """For what follows a symbol or stands in a tag, inside a fence."""
    return _inert(" ".join(printable(text).split()))


def aside(text: str) -> str:
    """For inside round brackets, which it cannot close."""
    words = line(text)
    return words if _PAIRED.fullmatch(words) else words.translate(_BRACKETS)


def name(text: str) -> str:
    return line(text).translate(_BRACKETS | _JOINS)


def heading(text: str) -> str:
    """For one line outside a fence."""
    return markdown.escaped(line(text))


def prose(text: str) -> str:
    """For paragraphs outside a fence."""
    lines = "\n".join(map(line, printable(text).split("\n")))
    return markdown.prose(_LINE_START.sub(_UNSEEN, lines))
