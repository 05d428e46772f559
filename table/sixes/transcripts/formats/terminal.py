"""A block in a terminal: each line in a column beside its dice."""

from itertools import zip_longest
from textwrap import wrap
from typing import assert_never

from sixes.story.blocks import Block
from sixes.transcripts.formats.paragraphs import DiceRow, Paragraph, paragraphs
from sixes.transcripts.printable import printable

_LONGEST_NAME = 14
# With less room than this beside the dice, a line goes under them.
_LEAST_ROOM = 30


def draw(block: Block, width: int) -> list[str]:
    flat = list(paragraphs(block))
    cells = [_cells(row) for paragraph in flat for row in paragraph.rows]
    columns = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [line for paragraph in flat for line in _lines(paragraph, columns, width)]


def _wrapped(text: str, width: int) -> list[str]:
    return [line for part in printable(text).splitlines() for line in wrap(part, width, break_on_hyphens=False)]


def _cells(row: DiceRow) -> tuple[str, str, str]:
    who = " ".join(printable(row.who).split())
    return who if len(who) <= _LONGEST_NAME else f"{who[: _LONGEST_NAME - 1]}…", row.faces, row.result


def _lines(paragraph: Paragraph, columns: list[int], width: int) -> list[str]:
    match paragraph.kind:
        case "line":
            dice = ["  ".join(map(str.ljust, _cells(row), columns)) for row in paragraph.rows]
            margin = len("  ".join(" " * column for column in columns))
            if width - margin < _LEAST_ROOM:
                return ["", *(f"  {row}".rstrip() for row in dice), *_wrapped(paragraph.text, width)]
            rows = zip_longest(dice, _wrapped(paragraph.text, width - margin - 3), fillvalue="")
            return ["", *(f"{left:<{margin}} │ {right}".rstrip() for left, right in rows)]
        case "session" | "scene" | "contest":
            lines = _wrapped(paragraph.labelled, width)
            return [*lines, ("-" if paragraph.kind == "contest" else "=") * max(map(len, lines), default=0)]
        case "verdict" | "turn":
            return ["", *_wrapped(paragraph.text, width)]
        case "prose" | "action" | "facts" | "note" | "recap":
            return _wrapped(paragraph.labelled, width)
    assert_never(paragraph.kind)
