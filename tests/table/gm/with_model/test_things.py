"""Things are shared, lent, sold, altered and won several at a time, inside the solo GM's limits."""

import pytest

from sixes.adventure import marks
from sixes.gm.npc_choices import npc_choices
from sixes.gm.offers import offers
from sixes.transcripts.archive import read_archive, write_archive
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Correct, Give
from sixes_engine.game.stakes import Effect
from sixes_engine.words import SILVER
from tests.support.fake_provider import contest
from tests.support.game_master import NARRATE, PAY, go, hand_over, offer, record, talk

TAKEN, ALTERED = "the player takes an object along", "an object of theirs is altered, and is now called this"


def pick_up(table, script, what):
    table.say(
        script.on(
            f"I find {what}", NARRATE, story=f"It lies by post {len(table.lines())}.", records=[record(TAKEN, what)]
        )
    )


def agree(table, line):
    shown = table.say(line)
    table.turns.accept(shown)
    table.host.wait()
    table.see_out()
    return shown


def person(table, name):
    return next(each for each in table.state.characters.values() if each.name == name)


def gear(table):
    return list(table.progress.actor.gear[1:])


@pytest.fixture
def table(seat):
    """Whatever is done at it, the verifier finds no favour in it."""
    yield (table := seat())
    report = verify(read_archive(write_archive(table.game).encode(), "game.json"))
    assert not report.faults and not report.rulings


def test_sharing_a_thing_leaves_the_player_the_rest_and_needs_no_yes(table, script, provider):
    pick_up(table, script, "sack of nutmegs")
    line = script.on(
        "Ebba can have half my nutmegs",
        hand_over("sack of nutmegs", "Ebba", "only some of it"),
        records=[record(ALTERED, "half a sack of nutmegs")],
    )
    assert table.say(line) is None
    assert gear(table) == ["half a sack of nutmegs"]
    assert "only some of the sack of nutmegs" in provider.requests[-1].prompt


def test_a_loan_is_a_thread_until_it_is_taken_back(table, script):
    pick_up(table, script, "pipe")
    shown = agree(table, script.on("I lend Ebba my pipe", hand_over("pipe", "Ebba", "on loan")))
    assert shown.offers[0].label == "Lend Ebba: pipe"
    assert (gear(table), [each.status for each in table.facts("thread")]) == ([], ["open"])
    table.say(script.on("I take it back", NARRATE, story="It is still warm.", records=[record(TAKEN, "my pipe")]))
    assert (gear(table), [each.status for each in table.facts("thread")]) == (["pipe"], ["kept"])
    assert "pipe" not in person(table, "Ebba").gear


def test_a_gift_stays_given_when_the_player_picks_up_its_like(table, script):
    pick_up(table, script, "turnip")
    agree(table, script.on("Ebba gets my turnip", hand_over("turnip", "Ebba")))
    pick_up(table, script, "a turnip")
    assert gear(table) == ["turnip"]
    assert "turnip" in person(table, "Ebba").gear


@pytest.mark.parametrize(("line", "price"), [("I sell her the pipe", 1), ("the pipe is yours for 3 silver", 3)])
def test_a_sale_waits_for_a_yes_and_is_paid_from_the_buyers_purse(table, script, line, price):
    pick_up(table, script, "pipe")
    mine, hers = table.progress.actor.purse, person(table, "Ebba").purse
    shown = table.say(script.on(line, hand_over("pipe", "Ebba", "for money")))
    assert (shown.offers[0].label, shown.offers[0].detail) == ("Sell Ebba: pipe", f"for {price} silver")
    assert gear(table) == ["pipe"]
    agree(table, line)
    assert gear(table) == []
    assert (table.progress.actor.purse - mine, hers - person(table, "Ebba").purse) == (price * SILVER,) * 2


def test_a_high_price_has_to_be_haggled_for(table, script, provider):
    pick_up(table, script, "pebble")
    purse = table.progress.actor.purse
    table.say(script.on("Ebba buys my pebble for 1 gold", hand_over("pebble", "Ebba", "for money")))
    assert 'over 3 silver, a sale is "haggling"' in provider.requests[-1].prompt
    assert (gear(table), table.progress.actor.purse) == (["pebble"], purse)


@pytest.mark.parametrize("step", [offer("Buy: lantern"), PAY | {"carries_away": "two lanterns"}])
@pytest.mark.parametrize(("line", "told"), [("I buy two lanterns", True), ("A lantern for us two", False)])
def test_a_player_who_asks_for_several_of_a_ware_is_told_that_there_is_one(table, script, step, line, told):
    shown = agree(table, script.on(line, step))
    assert gear(table) == ["lantern"] and ("only one" in shown.offers[0].detail) == told
    assert ("Only one lantern is to be had." in table.lines()) == told


@pytest.mark.parametrize(
    ("line", "named", "kept"),
    [
        ("I buy 2 wool blankets", "wool blanket", ["wool blanket", "second wool blanket"]),
        ("I buy two blankets", "red blanket; blue blanket", ["red blanket", "blue blanket"]),
        ("I buy one of the two blankets", "blanket", ["blanket"]),
        ("I buy a two weight bun", "bun", ["bun"]),
        ("I buy two loaves and three figs", "loaves; fig", ["loaves", "fig", "second fig", "third fig"]),
    ],
)
def test_as_many_are_bought_as_the_line_asks_for(table, script, line, named, kept):
    agree(table, script.on(line, PAY | {"carries_away": named}))
    assert gear(table) == kept


@pytest.mark.parametrize("named", ["two blankets", "blanket; blanket", "blanket", "blankets"])
def test_one_of_two_things_that_were_bought_can_be_given_away(table, script, named):
    agree(table, script.on("I buy two blankets", PAY | {"carries_away": named}))
    agree(table, script.on("I give Osk a blanket", hand_over("blanket", "Osk")))
    assert gear(table) == ["second blanket"] and "blanket" in person(table, "Osk").gear


@pytest.mark.parametrize(
    ("named", "kept"),
    [
        ("three wax candles", ["wax candle", "second wax candle", "third wax candle"]),
        *((each, [each]) for each in ("two pies", "two loaves", "two torches", "two bags of nuts", "two glass")),
    ],
)
def test_a_few_of_a_thing_are_picked_up_one_by_one_if_the_plural_is_plain(table, script, named, kept):
    pick_up(table, script, named)
    assert gear(table) == kept


def test_gear_with_a_bonus_is_not_had_as_a_trifle_by_asking_for_two(table, script):
    pick_up(table, script, "two swords")
    table.say(script.on("I buy two swords", PAY | {"carries_away": "two swords"}), "yes")
    assert "sword" not in gear(table)


def test_a_ware_is_not_sold_at_a_profit(table, script):
    agree(table, script.on("a lantern", {"do": "offer", "offer": "Buy: lantern"}))
    shown = table.say(script.on("I sell the lantern", hand_over("lantern", "Ebba", "for money")))
    assert shown.offers[0].detail == "for 2 silver"


def test_a_thing_that_the_player_works_on_is_renamed(table, script):
    pick_up(table, script, "blank form")
    table.say(script.on("I fill in the form", NARRATE, records=[record(ALTERED, "filled-in form")]))
    assert gear(table) == ["filled-in form"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("I hum a tune", "burnt form"),
        ("I fill in the form", "heap of ashes"),
        ("I fold the form", "form of 9 gold"),
        ("I water the soporific", "weak aprinian soporific"),
    ],
)
def test_a_model_cannot_take_or_make_anything_by_renaming(table, script, line, name):
    pick_up(table, script, "blank form")
    before = table.progress.actor.gear
    table.say(script.on(line, NARRATE, story="So it goes.", records=[record(ALTERED, name)]))
    assert table.progress.actor.gear == before


def test_a_copy_is_a_thing_of_its_own(table, script):
    pick_up(table, script, "pedigree; copy of the pedigree; toy lantern")
    assert gear(table) == ["pedigree", "copy of the pedigree", "toy lantern"]


def test_one_plan_wins_several_things(table, script):
    plan = contest("Ebba", "to clean her out", prize="a thing", what="her dagger; cheese; tin pot")
    shown = agree(table, script.on("I clean her out", plan))
    assert ("Winning gives you", "cheese and tin pot") in shown.lines
    assert gear(table) == ["dagger", "cheese", "tin pot"]


def test_a_plan_that_settles_a_matter_wins_its_trifles_too(table, script):
    plan = contest("Osk", "to cross", over="to cross for nothing", prize="a thing", what="bridge pass; hat; sword")
    agree(table, script.on("I talk my way over, in his hat", plan))
    assert table.progress.result("toll") == "won"
    assert gear(table) == ["sword", "hat"]


def test_someone_who_is_spoken_to_knows_what_they_could_pay(table, script, provider):
    table.say(script.on("What would you give?", talk("Ebba")))
    assert "You carry: dagger and 1 gold" in provider.requests[-1].prompt


@pytest.mark.parametrize(
    "words",
    [
        "Ebba",
        "Hai pedlar",
        "Ebba hands over a rivet",
        "I subtly indicate the cheese in my pocket",
        "She passes a rivet",
        "Advice on getting a pass",
        "The pedlar gestures to a half-eaten piece of cheese, her only food.",
    ],
)
def test_a_sentence_or_a_person_in_place_of_a_things_name_loses_the_record_and_not_the_reply(table, script, words):
    handed = [record("I hand over or lend an object", words)]
    table.say(script.on("What are you eating?", talk("Ebba"), says="Cheese.", does="", records=handed))
    assert (table.lines()[-1], gear(table)) == ('Ebba: "Cheese."', [])


def test_a_ruling_says_when_less_money_is_at_stake_than_was_asked_for(table, script):
    shown = table.say(script.on("five gold, Ebba", contest("Ebba", "to be paid five gold", prize="money")))
    assert "1 gold is the most that you can get" in shown.offers[0].detail


def test_the_sum_at_stake_is_the_goals_if_the_story_has_named_it(table, script):
    table.say(script.on("what was taken?", talk("Ebba"), says="You lost 7 silver."))
    for goal, staked in (("to have my 7 silver back", 7 * SILVER), ("to have 9 silver", 2)):
        shown = table.say(
            script.on(f"My money and two weights! ({len(goal)})", contest("Ebba", goal, prize="money"))
        )
        assert shown.offers[0].terms.stakes.by.effects[0].weights == staked


def test_money_can_be_one_of_the_things_that_a_plan_wins(table, script):
    purse = table.progress.actor.purse
    agree(table, script.on("I go through her apron", contest("Ebba", prize="a thing", what="keys; money; dagger")))
    assert (gear(table), table.progress.actor.purse - purse) == (["dagger", "keys"], 10 * SILVER)


def test_of_two_sums_in_a_line_the_one_that_is_meant_is_paid(table, script):
    line = script.on("I owe you eight gold, and here is two silver", PAY | {"amount": "2 silver"})
    assert table.say(line).offers[0].detail == "2 silver"


def test_a_model_cannot_name_a_sum_of_its_own(table, script):
    assert table.say(script.on("I buy a ribbon", PAY | {"amount": "9 silver"})).offers[0].detail == "3 weights"


def test_no_object_is_not_an_object(table, script):
    pick_up(table, script, "no object")
    assert gear(table) == [] and table.lines()[-1].startswith("It lies")


def test_a_thing_that_is_for_several_people_is_one_thing(table, script):
    pick_up(table, script, "papers for Tam and the crew; a cork and the map")
    assert gear(table) == ["papers for Tam and the crew", "cork", "map"]


def test_a_thing_may_be_named_after_someone(table, script):
    pick_up(table, script, "Ebba's receipt; letter from Osk")
    assert gear(table) == ["Ebba's receipt", "letter from Osk"]


@pytest.mark.parametrize(("prize", "won"), [("money", []), ("a thing", ["coat"])])
def test_a_strongbox_can_be_opened_and_holds_no_money(table, script, prize, won):
    purse = table.progress.actor.purse
    plan = contest("the strongbox", it_is="a thing", how="skill", prize=prize, what="coat; 900 gold")
    shown = agree(table, script.on("I pick the strongbox", plan))
    assert "winning brings you no money" in shown.offers[0].detail
    assert (gear(table), table.progress.actor.purse) == (won, purse)


def test_a_thing_that_is_put_by_stays_on_the_sheet(table, script):
    pick_up(table, script, "churn")
    line = script.on("I hide the churn under the bed", hand_over("churn", terms="on loan"), story="It just fits.")
    assert table.say(line) is None
    assert (gear(table), table.lines()[-1]) == (["churn"], "It just fits.")


def test_money_cannot_be_picked_up_and_the_model_is_told_why(table, script, provider):
    pick_up(table, script, "900 gold")
    assert "money can only be won" in provider.requests[-1].prompt and gear(table) == []


def test_a_thing_is_got_and_handed_on_in_one_line(table, script):
    got = [record("I hand over or lend an object", "red abacus")]
    line = script.on("I beg an abacus for Osk", talk("Ebba"), hand_over("an abacus", "Osk"), records=got)
    assert table.say(line).offers[0].label == "Give Osk: red abacus"
    script.tellings.clear()
    table.say("yes")
    assert "red abacus" in person(table, "Osk").gear and not gear(table)


def test_a_thing_that_is_not_got_is_not_handed_on(table, script):
    shown = table.say(script.on("I beg an abacus, and give it to Osk", talk("Ebba"), hand_over("abacus", "Osk")))
    assert shown.words.endswith("Oily Jansen has no abacus.") and "abacus" not in person(table, "Osk").gear


def test_a_thing_may_be_named_like_a_trade(table, script):
    pick_up(table, script, "warden; bridge")
    assert gear(table) == ["bridge"]


def put_to_sleep(table, script, who):
    agree(table, script.on(f"I dose {who}", contest(who, "to send them to sleep", prize="they are helpless")))
    assert table.state.last.winner == "by"


def test_a_sleeper_neither_retaliates_nor_speaks_of_letting_it_go(seat, script, provider):
    table = seat()
    table.game.play(Correct("ebba", glory=3))
    put_to_sleep(table, script, "Ebba")
    assert [(chose.option, chose.decider) for _, _, chose in npc_choices(table.game)] == [("let_go", "policy")]
    assert not any("You have made up your mind" in each.prompt for each in provider.requests)


def test_two_payments_of_the_same_sum_are_both_shown(table, script):
    shown = table.say(script.on("I buy a ribbon, and a cork", PAY, PAY | {"carries_away": "a cork"}))
    assert shown.offers[0].detail == "3 weights; then 3 weights"


def test_two_things_that_are_parted_with_share_their_terms(table, script):
    pick_up(table, script, "cork; map")
    shown = table.say(script.on("I burn the cork and the map", hand_over("cork"), hand_over("map")))
    assert shown.offers[0].detail == "for good"


def test_a_sleeper_is_robbed_with_no_dice(table, script, provider):
    put_to_sleep(table, script, "Ebba")
    purse, rolls = table.progress.actor.purse, table.state.rolls
    robbing = contest("Ebba", how="theft", prize="a thing", what="dagger; money; letter")
    assert table.say(script.on("I go through her pack", robbing)) is None
    assert gear(table) == ["dagger", "letter"] and table.progress.actor.purse > purse and table.state.rolls == rolls
    assert "Is helpless" in provider.requests[-1].prompt


@pytest.mark.parametrize(
    ("prize", "what", "kept"), [("money", "", []), ("a thing", "key; sword; money", ["sword"])]
)
def test_a_sleeper_can_be_robbed_along_with_their_matter_but_only_once(seat, script, prize, what, kept):
    table = seat()
    table.game.play(Give(None, "osk", (Effect("gold", weights=5000),)))
    table.game.play(table.progress.marking(marks.HELPLESS_ON["osk"].to(table.state.day)))
    purse = table.progress.actor.purse
    robbing = contest("Osk", how="theft", over="to cross for nothing", prize=prize, what=what)
    assert table.say(script.on("I rob Osk and cross", robbing)).offers[0].detail.endswith("2 gold")
    table.say("yes")
    assert table.progress.result("toll") == "won" and gear(table) == kept
    assert table.progress.actor.purse == purse + 20 * SILVER
    assert "all the money" in table.say(script.on("his purse", contest("Osk", how="theft", prize="money"))).words


def test_a_rich_sleeper_is_robbed_of_money_only_once(seat, script):
    table = seat()
    table.game.play(Give(None, "ebba", (Effect("gold", weights=5000),)))
    put_to_sleep(table, script, "Ebba")
    table.say(script.on("her purse", contest("Ebba", how="theft", prize="money")))
    assert "all the money" in table.say("her purse").words and person(table, "Ebba").purse > 4000


def test_a_sleepers_wares_still_go_to_the_dice_and_a_rest_wakes_them(table, script):
    put_to_sleep(table, script, "Ebba")
    lifting = contest("Ebba", how="theft", prize="a thing", what="lantern")
    assert table.say(script.on("I lift a lantern", lifting)).offers[0].terms
    table.take(next(each for each in offers(table.state) if each.group == "rest"))
    assert not table.progress.is_helpless("ebba")


def test_a_number_in_a_things_name_does_not_make_it_money(table, script):
    pick_up(table, script, "pawn ticket 412")
    assert gear(table) == ["pawn ticket 412"]


def test_a_person_knows_the_set_prices_of_their_place(table, script, provider):
    table.say(script.on("how much?", talk("Osk")))
    assert "to cross for nothing, for 2 silver; lantern, for 4 silver" in provider.requests[-1].prompt


def test_a_thing_that_cannot_be_handed_on_does_not_cost_the_rest_of_the_line(table, script):
    steps = talk("Ebba"), hand_over("abacus", "Osk"), talk("Osk")
    table.say(script.on("I beg an abacus, give it to Osk and ask the time", *steps), "yes")
    assert table.lines()[-2] == "Oily Jansen has no abacus." and table.lines()[-1].startswith("Osk:")


def test_a_drug_that_was_put_in_something_is_used_up_with_it(table, script):
    table.say(script.on("I lace a pie", NARRATE, records=[record(ALTERED, "pie laced with soporific")]))
    agree(table, script.on("Have some pie", contest("Ebba", uses_up="aprinian soporific")))
    assert not table.progress.actor.gear


@pytest.mark.parametrize("line", ["I buy the spurs", "Here is a gold piece for the spurs, and I want change"])
def test_a_price_that_was_quoted_some_turns_ago_is_paid(table, script, line):
    table.say(script.on("Prices?", talk("Ebba"), says="Iron is four gold. Spurs? Three silver and two weights."))
    table.say(script.on("I think it over", NARRATE))
    paying = PAY | {"amount": "3 silver 2 weights", "carries_away": "spurs"}
    assert table.say(script.on(line, paying)).offers[0].detail == "3 silver 2 weights"


def test_a_sale_is_at_the_price_that_the_buyer_quoted(table, script):
    pick_up(table, script, "pipe")
    table.say(script.on("What for this?", talk("Ebba"), says="New, four gold. From you, two silver."))
    shown = table.say(script.on("The pipe is yours", hand_over("pipe", "Ebba", "for money", "2 silver")))
    assert shown.offers[0].detail == "for 2 silver"


def test_a_purchase_beyond_the_purse_does_not_cost_the_rest_of_the_line(table, script):
    paying = PAY | {"price": "a high price", "carries_away": "spurs"}
    table.say(script.on("I buy spurs, and ask why she packs", paying, talk("Ebba"), says="Rain.", does=""))
    assert table.lines()[-2].startswith("That would be 2 gold") and table.lines()[-1] == 'Ebba: "Rain."'


def test_a_new_name_that_is_too_long_goes_on_the_sheet_without_its_brackets(table, script):
    pick_up(table, script, "five blank forms")
    altered = [record(ALTERED, "four blank forms (one with a sketch of the great seal on it)")]
    table.say(script.on("I use up one of the forms", NARRATE, records=altered))
    assert gear(table) == ["four blank forms"] and "sketch of the great seal" in table.facts("lore")[-1].text


def test_someone_who_has_been_left_elsewhere_is_not_picked_up_as_a_thing(table, script):
    taken = [record("the player takes an object along", "Hai pedlar")]
    table.say(script.on("Off I go", go("The eel shop"), records=taken))
    assert table.state.scene.place == "The eel shop" and gear(table) == []


@pytest.mark.parametrize(
    ("thing", "to", "told"), [("sack", "", True), ("sack", "Osk", False), ("dagger", "", False)]
)
def test_a_prop_of_the_story_can_be_handled_though_it_is_on_no_sheet(table, script, thing, to, told):
    table.say(script.on("I look about", NARRATE, story="A sack lies by the road, near Ebba's dagger."))
    shown = table.say(script.on(f"I take up the {thing}", hand_over(thing, to), story="It smells of onions."))
    answer = shown.words if shown else table.lines()[-1]
    assert answer == ("It smells of onions." if told else f"Oily Jansen has no {thing}.")


@pytest.mark.parametrize(("thing", "kept"), [("a weight", []), ("a sash weight", ["sash weight"])])
def test_a_single_coin_is_money_and_no_trifle(table, script, thing, kept):
    table.say(script.on("I pick it up", NARRATE, records=[record(TAKEN, thing)]))
    assert gear(table) == kept
