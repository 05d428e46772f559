"""Laying a group's house rules over the book's tables."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from sixes_engine.attributes import ADDITIONAL
from sixes_engine.refusal import Refused, suggestion
from sixes_engine.tables.book import BOOK, PEOPLES
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded

_OPEN_TABLES = ("gear", "obstacles", "armaments", "ships", "fortresses", "specialisms")
_WORD_FIELDS = ("kind", "people", "drive", "attribute", "makers")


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
    field = path[-1] if path else ""
    if field == "bonus" and not isinstance(house, Mapping):
        house = dict.fromkeys(PEOPLES, house)
    if isinstance(house, bool) and type(book) is int:
        raise _wrong(path, f"this takes a number, not {house}.")
    if not isinstance(house, Mapping):
        if isinstance(book, dict):
            raise _wrong(path, f"this takes named values ({', '.join(book)}), not {house!r:.40}.")
        if field in _WORD_FIELDS and isinstance(house, list):
            return [folded(str(word)) for word in house]
        return folded(house) if field in _WORD_FIELDS and isinstance(house, str) else house
    merged = dict(book) if isinstance(book, dict) else {}
    named = len(path) == 1 and field in _OPEN_TABLES
    known = list(PEOPLES) if field == "bonus" else _fields(path) or list(merged)
    seen = set()
    for raw, value in house.items():
        key = folded(str(raw)) if named else folded(str(raw)).replace(" ", "_").replace("-", "_")
        if key in seen:
            raise _wrong((*path, key), "this is given twice. Keep one.")
        if not named and key not in known:
            raise _wrong((*path, key), f"there is no such entry. {suggestion(key, known)}")
        seen.add(key)
        merged[key] = _merged(merged.get(key), value, (*path, key))
    return merged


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
    for name, row in tables.peoples.items():
        if row.drive not in ADDITIONAL:
            raise _wrong(("peoples", name, "drive"), suggestion("", ADDITIONAL))
