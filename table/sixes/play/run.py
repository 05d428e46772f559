"""Resolving at once: throwing on until there is something for a player to decide."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from sixes_engine import State, play, request
from sixes_engine.commands import Board, CallSpirits, Choose, Command, Consult, Dash, Start, Throw, Withdraw
from sixes_engine.events import Event
from sixes_engine.game.contest import SideName, other
from sixes_engine.requests import Roll
from sixes_engine.rules.contest.flight import peril, withdrawals

# A throw kills at Constitution 3 a quarter of the time, and at 4 once in fifty.
LIKELY_TO_KILL = 0.1
MOST_THROWS = 25_000

_SETS_GOING = (Start, Throw, Choose, Withdraw, Board, Dash, CallSpirits, Consult)


@dataclass
class Run:
    """A move in the making: commands played one after another from the state `before`, with their events."""

    state: State
    commands: list[Command] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.before = self.state

    def play(self, *commands: Command) -> Self:
        for command in commands:
            self.state, events = play(self.state, command)
            self.commands.append(command)
            self.events += events
        return self

    def throw_on(self) -> Self:
        """Throw the game's dice until none is asked for, or a player should have the chance to run."""
        for _ in range(MOST_THROWS):
            if not isinstance(request(self.state), Roll) or worth_pausing(self.state):
                break
            self.play(_rivals_flight(self.state) or Throw())
        return self

    def resolve(self) -> Self:
        """Throw on, if what was played set the dice going. A note or a correction in mid-contest does not."""
        return self.throw_on() if any(isinstance(each, _SETS_GOING) for each in self.commands) else self


def players_on(state: State, side: SideName) -> tuple[str, ...]:
    """The PCs on a side whom people play."""
    return _pcs(state, state.contest.side(side).ids, rival=False) if state.contest else ()


def _pcs(state: State, members: Iterable[str], rival: bool) -> tuple[str, ...]:
    return tuple(who for who in members if state.characters[who].is_pc and state.characters[who].rival == rival)


def worth_pausing(state: State) -> bool:
    """Whether a player is under attack and yet to answer, about to be killed, or has a chance to slip a net."""
    contest = state.contest
    if contest is None or not contest.wounding or state.pause:
        return False
    threatened = players_on(state, other(contest.next))
    if not threatened:
        return False
    if contest.kind == "capture":
        return contest.next == "by" and Withdraw(threatened) in withdrawals(state, threatened)
    return not contest.last_dice or peril(state) >= LIKELY_TO_KILL


def _rivals_flight(state: State) -> Withdraw | None:
    if state.contest and peril(state) >= LIKELY_TO_KILL:
        return Withdraw(_pcs(state, state.contest.side(other(state.contest.next)).ids, rival=True))
    return None
