"""Names in the style of a people."""

import re
from collections.abc import Container, Iterator
from itertools import count, product

from sixes.cast.stock import Folk
from sixes_engine.game.characters import Pronouns
from sixes_engine.words import folded


def plain_names(folk: Folk, pronouns: Pronouns) -> list[str]:
    """Every stem with every ending, but for stutters such as Grimgrim."""
    endings = {"he": folk.he, "she": folk.she, "they": (*folk.he, *folk.she)}[pronouns]
    names = (stem + ending for stem, ending in product(folk.stems, endings))
    return [name for name in dict.fromkeys(names) if not re.search(r"(.)\1\1|(..+)\2", name.lower())]


def fresh_name(folk: Folk, pronouns: Pronouns, number: int, taken: Container[str], *, grand: bool) -> str:
    """The name that `number` picks, or the next whose folded form is not `taken`. The `grand` have a byname."""
    return next(name for name in _candidates(folk, pronouns, number, grand) if folded(name) not in taken)


def _candidates(folk: Folk, pronouns: Pronouns, number: int, grand: bool) -> Iterator[str]:
    plain = plain_names(folk, pronouns)
    number, start = divmod(number, len(plain))
    plain = plain[start:] + plain[:start]
    if not grand:
        yield from plain
    for step in range(len(folk.bynames)):
        byname = folk.bynames[(number + step) % len(folk.bynames)]
        yield from (f"{name} {byname}" for name in plain)
    yield from (f"{plain[0]} {ordinal}" for ordinal in count(2))
