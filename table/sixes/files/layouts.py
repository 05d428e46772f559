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
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.words import listed

LEAST_HEADINGS = 4
MOST_HEADINGS = 200
_ASIDES = ("note", "notes", "remarks", "comment", "comments", "total", "totals")
# Headings that plainly mean one of the keys, so that leaving them unread would lose part of a sheet.
_MEANT = {
    **dict.fromkeys(("weapon", "weapons", "armour", "armor", "item", "items", "inventory", "kit"), "gear"),
    **dict.fromkeys(("money", "coin", "coins", "purse", "cash", "silver", "weights"), "gold"),
    **dict.fromkeys(("npc", "pc", "type"), "role"),
    **{"race": "people", "goal": "wants", "voice": "manner", "wounds": "current_constitution"},
}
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


def sheets_in(layout: Layout) -> tuple[Iterator[Node], list[str]]:
    """Each character's cells as a mapping by heading, and the headings whose cells are left unread."""
    lines: dict[int, dict[int, str]] = defaultdict(dict)
    for (row, column), text in sorted(layout.grid.cells.items()):
        line, slot = (column, row) if layout.across else (row, column)
        lines[line][slot] = text
    headings = lines.pop(layout.line)
    for line, cells in lines.items():
        if line < layout.line and sum(text.strip().isdigit() for text in cells.values()) >= len(ATTRIBUTES):
            mend = "This looks like a character, but comes before the headings. Move it after them."
            raise FileProblem(layout.grid.file, mend, layout.place(line))
    body = {
        line: lines[line] for line in sorted(lines) if line > layout.line and not _repeats(lines[line], headings)
    }
    slots, unread = _slots(layout, headings, body)
    return _sheets(layout, slots, body), unread


def _repeats(cells: dict[int, str], headings: dict[int, str]) -> bool:
    return sum(text == headings.get(slot) for slot, text in cells.items()) >= len(ATTRIBUTES)


def _sheets(layout: Layout, slots: dict[str, int], body: dict[int, dict[int, str]]) -> Iterator[Node]:
    for line, cells in body.items():
        has_sheet = slots["people"] in cells and cells.get(slots["power"], "").strip()[:1].isdigit()
        if _key(cells.get(slots["name"], "")) in _ASIDES and not has_sheet:
            continue
        if not cells.keys().isdisjoint(slots.values()):
            values = {key: layout.node(line, slot) for key, slot in slots.items()}
            yield Node(values, layout.grid.file, layout.place(line))


def _slots(
    layout: Layout, headings: dict[int, str], body: dict[int, dict[int, str]]
) -> tuple[dict[str, int], list[str]]:
    """Where each key stands, and the other headings that have values under them."""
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
    if len(filled) > MOST_HEADINGS:
        mend = f"There are over {MOST_HEADINGS} headings. Keep only the party."
        raise FileProblem(layout.grid.file, mend, layout.place(layout.line))
    corners = [slot for slot in filled if slot < min(slots.values()) and _key(headings.get(slot, "")) in _CORNERS]
    if "name" not in slots and corners and not _is_numbering(filled[max(corners)]):
        slots["name"] = max(corners)
    unread = []
    for slot in sorted(set(filled) - set(slots.values())):
        if slot in headings:
            _check_unread(layout.node(layout.line, slot), slots)
            unread.append(headings[slot].strip())
        elif slot > min(slots.values()) or not (layout.across or _is_numbering(filled[slot])):
            mend = "This cell has no heading. Give it one, or put quotes round a cell that holds a comma."
            raise layout.node(min(filled[slot]), slot).problem(mend)
    if missing := [key for key in ("name", "people", *ATTRIBUTES) if key not in slots]:
        mend = f"Add the headings that are missing: {listed(missing)}."
        raise FileProblem(layout.grid.file, mend, layout.place(layout.line))
    return slots, unread


def _check_unread(heading: Node, slots: dict[str, int]) -> None:
    """People keep columns of their own, but one that looks meant for a key must not be dropped."""
    key = _key(heading.text())
    words = [OTHER_SPELLINGS.get(word, word) for word in re.findall(r"[^\W\d_]+", key)]
    if set(words) & set(_ASIDES):
        return
    absent = [each for each in KEYS if each not in slots and each != "personal"]
    meant = [_MEANT[word] for word in words if word in _MEANT and (_MEANT[word] in (*absent, "gear", "gold"))]
    meant += get_close_matches(key, absent, n=1, cutoff=0.75) + [word for word in words if word in absent]
    if meant:
        mend = f'If it means {meant[0]}, put its values under that. If not, head it "notes".'
        raise heading.problem(f"There is no heading {quoted(heading.text())}. {mend}")


def _is_numbering(cells: dict[int, str]) -> bool:
    return all(re.fullmatch(r"\s*[0-9]+\s*", text) for text in cells.values())
