"""A card's book or a World Info file, as entries of lore. The two name the same things differently."""

import re
from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap
from typing import Literal, NamedTuple

from sixes.imports.cards.values import Values
from sixes.imports.cards.wording import Wording, sentences
from sixes.play.game import LONGEST_NOTE
from sixes.play.lore_keys import LONGEST_KEY, is_pattern, split_keys
from sixes.play.records import LoreKeys

MOST_ENTRIES = 5_000
LONGEST_TITLE = 200
_LOGICS: tuple[Literal["any", "not_all", "none", "all"], ...] = ("any", "not_all", "none", "all")


class Lore(NamedTuple):
    text: str
    keys: LoreKeys


def read_book(book: Values, title: str, wording: Wording) -> list[Lore]:
    """The entries that have anything to say."""
    found = book.raw("entries")
    if not isinstance(found, dict | list | None):
        raise book.problem('"entries" must be a list or an object of entries.')
    if isinstance(found, dict):  # By uid, wherever a tool that sorts keys as text has put them.
        found = [found[uid] for uid in sorted(found, key=lambda uid: (len(uid), uid))]
    rows = found or []
    if len(rows) > MOST_ENTRIES:
        raise book.problem(f"The book is over the limit of {MOST_ENTRIES:,} entries. Split it up.")
    lore = []
    for number, row in enumerate(rows, 1):
        entry = Values(row, book.file, f"entry {number}")
        if not isinstance(row, dict) or not {"content", "key", "keys"} & set(row):
            raise entry.problem('An entry must be an object, with its keys and its "content".')
        keys = _keys(entry, title, wording)
        lore += in_parts(wording.story(entry.text("content")), keys, LONGEST_NOTE)
    return lore


def _keys(entry: Values, book: str, wording: Wording) -> LoreKeys:
    more = entry.part("extensions")
    logic = entry.number("selectiveLogic", default=more.number("selectiveLogic", default=0))
    if not 0 <= logic < len(_LOGICS):
        raise entry.problem(f'"selectiveLogic" must be 0, 1, 2 or 3, not {logic}.')
    decorators = set(re.findall(r"(?m)^ *@@+(\w+)", entry.text("content")))
    enabled = entry.flag("enabled", True) and not entry.flag("disable", False)
    return LoreKeys(
        book,
        " ".join(wording.filled(entry.text("comment") or entry.text("name")).split())[:LONGEST_TITLE],
        _listed(entry, wording, "keys", "key"),
        _listed(entry, wording, "secondary_keys", "keysecondary") if entry.flag("selective", True) else (),
        _LOGICS[logic],
        constant=entry.flag("constant", False) or "activate" in decorators,
        enabled=enabled and ("activate" in decorators or "dont_activate" not in decorators),
        order=entry.number("insertion_order", "order", default=100),
    )


def _listed(entry: Values, wording: Wording, *names: str) -> tuple[str, ...]:
    given = entry.texts(*names) if isinstance(entry.raw(*names), list) else split_keys(entry.text(*names))
    keys = [key for each in given if (key := " ".join(wording.filled(each).split()))]
    if any(len(key) > LONGEST_KEY for key in keys):
        raise entry.problem(f"A key can be at most {LONGEST_KEY} characters long.")
    if entry.flag("use_regex", False):  # SillyTavern sets it on every entry, whatever its keys are.
        keys = [f"/{key}/i" if re.search(r"[|\\\[^$*]|\w\?", key) and not is_pattern(key) else key for key in keys]
    return tuple(dict.fromkeys(keys))


def in_parts(text: str, keys: LoreKeys, longest: int) -> list[Lore]:
    """One entry, or as many as it takes, divided between sentences."""
    parts = [text] if len(text) <= longest else list(_parts(text, longest))
    titles = [keys.title] if len(parts) == 1 else [f"{keys.title} ({at})" for at in range(1, len(parts) + 1)]
    return [
        Lore(part, replace(keys, title=title.strip())) for part, title in zip(parts, titles, strict=True) if part
    ]


def _parts(text: str, longest: int) -> Iterator[str]:
    part = ""
    for line in text.split("\n"):
        for piece in (piece for sentence in sentences(line) for piece in wrap(sentence, longest)):
            if part and len(part) + len(piece) > longest:
                yield part.strip()
                part = ""
            part += f"{piece} "
        part = part and f"{part.rstrip()}\n"
    yield part.strip()
