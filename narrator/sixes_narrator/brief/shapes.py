"""What a narrator is told about one contest, and the lines that it hands back.

A brief is plain data with no dice rule in it. Speaker, order and winner are already fixed, so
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

Impact = Literal["flat", "weak", "strong"]

Theme = Literal["gold", "item", "passage", "secret", "promise", "freedom", "other"]

Author = Literal["storyteller", "model", "player"]


@dataclass(frozen=True)
class Actor:
    """The voice card of someone in the contest. A `thing` is an obstacle, ship, fortress or army.

    `plan` is the way that their player chose or typed.
    """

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
    calling: str = ""
    plan: str = ""
    temperament: str = ""


@dataclass(frozen=True)
class Beat:
    """One turn of the telling.

    `kind` and `attribute` are those in play at this beat, since a quarrel can become a brawl or a combat.
    `throws` indexes the contest's throws that it stands for. `fixed` is a player's own line, which stands
    word for word; it is empty while a player who speaks for themselves has yet to write it. `again` says that
    the speaker's side has already had a turn.
    """

    act: Act
    speaker: str
    listener: str
    kind: str
    attribute: str
    impact: Impact = "weak"
    throws: tuple[int, ...] = ()
    fixed: str | None = None
    again: bool = False


@dataclass(frozen=True)
class Brief:
    """A contest, or a stretch of one, ready to be told.

    `ending` is the engine's word for how it ended, and is empty while it goes on. `wants` is each side's
    stake in its own words, and `stakes` is a summary of both; any of them may be empty. `began` is its kind
    and attribute before any temper. `outcomes` lists, in plain sentences, what changed hands or was won,
    and `dead` the ids of those who died. `history` is what the first speaker brings to the meeting, and
    `demander` the one side that stands to gain something, which is of the kind `theme`. `aims` are the `wants` as
    they were typed, without what would change hands. It is `worded` if any stake was typed at all.

    `memory` is what the game's record holds about these people, most important first, and `recap` what was
    last said and done, oldest first. `heard` is a model's lines from other scenes, which must not come again.
    `unvoiced` is a player who has typed their own part, and for whom a model writes no word or deed. `lore` is the
    lines of the game's lore that the scene brings up.
    """

    kind: str
    cast: tuple[Actor, ...]
    beats: tuple[Beat, ...] = ()
    winner: SideName | None = None
    ending: str = ""
    stakes: str = ""
    wants: tuple[str, str] = ("", "")
    aims: tuple[str, str] = ("", "")
    worded: bool = False
    began: tuple[str, str] = ("", "")
    theme: Theme = "other"
    place: str = ""
    description: str = ""
    setting: str = "anywhere"
    outcomes: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    memory: tuple[str, ...] = ()
    recap: tuple[str, ...] = ()
    lore: tuple[str, ...] = ()
    heard: tuple[str, ...] = ()
    history: Literal["", "retaliation", "grudge", "debt", "breach"] = ""
    demander: SideName | None = None
    unvoiced: str = ""

    def want(self, side: SideName) -> str:
        return self.wants[side == "against"]

    def aim(self, side: SideName) -> str:
        return self.aims[side == "against"]

    def actor(self, actor_id: str) -> Actor:
        return next(actor for actor in self.cast if actor.id == actor_id)


@dataclass(frozen=True)
class Line:
    """The words for one beat. `sources` names the authored lines and ploy behind a storyteller's line."""

    text: str
    author: Author
    sources: tuple[str, ...] = ()
