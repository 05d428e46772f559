"""Playing a whole script: its set-up, then its steps in order."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath
from typing import Any

from sixes.imports.documents import read_document
from sixes.imports.house_rules import house_rules_in
from sixes.imports.nodes import Fields, Node
from sixes.imports.scripts.contests import let_go
from sixes.imports.scripts.interludes import bring_in
from sixes.imports.scripts.results import contests_in, result_of
from sixes.imports.scripts.stage import Stage
from sixes.imports.scripts.steps import STEPS
from sixes_engine import State
from sixes_engine.commands import Begin, Command, SetHouseRules, SetScene
from sixes_engine.game.state import Scene
from sixes_engine.words import folded

DEFAULT_SEED = 6
MOST_STEPS = 1_000
KEYS = ("title", "place", "description", "setting", "seed", "house_rules", "characters", "steps")


@dataclass(frozen=True, slots=True)
class Played:
    """`moves` are the accepted commands: one move for the set-up, then one for each step."""

    title: str
    moves: tuple[tuple[Command, ...], ...]
    state: State
    result: dict[str, Any]


def play_script(data: bytes, name: str, state: State | None = None) -> Played:
    """Play a script from a new game, or on from `state`. Raises `FileProblem` if any of it cannot be played."""
    document = read_document(data, name)
    if not document.is_mapping:
        raise document.problem('This is not a script. A script has "title:", "characters:" and "steps:".')
    script = document.fields(*KEYS)
    title = script.line("title") or PurePath(name).stem
    steps = _steps(script["steps"])
    stage = Stage(state or State())
    _set_up(stage, script, title, [step for _, step in steps], new=state is None)

    ends, contests = [0, len(stage.commands)], []
    for number, (kind, step) in enumerate(steps, 1):
        seen = len(stage.events)
        STEPS[kind].play(stage, step)
        if next((later for later, _ in steps[number:] if not STEPS[later].waits), None) != "retaliate":
            let_go(stage, step)
        ends.append(len(stage.commands))
        contests += contests_in(stage.state, stage.events[seen:], number)
    moves = tuple(tuple(stage.commands[start:end]) for start, end in pairwise(ends))
    return Played(title, moves, stage.state, result_of(title, contests, stage.state))


def _steps(listed: Node) -> list[tuple[str, Fields]]:
    """Each step's kind and keys. All are checked before any is played."""
    steps = []
    for number, node in enumerate(listed.items(), 1):
        node = node.within(f"step {number}")
        if number > MOST_STEPS:
            raise node.problem(f"A script can have at most {MOST_STEPS:,} steps. Split it up.")
        do = node.peek("do") if node.is_mapping else None
        if do is None:
            raise node.problem('Each step says what is done, as in "- do: conflict" or "- do: rest".')
        kind = do.word(STEPS, "step")
        steps.append((kind, node.within(f"step {number} ({kind})").fields("do", *STEPS[kind].keys)))
    return steps


def _set_up(stage: Stage, script: Fields, title: str, steps: list[Fields], new: bool) -> None:
    seed = script.number("seed", DEFAULT_SEED, -(2**63), 2**63 - 1)
    if new:
        stage.do(Begin(seed), script.node)
    elif seed != stage.state.seed:
        stage.foreign_seed = script.get("seed")
    let_go(stage, script)
    if stage.state.contest or stage.state.pauses:
        raise script.node.problem("The game is waiting on a throw or a choice. Settle that at the table first.")
    place = script.line("place") or title
    scene = Scene(
        place, script.text("description"), folded(script.text("setting")), _old_hands(stage, script, steps)
    )
    stage.do(SetScene(scene), script.get("place") or script.get("title") or script.node)
    if "house_rules" in script:
        house = house_rules_in(script["house_rules"], stage.state.house)
        if house != stage.state.house:
            stage.do(SetHouseRules(house), script["house_rules"])
    bring_in(stage, script.items("characters"))


def _old_hands(stage: Stage, script: Fields, steps: list[Fields]) -> tuple[str, ...]:
    """Those already in the game who are in the opening scene: the seated PCs, and whoever the script names."""
    if not stage.state.characters:
        return ()
    names = [node.peek("name") if node.is_mapping else node for node in script.items("characters")]
    names += [
        name for step in steps for key in ("by", "against", "to", "meddler") for name in stage.names(step.get(key))
    ]
    named = [stage.find(name.text()) for name in names if name]
    cast = dict.fromkeys(filter(None, (*stage.state.seats, *named)))
    return tuple(who for who in cast if stage.state.characters[who].status != "dead")
