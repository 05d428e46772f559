"""Whose line it is. The engine chooses the speaker, and nobody else may be given words."""

import re

from sixes_narrator.brief import Actor, Brief
from sixes_narrator.model.check.passage import SPOKEN, Passage
from sixes_narrator.model.check.words import COMMON

_SAYS = (
    "(?:say|ask|repl(?:y|ie)|answer|add|snap|snarl|growl|roar|shout|cr(?:y|ie)|whisper|murmur|mutter|declare|retort"
    "|sneer|bellow|call|insist|demand|observe|remark|offer|counter|bark|hisse?|grunt|announce|continue|protest"
    "|admit|purr|drawl|scoff|exclaim|rumble|explain|warn|interrupt)s?|said|asked|replied"
)
_INVERTED = re.compile(rf"{SPOKEN}\.?\s*(?:{_SAYS})\s+([^.,;{SPOKEN}]+)")
_TAGGED = re.compile(rf"{SPOKEN}\.?\s*([^.,;{SPOKEN}]+?)\s+(?:\w+ly\s+)?(?:{_SAYS})\b(?! nothing| no\b| not\b)")
_INTRODUCED = re.compile(rf"(?:^|[.!?]\s+)([^.,;{SPOKEN}]+?)\s+(?:{_SAYS})\b[^.{SPOKEN}]{{0,30}}[,:]\s*{SPOKEN}")
_REPORTED = re.compile(rf"\b(?:{_SAYS})\b(?! no)")
_LABEL = re.compile(r"\s*(?:,? to [^:\".]{1,40})?(?:\([^)]*\))?\s*:\s*")


def without_label(brief: Brief, index: int, text: str) -> str:
    """The line without the "Irqual:" that models like to put first. Another's label stays, to be refused."""
    passage = Passage(brief, index, text)
    named = passage.names.leading(text)
    if named and named[0] == passage.speaker and (label := _LABEL.match(named[1])):
        return named[1][label.end() :]
    return text


def wrong_speaker(passage: Passage) -> str | None:
    speaker = passage.speaker
    fault = f"the line is {speaker.name}'s alone"
    named = passage.names.leading(passage.text)
    if named and named[0] != speaker and _LABEL.match(named[1]):
        return fault
    tags = [m[1] for p in (_INVERTED, _TAGGED, _INTRODUCED) for m in p.finditer(passage.narration)]
    if any(_is_another(passage, tag.strip()) for tag in tags):
        return fault
    subjects = [who for who, _, clause in passage.clauses if who and clause.strip()]
    others_only = subjects and all(who != speaker for who in subjects)
    # A line may show the speaker's deed by its effect on another, so long as that other does not talk.
    talks = (passage.speeches and not tags) or _REPORTED.search(passage.narration)
    led_by_another = passage.names.leading(passage.narration.lstrip(f"{SPOKEN}. "))
    if others_only and talks and led_by_another and speaker not in passage.names.within(passage.narration):
        return fault
    for speech in passage.speeches:
        if speaker in _addressed(passage, speech):
            return fault
    return None


def _is_another(passage: Passage, tag: str) -> bool:
    if passage.speaker.thing and not passage.speaker.people:
        return False
    if named := passage.names.leading(tag):
        return named[0] != passage.speaker and not named[1].startswith("'s")
    if pronoun := re.match(r"(he|she)\b", tag, re.IGNORECASE):
        return passage.speaker.pronouns not in (pronoun[1].lower(), "they") and not passage.speaker.thing
    if stranger := re.match(r"[A-Z][a-z]+(?= (?:from|at|with|in|\w+ly)\b|$)", tag):
        return stranger[0].casefold() not in COMMON | {"someone", "somebody", "nobody"}
    described = re.match(r"(?i)the (\w+)", tag)
    theirs = described and described[1].casefold()
    return theirs == passage.listener.people.casefold() != passage.speaker.people.casefold()


def _addressed(passage: Passage, speech: str) -> list[Actor]:
    """Those whom the speech calls by name, as in "Stand aside, Irqual." Nobody so addresses themselves."""
    if re.search(r"\b(?:I am|I'm|my name|I|me), ", speech) and not re.search(r"\byour?\b", speech, re.I):
        return []
    called = (
        passage.names.leading(m[1]) for m in re.finditer(r"(?<!\bI)(?<!\bme), ([A-Z][\w' -]+)[.!?,]?$", speech)
    )
    return [found[0] for found in called if found and not found[1].strip()]
