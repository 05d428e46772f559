"""A line that does several things, and the parts of it that have to wait."""

import json

import pytest

from sixes.adventure import marks
from sixes.gm.arrival import stage
from sixes.gm.offers import offers
from sixes.gm.rivals import with_challenge
from sixes.play.run import Run
from sixes_engine.commands import Record
from sixes_engine.game.stakes import Fact
from tests.support.fake_provider import contest, fails, ruling, says
from tests.support.game_master import NARRATE, PAY, go, hand_over, meet, notice, offer, record, talk


def test_what_costs_something_waits_for_a_yes_and_one_line_can_do_two_things(table, script):
    purse = table.progress.actor.purse
    shown = table.say(script.on("I buy the lamp and pay the man", offer("Buy: lantern"), offer("Pay up")))
    assert (
        "4 silver" in shown.offers[0].detail and "2 silver" in shown.offers[0].detail and table.game.info.head == 1
    )
    table.say("Yes!")
    assert table.progress.actor.purse == purse - 60 and table.progress.result("toll") == "won"


def test_talk_is_answered_before_the_walk_that_follows_it(table, script, provider):
    line = script.on("I ask Ebba the way, and go", talk("the pedlar"), offer("Go into the wood"), says="That way.")
    assert table.say(line) is None and len(provider.requests) == 2
    assert table.lines()[-1] == 'Ebba: "That way."' and table.state.scene.place == "The dark wood"
    table.game.undo()
    assert table.game.info.head == 1


def test_a_second_answer_waits_to_be_asked_for(table, script, provider):
    shown = table.say(script.on("I greet them both", talk("Osk"), talk("Ebba")))
    assert len(provider.requests) == 2 and shown.offers
    table.say("yes")
    assert table.lines()[-1].startswith("Ebba:") and table.lines().count("I greet them both") == 1


def test_someone_can_be_met_and_spoken_to_in_one_line(table, script, provider):
    table.say(script.on("I hail a priest", meet("Father Odo"), talk("Father Odo"), says="Bless you."))
    assert table.lines()[-1] == 'Father Odo: "Bless you."' and len(provider.requests) == 2


def test_a_plan_for_a_place_not_yet_seen_is_ruled_on_there(table, script, provider):
    line = script.on("I go in, and bluff whoever stops me", offer("Go into the wood"), contest("the woodsman"))
    provider.behaviours[:] = [script, says(json.dumps(ruling(contest("Osk", over="to stay free")))), script]
    shown = table.say(line)
    assert table.state.scene.place == "The dark wood" and ("It also settles", "to stay free") in shown.lines
    assert "has been done" in provider.requests[1].prompt and len(table.state.characters) == 3


def test_what_the_game_will_not_allow_is_said_after_the_part_that_it_will(table, script):
    shown = table.say(script.on("hello; I pay 90 gold", talk("Ebba"), {**PAY, "to": "Osk"}))
    assert table.lines()[-1].startswith("Ebba:") and "was not done: That would be 90 gold" in shown.words


def test_a_contest_waits_for_someone_to_keep_a_promise_and_is_not_lost(table, script):
    table.game.commit([("play", [Record(Fact("", "promise", "ebba", "oily-jansen", "to make a noise"))])])
    line = script.on("now, Ebba! and I fool Osk", offer("Hold Ebba to the promise"), contest("Osk"))
    assert table.say(line, "yes").offers[0].terms.against.members == ("osk",)


def test_a_telling_is_told_to_stop_short_of_a_step_that_still_waits(table, script, provider):
    table.say(script.on("I thank Osk and go", talk("Osk"), {**offer("Go into the wood"), "means": "leaving"}))
    assert "has not happened yet, so stop short of it: leaving." in provider.requests[1].prompt


@pytest.mark.parametrize(("how", "place"), [("deceit", "The dark wood"), ("charm", "The toll bridge")])
def test_a_question_waits_for_the_contest_before_it_and_a_journey_for_a_win(table, script, how, place):
    steps = contest("Osk", how=how), talk("Ebba"), offer("Go into the wood")
    table.say(script.on("I try Osk, ask Ebba the time, and go", *steps, says="Noon."), "yes")
    table.see_out()
    table.say(*["yes"] * bool(table.say()))
    assert 'Ebba: "Noon."' in table.lines() and table.state.scene.place == place


def test_a_question_to_the_game_master_is_not_lost_among_deeds(table, script):
    table.say(
        script.on("Hello, Ebba. GM, what is Glory?", talk("Ebba"), {"do": "answer"}, story="The score."), "yes"
    )
    assert table.lines()[-2].startswith("Ebba:") and table.lines()[-1] == "The score."


def test_a_small_deed_is_told_at_the_end_of_a_walk_and_before_a_contest(table, script, provider):
    assert table.say(script.on("I wave, and find a hut", NARRATE, go("The eel hut"), meet("Odo"))) is None
    assert table.state.scene.place == "The eel hut" and len(provider.requests) == 2
    found = [record("the player takes an object along", "an eel")]
    steps = NARRATE, contest("Odo")
    assert table.say(script.on("I take an eel, and lie to Odo", *steps, records=found)).offers[0].terms
    assert "eel" in table.progress.actor.gear


def test_someone_who_is_sought_after_a_farewell_is_found_with_no_further_call(table, script, provider):
    assert table.say(script.on("Bye. I seek Odo", talk("Ebba"), go("The eel hut"), meet("Odo"))) is None
    assert table.lines()[-1] == "You find Odo (priest) here." and len(provider.requests) == 2


def test_the_walk_to_a_contest_is_made_before_its_ruling_is_shown(table, script):
    shown = table.say(script.on("I find Odo, and lie", go("The eel hut"), meet("Odo"), contest("Odo")))
    assert shown.offers[0].terms and table.state.scene.place == "The eel hut" and "odo" in table.state.scene.present


def test_a_second_answer_that_fails_can_be_asked_for_again(table, script, provider):
    table.say(script.on("I greet them both", talk("Osk"), talk("Ebba")))
    provider.behaviours[:] = [fails(401)]
    assert table.say("yes") is None and "Retry" in notice(table)
    provider.behaviours[:] = [script]
    table.turns.retry()
    assert [each[:4] for each in table.lines()[-2:]] == ["Osk:", "Ebba"] and not notice(table)


def test_a_contest_at_the_end_of_a_talk_and_a_walk_is_still_put_to_the_player(table, script):
    table.say(script.on("to a hut", go("The eel hut")), script.on("I find a priest", meet("Odo")))
    steps = talk("Odo"), go("The toll bridge"), contest("Ebba", "to have her hat")
    shown = table.say(script.on("Goodbye. Then back, for her hat", *steps, says="Go in peace."))
    assert table.progress.site.id == "bridge" and ("Your stake", "to have her hat") in shown.lines


def test_a_small_deed_is_told_before_an_offer_that_throws_dice(seat, script):
    table = seat("Kaea")
    shown = table.say(script.on("I kneel, and pray", NARRATE, offer("Call on the spirits"), story="It is damp."))
    assert table.lines()[-1] == "It is damp." and shown.offers[0].label == "Call on the spirits"


def test_a_rivals_wager_does_not_hold_up_a_plan(seat, script):
    table = seat(rivals=1)
    for number in range(3, 20):
        table.game.play(table.progress.marking(marks.ARRIVALS.to(number)))
        if site := with_challenge(table.progress):
            stage(run := Run(table.state), site)
            table.game.play(*run.commands)
            break
    assert table.progress.in_trouble
    shown = table.say(script.on("I fool Osk", contest("Osk", "to cross", over="to cross for nothing")))
    assert "you turn down the wager first" in shown.offers[0].detail and table.progress.in_trouble


@pytest.mark.parametrize(("line", "answered"), [("skip pudding, plead grief, go to bed", True), ("I nap", False)])
def test_a_rest_is_narrated_if_there_is_more_to_the_line(seat, script, line, answered):
    table = seat(rivals=1)
    script.on(line, offer(next(e.label for e in offers(table.state) if e.group == "rest")), story="Ebba is hurt.")
    table.say(line, "yes")
    assert ("Ebba is hurt." in table.lines()) == answered


def test_a_yes_pays_for_two_answers_and_no_more(table, script, provider):
    steps = hand_over("aprinian soporific", "Ebba"), talk("Osk"), {"do": "answer"}
    table.say(script.on("I give her the soporific, greet him. GM, remind me of the time", *steps))
    provider.requests.clear()
    shown = table.say("yes")
    assert [each.partition(":")[0] for each in table.lines()[-2:]] == ["Ebba", "Osk"]
    assert len(provider.requests) == 2 and shown.words == "There is more that you meant to do."
    table.game.undo()
    assert table.game.info.head == 1


def test_a_question_after_a_contest_is_answered_with_no_yes_once_that_is_told(table, script, provider):
    line = script.on(
        "I fool her, and ask him the way", contest("Ebba", difficulty="easy"), talk("Osk"), says="Left."
    )
    assert table.say(line, "yes") is None
    assert table.lines()[-1] == 'Osk: "Left."' and provider.requests[-1].prompt.count("You are Osk")
    table.game.undo()
    assert table.game.info.head == 1


def test_retry_after_a_line_that_was_partly_played_takes_that_part_back(table, script):
    line = script.on("I greet them both", talk("Osk"), talk("Ebba"))
    table.say(line)
    table.turns.retry()
    table.host.wait()
    assert table.lines().count(line) == 1 and len(table.game.history.leaves()) == 2
