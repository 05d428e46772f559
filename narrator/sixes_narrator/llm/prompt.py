"""Prompts that always fit: templates filled in, and cut to the model's context."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain, groupby
from pathlib import Path

from sixes_narrator.brief.shapes import Actor
from sixes_narrator.llm.calls import Message, ModelFailure, estimate_tokens, prompt_tokens
from sixes_narrator.llm.settings import STYLES, Settings
from sixes_prompts.templating import TemplateError, render
from sixes_prompts.voices import voice_of

Prompt = tuple[Message, ...]

NO_ROOM = "The prompt does not fit the model: raise the context size in Settings, or shorten your template."

# Tokens allowed to each free-text field, tried in turn until the prompt fits.
_ALLOWANCES = (150, 80, 40, 20, 10, 4)
_NOTE_TOKENS = 160
_PERSONS = {"he": "man", "she": "woman", "they": "person"}
_PRONOUNS = {"he": "he/him", "she": "she/her", "they": "they/them"}


def messages_of(template: str, values: Mapping[str, str], home: Path, needs: Collection[str] = ()) -> Prompt:
    """Raises `ModelFailure` for a broken override."""
    try:
        return tuple(Message(*pair) for pair in render(template, values, home / "templates", needs=needs))
    except TemplateError as error:
        raise ModelFailure(str(error)) from None


def joined(*prompts: Prompt) -> Prompt:
    """One after another. Some chat templates refuse two messages in a row from one role."""
    runs = groupby(chain(*prompts), lambda message: message.role)
    return tuple(Message(role, "\n\n".join(message.text for message in run)) for role, run in runs)


def tastes(settings: Settings) -> dict[str, str]:
    """The slots for how this table likes its story told."""
    return {
        "style": STYLES[settings.style],
        "language": clip(settings.language, 20),
        "avoid": clip("; ".join(settings.avoid), 150),
    }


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
        "Talks": actor.manner,
        "Temperament": actor.temperament,
        "Wants in life": actor.wants,
        "Grudges": actor.grudges,
        "Favourite ploys": "; ".join(actor.ploys),
        "Weapon": actor.weapon,
    }
    what = clip(
        f"{actor.people.title()} {actor.calling or _PERSONS[actor.pronouns] * (actor.people != 'beast')}", 20
    )
    told = [f"{label}: {clip(fact, tokens).rstrip('.')}." for label, fact in facts.items() if fact.strip()]
    background = [voice_of(actor.people).background.format(name=name)] if tokens >= 20 else []
    return " ".join(
        [f"{name} ({_PRONOUNS[actor.pronouns]}), {what}.", *(told if tokens >= 10 else ()), *background]
    )


def fitted(
    template: str,
    values: Callable[[int], dict[str, str]],
    home: Path,
    room: int,
    *,
    memory: Sequence[str] = (),
    recap: Sequence[str] = (),
    needs: Collection[str] = (),
) -> Prompt:
    """The fullest prompt of at most `room` tokens. `values` gives the slots at an allowance for each field.

    What goes first is the oldest recap and the last of the memory; then the longest fields are shortened,
    since a fifth of the room is kept for what is remembered.
    """

    def build(slots: dict[str, str], remembered: list[str], lately: list[str]) -> Prompt:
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
