"""Whether some words hold the keys of an entry of lore."""

import time
from functools import lru_cache
from math import prod

import regex

from sixes.play.records import LoreKeys
from sixes_engine.words import folded

LONGEST_KEY = 300
_SECONDS_A_PATTERN, _SECONDS_IN_ALL = 0.05, 0.5
# Compiling writes counted repeats out in full, and has no time limit.
_MOST_REPEATS = 2_000
_PATTERN = regex.compile(r"/(.+)/([gimsuy]*)", regex.S)
_FLAGS = {"i": regex.I, "m": regex.M, "s": regex.S}
# A letter of a script that sets its words apart.
_LETTER = regex.compile(r"(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}ー])\w")


def is_pattern(key: str) -> bool:
    return bool(_PATTERN.fullmatch(key))


def split_keys(text: str) -> tuple[str, ...]:
    """Keys with commas or line ends between them. A comma inside a `/pattern/` is part of it."""
    found = regex.findall(r"\s*(/[^\n]{1,300}?/[gimsuy]*(?= *(?:[,\n]|$))|[^,\n]+)", text)
    return tuple(dict.fromkeys(filter(None, map(str.strip, found))))


@lru_cache(maxsize=1024)
def compiled(key: str) -> regex.Pattern[str] | None:
    """None for a `/pattern/` that is faulty or too large, which then matches nothing."""
    found = _PATTERN.fullmatch(key)
    if not found or len(key) > LONGEST_KEY or regex.search(r"\(\?[\w-]*x", key):
        return None
    if prod(max(int(count), 1) for count in regex.findall(r"\{([0-9]+)", key)) > _MOST_REPEATS:
        return None
    try:
        return regex.compile(found[1], sum(_FLAGS.get(flag, 0) for flag in set(found[2])))
    except (regex.error, ValueError, KeyError, OverflowError, RecursionError):
        return None


class Scan:
    """One search of some words. A pattern that runs out of time is taken not to match."""

    def __init__(self, text: str) -> None:
        self._text, self._folded = text, folded(text)
        self._seconds = _SECONDS_IN_ALL

    def holds(self, key: str) -> bool:
        return self._matches(key) if key.startswith("/") and is_pattern(key) else self._has_words(folded(key))

    def allows(self, keys: LoreKeys) -> bool:
        """Whether what the entry asks of its secondary keys is so."""
        found = [self.holds(key) for key in keys.secondary]
        verdicts = {"any": any(found), "all": all(found), "none": not any(found), "not_all": not all(found)}
        return not found or verdicts[keys.logic]

    def _has_words(self, key: str) -> bool:
        text, start = self._folded, -1
        while key and (start := text.find(key, start + 1)) >= 0:
            if not (self._inside_a_word(start) or self._inside_a_word(start + len(key))):
                return True
        return False

    def _inside_a_word(self, at: int) -> bool:
        return at > 0 and bool(_LETTER.match(self._folded, at - 1) and _LETTER.match(self._folded, at))

    def _matches(self, key: str) -> bool:
        if self._seconds <= 0 or (pattern := compiled(key)) is None:
            return False
        began = time.thread_time()
        try:
            return bool(pattern.search(self._text, timeout=_SECONDS_A_PATTERN))
        except (TimeoutError, MemoryError):
            return False
        finally:
            self._seconds -= time.thread_time() - began
