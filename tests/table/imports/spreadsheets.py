"""The sample party, and ways of writing it out as a spreadsheet."""

import csv
import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from sixes.imports.problems import FileProblem
from tests.support.games import read_party

FIXTURES = Path(__file__).parents[3] / "fixtures"
CLEAN = (FIXTURES / "parties" / "customs.csv").read_bytes()
ROWS = list(csv.reader(io.StringIO(CLEAN.decode())))
HEAD, *BODY = ROWS
PARTY = read_party(CLEAN, "customs.csv")


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue().encode()


def as_xlsx(*sheets, hidden=(), merges=(), title=None):
    book, out = Workbook(), io.BytesIO()
    book.active.append(["Our campaign"])
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(title or f"S{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(out)
    return out.getvalue()


def rezipped(data, old, new):
    out = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(out, "w", ZIP_DEFLATED) as target:
        assert any(old in source.read(member) for member in source.namelist())
        for member in source.namelist():
            target.writestr(member, source.read(member).replace(old, new))
    return out.getvalue()


def with_cell(row, heading, value):
    rows = [list(each) for each in ROWS]
    rows[row - 1][HEAD.index(heading)] = value
    return rows


def across(rows):
    return list(zip(*rows, strict=True))


def problem(data, name="p.csv"):
    with pytest.raises(FileProblem) as raised:
        read_party(data, name)
    return str(raised.value)
