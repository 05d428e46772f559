"""Fitting words that someone typed into a line, without depending on their grammar."""

import re

_PLAIN_AIM = re.compile(r"to (?!(?:the|an?|his|her|their)\b)[a-z][^.!?;:\"“”]*")
_PERSONAL = re.compile(r"\b(?:I|me|my|mine|myself|we|us|our|ourselves|you|your|yours|yourself)\b", re.I)
_LONGEST = 200


def quoted(words: str) -> str:
    """As the end of a sentence, after a colon."""
    text = re.sub(r'["“”]', "'", " ".join(words.split())).rstrip(".")
    if len(text) > _LONGEST:
        text = text[:_LONGEST].rsplit(" ", 1)[0] + "…"
    return f'"{text}"' + "." * (not text.endswith(("!", "?", "…")))


def fitted(words: str) -> tuple[str, str]:
    """The slot that a stake can fill, and what goes in it.

    An `aim` such as "to cross for nothing" can follow a verb. Any other `words` are quoted.
    """
    text = " ".join(words.split()).rstrip(".")
    if len(text) <= _LONGEST and _PLAIN_AIM.fullmatch(text) and not _PERSONAL.search(text):
        return "aim", text
    return "words", quoted(text)
