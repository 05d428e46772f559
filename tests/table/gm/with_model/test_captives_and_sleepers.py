"""Taking, keeping and freeing a captive, and what a sleeper cannot resist."""

from sixes.adventure import marks
from sixes.gm.choices import choices
from sixes.play.starts import adventures
from sixes.transcripts.archive import read_archive, write_archive
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Correct, Give
from sixes_engine.game.stakes import Effect
from tests.support.fake_provider import contest
from tests.support.game_master import NARRATE, go, meet, offer, record

TOLL = "to cross for nothing"


def test_a_kidnapping_takes_no_arguments_stakes_and_the_captive_is_taken_along(table, script):
    step = contest("Osk", "to carry him off", how="kidnap", over="to cross for nothing", difficulty="easy")
    assert "It also settles" not in dict(table.say(script.on("I bag Osk", step)).lines)
    table.say("yes")
    table.see_out()
    table.say(script.on("to a hut", go("The eel hut")))
    assert table.state.characters["osk"].status == "captive" and "osk" in table.state.scene.present
    table.say(script.on("Talk, or else", contest("Osk", how="threat"), says="I will talk."))
    assert table.lines()[-1] == 'Osk: "I will talk."'
    held = table.game.info.head
    table.game.play(Give(None, "osk", (Effect("freedom"),)))
    assert not table.progress.company
    table.game.go_to(held)
    left = [record("the player leaves this companion or captive here", "Osk")]
    table.say(script.on("I lock him in", NARRATE, records=left))
    assert not table.progress.company


def test_a_line_that_says_what_becomes_of_a_captive_goes_on_to_the_rest(table, script, provider):
    table.say(script.on("I bag Osk", contest("Osk", "to carry him off", how="kidnap", difficulty="easy")), "yes")
    keep = next(each.label for each in choices(table.state) if "prisoner" in each.label)
    line = "He stays my prisoner as far as the eel hut, where I present him as a bishop"
    table.say(script.on(line, offer(keep)))
    script.on(line, go("The eel hut"))
    table.say("yes")
    assert table.state.scene.place == "The eel hut" and table.state.characters["osk"].status == "captive"


def test_a_captive_who_is_set_free_stays_there(table, script):
    table.say(script.on("I bag Ebba", contest("Ebba", "to carry her off", how="kidnap", difficulty="easy")), "yes")
    table.see_out()
    untying = script.on("I untie her", offer("Set Ebba free"), says="About time.")
    table.say(script.on("to a hut", go("The eel hut")), untying, "yes")
    assert table.lines()[-1] == 'Ebba: "About time."'
    assert table.state.characters["ebba"].status == "free" and not table.progress.company
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings
    table.say("Go back: The toll bridge")
    assert "ebba" not in table.state.scene.present


def test_a_matter_that_a_sleeper_guards_is_won_with_no_dice(table, script):
    table.say(script.on("I dose Osk", contest("Osk", "to send him to sleep", prize="they are helpless")), "yes")
    table.see_out()
    rolls, glory = table.state.rolls, table.progress.actor.glory
    table.say(script.on("I lift the bar", contest("Osk", over=TOLL, prize="a thing", what="key; cork")), "yes")
    assert table.progress.result("toll") == "won" and "cork" in table.progress.actor.gear
    assert (table.state.rolls, table.progress.actor.glory) == (rolls, glory)
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings


def test_a_sleeper_is_no_match_however_able(table, script):
    strong = {"craft": 16, "power": 16}
    table.game.play(Correct("osk", full=strong, points=strong))
    table.game.play(table.progress.marking(marks.HELPLESS_ON["osk"].to(table.state.day)))
    ruled = table.say(script.on("I have my way", contest("Osk", how="weapon"))).offers[0]
    assert "no Glory" in ruled.detail and ruled.odds(table.state).win["by"] > 0.8


def test_a_sleeper_is_taken_captive_with_no_dice_and_goes_along(table, script):
    table.say(script.on("I dose Osk", contest("Osk", "to send him to sleep", prize="they are helpless")), "yes")
    table.see_out()
    rolls, before = table.state.rolls, table.progress.actor
    assert table.say(script.on("I tie him up", contest("Osk", how="kidnap"))).offers[0].label == "Take Osk captive"
    table.say("yes", script.on("to a hut", go("The eel hut")))
    after = table.progress.actor
    assert table.state.characters["osk"].status == "captive" and "osk" in table.state.scene.present
    assert (table.state.rolls, after.glory, after.points) == (rolls, before.glory, before.points)
    table.say("Set Osk free")
    assert table.state.characters["osk"].status == "free" and not table.progress.is_helpless("osk")
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings


def test_release_that_is_won_from_the_captor_sets_the_player_free_with_their_own_gear(seat, script):
    table = seat(adventure=adventures()[0])
    table.say("Give way", "yes")
    table.see_out()
    assert table.progress.actor.status == "captive" and not table.progress.actor.gear
    table.say(script.on("Captain!", meet("Irqual")))
    step = contest("Irqual", "to be let out", prize="release from captivity", what="soporific; sword")
    table.say(script.on("I lie to him", step), "yes")
    table.see_out()
    assert (table.progress.actor.status, table.progress.actor.gear) == ("free", ("aprinian soporific",))
    assert not verify(read_archive(write_archive(table.game).encode(), "game.json")).rulings
