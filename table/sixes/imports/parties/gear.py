"""Telling the tables' gear from ordinary items, and both from slips of the pen."""

import re
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

from sixes.imports.amounts import read_list
from sixes.imports.nodes import Node
from sixes.imports.problems import quoted
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded

MOST_ITEMS = 100
ORDINARY = " (item)"
NOTHING = ("none", "nothing", "-", "–", "—", "n/a")
_SPELLINGS = {"armor": "armour", "ax": "axe", "bola": "bolas"}
# A plus before a figure is a bonus, as in "sword +1".
_JOINT = re.compile(r"( and | ?& ?| ?\+(?! ?[0-9]) ?)", re.IGNORECASE)
_LAST_OF_LIST = re.compile(r"^(?:and|&) ", re.IGNORECASE)
_KIND_OF = re.compile(r"^(?:long|short|broad|battle|war|hand|great|pole)")


def read_gear(node: Node | None, tables: Tables) -> tuple[str, ...]:
    items = [item for listed in read_list(node) for item in _read_listed(listed, tables)]
    if node and len(items) > MOST_ITEMS:
        raise node.problem(f"A list of gear can hold at most {MOST_ITEMS} items. Remove some.")
    return tuple(items)


def _read_listed(node: Node, tables: Tables) -> list[str]:
    if folded(node.text()) in NOTHING:
        return []
    names = _parted(node.line(), tables)
    apart = ", with a comma between it and the rest" if len(names) > 1 else ""
    return [_read_item(replace(node, value=name), tables, apart) for name in names]


def _parted(text: str, tables: Tables) -> list[str]:
    """`sword and shield` as two names. Only the tables' gear is cut out, so `mortar and pestle` stays whole."""
    if len(text) > LONGEST_NAME or text.lower().endswith(ORDINARY) or _in_tables(text, tables):
        return [text]
    pieces = _JOINT.split(_LAST_OF_LIST.sub("", text))  # Names, with the joints between them.
    names, rest, start = [], 0, 0
    while start < len(pieces):
        ends = range(len(pieces), start, -2)
        end = next((end for end in ends if _in_tables("".join(pieces[start:end]), tables)), None)
        if end:
            names += ["".join(pieces[rest : max(start - 1, 0)]), "".join(pieces[start:end])]
            rest = end + 1
        start = end + 1 if end else start + 2
    return [name for name in (*names, "".join(pieces[rest:])) if name]


def _read_item(node: Node, tables: Tables, apart: str) -> str:
    """The tables' name for the item, or else the user's own. One that only looks like gear is refused."""
    name = node.line()
    ordinary = name.lower().endswith(ORDINARY)
    name = name[: -len(ORDINARY)] if ordinary else name
    if len(name) > LONGEST_NAME:
        raise node.wrong(f"items of at most {LONGEST_NAME} characters")
    if ordinary:
        return name
    if known := _in_tables(name, tables):
        return known
    if near := _resembles(name, tables):
        raise node.problem(
            f"{quoted(name)} is not in the gear tables, so it would count for nothing. Did you mean {near}? "
            f"If it is an ordinary item, write {quoted(name + ORDINARY)}{apart}."
        )
    return name


def written_item(name: str, tables: Tables) -> str:
    """An item as it must be written for `read_gear` to give it back."""
    if folded(name) in tables.gear:
        return name
    mistakable = _in_tables(name, tables) or _resembles(name, tables) or folded(name) in NOTHING
    changed = name.lower().endswith(ORDINARY) or _parted(name, tables) != [name]
    return name + ORDINARY if mistakable or changed else name


@lru_cache(maxsize=1024)
def _run_together(name: str) -> str:
    return re.sub(r"^(?:an?|the) |[\s_-]", "", folded(name).replace("&", "and"))


def _in_tables(name: str, tables: Tables) -> str | None:
    if folded(name) in tables.gear:
        return folded(name)
    bare = _run_together(name)
    spellings = (bare, bare.removesuffix("s"), _SPELLINGS.get(bare))
    return next((known for known in tables.gear if _run_together(known) in spellings), None)


def _resembles(name: str, tables: Tables) -> str | None:
    text = folded(name)
    words = re.findall(r"[^\W\d]+", text)
    for word in words:
        if known := _in_tables(word, tables) or _in_tables(_KIND_OF.sub("", word), tables):
            return known
    for known in tables.gear:
        if " " in known and (known in text or known.split()[-1] == text):
            return known
    # One letter is too much of a short name for likeness to mean anything: a bowl is not a bow.
    long_names = [known for known in tables.gear if len(known) > 3]
    for word in (text, *(word for word in words if len(word) > 4)):
        near: list[str] = get_close_matches(word, long_names, n=1, cutoff=0.8)
        if near:
            return near[0]
    return next((known for known in tables.gear if sorted(known) == sorted(text)), None)
