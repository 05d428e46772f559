import json
import threading

import jsonschema
import pytest

from sixes.adventure.loading import shipped
from sixes.gm.choices import choices
from sixes.gm.offers import offers
from sixes.gm.with_model.trial import try_rulings
from sixes.transcripts.exporting import export
from sixes_engine import Refused
from sixes_narrator.llm import Model
from tests.support.fake_provider import MODEL, contest, fails, held, ruling, says
from tests.support.game_master import NARRATE, PAY, go, hand_over, notice, offer, record, talk
from tests.support.toll_bridge import Table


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


def test_letting_it_go_twice_over_does_not_lose_the_rest_of_the_line(table, script, provider):
    table.say(script.on("I smile", contest("Osk", how="charm", difficulty="desperate")), "yes")
    provider.behaviours[:] = [says(json.dumps(ruling(offer("Let it go"), {"do": "drop_it"}))), script]
    table.say(script.on("let him have it, to the wood", offer("Go into the wood")))
    assert table.state.scene.place == "The dark wood"


def test_a_line_in_the_middle_of_a_contest_is_told_what_it_cannot_do(table, script):
    table.turns.at_once = False
    table.say(script.on("I lie", contest("Osk")), "yes")
    label = choices(table.state)[0].label
    shown = table.say(script.on("On we go, and I uncork green ink, write a lien and wave the mask", offer(label)))
    assert "until the contest is over" in shown.offers[0].detail


def test_a_ware_of_another_scene_is_said_to_be_sold_there(seat, script):
    table = seat(adventure=shipped()["port-ergan"])
    shown = table.say(script.on("I buy a cake", PAY | {"to": "", "carries_away": "a seed cake"}))
    assert shown.words == "The seed cake is not for sale here. Try this place: The night market."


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


def test_the_model_is_warned_off_what_the_adventure_keeps_once_the_story_names_it(seat, provider):
    table = seat(adventure=shipped()["port-ergan"])
    table.say("I look about")
    assert "Brunna" not in provider.requests[-1].prompt
    table.say("I think of Brunna")
    assert "can be reached yet: Brunna\n" in provider.requests[-1].prompt


def test_paying_for_a_ware_is_buying_it_at_its_own_price(table, script):
    ruled = table.say(script.on("a light, please", PAY | {"carries_away": "the lantern"}))
    assert (ruled.offers[0].label, ruled.offers[0].detail) == ("Buy: lantern", "4 silver")


def test_a_goal_that_names_money_is_not_left_to_promise_it(table, script):
    ruled = table.say(script.on("she owes me", contest("Ebba", goal="to be given fifty gold")))
    assert "winning brings you no money" in ruled.offers[0].detail


def test_two_things_picked_up_are_two_items(table, script):
    found = [record("the player takes an object along", "a hook and eye, and a feather")]
    table.say(script.on("I search the verge", NARRATE, story="There they lie.", records=found))
    assert table.progress.actor.gear[-2:] == ("hook and eye", "feather")


def test_the_keeper_is_whoever_keeps_the_place_and_not_someone_new(table, script):
    cast = set(table.state.characters)
    table.say(script.on("I greet whoever is in charge", talk("the keeper"), says="Tolls are up.", does=""))
    assert set(table.state.characters) == cast and table.lines()[-1] == 'Osk: "Tolls are up."'


def test_nobody_words_a_decision_for_a_player_who_types_their_own_part(table, script):
    table.say(script.on("I smile", contest("Osk", how="charm", difficulty="desperate")), "yes")
    before = table.lines()
    assert ["stays lost" in each.detail for each in choices(table.state)][:2] == [False, True]
    table.say(next(each.label for each in table.game.request.options if each.id == "let_go"))
    assert not table.state.pauses and table.lines() == before


def test_what_the_player_promises_is_a_thread(table, script):
    table.say(script.on("I swear it", talk("Ebba"), records=[record("they have promised me something", "a hat")]))
    assert [each.text for each in table.facts("thread")] == ["Ebba has your word (a hat)"]


def test_a_gift_to_someone_who_is_elsewhere_is_not_thrown_away(table, script):
    gift = hand_over("aprinian soporific", "Ebba")
    shown = table.say(script.on("to a hut", go("The eel hut")), script.on("Ebba can have my soporific", gift))
    assert shown.words == "Ebba is not here to take it." and not shown.offers


def test_someone_who_was_only_scenery_can_be_taken_along(table, script):
    table.say(script.on("I drag the coxswain with me", {"do": "take_along", "who": "the coxswain"}))
    assert [table.state.name(who) for who in table.progress.company] == ["the coxswain"]


def test_a_payment_that_had_no_yes_is_noted_as_not_done_and_can_be_referred_to(table, script, provider):
    purse = table.progress.actor.purse
    table.say(script.on("I buy a ribbon", PAY | {"means": "buying a ribbon"}), script.on("I hum", NARRATE))
    assert "Not done, for want of a yes: buying a ribbon." in table.lines() and table.progress.actor.purse == purse
    table.say(script.on("Oh, do that after all", NARRATE))
    assert (
        "want of a yes: buying a ribbon" in [each for each in provider.requests if each.task == "Ruling"][-1].prompt
    )


def test_a_contest_that_is_thought_better_of_leaves_no_note(table, script):
    table.say(script.on("I lie to him", contest("Osk")), script.on("I hum", NARRATE))
    assert not any("Not done" in each for each in table.lines())


def test_a_change_of_sheet_leaves_the_scenes_story_where_it_can_be_cached(table, script, provider):
    table.say(script.on("I take a pebble", NARRATE, records=[record("the player takes an object along", "pebble")]))
    table.say(script.on("I hum", NARRATE))
    first, second = (each.prompt for each in provider.requests if each.task == "Ruling")
    assert "pebble" in table.progress.actor.gear
    assert second.startswith(first[: first.index("The bar is down.")] + "The bar is down.")


def test_a_ruling_names_a_thing_as_a_sentence_would(table, script):
    shown = table.say(script.on("I pick it", contest("lock", it_is="a thing", how="skill")))
    assert shown.words == "That is you against the lock."
