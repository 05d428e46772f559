from sixes.transcripts.exporting import export
from sixes_narrator.llm import save_settings
from sixes_ui.session import host
from tests.support.fake_provider import MODEL, FakeProvider, answers
from tests.support.games import argument


def retold(page, home, button, prose):
    with FakeProvider(answers(prose=prose)) as provider:
        save_settings(home, provider.settings())
        shown = page("transcript").click(button)
        host().wait()
    return shown.run()


def test_a_chapter_is_a_take_that_can_be_edited_and_gone_back_to(page, game, home):
    host().play(game, argument())
    shown = retold(page, home, "Retell it as a chapter", "It was a wet night.")
    assert f"Told by {MODEL}" in shown.text and "It was a wet night." in export(game, "txt", "chapters")
    shown.all("text_area", "The retelling")[1].set_value("It was a <b>dry</b> night.")
    shown.all("button", "Keep this take")[1].click()
    assert f"Told by {MODEL}, and edited" in shown.run().text and "<b>dry" not in shown.markup
    assert "wet night" not in export(game, "txt", "chapters")
    take = next(each for each in shown.app.selectbox if each.label == "Take")
    take.select_index(0)
    assert "It was a wet night." in shown.run().text and "dry" not in export(game, "txt", "chapters")


def test_a_previously_on_keeps_the_verdict(page, game, home):
    host().play(game, argument())
    shown = retold(page, home, "Write a “previously on”", "Previously, there was shouting.")
    assert "Previously, there was shouting.Ann against Bo: Ann prevails in Guile." in shown.text


def test_with_no_model_one_can_be_written_by_hand(page, game):
    shown = page("transcript").click("Keep this take", **{"The retelling": "Previously, nothing."})
    assert "Previously, nothing." in shown.text and "Told by" not in shown.text
    assert "Previously, nothing." not in shown.click("Remove this take").text
