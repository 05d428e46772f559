"""A transcript as plain text, unwrapped and with no columns, for pasting into a chat."""

from typing import assert_never

from sixes.transcripts.formats.paragraphs import Paragraph, paragraphs
from sixes.transcripts.printable import printable
from sixes.transcripts.transcript import Transcript


def write(transcript: Transcript) -> str:
    parts = (_draw(each) for block in transcript.blocks() for each in paragraphs(block))
    return printable(transcript.title + "".join(parts)) + "\n"


def _draw(paragraph: Paragraph) -> str:
    """With the space that goes above it."""
    text = paragraph.text
    match paragraph.kind:
        case "session":
            return f"\n\n\n═══ {paragraph.label} ═══\n{text}"
        case "scene":
            return f"\n\n── {text} ──"
        case "contest":
            return f"\n\n◆ {text}"
        case "action":
            return f"\n\n» {text}"
        case "note":
            return f"\n\n[{paragraph.labelled}]"
        case "recap":
            return "\n• " + " ".join(text.split())
        case "prose" | "line" | "turn" | "facts" | "verdict":
            rows = "".join(f"    {row.who}: {row.faces} → {row.result}\n" for row in paragraph.rows)
            return f"\n\n{rows}{text}".rstrip()
    assert_never(paragraph.kind)
