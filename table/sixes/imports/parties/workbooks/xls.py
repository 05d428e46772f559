"""The sheets of an Excel 97-2003 workbook.

A few wrong bytes can send xlrd round a loop that fills memory, and nothing shows that beforehand. So it runs in a
process of its own, with limits.
"""

import io
import pickle
import subprocess
import sys
from collections.abc import Iterator

import xlrd

from sixes.imports.parties.grids import Grid
from sixes.imports.parties.workbooks.cells import DATED, failed, shown
from sixes.imports.problems import FileProblem

MOST_SECONDS = 15
MOST_MEMORY = 400_000_000


def read_xls(data: bytes, name: str) -> Iterator[Grid]:
    command = [sys.executable, "-P", "-c", f"import {__name__} as xls; xls.answer()"]
    asked = pickle.dumps((data, name))
    done = subprocess.run(command, input=asked, capture_output=True, timeout=MOST_SECONDS, check=True)
    found: list[Grid] | FileProblem = pickle.loads(done.stdout)
    if isinstance(found, FileProblem):
        raise found
    return iter(found)


def answer() -> None:
    """The other process's side of `read_xls`."""
    if sys.platform == "linux":  # Other systems do not enforce this limit.
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    try:
        pickle.dump(list(_grids(*pickle.load(sys.stdin.buffer))), sys.stdout.buffer)
    except FileProblem as problem:
        pickle.dump(problem, sys.stdout.buffer)


def _grids(data: bytes, name: str) -> Iterator[Grid]:
    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True)
    for sheet in (each for each in book.sheets() if not each.visibility):
        merges = {(top + 1, left + 1): (bottom, right) for top, bottom, left, right in sheet.merged_cells}
        grid = Grid(name, sheet.name, merges=merges)
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row), 1):
                grid.put(row + 1, column, *_value(cell))
        yield grid


def _value(cell: xlrd.sheet.Cell) -> tuple[str, str]:
    """The cell's text, and its fault if it has one."""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        error = xlrd.error_text_from_code[int(cell.value)]
        return error, failed(error)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return str(bool(cell.value)), ""
    return shown(cell.value), DATED if cell.ctype == xlrd.XL_CELL_DATE else ""
