"""A Discord channel, as DiscordChatExporter's plain text."""

import re

from sixes.imports.logs.dates import DATE, dating, newest_first
from sixes.imports.logs.log import Line, Log
from sixes.imports.problems import FileProblem

_HEADER = re.compile(r"^={20,}\n+Guild:\s(.*)\n+Channel:\s(.*)\n(?:.*\n){0,60}?={20,}$", re.M)
_FOOTER = re.compile(r"^={20,}\n+Exported\s.{1,20}\smessage.*\n+={20,}$", re.M)
_OPENING = re.compile(rf"(?<=\n\n)\[({DATE}[^\]\n]{{1,30}})\]\s(.+?)(?:#\d{{4}})?(?:\s\(pinned\))?$", re.M)
_BLOCK = re.compile(r"^\{(Attachments|Embed|Stickers|Reactions|Forwarded Message)\}$", re.M)
_NOTICE = re.compile(r"(?:Pinned a message|Joined the server|Started a thread|Started a call that lasted .*)\.")
_LABELS = {"Attachments": "Attachment", "Stickers": "Sticker"}


def recognises(text: str, name: str) -> bool:
    start = _trimmed(text[:10_000])
    opening = _OPENING.match(start, 2)
    return bool(_HEADER.match(start, 2) or (opening and ": " not in opening[2]))


def read(text: str, name: str) -> Log:
    text = _trimmed(text)
    header = _HEADER.match(text, 2)
    before, *parts = _OPENING.split(_FOOTER.sub("\n", _HEADER.sub("\n", text)))
    if before.strip():
        mend = "Its first message does not open with [date] and a name. Export the channel as JSON."
        raise FileProblem(name, mend)
    stamps, lines = parts[::3], list(map(_line, parts[1::3], parts[2::3]))
    if newest_first(stamps):
        stamps, lines = stamps[::-1], lines[::-1]
    title = f"{header[1]}: {header[2].rpartition(' / ')[2]}" if header else ""
    return Log("A Discord channel", lines, title, dating(stamps))


def _trimmed(text: str) -> str:
    return "\n\n" + "\n".join(map(str.rstrip, text.strip().split("\n")))


def _line(speaker: str, body: str) -> Line:
    content, *blocks = _BLOCK.split(body)
    rows = [content.strip()]
    for kind, block in zip(blocks[::2], blocks[1::2], strict=True):
        if kind in _LABELS:
            rows += (f"[{_LABELS[kind]}: {row}]" for row in block.split("\n") if row)
        elif kind != "Reactions":
            rows.append(block.strip())
    return Line(speaker, "\n".join(filter(None, rows)), "talk" if _NOTICE.fullmatch(rows[0]) else "story")
