"""The record of one request to a model, and the ways in which one can fail."""

import re
from dataclasses import dataclass
from typing import NamedTuple


class Message(NamedTuple):
    role: str
    text: str


@dataclass(frozen=True)
class Call:
    """The exact prompt and what it cost. `reply` is unchecked, but holds no reasoning block.

    `estimated` says that the server gave no token counts. `fault` is why the reply did not stand.
    """

    messages: tuple[Message, ...]
    prompt_tokens: int
    reply_tokens: int
    estimated: bool = True
    reply: str = ""
    seconds: float = 0.0
    fault: str = ""


class ModelFailure(Exception):
    """The text is one plain sentence that says what to do. It never holds the provider's own words."""


class Strayed(ModelFailure):
    """The model answered, but nothing usable came of it. Its server is sound, and can be asked other things."""


class Stopped(ModelFailure):
    """Somebody no longer wants the answer."""


# Up to four letters, or one byte of anything else. English comes out about a quarter too high, which is
# the safe side for fitting a context whose tokenizer is unknown.
_TOKEN = re.compile(rb"[A-Za-z][a-z]{0,3}|[^ ]")
_MESSAGE_OVERHEAD = 6


def estimate_tokens(text: str) -> int:
    return len(_TOKEN.findall(text.encode(errors="replace")))


def prompt_tokens(messages: tuple[Message, ...]) -> int:
    return sum(estimate_tokens(message.text) + _MESSAGE_OVERHEAD for message in messages)
