"""Laying a group's house rules over the book's tables."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.refusal import LONGEST_NAME, Refused, suggestion
from sixes_engine.tables.book import BOOK, PEOPLES
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded

_OPEN_TABLES = ("gear", "obstacles", "armaments", "ships", "fortresses", "specialisms")
_WORD_FIELDS = ("kind", "people", "drive", "attribute")


def tables_with(house: Mapping[str, Any]) -> Tables:
    """The book's tables with `house` laid over them. A wrong entry is refused by its path."""
    if not house:
        return BOOK
    book = BOOK.model_dump()
    try:
        tables = Tables.model_validate(_merged(book, house, ()))
    except ValidationError as error:
        problem = error.errors()[0]
        path = tuple(map(str, problem["loc"]))
        if problem["type"] == "missing":
            known = suggestion(path[1], book[path[0]])
            reason = f"a new entry needs its {path[-1]}. If it is not meant to be new: {known}"
            raise _wrong(path[:-1], reason) from None
        raise _wrong(path, f"{problem['msg'].lower()}, not {problem['input']!r:.40}.") from None
    _check_names(tables)
    return tables


def _wrong(path: tuple[str, ...], reason: str) -> Refused:
    return Refused(f"House rules, {' > '.join(path) or 'top level'}: {reason}")


def _merged(book: Any, house: Any, path: tuple[str, ...]) -> Any:
    # Only inside a row is a key a field: one level up it is a name, and a group may call a thing anything.
    field = path[2] if len(path) == 3 else ""
    if house is None and isinstance(book, dict):  # A heading with every line under it commented out.
        return book
    if field == "bonus" and not isinstance(house, Mapping):
        house = dict.fromkeys(PEOPLES, house)
    known = list(PEOPLES) if field == "bonus" else _fields(path) or (list(book) if isinstance(book, dict) else [])
    if not isinstance(house, Mapping):
        if known:
            raise _wrong(path, f"this takes named values ({', '.join(known)}), not {house!r:.40}.")
        return _value(field, house)
    if not known:
        raise _wrong(path, "this takes one value, not named values.")
    merged = dict(book or {})
    named = len(path) == 1 and path[0] in _OPEN_TABLES
    seen = set()
    for raw, value in house.items():
        key = folded(str(raw)) if named else folded(str(raw)).replace(" ", "_").replace("-", "_")
        if key in seen:
            raise _wrong((*path, key), "this is given twice. Keep one.")
        if named and not 0 < len(key) <= LONGEST_NAME:
            raise _wrong(path, f"a name takes 1 to {LONGEST_NAME} characters, not {key!r:.40}.")
        if not named and key not in known:
            raise _wrong((*path, key), f"there is no such entry. {suggestion(key, known)}")
        seen.add(key)
        merged[key] = _merged(merged.get(key), value, (*path, key))
    return merged


def _value(field: str, value: Any) -> Any:
    if field == "makers" and isinstance(value, str | list | tuple):
        return [folded(str(word)) for word in ([value] if isinstance(value, str) else value)]
    return folded(value) if field in _WORD_FIELDS and isinstance(value, str) else value


def _fields(path: tuple[str, ...]) -> list[str]:
    """The fields of a row in an open table, which a new row has no book entry to supply."""
    if len(path) == 2 and path[0] in _OPEN_TABLES:
        return list(type(next(iter(getattr(BOOK, path[0]).values()))).model_fields)
    return []


def _check_names(tables: Tables) -> None:
    for table in _OPEN_TABLES:
        for name, row in getattr(tables, table).items():
            if getattr(row, "bonus", None) == {}:
                raise _wrong((table, name, "bonus"), "give a number, or one for each people.")
            for people in [*getattr(row, "makers", ()), *([row.people] if hasattr(row, "people") else [])]:
                if people not in PEOPLES:
                    raise _wrong((table, name), f"{people} is not a people. {suggestion(people, PEOPLES)}")
    for name in tables.ships:
        if name in tables.fortresses:
            raise _wrong(("ships", name), "a fortress has this name too. Rename one.")
    for name, row in tables.peoples.items():
        if row.drive not in ADDITIONAL:
            raise _wrong(("peoples", name, "drive"), suggestion("", ADDITIONAL))
