"""A set of contests, each played as a game of its own with seeded dice."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from sixes.play.game import Game
from sixes.play.library import Library
from sixes.play.run import Run
from sixes_engine import State, request
from sixes_engine import commands as c
from sixes_engine.attributes import ATTRIBUTES
from sixes_engine.creation import as_written
from sixes_engine.game.characters import Voice
from sixes_engine.game.contest import Party, Terms
from sixes_engine.game.stakes import Stake, Stakes
from sixes_engine.game.state import Scene
from sixes_engine.requests import Pick

Spec = dict[str, Any]


def played(library: Library, name: str) -> Iterator[tuple[int, Spec, Game]]:
    """Each contest of the set called `name`, with its number and the game that ends with it."""
    spec = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
    for seed, contest in enumerate(spec["contests"], 1):
        yield seed, contest, library.start(str(seed), [("play", _commands(seed, contest, spec["characters"]))])


def _commands(seed: int, contest: Spec, characters: dict[str, Spec]) -> list[c.Command]:
    chance, ids = random.Random(seed), {}
    run = Run(State()).play(c.Begin(seed), c.SetScene(Scene(contest["place"], contest.get("description", ""))))
    for name in contest["by"] + contest["against"]:
        card, role = characters[name], "pc" if name in contest["by"] else "npc"
        points = {each: chance.randint(4, 11) for each in ATTRIBUTES}
        sheet = replace(
            as_written(name, role, card["people"], points, card.get("drive")),
            pronouns=card["pronouns"], gear=(card["weapon"],), calling=card.get("calling", ""),
            voice=Voice(card.get("manner", "")),
        )  # fmt: skip
        run.play(c.Join(sheet))
        ids[name] = sheet.id
    terms = Terms(
        contest.get("kind", "conflict"),
        *(Party(tuple(ids[name] for name in contest[side])) for side in ("by", "against")),
        Stakes(*map(Stake, contest.get("wants", ("", ""))), contest.get("summary", "")),
        attribute=contest.get("attribute"),
        temper=contest.get("temper", True),
    )
    if "plan" in contest:
        run.play(c.Say(contest["plan"], terms.by.members[0], "action"))
    run.play(c.Start(terms))
    while run.state.contest:
        asked = request(run.state)
        run.play(c.Choose(asked.options[0].id) if isinstance(asked, Pick) else c.Throw())
    return run.commands
