"""A ranked search of numbered texts, with SQLite's FTS5. It lives in memory, and is built again when needed."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

_MOST_FOUND = 400


class Text(NamedTuple):
    """It is found by its `words` and by what it is `about`. Its score is multiplied by its `weight`."""

    words: str
    about: str
    weight: float


class WordIndex:
    """Not for two threads at once."""

    def __init__(self) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
        self._db.execute(
            "CREATE VIRTUAL TABLE texts USING fts5(text, about, weight UNINDEXED, tokenize='porter unicode61')"
        )

    def replace_from(self, first: int, texts: Iterable[Text]) -> None:
        """Drop every text from the number `first` on, and number these from there."""
        self._db.execute("BEGIN")
        self._db.execute("DELETE FROM texts WHERE rowid >= ?", (first,))
        rows = ((number, *each) for number, each in enumerate(texts, first))
        self._db.executemany("INSERT INTO texts (rowid, text, about, weight) VALUES (?, ?, ?, ?)", rows)
        self._db.execute("COMMIT")

    def best(self, words: Iterable[str], before: int) -> list[int]:
        """The numbers below `before` of the texts with any of these words. Rare words count for most."""
        query = " OR ".join('"' + word.replace('"', '""') + '"' for word in words)
        found = "SELECT rowid FROM texts WHERE texts MATCH ? AND rowid < ? ORDER BY bm25(texts) * weight LIMIT ?"
        return [number for (number,) in self._db.execute(found, (query, before, _MOST_FOUND))] if query else []

    def __del__(self) -> None:
        self._db.close()
