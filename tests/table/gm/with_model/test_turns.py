import json
import threading
from dataclasses import replace

import jsonschema
import pytest

from sixes.adventure import marks
from sixes.adventure.loading import read_adventure, shipped
from sixes.adventure.made_places import AS_IT_WAS_LEFT
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.arrival import arrive, stage
from sixes.gm.choices import choices
from sixes.gm.offers import offers
from sixes.gm.rivals import with_challenge
from sixes.gm.with_model.trial import try_rulings
from sixes.play.run import Run
from sixes.play.starts import adventures
from sixes.story import journal
from sixes.transcripts.exporting import export
from sixes_engine import Refused
from sixes_engine.commands import Record
from sixes_engine.game.stakes import Fact
from sixes_engine.view import PLAYERS
from sixes_narrator.llm import Model
from tests.support.fake_provider import MODEL, contest, fails, held, ruling, says
from tests.support.game_master import NARRATE, go, hand_over, meet, offer, record, someone, talk
from tests.support.toll_bridge import ADVENTURE, Table

PAY = {"do": "pay", "to": "Ebba", "price": "a trifle", "carries_away": "a ribbon"}


def notice(table):
    return table.host.queue.notices.get(table.game.id, "")


def test_a_narration_takes_two_calls_is_credited_and_is_undone_with_its_line(table, script, provider):
    before = table.state
    table.say(script.on("I read the tariff", NARRATE, story="It is long.\n\nGeese go free."))
    assert table.lines() == ["I read the tariff", "It is long.\n\nGeese go free."]
    assert [each.task for each in provider.requests] == ["Ruling", "Telling"] and len(table.game.calls()) == 2
    assert f"Geese go free. (Told by {MODEL}.)" in " ".join(export(table.game, "txt", "story").split())
    table.game.undo()
    assert table.state == before


def test_each_prompt_begins_with_the_story_of_the_last_of_its_kind(table, provider):
    table.say(*(f"I count the planks, time {number}" for number in range(4)))
    for earlier, later in zip(provider.requests, provider.requests[2:], strict=False):
        before, heading, after = earlier.prompt.partition("What has happened here:")
        assert later.prompt.startswith(before + heading + after.partition("\n\n")[0]) and "bar is down" in after


def test_the_schema_names_only_what_is_open_and_the_prompt_describes_all_of_it(table, provider):
    table.say("I wait")
    schema = provider.requests[0].body["response_format"]["json_schema"]["schema"]
    jsonschema.validate(ruling(offer("Pay up"), contest("Osk")), schema)
    for step in (offer("Cross the bridge"), contest("Osk", difficulty=3)):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(ruling(step), schema)
    assert '"integer"' not in json.dumps(schema) and '"number"' not in json.dumps(schema)
    for shape in schema["$defs"].values():
        labels = (label for field in shape["properties"].values() for label in field.get("enum", ()))
        assert not [each for each in (*shape["properties"], *labels) if each not in provider.requests[0].prompt]


def test_an_invalid_ruling_gets_one_retry_with_the_reason_and_then_the_keyless_reader(table, script, provider):
    shown = table.say(script.on("I buy the lantern", contest("Ebba", prize="a thing", what="greatsword")))
    assert len(provider.requests) == 2 and "there is no greatsword" in provider.requests[1].prompt
    assert notice(table).endswith("read without it.") and shown.offers[0].label == "Buy: lantern"
    assert table.game.info.head == 1


def test_a_choice_that_is_not_open_is_named_in_the_retry(table, script, provider):
    table.say(script.on("I cross", offer("Cross the bridge")))
    assert "(“Cross the bridge” is not one of the choices)" in provider.requests[1].prompt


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


def test_a_price_is_a_band_or_the_sum_named_and_is_never_more_than_the_purse(table, script):
    assert table.say(script.on("I buy a ribbon", PAY)).offers[0].detail == "3 weights"
    assert table.say(script.on("I give her two silver for a ribbon", PAY)).offers[0].detail == "2 silver"
    table.say("yes")
    assert "ribbon" in table.progress.actor.gear and table.lines()[-1].startswith("Ebba:")
    assert not table.say(script.on("I pay 50 gold", PAY)).offers


def test_the_oracle_is_thrown_by_the_engine_and_a_retry_cannot_change_its_answer(table, script, provider):
    answers_given = set()
    for wording in ("Is there a boat?", "Is a boat moored here?", "Has anyone left a boat?", "A boat, perhaps?"):
        script.on("any boat?", {"do": "oracle", "question": wording, "likelihood": "even"})
        table.turns.retry() if answers_given else table.turns.say("any boat?")
        table.host.wait()
        answers_given.add(provider.requests[-1].prompt.partition("and say: ")[2][:20])
    assert len(answers_given) == 1 and all(answers_given) and table.state.rolls == 1


def test_an_invented_place_and_its_priest_are_there_on_going_back_and_in_the_journal(table, script):
    told = {"new_people": [someone("Father Odo")], "records": [record("a thread to follow", "find the thumb")]}
    table.say(script.on("I look for a chapel", go("the Chapel of the Thumb"), **told))
    chapel = table.state.scene
    table.say("Go back: The toll bridge")
    assert "father-odo" not in table.state.scene.present and table.progress.matters[0].id == "toll"
    assert "Go to: The Chapel of the Thumb" in [each.label for each in offers(table.state)]
    table.say(script.on("back to the chapel", go("the chapel", "Quite another.")))
    assert table.state.scene == replace(chapel, description=AS_IT_WAS_LEFT) and "father-odo" in chapel.present
    view = table.game.view(PLAYERS)
    assert "Father Odo" in [each.name for each in journal.met(view)]
    assert chapel.place in [each.place for each in journal.places(table.game.history, view.head)]
    assert [each.text for each in journal.threads(view.state)["thread"]] == ["find the thumb"]


def test_an_invented_place_on_the_open_road_leads_back_to_the_same_scene(seat, script):
    table = seat(adventure=OPEN_ROAD)
    while table.progress.in_trouble:
        table.take(next(each for each in offers(table.state) if each.kind == "give_way"))
    before = table.state.scene, table.progress.matters
    table.say(script.on("I find a hut", go("The eel hut")))
    assert table.state.scene.place == "The eel hut"
    table.say(f"Go back: {before[0].place}")
    assert (table.state.scene.present, table.progress.matters) == (before[0].present, before[1])


def test_nobody_walks_out_of_trouble_or_to_a_place_that_is_shut(table, script):
    table.say(script.on("to the cellar", go("The toll house cellar"), talk("the keeper"), story="It is locked."))
    assert "cannot get in there yet" in table.lines()[1] and table.lines()[2:] == ["It is locked."]
    assert table.state.scene.place == "The toll bridge" and table.turns.shown is None
    table.say("Go into the wood", script.on("I find a cave", go("A cave")))
    assert table.state.scene.place == "The dark wood" and "not free to go" in notice(table)


def test_words_can_be_read_as_they_come_and_stop_says_so(table, script, provider):
    gate, begun = threading.Event(), threading.Event()

    def halting(exchange):
        exchange.start_stream()
        exchange.send_delta(content='{"story": "A heron stands in the')
        begun.set()
        gate.wait(60)

    provider.behaviours[:] = [script, halting]
    table.turns.say("I watch the river")
    assert begun.wait(60)
    while not (table.turns.telling and table.turns.telling.words):
        gate.wait(0.01)
    assert table.turns.telling.words == "A heron stands in the" and offers(table.state)
    table.host.queue.stop(table.game)
    assert "stopped before it had answered “I watch the river”" in table.turns.unanswered
    gate.set()
    assert table.lines() == ["I watch the river"]
    provider.behaviours[:] = [script]
    table.turns.retry()
    assert len(table.lines()) == 2 and not table.turns.unanswered


def test_an_offer_can_be_taken_while_the_model_reads_and_the_line_is_not_dropped_in_silence(
    table, provider, script
):
    provider.behaviours[:] = [held(gate := threading.Event(), script)]
    table.turns.say("I whistle")
    while not provider.requests:
        gate.wait(0.01)
    table.turns.say("Pay up")
    gate.set()
    assert "I whistle" not in table.lines() and "“I whistle”" in table.turns.unanswered


def test_a_retry_that_fails_leaves_the_good_answer(table, script, provider):
    table.say(script.on("I watch the river", NARRATE, story="A heron stands in it."))
    for behaviours in ([fails(401)], [script, fails(401)]):
        provider.behaviours[:] = behaviours
        table.turns.retry()
        assert table.lines()[-1] == "A heron stands in it." and notice(table)


@pytest.mark.parametrize("story", ["(OOC: here it is)", "1. --- 2. ---", "A naked man runs by.", ""])
def test_what_is_not_story_is_never_kept(table, script, story):
    table.say(script.on("I look up", NARRATE, story=story))
    assert table.lines() == ["I look up"] and "Retry" in notice(table)


def test_a_line_can_ask_about_a_waiting_question_answer_it_or_drop_it(table, script, provider):
    table.say(script.on("I smile", contest("Osk", how="charm", difficulty="desperate")), "yes")
    lost, asked = table.game.info.head, table.game.request
    table.say(script.on("why?", {"do": "answer"}, story="Your charm is small."))
    assert table.game.request == asked and table.lines()[-1] == "Your charm is small."
    assert (
        table.say(script.on("at him again", offer(asked.options[-1].label))).offers and table.game.request == asked
    )
    table.game.go_to(lost)
    provider.behaviours[:] = [says(json.dumps(ruling({"do": "drop_it"}))), script]
    table.say(script.on("never mind, to the wood", offer("Go into the wood")))
    assert table.state.scene.place == "The dark wood" and not table.state.pauses


def test_with_no_model_nothing_is_typed_past_a_question_that_waits(library):
    table = Table(library)
    table.turns.at_once = False
    table.say("lie to Osk", "yes")
    with pytest.raises(Refused, match="settled first"):
        table.say("I leave")


def test_a_model_that_fails_its_test_is_said_to_and_the_keyless_reader_rules(table, provider, library):
    model = Model(table.host.settings(), library.home)
    try_rulings(model)
    assert table.turns.has_model
    provider.behaviours[:] = [says(json.dumps(ruling(NARRATE)))]
    try_rulings(model)
    asked = len(provider.requests)
    assert "failed its test" in table.turns.why_keyless
    assert "conflict with Osk" in table.say("lie to Osk").words and len(provider.requests) == asked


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


def test_the_model_is_warned_off_what_the_adventure_keeps_once_the_story_names_it(seat, provider):
    table = seat(adventure=shipped()["port-ergan"])
    table.say("I look about")
    assert "Brunna" not in provider.requests[-1].prompt
    table.say("I think of Brunna")
    assert "no trail to them: Brunna\n" in provider.requests[-1].prompt


def test_paying_for_a_ware_is_buying_it_at_its_own_price(table, script):
    ruled = table.say(script.on("a light, please", PAY | {"carries_away": "the lantern"}))
    assert (ruled.offers[0].label, ruled.offers[0].detail) == ("Buy: lantern", "4 silver")


def test_a_goal_that_names_money_is_not_left_to_promise_it(table, script):
    ruled = table.say(script.on("she owes me", contest("Ebba", goal="to be given fifty gold")))
    assert "winning brings you no money" in ruled.offers[0].detail


def test_a_contest_waits_for_someone_to_keep_a_promise_and_is_not_lost(table, script):
    table.game.commit([("play", [Record(Fact("", "promise", "ebba", "oily-jansen", "to make a noise"))])])
    line = script.on("now, Ebba! and I fool Osk", offer("Hold Ebba to the promise"), contest("Osk"))
    assert table.say(line, "yes").offers[0].terms.against.members == ("osk",)


def test_an_invented_place_is_the_same_one_from_a_scene_with_no_way_back(seat, script):
    mill = b"  mill: {place: The mill, text: It turns., exits: [{to: across, do: Walk on}]}\n  wood:\n"
    one_way = ADVENTURE.replace(b"  wood:\n", b"      - {to: mill, do: Ride the weir}\n" + mill)
    table = seat(adventure=read_adventure(one_way, "weir.yaml"))
    table.say(script.on("I find a chapel", go("The chapel"), new_people=[someone("Father Odo")]))
    table.say("Go back: The toll bridge", "Ride the weir", script.on("back to Odo", go("The chapel")))
    assert "father-odo" in table.state.scene.present
    assert [each.label for each in offers(table.state) if each.kind == "exit"] == ["Go back: The mill"]


def test_a_journey_that_has_to_stop_on_the_way_says_so(seat, script):
    table = seat(adventure=adventures()[0])
    table.say(next(each.label for each in offers(table.state) if each.kind == "way" and not each.terms))
    table.say(script.on("I go for my stamp", go("the Harbour Office")))
    assert table.state.scene.place == "The night market" and "somewhere else to get through" in table.lines()[-1]


def test_a_telling_is_told_to_stop_short_of_a_step_that_still_waits(table, script, provider):
    table.say(script.on("I thank Osk and go", talk("Osk"), {**offer("Go into the wood"), "means": "leaving"}))
    assert "has not happened yet, so stop short of it: leaving." in provider.requests[1].prompt


def test_two_things_picked_up_are_two_items(table, script):
    found = [record("the player takes an object along", "a hook and eye, and a feather")]
    table.say(script.on("I search the verge", NARRATE, story="There they lie.", records=found))
    assert table.progress.actor.gear[-2:] == ("hook and eye", "feather")


def test_the_keeper_is_whoever_keeps_the_place_and_not_someone_new(table, script):
    cast = set(table.state.characters)
    table.say(script.on("I greet whoever is in charge", talk("the keeper"), says="Tolls are up.", does=""))
    assert set(table.state.characters) == cast and table.lines()[-1] == 'Osk: "Tolls are up."'


def test_a_place_that_lies_further_on_is_not_invented_and_the_way_to_it_is_pointed_out(seat, script, provider):
    table = seat(adventure=adventures()[0])
    table.say(next(each.label for each in offers(table.state) if each.kind == "way" and not each.terms))
    table.say(script.on("I appeal", go("The Salvage Court")))
    assert "The Salvage Court;" in provider.requests[0].prompt and "cannot get into" in provider.requests[1].prompt
    assert table.lines()[-2].endswith("Try this place first: The Harbour Office.")
    table.say(script.on("Show me, Dorrin", talk("Dorrin"), go("The cabinet of curiosities")))
    assert table.lines()[-2].endswith("The Harbour Office.") and "cannot get into" in provider.requests[3].prompt


@pytest.mark.parametrize(("how", "left"), [("deceit", ["talk", "offer"]), ("charm", ["talk"])])
def test_a_question_waits_for_the_contest_before_it_and_a_journey_for_a_win(table, script, how, left):
    steps = contest("Osk", how=how), talk("Ebba"), offer("Go into the wood")
    table.say(script.on("I try Osk, ask Ebba the time, and go", *steps, says="Noon."), "yes")
    table.see_out()
    assert [each.do for each in table.turns.shown.reading.steps] == left
    table.say("yes")
    assert 'Ebba: "Noon."' in table.lines()


def test_a_question_to_the_game_master_is_not_lost_among_deeds(table, script):
    table.say(
        script.on("Hello, Ebba. GM, what is Glory?", talk("Ebba"), {"do": "answer"}, story="The score."), "yes"
    )
    assert table.lines()[-2].startswith("Ebba:") and table.lines()[-1] == "The score."


def test_nobody_words_a_decision_for_a_player_who_types_their_own_part(table, script):
    table.say(script.on("I smile", contest("Osk", how="charm", difficulty="desperate")), "yes")
    before = table.lines()
    assert ["stays lost" in each.detail for each in choices(table.state)][:2] == [False, True]
    table.say(next(each.label for each in table.game.request.options if each.id == "let_go"))
    assert not table.state.pauses and table.lines() == before


def test_the_keeper_of_a_new_place_has_a_name_and_is_not_the_keeper_of_the_next(table, script):
    for place in ("The laundry", "The forge"):
        table.say(script.on(f"I greet them at {place}", go(place), talk("the keeper")))
    laundry, forge = (each.partition(":")[0] for each in table.lines() if ': "' in each)
    assert laundry != forge and "keeper" not in laundry + forge


def test_a_small_deed_is_told_at_the_end_of_a_walk_and_before_a_contest(table, script, provider):
    assert table.say(script.on("I wave, and find a hut", NARRATE, go("The eel hut"), meet("Odo"))) is None
    assert table.state.scene.place == "The eel hut" and len(provider.requests) == 2
    found = [record("the player takes an object along", "an eel")]
    steps = NARRATE, contest("Odo")
    assert table.say(script.on("I take an eel, and lie to Odo", *steps, records=found)).offers[0].terms
    assert "eel" in table.progress.actor.gear


def test_someone_who_is_sought_after_a_farewell_is_found_with_no_further_call(table, script, provider):
    assert table.say(script.on("Bye. I seek Odo", talk("Ebba"), go("The eel hut"), meet("Odo"))) is None
    assert table.lines()[-1] == "You find Odo here." and len(provider.requests) == 2


def test_what_the_player_promises_is_a_thread(table, script):
    table.say(script.on("I swear it", talk("Ebba"), records=[record("they have promised me something", "a hat")]))
    assert [each.text for each in table.facts("thread")] == ["Ebba has your word (a hat)"]


def test_the_walk_to_a_contest_is_made_before_its_ruling_is_shown(table, script):
    shown = table.say(script.on("I find Odo, and lie", go("The eel hut"), meet("Odo"), contest("Odo")))
    assert shown.offers[0].terms and table.state.scene.place == "The eel hut" and "odo" in table.state.scene.present


def test_a_gift_to_someone_who_is_elsewhere_is_not_thrown_away(table, script):
    gift = hand_over("aprinian soporific", "Ebba")
    shown = table.say(script.on("to a hut", go("The eel hut")), script.on("Ebba can have my soporific", gift))
    assert shown.words == "Ebba is not here to take it." and not shown.offers


def test_whoever_expects_change_pays_what_was_asked(table, script):
    table.say(script.on("How much?", talk("Ebba"), says="Five silver."))
    paying = script.on("I give her a gold piece, and count my change", PAY | {"price": "the sum that was named"})
    assert table.say(paying).offers[0].detail == "5 silver"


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


def test_someone_who_was_only_scenery_can_be_taken_along(table, script):
    table.say(script.on("I drag the coxswain with me", {"do": "take_along", "who": "the coxswain"}))
    assert [table.state.name(who) for who in table.progress.company] == ["the coxswain"]


def test_a_freed_captive_can_go_straight_from_the_cell_to_a_new_place(table, script):
    arrive(run := Run(table.state), "lockup")
    table.game.play(*run.commands)
    table.say(script.on("Off to Pepper Slip", go("Pepper Slip")), "yes")
    assert table.state.scene.place == "Pepper Slip"
    assert "Go back: The toll bridge" in [each.label for each in offers(table.state)]
