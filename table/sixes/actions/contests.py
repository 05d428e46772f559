"""Actions that go to the dice."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from sixes.actions.action import Action, scripted_by
from sixes.actions.arguments import (
    ATTRIBUTE,
    NAMES,
    Attributes,
    Ids,
    Someone,
    Staked,
    by_person,
    names_in,
    nearest,
    read_id,
)  # fmt: skip
from sixes.actions.asking import Choice, Choices, anyone, titled
from sixes.actions.captivity import Placing
from sixes.actions.forces import force_named, vessels
from sixes.imports.nodes import Node, keyed
from sixes.imports.problems import quoted
from sixes.imports.written import TEXT, Flag, Reads, number
from sixes.play.run import Run
from sixes_engine import commands as c
from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.game.contest import Kind, Party, Terms
from sixes_engine.game.stakes import Stakes
from sixes_engine.game.things import Obstacle
from sixes_engine.rules.captivity.obstacles import resistance_of

Starters = Annotated[Ids, Choices("Started by", anyone)]
Means = Annotated[Attribute | None, ATTRIBUTE, Choice("Attribute", titled(lambda _: ADDITIONAL), "The chooser's")]
Bonuses = Annotated[Mapping[str, int], by_person(number())]

# The arguments that are the terms' own fields, under the same names.
_TERMS = ("attribute", "allowed", "friendly", "temper", "bonus", "per_six", "threaten", "getaway", "meddler")


class ContestAction(Action):
    kind: ClassVar[Kind]

    stakes: Staked | None = None
    says: Annotated[Mapping[str, str], by_person(Reads(lambda node, _: node.text(), TEXT))] = Field(
        default_factory=dict
    )
    friendly: Flag = False

    def terms(self, by: Party, against: Party) -> Terms:
        own: dict[str, Any] = {name: getattr(self, name) for name in _TERMS if name in type(self).model_fields}
        return Terms(self.kind, by, against, self.stakes.stakes if self.stakes else Stakes(), said=self.says, **own)


class BetweenPeople(ContestAction):
    by: Starters
    against: Annotated[Ids, Choices("Against", anyone)]
    attribute: Means = None
    bonus: Bonuses = Field(default_factory=dict)

    def perform(self, run: Run) -> None:
        run.play(c.Start(self.terms(Party(self.by), Party(self.against))))


class Assassinate(BetweenPeople, do="assassinate"):
    """An attempt on someone's life."""

    kind: ClassVar[Kind] = "assassination"


class BetweenGroups(BetweenPeople):
    leader: Ids = ()
    meddler: Someone = None
    temper: Flag = True
    getaway: Flag = False

    def perform(self, run: Run) -> None:
        led = [[who for who in self.leader if who in side] for side in (self.by, self.against)]
        if len(self.leader) != sum(map(bool, led)):
            raise self.problem("Name at most one leader for each side, from among its members.", "leader")
        by, against = (Party(side, *who) for side, who in zip((self.by, self.against), led, strict=True))
        run.play(c.Start(self.terms(by, against)))


class Combat(BetweenGroups, do="combat"):
    """A fight with weapons."""

    kind: ClassVar[Kind] = "combat"


class Conflict(BetweenGroups, do="conflict"):
    """An argument, a trick or a scuffle."""

    kind: ClassVar[Kind] = "conflict"

    allowed: Attributes = ()


class Capture(BetweenGroups, do="capture"):
    """A fight to take someone alive."""

    kind: ClassVar[Kind] = "capture"

    allowed: Attributes = ()
    threaten: Flag = False


class Retaliate(Action, do="retaliate", any_time=True):
    """The losers of the last contest, or those in `by`, pay Glory for another."""

    attribute: Annotated[Attribute, ATTRIBUTE]
    by: Ids = ()
    against: Ids = ()
    stakes: Staked | None = None

    def perform(self, run: Run) -> None:
        pause = run.state.pause
        if pause is None or pause.topic != "retaliate":
            raise self.problem(
                "Nobody can retaliate here. It must follow straight on a contest that was not a friendly, and "
                "takes a free loser with Glory and points to spend. (Rule: Retaliation.)"
            )
        victors = pause.terms.against.members
        if self.against and set(self.against) != set(victors):
            raise self.problem(f"A retaliation is against the winners: name {run.state.names(victors)}.", "against")
        stakes = self.stakes.stakes if self.stakes else None
        run.play(c.Choose(self.attribute, scripted_by(run.state), stakes=stakes, who=self.by))


class Escape(ContestAction, Placing, do="escape", asks=("by", "obstacle", "attribute")):
    """Faces the obstacle of that name, as worn as it was left, or a new one."""

    kind: ClassVar[Kind] = "escape"

    by: Starters
    attribute: Means = None
    bonus: Bonuses = Field(default_factory=dict)
    search: Flag | None = None
    getaway: Flag = False

    def perform(self, run: Run) -> None:
        barrier = self._faced(run)
        search = not set(self.by) <= set(barrier.searched) if self.search is None else self.search
        run.play(c.Start(replace(self.terms(Party(self.by), Party(thing=barrier.id)), search=search)))

    def _faced(self, run: Run) -> Obstacle:
        state = run.state
        holds = tuple(
            dict.fromkeys((*(who for who in self.by if state.characters[who].status == "captive"), *self.holds))
        )
        named = (each for each in state.obstacles.values() if keyed(each.name) == keyed(self.obstacle))
        known = [each for each in named if set(holds) <= set(each.holds)]
        # One that this run has beaten is still meant, so that it cannot be beaten again for more Glory.
        beaten = [each for each in known if each != run.before.obstacles.get(each.id)]
        if not (found := next(iter([each for each in known if each.left] or beaten), None)):
            return list(run.play(self.placing(state, holds)).state.obstacles.values())[-1]
        if any(map(self.has, ("resistance", "heights", "makers", "inside"))):
            resistance = resistance_of(state.tables, self.placing(state, holds))
            if resistance != found.resistance:
                raise self.problem(
                    f"The {found.name} is already there, with a resistance of {found.resistance}, "
                    f"not {resistance}. Name it alone, or give the new one another name.",
                    "obstacle",
                )
        return found


# A force and then any characters with it. It is read in turn, since naming a vessel may bring one up.
ForceSide = Annotated[Node, Reads(lambda node, _: node, NAMES)]


class BetweenForces(ContestAction):
    by: ForceSide
    against: ForceSide

    def perform(self, run: Run) -> None:
        by = _party(run, self.by, None)
        run.play(c.Start(self.terms(by, _party(run, self.against, by.thing))))


class Battle(BetweenForces, do="battle"):
    """Two armies meet."""

    kind: ClassVar[Kind] = "battle"


class Bombard(BetweenForces, do="bombard"):
    """Fires on a ship or fortress."""

    kind: ClassVar[Kind] = "bombardment"

    per_six: Annotated[int, number(1)] = 1


class Storm(BetweenForces, do="board"):
    """Boards a ship with no bombardment."""

    kind: ClassVar[Kind] = "combat"

    bonus: Bonuses = Field(default_factory=dict)


def _party(run: Run, node: Node, enemy: str | None) -> Party:
    """A ship or fortress of the tables need not have been mustered."""
    if not (names := names_in(run.state, node)):
        raise node.wrong("an army, ship or fortress")
    first, members = names[0], tuple(read_id(name, run) for name in names[1:])
    if force := force_named(run, first, enemy):
        return Party(members, thing=force)
    vessel = next((each for each in vessels(run.state) if keyed(each) == keyed(first.text())), None)
    if vessel is None:
        forces = [each.name for each in run.state.forces.values() if each.id != enemy]
        known = nearest(first.text(), [*forces, *map(str.capitalize, vessels(run.state))])
        raise first.problem(f"A side starts with its army, ship or fortress, not {quoted(first.text())}. {known}")
    with node.blamed():
        return Party(members, thing=list(run.play(c.Muster(vessel=vessel, members=members)).state.forces)[-1])
