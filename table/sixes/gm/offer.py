"""Something that a player can do next."""

from dataclasses import dataclass
from typing import Literal

from sixes_engine import Refused, State, play
from sixes_engine.commands import Command, Start
from sixes_engine.game.contest import SideName, Terms
from sixes_engine.odds import Forecast, forecast_after


@dataclass(frozen=True)
class Offer:
    """A `deed` bears on what is at stake, an `exit` leads on, and the rest pass the time.

    `detail` is what it is for, or what it costs. `side` is the player's, if it leads to a contest. `target`
    is the matter, exit, person or ware concerned.
    """

    label: str
    group: Literal["deed", "exit", "talk", "look", "buy", "rest", "other"]
    commands: tuple[Command, ...]
    detail: str = ""
    side: SideName | None = None
    target: str = ""

    @property
    def terms(self) -> Terms | None:
        return next((command.terms for command in self.commands if isinstance(command, Start)), None)

    def odds(self, state: State) -> Forecast | None:
        return forecast_after(state, *self.commands) if self.side else None

    def is_legal(self, state: State) -> bool:
        try:
            for command in self.commands:
                state = play(state, command)[0]
        except Refused:
            return False
        return True
