"""The free telling: the model writes the whole scene, and each line is checked as it arrives."""

from dataclasses import dataclass, replace

from sixes_narrator.brief import Brief, Line
from sixes_narrator.model.calls import Message, Strayed, estimate_tokens
from sixes_narrator.model.check import check_line, without_label
from sixes_narrator.model.prompt import clip, messages_of, numbers, prompt_room, reply_tokens, telling_prompt
from sixes_narrator.model.replies import numbered_lines
from sixes_narrator.model.sitting import Sitting


@dataclass(frozen=True)
class Reading:
    """The lines that stand, and why the next one does not."""

    lines: tuple[Line, ...]
    fault: str = ""


def tell_freely(sitting: Sitting) -> tuple[Line, ...]:
    """Every line of the scene. Raises `ModelFailure` if the provider fails, or the model strays twice."""
    prompt = telling_prompt(sitting.brief, sitting.settings, sitting.home, sitting.direction)
    reading = attempt(sitting, prompt, ())
    if reading.fault:
        kept, messages = _retry(sitting, prompt, reading)
        reading = attempt(sitting, messages, kept)
    if reading.fault:
        raise Strayed(
            f"The model strayed twice ({reading.fault}): retell, or set its latitude to guided in Settings."
        )
    return reading.lines


def attempt(sitting: Sitting, messages: tuple[Message, ...], kept: tuple[Line, ...]) -> Reading:
    """One request, dropped at the first line that cannot stand."""
    brief, avoid = sitting.brief, sitting.settings.avoid
    whole: list[tuple[int, str]] = []
    reading = Reading(kept)

    def enough(text: str) -> bool:
        nonlocal whole, reading
        if (now := numbered_lines(text, finished=False)) == whole:
            return False
        whole = now
        reading = _read(brief, kept, whole, avoid)
        sitting.show(reading.lines)
        return bool(reading.fault) or len(reading.lines) == len(brief.beats)

    # All the room there is, so that a model which reasons aloud first can still finish.
    room = prompt_room(messages, sitting.settings)
    reply = sitting.complete(messages, max_tokens=min(room, 8192), enough=enough)
    if not reading.fault and len(reading.lines) < len(brief.beats):
        reading = _read(brief, kept, numbered_lines(reply, finished=True), avoid)
        sitting.show(reading.lines)
        if not reading.fault and len(reading.lines) < len(brief.beats):
            reading = replace(reading, fault="a numbered line is missing")
    sitting.blame(reading.fault)
    return reading


def _read(brief: Brief, kept: tuple[Line, ...], reply: list[tuple[int, str]], avoid: tuple[str, ...]) -> Reading:
    players = {index + 1 for index, beat in enumerate(brief.beats) if beat.fixed is not None}
    reply = [(number, text) for number, text in reply if number not in players]
    # A model that is asked to carry on may go back instead, and what it then writes replaces what stood.
    lines = list(kept[: max(reply[0][0] - 1, 0)] if reply else kept)
    offered = iter(reply)
    for index in range(len(lines), len(brief.beats)):
        if (fixed := brief.beats[index].fixed) is not None:
            lines.append(Line(fixed, "player"))
            continue
        if (line := next(offered, None)) is None:
            break
        if line[0] != index + 1:
            return Reading(tuple(lines), "a numbered line is missing")
        text = without_label(brief, index, line[1])
        if fault := check_line(brief, index, text, [line.text for line in lines], avoid):
            return Reading(tuple(lines), fault)
        lines.append(Line(text, "model"))
    return Reading(tuple(lines))


def _retry(
    sitting: Sitting, prompt: tuple[Message, ...], reading: Reading
) -> tuple[tuple[Line, ...], tuple[Message, ...]]:
    """The lines to keep, and the request for the rest. The bad line is not quoted, lest it be copied."""
    brief, kept = sitting.brief, reading.lines
    stood = "\n".join(f"{n}. {line.text}" for n, line in enumerate(kept, 1) if line.author == "model")
    if estimate_tokens(stood) > reply_tokens(brief, sitting.settings) * len(kept) / len(brief.beats):
        kept, stood = (), ""
    rest = [index for index, beat in enumerate(brief.beats) if index >= len(kept) and beat.fixed is None]
    values = {
        "number": str(len(reading.lines) + 1),
        "reason": clip(reading.fault, 40),
        "numbers": numbers(rest),
    }
    request = messages_of("retry", values, sitting.home)
    if stood:
        return kept, (*prompt, Message("assistant", stood), *request)
    # Some chat templates refuse two user messages in a row.
    joined = "\n\n".join(message.text for message in (prompt[-1], *request))
    return kept, (*prompt[:-1], Message(prompt[-1].role, joined))
