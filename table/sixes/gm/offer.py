"""Something that a player can do next."""

from dataclasses import dataclass
from typing import Literal

from sixes_engine import State, legal
from sixes_engine.commands import Command, Start
from sixes_engine.game.contest import SideName, Terms
from sixes_engine.odds import Forecast, forecast_after

Group = Literal["deed", "exit", "talk", "look", "buy", "rest", "other"]
OfferKind = Literal[
    "way", "give_way", "cell", "dash", "exit", "ending", "talk", "look", "buy", "rest", "last_rest",
    "spirits", "call_in", "settle", "release", "campaign", "other",
]  # fmt: skip


@dataclass(frozen=True)
class Offer:
    """`detail` is what it is for, or what it costs. `side` is the player's, if it leads to a contest.

    `target` is the matter, exit, person or ware concerned, and `which` tells apart the offers of one kind and
    target. Neither holds a character's name.
    """

    kind: OfferKind
    label: str
    commands: tuple[Command, ...]
    detail: str = ""
    side: SideName | None = None
    target: str = ""
    which: str = ""

    @property
    def id(self) -> str:
        """Unique among the offers on show, and the same however they are worded."""
        return ":".join(filter(None, (self.kind, self.target, self.which)))

    @property
    def group(self) -> Group:
        """A `deed` bears on what is at stake, an `exit` leads on, and the rest pass the time."""
        match self.kind:
            case "way" | "give_way" | "cell" | "dash":
                return "deed"
            case "exit" | "ending":
                return "exit"
            case "rest" | "last_rest":
                return "rest"
            case "spirits" | "call_in" | "settle" | "release" | "campaign" | "other":
                return "other"
            case "talk" | "look" | "buy":
                return self.kind

    @property
    def terms(self) -> Terms | None:
        return next((command.terms for command in self.commands if isinstance(command, Start)), None)

    def odds(self, state: State) -> Forecast | None:
        return forecast_after(state, *self.commands) if self.side else None

    def is_legal(self, state: State) -> bool:
        return legal.allows(state, *self.commands)
