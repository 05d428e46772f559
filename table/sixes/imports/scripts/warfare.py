"""The steps for armies, ships and fortresses."""

from collections.abc import Callable
from typing import get_args

from sixes.imports.nodes import Fields, Node, keyed
from sixes.imports.parties.sheets import read_people
from sixes.imports.problems import quoted
from sixes.imports.scripts.answers import read_cues
from sixes.imports.scripts.contests import read_terms
from sixes.imports.scripts.cues import play_out
from sixes.imports.scripts.stage import Stage, nearest
from sixes_engine.commands import Acquired, Arm, Muster, Start
from sixes_engine.game.contest import Kind, Party
from sixes_engine.game.things import Train
from sixes_engine.refusal import MOST_TROOPS

TRAIN = ("armament", "pieces", "rounds", "elephants", "horses", "camels", "how")


def muster(stage: Stage, step: Fields) -> None:
    tables = stage.state.tables
    vessel = step["vessel"].word(_vessels(stage), "ship or fortress") if "vessel" in step else None
    if vessel is None and "points" in step:
        raise step["points"].problem('"points" has no effect on an army. Give "soldier" and "size" instead.')
    command = Muster(
        step.line("name"),
        vessel,
        read_people(step["people"], tables) if "people" in step or not vessel else None,
        step["size"].number(1, MOST_TROOPS) if "size" in step or not vessel else None,
        step.number("soldier", None, least=1),
        step.number("points", None, least=1),
        stage.people(step.get("with")),
    )
    force = _mustered(stage, command, step.node)
    if any(key in step for key in TRAIN):
        _arm(stage, step, force)


def arm(stage: Stage, step: Fields) -> None:
    names = stage.names(step["by"])
    force = _force(stage, names[0]) if len(names) == 1 else None
    if force is None:
        known = nearest(names[0].text() if names else "", (each.name for each in stage.state.forces.values()))
        raise step["by"].problem(f"Name one force that has been mustered. {known}")
    _arm(stage, step, force)


def _arm(stage: Stage, step: Fields, force: str) -> None:
    train = Train(
        step["armament"].word(stage.state.tables.armaments, "armament"),
        step.number("pieces", 1, least=1),
        *(step.number(key, 0) for key in ("rounds", "elephants", "horses", "camels")),
    )
    how: Acquired = step["how"].word(get_args(Acquired), "way to get armament") if "how" in step else "make"
    stage.do(Arm(force, train, how), step["armament"])


def clash(kind: Kind) -> Callable[[Stage, Fields], None]:
    def start(stage: Stage, step: Fields) -> None:
        by = _party(stage, step["by"], None)
        against = _party(stage, step["against"], by.thing)
        play_out(stage, Start(read_terms(stage, step, kind, by, against)), read_cues(stage, step))

    return start


def _party(stage: Stage, node: Node, enemy: str | None) -> Party:
    """A force, then any characters with it. A ship or fortress of the tables need not have been mustered."""
    names = stage.names(node)
    if not names:
        raise node.wrong("an army, ship or fortress")
    first, members = names[0], tuple(map(stage.person, names[1:]))
    if force := _force(stage, first, enemy):
        return Party(members, thing=force)
    vessel = next((each for each in _vessels(stage) if keyed(each) == keyed(first.text())), None)
    if vessel is None:
        forces = [each.name for each in stage.state.forces.values() if each.id != enemy]
        known = nearest(first.text(), [*forces, *map(str.capitalize, _vessels(stage))])
        raise first.problem(f"A side starts with its army, ship or fortress, not {quoted(first.text())}. {known}")
    return Party(members, thing=_mustered(stage, Muster(vessel=vessel, members=members), node))


def _force(stage: Stage, name: Node, enemy: str | None = None) -> str | None:
    """The latest force of this name, unless it was lost before the script began."""
    for force in reversed(list(stage.state.forces.values())):
        lost = force.fate not in ("ready", "breached") and force == stage.before.forces.get(force.id)
        if keyed(force.name) == keyed(name.text()) and force.id != enemy and not lost:
            return force.id
    return None


def _vessels(stage: Stage) -> list[str]:
    return [*stage.state.tables.ships, *stage.state.tables.fortresses]


def _mustered(stage: Stage, command: Muster, at: Node) -> str:
    stage.do(command, at)
    return list(stage.state.forces)[-1]
