"""A value from a user's file that knows where it came from, and is given a type only when one is asked for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from sixes.imports.problems import FileProblem, quoted
from sixes_engine.refusal import LONGEST_TEXT, MOST_POINTS, Refused, suggestion
from sixes_engine.words import folded

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,20})(?:[.,]00?)?")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")


@lru_cache(maxsize=1024)
def keyed(word: str) -> str:
    """A key or known word as it is compared: `Cash In`, `cash-in` and `cash_in` are the same."""
    return re.sub(r"[\s_-]+", "_", folded(word))


@dataclass(frozen=True, slots=True)
class Node:
    """Text, a list or named entries. Empty text is a value left blank.

    `place` is its line or cell, `key` the name it stands under, and `part` what it belongs to, such as
    "step 2". Every method that reads it raises `FileProblem` if it is not of the kind asked for.
    """

    value: "str | list[Node] | dict[str, Node]"
    file: str
    place: str
    key: str = ""
    part: str = ""

    def problem(self, message: str) -> FileProblem:
        return FileProblem(self.file, message, ", ".join(filter(None, (self.place, self.part))))

    def wrong(self, wanted: str) -> FileProblem:
        """The problem of being something other than what is `wanted`."""
        found = "a list" if isinstance(self.value, list) else "keys with values"
        if isinstance(self.value, str):
            found = "a blank" if self.blank else quoted(self.value.strip())
        return self.problem(f"{quoted(self.key) if self.key else 'This'} takes {wanted}, not {found}.")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn the engine's refusal, rule and all, into a problem at this place."""
        try:
            yield
        except Refused as refusal:
            raise self.problem(str(refusal)) from None

    def within(self, part: str) -> "Node":
        """The same value, whose problems and those of everything in it also name `part`."""
        return replace(self, part=part)

    @property
    def blank(self) -> bool:
        return isinstance(self.value, str) and not _INVISIBLE.sub("", self.value).strip()

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong("text (in quotes, if it holds a colon or starts with a bracket)")
        if len(self.value) > LONGEST_TEXT:
            raise self.wrong(f"at most {LONGEST_TEXT:,} characters")
        if _CONTROL.search(self.value):
            raise self.wrong("text with no control characters")
        return unicodedata.normalize("NFC", _INVISIBLE.sub("", self.value)).strip()

    def line(self) -> str:
        """Text on one line with single spaces, as for a name."""
        return " ".join(self.text().split())

    def number(self, least: int = 0, most: int = MOST_POINTS) -> int:
        match = _WHOLE.fullmatch(folded(self.text())) if self.is_text else None
        if not match or not least <= int(match[1]) <= most:
            raise self.wrong(f"a whole number from {least} to {most}, in plain digits")
        return int(match[1])

    def flag(self) -> bool:
        if not isinstance(self.value, str) or folded(self.value) not in FLAGS:
            raise self.wrong("true or false")
        return FLAGS[folded(self.value)]

    def word(self, known: Iterable[Word], what: str) -> Word:
        """The one of `known` that this spells. `what` names their kind, such as "attribute"."""
        return self.choice({word: word for word in known}, what)

    def choice(self, known: Mapping[str, T], what: str) -> T:
        """What this word stands for in `known`."""
        word = keyed(self.text())
        for each, meaning in known.items():
            if keyed(each) == word:
                return meaning
        raise self.problem(f"There is no {what} {quoted(self.text())}. {suggestion(folded(self.text()), known)}")

    def items(self) -> list["Node"]:
        """The members of a list. A lone value is a list of one, and a blank is a list of none."""
        if isinstance(self.value, list):
            return [replace(item, key=self.key, part=self.part) for item in self.value]
        return [] if self.blank else [self]

    def entries(self) -> list[tuple["Node", "Node"]]:
        """The keys and values of a mapping whose keys are the user's own, such as names."""
        if not isinstance(self.value, dict):
            raise self.wrong("keys with values, each written as `key: value`")
        return [
            (Node(key, self.file, value.place, self.key, self.part), replace(value, key=key, part=self.part))
            for key, value in self.value.items()
        ]

    def fields(self, *known: str, also: Mapping[str, str] | None = None) -> "Fields":
        """A mapping with no keys but `known`. `also` gives other spellings of them."""
        found: dict[str, Node] = {}
        for key, value in self.entries():
            name = keyed(key.text())
            name = name if name in known else (also or {}).get(name, name)
            if name not in known:
                raise key.problem(f"There is no key {quoted(key.text())} here. {_key_mend(name, value, known)}")
            if name in found:
                raise key.problem(f"{quoted(name)} is given twice. Keep one.")
            found[name] = value
        return Fields(self, found)

    def peek(self, key: str) -> "Node | None":
        """One value of a mapping, before it is known which other keys belong there."""
        return next((value for name, value in self.entries() if keyed(name.text()) == key), None)


def _key_mend(name: str, value: Node, known: Iterable[str]) -> str:
    if ":" in name:
        return "Put a space after the colon."
    mend = suggestion(name, known)
    return f"{mend} If it is the end of some text with a comma, put that text in quotes." if value.blank else mend


@dataclass(frozen=True, slots=True)
class Fields:
    """A mapping's values by their known keys. A key left blank counts as left out."""

    node: Node
    found: Mapping[str, Node]

    def get(self, key: str) -> Node | None:
        value = self.found.get(key)
        return None if value is None or value.blank else value

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def __getitem__(self, key: str) -> Node:
        if value := self.get(key):
            return value
        raise self.found.get(key, self.node).problem(f"{quoted(key)} is missing. Give it a value.")

    def text(self, key: str) -> str:
        return self[key].text() if key in self else ""

    def line(self, key: str) -> str:
        return self[key].line() if key in self else ""

    def flag(self, key: str, default: bool = False) -> bool:
        return self[key].flag() if key in self else default

    def number(self, key: str, default: T, least: int = 0, most: int = MOST_POINTS) -> int | T:
        return self[key].number(least, most) if key in self else default

    def items(self, key: str) -> list[Node]:
        return self[key].items() if key in self else []

    def entries(self, key: str) -> list[tuple[Node, Node]]:
        return self[key].entries() if key in self else []
