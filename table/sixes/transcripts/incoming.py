"""Telling what kind of file has been given to import."""

import re
from typing import Literal

from sixes.imports import cards
from sixes.imports.logs.log import Log
from sixes.imports.logs.reading import read_log
from sixes.imports.problems import FileProblem

FORMATS_READ = (
    "“Name: words” notes (.txt or .md), DiscordChatExporter's JSON or text, WebVTT or SRT captions, "
    "a Foundry chat log, a SillyTavern chat, a character card (PNG or JSON), a lorebook (JSON), "
    "and a game that Sixes exported as JSON"
)
_AN_EXPORT = re.compile(rb'"sixes"\s*:\s*"game"')


def recognise(data: bytes, name: str) -> Log | Literal["game", "cards"]:
    """A log, read. Other kinds are left to their own readers, and an unknown one raises `FileProblem`."""
    if re.match(rb"(?:\xef\xbb\xbf)?\s*\{", data) and _AN_EXPORT.search(data):
        return "game"
    if log := read_log(data, name):
        return log
    if cards.recognises(data, name):
        return "cards"
    what = "This is not a kind of file that Sixes knows" if data.strip() else "This file is empty"
    raise FileProblem(name, f"{what}. Sixes reads {FORMATS_READ}.")
