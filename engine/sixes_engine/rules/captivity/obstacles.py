"""Obstacles: setting them, who may face them, and how they wear down."""

from dataclasses import replace

from sixes_engine.commands import PlaceObstacle
from sixes_engine.events import Changed, ObstacleSet
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SideName, Terms
from sixes_engine.game.state import State
from sixes_engine.game.things import Obstacle
from sixes_engine.refusal import LONGEST_NAME, Refused, check_length, check_range, suggestion
from sixes_engine.rules.captivity.captives import captivity_of
from sixes_engine.rules.captivity.fates import set_free
from sixes_engine.rules.draft import Draft
from sixes_engine.tables.shape import Tables
from sixes_engine.words import folded, fresh_id

RULE = "Escape"
SEA = "open sea"


def resistance_of(tables: Tables, command: PlaceObstacle) -> int:
    if command.resistance is not None:
        return command.resistance
    name = folded(command.name)
    if name not in tables.obstacles:
        known = suggestion(name, tables.obstacles)
        raise Refused(f"The tables have no {name}, so it needs a resistance. {known}", RULE)
    row = tables.obstacles[name]
    resistance = row.inside if command.inside and row.inside else row.resistance
    if row.plus_makers_craft:
        makers = folded(command.makers or "")
        if makers not in tables.peoples:
            known = suggestion(makers, tables.peoples)
            raise Refused(f"Name the makers of the {name}, whose Craft adds to it. {known}", RULE)
        resistance += tables.peoples[makers].points["craft"]
    return resistance * (command.heights if row.per_height else 1)


def place_obstacle(draft: Draft, command: PlaceObstacle) -> str:
    name = " ".join(command.name.split())
    if not name:
        raise Refused("An obstacle needs a name.", RULE)
    check_length("An obstacle's name", name, longest=LONGEST_NAME)
    resistance = resistance_of(draft.state.tables, command)
    check_range("Resistance", resistance, 1)
    for who in command.holds:
        captivity_of(draft.state, who, RULE)
    obstacle = Obstacle(fresh_id(name, draft.state.ids), name, resistance, resistance, command.holds)
    draft.emit(ObstacleSet(obstacle, "placed"))
    return obstacle.id


def barriers(state: State, who: str) -> list[Obstacle]:
    """The obstacles that still stand between a captive and freedom, nearest first."""
    return [obstacle for obstacle in state.obstacles.values() if obstacle.left and who in obstacle.holds]


def check_unwatched(character: Character) -> None:
    captivity = character.condition.captivity
    if character.condition.watched or (captivity and captivity.loose):
        raise Refused(f"{character.name} must first deal with the guard, or wait for a rest.", RULE)


def check_escape(state: State, terms: Terms) -> None:
    obstacle = state.obstacle(terms.against.thing)
    if terms.against.members:
        raise Refused("An obstacle stands alone. A guard is an ordinary opponent.", RULE)
    if not obstacle.left:
        raise Refused(f"Nothing is left of the {obstacle.name}, and it gives Glory only once.", RULE)
    for who in terms.by.members:
        character = state.characters[who]
        check_unwatched(character)
        ahead = barriers(state, who)
        if character.status == "captive" and obstacle not in ahead:
            raise Refused(f"{character.name} is a captive, and is not held by the {obstacle.name}.", RULE)
        if ahead and ahead[0] != obstacle:
            raise Refused(f"{character.name} must get past the {ahead[0].name} first.", RULE)
    if terms.search and set(terms.by.members) <= set(obstacle.searched):
        raise Refused("Each character may search only once for each obstacle.", RULE)


def after_escape(draft: Draft, winner: SideName | None) -> None:
    contest = draft.contest
    obstacle = draft.state.obstacle(contest.terms.against.thing)
    if contest.throws or winner == "by":
        draft.emit(ObstacleSet(replace(obstacle, left=contest.against.points), "worn"))
    if winner == "by":
        for who in obstacle.holds:
            if not barriers(draft.state, who):
                set_free(draft, who)
    elif winner and folded(obstacle.name) == SEA:
        for who in contest.terms.by.members:
            if draft[who].gear or draft[who].purse:
                draft.emit(Changed(who, "wreck", purse=-draft[who].purse, lost=draft[who].gear))
        if contest.terms.sequel:  # The swimmer is ashore, so this stretch of sea is no longer in anyone's way.
            draft.emit(ObstacleSet(replace(obstacle, left=0), "vacated"))
