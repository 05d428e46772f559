"""A spreadsheet's cells, and getting them out of CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from sixes.imports.decoding import MOST_BYTES, read_text
from sixes.imports.nodes import Node
from sixes.imports.problems import FileProblem

MOST_CELLS = 50_000
_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 200
_FORMULA = r"'*\s*[=+\-@＝＋－＠]"


@dataclass
class Grid:
    """The filled cells by (row, column), from 1. A cell in `faults` is a problem only if it is read.

    `merges` gives the last cell of each merged block, by its first.
    """

    file: str
    sheet: str = ""
    cells: dict[tuple[int, int], str] = field(default_factory=dict)
    faults: dict[tuple[int, int], str] = field(default_factory=dict)
    merges: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    letters: int = 0

    def put(self, row: int, column: int, text: str, fault: str = "") -> None:
        self.letters += len(text)  # A workbook can repeat one long text in any number of cells.
        if self.letters > MOST_BYTES:
            raise self.node(row, column).problem("The sheet holds too much text. Keep only the party.")
        if text.strip():
            if len(self.cells) == MOST_CELLS:
                raise self.node(row, column).problem(f"Over {MOST_CELLS:,} cells are filled. Keep only the party.")
            self.cells[row, column] = text
            if fault:
                self.faults[row, column] = fault

    def place(self, row: int | None, column: int | None, last: int | None = None) -> str:
        """A cell, a row or a column; or, with `last`, a run of rows or columns."""
        parts = (
            self.sheet and f"sheet {self.sheet}",
            row and (f"rows {row} to {last}" if last else f"row {row}"),
            column
            and (f"columns {_letters(column)} to {_letters(last)}" if last else f"column {_letters(column)}"),
        )
        return ", ".join(part for part in parts if part)

    def node(self, row: int, column: int) -> Node:
        node = Node(self.cells.get((row, column), ""), self.file, self.place(row, column))
        if fault := self.faults.get((row, column)):
            raise node.problem(fault)
        return node


def _letters(column: int) -> str:
    rest, last = divmod(column - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + last)


def read_csv(data: bytes, name: str, score: Callable[[Grid], int]) -> Grid:
    """The cells, cut at whichever delimiter gives the opening rows the best `score`."""
    text = read_text(data, name)
    if "\0" in text:
        raise FileProblem(name, 'This is not UTF-8 text. Save it as "CSV UTF-8".')

    def opening(delimiter: str) -> int:
        rows = (row for row in _rows(text, name, delimiter, strict=False) if any(row[1]))
        return score(_filled(name, ((number, row[:100]) for number, row in islice(rows, _SAMPLE_ROWS))))

    return _filled(name, _rows(text, name, max(_DELIMITERS, key=opening), strict=True))


def _rows(text: str, name: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Reading is `strict` in the end, because a quote left open would swallow the rows below it."""
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for number, row in enumerate(reader, 1):
            yield number, row
    except csv.Error as error:
        if strict:
            mend = "Close each quote just before the next cell, and double any quote inside a cell."
            raise FileProblem(name, f"This is not valid CSV ({error}). {mend}", f"row {number + 1}") from None


def _filled(name: str, rows: Iterator[tuple[int, list[str]]]) -> Grid:
    grid = Grid(name)
    for number, row in rows:
        for column, text in enumerate(row, 1):
            if text:
                grid.put(number, column, text[1:] if text[0] == "'" and re.match(_FORMULA, text) else text)
    return grid


def write_csv(rows: list[list[str]]) -> bytes:
    """CSV that opens as UTF-8. An apostrophe, which `read_csv` drops, keeps text from being a formula."""
    out = io.StringIO()
    csv.writer(out).writerows([["'" + cell if re.match(_FORMULA, cell) else cell for cell in row] for row in rows])
    return out.getvalue().encode("utf-8-sig")
