"""Getting the cells out of a workbook, within the same limits whatever its format."""

import io
from zipfile import ZipFile

from sixes.imports.decoding import check_size
from sixes.imports.parties.grids import Grid
from sixes.imports.parties.workbooks.cells import too_big
from sixes.imports.parties.workbooks.ods import read_ods
from sixes.imports.parties.workbooks.xls import read_xls
from sixes.imports.parties.workbooks.xlsx import read_xlsx
from sixes.imports.problems import FileProblem

MOST_UNPACKED = 5_000_000
MOST_TAGS = 200_000  # An object is made of every XML element, so these are what cost time and memory.
MOST_SHEETS = 50
MOST_FILLED = 200_000
_READERS = {".xlsx": read_xlsx, ".xlsm": read_xlsx, ".ods": read_ods, ".xls": read_xls}


def read_workbook(data: bytes, name: str, suffix: str) -> list[Grid]:
    """Every visible sheet. A formula is read as the result that was saved with it."""
    check_size(data, name)
    grids: list[Grid] = []
    try:
        if suffix != ".xls":
            _check_archive(data, name)
        for grid in _READERS[suffix](data, name):
            grids.append(grid)
            if len(grids) > MOST_SHEETS:
                raise too_big(name, f"It has over {MOST_SHEETS} sheets")
            if sum(len(each.cells) for each in grids) > MOST_FILLED:
                raise too_big(name, f"Over {MOST_FILLED:,} of its cells are filled")
    except FileProblem:
        raise
    except Exception as error:  # The libraries have no one error: a damaged file raises whatever they trip on.
        mend = "It may be damaged, or have a password. Open it, and save it again as .xlsx or CSV UTF-8."
        raise FileProblem(name, f"This cannot be read as an {suffix} workbook. {mend}") from error
    return grids


def _check_archive(data: bytes, name: str) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise too_big(name, f"It unpacks to over {MOST_UNPACKED:,} bytes")
        if sum(archive.open(part).read(MOST_UNPACKED).count(b"<") for part in archive.infolist()) > MOST_TAGS:
            raise too_big(name, "It holds too many cells and formats")
