import random
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.keyless_reader import cases
from sixes.adventure.loading import shipped
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.offers import offers
from sixes.gm.typed_actions import situation_of
from tests.support.toll_bridge import Table

DEVELOPMENT = Path(__file__).parents[4] / "fixtures/actions/development.yaml"


def typed_game(library, adventure, seed, moves):
    """Type actions at random, at whoever is there, and count the contests that come of them."""
    lot, actions, contests = random.Random(seed), list(cases(DEVELOPMENT)), 0
    players = lot.sample(["Hildra Oarbreaker", "Oily Jansen", "Talithea"], 1 + seed % 2)
    table = Table(library, *players, seed=seed, adventure=adventure, rivals=2)
    for _ in range(moves):
        if table.progress.ending or not table.progress.players:
            break
        ruling, people = table.rule(lot.choice(actions)[1]["text"]), situation_of(table.progress).people
        intent = lot.choice(ruling.answers)[1] if ruling.answers else ruling.intent
        if ruling.prizes and lot.random() < 0.5:
            intent = replace(intent, target=lot.choice(people).id, prize=lot.choice(list(ruling.prizes)))
        ruling = replace(table.heard, intent=intent).ruling(table.state, together=lot.random() < 0.5)
        assert ruling.words and offers(table.state)
        offer = lot.choice(ruling.offers if ruling.offers and lot.random() < 0.7 else offers(table.state))
        contests += offer in ruling.offers and bool(offer.terms)
        table.take(offer)
    return contests


@pytest.mark.parametrize("adventure", [*shipped().values(), OPEN_ROAD], ids=lambda each: each.id)
def test_whatever_is_typed_the_game_goes_on(library, adventure):
    assert sum(typed_game(library, adventure, seed, 20) for seed in (0, 1)) > 0
