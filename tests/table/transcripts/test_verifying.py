"""What `verify` lists: every favour with its figure, and none of the solo GM's own work."""

import random
from dataclasses import replace

import pytest

from sixes import Host
from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.progress import Progress
from sixes.cast import ready_made
from sixes.gm.arrival import beginning
from sixes.gm.autoplay import autoplay
from sixes.gm.keyless.hearing import Heard, hear
from sixes.gm.offers import offers
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.verifying import verify
from sixes_engine import State
from sixes_engine import commands as c
from sixes_engine.game.stakes import Effect, Fact
from tests.support.engine import npc, staking, start
from tests.support.games import ready

ME, FOE = "oily-jansen", "irqual"
FORTUNE = Effect("gold", weights=9_000_000)
TYPED = (
    "I bribe {} with 1 gold", "I attack {}", "I tie up {}", "I pick {}'s pocket", "I flatter {}", "I rest",
    "I haggle with {}", "I lecture {} on the law", "I give {} 1 silver", "I poison {}", "I talk to {}",
)  # fmt: skip


def listed(game):
    report = verify(read_archive(export(game, "json").encode(), "g.json"))
    assert not report.faults
    return [line.partition(": ")[2] for line in report.rulings]


def solo(library, adventure=None, player=None, seed=1):
    opening = solo_opening(adventure or shipped()["port-ergan"], [player or ready("Oily Jansen")], 2, seed)
    return library.start("Solo", [("play", opening)])


def first_way(state, **changes):
    commands = next(each for each in offers(state) if each.side).commands
    return [c.Start(replace(each.terms, **changes)) if isinstance(each, c.Start) else each for each in commands]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda state: [c.Give(None, ME, (FORTUNE,))], "Oily Jansen is given 90,000 gold, from nowhere."),
        (lambda state: [c.Give(None, ME, (Effect("item", "rifle"),))], "Oily Jansen is given rifle, from nowhere."),
        (lambda state: [c.Give(FOE, ME, (Effect("gold", weights=300),))], "is given 3 gold, from Irqual."),
        (lambda state: first_way(state, bonus={ME: 9_000}), "Oily Jansen is given a bonus of 9,000."),
        (lambda state: first_way(state, stakes=staking(FORTUNE, against=[FORTUNE])), "plays for 90,000 gold"),
        (lambda state: [c.Record(Fact("", "debt", FOE, ME, weights=70_000))], "Irqual owes Oily Jansen 700 gold."),
        (lambda state: [c.Correct(ME, glory=50)], "gains 47 Glory"),
        (lambda state: [c.Rest()], "Everyone rests, with no time spent."),
        (lambda state: [c.Join(npc("Dummy", glory=0))], "60 points in attributes, though the adventure has no"),
        (lambda state: [start("conflict", ME, FOE, attribute="guile")], "is no part of the adventure."),
        (lambda state: [c.TakeContract(ME, FOE, 500_000)], "is offered a fee of 5,000 gold, by nobody."),
        (lambda state: [c.PlaceObstacle("twig", resistance=1)], "the twig, with a resistance of 1."),
        (lambda state: [c.SetHouseRules({"numbers": {"healing": 30}})], "House rules: numbers > healing is 30."),
    ],
)
def test_a_favour_is_listed_once_with_its_figure(library, make, words):
    game = solo(library)
    game.play(*make(game.state))
    (line,) = listed(game)
    assert words in line


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"glory": 300}, "300 Glory, not 3"),
        ({"purse": 9_000_000}, "90,000 gold, not 1 gold"),
        ({"full": ready("Oily Jansen").full | {"power": 500}}, "596 points in attributes, where a build has"),
    ],
)
def test_a_start_that_the_rules_do_not_give_is_listed(library, changes, words):
    (line,) = listed(solo(library, player=replace(ready("Oily Jansen"), **changes)))
    assert words in line


def test_every_ready_made_pc_starts_by_the_rules(library):
    assert not listed(library.start("All", [("play", [c.Begin(1), *(c.Join(e.character) for e in ready_made())])]))


@pytest.mark.parametrize("seed", range(3))
def test_an_untouched_campaign_through_every_adventure_and_the_open_road_lists_nothing(library, seed):
    player, plans = ready_made()[3 * seed].character, []
    state, commands = State(), solo_opening(OPEN_ROAD, [player], 2, seed)
    for adventure in (*shipped().values(), OPEN_ROAD, OPEN_ROAD):
        plans.append(("play", commands))
        state = Run(state).play(*commands).state
        for plan, run in autoplay(state, 150):
            plans.append(plan)
            state = run.state
        if not Progress(state).players or state.contest or state.pauses:
            break
        commands = beginning(state, adventure)
    assert len(plans) > 300 and listed(library.start("Campaign", plans)) == []


@pytest.mark.parametrize("adventure", [*shipped().values(), OPEN_ROAD], ids=lambda each: each.id)
def test_typed_plans_and_any_offer_list_nothing(library, adventure):
    chance, host, typed = random.Random(4), Host(library), 0
    game = solo(library, adventure, ready("Hildra Oarbreaker"))
    for _ in range(90):
        state = game.state
        if state.pause or state.contest:
            options = getattr(game.request, "options", None)
            host.play(game, c.Choose(chance.choice(options).id) if options else c.Throw())
        elif not (found := offers(state)):
            game.go_to(1)
        else:
            text = chance.choice(TYPED).format(state.name(state.scene.present[-1]))
            ruled = hear(state, Heard(text)).offers if chance.random() < 0.7 else ()
            typed += bool(ruled)
            host.play(game, *chance.choice(ruled or found).commands)
    assert typed > 10 and listed(game) == []
