"""Notes typed at the table: `Name: words`, a line or a paragraph to each."""

import re
from pathlib import PurePath

from sixes.imports.logs.dates import A_DATE, DATE, dating
from sixes.imports.logs.log import Line, Log
from sixes.imports.logs.speech import named

# A script or a spreadsheet can have lines of this shape too.
ENDINGS = ("", ".txt", ".text", ".md", ".markdown", ".log", ".notes")
_TIME = r"\d{1,2}:\d{2}(?::\d{2})?(?:\s?[AaPp][Mm])?"
_STAMP = rf"(?:({DATE})[,T]?\s?)?{_TIME}"
_LEAD = re.compile(rf"(?:[-*•>]\s+|\d{{1,5}}[.)]\s+)?(?:[\[(]?{_STAMP}[\])]?\s+(?:-\s+)?)?")
_HEADING = re.compile(r"#{1,6}\s+")
_ABOUT_THE_LOG = ("date", "played", "title", "session")
_LEAST_NAMED = 0.1


def recognises(text: str, name: str) -> bool:
    if PurePath(name).suffix.lower() not in ENDINGS or re.match(r'\{|\[\s*[\[{"]|<[!?a-zA-Z]', text.lstrip()):
        return False
    rows = [row.strip() for row in text[:100_000].split("\n") if row.strip()]
    return sum(bool(_row(row)[1]) for row in rows) > _LEAST_NAMED * len(rows)


def read(text: str, name: str) -> Log:
    """A line with no name goes on from the one above it. After an empty line, it is narration."""
    said: list[tuple[str, list[str]]] = []
    stamps, title, going, begun = list[str](), "", False, False
    for row in map(str.strip, text.split("\n")):
        stamp, speaker, words = _row(row)
        heading = _HEADING.match(row)
        about = not begun and speaker.lower() in _ABOUT_THE_LOG
        if not begun and (about or heading or (not said and not speaker)) and (day := A_DATE.search(row)):
            stamp = day[0]
        stamps += [stamp] if stamp else []
        if heading or about:
            shown = row[heading.end() :] if heading else f"{speaker}: {words}"
            if not (title or begun) and (heading or speaker.lower() == "title"):
                title = shown if heading else words
            said.append(("", [shown]))
        elif going and row and not speaker:
            said[-1][1].append(row)
        elif row:
            said.append((speaker, [words]))
            begun = begun or bool(speaker)
        going = bool(row) and not (heading or about)
    lines = [_line(speaker, "\n".join(rows).strip()) for speaker, rows in said]
    return Log("Notes", lines, title, dating(stamps))


def _line(speaker: str, words: str) -> Line:
    return Line(speaker, words) if words else Line("", f"{speaker}:")


def _row(row: str) -> tuple[str, str, str]:
    """Its date, speaker and words. A bullet or a time before a name is not part of either."""
    lead = _LEAD.match(row)
    assert lead
    speaker, words = named(row[lead.end() :])
    return (lead[1] or "", speaker, words) if speaker else ("", "", row)
