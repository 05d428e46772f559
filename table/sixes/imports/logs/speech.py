"""Telling a speaker's name from their words, and what is said in the story from what is said at the table."""

import re
from collections.abc import Iterator

from sixes.imports.logs.log import Line

_NAME = r"[^\W_][\w .'’#@&/()\u00a0\u0300-\u036f\u0900-\u0dff-]{0,59}?"
_NAMED = re.compile(
    rf"(?:(?P<bold>\*\*|__)(?P<bolded>{_NAME})(?::(?P=bold)|(?P=bold):)|\[(?P<bracketed>{_NAME})\]:"
    rf"|(?P<plain>{_NAME}(?:, {_NAME})??(?: \([^():]{{1,40}}\))?)\s?(?::(?=\s|$|[^\W\d_]|[\"“'‘(*])|：))\s*"
)
_MOST_WORDS = 5
_AT_THE_TABLE = re.compile(r"(?i)[(\[]\s*ooc\b|ooc\s*[:-]|/ooc\b|//")
_TABLE_NAME = re.compile(r"(?i)ooc|table talk|.*[(\[](?:ooc|out of character)[)\]]")
_SECRET_NAME = re.compile(r"(?i)(?:gm(?:'s|’s)? )?secret|.*\((?:secret|whisper|private)[^()]*\)")
# Only at the end of a line, since a roll may open with two brackets.
_BRACKETED = re.compile(r"(?<!\S)(\(\((?:(?!\(\(|\)\)).)*\){2,3})[^\S\n]*$", re.S | re.M)


def named(text: str) -> tuple[str, str]:
    """The speaker and the words of `Name: words`. Without a name, all of it is words."""
    if not (found := _NAMED.match(text)):
        return "", text
    name = found["bolded"] or found["bracketed"] or found["plain"]
    words = name.partition("(")[0].split()
    clause = len(words) > _MOST_WORDS or (len(words) > 2 and words[-1].islower()) or ", " in name.partition("(")[0]
    surname_first = len(words) <= 3 and all(word.istitle() for word in words)
    if found["plain"] and ((clause and not surname_first) or not any(map(str.isalpha, name))):
        return "", text
    return name.strip(), text[found.end() :]


def sorted_out(line: Line) -> Iterator[Line]:
    """The line with its out-of-character parts as table talk. One that calls itself a secret is one."""
    if _SECRET_NAME.fullmatch(line.speaker):
        yield line._replace(kind="secret")
    elif line.kind != "story":
        yield line
    elif _TABLE_NAME.fullmatch(line.speaker) or _AT_THE_TABLE.match(line.text):
        yield line._replace(kind="talk")
    elif "((" not in line.text:
        yield line
    else:
        for place, part in enumerate(_BRACKETED.split(line.text)):
            if part.strip():
                yield Line(line.speaker, part.strip(), "talk" if place % 2 else "story")
