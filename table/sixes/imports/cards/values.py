"""The values of a JSON object, as loosely as the many programs that write cards give them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sixes.imports.problems import FileProblem, quoted
from sixes.transcripts.printable import printable

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@dataclass(frozen=True)
class Values:
    """Each method takes the keys that a value goes by, and reads the first that is there and not null."""

    found: Mapping[str, Any]
    file: str
    place: str = ""

    def problem(self, message: str) -> FileProblem:
        return FileProblem(self.file, message, self.place)

    def raw(self, *keys: str) -> Any:
        return next((self.found[key] for key in keys if self.found.get(key) is not None), None)

    def part(self, key: str) -> "Values":
        found = self.raw(key) or {}
        if not isinstance(found, dict):
            raise self._wrong("an object, in braces", key)
        return Values(found, self.file, self.place)

    def text(self, *keys: str) -> str:
        return "\n".join(self.texts(*keys))

    def texts(self, *keys: str) -> list[str]:
        found = self.raw(*keys)
        items = [each for each in (found if isinstance(found, list) else [found]) if each is not None]
        if any(isinstance(each, dict | list | bool) for each in items):
            raise self._wrong("text", *keys)
        return [text for each in items if (text := printable(_COLOUR.sub("", str(each))).strip())]

    def flag(self, key: str, default: bool) -> bool:
        word = str(self.found.get(key)).strip().casefold()
        if word not in ("none", "", "true", "1", "false", "0"):
            raise self._wrong("true or false", key)
        return default if word in ("none", "") else word in ("true", "1")

    def number(self, *keys: str, default: int) -> int:
        found = self.raw(*keys)
        try:
            return default if found in (None, "") else max(-(10**9), min(round(float(found)), 10**9))
        except (TypeError, ValueError, OverflowError):
            raise self._wrong("a number", *keys) from None

    def _wrong(self, wanted: str, *keys: str) -> FileProblem:
        key = next(key for key in keys if self.found.get(key) is not None)
        return self.problem(f"{quoted(key)} must be {wanted}, not {quoted(str(self.found[key]))}.")
