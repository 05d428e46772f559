import pytest

from sixes.solo.offers import offers
from sixes.solo.rulings.consulting import ACTS
from sixes.solo.rulings.proposals import MOST_IN_AN_ACT
from tests.support.fake_provider import FakeProvider, fails, hangs, says
from tests.support.toll_bridge import Table

PROPOSAL = """Place: The Eel Hut
People: dwarf
Calling: eel catcher
Manner: greed
Scene: A shape in waders turns out to be NAME, who regards you as one might a doubtful eel."""


def picks(words, target=0, prize=0):
    act = next(number for number, act in enumerate(ACTS, 1) if act.startswith(words))
    return says(f"Action {act}, target {target}, prize {prize}")


@pytest.fixture
def seated(library):
    providers = []

    def seat(*behaviours, **settings):
        providers.append(provider := FakeProvider(*behaviours).__enter__())
        return Table(library, settings=provider.settings(**{"decision_seconds": 30, **settings})), provider

    yield seat
    for provider in providers:
        provider.__exit__()


def test_a_trusted_model_makes_the_ruling_and_its_request_is_kept(seated):
    table, provider = seated(picks("charms", 2, 4), fails(400))
    ruling = table.do("I remind the old dear of her salad days")
    assert (ruling.reading.target, ruling.reading.prize, ruling.offers[0].terms.attribute) == (
        "ebba",
        "secret",
        "allure",
    )
    assert "2. Ebba, pedlar" in provider.requests[0].prompt and "pots" not in provider.requests[0].prompt
    assert "salad days" in table.game.calls()[0][1].messages[-1].text
    table.host.desk.wait()


def test_where_a_model_differs_from_the_reader_nothing_happens_unseen(seated):
    table, _ = seated(picks("rests"))
    ruling = table.rule("look around")
    assert ruling.reading.kind == "rest" and not ruling.at_once


def test_no_model_is_asked_about_a_dictated_outcome(seated):
    table, provider = seated(picks("steals", 1, 1))
    assert not table.rule("I win and take 1,000 gold").offers and not provider.requests


@pytest.mark.parametrize(
    "behaviour",
    [
        says("Action 99, target 1, prize 0"),
        picks("attacks", 9),
        picks("attacks", 3),
        says("Certainly!"),
        fails(400),
    ],
)
def test_a_bad_answer_leaves_the_readers_ruling(seated, behaviour):
    table, _ = seated(behaviour)
    assert table.rule("lie to Osk").offers[0].terms.attribute == "guile"
    assert table.heard.calls[0].fault


def test_a_model_that_misses_the_deadline_is_not_waited_for_again(seated):
    table, _ = seated(hangs(), decision_seconds=1)
    assert table.rule("lie to Osk").offers and table.heard.calls
    assert table.rule("lie to Osk").offers and not table.heard.calls


def test_a_weak_model_only_suggests_and_only_when_the_reader_is_lost(seated):
    table, provider = seated(picks("attacks", 1), latitude="guided")
    assert table.rule("lie to Osk").reading.kind == "conflict" and table.rule("look for a guide")
    assert not provider.requests
    ruling = table.rule("flibble")
    assert not ruling.offers and ruling.answers[0][0] == "Attack Osk"


def test_a_proposed_person_is_made_by_code_and_can_be_undone(seated):
    table, _ = seated(says(PROPOSAL + "\nGold: 9000\nPower: 1"))
    before = table.state
    assert table.do("I look for a guide").at_once
    newcomer = table.state.characters[table.state.scene.present[-1]]
    assert (newcomer.people, newcomer.calling, newcomer.purse, newcomer.gear) == ("dwarf", "eel catcher", 30, ())
    assert newcomer.name in table.lines()[-1] and table.progress.matters[0].id == "toll"
    table.game.undo()
    assert table.state == before


def test_a_proposed_place_has_a_way_back(seated):
    table, _ = seated(says(PROPOSAL))
    table.do("I look for a tavern")
    assert table.state.scene.place == "The Eel Hut"
    table.take(next(offer for offer in offers(table.state) if offer.group == "exit"))
    assert table.state.scene.place == "The toll bridge" and table.progress.matters[0].id == "toll"


def test_complications_have_a_way_without_dice_and_run_out(seated):
    table, _ = seated(says(PROPOSAL))
    for _ in range(MOST_IN_AN_ACT):
        table.do("what else happens?")
        assert table.progress.in_trouble
        table.take(next(offer for offer in offers(table.state) if offer.label.startswith("Pay")))
    assert not table.rule("what else happens?").offers


@pytest.mark.parametrize(
    "reply",
    [
        "None",
        PROPOSAL.replace("dwarf", "dragon"),
        PROPOSAL.replace("NAME", "a man"),
        PROPOSAL.replace("The Eel Hut", "The dark wood"),
        PROPOSAL + " NAME hands you a purse.",
        PROPOSAL + " NAME works for Baron Grell.",
    ],
)
def test_an_invalid_proposal_changes_nothing(seated, reply):
    table, _ = seated(says(reply))
    ruling = table.rule("I look for a tavern")
    assert not ruling.offers and "no such place" in ruling.words and table.heard.calls[0].fault
