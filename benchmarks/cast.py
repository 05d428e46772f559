"""Measure how cost grows with the size of the cast. Exits with 1 if the goal is missed.

Usage: uv run python -m benchmarks.cast      (takes about ten minutes)
"""

import gc
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from multiprocessing import get_context

from sixes.cast import make_npc, ready_made
from sixes.play.history import History
from sixes.play.library import Library, local_time
from sixes.play.records import Move
from sixes.play.run import Run
from sixes.storage.codec import dump_commands, dump_events
from sixes.transcripts.archive import read_archive
from sixes.transcripts.exporting import export
from sixes.transcripts.importing import import_game
from sixes.transcripts.verifying import verify
from sixes_engine import State, request
from sixes_engine.commands import Begin, Choose, Command, Join, Record, Rest, SetScene, Start
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Fact
from sixes_engine.game.state import Scene
from sixes_engine.requests import Pick

SIZES = (200, 2_000, 20_000)
GOAL = 12
_TO_A_SCENE = 5
_HERO = ready_made()[0].character

Moves = Iterator[list[Command]]


def people(count: int) -> Iterator[Join]:
    sheets = [make_npc("hai", "guard", seed) for seed in range(20)]
    return (Join(replace(sheets[at % 20], id=f"guard-{at}", name=f"Guard {at}")) for at in range(count))


def crowd(count: int) -> Moves:
    """Everyone joins one scene."""
    return ([join] for join in people(count))


def campaign(count: int) -> Moves:
    """Each joins, goes into the ledger and argues with the PC. After every few there is a rest and a new scene."""
    for at, join in enumerate(people(count)):
        who = join.character.id
        if at % _TO_A_SCENE == 0:
            yield [Rest(), SetScene(Scene(f"Gate {at}", present=(_HERO.id,)))]
        quarrel = Start(Terms("conflict", Party((_HERO.id,)), Party((who,)), attribute="guile"))
        yield [join, Record(Fact("", "promise", who, _HERO.id, "to look away")), Rest((_HERO.id,)), quarrel]


def exported(moves: Moves) -> bytes:
    """The game's JSON, without tellings, which cost the same whoever else is in the game."""
    state, now, stored = State(), local_time(), list[Move]()
    for commands in ([Begin(1), Join(_HERO)], *moves):
        run = Run(state).play(*commands).throw_on()
        while isinstance(asked := request(run.state), Pick):
            run.play(Choose(asked.options[0].id, "policy")).throw_on()
        state, texts = run.state, (dump_commands(run.commands), dump_events(run.events))
        stored.append(Move(len(stored) + 1, len(stored), now, "play", *texts))
    library = Library(saved=False)
    with library.store.create("cast", "A cast", now) as writer:
        writer.add_moves(stored)
        writer.set_head(len(stored), len(stored), now)
    return export(library.open("cast"), "json").encode()


def seconds(job: Callable[[], object], times: int) -> float:
    """The least processor time of several runs. What was made before them is kept from the garbage collector."""
    gc.collect()
    gc.freeze()
    taken = []
    for _ in range(times):
        start = time.process_time()
        job()
        taken.append(time.process_time() - start)
    return min(taken)


def seconds_to_open(moves: list[Move]) -> float:
    """Once, in a new process, as a game is opened. A few moves go first, to leave out what is only set up once."""

    def opened(count: int) -> State:
        history = History()
        history.add(moves[:count], (), ())
        return history.state(count)

    opened(20)
    return seconds(lambda: opened(len(moves)), 1)


def costs(data: bytes, times: int) -> dict[str, float]:
    archive = read_archive(data, "cast.json")
    game = import_game(Library(saved=False), archive, "cast.json")
    assert game.state.characters  # Opened now, so that the export does not pay for it.
    jobs: dict[str, Callable[[], object]] = {
        "verify": lambda: verify(archive),
        "export": lambda: export(game, "md"),
        "import": lambda: import_game(Library(saved=False), archive, "cast.json"),
    }
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        opening = min(pool.map(seconds_to_open, [list(game.history.moves.values())] * times, chunksize=1))
    return {"open": opening} | {name: seconds(job, times) for name, job in jobs.items()}


def main() -> int:
    missed = False
    for kind in (crowd, campaign):
        found = [costs(exported(kind(size)), 2 if size == SIZES[-1] else 5) for size in SIZES]
        for job in found[0]:
            ratios = [large[job] / small[job] for small, large in pairwise(found)]
            missed |= max(ratios) > GOAL
            times = ", ".join(f"{size:,}: {each[job]:.3f} s" for size, each in zip(SIZES, found, strict=True))
            growth = " and ".join(f"{ratio:.1f}" for ratio in ratios)
            print(f"{kind.__name__:9}{job:7}{times}; {growth} times{'  MISSED' * (max(ratios) > GOAL)}", flush=True)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
