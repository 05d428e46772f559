"""Telling what people write in and around a table of characters from the characters themselves.

Each test errs towards a character, since one that is half filled in must be refused and not passed over.
"""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from sixes_engine.attributes import ATTRIBUTES, BASIC
from sixes_engine.game.characters import Role
from sixes_engine.refusal import LONGEST_NAME
from sixes_engine.words import folded

# A row's or column's filled cells, by key.
Values = Mapping[str, str]

_OF_WHERE = r"(?: (?:of|in|at|on|for|from) .*| list| \d+)?"
_NPCS = re.compile(
    rf"(?:(?:\S+ ){{0,3}}(?:npc'?s|non[ -]?player characters)|npc|non[ -]?player(?: character)?"
    rf"|(?:the )?(?:enemies|foes|villains|monsters|opponents|adversaries|antagonists)){_OF_WHERE}"
)
_PCS = re.compile(
    rf"(?:(?:\S+ ){{0,3}}(?:pc'?s|player characters)|pc|player(?: character)?"
    rf"|(?:the )?(?:players|heroes|party)){_OF_WHERE}"
)
_NO_LABEL = re.compile(r"\b(?:and|or|vs|no|not|without|is|are|totals?)\b|[&+/]")
_SUMS = r"(?:sub ?)?totals?|sums?|averages?|avg|mean|median|minimum|maximum|highest|lowest"
_OF = r"party|group|grand|overall|all|the|of|for|n?pcs?|points|scores?|characters"
_SUMMARY = re.compile(rf"(?:(?:{_OF}) )*(?:{_SUMS})(?: (?:{_SUMS}|{_OF}))*")
_LABEL = re.compile(r"(?:notes?|remarks?|comments?|sources?|key|legend|n\.?b\.?)(?: ?:.*)?|.*:")
_MARKED = re.compile(r"[*†‡§]|#+ |//|[(\[]\d+[)\]] |\d\)? [^\W\d]+ \S+ |\(.*\)$|[-=_—–`]+$")
_PARTICLES = ("of", "the", "de", "la", "du", "van", "von", "der", "and")
_IDLE = re.compile(r"0(?:[.,]0+)?|[-–—]|false|#n/a")
_FAILED = re.compile(r"=|#[a-z/0]+[!?]|err:\d+")
_FIGURE = re.compile(r"-?[0-9]{1,9}(?:[.,][0-9]+)?")


def role_named(text: str) -> Role | None:
    """The role that a label such as `NPCs` or `Player characters (spring)` gives to those under it."""
    label = folded(text[:LONGEST_NAME]).replace("_", " ")
    parts = [part.strip(" *#=-–—") for part in re.split(r"[:(),\[\]]| [-–—] ", label)]
    parts = [] if _LABEL.fullmatch(parts[0]) else [part for part in parts if not _NO_LABEL.search(part)]
    if any(map(_NPCS.fullmatch, parts)):
        return "npc"
    return "pc" if any(map(_PCS.fullmatch, parts)) else None


def is_note(texts: Sequence[str], values: Values, set_apart: bool) -> bool:
    """`set_apart` is true of what lies beyond both the last character and a gap."""
    if scores_in(values):
        return False
    first = folded(texts[0])
    if _LABEL.fullmatch(first) or (len(texts) == 1 and _MARKED.match(first)):
        return True
    if len(texts) > 1 or not (set_apart or values.keys() <= {"name"}):
        return False
    words = texts[0].split()
    if len(words) >= 3 and (set_apart or first.endswith(".")):
        return True
    return ": " in first or sum(word.islower() and word not in _PARTICLES for word in words) >= 3


def is_summary(texts: Sequence[str], values: Values, above: Sequence[Mapping[str, float]]) -> bool:
    """Totals or averages: labelled so, or else seen to be worked out from the scores `above`."""
    label = " ".join(re.findall(r"[^\W\d]+", re.sub(r"\([^()]*\)", "", folded(texts[0]))))
    people = values.get("people", "")
    if people != texts[0] and people.strip()[:1].isalpha():
        return False
    if _SUMMARY.fullmatch(label):
        return True
    scores, name = scores_in(values), folded(values.get("name", ""))
    if len(above) < 2 or not scores or (name and (name not in ("min", "max") or len(scores) < len(BASIC))):
        return False
    return any(
        all(abs(score - worked([each.get(key, 0) for each in above])) <= 0.5 for key, score in scores.items())
        for worked in (sum, fmean, min, max)
    )


def is_spare(values: Values, repeated: bool) -> bool:
    """Nobody's row, with only what formulas and defaults leave in it.

    Formulas with nothing to work on may also give one figure throughout, `repeated` from row to row.
    """
    typed = not_idle(values)
    if "name" in typed:
        return False
    keys = {key for key, text in typed.items() if not _FAILED.fullmatch(folded(text))}
    if repeated and len(set(scores_in(typed).values())) == 1:
        keys -= set(ATTRIBUTES)
    return keys <= {"role", "status", "pronouns", "glory", "gold", "own_lines", "rival", "revealed", "offstage"}


def not_idle(values: Values) -> Values:
    """Without what a formula gives when it has nothing to work on, such as 0."""
    return {key: text for key, text in values.items() if not _IDLE.fullmatch(folded(text))}


def scores_in(values: Values) -> dict[str, float]:
    figures = {key: _FIGURE.match(values.get(key, "").strip()) for key in ATTRIBUTES}
    return {key: float(figure[0].replace(",", ".")) for key, figure in figures.items() if figure}
