"""The steps for captives and assassins: fates, ransoms, obstacles, escapes, contracts and getaways."""

from dataclasses import replace

from sixes.imports.amounts import read_money
from sixes.imports.nodes import Fields, keyed
from sixes.imports.parties.sheets import read_people
from sixes.imports.problems import quoted
from sixes.imports.scripts.answers import read_cues
from sixes.imports.scripts.contests import read_terms
from sixes.imports.scripts.cues import Answer, Cues, play_out
from sixes.imports.scripts.stage import Stage
from sixes_engine.commands import Dash, DecideFate, GetAway, PayRansom, PlaceObstacle, Start, TakeContract
from sixes_engine.game.contest import Party
from sixes_engine.game.things import Obstacle
from sixes_engine.rules.captivity.obstacles import resistance_of

MAKE = ("resistance", "heights", "makers", "inside")


def fate(stage: Stage, step: Fields) -> None:
    if "fate" not in step:
        raise step.node.problem('"fate" is missing. Give hold, ransom, rob, free or execute.')
    play_out(stage, DecideFate(stage.person(step["captive"])), read_cues(stage, step))


def execute(stage: Stage, step: Fields) -> None:
    captive = stage.state.characters[stage.person(step["captive"])]
    captivity = captive.condition.captivity
    if not (captive.condition.hunted and captivity and captivity.nights):
        raise step.node.problem(
            "Only an assassin who was caught can be executed, and only after a rest. (Rule: Assassination.)"
        )
    play_out(stage, DecideFate(captive.id), Cues(step, [Answer(step["do"], "captive", "execute", "")]))


def ransom(stage: Stage, step: Fields) -> None:
    weights = read_money(step["gold"]) if "gold" in step else None
    stage.do(PayRansom(stage.person(step["captive"]), stage.anyone(step.get("by")), weights), step.node)


def obstacle(stage: Stage, step: Fields) -> None:
    stage.do(_placing(stage, step, stage.people(step.get("holds"))), step.node)


def escape(stage: Stage, step: Fields) -> None:
    members = stage.people(step["by"])
    barrier = _faced(stage, step, members)
    terms = read_terms(stage, step, "escape", Party(members), Party(thing=barrier.id))
    search = step.flag("search", not set(members) <= set(barrier.searched))
    if step.flag("back_down") and not search:
        raise step["back_down"].problem("One can back down only after a search. Remove this step. (Rule: Escape.)")
    play_out(stage, Start(replace(terms, search=search)), read_cues(stage, step))


def _faced(stage: Stage, step: Fields, members: tuple[str, ...]) -> Obstacle:
    """The obstacle of this name that is already in their way, or else a new one."""
    state, name = stage.state, keyed(step["obstacle"].line())
    captives = [who for who in members if state.characters[who].status == "captive"]
    holds = tuple(dict.fromkeys((*captives, *stage.people(step.get("holds")))))
    known = [
        each for each in state.obstacles.values() if keyed(each.name) == name and set(holds) <= set(each.holds)
    ]
    standing = [each for each in known if each.left]
    # One that this script has beaten is still meant, so that it cannot be beaten again for more Glory.
    beaten = [each for each in known if each != stage.before.obstacles.get(each.id)]
    if not standing and not beaten:
        stage.do(_placing(stage, step, holds), step.node)
        return list(stage.state.obstacles.values())[-1]
    found = (standing or beaten)[0]
    if any(key in step for key in MAKE):
        with step.node.blamed():
            resistance = resistance_of(state.tables, _placing(stage, step, holds))
        if resistance != found.resistance:
            raise step["obstacle"].problem(
                f"The {found.name} is already there, with a resistance of {found.resistance}, not {resistance}. "
                "Name it alone, or give the new one another name."
            )
    return found


def _placing(stage: Stage, step: Fields, holds: tuple[str, ...]) -> PlaceObstacle:
    tables, name = stage.state.tables, step["obstacle"].line()
    name = next((known for known in tables.obstacles if keyed(known) == keyed(name)), name)
    row = tables.obstacles.get(name)
    counts = {"heights": row.per_height, "makers": row.plus_makers_craft, "inside": bool(row.inside)} if row else {}
    for key in MAKE[1:]:
        if key in step and ("resistance" in step or not counts.get(key, True)):
            raise step[key].problem(f"{quoted(key)} has no effect on this obstacle's resistance. Remove it.")
    return PlaceObstacle(
        name,
        holds,
        step.number("resistance", None, least=1),
        step.number("heights", 1, least=1),
        read_people(step["makers"], tables) if "makers" in step else None,
        step.flag("inside"),
    )


def dash(stage: Stage, step: Fields) -> None:
    play_out(stage, Dash(stage.person(step["by"])), read_cues(stage, step))


def contract(stage: Stage, step: Fields) -> None:
    assassin, target = stage.person(step["by"]), stage.person(step["against"])
    stage.do(TakeContract(assassin, target, read_money(step["fee"]), stage.anyone(step.get("patron"))), step.node)


def getaway(stage: Stage, step: Fields) -> None:
    stage.do(GetAway(stage.person(step["by"])), step.node)
