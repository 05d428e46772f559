from sixes.play.run import Run, worth_pausing
from sixes_engine.commands import Describe, Throw
from sixes_engine.rules.contest.flight import peril
from tests.support.engine import Game, npc, pc
from tests.support.games import argument, dock_game

OGRE = npc("Bo", constitution=60, power=60, pride=99)


def test_an_attacked_player_can_run_before_the_first_throw():
    game = Game(pc("Ann", constitution=30), OGRE).start("combat", "bo", "ann")
    assert Run(game.state).throw_on().commands == []


def test_resolving_at_once_stops_before_a_throw_that_is_likely_to_kill():
    stops = 0
    for seed in range(30):
        game = Game(pc("Ann", constitution=9, power=40), OGRE, seed=seed).start("combat", "ann", "bo")
        run = Run(game.state).throw_on()
        if run.state.contest:
            stops += 1
            assert run.state.contest.by.constitution <= 3
            assert peril(run.state) >= 0.25
    assert stops >= 28


def test_a_throw_at_an_npc_or_in_an_argument_is_never_waited_for():
    fight = Game(pc("Ann", constitution=1), OGRE).start("combat", "ann", "bo")
    assert not worth_pausing(fight.state)
    assert worth_pausing(fight.do(Throw()).state)
    assert not worth_pausing(Game(pc("Ann", constitution=1), OGRE).argue("ann", "bo").state)


def test_a_correction_in_mid_contest_does_not_set_the_dice_going(library):
    game = dock_game(library)
    game.play(argument(), at_once=False)
    game.play(Describe("bo", revealed=True))
    assert game.state.contest.throws == 0
