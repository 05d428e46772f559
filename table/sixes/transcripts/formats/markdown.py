"""A transcript as Markdown, in which nobody's words can become markup, in Obsidian or in CommonMark."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import assert_never

import yaml

from sixes.transcripts.formats.paragraphs import Paragraph, paragraphs
from sixes.transcripts.printable import printable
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


def prose(text: str) -> str:
    """Line breaks are kept, as the two spaces that every Markdown reads."""
    lines = map(escaped, printable(text).split("\n"))
    return "\n\n".join("  \n".join(run) for filled, run in groupby(lines, bool) if filled)


def as_property(text: str) -> str:
    return _LINK_IN_PROPERTY.sub("\u200b", " ".join(printable(text).split()))


def front_matter(properties: Mapping[str, object]) -> str:
    return f"---\n{yaml.safe_dump(properties, allow_unicode=True, sort_keys=False, width=10_000)}---"


def _header(transcript: Transcript) -> str:
    properties = {
        "title": as_property(transcript.title),
        "date": transcript.chosen[0].began.date(),
        "sessions": [session.number for session in transcript.chosen],
        "players": [as_property(pc.name) for pc in transcript.state.standings],
        "detail": transcript.detail,
        "secrets": transcript.view.viewer.gm,
        "tags": ["sixes"],
    }
    return front_matter(properties)


def write(transcript: Transcript) -> str:
    story = (_draw(each) for block in transcript.blocks() for each in paragraphs(block))
    return "\n\n".join([_header(transcript), f"# {escaped(transcript.title)}", *filter(None, story)]) + "\n"


def _draw(paragraph: Paragraph) -> str:
    text = paragraph.text
    match paragraph.kind:
        case "session":
            return f"## {escaped(paragraph.label)}\n\n*{escaped(text)}*"
        case "scene":
            return f"### {escaped(text)}"
        case "contest":
            return f"#### {escaped(text)}"
        case "verdict":
            return f"**{escaped(text)}**"
        case "facts" | "turn" | "action":
            return f"*{line}*" if (line := escaped(text)) else ""
        case "note":
            return f"> **{paragraph.label}:** " + prose(text).replace("\n", "\n> ")
        case "recap":
            return f"- {escaped(text)}"
        case "prose" | "line":
            rows = "  \n".join(f"> {escaped(row.who)} `{row.faces}` {row.result}" for row in paragraph.rows)
            return "\n\n".join(filter(None, [rows, prose(text)]))
    assert_never(paragraph.kind)
