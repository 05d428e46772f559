"""Each format of workbook. The `campaign` samples were saved by LibreOffice."""

import io
from datetime import date

import pytest
import xlwt

from sixes.imports.parties.party import preview_party
from tests.table.imports.spreadsheets import FIXTURES, PARTY, problem, rezipped, with_cell

ODS = (FIXTURES / "parties" / "campaign.ods").read_bytes()


@pytest.mark.parametrize("name", ["campaign.xlsx", "campaign.ods", "campaign.xls"])
def test_a_campaigns_workbook_is_the_clean_party(name):
    preview = preview_party((FIXTURES / "parties" / name).read_bytes(), name)
    assert preview.characters == PARTY
    assert preview.passed_over == [
        'sheet PCs, row 1 ("The customs house")',
        'sheet PCs, row 5 ("Average")',
        'sheet PCs, row 7 ("* Gold is as it stood in spring")',
        'sheet NPCs, row 2 ("At the gate")',
        "sheet NPCs, rows 7 to 9 (no name)",
        "sheet Peoples (too few headings)",
    ]


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (b"/>", "This formula has no saved result"),
        (b'office:value-type="date"/>', "The spreadsheet has made this cell a date"),
        (
            b'calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>',
            "This cell holds the error #REF!",
        ),
    ],
)
def test_an_ods_cell_that_cannot_be_used_is_refused(cell, words):
    saved = b'office:value-type="float" office:value="12.5" calcext:value-type="float"><text:p>12.5</text:p>'
    assert f"sheet PCs, row 3, column P: {words}" in problem(
        rezipped(ODS, saved + b"</table:table-cell>", cell), "p.ods"
    )


def test_an_xls_cell_that_cannot_be_used_is_refused():
    def saved(write):
        book, out = xlwt.Workbook(), io.BytesIO()
        sheet = book.add_sheet("S", cell_overwrite_ok=True)
        for row, cells in enumerate(with_cell(2, "gold", "")):
            for column, text in enumerate(cells):
                sheet.write(row, column, text)
        write(sheet.row(1))
        book.save(out)
        return out.getvalue()

    dated = saved(lambda row: row.write(16, date(2024, 7, 12), xlwt.easyxf(num_format_str="d/m")))
    assert "row 2, column Q: The spreadsheet has made this cell a date" in problem(dated, "p.xls")
    assert "the error #REF!" in problem(saved(lambda row: row.set_cell_error(16, "#REF!")), "p.xls")


@pytest.mark.parametrize("suffix", [".ods", ".xls"])
def test_a_workbook_cut_short_is_refused(suffix):
    data = (FIXTURES / "parties" / f"campaign{suffix}").read_bytes()
    assert f"cannot be read as an {suffix} workbook" in problem(data[:3000], f"p{suffix}")
