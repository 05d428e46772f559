import re

import pytest

from sixes.adventure.loading import shipped
from sixes.gm.arrival import arrive
from sixes.gm.offers import offers
from sixes.gm.with_model.bands import RESISTANCES
from sixes.play.run import Run
from sixes.transcripts.archive import read_archive, write_archive
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Correct, Give
from sixes_engine.game.stakes import Effect
from sixes_engine.words import SILVER
from tests.support.fake_provider import contest
from tests.support.game_master import LEAVES, go, hand_over, meet, offer, record, talk

TOLL = "to cross for nothing"
PAY = {"do": "pay", "to": "Osk", "amount": "", "price": "a trifle", "carries_away": "", "unseen": False}


def played(seat, script, step, winner, line="my plan", **telling):
    """A table at which this contest has gone that way."""
    for seed in range(1, 40):
        table = seat(seed=seed)
        table.say(script.on(line, step, **telling), "yes")
        table.see_out()
        table.host.wait()
        if table.state.last.winner == winner:
            return table
    raise AssertionError("No seed gave that result.")


def test_a_contest_is_shown_with_the_players_own_goal_and_odds_before_any_dice(table, script):
    shown = table.say(script.on("I drug him for the thumb", contest("the warden", "to have the saint's thumb")))
    assert "conflict with Osk" in shown.words and ("Your stake", "to have the saint's thumb") in shown.lines
    assert 0 < shown.offers[0].odds(table.state).win["by"] <= 1 and table.game.info.head == 1
    table.turns.put(dict(shown.answers)["No, I am only talking"])
    assert table.lines()[-1].startswith("Osk:") and table.state.rolls == 0


def test_winning_puts_the_thing_in_hand_and_leaves_the_authors_matter_alone(seat, script):
    step = contest("Osk", "to have the thumb", prize="a thing", what="the saint's thumb")
    table = played(seat, script, step, "by", story="The thumb is warm in your pocket.")
    assert "saint's thumb" in table.progress.actor.gear and table.progress.result("toll") is None
    assert "The thumb is warm in your pocket." in table.lines()


def test_a_journey_after_a_contest_is_shown_with_it_and_is_made_only_if_that_is_won(seat, script):
    plan, leaving = contest("Osk"), offer("Go into the wood") | {"means": "running for the trees"}
    won, lost = seat(), seat()
    assert ("Afterwards", "running for the trees") in won.say(script.on("I lie and run", plan, leaving)).lines
    assert won.say("yes") is None and won.state.scene.place == "The dark wood"
    won.game.undo()
    assert won.state.scene.place == "The toll bridge" and won.state.last is None
    lost.say(script.on("I smile and run", plan | {"how": "charm", "difficulty": "desperate"}, leaving), "yes")
    lost.see_out()
    assert "the rest was not done" in lost.turns.shown.words and lost.state.scene.place == "The toll bridge"


def test_a_swap_is_shown_and_is_made_only_on_winning(seat, script):
    step = contest("Ebba", "to swap it for a lamp", prize="a thing", what="a lantern", swap="aprinian soporific")
    assert ("Winning costs you", "aprinian soporific") in seat().say(script.on("swap?", step)).lines
    assert played(seat, script, step, "by").progress.actor.gear == ("lantern",)
    lost = played(seat, script, step | {"how": "charm"}, "against").progress.actor
    assert lost.gear == ("aprinian soporific",) and lost.purse == 50


def test_a_price_that_is_haggled_for_is_shown_and_is_paid_only_on_winning(seat, script):
    step = contest("Ebba", "to have a pot", how="haggling", prize="a thing", what="a pot", pays="2 silver")
    shown = seat().say(script.on("two silver?", step))
    assert ("Winning costs you", "2 silver") in shown.lines and "no money" not in shown.offers[0].detail
    won = played(seat, script, step, "by", "two silver?").progress.actor
    assert won.purse == seat().progress.actor.purse - 2 * SILVER and "pot" in won.gear
    assert "You offer 90 gold" in seat().say(script.on("90 gold?", step | {"pays": "90 gold"})).words


@pytest.mark.parametrize(("named", "charged"), [("2 silver", "2 silver"), ("3 gold", "4 silver")])
@pytest.mark.parametrize("bribe", [True, False])
def test_a_sum_that_the_line_only_mentions_is_not_charged_in_place_of_a_lesser(
    table, script, named, charged, bribe
):
    step = contest("Ebba", how="bribe", pays=named) if bribe else PAY | {"amount": named}
    shown = table.say(script.on("What of the four silver you owe? Here are two of the shiny ones.", step))
    assert re.findall(r"\d (?:silver|gold)", shown.offers[0].detail)[0] == charged


def test_money_and_a_thing_can_be_offered_together(table, script):
    step = contest("Ebba", how="haggling", swap="aprinian soporific", pays="5 silver")
    shown = table.say(script.on("five silver and my bottle", step))
    assert ("Winning costs you", "aprinian soporific and 5 silver") in shown.lines


def test_a_wage_that_is_haggled_for_is_not_charged_to_the_player(table, script):
    wage = contest("Ebba", "to be hired for two silver", how="haggling")
    assert "Winning costs you" not in dict(table.say(script.on("I will carry it for two silver", wage)).lines)


def test_nothing_is_sold_for_a_small_part_of_the_price_that_was_set(table, script):
    step = contest("Ebba", "to sell it for fifty gold", how="haggling", prize="money", swap="aprinian soporific")
    assert table.say(script.on("Fifty, or I keep it", step)) is None
    assert "Ebba can pay no more than 1 gold, so you keep the aprinian soporific." in table.lines()


def test_the_other_side_is_known_to_keep_a_bribe(table, script):
    shown = table.say(script.on("Here is my last gold", contest("Ebba", how="bribe", if_lost="to say no")))
    assert ("Their stake", "to say no (they keep the 1 gold, win or lose)") in shown.lines


def test_a_pledge_is_shown_and_is_a_thread_only_if_the_plan_is_won(seat, script):
    step = contest("Ebba", pledge="to bring her an abacus")
    assert ("You give your word", "to bring her an abacus") in seat().say(script.on("I swear", step)).lines
    threads = played(seat, script, step, "by").facts("thread")
    assert [each.text for each in threads] == ["Ebba has your word (to bring her an abacus)"]
    assert not played(seat, script, step | {"how": "charm"}, "against").facts("thread")


@pytest.mark.parametrize(("who", "goes"), [("Ebba", True), ("Osk", False)])
def test_someone_who_is_got_rid_of_leaves_unless_they_guard_a_matter(seat, script, who, goes):
    table = played(seat, script, contest(who, "to be rid of them", prize="they go away"), "by")
    assert (who.lower() not in table.state.scene.present) == goes


@pytest.mark.parametrize(("amends", "played_as"), [(True, "I loom. No, a bluff."), (False, "No, a bluff.")])
def test_a_line_that_amends_the_ruling_on_show_is_played_with_the_first(table, script, provider, amends, played_as):
    table.say(script.on("I loom.", contest("Osk", "to scare him off", how="threat")))
    script.rulings[script.on("No, a bluff.", contest("Osk"))]["amends"] = amends
    table.say("No, a bluff.")
    assert "“I loom.”" in provider.requests[-1].prompt and "to scare him off" in provider.requests[-1].prompt
    table.say("yes")
    assert table.lines()[0] == played_as


def test_a_question_to_the_game_master_leaves_the_ruling_on_show(table, script, provider):
    shown = table.say(script.on("I lie", contest("Osk", "to be believed")), script.on("why?", {"do": "answer"}))
    assert (
        "Your stake: to be believed." in provider.requests[-1].prompt and "% to win" in provider.requests[-1].prompt
    )
    assert shown.typed == "I lie" and len(table.lines()) == 2
    table.say("yes")
    assert table.state.rolls


def test_easy_helps_much_only_with_what_is_no_more_than_words(table, script):
    easy = contest("Osk", how="charm", difficulty="easy")
    terms = table.say(script.on("try", easy)).offers[0].terms
    assert terms.bonus == {"oily-jansen": 12} and terms.friendly
    assert not table.say(script.on("try", easy | {"over": TOLL})).offers[0].terms.bonus
    for prize in ({"prize": "money"}, {"prize": "a partner"}, {"prize": "their secret"}):
        assert table.say(script.on("try", easy | prize)).offers[0].terms.bonus["oily-jansen"] == 5
    assert (
        table.say(script.on("try", easy | {"how": "deceit", "prize": "money"})).offers[0].terms.bonus["oily-jansen"]
        == 3
    )


def test_an_easy_plan_is_likely_to_win_even_against_a_primary_drive(seat, script):
    table = seat(adventure=shipped()["port-ergan"])
    table.say(script.on("I lie", contest("Irqual", over="to walk away unsold")), "yes")
    table.see_out()
    shown = table.say(script.on("a swap?", contest("Irqual", how="haggling", difficulty="easy")))
    assert table.state.characters["irqual"].drive == "greed" and shown.offers[0].odds(table.state).win["by"] > 0.7


def test_winning_makes_the_goal_a_fact_that_later_prompts_hold(seat, script, provider):
    table = played(seat, script, contest("Ebba", "to be hidden till dawn", prize="a safe place to rest"), "by")
    table.say("I wait")
    assert "won this, at The toll bridge: to be hidden till dawn." in provider.requests[-1].prompt
    assert "not safe" not in next(each for each in offers(table.state) if each.kind == "rest").detail


def test_a_partner_goes_along_and_pools_points(seat, script):
    table = played(seat, script, contest("Ebba", "to have her with me", prize="a partner"), "by")
    dignity = next(each for each in offers(table.state) if each.terms)
    assert dignity.terms.by.members == ("oily-jansen", "ebba")
    table.say(script.on("to a hut", go("The eel hut")))
    assert "ebba" in table.state.scene.present
    table.say(script.on("goodbye", talk("Ebba"), records=[record(LEAVES)]))
    assert not table.progress.partners


def test_a_plan_that_settles_a_matter_counts_for_it(seat, script):
    table = played(seat, script, contest("Osk", "to be waved over as a bishop", over=TOLL), "by")
    assert table.progress.result("toll") == "won" and "The bar goes up." in table.lines()
    assert "Cross the bridge" in [each.label for each in offers(table.state)]


def test_losing_moves_the_story_on_and_puts_them_on_guard(seat, script, provider):
    step = contest("Osk", how="charm", if_lost="to have me searched", risk="a grudge")
    table = played(seat, script, step, "against")
    assert "has its way in this: to have me searched." in " ".join(each.prompt for each in provider.requests)
    assert table.facts("grudge")[0].who == "osk"
    assert "on guard" in table.say(script.on("again", contest("Osk"))).offers[0].detail


def test_with_an_attribute_spent_the_best_that_is_left_is_used_a_band_harder(table, script):
    table.game.play(Correct("oily-jansen", points={"power": 0}))
    shown = table.say(script.on("or else", contest("Osk", how="threat"))).offers[0]
    assert shown.terms.attribute == "guile" and shown.terms.bonus["osk"] and "no Power left" in shown.detail


def test_a_matter_that_has_failed_waits_for_a_rest(seat, script):
    table = played(seat, script, contest("Osk", how="charm", over=TOLL), "against")
    rolls = table.state.rolls
    assert not table.say(script.on("again", contest("Osk", over=TOLL), says="Not twice.", does=""))
    assert "after a rest" in table.lines()[-2] and table.lines()[-1] == 'Osk: "Not twice."'
    assert table.state.rolls == rolls


def test_a_harder_band_gives_worse_odds_against_a_person_or_a_thing(table, script):
    for step in (
        contest("Osk", how="logic"),
        contest("the shed door", it_is="a thing", how="force"),
    ):
        rulings = (table.say(script.on("try", step | {"difficulty": band})) for band in RESISTANCES)
        odds = [shown.offers[0].odds(table.state).win["by"] for shown in rulings]
        assert odds == sorted(odds, reverse=True) and odds[0] > odds[2] > odds[3]


def test_whatever_the_model_calls_a_newcomer_the_dice_are_the_same(table, script):
    thrown = set()
    for name in ("Father Odo", "Brother Wim"):
        table.say(script.on("I fool a priest", meet(name), contest(name)), "yes")
        events = (
            each for n in table.game.history.line(table.game.info.head) for each in table.game.history.events(n)
        )
        thrown.add(next(each.dice for each in events if each.type == "threw"))
        table.game.go_to(1)
    assert len(thrown) == 1


@pytest.mark.parametrize(
    ("then", "spent"), [(contest("Osk", how="bribe"), 30), (PAY | {"to": "Ebba"}, 33)], ids=["bribe", "tip"]
)
def test_a_sum_that_is_named_once_is_paid_once(table, script, then, spent):
    purse = table.progress.actor.purse
    table.say(script.on("Here is 3 silver", PAY, then), "yes")
    if table.turns.shown and table.turns.shown.offers:
        table.say("yes")
    assert purse - table.progress.actor.purse == spent


def test_a_won_question_is_answered_from_the_adventure_and_nobody_speaks_for_the_player(table, script, provider):
    table.say(script.on("I coax her", contest("Ebba", "to learn about the river", difficulty="easy")), "yes")
    assert table.state.last.winner == "by" and {each.speaker for each in provider.requests} == {None, "Ebba"}
    assert any("There is a ford" in each.prompt for each in provider.requests if each.task == "Telling")


def test_nobody_speaks_for_the_player_in_a_typed_try_at_a_written_obstacle(table, script, provider):
    table.say("Go into the wood", "Give way")
    provider.requests.clear()
    table.say(script.on("I tickle the lock", contest("the lock", it_is="a thing", how="skill")), "yes")
    speakers = {each.speaker for each in provider.requests} - {None}
    assert speakers and "Oily Jansen" not in speakers


def test_a_matter_is_won_from_its_guard_wherever_they_are_met_and_from_nobody_else(table, script):
    table.say(script.on("I find a shed", go("The shed")), script.on("I call Osk", meet("Osk"), meet("Wat")))
    shown = table.say(script.on("I fool Wat", contest("Wat", over="to cross for nothing")))
    assert shown.offers[0].terms.against.members == ("wat",) and "It also settles" not in dict(shown.lines)
    shown = table.say(script.on("I fool Osk", contest("Osk", over="to cross for nothing")))
    assert ("It also settles", "to cross for nothing") in shown.lines
    table.say("yes")
    assert table.state.last.winner == "by"
    table.say(script.on("I go back", go("The toll bridge")))
    assert table.progress.result("toll") == "won" and "Cross the bridge" in [e.label for e in offers(table.state)]


def test_what_was_given_can_be_given_back(table, script):
    thing = table.progress.actor.gear[0]
    table.say(script.on(f"Mind this {thing}", hand_over(thing, "Ebba")), "yes")
    assert thing in table.state.characters["ebba"].gear
    table.say(script.on("May I have it?", talk("Ebba"), records=[record("I hand over or lend an object", thing)]))
    assert table.progress.actor.gear == (thing,) and thing not in table.state.characters["ebba"].gear


def test_a_payment_that_cannot_be_made_does_not_undo_the_walk_before_it(table, script):
    shown = table.say(script.on("I go to the shed and pay 9 gold", go("The shed"), PAY))
    assert table.state.scene.place == "The shed" and "That would be 9 gold" in shown.words


def test_a_ware_can_be_given_in_the_line_that_buys_it_and_not_before(table, script):
    gift = hand_over("lantern", "Osk")
    assert table.say(script.on("Have a lantern", gift)).words == "Oily Jansen has no lantern."
    table.say(script.on("I buy him a lantern", offer("Buy: lantern"), gift), "yes")
    assert "lantern" in table.state.characters["osk"].gear and "lantern" not in table.progress.actor.gear


def test_someone_sought_on_arriving_is_the_keeper_of_the_place_but_never_a_companion(table, script):
    table.say(script.on("Come along", talk("Ebba"), records=[record("I go along with them from now on")]))
    table.say(script.on("I seek a priest in the shed", go("The shed"), meet("Wat", people="hai")))
    assert {"ebba", "wat"} <= set(table.state.scene.present)
    table.say(script.on("I seek a warden", go("The toll bridge"), meet("Ulf", calling="bridge warden")))
    assert table.state.scene.place == "The toll bridge" and "ulf" not in table.state.characters


def test_a_plan_that_nobody_resists_is_against_its_own_difficulty(table, script):
    shown = table.say(script.on("I forge a pass", contest("nobody", "to forge a pass")))
    assert shown.offers[0].terms.kind == "escape" and shown.words == "That is you against the task in hand."


def test_what_a_plan_uses_up_is_shown_first_and_goes_to_nobody(table, script):
    step = contest("Ebba", how="skill", uses_up="aprinian soporific")
    assert "uses up" not in table.say(script.on("I sneak past her", step)).offers[0].detail
    assert "uses up your aprinian soporific" in table.say(script.on("soporific in her tea", step)).offers[0].detail
    table.say("yes")
    assert not [each for each in table.state.characters.values() if "aprinian soporific" in each.gear]


@pytest.mark.parametrize(("what", "noted"), [("ledger; money", True), ("ledger", False)])
def test_money_that_is_not_to_be_had_is_struck_from_the_goal(table, script, what, noted):
    table.game.play(Give("osk", None, (Effect("gold", weights=table.state.characters["osk"].purse),)))
    shown = table.say(
        script.on("I rob him", contest("Osk", "to have it all", over=TOLL, prize="a thing", what=what))
    )
    assert ("no money" in dict(shown.lines)["Your stake"]) == noted


@pytest.mark.parametrize(("winner", "change"), [("by", 5 * SILVER), ("against", -6 * SILVER)])
def test_money_that_is_demanded_along_with_a_matter_is_played_for_and_never_paid(seat, script, winner, change):
    goal = "to cross, and be paid 5 silver"
    step = contest("Osk", goal, how="rank", over=TOLL, prize="a thing", what="pass; money", pays="5 silver")
    shown = seat().say(script.on("5 silver for my trouble", step))
    assert dict(shown.lines)["Your stake"].count("5 silver") == 2 and "Winning costs you" not in dict(shown.lines)
    table = played(seat, script, step, winner, "5 silver for my trouble")
    assert table.progress.actor.purse == seat().progress.actor.purse + change
    assert (table.progress.result("toll") == "won") == (winner == "by")
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings


@pytest.mark.parametrize(("winner", "gear", "change"), [("by", {"lantern", "sword"}, 0), ("against", set(), -11)])
def test_wares_and_gear_that_are_asked_for_along_with_a_matter_are_played_for(seat, script, winner, gear, change):
    step = contest("Osk", "to cross, armed and lit", how="rank", over=TOLL, prize="a thing", what="lantern; sword")
    table, before = played(seat, script, step, winner), seat().progress.actor
    assert sorted(table.progress.actor.gear) == sorted({*before.gear, *gear})
    assert table.progress.actor.purse == before.purse + max(change * SILVER, -before.purse)
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings


def test_a_hopeless_plan_is_shown_with_what_the_player_is_good_at(table, script):
    assert "Another way might use" not in dict(table.say(script.on("I lie", contest("Osk"))).lines)
    lines = dict(table.say(script.on("I reason", contest("Osk", how="charm"))).lines)
    assert "Guile (20)" in lines["Another way might use"]


def test_a_plan_against_a_matters_obstacle_is_not_turned_on_its_keeper(seat, script):
    table = seat("Raiklin", adventure=shipped()["ythan-customs"])
    arrive(run := Run(table.state), "bond")
    table.game.commit([("play", run.commands)])
    step = contest("the hatch", it_is="a thing", how="skill", over="to get Parcel Nine out of bond")
    assert table.say(script.on("I jimmy the hatch", step)).offers[0].terms.kind == "escape"
