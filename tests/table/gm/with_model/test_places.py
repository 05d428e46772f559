"""Going to places that are written, invented or shut."""

from dataclasses import replace

from sixes.adventure.loading import read_adventure
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.arrival import arrive
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.play.starts import adventures
from sixes.story import journal
from sixes_engine.view import PLAYERS
from tests.support.game_master import go, notice, record, someone, talk
from tests.support.toll_bridge import ADVENTURE


def test_an_invented_place_and_its_priest_are_there_on_going_back_and_in_the_journal(table, script):
    told = {"new_people": [someone("Father Odo")], "records": [record("a thread to follow", "find the thumb")]}
    table.say(script.on("I look for a chapel", go("the Chapel of the Thumb"), **told))
    chapel = table.state.scene
    table.say("Go back: The toll bridge")
    assert "father-odo" not in table.state.scene.present and table.progress.matters[0].id == "toll"
    assert "Go to: The Chapel of the Thumb" in [each.label for each in offers(table.state)]
    table.say(script.on("back to the chapel", go("the chapel", "Quite another.")))
    assert (
        table.state.scene == replace(chapel, description="You come back, and find Father Odo here.")
        and "father-odo" in chapel.present
    )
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


def test_a_place_that_lies_further_on_is_not_invented_and_the_way_to_it_is_pointed_out(seat, script, provider):
    table = seat(adventure=adventures()[0])
    table.say(next(each.label for each in offers(table.state) if each.kind == "way" and not each.terms))
    table.say(script.on("I appeal", go("The cabinet of curiosities")))
    assert (
        "The cabinet of curiosities;" in provider.requests[0].prompt
        and "cannot get into" in provider.requests[1].prompt
    )
    assert table.lines()[-2].endswith("Try this place first: The Harbour Office.")
    table.say(script.on("Show me, Dorrin", talk("Dorrin"), go("The cabinet of curiosities")))
    assert table.lines()[-2].endswith("The Harbour Office.") and "cannot get into" in provider.requests[3].prompt


def test_the_keeper_of_a_new_place_has_a_name_and_is_not_the_keeper_of_the_next(table, script):
    for place in ("The laundry", "The forge"):
        table.say(script.on(f"I greet them at {place}", go(place), talk("the keeper")))
    laundry, forge = (each.partition(":")[0] for each in table.lines() if ': "' in each)
    assert laundry != forge and "keeper" not in laundry + forge


def test_a_freed_captive_can_go_straight_from_the_cell_to_a_new_place(table, script):
    arrive(run := Run(table.state), "lockup")
    table.game.play(*run.commands)
    table.say(script.on("Off to Pepper Slip", go("Pepper Slip")), "yes")
    assert table.state.scene.place == "Pepper Slip"
    assert "Go back: The toll bridge" in [each.label for each in offers(table.state)]
