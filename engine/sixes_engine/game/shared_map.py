"""Changing one entry of a large, ordered mapping without copying the rest. Every state keeps its own version."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from operator import itemgetter
from typing import TypeVar

from rpds import HashTrieMap

K = TypeVar("K")
V = TypeVar("V")

# Up to this size, copying a dict is quicker than anything cleverer.
_FEW = 64


class SharedMap(Mapping[K, V]):
    """A trie that versions share. It has no order of its own, so each entry holds its place; `end` is the next."""

    __slots__ = ("end", "trie")

    def __init__(self, trie: "HashTrieMap[K, tuple[int, K, V]]", end: int) -> None:
        self.trie, self.end = trie, end

    def __getitem__(self, key: K) -> V:
        return self.trie[key][2]

    def __contains__(self, key: object) -> bool:
        return key in self.trie

    def __len__(self) -> int:
        return len(self.trie)

    def __iter__(self) -> Iterator[K]:
        return iter(self._in_order())

    def values(self) -> ValuesView[V]:
        return self._in_order().values()

    def items(self) -> ItemsView[K, V]:
        return self._in_order().items()

    def __repr__(self) -> str:
        return repr(self._in_order())

    def _in_order(self) -> dict[K, V]:
        return {key: value for _, key, value in sorted(self.trie.values(), key=itemgetter(0))}


def _shared(mapping: Mapping[K, V]) -> SharedMap[K, V]:
    if isinstance(mapping, SharedMap):
        return mapping
    entries = {key: (place, key, value) for place, (key, value) in enumerate(mapping.items())}
    return SharedMap(HashTrieMap(entries), len(entries))


def with_entry(mapping: Mapping[K, V], key: K, value: V) -> Mapping[K, V]:
    """As in a dict, a new key goes last and an old one keeps its place."""
    if isinstance(mapping, dict) and len(mapping) < _FEW:
        return {**mapping, key: value}
    old = _shared(mapping)
    place = held[0] if (held := old.trie.get(key)) else old.end
    return SharedMap(old.trie.insert(key, (place, key, value)), old.end + 1)


def without_entry(mapping: Mapping[K, V], key: K) -> Mapping[K, V]:
    if key not in mapping:
        return mapping
    if isinstance(mapping, dict) and len(mapping) < _FEW:
        return {each: value for each, value in mapping.items() if each != key}
    old = _shared(mapping)
    return SharedMap(old.trie.remove(key), old.end)
