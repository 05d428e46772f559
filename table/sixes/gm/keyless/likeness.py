"""Which attribute a line sounds like, learnt by naive Bayes from the player's lines in the written exchanges."""

from collections import Counter, defaultdict
from collections.abc import Set
from functools import cache
from math import exp, log

from sixes.gm.english import subjects_in
from sixes_engine.attributes import ADDITIONAL
from sixes_prompts.exchanges import script, script_names
from sixes_prompts.storyteller_lines import Entry

_PLAYERS_PARTS = ("open", "press.weak", "press.strong", "clinch")
# A word is taken to have been seen this many more times, spread evenly, so that a rare one proves little.
_SMOOTHING = 8


def _spoken(exchange: Entry) -> set[str]:
    return subjects_in(" ".join(exchange.parts[part] for part in _PLAYERS_PARTS))


@cache
def _counts() -> dict[str, Counter[str]]:
    """By approach, the number of exchanges in which the player uses each word."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for name in script_names():
        for approach, exchanges in script(name).exchanges.items():
            for each in exchanges:
                found[approach].update(_spoken(each))
    return {approach: words for approach, words in found.items() if approach in (*ADDITIONAL, "combat")}


@cache
def _shares() -> dict[str, float]:
    total = sum(words.total() for words in _counts().values())
    return {approach: words.total() / total for approach, words in _counts().items()}


def sounds_like(subjects: Set[str]) -> dict[str, float]:
    """The chance of each attribute, and of `combat`."""
    seen = {word: sum(words[word] for words in _counts().values()) + _SMOOTHING for word in subjects}
    scores = {
        approach: sum(log((_counts()[approach][word] / share + _SMOOTHING) / seen[word]) for word in subjects)
        for approach, share in _shares().items()
    }
    odds = {approach: exp(score - max(scores.values())) for approach, score in scores.items()}
    return {approach: each / sum(odds.values()) for approach, each in odds.items()}


@cache
def own_words(name: str, approach: str) -> frozenset[str]:
    """What the player says in this way's exchanges, and in those of no other way to the same matter."""
    words = {key: set().union(*map(_spoken, each)) for key, each in script(name).exchanges.items()}
    return frozenset(words.pop(approach, set()).difference(*words.values()))
