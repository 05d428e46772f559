"""Reading a party from CSV, a workbook or YAML, and writing it out again. See `docs/characters.md`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

import yaml

from sixes.imports.amounts import in_gold, write_list
from sixes.imports.documents import read_document
from sixes.imports.nodes import Node
from sixes.imports.parties.gear import written_item
from sixes.imports.parties.grids import Grid, read_csv, write_csv
from sixes.imports.parties.layouts import LEAST_HEADINGS, layout_of
from sixes.imports.parties.rosters import Roster
from sixes.imports.parties.sheets import CURRENT, KEYS, read_characters
from sixes.imports.problems import FileProblem
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.game.characters import Character
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.shape import Tables

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_DOCUMENTS = (".yaml", ".yml", ".json")
SUFFIXES = (".csv", ".tsv", ".txt", *_WORKBOOKS, *_DOCUMENTS)
_SELDOM_SET = ("own_lines", "rival", "revealed", "offstage", *CURRENT.values())


@dataclass(frozen=True, slots=True)
class Preview:
    """`unread` lists a spreadsheet's headings that are no part of a character, such as "Player".

    `passed_over` names the rows, columns and sheets that hold no character, such as `row 9 ("Total")`.
    """

    characters: list[Character]
    unread: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)


def preview_party(data: bytes, name: str, tables: Tables = BOOK) -> Preview:
    """Every character in the file, or a `FileProblem` and none. The end of `name` gives the kind of file."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        mend = "A party is read from a .csv, .xlsx, .xls, .ods or .yaml file. Save it as one of those."
        raise FileProblem(name, mend)
    if suffix in _DOCUMENTS:
        preview = Preview(read_characters(_in_document(read_document(data, name)), tables))
    elif suffix in _WORKBOOKS:
        from sixes.imports.parties.workbooks import read_workbook

        preview = _in_grids(read_workbook(data, name, suffix), name, tables)
    else:
        preview = _in_grids([read_csv(data, name, lambda grid: layout_of(grid).known)], name, tables)
    if preview.characters:
        return preview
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


def _in_grids(grids: list[Grid], name: str, tables: Tables) -> Preview:
    layouts = [layout_of(grid) for grid in grids if grid.cells]
    most = max((layout.known for layout in layouts), default=0)
    if most < LEAST_HEADINGS:
        mend = "One row, or the first column, must hold the headings: name, people and the twelve attributes."
        raise FileProblem(name, f"No party was found. {mend}")
    # A sheet of the peoples' points has attributes for headings too, but not all twelve.
    enough = min(most, len(ATTRIBUTES))
    rosters = [Roster(layout) for layout in layouts if layout.known >= enough]
    characters = read_characters((sheet for roster in rosters for sheet in roster.sheets()), tables)
    unread = dict.fromkeys(heading for roster in rosters for heading in roster.unread)
    places = [place for roster in rosters for place in roster.passed_over]
    places += [f"sheet {layout.grid.sheet} (too few headings)" for layout in layouts if layout.known < enough]
    return Preview(characters, list(unread), places)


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
            "temperament": each.voice.temperament,
            "wants": each.voice.wants,
            "grudges": each.voice.grudges,
            "ploys": list(each.voice.ploys),
            "own_lines": each.voice.own_lines,
            "rival": each.rival,
            "revealed": each.revealed,
            "offstage": each.offstage,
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
    """A file that `preview_party` reads back, and that can be the start of a script."""
    sheets = [
        {key: value for key, value in sheet.items() if value or type(value) is int}
        for sheet in _written(characters, tables)
    ]
    return yaml.safe_dump({"characters": sheets}, allow_unicode=True, sort_keys=False, width=100).encode()


def party_csv(characters: Iterable[Character], tables: Tables = BOOK) -> bytes:
    """A row for each character, which `preview_party` reads back. No cell is a formula."""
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
