"""Finding a spreadsheet's headings, whether each character has a row or a column.

The code speaks of `lines` (the headings' line, then one for each character) and `slots` (one for each
heading), so that it reads both ways round.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches

from sixes.imports.nodes import Node, keyed
from sixes.imports.parties.asides import role_named
from sixes.imports.parties.grids import Grid
from sixes.imports.parties.sheets import KEYS, OTHER_SPELLINGS
from sixes.imports.problems import FileProblem, quoted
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


def key_of(heading: str) -> str:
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

    def place(self, line: int, last: int | None = None) -> str:
        last = None if last == line else last
        return self.grid.place(None, line, last) if self.across else self.grid.place(line, None, last)

    def lines(self) -> dict[int, dict[int, str]]:
        """The filled cells by line and slot, in order. A heading may be merged from a line before the others."""
        cells = {self._turned(cell): text for cell, text in self.grid.cells.items()}
        for (line, slot), (last_line, last_slot) in self.merges():
            if line < self.line <= last_line and slot == last_slot:
                cells[self.line, slot] = cells.pop((line, slot))
        lines: dict[int, dict[int, str]] = {}
        for (line, slot), text in sorted(cells.items()):
            lines.setdefault(line, {})[slot] = text
        return lines

    def merges(self) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
        """The first and last (line, slot) of each merged block that has a value."""
        for first, last in self.grid.merges.items():
            if first in self.grid.cells:
                yield self._turned(first), self._turned(last)

    def _turned(self, cell: tuple[int, int]) -> tuple[int, int]:
        return cell[::-1] if self.across else cell


def layout_of(grid: Grid) -> Layout:
    """The first row or column with the most headings in it."""
    found: dict[tuple[bool, int], set[str]] = defaultdict(set)
    for (row, column), text in grid.cells.items():
        if (key := key_of(text)) in KEYS:
            found[False, row].add(key)
            found[True, column].add(key)
    across, line = max(found, key=lambda each: len(found[each]), default=(False, 1))
    return Layout(grid, across, line, len(found[across, line]))


def find_slots(
    layout: Layout, headings: dict[int, str], lines: dict[int, dict[int, str]]
) -> tuple[dict[str, int], list[int]]:
    """Where each key stands, and where the other headings stand that have values under them."""
    slots: dict[str, int] = {}
    for slot, heading in sorted(headings.items()):
        if (key := key_of(heading)) in slots:
            first = layout.node(layout.line, slots[key]).place
            raise layout.node(layout.line, slot).problem(f"{quoted(key)} is already at {first}. Keep one.")
        if key in KEYS:
            slots[key] = slot
    filled: dict[int, list[str]] = defaultdict(list)
    for line, cells in lines.items():
        for slot, text in cells.items() if line > layout.line else ():
            filled[slot].append(text)
    if len(filled) > MOST_HEADINGS:
        mend = f"There are over {MOST_HEADINGS} headings. Keep only the party."
        raise FileProblem(layout.grid.file, mend, layout.place(layout.line))
    corners = [slot for slot in filled if slot < min(slots.values()) and _is_corner(headings.get(slot, ""))]
    if "name" not in slots and corners and not is_numbering(filled[max(corners)]):
        slots["name"] = max(corners)
    unread = sorted(filled.keys() & headings.keys() - set(slots.values()))
    for slot in unread:
        _check_unread(replace(layout.node(layout.line, slot), value=headings[slot]), slots)
    if missing := [key for key in ("name", "people", *ATTRIBUTES) if key not in slots]:
        mend = f"Add the headings that are missing: {listed(missing)}."
        hide = " If this sheet holds no characters, hide it." if layout.grid.sheet else ""
        raise FileProblem(layout.grid.file, mend + hide, layout.place(layout.line))
    return slots, unread


def _is_corner(heading: str) -> bool:
    """What stands over the names when it is not "name"."""
    return key_of(heading) in _CORNERS or (role_named(heading) is not None and key_of(heading) != "player")


def _check_unread(heading: Node, slots: dict[str, int]) -> None:
    """People keep columns of their own, but one that looks meant for a key must not be dropped."""
    key = key_of(heading.text())
    words = [OTHER_SPELLINGS.get(word, word) for word in re.findall(r"[^\W\d_]+", key)]
    if set(words) & set(_ASIDES):
        return
    absent = [each for each in KEYS if each not in slots and each != "personal"]
    meant = [_MEANT[word] for word in words if word in _MEANT and (_MEANT[word] in (*absent, "gear", "gold"))]
    meant += get_close_matches(key, absent, n=1, cutoff=0.75) + [word for word in words if word in absent]
    if meant:
        mend = f'If it means {meant[0]}, put its values under that. If not, head it "notes".'
        raise heading.problem(f"There is no heading {quoted(heading.text())}. {mend}")


def is_numbering(texts: Iterable[str]) -> bool:
    return all(re.fullmatch(r"\s*[0-9]+\s*", text) for text in texts)
