"""Short questions: an NPC's decision, and any other template."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sixes_narrator.brief import Actor
from sixes_narrator.model.calls import Call, ModelFailure, prompt_tokens
from sixes_narrator.model.check import unfit
from sixes_narrator.model.client import complete
from sixes_narrator.model.prompt import NO_ROOM, card, clip, fitted, messages_of
from sixes_narrator.model.replies import plain
from sixes_narrator.model.settings import Settings

# Reading the prompt is most of a small machine's time, and a decision has only seconds.
_CHOICE_PROMPT_TOKENS = 700
_CHOICE_REPLY_TOKENS = 400
_LONGEST_REASON = 40

_PICK = re.compile(
    r"\W*(?:(?:I choose|I pick|option|answer|choice|number)\W+)*(\d{1,4})(?![\w/]|\.\d)(.*)", re.I | re.S
)
_HEDGE = re.compile(r"\s*(?:,|or|and|-)\s*\d|.*\n\s*\d+[.)]", re.S)
_SENTENCE = re.compile(r".+?[.!?](?=\s|$)")


@dataclass(frozen=True)
class Choice:
    """`index` is into the options, from 0. `why` is the character's own words, unquoted, or empty."""

    index: int
    why: str
    call: Call | None = field(default=None, compare=False, repr=False)


def ask(
    template: str,
    values: Mapping[str, str],
    settings: Settings,
    home: Path,
    *,
    seconds: float,
    max_tokens: int,
) -> str:
    """The model's unchecked reply to the named template. Raises `ModelFailure`."""
    messages = messages_of(template, values, home)
    if prompt_tokens(messages) + max_tokens > settings.context_tokens:
        raise ModelFailure(NO_ROOM)
    return complete(messages, settings, seconds=seconds, max_tokens=max_tokens).reply.strip()


def choose(
    question: str, who: Actor, options: Sequence[str], memory: Sequence[str], settings: Settings, home: Path
) -> Choice | None:
    """The option that `who` takes, or None on a bad answer, a failure or after `decision_seconds`."""
    started = time.monotonic()

    def values(tokens: int) -> dict[str, str]:
        return {
            "who": card(who, tokens),
            "question": clip(question, max(tokens, 80)),
            "options": "\n".join(f"{n}. {clip(text, max(tokens, 30))}" for n, text in enumerate(options, 1)),
            "avoid": clip("; ".join(settings.avoid), 100),
        }

    try:
        room = min(_CHOICE_PROMPT_TOKENS + 35 * len(options), settings.context_tokens - _CHOICE_REPLY_TOKENS)
        call = complete(
            fitted("choose", values, memory, (), home, room=room, needs=("options",)),
            settings,
            seconds=settings.decision_seconds - (time.monotonic() - started),
            max_tokens=_CHOICE_REPLY_TOKENS,
            temperature=0.3,
            enough=lambda text: bool(re.search(r'\d.*["“][^"“”]+["”]', text, re.S)),
        )
    except ModelFailure:
        return None
    pick = _PICK.match(call.reply)
    if not pick or not 1 <= int(pick[1]) <= len(options) or _HEDGE.match(pick[2]):
        return None
    index, rest = int(pick[1]) - 1, plain(pick[2]).lstrip("*.):-–— ")
    echoed = [n for n, option in enumerate(options) if rest.casefold().startswith(_bare(option))]
    if echoed and index not in echoed:
        return None
    why = _reason(rest[len(_bare(options[index])) :] if echoed else rest, settings)
    return Choice(index, why, call)


def _bare(option: str) -> str:
    return plain(option).rstrip(".").casefold()


def _reason(rest: str, settings: Settings) -> str:
    quoted = re.search(r'"([^"]+)"', rest)
    words = (quoted[1] if quoted else rest).lstrip(".,:-–— ").strip()
    if quoted and words[-1:] not in ".!?":
        words = words.rstrip(",") + "."
    sentences = _SENTENCE.findall(words)
    # "Never!" alone gives no reason, so a very short first sentence takes the next with it.
    why = "".join(sentences[: 2 if sentences and len(sentences[0].split()) < 4 else 1])
    out_of_character = re.search(r"\b(?:option|the character|this choice)\b", why, re.I)
    if not why[:1].isupper() or len(why.split()) > _LONGEST_REASON or out_of_character:
        return ""
    return "" if unfit(why, settings.avoid) else why
