import threading

import pytest

from sixes_engine.commands import Say
from sixes_narrator.llm import save_settings
from sixes_ui.session import host
from tests.support.fake_provider import MODEL, FakeProvider, contest, held
from tests.support.game_master import Script, outline, talk
from tests.support.toll_bridge import Table


@pytest.fixture
def table(library):
    return Table(library)


def typed(page, text):
    return page("table").click("Try it", **{"Say or do": text})


def test_a_ruling_is_shown_and_can_be_changed_before_any_dice_fall(page, table):
    shown = typed(page, "I pretend to Osk that I'm a <b>tax</b> inspector")
    assert "That is a conflict with Osk." in shown.text and "to cross for nothing" in shown.text
    assert "<b>tax" not in shown.markup and "%" in shown.button("ruled-0").label
    shown.set("selectbox", "Against", "ebba").set("selectbox", "How", "rank")
    assert "conflict with Ebba" in shown.text and "Pride" in shown.button("ruled-0").label
    shown.set("text_input", "Or for something else", "to be <i>hidden")
    assert "Your stake: to be <i>hidden" in shown.text and "<i>hidden" not in shown.markup
    table.game.refresh()
    assert table.state.rolls == 0
    shown.click("Try it")
    table.game.refresh()
    assert table.state.rolls > 0 and not shown.all("button", "Think again")


def test_thinking_again_gives_the_words_back(page, table):
    shown = typed(page, "stab Osk").click("Think again")
    assert shown.one("text_input", "Say or do").value == "stab Osk" and table.game.info.head == 1


def test_talk_just_happens_and_clears_the_box(page, table):
    shown = typed(page, "ask Osk about the river")
    assert "There is a ford" in shown.text and shown.one("text_input", "Say or do").value == ""


def test_an_unclear_line_gets_three_readings_and_any_can_be_taken(page, table):
    shown = typed(page, "I win and take 1,000 gold")
    table.game.refresh()
    assert table.game.info.head == 1 and all(shown.button(f"ruled-{place}") for place in range(3))
    shown.button("ruled-2").click()
    shown.run()
    table.game.refresh()
    assert table.game.info.head > 1


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def provider(script, library):
    with FakeProvider(script) as serving:
        save_settings(library.home, serving.settings())
        yield serving


def settled(shown):
    host().wait()
    return shown.run()


def test_the_offers_stay_open_while_a_model_reads_and_then_its_ruling_waits_for_a_yes(
    page, table, script, provider
):
    provider.behaviours[:] = [held(gate := threading.Event(), script)]
    shown = typed(page, script.on("I remind the old dear of her <i>salad days", contest("Ebba", "to be <b>liked")))
    assert f"{MODEL} is reading this" in shown.text and shown.button("offer-0") and "<i>salad" not in shown.markup
    gate.set()
    shown = settled(shown).reloaded()
    assert "conflict with Ebba" in shown.text and "to be <b>liked" in shown.text and "<b>liked" not in shown.markup
    settled(shown.click("Try it", **{"Say or do": "yes"}))
    assert shown.text.count(f"Told by {MODEL}") >= 2 and "Oily Jansen against Ebba" in shown.text


def test_a_player_need_not_wait_and_stop_gives_the_words_back(page, table, script, provider):
    provider.behaviours[:] = [held(gate := threading.Event(), script)]
    shown = typed(page, "lie to Osk").click("Stop")
    assert shown.one("text_input", "Say or do").value == "lie to Osk" and "was stopped" in shown.text
    assert "That is a conflict with Osk." in shown.click("Try it").click("Do not wait").text
    gate.set()


def test_an_answer_is_the_models_and_can_be_retried_and_undone(page, table, script, provider):
    shown = settled(typed(page, script.on("ask Osk about his mother", talk("Osk"), says="My feet hurt.")))
    assert "My feet hurt." in shown.text and shown.text.count(f"Told by {MODEL}") == 1
    script.on("ask Osk about his mother", talk("Osk"), says="She is well.")
    assert "She is well." in settled(shown.click("Retry")).text and "feet" not in shown.text
    assert "mother" not in shown.click("Undo").text
    assert f"have used {host().library.store.tokens():,} tokens" in page("settings").text


def test_a_summary_is_written_and_corrected_in_the_journal(page, table, provider):
    table.game.commit([("play", [Say(f"The river goes by, brown and slow, for hour {n}.")]) for n in range(60)])
    settled(typed(page, "I sit"))
    journal = page("journal", "Memory")
    assert "much talk of" in journal.one("text_area", "Up to move").value
    assert "It first said: There was" in journal.click("Correct it", **{"Up to move": "I zqsat."}).text
    settled(typed(page, "I stand"))
    assert any("I zqsat." in each.prompt for each in provider.requests)


def test_a_campaign_is_drawn_up_drawn_again_reworded_and_begun(page, library, script, provider):
    games = settled(page("games").click("Draw it up", **{"A campaign from": "Smuggling in Vendjome"}))
    assert games.one("text_input", "Title").value == "The salt run" and "Orla" in games.text
    script.outline = outline("The pepper run")
    settled(games.click("Draw again"))
    assert games.one("text_input", "Title").value == "The pepper run" and "zq" not in games.text
    games.click("Begin it", **{"The opening": "It is raining pepper."})
    assert "It is raining pepper." in page("table").text and "zq" not in page("journal", "Prompts").text
    assert len(library.open(library.games()[0].id).calls()) == 2


def test_the_gazetteer_is_read_and_changed_on_the_rules_page(page, library):
    rules = page("rules", "Gazetteer")
    assert "In brief (from the rulebook)" in rules.text and "Gods (ours)" in rules.text
    rules.click("Save the article", Gods="They worship <b>a turnip.")
    assert "Gods (yours)They worship <b>a turnip." in rules.text and "It came as: The Aeg honour" in rules.text
