import pytest

from tests.support.toll_bridge import Table


@pytest.fixture
def table(library):
    return Table(library)


def typed(page, text):
    return page("table").click("Try it", **{"Say or do": text})


def test_a_ruling_is_shown_and_can_be_changed_before_any_dice_fall(page, table):
    shown = typed(page, "I tell Osk I'm a <b>tax</b> inspector")
    assert "That is a conflict with Osk." in shown.text and "to cross for nothing" in shown.text
    assert "<b>tax" not in shown.markup and "%" in shown.app.button("ruled-0").label
    shown.set("selectbox", "Against", 1).set("selectbox", "Attribute", 2)
    assert "conflict with Ebba" in shown.text and "Pride" in shown.app.button("ruled-0").label
    table.game.refresh()
    assert table.state.rolls == 0
    shown.app.button("ruled-0").click()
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
