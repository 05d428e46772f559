"""The only module that touches LangChain and the OpenAI SDK, with their unsafe defaults turned off.

It is slow to import, so `client` loads it on first use.
"""

from collections.abc import AsyncIterator
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import langsmith
import openai
from langchain_core.messages import AIMessageChunk
from langchain_openai import ChatOpenAI

from sixes_narrator.model.calls import Message
from sixes_narrator.model.settings import Settings, environment_endpoint

# A tracing variable left over from another project would upload every prompt.
langsmith.configure(enabled=False)

_CONNECT_SECONDS = 5.0
# OpenAI counts hidden reasoning against the limit on a reply.
_REASONING_TOKENS = 4000
_PLAIN_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "connection",
    "content-length",
    "content-type",
    "user-agent",
}


class Piece(NamedTuple):
    text: str
    finish: str
    usage: tuple[int, int] | None


def _http(settings: Settings) -> Any:
    """A client that sends this endpoint its own key, and nothing that the environment holds for another."""
    environments_own = settings.base_url == environment_endpoint()

    async def vet(request: Any) -> None:
        for name in list(request.headers):
            if name == "authorization" or not (environments_own or name in _PLAIN_HEADERS):
                del request.headers[name]
        if not settings.is_openai:
            request.headers.pop("openai-organization", None)
            request.headers.pop("openai-project", None)
        if settings.key:
            request.headers["authorization"] = f"Bearer {settings.key}"

    local = urlsplit(settings.base_url).hostname in ("localhost", "127.0.0.1", "::1")
    return openai.DefaultAsyncHttpxClient(
        follow_redirects=False, trust_env=not local, event_hooks={"request": [vet]}
    )


async def _unused_key() -> str:
    """Stands in the SDK for the key that `_http` adds, so that it never looks in the environment."""
    return "unused"


async def stream(
    messages: tuple[Message, ...], settings: Settings, max_tokens: int, temperature: float | None
) -> AsyncIterator[Piece]:
    limits: dict[str, Any]
    if settings.is_openai:
        limits = {"max_completion_tokens": max_tokens + _REASONING_TOKENS}
    else:
        # LangChain would rename this to max_completion_tokens, which some servers ignore.
        limits = {"extra_body": {"max_tokens": max_tokens}, "temperature": temperature}
    async with _http(settings) as http:
        chat = ChatOpenAI(
            model=settings.model,
            base_url=settings.base_url,
            api_key=_unused_key,
            http_async_client=http,
            openai_proxy=None,
            http_socket_options=(),
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            stream_chunk_timeout=None,
            max_retries=0,
            use_responses_api=False,
            require_finish_signal=True,
            stream_usage=True,
            output_version="v0",
            **limits,
        )
        async for chunk in chat.astream([(message.role, message.text) for message in messages]):
            about = chunk.response_metadata
            refused = about.get("normalized_finish_reason") == "refusal"
            usage = chunk.usage_metadata if isinstance(chunk, AIMessageChunk) else None
            yield Piece(
                str(chunk.text),
                "refusal" if refused else about.get("finish_reason") or "",
                (usage["input_tokens"], usage["output_tokens"]) if usage and usage["input_tokens"] else None,
            )


async def models(settings: Settings) -> AsyncIterator[str]:
    async with _http(settings) as http:
        client = openai.AsyncOpenAI(
            base_url=settings.base_url, api_key=_unused_key, http_client=http, max_retries=0
        )
        for model in (await client.models.list()).data:
            yield str(model.id)


def explain(error: Exception, settings: Settings) -> str:
    """One sentence of our own for a provider's error."""
    host = urlsplit(settings.base_url).netloc
    status = error.status_code if isinstance(error, openai.APIStatusError) else 0
    codes = {error.code, error.type} if isinstance(error, openai.APIError) else set()
    words = str(error).lower()
    if "insufficient_quota" in codes or status == 402:
        return f"The account at {host} is out of credit: top it up, or pick another server in Settings."
    if status == 401 and not settings.key:
        return f"The server at {host} wants a key: enter one in Settings."
    if status == 401:
        return f"The server at {host} refused the key: enter a working one in Settings."
    if status == 403:
        return f"The server at {host} does not allow this key that model: check both in Settings."
    if status == 404 or "model_not_found" in codes:
        return f"The server at {host} has no such model or address: check both in Settings."
    if status == 429:
        return f"The server at {host} is taking too many requests: wait a minute, then retell."
    if "context_length_exceeded" in codes or (codes and "context" in words and "exceed" in words):
        return "The prompt is too long for this model: lower the context size in Settings."
    if codes & {"content_filter", "content_policy_violation"}:
        return "The model declined to tell this: reword the stakes, or pick another model in Settings."
    if 300 <= status < 400:
        return f"The server at {host} has moved: enter its new address in Settings."
    if 400 <= status < 500:
        return f"The server at {host} refused the request: check in Settings that the model is a chat model."
    if status:
        return f"The server at {host} is in trouble: check it or wait a little, then retell."
    if _never_connected(error) or isinstance(error, openai.APITimeoutError):
        return f"Nothing answers at {host}: start the model's server, or check its address in Settings."
    return f"The reply from {host} broke off or made no sense: check the server and its address, then retell."


def _never_connected(error: BaseException | None) -> bool:
    """By name, since the SDK's HTTP library is its own affair. LangChain wraps the SDK's wrapping of it."""
    if error is None:
        return False
    return type(error).__name__ in ("ConnectError", "ProxyError") or _never_connected(error.__cause__)
