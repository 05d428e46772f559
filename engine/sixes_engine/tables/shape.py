"""The shape of the rule tables, which is also the shape of a house-rules file."""

from statistics import median_high, median_low
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from sixes_engine.arithmetic import rounded
from sixes_engine.attributes import Attribute
from sixes_engine.refusal import MOST_POINTS


def _not_yes_or_no(value: object) -> object:
    """YAML reads `yes` as True, which would otherwise pass for 1."""
    if isinstance(value, bool):
        raise PydanticCustomError("number", "this takes a number")
    return value


Count = Annotated[int, Field(ge=0, le=MOST_POINTS), BeforeValidator(_not_yes_or_no)]
Positive = Annotated[int, Field(ge=1, le=MOST_POINTS), BeforeValidator(_not_yes_or_no)]
Percent = Annotated[int, Field(ge=1, le=100), BeforeValidator(_not_yes_or_no)]


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class People(Row):
    homeland: str
    drive: Attribute
    points: dict[Attribute, Count]
    temperament: str
    assassins: bool
    soldier: Positive


class ByPeople(Row):
    bonus: dict[str, Count]

    def bonus_for(self, people: str) -> int:
        """The people's own figure, or the row's median for anyone who has no column."""
        if people in self.bonus:
            return self.bonus[people]
        return rounded(median_low(self.bonus.values()) + median_high(self.bonus.values()), 2)


class Gear(ByPeople):
    """A `restraint` counts only in a capture in Power, and an `elixir` only in one in Craft."""

    kind: Literal["weapon", "protection", "restraint", "elixir"]


class Armament(ByPeople):
    makers: tuple[str, ...]
    sold: bool = True


class Specialism(Row):
    people: str
    cost: Count
    attribute: Attribute | None = None
    multiplier: Positive = 1
    strangers: bool = True


class Barrier(Row):
    resistance: Positive
    inside: Positive | None = None
    per_height: bool = False
    plus_makers_craft: bool = False


class Vessel(Row):
    people: str
    complement: Positive
    points: Positive


class GloryAwards(Row):
    """Glory for a win, by whose Primary Drive the last attribute was."""

    neither: Count
    winner: Count
    both: Count
    loser: Count
    battle: Count


class Groups(Row):
    """The percentage of a group's summed points that makes its pool."""

    two: Percent
    three: Percent
    four: Percent
    five: Percent

    def pool(self, points: list[int]) -> int:
        percent = (100, 100, self.two, self.three, self.four, self.five)[len(points)]
        return rounded(sum(points) * percent, 100)


class Numbers(Row):
    personal_points: Positive
    stranger_points: Positive
    most_personal_points: Positive
    points_per_glory: Positive
    most_cashed_per_attribute: Positive
    retaliation_cost: Count
    give_in_cost: Count
    back_down_cost: Count
    dash_cost: Count
    healing: Count
    spirit_points_per_hit: Count
    search_gold: Count
    ransom_gold_per_wealth: Count
    rounds_per_elephant: Positive
    rounds_per_horse_or_camel: Positive


class Options(Row):
    temper: bool
    protection_stops_a_wound: bool


class Tables(Row):
    """All the tables. Every key is in lower case."""

    peoples: dict[str, People]
    specialisms: dict[str, Specialism]
    gear: dict[str, Gear]
    obstacles: dict[str, Barrier]
    armaments: dict[str, Armament]
    ships: dict[str, Vessel]
    fortresses: dict[str, Vessel]
    glory: GloryAwards
    groups: Groups
    numbers: Numbers
    options: Options
