"""Requests to a model, each under one wall-clock deadline that nothing the server does can stretch.

The request runs on a thread of its own, LangChain's slow import included, and the caller only ever waits
on a queue. Leaving early cancels the request, which closes the connection and frees the server.
"""

import asyncio
import queue
import threading
import time
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import closing
from dataclasses import replace
from types import ModuleType
from typing import TypeVar

from sixes_narrator.model.calls import Call, Message, ModelFailure, estimate_tokens, prompt_tokens
from sixes_narrator.model.replies import without_reasoning
from sixes_narrator.model.settings import Settings

T = TypeVar("T")

_POLL_SECONDS = 0.05
# Some servers ignore the limit on a reply. No token is this long, so no honest reply is cut by it.
_CHARACTERS_PER_TOKEN = 12
# Shorter keys are placeholders such as "ollama", which are no secret and may be ordinary words.
_SHORTEST_SECRET = 12

TOO_SLOW = "The model did not answer in time: allow it longer in Settings, or pick a faster one."
TOO_LONG = "The model ran out of room before it finished: raise the context size in Settings, or pick another."
CUT_OFF = "The model's reply was cut off: check that its server is still running, then retell."
REFUSED = "The model declined to tell this: reword the stakes, or pick another model in Settings."
EMPTY = "The model sent an empty reply: retell, or pick another model in Settings."
_ENDINGS = {"length": TOO_LONG, "refusal": REFUSED, "content_filter": REFUSED}


def complete(
    messages: tuple[Message, ...],
    settings: Settings,
    *,
    seconds: float,
    max_tokens: int,
    temperature: float | None = None,
    enough: Callable[[str], bool] = lambda text: False,
    cancelled: Callable[[], bool] = lambda: False,
) -> Call:
    """Stream one reply. Raises `ModelFailure` unless it ends properly, with text, within `seconds`.

    `enough` sees the whole visible text each time that it grows, on the caller's thread, and may end the
    request by returning True. `temperature` goes only to compatible servers, as OpenAI's models refuse it.
    """
    if not settings.ready:
        raise ModelFailure(settings.missing)
    started = time.monotonic()
    raw, text, finish = "", "", ""
    usage: tuple[int, int] | None = None

    def call() -> Call:
        sent, received = usage or (prompt_tokens(messages), estimate_tokens(raw))
        return Call(messages, sent, received, usage is None, text, round(time.monotonic() - started, 2))

    pieces = _within(seconds, cancelled, settings, lambda p: p.stream(messages, settings, max_tokens, temperature))
    try:
        with closing(pieces):
            for piece in pieces:
                finish, usage = piece.finish or finish, piece.usage or usage
                if not piece.text:
                    continue
                raw += piece.text.encode(errors="replace").decode()  # Half a character could not be saved.
                text = without_reasoning(raw)
                if len(settings.key) >= _SHORTEST_SECRET:
                    text = text.replace(settings.key, "…")
                if enough(text):
                    return call()
                if len(text) > max_tokens * _CHARACTERS_PER_TOKEN:
                    raise ModelFailure(TOO_LONG)
        if finish != "stop":
            raise ModelFailure(_ENDINGS.get(finish, CUT_OFF))
        if not text.strip():
            raise ModelFailure(EMPTY)
    except ModelFailure as failure:
        failure.call = replace(call(), fault=str(failure))
        raise
    return call()


def list_models(settings: Settings, *, seconds: float = 10.0) -> tuple[str, ...]:
    """The names that the server offers, sorted. Raises `ModelFailure`."""
    if settings.is_openai and not settings.key:
        raise ModelFailure(replace(settings, use_model=True).missing)
    return tuple(sorted(set(_within(seconds, lambda: False, settings, lambda p: p.models(settings)))))


def warm_up() -> None:
    """Start LangChain's import in the background, so that it does not use up the first NPC's time."""
    threading.Thread(target=_provider, name="sixes-model-import", daemon=True).start()


def _provider() -> ModuleType:
    from sixes_narrator.model import provider

    return provider


def _within(
    seconds: float,
    cancelled: Callable[[], bool],
    settings: Settings,
    request: Callable[[ModuleType], AsyncIterator[T]],
) -> Generator[T, None, None]:
    deadline = time.monotonic() + seconds
    inbox: queue.SimpleQueue[tuple[T] | ModelFailure | None] = queue.SimpleQueue()
    unwanted = threading.Event()

    async def relay() -> None:
        try:
            provider = _provider()
        except ImportError:
            return inbox.put(ModelFailure("The model libraries cannot be loaded: install Sixes again."))
        try:
            if not unwanted.is_set():
                async for item in request(provider):
                    inbox.put((item,))
        except Exception as error:  # A server can send anything, and the raw error may quote the key.
            inbox.put(ModelFailure(provider.explain(error, settings)))
        else:
            inbox.put(None)

    async def supervise() -> None:
        task = asyncio.create_task(relay())
        while not task.done() and not unwanted.is_set():
            await asyncio.wait([task], timeout=_POLL_SECONDS)
        task.cancel()

    thread = threading.Thread(target=lambda: asyncio.run(supervise()), name="sixes-model", daemon=True)
    try:
        while True:
            if cancelled():
                raise ModelFailure("The telling was stopped.")
            if (left := deadline - time.monotonic()) <= 0:
                raise ModelFailure(TOO_SLOW)
            if thread.ident is None:
                thread.start()
            try:
                letter = inbox.get(timeout=min(left, _POLL_SECONDS))
            except queue.Empty:
                continue
            if letter is None:
                return
            if isinstance(letter, ModelFailure):
                raise letter
            yield letter[0]
    finally:
        unwanted.set()
