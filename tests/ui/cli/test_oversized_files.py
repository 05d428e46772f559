"""Files far past the stated limits are refused in one line, by a process whose memory and CPU time are capped."""

import io
import struct
import subprocess
import sys
import zipfile

import pytest
import xlwt
from openpyxl import Workbook
from openpyxl.worksheet.cell_range import CellRange

pytest.importorskip("resource")

MOST_MEMORY = 1_500_000_000
MOST_CPU_SECONDS = 60


def laughs():
    rows = ["a0: &a0 [ha, ha, ha, ha, ha, ha, ha, ha, ha]"]
    rows += [f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]" for level in range(1, 15)]
    return "\n".join(rows).encode()


def workbook(change):
    book, plain, packed = Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"] = "name"
    change(book.active)
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            padding = b" " * 200_000_000 if name.endswith("sheet1.xml") and book.active.max_row == 1 else b""
            target.writestr(name, source.read(name) + padding)
    return packed.getvalue()


def repeated(rows, columns, text="x", sheets=1):
    """An ODS file of under a kilobyte, in which one cell is repeated."""
    spaces = (f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table", "text"))
    table = (
        f'<table:table><table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>'
        "</table:table-row></table:table>"
    )
    body = f"<office:body><office:spreadsheet>{table * sheets}</office:spreadsheet></office:body>"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target:
        target.writestr(
            "content.xml", f"<office:document-content {' '.join(spaces)}>{body}</office:document-content>"
        )
    return packed.getvalue()


def corners():
    book, out = xlwt.Workbook(), io.BytesIO()
    for number in range(10):
        sheet = book.add_sheet(f"S{number}")
        sheet.write(0, 0, "a text of some length")
        sheet.write(65_535, 255, "x")
    book.save(out)
    return out.getvalue()


def endless():
    """An XLS file that claims two thousand million texts, of which the first leads back to itself."""
    data = corners()
    at = data.index(b"a text of some length") - 7
    loop = struct.pack("<iHBi", 2**31 - 1, 10, 4, -17)
    return data[:at] + loop + data[at + len(loop) :]


def merged_to_the_end(sheet):
    sheet["A2"] = "x"
    sheet.merged_cells.ranges.add(CellRange("A2:XFD1048576"))


@pytest.mark.parametrize(
    ("command", "name", "make", "saying"),
    [
        ("run", "laughs.yaml", laughs, "aliases written out"),
        ("autoplay", "laughs.yaml", laughs, "aliases written out"),
        ("run", "deep.yaml", lambda: b"[" * 500_000, "nested more than 20 deep"),
        ("run", "long.yaml", lambda: b"title: " + b"x" * 3_000_000, "2,000,000"),
        ("characters", "padded.xlsx", lambda: workbook(lambda sheet: None), "5,000,000"),
        (
            "characters",
            "sparse.xlsx",
            lambda: workbook(lambda sheet: sheet.cell(1_048_576, 16_384, "x")),
            "No party",
        ),
        ("characters", "merged.xlsx", lambda: workbook(merged_to_the_end), "No party"),
        ("characters", "repeated.ods", lambda: repeated(1_000_000, 90), "50,000 cells"),
        ("characters", "blank.ods", lambda: repeated(1_000_000, 16_384, " "), "No party"),
        ("characters", "wordy.ods", lambda: repeated(200, 200, "x " * 500_000), "too much text"),
        ("characters", "sheets.ods", lambda: repeated(200, 200, sheets=50), "200,000"),
        ("characters", "corners.xls", corners, "No party"),
        ("characters", "endless.xls", endless, "may be damaged"),
        ("characters", "wide.csv", lambda: b"a," * 900_000, "cells"),
        ("import", "deep.json", lambda: b"[" * 1_000_000, "deep.json"),
    ],
)
def test_it_is_refused_plainly(tmp_path, command, name, make, saying):
    (tmp_path / name).write_bytes(make())
    capped = (
        "import resource, sys;"
        f"resource.setrlimit(resource.RLIMIT_DATA, ({MOST_MEMORY},) * 2);"
        f"resource.setrlimit(resource.RLIMIT_CPU, ({MOST_CPU_SECONDS},) * 2);"
        "from sixes_ui.cli.main import main; sys.exit(main())"
    )
    run = subprocess.run(
        [sys.executable, "-c", capped, command, name], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1), run.stderr
    assert saying in run.stderr
