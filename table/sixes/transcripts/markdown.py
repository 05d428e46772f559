"""A transcript as Markdown, in which nobody's words can become markup, in Obsidian or in CommonMark."""

import re
from collections.abc import Iterator
from itertools import groupby

import yaml

from sixes.transcripts.outline import Block
from sixes.transcripts.printable import printable
from sixes.transcripts.sessions import Session
from sixes.transcripts.transcript import Transcript

# Besides CommonMark's own: tables, strikethrough, and Obsidian's comments, highlights, maths, tags and block
# ids. The colon, at sign and dot are those that would make a bare address a link.
_INLINE = re.compile(r"[\\`*_\[\]<>&|~$#^%={}@]|:(?=[/:])|(?<=www)\.", re.I)
_LINE_START = re.compile(r"^(?:[-+]|\d+[.)])")
# Obsidian makes a link of a property that is written as one, however it is quoted.
_LINK_IN_PROPERTY = re.compile(r"(?<=\[)(?=\[)|(?<=\])(?=\()|(?<=:)(?=//)")


def escaped(text: str) -> str:
    """The text on one line."""
    line = _INLINE.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return _LINE_START.sub(lambda start: f"{start[0][:-1]}\\{start[0][-1]}", line)


def _paragraphs(text: str) -> list[str]:
    """Line breaks are kept, as the two spaces that every Markdown reads."""
    lines = map(escaped, printable(text).split("\n"))
    return ["  \n".join(run) for filled, run in groupby(lines, bool) if filled]


def _property(text: str) -> str:
    return _LINK_IN_PROPERTY.sub("\u200b", " ".join(printable(text).split()))


def _front_matter(transcript: Transcript) -> str:
    properties = {
        "title": _property(transcript.title),
        "date": transcript.chosen[0].began.date(),
        "sessions": [session.number for session in transcript.chosen],
        "players": [_property(pc.name) for pc in transcript.state.standings],
        "detail": transcript.detail,
        "secrets": transcript.view.viewer.gm,
        "tags": ["sixes"],
    }
    return f"---\n{yaml.safe_dump(properties, allow_unicode=True, sort_keys=False, width=10_000)}---"


def markdown(transcript: Transcript) -> str:
    parts = [_front_matter(transcript), f"# {escaped(transcript.title)}"]
    for entry in transcript.entries():
        if isinstance(entry, Session):
            parts += [f"## {escaped(entry.title)}", f"*{entry.date}. {escaped(transcript.winner(entry))}*"]
        elif transcript.detail == "recap":
            parts += [f"- {escaped(block.text)}" for block in transcript.blocks(entry)]
        else:
            parts += [part for block in transcript.blocks(entry) for part in _block(block)]
    return "\n\n".join(parts) + "\n"


def _block(block: Block) -> Iterator[str]:
    match block.kind:
        case "scene":
            yield f"### {escaped(block.text)}"
        case "contest":
            yield f"#### {escaped(block.text)}"
        case "verdict":
            yield f"**{escaped(block.text)}**"
        case "facts" | "turn" | "action":
            yield from [f"*{line}*"] if (line := escaped(block.text)) else []
        case "note":
            yield "> " + f"**{block.label}:** " + "\n\n".join(_paragraphs(block.text)).replace("\n", "\n> ")
        case "prose" | "line":
            if block.throws:
                yield "  \n".join(f"> {escaped(each.who)} `{each.dice}` {each.result}" for each in block.throws)
            yield from _paragraphs(block.text)
