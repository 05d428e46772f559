"""Random play with secrets of every kind planted in it, each holding a word or sum that nothing else does."""

import random
from dataclasses import replace

from sixes.play.run import Run
from sixes_engine import Refused, State
from sixes_engine import commands as c
from sixes_engine.game.stakes import Effect, Fact
from sixes_engine.words import GOLD
from tests.support.engine import npc, pc, staking, start
from tests.support.games import played_out
from tests.support.random_play import plausible

PLOTTERS = (
    pc("Confidant"),
    npc("Killer", guile=12, craft=900, glory=0, purse=0),
    npc("Patron", purse=0, glory=0),
    npc("Sphinx", wisdom=8_431, glory=0, gear=["zqvenom"]),
    replace(npc("Zqlurker", purse=900), calling="zqassassin", offstage=True),
)
IDS = {each.id for each in PLOTTERS}
FROM_THE_START = ("8431", "zqvenom", "Zqlurker", "zqassassin")
PLAYERS_OWN = "zqconfided"


def _contract(run, word, gold):
    """A patron who has half the fee, and later pays the rest or refuses to."""
    run.play(c.Correct("patron", purse=gold * GOLD), c.Join(npc(f"Victim {gold}", constitution=1, glory=0)))
    victim = f"victim-{gold}"
    run.play(c.TakeContract("killer", victim, 2 * gold * GOLD, "patron"))
    run.play(start("assassination", "killer", victim, attribute="craft"), c.Throw((1, 2, 3, 4, 5, 5)))
    run.play(c.Throw((6, 6, 6, 1, 2, 3)), c.GetAway("killer"))
    debt = list(run.state.facts)[-1]
    pays = gold % 2
    run.play(
        c.Correct("patron", purse=gold * GOLD * pays),
        c.CallIn(debt),
        c.Choose("keep" if pays else "break", "policy"),
    )
    return [f"{gold:,} gold", f"{2 * gold:,} gold", *([] if pays else ["Killer bears Patron"])]


def _entry(kind, **rest):
    def plant(run, word, gold):
        run.play(c.Record(Fact("", kind, "sphinx", "patron", word, gold * GOLD * (kind == "debt"), **rest)))
        return [word]

    return plant


def _staked(run, word, gold):
    secret = [Effect("secret", word)]
    stakes = staking(*secret, against=secret)
    played_out(
        run.play(c.Rest(), start("conflict", "sphinx", "patron", stakes=stakes, attribute="pride", temper=False))
    )
    return [word]


def _told(run, word, gold):
    run.play(c.Give("patron", "sphinx", (Effect("secret", word),)))
    return [word]


def _sheet(run, word, gold):
    run.play(c.Correct("sphinx", purse=gold * GOLD, gear=("zqvenom", word)))
    return [word]


def _from_the_wings(run, word, gold):
    run.play(c.Record(Fact("", "grudge", "zqlurker", "confidant", word)), c.Correct("zqlurker", glory=gold))
    run.play(c.Give("zqlurker", "confidant", (Effect("gold", weights=1),)), c.Rest(("zqlurker",)))
    return [word]


PLANTS = (
    _contract, _contract, _staked, _told, _sheet, _from_the_wings, _entry("secret"), _entry("hint"),
    *(_entry(kind, secret=True) for kind in ("debt", "promise", "lore", "passage")),
)  # fmt: skip


def _without_plotters(state):
    """Random play must not bring a plotter on, or have one give up a secret."""
    people = {who: each for who, each in state.characters.items() if who not in IDS and "victim" not in who}
    return replace(state, characters=people)


def plotted(seed, moves_between=8):
    """The plans of a game, and the words and sums in it that only the GM may know."""
    chance, hidden = random.Random(seed), list(FROM_THE_START)
    opening = [c.Begin(seed), *map(c.Join, PLOTTERS), c.Record(Fact("", "secret", "confidant", text=PLAYERS_OWN))]
    plans, state = [("play", opening)], Run(State()).play(*opening).state
    for number, plant in enumerate(chance.sample(PLANTS, len(PLANTS))):
        for _ in range(moves_between):
            try:
                run = played_out(Run(state).play(plausible(chance, _without_plotters(state))))
            except (Refused, KeyError):
                continue
            plans.append(("play", run.commands))
            state = run.state
        run = Run(state)
        hidden += plant(run, f"zqword{number}x", 5_001 + 7 * number)
        plans.append(("play", run.commands))
        state = run.state
    return plans, hidden
