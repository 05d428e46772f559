"""A typed action taken apart: what is done, what is said, and who and what is named in it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from sixes.gm.english import COMMON, stem, word_set
from sixes.gm.typed_actions.intent import Situation, Someone
from sixes.gm.typed_actions.keyless.lexicon import lexicon, plain_form, split, with_synonyms
from sixes_engine.words import GOLD, SILVER

_QUOTED = re.compile(r"""["“”„«]([^"“”»]+)(?:["“”»]|$)|(?<!\w)['‘](\w.*?)['’](?!\w)""")
_LEADING = word_set("the that this old young big little nearest other")
_NOT_HERE = word_set("am as be for find")
_SPOKEN_OF = word_set("is about of see seen know the with to for")
_COINS = {"gold": GOLD, "coin": GOLD, "silver": SILVER, "weight": 1, "copper": 1}


@dataclass(frozen=True)
class Mention:
    """Words that could mean any of `people`. It is `named` unless it is a pronoun.

    One that is set off by punctuation, or ends a speech, `hails` them: it is who is spoken to, and not of.
    """

    at: int
    people: tuple[Someone, ...]
    named: bool
    hails: bool = False


@dataclass(frozen=True)
class Sentence:
    """`words` are in their plain forms, with `@` for each mention. Those from `quoted_from` on were in quotes.

    `typed` are all the words as they were typed.
    """

    words: tuple[str, ...]
    mentions: tuple[Mention, ...]
    quoted_from: int
    speech: str
    typed: tuple[str, ...]

    @property
    def weights(self) -> int:
        """The first sum of money that is named."""
        for count, coin in zip(self.words, self.words[1:], strict=False):
            if coin in _COINS and (count.isdecimal() or count == "a"):
                return _COINS[coin] * (1 if count == "a" else int(count[:9]))
        return 0

    def naming(self, things: Mapping[str, str], part: str = "wares", start: int = 0) -> list[str]:
        """The keys of those `things` whose words are best matched. A synonym counts for less than the word."""
        said = {stem(word) for word in (*self.words[start:], *(() if start else self.typed)) if word not in COMMON}
        scores = {}
        for key, text in things.items():
            own = {word for word in split(text) if word not in COMMON}
            stems = set(map(stem, own))
            near = {word for word in said if len(word) > 4 and get_close_matches(word, stems, 1, 0.82)}
            alike = set(map(stem, with_synonyms(own | {word.removesuffix("s") for word in own}, part)))
            found = len(said & stems | near)
            scores[key] = found + 0.6 * bool(said & alike - stems) + 0.1 * found / max(len(stems), 1)
        best = max(scores.values(), default=0)
        return [key for key, score in scores.items() if score == best > 0]


def parse(text: str, situation: Situation) -> Sentence:
    speech = " ".join((match[1] or match[2]).strip() for match in _QUOTED.finditer(text))
    outside, inside = _without_lead_in(split(_QUOTED.sub(" ", text))), split(speech)
    names = _names(situation)
    scenery = (*situation.wares, *situation.gear, *(road.place for road in situation.exits))
    known = lexicon().known | COMMON | set(names) | {word for thing in scenery for word in split(thing)}
    chunks = [split(chunk) for chunk in re.split(r"[,.!?;:]", speech)]
    hailing = {chunk[-1] for chunk in chunks if 0 < len(chunk) < 4} | {*inside[:1]}
    hailing |= {*inside[-1:]} if _SPOKEN_OF.isdisjoint(inside[-3:-1]) else set()
    words: list[str] = []
    mentions: list[Mention] = []
    quoted_from = 0
    for part in (outside, inside):
        quoted_from = len(words)
        for typed in part:
            _take(_name_form(plain_form(typed, known), names, known), words, mentions, names, situation)
            if words[-1] == "@" and typed in hailing:
                mentions[-1] = replace(mentions[-1], hails=True)
    return Sentence(tuple(words), tuple(mentions), quoted_from, speech, (*outside, *inside))


def _without_lead_in(words: list[str]) -> list[str]:
    while cut := max((end for start, end in lexicon().lead_ins.spans(words) if start == 0), default=0):
        words = words[cut:]
    return words


def _names(situation: Situation) -> dict[str, tuple[Someone, ...]]:
    """Whom each word could mean. A name outranks a calling, and a calling its synonyms."""
    places = {word for place in (situation.place, *(r.place for r in situation.exits)) for word in split(place)}
    things = places | {word for each in (*situation.wares, *situation.gear) for word in split(each)}
    ranks: list[dict[str, list[Someone]]] = [{}, {}, {}]
    for person in situation.people:
        calling = split(person.calling.partition(" of ")[0])
        name = split(person.name)
        proper = [word for word in name if len(name) == 1 or word not in things or word == name[-1]]
        others = {*calling, *split(person.people)} - things - lexicon().known
        heads = {*calling[-1:], *name[-1:]}
        for rank, words in zip(ranks, (others | with_synonyms(heads, "people"), calling[-1:], proper), strict=True):
            for word in set(words) - COMMON:
                rank.setdefault(word, []).append(person)
    return {word: tuple(people) for rank in ranks for word, people in rank.items()}


def _name_form(word: str, names: Iterable[str], known: frozenset[str]) -> str:
    """Strange names are misspelled more freely than other words."""
    if word in known or len(word) < 4:
        return word
    return next(iter(get_close_matches(word, [name for name in names if name[0] == word[0]], 1, 0.82)), word)


def _take(
    word: str, words: list[str], mentions: list[Mention], names: Mapping[str, Sequence[Someone]], scene: Situation
) -> None:
    others = [each for each in scene.people if not each.friend]
    pronoun = lexicon().pronouns.get(word)
    indefinite = words[-1:] in (["a"], ["an"]) and not _NOT_HERE.isdisjoint(words[-2:-1])
    indefinite |= words[-1:] == ["am"] or words[-2:] == ["am", "the"]
    if word in names and not indefinite:
        people, named = tuple(names[word]), True
    elif pronoun and not indefinite:
        suited = [each for each in others if each.pronouns == pronoun]
        people, named = tuple(suited or [e for e in others if "they" in (pronoun, e.pronouns)]), False
    else:
        words.append(word)
        return
    last = mentions[-1] if mentions and mentions[-1].at == len(words) - 1 else None
    if last and last.named and named and (both := tuple(each for each in people if each in last.people)):
        mentions[-1] = Mention(last.at, both, True)
        return
    while words and words[-1] in _LEADING and (named or word not in COMMON | {"their"}):
        if words.pop() == "the":
            break
    mentions.append(Mention(len(words), people, named))
    words.append("@")
