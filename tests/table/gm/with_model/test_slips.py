import pytest

from tests.support.fake_provider import contest, ruling
from tests.support.game_master import NARRATE, PAY, go, hand_over, meet, notice, offer, talk


@pytest.mark.parametrize(
    ("means", "how", "attribute"),
    [
        ("a veiled threat to Osk", "rank", "power"),
        ("reasoning with Osk", "charm", "wisdom"),
        ("cheating Osk at cards", "threat", "guile"),
        ("pretending to trip, to get at his belt", "theft", "craft"),
        ("stealing the key by a story", "deceit", "guile"),
        ("a threat dressed up as flattery", "charm", "allure"),
    ],
)
def test_an_approach_is_mended_only_if_the_models_own_words_name_another(table, script, means, how, attribute):
    shown = table.say(script.on("I have a go", contest("Osk", how=how, means=means)))
    assert shown.offers[0].terms.attribute == attribute


@pytest.mark.parametrize(
    ("line", "step", "rolls"),
    [
        ("Does this bridge have a ladder?", NARRATE, 1),
        ("gm: is there a boat", meet("Boat"), 1),
        ("is anyone on the road", talk(""), 1),
        ("Is my hat on?", NARRATE, 0),
    ],
)
def test_a_bare_question_about_the_world_goes_to_the_oracle(table, script, line, step, rolls):
    table.say(script.on(line, step))
    assert table.state.rolls == rolls and len(table.state.characters) == 3


def test_a_corner_of_the_scene_is_not_made_into_a_place(table, script):
    table.say(script.on("I sit by the bar", go("by the bar"), story="It is draughty."))
    assert table.state.scene.place == "The toll bridge" and table.lines()[-1] == "It is draughty."


def test_an_offer_that_is_named_twice_is_taken_once(table, script):
    assert table.say(script.on("I pay", offer("Pay up"), offer("Pay up"))).offers[0].label == "Pay up"


@pytest.mark.parametrize(("over", "thrown"), [("to cross for nothing", False), ("something else", True)])
def test_what_an_offer_buys_is_not_thrown_for_as_well(table, script, over, thrown):
    shown = table.say(script.on("Take my silver", offer("Pay up"), contest("Osk", over=over)))
    table.say("yes")
    assert bool(shown.offers[0].terms) == thrown and not notice(table) and table.progress.result("toll") == "won"


def test_a_person_who_is_parted_with_is_spoken_to_and_not_sought_on_the_sheet(table, script):
    table.say(script.on("I tell Ebba to wait, and go", hand_over("Ebba"), offer("Go into the wood"), says="Aye."))
    assert any("Aye." in each for each in table.lines()) and not any("has no" in each for each in table.lines())
    assert table.state.scene.place == "The dark wood"


def test_nothing_is_given_away_that_the_line_does_not_mention(table, script, provider):
    table.say(script.on("I give in", hand_over("aprinian soporific", "Osk")))
    assert "the line says nothing of the aprinian soporific" in provider.requests[1].prompt


def test_a_line_that_is_said_to_be_one_deed_is_its_contest_alone(table, script, provider):
    script.rulings["I am a duke"] = ruling(talk("Osk"), contest("Osk")) | {"deeds": "one"}
    assert table.say("I am a duke").offers[0].terms and len(provider.requests) == 1


def test_one_deed_is_not_padded_with_talk_or_the_oracle(table, script):
    wonder = {"do": "oracle", "question": "Will he?", "likelihood": "even"}
    script.rulings["Where do I pay?"] = ruling(offer("Pay up"), talk("Osk"), wonder) | {"deeds": "one"}
    assert [each.do for each in table.say("Where do I pay?").reading.steps] == ["offer"]


def test_a_remark_to_nobody_is_for_the_game_master(table, script):
    table.say(script.on("I forget why I came", talk("nobody"), story="To cross."))
    assert table.lines()[-1] == "To cross." and len(table.state.characters) == 3


def test_words_in_quotes_with_no_hearer_named_are_for_whoever_keeps_the_place(table, script):
    table.say(script.on('"Whose bridge is this?"', talk(""), says="Mine.", does=""))
    assert table.lines()[-1] == 'Osk: "Mine."'


def test_more_words_with_no_hearer_named_are_for_the_same_person(table, script):
    line = script.on('"Nice hat. Whose is it?"', talk("Ebba"), talk(""), says="Mine.", does="")
    assert table.say(line) is None and table.lines()[1:] == ['Ebba: "Mine."']


def test_a_promise_is_not_a_payment(table, script):
    paying = PAY | {"to": "Osk", "carries_away": "", "means": "promising Osk a supper"}
    assert table.say(script.on("I promise you a supper", paying, says="Kippers.", does="")) is None
    assert table.lines()[-1] == 'Osk: "Kippers."'


def test_a_capture_is_not_made_a_fight_to_the_death_by_a_warning_shot(table, script):
    step = contest("Osk", how="kidnap", means="arresting Osk, and shooting off his hat")
    assert table.say(script.on("You are under arrest", step)).offers[0].terms.kind == "capture"


@pytest.mark.parametrize(("how", "won"), [("theft", True), ("charm", False)])
def test_a_theft_that_names_its_thing_wins_it_whatever_the_prize_is_called(table, script, how, won):
    shown = table.say(script.on("I want that cheese", contest("Ebba", how=how, what="cheese")))
    assert (("Winning gives you", "cheese") in shown.lines) == won
