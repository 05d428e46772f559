"""From a file to a log, in whichever format its contents show it to be."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import PurePath

from sixes.imports.decoding import check_size, read_text
from sixes.imports.logs import captions, dates, discord_json, discord_text, foundry, notes, tavern
from sixes.imports.logs.log import Line, Log
from sixes.imports.logs.speech import sorted_out
from sixes.imports.problems import FileProblem
from sixes.transcripts.printable import printable
from sixes_engine.refusal import LONGEST_NAME

MOST_BYTES = 200_000_000
MOST_LINES = 100_000

_READERS: tuple[tuple[Callable[[str, str], bool], Callable[[str, str], Log]], ...] = (
    (captions.is_vtt, captions.read_vtt),
    (captions.is_srt, captions.read_srt),
    (discord_json.recognises, discord_json.read),
    (tavern.recognises, tavern.read),
    (foundry.recognises, foundry.read),
    (discord_text.recognises, discord_text.read),
    (notes.recognises, notes.read),
)
# Dice bots colour their results as a terminal does. In JSON the code is escaped.
_COLOURS = re.compile(r"(?:\x1b|\\(?<!\\\\)u001[bB])\[[\d;]*m")
_TEXT_ENDINGS = (*filter(None, notes.ENDINGS), ".json", ".jsonl", ".vtt", ".srt")


def read_log(data: bytes, name: str) -> Log | None:
    """None if it is in no format of log. Raises `FileProblem` if it is in one, and cannot be read whole."""
    check_size(data, name, MOST_BYTES)
    try:
        text = _COLOURS.sub("", read_text(data, name, MOST_BYTES)).replace("\u00a0", " ")
    except FileProblem:
        if name.lower().endswith(_TEXT_ENDINGS):
            raise
        return None
    if not (read := next((read for recognises, read in _READERS if recognises(text, name)), None)):
        return None
    log = read(text, name)
    lines = [part for line in log.lines for part in _tidied(line)]
    if not lines:
        raise FileProblem(name, "Nothing is said in this log. Check that it is the right file.")
    if len(lines) > MOST_LINES:
        raise FileProblem(name, f"It has {len(lines):,} lines, and the limit is {MOST_LINES:,}. Split it in parts.")
    path = PurePath(name)
    title = " ".join(printable(log.title or path.stem.replace("_", " ")).split()) or "A table's log"
    dating = log.dating if any(log.dating) else dates.from_name(path.name)
    return replace(log, lines=lines, title=title, dating=dating)


def _tidied(line: Line) -> Iterator[Line]:
    speaker, text = " ".join(printable(line.speaker).split()), printable(line.text).strip()
    if text and len(speaker) > LONGEST_NAME:
        speaker, text = "", f"{speaker}: {text}"
    return sorted_out(Line(speaker, text, line.kind)) if text else iter(())
