"""Telling the tables' gear from ordinary items, and both from slips of the pen."""

import re
from difflib import get_close_matches
from functools import lru_cache

from sixes.files.amounts import read_list
from sixes.files.nodes import Node
from sixes.files.problems import quoted
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded

MOST_ITEMS = 100
ORDINARY = " (item)"
NOTHING = ("none", "nothing", "-", "–", "—", "n/a")
_SPELLINGS = {"armor": "armour", "ax": "axe", "bola": "bolas"}
_KIND_OF = re.compile(r"^(?:long|short|broad|battle|war|hand|great|pole)")


def read_gear(node: Node | None, tables: Tables) -> tuple[str, ...]:
    items = read_list(node)
    if len(items) > MOST_ITEMS:
        raise items[MOST_ITEMS].problem(f"A list of gear can hold at most {MOST_ITEMS} items. Remove some.")
    return tuple(read_item(item, tables) for item in items if folded(item.text()) not in NOTHING)


def read_item(node: Node, tables: Tables) -> str:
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
            f"If it is an ordinary item, write {quoted(name + ORDINARY)}."
        )
    return name


def written_item(name: str, tables: Tables) -> str:
    """An item as it must be written for `read_item` to give it back."""
    if folded(name) in tables.gear:
        return name
    mistakable = _in_tables(name, tables) or _resembles(name, tables) or folded(name) in NOTHING
    return name + ORDINARY if mistakable or name.lower().endswith(ORDINARY) else name


@lru_cache(maxsize=1024)
def _run_together(name: str) -> str:
    return re.sub(r"^(?:an?|the) |[\s_-]", "", folded(name))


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
