"""Going through a sheet's lines: which are characters, which are passed over, and what role each is given."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from sixes.imports.nodes import Node
from sixes.imports.parties.asides import Values, is_note, is_spare, is_summary, not_idle, role_named, scores_in
from sixes.imports.parties.grids import MOST_CELLS
from sixes.imports.parties.layouts import Layout, find_slots, is_numbering, key_of
from sixes.imports.parties.sheets import KEYS
from sixes.imports.problems import FileProblem, quoted
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.game.characters import Role

_SECTION_KEYS = ("name", "people", "role")


class Roster:
    """The characters of one sheet. `unread` and `passed_over` are whole once `sheets` has been gone through."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.lines = layout.lines()
        self.headings = self.lines.pop(layout.line)
        self._check_order()
        self.slots, self.own = find_slots(layout, self.headings, self.lines)
        self.first = min(self.slots.values())
        self.merged = self._merged()
        self.roles = {line: role_named(self._values(line).get("role", "")) for line in self.lines}
        self.scores: list[dict[str, float]] = []
        self.asides: dict[int, str] = {}

    def sheets(self) -> Iterator[Node]:
        """Each character's cells as a mapping by key."""
        role = sheet_role = role_named(self.layout.grid.sheet)
        scored = (line for line in self.lines if self._values(line).keys() >= {"people", "power"})
        last = max(scored, default=self.layout.line)
        set_apart = False
        for line in sorted((*self.lines, self.layout.line)):
            if line > self.layout.line or not sheet_role:
                role = self._section(line) or role
            set_apart = line > last and (set_apart or line - 1 not in self.lines)
            if line == self.layout.line:
                continue
            if aside := self._aside(line, set_apart):
                self.asides[line] = aside
            else:
                self.scores.append(scores_in(self._values(line)))
                yield self._sheet(line, role)

    @property
    def unread(self) -> list[str]:
        """The headings that are no part of a character, and have values under them."""
        return [self.headings[slot].strip() for slot in self.own]

    @property
    def passed_over(self) -> list[str]:
        """Each place that holds no character, with what it says. Neighbours that say the same are named as one."""
        places = []
        for (aside, _), run in groupby(enumerate(self.asides), lambda at: (self.asides[at[1]], at[1] - at[0])):
            lines = [line for _, line in run]
            places.append(f"{self.layout.place(lines[0], lines[-1])} ({aside})")
        if self.layout.across:  # Titles, sections and footnotes still lie in rows, among the headings.
            said: dict[int, str] = {}
            for cells in (self.headings, *self.lines.values()):
                said = cells | said
            for row in sorted(said.keys() - {*self.slots.values(), *self.own}):
                places.append(f"{self.layout.grid.place(row, None)} ({quoted(' '.join(said[row].split()))})")
        return places

    def _values(self, line: int) -> Values:
        cells = self.lines.get(line, {})
        return {key: cells[slot] for key, slot in self.slots.items() if slot in cells}

    def _texts(self, line: int) -> list[str]:
        """What the line says, leaving out its number in the margin."""
        cells = self.lines[line]
        said = [text for slot, text in cells.items() if not (slot < self.first and is_numbering([text]))]
        return said or list(cells.values())

    def _section(self, line: int) -> Role | None:
        """The role that this line gives from here on: as a title or section, or by a label in its margin."""
        if line == self.layout.line:
            labels = [text for slot, text in self.headings.items() if slot <= self.first and slot not in self.own]
        elif line < self.layout.line or self._repeats(line):
            labels = self._texts(line)[:1]
        elif lone := self._lone(line):
            labels = [lone]
        else:
            labels = [text for slot, text in self._headless(line).items() if slot < self.first]
        return next(filter(None, map(role_named, labels)), None)

    def _lone(self, line: int) -> str:
        """What the line says where a section would be written, if it says no more of a character than that."""
        values = not_idle(self._values(line))
        if not values:
            return self._texts(line)[0]
        return next((text for key, text in values.items() if key in _SECTION_KEYS), "") if len(values) == 1 else ""

    def _aside(self, line: int, set_apart: bool) -> str | None:
        """How to describe the line, if it is not a character."""
        texts, values = self._texts(line), self._values(line)
        if self._repeats(line):
            return "the headings again"
        if (
            line < self.layout.line
            or role_named(self._lone(line))
            or (len(texts) == 1 and self._is_banner(line))
            or is_note(texts, values, set_apart)
            or is_summary(texts, values, self.scores)
            or (not values and not is_numbering(texts))
        ):
            return quoted(" ".join(texts[0].split()))
        repeated = values in (self._values(line - 1), self._values(line + 1))
        return "no name" if is_spare(values, repeated) else None

    def _is_banner(self, line: int) -> bool:
        return any(
            self.merged.get((line, slot), (line, slot))[1] != slot and self.merged[line, slot][0] == line
            for slot in self.slots.values()
        )

    def _repeats(self, line: int) -> bool:
        cells = self.lines[line]
        if not all(key_of(cells.get(self.slots[key], "")) == key for key in ATTRIBUTES):
            return False
        for slot, text in cells.items():
            if key_of(text) in KEYS and self.slots.get(key_of(text)) != slot:
                mend = "These headings differ from the first. Make them the same, or use a sheet for each table."
                raise self.layout.node(line, slot).problem(mend)
        return True

    def _headless(self, line: int) -> dict[int, str]:
        known = self.slots.values()
        return {
            slot: text for slot, text in self.lines[line].items() if not (slot in self.headings or slot in known)
        }

    def _sheet(self, line: int, role: Role | None) -> Node:
        self._check_headless(line)
        cells = {
            key: self.layout.node(*self.merged.get((line, slot), (line, slot))) for key, slot in self.slots.items()
        }
        sheet = Node(cells, self.layout.grid.file, self.layout.place(line))
        if self._values(line).keys() == {"name"}:
            mend = 'If it is a character, fill in the rest. If it is a heading or a note, start it with "*".'
            raise sheet.problem(f"{quoted(cells['name'].line())} has no people or attributes. {mend}")
        if "role" in cells and not cells["role"].blank:
            cells["role"] = replace(cells["role"], value=role_named(cells["role"].text()) or cells["role"].value)
        elif role:
            cells["role"] = replace(sheet, value=role)
        elif "role" in cells and self._is_ditto(line):
            raise cells["role"].problem('A blank role under "npc" could mean either. Write pc or npc.')
        return sheet

    def _is_ditto(self, line: int) -> bool:
        """Whether a blank role may mean "as above", as merged cells do once saved as CSV.

        Where only NPCs are marked, it does not.
        """
        return self.roles.get(line - 1) == "npc" and "pc" in self.roles.values()

    def _check_headless(self, line: int) -> None:
        for slot, text in self._headless(line).items():
            if slot < self.first and (self.layout.across or is_numbering([text]) or role_named(text)):
                continue
            if not (self.layout.across and slot > max(self.headings) and is_note([text], {}, set_apart=False)):
                mend = "This cell has no heading. Give it one, or put quotes round a cell that holds a comma."
                raise self.layout.node(line, slot).problem(mend)

    def _check_order(self) -> None:
        for line, cells in self.lines.items():
            if line < self.layout.line and sum(text.strip().isdigit() for text in cells.values()) >= len(
                ATTRIBUTES
            ):
                mend = "This looks like a character, but comes before the headings. Move it after them."
                raise FileProblem(self.layout.grid.file, mend, self.layout.place(line))

    def _merged(self) -> dict[tuple[int, int], tuple[int, int]]:
        """For each cell that a merge covers, under a key and in a line with something in it, where its value is."""
        merged: dict[tuple[int, int], tuple[int, int]] = {}
        lines, covered = list(self.lines), 0
        for (line, slot), (last_line, last_slot) in self.layout.merges():
            if line > self.layout.line:
                slots = [each for each in self.slots.values() if slot <= each <= last_slot]
                below = lines[bisect_left(lines, line) : bisect_right(lines, last_line)] if slots else []
                covered += len(below) * len(slots)
                if covered > MOST_CELLS:
                    raise self.layout.node(line, slot).problem(f"Over {MOST_CELLS:,} cells are merged. Split them.")
                merged |= {(each, under): (line, slot) for each in below for under in slots}
        return merged
