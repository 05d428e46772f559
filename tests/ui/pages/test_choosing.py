"""A choice is of a thing, whatever becomes of its label."""

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetStates
from streamlit.testing.v1 import AppTest

from sixes_engine.commands import Correct, Describe
from tests.support.engine import npc, pc
from tests.support.gm_screen import Screen


def _script():
    import streamlit as st

    from sixes_ui.widgets.choosing import choose, choose_many, offer

    options = st.session_state["options"]
    st.session_state["picked"] = choose("One", options, "one"), choose_many("Many", options, "many")
    offer(options["a"], "first", on_click=st.session_state.update, args=({"clicked": options["a"]},))


class Browser:
    """It sends back labels as it was given them, where AppTest would work them out anew."""

    def __init__(self, **options):
        self.app = AppTest.from_function(_script)
        self.app.session_state["options"] = options
        self.app.run()

    def send(self, one, many, click=None, **options):
        if options:
            self.app.session_state["options"] = options
        states = WidgetStates()
        states.widgets.add(id=self.app.selectbox[0].id, string_value=one)
        states.widgets.add(id=self.app.multiselect[0].id).string_array_value.data.extend(many)
        if click:
            states.widgets.add(id=click, trigger_value=True)
        self.app._run(states)
        assert not self.app.exception
        return self.app.session_state["picked"]


def test_a_new_label_is_sent_to_the_browser_and_the_old_one_is_still_understood():
    browser = Browser(a="Irqual", b="Vasco")
    assert browser.send("Vasco", ["Vasco"], a="Irqual", b="Basco") == ("b", ["b"])
    assert browser.app.selectbox[0].proto.raw_value == "Basco"
    assert browser.send("Vasco", ["Vasco"]) == ("b", ["b"])


def test_a_label_that_passes_to_another_does_not_take_the_choice_with_it():
    browser = Browser(a="Irqual", b="Vasco")
    browser.send("Vasco", ["Vasco"], a="Vasco", b="Irqual")
    assert browser.send("Vasco", ["Vasco"]) == ("b", ["b"])


def test_things_with_one_label_can_each_be_chosen():
    browser = Browser(a="Guard", b="Guard")
    first, second = browser.app.selectbox[0].options
    assert browser.send(first, [second]) == ("a", ["b"])


def test_when_what_was_chosen_is_gone_nothing_is_chosen():
    assert Browser(a="Irqual", b="Vasco").send("Vasco", ["Irqual", "Vasco"], a="Irqual") == (None, ["a"])


def test_a_click_on_what_used_to_be_offered_does_not_take_what_is_there_now():
    browser = Browser(a="Bribe him")
    stale = browser.app.button[0].id
    browser.send("Bribe him", [], a="Stab him")
    browser.send("Stab him", [], click=stale)
    assert browser.app.session_state.get("clicked") != "Stab him"
    browser.send("Stab him", [], click=browser.app.button[0].id)
    assert browser.app.session_state["clicked"] == "Stab him"


@pytest.fixture
def table(page, library):
    return Screen(page, library, pc("Ann"), pc("Cat"), npc("Bo"), npc("Dan"))


def test_a_deed_keeps_its_people_through_a_renaming_and_waits_if_one_is_gone(table):
    table.set("What happens", "Take a contract").set("The target", "dan").set("Fee", "2 gold")
    table.game.play(Describe("dan", "Daniel"))
    table.page.run()
    assert (table.inputs("The target")[0].value, table.inputs("Fee")[0].value) == ("dan", "2 gold")
    table.game.play(Correct("dan", status="dead"))
    assert "Pick again under “The target”" in table.page.run().text
    assert not table.page.all("button", "Take it")


def test_the_sheet_being_corrected_stays_when_the_list_is_reordered(table):
    table.tab("Correct").fill("Status", "dead").click("Correct the sheet")
    table.fill("Glory", 9).click("Correct the sheet")
    assert (table["ann"].status, table["ann"].glory) == ("dead", 9)
