"""The phrases of `words.yaml` as patterns, and typed text reduced to the plain words that they match."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

import yaml

from sixes.gm.typed_actions.intent import Act, Want
from sixes_engine.attributes import Attribute
from sixes_engine.words import folded

_SIGNS = {"*": r"(?:\S+ ){0,4}?", "**": r"(?:\S+ )*?", "^": r"(?<=^ )"}
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""))


@dataclass(frozen=True)
class Phrases:
    patterns: tuple[re.Pattern[str], ...]

    def spans(self, words: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Each match, as the places of its first word and of the word after its last."""
        line = f" {' '.join(words)} "
        for pattern in self.patterns:
            for match in pattern.finditer(line):
                yield line.count(" ", 1, match.start()), line.count(" ", 1, match.end())

    def within(self, words: Sequence[str]) -> bool:
        return any(self.spans(words))


@dataclass(frozen=True)
class Cue:
    kind: Act
    strength: float
    phrases: Phrases
    attributes: tuple[Attribute, ...] = ()
    hint: str = ""


@dataclass(frozen=True)
class Lexicon:
    """`words.yaml`, which says what each part is for. `known` is every word in it."""

    spellings: Mapping[str, list[str]]
    numbers: Mapping[str, int]
    lead_ins: Phrases
    deeds: tuple[Cue, ...]
    speech: tuple[Cue, ...]
    leanings: Mapping[Attribute, Phrases]
    purposes: Phrases
    dictates: Phrases
    wants: Mapping[Want, Phrases]
    alike: Mapping[str, list[frozenset[str]]]
    pronouns: Mapping[str, str]
    likely: Mapping[str, frozenset[str]]
    known: frozenset[str]


@cache
def lexicon() -> Lexicon:
    text = files(__package__).joinpath("words.yaml").read_text(encoding="utf-8")
    raw = yaml.load(text, yaml.CSafeLoader)
    known = {word for words in raw["classes"].values() for word in re.findall("[a-z]+", words)}

    def term(written: str) -> str:
        if written in _SIGNS:
            return _SIGNS[written]
        options = [
            word
            for option in written.removesuffix("?").split("|")
            for word in (raw["classes"][option[1:]].split() if option[0] == "$" else [option])
        ]
        known.update(word for option in options for word in option.split("_"))
        either = "|".join("$" if o == "." else o.replace("_", " ").replace("#", r"\d+") + " " for o in options)
        return f"(?:{either}){'?' if written.endswith('?') else ''}"

    def phrases(written: str) -> Phrases:
        return Phrases(tuple(re.compile("(?<= )" + "".join(map(term, p.split()))) for p in written.split(";")))

    def cues(part: str) -> tuple[Cue, ...]:
        return tuple(
            Cue(r["kind"], r["strength"], phrases(r["phrases"]), tuple(r.get("attributes", ())), r.get("hint", ""))
            for r in raw[part]
        )

    pairs = (pair.split("=") for pair in raw["spellings"].split())
    return Lexicon(
        {typed: meant.split("_") for typed, meant in pairs},
        raw["numbers"],
        phrases(raw["lead_ins"]),
        cues("deeds"),
        cues("speech"),
        {attribute: phrases(written) for attribute, written in raw["leanings"].items()},
        phrases(raw["purposes"]),
        phrases(raw["dictates"]),
        {want: phrases(written) for want, written in raw["wants"].items()},
        {part: [frozenset(line.split()) for line in raw[part]] for part in ("people", "places", "wares")},
        {word: pronoun for pronoun, words in raw["pronouns"].items() for word in words.split()},
        {reason: frozenset(words.split()) for reason, words in raw["likely"].items()},
        frozenset(known),
    )


def split(text: str) -> list[str]:
    """Lower-case words and numbers, with contractions spelled out and possessives dropped."""
    found, book = [], lexicon()
    for word in re.findall(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)?", re.sub(r"(?<=\d),(?=\d{3})", "", folded(text))):
        found += book.spellings.get(word) or [str(book.numbers.get(word, word.partition("'")[0]))]
    return found


def plain_form(word: str, known: Collection[str]) -> str:
    """The known word of which this is an inflection or a slip of the fingers, or else the word itself."""
    if word in known or word.isdigit():
        return word
    stems = [word.removesuffix(end) + mend for end, mend in _ENDINGS if word.endswith(end)]
    stems += [stem[:-1] for stem in stems if stem[-2:-1] == stem[-1:]]
    forms = [stem for stem in stems if len(stem) > 2]
    if len(word) > 3:
        forms += [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1)]
    if len(word) > 4:
        forms += [word[:at] + word[at + 1 :] for at in range(1, len(word)) if word[at] == word[at - 1]]
        forms += [word[:at] + word[at - 1 :] for at in range(1, len(word))]
    if form := next((form for form in forms if form in known), None):
        return form
    # A short word that is one letter from a known one is most often just another word.
    near = sorted(each for each in known if each[0] == word[0] and len(each) > 5) if len(word) > 5 else []
    return next(iter(get_close_matches(word, near, 1, 0.87)), word)


def with_synonyms(words: Collection[str], part: str) -> set[str]:
    return set(words).union(*(group for group in lexicon().alike[part] if not group.isdisjoint(words)))
