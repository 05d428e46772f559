"""Logs of any length, in every format."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sixes.imports.logs.reading import read_log

FIXTURES = Path(__file__).parents[2] / "fixtures" / "logs"
_SPEAKERS = ("GM", "Ann", "Oily Jansen", "Renée", "Tom")


def fixture(name):
    return read_log((FIXTURES / name).read_bytes(), name)


def notes(text):
    return read_log(text.encode(), "night.txt")


def _messages(count):
    """Over four hours. One in ten is table talk."""
    for number in range(count):
        words = f"The barge drifts past post{number}, and somebody on the towpath calls out the price of salt."
        at = datetime(2024, 3, 19, 12, tzinfo=UTC) + timedelta(hours=4) * number / count
        yield at, _SPEAKERS[number % len(_SPEAKERS)], f"(({words}))" if number % 10 == 7 else words


def files(count):
    """The same talk in each format, by file name."""
    said, rule = list(_messages(count)), "=" * 62
    discord = [
        {"type": "Default", "timestamp": at.isoformat(), "content": words, "author": {"name": who}, "embeds": []}
        for at, who, words in said
    ]
    texts = {
        "notes.txt": "".join(f"{who}: {words}\n" for _, who, words in said),
        "discord.json": json.dumps({"channel": {"name": "barge"}, "messages": discord}, indent=2),
        "discord.txt": f"{rule}\nGuild: Table\nChannel: barge\n{rule}\n\n"
        + "".join(f"[{at:%m/%d/%Y %I:%M %p}] {who}\n{words}\n\n\n" for at, who, words in said),
        "captions.vtt": "WEBVTT\n\n"
        + "".join(f"{at:%T}.000 --> {at:%T}.900\n<v {who}>{words}</v>\n\n" for at, who, words in said),
        "captions.srt": "".join(
            f"{number}\n{at:%T},000 --> {at:%T},900\n{who}: {words}\n\n"
            for number, (at, who, words) in enumerate(said, 1)
        ),
        "foundry.txt": f"\n{'-' * 27}\n".join(
            f"[{at:%m/%d/%Y, %I:%M:%S %p}] {who}\n{text}" for at, who, text in said
        ),
        "tavern.jsonl": "\n".join(
            json.dumps({"name": who, "mes": words, "send_date": at.isoformat()}) for at, who, words in said
        ),
    }
    return {name: text.encode() for name, text in texts.items()}
