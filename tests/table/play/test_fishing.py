"""Undoing, doing something else and trying again must not get other dice."""

import pytest

from sixes import Host
from sixes.adventure.loading import shipped
from sixes.gm.offers import offers
from sixes.play.starts import solo_opening
from sixes_engine import commands as c
from sixes_engine.events import Chose, Rolled, Threw
from sixes_engine.game.stakes import Effect
from tests.support.engine import npc, pc, staking, start
from tests.support.games import argument, dock_game, ready

MEANWHILE = {
    "the oracle": [c.Consult("Is it raining?")],
    "two oracles and a rest": [c.Consult("Is it late?"), c.Consult("Is it early?"), c.Rest()],
    "the spirits": [c.Join(pc("Wen", magic=True)), c.CallSpirits("wen")],
    "other people's quarrel": [
        c.Join(npc("Cy")),
        c.Join(pc("Di")),
        start("conflict", "di", "cy", attribute="pride"),
    ],
    "another quarrel with him": [argument("wealth", friendly=True)],
    "the same quarrel over something else": [argument(friendly=True, stakes=staking(Effect("passage", "north")))],
    "a renaming": [c.Describe("bo", name="Bosun")],
}


def course(game, moves):
    events = [event for move in moves if move.kind != "offstage" for event in game.history.events(move.number)]
    return [each.dice if isinstance(each, Threw | Rolled) else each.option for each in events if _is_luck(each)]


def _is_luck(event):
    return isinstance(event, Threw | Rolled | Chose)


def settle(host, game):
    while game.state.pause:
        host.play(game, c.Choose(game.request.options[0].id))


@pytest.mark.parametrize("meanwhile", MEANWHILE)
@pytest.mark.parametrize("seed", range(4))
def test_the_same_contest_throws_the_same_dice_whatever_is_done_first(library, seed, meanwhile):
    game, host = dock_game(library, seed, guile=9, glory=2), Host(library)
    first = course(game, host.play(game, argument()))
    game.undo()
    for command in MEANWHILE[meanwhile]:
        host.play(game, command)
        settle(host, game)
    game.play(c.Rest())
    assert course(game, host.play(game, argument())) == first and len(first) > 3


def test_a_second_try_on_one_branch_has_dice_of_its_own(library):
    game = dock_game(library)
    tries = [course(game, [game.play(c.Rest(), argument(friendly=True))])[0] for _ in range(5)]
    assert len(set(tries)) == 5


def test_a_question_to_the_oracle_keeps_its_answer_until_it_is_asked_again(library):
    game = dock_game(library)
    first = course(game, [game.play(c.Consult("Is it locked?"))])
    game.undo()
    game.play(c.Consult("Is it raining?"))
    assert course(game, [game.play(c.Consult("is it  LOCKED?"))]) == first
    assert course(game, [game.play(c.Consult("Is it locked?"))]) != first


@pytest.mark.parametrize("seed", range(4))
def test_every_way_at_a_matter_gets_that_matters_dice(library, seed):
    opening = solo_opening(shipped()["port-ergan"], [ready("Oily Jansen")], 2, seed)
    game, host, firsts = library.start("Dock", [("play", opening)]), Host(library), set()
    ways = [each.label for each in offers(game.state) if each.side]
    for number, label in enumerate(ways):
        game.go_to(1)
        for question in range(number):
            host.play(game, c.Consult(f"Is it omen {question}?"))
        host.play(game, c.Describe("irqual", name=f"Pirate {number}"))
        label = label.replace("Irqual", f"Pirate {number}")
        moves = host.play(game, *next(each for each in offers(game.state) if each.label == label).commands)
        firsts.add(course(game, moves)[0])
    assert len(ways) > 1 and len(firsts) == 1
