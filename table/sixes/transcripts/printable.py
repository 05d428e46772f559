"""Keeping what a terminal would obey out of the text that Sixes prints and exports."""

import re

# Control characters but the tab and the newline, the marks that reorder a line, and halves of characters.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")


def printable(text: str) -> str:
    """The text with every kind of line end made a newline, and other control characters dropped."""
    return UNPRINTABLE.sub("", _LINE_END.sub("\n", text))
