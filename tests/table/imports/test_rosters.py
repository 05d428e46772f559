"""Merged cells, sections and whatever else people put among their characters."""

import pytest

from sixes.imports.parties.party import preview_party
from tests.support.games import read_party
from tests.table.imports.spreadsheets import (
    BODY,
    FIXTURES,
    HEAD,
    PARTY,
    ROWS,
    across,
    as_csv,
    as_xlsx,
    problem,
    with_cell,
)

EITHER_WAY = pytest.mark.parametrize("turned", [list, across], ids=["down", "across"])
BARE_HEAD, *BARE = [[*row[:2], *row[3:]] for row in ROWS]
COLUMNS = [[int(row[at]) for row in BODY] for at in range(3, 15)]


def squared(rows):
    width = max(map(len, rows))
    return [[*row, *[""] * (width - len(row))] for row in rows]


def roles(data, name):
    return "".join(each.role[0] for each in read_party(data, name))


def test_the_samples_of_merged_roles_and_sections():
    folder = FIXTURES / "parties"
    assert roles((folder / "merged_role.xlsx").read_bytes(), "p.xlsx") == "ppnnnn"
    preview = preview_party((folder / "sections.csv").read_bytes(), "p.csv")
    assert (preview.characters, preview.passed_over) == (PARTY, ['row 2 ("PCs")', 'row 5 ("NPCs")'])


@pytest.mark.parametrize(
    ("rows", "merges"),
    [
        (ROWS, ["C2:C3", "C4:C7", "B5:B7", "F6:G7"]),
        (across(ROWS), ["B3:C3", "D3:G3", "E2:G2", "F6:G7"]),
        (with_cell(4, "role", "NPCs"), ["C4:C20"]),
        ([["Port Ergan"], HEAD, *BODY[:2], ["The dock gang"], *BODY[2:]], ["A1:U1", "A5:U5"]),
        ([*across(ROWS)[:3], ["Basic Attributes"], *across(ROWS)[3:]], ["A4:G4"]),
        ([[*HEAD[:3], "Attributes"], ["", "", "", *HEAD[3:]], *BODY], ["A1:A2", "B1:B2", "C1:C2", "D1:O1"]),
        ([*ROWS[:2], [], *ROWS[2:]], ["A2:A3", "B2:B3"]),
    ],
    ids=["down", "across", "past the end", "banners", "banner across", "two rows of headings", "tall character"],
)
def test_a_merged_cell_is_read_as_it_looks(rows, merges):
    assert read_party(as_xlsx(rows, merges=merges), "p.xlsx") == PARTY


def test_a_blank_role_is_refused_only_where_it_may_mean_as_above():
    rows = with_cell(5, "role", "")
    assert 'row 5, column C: A blank role under "npc"' in problem(as_csv(rows))
    assert roles(as_csv([HEAD, *rows[3:]]), "p.csv") == "npnn"


SECTIONS = {
    "rows": [BARE_HEAD, ["PCs"], *BARE[:2], ["NPCs"], *BARE[2:]],
    "only the second": [BARE_HEAD, *BARE[:2], [], ["Non-player characters:"], *BARE[2:]],
    "two tables": [["Players"], BARE_HEAD, *BARE[:2], [], ["Dock NPCs (spring)"], BARE_HEAD, *BARE[2:]],
    "over the names": [["PCs", *BARE_HEAD[1:]], *BARE[:2], ["Enemies", *BARE_HEAD[1:]], *BARE[2:]],
    "margin": [
        [label, *row] for label, row in zip(["", "PCs", "", "NPCs", "", "", ""], [BARE_HEAD, *BARE], strict=True)
    ],
    "role column": [HEAD, *BODY[:2], ["", "", "NPCs"], *([*row[:2], "", *row[2:]] for row in BARE[2:])],
    "note is no section": [BARE_HEAD, BARE[0], ["Note: rival NPCs"], BARE[1], ["NPCs"], *BARE[2:]],
    "formulas filled through": [[*BARE_HEAD, "Sum"], *BARE[:2], ["NPCs", *[""] * 12, 0, *[""] * 6, 0], *BARE[2:]],
    "own role wins": [HEAD, ["NPCs"], *BODY],
}


@EITHER_WAY
@pytest.mark.parametrize("rows", SECTIONS.values(), ids=SECTIONS)
def test_a_section_gives_its_role(rows, turned):
    assert read_party(as_csv(turned(squared(rows))), "p.csv") == PARTY


@pytest.mark.parametrize(
    ("label", "role"),
    [("NPCs", "n"), ("Ergan - Villains", "n"), ("PCs and NPCs", "p"), ("Party (no NPCs)", "p"), ("Cast", "p")],
)
def test_a_sheets_name_or_title_gives_its_role(label, role):
    assert roles(as_xlsx([BARE_HEAD, *BARE], title=label), "p.xlsx") == role * 6
    assert roles(as_csv([[label], BARE_HEAD, *BARE]), "p.csv") == role * 6


def test_a_sheets_name_counts_for_more_than_its_title():
    assert roles(as_xlsx([["Players: Sam, Jo"], BARE_HEAD, *BARE], title="NPCs"), "p.xlsx") == "n" * 6


@EITHER_WAY
@pytest.mark.parametrize(
    "row",
    [
        ["* Osk is on loan"],
        ["```"],
        ["Gold is as it stood in spring"],
        ["Source:", "the book"],
        ["Party average", "#DIV/0!", "", 5.2, 5.2],
        ["", "Totals", "", 31],
        ["Max", "", "", *map(max, COLUMNS)],
        ["", "", "", *map(sum, COLUMNS)],
        ["", "", "", *(round(sum(column) / 6, 1) for column in COLUMNS)],
        ["", "#N/A", "pc", *[0] * 11, "#VALUE!", "", 0],
    ],
    ids=str,
)
def test_what_is_no_character_is_passed_over_by_name(row, turned):
    preview = preview_party(as_csv(turned(squared([*ROWS, row]))), "p.csv")
    assert preview.characters == PARTY
    assert [place.split(" (")[0] for place in preview.passed_over] == ["row 8" if turned is list else "column H"]


def test_spare_rows_are_named_together():
    rows = [*ROWS, *[["", "", "", *[1] * 12]] * 30, [], ["Last updated May"]]
    assert preview_party(as_csv(rows), "p.csv").passed_over == [
        "rows 8 to 37 (no name)",
        'row 39 ("Last updated May")',
    ]


def test_a_footnote_under_characters_in_columns_is_named():
    rows = [*across(ROWS), ["* In spring"], ["", "* Osk is on loan"]]
    assert preview_party(as_csv(rows), "p.csv").passed_over == [
        'row 22 ("* In spring")',
        'row 23 ("* Osk is on loan")',
    ]


@EITHER_WAY
@pytest.mark.parametrize(
    "row",
    [
        ["Kaea"],
        ["Kaea of the Red Hill"],
        ["Kaea", "Hai"],
        ["* Kaea", "Hai"],
        ["Kaea", "", "", *BODY[0][3:]],
        ["Max", "", "", *BODY[0][3:]],
        ["Max", "", "", 8],
        ["Total", "Hai", "", 8],
        ["", "Hai"],
        ["", "", "", *BODY[0][3:]],
        [*[""] * 15, "sword"],
        ["#REF!", "#REF!"],
    ],
    ids=str,
)
@pytest.mark.parametrize("copies", [1, 2])
def test_a_half_filled_character_is_refused_by_its_place(row, turned, copies):
    refusal = problem(as_csv(turned(squared([*ROWS, *[row] * copies]))))
    assert ("row 8" if turned is list else "column H") in refusal


def test_headings_that_come_again_in_another_order_are_refused():
    swapped = [*HEAD[:15], "gold", "gear"]
    assert "row 4, column P: These headings differ" in problem(as_csv([*ROWS[:3], swapped, *ROWS[3:]]))
