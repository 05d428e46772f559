"""A transcript as plain text, unwrapped and with no columns, for pasting into a chat."""

from sixes.transcripts.outline import Block
from sixes.transcripts.printable import printable
from sixes.transcripts.sessions import Session
from sixes.transcripts.transcript import Transcript


def plain_text(transcript: Transcript) -> str:
    parts = [transcript.title]
    for entry in transcript.entries():
        if isinstance(entry, Session):
            parts.append(f"\n═══ {entry.title} ═══\n{entry.date}. {transcript.winner(entry)}")
        elif transcript.detail == "recap":
            parts[-1] += "".join("\n• " + " ".join(block.text.split()) for block in transcript.blocks(entry))
        else:
            parts += map(_block, transcript.blocks(entry))
    return printable("\n\n".join(parts)) + "\n"


def _block(block: Block) -> str:
    match block.kind:
        case "scene":
            return f"── {block.text} ──"
        case "contest":
            return f"◆ {block.text}"
        case "action":
            return f"» {block.text}"
        case "note":
            return f"[{block.label}: {block.text}]"
    throws = (f"    {each.who}: {each.dice} → {each.result}" for each in block.throws)
    return "\n".join([*throws, block.text]).rstrip()
