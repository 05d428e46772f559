"""Captions of a recording, as WebVTT or SRT."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import srt  # type: ignore[import-untyped]
import webvtt
from webvtt.errors import MalformedCaptionError

from sixes.imports.logs.log import Line, Log
from sixes.imports.logs.speech import named
from sixes.imports.problems import FileProblem, quoted

_TIMING = re.compile(r"\d+:\d[\d:.,]*\s*-->")
_SRT = re.compile(r"\s*(?:\d+\s*\n\s*)?\d+:\d+:\d+[,.]\d+\s*-->")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]*)>")
# Only the formats' own tags, so that <laughs> is kept.
_TAG = re.compile(r"(?i)</?(?:[biucv]|font|lang|ruby|rt)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\an\d\}")
_NOT_A_CUE = re.compile(r"(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)")
_ENDS_A_SENTENCE = re.compile(r"[.!?…。！？)\]][\"”’']?$")
_PAUSE_SECONDS = 2
_LONGEST_JOINED = 600


class _Cue(NamedTuple):
    start: float
    end: float
    text: str


def is_vtt(text: str, name: str) -> bool:
    return text.lstrip().startswith("WEBVTT")


def is_srt(text: str, name: str) -> bool:
    return bool(_SRT.match(text[:1000]))


def read_vtt(text: str, name: str) -> Log:
    text = _trimmed(text)
    try:
        cues = [
            _Cue(each.start_time.in_milliseconds() / 1000, each.end_time.in_milliseconds() / 1000, each.raw_text)
            for each in webvtt.from_string(_whole_cues(text)).captions
        ]
    except MalformedCaptionError as error:
        raise FileProblem(name, f"A caption cannot be read ({error}). Mend its times.") from None
    _check_times(text, name, webvtt.vtt.WebVTTCueBlock.CUE_TIMINGS_PATTERN, "00:01:02.000")
    return Log("WebVTT captions", _lines(cues))


def read_srt(text: str, name: str) -> Log:
    text = _trimmed(text)
    _check_times(text, name, re.compile(rf"{srt.RGX_TIMESTAMP} *--> *{srt.RGX_TIMESTAMP}"), "00:01:02,000")
    try:
        found = srt.parse(text.strip() + "\n")
        cues = [_Cue(each.start.total_seconds(), each.end.total_seconds(), each.content) for each in found]
    except (srt.SRTParseError, ValueError, OverflowError):
        raise FileProblem(name, "A caption's number or times cannot be read. Save the captions again.") from None
    return Log("SRT captions", _lines(cues))


def _trimmed(text: str) -> str:
    return "\n".join(map(str.strip, text.split("\n")))


def _whole_cues(text: str) -> str:
    """The library would drop words that follow an empty line in a cue, or that have an arrow among them."""
    blocks: list[str] = []
    in_a_cue = False
    for block in re.split(r"\n{2,}", text.strip()):
        rows = [row if _TIMING.match(row) else row.replace("-->", "--&gt;") for row in block.split("\n")]
        timed = any(map(_TIMING.match, rows))
        stray = in_a_cue and not timed and not _NOT_A_CUE.match(block)
        blocks += ["\n" if stray else "\n\n", "\n".join(rows)]
        in_a_cue = timed or stray
    return "".join(blocks[1:])


def _check_times(text: str, name: str, shape: re.Pattern[str], example: str) -> None:
    """The libraries would pass over such a cue, or take it for part of the one before."""
    for number, row in enumerate(text.split("\n"), 1):
        if _TIMING.match(row) and not shape.match(row):
            mend = f"The times {quoted(row)} cannot be read. Write each as {example}."
            raise FileProblem(name, mend, f"line {number}")


def _lines(cues: Iterable[_Cue]) -> list[Line]:
    """A sentence that runs over several cues is one line. A cue that is repeated to underline each word is one."""
    lines: list[Line] = []
    before, heard, underlining = _Cue(0, 0, ""), list[Line](), False
    for cue in cues:
        said, follows = list(_said(cue.text)), cue.start - before.end < _PAUSE_SECONDS
        repeated = said == heard and follows and (underlining or "<u>" in cue.text)
        for line in () if repeated else said:
            if follows and lines and _runs_on(lines[-1], line):
                lines[-1] = Line(line.speaker, f"{lines[-1].text} {line.text}")
            else:
                lines.append(line)
        before, heard, underlining = cue, said, repeated or "<u>" in cue.text
    return lines


def _runs_on(last: Line, line: Line) -> bool:
    unfinished = len(last.text) < _LONGEST_JOINED and not _ENDS_A_SENTENCE.search(last.text[-2:])
    return last.speaker == line.speaker and unfinished


def _said(text: str) -> Iterator[Line]:
    unvoiced, *voiced = _VOICE.split(text)
    turns: list[tuple[str, list[str]]] = []
    for row in filter(None, map(_plain, unvoiced.split("\n"))):
        speaker, words = named(row.removeprefix("- ").removeprefix(">> "))
        # A line that was wrapped before "this: that" names nobody.
        if not turns or (speaker and not speaker[0].islower()):
            turns.append((speaker, [words if speaker else row]))
        else:
            turns[-1][1].append(row)
    turns += [(_plain(voice), [_plain(words)]) for voice, words in zip(voiced[::2], voiced[1::2], strict=True)]
    return (Line(speaker, words) for speaker, rows in turns if (words := " ".join(rows).strip()))


def _plain(text: str) -> str:
    return " ".join(html.unescape(_TAG.sub("", text)).split())
