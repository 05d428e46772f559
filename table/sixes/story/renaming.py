"""Carrying a change of name into words that were written before it. Nothing that is stored changes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from sixes.play.records import Handout, PreparedScene
from sixes_engine.words import capital

T = TypeVar("T")
Rename = Callable[[str], str]

# The fields of events and of the state that hold people's words.
_WORDS = frozenset({"text", "words", "summary", "place", "description", "label", "reason", "said"})
_SENTENCE_OPENS = re.compile(r"(?:^|[.!?…:\n])[\s\"'“‘(]*$|[\"“‘(]$")
# What follows the verb in "Will you let us pass?" or "Mark my words", and never follows a name.
_AFTER_A_VERB = re.compile(
    r" (?:I|you|he|she|it|we|they|me|him|us|them|my|your|our|their|there|(?:any|some|no|every)(?:one|body|thing))\b"
    r"| (?:the|an?|this|that|his|her|[A-Z]\w*)\b[^.!?\n]*\?"
)


def renamer(swaps: Mapping[str, str], others: Iterable[str]) -> Rename:
    """Swaps each old name for its new one, in one pass.

    A longer name is left whole, whether it is one of the `others` or a new one: renaming Ann leaves Ann Marie
    alone, and renaming Irqual to Irqual the Bold adds the title once.
    """
    longer = (name for name in (*others, *swaps.values()) if any(old in name for old in swaps))
    known = {name: name for name in longer} | dict(swaps)
    known = {capital(old): capital(new) for old, new in known.items()} | known
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(known, key=len, reverse=True)))})(?!\w)")

    def swap(found: re.Match[str]) -> str:
        text = found.string
        could_be_verb = " " not in found[0] and _AFTER_A_VERB.match(text, found.end())
        return found[0] if could_be_verb and _SENTENCE_OPENS.search(text[: found.start()]) else known[found[0]]

    return lambda text: pattern.sub(swap, text)


def reworded(value: T, rename: Rename) -> T:
    """An event, a scene or any other record, with `rename` applied to all the words in it."""

    def visit(part: Any, name: str = "") -> Any:
        if isinstance(part, str):
            return rename(part) if name in _WORDS else part
        if type(part) is tuple:
            return tuple(map(visit, part))
        if name == "said":
            return {who: rename(words) for who, words in part.items()}
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{each.name: visit(getattr(part, each.name), each.name) for each in fields(part)})
        return part

    same: T = visit(value)
    return same


def scene_reworded(scene: PreparedScene, rename: Rename) -> PreparedScene:
    def each_of(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(rename, texts))

    return replace(
        scene,
        place=rename(scene.place), text=rename(scene.text), notes=rename(scene.notes), people=each_of(scene.people),
        stakes=each_of(scene.stakes), secrets=each_of(scene.secrets), leads_to=each_of(scene.leads_to),
        handouts=tuple(Handout(rename(each.title), rename(each.text)) for each in scene.handouts),
        cast=tuple(replace(each, name=rename(each.name)) for each in scene.cast),
    )  # fmt: skip
