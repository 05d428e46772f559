"""What can be done now. Legality is found by trying a command on the rules, so it is decided in one place."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from sixes_engine import commands as c
from sixes_engine.attributes import Attribute
from sixes_engine.game.characters import Character
from sixes_engine.game.contest import SIDES, SideName, Terms
from sixes_engine.game.state import State
from sixes_engine.game.things import Obstacle
from sixes_engine.refusal import Refused
from sixes_engine.rules.captivity.obstacles import barriers
from sixes_engine.rules.contest.cashing_in import cash_in_room
from sixes_engine.rules.contest.pools import chooser
from sixes_engine.rules.dispatch import play
from sixes_engine.rules.war.forces import with_crews

C = TypeVar("C", bound=c.Command)


def refusal(state: State, *commands: c.Command) -> Refused | None:
    """Why these commands cannot be played one after another, if they cannot."""
    try:
        for command in commands:
            state = play(state, command)[0]
    except Refused as refused:
        return refused
    return None


def allows(state: State, *commands: c.Command) -> bool:
    return refusal(state, *commands) is None


def _people(state: State, fits: Callable[[Character], object]) -> Iterator[str]:
    return (each.id for each in state.characters.values() if fits(each))


def _withdrawals(state: State) -> Iterator[c.Withdraw]:
    """The players on a side may yield together, and flee together or one by one."""
    for side in SIDES if state.contest else ():
        assert state.contest is not None
        players = tuple(who for who in state.contest.side(side).ids if state.characters[who].is_played)
        yield from (c.Withdraw(players, "fled"), c.Withdraw(players, "yielded"))
        yield from (c.Withdraw((who,)) for who in players if len(players) > 1)


# For each kind of command that is wholly a choice, those worth trying.
_CANDIDATES: dict[type, Callable[[State], Iterable[Any]]] = {
    c.CallIn: lambda state: (c.CallIn(each.id) for each in state.facts.values() if each.status == "open"),
    c.CallSpirits: lambda state: map(c.CallSpirits, _people(state, lambda each: each.specialisms)),
    c.Dash: lambda state: map(c.Dash, _people(state, lambda each: each.condition.captivity)),
    c.DecideFate: lambda state: map(c.DecideFate, _people(state, lambda each: each.condition.captivity)),
    c.GetAway: lambda state: map(c.GetAway, _people(state, lambda each: each.condition.hunted)),
    c.Board: lambda state: map(c.Board, SIDES),
    c.Withdraw: _withdrawals,
}


def commands(state: State, kind: type[C]) -> list[C]:
    """Every legal command of a kind that takes nothing but a choice."""
    return [each for each in _CANDIDATES[kind](state) if allows(state, each)]


def cash_ins(state: State) -> dict[str, dict[Attribute, int]]:
    """Who can cash in Glory, with how many more points each attribute can take."""
    return {who: room for who in state.lessons if (room := cash_in_room(state, who))}


def obstacles(state: State, escapers: Iterable[str]) -> list[Obstacle]:
    """Those that still stand: whatever holds one of the escapers first, and then the latest to be placed."""
    holding = [each for who in escapers for each in barriers(state, who)]
    return list(
        {each.id: each for each in [*holding, *reversed(list(state.obstacles.values()))] if each.left}.values()
    )


def lineup(state: State, terms: Terms) -> tuple[Terms, SideName | None]:
    """The terms with each force's own people in them, and who would choose the attribute: None for a roll-off."""
    terms = with_crews(state, terms)
    return terms, chooser(state, terms)
