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
from sixes.actions.asking import Choice, Choices, Count, Each, Earlier, Tick, anyone, titled
from sixes.actions.captivity import Placing
from sixes.actions.forces import force_named, vessels
from sixes.imports.nodes import Node, keyed
from sixes.imports.problems import quoted
from sixes.imports.written import TEXT, Flag, Reads, number
from sixes.play.run import Run
from sixes_engine import State
from sixes_engine import commands as c
from sixes_engine.attributes import ADDITIONAL, Attribute
from sixes_engine.game.contest import MOST_IN_GROUP, Kind, Party, SideName, Terms
from sixes_engine.game.stakes import Stakes
from sixes_engine.game.things import Force, Obstacle
from sixes_engine.rules.captivity.obstacles import resistance_of

_MOST_BONUSES = 10


def _in_it(earlier: Earlier) -> tuple[str, ...]:
    return (*earlier["by"], *earlier["against"])


def _bonuses(state: State, earlier: Earlier) -> dict[str, Count]:
    return {who: Count(f"Bonus for {state.name(who)}", 0, 0, 999) for who in _in_it(earlier)[:_MOST_BONUSES]}


def _leaders(state: State, earlier: Earlier) -> dict[str, Tick]:
    """A crowd too large to argue as one has its leader already."""
    firsts = (side[0] for side in (earlier["by"], earlier["against"]) if 1 < len(side) <= MOST_IN_GROUP)
    return {who: Tick(f"{state.name(who)} leads, and alone need be persuaded") for who in firsts}


def _bystanders(state: State, earlier: Earlier) -> dict[str, str]:
    here = (state.characters[who] for who in state.scene.present if who not in _in_it(earlier))
    return {each.id: each.name for each in here if not each.is_pc and each.status == "free"}


def _is_hunted(state: State, earlier: Earlier) -> bool:
    return any(state.characters[who].condition.hunted for who in _in_it(earlier))


Starters = Annotated[Ids, Choices("Started by", anyone)]
Means = Annotated[Attribute | None, ATTRIBUTE, Choice("Attribute", titled(lambda _: ADDITIONAL), "The chooser's")]
Bonuses = Annotated[Mapping[str, int], by_person(number()), Each("Bonuses", _bonuses)]
Meddler = Annotated[Someone, Choice("An NPC who may butt in", _bystanders, "Nobody", only_if=_bystanders)]

# The arguments that are the terms' own fields, under the same names.
_TERMS = ("attribute", "allowed", "friendly", "temper", "per_six", "threaten", "getaway", "meddler")


class ContestAction(Action):
    kind: ClassVar[Kind]

    stakes: Staked | None = None
    says: Annotated[Mapping[str, str], by_person(Reads(lambda node, _: node.text(), TEXT))] = Field(
        default_factory=dict
    )
    friendly: Annotated[Flag, Tick("A friendly, for no Glory")] = False
    getaway: Annotated[Flag, Tick("This is the assassin's getaway", True, only_if=_is_hunted)] = False

    def terms(self, by: Party, against: Party) -> Terms:
        own: dict[str, Any] = {name: getattr(self, name) for name in _TERMS if name in type(self).model_fields}
        own["bonus"] = {who: points for who, points in getattr(self, "bonus", {}).items() if points}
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

    getaway: Flag = False


def led_parties(action: Action, by: Ids, against: Ids, leaders: Ids) -> list[Party]:
    led = [[who for who in leaders if who in side] for side in (by, against)]
    if len(leaders) != sum(map(bool, led)):
        raise action.problem("Name at most one leader for each side, from among its members.", "leader")
    return [Party(side, *who) for side, who in zip((by, against), led, strict=True)]


class BetweenGroups(BetweenPeople):
    leader: Ids = ()
    meddler: Meddler = None
    temper: Flag = True

    def perform(self, run: Run) -> None:
        run.play(c.Start(self.terms(*led_parties(self, self.by, self.against, self.leader))))


class Combat(BetweenGroups, do="combat"):
    """A fight with weapons."""

    kind: ClassVar[Kind] = "combat"


class Conflict(BetweenGroups, do="conflict"):
    """An argument, a trick or a scuffle."""

    kind: ClassVar[Kind] = "conflict"

    leader: Annotated[Ids, Each("Leaders", _leaders)] = ()
    temper: Annotated[Flag, Tick("Tempers can be lost", True)] = True
    allowed: Annotated[
        Attributes, Choices("Attributes that make sense", titled(lambda _: ADDITIONAL), "All eight")
    ] = ()


class Capture(BetweenGroups, do="capture"):
    """A fight to take someone alive."""

    kind: ClassVar[Kind] = "capture"

    allowed: Attributes = ()
    threaten: Annotated[Flag, Tick("Threaten first")] = False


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


class Escape(ContestAction, Placing, do="escape", lack="There is no obstacle in the way. Place one"):
    """Faces the obstacle of that name, as worn as it was left, or a new one."""

    kind: ClassVar[Kind] = "escape"

    by: Starters
    attribute: Means = None
    bonus: Bonuses = Field(default_factory=dict)
    search: Flag | None = None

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

    @classmethod
    def can_take_part(cls, force: Force, side: SideName) -> bool:
        return force.fate == "ready"

    def perform(self, run: Run) -> None:
        by = _party(run, self.by, None)
        run.play(c.Start(self.terms(by, _party(run, self.against, by.thing))))


class Battle(
    BetweenForces, do="battle",
    lack="It takes two forces, and the defender must be an army or a breached fortress. Muster them",
):  # fmt: skip
    """Two armies meet."""

    kind: ClassVar[Kind] = "battle"

    @classmethod
    def can_take_part(cls, force: Force, side: SideName) -> bool:
        return force.fate == "breached" or (force.fate == "ready" and (side == "by" or force.kind == "army"))


class Bombard(BetweenForces, do="bombard", lack="It takes two ships, fortresses or armies. Bring them up"):
    """Fires on a ship or fortress."""

    kind: ClassVar[Kind] = "bombardment"

    per_six: Annotated[int, number(1), Count("Points for each six", 1, 1, 100)] = 1


class Storm(
    BetweenForces, do="board", lack="It takes two forces, and the one boarded must be a ship. Bring them up"
):
    """Boards a ship with no bombardment."""

    kind: ClassVar[Kind] = "combat"

    bonus: Bonuses = Field(default_factory=dict)
    meddler: Meddler = None

    @classmethod
    def can_take_part(cls, force: Force, side: SideName) -> bool:
        return force.fate == "ready" and (side == "by" or force.kind == "ship")


# As the GM's screen lists them.
CONTESTS: dict[str, type[ContestAction]] = {
    "Conflict": Conflict, "Combat": Combat, "Capture": Capture, "Escape": Escape, "Assassination": Assassinate,
    "Battle": Battle, "Bombardment": Bombard, "Boarding": Storm,
}  # fmt: skip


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
