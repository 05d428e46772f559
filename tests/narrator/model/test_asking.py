import threading

import pytest

from sixes_narrator.model import Choice, ModelFailure, Settings, ask, choose, client
from tests.narrator.model.toll import WARDEN
from tests.support.fake_provider import fails, hangs, says

OPTIONS = ("Let it go", "Strike back")


def decide(provider, home, **changes):
    settings = provider.settings(**{"decision_seconds": 60, **changes})
    return choose("What now?", WARDEN, OPTIONS, ["Talithea owes him a hat."], settings, home)


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        ('2. "Nobody laughs at me twice."', Choice(1, "Nobody laughs at me twice.")),
        ("**1.** Let it go. My supper is waiting. It is mutton.", Choice(0, "My supper is waiting.")),
        ("<think>1 or 2?</think>Option 2: “Never! Not on my bridge.”", Choice(1, "Never! Not on my bridge.")),
        ("2", Choice(1, "")),
        ('2. "I have more Glory points than she has."', Choice(1, "")),
        ('2. "She is a spider."', Choice(1, "")),
        ("2. This option suits the character.", Choice(1, "")),
        ('3. "Neither."', None),
        ('0. "Neither."', None),
        ("12", None),
        ("1 or 2", None),
        ("1. Let it go\n2. Strike back", None),
        ("1. Strike back", None),
        ("It is hard to say.", None),
    ],
)
def test_an_answer_is_read_strictly_and_its_reason_checked(serve, home, reply, choice):
    assert decide(serve(says(reply)), home, avoid=("spiders",)) == choice


def test_the_prompt_has_the_voice_the_memory_and_the_options(serve, home):
    provider = serve()
    decide(provider, home)
    assert all(part in provider.requests[0].prompt for part in ("stolid", "owes him a hat", "2. Strike back"))


def test_a_failure_a_hang_or_no_model_gives_no_choice(serve, home):
    assert decide(serve(fails(500)), home) is None
    assert decide(serve(says("1", finish="length")), home) is None
    assert decide(serve(hangs(keep_alive=True)), home, decision_seconds=0.2) is None
    assert choose("What now?", WARDEN, OPTIONS, [], Settings(), home) is None


def test_the_limit_holds_while_langchain_is_still_loading(serve, home, monkeypatch):
    loaded, load = threading.Event(), client._provider
    monkeypatch.setattr(client, "_provider", lambda: loaded.wait(60) and load())
    try:
        assert decide(serve(), home, decision_seconds=0.1) is None
    finally:
        loaded.set()


def test_ask_fills_a_template_and_raises_failures(serve, home):
    (home / "templates").mkdir(parents=True)
    (home / "templates" / "weather.txt").write_text("Describe $place.")
    provider = serve(says(" Wet.\n"), fails(500))

    def weather(place):
        return ask("weather", {"place": place}, provider.settings(), home, seconds=60, max_tokens=20)

    assert weather("Utan") == "Wet."
    assert provider.requests[0].prompt == "Describe Utan."
    with pytest.raises(ModelFailure, match="in trouble"):
        weather("Utan")
    with pytest.raises(ModelFailure, match="does not fit"):
        weather("Utan " * 5000)
