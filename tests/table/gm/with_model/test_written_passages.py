from sixes.transcripts.exporting import export
from tests.support.fake_provider import contest
from tests.support.game_master import NARRATE, hand_over, offer, record, talk

WOOD = {"clash_1": "Osk was left asleep", "mended_1": "Osk, yawning, has got here first."}


def tasks(provider):
    return [each.task for each in provider.requests]


def test_a_scene_that_clashes_is_mended_and_is_remembered_as_it_was_shown(table, script, provider):
    script.mending = WOOD
    table.say(script.on("I make for the trees", offer("Go into the wood")))
    assert tasks(provider) == ["Ruling", "Mending"]
    told = export(table.game, "txt")
    assert WOOD["mended_1"] in told and "Osk has got here first." not in told
    table.say(script.on("I listen", NARRATE))
    assert WOOD["mended_1"] in provider.requests[-1].prompt


def test_a_result_is_mended_and_its_own_words_are_kept(table, script):
    script.mending = {"clash_1": "it was a gate", "mended_1": "The gate swings."}
    table.say(script.on("I pay", offer("Pay up")), "yes")
    kept = [[take.lines[0].text for take in takes.values()] for takes in table.game.history.takes.values()]
    assert ["The bar goes up.", "The gate swings."] in kept and "The gate swings." in export(table.game, "txt")


def test_what_does_not_clash_stands_whatever_else_is_written(table, script):
    script.mending = WOOD | {"clash_1": "Nothing."}
    table.say(script.on("I make for the trees", offer("Go into the wood")))
    assert "Osk has got here first." in export(table.game, "txt")


def test_a_scrap_does_not_replace_a_passage(table, script):
    script.mending = WOOD | {"mended_1": "Osk."}
    table.say(script.on("I make for the trees", offer("Go into the wood")))
    assert "Osk has got here first." in export(table.game, "txt")
    assert "stands as it was written" in table.host.queue.notices[table.game.id]


def test_nothing_is_asked_of_a_game_that_is_played_by_its_offers_alone(table, provider):
    table.say("Go into the wood")
    assert not provider.requests


def test_a_turn_with_an_answer_of_its_own_keeps_to_two_requests(table, script, provider):
    table.say(script.on("I go and greet him", offer("Go into the wood"), talk("Osk")))
    assert table.state.scene.place == "The dark wood" and tasks(provider) == ["Ruling", "Telling"]


def befriend_osk(table, script, provider):
    table.say(script.on("Wait for me here", talk("Osk"), records=[record("I agree to something", "to stay put")]))
    provider.requests.clear()
    script.mending = WOOD


def test_a_scene_that_play_has_overtaken_is_checked_before_anyone_in_it_answers(table, script, provider):
    befriend_osk(table, script, provider)
    shown = table.say(script.on("I go and greet him", offer("Go into the wood"), talk("Osk"), says="You again."))
    assert tasks(provider) == ["Ruling", "Mending"] and shown.offers
    table.say("yes")
    assert WOOD["mended_1"] in provider.requests[-1].prompt and table.lines()[-1] == 'Osk: "You again."'


def test_such_a_scene_is_checked_though_the_line_began_with_talk(table, script, provider):
    befriend_osk(table, script, provider)
    table.say(script.on("Farewell, and off I go", talk("Ebba"), offer("Go into the wood")))
    assert tasks(provider) == ["Ruling", "Telling"] and table.state.scene.place == "The toll bridge"
    table.say("yes")
    assert WOOD["mended_1"] in export(table.game, "txt")


def test_a_narrator_mends_the_passages_of_its_own_turn_in_the_same_request(table, script, provider):
    table.say(script.on("I go in and sniff", offer("Go into the wood"), NARRATE, story="Fungus.", **WOOD))
    told = export(table.game, "txt")
    assert tasks(provider) == ["Ruling", "Telling"] and WOOD["mended_1"] in told and "Fungus." in told


def test_a_bad_mend_does_not_cost_the_story(table, script, provider):
    scrap = WOOD | {"mended_1": "Osk."}
    table.say(script.on("I go in and sniff", offer("Go into the wood"), NARRATE, story="Fungus.", **scrap))
    told = export(table.game, "txt")
    assert len(provider.requests) == 2 and "Osk has got here first." in told and "Fungus." in told


def test_a_passage_is_asked_to_answer_a_line_only_if_nothing_else_will(table, script, provider):
    table.say(script.on("With a speech, I pay", offer("Pay up")), "yes")
    assert "this line of the player's: “With a speech, I pay”" in provider.requests[-1].prompt
    befriend_osk(table, script, provider)
    table.say(script.on("I go and greet him", offer("Go into the wood"), talk("Osk")))
    assert tasks(provider)[-1] == "Mending" and "this line of the player's" not in provider.requests[-1].prompt


def test_a_result_is_asked_to_show_the_goal_that_was_won(table, script, provider):
    table.say(script.on("I lie", contest("Osk", "to learn the password", over="to cross for nothing")), "yes")
    table.see_out()
    table.host.wait()
    mending = next(each for each in provider.requests if each.task == "Mending")
    assert "if it is a question: to learn the password." in mending.prompt


def test_a_contest_is_told_from_the_mended_scene(table, script, provider):
    script.mending = WOOD
    table.say(script.on("I make for the trees", offer("Go into the wood")), script.on("I lie", contest("Osk")))
    provider.requests.clear()
    table.say("yes")
    told = [each.prompt for each in provider.requests if each.speaker]
    assert told and all(WOOD["mended_1"] in each and "Osk has got here first" not in each for each in told)


def test_a_walk_after_a_gift_is_checked_with_the_request_that_the_yes_has_left(table, script, provider):
    script.mending = WOOD
    steps = hand_over("aprinian soporific", "Ebba"), offer("Go into the wood")
    table.say(script.on("I give her the soporific, and crawl into the wood", *steps))
    provider.requests.clear()
    assert table.say("yes") is None and tasks(provider) == ["Telling", "Mending"]
    assert (
        WOOD["mended_1"] in export(table.game, "txt")
        and "this line of the player's" in provider.requests[-1].prompt
    )


def test_a_result_is_checked_after_a_yes_though_a_person_answers_too(table, script, provider):
    script.mending = {"clash_1": "the hat", "mended_1": "The bar goes up, hat and all."}
    table.say(script.on("I pay, and ask Ebba the time", offer("Pay up"), talk("Ebba")), "yes")
    assert [each.task for each in provider.requests] == ["Ruling", "Telling", "Mending"]
    assert "The bar goes up, hat and all." in table.lines()
