"""Character cards and lorebooks. See `docs/cards.md`."""

from sixes.imports.cards.files import MOST_BYTES, recognises

__all__ = ["MOST_BYTES", "recognises"]
