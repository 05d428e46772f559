"""The guided telling, for a model too weak to be left alone with a scene.

The storyteller's script cannot name the stakes, and that is the one thing that a small model adds safely.
It voices each side's demand and a silent loser's concession, and these are set into the storyteller's lines.
"""

import re
from collections.abc import Sequence

from sixes_narrator.brief import Beat, Brief, Line
from sixes_narrator.model.calls import Strayed
from sixes_narrator.model.check import check_line, unfit
from sixes_narrator.model.check.voicing import strays
from sixes_narrator.model.prompt import clip, messages_of, prompt_room
from sixes_narrator.model.replies import plain
from sixes_narrator.model.sitting import Sitting
from sixes_narrator.model.wishes import Wish, wish_of

_TEMPERATURE = 0.5
_GIVING_WAY = ("beaten", "conceded", "yielded")
_PERSONS = {"he": "a man", "she": "a woman", "they": "a person"}
_MANNERS = {
    "power": "blunt and threatening",
    "craft": "precise and practical",
    "pride": "haughty",
    "allure": "charming",
    "greed": "grasping and blunt",
    "guile": "smooth and sly",
    "wealth": "grand and condescending",
    "wisdom": "learned and patient",
}


def tell_guided(sitting: Sitting, draft: Sequence[Line]) -> tuple[Line, ...]:
    """The draft with the model's speeches set into it. Raises `ModelFailure` if none of them stands."""
    brief = sitting.brief
    wishes = _wishes(brief, draft)
    if not wishes:
        raise Strayed('This model only voices the stakes: word them as "Kaea wants to ..." for it to join in.')
    lines: list[Line] = []
    may_retry = True
    for index, (beat, line) in enumerate(zip(brief.beats, draft, strict=True)):
        if beat.fixed is not None:
            line = Line(beat.fixed, "player")
        elif index in wishes:
            voiced = _voiced(sitting, index, wishes[index], line)
            if voiced is None and may_retry:
                may_retry, voiced = False, _voiced(sitting, index, wishes[index], line)
            line = voiced or line
        lines.append(line)
        sitting.show(tuple(lines))
    if not any(line.author == "model" for line in lines):
        raise Strayed("None of the model's speeches passed the check: retell, or pick a stronger model.")
    return tuple(lines)


def _wishes(brief: Brief, draft: Sequence[Line]) -> dict[int, Wish]:
    """What is to be voiced, by beat: a side's demand on its first turn, and the concession at the end.

    A loser to whom the storyteller has given last words keeps them, since more would spoil the joke.
    """
    wishes, heard = {}, set()
    for index, beat in enumerate(brief.beats):
        speaker, listener = brief.actor(beat.speaker), brief.actor(beat.listener)
        wish = None
        if beat.act == "end":
            gives_way = beat.kind == "conflict" and brief.ending in _GIVING_WAY and listener.side == brief.winner
            if gives_way and '"' not in draft[index].text:
                wish = wish_of(brief, listener, speaker, granted=True)
        elif speaker.side not in heard and beat.act != "leave" and beat.kind != "assassination":
            wish = wish_of(brief, speaker, listener)
        heard.add(speaker.side)
        if wish and beat.fixed is None and not speaker.thing:
            wishes[index] = wish
    return wishes


def _voiced(sitting: Sitting, index: int, wish: Wish, draft: Line) -> Line | None:
    brief, settings = sitting.brief, sitting.settings
    beat = brief.beats[index]
    speaker = brief.actor(beat.speaker)
    values = {"manner": _manner(brief, beat, wish, sitting.direction), "words": clip(wish.words, 80)}
    messages = messages_of("voice", values, sitting.home, needs=("words",))
    reply = sitting.complete(
        messages,
        max_tokens=min(prompt_room(messages, settings), 1000),
        temperature=_TEMPERATURE,
        enough=lambda text: plain(text).count('"') > 1 or len(text) > 300,
    )
    speech = (plain(reply).split('"')[1:2] or [plain(reply)])[0].strip().replace("’", "'")
    examples = " ".join(message.text for message in messages if message.role == "assistant")
    heard = " ".join(
        call.reply for call in sitting.calls[:-1] if not call.fault and call.messages[0] == messages[0]
    )
    other_want = brief.wants[(speaker.side == "by") != wish.granted]
    fault = (
        unfit(f'"{speech}"', settings.avoid, given=wish.words)
        or strays(speech, wish, other_want, examples)
        or (_echoes(speech, heard) and "it repeats an earlier line")
        or check_line(brief, index, f'"{speech}"')
    )
    sitting.blame(fault or "")
    if fault:
        return None
    text = _closing(draft.text, speech, speaker.name) if wish.granted else _opening(draft.text, speech)
    return Line(text, "model", draft.sources)


def _echoes(speech: str, heard: str) -> bool:
    return any(len(sentence) > 15 and sentence in heard for sentence in re.split(r"(?<=[.!?]) ", speech))


def _manner(brief: Brief, beat: Beat, wish: Wish, direction: str) -> str:
    speaker = brief.actor(beat.speaker)
    manner = speaker.manner.strip() or _MANNERS.get(speaker.drive or beat.attribute, "plain")
    moods = [
        _PERSONS[speaker.pronouns],
        clip(manner, 30).rstrip("."),
        "grudging" if wish.granted else "",
        clip(direction, 20),
    ]
    return "; ".join(filter(None, moods))


def _opening(line: str, speech: str) -> str:
    """The speech comes first. The storyteller's line names its speaker, which is attribution enough."""
    return f'"{speech} {line[1:]}' if line.startswith('"') else f'"{speech}" {line}'


def _closing(line: str, speech: str, name: str) -> str:
    tagged = re.sub(r"\.$", ",", speech)
    return f'{line} "{tagged}" says {name}.'
