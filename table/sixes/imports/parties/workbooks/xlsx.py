"""The sheets of an Excel workbook."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any

from defusedxml.ElementTree import parse
from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from sixes.imports.parties.grids import Grid
from sixes.imports.parties.workbooks.cells import DATED, UNSAVED, failed, shown, too_big

# Spreadsheets write out cells that are only formatted, and a row far down the sheet implies all above it.
MOST_SCANNED = 3_000_000


def read_xlsx(data: bytes, name: str) -> Iterator[Grid]:
    """openpyxl gives either formulas or their results, so it takes both to tell that a result is missing."""
    scanned = 0

    def cells(sheet: Any) -> Iterator[Any]:
        nonlocal scanned
        sheet.reset_dimensions()  # The size that a sheet claims for itself is often wrong.
        for row in sheet.iter_rows():
            scanned += 1 + len(row)
            if scanned > 2 * MOST_SCANNED:
                raise too_big(name, f"Its sheets span over {MOST_SCANNED:,} cells")
            yield from (cell for cell in row if hasattr(cell, "row"))

    # The warnings are all about features that openpyxl skips.
    with warnings.catch_warnings(action="ignore"), _open(data, False) as typed, _open(data, True) as saved:
        for formulas, results in zip(typed.worksheets, saved.worksheets, strict=True):
            if results.sheet_state == "visible":
                grid = Grid(name, results.title, merges=_merges(results))
                for formula, cell in zip(cells(formulas), cells(results), strict=True):
                    _put(grid, cell, formula.data_type == "f")
                yield grid


def _open(data: bytes, results: bool) -> closing[Any]:
    return closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False))


def _merges(sheet: Any) -> dict[tuple[int, int], tuple[int, int]]:
    """Read from the XML, since openpyxl lists merges only in the mode that makes an object of each cell in them."""
    with sheet._get_source() as source:
        ranges = [CellRange(merge.attrib["ref"]) for merge in parse(source).iterfind("{*}mergeCells/*")]
    return {(each.min_row, each.min_col): (each.max_row, each.max_col) for each in ranges}


def _put(grid: Grid, cell: Any, is_formula: bool) -> None:
    if cell.data_type == "e":
        grid.put(cell.row, cell.column, str(cell.value), failed(cell.value))
    elif isinstance(cell.value, date | time | timedelta):
        grid.put(cell.row, cell.column, str(cell.value), DATED)
    elif cell.value is not None:
        grid.put(cell.row, cell.column, shown(cell.value))
    elif is_formula and cell.data_type != "str":  # That type is a formula whose result is empty text.
        grid.put(cell.row, cell.column, "=", UNSAVED)
