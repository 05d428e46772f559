"""English words, reduced to what the keyless reader can compare."""

import re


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
