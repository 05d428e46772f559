"""The few turns of phrase that the rules need for names, lists, money and chances."""

import re
import unicodedata
from collections.abc import Container, Iterable

GOLD = 100
SILVER = 10


def folded(name: str) -> str:
    """A name as it is compared: one case, one kind of space and one kind of apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def fresh_id(name: str, taken: Container[str]) -> str:
    """An id for `name` that is not among `taken`."""
    stem = re.sub(r"\W+", "-", folded(name)).strip("-") or "someone"
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


def listed(names: Iterable[str], joint: str = "and") -> str:
    *rest, last = list(names) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def money(weights: int) -> str:
    """An amount in coin, such as "3 gold 2 silver". A gold is ten silver, and a silver ten weights."""
    gold, rest = divmod(weights, GOLD)
    silver, loose = divmod(rest, SILVER)
    coins = [(gold, "gold"), (silver, "silver"), (loose, "weight" if loose == 1 else "weights")]
    return " ".join(f"{count:,} {coin}" for count, coin in coins if count) or "no money"


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 < chance < 1 - 1e-12 else f"{chance:.0%}"
