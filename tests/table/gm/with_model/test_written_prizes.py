"""A prize of the adventure's own is had from its own matter, or not at all."""

import pytest

from sixes.adventure import marks
from sixes.adventure.schema import Need
from sixes.gm.matters import far_matters
from sixes.gm.offers import offers
from sixes.play.starts import adventures
from tests.support.fake_provider import contest
from tests.support.game_master import NARRATE, go, record

BERTH = "to get a berth on the Punctual"
ELSEWHERE = "Only someone else can give you that. Try this place: The Drowned Clerk."


@pytest.fixture
def table(seat):
    table = seat(adventure=adventures()[0])
    table.say("Offer to buy yourself, on credit")
    return table


@pytest.mark.parametrize("prize", [{}, {"prize": "a thing", "what": "berth"}])
def test_someone_who_cannot_give_it_says_no_and_the_player_is_told_where_to_try(table, script, prize):
    assert table.say(script.on("I con him", contest("Dorrin", BERTH, **prize), says="Not mine.", does="")) is None
    assert table.lines()[-2:] == [ELSEWHERE, 'Dorrin: "Not mine."']


def test_nobody_is_invented_to_give_it(table, script):
    people = set(table.state.characters)
    shown = table.say(script.on("I con the lookout", contest("the lookout", BERTH)))
    assert (shown.words, shown.offers) == (ELSEWHERE, ()) and set(table.state.characters) == people


def test_a_place_that_is_still_shut_is_not_given_away(table, script):
    table.say(script.on("I con him", contest("Dorrin", "to get the Harbour Seal")))
    assert "Only someone else can give you that." in table.lines()


def test_asking_its_keeper_for_it_settles_the_matter_though_the_model_names_none(table, script):
    table.say(script.on("To the inn", go("The Drowned Clerk")))
    shown = table.say(script.on("I con her", contest("Captain Ilvane", BERTH)))
    assert ("It also settles", "to have the last berth on the packet") in shown.lines


@pytest.mark.parametrize("goal", ["to get the stamp", "to get a forged quittance", "to get a berth for Irqual"])
def test_a_goal_that_only_sounds_like_it_goes_to_the_dice(table, script, goal):
    assert table.say(script.on("I con him", contest("Dorrin", goal))).offers


def test_once_it_is_won_another_can_be_played_for(table, script):
    table.game.play(table.progress.marking(marks.RESULT["berth"].to("won")))
    assert table.say(script.on("I con him", contest("Dorrin", BERTH))).offers


@pytest.mark.parametrize(
    ("thing", "kept"),
    [("quittance", False), ("a stamped quittance", False), ("Berth", False), ("blank quittance form", True)],
)
def test_it_cannot_be_picked_up_as_a_trifle(table, script, thing, kept):
    gear = table.progress.actor.gear
    table.say(script.on("I search", NARRATE, records=[record("the player takes an object along", thing)]))
    assert (table.progress.actor.gear != gear) == kept


HAMMOCK = {"goal": "to have her hammock for the crossing", "over": "to have the last berth on the packet"}


def test_a_matter_that_can_be_won_anywhere_counts_though_its_scene_has_not_been_seen(table, script):
    shown = table.say(script.on("I beg her hammock", contest("the deckhand", **HAMMOCK)))
    assert ("It also settles", HAMMOCK["over"]) in shown.lines
    table.say("yes")
    assert table.progress.result("berth") == "won" and table.progress.meets([Need("has", "berth")])
    assert not any("Ilvane writes you in" in line for line in table.lines())
    assert not any("berth" in each.label for each in offers(table.state))


def test_in_its_own_scene_it_need_not_be_won_from_its_keeper(table, script):
    table.say(script.on("To the inn", go("The Drowned Clerk")))
    shown = table.say(script.on("I con him out of his", contest("Jasper Tarn", **HAMMOCK)))
    assert "Jasper Tarn" in shown.words and ("It also settles", HAMMOCK["over"]) in shown.lines


def test_no_other_matter_of_an_unseen_scene_is_put_to_the_model(table):
    assert [each.id for each in far_matters(table.progress)] == ["berth"]
