"""Finding the characters in a spreadsheet, whether each has a row or a column.

The code speaks of `lines` (the headings' line, then one for each character) and `slots` (one for each
heading), so that it reads both ways round.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from sixes.files.grids import Grid
from sixes.files.nodes import Node, keyed
from sixes.files.problems import FileProblem, quoted
from sixes.files.sheets import KEYS, OTHER_SPELLINGS
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.refusal import LONGEST_NAME, suggestion
from sixes_engine.words import listed

LEAST_HEADINGS = 4
_UNREAD = ("player", "note", "notes", "comment", "comments", "total", "totals", "#", "no", "id")
_CORNERS = ("", "attribute", "attributes", "stat", "stats")


def _key(heading: str) -> str:
    word = keyed(heading[:LONGEST_NAME]).strip("_:.*\ufeff\u200b")
    return OTHER_SPELLINGS.get(word, word)


@dataclass(frozen=True, slots=True)
class Layout:
    """`line` holds the headings, of which `known` are keys of a character. `across` makes it a column."""

    grid: Grid
    across: bool
    line: int
    known: int

    def node(self, line: int, slot: int) -> Node:
        return self.grid.node(slot, line) if self.across else self.grid.node(line, slot)

    def place(self, line: int) -> str:
        return self.grid.place(None, line) if self.across else self.grid.place(line, None)


def layout_of(grid: Grid) -> Layout:
    """The first row or column with the most headings in it."""
    found: dict[tuple[bool, int], set[str]] = defaultdict(set)
    for (row, column), text in grid.cells.items():
        if (key := _key(text)) in KEYS:
            found[False, row].add(key)
            found[True, column].add(key)
    across, line = max(found, key=lambda each: len(found[each]), default=(False, 1))
    return Layout(grid, across, line, len(found[across, line]))


def sheets_in(layout: Layout) -> Iterator[Node]:
    """Each character's cells, as a mapping by heading."""
    lines: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), text in sorted(layout.grid.cells.items()):
        line, slot = (column, row) if layout.across else (row, column)
        lines[line][slot] = text
    headings = lines.pop(layout.line)
    for line, cells in lines.items():
        if line < layout.line and sum(text.strip().isdigit() for text in cells.values()) >= len(ATTRIBUTES):
            mend = "This looks like a character, but comes before the headings. Move it after them."
            raise FileProblem(layout.grid.file, mend, layout.place(line))
    body = {line: cells for line, cells in sorted(lines.items()) if line > layout.line}
    slots = _slots(layout, headings, body)
    for line, cells in body.items():
        said = {key: _key(cells[slot]) for key, slot in slots.items() if slot in cells}
        repeats_headings = sum(key == word for key, word in said.items()) >= LEAST_HEADINGS
        is_total = said.get("name", "") in ("total", "totals") and "people" not in said
        if said and not repeats_headings and not is_total:
            values = {key: layout.node(line, slot) for key, slot in slots.items()}
            yield Node(values, layout.grid.file, layout.place(line))


def _slots(layout: Layout, headings: dict[int, str], body: dict[int, dict[int, str]]) -> dict[str, int]:
    """Where each key stands. Values under any other heading are refused rather than dropped."""
    slots: dict[str, int] = {}
    for slot, heading in sorted(headings.items()):
        if (key := _key(heading)) in slots:
            first = layout.node(layout.line, slots[key]).place
            raise layout.node(layout.line, slot).problem(f"{quoted(key)} is already at {first}. Keep one.")
        if key in KEYS:
            slots[key] = slot
    filled: dict[int, dict[int, str]] = defaultdict(dict)
    for line, cells in body.items():
        for slot, text in cells.items():
            filled[slot][line] = text
    first_slot = min(slots.values())
    corners = [slot for slot in filled if slot < first_slot and _key(headings.get(slot, "")) in _CORNERS]
    if "name" not in slots and corners and not _is_numbering(filled[max(corners)]):
        slots["name"] = first_slot = max(corners)
    for slot in sorted(set(filled) - set(slots.values())):
        key = _key(headings.get(slot, ""))
        is_title = layout.across and slot < first_slot and not get_close_matches(key, KEYS, cutoff=0.75)
        is_index = not key and slot < first_slot and _is_numbering(filled[slot])
        if key in _UNREAD or is_title or is_index:
            continue
        if not key:
            mend = "This cell has no heading. Give it one, or put quotes round a cell that holds a comma."
            raise layout.node(min(filled[slot]), slot).problem(mend)
        mend = f'{suggestion(key, KEYS[: KEYS.index("personal")])} To keep it unread, head it "notes".'
        raise layout.node(layout.line, slot).problem(
            f"There is no heading {quoted(headings[slot].strip())}. {mend}"
        )
    if missing := [key for key in ("name", "people", *ATTRIBUTES) if key not in slots]:
        raise FileProblem(
            layout.grid.file, f"Add the headings that are missing: {listed(missing)}.", layout.place(layout.line)
        )
    return slots


def _is_numbering(cells: dict[int, str]) -> bool:
    return all(re.fullmatch(r"\s*[0-9]+\s*", text) for text in cells.values())
