"""Written offers that the story has overtaken are put by, and their matters stay open."""

import pytest

from sixes.adventure import marks
from sixes.gm.offers import offers
from sixes.play.starts import adventures
from tests.support.fake_provider import contest
from tests.support.game_master import NARRATE, offer

DIGNITY, PAY_UP = "Stand on your dignity", "Pay up"


def ways(table):
    return [each.label for each in offers(table.state) if each.kind == "way"]


@pytest.fixture
def table(seat, script):
    table = seat()
    table.say(script.on("I look at the river", NARRATE))
    return table


def outwear(table, script, *labels):
    line = script.on(f"I whistle {len(script.rulings)} notes", NARRATE)
    script.rulings[line]["outworn"] = list(labels)
    table.say(line)


def test_a_first_line_is_not_asked_about_them(table, provider, script):
    table.say(script.on("I hum", NARRATE))
    first, second = (each.prompt for each in provider.requests if each.task == "Ruling")
    assert "outworn" not in first and f'"{DIGNITY}"; "{PAY_UP}". Under "outworn"' in second


def test_one_is_put_by_until_a_rest_and_undo_brings_it_back(table, script):
    outwear(table, script, DIGNITY)
    assert ways(table) == [PAY_UP]
    table.game.undo()
    assert ways(table) == [DIGNITY, PAY_UP]
    outwear(table, script, DIGNITY)
    table.say(script.on("I sleep", offer("Rest")), "yes")
    assert ways(table) == [DIGNITY, PAY_UP]


def test_a_model_cannot_take_away_every_way_of_a_matter_that_leads_on(table, script):
    outwear(table, script, DIGNITY, PAY_UP)
    assert ways(table) == [DIGNITY, PAY_UP]


def test_every_way_of_a_side_matter_can_go(seat, script):
    table = seat(adventure=adventures()[0])
    table.say("Offer to buy yourself, on credit", script.on("I befriend the dwarf", NARRATE))
    outwear(table, script, "Ask the dwarf intelligent questions", "Be pleasant to the dwarf until he cracks")
    assert ways(table) == [] and [each.id for each in table.progress.matters] == ["lesson"]


def test_a_sleeper_is_not_argued_with_and_a_typed_plan_still_settles_the_matter(table, script):
    table.game.play(table.progress.marking(marks.HELPLESS_ON["osk"].to(table.state.day)))
    assert ways(table) == []
    shown = table.say(script.on("I lift the bar", contest("Osk", how="skill", over="to cross for nothing")))
    assert shown.offers[0].detail == "to cross for nothing"
    table.say("yes")
    assert table.progress.result("toll") == "won"


def test_nothing_but_a_way_can_be_put_by(table, script):
    outwear(table, script, "Go into the wood")
    assert "Go into the wood" in [each.label for each in offers(table.state)]
