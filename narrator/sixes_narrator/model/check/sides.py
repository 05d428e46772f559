"""Whether a speaker has taken up the other side's case."""

import re

from sixes_narrator.model.check.passage import Passage
from sixes_narrator.model.check.words import any_of, stem, topics, words_of

_INTENT = any_of(r"""
    (?:i|we)(?: will|'ll| shall| must| (?:mean|intend|want|wish|demand|have come|am here|am going|'m going) to) \w+
""")
_PURPOSE = re.compile(r"(?:^|\b(?:means?|wants?|intends?|wish(?:es)?|tries|hopes?) )to (\w+)(.*)", re.IGNORECASE)
_AGREES = any_of(r"""
    you(?: are|'re| were) (?:quite |entirely |perfectly |absolutely )?right(?= *[.,!]); i was wrong
    i apologi[sz]e; (?:it is|it's|they are) yours(?= *[.,!]); (?:take|keep) it(?:,? then)?(?= *[.!])
    you (?:may|can) (?:go|pass|keep|have); you(?: are|'re) free to go; as you wish
""")


def purpose(want: str) -> tuple[str, set[str]]:
    """The verb and the subject of a want, as in "Irqual means to SELL the STRANGER"."""
    match = _PURPOSE.search(want)
    return (stem(match[1].casefold()), topics(match[2])) if match else ("", set())


def argues_other_case(passage: Passage) -> str | None:
    speaker, brief = passage.speaker, passage.brief
    fault = f"{speaker.name} must argue their own side"
    own, theirs = brief.wants if speaker.side == "by" else brief.wants[::-1]
    yielding = passage.beat.act == "end" and not passage.won(speaker)
    names = topics(" ".join(actor.name for actor in brief.cast))
    verb, subject = purpose(theirs)
    if verb and verb not in map(stem, words_of(own)) and not yielding:
        for intent in passage.declares(_INTENT):
            rest = intent.string[intent.end() :]
            same_end = topics(rest) & (subject - names) or re.match(r" (?:you|away|off)\b", rest)
            if stem(words_of(intent[0])[-1]) == verb and same_end:
                return fault
    # Earlier in the scene, agreeing is a common way to set a trap.
    if passage.closing and passage.won(speaker):
        for grant in passage.declares(_AGREES):
            if not topics(grant[0]) & topics(own) and len(words_of(" ".join(passage.speeches))) < 16:
                return fault
    return None
