"""Whether things from a campaign's first moves are in the prompts when they come up 2,000 moves later.

Usage: uv run python -m benchmarks.game_master.memory [development]      (exits with 1 if the goal is missed)

A scripted server plays the things of a set on the dock at Port Ergan, and records no fact about them. The
computer then plays on along the open road. A thing counts if the prompt that answers the later line holds it.
Each later line is tried alone, and with words to look up: those of the set, or else, if OPENAI_BASE_URL and
SIXES_MODEL name a model, those of its ruling on the line.
"""

import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks import campaigns
from sixes.adventure.open_road import OPEN_ROAD
from sixes.gm.arrival import beginning
from sixes.gm.turns import Turns
from sixes.gm.with_model.limits import Declined
from sixes.gm.with_model.ruling import rule
from sixes.play.host import Host
from sixes.play.library import Library
from sixes.play.starts import adventures, solo_opening, suited
from sixes_engine.view import PLAYERS_WITHOUT_GM
from sixes_narrator.llm import Model, load_settings, save_settings
from tests.support.fake_provider import FakeProvider
from tests.support.game_master import NARRATE, Script, talk

CONTEXT, FIRST_MOVES, LATER, GOAL = 8192, 50, 2000, 19


def main() -> int:
    file = Path(__file__).parent / f"memory_{sys.argv[1] if sys.argv[1:] else 'held_out'}.yaml"
    things, script = yaml.safe_load(file.read_bytes()), Script()
    with tempfile.TemporaryDirectory() as home, FakeProvider(script) as provider:
        named = replace(load_settings(Path(home)), context_tokens=CONTEXT, wait_seconds=1200)
        save_settings(Path(home), provider.settings(context_tokens=CONTEXT))
        library, adventure = Library(Path(home)), adventures()[0]
        game = library.start("Memory", [("play", solo_opening(adventure, [suited(adventure)], 2, 1))])
        turns = Turns(host := Host(library), game)
        for each in things:
            step = talk("Dorrin") if each["by"] == "person" else NARRATE
            turns.say(script.on(each["typed"], step, story=each["reply"], says=each["reply"]))
            host.wait()
        assert 2 * len(things) < game.info.head <= FIRST_MOVES, host.queue.notices
        game.play(*beginning(game.state, OPEN_ROAD))
        campaigns.play_on(game, LATER)
        host.carry_on(game, consult=False)
        host.wait()
        late, alone, found, seconds = game.info.head, 0, 0, []
        view = game.view(PLAYERS_WITHOUT_GM)

        def comes_up(thing: dict[str, str], words: str) -> bool:
            game.go_to(late)
            first, started = len(provider.requests), time.perf_counter()
            turns.say(script.on(thing["later"], {"do": "answer"}, look_up=words))
            host.wait()
            seconds.append(time.perf_counter() - started)
            answering = next(e.prompt for e in provider.requests[first:] if e.task == "Telling")
            return thing["needle"].casefold() in answering.casefold()

        for each in things:
            words = "" if named.ready else each.get("look_up", "")
            if named.ready:
                with suppress(Declined):
                    words = rule(Model(named, Path(home)), view, each["later"]).look_up
            alone += comes_up(each, "")
            found += (hit := comes_up(each, words))
            if not hit:
                print(f"Missed: {each['later']}")
        largest = max(call.prompt_tokens for _, call in game.calls())
    print(f"After move {late:,}: {found} of {len(things)} (goal {GOAL}), and {alone} by the line's words alone.")
    print(f"The largest prompt: {largest:,} tokens.")
    print(f"The first turn took {seconds[0]:.2f} s, and the slowest after it {max(seconds[1:]):.2f} s.")
    return int(found < GOAL)


if __name__ == "__main__":
    raise SystemExit(main())
