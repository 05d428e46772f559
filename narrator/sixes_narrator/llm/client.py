"""The one way to ask a model anything: a prompt goes in, and a validated, typed reply comes out."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError

from sixes_narrator.llm.calls import Call, ModelFailure, Stopped, Strayed, estimate_tokens, prompt_tokens
from sixes_narrator.llm.errors import DECLINED, Rejection
from sixes_narrator.llm.prompt import NO_ROOM, Prompt, joined, messages_of
from sixes_narrator.llm.providers import OPENAI_URL
from sixes_narrator.llm.quirks import keep_quirks, quirks_of
from sixes_narrator.llm.replies import Reply, fault_of, json_in, without_reasoning
from sixes_narrator.llm.settings import Settings

if TYPE_CHECKING:
    from sixes_narrator.llm.transport import Streamed

T = TypeVar("T")
R = TypeVar("R", bound=Reply)

# At their servers' usual 0.8, models of about 8B lose the thread of a quarrel.
_TEMPERATURE = 0.6
_THINKING_TOKENS = 6000
# For the reply's shape and the reason for asking again, which are added to a prompt after it has been fitted.
_ASKING_TOKENS = 150
# No token is this long, so no reply that keeps to its limit is cut by it.
_CHARACTERS_PER_TOKEN = 12
# Shorter keys are placeholders such as "ollama", which are no secret and may be ordinary words.
_SHORTEST_SECRET = 12
_BUSY_WAITS = (5.0, 20.0, 40.0)
_LONGEST_BUSY_WAIT = 60
_LISTING_SECONDS = 20
_POLL_SECONDS = 0.05
_SPARABLE = {"reasoning_effort", "temperature", "stream_options", "response_format"}
_STOPPED = "The model was stopped."
_OPENINGS = ("{", "`")  # Of an answer, as against reasoning.
_PROPER_ENDS = ("stop", "eos", "eos_token", "end_turn")


@dataclass
class Model:
    """A model for the length of one piece of work. Its methods wait, so a page reaches them through the queue.

    `calls` gathers every request, failed ones too. `status` says why nothing is coming, while that is known.
    `between` is called before each request, so that more urgent work can go first. `so_far` is the reply that is
    coming in, unchecked and without its reasoning.
    """

    settings: Settings
    home: Path
    stopped: Event = field(default_factory=Event)
    between: Callable[[], None] = lambda: None
    calls: list[Call] = field(default_factory=list)
    status: str = ""
    _spared: set[str] = field(default_factory=set)
    _arrived: str = ""

    @property
    def prompt_room(self) -> int:
        """The tokens that a prompt may take, if its reply is of the usual length."""
        return self.room_before(Reply.most_tokens)

    def room_before(self, reply_tokens: int) -> int:
        return self.settings.context_tokens - reply_tokens - _ASKING_TOKENS

    @property
    def so_far(self) -> str:
        return self._shown(self._arrived)

    def _shown(self, raw: str) -> str:
        text, key = without_reasoning(raw), self.settings.key
        return text.replace(key, "…") if len(key) >= _SHORTEST_SECRET else text

    def ask(
        self, prompt: Prompt, reply: type[R], check: Callable[[R], str | None] = lambda _: None, exact: bool = False
    ) -> R:
        """The first reply that has the right shape and in which `check` finds no fault. Raises `ModelFailure`.

        A reply that does not stand is asked for again, with the reason. `exact` is for a closed question.
        """
        if not self.settings.ready:
            raise ModelFailure(self.settings.missing)
        fault: str | None = ""
        for _ in range(reply.tries):
            asking = messages_of("reply", {"shape": reply.shape(), "fault": fault or ""}, self.home, ("shape",))
            call, place = self._call(joined(prompt, asking), reply, exact and not fault), len(self.calls) - 1
            try:
                answer = reply.model_validate_json(json_in(call.reply))
            except ValidationError as error:
                fault = call.fault or fault_of(error)
            else:
                if not (fault := call.fault or check(answer)):
                    return answer
            self.calls[place] = replace(call, fault=fault)
        raise Strayed(f"Nothing that {self.settings.model} wrote could be used, since {fault}.")

    def listed(self) -> dict[str, int]:
        """The server's models in order, each with its context in tokens, or 0. Raises `ModelFailure`."""
        from sixes_narrator.llm import transport

        found = self._await(transport.models(self.settings), _LISTING_SECONDS)
        if isinstance(found, Rejection):
            raise ModelFailure(found.sentence(self.settings))
        return dict(sorted(found.items()))

    def _call(self, messages: Prompt, reply: type[Reply], exact: bool) -> Call:
        """One request, which is added to `calls` however it goes."""
        self.between()
        if self.stopped.is_set():
            raise Stopped(_STOPPED)
        started, call = time.monotonic(), Call(messages, prompt_tokens(messages), 0)
        try:
            got = self._streamed(messages, reply, exact)
            text = self._shown(got.text)
            sent, received = got.usage or (call.prompt_tokens, estimate_tokens(got.text))
            call = Call(messages, sent, received, got.usage is None, text)
            if got.finish in ("refusal", "content_filter"):
                raise Strayed(DECLINED)
            if got.finish == "length" and not text.startswith(_OPENINGS):
                raise ModelFailure(
                    "The model used up its room before it began to answer: switch off its thinking on the server,"
                    " raise the context size in Settings, or pick another model."
                )
            if got.finish not in (*_PROPER_ENDS, "length"):
                raise ModelFailure(Rejection().sentence(self.settings))
            call = replace(
                call, fault="it ran on too long" if got.finish == "length" else "" if text else "it was empty"
            )
        except ModelFailure as failure:
            call = replace(call, fault=str(failure))
            raise
        finally:
            self.calls.append(call := replace(call, seconds=round(time.monotonic() - started, 2)))
        return call

    def _streamed(self, messages: Prompt, reply: type[Reply], exact: bool) -> "Streamed":
        """Ask until the server takes the request. Nothing is learnt from a refusal twice, so it ends."""
        from sixes_narrator.llm import transport

        settings, quirks, waits = self.settings, quirks_of(self.settings, self.home), iter(_BUSY_WAITS)
        if (room := settings.context_tokens - prompt_tokens(messages)) < reply.most_tokens // 2:
            raise ModelFailure(NO_ROOM)
        while True:
            # Some servers cut the prompt to make room for the limit, or charge it to the account's allowance.
            limit = min(reply.most_tokens + _THINKING_TOKENS * quirks.thinks, room)
            fields = self._fields(reply, exact, limit, quirks.refuses | self._spared)
            self._arrived, longest = "", limit * _CHARACTERS_PER_TOKEN
            request = transport.chat(settings, messages, fields, longest, partial(setattr, self, "_arrived"))
            got = self._await(request, settings.wait_seconds)
            if not isinstance(got, Rejection):
                began = got.text.lstrip().startswith(_OPENINGS)
                if got.finish != "length" or quirks.thinks or began:
                    return got
                quirks.thinks = True
            elif name := got.refused_field(list(fields)):
                quirks.refuses.add(name)
            elif got.is_unexplained and _SPARABLE & fields.keys():
                self._spared = _SPARABLE  # A guess, so it is not remembered.
                continue
            elif got.is_passing and (wait := next(waits, 0)) and (got.retry_after or 0) <= _LONGEST_BUSY_WAIT:
                self._pause(wait if got.retry_after is None else got.retry_after)
                continue
            else:
                raise ModelFailure(got.sentence(settings))
            keep_quirks(settings, self.home, quirks)

    def _fields(self, reply: type[Reply], exact: bool, limit: int, refused: set[str]) -> dict[str, Any]:
        newer = self.settings.base_url == OPENAI_URL or "max_tokens" in refused
        schema = {"name": "reply", "strict": True, "schema": reply.model_json_schema()}
        fields = {
            "max_completion_tokens" if newer else "max_tokens": limit,
            "reasoning_effort": "none",
            "stream_options": {"include_usage": True},
            "response_format": {"type": "json_schema", "json_schema": schema},
            "temperature": 0 if exact else _TEMPERATURE,
        }
        return {name: value for name, value in fields.items() if name not in refused}

    def _pause(self, seconds: float) -> None:
        self.status = f"The server is busy, and will be asked again in {seconds:g} seconds."
        self.stopped.wait(seconds)
        self.status = ""

    def _await(self, request: Coroutine[Any, Any, T], seconds: float) -> T | Rejection:
        """Wait under a deadline that only more of the reply can stretch, and not keep-alives. Leaving hangs up."""
        from sixes_narrator.llm import transport

        async def watch() -> T | Rejection:
            task, deadline, seen = asyncio.create_task(request), time.monotonic() + seconds, ""
            while not task.done():
                if self._arrived != seen:
                    deadline, seen = time.monotonic() + seconds, self._arrived
                if self.stopped.is_set():
                    raise Stopped(_STOPPED)
                if time.monotonic() > deadline:
                    raise ModelFailure(
                        f"The model did not answer within {seconds:g} seconds: allow it longer in Settings,"
                        " or pick a faster one."
                    )
                await asyncio.wait([task], timeout=_POLL_SECONDS)
            try:
                return task.result()
            except Exception as error:  # A server can send anything, and the raw error may quote the key.
                return transport.rejection(error)

        outcome: Future[T | Rejection] = Future()

        def run() -> None:
            try:
                outcome.set_result(asyncio.run(watch()))
            except Exception as error:
                outcome.set_exception(error)

        # The caller's thread may have an event loop of its own, and an executor's would hold up the program's exit.
        Thread(target=run, name="sixes-request", daemon=True).start()
        return outcome.result()


def warm_up() -> None:
    """Start LangChain's slow import in the background, ahead of the first request."""
    Thread(target=import_module, args=("sixes_narrator.llm.transport",), name="sixes-import", daemon=True).start()
