"""Playing a whole script: its set-up, then its steps in order."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath
from typing import Annotated, Any

from sixes.actions.arguments import find, names_in
from sixes.actions.scenes import Sheets, bring_in
from sixes.imports.documents import read_document
from sixes.imports.house_rules import house_rules_in
from sixes.imports.nodes import Node
from sixes.imports.scripts.limits import MOST_STEPS, ScriptRun
from sixes.imports.scripts.playing_out import let_go
from sixes.imports.scripts.results import contests_in, result_of
from sixes.imports.scripts.steps import ScriptStep, step_schemas
from sixes.imports.written import Json, Line, Reads, Text, Written, number
from sixes_engine import State
from sixes_engine.commands import Begin, Command, SetHouseRules, SetScene
from sixes_engine.game.state import Scene
from sixes_engine.words import folded


def _steps(listed: Node, _: object) -> tuple[ScriptStep, ...]:
    nodes = listed.items()
    if len(nodes) > MOST_STEPS:
        extra = nodes[MOST_STEPS].within(f"step {MOST_STEPS + 1}")
        raise extra.problem(f"A script can have at most {MOST_STEPS:,} steps. Split it up.")
    return tuple(ScriptStep.read(node, place) for place, node in enumerate(nodes, 1))


class Script(Written):
    """A scene of The Maiden Saga: characters, then steps with their dice."""

    title: Line = ""
    """By default, the file's name."""
    place: Line = ""
    """Where it opens. By default, the title."""
    description: Text = ""
    setting: Text = ""
    """The kind of place, such as dock."""
    seed: Annotated[int, number(-(2**63), 2**63 - 1)] = 6
    """Supplies every throw that is not written down."""
    house_rules: Annotated[Node | None, Reads(lambda node, _: node, {"type": "object"})] = None
    characters: Sheets = ()
    steps: Annotated[tuple[ScriptStep, ...], Reads(_steps, {"type": "array"})]


@dataclass(frozen=True, slots=True)
class Played:
    """`moves` are the accepted commands: one move for the set-up, then one for each step."""

    title: str
    moves: tuple[tuple[Command, ...], ...]
    state: State
    result: dict[str, Any]


def script_schema() -> Json:
    schema = Script.model_json_schema()
    schema["properties"]["steps"]["items"] = {"oneOf": step_schemas(schema.setdefault("$defs", {}))}
    return schema


def play_script(data: bytes, name: str, state: State | None = None) -> Played:
    """Play a script from a new game, or on from `state`. Raises `FileProblem` if any of it cannot be played."""
    document = read_document(data, name)
    if not document.is_mapping:
        raise document.problem('This is not a script. A script has "title:", "characters:" and "steps:".')
    script, run = Script.read(document), ScriptRun(state or State())
    title = script.title or PurePath(name).stem
    with script.blamed():
        _set_up(run, script, title, new=state is None)

    ends, contests = [0, len(run.commands)], []
    for place, step in enumerate(script.steps, 1):
        seen = len(run.events)
        step.play(run)
        if (
            next((each.kind.do for each in script.steps[place:] if not each.may_precede_retaliation), "")
            != "retaliate"
        ):
            with step.fields.node.blamed():
                let_go(run)
        ends.append(len(run.commands))
        contests += contests_in(run.state, run.events[seen:], place)
    moves = tuple(tuple(run.commands[start:end]) for start, end in pairwise(ends))
    return Played(title, moves, run.state, result_of(title, contests, run.state))


def _set_up(run: ScriptRun, script: Script, title: str, new: bool) -> None:
    if new:
        run.play(Begin(script.seed))
    elif script.has("seed") and script.seed != run.state.seed:
        run.foreign_seed = script.at("seed")
    let_go(run)
    if run.state.contest or run.state.pauses:
        raise script.problem("The game is waiting on a throw or a choice. Settle that at the table first.")
    scene = Scene(script.place or title, script.description, folded(script.setting), _old_hands(run.state, script))
    with script.blamed("place" if script.place else "title"):
        run.play(SetScene(scene))
    if script.house_rules and (house := house_rules_in(script.house_rules, run.state.house)) != run.state.house:
        with script.blamed("house_rules"):
            run.play(SetHouseRules(house))
    bring_in(run, script.characters)


def _old_hands(state: State, script: Script) -> tuple[str, ...]:
    """Those already in the game who are in the opening scene: the seated PCs, and whoever the script names."""
    if not state.characters:
        return ()
    names = [node.peek("name") if node.is_mapping else node for node in script.characters]
    for step in script.steps:
        names += [
            name for key in ("by", "against", "to", "meddler") for name in names_in(state, step.fields.get(key))
        ]
    named = [find(state, name.text()) for name in names if name]
    cast = dict.fromkeys(filter(None, (*state.seats, *named)))
    return tuple(who for who in cast if state.characters[who].status != "dead")
