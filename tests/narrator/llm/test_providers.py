"""Loopback servers that behave as providers are reported to. Their replies are written for these tests."""

import socket
import threading

import pytest

from sixes_narrator.llm import Model, ModelFailure, Settings, transport
from tests.narrator.llm.test_client import HI, KEY, ask
from tests.support.fake_provider import MODEL, fails, says


def refusing(field, status, message):
    return lambda exchange: (fails(status, message=message) if field in exchange.body else says(HI))(exchange)


def in_stream(code, message):
    return lambda exchange: exchange.start_stream() or exchange.send_event(error={"code": code, "message": message})


@pytest.mark.parametrize(
    ("field", "status", "message"),
    [
        ("temperature", 400, "`temperature` is deprecated for this model."),
        ("max_tokens", 400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
        ("stream_options", 422, "extra_forbidden at body.stream_options"),
        ("response_format", 400, "This response_format type is unavailable now"),
        ("response_format", 500, "1 validation error: ('body', 'response_format', 'type')"),
        ("reasoning_effort", 400, "Reasoning is mandatory for this endpoint and cannot be disabled."),
        ("reasoning_effort", 400, "This model only works in thinking mode."),
    ],
)
def test_a_refused_field_is_left_out_and_that_is_remembered(serve, model_at, field, status, message):
    provider = serve(refusing(field, status, message))
    assert [ask(model_at(provider), exact=True) for _ in range(2)] == ["Hi", "Hi"]
    first, *later = provider.requests
    assert [first.body.keys() - each.body.keys() for each in later] == [{field}, {field}]
    assert all(each.body.keys() & {"max_tokens", "max_completion_tokens"} for each in later)
    ask(model_at(provider, model="another"), exact=True)
    assert field in provider.requests[3].body


def test_a_refusal_that_names_nothing_gets_a_bare_request_and_is_not_remembered(serve, model_at):
    provider = serve(refusing("reasoning_effort", 400, "Bad request."))
    assert [ask(model_at(provider)) for _ in range(2)] == ["Hi", "Hi"]
    assert ["response_format" in each.body for each in provider.requests] == [True, False, True, False]
    with pytest.raises(ModelFailure, match="refused the request"):
        ask(model_at(serve(fails(400))))


@pytest.mark.parametrize("thought", ["", "<think>Let me {plan} this", "First I must plan"])
def test_a_model_that_thinks_regardless_is_given_room_that_fits_its_context(serve, model_at, thought):
    def thinking(exchange):
        roomy = exchange.body["max_tokens"] > 1000
        says(f"{thought}</think>{HI}" if roomy else thought, finish="stop" if roomy else "length")(exchange)

    provider = serve(thinking)
    model = model_at(provider)
    assert [ask(model), ask(model_at(provider))] == ["Hi", "Hi"]
    assert len(provider.requests) == 3
    assert provider.requests[1].body["max_tokens"] + model.calls[0].prompt_tokens <= 4096


def test_a_reply_that_only_runs_on_is_not_taken_for_thinking(serve, model_at):
    provider = serve(says('{"words": "I think that you are', finish="length"), says(HI))
    assert ask(model_at(provider)) == "Hi" and provider.requests[1].body["max_tokens"] == 300


def test_a_model_that_never_stops_thinking_is_named_for_it(serve, model_at):
    with pytest.raises(ModelFailure, match="switch off its thinking"):
        ask(model_at(serve(says("<think>Hm", finish="length"))))


@pytest.mark.parametrize(
    "reply",
    [
        f'<think>1. Try {{"words": "No"}}\n</think>\n{HI}',
        f"[THINK]Plan[/THINK]{HI}",
        f'An outline: {{"words": "No"}}</think>{HI}',
        f'<|channel|>analysis<|message|>{{"words": "No"}}<|end|><|start|>assistant<|channel|>final<|message|>{HI}',
        f"{HI}<|im_end|>",
        f"Here you are:\n```json\n{HI}\n```",
    ],
)
def test_reasoning_and_wrapping_are_neither_read_nor_kept(serve, model_at, reply):
    model = model_at(serve(says(reply, size=1)))
    assert ask(model) == "Hi"
    assert "No" not in model.calls[0].reply and "Plan" not in model.calls[0].reply


def test_eos_is_a_proper_end(serve, model_at):
    assert ask(model_at(serve(says(HI, finish="eos")))) == "Hi"


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        (fails(400, message="Please pass a valid API key"), "refused the key"),
        (fails(400, message="Your credit balance is too low."), "out of credit"),
        (fails(429, message="Quota exceeded: GenerateRequestsPerDayPerProject"), "today's quota"),
        (fails(413, "rate_limit_exceeded", "Request too large on tokens per minute"), "token limit"),
        (fails(400, message="This model's maximum context length is 2048. Lower max_tokens."), "too long for"),
        (fails(400, message="The model is loaded with context length of only 2048 tokens"), "too long for"),
        (fails(500, message="model requires more system memory than is available"), "does not fit in the memory"),
        (fails(403, message="This model requires moderation. Your input was flagged."), "declined"),
        (in_stream(402, "Payment required"), "out of credit"),
    ],
)
def test_the_real_cause_is_named(serve, model_at, behaviour, cause):
    provider = serve(behaviour)
    with pytest.raises(ModelFailure, match=cause):
        ask(model_at(provider, key=KEY))
    assert len(provider.requests) == 1


@pytest.mark.parametrize("code", [429, 502])
def test_a_passing_error_inside_a_stream_is_waited_out(serve, model_at, monkeypatch, code):
    monkeypatch.setattr("sixes_narrator.llm.client._BUSY_WAITS", (0.01,))
    assert ask(model_at(serve(in_stream(code, "Provider returned error"), says(HI)))) == "Hi"


def test_azure_keeps_its_version_and_takes_its_key_in_its_own_header(serve, model_at):
    provider = serve(says(HI))
    ask(
        model_at(provider, base_url=f"{provider.url}/bard/chat/completions?api-version=2025-01-01-preview", key=KEY)
    )
    assert provider.requests[0].path == "/v1/bard/chat/completions?api-version=2025-01-01-preview"
    assert provider.requests[0].headers["api-key"] == KEY


def test_anthropic_lists_its_models_only_with_its_own_headers(serve, model_at, monkeypatch):
    provider = serve()
    monkeypatch.setattr(transport, "ANTHROPIC_URL", provider.url)
    model_at(provider, key=KEY).listed()
    assert provider.lookups[0].headers["x-api-key"] == KEY and provider.lookups[0].headers["anthropic-version"]


def test_a_socks_proxy_is_used(home, monkeypatch):
    greetings = []
    with socket.create_server(("127.0.0.1", 0)) as proxy:

        def listen():
            with proxy.accept()[0] as connection:
                greetings.append(connection.recv(1))

        threading.Thread(target=listen, daemon=True).start()
        for name in ("ALL_PROXY", "HTTP_PROXY", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
            monkeypatch.delenv(name.lower(), raising=False)
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.getsockname()[1]}")
        # Loopback, but not by a name that is spared the proxy.
        with pytest.raises(ModelFailure):
            ask(Model(Settings(f"http://127.0.0.2:{proxy.getsockname()[1]}/v1", "m", wait_seconds=30), home))
    assert greetings == [b"\x05"]


@pytest.mark.parametrize(
    ("pages", "tokens"),
    [
        ({}, 0),
        ({"/v1/models": {"data": [{"id": f"models/{MODEL}", "context_length": 64000}]}}, 64000),
        ({"/v1/models": {"data": [{"id": MODEL, "max_model_len": 16384}]}}, 16384),
        ({"/v1/models": [{"id": MODEL, "context_length": "plenty"}]}, 0),
        ({"/props": {"default_generation_settings": {"n_ctx": 8192}}}, 8192),
        ({"/api/ps": {"models": [{"name": MODEL, "context_length": 6144}]}}, 6144),
        (
            {"/api/v0/models": {"data": [{"id": MODEL, "loaded_context_length": 5000, "max_context_length": 9e9}]}},
            5000,
        ),
    ],
)
def test_the_context_is_taken_from_a_server_that_tells(serve, model_at, pages, tokens):
    provider = serve()
    provider.pages |= pages
    assert model_at(provider, model="").listed()[MODEL] == tokens


def test_a_list_that_wants_a_key_says_so(serve, model_at):
    provider = serve()
    provider.pages["/v1/models"] = fails(401)
    with pytest.raises(ModelFailure, match="wants a key"):
        model_at(provider).listed()
