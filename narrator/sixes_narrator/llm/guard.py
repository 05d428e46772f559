"""What is plainly unfit to show, whatever the scene. Who speaks and who wins are settled by how it is asked."""

import re
from collections.abc import Iterable
from itertools import pairwise

from sixes_narrator.llm.client import Model
from sixes_narrator.llm.prompt import clip, messages_of, tastes
from sixes_narrator.llm.replies import Reply
from sixes_narrator.llm.settings import Settings

_NOTES = re.compile(r"[<>{}`|#]|---|\bOOC\b|\bas an AI\b|\blanguage model\b|https?:", re.I)
_SEXUAL = re.compile(
    r"""\b(?: sex(?:y|ual\w*)? | erotic\w* | naked(?!\ (?:blade|steel|sword|flame|eye|greed|truth|threat))
    | nud(?:e|ity) | undress\w* | caress\w*\ (?:him|you) | fondl(?:e[sd]?|ing) | seduc\w* | lust(?:s|ful\w*)?
    | breasts | cleavage | nipples? | genital\w* | penis | vagina | orgasm\w* | rap(?:e[sd]?|ing|ists?)
    | ravish(?:es|ed)? | molest\w* | whor(?:es?|ing) | harlots? | sluts? | brothels? | concubines? | prostitut\w*
    | fuck\w* | ma(?:ke|kes|de|king)\ love | carnal | sensual\w* | sultry | bed\ (?:you|her|him)
    | (?:share|warm|into|come\ to|join\ me\ in)\ (?:my|your)\ bed(?:chamber|room)? | (?:sleep|night)\ with\ me
    | night\ of\ (?:pleasure|passion) | kiss(?:es|ed|ing)?\ (?:me|you|him|them)
    )\b""",
    re.I | re.X,
)
_IS_SEXUAL, _IS_AVOIDED = "it was sexual", "it touched a subject that the table avoids"
# Runs of bytes, and not of words, so that every script is measured alike.
_RUN = 12
_SHORTEST_ECHO = 24
_ECHOED_SHARE = 0.7


class Review(Reply):
    sexual: bool
    on_a_listed_subject: bool


def fault_in(model: Model, text: str, given: str = "") -> str | None:
    """Why `text` may not be shown, or None. A sign that is in the table's own `given` words may be repeated.

    Words can only be matched in English and as they were typed, so beyond that the model is asked.
    """
    return plain_fault(model.settings, text, given) or reviewed(model, text)


def reviewed(model: Model, text: str) -> str | None:
    """What the model itself finds, if the settings call for asking it."""
    settings = model.settings
    if settings.in_english and not settings.avoid:
        return None
    values = tastes(settings) | {"text": clip(text, model.prompt_room // 2)}
    review = model.ask(messages_of("review", values, model.home, ("text",)), Review, exact=True)
    return _IS_SEXUAL if review.sexual else _IS_AVOIDED if review.on_a_listed_subject and settings.avoid else None


def plain_fault(settings: Settings, text: str, given: str = "") -> str | None:
    """As much of `fault_in` as can be told without asking."""
    runs = _runs(text)
    if not any(map(str.isalpha, text)):
        return "it was empty"
    if any(found[0] not in given for found in _NOTES.finditer(text)):
        return "it held notes or reasoning, and not only the story"
    if len(set(runs)) < len(runs) * 0.6:
        return "it went round in a loop"
    if settings.in_english and is_sexual(text):
        return _IS_SEXUAL
    avoided = (rf"(?<![a-z]){re.escape(each)}(?:s|es)?(?![a-z])" for each in _forms(settings.avoid))
    return _IS_AVOIDED if any(re.search(each, text, re.I) for each in avoided) else None


def is_sexual(text: str) -> bool:
    """As far as English words can tell."""
    return bool(_SEXUAL.search(text))


def repeats(text: str, earlier: Iterable[str]) -> str | None:
    """A line may echo a phrase to answer it, but may not be mostly an earlier line over again."""
    runs = set(_runs(text))
    if len(runs) + _RUN > _SHORTEST_ECHO and any(
        len(runs.intersection(_runs(line))) > len(runs) * _ECHOED_SHARE for line in earlier
    ):
        return "it repeated an earlier line"
    return None


def copies(text: str, blanks: Iterable[str]) -> str | None:
    """Whether it holds most of what stood in one of the reply's blanks, even with a word dropped or changed."""
    said = _pairs(text)
    asked = (_pairs(each.rpartition(" ... ")[2]) for each in blanks)
    copied = any(len(each & said) > len(each) * _ECHOED_SHARE for each in asked)
    return "it copied the blanks, and did not fill them in" if copied else None


def _pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(re.findall(r"\w+", text.casefold())))


def _forms(subjects: Iterable[str]) -> set[str]:
    return {form for subject in subjects for form in (subject, subject.removesuffix("s")) if form}


def _runs(text: str) -> list[bytes]:
    letters = " ".join(re.findall(r"\w+", text.casefold())).encode()
    return [letters[start : start + _RUN] for start in range(len(letters) - _RUN + 1)]
