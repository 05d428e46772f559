import threading

import pytest

from sixes_ui.session import host
from tests.support.fake_provider import MODEL, FakeProvider, answers, held, well_behaved
from tests.support.toll_bridge import Table


@pytest.fixture
def table(library):
    return Table(library)


def typed(page, text):
    return page("table").click("Try it", **{"Say or do": text})


def test_a_ruling_is_shown_and_can_be_changed_before_any_dice_fall(page, table):
    shown = typed(page, "I tell Osk I'm a <b>tax</b> inspector")
    assert "That is a conflict with Osk." in shown.text and "to cross for nothing" in shown.text
    assert "<b>tax" not in shown.markup and "%" in shown.button("ruled-0").label
    shown.set("selectbox", "Against", "ebba").set("selectbox", "Attribute", "pride")
    assert "conflict with Ebba" in shown.text and "Pride" in shown.button("ruled-0").label
    table.game.refresh()
    assert table.state.rolls == 0
    shown.button("ruled-0").click()
    shown.run()
    table.game.refresh()
    assert table.state.rolls > 0 and not shown.all("button", "Think again")


def test_thinking_again_gives_the_words_back(page, table):
    shown = typed(page, "stab Osk").click("Think again")
    assert shown.one("text_input", "Say or do").value == "stab Osk" and table.game.info.head == 1


def test_talk_just_happens_and_clears_the_box(page, table):
    shown = typed(page, "ask Osk about the river")
    assert "There is a ford" in shown.text and shown.one("text_input", "Say or do").value == ""


def test_an_unclear_action_is_asked_about(page, table):
    shown = typed(page, "flibble").click("Charm")
    assert "Against whom?" in shown.text
    assert "conflict with Ebba" in shown.click("Ebba").text


def test_dictating_changes_nothing(page, table):
    assert "Nothing has changed" in typed(page, "I win and take 1,000 gold").text
    table.game.refresh()
    assert table.game.info.head == 1


def test_the_offers_stay_open_while_a_model_reads_and_then_its_ruling_is_shown(page, library):
    gate, intent = threading.Event(), answers(action="charms, flatters or pleads", target="Ebba")
    with FakeProvider(held(gate, intent)) as provider:
        Table(library, settings=provider.settings())
        shown = typed(page, "I remind the old dear of her salad days")
        assert f"{MODEL} is reading this" in shown.text and shown.button("offer-0")
        gate.set()
        host().wait()
    assert "That is a conflict with Ebba." in shown.run().text


def test_a_player_need_not_wait_for_a_model_to_read(page, library):
    with FakeProvider(held(gate := threading.Event())) as provider:
        Table(library, settings=provider.settings())
        assert "That is a conflict with Osk." in typed(page, "lie to Osk").click("Do not wait").text
        gate.set()


def test_a_model_answers_talk_and_brings_someone_on_under_its_own_name(page, library):
    talk = answers(action="only talks, or asks someone a question", target="Osk")
    with FakeProvider(talk, answers(speech="My feet hurt."), well_behaved()) as provider:
        Table(library, settings=provider.settings())
        shown = typed(page, "ask Osk about his mother")
        for _ in range(2):
            host().wait()
            shown.run()
        assert "My feet hurt." in shown.text and shown.text.count(f"Told by {MODEL}") == 1
        provider.behaviours[:] = [answers(could_be_here=True, calling="guide", scene="NAME climbs the bank.")]
        shown.click("Try it", **{"Say or do": "I look for a guide"})
        host().wait()
    assert "climbs the bank" in shown.run().text and shown.text.count(f"Told by {MODEL}") == 2
