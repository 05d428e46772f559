"""Choosing among authored lines: what fits, and has not been heard."""

from collections.abc import Iterable, Mapping

from sixes_engine.dice import seeded_number
from sixes_prompts.storyteller_lines import Entry, pool

_TAGGED_WEIGHT = 8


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

    def choose(self, *keys: str, tags: Mapping[str, str], company: bool = False, mute: bool = False) -> Entry:
        """A fresh entry from the first of `keys` that has one; failing that, the one unheard for longest.

        An entry written for this people, theme or place is likelier than one that suits any. `mute` leaves
        out speech, for a beast, wherever that leaves something.
        """
        fitting: list[Entry] = []
        for key in keys:
            entries = [
                entry
                for entry in pool(key)
                if entry.company == company and all(tags.get(tag) == value for tag, value in entry.tags.items())
            ]
            if mute:
                entries = [entry for entry in entries if '"' not in "".join(entry.parts.values())] or entries
            fitting += entries
            if fresh := [entry for entry in entries if entry.id not in self._last_used]:
                lots = [entry for entry in fresh for _ in range(_TAGGED_WEIGHT if entry.tags else 1)]
                chosen = lots[self.number(key) % len(lots)]
                break
        else:
            chosen = min(fitting, key=lambda entry: self._last_used[entry.id])
        self.note(chosen.id)
        return chosen
