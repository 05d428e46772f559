"""A typed line, taken apart for matching."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from importlib.resources import files
from itertools import pairwise

import yaml
from rapidfuzz import fuzz, process

from sixes.gm.english import COMMON, stem, subjects_in, sum_named, words_of

_QUOTED = re.compile(r"""["“”„«]([^"“”»]+)(?:["“”»]|$)|(?<!\w)['‘](\w.*?)['’](?!\w)""")
_JOIN = re.compile(r",? (?:and then|and|then) |[.;] (?:then )?", re.I)
_PURPOSE = re.compile(
    r"(?:(?<=\w )[A-Z]\w+|\bhim|\bher|\bthem|\bthe \w+) "
    r"(?:into |(?=to ))((?!to (?:the|an?|him|her|me|my|his)\b)[a-z]+ [a-z].*)"
)
_TRYING = re.compile(r"^(?:I |we )?(?:try|want|attempt|would like|am going|decide)s? to ", re.I)
_REFUSING = re.compile(r"^\W*(?:I |we )?(?:don'?t|do not|won'?t|decide against|refuse to|would rather not)\b", re.I)
_SHORTENED = re.compile(r"\bI['’]?(?:(m)|ll)\b", re.I)
# Of 100. A short word that is one letter from another is most often just that other word.
_ALIKE, _SHORTEST_MISSPELT = 83, 5


@cache
def _cues() -> dict[str, dict[str, float]]:
    rows = yaml.load(files(__package__).joinpath("words.yaml").read_bytes(), yaml.CSafeLoader)
    return {
        name: {
            " ".join(map(stem, word.split("_"))): weight
            for words, weight in zip(row.split("|"), (1.0, 0.5), strict=False)
            for word in words.split()
        }
        for name, row in rows.items()
    }


@cache
def _known() -> frozenset[str]:
    return frozenset(word for cues in _cues().values() for word in cues) | {stem(each) for each in COMMON}


def _terms(text: str) -> set[str]:
    """Its stems, and each pair of them with no more than a word between."""
    stems = [
        stem(word) for word in words_of(_SHORTENED.sub(lambda found: f"I {'am' if found[1] else 'will'}", text))
    ]
    return {*stems, *map(" ".join, pairwise(stems)), *map(" ".join, zip(stems, stems[2:], strict=False))}


class Line:
    """`speech` is what stood in quotes, and `deed` the rest."""

    def __init__(self, text: str) -> None:
        self.text, self.deed = text, _QUOTED.sub(" ", text)
        self.speech = " ".join((match[1] or match[2]).strip() for match in _QUOTED.finditer(text))
        self.words, self.subjects, self.weights = words_of(text), subjects_in(text), sum_named(text)
        self.refuses = bool(_REFUSING.search(self.deed))
        self._done, self._said = _terms(self.deed), _terms(self.speech)
        self._opening = _terms(" ".join(words_of(_TRYING.sub("", self.deed.strip()))[:3]))
        self._odd = [each for each in self.subjects if len(each) >= _SHORTEST_MISSPELT and each not in _known()]

    def has(self, word: str) -> bool:
        """Whether it holds this stem, or a slip of the fingers for it."""
        return word in self.subjects or self._misspells(word)

    def _misspells(self, word: str) -> bool:
        near = process.extractOne(word, self._odd, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return len(word) >= _SHORTEST_MISSPELT and near is not None and near[0][0] == word[0]

    def place_of(self, words: Iterable[str]) -> int:
        """How early it has any of these stems."""
        wanted = set(words)
        return next((at for at, word in enumerate(self.words) if stem(word) in wanted), len(self.words))

    def opens_with(self, cue: str) -> bool:
        """Whether its verb is one of those that suggest this reading."""
        return not self._opening.isdisjoint(_cues()[cue])

    def count(self, words: Iterable[str]) -> int:
        return sum(map(self.has, words))

    def nearness(self, label: str) -> float:
        """From 0 to 1: how nearly it is this label and nothing else."""
        return fuzz.token_sort_ratio(" ".join(sorted(self.subjects)), " ".join(sorted(subjects_in(label)))) / 100

    @cached_property
    def cues(self) -> Mapping[str, float]:
        """How strongly its words suggest each reading in `words.yaml`. Each further word adds less."""
        found = {}
        for name, cues in _cues().items():
            weights = sorted((weight * self._force(word) for word, weight in cues.items()), reverse=True)
            found[name] = sum(weight / 2**place for place, weight in enumerate(weights[:3]))
        return found

    def _force(self, word: str) -> float:
        """The deed's own verb says most, and a word that is only spoken least."""
        if word in self._done:
            return 1.2 if word in self._opening else 0.9
        return 0.7 if word in self._said or self._misspells(word) else 0.0

    @property
    def purpose(self) -> str:
        """What someone is to do: "to hide me", in "I ask her to hide me"."""
        found = _PURPOSE.search(_TRYING.sub("", self.deed.strip()))
        return found[1].strip(" .!") if found else ""

    def halves(self) -> list[tuple["Line", "Line"]]:
        """Each way in which it could be two deeds."""
        quotes = [range(*each.span()) for each in _QUOTED.finditer(self.text)]
        joins = (e for e in _JOIN.finditer(self.text) if not any(e.start() in quote for quote in quotes))
        return [(Line(self.text[: each.start()]), Line(self.text[each.end() :])) for each in joins]
