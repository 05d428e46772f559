"""A scene with an `early` passage can be gone to before any exit leads there."""

import re

import pytest

from sixes.adventure import made_places, marks
from sixes.adventure.schema import Need
from sixes.gm.arrival import arrive
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.play.starts import adventures
from sixes.transcripts.archive import read_archive, write_archive
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Correct, Give
from sixes_engine.game.stakes import Effect
from sixes_engine.words import GOLD
from tests.support.fake_provider import contest, ruling
from tests.support.game_master import LEAVES, NARRATE, go, hand_over, offer, record, talk

PORT_ERGAN = adventures()[0]


@pytest.fixture
def table(seat):
    table = seat(adventure=PORT_ERGAN)
    table.say("Offer to buy yourself, on credit")
    return table


def exits(table):
    return [each.target for each in offers(table.state) if each.kind in ("exit", "ending")]


def take(table, *labels):
    for label in labels:
        table.take(next(each for each in offers(table.state) if each.label == label))


@pytest.mark.parametrize(
    ("scene", "back"), [("mission", "market"), ("gate", "market"), ("hulk", "dock"), ("court", "market")]
)
def test_it_is_read_in_its_early_words_and_has_a_way_back(table, script, scene, back):
    site = PORT_ERGAN.scenes[scene]
    assert scene not in exits(table)
    assert table.say(script.on("I go straight there", go(site.place))) is None
    assert (table.progress.site.id, table.state.scene.description) == (scene, site.early)
    assert exits(table) == [back]
    report = verify(read_archive(write_archive(table.game).encode(), "game.json"))
    assert not report.faults and not report.rulings


def test_whoever_comes_early_to_the_hulk_can_win_through_to_an_ending(table, script):
    table.say(script.on("Row me out", go("The hulk")))
    take(table, "Offer the mate a better future", "Lead the forty across the plank")
    take(table, "Take over the debt for their back pay")
    assert exits(table) == ["commodore", "dock"]


def test_it_is_no_way_out_of_the_middle_of_the_story(table, script):
    table.say(script.on("Up the hill", go("Lord Ombrey's gate")))
    assert [each.id for each in made_places.open_early(table.progress)] == ["mission", "hulk", "court"]
    table.game.play(table.progress.marking(marks.RESULT["door"].to("won")))
    table.say(script.on("Row me out", go("The hulk")))
    assert table.progress.site.id == "gate"


def test_a_scene_that_is_come_to_in_its_turn_is_read_as_written(table):
    table.game.play(table.progress.marking(marks.RESULT["window"].to("won")))
    take(table, "Go through the night market towards the Harbour Office", "Call at the Benevolent Society")
    assert table.state.scene.description == PORT_ERGAN.scenes["mission"].text


def test_a_player_who_makes_for_the_inside_is_brought_to_the_door(table, script):
    table.say(script.on("Round to the kitchen", go("The kitchen garden"), talk("the keeper"), says="Zq."))
    assert table.progress.site.id == "gate" and "Zq" not in "".join(table.lines())
    assert "You set off, and have somewhere else to get through first." in table.lines()


def test_someone_who_speaks_in_a_passage_can_then_be_spoken_to(table, script):
    table.say(script.on("Row me out", go("The hulk")))
    take(table, "Offer the mate a better future")
    table.say(script.on("Have you your spoon?", talk("Brunna"), says="I have.", does=""))
    assert table.lines()[-1] == 'Brunna: "I have."'
    take(table, "Lead the forty across the plank")
    assert [table.state.name(who) for who in table.state.scene.present].count("Brunna") == 1


def test_someone_who_speaks_in_a_passage_can_be_taken_along(table, script):
    table.say(script.on("Row me out", go("The hulk")))
    take(table, "Offer the mate a better future")
    table.say(script.on("Come, Brunna", {"do": "take_along", "who": "Brunna"}, go("The eel hut")))
    assert table.state.scene.place == "The eel hut" and "Brunna" in table.state.names(table.state.scene.present)


@pytest.mark.parametrize("first", [NARRATE, talk("Dorrin")])
def test_a_plan_for_a_scene_that_was_not_yet_seen_is_ruled_on_there_whatever_came_first(table, script, first):
    line, want = "A word, and off to the inn to claim a bunk", "to have the last berth on the packet"
    blind = ruling(first, go("The Drowned Clerk"), contest("the keeper", "to be let aboard"))
    informed = ruling(contest("Captain Ilvane", "to be let aboard", over=want))
    replies, usual = [blind, informed], script.reply
    script.reply = lambda exchange: replies.pop(0) if exchange.task == "Ruling" else usual(exchange)
    shown = table.say(line)
    shown = shown if shown.offers[0].terms else table.say("yes")
    assert not replies and ("It also settles", want) in shown.lines and table.lines().count(line) == 1
    table.say("yes")
    assert table.progress.result("berth") == "won"


def test_a_companion_whom_the_plan_names_lends_their_craft_against_a_thing(table, script):
    table.say(script.on("Come, Dorrin", {"do": "take_along", "who": "Dorrin"}, go("The eel hut")))
    table.game.play(Correct(table.progress.actor.id, points={"craft": 0}))
    carving = contest("the turnip", "to carve a seal", it_is="a thing", how="skill", prize="a thing", what="stamp")
    assert "no Craft left" in table.say(script.on("I carve it", carving)).words
    carving |= {"goal": "to have Dorrin carve a seal", "what": "turnip seal; stamped quittance"}
    shown = table.say(script.on("Dorrin carves it", carving))
    assert dict(shown.lines)["Your stake"].endswith("(winning brings you no real stamped quittance)")
    table.say("yes")
    assert table.progress.actor.gear[-1] == "turnip seal" and not table.progress.meets([Need("has", "quittance")])


def test_the_garden_is_still_open_to_a_guest_who_has_got_past_the_dowager(table, script):
    arrive(run := Run(table.state), "supper")
    table.game.play(*run.commands)
    table.game.play(
        table.progress.marking(*(marks.RESULT[each.id].to("won") for each in table.progress.site.matters))
    )
    table.say(script.on("Out to the garden", go("The kitchen garden")))
    assert table.progress.site.id == "garden"


def test_dorrins_one_lock_can_be_the_desk_and_is_then_not_the_grating(table):
    def can_call_it_in(scene):
        arrive(run := Run(table.state), scene)
        table.game.play(*run.commands)
        return any(each.label == "Call in the lock that Dorrin owes you" for each in offers(table.state))

    table.game.play(table.progress.flagging(["dorrin_owes"]))
    assert can_call_it_in("hulk") and can_call_it_in("cabinet")
    take(table, "Call in the lock that Dorrin owes you")
    assert table.progress.result("desk") == "won" and not can_call_it_in("hulk")


def test_a_sleepers_purse_is_not_added_to_the_pot_that_his_matter_pays(table, script):
    table.say(script.on("To the inn", go("The Drowned Clerk")))
    table.game.play(table.progress.marking(marks.HELPLESS_ON[table.progress.who("fenn")].to(table.state.day)))
    want, purse = "to win a gilt invitation card, and the pot", table.progress.actor.purse
    table.say(script.on("I take the pot", contest("Jasper Tarn", over=want, prize="a thing", what="money")), "yes")
    assert table.progress.actor.purse == purse + 2 * GOLD


def test_someone_who_speaks_in_a_passage_can_be_given_a_thing_and_is_no_longer_kept_back(table, script, provider):
    table.say(script.on("Row me out", go("The hulk")))
    take(table, "Offer the mate a better future")
    shown = table.say(script.on("Brunna gets my soporific", hand_over("soporific", "Brunna")))
    assert shown.offers[0].label == "Give Brunna: aprinian soporific"
    assert not re.search(r"no trail to them: .*Brunna", provider.requests[-1].prompt)


def test_a_scene_where_a_plan_was_won_is_not_read_again_as_written(table, script):
    table.say(script.on("To the soup", go("The Benevolent Society")))
    table.say(script.on("I tie her up", contest("Mother Anstice", "to tie her up", how="skill")), "yes")
    table.see_out()
    table.say("Fit yourself out in the market first", "To the soup")
    assert (table.progress.site.id, table.state.scene.description) == (
        "mission",
        "You come back, and find Mother Anstice here.",
    )


def test_someone_whom_a_passage_brings_on_remembers_it(table, script, provider):
    table.game.play(Give(None, table.progress.actor.id, (Effect("gold", weights=200),)))
    take(table, "Go through the night market towards the Harbour Office", "Redeem the tools at her price")
    table.say(script.on("Happy now?", talk("Dorrin"), says="It will do.", does=""))
    assert table.lines()[-1] == 'Dorrin: "It will do."' and "Any lock, any time" in provider.requests[-1].prompt


def test_a_trifle_is_won_along_with_a_matters_secret(table, script):
    plan = contest("Dorrin", over="to learn how dwarven locks are opened", prize="a thing", what="ladle; shawl")
    assert ("Winning gives you", "ladle and shawl") in table.say(script.on("I fleece him", plan)).lines


@pytest.mark.parametrize(
    ("errand", "friend", "met"), [(False, False, True), (True, False, False), (False, True, False)]
)
def test_a_rival_does_not_waylay_a_friend_or_a_player_on_an_errand(seat, script, errand, friend, met):
    table = seat(adventure=PORT_ERGAN, rivals=1)
    table.say("Offer to buy yourself, on credit", script.on("I hum", NARRATE))
    rival = next(each.id for each in table.state.standings if each.rival)
    gifts = marks.GIVEN[rival].to(["egg"] * friend)
    table.game.play(table.progress.marking(marks.ARRIVALS.to(12), gifts))
    table.say(script.on("To bed", go("The Drowned Clerk"), *[offer("Rest")] * errand))
    if errand:
        table.say("yes")
    assert (table.progress.site.id, table.progress.in_trouble) == ("tavern", met)
    assert table.progress.mark(marks.RESTS) == errand


def test_the_way_there_stays_straight_once_a_roundabout_one_has_opened(table, script):
    table.game.play(table.progress.marking(marks.RESULT["window"].to("won")))
    table.say(script.on("To the soup", go("The Benevolent Society")))
    assert table.state.scene.description == PORT_ERGAN.scenes["mission"].text


def test_a_scene_beyond_an_early_one_can_be_gone_back_to(table, script):
    table.say(script.on("Row me out", go("The hulk")))
    take(table, "Offer the mate a better future", "Lead the forty across the plank")
    take(table, "Take over the debt for their back pay")
    table.say(script.on("To the market", go("The night market")))
    assert table.progress.site.id == "market"
    table.say(script.on("Back aboard", go("The deck of the Fair Offer")))
    assert table.progress.site.id == "corsair"


def test_handing_over_what_a_passage_has_just_handed_over_is_no_fault(table, script):
    table.game.play(Give(None, table.progress.actor.id, (Effect("gold", weights=200),)))
    take(table, "Go through the night market towards the Harbour Office")
    steps = offer("Redeem the tools at her price"), hand_over("locksmith's tools", "Dorrin")
    assert table.say(script.on("I pay, and hand Dorrin his tools", *steps), "yes") is None


def test_a_public_place_is_visited_without_its_scene_and_gives_way_to_it(table, script):
    assert table.say(script.on("Down to the steps", go("Ropewalk steps", "They are wet."))) is None
    assert (table.state.scene.place, table.state.scene.description) == ("The Ropewalk Steps", "They are wet.")
    assert table.state.scene.present == ("oily-jansen",) and not table.progress.matters and exits(table) == ["dock"]
    take(table, "Go back: The dock at Port Ergan")
    assert [each.place for each in made_places.near(table.progress)] == ["The Ropewalk Steps"]
    won = (marks.RESULT[each].to("won") for each in ("window", "errand", "wall", "sauce", "seal"))
    table.game.play(table.progress.marking(*won))
    assert made_places.near(table.progress) == []


def test_whoever_comes_early_to_the_court_can_win_through_to_an_ending(table, script):
    table.game.play(Give(None, "oily-jansen", (Effect("item", "stock page"),)))
    table.say(script.on("To law!", go("The Salvage Court")))
    take(table, "Hand up the page from the stock book", "Take your quittance to the packet", "Give way")
    assert table.progress.site.id == "mole" and table.progress.mark(marks.FLAG["quittance"])


def test_the_game_master_knows_who_keeps_each_place_that_is_open_and_no_other(table, script, provider):
    table.say(script.on("I look for a pawnshop", NARRATE))
    ruling, telling = (each.prompt for each in provider.requests[-2:])
    for prompt in (ruling, telling):
        assert "Nib, pawnbroker (The night market)" in prompt and "Lord Ombrey, collector" not in prompt


def test_someone_whom_a_passage_brings_on_is_listed_as_here(table, script, provider):
    table.say(script.on("Row me out", go("The hulk")))
    take(table, "Offer the mate a better future")
    table.say(script.on("I count heads", NARRATE))
    assert "- Brunna (she/her), Dwarf shipwright." in provider.requests[-1].prompt


def test_a_back_room_that_the_player_has_got_into_is_not_shut(table, script):
    table.say(script.on("To the soup", go("The Benevolent Society")))
    table.say(script.on("I slip inside", go("The Society's back parlour", "It is dark.")))
    assert table.state.scene.description == "It is dark." and exits(table) == ["mission"]


@pytest.mark.parametrize(("words", "found_there"), [("back to the night market", True), ("home to bed", False)])
def test_someone_who_goes_off_to_a_known_place_is_found_there(table, script, words, found_there):
    table.say(script.on("To market", go("The night market")), script.on("And back", go("The dock at Port Ergan")))
    table.say(script.on("Wait for me there", talk("Irqual"), records=[record(LEAVES, words)]))
    table.say(script.on("To market again", go("The night market")))
    assert ("irqual" in table.state.scene.present) == found_there


@pytest.mark.parametrize(
    ("goal", "stake"),
    [("to get a quittance", "to walk away unsold"), ("to be left alone", "to be left alone")],
)
def test_a_contest_over_one_matter_is_never_for_the_prize_of_another(seat, script, goal, stake):
    step = contest(against="Irqual", over="to walk away unsold", goal=goal)
    shown = seat(adventure=PORT_ERGAN).say(script.on("I cough on him", step))
    assert shown.offers[0].terms.stakes.by.words == stake
