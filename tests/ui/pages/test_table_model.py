import threading

from sixes.play.records import Ref
from sixes_engine.commands import Describe, Say, SetScene
from sixes_engine.game.characters import Voice
from sixes_engine.game.state import Scene
from sixes_narrator.llm import save_settings
from sixes_ui.session import host
from tests.support.engine import hits
from tests.support.fake_provider import MODEL, FakeProvider, answers, held
from tests.support.games import argument, bouts, dock_game

WORDS = {"What ` Ann ` says": "Your <b>boat</b> is adrift"}


def test_an_npcs_choice_holds_up_no_page_and_is_spoken_when_it_comes(page, library, home):
    gate, game = threading.Event(), dock_game(library, glory=2)
    with FakeProvider(held(gate, answers(choice="Let it go"))) as provider:
        save_settings(home, provider.settings())
        host().play(game, argument())
        shown = page("table")
        assert "Ann prevails" in shown.text and "The model is deciding for Bo" in shown.text
        gate.set()
        host().wait()
    assert "deciding" not in shown.run().text and shown.text.count(f"Told by {MODEL}") == 2


def test_a_player_need_not_wait_for_an_npcs_choice(page, library, home):
    game = dock_game(library, glory=2)
    with FakeProvider(held(gate := threading.Event())) as provider:
        save_settings(home, provider.settings())
        host().play(game, argument())
        shown = page("table").click("Do not wait")
        assert "deciding" not in shown.text and f"{MODEL} is writing…" in shown.text
        assert "writing" not in shown.click("Stop").text and "Told by the storyteller" in shown.text
        gate.set()


def test_a_spoken_turn_with_the_games_dice_is_answered_at_once(page, library, home):
    game = dock_game(library, guile=30)
    with FakeProvider() as provider:
        save_settings(home, provider.settings())
        host().play(game, argument(), at_once=False)
        shown = page("table")
        assert not shown.all("text_input", "What")
        shown.click("Throw").click("Enter", **WORDS)
        host().wait()
    assert [(line.speaker, line.author) for line in bouts(game)[0].told] == [
        ("bo", "model"),
        ("ann", "player"),
        ("bo", "model"),
    ]
    assert "<b>boat</b>" in shown.run().text and "<b>boat" not in shown.markup


def test_words_go_with_real_dice_and_outlive_a_mistyped_throw(page, game):
    host().play(game, argument(), at_once=False)
    shown = page("table").click("Throw").click("Enter", **WORDS, Real="777")
    assert "was not taken" in shown.text and shown.one("text_input", "What").value in WORDS.values()
    shown.click("Enter", **WORDS, Real=hits(1))
    record = bouts(game)[0].record
    assert record.spoken[1].text in WORDS.values() and [cast.threw.typed for cast in record.throws] == [False, True]


def test_a_players_own_lines_are_asked_for_only_when_the_model_has_written_round_them(page, game, home):
    game.play(Describe("ann", voice=Voice(own_lines=True)))
    with FakeProvider(held(gate := threading.Event())) as provider:
        save_settings(home, provider.settings())
        host().play(game, argument())
        shown = page("table")
        assert "when the model has finished" in shown.text and not shown.all("text_area", "Line")
        gate.set()
        host().wait()
    shown.run().click("Keep these words", Line="I beg your pardon.")
    assert {line.author for line in bouts(game)[0].take.lines} == {"model", "player"}
    assert "I beg your pardon." in shown.text


def test_a_scene_that_a_model_made_up_stays_marked_when_its_opening_has_scrolled_away(page, game):
    move = game.play(SetScene(Scene("The Eel Hut", "It drips.")))
    game.credit(Ref(move.number, 0), "It drips.", MODEL)
    game.commit([("play", [Say(f"Drip {number}.")]) for number in range(25)])
    assert f"It drips.Told by {MODEL}" in page("table").text
