"""Reading a group's changes to the rule tables."""

import re
from collections.abc import Mapping
from typing import Any

from sixes.imports.documents import read_document
from sixes.imports.nodes import FLAGS, Node, keyed
from sixes.imports.problems import quoted
from sixes_engine.refusal import Refused
from sixes_engine.tables.book import BOOK, PEOPLES
from sixes_engine.tables.house import tables_with
from sixes_engine.words import folded

MOST_ROWS = 200
_NAMED_ROWS = ("gear", "obstacles", "armaments", "ships", "fortresses", "specialisms")
_PROSE = ("homeland", "temperament")


def read_house_rules(data: bytes, name: str) -> dict[str, Any]:
    """The rules for `SetHouseRules`, which the engine is known to accept."""
    document = read_document(data, name)
    if document.blank:
        raise document.problem("There are no rules in it. Add some, or write {} to play by the book.")
    return house_rules_in(document, {})


def house_rules_in(node: Node, standing: Mapping[str, Any]) -> dict[str, Any]:
    """The rules written at `node`, laid over the `standing` ones."""
    house: dict[str, Any] = _over(standing, _mapping(node, ()))
    try:
        tables_with(house)
    except Refused as refusal:
        raise _culprit(node, refusal.reason).problem(str(refusal)) from None
    return house


def _mapping(node: Node, path: tuple[str, ...]) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for key, value in node.entries():
        if len(plain) == MOST_ROWS:
            raise key.problem(f"A table can take at most {MOST_ROWS} entries. Remove some.")
        name = _row_name(key.text(), path[0]) if len(path) == 1 and path[0] in _NAMED_ROWS else keyed(key.text())
        if name in plain:
            raise key.problem(f"{quoted(key.text())} is given twice. Keep one.")
        if path or not value.blank or name not in type(BOOK).model_fields:
            plain[name] = _plain(value, (*path, name))
    return plain


def _row_name(name: str, table: str) -> str:
    return next((str(row) for row in getattr(BOOK, table) if keyed(row) == keyed(name)), folded(name))


def _plain(node: Node, path: tuple[str, ...]) -> object:
    if node.is_mapping:
        return _mapping(node, path)
    if node.blank:
        raise node.problem(f"{quoted(node.key)} has no value. Give it one, or remove it.")
    if path[-1] in _PROSE:
        return node.text()
    if path[-1] == "makers" or not node.is_text:
        return [folded(word) for item in node.items() for word in item.text().split(",")]
    word = folded(node.text())
    if re.fullmatch(r"[+-]?[0-9]{1,20}", word):
        return int(word)
    if re.fullmatch(r"[0-9.,]+", word):
        return node.number()
    return FLAGS.get(word, word)


def _over(old: Any, new: Any) -> Any:
    if not isinstance(new, Mapping):
        return new
    if isinstance(old, int):  # One bonus for every people, of which `new` changes some.
        old = dict.fromkeys(PEOPLES, old)
    merged = dict(old) if isinstance(old, Mapping) else {}
    return merged | {key: _over(merged.get(key), value) for key, value in new.items()}


def _culprit(node: Node, reason: str) -> Node:
    """The deepest value on the path by which the engine names a wrong entry."""
    for step in reason.removeprefix("House rules, ").partition(": ")[0].split(" > "):
        node = (node.peek(keyed(step)) if node.is_mapping else None) or node
    return node
