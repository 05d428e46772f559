"""What a narrator is told about one contest, and the lines that it hands back.

A brief is plain data with no dice rule in it. Speaker, order, winner and verdict are already fixed, so
all that is left to a narrator is the wording of one line for each beat.
"""

from dataclasses import dataclass
from typing import Literal

from sixes_engine.game.contest import SideName as SideName

Act = Literal[
    "open",  # the first beat of the contest
    "press",  # any later turn of the argument or fight
    "temper",  # the speaker loses their temper
    "brawl",  # the speaker turns the quarrel into an unarmed scuffle
    "draw",  # the speaker draws a weapon
    "wave",  # the speaker steps up in place of beaten comrades
    "leave",  # the speaker runs while others fight on
    "finish",  # the winner's deciding stroke
    "end",  # the loser's last beat; `Brief.ending` says what becomes of them
]

Force = Literal["flat", "weak", "strong"]

Theme = Literal["gold", "item", "passage", "secret", "promise", "freedom", "other"]

Author = Literal["storyteller", "model", "player"]


@dataclass(frozen=True)
class Actor:
    """The voice card of someone in the contest. A `thing` is an obstacle, ship, fortress or army."""

    id: str
    name: str
    side: SideName
    pronouns: Literal["he", "she", "they"] = "they"
    people: str = ""
    drive: str = ""
    manner: str = ""
    wants: str = ""
    grudges: str = ""
    ploys: tuple[str, ...] = ()
    weapon: str = ""
    thing: bool = False


@dataclass(frozen=True)
class Beat:
    """One turn of the telling.

    `kind` and `attribute` are those in play at this beat, since a quarrel can become a brawl or a combat.
    `throws` indexes the contest's throws that it stands for. `fixed` is a player's own line, which stands
    word for word; it is empty while a player who speaks for themselves has yet to write it.
    """

    act: Act
    speaker: str
    listener: str
    kind: str
    attribute: str
    force: Force = "weak"
    throws: tuple[int, ...] = ()
    fixed: str | None = None


@dataclass(frozen=True)
class Brief:
    """A finished contest, ready to be told.

    `ending` is the engine's word for how it ended: beaten, conceded, dead, fled, yielded, captured,
    escaped, sunk, breached, boarded, interrupted or abandoned. `wants` is each side's stake as it was
    typed, and `stakes` is a summary of both; any of them may be empty. `outcomes` lists, in plain
    sentences, every lasting thing that happened, and `dead` the ids of those who died. `memory` is what
    the game's record holds about these people, most important first, and `recap` the latest events,
    oldest first. `history` is what the first speaker brings to the meeting, and `demander` the one side
    that stands to gain something, where the typed stakes show it.
    """

    kind: str
    cast: tuple[Actor, ...]
    beats: tuple[Beat, ...]
    winner: SideName | None
    ending: str
    verdict: str
    stakes: str = ""
    wants: tuple[str, str] = ("", "")
    theme: Theme = "other"
    place: str = ""
    setting: str = "anywhere"
    outcomes: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    memory: tuple[str, ...] = ()
    recap: tuple[str, ...] = ()
    history: Literal["", "retaliation", "grudge", "debt", "breach"] = ""
    demander: SideName | None = None

    def actor(self, actor_id: str) -> Actor:
        return next(actor for actor in self.cast if actor.id == actor_id)


@dataclass(frozen=True)
class Line:
    """The words for one beat. `sources` names the authored lines and ploy behind a storyteller's line."""

    text: str
    author: Author
    sources: tuple[str, ...] = ()
