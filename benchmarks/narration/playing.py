"""The evaluation's contests, played by the real engine with seeded dice."""

import random
from dataclasses import replace
from pathlib import Path

import yaml

from sixes_engine import State, play, request
from sixes_engine import commands as c
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Effect, Stake, Stakes
from sixes_engine.game.state import Scene
from sixes_engine.requests import Roll
from sixes_narrator.record import records_of


def played():
    """The record of each contest in conflicts.yaml, in order."""
    spec = yaml.safe_load(Path(__file__).with_name("conflicts.yaml").read_text(encoding="utf-8"))
    return [_play(seed, each, spec["characters"]) for seed, each in enumerate(spec["conflicts"], 1)]


def _play(seed, conflict, characters):
    rng, ids = random.Random(seed), {}
    state, _ = play(State(), c.Begin(seed))
    state, _ = play(state, c.SetScene(Scene(conflict["place"])))
    for name in conflict["by"] + conflict["against"]:
        people, pronouns, drive, weapon = characters[name]
        role = "pc" if name in conflict["by"] else "npc"
        sheet = as_written(name, role, people, {each: rng.randint(4, 11) for each in ATTRIBUTES}, drive)
        state, _ = play(state, c.Join(replace(sheet, pronouns=pronouns, gear=(weapon,))))
        ids[name] = sheet.id
    ours, theirs = conflict.get("wants", ("", ""))
    gold = (Effect("gold", weights=conflict["gold"]),) if "gold" in conflict else ()
    terms = Terms(
        conflict.get("kind", "conflict"),
        *(Party(tuple(ids[name] for name in conflict[side])) for side in ("by", "against")),
        Stakes(Stake(ours, gold), Stake(theirs), conflict.get("summary", "")),
        attribute=conflict.get("attribute"),
    )
    before, command, events = state, c.Start(terms), []
    while True:
        state, more = play(state, command)
        events += more
        if records := records_of(before, events):
            return records[0]
        asked = request(state)
        command = c.Throw() if isinstance(asked, Roll) else c.Choose(asked.options[0].id)


def dice_log(record, brief):
    """The contest as a table would paste it into a chat."""

    def side(name):
        return " and ".join(actor.name for actor in brief.cast if actor.side == name)

    lines = [f"Place: {brief.place}", f"A {brief.kind}: {side('by')} against {side('against')}."]
    lines += [f"Stakes: {brief.stakes}"] if brief.stakes else []
    lines += [
        f"Stake for {side(name)}: {want}" for name, want in zip(("by", "against"), brief.wants, strict=True) if want
    ]
    attribute = None
    for cast in record.throws:
        if cast.before.attribute != attribute:
            attribute = cast.before.attribute
            lines.append(f"Attribute: {attribute}")
        lines.append(f"{side(cast.threw.side)}: {len(cast.threw.sixes)} hits")
    return "\n".join([*lines, f"Result: {brief.verdict}", *brief.outcomes])
