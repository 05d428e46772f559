"""Prompts that always fit: a brief put into words, and cut to the model's context."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from sixes_narrator.brief import Actor, Brief
from sixes_narrator.model.calls import Message, ModelFailure, estimate_tokens, prompt_tokens
from sixes_narrator.model.directions import contest_of, direction_of
from sixes_narrator.model.settings import LENGTHS, STYLES, Settings
from sixes_prompts.templating import TemplateError, render

# Tokens allowed to each free-text field, tried in turn until the prompt fits.
_ALLOWANCES = (150, 80, 40, 20, 10, 4)
_NOTE_TOKENS = 120
_LINE_TOKENS = {"short": 50, "medium": 80, "long": 130}
RETRY_TOKENS = 120
NO_ROOM = "The prompt does not fit the model: raise the context size in Settings, or shorten your template."

_PRONOUNS = {"he": "he/him", "she": "she/her", "they": "they/them"}


def messages_of(
    template: str, values: Mapping[str, str], home: Path, needs: Collection[str] = ()
) -> tuple[Message, ...]:
    """Raises `ModelFailure` for a broken override."""
    try:
        return tuple(Message(*pair) for pair in render(template, values, home / "templates", needs=needs))
    except TemplateError as error:
        raise ModelFailure(str(error)) from None


def clip(text: str, tokens: int) -> str:
    """`text` on one line, cut short if it is over `tokens`."""
    text = " ".join(text.split())
    if estimate_tokens(text[: tokens * 5 + 1]) <= tokens and len(text) <= tokens * 5:
        return text
    text = text[: tokens * 5]
    while estimate_tokens(text) > tokens:
        text = text[: len(text) * 9 // 10]
    return (text.rpartition(" ")[0] or text) + "..."


def card(actor: Actor, tokens: int) -> str:
    name = clip(actor.name, max(tokens, 20))
    if actor.thing:
        return f"{name}: not a person, and does not speak."
    facts = {
        "People": actor.people.title(),
        "Driven by": actor.drive,
        "Speech": actor.manner,
        "Wants": actor.wants,
        "Grudges": actor.grudges,
        "Favourite ploys": "; ".join(actor.ploys),
        "Weapon": actor.weapon,
    }
    told = [f"{label}: {clip(fact, tokens).rstrip('.')}." for label, fact in facts.items() if fact.strip()]
    return " ".join([f"{name} ({_PRONOUNS[actor.pronouns]}).", *(told if tokens >= 10 else told[:1])])


def fitted(
    template: str,
    values: Callable[[int], dict[str, str]],
    memory: Sequence[str],
    recap: Sequence[str],
    home: Path,
    *,
    room: int,
    needs: Collection[str],
) -> tuple[Message, ...]:
    """The fullest prompt of at most `room` tokens. `values` gives the slots at an allowance for each field.

    What goes first is the oldest recap and the last of the memory; then the longest fields are shortened,
    since a fifth of the room is kept for what is remembered.
    """

    def build(slots: dict[str, str], remembered: list[str], lately: list[str]) -> tuple[Message, ...]:
        notes = {"memory": "\n".join(remembered), "recap": "\n".join(reversed(lately))}
        return messages_of(template, slots | notes, home, needs)

    wanted = _cost(_notes([*memory, *recap[::-1]], room // 5))
    for allowance in _ALLOWANCES:
        slots = values(allowance)
        spare = room - prompt_tokens(build(slots, [], []))
        if spare >= wanted:
            break
    if spare < 0:
        raise ModelFailure(NO_ROOM)
    lately = _notes(recap[::-1], spare // 4)
    remembered = _notes(memory, spare - _cost(lately))
    lately = _notes(recap[::-1], spare - _cost(remembered))
    # Headings cost a little, and an override may use a slot twice.
    while prompt_tokens(messages := build(slots, remembered, lately)) > room:
        (lately if len(lately) > 1 or not remembered else remembered).pop()
    return messages


def _notes(notes: Sequence[str], tokens: int) -> list[str]:
    kept = []
    for note in notes:
        line = f"- {clip(note, _NOTE_TOKENS)}"
        tokens -= _cost([line])
        if tokens < 0:
            break
        kept.append(line)
    return kept


def _cost(lines: list[str]) -> int:
    return sum(estimate_tokens(line) + 1 for line in lines)


def reply_tokens(brief: Brief, settings: Settings) -> int:
    """The room kept for the reply."""
    return min(_LINE_TOKENS[settings.length] * len(brief.beats), settings.context_tokens * 2 // 5)


def prompt_room(messages: tuple[Message, ...], settings: Settings) -> int:
    """The tokens that these messages leave for a reply. Raises `ModelFailure` if there are none."""
    if (room := settings.context_tokens - prompt_tokens(messages)) <= 0:
        raise ModelFailure(NO_ROOM)
    return room


def numbers(indexes: Sequence[int]) -> str:
    """How the lines at these places are asked for: "line 2", or "lines 1, 2, 4"."""
    return f"line{'s' * (len(indexes) > 1)} {', '.join(str(index + 1) for index in indexes)}"


def telling_prompt(brief: Brief, settings: Settings, home: Path, direction: str) -> tuple[Message, ...]:
    """The free prompt, which leaves room in the context for the reply and for one retry."""
    present = {who for beat in brief.beats for who in (beat.speaker, beat.listener)}

    def values(tokens: int) -> dict[str, str]:
        def name(actor_id: str) -> str:
            return clip(brief.actor(actor_id).name, max(tokens, 20))

        def side(which: str) -> str:
            return clip(" and ".join(a.name for a in brief.cast if a.side == which), max(tokens, 30))

        def beat_line(index: int) -> str:
            beat = brief.beats[index]
            if beat.fixed is None:
                return f"{index + 1}. {name(beat.speaker)}, to {name(beat.listener)}: {direction_of(brief, beat)}."
            if not beat.fixed.strip():
                return f"({index + 1} is left for {name(beat.speaker)}'s player. Do not write or guess it.)"
            return f"({index + 1} is {name(beat.speaker)}'s, and already written: {clip(beat.fixed, tokens * 2)})"

        stakes = [clip(brief.stakes, tokens * 2)] + [
            f"What {side(which)} wants: {clip(want, tokens * 2)}"
            for which, want in zip(("by", "against"), brief.wants, strict=True)
            if want.strip()
        ]
        return {
            "style": STYLES[settings.style],
            "length": LENGTHS[settings.length],
            "avoid": clip("; ".join(settings.avoid), max(tokens * 2, 100)),
            "cast": "\n".join(f"- {card(actor, tokens)}" for actor in brief.cast if actor.id in present),
            "place": clip(brief.place, tokens),
            "contest": f"{contest_of(brief)}, with {side('by')} against {side('against')}.",
            "stakes": "\n".join(filter(None, stakes)),
            "verdict": clip(brief.verdict, max(tokens * 2, 60)),
            "outcomes": "\n".join(_notes(brief.outcomes, max(tokens * 3, _NOTE_TOKENS + 10))),
            "beats": "\n".join(map(beat_line, range(len(brief.beats)))),
            "direction": clip(direction, max(tokens, 40)),
            "numbers": numbers([index for index, beat in enumerate(brief.beats) if beat.fixed is None]),
        }

    room = settings.context_tokens - reply_tokens(brief, settings) - RETRY_TOKENS
    return fitted("tell", values, brief.memory, brief.recap, home, room=room, needs=("beats",))
