import os
import subprocess
import sys
import threading
import traceback

import pytest

from sixes_narrator.llm import Message, Model, ModelFailure, Reply, Stopped, Strayed, client, transport
from tests.support.fake_provider import FakeProvider, fails, hangs, no_choices, refuses, says

KEY = "sk-test-0123456789abcdef"
HI = '{"words": "Hi"}'


class Greeting(Reply):
    words: str


def ask(model, **options):
    return model.ask((Message("user", "Hello"),), Greeting, **options).words


def error_in_stream(exchange):
    exchange.start_stream()
    exchange.send_delta(content="So far")
    exchange.send_event(error={"message": KEY, "code": "server_error"})


def garbage(exchange):
    exchange.start_stream()
    exchange.wfile.write(b"data: {not json\n\n")


@pytest.mark.parametrize(
    ("behaviour", "advice"),
    [
        (fails(401, "invalid_api_key", f"Incorrect key {KEY}"), "refused the key"),
        (fails(403, message=KEY), "does not allow"),
        (fails(404, "model_not_found"), "no such model"),
        (fails(429, "insufficient_quota"), "out of credit"),
        (fails(429, "rate_limit_exceeded", headers={"Retry-After": "900"}), "limiting this account"),
        (fails(400, "context_length_exceeded"), "lower the context size"),
        (fails(400, "content_filter"), "declined"),
        (fails(500, message=KEY), "in trouble"),
        (says(HI, finish=None), "broke off"),
        (says(HI, finish="content_filter"), "declined"),
        (refuses(), "declined"),
        (no_choices(), "broke off"),
        (error_in_stream, "broke off"),
        (garbage, "made no sense"),
        (lambda exchange: exchange.send_json(200, {"hello": "I am not a model"}), "made no sense"),
    ],
)
def test_a_failure_is_one_plain_sentence_and_is_not_retried(serve, model_at, behaviour, advice, caplog):
    caplog.set_level("DEBUG")
    provider = serve(behaviour)
    model = model_at(provider, key=KEY)
    with pytest.raises(ModelFailure, match=advice) as failure:
        ask(model)
    assert len(provider.requests) == 1
    assert [call.fault for call in model.calls] == [str(failure.value)]
    assert ". " not in str(failure.value)
    assert KEY not in "".join(traceback.format_exception(failure.value)) + repr(model.calls) + caplog.text


@pytest.mark.parametrize(
    ("behaviour", "fault"),
    [
        (says(" \n"), "empty"),
        (says("<think>All of it went on thought"), "empty"),
        (says("1. Flib\n2. Flob"), "not in the form"),
        (says('{"words": 12'), "not in the form"),
        (says('{"words": 12}'), "not in the form"),
        (says('{"words": "Hi"} and', finish="length"), "ran on too long"),
        (says('{"words": "' + "word " * 900, size=500), "ran on too long"),
    ],
)
def test_a_bad_reply_is_asked_for_again_with_the_reason_and_not_for_ever(serve, model_at, behaviour, fault):
    provider = serve(behaviour, says(HI), behaviour)
    assert ask(model_at(provider)) == "Hi"
    assert fault in provider.requests[1].prompt and fault not in provider.requests[0].prompt
    with pytest.raises(Strayed, match=fault):
        ask(model_at(provider))
    assert len(provider.requests) == 2 + Reply.tries


def test_no_server(model_at):
    with FakeProvider() as provider:
        model = model_at(provider)
    with pytest.raises(ModelFailure, match=r"Nothing answers at 127\.0\.0\.1"):
        ask(model)


@pytest.mark.parametrize("keep_alive", [False, True])
def test_a_hang_ends_at_the_deadline(serve, model_at, keep_alive):
    with pytest.raises(ModelFailure, match=r"did not answer within 0\.3 seconds"):
        ask(model_at(serve(hangs(keep_alive=keep_alive)), wait_seconds=0.3))


def test_stopping_hangs_up_on_the_server(serve, model_at):
    provider = serve(lambda exchange: model.stopped.set() or hangs(keep_alive=True)(exchange))
    model = model_at(provider)
    with pytest.raises(Stopped):
        ask(model)
    assert provider.requests[0].gone.wait(30)


def test_a_busy_server_is_waited_for_in_sight_and_not_for_ever(serve, model_at, monkeypatch):
    seen = []
    monkeypatch.setattr(client, "_BUSY_WAITS", (0.01, 0.02))
    provider = serve(
        fails(503, message="Loading model"), fails(429, headers={"Retry-After": "7"}), says(HI), fails(503)
    )
    model = model_at(provider)
    model.stopped = type("Watched", (threading.Event,), {"wait": lambda _, seconds: seen.append(model.status)})()
    assert ask(model) == "Hi"
    assert ["0.01 seconds" in seen[0], "7 seconds" in seen[1], model.status] == [True, True, ""]
    with pytest.raises(ModelFailure, match="in trouble"):
        ask(model)
    assert len(provider.requests) == 6


def test_a_request_has_the_schema_and_its_shape_in_words(serve, model_at):
    provider = serve(says(HI))
    ask(model := model_at(provider, model="gpt-6-astra"))
    ask(model, exact=True)
    first, second = provider.requests
    assert first.path == "/v1/chat/completions"
    assert first.body["response_format"]["json_schema"]["schema"]["additionalProperties"] is False
    assert first.body["messages"] == [
        {"role": "user", "content": 'Hello\n\nReply with one line of JSON alone: {"words": "..."}'}
    ]
    assert (first.body["max_tokens"], first.body["reasoning_effort"]) == (300, "none")
    assert not first.body.keys() & {"max_completion_tokens", "tools"}
    assert first.body["temperature"] > second.body["temperature"] == 0


def test_openai_gets_its_own_limit_and_its_organisation(serve, model_at, monkeypatch):
    provider = serve(says(HI))
    for module in (client, transport):
        monkeypatch.setattr(module, "OPENAI_URL", provider.url)
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-ours")
    ask(model_at(provider, key=f" {KEY}\n"))
    request = provider.requests[0]
    assert "max_completion_tokens" in request.body and "max_tokens" not in request.body
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert request.headers["OpenAI-Organization"] == "org-ours"


@pytest.mark.parametrize("request_of", [ask, Model.listed])
def test_nothing_from_the_environment_reaches_another_endpoint(serve, model_at, monkeypatch, request_of):
    provider, elsewhere = serve(), serve()
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Api-Key: private")
    for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE", "OPENAI_PROXY", "HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(name, elsewhere.url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    request_of(model_at(provider))
    sent = provider.requests + provider.lookups
    assert sent and not any("private" in str(each.headers) or "Authorization" in each.headers for each in sent)
    assert not elsewhere.requests + elsewhere.lookups


def test_a_redirect_is_not_followed(serve, model_at):
    elsewhere = serve()
    provider = serve(fails(307, headers={"Location": f"{elsewhere.url}/chat/completions"}))
    with pytest.raises(ModelFailure, match="has moved"):
        ask(model_at(provider, key=KEY))
    assert not elsewhere.requests


def test_a_key_that_the_server_echoes_is_struck_out(serve, model_at):
    assert ask(model_at(serve(says(f'{{"words": "Your key is {KEY}."}}')), key=KEY)) == "Your key is …."


def test_tokens_are_the_servers_or_else_estimated(serve, model_at):
    model = model_at(serve(says(HI, usage=(123, 45)), says(HI)))
    ask(model), ask(model)
    counted, guessed = model.calls
    assert (counted.prompt_tokens, counted.reply_tokens, counted.estimated) == (123, 45, False)
    assert (guessed.reply_tokens, guessed.estimated) == (10, True)


def test_langchain_is_loaded_on_first_use_and_traces_nothing(serve, home):
    provider, tracer = serve(says("{}")), serve(fails(404))
    script = f"""
import pathlib, sys
from sixes_narrator.llm import Message, Model, Reply, Settings
assert not [name for name in sys.modules if name.startswith(("langchain", "langsmith", "openai"))]
model = Model(Settings("{provider.url}", "m"), pathlib.Path({str(home)!r}))
print(model.ask((Message("user", "Hello"),), Reply).model_dump())
from langchain_core.tracers.langchain import wait_for_all_tracers
wait_for_all_tracers()
"""
    tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": tracer.url, "LANGSMITH_API_KEY": "unused"}
    run = subprocess.run([sys.executable, "-c", script], env=os.environ | tracing, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("{}\n", "")
    assert not tracer.requests + tracer.lookups
