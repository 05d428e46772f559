from sixes.play.records import Ref
from sixes.story import journal
from sixes_engine.commands import Join, Record, Say
from sixes_engine.game.stakes import Fact
from sixes_narrator.llm import Call, Message
from tests.support.engine import npc
from tests.support.games import argument

DEBT = Record(Fact("", "debt", "ann", "bo", "for the <b>boat</b>", 300))
TABS = ("So far", "People", "Places", "Memory", "Prompts", "Branches")


def test_there_is_no_journal_without_a_game(page):
    assert "There is no game yet" in page("journal").text


def test_the_recap_and_the_threads_are_shown_as_text(page, game):
    game.play(DEBT, argument())
    shown = page("journal")
    assert "Ann got the better of Bo" in shown.text
    assert "Ann owes Bo 3 gold: for the <b>boat</b>." in shown.text
    assert "Ann owes Bo" in page("journal", "People").text


def test_an_entry_is_corrected_closed_and_reopened(page, game):
    game.play(DEBT)
    shown = page("journal", "Memory").click("Correct")
    assert 'role="alert"' in shown.click("Save the entry", Sum="heaps").markup
    shown.click("Save the entry", Sum="5 silver", Words="for the oars")
    assert journal.memory(game.state) == ("Ann owes Bo 5 silver: for the oars.",)
    shown.click("Close")
    assert journal.memory(game.state) == ()
    shown.click("Reopen")
    assert len(journal.memory(game.state)) == 1


def test_lore_and_the_players_recap_reach_the_narrator(page, game):
    shown = page("journal", "Memory").click("Add the note", **{"A lore note": "Nobody whistles."})
    for words in ("We sank.", "We swam."):
        shown.click("Keep it", **{"The story so far": words})
    assert journal.memory(game.state) == ("We swam.", "Nobody whistles.")


def test_an_npcs_secret_is_shown_only_when_the_gm_asks(page, game):
    game.play(Record(Fact("", "secret", "bo", text="The hold is empty")))
    assert not any("hold is empty" in page("journal", tab).text for tab in TABS)
    assert "hold is empty" in page("journal", "Memory").set("toggle", "With what only", True).text


def test_prompts_are_shown_with_their_tokens(page, game):
    game.log_calls(Ref(1, 0), [Call((Message("user", "Tell of the dock"),), 120, 30)])
    text = page("journal", "Prompts").text
    assert "Tell of the dock" in text and "150 tokens" in text


def test_an_undone_branch_is_taken_up_again(page, game):
    left = game.play(Say("They go left.")).number
    game.undo()
    game.play(Say("They go right."))
    shown = page("journal", "Branches")
    assert "They go left." in shown.text and "Parted 1 move back" in shown.text
    shown.click("Take it up")
    assert game.info.head == left


def test_long_lists_are_drawn_a_window_at_a_time(page, game):
    game.play(*(Join(npc(f"Guard {number}")) for number in range(30)), *[DEBT] * 30)
    assert page("journal").text.count("Ann owes Bo") == 6
    shown = page("journal", "People")
    assert shown.text.count("Guard ") == 12 and "Guard 29" in shown.text
    assert "Guard 29" not in shown.click("Next").text and "Guard 17" in shown.text
    assert shown.set("text_input", "Find someone", "guard 3").text.count("Guard ") == 1
