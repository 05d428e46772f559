import pytest

from sixes.play.flavour_requests import FlavourRequest, models_version
from sixes_narrator.llm import Model, ModelFailure
from tests.support.fake_provider import FakeProvider, answers

PLACE = FlavourRequest("place", "Gullhaven")


def written(home, *passages, wanted=PLACE, **settings):
    with FakeProvider(*(answers(passage=each) for each in passages)) as provider:
        return models_version(Model(provider.settings(**settings), home), wanted), provider.requests[0].prompt


def test_the_model_is_told_the_wish_and_its_reply_is_made_plain(home):
    wanted = FlavourRequest("reply", "Tordan", about="May we pass?", mood="wary", pronouns="he")
    text, prompt = written(home, 'Tordan *sniffs*.\n"Papers."', wanted=wanted, avoid=("spiders",), language="Scots")
    assert text == "Tordan sniffs. “Papers.”"
    assert all(words in prompt for words in ("Tordan", "May we pass?", "Mood: wary", "spiders", "Scots"))


def test_an_unfit_version_is_asked_for_again_and_never_shown(home):
    unfit = "Gullhaven is full of spiders."
    assert written(home, unfit, "Gullhaven is quiet.", avoid=("spiders",))[0] == "Gullhaven is quiet."
    with pytest.raises(ModelFailure, match="a subject that the table avoids"):
        written(home, unfit, avoid=("spiders",))


def test_the_template_can_be_overridden(home):
    (home / "templates").mkdir(parents=True)
    (home / "templates" / "flavour.txt").write_text("In verse. $task $subject")
    assert written(home, "Gullhaven is quiet.")[1].startswith("In verse.")
    (home / "templates" / "flavour.txt").write_text("In verse. $task")
    with pytest.raises(ModelFailure, match=r"lacks the slot \$subject"):
        written(home, "Unsent.")
