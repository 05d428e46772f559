"""Actions of captives and assassins: obstacles, the dash, fates, ransoms, contracts and getaways."""

from typing import Annotated, Any

from sixes.actions.action import Action, scripted_by
from sixes.actions.arguments import A_PEOPLE, PERSON, Ids, Someone
from sixes.actions.asking import (
    Choice,
    Choices,
    Count,
    Earlier,
    Sum,
    Tick,
    among,
    anyone,
    anyone_else,
    living,
    titled,
)  # fmt: skip
from sixes.imports.nodes import keyed
from sixes.imports.problems import quoted
from sixes.imports.written import MONEY, Flag, Line, Written, number
from sixes.play.run import Run
from sixes_engine import State, legal
from sixes_engine import commands as c
from sixes_engine.odds import dash_rows
from sixes_engine.rules.captivity.captives import captivity_of
from sixes_engine.rules.captivity.search_and_dash import DASH_ROWS
from sixes_engine.words import money, percent

_NO_CAPTIVE = "Nobody is a captive."
_CAPTIVES = among(lambda state: (each.captive for each in legal.commands(state, c.DecideFate)))
_DASHERS = among(lambda state: (each.who for each in legal.commands(state, c.Dash)))
_HUNTED = among(lambda state: (each.who for each in legal.commands(state, c.GetAway)))


def _counts(state: State, obstacle: str, key: str) -> bool | None:
    """Whether this key bears on the resistance of one of the tables' obstacles, or None if it is not one."""
    if (row := state.tables.obstacles.get(obstacle)) is None:
        return None
    return {"heights": row.per_height, "makers": row.plus_makers_craft, "inside": bool(row.inside)}[key]


def _if_it_counts(key: str) -> dict[str, Any]:
    return {"only_if": lambda state, earlier: _counts(state, earlier.get("obstacle", ""), key)}


class Placing(Written):
    """An obstacle, which takes its resistance from the tables or from `resistance`."""

    obstacle: Annotated[
        Line, Choice("Obstacle", lambda state, _: {each: each for each in state.tables.obstacles}, or_own=True)
    ]
    makers: Annotated[
        str | None,
        A_PEOPLE,
        Choice("Made by", titled(lambda state: state.tables.peoples), **_if_it_counts("makers")),
    ] = None
    heights: Annotated[int, number(1), Count("Body heights", 1, most=20, **_if_it_counts("heights"))] = 1
    inside: Annotated[Flag, Tick("From the inside", **_if_it_counts("inside"))] = False
    resistance: Annotated[int | None, number(1), Count("Resistance")] = None
    holds: Annotated[Ids, Choices("The captives whom it holds", _CAPTIVES, now=_CAPTIVES)] = ()

    def placing(self, state: State, holds: tuple[str, ...]) -> c.PlaceObstacle:
        name = next(
            (known for known in state.tables.obstacles if keyed(known) == keyed(self.obstacle)), self.obstacle
        )
        for key in ("heights", "makers", "inside"):
            if self.has(key) and (self.resistance or _counts(state, name, key) is False):
                raise self.problem(f"{quoted(key)} has no effect on this obstacle's resistance. Remove it.", key)
        return c.PlaceObstacle(name, holds, self.resistance, self.heights, self.makers, self.inside)


class PlaceObstacle(Action, Placing, do="obstacle", menu="Place an obstacle", button="Place it"):
    """Sets an obstacle beyond any that already hold those captives."""

    def perform(self, run: Run) -> None:
        run.play(self.placing(run.state, self.holds))

    def notes(self, state: State) -> list[str]:
        return ["Then start an Escape against it."]


class Dash(
    Action, do="dash", menu="Dash for freedom", button="Make the dash",
    lack="Nobody is a captive who is unwatched, and has the Glory for it.",
):  # fmt: skip
    """A captive stakes Glory on one throw."""

    by: Annotated[str, PERSON, Choice("The captive", _DASHERS)]

    def perform(self, run: Run) -> None:
        run.play(c.Dash(self.by))

    def notes(self, state: State) -> list[str]:
        chances = dash_rows(state.characters[self.by])
        rows = (f"{percent(chance)}: {row}" for chance, row in zip(chances, DASH_ROWS, strict=True))
        return [f"{percent(sum(chances[3:]))} to get away, in all.", *rows]


class DecideFate(
    Action, do="fate", menu="Decide a captive's fate", button="Have the captor decide", lack=_NO_CAPTIVE,
):  # fmt: skip
    """The captor decides again."""

    captive: Annotated[str, PERSON, Choice("The captive", _CAPTIVES)]

    def perform(self, run: Run) -> None:
        run.play(c.DecideFate(self.captive))

    def notes(self, state: State) -> list[str]:
        return [
            "An NPC decides at once, and can be overruled. "
            "A caught assassin can be executed after one night's rest."
        ]


class Execute(Action, do="execute"):
    """Executes an assassin who was caught, after a night's rest."""

    captive: Annotated[str, PERSON]

    def perform(self, run: Run) -> None:
        if not legal.allows(run.state, c.DecideFate(self.captive), c.Choose("execute")):
            raise self.problem(
                "Only an assassin who was caught can be executed, and only after a rest. (Rule: Assassination.)"
            )
        run.play(c.DecideFate(self.captive))
        run.play(c.Choose("execute", scripted_by(run.state)))


def _payers(state: State, earlier: Earlier) -> dict[str, str]:
    captor = captivity_of(state, earlier["captive"]).captor if "captive" in earlier else None
    return living(state, lambda each: each.status == "free" and each.id != captor)


def _demanded(state: State, earlier: Earlier) -> str:
    ransom = captivity_of(state, earlier["captive"]).ransom
    return f"{money(ransom)}, as demanded" if ransom else "None was demanded, so name a sum"


class PayRansom(Action, do="ransom", menu="Pay a ransom", button="Pay it", lack=_NO_CAPTIVE):
    """Pays what was asked, or `gold`. With no payer, the captive goes free in debt."""

    captive: Annotated[str, PERSON, Choice("The captive", _CAPTIVES)]
    by: Annotated[Someone, Choice("Paid by", _payers, "Nobody: the captive owes it")] = None
    gold: Annotated[int | None, MONEY, Sum("Ransom", _demanded)] = None

    def perform(self, run: Run) -> None:
        run.play(c.PayRansom(self.captive, self.by, self.gold))


class TakeContract(
    Action, do="contract", menu="Take a contract", button="Take it", lack="It takes an assassin and a target.",
):  # fmt: skip
    """An assassin takes a contract."""

    by: Annotated[str, PERSON, Choice("The assassin", anyone)]
    against: Annotated[str, PERSON, Choice("The target", anyone_else)]
    patron: Annotated[Someone, Choice("Paid for by", anyone_else, "Someone unnamed")] = None
    fee: Annotated[int, MONEY, Sum("Fee")]

    def perform(self, run: Run) -> None:
        run.play(c.TakeContract(self.by, self.against, self.fee, self.patron))

    def notes(self, state: State) -> list[str]:
        return ["Then start an Assassination. The fee is paid once the assassin has got away."]


class GetAway(
    Action, do="getaway", menu="An assassin gets away", button="Let them go", lack="Nobody is being hunted."
):
    """The assassin gets clear, and is paid."""

    by: Annotated[str, PERSON, Choice("The assassin", _HUNTED)]

    def perform(self, run: Run) -> None:
        run.play(c.GetAway(self.by))

    def notes(self, state: State) -> list[str]:
        return ["This rules that nothing is in the way. To make them earn it, start any contest as their getaway."]
