"""The single throws of an escape: the search, and the dash for freedom."""

from dataclasses import replace

from sixes_engine.arithmetic import rounded
from sixes_engine.commands import Dash
from sixes_engine.dice import Dice, of_a_kind, sixes_in
from sixes_engine.events import Changed, ObstacleSet, Rolled
from sixes_engine.game.characters import Character
from sixes_engine.game.pauses import DashWayPick, FindPick, PlainRoll
from sixes_engine.game.state import State
from sixes_engine.refusal import Refused
from sixes_engine.requests import Option
from sixes_engine.rules.captivity.captives import captivity_of
from sixes_engine.rules.captivity.fates import dress, recover, set_free
from sixes_engine.rules.captivity.obstacles import RULE, check_unwatched
from sixes_engine.rules.contest.ending import finish
from sixes_engine.rules.draft import Draft
from sixes_engine.words import GOLD, folded

SEARCH_ROWS = (
    "a captor appears, and must be dealt with first",
    "something to wear",
    "a weapon",
    "the right tool",
    "the right tool and their own clothes",
    "the right tool, their clothes and their own weapons",
    "the right tool, their clothes, some gold and two weapons",
)
DASH_ROWS = (
    "fails, and rouses the guard",
    "fails",
    "loose, but must face the guard unarmed",
    "away, with nothing",
    "loose, to get away with nothing or face the guard with a snatched weapon",
    "away with clothes and weapons, but no money",
    "away with clothes, weapons, a mount and five times the money taken",
)


def row_of(dice: Dice, making: bool) -> int:
    """The highest row of the search and dash tables that a throw reaches."""
    alike = of_a_kind(dice)
    return max(len(sixes_in(dice, making)), alike if alike >= 4 else 0)


def searches_making(character: Character) -> bool:
    return character.full["intelligence"] > 10


def dashes_making(character: Character) -> bool:
    return max(character.full["dexterity"], character.full["intelligence"]) > 10


def _own_weapons(state: State, who: str) -> list[str]:
    captivity, gear = state.characters[who].condition.captivity, state.tables.gear
    taken = captivity.gear if captivity else ()
    return [item for item in taken if folded(item) in gear and gear[folded(item)].kind in ("weapon", "restraint")]


def search(draft: Draft, pause: PlainRoll, dice: Dice, typed: bool) -> None:
    (who,) = pause.who
    making = searches_making(draft[who])
    row = row_of(dice, making)
    draft.emit(Rolled("search", pause.who, dice, typed, sixes_in(dice, making), row))
    obstacle = draft.state.obstacle(draft.contest.terms.against.thing)
    obstacle = replace(obstacle, searched=(*obstacle.searched, who))
    if row >= 3 and not obstacle.halved:
        draft.emit(ObstacleSet(replace(obstacle, left=rounded(obstacle.left, 2), halved=True), "halved"))
    else:
        draft.emit(ObstacleSet(obstacle, "searched"))
    if row == 0:
        draft.set_condition(who, "watched", replace(draft[who].condition, watched=True))
        finish(draft, None, "interrupted")
    if row == 1 or row >= 4:
        dress(draft, who, "makeshift" if row == 1 else "own")
    if row == 5:
        recover(draft, who, _own_weapons(draft.state, who), 0, "search")
    if row == 6 and (gold := draft.state.tables.numbers.search_gold):
        draft.emit(Changed(who, "search", purse=gold * GOLD))
    for _ in range({2: 1, 6: 2}.get(row, 0)):
        draft.pause(FindPick(pause.who if row == 6 else (), who))


def find_options(state: State, pause: FindPick) -> tuple[str, list[Option]]:
    weapons = [name for name, row in state.tables.gear.items() if row.kind == "weapon"]
    question = f"Which weapon does {state.name(pause.finder)} lay hands on?"
    return question, [Option(name, name.capitalize()) for name in weapons]


def found(draft: Draft, pause: FindPick, option: str) -> None:
    if option:
        draft.emit(Changed(pause.finder, "found", gained=(option,)))


def start_dash(draft: Draft, command: Dash) -> None:
    captivity_of(draft.state, command.who, RULE)
    character, cost = draft[command.who], draft.state.tables.numbers.dash_cost
    check_unwatched(character)
    if character.glory < cost:
        raise Refused(f"A dash costs {cost} Glory, and {character.name} has {character.glory}.", RULE)
    draft.pay_glory(command.who, "dash", cost)
    draft.pause(PlainRoll("dash", (command.who,)))


def dash(draft: Draft, pause: PlainRoll, dice: Dice, typed: bool) -> None:
    (who,) = pause.who
    making = dashes_making(draft[who])
    row = row_of(dice, making)
    draft.emit(Rolled("dash", pause.who, dice, typed, sixes_in(dice, making), row))
    if row == 0:
        draft.set_condition(who, "watched", replace(draft[who].condition, watched=True))
    elif row == 2:
        _get_loose(draft, who)
    elif row == 4:
        draft.pause(DashWayPick(pause.who))
    if row >= 5:
        money = 5 * captivity_of(draft.state, who).purse if row == 6 else 0
        recover(draft, who, _own_weapons(draft.state, who), money, "dash")
        dress(draft, who, "own")
    if row == 6:
        draft.emit(Changed(who, "dash", gained=("horse",)))
    if row in (3, 5, 6):
        set_free(draft, who)


def dash_options(state: State, pause: DashWayPick) -> tuple[str, list[Option]]:
    return f"{state.names(pause.who)} is loose, and a weapon is within reach.", [
        Option("away", "Get away, with nothing"),
        Option("face", "Snatch the weapon and face the guard"),
    ]


def dash_chosen(draft: Draft, pause: DashWayPick, option: str) -> None:
    (who,) = pause.who
    if option == "away":
        set_free(draft, who)
    else:
        _get_loose(draft, who)
        draft.pause(FindPick((), who))


def _get_loose(draft: Draft, who: str) -> None:
    loose = replace(captivity_of(draft.state, who), loose=True)
    draft.set_condition(who, "loose", replace(draft[who].condition, captivity=loose))
