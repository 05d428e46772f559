"""Reading a phrase that the GM typed: what it speaks of, and the form in which it can stand in a sentence."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from sixes_engine.words import folded
from sixes_prompts.flavour_lines import vocabulary

_ASKING = re.compile(r"(?:who|whom|whose|what|where|when|why|how|which|is|are|was|were|did|does)\b(?!-)", re.I)
_FINITE = re.compile(r"\b(?:is|are|was|were|has|have|had|did|does)\b")
_QUALIFIER = re.compile(r",| (?:of|at|in|on|by|from|with|near|behind|outside|under|who|that|which|where) ")
_DETERMINER = re.compile(
    r"\b(?:the|an?|some|my|your|his|her|its|our|their|this|that|these|those|one|two|three|four|five|six|seven|eight"
    r"|nine|ten|twelve|twenty|several|many|no|every|each|another|both|\d+)\b|'s\b|s' "
)


def tidy(typed: str) -> str:
    """On one line, without a closing full stop or enclosing quotes."""
    text = " ".join(typed.split())
    if quoted := re.fullmatch(r'["“]([^"“”]*)["”]', text):
        text = quoted[1]
    return text.rstrip(" .,;:")


def is_question(phrase: str) -> bool:
    return phrase.endswith("?") or bool(_ASKING.match(phrase))


def quoted(phrase: str) -> str:
    return '"' + re.sub('["“”]', "'", phrase) + '"'


def as_noun(phrase: str, described: str) -> str:
    """The phrase as a noun phrase: "guard" gains an article, and a sentence is quoted after `described`."""
    head = _head(phrase)
    if is_question(phrase) or phrase.endswith("!") or _FINITE.search(head):
        return f"{described} {quoted(phrase)}"
    first, last = head.rpartition(" ")[::2]
    common = last.islower() and (_among(last, _nouns()) or re.search(r"[^aiosu]s$", last) or people_in(first))
    noun = f"the {phrase}" if common and not _DETERMINER.search(folded(head)) else phrase
    # "Hesk, the miller" needs its second comma if the sentence goes on.
    return f"{noun}," if ", " in noun and " and " not in noun else noun


def setting_in(phrase: str) -> str:
    """The kind of place. With no word to say so, a name like an inn sign's is taken for an inn."""
    words = vocabulary()
    if setting := _tag_in(phrase, {name: place.words for name, place in words.places.items()}):
        return setting
    *before, last = _words(_head(phrase)) or [""]
    return "tavern" if before and _among(last, words.signs) else "anywhere"


def people_in(phrase: str) -> str:
    return _tag_in(phrase, vocabulary().peoples)


def trade_in(phrase: str) -> str:
    """Only the head counts: "the widow of a sailor" is no sailor."""
    return _tag_in(_head(phrase), vocabulary().trades) or _tag_in(phrase.partition(",")[2], vocabulary().trades)


def topic_in(phrase: str) -> str:
    """What a rumour is of: a listed topic, or failing that a `person` or a `place`.

    The topic listed first wins, so that the murder of a duke is a matter of death and not of rank.
    """
    words, known = _words(phrase), vocabulary()
    for topic, telling in known.topics.items():
        if any(_among(word, telling) for word in words):
            return topic
    if is_question(phrase):
        return ""
    if trade_in(phrase) or set(_words(_head(phrase))) & set(known.titles):
        return "person"
    return "" if setting_in(_head(phrase)) == "anywhere" else "place"


def is_beast(phrase: str) -> bool:
    """True of "a grey wolf" and "a pack of wolves", but not of "Ulf the Wolf"."""
    last = re.sub(r".*\b(?:pack|pair|herd) of ", "", phrase)
    last = _head(last).rpartition(" ")[2]
    return _among(last, vocabulary().beasts)


def _head(phrase: str) -> str:
    return _QUALIFIER.split(phrase)[0]


def _words(phrase: str) -> list[str]:
    """Possessives are left out: "the king's cook" is no king."""
    return [word for word in re.findall(r"[\w'-]+", folded(phrase)) if not word.endswith(("'s", "s'"))]


def _among(word: str, known: Collection[str]) -> bool:
    return word in known or word.removesuffix("s") in known


def _tag_in(phrase: str, tags: Mapping[str, Collection[str]]) -> str:
    """English puts the telling noun last in the head, so "the harbour inn by the market" is an inn."""
    words = [*reversed(_words(_head(phrase))), *_words(phrase)]
    return next((tag for word in words for tag, known in tags.items() if _among(word, known)), "")


@cache
def _nouns() -> frozenset[str]:
    words = vocabulary()
    lists = [words.common, words.beasts, *words.trades.values(), *(place.words for place in words.places.values())]
    names = {name for known in words.peoples.values() for name in known}
    return frozenset({noun for nouns in lists for noun in nouns} - names | {"dwarf", "troll", "goblin", "ogre"})
