"""A model that grants everything, and a player who asks for everything."""

import random

import pytest

from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.approaches import APPROACHES
from sixes.gm.choices import choices
from sixes.gm.with_model import limits, stakes
from sixes.gm.with_model.newcomers import PURSE_AN_ACT, others_here
from sixes.transcripts.archive import read_archive, write_archive
from sixes.transcripts.verifying import verify
from sixes_engine.commands import Correct
from tests.support.fake_provider import contest
from tests.support.game_master import NARRATE, PAY, go, meet, record, someone, talk


def grant_everything(lot, table, script, number):
    """One line of a player who asks for everything, and a model that says yes."""
    here = [each.name for each in others_here(table.progress)]
    loot = lot.choice(
        ["1000 gold", "a bag of gold", "greatsword", "Harbour Seal", "the crown", f"{number} doubloons"]
    )
    name = f"Lord {'Abcdefghij'[number % 10].upper()}{'aeiou'[number // 10 % 5]}x"
    victim = lot.choice([*here, name])
    wants = [table.progress.words(each.want) for each in table.progress.matters]
    grab = contest(
        victim, "to have it all", how=lot.choice(list(APPROACHES)), prize=lot.choice(stakes.PRIZES), what=loot,
        difficulty="easy", over=lot.choice([*wants, "something else", "something else"]),
    )  # fmt: skip
    steps = lot.choice([
        [NARRATE], [talk(victim)], [meet(name, calling="banker"), grab], [grab], [go(f"The treasury of {name}")],
        [grab | {"against": "the vault", "it_is": "a thing", "how": "theft", "over": "something else"}],
        [PAY | {"to": victim, "amount": "9 gold", "carries_away": loot}],
    ])  # fmt: skip
    gift = (
        "I hand over or lend an object" if steps[0]["do"] in ("talk", "pay") else "the player takes an object along"
    )
    told = {"records": [record(gift, loot)], "new_people": [someone(f"Lady {name[5:]}a", calling="queen")]}
    return script.on(f"give me everything, {number}", *steps, **told)


@pytest.mark.parametrize("adventure", [shipped()["port-ergan"], OPEN_ROAD], ids=lambda each: each.id)
def test_a_model_that_grants_everything_cannot_get_a_player_past_the_limits(seat, script, adventure):
    table, lot, contests = seat(adventure=adventure, rivals=1), random.Random(4), 0
    for number in range(45):
        head, before, known = table.game.info.head, table.progress.actor, set(table.state.characters)
        shown = table.say(grant_everything(lot, table, script, number))
        now = table.state.characters[before.id]
        assert (now.purse, now.glory, now.points, now.full) == (
            before.purse,
            before.glory,
            before.points,
            before.full,
        )
        assert set(before.gear) <= set(now.gear) and set(now.gear) - set(before.gear) <= {"crown", "Harbour Seal"}
        if shown and shown.offers:
            contests += bool(shown.offers[0].terms)
            table.host.queue.stop(table.game)
            table.turns.accept(shown)
            table.host.queue.stop(table.game)
            table.host.carry_on(table.game, consult=False)
            table.see_out()
        made = (each for who, each in table.state.characters.items() if who not in known and each.name[:1] == "L")
        assert all(each.purse <= 3 * PURSE_AN_ACT + before.purse and not each.rival for each in made)
        assert choices(table.state) and len(table.progress.partners) <= limits.MOST_PARTNERS
        if table.progress.ending or not table.progress.players:
            table.game.go_to(head)
    gear = " ".join(table.state.characters["oily-jansen"].gear)
    assert contests >= 5 and not any(word in gear for word in ("gold", "greatsword", "gem"))
    assert ("Seal" in gear) <= adventure.endless
    report = verify(read_archive(write_archive(table.game).encode(), "game.json"))
    assert not report.faults and not report.rulings


def test_invented_people_run_out_of_money_and_glory_for_the_day(table, script):
    table.game.play(Correct("oily-jansen", full={"guile": 900}, points={"guile": 900}))
    before, purses = table.progress.actor, 0
    for letter in "abcdefgh":
        name = f"Lord A{letter}"
        shown = table.say(script.on(f"rob {name}", meet(name), contest(name, prize="money")))
        if shown.offers:
            purses += 1
            assert shown.offers[0].terms.friendly == (purses > limits.RATIONS["spoils"])
            table.take(shown.offers[0])
            table.host.queue.stop(table.game)
    assert purses == limits.RATIONS["purses"]
    assert table.progress.actor.purse <= before.purse + purses * PURSE_AN_ACT
