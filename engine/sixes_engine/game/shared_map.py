"""Changing one entry of a large, ordered mapping without copying the rest. Every state keeps its own version."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

# Up to this size, copying a dict is quicker than anything cleverer. Each layer is this many times the one above.
# The tries of rpds-py were measured too, and cost more for each change as they grew.
_FEW = 32


class SharedMap(Mapping[K, V]):
    """A small dict of `changes`, and of keys that are `gone`, over an older mapping that versions share."""

    __slots__ = ("changes", "gone", "older", "size")

    def __init__(self, older: Mapping[K, V], gone: frozenset[K], changes: dict[K, V], size: int) -> None:
        self.older, self.gone, self.changes, self.size = older, gone, changes, size

    def __getitem__(self, key: K) -> V:
        if key in self.changes:
            return self.changes[key]
        if key in self.gone:
            raise KeyError(key)
        return self.older[key]

    def __contains__(self, key: object) -> bool:
        return key in self.changes or (key not in self.gone and key in self.older)

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[K]:
        return iter(_flat(self))

    def values(self) -> ValuesView[V]:
        return _flat(self).values()

    def items(self) -> ItemsView[K, V]:
        return _flat(self).items()

    def __repr__(self) -> str:
        return repr(_flat(self))


def _flat(mapping: Mapping[K, V]) -> dict[K, V]:
    return _changed(_flat(mapping.older), mapping) if isinstance(mapping, SharedMap) else dict(mapping)


def _changed(entries: dict[K, V], layer: SharedMap[K, V]) -> dict[K, V]:
    for key in layer.gone:
        entries.pop(key, None)
    entries.update(layer.changes)
    return entries


def _with_room(mapping: Mapping[K, V], most: int = _FEW) -> SharedMap[K, V]:
    """The same, with fewer than `most` changes on top. A full layer is merged into the one below."""
    if isinstance(mapping, SharedMap):
        if len(mapping.changes) + len(mapping.gone) < most:
            return mapping
        if len(mapping) < most * _FEW:
            mapping = _flat(mapping)
        else:
            below = _with_room(mapping.older, most * _FEW)
            changes = _changed(dict(below.changes), mapping)
            mapping = SharedMap(below.older, below.gone | mapping.gone, changes, len(mapping))
    return SharedMap(mapping, frozenset(), {}, len(mapping))


def with_entry(mapping: Mapping[K, V], key: K, value: V) -> Mapping[K, V]:
    """As in a dict, a new key goes last and an old one keeps its place."""
    if isinstance(mapping, dict) and len(mapping) < _FEW:
        return {**mapping, key: value}
    old = _with_room(mapping)
    return SharedMap(old.older, old.gone, {**old.changes, key: value}, old.size + (key not in old))


def without_entry(mapping: Mapping[K, V], key: K) -> Mapping[K, V]:
    if key not in mapping:
        return mapping
    if isinstance(mapping, dict) and len(mapping) < _FEW:
        return {each: value for each, value in mapping.items() if each != key}
    old = _with_room(mapping)
    changes = {each: value for each, value in old.changes.items() if each != key}
    return SharedMap(old.older, old.gone | {key}, changes, old.size - 1)
