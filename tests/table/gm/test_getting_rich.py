"""A player with loaded dice searches for anything that pays again and again."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.adventure.open_road.threads import ripe, take_note, with_thread
from sixes.adventure.progress import Progress
from sixes.adventure.schema import Site
from sixes.gm.arrival import stage
from sixes.gm.autoplay import autoplay
from sixes.gm.director import next_move
from sixes.gm.keyless.hearing import Heard, hear
from sixes.gm.keyless.readings import Reading
from sixes.gm.npc_choices import npc_pick
from sixes.gm.offers import offers
from sixes.gm.prizes import parts
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes_engine import State, request
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.commands import Choose, Record, Throw
from sixes_engine.game.stakes import Fact
from sixes_engine.requests import Pick, Roll
from sixes_engine.words import GOLD
from tests.support.engine import pc

WINNING, IDLE = (6, 6, 5, 4, 3, 2), (5, 5, 4, 4, 3, 3)
PLANS = {"kidnap": "", "theft": "", "deceit": "to be hidden until dawn"}
ROUNDS = 6


def played(state, commands, lose=False):
    """The hero wins every contest, or with `lose` all but a retaliation, and takes whatever is on offer."""
    run = Run(state).play(*commands)
    while True:
        state, asked = run.state, request(run.state)
        if plan := next_move(state):
            run.play(*plan[1])
        elif isinstance(asked, Roll):
            wins = not lose or (state.contest and state.contest.terms.retaliation)
            run.play(Throw((WINNING if ("hero" in asked.who) == bool(wins) else IDLE)[-asked.count :]))
        elif isinstance(asked, Pick):
            options = [each.id for each in asked.options]
            greedy = "ransom" if "ransom" in options else options[asked.topic == "retaliate"]
            run.play(Choose(options[0] if npc_pick(state) else greedy))
        else:
            return state


def moves_in(state):
    """Everything that can be done here, by a name that stays the same, but for leaving."""
    found = {each.label: each for each in offers(state) if each.group != "exit"}
    for who, plan in product(parts(Progress(state)) if found else (), PLANS):
        hearing = hear(state, Heard("I try it", (Reading("contest", "I try it", who, plan, stake=PLANS[plan]),)))
        found |= {} if hearing.remark else {f"{plan} {who}": hearing.offers[0]}
    return found


def worth(state):
    """All the money in the world, with what the hero is owed, and the hero's Glory."""
    owed = sum(f.weights for f in state.facts.values() if (f.kind, f.whom, f.status) == ("debt", "hero", "open"))
    return Counter(
        money=sum(each.purse for each in state.characters.values()) + owed, glory=state.characters["hero"].glory
    )


def scenes(adventure, seed, hero):
    state, seen = Run(State()).play(*solo_opening(adventure, [hero], 0, seed)).state, set()
    for after in (state, *(run.state for _, run in autoplay(state, 40))):
        settled = not (after.contest or after.pauses or next_move(after))
        if settled and offers(after) and (place := (after.scene.key, Progress(after).in_trouble)) not in seen:
            seen.add(place)
            yield after


def timeless(adventure):
    return replace(adventure, rests=100) if adventure.late else adventure


def cycled(state, name, lose):
    """The worth after each round of one move and a rest."""
    for _ in range(ROUNDS):
        for step in (name, "Rest"):
            found = {each.label: each for each in offers(state)}
            if offer := found.get(step) or moves_in(state).get(step):
                state = played(state, offer.commands, lose)
        yield worth(state)


@pytest.mark.parametrize("adventure", [*shipped().values(), OPEN_ROAD], ids=lambda each: each.id)
def test_nothing_in_a_scene_goes_on_paying(adventure):
    hero, paid = pc("Hero", glory=2, **dict.fromkeys(ATTRIBUTES, 14) | {"constitution": 90, "guile": 40}), Counter()
    for state in list(scenes(timeless(adventure), 1, hero))[:3]:
        for name, lose in product((name for name, each in moves_in(state).items() if each.side), (False, True)):
            rounds = list(cycled(state, name, lose))
            paid += rounds[0] - worth(state)
            assert not rounds[-1] - rounds[3], (state.scene.place, name, lose, rounds)
    assert paid["glory"]


def test_a_bystander_tied_up_thirty_times_is_ransomed_once():
    hero = pc("Hero", **dict.fromkeys(ATTRIBUTES, 400))
    state = next(
        each for each in scenes(OPEN_ROAD, 1, hero) if not Progress(each).matters and parts(Progress(each))
    )
    victim = state.characters[next(iter(parts(Progress(state))))]
    before = worth(state)
    for _ in range(30):
        state = played(state, moves_in(state)[f"kidnap {victim.id}"].commands)
    assert len([each for each in state.facts.values() if (each.kind, each.who) == ("debt", victim.id)]) == 1
    assert 0 < (worth(state) - before)["money"] <= victim.full["wealth"] * GOLD


def test_debts_written_in_the_ledger_are_not_paid_out_of_nothing():
    hero = pc("Hero", **dict.fromkeys(ATTRIBUTES, 400))
    state = next(scenes(OPEN_ROAD, 2, hero))
    debtor = state.characters[next(iter(parts(Progress(state))))]
    means = debtor.full["wealth"] * GOLD
    state = Run(state).play(*[Record(Fact("", "debt", debtor.id, "hero", weights=means))] * 12).state
    purse, collected = state.characters["hero"].purse, 0
    for _ in range(12):
        run = Run(state)
        take_note(run)
        if thread := next((each for each in ripe(run.state) if each.kind == "debtor"), None):
            stage(run, with_thread(run, Site("lane", "A lane", "It is quiet."), thread, "hai", 0))
            state = played(run.state, next(each for each in offers(run.state) if each.side).commands)
            collected += 1
    assert collected and state.characters["hero"].purse - purse <= debtor.purse + means
