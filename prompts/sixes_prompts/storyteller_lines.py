"""The storyteller's script, read from its YAML files. `docs/storyteller.md` gives the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any
from zlib import crc32

import yaml

TAGS = ("people", "theme", "setting", "role")


@dataclass(frozen=True)
class Entry:
    """One authored line, or a set of them by part. It suits only a scene that has all of its `tags`."""

    id: str
    parts: Mapping[str, str]
    tags: Mapping[str, str] = field(default_factory=dict)
    company: bool = False


@dataclass(frozen=True)
class Place:
    bystander: list[str]
    prop: list[str]
    ground: list[str]
    words: list[str]


def line_id(text: str) -> str:
    """A line is known by its words, so reordering a file does not disturb a game's memory of it."""
    return f"{crc32(text.encode()):08x}"


@cache
def read_lines(*path: str) -> Any:
    return yaml.load(files("sixes_prompts").joinpath("lines", *path).read_bytes(), yaml.CSafeLoader)


def entry_of(raw: str | dict[str, Any]) -> Entry:
    row = {"text": raw} if isinstance(raw, str) else raw
    parts: dict[str, str] = {}
    for name, value in row.items():
        if isinstance(value, dict):
            parts |= {f"{name}.{force}": text for force, text in value.items()}
        elif name not in ("id", "company", *TAGS):
            parts[name] = value
    tags = {tag: row[tag] for tag in TAGS if tag in row}
    return Entry(row.get("id") or line_id(next(iter(parts.values()))), parts, tags, bool(row.get("company")))


@cache
def pool(key: str) -> tuple[Entry, ...]:
    """The entries under a dotted key. An attribute's file supplies `ploy.X`, `swift.X` and `sally.X.FORCE`."""
    head, *rest = key.split(".")
    if head in ("ploy", "swift", "sally"):
        book = read_lines("ploys", f"{rest[0]}.yaml")
        rows = book["sallies"][rest[1]] if head == "sally" else book["ploys" if head == "ploy" else head]
    else:
        rows = read_lines("pools", f"{head}.yaml").get(key, ())
    return tuple(map(entry_of, rows))


@cache
def places() -> dict[str, Place]:
    return {name: Place(**row) for name, row in read_lines("places.yaml").items()}
