"""The story in a terminal: each line in a column beside its dice."""

import shutil
from itertools import zip_longest
from textwrap import wrap

from sixes.story.passages import Passage
from sixes.transcripts.outline import Block, Throw, blocks_of
from sixes.transcripts.printable import printable
from sixes_ui.cli.terminal import say

_NARROWEST, _WIDEST = 40, 130
_LONGEST_NAME = 14
# With less room than this beside the dice, a line goes under them.
_LEAST_ROOM = 30


def tell(passage: Passage) -> None:
    width = min(max(shutil.get_terminal_size((_WIDEST, 0)).columns, _NARROWEST), _WIDEST) - 1
    blocks = list(blocks_of(passage))
    cells = [_cells(throw) for block in blocks for throw in block.throws]
    columns = [max(map(len, column)) for column in zip(*cells, strict=True)]
    if lines := [line for block in blocks for line in _lines(block, columns, width)]:
        say("\n".join(lines) + "\n")


def _wrapped(text: str, width: int) -> list[str]:
    return [line for part in printable(text).splitlines() for line in wrap(part, width, break_on_hyphens=False)]


def _cells(throw: Throw) -> tuple[str, str, str]:
    who = " ".join(printable(throw.who).split())
    return who if len(who) <= _LONGEST_NAME else f"{who[: _LONGEST_NAME - 1]}…", throw.dice, throw.result


def _lines(block: Block, columns: list[int], width: int) -> list[str]:
    if block.kind == "line":
        dice = ["  ".join(map(str.ljust, _cells(throw), columns)) for throw in block.throws]
        margin = len("  ".join(" " * column for column in columns))
        if width - margin < _LEAST_ROOM:
            return ["", *(f"  {row}".rstrip() for row in dice), *_wrapped(block.text, width)]
        rows = zip_longest(dice, _wrapped(block.text, width - margin - 3), fillvalue="")
        return ["", *(f"{left:<{margin}} │ {right}".rstrip() for left, right in rows)]
    lines = _wrapped(f"{block.label}: {block.text}" if block.label else block.text, width)
    if block.kind in ("scene", "contest"):
        return [*lines, ("=" if block.kind == "scene" else "-") * max(map(len, lines), default=0)]
    return ["", *lines] if block.kind in ("verdict", "turn") else lines
