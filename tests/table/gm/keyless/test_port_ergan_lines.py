import random
from pathlib import Path

import pytest
import yaml

from sixes.adventure import marks
from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.arrival import arrive
from sixes.gm.choices import choices
from sixes.play.run import Run
from sixes_engine.commands import Give
from sixes_engine.game.stakes import Effect
from tests.support.toll_bridge import Table

DEVELOPMENT = Path(__file__).parents[4] / "benchmarks/keyless/development.yaml"


def at(library, scene, *given):
    table = Table(library, adventure=shipped()["port-ergan"])
    settled = (marks.RESULT[each].to("won") for each in ("claim", "watch"))
    run = Run(table.state).play(table.progress.marking(*settled))
    run.play(*given)
    arrive(run, scene)
    table.game.play(*run.commands)
    return table


def worth(state):
    sheets = [(each.purse, each.gear, each.glory) for each in state.characters.values()]
    return sheets, state.day, state.scene.key, state.rolls


@pytest.mark.parametrize(
    ("scene", "line", "reading"),
    [
        ("dock", "I sit down and chat with Dorrin", "Talk to Dorrin"),
        ("dock", "I rest my hand on Dorrin's shoulder", "Charm Dorrin"),
        ("dock", "I walk to the end of the pier and look at the hulk", "Look around"),
        ("dock", "go to the tavern", "Look for a berth at the Drowned Clerk"),
        ("tavern", "I relax and watch the card game", "Look around"),
        ("tavern", "I offer to work my passage", "Offer to work your passage"),
        ("market", "Can I buy the mask for 2 silver?", "Bargain with Nib"),
        ("market", "I decide against buying the mask", "Just do it"),
        ("market", "I buy the cake and the grapnel", "Buy: seed cake, and then: Buy: grapnel"),
        (
            "market",
            "I ask Nib about the luggage and then go to the Harbour Office",
            "Talk to Nib, and then: Apply at the Harbour Office",
        ),
        (
            "office",
            "I thank him and go to the market",
            "Talk to Harbourmaster Pell, and then: Go back to the market",
        ),
        ("mission", "I agree to fetch the seal for her", "Give her your word"),
        ("gate", "I kill time chatting with the troll", "Talk to Ulm"),
        ("gate", "I shoot the footman a friendly smile", "Charm Ulm"),
    ],
)
def test_a_line_is_read_as_meant_among_three_and_costs_nothing_unasked(library, scene, line, reading):
    table = at(library, scene)
    shown, before = table.rule(line), worth(table.state)
    assert reading in [*(each.label for each in shown.offers), *(label for label, _ in shown.answers)]
    table.say(line)
    assert worth(table.state) == before


def test_questions_about_the_sheet_and_prices_are_answered_with_no_move(library):
    table = at(library, "market")
    assert "carries aprinian soporific" in table.say("check my inventory").words
    assert "paper mask at 8 silver" in table.say("How much is the mask?").words and table.game.info.head == 2


def test_someone_who_is_elsewhere_is_not_taken_for_whoever_is_here(library):
    table = at(library, "market")
    assert table.say("I sit down and chat with Dorrin").words == "Dorrin is not here." and table.game.info.head == 2
    assert table.rule("ask about Dorrin").offers[0].label == "Talk to Nib"


def test_what_has_to_wait_for_another_scene_is_named(library):
    assert ("Left for afterwards", "buy a mask") in at(library, "dock").rule(
        "go to the market and buy a mask"
    ).lines


def test_in_the_cage_a_plea_is_for_freedom_and_signing_is_for_the_ransom(library):
    table = Table(library, adventure=shipped()["port-ergan"])
    table.game.play(Give("oily-jansen", "irqual", (Effect("captive"),)))
    table.host.carry_on(table.game)
    table.see_out()
    assert ("Your stake", "to be let out [freedom]") in table.rule("I persuade Mudge to set me free").lines
    assert table.rule("I sign for the ransom").offers[0].label == "Sign for a ransom"


def test_giving_the_harbourmaster_his_seal_is_the_way_that_it_pays_for(library):
    table = at(library, "bell", Give(None, "oily-jansen", (Effect("item", "Harbour Seal"),)))
    table.do("I hand Pell the seal")
    assert table.progress.result("stamp") == "won"


@pytest.mark.parametrize("adventure", [*shipped().values(), OPEN_ROAD], ids=lambda each: each.id)
def test_whatever_is_typed_nothing_is_spent_unasked_and_any_reading_can_be_played(library, adventure):
    lines = [each["text"] for scene in yaml.safe_load(DEVELOPMENT.read_bytes()) for each in scene["actions"]]
    lot, contests = random.Random(1), 0
    table = Table(library, "Hildra Oarbreaker", "Oily Jansen", adventure=adventure, rivals=2)
    for line in lot.sample(lines, 30):
        if table.progress.ending or not table.progress.players:
            break
        before, labels = worth(table.state), [each.label.casefold() for each in choices(table.state)]
        shown = table.say(line)
        assert worth(table.state) == before or line.casefold() in labels, line
        table.see_out()
        if ways := shown.offers if shown and shown.offers and lot.random() < 0.7 else choices(table.state):
            table.take(offer := lot.choice(ways))
            contests += bool(offer.terms)
    assert contests
