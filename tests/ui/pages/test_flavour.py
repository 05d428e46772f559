import pytest

from sixes.transcripts.exporting import export
from sixes_narrator.llm import save_settings
from sixes_narrator.storyteller.read_aloud import KINDS
from sixes_ui.session import host
from sixes_ui.web.flavour.form import DEALT
from tests.support.fake_provider import MODEL, FakeProvider, answers, hangs
from tests.support.games import argument


def told(shown):
    return [block.value for block in shown.app.code]


def ask(shown, kind="place", subject="Gullhaven"):
    shown.set("pills", "Kind", kind).app.text_input(f"flavour-{kind}-subject").set_value(subject)
    return shown.click("Tell me")


@pytest.mark.parametrize("kind", KINDS)
def test_with_no_game_or_model_twenty_passages_all_differ(page, kind):
    shown = ask(page("flavour"), kind)
    passages = told(shown) + [text for _ in range(6) for text in told(shown.click("More"))]
    assert len(set(passages[:20])) == 20
    assert all("Gullhaven" in text for text in passages)
    assert not shown.all("button", "Add to the story")


def test_a_subject_is_needed(page):
    assert "needs a subject" in page("flavour").click("Tell me").text


def test_someone_in_the_scene_is_offered_and_the_passage_joins_the_story(page, game):
    game.play(argument(), at_once=False)
    shown = page("flavour").set("pills", "Kind", "entrance").click("Bo")
    assert shown.kept[DEALT].wanted.people == "makean"
    shown.click("Add to the story")
    assert game.state.rolls == 0
    assert [event.text for event in game.history.events(game.info.head)] == told(shown)[:1]


def test_the_models_version_joins_the_others_and_is_marked_in_the_story(page, game, home):
    with FakeProvider(answers(passage="Gullhaven smells of tar.")) as provider:
        save_settings(home, provider.settings())
        shown = ask(page("flavour"))
        assert shown.kept[DEALT].version.done.wait(60)
    assert told(shown.run())[3:] == ["Gullhaven smells of tar."]
    assert f"By {MODEL}" in shown.text
    shown.button("add-passage-model").click().run()
    assert f"Gullhaven smells of tar.\n\n(Told by {MODEL}.)" in export(game, "txt", "story")


def test_nothing_waits_for_a_model_that_hangs(page, home):
    with FakeProvider(hangs()) as provider:
        save_settings(home, provider.settings())
        shown = ask(page("flavour"))
        first = shown.kept[DEALT].version
        assert len(told(shown)) == 3 and "is writing one too" in shown.text
        assert shown.click("More").kept[DEALT].version is first
        ask(shown, subject="the moor").kept[DEALT].version.stop()
        assert first.done.wait(30) and first.result is None


def talk(page, *lines):
    shown = page("gm", "Flavour").set("pills", "Kind", "talk")
    for line in lines:
        shown.click("Answer", **{"What they say": line})
        host().wait()
        shown.run()
    return shown


def test_an_npc_answers_in_a_running_conversation_and_one_click_puts_it_in_the_story(page, game, home):
    replies = answers(says="Two gold.", does="Bo spits."), answers(says="Then swim.", does="Ann pays him.")
    with FakeProvider(*replies) as provider:
        save_settings(home, provider.settings())
        shown = talk(page, "What is the fare?", "That is <b>robbery</b>.")
    assert all(words in provider.requests[1].prompt for words in ("What is the fare?", "Two gold.", "You are Bo"))
    assert "Then swim." in shown.text and "Ann pays" not in shown.text and "<b>robbery" not in shown.markup
    assert "fare" not in export(game, "txt")
    story = shown.click("Put it in the story") and export(game, "txt", "story")
    assert "What is the fare?" in story and f"Bo spits.\n\n(Told by {MODEL}.)" in story and "swim" not in story
    assert shown.one("button", "It is in the story").disabled


def test_with_no_model_the_storyteller_answers(page, game):
    shown = talk(page, "What is the fare?").click("Put it in the story")
    game.refresh()
    asked, answer = game.history.events(game.info.head)
    assert (asked.who, asked.text, answer.who) == ("ann", "What is the fare?", "bo") and "Bo" in answer.text
    assert "Type what the player said" in shown.click("Answer").text
