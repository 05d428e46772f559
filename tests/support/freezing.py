"""Freezing games in the stored format, so that every later release is tested against them.

When the format number rises, and only then: uv run python -m tests.support.freezing fixtures/format-N
"""

import json
import random
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from sixes import Host, Library, Refused
from sixes.adventure.loading import shipped
from sixes.gm.autoplay import autoplay
from sixes.play.editing import edit
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes.story.passages import Aside, Bout, latest
from sixes.story.view import View
from sixes.transcripts.exporting import export
from sixes_engine import State, request
from sixes_engine.commands import SetHouseRules
from sixes_engine.game.contest import PickTopic, RollTopic
from sixes_engine.tables.book import BOOK
from sixes_engine.view import GM
from sixes_narrator.llm import save_settings
from tests.support.fake_provider import FakeProvider
from tests.support.games import argument, bouts, dock_game, ready, texts
from tests.support.random_play import plausible, random_game

TOPICS = {*get_args(PickTopic), *get_args(RollTopic), "turn"}


def topic_of(state):
    return getattr(request(state), "topic", "turn")


def _as_in_format_1(pause):
    """The all-purpose fields that every pause had in format 1, each filled from the field that replaced it."""
    abouts = ("attribute", "meddler", "captive", "finder", "fact", "captor", "fortress")
    return {
        "about": next(filter(None, map(pause.get, abouts)), ""),
        "count": int(next(filter(None, map(pause.get, ("shift", "other_side_next", "hits"))), 0)),
        "side": "against" if pause["topic"] == "threat" else pause.get("side"),
        "terms": pause.get("terms"),
    }


def picture(game):
    """What the game holds at the end of each branch, as plain data. A later release may hold more."""
    branches = {}
    for leaf in game.history.leaves():
        state = game.history.state(leaf)
        parts = {name: value for name, value in asdict(state).items() if name not in ("tables", "marks", "index")}
        parts["scene"] = asdict(state.scene)
        for holder in filter(None, (parts, parts["contest"])):
            holder["pauses"] = [pause | _as_in_format_1(pause) for pause in holder["pauses"]]
        told = list(latest(View(game.history, leaf, GM)))
        branches[str(leaf)] = {
            "asks": topic_of(state),
            "state": parts,
            "lines": [texts(each.take) for each in told if isinstance(each, Bout) and each.take],
            "notes": [each.note.text for each in told if isinstance(each, Aside)],
        }
    takes = sum(map(len, game.history.takes.values()))
    whole = {"head": game.info.head, "moves": len(game.history.moves), "takes": takes, "calls": len(game.calls())}
    return json.loads(json.dumps(whole | {"branches": branches}))


def _shortest_ways(state):
    """For each kind of request, a short run of commands that stops at it."""
    ways = {}
    for seed in range(10_000):
        run, chance = Run(state), random.Random(seed)
        for _ in range(120):
            try:
                run.play(plausible(chance, run.state))
            except Refused:
                continue
            topic = topic_of(run.state)
            if topic not in ways or len(run.commands) < len(ways[topic]):
                ways[topic] = list(run.commands)
        if set(ways) == TOPICS and seed > 200:
            return ways
    raise AssertionError(TOPICS - set(ways))


def freeze(folder):
    library = Library(Path(tempfile.mkdtemp()))
    pauses = library.start("Every pause", [("play", random_game(1, 8))])
    trunk, state = pauses.info.head, pauses.state
    for commands in _shortest_ways(state).values():
        pauses.commit([("play", commands)], after=trunk)

    told, house = dock_game(library, glory=2), BOOK.model_dump(mode="json", exclude_none=True)
    house["gear"]["halberd"] = {"kind": "weapon", "bonus": 7}
    with FakeProvider() as provider:
        save_settings(library.home, provider.settings())
        host = Host(library)
        host.play(told, SetHouseRules(house), argument())
        host.wait()
    edit(told, bouts(told)[0].ref, ["Ann’s own words, “quoted”.", *texts(bouts(told)[0].take)[1:]])
    for kind in ("note", "talk", "secret", "session"):
        told.note(f"A {kind}", kind)

    opening = Run(State()).play(*solo_opening(shipped()["port-ergan"], [ready("Oily Jansen")], 2, seed=1))
    solo = library.start("Solo", [("play", opening.commands), *(plan for plan, _ in autoplay(opening.state, 14))])

    folder.mkdir(parents=True)
    library.backup(folder / "sixes.db")
    for game in (pauses, told, solo):
        (folder / f"{game.info.title.lower().replace(' ', '-')}.json").write_text(
            export(game, "json"), encoding="utf-8"
        )
    expected = {game.info.title: picture(game) for game in (pauses, told, solo)}
    (folder / "expected.json").write_text(json.dumps(expected, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
