"""Actions of war between contests: raising armies, ships and fortresses, and arming them."""

from typing import Annotated

from pydantic import Field

from sixes.actions.action import Action
from sixes.actions.arguments import A_PEOPLE, NAMES, Ids, names_in, nearest
from sixes.actions.asking import Choice, Choices, Count, Earlier, Words, anyone_free, fixed, titled
from sixes.imports.nodes import Node, keyed
from sixes.imports.written import TEXT, Line, Reads, Written, number, word
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine import commands as c
from sixes_engine.game.things import Train
from sixes_engine.refusal import MOST_TROOPS
from sixes_engine.rules.war.forces import horses_needed
from sixes_engine.words import capital

_WAYS = {"make": "Made", "buy": "Bought", "capture": "Captured", "bribe": "By bribes", "threat": "By threats"}


def vessels(state: State, earlier: Earlier | None = None) -> dict[str, str]:
    rows = {**state.tables.ships, **state.tables.fortresses}
    return {name: f"{capital(name)} ({row.points} points)" for name, row in rows.items()}


def force_named(run: Run, name: Node, enemy: str | None = None) -> str | None:
    """The latest force of this name or id, unless it was lost before the run began."""
    for force in reversed(list(run.state.forces.values())):
        lost = force.fate not in ("ready", "breached") and force == run.before.forces.get(force.id)
        if (keyed(force.name) == keyed(name.text()) or force.id == name.text()) and force.id != enemy and not lost:
            return force.id
    return None


def _read_force(node: Node, run: Run) -> str:
    names = names_in(run.state, node)
    if len(names) == 1 and (force := force_named(run, names[0])):
        return force
    known = nearest(names[0].text() if names else "", (each.name for each in run.state.forces.values()))
    raise node.problem(f"Name one force that has been mustered. {known}")


def _standing(state: State, earlier: Earlier) -> dict[str, str]:
    forces = reversed(list(state.forces.values()))
    return {each.id: each.name for each in forces if each.fate in ("ready", "breached")}


class Arming(Written):
    armament: Annotated[
        str,
        Reads(lambda node, run: node.word(run.state.tables.armaments, "armament"), TEXT),
        Choice("Armament", titled(lambda state: state.tables.armaments)),
    ] = ""
    how: Annotated[c.Acquired, word(_WAYS, "way to get armament"), Choice("How it was got", fixed(_WAYS))] = "make"
    pieces: Annotated[int, number(1), Count("Pieces", 1)] = 1
    rounds: Annotated[int, number(), Count("Rounds", 0, 0)] = 0
    elephants: Annotated[int, number(), Count("Elephants", 0, 0)] = 0
    horses: Annotated[int, number(), Count("Horses", 2, 0)] = 0
    camels: Annotated[int, number(), Count("Camels", 0, 0)] = 0

    @property
    def train(self) -> Train:
        return Train(self.armament, self.pieces, self.rounds, self.elephants, self.horses, self.camels)

    def arm(self, run: Run, force: str) -> None:
        if not self.armament:
            raise self.problem('"armament" is missing. Give it a value.')
        with self.blamed("armament"):
            run.play(c.Arm(force, self.train, self.how))


class Muster(
    Action, Arming, do="muster", menu="Muster an army", button="Muster it",
    asks=("people", "name", "size", "soldier", "members"),
):  # fmt: skip
    """Raises an army, or with `vessel` brings up a ship or fortress from the tables."""

    name: Annotated[Line, Words("Name, if any")] = ""
    vessel: Annotated[
        str | None,
        Reads(lambda node, run: node.word(vessels(run.state), "ship or fortress"), TEXT),
        Choice("Kind", vessels),
    ] = None
    people: Annotated[str | None, A_PEOPLE, Choice("People", titled(lambda state: state.tables.peoples))] = None
    size: Annotated[int | None, number(1, MOST_TROOPS), Count("Troops", 100, most=MOST_TROOPS)] = None
    soldier: Annotated[int | None, number(1), Count("A soldier's Combat Points")] = None
    points: Annotated[int | None, number(1), Count("Points")] = None
    members: Annotated[Ids, Choices("Named characters with it", anyone_free), Field(alias="with")] = ()

    def perform(self, run: Run) -> None:
        if self.vessel is None and self.points:
            raise self.problem('"points" has no effect on an army. Give "soldier" and "size" instead.', "points")
        if self.vessel is None and not (self.people and self.size):
            raise self.problem(f'"{"size" if self.people else "people"}" is missing. Give it a value.')
        run.play(c.Muster(self.name, self.vessel, self.people, self.size, self.soldier, self.points, self.members))
        if self.model_fields_set & set(Arming.model_fields):
            self.arm(run, list(run.state.forces)[-1])


class BringUp(
    Muster, do="vessel", menu="Bring up a ship or fortress", button="Bring it up",
    asks=("vessel", "name", "points", "members"),
):  # fmt: skip
    """Brings up a ship or fortress from the tables."""


class Arm(
    Action, Arming, do="arm", menu="Arm a force", button="Arm it",
    lack="There is no army, ship or fortress to arm.", asks=("by", *Arming.model_fields),
):  # fmt: skip
    """Gives a force heavy armament, with beasts to haul it."""

    by: Annotated[str, Reads(_read_force, NAMES), Choice("Force", _standing)]

    def perform(self, run: Run) -> None:
        self.arm(run, self.by)

    def notes(self, state: State) -> list[str]:
        short = horses_needed(state.tables, self.train)
        return [
            f"To march with this takes {short} more horses or camels."
            if short
            else "There are beasts enough to haul it."
        ]
