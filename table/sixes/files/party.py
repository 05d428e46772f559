"""Reading a party from CSV, XLSX or YAML, and writing it out again. See `docs/characters.md`."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

import yaml

from sixes.files.amounts import in_gold, write_list
from sixes.files.documents import read_document
from sixes.files.gear import written_item
from sixes.files.grids import Grid, read_csv, write_csv
from sixes.files.layouts import LEAST_HEADINGS, layout_of, sheets_in
from sixes.files.nodes import Node
from sixes.files.problems import FileProblem
from sixes.files.sheets import CURRENT, KEYS, read_characters
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.game.characters import Character
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.shape import Tables
from sixes_engine.words import listed

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".yaml", ".yml", ".json")
_SELDOM_SET = ("own_lines", "rival", "revealed", *CURRENT.values())


@dataclass(frozen=True, slots=True)
class Preview:
    """`unread` lists a spreadsheet's headings that are no part of a character, such as "Player"."""

    characters: list[Character]
    unread: list[str]


def read_party(data: bytes, name: str, tables: Tables = BOOK) -> list[Character]:
    """Every character in the file, or a `FileProblem` and none. The end of `name` gives the kind of file."""
    return preview_party(data, name, tables).characters


def preview_party(data: bytes, name: str, tables: Tables = BOOK) -> Preview:
    """As `read_party`, with what was passed over."""
    unread: list[str] = []
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise FileProblem(name, "A party is read from a .csv, .xlsx or .yaml file. Save it as one of those.")
    if suffix in (".yaml", ".yml", ".json"):
        sheets: Iterable[Node] = _in_document(read_document(data, name))
    elif suffix in (".xlsx", ".xlsm"):
        from sixes.files.workbooks import read_workbook  # openpyxl is slow to import, and seldom needed.

        sheets, unread = _in_grids(read_workbook(data, name), name)
    else:
        sheets, unread = _in_grids([read_csv(data, name, lambda grid: layout_of(grid).known)], name)
    if characters := read_characters(sheets, tables):
        return Preview(characters, unread)
    raise FileProblem(name, "There are no characters in it. Add one, with a name, a people and twelve attributes.")


def _in_document(document: Node) -> list[Node]:
    """A list of characters, a single one, or those under `characters`, as in a script."""
    if document.is_text and not document.blank:
        raise document.problem('This is not a party. List the characters, each starting with "- name:".')
    if document.is_mapping and (characters := document.peek("characters") or document.peek("party")):
        for key, value in document.entries():
            if value.key != characters.key and key.text().lower() in KEYS[1:]:
                raise key.problem("This belongs to a character. Indent it under their name.")
        return characters.items()
    return document.items()


def _in_grids(grids: list[Grid], name: str) -> tuple[Iterable[Node], list[str]]:
    layouts = [layout for layout in map(layout_of, grids) if layout.known >= LEAST_HEADINGS]
    if not layouts:
        mend = "One row, or the first column, must hold the headings: name, people and the twelve attributes."
        raise FileProblem(name, f"No party was found. {mend}")
    # A sheet of the peoples' points has attributes for headings too, but not all twelve.
    parties = [layout for layout in layouts if layout.known >= len(ATTRIBUTES)]
    if len(parties) > 1:
        sheets = listed(layout.grid.sheet for layout in parties)
        raise FileProblem(name, f"The sheets {sheets} each hold a party. Hide all but one, or put them together.")
    return sheets_in(max(layouts, key=lambda layout: layout.known))


def party_json(characters: Iterable[Character]) -> list[dict[str, Any]]:
    """Every key of every sheet. `current` holds only the points that are below their full value."""
    return [
        {
            "name": each.name,
            "people": each.people.title(),
            "role": each.role,
            "drive": each.drive,
            **{attribute: each.full[attribute] for attribute in ATTRIBUTES},
            "glory": each.glory,
            "gold": in_gold(each.purse),
            "gear": list(each.gear),
            "status": each.status,
            "specialisms": list(each.specialisms),
            "pronouns": each.pronouns,
            "calling": each.calling,
            "manner": each.voice.manner,
            "wants": each.voice.wants,
            "grudges": each.voice.grudges,
            "ploys": list(each.voice.ploys),
            "own_lines": each.voice.own_lines,
            "rival": each.rival,
            "revealed": each.revealed,
            "current": {key: each.points[key] for key in ATTRIBUTES if each.points[key] != each.full[key]},
        }
        for each in characters
    ]


def _written(characters: Iterable[Character], tables: Tables) -> list[dict[str, Any]]:
    return [
        sheet | {"drive": sheet["drive"] or "none", "gear": [written_item(item, tables) for item in sheet["gear"]]}
        for sheet in party_json(characters)
    ]


def party_yaml(characters: Iterable[Character], tables: Tables = BOOK) -> bytes:
    """A file that `read_party` reads back, and that can be the start of a script."""
    sheets = [
        {key: value for key, value in sheet.items() if value or type(value) is int}
        for sheet in _written(characters, tables)
    ]
    return yaml.safe_dump({"characters": sheets}, allow_unicode=True, sort_keys=False, width=100).encode()


def party_csv(characters: Iterable[Character], tables: Tables = BOOK) -> bytes:
    """A row for each character, which `read_party` reads back. No cell is a formula."""
    rows = []
    for sheet in _written(characters, tables):
        sheet |= {CURRENT[attribute]: value for attribute, value in sheet.pop("current").items()}
        rows.append({key: _cell(value) for key, value in sheet.items()})
    keys = [key for key in KEYS if key not in ("personal", "current")]
    keys = [key for key in keys if key not in _SELDOM_SET or any(row.get(key) for row in rows)]
    return write_csv([keys, *([row.get(key, "") for key in keys] for row in rows)])


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    return write_list(value) if isinstance(value, list) else str(value)
