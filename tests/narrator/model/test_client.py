import os
import subprocess
import sys
import traceback

import pytest

from sixes_narrator.model import Message, ModelFailure, list_models
from sixes_narrator.model import settings as settings_module
from sixes_narrator.model.client import complete
from tests.support.fake_provider import FakeProvider, fails, hangs, no_choices, refuses, says

KEY = "sk-test-0123456789abcdef"
HELLO = (Message("user", "Hello"),)


def ask(settings, **options):
    return complete(HELLO, settings, **{"seconds": 60, "max_tokens": 50, **options})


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
        (fails(429, "rate_limit_exceeded", headers={"Retry-After": "60"}), "too many requests"),
        (fails(400, "context_length_exceeded"), "lower the context size"),
        (fails(400, "content_filter"), "declined"),
        (fails(400), "refused the request"),
        (fails(503, message=KEY), "in trouble"),
        (says("Half a", finish=None), "broke off"),
        (says("Half a", finish="length"), "ran out of room"),
        (says("Half a", finish="content_filter"), "declined"),
        (says("word " * 400), "ran out of room"),
        (says(" \n"), "empty"),
        (says("<think>All of it went on thought"), "empty"),
        (refuses(), "declined"),
        (no_choices(), "broke off"),
        (error_in_stream, "broke off"),
        (garbage, "made no sense"),
        (lambda exchange: exchange.send_json(200, {"hello": "I am not a model"}), "made no sense"),
    ],
)
def test_a_failure_is_one_plain_sentence_and_is_not_retried(serve, behaviour, advice, caplog):
    caplog.set_level("DEBUG")
    provider = serve(behaviour)
    with pytest.raises(ModelFailure, match=advice) as failure:
        ask(provider.settings(key=KEY))
    assert len(provider.requests) == 1
    assert ". " not in str(failure.value)
    assert KEY not in "".join(traceback.format_exception(failure.value)) + repr(failure.value.call) + caplog.text


def test_no_server():
    with FakeProvider() as provider:
        settings = provider.settings()
    with pytest.raises(ModelFailure, match=r"Nothing answers at 127\.0\.0\.1"):
        ask(settings)


@pytest.mark.parametrize("keep_alive", [False, True])
def test_a_hang_ends_at_the_deadline(serve, keep_alive):
    with pytest.raises(ModelFailure, match="did not answer in time"):
        ask(serve(hangs(keep_alive=keep_alive)).settings(), seconds=0.3)


def test_cancelling_hangs_up_on_the_server(serve):
    provider = serve(hangs(keep_alive=True))
    with pytest.raises(ModelFailure, match="stopped"):
        ask(provider.settings(), cancelled=lambda: bool(provider.requests))
    assert provider.requests[0].gone.wait(30)


def test_a_compatible_server_gets_the_plain_form_of_request(serve):
    provider = serve(says("Hi"))
    ask(provider.settings(model="gpt-6-astra"))
    request = provider.requests[0]
    assert request.path == "/v1/chat/completions"
    assert request.body["max_tokens"] == 50
    assert not request.body.keys() & {"max_completion_tokens", "temperature", "response_format", "tools"}


def test_openai_gets_its_own_limit_and_never_a_temperature(serve, monkeypatch):
    provider = serve(says("Hi"))
    monkeypatch.setattr(settings_module, "OPENAI_URL", provider.url)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-ours")
    ask(provider.settings(key=f" {KEY}\n"), temperature=0.5)
    request = provider.requests[0]
    assert request.body["max_completion_tokens"] > 50
    assert not request.body.keys() & {"max_tokens", "temperature"}
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert request.headers["OpenAI-Organization"] == "org-ours"


@pytest.mark.parametrize("request_of", [ask, list_models])
def test_nothing_from_the_environment_reaches_another_endpoint(serve, monkeypatch, request_of):
    provider, elsewhere = serve(), serve()
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Api-Key: private")
    for name in ("OPENAI_BASE_URL", "OPENAI_API_BASE", "OPENAI_PROXY", "HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(name, elsewhere.url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    request_of(provider.settings())
    assert "private" not in str(provider.requests[0].headers)
    assert "Authorization" not in provider.requests[0].headers
    assert not elsewhere.requests


def test_a_redirect_is_not_followed(serve):
    elsewhere = serve()
    provider = serve(fails(307, headers={"Location": f"{elsewhere.url}/chat/completions"}))
    with pytest.raises(ModelFailure, match="has moved"):
        ask(provider.settings(key=KEY))
    assert not elsewhere.requests


def test_a_key_that_the_server_echoes_is_struck_out(serve):
    assert ask(serve(says(f"Your key is {KEY}.")).settings(key=KEY)).reply == "Your key is …."


@pytest.mark.parametrize("reply", ["<think>1. Plan\n</think>\nHi", "[THINK]Plan[/THINK]Hi"])
def test_reasoning_is_never_seen_however_it_is_chunked(serve, reply):
    seen = set()
    assert ask(serve(says(reply, size=1)).settings(), enough=seen.add).reply == "Hi"
    assert seen == {"", "H", "Hi"}


def test_reasoning_that_the_chat_template_opened_is_dropped(serve):
    assert ask(serve(says("I must plan.</think>Hi")).settings()).reply == "Hi"


def test_tokens_are_the_servers_or_else_estimated(serve):
    settings = serve(says("Good day", usage=(123, 45)), says("Good day")).settings()
    counted, guessed = ask(settings), ask(settings)
    assert (counted.prompt_tokens, counted.reply_tokens, counted.estimated) == (123, 45, False)
    assert (guessed.reply_tokens, guessed.estimated) == (2, True)


def test_the_servers_models_are_listed_before_one_is_chosen(serve):
    assert list_models(serve().settings(model="")) == ("fake-apprentice", "fake-bard")
    with pytest.raises(ModelFailure, match="wants a key"):
        list_models(serve(fails(401)).settings())


def test_langchain_is_loaded_on_first_use_and_traces_nothing(serve):
    provider, tracer = serve(says("Hi")), serve(fails(404))
    script = f"""
import sys
from sixes_narrator.model import Message, Settings
from sixes_narrator.model.client import complete
assert not [name for name in sys.modules if name.startswith(("langchain", "langsmith", "openai"))]
print(complete((Message("user", "Hello"),), Settings("{provider.url}", "m"), seconds=100, max_tokens=9).reply)
from langchain_core.tracers.langchain import wait_for_all_tracers
wait_for_all_tracers()
"""
    tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": tracer.url, "LANGSMITH_API_KEY": "unused"}
    run = subprocess.run([sys.executable, "-c", script], env=os.environ | tracing, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("Hi\n", "")
    assert not tracer.requests
