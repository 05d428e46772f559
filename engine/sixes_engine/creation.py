"""Making a character: from a budget of personal points, or from numbers taken as written."""

from dataclasses import dataclass

from sixes_engine.arithmetic import rounded
from sixes_engine.attributes import ADDITIONAL, ATTRIBUTES, BASIC, Attribute, Points
from sixes_engine.game.characters import Character, Role
from sixes_engine.refusal import Refused, suggestion
from sixes_engine.tables.book import BOOK
from sixes_engine.tables.shape import Tables
from sixes_engine.words import GOLD, folded, fresh_id, listed

STRANGER = "stranger"
RULE = "Characters"


@dataclass(frozen=True, slots=True)
class Build:
    """A player's choices. Only a Stranger picks a `drive`."""

    people: str
    personal: Points
    specialisms: tuple[str, ...] = ()
    drive: Attribute | None = None


@dataclass(frozen=True, slots=True)
class Budget:
    """Where a build stands: its points, the sheet that it makes, and whatever is still wrong with it."""

    total: int
    on_specialisms: int
    on_attributes: int
    full: Points
    problems: tuple[str, ...]

    @property
    def left(self) -> int:
        return self.total - self.on_specialisms - self.on_attributes


def specialism_cost(tables: Tables, people: str, name: str) -> int:
    if name not in tables.specialisms:
        raise Refused(f"There is no specialism called {name}. {suggestion(name, tables.specialisms)}", RULE)
    specialism = tables.specialisms[name]
    return specialism.cost * (1 if people in (specialism.people, STRANGER) else 2)


def budget(build: Build, tables: Tables = BOOK) -> Budget:
    stranger = build.people == STRANGER
    if not stranger and build.people not in tables.peoples:
        known = suggestion(build.people, [*tables.peoples, STRANGER])
        raise Refused(f"A player's character cannot be of the people {build.people}. {known}", RULE)
    numbers = tables.numbers
    total = numbers.stranger_points if stranger else numbers.personal_points
    bought = sum(specialism_cost(tables, build.people, name) for name in build.specialisms)
    personal = {attribute: build.personal.get(attribute, 0) for attribute in ATTRIBUTES}
    inborn = {} if stranger else tables.peoples[build.people].points
    full = {attribute: value + inborn.get(attribute, 0) for attribute, value in personal.items()}
    for name in build.specialisms:
        if attribute := tables.specialisms[name].attribute:
            full[attribute] *= tables.specialisms[name].multiplier

    problems = _stranger_problems(build, tables) if stranger else []
    if len(set(build.specialisms)) < len(build.specialisms):
        problems.append("A specialism can be bought only once.")
    needed = ATTRIBUTES if total - bought >= len(ATTRIBUTES) else BASIC
    for attribute, value in personal.items():
        least = int(attribute in needed)
        if not least <= value <= numbers.most_personal_points:
            problems.append(f"{attribute.title()} takes {least} to {numbers.most_personal_points} points.")
    left = total - bought - sum(personal.values())
    if left:
        problems.append(f"Points still to spend: {left}." if left > 0 else f"Points over budget: {-left}.")
    return Budget(total, bought, sum(personal.values()), full, tuple(problems))


def most_points(people: str, tables: Tables) -> int:
    """A ceiling on the sum of the attributes of any legal build of this people."""
    numbers, inborn = tables.numbers, {} if people == STRANGER else tables.peoples[people].points
    total = (numbers.stranger_points if people == STRANGER else numbers.personal_points) + sum(inborn.values())
    for name, bought in tables.specialisms.items():
        highest = numbers.most_personal_points + inborn.get(bought.attribute, 0) if bought.attribute else 0
        total += max(highest * (bought.multiplier - 1) - specialism_cost(tables, people, name), 0)
    return total


def _stranger_problems(build: Build, tables: Tables) -> list[str]:
    barred = [name for name in build.specialisms if not tables.specialisms[name].strangers]
    problems = [f"A Stranger cannot buy {name.title()}." for name in barred]
    if len(build.specialisms) > 2:
        problems.append("A Stranger may buy at most two specialisms.")
    if build.drive not in ADDITIONAL:
        problems.append("A Stranger picks one of the eight Additional Attributes as Primary Drive.")
    return problems


def built(name: str, build: Build, tables: Tables = BOOK) -> Character:
    """The PC that a legal build makes."""
    account = budget(build, tables)
    if account.problems:
        raise Refused(" ".join(account.problems), RULE)
    drive = build.drive if build.people == STRANGER else None
    return as_written(name, "pc", build.people, account.full, drive, build.specialisms, tables)


def as_written(
    name: str,
    role: Role,
    people: str,
    full: Points,
    drive: Attribute | None = None,
    specialisms: tuple[str, ...] = (),
    tables: Tables = BOOK,
) -> Character:
    """A rested character with these full values and the usual starting Glory and gold, with no budget."""
    if missing := [attribute.title() for attribute in ATTRIBUTES if attribute not in full]:
        raise Refused(f"{name} has no {listed(missing, 'or')}.", RULE)
    if folded(people) in (*tables.peoples, STRANGER):
        people = folded(people)
    if drive is None and people in tables.peoples:
        drive = tables.peoples[people].drive
    glory = rounded(sum(full[attribute] for attribute in BASIC), 10)
    return Character(
        fresh_id(name, ()), name, role, people, drive, dict(full), dict(full), glory, full["wealth"] * GOLD,
        specialisms=specialisms,
    )  # fmt: skip
