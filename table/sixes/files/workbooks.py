"""Getting the cells out of an Excel workbook."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from sixes.files.grids import Grid
from sixes.files.problems import FileProblem
from sixes.files.reading import check_size

MOST_UNPACKED = 5_000_000
MOST_TAGS = 200_000  # openpyxl makes an object of every XML element, so these are what cost time and memory.
MOST_SHEETS = 50
# Spreadsheets write out cells that are only formatted, and a row far down the sheet implies all above it.
MOST_SCANNED = 3_000_000


def read_workbook(data: bytes, name: str) -> list[Grid]:
    """Every visible sheet. A formula is read as the result that was saved with it."""
    check_size(data, name)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                raise _too_big(name, f"It unpacks to over {MOST_UNPACKED:,} bytes")
            if sum(archive.open(part).read(MOST_UNPACKED).count(b"<") for part in archive.infolist()) > MOST_TAGS:
                raise _too_big(name, "It holds too many cells and formats")
        with warnings.catch_warnings(action="ignore"):  # They are all about features that openpyxl skips.
            return _grids(data, name)
    except FileProblem:
        raise
    except Exception as error:  # openpyxl has no error of its own: a damaged file raises whatever it trips on.
        mend = "It may be damaged, or have a password. Open it, and save it again as .xlsx or CSV UTF-8."
        raise FileProblem(name, f"This cannot be read as an Excel workbook. {mend}") from error


def _too_big(name: str, reason: str) -> FileProblem:
    return FileProblem(name, f"{reason}. Copy the party into a workbook of its own.")


def _grids(data: bytes, name: str) -> list[Grid]:
    grids: dict[str, Grid] = {}
    formulas = []
    for sheet, cell in _cells(data, name, results=False):
        grid = grids.setdefault(sheet, Grid(name, sheet))
        if cell.data_type == "f":
            formulas.append((sheet, cell.row, cell.column))
        elif cell.value is not None:
            _put(grid, cell)
    waiting = set(formulas)
    for sheet, cell in _cells(data, name, results=True) if waiting else ():
        if (sheet, cell.row, cell.column) not in waiting:
            continue
        if cell.value is not None:
            _put(grids[sheet], cell)
        elif cell.data_type != "str":  # That type is a formula whose result is empty text.
            grids[sheet].put(cell.row, cell.column, "=")
            fault = "This formula has no saved result. Open the workbook and save it again, or type the value."
            grids[sheet].faults[cell.row, cell.column] = fault
    return list(grids.values())


def _cells(data: bytes, name: str, results: bool) -> Iterator[tuple[str, Any]]:
    scanned = 0
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)) as book:
        if len(book.worksheets) > MOST_SHEETS:
            raise _too_big(name, f"It has over {MOST_SHEETS} sheets")
        sheet: Any
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # The size that a sheet claims for itself is often wrong.
            for row in sheet.iter_rows() if sheet.sheet_state == "visible" else ():
                scanned += 1 + len(row)
                if scanned > MOST_SCANNED:
                    raise _too_big(name, f"Its sheets span over {MOST_SCANNED:,} cells")
                yield from ((sheet.title, cell) for cell in row if hasattr(cell, "row"))


def _put(grid: Grid, cell: Any) -> None:
    value = cell.value
    grid.put(cell.row, cell.column, f"{value:.15g}" if isinstance(value, float) else str(value))
    if cell.data_type == "e":
        grid.faults[cell.row, cell.column] = (
            f"This cell holds the error {value}. Mend its formula, or type the value."
        )
    elif isinstance(value, date | time | timedelta):
        fault = "The spreadsheet has made this cell a date or time. Format it as text, and type it again."
        grid.faults[cell.row, cell.column] = fault
