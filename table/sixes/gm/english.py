"""English words, reduced to what the keyless reader can compare."""

import re

from sixes_engine.words import GOLD, SILVER


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


COMMON = word_set("""
    a about after again all also am an and any are as at back be been before being both but by can could did
    do does down for from get gets go goes going had has have he her here hers herself him himself his how i
    if in intend intends into is it its just keep keeps let lets like make makes may me mean means might mine
    more most much must my myself no nor not now of off on once one only or other our out over own s says
    shall she should so some such t take takes than that the their them themselves then there these they this
    those to too under until up upon us very want wants was we well were what when where which while who whom
    whose why will wish wishes with without would yet you your yours yourself ll ve re d m don won
""")


_COUNTS = (
    {"a": 1, "last": 1}
    | {
        word: count
        for count, word in enumerate(
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1
        )
    }
    | {"twelve": 12, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "hundred": 100, "thousand": 1000}
)
_COINS = {"gold": GOLD, "gp": GOLD, "coin": GOLD, "silver": SILVER, "weight": 1, "copper": 1}
_SUM = re.compile(
    rf"\b(?:(\d[\d,]{{0,11}}) ?|({'|'.join(_COUNTS)}) )({'|'.join(_COINS)})s?\b|\b(gold|silver) (?:piece|coin)\b"
)
_A_FEW = re.compile(r"(two|three) ((?:(?!of |and )[\w'’-]+ )*\w+)(?<![ivo]e|[sx]e|he|.s)s", re.I)


def one_by_one(thing: str) -> list[str]:
    """Of "two blankets", "blanket" and "second blanket". Anything with a less plain plural is left whole."""
    if not (few := _A_FEW.fullmatch(thing)):
        return [thing]
    return [f"{which}{few[2]}" for which in ("", "second ", "third ")[: _COUNTS[few[1].casefold()]]]


def as_many_as_asked(text: str, thing: str) -> list[str]:
    """One by one, if the text asks for two or three of the thing, however the thing's own name has it."""
    noun = re.escape(thing.rpartition(" ")[2])
    asked = re.search(rf"(?<!the )\b(two|three|2|3) (?!(?:{'|'.join(_COINS)})s? )(?:\w+ )?{noun}s?\b", text, re.I)
    count = {"2": "two", "3": "three"}.get(asked[1], asked[1]) if asked else ""
    few = one_by_one(f"{count} {thing.removesuffix('s')}s") if count and not _A_FEW.fullmatch(thing) else []
    return few if few[1:] else one_by_one(thing)


def asks_for_several(text: str, thing: str) -> bool:
    """Whether it has a number above one just before the thing's name."""
    counts = "|".join(word for word, count in _COUNTS.items() if count > 1)
    return bool(re.search(rf"\b(?:{counts}|[2-9]|\d\d+) {re.escape(thing)}", text, re.I))


def sums_named(text: str) -> list[int]:
    """Each sum of money in it, in weights."""
    return [
        (int(figure.replace(",", "")) if figure else _COUNTS.get(word, 1)) * _COINS[coin or lone]
        for figure, word, coin, lone in _SUM.findall(text.casefold())
    ]


def sum_named(text: str) -> int:
    """The first, or 0."""
    return next(iter(sums_named(text)), 0)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def stem(word: str) -> str:
    """Enough of an English word to match its plural and its tenses."""
    for ending, mend in (("ies", "y"), ("ied", "y"), ("ing", ""), ("ed", ""), ("es", ""), ("s", "")):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(ending) + mend
            break
    return re.sub(r"(.)\1$", r"\1", word.removesuffix("e") if len(word) > 3 else word)


def subjects_in(text: str) -> set[str]:
    """The stems of the words that carry the text's subject."""
    return {stem(word) for word in words_of(text) if word not in COMMON}
