"""The only module that touches LangChain and the OpenAI SDK, with their unsafe defaults turned off.

It is slow to import, so `client` loads it on first use.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urljoin, urlsplit

import langsmith
import openai
from langchain_core.messages import AIMessageChunk
from langchain_openai import ChatOpenAI

from sixes_narrator.llm.calls import Message
from sixes_narrator.llm.errors import Rejection
from sixes_narrator.llm.providers import ANTHROPIC_URL, OPENAI_URL
from sixes_narrator.llm.settings import Settings, environment_endpoint

# A tracing variable left over from another project would upload every prompt.
langsmith.configure(enabled=False)

_CONNECT_SECONDS = 5.0
_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type", "user-agent"}
# Where OpenRouter, vLLM, Groq, Mistral and Anthropic give a model's context, in their lists of models.
_CONTEXT_FIELDS = ("context_length", "max_model_len", "context_window", "max_context_length", "max_input_tokens")


@dataclass
class Streamed:
    """A whole reply. `usage` is the server's count of tokens in and out, if it gave one."""

    text: str = ""
    finish: str = ""
    usage: tuple[int, int] | None = None


def _http(settings: Settings) -> Any:
    """A client that sends this endpoint its own key, and nothing that the environment holds for another."""
    environments_own, address = settings.base_url == environment_endpoint(), urlsplit(settings.base_url)

    async def vet(request: Any) -> None:
        for name in list(request.headers):
            if name == "authorization" or not (environments_own or name in _PLAIN_HEADERS):
                del request.headers[name]
        if settings.base_url != OPENAI_URL:
            request.headers.pop("openai-organization", None)
            request.headers.pop("openai-project", None)
        if settings.base_url == ANTHROPIC_URL and request.method == "GET":
            request.headers.update({"x-api-key": settings.key, "anthropic-version": "2023-06-01"})
        if settings.key and address.query:
            request.headers["api-key"] = settings.key  # Azure's own way.
        elif settings.key:
            request.headers["authorization"] = f"Bearer {settings.key}"

    local = address.hostname in ("localhost", "127.0.0.1", "::1")
    return openai.DefaultAsyncHttpxClient(
        follow_redirects=False, trust_env=not local, event_hooks={"request": [vet]}
    )


async def _unused_key() -> str:
    """Stands in the SDK for the key that `_http` adds, so that it never looks in the environment."""
    return "unused"


def _connection(settings: Settings) -> dict[str, Any]:
    url, _, query = settings.base_url.partition("?")
    return {
        "base_url": url,
        "default_query": dict(parse_qsl(query)),
        "api_key": _unused_key,
        "timeout": openai.Timeout(None, connect=_CONNECT_SECONDS),
        "max_retries": 0,
    }


async def chat(
    settings: Settings,
    messages: tuple[Message, ...],
    fields: Mapping[str, Any],
    longest: int,
    on_text: Callable[[str], None],
) -> Streamed:
    """Stream one reply, hanging up after `longest` characters, since some servers ignore the limit on it.

    `on_text` is given all of it so far, as it grows. The `fields` go as they are: LangChain would rename some, and
    repair a reply that was cut short.
    """
    reply = Streamed()
    async with _http(settings) as http:
        model = ChatOpenAI(
            model=settings.model, http_async_client=http, openai_proxy=None, http_socket_options=(),
            stream_chunk_timeout=None, use_responses_api=False, require_finish_signal=True, stream_usage=False,
            output_version="v0", extra_body=dict(fields), **_connection(settings),
        )  # fmt: skip
        async for chunk in model.astream([(message.role, message.text) for message in messages]):
            about = chunk.response_metadata
            refused = about.get("normalized_finish_reason") == "refusal"
            reply.finish = "refusal" if refused else about.get("finish_reason") or reply.finish
            reply.text += str(chunk.text).encode(errors="replace").decode()  # Half a character cannot be saved.
            if chunk.text:
                on_text(reply.text)
            if isinstance(chunk, AIMessageChunk) and (usage := chunk.usage_metadata) and usage["input_tokens"]:
                reply.usage = usage["input_tokens"], usage["output_tokens"]
            if len(reply.text) > longest:
                return Streamed(reply.text, "length")
    return reply


async def models(settings: Settings) -> dict[str, int]:
    """Each model that the server lists, with its context in tokens, or 0 where the server does not tell."""
    async with _http(settings) as http:
        client = openai.AsyncOpenAI(http_client=http, **_connection(settings))
        body: Any = await client.get("models", cast_to=object)
        listed = {
            str(each["id"]).removeprefix("models/"): next(filter(None, map(each.get, _CONTEXT_FIELDS)), 0)
            for each in (body if isinstance(body, list) else body["data"] or ())
        }
        loaded = {} if settings.provider.variable else await _loaded(http, settings.base_url, list(listed))
    return {name: size if isinstance(size := loaded.get(name) or told, int) else 0 for name, told in listed.items()}


async def _loaded(http: Any, url: str, names: list[str]) -> dict[str, Any]:
    """The context that a local server has really given each model, which is often far below the model's own."""
    readers: dict[str, Callable[[Any], dict[str, Any]]] = {
        "props": lambda llama: dict.fromkeys(names, llama["default_generation_settings"]["n_ctx"]),
        "api/ps": lambda ollama: {each["name"]: each["context_length"] for each in ollama["models"]},
        "api/v0/models": lambda studio: {each["id"]: each.get("loaded_context_length") for each in studio["data"]},
    }
    for path, read in readers.items():
        with suppress(Exception):  # Each is one server's own address, and the others answer it anyhow.
            return read((await http.get(urljoin(url, path), timeout=_CONNECT_SECONDS)).json())
    return {}


def rejection(error: Exception) -> Rejection:
    if isinstance(error, openai.APITimeoutError) or _never_connected(error):
        return Rejection(unreachable=True)
    if not isinstance(error, openai.APIError):
        return Rejection()
    words = f"{error} {error.body}".lower()
    if isinstance(error, openai.APIStatusError):
        wait = error.response.headers.get("retry-after", "")
        return Rejection(error.status_code, words, float(wait) if wait.isdecimal() else None)
    # OpenRouter sends its errors inside a stream that began well, with the status as their code.
    return Rejection(int(error.code) if str(error.code).isdecimal() and error.code else 0, words)


def _never_connected(error: BaseException | None) -> bool:
    """By name, since the SDK's HTTP library is its own affair. LangChain wraps the SDK's wrapping of it."""
    if error is None:
        return False
    return type(error).__name__ in ("ConnectError", "ProxyError") or _never_connected(error.__cause__)
