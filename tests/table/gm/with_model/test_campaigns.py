import re

import pytest

from sixes.gm.autoplay import autoplay
from sixes.gm.choices import choices
from sixes.gm.rulings import campaign_lines
from sixes.gm.with_model.campaigns import draw_up, reworded
from sixes.transcripts.archive import read_archive, write_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Correct, PassTurn
from sixes_engine.words import GOLD
from sixes_narrator.llm import Model, Strayed
from tests.support.fake_provider import MODEL, contest
from tests.support.game_master import NARRATE, PAY, go, meet, offer, outline, talk
from tests.support.games import ready


@pytest.fixture
def model(provider, library):
    return Model(provider.settings(), library.home)


def test_a_sentence_gives_a_cast_with_secrets_that_the_player_is_never_shown(model, provider):
    adventure = draw_up(model, "Smuggling in Vendjome", ready("Kaea"), 1)
    assert all(
        words in provider.requests[0].prompt for words in ("Smuggling in Vendjome", "Kaea", "Golden Exchange")
    )
    assert (
        sum("zq" in each.secret for each in adventure.people.values()) == 4 and adventure.rests and adventure.late
    )
    assert "Orla" in str(campaign_lines(adventure)) and "zq" not in f"{campaign_lines(adventure)}{model.calls}"


def test_with_no_sentence_the_seed_picks_a_land(model, provider):
    for seed in range(4):
        draw_up(model, " ", ready("Kaea"), seed)
    assert len({each.prompt.partition("and begins in ")[2] for each in provider.requests}) > 1


def test_only_the_last_deed_pays_and_the_game_says_how_much(model, script):
    for stage in script.outline["stages"]:
        stage["pays_money"] = True
    sites = [each for each in draw_up(model, "", ready("Kaea"), 1).scenes.values() if each.matters]
    paid = [sum(effect.weights for effect in site.matters[0].win.effects) for site in sites]
    assert paid == [0, 0, 200 * sites[-1].act]


def test_an_outline_that_will_not_do_is_refused_with_the_reason(model, script):
    script.outline["stages"][0]["person"]["name"] = "Kaea"
    with pytest.raises(Strayed, match="a different person"):
        draw_up(model, "", ready("Kaea"), 1)


@pytest.mark.parametrize("name", ["Kaea", "Hildra Oarbreaker", "Raiklin"])
def test_any_pc_plays_it_to_an_ending_and_goes_on_into_another(model, seat, script, provider, name):
    drawn = reworded(draw_up(model, "", ready(name), 1), "My salt", "Salt!", "It is raining salt.", "noon")
    table = seat(name, adventure=drawn, rivals=2)
    assert (
        f"“My salt” is written by {MODEL}.\n\nSalt!" in table.lines()
        and table.state.scene.description == "It is raining salt."
    )
    table.game.commit([plan for plan, _ in autoplay(table.state, 300)])
    assert table.progress.ending and "zq" not in export(table.game, "txt")
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings
    table.say(script.on("I wave my hat", NARRATE, story="The gulls wave back."))
    assert table.lines()[-1] == "The gulls wave back." and table.progress.ending
    script.outline, glory = outline("The pepper run"), table.progress.actor.glory
    script.on("now pepper", {"do": "new_campaign"})
    assert table.say("now pepper").words == "The pepper run" and "My salt" in provider.requests[-1].prompt
    table.say("yes")
    assert not table.progress.ending and table.progress.actor.glory == glory and choices(table.state)


def test_a_secret_reaches_a_prompt_only_once_it_is_won(model, seat, script, provider):
    table = seat(adventure=draw_up(model, "", ready("Oily Jansen"), 1))
    table.say(script.on("what are you hiding?", contest("Orla", prize="their secret")))
    assert not any("zq" in each.prompt for each in provider.requests)
    table.say("yes", "I think it over")
    assert table.state.last.winner == "by" and "zqOrla" in provider.requests[-1].prompt


def test_a_wish_for_another_story_is_drawn_up_and_waits_for_a_yes(table, script):
    shown = table.say(script.on("I want a campaign about smuggling", {"do": "new_campaign"}))
    assert "left unfinished" in shown.offers[0].detail and table.game.info.head == 1
    table.say("yes")
    assert table.state.scene.place == "The Salt Cellar"


def test_the_deed_can_be_tried_early_at_worse_odds_and_ends_the_campaign(model, seat, script):
    table = seat(adventure=draw_up(model, "", ready("Oily Jansen"), 1))
    plan = script.on("I row through", contest("Drusus", over="to row the salt through"))
    early = table.say("Go to: The water gate", plan).offers[0]
    ready_now = table.say(
        "Go to: The boatyard", "Go into debt to Benet for it", "Go to: The water gate", plan
    ).offers[0]
    assert (early.terms.bonus, ready_now.terms.bonus) == (
        {"drusus": 14},
        {"drusus": 7},
    ) and "+7" in ready_now.detail
    table.game.play(Correct("oily-jansen", full={"guile": 900}, points={"guile": 900}))
    table.say(plan, "yes")
    assert table.progress.ending == "triumph"


def test_an_endings_title_is_not_given_to_a_model_as_the_place(model, seat, script, provider):
    table = seat(adventure=draw_up(model, "", ready("Oily Jansen"), 1))
    table.game.commit([plan for plan, _ in autoplay(table.state, 300)])
    table.say(script.on("I greet a priest", meet("Brother Ulf"), talk("Brother Ulf")))
    ruled, told = (each.prompt for each in provider.requests[-2:])
    assert table.progress.ending and "SCENE: wherever the ending" in ruled and "now at: wherever the ending" in told


def test_the_narrator_may_answer_a_mystery_only_once_the_adventure_is_over(model, seat, script, provider):
    table = seat(adventure=draw_up(model, "", ready("Oily Jansen"), 1))
    table.say(script.on("I ask the spirits who did it", NARRATE))
    assert "no mystery left" not in provider.requests[-1].prompt
    table.game.commit([plan for plan, _ in autoplay(table.state, 300)])
    table.say("I ask the spirits who did it")
    assert "no mystery left" in provider.requests[-1].prompt


def test_rivals_keep_to_the_campaigns_own_errands(model, seat):
    table = seat(adventure=draw_up(model, "", ready("Kaea"), 1), rivals=2)
    for _ in range(4):
        table.host.play(table.game, PassTurn())
    errands = re.findall(r"tries (to [^,]+),", " ".join(export(table.game, "txt").split()))
    assert len(errands) > 1 and set(errands) == {"to buy up the salt"}


@pytest.mark.parametrize(("written", "made"), [("a boat ticket", "boat ticket"), ("a leaky punt", "raft")])
def test_a_step_can_be_done_elsewhere_and_gives_the_thing_that_the_player_made(model, seat, script, written, made):
    script.outline["stages"][0]["thing_won"] = written
    table = seat(adventure=draw_up(model, "", ready("Kaea"), 1))
    making = contest("the work", it_is="a thing", how="skill", over="to hire a boat", prize="a thing", what=made)
    table.say(script.on(f"I make a {made}", making), "yes")
    assert table.progress.result("stage1") == "won" and table.progress.actor.gear[1:] == (made,)


def test_only_in_a_drawn_campaign_is_the_model_told_that_a_decoy_can_settle_a_matter(model, seat, provider):
    for table, told in ((seat(adventure=draw_up(model, "", ready("Kaea"), 1)), True), (seat(), False)):
        table.say("I stuff a sack")
        assert ("a decoy" in next(e.prompt for e in reversed(provider.requests) if e.task == "Ruling")) == told


def test_a_thing_that_is_made_in_its_keepers_own_scene_is_no_quarrel_with_them(model, seat, script):
    table = seat(adventure=draw_up(model, "", ready("Kaea"), 1))
    table.say(script.on("to the boatyard", go("The boatyard")))
    making = contest("the logs", it_is="a thing", how="skill", over="to hire a boat", prize="a thing", what="raft")
    assert not table.say(script.on("I make a raft", making)).offers[0].terms.against.members
    table.say("yes")
    assert table.progress.result("stage1") == "won" and table.progress.actor.gear[1:] == ("raft",)
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings


@pytest.mark.parametrize("prize", ["Benet's boat ticket", "a plaster admiral"])
def test_a_step_won_from_someone_else_gives_no_prize_that_is_anothers_or_was_not_sought(model, seat, script, prize):
    script.outline["stages"][0]["thing_won"] = prize
    table = seat(adventure=draw_up(model, "", ready("Kaea"), 1), seed=2)
    table.say(script.on("I fool Orla for a boat", contest("Orla", over="to hire a boat")), "yes")
    table.see_out()
    assert table.progress.result("stage1") == "won" and not table.progress.actor.gear[1:]


def test_paying_for_a_steps_own_prize_settles_it_at_its_price(model, seat, script):
    script.outline["stages"][0]["thing_won"] = "a boat ticket"
    table = seat("Raiklin", adventure=draw_up(model, "", ready("Raiklin"), 1))
    table.say("Go to: The boatyard")
    purse = table.progress.actor.purse
    table.say(script.on("I pay for the ticket", PAY | {"to": "Benet", "carries_away": "the ticket"}), "yes")
    assert table.progress.result("stage1") == "won" and table.progress.actor.purse == purse - 2 * GOLD
    assert "boat ticket" in table.progress.actor.gear and not table.facts("debt")


def test_paying_a_creditor_settles_the_debt_unless_it_is_some_other_sum(model, seat, script):
    table = seat("Raiklin", adventure=draw_up(model, "", ready("Raiklin"), 1))
    table.say("Go to: The boatyard", "Go into debt to Benet for it")
    paying, purse = PAY | {"to": "Benet", "carries_away": ""}, table.progress.actor.purse
    assert "you will still owe 2 gold" in table.say(script.on("Here is 1 silver", paying)).offers[0].detail
    table.say(script.on("I pay what I owe", paying), "yes")
    assert table.facts("debt")[0].status == "kept" and table.progress.actor.purse == purse - 2 * GOLD


def test_a_place_on_offer_is_still_reached_after_a_walk_that_takes_the_offer_away(model, seat, script):
    table = seat(adventure=draw_up(model, "", ready("Kaea"), 1))
    table.say(script.on("to the shed", go("The shed")), "Go back: The Salt Cellar")
    table.say(script.on("by way of the shed", offer("Go to: The shed"), offer("Go to: The tide office")))
    assert table.state.scene.place == "The tide office"


def test_a_step_can_be_had_of_a_bystander_in_its_own_scene(model, seat, script):
    table = seat(adventure=draw_up(model, "", ready("Kaea"), 1))
    table.say("Go to: The boatyard")
    buying = contest("a widow", over="to hire a boat", prize="a thing", what="a barge")
    assert ("It also settles", "to hire a boat") in table.say(script.on("I fool a widow", buying)).lines
    table.say("yes")
    table.see_out()
    assert table.progress.result("stage1") == "won" and "barge" in table.progress.actor.gear
