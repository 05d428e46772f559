"""Choosing among authored lines: what fits, and has not been heard."""

import re
from collections.abc import Iterable, Mapping, Sequence

from sixes_engine.dice import seeded_number
from sixes_prompts.storyteller_lines import Entry, pool

_TAGGED_WEIGHT = 8
_SCENERY = re.compile(r"\{(?:bystander|prop)\}")


class Repertoire:
    """The storyteller's memory: the sources of a game's lines so far, oldest first. Choosing adds to it."""

    def __init__(self, used: Iterable[str] = (), seed: int = 0) -> None:
        self.seed = seed
        self._last_used: dict[str, int] = {}
        self._count = 0
        for source in used:
            self.note(source)

    def note(self, source: str) -> None:
        self._count += 1
        self._last_used[source] = self._count

    def number(self, label: str) -> int:
        return seeded_number(self.seed, self._count, label)

    def choose(self, *keys: str, tags: Mapping[str, str], bare: bool = False) -> Entry:
        """From the first of `keys` that has a fresh entry. A `bare` one brings in no bystander or prop."""
        fitting = [_fitting(key, tags, False, bare) or _fitting(key, tags, False, False) for key in keys]
        fresh = (entries for entries in fitting if any(each.id not in self._last_used for each in entries))
        return self.among(next(fresh, [each for entries in fitting for each in entries]))

    def choose_if_any(self, key: str, tags: Mapping[str, str], company: bool, bare: bool) -> Entry | None:
        return self.among(entries) if (entries := _fitting(key, tags, company, bare)) else None

    def among(self, entries: Sequence[Entry]) -> Entry:
        """A fresh one, or else the one unheard for longest. One that is kept for such a scene is the likelier."""
        fresh = (each for each in entries if each.id not in self._last_used)
        if lots := [each for each in fresh for _ in range(_TAGGED_WEIGHT if each.tags else 1)]:
            chosen = lots[self.number(lots[0].id) % len(lots)]
        else:
            chosen = min(entries, key=lambda each: self._last_used[each.id])
        self.note(chosen.id)
        return chosen


def _fitting(key: str, tags: Mapping[str, str], company: bool, bare: bool) -> list[Entry]:
    entries = (each for each in pool(key) if each.company == company)
    entries = (each for each in entries if not (bare and any(map(_SCENERY.search, each.parts.values()))))
    return [each for each in entries if all(tags.get(tag) == value for tag, value in each.tags.items())]
