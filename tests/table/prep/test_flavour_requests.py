from dataclasses import replace

import pytest

from sixes.play.library import Library
from sixes.prep.flavour import FlavourRequest, alternatives, in_game, models_version
from sixes_engine import Refused
from sixes_engine.commands import Correct, Join, Record, Say, SetScene
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import Scene
from sixes_engine.view import GM, PLAYERS
from sixes_narrator.llm import Model, ModelFailure
from tests.support.engine import npc
from tests.support.fake_provider import FakeProvider, answers
from tests.support.games import dock_game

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


@pytest.fixture
def game():
    game = dock_game(Library(saved=False))
    game.play(Join(npc("Fang", "beast")), Join(replace(npc("Zqlurker"), offstage=True)))
    game.play(Record(Fact("", "debt", "bo", "ann", "for the eels", 300)), Say("A crane has fallen on the fish."))
    game.play(
        Record(Fact("", "secret", "bo", text="zqtreason")), SetScene(Scene("Gullhaven", "", "tavern", ("bo",)))
    )
    return game


@pytest.mark.parametrize("viewer", [PLAYERS, GM])
def test_the_model_is_told_the_campaign_as_the_viewer_knows_it(game, home, viewer):
    game.note("zqnote", "secret")
    with FakeProvider(answers(passage="Bo comes in.")) as provider:
        models_version(Model(provider.settings(), home), FlavourRequest("entrance", "Bo"), game.view(viewer))
    prompt = provider.requests[0].prompt
    assert all(each in prompt for each in ("Gullhaven", "tavern", "Makean", "for the eels", "A crane has fallen"))
    assert ("zqtreason" in prompt, "zqnote" in prompt) == (viewer.gm, viewer.gm)


def test_with_no_model_a_place_is_of_its_kind_whatever_its_name(game):
    wanted = in_game(FlavourRequest("place", "gullhaven"), game.view(PLAYERS))
    assert alternatives(wanted, 1) == alternatives(FlavourRequest("place", "gullhaven", setting="tavern"), 1)
    assert alternatives(wanted, 1) != alternatives(FlavourRequest("place", "gullhaven"), 1)


@pytest.mark.parametrize("kind", ["entrance", "reply"])
@pytest.mark.parametrize("who", ["Bo", "Fang"])
def test_the_dead_and_beasts_do_not_speak(game, kind, who):
    game.play(Correct("bo", status="dead"))
    wanted = in_game(FlavourRequest(kind, who), game.view(PLAYERS))
    assert not any("“" in text for seed in range(0, 30, 3) for text in alternatives(wanted, seed))


def test_the_dead_do_not_quarrel(game):
    game.play(Correct("bo", status="dead"))
    with pytest.raises(Refused, match="Bo is dead"):
        in_game(FlavourRequest("conflict", "the eels", winner="Bo"), game.view(PLAYERS))
