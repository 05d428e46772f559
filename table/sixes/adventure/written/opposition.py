"""The obstacles and forces that an adventure puts in a player's way."""

from typing import Annotated

from sixes.adventure.schema import Army
from sixes.adventure.written.keys import Section, key
from sixes.imports.written import Flag, Line, number, word
from sixes_engine import State, decide
from sixes_engine.commands import Muster, PlaceObstacle
from sixes_engine.game.things import Train
from sixes_engine.refusal import MOST_TROOPS
from sixes_engine.tables.book import BOOK

_People = Annotated[str | None, word(BOOK.peoples, "people")]


class WrittenObstacle(Section):
    shorthand = "name"

    name: Line = key("An obstacle from the rules, or one of your own with a resistance.")
    resistance: Annotated[int | None, number(1)] = key("The points that it has to wear away.", None)
    makers: _People = key("The people who made it.", None)
    heights: Annotated[int, number(1)] = key("How many heights there are to climb.", 1)
    inside: Flag = key("Whether it is tackled from the inside.", False)

    def stored(self) -> PlaceObstacle:
        obstacle = PlaceObstacle(self.name, (), self.resistance, self.heights, self.makers, self.inside)
        with self.blamed():
            decide(State(), obstacle)
        return obstacle


class WrittenArmy(Section):
    name: Line = key("What the story calls it.", "")
    vessel: Line = key("A vessel from the rules.", "")
    people: _People = key("The people that its troops come from.", None)
    size: Annotated[int | None, number(1, MOST_TROOPS)] = key("How many troops it has.", None)
    points: Annotated[int | None, number(1)] = key("Its points, in place of those that the rules give.", None)
    armament: Annotated[str, word(BOOK.armaments, "armament")] = key("An armament from the rules.", "")
    pieces: Annotated[int, number(1, 100)] = key("How many of the armament it has.", 1)

    def stored(self) -> Army:
        muster = Muster(self.name, self.vessel or None, self.people, self.size, None, self.points)
        with self.blamed():
            decide(State(), muster)
        return Army(muster, Train(self.armament, self.pieces, horses=2 * self.pieces) if self.armament else None)
