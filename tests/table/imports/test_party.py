import csv
import json
from dataclasses import replace
from datetime import date

import pytest

from sixes.imports.parties.party import party_csv, party_json, preview_party
from tests.support.games import read_party
from tests.table.imports.spreadsheets import (
    BODY,
    CLEAN,
    FIXTURES,
    HEAD,
    PARTY,
    ROWS,
    across,
    as_csv,
    as_xlsx,
    problem,
    rezipped,
    with_cell,
)


def test_the_sample_is_read_rightly_from_every_format():
    bormontal = party_json(PARTY)[0]
    assert [each.name for each in PARTY] == ["Bormontal", "Raiklin", "Dakar", "Tordan", "Osk", "Pell"]
    assert [bormontal[key] for key in ("craft", "gold", "gear", "drive")] == [
        15,
        12.5,
        ["dagger", "ledger"],
        "craft",
    ]
    for name in ("customs.xlsx", "customs.yaml"):
        assert read_party((FIXTURES / "parties" / name).read_bytes(), name) == PARTY
    assert read_party(json.dumps(party_json(PARTY)).encode(), "party.json") == PARTY


def test_the_books_layout_and_a_scripts_cast_are_read():
    book = read_party((FIXTURES / "parties" / "across.csv").read_bytes(), "across.csv")
    assert [(each.name, each.full["wisdom"], each.drive, each.specialisms) for each in book] == [
        ("Raiklin", 36, "wisdom", ("scholarship",)),
        ("Kaea", 1, "allure", ("magic",)),
        ("Oily Jansen", 10, "guile", ("alchemy", "patter")),
    ]
    assert len(read_party((FIXTURES / "scripts" / "dock.yaml").read_bytes(), "dock.yaml")) == 3


LAYOUTS = {
    "headings in capitals": [[f" {heading.upper()}: " for heading in HEAD], *BODY],
    "columns reversed": [row[::-1] for row in ROWS],
    "title and gaps": [["The party, in spring"], [], HEAD, [], *BODY[:2], [""] * 30, *BODY[2:]],
    "margin": [["", "", *row] for row in ROWS],
    "numbered": [[str(number or ""), *row] for number, row in enumerate(ROWS)],
    "headings repeated": [HEAD, *BODY[:3], HEAD, *BODY[3:]],
    "totals": [*ROWS, ["Total", "", "", "31"]],
    "own column": [[*HEAD, "Player"], *([*row, "someone"] for row in BODY)],
    "across": across(ROWS),
    "across, titled, no name heading": [["Party", "spring"], [], *across(with_cell(1, "name", ""))],
    "working shown": with_cell(3, "pride", "11 (6+7-2)"),
    "decimals": with_cell(3, "pride", "11.0"),
}


@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_any_layout_gives_the_same_party(rows):
    assert read_party(as_csv(rows), "p.csv") == PARTY
    assert read_party(b"\xef\xbb\xbf" + as_csv(rows, delimiter=";", quoting=csv.QUOTE_ALL), "P.CSV") == PARTY
    assert read_party(as_csv(rows, delimiter="\t", lineterminator="\r"), "p.tsv") == PARTY
    assert read_party(as_xlsx(rows), "p.xlsx") == PARTY


def test_a_preview_says_what_was_left_unread():
    assert preview_party(as_csv(LAYOUTS["own column"]), "p.csv").unread == ["Player"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (with_cell(3, "pride", "ten"), 'row 3, column I, Raiklin: "pride" takes a whole number'),
        (across(with_cell(3, "pride", "")), 'row 9, column C, Raiklin: "pride" is missing'),
        (with_cell(4, "name", "RAIKLIN"), "row 4: RAIKLIN is already listed, at row 3"),
        (with_cell(1, "gear", "Weapons"), 'row 1, column P: There is no heading "Weapons". If it means gear'),
        (with_cell(1, "gold", "Glod"), "If it means gold"),
        (with_cell(1, "gold", "Gold (start)"), "If it means gold"),
        (with_cell(1, "gold", "Pow"), 'column Q: "power" is already at row 1, column H'),
        (with_cell(1, "gold", ""), "row 2, column Q: This cell has no heading"),
        ([row[:14] for row in ROWS], "row 1: Add the headings that are missing: wisdom"),
        ([BODY[0], HEAD, *BODY[1:]], "row 1: This looks like a character"),
        ([HEAD, *([f"N{n}", *BODY[0][1:]] for n in range(201))], "at most 200 characters"),
        ([HEAD], "no characters"),
        ([["a", "b"], ["1", "2"]], "No party was found"),
        ([["x"] * 300] * 200, "cells are filled"),
    ],
)
def test_what_is_ambiguous_is_refused_by_its_place(rows, words):
    assert words in problem(as_csv(rows))


def test_a_broken_csv_is_refused():
    assert "row 4: This is not valid CSV" in problem(CLEAN.replace(b"His wages", b'"His wages'))
    assert "not UTF-8" in problem(CLEAN.decode().replace("Osk", "Ösk").encode("cp1252"))
    assert "not UTF-8" in problem(CLEAN.decode().encode("utf-16-le"))
    assert ".xls, .ods or .yaml" in problem(CLEAN, "party.numbers")


def test_a_formula_is_read_as_its_saved_result_or_refused():
    unsaved = as_xlsx(with_cell(2, "gold", "=25/2"))
    assert "sheet S0, row 2, column Q: This formula has no saved result" in problem(unsaved, "p.xlsx")
    assert read_party(rezipped(unsaved, b"</f><v />", b"</f><v>12.5</v>"), "p.xlsx") == PARTY


def test_every_visible_sheet_with_the_headings_is_read():
    assert read_party(as_xlsx(ROWS[:3], across([HEAD, *BODY[2:]])), "p.xlsx") == PARTY
    assert "S1, row 2: Bormontal is already listed, at sheet S0, row 2" in problem(as_xlsx(ROWS, ROWS), "p.xlsx")
    assert read_party(as_xlsx(ROWS[:2], ROWS, hidden=[0]), "p.xlsx") == PARTY


def test_a_bad_workbook_is_refused():
    good = as_xlsx(ROWS)
    assert "a date or time" in problem(as_xlsx(with_cell(2, "power", date(2024, 7, 12))), "p.xlsx")
    assert "the error #REF!" in problem(as_xlsx(with_cell(2, "calling", "#REF!")), "p.xlsx")
    assert "cannot be read as an .xlsx workbook" in problem(good[:-100], "p.xlsx")
    assert "unpacks to over" in problem(rezipped(good, b"<sheetData>", b"<sheetData>" + b" " * 6_000_000), "p.xlsx")
    assert "too many cells" in problem(rezipped(good, b"</cellXfs>", b"<xf/>" * 200_000 + b"</cellXfs>"), "p.xlsx")
    entity = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet '
    assert "cannot be read" in problem(rezipped(good, b"<worksheet ", entity), "p.xlsx")


def test_a_row_far_down_a_sheet_is_not_waited_for(monkeypatch):
    monkeypatch.setattr("sixes.imports.parties.workbooks.xlsx.MOST_SCANNED", 1000)
    assert "span over" in problem(rezipped(as_xlsx(ROWS), b'<row r="7"', b'<row r="999999999999"'), "p.xlsx")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "'=1+1"])
def test_a_name_is_never_a_formula(name):
    exported = party_csv([replace(PARTY[0], name=name)])
    assert exported.splitlines()[1].decode().startswith(f"'{name},")
    assert read_party(exported, "p.csv")[0].name == name
