"""Changing one entry of a large, ordered mapping without copying the rest. Every state keeps its own version."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

# Up to this size, copying a dict is quicker than anything cleverer.
_FEW = 64


class Layered(Mapping[K, V]):
    """A large dict that versions share, less the keys that are `gone` from it, under a small dict of changes."""

    __slots__ = ("changes", "gone", "shared", "size")

    def __init__(self, shared: Mapping[K, V], gone: frozenset[K], changes: dict[K, V], size: int) -> None:
        self.shared, self.gone, self.changes, self.size = shared, gone, changes, size

    def __getitem__(self, key: K) -> V:
        if key in self.changes:
            return self.changes[key]
        if key in self.gone:
            raise KeyError(key)
        return self.shared[key]

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[K]:
        return iter(self.flat())

    def values(self) -> ValuesView[V]:
        return self.flat().values()

    def items(self) -> ItemsView[K, V]:
        return self.flat().items()

    def __repr__(self) -> str:
        return repr(self.flat())

    def flat(self) -> dict[K, V]:
        whole = dict(self.shared)
        for key in self.gone:
            del whole[key]
        whole.update(self.changes)
        return whole


def _layered(mapping: Mapping[K, V]) -> Layered[K, V]:
    """Room for one more change. Changes are merged in when copying them would cost more than that does."""
    if isinstance(mapping, Layered):
        if (len(mapping.changes) + len(mapping.gone)) ** 2 < 4 * mapping.size:
            return mapping
        mapping = mapping.flat()
    return Layered(mapping, frozenset(), {}, len(mapping))


def with_entry(mapping: Mapping[K, V], key: K, value: V) -> Mapping[K, V]:
    """As in a dict, a new key goes last and an old one keeps its place."""
    if isinstance(mapping, dict) and len(mapping) < _FEW:
        return {**mapping, key: value}
    old = _layered(mapping)
    return Layered(old.shared, old.gone, {**old.changes, key: value}, old.size + (key not in old))


def without_entry(mapping: Mapping[K, V], key: K) -> Mapping[K, V]:
    if key not in mapping:
        return mapping
    if isinstance(mapping, dict) and len(mapping) < _FEW:
        return {each: value for each, value in mapping.items() if each != key}
    old = _layered(mapping)
    changes = {each: value for each, value in old.changes.items() if each != key}
    return Layered(old.shared, old.gone | {key} if key in old.shared else old.gone, changes, old.size - 1)
