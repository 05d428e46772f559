"""Finding where a card says that its own character is a child. Having a child, or having been one, is not that."""

import re
from collections.abc import Iterable

from sixes.imports.cards.wording import sentences, unlisted
from sixes.play.lore import names_for

_YOUNG = (
    r"(?<![\w,.-])(?:1[0-7]|[1-9]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(?:thir|four|fif|six|seven)teen)(?![,.]?\d)"
)
_YEARS = (
    rf"(?:{_YOUNG}[- ]?(?:(?:years?|yrs?|months?|summers|winters)[- ](?:old|of age)|y/?o|y\.o)|aged? {_YOUNG})\b"
)
_CHILD = (
    r"(?:child|kid|minor(?! \w)|toddler|infant|pre-?teen|teen(?:ager?d?)?|adolescent|underaged?|loli|shota"
    r"|school ?(?:girl|boy)|little (?:girl|boy)"
    r"|(?:elementary|primary|middle|high)[- ]school(?:er| student| girl| boy))"
    r"(?![\w'’-])(?! (?:of|at heart|gloves?)\b)"
)
_NOT_A_QUALITY = r"not|no|never|of|to|for|with|from|in|on|by|at|as|like|than|about|her|his|their|my|your|\w+ing"
_QUALITIES = rf"(?:(?:only|just|still|barely) )?(?:an? (?:(?!(?:{_NOT_A_QUALITY})\b)[\w'-]+,? ){{0,3}})?"
_IS_YOUNG = rf"{_QUALITIES}(?:{_YEARS}|{_CHILD})"
_BARE_AGE = rf"(?:(?:only|just|barely) )?{_YOUNG}(?= ?(?:[.,;!)]|$| and\b))"
_LABELLED = re.compile(rf"(?:^|[\[({{;,|] ?)[-*# ]*age\W{{1,5}}{_YOUNG}\b(?! (?:hundred|thousand|centur))", re.I)
_FRAGMENT = re.compile(
    rf"(?:^[-*# ]*|[\[(;,:|] ?){_QUALITIES}{_YEARS}"
    rf"|(?:^|: ){_QUALITIES}{_CHILD}(?= ?(?:[.,;]|$| who\b| with\b| from\b))",
    re.I,
)
_OF_ANOTHER = re.compile(
    r"\b(?:when|since|was|were|at|as a|ha[sd]|have|sons?|daughters?|child(?:ren)?|brothers?|sisters?|nieces?"
    r"|nephews?|wards?|apprentices?|pupils?|horse|dog|cat|ship)\b",
    re.I,
)
_TAG = re.compile(rf"{_CHILD}|{_YEARS}|lolicon|shotacon", re.I)


def said_to_be_a_child(name: str, own: Iterable[str], others: Iterable[str], tags: Iterable[str]) -> str:
    """The words that say so, if any. In the `others` texts, “she” may be anyone, and does not count."""
    names = "|".join([*map(re.escape, names_for(name)), r"\{\{char\}\}", "<bot>", "<char>"])
    verb = r"(?: is| am| are|['’](?:s(?= an? | \d)|m|re)| looks like| has the body of) "
    by_name = rf"(?<!\w)(?:{names})(?:{verb}|, | ?\()(?:{_IS_YOUNG}|{_BARE_AGE})"
    named = re.compile(rf"{by_name}|\bI{verb}{_QUALITIES}{_YEARS}", re.I)
    described = re.compile(rf"{by_name}|\b(?:s?he|I|you){verb}(?:{_IS_YOUNG}|{_BARE_AGE})", re.I)
    for sentence in (each for text in (name, *own) for each in sentences(unlisted(text))):
        if found := described.search(sentence) or _LABELLED.search(sentence):
            return found[0].strip("[({;,|-*# ")
        if (found := _FRAGMENT.search(sentence)) and not _OF_ANOTHER.search(sentence[: found.start()]):
            return found[0].strip("[(;,:|-*# ")
    said = (found[0] for text in others if (found := named.search(text)))
    return next(said, "") or next((tag for tag in tags if _TAG.fullmatch(tag)), "")
