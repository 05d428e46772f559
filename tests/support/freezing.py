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
from sixes.gm.with_model.campaigns import draw_up
from sixes.play.editing import edit
from sixes.play.run import Run
from sixes.play.starts import solo_opening
from sixes.prep import scenes
from sixes.prep.from_adventures import material
from sixes.story.passages import Aside, Bout, latest
from sixes.story.view import View
from sixes.transcripts.exporting import export
from sixes.transcripts.logs import import_log
from sixes.transcripts.retellings import Retelling, add_take
from sixes.transcripts.sessions import sessions
from sixes_engine import State, request
from sixes_engine.commands import SetHouseRules
from sixes_engine.game.contest import PickTopic, RollTopic
from sixes_engine.tables.book import BOOK
from sixes_engine.view import GM
from sixes_narrator.llm import Model, save_settings
from tests.support.cards import bring, png
from tests.support.fake_provider import MODEL, FakeProvider, contest
from tests.support.game_master import Script, go, meet, record, talk
from tests.support.games import argument, bouts, dock_game, ready, texts
from tests.support.logs import fixture
from tests.support.random_play import plausible, random_game
from tests.support.toll_bridge import Table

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
    notes = [asdict(each) for each in game.history.notes.values()]
    parts = {"branches": branches, "notes": notes, "sessions": [each.date for each in sessions(game)]}
    return json.loads(json.dumps(whole | parts, default=str))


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


def _at_a_real_table(library):
    game = dock_game(library)
    library.rename(game.id, "A real table")
    cards = Path(__file__).parents[2] / "fixtures" / "cards"
    bring(library, game, png(chara=(cards / "mara-v2.json").read_bytes()), "mara.png")
    bring(library, game, (cards / "saltmarsh.json").read_bytes())
    scenes.keep(game, material(shipped()["port-ergan"])[:2], author=MODEL)
    game.play(*scenes.bringing_on(game.state, scenes.prepared(game.view(GM))[0]))
    Host(library).act(game, "result", kind="conflict", by="Ann", against="Irqual", winner="Ann", attribute="guile")
    for kind in get_args(Retelling):
        add_take(game, sessions(game)[0], kind, f"A {kind}", MODEL)
    return import_log(library, fixture("notes.txt"), game)


def _with_a_game_master(library):
    with FakeProvider(script := Script()) as provider:
        adventure = draw_up(Model(provider.settings(), library.home), "Salt", ready("Oily Jansen"), 1)
        table = Table(library, adventure=adventure, rivals=2, settings=provider.settings(context_tokens=8192))
        table.say(script.on("Come with me", contest("Orla", "to have her along", prize="a partner")), "yes")
        table.see_out()
        table.say(script.on("To a hut", go("The eel hut")), script.on("A priest", meet("Brother Ulf")))
        table.say(script.on("Bless me", talk("Brother Ulf"), records=[record("I ask a favour", "find my eels")]))
        dosing = contest("Brother Ulf", prize="they are helpless", pledge="to wake him", difficulty="easy")
        table.say(script.on("I dose him", dosing), "yes")
        table.see_out()
        table.say(script.on("I rob him", contest("Brother Ulf", prize="a thing", what="money; an eel")))
        table.turns.at_once = False
        haggling = contest(
            "Orla", "to have both for one silver", how="haggling", prize="a thing", what="a map; a cork"
        )
        table.say(script.on("One silver", haggling), "yes")
    table.game.note("A summary", "summary")
    library.rename(table.game.id, "With a model")
    return library.open(table.game.id)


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

    games = (pauses, told, solo, _at_a_real_table(library), _with_a_game_master(library))

    folder.mkdir(parents=True)
    library.backup(folder / "sixes.db")
    for game in games:
        (folder / f"{game.info.title.lower().replace(' ', '-')}.json").write_text(
            export(game, "json"), encoding="utf-8"
        )
    expected = {game.info.title: picture(game) for game in games}
    (folder / "expected.json").write_text(json.dumps(expected, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
