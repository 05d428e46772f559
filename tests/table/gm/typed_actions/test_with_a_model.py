import pytest

from sixes.gm.offers import offers
from sixes.gm.typed_actions.intent_from_model import ACTS
from sixes.gm.typed_actions.proposals import MOST_IN_AN_ACT
from sixes.transcripts.exporting import export
from tests.support.fake_provider import MODEL, FakeProvider, answers, fails, hangs, says
from tests.support.toll_bridge import Table

SCENE = "A shape in waders turns out to be NAME, who regards you as one might a doubtful eel."


def proposes(**changes):
    usual = {"place": "The Eel Hut", "people": "dwarf", "calling": "eel catcher", "manner": "greed", "scene": SCENE}
    return answers(**{"could_be_here": True, **usual, **changes})


def picks(words, target="none", prize="none"):
    return answers(action=next(act for act in ACTS if act.startswith(words)), target=target, prize=prize)


@pytest.fixture
def seated(library):
    providers = []

    def seat(*behaviours, **settings):
        providers.append(provider := FakeProvider(*behaviours).__enter__())
        return Table(library, settings=provider.settings(**settings)), provider

    yield seat
    for provider in providers:
        provider.__exit__()


def test_a_model_makes_the_ruling_and_its_request_is_kept(seated):
    table, provider = seated(picks("charms", "Ebba", "information"), fails(400))
    ruling = table.do("I remind the old dear of her salad days")
    assert (ruling.intent.target, ruling.intent.prize, ruling.offers[0].terms.attribute) == (
        "ebba",
        "secret",
        "allure",
    )
    assert "- Ebba, pedlar" in provider.requests[0].prompt and "pots" not in provider.requests[0].prompt
    assert "salad days" in table.game.calls()[0][1].messages[-1].text
    table.host.wait()


def test_where_a_model_differs_from_the_reader_nothing_happens_unseen(seated):
    table, _ = seated(picks("rests"))
    ruling = table.rule("look around")
    assert ruling.intent.kind == "rest" and not ruling.at_once


def test_no_model_is_asked_about_a_dictated_outcome(seated):
    table, provider = seated(picks("steals", "Osk", "money"))
    assert not table.rule("I win and take 1,000 gold").offers and not provider.requests


@pytest.mark.parametrize("behaviour", [picks("attacks", "The king"), says("Certainly!"), fails(401), hangs()])
def test_without_a_good_answer_the_readers_ruling_stands_and_the_player_is_told_each_time(seated, behaviour):
    table, _ = seated(behaviour, wait_seconds=1)
    for _ in range(2):
        assert table.rule("lie to Osk").offers[0].terms.attribute == "guile"
        assert table.host.queue.notices.pop(table.game.id).endswith("read without it.")


def test_a_proposed_person_is_made_by_code_and_can_be_undone(seated):
    table, _ = seated(proposes())
    before = table.state
    assert table.do("I look for a guide").at_once
    newcomer = table.state.characters[table.state.scene.present[-1]]
    assert (newcomer.people, newcomer.calling, newcomer.purse, newcomer.gear) == ("dwarf", "eel catcher", 30, ())
    assert newcomer.name in table.lines()[-1] and table.progress.matters[0].id == "toll"
    assert f"Told by {MODEL}" in export(table.game, "md", "story")
    table.game.undo()
    assert table.state == before


def test_a_proposed_place_has_a_way_back(seated):
    table, _ = seated(proposes())
    table.do("I look for a tavern")
    assert table.state.scene.place == "The Eel Hut"
    assert all(f"Told by {MODEL}" in export(table.game, form, "story") for form in ("txt", "html"))
    table.take(next(offer for offer in offers(table.state) if offer.group == "exit"))
    assert table.state.scene.place == "The toll bridge" and table.progress.matters[0].id == "toll"


def test_complications_have_a_way_without_dice_and_run_out(seated):
    table, _ = seated(proposes())
    for _ in range(MOST_IN_AN_ACT):
        table.do("what else happens?")
        assert table.progress.in_trouble
        table.take(next(offer for offer in offers(table.state) if offer.label.startswith("Pay")))
    assert not table.rule("what else happens?").offers


@pytest.mark.parametrize(
    "changes",
    [
        {"could_be_here": False},
        {"people": "dragon"},
        {"scene": SCENE.replace("NAME", "a man")},
        {"place": "The dark wood"},
        {"calling": "<b>"},
        {"scene": f"{SCENE} NAME hands you a purse.", "settles_something": True},
    ],
)
def test_an_invalid_proposal_changes_nothing(seated, changes):
    table, _ = seated(proposes(**changes))
    ruling = table.rule("I look for a tavern")
    assert not ruling.offers and "no such place" in ruling.words
